# Which word is the predicate: empty subjects, verbs that act as auxiliaries, and prepositions after "be".
step: function-words
rules:
  - id: weather-it
    when: {function: SUBJ, dependent: {lemma: it}, head: {class: weather}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 It it PRON PRP _ 2 nsubj _ _
          2 snowed snow VERB VBD _ 0 root _ _
          => -*(snow, it)

  - id: it-of-report
    doc: In "it is said that" and "it looks as if", "it" is empty.
    when:
      function: SUBJ
      dependent: {lemma: it}
      head: {lacks: XCOMP}
      any:
        - head: {has: {function: SUBJ, follows: dependent, side: after, any: [{pos: VERB}, {has: COP}]}}
        - head: {verb_form: part, lacks: OBJ, has: [{function: AUX, lemma: be}, {function: COMP, side: after}]}
        - head:
            lemma: [seem, appear, look, sound, feel, turn]
            has: {function: [COMP, ADJUNCT], side: after, has: {function: SUBORD, lemma: [that, as, like]}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 It it PRON PRP _ 3 nsubj:pass _ _
          2 is be AUX VBZ _ 3 aux:pass _ _
          3 said say VERB VBN _ 0 root _ _
          4 he he PRON PRP _ 5 nsubj _ _
          5 won win VERB VBD _ 3 ccomp _ _
          => -*(say, it)

  - id: it-before-clause
    doc: In "it is likely that he won", the clause is what is likely.
    when:
      function: COMP
      side: after
      head: {pos: ADJ, has: [COP, {function: [SUBJ, EXPL], lemma: it, as: it}], lacks: {lemma: [so, too], side: before}}
    then: relabel(it, EXPL); relabel(link, SUBJ)
    examples:
      - conllu: |
          1 It it PRON PRP _ 3 nsubj _ _
          2 is be AUX VBZ _ 3 cop _ _
          3 clear clear ADJ JJ _ 0 root _ _
          4 we we PRON PRP _ 5 nsubj _ _
          5 won win VERB VBD _ 3 ccomp _ _
          => aoj(clear, [win])

  - id: there-is
    when:
      function: {not: [AUX, COP]}
      word: {lemma: be, any: [{has: {function: EXPL, lemma: there}}, {under: {function: XCOMP, has: EXPL}}]}
    then: set(word, lemma=exist, pos=VERB, sense=none)
    examples: There is a problem. => aoj(exist, problem)

  - id: is-to-blame
    doc: Whoever "is to blame" should be blamed, and a flat that "is to let" is let.
    when:
      function: [SUBJ, OUTER]
      head:
        lemma: [blame, let, rent]
        lacks: [OBJ, XCOMP]
        verb_form: inf
        has: [{function: SUBORD, lemma: to, as: to}, {function: [AUX, COP], lemma: be, as: be}]
    then: relabel(link, SUBJ); relabel(to, EXPL); relabel(be, AUX); set(head, passive=yes, modal=should)
    examples: The weather was not to blame. => obj(blame, weather); blame.@should; blame.@not

  - id: is-to
    doc: In "the minister is to speak", the minister speaks.
    when:
      function: OUTER
      dependent: {is_a: [animate, organization]}
      head: {pos: VERB, lacks: SUBJ, has: [{function: SUBORD, lemma: to}, {function: COP, as: be}]}
    then: relabel(link, SUBJ); relabel(be, AUX)
    examples:
      - conllu: |
          1 She she PRON PRP _ 4 nsubj:outer _ _
          2 is be AUX VBZ _ 4 cop _ _
          3 to to PART TO _ 4 mark _ _
          4 speak speak VERB VB _ 0 root _ _
          => agt(speak, she); speak.@future

  - id: be-to
    doc: '"Be to" is an auxiliary of what is planned.'
    when:
      function: SUBORD
      dependent: {lemma: to}
      head: {has: [SUBJ, {function: AUX, lemma: be, tense: {not: none}, precedes: dependent, as: be}]}
    then: relabel(link, EXPL); set(be, lemma=be to)
    examples: The queen is to visit Canada. => visit.@future

  - id: lets
    doc: '"Let''s" invites. It is no order to let.'
    when:
      function: XCOMP
      head: {form: let, lacks: [SUBJ, AUX, SUBORD], has: {function: OBJ, form: [us, "'s", ’s, s], as: we}}
      not: {dependent: {lemma: know}, head: {has: {form: us}}}
    then:
      - promote(dependent, EXPL); adopt(dependent, head); relabel(we, SUBJ)
      - set(dependent, mood=invitation)
    examples: Let's sell the car. => sell.@invitation; agt(sell, we)

  - id: outer-copula
    doc: The copula of "the plan is to leave" says nothing of the verb's own tense.
    when: {function: COP, head: {pos: VERB, has: OUTER}}
    then: relabel(link, EXPL)
    examples: The problem is that the roof leaked. => leak.@past

  - id: not-of-outer-copula
    doc: Nor does "the trouble is not that it leaks" deny the leak.
    step: verb-groups
    when: {function: NEG, dependent: {next: {lemma: [that, because], under: SUBORD}}, head: {has: OUTER}}
    then: relabel(link, EXPL)
    examples: The trouble is not that it leaks. => -leak.@not; [leak].@not

  - id: had-better
    when: {function: AUX, dependent: {form: [had, "'d", ’d], next: {form: better, as: better, under: {is: head}}}}
    then: merge(dependent, better); set(dependent, lemma=should, tense=none)
    examples: You had better leave now. => leave.@should

  - id: auxiliary-as-verb
    doc: The parser may take "have" or "get" for a verb whose complement is the participle.
    when:
      function: XCOMP
      head: {lemma: [have, get], lacks: OBJ}
      dependent: {pos: VERB, verb_form: part, lacks: [SUBORD, AUX, SUBJ]}
      not: {head: {under: RELCL}}
    then:
      - promote(dependent, AUX); adopt(dependent, head)
      - set(head, pos=AUX); set(dependent, passive=none, mood=head.mood)
    examples:
      - conllu: |
          1 We we PRON PRP _ 2 nsubj _ _
          2 have have VERB VBP _ 0 root _ _
          3 left leave VERB VBN _ 2 xcomp _ _
          => agt(leave, we); leave.@complete

  - id: have-to-offer
    doc: '"What the town has to offer" is what it can offer. There is no duty.'
    when:
      function: XCOMP
      dependent:
        lemma: [say, offer, show, gain, lose, spare, contribute]
        lacks: [{function: [OBJ, OBJ-TH], side: after}, COMP, XCOMP]
        has: {function: SUBORD, lemma: to, as: to}
      head:
        form: [have, has, had]
        lacks: [{function: OBJ, side: after}, {function: AUX, lemma: {not: do}}]
        any: [{under: RELCL}, {has: {lemma: what}}, {has: {function: XCOMP, has: {lemma: what}}}]
    then: promote(dependent, AUX); adopt(dependent, head); relabel(to, EXPL); set(head, lemma=can, pos=AUX)
    examples: We saw all that the town has to offer. => offer.@ability; -offer.@obligation

  - id: cannot-help
    doc: Whoever "cannot help laughing" does laugh, and has to.
    when:
      function: XCOMP
      head: {lemma: help, lacks: OBJ, has: [{function: AUX, form: $can, as: can}, {class: negation, as: not}]}
      dependent: {verb_form: ing}
    then:
      - promote(dependent, EXPL); adopt(dependent, head); relabel(not, EXPL)
      - set(can, lemma=must, tense=$tense); set(dependent, verb_form=inf)
    table: [{can: [can, ca], tense: pres}, {can: could, tense: past}]
    examples: I cannot help smiling. => smile.@obligation; -*.@not

  - id: semi-modal
    doc: '"Have to", "going to", "used to" and their like are auxiliaries.'
    when:
      function: XCOMP
      head: {form: $verb, lacks: OBJ}
      dependent: {has: {function: SUBORD, lemma: to, as: to}}
      not:
        - head: {form: used, any: [{has: {function: [AUX, COP], lemma: [be, get]}}, {lacks: SUBJ}]}
        - head: {form: got, lacks: {function: AUX, lemma: have}}
        - head: {form: [going, supposed], lacks: {function: [AUX, COP]}}
    then:
      - promote(dependent, AUX); adopt(dependent, head); relabel(to, EXPL)
      - set(head, lemma=$auxiliary, pos=AUX); set(dependent, mood=head.mood)
    table:
      - {verb: [have, has, had, having, got], auxiliary: have to}
      - {verb: [going, gon], auxiliary: going to}
      - {verb: used, auxiliary: used to}
      - {verb: about, auxiliary: about to}
      - {verb: [ought, supposed], auxiliary: ought}
    examples: We had to wait. => wait.@obligation; wait.@past

  - id: not-until
    doc: '"It was not until May that he came" is "he did not come until May".'
    when:
      function: EXPL
      dependent: {lemma: it}
      head:
        has:
          - {function: CASE, lemma: [until, till]}
          - {class: negation, as: negation}
          - {function: [RELCL, SUBJ, COMP], has: SUBJ, as: clause}
    then: move(negation, clause, NEG)
    examples: It was not until May that he returned. => return.@not; tmt(return, May)

  - id: cleft-phrase
    doc: '"It was in May that he came" is "he came in May", with stress on May.'
    when:
      function: EXPL
      dependent: {lemma: it}
      head:
        has:
          - {function: CASE, pos: ADP}
          - {function: COP, as: be}
          - {function: [RELCL, SUBJ, COMP], side: after, has: [SUBJ, {lemma: that, as: that}], as: clause}
    then:
      - promote(clause, ADJUNCT); adopt(clause, head, PUNCT, SUBORD, COORD)
      - relabel(be, EXPL); relabel(that, EXPL); set(head, focus=yes)
    examples: It was in Oslo that we met. => plc(meet, Oslo); Oslo.@emphasis

  - id: for-of-support
    doc: Someone who is "for" a plan is in favour of it.
    when:
      function: CASE
      dependent: {lemma: for}
      head: {is_a: [abstract, event], has: [COP, {function: SUBJ, is_a: [person, organization]}]}
    then: set(dependent, lemma=in favour of)
    examples: Most voters are for the reform. => aoj(in favour of, voter)

  - id: predicate-preposition
    doc: In "it is under the bed", the preposition is the predicate, unless a relation says as much.
    when:
      function: CASE
      dependent: {class: {not: plain-preposition}, pos: {not: PART}}
      head: {has: COP, lacks: {function: CASE, class: plain-preposition, precedes: dependent}}
    then:
      - promote(dependent, OBJ); set(dependent, pos=ADP); set(head, displaced=yes)
      - adopt(dependent, head, SUBJ, OUTER, COP, AUX, NEG, EXPL, SUBORD, COORD, PUNCT, VOC, PARATAXIS)
    examples:
      - The shoes were under the bed. => plc(shoe, under); obj(under, bed); under.@past
      - The pen is out of ink. => aoj(out of, pen); obj(out of, ink)

  - id: circumstance-of-preposition
    doc: Such a preposition is what the clause's adverbs, phrases and conjuncts belong to.
    step: verb-groups
    when:
      function: $function
      head: {displaced: yes, under: {as: preposition}}
      any:
        - label: [obl, "obl:unmarked", "obl:tmod", "obl:npmod", advmod, advcl]
        - {function: ADJUNCT, dependent: {precedes: preposition}}
        - {function: CONJ, dependent: {any: [{has: SUBJ}, {has: CASE}, {pos: [VERB, ADJ]}]}}
    then: move(dependent, preposition, $function)
    table: [{function: ADJUNCT}, {function: CONJ}]
    examples: The cat was under the bed all night. => dur|tim(under, night)

  - id: preposition-of-conjunct
    doc: In "it is about cats and dogs", the preposition holds for both.
    step: verb-groups
    when:
      function: CONJ
      head: {has: [COP, {function: CASE, as: preposition}]}
      dependent: {pos: [NOUN, PROPN, PRON], lacks: [CASE, COP, SUBJ]}
    then: add(dependent, CASE, of, ADP); set(new, lemma=preposition.lemma)
    examples: The tea is from India and China. => frm(tea, China)

  - id: marker-of-fragment
    doc: A fragment such as "if only I knew" or "under the bed" keeps its first word, as the entry.
    when:
      function: [CASE, SUBORD]
      dependent: {class: {not: plain-preposition}, lemma: {not: [that, whether, whether or not, so]}, pos: {not: PART}}
      head: {under: ROOT, lacks: [OUTER, {function: ADJUNCT, label: advcl, side: after, lacks: SUBORD}]}
      not: {function: CASE, head: {has: SUBJ}}
    then: promote(dependent, OBJ); set(dependent, pos=ADP); adopt(dependent, head, COORD)
    examples: Unless it rains. => obj(unless, *)

  - id: make-sure
    when: {function: [XCOMP, OBJ], head: {lemma: make}, dependent: {lemma: [sure, certain], previous: {is: head}}}
    then: merge(head, dependent); set(head, sense=none)
    examples: Make sure that the lid is shut. => obj(make sure, *)
