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
    doc: '"The occurrence of a flood" is just a flood.'
    step: verb-groups
    when:
      function: ADJUNCT
      adjacent: yes
      head: {class: light-noun, definite: {not: Def}, under: {function: {not: ROOT}}}
      dependent: {pos: NOUN, definite: {not: Def}}
    then: promote(dependent, EXPL); adopt(dependent, head)
    examples: أدى المطر إلى حدوث فيضان. => *(lead, flood); -occurrence

  - id: belonging-to
    doc: '"The car special to him" is "his car".'
    when:
      word:
        lemma: خاص
        pos: ADJ
        under: {function: ADJUNCT, pos: NOUN, as: noun}
        next: {lemma: ب, under: {function: CASE, not: {is: noun}, as: owner}}
    then: mark(owner); move(owner, noun, POSS); drop(word)
    examples: باع الرجل السيارة الخاصة به. => pos(car, he)

  - id: years-old
    doc: '"Reaches of age ten years" is "is ten years old".'
    when:
      head: {lemma: بلغ, any: [{has: {lemma: عمر}}, {under: {function: [RELCL, ADJUNCT], pos: [NOUN, PROPN]}}]}
      any:
        - dependent: {lemma: [عام, سنة], has: QUANT, as: years}
        - dependent: {lemma: عمر, has: {lemma: [عام, سنة], has: QUANT, as: years}}
    then: move(years, head, QUANT); set(head, pos=ADJ, lemma=old); set(years, num=pl)
    examples: مات رجل يبلغ من العمر 90 عاما. => mod(man, old); qua(old, year)

  - id: word-for-age
    step: repairs
    when: {head: {lemma: old}, dependent: {lemma: عمر}}
    then: mark(link); drop(dependent)
    examples: مات رجل يبلغ من العمر 90 عاما. => -age; old

  - id: old-as-a-modifier
    step: repairs
    when: {function: RELCL, dependent: {lemma: old}}
    then: relabel(link, ADJUNCT); set(dependent, clause=none, tense=none, person=none)
    examples: مات رجل يبلغ من العمر 90 عاما. => mod(man, old)

  - id: ago
    step: repairs
    when:
      function: CASE
      dependent: {lemma: قبل}
      head: {class: unit-of-time, has: QUANT, lacks: {function: ADJUNCT, marker: من}}
    then: mark(head); promote(dependent, QUANT); set(dependent, pos=ADV, lemma=ago, is_a=time)
    examples: مات الملك قبل ثلاثة أيام. => tim(die, ago); qua(ago, day)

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

  - id: day-of-the-verb
    doc: A day of the week says when the verb happens, unless it follows an event.
    step: verb-groups
    when:
      function: ADJUNCT
      head: {pos: [NOUN, PROPN, NUM, ADJ], clause: no, is_a: {not: [time, event]}, within: {pos: VERB, as: verb}}
      dependent: {is_a: day_of_the_week, lacks: CASE}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 وصل وصل VERB _ _ 0 root _ _
          2 الوزير وزير NOUN _ _ 1 nsubj _ _
          3 الجمعة _ PROPN _ _ 2 nmod _ _
          => tim(arrive, Friday)

  - id: worth
    doc: '"A deal with a value of a million" is "a deal of a million".'
    when:
      function: [ADJUNCT, QUANT]
      head: {lemma: [قيمة, ارتفاع, طول, وزن], definite: {not: Def}, under: {marker: ب, pos: NOUN}}
      dependent: {pos: [NOUN, SYM], has: QUANT}
    then: mark(head); promote(dependent, EXPL); adopt(dependent, head)
    examples: هذه صفقة بقيمة 5 ملايين دولار. => mod(deal, dollar)

  - id: noun-of-quantity
    doc: '"Half of an hour" and "a number of men" count the second noun.'
    when:
      function: ADJUNCT
      side: after
      dependent: {pos: NOUN}
      any:
        - {marker: none, head: {lemma: [نصف, ربع, مئات, عشرات]}, dependent: {any: [{is_a: measure}, {num: pl}]}}
        - {marker: من, head: {lemma: عدد, definite: Ind}, dependent: {num: pl}}
    then: mark(link); promote(dependent, QUANT); adopt(dependent, head)
    examples: انتظرنا نصف ساعة. => qua(hour, half)

  - id: few-and-many
    when: {function: ADJUNCT, head: {pos: NOUN, num: pl}, dependent: {lemma: [قليل, كثير, عديد], pos: ADJ, lacks: {}}}
    then: relabel(link, QUANT)
    examples: قرأنا كتبا كثيرة. => qua(book, many)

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

  - id: name-with-its-kind
    doc: '"The country of Greece" and "the month of May" are just "Greece" and "May".'
    when:
      function: [ADJUNCT, TITLE]
      marker: none
      adjacent: yes
      head: {lemma: $nouns, num: sg, definite: {not: Def}}
      dependent: {pos: PROPN, is_a: $kind}
    then: promote(dependent, EXPL); adopt(dependent, head)
    table: [{nouns: [دولة, ولاية], kind: place}, {nouns: شهر, kind: time}]
    examples: سافر الوزير إلى ولاية تكساس. => plt(travel, Texas)

  - id: time-on-the-clock
    when: {head: {lemma: ساعة}, dependent: {pos: NUM, shape: clock}}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, is_a=time)
    examples: وصل القطار في الساعة 10:30. => tim(arrive, 10:30)

  - id: time-between-events
    doc: '"After a year from the war" is "a year after the war".'
    step: repairs
    when:
      function: ADJUNCT
      marker: [من, على]
      head: {class: unit-of-time, has: {function: CASE, lemma: بعد, as: preposition}}
    then:
      - mark(link); mark(head); move(dependent, preposition, OBJ); move(preposition, head, DEP)
      - promote(preposition, QUANT); set(preposition, pos=ADV, sense=after/ADV, is_a=time)
    examples:
      - conllu: |
          1 عدنا عاد VERB _ _ 0 root _ _
          2 بعد بعد ADP _ _ 3 case _ _
          3 عام عام NOUN _ _ 1 obl _ _
          4 من من ADP _ _ 5 case _ _
          5 الحرب حرب NOUN _ _ 3 nmod _ _
          => tim(return, after); qua(after, year); obj(after, war)
