# The prepositions and places that the tables must not choose, as the meaning or the grammar depends on them.
step: phrases
rules:
  - id: addressee
    when: {function: ADJUNCT, relation: mod, marks: vocative}
    then: set(link, preposition=nothing, comma=yes)
    examples: Come here, Anna.

  - id: interjection
    when:
      function: ADJUNCT
      relation: mod
      shared: no
      dependent: {class: interjection, sense: none, lacks: {}}
      head: {pos: VERB, under: {any: [{function: ROOT}, {marks: double_quote}]}}
    then: relabel(link, FRONT); set(link, comma=yes)
    examples: Oh, we lost.

  - id: interjection-of-a-predicate
    doc: It belongs to the clause, and is no adjective of the noun.
    when:
      function: ADJUNCT
      relation: mod
      shared: no
      dependent: {class: interjection, sense: none, lacks: {}}
      head: {predicate: yes, under: {copula: yes, as: verb}}
    then: move(dependent, verb, FRONT); set(link, comma=yes)
    examples: Well, the winner is the horse.

  - id: reason-for-a-command
    when:
      function: ADJUNCT
      relation: rsn
      inverse: no
      head: {attributes: {one_of: [imperative, request, invitation], not: not}}
      dependent: {finite: yes}
    then: set(link, place=FRONT, preposition=nothing)
    examples: It is late, so go home.

  - id: concession
    when: {function: ADJUNCT, relation: con, marks: although, dependent: {pos: $pos, finite: $finite}}
    then: set(link, preposition=$word, comma=yes)
    table:
      - {pos: [VERB, ADJ, ADV], finite: [yes, no], word: although}
      - {pos: [NOUN, PROPN, PRON], finite: no, word: despite}
    examples: "agt(win.@entry.@past, we); con(win.@entry.@past, rain.@def.@although) => Despite the rain, we won."

  - id: concession-with-a-participle
    when: {function: ADJUNCT, preposition: although, dependent: {pos: VERB, finite: no, copula: no, passive: no}}
    then: set(link, preposition=despite); set(dependent, verb_form=ing)
    examples: She smiled, despite losing.

  - id: even-if
    when:
      function: ADJUNCT
      relation: con
      preposition: $given
      dependent: {finite: yes, has: {lemma: even, as: even, lacks: {}}}
    then: set(link, preposition=$words); set(even, text=nothing)
    table: [{given: although, words: even though}, {given: none, words: even if}]
    examples: >-
      agt(go.@entry.@future, we); con(go.@entry.@future, :01); man:01(rain.@entry.@present, even) => Even if it
      rains, we will go.

  - id: preposition-of-attribute
    doc: UNL 2010 writes these as attributes.
    when: {function: ADJUNCT, marks: $word}
    then: set(link, preposition=$word, place=AFTER)
    table: [{word: above}, {word: across}, {word: after}, {word: against}, {word: among}, {word: around}, {word:
         before},
            {word: behind}, {word: below}, {word: beside}, {word: between}, {word: beyond}, {word: inside},
            {word: near}, {word: "on"}, {word: opposite}, {word: outside}, {word: through}, {word: under}, {word: with},
            {word: without}, {word: from}, {word: for}]
    examples: "plc(book.@indef, box.@indef.@under) => A book under a box."

  - id: object-of-preposition
    when: {function: ADJUNCT, relation: obj, inverse: no, head: {pos: ADP}}
    then: set(link, place=AFTER)
    examples: The cat slept under the table.

  - id: compared-word-first
    when:
      function: ADJUNCT
      relation: man
      dependent: {lemma: [more, most, less, least, very, as, so, too, how], lacks: {relation: [obj, bas]}}
      head: {pos: [ADJ, ADV]}
    then: set(link, place=BEFORE, preposition=nothing)
    examples: It is very dark.

  - id: preposition-inside-the-word
    doc: '"By chance", "away from"'
    when:
      function: ADJUNCT
      inverse: no
      preposition: none
      any: [{dependent: {class: starts-with-preposition}}, {relation: obj, head: {class: ends-with-preposition}}]
    then: set(link, preposition=nothing)
    examples: The car stopped in front of the bank.

  - id: preposition-of-the-word
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      preposition: none
      head: {pos: [VERB, ADJ], class: $class}
      dependent: {pos: [NOUN, PROPN, PRON]}
    then: set(link, preposition=$word, place=AFTER)
    table:
      - {class: governs-at, word: at}
      - {class: governs-by, word: by}
      - {class: governs-for, word: for}
      - {class: governs-from, word: from}
      - {class: governs-in, word: in}
      - {class: governs-of, word: of}
      - {class: governs-on, word: "on"}
      - {class: governs-to, word: to}
      - {class: governs-with, word: with}
    examples:
      - She smiled at the joke.
      - "agt(abide(icl>do).@entry.@future, we); obj(abide(icl>do).@entry.@future, rule.@def.@pl) => We will abide by the rules."

  - id: verb-with-a-preposition
    doc: The lexicon lets these take an object, which is seldom a noun.
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      preposition: none
      head: {pos: VERB, class: needs-preposition}
      dependent: {pos: [NOUN, PROPN, PRON], lemma: {not: [question, what, something, anything, nothing]}}
      not: {head: {lemma: ask}, dependent: {any: [{is_a: animate}, {pos: PRON}]}}
    then: set(link, preposition=open)
    examples: They commented on the plan.

  - id: what-is-supplied
    doc: It has "with" only beside the recipient.
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      head: {class: supplying, pos: VERB, lacks: {relation: gol}}
    then: set(link, preposition=nothing)
    examples: The committee provides guidance.

  - id: name-in-apposition
    when:
      function: ADJUNCT
      relation: [aoj, cnt]
      inverse: no
      marks: none
      dependent: {pos: [NOUN, PROPN]}
      head: {predicate: yes, pos: NOUN}
    then: set(link, place=AFTER, preposition=nothing, comma=yes)
    examples: The leader was their best commander, Lee.

  - id: governed-preposition
    doc: By the lexicon's frames, this sense takes no direct object.
    when:
      function: ADJUNCT
      relation: obj
      inverse: no
      preposition: none
      dependent: {pos: [NOUN, PROPN, PRON], class: {not: indefinite-pronoun}}
      head:
        pos: VERB
        copula: no
        frames: {not: [none, V-SUBJ-OBJ, V-SUBJ-OBJ-OBL, V-SUBJ-OBJ-OBJTH, V-SUBJ-OBJ-XCOMP]}
        class: {not: with-particle}
    then: set(link, preposition=open)
    examples: She gazed at the sea.

  - id: predicate-noun
    when: {function: ADJUNCT, relation: gol, inverse: no, head: {lemma: [become, remain]}}
    then: set(link, preposition=nothing)
    examples: The statue became a target.

  - id: second-object
    doc: Only some verbs take two objects, and then the second is no pronoun.
    when:
      function: ADJUNCT
      relation: [gol, ben]
      inverse: no
      preposition: none
      dependent: {pos: [NOUN, PROPN, PRON]}
      head:
        pos: VERB
        class: {not: naming}
        has: {function: [ADJUNCT, SUBJ], relation: obj, shared: no, pos: [NOUN, PROPN, PRON]}
      any:
        - {head: {has: {function: ADJUNCT, relation: obj, class: personal-pronoun}}}
        - {dependent: {pos: [NOUN, PROPN]}, head: {frames: {not: [V-SUBJ-OBJ-OBJTH, V-SUBJ-OBJ-XCOMP]}}}
    then: set(link, preposition=open)
    examples: I gave it to my mother.

  - id: day-with-no-preposition
    when: {function: ADJUNCT, relation: tim, inverse: no, dependent: {lemma: [yesterday, today, tomorrow, tonight]}}
    then: set(link, preposition=nothing)
    examples: The poll was taken yesterday.

  - id: rate-with-no-preposition
    when:
      function: ADJUNCT
      relation: tim
      inverse: no
      head: {pos: VERB}
      dependent: {pos: NOUN, attributes: pl, has: [{relation: qua}, {relation: per}]}
    then: set(link, preposition=nothing)
    examples: >-
      agt(work(icl>do).@entry.@present, we); tim(work(icl>do).@entry.@present, day.@pl); qua(day.@pl, 5);
      per(day.@pl, week.@indef) => We work five days a week.

  - id: last-and-next
    when:
      function: ADJUNCT
      relation: tim
      inverse: no
      dependent:
        attributes: {not: def}
        is_a: [period, time]
        has: {lemma: [last, next, every]}
        lacks: {relation: pos}
    then: set(link, preposition=nothing)
    examples: Last December she was elected.

  - id: have-been-to
    when:
      function: ADJUNCT
      relation: plc
      dependent: {pos: PROPN, phrase: plc}
      head: {attributes: complete, has: {function: SUBJ, is_a: person}, lacks: {relation: [dur, tmf]}}
    then: set(link, preposition=to)
    examples: I have been to Oslo.

  - id: object-of-adjective
    when:
      function: ADJUNCT
      relation: [obj, gol]
      inverse: no
      preposition: none
      dependent: {pos: [NOUN, PROPN, PRON]}
      head: {pos: ADJ, class: typed, lemma: {not: [worth, like, due, next to]}}
    then: set(link, preposition=open)
    examples: She is afraid of spiders.

  - id: stretch-of-time
    when:
      function: ADJUNCT
      relation: $relation
      inverse: no
      dependent: {pos: [NOUN, PROPN, NUM]}
      head: {has: [{relation: tmf}, {relation: tmt}]}
    then: set(link, preposition=$word, place=AFTER)
    table: [{relation: tmf, word: from}, {relation: tmt, word: to}]
    examples: He lived from 1811 to 1886.

  - id: preposition-says-it
    when:
      function: ADJUNCT
      inverse: no
      dependent: {pos: ADP, has: {relation: obj}}
      preposition: none
      relation: [plc, tim, man, mod, scn, via, con]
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
    when:
      function: ADJUNCT
      relation: qua
      shared: no
      dependent: {lemma: [all, both, half]}
      head: {pos: [NOUN, PROPN]}
    then: relabel(link, FRONT)
    examples: All her friends came.

  - id: word-before-a
    when:
      function: ADJUNCT
      shared: no
      dependent: {lemma: [what, such, many, quite]}
      head: {pos: NOUN, attributes: {one_of: indef, not: pl}}
    then: relabel(link, FRONT)
    examples: It was such a mess.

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
    then: set(link, place=AFTER, preposition=nothing, comma=no)
    examples: Queen Victoria died.

  - id: capital-of-a-title
    when: {relation: nam, inverse: no, head: {class: title, attributes: {not: [def, indef]}}}
    then: set(head, capitalized=yes)
    examples: President Lincoln spoke.

  - id: capital-before-a-title
    when:
      relation: mod
      dependent: {lemma: [prime, vice, chief, foreign, deputy]}
      head: {class: title, has: {relation: nam}}
    then: set(dependent, capitalized=yes)
    examples: >-
      nam(minister.@entry, Lee); mod(minister.@entry, prime); mod(minister.@entry, former) => Former Prime Minister
      Lee.

  - id: list-marker
    when: {function: ADJUNCT, relation: shd, inverse: no}
    then: relabel(link, FRONT); set(link, comma=no); set(dependent, spelling=digits); add(dependent, END, ., PUNCT)
    examples: "shd(stir.@entry.@imperative, 3) => 3. Stir."
