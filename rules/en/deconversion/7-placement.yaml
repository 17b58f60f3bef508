# Where the tables have put a word in a place that changes the meaning, or that English does not allow.
step: function-words
rules:
  - id: heavy-modifier-follows
    when:
      function: [BEFORE, FRONT, AFTER]
      relation: {not: [pos, qua, shd]}
      head: {pos: [NOUN, PROPN]}
      dependent:
        pos: [ADJ, VERB, ADP]
        has: {function: AFTER, shared: no, relation: {not: fmt}, any: [{preposition: {not: nothing}}, {pos: ADP}]}
    then: relabel(link, AFTER)
    examples: >-
      mod(contact.@entry.@indef, dependent(icl>adj)); obj(dependent(icl>adj), drug.@def) => A contact dependent on the drug.

  - id: of-comes-first
    step: forms
    when:
      function: AFTER
      preposition: of
      inverse: no
      head: {pos: [NOUN, PRON, NUM]}
      dependent: {pos: {not: VERB}, lacks: {inverse: yes}}
    then: relabel(link, PRED)
    examples: We saw a picture of Rome in the hall.

  - id: adverb-stays-out-of-a-clause
    doc: After a complement that ends in a clause, it would seem to belong to that clause.
    when:
      function: [AFTER, BEFORE]
      relation: [man, tim]
      preposition: nothing
      dependent: {pos: ADV, wh: no, class: {not: late-adverb}, lacks: {}}
      head:
        pos: VERB
        copula: no
        has: {function: AFTER, relation: [obj, gol], shared: no, pos: [NOUN, PROPN, PRON], has: {pos: VERB, shared: no}}
    then: relabel(link, BEFORE)
    examples: She quickly hid the letter he wrote.

  - id: agent-of-a-participle
    doc: '"As shown by the tests"'
    when:
      function: SUBJ
      relation: [agt, aoj]
      shared: no
      head: {verb_form: participle, passive: no, copula: no}
    then: relabel(link, AFTER); set(link, preposition=by)
    examples: The drug works as shown by the tests.

  - id: until
    doc: What only goes on has no deadline.
    when:
      relation: tmt
      preposition: [by, until]
      head:
        pos: VERB
        passive: no
        verb_type: {not: occur}
        attributes: {not: complete}
        class: {not: ends-at-once}
        any: [{attributes: progress}, {copula: no, lacks: {relation: obj}}, {has: {relation: dur}}]
    then: set(link, preposition=until)
    examples: We studied until noon.

  - id: name-with-an-attribute
    when: {relation: mod, preposition: [of, with], head: {pos: PROPN}, dependent: {pos: NOUN, attributes: indef}}
    then: set(link, preposition=with)
    examples: "mod(Oslo(iof>city).@entry, harbour(icl>port>thing).@indef) => Oslo with a harbour."

  - id: on-a-surface-or-a-medium
    when: {relation: [plc, scn], preposition: [in, at, "on"], dependent: {class: takes-on}}
    then: set(link, preposition=on)
    examples: She shared the photo on Instagram.

  - id: at-a-point
    when: {relation: [plc, scn], preposition: [in, at, "on"], dependent: {class: takes-at}}
    then: set(link, preposition=at)
    examples: Somebody is at the door.

  - id: preposition-of-a-manner
    when:
      function: [FRONT, AFTER]
      relation: man
      preposition: [nothing, in, with, by]
      inverse: no
      head: {pos: VERB}
      dependent: {pos: NOUN, class: $class}
    then: set(link, preposition=$word)
    table: [{class: manner-with-at, word: at}, {class: manner-with-on, word: "on"}]
    examples: >-
      agt(swim.@entry.@present, you); man(swim.@entry.@present, risk(icl>thing)); pos(risk(icl>thing), you:02);
      mod(risk(icl>thing), own) => You swim at your own risk.

  - id: manner-is-not-bare
    when:
      function: [FRONT, AFTER]
      relation: man
      preposition: nothing
      inverse: no
      shared: no
      marks: {not: [parenthesis, double_quote]}
      head: {pos: VERB}
      dependent:
        pos: NOUN
        class: {one_of: typed, not: [bare-manner, bare-adverbial, starts-with-preposition]}
        is_a: {not: [period, time, unit_of_measurement, person]}
        attributes: {not: not}
        has: {relation: mod}
        lacks: {any: [{relation: qua}, {class: bare-adverbial}]}
    then: set(link, preposition=with)
    examples: >-
      The survey shows that gains are realized throughout the state, with a higher concentration of jobs in those
      towns of lower income. => The survey shows that gains are realized throughout the state with a higher
      concentration of jobs in those lower-income towns.

  - id: name-as-manner
    when:
      function: AFTER
      relation: man
      preposition: nothing
      inverse: no
      shared: no
      marks: none
      head: {pos: VERB, has: {relation: [plf, plt, plc, via]}}
      dependent: {pos: PROPN, class: {not: abbreviation}}
    then: set(link, preposition=at)
    examples: >-
      agt(cross.@entry.@past, they); obj(cross.@entry.@past, river.@def); plf(cross.@entry.@past, Zambia);
      man(cross.@entry.@past, :01); or:01(Mbeli.@entry, Kazu) => They crossed the river from Zambia at Kazu or Mbeli.

  - id: goal-after-source
    when:
      function: AFTER
      relation: [gol, plt, to]
      preposition: [to, into]
      shared: no
      head: {has: {function: AFTER, preposition: from}, lacks: {function: AFTER, pos: VERB}}
    then: relabel(link, STRANDED)
    examples: She flew from Lima to Quito.

  - id: adverb-of-a-quantifier
    when:
      function: [FRONT, BEFORE]
      dependent: {lemma: [almost, nearly, virtually]}
      head: {pos: [NOUN, PROPN], has: {relation: qua, lemma: [all, every, half], as: quantifier, shared: no}}
    then: move(dependent, quantifier, BEFORE)
    examples: "qua(level.@entry.@pl, all); mod(level.@entry.@pl, almost) => Almost all levels."

  - id: number-before-adjectives
    when:
      function: BEFORE
      relation: qua
      dependent: {pos: NUM}
      head:
        attributes: {not: indef}
        has: {function: BEFORE, relation: mod, pos: [ADJ, VERB]}
        lacks:
          function: BEFORE
          any: [{class: before-a-number}, {attributes: ordinal}, {inflection: JJS}, {pos: [ADV, DET]}]
    then: relabel(link, COUNT)
    examples: She has four old goats.

  - id: adverb-before-not
    when:
      function: [MID, BEFORE]
      dependent: {class: outside-negation}
      head:
        pos: VERB
        finite: yes
        attributes: not
        has: {function: [AUX, OPERATOR], lemma: {not: [do, can]}, auxiliary: no}
    step: forms
    then: relabel(link, OPERATOR); set(link, comma=no)
    examples: It is probably not good.

  - id: adverb-before-do-not
    doc: '"Did not also" denies the adverb.'
    step: forms
    when:
      function: [MID, BEFORE]
      dependent: {class: outside-negation}
      head:
        finite: yes
        inverted: no
        attributes: not
        has: {function: [AUX, OPERATOR], lemma: [do, can], auxiliary: no}
    then: relabel(link, EARLY); set(link, comma=no)
    examples: The pump also did not work.

  - id: who-for-a-name
    when:
      inverse: yes
      relation: agt
      preposition: [which, that, who]
      head: {pos: PROPN, is_a: none, class: {not: [abbreviation, plural-name]}, attributes: {not: [def, pl]}}
    then: set(link, preposition=who)
    examples: "agt(sing.@past, Kohler.@entry) => Kohler, who sang."

  - id: which-for-a-place-or-a-thing
    step: forms
    when:
      inverse: yes
      preposition: who
      head:
        pos: [NOUN, PROPN]
        is_a: {not: [person, animate]}
        class: {not: plural-name}
        any: [{is_a: [place, vehicle, event]}, {class: abbreviation}]
    then: set(link, preposition=which)
    examples: Greece, which has said it will help, refused.

  - id: clause-follows-an-indirect-question
    doc: Before the question word, "if" would seem to open the question.
    step: forms
    when:
      function: FRONT
      relation: [con, tim, rsn, coo, pur]
      dependent: {pos: VERB}
      head:
        pos: VERB
        under: {function: {not: [ROOT, CONJ]}, marks: {not: double_quote}}
        has: {function: [WH, SUBJ], wh: yes, shared: no}
    then: relabel(link, STRANDED); set(link, comma=no)
    examples: >-
      Do you know what the storm would have cost you if you had failed to shut the two windows that face the sea?

  - id: adverbial-clause-comes-last
    when:
      function: AFTER
      relation: [con, tim, rsn, coo]
      inverse: no
      dependent: {finite: yes}
      head:
        pos: VERB
        has: {function: AFTER, pos: [NOUN, PROPN]}
        lacks: {function: AFTER, relation: [obj, gol], finite: yes}
    step: forms
    then: relabel(link, STRANDED)
    examples: She left the room because it was cold.

  - id: adverb-before-the-preposition
    step: forms
    when:
      function: [FRONT, AFTER]
      preposition: {not: [none, nothing, of]}
      enclosure: none
      head: {pos: VERB}
      dependent:
        pos: [NOUN, PROPN, PRON]
        has: {function: [FRONT, BEFORE], class: focus-adverb, pos: ADV, as: adverb, shared: no}
        lacks: {relation: qua}
    then:
      - relabel(adverb, FRONT); add(dependent, WH, in, ADP); set(new, text=link.preposition)
      - set(link, preposition=nothing)
    examples: >-
      agt(grow(icl>do).@entry.@present, they); plc(grow(icl>do).@entry.@present, Peru); mod(Peru, even(icl>how)) =>
      They grow even in Peru.

  - id: no-comma-before-that
    step: forms
    when: {inverse: yes, preposition: that}
    then: set(link, comma=no)
    examples: The dog that barked is small.

  - id: no-with-before-a-bare-participle
    when:
      relation: [coo, man]
      preposition: [with, nothing]
      inverse: no
      dependent: {pos: VERB, finite: no, lacks: {function: SUBJ, shared: no}}
    then: set(link, preposition=nothing)
    examples: She sat reading a book.
