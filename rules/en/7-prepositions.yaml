# Phrases and clauses that a preposition or conjunction introduces. The first rule that matches wins, so the
# order is: markers with one meaning, markers that become nodes, what a model says, then what the lexicon says.
rules:
  - id: unambiguous-marker
    when: {function: [ADJUNCT, OBL], marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [because, because of, due to, owing to, thanks to, on account of, b/c, b/c of, cause, cos, cuz, now that], relation: rsn}
      - {marker: [if, in case, in case of, provided, providing, whether, as long as], relation: con}
      - {marker: [although, though, albeit, despite, in spite of, whereas], relation: con}
      - {marker: [in order, in order to, so that, so as, so], relation: pur}
      - {marker: [when, whenever, once], relation: tim}
      - {marker: [while, whilst], relation: coo}
      - {marker: [where, wherever], relation: plc}
      - {marker: during, relation: dur}
      - {marker: [until, till, til, up until], relation: tmt}
      - {marker: via, relation: via}
      - {marker: [per, /], relation: per}
      - {marker: than, relation: bas}
      - {marker: by means of, relation: met}
      - {marker: on behalf of, relation: ben}
      - {marker: [along with, together with], relation: cag}
    examples: She slept during the film. => dur(sleep, film)

  - id: unless
    when: {function: ADJUNCT, marker: unless}
    then: con(head, marker); obj(marker, dependent)
    examples: We will go unless it rains. => con(go, unless)

  - id: example
    when: {function: ADJUNCT, marker: [such as, including, like], head: {pos: NOUN, clause: no}, any: [{marker: {not: like}}, {head: {num: pl}}]}
    then: iof(dependent, head)
    examples: She likes fruit such as apples. => iof(apple, fruit)

  - id: range
    when: {function: ADJUNCT, marker: [to, "-", –, through], head: {pos: [NUM, SYM]}, dependent: {pos: [NUM, SYM]}}
    then: fmt(head, dependent)
    examples: It takes 5 to 10 minutes. => fmt(5, 10)

  - id: standard-with-as
    when: {function: ADJUNCT, marker: [as, from, to], head: {lemma: [as, so, same, such, different, similar, equal]}}
    then: bas(head, dependent)
    examples: Anna is as tall as Tom. => bas(as, Tom)

  - id: since-a-time
    when: {function: ADJUNCT, marker: since, any: [{dependent: {clause: no}}, {meaning: [start-time, time]}, {meaning: none, head: {perf: yes}}]}
    then: tmf(head, dependent)
    examples: She has lived here since June. => tmf(live, June)

  - id: since-a-reason
    when: {function: ADJUNCT, marker: since}
    then: rsn(head, dependent)
    examples: We stayed inside since the weather was bad. => rsn(stay, [bad])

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
      - {meaning: reason, relation: rsn}
      - {meaning: companion, relation: ptn}
      - {meaning: [means, instrument], relation: met}
    examples: The fox ran across the field. => via(run, across); obj(across, field)

  - id: relational-preposition
    doc: A preposition that says more than a relation can is a node.
    when: {function: [ADJUNCT, OBL], marker_class: $class, dependent: {is_a: $kind}}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {class: spatial-preposition, kind: time, relation: tim}
      - {class: spatial-preposition, kind: [abstract, event], relation: scn}
    examples: We met around noon. => tim(meet, around); obj(around, noon)

  - id: relational-preposition-by-class
    when: {function: [ADJUNCT, OBL], marker_class: $class}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {class: spatial-preposition, relation: plc}
      - {class: direction-preposition, relation: plt}
      - {class: temporal-preposition, relation: tim}
    examples: The dog sat behind the door. => plc(sit, behind); obj(behind, door)

  - id: manner-preposition-on-noun
    when: {function: ADJUNCT, marker_class: manner-preposition, head: {pos: [NOUN, PROPN, PRON], clause: no}}
    then: mod(head, marker); obj(marker, dependent)
    examples: I want a room without a view. => mod(room, without)

  - id: manner-preposition
    when: {function: [ADJUNCT, OBL], marker_class: manner-preposition}
    then: man(head, marker); obj(marker, dependent)
    examples: He swims like a fish. => man(swim, like); obj(like, fish)

  - id: noun-of
    when: {function: [ADJUNCT, OBL], marker: [of, about, regarding, concerning, re], head: {pos: [NOUN, PROPN, PRON, NUM, SYM, DET]}}
    then: mod(head, dependent)
    examples: The roof of the barn leaks. => mod(roof, barn)

  - id: noun-phrase-by-meaning
    doc: A noun has its own relations for where it comes from and goes to.
    when: {function: [ADJUNCT, OBL], marker: {not: none}, meaning: $meaning, head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}}
    then: $relation(head, dependent)
    table:
      - {meaning: source, relation: frm}
      - {meaning: [goal, recipient], relation: to}
      - {meaning: [topic, theme, attribute, stimulus, whole, possessor, amount], relation: mod}
    examples: The road to Rome is long. => to(road, Rome)

  - id: movement-by-meaning
    doc: Between places, the ends of a movement are plf and plt.
    when: {function: [ADJUNCT, OBL], meaning: $meaning, head: {pos: VERB}, dependent: {is_a: place}}
    then: $relation(head, dependent)
    table:
      - {meaning: source, relation: plf}
      - {meaning: goal, relation: plt}
    examples: They drove to the coast. => plt(drive, coast)

  - id: abstract-place-by-meaning
    when: {function: [ADJUNCT, OBL], meaning: place, dependent: {pos: NOUN, is_a: [abstract, event], not: {is_a: place}}}
    then: scn(head, dependent)
    examples: I found an error in the theory. => scn(find, theory)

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

  - id: time-phrase
    when: {function: [ADJUNCT, OBL], marker: $marker, dependent: {is_a: $kind, clause: no}}
    then: $relation(head, dependent)
    table:
      - {marker: for, kind: period, relation: dur}
      - {marker: from, kind: time, relation: tmf}
      - {marker: [to, through, up to], kind: time, relation: tmt}
      - {marker: [in, on, at, by, upon, for, as of], kind: time, relation: tim}

  - id: noun-phrase
    when: {function: [ADJUNCT, OBL], marker: $marker, head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}, dependent: {clause: no}}
    then: $relation(head, dependent)
    table:
      - {marker: [from, out of], relation: frm}
      - {marker: [to, into], relation: to}
      - {marker: [with, by, as], relation: mod}

  - id: noun-on-a-topic
    when: {function: [ADJUNCT, OBL], marker: on, head: {pos: NOUN}, dependent: {is_a: {not: [place, concrete]}}}
    then: mod(head, dependent)

  - id: movement
    when: {function: [ADJUNCT, OBL], marker: $marker, head: {pos: VERB}, dependent: {is_a: place}}
    then: $relation(head, dependent)
    table:
      - {marker: [from, out of], relation: plf}
      - {marker: [to, into, up to], relation: plt}

  - id: governed-preposition
    doc: The head's lexicon entry gives the relation.
    when: {function: [ADJUNCT, OBL], marker: {not: none}, governed: $relation}
    then: $relation(head, dependent)
    table: [{relation: obj}, {relation: gol}, {relation: src}, {relation: ptn}, {relation: ben}, {relation: rsn}, {relation: bas}, {relation: mod}]

  - id: with-instrument
    doc: '"with" plus a tool, on an action, names the instrument.'
    when: {marker: with, head: {verb_type: do}, dependent: {is_a: [instrument, instrumentality, body_part]}}
    then: ins(head, dependent)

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

  - id: phrase-by-preposition
    doc: Failing that, each preposition has its commonest meaning.
    when: {function: [ADJUNCT, OBL], marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [in, on, at, upon], relation: scn}
      - {marker: [to, into, up to], relation: gol}
      - {marker: [from, out of], relation: src}
      - {marker: for, relation: pur}
      - {marker: [with, as], relation: man}
      - {marker: by, relation: met}
      - {marker: [through, thru], relation: via}
      - {marker: [of, about, regarding, concerning], relation: obj}
