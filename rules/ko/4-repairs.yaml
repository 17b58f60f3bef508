# Attachments and functions that Korean grammar rules out, and sentences with two subjects.
step: repairs
rules:
  - id: with-as
    doc: 'In "여행을 목적으로 왔다", travel is the aim, and no object of coming.'
    when:
      function: OBJ
      head: {pos: NOUN, under: {marker: 로, any: [{has: OBJ}, {class: {not: [changing-verb, transitive-verb]}}]}}
    then: relabel(link, OUTER)
    examples:
      - conllu: |
          1 여행을 _ NOUN _ _ 2 obj _ _
          2 목적으로 _ NOUN _ _ 3 obl _ _
          3 왔다 _ VERB _ _ 0 root _ _
          => aoj(purpose, travel)

  - id: number-before-noun
    doc: '"100명 이상의 학생"'
    when:
      function: [ADJUNCT, MOD, POSS]
      marker: [의, none]
      head: {pos: NOUN}
      dependent: {pos: NUM, ordinal: no, is_a: none, has: {class: approximator}}
    then: relabel(link, QUANT)
    examples: 100명 이상의 학생이 왔다. => qua(student, 100)

  - id: approximation
    doc: '"About" and "more than" belong to the number, and not to its unit.'
    when:
      function: [ADJUNCT, MOD]
      dependent: {class: approximator, lacks: {function: [MOD, QUANT]}}
      head: {pos: [NOUN, SYM], has: {function: QUANT, pos: NUM, as: number}}
    then: move(dependent, number, ADJUNCT)
    examples: 약 5년이 지났다. => mod(5, about)

  - id: modifier-of-counted-noun
    doc: In "다른 친구 한 명", it is the friend that is other.
    when:
      function: $function
      side: before
      dependent: {class: {not: approximator}}
      head: {pos: NUM, under: {function: QUANT, side: after, as: noun}}
    then: move(dependent, noun, $function)
    table: [{function: ADJUNCT}, {function: POSS}]
    examples:
      - conllu: |
          1 작은 _ ADJ _ _ 3 amod _ _
          2 사과 _ NOUN _ _ 3 compound _ _
          3 하나 _ NUM _ _ 0 root _ _
          => mod(apple, small)

  - id: owner-of-compound
    doc: A person owns the last noun of a compound.
    when:
      function: POSS
      dependent: {is_a: animate}
      head: {pos: NOUN, is_a: {not: animate}, under: {function: MOD, pos: NOUN, as: last}}
    then: move(dependent, last, POSS)
    examples:
      - conllu: |
          1 그의 _ PRON _ _ 2 nmod:poss _ _
          2 여행 _ NOUN _ _ 3 compound _ _
          3 계획 _ NOUN _ _ 0 root _ _
          => pos(plan, he)

  - id: modifier-of-compound
    doc: A determiner or a clause before a compound modifies its last noun.
    when:
      function: $function
      dependent: {pos: $pos}
      head: {is_a: {not: time}, under: {function: MOD, pos: [NOUN, PROPN], as: last}}
    then: move(dependent, last, $function)
    table: [{function: ADJUNCT, pos: DET}, {function: RELCL, pos: VERB}]
    examples:
      - conllu: |
          1 그가 _ PRON _ _ 2 nsubj _ _
          2 읽은 _ VERB _ _ 3 acl:relcl _ _
          3 요리 _ NOUN _ _ 4 compound _ _
          4 책 _ NOUN _ _ 0 root _ _
          => obj(read, book)

  - id: adjective-in-compound
    doc: An adjective in a row of nouns modifies the last. A country or a field stays with the next.
    when:
      function: MOD
      dependent: {any: [{pos: ADJ}, {pos: NOUN, is_a: none, untranslated: no}], class: {not: adjectival-noun}}
      head: {pos: [NOUN, ADJ], is_a: {not: time}, under: {function: MOD, pos: NOUN, as: last}}
    then: move(dependent, last, MOD)
    examples: 국제 노동 기구가 발표했다. => mod(organization, international)

  - id: range-of-superlative
    doc: '"유럽에서 가장 큰 은행" is the largest bank in Europe.'
    when:
      function: ADJUNCT
      marker: [에서, 중]
      head: {pos: ADJ, has: {lemma: [가장, 제일]}, under: {function: ADJUNCT, pos: NOUN, as: noun}}
    then: move(dependent, noun, ADJUNCT)
    examples: 그것은 유럽에서 가장 큰 은행이다. => plc(bank, Europe)

  - id: holder-of-record
    doc: '"세계 최대의 도시" is the world''s largest city.'
    when:
      function: MOD
      dependent: {located: yes}
      head: {lemma: [최대, 최초, 최고, 최악], under: {pos: NOUN, as: noun}}
    then: move(dependent, noun, POSS)
    examples: 그것은 세계 최대의 도시이다. => pos(city, world)

  - id: start-of-interval
    doc: '"1914년에서 1918년 사이" is between the two.'
    when:
      function: ADJUNCT
      marker: [에서, 부터]
      dependent: {is_a: time}
      any:
        - head: {lemma: 사이, has: {function: OBJ, as: end}}
        - head: {has: {lemma: 사이, has: {function: OBJ, is_a: time, as: end}}}
    then: mark(link); move(dependent, end, EARLIER); set(end, coordinated=yes)
    examples: 1914년에서 1918년 사이에 인구는 감소했다. => and(1918, 1914)

  - id: person-and-place
    doc: In "친구와 극장에 갔다", the friend is a companion and no second place.
    when:
      function: EARLIER
      dependent: {is_a: person, lacks: EARLIER, has: {function: [CASE, COORD], form: [와, 과, 랑, 이랑, 하고], as: particle}}
      head:
        pos: NOUN
        is_a: {not: [animate, organization, people, none]}
        under: {function: ADJUNCT, marker: [에, 에서, 로], pos: VERB, as: verb}
    then: move(dependent, verb, ADJUNCT); mark(dependent, particle); set(head, coordinated=none)
    examples:
      - conllu: |
          1 친구와 _ NOUN _ _ 3 obl _ _
          2 극장에 _ NOUN _ _ 1 conj _ _
          3 갔다 _ VERB _ _ 0 root _ _
          => ptn(go, friend)

  - id: one-who-suffers
    doc: Harm is done to someone, where English harms someone.
    when: {function: ADJUNCT, marker: [에, 에게], head: {sense: [damage, injure, affect, help, feed], passive: no, lacks: OBJ}}
    then: relabel(link, OBJ)
    examples: 화재가 건물에 피해를 입혔다. => obj(damage, building)

  - id: names-of-one-kind
    doc: 와 between two states, places or institutions is "and".
    when:
      function: ADJUNCT
      marker: 와
      head: {class: {not: [comitative-object-verb, comparing-word]}}
      dependent:
        pos: PROPN
        is_a: $kind
        has: {function: CASE, form: [와, 과], next: {pos: PROPN, is_a: $kind, not: {is: head}, as: later}}
    then: move(dependent, later, EARLIER); set(later, coordinated=yes)
    table: [{kind: location}, {kind: organization}]
    examples:
      - conllu: |
          1 중국과 _ PROPN _ _ 3 obl _ _
          2 일본에 _ PROPN _ _ 3 obl _ _
          3 갔다 _ VERB _ _ 0 root _ _
          => and(Japan, China)

  - id: thing-and-object
    doc: A thing is no companion. Just before an object, its 와 is "and".
    when:
      function: ADJUNCT
      marker: 와
      head:
        class: {not: [comitative-object-verb, comparing-word]}
        has: {function: OBJ, pos: [NOUN, PROPN], clause: no, as: object}
      dependent:
        is_a: {not: [animate, organization, country, none]}
        has: {function: CASE, form: [와, 과], next: {any: [{is: object}, {within: {head: {is: object}}}]}}
    then: move(dependent, object, EARLIER); set(object, coordinated=yes)
    examples:
      - conllu: |
          1 빵과 _ NOUN _ _ 4 obl _ _
          2 신선한 _ ADJ _ _ 3 amod _ _
          3 우유를 _ NOUN _ _ 4 obj _ _
          4 샀다 _ VERB _ _ 0 root _ _
          => and(milk, bread)

  - id: subject-matter-of-object
    doc: Whoever writes a book about history writes a book that is about it.
    when:
      function: ADJUNCT
      marker: 에 대해
      head:
        has: {function: OBJ, pos: NOUN, clause: no, follows: dependent, is_a: [communication, cognition, work], as: object}
    then: move(dependent, object, ADJUNCT)
    examples: 그는 역사에 대해 책을 썼다. => mod(book, history)

  - id: rate-of-amount
    doc: '"1인당 5달러" are five dollars for each person.'
    when:
      function: ADJUNCT
      marker: 마다
      dependent: {has: {form: 당}}
      head: {pos: VERB, has: {pos: [NOUN, SYM], has: QUANT, follows: dependent, as: amount}}
    then: move(dependent, amount, ADJUNCT)
    examples: 그들은 1인당 5달러를 냈다. => per(dollar, person)

  - id: noun-before-ordinal
    doc: In "미국 제45대 대통령", it is the president who is American.
    when:
      function: [MOD, POSS]
      head: {pos: NUM, under: {function: [MOD, QUANT], side: before, pos: NOUN, as: noun}}
      dependent: {pos: [NOUN, PROPN], class: {not: approximator}}
    then: move(dependent, noun, MOD)
    examples:
      - conllu: |
          1 회사 _ NOUN _ _ 2 compound _ _
          2 제2 _ NUM _ _ 3 nummod _ _
          3 공장 _ NOUN _ _ 0 root _ _
          => mod(factory, company)

  - id: target-of-noun
    doc: In "정치에 관심이 있다", the interest is in politics.
    when:
      function: ADJUNCT
      marker: [에, 에게, 에 대해]
      dependent: {is_a: {not: time}}
      head: {has: {function: [SUBJ, OBJ], class: directed-noun, as: noun}, lemma: [있다, 없다, 미치다, 끼치다, 가지다, 갖다]}
    then: move(dependent, noun, MOD); mark(link)
    examples: 그는 정치에 관심이 없었다. => mod(interest, politics)

  - id: second-topic
    doc: Of two subjects before a quotation, the first speaks, and the second belongs to what is said.
    when:
      any: [{function: SUBJ}, {function: OBJ, topic: yes}]
      head:
        has:
          - {function: SUBJ, precedes: dependent}
          - function: COMP
            follows: dependent
            any: [{lacks: SUBJ, as: said}, {has: {function: EARLIER, clause: yes, lacks: SUBJ, as: said}}]
    then: move(dependent, said, SUBJ)
    examples:
      - conllu: |
          1 경찰은 _ NOUN _ _ 4 nsubj _ _
          2 그는 _ PRON _ _ 4 nsubj _ _
          3 떠났다고 _ VERB _ _ 4 ccomp _ _
          4 말했다 _ VERB _ _ 0 root _ _
          => agt(say, police); agt(leave, he); -*(say, he)

  - id: clause-in-report
    doc: A state before a quotation is part of it, and so is any clause before a report with no speaker.
    when:
      function: EARLIER
      dependent: {clause: yes, lacks: COMP}
      head: {has: {function: COMP, follows: dependent, enclosed: none, as: said}}
      any:
        - head: {any: [{passive: yes}, {class: hearsay-verb}]}
          dependent: {lacks: {function: SUBJ, topic: yes}}
        - head: {class: reporting-verb, has: {function: SUBJ, precedes: dependent}}
          dependent: {any: [{pos: {not: VERB}}, {verb_type: be}, {has: {function: SUBJ, marker: 가}}]}
    then: move(dependent, said, EARLIER); set(said, coordinated=yes); set(head, coordinated=none)
    examples:
      - conllu: |
          1 그는 _ PRON _ _ 6 nsubj _ _
          2 날씨가 _ NOUN _ _ 3 nsubj _ _
          3 춥고 _ ADJ _ _ 6 advcl _ _
          4 길이 _ NOUN _ _ 5 nsubj _ _
          5 멀다고 _ ADJ _ _ 6 ccomp _ _
          6 말했다 _ VERB _ _ 0 root _ _
          => and([far], [cold]); -and(say, *)

  - id: chain-of-conjuncts
    doc: Each conjunct depends on the next.
    when:
      function: EARLIER
      head:
        has: {function: EARLIER, follows: dependent, as: later}
        lacks: {function: EARLIER, follows: dependent, precedes: later}
    then: move(dependent, later, EARLIER); set(later, coordinated=yes)
    examples:
      - conllu: |
          1 웃고 _ VERB _ _ 3 advcl _ _
          2 울고 _ VERB _ _ 3 advcl _ _
          3 노래했다 _ VERB _ _ 0 root _ _
          => and(cry, laugh); and(sing, cry)

  - id: predicate-of-object
    doc: In "그를 천재라고 부른다", what is quoted is what the object is.
    when:
      function: COMP
      marker: [다고, 라고]
      head: {any: [{has: {function: OBJ, clause: no}}, {lemma: [불리다, 부르다, 명명하다]}]}
      dependent: {pos: [NOUN, PROPN, ADJ], lacks: SUBJ}
    then: relabel(link, XCOMP); set(dependent, clause=none, tense=none)
    examples: 사람들은 그를 천재라고 부른다. => gol(call, genius); obj(call, he)

  - id: institution-as-subject
    doc: An institution that acts takes 에서 in place of 가.
    when:
      function: ADJUNCT
      marker: 에서
      dependent: {is_a: organization, located: no}
      head: {verb_type: do, passive: no, is_a: communication, lacks: SUBJ, has: {function: [OBJ, COMP]}, under: ROOT}
    then: relabel(link, SUBJ)
    examples: 정부에서 새 정책을 발표했다. => agt(announce, government)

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

  - id: topic-of-main-clause
    doc: A topic stands outside a dependent clause, where the main one has no subject.
    when:
      function: SUBJ
      topic: yes
      head:
        under: {function: [ADJUNCT, EARLIER, RELCL, COMP, OBJ]}
        within: {function: ROOT, dependent: {clause: yes, lacks: SUBJ, as: main}}
      not:
        - head: {any: [{enclosed: quotes}, {within: {dependent: {enclosed: quotes}}}]}
        - head: {within: {function: COMP, head: {any: [{passive: yes}, {class: hearsay-verb}]}}}
        - {dependent: {is_a: time}, head: {pos: ADJ}}
        - dependent: {is_a: {not: [animate, organization]}}
          head: {pos: ADJ, within: {function: ROOT, dependent: {verb_type: do, passive: no}}}
    then: move(dependent, main, SUBJ)
    examples:
      - conllu: |
          1 나는 _ PRON _ _ 3 nsubj _ _
          2 친구가 _ NOUN _ _ 3 nsubj _ _
          3 준 _ VERB _ _ 4 acl:relcl _ _
          4 책을 _ NOUN _ _ 5 obj _ _
          5 읽었다 _ VERB _ _ 0 root _ _
          => agt(read, I)

  - id: topic-beside-subject
    doc: A person who is the topic, in a clause that has another subject, belongs to the next verb that has none.
    when:
      function: SUBJ
      topic: yes
      dependent: {any: [{is_a: [animate, organization]}, {pos: PROPN}]}
      head:
        pos: VERB
        lemma: {not: [있다, 없다]}
        has: {function: SUBJ, marker: 가, follows: dependent}
        within: {function: [COMP, OBJ, ADJUNCT], head: {pos: VERB, lacks: SUBJ, as: outer}}
    then: move(dependent, outer, SUBJ)
    examples:
      - conllu: |
          1 나는 _ PRON _ _ 3 nsubj _ _
          2 기차가 _ NOUN _ _ 3 nsubj _ _
          3 오는 _ VERB _ _ 4 acl _ _
          4 것을 _ NOUN _ _ 5 obj _ _
          5 보았고 _ VERB _ _ 0 root _ _
          6 그는 _ PRON _ _ 7 nsubj _ _
          7 웃었다 _ VERB _ _ 5 conj _ _
          => *(see, I); -pos(train, I)

  - id: opening-of-sentence
    doc: An opening "however", or a date before a comma, belongs to no dependent clause.
    when:
      function: [ADJUNCT, MOD]
      dependent:
        any:
          - {class: linking-adverb, not: {previous: {}}}
          - {is_a: time, clause: no, coordinated: no, has: {function: PUNCT, lemma: ",", side: after}}
      head:
        is_a: {not: time}
        enclosed: none
        under: {function: [ADJUNCT, RELCL, SUBJ, OBJ, MOD, POSS]}
        within: {function: ROOT, dependent: {clause: yes, as: main}}
    then: move(dependent, main, ADJUNCT)
    examples:
      - conllu: |
          1 그러나 _ ADV _ _ 3 advmod _ _
          2 책을 _ NOUN _ _ 3 obj _ _
          3 읽는 _ VERB _ _ 4 acl:relcl _ _
          4 소년은 _ NOUN _ _ 5 nsubj _ _
          5 웃었다 _ VERB _ _ 0 root _ _
          => man(laugh, however)

  - id: topic-of-speaker
    doc: Inside a quotation too, a person who is the topic is the one who says or thinks.
    when:
      function: SUBJ
      topic: yes
      dependent: {is_a: animate}
      head: {enclosed: none, under: {function: COMP, passive: no, class: {not: hearsay-verb}, lacks: SUBJ, as: main}}
    then: move(dependent, main, SUBJ)
    examples:
      - conllu: |
          1 나는 _ PRON _ _ 2 nsubj _ _
          2 춥다고 _ ADJ _ _ 3 ccomp _ _
          3 말했고 _ VERB _ _ 0 root _ _
          4 그는 _ PRON _ _ 5 nsubj _ _
          5 웃었다 _ VERB _ _ 3 conj _ _
          => agt(say, I)

  - id: pronoun-before-description
    doc: In "그것이 옳은 일이다", the pronoun is the subject of the noun.
    when:
      function: SUBJ
      dependent: {pos: PRON}
      head: {pos: ADJ, as: adjective, under: {function: RELCL, has: COP, lacks: {function: SUBJ, marker: 가}, as: noun}}
    then: move(dependent, noun, SUBJ); relabel(adjective, ADJUNCT); mark(adjective); set(adjective, clause=none)
    examples:
      - conllu: |
          1 그것이 _ PRON _ _ 2 nsubj _ _
          2 옳은 _ ADJ _ _ 3 acl:relcl _ _
          3 방법이다 _ VERB _ _ 0 root _ _
          => aoj(way, it); mod(way, right)

  - id: subject-of-report
    doc: In "그는 떠난 것으로 알려졌다", what is known is that he left.
    when:
      function: SUBJ
      head:
        any: [{passive: yes}, {class: hearsay-verb}]
        has: {function: COMP, marker: [것으로, ㄴ 것으로, ㄹ 것으로], lacks: SUBJ, as: report}
    then: move(dependent, report, SUBJ)
    examples:
      - conllu: |
          1 그는 _ PRON _ _ 4 nsubj _ _
          2 떠난 _ VERB _ _ 3 acl _ _
          3 것으로 _ NOUN _ _ 4 obl _ _
          4 알려졌다 _ VERB _ _ 0 root _ _
          => agt(leave, he); obj(know, [leave])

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

  - id: time-before-place
    doc: A time before a place, a name or an actor goes with the verb, as "today" and "here" always do.
    when:
      function: MOD
      dependent: {any: [{is_a: time, lemma: {not: [세, 살]}}, {pos: PRON, located: yes}]}
      head: {is_a: {not: time}, within: {head: {pos: VERB, as: verb}}}
      any:
        - head: {any: [{pos: [PROPN, NUM]}, {located: yes, has: {function: CASE, lemma: 에서}}]}
        - head: {any: [{is_a: [person, organization], under: {function: SUBJ}}, {has: QUANT}]}
        - head: {is_a: animate}
        - dependent: {lemma: [후, 이후, 뒤, 직후], has: OBJ}
        - dependent: {has: {any: [{function: EXPL, lemma: 간}, {lemma: [매일, 어느, 그날]}, {class: day-adverb}]}}
        - {dependent: {has: {sense: [last, next, this]}}, head: {under: {function: ADJUNCT, marker: [에, 에서]}}}
        - dependent: {any: [{class: [day-adverb, weekday]}, {lemma: [여기, 거기, 저기]}]}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 화요일 _ NOUN _ _ 2 compound _ _
          2 서울에서 _ NOUN _ _ 3 obl _ _
          3 만났다 _ VERB _ _ 0 root _ _
          => tim(meet, Tuesday)

  - id: time-after-topic
    doc: A time just after the topic says when the topic acts, and belongs to no clause in between.
    when:
      function: ADJUNCT
      marker: [none, 에]
      head: {clause: yes}
      dependent:
        any: [{class: [weekday, day-adverb]}, {is_a: time, clause: no, lacks: QUANT}]
        within:
          head:
            pos: VERB
            follows: head
            as: verb
            has:
              function: SUBJ
              has: {lemma: 는, next: {any: [{is: dependent}, {under: {is: dependent}}]}}
    then: move(dependent, verb, ADJUNCT)
    examples:
      - conllu: |
          1 경찰은 _ NOUN _ _ 5 nsubj _ _
          2 토요일 _ NOUN _ _ 4 obl _ _
          3 범인이 _ NOUN _ _ 4 nsubj _ _
          4 죽었다고 _ VERB _ _ 5 ccomp _ _
          5 밝혔다 _ VERB _ _ 0 root _ _
          => tim(*, Saturday); -tim(die, Saturday)

  - id: have
    doc: With two subjects, 있다 is "have".
    when:
      function: SUBJ
      dependent: {located: no, clause: no}
      head: {lemma: [있다, 없다], has: {function: SUBJ, not: {is: dependent}, as: object}}
    then: relabel(object, OBJ); set(head, sense=have)
    examples: 이 약은 효과가 있다. => aoj(have, medicine); obj(have, effect)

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

  - id: clause-as-description
    doc: '"목표는 이기는 것이다": the aim is to win, and wins nothing itself.'
    when:
      function: SUBJ
      topic: yes
      dependent: {is_a: [abstract, event], not: {is_a: [organization, animate]}}
      head: {pos: VERB, has: {function: AUX, lemma: 는 것이다}}
    then: relabel(link, OUTER)
    examples: 목표는 경기에서 이기는 것이다. => aoj([win], goal)

  - id: topic-as-object
    doc: A thing that is the topic of a transitive verb with no object is that object, if the roles agree.
    when:
      function: SUBJ
      marker: none
      dependent: {is_a: {not: [animate, organization]}, pos: {not: PROPN}}
      head: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP], verb_type: {not: be}}
      not: {head: {class: directive-verb}}
      any:
        - head: {has: {function: SUBJ, is_a: animate}}
        - dependent: {lemma: 아무것}
        - {role_relation: obj, head: {is_a: {not: motion}}}
        - {dependent: {is_a: [concrete, communication], located: no}, head: {class: transitive-verb}}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 빵은 _ NOUN _ _ 3 nsubj _ _
          2 동생이 _ NOUN _ _ 3 nsubj _ _
          3 구웠다 _ VERB _ _ 0 root _ _
          => obj(bake, bread)

  - id: object-with-also
    doc: After the subject, a thing with 도 or 만 is the object.
    when:
      function: SUBJ
      marker: none
      topic: no
      dependent: {is_a: {not: animate}, clause: no}
      head:
        pos: VERB
        passive: no
        frames: V-SUBJ-OBJ
        lacks: [OBJ, COMP, XCOMP]
        has: {function: SUBJ, topic: yes, precedes: dependent}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 가격은 _ NOUN _ _ 3 nsubj _ _
          2 세금도 _ NOUN _ _ 3 nsubj _ _
          3 포함한다 _ VERB _ _ 0 root _ _
          => obj(include, tax)

  - id: thing-wanted
    doc: With 고 싶다, the object may take 가.
    when:
      function: SUBJ
      dependent: {is_a: {not: [animate, organization, none]}}
      head: {lemma: 고 싶다, has: {function: XCOMP, frames: V-SUBJ-OBJ, lacks: [OBJ, XCOMP], as: verb}}
    then: move(dependent, verb, OBJ)
    examples: 물이 마시고 싶다. => obj(drink, water); aoj(want, I)

  - id: topic-of-place
    when: {function: SUBJ, topic: yes, dependent: {located: yes}, head: {pos: VERB, has: {function: SUBJ, marker: 가}}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 서울은 _ NOUN _ _ 3 nsubj _ _
          2 친구가 _ NOUN _ _ 3 nsubj _ _
          3 일한다 _ VERB _ _ 0 root _ _
          => plc(work, Seoul)

  - id: outer-subject
    doc: In "코끼리는 코가 길다", the second subject belongs to the first.
    when:
      function: SUBJ
      dependent: {is_a: $kind, clause: no, has: {function: [AUX, CASE]}}
      head: {has: {function: SUBJ, marker: 가, clause: no, not: {is: dependent}, as: inner}}
      any: [{head: {pos: {not: VERB}}}, {head: {has: {function: SUBJ, marker: 가, is_a: {not: animate}}, lacks: OBJ}}]
    then: move(dependent, inner, $function); mark(link)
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
        - {marker: 에, head: {class: containing-verb}}
        - {marker: [에게, 에], role_relation: [agt, aoj]}
        - {marker: 에게, role_relation: {not: gol}, head: {frames: {not: V-SUBJ-OBJ-OBJTH}}}
    then: relabel(link, OBL-AG)
    examples: 도둑이 경찰에게 잡혔다. => agt(catch, police); obj(catch, thief)

  - id: clause-of-auxiliary
    doc: A reason, a condition or a whole earlier clause goes with the wanting or the becoming.
    when:
      function: $function
      dependent: {any: [{clause: yes}, {class: linking-adverb}]}
      head: {under: {function: XCOMP, as: outer}}
      any: [{marker_class: {not: same-subject}}, {head: {under: {lemma: {not: 고 싶다}}}, function: EARLIER}]
    then: move(dependent, outer, $function)
    table: [{function: ADJUNCT}, {function: EARLIER}]
    examples: 날씨가 더워서 수영하고 싶다. => rsn(want, [hot])

  - id: one-who-is-asked
    doc: Who is told to do something belongs to the telling, and does it.
    when:
      function: ADJUNCT
      marker: 에게
      head:
        lacks: SUBJ
        under: {function: [COMP, ADJUNCT, OBJ], class: directive-verb, lacks: {marker: 에게}, as: telling}
    then: move(dependent, telling, ADJUNCT)
    examples:
      - conllu: |
          1 그에게 _ PRON _ _ 2 obl _ _
          2 떠나라고 _ VERB _ _ 3 ccomp _ _
          3 명령했다 _ VERB _ _ 0 root _ _
          => gol(order, he); agt(leave, he)

  - id: one-who-is-helped
    doc: In "그가 일하도록 도왔다", he works, and is the one who is helped.
    step: understood
    when:
      function: SUBJ
      topic: no
      head: {under: {marker: [도록, 게], class: directive-verb, lacks: [OBJ, {marker: 에게}], as: helping}}
    then: share(dependent, helping, OBJ)
    examples: 나는 동생이 공부하도록 도왔다. => obj(help, brother); agt(study, brother)

  - id: one-who-is-told
    doc: A hearer belongs to the verb of telling, and not to what is told.
    when:
      function: ADJUNCT
      marker: 에게
      head:
        passive: no
        any:
          - {pos: {not: VERB}}
          - {is_a: {not: [communication, possession, motion]}, class: {not: goal-verb}, lacks: OBJ, under: COMP}
        enclosed: none
        within: {head: {pos: VERB, is_a: communication, lacks: {marker: 에게}, as: telling}}
    then: move(dependent, telling, ADJUNCT)
    examples:
      - conllu: |
          1 그에게 _ PRON _ _ 3 obl _ _
          2 날씨가 _ NOUN _ _ 3 nsubj _ _
          3 춥다고 _ ADJ _ _ 4 ccomp _ _
          4 말했다 _ VERB _ _ 0 root _ _
          => gol(say, he)

  - id: causee-in-nominative
    when:
      function: SUBJ
      marker: 가
      head: {lemma: 게 하다, lacks: OBJ, has: {function: SUBJ, not: {is: dependent}, topic: yes}}
    then: relabel(link, OBJ); mark(link)
    examples: 엄마는 아이가 우유를 마시게 했다. => obj(make, child); agt(drink, child)

  - id: enabling
    doc: '"Make it possible to" is "allow".'
    when: {word: {lemma: 게 하다, modal: ability, has: {function: XCOMP, has: {lemma: ㄹ 수 있다, next: {lemma: 게 하다}}}}}
    then: set(word, sense=allow, modal=none)
    examples: 이 시스템은 사용자가 자료를 공유할 수 있게 한다. => gol(allow, [share]); obj(allow, user)

  - id: causee
    doc: Who is made to act takes 에게, or 를 before a verb with no other object.
    when:
      any:
        - {function: ADJUNCT, marker: 에게}
        - {function: OBJ, any: [{dependent: {is_a: animate}}, {head: {pos: ADJ}}]}
      head: {under: {function: XCOMP, lemma: 게 하다, lacks: OBJ, as: cause}}
    then: move(dependent, cause, OBJ); mark(link)
    examples: 엄마가 아이에게 우유를 마시게 했다. => obj(make, child); gol(make, [drink]); agt(drink, child)

  - id: place-as-predicate
    doc: Of something known, 있다 only says where it is, as a copula does.
    step: relatives
    when:
      function: ADJUNCT
      marker: [에, none]
      dependent: {located: yes, clause: no}
      head:
        lemma: [있다, 없다, 계시다]
        lacks: [OBJ, EARLIER, {function: SUBJ, marker: 가}]
        has: {function: SUBJ, topic: yes}
    then:
      - mark(link); promote(dependent, COP); adopt(dependent, head)
      - set(dependent, clause=yes, tense=head.tense, mood=head.mood, neg=head.neg, modal=head.modal)
      - set(dependent, attitude=head.attitude)
    examples: 책은 가방 속에 있다. => plc(book, bag); bag.@present

  - id: place-as-modifier
    doc: '"서울에 있는 집" is "a house in Seoul".'
    when:
      function: RELCL
      dependent:
        lemma: 있다
        neg: no
        lacks: [SUBJ, OBJ, EARLIER]
        has: {function: ADJUNCT, marker: [에, 에서], as: place}
    then: move(place, head, ADJUNCT); relabel(link, EXPL)
    examples: 서울에 있는 집은 비싸다. => plc(house, Seoul)

  - id: origin-as-modifier
    doc: '"서울에서 온 편지" is "a letter from Seoul".'
    when:
      function: RELCL
      dependent:
        lemma: 오다
        neg: no
        lacks: [SUBJ, OBJ, EARLIER, {function: ADJUNCT, marker: {not: [에서, 부터]}}]
        has: {function: ADJUNCT, marker: [에서, 부터], as: origin}
    then: move(origin, head, ADJUNCT); relabel(link, EXPL)
    examples: 서울에서 온 편지를 읽었다. => frm(letter, Seoul)

  - id: name-before-office
    doc: In "블레어 영국 총리", the name is the minister's and not the country's.
    when:
      function: MOD
      dependent: {pos: PROPN, is_a: person}
      head: {is_a: {not: person}, under: {function: MOD, pos: NOUN, is_a: person, as: office}}
    then: move(dependent, office, TITLE)
    examples:
      - conllu: |
          1 존슨 _ PROPN _ _ 2 compound _ _
          2 영국 _ PROPN _ _ 3 compound _ _
          3 총리 _ NOUN _ _ 0 root _ _
          => nam(prime minister, Johnson)
