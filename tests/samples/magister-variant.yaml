title: The Harbour Board v. Two Sailors
procedure: magister
defendants:
  - {name: Ilse, skills: {stealth: 4}}
  - Bram
allies:
  - {name: The purser, skills: {history: 5}}
charges:
  - {name: Smuggling, penalties: [The hulks, A season's service]}
  - {name: Insolence, against: Bram}
court: {starting_dc: 10, slots: 2}
evidence:
  - {name: The tide-waiter, side: prosecution, kind: witness}
  - {name: A forged manifest, side: prosecution, discounted: true}
  - {name: A false keel, side: prosecution, hidden: true}
  - {name: An old charter, side: defense, skill: history, by: The purser, roll: advantage}
  - {name: A stowaway, side: defense, kind: witness, hidden: true, risky: true, roll: disadvantage}
  - {name: The tide-waiter again, side: defense, kind: witness, recalls: The tide-waiter}
wildcard: {name: A riot at the door, effect: helps}
