# Negation, auxiliaries and the verbs that act as auxiliaries.
step: function-words
rules:
  - id: ud-negator
    when:
      function: [ADJUNCT, DEP, AUX, DET, SUBORD]
      dependent:
        pos: [PART, ADV, AUX, DET, INTJ]
        any: [{gloss: [not, "no"]}, {polarity: neg, gloss: unknown-word, pos: {not: AUX}}]
        not: {next: {gloss: [only, merely]}}
    then: relabel(link, NEG)
    examples:
      - conllu: |
          1 no no ADV _ Polarity=Neg 2 advmod _ _
          2 canta cantar VERB _ _ 0 root _ _
          => sing.@not

  - id: ud-negative-form
    when: {function: {not: [NEG, AUX, COP]}, word: {polarity: neg, pos: [VERB, ADJ, NOUN]}}
    then: set(word, neg=yes)
    examples:
      - conllu: |
          1 canta cantar VERB _ Polarity=Neg 0 root _ _
          => sing.@not

  - id: ud-negative-auxiliary
    when: {function: [AUX, COP], dependent: {polarity: neg}}
    then: set(head, neg=yes)
    examples:
      - conllu: |
          1 es ser AUX _ Polarity=Neg 2 cop _ _
          2 alto alto ADJ _ _ 0 root _ _
          => -*(*, *); *.@not

  - id: ud-modal-verb
    doc: A modal that heads its infinitive is an auxiliary all the same.
    when:
      function: [XCOMP, COMP]
      head: {gloss: [can, may, must, should, have to, going to, used to, will, would], lacks: OBJ}
      dependent: {lacks: SUBJ}
    then: promote(dependent, AUX); adopt(dependent, head); set(head, pos=AUX); set(dependent, mood=head.mood)
    examples:
      - conllu: |
          1 puede poder VERB _ _ 0 root _ _
          2 nadar nadar VERB _ VerbForm=Inf 1 xcomp _ _
          => swim.@ability

  - id: ud-auxiliary-as-verb
    doc: An auxiliary that says more than an attribute can, such as "want", is the main verb.
    when: {function: AUX, dependent: {gloss: [want, like, let, make, begin, start, try, seem, continue, dare]}}
    then:
      - promote(dependent, XCOMP); set(dependent, pos=VERB); set(head, tense=none)
      - adopt(dependent, head, SUBJ, AUX, NEG, SUBORD, COORD, CONJ, PARATAXIS, PUNCT)
    examples:
      - conllu: |
          1 yo yo PRON _ _ 3 nsubj _ _
          2 quiero querer AUX _ _ 3 aux _ _
          3 nadar nadar VERB _ _ 0 root _ _
          => obj(want, [swim])

  - id: ud-unknown-auxiliary
    doc: With an infinitive it is most likely a modal, so it stays as a node until it is translated.
    when:
      function: AUX
      label: aux
      dependent: {gloss: unknown-word}
      head: {any: [{verb_form: inf}, {has: {function: [COP, AUX], verb_form: inf}}]}
    then: relabel(link, DEP); set(head, tense=dependent.tense); set(dependent, tense=none, modal=none)
    examples:
      - conllu: |
          1 urge urgar AUX _ _ 2 aux _ _
          2 nadar nadar VERB _ VerbForm=Inf 0 root _ _
          => man(swim, urgar)

  - id: ud-unknown-conjunction
    doc: It may be "or" or "but", so it stays as a node until it is translated.
    when: {function: COORD, dependent: {gloss: unknown-word}}
    then: relabel(link, DEP)
    examples:
      - conllu: |
          1 pan pan NOUN _ _ 0 root _ _
          2 maguer maguer CCONJ _ _ 3 cc _ _
          3 vino vino NOUN _ _ 1 conj _ _
          => maguer.@untranslated

  - id: ud-negative-concord
    doc: Beside "never" or "nobody", a negator denies nothing more.
    step: verb-groups
    when:
      function: NEG
      head:
        has:
          any:
            - {gloss: [never, nobody, no one, nothing, nowhere, no longer, none]}
            - {function: [SUBJ, OBJ], clause: no, pos: NOUN, has: {function: NEG, pos: DET}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 no no ADV _ _ 2 advmod _ _
          2 canta cantar VERB _ _ 0 root _ _
          3 nunca nunca ADV _ _ 2 advmod _ _
          => sing -@not; tim(sing, never)

  - id: ud-auxiliary-tense
    step: verb-groups
    when: {function: [AUX, COP], dependent: {tense: $tense}, head: {tense: $own}}
    then: set(head, tense=$tense)
    table: [{tense: pres, own: none}, {tense: past, own: [none, pres]}, {tense: fut, own: [none, pres]}]
    examples:
      - conllu: |
          1 era ser AUX _ Tense=Imp 2 cop _ _
          2 rojo rojo ADJ _ _ 0 root _ _
          => red.@past

  - id: ud-auxiliary-form
    doc: The auxiliary's own aspect and mood are the predicate's.
    step: verb-groups
    when: {function: [AUX, COP], dependent: {modal: $modal, prog: $prog}}
    then: set(head, $feature=dependent.$feature)
    table:
      - {modal: [unreal, may, obligation, soon], prog: [yes, no], feature: modal}
      - {modal: [none, unreal], prog: yes, feature: prog}
    examples:
      - conllu: |
          1 sería ser AUX _ Mood=Cnd 2 cop _ _
          2 rojo rojo ADJ _ _ 0 root _ _
          => red.@unreal

  - id: ud-agreement
    doc: The finite verb shows who the subject is.
    step: verb-groups
    when: {function: [AUX, COP], dependent: {person: {not: none}}}
    then: set(head, subject_person=dependent.person, subject_num=dependent.num)
    examples:
      - conllu: |
          1 somos ser AUX _ Number=Plur|Person=1|VerbForm=Fin 2 cop _ _
          2 ricos rico ADJ _ _ 0 root _ _
          => aoj(rich, we)

  - id: ud-own-agreement
    step: verb-groups
    when: {word: {pos: VERB, verb_form: [fin, none], person: {not: none}}}
    then: set(word, subject_person=word.person, subject_num=word.num)
    examples:
      - conllu: |
          1 canto cantar VERB _ Number=Sing|Person=1|VerbForm=Fin 0 root _ _
          => agt(sing, I)

  - id: ud-perfect
    doc: An auxiliary with a participle that is not passive.
    step: verb-groups
    when:
      function: AUX
      label: [aux, aux:tense]
      any: [{dependent: {gloss: have}}, {dependent: {gloss: [be, unknown-word]}, head: {verb_form: part, passive: no}}]
    then: set(head, perf=yes)
    examples:
      - conllu: |
          1 ha haber AUX _ _ 2 aux _ _
          2 cantado cantar VERB _ VerbForm=Part 0 root _ _
          => sing.@complete

  - id: ud-tense-from-aspect
    doc: Where a finite verb has no tense, its aspect stands for one.
    step: verb-groups
    when: {word: {pos: VERB, aspect: $aspect, tense: none, verb_form: fin, mood: none, modal: none, lacks: AUX}}
    then: set(word, tense=$tense)
    table: [{aspect: perfective, tense: past}, {aspect: imperfective, tense: pres}]
    examples:
      - conllu: |
          1 cantó cantar VERB _ Aspect=Perf|Mood=Ind 0 root _ _
          => sing.@past

  - id: ud-participle-as-main-verb
    doc: So does that of a participle that heads a clause with no finite auxiliary, as in Hindi and its neighbours.
    step: arguments
    when:
      word:
        pos: VERB
        tense: none
        lacks: [SUBORD, CASE, {function: [AUX, COP], aspect: none}]
        mood: [none, interrogative]
        any: [{aspect: $aspect, verb_form: part, lacks: AUX}, {has: {function: AUX, aspect: $aspect, verb_form: part}}]
        under: {any: [{function: [ROOT, COMP, PARATAXIS]}, {function: CONJ, under: {function: [ROOT, COMP]}}]}
    then: set(word, tense=$tense)
    table: [{aspect: perfective, tense: past}, {aspect: imperfective, tense: pres}]
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 3 nsubj _ _
          2 no no PART _ Polarity=Neg 3 advmod _ _
          3 leído leer VERB _ Aspect=Perf|VerbForm=Part 0 root _ _
          => read.@past.@not
      - conllu: |
          1 lee leer VERB _ _ 0 root _ _
          2 tomado tomar AUX _ Aspect=Perf|VerbForm=Part 1 aux _ _
          => read.@past

  - id: ud-causative
    step: verb-groups
    when: {word: {pos: VERB, causative: yes}}
    then:
      - add(word, DEP, make, VERB); promote(new, XCOMP)
      - adopt(new, word, SUBJ, OBJ, AUX, NEG, SUBORD, COORD, CONJ, PUNCT)
      - set(new, clause=yes, tense=word.tense, modal=word.modal, neg=word.neg)
      - set(word, tense=none, modal=none, neg=none)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 nsubj _ _
          2 ríe reír VERB _ Voice=Cau 0 root _ _
          3 niño niño NOUN _ _ 2 obj _ _
          => agt(make, Ana); agt(laugh, child|boy)
