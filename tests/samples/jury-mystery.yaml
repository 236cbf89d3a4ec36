title: The Guild v. Master Orrin
procedure: jury
party: prosecution
summary: The guild's strongbox was emptied on the night of the fair, and the treasurer held its key.
defendants: [Master Orrin]
allies: [Bess, Tam]
charges:
  - {name: Theft, penalties: [The mines, A fine]}
  - False accounts
court: {size: 5, needs: 4, stranger: 0}
investigation:
  time: 1
  leads:
    - {name: The counting house, finds: [The second ledger]}
    - {name: The river stairs, finds: [The ferry notice]}
evidence:
  - name: The boatman
    side: defense
    kind: witness
    scores: {Theft: 3, False accounts: -1}
    testimony:
      - I have known Master Orrin for years.
      - {says: I ferried him over the river that night., broken_by: [The ferry notice]}
  - {name: A letter of good character, side: defense, strength: weak, discredited: true}
  - {name: The only key, side: prosecution, charges: [Theft]}
  - {name: The second ledger, side: prosecution, charges: [False accounts]}
  - {name: The ferry notice, side: prosecution, kind: clue, text: No boat crossed during the fair.}
