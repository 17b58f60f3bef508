# Adverbs, and phrases and clauses with no marker.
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
      - verb: [run, lead, back, fund, control, sponsor, induce, mediate, drive, generate, hold, support, approve, report]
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
      head: {pos: ADJ, any: [{frames: A-OBL}, {lemma: [like, deficient, resistant, tolerant, specific, proof, friendly, poor]}]}
      dependent: {pos: [NOUN, PROPN], lacks: [DET, QUANT], next: {any: [{lemma: "-"}, {is: head}]}}
    then: obj(head, dependent)
    examples:
      - conllu: |
          1 Heat heat NOUN NN _ 2 compound _ _
          2 resistant resistant ADJ JJ _ 0 root _ _
          => obj(resistant, heat)

  - id: using
    when: {function: ADJUNCT, marker: none, head: {pos: VERB}, dependent: {lemma: use, verb_form: ing, has: OBJ, lacks: SUBORD}}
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
      dependent: {is_a: period, num: pl, lemma: {not: time}, has: {function: QUANT, pos: NUM}, lacks: {function: [ADJUNCT, QUANT], pos: {not: NUM}}}
    then: dur(head, dependent)
    examples:
      - conllu: |
          1 Wait wait VERB VB _ 0 root _ _
          2 ten ten NUM CD _ 3 nummod _ _
          3 years year NOUN NNS _ 1 obl _ Meaning=time
          => dur(wait, year)

  - id: bare-phrase-by-meaning
    when:
      function: ADJUNCT
      marker: none
      meaning: $meaning
      dependent: {any: [{pos: {not: [ADJ, DET]}}, {clause: yes}]}
      not: {shared: no, meaning: [place, goal, source, path], dependent: {has: SUBJ}}
      any: [{head: {pos: [VERB, ADJ]}}, {head: {clause: yes}}, {shared: yes}]
    then: $relation(head, dependent)
    table:
      - {meaning: [time, frequency], relation: tim}
      - {meaning: duration, relation: dur}
      - {meaning: place, relation: plc}
      - {meaning: goal, relation: plt}
      - {meaning: source, relation: plf}
      - {meaning: path, relation: via}
      - {meaning: manner, relation: man}
      - {meaning: means, relation: met}
      - {meaning: purpose, relation: pur}
      - {meaning: reason, relation: rsn}
      - {meaning: condition, relation: con}
    examples: The town where I grew up is small. => plc(grow up, town)

  - id: length-of-time
    when:
      function: ADJUNCT
      marker: none
      head: {pos: VERB}
      dependent: {is_a: period, has: {function: [QUANT, DET], lemma: {not: [every, each, the]}}}
    then: dur(head, dependent)
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD slept) (ADVP (NP (CD nine) (NNS hours))))) => dur(sleep, hour)

  - id: adverb-of-no-setting
    doc: WordNet's definitions make many adverbs seem to say when or where. A model knows better.
    when: {function: ADJUNCT, marker: none, meaning: [other, attribute, amount], head: {clause: yes}, dependent: {pos: ADV, is_a: [time, place], class: {not: [direction-adverb, time-adverb]}}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Sign sign VERB VB _ 0 root _ _
          2 duly duly ADV RB _ 1 advmod _ Meaning=other
          => man(sign, duly)

  - id: bare-phrase
    when:
      function: ADJUNCT
      marker: none
      dependent: {is_a: $kind, pos: [ADV, NOUN, PROPN, NUM]}
      any: [{dependent: {clause: no}}, {shared: yes}]
    then: $relation(head, dependent)
    table:
      - {kind: time, relation: tim}
      - {kind: place, relation: plc}
    examples:
      - penn: (S (NP (PRP We)) (VP (VBD sang) (ADVP (RB here)))) => plc(sing, here)

  - id: participle-clause
    doc: '"Smiling, she left": the two happen together.'
    when: {function: ADJUNCT, marker: none, shared: no, head: {clause: yes}, dependent: {clause: yes}}
    then: coo(head, dependent)
    examples: She left the room, slamming the door. => coo(leave, [slam])

  - id: adverb-on-nominal-predicate
    when: {function: ADJUNCT, marker: none, head: {clause: yes, pos: {not: VERB}}, dependent: {pos: ADV}}
    then: man(head, dependent)
    examples: He is also a painter. => man(painter, also)

  - id: adjective-as-adverb
    doc: '"Drove slow", "did not go much"'
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ, ADV]}, dependent: {pos: ADJ, clause: no}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 Drive drive VERB VB _ 0 root _ _
          2 slow slow ADJ JJ _ 1 advmod _ _
          => man(drive, slow)

  - id: noun-beside-noun
    doc: '"You guys", "a couple weeks"'
    when: {function: ADJUNCT, marker: none, head: {pos: [NOUN, PROPN, PRON, NUM]}, dependent: {pos: [NOUN, PROPN]}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 You you PRON PRP _ 0 root _ _
          2 guys guy NOUN NNS _ 1 nmod:unmarked _ _
          => mod(you, guy)

  - id: a-measure
    doc: '"Walked a mile", "shook a bit"'
    when: {function: ADJUNCT, marker: none, head: {pos: [VERB, ADJ, ADV]}, dependent: {pos: NOUN, any: [{is_a: unit_of_measurement}, {lemma: [bit, distance, way, lot, deal]}], has: {lemma: [a, an]}}}
    then: qua(head, dependent)
    examples:
      - conllu: |
          1 Walk walk VERB VB _ 0 root _ _
          2 a a DET DT _ 3 det _ _
          3 mile mile NOUN NN _ 1 obl _ _
          => qua(walk, mile)

  - id: distance
    when: {function: ADJUNCT, marker: none, head: {pos: VERB}, dependent: {pos: [NOUN, SYM], has: QUANT}}
    then: qua(head, dependent)
    examples:
      - penn: (S (NP (NNS Prices)) (VP (VBD rose) (NP-EXT (CD 5) (NN percent)))) => qua(rise, percent)

  - id: number-beside-noun
    doc: '"Fig. 2", "Ann Lee, 40,"'
    when: {function: [ADJUNCT, DEP], marker: none, head: {pos: [NOUN, PROPN]}, dependent: {pos: NUM}}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Fig. Fig. PROPN NNP _ 0 root _ _
          2 2 2 NUM CD _ 1 dep _ _
          => mod(Fig., 2)

  - id: compound-verb
    when: {function: MOD, head: {pos: VERB, tense: {not: none}}}
    then: man(head, dependent)
    examples:
      - conllu: |
          1 She she PRON PRP _ 3 nsubj _ _
          2 hand hand NOUN NN _ 3 compound _ _
          3 washed wash VERB VBD _ 0 root _ _
          => man(wash, hand)

  - id: adverb-of-other-words
    doc: '"Up to ten", "half asleep": whatever a parser calls an adverb is one.'
    when: {function: ADJUNCT, marker: none, label: advmod, head: {pos: $pos}, dependent: {pos: {not: ADV}}}
    then: $relation(head, dependent)
    table:
      - {pos: [VERB, ADJ, ADV, ADP], relation: man}
      - {pos: [NOUN, PROPN, PRON, NUM, SYM], relation: mod}
    examples:
      - conllu: |
          1 Half half NOUN NN _ 2 advmod _ _
          2 asleep asleep ADJ JJ _ 0 root _ _
          => man(asleep, half)
