# Links that Arabic grammar rules out, and where they belong. The parser learnt from few trees, and makes them often.
step: function-words
rules:
  - id: demonstrative-before-its-noun
    when:
      function: {not: ROOT}
      word: {lemma: [هذا, ذلك], lacks: {}, next: {pos: NOUN, definite: Def, not: {has: {is: word}}, as: noun}}
    then: move(word, noun, DET)
    examples:
      - conllu: |
          1 نمنا _ VERB _ _ 0 root _ _
          2 في _ ADP _ _ 4 case _ _
          3 هذا _ DET _ _ 1 obl _ _
          4 البيت _ NOUN _ _ 1 obl _ _
          => mod(house, this)

  - id: whole-after-its-part
    doc: After a number or a share, من names the whole.
    when:
      function: [ADJUNCT, OBJ]
      dependent:
        pos: [NOUN, PRON]
        is_a: {not: time}
        has:
          function: CASE
          lemma: من
          previous: {any: [{lemma: [عدد, مجموعة, جزء, نوع, سلسلة, "%", آلاف, واحد]}, {gloss: percent}], as: part}
    then: move(dependent, part, ADJUNCT)
    examples: وصل عدد من الطلاب. => qua(student, number)

  - id: number-before-its-noun
    doc: The noun after a number is what it counts.
    when:
      function: {not: ROOT}
      word:
        pos: NOUN
        definite: {not: Def}
        is_a: {not: gregorian_calendar_month}
        lacks: [CASE, {pos: NUM}]
        not: {under: {pos: NUM}}
        previous: {pos: NUM, shape: {not: digits-4}, previous: {definite: {not: Def}}, as: number}
    then: move(word, number, ADJUNCT)
    examples:
      - conllu: |
          1 اشترينا _ VERB _ _ 0 root _ _
          2 5 _ NUM _ _ 1 obj _ _
          3 كتب _ NOUN _ _ 1 obl _ _
          => qua(book, 5)

  - id: adjective-that-agrees
    doc: An adjective that does not agree with the last noun of a construct describes an earlier one.
    when:
      function: ADJUNCT
      dependent: {pos: ADJ, gender: $gender, num: sg, degree: none, ordinal: no, lacks: CASE}
      head:
        any: [{pos: NOUN, gender: $other, num: $number}, {pos: PROPN, is_a: person}]
        lacks: [CASE, CONJ]
        under: {function: ADJUNCT, pos: NOUN, gender: $first, num: $its, as: noun}
    then: move(dependent, noun, ADJUNCT)
    table:
      - {gender: Masc, other: Fem, number: [sg, pl], first: Masc, its: sg}
      - {gender: Masc, other: Masc, number: pl, first: Masc, its: sg}
      - {gender: Fem, other: Masc, number: sg, first: Fem, its: sg}
      - {gender: Fem, other: Masc, number: sg, first: [Masc, Fem], its: pl}
    examples:
      - conllu: |
          1 باب _ NOUN _ _ 0 root _ _
          2 المدرسة _ NOUN _ _ 1 nmod _ _
          3 الكبير _ ADJ _ _ 2 amod _ _
          => mod(door, large)

  - id: adjective-with-the-article
    doc: An adjective with the article describes the noun before it, and is no verb's object.
    when:
      function: [OBJ, XCOMP, ADJUNCT, SUBJ]
      head: {pos: VERB}
      dependent:
        any: [{pos: ADJ, definite: Def, untranslated: no, is_a: {not: person}}, {lemma: غير, next: {pos: ADJ,
            definite: Def}}]
        lacks: CASE
      any:
        - dependent: {previous: {pos: NOUN, definite: Def, as: noun}}
        - dependent: {previous: {pos: [PRON, ADJ], under: {pos: NOUN, as: noun}}}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 وصل _ VERB _ _ 0 root _ _
          2 القطار _ NOUN _ _ 1 nsubj _ _
          3 السريع _ ADJ _ _ 1 obj _ _
          => mod(train, fast)

  - id: accusative-of-the-verb
    doc: A noun in the accusative is no part of the noun phrase before it.
    when:
      function: ADJUNCT
      head: {pos: [NOUN, PROPN, PRON], verb: none, definite: {not: Ind}, within: {pos: VERB, precedes: dependent,
          as: verb}}
      dependent: {pos: NOUN, ending: acc, definite: Ind, gender: Masc, lacks: CASE, previous: {pos: {not: [NUM, PUNCT]},
          degree: none}}
    then: move(dependent, verb, OBJ)
    examples:
      - conllu: |
          1 كتب _ VERB _ _ 0 root _ _
          2 مدير _ NOUN _ _ 1 nsubj _ _
          3 المدرسة _ NOUN _ _ 2 nmod _ _
          4 تقريرا _ NOUN _ _ 3 nmod _ _
          => obj(write, report)

  - id: adverb-of-the-verb
    doc: So is an adverb, and an accusative adjective after a definite noun.
    when:
      function: ADJUNCT
      side: after
      head: {pos: [NOUN, PROPN, PRON], verb: none, lacks: SUBJ, within: {pos: VERB, gloss: {not: [become, remain,
          seem]}, as: verb}}
      any:
        - dependent: {pos: ADV, lemma: {not: [فقط, تقريبا, على الأقل, خصوصا]}}
        - {dependent: {pos: ADJ, ending: acc, definite: Ind, gender: Masc}, head: {definite: {not: Ind}}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 وصل _ VERB _ _ 0 root _ _
          2 الوزير _ NOUN _ _ 1 nsubj _ _
          3 مؤخرا _ ADV _ _ 2 advmod _ _
          => tim(arrive, recently)

  - id: second-part-of-a-construct
    doc: A noun with no preposition belongs to the bare noun just before it.
    when:
      function: [ADJUNCT, QUANT]
      adjacent: no
      side: after
      dependent:
        pos: [NOUN, PROPN]
        not: {ending: acc, definite: Ind, gender: Masc}
        is_a: {not: time}
        lacks: CASE
        previous: {pos: NOUN, definite: Cons, lacks: {function: ADJUNCT, lacks: CASE}, as: first}
    then: move(dependent, first, ADJUNCT)
    examples:
      - conllu: |
          1 مفتاح _ NOUN _ _ 0 root _ _
          2 باب _ NOUN _ Definite=Cons 1 nmod _ _
          3 البيت _ NOUN _ _ 1 nmod _ _
          => mod(door, house)

  - id: bare-noun-as-object
    doc: A noun with no preposition is the object of a verb that has none.
    step: verb-groups
    when:
      function: ADJUNCT
      side: after
      dependent: {pos: [NOUN, PROPN], is_a: {not: [time, measure]}, verb: none, first: no, lacks: CASE}
      head: {pos: VERB, frames: V-SUBJ-OBJ, class: {not: intransitive}, passive: no, lacks: [OBJ, COMP, XCOMP]}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 اشترينا _ VERB _ _ 0 root _ _
          2 سيارة _ NOUN _ _ 1 obl _ _
          => obj(buy, car)

  - id: place-after-the-subject
    doc: A person with the article starts no construct, so a place just after it is the object that the verb lacks.
    step: verb-groups
    when:
      function: [ADJUNCT, APP, NAME]
      dependent: {pos: PROPN, is_a: place, enclosed: none, lacks: [CASE, NAME], previous: {pos: [NOUN, ADJ]}}
      head:
        pos: NOUN
        is_a: person
        definite: Def
        under:
          function: SUBJ
          pos: VERB
          precedes: head
          frames: V-SUBJ-OBJ
          class: {not: [intransitive, reporting]}
          passive: no
          lacks: [OBJ, COMP, XCOMP]
          as: verb
      # After a title, a town's name may be a surname.
      any:
        - dependent: {is_a: country}
        - head: {class: {not: title}}
        - head: {under: {gloss: [visit, leave, enter, reach, tour, inspect]}}
    then: move(dependent, verb, OBJ)
    examples:
      - conllu: |
          1 زار _ VERB _ _ 0 root _ _
          2 الملك _ NOUN _ _ 1 nsubj _ _
          3 إسبانيا _ X _ _ 2 nmod _ _
          => agt(visit, king); obj(visit, Spain)

  - id: subject-before-an-object
    doc: Of two objects, the first is the subject of a verb that has none.
    step: verb-groups
    when:
      function: OBJ
      side: after
      dependent: {pos: [NOUN, PROPN], ending: {not: acc}, is_a: {not: time}, lacks: CASE}
      head:
        pos: VERB
        person: {not: ["1", "2"]}
        class: {not: [two-objects, addressing]}
        mood: none
        lacks: SUBJ
        under: {function: {not: [RELCL, XCOMP]}}
        has: {function: [OBJ, COMP], follows: dependent}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 بعدما _ SCONJ _ _ 2 mark _ _
          2 فتح _ VERB _ _ 5 advcl _ _
          3 الولد _ NOUN _ _ 2 obj _ _
          4 الباب _ NOUN _ _ 2 obj _ _
          5 دخلنا _ VERB _ _ 0 root _ _
          => agt(open, boy)

  - id: subject-of-a-main-verb
    doc: A main verb seldom lacks a subject. Someone named just after it, who agrees with it, is that subject.
    step: verb-groups
    when:
      function: OBJ
      head: {pos: VERB, person: ["3", "2,3", "1,3"], gender: $gender, num: sg, mood: none, lacks: SUBJ,
          next: {is: dependent}}
      dependent: {pos: [NOUN, PROPN], gender: [$gender, none], ending: {not: acc}, is_a: {not: time}}
      any:
        - {head: {class: reporting, not: {class: addressing}}, dependent: {is_a: [person, organization, none]}}
        - {head: {under: ROOT, person: "3", class: {not: [addressing, harm, needs-a-person]}},
            dependent: {is_a: [person, organization]}}
        - {head: {under: ROOT, gender: Fem, class: [with-ila, with-li, with-ala, with-maa]}, dependent: {pos: PROPN}}
        - {head: {frames: {not: V-SUBJ-OBJ}}}
        - {head: {under: {function: [ROOT, COMP]}, verb_type: [occur, be], frames: V-SUBJ}}
    then: relabel(link, SUBJ)
    table: [{gender: Masc}, {gender: Fem}]
    examples:
      - conllu: |
          1 أضاف _ VERB _ _ 0 root _ _
          2 الوزير _ NOUN _ _ 1 obj _ _
          => agt(add, minister)

  - id: thing-that-is-said
    doc: '"Confirmed his insistence": an abstract thing neither speaks nor thinks.'
    step: verb-groups
    when:
      function: SUBJ
      side: after
      head: {is_a: [communication, cognition], frames: V-SUBJ-OBJ, passive: no, voiced: no, lacks: [OBJ, COMP, XCOMP]}
      dependent:
        pos: NOUN
        ending: none
        is_a: [act, attribute, state, feeling, cognition]
        not: {is_a: [animate, organization, group]}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 أكد _ VERB _ _ 0 root _ _
          2 دعم _ NOUN _ _ 1 nsubj _ _
          3 ه _ PRON _ _ 2 nmod _ _
          => obj(confirm, support)
