# Conjuncts, dates, amounts and comparisons.
step: coordination
rules:
  - id: relation-of-pronoun
    when: {function: ADJUNCT, relation: none, dependent: {phrase: {not: none}}}
    then: set(link, relation=dependent.phrase)
    examples: She danced with herself.

  - id: first-conjunct-leads
    when: {function: ADJUNCT, relation: $relation, shared: no, inverse: no}
    then: promote(dependent, CONJ); set(link, preposition=$word)
    table:
      - {relation: [and, int], word: and}
      - {relation: or, word: or}
    examples: We bought apples and pears.

  - id: conjunct-below
    doc: Where the earlier conjunct has the arc from above, the later one points at it.
    when: {function: ADJUNCT, relation: $relation, inverse: yes}
    then: relabel(link, CONJ); set(link, preposition=$relation)
    table: [{relation: and}, {relation: or}]
    examples: "obj(buy.@entry.@imperative, tea); or(milk, tea) => Buy tea or milk."

  - id: date
    doc: The node "day" is understood.
    when:
      relation: tim
      shared: no
      head: {lemma: day, has: {relation: mod, pos: NUM, as: number}}
      dependent: {is_a: gregorian_calendar_month}
    then: promote(dependent, ADJUNCT); drop(head); set(number, spelling=digits); relabel(number, PRED)
    examples: We met on March 3, 2001.

  - id: standard-of-comparison
    when: {function: ADJUNCT, relation: bas, head: {lemma: $degree}}
    then: set(link, preposition=$word, place=AFTER)
    table:
      - {degree: [more, less, fewer], word: than}
      - {degree: [as, same], word: as}
      - {degree: [so, such], word: that}
    examples: Lead is heavier than iron.

  - id: standard-after-its-word
    doc: '"Heavier than iron", "more money than sense"'
    when:
      function: ADJUNCT
      relation: bas
      shared: no
      head:
        class: [degree-adverb, quantifier, comparing]
        under: {relation: [man, qua, mod], as: compared, pos: {not: VERB}}
    then: move(dependent, compared, ADJUNCT); set(link, place=AFTER)
    examples: He is too weak to stand.

  - id: standard-after-the-noun
    when:
      function: ADJUNCT
      relation: bas
      shared: no
      head: {pos: [ADJ, DET], lacks: {lemma: as}, under: {function: ADJUNCT, relation: [mod, qua], as: noun, pos: NOUN}}
    then: move(dependent, noun, ADJUNCT); relabel(head, BEFORE)
    examples: She has a bigger house than me.

  - id: comparative-ending
    when: {relation: man, shared: no, dependent: {lemma: $degree}, head: {pos: [ADJ, ADV, DET], class: $class}}
    then: set(head, inflection=$tag); set(dependent, text=nothing); relabel(link, SIGN)
    table:
      - {degree: more, class: has-JJR, tag: JJR}
      - {degree: most, class: has-JJS, tag: JJS}
    examples: The tallest tree fell.

  - id: measure
    doc: '"Two cups of tea"'
    when:
      function: ADJUNCT
      relation: qua
      shared: no
      inverse: no
      head: {attributes: {not: indef}, any: [{pos: [NOUN, PROPN, PRON]}, {class: demonstrative}]}
      dependent: {pos: NOUN, any: [{class: {not: multiplier}}, {attributes: pl}]}
    then: relabel(link, FRONT); add(dependent, END, of, ADP); set(head, case=object)
    examples: She drank two cups of tea.

  - id: floating-quantifier
    when:
      function: ADJUNCT
      relation: qua
      shared: no
      dependent: {lemma: [all, both, each], lacks: {}}
      head: {within: {function: SUBJ, shared: no, as: verb, finite: yes, inverted: no}}
      any:
        - {head: {class: personal-pronoun, under: SUBJ}}
        - {outside: yes, dependent: {lemma: [all, each]}, head: {within: {function: CONJ, under: SUBJ}}}
    then: move(dependent, verb, MID)
    examples: They are all happy.

  - id: range
    when: {function: ADJUNCT, relation: fmt, inverse: no}
    then: set(link, place=AFTER, preposition=to, comma=no)
    examples: It lasts 20 to 30 minutes.

  - id: part-of-a-whole
    doc: '"Some of the apples", but "all the apples"'
    when:
      function: ADJUNCT
      relation: qua
      shared: no
      dependent: {class: [partitive, fraction]}
      any:
        - {dependent: {any: [{lemma: half}, {class: fraction}]}, head: {attributes: {one_of: pl, not: def}}}
        - head: {any: [{pos: PRON}, {class: demonstrative}]}
          not: {dependent: {lemma: [all, both]}, head: {any: [{under: SUBJ}, {class: demonstrative}]}}
        - dependent: {lemma: {not: [all, both, half, few, more]}, attributes: {not: def}}
          head: {any: [{attributes: def}, {has: {relation: pos}}, {has: {relation: mod, class: demonstrative}}]}
    then: relabel(link, FRONT); add(dependent, END, of, ADP); set(head, case=object)
    examples: Some of the apples fell.

  - id: age
    doc: '"Jones, 52, joined". The years are understood.'
    when:
      function: ADJUNCT
      relation: mod
      head: {any: [{pos: PROPN}, {is_a: person}]}
      dependent: {lemma: old, has: {lemma: year, attributes: pl, as: years, has: {relation: qua, pos: NUM, as: number}}}
    then:
      - set(link, place=AFTER, preposition=nothing, comma=yes); set(number, spelling=digits)
      - set(dependent, text=nothing); set(years, text=nothing)
    examples: Jones, 52, resigned.

  - id: currency-sign
    doc: A unit that is written as a word is plural.
    when:
      relation: qua
      shared: no
      dependent: {pos: NUM, lemma: {not: "1"}}
      head:
        lemma: $unit
        attributes: {not: pl}
        text: none
        any: [{is_a: monetary_unit}, {sense: icl>monetary unit>thing}]
    then:
      - add(dependent, SIGN, $sign, SYM); set(new, glue=right); set(dependent, spelling=grouped)
      - set(head, text=nothing)
    table: [{unit: dollar, sign: "$"}, {unit: pound, sign: £}, {unit: euro, sign: €}]
    examples: The coat costs $90.

  - id: percent-sign
    when: {relation: qua, shared: no, dependent: {pos: NUM}, head: {lemma: percent, text: none}}
    then: set(head, text=%, glue=left); set(dependent, spelling=grouped); relabel(link, SIGN)
    examples: Prices rose by 5%.
