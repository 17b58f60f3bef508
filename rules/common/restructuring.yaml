# The steps that a scheme chooses from to bring its trees into the canonical shape, in their usual order.
features:
  marked_by:
    of: link
    doc: The head is only a function word of the dependent, and will get this function.
    values: [CASE, SUBORD, AUX, COP, COORD]

steps:
  find-markers: {stage: scheme, doc: "Set marked_by where the label alone cannot tell, as for a copula."}
  content-heads: {stage: scheme, doc: Put each content word in the place of the function word that heads it.}
  hand-over: {stage: scheme, doc: Move the dependents of function words to their content words.}
  conjunctions: {stage: scheme, doc: Hang each conjunction from the conjunct that it introduces.}
  conjunct-chains: {stage: scheme, doc: Hang every later conjunct from the first.}
  older-shapes: {stage: scheme, doc: Mend what only an older scheme would have attached so.}
  functions: {stage: scheme, doc: Settle the functions that a scheme's labels leave open.}

rules:
  - id: content-word-heads
    doc: A preposition, subordinator, auxiliary, copula or conjunction gives way to its first content word.
    step: content-heads
    when:
      marked_by: $function
      shared: no
      head: {under: {function: {not: [CASE, SUBORD, AUX, COP, COORD]}}}
      not: {function: [CASE, SUBORD, AUX, COP, COORD]}
    then: promote(dependent, $function)
    table: [function: CASE, function: SUBORD, function: AUX, function: COP, function: COORD]
    examples:
      - penn: (S (NP (PRP We)) (VP (VBP live) (PP (IN in) (NP (NNP Paris))))) => plc(live, Paris)

  - id: function-word-hands-over
    doc: A function word keeps only the other words of its own fixed expression.
    step: hand-over
    when: {function: [CASE, SUBORD, AUX, COP, COORD], marked_by: {not: none}}
    then: >-
      adopt(head, dependent, SUBJ, OUTER, OBJ, OBJ-TH, OBL, OBL-AG, COMP, XCOMP, ADJUNCT, RELCL, MOD, POSS, QUANT, APP,
      VOC, CONJ, PARATAXIS, DEP, PRT, CASE, SUBORD, COORD, AUX, COP, DET, NEG, EXPL, PUNCT)
    examples:
      - penn: (S (NP (NNP Rex)) (VP (VBZ is) (ADJP (JJ happy)))) => aoj(happy, Rex)

  - id: conjunction-before-conjunct
    doc: A conjunction that hangs from an earlier conjunct belongs to the one that follows it.
    step: conjunctions
    when:
      function: COORD
      side: after
      dependent:
        any:
          - next: {within: {function: CONJ, is: head, dependent: {as: conjunct}}}
          - next: {next: {within: {function: CONJ, is: head, dependent: {as: conjunct}}}}
    then: move(dependent, conjunct, COORD); set(link, marked_by=none)
    examples:
      - penn: (NP (NP (NN tea)) (CC or) (NP (NN milk))) => or(milk, tea)

  - id: older-conjunction
    doc: The same for a sentence in older labels that happen to be UD's too.
    step: older-shapes
    when:
      function: COORD
      side: after
      dependent: {next: {within: {function: CONJ, is: head, dependent: {as: conjunct}}}}
    then: move(dependent, conjunct, COORD)
    examples:
      - conllu: |
          1	tea	tea	NOUN	NN	_	0	ROOT	_	_
          2	or	or	CCONJ	CC	_	1	cc	_	_
          3	milk	milk	NOUN	NN	_	1	conj	_	_
          => or(milk, tea)

  - id: older-conjunct-chain
    doc: In UD 2, a conjunct in the middle of a list has no conjuncts of its own.
    step: older-shapes
    when:
      function: CONJ
      side: {not: before}
      head: {lacks: {function: COORD, side: before}, under: {function: CONJ, as: first}}
    then: move(dependent, first, CONJ)
    examples:
      - conllu: |
          1	tea	tea	NOUN	NN	_	0	ROOT	_	_
          2	rum	rum	NOUN	NN	_	1	conj	_	_
          3	or	or	CCONJ	CC	_	2	cc	_	_
          4	milk	milk	NOUN	NN	_	2	conj	_	_
          => or(rum, tea)

  - id: conjunction-to-last-conjunct
    doc: Where word order does not tell, a conjunction that headed its conjuncts passes on to the last one.
    step: conjunctions
    when:
      function: CONJ
      head:
        any:
          - has: {function: COORD, marked_by: COORD, side: none, as: conjunction}
          - has: {function: CONJ, has: {function: COORD, marked_by: COORD, side: none, as: conjunction}}
    then: move(conjunction, dependent, COORD)
    examples:
      - facts: CONJ(coord:0, tea:1) CONJ(coord:0, milk:2) COORD-FORM(coord:0, or) => or(milk, tea)

  - id: chained-conjunct
    doc: A conjunct that hangs from the one before it joins the same list, unless that list has ended.
    step: conjunct-chains
    when:
      function: CONJ
      head: {lacks: COORD, under: {function: CONJ, as: first}}
    then: move(dependent, first, CONJ)
    examples:
      - stanford: |
          conj(tea-1, rum-2)
          cc(rum-2, or-3)
          conj(rum-2, milk-4)
          => or(rum, tea)
