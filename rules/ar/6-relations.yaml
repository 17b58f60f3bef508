# The relations of prepositions, conjunctions and adverbs, and the attributes that only Arabic gives.
rules:
  - id: subject-of-a-preposition
    doc: With no verb, a phrase says of the subject what it would say as the subject's modifier.
    when: {function: SUBJ, head: {pos: {not: VERB}, has: {function: CASE, lemma: $preposition}, is_a: $kind}}
    then: $relation(dependent, head)
    table:
      - {preposition: [في, ب], kind: time, relation: tim}
      - {preposition: [في, على, ب, عند], kind: [place, concrete, none, thing], relation: plc}
      - {preposition: [في, على], kind: [abstract, event], relation: scn}
      - {preposition: من, kind: place, relation: frm}
      - {preposition: ل, kind: animate, relation: pos}
      - {preposition: مع, kind: animate, relation: ptn}
    examples: الكتاب على الطاولة. => plc(book, table)

  - id: subject-in-a-place
    when: {function: SUBJ, head: {any: [{pos: ADP, class: spatial-preposition}, {pos: ADV, lemma: [أين, هنا, هناك]}]}}
    then: plc(dependent, head)
    examples: أين المفتاح؟ => plc(key, where)

  - id: what-one-becomes
    when:
      function: [XCOMP, OBJ]
      dependent: {clause: no}
      any: [{head: {lemma: [أصبح, صار, بات, أضحى]}}, {function: XCOMP, head: {pos: VERB, verb_type: {not: be}}}]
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
    when: {function: ADJUNCT, marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [لأن, ب سبب, ب فضل, نتيجة ل, نظرا ل, جراء, بما أن, ب ما أن, إذ], relation: rsn}
      - {marker: [إذا, لو, طالما, رغم, على الرغم من, ب الرغم من], relation: con}
      - {marker: [بحثا عن, كي, من أجل, ب هدف, ب حيث], relation: pur}
      - {marker: [عندما, حين, كلما, ب مجرد, ب حلول], relation: tim}
      - {marker: [بينما, فيما, في حين], relation: coo}
      - {marker: حيث, relation: plc}
      - {marker: من جانب, relation: src}
      - {marker: [خلال, أثناء, طوال, في غضون, على مدى, على مدار, ل مدة], relation: dur}
      - {marker: منذ, relation: tmf}
      - {marker: [من خلال, عن طريق, ب واسطة], relation: met}
      - {marker: [ب اسم, ذو], relation: mod}
      - {marker: ل صالح, relation: ben}
      - {marker: ب رفقة, relation: ptn}
      - {marker: عبر, relation: via}
      - {marker: مقارنة ب, relation: bas}
    examples:
      - بقي الولد في البيت لأنه متعب. => rsn(remain, [tired])
      - يعمل الرجل هنا منذ سنوات. => tmf(work, year)

  - id: marker-of-a-clause
    when: {function: ADJUNCT, marker: $marker, dependent: {pos: VERB}}
    then: $relation(head, dependent)
    table: [{marker: [ل, حتى], relation: pur}, {marker: [ب, عن طريق], relation: met}, {marker: [و, none],
        relation: coo}]
    examples: جاء الطالب ليدرس. => pur(come, [study])

  - id: grounds
    doc: A charge or a suspicion is the reason for what is done.
    when: {function: ADJUNCT, marker: [ب, ل], head: {pos: VERB}, dependent: {lemma: [تهمة, اشتباه, سبب]}}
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

  - id: comparison
    when: {function: ADJUNCT, marker: من, head: {lemma: [more, أكثر, أقل]}}
    then: bas(head, dependent)
    examples: الطائرة أسرع من القطار. => bas(more, train)

  - id: example
    when: {function: ADJUNCT, marker: [مثل, ب ما في ذلك, بما في ذلك], head: {pos: NOUN, num: pl}}
    then: iof(dependent, head)
    examples:
      - conllu: |
          1 مدن مدينة NOUN _ _ 0 root _ _
          2 مثل مثل ADP _ _ 3 case _ _
          3 دمشق _ PROPN _ _ 1 nmod _ _
          => iof(Damascus, city)

  - id: topic-of-a-noun
    when: {function: ADJUNCT, marker: [حول, عن, ب شأن, في ما يتعلق ب, فيما يتعلق ب], head: {pos: NOUN,
        is_a: {not: place}}}
    then: mod(head, dependent)
    examples: هذا كتاب عن التاريخ. => mod(book, history)

  - id: preposition-as-a-node
    doc: A preposition that says more than a relation can is a node.
    when: {function: ADJUNCT, marker_class: $class, dependent: {is_a: $kind}}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {class: spatial-preposition, kind: time, relation: tim}
      - {class: spatial-preposition, kind: [place, concrete, thing, none], relation: plc}
      - {class: spatial-preposition, kind: [abstract, event], relation: scn}
    examples: نامت القطة تحت الطاولة. => plc(sleep, under); obj(under, table)

  - id: preposition-of-time
    when: {function: ADJUNCT, marker_class: temporal-preposition}
    then: tim(head, marker); obj(marker, dependent)
    examples: وصل الوزير قبل الاجتماع. => tim(arrive, before); obj(before, meeting)

  - id: time-phrase
    when: {function: ADJUNCT, marker: $marker, dependent: {is_a: $kind, clause: no}}
    then: $relation(head, dependent)
    table:
      - {marker: ل, kind: period, relation: dur}
      - {marker: من, kind: time, relation: tmf}
      - {marker: [إلى, حتى], kind: time, relation: tmt}
      - {marker: [في, ب, عند, مع, على], kind: time, relation: tim}
    examples: سافر الرجل في الصباح. => tim(travel, morning)

  - id: part-of-a-whole
    when: {function: ADJUNCT, marker: من, head: {lemma: [جزء, قسم, نصف, ثلث, ربع, "%", نوع, عدد, مجموعة, سلسلة]}}
    then: mod(head, dependent)
    examples: هذا جزء من المدينة. => mod(part, city)

  - id: phrase-on-a-noun
    doc: After a noun, ل and من mostly say no more than "of".
    when: {function: ADJUNCT, marker: $marker, head: {pos: [NOUN, PROPN, PRON, NUM, DET, SYM]},
        dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {marker: من, kind: place, relation: frm}
      - {marker: إلى, kind: [place, concrete, abstract, event, thing, none], relation: to}
      - {marker: [ل, من], kind: [place, concrete, abstract, event, animate, thing, none], relation: mod}
      - {marker: [على, ب], kind: [abstract, event], relation: mod}
      - {marker: في, kind: [attribute, relation, measure], relation: mod}
    examples: هذه رسالة من باريس. => frm(letter, Paris)

  - id: movement
    when: {function: ADJUNCT, marker: $marker, head: {pos: VERB}, dependent: {is_a: [place, structure]}}
    then: $relation(head, dependent)
    table: [{marker: من, relation: plf}, {marker: [إلى, نحو, حتى], relation: plt}]
    examples: سافر الرجل من مصر إلى فرنسا. => plf(travel, Egypt); plt(travel, France)

  - id: person-told
    when: {function: OBJ, head: {lemma: أخبر, has: COMP}}
    then: gol(head, dependent)
    examples: أخبرنا المدير أن الباب مفتوح. => gol(tell, *)

  - id: recipient-with-li
    when:
      function: ADJUNCT
      marker: ل
      head: {lemma: [أعطى, منح, قدم, أرسل, قال, أكد, أوضح, باع, سلم, أهدى, شرح, صرح, دفع, سمح, أتاح, كتب]}
    then: gol(head, dependent)
    examples: أرسل الولد رسالة لصديقه. => gol(send, friend)

  - id: phrase-by-noun
    doc: The kind of noun decides among a preposition's meanings.
    when: {function: ADJUNCT, marker: $marker, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {marker: مع, kind: [animate, organization, none], relation: ptn}
      - {marker: ل, kind: [animate, organization], relation: ben}
      - {marker: ب, kind: vehicle, relation: met}
      - {marker: ب, kind: place, relation: plc}
      - {marker: ب, kind: concrete, relation: ins}
      - {marker: [في, على, عند, لدى], kind: [place, concrete, none], relation: plc}
    examples:
      - قطع الرجل الخبز بالسكين. => ins(cut, knife)
      - لعب الولد مع صديقه. => ptn(play, friend)

  - id: phrase-by-preposition
    doc: Failing that, each preposition has its commonest meaning.
    when: {function: ADJUNCT, marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [في, على, عند, لدى], relation: scn}
      - {marker: إلى, relation: gol}
      - {marker: من, relation: src}
      - {marker: [ل, ب النسبة ل, ب النسبة إلى], relation: pur}
      - {marker: [ب, مع, ك, ب وصف ه, ب اعتبار ه, ب مثابة], relation: man}
      - {marker: [عن, ب شأن, في ما يتعلق ب, فيما يتعلق ب, أن], relation: obj}
      - {marker: حتى, relation: tmt}
    examples: تحول الحب إلى خوف. => gol(turn, fear)

  - id: preposition-of-manner
    when:
      function: ADJUNCT
      marker: [مثل, كما, دون, بدون, بلا, من دون, ب دون, ب لا, ضد, حسب, وفق, وفقا ل, ب حسب, بدلا من, ب استثناء, سوى,
          مقابل, تجاه, إزاء, حيال, نحو, إضافة إلى, ب الإضافة إلى, فضلا عن, على غرار, نيابة عن, بناء على]
    then: man(head, marker); obj(marker, dependent)
    examples: خرج الولد دون حذاء. => man(go out, without); obj(without, shoe)

  - id: construct
    doc: The second part of a construct modifies the first, unless both are parts of a date.
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [NOUN, PROPN, PRON, NUM, DET, ADJ], clause: no}
      dependent: {pos: [NOUN, PROPN, NUM, PRON, SYM, DET]}
      not: {head: {is_a: time}, dependent: {is_a: time, pos: [PROPN, NUM]}}
    then: mod(head, dependent)
    examples: فتح الولد باب البيت. => mod(door, house)

  - id: construct-as-predicate
    when: {function: ADJUNCT, marker: none, side: after, head: {pos: NOUN, definite: {not: Def}},
        dependent: {pos: [NOUN, PROPN]}}
    then: mod(head, dependent)
    examples: القاهرة عاصمة مصر. => mod(capital, Egypt)

  - id: time-or-place
    when: {function: ADJUNCT, marker: none, dependent: {is_a: $kind, pos: [ADV, NOUN, PROPN, NUM], clause: no}}
    then: $relation(head, dependent)
    table: [{kind: time, relation: tim}, {kind: place, relation: plc}]
    examples: وصل القطار أمس. => tim(arrive, yesterday)

  - id: why
    when: {function: ADJUNCT, marker: none, dependent: {lemma: لماذا}}
    then: rsn(head, dependent)
    examples: لماذا بكى الطفل؟ => rsn(cry, why)

  - id: accusative-of-manner
    doc: An indefinite noun with no preposition says how.
    when: {function: ADJUNCT, marker: none, head: {pos: VERB}, dependent: {pos: NOUN, definite: Ind, lacks: QUANT}}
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

  - id: concession
    when: {function: ADJUNCT, marker: [رغم, على الرغم من, ب الرغم من]}
    then: scope(dependent).@although
    examples: خرج الولد رغم المطر. => rain.@although
