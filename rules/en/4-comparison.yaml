# Comparisons, and clauses of degree.
step: repairs
rules:
  - id: such-as
    doc: '"Such fruit as apples" is "fruit such as apples".'
    when: {function: ADJUNCT, marker: as, head: {pos: NOUN, has: {lemma: such, side: before, as: such}}}
    then: merge(marker, such); mark(link, marker)
    examples: We grow such crops as rice. => iof(rice, crop)

  - id: standard-of-comparison
    doc: The "than" phrase belongs to "more", and the "as" phrase to the first "as".
    when:
      function: [ADJUNCT, OBL, COMP]
      marker: $marker
      head: {has: {function: [ADJUNCT, QUANT], marker: none, lemma: $degree, as: degree}}
    then: move(dependent, degree, ADJUNCT)
    table:
      - {marker: than, degree: [more, less]}
      - {marker: as, degree: [as, so]}
      - {marker: that, degree: so}
    examples: Lead is heavier than iron. => bas(more, iron)
