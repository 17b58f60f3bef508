# How clauses and fragments are joined.
features:
  denied: {doc: The phrase is said not to be the reason., values: [yes, no]}

step: repairs
rules:
  - id: idiom-as-agent
    doc: '"By mistake" names no agent.'
    step: units
    when: {function: OBL-AG, dependent: {idiom: yes, pos: ADV}}
    then: relabel(link, ADJUNCT); set(link, meaning=manner)
    examples: The letter was sent to her by mistake. => man(send, by mistake)

  - id: means-as-agent
    doc: '"Purified by filtration" says how, not who. Only "by" can name an agent.'
    step: units
    when:
      function: OBL-AG
      any:
        - marker: [via, through]
        - meaning: [means, instrument]
          head: {pos: VERB, verb_type: do, lemma: {not: [cause, induce, trigger, affect, follow, precede, accompany]}}
          dependent: {pos: NOUN, num: sg, is_a: [act, event, process], lacks: [DET, POSS]}
    then: relabel(link, ADJUNCT)
    examples:
      - The water was purified by filtration. => met(purify, filtration)
      - The pulse was measured via a sensor. => ins|met|via(measure, sensor)

  - id: phrase-in-place-of-another
    doc: A bare phrase after "but" answers the denied verb's phrase with the same preposition.
    step: units
    when:
      function: CONJ
      dependent: {pos: [NOUN, PROPN, PRON], clause: no, has: [{function: COORD, lemma: but}, {function: CASE, lemma: $marker}]}
      head:
        pos: VERB
        neg: yes
        has: {function: [ADJUNCT, OBL], marker: $marker, side: after, precedes: dependent, as: first}
    then: move(dependent, first, CONJ)
    table: [{marker: because of}, {marker: for}, {marker: by}, {marker: from}, {marker: with}, {marker: to}, {marker: in}, {marker: "on"}]
    examples:
      - conllu: |
          1 Do do AUX VB _ 3 aux _ _
          2 not not PART RB _ 3 advmod _ _
          3 stay stay VERB VB _ 0 root _ _
          4 for for ADP IN _ 5 case _ _
          5 food food NOUN NN _ 3 obl _ _
          6 but but CCONJ CC _ 8 cc _ _
          7 for for ADP IN _ 8 case _ _
          8 music music NOUN NN _ 3 conj _ _
          => stay -@not; food.@not

  - id: denied-reason
    doc: In "did not go because A, but because B", one went, and A was not the reason.
    when:
      function: ADJUNCT
      marker: [because, because of]
      side: after
      head: {neg: yes, modal: none, has: {function: NEG, class: negation}, lacks: CONJ}
      dependent:
        has:
          - {function: [SUBORD, CASE], previous: {class: {not: negation}, pos: {not: PUNCT}}}
          - {function: CONJ, has: [{function: COORD, lemma: but}, {lemma: [because, because of]}]}
    then: set(head, neg=none); set(dependent, denied=yes)
    examples: She did not resign because she was ill, but because she was bored. => resign -@not; [ill].@not

  - id: denied-phrase
    doc: In "did not sell A, but B", one sold, and only A is denied.
    when:
      function: [OBJ, OBL, ADJUNCT]
      side: after
      head: {pos: VERB, neg: yes, has: {function: NEG, class: negation}, lacks: {lemma: [just, only, merely, simply]}}
      dependent:
        pos: [NOUN, PROPN, PRON]
        clause: no
        lacks: {lemma: [any, just, only, merely]}
        has:
          function: CONJ
          pos: [NOUN, PROPN, PRON]
          clause: no
          has: {function: COORD, lemma: but}
          lacks: [NEG, {lemma: [also, too]}]
    then: set(head, neg=none); set(dependent, neg=yes)
    examples:
      - We do not sell cars, but trucks. => sell -@not; car.@not
      - They did not go to Paris but to Rome. => go -@not; Paris.@not

  - id: filler
    doc: '"You know" and "I mean" are asides, as "well" is.'
    when:
      function: PARATAXIS
      dependent:
        lemma: [know, see, mean]
        tense: pres
        has: {function: SUBJ, lemma: [you, i]}
        lacks: {function: {not: [SUBJ, PUNCT]}}
    then: relabel(link, VOC)
    examples:
      - conllu: |
          1 Run run VERB VB _ 0 root _ _
          2 you you PRON PRP _ 3 nsubj _ _
          3 know know VERB VBP _ 1 parataxis _ _
          => mod(run, [know])

  - id: reporting-clause
    doc: In "it will rain, she said", the saying is the main clause.
    when:
      function: [PARATAXIS, ADJUNCT]
      marker: none
      dependent:
        pos: VERB
        lacks: [COMP, XCOMP, SUBORD]
        any:
          - {frames: V-SUBJ-COMP, is_a: communication, has: SUBJ, lacks: OBJ, under: PARATAXIS}
          - class: reporting
            tense: {not: none}
            has: SUBJ
            lacks: {function: OBJ, indirect: no, is_a: {not: [animate, organization, none]}}
          - {lemma: [think, believe, guess, suppose, hope, reckon, fear, suspect, seem, appear], lacks: [ADJUNCT, OBJ]}
      head: {under: ROOT}
      not: {function: ADJUNCT, dependent: {tense: none}}
    then: promote(dependent, COMP); set(link, meaning=none)
    examples:
      - conllu: |
          1 Run run VERB VB _ 0 root _ _
          2 she she PRON PRP _ 3 nsubj _ _
          3 said say VERB VBD _ 1 parataxis _ _
          => obj(say, run)

  - id: dates-of-a-life
    doc: What stands in brackets after a name is said of its bearer.
    step: function-words
    when:
      function: PARATAXIS
      head: {pos: PROPN}
      dependent:
        any: [{form: born}, {pos: NUM, has: {is_a: time}}]
        has: {function: PUNCT, lemma: "("}
        lacks: [SUBJ, COP]
    then: relabel(link, ADJUNCT)
    examples: Ida Marsh (born 3 May 1950) is a poet. => obj(bear, Ida Marsh)

  - id: end-of-dates
    doc: In "3 May 1900 – 4 June 1980", the second day ends what the first began.
    when:
      function: ADJUNCT
      marker: ["-", –]
      dependent: {lemma: day}
      head: {is_a: gregorian_calendar_month, under: {lemma: day, as: start}}
    then: move(dependent, start, RANGE); mark(link)
    examples: Ida Marsh (3 May 1900 – 4 June 1980) was a poet. => fmt(day, day)

  - id: dateline
    doc: A report that opens with "LONDON —" comes from there.
    when:
      function: [PARATAXIS, APP]
      side: after
      head: {pos: PROPN, is_a: place, clause: no, under: ROOT}
      dependent: {clause: yes, has: [SUBJ, {function: PUNCT, lemma: ["-", –, —, "--"], side: before}]}
    then: promote(dependent, ADJUNCT); set(link, meaning=place); adopt(dependent, head, PUNCT)
    examples:
      - conllu: |
          1 Oslo Oslo PROPN NNP _ 0 root _ _
          2 — - PUNCT : _ 4 punct _ _
          3 Talks talk NOUN NNS _ 4 nsubj _ _
          4 ended end VERB VBD _ 1 parataxis _ _
          => plc(end, Oslo)

  - id: speaker
    doc: '"Nurse: Sit down." says who speaks.'
    when:
      function: [APP, PARATAXIS]
      side: after
      head: {is_a: person, clause: no, under: ROOT}
      dependent: {clause: yes, any: [{has: SUBJ}, {mood: {not: none}}]}
      any:
        - dependent: {has: {function: PUNCT, lemma: ":", side: before}}
        - head: {has: {function: PUNCT, lemma: ":", precedes: dependent}}
    then:
      - add(head, DEP, say, VERB); promote(new, SUBJ); move(dependent, new, COMP)
      - set(new, clause=yes, frame=V-SUBJ-COMP)
    examples: "Doctor: The wound is clean. => agt(say, doctor); obj(say, [clean])"

  - id: label-and-value
    doc: '"Hair: brown" says that the hair is brown.'
    when:
      function: [APP, PARATAXIS, DEP]
      side: after
      head: {pos: [NOUN, PROPN], clause: no, under: {function: [ROOT, PARATAXIS, CONJ]}}
      any:
        - dependent: {has: {function: PUNCT, lemma: ":", side: before}}
        - head: {has: {function: PUNCT, lemma: ":", precedes: dependent}}
        - head: {pos: NOUN, lacks: [DET, CASE]}
          dependent: {has: SUBJ}
          any: [{head: {has: {form: [–, —], precedes: dependent}}}, {dependent: {has: {form: [–, —], side: before}}}]
    then: promote(dependent, OUTER); adopt(dependent, head, PARATAXIS, PUNCT); set(dependent, clause=yes)
    examples:
      - "Colour: dark red. => aoj(red, colour)"
      - "Warning: do not open the lid. => aoj([open], warning)"

  - id: plain-value
    doc: A value that is no clause or list needs no scope.
    step: relatives
    when: {function: OUTER, head: {pos: {not: VERB}, lacks: [SUBJ, CONJ, COP, EXPL]}}
    then: relabel(link, SUBJ)
    examples: "Diagnosis: acute bronchitis. => aoj(bronchitis, diagnosis)"

  - id: quoted-title
    doc: 'In ''the song "Take Me Out"'', no one is told to do anything.'
    when:
      function: [MOD, APP, SUBJ, ADJUNCT, OBJ]
      word:
        pos: VERB
        enclosed: quotes
        shape: capital
        has: {function: {not: PUNCT}, side: after, any: [{shape: capital}, {has: {shape: capital}}]}
        lacks: [{function: PUNCT, lemma: ["?", "!"]}, {pos: [NOUN, VERB, ADJ, ADV], shape: lower}]
    then:
      - set(word, quoted_title=yes, lemma=word.form, pos=PROPN, proper=yes, sense=none, clause=none)
      - set(word, mood=none, tense=none, modal=none, neg=none, passive=none, prog=none, perf=none)
    examples: 'She sang the song "Bless This House". => Bless This House.@double_quote'

  - id: quoted-name
    doc: 'A title with a preposition in it, such as "A Trip to the South", is one name too.'
    when:
      function: [APP, MOD]
      word:
        pos: PROPN
        enclosed: quotes
        has: {function: ADJUNCT, marker: {not: none}, shape: capital, side: after}
        lacks: [{pos: [NOUN, VERB, ADJ, ADV], shape: lower}, APP, RELCL, CONJ]
    then: set(word, quoted_title=yes, lemma=word.form, sense=none, num=none)
    examples: 'She wrote the novel "The Road to Varn". => The Road to Varn.@double_quote'

  - id: word-of-quoted-title
    when:
      function: {not: PUNCT}
      head:
        quoted_title: yes
        has:
          - {function: PUNCT, lemma: ['"', “, "``"], precedes: dependent}
          - {function: PUNCT, lemma: ['"', ”, "''"], follows: dependent}
    then: merge(head, dependent)
    examples: 'Press the "Add New User" button. => mod(button, Add New User)'

  - id: enclosed-conjunct
    doc: In "the question (or the answer)", the marks hold one conjunct, and not the whole.
    when:
      function: CONJ
      head: {clause: no}
      dependent: {enclosed: $marks, clause: no, has: {function: PUNCT, lemma: $opening, side: before, follows: head}}
    then: set(dependent, enclosed=none, $feature=yes)
    table:
      - {marks: parentheses, opening: "(", feature: bracketed}
      - {marks: quotes, opening: ['"', “, "``"], feature: partly_quoted}
    examples: Bring a pen (or a pencil). => pencil.@parenthesis; -[pencil].@parenthesis

  - id: brackets-of-date
    when: {function: MOD, head: {lemma: day}, dependent: {pos: NUM, enclosed: parentheses}}
    then: set(head, enclosed=parentheses); set(dependent, enclosed=none)
    examples: Ida Marsh (3 May 1900 – 4 June 1980) was a poet. => day.@parenthesis

  - id: quoted-predicate
    doc: Quotation marks that open after the subject hold only the predicate.
    when:
      function: SUBJ
      head: {enclosed: quotes, has: {function: PUNCT, lemma: ['"', “, "``"], side: before, follows: dependent}}
      not: {head: {has: {function: PUNCT, lemma: ['"', “, "``"], precedes: dependent}}}
    then: set(head, enclosed=none, partly_quoted=yes)
    examples: She said the plan was "absurd". => absurd.@double_quote
