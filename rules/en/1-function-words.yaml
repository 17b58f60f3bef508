# Which words are function words.
step: function-words
rules:
  - id: frozen-form
    doc: In "more than" and "fewer than", the first word is not inflected.
    when: {function: FIXED, head: {degree: {not: none}}}
    then: set(head, lemma=head.form, degree=none)
    examples: Fewer than ten people came. => mod(10, fewer than)

  - id: noun-tagged-as-name
    doc: One word in lower case after a determiner is no name.
    when:
      function: [DET, POSS]
      head: {pos: PROPN, shape: lower, lacks: {function: [NAME, MOD], pos: PROPN}}
    then: set(head, pos=NOUN, proper=none)
    examples:
      - penn: (NP (DT the) (NNP harbor)) => harbor(icl>port>thing).@def

  - id: mass-noun-tagged-as-name
    doc: Nor is a common noun that has its capital from opening the sentence.
    when: {word: {class: mass-noun, pos: PROPN, shape: capital, first: yes, lacks: [NAME, MOD], under: SUBJ}}
    then: set(word, pos=NOUN, proper=none, sense=none)
    examples:
      - penn: (S (NP (NNP Milk)) (VP (VBZ sours))) => milk(icl>dairy product>thing)

  - id: one-as-pronoun
    doc: '"One that works" is no number.'
    when:
      word: {form: one, pos: NUM, has: RELCL, lacks: [{has: {lemma: [of, in]}}, {lemma: [only, just]}], not: {under: QUANT}}
    then: set(word, lemma=one, pos=PRON, numeral=none)
    examples: It is a good plan, and one that we support. => obj(support, one)

  - id: letter-as-symbol
    doc: A lone letter that measures nothing is a symbol, and no vitamin or element.
    step: units
    when:
      word:
        class: letter
        pos: NOUN
        lacks: QUANT
        not: [{previous: {any: [{pos: NUM}, {form: /}]}}, {under: {function: MOD, pos: [ADJ, VERB]}}]
    then: set(word, pos=X, sense=none)
    examples: We measured the value of p. => -p(icl>chemical element>thing)

  - id: stop-of-abbreviation
    doc: A sentence's full stop also ends the abbreviation before it.
    when:
      function: PUNCT
      dependent: {form: ".", previous: {any: [{shape: initials}, {form: [inc, corp, co, ltd, jr]}], as: short}}
    then: set(short, lemma=short.form); merge(short, dependent)
    examples: The shop opens at 9 p.m. => tim(open, 9 p.m.)

  - id: noun-as-function-word
    doc: A noun is kept, whatever the parser attached it as.
    when: {function: [CASE, SUBORD, COORD, AUX, COP, EXPL], dependent: {pos: [NOUN, PROPN, NUM], lacks: FIXED}}
    then: relabel(link, DEP)
    examples:
      - conllu: |
          1 Speed speed NOUN NN _ 0 root _ _
          2 post post NOUN NN _ 1 case _ _
          => mod(speed, post)

  - id: not-only
    doc: '"Not only" denies nothing.'
    when: {function: [ADJUNCT, DEP, COORD], dependent: {class: negation, next: {lemma: [only, merely], as: only}}}
    then: merge(only, dependent); set(only, pos=ADV)
    examples: She is not only clever but also kind. => -clever.@not

  - id: not-because
    doc: '"Not because she was ill" denies the reason, and says nothing against the illness.'
    when:
      function: [ADJUNCT, DEP, COORD]
      head: {lacks: OUTER}
      dependent: {class: negation, next: {lemma: because, under: {function: SUBORD, is: head}}}
    then: relabel(link, EXPL); set(head, denied=yes)
    examples: She resigned not because she was ill, but because she was bored. => [ill].@not; ill -@not

  - id: not
    when: {function: [ADJUNCT, DEP, COORD], dependent: {class: negation}}
    then: relabel(link, NEG)
    examples: The lamp does not work. => work.@not

  - id: not-every
    doc: '"Not every cat" denies the quantity, not the cat.'
    when:
      function: NEG
      dependent:
        class: negation
        next: {lemma: [every, all, each, both, many, much, enough, everyone, everybody, everything], as: quantifier}
      any:
        - head: {pos: [NOUN, PROPN, PRON, SYM], has: {is: quantifier}}
        - {dependent: {first: yes}, head: {has: {function: SUBJ, follows: dependent}, not: {is: quantifier}}}
    then: move(dependent, quantifier, NEG)
    examples:
      - Not every lamp works. => every.@not; -lamp.@not

  - id: or-not
    doc: In "whether it rains or not", the second conjunct adds nothing.
    when:
      function: CONJ
      dependent: {class: negation, has: {function: COORD, lemma: or}, lacks: {function: {not: [COORD, PUNCT]}}}
      head: {has: {function: SUBORD, lemma: [whether, if, whether or not]}}
    then: relabel(link, EXPL)
    examples: Whether he wins or not, we will celebrate. => con(celebrate, [win]); -win.@not

  - id: no
    doc: '"No" negates its noun.'
    when: {function: [DET, ADJUNCT, QUANT], dependent: {lemma: [no, neither], pos: [DET, ADV]}}
    then: relabel(link, NEG)
    examples: She has no money. => money.@not

  - id: quantifier
    when:
      function: [DET, ADJUNCT]
      head: {pos: [NOUN, PROPN, PRON, SYM]}
      dependent: {class: quantifier, pos: [DET, ADJ, CCONJ], lemma: {not: little}, lacks: CASE}
    then: relabel(link, QUANT)
    examples: Many birds sing. => qua(bird, many)

  - id: a-little
    when:
      function: ADJUNCT
      dependent: {lemma: little, pos: ADJ}
      head:
        pos: NOUN
        num: sg
        is_a: [substance, food, feeling, state, attribute, time, money, information, evidence, activity]
    then: relabel(link, QUANT)
    examples: Add a little salt. => qua(salt, little)

  - id: demonstrative
    doc: Of the determiners, only the articles are function words.
    when: {function: DET, dependent: {class: {not: article}}}
    then: relabel(link, ADJUNCT)
    examples: That house is old. => mod(house, that)

  - id: contracted-have
    doc: Before a past participle, "'d" is "had", and so is "'s" before "been" or "got".
    when:
      function: AUX
      dependent: {form: $form, lemma: {not: have}}
      any:
        - head: {has: {function: [AUX, COP], form: been}, lacks: {function: AUX, lemma: have}}
        - head: {form: got}
        - {head: {verb_form: part, lacks: {function: AUX, not: {is: dependent}}}, dependent: {lemma: would}}
    then: set(dependent, lemma=have, tense=$tense)
    table:
      - {form: ["'d", ’d], tense: past}
      - {form: ["'s", ’s], tense: pres}
    examples:
      - conllu: |
          1 He he PRON PRP _ 4 nsubj _ _
          2 'd would AUX MD _ 4 aux _ _
          3 been be AUX VBN _ 4 cop _ _
          4 ill ill ADJ JJ _ 0 root _ _
          => ill.@complete; ill.@past

  - id: contracted-has
    doc: '"She''s sold it" is no passive, as the verb has its object. Nor is a clause whose subject is marked as active.'
    when:
      function: AUX
      dependent: {form: ["'s", ’s], lemma: be}
      head: {verb_form: part, lacks: {function: AUX, not: {is: dependent}}}
      any:
        - head: {has: {function: OBJ, side: after}, class: {not: [naming, addressing]}}
        - {label: aux, scheme: ud, head: {has: {label: nsubj}, lacks: OBL-AG, class: {not: state-participle}}}
    then: set(dependent, lemma=have); set(head, passive=none)
    examples:
      - conllu: |
          1 She she PRON PRP _ 3 nsubj:pass _ _
          2 's be AUX VBZ _ 3 aux:pass _ _
          3 sold sell VERB VBN _ 0 root _ _
          4 it it PRON PRP _ 3 obj _ _
          => agt(sell, she); sell.@complete
      - She's already spoken to the mayor. => agt(speak, she); speak.@complete

  - id: have-got
    doc: '"Have got" is "have".'
    when: {function: AUX, dependent: {lemma: have, tense: pres}, head: {form: got, has: [OBJ], lacks: [XCOMP, PRT]}}
    then: relabel(link, EXPL); set(head, lemma=have, sense=none, tense=pres, verb_form=fin)
    examples: She has got two sisters. => aoj(have, she)

  - id: list-marker-apart
    doc: The number or letter of an item heads it. Its brackets are no parenthesis.
    when:
      function: [VOC, QUANT, DEP, ADJUNCT, MOD]
      side: before
      head: {under: ROOT}
      dependent:
        pos: [NUM, X]
        first: yes
        lacks: {function: {not: PUNCT}}
        any: [{next: {lemma: [".", ")"]}}, {under: VOC}]
    then: relabel(link, VOC); set(link, label=item); adopt(head, dependent, PUNCT)
    examples: (2) Remove the lid. => shd(remove, 2); -*.@parenthesis

  - id: letter-of-item
    doc: The "b" of "b)" is no billion.
    when: {function: VOC, label: item, dependent: {shape: [lower, capital, upper]}}
    then: set(dependent, pos=X, lemma=dependent.form, sense=none)
    examples: b) Check the oil. => shd(check, b)

  - id: bracket-of-list-marker
    step: verb-groups
    when: {function: PUNCT, dependent: {lemma: "(", next: {under: {function: VOC, label: item}}}}
    then: relabel(link, EXPL)
    examples: (2) Remove the lid. => -remove.@parenthesis

  - id: adverb-of-example
    doc: '"E.g." and "that is" introduce a phrase as prepositions do.'
    when:
      function: {not: [CASE, FIXED]}
      side: before
      dependent: {class: [example-adverb, rewording-adverb]}
      head:
        lacks: [SUBJ, CASE, COORD]
        under: {function: [APP, CONJ, ADJUNCT, PARATAXIS], side: after, pos: [NOUN, PROPN, PRON, NUM]}
    then: relabel(head, ADJUNCT); relabel(link, CASE)
    examples: Some trees, e.g. pines, stay green. => iof(pine, tree)
