# Relative clauses and participles: the noun fills a gap.
step: understood
rules:
  - id: relative-adverb
    doc: '"The town where I live": the town is the place.'
    step: relatives
    when:
      function: [ADJUNCT, SUBORD]
      dependent: {lemma: $adverb}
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
      - {adverb: [where, wherein], meaning: place}
      - {adverb: when, meaning: time}
      - {adverb: why, meaning: reason}
      - {adverb: how, meaning: manner}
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

  - id: reduced-relative
    doc: '"The man standing there", "a broken window": the noun is the participle''s subject.'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [NOUN, PROPN, PRON, NUM]}
      dependent: {pos: VERB, verb_form: [ing, part], lacks: SUBJ}
      any: [{dependent: {passive: yes}}, {side: {not: before}}]
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples: The letters written by Anna were lost. => obj(write, letter); agt(write, Anna)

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

  - id: gap-as-adverbial
    doc: '"The day we met", "the way she sings"'
    when:
      function: RELCL
      marker: {not: to}
      any:
        - head: {class: [manner-noun, reason-noun]}
        - head: {pos: ADV}
        - head: {is_a: time}
          dependent: {lemma: {not: [spend, have, waste, take, need]}}
        - head: {is_a: place}
          dependent: {any: [{has: OBJ}, {frames: {not: V-SUBJ-OBJ}}]}
    then: share(head, dependent, ADJUNCT); relabel(link, GAPPED)
    examples: I remember the day we met. => tim(meet, day)

  - id: gap-as-object
    doc: '"The book I read", "the book I want to read"'
    when:
      function: RELCL
      marker: {not: to}
      dependent:
        any:
          - has: {function: [XCOMP, COMP], pos: VERB, passive: no, lacks: {function: OBJ, indirect: no}, as: verb}
          - {pos: VERB, lacks: [{function: OBJ, indirect: no}, OBJ-TH, COMP], as: verb}
    then: share(head, verb, OBJ); relabel(link, GAPPED)
    examples: The book I want to read is long. => obj(read, book)
