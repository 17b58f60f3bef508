# How clauses and fragments are joined.
step: repairs
rules:
  - id: addressee-of-command
    doc: A name and a comma before a bare verb is who is spoken to.
    when:
      function: SUBJ
      side: before
      dependent: {pos: PROPN, num: sg, next: {lemma: ",", next: {is: head}}}
      head: {pos: VERB, lacks: [AUX, COMP], any: [{verb_form: inf}, {tense: pres}, {mood: [imperative, request]}]}
    then: relabel(link, VOC); set(head, mood=imperative, tense=none)
    examples:
      - conllu: |
          1 Anna Anna PROPN NNP _ 3 nsubj _ _
          2 , , PUNCT , _ 3 punct _ _
          3 run run VERB VB _ 0 root _ _
          => Anna.@vocative; run.@imperative

  - id: free-relative-clause
    doc: A bare clause just after "what" is relative to it.
    when:
      function: ADJUNCT
      marker: none
      dependent: {tense: {not: none}, has: {function: SUBJ, previous: {lemma: [what, whatever], as: what}}}
      not: {dependent: {has: {lemma: [what, whatever]}}}
    then: move(dependent, what, RELCL)
    examples:
      - conllu: |
          1 Eat eat VERB VB _ 0 root _ _
          2 what what PRON WP _ 1 obj _ _
          3 you you PRON PRP _ 4 nsubj _ _
          4 cook cook VERB VBP _ 1 advcl _ _
          => obj(cook, what)

  - id: filler
    doc: '"You know" and "I mean" are asides, as "well" is.'
    when:
      function: PARATAXIS
      dependent: {lemma: [know, see, mean], tense: pres, has: {function: SUBJ, lemma: [you, i]}, lacks: {function: {not: [SUBJ, PUNCT]}}}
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
          dependent: {has: [SUBJ, {function: PUNCT, lemma: [–, —], side: before}]}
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
