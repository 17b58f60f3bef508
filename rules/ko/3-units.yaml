# Names, numbers, dates, nouns that act as prepositions, and auxiliaries that are verbs in UNL.
step: units
features:
  located: {doc: 'The word is a place, or a noun of position such as 위 "on" followed it.', values: [yes, no]}
rules:
  - id: last-and-next
    doc: English has two words for these.
    when: {word: {lemma: $noun, pos: [NOUN, ADV]}}
    then: set(word, pos=NOUN, sense=$unit); add(word, ADJUNCT, $which, ADJ)
    table:
      - {noun: [작년, 지난해], which: last, unit: year}
      - {noun: 지난달, which: last, unit: month}
      - {noun: 지난주, which: last, unit: week}
      - {noun: 어젯밤, which: last, unit: night}
      - {noun: [내년, 이듬해], which: next, unit: year}
      - {noun: [다음달, 내달], which: next, unit: month}
      - {noun: [다음주, 내주], which: next, unit: week}
      - {noun: [올해, 금년], which: this, unit: year}
      - {noun: [이달, 이번달], which: this, unit: month}
      - {noun: 이번주, which: this, unit: week}
    examples: 그는 작년에 떠났다. => tim(leave, year); mod(year, last)

  - id: last
    doc: Before a time, "that has passed" is "last", and "that comes" is "next".
    when: {function: RELCL, head: {is_a: time}, dependent: {lemma: $verb, lacks: [SUBJ, OBJ, ADJUNCT, EXPL]}}
    then:
      - relabel(link, ADJUNCT); mark(link); set(link, role_relation=none)
      - set(dependent, pos=ADJ, sense=$adjective, tense=none, clause=none)
    table: [{verb: 지나다, adjective: last}, {verb: 오다, adjective: next}]
    examples: 그는 지난 여름에 떠났다. => mod(summer, last)

  - id: counted-year
    when: {word: {pos: NUM, has: {label: "aux:classifier", lemma: [년, 년대]}}}
    then: set(word, is_a=time)
    examples: 그는 1984년에 죽었다. => tim(die, 1984)

  - id: number-as-name
    doc: The number of an hour or a floor says which one is meant, and counts nothing.
    when: {function: QUANT, head: {lemma: [시, 년대, 세기, 분기, 층, 호, 위, 학년, 등급, 라운드]}, dependent: {pos: NUM}}
    then: relabel(link, MOD)
    examples: 수업은 아홉 시에 시작한다. => mod(*, 9)

  - id: unit-of-measure
    doc: After a number, these nouns are units.
    when:
      word:
        lemma: $noun
        has: {any: [{function: QUANT, lemma: {not: [많다, 수많다, 적다, 충분하다, 모든, 일부, 대부분]}}, {lemma: [다음, 이번, 지나다]}]}
    then: set(word, sense=$unit, pos=NOUN)
    table:
      - {noun: 일, unit: day}
      - {noun: 시간, unit: hour}
      - {noun: 시, unit: "o'clock"}
      - {noun: 주, unit: week}
      - {noun: 달, unit: month}
      - {noun: 배, unit: time}
      - {noun: 위, unit: place}
      - {noun: 차, unit: round}
      - {noun: 병, unit: bottle}
    examples:
      - 우리는 3일 동안 걸었다. => dur(walk, day); qua(day, 3)
      - 그는 3일 동안 많은 일을 했다. => -qua(day, many)

  - id: factor
    doc: The times of "two times" are no time.
    when: {word: {lemma: 배, sense: time}}
    then: set(word, is_a=measure)
    examples: 가격이 두 배로 올랐다. => -tim(rise, *)

  - id: part-of-period
    doc: '"1990년대 초" is "the early 1990s".'
    when:
      function: MOD
      head: {lemma: $noun, lacks: QUANT, clause: no}
      dependent: {any: [{is_a: time}, {has: {label: "aux:classifier", lemma: [년, 년대]}}]}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, sense=$adjective)
    table:
      - {noun: [초, 초반, 초기], adjective: early}
      - {noun: [중반, 중기, 중엽], adjective: mid}
      - {noun: [후반, 후기], adjective: late}
    examples: 그는 1990년대 초에 죽었다. => tim(die, 1990s); mod(1990s, early)

  - id: end-of-period
    when:
      function: MOD
      head: {lemma: 말}
      dependent: {any: [{is_a: time}, {has: {label: "aux:classifier", lemma: [년, 년대]}}]}
    then: set(head, sense=end); set(head, is_a=time); relabel(link, ADJUNCT)
    examples: 그는 19세기 말에 죽었다. => tim(die, end); mod(end, century)

  - id: year-of-era
    when: {function: QUANT, head: {lemma: 년, has: {lemma: [기원전, 서기]}}}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, is_a=time)
    examples: 그는 기원전 44년에 죽었다. => tim(die, 44)

  - id: from-now-on
    doc: 앞으로 is "forward" only with a verb of moving.
    when:
      marker: 로
      dependent: {lemma: 앞, lacks: [MOD, POSS, ADJUNCT]}
      head: {is_a: {not: [motion, contact]}, class: {not: goal-verb}}
    then: set(dependent, sense=future); set(dependent, is_a=time)
    examples: 그는 앞으로 열심히 공부할 것이다. => tim(study, future)

  - id: word-of-time
    doc: English translates these with no noun of time.
    when:
      word:
        class: time-word
        lacks: {function: [MOD, POSS, ADJUNCT], is_a: [concrete, place]}
        any: [{has: {function: CASE, lemma: [에, 부터, 까지]}}, {lemma: 시, has: {pos: NUM}}]
    then: set(word, is_a=time)
    examples: 이번에 그는 웃었다. => tim(laugh, this)

  - id: day-of-month
    when:
      function: QUANT
      head:
        lemma: 일
        any:
          - has: {function: [MOD, ADJUNCT], any: [{is_a: time}, {class: dating-verb}]}
          - under: {function: MOD, lemma: [오전, 오후, 아침, 저녁, 밤, 새벽]}
          - under: {function: ADJUNCT, marker: [none, 에, 로, 부터, 까지]}
    then: relabel(link, MOD)
    examples: 우리는 3월 5일에 만났다. => mod(day, 5); tim(day, March)

  - id: vague-count
    doc: A classifier is no node after "several" or "thousands" either.
    when:
      function: [ADJUNCT, POSS, MOD]
      marker: [의, none]
      head: {pos: NOUN}
      dependent: {class: classifier, lacks: MOD, has: {function: QUANT, as: quantity}}
    then: move(quantity, head, QUANT); relabel(link, EXPL)
    examples:
      - 그는 여러 권의 책을 썼다. => qua(book, several)
      - 수천 명의 학생이 왔다. => qua(student, thousand)

  - id: multiples
    when: {word: {lemma: [수십, 수백, 수천, 수백만, 수십억]}}
    then: set(word, pos=NOUN, num=pl)
    examples: 수백 명의 학생이 왔다. => hundred.@pl

  - id: numbered-event
    doc: '"제2차 회의" is the second meeting.'
    when:
      function: MOD
      dependent: {lemma: 차, has: {pos: NUM, as: number}}
      head: {any: [{under: {function: MOD, pos: NOUN, as: event}}, {as: event}]}
    then: move(number, event, MOD); set(number, ordinal=yes); relabel(link, EXPL)
    examples: 제2차 회의가 열렸다. => mod(meeting, 2); 2.@ordinal

  - id: at-the-end-of
    doc: '"투쟁 끝에" is "after a struggle".'
    when: {function: MOD, head: {lemma: 끝, has: {function: CASE, lemma: 에}}, dependent: {is_a: event}}
    then:
      - relabel(link, OBJ); adopt(dependent, head, ADJUNCT, POSS)
      - set(head, pos=ADP, sense=after); set(head, is_a=time)
    examples: 그들은 오랜 투쟁 끝에 이겼다. => tim(win, after); obj(after, struggle)

  - id: fraction
    doc: '"3분의 2" is two thirds.'
    when: {marker: 의, head: {pos: NUM}, dependent: {lemma: 분, has: {function: QUANT, lemma: $number, as: parts}}}
    then:
      - relabel(parts, EXPL); mark(link); promote(dependent, QUANT); adopt(dependent, head)
      - set(dependent, sense=$fraction); set(dependent, is_a=measure)
    table:
      - {number: 2, fraction: half}
      - {number: 3, fraction: third}
      - {number: 4, fraction: quarter}
      - {number: 5, fraction: fifth}
      - {number: 10, fraction: tenth}
    examples: 인구의 3분의 2가 도시에 산다. => qua(third, 2); mod(third, population)

  - id: number-of-monarch
    when:
      function: MOD
      head: {lemma: 세, has: {function: QUANT, as: number}}
      dependent: {pos: PROPN, is_a: [person, none], next: {is: number}}
    then: move(number, dependent, MOD); set(number, ordinal=yes); promote(dependent, EXPL); adopt(dependent, head)
    examples: 루이 14세가 죽었다. => obj(die, Louis); mod(Louis, 14); 14.@ordinal

  - id: age
    when: {head: {lemma: 나이}, dependent: {lemma: [세, 살], has: {function: QUANT, as: number}}}
    then: move(number, head, MOD); relabel(link, EXPL)
    examples: 그는 20세의 나이에 죽었다. => mod(age, 20)

  - id: come-to-an-age
    doc: '"2살 된 딸" is "2살의 딸".'
    step: verb-groups
    when:
      function: RELCL
      dependent: {lemma: [되다, 나다], has: [{lemma: [세, 살], as: age}, {function: SUBORD, as: ending}]}
    then: move(age, head, MOD); relabel(ending, EXPL); relabel(link, EXPL)
    examples: 2살 된 딸이 웃었다. => mod(daughter, old); qua(old, year)

  - id: years-old
    doc: '"13세 소년" is a boy who is 13 years old.'
    when:
      function: [MOD, ADJUNCT, RELCL]
      marker: [none, 의, ㄴ]
      head: {any: [{is_a: animate}, {pos: PROPN}]}
      dependent: {lemma: [세, 살], has: {function: QUANT, precedes: dependent}, lacks: SUBJ}
    then:
      - relabel(link, ADJUNCT); mark(link); set(link, role=none, role_relation=none)
      - set(dependent, clause=none, tense=none); add(dependent, DEP, old, ADJ); promote(new, QUANT)
    examples: 13세 소년이 다쳤다. => mod(boy, old); qua(old, year); qua(year, 13)

  - id: compared-with-period
    doc: '"전년 동기 대비" is "compared with the same period a year before".'
    when: {function: MOD, head: {lemma: 대비, lacks: CASE}, dependent: {any: [{is_a: time}, {lemma: 동기}]}}
    then: relabel(link, OBJ); set(head, pos=ADP, sense=compared with)
    examples: 매출은 지난해 대비 10% 증가했다. => obj(compared with, year)

  - id: same-period
    when: {function: MOD, head: {lemma: 동기}, dependent: {any: [{is_a: time}, {lemma: 전년}]}}
    then: set(head, sense=period)
    examples: 전년 동기 매출은 낮았다. => *(*, period)

  - id: region-after-name
    doc: '"프랑스 남부" is southern France.'
    when:
      function: MOD
      head: {class: compass-region, clause: no}
      dependent: {pos: PROPN, next: {is: head}}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ)
    examples: 그는 프랑스 남부에 산다. => plc(live, France); mod(France, southern)

  - id: up-to
    when: {word: {lemma: 최대, next: {pos: NUM, as: number}}}
    then: move(word, number, ADJUNCT); set(word, pos=ADV, sense=up to)
    examples: 최대 10명이 참가한다. => mod(10, up to)

  - id: approximator-before-number
    when: {function: [ADJUNCT, MOD], word: {lemma: [적어도, 거의, 최소, 최소한, 대략, 무려, 불과], next: {pos: NUM, as: number}}}
    then: move(word, number, ADJUNCT); set(link, role=none, role_relation=none)
    examples: 적어도 세 명이 죽었다. => mod(3, at least)

  - id: amount-of-thing
    doc: '"100달러 규모의 거래" is a deal of 100 dollars.'
    when:
      function: MOD
      head: {lemma: [규모, 상당, 어치], under: {marker: [의, none], pos: NOUN}}
      dependent: {has: {function: QUANT, pos: NUM}}
    then: promote(dependent, EXPL); adopt(dependent, head)
    examples: 그들은 100만 달러 규모의 계약을 맺었다. => mod(contract, dollar)

  - id: whole-after-noun
    when: {function: MOD, head: {lemma: [전체, 전역], clause: no}, dependent: {pos: [NOUN, PROPN]}}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADJ, sense=whole)
    examples: 도시 전체가 파괴되었다. => obj(destroy, city); mod(city, whole)

  - id: superlative-noun
    when:
      function: [MOD, ADJUNCT]
      marker: [의, none]
      head: {pos: NOUN, lacks: QUANT}
      dependent: {lemma: $noun}
    then:
      - relabel(link, ADJUNCT); mark(link)
      - set(dependent, pos=ADJ, sense=$adjective); add(dependent, ADJUNCT, 가장, ADV)
    table: [{noun: 최대, adjective: large}, {noun: 최악, adjective: bad}, {noun: 최선, adjective: good}]
    examples: 그것은 최악의 폭풍이었다. => mod(storm, bad); man(bad, most)

  - id: first
    when: {function: [MOD, ADJUNCT], marker: [의, none], head: {pos: NOUN}, dependent: {lemma: 최초}}
    then: relabel(link, MOD); mark(link); set(dependent, pos=NUM, sense=1, ordinal=yes)
    examples: 그는 최초의 대통령이었다. => mod(president, 1); 1.@ordinal

  - id: part-of-place
    doc: '"도시 일부" is part of a city, and not some cities.'
    when: {function: [MOD, ADJUNCT], head: {lemma: 일부}, dependent: {is_a: location}}
    then: set(head, lemma=부분); relabel(link, ADJUNCT)
    examples: 그는 멕시코 일부를 여행했다. => mod(part, Mexico)

  - id: measure-before-noun
    when: {function: ADJUNCT, marker: 의, head: {pos: NOUN}, dependent: {class: measure, has: QUANT}}
    then: relabel(link, QUANT); mark(link)
    examples: 그는 2리터의 물을 마셨다. => qua(water, liter)

  - id: empty-head
    doc: '"변경 사항" is a change, and "텍사스 주" Texas.'
    when:
      function: MOD
      head: {clause: no, lacks: QUANT, previous: {is: dependent}}
      any: [{head: {class: empty-noun}}, {head: {class: district}, dependent: {pos: PROPN}}]
    then: promote(dependent, EXPL); adopt(dependent, head)
    examples:
      - 회사는 변경 사항을 발표했다. => agt(announce, company); obj(announce, change)
      - 그는 텍사스 주에 산다. => plc(live, Texas)

  - id: quantifier-of-compound
    doc: In "일부 보안 전문가", there are some experts.
    when:
      function: QUANT
      side: before
      dependent: {any: [{class: quantifier}, {has: {function: CASE, lemma: 의}}]}
      head: {is_a: {not: time}, class: {not: [classifier, measure]}, under: {function: MOD, pos: NOUN, as: last}}
    then: move(dependent, last, QUANT)
    examples:
      - conllu: |
          1 일부 _ NOUN _ _ 2 compound _ _
          2 보안 _ NOUN _ _ 3 compound _ _
          3 전문가 _ NOUN _ _ 0 root _ _
          => qua(expert, some)

  - id: counted-noun
    doc: In "책 세 권", the books are the head.
    when:
      any: [{function: MOD}, {function: [ADJUNCT, POSS], marker: [의, 중], head: {pos: {not: NUM}}}]
      not:
        - {head: {has: {lemma: 명}}, dependent: {is_a: location}}
        - head: {under: {function: QUANT, side: before}}
      head:
        ordinal: no
        is_a: {not: time}
        any: [{pos: NUM}, {class: partitive}, {class: measure, has: QUANT}]
      dependent: {pos: [NOUN, PROPN, PRON], is_a: {not: time}}
    then:
      - mark(link); promote(dependent, QUANT)
      - adopt(dependent, head, SUBJ, COP, SUBORD, COORD, EARLIER, RELCL, PUNCT)
      - set(dependent, clause=head.clause, tense=head.tense, neg=head.neg, mood=head.mood)
      - set(head, clause=none, tense=none, neg=none, mood=none)
    examples: 나는 책 세 권을 샀다. => obj(buy, book); qua(book, 3)

  - id: floating-quantifier
    doc: In "책을 세 권 샀다", the number counts the object, or else the subject.
    when:
      function: [ADJUNCT, QUANT, OBJ, SUBJ, MOD]
      any: [{marker: none}, {marker: 까지, dependent: {pos: NUM, has: {label: "aux:classifier"}}}]
      head:
        pos: [VERB, ADJ]
        any:
          - has: {function: SUBJ, pos: [NOUN, PRON], any: [{next: {is: dependent}}, {has: {next: {is: dependent}}}],
                  class: {not: measure}, is_a: [animate, organization], as: noun}
          - has: {function: OBJ, marker: 를, pos: NOUN, class: {not: measure}, as: noun}
          - has: {function: SUBJ, marker: {not: 를}, pos: [NOUN, PRON], class: {not: measure}, as: noun}
      not: {topic: yes}
      dependent:
        is_a: {not: time}
        any: [{pos: NUM, ordinal: no}, {class: floating-quantifier}, {class: measure, has: QUANT, lemma: {not: "%"}}]
        lacks: [MOD, POSS, RELCL]
    then: move(dependent, noun, QUANT); mark(link)
    examples: 나는 책을 세 권 샀다. => qua(book, 3)

  - id: counted-people
    doc: With no noun, the classifier of people is one.
    when: {function: [SUBJ, OBJ, ADJUNCT], word: {pos: NUM, has: {label: "aux:classifier", lemma: 명}, lacks: MOD}}
    then: add(word, DEP, people, NOUN); promote(new, QUANT); adopt(new, word, RELCL)
    examples: 사고로 세 명이 죽었다. => qua(people, 3)

  - id: title-after-name
    when:
      function: MOD
      head: {pos: NOUN, num: none, lemma: {not: [사람, 사람들]}, any: [{is_a: person}, {class: title}]}
      dependent: {pos: PROPN, any: [{is_a: [none, person]}, {next: {class: title}}]}
    then: relabel(link, TITLE)
    examples: 링컨 대통령이 연설했다. => nam(president, *)

  - id: noun-before-name
    doc: As in English, the description is the head, and takes the modifiers.
    when:
      function: MOD
      head: {pos: PROPN, clause: no}
      dependent: {pos: NOUN}
      any:
        - {head: {is_a: [none, person]}, dependent: {is_a: person}}
        - dependent: {class: name-taking-noun}
    then: promote(dependent, APP); adopt(dependent, head, POSS, ADJUNCT, RELCL, EARLIER, COORD)
    examples: 내 친구 철수가 왔다. => aoj(friend, Cheolsu); pos(friend, I); agt(come, friend)

  - id: description-with-copula
    doc: '"친구인 철수" is "my friend Cheolsu" too.'
    when:
      function: RELCL
      marker: ㄴ
      head: {pos: PROPN, clause: no}
      dependent:
        pos: NOUN
        neg: no
        lacks: SUBJ
        has: [{function: COP, as: copula}, {function: SUBORD, as: ending}]
    then:
      - relabel(copula, EXPL); relabel(ending, EXPL); mark(link); set(dependent, clause=none, tense=none)
      - promote(dependent, APP); adopt(dependent, head, POSS, ADJUNCT, RELCL, EARLIER, COORD)
    examples: 내 친구인 철수가 왔다. => aoj(friend, Cheolsu); agt(come, friend)

  - id: parts-of-name
    when:
      function: MOD
      head: {is_a: {not: [place, time]}, previous: {is: dependent}, any: [{pos: PROPN}, {pos: NOUN, untranslated: yes}]}
      dependent: {pos: PROPN, is_a: {not: [place, time]}}
      any: [{head: {pos: PROPN}}, {dependent: {is_a: person}}]
    then: set(head, pos=PROPN); merge(head, dependent)
    examples: 빌 클린턴이 웃었다. => agt(laugh, Bill Clinton)

  - id: unknown-first-name
    doc: The tagger takes many foreign names for nouns.
    when:
      function: MOD
      head: {pos: PROPN, is_a: [person, none], previous: {is: dependent}}
      dependent: {pos: NOUN, untranslated: yes}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 호롱 호롱 NOUN _ _ 2 compound _ _
          2 존스 존스 PROPN _ Split=Yes 0 root _ _
          => Horong Jones

  - id: name-spelt-in-brackets
    doc: '"세스 로우(Seth Low)" is one name.'
    step: repairs
    when:
      function: APP
      dependent: {enclosed: parentheses, shape: [capital, lower], lacks: {function: {not: PUNCT}}}
      head: {shape: other, any: [{pos: PROPN}, {untranslated: yes}]}
    then: set(head, pos=dependent.pos, sense=dependent.lemma); relabel(link, EXPL)
    examples: 그는 세스 로우(Seth Low)를 만났다. => obj(meet, Seth Low); -*(Seth Low, *)

  - id: name-with-noun
    doc: English counts the noun as part of the name.
    when:
      function: MOD
      head: {class: name-forming-noun, pos: NOUN, previous: {is: dependent}}
      dependent: {pos: PROPN, untranslated: no, is_a: {not: country}}
    then: set(head, pos=PROPN); merge(head, dependent)
    examples: 그는 옥스퍼드 대학교에서 공부했다. => plc(study, Oxford University)

  - id: noun-as-adjective
    doc: A country or a field before a noun is an adjective in English.
    when:
      function: MOD
      head: {pos: NOUN, class: {not: [position-in-space, transparent-position]}}
      dependent: {class: adjectival-noun, lacks: {}}
    then: set(dependent, pos=ADJ)
    examples: 프랑스 정부가 발표했다. => mod(government, French)

  - id: modifier-of-located-noun
    doc: In "큰 나무 아래", it is the tree that is big.
    when:
      function: $function
      side: before
      head:
        class: [transparent-position, position-in-space, position-in-time]
        previous: {as: noun, pos: [NOUN, PROPN], under: {function: MOD}}
      not: {any: [{dependent: {pos: ADV}}, {marker: {not: [none, 의, ㄴ, 는, ㄹ, 던]}}]}
    then: move(dependent, noun, $function)
    table: [{function: POSS}, {function: RELCL}, {function: ADJUNCT}, {function: QUANT}]
    examples:
      - conllu: |
          1 큰 _ ADJ _ _ 3 amod _ _
          2 나무 _ NOUN _ _ 3 compound _ _
          3 아래에서 _ NOUN _ _ 4 obl _ _
          4 잤다 _ VERB _ _ 0 root _ _
          => mod(tree, big); obj(under, tree)

  - id: conjunct-of-located-noun
    doc: '"집과 학교 사이" is between the two.'
    when:
      function: EARLIER
      head:
        class: [transparent-position, position-in-space, position-in-time]
        previous: {as: noun, pos: [NOUN, PROPN], under: {function: MOD}}
    then: move(dependent, noun, EARLIER); set(noun, coordinated=yes); set(head, coordinated=none)
    examples:
      - conllu: |
          1 집과 _ NOUN _ _ 4 obl _ _
          2 학교 _ NOUN _ _ 1 conj _ _
          3 사이에 _ NOUN _ _ 2 flat _ _
          4 있다 _ VERB _ _ 0 root _ _
          => and(school, house); obj(between, [school])

  - id: kind-of-thing
    doc: In "이런 종류의 책", the kind is the head, as in English.
    when: {function: ADJUNCT, marker: 의, head: {pos: NOUN, clause: no}, dependent: {class: kind-noun}}
    then: promote(dependent, ADJUNCT)
    examples: 나는 이런 종류의 책을 좋아한다. => obj(like, kind); mod(kind, book)

  - id: transparent-position
    doc: '"On" and "in" say no more than the relation does, so 위 and 안 are no nodes.'
    when:
      any: [{function: [MOD, POSS]}, {function: ADJUNCT, marker: 의}]
      head: {class: transparent-position, pos: NOUN, clause: no}
      dependent: {pos: [NOUN, PROPN, PRON]}
    then: mark(link); promote(dependent, EXPL); adopt(dependent, head); set(dependent, located=yes)
    examples: 고양이가 책상 위에서 잔다. => plc(sleep, desk)

  - id: place
    doc: An unknown name with a particle of place is a place too.
    when:
      word:
        any:
          - is_a: place
          - {class: [position-in-space, transparent-position], is_a: {not: time}, has: CASE, lacks: QUANT}
          - {pos: PROPN, is_a: none, has: {function: CASE, lemma: [에, 에서, 까지]}}
    then: set(word, located=yes)
    examples: 그는 서울에 갔다. => plt(go, Seoul)

  - id: span-of-time
    when: {function: MOD, head: {lemma: [간, 이내]}, dependent: {is_a: time}}
    then: promote(dependent, EXPL); adopt(dependent, head); mark(dependent)
    examples:
      - conllu: |
          1 일주일 _ NOUN _ _ 2 compound _ _
          2 이내에 _ NOUN _ _ 3 obl _ _
          3 떠났다 _ VERB _ _ 0 root _ _
          => dur(leave, week)

  - id: period
    doc: '"전쟁 기간 동안" is "during the war".'
    when: {function: MOD, head: {lemma: 기간, under: {marker: [동안, 중]}}, dependent: {pos: [NOUN, PROPN]}}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, is_a=event)
    examples: 그는 전쟁 기간 동안 일했다. => dur(work, war)

  - id: time-ago
    when: {function: MOD, head: {lemma: $noun}, dependent: {any: [{is_a: time, has: QUANT}, {class: counted-time}]}}
    then: relabel(link, QUANT); set(head, pos=ADV, sense=$adverb); set(head, is_a=time, located=no)
    table: [{noun: 전, adverb: ago}, {noun: [후, 뒤], adverb: later}]
    examples: 그는 3년 전에 떠났다. => tim(leave, ago); qua(ago, year)

  - id: position-noun
    doc: Other nouns of position are prepositions in English, and nodes.
    when:
      any: [{function: [MOD, POSS, QUANT]}, {function: ADJUNCT, marker: 의}]
      head: {class: $class, pos: [NOUN, ADV], sense: {not: [ago, later]}}
      dependent: {any: [{pos: [NOUN, PROPN, PRON, NUM]}, {pos: DET, is_a: animate}]}
    then: relabel(link, OBJ); set(head, pos=ADP); set(head, is_a=$kind, located=$located)
    table:
      - {class: position-in-space, kind: place, located: yes}
      - {class: position-in-time, kind: time, located: no}
    examples:
      - 고양이가 책상 아래에서 잔다. => plc(sleep, under); obj(under, desk)
      - 내 앞에 그가 앉았다. => obj(in front of, I)

  - id: between-times
    when: {function: OBJ, head: {lemma: 사이}, dependent: {any: [{is_a: time}, {pos: NUM, shape: digits-4}]}}
    then: set(head, is_a=time, located=no)
    examples: 그는 1914년과 1918년 사이에 죽었다. => tim(die, between)

  - id: more-than-a-number
    when:
      function: [MOD, QUANT, ADJUNCT]
      marker: none
      head: {lemma: [이상, 이하, 미만, 정도, 가량, 남짓, 가까이]}
      dependent: {any: [{pos: NUM}, {has: QUANT}]}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, pos=ADV)
    examples: 그는 10년 이상 일했다. => dur(work, year); mod(10, more than)

  - id: named-thing
    doc: 이라는 gives a name, and makes no clause.
    when: {function: RELCL, marker: 다는, dependent: {pos: [NOUN, PROPN], lacks: SUBJ}}
    then: relabel(link, TITLE); set(dependent, clause=none, tense=none)
    examples: 철수라는 소년이 왔다. => nam(boy, Cheolsu)

  - id: thing-owned
    doc: '"내 것이다" is "is mine".'
    when: {function: POSS, head: {lemma: [것, 거], has: [COP, SUBJ]}}
    then:
      - mark(link); promote(dependent, EXPL); adopt(dependent, head)
      - set(dependent, clause=yes, tense=head.tense, mood=head.mood, neg=head.neg)
    examples: 이 가방은 내 것입니다. => pos(bag, I)

  - id: reason-as-predicate
    when: {function: MOD, head: {lemma: [때문, 덕분], has: [COP, SUBJ]}}
    then:
      - promote(dependent, EXPL); adopt(dependent, head)
      - set(dependent, clause=yes, tense=head.tense, mood=head.mood, neg=head.neg)
    examples: 그 사고는 안개 때문이었다. => rsn(accident, fog)

  - id: thing-described
    doc: After a bare adjective, 것 is a thing and no nominaliser.
    when: {function: {not: ROOT}, word: {pos: ADJ, has: {label: "aux:nominal", lemma: [것, ㄴ 것, ㄹ 것]}, lacks: SUBJ}}
    then: add(word, DEP, thing, NOUN); promote(new, ADJUNCT); set(word, clause=none)
    examples: 나는 작은 것을 샀다. => obj(buy, thing); mod(thing, small)

  - id: verb-of-auxiliary
    doc: English says these with a verb of their own, which takes over the clause's tense and subject.
    when:
      function: AUX
      dependent: {lemma: $auxiliary}
      head: {pos: $pos, as: verb}
      not: {dependent: {lemma: [어 지다, 게 되다]}, head: {lemma: 필요하다}}
    then:
      - promote(dependent, XCOMP); adopt(dependent, head, SUBJ, SUBORD, PUNCT, VOC)
      - set(dependent, pos=VERB, clause=yes, tense=head.tense, mood=head.mood, neg=head.neg, modal=head.modal)
      - set(head, tense=none, mood=none, neg=none, modal=none)
    table:
      - {auxiliary: [고 싶다, 게 하다, 어 보이다, 척하다], pos: [VERB, ADJ]}
      - {auxiliary: [어 지다, 게 되다], pos: ADJ}
    examples:
      - 나는 물을 마시고 싶다. => obj(want, [drink]); agt(drink, I)
      - 날씨가 추워졌다. => gol(become, cold)

  - id: comparison
    doc: 보다 needs no word for "more".
    when: {function: ADJUNCT, marker: 보다, head: {lacks: {function: ADJUNCT, lemma: [더, 덜, 더욱]}}}
    then: add(head, ADJUNCT, 더, ADV)
    examples: 금은 은보다 무겁다. => man(heavy, more)
