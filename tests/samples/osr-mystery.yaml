title: The Night of the Granary
procedure: osr
defendants:
  - {name: Edda, mind: 1}
  - {name: Corm, mind: 2, trained: true}
charges: [Stealing seed corn]
court:
  system: subordinate
  judges: [{name: Alderman Roe, honest: true}]
  jury: {name: The ploughmen}
investigation:
  time: 2
  leads:
    - {name: The smithy, finds: [The smith's slate], dc: 10}
    - {name: The ditch, finds: [A cut sack]}
evidence:
  - name: The watchman
    side: prosecution
    kind: witness
    weight: 2
    exhibit: A cut sack
    effect: decisive
    testimony:
      - It was a cold night.
      - {says: They forced the lock., broken_by: [The smith's slate]}
  - {name: The smith's slate, side: defense, kind: clue, text: The granary lock is here for mending.}
  - {name: A cut sack, side: defense}
  - {name: The innkeeper, side: defense, kind: witness, exhibit: A bar bill, effect: damning}
  - {name: A bar bill, side: prosecution, discredited: true}
  - {name: A borrowed cart, side: prosecution, discredited: true}
  - {name: A cousin, side: defense, kind: witness, by: Corm, testimony: [They were with me.]}
