# Some treebanks give a verb's stem as its lemma, where the dictionary has the infinitive.
word_formation:
  derivations:
    VERB:
      VERB: {"-": [-ना]}
