# Corrections to what parsers say. docs/accuracy.md has the measured effect of each.
step: repairs
rules:
  - id: phrase-belongs-to-noun
    doc: '"Published an article on linguistics": the noun takes this preposition, and the verb does not.'
    when:
      function: [ADJUNCT, OBL]
      scheme: charniak
      marker: {not: none}
      head: {pos: VERB, has: {function: OBJ, pos: NOUN, as: noun}}
      attachment: noun
    then: move(dependent, noun, ADJUNCT)
    examples:
      - penn: (S1 (S (NP (PRP He)) (VP (VBD wrote) (NP (DT a) (NN book)) (PP (IN on) (NP (NN physics))))))
          => mod(book, physics)

  - id: meaning-against-the-marker
    doc: Where a model gives a marker a meaning that it never has, the lexicon decides.
    when: {function: [ADJUNCT, OBL], marker: $marker, meaning: $meaning, head: {pos: {not: [ADJ, ADV]}}}
    then: set(link, meaning=none)
    table:
      - {marker: [as, with, to, into, for, by], meaning: source}
      - {marker: [with, by, from], meaning: [goal, result]}
      - {marker: [to, into], meaning: [place, instrument]}
      - {marker: [in, at, as, from], meaning: [beneficiary, companion]}
    examples:
      - conllu: |
          1 Trips trip NOUN NNS _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 Rome Rome PROPN NNP _ 1 nmod _ Meaning=place
          => to(trip, Rome)

  - id: time-belongs-to-verb
    doc: A time after an object or a person says when the verb happens.
    when:
      function: ADJUNCT
      meaning: [time, start-time, end-time]
      head:
        pos: [NOUN, PROPN, PRON]
        clause: no
        is_a: {not: [time, event]}
        under: {function: [SUBJ, OBJ], pos: VERB, as: verb}
        any: [{under: OBJ}, {is_a: [animate, organization]}]
      dependent: {is_a: time, pos: {not: ADJ}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 Sell sell VERB VB _ 0 root _ _
          2 bread bread NOUN NN _ 1 obj _ _
          3 on on ADP IN _ 4 case _ _
          4 Monday Monday PROPN NNP _ 2 nmod _ Meaning=time
          => tim(sell, Monday)

  - id: by-without-agent
    doc: '"Sold by the slice", "finished by Friday"'
    when:
      function: OBL-AG
      meaning: [rate, time, end-time, place, path]
      dependent: {is_a: {not: [animate, organization]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Sold sell VERB VBN Voice=Pass 0 root _ _
          2 by by ADP IN _ 3 case _ _
          3 weight weight NOUN NN _ 1 obl:agent _ Meaning=rate
          => per(sell, weight)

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

  - id: pronoun-as-recipient
    doc: In "read you books", "you" owns nothing.
    when:
      function: POSS
      dependent: {form: [me, you, him, us, them], lacks: CASE}
      head:
        is_a: {not: [animate, group]}
        under: {function: OBJ, lacks: {function: OBJ, indirect: yes}, as: verb}
    then: move(dependent, verb, OBJ); relabel(head, OBJ-TH)
    examples:
      - conllu: |
          1 Read read VERB VB _ 0 root _ _
          2 them they PRON PRP _ 3 nmod:poss _ _
          3 books book NOUN NNS _ 1 obj _ _
          => gol(read, they); obj(read, book)

  - id: her-as-object
    doc: One is elected to an office, so in "elected her mayor" the office is not hers.
    when:
      function: [OBJ, XCOMP]
      head: {class: appointing, lacks: {function: [OBJ, OBJ-TH, XCOMP], not: {is: dependent}}}
      dependent: {pos: NOUN, has: {function: POSS, form: her, as: her}}
      any:
        - function: XCOMP
        - dependent: {is_a: [leader, head_of_state, official, administrator, military_officer]}
    then: move(her, head, OBJ); relabel(link, XCOMP)
    examples:
      - conllu: |
          1 Appoint appoint VERB VB _ 0 root _ _
          2 her her PRON PRP$ _ 3 nmod:poss _ _
          3 captain captain NOUN NN _ 1 obj _ _
          => obj(appoint, she); gol(appoint, captain)

  - id: whose-as-subject
    doc: A bare noun is no relative clause. With "whose", it is the subject of the next one.
    when:
      function: RELCL
      dependent: {pos: NOUN, clause: no, has: {function: POSS, lemma: whose}}
      head: {has: {function: RELCL, clause: yes, lacks: SUBJ, as: clause}}
    then: move(dependent, clause, SUBJ)
    examples:
      - conllu: |
          1 Men man NOUN NNS _ 0 root _ _
          2 whose whose PRON WP$ _ 3 nmod:poss _ _
          3 dogs dog NOUN NNS _ 1 acl:relcl _ _
          4 bark bark VERB VBP _ 1 acl:relcl _ _
          => agt(bark, dog); pos(dog, man)

  - id: passive-agent
    when:
      function: [ADJUNCT, OBL]
      marker: by
      meaning: [none, agent, experiencer, stimulus, holder]
      head: {passive: yes}
      dependent: {pos: [NOUN, PROPN, PRON], is_a: {not: time}, clause: no}
    then: relabel(link, OBL-AG)
    examples:
      - conllu: |
          1 Seen see VERB VBN Voice=Pass 0 root _ _
          2 by by ADP IN _ 3 case _ _
          3 us we PRON PRP _ 1 obl _ _
          => agt|aoj(see, we)

  - id: ungoverned-infinitive
    doc: An infinitive that the verb does not take, in any sense, says why.
    when:
      function: XCOMP
      marker: to
      head: {pos: VERB, control: none, frames: {not: [V-SUBJ-XCOMP, V-SUBJ-OBJ-XCOMP, none]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Eat eat VERB VB _ 0 root _ _
          2 to to PART TO _ 3 mark _ _
          3 live live VERB VB _ 1 xcomp _ _
          => pur(eat, live)

  - id: such-as
    doc: '"Such fruit as apples" is "fruit such as apples".'
    when: {function: ADJUNCT, marker: as, head: {pos: NOUN, has: {lemma: such, side: before, as: such}}}
    then: merge(marker, such); mark(link, marker)
    examples: We grow such crops as rice. => iof(rice, crop)

  - id: standard-of-comparison
    doc: The "than" phrase belongs to "more", and the "as" phrase to the first "as".
    when:
      function: [ADJUNCT, OBL, COMP]
      marker: $marker
      head: {has: {function: [ADJUNCT, QUANT], marker: none, lemma: $degree, as: degree}}
    then: move(dependent, degree, ADJUNCT)
    table:
      - {marker: than, degree: [more, less]}
      - {marker: as, degree: [as, so]}
      - {marker: that, degree: so}
    examples: Lead is heavier than iron. => bas(more, iron)

  - id: floating-quantifier
    doc: In "they all left", "all" counts the subject.
    when:
      function: [ADJUNCT, DEP]
      marker: none
      dependent: {lemma: [all, both, each], pos: [DET, PRON, ADV], lacks: {}}
      head: {pos: VERB, has: {function: SUBJ, as: subject}}
    then: move(dependent, subject, QUANT)
    examples: The guests have all left. => qua(guest, all)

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

  - id: addressee-of-command
    doc: A name and a comma before a bare verb is who is spoken to.
    when:
      function: SUBJ
      side: before
      dependent: {pos: PROPN, num: sg, next: {lemma: ",", next: {is: head}}}
      head: {pos: VERB, lacks: [AUX, COMP], any: [{verb_form: inf}, {tense: pres}, {mood: [imperative, request]}]}
    then: relabel(link, VOC); set(head, mood=imperative, tense=none)
    examples:
      - conllu: |
          1 Anna Anna PROPN NNP _ 3 nsubj _ _
          2 , , PUNCT , _ 3 punct _ _
          3 run run VERB VB _ 0 root _ _
          => Anna.@vocative; run.@imperative

  - id: clause-of-object
    doc: '"Had no idea where it was": this verb takes no clause beside an object, so the clause is the noun''s.'
    when:
      function: COMP
      side: after
      head:
        frames: {not: V-SUBJ-OBJ-COMP}
        is_a: {not: communication}
        has: {function: OBJ, indirect: no, pos: NOUN, is_a: {not: animate}, as: noun}
    then: move(dependent, noun, COMP)
    examples:
      - conllu: |
          1 Have have VERB VB _ 0 root _ _
          2 proof proof NOUN NN _ 1 obj _ _
          3 it it PRON PRP _ 4 nsubj _ _
          4 works work VERB VBZ _ 1 ccomp _ _
          => cnt|obj(proof, [work])

  - id: free-relative-clause
    doc: A bare clause just after "what" is relative to it.
    when:
      function: ADJUNCT
      marker: none
      dependent: {tense: {not: none}, has: {function: SUBJ, previous: {lemma: [what, whatever], as: what}}}
      not: {dependent: {has: {lemma: [what, whatever]}}}
    then: move(dependent, what, RELCL)
    examples:
      - conllu: |
          1 Eat eat VERB VB _ 0 root _ _
          2 what what PRON WP _ 1 obj _ _
          3 you you PRON PRP _ 4 nsubj _ _
          4 cook cook VERB VBP _ 1 advcl _ _
          => obj(cook, what)

  - id: reporting-clause
    doc: In "it will rain, she said", the saying is the main clause.
    when:
      function: PARATAXIS
      dependent: {pos: VERB, frames: V-SUBJ-COMP, is_a: communication, has: SUBJ, lacks: [COMP, XCOMP, OBJ]}
      head: {under: ROOT}
    then: promote(dependent, COMP)
    examples:
      - conllu: |
          1 Run run VERB VB _ 0 root _ _
          2 she she PRON PRP _ 3 nsubj _ _
          3 said say VERB VBD _ 1 parataxis _ _
          => obj(say, run)

  - id: relative-that
    doc: A "that" clause with a gap, on a noun that takes no clause, is a relative clause.
    when:
      function: [ADJUNCT, COMP]
      scheme: [charniak, rasp, rasp-claws]
      marker: that
      head: {pos: [NOUN, PROPN, PRON], clause: no, frames: {not: N-COMP}}
      dependent: {pos: VERB, passive: no, lacks: [OBJ, COMP, XCOMP]}
    then: relabel(link, RELCL)
    examples:
      - penn: (S1 (NP (NP (NNS Poems)) (SBAR (IN that) (S (NP (PRP she)) (VP (VBD wrote)))))) => obj(write, poem)

  - id: first-of-two-that-clauses
    doc: '"Told the child that I know that he played well": a verb has one complement, so the first is relative.'
    when:
      function: COMP
      marker: that
      dependent: {pos: VERB, lacks: [OBJ, COMP, XCOMP]}
      head: {has: [{function: OBJ, pos: NOUN, as: noun}, {function: COMP, marker: that, not: {is: dependent}}]}
    then: move(dependent, noun, RELCL)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD told) (NP (NNS boys)) (SBAR (IN that) (S (NP (PRP I)) (VP (VBP know))))
          (SBAR (IN that) (S (NP (PRP he)) (VP (VBD won))))))
          => obj(know, boy); obj(tell, [win])

  - id: complement-that
    doc: A "that" clause with no gap is no relative clause. It is the verb's complement if the verb takes one.
    when:
      function: RELCL
      head: {under: {function: OBJ, as: verb, frames: V-SUBJ-OBJ-COMP, lacks: COMP}}
      dependent:
        has:
          - {lemma: that, side: before, as: that, function: [SUBORD, OBJ, ADJUNCT]}
          - {function: SUBJ, lemma: {not: that}}
          - {function: OBJ, lemma: {not: that}, indirect: no}
    then: move(dependent, verb, COMP); relabel(that, SUBORD); mark(link, that)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD told) (NP (NP (NNS boys)) (SBAR (WHNP (WDT that)) (S (NP (PRP he)) (VP
          (VBD sold) (NP (PRP it))))))))
          => obj(tell, [sell])
