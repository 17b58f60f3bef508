doc: RASP's grammatical relations between words that have their CLAWS2 tags.
include: [rasp]
tags:
  NN1: {pos: NOUN, num: sg}
  NN: {pos: NOUN, num: sg}
  NN1$: {pos: NOUN, num: sg}
  ND1: {pos: NOUN, num: sg}
  NNJ: {pos: NOUN, num: sg}
  NNJ1: {pos: NOUN, num: sg}
  NNL: {pos: NOUN, num: sg}
  NNL1: {pos: NOUN, num: sg}
  NNS: {pos: NOUN, num: sg}
  NNS1: {pos: NOUN, num: sg}
  NNT: {pos: NOUN, num: sg}
  NNT1: {pos: NOUN, num: sg}
  NNU: {pos: NOUN, num: sg}
  NNU1: {pos: NOUN, num: sg}
  ZZ1: {pos: NOUN, num: sg}
  NN2: {pos: NOUN, num: pl}
  NC2: {pos: NOUN, num: pl}
  NNJ2: {pos: NOUN, num: pl}
  NNL2: {pos: NOUN, num: pl}
  NNS2: {pos: NOUN, num: pl}
  NNT2: {pos: NOUN, num: pl}
  NNU2: {pos: NOUN, num: pl}
  NNO2: {pos: NOUN, num: pl}
  MC2: {pos: NOUN, num: pl}
  ZZ2: {pos: NOUN, num: pl}
  NP1: {pos: PROPN, num: sg, proper: yes}
  NP: {pos: PROPN, num: sg, proper: yes}
  NPD1: {pos: PROPN, num: sg, proper: yes}
  NPM1: {pos: PROPN, num: sg, proper: yes}
  NNSA1: {pos: PROPN, num: sg, proper: yes}
  NNSB: {pos: PROPN, num: sg, proper: yes}
  NNSB1: {pos: PROPN, num: sg, proper: yes}
  NP2: {pos: PROPN, num: pl, proper: yes}
  NPD2: {pos: PROPN, num: pl, proper: yes}
  NPM2: {pos: PROPN, num: pl, proper: yes}
  NNSA2: {pos: PROPN, num: pl, proper: yes}
  NNSB2: {pos: PROPN, num: pl, proper: yes}
  PPH1: {pos: PRON, pron_type: pers}
  PPHO1: {pos: PRON, pron_type: pers}
  PPHO2: {pos: PRON, pron_type: pers}
  PPHS1: {pos: PRON, pron_type: pers}
  PPHS2: {pos: PRON, pron_type: pers}
  PPIO1: {pos: PRON, pron_type: pers}
  PPIO2: {pos: PRON, pron_type: pers}
  PPIS1: {pos: PRON, pron_type: pers}
  PPIS2: {pos: PRON, pron_type: pers}
  PPX1: {pos: PRON, pron_type: pers}
  PPX2: {pos: PRON, pron_type: pers}
  PPY: {pos: PRON, pron_type: pers}
  PP$: {pos: PRON, pron_type: pers}
  APP$: {pos: PRON, pron_type: pers}
  PNQS: {pos: PRON, pron_type: int}
  PNQO: {pos: PRON, pron_type: int}
  PNQV$: {pos: PRON, pron_type: int}
  PNQVO: {pos: PRON, pron_type: int}
  PNQVS: {pos: PRON, pron_type: int}
  DDQ: {pos: PRON, pron_type: int}
  DDQ$: {pos: PRON, pron_type: int}
  DDQV: {pos: PRON, pron_type: int}
  PN: {pos: PRON}
  PN1: {pos: PRON}
  PNX1: {pos: PRON}
  EX: {pos: PRON}
  AT: {pos: DET}
  AT1: {pos: DET}
  DB: {pos: DET}
  DB2: {pos: DET}
  DD: {pos: DET}
  DD1: {pos: DET}
  DD2: {pos: DET}
  JJ: {pos: ADJ}
  JA: {pos: ADJ}
  JB: {pos: ADJ}
  JK: {pos: ADJ}
  DA: {pos: ADJ}
  DA1: {pos: ADJ}
  DA2: {pos: ADJ}
  JJR: {pos: ADJ, degree: comparative}
  JBR: {pos: ADJ, degree: comparative}
  DAR: {pos: ADJ, degree: comparative}
  DA2R: {pos: ADJ, degree: comparative}
  JJT: {pos: ADJ, degree: superlative}
  JBT: {pos: ADJ, degree: superlative}
  DAT: {pos: ADJ, degree: superlative}
  MD: {pos: ADJ, ordinal: yes}
  MC: {pos: NUM}
  MC1: {pos: NUM}
  MC$: {pos: NUM}
  MC-MC: {pos: NUM}
  MF: {pos: NUM}
  NNO: {pos: NUM}
  NNO1: {pos: NUM}
  RR: {pos: ADV}
  RA: {pos: ADV}
  REX: {pos: ADV}
  RG: {pos: ADV}
  RGA: {pos: ADV}
  RL: {pos: ADV}
  RT: {pos: ADV}
  RRQ: {pos: ADV, pron_type: int}
  RRQV: {pos: ADV, pron_type: int}
  RGQ: {pos: ADV, pron_type: int}
  RGQV: {pos: ADV, pron_type: int}
  RRR: {pos: ADV, degree: comparative}
  RGR: {pos: ADV, degree: comparative}
  RRT: {pos: ADV, degree: superlative}
  RGT: {pos: ADV, degree: superlative}
  II: {pos: ADP}
  IF: {pos: ADP}
  IO: {pos: ADP}
  IW: {pos: ADP}
  ICS: {pos: ADP}
  RP: {pos: ADP}
  RPK: {pos: ADP}
  CS: {pos: SCONJ}
  CSA: {pos: SCONJ}
  CSN: {pos: SCONJ}
  CST: {pos: SCONJ}
  CSW: {pos: SCONJ}
  CF: {pos: SCONJ}
  BCS: {pos: SCONJ}
  BTO: {pos: SCONJ}
  CC: {pos: CCONJ}
  CCB: {pos: CCONJ}
  LE: {pos: CCONJ}
  TO: {pos: PART}
  XX: {pos: PART}
  $: {pos: PART}
  VV0: {pos: VERB, verb_form: inf}
  VB0: {pos: VERB, verb_form: inf}
  VD0: {pos: VERB, verb_form: inf}
  VH0: {pos: VERB, verb_form: inf}
  VVZ: {pos: VERB, verb_form: fin, tense: pres}
  VBZ: {pos: VERB, verb_form: fin, tense: pres}
  VBM: {pos: VERB, verb_form: fin, tense: pres}
  VBR: {pos: VERB, verb_form: fin, tense: pres}
  VDZ: {pos: VERB, verb_form: fin, tense: pres}
  VHZ: {pos: VERB, verb_form: fin, tense: pres}
  VVD: {pos: VERB, verb_form: fin, tense: past}
  VBDR: {pos: VERB, verb_form: fin, tense: past}
  VBDZ: {pos: VERB, verb_form: fin, tense: past}
  VDD: {pos: VERB, verb_form: fin, tense: past}
  VHD: {pos: VERB, verb_form: fin, tense: past}
  VVG: {pos: VERB, verb_form: ing}
  VVGK: {pos: VERB, verb_form: ing}
  VBG: {pos: VERB, verb_form: ing}
  VDG: {pos: VERB, verb_form: ing}
  VHG: {pos: VERB, verb_form: ing}
  VVN: {pos: VERB, verb_form: part}
  VVNK: {pos: VERB, verb_form: part}
  VBN: {pos: VERB, verb_form: part}
  VDN: {pos: VERB, verb_form: part}
  VHN: {pos: VERB, verb_form: part}
  VM: {pos: AUX, verb_form: fin}
  VMK: {pos: AUX, verb_form: fin}
  "&FO": {pos: X}
  "&FW": {pos: X}
  "!": {pos: PUNCT}
  '"': {pos: PUNCT}
  "(": {pos: PUNCT}
  ")": {pos: PUNCT}
  "-": {pos: PUNCT}
  "...": {pos: PUNCT}
  ";": {pos: PUNCT}
  "?": {pos: PUNCT}
