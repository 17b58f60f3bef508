# Which words are function words. The treebank makes heads of many: copulas, modals, quantifiers and numbers.
step: function-words
rules:
  - id: conjunction-as-root
    doc: The treebank heads some sentences by the conjunction that opens them.
    when: {function: ROOT, word: {pos: [CCONJ, SCONJ], has: {pos: VERB, as: verb}}}
    then: promote(verb, COORD); adopt(verb, word)
    examples:
      - conllu: |
          1 و و CCONJ _ _ 0 root _ _
          2 أمس أمس ADV _ _ 1 advmod _ _
          3 وصلنا وصل VERB _ _ 1 parataxis _ _
          => tim(arrive, yesterday)

  - id: subject-of-a-particle
    doc: The noun after إن, or after أما ("as for"), is the subject of the clause.
    when:
      function: {not: ROOT}
      dependent:
        any:
          - {pos: [SCONJ, CCONJ, PART], has: {function: SUBJ, as: subject}}
          - {lemma: أما, has: {pos: [NOUN, PROPN, PRON, DET], as: subject}}
    then: move(subject, head, SUBJ)
    examples:
      - conllu: |
          1 إن إن PART _ _ 3 advmod _ _
          2 الولد ولد NOUN _ _ 1 nsubj _ _
          3 يلعب لعب VERB _ _ 0 root _ _
          => agt(play, boy)

  - id: compound-preposition
    doc: A preposition that was a noun gives way to its object.
    when:
      function: [ADJUNCT, OBJ, COMP, XCOMP, RELCL, SUBJ, QUANT, NAME, APP, DEP]
      side: after
      head: {pos: $pos, under: {function: {not: [CASE, SUBORD, COORD]}}}
    then: promote(dependent, $function); adopt(dependent, head)
    table: [{pos: ADP, function: CASE}, {pos: SCONJ, function: SUBORD}, {pos: CCONJ, function: COORD}]
    examples: تأخر القطار بسبب المطر. => rsn(delay, rain)

  - id: conjunction-as-marker
    doc: A coordinating conjunction is one, however it is attached, and so is a subordinating one.
    when: {function: $given, dependent: {pos: $pos, lacks: {}, lemma: {not: كما}}}
    then: relabel(link, $function)
    table:
      - {given: [ADJUNCT, SUBORD, CASE, DEP, AUX, EXPL], pos: CCONJ, function: COORD}
      - {given: [ADJUNCT, COORD, DEP, AUX, EXPL, SUBJ], pos: SCONJ, function: SUBORD}
      - {given: [ADJUNCT, COORD, DEP, AUX, EXPL], pos: ADP, function: CASE}
    examples:
      - conllu: |
          1 لكن لكن CCONJ _ _ 2 advmod _ _
          2 ذهب ذهب VERB _ _ 0 root _ _
          => -man(go, *)

  - id: stray-preposition
    doc: A preposition belongs to what follows it.
    when: {function: [CASE, SUBORD], side: after, dependent: {pos: ADP, next: {pos: [NOUN, PROPN, PRON, NUM],
        as: noun}}}
    then: move(dependent, noun, CASE); relabel(noun, ADJUNCT)
    examples:
      - conllu: |
          1 ذهبنا ذهب VERB _ _ 0 root _ _
          2 إلى إلى ADP _ _ 1 mark _ _
          3 دمشق _ PROPN _ _ 1 obj _ _
          => plt(go, Damascus)

  - id: word-as-marker
    doc: A noun or an adverb that the parser took for a function word is kept.
    when: {function: [CASE, SUBORD, COORD, AUX, EXPL], dependent: {pos: [NOUN, PROPN, ADJ, ADV, NUM, INTJ]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 لذلك لذلك ADV _ _ 2 cc _ _
          2 ذهب ذهب VERB _ _ 0 root _ _
          => man(go, therefore)

  - id: relative-phrase
    doc: In "the books that on the table", the phrase belongs to the noun.
    when:
      word:
        pron_type: rel
        previous: {pos: NOUN, as: noun}
        next: {pos: ADP, under: {function: CASE, lacks: {function: SUBJ, pron_type: {not: rel}}, as: phrase}}
    then: move(phrase, noun, ADJUNCT)
    examples: الكتب التي على الطاولة قديمة. => plc(book, table)

  - id: relative-pronoun
    doc: It only says that the noun is definite. The gap is filled later.
    when: {function: {not: ROOT}, side: before, dependent: {pron_type: rel, lacks: {}}, head: {as: clause}}
    then: relabel(link, EXPL); set(clause, clause=yes)
    examples: جاء الرجل الذي كتب الرسالة. => agt(write, man)

  - id: stray-relative-pronoun
    when: {function: {not: [ROOT, EXPL]}, dependent: {pron_type: rel, lacks: {}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 الرجل رجل NOUN _ _ 0 root _ _
          2 الذي الذي DET _ _ 1 dep _ _
          3 جاء جاء VERB _ _ 1 acl _ _
          => -mod(man, which)

  - id: clause-on-a-noun
    doc: A verb with no marker after a noun starts a relative clause.
    when:
      function: [ADJUNCT, APP]
      head: {pos: [NOUN, PROPN, PRON, NUM, DET], lacks: SUBJ}
      dependent: {pos: VERB, lacks: {function: [SUBORD, CASE], pos: [SCONJ, ADP]}}
    then: relabel(link, RELCL)
    examples:
      - conllu: |
          1 رجل رجل NOUN _ _ 0 root _ _
          2 يعمل عمل VERB _ _ 1 acl _ _
          => agt(work, man)

  - id: negative-particle
    when:
      function: {not: [ROOT, NEG]}
      side: before
      dependent: {any: [{pos: PART, class: negation}, {lemma: غير}, {form: ألا}], lacks: {}}
    then: relabel(link, NEG)
    examples: لا يشرب الولد الحليب. => drink.@not

  - id: exception-before-its-noun
    when: {dependent: {lemma: [سوى, إلا], lacks: {}, next: {pos: [NOUN, PROPN, PRON, NUM], as: noun}}, side: after}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 لا لا PART _ _ 2 advmod _ _
          2 نأكل أكل VERB _ _ 0 root _ _
          3 إلا إلا PART _ _ 2 aux _ _
          4 اللحم لحم NOUN _ _ 2 obj _ _
          => obj(eat, meat); eat -@not

  - id: only
    doc: '"Not ... except three" is "only three".'
    when:
      head: {has: {function: NEG, as: not}}
      dependent: {has: {lemma: [سوى, إلا], side: before, lacks: {}, as: except}}
    then: relabel(not, AUX); relabel(except, ADJUNCT); set(except, pos=ADV, lemma=فقط); set(link, label=only)
    examples: لم يحضر سوى ثلاثة طلاب. => attend -@not; mod(student, only)

  - id: argument-after-only
    when:
      function: ADJUNCT
      label: only
      head: {pos: VERB, lacks: {function: $function}, person: $person}
      dependent: {pos: [NOUN, NUM, PROPN], lacks: CASE}
    then: relabel(link, $function)
    table: [{function: SUBJ, person: ["3", "1,3", "2,3"]}, {function: OBJ, person: ["1", "2", "3", "1,3", "2,3"]}]
    examples: لم يحضر سوى ثلاثة طلاب. => agt(attend, student)

  - id: thing-after-only
    doc: A thing does not do what needs an object. It is the object.
    step: verb-groups
    when:
      function: SUBJ
      label: only
      head: {pos: VERB, frames: V-SUBJ-OBJ, class: {not: intransitive}, passive: no, lacks: [OBJ, COMP]}
      dependent: {is_a: {not: [animate, organization, none]}}
    then: relabel(link, OBJ)
    examples: لم يأكل إلا الخبز. => obj(eat, bread)

  - id: verb-spelt-like-its-noun
    doc: A word with a subject and an object is a verb.
    when: {word: {pos: NOUN, verb: {not: none}, definite: {not: Def}, has: [{function: SUBJ, side: after}, OBJ]}}
    then: set(word, pos=VERB, lemma=word.verb, tense=past, person=3)
    examples:
      - conllu: |
          1 رفع رفع NOUN _ _ 0 root _ _
          2 الجندي جندي NOUN _ _ 1 nsubj _ _
          3 الحجر حجر NOUN _ _ 1 obj _ _
          => agt(raise, soldier)

  - id: all-of-it
    doc: In "the food, all of it" and "the day itself", the pronoun only repeats the noun.
    when:
      word:
        lemma: $word
        previous: {pos: [NOUN, PROPN], definite: {not: [Ind, Cons]}, as: noun}
        next: {pron_type: pers, as: pronoun}
    then: move(word, noun, $function); relabel(pronoun, EXPL); set(word, pos=$pos, sense=$english)
    table:
      - {word: [كل, جميع], function: QUANT, pos: DET, english: all}
      - {word: [نفس, ذات], function: ADJUNCT, pos: ADJ, english: same}
    examples: أكل الولد الطعام كله. => qua(food, all)

  - id: negative-ma
    doc: Before a past verb that asks nothing, ما is "not".
    when:
      function: [ADJUNCT, AUX, OBJ, SUBJ, EXPL, DET, SUBORD]
      adjacent: yes
      dependent: {lemma: ما, pos: PRON, lacks: {}}
      head: {tense: past, any: [{lemma: زال}, {under: ROOT, lacks: {function: PUNCT, lemma: "?"}}]}
    then: relabel(link, NEG)
    examples:
      - conllu: |
          1 ما ما DET _ _ 2 obj _ _
          2 كتبنا كتب VERB _ _ 0 root _ _
          => write.@not

  - id: negative-noun
    doc: غير and عدم negate the word that follows, and so does لا in "there is no".
    when:
      function: [ADJUNCT, OBJ, SUBJ, XCOMP]
      adjacent: yes
      side: after
      head: {lemma: [غير, عدم, لا], pos: PART}
      dependent: {pos: [NOUN, ADJ, VERB]}
    then: promote(dependent, NEG); adopt(dependent, head)
    examples: هذا قرار غير مناسب. => suitable.@not

  - id: particle
    doc: Particles of tense, question, address and topic get no node.
    when: {function: {not: [ROOT, NEG, AUX]}, dependent: {pos: PART, lemma: [س, سوف, قد, هل, أ, أما, ال, يا, إيا],
        lacks: {}}}
    then: relabel(link, AUX)
    examples:
      - conllu: |
          1 هل هل PART _ _ 2 advmod _ _
          2 جاء جاء VERB _ _ 0 root _ _
          => come.@interrogative

  - id: address
    when: {function: {not: [ROOT, VOC]}, word: {pos: [NOUN, PROPN, ADJ], previous: {lemma: يا}}}
    then: relabel(link, VOC)
    examples:
      - conllu: |
          1 تعال _ VERB _ _ 0 root _ _
          2 يا يا PART _ _ 3 case _ _
          3 أحمد أحمد PROPN _ _ 1 obl _ _
          => Ahmad.@vocative

  - id: please
    when: {dependent: {lemma: من فضل ك, within: {pos: VERB, as: verb}}}
    then: relabel(link, EXPL); set(verb, mood=request)
    examples: افتح الباب من فضلك. => open.@request

  - id: pronoun-as-copula
    doc: Between a subject and a predicate that is no verb, a pronoun only stands for "is".
    when:
      function: [SUBJ, ADJUNCT, APP, DEP]
      side: before
      dependent: {pron_type: pers, person: "3", lacks: {}}
      head: {pos: {not: VERB}, has: {function: SUBJ, pron_type: {not: pers}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 القاهرة _ PROPN _ _ 3 nsubj _ _
          2 هي هي PRON _ _ 3 nsubj _ _
          3 العاصمة _ NOUN _ _ 0 root _ _
          => aoj(capital, Cairo); -aoj(capital, it|she)

  - id: clause-as-predicate-after-a-pronoun
    doc: In "the trouble, it is that we ...", the clause is said of the noun.
    when:
      function: [SUBJ, ADJUNCT, EXPL, APP]
      dependent: {form: [هو, هي], next: {lemma: أن}}
      head: {has: {function: SUBJ, pos: NOUN, side: before, not: {previous: {lemma: أن}}, as: subject}}
    then: relabel(link, EXPL); relabel(subject, OUTER)
    examples:
      - conllu: |
          1 المشكلة مشكلة NOUN _ _ 5 nsubj _ _
          2 هي هي PRON _ _ 5 nmod _ _
          3 أن أن SCONJ _ _ 5 mark _ _
          4 نا نحن PRON _ _ 5 nsubj _ _
          5 نعرف عرف VERB _ _ 0 root _ _
          => aoj([know], problem)

  - id: pronoun-of-the-matter
    doc: The pronoun on أن is empty where the clause has another subject.
    when:
      function: SUBJ
      dependent: {form: ه, previous: {pos: [SCONJ, CCONJ]}}
      head: {has: {function: SUBJ, side: after}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 إن إن SCONJ _ _ 3 mark _ _
          2 ه هو PRON _ _ 3 nsubj _ _
          3 سقط سقط VERB _ _ 0 root _ _
          4 المطر _ NOUN _ _ 3 nsubj _ _
          => -*(fall, he)

  - id: free-relative
    doc: Before a verb, ما and من are "that which" and "he who".
    when:
      function: [SUBORD, EXPL, ADJUNCT]
      side: before
      dependent: {lemma: [ما, من], pos: PRON, lacks: {}}
      head: {pos: VERB, under: {function: [ADJUNCT, COMP, XCOMP, OBJ, SUBJ, CONJ]}, lacks: {function: SUBORD,
          pos: SCONJ}}
    then: promote(dependent, RELCL); adopt(dependent, head, CASE); relabel(dependent, OBJ)
    examples:
      - conllu: |
          1 فهمت فهم VERB _ _ 0 root _ _
          2 ما ما DET _ _ 3 mark _ _
          3 كتبنا كتب VERB _ _ 1 ccomp _ _
          => obj(understand, what); obj(write, what)

  - id: clause-after-a-preposition
    doc: A clause that says when, why or despite what is no complement.
    when:
      function: [COMP, XCOMP, OBJ, CONJ, SUBJ]
      dependent:
        lacks: COORD
        has:
          function: [SUBORD, CASE]
          any: [{class: temporal-preposition}, {lemma: [لأن, كلما, عندما, بينما, حيث, كي, رغم, دون, منذ, حتى, حين]}]
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 نمنا نام VERB _ _ 0 root _ _
          2 بعدما بعدما SCONJ _ _ 3 mark _ _
          3 أكلنا أكل VERB _ _ 1 ccomp _ _
          => tim(sleep, after)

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
    examples: أعطى المعلم الطالب كتابا. => gol(give, student)

  - id: preposition-before-that
    doc: In "after that he left" and "announced about that ...", أن adds nothing to the preposition.
    when: {function: [SUBORD, CASE], dependent: {lemma: أن}, head: {has: {function: [SUBORD, CASE], lemma: {not: أن}}}}
    then: relabel(link, EXPL)
    examples: نام الولد بعد أن أكل. => tim(sleep, after)

  - id: noun-after-a-quantifier
    when:
      function: [ADJUNCT, OBJ, SUBJ]
      dependent: {pos: NOUN, lacks: [CASE, QUANT, DET], previous: {class: quantifier, lacks: ADJUNCT, as: quantifier}}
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
        any: [{pos: NUM, next: {is: dependent}}, {has: RANGE}, {class: quantifier}, {pos: NUM, shape: {not: digits}}]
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
      head: {any: [{pos: ADJ, degree: comparative}, {pos: ADJ, ordinal: yes}, {lemma: [آخر, نفس]}],
          definite: {not: Def}}
      dependent: {pos: NOUN, lacks: CASE}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, definite=Def); set(dependent,
      article=def)
    examples: القاهرة أكبر مدينة في مصر. => mod(city, large); man(large, most)

  - id: quantifier
    when: {function: [DET, ADJUNCT], dependent: {class: quantifier, lacks: CASE}, head: {pos: [NOUN, PROPN, PRON]}}
    then: relabel(link, QUANT)
    examples:
      - conllu: |
          1 كل كل DET _ _ 2 det _ _
          2 طالب طالب NOUN _ _ 0 root _ _
          => qua(student, every)

  - id: demonstrative
    when: {function: DET}
    then: relabel(link, ADJUNCT)
    examples: قرأت هذا الكتاب. => mod(book, this)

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
