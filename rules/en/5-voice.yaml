# The last changes to a verb's arguments, once all understood ones are there.
step: arguments
rules:
  - id: stranded-preposition
    doc: A preposition with no object, as in "it was paid for", only marks its verb.
    when:
      function: [ADJUNCT, OBL]
      marker: none
      head: {pos: [VERB, ADJ]}
      dependent: {pos: ADP, class: {not: [spatial-preposition, temporal-preposition]}, lacks: {}}
    then: relabel(link, CASE)
    examples: The meal was paid for. => obj(pay, meal)

  - id: reflexive
    doc: '"The boy cut himself": it is the boy who is cut.'
    when:
      function: [OBJ, OBJ-TH, ADJUNCT, OBL]
      dependent: {pos: PRON, form: [myself, yourself, himself, herself, itself, ourselves, yourselves, themselves]}
      head: {pos: [VERB, ADJ], has: {function: SUBJ, not: {is: dependent}, as: subject}}
      not: [{marker: [by, in]}, {function: OBJ, head: {control: raising-object, has: XCOMP}}]
    then: replace(dependent, subject)
    examples: The cat licked itself. => obj(lick, cat)

  - id: deliberate-act
    doc: Someone who "turns" or "contradicts" acts, though a thing would only undergo it, or be so.
    when:
      function: SUBJ
      head: {verb_type: [occur, be], is_a: {not: [involuntary, emotion, cognition, perception]}, passive: no}
      any:
        - {meaning: agent, dependent: {any: [{is_a: [animate, organization]}, {pos: PROPN, is_a: none}]}}
        - head: {is_a: motion, verb_type: occur}
          dependent: {any: [{is_a: [person, country]}, {lemma: they}, {pos: PROPN, is_a: none}]}
    then: set(head, deliberate=yes)
    examples:
      - conllu: |
          1 He he PRON PRP _ 2 nsubj _ Meaning=agent
          2 expanded expand VERB VBD _ 0 root _ _
          => agt(expand, he)

  - id: raised-subject
    doc: '"He seems to sleep": only the sleeping is his.'
    when:
      function: SUBJ
      head: {control: [raising, raising-object], has: {function: XCOMP, has: {function: [SUBJ, OBJ], is: dependent}}}
      any: [{head: {control: raising}}, {head: {passive: yes}}]
    then: unshare(link)
    examples: The baby seems to sleep. => obj(seem, [sleep]); aoj(sleep, baby)

  - id: raised-object
    doc: '"Wants him to go": what is wanted is the going.'
    when:
      function: OBJ
      head: {control: raising-object, has: {function: XCOMP, has: {function: SUBJ, is: dependent}}}
    then: unshare(link)
    examples: I want the children to sing. => obj(want, [sing]); agt(sing, child)

  - id: cleft
    doc: '"It was Anna who called" is "Anna called", with stress on Anna.'
    when: {function: GAPPED, head: {has: [{function: EXPL, lemma: it}, COP]}}
    then:
      - promote(dependent, DEP); unshare(link); adopt(dependent, head, PUNCT, SUBORD, COORD)
      - set(head, focus=yes, tense=none, clause=none)
    examples: It was Anna who found the ring. => agt(find, Anna); Anna.@emphasis
