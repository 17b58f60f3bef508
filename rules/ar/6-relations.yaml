# The relations and attributes where Arabic differs from the English rules that it borrows, which come after these.
rules:
  - id: subject-of-a-preposition
    doc: With no verb, a phrase says of the subject what it would say as the subject's modifier.
    when: {function: SUBJ, head: {pos: {not: VERB}, has: {function: CASE, lemma: $preposition}, is_a: $kind}}
    then: $relation(dependent, head)
    table:
      - {preposition: ب, kind: time, relation: tim}
      - {preposition: ب, kind: place, relation: plc}
      - {preposition: ل, kind: animate, relation: pos}
    examples: الكتاب للمعلم. => pos(book, teacher)

  - id: what-one-becomes
    when: {function: [XCOMP, OBJ], dependent: {clause: no}, head: {gloss: [become, remain], has: SUBJ}}
    then: gol(head, dependent)
    examples: أصبح الولد طبيبا. => gol(become, doctor)

  - id: where-as-while
    doc: After a clause that names no place, "where" only adds a circumstance.
    when: {function: ADJUNCT, marker: حيث, head: {clause: yes, lacks: {is_a: place}}}
    then: coo(head, dependent)
    examples: فرح الطالب حيث نجح أخوه. => coo(rejoice, [succeed])

  - id: month-of-a-year
    when: {function: ADJUNCT, marker: من, head: {is_a: time}, dependent: {is_a: time}}
    then: tim(head, dependent)
    examples:
      - conllu: |
          1 أكتوبر _ PROPN _ _ 0 root _ _
          2 من من ADP _ _ 3 case _ _
          3 العام عام NOUN _ _ 1 nmod _ _
          => tim(October, year)

  - id: marker-with-one-meaning
    doc: The English word for each of these has other meanings too.
    when: {function: ADJUNCT, marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: ب حلول, relation: tmt}
      - {marker: [ل مدة, طوال, في غضون], relation: dur}
      - {marker: منذ, relation: tmf}
      - {marker: [ب اسم, ذو, ب قيمة], relation: mod}
      - {marker: عبر, relation: via}
      - {marker: مقابل, relation: qua}
    examples: يعمل الرجل هنا منذ سنوات. => tmf(work, year)

  - id: marker-of-a-clause
    when: {function: ADJUNCT, marker: $marker, dependent: {pos: VERB}}
    then: $relation(head, dependent)
    table: [{marker: [ل, حتى], relation: pur}, {marker: ب, relation: met}, {marker: و, relation: coo}]
    examples: جاء الطالب ليدرس. => pur(come, [study])

  - id: grounds
    doc: A charge or a suspicion is the reason for what is done.
    when: {function: ADJUNCT, marker: [ب, ل], dependent: {lemma: [تهمة, اشتباه, سبب]}}
    then: rsn(head, dependent)
    examples: اعتقلت الشرطة الرجل لأسباب سياسية. => rsn(arrest, reason)

  - id: content-of-a-noun
    when: {function: [ADJUNCT, COMP], head: {pos: NOUN}, dependent: {clause: yes, has: {lemma: أن}}}
    then: cnt(head, dependent)
    examples:
      - conllu: |
          1 فكرة فكرة NOUN _ _ 0 root _ _
          2 أن أن SCONJ _ _ 3 mark _ _
          3 نسافر سافر VERB _ _ 1 acl _ _
          => cnt(idea, [travel])

  - id: part-of-a-whole
    when: {function: ADJUNCT, marker: من, head: {lemma: [جزء, قسم, ثلث, ربع, نوع, عدد, مجموعة, سلسلة]}}
    then: mod(head, dependent)
    examples: هذا جزء من المدينة. => mod(part, city)

  - id: phrase-on-a-noun
    doc: After a noun, ل and من mostly say no more than "of".
    when:
      function: ADJUNCT
      marker_gloss: {not: than}
      marker: $marker
      head: {pos: [NOUN, PROPN, PRON, NUM, DET, SYM]}
      dependent: {is_a: $kind, not: {is_a: time}}
    then: $relation(head, dependent)
    table:
      - {marker: من, kind: place, relation: frm}
      - {marker: [ل, من], kind: [place, concrete, abstract, event, animate, thing, none], relation: mod}
      - {marker: [على, ب], kind: [abstract, event, animate], relation: mod}
      - {marker: في, kind: [attribute, relation, measure], relation: mod}
      - {marker: مع, kind: [animate, organization, place, none], relation: ptn}
    examples: هذه رسالة من باريس. => frm(letter, Paris)

  - id: person-told
    when:
      function: OBJ
      head: {gloss: [tell, inform, ask, urge, appeal, assure, warn]}
      any: [{head: {has: COMP}}, {dependent: {is_a: [animate, organization]}}]
    then: gol(head, dependent)
    examples: أخبرنا المدير أن الباب مفتوح. => gol(tell, *)

  - id: recipient-with-li
    when:
      function: ADJUNCT
      marker: ل
      head: {pos: VERB, any: [{class: [addressing, reporting]}, {lemma: [قدم, باع, سلم, صرح, أتاح, كرس, خصص]}]}
      dependent: {is_a: {not: [time, event]}}
    then: gol(head, dependent)
    examples: أرسل الولد رسالة لصديقه. => gol(send, friend)

  - id: phrase-with-bi
    doc: ب is also "in" and "by".
    when: {function: ADJUNCT, marker: ب, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table: [{kind: time, relation: tim}, {kind: vehicle, relation: met}, {kind: place, relation: plc}]
    examples: سافر الرجل بالقطار. => met(travel, train)

  - id: construct
    doc: The second part of a construct modifies the first, unless both are parts of a date.
    when:
      function: ADJUNCT
      marker: none
      shared: no
      head: {any: [{pos: [NOUN, PROPN, PRON, NUM, DET, ADJ], clause: no}, {pos: NOUN, definite: {not: Def}}]}
      dependent: {pos: [NOUN, PROPN, NUM, PRON, SYM, DET]}
      not:
        - {head: {is_a: [time, event], gloss: {not: [morning, evening, night, afternoon, noon]}},
            dependent: {is_a: [day_of_the_week, gregorian_calendar_month]}}
        - {head: {is_a: time}, dependent: {is_a: time, pos: NUM}}
        - {head: {pos: PROPN}, dependent: {pos: PROPN, is_a: place, previous: {pos: PUNCT}}}
    then: mod(head, dependent)
    examples:
      - فتح الولد باب البيت. => mod(door, house)
      - القاهرة عاصمة مصر. => mod(capital, Egypt)

  - id: accusative-of-manner
    doc: An indefinite noun with no preposition says how.
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {pos: NOUN, definite: Ind, is_a: {not: [time, place]}, lacks: QUANT}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 جئنا جاء VERB _ _ 0 root _ _
          2 مشيا مشي NOUN _ _ 1 obl _ _
          => man(come, walking)

  - id: adjective-on-an-adjective
    doc: The first is then used as a noun.
    when: {function: ADJUNCT, marker: none, head: {pos: ADJ, definite: Def}, dependent: {pos: ADJ}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 العسكري عسكري ADJ _ _ 0 root _ _
          2 الروسي روسي ADJ _ _ 1 amod _ _
          => mod(military, Russian)

  - id: article
    when: {word: {article: $article, pos: NOUN}}
    then: word.@$article
    table: [{article: def}, {article: indef}]
    examples: قرأ الولد كتابا. => boy.@def; book.@indef
