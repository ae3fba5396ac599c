# These monsters are graded against the starter's heroes, and any that you add here.
monsters:
  - name: Icicle Bat
    figure: bat
    grade: easy
    health: 8
    attack: d8
    defense: d6
    count: 2
    flavour: It drops by without warning.

  - name: Glacier Golem
    figure: golem
    grade: hard
    health: 36
    attack: d10
    defense: d8
    flavour: It has been on its way here for nine hundred years.

treasures:
  - name: Hot Broth
    points: 1
    uses: 1
    effect: {heal: 12}
    count: 2
    flavour: Nobody asks what is in it.

# These tiles are proved together with the starter's.
tiles:
  - {name: Frozen Lake, openings: NESW, decor: pool, effect: {harm: 1}, count: 2}
  - {name: Warm Nook, openings: ESW, decor: torches, effect: {heal: 3}}
