# Question words, conjunctions, quotations and punctuation.
step: function-words
rules:
  - id: consequence
    when:
      function: FRONT
      relation: rsn
      preposition: nothing
      inverse: no
      dependent: {finite: yes}
      head: {pos: VERB}
    then: add(head, WH, so, ADV); set(link, comma=yes)
    examples: It is cold, so wear a hat.

  - id: usual-conjunction
    doc: This and the next rule speak where the tables have seen too little, so that no relation is lost.
    when:
      function: [FRONT, AFTER]
      relation: $relation
      preposition: [nothing, $word]
      inverse: no
      dependent: {finite: yes, pos: VERB, lacks: {wh: yes}}
      not: {function: FRONT, relation: rsn, preposition: nothing}
    then: set(link, preposition=$word)
    table: [{relation: con, word: if}, {relation: rsn, word: because}, {relation: tim, word: when}, {relation: coo,
         word: while},
            {relation: pur, word: so that}, {relation: seq, word: after}, {relation: tmt, word: until},
            {relation: tmf, word: since}, {relation: dur, word: while}, {relation: plc, word: where}]
    examples: We will wait until it stops.

  - id: plain-word-for-the-relation
    doc: '"As" and "for" have several meanings, and the reader must see which the graph has.'
    when:
      relation: $relation
      preposition: $given
      inverse: no
      head: {pos: VERB, class: {not: takes-reason}}
      dependent: {finite: $finite, pos: $pos, class: {not: [reason-noun, outcome-noun]}}
    then: set(link, preposition=$word)
    table:
      - {relation: rsn, given: [as, for, because], finite: yes, pos: VERB, word: because}
      - {relation: rsn, given: [for, in, with], finite: no, pos: [NOUN, PROPN, PRON], word: because of}
    examples: We left because it snowed.

  - id: usual-preposition
    when:
      function: [FRONT, AFTER]
      relation: $relation
      preposition: nothing
      inverse: no
      shared: no
      marks: {not: parenthesis}
      dependent:
        pos: [NOUN, PROPN, PRON]
        class: {not: [bare-adverbial, question-word]}
        lacks: {class: bare-adverbial}
      not:
        - {relation: [plc, tim, mod], head: {pos: [PROPN, NUM]}}
        - {relation: tim, dependent: {has: {relation: per}}}
    then: set(link, preposition=$word)
    table:
      - {relation: [plc, scn, lpl, fld, tim], word: in}
      - {relation: [ins, ptn, cag, cao, cob], word: with}
      - {relation: [src, plf, frm, tmf], word: from}
      - {relation: [plt, to], word: to}
      - {relation: [pof, mat], word: of}
      - {relation: via, word: via}
      - {relation: met, word: by}
      - {relation: [pur, ben], word: for}
      - {relation: rsn, word: because of}
      - {relation: opl, word: "on"}
      - {relation: tmt, word: until}
    examples: "pof(roof.@entry.@def, barn.@def) => The roof of the barn."

  - id: preposition-of-a-day
    when:
      relation: tim
      preposition: [in, at, "on"]
      dependent: {any: [{is_a: day_of_the_week}, {is_a: gregorian_calendar_month, has: PRED}]}
    then: set(link, preposition=on)
    examples: The war ended on May 8, 1945.

  - id: preposition-of-a-month
    when: {relation: tim, preposition: [in, at, "on"], dependent: {is_a: gregorian_calendar_month, lacks: PRED}}
    then: set(link, preposition=in)
    examples: She was born in July.

  - id: preposition-of-an-hour
    when:
      relation: tim
      preposition: [in, at, "on", nothing]
      head: {pos: VERB}
      dependent: {class: [clock, small-number], attributes: {not: [def, ordinal]}}
    then: set(link, preposition=at)
    examples: The train leaves at 10:45.

  - id: argument-of-a-noun
    when:
      function: AFTER
      relation: $relation
      preposition: nothing
      inverse: no
      shared: no
      marks: {not: [parenthesis, double_quote, square_bracket]}
      head: {pos: NOUN}
      dependent: {pos: $pos}
    then: set(link, preposition=$word)
    table:
      - {relation: cnt, pos: PRON, word: about}
      - {relation: agt, pos: [NOUN, PROPN, PRON], word: by}
      - {relation: obj, pos: [NOUN, PROPN, PRON], word: of}
    examples: "cnt(book.@entry.@indef, they) => A book about them."

  - id: absolute-clause
    when:
      function: [FRONT, AFTER]
      relation: [coo, man]
      preposition: [nothing, with]
      inverse: no
      dependent: {pos: VERB, finite: no, has: {function: SUBJ, shared: no}}
    then: set(link, preposition=with)
    examples: The talks ended, with both sides claiming victory.

  - id: subject-of-infinitive
    when:
      function: [AFTER, FRONT]
      preposition: [nothing, for]
      inverse: no
      dependent: {verb_form: infinitive, has: {function: SUBJ, shared: no}}
      any: [{relation: pur}, {head: {pos: {not: VERB}}}]
    then: set(link, preposition=for)
    examples: She opened the gate for the cows to pass.

  - id: relative-subject
    doc: A relative clause cannot leave out its subject, and a thing is no "who".
    when:
      inverse: yes
      preposition: [nothing, that, who]
      relation: {not: [pos, mod, pof]}
      head: {class: {not: [question-word, free-relative]}}
      any:
        - {preposition: {not: who}}
        - {head: {pos: NOUN, is_a: {not: [animate, organization, group]}, lacks: {pos: PROPN}}}
      dependent: {finite: yes, has: {function: SUBJ, shared: yes}}
    then: set(link, preposition=that)
    examples: "agt(bark.@past, dog.@entry.@def) => The dog that barked."

  - id: preposition-before-which
    when:
      function: AFTER
      gap: yes
      relation: {not: [obj, gol]}
      preposition: {not: nothing}
      head: {finite: yes, under: {inverse: yes, class: {not: question-word}, is_a: {not: person}}}
    then:
      - add(head, FRONT, in, ADP); set(new, text=link.preposition); add(head, FRONT, which, PRON)
      - set(link, preposition=nothing); set(head, wh=yes)
    examples: It is a game in which skill matters.

  - id: no-second-relative-pronoun
    step: forms
    when: {inverse: yes, dependent: {pos: VERB, wh: yes}}
    then: set(link, preposition=nothing)
    examples: >-
      agt(dig.@past, he); ins(dig.@past, spade(icl>hand shovel>thing).@entry.@def) => The spade with which he dug.

  - id: clause-of-a-noun
    when:
      function: AFTER
      preposition: [nothing, that]
      inverse: no
      marks: {not: [double_quote, parenthesis]}
      head: {pos: NOUN}
      dependent: {pos: VERB, finite: yes, attributes: {not: [imperative, request]}, lacks: {wh: yes}}
    then: set(link, preposition=that, comma=no)
    examples: The fact that she won matters.

  - id: indirect-question
    when:
      function: {not: [ROOT, CONJ]}
      preposition: [none, nothing, that, whether]
      relation: {not: con}
      inverse: no
      marks: {not: double_quote}
      word: {pos: VERB, attributes: interrogative, lacks: {wh: yes}}
    then: set(link, preposition=whether)
    examples: >-
      agt(ask.@entry.@past, she); obj(ask.@entry.@past, :01); obj:01(fall(icl>occur).@entry.@past.@interrogative,
      it) => She asked whether it fell.

  - id: question-word-first
    when:
      function: [FRONT, MID, BEFORE, AFTER, PRED]
      shared: no
      inverse: no
      dependent: {wh: yes}
      head: {pos: VERB}
      not:
        - {head: {under: ROOT, attributes: {not: [interrogative, exclamation]}, has: {relation: obj, pos: VERB}}}
        - {head: {has: {gap: yes}}, dependent: {class: question-word}}
        - {head: {attributes: {not: interrogative}}, dependent: {has: {pos: VERB, shared: no}}}
    then: relabel(link, WH)
    examples: Where did you go?

  - id: question-word-leaves-its-preposition
    when:
      relation: obj
      shared: no
      dependent: {wh: yes, lacks: {inverse: yes}}
      head: {pos: ADP, under: {pos: VERB, as: verb}}
    then: move(dependent, verb, WH)
    examples: What did it hide under?

  - id: preposition-stays-behind
    when:
      function: WH
      preposition: {not: [none, nothing]}
      relation: [obj, gol, ptn, ben, cob, pur, frm, src, plf, mod, ins]
    then: add(head, STRANDED, to, ADP); set(new, text=link.preposition); set(link, preposition=nothing)
    examples: >-
      agt(dance.@entry.@past.@interrogative, you); ptn(dance.@entry.@past.@interrogative, who) => Who did you dance
      with?

  - id: question-word-from-below
    doc: '"What do you want to buy?", but "I know what to buy"'
    when:
      function: WH
      dependent: {wh: yes}
      head:
        under:
          as: upper
          pos: VERB
          relation: [obj, gol, pur]
          any:
            - {class: takes-report, attributes: interrogative}
            - {class: {not: takes-question}, has: {is: head, finite: no}}
    then: move(dependent, upper, WH)
    examples: What do you want to buy?

  - id: question-word-opens-its-clause
    step: forms
    when:
      preposition: $given
      relation: [obj, aoj, cnt, mod, tim, plc]
      inverse: no
      dependent: {pos: VERB, has: {function: [WH, SUBJ], wh: yes, shared: no}}
    then: set(link, preposition=$kept)
    table:
      - {given: [that, whether, if, when, where, nothing], kept: nothing}
      - {given: [of whether, of that], kept: of}
      - {given: [on whether, about whether, as to whether], kept: about}
    examples: I know where he lives.

  - id: modifier-of-all-conjuncts
    when:
      outside: yes
      shared: no
      function: $function
      head: {under: CONJ, within: {function: CONJ, as: first, under: {function: {not: CONJ}}}}
    then: move(dependent, first, $function)
    table: [{function: FRONT}, {function: MID}, {function: BEFORE}, {function: DET}]
    examples: "and:01(dog.@entry.@pl, cat.@pl); pos(:01.@entry, I) => My cats and dogs."

  - id: conjunct-with-its-own-preposition
    when:
      function: UNDERSTOOD
      relation: $word
      gap: no
      head: {under: {function: [FRONT, AFTER], has: {is: dependent, shared: no}}}
    then: add(dependent, END, $word, CCONJ); move(head, new, AFTER)
    table: [{word: and}, {word: or}]
    examples: She works in Rome or at home.

  - id: list
    doc: Only the last of several conjuncts has the conjunction.
    when:
      function: CONJ
      relation: $relation
      marks: {not: contrast}
      dependent: {has: {function: CONJ, relation: $relation, marks: {not: contrast}}}
      not: [{dependent: {finite: yes, elided: no}}, {head: {has: {function: UNDERSTOOD, relation: obj}}}]
    then: set(link, preposition=nothing, comma=yes)
    table: [{relation: and}, {relation: or}]
    examples: We met Tom, Anna, and Paul.

  - id: but
    when: {function: CONJ, any: [{marks: contrast}, {dependent: {attributes: contrast, elided: yes, has: CONJ}}]}
    then: set(link, preposition=but)
    examples: She called, but he slept.

  - id: initial-but
    when: {function: ROOT, dependent: {attributes: contrast}}
    then: set(link, preposition=but)
    examples: "obj(sink(icl>occur).@entry.@past.@contrast, it) => But it sank."

  - id: enclosure
    when: {shared: no, marks: $attribute, not: {head: {within: {marks: $attribute}}}}
    then: set(link, enclosure=$enclosure)
    table:
      - {attribute: double_quote, enclosure: quotes}
      - {attribute: single_quote, enclosure: single-quotes}
      - {attribute: parenthesis, enclosure: parentheses}
      - {attribute: square_bracket, enclosure: brackets}
    examples: The European Union (EU) agreed.

  - id: no-brackets-around-an-argument
    doc: The sentence must stand without what is in brackets.
    when:
      enclosure: parentheses
      inverse: no
      any: [{function: [SUBJ, PRED]}, {relation: obj, head: {pos: [VERB, ADP]}}]
    then: set(link, enclosure=none)
    examples: "obj(eat.@entry.@imperative, cake.@def.@parenthesis) => Eat the cake."

  - id: no-comma-before-brackets
    when: {enclosure: [parentheses, brackets], function: AFTER}
    then: set(link, comma=no)
    examples: The United Nations (UN) met.

  - id: quoted-sentence
    when: {enclosure: quotes, relation: obj, preposition: [nothing, that], head: {pos: VERB}, dependent: {finite: yes}}
    then: set(link, preposition=nothing, capital=yes, comma=yes)
    examples: '"We lost the key," he said.'

  - id: setting-outside-the-quotation
    doc: With "a" or an owner, the marks enclose a term and no title.
    step: forms
    when:
      function: AFTER
      relation: [scn, plc, tim]
      shared: no
      head:
        pos: NOUN
        under: {function: [PRED, AFTER, SUBJ], enclosure: quotes, scope: no, pos: VERB, as: verb}
        any: [{attributes: indef}, {has: {relation: pos}}]
      not: {head: {under: {function: SUBJ, inverted: no, lacks: WH}}}
    then: move(dependent, verb, STRANDED); set(link, comma=no)
    examples: >-
      agt(seek.@entry.@past, we); obj(seek.@entry.@past, voice.@indef.@double_quote);
      scn(voice.@indef.@double_quote, debate.@def) => We sought a "voice" in the debate.

  - id: long-speaker-comes-last
    doc: '"...," said Lee, who leads the team.'
    step: forms
    when:
      function: SUBJ
      shared: no
      dependent: {pos: [NOUN, PROPN], has: {any: [{inverse: yes}, {relation: aoj}]}}
      head:
        lemma: [say, add, write]
        auxiliary: no
        has: {function: FRONT, relation: obj, finite: yes}
        lacks: [AFTER, CONJ, IOBJ]
    then: relabel(link, IOBJ)
    examples: '"We won," said Lee, the captain.'

  - id: question-or-exclamation
    when:
      any: [{function: ROOT}, {enclosure: quotes}]
      word: {lacks: {function: END, pos: PUNCT}}
      marks: $attribute
    then: add(word, END, $mark, PUNCT)
    table: [{attribute: [interrogative, confirmation], mark: "?"}, {attribute: exclamation, mark: "!"}]
    examples: We won the match!

  - id: quoted-question
    when:
      enclosure: quotes
      word: {pos: VERB, finite: yes, attributes: $attribute, lacks: {function: END, pos: PUNCT}}
    then: add(word, END, $mark, PUNCT)
    table: [{attribute: [interrogative, confirmation], mark: "?"}, {attribute: exclamation, mark: "!"}]
    examples: '"Is the shop open?" she asked.'

  - id: full-stop
    when: {function: ROOT, marks: {not: [interrogative, confirmation, exclamation]}}
    then: add(dependent, END, ., PUNCT)
    examples: Birds sing.
