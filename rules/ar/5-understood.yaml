# Governed prepositions, relative clauses and the subjects that Arabic leaves unsaid.
step: understood
rules:
  - id: sense-by-preposition
    doc: The preposition shows which of a verb's senses is meant.
    step: repairs
    when:
      function: ADJUNCT
      marker: $marker
      head: {pos: VERB, lemma: $verb, sense: {not: locate}, lacks: {function: SUBJ, is_a: event}}
    then: set(head, sense=$english)
    table:
      - {verb: وقع, marker: على, english: sign}
      - {verb: عبر, marker: عن, english: express}
      - {verb: دفع, marker: إلى, english: drive}
      - {verb: قضى, marker: على, english: eliminate}
      - {verb: بحث, marker: في, english: examine}
      - {verb: حقق, marker: في, english: investigate}
      - {verb: أطلق, marker: على, english: call}
      - {verb: أشار, marker: إلى, english: refer}
      - {verb: حكم, marker: على, english: sentence}
      - {verb: [قال, صرح], marker: ل, english: tell}
      - {verb: قام, marker: ب, english: make}
      - {verb: تعرض, marker: ل, english: suffer}
    examples: قضى الجيش على العدو. => obj(eliminate, enemy)

  - id: sense-by-complement
    step: repairs
    when: {function: $function, head: {pos: VERB, lemma: $verb}}
    then: set(head, sense=$english)
    table:
      - {verb: رأى, function: COMP, english: believe}
      - {verb: ذكر, function: COMP, english: report}
      - {verb: أشار, function: COMP, english: note}
      - {verb: احتج, function: COMP, english: argue}
      - {verb: علم, function: XCOMP, english: teach}
    examples: يرى الخبراء أن الاقتصاد قوي. => obj(believe, [strong])

  - id: person-who-mentions
    doc: A newspaper reports, and a person says.
    step: repairs
    when: {function: COMP, head: {lemma: ذكر, pos: VERB, has: {function: SUBJ, is_a: person}}}
    then: set(head, sense=say)
    examples: ذكر الوزير أن الحرب انتهت. => agt(say, minister)

  - id: clause-after-its-preposition
    doc: In "pointed to that he left", the clause is the verb's complement.
    step: verb-groups
    when:
      function: ADJUNCT
      head: {lemma: [أشار, لفت, أفاد, صرح, أكد, شدد, اعترف, أقر, حذر, خلص, أصر, شعر, أخبر, قال, أضاف], lacks: COMP}
      dependent: {has: [{lemma: أن}, {lemma: [إلى, ب, على, من], next: {lemma: أن}, as: preposition}]}
    then: relabel(preposition, EXPL); relabel(link, COMP)
    examples:
      - conllu: |
          1 أشار أشار VERB _ _ 0 root _ _
          2 إلى إلى ADP _ _ 4 case _ _
          3 أن أن SCONJ _ _ 4 mark _ _
          4 نجحنا نجح VERB _ _ 1 advcl _ _
          => obj(note, [succeed])

  - id: governed-object
    doc: These verbs take their object with a preposition.
    step: repairs
    when:
      function: ADJUNCT
      marker: $marker
      head: {pos: VERB, class: $class, lacks: OBJ, sense: {not: locate}}
      dependent: {is_a: {not: time}}
    then: relabel(link, OBJ); mark(link)
    table:
      - {marker: على, class: with-ala}
      - {marker: ب, class: with-bi}
      - {marker: إلى, class: with-ila}
      - {marker: عن, class: with-an}
      - {marker: في, class: with-fi}
      - {marker: من, class: with-min}
      - {marker: ل, class: with-li}
      - {marker: مع, class: with-maa}
    examples: حصل الكاتب على جائزة. => obj(get, prize)

  - id: than
    doc: After a comparative, من is "than".
    step: verb-groups
    when:
      function: CASE
      dependent: {lemma: من}
      head:
        under:
          definite: {not: Def}
          any: [{degree: comparative}, {gloss: [more, less]}, {has: {function: ADJUNCT, gloss: [more, less], pos: ADV}}]
    then: set(dependent, sense=than)
    examples: الطائرة أسرع من القطار. => bas(more, train)

  - id: passive-for-want-of-an-object
    doc: Without vowels, most passives are spelt as actives. A verb that lacks the object it needs is one.
    step: relatives
    when:
      word:
        pos: VERB
        passive: no
        voiced: no
        person: ["3", "1,3", "2,3"]
        lacks: [OBJ, COMP]
        any:
          - {class: needs-a-person, any: [{has: SUBJ}, {under: RELCL}]}
          - class: needs-a-thing
            has: {function: SUBJ, is_a: {not: [animate, organization, none]}}
            lacks: {marker: عن}
          - class: needs-a-thing
            lacks: SUBJ
            under: {function: RELCL, pos: NOUN, is_a: {not: [animate, organization]}}
    then: set(word, passive=yes)
    examples:
      - conllu: |
          1 قتل قتل VERB _ _ 0 root _ _
          2 الجندي جندي NOUN _ _ 1 nsubj _ _
          => obj(kill, soldier)
      - conllu: |
          1 لغة لغة NOUN _ _ 0 root _ _
          2 تستخدم استخدم VERB _ _ 1 acl:relcl _ _
          => obj(use, language)

  - id: passive-with-a-date
    doc: '"Built the bridge in 1930", with no one named, says when the bridge was built.'
    step: relatives
    when:
      function: OBJ
      dependent: {pos: NOUN, gender: $gender, num: $number}
      head:
        {under: ROOT, class: needs-a-thing, gender: $verb, num: sg, passive: no, voiced: no, lacks: SUBJ,
            person: ["3", "1,3"],
         has: {function: ADJUNCT, is_a: time, any: [{pos: NUM}, {lemma: قرن}]}}
    then: set(head, passive=yes); relabel(link, SUBJ)
    table:
      - {gender: Masc, number: sg, verb: Masc}
      - {gender: Fem, number: sg, verb: Fem}
      - {gender: [Masc, Fem], number: pl, verb: Fem}
    examples:
      - conllu: |
          1 أنشئت أنشأ VERB _ Voice=Act 0 root _ _
          2 المدرسة مدرسة NOUN _ _ 1 obj _ _
          3 عام عام NOUN _ _ 1 obl _ _
          4 1930 1930 NUM _ _ 3 nummod _ _
          => school.@topic; -agt(create, *)

  - id: time-is-no-argument
    step: repairs
    when:
      function: [OBJ, SUBJ]
      head: {pos: VERB, lemma: {not: [قضى, أمضى, استغرق, حدد, شهد, كان, مر, انتهى, بدأ, جاء]}}
      dependent: {is_a: time, any: [{pos: [ADV, PROPN, NUM]}, {lemma: [صباح, مساء, ليل]}]}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 سافرنا سافر VERB _ _ 0 root _ _
          2 أمس أمس ADV _ _ 1 obj _ _
          => tim(travel, yesterday)

  - id: resumptive-pronoun
    doc: In "the book that I read it", the noun takes the place of the pronoun.
    step: relatives
    when:
      function: RELCL
      dependent:
        any:
          - has: {function: [OBJ, ADJUNCT], pron_type: pers, person: "3", as: pronoun}
          - has: {function: [COMP, XCOMP], has: {function: OBJ, pron_type: pers, person: "3", as: pronoun}}
          - has: {function: [SUBJ, OBJ], has: {function: POSS, pron_type: pers, person: "3", as: pronoun}}
      any: [{dependent: {any: [{has: SUBJ}, {passive: yes}]}}, {dependent: {person: ["1", "2"]}},
          {head: {is_a: {not: [animate, organization]}}}]
    then: replace(pronoun, head); relabel(link, GAPPED)
    examples: هذا هو الكتاب الذي قرأه الطالب. => obj(read, book)

  - id: gap-as-subject
    step: relatives
    when: {function: RELCL, dependent: {lacks: SUBJ, person: {not: ["1", "2"]}, not: {passive: yes, has: OBJ,
        verb_form: inf}}}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples: رأيت رجلا يحمل حقيبة. => agt(carry, man)

  - id: gap-as-object
    step: relatives
    when:
      function: RELCL
      head: {is_a: {not: time}}
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP]}
    then: share(head, dependent, OBJ); relabel(link, GAPPED)
    examples:
      - conllu: |
          1 ما ما DET _ _ 0 root _ _
          2 كتبنا كتب VERB _ _ 1 acl:relcl _ _
          => obj(write, what)

  - id: pronoun-as-subject
    doc: The pronoun on أن is not empty after all, where a personal verb has no other subject.
    when:
      function: EXPL
      dependent: {pron_type: pers}
      head: {pos: VERB, passive: no, modal: none, lacks: SUBJ, lemma: {not: [أمكن, وجب, انبغى, بدا, تم]}}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 إن إن SCONJ _ _ 3 mark _ _
          2 ه هو PRON _ _ 3 expl _ _
          3 يلعب لعب VERB _ _ 0 root _ _
          => agt(play, he)

  - id: subject-from-above
    doc: A verb with no subject has that of the clause above it, if it can agree with it.
    when:
      function: [COMP, XCOMP, ADJUNCT, CONJ, PARATAXIS]
      head: {has: {function: SUBJ, person: $subject, clause: no, as: subject}}
      dependent: {clause: yes, person: $verb, lacks: [SUBJ, EXPL], mood: {not: [imperative, request]}}
      not:
        - {dependent: {passive: yes, verb_form: inf, has: OBJ}}
        - {head: {has: {function: SUBJ, gender: Masc, num: sg, pos: [NOUN, PRON], person: [none, "3"]}},
           dependent: {gender: Fem, pos: VERB}}
        - {any: [{function: [COMP, XCOMP]}, {marker: على}], head: {has: {function: OBJ, is_a: animate}}}
    then: share(subject, dependent, SUBJ)
    table:
      - {subject: [none, "3"], verb: [none, "3", "1,3", "2,3"]}
      - {subject: "1", verb: [none, "1", "1,3"]}
      - {subject: "2", verb: [none, "2", "1,3", "2,3"]}
    examples: أراد الولد أن يلعب. => agt(play, boy)

  - id: object-from-above
    when:
      any: [{function: [COMP, XCOMP]}, {function: ADJUNCT, marker: على}]
      head: {has: {function: OBJ, is_a: animate, as: object}}
      dependent: {pos: VERB, lacks: SUBJ, person: {not: "1"}}
    then: share(object, dependent, SUBJ)
    examples: أجبرنا الجندي على أن يعود. => agt(return, soldier)

  - id: unsaid-addressee
    doc: A verb that could be "she" or "you" is "you" in a question.
    when: {word: {person: ["1,3", "2,3"], mood: interrogative, lacks: SUBJ}}
    then: set(word, person=2)
    examples: أين تسكن؟ => aoj|agt(live, you)

  - id: unsaid-speaker
    doc: A past verb that could be "I" or "she" is "I", unless it reports what someone said.
    when:
      function: ROOT
      word: {person: "1,3", passive: no, lacks: [SUBJ, {lemma: ف}], lemma: {not: [قال, أضاف, أكد, أوضح, أشار, ذكر, أعلن,
          تابع, بلغ, سجل]}}
    then: set(word, person=1)
    examples: ذهبت إلى السوق. => agt(go, I)

  - id: dropped-subject
    doc: The verb's own person, number and gender give the pronoun.
    when:
      function: {not: [AUX, COP, EXPL, NEG]}
      word:
        clause: yes
        person: $person
        any: [{pos: VERB, num: $number, gender: $gender}, {has: {function: COP, num: $number, gender: $gender}}]
        mood: {not: [imperative, request]}
        lacks: [SUBJ, {function: EXPL, pron_type: pers}]
        not:
          - {passive: yes, has: {function: [OBJ, COMP]}}
          - {pos: ADJ, has: COMP}
          - {lemma: [أمكن, وجب, انبغى, بدا, تم, أمطر]}
    then: add(word, SUBJ, $pronoun, PRON); set(new, person=$own, gender=word.gender, pron_type=pers)
    table:
      - {person: "1", number: sg, gender: [Masc, Fem, none], pronoun: أنا, own: "1"}
      - {person: "1", number: pl, gender: [Masc, Fem, none], pronoun: نحن, own: "1"}
      - {person: "2", number: [sg, pl], gender: [Masc, Fem, none], pronoun: أنت, own: "2"}
      - {person: "3", number: sg, gender: Masc, pronoun: هو, own: "3"}
      - {person: ["3", "1,3", "2,3"], number: sg, gender: Fem, pronoun: هي, own: "3"}
      - {person: "3", number: pl, gender: [Masc, Fem], pronoun: هم, own: "3"}
    examples:
      - كتبنا الرسالة. => agt(write, we)
      - يلعبون في الحديقة. => agt(play, they)

  - id: he-for-a-thing
    doc: Arabic says "he" of a thing too. It is "it" where the subject above is a thing, and no person is there.
    step: arguments
    when:
      function: [SUBJ, POSS]
      word:
        lemma: هو
        sense: none
        within:
          has: {function: SUBJ, pos: NOUN, gender: Masc, num: sg, is_a: [artifact, animal, abstract, event],
              as: subject}
        follows: subject
        not:
          - within: {is: subject}
          - within: {has: {any: [{is_a: person}, {pos: PROPN, is_a: none}, {pos: PROPN}], function: [SUBJ, OBJ]}}
    then: set(word, sense=it)
    examples: غير القطار اتجاهه. => pos(direction, it)

  - id: she-for-things
    doc: '"She" stands for a feminine thing, and for several things of either gender. A woman who is there comes first.'
    step: arguments
    when:
      word:
        lemma: هي
        sense: none
        any:
          - within: {has: {function: [SUBJ, OBJ], pos: NOUN, gender: $gender, num: $num, is_a: {not: person},
              precedes: word}}
          - within: {pos: NOUN, gender: $gender, num: $num, is_a: {not: person}, lacks: {is: word, function: POSS}}
          - within: {has: {function: SUBJ, pos: PROPN, is_a: $name}}
        not:
          - within: {has: {function: [SUBJ, OBJ], is_a: person, pos: [NOUN, PROPN], gender: [Fem, none],
              precedes: word}}
          - within: {any: [{pos: NOUN, is_a: person, gender: Fem}, {has: {function: SUBJ, lemma: هي, sense: none,
              not: {is: word}}}]}
    then: set(word, sense=$english)
    table:
      - {gender: Fem, num: sg, name: [place, organization], english: it}
      - {gender: [Masc, Fem], num: pl, name: [place, organization], english: they}
    examples: أغلقت الشركة مصنعها. => pos(factory, it)

  - id: two-objects
    doc: Of two objects, the first receives the second.
    step: arguments
    when:
      function: OBJ
      dependent: {any: [{is_a: [animate, organization]}, {pos: [PRON, PROPN]}]}
      head:
        class: two-objects
        has: {function: OBJ, indirect: no, pos: NOUN, is_a: {not: person}, not: {dependent: {is: dependent}}}
    then: set(link, indirect=yes)
    examples: أعطى المعلم الطالب كتابا. => gol(give, student); obj(give, book)

  - id: sentences-of-one-tree
    doc: A tree has one top, so the later sentences of a record hang from the first.
    step: scopes
    when: {function: ROOT, head: {pos: {not: none}}}
    then: scope(head); scope(dependent)
    examples:
      - penn: (ROOT (S (VP (VERB جاء) (NP-SBJ (NOUN الولد)))) (S (VP (VERB نام) (NP-SBJ (NOUN الرجل)))))
          => nxt([come], [sleep])
