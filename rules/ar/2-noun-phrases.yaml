# Where a construct ends, and which word heads a counted or compared noun.
step: function-words
rules:
  - id: name-beside-its-title
    doc: A name straight after a title belongs to it, and so do digits after a noun.
    when:
      function: [OBJ, SUBJ, XCOMP, ADJUNCT]
      head: {pos: VERB}
      dependent:
        any:
          - {pos: PROPN, is_a: {not: [place, time]}, previous: {class: title, definite: Def, as: noun}}
          - {shape: digits, lacks: {function: {not: PUNCT}}, previous: {pos: NOUN, definite: Def, as: noun}}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 وصل وصل VERB _ _ 0 root _ _
          2 الرئيس رئيس NOUN _ _ 1 nsubj _ _
          3 أوباما _ PROPN _ _ 1 obj _ _
          => nam(president, Obama)

  - id: rest-of-a-construct
    doc: A noun in the construct state needs the noun that follows it.
    when:
      function: [ADJUNCT, OBJ]
      head: {pos: VERB}
      dependent:
        pos: [NOUN, PROPN]
        lacks: CASE
        previous: {pos: NOUN, any: [{definite: Cons}, {class: part-of-a-time}], lacks: {side: after}, as: noun}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 وصلنا وصل VERB _ _ 0 root _ _
          2 نهاية نهاية NOUN _ _ 1 obl _ _
          3 الشهر شهر NOUN _ _ 1 obl _ _
          => mod(end, month)

  - id: no-construct-with-the-article
    doc: A noun with the article has no owner, so the noun after such a subject is the object.
    when:
      function: ADJUNCT
      side: after
      head:
        pos: NOUN
        definite: Def
        under: {function: SUBJ, side: after, pos: VERB, any: [{lacks: OBJ}, {class: two-objects}], as: verb}
      dependent: {pos: NOUN, lacks: CASE, is_a: {not: time}, previous: {is: head}}
    then: move(dependent, verb, OBJ)
    examples:
      - conllu: |
          1 ساعد ساعد VERB _ _ 0 root _ _
          2 الملك ملك NOUN _ _ 1 nsubj _ _
          3 الجندي جندي NOUN _ _ 2 nmod _ _
          => obj(help, soldier)

  - id: accusative-is-no-owner
    doc: The second noun of a construct is never in the accusative, so that is the verb's object.
    when:
      function: ADJUNCT
      head: {pos: [NOUN, PROPN], under: {function: SUBJ, pos: VERB, class: {not: intransitive}, lacks: OBJ, as: verb}}
      dependent: {pos: NOUN, ending: acc, lacks: CASE, is_a: {not: time}, previous: {pos: {not: NUM}}}
    then: move(dependent, verb, OBJ)
    examples:
      - conllu: |
          1 هاجم هاجم VERB _ _ 0 root _ _
          2 كلب كلب NOUN _ _ 1 nsubj _ _
          3 مزارعا مزارع NOUN _ Ending=acc 2 nmod _ _
          => obj(attack, farmer)

  - id: recipient-taken-for-an-adjective
    doc: Many words for people are participles. One is the recipient if a verb of giving has no other.
    when:
      function: ADJUNCT
      head:
        under:
          {function: SUBJ, lemma: [أعطى, منح, أهدى, علم], lacks: {any: [{is_a: person, function: OBJ}, {has: CASE}]},
              as: verb}
      dependent: {pos: ADJ, is_a: person}
    then: move(dependent, verb, OBJ); set(dependent, pos=NOUN)
    examples:
      - conllu: |
          1 أعطى _ VERB _ _ 0 root _ _
          2 المعلم _ NOUN _ _ 1 nsubj _ _
          3 اليتيم _ ADJ _ _ 2 amod _ _
          4 كتابا _ NOUN _ _ 1 obj _ _
          => gol(give, orphan)

  - id: preposition-before-that
    doc: In "after that he left" and "announced about that ...", أن adds nothing to the preposition.
    when: {function: [SUBORD, CASE], dependent: {lemma: أن}, head: {has: {function: [SUBORD, CASE], lemma: {not: أن}}}}
    then: relabel(link, EXPL)
    examples: نام الولد بعد أن أكل. => tim(sleep, after)

  - id: noun-after-a-quantifier
    when:
      function: [ADJUNCT, OBJ, SUBJ]
      dependent: {pos: NOUN, lacks: [CASE, QUANT, DET], previous: {class: quantifier, pos: DET, lacks: ADJUNCT,
          as: quantifier}}
    then: move(dependent, quantifier, ADJUNCT)
    examples:
      - conllu: |
          1 قرأنا قرأ VERB _ _ 0 root _ _
          2 عدة عدة NOUN _ _ 1 obj _ _
          3 كتب كتاب NOUN _ _ 1 obl _ _
          => qua(book, several)

  - id: counted-noun
    doc: What is counted follows its number or quantifier, and is the head.
    when:
      function: [ADJUNCT, NAME, OBJ, MOD, APP]
      side: after
      head:
        any: [{pos: NUM, next: {is: dependent}}, {has: RANGE}, {class: quantifier, gloss: {not: [more, less]}},
            {pos: NUM, shape: {not: digits}}]
      dependent: {pos: [NOUN, PROPN, PRON, ADJ, SYM], class: {not: month}, lemma: {not: قبل الميلاد}, lacks: CASE}
      not: {head: {under: QUANT, has: {function: QUANT}}}
    then: promote(dependent, QUANT); adopt(dependent, head); adopt(head, dependent, RANGE)
    examples:
      - اشترى الرجل ثلاثة كتب. => qua(book, 3)
      - نجح جميع الطلاب. => qua(student, all)

  - id: more-in-a-quality
    doc: '"More in importance" is the comparative of an adjective that has none.'
    when:
      function: [ADJUNCT, OBJ, XCOMP]
      dependent: {pos: [NOUN, ADJ], definite: Ind, num: sg, lacks: CASE, previous: {form: $form, as: degree}}
      not: {head: {pos: NOUN, is: degree}}
    then: move(dependent, degree, ADJUNCT); promote(dependent, ADJUNCT); adopt(dependent, degree);
      set(degree, pos=ADV, lemma=$english); set(dependent, pos=ADJ)
    table: [{form: أكثر, english: more}, {form: الأكثر, english: most}, {form: أقل, english: less}]
    examples: الطريق أكثر خطورة. => man(*, more)

  - id: predicate-taken-for-a-modifier
    doc: An indefinite adjective cannot modify a definite subject, so it is the verb's predicate.
    when:
      function: ADJUNCT
      head:
        any: [{pos: PROPN}, {definite: Def}]
        under: {function: SUBJ, lemma: [أصبح, صار, بات, ظل, بقي, بدا], lacks: [XCOMP, OBJ], as: verb}
      dependent: {pos: ADJ, definite: {not: Def}, lacks: CASE}
    then: move(dependent, verb, XCOMP)
    examples:
      - conllu: |
          1 أصبح أصبح VERB _ _ 0 root _ _
          2 أحمد _ PROPN _ _ 1 nsubj _ _
          3 غنيا غني ADJ _ _ 2 amod _ _
          => gol(become, rich)

  - id: adjective-before-its-noun
    doc: '"Largest city", "first time", "same day": the noun is the head.'
    when:
      any: [{function: [ADJUNCT, OBJ]}, {function: SUBJ, head: {has: {function: SUBJ, side: before}}}]
      adjacent: yes
      side: after
      head: {any: [{pos: ADJ, degree: comparative}, {pos: ADJ, ordinal: yes}, {lemma: [آخر, نفس, ذات]}],
          definite: {not: Def}}
      dependent: {pos: NOUN, lacks: CASE}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, definite=Def); set(dependent,
      article=def)
    examples: القاهرة أكبر مدينة في مصر. => mod(city, large); man(large, most)
