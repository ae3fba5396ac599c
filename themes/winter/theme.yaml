# yaml-language-server: $schema=../../schemas/mazepress.schema.json
#
# A hedge maze under snow, and a dungeon cut from ice.
theme:
  colours:
    ink: "#16283f"
    paper: "#f5faff"
    accent: "#9fd0ee"
    corn:
      field: "#0f3038"
      leaf: "#2a6b5e"
      shoot: "#dcebf7"
      outline: "#0c242b"
      cob: "#e9d9a8"
      dirt: "#e6f0fa"
      wood: "#6b7f9e"
      barn: "#a82a3c"
      sky: "#bcd3ec"
      dusk: "#141c47"
      easy: "#bfe3f7"
      hard: "#4a2f8f"
      die-dark: "#101b2e"
    dungeon:
      wall: "#6f9fcb"
      floor: "#e9f4fb"
      wood: "#7d8fae"
      moss: "#8fd3cf"
      water: "#4a9fe0"
      hero: "#3566b0"
      easy: "#2f9483"
      hard: "#9c2f52"
      treasure: "#8a78c4"
  art:
    logo: art/snowflake.svg
    corn: art/hedge.svg
    dirt: art/snow.svg
    wall: art/ice.svg
    floor: art/frost.svg
    tile-back: art/tile-back.svg
  icons:
    snowflake: art/snowflake.svg
