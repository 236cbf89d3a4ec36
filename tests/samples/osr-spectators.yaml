title: An even bench before a crowd
procedure: osr
defendants: [Ann]
charges:
  - {name: Heresy, penalties: [The stake, A pilgrimage]}
defense: {trained: false, mind: 2}
court:
  system: spectators
  judges:
    - The Abbot
    - {name: The Prior, bias: 1}
  jury:
    name: The crowd
    swayed: [{why: Free ale, value: 2}]
evidence:
  - {name: The pamphlet, side: prosecution}
  - name: The printer
    side: defense
    kind: witness
    weight: 3
    leverage: [{why: Blackmail, value: 2, unsavory: true}]
  - {name: The bishop's letter, side: defense, strength: strong, weight: 2}
