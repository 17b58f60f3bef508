# Clauses with a connective ending, complements, and phrases with no particle.
rules:
  - id: list-marker
    when: {function: VOC, dependent: {list_marker: yes}}
    then: shd(head, dependent)
    examples: 1) 물을 끓인다. => shd(boil, 1)

  - id: what-is-asked
    when:
      function: ADJUNCT
      marker: [도록, 게]
      head: {class: directive-verb, control: $control}
      dependent: {pos: VERB}
    then: $relation(head, dependent)
    table: [{control: object, relation: gol}, {control: [addressee, subject, raising-object, none], relation: obj}]
    examples: 그는 우리에게 떠나도록 명령했다. => obj|gol(order, [leave])

  - id: what-is-tried
    when: {function: ADJUNCT, marker: $ending, head: {class: $class, lacks: [OBJ, COMP]}}
    then: obj(head, dependent)
    table: [{ending: [려고, 고자, 기 위해], class: attempting-verb}, {ending: 는 데, class: dative-object-verb}]
    examples: 그는 문을 열려고 노력했다. => obj(try, [open])

  - id: what-takes-time
    when: {function: ADJUNCT, marker: 는 데, head: {lemma: [걸리다, 소요하다, 들다]}}
    then: aoj(head, dependent)
    examples: 강을 건너는 데 한 시간이 걸렸다. => aoj(take, [cross])

  - id: what-is-planned
    when: {function: ADJUNCT, marker: 기 위해, head: {pos: NOUN, class: plan-noun}}
    then: obj(head, dependent)
    examples: 그는 집을 팔기 위한 계획을 세웠다. => obj(plan, [sell])

  - id: connective-ending
    when: {function: ADJUNCT, marker: $ending}
    then: $relation(head, dependent)
    table:
      - {ending: [기 때문에, 니까, 므로, 니, 기에, 느라, 느라고, 라, 라서, 길래, ㄹ까 봐], relation: rsn}
      - {ending: [면, 다면, ㄴ다면, 라면, 거든, 어야, ㄹ수록], relation: con}
      - {ending: [어도, 더라도, ㄹ지라도, 라도], relation: con}
      - {ending: [기 위해, 려고, 러, 도록, 고자, 려면, 게, 는 데], relation: pur}
      - {ending: [ㄹ 때, 자, 자마자], relation: tim}
      - {ending: [면서, 는 동안, 다가, ㄴ 채], relation: coo}
      - {ending: [듯, 듯이], relation: man}
      - {ending: ㄴ 이래, relation: tmf}
      - {ending: ㄹ 때까지, relation: tmt}
      - {ending: ㅁ으로써, relation: met}
    examples:
      - 비가 오면 집에 있겠다. => con(exist, rain)
      - 그는 책을 사러 갔다. => pur(go, [buy])

  - id: before-and-after
    when: {function: ADJUNCT, marker: [기 전, ㄴ 후, 에 이어, 에 앞서]}
    then: tim(head, marker); obj(marker, dependent)
    examples: 그는 밥을 먹은 후에 떠났다. => tim(leave, after); obj(after, [eat])

  - id: cause-clause
    doc: 어서 after a state or a denial, or with a subject of its own, gives a reason.
    when:
      function: ADJUNCT
      marker: [어, 어서]
      any:
        - dependent: {any: [{pos: {not: VERB}}, {neg: yes}, {verb_type: be}, {has: {function: SUBJ, shared: no}}]}
        - dependent: {has: EXPL}
        - dependent: {passive: yes, has: {function: OBJ, shared: no}}
        - head: {pos: ADJ}
    then: rsn(head, dependent)
    examples: 길이 좁아서 위험하다. => rsn(dangerous, [narrow])

  - id: means-clause
    when: {function: ADJUNCT, marker: [어, 어서], dependent: {class: means-verb}}
    then: met(head, dependent)
    examples: 그는 걸어서 학교에 갔다. => met(go, [walk])

  - id: next-action
    doc: Otherwise one action follows the other.
    when: {function: ADJUNCT, marker_class: sequence}
    then: and(head, dependent)
    examples: 그는 집에 가서 책을 읽었다. => and(read, [go])

  - id: action-of-noun
    doc: '"A method of doing", "a plan to do": the clause states nothing.'
    when:
      function: COMP
      marker: [는, ㄹ, 다는, 려는]
      head: {pos: NOUN, class: $class}
      dependent: {pos: VERB, lacks: {function: SUBJ, shared: no}}
    then: $relation(head, dependent)
    table: [{class: [manner-noun, activity-noun], relation: mod}, {class: plan-noun, relation: obj}]
    examples: 그는 집을 팔 계획을 세웠다. => obj(plan, [sell])

  - id: subject-of-adjective-in-english
    when: {function: SUBJ, head: {pos: VERB, verb_type: none, untranslated: no, is_a: none}}
    then: aoj(head, dependent)
    examples: 아이가 놀랐다. => aoj(surprised, child)

  - id: clause-of-noun
    when: {function: COMP, head: {pos: NOUN}}
    then: cnt(head, dependent)
    examples: 그가 떠났다는 소식을 들었다. => cnt(news, [leave])

  - id: resulting-state
    when: {function: XCOMP, any: [{head: {lemma: [되다, 어 지다, 게 되다, 게 하다]}}, {marker: [다고, 라고]}]}
    then: gol(head, dependent)
    examples: 그는 의사가 되었다. => gol(become, doctor)

  - id: path
    doc: 를 before a verb of moving marks its path.
    when: {function: OBJ, marker: 를, head: {class: path-verb}}
    then: via(head, dependent)
    examples: 새가 하늘을 난다. => via(fly, sky)

  - id: object-of-movement
    doc: 를 before a verb of going marks where the movement leads.
    when: {function: OBJ, marker: 를, head: {lemma: [가다, 오다]}, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table: [{kind: [event, abstract], relation: pur}, {kind: place, relation: plt}]
    examples: 우리는 여행을 갔다. => pur(go, *)

  - id: subject-of-owner-or-reason
    when: {function: SUBJ, head: {has: {function: EXPL, lemma: $noun}}}
    then: $relation(dependent, head)
    table: [{noun: [것, 거], relation: pos}, {noun: [때문, 덕분], relation: rsn}]
    examples: 이 책은 친구의 것이다. => pos(book, friend)

  - id: time-taken
    when: {function: [SUBJ, OBJ], dependent: {is_a: time}, any: [{function: SUBJ, role_relation: dur}, {head: {lemma: 소요하다}}]}
    then: dur(head, dependent)
    examples: 세 시간이 걸렸다. => dur(take, hour)

  - id: subject-in-a-place
    doc: A noun of position with the copula says where its subject is.
    when: {function: SUBJ, head: {located: yes, any: [{pos: [ADP, PRON]}, {has: {function: COP, pos: VERB}}]}}
    then: plc(dependent, head)
    examples: 교실은 어디입니까? => plc(classroom, where)

  - id: examples-before-noun
    doc: '"사과, 배 등 과일"'
    when:
      function: [MOD, ADJUNCT]
      marker: none
      head: {pos: NOUN}
      dependent: {has: {label: "aux:suffix", lemma: 등}}
    then: iof(dependent, head)
    examples: 서울 등 대도시는 복잡하다. => iof(Seoul, *)

  - id: range
    when: {function: [MOD, QUANT, ADJUNCT], head: {pos: NUM}, dependent: {pos: NUM, has: {function: PUNCT, lemma: "~"}}}
    then: fmt(dependent, head)
    examples: 전쟁(1914년 ~ 1918년)은 길었다. => fmt(1914, 1918)

  - id: date-before-its-part
    when:
      function: MOD
      head: {is_a: time}
      dependent:
        any:
          - {is_a: time, any: [{pos: [NUM, PROPN]}, {has: {pos: NUM}}, {is_a: calendar_month}]}
          - {lemma: [기원전, 서기, 올해, 금년, 작년, 지난해, 내년, 이듬해]}
    then: tim(head, dependent)
    examples: 우리는 2001년 3월에 만났다. => tim(March, 2001)

  - id: noun-on-noun
    when: {function: ADJUNCT, marker: none, head: {pos: NOUN, clause: no}, dependent: {pos: [NOUN, NUM]}}
    then: mod(head, dependent)
    examples: 그는 1990년 말에 떠났다. => mod(end, 1990)

  - id: question-adverb
    when: {function: [ADJUNCT, VOC], marker: none, dependent: {lemma: $adverb}}
    then: $relation(head, dependent)
    table: [{adverb: 왜, relation: rsn}, {adverb: 언제, relation: tim}, {adverb: 어디, relation: plc}]
    examples: 왜 웃습니까? => rsn(laugh, why)

  - id: length-of-time
    when:
      function: ADJUNCT
      marker: none
      head: {clause: yes}
      dependent:
        any:
          - {is_a: period, has: {any: [{function: QUANT, pos: NUM}, {function: EXPL, lemma: [간, 이내]}]}}
          - lemma: [오래, 오랫동안, 영원히, 잠시, 잠깐, 한동안, 밤새, 종일, 평생, 년째]
    then: dur(head, dependent)
    examples: 그는 세 시간 잤다. => dur(sleep, hour)

  - id: bare-time
    when:
      function: ADJUNCT
      marker: none
      head: {clause: yes}
      dependent: {is_a: time}
      any: [{shared: yes}, {dependent: {clause: no}}]
    then: tim(head, dependent)
    examples: 그는 어제 떠났다. => tim(leave, yesterday)

  - id: bare-goal
    when: {function: ADJUNCT, marker: none, head: {class: goal-verb}, dependent: {located: yes}}
    then: plt(head, dependent)
    examples: 우리가 가는 식당은 멀다. => plt(go, restaurant)

  - id: bare-place
    when:
      function: ADJUNCT
      marker: none
      head: {clause: yes}
      dependent: {located: yes}
      any: [{shared: yes}, {dependent: {clause: no}}]
    then: plc(head, dependent)
    examples: 여기 책이 있다. => plc(exist, here)

  - id: noun-of-gap
    when: {function: ADJUNCT, shared: yes, dependent: {class: $class}}
    then: $relation(head, dependent)
    table: [{class: reason-noun, relation: rsn}, {class: manner-noun, relation: man}]
    examples: 그가 떠난 이유를 모른다. => rsn(leave, reason)

  - id: adverbial
    doc: An adverb on any predicate, or an adjective in 게. This holds whatever role the labeller gave it.
    when:
      function: ADJUNCT
      marker: none
      any: [{head: {clause: yes}, dependent: {pos: ADV}}, {head: {pos: [VERB, ADJ, ADV]}, dependent: {pos: [ADV, ADJ]}}]
    then: man(head, dependent)
    examples: 그는 아름답게 노래했다. => man(sing, *)

  - id: amount
    when: {function: ADJUNCT, marker: none, head: {clause: yes}, dependent: {any: [{pos: NUM}, {has: QUANT}]}}
    then: qua(head, dependent)
    examples: 가격이 5% 올랐다. => qua(rise, percent)

  - id: other-ending
    doc: An ending that no rule knows is no word of UNL, so it must not become a node.
    when: {function: ADJUNCT, marker: {not: none}, dependent: {clause: $clause}}
    then: $relation(head, dependent)
    table: [{clause: yes, relation: coo}, {clause: no, relation: man}]
    examples: 그는 웃다시피 말했다. => coo(say, [laugh])
