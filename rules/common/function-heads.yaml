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
    examples:
      - facts: SUBJ(sleep:1, cat:0) ADJUNCT(sleep:1, in:2) OBJ(in:2, kitchen:3) => plc(sleep, kitchen)

  - id: subordinator-heads
    step: function-words-that-head
    when:
      marked_by: CASE
      dependent: {any: [{pos: [VERB, AUX]}, {has: {function: CONJ, pos: [VERB, AUX]}}]}
    then: set(link, marked_by=SUBORD)
    examples:
      - facts: |
          SUBJ(cry:1, he:0) ADJUNCT(cry:1, because:2) OBJ(because:2, leave:4) SUBJ(leave:4, she:3)
          => rsn(cry, [leave])

  - id: gap-filled-by-function-word
    doc: A relative clause on a conjunction is about the conjuncts.
    step: hand-over
    when:
      function: $function
      shared: yes
      dependent: {under: {marked_by: {not: none}, function: [COORD, CASE], as: host}}
    then: share(host, head, $function); unshare(link)
    table: [function: SUBJ, function: OBJ]
    examples:
      - rasp: |
          cats and dogs that barked
          (conj and cats)
          (conj and dogs)
          (cmod that and barked)
          (ncsubj barked and _)
          => -agt(bark, and)

  - id: one-link-is-enough
    doc: A copula or a modal shared its subject with the predicate that now stands in its place.
    step: hand-over
    when: {function: SUBJ, shared: yes, head: {has: {function: [SUBJ, OUTER], shared: no, is: dependent}}}
    then: unshare(link)
    examples:
      - facts: |
          SUBJ(be:1, soup:0) XCOMP(be:1, cold:2) SUBJ(cold:2, soup:0) DEGREE(cold:2, positive) => aoj(cold, soup)

  - id: participle-finds-its-own-subject
    doc: Later rules decide whether a participle on a noun is a clause or a modifier.
    when: {function: SUBJ, shared: yes, head: {under: {function: [ADJUNCT, PARATAXIS], is: dependent}}}
    then: unshare(link)
    examples:
      - rasp: |
          a broken cup fell
          (ncsubj fell cup _)
          (det cup a)
          (ncmod _ cup broken)
          (passive broken)
          (ncsubj broken cup obj)
          => obj(break, cup); -mod(cup, *)

  - id: aspect-of-function-word
    when: {function: [AUX, COP], marked_by: {not: none}, dependent: {perf: yes}}
    then: set(head, perf=yes)
    examples:
      - facts: SUBJ(be:1, he:0) PERF(be:1, +) XCOMP(be:1, ill:2) DEGREE(ill:2, positive) => ill.@complete

  - id: mood-of-function-word
    when: {function: [AUX, COP, COORD], marked_by: {not: none}, dependent: {mood: {not: none}}}
    then: set(head, mood=dependent.mood)
    examples:
      - facts: SUBJ(can:0, you:1) XCOMP(can:0, swim:2) CLAUSE-TYPE(can:0, int) => swim.@interrogative

  - id: recipient-comes-first
    when: {function: OBJ-TH}
    then: relabel(link, OBJ); set(link, label=theme)
    examples:
      - facts: SUBJ(give:1, we:0) OBJ(give:1, she:2) OBJ-TH(give:1, book:3) => obj(give, book)

  - id: recipient-beside-theme
    when: {function: OBJ, label: {not: theme}, head: {has: {label: [theme, obj2, obj-th, obj-theta]}}}
    then: set(link, indirect=yes)
    examples:
      - rasp: |
          We gave Kim books
          (ncsubj gave We _)
          (dobj gave Kim)
          (obj2 gave books)
          => gol(give, Kim)

  - id: clause-on-noun
    when: {function: [XCOMP, COMP], head: {pos: [NOUN, PROPN, PRON]}}
    then: relabel(link, ADJUNCT)
    examples:
      - rasp: |
          a plan to sell cars
          (det plan a)
          (xcomp to plan sell)
          (dobj sell cars)
          => obj(sell, car)

  - id: phrase-as-complement
    when:
      function: [XCOMP, COMP]
      dependent: {has: {marked_by: [CASE, SUBORD], lemma: {not: whether}}, lacks: [SUBJ, COP]}
    then: relabel(link, ADJUNCT)
    examples:
      - rasp: |
          We looked at it
          (ncsubj looked We _)
          (xcomp _ looked at)
          (dobj at it)
          => obj(look, it)

  - id: bare-noun-is-modifier
    when:
      function: ADJUNCT
      side: before
      head: {pos: [NOUN, PROPN]}
      dependent: {pos: [NOUN, PROPN], lacks: [CASE, SUBORD], next: {lemma: {not: ","}}}
    then: relabel(link, MOD)
    examples:
      - rasp: |
          Nina_NP1 Simone_NP1 sang_VVD
          (ncsubj sang Simone _)
          (ncmod _ Simone Nina)
          => agt(sing, Nina Simone)

  - id: bare-noun-is-apposition
    when:
      function: [ADJUNCT, PARATAXIS]
      side: {not: before}
      head: {pos: [NOUN, PROPN, PRON], lacks: COP}
      dependent: {pos: [NOUN, PROPN], is_a: {not: time}, lacks: [CASE, SUBORD, COP]}
      not: {head: {pos: PROPN}, dependent: {pos: PROPN, is_a: place}}
    then: relabel(link, APP)
    examples:
      - facts: ADJUNCT(Kim:0, baker:1) PROPER(Kim:0, +) NUM(baker:1, sg) => aoj(baker, Kim)

  - id: predicative-finds-its-own-subject
    doc: In "looks grim", the lexicon decides whether the adjective is a clause.
    when: {function: SUBJ, shared: yes, head: {pos: {not: VERB}, under: XCOMP, lacks: COP}}
    then: unshare(link)
    examples:
      - facts: |
          SUBJ(become:1, she:0) XCOMP(become:1, pilot:2) SUBJ(pilot:2, she:0) NUM(pilot:2, sg) => gol(become, pilot)

  - id: part-of-hyphenated-word
    step: function-words-that-head
    when: {label: part-of-word, dependent: {pos: $pos}}
    then: relabel(link, $function)
    table: [{pos: [NOUN, PROPN], function: MOD}, {pos: NUM, function: QUANT}]
    examples:
      - rasp: |
          a three-page letter
          (det letter a)
          (ncmod _ letter three-page)
          => qua(page, 3)

  - id: hyphenated-participle
    step: function-words-that-head
    when: {word: {tense: past, has: {label: part-of-word}}}
    then: set(word, verb_form=part, tense=none)
    examples:
      - facts: ADJUNCT(soup:1, chef-tested:0) => obj(test, soup)
