# How the bystander overstates what they saw. A lie is about the bystander alone, so it holds
# wherever and whenever the deed was done.

lies:
  - says: I put on my spectacles, the only pair that I own, and saw the accused plainly at thirty $paces.
    pressed: Without them I could not tell you from a coat on a hook. With them I miss nothing.
    caught: I saw a blur. It was a very suspicious blur.
    truth: $Bystander had no spectacles that day, and saw only a blur.
    clue: {name: A repair ticket, text: "“$bystander. One hinge, two lenses.” It was made out two days before the offence, and is stamped as collected five days later."}
    lead: {name: The repair shop, hook: Half the neighbourhood has something waiting on its shelves., text: The owner keeps every old ticket on a spike.}
  - says: I was in my own room, number 7 at the $lodgings, and from its window I looked straight at the accused.
    pressed: I have had that room for years, and never set foot in the others.
    caught: I heard about it through the wall. It is a very thin wall.
    truth: $Bystander has a room with no window, and had the story from a neighbour.
    clue: {name: A list of rents, text: "It is from the $lodgings. “Even numbers face outward, and are full price. Odd numbers are inside rooms, lit by a lamp, and are half price.”"}
    lead: {name: The $lodgings, hook: Several people who know of the case live there., text: The landlord takes you for new tenants.}
  - says: I was halfway through the barber's Number Three, and I watched the accused in the mirror.
    pressed: I have the Number Three every month. It is my one luxury.
    caught: The barber described it to me as it went along. He has a gift.
    truth: $Bystander lay under a hot towel, and has only the barber's gossip to go on.
    clue: {name: A barber's price list, text: "“Number One, a trim. Number Two, a wash and a trim. Number Three, an hour's rest under hot towels, from brow to chin.”"}
    lead: {name: The barber's, hook: Every rumour in the district passes through it., text: You leave with no news and a price list.}
  - says: I stepped off the green $carrier at the Cross, and the first thing that I saw was the accused.
    pressed: I always take the green. The red is full of people eating.
    caught: I had to walk back. It was all over when I got there, but people were still pointing.
    truth: $Bystander was carried past the stop, and arrived when it was all over.
    clue: {name: A notice to passengers, text: "It has been up for two months. “Until further notice the red $carrier calls at all stops, and the green at none between the Gate and the Terminus.” Its map reads: Gate, Cross, Market, Terminus."}
    lead: {name: The $carrier stop, hook: People wait there with nothing to do but look about., text: "Nobody in the queue remembers anything, but there is time to read the walls."}
  - says: I described the accused from memory, before I had seen any picture or been told whom they suspected.
    pressed: I keep myself to myself, and I never look at the $news.
    caught: It was a very good likeness. I felt that I had seen it somewhere.
    truth: $Bystander took the description from a picture in the $news.
    clue: {name: A note to the inquiry, text: "“I have not called on you before, but I believe that I can help. I enclose page two, and have ringed the ones that I mean. $Bystander.”"}
    lead: {name: The inquiry's post, hook: A case like this brings in a sackful., text: "Most of it is about other people's neighbours, and the clerk lets you take what you like."}
  - says: I was on shift at the $works, keeping every rule, when a whisper outside made me turn and I saw the accused.
    pressed: It was the very faintest whisper. I have never once been fined at work.
    caught: I turned round when everyone else did. There was nobody there by then.
    truth: $Bystander could hear nothing at work, and looked round too late.
    clue: {name: The rules of the $works, text: "“1. No drink. 2. No loose sleeves. 3. Both ears to be plugged from the start of the shift to the end. 4. No visitors.”"}
    lead: {name: The $works, hook: Its workers come and go at all hours., text: The foreman hands you something to read on your way out.}
  - says: I am only five feet tall, but I stood flat on my feet in my $yard and saw the accused over the wall.
    pressed: I do not climb on things. I am not a snoop.
    caught: I saw the top of the wall. I had a strong feeling about what was behind it.
    truth: $Bystander was behind a high wall, and only heard the alarm.
    clue: {name: A builder's bill, text: "It is a year old. “To $Bystander, for adding three feet to a four-foot wall, all round, with no gaps. Third reminder.”"}
    lead: {name: The unpaid builder, hook: Somebody is going from door to door with a grievance., text: You are shown the whole account.}
  - says: I wrote down a description of the accused there and then, as I watched, with my own right hand.
    pressed: I cannot so much as hold a spoon with my left. I have since mislaid the note.
    caught: I had it written for me afterwards. We made it up between us, from what people were saying.
    truth: $Bystander wrote nothing at the time, and pieced a description together from gossip.
    clue: {name: A page from the $healer, text: "It is dated a week before the offence. “$bystander. Shut in a door. All five fingers splinted, right side. Not to be unwrapped for a month.”"}
    lead: {name: The $healer, hook: It is where people go after any trouble., text: "The book lies open on the counter, at the wrong week."}
  - says: I was at cards in the $tavern, in my usual seat, with the open door straight ahead, and the accused went past it.
    pressed: I did not even have to turn my head. I never do, with those three at the table.
    caught: My partner saw somebody. We have played together so long that it is the same thing.
    truth: $Bystander sat facing away from the door, and saw nothing but cards.
    clue: {name: A card club's seating plan, text: "“The $tavern, every game. Chairman, facing the door. $bystander, facing the chairman. Guests, one on each side.”"}
    lead: {name: The $tavern, hook: The regulars have talked of nothing else., text: "They will tell you nothing, but they need a fourth and explain the club at length."}
  - says: I had taken my blue drops an hour before, and was sitting at my door when I saw the accused go by.
    pressed: Ten drops, as it says on the bottle. I never miss a dose.
    caught: It was extremely vivid. My late aunt was in it too.
    truth: $Bystander was asleep, and has mixed a dream with the next day's talk.
    clue: {name: A leaflet from the $healer, text: "“Red drops, for a cough. Green drops, for the stomach. Blue drops, for eight hours of sleep that begins in ten minutes and that nothing will break.”"}
    lead: {name: The $healer, hook: It knows everybody's business., text: "Nobody there will discuss a patient, but you may have a leaflet."}
  - says: My only brother was strolling beside me. He said “Look there”, and I looked, and it was the accused.
    pressed: He would tell you so himself, but he is shy of courts.
    caught: I was on my way to visit him. I passed a crowd, and somebody in it said “Look there”.
    truth: $Bystander was alone, came by afterwards, and added a brother to be better believed.
    clue: {name: The register of the cells, text: "“$Brother, brawling, thirty days. No leave. One visitor, who is of the same parents and gave the name $Bystander.” The offence fell on his twelfth day."}
    lead: {name: The cells, hook: The jailer likes company., text: He shows you who has been staying.}
  - says: I ran up all ninety steps of the lookout, and from the top I saw the accused making off.
    pressed: I was not even out of breath. I have always been active.
    caught: I stayed at the bottom, and somebody called down. Please do not write to the pension office.
    truth: $Bystander cannot climb stairs, and repeats what a stranger called down.
    clue: {name: A list of pensions, text: "It was checked by a $doctor last month. “Grade A, cannot lift. Grade B, cannot manage a stair. Grade C, cannot hear.” Under B are nine names, and the last is $Bystander."}
    lead: {name: The pension office, hook: Its queue sees everything that goes on., text: "The queue has seen nothing, but this year's list is on the wall."}
  - says: I left the $works on foot as my shift ended, and five minutes later I was at the scene, looking at the accused.
    pressed: I took no ride and I did not hurry. I was there for the whole thing.
    caught: There was still a crowd when I came. It felt as if it had only just happened.
    truth: $Bystander arrived long afterwards, and joined the crowd.
    clue: {name: A messenger's bill, text: "It is charged to the inquiry by the minute, at a run. “The scene to $station, 12. The scene to the court, 20. The scene to the $works, 35.”"}
    lead: {name: The inquiry's expenses, hook: Every errand has to be accounted for., text: The bookkeeper is glad that somebody takes an interest.}
  - says: I had so good a look that I went straight to the accused among the pictures that I was shown.
    pressed: I pointed once, and that was that.
    caught: They kept saying “Are you sure?” until I was.
    truth: $Bystander saw no face, and guessed until the officer stopped asking.
    clue: {name: A sheet of numbers, text: "“Pictures 1 to 3, our own kitchen staff. Picture 4, the suspected party. Shown to $bystander: 2, 1, 2, 3, 4.”"}
    lead: {name: The bins behind $station, hook: They are emptied only once a month., text: One sheet has been folded very small.}
  - says: I saw the accused, and I put it in words of my own that very night. “Guilt sat on that brow like a crow on a gate.”
    pressed: It simply came to me. I have never heard it said by anyone else.
    caught: What I saw was somebody's back, a long way off. It needed something.
    truth: $Bystander saw a stranger's back, and took the rest from a cheap story.
    clue: {name: A much-borrowed story, text: "It is called “The Wicked Steward”, and is twenty years old. It ends: “They led him out. Guilt sat on that brow like a crow on a gate, and Annabel was free.”"}
    lead: {name: The lending library, hook: The librarian knows everyone in the district., text: "The librarian does not gossip, but insists that you borrow something."}
  - says: My cousin and I were rehearsing in the pageant horse, fully fastened in, and I had a clear view of the accused.
    pressed: We have played it for years. I am the shorter by a head, but I have the talent.
    caught: My cousin stopped suddenly. I drew my own conclusions.
    truth: $Bystander was the back half of a horse, and saw nothing at all.
    clue: {name: A costume maker's label, text: "“One horse. The taller player goes in front, and steers by the two holes in the neck. There are no other openings.”"}
    lead: {name: The pageant's storeroom, hook: The players were out rehearsing that day., text: "Nobody is in, and everything is labelled."}

# True statements to stand beside the lie. Each has a clue that touches it and agrees with it.
truths:
  - says: I have lived in the district for more than ten years.
    pressed: Ask anyone. It is all written down somewhere.
    clue: {name: A roll of residents, text: "It is twelve years old. $Bystander is on it, marked as newly arrived."}
  - says: I have not been paid anything for coming here.
    pressed: I did ask, purely out of interest.
    clue: {name: A claim for expenses, text: "$Bystander asks for a day's wages and a lunch. It is stamped “Refused”."}
  - says: I have never been convicted of anything.
    pressed: There was a misunderstanding once, and it was cleared up.
    clue: {name: An old court list, text: "“$Bystander, for keeping a noisy bird. Case dismissed.”"}
  - says: I had not touched strong drink that day.
    pressed: I had one thing from the $tavern, and I paid for it.
    clue: {name: A slate from the $tavern, text: "It is for the day of the offence. “$bystander, one large mug, paid.” The large mugs are kept for soup."}
  - says: I have never given evidence in a court before.
    pressed: I have often thought that I should be good at it.
    clue: {name: An usher's complaint, text: "“$Bystander has been at eleven trials this year, always in the front row of the gallery, and brings sandwiches.”"}
  - says: I signed my statement at $station, in front of an officer.
    pressed: They gave me a chair, and everybody listened.
    clue: {name: A statement's last page, text: "It is stamped at $station. $Bystander has signed it with a flourish, and $rank $officer has initialled the corner."}
  - says: I owe nothing to anybody who has a part in this case.
    pressed: What I owe elsewhere is my own affair.
    clue: {name: A moneylender's note, text: "$Bystander is three months behind. The lender has never heard of the trial."}
  - says: I am no relation to anyone on the side of the prosecution.
    pressed: People ask, because of the nose.
    clue: {name: A wedding list, text: "$Bystander and the prosecutor were both guests, four years ago. One was a friend of the bride, and the other of the groom."}

# True statements about seeing the accused, so that the lie is not the only one of its sort.
sightings:
  - says: I saw the accused brought into court this morning, and I pointed at once.
    pressed: I was on the bench by the side door. Nobody had to tell me.
    clue: {name: The order of the day, text: "“Witnesses to wait in the east passage from eight. The accused to be brought in by the side door, at the end of the east passage, at nine.”"}
  - says: I have had a second look at the accused since, through the hatch at $station.
    pressed: It is a small hatch, but I took my time.
    clue: {name: A page of the visitors' book, text: "It is from $station. “$bystander, to view. In at ten past two, out at three. Had to be asked to leave.”"}
  - says: I saw the officers at the scene afterwards, and I heard them speak of the accused.
    pressed: There were three or four of them. I stood as near as I was let.
    clue: {name: A duty roster, text: "Five officers were sent to the scene once it was reported. Beside one name is written “Off sick”."}
  - says: I have seen the drawing of the accused that is going round, and it is very like.
    pressed: I saw it yesterday, on the door of the $tavern.
    clue: {name: A bill for posting notices, text: "It is for last week. “Forty drawings, on every door from the court to the $tavern, both included.”"}

# A lead that finds only clues which agree with true statements.
blind_alleys:
  - {name: The records office, hook: It has something on everybody., text: An hour's dust turns up two papers with a name that you know.}
  - {name: The neighbourhood gossip, hook: She is said to keep things., text: "She has been saving these, and is sure that they mean something."}
  - {name: The $news, hook: Its writer has been asking about the witnesses., text: You may have what was too dull to use.}
