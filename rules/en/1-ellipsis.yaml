# Predicates that are left unsaid. A word is added for each, which takes the auxiliaries as a spoken one would,
# and later becomes a copy of the predicate that it repeats.
step: function-words
rules:
  - id: not-beside-its-copula
    doc: The parser may join both "not" and its copula to the first clause, and give the subject to the copula.
    when:
      function: CONJ
      dependent:
        lemma: be
        has: SUBJ
        next: {class: negation, lacks: {}, under: {function: CONJ, is: head}, as: negation}
    then: move(negation, dependent, ADJUNCT)
    examples:
      - conllu: |
          1 Wet wet ADJ JJ _ 0 root _ _
          2 it it PRON PRP _ 3 nsubj _ _
          3 is be AUX VBZ _ 1 conj _ _
          4 not not PART RB _ 1 conj _ _
          => aoj(wet, it); wet.@not

  - id: not-as-clause
    doc: '"If not, call me": what is denied is unsaid, and is not the main verb.'
    when:
      word: {class: negation, has: {function: [SUBORD, COP, AUX]}, under: ADJUNCT}
    then: add(word, DEP, be, VERB); promote(new, NEG); adopt(new, word); set(new, clause=yes)
    examples: If not, we will walk. => con(walk, [be]); be.@not; -walk.@not

  - id: hope-not
    doc: '"I hope not" denies what is hoped, not the hope.'
    when:
      function: [ADJUNCT, OBJ, COMP, XCOMP]
      side: after
      dependent: {class: negation, lacks: {function: {not: PUNCT}}}
      head: {lemma: [hope, think, guess, suppose, fear, believe, suspect, expect], lacks: [COMP, XCOMP, CONJ]}
      not: {dependent: {next: {pos: {not: PUNCT}}}}
    then: add(head, COMP, be, VERB); move(dependent, new, NEG); set(new, clause=yes)
    examples: We hope not. => be.@not; -hope.@not

  - id: stranded-auxiliary
    doc: '"I ran, but he did not"'
    when:
      function: [ROOT, CONJ, PARATAXIS, ADJUNCT, COMP, RELCL]
      word:
        lemma: [do, have, can, could, will, would, shall, should, may, might, must]
        any: [{pos: AUX}, {pos: VERB, lemma: do, tense: {not: none}, has: SUBJ, under: {function: [CONJ, ADJUNCT]}}]
        lacks: [OBJ, XCOMP, COMP, PRT, FIXED, {pron_type: [int, rel]}, {lemma: well}]
      not: {function: [PARATAXIS, CONJ], word: {has: {function: SUBJ, side: after, next: {lemma: "?"}}}}
    then:
      - add(word, DEP, do, VERB); promote(new, AUX); adopt(new, word)
      - set(new, elided=yes, clause=yes); set(word, pos=AUX)
    examples: I like jazz, but she does not. => aoj(like, she); and([like], [like])

  - id: stranded-copula
    doc: '"He is tall, but I am not"'
    when:
      function: [CONJ, PARATAXIS, ADJUNCT]
      word:
        lemma: be
        any: [{has: {function: SUBJ, side: before}}, {has: [SUBJ, {lemma: [so, neither, nor, as, than]}]}]
        lacks:
          - {function: [EXPL, XCOMP, COMP, OBJ, OBL]}
          - {function: ADJUNCT, class: {not: [negation, additive-adverb]}, is_a: {not: time}}
      not: {function: [PARATAXIS, CONJ], word: {has: {function: SUBJ, side: after, next: {lemma: "?"}}}}
    then: add(word, DEP, be, VERB); promote(new, COP); adopt(new, word); set(new, elided=yes, clause=yes)
    examples: My sister is tall, but I am not. => aoj(tall, I)

  - id: copula-beside-so
    doc: The parser may join both "so" and its copula to the first clause.
    when:
      function: CONJ
      dependent:
        lemma: so
        has: {function: SUBJ, side: after}
        next: {lemma: be, lacks: {}, under: {is: head}, as: be}
    then: move(be, dependent, COP)
    examples:
      - conllu: |
          1 Tall tall ADJ JJ _ 0 root _ _
          2 so so ADV RB _ 1 conj _ _
          3 is be VERB VBZ _ 1 conj _ _
          4 she she PRON PRP _ 2 nsubj _ _
          => aoj(tall, she)

  - id: so-as-predicate
    doc: '"He is tall, and so is she"'
    when:
      function: [CONJ, PARATAXIS]
      word: {lemma: [so, neither], has: [{function: COP, side: after}, {function: SUBJ, side: after}]}
    then: add(word, DEP, be, VERB); promote(new, ADJUNCT); adopt(new, word); set(new, elided=yes, clause=yes)
    examples:
      - conllu: |
          1 He he PRON PRP _ 3 nsubj _ _
          2 is be AUX VBZ _ 3 cop _ _
          3 tall tall ADJ JJ _ 0 root _ _
          4 so so ADV RB _ 3 conj _ _
          5 is be AUX VBZ _ 4 cop _ _
          6 she she PRON PRP _ 4 nsubj _ _
          => aoj(tall, she)

  - id: stranded-to
    doc: '"I did not want to"'
    when: {function: XCOMP, word: {lemma: to, lacks: {function: {not: PUNCT}, class: {not: negation}}}}
    then: add(word, DEP, do, VERB); promote(new, SUBORD); adopt(new, word); set(new, elided=yes, clause=yes)
    examples: She sang, although she did not want to. => obj(want, [sing])

  - id: gapping-as-compound
    doc: '"The boy took fish, and the girl chicken": there is no "girl chicken".'
    when:
      function: CONJ
      head:
        under: {function: OBJ, has: {function: SUBJ, any: [{is_a: person}, {pos: PROPN}]}}
        lacks: {function: CONJ, not: {is: dependent}}
      dependent:
        pos: NOUN
        is_a: {not: person}
        has:
          - {function: COORD, previous: {lemma: ","}}
          - {function: MOD, is_a: person, next: {is: dependent}, as: subject}
    then: relabel(subject, SUBJ); adopt(subject, dependent, DET, POSS)
    examples: The boy ordered fish, and the girl chicken. => agt(order, girl); obj(order, chicken)

  - id: gapping-under-object
    when:
      function: CONJ
      head: {under: {function: OBJ, as: verb}}
      dependent: {pos: [NOUN, PROPN], has: SUBJ, lacks: [COP, AUX]}
    then: move(dependent, verb, CONJ)
    examples:
      - conllu: |
          1 I I PRON PRP _ 2 nsubj _ _
          2 play play VERB VBP _ 0 root _ _
          3 chess chess NOUN NN _ 2 obj _ _
          4 she she PRON PRP _ 5 nsubj _ _
          5 cards card NOUN NNS _ 3 conj _ _
          => agt(play, she)

  - id: gapping
    doc: '"I grow beans, and she tomatoes": a subject and what follows it, with no verb between.'
    when:
      function: [CONJ, PARATAXIS]
      head: {pos: VERB, has: {function: [OBJ, ADJUNCT], side: after}}
      dependent: {pos: [NOUN, PROPN, PRON, NUM, SYM], has: SUBJ, lacks: [COP, AUX]}
    then:
      - add(dependent, DEP, do, VERB); promote(new, OBJ); adopt(new, dependent, SUBJ, COORD, PUNCT)
      - set(new, elided=yes, clause=yes)
    examples:
      - conllu: |
          1 I I PRON PRP _ 2 nsubj _ _
          2 play play VERB VBP _ 0 root _ _
          3 chess chess NOUN NN _ 2 obj _ _
          4 and and CCONJ CC _ 6 cc _ _
          5 she she PRON PRP _ 6 nsubj _ _
          6 cards card NOUN NNS _ 2 conj _ _
          => agt(play, she); obj(play, card)

  - id: gapping-headed-by-subject
    doc: The parser may also join the second subject to the verb, and hang the rest from either.
    when:
      function: CONJ
      head: {pos: VERB, has: SUBJ}
      dependent: {pos: [NOUN, PROPN, PRON, NUM], lacks: [SUBJ, COP, CASE, AUX], as: subject}
      any:
        - dependent: {has: {label: orphan, as: rest}}
        - head: {has: {function: [OBJ, ADJUNCT], pos: {not: [VERB, ADV]}, follows: subject, as: rest}}
        - dependent: {has: {function: ADJUNCT, side: after, has: {function: CASE, lemma: [to, in, on, at]}, as: rest}}
          head: {lacks: OBJ, has: {function: ADJUNCT, side: after, has: CASE}}
    then:
      - add(dependent, DEP, do, VERB); promote(new, SUBJ); adopt(new, dependent, COORD, PUNCT)
      - move(rest, new, OBJ); set(new, elided=yes, clause=yes)
    examples: Ann flew to Oslo and Ben to Lima. => agt(fly, Ben); plt(fly, Lima)

  - id: phrase-after-gap
    step: verb-groups
    when: {function: OBJ, head: {elided: yes}, dependent: {any: [{has: CASE}, {pos: ADV}]}}
    then: relabel(link, ADJUNCT)
    examples: Ann flew to Oslo and Ben to Lima. => plt(fly, Lima)

  - id: so-does
    doc: This "so" means "also".
    step: verb-groups
    when: {function: ADJUNCT, head: {elided: yes}, dependent: {lemma: so, next: {pos: AUX}}}
    then: set(dependent, lemma=also, sense=none)
    examples: The boy waved, and so did his mother. => man(wave, also)

  - id: elided-predicate
    doc: The unsaid predicate is that of the nearest clause above, or the infinitive that this one tries or wants.
    step: repairs
    when:
      function: [ROOT, CONJ, PARATAXIS, ADJUNCT, XCOMP, RELCL]
      dependent: {elided: yes}
      any:
        - function: [CONJ, ADJUNCT]
          dependent: {any: [{lacks: SUBJ}, {modal: {not: none}}]}
          head: {modal: none, has: {function: XCOMP, pos: VERB, elided: no, as: model}}
        - {function: XCOMP, head: {under: {function: [CONJ, ADJUNCT], has: {function: XCOMP, pos: VERB, as: model}}}}
        - {function: XCOMP, head: {under: {function: [CONJ, ADJUNCT], pos: VERB, as: model}}}
        - function: [CONJ, PARATAXIS, ADJUNCT]
          dependent:
            has: COP
            within: {as: model, any: [{pos: ADJ}, {has: COP}, {passive: yes, has: AUX}, {prog: yes}]}
        - function: ROOT
          dependent: {has: {function: ADJUNCT, marker: {not: none}, pos: VERB, has: SUBJ, as: model}}
        - any: [{function: [CONJ, PARATAXIS, ADJUNCT]}, {function: RELCL, dependent: {modal: {not: none}}}]
          dependent: {lacks: COP, within: {pos: VERB, as: model}}
    then:
      - set(dependent, lemma=model.lemma, pos=model.pos, sense=model.sense, frame=model.frame, num=model.num)
      - set(dependent, passive=model.passive, prog=model.prog, subject=model.subject)
    examples: She tried to lift it, but she could not. => lift.@not; lift.@ability

  - id: auxiliaries-of-gap
    doc: With no auxiliary of its own, the copy has the tense and modal of the first verb.
    step: repairs
    when: {function: [CONJ, PARATAXIS], dependent: {elided: yes, lacks: [AUX, COP]}}
    then: set(dependent, tense=head.tense, modal=head.modal, perf=head.perf)
    examples: Ann flew to Oslo and Ben to Lima. => -fly -@past

  - id: elided-object
    doc: '"I like jazz, but she does not": she does not like jazz.'
    step: relatives
    when:
      function: [CONJ, PARATAXIS, ADJUNCT]
      marker: {not: [than, as]}
      dependent: {elided: yes, pos: VERB, lemma: {not: be}, lacks: {function: [OBJ, COMP, XCOMP]}}
      head: {has: {function: $function, side: after, as: object}}
    then: share(object, dependent, $function)
    table: [{function: OBJ}, {function: COMP}]
    examples: We own a boat, and so do they. => -mod(*, boat)
