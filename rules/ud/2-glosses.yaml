# Lemmas of pronouns differ among treebanks, and a new language has no table yet. Features say what both would.
step: ud-glosses
rules:
  - id: ud-personal-pronoun
    when:
      word:
        pos: PRON
        pron_type: [pers, none]
        possessive: no
        owner_num: none
        person: $person
        num: $num
        gender: $gender
        gloss: [unknown-word, i, you, he, she, it, we, they]
    then: set(word, sense=$english)
    table:
      - {person: 1, num: [sg, none], gender: [masculine, feminine, neuter, none], english: I}
      - {person: 1, num: pl, gender: [masculine, feminine, neuter, none], english: we}
      - {person: 2, num: [sg, pl, none], gender: [masculine, feminine, neuter, none], english: you}
      - {person: 3, num: pl, gender: [masculine, feminine, neuter, none], english: they}
      - {person: 3, num: sg, gender: feminine, english: she}
      - {person: 3, num: sg, gender: neuter, english: it}
    examples:
      - conllu: |
          1 Ellas él PRON _ Number=Plur|Person=3 2 nsubj _ _
          2 cantan cantar VERB _ _ 0 root _ _
          => agt(sing, they)

  - id: ud-possessive-pronoun
    when:
      word:
        pos: [PRON, DET, ADJ]
        person: $person
        owner_num: $num
        owner_gender: $gender
        any: [{owner_num: {not: none}}, {possessive: yes, gloss: unknown-word}]
    then: set(word, pos=PRON, sense=$english)
    table:
      - {person: 1, num: [sg, none], gender: [masculine, feminine, none], english: I}
      - {person: 1, num: pl, gender: [masculine, feminine, none], english: we}
      - {person: 2, num: [sg, pl, none], gender: [masculine, feminine, none], english: you}
      - {person: 3, num: pl, gender: [masculine, feminine, neuter, none], english: they}
      - {person: 3, num: [sg, none], gender: feminine, english: she}
      - {person: 3, num: [sg, none], gender: neuter, english: it}
    examples:
      - conllu: |
          1 nuestra mi DET _ Number[psor]=Plur|Person=1|Poss=Yes 2 det _ _
          2 casa casa NOUN _ _ 0 root _ _
          => pos(house, we)

  - id: ud-third-person
    doc: The unmarked form of the third person.
    when:
      word:
        pos: [PRON, DET, ADJ]
        gloss: unknown-word
        any: [{possessive: yes}, {pos: PRON, person: 3, pron_type: [pers, none]}]
    then: set(word, pos=PRON, sense=he)
    examples:
      - conllu: |
          1 Elo elo PRON _ Gender=Masc|Person=3 2 nsubj _ _
          2 canta cantar VERB _ _ 0 root _ _
          => agt(sing, he)

  - id: ud-possessive-is-a-pronoun
    when:
      function: [DET, POSS]
      dependent: {pos: DET, pron_type: {not: [art, dem]}, gloss: [i, you, he, she, it, we, they]}
    then: relabel(link, POSS); set(dependent, pos=PRON)
    examples:
      - conllu: |
          1 mi mi DET _ _ 2 det _ _
          2 casa casa NOUN _ _ 0 root _ _
          => pos(house, I)

  - id: ud-relative-pronoun
    when:
      function: {not: [SUBORD, ROOT]}
      word:
        pos: [PRON, DET]
        any:
          - {pron_type: rel}
          - {pron_type: int, gloss: unknown-word}
          - {gloss: [which, who, whose, that], pron_type: [int, none]}
        within: RELCL
    then: set(word, sense=which, pron_type=rel)
    examples:
      - conllu: |
          1 perro perro NOUN _ _ 0 root _ _
          2 cualo cualo PRON _ PronType=Rel 3 nsubj _ _
          3 come comer VERB _ _ 1 acl:relcl _ _
          => agt(eat, dog)

  - id: ud-article
    when:
      function: DET
      dependent:
        definite: $definite
        any: [{pron_type: art, definite: {not: none}}, {gloss: unknown-word, pron_type: none, definite: {not: none}}]
    then: set(dependent, sense=$english)
    table: [{definite: yes, english: the}, {definite: no, english: a}]
    examples:
      - conllu: |
          1 lo lo DET _ Definite=Def|PronType=Art 2 det _ _
          2 perro perro NOUN _ _ 0 root _ _
          => dog.@def

  - id: ud-determiner-by-type
    when: {word: {gloss: unknown-word, pos: $pos, pron_type: $type}}
    then: set(word, sense=$english)
    table:
      - {pos: [DET, PRON], type: dem, english: this}
      - {pos: [DET, PRON], type: tot, english: all}
      - {pos: DET, type: neg, english: "no"}
      - {pos: PRON, type: rcp, english: each other}
    examples:
      - conllu: |
          1 aqueste aqueste DET _ PronType=Dem 2 det _ _
          2 perro perro NOUN _ _ 0 root _ _
          => mod(dog, this)

  - id: ud-case-of-a-time
    doc: 'The cases that say "as" and "with" of a thing say "in" of a time: Finnish "vuonna", Russian "зимой".'
    when:
      function: [ADJUNCT, OBL]
      head: {pos: VERB}
      dependent: {pos: NOUN, is_a: time, case: [essive, instrumental], lacks: [CASE, SUBORD, COP]}
    then: add(dependent, CASE, in, ADP)
    examples:
      - conllu: |
          1 viene venir VERB _ _ 0 root _ _
          2 invierno invierno NOUN _ Case=Ins 1 obl _ _
          => tim(come, winter)

  - id: ud-case
    doc: A case with no adposition stands for the one that says the same.
    when:
      function: [ADJUNCT, OBL]
      label: {not: [amod, det, advmod]}
      dependent: {pos: [NOUN, PROPN, PRON], case: $case, lacks: [CASE, SUBORD, COP]}
    then: add(dependent, CASE, $english, ADP)
    table:
      - {case: genitive, english: of}
      - {case: [dative, allative], english: to}
      - {case: [instrumental, comitative], english: with}
      - {case: abessive, english: without}
      - {case: locative, english: in}
      - {case: superessive, english: "on"}
      - {case: ablative, english: from}
      - {case: terminative, english: until}
      - {case: perlative, english: through}
      - {case: essive, english: as}
      - {case: equative, english: like}
      - {case: comparative, english: than}
      - {case: benefactive, english: for}
      - {case: causal, english: because of}
      - {case: distributive, english: per}
    examples:
      - conllu: |
          1 viene venir VERB _ _ 0 root _ _
          2 ciudad ciudad NOUN _ Case=Ela 1 obl _ _
          => plf(come, city)

  - id: ud-infinitive-marker
    doc: Before an infinitive, "of" and "for" say no more than "to" does.
    when:
      function: [SUBORD, CASE]
      head:
        any: [{verb_form: inf}, {has: {function: [COP, AUX], verb_form: inf}, lacks: {function: AUX, verb_form: fin}}]
      any:
        - dependent: {gloss: [of, for, at, in order to]}
        - {dependent: {gloss: unknown-word, pos: PART}, adjacent: yes}
    then: relabel(link, SUBORD); set(dependent, sense=to)
    examples:
      - conllu: |
          1 come comer VERB _ _ 0 root _ _
          2 para para ADP _ _ 3 mark _ _
          3 vivir vivir VERB _ VerbForm=Inf 1 advcl _ _
          => pur(eat, live)

  - id: ud-born
    doc: English says it in the passive.
    when: {word: {gloss: be born}}
    then: set(word, sense=bear, passive=yes)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 nsubj _ _
          2 nació nacer VERB _ _ 0 root _ _
          => obj(bear, Ana)

  - id: ud-article-of-a-date
    when: {function: DET, head: {pos: NUM, has: {is_a: gregorian_calendar_month}}}
    then: relabel(link, EXPL); set(head, is_a=time)
    examples:
      - conllu: |
          1 el el DET _ _ 2 det _ _
          2 3 3 NUM _ _ 0 root _ _
          3 de de ADP _ _ 4 case _ _
          4 mayo mayo NOUN _ _ 2 nmod _ _
          => mod(day, 3); 3 -@def

  - id: ud-degree-word
    doc: A word that is a degree has none of its own.
    when: {word: {degree: {not: none}, gloss: [more, most, less, least, later, earlier, further, rather, very]}}
    then: set(word, degree=none)
    examples:
      - conllu: |
          1 más más ADV _ Degree=Cmp 2 advmod _ _
          2 alto alto ADJ _ _ 0 root _ _
          => -man(more, more)

  - id: ud-irregular-degree
    when: {word: {pos: ADJ, gloss: $gloss}}
    then: set(word, sense=$english, degree=$degree)
    table:
      - {gloss: better, english: good, degree: comparative}
      - {gloss: best, english: good, degree: superlative}
      - {gloss: worse, english: bad, degree: comparative}
      - {gloss: worst, english: bad, degree: superlative}
    examples:
      - conllu: |
          1 mejor mejor ADJ _ _ 2 amod _ _
          2 vino vino NOUN _ _ 0 root _ _
          => mod(wine, good); man(good, more)
