# Commands, requests and headlines.
step: verb-groups
rules:
  - id: command-as-compound
    doc: The parser tags "Ship" in "Ship orders today" as a verb, and yet hangs it from its object.
    step: function-words
    when:
      function: MOD
      dependent: {pos: VERB, verb_form: [inf, fin], tense: none, first: yes}
      head: {pos: NOUN, under: ROOT, lacks: [DET, COP]}
    then: promote(dependent, OBJ); adopt(dependent, head, PUNCT); set(dependent, mood=imperative)
    examples:
      - conllu: |
          1 Ship ship VERB VB _ 2 compound _ _
          2 orders order NOUN NNS _ 0 root _ _
          => obj(ship, order); ship.@imperative

  - id: command-tagged-as-noun
    doc: Or it gives the word an object, and tags it as a noun.
    step: function-words
    when: {function: OBJ, side: after, head: {pos: NOUN, num: sg, first: yes, under: ROOT, lacks: [SUBJ, COP, DET]}}
    then: set(head, pos=VERB, sense=none, num=none, mood=imperative)
    examples:
      - conllu: |
          1 Document document NOUN NN _ 0 root _ _
          2 changes change NOUN NNS _ 1 obj _ _
          => document.@imperative

  - id: command-tagged-as-statement
    doc: '"Water plants daily": a verb that needs an object and has none is the object of the word before it.'
    step: function-words
    when:
      function: SUBJ
      dependent: {class: noun-or-command, first: yes, lacks: {}, next: {is: head}}
      head:
        pos: VERB
        tense: pres
        frames: {not: V-SUBJ}
        under: ROOT
        lacks: [OBJ, COMP, XCOMP, PRT, {governed: {not: none}}]
    then:
      - promote(dependent, OBJ); adopt(dependent, head)
      - set(head, pos=NOUN, num=pl, tense=none, verb_form=none, clause=none, sense=none)
      - set(dependent, pos=VERB, proper=none, num=none, sense=none, mood=imperative)
    examples:
      - conllu: |
          1 Oil oil NOUN NN _ 2 nsubj _ _
          2 chains chain VERB VBZ _ 0 root _ _
          => obj(oil, chain); oil.@imperative

  - id: please
    step: function-words
    when: {function: [VOC, ADJUNCT], dependent: {lemma: [please, pls, plz], pos: [INTJ, ADV]}}
    then: relabel(link, EXPL); set(head, mood=request)
    examples: Please sit here. => sit.@request

  - id: imperative-auxiliary
    when:
      function: [AUX, COP]
      dependent: {lemma: [do, be, get]}
      head: {mood: none}
      any:
        - {dependent: {mood: imperative}}
        - {dependent: {form: do}, head: {lacks: SUBJ, elided: no, under: {function: [ROOT, COMP]}}}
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

  - id: headline-infinitive
    doc: '"Firm to cut jobs" says that it will.'
    when:
      function: ROOT
      word:
        pos: VERB
        tense: none
        has: [SUBJ, {function: SUBORD, lemma: to}]
        lacks: [OUTER, {tense: {not: none}, function: AUX}]
    then: set(word, tense=fut)
    examples:
      - conllu: |
          1 Firm firm NOUN NN _ 3 nsubj _ _
          2 to to PART TO _ 3 mark _ _
          3 close close VERB VB _ 0 root _ _
          => close.@future

  - id: headline-infinitive-on-noun
    step: function-words
    when:
      function: ADJUNCT
      side: after
      head:
        pos: [NOUN, PROPN]
        under: ROOT
        class: {not: [manner-noun, place-noun, reason-noun]}
        lacks: [DET, POSS, COP, CASE, SUBJ, {function: PUNCT, lemma: [".", "?", "!"]}]
        any: [{is_a: [animate, organization]}, {pos: PROPN}, {frames: {not: N-XCOMP}, lemma: {not: [time, thing]}}]
      dependent: {pos: VERB, has: {function: SUBORD, lemma: to}, lacks: SUBJ}
    then: promote(dependent, SUBJ); adopt(dependent, head, PUNCT); set(dependent, tense=fut)
    examples:
      - conllu: |
          1 Firm firm NOUN NN _ 0 root _ _
          2 to to PART TO _ 3 mark _ _
          3 cut cut VERB VB _ 1 acl _ _
          4 jobs job NOUN NNS _ 3 obj _ _
          => agt(cut, firm); cut.@future

  - id: headline-passive
    doc: A headline tells the past in the present tense, so in "Bridge closed again" the verb is a participle.
    when:
      function: SUBJ
      side: before
      scheme: ud
      dependent:
        pos: NOUN
        lacks: [DET, POSS]
        any: [{shape: capital}, {has: {side: before, shape: [capital, upper]}}]
      head:
        pos: VERB
        tense: past
        verb_type: do
        frames: V-SUBJ-OBJ
        is_a: {not: [motion, body]}
        under: ROOT
        lacks: [AUX, OBJ, COMP, XCOMP, CONJ, {function: PUNCT, lemma: [".", "?", "!"]}]
    then: set(head, passive=yes, tense=none, verb_form=part)
    examples:
      - conllu: |
          1 Trial trial NOUN NN _ 2 nsubj _ _
          2 postponed postpone VERB VBD _ 0 root _ _
          => obj(postpone, trial)
