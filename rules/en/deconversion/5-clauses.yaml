# Missing subjects, agreement, and what the tables must not choose about a clause.
step: phrases
rules:
  - id: verb-shares-no-subject
    when:
      function: CONJ
      dependent: {pos: VERB, finite: yes, elided: no, class: {not: weather}, lacks: SUBJ}
      head: {pos: VERB}
      not: {dependent: {copula: yes}, head: {has: {function: SUBJ, relation: {not: none}}}}
    then: set(dependent, elided=yes)
    examples: "and(dance.@entry.@past, sing.@past) => Someone sang and danced."

  - id: existence-of-something-unsaid
    when: {word: {lemma: exist, finite: yes, elided: no, lacks: SUBJ}}
    then: add(word, SUBJ, there, PRON); set(word, lemma=be)
    examples: "exist.@entry.@past => There was."

  - id: empty-subject-of-a-small-clause
    when:
      relation: obj
      dependent:
        copula: yes
        finite: no
        lacks: SUBJ
        has: {function: PRED, has: {relation: [aoj, obj], pos: VERB, shared: no, inverse: no}}
      head: {class: naming, lacks: {relation: obj, lemma: it}}
    then: add(head, IOBJ, it, PRON); set(dependent, verb_form=verbless); set(link, preposition=nothing, place=AFTER)
    examples: This makes it possible to compare them.

  - id: empty-object
    when:
      relation: gol
      dependent: {pos: ADJ, has: {relation: [aoj, obj], pos: VERB, shared: no, inverse: no}}
      head: {class: naming, passive: no, lacks: {relation: obj}}
    then: add(head, IOBJ, it, PRON)
    examples: They made it clear that the deal was off.

  - id: empty-subject
    when:
      word:
        pos: VERB
        finite: yes
        elided: no
        attributes: {not: [imperative, request, invitation]}
        lacks: SUBJ
        any:
          - {lemma: be}
          - {passive: yes}
          - {verb_type: occur}
          - {class: [weather, raising-verb]}
          - {has: {relation: [aoj, dur]}}
    then: add(word, SUBJ, it, PRON)
    examples: It rained.

  - id: unknown-subject
    when:
      word: {pos: VERB, finite: yes, elided: no, attributes: {not: [imperative, request, invitation]}, lacks: SUBJ}
    then: add(word, SUBJ, someone, PRON)
    examples: "ben(sing.@entry.@past, I) => Someone sang for me."

  - id: plural-agreement
    when:
      function: [SUBJ, PRED]
      head: {finite: yes}
      any:
        - {function: SUBJ}
        - {head: {copula: no}}
        - {dependent: {attributes: pl}, head: {has: {function: SUBJ, class: question-word}}}
      dependent:
        any:
          - {attributes: pl}
          - {class: [plural-word, plural-name], pos: {not: VERB}}
          - {pos: NUM, lemma: {not: ["1", one]}, class: {not: year}, attributes: {not: ordinal}}
          - {pos: {not: VERB}, under: {function: {not: PRED}}, has: {relation: and, shared: no}}
          - is_a: {not: [unit_of_measurement, period]}
            pos: NOUN
            text: none
            has: {relation: qua, marks: {not: parenthesis}, class: number, lemma: {not: "1"}}
          - {has: {function: FRONT, relation: qua, any: [{attributes: pl}, {lemma: [many, several, few]}]}}
    then: set(head, agreement=plural)
    examples: Cats and dogs play.

  - id: first-person-agreement
    when: {function: SUBJ, dependent: {lemma: i}, head: {agreement: none}}
    then: set(head, agreement=first)
    examples: I am tired.

  - id: progressive-participle
    when: {inverse: yes, dependent: {pos: VERB, finite: no, attributes: [progress, complete]}}
    then: set(dependent, verb_form=ing)
    examples: "obj(build.@progress, house.@entry.@def); agt(build.@progress, we) => The house being built by us."

  - id: long-participle-follows
    when: {inverse: yes, dependent: {pos: VERB, finite: no, has: {shared: no, pos: {not: [ADV, ADJ]}}}}
    then: set(link, place=AFTER)
    examples: The man holding the rope is my uncle.

  - id: question-with-no-tense
    when:
      function: [ROOT, SUBJ, PRED, ADJUNCT]
      inverse: no
      dependent: {pos: VERB, finite: no, verb_form: none}
      any: [{function: ADJUNCT, dependent: {attributes: interrogative}}, {dependent: {has: {wh: yes}}}]
    then: set(dependent, verb_form=infinitive)
    examples: >-
      agt(learn.@entry.@past, I); obj(learn.@entry.@past, :01); man:01(swim.@entry, how) => I learned how to swim.

  - id: passive-adverbial-is-an-aside
    when:
      function: ADJUNCT
      relation: [coo, seq]
      dependent: {passive: yes, finite: no, lacks: {function: SUBJ, shared: no}}
    then: set(link, comma=yes)
    examples: >-
      agt(go.@entry.@past, he); coo(go.@entry.@past, :01); obj:01(follow.@entry, he); agt:01(follow.@entry,
      cat.@def) => He went, followed by the cat.

  - id: measure-as-compound
    doc: '"A 550 pound hog"'
    when:
      function: ADJUNCT
      relation: mod
      head: {pos: NOUN}
      dependent:
        pos: NOUN
        text: none
        attributes: {not: [pl, def, indef]}
        class: {not: abbreviation}
        lacks: {relation: {not: qua}}
        has: {class: number, lemma: {not: "1"}}
    then: set(link, place=BEFORE)
    examples: >-
      mod(turkey.@entry.@indef, pound(icl>force unit>thing)); qua(pound(icl>force unit>thing), 20) => A 20-pound
      turkey.

  - id: clause-as-subject
    when: {function: $function, shared: no, dependent: {pos: VERB, finite: no, verb_form: none}}
    then: set(dependent, verb_form=$form)
    table: [{function: [SUBJ, ROOT], form: ing}, {function: PRED, form: infinitive}]
    examples: Reading books helps children.

  - id: that-clause-as-argument
    when: {function: [SUBJ, PRED], shared: no, dependent: {pos: VERB, finite: yes, lacks: {wh: yes}}}
    then: set(link, preposition=that)
    examples: The trouble is that it leaks.

  - id: bare-infinitive
    when:
      function: ADJUNCT
      relation: [obj, gol]
      head: {lemma: [make, let], passive: no}
      dependent: {pos: VERB, finite: no, verb_form: none, copula: no, passive: no}
    then: set(dependent, verb_form=bare); set(link, preposition=nothing)
    examples: The dust made him sneeze.

  - id: form-from-the-tables
    when: {function: ADJUNCT, shared: no, dependent: {pos: VERB, finite: no, verb_form: none}}
    then: set(dependent, verb_form=open)
    examples: She wants to sleep.

  - id: relative-adverb
    when: {inverse: yes, relation: $relation, dependent: {finite: yes}, head: {class: {not: question-word}}}
    then: set(link, preposition=$word, place=AFTER)
    table:
      - {relation: plc, word: where}
      - {relation: tim, word: when}
      - {relation: rsn, word: why}
      - {relation: [pos, mod, pof], word: nothing}
    examples: The town where I grew up is small.

  - id: clause-about-a-clause
    when: {function: ADJUNCT, inverse: yes, relation: $relation, head: {pos: VERB}, dependent: {finite: yes}}
    then: set(link, preposition=$word, place=AFTER, comma=yes)
    table: [{relation: rsn, word: so}, {relation: [agt, aoj, obj], word: which}]
    examples: He won, which pleased us.

  - id: comma-before-of-which
    when: {inverse: yes, relation: [mod, pof], dependent: {has: {wh: yes, pos: [NUM, DET, ADJ, PRON]}}}
    then: set(link, comma=yes)
    examples: "agt(die(icl>do).@past, 3); mod(3, goat(icl>bovid>thing).@entry.@pl) => Goats, three of which died."

  - id: free-relative
    when:
      inverse: yes
      dependent: {finite: yes}
      any: [{head: {class: [question-word, free-relative]}}, {dependent: {has: {class: relative-adverb, shared: no}}}]
    then: set(link, preposition=nothing, place=AFTER, comma=no)
    examples: "obj(eat.@entry.@imperative, what); obj(cook.@past, what); agt(cook.@past, she) => Eat what she cooked."

  - id: who
    when:
      inverse: yes
      preposition: none
      head: {any: [{is_a: person}, {lemma: [people, those]}], class: {not: demonstrative}}
      dependent: {finite: yes, has: {function: SUBJ, shared: yes}}
    then: set(link, preposition=who)
    examples: The farmer who owns the goats is rich.

  - id: indirect-question-follows
    when:
      function: ADJUNCT
      relation: obj
      marks: {not: double_quote}
      dependent: {pos: VERB, attributes: interrogative}
    then: set(link, place=AFTER)
    examples: >-
      aoj(wonder.@entry.@present, I); obj(wonder.@entry.@present, :01); agt:01(go.@entry.@past.@interrogative, who)
      => I wonder who went.

  - id: report-of-coordinated-verb
    when:
      function: ADJUNCT
      relation: obj
      marks: {not: double_quote}
      dependent: {finite: yes}
      head: {any: [{has: CONJ}, {elided: yes}]}
    then: set(link, place=AFTER)
    examples: Tom stood up and said he was tired.

  - id: inner-clause-starts-with-its-subject
    doc: Nothing long comes between a conjunction, or "to", and its clause.
    when:
      function: ADJUNCT
      relation: {not: gol}
      shared: no
      place: none
      dependent: {pos: {not: [ADV, INTJ]}, wh: no}
      head:
        pos: VERB
        under: {function: {not: ROOT}, marks: {not: double_quote}}
        any:
          - {finite: no}
          - {elided: yes}
          - {under: {inverse: yes}}
          - {under: {relation: [con, tim, coo, rsn, pur, bas, man]}}
    then: set(link, place=AFTER)
    examples: She wants to swim in the lake.

  - id: adverb-follows-an-inner-subject
    doc: After "that" it would seem to belong to the subject.
    when:
      function: ADJUNCT
      relation: man
      place: none
      dependent: {class: early-adverb, lacks: {}}
      head: {pos: VERB, finite: yes, under: {function: {not: [ROOT, CONJ]}, marks: {not: double_quote}}}
    then: set(link, place=MID)
    examples: The man who also won is here.

  - id: setting-before-a-long-complement
    doc: After a complement that ends in a clause, it would seem to belong to that clause.
    when:
      function: ADJUNCT
      relation: [tim, con, coo, pur]
      inverse: no
      shared: no
      place: none
      dependent: {pos: VERB}
      any: [{relation: pur, head: {verb_type: do}}, {dependent: {finite: yes}}]
      head:
        pos: VERB
        finite: yes
        has:
          relation: [obj, gol]
          shared: no
          marks: {not: double_quote}
          any: [{pos: VERB, finite: yes}, {has: {inverse: yes, pos: VERB}}]
    then: set(link, place=FRONT)
    examples: When she came, I hid the cake I had baked.

  - id: adjective-with-a-complement
    when:
      function: ADJUNCT
      relation: mod
      place: none
      head: {pos: [NOUN, PROPN, PRON]}
      dependent: {pos: ADJ, has: {relation: [bas, pur, gol, src, ben, ptn], shared: no, inverse: no}}
    then: set(link, place=AFTER)
    examples: "mod(rope.@entry.@indef, long); man(long, as); bas(as, boat.@def) => A rope as long as the boat."

  - id: noun-phrase-is-no-compound
    when:
      function: ADJUNCT
      relation: {not: [pos, qua]}
      inverse: no
      place: none
      head: {pos: [NOUN, PROPN]}
      dependent:
        pos: [NOUN, PROPN, PRON]
        any:
          - {attributes: [def, indef]}
          - {class: personal-pronoun}
          - has:
              any: [{inverse: yes}, {relation: [pos, scn, frm, to, ben, pur, ptn, ins, obj, cnt]}, {class: determiner}]
    then: set(link, place=AFTER)
    examples: The roof of the barn leaks.

  - id: relative-clause
    when: {inverse: yes, place: none, dependent: {finite: yes}}
    then: set(link, place=AFTER)
    examples: The woman who called is a lawyer.

  - id: stranded-preposition
    when: {function: ADJUNCT, gap: yes}
    then: set(link, place=AFTER)
    examples: I know the people you talked to.

  - id: gap-as-direct-object
    when:
      function: ADJUNCT
      gap: yes
      relation: obj
      head: {pos: VERB, frames: V-SUBJ-OBJ, class: {not: often-with-preposition}, lacks: {relation: obj, shared: no}}
    then: set(link, preposition=nothing)
    examples: The bread she baked is good.
