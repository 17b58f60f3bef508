# Ranges and dates, in every language. By now, each number is one word whose lemma is its value.
features:
  numeral: {doc: The word may start a number., values: [yes, no]}
  fraction: {doc: 'The number is written as a fraction: "two thirds", 3/4.', values: [yes, no]}
  score: {doc: "Two numbers with a dash that make no range, as the first is no smaller.", values: [yes, no]}
  year: {doc: The year of a date in figures.}
  month: {doc: The number of that date's month.}
  day: {doc: The day of that month.}

step: units
rules:
  - id: date-in-figures
    doc: A date is a day, with its number and its month.
    step: function-words
    when: {word: {month: $number}}
    then:
      - add(word, ADJUNCT, $month, PROPN); add(new, ADJUNCT, year, NUM); set(new, lemma=word.year, is_a=time)
      - add(word, MOD, day, NUM); set(new, lemma=word.day); set(word, lemma=day, pos=NOUN, month=none)
    table:
      - {number: 1, month: January}
      - {number: 2, month: February}
      - {number: 3, month: March}
      - {number: 4, month: April}
      - {number: 5, month: May}
      - {number: 6, month: June}
      - {number: 7, month: July}
      - {number: 8, month: August}
      - {number: 9, month: September}
      - {number: 10, month: October}
      - {number: 11, month: November}
      - {number: 12, month: December}
    examples: We met on 2001-03-25. => tim(meet, day); mod(day, 25); tim(day, March); tim(March, 2001)

  - id: day-after-month
    when:
      function: [QUANT, ADJUNCT, NAME, MOD, APP]
      marker: none
      head: {is_a: gregorian_calendar_month}
      dependent: {numeral: yes, any: [{shape: [digits-1, digits-2]}, {ordinal: yes}], lacks: {pos: NOUN, marker: none}}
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
      head: {numeral: yes, any: [{shape: [digits-1, digits-2]}, {ordinal: yes}]}
      dependent: {is_a: gregorian_calendar_month}
      any: [{marker: none}, {marker_class: date-marker}]
    then:
      - add(head, DEP, day, NOUN); promote(new, MOD); move(dependent, new, ADJUNCT); mark(link)
      - adopt(new, head, SUBJ, COP, AUX, NEG, CASE, COORD, CONJ, APP, RELCL)
      - adopt(dependent, head, ADJUNCT, NAME, QUANT); set(head, ordinal=none, pos=NUM)
    examples: We met on 3 March 2001. => tim(meet, day); mod(day, 3); tim(day, March); tim(March, 2001)

  - id: year-of-month
    when:
      function: [QUANT, NAME, APP]
      head: {is_a: gregorian_calendar_month}
      dependent: {pos: NUM, shape: digits-4}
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

  - id: time-in-digits
    when: {word: {pos: NUM, shape: [clock, date]}}
    then: set(word, is_a=time)
    examples: The train leaves at 10:45. => tim(leave, 10:45)

  - id: range-of-numbers
    when: {function: RANGE}
    then: fmt(head, dependent)
    examples: It costs 5-10 million. => fmt(5000000, 10000000)

  - id: score
    when: {function: [ADJUNCT, QUANT], marker: none, head: {pos: $pos}, dependent: {score: yes}}
    then: $relation(head, dependent)
    table: [{pos: [VERB, ADJ, ADV], relation: man}, {pos: NOUN, relation: mod}]
    examples: They won 3-1. => man(win, 3-1)

  - id: part-of-date
    when:
      function: [ADJUNCT, APP]
      marker: none
      head: {is_a: time}
      dependent: {is_a: time, pos: [PROPN, NUM, NOUN]}
    then: tim(head, dependent)
    examples:
      - conllu: |
          1 Monday Monday PROPN NNP _ 0 root _ _
          2 May May PROPN NNP _ 1 appos _ _
          => tim(Monday, May)
