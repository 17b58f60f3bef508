# Times, dates and ages, as English says them.
step: units
rules:
  - id: early-and-late
    doc: '"At an early time on Sunday" is "early Sunday", and "the middle of May" is "mid May".'
    when:
      function: ADJUNCT
      word:
        lemma: وقت
        lacks: [SUBJ, COMP]
        next: {lemma: [مبكر, متأخر], as: early, any: [{next: {is_a: time, as: day}},
            {next: {lemma: من, next: {is_a: time, as: day}}}]}
    then: move(day, word, ADJUNCT); mark(day); promote(day, EXPL); adopt(day, word); move(early, day, ADJUNCT)
    examples:
      - conllu: |
          1 وصلنا _ VERB _ _ 0 root _ _
          2 في _ ADP _ _ 3 case _ _
          3 وقت _ NOUN _ _ 1 obl _ _
          4 متأخر _ ADJ _ _ 3 amod _ _
          5 الخميس _ PROPN _ _ 1 obl _ _
          => tim(arrive, Thursday); mod(Thursday, late)

  - id: ends-of-a-time
    doc: '"The firsts of May" is "early May".'
    when: {function: ADJUNCT, marker: none, head: {form: $form}, dependent: {is_a: time}}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, lemma=$english, definite=none,
        num=none)
    table: [{form: [أوائل, مطلع], english: early}, {form: أواخر, english: late}]
    examples: وصل الوفد في أوائل مايو. => tim(arrive, May); mod(May, early)

  - id: later-this-year
    doc: '"At a later time of this year" is "later this year".'
    when:
      marker: من
      dependent: {is_a: time, has: {function: CASE, previous: {gloss: [later, earlier], pos: ADV, as: later}}}
    then: mark(link); move(dependent, later, ADJUNCT); promote(dependent, ADJUNCT)
    examples: سيصل الوفد في وقت لاحق من هذا الشهر. => tim(arrive, month); tim(month, later)

  - id: hour-of-the-day
    doc: '"The hour 3 in the evening" is "3 p.m."'
    step: function-words
    when: {function: {not: EXPL}, word: {form: الساعة, next: {pos: NUM, as: hour, next: {lemma: $half, as: half}}}}
    then:
      - move(half, word, DEP); move(hour, word, DEP); promote(hour, EXPL); adopt(hour, word); adopt(hour, half);
          move(half, hour, ADJUNCT)
      - set(half, pos=ADV, lemma=$english); set(hour, is_a=time)
    table: [{half: صباح, english: a.m.}, {half: [مساء, ظهر, عصر, ليل], english: p.m.}]
    examples: وصل القطار في الساعة 9 مساء. => tim(arrive, 9); mod(9, p.m.)

  - id: years-old
    doc: '"Reaches of age ten years" is "is ten years old".'
    when:
      head: {lemma: بلغ, any: [{has: {lemma: عمر}}, {under: {function: [RELCL, ADJUNCT], pos: [NOUN, PROPN]}}]}
      any:
        - dependent: {lemma: [عام, سنة], has: QUANT, as: years}
        - dependent: {lemma: عمر, has: {lemma: [عام, سنة], has: QUANT, as: years}}
        - head: {next: {pos: NUM, next: {lemma: [عام, سنة], as: years}}}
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
