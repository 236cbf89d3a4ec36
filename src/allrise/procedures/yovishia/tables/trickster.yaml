title: Trickster
origin: adapted
dice: 1d8
rows:
  - {roll: 1, name: Late, modifier: -3}
  - {roll: 2, name: Hates you, modifier: -4}
  - {roll: 3, name: Dislikes you, modifier: -2}
  - {roll: 4, name: Concerned, modifier: 0}
  - {roll: 5, name: Devoted, modifier: 1}
  - {roll: 6, name: Lucid, modifier: 2}
  - {roll: 7, name: Eloquent, modifier: 3}
  - {roll: 8, name: Inspired, modifier: 4}
