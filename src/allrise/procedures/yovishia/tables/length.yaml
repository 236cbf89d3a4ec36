title: Length of Sentence
origin: house
note: Write a term as life, or as a length of time such as 10 days or 2d4 months.
dice: 1d10
rows:
  - {roll: 1, term: life}
  - {roll: 2, term: 2d6 years}
  - {roll: 3, term: 1d4 years}
  - {roll: 4, term: 1 year}
  - {roll: 5, term: 1d6+4 months}
  - {roll: 6, term: 1d4 months}
  - {roll: 7, term: 1 month}
  - {roll: 8, term: 1d3 weeks}
  - {roll: 9, term: 1d6 days}
  - {roll: 10, term: 1 day}
