title: Fines
origin: house
note: If a row lists goods, the convict loses those as well as the sum. A defendant who wins an award is paid only the sum.
dice: 1d8
rows:
  - {roll: 1, sum: 1d6x100 gp, goods: all their goods}
  - {roll: 2, sum: 1d4x100 gp, goods: the goods that they carry}
  - {roll: 3, sum: 2d10x10 gp}
  - {roll: 4, sum: 1d10x10 gp}
  - {roll: 5, sum: 1d6x10 gp}
  - {roll: 6, sum: 3d6 gp}
  - {roll: 7, sum: 1d6 gp}
  - {roll: 8, sum: 2d6 sp}
