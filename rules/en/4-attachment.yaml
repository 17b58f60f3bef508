# Phrases that say something of another word than the one that the parser hangs them from.
step: repairs
rules:
  - id: time-belongs-to-verb
    doc: A time after an object or a person says when the verb happens.
    when:
      function: ADJUNCT
      meaning: [time, start-time, end-time]
      head:
        pos: [NOUN, PROPN, PRON]
        clause: no
        is_a: {not: [time, event]}
        under: {function: [SUBJ, OBJ, XCOMP], pos: VERB, as: verb}
        any: [{under: {function: [OBJ, XCOMP]}}, {is_a: [animate, organization]}]
      dependent: {is_a: time, pos: {not: ADJ}}
      side: after
      not: {marker: none, dependent: {any: [{has: {lemma: [a, an]}}, {enclosed: parentheses}]}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 Sell sell VERB VB _ 0 root _ _
          2 bread bread NOUN NN _ 1 obj _ _
          3 on on ADP IN _ 4 case _ _
          4 Monday Monday PROPN NNP _ 2 nmod _ Meaning=time
          => tim(sell, Monday)

  - id: setting-of-existence
    doc: In "there is a fair in town today", the phrases say where and when it is.
    when:
      function: ADJUNCT
      side: after
      marker: [in, at, on, none]
      meaning: [place, time]
      dependent: {clause: no}
      head: {under: {function: SUBJ, side: after, lemma: exist, as: verb}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 There there PRON EX _ 2 expl _ _
          2 is be VERB VBZ _ 0 root _ _
          3 fog fog NOUN NN _ 2 nsubj _ _
          4 in in ADP IN _ 5 case _ _
          5 Rome Rome PROPN NNP _ 3 nmod _ Meaning=place
          => plc(exist, Rome)

  - id: phrase-after-direction
    doc: In "went back to Rome", both say where one went.
    when:
      function: ADJUNCT
      marker: [to, into, from, toward, towards, onto, in, at, on]
      head: {pos: ADV, class: direction-adverb, clause: no, under: {function: ADJUNCT, as: host}}
    then: move(dependent, host, ADJUNCT)
    examples:
      - conllu: |
          1 Drive drive VERB VB _ 0 root _ _
          2 north north ADV RB _ 1 advmod _ _
          3 to to ADP IN _ 4 case _ _
          4 Rome Rome PROPN NNP _ 2 obl _ _
          => plt(drive, Rome)

  - id: direction-before-phrase
    doc: So it is in "went straight to Rome".
    when:
      function: ADJUNCT
      dependent:
        pos: ADV
        any: [{class: direction-adverb}, {lemma: [directly, straight]}]
        next: {under: {function: CASE, is: head}}
      head: {clause: no, under: {function: [ADJUNCT, OBL], pos: VERB, as: verb}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 directly directly ADV RB _ 4 advmod _ _
          3 to to ADP IN _ 4 case _ _
          4 Rome Rome PROPN NNP _ 1 obl _ _
          => man(go, directly)

  - id: floating-quantifier
    doc: In "they all left", "all" counts the subject.
    when:
      function: [ADJUNCT, DEP, SUBJ]
      marker: none
      dependent: {lemma: [all, both, each], pos: [DET, PRON, ADV], lacks: {}}
      head: {clause: yes, has: {function: SUBJ, precedes: dependent, as: subject}}
      not: {head: {pos: {not: VERB}, has: {function: SUBJ, num: sg, lacks: CONJ}}}
    then: move(dependent, subject, QUANT)
    examples:
      - The guests all laughed. => qua(guest, all)
      - The twins were both ill. => qua(twin, both)

  - id: emphatic-reflexive
    when:
      function: [ADJUNCT, APP]
      marker: none
      dependent: {form: [myself, yourself, himself, herself, itself, ourselves, themselves], pos: PRON}
      any: [{head: {has: {function: SUBJ, as: stressed}}}, {head: {clause: no, as: stressed}}]
    then: relabel(link, EXPL); set(stressed, focus=yes)
    examples: The mayor himself called. => mayor.@emphasis

  - id: phrase-coordinated-with-phrase
    doc: In "works in Rome or at home", the second phrase goes with the first, not with the verb.
    when:
      function: CONJ
      marker: {not: none}
      dependent: {clause: no, has: CASE}
      head: {pos: VERB, has: {function: [ADJUNCT, OBL], marker: {not: none}, side: after, clause: no, as: phrase}}
    then: move(dependent, phrase, CONJ)
    examples:
      - conllu: |
          1 Work work VERB VB _ 0 root _ _
          2 in in ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 obl _ _
          4 or or CCONJ CC _ 6 cc _ _
          5 at at ADP IN _ 6 case _ _
          6 home home NOUN NN _ 1 conj _ _
          => or(home, Rome)

  - id: examples-of-a-noun
    doc: '"Ten people died, including two children": the examples are of the people.'
    when:
      function: [ADJUNCT, OBL]
      marker: [including, such as]
      head:
        pos: [VERB, ADJ]
        any:
          - has: {function: OBJ, pos: NOUN, num: pl, precedes: dependent, as: kind}
          - has:
              function: ADJUNCT
              pos: NOUN
              num: pl
              is_a: {not: time}
              next: {lemma: ","}
              side: after
              precedes: dependent
              as: kind
          - has: {function: SUBJ, pos: NOUN, num: pl, as: kind}
          - has: {function: OBJ, pos: NOUN, precedes: dependent, as: kind}
    then: move(dependent, kind, ADJUNCT)
    examples: Ten people were hurt, including two children. => iof(child, people)

  - id: topic-of-object
    doc: '"Said nothing about it": the verb has its object, so the topic is the object''s.'
    when:
      function: [ADJUNCT, OBL]
      marker: [about, regarding, concerning]
      head:
        pos: VERB
        has: {function: OBJ, indirect: no, is_a: {not: [animate, organization, none]}, precedes: dependent, as: object}
    then: move(dependent, object, ADJUNCT)
    examples:
      - conllu: |
          1 Say say VERB VB _ 0 root _ _
          2 nothing nothing NOUN NN _ 1 obj _ _
          3 about about ADP IN _ 4 case _ _
          4 it it PRON PRP _ 1 obl _ _
          => mod(nothing, it)

  - id: phrase-coordinated-with-verb
    doc: '"She agreed, but without joy"'
    when: {function: CONJ, marker: {not: none}, dependent: {clause: no, has: [CASE, COORD]}, head: {pos: VERB}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Sing sing VERB VB _ 0 root _ _
          2 but but CCONJ CC _ 4 cc _ _
          3 without without ADP IN _ 4 case _ _
          4 joy joy NOUN NN _ 1 conj _ _
          => man(sing, without)

  - id: description-before-subject
    doc: '"A keen sailor, Ann bought a boat"'
    when:
      function: [ADJUNCT, DEP, PARATAXIS]
      marker: none
      side: before
      label: [advcl, dislocated, parataxis]
      dependent: {pos: [NOUN, PROPN], clause: no, is_a: {not: time}, has: {function: DET}, lacks: CASE}
      head: {has: {function: SUBJ, follows: dependent, as: subject}}
    then: move(dependent, subject, APP)
    examples:
      - conllu: |
          1 A a DET DT _ 2 det _ _
          2 sailor sailor NOUN NN _ 4 advcl _ _
          3 Ann Ann PROPN NNP _ 4 nsubj _ _
          4 laughed laugh VERB VBD _ 0 root _ _
          => aoj(sailor, Ann)

  - id: more-of-what-was-said
    doc: In "she said that it was late, adding that ...", it is she who adds.
    when:
      function: ADJUNCT
      marker: none
      side: after
      dependent:
        verb_form: ing
        lemma: [add, cite, note, say, quote, warn, argue, explain, stress]
        previous: {lemma: ","}
        lacks: SUBJ
      head: {under: {function: COMP, side: after, is_a: communication, as: speech}}
      not: {dependent: {lemma: add, lacks: COMP}}
    then: move(dependent, speech, ADJUNCT)
    examples: The firm said it would cut jobs, citing weak demand. => coo(say, [cite]); agt(cite, firm)

  - id: participle-after-comma
    doc: After a comma, a participle is of the main clause, not of what its object is made to do.
    when:
      function: ADJUNCT
      marker: none
      side: after
      dependent: {verb_form: ing, previous: {lemma: ","}, lacks: SUBJ}
      head: {under: {function: XCOMP, has: OBJ, passive: no, as: verb}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 We we PRON PRP _ 2 nsubj _ _
          2 let let VERB VBD _ 0 root _ _
          3 him he PRON PRP _ 2 obj _ _
          4 go go VERB VB _ 2 xcomp _ _
          5 , , PUNCT , _ 6 punct _ _
          6 smiling smile VERB VBG _ 4 advcl _ _
          => agt(smile, we)

  - id: rate-after-quantity
    doc: '"Kills 300 people a day"'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent:
        pos: NOUN
        has:
          function: DET
          lemma: [a, an]
          next: {is: dependent}
          previous: {pos: [NOUN, SYM], has: QUANT, as: amount}
    then: move(dependent, amount, ADJUNCT)
    examples:
      - conllu: |
          1 Pay pay VERB VB _ 0 root _ _
          2 9 9 NUM CD _ 3 nummod _ _
          3 euros euro NOUN NNS _ 1 obj _ _
          4 a a DET DT _ 5 det _ _
          5 day day NOUN NN _ 1 obl _ _
          => per(euro, day)

  - id: where-after-a-place
    doc: Just after a place or a time, a "where" or "when" clause is relative to it.
    when:
      function: ADJUNCT
      marker: $adverb
      side: after
      dependent:
        has:
          lemma: $adverb
          previous:
            any:
              - {is_a: $kind, pos: [NOUN, PROPN], has: {function: [DET, CASE], lemma: $sign}, as: noun}
              - {lemma: ",", previous: {is_a: $kind, pos: [NOUN, PROPN, NUM], has: CASE, as: noun}}
    then: move(dependent, noun, RELCL)
    table:
      - {adverb: where, kind: place, sign: [the, a, an, to, in, at]}
      - {adverb: when, kind: time, sign: [a, an]}
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 towns town NOUN NNS _ 1 obl _ _
          4 where where ADV WRB _ 6 advmod _ _
          5 we we PRON PRP _ 6 nsubj _ _
          6 sang sing VERB VBD _ 1 advcl _ _
          => plc(sing, town)

  - id: adjective-before-and
    doc: In "small and medium-sized firms", the first adjective is no adverb of the second.
    when:
      function: [ADJUNCT, MOD]
      side: before
      dependent: {pos: ADJ, lacks: CONJ, next: {under: {function: COORD, is: head}}}
      head: {pos: [ADJ, VERB], under: ADJUNCT}
    then: promote(dependent, CONJ)
    examples:
      - conllu: |
          1 Small small ADJ JJ _ 3 amod _ _
          2 and and CCONJ CC _ 3 cc _ _
          3 large large ADJ JJ _ 4 amod _ _
          4 firms firm NOUN NNS _ 0 root _ _
          => and(large, small)
