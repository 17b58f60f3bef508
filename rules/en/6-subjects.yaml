# Subjects, where English says more than rules/common does.
rules:
  - id: subject-of-relational-preposition
    doc: Such a preposition places its subject only if its object is a place or a time. Otherwise it is a state.
    when:
      function: SUBJ
      head:
        pos: ADP
        class: $class
        not: {lemma: [against, over, among, within], has: {function: OBJ, is_a: {not: [place, artifact, time]}}}
        any: [{lacks: OBJ}, {has: {function: OBJ, is_a: $kind}}, {class: temporal-preposition}]
    then: $relation(dependent, head)
    table:
      - {class: spatial-preposition, kind: [place, concrete, thing, animate, none], relation: plc}
      - {class: [temporal-preposition, spatial-preposition], kind: time, relation: tim}
    examples:
      - The shoes were under the bed. => plc(shoe, under)
      - The party is after the game. => tim(party, after)

  - id: subject-at-a-distance
    when: {function: SUBJ, head: {lemma: from, pos: ADP}}
    then: plc(dependent, head)
    examples:
      - conllu: |
          1 It it PRON PRP _ 6 nsubj _ _
          2 is be AUX VBZ _ 6 cop _ _
          3 two two NUM CD _ 4 nummod _ _
          4 miles mile NOUN NNS _ 6 nmod _ _
          5 from from ADP IN _ 6 case _ _
          6 town town NOUN NN _ 0 root _ _
          => plc(it, from)

  - id: subject-at-a-time
    when:
      function: SUBJ
      head:
        pos: {not: VERB}
        is_a: time
        any: [{lemma: [when, now, today, tomorrow, tonight, soon]}, {has: {function: CASE, lemma: [in, on, at]}}]
    then: tim(dependent, head)
    examples: The concert is on Friday. => tim(concert, Friday)

  - id: subject-that-is-up
    doc: Prices that are "up" are in no place.
    when:
      function: SUBJ
      head: {lemma: [up, down], has: COP, lacks: OBJ}
      dependent: {pos: NOUN, is_a: {not: [person, animal, artifact, natural_object]}}
    then: aoj(head, dependent)
    examples: Sales were down. => aoj(down, sale)

  - id: subject-in-a-place
    doc: With a copula, the phrase says of the subject what it would say as the subject's modifier.
    when: {function: SUBJ, head: {pos: {not: VERB}, is_a: $kind, has: {function: CASE, lemma: $preposition}}}
    then: $relation(dependent, head)
    table:
      - {preposition: [in, on, at, by], kind: [place, concrete, none, thing], relation: plc}
      - {preposition: [in, on, at], kind: [abstract, event], relation: scn}
      - {preposition: for, kind: animate, relation: ben}
    examples: The milk is in the fridge. => plc(milk, fridge)

  - id: have-been-to
    when: {function: SUBJ, head: {perf: yes, pos: [NOUN, PROPN], has: {function: CASE, lemma: to}}}
    then: plc(dependent, head)
    examples: She has been to Oslo. => plc(she, Oslo)

  - id: subject-of-preposition
    when: {function: SUBJ, head: {pos: [NOUN, PROPN, PRON, NUM, SYM, ADV], has: {function: CASE, lemma: $preposition}}}
    then: $relation(dependent, head)
    table:
      - {preposition: from, relation: frm}
      - {preposition: to, relation: to}
      - {preposition: for, relation: pur}
      - {preposition: with, relation: ptn}
      - {preposition: [about, of], relation: mod}
      - {preposition: [because of, due to], relation: rsn}
      - {preposition: "'s", relation: pos}
    examples: This wine is from Spain. => frm(wine, Spain)

  - id: subject-of-possessive
    when: {function: SUBJ, head: {pos: PRON, form: [mine, yours, his, hers, ours, theirs, whose]}}
    then: pos(dependent, head)
    examples: This coat is mine. => pos(coat, I)

  - id: subject-of-place-adverb
    when: {function: SUBJ, head: {pos: ADV, is_a: place}}
    then: plc(dependent, head)
    examples: The doctor is here. => plc(doctor, here)

  - id: subject-beside-complement
    doc: The subject of an event bears it where something else is affected.
    when:
      function: SUBJ
      head:
        verb_type: occur
        any:
          - {lemma: [forget, notice, realize, realise], lacks: {function: [OBJ, COMP]}}
          - has: {function: [ADJUNCT, OBL], governed: obj, meaning: [theme, topic, stimulus, goal]}
          - has: {function: XCOMP, clause: yes, lexical_relation: obj}
          - has: {function: [ADJUNCT, OBL], marker: [about, with, of], meaning: [theme, topic, stimulus]}
    then: aoj(head, dependent)
    examples:
      - conllu: |
          1 She she PRON PRP _ 2 nsubj _ _
          2 forgot forget VERB VBD _ 0 root _ _
          3 about about ADP IN _ 4 case _ _
          4 it it PRON PRP _ 2 obl _ Meaning=topic
          => aoj(forget, she)

  - id: clause-that-seems
    doc: '"It seems that he sleeps" is "he seems to sleep".'
    when: {function: SUBJ, head: {pos: VERB, control: raising, has: EXPL, lacks: XCOMP}, dependent: {clause: yes}}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 It it PRON PRP _ 2 expl _ _
          2 seems seem VERB VBZ _ 0 root _ _
          3 he he PRON PRP _ 4 nsubj _ _
          4 sleeps sleep VERB VBZ _ 2 csubj _ _
          => obj(seem, [sleep])

  - id: what-it-takes
    doc: '"It takes a day to dry", "the trip takes a day": what takes time does nothing.'
    when:
      function: SUBJ
      head: {lemma: [take, cost]}
      any:
        - {marker: [to, for], dependent: {clause: yes}}
        - {dependent: {is_a: {not: [animate, organization]}}, head: {has: {function: OBJ, is_a: [period, time]}}}
    then: aoj(head, dependent)
    examples: It took an hour to cook the rice. => aoj(take, [cook])
