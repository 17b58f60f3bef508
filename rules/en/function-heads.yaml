# English words that head their phrases in LFG and RASP, and do not in the canonical shape.
step: function-words-that-head
rules:
  - id: subject-of-participle-preposition
    when: {function: SUBJ, shared: yes, head: {lemma: [include, exclude, follow, accord], verb_form: ing, lacks: AUX}}
    then: unshare(link)
    examples:
      - rasp: |
          fruit including apples
          (xmod _ fruit including)
          (ncsubj including fruit _)
          (dobj including apples)
          => iof(apple, fruit)

  - id: verb-acting-as-preposition
    when: {function: ADJUNCT, word: {lemma: $verb, verb_form: ing, has: OBJ, lacks: [AUX, {function: SUBJ, shared: no}]}}
    then: set(word, lemma=$preposition, pos=ADP, verb_form=none)
    table:
      - {verb: include, preposition: including}
      - {verb: exclude, preposition: excluding}
      - {verb: follow, preposition: following}
    examples:
      - facts: |
          ADJUNCT(fruit:0, include:1) NUM(fruit:0, sg) PROG(include:1, +) OBJ(include:1, apple:2)
          => iof(apple, fruit)

  - id: month-in-full
    when: {word: {lemma: $short, pos: PROPN}}
    then: set(word, lemma=$month)
    table:
      - {short: jan., month: January}
      - {short: feb., month: February}
      - {short: aug., month: August}
      - {short: oct., month: October}
      - {short: nov., month: November}
      - {short: dec., month: December}
      - {short: [sep., sept.], month: September}
    examples:
      - rasp: |
          We_PPIS2 met_VVD in_II Oct._NPM1
          (ncsubj met We _)
          (ncmod _ met in)
          (dobj in Oct.)
          => tim(meet, October)

  - id: unit-symbol
    when: {word: {lemma: [$, US$, £, €, ¥, "%"]}}
    then: set(word, pos=SYM, num=none)
    examples:
      - facts: NUMBER($:0, 5:1) NUM($:0, pl) => qua(dollar, 5)

  - id: quantifier-as-adjective
    when: {function: ADJUNCT, head: {pos: NOUN}, dependent: {class: quantifier, pos: [ADV, NOUN, PRON]}}
    then: set(dependent, pos=ADJ)
    examples:
      - rasp: |
          most_RRT dogs_NN2
          (ncmod _ dogs most)
          => qua(dog, most)

  - id: quantifier-is-no-noun
    when: {word: {class: quantifier, pos: NOUN, lemma: {not: half}}}
    then: set(word, pos=ADJ, num=none)
    examples:
      - facts: SUBJ(pay:1, we:0) OBJ(pay:1, more:2) NUM(more:2, sg) => obj(pay, more)

  - id: there-as-subject
    when: {function: SUBJ, dependent: {lemma: there}, head: {lemma: be}}
    then: relabel(link, EXPL)
    examples:
      - rasp: |
          There is a problem
          (ncsubj is There _)
          (xcomp _ is problem)
          (det problem a)
          => aoj(exist, problem)

  - id: what-there-is
    when: {function: [XCOMP, OBJ], head: {lemma: be, has: {lemma: there, function: [SUBJ, EXPL]}}}
    then: relabel(link, SUBJ)
    examples:
      - facts: SUBJ(be:1, there:0) XCOMP(be:1, problem:2) NUM(problem:2, sg) => aoj(exist, problem)

  - id: copula-heads
    when: {function: [XCOMP, OBJ, COMP], head: {lemma: be}}
    then: set(link, marked_by=COP)
    examples:
      - rasp: |
          Kim is a baker
          (ncsubj is Kim _)
          (xcomp _ is baker)
          (det baker a)
          => aoj(baker, Kim)

  - id: copula-with-phrase
    when:
      function: ADJUNCT
      label: [iobj, obl, pcomp, "ncmod:prt"]
      head: {lemma: be, lacks: [{function: [XCOMP, OBJ, COMP]}, {lemma: there}]}
    then: set(link, marked_by=COP)
    examples:
      - rasp: |
          Kim is in Rome
          (ncsubj is Kim _)
          (iobj is in)
          (dobj in Rome)
          => plc(Kim, Rome)

  - id: subject-of-clause-predicate
    when:
      function: SUBJ
      head: {lemma: be, has: {function: [XCOMP, COMP], pos: VERB, any: [{has: SUBORD}, {has: {function: SUBJ, shared: no}}]}}
    then: relabel(link, OUTER)
    examples:
      - rasp: |
          Plans are to sell cars
          (ncsubj are Plans _)
          (xcomp to are sell)
          (dobj sell cars)
          => aoj([sell], plan)

  - id: modal-heads
    when: {function: XCOMP, head: {pos: AUX, lemma: {not: be}}}
    then: set(link, marked_by=AUX)
    examples:
      - facts: SUBJ(must:1, we:0) XCOMP(must:1, leave:2) SUBJ(leave:2, we:0) => leave.@obligation

  - id: article-of-rate
    doc: In "ten cents a share", PARC and RASP take "a" for a preposition.
    step: loose-ends
    when: {function: CASE, dependent: {form: [a, an]}}
    then: relabel(link, DET); set(dependent, lemma=a, pos=DET)
    examples:
      - rasp: |
          ten cents a page
          (ncmod _ cents ten)
          (ncmod _ cents a)
          (dobj a page)
          => per(cent, page)

  - id: ago-heads
    step: loose-ends
    when: {function: ADJUNCT, head: {is_a: time, lacks: CASE}, dependent: {lemma: [ago, later, earlier], lacks: CASE}, side: after}
    then: promote(dependent, ADJUNCT)
    examples:
      - rasp: |
          We met years ago
          (ncsubj met We _)
          (ncmod _ met years)
          (ncmod _ years ago)
          => tim(meet, ago)

  - id: year-after-month
    step: loose-ends
    when: {function: MOD, head: {class: month}, dependent: {shape: digits}}
    then: relabel(link, QUANT); set(dependent, pos=NUM)
    examples:
      - facts: MOD(May:0, 1999:1) PROPER(May:0, +) => tim(May, 1999)

  - id: first-word-of-preposition
    step: loose-ends
    when:
      function: ADJUNCT
      head: {lemma: $first, under: ADJUNCT}
      dependent: {has: {function: CASE, lemma: $last, as: last}}
    then: promote(dependent, CASE); merge(head, last); set(head, lemma=$whole, pos=ADP, verb_form=none)
    table:
      - {first: accord, last: to, whole: according to}
      - {first: such, last: as, whole: such as}
    examples:
      - rasp: |
          fruit such as apples
          (ncmod _ fruit such)
          (iobj such as)
          (dobj as apples)
          => iof(apple, fruit)

  - id: more-than-a-number
    doc: In "more than ten miles", the miles are the head.
    step: loose-ends
    when:
      function: ADJUNCT
      head: {lemma: [more, less, fewer], lacks: SUBJ}
      dependent: {has: [{function: CASE, lemma: than, as: than}, {function: QUANT, as: number}]}
    then: promote(dependent, DEP); adopt(dependent, head); move(head, number, ADJUNCT); merge(head, than); set(head, pos=ADV)
    examples:
      - rasp: |
          We own more than ten cows
          (ncsubj own We _)
          (dobj own more)
          (ncmod _ more than)
          (dobj than cows)
          (ncmod _ cows ten)
          => qua(cow, 10); obj(own, cow)

  - id: outer-subject-handed-over
    step: loose-ends
    when: {function: COP, dependent: {has: OUTER}}
    then: adopt(head, dependent)
    examples:
      - rasp: |
          Our aim is to sell cars
          (det aim Our)
          (ncsubj is aim _)
          (xcomp to is sell)
          (dobj sell cars)
          => aoj([sell], aim)

  - id: anticipatory-it
    doc: In "it is good to rest", the clause is the subject.
    step: loose-ends
    when:
      function: [COMP, XCOMP]
      head: {pos: ADJ, has: {function: SUBJ, lemma: it, shared: no, as: it}}
      dependent: {lacks: {function: SUBJ, shared: yes}}
    then: relabel(it, EXPL); relabel(link, SUBJ)
    examples:
      - rasp: |
          It is good to eat fruit
          (ncsubj is It _)
          (xcomp _ is good)
          (xcomp to good eat)
          (dobj eat fruit)
          => aoj(good, [eat])
