doc: The f-structures of the ParGram grammars, from transfer facts, XLE files or PARC triples.
include: [penn-tags]
hyphenated: part-of-word
labels:
  root: ROOT
  fragment: PARATAXIS
  first: PARATAXIS
  rest: PARATAXIS
  subj: SUBJ
  obj: OBJ
  obj-th: OBJ-TH
  obj-theta: OBJ-TH
  obj2: OBJ-TH
  obl: ADJUNCT
  obl-ag: OBL-AG
  obl-compar: ADJUNCT
  obl-part: ADJUNCT
  comp: COMP
  comp-ex: COMP
  xcomp: XCOMP
  xcomp-pred: XCOMP
  predlink: XCOMP
  adjunct: ADJUNCT
  adjunct-qt: ADJUNCT
  xadjunct: ADJUNCT
  relmod: RELCL
  mod: MOD
  name-mod: NAME
  app: APP
  poss: POSS
  det: DET
  quant: DET
  aquant: DET
  number: QUANT
  conj: {function: CONJ, marked_by: COORD}
  part-of-word: ADJUNCT
  # Words that the f-structure has only as features
  det-form: DET
  comp-form: SUBORD
  subord-form: SUBORD
  precoord-form: COORD
  pcase: CASE
  prt-form: PRT
  # These are links only where the word has no other function.
  topic: DEP
  focus: DEP
  topic-rel: ADJUNCT
  pron-rel: ADJUNCT
  focus-int: ADJUNCT
  pron-int: ADJUNCT
sides:
  subj: before
  poss: before
  det: before
  quant: before
  aquant: before
  number: before
  mod: before
  name-mod: before
  pcase: before
  det-form: before
  precoord-form: before
  comp-form: before
  subord-form: before
  obj: after
  obj-th: after
  obj-theta: after
  obl: after
  obl-ag: after
  comp: after
  xcomp: after
  xcomp-pred: after
  prt-form: after
keep_features: yes
features:
  _SUBCAT-FRAME=: {}
  NUM=sg: {pos: NOUN, num: sg}
  NUM=pl: {pos: NOUN, num: pl}
  NUMBER-TYPE=cardinal: {pos: NUM}
  NUMBER-TYPE=card: {pos: NUM}
  NUMBER-TYPE=ordinal: {pos: ADJ, ordinal: yes}
  NUMBER-TYPE=ord: {pos: ADJ, ordinal: yes}
  PROPER=+: {pos: PROPN, proper: yes}
  PROPER=name: {pos: PROPN, proper: yes}
  PROPER=location: {pos: PROPN, proper: yes}
  PROPER=date: {pos: PROPN, proper: yes}
  PROPER=title: {pos: PROPN, proper: yes}
  PROPER=org: {pos: PROPN, proper: yes}
  PROPER=misc: {pos: PROPN, proper: yes}
  NUMBER-TYPE=fract: {pos: NUM}
  PRON-FORM=+: {pos: PRON}
  PRON-TYPE=pers: {pos: PRON, pron_type: pers}
  PRON-TYPE=poss: {pos: PRON, pron_type: pers}
  PRON-TYPE=null: {pos: PRON, pron_type: "null"}
  PRON-INT=+: {pron_type: int}
  PRON-REL=+: {pos: PRON, pron_type: rel}
  HAS-PRON-REL=+: {relative: yes}
  HAS-TOPIC-REL=+: {relative: yes}
  DEGREE=positive: {graded: yes}
  DEGREE=comparative: {graded: yes, degree: comparative}
  DEGREE=superlative: {graded: yes, degree: superlative}
  ADEGREE=positive: {graded: yes}
  ADEGREE=comparative: {graded: yes, degree: comparative}
  ADEGREE=superlative: {graded: yes, degree: superlative}
  PERF=-_: {perf: no}
  PERF=-: {perf: no}
  PROG=-_: {prog: no}
  PROG=-: {prog: no}
  PASSIVE=-: {pos: VERB, passive: no}
  PERF=+_: {pos: VERB, perf: yes}
  PERF=+: {pos: VERB, perf: yes}
  PROG=+_: {pos: VERB, prog: yes, verb_form: ing}
  PROG=+: {pos: VERB, prog: yes, verb_form: ing}
  PASSIVE=+: {pos: VERB, passive: yes, verb_form: part}
  TENSE=past: {pos: VERB, tense: past, verb_form: fin}
  TENSE=pres: {pos: VERB, tense: pres, verb_form: fin}
  TENSE=fut: {pos: VERB, tense: fut, verb_form: fin}
  MOOD=imperative: {mood: imperative}
  MODAL=+: {vtype: modal}
  COORD-FORM=+: {pos: CCONJ}
steps: [lfg-word-classes, lfg-functions, function-words-that-head, content-heads, hand-over, conjunctions, loose-ends,
        functions]
