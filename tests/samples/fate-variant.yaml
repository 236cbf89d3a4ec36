title: The Harbor Board v. Two Salvagers
procedure: fate
defendants:
  - {name: Ann, rapport: 3, leadership: 2, fate_points: 2, aspects: [Salt in her blood]}
  - Bo
allies:
  - {name: Cy, rapport: 2, difficulty: 1, fate_points: 1, aspects: [Read law for a term]}
charges:
  - {name: Piracy, penalties: [The rope, Exile], against: [Ann]}
  - Trespass
plaintiff: {name: The Harbor Board, rapport: -1}
defense: {rapport: 2, leadership: 4, difficulty: 3}
prosecution:
  name: Proctor Dunn
  rapport: 3
  fate_points: 3
  aspects: [Never sleeps]
  best_play: true
court: {opens: defense, boxes: 1}
evidence:
  - {name: The cut chain, side: prosecution}
  - {name: A rumor, side: prosecution, strength: weak}
  - {name: The logbook, side: defense, hidden: true}
  - {name: The lamplighter, side: defense, kind: witness, willing: false}
  - name: Mother Carey
    side: defense
    kind: character
    strength: strong
    fate_points: 2
    aspects: [Everyone's godmother]
  - {name: The toll clerk, side: prosecution, kind: witness, skill: Alertness, rating: 2}
