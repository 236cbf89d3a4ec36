title: Skill challenge
origin: house
note: For any d20 game. Reach the goal before three failures.
method: add
dice: 1d20
race: true
strikes: 3
dcs: {strong: 10, solid: 15, weak: 20}
rows:
  - {name: Success, margin: 0, points: 1}
  - {name: Failure, strikes: 1}
