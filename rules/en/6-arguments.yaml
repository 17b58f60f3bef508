# Objects and complements, where English or its lexicon says more than rules/common does.
rules:
  - id: time-as-object-of-take
    doc: In "it took an hour to cook", the hour is how long.
    when:
      function: [OBJ, OBJ-TH]
      dependent: {any: [{is_a: [period, time_unit]}, {lemma: [time, long, while, forever]}]}
      head:
        lemma: take
        any: [{has: {function: SUBJ, is_a: {not: [animate, organization]}}}, {has: {marker: to, clause: yes}}]
    then: dur(head, dependent)
    examples: It took an hour to cook the rice. => dur(take, hour)

  - id: sole-object
    doc: '"Forgive me": an only object is no recipient, unless the verb tells or gives.'
    when:
      function: OBJ
      indirect: yes
      head: {frame: V-SUBJ-OBJ, class: {not: addressing}, lacks: {function: [ADJUNCT, OBL], marker: [about, of, with]}}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 Forgive forgive VERB VB _ 0 root _ _
          2 me I PRON PRP _ 1 iobj _ _
          => obj(forgive, I)

  - id: beneficiary-object
    when: {function: OBJ, indirect: yes, lexical_relation: ben}
    then: ben(head, dependent)
    examples: She bought her son a bike. => ben(buy, son)

  - id: complement-by-meaning
    doc: What a parser takes for a complement may be a purpose or a manner.
    when: {function: XCOMP, meaning: $meaning, head: {pos: VERB}}
    then: $relation(head, dependent)
    table:
      - {meaning: purpose, relation: pur}
      - {meaning: manner, relation: man}
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 see see VERB VB _ 1 xcomp _ Meaning=purpose
          => pur(go, see)

  - id: stop-to
    doc: Whoever stops to rest does not stop resting.
    when: {function: XCOMP, marker: to, head: {lemma: [stop, pause], lacks: OBJ}}
    then: pur(head, dependent)
    examples: She stopped to smoke. => pur(stop, [smoke])

  - id: come-and-do
    doc: '"Come see it"'
    when: {function: XCOMP, marker: none, head: {lemma: [come, go]}, dependent: {pos: VERB, verb_form: inf}}
    then: pur(head, dependent)
    examples:
      - conllu: |
          1 Come come VERB VB _ 0 root _ _
          2 look look VERB VB _ 1 xcomp _ _
          => pur(come, look)

  - id: object-with-predicate
    doc: Who is made to do or be something is the object, even if the parser calls it indirect.
    when:
      function: OBJ
      head: {frame: {not: V-SUBJ-OBJ}, any: [{control: object, has: XCOMP}, {has: {function: XCOMP, clause: no}}]}
    then: obj(head, dependent)
    examples: They allowed the children to play. => obj(allow, child)

  - id: object-as-recipient
    doc: '"Told him of it", "asked her to go": the verb''s entry makes the object the recipient.'
    when:
      function: OBJ
      indirect: no
      head: {pos: VERB}
      any:
        - head: {any: [{frame: {not: V-SUBJ-OBJ}}, {preposition: [with, of, about]}]}
          dependent: {any: [{is_a: [animate, organization]}, {pos: PROPN}]}
        - head: {control: addressee, has: XCOMP}
        - head: {preposition: with, lemma: [provide, supply, furnish, equip]}
      lexical_relation: gol
    then: gol(head, dependent)
    examples:
      - conllu: |
          1 Warn warn VERB VB _ 0 root _ _
          2 them they PRON PRP _ 1 obj _ _
          3 to to PART TO _ 4 mark _ _
          4 go go VERB VB _ 1 xcomp _ _
          => gol(warn, they)

  - id: complement-from-lexicon
    when:
      function: $function
      head: {verb_type: $type}
      any: [{function: XCOMP}, {head: {frame: V-SUBJ-OBJ}}]
      lexical_relation: gol
    then: gol(head, dependent)
    table:
      - {function: XCOMP, type: [do, occur, be]}
      - {function: OBJ, type: occur}
    examples: She persuaded the driver to wait. => gol(persuade, [wait])

  - id: thing-named
    doc: '"The letter w", "the word ''cat''": with no comma, what follows is the name.'
    when:
      function: APP
      head: {pos: NOUN, has: {function: DET, lemma: the}}
      dependent:
        pos: {not: PROPN}
        enclosed: {not: parentheses}
        lacks: [DET, POSS]
        any: [{previous: {is: head}}, {enclosed: quotes, has: {function: PUNCT, previous: {is: head}}}]
    then: nam(head, dependent)
    examples:
      - conllu: |
          1 The the DET DT _ 2 det _ _
          2 word word NOUN NN _ 0 root _ _
          3 cat cat NOUN NN _ 2 appos _ _
          => nam(word, cat)

  - id: time-as-object
    doc: '"Waited an hour", "drove all night"'
    when:
      function: OBJ
      meaning: [duration, amount, time]
      head: {any: [{is_a: motion}, {lemma: [wait, last, stay, sleep, work, live]}]}
      dependent: {is_a: period}
    then: dur(head, dependent)
    examples:
      - conllu: |
          1 Wait wait VERB VB _ 0 root _ _
          2 hours hour NOUN NNS _ 1 obj _ Meaning=duration
          => dur(wait, hour)

  - id: cause-of-feeling
    when: {function: OBL-AG, head: {pos: ADJ}, dependent: {is_a: {not: [animate, organization]}}}
    then: rsn(head, dependent)
    examples:
      - conllu: |
          1 Surprised surprised ADJ JJ _ 0 root _ _
          2 by by ADP IN _ 3 case _ _
          3 news news NOUN NN _ 1 obl:agent _ _
          => rsn(surprised, news)

  - id: resulting-state
    doc: What something is made, comes or goes on to be.
    when:
      function: XCOMP
      head: {pos: VERB, any: [{verb_type: {not: be}}, {lemma: [remain, stay, lie, stand, sit, keep]}]}
      dependent: {clause: no}
    then: gol(head, dependent)
    examples:
      - The door remained open. => gol(remain, open)
      - conllu: |
          1 Paint paint VERB VB _ 0 root _ _
          2 red red ADJ JJ _ 1 xcomp _ _
          => gol(paint, red)

  - id: object-of-other-words
    when:
      function: ADJUNCT
      marker: none
      head: {lemma: worth}
      side: after
      dependent: {pos: [NOUN, SYM, PRON, VERB]}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 Worth worth ADJ JJ _ 0 root _ _
          2 money money NOUN NN _ 1 obl _ _
          => obj(worth, money)

  - id: clause-of-noun
    doc: '"The claim that it works", "a plan to leave"'
    when:
      function: [ADJUNCT, COMP]
      marker: $marker
      meaning: {not: purpose}
      side: {not: before}
      head: {pos: NOUN, frames: $frame, class: {not: [place-noun, manner-noun]}}
      dependent: {clause: yes}
    then: $relation(head, dependent)
    table:
      - {marker: [that, whether, none], frame: N-COMP, relation: cnt}
      - {marker: to, frame: N-XCOMP, relation: obj}
    examples: I heard the news that she won the race. => cnt(news, [win])
