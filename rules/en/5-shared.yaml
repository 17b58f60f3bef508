# What conjuncts share: arguments, auxiliaries, negation and modifiers.
step: understood
rules:
  - id: shared-verb-group
    doc: A bare conjunct has the tense, modal and mood of the first.
    when:
      function: CONJ
      head: {clause: yes}
      dependent: {tense: none, modal: none, lacks: [SUBJ, {function: [AUX, COP], tense: {not: none}}]}
      any:
        - {dependent: {any: [{pos: VERB}, {has: COP, mood: none}]}}
        - {head: {pos: {not: VERB}}}
        - {head: {passive: yes}, dependent: {pos: ADJ}}
    then: set(dependent, tense=head.tense, modal=head.modal, mood=head.mood)
    examples: We will sing and dance. => dance.@future

  - id: shared-question
    when: {function: CONJ, whole: no, head: {mood: interrogative}, dependent: {mood: none, clause: yes}}
    then: set(dependent, mood=interrogative)
    examples: I asked whether he stays or goes. => go.@interrogative

  - id: shared-aspect
    when: {function: CONJ, head: {verb_form: $form, pos: VERB}, dependent: {verb_form: $form, lacks: [SUBJ, AUX]}}
    then: set(dependent, perf=head.perf, prog=head.prog, passive=head.passive)
    table: [{form: part}, {form: ing}]
    examples: They were singing and dancing. => dance.@progress

  - id: shared-passive
    doc: '"Was arrested and charged": a verb with no object is a participle, whatever its tag says.'
    when:
      function: CONJ
      head: {passive: yes}
      any: [{dependent: {previous: {under: COORD}}}, {dependent: {previous: {pos: ADV}}}]
      dependent:
        pos: VERB
        tense: past
        passive: no
        frames: V-SUBJ-OBJ
        verb_type: do
        is_a: {not: [motion, body]}
        lacks: [AUX, OBJ, COMP, XCOMP, {function: SUBJ, shared: no}]
    then: set(dependent, passive=yes, verb_form=part, tense=head.tense, perf=head.perf, modal=head.modal)
    examples:
      - conllu: |
          1 He he PRON PRP _ 3 nsubj:pass _ _
          2 was be AUX VBD _ 3 aux:pass _ _
          3 held hold VERB VBN _ 0 root _ _
          4 and and CCONJ CC _ 5 cc _ _
          5 fined fine VERB VBD _ 3 conj _ _
          => obj(fine, he)

  - id: shared-auxiliary
    doc: '"Homes were raided and computers seized"'
    when:
      function: CONJ
      head: {passive: yes}
      dependent: {verb_form: part, tense: none, modal: none, has: SUBJ, lacks: AUX}
    then: set(dependent, passive=yes, tense=head.tense, perf=head.perf, modal=head.modal)
    examples: Homes were raided and computers seized. => seize.@past

  - id: shared-copula
    doc: '"The rent is high and the rooms small"'
    when:
      function: CONJ
      head: {has: COP}
      dependent: {pos: {not: VERB}, tense: none, modal: none, has: SUBJ, lacks: [COP, AUX]}
    then: set(dependent, tense=head.tense, modal=head.modal)
    examples:
      - conllu: |
          1 Rent rent NOUN NN _ 3 nsubj _ _
          2 was be AUX VBD _ 3 cop _ _
          3 high high ADJ JJ _ 0 root _ _
          4 rooms room NOUN NNS _ 5 nsubj _ _
          5 small small ADJ JJ _ 3 conj _ _
          => small.@past

  - id: shared-negation
    doc: '"Did not eat or drink" denies both.'
    when:
      function: CONJ
      any:
        - dependent: {has: {function: COORD, lemma: nor}}
          not:
            head: {has: {function: SUBJ, any: [{neg: yes}, {lemma: [no one, nobody, nothing, none]}]}}
            dependent: {lacks: SUBJ}
        - head:
            any: [{neg: yes, clause: yes}, {has: {function: COORD, lemma: neither}}]
            has:
              function: CONJ
              has: {function: COORD, lemma: [or, nor]}
              any: [{is: dependent}, {follows: dependent}]
          dependent: {lacks: [SUBJ, AUX, COP, {function: COORD, lemma: {not: or}}]}
        - head: {neg: yes, has: AUX, any: [{mood: none}, {next: {lemma: and}}]}
          dependent:
            pos: VERB
            verb_form: inf
            lacks: [SUBJ, AUX, {function: COORD, class: contrast}, {lemma: [instead, rather, ","]}]
    then: set(dependent, neg=yes)
    examples:
      - He did not eat, drink or sleep. => drink.@not; sleep.@not
      - She did not call or write, and left town. => -leave.@not

  - id: shared-never
    doc: '"Never smoke or drink"'
    when:
      function: CONJ
      head:
        has:
          - {function: ADJUNCT, class: negative-adverb, side: before, as: never}
          - {function: CONJ, has: {function: COORD, lemma: or}}
      dependent: {lacks: [{function: SUBJ, shared: no}, AUX, COP, {function: COORD, lemma: {not: or}}]}
    then: share(never, dependent, ADJUNCT)
    examples: Never open or repair the unit yourself. => tim(open, never); tim(repair, never)

  - id: no-before-list
    doc: '"No salt, sugar or eggs" denies every item.'
    when:
      function: CONJ
      head: {has: {function: NEG, lemma: [no, neither]}}
      dependent:
        pos: [NOUN, PROPN, ADJ]
        lacks: [DET, POSS, QUANT, SUBJ, COP, CASE, {function: COORD, class: contrast}, {lemma: [just, only, merely]}]
      any: [{dependent: {has: COORD}}, {head: {has: {function: CONJ, has: {function: COORD, class: {not: contrast}}}}}]
      not:
        head: {has: {function: CONJ, has: COORD, precedes: dependent}}
        dependent: {lacks: {function: COORD, class: disjunction}}
    then: set(dependent, neg=yes)
    examples: The cake has no nuts, milk or eggs. => milk.@not; egg.@not

  - id: neither
    doc: '"Neither" denies its conjunct, and an opening "nor" its sentence.'
    when:
      function: COORD
      dependent: {lemma: [neither, nor]}
      any: [{dependent: {lemma: neither}}, {head: {under: {function: {not: CONJ}}}}]
    then: set(head, neg=yes)
    examples:
      - Neither Tom nor Anna came. => Tom.@not
      - Nor did he mention the cost. => mention.@not

  - id: object-of-both-verbs
    doc: '"Peeled and cut the apple": an object after both verbs belongs to both.'
    when:
      function: CONJ
      head: {pos: VERB, next: {under: {function: [COORD, PUNCT]}}, has: {function: OBJ, side: after, as: object}}
      dependent: {pos: VERB, lacks: [OBJ, SUBJ]}
    then: share(object, dependent, OBJ)
    examples:
      - conllu: |
          1 Peel peel VERB VB _ 0 root _ _
          2 and and CCONJ CC _ 3 cc _ _
          3 slice slice VERB VB _ 1 conj _ _
          4 onions onion NOUN NNS _ 1 obj _ _
          => obj(slice, onion); obj(peel, onion)

  - id: object-of-second-verb
    when:
      function: CONJ
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, is_a: {not: motion}, lacks: [OBJ, XCOMP, COMP]}
      dependent: {pos: VERB, previous: {under: COORD, previous: {is: head}}, has: {function: OBJ, as: object}}
      not: {head: {lemma: [try, go, come, sit, stand, stop, wait, smile, laugh, call, stay]}}
    then: share(object, head, OBJ)
    examples:
      - penn: (S (NP (PRP I)) (VP (VP (VBD washed)) (CC and) (VP (VBD dried) (NP (PRP it))))) => obj(wash, it)

  - id: phrase-of-both-verbs
    doc: '"Starts and ends in Ghent": a phrase after both verbs belongs to both.'
    when:
      function: [ADJUNCT, OBL]
      marker: {not: none}
      head:
        first_conjunct: yes
        pos: [VERB, ADJ]
        has: {function: CONJ, precedes: dependent, lacks: {function: SUBJ, shared: no}, as: later}
      any: [{dependent: {clause: no}}, {dependent: {has: SUBJ}}]
    then: share(dependent, later, ADJUNCT, marker)
    examples:
      - conllu: |
          1 Start start VERB VB _ 0 root _ _
          2 and and CCONJ CC _ 3 cc _ _
          3 end end VERB VB _ 1 conj _ _
          4 in in ADP IN _ 5 case _ _
          5 Rome Rome PROPN NNP _ 1 obl _ _
          => plc(end, Rome); plc(start, Rome)

  - id: adverb-of-both-verbs
    when:
      function: ADJUNCT
      marker: none
      dependent: {clause: no}
      head:
        first_conjunct: yes
        pos: VERB
        has: {function: CONJ, precedes: dependent, lacks: {function: SUBJ, shared: no}, as: later}
    then: share(dependent, later, ADJUNCT)
    examples:
      - conllu: |
          1 Sing sing VERB VB _ 0 root _ _
          2 and and CCONJ CC _ 3 cc _ _
          3 dance dance VERB VB _ 1 conj _ _
          4 today today NOUN NN _ 1 obl _ _
          => tim(dance, today); tim(sing, today)

  - id: agent-of-both-verbs
    doc: '"Attacked and killed by a bear"'
    when:
      function: CONJ
      head: {passive: yes, next: {under: COORD, next: {is: dependent}}}
      dependent: {pos: VERB}
      any:
        - {head: {has: {function: OBL-AG, side: after, as: agent}}, dependent: {lacks: OBL-AG, as: other}}
        - {dependent: {has: {function: OBL-AG, as: agent}}, head: {lacks: OBL-AG, as: other}}
    then: share(agent, other, OBL-AG)
    examples: The goat was attacked and killed by a bear. => agt(attack, bear); agt(kill, bear)

  - id: condition-of-both-verbs
    doc: '"If it rains, we stay in and read": the reading depends on it too.'
    when:
      function: CONJ
      whole: no
      dependent: {clause: yes, lacks: [{marker: [if, unless, otherwise]}, {lemma: otherwise}]}
      head:
        has:
          function: ADJUNCT
          marker: [if, unless]
          side: before
          has: {function: SUBORD, lemma: [if, unless], as: conjunction}
          as: condition
    then: share(condition, dependent, ADJUNCT, conjunction)
    examples: If the lamp flashes, stop the engine and call us. => con(stop, [flash]); con(call, [flash])

  - id: gap-of-both-verbs
    doc: '"The book that I bought and read", "easy to write and read"'
    when:
      function: CONJ
      head: {pos: VERB, has: {function: OBJ, shared: yes, as: object}}
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP, {function: SUBJ, shared: no}]}
    then: share(object, dependent, OBJ)
    examples: The bread that she baked and sold was good. => obj(sell, bread)

  - id: setting-of-both-verbs
    doc: '"The town where he lived and died", "why did you call or write?"'
    when:
      function: CONJ
      whole: no
      head: {has: {function: ADJUNCT, marker: none, any: [{shared: yes}, {pron_type: int, side: before}], as: setting}}
      dependent: {pos: VERB, lacks: [AUX, {any: [{pron_type: int}, {is: setting}]}]}
    then: share(setting, dependent, ADJUNCT)
    examples: This is a way to save time and cut costs. => man(cut, way)

  - id: phrase-beside-adverb
    doc: '"Directly or through an agent": the phrase gets its own relation too.'
    step: coordination
    when:
      function: CONJ
      marker: {not: none}
      dependent: {clause: no, has: CASE}
      head: {pos: ADV, clause: no, under: {function: ADJUNCT, marker: none, as: host}}
    then: share(dependent, host, ADJUNCT, marker); relabel(link, PARATAXIS)
    examples: You can pay online or by post. => met|ins(pay, post); or(post, online)
