# Relations for what a model, or a tree's function tag, says that a phrase means.
rules:
  - id: noun-phrase-by-meaning
    doc: A noun has its own relations for where it comes from and goes to.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      meaning: $meaning
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
      not: {marker: [with, in, on, at, for, as], meaning: [goal, recipient, result]}
      any: [{dependent: {clause: no}}, {meaning: {not: [source, goal, recipient]}}]
    then: $relation(head, dependent)
    table:
      - {meaning: source, relation: frm}
      - {meaning: [goal, recipient, result], relation: to}
      - {meaning: [topic, theme, attribute, stimulus, whole, possessor, amount], relation: mod}
    examples: The road to Rome is long. => to(road, Rome)

  - id: noun-without-goal
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: [goal, recipient, result]
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
    then: $relation(head, dependent)
    table:
      - {marker: for, relation: ben}
      - {marker: [with, as], relation: mod}
    examples:
      - conllu: |
          1 Gifts gift NOUN NNS _ 0 root _ _
          2 for for ADP IN _ 3 case _ _
          3 us we PRON PRP _ 1 nmod _ Meaning=recipient
          => ben(gift, we)

  - id: movement-by-meaning
    doc: Between places, the ends of a movement are plf and plt.
    when:
      function: [ADJUNCT, OBL]
      meaning: $meaning
      marker: {not: none}
      head: {pos: VERB}
      dependent: {is_a: place}
    then: $relation(head, dependent)
    table:
      - {meaning: source, relation: plf}
      - {meaning: goal, relation: plt}
    examples: They drove to the coast. => plt(drive, coast)

  - id: abstract-place-by-meaning
    when:
      function: [ADJUNCT, OBL]
      meaning: place
      dependent: {pos: NOUN, is_a: [abstract, event], not: {is_a: place}}
    then: scn(head, dependent)
    examples:
      - conllu: |
          1 Work work VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 politics politics NOUN NN _ 1 obl _ Meaning=place
          => scn(work, politics)

  - id: phrase-by-meaning
    doc: The relation for what a model, or a tree's function tag, says that the phrase means.
    when: {function: [ADJUNCT, OBL], meaning: $meaning, marker: {not: none}}
    then: $relation(head, dependent)
    table:
      - {meaning: place, relation: plc}
      - {meaning: circumstance, relation: scn}
      - {meaning: [time, frequency], relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: start-time, relation: tmf}
      - {meaning: end-time, relation: tmt}
      - {meaning: source, relation: src}
      - {meaning: [goal, recipient, result], relation: gol}
      - {meaning: path, relation: via}
      - {meaning: beneficiary, relation: ben}
      - {meaning: companion, relation: ptn}
      - {meaning: instrument, relation: ins}
      - {meaning: means, relation: met}
      - {meaning: manner, relation: man}
      - {meaning: purpose, relation: pur}
      - {meaning: reason, relation: rsn}
      - {meaning: condition, relation: con}
      - {meaning: rate, relation: per}
      - {meaning: comparison, relation: bas}
      - {meaning: [topic, theme, stimulus], relation: obj}
    examples:
      - She cut the bread with a knife. => ins(cut, knife)
      - He baked a pie for his sister. => ben(bake, sister)
