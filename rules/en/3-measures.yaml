# Money, units and doses, and what they measure.
step: units
rules:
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

  - id: measure-in-two-units
    doc: In "5 ft 6 in tall", the adjective is the predicate, and no third conjunct.
    step: function-words
    when:
      function: CONJ
      dependent: {lemma: [tall, high, long, wide, deep], previous: {has: QUANT, under: {function: CONJ, is: head}}}
      head: {has: QUANT}
    then: promote(dependent, ADJUNCT); adopt(dependent, head, SUBJ, COP, AUX, NEG, SUBORD, COORD, PUNCT)
    examples:
      - conllu: |
          1 It it PRON PRP _ 4 nsubj _ _
          2 is be AUX VBZ _ 4 cop _ _
          3 2 2 NUM CD _ 4 nummod _ _
          4 feet foot NOUN NNS _ 0 root _ Sense=foot%1:23:00::
          5 3 3 NUM CD _ 6 nummod _ _
          6 inches inch NOUN NNS _ 4 conj _ _
          7 wide wide ADJ JJ _ 4 conj _ _
          => aoj(wide, it); qua(wide, [inch]); and(inch, foot)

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

  - id: pence
    step: function-words
    when: {word: {form: p, shape: lower, has: {function: QUANT, next: {is: word}}}}
    then: set(word, lemma=penny, pos=NOUN, sense=none, num=none)
    examples: The stamp costs 75p. => qua(penny, 75)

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
        - head: {form: number, lacks: DET}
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

  - id: partitive-as-predicate
    doc: The "of" of "it is lots of fun" makes no phrase of the predicate.
    step: repairs
    when: {function: CASE, dependent: {lemma: of}, head: {has: [COP, {function: QUANT, precedes: dependent}]}}
    then: relabel(link, EXPL)
    examples: The trip was lots of fun. => aoj(fun, trip); qua(fun, lot)

  - id: phrase-after-partitive
    doc: In "lots of fun for us", what follows the noun belongs to it.
    step: repairs
    when:
      function: ADJUNCT
      marker: {not: [none, of, per, /, than]}
      head: {class: partitive, under: {function: QUANT, precedes: dependent, has: COP, as: noun}}
    then: move(dependent, noun, ADJUNCT)
    examples: It will be lots of work for us. => -*(lot, we)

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

  - id: amount-before-less
    doc: '"$5 less" is one amount.'
    when:
      function: OBJ
      dependent: {has: QUANT, any: [{pos: SYM}, {is_a: unit_of_measurement}]}
      head:
        has:
          function: [OBJ, ADJUNCT]
          lemma: [less, more]
          follows: dependent
          previous: {any: [{is: dependent}, {pos: NUM}]}
          as: less
    then: move(dependent, less, QUANT); relabel(less, OBJ); set(link, indirect=none)
    examples: It costs $9 less than before. => qua(less, dollar)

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

  - id: times-as-a-sign
    step: function-words
    when: {word: {form: [x, ×], previous: {pos: NUM, as: number}, not: {next: {pos: NUM}}}}
    then: set(word, lemma=time, pos=NOUN, num=pl, sense=time%1:11:00::); move(number, word, QUANT)
    examples: It runs 3x faster. => qua(time, 3)
