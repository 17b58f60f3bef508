# Which words make one name, and what a title is to its name.
features:
  joined: {doc: The name has a preposition inside it., values: [yes, no]}

step: units
rules:
  - id: capitalised-modifier
    doc: >-
      A capital inside a sentence makes a word part of the name that it modifies. A nationality is no part of a
      person's name, a title or a place.
    step: function-words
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
    step: function-words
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

  - id: name-split-by-parser
    doc: Two capitalised words side by side, in the same function, are one name.
    step: function-words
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
    step: function-words
    when:
      word: {pos: PROPN, class: initial, next: {pos: PROPN, is_a: {not: time}, class: {not: initial}, as: name}}
    then: move(name, word, NAME)
    examples: We met J. M. Vell. => obj(meet, J. M. Vell)

  - id: title-of-two-words
    step: function-words
    when: {word: {class: title-opener, shape: capital, next: {class: [title, honorific], shape: capital, as: title}}}
    then: set(title, pos=PROPN, proper=yes); merge(title, word)
    examples: Prime Minister Ito resigned. => nam(prime minister, Ito)

  - id: title-in-a-name
    doc: The Premier League has no premier.
    step: function-words
    when: {word: {class: title, proper: yes, next: {pos: PROPN, class: institution, as: name}}}
    then: merge(name, word)
    examples: They joined the Premier League. => obj(join, Premier League)

  - id: hyphenated-acronym
    step: function-words
    when:
      function: MOD
      head: {acronym: yes}
      dependent: {shape: [upper, capital], next: {form: "-", next: {is: head}}}
    then: set(head, pos=PROPN); merge(head, dependent)
    examples: It was shown on C-SPAN. => *(show, C-SPAN)

  - id: first-word-of-name
    doc: '"Saint" and "Mount" are no titles.'
    step: function-words
    when: {word: {proper: yes, class: name-opener, next: {pos: PROPN, is_a: {not: time}, as: name}}}
    then: merge(name, word); set(name, num=none)
    examples: We drove to St. Louis. => plt(drive, St. Louis)

  - id: two-word-nationality
    step: function-words
    when:
      word: {class: nationality-opener, shape: capital, next: {pos: ADJ, shape: capital, as: people}}
    then: set(people, pos=PROPN); merge(people, word); set(people, pos=ADJ, sense=none)
    examples: He met a North African trader. => mod(trader, North African)

  - id: name-with-apostrophe
    doc: A shop or a church may be named as if something followed.
    step: function-words
    when:
      function: CASE
      dependent: {lemma: "'s"}
      head: {pos: PROPN, lacks: [COP, {lemma: of}], under: {function: [SUBJ, OBJ, ADJUNCT, OBL-AG, APP, MOD]}}
    then: merge(head, dependent)
    examples: We ate at Luigi's. => plc(eat, Luigi's)

  - id: name-with-possessive
    step: function-words
    when:
      function: POSS
      head: {pos: PROPN, class: owned-in-name}
      dependent: {pos: PROPN, is_a: {not: place}, has: {function: CASE, as: ending, next: {is: head}}}
    then: merge(head, ending, dependent); set(head, num=none)
    examples: She studied at King's College. => plc(study, King's College)

  - id: name-with-of
    step: function-words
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

  - id: name-with-of-the
    step: function-words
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
    step: function-words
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
    step: function-words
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

  - id: name-with-and
    doc: The field of a ministry or an institute may be two things.
    when:
      function: CONJ
      head: {joined: yes, is_a: {not: place}}
      dependent:
        proper: yes
        acronym: no
        joined: no
        is_a: {not: [place, person, organization]}
        class: {not: institution}
        lacks: [DET, CASE]
        has: {function: COORD, lemma: and, as: and, previous: {is: head}}
    then: merge(head, and, dependent)
    examples: He runs the Ministry of Food and Agriculture. => obj(run, Ministry of Food and Agriculture)

  - id: name-after-comma
    doc: A comma or a bracket ends a name.
    when:
      function: NAME
      dependent:
        any: [{previous: {lemma: ","}, pos: {not: NUM}}, {previous: {lemma: "("}}]
        class: {not: company-suffix}
    then: relabel(link, APP)
    examples:
      - conllu: |
          1 Lyon Lyon PROPN NNP _ 0 root _ _
          2 , , PUNCT , _ 3 punct _ _
          3 France France PROPN NNP _ 1 flat _ _
          => plc(Lyon, France)

  - id: title-before-name
    when:
      function: MOD
      side: before
      head: {pos: PROPN, class: {not: [institution, title]}}
      dependent: {class: [title, honorific], lacks: QUANT}
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 2 compound _ _
          2 Anne Anne PROPN NNP _ 0 root _ _
          => nam(queen, Anne)

  - id: title-heading-name
    doc: Some parsers make the title the head already.
    when: {function: NAME, head: {any: [{class: [title, honorific]}, {pos: NOUN}]}, dependent: {pos: PROPN}}
    then: relabel(link, APP); adopt(dependent, head, NAME); set(link, label=title)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 0 root _ _
          2 Anne Anne PROPN NNP _ 1 flat _ _
          => nam(queen, Anne)

  - id: name-with-ampersand
    when:
      function: CONJ
      head: {pos: PROPN, lacks: {function: PUNCT, lemma: ","}}
      any: [{head: {is_a: {not: [person, place, time]}}}, {dependent: {class: company-suffix}}]
      dependent: {pos: PROPN, is_a: {not: [place, time]}, has: {function: COORD, form: "&", as: ampersand}}
    then: merge(head, ampersand, dependent); set(head, num=none)
    examples:
      - conllu: |
          1 Procter Procter PROPN NNP _ 0 root _ _
          2 & & CCONJ CC _ 3 cc _ _
          3 Gamble Gamble PROPN NNP _ 1 conj _ _
          => Procter & Gamble.@entry

  - id: suffix-of-name
    when:
      function: [TITLE, APP, MOD]
      head: {pos: PROPN}
      any:
        - {function: TITLE, side: after}
        - {side: after, head: {pos: PROPN}, dependent: {class: company-suffix, lacks: MOD}}
        - {function: MOD, head: {class: company-suffix}}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 Acme Acme PROPN NNP _ 0 root _ _
          2 Inc. Inc. PROPN NNP _ 1 nmod:desc _ _
          => Acme Inc..@entry

  - id: title-heads
    doc: The title is the head, and the name says which one is meant.
    when: {function: TITLE}
    then:
      - promote(dependent, TITLE)
      - adopt(dependent, head, SUBJ, COP, AUX, NEG, SUBORD, COORD, CONJ, APP, RELCL, PUNCT)
      - set(dependent, clause=head.clause, tense=head.tense); set(head, clause=none, tense=none)
    examples: King Henry died. => nam(king, Henry)

  - id: name-after-title
    when:
      function: APP
      dependent: {pos: PROPN}
      any: [{label: title}, {head: {class: [title, honorific], shape: capital, next: {is: dependent}}}]
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 Queen Queen PROPN NNP _ 0 root _ _
          2 Anne Anne PROPN NNP _ 1 flat _ _
          => nam(queen, Anne)

  - id: sense-of-a-title
    when: {function: TITLE, head: {lemma: $title, pos: PROPN}}
    then: set(head, pos=NOUN, sense=$sense)
    table:
      - {title: minister, sense: "minister%1:18:02::"}
      - {title: secretary, sense: "secretary%1:18:01::"}
      - {title: representative, sense: "representative%1:18:01::"}
      - {title: speaker, sense: "speaker%1:18:01::"}
      - {title: justice, sense: "justice%1:18:00::"}
      - {title: officer, sense: "officer%1:18:01::"}
      - {title: agent, sense: "agent%1:18:03::"}
      - {title: father, sense: "father%1:18:01::"}
      - {title: count, sense: "count%1:18:00::"}
      - {title: lord, sense: "lord%1:18:00::"}
    examples: Justice Moreno dissented. => nam(justice(icl>official>thing), Moreno)

  - id: title-as-noun
    when: {function: TITLE, head: {class: title, pos: PROPN}}
    then: set(head, pos=NOUN)
    examples: King Henry died. => nam(king, Henry)

  - id: number-word-in-name
    when: {function: MOD, head: {pos: NUM, shape: capital, first: no}, dependent: {pos: PROPN}}
    then: set(head, pos=PROPN, proper=yes)
    examples:
      - conllu: |
          1 Formula Formula PROPN NNP _ 2 compound _ _
          2 One one NUM CD _ 0 root _ _
          => Formula One.@entry

  - id: name-modifier
    doc: A name takes in the capitalised words that modify it. A title takes in only "Prime" and its like.
    when:
      function: [MOD, ADJUNCT]
      marker: none
      head: {pos: PROPN, is_a: {not: gregorian_calendar_month}}
      dependent: {proper: yes, lacks: [CONJ, POSS, APP, {function: PUNCT, lemma: ","}]}
      any: [{function: MOD}, {side: before}, {head: {joined: yes}, dependent: {pos: ADJ}}]
      not:
        - {side: before, dependent: {next: {any: [{pos: [NOUN, ADJ], proper: no}, {lemma: ","}]}}}
        - {head: {shape: capital}, dependent: {shape: lower, class: nationality-opener}}
        - head: {class: [title, honorific], any: [{has: {function: [TITLE, NAME]}}, {under: TITLE}]}
          dependent: {class: {not: title-opener}}
    then: merge(head, dependent); set(head, num=none)
    examples: We flew to New Zealand. => plt(fly, New Zealand)

  - id: counted-name
    doc: With an article or a number, a name's final s is a plural.
    when:
      function: [DET, QUANT]
      head: {pos: PROPN, acronym: no, num: sg, otherwise: {not: none}, lacks: NAME}
      dependent: {next: {is: head}}
    then: set(head, lemma=head.otherwise, num=pl, otherwise=none)
    examples:
      - conllu: |
          1 the the DET DT _ 2 det _ _
          2 Smiths Smith PROPN NNPS _ 0 root _ _
          => Smith.@pl
