# English words that f-structures treat in their own way.
step: lfg-functions
rules:
  - id: lfg-modal
    step: lfg-word-classes
    when:
      word:
        has: XCOMP
        any: [{vtype: modal}, {lemma: [can, could, may, might, must, shall, should, will, would, ought]}]
    then: set(word, pos=AUX, tense=none, vtype=none, verb_form=fin)
    examples:
      - facts: SUBJ(can:1, we:0) XCOMP(can:1, swim:2) SUBJ(swim:2, we:0) TENSE(can:1, pres) => swim.@ability

  - id: lfg-null-copula
    doc: PARC's null-be has been split at its hyphen, and "null" goes as a null pronoun does.
    step: lfg-word-classes
    when: {word: {lemma: be, has: {label: part-of-word}}}
    then: set(word, pos=VERB, verb_form=fin)
    examples:
      - facts: SUBJ(null-be:1, shop:0) XCOMP(null-be:1, empty:2) DEGREE(empty:2, positive) => aoj(empty, shop)

  - id: lfg-expletive
    step: lfg-word-classes
    when: {function: [SUBJ, OBJ], word: {lemma: [it, there]}}
    then: set(word, pos=PRON)
    examples:
      - facts: SUBJ(fall:1, it:0) NUM(it:0, sg) => obj(fall, it)

  - id: lfg-degree-said-once
    when: {function: ADJUNCT, head: {degree: {not: none}}, dependent: {lemma: [more, most, less, least]}}
    then: set(head, degree=none)
    examples:
      - facts: ADJUNCT(useful:1, less:0) DEGREE(useful:1, comparative) => man(useful, less); -man(useful, more)

  - id: lfg-title
    when: {function: NAME, dependent: {class: [title, honorific], lemma: {not: general}}}
    then: relabel(link, TITLE)
    examples:
      - facts: |
          SUBJ(sing:2, Henry:1) NAME-MOD(Henry:1, King:0) PROPER(Henry:1, +) PROPER(King:0, +) => nam(king, Henry)

  - id: lfg-partitive
    doc: PARC leaves out the "of" in "some of the apples".
    when:
      function: ADJUNCT
      head: {class: partitive}
      dependent: {any: [{pos: [NOUN, PROPN, PRON, SYM]}, {has: {function: CONJ, pos: NOUN}}]}
    then: add(dependent, CASE, of, ADP)
    examples:
      - facts: SUBJ(fall:2, some:0) ADJUNCT(some:0, apple:1) NUM(apple:1, pl) => qua(apple, some)

  - id: lfg-going-to
    when: {word: {lemma: go, prog: yes, tense: $tense, has: XCOMP}}
    then: set(word, lemma=going to, pos=AUX, prog=none, tense=none); add(word, AUX, be, AUX); set(new, tense=$tense)
    table: [tense: past, tense: pres]
    examples:
      - facts: SUBJ(go:1, we:0) PROG(go:1, +) TENSE(go:1, pres) XCOMP(go:1, swim:2) => swim.@future

  - id: lfg-null-relative
    when: {word: {lemma: [pro, null_pro], pron_type: rel, within: RELCL}}
    then: set(word, lemma=that)
    examples:
      - facts: |
          ADJUNCT(book:0, read:3) SUBJ(read:3, we:2) OBJ(read:3, pro:1) PRON-REL(read:3, pro:1) => obj(read, book)

  - id: lfg-to
    doc: An f-structure has no word for the "to" of an infinitive.
    when:
      function: [XCOMP, COMP, ADJUNCT, SUBJ]
      head: {pos: {not: [AUX, ADP]}, lemma: {not: [let, make, see, hear, watch]}}
      word:
        any:
          - {pos: VERB, verb_form: inf}
          - {verb_form: part, under: {function: XCOMP, lemma: {not: [be, get, have, remain, keep]}}}
          - has: {function: CONJ, pos: VERB, verb_form: none, num: none}
    then: add(word, SUBORD, to, PART)
    examples:
      - facts: |
          SUBJ(run:1, we:0) TENSE(run:1, past) ADJUNCT(run:1, catch:2) SUBJ(catch:2, pro:4) OBJ(catch:2, bus:3)
          => pur(run, [catch])

  - id: lfg-opening-conjunction
    when: {function: ADJUNCT, dependent: {lemma: [and, but, or], lacks: {}}}
    then: relabel(link, COORD)
    examples:
      - facts: ADJUNCT(sing:2, and:0) SUBJ(sing:2, we:1) => -man(sing, *)
