# yaml-language-server: $schema=../../schemas/mazepress.schema.json
#
# Black lines on white, for a laser printer and a box of crayons.
theme:
  style: line
  fonts:
    display: fonts/Comfortaa-Bold.ttf
  colours:
    ink: "#111111"
    paper: "#ffffff"
    accent: "#ffffff"
    corn:
      start: "#666666"
      end: "#111111"
      easy: "#ffffff"
      hard: "#111111"
      die-dark: "#111111"
      barn: "#dddddd"
      cob: "#eeeeee"
      leaf: "#cccccc"
      shoot: "#e4e4e4"
      wood: "#bbbbbb"
      dirt: "#ffffff"
      field: "#999999"
      outline: "#888888"
      sky: "#ffffff"
      dusk: "#dddddd"
    dungeon:
      easy: "#aaaaaa"
      hard: "#555555"
      hero: "#aaaaaa"
      treasure: "#aaaaaa"
      health: "#8c8c8c"
      flame: "#aaaaaa"
      portal: "#999999"
      moss: "#cccccc"
      water: "#dddddd"
      wood: "#bbbbbb"
      wall: "#b4b4b4"
      floor: "#ffffff"
