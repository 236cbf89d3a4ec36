women: >
  Ada Agnes Alys Annick Avice Beatrix Berta Bridie Cecily Clemence Constance Dagny Delphine Dorcas
  Edda Elspeth Emmot Esme Fenella Freda Gerda Griselda Hawise Hedda Hester Honor Ilse Imelda Ines
  Isolt Jocosa Judith Keziah Leonor Lettice Mabel Magda Marit Maud Mirel Nadia Nessa Odile Olwen
  Oriel Petra Philippa Prudence Rhoda Rosamund Runa Sabine Sanne Sibyl Tabitha Tamsin Thora Ursula
  Verity Winifred Yelena Zillah
men: >
  Abel Alban Ambrose Anselm Arno Barnaby Bastian Bertram Casimir Clement Conrad Corin Crispin Denzil
  Dunstan Edric Elias Emeric Ewart Fabian Florian Fulke Gervase Gideon Godfrey Hamon Hob Hugo Idris
  Ivo Jasper Jory Kester Lambert Leofric Lucan Marek Matthias Milo Nahum Niall Odo Oswin Piers
  Quentin Rafe Reuben Rollo Rufus Septimus Silas Stellan Tancred Tomas Ulric Valentin Wat Wilmot
  Yusuf Zeb
families: >
  Abernay Applegarth Askew Bellamy Birkett Blount Bracegirdle Brandreth Bunce Cardew Catchpole
  Chaffin Cobbold Corrigan Crabbe Cruickshank Dabney Dankworth Delacourt Dimmock Drabble Dunnock
  Eccles Elphick Fairlie Fanshawe Farrago Fettiplace Flitch Frayne Gannet Garrow Gedge Glaisher
  Gosse Grimsdyke Hackett Harbottle Haskin Hobday Huckle Ibbot Inchbald Izard Jellicoe Jessop Jukes
  Keel Kettlewell Kirwan Knapp Lacey Larwood Lisker Loveday Ludlam Maddern Marchbank Mawle Medlar
  Mossop Mudge Nance Nettleship Norrey Oddie Okoro Orrery Ottaway Pargeter Pask Peverell Plumtree
  Pomfret Quarles Quennell Rackham Ravenel Rudge Ruthven Sallow Scrope Sefton Skerritt Sprake
  Stannard Tarrant Thrale Tickell Toller Tregear Trundle Umber Underhay Upjohn Varley Vasko Venn
  Voysey Wardle Whitlow Wimbush Wrack Yarrow Yelland Youle Zelenka Zouch
