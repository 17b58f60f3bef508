classes:                      # named lists for rules to test; they add to lists of the same name
  weather-verb: [sleet, hail]
words:
  - {lemma: selfie, pos: NOUN, restriction: icl>photo>thing, is_a: photograph}   # a new word
  - {lemma: machine learning, pos: NOUN}                  # several words, one node
  - {lemma: [thee, thy], pos: PRON, headword: thou}
  - {lemma: sleep, pos: VERB, verb_type: do}              # every sense
  - {lemma: hinge, pos: VERB, prepositions: {on: obj}}
  - {sense: "mouse%1:06:00::", count: 1000}               # one sense; this makes it the first
  - {lemma: zorg, pos: VERB, frames: V-SUBJ-OBJ-XCOMP, control: object, roles: {XCOMP: gol}, verb_type: do,
     intransitive_type: do, inanimate_type: occur, transitive_prepositions: {about: obj}}
