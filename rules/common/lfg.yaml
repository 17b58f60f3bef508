# What f-structures need to reach the canonical shape. They have lemmas and features, but no tags.
features:
  vtype: {doc: "An f-structure's kind of verb: main, copular or modal."}
  nsyn: {doc: "An f-structure's kind of noun: common, proper or pronoun."}
  ptype: {doc: An f-structure's kind of preposition.}
  atype: {doc: An f-structure's kind of adjective.}
  adv-type: {doc: An f-structure's kind of adverb.}
  clause-type: {doc: "An f-structure's kind of clause: decl, int or imp."}
  stmt-type: {doc: "The same in PARC triples: declarative, interrogative or imperative."}
  graded: {doc: "The f-structure gives the word a degree, as it does adjectives and adverbs.", values: [yes, no]}
  relative: {doc: The f-structure is a relative clause., values: [yes, no]}

steps:
  lfg-word-classes: {stage: scheme, doc: Give the words of an f-structure their parts of speech.}
  lfg-functions: {stage: scheme, doc: "Drop null pronouns, and tell the kinds of ADJUNCT apart."}

step: lfg-word-classes
rules:
  - id: lfg-verb
    when:
      word:
        pos: {not: [CCONJ, AUX]}
        any:
          - vtype: {not: none}
          - {has: SUBJ, num: none, graded: no, ptype: none, pos: {not: [ADP, SCONJ, PART, NUM, PRON, PROPN]}}
    then: set(word, pos=VERB)
    examples:
      - facts: SUBJ(open:1, door:0) => obj(open, door)

  - id: lfg-kind-of-noun
    when: {word: {nsyn: $kind, pos: {not: CCONJ}}}
    then: set(word, pos=$pos, proper=$proper)
    table: [{kind: proper, pos: PROPN, proper: yes}, {kind: pronoun, pos: PRON, proper: none}]
    examples:
      - facts: SUBJ(sing:1, Bill:0) NSYN(Bill:0, proper) NUM(Bill:0, sg) => agt(sing, Bill)

  - id: lfg-participle-as-adjective
    when: {word: {graded: yes, tense: past, lacks: SUBJ}}
    then: set(word, verb_form=part, tense=none)
    examples:
      - facts: |
          # text = locked door
          ADJUNCT(door:1, lock:0) DEGREE(lock:0, positive) => obj(lock, door)

  - id: lfg-adjective
    when:
      word:
        pos: {not: [CCONJ, NUM]}
        verb_form: {not: [ing, part, fin]}
        any: [{atype: {not: none}}, {graded: yes, pos: {not: ADV}, num: none}, {graded: yes, has: SUBJ}]
    then: set(word, pos=ADJ)
    examples:
      - facts: ADJUNCT(door:1, open:0) ATYPE(open:0, attributive) => mod(door, open)

  - id: lfg-adverb
    when:
      function: ADJUNCT
      word: {pos: [ADJ, ADV], atype: none, lacks: SUBJ}
      any: [{head: {pos: [VERB, ADJ, ADV, ADP, NUM]}}, {dependent: {adv-type: {not: none}}}]
    then: set(word, pos=ADV)
    examples:
      - facts: SUBJ(work:1, we:0) ADJUNCT(work:1, hard:2) DEGREE(hard:2, positive) => man(work, hard)

  - id: lfg-preposition
    doc: What has an object, and nothing of a verb, is a preposition or a subordinator.
    when:
      function: {not: ROOT}
      word:
        verb_form: none
        vtype: none
        passive: none
        pos: {not: CCONJ}
        any:
          - {ptype: {not: none}}
          - {has: OBJ, lacks: SUBJ}
          - {has: COMP, lacks: SUBJ, num: none, graded: no, lemma: {not: pro}}
    then: set(word, pos=ADP)
    examples:
      - facts: SUBJ(sleep:1, cat:0) ADJUNCT(sleep:1, in:2) OBJ(in:2, kitchen:3) => plc(sleep, kitchen)

  - id: lfg-determiner
    when: {function: DET, dependent: {pos: {not: [NUM, PROPN]}, lacks: CONJ}}
    then: set(dependent, pos=DET, degree=none)
    examples:
      - facts: QUANT(hand:1, both:0) NUM(hand:1, pl) => qua(hand, both)

  - id: lfg-null-pronoun
    when: {word: {lemma: [pro, null_pro, "null"], pron_type: {not: rel}}}
    then: set(word, pos=PRON, pron_type=null)
    examples:
      - facts: SUBJ(read:1, pro:0) OBJ(read:1, book:2) => obj(read, book); -agt(read, *)

  - id: lfg-infinitive
    when: {word: {pos: VERB, verb_form: none}}
    then: set(word, verb_form=inf)
    examples:
      - facts: SUBJ(try:1, we:0) TENSE(try:1, past) XCOMP(try:1, swim:2) SUBJ(swim:2, we:0) => agt(swim, we)

  - id: lfg-participle
    doc: With no tense, PROG only says that the verb is a participle or a gerund.
    when: {word: {verb_form: ing}, not: {function: XCOMP, head: {any: [{vtype: modal}, {pos: AUX}]}}}
    then: set(word, prog=none)
    examples:
      - facts: SUBJ(stop:1, we:0) TENSE(stop:1, past) XCOMP(stop:1, talk:2) PROG(talk:2, +) => -talk.@progress

  - id: lfg-mood
    when: {function: [ROOT, CONJ], word: {any: [{clause-type: $type}, {stmt-type: $type}]}}
    then: set(word, mood=$mood)
    table: [{type: [int, interrogative], mood: interrogative}, {type: [imp, imperative], mood: imperative}]
    examples:
      - facts: SUBJ(sing:1, you:0) TENSE(sing:1, past) CLAUSE-TYPE(sing:1, int) => sing.@interrogative

  - id: lfg-relative-clause
    step: lfg-functions
    when:
      function: ADJUNCT
      dependent: {any: [{relative: yes, pos: {not: [ADJ, NUM]}}, {has: {function: CONJ, relative: yes}}]}
    then: relabel(link, RELCL)
    examples:
      - facts: |
          ADJUNCT(dog:0, bark:2) SUBJ(bark:2, who:1) PRON-REL(bark:2, who:1) TENSE(bark:2, past) => agt(bark, dog)

  - id: lfg-reporting-clause
    doc: A verb that has its own head as its complement reports it.
    step: lfg-functions
    when: {function: COMP, shared: yes, head: {under: {function: ADJUNCT, is: dependent}}}
    then: unshare(link); promote(head, COMP)
    examples:
      - facts: |
          ADJUNCT(fall:1, say:3) SUBJ(fall:1, snow:0) COMP(say:3, fall:1) SUBJ(say:3, she:2) => obj(say, [fall])

  - id: lfg-null-predicate
    doc: A null pronoun may stand for the clause that is said of a subject.
    step: lfg-functions
    when:
      function: XCOMP
      word: {pron_type: "null", has: {function: COMP, as: clause}, under: {has: {function: SUBJ, as: subject}}}
    then: relabel(clause, XCOMP); relabel(subject, OUTER); drop(word)
    examples:
      - facts: |
          SUBJ(be:1, plan:0) XCOMP(be:1, pro:2) COMP(pro:2, sell:3) SUBJ(sell:3, pro:5) OBJ(sell:3, car:4)
          => aoj([sell], plan)

  - id: lfg-drop-null-pronoun
    doc: Later rules find understood subjects for every parser alike.
    step: lfg-functions
    when: {word: {pron_type: "null", lacks: {function: {not: SUBJ}}}}
    then: drop(word)
    examples:
      - facts: SUBJ(wash:1, null_pro:0) OBJ(wash:1, cup:2) => -agt(wash, *)

  - id: lfg-null-head
    doc: What depends on a null pronoun takes its place.
    step: lfg-functions
    when: {word: {pron_type: "null", has: {shared: no, as: heir}}}
    then: promote(heir, DEP); drop(word)
    examples:
      - facts: SUBJ(eat:1, we:0) OBJ(eat:1, pro:2) NUMBER(pro:2, 3:3) => obj(eat, 3)

  - id: lfg-number-modifier
    step: lfg-functions
    when: {function: ADJUNCT, head: {pos: NUM}, dependent: {pos: NUM}}
    then: relabel(link, MOD)
    examples:
      - facts: |
          NUMBER(tree:2, million:1) ADJUNCT(million:1, 2:5) NUMBER-TYPE(million:1, cardinal)
          NUMBER-TYPE(2:5, cardinal) => qua(tree, 2000000)

  - id: lfg-ordinal
    step: lfg-functions
    when: {function: QUANT, dependent: {ordinal: yes}}
    then: relabel(link, ADJUNCT)
    examples:
      - facts: NUMBER(floor:1, third:0) NUM(floor:1, sg) NUMBER-TYPE(third:0, ordinal) => mod(floor, 3)

  - id: lfg-name
    step: lfg-functions
    when: {function: NAME}
    then: merge(head, dependent)
    examples:
      - facts: SUBJ(sing:2, Simone:1) NAME-MOD(Simone:1, Nina:0) PROPER(Simone:1, +) => agt(sing, Nina Simone)

  - id: lfg-modifier-after-noun
    step: lfg-functions
    when: {function: MOD, side: after, dependent: {pos: [PROPN, NOUN]}}
    then: relabel(link, ADJUNCT)
    examples:
      - facts: |
          # text = Austin, Texas
          MOD(Austin:0, Texas:1) PROPER(Austin:0, +) PROPER(Texas:1, +) => plc(Austin, Texas)

  - id: lfg-unused-relative
    step: lfg-functions
    when: {word: {lemma: [pro, null_pro], pron_type: rel}}
    then: drop(word)
    examples:
      - facts: |
          ADJUNCT(fox:0, red:2) SUBJ(red:2, pro:1) DEGREE(red:2, positive) PRON-REL(fox:0, pro:1) => mod(fox, red)

  - id: lfg-noun-before-participle
    doc: PARC hangs both parts of "oil-based" from the noun.
    step: lfg-functions
    when:
      function: MOD
      dependent: {next: {verb_form: [part, ing], lacks: {}, under: {function: ADJUNCT, is: head}, as: participle}}
    then: move(dependent, participle, MOD)
    examples:
      - facts: |
          # text = oven-baked bread
          MOD(bread:0, oven:1) NUM(oven:1, sg) ADJUNCT(bread:0, bake:2) PASSIVE(bake:2, +) => mod(bake, oven)
