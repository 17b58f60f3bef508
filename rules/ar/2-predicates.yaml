# Copulas and the words that act like them, which noun is the subject, and which words make one name.
step: function-words
rules:
  - id: second-subject
    doc: Of two subjects, the later is the object or the predicate.
    when:
      function: SUBJ
      side: after
      dependent: {pos: {not: VERB}}
      head: {pos: VERB, lacks: OBJ, has: {function: SUBJ, form: {not: ه}, not: {dependent: {is: dependent}}}}
      not: {head: {next: {is: dependent}, lacks: {function: SUBJ, side: before}}}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 قرأ قرأ VERB _ _ 0 root _ _
          2 الولد ولد NOUN _ _ 1 nsubj _ _
          3 الكتاب كتاب NOUN _ _ 1 nsubj _ _
          => obj(read, book)

  - id: still
    doc: '"Has not ceased to work" is "still works".'
    when:
      function: [XCOMP, COMP, OBJ, ADJUNCT]
      side: after
      head: {lemma: [زال, أزال], pos: VERB, has: {function: NEG, as: not}}
      any: [{function: {not: ADJUNCT}}, {head: {lacks: [XCOMP, COMP, OBJ]}}]
    then:
      - relabel(not, EXPL); promote(dependent, ADJUNCT); adopt(dependent, head)
      - set(head, pos=ADV, lemma=still, tense=none, passive=none); set(dependent, tense=pres, clause=yes)
    examples: لا يزال الولد يلعب. => tim(play, still); play -@not

  - id: no-longer
    doc: '"Did not return to work" is "no longer works".'
    when:
      function: [XCOMP, COMP, OBJ]
      head: {form: [يعد, تعد, أعد, نعد, يعودوا], has: {function: NEG, lemma: لم, as: not}}
    then:
      - relabel(not, EXPL); promote(dependent, ADJUNCT); adopt(dependent, head)
      - set(head, pos=ADV, lemma=no longer, tense=none, passive=none); set(dependent, tense=pres, clause=yes)
    examples: لم يعد الملك قويا. => tim(strong, no longer); aoj(strong, king)

  - id: duty
    doc: '"It is on us that we go" is "we must go".'
    when:
      function: [COMP, SUBJ, RELCL, ADJUNCT]
      head: {is_a: animate, under: {function: [ROOT, CONJ, COMP]}, has: {function: CASE, lemma: على, as: preposition}}
      dependent: {pos: VERB, has: {lemma: أن}}
    then:
      - relabel(preposition, EXPL); promote(dependent, SUBJ); adopt(dependent, head, COORD, SUBORD, PUNCT, CONJ, NEG,
        COP)
      - set(dependent, modal=obligation)
    examples:
      - conllu: |
          1 على على ADP _ _ 2 case _ _
          2 الطالب طالب NOUN _ _ 0 root _ _
          3 أن أن SCONJ _ _ 4 mark _ _
          4 يدرس درس VERB _ _ 2 csubj _ _
          => study.@obligation; agt(study, student)

  - id: duty-under-its-verb
    doc: The same, where the parser made the verb the head.
    when:
      head: {pos: VERB, modal: none}
      dependent:
        lemma: أن
        previous:
          is_a: animate
          as: bearer
          previous: {lemma: على, any: [{first: yes}, {previous: {pos: CCONJ}}], as: preposition}
    then: move(bearer, head, SUBJ); move(preposition, head, EXPL); set(head, modal=obligation)
    examples: علينا أن نحمي البيئة. => protect.@obligation; agt(protect, we)

  - id: noun-after-tamma
    doc: What "was completed" is a verbal noun, though it may be spelt like its verb.
    when: {head: {lemma: تم}, adjacent: yes, side: after, dependent: {pos: VERB, tense: past}}
    then: set(dependent, pos=NOUN, verb=dependent.lemma, tense=none); relabel(link, SUBJ)
    examples:
      - conllu: |
          1 تم تم VERB _ _ 0 root _ _
          2 نشر نشر VERB _ _ 1 ccomp _ _
          3 التقرير _ NOUN _ _ 2 obj _ _
          => obj(publish, report); -*(complete, *)

  - id: copula
    doc: كان and ليس give way to their predicate, and lend it their tense and person.
    when:
      function: [XCOMP, OBJ, COMP, ADJUNCT]
      side: after
      head: {lemma: [كان, ليس], pos: VERB, under: {function: {not: [COP, AUX]}}}
      any:
        - {function: XCOMP}
        - {function: [OBJ, COMP], head: {lacks: XCOMP}}
        - {head: {lacks: [XCOMP, OBJ, COMP]}, any: [{dependent: {has: CASE}}, {dependent: {pos: [ADJ, VERB]}}]}
        - {head: {lacks: [XCOMP, OBJ, COMP]}, dependent: {lemma: [هناك, هنا, ثمة]}}
    then: promote(dependent, COP); adopt(dependent, head); set(head, pos=AUX); set(dependent, clause=yes)
    examples:
      - كان البيت كبيرا. => aoj(large, house); large.@past
      - ليس الامتحان صعبا. => difficult.@not

  - id: subject-taken-for-an-object
    doc: The noun next to a verb is its subject if the verb has no other, and has its object or needs none.
    when:
      function: [OBJ, ADJUNCT, DEP, APP]
      head: {pos: VERB, person: {not: ["1", "2"]}, mood: none, lacks: SUBJ, next: {is: dependent}}
      dependent: {pos: [NOUN, PROPN], is_a: {not: time}, lacks: CASE}
      any:
        - {head: {class: intransitive, under: {function: {not: RELCL}}}, dependent: {is_a: {not: place}}}
        - head: {under: ROOT, has: {function: [OBJ, COMP], not: {dependent: {is: dependent}}}, person: "3"}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 ضحك ضحك VERB _ _ 0 root _ _
          2 الطفل طفل NOUN _ _ 1 obj _ _
          => agt(laugh, child)

  - id: subject-of-a-relative-clause
    doc: In "the book that wrote-it the boy", the noun after the pronoun is no second object of the main verb.
    when:
      function: OBJ
      head: {class: {not: two-objects}, has: {function: OBJ, not: {dependent: {is: dependent}}}}
      dependent:
        previous: {pron_type: pers, under: {function: OBJ, under: RELCL, lacks: SUBJ, as: verb}}
    then: move(dependent, verb, SUBJ)
    examples:
      - conllu: |
          1 قرأنا قرأ VERB _ _ 0 root _ _
          2 كتابا كتاب NOUN _ _ 1 obj _ _
          3 كتب كتب VERB _ _ 2 acl:relcl _ _
          4 ه هو PRON _ _ 3 obj _ _
          5 المعلم معلم NOUN _ _ 1 obj _ _
          => agt(write, teacher); obj(write, book)

  - id: subject-that-cannot-agree
    doc: After a verb that is in another person or gender, a noun is its object.
    when:
      function: SUBJ
      side: after
      dependent: {pos: NOUN}
      head: {pos: VERB, lemma: {not: [كان, ليس, تم, جرى, أمكن, وجب]}}
      any:
        - head: {person: ["1", "2"]}
        - head: {gender: Masc, passive: no, class: {not: intransitive}, lacks: [OBJ, COMP], next: {is: dependent}}
          dependent: {gender: Fem, num: sg, is_a: {not: person}}
        - {head: {gender: Fem, num: sg, lacks: OBJ}, dependent: {gender: Masc, num: sg, is_a: [person, artifact, food]}}
    then: relabel(link, OBJ); set(head, passive=none)
    examples:
      - conllu: |
          1 قرأنا قرأ VERB _ _ 0 root _ _
          2 الكتاب كتاب NOUN _ _ 1 nsubj _ _
          => obj(read, book); agt(read, we)

  - id: case-ending
    doc: A written case ending says which noun is the subject, whatever the order.
    when:
      function: $given
      dependent: {ending: $ending, lacks: CASE, previous: {pos: {not: [SCONJ, CCONJ]}}}
      head: {pos: VERB, person: {not: ["1", "2"]}, lacks: {function: $function, ending: $ending}}
      side: after
    then: relabel(link, $function)
    table: [{given: SUBJ, ending: acc, function: OBJ}, {given: OBJ, ending: nom, function: SUBJ}]
    examples: ضَرَبَ الوَلَدَ الرَّجُلُ. => agt(hit, man); obj(hit, boy)

  - id: place-after-a-name
    doc: A person's name has no owner either.
    when:
      function: [ADJUNCT, NAME]
      head:
        pos: PROPN
        is_a: [person, none]
        within: {function: SUBJ, side: after, pos: VERB, class: {not: intransitive}, lacks: [OBJ, COMP], as: verb}
      dependent: {pos: PROPN, is_a: place, lacks: CASE, previous: {pos: PROPN}}
    then: move(dependent, verb, OBJ)
    examples:
      - conllu: |
          1 زار زار VERB _ _ 0 root _ _
          2 أحمد _ X _ _ 1 nsubj _ _
          3 المغرب _ PROPN _ _ 2 nmod _ _
          => obj(visit, Morocco)

  - id: surname-taken-for-an-object
    when:
      function: OBJ
      head: {class: {not: two-objects}, has: {function: OBJ, not: {dependent: {is: dependent}}}}
      dependent: {pos: PROPN, previous: {pos: PROPN, under: SUBJ, as: name}}
    then: move(dependent, name, NAME)
    examples:
      - conllu: |
          1 قرأ قرأ VERB _ _ 0 root _ _
          2 جون _ X _ _ 1 nsubj _ _
          3 سميث _ X _ _ 1 obj _ _
          4 الكتاب كتاب NOUN _ _ 1 obj _ _
          => agt(read, John Smith)

  - id: name-of-several-words
    doc: Names in a row are one, unless the first is a place or a month.
    when:
      function: [ADJUNCT, APP, OBJ]
      adjacent: yes
      head: {pos: PROPN, is_a: {not: [place, time]}}
      dependent: {pos: PROPN, is_a: {not: time}}
    then: relabel(link, NAME)
    examples:
      - conllu: |
          1 نجيب _ X _ _ 0 root _ _
          2 محفوظ _ X _ _ 1 nmod _ _
          => Naguib Mahfouz.@entry

  - id: part-of-a-name
    doc: The parser may know a name where the dictionary finds an ordinary word.
    when: {function: NAME, head: {pos: [PROPN, NOUN, ADJ, VERB], is_a: {not: person}}, dependent: {pos: {not: NUM}}}
    then: set(head, pos=PROPN, num=none, tense=none, definite=none)
    examples:
      - conllu: |
          1 ربيع ربيع NOUN _ _ 0 root _ _
          2 جابر _ X _ _ 1 flat _ _
          => -spring

  - id: title-heading-a-name
    when: {function: NAME, head: {pos: NOUN}}
    then: relabel(link, ADJUNCT); adopt(dependent, head, NAME)
    examples:
      - conllu: |
          1 الرئيس رئيس NOUN _ _ 0 root _ _
          2 أوباما _ PROPN _ _ 1 flat _ _
          => nam(president, Obama)
