title: Gauntlet
origin: printed
note: Stumble is the percentage chance of falling, and reprisal the chance that the bribe is punished. The armor column is ours.
dice: 1d8
rows:
  - {roll: 1, wearing: Lead chains, feet: 15, strikers: 2d6x10, stumble: 24, bribe: 200 gp, reprisal: 80}
  - {roll: 2, wearing: Legs tied, feet: 10, strikers: 1d10x10, stumble: 18, bribe: 120 gp, reprisal: 60}
  - {roll: 3, wearing: Lead boots, feet: 5, strikers: 1d8x10, stumble: 12, bribe: 80 gp, reprisal: 40}
  - {roll: 4, wearing: Nothing, feet: 80, strikers: 1d8x10, stumble: 4, bribe: 40 gp, reprisal: 28}
  - {roll: 5, wearing: Nothing, feet: 60, strikers: 1d6x10, stumble: 4, bribe: 15 gp, reprisal: 18}
  - {roll: 6, wearing: Leather, armor: 2, feet: 60, strikers: 1d6x10, stumble: 6, bribe: 10 gp, reprisal: 10}
  - {roll: 7, wearing: Chain, armor: 5, feet: 60, strikers: 1d6x10, stumble: 8, bribe: 5 gp, reprisal: 6}
  - {roll: 8, wearing: Plate, armor: 8, feet: 60, strikers: 1d6x10, stumble: 10}
