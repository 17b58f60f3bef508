# The words that names are made of, and acronyms. Model-labelled.
classes:
  title:
    [king, queen, prince, princess, emperor, empress, duke, duchess, earl, count, countess, baron, baroness, lord, lady,
     sir, dame, sultan, emir, tsar, pope, cardinal, archbishop, bishop, father, sister, brother, pastor, reverend, rabbi,
     imam, ayatollah, sheikh, president, chancellor, premier, minister, prime minister, vice president, secretary,
     secretary of state, first lady, first minister,
     secretary general, attorney general, senator, representative, congressman, congresswoman,
     speaker, governor, mayor, councillor, commissioner, ambassador, judge, justice, chief justice, general, marshal,
     colonel, commander, captain, lieutenant, sergeant, corporal, admiral, officer, chief, inspector, detective,
     superintendent, constable, sheriff, agent, chairman, chairwoman, director, CEO, PM, leader, spokesman, spokeswoman,
     coach, professor, doctor, nurse, uncle, aunt, grandma, grandpa]
  title-opener: [first, prime, vice, attorney, secretary, chief, Det, Lt, Lt., Maj.]
  honorific:
    [Mr, Mr., Mrs, Mrs., Ms, Ms., Miss, Mister, Madam, Madame, Mme., Mlle., Monsieur, Messrs., Dr, Dr., Prof, Prof., Sen.,
     Gov., Gen., Rep., Rev., Fr., Lt., Col., Sgt., Capt., Maj., Adm., Cpl., Pvt., Det., Insp., Supt., Pres., Hon.,
     Sen, Gov, Gen, Rev, Lt, Col, Sgt, Capt, Det, Insp, Supt, Det Insp, Det Sgt, Lt Col, Lt. Col., Lt. Gen., Maj. Gen.]
  name-opener: [St, St., Saint, Mount, Mt, Mt., Fort, Ft., Lake, Loch, Cape, Port, Hurricane, Typhoon, Cyclone]
  nationality-opener:
    [african, asian, north, south, east, west, central, northern, middle, latin, native, sri, costa, puerto, saudi]
  nationality:
    [African, American, Arab, Argentine, Asian, Australian, Austrian, Belgian, Brazilian, British, Bulgarian, Canadian,
     Catalan, Chilean, Chinese, Croatian, Cuban, Czech, Danish, Dutch, Egyptian, English, European, Finnish, French,
     German, Greek, Hungarian, Indian, Indonesian, Iranian, Iraqi, Irish, Israeli, Italian, Japanese, Kenyan, Korean,
     Mexican, Nigerian, Norwegian, Pakistani, Palestinian, Polish, Portuguese, Roman, Romanian, Russian, Saudi, Scottish,
     Serbian, Soviet, Spanish, Swedish, Swiss, Syrian, Thai, Turkish, Ukrainian, Vietnamese, Welsh,
     Catholic, Christian, Conservative, Democratic, Jewish, Muslim, Republican]
  initial: [A., B., C., D., E., F., G., H., I., J., K., L., M., N., O., P., Q., R., S., T., U., V., W., X., Y., Z.]
  company-suffix: [Inc., Inc, Ltd., Ltd, Corp., Corp, Co., LLC, L.P., plc, Jr., Jr, Sr., Sr]
  # A name that ends in one of these is no person's, so a title before it is part of it.
  institution:
    [court, college, university, school, hospital, hotel, street, road, avenue, square, island, islands, county, bridge,
     airport, station, theatre, theater, museum, library, center, centre, council, committee, commission, assembly,
     parliament, congress, senate, department, ministry, office, agency, board, bank, company, corporation, motors,
     electric, league, party, union, act, award, prize, cup, day]
  # A name that starts with one of these goes on after "of".
  name-before-of:
    [university, college, school, institute, institutes, academy, department, ministry, bureau, office, board, council,
     chamber, house, houses, court, bank, museum, gallery, library, church, cathedral, temple, palace, hall, society,
     association, federation, league, union, organization, organisation, committee, commission, conference, congress,
     assembly, corps, order, republic, kingdom, commonwealth, states, state, district, gulf, bay, sea, isle, cape,
     dome, strait, straits, valley, wall, battle, war, treaty, statue, tower, book, journal, declaration, bill, code, charter,
     statute, act, medal, secretary, duke, duchess, earl, prince, princess]
  name-before-for:
    [center, centre, centers, department, ministry, office, institute, council, committee, commission, agency,
     organization, organisation, association, society, fund, convention, panel]
  # After a possessive, these are part of the name.
  owned-in-name:
    [hospital, college, church, cathedral, basilica, abbey, school, day, eve, cross, park, square, island, bay, republic,
     party, law, cup, bench]
  # People's names that the lexicon takes for places or times.
  given-name:
    [Adelaide, Alberta, Alexandria, April, Augusta, Aurora, Austin, Brooklyn, Carolina, Chad, Charlotte, Chelsea, Chester,
     Cleveland, Columbus, Dakota, Dallas, Darwin, Devon, Eugene, Florence, Gary, Georgia, Hamilton, Helena, Houston,
     Hudson, Hull, Jackson, Jordan, June, Kent, Lincoln, Madison, May, Montgomery, Nancy, Olympia, Orlando, Paris, Phoenix,
     Regina, Reno, Savannah, Selma, Sofia, Sydney, Tara, Troy, Tyler, Victoria, Virginia, Washington, Wellington]
  # The lexicon has people whose names start so, but most such names are no person's.
  no-given-name:
    [Al, Black, Brown, Buffalo, De, Du, El, Green, Hawk, La, Le, Merry, Pearl, Saint, Salmon, The, Urban, White]
  # Short acronyms that nearly always have WordNet's sense, and long ones that are spelt like a word.
  acronym:
    [US, USA, UK, EU, UN, UAE, WHO, WTO, IMF, FBI, CIA, NSA, FDA, EPA, IRS, GOP, NYC, TV, DVD, CD, CPU, URL, GPS, CEO, CFO,
     GDP, GNP, DNA, RNA, HIV, MRI, ECG, EEG, ICU, CPR, IQ, SUV, UFO, IT, AIDS, SARS, STEM, NICE, REST, SOAP, RAID, ACID,
     SNAP, CHIP, BLAST, PATH]

