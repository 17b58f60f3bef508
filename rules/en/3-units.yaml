# Names, numbers, dates, phrasal verbs and comparisons.
step: units
rules:
  - id: particle
    doc: A verb and its particle are one word.
    when: {function: PRT, head: {pos: VERB}}
    then: merge(head, dependent)
    examples: She switched the radio off. => obj(switch off, radio)

  - id: adverb-as-particle
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {class: verb-particle, pos: [ADV, ADP], lacks: {}}
      phrasal: yes
      not: {dependent: {pos: ADP}, head: {under: RELCL}}
    then: merge(head, dependent)
    examples: The geese came back. => agt(come back, goose)

  - id: particle-of-other-words
    when: {function: PRT}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 Sign sign NOUN NN _ 0 root _ _
          2 up up ADP RP _ 1 compound:prt _ _
          => sign up.@entry

  - id: name-after-comma
    doc: A comma ends a name.
    when: {function: NAME, dependent: {previous: {lemma: ","}, pos: {not: NUM}, class: {not: company-suffix}}}
    then: relabel(link, APP)
    examples:
      - conllu: |
          1 Lyon Lyon PROPN NNP _ 0 root _ _
          2 , , PUNCT , _ 3 punct _ _
          3 France France PROPN NNP _ 1 flat _ _
          => plc(Lyon, France)

  - id: title-before-name
    when: {function: MOD, side: before, head: {pos: PROPN}, dependent: {class: [title, honorific]}}
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 2 compound _ _
          2 Anne Anne PROPN NNP _ 0 root _ _
          => nam(queen, Anne)

  - id: title-heading-name
    doc: Some parsers make the title the head already.
    when: {function: NAME, head: {any: [{class: [title, honorific]}, {pos: NOUN}]}, dependent: {pos: PROPN}}
    then: relabel(link, APP); adopt(dependent, head, NAME); set(link, label=title)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 0 root _ _
          2 Anne Anne PROPN NNP _ 1 flat _ _
          => nam(queen, Anne)

  - id: name-with-ampersand
    when:
      function: CONJ
      head: {pos: PROPN, lacks: {function: PUNCT, lemma: ","}}
      any: [{head: {is_a: {not: [person, place, time]}}}, {dependent: {class: company-suffix}}]
      dependent: {pos: PROPN, is_a: {not: [place, time]}, has: {function: COORD, form: "&", as: ampersand}}
    then: merge(head, ampersand, dependent); set(head, num=none)
    examples:
      - conllu: |
          1 Procter Procter PROPN NNP _ 0 root _ _
          2 & & CCONJ CC _ 3 cc _ _
          3 Gamble Gamble PROPN NNP _ 1 conj _ _
          => Procter & Gamble.@entry

  - id: suffix-of-name
    when:
      function: [TITLE, APP, MOD]
      any:
        - {function: TITLE, side: after}
        - {side: after, head: {pos: PROPN}, dependent: {class: company-suffix, lacks: MOD}}
        - {function: MOD, head: {class: company-suffix}}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 Acme Acme PROPN NNP _ 0 root _ _
          2 Inc. Inc. PROPN NNP _ 1 nmod:desc _ _
          => Acme Inc..@entry

  - id: title-heads
    doc: The title is the head, and the name says which one is meant.
    when: {function: TITLE}
    then:
      - promote(dependent, TITLE)
      - adopt(dependent, head, SUBJ, COP, AUX, NEG, SUBORD, COORD, CONJ, APP, RELCL, PUNCT)
      - set(dependent, clause=head.clause, tense=head.tense); set(head, clause=none, tense=none)
    examples: King Henry died. => nam(king, Henry)

  - id: name-after-title
    when: {function: APP, label: title}
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 0 root _ _
          2 Anne Anne PROPN NNP _ 1 flat _ _
          => nam(queen, Anne)

  - id: title-as-noun
    when: {function: TITLE, head: {class: title, pos: PROPN}}
    then: set(head, pos=NOUN)
    examples: King Henry died. => nam(king, Henry)

  - id: day-after-month
    doc: A date is a day, with its number and its month.
    when:
      function: [QUANT, ADJUNCT, NAME, MOD, APP]
      marker: none
      head: {class: month, pos: PROPN}
      dependent: {any: [{shape: [digits-1, digits-2]}, {ordinal: yes}]}
    then:
      - add(head, DEP, day, NOUN); promote(new, ADJUNCT); move(dependent, new, MOD)
      - adopt(head, dependent, ADJUNCT, APP, QUANT); set(dependent, ordinal=none, pos=NUM)
    examples:
      - conllu: |
          1 March March PROPN NNP _ 0 root _ _
          2 3 3 NUM CD _ 1 nummod _ _
          => mod(day, 3); tim(day, March)

  - id: day-before-month
    when:
      function: [ADJUNCT, NAME, MOD]
      marker: [none, of]
      head: {pos: [NUM, NOUN, ADJ], any: [{shape: [digits-1, digits-2]}, {ordinal: yes}]}
      dependent: {class: month, pos: PROPN}
    then:
      - add(head, DEP, day, NOUN); promote(new, MOD); move(dependent, new, ADJUNCT); mark(link)
      - adopt(dependent, head, ADJUNCT, NAME, QUANT); set(head, ordinal=none, pos=NUM)
    examples: We met on 3 March 2001. => tim(meet, day); mod(day, 3); tim(day, March); tim(March, 2001)

  - id: year-of-month
    when: {function: [QUANT, NAME, APP], head: {class: month}, dependent: {pos: NUM, shape: digits-4}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 May May PROPN NNP _ 0 root _ _
          2 1990 1990 NUM CD _ 1 nummod _ _
          => tim(May, 1990)

  - id: year
    doc: A number of four digits that counts nothing is a year.
    when: {function: {not: [QUANT, MOD, NAME]}, word: {pos: NUM, shape: digits-4}}
    then: set(word, is_a=time)
    examples: She was born in 1984. => tim(bear, 1984)

  - id: time-of-day
    doc: An hour and its "p.m." are one word.
    when: {function: [ADJUNCT, MOD, QUANT], marker: none, head: {class: half-day}, dependent: {pos: NUM}}
    then: merge(head, dependent); set(head, pos=NOUN, lemma=head.form, is_a=time)
    examples:
      - conllu: |
          1 9 9 NUM CD _ 2 nummod _ _
          2 pm pm NOUN NN _ 0 root _ _
          => 9 pm.@entry

  - id: time-of-day-under-hour
    when: {function: [ADJUNCT, MOD, QUANT], marker: none, head: {pos: NUM}, dependent: {class: half-day}}
    then: merge(head, dependent); set(head, pos=NOUN, lemma=head.form, is_a=time)
    examples:
      - conllu: |
          1 9 9 NUM CD _ 0 root _ _
          2 pm pm NOUN NN _ 1 nmod:unmarked _ _
          => 9 pm.@entry

  - id: time-in-digits
    when: {word: {pos: NUM, shape: [clock, date]}}
    then: set(word, is_a=time)
    examples: The train leaves at 10:45. => tim(leave, 10:45)

  - id: number-word-in-name
    when: {function: MOD, head: {pos: NUM, shape: capital, first: no}, dependent: {pos: PROPN}}
    then: set(head, pos=PROPN, proper=yes)
    examples:
      - conllu: |
          1 Formula Formula PROPN NNP _ 2 compound _ _
          2 One one NUM CD _ 0 root _ _
          => Formula One.@entry

  - id: name-modifier
    doc: A name takes in the capitalised words that modify it.
    when:
      function: [MOD, ADJUNCT]
      marker: none
      head: {pos: PROPN, class: {not: month}}
      dependent: {proper: yes, lacks: [CONJ, POSS, APP, {function: PUNCT, lemma: ","}]}
      any: [{function: MOD}, {side: before}]
      not: {side: before, dependent: {next: {any: [{pos: [NOUN, ADJ], proper: no}, {lemma: ","}]}}}
    then: merge(head, dependent); set(head, num=none)
    examples: We flew to New Zealand. => plt(fly, New Zealand)

  - id: number-words
    when: {function: [MOD, QUANT, NAME], head: {pos: NUM}, dependent: {pos: NUM}}
    then: merge(head, dependent)
    examples: The city has two million people. => qua(people, 2000000)

  - id: ordinal-in-words
    when:
      function: [MOD, QUANT, ADJUNCT]
      head: {any: [{class: ordinal}, {ordinal: yes}]}
      dependent: {lemma: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety], next: {lemma: "-"}}
    then: merge(head, dependent); set(head, ordinal=yes)
    examples:
      - conllu: |
          1 fifty fifty NUM CD _ 3 compound _ SpaceAfter=No
          2 - - PUNCT HYPH _ 1 punct _ SpaceAfter=No
          3 third third ADJ JJ _ 0 root _ _
          => 53.@ordinal

  - id: number-with-and
    step: function-words
    when:
      function: CONJ
      head: {pos: NUM, form: [hundred, thousand, million], lacks: CASE}
      dependent: {pos: NUM, shape: lower, form: {not: [hundred, thousand, million]}, has: {lemma: and, as: and}}
    then: merge(head, and, dependent)
    examples: Two hundred and fifty people came. => qua(people, 250)

  - id: label-number
    doc: A number after its noun labels it and counts nothing.
    when: {function: [QUANT, NAME], side: after, head: {pos: NOUN}, dependent: {pos: NUM}}
    then: relabel(link, MOD)
    examples: Read page 12. => mod(page, 12)

  - id: ordinal-word
    when: {word: {class: ordinal, pos: ADJ, ordinal: no}}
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
      head: {class: [partitive, measure-noun]}
      not: {head: {class: measure-noun, has: {function: [DET, POSS], lemma: {not: [a, an]}}}}
    then:
      - mark(link); promote(dependent, QUANT)
      - adopt(dependent, head, SUBJ, COP, AUX, SUBORD, COORD, CONJ, APP, RELCL, PUNCT)
      - set(dependent, clause=head.clause, tense=head.tense); set(head, clause=none, tense=none)
    examples:
      - Some of the apples fell. => qua(apple, some)
      - She drank two cups of tea. => obj(drink, tea); qua(tea, cup); qua(cup, 2)

  - id: adjective-in-ed
    doc: Before a noun, a "participle" of no known verb is an adjective.
    when: {function: ADJUNCT, side: before, marker: none, head: {pos: NOUN}, dependent: {pos: VERB, verb_type: none}}
    then: set(dependent, lemma=dependent.form, pos=ADJ, passive=none, clause=none, verb_form=none)
    examples:
      - penn: (NP (VBN bespectacled) (NNS men)) => mod(man, bespectacled)

  - id: people
    doc: Treebanks disagree about this lemma.
    when: {word: {lemma: person, form: people}}
    then: set(word, lemma=people)
    examples:
      - conllu: 1 people person NOUN NNS _ 0 root _ _ => people.@entry

  - id: degree-word
    doc: These words are no forms of another, whatever a parser says.
    when:
      word:
        degree: {not: none}
        form: [more, most, less, least, later, earlier, further, latter, former, elder, rather, other, upper, inner]
    then: set(word, lemma=word.form, degree=none)
    examples: He left later. => tim(leave, later)

  - id: degree
    doc: '"Heavier" is "more heavy".'
    when: {word: {degree: $degree, pos: [ADJ, ADV], proper: no}}
    then: add(word, ADJUNCT, $adverb, ADV)
    table:
      - {degree: comparative, adverb: more}
      - {degree: superlative, adverb: most}
    examples: The tallest tree fell. => man(tall, most)
