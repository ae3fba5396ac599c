# A round card changes the rules for one round. `order`, `match` and `wilds` change the odds,
# which `mazepress solve` works out; the other cards change only how the dice are handled.
round-cards:
  - id: fair-weather
    name: Fair Weather
    icon: harvest
    flavour: Not a cloud in the sky, and nothing but the plain rules to think about.

  - id: crows-choice
    name: Crow’s Choice
    icon: crow
    order: any
    text: Your dice may go down in **any order**.
    flavour: Peck wherever you please.

  - id: homeward-bound
    name: Homeward Bound
    icon: u-turn
    order: backward
    text: "Run the route **backwards**, from :end: to :start:."
    flavour: Supper is ready!

  - id: straw-stand-in
    name: Straw Stand-In
    icon: scarecrow
    wilds: 1
    text: "Take a scarecrow :scarecrow:. You may place it **instead of any one die** on the route."

  - id: peas-in-a-pod
    name: Peas in a Pod
    icon: pea-pod
    match: same
    text: Before the countdown, choose or roll a number. **Every space** takes that number.

  - id: near-enough
    name: Near Enough
    icon: scales
    match: parity
    text: |-
      Any **odd** die fits :die-1: :die-3: :die-5:.
      Any **even** die fits :die-2: :die-4: :die-6:.

  - id: haystacks
    name: Haystacks
    icon: stack
    stack: [2, 3]
    text: Pile your dice **2 or 3 high** before you place them. If a stack falls, roll its dice again.

  - id: morning-mist
    name: Morning Mist
    icon: hourglass
    memorise: 10
    text: Study the maze for **10 seconds**. Then hide it, and race from memory.

  - id: new-farmhand
    name: New Farmhand
    icon: open-hand
    text: Roll and place with your **weaker hand** alone.
    flavour: Give your good hand the day off.

  - id: hayride
    name: Hayride
    icon: rider
    text: "Carry each die to your board with a scarecrow :scarecrow: **riding on top**."

  - id: pinch-of-seed
    name: Pinch of Seed
    icon: pinch
    text: Lift dice only between your **thumb and middle finger**.

  - id: hot-potato
    name: Hot Potato
    icon: two-fingers
    text: Lift dice only between the tips of your **two index fingers**.

  - id: sheep-shears
    name: Sheep Shears
    icon: scissors
    text: Lift dice only between the **index and middle finger** of one hand.

  - id: dawn-chorus
    name: Dawn Chorus
    icon: cockerel
    text: Agree on an animal. Everyone **makes its sound** until the round is over.

  - id: farm-rules
    name: Farm Rules
    icon: signpost
    text: "**Invent a handicap** together, and hold everyone to it."
    flavour: Your field, your rules.
