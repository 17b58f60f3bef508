# What conjuncts share: arguments, auxiliaries, negation and modifiers.
step: understood
rules:
  - id: shared-verb-group
    doc: A bare conjunct has the tense, modal and mood of the first.
    when:
      function: CONJ
      head: {clause: yes}
      dependent: {tense: none, modal: none, lacks: [SUBJ, COP, {function: AUX, tense: {not: none}}]}
      any: [{dependent: {pos: VERB}}, {head: {pos: {not: VERB}}}]
    then: set(dependent, tense=head.tense, modal=head.modal, mood=head.mood)
    examples: We will sing and dance. => dance.@future

  - id: shared-aspect
    when: {function: CONJ, head: {verb_form: $form, pos: VERB}, dependent: {verb_form: $form, lacks: [SUBJ, AUX]}}
    then: set(dependent, perf=head.perf, prog=head.prog, passive=head.passive)
    table: [{form: part}, {form: ing}]
    examples: They were singing and dancing. => dance.@progress

  - id: shared-negation
    doc: '"Did not eat or drink" denies both.'
    when:
      function: CONJ
      dependent: {has: {function: COORD, lemma: [or, nor]}}
      any:
        - {head: {neg: yes}, dependent: {lacks: [SUBJ, AUX]}}
        - dependent: {has: {function: COORD, lemma: nor}}
    then: set(dependent, neg=yes)
    examples: He did not eat or drink. => drink.@not

  - id: neither
    when: {function: COORD, dependent: {lemma: neither}}
    then: set(head, neg=yes)
    examples: Neither Tom nor Anna came. => Tom.@not

  - id: object-of-both-verbs
    doc: '"Peeled and cut the apple": an object after both verbs belongs to both.'
    when:
      function: CONJ
      head: {pos: VERB, next: {under: {function: [COORD, PUNCT]}}, has: {function: OBJ, side: after, as: object}}
      dependent: {pos: VERB, lacks: [OBJ, SUBJ]}
    then: share(object, dependent, OBJ)
    examples: She peeled and sliced the onions. => obj(slice, onion); obj(peel, onion)

  - id: object-of-second-verb
    when:
      function: CONJ
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, is_a: {not: motion}, lacks: [OBJ, XCOMP, COMP]}
      dependent: {pos: VERB, previous: {under: COORD, previous: {is: head}}, has: {function: OBJ, as: object}}
      not: {head: {lemma: [try, go, come, sit, stand, stop, wait, smile, laugh, call, stay]}}
    then: share(object, head, OBJ)
    examples:
      - penn: (S (NP (PRP I)) (VP (VP (VBD washed)) (CC and) (VP (VBD dried) (NP (PRP it))))) => obj(wash, it)
