# For every language but English, so the examples are Spanish.
features:
  gloss: {doc: "In a language that borrows English rules, the word's translation in lower case, or unknown-word."}
  marker_gloss: {of: link, doc: The gloss of the marker.}

rules:
  - id: untranslated
    doc: A word with no translation keeps its own headword.
    when: {word: {untranslated: yes}}
    then: word.@untranslated
    examples:
      - conllu: 1 zarandaja zarandaja NOUN _ _ 0 root _ _ => zarandaja.@untranslated

  - id: the-year
    doc: '"The year 1996" is 1996.'
    step: function-words
    when:
      function: [QUANT, APP, NAME, ADJUNCT]
      side: after
      head: {gloss: year, num: {not: pl}}
      dependent: {shape: [digits-3, digits-4], lacks: [CASE, {pos: NOUN, lacks: CASE}]}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, is_a=time)
    examples:
      - conllu: |
          1 llega llegar VERB _ _ 0 root _ _
          2 en en ADP _ _ 3 case _ _
          3 año año NOUN _ _ 1 obl _ _
          4 1996 1996 NUM _ _ 3 nummod _ _
          => tim(*, 1996); -year

  - id: more-than-so-many
    doc: What is counted is the head, and "more than" says how many.
    step: verb-groups
    when:
      head: {gloss: $degree, lacks: SUBJ, pos: [ADV, ADJ, PRON, DET, NOUN]}
      dependent:
        any: [{pos: NUM, as: number}, {has: {function: QUANT, pos: NUM, as: number}}]
        has: {function: CASE, gloss: [of, than, from], as: than}
    then:
      - promote(dependent, ADJUNCT); adopt(dependent, head); merge(head, than)
      - move(head, number, ADJUNCT); set(head, pos=ADV, degree=none, sense=$english)
    table: [{degree: more, english: more than}, {degree: less, english: less than}]
    examples:
      - conllu: |
          1 más más ADV _ _ 0 root _ _
          2 de de ADP _ _ 4 case _ _
          3 5 5 NUM _ _ 4 nummod _ _
          4 casas casa NOUN _ _ 1 obl _ _
          => mod(5, more than); qua(house, 5)

  - id: thing-that-exists
    doc: The object of "exist" is what exists.
    step: repairs
    when: {function: OBJ, head: {gloss: exist}}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 hay haber VERB _ _ 0 root _ _
          2 agua agua NOUN _ _ 1 obj _ _
          => aoj(exist, water)

  - id: agent-by-its-marker
    step: arguments
    when:
      function: [ADJUNCT, OBL]
      marker_gloss: by
      head: {passive: yes}
      dependent: {clause: no, is_a: {not: [time, amount, measure]}}
    then: relabel(link, OBL-AG)
    examples:
      - conllu: |
          1 pintado pintar VERB _ Voice=Pass 0 root _ _
          2 por por ADP _ _ 3 case _ _
          3 Ana Ana PROPN _ _ 1 obl _ _
          => agt(paint, Ana)
