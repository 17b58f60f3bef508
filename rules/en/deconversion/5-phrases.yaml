# What the tables must not choose, as the meaning or the grammar depends on it.
step: phrases
rules:
  - id: verb-shares-no-subject
    when:
      function: CONJ
      dependent: {pos: VERB, finite: yes, elided: no, class: {not: weather}, lacks: SUBJ}
      head: {pos: VERB}
    then: set(dependent, elided=yes)
    examples: "and(dance.@entry.@past, sing.@past) => Someone sang and danced."

  - id: empty-subject
    when:
      word:
        pos: VERB
        finite: yes
        elided: no
        attributes: {not: [imperative, request, invitation]}
        lacks: SUBJ
        any: [{copula: yes}, {passive: yes}, {verb_type: [occur, be]}, {class: [weather, raising-verb]}, {has: {relation: [aoj, dur]}}]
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
      any: [{function: SUBJ}, {head: {copula: no}}, {dependent: {attributes: pl}, head: {has: {function: SUBJ, class: [question-word, demonstrative]}}}]
      dependent:
        any:
          - {attributes: pl}
          - {class: plural-word, pos: {not: VERB}}
          - {pos: NUM, lemma: {not: "1"}, class: {not: year}}
          - {pos: {not: VERB}, has: {relation: and, shared: no}}
          - {has: {function: FRONT, relation: qua, attributes: pl}}
    then: set(head, agreement=plural)
    examples: Cats and dogs play.

  - id: first-person-agreement
    when: {function: SUBJ, dependent: {lemma: i}, head: {agreement: none}}
    then: set(head, agreement=first)
    examples: I am tired.

  - id: participle-on-a-noun
    when: {inverse: yes, dependent: {pos: VERB, finite: no, passive: $passive, attributes: {not: $unless}}}
    then: set(dependent, verb_form=$form)
    table:
      - {passive: [yes, no], unless: "0", form: ing}
      - {passive: yes, unless: [progress, complete], form: participle}
    examples: The man standing there is my uncle.

  - id: clause-as-subject
    when: {function: $function, shared: no, dependent: {pos: VERB, finite: no, verb_form: none}}
    then: set(dependent, verb_form=$form)
    table: [{function: [SUBJ, ROOT], form: ing}, {function: PRED, form: infinitive}]
    examples: Reading books helps children.

  - id: that-clause-as-argument
    when: {function: [SUBJ, PRED], shared: no, dependent: {pos: VERB, finite: yes, lacks: {wh: yes}}}
    then: set(link, preposition=that)
    examples: The trouble is that it leaks.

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

  - id: free-relative
    when: {inverse: yes, dependent: {finite: yes}, head: {class: [question-word, free-relative]}}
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
    when: {function: ADJUNCT, relation: obj, marks: {not: double_quote}, dependent: {pos: VERB, attributes: interrogative}}
    then: set(link, place=AFTER)
    examples: "aoj(wonder.@entry.@present, I); obj(wonder.@entry.@present, :01); agt:01(go.@entry.@past.@interrogative, who) => I wonder who went."

  - id: relative-clause
    when: {inverse: yes, place: none, dependent: {finite: yes}}
    then: set(link, place=AFTER)
    examples: The woman who called is a lawyer.

  - id: stranded-preposition
    when: {function: ADJUNCT, gap: yes}
    then: set(link, place=AFTER)
    examples: I know the people you talked to.

  - id: concession
    when: {function: ADJUNCT, relation: con, marks: although, dependent: {pos: $pos, finite: $finite}}
    then: set(link, preposition=$word, comma=yes)
    table:
      - {pos: [VERB, ADJ, ADV], finite: [yes, no], word: although}
      - {pos: [NOUN, PROPN, PRON], finite: no, word: despite}
    examples: "agt(win.@entry.@past, we); con(win.@entry.@past, rain.@def.@although) => Despite the rain, we won."

  - id: preposition-of-attribute
    doc: UNL 2010 writes these as attributes.
    when: {function: ADJUNCT, marks: $word}
    then: set(link, preposition=$word, place=AFTER)
    table: [{word: above}, {word: across}, {word: after}, {word: against}, {word: among}, {word: around}, {word: before},
            {word: behind}, {word: below}, {word: beside}, {word: between}, {word: beyond}, {word: inside},
            {word: near}, {word: "on"}, {word: opposite}, {word: outside}, {word: through}, {word: under}, {word: with},
            {word: without}, {word: from}, {word: for}]
    examples: "plc(book.@indef, box.@indef.@under) => A book under a box."

  - id: object-of-preposition
    when: {function: ADJUNCT, relation: obj, inverse: no, head: {pos: ADP}}
    then: set(link, place=AFTER)
    examples: The cat slept under the table.

  - id: compared-word-first
    when: {function: ADJUNCT, relation: man, dependent: {lemma: [more, most, less, least, very, as, so, too, how], lacks: {relation: [obj, bas]}}, head: {pos: [ADJ, ADV]}}
    then: set(link, place=BEFORE, preposition=nothing)
    examples: It is very dark.

  - id: preposition-says-it
    when: {function: ADJUNCT, inverse: no, dependent: {pos: ADP, has: {relation: obj}}, preposition: none, relation: [plc, tim, man, mod, scn, via, con]}
    then: set(link, preposition=nothing)
    examples: We left before dawn.

  - id: possessive-pronoun
    when:
      function: ADJUNCT
      relation: pos
      shared: no
      dependent: {any: [{class: personal-pronoun}, {lemma: who}], lacks: CONJ}
      head: {pos: {not: VERB}, attributes: {not: [def, indef]}}
    then: relabel(link, DET); set(dependent, case=owner)
    examples: Her bag fell.

  - id: owner-after-article
    when: {function: ADJUNCT, relation: pos, inverse: no, head: {attributes: [def, indef], pos: {not: VERB}}}
    then: set(link, place=AFTER, preposition=of)
    examples: A friend of mine called.

  - id: owner-as-predicate
    when: {function: ADJUNCT, relation: pos, inverse: no, head: {copula: yes}}
    then: set(link, preposition='s)
    examples: This coat is Anna's.

  - id: quantity-before-owner
    when: {function: ADJUNCT, relation: qua, shared: no, dependent: {lemma: [all, both, half]}, head: {pos: [NOUN, PROPN]}}
    then: relabel(link, FRONT)
    examples: All her friends came.

  - id: determiner
    when:
      function: ADJUNCT
      relation: [mod, qua]
      shared: no
      dependent: {class: determiner, attributes: {not: pl}, lacks: {}}
      head: {pos: [NOUN, PROPN, NUM], attributes: {not: [def, indef]}}
    then: relabel(link, DET)
    examples: That house is old.

  - id: title
    when: {function: ADJUNCT, relation: nam, inverse: no, head: {attributes: {not: [def, indef]}}}
    then: set(link, place=AFTER, preposition=nothing, comma=no); set(head, capitalized=yes)
    examples: Queen Victoria died.

  - id: list-marker
    when: {function: ADJUNCT, relation: shd, inverse: no}
    then: relabel(link, FRONT); set(link, comma=no); set(dependent, spelling=digits); add(dependent, END, ., PUNCT)
    examples: "shd(stir.@entry.@imperative, 3) => 3. Stir."
