title: The Stopped Clock
procedure: fate
party: prosecution
defendants: [{name: Lord Ashby, rapport: 1, fate_points: 1, aspects: [Friends in high places]}]
allies: [{name: Inspector Quill, rapport: 3, fate_points: 2, aspects: [Never off duty]}]
charges: [Murder]
court: {boxes: 2, opens: defense}
defense: {name: Sir Piers, rapport: 4, fate_points: 2, aspects: [Smooth]}
prosecution: {name: Ada Crane, rapport: 3, fate_points: 2}
investigation:
  time: 2
  leads:
    - {name: The clockmaker, finds: [The repair ticket, The pistol]}
evidence:
  - name: The valet
    side: defense
    kind: witness
    rating: 4
    testimony:
      - My master was in the library all evening.
      - says: I heard the hall clock strike nine.
        broken_by: [The repair ticket]
  - {name: The cook, side: prosecution, kind: witness, testimony: [I heard a shot.]}
  - {name: A paid alibi, side: defense, kind: witness, discredited: true}
  - {name: The repair ticket, side: prosecution, kind: clue}
  - {name: The pistol, side: prosecution}
  - {name: A forged letter, side: defense, discredited: true}
