# What any plot in space may be given. Nothing here says what the crime was, or who did it.

details:
  station: [Anchorage Station, Farside Station, Halfway Station, Kepler Ring, Lantern Station, Meridian Ring,
            Port Tycho, Port Zenith, Terminus Station, Threshold Station]
  ship: [the Albatross, the Corvus, the Far Horizon, the Halcyon, the Ibn Battuta, the Long Patience,
         the Perihelion, the Sirocco, the Tern, the Zheng He]
  colony: [New Accra, Landfall, Second Chance, Tharsis, Nova Lima, Coldharbour, Amaterasu, Far Kerala]
  deck: [Deck Four, Deck Six, Deck Nine, Deck Eleven, Deck Fourteen, Deck Twenty]
  bar: [the Last Gasp, the Event Horizon, the Slow Leak, the Escape Pod, the Low Orbit, the Dark Side]

money: {name: credits, per_gp: 10}

courts:
  - the Tribunal of $station
  - the Colonial Court of $colony, sitting at $station
  - the Outer Circuit Court at $station
  - the Charter Court of $station

titles: [Arbiter, Adjudicator, Judge, Justice]

trades: [an air-plant fitter, an algae farmer, an assayer, an asteroid miner, a cargo loader,
         a cold-sleep nurse, a customs scanner, a docking controller, a drone mechanic, a fuel broker,
         a galley cook, a gene surgeon, a hull welder, an ice hauler, a navigator, a noodle seller,
         a radiation monitor, a reactor hand, a relay operator, a retired marine, a salvage diver,
         a schoolteacher, a shuttle pilot, a soil chemist, a suit tailor, a surveyor, a terraformer,
         a translator, a tug pilot, a water recycler]

jurors:
  -2: [lost a family to one stranger's carelessness with a hatch, thinks that prisoners are a waste of air]
  -1: [distrusts anyone who was born on a planet, is in debt to the station and hopes to be noticed]
  0: [was thawed last week and is forty years behind the news, keeps checking the pressure gauge by the door,
      is unused to this much gravity and has to lie down]
  1: [once stowed away and was let off, has been declared dead twice by the station's computer]
  2: [served on a prison hulk and will send nobody there]

penalties:
  petty:
    harsh: [Thirty days in the brig, Sixty days in the brig, Ninety days in the waste tanks]
    lenient:
      - A fine of 200 credits
      - Ten shifts scrubbing the air filters on $deck
      - A month on a half ration of hot water
      - An apology, broadcast to every deck
  other:
    harsh: [Two years on a prison hulk, Three years' labour on an ice moon, Banishment from $station for life]
    lenient:
      - Three months in the service of $station
      - A debt of 3,000 credits, which the court may take in cargo runs
      - A tracking implant, to be worn for a year
  theft:
    harsh: [Five years in the asteroid mines, Seven years on a prison hulk, Ten years under a labour contract]
    lenient:
      - Three times its worth, owed to the court and due in a year
      - Ninety days to recover what was taken, with a marshal aboard
      - A year's unpaid salvage work in the wreck fields
  murder:
    harsh: [Death by airlock, Life in the asteroid mines, A hundred years in cold sleep]
    lenient:
      - Exile from $station, on the next ship out
      - A debt of 20,000 credits, owed to the family
      - A pardon, for one survey from which no ship has yet come back
  arson:
    harsh: [Death by airlock, Twenty years on a prison hulk, Life on a penal moon]
    lenient:
      - The cost of repairs and of the lost air, as a debt to $station
      - A year in damage control, first through every hatch
      - To strip new parts from a derelict that the salvagers will not board
  assault:
    harsh: [A year in the brig, Three years in a penal battalion, Two years' labour on an ice moon]
    lenient:
      - The sick bay's bill, and 2,000 credits for the pain
      - Six months on patrol in the decks that security has given up
      - A bond of 5,000 credits, forfeit if a weapon is drawn on $station
  fraud:
    harsh: [Seven years under a labour contract, Five years on a prison hulk, Forfeiture of all goods and four years in the mines]
    lenient:
      - Repayment in full, with every account watched for five years
      - A year collecting the station's debts from outlying claims
      - A ban on trading at $station, posted at every dock
  smuggling:
    harsh: [Five years in the asteroid mines, Forfeiture of all goods and three years on a prison hulk, Seven years on an ice moon]
    lenient:
      - Five times the duty, owed to the port
      - A tour aboard the customs cutter, unpaid
      - To join a smugglers' crew and report from every port
  treason:
    harsh: [The firing squad, Death by airlock, Life on a penal moon]
    lenient:
      - Exile beyond the last beacon, with thirty days' supplies
      - Service as the Fleet's [spy|spies], to be disowned if caught
      - Two years at the furthest listening post on the frontier
  kidnapping:
    harsh: [Twenty years in the asteroid mines, Fifty years in cold sleep, Life on a prison hulk]
    lenient:
      - To find three of the station's missing persons, with a friend held as surety
      - Exile from $station for seven years
      - A debt of 10,000 credits to the family, which may take it in service
  extortion:
    harsh: [Seven years on a prison hulk, Ten years under a labour contract, Five years in the asteroid mines]
    lenient:
      - Twice the sum, repaid in public on $deck
      - A year as [an unpaid guard|unpaid guards] to those who were threatened
      - No leave to undock until the last credit is repaid
  riot:
    harsh: [Six months in the brig, A year in a penal battalion, A year's labour on an ice moon]
    lenient:
      - The bill for everything broken
      - To clear the ducts of whatever is living in them
      - A month scraping the outside of the hull
