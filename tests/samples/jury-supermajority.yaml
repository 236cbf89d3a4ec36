title: The Guild v. the Bargemen
procedure: jury
defendants: [Ilse Marrow, Col Dunnage]
allies: [Old Teague]
charges:
  - name: Wrecking
    penalties: [The rope, Seven years dredging, The barge is forfeit]
    against: Col Dunnage
  - name: Running the toll
defense: {name: Hester Quill, eloquence: 1}
prosecution: The Guild's proctor
court:
  size: 5
  needs: 4
  stranger: 0
  target: 7
  order: interleaved
  severity: roll
  open_scores: true
  jurors:
    - name: Bram Tolliver
      disposition: -2
      text: You keep the lock, and they woke you.
      influence:
        - {why: A threat nailed to his door, value: 1}
        - {why: A favour snubbed, value: -2}
    - Nan Pruitt
evidence:
  - {name: The sawn mooring post, side: prosecution, strength: strong, charges: Wrecking}
  - {name: The flood gauge, side: defense, scores: {Wrecking: 2, Running the toll: -1}}
  - {name: The toll keeper, side: prosecution, kind: witness, strength: weak}
  - {name: A lost receipt, side: defense, strength: weak, charges: [Running the toll], hidden: true}
