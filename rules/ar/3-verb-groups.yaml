# Tense, negation and voice, which particles and a few verbs give to the predicate, and approximate numbers.
step: verb-groups
rules:
  - id: copula-features
    when: {function: [COP, AUX], dependent: {lemma: [كان, ليس]}, head: {pos: {not: VERB}}}
    then: set(head, person=dependent.person, clause=yes)
    examples: كنا في البيت. => plc(we, house)

  - id: verb-after-kana
    doc: After كان, a present verb was going on, and a past one had happened.
    when: {word: {pos: VERB, tense: $tense, has: {function: [COP, AUX], lemma: كان}}}
    then: set(word, $aspect=yes)
    table: [{tense: past, aspect: perf}, {tense: pres, aspect: prog}]
    examples: كان الولد يلعب في الحديقة. => play.@past.@progress

  - id: tense-of-kana
    when:
      function: [COP, AUX]
      dependent: {lemma: كان}
      head: {lacks: {function: [NEG, AUX], lemma: [لم, لن, س, سوف]}}
    then: set(head, tense=dependent.tense)
    examples: كانت المدينة جميلة. => beautiful.@past

  - id: laysa
    doc: ليس has the form of a past verb, and denies in the present.
    when: {word: {any: [{has: {function: [COP, AUX], lemma: ليس}}, {lemma: ليس, pos: VERB}]}}
    then: set(word, neg=yes, tense=pres)
    examples: ليس البيت كبيرا. => large.@not.@present

  - id: tense-particle
    when: {function: [NEG, AUX], dependent: {lemma: $particle}}
    then: set(head, tense=$tense)
    table: [{particle: لم, tense: past}, {particle: [لن, س, سوف], tense: fut}]
    examples:
      - لم يذهب الولد إلى المدرسة. => go.@past.@not
      - لن يسافر الوزير. => travel.@future.@not
      - سيكتب الطالب الدرس. => write.@future

  - id: open-condition
    doc: After إذا, a past verb is not about the past.
    when: {function: [SUBORD, NEG], head: {tense: past, has: {function: SUBORD, lemma: إذا}}}
    then: set(head, tense=pres)
    examples: إذا جاء الضيف فسنأكل. => come.@present

  - id: qad-with-the-present
    when: {function: AUX, dependent: {lemma: قد}, head: {tense: pres}}
    then: set(head, modal=may)
    examples: قد يسافر الوزير غدا. => travel.@may

  - id: qad-with-the-past
    when: {function: AUX, dependent: {lemma: قد}, head: {tense: past, lacks: COP}}
    then: set(head, perf=yes)
    examples: لقد وصل القطار. => arrive.@complete

  - id: question-particle
    when: {function: AUX, dependent: {lemma: [هل, أ]}}
    then: set(head, mood=interrogative)
    examples: هل قرأت الكتاب => read.@interrogative

  - id: prohibition-with-la
    when:
      function: NEG
      dependent: {lemma: لا, first: yes}
      head: {under: ROOT, pos: VERB, tense: pres, person: ["2", "2,3"], verb_type: {not: be},
             lacks: [SUBJ, COMP, {function: PUNCT, lemma: "?"}]}
    then: set(head, mood=imperative, person=2)
    examples: لا تفتح الباب. => open.@imperative.@not

  - id: active-by-its-object
    doc: Only a verb with two objects keeps one in the passive.
    when: {word: {pos: VERB, passive: yes, class: {not: two-objects}, has: [SUBJ, OBJ]}}
    then: set(word, passive=none)
    examples:
      - conllu: |
          1 كتب كتب VERB _ Voice=Pass 0 root _ _
          2 الولد ولد NOUN _ _ 1 nsubj _ _
          3 الدرس درس NOUN _ _ 1 obj _ _
          => agt(write, boy)

  - id: impersonal-passive
    doc: '"It is recalled that", "it is supposed that"'
    when: {function: [COMP, SUBJ], head: {form: [يذكر, يفترض, يرجح, يقال, يشار, يخشى], lacks: {function: SUBJ,
        pos: {not: VERB}}}}
    then: set(head, passive=yes); relabel(link, COMP)
    examples: يذكر أن الحرب انتهت. => obj(report, [end]); -agt(report, *)

  - id: impersonal-announcement
    doc: '"It was not revealed about the plan": with no one named, such a verb is a passive.'
    when:
      dependent: {has: {function: CASE, lemma: عن}}
      head:
        lemma: [أعلن, كشف, أفرج]
        gender: Masc
        num: sg
        voiced: no
        lacks: [SUBJ, OBJ]
        any: [{neg: yes}, {has: {function: [NEG, AUX]}}, {has: {function: SUBORD, lemma: أن}}]
        not: {within: {has: {function: SUBJ, is_a: [person, organization]}}}
    then: set(head, passive=yes)
    examples: لم يكشف عن البرنامج. => obj(reveal, program); -agt(reveal, *)

  - id: passive-by-label
    when: {function: SUBJ, label: nsubj:pass, head: {pos: VERB, passive: no, voiced: no, frames: V-SUBJ-OBJ,
        lacks: OBJ}}
    then: set(head, passive=yes)
    examples:
      - conllu: |
          1 قتل قتل VERB _ _ 0 root _ _
          2 الرجل رجل NOUN _ _ 1 nsubj:pass _ _
          => obj(kill, man)

  - id: passive-by-agent
    when: {function: CASE, dependent: {class: agent-marker}, head: {as: agent, within: {pos: VERB, not: {has: [SUBJ,
        OBJ]}, as: verb}}}
    then: set(verb, passive=yes); move(agent, verb, OBL-AG)
    examples: كتبت الرسالة من قبل الطالب. => agt(write, student); obj(write, letter)

  - id: passive-by-verb
    doc: Some verbs are hardly ever active, and some are passive only in form.
    when: {word: {pos: VERB, lemma: $verb, lacks: OBJ}}
    then: set(word, passive=$passive)
    table:
      - {verb: [ولد, أصاب, تأسس, تشكل], passive: yes}
      - {verb: [توفي, توفى, اضطر, كان, أمكن, وجب], passive: none}
    examples:
      - ولد الشاعر في دمشق. => obj(bear, poet)
      - توفي الملك. => obj(die, king)

  - id: counted-as
    doc: '"Is counted a city" is "is a city".'
    when:
      function: [XCOMP, OBJ]
      head: {form: [يعد, تعد], neg: no, has: SUBJ, lacks: [COMP, NEG], not: {has: [XCOMP, OBJ]}}
      dependent: {pos: [NOUN, ADJ], definite: {not: Def}}
    then: promote(dependent, COP); adopt(dependent, head); set(dependent, clause=yes, tense=pres)
    examples: تعد القاهرة مدينة كبيرة. => aoj(city, Cairo)

  - id: passive-of-naming
    doc: One who "considers" or "calls" with no object is the one considered or called.
    when: {function: [XCOMP, OBJ], head: {lemma: [اعتبر, عد, سمى], tense: pres, person: {not: "1"}, lacks: COMP,
           not: {has: [XCOMP, OBJ]}}}
    then: set(head, passive=yes); relabel(link, XCOMP)
    examples: تعتبر القاهرة مدينة كبيرة. => obj(consider, Cairo); gol(consider, city)

  - id: passive-of-harm
    doc: With no one named, "stole the money" reports a theft, and is no confession.
    when:
      function: OBJ
      dependent: {pos: NOUN, gender: $gender, num: $number}
      head: {class: harm, gender: $verb, num: sg, voiced: no, person: ["3", "1,3"], under: ROOT, lacks: SUBJ}
    then: set(head, passive=yes); relabel(link, SUBJ)
    table:
      - {gender: Masc, number: [sg, pl], verb: Masc}
      - {gender: Fem, number: sg, verb: Fem}
      - {gender: [Masc, Fem], number: pl, verb: Fem}
    examples: سرقت الحقيبة أمس. => obj(steal, bag); -agt(steal, *)

  - id: passive-of-harm-to-a-thing
    when:
      function: SUBJ
      dependent: {pos: NOUN, is_a: [artifact, possession, place, organization]}
      head: {class: harm, voiced: no, lacks: [OBJ, COMP]}
    then: set(head, passive=yes)
    examples: دمرت المدينة أمس. => obj(destroy, city)

  - id: sure-verbal-noun
    doc: After "was completed" and "did", a noun with the pattern of a verbal noun is one.
    when:
      dependent: {pos: NOUN, root: {not: none}}
      any:
        - {head: {lemma: [تم, جرى, أمكن, وجب, انبغى, تعين, استطاع, حاول]}, function: [SUBJ, OBJ]}
        - {head: {lemma: قام}, dependent: {has: {lemma: ب}}}
    then: set(dependent, verb=dependent.root)
    examples: تم إخبار الوزير. => gol(inform|tell, minister)

  - id: i-love
    doc: With no subject, this is "I" in the present, and not "he" in the past.
    when: {function: ROOT, word: {pos: VERB, form: أحب, lacks: SUBJ}}
    then: set(word, person=1, tense=pres)
    examples: أحب الموسيقى. => aoj(love, I); love.@present

  - id: approximate-argument
    doc: A phrase that starts with "about" and a number is the subject or the object that the verb lacks.
    when:
      function: CASE
      dependent: {lemma: [حوالي, نحو], next: {pos: NUM}, previous: {pos: {not: ADP}}}
      head: {is_a: {not: time}, under: {function: ADJUNCT, pos: VERB, lacks: {function: $function}},
          previous: {pos: NUM}}
    then: relabel(head, $function)
    table: [{function: SUBJ}, {function: OBJ}]
    examples: وصل حوالي 50 طالبا. => agt(arrive, student)

  - id: about
    doc: Before a number, these prepositions make it approximate.
    when: {function: CASE, dependent: {lemma: [حوالي, نحو], next: {pos: NUM, as: number}}}
    then: move(dependent, number, ADJUNCT); set(dependent, pos=ADV)
    examples: وصل حوالي 50 طالبا. => mod(50, about)

  - id: verbless-clause
    doc: A sentence with no verb is in the present.
    when: {function: SUBJ, head: {pos: {not: VERB}, tense: none, lacks: COP}}
    then: set(head, tense=pres)
    examples: البيت كبير. => aoj(large, house); large.@present
