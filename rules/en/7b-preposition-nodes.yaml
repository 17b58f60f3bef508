# Prepositions that say more than a relation can, and so become nodes.
rules:
  - id: preposition-as-node
    doc: One that has a measure is a node already.
    when:
      function: [ADJUNCT, OBL]
      marker: none
      dependent: {pos: ADP, class: $class, has: {function: OBJ, is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {class: spatial-preposition, kind: time, relation: tim}
      - {class: spatial-preposition, kind: [place, concrete, abstract, event, animate, thing, none], relation: plc}
    examples: We camped a mile above the town. => plc(camp, above)

  - id: distance-as-node
    when: {function: [ADJUNCT, OBL], marker: none, dependent: {lemma: from, pos: ADP, has: OBJ}}
    then: plc(head, dependent)
    examples:
      - conllu: |
          1 Camp camp VERB VB _ 0 root _ _
          2 two two NUM CD _ 3 nummod _ _
          3 miles mile NOUN NNS _ 5 nmod _ _
          4 from from ADP IN _ 5 case _ _
          5 town town NOUN NN _ 1 obl _ _
          => plc(camp, from)

  - id: time-preposition-as-node
    when: {function: [ADJUNCT, OBL], marker: none, dependent: {pos: ADP, class: temporal-preposition, has: OBJ}}
    then: tim(head, dependent)
    examples: She died two days after the crash. => tim(die, after)

  - id: named-after
    when:
      function: [ADJUNCT, OBL]
      marker: after
      head: {lemma: [name, model, pattern]}
      dependent: {is_a: {not: [time, event]}, clause: no}
    then: man(head, marker); obj(marker, dependent)
    examples: The ship is named after a queen. => man(name, after)

  - id: governed-relational-preposition
    doc: '"Look after": where the verb governs it, the preposition is no node. "Against" always is.'
    when:
      function: [ADJUNCT, OBL]
      marker: {not: against}
      marker_class: [spatial-preposition, temporal-preposition, direction-preposition]
      meaning: [none, theme, topic, stimulus, companion, beneficiary]
      dependent: {is_a: {not: time}}
      governed: obj
    then: obj(head, dependent)
    examples: She looks after the children. => obj(look, child)

  - id: state-outside
    doc: '"Kept out of reach", "lives away from home": nothing comes from there.'
    when: {function: [ADJUNCT, OBL], marker: [out of, away from], meaning: $meaning}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {meaning: place, relation: plc}
      - {meaning: [attribute, circumstance, manner], relation: scn}
      - {meaning: [goal, result], relation: gol}
    examples:
      - conllu: |
          1 Stay stay VERB VB _ 0 root _ _
          2 out out ADP IN _ 4 case _ _
          3 of of ADP IN _ 4 case _ _
          4 sight sight NOUN NN _ 1 obl _ Meaning=place
          => plc(stay, out of); obj(out of, sight)

  - id: relational-preposition-on-abstract-noun
    doc: '"The difference between them", "a law against it": nothing is located.'
    when:
      function: [ADJUNCT, OBL]
      marker: [between, among, against, over, toward, towards]
      meaning: {not: [place, time, duration, path, beneficiary, instrument]}
      head: {pos: [NOUN, ADJ], is_a: {not: [concrete, place]}}
    then: mod(head, marker); obj(marker, dependent)
    examples: I see no difference between the twins. => mod(difference, between); obj(between, twin)

  - id: limit-on-noun
    doc: '"Children under 12"'
    when: {function: ADJUNCT, marker: [under, over, above, below], head: {pos: NOUN}, dependent: {pos: NUM, is_a: none}}
    then: mod(head, marker); obj(marker, dependent)
    examples: The ride is free for children under 5. => mod(child, under); obj(under, 5)

  - id: against-without-contact
    doc: '"Voted against him", "warned against it"'
    when:
      function: [ADJUNCT, OBL]
      marker: against
      meaning: [goal, recipient, theme, topic, stimulus, other, none]
      head: {pos: VERB, is_a: {not: [motion, contact]}}
      dependent: {is_a: {not: [artifact, place]}}
    then: ben(head, marker); obj(marker, dependent)
    examples:
      - conllu: |
          1 Act act VERB VB _ 0 root _ _
          2 against against ADP IN _ 3 case _ _
          3 them they PRON PRP _ 1 obl _ _
          => ben(act, against)

  - id: whole-of-a-place
    doc: Movement that covers a place has no route or end there.
    when: {function: [ADJUNCT, OBL], marker: [all over, throughout], meaning: [path, goal]}
    then: plc(head, marker); obj(marker, dependent)
    examples: The circus travelled all over the country. => plc(travel, all over)

  - id: relational-preposition-by-meaning
    when:
      function: [ADJUNCT, OBL]
      marker_class: [spatial-preposition, direction-preposition]
      meaning: $meaning
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {meaning: place, relation: plc}
      - {meaning: reason, relation: rsn}
      - {meaning: time, relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: path, relation: via}
      - {meaning: goal, relation: plt}
      - {meaning: source, relation: plf}
      - {meaning: [circumstance, topic, attribute, theme, condition], relation: scn}
      - {meaning: manner, relation: man}
      - {meaning: companion, relation: ptn}
      - {meaning: beneficiary, relation: ben}
      - {meaning: means, relation: met}
      - {meaning: instrument, relation: ins}
    examples: The fox ran across the field. => via(run, across); obj(across, field)

  - id: relational-preposition-of-no-place
    doc: '"Under her command", "over the objections": a model sees no place or time in it.'
    when:
      function: [ADJUNCT, OBL]
      marker_class: spatial-preposition
      meaning: [agent, holder, experiencer, stimulus, possessor, other, comparison, amount, purpose]
      dependent: {is_a: {not: [place, artifact, time]}}
    then: scn(head, marker); obj(marker, dependent)
    examples:
      - conllu: |
          1 Serve serve VERB VB _ 0 root _ _
          2 under under ADP IN _ 3 case _ _
          3 her she PRON PRP _ 1 obl _ Meaning=agent
          => scn(serve, under)

  - id: relational-preposition
    doc: A preposition that says more than a relation can is a node.
    when: {function: [ADJUNCT, OBL], marker_class: $class, dependent: {is_a: $kind}}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {class: spatial-preposition, kind: time, relation: tim}
      - {class: spatial-preposition, kind: [place, concrete], relation: plc}
      - {class: spatial-preposition, kind: [abstract, event], relation: scn}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD met) (PP (IN around) (NP (NN noon))))) => tim(meet, around)

  - id: relational-preposition-by-class
    when: {function: [ADJUNCT, OBL], marker_class: $class}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {class: spatial-preposition, relation: plc}
      - {class: direction-preposition, relation: plt}
      - {class: temporal-preposition, relation: tim}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD left) (PP (IN before) (NP (NN dawn))))) => tim(leave, before); obj(before, dawn)

  - id: without-by-meaning
    doc: '"Without" denies whatever "with" would say.'
    when: {function: [ADJUNCT, OBL], marker: without, meaning: $meaning, dependent: {is_a: [concrete, animate]}}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {meaning: companion, relation: ptn}
      - {meaning: instrument, relation: ins}
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 without without ADP IN _ 3 case _ _
          3 me I PRON PRP _ 1 obl _ Meaning=companion
          => ptn(go, without); obj(without, I)

  - id: manner-preposition-on-noun
    when: {function: ADJUNCT, marker_class: manner-preposition, head: {pos: [NOUN, PROPN, PRON], clause: no}}
    then: mod(head, marker); obj(marker, dependent)
    examples: I want a room without a view. => mod(room, without)

  - id: manner-preposition
    when: {function: [ADJUNCT, OBL], marker_class: manner-preposition}
    then: man(head, marker); obj(marker, dependent)
    examples: He swims like a fish. => man(swim, like); obj(like, fish)

  - id: rare-preposition-by-meaning
    doc: Any preposition that no relation stands for is a node too.
    when: {function: [ADJUNCT, OBL], marker: {not: none}, marker_class: {not: relation-marker}, meaning: $meaning}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {meaning: [place, goal, source, path], relation: plc}
      - {meaning: [time, duration, start-time, end-time], relation: tim}
    examples:
      - conllu: |
          1 Dine dine VERB VB _ 0 root _ _
          2 astride astride ADP IN _ 3 case _ _
          3 horses horse NOUN NNS _ 1 obl _ Meaning=place
          => plc(dine, astride)

  - id: rare-preposition
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      marker_class: {not: relation-marker}
      meaning: {not: none}
      head: {clause: $clause}
    then: $relation(head, marker); obj(marker, dependent)
    table: [{clause: yes, relation: man}, {clause: no, relation: mod}]
    examples:
      - conllu: |
          1 Sing sing VERB VB _ 0 root _ _
          2 sans sans ADP IN _ 3 case _ _
          3 music music NOUN NN _ 1 obl _ Meaning=manner
          => man(sing, sans)
