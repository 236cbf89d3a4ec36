title: Clocks
origin: house
note: For Blades in the Dark. The figures are ours, in that game's dice.
method: pool
dice: 1d6
race: true
strikes: 6
dcs: {strong: 0, solid: 0, weak: 0}
rows:
  - {name: Critical, margin: 7, points: 3}
  - {name: Full success, margin: 6, points: 2}
  - {name: Success at a cost, margin: 4, points: 1, strikes: 1}
  - {name: Bad outcome, strikes: 2}
