# Attributes that English function words give.
rules:
  - id: definite
    when: {function: DET, dependent: {lemma: the}}
    then: head.@def
    examples: The dog barked. => dog.@def

  - id: indefinite
    when: {function: DET, dependent: {lemma: [a, an]}, head: {class: {not: quantifier}}}
    then: head.@indef
    examples: A dog barked. => dog.@indef

  - id: concession
    when: {function: [ADJUNCT, OBL], marker: [although, though, albeit, despite, in spite of, whereas]}
    then: scope(dependent).@although
    examples: Although she ran, she missed the bus. => [run].@although
