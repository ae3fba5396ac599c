corn: {title: Barley Dash, board: 5x4, dice: 7, players: 2, hard-from: 16}

x-shared: &common {count: 2, art: flake, notes: Never printed., ignore: [grade-mismatch]}

maze-cards:
  - <<: *common
    id: drawn
    name: The Long Furrow
    text: Mind the *ruts*.
    grade: hard
    dice: 3
    back: packed
    maze: |
      S-3-5 .
          |
      . +-2-E
  - {id: packed, maze: "S66./..2./E62.", count: 2}
  - {name: 007, maze: S14E, grade: EASY}

round-cards:
  - <<: *common
    id: everything
    name: All at Once
    text: "Roll a :die-6: and **hope** :frost:"
    order: backward
    match: parity
    wilds: 1
    stack: [1, 2]
    memorise: 5
    icon: crow
  - {name: Plain Sailing}
  - {id: left-out, count: 0}
