# Verbs and their particles.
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
