# English words that LFG and RASP treat otherwise than the canonical shape does.
step: function-words-that-head
rules:
  - id: lfg-modal
    step: lfg-word-classes
    when:
      word:
        has: XCOMP
        any: [{vtype: modal}, {lemma: [can, could, may, might, must, shall, should, will, would, ought]}]
    then: set(word, pos=AUX, tense=none, vtype=none, verb_form=fin)

  - id: lfg-null-copula
    step: lfg-word-classes
    when: {word: {lemma: null-be}}
    then: set(word, lemma=be, pos=VERB, verb_form=fin)

  - id: lfg-expletive
    step: lfg-word-classes
    when: {function: [SUBJ, OBJ], word: {lemma: [it, there]}}
    then: set(word, pos=PRON)

  - id: lfg-degree-said-once
    step: lfg-functions
    when: {function: ADJUNCT, head: {degree: {not: none}}, dependent: {lemma: [more, most, less, least]}}
    then: set(head, degree=none)

  - id: lfg-title
    step: lfg-functions
    when: {function: NAME, dependent: {class: [title, honorific], lemma: {not: general}}}
    then: relabel(link, TITLE)

  - id: lfg-partitive
    doc: PARC leaves out the "of" in "some of the apples".
    step: lfg-functions
    when:
      function: ADJUNCT
      head: {class: partitive}
      dependent: {any: [{pos: [NOUN, PROPN, PRON, SYM]}, {has: {function: CONJ, pos: NOUN}}]}
    then: add(dependent, CASE, of, ADP)

  - id: article-of-rate
    doc: In "ten cents a share", PARC and RASP take "a" for a preposition.
    step: loose-ends
    when: {function: CASE, dependent: {form: [a, an]}}
    then: relabel(link, DET); set(dependent, lemma=a, pos=DET)

  - id: ago-heads
    step: loose-ends
    when: {function: ADJUNCT, head: {is_a: time, lacks: CASE}, dependent: {lemma: [ago, later, earlier], lacks: CASE}, side: after}
    then: promote(dependent, ADJUNCT)

  - id: year-after-month
    step: loose-ends
    when: {function: MOD, head: {class: month}, dependent: {shape: digits}}
    then: relabel(link, QUANT); set(dependent, pos=NUM)

  - id: lfg-going-to
    step: lfg-functions
    when: {word: {lemma: go, prog: yes, tense: $tense, has: XCOMP}}
    then: set(word, lemma=going to, pos=AUX, prog=none, tense=none); add(word, AUX, be, AUX); set(new, tense=$tense)
    table: [tense: past, tense: pres]

  - id: lfg-null-relative
    step: lfg-functions
    when: {word: {lemma: [pro, null_pro], pron_type: rel}}
    then: set(word, lemma=that)

  - id: lfg-to
    doc: An f-structure has no word for the "to" of an infinitive.
    step: lfg-functions
    when:
      function: [XCOMP, COMP, ADJUNCT, SUBJ]
      head: {pos: {not: [AUX, ADP]}, lemma: {not: [let, make, see, hear, watch]}}
      word:
        any:
          - {pos: VERB, verb_form: inf}
          - {verb_form: part, under: {function: XCOMP, lemma: {not: [be, get, have, remain, keep]}}}
          - has: {function: CONJ, pos: VERB, verb_form: none, num: none}
    then: add(word, SUBORD, to, PART)

  - id: subject-of-participle-preposition
    when: {function: SUBJ, shared: yes, head: {lemma: [include, exclude, follow, accord], verb_form: ing, lacks: AUX}}
    then: unshare(link)

  - id: verb-acting-as-preposition
    when: {function: ADJUNCT, word: {lemma: $verb, verb_form: ing, has: OBJ, lacks: [AUX, {function: SUBJ, shared: no}]}}
    then: set(word, lemma=$preposition, pos=ADP, verb_form=none)
    table:
      - {verb: include, preposition: including}
      - {verb: exclude, preposition: excluding}
      - {verb: follow, preposition: following}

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

  - id: more-than-a-number
    doc: In "more than ten miles", the miles are the head.
    step: loose-ends
    when:
      function: ADJUNCT
      head: {lemma: [more, less, fewer], lacks: SUBJ}
      dependent: {has: [{function: CASE, lemma: than, as: than}, {function: QUANT, as: number}]}
    then: promote(dependent, DEP); adopt(dependent, head); move(head, number, ADJUNCT); merge(head, than); set(head, pos=ADV)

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

  - id: lfg-opening-conjunction
    step: lfg-functions
    when: {function: ADJUNCT, dependent: {lemma: [and, but, or], lacks: {}}}
    then: relabel(link, COORD)

  - id: unit-symbol
    when: {word: {lemma: [$, US$, £, €, ¥, "%"]}}
    then: set(word, pos=SYM, num=none)

  - id: quantifier-as-adjective
    when: {function: ADJUNCT, head: {pos: NOUN}, dependent: {class: quantifier, pos: [ADV, NOUN, PRON]}}
    then: set(dependent, pos=ADJ)

  - id: quantifier-is-no-noun
    when: {word: {class: quantifier, pos: NOUN, lemma: {not: half}}}
    then: set(word, pos=ADJ, num=none)

  - id: there-as-subject
    when: {function: SUBJ, dependent: {lemma: there}, head: {lemma: be}}
    then: relabel(link, EXPL)

  - id: what-there-is
    when: {function: [XCOMP, OBJ], head: {lemma: be, has: {lemma: there, function: [SUBJ, EXPL]}}}
    then: relabel(link, SUBJ)

  - id: copula-heads
    when: {function: [XCOMP, OBJ, COMP], head: {lemma: be}}
    then: set(link, marked_by=COP)

  - id: copula-with-phrase
    when:
      function: ADJUNCT
      label: [iobj, obl, pcomp, "ncmod:prt"]
      head: {lemma: be, lacks: [{function: [XCOMP, OBJ, COMP]}, {lemma: there}]}
    then: set(link, marked_by=COP)

  - id: subject-of-clause-predicate
    when:
      function: SUBJ
      head: {lemma: be, has: {function: [XCOMP, COMP], pos: VERB, any: [{has: SUBORD}, {has: {function: SUBJ, shared: no}}]}}
    then: relabel(link, OUTER)

  - id: modal-heads
    when: {function: XCOMP, head: {pos: AUX, lemma: {not: be}}}
    then: set(link, marked_by=AUX)

  - id: outer-subject-handed-over
    step: loose-ends
    when: {function: COP, dependent: {has: OUTER}}
    then: adopt(head, dependent)

  - id: anticipatory-it
    doc: In "it is good to rest", the clause is the subject.
    step: loose-ends
    when:
      function: [COMP, XCOMP]
      head: {pos: ADJ, has: {function: SUBJ, lemma: it, shared: no, as: it}}
      dependent: {lacks: {function: SUBJ, shared: yes}}
    then: relabel(it, EXPL); relabel(link, SUBJ)
