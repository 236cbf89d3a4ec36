title: Slavery
origin: house
dice: 1d8
rows:
  - {roll: 1, owner: the Crown, work: digging in the deep salt}
  - {roll: 2, owner: a galley master, work: pulling the bottom oar}
  - {roll: 3, owner: an alchemist, work: tasting things}
  - {roll: 4, owner: a tanner, work: treading the vats}
  - {roll: 5, owner: a miller, work: standing in for the donkey}
  - {roll: 6, owner: an innkeeper, work: scouring pots}
  - {roll: 7, owner: a temple, work: polishing the lesser idols}
  - {roll: 8, owner: a forgetful scholar, work: finding the spectacles}
