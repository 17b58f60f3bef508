doc: >-
  Stanford dependencies and their descendants: the labels of spaCy's English models and ClearNLP, and UD 1.
  They differ in which words head, but no label means different things in them, so one scheme serves all.
include: [ud]
steps: [find-markers, content-heads, hand-over, conjunctions, conjunct-chains, functions]
labels:
  nsubjpass: SUBJ
  csubjpass: SUBJ
  xsubj: SUBJ
  dobj: OBJ
  dative: {function: OBJ, indirect: yes}
  agent: OBL-AG
  attr: XCOMP
  acomp: XCOMP
  oprd: XCOMP
  prep: ADJUNCT
  pobj: {function: OBJ, marked_by: CASE}
  pcomp: {function: OBJ, marked_by: CASE}
  npadvmod: ADJUNCT
  npmod: ADJUNCT
  measure: ADJUNCT
  tmod: {function: ADJUNCT, meaning: time}
  neg: ADJUNCT
  quantmod: ADJUNCT
  partmod: ADJUNCT
  infmod: ADJUNCT
  vmod: ADJUNCT
  purpcl: {function: ADJUNCT, meaning: purpose}
  rcmod: RELCL
  relcl: RELCL
  rel: DEP
  ref: EXPL
  poss: POSS
  possessive: CASE
  abbrev: APP
  num: QUANT
  number: MOD
  nn: MOD
  hmod: MOD
  name: NAME
  foreign: NAME
  mwe: FIXED
  prt: PRT
  predet: DET
  preconj: COORD
  complm: SUBORD
  auxpass: AUX
  intj: VOC
  parenthetical: PARATAXIS
  meta: DEP
  remnant: DEP
  hyph: PUNCT
  # A part that no typed dependency joins to the rest
  fragment: PARATAXIS
hints:
  nsubj: {head: [VBD, VBZ, VBP, VB, VBG], dependent: [NN*, PRP, CD, DT, W*]}
  nsubjpass: {head: [VBN], dependent: [NN*, PRP, CD, DT, W*]}
  nsubj:pass: {head: [VBN], dependent: [NN*, PRP, CD, DT, W*]}
  auxpass: {head: [VBN], dependent: [VB*]}
  aux:pass: {head: [VBN], dependent: [VB*]}
  aux: {head: [VB, VBG, VBN], dependent: [MD, TO, VB*]}
  cop: {head: [JJ*, NN*], dependent: [VB*]}
  dobj: {head: [VB*], dependent: [NN*, PRP, CD, DT, W*]}
  obj: {head: [VB*], dependent: [NN*, PRP, CD, DT, W*]}
  iobj: {head: [VB*], dependent: [NN*, PRP, CD, DT, W*]}
  agent: {head: [VBN]}
  acomp: {head: [VB*], dependent: [JJ*, VBN, VBG]}
  ccomp: {dependent: [VB*]}
  xcomp: {head: [VB*], dependent: [VB, VBG, VBN, JJ]}
  advcl: {dependent: [VB*]}
  rcmod: {head: [NN*, PRP, CD, DT, W*], dependent: [VB*]}
  partmod: {dependent: [VBG, VBN]}
  vmod: {dependent: [VB, VBG, VBN]}
  infmod: {dependent: [VB]}
  prt: {head: [VB*], dependent: [RP]}
  prep: {dependent: [IN]}
  case: {head: [NN*, PRP, CD, DT, W*], dependent: [IN, POS]}
  pobj: {dependent: [NN*, PRP, CD, DT, W*]}
  pcomp: {dependent: [VBG, IN]}
  mark: {dependent: [IN, TO]}
  complm: {dependent: [IN]}
  det: {head: [NN*, CD], dependent: [DT, WDT]}
  amod: {head: [NN*, CD], dependent: [JJ*, VBN, VBG]}
  nn: {head: [NN*, CD], dependent: [NN*, CD]}
  compound: {head: [NN*, CD], dependent: [NN*, CD]}
  appos: {head: [NN*, CD], dependent: [NN*, CD]}
  num: {head: [NN*, CD], dependent: [CD]}
  nummod: {head: [NN*, CD], dependent: [CD]}
  poss: {head: [NN*, CD], dependent: [PRP$, WP$, NN*]}
  possessive: {dependent: [POS]}
  advmod: {dependent: [RB*, WRB]}
  rel: {dependent: [WP, WDT]}
  expl: {dependent: [EX, PRP]}
