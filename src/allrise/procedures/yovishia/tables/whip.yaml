title: Whip
origin: printed
note: Reprisal is the percentage chance that the bribe is punished.
dice: 1d8
rows:
  - {roll: 1, name: Flail, damage: 6d6, bribe: 200 gp, reprisal: 16}
  - {roll: 2, name: Barbed whip, damage: 5d6, bribe: 180 gp, reprisal: 10}
  - {roll: 3, name: Cat o' nine tails, damage: 4d6, bribe: 160 gp, reprisal: 6}
  - {roll: 4, name: Wire, damage: 3d6, bribe: 100 gp, reprisal: 8}
  - {roll: 5, name: Whip, damage: 2d6, bribe: 60 gp, reprisal: 6}
  - {roll: 6, name: Belt, damage: 1d6, bribe: 40 gp, reprisal: 4}
  - {roll: 7, name: Rope, damage: 1d3, bribe: 10 gp, reprisal: 2}
  - {roll: 8, name: Silk cord, damage: 1}
