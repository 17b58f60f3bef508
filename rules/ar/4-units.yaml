# Modals and verbal nouns, existence and possession, the construct state, dates and comparisons.
step: units
rules:
  - id: verbal-noun-as-main-verb
    doc: '"The building of the bridge was completed" is "the bridge was built", and "did the building" is "built".'
    when:
      function: $function
      marker: $marker
      head: {lemma: $verb, pos: VERB}
      dependent: {verb: {not: none}, pos: NOUN}
      not: {head: {lemma: تعرض}, dependent: {any: [{num: pl}, {has: {pos: ADJ}}]}}
    then:
      - mark(link); promote(dependent, AUX); adopt(dependent, head)
      - set(dependent, pos=VERB, lemma=dependent.verb, verb_form=inf, passive=$passive, clause=yes, person=head.person)
      - set(dependent, tense=head.tense, neg=head.neg, modal=head.modal, perf=head.perf, mood=head.mood, num=head.num)
      - set(dependent, gender=head.gender); set(head, pos=AUX)
    table:
      - {verb: [تم, جرى], function: [SUBJ, OBJ], marker: none, passive: yes}
      - {verb: تعرض, function: ADJUNCT, marker: ل, passive: yes}
      - {verb: [قام, أقام], function: ADJUNCT, marker: ب, passive: none}
    examples:
      - تم بناء الجسر. => obj(build, bridge); build.@past
      - قام الطالب بكتابة الرسالة. => agt(write, student); obj(write, letter)

  - id: verbal-noun-as-infinitive
    doc: Where English has "to build" or "after building", Arabic has a verbal noun.
    when:
      dependent: {verb: {not: none}, pos: NOUN, lacks: {function: [ADJUNCT, QUANT], pos: [ADJ, DET, NUM]}}
      any:
        - function: [OBJ, SUBJ, ADJUNCT]
          marker: [none, من, على, في, ب, إلى, ل]
          head: {any: [{class: control-verb}, {lemma: [أمكن, وجب, انبغى, تعين]}], pos: VERB}
          not: [{function: ADJUNCT, marker: none}, {function: SUBJ, head: {class: control-verb}}]
          any: [{adjacent: yes}, {dependent: {definite: Cons}}, {marker: {not: في}}]
        - function: ADJUNCT
          marker: [ل, من أجل, ب هدف, دون, بدون, من دون, بدلا من]
          dependent: {definite: Cons, num: sg, has: {function: ADJUNCT, marker: none}}
        - function: ADJUNCT
          marker: [بعد, قبل, عند, أثناء, ب شأن, حول, على, عن, من خلال, عن طريق, ب]
          dependent:
            definite: Cons
            num: sg
            class: {not: act-of-its-owner}
            has: {function: ADJUNCT, marker: none, is_a: {not: [animate, organization, none]}, pos: NOUN}
        - {function: CONJ, head: {verb_form: inf}, dependent: {definite: Cons}}
    then: set(dependent, pos=VERB, lemma=dependent.verb, verb_form=inf, clause=yes, num=none, gender=none)
    examples: ذهب الرجل إلى السوق لشراء الخبز. => pur(go, [buy]); obj(buy, bread)

  - id: object-of-verbal-noun
    when:
      function: ADJUNCT
      marker: none
      side: after
      head: {verb_form: inf, pos: VERB, lacks: {function: OBJ, side: after}}
      dependent: {pos: [NOUN, PROPN, PRON, DET], is_a: {not: time}}
    then: relabel(link, OBJ)
    examples: قررت الحكومة بناء مدرسة. => obj(build, school)

  - id: complement-of-control-verb
    when:
      function: [OBJ, ADJUNCT]
      marker: [none, أن, من, على, في, ب, إلى]
      head: {class: control-verb, lacks: [COMP, XCOMP]}
      dependent: {pos: VERB}
    then: relabel(link, COMP); mark(link)
    examples: قررت الحكومة بناء مدرسة. => obj(decide, [build])

  - id: modal-verb
    doc: A verb of ability or duty is an attribute of the verb that follows it.
    when:
      function: [COMP, XCOMP, SUBJ, OBJ, ADJUNCT]
      marker: [none, أن, من, إلى, على]
      head: {lemma: $verb, pos: [VERB, ADJ]}
      dependent: {clause: yes}
    then:
      - promote(dependent, AUX); adopt(dependent, head); set(head, pos=AUX)
      - set(dependent, modal=$modal, tense=head.tense, mood=head.mood)
    table:
      - {verb: [استطاع, تمكن, أمكن], modal: ability}
      - {verb: [وجب, تعين, اضطر, توجب], modal: obligation}
      - {verb: انبغى, modal: should}
      - {verb: [ممكن, محتمل], modal: may}
    examples:
      - يستطيع الولد أن يسبح. => swim.@ability; agt(swim, boy)
      - يجب أن نذهب. => go.@obligation

  - id: negated-modal
    step: repairs
    when: {function: NEG, head: {neg: no}}
    then: set(head, neg=yes)
    examples: لا يستطيع الطفل أن يمشي. => walk.@ability.@not

  - id: bearer-of-a-modal
    doc: '"It is possible for him", "it is a duty on him": he is the subject.'
    step: repairs
    when:
      head: {has: {function: AUX, lemma: [أمكن, وجب, تعين, توجب, انبغى], as: modal}, lacks: SUBJ}
      side: before
      any: [{function: ADJUNCT, marker: [ل, على]}, {function: OBJ, dependent: {pos: PRON}}]
    then: mark(link); relabel(link, SUBJ)
    examples: يجب على الطالب أن يدرس. => agt(study, student)

  - id: there-is
    when: {function: SUBJ, head: {lemma: [هناك, ثمة]}, side: after}
    then: set(head, pos=VERB, lemma=exist, clause=yes)
    examples: هناك مشكلة. => aoj(exist, problem)

  - id: is-found
    doc: '"Is found", and كان with no predicate, say that something exists.'
    when: {word: {pos: VERB, any: [{form: [يوجد, توجد]}, {lemma: [كان, ليس]}]}, function: {not: [AUX, COP]}}
    then: set(word, lemma=exist, passive=none)
    examples: يوجد ماء في البيت. => aoj(exist, water)

  - id: is-located
    doc: A place that "falls" somewhere is located there.
    when: {word: {lemma: وقع, pos: VERB, tense: pres, lacks: {function: SUBJ, is_a: event}}}
    then: set(word, sense=locate, passive=yes)
    examples: تقع القرية في الجبال. => obj(locate, village); plc(locate, mountain)

  - id: it-is-expected
    when: {word: {lemma: $participle, has: [{function: CASE, lemma: من}, {function: SUBJ, pos: VERB, as: clause}]}}
    then: set(word, pos=VERB, lemma=$verb, passive=yes); relabel(clause, COMP)
    table:
      - {participle: متوقع, verb: توقع}
      - {participle: مفترض, verb: افترض}
      - {participle: معروف, verb: عرف}
      - {participle: مقرر, verb: خطط}
    examples: من المتوقع أن يصل الوفد. => obj(expect, [arrive])

  - id: having
    doc: '"With me is a book" is "I have a book".'
    when:
      function: SUBJ
      side: after
      head: {pos: [NOUN, PROPN, PRON], has: {function: CASE, lemma: [عند, لدى, ل, مع], as: preposition}}
      dependent: {pos: {not: VERB}}
    then:
      - add(head, DEP, have, VERB); promote(new, SUBJ); move(dependent, new, OBJ)
      - adopt(new, head, COP, AUX, NEG, SUBORD, COORD, PUNCT, CONJ, PARATAXIS); relabel(preposition, EXPL)
      - set(new, tense=head.tense, neg=head.neg, mood=head.mood, clause=yes)
      - set(head, tense=none, neg=none, mood=none, clause=none)
    examples: عندي كتاب. => aoj(have, I); obj(have, book)

  - id: predicate-preposition
    doc: In "the cat under the table", the preposition is the predicate.
    when: {function: CASE, dependent: {class: spatial-preposition}, head: {has: SUBJ, pos: {not: VERB}}}
    then:
      - promote(dependent, OBJ); adopt(dependent, head, SUBJ, COP, AUX, NEG, SUBORD, COORD, PUNCT, PARATAXIS)
      - set(dependent, tense=head.tense, neg=head.neg, mood=head.mood, clause=yes)
      - set(head, tense=none, neg=none, mood=none, clause=none)
    examples: القطة تحت الطاولة. => plc(cat, under); obj(under, table)

  - id: adverb-of-manner
    doc: '"In a quick form" is "quickly".'
    when:
      function: ADJUNCT
      marker: none
      head: {lemma: [شكل, صورة, صفة, نحو], definite: Ind, under: {marker: [ب, على]}}
      dependent: {pos: ADJ}
    then: mark(head); promote(dependent, EXPL); adopt(dependent, head); set(dependent, pos=ADV)
    examples: تغير الطقس بشكل سريع. => man(change, quickly)

  - id: manner-of-the-verb
    step: repairs
    when: {function: ADJUNCT, dependent: {pos: ADV, has: EXPL}, head: {pos: NOUN, within: {pos: VERB, as: verb}}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 زاد زاد VERB _ _ 0 root _ _
          2 العدد عدد NOUN _ _ 1 nsubj _ _
          3 ب ب ADP _ _ 4 case _ _
          4 شكل شكل NOUN _ _ 2 nmod _ _
          5 سريع سريع ADJ _ _ 4 amod _ _
          => man(increase, quickly)

  - id: adjective-as-adverb
    when:
      marker: none
      dependent: {pos: ADJ, definite: {not: Def}, lacks: [COMP, SUBJ]}
      any: [{function: ADJUNCT, head: {pos: VERB}}, {function: XCOMP, head: {class: intransitive}}]
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV)
    examples: جاء الطبيب سريعا. => man(come, quickly)

  - id: today
    when:
      function: [ADJUNCT, OBJ]
      marker: none
      dependent: {form: [اليوم, الليلة], lacks: {function: [ADJUNCT, RELCL, QUANT], pos: {not: PROPN}}}
      head: {definite: {not: Cons}}
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV, lemma=dependent.form)
    examples: وصل الوزير اليوم. => tim(arrive, today)

  - id: by-a-percentage
    when: {function: [QUANT, ADJUNCT], head: {lemma: نسبة, definite: {not: Def}}, dependent: {pos: [SYM, NOUN],
        has: QUANT}}
    then: promote(dependent, EXPL); adopt(dependent, head); mark(dependent); relabel(dependent, QUANT)
    examples: ارتفع السعر بنسبة 5%. => qua(rise, percent); qua(percent, 5)

  - id: month-named-twice
    doc: The press gives a month both its Levantine and its Western name.
    when: {function: [APP, ADJUNCT, NAME, DEP], head: {class: month}, dependent: {class: month, lacks: CASE}}
    then: drop(dependent)
    examples: وصل الوفد في تموز / يوليو. => tim(arrive, July); -*(July, July)

  - id: part-of-a-time
    when: {word: {class: part-of-a-time, has: {function: ADJUNCT, is_a: time}}}
    then: set(word, is_a=time)
    examples: وصل الوفد في نهاية الشهر. => tim(arrive, end)

  - id: counted-noun-in-a-construct
    doc: In "a sum of 75 dollars", the parser calls the number a quantity of the sum.
    when: {function: QUANT, side: after, head: {pos: NOUN}, dependent: {pos: [NOUN, SYM, PROPN], has: QUANT}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 مبلغ مبلغ NOUN _ _ 0 root _ _
          2 75 75 NUM _ _ 1 nummod _ _
          3 دولارا دولار NOUN _ _ 2 nmod _ _
          => mod(amount, dollar)

  - id: number-after-its-noun
    doc: Digits after a noun label it, and count nothing.
    when: {function: QUANT, side: after, dependent: {pos: NUM, shape: [digits, clock]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 الصفحة صفحة NOUN _ _ 0 root _ _
          2 12 12 NUM _ _ 1 nummod _ _
          => mod(page, 12)

  - id: partitive
    when: {function: ADJUNCT, marker: من, head: {any: [{pos: NUM}, {class: quantifier, degree: none,
        gloss: {not: [more, less]}}, {gloss: percent}]}, dependent: {pos: [NOUN,
        PRON]}}
    then: mark(link); promote(dependent, QUANT); adopt(dependent, head, SUBJ, COP, AUX, NEG, CASE, SUBORD, COORD, CONJ,
        APP, RELCL, COMP, PUNCT)
    examples: وصل ثلاثة من الطلاب. => qua(student, 3)

  - id: dual
    doc: Only people have the sound masculine plural, so on a thing its ending is the dual's.
    when: {word: {pos: NOUN, lacks: QUANT, any: [{dual: yes}, {sound: yes, is_a: [time, artifact, measure]}]}}
    then: add(word, QUANT, 2, NUM)
    examples:
      - اشترى الرجل سيارتين. => qua(car, 2)
      - انتظرنا شهرين. => qua(month, 2)

  - id: elative
    doc: One form is comparative when it is indefinite, and superlative when it is definite.
    when: {word: {degree: comparative, definite: Def}}
    then: set(word, degree=superlative)
    examples: هذا هو البيت الأكبر. => man(large, most)

  - id: name-after-its-title
    doc: A name after a person with the article, or after a kind of place, says which one is meant.
    when:
      function: [ADJUNCT, APP]
      marker: none
      dependent: {pos: PROPN, enclosed: none, previous: {pos: {not: PUNCT}}}
      any:
        - {head: {pos: NOUN, is_a: person, definite: Def}, dependent: {is_a: {not: [place, time]}}}
        - {head: {class: title, definite: Def}, dependent: {is_a: {not: time}}}
        - head: {lemma: [مدينة, نهر, جبل, ولاية, جزيرة, بلدة, قرية, بحيرة, شهر, شركة, صحيفة, قناة, إعصار, حرف, مقاطعة]}
    then: relabel(link, TITLE)
    examples:
      - وصل الرئيس أوباما. => nam(president, Obama)
      - عبرنا نهر النيل. => nam(river, Nile)

  - id: name-after-an-office
    doc: In "the minister of defence, Ahmad", the name follows a whole construct.
    when:
      function: ADJUNCT
      marker: none
      adjacent: no
      head: {pos: NOUN, is_a: person}
      dependent: {pos: PROPN, first: $first, is_a: {not: [place, time]}}
    then: relabel(link, $function)
    table: [{first: no, function: TITLE}, {first: yes, function: APP}]
    examples:
      - conllu: |
          1 وزير _ NOUN _ _ 0 root _ _
          2 الدفاع _ NOUN _ _ 1 nmod _ _
          3 ، _ PUNCT _ _ 4 punct _ _
          4 جون _ X _ _ 1 nmod _ _
          => aoj(minister, John)

  - id: owner
    doc: The second part of a construct is an owner if it is a person or a pronoun. Anything else just modifies.
    when:
      function: ADJUNCT
      marker: none
      side: after
      head: {pos: NOUN, definite: {not: Def}}
      any:
        - dependent: {pron_type: pers}
        - head: {lemma: {not: [عدد, مجموعة, نوع, فصيلة, بقية, نصف, معركة, تمثال, لاعب, مزرعة]}}
          dependent: {any: [{pos: NOUN, is_a: animate, definite: {not: Ind}}, {pos: PROPN, is_a: [person, none]}]}
    then: relabel(link, POSS)
    examples:
      - قرأت كتاب الطالب. => pos(book, student)
      - باع الرجل سيارته. => pos(car, he)

  - id: definite-noun
    doc: A noun is definite by its article. In a construct it has none, and is as definite as what follows.
    step: repairs
    when:
      word:
        pos: NOUN
        any:
          - {definite: Def}
          - {definite: Cons, has: {function: ADJUNCT, marker: none, any: [{definite: Def, pos: NOUN}, {pos: PROPN}]}}
        lacks: {function: [ADJUNCT, TITLE], any: [{lemma: [هذا, ذلك]}, {function: TITLE}]}
    then: set(word, article=def)
    examples: فتح الولد باب البيت. => door.@def; house.@def

  - id: indefinite-noun
    step: repairs
    when:
      function: {not: VOC}
      word: {pos: NOUN, definite: Ind, num: sg, article: none, class: {not: mass-noun}, lacks: [QUANT, POSS, NEG]}
    then: set(word, article=indef)
    examples: اشترى الرجل سيارة. => car.@indef
