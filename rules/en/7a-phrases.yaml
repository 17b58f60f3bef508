# Phrases whose head or noun settles the relation, whatever a model says.
rules:
  - id: bound-preposition
    doc: After these words, the preposition that they govern is never an adjunct.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: [none, against]}
      meaning: {not: [time, duration, start-time, end-time]}
      side: {not: before}
      head: {class: governing, pos: [VERB, ADJ]}
      governed: $relation
      not: {marker: to, dependent: {clause: yes, verb_form: {not: ing}}}
    then: $relation(head, dependent)
    table: [{relation: obj}, {relation: gol}, {relation: src}, {relation: rsn}]
    examples: The talks resulted in a truce. => gol(result, truce)

  - id: thanks-for
    when: {function: [ADJUNCT, OBL], marker: for, head: {class: takes-reason}, dependent: {is_a: {not: period}}}
    then: rsn(head, dependent)
    examples: Thanks for the flowers. => rsn(thanks, flower)

  - id: bound-for
    when:
      function: [ADJUNCT, OBL]
      marker: for
      head: {lemma: [leave, depart, head, sail, set out, set off, embark]}
      dependent: {is_a: place}
    then: plt(head, dependent)
    examples: She left Rome for Paris. => plt(leave, Paris)

  - id: cause-fought-for
    doc: Whoever fights for a king does not fight him.
    when:
      function: [ADJUNCT, OBL]
      marker: for
      head: {lemma: [fight, battle, struggle, campaign, lobby, protest, demonstrate, march, compete, sue, strike]}
      meaning: [theme, topic, stimulus, goal]
      dependent: {is_a: $kind}
    then: $relation(head, dependent)
    table:
      - {kind: [animate, organization, country], relation: ben}
      - {kind: [abstract, event, concrete, thing, none], relation: pur}
    examples:
      - They fought for the queen. => ben(fight, queen)
      - They fought for freedom. => pur(fight, freedom)

  - id: preposition-of-its-verb
    doc: After these verbs, models give the preposition its everyday meaning, which it does not have.
    when: {function: [ADJUNCT, OBL], marker: $marker, head: {lemma: $verb, pos: VERB}, dependent: {is_a: {not: $unless}}}
    then: $relation(head, dependent)
    table:
      - {verb: [mistake, trade, swap, exchange, barter], marker: for, unless: period, relation: gol}
      - {verb: [sentence, condemn], marker: to, unless: none, relation: gol}
      - {verb: [levy, impose, inflict], marker: [on, upon], unless: time, relation: gol}
      - {verb: [charge, indict], marker: with, unless: [concrete, energy], relation: rsn}
      - {verb: prefer, marker: to, unless: time, relation: bas}
      - {verb: plead, marker: to, unless: animate, relation: obj}
    examples:
      - They mistook her for a nurse. => gol(mistake, nurse)
      - He was sentenced to two years. => gol(sentence, year)
      - She was charged with theft. => rsn(charge, theft)

  - id: referral
    doc: Whoever is referred to a clinic need not go there.
    when: {function: [ADJUNCT, OBL], marker: to, head: {lemma: [refer, recommend, introduce], has: OBJ}, meaning: goal}
    then: gol(head, dependent)
    examples: A nurse referred me to this clinic. => gol(refer, clinic)

  - id: vehicle-of-travel
    doc: A vehicle is no manner.
    when:
      function: [ADJUNCT, OBL]
      marker: [in, on]
      meaning: manner
      dependent: {is_a: [vehicle, conveyance]}
      head: {pos: VERB}
    then: met(head, dependent)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 trucks truck NOUN NNS _ 1 obl _ Meaning=manner
          => met(go, truck)

  - id: to-this-end
    when: {function: ADJUNCT, marker: to, dependent: {lemma: end, has: {lemma: [this, that]}}}
    then: pur(head, dependent)
    examples: To this end, we hired a guide. => pur(hire, end)

  - id: in-the-event-of
    when:
      function: ADJUNCT
      marker: in
      dependent: {lemma: event, has: [{function: DET, lemma: the}, {marker: [of, that]}]}
    then: con(head, dependent)
    examples: In the event of a fire, use the stairs. => con(use, event)

  - id: side-of
    doc: '"To the left", "to the north of it": nothing goes there.'
    when:
      function: [ADJUNCT, OBL]
      marker: to
      dependent: {lemma: [left, right, north, south, east, west, side, rear], has: DET}
      head: {is_a: {not: [motion, contact, change, perception, road]}}
      meaning: [none, place]
    then: plc(head, dependent)
    examples:
      - conllu: |
          1 Doors door NOUN NNS _ 0 root _ _
          2 to to ADP IN _ 4 case _ _
          3 the the DET DT _ 4 det _ _
          4 left left NOUN NN _ 1 nmod _ _
          => plc(door, left)

  - id: noun-that-names-the-relation
    doc: '"For two reasons", "in this way", "in revenge"'
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      head: {clause: yes}
      dependent: {class: $class}
      not: {head: {pos: NOUN}, label: nmod}
    then: $relation(head, dependent)
    table:
      - {marker: for, class: reason-noun, relation: rsn}
      - {marker: as, class: outcome-noun, relation: rsn}
      - {marker: in, class: reaction-noun, relation: rsn}
      - {marker: on, class: ground-noun, relation: rsn}
      - {marker: for, class: purpose-noun, relation: pur}
      - {marker: in, class: endeavour-noun, relation: pur}
      - {marker: in, class: manner-noun, relation: man}
      - {marker: on, class: scale-noun, relation: man}
      - {marker: in, class: situation-noun, relation: scn}
    examples: He left for two reasons. => rsn(leave, reason)

  - id: amount-of-change
    when:
      function: [ADJUNCT, OBL]
      marker: by
      meaning: {not: [rate, time, end-time]}
      dependent:
        any: [{pos: SYM}, {class: margin-noun, lacks: POSS}, {is_a: [unit_of_measurement, period], has: QUANT}]
      not:
        dependent:
          lemma: [vote, majority, factor, goal]
          lacks: {function: [QUANT, ADJUNCT], any: [{pos: NUM}, {marker: of}]}
    then: qua(head, dependent)
    examples: Prices rose by 5 percent. => qua(rise, percent)

  - id: price
    when:
      function: [ADJUNCT, OBL]
      marker: [for, at]
      head: {pos: VERB}
      dependent: {is_a: monetary_unit, has: {function: QUANT, pos: NUM}}
    then: qua(head, dependent)
    examples: She sold the car for $900. => qua(sell, dollar)

  - id: role-with-as
    doc: What something is taken, or used, as.
    when:
      function: [ADJUNCT, OBL]
      marker: as
      meaning: [none, attribute, result, theme]
      head: {pos: VERB, lemma: {not: [have, enter, leave, visit, surpass, overtake, succeed]}, has: OBJ}
      dependent: {tense: none, modal: none, passive: no}
      not: {dependent: {is_a: person}, head: {has: {function: OBJ, is_a: [abstract, event, artifact]}}}
    then: gol(head, dependent)
    examples: They regard him as a friend. => gol(regard, friend)

  - id: of-possessive
    when: {function: ADJUNCT, marker: of, dependent: {pos: PRON, form: [mine, yours, his, hers, ours, theirs]}}
    then: pos(head, dependent)
    examples: A friend of mine called. => pos(friend, I)

  - id: month-of-year
    when: {function: ADJUNCT, marker: of, head: {is_a: time}, dependent: {pos: NUM, shape: digits-4}}
    then: tim(head, dependent)
    examples: We met in the summer of 1990. => tim(summer, 1990)

  - id: noun-of
    when:
      function: [ADJUNCT, OBL]
      marker: [of, about, regarding, concerning, re]
      head: {any: [{pos: [NOUN, PROPN, PRON, NUM, SYM, DET]}, {class: quantifier}, {pos: ADJ, has: DET}]}
    then: mod(head, dependent)
    examples: The roof of the barn leaks. => mod(roof, barn)

  - id: of-after-quality
    doc: '"North of the town", "short of money"'
    when: {function: [ADJUNCT, OBL], marker: of, head: {pos: [ADJ, ADV]}}
    then: obj(head, dependent)
    examples: The farm lies north of the town. => obj(north, town)

  - id: subject-matter
    when:
      function: [ADJUNCT, OBL]
      marker: [about, regarding, concerning]
      dependent: {is_a: {not: [place, time]}}
      head: {lacks: {function: [OBJ, OBJ-TH, COMP], indirect: no, lexical_relation: {not: gol}}}
    then: obj(head, dependent)
    examples: We talked about music. => obj(talk, music)

  - id: partner-of-verb
    when: {function: [ADJUNCT, OBL], marker: with, dependent: {is_a: [animate, organization]}, governed: ptn}
    then: ptn(head, dependent)
    examples: He argued with the driver. => ptn(argue, driver)
