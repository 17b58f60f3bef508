# Questions, commands and invitations.
step: verb-groups
rules:
  - id: please
    step: function-words
    when: {function: [VOC, ADJUNCT], dependent: {lemma: [please, pls, plz], pos: [INTJ, ADV]}}
    then: relabel(link, EXPL); set(head, mood=request)
    examples: Please sit here. => sit.@request

  - id: tag-question
    doc: '"Don''t you?" only makes a question of what was said.'
    step: function-words
    when:
      function: [PARATAXIS, CONJ]
      side: after
      head: {has: SUBJ}
      dependent:
        lemma: [do, be, have, will, would, can, could, should]
        has: {function: SUBJ, side: after, pos: PRON, as: subject, next: {lemma: "?"}}
        lacks: {function: {not: [SUBJ, PUNCT, NEG]}, class: {not: negation}}
        any: [{has: {class: negation, as: negation}}, {as: negation}]
    then: merge(dependent, subject, negation); relabel(link, EXPL); set(head, mood=interrogative)
    examples: You like coffee, don't you? => like.@interrogative; -and(*, *); -like.@not

  - id: imperative-auxiliary
    when: {function: [AUX, COP], dependent: {mood: imperative}, head: {mood: none}}
    then: set(head, mood=imperative)
    examples: Be careful. => careful.@imperative

  - id: bare-imperative
    doc: For parsers that mark no mood, a main verb in its base form with no subject is a command.
    when:
      function: ROOT
      word:
        mood: none
        any: [{pos: VERB, verb_form: inf}, {has: {function: COP, verb_form: inf}}]
        lacks: [SUBJ, SUBORD, OUTER, {function: AUX, form: {not: do}}]
    then: set(word, mood=imperative)
    examples:
      - penn: (S (VP (VB Open) (NP (PRP it)))) => open.@imperative

  - id: inverted-question
    doc: An auxiliary that opens the sentence makes a question, with or without the mark.
    when:
      function: SUBJ
      dependent: {pos: PRON, previous: {first: yes, under: {function: [AUX, COP], is: head}}}
      head: {mood: none, under: {function: [ROOT, PARATAXIS, CONJ]}}
    then: set(head, mood=interrogative)
    examples: Can you help me => help.@interrogative
