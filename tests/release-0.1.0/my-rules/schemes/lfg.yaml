labels:
  obl-loc: {function: ADJUNCT, meaning: place}
