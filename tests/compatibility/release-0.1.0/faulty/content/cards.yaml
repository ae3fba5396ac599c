maze-cards:
  - {id: stray, maze: "S13E/..../+..."}
  - {id: cut-off, maze: "S1.E"}
  - {id: typo, maze: S14E, cuont: 2}
