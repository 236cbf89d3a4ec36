# What any modern plot may be given. Nothing here says what the crime was, or who did it.

details:
  district: [Northside, Eastbank, Westgate, Southport, Riverside, Highfield, Lakeview, Millbrook,
             Old Harbour, Fairmount, Kingsway, Parkhill]
  street: [Canal Street, Union Road, Foundry Street, Linden Avenue, Station Road, Mercer Street,
           Observatory Road, Albion Street, Orchard Avenue, Gasworks Road]
  bar: [the Blue Room, the Night Owl, the Terminus, the Copper Still, the Paradise, the Half Moon,
        the Red Piano, the Lighthouse]
  day: [Tuesday, Wednesday, Thursday]

money: {name: dollars, per_gp: 10}

courts:
  - the $district District Court
  - the Central Criminal Court, $district
  - the $district Hall of Justice
  - the $district County Court
  - the Superior Court at $district

titles: [Judge, Justice, Presiding Judge]

trades: [an accountant, an architect, a bank teller, a barber, a bus driver, a butcher, a care worker,
         a chef, a crane operator, a dental nurse, an electrician, a florist, a hotel porter,
         a librarian, a mechanic, a midwife, a music teacher, an optician, a pharmacist, a plumber,
         a postal worker, a programmer, a receptionist, a retired pilot, a roofer, a shop assistant,
         a student, a swimming coach, a translator, a travel agent, a vet, a window cleaner]

jurors:
  -2: [has been burgled three times and never seen an arrest, is married to a police sergeant]
  -1: [has read all about the case in the papers and denies it, is parked on a meter]
  0: [watches every detective series and expects a laboratory report, is doing a crossword under the rail,
      hopes to get a book out of this]
  1: [was stopped and searched on the way to court, has been fighting a parking fine for six years]
  2: [visits prisoners on Sundays and knows what it is like in there]

penalties:
  petty:
    harsh: [Thirty days in jail, Sixty days in jail, A fine of three months' pay and a criminal record]
    lenient:
      - A fine of 200 dollars
      - Forty hours picking up litter on $street
      - A written apology, to be read aloud in court
      - Six Saturdays on a course in good citizenship
  other:
    harsh: [Eighteen months in prison, Two years in prison, Three years in prison]
    lenient:
      - A year's probation, reporting every Monday
      - Two hundred hours of community service in $district
      - A suspended sentence, to be served in full at the next offence
  theft:
    harsh: [Three years in prison, Five years in prison, Seven years in prison]
    lenient:
      - A suspended sentence, if what was taken is returned in ninety days
      - Repayment in full, and two years' probation
      - A year as [an unpaid adviser|unpaid advisers] to the burglary squad
  murder:
    harsh: [Life in prison, Life in prison without parole, Thirty years in a maximum security prison]
    lenient:
      - Release under guard pending an appeal, with thirty days to find new evidence
      - A sentence deferred, in return for work for an agency that will deny it
      - House arrest until a retrial, with every passport surrendered
  arson:
    harsh: [Twelve years in prison, Fifteen years in prison, Twenty years in prison]
    lenient:
      - The cost of rebuilding, and five years' probation
      - A sentence deferred, in return for helping to catch those who burn buildings for pay
      - Release pending an appeal, with a curfew from dusk to dawn
  assault:
    harsh: [A year in jail, Two years in prison, Four years in prison]
    lenient:
      - The hospital's bill, and 2,000 dollars for the pain
      - A hundred hours as [a porter|porters] on the emergency ward's night shift
      - A year's probation, and an order to stay out of $district
  fraud:
    harsh: [Four years in prison, Six years in prison and the seizure of all assets, Eight years in prison]
    lenient:
      - Repayment in full, with every account watched for five years
      - A year as [an unpaid consultant|unpaid consultants] to the fraud squad
      - A suspended sentence, and a ban on running any business
  smuggling:
    harsh: [Three years in prison, Five years in prison, Four years in prison and the seizure of every vehicle]
    lenient:
      - Three times the duty, owed to Customs
      - To make a delivery for Customs, wearing a microphone
      - Two years' probation, with every passport surrendered
  treason:
    harsh: [Life in prison, Thirty years in a military prison, Forty years in a maximum security prison]
    lenient:
      - Expulsion from the country, in an exchange of prisoners
      - Service as [a double agent|double agents], to be disowned if caught
      - House arrest at a secret address, at the call of the security service
  kidnapping:
    harsh: [Fifteen years in prison, Twenty-five years in prison, Life in prison]
    lenient:
      - A sentence deferred, in return for leading the police to the rest of the gang
      - Release pending an appeal, reporting to the police twice a day
      - A suspended sentence, and 100,000 dollars owed to the family
  extortion:
    harsh: [Five years in prison, Seven years in prison, Ten years in prison]
    lenient:
      - Twice the sum repaid, and three years' probation
      - A suspended sentence, in return for informing on a larger racket
      - Three hundred hours of community service, and an order never to speak of the matter
  riot:
    harsh: [Ninety days in jail, Six months in jail, A year in jail]
    lenient:
      - The bill for everything broken
      - Eighty hours scrubbing walls on $street
      - A ban from every bar in $district for a year
