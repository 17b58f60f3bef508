# Names, with the titles and the descriptions that stand beside them.
step: units
rules:
  - id: name-after-a-whole-title
    doc: In "the spokesman of the agency, John", the name follows a complete phrase, and is the spokesman's.
    when:
      function: [ADJUNCT, APP, NAME]
      marker: none
      dependent:
        pos: PROPN
        is_a: [person, none]
        previous: {any: [{pos: ADJ}, {pos: NOUN, definite: Def, is_a: {not: person}}, {pos: PROPN, is_a: place}]}
        within: {pos: NOUN, is_a: person, precedes: dependent, lacks: TITLE, as: title}
        not: {within: {pos: VERB, follows: title}}
    then: move(dependent, title, TITLE)
    examples:
      - conllu: |
          1 مدير _ NOUN _ _ 0 root _ _
          2 الشركة _ NOUN _ _ 1 nmod _ _
          3 جون _ X _ _ 2 nmod _ _
          => nam(director, John)

  - id: description-after-a-name
    doc: In "John, the director" and "John the director", the two are one person.
    step: repairs
    when:
      function: [ADJUNCT, POSS, SUBJ, OBJ, APP, DEP, CONJ]
      marker: none
      dependent: {pos: NOUN, is_a: person, lacks: [COORD, TITLE]}
      any:
        - dependent: {previous: {lemma: ",", previous: {pos: PROPN, is_a: [person, none], as: name}}}
        - {function: ADJUNCT, adjacent: yes, head: {pos: PROPN, is_a: [person, none], as: name}}
    then: move(dependent, name, APP)
    examples:
      - conllu: |
          1 وصل _ VERB _ _ 0 root _ _
          2 جون _ X _ _ 1 nsubj _ _
          3 ، _ PUNCT _ _ 4 punct _ _
          4 المدير _ NOUN _ _ 1 obj _ _
          => aoj(director, John)

  - id: and-he-is
    doc: '"John, and he is a pilot," is "John, a pilot".'
    when:
      function: [CONJ, ADJUNCT, RELCL, APP, PARATAXIS]
      head: {pos: [NOUN, PROPN]}
      dependent:
        pos: [NOUN, PROPN, NUM]
        lacks: CASE
        has: {function: SUBJ, form: [هو, هي, هم, هما], previous: {lemma: و, as: and}, as: pronoun}
    then: drop(and); drop(pronoun); relabel(link, APP); set(dependent, clause=none, tense=none)
    examples:
      - conllu: |
          1 جون _ X _ _ 0 root _ _
          2 و _ CCONJ _ _ 4 cc _ _
          3 هو _ PRON _ _ 4 nsubj _ _
          4 طيار _ NOUN _ _ 1 conj _ _
          => aoj(pilot, John); -he

  - id: name-with-its-kind
    doc: '"The company of Nokia" and "the month of May" are just "Nokia" and "May". The noun gives the name its kind.'
    when:
      function: [ADJUNCT, TITLE, APP]
      marker: none
      head: {lemma: $nouns, num: sg, definite: {not: Def}}
      dependent: {pos: PROPN, is_a: $kind, not: {class: given-name, is_a: {not: [time, place]}, lacks: NAME}}
      any: [{adjacent: yes}, {head: {next: {pos: PUNCT, next: {is: dependent}}}}]
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, is_a=$class)
    table:
      - {nouns: [دولة, ولاية], kind: place, class: place}
      - {nouns: [مدينة, بلدة, قرية], kind: [place, person, none], class: place}
      - {nouns: شهر, kind: time, class: time}
      - {nouns: [قناة, صحيفة, جريدة, مجلة, شركة], kind: [organization, person, artifact, none], class: organization}
      - {nouns: [شبكة, محطة, وكالة, موقع, نادي], kind: [organization, none], class: organization}
    examples: سافر الوزير إلى ولاية تكساس. => plt(travel, Texas)
