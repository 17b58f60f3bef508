# The verb group. Each auxiliary takes the inflection that the verb has so far, and gives the verb another.
step: function-words
rules:
  - id: form-of-conjunct
    when: {function: CONJ, dependent: {pos: VERB, finite: no}}
    then: set(dependent, verb_form=head.verb_form, elided=yes)
    examples: She likes to swim and read.

  - id: participle-of-conjunct
    doc: '"Directed by Lee and starring Kim"'
    when:
      function: CONJ
      head: {verb_form: [ing, participle], under: {inverse: yes}}
      dependent: {pos: VERB, finite: no, passive: $passive}
    then: set(dependent, verb_form=$form)
    table: [{passive: no, form: ing}, {passive: yes, form: participle}]
    examples: It is a film directed by Lee and starring Kim.

  - id: form-of-participle
    doc: Whatever the tables say, an agent's participle is active, and a passive one is no bare verb.
    when:
      inverse: yes
      dependent:
        passive: $passive
        verb_form: $chosen
        copula: no
        attributes: {not: [progress, complete]}
        has: {function: SUBJ, relation: $relation}
    then: set(dependent, verb_form=$form)
    table:
      - {passive: no, relation: [agt, aoj], chosen: [participle, bare, verbless], form: ing}
      - {passive: yes, relation: [obj, gol], chosen: [participle, bare, verbless, ing], form: participle}
    examples: She sold the eggs laid by her hens.

  - id: passive-state
    doc: '"With its door painted red", where nobody is painting it.'
    when:
      any:
        - {relation: [coo, man], preposition: [nothing, with]}
        - {function: CONJ, head: {pos: NOUN, under: {preposition: with}}}
      inverse: no
      dependent:
        passive: yes
        finite: no
        attributes: {not: [progress, complete]}
        has: {function: SUBJ, shared: no}
    then: set(dependent, verb_form=participle)
    examples: >-
      agt(sit.@entry.@past, he); coo(sit.@entry.@past, :01); obj:01(fold(icl>do).@entry, arm.@pl.@topic);
      pos:01(arm.@pl.@topic, he:02) => With his arms folded, he sat.

  - id: direct-question
    when:
      any: [{function: [ROOT, CONJ]}, {marks: double_quote}]
      word:
        pos: VERB
        finite: yes
        attributes: {one_of: interrogative, not: [imperative, invitation]}
        lacks: {function: SUBJ, wh: yes}
    then: set(word, inverted=yes)
    examples: Did you sell the house?

  - id: first-conjunct-of-question
    when:
      function: ROOT
      marks: interrogative
      dependent: {finite: yes, inverted: no, has: {function: CONJ, elided: yes}, lacks: {function: SUBJ, wh: yes}}
    then: set(dependent, inverted=yes)
    examples: >-
      and(dance.@entry.@past.@interrogative, sing.@past); agt(sing.@past, he);
      agt(dance.@entry.@past.@interrogative, he) => Did he sing and dance?

  - id: tense
    when: {word: {pos: VERB, finite: yes, inflection: none, attributes: $attributes, agreement: $agreement}}
    then: set(word, inflection=$tag)
    table:
      - {attributes: [imperative, request, invitation], agreement: [none, first, plural], tag: VB}
      - {attributes: [past, custom], agreement: [none, first, plural], tag: VBD}
    examples: The dog barked.

  - id: borrowed-past
    when: {word: {pos: VERB, borrows_tense: yes, inflection: none, under: {attributes: past}}}
    then: set(word, inflection=VBD)
    examples: >-
      agt(leave.@entry.@past, I); tim(leave.@entry.@past, :01); aoj:01(cold.@entry, it) => I left when it was cold.

  - id: present-tense
    when: {word: {pos: VERB, finite: yes, inflection: none, agreement: $agreement}}
    then: set(word, inflection=$tag)
    table: [{agreement: none, tag: VBZ}, {agreement: [first, plural], tag: VBP}]
    examples: The dog barks.

  - id: form-with-no-tense
    when: {word: {pos: VERB, finite: no, verb_form: $form}}
    then: set(word, inflection=$tag)
    table: [{form: [ing, none], tag: VBG}, {form: participle, tag: VBN}]
    examples: He left without paying.

  - id: infinitive
    when: {word: {verb_form: infinitive}}
    then: add(word, AUX, to, PART); set(word, auxiliary=yes)
    examples: The driver tried to stop.

  - id: please
    when: {word: {pos: VERB, attributes: request, elided: no}}
    then: add(word, WH, please, INTJ)
    examples: Please sit here.

  - id: invitation
    when: {word: {pos: VERB, attributes: invitation, elided: no}}
    then: add(word, OPERATOR, let's, VERB); set(word, auxiliary=yes)
    examples: "go.@entry.@invitation => Let's go."

  - id: subject-of-command
    doc: It is understood.
    when: {function: SUBJ, shared: no, dependent: {lemma: $lemma, lacks: {}}, head: {attributes: $mood}}
    then: set(dependent, text=nothing)
    table: [{lemma: we, mood: invitation}, {lemma: you, mood: [imperative, request]}]
    examples: "agt(go.@entry.@invitation, we) => Let's go."

  - id: modal-of-a-past-report
    when:
      relation: obj
      inverse: no
      marks: {not: double_quote}
      head: {pos: VERB, any: [{attributes: past}, {finite: no, under: {attributes: past}}]}
      word:
        pos: VERB
        finite: yes
        auxiliary: no
        attributes: {one_of: may, not: [present, future, past, should]}
    then: add(word, AUX, might, AUX); set(word, auxiliary=yes, inflection=VB, modal=may)
    examples: She hoped Tom might come.

  - id: modal
    when: {word: {pos: VERB, finite: yes, auxiliary: no, attributes: {one_of: $attribute, not: $unless}}}
    then: add(word, AUX, $modal, AUX); set(word, auxiliary=yes, inflection=VB, modal=$attribute)
    table:
      - {attribute: future, unless: past, modal: will}
      - {attribute: should, unless: "0", modal: should}
      - {attribute: may, unless: [unreal, complete], modal: may}
      - {attribute: may, unless: "0", modal: might}
      - {attribute: ability, unless: [past, unreal, complete], modal: can}
      - {attribute: ability, unless: present, modal: could}
      - {attribute: unreal, unless: "0", modal: would}
      - {attribute: future, unless: "0", modal: would}
      - {attribute: certain, unless: "0", modal: must}
      - {attribute: obligation-not, unless: "0", modal: must}
      - {attribute: obligation, unless: [past, present, not, interrogative], modal: must}
    examples: Penguins can swim.

  - id: perfect
    doc: It is also the past of a modal that has none.
    when:
      word: {pos: VERB, any: [{attributes: complete}, {attributes: past, modal: [should, may, certain]}]}
    then:
      - add(word, AUX, have, AUX); set(new, inflection=word.inflection, auxiliary=word.auxiliary)
      - set(word, auxiliary=yes, inflection=VBN)
    examples: The train has left.

  - id: do-support
    when:
      word:
        pos: VERB
        finite: yes
        auxiliary: no
        any: [{attributes: not}, {inverted: yes}, {attributes: emphasis, copula: no}]
        not:
          - attributes: {not: [obligation, need, custom, imperative, request]}
            any: [{lemma: be}, {passive: yes}, {attributes: [progress, soon, ability]}]
    then: add(word, AUX, do, AUX); set(new, inflection=word.inflection); set(word, auxiliary=yes, inflection=VB)
    examples: The lamp does not work.

  - id: modal-phrase
    when: {word: {pos: VERB, attributes: {one_of: $attribute, not: $unless}, modal: {not: $attribute}}}
    then:
      - add(word, AUX, $verb, AUX); set(new, inflection=word.inflection, auxiliary=word.auxiliary)
      - add(word, AUX, $rest, PART); set(new, auxiliary=yes); set(word, auxiliary=yes, inflection=VB, modal=$attribute)
    table:
      - {attribute: custom, unless: "0", verb: use, rest: to}
      - {attribute: [obligation], unless: "0", verb: have, rest: to}
      - {attribute: need, unless: not, verb: need, rest: to}
      - {attribute: need, unless: "0", verb: have, rest: to}
      - {attribute: ability, unless: "0", verb: be, rest: able to}
      - {attribute: soon, unless: past, verb: be, rest: about to}
      - {attribute: soon, unless: "0", verb: be, rest: going to}
      - {attribute: want, unless: "0", verb: want, rest: to}
      - {attribute: intention, unless: "0", verb: intend, rest: to}
      - {attribute: begin, unless: "0", verb: begin, rest: to}
      - {attribute: continue, unless: "0", verb: continue, rest: to}
    examples: We had to wait.

  - id: progressive
    when: {word: {pos: VERB, attributes: progress, inflection: {not: VBG}}}
    then:
      - add(word, AUX, be, AUX); set(new, inflection=word.inflection, auxiliary=word.auxiliary)
      - set(word, auxiliary=yes, inflection=VBG)
    examples: The train is leaving.

  - id: passive-be
    when: {word: {pos: VERB, passive: yes, verb_form: {not: participle}}}
    then:
      - add(word, AUX, be, AUX); set(new, inflection=word.inflection, auxiliary=word.auxiliary)
      - set(word, auxiliary=yes, inflection=VBN)
    examples: The rats were chased.

  - id: be-as-auxiliary
    doc: '"Be" stands where an auxiliary would: before "not", and before the subject of a question.'
    when: {word: {pos: VERB, lemma: be, verb_form: {not: verbless}}}
    then:
      - add(word, AUX, be, AUX); set(new, inflection=word.inflection, auxiliary=word.auxiliary)
      - set(word, auxiliary=yes, text=nothing)
    examples: Is the soup cold?

  - id: verbless-clause
    when: {word: {lemma: be, verb_form: verbless}}
    then: set(word, text=nothing)
    examples: I found the soup cold.

  - id: negation
    when: {word: {pos: VERB, attributes: [not, obligation-not]}}
    then: add(word, NEG, not, PART)
    examples: You must not smoke.

  - id: pronoun-before-particle
    when:
      function: AFTER
      preposition: nothing
      relation: obj
      shared: no
      head: {pos: VERB, class: with-particle}
      dependent: {class: personal-pronoun}
    then:
      - relabel(link, IOBJ); set(head, spelling=first-word)
      - add(head, PRT, up, ADP); set(new, lemma=head.lemma, spelling=later-words)
    examples: She switched it off.

  - id: object-first
    doc: A pronoun or a recipient with no preposition comes straight after the verb.
    when:
      function: AFTER
      preposition: nothing
      shared: no
      head: {pos: VERB, copula: no}
      dependent: {pos: [PRON], class: personal-pronoun}
      relation: [obj, gol, ben]
    then: relabel(link, IOBJ)
    examples: She gave him a pen.

  - id: recipient-first
    when:
      function: AFTER
      preposition: nothing
      relation: [gol, ben]
      shared: no
      head: {pos: VERB, class: {not: naming}, has: {function: AFTER, relation: obj, shared: no}}
      dependent: {any: [{is_a: [animate, organization]}, {pos: PROPN}]}
    then: relabel(link, IOBJ)
    examples: She told the guard a story.

  - id: adverb-after-first-auxiliary
    when: {function: BEFORE, head: {pos: VERB, finite: yes}, dependent: {class: early-adverb}}
    then: relabel(link, MID)
    examples: It must never be opened.

  - id: first-auxiliary
    step: forms
    when: {function: AUX, dependent: {pos: AUX, auxiliary: no}, head: {finite: yes, inverted: $inverted}}
    then: relabel(link, $function)
    table: [{inverted: no, function: OPERATOR}, {inverted: yes, function: INVERTED}]
    examples: Has the train left?

  - id: shared-auxiliary
    doc: '"Will sing and dance". The later verb must have what the earlier has, and neither be negated.'
    step: forms
    when:
      function: [OPERATOR, INVERTED, AUX]
      dependent: {lemma: $lemma, inflection: $tag}
      head:
        elided: yes
        attributes: {not: [not, obligation-not]}
        under:
          function: CONJ
          attributes: {not: [not, obligation-not]}
          has: {function: [OPERATOR, INVERTED, AUX], lemma: $lemma, inflection: $tag}
      any: [{dependent: {auxiliary: no}}, {head: {shares: yes}}]
      not: {dependent: {lemma: have}, head: {has: {function: [MID, BEFORE]}}}
    then: set(dependent, text=nothing); set(head, shares=yes)
    table:
      - {lemma: will, tag: none}
      - {lemma: can, tag: none}
      - {lemma: could, tag: none}
      - {lemma: may, tag: none}
      - {lemma: should, tag: none}
      - {lemma: would, tag: none}
      - {lemma: must, tag: none}
      - {lemma: to, tag: none}
      - {lemma: do, tag: [VBZ, VBP, VBD]}
      - {lemma: have, tag: [VBZ, VBP, VB, none]}
      - {lemma: have, tag: VBD}
      - {lemma: be, tag: [VBZ, VBP]}
      - {lemma: be, tag: VBD}
      - {lemma: be, tag: [VB, VBN, VBG, none]}
    examples: We will sing and dance.

  - id: shared-negation
    doc: '"Did not eat or drink" denies both.'
    step: forms
    when:
      function: CONJ
      marks: {not: contrast}
      head: {attributes: not, has: {function: NEG, text: none}}
      dependent:
        elided: yes
        lacks: CONJ
        has: [{function: NEG, as: negation}, {function: AUX, auxiliary: no, lemma: do, as: first}]
      not: {head: {lacks: {lemma: do, pos: AUX}}}
    then: set(negation, text=nothing); set(first, text=nothing); set(link, preposition=or)
    examples: He did not eat or drink.

  - id: form-of-be
    step: forms
    when: {dependent: {pos: AUX, lemma: be, inflection: $tag, text: none}, head: {agreement: $agreement}}
    then: set(dependent, text=$form)
    table: [{tag: VBP, agreement: first, form: am}, {tag: VBD, agreement: plural, form: were}]
    examples: They were sleeping.

  - id: lied
    doc: This verb's past depends on its sense.
    step: forms
    when: {word: {lemma: lie, pos: VERB, inflection: [VBD, VBN], is_a: communication}}
    then: set(word, text=lied)
    examples: You lied to me.

  - id: cannot
    step: forms
    when: {function: OPERATOR, dependent: {lemma: can}, head: {has: {function: NEG, as: negation, text: none}}}
    then: set(negation, glue=left)
    examples: Fish cannot sing.
