# The voice and the subject of each clause, and the verb "be".
rules:
  - id: passive
    doc: A node has one @topic for all its clauses, and the one that says it comes first.
    step: subjects
    when:
      function: ADJUNCT
      relation: [obj, gol, ben]
      marks: topic
      inverse: no
      head: {pos: VERB, passive: no, any: [{verb_type: {not: occur}}, {frames: V-SUBJ-OBJ}]}
      any:
        - {shared: no}
        - {gap: no, head: {finite: no, lacks: {relation: [agt, aoj], shared: yes}}}
        - {gap: yes, dependent: {under: {relation: {not: [obj, gol, ben]}}}}
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: The window was broken by a boy.

  - id: passive-after-an-active-conjunct
    doc: Coordinated verbs share their subject.
    step: subjects
    when:
      function: ADJUNCT
      relation: [obj, gol]
      inverse: no
      head:
        pos: VERB
        passive: no
        verb_type: {not: occur}
        lacks: {relation: [agt, aoj], is: dependent}
        has: {relation: [and, or], scope: no, pos: VERB, has: {relation: [agt, aoj], is: dependent}}
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: The driver waited and was helped by a nurse.

  - id: passive-conjunct
    step: subjects
    when:
      function: ADJUNCT
      relation: [obj, gol]
      marks: topic
      shared: yes
      head: {pos: VERB, passive: no, under: {relation: [and, or], passive: yes, has: {function: SUBJ, is: dependent}}}
      not: {head: {verb_type: occur, lacks: {relation: [agt, aoj]}}}
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: The farmer was chased and bitten by a pig.

  - id: agent-of-passive
    doc: The agent comes before the topic in a graph's order, so it may have been made the subject.
    step: copulas
    when: {relation: [agt, aoj, exp], inverse: no, head: {passive: yes}, function: [SUBJ, ADJUNCT]}
    then: relabel(link, ADJUNCT); set(link, place=AFTER, preposition=by, comma=none)
    examples: The letter was written by Anna.

  - id: clause-put-last
    doc: '"It is hard to say". A later rule adds "it".'
    step: subjects
    when:
      function: ADJUNCT
      relation: aoj
      inverse: no
      shared: no
      dependent: {any: [{pos: VERB}, {predicate: yes}]}
      head:
        any: [{pos: ADJ}, {pos: NOUN, has: {relation: aoj, finite: yes}}, {lemma: [take, cost], has: {relation: dur}}]
    then: set(link, place=AFTER)
    examples: It is hard to say.

  - id: subject
    step: subjects
    when:
      function: ADJUNCT
      relation: [agt, aoj, exp]
      inverse: no
      place: none
      head: {any: [{pos: VERB}, {predicate: yes}], lacks: SUBJ}
      not: {relation: aoj, dependent: {pos: PROPN}, head: {has: {relation: aoj, inverse: no, pos: [NOUN, PRON]}}}
    then: relabel(link, SUBJ); set(link, comma=no)
    examples: The girl kicked the ball.

  - id: subject-of-occur-verb
    step: subjects
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      head: {pos: VERB, verb_type: occur, attributes: {not: [imperative, request]}, lacks: SUBJ}
      any: [{gap: yes}, {dependent: {pos: {not: VERB}, predicate: no}}]
      not:
        - {dependent: {pos: ADJ, attributes: {not: def}}}
        - shared: no
          dependent: {class: {not: personal-pronoun}, is_a: {not: animate}}
          head: {has: {relation: obj, inverse: no, any: [{shared: yes}, {class: personal-pronoun}, {is_a: animate}]}}
    then: relabel(link, SUBJ); set(link, comma=no)
    examples: The snow melted.

  - id: passive-for-want-of-a-subject
    doc: Other languages leave out subjects that English cannot.
    step: subjects
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      head: {pos: VERB, finite: yes, elided: no, attributes: {not: [imperative, request, invitation]}, lacks: SUBJ}
      any: [{gap: yes}, {dependent: {pos: {not: [VERB, ADP]}, predicate: no}}]
      not:
        - {head: {has: {relation: [agt, aoj], inverse: no}}}
        - head:
            has:
              relation: [and, or]
              scope: no
              pos: VERB
              not: {any: [{verb_type: occur, has: {is: dependent}}, {has: {relation: [agt, aoj], is: dependent}}]}
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: "obj(read(icl>do).@entry.@past, book.@def) => The book was read."

  - id: too-as-also
    step: subjects
    when: {function: ADJUNCT, relation: [man, mod], dependent: {lemma: too, sense: "icl>how,equ>besides"}}
    then: relabel(link, STRANDED); set(link, comma=yes)
    examples: I am tired, too.

  - id: modifier-of-the-clause
    doc: It will move from the predicate to "be".
    step: subjects
    when:
      function: ADJUNCT
      relation: $relation
      inverse: no
      head: {predicate: yes, lemma: {not: day}}
      dependent: {class: {not: $unless}}
    then: relabel(link, CLAUSAL)
    table:
      - {relation: [tim, con, rsn, coo, seq, tmf, tmt, dur, shd], unless: empty}
      - {relation: man, unless: degree-adverb}
    examples: The soup is also cold.

  - id: other-clause-or-addressee
    step: subjects
    when:
      function: ADJUNCT
      inverse: no
      head: {predicate: yes}
      any:
        - {relation: [and, or], dependent: {any: [{pos: VERB}, {finite: yes}, {has: {relation: aoj, shared: yes}}]}}
        - {relation: [and, or], outside: yes}
        - {relation: mod, dependent: {any: [{pos: INTJ}, {attributes: vocative}]}}
        - {relation: [plc, scn], head: {pos: [ADJ, ADP]}}
    then: relabel(link, CLAUSAL)
    examples: She is kind and helpful.

  - id: copula
    step: copulas
    when: {word: {predicate: yes}}
    then:
      - add(word, ADJUNCT, be, VERB); set(new, copula=yes, attributes=word.attributes, finite=word.finite)
      - set(new, borrows_tense=word.borrows_tense)
      - promote(new, PRED); adopt(new, word, SUBJ, CLAUSAL, FRONT); set(word, finite=no, denied=yes)
    examples: My sister is a doctor.

  - id: gap-as-subject-of-be
    step: copulas
    when: {function: SUBJ, shared: yes, head: {predicate: yes, under: {function: PRED, as: verb}}}
    then: share(dependent, verb, SUBJ); relabel(link, UNDERSTOOD)
    examples: We need a rope that is strong.

  - id: modifier-of-be
    step: copulas
    when: {function: CLAUSAL}
    then: relabel(link, ADJUNCT)
    examples: The shop was empty for two days.

  - id: existence
    step: copulas
    when:
      function: SUBJ
      shared: no
      head: {lemma: exist, sense: [none, icl>be], any: [{finite: yes}, {under: {scope: yes}}]}
      any:
        - {head: {sense: none}}
        - {dependent: {pos: {not: PROPN}, class: {not: personal-pronoun}}}
    then: relabel(link, PRED); add(head, SUBJ, there, PRON); set(head, lemma=be)
    examples: There is a problem.
