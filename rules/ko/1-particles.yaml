# A phrase's function comes from its particle or ending. The parser's label counts only where there is neither.
# lexicons/ko/tokens.yaml spells the particles, endings and auxiliaries that these rules name.
step: function-words
rules:
  - id: inflected-predicate
    doc: An adjective inflects as a verb does, and so does a noun with the copula.
    when: {word: {any: [{pos: [VERB, ADJ]}, {has: COP}]}}
    then: set(word, clause=yes)
    examples: 날씨가 추워서 집에 있었다. => rsn(exist, [cold])

  - id: existence
    doc: Taggers call 있다 and 없다 adjectives as often as verbs.
    when: {word: {lemma: [있다, 없다], pos: ADJ}}
    then: set(word, pos=VERB)
    examples: 시간이 없다. => aoj(exist, time)

  - id: modifier
    doc: Treebanks disagree on these labels, so the rules below start afresh.
    when:
      any:
        - function: [DEP, DET, COMP, XCOMP, OBL, OBL-AG, POSS, RELCL, PARATAXIS, NAME, VOC]
        - {function: [APP, CONJ, MOD, QUANT, SUBJ, OBJ], word: {has: {function: [CASE, SUBORD]}}}
        - {function: [APP, MOD, QUANT, SUBJ, OBJ], word: {pos: [ADV, DET]}}
        - {function: APP, side: before}
        - function: [SUBJ, OBJ]
          word: {has: QUANT, lacks: AUX}
          head: {pos: VERB, any: [{is_a: change}, {has: {has: {lemma: [가, 를]}}}]}
    then: relabel(link, ADJUNCT); set(link, indirect=none)
    examples: 이 책은 재미있다. => mod(book, this)

  - id: noun-before-noun
    when:
      function: [ADJUNCT, SUBJ, OBJ]
      side: before
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM], any: [{clause: no}, {previous: {is: dependent}}]}
      dependent: {pos: [NOUN, PROPN, PRON, NUM, SYM], clause: no, lacks: [CASE, {label: "aux:focus"}]}
    then: relabel(link, MOD)
    examples:
      - conllu: |
          1 학교 _ NOUN _ _ 2 nmod _ _
          2 도서관 _ NOUN _ _ 0 root _ _
          => mod(library, school)

  - id: noun-before-light-verb
    doc: A bare noun before a light verb is its object.
    when: {function: MOD, head: {class: light-verb, pos: VERB}, dependent: {pos: [NOUN, PROPN, PRON]}}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 선물 _ NOUN _ _ 2 compound _ _
          2 받았다 _ VERB _ _ 0 root _ _
          => obj(receive, gift|present)

  - id: noun-before-verb
    doc: A noun forms no compound with any other verb.
    when: {function: MOD, head: {pos: VERB}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 아침 _ NOUN _ _ 3 compound _ _
          2 일찍 _ ADV _ _ 3 advmod _ _
          3 떠났다 _ VERB _ _ 0 root _ _
          => tim(leave, morning)

  - id: topic-particle
    doc: 는, 도 and 만 hide the particle of a subject or an object. The subject is the likelier.
    when:
      any: [{function: [ADJUNCT, MOD]}, {function: CONJ, head: {clause: yes}, word: {clause: no}}]
      word:
        has: {label: "aux:focus", class: topic-particle}
        lacks: [CASE, SUBORD, COORD]
        any: [{pos: [NOUN, PROPN, PRON, NUM]}, {has: {label: "aux:nominal"}}]
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 고양이는 _ NOUN _ _ 2 dislocated _ _
          2 잔다 _ VERB _ _ 0 root _ _
          => *(sleep, cat); cat.@topic

  - id: case-particle
    when: {function: {not: ROOT}, word: {has: {function: CASE, lemma: $particle}}}
    then: relabel(link, $function)
    table:
      - {particle: 가, function: SUBJ}
      - {particle: 를, function: OBJ}
      - {particle: 야, function: VOC}
    examples: 고양이가 우유를 마셨다. => agt(drink, cat); obj(drink, milk)

  - id: complement-of-become
    doc: Just before 되다, or after its topic, 가 marks what something becomes.
    when:
      function: SUBJ
      head: {lemma: 되다}
      any:
        - dependent: {has: {function: CASE, next: {is: head}}}
        - dependent: {has: CASE}
          head: {has: {has: {label: "aux:focus", lemma: 는}, lacks: CASE}, not: {previous: {lemma: 가}}}
    then: relabel(link, XCOMP)
    examples:
      - 그는 의사가 되었다. => gol(become, doctor)
      - 부모는 그녀가 의사가 되기를 원했다. => obj(become, she)

  - id: thing-reached
    doc: English reaches, enters and approaches with no preposition.
    when: {function: ADJUNCT, head: {class: reaching-verb}, dependent: {is_a: {not: time}, has: {lemma: [에, 로, 까지]}}}
    then: relabel(link, OBJ)
    examples: 태풍이 섬에 접근했다. => obj(approach, island); -obj(approach, typhoon)

  - id: no-second-object
    doc: Beside an object, a noun with no particle is an adverb.
    when:
      function: OBJ
      dependent: {pos: NOUN, next: {is: head}, lacks: {function: [CASE, AUX, QUANT]}}
      head: {class: {not: light-verb}, has: {has: {function: CASE, lemma: 를}}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 그들을 _ PRON _ _ 3 obj _ _
          2 강제 _ NOUN _ _ 3 obj _ _
          3 송환했다 _ VERB _ _ 0 root _ _
          => obj(repatriate, they); -obj(repatriate, compulsion)

  - id: bare-subject-of-existence
    when:
      function: [ADJUNCT, OBJ]
      dependent: {pos: NOUN, next: {is: head}, is_a: {not: [time, place]}, lacks: {function: [CASE, AUX]}}
      head: {lemma: [있다, 없다], has: {label: "mark:adnominal"}}
    then: relabel(link, SUBJ)
    examples: 그는 근거없는 기사를 썼다. => obj(have, basis)

  - id: time-as-topic
    when:
      function: [SUBJ, OBJ]
      dependent: {is_a: time, lacks: [CASE, POSS, {class: {not: dating-verb}, has: {function: SUBORD}}]}
      any:
        - head: {pos: VERB}
        - head: {has: {function: SUBJ, not: {is: dependent}}}
        - {head: {pos: ADJ}, dependent: {any: [{class: day-adverb}, {lacks: AUX}]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 오늘은 _ NOUN _ _ 3 nsubj _ _
          2 날씨가 _ NOUN _ _ 3 nsubj _ _
          3 좋다 _ ADJ _ _ 0 root _ _
          => tim(good, today)

  - id: marked-topic
    when: {function: {not: ROOT}, word: {has: {label: "aux:focus", lemma: [는, 란]}}}
    then: set(link, topic=yes)
    examples: 고양이는 우유를 마셨다. => cat.@topic

  - id: owner
    doc: >-
      의 after a person gives an owner, and so does a bare personal pronoun. A state or an institution owns things,
      but not its people or its parts.
    when:
      function: [ADJUNCT, MOD]
      head: {pos: [NOUN, PROPN, PRON, NUM], class: {not: kind-noun}}
      dependent:
        any:
          - {pos: [PRON, DET], is_a: animate, lacks: [CASE, {label: "aux:focus"}]}
          - {any: [{lemma: [씨, 친구]}, {is_a: relative}], lacks: {function: [CASE, AUX]}, next: {is_a: artifact}}
          - has: {function: CASE, lemma: 의}
            any:
              - {is_a: animate, not: {is_a: [organization, people]}, lacks: {label: "aux:suffix", lemma: 들}}
              - {is_a: [organization, country], under: {pos: NOUN, is_a: {not: [person, people, location, time]}}}
              - {pos: PROPN, is_a: none}
              - {any: [{pos: PRON}, {lemma: [자신, 자기]}, {class: day-adverb}]}
    then: relabel(link, POSS)
    examples:
      - 친구의 가방이 무겁다. => pos(bag, friend)
      - 친구 집은 멀다. => pos(house, friend)
      - 중국의 정책이 바뀌었다. => pos(policy, China)

  - id: quotation
    when:
      function: [ADJUNCT, CONJ]
      not: {word: {has: {label: "mark:adnominal"}}}
      word:
        any:
          - has: {function: [CASE, SUBORD], class: quotative}
          - has: [{label: "aux:final"}, {function: [CASE, SUBORD, COORD], class: conjunction}]
          - has: [{label: "aux:final"}, {function: PUNCT, side: before, lemma: ['"', “]}]
          - {has: {label: "aux:nominal", lemma: 는지}, lacks: CASE}
    then: relabel(link, COMP)
    examples: 그는 날씨가 춥다고 말했다. => obj(say, [cold])

  - id: adnominal-clause
    when: {function: {not: ROOT}, word: {has: {label: "mark:adnominal"}}}
    then: relabel(link, RELCL)
    examples: 노래하는 소녀를 보았다. => agt(sing, girl)

  - id: adjective-as-modifier
    doc: With no subject of its own, an adjective before a noun, or one in 게, is no clause.
    when:
      function: [RELCL, ADJUNCT, MOD]
      word:
        pos: ADJ
        lacks: [{has: {function: CASE, lemma: 가}}, {function: SUBJ, lacks: AUX}]
        any: [{has: {function: SUBORD, lemma: [ㄴ, 는, 게]}}, {lacks: [SUBORD, {label: "aux:nominal"}]}]
    then: relabel(link, ADJUNCT); set(word, clause=none); set(link, role=none)
    examples:
      - 작은 새가 노래한다. => mod(bird, small)
      - 가까운 약국을 찾았다. => mod(pharmacy, close)

  - id: ending-of-adjective
    doc: Its endings then say nothing more.
    when:
      function: [SUBORD, COP, CASE]
      head: {pos: ADJ, clause: no}
      dependent: {lemma: [ㄴ, 는, 게, 이, 로]}
    then: relabel(link, EXPL)
    examples: 그것은 경제적인 문제이다. => mod(problem, economic)

  - id: particle-after-clause
    doc: On a clause, a particle does a conjunction's work.
    when: {function: CASE, head: {clause: yes, any: [{pos: [VERB, ADJ]}, {has: {label: "aux:nominal"}}]}}
    then: relabel(link, SUBORD)
    examples: 나는 그가 떠난 것을 알았다. => obj(know, [leave])

  - id: interjection
    when: {function: {not: ROOT}, word: {pos: INTJ}}
    then: relabel(link, VOC)
    examples: 네, 저는 학생입니다. => mod(student, yes)

  - id: free-choice
    doc: After a question word, 든지 is "any" and not "or".
    when: {function: [CASE, COORD, AUX, SUBORD], dependent: {lemma: [든, 든지]}, head: {lemma: $word, lacks: SUBJ}}
    then: relabel(link, EXPL); relabel(head, ADJUNCT); set(head, sense=$english, pos=ADV, clause=none)
    table: [{word: 언제, english: anytime}, {word: 어디, english: anywhere}]
    examples: 언제든지 여기로 와라. => tim(come, anytime)

  - id: bare-conjunct
    doc: With no comma or particle between them, only countries are conjuncts.
    when:
      function: CONJ
      dependent: {clause: no, pos: [NOUN, PROPN], next: {is: head}}
      not: {head: {is_a: country}, dependent: {is_a: country}}
    then: relabel(link, MOD)
    examples:
      - conllu: |
          1 남부 _ NOUN _ _ 0 root _ _
          2 도시 _ NOUN _ _ 1 conj _ _
          => mod(city, southern)

  - id: noun-conjunct
    doc: 와 between nouns is "and". Korean has the last conjunct as its head already.
    when:
      side: before
      head: {pos: [NOUN, PROPN, PRON, NUM, SYM]}
      any:
        - {function: CONJ, dependent: {clause: no, lacks: {lemma: 는}}}
        - {function: {not: [ROOT, COMP]}, dependent: {has: COORD, lacks: CASE}}
        - {label: conj, dependent: {has: {function: CASE, lemma: 와}}}
    then: relabel(link, EARLIER); set(head, coordinated=yes)
    examples: 사과와 빵을 샀다. => and(bread, apple)

  - id: conjunction-as-particle
    doc: Before a verb, 와 is "with".
    when: {function: COORD, dependent: {lemma: 와}, head: {under: {function: {not: [EARLIER, ROOT, COMP]}}}}
    then: relabel(link, CASE); relabel(head, ADJUNCT)
    examples:
      - conllu: |
          1 친구와 _ NOUN _ _ 4 obl _ _
          2 동생이 _ NOUN _ _ 4 nsubj _ _
          3 함께 _ ADV _ _ 4 advmod _ _
          4 놀았다 _ VERB _ _ 0 root _ _
          => ptn(play, friend)

  - id: clause-conjunct
    when:
      side: before
      any:
        - {function: CONJ}
        - {function: ADJUNCT, dependent: {has: [{function: COP, lemma: 아니다}, {function: SUBORD, lemma: 라}]}}
        - {function: ADJUNCT, dependent: {has: [COP, {function: SUBORD, lemma: 자}]}}
        - {function: ADJUNCT, dependent: {has: {label: "aux:final"}, lacks: [SUBORD, CASE]}}
        - {function: ADJUNCT, dependent: {has: [{label: "aux:nominal"}, {lemma: 와}]}, head: {has: {label: "aux:nominal"}}}
        - {function: ADJUNCT, dependent: {pos: VERB, next: {lemma: ","}}}
        - {function: ADJUNCT, dependent: {has: {function: SUBORD, class: [conjunction, disjunction, contrast]}}}
    then: relabel(link, EARLIER); set(head, coordinated=yes)
    examples: 해가 뜨고 새가 노래한다. => and([sing], [*])

  - id: description-in-ro
    doc: In "그는 의사로, 서울에 산다", 로 is the copula and "and".
    when:
      function: ADJUNCT
      dependent: {pos: NOUN, is_a: {not: time}, class: {not: [reason-noun, purpose-noun, manner-noun]}}
      head: {any: [{has: COP}, {class: locative-verb}]}
      word: {has: {function: CASE, lemma: [로, 로서], next: {lemma: ","}, as: particle}}
    then: relabel(link, EARLIER); relabel(particle, COP); set(dependent, clause=yes); set(head, coordinated=yes)
    examples: 그는 칠레의 대통령으로, 농부의 아들이다. => aoj(president, he); and(son, *)

  - id: afterwards
    when: {word: {lemma: [이후, 후], lacks: {not: {any: [{function: PUNCT}, {lemma: [에, 는]}]}}, under: {pos: VERB}}}
    then: relabel(link, ADJUNCT); set(word, pos=ADV, sense=later)
    examples: 이후 그는 일본으로 떠났다. => tim(leave, later)

  - id: adjective-conjunct
    doc: '"정치적, 경제적 문제"'
    when:
      function: [ADJUNCT, MOD, EARLIER]
      head: {pos: NOUN}
      dependent: {pos: ADJ, next: {under: {function: [PUNCT, COORD]}, lemma: [",", ·, 와], next: {pos: ADJ, as: later}}}
    then: move(dependent, later, EARLIER); set(later, coordinated=yes)
    examples: 정치적, 경제적 문제가 남았다. => and(economic, political)

  - id: modifier-conjunct
    doc: In "무역 및 안보 문제", 및 joins the two modifiers.
    when:
      function: EARLIER
      head: {pos: NOUN, as: noun}
      dependent:
        lacks: [MOD, POSS, ADJUNCT]
        has: {function: COORD, form: 및, next: {pos: NOUN, under: {function: MOD, is: noun}, as: later}}
    then: move(dependent, later, EARLIER); set(later, coordinated=yes); set(head, coordinated=none)
    examples: 그들은 무역 및 안보 문제를 논의했다. => and(security, trade)

  - id: sentence-conjunction
    when: {function: ADJUNCT, word: {lemma: 그리고}}
    then: relabel(link, COORD)
    examples: 그리고 그는 떠났다. => -*(leave, and)

  - id: for-example
    when: {function: OBJ, dependent: {lemma: 예}, head: {lemma: 들다, has: {function: SUBORD, as: ending}}}
    then: relabel(link, EXPL); relabel(ending, EXPL); set(head, pos=ADV, sense=for example, clause=none)
    examples: 예를 들면 개는 동물이다. => man(animal, for example)

  - id: any-more
    when: {dependent: {lemma: 더, next: {is: head}}, head: {lemma: 이상}}
    then: relabel(link, EXPL); set(head, pos=ADV, sense=anymore)
    examples:
      - conllu: |
          1 더 _ ADV _ _ 2 advmod _ _
          2 이상 _ NOUN _ _ 3 advmod _ _
          3 울지 _ VERB _ _ 0 root _ _
          4 않았다 _ AUX _ _ 3 aux _ _
          => *(cry, anymore)

  - id: another
    when: {word: {lemma: [다른, 다르다], previous: {lemma: 또, as: also}}}
    then: relabel(also, EXPL); set(word, sense=another)
    examples: 또 다른 문제가 생겼다. => mod(problem, another)

  - id: whole
    doc: 전 is "former" of an office or its holder, and otherwise "whole".
    when: {dependent: {lemma: 전, pos: DET}, head: {is_a: [location, natural_object, people]}}
    then: set(dependent, sense=whole)
    examples: 전 세계가 놀랐다. => mod(world, whole)

  - id: more
    when: {function: [ADJUNCT, MOD], dependent: {lemma: 더, next: {is: head}}, head: {lemma: 많다, lacks: SUBJ}}
    then: relabel(link, EXPL); set(head, sense=more/ADJ)
    examples: 그들은 더 많은 병력을 보냈다. => qua(troops, more)

  - id: much-more
    when: {dependent: {lemma: 훨씬}, head: {lemma: [더, 덜], under: {as: graded}}}
    then: move(dependent, graded, ADJUNCT)
    examples: 가격이 훨씬 더 높다. => man(high, much)

  - id: such
    when: {function: CASE, dependent: {lemma: 처럼}, head: {lemma: [이, 그], pos: [PRON, DET]}}
    then: relabel(link, EXPL); set(head, pos=DET, sense=such)
    examples: 이와 같은 문제는 어렵다. => mod(problem, such)

  - id: if-adverb
    doc: 만약 and 왜냐하면 only announce the ending of their clause.
    when: {function: [ADJUNCT, MOD], word: {lemma: [만약, 만일, 왜냐하면, 비록, 마치]}}
    then: relabel(link, EXPL)
    examples: 만약 시간이 있으면 가겠다. => -*(exist, if)

  - id: hearsay
    doc: After a quotation, 하다 is "say", and after 것으로, 보이다 is "seem".
    when: {function: COMP, head: {lemma: $verb, lacks: OBJ}}
    then: set(head, sense=$english, passive=none)
    table: [{verb: 하다, english: say}, {verb: 보이다, english: seem}]
    examples: 그는 떠났다고 한다. => obj(say, *)

  - id: need
    doc: 필요로 하다 is one verb.
    when: {dependent: {lemma: 필요, has: {function: CASE, lemma: 로}}, head: {lemma: 하다}}
    then: relabel(link, EXPL); set(head, sense=need)
    examples: 식물은 물을 필요로 한다. => obj(need, water)

  - id: give-me
    doc: 달라고 quotes "give me", and has nothing to do with hanging.
    when: {word: {lemma: 달다, has: {function: SUBORD, lemma: 라고}}}
    then: set(word, sense=give)
    examples: 그는 물을 달라고 했다. => obj(give, water)

  - id: rain
    doc: '"Rain comes" is "it rains", which has no subject.'
    when: {function: SUBJ, dependent: {lemma: $noun}, head: {lemma: [오다, 내리다]}}
    then: adopt(head, dependent, ADJUNCT); relabel(link, EXPL); set(head, sense=$verb)
    table: [{noun: 비, verb: rain}, {noun: 눈, verb: snow}]
    examples: 어제 눈이 왔다. => tim(snow, yesterday)

  - id: demonstrative
    doc: Before a noun, a bare 저 is "that" and not "I".
    when: {function: [ADJUNCT, MOD, POSS], head: {pos: NOUN}, dependent: {form: 저, pos: PRON, lacks: {}}}
    then: relabel(link, ADJUNCT); set(dependent, pos=DET)
    examples:
      - conllu: |
          1 저 저 PRON _ _ 2 det _ _
          2 교차로 교차로 NOUN _ Split=Yes 0 root _ _
          => mod(*, that)

  - id: honoured-person
    when: {word: {lemma: 분, pos: NOUN, has: {any: [{pos: DET}, {has: {label: "mark:adnominal"}}]}}}
    then: set(word, sense=person)
    examples: 어떤 분이 오셨다. => agt(come, person)

  - id: negative-adverb
    when: {function: ADJUNCT, word: {lemma: [안, 못], pos: ADV}}
    then: relabel(link, NEG)
    examples: 나는 고기를 안 먹는다. => eat.@not

  - id: ordinal-modifier
    when: {function: [QUANT, ADJUNCT], head: {pos: NOUN}, dependent: {pos: NUM, ordinal: yes}}
    then: relabel(link, MOD)
    examples: 첫 경기가 끝났다. => mod(game, 1); 1.@ordinal

  - id: quantifier
    when:
      function: [ADJUNCT, MOD]
      head: {pos: [NOUN, PROPN, PRON, SYM]}
      dependent:
        any: [{class: quantifier}, {pos: NUM, ordinal: no}]
        clause: no
        lacks: [{function: CASE, lemma: {not: 의}}, {label: "aux:classifier", lemma: [년, 년대]}]
    then: relabel(link, QUANT)
    examples: 모든 학생이 웃었다. => qua(student, all)

  - id: also
    when:
      label: "aux:focus"
      dependent: {lemma: 도}
      head:
        pos: [NOUN, PROPN, PRON]
        class: {not: negative-polarity}
        lacks: {lemma: [아무, 아무런, 어떤, 어떠하다, 어느]}
        under: {clause: yes, as: predicate, function: {not: EARLIER}}
    then: move(dependent, predicate, ADJUNCT); set(dependent, pos=ADV)
    examples: 동생도 웃었다. => man(laugh, also)

  - id: only
    when: {label: "aux:focus", dependent: {class: focus-adverb}, head: {pos: [NOUN, PROPN, PRON, NUM]}}
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV)
    examples: 그는 물만 마셨다. => mod(water, only)
