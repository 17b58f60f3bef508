# How to work out a word that the dictionary lacks. Learnt from the wordnet.
word_formation:
  cognates: {}
  derivations: {}
  compound_links: []
