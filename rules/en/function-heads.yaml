# English words that head their phrases in LFG and RASP, and do not in the canonical shape.
step: function-words-that-head
rules:
  - id: subject-of-participle-preposition
    when:
      function: SUBJ
      head:
        any:
          - form: [including, excluding, following, according, compared]
          - {lemma: [include, exclude], verb_form: ing}
        under: ADJUNCT
        lacks: AUX
    then: unshare(link)
    examples:
      - rasp: |
          We sell fruit including apples
          (ncsubj sell We _)
          (dobj sell fruit)
          (xmod _ fruit including)
          (ncsubj including fruit _)
          (dobj including apples)
          => iof(apple, fruit)

  - id: verb-acting-as-preposition
    when:
      function: ADJUNCT
      word:
        any: [{lemma: $verb, verb_form: ing}, {form: $preposition}]
        has: OBJ
        lacks: [AUX, {function: SUBJ, shared: no}]
    then: set(word, lemma=$preposition, pos=ADP, verb_form=none)
    table:
      - {verb: include, preposition: including}
      - {verb: exclude, preposition: excluding}
      - {verb: follow, preposition: following}
    examples:
      - facts: |
          ADJUNCT(fruit:0, include:1) NUM(fruit:0, sg) PROG(include:1, +) OBJ(include:1, apple:2)
          => iof(apple, fruit)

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
      any:
        - label: [iobj, obl, pcomp, "ncmod:prt"]
        - {label: ncmod, side: after, dependent: {pos: ADP}, head: {lacks: {label: [iobj, pcomp, "ncmod:prt"]}}}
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
      head:
        lemma: be
        has: {function: [XCOMP, COMP], pos: VERB, any: [{has: SUBORD}, {has: {function: SUBJ, shared: no}}]}
    then: relabel(link, OUTER)
    examples:
      - rasp: |
          Plans are to sell cars
          (ncsubj are Plans _)
          (xcomp to are sell)
          (dobj sell cars)
          => aoj([sell], plan)

  - id: passive-get
    when: {function: XCOMP, head: {lemma: get, lacks: OBJ}, dependent: {passive: yes}}
    then: set(link, marked_by=AUX)
    examples:
      - facts: SUBJ(get:1, we:0) XCOMP(get:1, pay:2) PASSIVE(pay:2, +) SUBJ(pay:2, we:0) => -*(get, *)

  - id: second-object-as-predicate
    doc: What a thing is called or considered is said of it, and not given to it.
    when: {function: OBJ-TH, head: {lemma: [call, name, consider, deem, declare, dub, elect, appoint, label, term]}}
    then: relabel(link, XCOMP); set(link, label=xcomp)
    examples:
      - rasp: |
          We elected Kim president
          (ncsubj elected We _)
          (dobj elected Kim)
          (obj2 elected president)
          => gol(elect, president)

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
    when:
      function: ADJUNCT
      head: {is_a: time, lacks: CASE}
      dependent: {form: [ago, later, earlier], lacks: CASE}
      side: after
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
    then:
      - promote(dependent, DEP); adopt(dependent, head); move(head, number, ADJUNCT)
      - merge(head, than); set(head, pos=ADV)
    examples:
      - rasp: |
          We own more than ten cows
          (ncsubj own We _)
          (dobj own more)
          (ncmod _ more than)
          (dobj than cows)
          (ncmod _ cows ten)
          => qua(cow, 10); obj(own, cow)
