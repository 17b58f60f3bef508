# Which words are a verb's objects and complements.
step: repairs
rules:
  - id: object-as-predicate
    doc: '"Called it a day", "drank it black", "what is it called": the second object is said of the first.'
    step: verb-groups
    when:
      function: OBJ
      any: [{head: {class: naming}}, {dependent: {pos: ADJ, class: {not: quantifier}, lacks: DET}}]
      head:
        any:
          - has: {function: OBJ, side: after, precedes: dependent}
          - {class: naming, verb_form: part, has: [SUBJ, {function: AUX, lemma: be}], lacks: XCOMP}
    then: relabel(link, XCOMP)
    examples: What is this flower called? => obj(call, flower); gol(call, what)

  - id: first-of-two-objects
    doc: Of two objects, the first is the recipient, however the parser labels them.
    step: verb-groups
    when:
      function: OBJ
      not: {indirect: yes, head: {has: {function: OBJ, indirect: no}}}
      head:
        class: {not: naming}
        has: {function: OBJ, shared: no, pos: {not: ADJ}, not: {is: dependent}, as: theme}
        lacks: {function: OBJ, side: before}
      any:
        - dependent: {is_a: [animate, organization]}
        - {dependent: {precedes: theme}, head: {frames: V-SUBJ-OBJ-OBJTH}}
    then: set(link, indirect=yes); relabel(theme, OBJ-TH)
    examples:
      - She gave the door a push. => gol(give, door); obj(give, push)
      - conllu: |
          1 Tell tell VERB VB _ 0 root _ _
          2 me I PRON PRP _ 1 iobj _ _
          3 that that PRON DT _ 1 iobj _ _
          => gol(tell, I); obj(tell, that)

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

  - id: by-of-amount
    doc: '"Beaten by ten votes", "cut by half"'
    when:
      function: OBL-AG
      dependent:
        has: QUANT
        lacks: {marker: of}
        any: [{class: margin-noun}, {is_a: [unit_of_measurement, period]}, {pos: SYM}]
    then: relabel(link, ADJUNCT)
    examples: The motion was defeated by ten votes. => qua(defeat, vote)

  - id: using-is-no-complement
    when:
      function: XCOMP
      head: {lemma: {not: [start, begin, stop, keep, continue, avoid, consider, try, recommend, suggest, prefer, like]}}
      dependent: {lemma: use, verb_form: ing, has: OBJ}
      any: [{head: {has: OBJ}}, {head: {passive: yes}}]
    then: relabel(link, ADJUNCT)
    examples: We opened the tin using a knife. => met(open, [use])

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

  - id: clause-of-object
    doc: '"Had no idea where it was": this verb takes no clause beside an object, so the clause is the noun''s.'
    when:
      function: COMP
      side: after
      head:
        frames: {not: V-SUBJ-OBJ-COMP}
        is_a: {not: communication}
        has: {function: OBJ, indirect: no, pos: NOUN, frames: N-COMP, as: noun}
    then: move(dependent, noun, COMP)
    examples:
      - conllu: |
          1 Have have VERB VB _ 0 root _ _
          2 proof proof NOUN NN _ 1 obj _ _
          3 it it PRON PRP _ 4 nsubj _ _
          4 works work VERB VBZ _ 1 ccomp _ _
          => cnt|obj(proof, [work])

  - id: depictive
    doc: '"Ate it cold", "died young": the adjective says how things are meanwhile, not how they end.'
    when:
      function: [XCOMP, ADJUNCT]
      marker: none
      dependent: {pos: ADJ, class: {not: quantifier}, lacks: SUBJ}
      head: {pos: VERB}
      any: [{function: ADJUNCT, label: advcl}, {function: XCOMP, head: {class: depicting}}]
    then: relabel(link, ADJUNCT); set(link, meaning=none); set(dependent, clause=yes)
    examples: She serves the soup cold. => coo(serve, [cold]); aoj(cold, soup)

  - id: question-word-as-object
    doc: In "asked how it works" and "knows how to swim", the clause is the complement, not the question word.
    step: verb-groups
    when:
      function: [RELCL, ADJUNCT, XCOMP]
      side: after
      head: {lemma: [how, why], pos: [ADV, SCONJ], under: {function: [OBJ, OBJ-TH, COMP, XCOMP]}, lacks: [COP, SUBJ]}
      dependent: {any: [{pos: VERB}, {has: COP}]}
    then: promote(dependent, ADJUNCT); relabel(dependent, COMP); set(link, meaning=none); adopt(dependent, head)
    examples:
      - conllu: |
          1 Ask ask VERB VB _ 0 root _ _
          2 how how ADV WRB _ 1 obj _ _
          3 it it PRON PRP _ 4 nsubj _ _
          4 works work VERB VBZ _ 2 advcl:relcl _ _
          => obj(ask, [work]); man(work, how)

  - id: clause-after-subject
    doc: A predicate that has its subject takes a later clause as its complement.
    when:
      function: SUBJ
      side: after
      dependent: {clause: yes, tense: {not: none}}
      head: {has: {function: SUBJ, side: before, clause: no}}
    then: relabel(link, COMP)
    examples:
      - conllu: |
          1 We we PRON PRP _ 3 nsubj _ _
          2 are be AUX VBP _ 3 cop _ _
          3 clear clear ADJ JJ _ 0 root _ _
          4 it it PRON PRP _ 5 nsubj _ _
          5 works work VERB VBZ _ 3 csubj _ _
          => obj(clear, [work])

  - id: second-subject
    doc: Of two subjects in a row, the second says who the first is.
    when:
      function: SUBJ
      shared: no
      dependent: {pos: [NOUN, PROPN], clause: no}
      head: {has: {function: SUBJ, shared: no, pos: [NOUN, PROPN], precedes: dependent, as: first}}
      any: [{side: before}, {head: {precedes: first}}]
    then: move(dependent, first, APP)
    examples:
      - conllu: |
          1 Pilot pilot NOUN NN _ 3 nsubj _ _
          2 Ann Ann PROPN NNP _ 3 nsubj _ _
          3 laughed laugh VERB VBD _ 0 root _ _
          => aoj(pilot, Ann); -agt(laugh, Ann)

  - id: subject-inside-quotation
    doc: In '"Where's Ben?" asked Ann', only Ann asks.
    when:
      function: SUBJ
      side: before
      head:
        pos: VERB
        frame: [V-SUBJ-COMP, V-SUBJ-OBJ-COMP]
        has: [{function: SUBJ, side: after, clause: no}, {function: COMP, side: before, lacks: SUBJ, as: quotation}]
    then: move(dependent, quotation, SUBJ); set(quotation, clause=yes)
    examples:
      - conllu: |
          1 Where where ADV WRB _ 3 ccomp _ _
          2 Ben Ben PROPN NNP _ 3 nsubj _ _
          3 asked ask VERB VBD _ 0 root _ _
          4 Ann Ann PROPN NNP _ 3 nsubj _ _
          => plc(Ben, where)

  - id: second-complement
    doc: A quotation that goes on after "she said" is one complement.
    when:
      function: COMP
      marker: none
      shared: no
      side: after
      head: {class: reporting, has: {function: COMP, shared: no, side: before, as: first}}
    then: move(dependent, first, PARATAXIS); set(dependent, enclosed=none)
    examples:
      - conllu: |
          1 Come come VERB VB _ 3 ccomp _ _
          2 she she PRON PRP _ 3 nsubj _ _
          3 said say VERB VBD _ 0 root _ _
          4 sit sit VERB VB _ 3 ccomp _ _
          => and(sit, come)

  - id: conjunct-of-quotation
    doc: A quotation may also go on with "and".
    when:
      function: CONJ
      head: {class: reporting, has: {function: COMP, side: before, as: quotation}}
      dependent: {enclosed: quotes, has: {function: COORD, previous: {lemma: ['"', “]}}}
    then: move(dependent, quotation, CONJ); set(dependent, enclosed=none)
    examples:
      - conllu: |
          1 Come come VERB VB _ 3 ccomp _ _
          2 she she PRON PRP _ 3 nsubj _ _
          3 said say VERB VBD _ 0 root _ _
          4 “ " PUNCT `` _ 6 punct _ _
          5 and and CCONJ CC _ 6 cc _ _
          6 sit sit VERB VB _ 3 conj _ _
          => and(sit, come)

  - id: time-is-no-object
    doc: '"What time shall we meet?", "they met last week"'
    when:
      function: OBJ
      meaning: time
      dependent:
        is_a: time
        any: [{is_a: day_of_the_week}, {has: {function: ADJUNCT, lemma: [what, last, next, this, every]}}]
      head: {frames: V-SUBJ}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Meet meet VERB VB _ 0 root _ _
          2 next next ADJ JJ _ 3 amod _ _
          3 week week NOUN NN _ 1 obj _ Meaning=time
          => tim(meet, week)

  - id: question-as-complement
    doc: '"Asked him why he left"'
    when:
      function: ADJUNCT
      marker: none
      side: after
      head: {pos: VERB, frames: [V-SUBJ-COMP, V-SUBJ-OBJ-COMP], lacks: [COMP, XCOMP]}
      dependent: {clause: yes, has: [SUBJ, {lemma: [why, how, what], pron_type: int, side: before}]}
    then: relabel(link, COMP)
    examples:
      - conllu: |
          1 Ask ask VERB VB _ 0 root _ _
          2 why why ADV WRB _ 4 advmod _ _
          3 he he PRON PRP _ 4 nsubj _ _
          4 left leave VERB VBD _ 1 advcl _ _
          => obj(ask, [leave])

  - id: question-word-as-subject
    doc: '"Who do you think will win?"'
    when:
      function: OBJ
      side: before
      dependent: {pron_type: [int, rel]}
      head: {tense: {not: none}, passive: no, under: {function: COMP, follows: dependent}, lacks: [SUBJ, EXPL]}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 Who who PRON WP _ 6 obj _ _
          2 do do AUX VBP _ 4 aux _ _
          3 you you PRON PRP _ 4 nsubj _ _
          4 think think VERB VB _ 0 root _ _
          5 will will AUX MD _ 6 aux _ _
          6 sing sing VERB VB _ 4 ccomp _ _
          => agt(sing, who)

  - id: it-before-predicate
    doc: '"Makes it hard to sleep": the sleeping is what is made hard.'
    when:
      function: [XCOMP, ADJUNCT, COMP]
      marker: [to, that]
      head:
        pos: ADJ
        lacks: SUBJ
        under: {function: XCOMP, has: {function: [EXPL, OBJ], lemma: it, as: it}}
      dependent: {pos: VERB, any: [{has: {function: [OBJ, SUBJ, COMP]}}, {frames: {not: V-SUBJ-OBJ}}]}
    then: relabel(it, EXPL); relabel(link, SUBJ); set(head, clause=yes)
    examples:
      - conllu: |
          1 Make make VERB VB _ 0 root _ _
          2 it it PRON PRP _ 1 obj _ _
          3 hard hard ADJ JJ _ 1 xcomp _ _
          4 to to PART TO _ 5 mark _ _
          5 open open VERB VB _ 3 xcomp _ _
          6 doors door NOUN NNS _ 5 obj _ _
          => aoj(hard, [open])

  - id: question-word-beside-clause
    doc: '"Knows how to swim": the word belongs in the clause, not beside it.'
    when:
      function: [OBJ, OBJ-TH]
      side: after
      dependent: {lemma: [how, why, where, when], lacks: {}}
      head: {has: {function: [COMP, XCOMP], follows: dependent, as: clause}}
    then: move(dependent, clause, ADJUNCT); set(link, meaning=none); relabel(clause, COMP)
    examples:
      - conllu: |
          1 Learn learn VERB VB _ 0 root _ _
          2 how how ADV WRB _ 1 obj _ _
          3 to to PART TO _ 4 mark _ _
          4 swim swim VERB VB _ 1 ccomp _ _
          => man(swim, how)

  - id: clause-beside-what
    doc: '"Ate what she cooked": the clause is relative to "what".'
    when:
      function: OBJ
      side: after
      dependent: {lemma: [what, whatever], lacks: {}}
      head: {has: {function: COMP, follows: dependent, lacks: {pron_type: int}, as: clause}}
    then: move(clause, dependent, RELCL)
    examples:
      - conllu: |
          1 Eat eat VERB VB _ 0 root _ _
          2 what what PRON WP _ 1 obj _ _
          3 I I PRON PRP _ 4 nsubj _ _
          4 cook cook VERB VBP _ 1 ccomp _ _
          => obj(cook, what)
