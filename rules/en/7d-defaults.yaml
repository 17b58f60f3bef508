# With no meaning to go by, the lexicon and the kind of noun decide.
rules:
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
      - conllu: |
          1 Look look VERB VB _ 0 root _ _
          2 at at ADP IN _ 3 case _ _
          3 it it PRON PRP _ 1 obl _ _
          => obj(look, it)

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
