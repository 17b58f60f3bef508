doc: The Penn Treebank's part-of-speech tags, which several schemes use.
tags:
  NN: {pos: NOUN, num: sg}
  NNS: {pos: NOUN, num: pl}
  NNP: {pos: PROPN, num: sg, proper: yes}
  NNPS: {pos: PROPN, num: pl, proper: yes}
  PRP: {pos: PRON, pron_type: pers}
  PRP$: {pos: PRON, pron_type: pers}
  WP: {pos: PRON, pron_type: int}
  WP$: {pos: PRON, pron_type: int}
  WDT: {pos: PRON, pron_type: int}
  WRB: {pos: ADV, pron_type: int}
  EX: {pos: PRON}
  VB: {pos: VERB, verb_form: inf}
  VBD: {pos: VERB, verb_form: fin, tense: past}
  VBP: {pos: VERB, verb_form: fin, tense: pres}
  VBZ: {pos: VERB, verb_form: fin, tense: pres}
  VBG: {pos: VERB, verb_form: ing}
  VBN: {pos: VERB, verb_form: part}
  MD: {pos: AUX, verb_form: fin}
  JJ: {pos: ADJ}
  JJR: {pos: ADJ, degree: comparative}
  JJS: {pos: ADJ, degree: superlative}
  AFX: {pos: ADJ}
  RB: {pos: ADV}
  RBR: {pos: ADV, degree: comparative}
  RBS: {pos: ADV, degree: superlative}
  RP: {pos: ADP}
  IN: {pos: ADP}
  TO: {pos: PART}
  POS: {pos: PART}
  DT: {pos: DET}
  PDT: {pos: DET}
  CC: {pos: CCONJ}
  CD: {pos: NUM}
  UH: {pos: INTJ}
  FW: {pos: X}
  LS: {pos: X}
  GW: {pos: X}
  XX: {pos: X}
  ADD: {pos: X}
  SYM: {pos: SYM}
  $: {pos: SYM}
  "#": {pos: SYM}
  ".": {pos: PUNCT}
  ",": {pos: PUNCT}
  ":": {pos: PUNCT}
  "``": {pos: PUNCT}
  "''": {pos: PUNCT}
  -LRB-: {pos: PUNCT}
  -RRB-: {pos: PUNCT}
  HYPH: {pos: PUNCT}
  NFP: {pos: PUNCT}
