title: The Wardens v. Captain Harl
procedure: points
party: prosecution
truth: Harl scuttled the barge for its insurance.
defendants: [Captain Harl]
allies:
  - {name: Ines, skills: {Sway: 2, Study: 1}}
  - {name: Corvo, skills: {Study: 3, Command: 0}}
charges:
  - {name: Fraud, penalties: [The hulks, A fine]}
court: {rules: clocks, goal: 5, partial: 3}
investigation:
  time: 3
  leads:
    - {name: Dive on the wreck, finds: The bored plank, skill: Study, dc: 0}
    - {name: Ask at the lock, finds: The lock book}
evidence:
  - {name: The policy, side: prosecution, skill: Study}
  - name: The mate
    side: defense
    kind: witness
    skill: Sway
    testimony:
      - says: We carried forty casks.
        pressed: I counted them myself.
      - says: We passed the lock at noon.
        broken_by: The lock book
  - {name: The bored plank, side: prosecution, skill: Study, strength: strong}
  - {name: A spotless record, side: defense, kind: character, skill: Command, hidden: true}
  - {name: The lock book, side: prosecution, kind: clue, text: No barge passed before dusk.}
