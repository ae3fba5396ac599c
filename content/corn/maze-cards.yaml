maze-cards:
  - id: first-steps
    name: First Steps
    grade: easy
    back: long-way
    maze: |
      S-3-5 .
          |
      . +-2 .
          |
      . . 6 .
          |
      . . 1-E
  - {id: long-way, maze: "S66./..2./362./E..."}
