# Where the marker, the head or the noun narrows what a model's meaning can stand for.
rules:
  - id: governed-thing-affected
    doc: Where a model only says that the phrase is an argument, the head's lexicon entry says which.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      meaning: [theme, topic, stimulus]
      head: {pos: [VERB, ADJ]}
      governed: $relation
      not: {marker: to, dependent: {clause: yes}}
    then: $relation(head, dependent)
    table: [{relation: gol}, {relation: src}, {relation: ptn}, {relation: rsn}, {relation: bas}, {relation: pur}]
    examples:
      - conllu: |
          1 Add add VERB VB _ 0 root _ _
          2 it it PRON PRP _ 1 obj _ _
          3 to to ADP IN _ 4 case _ _
          4 soup soup NOUN NN _ 1 obl _ Meaning=theme
          => gol(add, soup)

  - id: meaning-within-marker
    doc: The marker, or being a clause, narrows what a meaning can be.
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: $meaning
      head: {pos: [VERB, ADJ]}
      dependent: {clause: $clause}
    then: $relation(head, dependent)
    table:
      - {marker: for, meaning: recipient, clause: no, relation: ben}
      - {marker: with, meaning: recipient, clause: no, relation: ptn}
      - {marker: for, meaning: [goal, result], clause: yes, relation: pur}
      - {marker: in, meaning: [place, condition, reason, purpose, circumstance], clause: yes, relation: scn}
      - {marker: for, meaning: attribute, clause: yes, relation: rsn}
      - {marker: [by, through], meaning: [instrument, manner, agent], clause: yes, relation: met}
    examples:
      - conllu: |
          1 Cook cook VERB VB _ 0 root _ _
          2 for for ADP IN _ 3 case _ _
          3 us we PRON PRP _ 1 obl _ Meaning=recipient
          => ben(cook, we)

  - id: infinitive-by-meaning
    when:
      function: [ADJUNCT, OBL]
      marker: to
      meaning: [theme, goal, result, other]
      head: {pos: [VERB, NOUN]}
      dependent: {clause: yes}
    then: pur(head, dependent)
    examples:
      - conllu: |
          1 Run run VERB VB _ 0 root _ _
          2 to to PART TO _ 3 mark _ _
          3 win win VERB VB _ 1 advcl _ Meaning=goal
          => pur(run, win)

  - id: out-of-a-place
    doc: One goes out through a window or a door, but out from anything else.
    when:
      function: [ADJUNCT, OBL]
      marker: out of
      meaning: path
      head: {pos: VERB}
      dependent: {class: {not: opening}}
    then: plf(head, dependent)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 out out ADP IN _ 4 case _ _
          3 of of ADP IN _ 2 fixed _ _
          4 town town NOUN NN _ 1 obl _ Meaning=path
          => plf(go, town)

  - id: through-a-means
    doc: '"Booked through an agent", "won through skill": that is no path.'
    when:
      function: [ADJUNCT, OBL]
      marker: through
      meaning: [path, none, other, agent, source]
      head: {pos: VERB, is_a: {not: [motion, contact, perception]}}
      dependent: {is_a: [person, causal_agent, organization, act, cognition], not: {is_a: [place, time]}}
    then: met(head, dependent)
    examples:
      - conllu: |
          1 Win win VERB VB _ 0 root _ _
          2 through through ADP IN _ 3 case _ _
          3 fraud fraud NOUN NN _ 1 obl _ Meaning=path
          => met(win, fraud)

  - id: quality-has-no-instrument
    when: {function: [ADJUNCT, OBL], marker: with, meaning: [instrument, means], head: {pos: ADJ}, governed: obj}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 Happy happy ADJ JJ _ 0 root _ _
          2 with with ADP IN _ 3 case _ _
          3 it it PRON PRP _ 1 obl _ Meaning=instrument
          => obj(happy, it)

  - id: meaning-against-the-noun
    doc: A model may take a place for a time, or a companion for an instrument.
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: $meaning
      dependent: {is_a: $kind, clause: no, not: {is_a: $unless}}
    then: $relation(head, dependent)
    table:
      - {marker: [in, at, on], meaning: time, kind: place, unless: [time, event], relation: plc}
      - {marker: [in, at, on], meaning: [goal, circumstance], kind: time, unless: [place, event], relation: tim}
      - {marker: [on, at], meaning: [instrument, means], kind: time, unless: [place, event], relation: tim}
      - {marker: for, meaning: [beneficiary, recipient], kind: [event, food, artifact, abstract],
         unless: [animate, organization, group, place], relation: pur}
      - {marker: for, meaning: [goal, result], kind: [abstract, event], unless: [time, place], relation: pur}
      - {marker: for, meaning: [goal, result], kind: time, unless: [event, place], relation: tim}
      - {marker: for, meaning: duration, kind: [food, anniversary, birthday], unless: period, relation: pur}
      - {marker: with, meaning: [instrument, means], kind: person, unless: instrument, relation: ptn}
      - {marker: with, meaning: instrument, kind: [feeling, attribute], unless: concrete, relation: man}
    examples:
      - conllu: |
          1 Meet meet VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 obl _ Meaning=time
          => plc(meet, Rome)

  - id: thing-as-companion
    doc: Only someone is a partner. A thing goes with the object, or describes the noun.
    when:
      function: [ADJUNCT, OBL]
      marker: with
      meaning: companion
      governed: {not: ptn}
      dependent: {pos: NOUN, is_a: {not: [animate, organization, group, place, none]}}
      head: {pos: $pos, any: [{has: OBJ}, {pos: NOUN}]}
    then: $relation(head, dependent)
    table:
      - {pos: VERB, relation: cob}
      - {pos: NOUN, relation: mod}
    examples: Take the pills with food. => cob(take, food)

  - id: of-beside-object
    doc: '"Composed of atoms", "teased her about it": the verb has its object already.'
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: {not: [reason, place, time]}
      head: {pos: VERB, has: {function: [OBJ, OBJ-TH, COMP], indirect: no, lexical_relation: {not: gol}}}
      governed: [none, obj]
    then: $relation(head, dependent)
    table:
      - {marker: of, relation: src}
      - {marker: [about, regarding, concerning], relation: scn}
    examples: The crust is composed of ice. => src(compose, ice)

  - id: second-thing-affected
    doc: '"Compared it with that", "kept it from them": the verb has its object already.'
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: [theme, topic, stimulus]
      head: {pos: VERB, has: {function: [OBJ, OBJ-TH, COMP], indirect: no, lexical_relation: {not: gol}}}
    then: $relation(head, dependent)
    table:
      - {marker: with, relation: cob}
      - {marker: [to, into], relation: gol}
      - {marker: from, relation: src}
      - {marker: for, relation: pur}
      - {marker: by, relation: met}
      - {marker: [in, at, on, upon], relation: scn}
    examples:
      - conllu: |
          1 Mix mix VERB VB _ 0 root _ _
          2 flour flour NOUN NN _ 1 obj _ _
          3 with with ADP IN _ 4 case _ _
          4 milk milk NOUN NN _ 1 obl _ Meaning=theme
          => cob(mix, milk)

  - id: ungoverned-setting
    doc: '"In" and "at" name a thing affected only where the head governs them.'
    when:
      function: [ADJUNCT, OBL]
      marker: [in, at]
      meaning: [theme, topic, stimulus]
      head: {pos: [VERB, ADJ]}
      dependent: {is_a: $kind}
      governed: none
    then: $relation(head, dependent)
    table:
      - {kind: place, relation: plc}
      - {kind: [abstract, event], relation: scn}
    examples:
      - conllu: |
          1 Evident evident ADJ JJ _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 politics politics NOUN NN _ 1 obl _ Meaning=theme
          => scn(evident, politics)

  - id: abstract-instrument
    doc: Only a thing is an instrument. Anything else is a method.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      meaning: instrument
      head: {pos: VERB}
      dependent:
        any: [{clause: yes}, {is_a: [event, cognition, attribute, state], not: {is_a: [concrete, instrument]}}]
    then: met(head, dependent)
    examples:
      - conllu: |
          1 Win win VERB VB _ 0 root _ _
          2 with with ADP IN _ 3 case _ _
          3 skill skill NOUN NN _ 1 obl _ Meaning=instrument
          => met(win, skill)

  - id: noun-in-a-place
    when:
      function: ADJUNCT
      marker: [in, at, on]
      meaning: [whole, attribute, possessor, other, goal, result, theme]
      head: {pos: [NOUN, PROPN, PRON, NUM]}
      dependent: {is_a: [location, structure, geological_formation, body_of_water, road], clause: no}
      governed: none
    then: plc(head, dependent)
    examples:
      - conllu: |
          1 Parks park NOUN NNS _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 nmod _ Meaning=whole
          => plc(park, Rome)

  - id: noun-with-argument
    doc: '"The right to life", "talks with them": the noun''s own entry says more than a model.'
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      head: {pos: NOUN}
      dependent: {clause: no}
      meaning: $meaning
      governed: $governed
    then: $relation(head, dependent)
    table:
      - marker: [to, for, in, on]
        meaning: [goal, result, recipient, beneficiary]
        governed: [obj, mod]
        relation: mod
      - {marker: with, meaning: [recipient, theme, stimulus, goal, agent, none], governed: ptn, relation: ptn}
    examples: We have a right to privacy. => mod(right, privacy)

  - id: thing-with-thing
    doc: Only an act has an instrument or a manner.
    when:
      function: ADJUNCT
      marker: {not: none}
      meaning: [instrument, means, manner]
      head: {pos: [NOUN, PROPN, PRON], is_a: {not: act}}
      label: {not: [obl, advcl]}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Men man NOUN NNS _ 0 root _ _
          2 with with ADP IN _ 3 case _ _
          3 guns gun NOUN NNS _ 1 nmod _ Meaning=instrument
          => mod(man, gun)
