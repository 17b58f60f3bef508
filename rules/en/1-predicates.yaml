# Which word is the predicate: empty subjects, verbs that act as auxiliaries, and prepositions after "be".
step: function-words
rules:
  - id: weather-it
    when: {function: SUBJ, dependent: {lemma: it}, head: {class: weather}}
    then: relabel(link, EXPL)
    examples: We left because it snowed. => rsn(leave, snow)

  - id: there-is
    when:
      function: {not: [AUX, COP]}
      word: {lemma: be, any: [{has: {function: EXPL, lemma: there}}, {under: {function: XCOMP, has: EXPL}}]}
    then: set(word, lemma=exist, pos=VERB, sense=none)
    examples: There is a problem. => aoj(exist, problem)

  - id: is-to
    doc: In "the minister is to speak", the minister speaks.
    when:
      function: OUTER
      dependent: {is_a: [animate, organization]}
      head: {pos: VERB, lacks: SUBJ, has: {function: SUBORD, lemma: to, as: to}}
    then: relabel(link, SUBJ); relabel(to, EXPL); set(head, tense=fut)
    examples:
      - conllu: |
          1 She she PRON PRP _ 4 nsubj:outer _ _
          2 is be AUX VBZ _ 4 cop _ _
          3 to to PART TO _ 4 mark _ _
          4 speak speak VERB VB _ 0 root _ _
          => agt(speak, she); speak.@future

  - id: outer-copula
    doc: The copula of "the plan is to leave" says nothing of the verb's own tense.
    when: {function: COP, head: {pos: VERB, has: OUTER}}
    then: relabel(link, EXPL)
    examples: The problem is that the roof leaked. => leak.@past

  - id: had-better
    when: {function: AUX, dependent: {form: [had, "'d", ’d], next: {form: better, as: better, under: {is: head}}}}
    then: merge(dependent, better); set(dependent, lemma=should, tense=none)
    examples: You had better leave now. => leave.@should

  - id: had-better-as-verb
    when:
      function: XCOMP
      head: {form: [had, "'d", ’d], next: {form: better, as: better}, lacks: OBJ}
      dependent: {pos: VERB, verb_form: inf, lacks: SUBORD}
    then:
      - promote(dependent, AUX); merge(head, better); adopt(dependent, head)
      - set(head, lemma=should, pos=AUX, tense=none)
    examples:
      - conllu: |
          1 We we PRON PRP _ 2 nsubj _ _
          2 had have VERB VBD _ 0 root _ _
          3 better well ADV RBR _ 4 advmod _ _
          4 go go VERB VB _ 2 xcomp _ _
          => go.@should; agt(go, we)

  - id: semi-modal
    doc: '"Have to", "going to", "used to" and "about to" are auxiliaries.'
    when:
      function: XCOMP
      head: {form: $verb, lacks: OBJ}
      dependent: {has: {function: SUBORD, lemma: to, as: to}}
      not: {head: {form: used, has: {function: [AUX, COP], lemma: [be, get]}}}
    then:
      - promote(dependent, AUX); adopt(dependent, head); relabel(to, EXPL)
      - set(head, lemma=$auxiliary, pos=AUX); set(dependent, mood=head.mood)
    table:
      - {verb: [have, has, had, having], auxiliary: have to}
      - {verb: [going, gon], auxiliary: going to}
      - {verb: used, auxiliary: used to}
      - {verb: about, auxiliary: about to}
      - {verb: ought, auxiliary: ought}
    examples: We had to wait. => wait.@obligation; wait.@past

  - id: predicate-preposition
    doc: In "it is under the bed", the preposition is the predicate.
    when:
      function: CASE
      dependent: {class: [spatial-preposition, temporal-preposition, manner-preposition]}
      head: {has: COP}
    then:
      - promote(dependent, OBJ); set(dependent, pos=ADP)
      - adopt(dependent, head, SUBJ, OUTER, COP, AUX, NEG, EXPL, SUBORD, COORD, PUNCT, VOC, PARATAXIS)
    examples: The shoes were under the bed. => plc(shoe, under); obj(under, bed); under.@past
