title: Circumstances
origin: adapted
rows:
  - {name: fair fight, modifier: 2}
  - {name: insolence, modifier: -1}
  - {name: illegal magic, modifier: -2}
  - {name: resisting arrest, modifier: -2}
  - {name: convict, modifier: -2, origin: house}
  - {name: in absentia, modifier: -6, origin: house}
