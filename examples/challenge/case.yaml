title: The Reeve v. Old Tam
procedure: challenge
defendants: [Old Tam]
charges:
  - name: Poaching
    penalties: [The stocks, A winter as the reeve's beater]
court:
  name: The village moot
  target: 10
