# After a change, `mazepress simulate` shows whether each hero still wins a fair share.
heroes:
  - id: knight
    name: Dame Orla
    figure: knight
    health: 51
    attack: d6
    defense: d10
    flavour: She has never lost a duel, or found the way out of anything.

  - id: ranger
    name: Wren Farstep
    figure: ranger
    health: 53
    attack: d8
    defense: d8
    flavour: Reads footprints the way others read gossip.

  - id: wizard
    name: Old Pellam
    figure: wizard
    health: 36
    attack: d12
    defense: d4+1
    flavour: Knows forty spells and can usually recall three.

  - id: rogue
    name: Nix Quickly
    figure: rogue
    health: 46
    attack: d6+1
    defense: 2d4
    flavour: That door was already open. So was the chest.

  - id: dwarf
    name: Brunna Flint
    figure: dwarf
    health: 52
    attack: d6
    defense: d8+1
    flavour: Finds the stonework down here frankly embarrassing.

  - id: bard
    name: Tolly Larkin
    figure: bard
    health: 62
    attack: 2d4
    defense: d6
    flavour: Has written the victory song. Only the victory is missing.

  - id: monk
    name: Brother Ash
    figure: monk
    health: 35
    attack: d4+2
    defense: d6+2
    flavour: Took a vow of silence. His staff did not.

  - id: barbarian
    name: Hegga the Loud
    figure: barbarian
    health: 55
    attack: d10
    defense: d6
    flavour: Has one plan, and it has worked so far.
