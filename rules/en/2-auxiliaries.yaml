# Tense, aspect and voice, from the auxiliaries and the copula.
step: verb-groups
rules:
  - id: auxiliary-tense
    doc: The finite auxiliary or copula gives the tense.
    when: {function: [AUX, COP], dependent: {tense: {not: none}}, head: {tense: {not: fut}}}
    then: set(head, tense=dependent.tense)
    examples: The soup was cold. => cold.@past

  - id: perfect-have
    when: {function: AUX, dependent: {lemma: have}}
    then: set(head, perf=yes)
    examples: The train has left. => leave.@complete

  - id: progressive-be
    when:
      function: [AUX, COP]
      dependent: {lemma: be}
      any:
        - {head: {verb_form: ing, pos: VERB}, any: [{function: AUX}, {head: {lacks: OUTER}}]}
        - {dependent: {verb_form: ing}, head: {has: {function: AUX, lemma: be, precedes: dependent}}}
    then: set(head, prog=yes)
    examples:
      - The train is leaving. => leave.@progress
      - The road is now being widened. => widen.@progress

  - id: passive-be
    when: {function: AUX, dependent: {lemma: [be, get]}, head: {pos: VERB, verb_form: [part, fin]}}
    then: set(head, passive=yes)
    examples: The window was broken by a boy. => agt(break, boy)

  - id: bare-participle
    doc: A past participle that modifies something, with no auxiliary, is passive.
    when: {function: [ADJUNCT, XCOMP, RELCL], word: {pos: VERB, verb_form: part, passive: no, lacks: AUX}}
    then: set(word, passive=yes)
    examples:
      - penn: (NP (NP (NNS Cars)) (VP (VBN made) (ADVP (RB here)))) => obj(make, car)

  - id: participle-of-feeling
    doc: '"Disappointed with it" is a state that no one is said to cause.'
    when:
      function: AUX
      dependent: {lemma: be}
      head:
        passive: yes
        any: [{is_a: [emotion, surprise], verb_type: do}, {class: state-participle}]
        lacks: [OBL-AG, OBJ, {has: {function: CASE, lemma: by}}]
    then: set(head, lemma=head.form, pos=ADJ, sense=none, passive=none, verb_form=none, clause=yes)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD were) (VP (VBN annoyed)))) => aoj(annoyed, we)

  - id: emphatic-do
    when:
      function: AUX
      dependent: {lemma: do, next: {is: head}}
      head: {has: {function: SUBJ, pron_type: {not: int}}}
    then: set(head, focus=yes)
    examples: I did lock the door. => lock.@emphasis
