title: The Crown v. three from the Eel Stairs
procedure: yovishia
summary: A baron was pushed into the harbour, and his boat was not seen again.

defendants:
  - name: Dame Ottilie
    social_level: 7
    noble: true
    charisma: 17
    diplomacy: 11
    reputation: 1
    level: 6
    hit_points: 30
    purse: 5,000 gp
    plea: true
    donation: 3,000 gp
    circumstances: [fair fight, {why: The baron is a bore, value: 2}]
  - name: Brother Tuck
    social_level: 3
    cleric: true
    escapes: 2
    level: 9
  - name: Scrag
    social_level: 2
    hierarchy: guild
    means: pauper
    purse: 90 gp
    hit_points: 4
    level: 8

allies: [Scrag's mother]
plaintiff: {name: Baron Uffe, social_level: 9, noble: true}
defense: {name: Smiling Ned, diplomacy: 6, fee: 10 gp}

charges:
  - name: Pushing the baron
    crime: assault
    against: [Dame Ottilie, Scrag]
    penalties: [Exile, A public apology]
  - {name: Losing the boat, crime: -1, capital: false}

court:
  gentle: true
  tables:
    weather:
      - {1d6: 1-4, name: Rain, modifier: -1}
      - {1d6: 5-6, name: Sun, modifier: 2, again: 1d4}

evidence:
  - {name: A wet hat, side: prosecution}
  - {name: The ferryman, side: defense, kind: witness, charisma: 14, diplomacy: 5, for: Scrag}
  - {name: The tide table, side: defense}
  - {name: The baroness, side: defense, kind: character, social_level: 9, diplomacy: 8, hidden: true}
