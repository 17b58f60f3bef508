# Auxiliaries, modals and the copula become features of the predicate.
step: verb-groups
rules:
  - id: rather-than
    doc: What is rejected is no conjunct.
    when: {function: CONJ, dependent: {has: {function: COORD, lemma: [rather than, instead of], as: preposition}}}
    then: relabel(link, ADJUNCT); relabel(preposition, CASE)
    examples:
      - conllu: |
          1 Tea tea NOUN NN _ 0 root _ _
          2 rather rather ADV RB _ 4 cc _ _
          3 than than ADP IN _ 2 fixed _ _
          4 milk milk NOUN NN _ 1 conj _ _
          => obj(rather than, milk)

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
      any: [{head: {verb_form: ing, pos: VERB, lacks: OUTER}}, {dependent: {verb_form: ing, previous: {lemma: be}}}]
    then: set(head, prog=yes)
    examples: The train is leaving. => leave.@progress

  - id: passive-be
    when: {function: AUX, dependent: {lemma: [be, get]}, head: {pos: VERB, verb_form: [part, fin]}}
    then: set(head, passive=yes)
    examples: The window was broken by a boy. => agt(break, boy)

  - id: past-not-participle
    doc: After "I" or "she" and no auxiliary, a verb is in the past, whatever its tag says.
    when:
      function: SUBJ
      side: before
      dependent: {form: [i, he, she, we, they]}
      head: {pos: VERB, verb_form: part, lacks: [AUX, COP]}
    then: set(head, verb_form=fin, tense=past, passive=none)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBN painted) (NP (PRP it)))) => paint.@past

  - id: first-of-two-objects
    doc: Of two objects, the first is the recipient, however the parser labels them.
    when:
      function: OBJ
      head: {has: {function: OBJ, shared: no, not: {is: dependent}, as: theme}, lacks: {function: OBJ, side: before}}
      dependent: {is_a: [animate, organization]}
    then: set(link, indirect=yes); relabel(theme, OBJ-TH)
    examples:
      - conllu: |
          1 Tell tell VERB VB _ 0 root _ _
          2 me I PRON PRP _ 1 iobj _ _
          3 that that PRON DT _ 1 iobj _ _
          => gol(tell, I); obj(tell, that)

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
        is_a: [emotion, surprise]
        verb_type: do
        passive: yes
        lacks: [OBL-AG, OBJ, {has: {function: CASE, lemma: by}}]
    then: set(head, lemma=head.form, pos=ADJ, sense=none, passive=none, verb_form=none, clause=yes)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD were) (VP (VBN annoyed)))) => aoj(annoyed, we)

  - id: will
    when: {function: AUX, dependent: {lemma: [will, shall, going to]}}
    then: set(head, tense=fut)
    examples: It is going to rain. => rain.@future

  - id: was-going-to
    when: {function: AUX, dependent: {lemma: going to}, head: {has: {function: AUX, tense: past}}}
    then: set(head, tense=past, modal=soon)
    examples: I was going to call you. => call.@soon; call.@past

  - id: modal-verb
    when: {function: AUX, dependent: {lemma: $verb}}
    then: set(head, modal=$modal)
    table:
      - {verb: [can, could], modal: ability}
      - {verb: [may, might], modal: may}
      - {verb: [should, ought], modal: should}
      - {verb: would, modal: unreal}
      - {verb: [must, have to], modal: obligation}
      - {verb: need, modal: need}
      - {verb: used to, modal: custom}
      - {verb: about to, modal: soon}
    examples: You should rest. => rest.@should

  - id: not-have-to
    doc: '"Do not have to" lifts an obligation, where "must not" forbids.'
    when: {function: AUX, dependent: {lemma: have to}, head: {has: NEG}}
    then: set(head, modal=need)
    examples: You do not have to come. => come.@need; come.@not

  - id: emphatic-do
    when:
      function: AUX
      dependent: {lemma: do, next: {is: head}}
      head: {has: {function: SUBJ, pron_type: {not: int}}}
    then: set(head, focus=yes)
    examples: I did lock the door. => lock.@emphasis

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
