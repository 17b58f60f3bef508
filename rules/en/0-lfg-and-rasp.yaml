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

  - id: lfg-participle-as-preposition
    step: lfg-functions
    when: {function: ADJUNCT, word: {lemma: include, verb_form: ing, has: OBJ}}
    then: set(word, lemma=including, pos=ADP, verb_form=none)

  - id: lfg-opening-conjunction
    step: lfg-functions
    when: {function: ADJUNCT, dependent: {lemma: [and, but, or], lacks: {}}}
    then: relabel(link, COORD)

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
