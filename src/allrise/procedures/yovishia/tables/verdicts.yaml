title: Verdicts
origin: printed
note: Guards are Hit Dice for each level. Bribe is the percentage for each 100 gp, and escape for each level.
dice: 1d20
rows:
  - {roll: 1, name: Drawn and quartered, guards: 11, bribe: 1, escape: 1}
  - {roll: 2, name: Impaled or beheaded, guards: 10, bribe: 1, escape: 2}
  - {roll: 3, name: Hanged, guards: 9, bribe: 2, escape: 3}
  - {roll: 4, name: Tortured, guards: 7, bribe: 2, escape: 4}
  - {roll: 5, name: Flayed, guards: 5, bribe: 3, escape: 5}
  - {roll: 6, name: Imprisoned, guards: 3, bribe: 4, escape: 6}
  - {roll: 7, name: Whipped, guards: 2, bribe: 3, escape: 7}
  - {roll: 8, name: Gauntlet, guards: 2, bribe: 3, escape: 8}
  - {roll: 9, name: Enslaved, guards: 2, bribe: 2, escape: 9}
  - {roll: 10, name: Impressed, guards: 1, bribe: 1, escape: 10}
  - {roll: 11, name: Jailed, guards: 2, bribe: 4, escape: 11}
  - {roll: 12, name: Humiliated, guards: 1, bribe: 2, escape: 12}
  - {roll: 13, name: Stocks, guards: 1, bribe: 1, escape: 13}
  - {roll: 14, name: Apprenticed, escape: 14}
  - {roll: 15, name: Fined, guards: 2, bribe: 1, escape: 15}
  - {roll: 16, name: Probation, escape: 16}
  - {roll: 17, name: Court costs, guards: 3, escape: 5}
  - {roll: 18, name: Dismissed}
  - {roll: 19, name: Favorable judgment}
  - {roll: 20, name: Beneficial judgment}
