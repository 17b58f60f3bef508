# Words that a form implies.
step: understood
rules:
  - id: ud-intensive
    step: units
    when: {word: {intensive: yes}}
    then: add(word, ADJUNCT, very, ADV)
    examples:
      - conllu: |
          1 rojísimo rojo ADJ _ Degree=Abs 0 root _ _
          => man(red, very)

  - id: ud-dropped-subject
    doc: The third person singular could be anyone or anything, so it gets no node.
    when:
      function: {not: [RELCL, GAPPED, XCOMP]}
      word: {subject_person: $person, subject_num: $num, mood: {not: [imperative, request]}, lacks: [SUBJ, OUTER]}
      not: {function: CONJ, head: {subject_person: $person, subject_num: $num}}
    then: add(word, SUBJ, $english, PRON)
    table:
      - {person: 1, num: sg, english: I}
      - {person: 1, num: pl, english: we}
      - {person: 2, num: [sg, pl], english: you}
      - {person: 3, num: pl, english: they}
    examples:
      - conllu: |
          1 cantamos cantar VERB _ Number=Plur|Person=1|VerbForm=Fin 0 root _ _
          => agt(sing, we)

  - id: ud-dropped-subject-of-relative
    doc: The noun is of the third person, so it is not this subject.
    step: relatives
    when: {function: RELCL, word: {subject_person: $person, subject_num: $num, lacks: SUBJ}}
    then: add(word, SUBJ, $english, PRON)
    table:
      - {person: 1, num: sg, english: I}
      - {person: 1, num: pl, english: we}
      - {person: 2, num: [sg, pl], english: you}
    examples:
      - conllu: |
          1 pan pan NOUN _ _ 0 root _ _
          2 que que SCONJ _ _ 3 mark _ _
          3 como comer VERB _ Number=Sing|Person=1|VerbForm=Fin 1 acl:relcl _ _
          => agt(eat, I); obj(eat, bread)

  - id: ud-pronoun-for-a-thing
    doc: '"He" or "she" is "it" where the subject of the clause above is a thing of that gender.'
    step: repairs
    when:
      function: SUBJ
      dependent: {gloss: [he, she], gender: $gender}
      head:
        under:
          has:
            function: SUBJ
            pos: NOUN
            num: sg
            gender: $gender
            is_a: [artifact, place, abstract]
            not: {is_a: person}
    then: set(dependent, sense=it)
    table: [{gender: masculine}, {gender: feminine}]
    examples:
      - conllu: |
          1 casa casa NOUN _ Gender=Fem|Number=Sing 2 nsubj _ _
          2 cae caer VERB _ _ 0 root _ _
          3 ella ella PRON _ Gender=Fem 4 nsubj _ _
          4 arde arder VERB _ _ 2 conj _ _
          => -she

  - id: ud-owner-like-the-subject
    doc: Where one word serves for "his", "her", "its" and "their", the owner is most likely the subject.
    step: repairs
    when:
      function: POSS
      dependent: {gloss: he, possessive: yes, owner_gender: none, owner_num: $shown}
      head:
        within:
          has: {function: SUBJ, not: {is: head}, person: {not: [1, 2]}, num: $num, gender: $gender, is_a: $kind}
    then: set(dependent, sense=$english)
    table:
      - shown: none
        num: pl
        gender: [masculine, feminine, neuter, none]
        kind: [animate, concrete, abstract]
        english: they
      - {shown: [sg, none], num: sg, gender: feminine, kind: [person, none], english: she}
      - shown: [sg, none]
        num: sg
        gender: [masculine, feminine, neuter]
        kind: [artifact, place, abstract]
        english: it
    examples:
      - conllu: |
          1 Niños niño NOUN _ Number=Plur 2 nsubj _ _
          2 venden vender VERB _ _ 0 root _ _
          3 su su DET _ Poss=Yes 4 det _ _
          4 casa casa NOUN _ _ 2 obj _ _
          => pos(house, they)

  - id: ud-reflexive
    step: arguments
    when: {function: OBJ, dependent: {reflexive: yes, pos: PRON}, head: {has: {function: SUBJ, as: subject}}}
    then: replace(dependent, subject)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 3 nsubj _ _
          2 se él PRON _ Reflex=Yes 3 obj _ _
          3 pinta pintar VERB _ _ 0 root _ _
          => obj(paint, Ana)
