# Modal verbs, and the future.
step: verb-groups
rules:
  - id: will
    when: {function: AUX, dependent: {lemma: [will, going to, be to]}}
    then: set(head, tense=fut)
    examples: It is going to rain. => rain.@future

  - id: was-going-to
    when: {function: AUX, dependent: {lemma: [going to, be to]}, head: {has: {function: AUX, tense: past}}}
    then: set(head, tense=past, modal=soon)
    examples:
      - I was going to call you. => call.@soon; call.@past
      - The king was to open the bridge. => open.@soon; open.@past

  - id: if-it-were-to
    when: {function: AUX, dependent: {lemma: be to, tense: past}, head: {has: {function: SUBORD, lemma: if}}}
    then: set(head, tense=none, modal=unreal)
    examples: If we were to win, we would celebrate. => win.@unreal; -win.@soon

  - id: shall-of-duty
    doc: '"Shall" is a duty, except of "I" and "we".'
    when: {function: AUX, dependent: {lemma: shall}, head: {lacks: {function: SUBJ, lemma: [i, we]}}}
    then: set(head, modal=obligation)
    examples: Tenants shall not keep dogs. => keep.@obligation-not

  - id: shall-of-future
    when: {function: AUX, dependent: {lemma: shall}, head: {modal: none}}
    then: set(head, tense=fut)
    examples: We shall return. => return.@future

  - id: are-not-to
    when:
      function: AUX
      dependent: {lemma: be to, tense: pres}
      head: {has: {function: SUBJ, lemma: you}, lacks: {function: SUBORD, lemma: if}}
    then: set(head, modal=obligation, tense=none)
    examples: You are not to leave this room. => leave.@obligation-not

  - id: modal-verb
    when:
      function: AUX
      dependent: {lemma: $verb}
      head: {lacks: {function: AUX, lemma: have to, not: {is: dependent}}}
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

  - id: must-of-inference
    doc: '"He must have left", "you must be joking", "she cannot have known"'
    when:
      function: AUX
      any:
        - dependent: {lemma: must}
          head: {any: [{has: {function: AUX, lemma: have}}, {verb_form: ing, pos: VERB}, {class: inferred-state}]}
        - dependent: {form: [can, ca]}
          head: {has: [{function: AUX, lemma: have}, NEG]}
        - dependent: {form: could}
          head:
            has: [{function: AUX, lemma: have}, NEG]
            any: [{has: COP, degree: none, lacks: {degree: comparative}}, {lemma: know}]
      dependent: {lemma: [must, can, could]}
    then: set(head, modal=certain)
    examples:
      - She must have missed the bus. => miss.@certain
      - The dog could not have been thirsty. => thirsty.@certain; thirsty.@not

  - id: could-of-possibility
    doc: '"It could rain" and "we could have won" say what may be, not what someone is able to do.'
    when:
      function: AUX
      dependent: {form: could}
      not: {head: {has: {function: [SUBORD, AUX], lemma: [so, so that, if, have to]}}}
      head: {lacks: [NEG, {function: SUBJ, side: after}, {lemma: [hardly, barely, scarcely, only, never, no longer]}]}
      any:
        - head: {has: {function: AUX, lemma: have}}
        - head: {has: COP}
        - head: {has: {function: EXPL, lemma: [it, there]}}
        - head: {is_a: [involuntary], lemma: {not: [see, hear, feel, afford, remember, understand, believe, get]}}
        - head:
            has: {function: SUBJ, any: [{is_a: {not: [animate, none]}}, {lemma: which}], lacks: {lemma: [no, neither, not]}}
            verb_form: inf
        - head: {has: {is_a: time, lemma: [tomorrow, soon]}}
        - head: {class: befalling, passive: yes}
    then: set(head, modal=may)
    examples:
      - The storm could damage crops. => damage.@may
      - The rash could be caused by soap. => cause.@may

  - id: could-of-past
    doc: Otherwise "could" is past where it is denied or perceives, or the sentence tells of the past.
    step: repairs
    when:
      function: AUX
      dependent: {form: could}
      head:
        modal: ability
        perf: no
        mood: none
        not: {under: {marker: if}}
        lacks: [{marker: if}, {function: SUBJ, follows: dependent}]
      any:
        - head: {has: {any: [{function: NEG}, {lemma: [hardly, barely, scarcely, never, no longer, once, then]}]}}
        - head: {has: {function: SUBJ, any: [{has: {lemma: [no, neither]}}, {lemma: [nobody, no one, nothing, none]}]}}
        - head: {lemma: [see, hear, feel, smell, tell, remember]}
        - head: {within: {tense: past}}
        - head: {has: {function: [ADJUNCT, CONJ], any: [{tense: past}, {marker: as, is_a: person}]}}
        - head: {has: {function: ADJUNCT, any: [{lemma: [yesterday, ago]}, {is_a: time, marker: in}]}}
    then: set(head, tense=past)
    examples: As a boy he could run for hours. => run.@past; run.@ability

  - id: not-have-to
    doc: '"Do not have to" lifts an obligation, where "must not" forbids.'
    when: {function: AUX, dependent: {lemma: have to}, head: {has: NEG}}
    then: set(head, modal=need)
    examples: You do not have to come. => come.@need; come.@not

  - id: have-yet-to
    doc: '"Has yet to win" is "has not won yet".'
    when: {function: AUX, dependent: {lemma: [have to, be to], next: {lemma: yet}}}
    then: set(head, modal=none, neg=yes, perf=yes, tense=dependent.tense)
    examples: The team has yet to score. => score.@not; -score.@obligation

  - id: wished-for
    doc: '"I wish I had a car": I have none.'
    step: repairs
    when: {function: COMP, head: {lemma: wish}, dependent: {tense: past, modal: none}}
    then: set(dependent, modal=unreal, tense=none)
    examples: I wish I had a car. => have.@unreal
