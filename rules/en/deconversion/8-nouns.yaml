# Articles, number, owners, numbers and pronouns.
step: function-words
rules:
  - id: plural
    when:
      word:
        attributes: [pl, paucal, multal, both]
        pos: [NOUN, PROPN, NUM, ADJ, X, SYM]
        class: {not: [demonstrative, letter]}
    then: set(word, inflection=NNS)
    examples: The geese slept.

  - id: plural-of-a-count
    doc: A unit's symbol, and a noun in many languages, has no plural.
    when:
      function: {not: [BEFORE, MID]}
      word:
        pos: NOUN
        inflection: none
        text: none
        class: {not: abbreviation}
        attributes: {not: indef}
        has:
          relation: qua
          function: BEFORE
          any: [{pos: NUM, lemma: {not: "1"}, class: {one_of: number, not: year}}, {lemma: [many, several]}]
      head: {pos: {not: ADJ}}
    then: set(word, inflection=NNS)
    examples: "qua(hour.@entry, 24) => 24 hours."

  - id: plural-with-no-ending
    step: forms
    when: {word: {inflection: NNS, class: same-in-plural}}
    then: set(word, inflection=none)
    examples: Two spacecraft landed.

  - id: colon-after-label
    when: {word: {label: yes}}
    then: "add(word, END, :, PUNCT)"
    examples: "aoj(:01.@entry, warning); aoj:01(hot.@entry.@present, it) => Warning: it is hot."

  - id: plural-demonstrative
    when:
      dependent: {lemma: $singular}
      any:
        - {dependent: {attributes: pl}}
        - function: [DET, BEFORE, FRONT]
          relation: [mod, none]
          head:
            any:
              - {attributes: pl}
              - {class: [plural-word, plural-name]}
              - {pos: NUM, lemma: {not: "1"}, attributes: {not: ordinal}}
    then: set(dependent, text=$plural)
    table: [{singular: this, plural: these}, {singular: that, plural: those}]
    examples: These apples are sweet.

  - id: neither-nor
    when:
      function: CONJ
      head: {attributes: not, denied: no, pos: {not: VERB}, any: [{pos: [PROPN, PRON]}, {attributes: def}]}
      dependent: {attributes: not, pos: {not: VERB}}
    step: phrases
    then:
      - add(head, FRONT, neither, CCONJ); set(link, preposition=nor)
      - set(head, denied=yes); set(dependent, denied=yes)
    examples: Neither Tom nor Anna came.

  - id: no
    when:
      word:
        pos: NOUN
        denied: no
        attributes: {one_of: [not, "no"], not: [def, indef]}
        lacks: [DET, {relation: [pos, qua], function: [BEFORE, FRONT], lemma: {not: [more, fewer, less]}}]
    then: add(word, DET, no, DET); set(word, denied=yes)
    examples: She has no money.

  - id: not
    when: {word: {pos: {not: VERB}, denied: no, attributes: [not, "no", obligation-not]}}
    then: add(word, NEG, not, PART)
    examples: Not every cat swims.

  - id: article
    when: {relation: {not: nam}, word: {pos: {not: VERB}, attributes: {one_of: $attribute, not: $unless}}}
    then: add(word, DET, $article, DET)
    table:
      - {attribute: def, unless: "0", article: the}
      - {attribute: indef, unless: [def, pl], article: a}
    examples: An owl caught the mouse.

  - id: article-of-a-quantity
    when:
      word:
        attributes: indef
        inflection: NNS
        has: {relation: [qua, mod], function: BEFORE, any: [{lemma: few}, {pos: NUM}, {class: multiplier}]}
    then: add(word, DET, a, DET)
    examples: I have a few books.

  - id: article-of-a-title
    when: {relation: nam, inverse: no, dependent: {attributes: def}, head: {lacks: DET}}
    then: add(head, DET, the, DET)
    examples: "nam(Rev..@entry, Lee.@def) => The Rev. Lee."

  - id: determiner-of-attribute
    doc: UNL 2010 writes these as attributes.
    when: {word: {pos: {not: VERB}, attributes: $attribute}}
    then: add(word, $function, $word, DET)
    table:
      - {attribute: all, function: FRONT, word: all}
      - {attribute: both, function: FRONT, word: both}
      - {attribute: any, function: DET, word: any}
      - {attribute: each, function: DET, word: each}
      - {attribute: proximal, function: DET, word: this}
      - {attribute: [medial, distal], function: DET, word: that}
      - {attribute: paucal, function: DET, word: few}
      - {attribute: multal, function: DET, word: many}
      - {attribute: other, function: DET, word: other}
      - {attribute: same, function: DET, word: same}
      - {attribute: plus, function: DET, word: very}
      - {attribute: extra, function: DET, word: too}
      - {attribute: more, function: DET, word: more}
      - {attribute: most, function: DET, word: most}
      - {attribute: less, function: DET, word: less}
      - {attribute: least, function: DET, word: least}
    examples: "book.@each => Each book."

  - id: owner-first
    when: {function: [FRONT, BEFORE], relation: pos, head: {pos: {not: VERB}}}
    then: relabel(link, DET); set(link, preposition='s)
    examples: Anna's old coat tore.

  - id: possessive-ending
    when: {preposition: "'s", shared: no, dependent: {class: {not: personal-pronoun}}}
    then: set(link, preposition=nothing); add(dependent, END, 's, PART); set(new, glue=left)
    examples: The teacher's bag fell.

  - id: plural-possessive
    step: forms
    when:
      function: END
      dependent: {lemma: "'s"}
      head: {attributes: pl, class: {not: [has-NNS, same-in-plural]}, lacks: [AFTER, CONJ]}
    then: set(dependent, text=')
    examples: The farmers' goats ran.

  - id: name-or-number-stays-close
    when:
      function: AFTER
      relation: [mod, nam]
      preposition: nothing
      inverse: no
      marks: none
      head: {pos: [NOUN, PROPN]}
      any: [{relation: nam}, {dependent: {pos: NUM, lacks: {}}}]
    then: relabel(link, IOBJ)
    examples: Read page 12 of the book.

  - id: ordinal
    when: {word: {pos: NUM, attributes: ordinal}}
    then: set(word, spelling=ordinal)
    examples: The second train left.

  - id: number-in-words
    when:
      relation: {not: [tim, fmt, nam, shd]}
      word: {pos: NUM, class: small-number, spelling: none, lacks: {relation: fmt}}
      not:
        - {relation: [mod, cnt, aoj], function: [AFTER, BEFORE, IOBJ], preposition: nothing}
        - {function: CONJ, head: {pos: NUM, spelling: none}}
        - {marks: [parenthesis, square_bracket]}
        - {head: {class: abbreviation}}
    then: set(word, spelling=words)
    examples: She has two brothers.

  - id: fraction-in-words
    when: {word: {class: fraction, spelling: none}, not: {head: {is_a: unit_of_measurement}}}
    then: set(word, spelling=words)
    examples: A third of the students failed.

  - id: large-number
    when:
      relation: {not: [mod, nam, cnt]}
      word: {pos: NUM, class: long-number, spelling: none}
      any: [{relation: qua, head: {attributes: pl}}, {word: {class: {not: year}}}]
    then: set(word, spelling=grouped)
    examples: The city has 2.5 million people.

  - id: cleft
    when:
      function: SUBJ
      shared: no
      dependent: {attributes: emphasis, pos: PROPN}
      head: {finite: yes, inverted: no, inflection: $tag}
    then: set(link, preposition=$words); add(dependent, END, who, PRON)
    table: [{tag: VBD, words: it was}, {tag: [VBZ, VBP, VB, VBN, VBG], words: it is}]
    examples: It was Anna who found the ring.

  - id: cleft-phrase
    when:
      function: [FRONT, AFTER]
      marks: emphasis
      relation: [plc, tim, scn, rsn]
      shared: no
      dependent: {pos: [PROPN, NUM, ADP, ADV]}
      head: {pos: VERB, finite: yes, inverted: no, attributes: $tense, lacks: {function: FRONT, marks: {not: emphasis}}}
    then: relabel(link, FRONT); set(link, comma=no); add(head, FRONT, $words, PRON); add(dependent, END, that, PRON)
    table: [{tense: past, words: it was}, {tense: [present, future], words: it is}]
    examples: It was in Paris that they met.

  - id: emphatic-pronoun
    when: {word: {attributes: emphasis, pos: [NOUN, PRON], predicate: no}}
    then: add(word, PRT, it, PRON); set(new, case=reflexive)
    examples: The house itself is small.

  - id: emphatic-pronoun-of-person
    when: {word: {attributes: emphasis, is_a: person, has: {function: PRT, as: itself}}}
    then: set(itself, lemma=he)
    examples: The mayor himself called.

  - id: emphatic-pronoun-of-plural
    when: {word: {attributes: emphasis, inflection: NNS, has: {function: PRT, as: itself}}}
    then: set(itself, lemma=they)
    examples: The members themselves voted.

  - id: emphatic-pronoun-of-pronoun
    when: {word: {attributes: emphasis, class: personal-pronoun, has: {function: PRT, as: itself}}}
    then: set(itself, lemma=word.lemma)
    examples: I myself saw it.

  - id: pronoun-as-owner
    step: forms
    when: {word: {case: owner, lemma: $pronoun}}
    then: set(word, text=$form)
    table: [{pronoun: i, form: my}, {pronoun: you, form: your}, {pronoun: he, form: his}, {pronoun: she, form: her},
            {pronoun: it, form: its}, {pronoun: we, form: our}, {pronoun: they, form: their},
            {pronoun: who, form: whose}]
    examples: Their goats ran.

  - id: pronoun-as-lone-owner
    step: forms
    when: {relation: pos, word: {case: none, lemma: $pronoun}, function: [AFTER, PRED], preposition: [of, "'s"]}
    then: set(word, text=$form)
    table: [{pronoun: i, form: mine}, {pronoun: you, form: yours}, {pronoun: he, form: his}, {pronoun: she, form: hers},
            {pronoun: we, form: ours}, {pronoun: they, form: theirs}]
    examples: This coat is mine.

  - id: pronoun-takes-no-ending
    step: forms
    when: {preposition: "'s"}
    then: set(link, preposition=nothing)
    examples: The blue one is yours.

  - id: reflexive-pronoun
    step: forms
    when: {word: {case: reflexive, lemma: $pronoun}}
    then: set(word, text=$form)
    table: [{pronoun: i, form: myself}, {pronoun: you, form: yourself}, {pronoun: he, form: himself},
            {pronoun: she, form: herself}, {pronoun: it, form: itself}, {pronoun: we, form: ourselves},
            {pronoun: they, form: themselves}]
    examples: We hid ourselves.

  - id: pronoun-as-object
    step: forms
    when:
      word: {text: none, pos: PRON, lemma: $pronoun}
      not:
        - {function: SUBJ, head: {finite: yes}, word: {case: none}}
        - {function: CONJ, head: {under: SUBJ}}
    then: set(word, text=$form)
    table: [{pronoun: i, form: me}, {pronoun: he, form: him}, {pronoun: she, form: her}, {pronoun: we, form: us},
            {pronoun: they, form: them}]
    examples: She saw them.
