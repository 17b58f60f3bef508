# What English adds to rules/common/numbers.yaml: hours, labels, ordinals, ages and signs.
step: units
rules:
  - id: time-of-day
    doc: An hour and its "p.m." are one word.
    when:
      function: [ADJUNCT, MOD, QUANT]
      marker: none
      head: {class: half-day}
      dependent: {pos: NUM, any: [{next: {is: head}}, {has: RANGE}]}
    then: merge(head, dependent); set(head, pos=NOUN, lemma=head.form, is_a=time)
    examples:
      - conllu: |
          1 9 9 NUM CD _ 2 nummod _ _
          2 pm pm NOUN NN _ 0 root _ _
          => 9 pm.@entry

  - id: time-of-day-under-hour
    when:
      function: [ADJUNCT, MOD, QUANT]
      dependent: {class: half-day, pos: {not: [AUX, VERB]}, lacks: {pos: NUM}}
      any: [{dependent: {previous: {pos: NUM, as: hour}}}, {marker: none, head: {pos: NUM, as: hour}}]
    then: merge(hour, dependent); set(hour, pos=NOUN, lemma=hour.form, is_a=time)
    examples:
      - conllu: |
          1 9 9 NUM CD _ 0 root _ _
          2 pm pm NOUN NN _ 1 nmod:unmarked _ _
          => 9 pm.@entry

  - id: number-words
    doc: Where the words have no order, only their links show that they are one number.
    when: {function: [MOD, QUANT, NAME], side: none, head: {pos: NUM}, dependent: {pos: NUM}}
    then: merge(head, dependent)
    examples:
      - facts: NUMBER(million:1, two:2) => 2000000.@entry

  - id: label-number
    doc: A number after its noun labels it and counts nothing.
    when: {function: [QUANT, NAME], side: after, head: {pos: NOUN}, dependent: {pos: NUM}}
    then: relabel(link, MOD)
    examples: Read page 12. => mod(page, 12)

  - id: ordinal-word
    when: {word: {class: ordinal, pos: [ADJ, NOUN], ordinal: no, any: [{pos: ADJ}, {next: {lemma: century}}]}}
    then: set(word, ordinal=yes)
    examples:
      - penn: (NP (JJ third) (NN time)) => 3.@ordinal

  - id: first-as-adverb
    when: {word: {ordinal: yes, pos: ADV}}
    then: set(word, ordinal=none)
    examples: She arrived first. => tim(arrive, first)

  - id: range-with-between
    step: function-words
    when:
      function: CONJ
      dependent: {pos: [NUM, SYM], has: {function: COORD, lemma: and, as: and}}
      head: {pos: [NUM, SYM], any: [{under: QUANT}, {pos: SYM}], previous: {lemma: between, as: between}}
    then: relabel(link, RANGE); relabel(and, EXPL); relabel(between, EXPL)
    examples: She owns between two and four horses. => qua(horse, 2); fmt(2, 4)

  - id: age-after-name
    doc: 'Newspapers write "Ann Lee, 37," for "Ann Lee, 37 years old,".'
    when:
      function: [APP, ADJUNCT]
      marker: none
      head: {any: [{is_a: person}, {pos: PROPN, is_a: none}]}
      dependent:
        pos: NUM
        shape: [digits-1, digits-2]
        previous: {lemma: ","}
        next: {lemma: [",", "."]}
        lacks: {function: {not: PUNCT}}
    then:
      - add(head, ADJUNCT, old, ADJ); add(new, ADJUNCT, year, NOUN); set(new, num=pl)
      - move(dependent, new, QUANT)
    examples: Ann Lee, 37, was promoted. => mod(Ann Lee, old); qua(old, year); qua(year, 37)

  - id: age-as-noun
    doc: A "six-year-old" is a person.
    when:
      word: {form: [old, olds], previous: {form: "-", previous: {lemma: [year, month]}}, lacks: COP}
      any: [{function: {not: [ADJUNCT, MOD, XCOMP, CONJ]}}, {word: {has: {function: [CASE, DET]}}}]
    then:
      - add(word, DEP, person, NOUN); set(new, num=word.num); promote(new, ADJUNCT)
      - adopt(new, word, DET, POSS, QUANT, CASE, APP, RELCL, CONJ, COORD, NAME)
      - set(word, lemma=old, pos=ADJ, num=none, sense=none)
    examples: A six-year-old sang. => agt(sing, person); mod(person, old)

  - id: age-in-compound
    when: {function: MOD, head: {lemma: old}, dependent: {is_a: period, has: QUANT}}
    then: relabel(link, ADJUNCT); set(head, pos=ADJ)
    examples: A six-year-old sang. => qua(old, year)

  - id: ordinal-on-superlative
    step: repairs
    when:
      function: [ADJUNCT, MOD]
      dependent:
        numeral: yes
        pos: [ADJ, ADV]
        lemma: {not: [first, half]}
        any:
          - next: {any: [{lemma: [most, least], as: most}, {has: {lemma: most, as: most}}]}
          - next: {form: "-", next: {any: [{lemma: [most, least], as: most}, {has: {lemma: most, as: most}}]}}
    then: move(dependent, most, ADJUNCT); set(dependent, ordinal=yes, pos=ADJ); set(link, meaning=none)
    examples: It is the fourth biggest city. => man(most, 4); 4.@ordinal

  - id: number-above-its-noun
    when:
      function: [ADJUNCT, MOD]
      marker: none
      head: {pos: NUM, is_a: none}
      dependent: {num: pl, pos: NOUN, previous: {is: head}}
    then: promote(dependent, QUANT); adopt(dependent, head, SUBJ, COP, AUX, CASE, COORD, CONJ, APP, RELCL, PUNCT)
    examples:
      - conllu: |
          1 500 500 NUM CD _ 0 root _ _
          2 people people NOUN NNS _ 1 nmod:unmarked _ _
          => qua(people, 500)

  - id: number-on-adjective
    when: {function: [MOD, ADJUNCT], head: {pos: ADJ}, dependent: {pos: NUM, is_a: none, next: {form: "-"}}}
    then: relabel(link, QUANT)
    examples: A 500-strong crowd came. => qua(strong, 500)

  - id: years-old
    step: function-words
    when: {word: {form: [y/o, yo], previous: {pos: NUM, as: age}}}
    then:
      - set(word, lemma=old, pos=ADJ, sense=none, num=none); relabel(link, ADJUNCT)
      - add(word, ADJUNCT, year, NOUN); move(age, new, QUANT)
    examples: A 60 y/o man fell. => qua(old, year); qua(year, 60)

  - id: label-in-brackets
    doc: In "paragraph (b)", the brackets are part of the label.
    when:
      head: {class: labelled-part}
      dependent: {enclosed: parentheses, previous: {lemma: "(", previous: {is: head}}, next: {lemma: ")"}}
    then: relabel(link, MOD); set(dependent, enclosed=none); set(link, meaning=none)
    examples: Read subsection (4). => mod(subsection, 4)

  - id: ratio
    doc: '"Three out of four cats" are three cats for each four.'
    when:
      function: [ADJUNCT, MOD, NAME]
      head: {pos: NUM, is_a: none, next: {lemma: [in, out of, out], as: in}}
      dependent: {pos: NOUN, is_a: {not: time}, previous: {pos: NUM, as: whole, previous: {is: in}}}
    then:
      - mark(link); promote(dependent, QUANT); adopt(dependent, head, SUBJ, COP, AUX, CASE, COORD, CONJ, RELCL, PUNCT)
      - move(whole, head, ADJUNCT); move(in, whole, CASE); set(in, lemma=per); mark(whole, in)
    examples:
      - conllu: |
          1 One one NUM CD _ 0 root _ _
          2 in in ADP IN _ 4 case _ _
          3 five five NUM CD _ 4 nummod _ _
          4 adults adult NOUN NNS _ 1 nmod _ _
          => qua(adult, 1); per(1, 5)

  - id: sign-as-predicate
    doc: Before a number, these marks compare. Elsewhere they quote a message or part the steps of a menu.
    step: function-words
    when:
      word:
        form: [">", <, "="]
        has: [SUBJ, {function: [OBJ, ADJUNCT], side: after, as: other}]
        any: [{form: "="}, {next: {pos: [NUM, SYM]}}]
    then: set(word, pos=VERB); relabel(other, OBJ)
    examples:
      - conllu: |
          1 n n NOUN NN _ 2 nsubj _ _
          2 = = SYM SYM _ 0 root _ _
          3 5 5 NUM CD _ 2 obj _ _
          => aoj(equal, n)

  - id: sign-before-number
    step: function-words
    when:
      word:
        form: [">", <, "~"]
        lacks: SUBJ
        any: [{next: {pos: NUM, as: number}}, {next: {pos: SYM, next: {pos: NUM, as: number}}}]
        not: [{previous: {pos: NUM}}, {under: PUNCT, first: yes}]
    then: adopt(head, word); move(word, number, ADJUNCT); set(word, pos=ADV); set(link, meaning=none)
    examples: It affects >50 people. => mod(50, more than)

  - id: fold-after-number
    doc: '"12-fold" is one word, as "tenfold" is.'
    step: function-words
    when:
      function: $function
      dependent:
        form: fold
        lacks: [CASE, DET]
        previous: {form: "-", previous: {pos: NUM, as: number, not: {under: {function: [RANGE, CONJ]}}}}
    then: merge(dependent, number); set(dependent, pos=$pos, num=none, sense=none); relabel(link, ADJUNCT)
    table: [{function: MOD, pos: ADJ}, {function: [ADJUNCT, OBJ], pos: ADV}]
    examples: We saw a 12-fold rise in fees. => mod(rise, 12-fold)

  - id: score-with-to
    doc: The two sides of a vote or a game are no range.
    when:
      function: RANGE
      head:
        lacks: CASE
        next: {lemma: to, as: to}
        under: {function: [ADJUNCT, OBJ], marker: none, pos: VERB, class: scoring}
    then: merge(head, to, dependent); set(head, score=yes); relabel(head, ADJUNCT)
    examples: The motion passed 61 to 39. => man(pass, 61 to 39); -fmt(*, *)
