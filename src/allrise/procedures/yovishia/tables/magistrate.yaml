title: Magistrate
origin: adapted
dice: 1d8
rows:
  - {roll: 1, name: Angry, modifier: -4}
  - {roll: 2, name: Distracted, modifier: -3}
  - {roll: 3, name: Irritated, modifier: -2}
  - {roll: 4, name: Hung over, modifier: -1}
  - {roll: 5, name: Bored, modifier: 0}
  - {roll: 6, name: Interested, modifier: 1}
  - {roll: 7, name: Sympathetic, modifier: 2}
  - {roll: 8, name: Amiable, modifier: 3}
