# What the parser is shown in place of a user's term of several words, by part of speech. A noun has a plural too.
stand_ins:
  NOUN: [item, items]
  PROPN: Acme
  ADJ: special
  ADV: quickly
  ADP: with
  SCONJ: because
  CCONJ: and
  DET: every
  PRON: something
  NUM: "12"
  INTJ: hello
