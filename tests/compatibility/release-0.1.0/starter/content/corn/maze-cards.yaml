# yaml-language-server: $schema=../../schemas/mazepress.schema.json
#
# S is the start and E the end. 1 to 6 are dice, + is dirt and . is corn; - and | link cells.
# The cards run from the easiest to the hardest. `mazepress solve` says why.

maze-cards:
  - id: first-steps
    name: First Steps
    grade: easy
    dice: 3
    maze: |
      . . . S
            |
      . . . 5
            |
      . . . 4
            |
      E-3-+-+

  - id: morning-stroll
    name: Morning Stroll
    grade: easy
    dice: 3
    maze: |
      E-2-+-1
            |
      . . . +
            |
      . . . +
            |
      . . S-6

  - id: hens-errand
    name: Hen's Errand
    grade: easy
    dice: 3
    maze: |
      . E . .
        |
      5-+ . .
      |
      6 . . .
      |
      +-4-+-S

  - id: garden-gate
    name: Garden Gate
    grade: easy
    dice: 3
    maze: |
      . . +-E
          |
      . . 4 .
          |
      S . 6 .
      |   |
      +-+-5 .

  - id: short-cut
    name: Short Cut
    grade: easy
    dice: 4
    maze: |
      . . . .
      . . . E
            |
      . . . 3
            |
      S-4-6-2

  - id: mouse-run
    name: Mouse Run
    grade: easy
    dice: 3
    maze: |
      S . . .
      |
      3 . . .
      |
      + . 5 .
      |   |
      4-2-+-E

  - id: picnic-path
    name: Picnic Path
    grade: easy
    dice: 4
    maze: |
      2-5-+-+
      |     |
      1 . . E
      |
      + . . .
      |
      4-S . .

  - id: sunny-side
    name: Sunny Side
    grade: easy
    dice: 4
    maze: |
      E-+-6 .
          |
      . . 4-5
            |
      . . . 2
            |
      . . . S

  - id: cart-track
    name: Cart Track
    grade: easy
    dice: 4
    maze: |
      . . 5 S
          | |
      . . 6-4
            |
      . . . +
            |
      E-6-1-2

  - id: lost-mitten
    name: Lost Mitten
    grade: easy
    dice: 4
    maze: |
      . S-+ .
          |
      . . 1-5
            |
      . . . 3
            |
      E-+-2-+

  - id: duck-parade
    name: Duck Parade
    grade: easy
    dice: 5
    maze: |
      . . . E
            |
      S-2 . +
        |   |
      . + . 1
        |   |
      . 3-6-5

  - id: windfall
    name: Windfall
    grade: easy
    dice: 4
    maze: |
      4 . . .
      |
      5-E . S
      |     |
      1 . . 4
      |     |
      6-+-+-+

  - id: hay-ride
    name: Hay Ride
    grade: easy
    dice: 5
    maze: |
      S . . E
      |     |
      +-1 . +
        |   |
      . 5 . 3
        |   |
      . 2-6-+

  - id: tractor-turn
    name: Tractor Turn
    grade: easy
    dice: 4
    maze: |
      4-+-4 .
      |   |
      E . 3-5
          |
      . . 1 .
          |
      . . S .

  - id: cider-lane
    name: Cider Lane
    grade: easy
    dice: 5
    maze: |
      . . . E
            |
      . . . 5
            |
      . 5-6 1
          | |
      S-6-6-2

  - id: barn-dance
    name: Barn Dance
    grade: easy
    dice: 5
    maze: |
      6-1 . .
      | |
      S 2-5 .
          |
      . . 3-+
            |
      . . . E

  - id: rabbit-warren
    name: Rabbit Warren
    grade: easy
    dice: 6
    maze: |
      E . S-5
      |     |
      2 . . +
      |     |
      + . . 1
      |     |
      +-6-3-2

  - id: pumpkin-patch
    name: Pumpkin Patch
    grade: easy
    dice: 5
    maze: |
      . . . 1
            |
      . . S-+
            |
      E-2 . 4
        |   |
      . 6-5-1

  - id: muddy-boots
    name: Muddy Boots
    grade: easy
    dice: 5
    maze: |
      . +-1-+
        |   |
      4-6 . S
      |
      2-5-E .
        |
      . 1 . .

  - id: dinner-bell
    name: Dinner Bell
    grade: easy
    dice: 6
    maze: |
      . . 1-E
          |
      . . 4 .
          |
      S . 3-2
      |     |
      +-1-5-+

  - id: long-way-home
    name: Long Way Home
    grade: hard
    dice: 6
    maze: |
      . S-2 .
          |
      . . 5-+
            |
      E-4 3-1
        | |
      . 6-+ .

  - id: crows-feet
    name: Crow's Feet
    grade: hard
    dice: 5
    maze: |
      5-E . .
      |
      6 . . 4
      |     |
      1-3 . S
      |     |
      1-+-2-+

  - id: fox-on-the-prowl
    name: Fox on the Prowl
    grade: hard
    dice: 6
    maze: |
      . . S-2
            |
      E . . 2
      |     |
      + . +-3
      |     |
      4-3-4-+

  - id: tangled-tassels
    name: Tangled Tassels
    grade: hard
    dice: 7
    maze: |
      E 4-6-+
      | |   |
      5-5 . 1
            |
      . S-6-1
      . . . .

  - id: fools-furrow
    name: Fool's Furrow
    grade: hard
    dice: 6
    maze: |
      E-4-3 .
          |
      3-2-2-4
      |
      +-6 . .
        |
      . S . .

  - id: thistle-trap
    name: Thistle Trap
    grade: hard
    dice: 5
    maze: |
      . . +-6
          |
      3 +-3 E
      | | | |
      5-6 2-+
      |
      1-S . .

  - id: weathervane
    name: Weathervane
    grade: hard
    dice: 7
    maze: |
      . . 6-E
          |
      5-S 3 .
      |   |
      2 +-1 .
      | |
      6-6 . .

  - id: goose-chase
    name: Goose Chase
    grade: hard
    dice: 6
    maze: |
      6-5-6-4
          | |
      . 4-3 2
        |   |
      S-1 . E
        |
      . + . .

  - id: moles-mistake
    name: Mole's Mistake
    grade: hard
    dice: 7
    maze: |
      . S-3-6
            |
      E-2 4-1
        | |
      . 3-6 .
        |
      . 3 . .

  - id: shepherds-crook
    name: Shepherd's Crook
    grade: hard
    dice: 8
    maze: |
      . 4-4-5
        |   |
      1-6 . 6
      |     |
      S . +-1
          |
      . . 2-E

  - id: harvest-moon
    name: Harvest Moon
    grade: hard
    dice: 7
    maze: |
      E +-5 6
      | | | |
      4-+ 6-5
            |
      . . S 3
          | |
      . . 2-1

  - id: morning-fog
    name: Morning Fog
    grade: hard
    dice: 8
    maze: |
      . 6-5 .
        | |
      4-3 6-3
      |     |
      + . 1-2
      |   |
      S . +-E

  - id: bramble-snare
    name: Bramble Snare
    grade: hard
    dice: 7
    maze: |
      . . 2 .
          |
      . 2-5-6
        |   |
      +-4 E 2
      | | | |
      6 S 3-2

  - id: owl-light
    name: Owl Light
    grade: hard
    dice: 7
    maze: |
      . 5 . .
        |
      4-2-S .
      |
      6-+ 3-4
        | | |
      5-5-1 E

  - id: thunderhead
    name: Thunderhead
    grade: hard
    dice: 8
    maze: |
      . 3-1-2
        | |
      5-6 3-6
      |     |
      E . 2-4
          |
      . . S .

  - id: snake-in-the-corn
    name: Snake in the Corn
    grade: hard
    dice: 8
    maze: |
      . . S .
          |
      . 4-5-3
            |
      3-4 2-4
      | | |
      E 5-1 .

  - id: pitchfork
    name: Pitchfork
    grade: hard
    dice: 7
    maze: |
      2-5-1-5
        | | |
      . E 2 3
            |
      . 5-6-2
          |
      . . 2-S

  - id: will-o-the-wisp
    name: Will-o'-the-Wisp
    grade: hard
    dice: 8
    maze: |
      6 +-2 S
      | | | |
      4-2 4-3
      |
      1-5 . .
        |
      E-5 . .

  - id: midnight-rustle
    name: Midnight Rustle
    grade: hard
    dice: 8
    maze: |
      2-2-1-2
        |   |
      . S 4-4
          |
      . +-3-6
            |
      . . E-1

  - id: scarecrows-revenge
    name: Scarecrow's Revenge
    grade: hard
    dice: 8
    maze: |
      4-5-1-+
      |   |
      1 6-4-E
      |
      6 S . .
      | |
      3-2-5 .
