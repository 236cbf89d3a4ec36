title: Three judges and no lawyer
procedure: osr
defendants:
  - {name: Ann, mind: 1}
  - Bo
allies:
  - {name: Cyril, trained: true, mind: 2}
charges:
  - {name: Smuggling, penalties: [The galleys, A fine]}
  - {name: Bribery, against: Bo}
prosecution: {trained: false, mind: 0}
court:
  presumption: innocent
  open_scores: true
  law: -1
  judges:
    - {name: The Harsh, out_for_blood: true, bias: -1}
    - {name: The Fair, honest: true}
    - name: The Bought
      swayed: [{why: A purse}, {why: A threat, value: 2}]
evidence:
  - {name: The tide-waiter, side: prosecution, kind: witness, bias: 1, latent: true, weight: 2}
  - name: The carter
    side: defense
    kind: witness
    by: Cyril
    exhibit: The false floor
    effect: damning
    leverage:
      - {why: Paid, unsavory: true, exposed: true}
      - {why: An old friend, value: 2}
  - {name: The false floor, side: prosecution}
  - {name: A torn permit, side: defense, strength: weak, hidden: true}
  - {name: The priest, side: defense, kind: character, coached: 1, exhibit: The parish book}
  - {name: The parish book, side: defense, hidden: true}
