# The people of any court, in every setting. Each quirk ends a sentence that starts with their name.
# Judges and jurors are listed by their leaning, from -2, against the accused, to +2.

defense:
  - loses every paper and has them all by heart
  - begins each question with an apology and ends it with a trap
  - was a prosecutor for twenty years and sometimes objects to the wrong side
  - has never tried a case before but has read about all of them
  - speaks so softly that the whole room leans in
  - calls every witness “my dear friend”, more coldly each time
  - has not slept since taking the case
  - pretends to be hard of hearing, so that witnesses say the useful part twice
  - lost the last case of this kind and still writes to the client
  - takes only the cases that nobody else will touch
  - asks three dull questions, sits down, and then remembers one more

prosecution:
  - repeats each answer slowly, as though it were a confession
  - numbers every point aloud and has been known to reach forty
  - never looks at the accused and never uses a name
  - is scrupulously fair, which makes it worse
  - wants high office and addresses the gallery
  - has been told from above that this case must not be lost
  - is sorry that it has come to this, and says so with relish
  - quotes statutes by number and invents about one in five
  - lets a silence run until the witness fills it
  - believes every word of the charge and takes it personally
  - was handed the file this morning and is angry about it
  - knows the mother of every witness and asks after her

judges:
  -2:
    - writes out the sentence during the evidence, to save time
  -1:
    - is in pain and counts every long speech against the speaker
    - believes that nobody is arrested for nothing
    - has somewhere else to be at four
  0:
    - seems to be asleep and then quotes a witness word for word
    - insists on handling every exhibit and is slow to give it back
    - times both sides and stops them in mid-sentence
    - says almost nothing and misses almost nothing
    - is new to the bench and looks everything up
  1:
    - retires next week and would like to end on a kindness
    - cannot abide the prosecutor, for reasons that go back to school
    - loves a good story and will let one run
  2:
    - once sentenced the wrong man and still visits the grave

jurors:
  -2:
    - has sat on nine juries and convicted nine times
    - has bet a month's pay on a conviction
    - lost a brother to a crime that nobody was punished for
  -1:
    - thinks that innocent people do not need lawyers
    - is losing a day's pay and knows whose fault that is
    - judges people by their boots
    - has a toothache and wants somebody to suffer
    - hopes for a favour from the prosecutor
    - believes anything that is said in uniform
    - is frightened of strangers and ashamed of it
  0:
    - takes careful notes and will check them
    - agrees with whoever spoke last
    - is deaf in the ear that faces the witness
    - sketches everyone, unkindly
    - asks for every number to be repeated
    - means to be foreman and has already chosen a chair
    - trusts only what can be picked up and weighed
    - has a theory of the case that involves twins
    - watches the witnesses' hands and not their faces
    - has a sick child at home and keeps looking at the door
  1:
    - was once locked up overnight by mistake
    - has been fined three times by this very judge
    - cannot bear to see anyone shouted at
    - takes the other side of any argument on principle
    - takes “beyond doubt” literally and doubts most things
    - was once not believed about something that mattered
    - dislikes the way that the prosecutor says “we”
  2:
    - has a son in prison and will not send anyone to join him
    - has taken a private vow never to condemn anyone
    - once voted to convict and has regretted it ever since
