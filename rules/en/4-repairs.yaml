# Corrections to what older parsers say. docs/accuracy.md has the measured effect of each.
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
    examples:
      - penn: (S1 (S (NP (PRP He)) (VP (VBD wrote) (NP (DT a) (NN book)) (PP (IN on) (NP (NN physics))))))
          => mod(book, physics)

  - id: relative-that
    doc: A "that" clause with a gap, on a noun that takes no clause, is a relative clause.
    when:
      function: [ADJUNCT, COMP]
      scheme: [charniak, rasp, rasp-claws]
      marker: that
      head: {pos: [NOUN, PROPN, PRON], clause: no, frames: {not: N-COMP}}
      dependent: {pos: VERB, passive: no, lacks: [OBJ, COMP, XCOMP]}
    then: relabel(link, RELCL)
    examples:
      - penn: (S1 (NP (NP (NNS Poems)) (SBAR (IN that) (S (NP (PRP she)) (VP (VBD wrote)))))) => obj(write, poem)

  - id: first-of-two-that-clauses
    doc: '"Told the child that I know that he played well": a verb has one complement, so the first is relative.'
    when:
      function: COMP
      marker: that
      dependent: {pos: VERB, lacks: [OBJ, COMP, XCOMP]}
      head: {has: [{function: OBJ, pos: NOUN, as: noun}, {function: COMP, marker: that, not: {is: dependent}}]}
    then: move(dependent, noun, RELCL)
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD told) (NP (NNS boys)) (SBAR (IN that) (S (NP (PRP I)) (VP (VBP know))))
          (SBAR (IN that) (S (NP (PRP he)) (VP (VBD won))))))
          => obj(know, boy); obj(tell, [win])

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
    examples:
      - penn: (S (NP (PRP I)) (VP (VBD told) (NP (NP (NNS boys)) (SBAR (WHNP (WDT that)) (S (NP (PRP he)) (VP
          (VBD sold) (NP (PRP it))))))))
          => obj(tell, [sell])
