# It has no title, so it takes the release's own.
dungeon: {hard-from: 12}

x-shared: &common {art: art/flake.svg, notes: Never printed., ignore: [grade-mismatch]}

tiles:
  - {id: gate, kind: start, openings: NESW}
  - {id: vault, kind: end, openings: S}
  - {id: door, kind: portal, openings: NS, count: 2}
  - {id: fork, openings: ESW, count: 3}
  - {<<: *common, id: hall, name: Great Hall, text: It echoes., openings: NESW, decor: rug, count: 6}

heroes:
  - {<<: *common, id: knight, name: Dame Edda, text: Never late., figure: knight, health: 50, attack: 2d4+1, defense: d8-1, count: 1}
  - {name: No, health: 40, attack: d10, defense: d6}

monsters:
  - {<<: *common, id: rat, name: Cellar Rat, text: It squeaks., figure: rat, grade: easy, health: 8, attack: d4, defense: d4, count: 3}

treasures:
  - <<: *common
    id: relic
    name: Odd Relic
    text: Does it all.
    icon: gem
    points: -1
    uses: 2
    count: 2
    effect: {heal: 1, attack: 2, defense: 3, strike: 4, move: 5, reroll: yes, escape: true}
