# What any fantasy plot may be given. Nothing here says what the crime was, or who did it.

details:
  town: [Aldermouth, Barrowgate, Brine Harbour, Caddow, Coldwater, Dunmarrow, Eelbrook, Fennick,
         Gallowmere, Harl, Kingsferry, Lathe, Marlock, Nether Sallow, Oxmarket, Pellam, Rushwick,
         Saltby, Tarn Cross, Umberley, Vantry, Wexcombe, Withy Bridge, Yarnham]
  inn: [the Three Herrings, the Blind Pilot, the Goat and Ladder, the Wet Dog, the Last Shilling,
        the Bishop's Thumb, the Empty Crown, the Two Left Boots, the Patient Ox, the Drowsy Wasp]
  street: [Gannet Street, Cinder Lane, Fishgate, Threadneedle Row, Pudding Stair, Glovers' Walk,
           Old Rope Street, Candle Alley, Vinegar Yard, Saddlers' Hill]
  feast: [Lantern Night, Midsummer Eve, Founders' Day, Herring Day, Plough Night,
          Candle Night, Midwinter Eve, Goose Day]

money: {name: gp, per_gp: 1}

courts:
  - the $town Assize
  - the $town Moot Hall
  - the High Bench of $town
  - the Circuit Court at $town

titles: [Justice, Judge, Magistrate, Recorder, Provost]

trades: [a baker, a bargee, a beekeeper, a bell-founder, a bookbinder, a brewer, a carter, a chandler,
         a cheesemonger, a clockmaker, a cobbler, a cooper, a dancing teacher, a drover, a dyer,
         an eel-catcher, a farrier, a glazier, a glover, a hatter, an ink-maker, a joiner,
         a knife-grinder, a mason, a mole-catcher, a net-mender, a potter, a retired soldier,
         a ropemaker, a saddler, a sign-painter, a tailor, a tanner, a thatcher, a weaver, a wigmaker]

jurors:
  -2: [lost a barn to the last adventurers who came through, is married to a sergeant of the watch]
  -1: [distrusts anyone who was not born in $town, has read a pamphlet about the case with pictures in it]
  0: [has a hen under the bench and thinks that nobody knows, consults an almanac before any decision,
      shells peas throughout and stops when something matters]
  1: [always wanted to go adventuring and still has the rope, thinks that the watch could not find its own feet]
  2: [once dreamed of an acquittal and has never had a dream fail]

penalties:
  petty:
    harsh: [Sixty days in the cells, A month on the treadwheel, Three market days in the pillory,
            Six weeks in the $town lock-up]
    lenient:
      - A fine of 50 gp
      - A fine of 20 gp and a public apology
      - Ten days sweeping $street
      - One favour, owed to the judge
      - A week carrying the court's summonses
  other:
    harsh: [Two years in the quarries, Three years' banishment from $town, A year in the fortress]
    lenient:
      - Three months in the service of $town
      - A debt of 300 gp to the court, which may take it in errands
      - Bound over for 500 gp, to be forfeit at the next offence
  theft:
    harsh: [Seven years in the hulks, Branding and five years in the quarries, Ten years at the oar]
    lenient:
      - Three times its worth, owed to the court and due in a year
      - Ninety days to find what was taken, with a bailiff for company
      - A season's unpaid service as [thief-taker|thief-takers] for $town
  murder:
    harsh: [Hanging, The block, Life in the salt mines]
    lenient:
      - Exile from $town, with three days to be gone
      - A blood price of 2,000 gp, owed to the family
      - A pardon, for one errand from which nobody has yet come back
  arson:
    harsh: [Hanging, Fifteen years in the quarries, Transportation for life]
    lenient:
      - The cost of rebuilding, as a debt to the town
      - A year on the fire watch, first up every ladder
      - To fetch new timber from the forest where the woodcutters will not go
  assault:
    harsh: [Three years' hard labour, The lash and a year in the cells, Five years in a penal company]
    lenient:
      - The surgeon's bill, and 200 gp for the pain
      - Six months on the night watch, in the ward that has run out of watchmen
      - Bound over for 500 gp, forfeit if a weapon is drawn in $town
  fraud:
    harsh: [Seven years in the debtors' prison, The pillory and forfeiture of all goods, Five years on the treadwheel]
    lenient:
      - Repayment in full, and a fifth more for each month's delay
      - A year collecting the debts that the town's bailiffs are afraid of
      - Barred from trade in $town, and cried as [a cheat|cheats] at every gate
  smuggling:
    harsh: [Seven years at the oar, Transportation for ten years, Forfeiture of all goods and three years in the hulks]
    lenient:
      - Five times the duty, owed to the Customs
      - A season aboard the revenue cutter, unpaid
      - To join a smugglers' crew and report to the Customs every month
  treason:
    harsh: [The block, Hanging at the town gate, Life in the fortress]
    lenient:
      - Banishment from the realm, with ten days to reach the border
      - Service as the Crown's [spy|spies], to be disowned if caught
      - A year and a day at the furthest fort on the frontier
  kidnapping:
    harsh: [Hanging, Twenty years in the fortress, Transportation for life]
    lenient:
      - To find three of the town's missing persons, with a friend held as surety
      - Exile from $town for seven years
      - A debt of 1,000 gp to the household, which may take it in errands
  extortion:
    harsh: [Ten years in the quarries, Branding and five years in the hulks, Seven years on the treadwheel]
    lenient:
      - Twice the sum, repaid on the court steps on market day
      - A year as unpaid [guard|guards] to those who were threatened
      - Exile from $town until the last coin is repaid
  sorcery:
    harsh: [The stake, Life in an iron cell, Twenty years in a silent monastery]
    lenient:
      - A year in the service of the witchfinders, who are short of hands
      - A pilgrimage on foot to a shrine that has stopped answering letters
      - Exile from $town, and every book and charm forfeit
  grave robbing:
    harsh: [Ten years in the lime pits, Branding and transportation, Seven years rowing the plague barge]
    lenient:
      - Forty nights' watch in the catacombs, where something has been moving
      - To carry a saint's bones home over the mountains
      - The cost of a new tomb, owed to the temple
  riot:
    harsh: [A year's hard labour, The lash and six months in the cells, Two years in a penal company]
    lenient:
      - The bill for everything broken, as a debt to the town
      - To clear the town drains of whatever is living in them
      - Sworn in as [constable|constables] for the next fair, unpaid
