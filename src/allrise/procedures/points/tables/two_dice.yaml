title: Two dice
origin: adapted
note: For games Powered by the Apocalypse. The degrees are theirs. The points and the DCs are ours.
method: add
dice: 2d6
dcs: {strong: -1, solid: 0, weak: 1}
rows:
  - {name: Strong hit, margin: 10, points: 2}
  - {name: Weak hit, margin: 7, points: 1}
  - {name: Miss, points: -1}
