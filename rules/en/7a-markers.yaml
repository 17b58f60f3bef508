# Prepositions and conjunctions whose relation needs no model. The first rule that matches wins, and the files 7a
# to 7d are in order: these, prepositions that become nodes, what a model says, then what the lexicon says.
rules:
  - id: where-of-condition
    doc: '"Where a tenant dies, the lease ends" names no place.'
    when:
      function: ADJUNCT
      marker: where
      any: [{meaning: [condition, circumstance]}, {side: before, head: {modal: {not: none}}}]
    then: con(head, dependent)
    examples: Where the tenant fails to pay, the landlord may end the lease. => con(end, [fail])

  - id: where-concerned
    when: {function: ADJUNCT, marker: where, dependent: {form: concerned}}
    then: scn(head, dependent)
    examples: He is strict where money is concerned. => scn(strict, *)

  - id: unambiguous-marker
    when: {function: [ADJUNCT, OBL], marker: $marker}
    then: $relation(head, dependent)
    table:
      - {marker: [because, because of, due to, owing to, thanks to, on account of, now that, in that], relation: rsn}
      - {marker: [in light of, in view of, by virtue of], relation: rsn}
      - {marker: [b/c, b/c of, bc, cause, cos, cuz], relation: rsn}
      - {marker: [if, in case, in case of, whether, whether or not, as long as, so long as], relation: con}
      - {marker: [provided, providing, assuming, supposing], relation: con}
      - {marker: [although, though, albeit, despite, in spite of, whereas, no matter, notwithstanding], relation: con}
      - {marker: [in order, in order to, so that, so as, so], relation: pur}
      - {marker: [when, whenever, once], relation: tim}
      - {marker: [while, whilst], relation: coo}
      - {marker: [where, wherever], relation: plc}
      - {marker: during, relation: dur}
      - {marker: [until, till, til, up until], relation: tmt}
      - {marker: [per, /], relation: per}
      - {marker: than, relation: bas}
      - {marker: in response to, relation: rsn}
      - {marker: by means of, relation: met}
      - {marker: [on behalf of, in honor of, in honour of], relation: ben}
      - {marker: [along with, together with], relation: cag}
    examples: She slept during the film. => dur(sleep, film)

  - id: route
    doc: Only a way of sending, such as mail, is no route.
    when:
      function: [ADJUNCT, OBL]
      marker: via
      any: [{meaning: {not: [means, instrument]}}, {dependent: {any: [{is_a: place}, {pos: PROPN}]}}]
    then: via(head, dependent)
    examples: We flew to Oslo via Paris. => via(*, Paris)

  - id: as-if
    when: {function: [ADJUNCT, COMP, XCOMP], marker: [as if, as though]}
    then: man(head, marker); obj(marker, dependent)
    examples: He spoke as though he knew us. => man(speak, as though); obj(as though, [know])

  - id: deadline
    when:
      function: [ADJUNCT, OBL]
      marker: by
      dependent: {clause: no, not: {lemma: [day, night], lacks: {function: {not: CASE}}}}
      any: [{meaning: [time, end-time]}, {meaning: none, dependent: {is_a: time, lacks: QUANT}}]
    then: tmt(head, dependent)
    examples: Send the form by Friday. => tmt(send, Friday)

  - id: occasion
    doc: '"For the first time"'
    when: {function: ADJUNCT, marker: for, dependent: {lemma: time, has: {any: [{ordinal: yes}, {lemma: last}]}}}
    then: tim(head, dependent)
    examples: She swam for the first time. => tim(swim, time)

  - id: speed
    doc: '"At nine knots", "at a high rate"'
    when:
      function: [ADJUNCT, OBL]
      marker: at
      head: {pos: VERB}
      dependent:
        is_a: {not: [monetary_unit, time]}
        any:
          - {class: rate-noun}
          - {has: {marker: [per, /]}}
          - {is_a: linear_unit, has: {is_a: time_unit}}
          - {is_a: temperature_unit}
    then: man(head, dependent)
    examples: The ship sailed at nine knots. => man(sail, knot)

  - id: rewording
    when: {function: ADJUNCT, marker_class: rewording-adverb}
    then: cnt(head, dependent)
    examples: One gas, namely helium, escaped. => cnt(gas, helium)

  - id: unless
    when: {function: ADJUNCT, marker: [unless, subject to]}
    then: con(head, marker); obj(marker, dependent)
    examples: We will go unless it rains. => con(go, unless)

  - id: example
    when:
      function: ADJUNCT
      head: {pos: [NOUN, PROPN, PRON, NUM]}
      marker_class: [example-adverb, example-preposition]
      any: [{marker: {not: like}}, {head: {pos: NOUN, num: pl, clause: no}}]
    then: iof(dependent, head)
    examples: She likes fruit such as apples. => iof(apple, fruit)

  - id: range
    when: {function: ADJUNCT, marker: [to, "-", –, through], head: {pos: [NUM, SYM]}, dependent: {pos: [NUM, SYM]}}
    then: fmt(head, dependent)
    examples:
      - conllu: |
          1 $ $ SYM $ _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 £ £ SYM $ _ 1 nmod _ _
          => fmt(dollar, pound)

  - id: standard-with-as
    when:
      function: ADJUNCT
      marker: [as, from, to, that]
      head: {lemma: [as, so, same, such, different, similar, similarly, differently, equal, too, enough, sufficiently]}
    then: bas(head, dependent)
    examples: Anna is as tall as Tom. => bas(as, Tom)

  - id: since-a-time
    when:
      function: ADJUNCT
      marker: since
      any: [{dependent: {clause: no}}, {meaning: [start-time, time]}, {side: after, head: {perf: yes}}]
    then: tmf(head, dependent)
    examples: She has lived here since June. => tmf(live, June)

  - id: since-a-reason
    when: {function: ADJUNCT, marker: since}
    then: rsn(head, dependent)
    examples: We stayed inside since the weather was bad. => rsn(stay, [bad])

  - id: for-as-conjunction
    when:
      function: ADJUNCT
      marker: for
      dependent: {clause: yes, has: SUBJ, any: [{tense: {not: none}}, {modal: {not: none}}]}
    then: rsn(head, dependent)
    examples:
      - conllu: |
          1 Rest rest VERB VB _ 0 root _ _
          2 for for SCONJ IN _ 4 mark _ _
          3 we we PRON PRP _ 4 nsubj _ _
          4 won win VERB VBD _ 1 advcl _ _
          => rsn(rest, [win])

  - id: as-described
    doc: '"As shown", "as follows"'
    when:
      function: ADJUNCT
      marker: as
      dependent: {pos: VERB, any: [{verb_form: part}, {form: follows}], lacks: [SUBJ, EXPL, AUX, OBJ]}
    then: man(head, dependent)
    examples: Fold the paper as shown. => man(fold, show)

  - id: as-before-clause
    doc: A clause after "as" says when, why or how.
    when:
      function: [ADJUNCT, OBL]
      marker: as
      shared: no
      meaning: $meaning
      dependent: {clause: yes, any: [{has: {function: [SUBJ, EXPL], shared: no}}, {passive: yes}, {tense: {not: none}}]}
    then: $relation(head, dependent)
    table:
      - {meaning: reason, relation: rsn}
      - {meaning: [manner, comparison, attribute, topic, theme], relation: man}
      - {meaning: [time, duration, circumstance, result, condition, other, none], relation: coo}
    examples: The crowd cheered as the team arrived. => coo(cheer, [arrive])

  - id: with-before-clause
    doc: '"With prices rising"'
    when:
      function: ADJUNCT
      marker: with
      governed: {not: obj}
      shared: no
      head: {clause: yes}
      dependent: {clause: yes, has: {function: [SUBJ, OBJ], side: before, shared: no}}
    then: coo(head, dependent)
    examples: The game ended with both teams cheering. => coo(end, [cheer])

  - id: with-before-clause-on-noun
    when:
      function: ADJUNCT
      marker: with
      shared: no
      head: {clause: no, pos: NOUN}
      dependent: {clause: yes, has: SUBJ}
    then: mod(head, dependent)
    examples:
      - conllu: |
          1 Men man NOUN NNS _ 0 root _ _
          2 with with SCONJ IN _ 4 mark _ _
          3 hats hat NOUN NNS _ 4 nsubj _ _
          4 askew askew ADJ JJ _ 1 acl _ _
          => mod(man, [askew])

  - id: stretch-of-time
    when:
      function: [ADJUNCT, OBL]
      marker: [within, over, throughout]
      dependent: {any: [{is_a: [time, period]}, {lemma: course}]}
    then: dur(head, dependent)
    examples: Reply within a month. => dur(reply, month)
