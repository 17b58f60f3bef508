# Relative clauses and participles: the noun fills a gap.
step: understood
rules:
  - id: relative-adverb
    doc: '"The town where I live": the town is the place.'
    step: relatives
    when:
      function: [ADJUNCT, SUBORD]
      dependent: {lemma: $adverb}
      meaning: {not: $unless}
      head:
        as: clause
        under:
          pos: [NOUN, PROPN, PRON, NUM, ADV]
          as: noun
          any: [{function: RELCL}, {function: ADJUNCT, marker: none, clause: no, is_a: [time, place]}]
    then:
      - relabel(link, ADJUNCT); set(link, meaning=$meaning); replace(dependent, noun)
      - mark(clause); relabel(clause, GAPPED)
    table:
      - {adverb: [where, wherein], unless: goal, meaning: place}
      - {adverb: where, unless: place, meaning: goal}
      - {adverb: when, unless: goal, meaning: time}
      - {adverb: why, unless: goal, meaning: reason}
      - {adverb: [how, whereby], unless: goal, meaning: manner}
    examples: The town where I grew up is small. => plc(grow up, town)

  - id: relative-pronoun
    doc: The noun takes the place of its relative pronoun.
    step: relatives
    when:
      function: {not: [RELCL, GAPPED, SUBORD]}
      word:
        class: relative-pronoun
        pron_type: $type
        within: {function: $function, dependent: {as: clause}, head: {as: noun}}
    then: replace(word, noun); relabel(clause, GAPPED)
    table:
      - {type: rel, function: [RELCL, GAPPED]}
      - {type: int, function: RELCL}
    examples: The woman who called is a lawyer. => agt(call, woman)

  - id: object-before-participle
    doc: In "oil-producing states", the oil is produced.
    step: repairs
    when:
      function: [MOD, ADJUNCT]
      marker: none
      side: before
      head:
        pos: VERB
        verb_form: ing
        frames: V-SUBJ-OBJ
        lacks: OBJ
        under: {function: ADJUNCT, pos: [NOUN, PROPN], side: before}
      dependent: {pos: [NOUN, PROPN]}
    then: relabel(link, OBJ)
    examples: Two oil-producing states agreed. => obj(produce, oil)

  - id: the-following
    step: repairs
    when: {function: DET, head: {pos: VERB, form: [following, foregoing, accused, deceased]}}
    then: set(head, lemma=head.form, pos=ADJ, sense=none, passive=none, clause=none, verb_form=none)
    examples:
      - conllu: |
          1 Note note VERB VB _ 0 root _ _
          2 the the DET DT _ 3 det _ _
          3 following follow VERB VBG _ 1 obj _ _
          => obj(note, following)

  - id: participle-as-adjective
    doc: In "the following day" and "a skilled worker", nothing follows and no one does anything.
    step: repairs
    when: {function: ADJUNCT, side: before, marker: none, dependent: {pos: VERB, form: $forms}}
    then: set(dependent, lemma=dependent.form, pos=ADJ, sense=none, passive=none, clause=none, verb_form=none)
    table:
      - forms:
          [following, preceding, coming, remaining, existing, leading, neighbouring, neighboring, surrounding, ruling,
           corresponding, underlying, outstanding, missing, interesting, exciting, amazing, surprising, promising,
           demanding, challenging, overwhelming, striking, lasting, acting, opening, closing, founding, varying,
           differing, resulting, emerging, developing, pressing, compelling, encouraging, alarming, charming]
      - forms:
          [experienced, advanced, detailed, limited, complicated, sophisticated, related, given, so-called, alleged,
           aged, armed, retired, married, known, fixed, mixed, marked, united, skilled, qualified, dedicated, extended,
           left, developed, unknown, supposed, crowded, determined, distinguished, noted, varied, bated, foregone]
    examples: We left the following morning. => mod(morning, following)

  - id: reduced-relative
    doc: '"The man standing there", "a broken window", "a barking dog": the noun is the participle''s subject.'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM, ADJ], any: [{pos: {not: ADJ}}, {has: DET, clause: no}]}
      dependent: {pos: VERB, verb_form: [ing, part], lacks: SUBJ}
      not:
        - {side: after, head: {class: trouble-noun}, dependent: {verb_form: ing}}
        - {label: advcl, head: {has: [SUBJ, COP]}}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples:
      - The letters written by Anna were lost. => obj(write, letter); agt(write, Anna)
      - A barking dog woke us. => agt(bark, dog)

  - id: gap-after-preposition
    doc: '"The man I spoke to"'
    when:
      function: $was
      marker: $marker
      head: {pos: [NOUN, PROPN, PRON, NUM, ADJ, DET]}
      any: [{function: RELCL}, {head: {pos: [NOUN, PRON]}}]
      dependent:
        pos: {not: [NOUN, PROPN, PRON]}
        any:
          - {as: verb, has: {function: [ADJUNCT, OBL], pos: ADP, lacks: {}, as: stranded}}
          - has: {function: [XCOMP, COMP], as: verb, has: {function: [ADJUNCT, OBL], pos: ADP, lacks: {}, as: stranded}}
    then: share(head, verb, ADJUNCT, stranded); relabel(stranded, CASE); relabel(link, $function)
    table:
      - {was: RELCL, marker: [none, that], function: GAPPED}
      - {was: [RELCL, ADJUNCT], marker: to, function: ADJUNCT}
    examples: The house we live in is old. => plc(live, house)

  - id: gap-as-subject
    when: {function: RELCL, dependent: {lacks: [SUBJ, EXPL, {function: SUBORD, lemma: to}]}}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples:
      - conllu: |
          1 Dogs dog NOUN NNS _ 0 root _ _
          2 that that SCONJ IN _ 3 mark _ _
          3 bite bite VERB VBP _ 1 acl:relcl _ _
          => agt(bite, dog)

  - id: gap-as-inner-subject
    doc: '"The man they said was ill"'
    when:
      function: RELCL
      dependent:
        has: {function: COMP, any: [{tense: {not: none}}, {modal: {not: none}}], lacks: [SUBJ, EXPL], as: clause}
    then: share(head, clause, SUBJ); relabel(link, GAPPED)
    examples:
      - conllu: |
          1 Men man NOUN NNS _ 0 root _ _
          2 we we PRON PRP _ 3 nsubj _ _
          3 said say VERB VBD _ 1 acl:relcl _ _
          4 sang sing VERB VBD _ 3 ccomp _ _
          => agt(sing, man)

  - id: gap-as-adverbial
    doc: '"The day we met", "the way she sings"'
    when:
      function: RELCL
      marker: {not: to}
      any:
        - head: {class: [manner-noun, reason-noun]}
        - head: {pos: ADV}
        - head: {any: [{is_a: time}, {lemma: [time, occasion]}]}
          dependent: {lemma: {not: [spend, have, waste, take, need]}}
        - head: {is_a: place}
          dependent: {any: [{has: OBJ}, {frames: {not: V-SUBJ-OBJ}}]}
    then: share(head, dependent, ADJUNCT); relabel(link, GAPPED)
    examples: I remember the day we met. => tim(meet, day)

  - id: gap-as-object
    doc: '"The book I read", "the book I want to read", "the book I am keen on reading"'
    when:
      function: RELCL
      marker: {not: to}
      dependent:
        any:
          - has: {function: [XCOMP, COMP], pos: VERB, passive: no, lacks: {function: OBJ, indirect: no}, as: verb}
          - pos: VERB
            any: [{passive: no}, {class: [addressing, naming]}, {frames: V-SUBJ-OBJ-OBJTH}]
            lacks: [{function: OBJ, indirect: no}, OBJ-TH, COMP]
            as: verb
          - has: {function: ADJUNCT, pos: VERB, verb_form: [ing, inf], passive: no, lacks: [OBJ, SUBJ], as: verb}
    then: share(head, verb, OBJ); relabel(link, GAPPED)
    examples: The book I want to read is long. => obj(read, book)

  - id: relative-to-a-clause
    doc: In "it rained, which spoiled the day", the whole clause is what spoiled it.
    step: scopes
    when:
      function: GAPPED
      label: "advcl:relcl"
      head: {clause: yes, focus: no, any: [{pos: [VERB, ADJ]}, {has: COP}]}
    then: scope(head)
    examples: He won the race, which pleased his mother. => agt(please, [win])
