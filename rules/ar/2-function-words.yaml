# Which words are function words. The treebank makes heads of many.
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
          => rsn(go, therefore)

  - id: relative-phrase
    doc: In "the books that on the table", the phrase belongs to the noun.
    when:
      word:
        pron_type: rel
        previous: {pos: NOUN, as: noun}
        next: {pos: ADP, under: {function: CASE, lacks: {function: SUBJ, pron_type: {not: rel}}, as: phrase}}
    then: move(phrase, noun, ADJUNCT)
    examples: الكتب التي على الطاولة قديمة. => plc|mod(book, table)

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
