# Modifiers that the parser hangs from one conjunct, but that are said of them all.
rules:
  - id: first-conjunct
    step: verb-groups
    when: {function: CONJ, head: {first_conjunct: no}}
    then: set(head, first_conjunct=yes)
    examples: The hats and coats that I sold were old. => obj(sell, [coat])

  - id: modifier-after-conjuncts
    doc: What hangs from the first noun, but follows the last, is said of them all.
    step: repairs
    when:
      function: $function
      head:
        first_conjunct: yes
        pos: [NOUN, PROPN, PRON]
        clause: no
        has: {function: CONJ, precedes: dependent, has: COORD, as: last}
        lacks: {function: CONJ, follows: dependent}
    then: move(dependent, last, $function); set(link, wide=yes)
    table: [{function: RELCL}, {function: ADJUNCT}, {function: APP}]
    examples: The hats and coats that I sold were old. => obj(sell, [coat])

  - id: modifier-of-last-conjunct
    doc: Unless it is singular, and so is said of the last alone.
    step: repairs
    when:
      wide: yes
      any:
        - {function: APP, dependent: {num: sg, lacks: CONJ}}
        - function: RELCL
          dependent:
            has: {function: SUBJ, pron_type: rel}
            any: [{form: [is, was, has]}, {has: {function: [AUX, COP], form: [is, was, has]}}]
    then: set(link, wide=none)
    examples:
      - conllu: |
          1 Ann Ann PROPN NNP _ 0 root _ _
          2 and and CCONJ CC _ 3 cc _ _
          3 Tom Tom PROPN NNP _ 1 conj _ _
          4 a a DET DT _ 5 det _ _
          5 dentist dentist NOUN NN _ 1 appos _ _
          => aoj(dentist, Tom)

  - id: determiner-before-conjuncts
    doc: '"Her hat and coat", "many cats and dogs": a later noun with no determiner shares the first one''s.'
    step: arguments
    when:
      function: [POSS, QUANT]
      dependent: {any: [{pos: {not: [NUM, NOUN]}, lacks: CASE}, {has: {function: CASE, pos: PART}}]}
      head:
        pos: [NOUN, PROPN]
        clause: no
        has: {function: CONJ, pos: [NOUN, PROPN]}
      any:
        - head:
            pos: NOUN
            lacks: {function: CONJ, any: [{pos: {not: NOUN}}, {has: {function: [DET, POSS, QUANT, CASE, NEG]}}]}
        - {function: QUANT, side: after}
      not:
        dependent: {has: CASE}
        head: {any: [{has: {function: CONJ, has: MOD}}, {has: {function: ADJUNCT, side: after}}]}
    then: set(link, wide=yes)
    examples: She lost her hat and coat. => pos([coat], she)

  - id: determiner-to-last-conjunct
    step: conjuncts
    when:
      function: $function
      wide: yes
      head: {under: EARLIER, within: {function: EARLIER, as: last, not: {under: EARLIER}}}
    then: move(dependent, last, $function)
    table: [{function: POSS}, {function: QUANT}]
    examples: She lost her hat, coat and gloves. => pos([glove], she)

  - id: list-marker-to-last-conjunct
    step: conjuncts
    when:
      function: VOC
      label: item
      head: {under: EARLIER, within: {function: EARLIER, as: last, not: {under: EARLIER}}}
    then: move(dependent, last, VOC)
    examples: 6. Cut the strip and fold it. => shd(fold, 6)

  - id: list-marker-outside-clauses
    step: scopes
    when: {function: VOC, label: item, head: {has: {function: EARLIER, whole: yes}}}
    then: scope(head)
    examples: 2. The lamp glows and the fan starts. => shd([start], 2)

  - id: outside-the-coordination
    step: scopes
    when: {wide: yes, head: {coordinated: yes}}
    then: scope(head)
    examples: She lost her hat and coat. => pos([coat], she)
