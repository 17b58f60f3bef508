# Parts of speech, and which words are predicates.
step: words
rules:
  - id: pronoun-of-attributes
    doc: UNL 2010 writes a pronoun as attributes with no headword.
    when: {word: {class: empty, attributes: {one_of: $attribute, not: $unless}}}
    then: set(word, lemma=$pronoun)
    table:
      - {attribute: "1", unless: pl, pronoun: I}
      - {attribute: "1", unless: "0", pronoun: we}
      - {attribute: "2", unless: "0", pronoun: you}
      - {attribute: pl, unless: "0", pronoun: they}
      - {attribute: male, unless: "0", pronoun: he}
      - {attribute: female, unless: "0", pronoun: she}
      - {attribute: person, unless: "0", pronoun: someone}
      - {attribute: thing, unless: "0", pronoun: something}
      - {attribute: [none, "3", neuter, def, topic, not], unless: "0", pronoun: it}
    examples: "agt(sing.@past, .@1.@pl) => We sang."

  - id: function-word-node
    doc: A word with no restriction is what its word list says.
    when: {word: {sense: none, class: $class, pos: {not: $pos}}}
    then: set(word, pos=$pos)
    table:
      - {class: [personal-pronoun, indefinite-pronoun], pos: PRON}
      - {class: number, pos: NUM}
    examples: "agt(sing.@entry.@past, no one) => No one sang."

  - id: preposition-node
    when:
      word:
        sense: none
        pos: {not: [ADP, PRON, NUM, PROPN]}
        has: {relation: obj, inverse: no}
        lacks: {relation: agt}
        any:
          - {class: [spatial-preposition, direction-preposition, temporal-preposition, manner-preposition]}
          - {pos: [SCONJ, CCONJ, PART]}
    then: set(word, pos=ADP)
    examples: We will go unless it rains.

  - id: verb-by-its-arcs
    doc: Bare headwords and other tools' restrictions do not show the part of speech.
    when:
      word:
        pos: [NOUN, PROPN, ADJ, ADV, X, INTJ, AUX]
        class: {not: typed}
        attributes: {not: [def, indef, pl]}
        any:
          - {lemma: [be, have, do]}
          - {has: {relation: [agt, exp], inverse: no}}
          - {has: {relation: obj, marks: topic, inverse: no}}
          - {class: verb, has: {relation: [obj, gol], inverse: no}, pos: {not: ADJ}}
          - {class: verb, pos: {not: ADJ}, attributes: [past, present, future, imperative], phrase: none}
    then: set(word, pos=VERB)
    examples: "agt(water.@entry.@past, she); obj(water.@entry.@past, rose.@def) => She watered the rose."

  - id: noun-by-its-attributes
    when: {word: {pos: [VERB, ADJ], class: {not: [typed, quantifier]}, attributes: [def, indef, pl]}}
    then: set(word, pos=NOUN)
    examples: "mod(run.@entry.@indef, long) => A long run."

  - id: finite
    when:
      word:
        attributes: [past, present, future, ability, obligation, obligation-not, need, should, may, unreal, certain,
                     imperative, request, invitation, custom]
    then: set(word, finite=yes)
    examples: The dog barked.

  - id: sentence-with-no-tense
    doc: A main clause that has a subject is in the present.
    when:
      function: ROOT
      dependent:
        finite: no
        pos: [VERB, ADJ]
        attributes: {not: progress}
        has: {relation: [agt, aoj, exp], outside: no, inverse: no}
    then: set(dependent, finite=yes)
    examples: "agt(sing.@entry, bird.@def) => The bird sings."

  - id: adverbial-clause-with-no-tense
    doc: Other languages leave its tense to the main clause.
    when:
      relation: [con, rsn, tim]
      inverse: no
      dependent: {pos: [VERB, ADJ], finite: no, has: {relation: [agt, aoj], shared: no, inverse: no}}
      not: {dependent: {has: {marks: topic}}}
    then: set(dependent, finite=yes, borrows_tense=yes)
    examples: >-
      agt(leave.@entry.@past, I); tim(leave.@entry.@past, :01); agt:01(sing.@entry, he) => I left when he sang.

  - id: predicate
    doc: Any other aoj between two things is an apposition.
    when: {word: {pos: {not: VERB}, finite: yes}}
    then: set(word, predicate=yes)
    examples: The soup was cold.

  - id: predicate-with-preposition
    when: {word: {phrase: {not: none}, finite: no}}
    then: set(word, predicate=yes)
    examples: She wants to be in Rome.

  - id: predicate-with-no-tense
    when:
      scope: $scope
      relation: $relation
      word:
        pos: {not: VERB}
        finite: no
        has: {relation: aoj, gap: no, inverse: no, any: [{shared: yes}, {pos: {not: [PROPN, NUM]}}]}
      not: {word: {pos: [NOUN, PROPN, NUM], lacks: {relation: aoj, any: [{shared: yes}, {pos: PRON}]}}}
    then: set(word, predicate=yes)
    table:
      - {scope: no, relation: [and, or]}
      - scope: yes
        relation: [obj, gol, aoj, agt, pur, coo, rsn, con, tim, mod, cnt, man, met, seq, bas, and, or, scn, src]
    examples: She wants to be a pilot.

  - id: predicate-of-raising-verb
    doc: '"Tom seems happy"'
    when:
      relation: obj
      head: {any: [{control: raising}, {class: raising-verb}]}
      dependent: {pos: {not: VERB}, has: {relation: aoj, gap: no, inverse: no}}
    then: set(dependent, predicate=yes)
    examples: The plan appears to be a success.

  - id: label
    doc: '"Note: the shop is shut"'
    when:
      relation: aoj
      inverse: no
      shared: no
      head_marks: none
      any: [{outside: yes, head: {any: [{pos: VERB}, {predicate: yes}, {under: ROOT}]}},
            {head: {pos: NOUN, finite: no, under: ROOT}}]
      dependent: {pos: NOUN, attributes: {not: [def, indef]}, lacks: {relation: [pos, qua]}}
      not: {dependent: {has: {relation: mod, class: determiner}}}
    then: "relabel(link, FRONT); set(link, comma=no); set(dependent, label=yes)"
    examples: "aoj(:01.@entry, note); agt:01(leave.@entry.@past, we) => Note: we left."

  - id: clause-in-apposition
    when: {relation: aoj, outside: yes, gap: yes, head_marks: none}
    then: "relabel(link, UNDERSTOOD); add(head, FRONT, :, PUNCT)"
    examples: "aoj(:01, tip.@entry.@indef); plt:01(go(icl>do).@entry.@imperative, Oslo) => A tip: go to Oslo."

  - id: clause-as-predicate
    when:
      function: ADJUNCT
      relation: aoj
      outside: yes
      inverse: no
      head: {any: [{pos: VERB}, {predicate: yes, has: {relation: aoj, outside: no, inverse: no}}]}
    then:
      - relabel(link, SUBJ); add(head, ADJUNCT, be, VERB); set(new, finite=yes, copula=yes, attributes=link.head_marks)
      - promote(new, PRED); adopt(new, head, SUBJ)
    examples: The plan was to sell the house.

  - id: passive-with-no-agent
    when:
      relation: [obj, gol, ben]
      marks: topic
      inverse: no
      head: {pos: VERB, verb_type: {not: occur}, passive: no, lacks: {relation: [agt, aoj], inverse: no}}
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: The bridge was built in 1990.

  - id: passive-participle
    when:
      gap: yes
      relation: [obj, gol]
      function: ADJUNCT
      head:
        pos: VERB
        finite: no
        passive: no
        under: {any: [{inverse: yes}, {relation: [and, or]}]}
        lacks: {relation: [agt, aoj], shared: yes}
        any: [{verb_type: {not: occur}}, {has: {relation: [agt, aoj, gol], shared: no}}]
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: We found the letters written by Anna.

  - id: passive-participle-with-raising
    when:
      relation: obj
      scope: yes
      head:
        pos: VERB
        finite: no
        control: {not: raising}
        class: {not: raising-verb}
        under: {inverse: yes}
        lacks: {gap: yes}
      dependent: {has: {gap: yes, relation: [agt, aoj]}}
    then: set(head, passive=yes, verb_form=participle)
    examples: >-
      obj(expect(icl>do), :01); agt:01(win(icl>do).@entry, team.@def); obj(join.@entry.@imperative, team.@def) =>
      Join the team expected to win.

  - id: passive-adverbial
    doc: '"Urged by her friends, she stood"'
    when:
      function: ADJUNCT
      relation: [obj, gol]
      shared: yes
      gap: no
      head:
        pos: VERB
        finite: no
        passive: no
        under: {inverse: no, any: [{relation: [coo, seq, con, tim, man, rsn, gol]}, {pos: ADP}]}
        lacks: {relation: [agt, aoj], shared: yes}
        any: [{verb_type: {not: occur}}, {has: {relation: agt}}]
    then: relabel(link, SUBJ); set(link, comma=no); set(head, passive=yes)
    examples: >-
      agt(go.@entry.@past, she); coo(go.@entry.@past, :01); obj:01(follow.@entry, she); agt:01(follow.@entry,
      dog.@def) => She went, followed by the dog.

  - id: passive-infinitive
    doc: '"The law needs to be changed"'
    when:
      function: ADJUNCT
      relation: obj
      shared: yes
      head:
        pos: VERB
        finite: no
        passive: no
        verb_type: {not: occur}
        lacks: {relation: [agt, aoj], inverse: no}
        under: {relation: obj, pos: VERB, has: {relation: [agt, aoj, obj], is: dependent}}
    then: relabel(link, SUBJ); set(head, passive=yes)
    examples: These are laws that need to be changed.

  - id: needs-no-subject
    when: {word: {lemma: thank, pos: VERB, lacks: {relation: [agt, aoj]}, has: {relation: [obj, gol], lemma: you}}}
    then: set(word, elided=yes, agreement=first)
    examples: Thank you.

  - id: question-word
    when: {word: {class: question-word, lacks: {inverse: yes}}}
    then: set(word, wh=yes)
    examples: What did you buy?
