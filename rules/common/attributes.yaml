# Attributes that follow from a word's features, in every language.
rules:
  - id: past-tense
    when: {word: {tense: past}}
    then: word.@past
    examples: The dog barked. => bark.@past

  - id: present-tense
    when: {word: {tense: pres, mood: {not: [imperative, request]}}}
    then: word.@present
    examples: The dog barks. => bark.@present

  - id: future-tense
    when: {word: {tense: fut}}
    then: word.@future
    examples: The dog will bark. => bark.@future

  - id: progressive
    when: {word: {prog: yes}}
    then: word.@progress
    examples: The dog is barking. => bark.@progress

  - id: perfect
    when: {word: {perf: yes}}
    then: word.@complete
    examples: The dog has barked. => bark.@complete

  - id: prohibition
    when: {word: {modal: obligation, neg: yes}}
    then: word.@obligation-not
    examples: You must not park here. => park.@obligation-not

  - id: obligation
    when: {word: {modal: obligation, neg: no}}
    then: word.@obligation
    examples: You must pay. => pay.@obligation

  - id: modal
    when: {word: {modal: $modal}}
    then: word.@$modal
    table: [{modal: ability}, {modal: may}, {modal: should}, {modal: unreal}, {modal: need},
            {modal: soon}, {modal: custom}]
    examples: Penguins can swim. => swim.@ability

  - id: negated
    when: {word: {neg: yes, modal: {not: obligation}}}
    then: word.@not
    examples: The lamp does not work. => work.@not

  - id: mood
    when: {word: {mood: $mood}}
    then: word.@$mood
    table: [{mood: imperative}, {mood: request}, {mood: interrogative}]
    examples: Open the gate. => open.@imperative

  - id: exclamation
    when: {function: PUNCT, dependent: {lemma: ["!", "!!", "!!!", "!!!!", "?!", "!?", ！]}}
    then: head.@exclamation
    examples: We won the match! => win.@exclamation

  - id: plural
    when: {word: {num: pl, pos: [NOUN, PROPN]}}
    then: word.@pl
    examples: The dogs barked. => dog.@pl

  - id: ordinal
    when: {word: {ordinal: yes}}
    then: word.@ordinal
    examples: The second train left. => 2.@ordinal

  - id: topic
    when: {topic: yes}
    then: scope(dependent).@topic
    examples: The bridge was built in May. => bridge.@topic

  - id: emphasis
    when: {word: {focus: yes}}
    then: word.@emphasis
    examples: It was Anna who found the ring. => Anna.@emphasis

  - id: contrast
    when: {function: EARLIER, marker_class: contrast}
    then: scope(head).@contrast
    examples: She called, but he slept. => [sleep].@contrast

  - id: addressee
    when: {function: VOC, dependent: {pos: [NOUN, PROPN, PRON]}}
    then: dependent.@vocative
    examples: Come here, Anna. => Anna.@vocative

  - id: enclosure
    when: {word: {enclosed: $kind}}
    then: scope(word).@$attribute
    table:
      - {kind: parentheses, attribute: parenthesis}
      - {kind: quotes, attribute: double_quote}
    examples: '"We lost the key," he said. => [lose].@double_quote'
