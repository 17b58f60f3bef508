# Fixed expressions: each becomes one node. Model-labelled.
# A phrase belongs here only if its words do not add up to its meaning, and it is seldom meant literally.
words:
  - pos: VERB
    lemma:
      [take part, take care, take advantage, take charge, take hold, make sure, make fun, make love, make do,
       get rid, keep track, pay attention, give birth, let go, shake hands, set sail, look forward]
  - pos: VERB
    verb_type: occur
    lemma: [take place, take effect, fall asleep, fall in love, catch fire, come true, kick the bucket]
  - {lemma: make sense, pos: VERB, verb_type: be}

  - pos: ADV
    lemma:
      [of course, at least, at all, after all, as well, in fact, for example, for instance, in general,
       in particular, in addition, by the way, on the other hand, on the contrary, in other words, as usual,
       no doubt, for sure, as such, by no means, by all means, in turn, in short, in effect, above all,
       at most, at best, by and large, all in all, et cetera, vice versa, per se]
  - pos: ADV
    is_a: [degree]
    lemma: [a lot, a bit, a little, a great deal, more or less, by far]
  - pos: ADV
    is_a: [time, -manner]
    lemma:
      [so far, at last, at first, at once, right away, straight away, sooner or later, now and then,
       from time to time, once in a while, once upon a time, in advance, in the meantime, at times, for now, for good]
  - pos: ADV
    is_a: [manner, -time, -place]
    lemma: [all of a sudden, on purpose, by heart, in vain, upside down, back and forth, little by little,
            for free, by chance, by accident, by mistake, by hand, in error, in person, at will, at random,
            in public, in private, in secret, side by side, face to face, step by step, on time]

  - pos: ADJ
    lemma: [ad hoc, de facto, bona fide, well off, fed up]

  - pos: NOUN
    lemma:
      [hot dog, ice cream, french fries, real estate, high school, prime minister, vice president,
       attorney general, living room, black hole, black market, red tape, green card, guinea pig, teddy bear,
       soap opera, human being, common sense, first aid, point of view, rule of thumb, status quo, rush hour,
       happy hour, fast food, soft drink, roller coaster, ping pong, hip hop, vacuum cleaner, hard drive,
       civil servant, think tank, blind date, dead end, side effect, fairy tale, coup d'etat]
