# Relations that hold in every language. A language's own rules are tried first.
rules:
  - id: next-sentence
    doc: Sentences in one record follow each other.
    when: {function: ROOT}
    then: nxt(head, dependent)
    examples: The dog barked. The cat ran. => nxt([bark], [run])

  - id: disjunction
    when: {function: EARLIER, marker_class: disjunction}
    then: or(head, dependent)
    examples: Do you want tea or coffee? => or(coffee, tea)

  - id: conjunction-arc
    when: {function: EARLIER}
    then: and(head, dependent)
    examples: We bought apples and pears. => and(pear, apple)

  - id: conjunct-with-own-relation
    when: {function: PARATAXIS, marker_class: $class, dependent: {has: CASE, clause: no}}
    then: $relation(dependent, head)
    table:
      - {class: disjunction, relation: or}
      - {class: [conjunction, contrast], relation: and}
    examples: She works in Rome or at home. => or(home, Rome)

  - id: relative-clause
    doc: The noun fills a gap in the clause, and that arc is enough.
    when: {function: GAPPED}
    then: nothing
    examples: The man who called is here. => -mod(man, *)

  - id: predicate-subject
    doc: The subject of an adjective or a noun bears a state.
    when: {function: SUBJ, head: {pos: {not: VERB}}}
    then: aoj(head, dependent)
    examples: The soup is cold. => aoj(cold, soup)

  - id: subject-of-clause
    when: {function: OUTER}
    then: aoj(head, dependent)
    examples: The problem is that the roof leaks. => aoj([leak], problem)

  - id: subject-of-be-verb
    when: {function: [SUBJ, OBL-AG], head: {verb_type: be}}
    then: aoj(head, dependent)
    examples: The farmer owns a tractor. => aoj(own, farmer)

  - id: subject-of-transitive-occur-verb
    when: {function: [SUBJ, OBL-AG], head: {verb_type: occur, has: {function: [OBJ, COMP]}}}
    then: aoj(head, dependent)
    examples: The student forgot the answer. => aoj(forget, student)

  - id: subject-of-occur-verb
    when: {function: SUBJ, head: {verb_type: occur}}
    then: obj(head, dependent)
    examples: The snow melted. => obj(melt, snow)

  - id: subject-of-do-verb
    doc: The subject of an action is its agent. A verb that the lexicon lacks counts as an action.
    when: {function: [SUBJ, OBL-AG]}
    then: agt(head, dependent)
    examples: The girl kicked the ball. => agt(kick, girl)

  - id: recipient
    when: {function: OBJ, any: [{indirect: yes}, {head: {has: OBJ-TH}}]}
    then: gol(head, dependent)
    examples: She showed the guard her ticket. => gol(show, guard)

  - id: object
    when: {function: [OBJ, OBJ-TH]}
    then: obj(head, dependent)
    examples: The girl kicked the ball. => obj(kick, ball)

  - id: clause-complement
    when: {function: [COMP, XCOMP]}
    then: obj(head, dependent)
    examples: I think that the soup is cold. => obj(think, [cold])

  - id: possessor
    when: {function: POSS}
    then: pos(head, dependent)
    examples: The teacher's bag fell. => pos(bag, teacher)

  - id: quantity
    when: {function: QUANT}
    then: qua(head, dependent)
    examples: She has two brothers. => qua(brother, 2)

  - id: title
    when: {function: TITLE}
    then: nam(head, dependent)
    examples: President Lincoln spoke. => nam(president, Lincoln)

  - id: gloss
    doc: An acronym, or anything else in brackets, says the same in other words.
    when: {function: [APP, PARATAXIS, DEP], dependent: {enclosed: parentheses}}
    then: cnt(head, dependent)
    examples: The European Union (EU) agreed. => cnt(European Union, EU)

  - id: description-then-name
    when: {function: APP, head: {pos: NOUN, lacks: TITLE}, dependent: {pos: PROPN}}
    then: aoj(head, dependent)
    examples: I met her brother, Paul. => aoj(brother, Paul)

  - id: apposition
    when: {function: APP}
    then: aoj(dependent, head)
    examples: Paul, a pilot, lives here. => aoj(pilot, Paul)

  - id: vocative
    doc: A vocative or an interjection modifies the clause.
    when: {function: VOC}
    then: mod(head, dependent)
    examples: Come here, Anna. => mod(come, Anna)

  - id: compound
    when: {function: MOD}
    then: mod(head, dependent)
    examples: The kitchen table broke. => mod(table, kitchen)

  - id: relative-clause-without-gap
    when: {function: [RELCL, GAPPED]}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Films film NOUN NNS _ 0 root _ _
          2 I I PRON PRP _ 3 nsubj _ _
          3 ate eat VERB VBD _ 1 acl:relcl _ _
          4 chips chip NOUN NNS _ 3 obj _ _
          => mod(film, [eat])

  - id: adverb-on-a-predicate
    when: {function: ADJUNCT, marker: none, head: {clause: yes, pos: {not: VERB}}, dependent: {pos: ADV}}
    then: man(head, dependent)
    examples: He is also a painter. => man(painter, also)

  - id: adjective
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
      dependent: {pos: [ADJ, DET, ADV, VERB]}
    then: mod(head, dependent)
    examples: An old man laughed. => mod(man, old)

  - id: adverb
    when: {function: ADJUNCT, marker: none, dependent: {pos: ADV}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Sing sing VERB VB _ 0 root _ _
          2 softly softly ADV RB _ 1 advmod _ _
          => man(sing, softly)

  - id: last-resort-marked
    doc: A preposition or conjunction that no rule knows becomes a node, so that it is not lost.
    when: {marker: {not: none}}
    then: man(head, marker); obj(marker, dependent)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD sang) (PP (IN sans) (NP (NN music))))) => man(sing, sans); obj(sans, music)

  - id: last-resort-predicate
    when: {head: {pos: [VERB, AUX, ADJ, ADV]}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 x x X X _ 1 dep _ _
          => man(go, x)

  - id: last-resort
    when: {}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Plan plan NOUN NN _ 0 root _ _
          2 x x X X _ 1 dep _ _
          => mod(plan, x)
