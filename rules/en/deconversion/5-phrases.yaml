# What the tables must not choose, as the meaning or the grammar depends on it.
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

  - id: empty-subject
    when:
      word:
        pos: VERB
        finite: yes
        elided: no
        attributes: {not: [imperative, request, invitation]}
        lacks: SUBJ
        any: [{copula: yes}, {passive: yes}, {verb_type: occur}, {class: [weather, raising-verb]}, {has: {relation: [aoj, dur]}}]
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
      any: [{function: SUBJ}, {head: {copula: no}}, {dependent: {attributes: pl}, head: {has: {function: SUBJ, class: question-word}}}]
      dependent:
        any:
          - {attributes: pl}
          - {class: [plural-word, plural-name], pos: {not: VERB}}
          - {pos: NUM, lemma: {not: "1"}, class: {not: year}}
          - {pos: {not: VERB}, under: {function: {not: PRED}}, has: {relation: and, shared: no}}
          - {is_a: {not: [unit_of_measurement, period]}, pos: NOUN, text: none, has: {relation: qua, class: number, lemma: {not: "1"}}}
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
    examples: "agt(learn.@entry.@past, I); obj(learn.@entry.@past, :01); man:01(swim.@entry, how) => I learned how to swim."

  - id: passive-adverbial-is-an-aside
    when: {function: ADJUNCT, relation: [coo, seq], dependent: {passive: yes, finite: no, lacks: {function: SUBJ, shared: no}}}
    then: set(link, comma=yes)
    examples: "agt(go.@entry.@past, he); coo(go.@entry.@past, :01); obj:01(follow.@entry, he); agt:01(follow.@entry, cat.@def) => He went, followed by the cat."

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
    examples: "mod(turkey.@entry.@indef, pound(icl>force unit>thing)); qua(pound(icl>force unit>thing), 20) => A 20-pound turkey."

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

  - id: clause-about-a-clause
    when: {function: ADJUNCT, inverse: yes, relation: $relation, head: {pos: VERB}, dependent: {finite: yes}}
    then: set(link, preposition=$word, place=AFTER, comma=yes)
    table: [{relation: rsn, word: so}, {relation: [agt, aoj, obj], word: which}]
    examples: He won, which pleased us.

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
    when: {function: ADJUNCT, relation: obj, marks: {not: double_quote}, dependent: {pos: VERB, attributes: interrogative}}
    then: set(link, place=AFTER)
    examples: "aoj(wonder.@entry.@present, I); obj(wonder.@entry.@present, :01); agt:01(go.@entry.@past.@interrogative, who) => I wonder who went."

  - id: inner-clause-starts-with-its-subject
    doc: Nothing long comes between a conjunction, or "to", and its clause.
    when:
      function: ADJUNCT
      place: none
      dependent: {pos: {not: [ADV, INTJ]}, wh: no}
      head:
        pos: VERB
        under: {function: {not: ROOT}, marks: {not: double_quote}}
        any: [{finite: no}, {elided: yes}, {under: {inverse: yes}}, {under: {relation: [con, tim, coo, rsn, pur, bas, man]}}]
    then: set(link, place=AFTER)
    examples: She wants to swim in the lake.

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
        any: [{attributes: [def, indef]}, {class: personal-pronoun}, {has: {any: [{inverse: yes}, {relation: pos}, {class: determiner}]}}]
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

  - id: addressee
    when: {function: ADJUNCT, relation: mod, marks: vocative}
    then: set(link, preposition=nothing, comma=yes)
    examples: Come here, Anna.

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

  - id: even-if
    when: {function: ADJUNCT, relation: con, preposition: $given, dependent: {finite: yes, has: {lemma: even, as: even, lacks: {}}}}
    then: set(link, preposition=$words); set(even, text=nothing)
    table: [{given: although, words: even though}, {given: none, words: even if}]
    examples: "agt(go.@entry.@future, we); con(go.@entry.@future, :01); man:01(rain.@entry.@present, even) => Even if it rains, we will go."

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
    examples: The plan depends on luck.

  - id: second-object
    doc: Only some verbs take two objects, and then the second is no pronoun.
    when:
      function: ADJUNCT
      relation: [gol, ben]
      inverse: no
      preposition: none
      dependent: {pos: [NOUN, PROPN, PRON]}
      head: {pos: VERB, class: {not: naming}, has: {function: ADJUNCT, relation: obj, shared: no, pos: [NOUN, PROPN, PRON]}}
      any:
        - {head: {has: {relation: obj, class: personal-pronoun}}}
        - {dependent: {pos: [NOUN, PROPN]}, head: {frames: {not: [V-SUBJ-OBJ-OBJTH, V-SUBJ-OBJ-XCOMP]}}}
    then: set(link, preposition=open)
    examples: I gave it to my mother.

  - id: day-with-no-preposition
    when: {function: ADJUNCT, relation: tim, inverse: no, dependent: {lemma: [yesterday, today, tomorrow, tonight]}}
    then: set(link, preposition=nothing)
    examples: The poll was taken yesterday.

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

  - id: word-before-a
    when: {function: ADJUNCT, shared: no, dependent: {lemma: [what, such, many, quite]}, head: {pos: NOUN, attributes: {one_of: indef, not: pl}}}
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
    when: {relation: mod, dependent: {lemma: [prime, vice, chief, foreign, deputy]}, head: {class: title, has: {relation: nam}}}
    then: set(dependent, capitalized=yes)
    examples: "nam(minister.@entry, Lee); mod(minister.@entry, prime); mod(minister.@entry, former) => Former Prime Minister Lee."


  - id: list-marker
    when: {function: ADJUNCT, relation: shd, inverse: no}
    then: relabel(link, FRONT); set(link, comma=no); set(dependent, spelling=digits); add(dependent, END, ., PUNCT)
    examples: "shd(stir.@entry.@imperative, 3) => 3. Stir."
