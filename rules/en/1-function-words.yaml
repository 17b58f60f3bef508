# Which words are function words, and which function words are one.
step: function-words
rules:
  - id: frozen-form
    doc: In "more than" and "fewer than", the first word is not inflected.
    when: {function: FIXED, head: {degree: {not: none}}}
    then: set(head, lemma=head.form, degree=none)
    examples: Fewer than ten people came. => mod(10, fewer than)

  - id: noun-tagged-as-name
    doc: One word in lower case after a determiner is no name.
    when:
      function: [DET, POSS]
      head: {pos: PROPN, shape: lower, lacks: {function: [NAME, MOD], pos: PROPN}}
    then: set(head, pos=NOUN, proper=none)
    examples:
      - penn: (NP (DT the) (NNP harbor)) => harbor(icl>port>thing).@def

  - id: stop-of-abbreviation
    doc: A sentence's full stop also ends the abbreviation before it.
    when:
      function: PUNCT
      dependent: {form: ".", previous: {any: [{shape: initials}, {form: [inc, corp, co, ltd, jr]}], as: short}}
    then: set(short, lemma=short.form); merge(short, dependent)
    examples: The shop opens at 9 p.m. => tim(open, 9 p.m.)

  - id: noun-as-function-word
    doc: A noun is kept, whatever the parser attached it as.
    when: {function: [CASE, SUBORD, COORD, AUX, COP, EXPL], dependent: {pos: [NOUN, PROPN, NUM], lacks: FIXED}}
    then: relabel(link, DEP)
    examples:
      - conllu: |
          1 Speed speed NOUN NN _ 0 root _ _
          2 post post NOUN NN _ 1 case _ _
          => mod(speed, post)

  - id: not-only
    doc: '"Not only" denies nothing.'
    when: {function: [ADJUNCT, DEP, COORD], dependent: {class: negation, next: {lemma: [only, merely], as: only}}}
    then: merge(only, dependent); set(only, pos=ADV)
    examples: She is not only clever but also kind. => -clever.@not

  - id: not
    when: {function: [ADJUNCT, DEP, COORD], dependent: {class: negation}}
    then: relabel(link, NEG)
    examples: The lamp does not work. => work.@not

  - id: no
    doc: '"No" negates its noun.'
    when: {function: [DET, ADJUNCT, QUANT], dependent: {lemma: [no, neither], pos: [DET, ADV]}}
    then: relabel(link, NEG)
    examples: She has no money. => money.@not

  - id: quantifier
    when:
      function: [DET, ADJUNCT]
      head: {pos: [NOUN, PROPN, PRON, SYM]}
      dependent: {class: quantifier, pos: [DET, ADJ, CCONJ], lemma: {not: little}, lacks: CASE}
    then: relabel(link, QUANT)
    examples: Many birds sing. => qua(bird, many)

  - id: demonstrative
    doc: Of the determiners, only the articles are function words.
    when: {function: DET, dependent: {class: {not: article}}}
    then: relabel(link, ADJUNCT)
    examples: That house is old. => mod(house, that)

  - id: opening-for
    doc: A "for" that opens a sentence and governs nothing is a conjunction.
    when: {function: ADJUNCT, side: before, dependent: {lemma: for, first: yes, lacks: {function: {not: PUNCT}}}}
    then: relabel(link, COORD)
    examples:
      - conllu: |
          1 For for ADP IN _ 3 advmod _ _
          2 we we PRON PRP _ 3 nsubj _ _
          3 won win VERB VBD _ 0 root _ _
          => -man(win, for)

  - id: contracted-have
    doc: Before a past participle, "'d" is "had", and so is "'s" before "been" or "got".
    when:
      function: AUX
      dependent: {form: $form, lemma: {not: have}}
      any:
        - head: {has: {function: [AUX, COP], form: been}, lacks: {function: AUX, lemma: have}}
        - head: {form: got}
        - {head: {verb_form: part, lacks: {function: AUX, not: {is: dependent}}}, dependent: {lemma: would}}
    then: set(dependent, lemma=have, tense=$tense)
    table:
      - {form: ["'d", ’d], tense: past}
      - {form: ["'s", ’s], tense: pres}
    examples:
      - conllu: |
          1 He he PRON PRP _ 4 nsubj _ _
          2 'd would AUX MD _ 4 aux _ _
          3 been be AUX VBN _ 4 cop _ _
          4 ill ill ADJ JJ _ 0 root _ _
          => ill.@complete; ill.@past

  - id: have-got
    doc: '"Have got" is "have".'
    when: {function: AUX, dependent: {lemma: have, tense: pres}, head: {form: got, has: [OBJ], lacks: [XCOMP, PRT]}}
    then: relabel(link, EXPL); set(head, lemma=have, sense=none, tense=pres, verb_form=fin)
    examples: She has got two sisters. => aoj(have, she)

  - id: participle-as-preposition
    when: {function: [CASE, SUBORD], dependent: {pos: VERB}}
    then: set(dependent, lemma=dependent.form, pos=ADP, tense=none, passive=none)
    examples: He sells fruit, including apples. => iof(apple, fruit)

  - id: preposition-on-modifier
    doc: In "to New Zealand", the preposition belongs to the noun, whatever the parser says.
    when:
      function: [ADJUNCT, MOD]
      side: before
      label: [amod, compound]
      head: {pos: [NOUN, PROPN], lacks: [CASE, DET, COP], under: ADJUNCT}
      dependent: {has: {function: CASE, side: before, adjacent: yes, as: preposition}}
    then: move(preposition, head, CASE)
    examples:
      - conllu: |
          1 Fly fly VERB VB _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 East East PROPN NNP _ 4 compound _ _
          4 Timor Timor PROPN NNP _ 1 obl _ _
          => plt|gol(fly, East Timor)

  - id: preposition-with-noun
    doc: '"In front of" and its like are one preposition.'
    when:
      function: ADJUNCT
      head: {lemma: $noun, has: {function: CASE, lemma: $first, as: first}, lacks: {function: [DET, POSS]}}
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, as: last}}
    then: promote(dependent, CASE); merge(head, first, last); adopt(dependent, head); set(head, pos=ADP, num=none)
    table:
      - {first: in, noun: [front, spite, case, term, terms, favor, favour, lieu, honor, honour], last: of}
      - {first: on, noun: [top, behalf, account], last: of}
      - {first: by, noun: [mean, means, way], last: of}
      - {first: in, noun: [addition, response, relation, contrast], last: to}
      - {first: in, noun: [connection, accordance, comparison, conjunction], last: with}
      - {first: with, noun: [regard, respect], last: to}
    examples: The car stopped in front of the bank. => plc(stop, in front of); obj(in front of, bank)

  - id: preposition-with-adverb
    doc: So are "next to" and its like.
    when:
      function: ADJUNCT
      head: {form: $adverb, pos: [ADV, ADJ, VERB], any: [{pos: {not: VERB}}, {lacks: [SUBJ, AUX], under: ADJUNCT}]}
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, previous: {is: head}, as: last}}
    then:
      - promote(dependent, CASE); set(head, lemma=head.form, pos=ADP, passive=none)
      - merge(head, last); adopt(dependent, head)
    table:
      - {adverb: [next, prior, due], last: to}
      - {adverb: [ahead, instead, regardless, outside, inside], last: of}
      - {adverb: [apart, away], last: from}
      - {adverb: [along, together], last: with}
      - {adverb: [other, rather], last: than}
      - {adverb: compared, last: [with, to]}
    examples: He sat next to the window. => plc(sit, next to); obj(next to, window)

  - id: thanks-to
    when:
      function: ADJUNCT
      head: {form: thanks, under: ADJUNCT, lacks: [DET, POSS, CASE]}
      dependent: {has: {function: CASE, lemma: to, as: to}}
    then: promote(dependent, CASE); set(head, lemma=thanks, pos=ADP, num=none, sense=none); merge(head, to)
    examples:
      - conllu: |
          1 Won win VERB VBD _ 0 root _ _
          2 thanks thanks NOUN NNS _ 1 obl:unmarked _ _
          3 to to ADP IN _ 4 case _ _
          4 luck luck NOUN NN _ 2 nmod _ _
          => rsn(win, luck)

  - id: next-to
    when:
      function: ADJUNCT
      dependent: {lemma: next, lacks: {}, next: {lemma: to, as: to, under: CASE}}
    then: merge(to, dependent)
    examples:
      - conllu: |
          1 Sit sit VERB VB _ 0 root _ _
          2 next next ADV RB _ 1 advmod _ _
          3 to to ADP IN _ 4 case _ _
          4 me I PRON PRP _ 1 obl _ _
          => obj(next to, I)

  - id: two-prepositions
    when: {function: CASE, dependent: {pos: ADP, next: {pos: ADP, as: second, under: {function: CASE, is: head}}}}
    then: merge(dependent, second)
    examples: She walked out of the room. => plf(walk, room)

  - id: as-before-predicate
    doc: In "rejected it as useless", nothing is compared.
    when:
      function: ADJUNCT
      dependent: {lemma: as, lacks: {}}
      head: {pos: ADJ, under: XCOMP, lacks: {has: {function: [CASE, SUBORD], lemma: as}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 Reject reject VERB VB _ 0 root _ _
          2 as as ADV RB _ 3 advmod _ _
          3 useless useless ADJ JJ _ 1 xcomp _ _
          => -man(useless, as)

  - id: for-to
    doc: In "for him to go", "for" only introduces the subject.
    when: {function: SUBORD, dependent: {lemma: for}, head: {has: [SUBJ, {function: SUBORD, lemma: to}]}}
    then: relabel(link, EXPL)
    examples: She opened the gate for the cows to pass. => pur(open, [pass])

  - id: when-as-conjunction
    doc: '"When" and "where" introduce an adverbial clause as conjunctions do.'
    when:
      function: ADJUNCT
      dependent: {lemma: [when, whenever, where, wherever], lacks: CASE}
      head: {under: {function: ADJUNCT, any: [{pos: [VERB, ADJ, ADV]}, {has: COP}]}}
    then: relabel(link, SUBORD)
    examples: He laughed when the clown fell. => tim(laugh, [fall])

  - id: please
    when: {function: [VOC, ADJUNCT], dependent: {lemma: [please, pls, plz], pos: [INTJ, ADV]}}
    then: relabel(link, EXPL); set(head, mood=request)
    examples: Please sit here. => sit.@request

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

  - id: tag-question
    doc: '"Don''t you?" only makes a question of what was said.'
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

  - id: name-with-of
    when:
      function: ADJUNCT
      head: {pos: PROPN, class: name-before-of}
      dependent: {proper: yes, has: {function: CASE, lemma: of, as: of}, lacks: DET}
    then: merge(head, of, dependent); set(head, num=none)
    examples: She joined the Bank of England. => obj(join, Bank of England)
