title: Crimes
origin: adapted
rows:
  - {name: desertion, modifier: 0}
  - {name: fouling the road, modifier: 0}
  - {name: tripping a soldier, modifier: 0}
  - {name: spitting on a gentleman, modifier: 0}
  - {name: drunkenness, modifier: -1}
  - {name: slapping, modifier: -1}
  - {name: harassment, modifier: -1}
  - {name: breaking probation, modifier: -1}
  - {name: trespass, modifier: -2}
  - {name: vagrancy, modifier: -2}
  - {name: property damage, modifier: -2}
  - {name: disorderly conduct, modifier: -2}
  - {name: escapee, modifier: -2}
  - {name: theft, modifier: -3}
  - {name: arson, modifier: -3}
  - {name: manslaughter, modifier: -3}
  - {name: fugitive, modifier: -3}
  - {name: bandit, modifier: -3}
  - {name: assault, modifier: -4}
  - {name: kidnapping, modifier: -4}
  - {name: extortion, modifier: -4}
  - {name: murder, modifier: -5}
  - {name: treason, modifier: -5}
  - {name: tax evasion, modifier: -5}
  - {name: climbing the walls, modifier: -5}
  - {name: spitting on a noble, modifier: -5}
  - {name: outlaw, modifier: -5}
