# What a title is to its name, and the modifiers that a name takes in.
step: units
rules:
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

  - id: calling-before-name
    doc: So is the "designer" of "designer Halston".
    when:
      function: MOD
      dependent: {pos: NOUN, shape: lower, is_a: person, num: sg, next: {is: head}, lacks: [QUANT, CONJ]}
      head: {pos: PROPN, class: {not: [institution, title]}, is_a: [person, none], acronym: no, lacks: DET}
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 potter potter NOUN NN _ 2 compound _ _
          2 Ida Ida PROPN NNP _ 0 root _ _
          => nam(potter, Ida)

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
