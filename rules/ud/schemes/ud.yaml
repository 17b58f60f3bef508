# What rules/schemes/ud.yaml lacks for other languages than English. Later rows win.
labels:
  det:poss: POSS
  det:nummod: QUANT
  det:numgov: QUANT
  nmod:gsubj: POSS
  obl:iobj: {function: OBJ, indirect: yes}
  obl:subj: SUBJ
  advmod:neg: NEG
  aux:neg: NEG
  advcl:cleft: RELCL
  clf: EXPL
  compound:redup: EXPL
  compound:svc: CONJ
  dislocated: {function: DEP, topic: yes}
  # Version 1
  dobj: OBJ
  nsubjpass: SUBJ
  csubjpass: SUBJ
  auxpass: AUX
  neg: NEG
  name: NAME
  foreign: NAME
  mwe: FIXED
  remnant: DEP
features:
  Polarity=Neg: {polarity: neg}
  Negative=Neg: {polarity: neg}

  Tense=Imp: {tense: past}
  Tense=Pqp: {tense: past, perf: yes}
  Tense=Nar: {tense: past}
  Mood=Ind: {verb_form: fin}
  Mood=Sub: {verb_form: fin}
  Mood=Cnd: {verb_form: fin, modal: unreal, tense: none}
  Mood=Pot: {modal: may}
  Mood=Nec: {modal: obligation}
  Mood=Des: {attitude: want}
  Mood=Opt: {attitude: wish}
  Mood=Int: {mood: interrogative}
  Aspect=Perf: {aspect: perfective}
  Aspect=Imp: {aspect: imperfective}
  Aspect=Prog: {prog: yes}
  Aspect=Hab: {aspect: imperfective}
  Aspect=Iter: {attitude: repeat}
  Aspect=Prosp: {modal: soon}
  VerbForm=Conv: {verb_form: ing, tense: none}
  VerbForm=Vnoun: {verb_form: ing, tense: none}
  VerbForm=Sup: {verb_form: part, tense: none}
  # A participle that shows polarity is the past tense of Czech and its neighbours.
  Polarity=Pos|Tense=Past|VerbForm=Part|Voice=Act: {verb_form: fin, tense: past}
  Polarity=Neg|Tense=Past|VerbForm=Part|Voice=Act: {verb_form: fin, tense: past}
  Voice=CauPass: {causative: yes, passive: yes}

  Number=Tri: {num: pl}
  Number=Pauc: {num: pl}
  Number=Grpl: {num: pl}
  Number=Coll: {num: sg}
  Definite=Def: {definite: yes}
  Definite=Ind: {definite: no}
  Degree=Abs: {intensive: yes}

  Case=Gen: {case: genitive}
  Case=Dat: {case: dative}
  Case=Ins: {case: instrumental}
  Case=Com: {case: comitative}
  Case=Abe: {case: abessive}
  Case=Loc: {case: locative}
  Case=Ine: {case: locative}
  Case=Ade: {case: superessive}
  Case=Sup: {case: superessive}
  Case=Tem: {case: locative}
  Case=Abl: {case: ablative}
  Case=Ela: {case: ablative}
  Case=Del: {case: ablative}
  Case=All: {case: allative}
  Case=Lat: {case: allative}
  Case=Ill: {case: allative}
  Case=Sbl: {case: allative}
  Case=Ter: {case: terminative}
  Case=Per: {case: perlative}
  Case=Ess: {case: essive}
  Case=Tra: {case: essive}
  Case=Equ: {case: equative}
  Case=Cmp: {case: comparative}
  Case=Ben: {case: benefactive}
  Case=Cau: {case: causal}
  Case=Dis: {case: distributive}

  PronType=Dem: {pron_type: dem}
  PronType=Art: {pron_type: art}
  PronType=Ind: {pron_type: ind}
  PronType=Tot: {pron_type: tot}
  PronType=Neg: {pron_type: neg}
  PronType=Rcp: {pron_type: rcp}
  PronType=Int,Rel: {pron_type: int}
  PronType=Dem,Rel: {pron_type: rel}
  Poss=Yes: {possessive: yes}
  Reflex=Yes: {reflexive: yes}
  Person=1: {person: 1}
  Person=2: {person: 2}
  Person=3: {person: 3}
  Gender=Masc: {gender: masculine}
  Gender=Fem: {gender: feminine}
  Gender=Neut: {gender: neuter}
  Person[psor]=1: {person: 1}
  Person[psor]=2: {person: 2}
  Person[psor]=3: {person: 3}
  Number[psor]=Sing: {owner_num: sg}
  Number[psor]=Plur: {owner_num: pl}
  Gender[psor]=Masc: {owner_gender: masculine}
  Gender[psor]=Fem: {owner_gender: feminine}
  Gender[psor]=Neut: {owner_gender: neuter}
