title: Weather
origin: adapted
note: If a row has dice under Again, those are rolled on this table too, and both rows count.
dice: 1d8
rows:
  - {roll: 1, name: Downpour, modifier: -3}
  - {roll: 2, name: Drizzle, modifier: -2}
  - {roll: 3, name: Fog, modifier: -1}
  - {roll: 4, name: Cloudy, modifier: 1}
  - {roll: 5, name: Clear, modifier: 2}
  - {roll: 6, name: Sunny, modifier: 3}
  - {roll: 7, name: Holiday, modifier: 1, again: 1d6}
  - {roll: 8, name: Stinking, modifier: -1, again: 1d6}
