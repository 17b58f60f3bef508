# Word lists that only the deconversion rules test. Model-labelled.
classes:
  personal-pronoun: [I, you, he, she, it, we, they]
  indefinite-pronoun:
    [someone, somebody, anyone, anybody, everyone, everybody, nobody, no one, something, anything, everything, nothing,
     each other, one another, who, what]
  demonstrative: [this, that]
  determiner: [this, that, every, each, another, which]
  question-word: [who, what, which, where, when, why, how]
  free-relative: [whatever, whoever, wherever, whenever, whichever]
  plural-word: [you, we, they, people, police, cattle, glasses, remains, clothes, most, many, few, several, both, others, these, those]
  comparing: [same, such, fewer]
  multiplier: [dozen, hundred, thousand, million, billion, half]
  degree-adverb:
    [more, most, less, least, very, so, too, as, quite, rather, how, enough, much, far, extremely, highly, fairly, pretty,
     relatively, completely, totally, entirely, fully, somewhat, slightly, a bit, a little, well, right, that, this,
     particularly, especially, significantly, almost, nearly, equally, increasingly, absolutely, perfectly]
  raising-verb: [seem, appear, happen, tend, begin, start, continue, cease, prove, turn out, come, get, keep, remain, look, sound]
  # "What do you think he bought?" asks about the buying. "Do you know what he bought?" does not.
  takes-report: [think, say, believe, suppose, guess, expect]
  takes-question:
    [know, ask, wonder, decide, learn, show, tell, explain, figure out, find out, see, understand, teach, remember, forget,
     discuss, determine, choose, consider, describe]
