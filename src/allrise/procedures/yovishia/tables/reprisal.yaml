title: Reprisal
origin: house
dice: 1d6
rows:
  - {roll: 1, name: "The captain of the guard makes an example, and bills for it", damage: 3d6, fine: 100 gp}
  - {roll: 2, name: "The prisoner falls down the stairs, twice", damage: 2d6, fine: 50 gp}
  - {roll: 3, name: "The guards who got no share complain, with cudgels", damage: 1d6, fine: 25 gp}
  - {roll: 4, name: A higher official requires a share too, fine: 20 gp}
  - {roll: 5, name: "A night in the wet cell, at the prisoner's expense", damage: 1, fine: 5 gp}
  - {roll: 6, name: A long lecture on the honesty of the city's servants}
