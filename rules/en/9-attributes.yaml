# Attributes that English function words give.
rules:
  - id: definite
    when: {function: DET, dependent: {lemma: the}, head: {pos: {not: ADV}, not: {pos: ADJ, under: XCOMP}}}
    then: head.@def
    examples: The dog barked. => dog.@def

  - id: indefinite
    when: {function: DET, dependent: {lemma: [a, an]}, head: {class: {not: quantifier}}}
    then: head.@indef
    examples: A dog barked. => dog.@indef

  - id: concession
    when:
      function: [ADJUNCT, OBL]
      marker: [although, though, albeit, despite, in spite of, whereas, no matter, notwithstanding]
    then: scope(dependent).@although
    examples: Although she ran, she missed the bus. => [run].@although

  - id: bracketed-conjunct
    when: {word: {bracketed: yes}}
    then: word.@parenthesis
    examples: Bring a pen (or a pencil). => pencil.@parenthesis

  - id: opening-but
    when: {function: COORD, dependent: {class: contrast}, head: {lacks: EARLIER}, side: before}
    then: head.@contrast
    examples: But the door held. => hold.@contrast

  - id: plural-pronoun
    when: {word: {pos: PRON, form: [these, those]}}
    then: word.@pl
    examples: I bought these. => this.@pl

  - id: polite-question
    when: {function: EXPL, dependent: {lemma: please}, head: {mood: interrogative}}
    then: head.@request
    examples: Could you please wait? => wait.@request

  - id: certainty
    when: {word: {modal: certain}}
    then: word.@certain
    examples: She must have missed the bus. => miss.@certain

  - id: invitation
    when: {word: {mood: invitation}}
    then: word.@invitation
    examples: Let's dance. => dance.@invitation

  - id: modal-before-have-to
    doc: '"May have to" has two modals.'
    when: {function: AUX, dependent: {lemma: $verb}, head: {has: {function: AUX, lemma: have to}}}
    then: head.@$modal
    table:
      - {verb: [may, might, could], modal: may}
      - {verb: would, modal: unreal}
      - {verb: should, modal: should}
    examples: We may have to wait. => wait.@may

  - id: quoted-word
    when: {word: {partly_quoted: yes}}
    then: word.@double_quote
    examples: She said the plan was "absurd". => absurd.@double_quote

  - id: past-of-outer-copula
    doc: The tense and negation of "the plan was to leave" go on the whole clause.
    when: {function: EXPL, dependent: {lemma: be, tense: past}, head: {has: OUTER}}
    then: scope(head).@past
    examples: The plan was to sell the farm. => [sell].@past

  - id: negation-of-outer-copula
    when: {function: EXPL, dependent: {class: negation}, head: {has: OUTER}}
    then: scope(head).@not
    examples: The trouble is not that it leaks. => [leak].@not

  - id: not-the-reason
    when: {word: {denied: yes}}
    then: scope(word).@not
    examples: She did not resign because she was ill, but because she was bored. => [ill].@not
