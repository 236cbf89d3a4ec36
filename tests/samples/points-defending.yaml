title: The Crown v. the Night Porters
procedure: points
defendants:
  - {name: Edda, skills: {Persuade: 55, Law: 20}}
  - {name: Moss, skills: {Spot Hidden: 60}}
allies:
  - {name: Doctor Quill, skills: {Medicine: 70, Law: 35}}
defense: Mr Ashby
charges:
  - {name: Body snatching, penalties: [Transportation, A fine]}
  - {name: Trespass, against: Moss}
court: {rules: percentile, goal: 3, partial: 1, dcs: {weak: 10}}
evidence:
  - {name: The muddy cart, side: prosecution, skill: Spot Hidden, strength: strong}
  - {name: The sexton, side: prosecution, kind: witness, skill: Persuade, discredited: true}
  - {name: The death certificate, side: defense, skill: Medicine}
  - {name: An old statute, side: defense, skill: Law, dc: -10, by: Edda}
