# yaml-language-server: $schema=../../schemas/mazepress.schema.json
dungeon:
  title: Dungeon Maze
  hard-from: 10 # a monster is hard once it costs the average hero this much health
