# The other adverbs, phrases and clauses with no marker: by a model's meaning, and then by their kind.
rules:
  - id: bare-phrase-by-meaning
    when:
      function: ADJUNCT
      marker: none
      meaning: $meaning
      dependent: {any: [{pos: {not: [ADJ, DET]}}, {clause: yes}]}
      not: {shared: no, meaning: [place, goal, source, path], dependent: {has: SUBJ}}
      any: [{head: {pos: [VERB, ADJ]}}, {head: {clause: yes}}, {shared: yes}]
    then: $relation(head, dependent)
    table:
      - {meaning: [time, frequency], relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: place, relation: plc}
      - {meaning: goal, relation: plt}
      - {meaning: source, relation: plf}
      - {meaning: path, relation: via}
      - {meaning: manner, relation: man}
      - {meaning: means, relation: met}
      - {meaning: purpose, relation: pur}
      - {meaning: reason, relation: rsn}
      - {meaning: condition, relation: con}
    examples: The town where I grew up is small. => plc(grow up, town)

  - id: length-of-time
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {is_a: period, has: {function: [QUANT, DET], lemma: {not: [every, each, the]}}}
    then: dur(head, dependent)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD slept) (ADVP (NP (CD nine) (NNS hours))))) => dur(sleep, hour)

  - id: adverb-of-no-setting
    doc: WordNet's definitions make many adverbs seem to say when or where. A model knows better.
    when:
      function: ADJUNCT
      marker: none
      meaning: [other, attribute, amount]
      head: {clause: yes}
      dependent: {pos: ADV, is_a: [time, place], class: {not: [direction-adverb, time-adverb]}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Sign sign VERB VB _ 0 root _ _
          2 duly duly ADV RB _ 1 advmod _ Meaning=other
          => man(sign, duly)

  - id: bare-phrase
    when:
      function: ADJUNCT
      marker: none
      dependent: {is_a: $kind, pos: [ADV, NOUN, PROPN, NUM]}
      any: [{dependent: {clause: no}}, {shared: yes}]
    then: $relation(head, dependent)
    table:
      - {kind: time, relation: tim}
      - {kind: place, relation: plc}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD sang) (ADVP (RB here)))) => plc(sing, here)

  - id: participle-clause
    doc: '"Smiling, she left": the two happen together.'
    when: {function: ADJUNCT, marker: none, shared: no, head: {clause: yes}, dependent: {clause: yes}}
    then: coo(head, dependent)
    examples: She left the room, slamming the door. => coo(leave, [slam])

  - id: adjective-as-adverb
    doc: '"Drove slow", "did not go much"'
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ, ADV]}, dependent: {pos: ADJ, clause: no}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Drive drive VERB VB _ 0 root _ _
          2 slow slow ADJ JJ _ 1 advmod _ _
          => man(drive, slow)

  - id: noun-beside-noun
    doc: '"You guys", "a couple weeks"'
    when: {function: ADJUNCT, marker: none, head: {pos: [NOUN, PROPN, PRON, NUM]}, dependent: {pos: [NOUN, PROPN]}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 You you PRON PRP _ 0 root _ _
          2 guys guy NOUN NNS _ 1 nmod:unmarked _ _
          => mod(you, guy)

  - id: a-measure
    doc: '"Walked a mile", "shook a bit"'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [VERB, ADJ, ADV]}
      dependent:
        pos: NOUN
        any: [{is_a: unit_of_measurement}, {lemma: [bit, distance, way, lot, deal]}]
        has: {lemma: [a, an]}
    then: qua(head, dependent)
    examples:
      - conllu: |
          1 Walk walk VERB VB _ 0 root _ _
          2 a a DET DT _ 3 det _ _
          3 mile mile NOUN NN _ 1 obl _ _
          => qua(walk, mile)

  - id: distance
    when: {function: ADJUNCT, marker: none, head: {pos: VERB}, dependent: {pos: [NOUN, SYM], has: QUANT}}
    then: qua(head, dependent)
    examples:
      - penn: (S (NP (NNS Prices)) (VP (VBD rose) (NP-EXT (CD 5) (NN percent)))) => qua(rise, percent)

  - id: number-beside-noun
    doc: '"Fig. 2", "Ann Lee, 40,"'
    when: {function: [ADJUNCT, DEP], marker: none, head: {pos: [NOUN, PROPN]}, dependent: {pos: NUM}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Fig. Fig. PROPN NNP _ 0 root _ _
          2 2 2 NUM CD _ 1 dep _ _
          => mod(Fig., 2)

  - id: compound-verb
    when: {function: MOD, head: {pos: VERB, tense: {not: none}}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 She she PRON PRP _ 3 nsubj _ _
          2 hand hand NOUN NN _ 3 compound _ _
          3 washed wash VERB VBD _ 0 root _ _
          => man(wash, hand)

  - id: adverb-of-other-words
    doc: '"Up to ten", "half asleep": whatever a parser calls an adverb is one.'
    when: {function: ADJUNCT, marker: none, label: advmod, head: {pos: $pos}, dependent: {pos: {not: ADV}}}
    then: $relation(head, dependent)
    table:
      - {pos: [VERB, ADJ, ADV, ADP], relation: man}
      - {pos: [NOUN, PROPN, PRON, NUM, SYM], relation: mod}
    examples:
      - conllu: |
          1 Half half NOUN NN _ 2 advmod _ _
          2 asleep asleep ADJ JJ _ 0 root _ _
          => man(asleep, half)
