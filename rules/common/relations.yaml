# Relations that hold in every language. A language's own rules are tried first.
rules:
  - id: next-sentence
    doc: Sentences in one record follow each other.
    when: {function: ROOT}
    then: nxt(head, dependent)
    examples: The dog barked. The cat ran. => nxt(bark, run)

  - id: last-resort-marked
    doc: A preposition or conjunction that no rule knows becomes a node, so that it is not lost.
    when: {marker: {not: none}}
    then: man(head, marker); obj(marker, dependent)

  - id: last-resort-predicate
    when: {head: {pos: [VERB, AUX, ADJ, ADV]}}
    then: man(head, dependent)

  - id: last-resort
    when: {}
    then: mod(head, dependent)
