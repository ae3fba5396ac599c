print:
  format: [pdf]
  paper: letter
  orientation: portrait
  sizes: {maze-cards: 70x120, tiles: 2x2in}
  backs: separate
  flip: short
  back-order: reversed
  offset: [0.5, -1]
  bleed: 1
  gutter: 2
  margin: 6
  ink: low
  language: en
  thickness: 0.4
  dpi: 150
  base-url: https://example.org/sample

theme:
  base: line
  style: painted
  colours: {ink: "#000000", corn: {sky: "#eef"}, dungeon: {hero: "#4583b5"}}
  art: {logo: art/snowflake.svg}
  icons: {frost: art/snowflake.svg}

languages:
  - id: en
    words: {corn.easy: Gentle}
    phrases: {Drawn: Sketched}
