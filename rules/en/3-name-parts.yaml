# Words that belong to one name, though parsers link them as other phrases.
features:
  joined: {doc: The name has a preposition inside it., values: [yes, no]}

step: function-words
rules:
  - id: capitalised-modifier
    doc: >-
      A capital inside a sentence makes a word part of the name that it modifies. A nationality is no part of a
      person's name, a title or a place.
    when:
      function: [ADJUNCT, MOD]
      head: {pos: PROPN, is_a: {not: time}, any: [{shape: [capital, upper]}, {joined: yes}]}
      dependent: {pos: [ADJ, NOUN, VERB], proper: no, class: {not: [title, honorific]}, shape: capital, first: no}
      any: [{side: before}, {head: {joined: yes}, dependent: {lacks: CASE}}]
      not:
        dependent: {class: nationality}
        head: {any: [{is_a: [person, country, state, city], class: {not: institution}}, {class: title}, {has: NAME}],
               joined: no}
    then: set(dependent, proper=yes)
    examples:
      - conllu: |
          1 in in ADP IN _ 3 case _ _
          2 Lower low ADJ JJR _ 3 amod _ _
          3 Vale Vale PROPN NNP _ 0 root _ _
          => Lower Vale.@entry

  - id: capitalised-head
    doc: A capitalised noun straight after a name ends that name.
    when:
      function: MOD
      head: {pos: NOUN, acronym: no, is_a: {not: [person, time]}, shape: capital}
      dependent: {pos: PROPN, acronym: no, is_a: {not: [place, time]}, next: {is: head}, lacks: CONJ}
    then: set(head, pos=PROPN, proper=yes, sense=none)
    examples:
      - conllu: |
          1 Varn Varn PROPN NNP _ 2 compound _ _
          2 Mills mill NOUN NNS _ 0 root _ _
          => Varn Mills.@entry

  - id: name-of-a-species
    when:
      function: [MOD, NAME]
      any:
        - {dependent: {pos: X, shape: capital, next: {is: head}}, head: {pos: X, shape: lower}}
        - {head: {pos: X, shape: capital, next: {is: dependent}}, dependent: {pos: X, shape: lower}}
    then: set(head, pos=PROPN, proper=yes, lemma=head.form); merge(head, dependent)
    examples:
      - conllu: |
          1 Bufo bufo X FW _ 2 compound _ _
          2 varnus varnus X FW _ 0 root _ _
          => Bufo varnus.@entry

  - id: name-split-by-parser
    doc: Two capitalised words side by side, in the same function, are one name.
    when:
      function: $function
      indirect: no
      dependent:
        pos: PROPN
        is_a: {not: time}
        lacks: CASE
        previous:
          pos: PROPN
          is_a: {not: time}
          class: {not: [title, honorific]}
          as: start
          under: {function: $earlier, indirect: no, is: head}
    then: merge(start, dependent); set(start, num=none)
    table:
      - {function: [NAME, APP], earlier: APP}
      - {function: SUBJ, earlier: SUBJ}
      - {function: CONJ, earlier: CONJ}
      - {function: OBL-AG, earlier: OBL-AG}
      - {function: OBJ, earlier: OBJ}
      - {function: ADJUNCT, earlier: ADJUNCT}
    examples:
      - conllu: |
          1 poet poet NOUN NN _ 0 root _ _
          2 Ida Ida PROPN NNP _ 1 appos _ _
          3 Marsh Marsh PROPN NNP _ 1 flat _ _
          => aoj(poet, Ida Marsh)

  - id: name-after-initials
    when:
      word: {pos: PROPN, class: initial, next: {pos: PROPN, is_a: {not: time}, class: {not: initial}, as: name}}
    then: move(name, word, NAME)
    examples: We met J. M. Vell. => obj(meet, J. M. Vell)

  - id: title-of-two-words
    when: {word: {class: title-opener, shape: capital, next: {class: [title, honorific], shape: capital, as: title}}}
    then: set(title, pos=PROPN, proper=yes); merge(title, word)
    examples: Prime Minister Ito resigned. => nam(prime minister, Ito)

  - id: title-in-a-name
    doc: The Premier League has no premier.
    when: {word: {class: title, proper: yes, next: {pos: PROPN, class: institution, as: name}}}
    then: merge(name, word)
    examples: They joined the Premier League. => obj(join, Premier League)

  - id: hyphenated-acronym
    when:
      function: MOD
      head: {acronym: yes}
      dependent: {shape: [upper, capital], next: {form: "-", next: {is: head}}}
    then: set(head, pos=PROPN); merge(head, dependent)
    examples: It was shown on C-SPAN. => *(show, C-SPAN)

  - id: first-word-of-name
    doc: '"Saint" and "Mount" are no titles.'
    when: {word: {proper: yes, class: name-opener, next: {pos: PROPN, is_a: {not: time}, as: name}}}
    then: merge(name, word); set(name, num=none)
    examples: We drove to St. Louis. => plt(drive, St. Louis)

  - id: two-word-nationality
    when:
      word: {class: nationality-opener, shape: capital, next: {pos: ADJ, shape: capital, as: people}}
    then: set(people, pos=PROPN); merge(people, word); set(people, pos=ADJ, sense=none)
    examples: He met a North African trader. => mod(trader, North African)

  - id: name-with-apostrophe
    doc: A shop or a church may be named as if something followed.
    when:
      function: CASE
      dependent: {lemma: "'s"}
      head: {pos: PROPN, lacks: [COP, {lemma: of}], under: {function: [SUBJ, OBJ, ADJUNCT, OBL-AG, APP, MOD]}}
    then: merge(head, dependent)
    examples: We ate at Luigi's. => plc(eat, Luigi's)

  - id: name-with-possessive
    when:
      function: POSS
      head: {pos: PROPN, class: owned-in-name}
      dependent: {pos: PROPN, is_a: {not: place}, has: {function: CASE, as: ending, next: {is: head}}}
    then: merge(head, ending, dependent); set(head, num=none)
    examples: She studied at King's College. => plc(study, King's College)

  - id: name-with-of
    when:
      function: ADJUNCT
      head: {pos: PROPN, class: $class}
      dependent:
        proper: yes
        is_a: {not: $unless}
        has: {function: CASE, lemma: $preposition, as: of, previous: {is: head}}
        lacks: [DET, POSS, {function: [ADJUNCT, MOD], side: before, shape: lower}]
    then: merge(head, of, dependent); set(head, num=none, joined=yes)
    table:
      - {class: name-before-of, preposition: of, unless: time}
      - {class: name-before-for, preposition: [for, on], unless: [time, place, person]}
    examples: She joined the Bank of England. => obj(join, Bank of England)

  - id: of-inside-name
    doc: In "Hall of Mirrors Road", the phrase stands between two words of one name.
    when:
      function: ADJUNCT
      head: {pos: PROPN, under: {function: MOD, shape: capital, pos: PROPN, as: name}}
      dependent: {proper: yes, next: {is: name}, has: {lemma: of, previous: {is: head}, as: of}, lacks: DET}
    then: merge(name, head, of, dependent); set(name, num=none)
    examples: We met on Knights of Malta Street. => plc(meet, Knights of Malta Street)

  - id: name-with-of-the
    when:
      function: ADJUNCT
      head: {pos: PROPN, class: name-before-of, not: {class: title}}
      dependent:
        pos: PROPN
        acronym: no
        has: {function: DET, lemma: the, as: the, previous: {lemma: of, as: of, previous: {is: head}}}
        lacks: [POSS, {function: [ADJUNCT, MOD], side: before, shape: lower}]
    then: merge(head, of, the, dependent); set(head, num=none, joined=yes)
    examples: He runs the Department of the Interior. => obj(run, Department of the Interior)

  - id: name-of-two-nouns
    doc: Where neither word names a place or a person, a capital on both shows one name.
    when:
      function: ADJUNCT
      head: {pos: PROPN, is_a: none, acronym: no, joined: no, class: {not: title}, lacks: NAME, shape: capital}
      dependent:
        pos: PROPN
        is_a: none
        acronym: no
        has: {function: CASE, lemma: of, as: of, previous: {is: head}}
        lacks: {function: {not: [CASE, PUNCT]}}
    then: merge(head, of, dependent); set(head, num=none, joined=yes)
    examples:
      - conllu: |
          1 Hounds Hounds PROPN NNP _ 0 root _ _
          2 of of ADP IN _ 3 case _ _
          3 Varn Varn PROPN NNP _ 1 nmod _ _
          => Hounds of Varn.@entry

  - id: number-inside-name
    when:
      function: [ADJUNCT, QUANT, MOD]
      head: {pos: PROPN, is_a: {not: time}}
      dependent: {pos: NUM, previous: {pos: PROPN, is_a: {not: time}}, next: {is: head}}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 Expo Expo PROPN NNP _ 3 compound _ _
          2 2010 2010 NUM CD _ 3 nummod _ _
          3 Park Park PROPN NNP _ 0 root _ _
          => Expo 2010 Park.@entry

  - id: number-opening-name
    doc: With a capital inside a sentence, a number word counts nothing.
    when:
      function: QUANT
      head: {pos: PROPN, is_a: {not: time}, class: {not: currency-code}}
      dependent: {pos: [NUM, PROPN], shape: capital, previous: {shape: lower}, next: {pos: PROPN, shape: capital}}
    then: merge(head, dependent); set(head, num=none, otherwise=none)
    examples: They rent a floor of One Canada Square. => One Canada Square; -qua(*, 1)

  - id: capital-of-unknown-noun
    doc: Inside a sentence, the capital of a gene or a product is part of its spelling.
    when: {word: {pos: NOUN, acronym: no, otherwise: {not: none}, previous: {shape: lower}}}
    then: set(word, lemma=word.otherwise, otherwise=none)
    examples:
      - conllu: |
          1 of of ADP IN _ 2 case _ _
          2 Gly gly NOUN NN _ 0 root _ _
          => Gly
