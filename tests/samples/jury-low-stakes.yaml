title: The Parish v. Pim
procedure: jury
defendants: [Pim]
charges:
  - name: Poaching
    penalties: [The stocks, A fine of two hares]
  - Swearing at the reeve
court:
  mode: jurors
  size: 4
  ties: innocent
  jurors:
    - {name: Goody Larch, disposition: 3, influence: -1}
