title: Plea
origin: house
note: The row is chosen by the total of the defendant's Diplomacy check.
rows:
  - {total: 4 or less, modifier: -3}
  - {total: 5-9, modifier: -1}
  - {total: 10-14, modifier: 0}
  - {total: 15-19, modifier: 1}
  - {total: 20-24, modifier: 2}
  - {total: 25-29, modifier: 3}
  - {total: 30 or more, modifier: 4}
