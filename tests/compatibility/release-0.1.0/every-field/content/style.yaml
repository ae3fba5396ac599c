theme:
  base: winter
  style: painted
  colours:
    ink: "#201810"
    paper: "#fffaf0"
    accent: "#c60"
    corn:
      ink: "#33210f"
      paper: "#fdf4dc"
      accent: "#f2b722"
      field: "#24501f"
      leaf: "#4a8c2e"
      shoot: "#9cc748"
      outline: "#1a3514"
      cob: "#f8cd3c"
      dirt: "#ecc88a"
      wood: "#8d5a2b"
      barn: "#b5382a"
      sky: "#a9dbe8"
      dusk: "#33305f"
      skin: "#e9ae7f"
      start: "#1d9a4e"
      end: "#c4231c"
      easy: "#f8cd3c"
      hard: "#8c1d4d"
      die-light: "#ffffff"
      die-dark: "#17130f"
    dungeon:
      ink: "#33241f"
      paper: "#fbf2dc"
      accent: "#f0b63a"
      wall: "#a39ca3"
      floor: "#ecd9ae"
      wood: "#a96c3a"
      water: "#6cb9d2"
      moss: "#8fb150"
      flame: "#ee7b2d"
      portal: "#7d52b3"
      health: "#d2402f"
      hero: "#4583b5"
      easy: "#569a4e"
      hard: "#b93c35"
      treasure: "#cf9433"
  fonts:
    display: Blocks.ttf
    text: Blocks.ttf
    bold: Blocks.ttf
    italic: Blocks.ttf
    bold-italic: Blocks.ttf
  art:
    logo: flake.svg
    corn: flake.svg
    dirt: flake.svg
    wall: flake.svg
    floor: flake.svg
    corn-back: flake.svg
    tile-back: flake.svg
    hero-back: flake.svg
    easy-back: flake.svg
    hard-back: flake.svg
    treasure-back: flake.svg
  icons: {frost: flake.svg}

languages:
  - id: en
    name: Plain English
    notes: Never printed.
    ignore: [missing-translation]
    words: {corn.easy: Gentle}
    phrases: {Plain Sailing: Fair Winds}
