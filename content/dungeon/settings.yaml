dungeon:
  title: Lanterns Below
  hard-from: 10 # a monster is hard once it costs the average hero this much health
