# Question words, conjunctions, quotations and punctuation.
step: function-words
rules:
  - id: relative-subject
    doc: A relative clause cannot leave out its subject.
    when:
      inverse: yes
      preposition: [nothing, that]
      relation: {not: [pos, mod, pof]}
      head: {class: {not: [question-word, free-relative]}}
      dependent: {finite: yes, has: {function: SUBJ, shared: yes}}
    then: set(link, preposition=that)
    examples: "agt(bark.@past, dog.@entry.@def) => The dog that barked."

  - id: indirect-question
    when:
      function: {not: [ROOT, CONJ]}
      preposition: [none, nothing, that, whether, if]
      relation: {not: con}
      inverse: no
      marks: {not: double_quote}
      word: {pos: VERB, attributes: interrogative, lacks: {wh: yes}}
    then: set(link, preposition=whether)
    examples: "agt(ask.@entry.@past, she); obj(ask.@entry.@past, :01); obj:01(fall(icl>occur).@entry.@past.@interrogative, it) => She asked whether it fell."

  - id: question-word-first
    when:
      function: [FRONT, MID, BEFORE, AFTER, PRED]
      shared: no
      inverse: no
      dependent: {wh: yes}
      head: {pos: VERB}
    then: relabel(link, WH)
    examples: Where did you go?

  - id: preposition-stays-behind
    when: {function: WH, preposition: {not: [none, nothing]}, relation: [obj, gol, ptn, ben, cob, pur, frm, src, plf, mod, ins]}
    then: add(head, STRANDED, to, ADP); set(new, text=link.preposition); set(link, preposition=nothing)
    examples: "agt(dance.@entry.@past.@interrogative, you); ptn(dance.@entry.@past.@interrogative, who) => Who did you dance with?"

  - id: question-word-from-below
    doc: '"What do you want to buy?", but "I know what to buy"'
    when:
      function: WH
      dependent: {wh: yes}
      head:
        under:
          as: upper
          pos: VERB
          relation: [obj, gol, pur]
          any:
            - {class: takes-report, attributes: interrogative}
            - {class: {not: takes-question}, has: {is: head, finite: no}}
    then: move(dependent, upper, WH)
    examples: What do you want to buy?

  - id: question-word-opens-its-clause
    step: forms
    when: {preposition: [that, whether, if, nothing], relation: [obj, aoj, cnt, mod], inverse: no, dependent: {has: {function: [WH, SUBJ], wh: yes, shared: no}}}
    then: set(link, preposition=nothing)
    examples: I know where he lives.

  - id: modifier-of-all-conjuncts
    when:
      outside: yes
      shared: no
      function: $function
      head: {under: CONJ, within: {function: CONJ, as: first, under: {function: {not: CONJ}}}}
    then: move(dependent, first, $function)
    table: [{function: FRONT}, {function: MID}, {function: BEFORE}, {function: DET}]
    examples: "and:01(dog.@entry.@pl, cat.@pl); pos(:01.@entry, I) => My cats and dogs."

  - id: list
    doc: Only the last of several conjuncts has the conjunction.
    when:
      function: CONJ
      relation: $relation
      marks: {not: contrast}
      dependent: {has: {function: CONJ, relation: $relation, marks: {not: contrast}}}
      not: {dependent: {finite: yes, elided: no}}
    then: set(link, preposition=nothing, comma=yes)
    table: [{relation: and}, {relation: or}]
    examples: Bring tea, milk, or juice.

  - id: but
    when: {function: CONJ, marks: contrast}
    then: set(link, preposition=but)
    examples: She called, but he slept.

  - id: initial-but
    when: {function: ROOT, dependent: {attributes: contrast}}
    then: set(link, preposition=but)
    examples: "obj(sink(icl>occur).@entry.@past.@contrast, it) => But it sank."

  - id: enclosure
    when: {shared: no, marks: $attribute, not: {function: CONJ, head: {under: {marks: $attribute}}}}
    then: set(link, enclosure=$enclosure)
    table:
      - {attribute: double_quote, enclosure: quotes}
      - {attribute: single_quote, enclosure: single-quotes}
      - {attribute: parenthesis, enclosure: parentheses}
      - {attribute: square_bracket, enclosure: brackets}
    examples: The European Union (EU) agreed.

  - id: quoted-sentence
    when: {enclosure: quotes, relation: obj, preposition: [nothing, that], dependent: {finite: yes}}
    then: set(link, preposition=nothing, capital=yes)
    examples: '"We lost the key," he said.'

  - id: question-or-exclamation
    when:
      any: [{function: ROOT}, {enclosure: quotes}]
      word: {lacks: {function: END, pos: PUNCT}}
      marks: $attribute
    then: add(word, END, $mark, PUNCT)
    table: [{attribute: [interrogative, confirmation], mark: "?"}, {attribute: exclamation, mark: "!"}]
    examples: We won the match!

  - id: full-stop
    when: {function: ROOT, marks: {not: [interrogative, confirmation, exclamation]}}
    then: add(dependent, END, ., PUNCT)
    examples: Birds sing.
