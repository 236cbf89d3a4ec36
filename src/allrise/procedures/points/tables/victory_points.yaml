title: Victory points
origin: printed
note: For Pathfinder 2. The degrees, their points and the DCs are that game's own.
method: add
dice: 1d20
naturals: true
dcs: {strong: 15, solid: 20, weak: 25}
rows:
  - {name: Critical success, margin: 10, points: 2}
  - {name: Success, margin: 0, points: 1}
  - {name: Failure, margin: -9}
  - {name: Critical failure, points: -1}
