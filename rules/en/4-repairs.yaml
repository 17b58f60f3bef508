# Corrections to what parsers say. docs/accuracy.md has the measured effect of each.
step: repairs
rules:
  - id: phrase-belongs-to-noun
    doc: '"Published an article on linguistics": the noun takes this preposition, and the verb does not.'
    when:
      function: [ADJUNCT, OBL]
      scheme: charniak
      marker: {not: none}
      head: {pos: VERB, has: {function: OBJ, pos: NOUN, as: noun}}
      attachment: noun
    then: move(dependent, noun, ADJUNCT)

  - id: passive-agent
    when:
      function: [ADJUNCT, OBL]
      marker: by
      meaning: [none, agent, experiencer, stimulus, holder]
      head: {passive: yes}
      dependent: {pos: [NOUN, PROPN, PRON], is_a: {not: time}, clause: no}
    then: relabel(link, OBL-AG)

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
    examples: Lead is heavier than iron. => bas(more, iron)

  - id: floating-quantifier
    doc: In "they all left", "all" counts the subject.
    when:
      function: [ADJUNCT, DEP]
      marker: none
      dependent: {lemma: [all, both, each], pos: [DET, PRON, ADV], lacks: {}}
      head: {pos: VERB, has: {function: SUBJ, as: subject}}
    then: move(dependent, subject, QUANT)
    examples: The guests have all left. => qua(guest, all)

  - id: emphatic-reflexive
    when:
      function: [ADJUNCT, APP]
      marker: none
      dependent: {form: [myself, yourself, himself, herself, itself, ourselves, themselves], pos: PRON}
      any: [{head: {has: {function: SUBJ, as: stressed}}}, {head: {clause: no, as: stressed}}]
    then: relabel(link, EXPL); set(stressed, focus=yes)
    examples: The mayor himself called. => mayor.@emphasis

  - id: reporting-clause
    doc: In "it will rain, she said", the saying is the main clause.
    when:
      function: PARATAXIS
      dependent: {pos: VERB, frames: V-SUBJ-COMP, is_a: communication, has: SUBJ, lacks: [COMP, XCOMP, OBJ]}
      head: {under: ROOT}
    then: promote(dependent, COMP)

  - id: relative-that
    doc: A "that" clause with a gap, on a noun that takes no clause, is a relative clause.
    when:
      function: [ADJUNCT, COMP]
      marker: that
      head: {pos: [NOUN, PROPN, PRON], clause: no, frames: {not: N-COMP}}
      dependent: {pos: VERB, passive: no, lacks: [OBJ, COMP, XCOMP]}
    then: relabel(link, RELCL)

  - id: first-of-two-that-clauses
    doc: '"Told the child that I know that he played well": a verb has one complement, so the first is relative.'
    when:
      function: COMP
      marker: that
      dependent: {pos: VERB, lacks: [OBJ, COMP, XCOMP]}
      head: {has: [{function: OBJ, pos: NOUN, as: noun}, {function: COMP, marker: that, not: {is: dependent}}]}
    then: move(dependent, noun, RELCL)

  - id: complement-that
    doc: A "that" clause with no gap is no relative clause. It is the verb's complement if the verb takes one.
    when:
      function: RELCL
      head: {under: {function: OBJ, as: verb, frames: V-SUBJ-OBJ-COMP, lacks: COMP}}
      dependent:
        has:
          - {lemma: that, side: before, as: that, function: [SUBORD, OBJ, ADJUNCT]}
          - {function: SUBJ, lemma: {not: that}}
          - {function: OBJ, lemma: {not: that}, indirect: no}
    then: move(dependent, verb, COMP); relabel(that, SUBORD); mark(link, that)
