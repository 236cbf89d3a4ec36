title: Flaying
origin: printed
note: Reprisal is the percentage chance that the bribe is punished.
dice: 1d6
rows:
  - {roll: 1, days: 21, bribe: 180 gp, reprisal: 9}
  - {roll: 2, days: 19, bribe: 160 gp, reprisal: 7}
  - {roll: 3, days: 13, bribe: 140 gp, reprisal: 4}
  - {roll: 4, days: 9, bribe: 100 gp, reprisal: 3}
  - {roll: 5, days: 3, bribe: 45 gp, reprisal: 1}
  - {roll: 6, days: 1, bribe: 30 gp}
