doc: RASP's grammatical relations. Words with no tag get a Penn tag from the lexicon.
include: [penn-tags]
hyphenated: part-of-word
labels:
  root: ROOT
  fragment: PARATAXIS
  subj: SUBJ
  ncsubj: SUBJ
  xsubj: SUBJ
  csubj: SUBJ
  obj: OBJ
  dobj: OBJ
  obj2: OBJ-TH
  iobj: ADJUNCT
  pcomp: ADJUNCT
  comp: COMP
  ccomp: COMP
  xcomp: XCOMP
  arg: ADJUNCT
  arg_mod: ADJUNCT
  mod: ADJUNCT
  ncmod: ADJUNCT
  ncmod:num: QUANT
  ncmod:poss: POSS
  ncmod:prt: PRT
  ncmod:part: QUANT
  xmod: ADJUNCT
  cmod: ADJUNCT
  pmod: ADJUNCT
  det: DET
  aux: AUX
  conj: {function: CONJ, marked_by: COORD}
  ta: PARATAXIS
  ta:quote: COMP
  ta:voc: VOC
  dependent: DEP
  # The word that a relation gives as its subtype, and a word that no relation names
  introducer: SUBORD
  unattached: DEP
  punct: PUNCT
  part-of-word: ADJUNCT
sides:
  det: before
  aux: before
  ncmod:poss: before
  ncmod:part: before
  ncsubj: before
  xsubj: before
  csubj: before
  introducer: before
  dobj: after
  obj2: after
  iobj: after
  pcomp: after
  xcomp: after
  ccomp: after
  ncmod:prt: after
  ncsubj:inv: after
features:
  Passive=Yes: {pos: VERB, passive: yes, verb_form: part, tense: none}
hints:
  ncsubj: {head: [VB*, JJ*], dependent: [NN*, PRP, CD, DT, EX, WP, WDT]}
  xsubj: {head: [VB*], dependent: [VB*]}
  csubj: {head: [VB*], dependent: [VB*]}
  dobj: {head: [VB*, IN], dependent: [NN*, PRP, CD, WP, WDT]}
  obj: {head: [VB*], dependent: [NN*, PRP, CD, WP, WDT]}
  obj2: {head: [VB*], dependent: [NN*, PRP, CD, WP, WDT]}
  iobj: {dependent: [IN]}
  pcomp: {dependent: [IN]}
  ccomp: {dependent: [VB*, IN]}
  xcomp: {dependent: [VBG, VBN, JJ*, NN*, IN]}
  xcomp:to: {dependent: [VB]}
  xmod: {dependent: [VBG, VBN, IN, JJ]}
  xmod:to: {dependent: [VB]}
  cmod: {dependent: [VB*, IN]}
  ncmod: {dependent: [JJ*, RB*, IN, NN*, CD, VBN]}
  ncsubj:obj: {head: [VBN], dependent: [NN*, PRP, CD, DT, WP, WDT]}
  ncmod:num: {head: [NN*, CD], dependent: [CD]}
  ncmod:poss: {head: [NN*, CD], dependent: [NN*]}
  ncmod:prt: {head: [VB*], dependent: [RP]}
  det: {head: [NN*, CD], dependent: [DT, WDT, PRP$, WP$]}
  aux: {head: [VB, VBG, VBN], dependent: [MD, VB*]}
  conj: {dependent: [NN*, JJ*, CD, RB, IN, VBD, VBN, VB, VBG]}
  part-of-word: {head: [NN*, VBN, VBG, RB]}
  introducer: {dependent: [IN, TO, WP]}
steps: [rasp-word-classes, rasp-functions, function-words-that-head, content-heads, hand-over, conjunctions, loose-ends,
        functions]
