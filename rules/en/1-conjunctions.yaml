# Conjunctions of several words, and clauses that are joined without one.
step: function-words
rules:
  - id: participle-as-conjunction
    doc: '"Given that", "provided that"'
    when:
      function: COMP
      head: {form: [given, provided, providing, assuming, supposing], lacks: [SUBJ, AUX, OBJ, SUBORD], under: ADJUNCT}
    then:
      - promote(dependent, SUBORD); adopt(dependent, head)
      - set(head, lemma=head.form, pos=SCONJ, sense=none, passive=none)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 assuming assume VERB VBG _ 1 advcl _ _
          3 you you PRON PRP _ 4 nsubj _ _
          4 fit fit VERB VBP _ 2 ccomp _ _
          => con(go, [fit])

  - id: now-that
    when:
      function: [COMP, ADJUNCT, RELCL]
      head: {lemma: now, lacks: COP, under: ADJUNCT}
      dependent: {has: {function: SUBORD, lemma: that, previous: {is: head}, as: that}}
    then: promote(dependent, SUBORD); merge(head, that); adopt(dependent, head); set(head, pos=SCONJ, sense=none)
    examples:
      - conllu: |
          1 Rest rest VERB VB _ 0 root _ _
          2 now now ADV RB _ 1 advmod _ _
          3 that that SCONJ IN _ 5 mark _ _
          4 we we PRON PRP _ 5 nsubj _ _
          5 won win VERB VBD _ 2 ccomp _ _
          => rsn(rest, [win])

  - id: that-after-conjunction
    doc: After another conjunction, "that" says nothing.
    when:
      function: SUBORD
      dependent:
        lemma: that
        previous: {form: [given, provided, providing, assuming, supposing, except], under: {is: head}}
    then: relabel(link, EXPL)
    examples: We can go, provided that it stays dry. => con(go, [stay])

  - id: no-matter
    doc: '"No matter how hard he tries" grants something, as "although" does.'
    when:
      function: [ADJUNCT, COMP, RELCL]
      head: {lemma: matter, has: {lemma: no, as: no}, lacks: [COP, CASE], under: {function: [ADJUNCT, PARATAXIS]}}
      dependent: {any: [{pos: VERB}, {has: SUBJ}, {pron_type: int}]}
    then:
      - promote(dependent, SUBORD); relabel(dependent, ADJUNCT); merge(head, no); adopt(dependent, head)
      - set(head, pos=SCONJ, sense=none, num=none)
    examples: No matter where she goes, the dog follows. => con(follow, [go]); [go].@although

  - id: two-conjunctions
    when: {function: [SUBORD, CASE], dependent: {form: $first, next: {lemma: $second, under: {function: [SUBORD, CASE], is: head}, as: second}}}
    then: merge(dependent, second)
    table:
      - {first: as, second: [if, though]}
      - {first: [so, such, now, in], second: that}
      - {first: [based, depending], second: [on, upon]}
      - {first: compared, second: [to, with]}
    examples: She acts as if she owned the house. => man(act, as if); obj(as if, [own])

  - id: as-soon-as
    when:
      function: ADJUNCT
      head: {form: [soon, long], previous: {lemma: [as, so], under: {is: head}, as: first}}
      dependent: {has: [SUBJ, {function: SUBORD, lemma: as, previous: {is: head}, as: last}]}
      any: [{head: {form: soon}}, {meaning: condition}, {head: {under: {any: [{side: before}, {meaning: condition}]}}}]
    then: promote(dependent, SUBORD); merge(head, first, last); adopt(dependent, head); set(head, pos=SCONJ, sense=none)
    examples:
      - As soon as he came, we left. => tim(leave, as soon as); obj(as soon as, [come])
      - As long as you pay, you may stay. => con(stay, [pay])

  - id: far-from-a-quality
    doc: What is "far from true" is not true.
    when:
      function: [ADJUNCT, OBL]
      head: {form: far, has: COP}
      dependent: {pos: ADJ, lacks: DET, has: {lemma: from, previous: {is: head}, as: from}}
    then:
      - promote(dependent, ADJUNCT); merge(head, from); adopt(dependent, head)
      - set(head, pos=ADV, sense=none); set(dependent, neg=yes); relabel(head, EXPL)
    examples: The work is far from complete. => aoj(complete, work); complete.@not

  - id: were-it-not-for
    doc: '"If it were not for you" is "without you".'
    when:
      function: CASE
      dependent: {lemma: for}
      head:
        under: ADJUNCT
        has:
          - {class: negation, as: not}
          - {function: COP, as: be}
          - {lemma: it, function: [SUBJ, EXPL], as: it}
          - {function: SUBORD, lemma: if, as: if}
        any: [{has: {function: AUX, as: have}}, {has: {function: COP, as: have}}]
    then: merge(dependent, if, it, have, be, not); set(dependent, lemma=without)
    examples:
      - If it were not for the dog, we would move. => obj(without, dog); -*.@not
      - Had it not been for the rain, we would have won. => obj(without, rain); -*.@not

  - id: if-not-for
    doc: So are "if not for" and, before an unreal clause, "but for".
    when:
      function: CASE
      dependent:
        lemma: for
        any:
          - previous: {class: negation, previous: {lemma: if, as: first}}
          - previous: {lemma: but, first: yes, as: first}
            next: {not: {lemma: [now, example, instance]}}
        previous: {as: second}
      head: {under: {function: ADJUNCT, has: {function: AUX, lemma: would}, any: [{has: {lemma: have}}, {has: COP}]}}
      not: {dependent: {previous: {lemma: but}}, head: {is_a: [person, animate, organization]}}
    then: merge(dependent, first, second); set(dependent, lemma=without)
    examples:
      - If not for the map, we would have drowned. => obj(without, map); -*.@not
      - But for the rain, we would have won. => obj(without, rain); -*.@contrast

  - id: as-far-as
    doc: '"As far as I know" measures no distance.'
    when:
      function: ADJUNCT
      head: {form: far, previous: {lemma: [as, so], under: {is: head}, as: first}}
      dependent:
        lemma: [know, tell, see, aware, concern, concerned, remember, recall, understand]
        has: [SUBJ, {function: SUBORD, lemma: as, previous: {is: head}, as: last}]
      not: {dependent: {has: {lemma: eye}}}
    then: promote(dependent, SUBORD); merge(head, first, last); adopt(dependent, head); set(head, pos=SCONJ, sense=none)
    examples: As far as we know, she won. => man(win, as far as); obj(as far as, [know])

  - id: insofar-as
    when:
      function: ADJUNCT
      head: {form: [insofar, inasmuch]}
      dependent: {has: {function: SUBORD, lemma: as, previous: {is: head}, as: as}}
    then: promote(dependent, SUBORD); merge(head, as); adopt(dependent, head); set(head, pos=SCONJ, sense=none)
    examples: The rule applies insofar as it is fair. => obj(insofar as, [fair])

  - id: insofar-beside-as
    when: {word: {form: [insofar, inasmuch], lacks: {function: {not: PUNCT}}, next: {lemma: as, under: SUBORD, as: as}}}
    then: merge(as, word)
    examples: Insofar as it is true, it counts. => obj(insofar as, [true])

  - id: and-yet
    when:
      function: ADJUNCT
      dependent:
        lemma: yet
        previous: {lemma: and, under: {function: COORD, is: head}, as: and}
        not: {next: {lemma: [another, more, again]}}
    then: merge(and, dependent); set(and, lemma=but)
    examples: It rained, and yet we swam. => [swim].@contrast; -*(*, yet)

  - id: far-from
    when:
      function: ADJUNCT
      head: {lemma: far, lacks: COP}
      dependent: {pos: VERB, has: {function: SUBORD, lemma: from, previous: {is: head}, as: from}}
    then: promote(dependent, SUBORD); set(head, pos=ADP, sense=none); merge(head, from); adopt(dependent, head)
    examples: Far from helping, it hurt us. => obj(far from, [help])

  - id: for-to
    doc: In "for him to go", "for" only introduces the subject.
    when: {function: SUBORD, dependent: {lemma: for}, head: {has: [SUBJ, {function: SUBORD, lemma: to}]}}
    then: relabel(link, EXPL)
    examples: She opened the gate for the cows to pass. => pur(open, [pass])

  - id: when-as-conjunction
    doc: '"When" and "where" introduce an adverbial clause as conjunctions do.'
    when:
      function: ADJUNCT
      dependent: {lemma: [when, whenever, where, wherever], lacks: CASE}
      head:
        lacks: {function: SUBORD, lemma: no matter}
        under: {function: ADJUNCT, any: [{pos: [VERB, ADJ, ADV]}, {has: COP}]}
    then: relabel(link, SUBORD)
    examples: He laughed when the clown fell. => tim(laugh, [fall])

  - id: inverted-conditional
    doc: '"Had I known" is "if I had known".'
    when:
      function: [AUX, COP]
      dependent: {form: [had, were, should]}
      head:
        has: {function: SUBJ, follows: dependent}
        under: {function: ADJUNCT}
        lacks: [{function: SUBORD, lemma: {not: to}}, {pron_type: [int, rel]}]
    then: add(head, SUBORD, if, SCONJ)
    examples: Had we known, we would have stayed. => con(stay, [know])

  - id: should-of-condition
    doc: In a condition, "should" is no duty.
    when: {function: AUX, dependent: {lemma: should}, head: {has: {function: SUBORD, lemma: if}, under: ADJUNCT}}
    then: set(dependent, lemma=do, tense=pres)
    examples: Should the alarm ring, leave the building. => -ring.@should

  - id: consequence-so
    doc: '"It snowed, so we stayed" is "we stayed because it snowed".'
    when:
      function: [ADJUNCT, SUBORD, COORD]
      side: before
      dependent:
        lemma: so
        lacks: {}
        any: [{previous: {lemma: [",", ";", and, "-", —, –, "--"]}}, {under: ADJUNCT, next: {under: SUBJ}}]
        not: {next: {any: [{lemma: that}, {pos: [AUX, ADJ, ADV]}]}}
      head:
        any: [{pos: VERB}, {has: COP}]
        under: {function: [PARATAXIS, CONJ, ADJUNCT], side: after, any: [{pos: VERB}, {has: COP}], as: reason}
        not:
          - {under: CONJ, lacks: [SUBJ, EXPL]}
          - {has: [{function: SUBORD, is: dependent}, {function: AUX, lemma: [can, could, may, might]}]}
    then:
      - promote(head, ADJUNCT); adopt(head, reason, SUBORD, COORD, PUNCT)
      - move(dependent, reason, SUBORD); set(dependent, lemma=because, pos=SCONJ, sense=none)
    examples: It was late, so we went home. => rsn(go, [late])
