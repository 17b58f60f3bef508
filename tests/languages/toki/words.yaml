english:
  NOUN: {jan: person, kili: fruit, tomo: house, soweli: animal}
  VERB: {moku: eat, lape: sleep}
  ADJ: {suli: big}
