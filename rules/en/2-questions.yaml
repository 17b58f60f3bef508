# Which clauses are questions.
step: verb-groups
rules:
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

  - id: inverted-question
    doc: An auxiliary before the subject makes a question, with or without the mark, if it opens the clause.
    when:
      function: [AUX, COP]
      side: before
      dependent: {mood: none, verb_form: fin, first: yes}
      head:
        mood: none
        has: {follows: dependent, any: [{function: SUBJ}, {function: EXPL, lemma: [it, there]}]}
        under: {function: [ROOT, PARATAXIS, CONJ]}
        lacks:
          - {function: PUNCT, lemma: "!"}
          - SUBORD
          - {function: [ADJUNCT, SUBJ], label: [obl, nsubj], precedes: dependent}
    then: set(head, mood=interrogative)
    examples:
      - Can you help me => help.@interrogative
      - do cats eat cheese => eat.@interrogative

  - id: question-word
    doc: So does a question word before such an auxiliary.
    when:
      function: [AUX, COP]
      dependent: {verb_form: fin}
      head:
        mood: none
        under: ROOT
        has: {follows: dependent, any: [{function: SUBJ}, {function: EXPL, lemma: [it, there]}]}
        lacks: {function: PUNCT, lemma: "!"}
        any:
          - pron_type: int
          - has: {precedes: dependent, pron_type: int}
          - has: {precedes: dependent, lacks: SUBJ, has: {any: [{pron_type: int}, {has: {pron_type: int}}]}}
    then: set(head, mood=interrogative)
    examples: where did they go => go.@interrogative

  - id: question-with-no-auxiliary
    when:
      function: [SUBJ, EXPL]
      dependent: {lemma: [who, there]}
      head: {mood: none, under: ROOT, lacks: {function: PUNCT, lemma: [".", "!"]}}
      any: [{function: EXPL, side: after, head: {first: yes}}, {dependent: {lemma: who, first: yes}}]
    then: set(head, mood=interrogative)
    examples: is there a bank nearby => exist.@interrogative

  - id: mark-inside-quotation
    doc: The mark that ends a quotation is the quotation's, not that of "she said".
    step: function-words
    when:
      function: PUNCT
      dependent: {lemma: ["?", "!", "?!", "!!"]}
      any:
        - {side: before, head: {has: {function: COMP, precedes: dependent, as: quotation}}}
        - dependent: {next: {lemma: ['"', ”, "''", "'", ’]}}
          head:
            class: reporting
            has: {function: COMP, side: after, as: quotation, has: {function: PUNCT, lemma: ['"', “, "``", "'", ‘]}}
    then: move(dependent, quotation, PUNCT)
    examples:
      - conllu: |
          1 Ready ready ADJ JJ _ 4 ccomp _ _
          2 ? ? PUNCT . _ 4 punct _ _
          3 she she PRON PRP _ 4 nsubj _ _
          4 asked ask VERB VBD _ 0 root _ _
          => ready.@interrogative; -ask.@interrogative

  - id: if-of-supposition
    doc: '"Do you mind if I sit?" asks nothing about the sitting.'
    step: function-words
    when:
      function: COMP
      head: {lemma: [mind, imagine, like, love, appreciate, prefer, hate, help, suppose, worry, care]}
      dependent: {has: {function: SUBORD, lemma: if}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Imagine imagine VERB VB _ 0 root _ _
          2 if if SCONJ IN _ 4 mark _ _
          3 we we PRON PRP _ 4 nsubj _ _
          4 won win VERB VBD _ 1 ccomp _ _
          => con(imagine, [win]); -win.@interrogative

  - id: mark-after-label
    doc: A label asks nothing, so the final mark is its value's.
    step: function-words
    when:
      function: PUNCT
      dependent: {lemma: ["?", "!"]}
      head:
        pos: [NOUN, PROPN]
        lacks: [COP, SUBJ]
        has: {function: [APP, PARATAXIS], precedes: dependent, any: [{pos: VERB}, {has: SUBJ}], as: value}
    then: move(dependent, value, PUNCT)
    examples:
      - conllu: |
          1 Query query NOUN NN _ 0 root _ _
          2 it it PRON PRP _ 3 nsubj _ _
          3 works work VERB VBZ _ 1 appos _ _
          4 ? ? PUNCT . _ 1 punct _ _
          => work.@interrogative

  - id: mark-of-inner-question
    doc: 'In "I ask one thing: why did he go?", the mark belongs to the clause that is built as a question.'
    step: function-words
    when:
      function: [APP, COMP]
      side: after
      dependent:
        has: [{function: [AUX, COP], as: auxiliary}, {function: SUBJ, follows: auxiliary}]
        within: {has: {function: PUNCT, lemma: "?", side: after, as: mark}}
      not: {head: {has: {function: AUX, first: yes}}}
    then: move(mark, dependent, PUNCT)
    examples: 'I have one question: why did he leave? => leave.@interrogative; -have.@interrogative'

  - id: embedded-question
    doc: A "whether" or "if" clause that is no condition is what is asked.
    when:
      function: SUBORD
      dependent: {lemma: [whether, whether or not, if]}
      head:
        any:
          - under: {function: [COMP, XCOMP, OBJ]}
          - under: {function: [SUBJ, APP, ROOT]}
            has: {lemma: [whether, whether or not]}
          - under: {function: [ADJUNCT, OBL]}
            has: {function: [SUBORD, CASE], precedes: dependent, lemma: [of, on, about, over, to, as to, upon]}
          - under: {function: ADJUNCT, pos: NOUN, lacks: COP}
            has: {lemma: [whether, whether or not]}
    then: set(head, mood=interrogative)
    examples: I wonder if the shop is open. => open.@interrogative; -wonder.@interrogative
