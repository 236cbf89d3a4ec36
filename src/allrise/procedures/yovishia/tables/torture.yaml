title: Torture
origin: house
note: Damage is in hit points, unless the row names an ability. Reprisal is the percentage chance that the bribe is punished.
dice: 1d8
rows:
  - {roll: 1, name: The rack, damage: 1d4, ability: strength, bribe: 250 gp, reprisal: 18}
  - {roll: 2, name: The iron mask, damage: 1d3, ability: charisma, bribe: 200 gp, reprisal: 15}
  - {roll: 3, name: The thumbscrews, damage: 1d2, ability: dexterity, bribe: 160 gp, reprisal: 12}
  - {roll: 4, name: The pressing board, damage: 4d6, bribe: 120 gp, reprisal: 9}
  - {roll: 5, name: The cage in all weathers, damage: 3d6, bribe: 80 gp, reprisal: 6}
  - {roll: 6, name: The cell too small to sit in, damage: 2d6, bribe: 50 gp, reprisal: 4}
  - {roll: 7, name: The dripping tap, damage: 1d6, bribe: 20 gp, reprisal: 2}
  - {roll: 8, name: A guided tour of the instruments, damage: 1}
