corn: {title: Sample Race, board: 5x4, dice: 7, players: 4, hard-from: 16}

x-shared: &claimed {grade: hard, ignore: [grade-mismatch]}

maze-cards:
  - id: drawn
    name: Drawn
    dice: 3
    back: packed
    count: 2
    notes: Never printed.
    maze: |
      S-3-5 .
          |
      . +-2-E
  - {<<: *claimed, id: packed, maze: "S66./..2./E62.", text: "A **bold** :frost:", art: snowflake}

round-cards:
  - {name: Everything, order: backward, match: parity, wilds: 1, stack: [1, 2], memorise: 5, icon: crow}
  - {id: left-out, count: 0}
