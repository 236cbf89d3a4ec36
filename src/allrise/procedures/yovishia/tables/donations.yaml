title: Donations
origin: printed
note: Small is 10 to 99 of the court's coins, fair is 100 to 999, and large is 1,000 to 2,000.
rows:
  - {charisma: 9 or less, nothing: -2, small: 1, fair: 2, large: 3}
  - {charisma: 10-15, nothing: -2, small: 2, fair: 3, large: 4}
  - {charisma: 16 or more, nothing: -2, small: 3, fair: 4, large: 5}
