# What English adds to rules/common/numbers.yaml: hours, labels, ordinals and amounts.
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

  - id: partitive
    doc: In "some of the apples" and "a kilo of apples", the apples are the head.
    when:
      function: ADJUNCT
      marker: of
      head:
        any:
          - class: partitive
          - fraction: yes
          - {lemma: ten, num: pl}
          - any: [{class: measure-noun}, {is_a: unit_of_measurement, has: QUANT}]
            lacks: {function: [DET, POSS], lemma: {not: [a, an]}}
      not:
        - head: {lemma: {not: couple}, has: {any: [{ordinal: yes}, {form: [first, second, last, latter, upper, lower]}]}}
        - head: {is_a: [linear_unit, time_unit, period], has: {function: CASE, lemma: within}}
    then:
      - mark(link); promote(dependent, QUANT)
      - adopt(dependent, head, SUBJ, COP, AUX, SUBORD, COORD, CONJ, APP, RELCL, PUNCT)
      - set(dependent, clause=head.clause, tense=head.tense); set(head, clause=none, tense=none)
    examples:
      - Some of the apples fell. => qua(apple, some)
      - She drank two cups of tea. => obj(drink, tea); qua(tea, cup); qua(cup, 2)
      - Two thirds of the pupils left. => qua(pupil, 2/3)
      - They laid ten miles of track. => obj(lay, track); qua(track, mile)

  - id: range-with-between
    step: function-words
    when:
      function: CONJ
      dependent: {pos: [NUM, SYM], has: {function: COORD, lemma: and, as: and}}
      head: {pos: [NUM, SYM], any: [{under: QUANT}, {pos: SYM}], previous: {lemma: between, as: between}}
    then: relabel(link, RANGE); relabel(and, EXPL); relabel(between, EXPL)
    examples: She owns between two and four horses. => qua(horse, 2); fmt(2, 4)

  - id: and-a-half
    step: function-words
    when:
      function: CONJ
      dependent: {lemma: half, has: {lemma: and, previous: {is: head}}}
      head: {pos: NOUN, has: {function: DET, lemma: [a, an], as: article}}
    then:
      - adopt(head, dependent, ADJUNCT); merge(article, dependent)
      - set(article, lemma=1.5, pos=NUM); relabel(article, QUANT)
    examples: We waited an hour and a half. => qua(hour, 1.5)

  - id: dollar-of-a-country
    step: function-words
    when: {word: {form: $sign}}
    then: set(word, lemma=dollar, pos=SYM, num=none, proper=none); add(word, ADJUNCT, $country, ADJ)
    table:
      - {sign: [us$, usd], country: American}
      - {sign: [a$, au$, aud], country: Australian}
      - {sign: [c$, ca$], country: Canadian}
    examples: It costs A$40. => qua(dollar, 40); mod(dollar, Australian)

  - id: currency-code
    doc: A code before its amount is counted by it, as a sign is.
    step: function-words
    when: {word: {class: currency-code, next: {pos: NUM, as: amount}}}
    then: set(word, pos=SYM, proper=none); move(amount, word, QUANT)
    examples: The fine is EUR 300. => qua(euro, 300)

  - id: currency-code-under-amount
    step: function-words
    when: {head: {pos: NUM}, dependent: {class: currency-code, next: {is: head}}}
    then: promote(dependent, QUANT); adopt(dependent, head, CASE, SUBJ, COP, AUX, DET, CONJ, COORD, PUNCT)
    examples:
      - conllu: |
          1 GBP GBP PROPN NNP _ 2 compound _ _
          2 20 20 NUM CD _ 0 root _ _
          => qua(pound, 20)

  - id: degrees-of-a-scale
    step: function-words
    when: {word: {form: $scale, previous: {form: [degree, degrees, deg], as: degree}}}
    then: merge(degree, word); set(degree, lemma=$unit, sense=none, num=none)
    table:
      - {scale: [c, celsius, centigrade], unit: degree Celsius}
      - {scale: [f, fahrenheit], unit: degree Fahrenheit}
    examples: The oven reached 200 degrees Celsius. => qua(degree Celsius, 200)

  - id: abbreviated-rate
    step: function-words
    when: {word: {form: $rate}}
    then:
      - set(word, lemma=$unit, pos=NOUN, sense=none, num=none, proper=none)
      - add(word, ADJUNCT, $time, NOUN); add(new, CASE, per, ADP)
    table:
      - {rate: mph, unit: mile, time: hour}
      - {rate: [kph, kmh], unit: kilometer, time: hour}
      - {rate: bpm, unit: beat, time: minute}
    examples: Winds reached 90 mph. => qua(mile, 90); per(mile, hour)

  - id: drug-under-its-dose
    when:
      function: [MOD, NAME]
      head: {is_a: [mass_unit, weight_unit, volume_unit], has: {function: QUANT, previous: {is: dependent}}}
      dependent: {pos: [NOUN, PROPN]}
    then: promote(dependent, QUANT); adopt(dependent, head, CASE, ADJUNCT, CONJ, COORD, SUBJ, COP, PUNCT)
    examples:
      - conllu: |
          1 Zinc zinc NOUN NN _ 3 compound _ _
          2 5 5 NUM CD _ 3 nummod _ _
          3 mg mg NOUN NN _ 0 root _ _
          => qua(zinc, milligram)

  - id: dose
    doc: In "zinc 5 mg", the amount follows what it measures.
    when:
      function: {not: [QUANT, ROOT, SUBJ]}
      dependent:
        is_a: [mass_unit, weight_unit, volume_unit]
        has: {function: QUANT, pos: NUM, previous: {pos: [NOUN, PROPN], is_a: [substance, agent, none], as: drug}}
        lacks: [CASE, COP, {marker: of}]
    then: move(dependent, drug, QUANT); set(drug, pos=NOUN, proper=none)
    examples: She takes ibuprofen 200 mg. => obj(take, ibuprofen); qua(ibuprofen, milligram)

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

  - id: measure-as-second-object
    when:
      function: OBJ
      dependent: {class: measure-noun, has: QUANT}
      head: {has: {function: OBJ, is_a: [food, substance], lacks: [DET, POSS], follows: dependent, as: stuff}}
    then: move(dependent, stuff, QUANT); set(link, indirect=none)
    examples: Add two cups sugar. => qua(sugar, cup)

  - id: measure-without-of
    when:
      function: MOD
      head: {is_a: [food, substance], not: {is_a: animate}}
      dependent: {class: measure-noun, has: QUANT, previous: {form: {not: "-"}}}
    then: relabel(link, QUANT)
    examples: Add 1 tsp salt. => qua(salt, teaspoon)

  - id: number-on-adjective
    when: {function: [MOD, ADJUNCT], head: {pos: ADJ}, dependent: {pos: NUM, is_a: none, next: {form: "-"}}}
    then: relabel(link, QUANT)
    examples: A 500-strong crowd came. => qua(strong, 500)

  - id: pence
    step: function-words
    when: {word: {form: p, shape: lower, has: {function: QUANT, next: {is: word}}}}
    then: set(word, lemma=penny, pos=NOUN, sense=none, num=none)
    examples: The stamp costs 75p. => qua(penny, 75)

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

  - id: up-by-an-amount
    doc: '"Sales were $5, up 2% from May"'
    when:
      function: [ADJUNCT, OBJ]
      marker: none
      head: {lemma: [up, down], pos: [ADV, ADP]}
      dependent: {any: [{pos: SYM}, {lemma: [percent, per cent, percentage point, point]}], has: QUANT}
    then: relabel(link, QUANT)
    examples: Profit was $5 million, up 12 percent. => qua(up, percent)

  - id: change-after-amount
    when: {function: [PARATAXIS, APP], dependent: {lemma: [up, down], lacks: [SUBJ, COP]}}
    then: relabel(link, ADJUNCT); set(link, meaning=manner)
    examples:
      - conllu: |
          1 Rose rise VERB VBD _ 0 root _ _
          2 up up ADV RB _ 1 parataxis _ _
          => -and(*, *)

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
