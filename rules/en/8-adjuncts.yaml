# Measures, and adverbs and participles whose own word settles the relation.
rules:
  - id: rate
    doc: '"Twice a day", "five dollars an hour"'
    when:
      function: ADJUNCT
      marker: none
      side: after
      head: {any: [{lemma: [once, twice]}, {pos: [NOUN, SYM], has: QUANT}]}
      dependent: {pos: NOUN, has: {function: [DET, QUANT], lemma: [a, an, each, every]}}
    then: per(head, dependent)
    examples: He earns ten dollars an hour. => per(dollar, hour)

  - id: measure
    doc: '"Five feet tall", "two days late"'
    when:
      function: [ADJUNCT, MOD]
      marker: none
      side: {not: after}
      head: {pos: [ADJ, ADV, ADP]}
      dependent: {pos: [NOUN, SYM], lacks: {function: PUNCT, lemma: ","}}
      any: [{dependent: {has: QUANT}}, {dependent: {is_a: [period, time_unit, unit_of_measurement]}, adjacent: yes},
            {head: {lemma: [before, after, long, ago, later, earlier, away]}}, {head: {pos: ADP, lacks: COP}}]
    then: qua(head, dependent)
    examples:
      - The boy is ten years old. => qua(old, year)
      - He left three years ago. => qua(ago, year)

  - id: place-within-place
    when:
      function: [ADJUNCT, APP]
      marker: none
      head: {pos: PROPN}
      dependent: {pos: PROPN, is_a: place, enclosed: none}
    then: plc(head, dependent)
    examples: She lives in Austin, Texas. => plc(Austin, Texas)

  - id: degree-of-preposition
    doc: '"Just before", "well above"'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: ADP}
      dependent: {class: distance-adverb, next: {is: head}}
    then: man(head, dependent)
    examples: He left shortly before midnight. => man(before, shortly)

  - id: point-in-time
    when:
      function: ADJUNCT
      marker: none
      head: {clause: yes}
      dependent: {is_a: time, lacks: QUANT, has: {function: ADJUNCT, lemma: [last, next, this, that, what, which]}}
    then: tim(head, dependent)
    examples: We moved last week. => tim(move, week)

  - id: setting-noun
    doc: '"Do it this way", "the place we met"'
    when: {function: ADJUNCT, marker: none, meaning: none, head: {clause: yes}, dependent: {class: $class}}
    then: $relation(head, dependent)
    table:
      - {class: manner-noun, relation: man}
      - {class: reason-noun, relation: rsn}
      - {class: place-noun, relation: plc}
    examples: I like the way she sings. => man(sing, way)

  - id: then-after-if
    doc: This "then" names no time.
    when: {function: ADJUNCT, dependent: {lemma: then}, head: {has: {function: ADJUNCT, marker: if, side: before}}}
    then: man(head, dependent)
    examples: If it rains, then we will stay. => man(stay, then)

  - id: adverb-by-class
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ, NOUN, ADP]}, dependent: {class: $class, pos: $pos}}
    then: $relation(head, dependent)
    table:
      - {class: cause-adverb, pos: ADV, relation: rsn}
      - {class: manner-adverb, pos: ADV, relation: man}
      - {class: duration-adverb, pos: ADV, relation: dur}
      - {class: time-adverb, pos: [ADV, NOUN], relation: tim}
    examples: Why did you leave? => rsn(leave, why)

  - id: direction-adverb
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB, is_a: motion}
      dependent: {class: direction-adverb, is_a: place}
      meaning: none
    then: plt(head, dependent)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD ran) (ADVP (RB home)))) => plt(run, home)

  - id: place-without-movement
    when:
      function: ADJUNCT
      marker: none
      meaning: goal
      head: {pos: VERB, is_a: {not: [motion, contact, possession, change, communication, perception]}}
      dependent: {lemma: [where, here, there, somewhere, anywhere, everywhere, nowhere]}
    then: plc(head, dependent)
    examples:
      - conllu: |
          1 Sleep sleep VERB VB _ 0 root _ _
          2 here here ADV RB _ 1 advmod _ Meaning=goal
          => plc(sleep, here)

  - id: phrase-before-participle
    doc: '"State-run" is run by the state, "Oslo-based" based in Oslo, and "oil-based" based on oil.'
    when:
      function: [MOD, ADJUNCT]
      marker: none
      side: before
      head: {pos: VERB, verb_form: part, lemma: $verb, lacks: AUX}
      dependent: {pos: [NOUN, PROPN], is_a: $kind, next: {any: [{lemma: "-"}, {is: head}]}}
    then: $relation(head, dependent)
    table:
      - {verb: [base, bear, build, make, grow, educate, train], kind: place, relation: plc}
      - {verb: [base, derive], kind: [entity, none], relation: src}
      - {verb: [relate, associate, link], kind: [entity, none], relation: cob}
      - {verb: [own], kind: [entity, none], relation: aoj}
      - verb:
          [run, lead, back, fund, control, sponsor, induce, mediate, drive, generate, hold, support, approve, report]
        kind: [entity, none]
        relation: agt
    examples: A state-funded school opened. => agt(fund, state)

  - id: cause-before-participle
    doc: '"Salt-cured" is cured with salt, and "heat-activated" by heat.'
    when:
      function: [MOD, ADJUNCT]
      marker: none
      side: before
      head: {pos: VERB, verb_form: part, verb_type: do, is_a: $kind, lacks: [AUX, OBL-AG]}
      dependent: {pos: [NOUN, PROPN], is_a: {not: [time, period, location]}, next: {lemma: "-", next: {is: head}}}
    then: $relation(head, dependent)
    table:
      - {kind: contact, relation: ins}
      - {kind: [change, creation, social, communication, body, cognition, perception], relation: agt}
    examples: They sell gold-plated spoons. => ins(plate, gold)

  - id: noun-before-adjective
    doc: '"Sugar-free" is free of sugar.'
    when:
      function: [ADJUNCT, MOD]
      marker: none
      side: before
      head:
        pos: ADJ
        any: [{frames: A-OBL}, {lemma: [like, deficient, resistant, tolerant, specific, proof, friendly, poor]}]
      dependent: {pos: [NOUN, PROPN], lacks: [DET, QUANT], next: {any: [{lemma: "-"}, {is: head}]}}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 Heat heat NOUN NN _ 2 compound _ _
          2 resistant resistant ADJ JJ _ 0 root _ _
          => obj(resistant, heat)

  - id: using
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {lemma: use, verb_form: ing, has: OBJ, lacks: SUBORD}
    then: met(head, dependent)
    examples: We opened the tin using a knife. => met(open, [use])

  - id: having-done
    when: {function: ADJUNCT, marker: none, head: {clause: yes}, dependent: {pos: VERB, perf: yes, tense: none}}
    then: seq(head, dependent)
    examples: Having eaten the cake, she left. => seq(leave, [eat])

  - id: counted-time
    doc: '"Lasted ten years" says how long, whatever a model says.'
    when:
      function: ADJUNCT
      marker: none
      meaning: [time, amount]
      head: {pos: VERB}
      dependent:
        is_a: period
        num: pl
        lemma: {not: time}
        has: {function: QUANT, pos: NUM}
        lacks: {function: [ADJUNCT, QUANT], pos: {not: NUM}}
    then: dur(head, dependent)
    examples:
      - conllu: |
          1 Wait wait VERB VB _ 0 root _ _
          2 ten ten NUM CD _ 3 nummod _ _
          3 years year NOUN NNS _ 1 obl _ Meaning=time
          => dur(wait, year)

  - id: particle-as-adverb
    doc: '"Through" or "along" names no place.'
    when:
      function: ADJUNCT
      marker: none
      head: {pos: [VERB, ADJ]}
      dependent: {lemma: [through, along, around, about, by, on, off, over, together, apart, aside, short, wide]}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Shoot shoot VERB VB _ 0 root _ _
          2 wide wide ADV RB _ 1 advmod _ Meaning=goal
          => man(shoot, wide)
