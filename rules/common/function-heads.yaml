# For schemes such as LFG and RASP, in which prepositions, subordinators and copulas head their phrases.
steps:
  function-words-that-head: {stage: scheme, doc: Set marked_by from the part of speech of the head.}
  loose-ends: {stage: scheme, doc: Settle the functions that show only once content words are heads.}

step: loose-ends
rules:
  - id: preposition-heads
    step: function-words-that-head
    when: {function: [OBJ, XCOMP, COMP], head: {pos: [ADP, SCONJ]}}
    then: set(link, marked_by=CASE)

  - id: subordinator-heads
    step: function-words-that-head
    when:
      marked_by: CASE
      dependent: {any: [{pos: [VERB, AUX]}, {has: {function: CONJ, pos: [VERB, AUX]}}]}
    then: set(link, marked_by=SUBORD)

  - id: gap-filled-by-function-word
    doc: A relative clause on a conjunction is about the conjuncts.
    step: hand-over
    when: {function: $function, shared: yes, dependent: {under: {marked_by: {not: none}, function: [COORD, CASE], as: host}}}
    then: share(host, head, $function); unshare(link)
    table: [function: SUBJ, function: OBJ]

  - id: one-link-is-enough
    doc: A copula or a modal shared its subject with the predicate that now stands in its place.
    step: hand-over
    when: {function: SUBJ, shared: yes, head: {has: {function: [SUBJ, OUTER], shared: no, is: dependent}}}
    then: unshare(link)

  - id: participle-finds-its-own-subject
    doc: Later rules decide whether a participle on a noun is a clause or a modifier.
    when: {function: SUBJ, shared: yes, head: {under: {function: [ADJUNCT, PARATAXIS], is: dependent}}}
    then: unshare(link)

  - id: aspect-of-function-word
    when: {function: [AUX, COP], marked_by: {not: none}, dependent: {perf: yes}}
    then: set(head, perf=yes)

  - id: mood-of-function-word
    when: {function: [AUX, COP, COORD], marked_by: {not: none}, dependent: {mood: {not: none}}}
    then: set(head, mood=dependent.mood)

  - id: recipient-comes-first
    when: {function: OBJ-TH}
    then: relabel(link, OBJ); set(link, label=theme)

  - id: recipient-beside-theme
    when: {function: OBJ, label: {not: theme}, head: {has: {label: [theme, obj2, obj-th, obj-theta]}}}
    then: set(link, indirect=yes)

  - id: clause-on-noun
    when: {function: [XCOMP, COMP], head: {pos: [NOUN, PROPN, PRON]}}
    then: relabel(link, ADJUNCT)

  - id: phrase-as-complement
    when: {function: [XCOMP, COMP], dependent: {has: {marked_by: [CASE, SUBORD], lemma: {not: none}}, lacks: [SUBJ, COP]}}
    then: relabel(link, ADJUNCT)

  - id: bare-noun-is-apposition
    when:
      function: [ADJUNCT, PARATAXIS]
      side: {not: before}
      head: {pos: [NOUN, PROPN, PRON], lacks: COP}
      dependent: {pos: [NOUN, PROPN], is_a: {not: time}, lacks: [CASE, SUBORD, COP]}
      not: {head: {pos: PROPN}, dependent: {pos: PROPN, is_a: place}}
    then: relabel(link, APP)

  - id: year-counts-nothing
    when: {function: QUANT, head: {pos: NOUN, num: sg}, dependent: {shape: digits-4}}
    then: relabel(link, MOD)

  - id: predicative-finds-its-own-subject
    doc: In "looks grim", the lexicon decides whether the adjective is a clause.
    when: {function: SUBJ, shared: yes, head: {pos: {not: VERB}, under: XCOMP, lacks: COP}}
    then: unshare(link)

  - id: description-before-name
    when: {function: [MOD, ADJUNCT], side: before, head: {pos: PROPN}, dependent: {pos: NOUN, is_a: person, lacks: CASE}}
    then: relabel(link, TITLE)

  - id: part-of-hyphenated-word
    step: function-words-that-head
    when: {label: part-of-word, dependent: {pos: $pos}}
    then: relabel(link, $function)
    table: [{pos: [NOUN, PROPN], function: MOD}, {pos: NUM, function: QUANT}]

  - id: hyphenated-participle
    step: function-words-that-head
    when: {word: {tense: past, has: {label: part-of-word}}}
    then: set(word, verb_form=part, tense=none)
