# Phrases with a particle. The first rule that matches wins: particles with one meaning come first. For 에, 로, 에서
# and 에게, the noun's kind, the verb's class and the labeller's role decide, in that order.
rules:
  - id: subject-matter-of-noun
    when: {function: ADJUNCT, marker: 에 대해, head: {pos: [NOUN, PROPN, PRON]}}
    then: mod(head, dependent)
    examples: 역사에 대한 책을 읽었다. => mod(book, history)

  - id: place-of-building
    doc: '"서울의 호텔" is a hotel in Seoul, and "캘리포니아 새너제이" a city in California.'
    when:
      any: [{function: ADJUNCT, marker: 의}, {function: MOD, head: {pos: PROPN}}]
      dependent: {is_a: location, pos: PROPN}
      head:
        any: [{is_a: [structure, facility, educational_institution, place_of_business]}, {pos: PROPN, located: yes}]
    then: plc(head, dependent)
    examples: 서울의 호텔은 비싸다. => plc(hotel, Seoul)

  - id: thing-in-a-place
    doc: '"사막의 우물" is a well in the desert. A part of the place stays "of" it.'
    when:
      function: ADJUNCT
      marker: 의
      dependent: {pos: NOUN, located: yes, lemma: {not: [회사, 은행, 교회]}}
      head: {is_a: [artifact, living_thing, event], class: {not: part-of-place}}
    then: plc(head, dependent)
    examples: 사막의 우물은 깊다. => plc(well, desert)

  - id: whole-of-number
    when: {function: ADJUNCT, marker: 중, head: {pos: NUM}}
    then: mod(head, dependent)
    examples: 그는 회원들 중 하나이다. => mod(1, member)

  - id: origin-of-noun
    when: {function: ADJUNCT, marker: [에서, 부터], head: {pos: [NOUN, PROPN], has: {function: EXPL, lemma: 오다}}}
    then: frm(head, dependent)
    examples: 부산에서 온 학생이 웃었다. => frm(student, Busan)

  - id: origin-and-destination-of-noun
    when:
      function: ADJUNCT
      marker: $particle
      head: {pos: NOUN, clause: no}
      dependent: {any: [{located: yes}, {is_a: [animate, organization]}]}
    then: $relation(head, dependent)
    table: [{particle: [부터, 에게서], relation: frm}, {particle: [로, 에게, 까지], relation: to}]
    examples: 미국으로의 여행은 길었다. => to(*, United States)

  - id: extent
    when: {function: ADJUNCT, marker: $particle, dependent: {located: yes}}
    then: $relation(head, dependent)
    table: [{particle: 에 걸쳐, relation: plc}, {particle: 를 향해, relation: plt}, {particle: 를 통해, relation: via}]
    examples: 그는 바다를 향해 걸었다. => plt(walk, sea)

  - id: role-of-object
    doc: What something is taken, or used, as.
    when:
      function: ADJUNCT
      head: {pos: VERB, has: OBJ}
      any:
        - {marker: 로서, any: [{dependent: {is_a: {not: [person, organization]}}}, {head: {has: {function: OBJ, pos: PROPN}}}]}
        - {marker: 로, dependent: {is_a: person}, head: {has: {function: OBJ, is_a: [animate, none]}}}
        - {marker: 로, head: {class: changing-verb, is_a: {not: motion}, lemma: {not: 이어지다}}, dependent: {located: yes}}
    then: gol(head, dependent)
    examples: 그들은 그 건물을 학교로 사용했다. => gol(use, school)

  - id: particle-with-one-meaning
    when: {function: ADJUNCT, marker: $particle}
    then: $relation(head, dependent)
    table:
      - {particle: 때문에, relation: rsn}
      - {particle: [동안, 에 걸쳐], relation: dur}
      - {particle: 에 대해, relation: obj}
      - {particle: [보다, 에 비해], relation: bas}
      - {particle: [를 통해, 로써, 에 의해], relation: met}
      - {particle: 에게서, relation: src}
      - {particle: 의 경우, relation: scn}
      - {particle: 에도 불구하고, relation: con}
      - {particle: 로서, relation: man}
      - {particle: [를 따라, 를 거쳐], relation: via}
      - {particle: 를 향해, relation: gol}
      - {particle: 의, relation: mod}
    examples: 비 때문에 집에 있었다. => rsn(exist, rain)

  - id: rate
    doc: '"하루에 만 원"'
    when:
      function: ADJUNCT
      marker: 에
      dependent: {is_a: period, lacks: MOD}
      head: {any: [{pos: NOUN, has: QUANT}, {has: {has: {function: AUX, lemma: 씩}}}]}
    then: per(head, dependent)
    examples: 이 방은 하루에 만 원이다. => per(won, day)

  - id: price
    when: {function: ADJUNCT, marker: [에, 로], head: {class: trading-verb}, dependent: {is_a: monetary_unit, has: QUANT}}
    then: qua(head, dependent)
    examples: 그는 차를 900달러에 팔았다. => qua(sell, dollar)

  - id: within-a-time
    when: {function: ADJUNCT, marker: [에, 로], dependent: {is_a: period, has: [QUANT, {function: EXPL, lemma: [안, 내]}]}}
    then: dur(head, dependent)
    examples: 얼음은 50년 안에 녹는다. => dur(melt, year)

  - id: particle-by-noun
    when: {function: ADJUNCT, marker: $particle, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {particle: 부터, kind: time, relation: tmf}
      - {particle: 부터, kind: place, relation: plf}
      - {particle: 까지, kind: time, relation: tmt}
      - {particle: 까지, kind: place, relation: plt}
      - {particle: 마다, kind: time, relation: tim}
      - {particle: 를 위해, kind: [animate, organization, country], relation: ben}
      - {particle: [에, 로], kind: time, relation: tim}
    examples:
      - 그는 아침부터 일했다. => tmf(work, morning)
      - 그는 아침에 떠났다. => tim(leave, morning)

  - id: time-by-role
    doc: Where the lexicon does not know a noun for a time, the labeller may.
    when:
      function: ADJUNCT
      marker: $particle
      dependent: {located: no}
      any: [{role_relation: [tim, dur]}, {marker: [부터, 까지], dependent: {any: [{is_a: event}, {clause: yes}]}}]
    then: $relation(head, dependent)
    table: [{particle: [에, 로], relation: tim}, {particle: 부터, relation: tmf}, {particle: 까지, relation: tmt}]
    examples: 그는 야밤에 도망쳤다. => tim(*, 야밤)

  - id: aim-and-reason
    when: {function: ADJUNCT, marker: $particle, dependent: {class: $class}}
    then: $relation(head, dependent)
    table:
      - {particle: [로, 에서], class: purpose-noun, relation: pur}
      - {particle: [로, 에서], class: reason-noun, relation: rsn}
      - {particle: 로, class: cause-noun, relation: rsn}
    examples: 그는 여러 이유로 떠났다. => rsn(leave, reason)

  - id: during
    when: {function: ADJUNCT, marker: 중, dependent: {is_a: [time, event], num: {not: pl}}}
    then: dur(head, dependent)
    examples: 그는 전쟁 중에 죽었다. => dur(die, war)

  - id: particle-otherwise
    when: {function: ADJUNCT, marker: $particle}
    then: $relation(head, dependent)
    table:
      - {particle: 부터, relation: src}
      - {particle: 까지, relation: gol}
      - {particle: 마다, relation: per}
      - {particle: 중, relation: scn}
      - {particle: 를 위해, relation: pur}
    examples: 그들은 평화를 위해 싸웠다. => pur(fight, peace)

  - id: example
    when: {function: ADJUNCT, marker: [처럼, 를 비롯해], head: {pos: NOUN, clause: no}}
    then: iof(dependent, head)
    examples: 사과 같은 과일을 먹었다. => iof(apple, fruit)

  - id: particle-as-node
    doc: A particle that says more than a relation can is a node.
    when: {function: ADJUNCT, marker_class: manner-particle, head: {clause: $clause}}
    then: $relation(head, marker); obj(marker, dependent)
    table: [{clause: yes, relation: man}, {clause: no, relation: mod}]
    examples:
      - 그는 새처럼 노래한다. => man(sing, like); obj(like, bird)
      - 테러에 맞선 싸움은 길다. => mod(fight, against); obj(against, terrorism)

  - id: governed-particle
    doc: The verb takes its object, or its standard, with this particle.
    when: {function: ADJUNCT, marker: $particle, head: {class: $class}}
    then: $relation(head, dependent)
    table:
      - {particle: [에, 에게], class: dative-object-verb, relation: obj}
      - {particle: 와, class: comitative-object-verb, relation: obj}
      - {particle: [와, 에], class: comparing-word, relation: bas}
      - {particle: [에게, 에서], class: receiving-verb, relation: src}
      - {particle: [에, 로], class: reacting-verb, relation: rsn}
      - {particle: 로, class: composing-verb, relation: obj}
      - {particle: 에, class: using-word, relation: pur}
    examples:
      - 그는 회의에 참석했다. => obj(attend, meeting)
      - 나는 친구에게 선물을 받았다. => src(receive, friend)

  - id: companion
    when: {function: ADJUNCT, marker: 와}
    then: ptn(head, dependent)
    examples: 그는 친구와 함께 노래했다. => ptn(sing, friend)

  - id: dative-of-state
    when: {function: ADJUNCT, marker: 에게, any: [{head: {pos: {not: VERB}}}, {role_relation: ben}]}
    then: ben(head, dependent)
    examples: 이 책은 아이에게 어렵다. => ben(difficult|hard, child)

  - id: dative
    when: {function: ADJUNCT, marker: 에게}
    then: gol(head, dependent)
    examples: 나는 친구에게 책을 주었다. => gol(give, friend)

  - id: dative-of-institution
    doc: A state or an institution that is spoken to takes 에, where a person takes 에게.
    when:
      function: ADJUNCT
      marker: 에
      head: {any: [{class: [directive-verb, giving-verb]}, {is_a: communication, class: {not: locative-verb}}]}
      dependent: {is_a: [organization, country]}
    then: gol(head, dependent)
    examples: 그들은 정부에 도움을 요청했다. => gol(ask, government)

  - id: start-of-range
    when:
      function: ADJUNCT
      marker: 에서
      dependent: {is_a: $kind}
      any:
        - head: {has: {marker: 까지, is_a: $end}}
        - head: {has: {marker: 로, is_a: $end}, any: [{class: [goal-verb, turning-verb]}, {is_a: [motion, change]}]}
    then: $relation(head, dependent)
    table:
      - {kind: time, end: time, relation: tmf}
      - {kind: place, end: [place, none], relation: plf}
      - {kind: [concrete, people], end: [concrete, people], relation: src}
      - {kind: [measure, monetary_unit, magnitude_relation], end: [abstract, none], relation: src}
    examples: 그는 서울에서 부산까지 갔다. => plf(go, Seoul)

  - id: source
    when:
      function: ADJUNCT
      marker: 에서
      dependent: {located: $located}
      any:
        - head: {class: source-verb, lacks: EXPL}
        - role_relation: [plf, src]
          topic: no
          head: {pos: VERB, is_a: [motion, possession, contact, none], class: {not: locative-verb}}
    then: $relation(head, dependent)
    table: [{located: yes, relation: plf}, {located: no, relation: src}]
    examples: 그는 서울에서 왔다. => plf(come, Seoul)

  - id: path-with-ro
    when: {function: ADJUNCT, marker: 로, role_relation: via, dependent: {is_a: {not: instrument}}}
    then: via(head, dependent)
    examples: 창문으로 산이 보인다. => via(see, window)

  - id: material
    when:
      function: ADJUNCT
      marker: 로
      head: {class: making-verb}
      dependent: {is_a: [substance, material, wood, fabric, animal_skin, body_covering]}
    then: src(head, dependent)
    examples: 그는 종이로 배를 만들었다. => src(make, paper)

  - id: first-and-last-time
    when: {function: ADJUNCT, marker: 로, dependent: {lemma: [처음, 최초, 마지막]}}
    then: tim(head, dependent)
    examples: 그는 처음으로 웃었다. => tim(laugh, first)

  - id: manner-with-ro
    when:
      function: ADJUNCT
      marker: 로
      head: {class: {not: turning-verb}}
      dependent: {any: [{class: manner-noun}, {is_a: feeling}]}
    then: man(head, dependent)
    examples: 그는 큰 소리로 노래했다. => man(sing, *)

  - id: kind-with-ro
    when:
      function: ADJUNCT
      marker: 로
      head: {pos: VERB, class: {not: turning-verb}}
      dependent: {is_a: $kind, any: [{located: no}, {is_a: [vehicle, body_part]}]}
    then: $relation(head, dependent)
    table:
      - {kind: [vehicle, language, money, monetary_unit, medium_of_exchange, medium], relation: met}
      - {kind: [instrument, body_part], relation: ins}
      - {kind: [illness, disease, accident, atmospheric_phenomenon, calamity, crime], relation: rsn}
    examples:
      - 그는 칼로 빵을 잘랐다. => ins(cut, knife)
      - 그는 버스로 왔다. => met(come, bus)

  - id: goal
    when:
      function: ADJUNCT
      marker: [에, 에다, 로]
      dependent: {located: $located}
      head: {pos: VERB}
      not: {marker: [에, 로], head: {any: [{class: locative-verb}, {attitude: state}]}}
      any:
        - {marker: 에다}
        - {marker: 에, head: {any: [{class: goal-verb}, {is_a: contact, passive: no, has: OBJ}]}}
        - {head: {any: [{is_a: motion}, {class: goal-verb}]}, dependent: {located: yes}}
        - {head: {class: changing-verb}, marker: 로}
        - {marker: 로, head: {class: goal-verb}, dependent: {is_a: [concrete, none]}}
        - {marker: 로, head: {is_a: motion, lacks: OBJ}, dependent: {is_a: concrete}}
        - {marker: 로, role_relation: plc}
        - {role_relation: [plt, gol], any: [{marker: 로}, {head: {is_a: [motion, possession, communication, contact]}}]}
    then: $relation(head, dependent)
    table: [{located: yes, relation: plt}, {located: no, relation: gol}]
    examples:
      - 그는 서울에 갔다. => plt(go, Seoul)
      - 물이 얼음으로 변했다. => gol(change, ice)

  - id: location
    when:
      function: ADJUNCT
      marker: [에, 에서]
      dependent: {located: yes, is_a: [place, concrete, none]}
    then: plc(head, dependent)
    examples: 그는 서울에서 일한다. => plc(work, Seoul)

  - id: thing-with-ro
    when:
      function: ADJUNCT
      marker: 로
      head: {pos: VERB}
      dependent: {is_a: {not: [animate, place]}}
      any: [{dependent: {is_a: concrete}}, {head: {is_a: contact}, role_relation: {not: man}}]
    then: ins(head, dependent)
    examples: 그는 돌로 문을 부수었다. => ins(*, stone)

  - id: stimulus
    when:
      function: ADJUNCT
      marker: 에
      head: {pos: VERB, class: {not: locative-verb}, is_a: {not: communication}}
      dependent: {class: stimulus-noun}
    then: rsn(head, dependent)
    examples: 그 소리에 아이가 울었다. => rsn(cry, sound)

  - id: particle-by-role
    doc: Otherwise the labeller's role decides, if the particle can express it.
    when:
      function: ADJUNCT
      marker: $particle
      role_relation: $relation
      not:
        - {role_relation: obj, head: {has: {function: [OBJ, COMP]}}}
        - {role_relation: obj, dependent: {is_a: [artifact, place]}, head: {is_a: {not: [emotion, perception]}}}
        - {role_relation: pur, dependent: {clause: no, is_a: {not: event}}}
    then: $relation(head, dependent)
    table:
      - {particle: [에, 로], relation: obj}
      - {particle: [에, 로], relation: rsn}
      - {particle: [에, 로], relation: pur}
      - {particle: 로, relation: ins}
      - {particle: 로, relation: met}
      - {particle: 로, relation: src}
      - {particle: 로, relation: man}
    examples:
      - conllu: |
          1 Use use VERB _ Split=Yes 0 root _ _
          2 research research NOUN _ _ 1 obl _ Role=Purpose
          3 에 에 ADP _ _ 2 case _ _
          => pur(use, research)

  - id: object-in-english
    doc: The English verb needs an object, and nothing else can be it.
    when:
      function: ADJUNCT
      marker: 에
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, not: {frames: V-SUBJ}, lacks: [OBJ, COMP, XCOMP]}
      dependent: {located: no}
      not: {head: {class: [locative-verb, transitive-verb]}}
    then: obj(head, dependent)
    examples: 그 계획은 법에 위배된다. => obj(violate, law)

  - id: ambiguous-particle
    doc: With nothing else to go by, each particle has its commonest meaning.
    when: {function: ADJUNCT, marker: $particle, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {particle: [에, 에다, 에서], kind: [concrete, none], relation: plc}
      - {particle: [에, 에서], kind: [entity, thing], relation: scn}
      - {particle: 로, kind: place, relation: plt}
      - {particle: 로, kind: [entity, thing, none], relation: man}
    examples: 그는 경기에서 이겼다. => scn(win, game)
