# Phrases and clauses that a preposition or conjunction introduces. The first rule that matches wins, so the
# order is: markers with one meaning, markers that become nodes, what a model says, then what the lexicon says.
rules:
  - id: unambiguous-marker
    when: {function: [ADJUNCT, OBL], marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [because, because of, due to, owing to, thanks to, on account of, now that], relation: rsn}
      - {marker: [b/c, b/c of, bc, cause, cos, cuz], relation: rsn}
      - {marker: [if, in case, in case of, provided, providing, whether, as long as], relation: con}
      - {marker: [although, though, albeit, despite, in spite of, whereas], relation: con}
      - {marker: [in order, in order to, so that, so as, so], relation: pur}
      - {marker: [when, whenever, once], relation: tim}
      - {marker: [while, whilst], relation: coo}
      - {marker: [where, wherever], relation: plc}
      - {marker: during, relation: dur}
      - {marker: [until, till, til, up until], relation: tmt}
      - {marker: [per, /], relation: per}
      - {marker: than, relation: bas}
      - {marker: in response to, relation: rsn}
      - {marker: by means of, relation: met}
      - {marker: [on behalf of, in honor of, in honour of], relation: ben}
      - {marker: [along with, together with], relation: cag}
    examples: She slept during the film. => dur(sleep, film)

  - id: route
    doc: Only a way of sending, such as mail, is no route.
    when:
      function: [ADJUNCT, OBL]
      marker: via
      any: [{meaning: {not: [means, instrument]}}, {dependent: {any: [{is_a: place}, {pos: PROPN}]}}]
    then: via(head, dependent)
    examples: We flew to Oslo via Paris. => via(*, Paris)

  - id: unless
    when: {function: ADJUNCT, marker: unless}
    then: con(head, marker); obj(marker, dependent)
    examples: We will go unless it rains. => con(go, unless)

  - id: example
    when:
      function: ADJUNCT
      marker: [such as, including, like]
      head: {pos: NOUN, clause: no}
      any: [{marker: {not: like}}, {head: {num: pl}}]
    then: iof(dependent, head)
    examples: She likes fruit such as apples. => iof(apple, fruit)

  - id: range
    when: {function: ADJUNCT, marker: [to, "-", –, through], head: {pos: [NUM, SYM]}, dependent: {pos: [NUM, SYM]}}
    then: fmt(head, dependent)
    examples: It takes 5 to 10 minutes. => fmt(5, 10)

  - id: standard-with-as
    when:
      function: ADJUNCT
      marker: [as, from, to, that]
      head: {lemma: [as, so, same, such, different, similar, equal]}
    then: bas(head, dependent)
    examples: Anna is as tall as Tom. => bas(as, Tom)

  - id: since-a-time
    when:
      function: ADJUNCT
      marker: since
      any: [{dependent: {clause: no}}, {meaning: [start-time, time]}, {side: after, head: {perf: yes}}]
    then: tmf(head, dependent)
    examples: She has lived here since June. => tmf(live, June)

  - id: since-a-reason
    when: {function: ADJUNCT, marker: since}
    then: rsn(head, dependent)
    examples: We stayed inside since the weather was bad. => rsn(stay, [bad])

  - id: for-as-conjunction
    when:
      function: ADJUNCT
      marker: for
      dependent: {clause: yes, has: SUBJ, any: [{tense: {not: none}}, {modal: {not: none}}]}
    then: rsn(head, dependent)
    examples:
      - conllu: |
          1 Rest rest VERB VB _ 0 root _ _
          2 for for SCONJ IN _ 4 mark _ _
          3 we we PRON PRP _ 4 nsubj _ _
          4 won win VERB VBD _ 1 advcl _ _
          => rsn(rest, [win])

  - id: stretch-of-time
    when: {function: [ADJUNCT, OBL], marker: [within, over, throughout], dependent: {is_a: [time, period]}}
    then: dur(head, dependent)
    examples: Reply within a month. => dur(reply, month)

  - id: governed-relational-preposition
    doc: '"Look after", "vote against": where the verb governs it, the preposition is no node.'
    when:
      function: [ADJUNCT, OBL]
      marker_class: [spatial-preposition, temporal-preposition, direction-preposition]
      meaning: [none, theme, topic, stimulus, companion, beneficiary]
      dependent: {is_a: {not: time}}
      governed: obj
    then: obj(head, dependent)
    examples: She looks after the children. => obj(look, child)

  - id: relational-preposition-on-abstract-noun
    doc: '"The difference between them", "a law against it": nothing is located.'
    when:
      function: [ADJUNCT, OBL]
      marker: [between, among, against, over, toward, towards]
      meaning: {not: [place, time, duration, path, beneficiary, instrument]}
      head: {pos: [NOUN, ADJ], is_a: {not: [concrete, place]}}
    then: mod(head, marker); obj(marker, dependent)
    examples: I see no difference between the twins. => mod(difference, between); obj(between, twin)

  - id: relational-preposition-by-meaning
    when:
      function: [ADJUNCT, OBL]
      marker_class: [spatial-preposition, direction-preposition]
      meaning: $meaning
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {meaning: time, relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: path, relation: via}
      - {meaning: goal, relation: plt}
      - {meaning: source, relation: plf}
      - {meaning: circumstance, relation: scn}
      - {meaning: manner, relation: man}
      - {meaning: companion, relation: ptn}
      - {meaning: beneficiary, relation: ben}
      - {meaning: means, relation: met}
      - {meaning: instrument, relation: ins}
    examples: The fox ran across the field. => via(run, across); obj(across, field)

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

  - id: thanks-for
    when: {function: [ADJUNCT, OBL], marker: for, head: {class: takes-reason}, dependent: {is_a: {not: period}}}
    then: rsn(head, dependent)
    examples: Thanks for the flowers. => rsn(thanks, flower)

  - id: noun-that-names-the-relation
    doc: '"For two reasons", "in this way", "in revenge"'
    when: {function: [ADJUNCT, OBL], marker: $marker, head: {pos: [VERB, ADJ]}, dependent: {class: $class}}
    then: $relation(head, dependent)
    table:
      - {marker: for, class: reason-noun, relation: rsn}
      - {marker: as, class: outcome-noun, relation: rsn}
      - {marker: in, class: reaction-noun, relation: rsn}
      - {marker: for, class: purpose-noun, relation: pur}
      - {marker: in, class: manner-noun, relation: man}
    examples: He left for two reasons. => rsn(leave, reason)

  - id: amount-of-change
    when:
      function: [ADJUNCT, OBL]
      marker: by
      head: {pos: VERB, any: [{is_a: [change, motion]}, {verb_type: occur}]}
      dependent: {any: [{pos: SYM}, {lemma: [percent, per cent, point, half]}, {is_a: unit_of_measurement}]}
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
      head: {pos: VERB, has: OBJ}
      dependent: {clause: no}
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

  - id: subject-matter
    when: {function: [ADJUNCT, OBL], marker: [about, regarding, concerning], dependent: {is_a: {not: [place, time]}}}
    then: obj(head, dependent)
    examples: We talked about music. => obj(talk, music)

  - id: partner-of-verb
    when: {function: [ADJUNCT, OBL], marker: with, dependent: {is_a: [animate, organization]}, governed: ptn}
    then: ptn(head, dependent)
    examples: He argued with the driver. => ptn(argue, driver)

  - id: meaning-within-marker
    doc: The marker, or being a clause, narrows what a meaning can be.
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: $meaning
      head: {pos: VERB}
      dependent: {clause: $clause}
    then: $relation(head, dependent)
    table:
      - {marker: for, meaning: recipient, clause: no, relation: ben}
      - {marker: with, meaning: recipient, clause: no, relation: ptn}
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
      - {marker: for, meaning: [beneficiary, recipient], kind: [event, food], unless: animate, relation: pur}
      - {marker: for, meaning: duration, kind: [food, anniversary, birthday], unless: period, relation: pur}
      - {marker: with, meaning: [instrument, means], kind: person, unless: instrument, relation: ptn}
      - {marker: with, meaning: instrument, kind: [feeling, attribute], unless: concrete, relation: man}
    examples:
      - conllu: |
          1 Meet meet VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 obl _ Meaning=time
          => plc(meet, Rome)

  - id: second-thing-affected
    doc: '"Compared it with that", "kept it from them": the verb has its object already.'
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      meaning: [theme, topic, stimulus]
      head: {pos: VERB, has: {function: [OBJ, COMP], indirect: no, lexical_relation: {not: gol}}}
    then: $relation(head, dependent)
    table:
      - {marker: with, relation: cob}
      - {marker: [to, into], relation: gol}
      - {marker: from, relation: src}
      - {marker: [in, at], relation: scn}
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

  - id: thing-with-thing
    doc: A thing is no act, so it has no instrument or manner.
    when:
      function: ADJUNCT
      marker: {not: none}
      meaning: [instrument, means, manner]
      head: {pos: NOUN, is_a: concrete, clause: no}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Men man NOUN NNS _ 0 root _ _
          2 with with ADP IN _ 3 case _ _
          3 guns gun NOUN NNS _ 1 nmod _ Meaning=instrument
          => mod(man, gun)

  - id: noun-phrase-by-meaning
    doc: A noun has its own relations for where it comes from and goes to.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      meaning: $meaning
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
      any: [{dependent: {clause: no}}, {meaning: {not: [source, goal, recipient]}}]
    then: $relation(head, dependent)
    table:
      - {meaning: source, relation: frm}
      - {meaning: [goal, recipient], relation: to}
      - {meaning: [topic, theme, attribute, stimulus, whole, possessor, amount], relation: mod}
    examples: The road to Rome is long. => to(road, Rome)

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

  - id: time-phrase
    when: {function: [ADJUNCT, OBL], marker: $marker, dependent: {is_a: $kind, clause: no}}
    then: $relation(head, dependent)
    table:
      - {marker: for, kind: period, relation: dur}
      - {marker: from, kind: time, relation: tmf}
      - {marker: [to, through, up to], kind: time, relation: tmt}
      - {marker: [in, on, at, by, upon, for, as of], kind: time, relation: tim}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD waited) (PP (IN for) (NP (NNS hours))))) => dur(wait, hour)

  - id: noun-phrase
    when:
      function: [ADJUNCT, OBL]
      marker: $marker
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
      dependent: {clause: no}
    then: $relation(head, dependent)
    table:
      - {marker: [from, out of], relation: frm}
      - {marker: [to, into], relation: to}
      - {marker: [with, by, as], relation: mod}
    examples:
      - penn: (NP (NP (NNS Letters)) (PP (IN from) (NP (NNP Rome)))) => frm(letter, Rome)

  - id: noun-on-a-topic
    when: {function: [ADJUNCT, OBL], marker: on, head: {pos: NOUN}, dependent: {is_a: {not: [place, concrete]}}}
    then: mod(head, dependent)
    examples:
      - penn: (NP (NP (NNS Books)) (PP (IN on) (NP (NN grammar)))) => mod(book, grammar)

  - id: movement
    when: {function: [ADJUNCT, OBL], marker: $marker, head: {pos: VERB}, dependent: {is_a: place}}
    then: $relation(head, dependent)
    table:
      - {marker: [from, out of, away from], relation: plf}
      - {marker: [to, into, up to], relation: plt}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD drove) (PP (IN to) (NP (NNP Rome))))) => plt(drive, Rome)

  - id: governed-preposition
    doc: The head's lexicon entry gives the relation.
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      governed: $relation
      not: {marker: to, dependent: {has: SUBORD, verb_form: {not: ing}}}
    then: $relation(head, dependent)
    table: [{relation: obj}, {relation: gol}, {relation: src}, {relation: ptn}, {relation: ben}, {relation: rsn},
            {relation: cob}, {relation: mod}, {relation: bas}, {relation: frm}, {relation: to}, {relation: pur}]
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD relied) (PP (IN on) (NP (NN luck))))) => obj(rely, luck)

  - id: with-instrument
    doc: '"with" plus a tool, on an action, names the instrument.'
    when: {marker: with, head: {verb_type: do}, dependent: {is_a: [instrument, instrumentality, body_part]}}
    then: ins(head, dependent)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD ate) (PP (IN with) (NP (NNS spoons))))) => ins(eat, spoon)

  - id: clause-by-marker
    when: {function: [ADJUNCT, OBL], marker: $marker, dependent: {clause: yes}}
    then: $relation(head, dependent)
    table:
      - {marker: to, relation: pur}
      - {marker: [by, through], relation: met}
      - {marker: for, relation: rsn}
      - {marker: [as, with], relation: coo}
      - {marker: [on, upon], relation: tim}
      - {marker: that, relation: cnt}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD won) (PP (IN by) (S (VP (VBG cheating)))))) => met(win, [cheat])

  - id: phrase-by-noun
    doc: With nothing else to go by, the kind of noun decides.
    when: {function: [ADJUNCT, OBL], marker: $marker, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {marker: with, kind: [animate, organization], relation: ptn}
      - {marker: for, kind: [animate, organization], relation: ben}
      - {marker: by, kind: [vehicle, instrument], relation: met}
      - {marker: [in, on, at, upon, by], kind: [place, concrete, none], relation: plc}
      - {marker: with, kind: concrete, relation: ins}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD sang) (PP (IN for) (NP (NNS children))))) => ben(sing, child)

  - id: phrase-by-preposition
    doc: Failing that, each preposition has its commonest meaning.
    when: {function: [ADJUNCT, OBL], marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [in, on, at, upon], relation: scn}
      - {marker: [to, into, up to], relation: gol}
      - {marker: [from, out of, away from], relation: src}
      - {marker: for, relation: pur}
      - {marker: [with, as], relation: man}
      - {marker: by, relation: met}
      - {marker: [through, thru], relation: via}
      - {marker: [of, about, regarding, concerning], relation: obj}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD walked) (PP (IN through) (NP (NN mud))))) => via(walk, mud)
