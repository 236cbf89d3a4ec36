title: Impressment
origin: house
note: A duty with no term takes one from the Length of Sentence table.
dice: 1d10
rows:
  - {roll: 1, duty: first up the siege ladder, term: life}
  - {roll: 2, duty: the garrison that nobody relieves, term: life}
  - {roll: 3, duty: one voyage on a warship, term: 2d6 months}
  - {roll: 4, duty: the sewer patrol}
  - {roll: 5, duty: one campaign with the baggage train, term: 1d6 months}
  - {roll: 6, duty: the road gang}
  - {roll: 7, duty: one voyage on a grain ship, term: 1d3 months}
  - {roll: 8, duty: the night watch on the north wall}
  - {roll: 9, duty: peeling for the barracks kitchen}
  - {roll: 10, duty: one parade season holding a banner, term: 2 weeks}
