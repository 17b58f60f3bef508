# Where a phrase belongs, when the word that the parser chose cannot take it.
step: repairs
rules:
  - id: about-a-topic
    doc: حول is "around" only of a place or a thing.
    step: function-words
    when: {function: CASE, dependent: {lemma: حول}, head: {is_a: {not: [place, concrete]}}}
    then: set(dependent, sense=about, class=relation-marker)
    examples: هذا كتاب حول التاريخ. => mod(book, history)

  - id: phrase-on-an-adverb
    doc: An adverb or a pronoun takes no phrase. The phrase belongs where that word does.
    when:
      function: [ADJUNCT, OBJ]
      side: after
      dependent: {pos: [NOUN, PROPN, PRON, NUM, VERB]}
      head:
        any: [{pos: ADV, degree: none, gloss: {not: [more, less, ago, after, similarly, away]}}, {pron_type: pers}]
        clause: no
        under: {function: [ADJUNCT, POSS, OBJ], as: host}
    then: move(dependent, host, ADJUNCT)
    examples:
      - conllu: |
          1 أكلنا _ VERB _ _ 0 root _ _
          2 أيضا _ ADV _ _ 1 advmod _ _
          3 في _ ADP _ _ 4 case _ _
          4 الفندق _ NOUN _ _ 2 obl _ _
          => plc(eat, hotel)

  - id: phrase-after-an-adjective
    doc: In "the northern coast of Mexico", the phrase is the noun's, unless the adjective governs it.
    when:
      function: ADJUNCT
      marker: [ل, في, إلى, على]
      governed: none
      head: {pos: ADJ, clause: no, frames: {not: A-OBL}, under: {function: ADJUNCT, marker: none, pos: NOUN, as: noun}}
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 الساحل _ NOUN _ _ 0 root _ _
          2 الشمالي _ ADJ _ _ 1 amod _ _
          3 ل _ ADP _ _ 4 case _ _
          4 مصر _ PROPN _ _ 2 obl _ _
          => mod(coast, Egypt)

  - id: circumstance-of-a-thing
    doc: A thing or a person has no time and no cause. Those belong to the nearest event.
    when:
      function: ADJUNCT
      head:
        pos: [NOUN, PROPN, NUM, SYM, ADJ]
        clause: no
        verb: none
        is_a: {not: [time, event, act, process]}
        within: {any: [{clause: yes}, {is_a: [event, act], pos: NOUN}], as: event}
      any:
        - marker_gloss: [because of, because, according to, during, after, before, when, while, until, since, despite,
            if]
        - {marker: [في, ل مدة], dependent: {is_a: time}}
        - {marker: none, dependent: {is_a: time, lemma: [صباح, مساء, ليلة, يوم]}, adjacent: no}
    then: move(dependent, event, ADJUNCT)
    examples:
      - conllu: |
          1 أغلقنا _ VERB _ _ 0 root _ _
          2 الباب _ NOUN _ _ 1 obj _ _
          3 خلال _ ADP _ _ 4 case _ _
          4 العاصفة _ NOUN _ _ 2 nmod _ _
          => dur(close, storm)

  - id: goal-of-a-thing
    doc: Nor does it go anywhere.
    when:
      function: ADJUNCT
      marker: [إلى, نحو]
      governed: none
      head:
        pos: [NOUN, PROPN, ADJ]
        clause: no
        verb: none
        is_a: {not: [event, act, road, way, communication, time]}
        within: {any: [{pos: VERB}, {verb: {not: none}}], precedes: dependent, as: event}
    then: move(dependent, event, ADJUNCT)
    examples:
      - conllu: |
          1 نقلنا _ VERB _ _ 0 root _ _
          2 المريض _ NOUN _ _ 1 obj _ _
          3 إلى _ ADP _ _ 4 case _ _
          4 دمشق _ PROPN _ _ 2 nmod _ _
          => plt(transfer, Damascus)

  - id: hearer-after-the-speaker
    doc: In "said John to the press", the press is not John's.
    when:
      function: ADJUNCT
      marker: ل
      head: {pos: PROPN, within: {function: SUBJ, class: reporting, as: verb}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 قال _ VERB _ _ 0 root _ _
          2 جون _ X _ _ 1 nsubj _ _
          3 ل _ ADP _ _ 4 case _ _
          4 الشرطة _ NOUN _ _ 2 nmod _ _
          => gol(tell, police)

  - id: phrase-that-the-verb-needs
    doc: The preposition that a verb governs is the verb's, though its subject stands between them.
    when:
      function: ADJUNCT
      marker: $marker
      dependent: {is_a: {not: [time, place]}}
      head:
        clause: no
        within: {clause: yes, as: verb}
      any:
        - head: {within: {is: verb, class: $class, precedes: dependent, lacks: [OBJ, COMP, {marker: $marker}]}}
    then: move(dependent, verb, ADJUNCT)
    table:
      - {marker: على, class: with-ala}
      - {marker: ب, class: with-bi}
      - {marker: إلى, class: with-ila}
      - {marker: عن, class: with-an}
      - {marker: في, class: with-fi}
      - {marker: من, class: with-min}
      - {marker: ل, class: with-li}
    examples:
      - conllu: |
          1 حصل _ VERB _ _ 0 root _ _
          2 الكاتب _ NOUN _ _ 1 nsubj _ _
          3 على _ ADP _ _ 4 case _ _
          4 جائزة _ NOUN _ _ 2 nmod _ _
          => obj(get, prize)

  - id: place-in-a-place
    doc: In "Naples in Italy", the larger place says where the smaller one is.
    when:
      function: ADJUNCT
      marker: [في, ب]
      dependent:
        any: [{pos: PROPN, is_a: place}, {lemma: [ولاية, مقاطعة, جنوب, شمال, شرق, غرب]}]
        has: {function: CASE, previous: {pos: PROPN, is_a: [place, none], under: {marker: [في, ب, من, إلى]}, as: place}}
    then: move(dependent, place, ADJUNCT)
    examples:
      - conllu: |
          1 عشنا _ VERB _ _ 0 root _ _
          2 في _ ADP _ _ 3 case _ _
          3 القاهرة _ PROPN _ _ 1 obl _ _
          4 ب _ ADP _ _ 5 case _ _
          5 مصر _ PROPN _ _ 1 obl _ _
          => plc(Cairo, Egypt)

  - id: worth-of-its-noun
    doc: '"With a value of" describes the noun just before it.'
    when:
      marker: ب قيمة
      dependent:
        has:
          function: CASE
          any: [{previous: {pos: NOUN, as: noun}}, {previous: {pos: ADJ, under: {pos: NOUN, as: noun}}}]
    then: move(dependent, noun, ADJUNCT)
    examples:
      - conllu: |
          1 وقعنا _ VERB _ _ 0 root _ _
          2 صفقة _ NOUN _ _ 1 obj _ _
          3 ب _ ADP _ _ 4 case _ _
          4 قيمة _ NOUN _ _ 1 obl _ _
          5 50 _ NUM _ _ 4 nummod _ _
          6 دولارا _ NOUN _ _ 5 nmod _ _
          => mod(deal, dollar)
