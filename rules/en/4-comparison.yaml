# Comparisons, and clauses of degree.
step: repairs
rules:
  - id: such-as
    doc: '"Such fruit as apples" is "fruit such as apples".'
    when:
      function: ADJUNCT
      marker: as
      head:
        any:
          - {pos: NOUN, as: kind, has: {lemma: such, side: before, as: such}}
          - has: {function: OBJ, precedes: dependent, as: kind, has: {lemma: such, side: before, as: such}}
      dependent: {lacks: SUBJ}
    then: merge(marker, such); move(dependent, kind, ADJUNCT); mark(link, marker)
    examples: We grow such crops as rice. => iof(rice, crop)

  - id: standard-of-comparison
    doc: The "than" phrase belongs to "more", whichever word above it the parser hangs it from.
    when:
      function: [ADJUNCT, OBL, COMP]
      marker: than
      head:
        lemma: {not: [more, less, fewer, other, different]}
        any:
          - has: {function: [ADJUNCT, QUANT, OBJ], marker: none, lemma: [more, less, fewer], as: degree}
          - has: {function: [ADJUNCT, XCOMP, OBJ, QUANT], has: {lemma: [more, less, fewer], marker: none, as: degree}}
          - has:
              function: [OBJ, XCOMP, ADJUNCT, SUBJ]
              has: {function: ADJUNCT, has: {function: ADJUNCT, lemma: [more, less], marker: none, as: degree}}
    then: move(dependent, degree, ADJUNCT)
    examples:
      - Lead is heavier than iron. => bas(more, iron)
      - Cities have higher rents than villages. => bas(more, village)

  - id: standard-of-degree
    doc: So the "as" phrase belongs to "as" or "same", the "that" clause to "so", and the infinitive to "too".
    when:
      function: [ADJUNCT, OBL, COMP, XCOMP]
      marker: $marker
      side: {not: before}
      head:
        any:
          - has: {function: [ADJUNCT, QUANT], lemma: $degree, marker: none, not: {follows: dependent}, as: degree}
          - has:
              function: [ADJUNCT, XCOMP, OBJ, QUANT]
              clause: no
              has: {function: [ADJUNCT, QUANT], lemma: $degree, marker: none, precedes: dependent, as: degree}
          - has:
              function: [OBJ, ADJUNCT, SUBJ]
              clause: no
              has: {function: [ADJUNCT, QUANT], has: {lemma: $degree, marker: none, precedes: dependent, as: degree}}
      dependent:
        clause: $clause
        not: {under: {function: [COMP, XCOMP], any: [{pos: VERB}, {frames: [A-COMP, A-XCOMP], has: {lemma: so}}]}}
      not: {head: {has: {is: degree, lemma: [so, too, as]}, pos: {not: [ADJ, ADV]}, class: {not: quantifier}}}
    then: move(dependent, degree, ADJUNCT); set(link, meaning=comparison)
    table:
      - {marker: as, degree: [as, so, same], clause: [yes, no]}
      - {marker: that, degree: [so, such], clause: yes}
      - {marker: to, degree: [too, enough, sufficiently], clause: yes}
    examples:
      - She wore the same hat as her aunt. => bas(same, aunt)
      - Run as fast as you can. => bas(as, [run])
      - He ran so fast that he fell. => bas(so, [fall])
      - The box is too heavy to lift. => bas(too, [lift])

  - id: correlative
    doc: In "the more I read, the less I know", the first clause is the condition of the second.
    step: verb-groups
    when:
      function: DET
      dependent: {lemma: the, first: yes, next: {degree: comparative}}
      head:
        pos: $pos
        not: {lemma: $unless, pos: ADJ}
        has: {function: [RELCL, ADJUNCT], side: after, has: SUBJ, lacks: [SUBORD, {pron_type: rel}], as: clause}
        under:
          function: [ADJUNCT, DEP, PARATAXIS, COMP, OBJ]
          side: before
          any: [{has: DET}, {has: {side: before, has: DET, not: {is: head}}}]
        lacks: CASE
    then: promote(clause, $function); relabel(clause, ADJUNCT); add(clause, SUBORD, if, SCONJ)
    table:
      - {pos: ADV, unless: none, function: ADJUNCT}
      - {pos: ADJ, unless: [more, less], function: XCOMP}
      - {pos: [NOUN, ADJ], unless: none, function: OBJ}
    examples: The longer we wait, the worse it gets. => con(get, [wait]); *(wait, long)

  - id: correlative-as-clause
    doc: The parser may also see that the first part is a clause.
    step: verb-groups
    when:
      function: DET
      dependent:
        lemma: the
        first: yes
        next: {degree: comparative}
        within:
          lacks: SUBORD
          has: {function: SUBJ, follows: dependent}
          as: clause
          under:
            function: [ADJUNCT, COMP, PARATAXIS]
            side: before
            any:
              - has: {function: DET, first: yes, next: {degree: comparative}}
              - has: {follows: clause, has: {function: DET, first: yes, next: {degree: comparative}}}
    then: relabel(clause, ADJUNCT); add(clause, SUBORD, if, SCONJ)
    examples: The more money he earns, the more he spends. => con(spend, [earn])
