# Phrases that English says in another way, and nouns and verbs that only carry another word.
step: units
rules:
  - id: verb-with-its-noun
    doc: '"Threw the arrest on him" is "arrested him".'
    step: verb-groups
    when: {function: [OBJ, SUBJ, ADJUNCT], head: {lemma: $verb, pos: VERB}, dependent: {lemma: $noun, pos: NOUN}}
    then: drop(dependent); set(head, lemma=$same)
    table:
      - {verb: ألقى, noun: قبض, same: قبض}
      - {verb: أدلى, noun: صوت, same: صوت}
      - {verb: أطلق, noun: سراح, same: أفرج}
      - {verb: لقي, noun: [مصرع, حتف], same: مات}
      - {verb: حل, noun: محل, same: استبدل}
      - {verb: أعاد, noun: نظر, same: راجع}
    examples: ألقت الشرطة القبض على اللص. => agt(arrest, police); obj(arrest, thief)

  - id: verb-by-its-object
    when: {function: [OBJ, SUBJ], head: {lemma: $verb, pos: VERB}, dependent: {lemma: $nouns}}
    then: set(head, sense=$english)
    table:
      - {verb: ألقى, nouns: [كلمة, خطاب, محاضرة], english: deliver}
      - {verb: ألقى, nouns: لوم, english: lay}
      - {verb: أطلق, nouns: [نار, رصاص, صاروخ], english: fire}
      - {verb: [اتخذ, أجرى, أدلى], nouns: [قرار, تغيير, مكالمة, تصريح], english: make}
      - {verb: [سجل, أحرز], nouns: [هدف, نقطة], english: score}
      - {verb: قدم, nouns: [طلب, تقرير, شكوى, استقالة], english: submit}
      - {verb: [أدى, لعب], nouns: دور, english: play}
      - {verb: قاد, nouns: [سيارة, شاحنة, حافلة], english: drive}
      - {verb: وجه, nouns: [تهمة, اتهام], english: bring}
      - {verb: طرح, nouns: سؤال, english: ask}
    examples: سجل اللاعب هدفا. => obj(score, goal)

  - id: noun-by-its-neighbour
    when: {function: ADJUNCT, head: {lemma: $noun, pos: NOUN}, dependent: {lemma: $others}}
    then: set(head, sense=$english)
    table:
      - {noun: مسرح, others: [جريمة, حادث], english: scene}
      - {noun: موقع, others: [جريمة, حادث], english: scene}
      - {noun: رئيس, others: [مجلس, لجنة, جمعية, شركة], english: chairman}
      - {noun: عقد, others: [زمن, زمان, ماضي, قادم, مقبل, أخير], english: decade}
      - {noun: مقدمة, others: [برنامج, تلفزيوني], english: presenter}
      - {noun: صوت, others: [ناخب, انتخابي], english: vote}
      - {noun: صوت, others: [انفجار, رصاص, موسيقى], english: sound}
      - {noun: مركز, others: [أول, ثاني, ثالث, رابع, أخير], english: place}
    examples: وصلت الشرطة إلى مسرح الجريمة. => mod(scene, crime)

  - id: people
    when: {word: {lemma: شخص, any: [{num: pl}, {has: {function: QUANT, pos: NUM, lemma: {not: "1"}}}]}}
    then: set(word, sense=people, num=pl)
    examples: وصل عشرون شخصا. => qua(people, 20)

  - id: lady-as-a-title
    step: repairs
    when: {function: TITLE, head: {lemma: سيدة}}
    then: set(head, sense=Ms.)
    examples: وصلت السيدة ليلى. => nam(Ms., Layla)

  - id: anyone
    when: {word: {form: أحد, lacks: {}, within: {has: NEG}}}
    then: set(word, pos=PRON, lemma=anyone)
    examples: لم يضحك أحد. => agt(laugh, anyone)

  - id: light-noun
    doc: '"The occurrence of a flood" is just a flood, and "the holding of a meeting" a meeting.'
    step: verb-groups
    when:
      function: ADJUNCT
      adjacent: yes
      head: {pos: NOUN, definite: {not: Def}, under: {function: {not: ROOT}, lemma: {not: [تم, جرى]}}}
      dependent: {pos: NOUN}
      any:
        - {head: {class: light-noun}, dependent: {definite: {not: Def}}}
        - {head: {lemma: [عملية, حدوث, وقوع, نشوب, اندلاع, ارتكاب, شن, إلحاق]}, dependent: {is_a: {not: animate}}}
        - {head: {lemma: [عقد, إجراء]}, dependent: {gloss: [meeting, summit, conference, session, election,
            investigation, talk, referendum]}}
    then: promote(dependent, EXPL); adopt(dependent, head)
    examples: أدى المطر إلى حدوث فيضان. => *(lead, flood); -occurrence

  - id: light-noun-with-a-preposition
    doc: '"Asked for the obtaining of help" is "asked for help". In a purpose or after "try", the noun is a verb.'
    when:
      function: [OBJ, ADJUNCT]
      marker: {not: [ل, من أجل]}
      head: {lemma: {not: [تم, جرى]}, class: {not: control-verb}}
      dependent: {form: $noun, next: {lemma: $marker, under: {function: CASE, as: thing}}}
    then: move(thing, dependent, ADJUNCT); mark(thing); promote(thing, EXPL); adopt(thing, dependent)
    table: [{noun: الحصول, marker: على}, {noun: القيام, marker: ب}]
    examples: طلبنا الحصول على المساعدة. => obj(ask, help)

  - id: light-relative-clause
    doc: '"The fire that happened in 1939" is "the fire in 1939", and "the shops located in town" "the shops in town".'
    when:
      function: [RELCL, ADJUNCT]
      marker: none
      head: {pos: [NOUN, PROPN]}
      dependent:
        any: [{pos: VERB, lemma: [وقع, حدث, جرى], tense: past, neg: no, modal: none}, {pos: ADJ, lemma: [كائن, واقع,
            موجود]}]
        has: ADJUNCT
        lacks: [SUBJ, OBJ, CONJ, COMP, {marker: على}]
    then: drop(dependent)
    examples: دمر الحريق الذي وقع في الليل المصنع. => tim(fire, night)

  - id: matter-as-predicate
    doc: '"It is a terrible matter" is "it is terrible".'
    step: verb-groups
    when:
      function: ADJUNCT
      adjacent: yes
      head: {lemma: أمر, pos: NOUN, num: sg, definite: Ind, has: [{function: [SUBJ, COP]}]}
      dependent: {pos: ADJ}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, clause=yes, tense=head.tense, neg=head.neg)
    examples: هذا أمر فظيع. => aoj(terrible, this)

  - id: the-matter
    when: {word: {form: الأمر, lacks: {function: [ADJUNCT, RELCL]}}, function: [SUBJ, OBJ]}
    then: set(word, pos=PRON, sense=it)
    examples: الأمر صعب. => aoj(difficult, it)

  - id: as-good-as
    doc: After a copula, "in the place of" and "an expression of" only say "is".
    step: function-words
    when: {function: CASE, dependent: {lemma: [ب مثابة, عبارة عن]}, head: {any: [{has: SUBJ}, {under: {lemma: كان}}]}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 هذا _ PRON _ _ 4 nsubj _ _
          2 ب _ ADP _ _ 3 case _ _
          3 مثابة _ NOUN _ _ 4 case _ _
          4 إهانة _ NOUN _ _ 0 root _ _
          => aoj(insult, this)

  - id: amounts-to
    doc: '"The total reached a million" is "the total was a million".'
    when:
      function: OBJ
      head: {lemma: بلغ, pos: VERB, has: {function: SUBJ, is_a: {not: animate}, lemma: {not: عمر}},
          under: {function: {not: RELCL}}}
      dependent: {any: [{pos: NUM}, {has: QUANT}]}
    then: promote(dependent, COP); adopt(dependent, head); set(dependent, clause=yes, tense=head.tense, neg=head.neg)
    examples: بلغ السعر 50 دولارا. => aoj(dollar, price); dollar.@past

  - id: amount-of-a-noun
    doc: '"A pig that its weight reaches 90 kilos" is "a pig of 90 kilos".'
    when:
      function: RELCL
      dependent:
        lemma: بلغ
        has: {function: OBJ, has: QUANT, lemma: {not: [عام, سنة]}, as: amount}
        any: [{has: {function: SUBJ, has: {pron_type: pers, as: owner}, lacks: {pos: [NOUN, ADJ]}, as: measure}}]
    then: move(amount, head, ADJUNCT); drop(owner); drop(measure); drop(dependent)
    examples: رأينا حوتا يبلغ طوله 20 مترا. => mod(whale, meter)

  - id: part-of-a-country
    doc: '"In the south of France" is "in southern France".'
    when:
      function: ADJUNCT
      marker: none
      adjacent: yes
      head: {gloss: $side, pos: NOUN, under: {marker: {not: none}}}
      dependent: {pos: PROPN}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, sense=$english, definite=none);
        set(dependent, is_a=place)
    table:
      - {side: north, english: northern}
      - {side: south, english: southern}
      - {side: east, english: eastern}
      - {side: west, english: western}
      - {side: southwest, english: southwest}
      - {side: southeast, english: southeast}
      - {side: northwest, english: northwest}
      - {side: northeast, english: northeast}
    examples: عاش الكاتب في جنوب فرنسا. => plc(live, France); mod(France, southern)

  - id: from-to
    doc: '"From 2 to 4 inches" is one amount.'
    step: function-words
    when:
      word:
        pos: NUM
        previous: {lemma: من, as: from}
        next: {lemma: إلى, as: to, next: {pos: NUM, as: last, next: {pos: [NOUN, SYM], as: unit}}}
    then:
      - drop(from); drop(to); move(last, word, RANGE); move(unit, word, DEP)
      - promote(unit, QUANT); adopt(unit, word, ADJUNCT); adopt(unit, last)
    examples: ارتفع الماء من 3 إلى 5 أمتار. => fmt(3, 5); qua(meter, 3)

  - id: belonging-to
    doc: '"The car special to him" is "his car".'
    when:
      word:
        lemma: [خاص, تابع]
        pos: ADJ
        under: {function: ADJUNCT, pos: NOUN, as: noun}
        next: {lemma: [ب, ل], under: {function: CASE, is_a: $kind, not: {is: noun}, as: owner}}
    then: mark(owner); move(owner, noun, $function); drop(word)
    table: [{kind: [animate, none], function: POSS}, {kind: [entity], function: ADJUNCT}]
    examples: باع الرجل السيارة الخاصة به. => pos(car, he)

  - id: participle-as-a-verb
    doc: '"..., adding that": a participle in the accusative that has a complement is a verb.'
    step: verb-groups
    when:
      function: [ADJUNCT, XCOMP, OBJ, CONJ]
      dependent:
        participle: {not: none}
        any: [{has: {function: [COMP, OBJ, XCOMP]}}, {previous: {pos: PUNCT}, has: {function: ADJUNCT}},
            {has: {has: {lemma: أن}}}]
        within: {pos: VERB, lemma: {not: كان}, as: verb}
    then: move(dependent, verb, ADJUNCT); set(dependent, pos=VERB, lemma=dependent.participle, verb_form=inf,
        clause=yes, num=none, gender=none)
    examples: غادر الوزير، مضيفا أن الحرب انتهت. => coo(leave, [add]); obj(add, [end])

  - id: in-the-power-of
    doc: '"In his power is the going" is "he can go".'
    step: verb-groups
    when: {word: {lemma: [إمكان, وسع, مقدور, استطاعة], previous: {lemma: ب, as: preposition}, has: {function: ADJUNCT,
        adjacent: yes, as: bearer}}}
    then: relabel(preposition, EXPL); set(word, pos=VERB, lemma=استطاع, tense=pres, clause=yes); relabel(bearer, SUBJ)
    examples:
      - conllu: |
          1 ب _ ADP _ _ 2 case _ _
          2 إمكان _ NOUN _ _ 0 root _ _
          3 الطالب _ NOUN _ _ 2 nmod _ _
          4 أن _ SCONJ _ _ 5 mark _ _
          5 يسافر _ VERB _ _ 2 ccomp _ _
          => travel.@ability; agt(travel, student)

  - id: adjective-of-the-noun
    doc: Two adjectives in a row both describe the noun.
    step: repairs
    when:
      function: ADJUNCT
      marker: none
      head: {pos: ADJ, clause: no, under: {function: ADJUNCT, marker: none, pos: NOUN, as: noun}}
      dependent: {pos: ADJ}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 المنظمة منظمة NOUN _ _ 0 root _ _
          2 الحكومية حكومي ADJ _ _ 1 amod _ _
          3 الأجنبية أجنبي ADJ _ _ 2 amod _ _
          => mod(organization, foreign)

  - id: noun-of-quantity
    doc: '"A quarter of an hour" and "a number of men" count the second noun.'
    when:
      function: ADJUNCT
      side: after
      dependent: {pos: NOUN}
      any:
        - {marker: none, head: {lemma: [ربع, مئات, عشرات]}, dependent: {any: [{is_a: measure}, {num: pl}]}}
        - {marker: من, head: {lemma: عدد, definite: Ind}, dependent: {num: pl}}
    then: mark(link); promote(dependent, QUANT); adopt(dependent, head)
    examples: وصل عدد من الطلاب. => qua(student, number)

  - id: doing-of-a-deed
    doc: '"After the doing of the police by opening" is "after the police opened".'
    when:
      function: ADJUNCT
      marker: none
      adjacent: yes
      head: {lemma: قيام}
      any:
        - head: {has: {marker: ب, verb: {not: none}, as: deed}}
        - dependent: {next: {lemma: ب, under: {function: CASE, verb: {not: none}, as: deed}}}
    then:
      - move(deed, head, ADJUNCT); mark(deed); promote(deed, EXPL); adopt(deed, head); relabel(dependent, SUBJ)
      - set(deed, pos=VERB, lemma=deed.verb, verb_form=inf, clause=yes, num=none, gender=none)
    examples: هرب اللص بعد قيام الشرطة بفتح الباب. => agt(open, police); obj(open, door)
