# What the borrowed English rules would miss.
rules:
  - id: ud-owner
    doc: '"Of" a person is that person''s.'
    when:
      function: ADJUNCT
      marker_gloss: of
      head: {pos: NOUN, is_a: {not: group}}
      dependent:
        any:
          - {is_a: person, has: {function: [DET, POSS]}}
          - {is_a: person, pos: [PROPN, PRON]}
          - {pos: PROPN, is_a: none, lacks: DET, shape: capital}
    then: pos(head, dependent)
    examples:
      - conllu: |
          1 casa casa NOUN _ _ 0 root _ _
          2 de de ADP _ _ 4 case _ _
          3 el el DET _ _ 4 det _ _
          4 rey rey NOUN _ _ 1 nmod _ _
          => pos(house, king)

  - id: ud-genitive-of-thing
    doc: A thing owns nothing.
    when: {function: POSS, dependent: {pos: [NOUN, NUM, ADJ, SYM, VERB, ADV], is_a: {not: [animate, organization]}}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 puerta puerta NOUN _ _ 0 root _ _
          2 casa casa NOUN _ _ 1 nmod:poss _ _
          => mod(door, house)

  - id: ud-governed-phrase
    doc: Each language has its own adposition for a verb's or an adjective's complement.
    when:
      function: OBL
      marker_gloss: [of, unknown-word]
      head: {pos: [VERB, ADJ], is_a: {not: motion}, lacks: OBJ}
      dependent: {is_a: {not: [place, time]}}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 depende depender VERB _ _ 0 root _ _
          2 de de ADP _ _ 3 case _ _
          3 suerte suerte NOUN _ _ 1 obl:arg _ _
          => obj(depend, luck)

  - id: ud-how-long-ago
    when: {function: ADJUNCT, marker: none, head: {gloss: [ago, later, earlier]}, dependent: {pos: NOUN}}
    then: qua(head, dependent)
    examples:
      - conllu: |
          1 después después ADV _ _ 0 root _ _
          2 años año NOUN _ _ 1 nmod _ _
          => qua(later, year)

  - id: ud-unknown-marker
    doc: The two words give the relation in outline. The marker stays as a node, as it may well mean "without".
    when:
      function: [ADJUNCT, OBL]
      marker_gloss: unknown-word
      head: {pos: [VERB, ADJ]}
      dependent: {is_a: $kind}
    then: $relation(head, dependent); mod(dependent, marker)
    table: [{kind: time, relation: tim}, {kind: place, relation: plc}]
    examples:
      - conllu: |
          1 vive vivir VERB _ _ 0 root _ _
          2 cabe cabe ADP _ _ 3 case _ _
          3 ciudad ciudad NOUN _ _ 1 obl _ _
          => plc(live, city); mod(city, cabe)

  - id: ud-unknown-marker-on-noun
    when: {function: ADJUNCT, marker_gloss: unknown-word, head: {pos: [NOUN, PROPN, PRON, NUM, SYM, DET]}}
    then: mod(head, dependent); mod(dependent, marker)
    examples:
      - conllu: |
          1 casa casa NOUN _ _ 0 root _ _
          2 cabe cabe ADP _ _ 3 case _ _
          3 río río NOUN _ _ 1 nmod _ _
          => mod(house, river); mod(river, cabe)

  - id: ud-definite-form
    when: {word: {definite: yes, pos: NOUN}}
    then: word.@def
    examples:
      - conllu: |
          1 casa casa NOUN _ Definite=Def 0 root _ _
          => house.@def

  - id: ud-attitude
    when: {word: {attitude: $attribute}}
    then: word.@$attribute
    table: [{attribute: want}, {attribute: wish}, {attribute: repeat}]
    examples:
      - conllu: |
          1 cante cantar VERB _ Mood=Opt 0 root _ _
          => sing.@wish
