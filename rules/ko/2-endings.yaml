# Endings and auxiliaries become features of the predicate.
step: verb-groups
features:
  attitude:
    doc: The attribute that an ending or auxiliary stands for, where it is no modal.
    values: [intention, experience, probable, grant, state, invitation, request]
  cancelled: {doc: The predicate had two negatives., values: [yes, no]}
rules:
  - id: adnominal-tense
    when: {word: {pos: VERB, tense: none, has: {lemma: $ending}, lacks: {lemma: 고 싶다}}}
    then: set(word, tense=$tense)
    table:
      - {ending: [ㄴ, 던, ㄴ 것, ㄴ 것으로, ㄴ 것이다], tense: past}
      - {ending: [ㄴ다고, ㄴ다며], tense: pres}
      - {ending: [ㄹ, ㄹ 것으로], tense: fut}
    examples: 어제 산 책을 읽는다. => buy.@past

  - id: plain-present
    doc: These endings are present, until a tense ending says otherwise.
    when: {word: {has: {any: [{label: "aux:final"}, {function: SUBORD, lemma: [는, 다고, 다는]}]}, tense: none}}
    then: set(word, tense=pres)
    examples: 새가 노래한다. => sing.@present

  - id: tense-ending
    when: {function: AUX, dependent: {lemma: $ending}}
    then: set(head, tense=$tense)
    table:
      - {ending: [었, 었었], tense: past}
      - {ending: [겠, ㄹ 것이다, ㄹ게, ㄹ게요], tense: fut}
    examples:
      - 새가 노래했다. => sing.@past
      - 그는 내일 떠날 것이다. => leave.@future

  - id: quoted-future
    doc: A quotation mark may stand inside ㄹ 것이다.
    when: {dependent: {lemma: ㄹ 것}, head: {has: {lemma: [이, 라고]}, lacks: {lemma: [었, 었었]}}}
    then: set(head, tense=fut)
    examples: 그는 "곧 떠날 것"이라고 말했다. => leave.@future

  - id: guess-about-the-past
    when: {function: AUX, dependent: {lemma: [겠, ㄹ 것이다]}, head: {has: {function: AUX, lemma: [었, 었었]}}}
    then: set(head, tense=past, attitude=probable)
    examples: 그는 벌써 떠났을 것이다. => leave.@past.@probable

  - id: ongoing
    when: {function: AUX, dependent: {lemma: 고 있다}, head: {verb_type: {not: be}}}
    then: set(head, prog=yes)
    examples: 아이가 놀고 있다. => play.@progress

  - id: completion
    when: {function: AUX, dependent: {lemma: [었었, 어 버리다, 어 오다, 고 말다]}}
    then: set(head, perf=yes)
    examples: 그는 빵을 먹어 버렸다. => eat.@complete

  - id: modal-auxiliary
    when: {function: [AUX, NEG], dependent: {lemma: $auxiliary}}
    then: set(head, modal=$modal)
    table:
      - {auxiliary: [ㄹ 수 있다, ㄹ 수 없다, 지 못하다, 못], modal: ability}
      - {auxiliary: [어야 하다, 면 안 되다], modal: obligation}
      - {auxiliary: ㄹ지도 모르다, modal: may}
      - {auxiliary: [ㄹ 필요가 있다, ㄹ 필요가 없다], modal: need}
      - {auxiliary: 곤 하다, modal: custom}
    examples: 나는 수영할 수 있다. => swim.@ability

  - id: attitude-auxiliary
    when: {function: AUX, dependent: {lemma: $auxiliary}}
    then: set(head, attitude=$attitude)
    table:
      - {auxiliary: 려고 하다, attitude: intention}
      - {auxiliary: [ㄴ 적이 있다, ㄴ 적이 없다], attitude: experience}
      - {auxiliary: 것 같다, attitude: probable}
      - {auxiliary: 어도 되다, attitude: grant}
      - {auxiliary: 어 있다, attitude: state}
      - {auxiliary: [자, ㅂ시다], attitude: invitation}
    examples: 나는 차를 사려고 한다. => buy.@intention

  - id: negative-auxiliary
    when: {word: {any: [{has: {function: [AUX, COP], class: negative}}, {class: negative, pos: [VERB, ADJ]}]}}
    then: set(word, neg=yes)
    examples:
      - 그는 웃지 않았다. => laugh.@not
      - 그는 학생이 아니다. => student.@not

  - id: nothing-but
    doc: 밖에 "only" needs a negative predicate, which then denies nothing.
    when:
      function: [SUBJ, OBJ, ADJUNCT, XCOMP]
      head: {neg: yes}
      dependent: {any: [{has: {lemma: 밖에}}, {has: {function: [QUANT, MOD], has: {lemma: 밖에}}}]}
    then: set(head, neg=none)
    examples: 그는 물밖에 마시지 않았다. => drink -@not; mod(water, only)

  - id: double-negative
    doc: Two negatives on one predicate cancel each other.
    when:
      function: [AUX, COP]
      dependent: {class: negative}
      head:
        any:
          - {class: negative, pos: [VERB, ADJ]}
          - has: {function: [AUX, COP], class: negative, precedes: dependent}
          - has: {function: NEG}
    then: set(head, neg=none, cancelled=yes); relabel(link, EXPL)
    examples:
      - 그가 모르지 않는다. => know -@not
      - 그는 웃지 않은 것은 아니다. => laugh -@not

  - id: cannot-but
    doc: Who cannot not do something must do it.
    when: {dependent: {lemma: ㄹ 수 없다}, head: {cancelled: yes}}
    then: set(head, modal=obligation)
    examples: 밥을 안 먹을 수 없다. => eat.@obligation; eat -@not

  - id: cancelled-adverb
    when: {function: NEG, head: {any: [{cancelled: yes}, {has: {has: {lemma: 밖에}}}]}}
    then: relabel(link, EXPL); set(head, neg=none)
    examples: 그는 물밖에 안 마셨다. => drink -@not

  - id: never
    doc: The predicate has the negation, so "never" would deny it again.
    when: {function: ADJUNCT, head: {any: [{neg: yes}, {has: NEG}]}, dependent: {lemma: [결코, 절대, 절대로]}}
    then: set(dependent, pos=ADV, sense=ever)
    examples: 그는 결코 웃지 않는다. => laugh.@not; *(laugh, ever)

  - id: auxiliary-as-adverb
    doc: What nearly happened did not.
    when: {function: AUX, dependent: {lemma: $auxiliary}}
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV, sense=$adverb)
    table: [{auxiliary: ㄹ 뻔하다, adverb: almost}, {auxiliary: ㄹ 뿐이다, adverb: only}]
    examples: 그는 죽을 뻔했다. => man(die, almost)

  - id: although
    doc: 비록 makes a concession of a clause in 지만.
    when: {function: EARLIER, dependent: {has: [{function: EXPL, lemma: 비록}, {function: SUBORD, as: ending}]}}
    then: relabel(link, ADJUNCT); set(ending, lemma=어도); mark(link, ending); set(head, coordinated=none)
    examples: 비록 날씨가 추웠지만 그는 떠났다. => con(leave, [cold])

  - id: command
    doc: 세요 is also an honorific statement, so it is a request only of the hearer.
    when:
      label: "aux:final"
      head: {pos: VERB, lacks: [{function: PUNCT, lemma: "?"}, {function: AUX, lemma: 었}]}
      dependent: {class: $class}
      not: {dependent: {lemma: 세요}, head: {has: {function: SUBJ, pos: {not: PRON}}}}
    then: set(head, mood=$mood)
    table: [{class: command-ending, mood: imperative}, {class: request-ending, mood: request}]
    examples:
      - 문을 닫아라. => close.@imperative
      - 문을 닫으세요. => close.@request

  - id: casual-request
    doc: With no subject, 줘 asks for something.
    when:
      function: AUX
      dependent: {lemma: 어 주다, next: {lemma: [어, 어요]}}
      head: {mood: none, lacks: [SUBJ, {function: PUNCT, lemma: "?"}], has: {label: "aux:final"}}
    then: set(head, mood=request)
    examples: 문을 열어 줘. => open.@request

  - id: prohibitive
    when: {function: AUX, dependent: {lemma: 지 말다}, head: {mood: none, attitude: none}}
    then: set(head, mood=imperative)
    examples: 울지 마. => cry.@imperative.@not

  - id: question-ending
    when: {label: "aux:final", dependent: {class: question-ending}}
    then: set(head, mood=interrogative)
    examples: 어디에 가십니까 => go.@interrogative

  - id: favour
    doc: '"Will you do it for me?" is a request.'
    when:
      function: AUX
      dependent: {lemma: 겠}
      head: {has: [{function: AUX, lemma: 어 주다}, {function: PUNCT, lemma: "?"}]}
    then: set(head, tense=none, attitude=request)
    examples: 문을 열어 주시겠어요? => open.@request

  - id: passive-auxiliary
    when: {function: AUX, dependent: {lemma: 어 지다}, head: {pos: VERB}}
    then: set(head, passive=yes)
    examples: 그 그림은 1900년에 그려졌다. => obj(draw|paint, picture|painting|drawing)

  - id: causative-suffix
    doc: With an action of people, 시키다 is 게 하다. Other causatives are plain transitive verbs in English.
    when: {word: {causative: yes, class: caused-action}}
    then: add(word, AUX, 게 하다, PART)
    examples: 엄마가 아이를 공부시켰다. => gol(make, [study]); agt(study, child)

  - id: plural-suffix
    when: {label: "aux:suffix", dependent: {lemma: 들}}
    then: set(head, num=pl)
    examples: 학생들이 웃었다. => student.@pl

  - id: marker-of-conjunct
    when: {function: EARLIER, dependent: {has: {function: COORD, as: conjunction}}}
    then: mark(link, conjunction)
    examples: 커피 또는 우유를 마신다. => or(milk, coffee)
