# Verbs with their particles, and with the nouns of their idioms.
step: units
rules:
  - id: adjective-with-particle
    step: function-words
    when: {word: {form: $first, next: {lemma: $particle, as: particle, under: {function: [PRT, ADJUNCT], is: word}}}}
    then:
      - merge(word, particle)
      - set(word, lemma=$adjective, pos=ADJ, degree=$degree, sense=none, passive=none, verb_form=none)
    table:
      - {first: fed, particle: up, adjective: fed up, degree: none}
      - {first: well, particle: off, adjective: well-off, degree: none}
      - {first: better, particle: off, adjective: well-off, degree: comparative}
      - {first: worse, particle: off, adjective: badly off, degree: comparative}
    examples:
      - We were fed up. => aoj(fed up, we)
      - They are better off now. => man(well-off, more)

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

  - id: object-of-idiom
    doc: The phrase that an idiom governs is its object.
    when: {function: [ADJUNCT, OBL], marker: {not: none}, head: {idiom: yes, pos: VERB, lacks: OBJ}, governed: obj}
    then: relabel(link, OBJ); mark(link); set(link, meaning=none)
    examples: We lost sight of the coast. => obj(lose sight, coast)

  - id: idiom-around-its-object
    when:
      function: [ADJUNCT, OBL, XCOMP]
      head: {pos: VERB, lemma: $verb}
      dependent:
        form: $noun
        previous: {lemma: $preposition, as: preposition}
        lacks: {function: {not: [CASE, SUBORD, PUNCT]}}
    then: merge(head, preposition, dependent); set(head, sense=none)
    table:
      - {verb: take, preposition: into, noun: [account, consideration, custody]}
      - {verb: take, preposition: for, noun: granted}
      - {verb: [keep, bear], preposition: in, noun: mind}
      - {verb: put, preposition: in, noun: place}
      - {verb: [put, bring], preposition: into, noun: [effect, practice]}
      - {verb: bring, preposition: to, noun: light}
      - {verb: call, preposition: into, noun: question}
      - {verb: set, preposition: on, noun: fire}
    examples: They took the cost into account. => obj(take into account, cost)
