doc: Universal Dependencies, version 2.
include: [penn-tags]
otherwise: stanford
# Older labels that are all UD's too may still have the older shape.
steps: [older-shapes]
labels:
  root: ROOT
  nsubj: SUBJ
  nsubj:outer: OUTER
  csubj: SUBJ
  csubj:outer: OUTER
  obj: OBJ
  iobj: {function: OBJ, indirect: yes}
  ccomp: COMP
  xcomp: XCOMP
  obl: ADJUNCT
  obl:arg: OBL
  obl:agent: OBL-AG
  nmod: ADJUNCT
  nmod:poss: POSS
  nmod:desc: TITLE
  amod: ADJUNCT
  advmod: ADJUNCT
  advcl: ADJUNCT
  advcl:relcl: RELCL
  acl: ADJUNCT
  acl:relcl: RELCL
  appos: APP
  nummod: QUANT
  clf: MOD
  compound: MOD
  compound:prt: PRT
  flat: NAME
  fixed: FIXED
  goeswith: FIXED
  det: DET
  case: CASE
  mark: SUBORD
  aux: AUX
  cop: COP
  expl: EXPL
  cc: COORD
  conj: CONJ
  list: PARATAXIS
  parataxis: PARATAXIS
  vocative: VOC
  discourse: VOC
  dislocated: DEP
  orphan: DEP
  reparandum: DEP
  dep: DEP
  punct: PUNCT
features:
  Number=Sing: {num: sg}
  Number=Plur: {num: pl}
  Number=Dual: {num: pl}
  Number=Ptan: {num: sg}
  Tense=Past: {tense: past}
  Tense=Pres: {tense: pres}
  Tense=Fut: {tense: fut}
  VerbForm=Fin: {verb_form: fin}
  VerbForm=Inf: {verb_form: inf, tense: none}
  VerbForm=Ger: {verb_form: ing, tense: none}
  VerbForm=Part: {verb_form: part, tense: none}
  Tense=Pres|VerbForm=Part: {verb_form: ing}
  Mood=Imp: {mood: imperative}
  Voice=Pass: {passive: yes}
  Voice=Cau: {causative: yes}
  Degree=Cmp: {degree: comparative}
  Degree=Sup: {degree: superlative}
  NumType=Ord: {ordinal: yes}
  PronType=Prs: {pron_type: pers}
  PronType=Int: {pron_type: int}
  PronType=Rel: {pron_type: rel}
