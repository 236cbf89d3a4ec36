title: Effect
origin: house
note: For Traveller and Stars Without Number. The figures are ours, in those games' dice.
method: add
dice: 2d6
dcs: {strong: 6, solid: 8, weak: 10}
rows:
  - {name: Great success, margin: 6, points: 2}
  - {name: Success, margin: 0, points: 1}
  - {name: Failure, margin: -5}
  - {name: Disaster, points: -1}
