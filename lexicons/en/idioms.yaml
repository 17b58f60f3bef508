# Fixed expressions: each becomes one node. Model-labelled.
# A phrase belongs here only if its words do not add up to its meaning, and it is seldom meant literally.
# tables/multiwords.tsv adds the compounds that WordNet shows to be opaque.
words:
  - pos: VERB
    lemma:
      [make sure, make certain, make love, make do, make way, make headway, make amends, make ends meet, make believe,
       shake hands, set sail, set foot, take office, take root, take shape, take flight, take turns, take sides,
       take pains, take shelter, take refuge, take the stand, take the lead, take a stand, take its toll, take a toll,
       take a break, take a nap, take aim, open fire, give way, give ground, gain ground, lose ground, break ground,
       break even, break the ice, stand trial, stand a chance, follow suit, hit the road, hit the headlines,
       make headlines, pull strings, turn a blind eye, change hands, join forces, run errands, spill the beans,
       throw in the towel, call it a day, bite the bullet, cut corners, face the music, keep pace, keep in touch,
       get in touch, lose touch, come to terms, go to bed, go to sleep, go on strike, plead guilty, lend a hand,
       pave the way, save face, sound the alarm, wreak havoc, take into account, take into consideration,
       take for granted, keep in mind, bear in mind]
  - pos: VERB
    prepositions: {of: obj}
    lemma:
      [take care, take advantage, take charge, take hold, take note, take notice, take account, take stock,
       take control, take possession, make fun, make light, make use, make the most, get rid, get hold, get wind,
       keep track, lose track, lose sight, catch sight, let go, fall short, steer clear, make short work]
  - pos: VERB
    prepositions: {to: obj}
    lemma:
      [pay attention, pay heed, pay lip service,
       pay tribute, pay homage, give birth, give rise, look forward, put an end, put a stop,
       set fire, lay claim, bear witness, take exception, do justice]
  - {pos: VERB, prepositions: {on: obj}, lemma: [shed light, cast light, throw light, cast doubt, keep an eye, keep tabs]}
  - {pos: VERB, prepositions: {with: obj}, lemma: [take issue, find fault, do away]}
  - {pos: VERB, prepositions: {in: obj}, lemma: [take part, take pride]}
  - pos: VERB
    verb_type: occur
    lemma:
      [take place, take effect, fall asleep, fall in love, fall ill, fall victim, fall prey, catch fire, come true,
       come to light, come to pass, come into force, enter into force, come into effect, go into effect,
       come to an end, go viral, go bankrupt, go wrong, go missing, bear fruit, kick the bucket, lose heart]
  - {lemma: [make sense, hold true, hold water, ring a bell], pos: VERB, verb_type: be}

  - pos: ADV
    lemma:
      [of course, at least, at all, after all, as well, in fact, for example, for instance, in general,
       in particular, in addition, by the way, on the other hand, on the contrary, in other words, as usual,
       no doubt, for sure, as such, by no means, by all means, in turn, in short, in effect, above all,
       at most, at best, by and large, all in all, et cetera, vice versa, per se, at worst, on the one hand,
       on the whole, on average, on balance, in any case, in any event, at any rate, in the first place, in essence,
       in principle, in practice, in theory, in reality, in truth, in brief, in sum, in total, in all, in conclusion,
       in contrast, by contrast, in return, all the same, even so, as it were, so to speak, to say the least,
       for certain,
       first of all, once and for all, and so on, and so forth, if anything, as a rule, as a matter of fact,
       no wonder, as follows, at large, on hand, on board,
       under way, in charge, on hold, on strike, at odds, on track, off guard, in the least, inter alia, mutatis mutandis, a priori, per capita, per annum, by default, at stake, in question]
  - pos: ADV
    is_a: [degree]
    lemma: [a lot, a bit, a little, a great deal, a good deal, more or less, by far, in part, in full, all but, a tad,
            a little bit]
  - pos: ADV
    is_a: [time, -manner]
    lemma:
      [so far, at last, at first, at once, right away, straight away, sooner or later, now and then,
       from time to time, once in a while, once upon a time, in advance, in the meantime, at times, for now, for good,
       thus far, as yet, to date, at present, for the time being, in due course, in the long run, in no time,
       before long, all along, all the time, now and again, again and again, over and over, time and again,
       day by day, around the clock, on and off, later on, early on, from now on, right now, just now, for ever,
       at long last, once more, once again,
       any longer, any more, every now and then, every now and again]
  - pos: ADV
    is_a: [manner, -time, -place]
    lemma:
      [all of a sudden, all at once,
       on purpose, by heart, in vain, upside down, back and forth, little by little, for free,
       by chance, by accident, by mistake, by hand, in error, in person, at will, at random, in public, in private,
       in secret, side by side, face to face, step by step, on time, at length, in detail, in depth, in earnest,
       in unison, in tandem, in parallel, on foot, inside out, to and fro, one by one, bit by bit, hand in hand,
       arm in arm, head on, from scratch, out loud, free of charge, en masse, in vitro, in vivo, in situ,
       behind the scenes, behind closed doors, across the board, to a man, out of the blue, on end]

  - {pos: ADV, is_a: place, lemma: [near by, close by]}
  - {pos: ADV, is_a: -place, lemma: in place}

  - pos: ADJ
    lemma: [ad hoc, de facto, bona fide, fed up, brand new, open minded,
            ill advised, high tech]

  - pos: NOUN
    lemma:
      [hot dog, ice cream, french fries, real estate, high school, prime minister, vice president,
       attorney general, living room, black hole, black market, red tape, green card, guinea pig, teddy bear,
       soap opera, human being, common sense, first aid, point of view, rule of thumb, status quo, rush hour,
       happy hour, fast food, soft drink, roller coaster, ping pong, hip hop, vacuum cleaner, hard drive,
       civil servant, think tank, blind date, dead end, side effect, fairy tale, coup d'etat]
  - pos: NOUN
    lemma:
      [social media, social security, civil war, cold war, civil service, civil right, human right, armed forces, market forces,
       air force, task force, labor force, work force, death toll, death row, first lady, general election, middle class,
       working class, upper class, middle school, primary school, secondary school, elementary school, boarding school,
       nursing home, post office, box office, stock market, stock exchange, credit card, debit card, balance sheet,
       bottom line, front line, assembly line, command line, source code, search engine, operating system, hard disk,
       home page, web site, remote control, science fiction, comic book, short story,
       artificial intelligence, standard deviation, square root, natural gas, natural selection, global warming,
       greenhouse gas, fossil fuel, carbon dioxide, carbon monoxide, sulfur dioxide, amino acid, fatty acid,
       nucleic acid, stainless steel, solar system, solar panel, light year, sea level, power plant, power station,
       heart attack, heart failure, cardiac arrest, blood pressure, blood vessel, spinal cord, bone marrow, lymph node,
       stem cell, immune system, nervous system, white blood cell, red blood cell, cystic fibrosis, cerebral palsy,
       multiple sclerosis, diabetes mellitus, hay fever, yellow fever, whooping cough, intensive care, emergency room,
       general practitioner, birth control, day care, health care, law enforcement, due process, probable cause,
       class action, intellectual property, affirmative action, collective bargaining, money laundering,
       mutual fund, hedge fund, lump sum, turning point, starting point, melting point, boiling point, vantage point,
       percentage point, stumbling block, building block, melting pot, safety net, role model, running mate,
       upper hand, last resort, last straw, long shot, long run, far cry, big deal, small talk, second thought,
       free will, good faith, white paper, silver bullet, silver lining, wake-up call, grass roots, baby boom,
       baby boomer, love affair, loved one, senior citizen, alma mater, alter ego, martial art, home run, field goal,
       hat trick, free kick, penalty kick, running back, table tennis, golf course, theme park, amusement park,
       car park, department store, flea market, gas station, fire engine, machine gun, cable car, space shuttle,
       air conditioning, air conditioner, hearing aid, town hall, city hall, ground floor, flash flood, lead time,
       time frame, shelf life, subject matter, black widow, black pudding, prickly pear, high tea, human race,
       still life, brother in law, mother in law,
       secretary of state, head of state, chief of staff, commander in chief, chief executive, state of affairs,
       rule of law, cost of living, standard of living, next of kin, power of attorney, bill of lading, coat of arms,
       right of way, state of the art, shortness of breath, war zone, electric chair]
