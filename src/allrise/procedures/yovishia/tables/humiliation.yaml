title: Humiliation
origin: printed
note: Levels are the Social Levels that are lost. They are lost everywhere, unless the row says where. If it gives no months, the loss lasts until magic restores it. Damage comes every 10 rounds.
dice: 1d8
rows:
  - {roll: 1, name: Branded a coward, levels: 2, charisma: 2}
  - {roll: 2, name: Loss of station, levels: 3, months: 3}
  - {roll: 3, name: Yellow stripe, levels: 2, months: 2}
  - {roll: 4, name: Public dunking, levels: 1, months: 1}
  - {roll: 5, name: Dragged by a jackass, levels: 1, months: 2, damage: 1d6}
  - {roll: 6, name: Gauntlet of spit, levels: 3, months: 2, where: a street that the magistrate picks}
  - {roll: 7, name: Regal Street crawl, levels: 1, months: 1, where: Regal Street}
  - {roll: 8, name: Hauling a 50 lb candle through the whole city}
