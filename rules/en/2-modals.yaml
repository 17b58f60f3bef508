# Modal verbs, and the future.
step: verb-groups
rules:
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