words:
  - {lemma: [Jan.], pos: PROPN, headword: January, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Feb, Feb.], pos: PROPN, headword: February, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Mar, Mar.], pos: PROPN, headword: March, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Apr, Apr.], pos: PROPN, headword: April, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Jun, Jun.], pos: PROPN, headword: June, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Jul, Jul.], pos: PROPN, headword: July, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Aug, Aug.], pos: PROPN, headword: August, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Sep, Sep., Sept, Sept.], pos: PROPN, headword: September, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Oct, Oct.], pos: PROPN, headword: October, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Nov, Nov.], pos: PROPN, headword: November, restriction: icl>Gregorian calendar month>thing}
  - {lemma: [Dec, Dec.], pos: PROPN, headword: December, restriction: icl>Gregorian calendar month>thing}

  # American newspapers' short names of states.
  - pos: PROPN
    is_a: [place]
    lemma:
      [Ala., Ariz., Calif., Colo., Conn., Fla., Ga., Ill., Ind., Kan., Ky., La., Md., Mass., Mich., Minn., Mo., Neb.,
       Nev., N.C., N.H., N.J., N.M., N.Y., Okla., Ore., Pa., S.C., Tenn., Va., Vt., Wash., Wis., Calif, Fla, Pa]

  # With a capital, these name many things, and WordNet knows one or two.
  - pos: PROPN
    restriction: ""
    lemma:
      [As, Assumption, Call, Community, Continent, Creation, Cross, Crown, Delicious, Dominion, Fall, Fed, Guy,
       International, Male, Mass, Min, Northern, Providence, Recent, Red, Restoration, Reconstruction, Union, Village,
       Western, Babe, Bake, Breed, Breeding, Cap, Cricket, Day, Friend, Gun, Here, Life, Maker, More, Pretty, Rock, Royal,
       Short, Small, Stack, Urban, Virgin, Golgi, Java, Amazon, Delta, Nox, Susanna, Rorschach]
  - pos: PROPN
    restriction: ""
    is_a: place
    lemma: [North, South, East, West, Northeast, Northwest, Southeast, Southwest, Pompeii]
  - {lemma: [Senate, Google], pos: PROPN, restriction: iof>organization}
  - {lemma: [Dr, Dr., Lord], pos: PROPN, restriction: "", is_a: person}
  - {lemma: Cambridge, pos: PROPN, restriction: iof>city}
  - {lemma: Christmas, pos: PROPN, restriction: icl>holiday>thing}
  - {lemma: Indian, pos: PROPN, restriction: icl>inhabitant>thing}
