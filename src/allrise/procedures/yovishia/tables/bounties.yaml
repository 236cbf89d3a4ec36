title: Bounties
origin: printed
note: The outlaw's sum is rolled once more for each escape past the fourth.
rows:
  - {name: Escapee, sum: 1d6 cp}
  - {name: Fugitive, sum: 1d6 sp}
  - {name: Bandit, sum: 1d6 gp}
  - {name: Outlaw, sum: 1d6x10 gp}
