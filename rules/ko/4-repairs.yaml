# Attachments and functions that Korean grammar rules out, and sentences with two subjects.
step: repairs
rules:
  - id: argument-of-noun
    doc: A noun takes no subject, object or adverbial. They belong to the next predicate.
    when:
      any: [{function: [SUBJ, OBJ, COMP], marker: {not: none}}, {topic: yes}]
      function: $function
      side: before
      head: {pos: [NOUN, PROPN, PRON, NUM], lacks: COP, within: {head: {pos: [VERB, ADJ], as: predicate}}}
      not: {marker: 의}
    then: move(dependent, predicate, $function); set(head, clause=none)
    table: [{function: SUBJ}, {function: OBJ}, {function: COMP}]
    examples:
      - conllu: |
          1 소년이 _ NOUN _ _ 2 nsubj _ _
          2 사과를 _ NOUN _ _ 3 obj _ _
          3 먹었다 _ VERB _ _ 0 root _ _
          => agt(eat, boy)

  - id: complement-of-become
    when:
      function: SUBJ
      marker: 가
      head: {lemma: 되다, any: [{previous: {under: {is: dependent}}}, {has: {function: SUBJ, topic: yes}}]}
    then: relabel(link, XCOMP)
    examples: 그는 의사가 되었다. => gol(become, doctor)

  - id: topic-of-main-clause
    doc: A topic stands outside a dependent clause, where the main one has no subject.
    when:
      function: SUBJ
      topic: yes
      head:
        under: {function: {not: [ROOT, XCOMP]}}
        within: {function: ROOT, dependent: {clause: yes, lacks: SUBJ, as: main}}
    then: move(dependent, main, SUBJ)
    examples:
      - conllu: |
          1 나는 _ PRON _ _ 3 nsubj _ _
          2 친구가 _ NOUN _ _ 3 nsubj _ _
          3 준 _ VERB _ _ 4 acl:relcl _ _
          4 책을 _ NOUN _ _ 5 obj _ _
          5 읽었다 _ VERB _ _ 0 root _ _
          => agt(read, I)

  - id: subject-of-chain
    doc: The subject of the first of several linked predicates is that of the last too.
    when:
      function: SUBJ
      head:
        under:
          marker_class: same-subject
          clause: yes
          lacks: SUBJ
          any: [{under: {marker_class: same-subject, clause: yes, lacks: SUBJ, as: last}}, {as: last}]
      not: {head: {pos: ADJ, under: {function: ADJUNCT}}}
    then: move(dependent, last, SUBJ)
    examples:
      - conllu: |
          1 소년이 _ NOUN _ _ 2 nsubj _ _
          2 웃고 _ VERB _ _ 0 root _ _
          3 노래했다 _ VERB _ _ 2 conj _ _
          => agt(sing, boy); agt(laugh, boy)

  - id: nominative-object
    doc: What someone has, likes or needs takes 가.
    when:
      any: [{function: SUBJ, marker: none}, {function: ADJUNCT, marker: 에게}]
      dependent: {is_a: [animate, organization]}
      head: {lemma: $predicate, has: {function: SUBJ, marker: 가, as: object}}
    then: relabel(object, OBJ); relabel(link, SUBJ); set(head, pos=VERB, sense=$verb)
    table:
      - {predicate: [있다, 없다], verb: have}
      - {predicate: 좋다, verb: like}
      - {predicate: 싫다, verb: dislike}
      - {predicate: 무섭다, verb: fear}
      - {predicate: 그립다, verb: miss}
      - {predicate: 필요하다, verb: need}
    examples: 나는 돈이 필요하다. => obj(need, money)

  - id: topic-of-time
    when:
      function: SUBJ
      marker: none
      dependent: {is_a: time}
      head: {any: [{has: {function: SUBJ, marker: 가}}, {pos: VERB, has: OBJ}]}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 오늘은 _ NOUN _ _ 3 nsubj _ _
          2 날씨가 _ NOUN _ _ 3 nsubj _ _
          3 좋다 _ ADJ _ _ 0 root _ _
          => tim(good, today)

  - id: topic-as-object
    doc: A thing that is the topic of a transitive verb with no object is that object, if the roles agree.
    when:
      function: SUBJ
      marker: none
      dependent: {is_a: {not: [animate, organization]}, pos: {not: PROPN}}
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP], verb_type: {not: be}}
      any:
        - head: {has: {function: SUBJ, marker: 가, is_a: animate}}
        - {role_relation: obj, head: {is_a: {not: motion}}}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 빵은 _ NOUN _ _ 3 nsubj _ _
          2 동생이 _ NOUN _ _ 3 nsubj _ _
          3 먹었다 _ VERB _ _ 0 root _ _
          => obj(eat, bread)

  - id: outer-subject
    doc: In "코끼리는 코가 길다", the second subject belongs to the first.
    when:
      function: SUBJ
      marker: none
      dependent: {is_a: $kind, clause: no}
      head: {has: {function: SUBJ, marker: 가, clause: no, as: inner}}
      any: [{head: {pos: ADJ}}, {head: {has: {function: SUBJ, marker: 가, is_a: {not: animate}}, lacks: OBJ}}]
    then: move(dependent, inner, $function)
    table: [{kind: animate, function: POSS}, {kind: [entity, thing, none], function: MOD}]
    examples: 코끼리는 코가 길다. => pos(nose, elephant); aoj(long, nose)

  - id: standard-of-comparison
    when: {function: ADJUNCT, marker: 보다, head: {has: {function: ADJUNCT, lemma: [더, 덜, 더욱], as: degree}}}
    then: move(dependent, degree, ADJUNCT)
    examples: 코끼리는 개보다 크다. => bas(more, dog)

  - id: agent-of-passive
    when:
      function: ADJUNCT
      head: {passive: yes}
      any:
        - marker: 에 의해
        - {marker: [에게, 에], role_relation: [agt, aoj]}
        - {marker: 에게, role_relation: {not: gol}, head: {frames: {not: V-SUBJ-OBJ-OBJTH}}}
    then: relabel(link, OBL-AG)
    examples: 도둑이 경찰에게 잡혔다. => agt(catch, police); obj(catch, thief)

  - id: causee
    doc: Who is made to act takes 에게, or 를 before a verb with no other object.
    when:
      any: [{function: ADJUNCT, marker: 에게}, {function: OBJ, dependent: {is_a: animate}}, {function: OBJ, head: {pos: ADJ}}]
      head: {under: {function: XCOMP, lemma: 게 하다, lacks: OBJ, as: cause}}
    then: move(dependent, cause, OBJ); mark(link)
    examples: 엄마가 아이에게 우유를 마시게 했다. => obj(make, child); gol(make, [drink]); agt(drink, child)
