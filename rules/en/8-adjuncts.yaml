# Adverbs, and phrases and clauses with no marker.
rules:
  - id: part-of-date
    when: {function: [ADJUNCT, APP], marker: none, head: {is_a: time}, dependent: {is_a: time, pos: [PROPN, NUM, NOUN]}}
    then: tim(head, dependent)
    examples: We met on March 3, 2001. => tim(March, 2001)

  - id: place-within-place
    when: {function: [ADJUNCT, APP], marker: none, head: {pos: PROPN}, dependent: {pos: PROPN, is_a: place, enclosed: none}}
    then: plc(head, dependent)
    examples: She lives in Austin, Texas. => plc(Austin, Texas)

  - id: rate
    doc: '"Twice a day", "five dollars an hour"'
    when:
      function: ADJUNCT
      marker: none
      side: after
      head: {any: [{lemma: [once, twice]}, {pos: [NOUN, SYM], has: QUANT}]}
      dependent: {pos: NOUN, has: {function: [DET, QUANT], lemma: [a, an, each, every]}}
    then: per(head, dependent)
    examples: He earns ten dollars an hour. => per(dollar, hour)

  - id: adverb-by-class
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ]}, dependent: {class: $class, pos: ADV}}
    then: $relation(head, dependent)
    table:
      - {class: cause-adverb, relation: rsn}
      - {class: duration-adverb, relation: dur}
    examples: Why did you leave? => rsn(leave, why)

  - id: direction-adverb
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {class: direction-adverb, is_a: place}
      any: [{meaning: goal}, {meaning: none, head: {is_a: motion}}]
    then: plt(head, dependent)
    examples: The children ran home. => plt(run, home)

  - id: bare-phrase-by-meaning
    when:
      function: ADJUNCT
      marker: none
      meaning: $meaning
      dependent: {pos: {not: [ADJ, DET]}}
      any: [{head: {pos: [VERB, ADJ]}}, {head: {clause: yes}}, {shared: yes}]
    then: $relation(head, dependent)
    table:
      - {meaning: [time, frequency], relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: place, relation: plc}
      - {meaning: goal, relation: plt}
      - {meaning: source, relation: plf}
      - {meaning: path, relation: via}
      - {meaning: [manner, amount], relation: man}
      - {meaning: means, relation: met}
      - {meaning: purpose, relation: pur}
      - {meaning: reason, relation: rsn}
      - {meaning: condition, relation: con}
    examples: The town where I grew up is small. => plc(grow up, town)

  - id: length-of-time
    when: {function: ADJUNCT, marker: none, head: {pos: VERB}, dependent: {is_a: period, has: {function: QUANT, lemma: {not: [every, each]}}}}
    then: dur(head, dependent)

  - id: bare-phrase
    when: {function: ADJUNCT, marker: none, dependent: {is_a: $kind, pos: [ADV, NOUN, PROPN, NUM], clause: no}}
    then: $relation(head, dependent)
    table:
      - {kind: time, relation: tim}
      - {kind: place, relation: plc}

  - id: bare-noun
    when: {function: ADJUNCT, marker: none, dependent: {class: $class}}
    then: $relation(head, dependent)
    table:
      - {class: manner-noun, relation: man}
      - {class: reason-noun, relation: rsn}

  - id: participle-clause
    doc: '"Smiling, she left": the two happen together.'
    when: {function: ADJUNCT, marker: none, head: {clause: yes}, dependent: {clause: yes}}
    then: coo(head, dependent)
    examples: She left the room, slamming the door. => coo(leave, [slam])

  - id: adverb-on-nominal-predicate
    when: {function: ADJUNCT, marker: none, head: {clause: yes}, dependent: {pos: ADV}}
    then: man(head, dependent)
    examples: He is also a painter. => man(painter, also)

  - id: noun-beside-noun
    doc: '"You guys", "a couple weeks"'
    when: {function: ADJUNCT, marker: none, head: {pos: [NOUN, PROPN, PRON, NUM]}, dependent: {pos: [NOUN, PROPN]}}
    then: mod(head, dependent)
    examples: You guys rock. => mod(you, guy)

  - id: measure
    doc: '"Five feet tall", "walked two miles"'
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ, ADV]}, dependent: {pos: [NOUN, SYM], has: QUANT}}
    then: qua(head, dependent)
    examples: The boy is ten years old. => qua(old, year)
