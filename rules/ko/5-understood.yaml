# What Korean leaves unsaid: the gap of a relative clause, dropped subjects, and the tense of a linked clause.
step: understood
rules:
  - id: clause-of-content
    doc: '"그가 떠났다는 소식" says what the news is, and has no gap.'
    step: relatives
    when:
      function: RELCL
      any:
        - marker: 다는
        - {head: {class: content-noun}, dependent: {pos: VERB}}
        - {marker: [는, ㄹ], head: {class: activity-noun}, dependent: {pos: VERB, has: OBJ, lacks: SUBJ}}
        - {head: {class: manner-noun, is_a: abstract}, dependent: {pos: VERB, has: OBJ, lacks: SUBJ}}
        - {marker: ㄹ, head: {is_a: abstract, not: {is_a: time}, class: {not: setting-noun}}, dependent: {has: OBJ}}
    then: relabel(link, COMP)
    examples: 그가 떠났다는 소식을 들었다. => cnt(news, [leave])

  - id: gap-as-setting
    doc: '"우리가 만난 날", "내가 사는 곳"'
    step: relatives
    when:
      function: RELCL
      dependent: {pos: VERB}
      any:
        - head: {class: setting-noun}
        - {head: {is_a: time}, dependent: {any: [{has: {function: [SUBJ, OBJ]}}, {tense: fut}]}}
        - head: {located: yes}
          dependent: {class: goal-verb, lacks: {marker: [에, 로, 에게]}, any: [{has: SUBJ}, {lemma: {not: [다가오다, 접근하다]}}]}
        - {head: {is_a: place}, dependent: {has: SUBJ, any: [{has: OBJ}, {passive: yes}, {class: locative-verb}]}}
        - {head: {is_a: place}, dependent: {has: SUBJ}, role_relation: [plc, plt]}
    then: share(head, dependent, ADJUNCT); relabel(link, GAPPED)
    examples: 우리가 만난 날은 추웠다. => tim(meet, day)

  - id: gap-as-holder
    doc: '"돈이 없는 사람" has no money.'
    step: relatives
    when: {function: RELCL, dependent: {lemma: [있다, 없다], has: {function: SUBJ, as: object}}}
    then: relabel(object, OBJ); set(dependent, sense=have); share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples: 돈이 없는 사람도 왔다. => aoj(have, person); obj(have, money)

  - id: gap-as-object
    doc: The clause has its subject, or its noun is a thing that the labeller finds acted on.
    step: relatives
    when:
      function: RELCL
      dependent: {pos: VERB, passive: no, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP]}
      any:
        - dependent: {has: SUBJ}
        - {role_relation: obj, head: {is_a: {not: animate}}, dependent: {is_a: {not: [motion, change]}}}
        - {head: {is_a: {not: [animate, organization, none]}}, dependent: {class: transitive-verb}}
        - head: {is_a: {not: [animate, organization, none]}}
          dependent: {is_a: [perception, cognition, consumption, possession, creation], verb_type: {not: occur}}
        - head: {is_a: {not: [animate, organization, country, none]}}
          dependent: {verb_type: do, any: [{not: {frames: V-SUBJ}}, {is_a: [communication, social], tense: past}]}
    then: share(head, dependent, OBJ); relabel(link, GAPPED)
    examples: 내가 산 책은 비싸다. => obj(buy, book)

  - id: gap-as-subject
    step: relatives
    when: {function: RELCL, dependent: {lacks: SUBJ}}
    then: share(head, dependent, SUBJ); relabel(link, GAPPED)
    examples: 책을 읽는 소년을 보았다. => agt(read, boy)

  - id: gap-as-owner
    doc: '"머리가 긴 소녀"'
    step: relatives
    when: {function: RELCL, head: {is_a: $kind}, dependent: {pos: ADJ, has: {function: SUBJ, as: part}}}
    then: share(head, part, $function); relabel(link, GAPPED)
    table: [{kind: animate, function: POSS}, {kind: [entity, thing, none], function: MOD}]
    examples: 다리가 긴 소녀가 웃었다. => pos(leg, girl)

  - id: clause-with-own-subject
    step: relatives
    when: {function: EARLIER, dependent: {clause: yes, has: SUBJ}}
    then: set(link, whole=yes)
    examples: 형은 웃었지만 동생은 울었다. => and([cry], [laugh])

  - id: speaker-as-subject
    doc: Only the speaker can state a wish or make a promise, so a dropped subject is "I".
    when:
      function: ROOT
      word:
        mood: none
        lacks: SUBJ
        any: [{lemma: 고 싶다}, {pos: VERB, verb_type: do, tense: fut, has: {function: AUX, lemma: [겠, ㄹ게, ㄹ게요]}}]
    then: add(word, SUBJ, 나, PRON)
    examples: 내일 전화하겠습니다. => agt(*, I)

  - id: hearer-as-subject
    doc: A question about a wish, or one that honours its dropped subject, is about the hearer.
    when:
      function: ROOT
      word:
        mood: interrogative
        pos: VERB
        lacks: SUBJ
        any: [{lemma: 고 싶다}, {has: {function: AUX, lemma: [시, 세요, 겠]}}]
    then: add(word, SUBJ, 당신, PRON)
    examples: 어디에 가십니까? => agt(go, you)

  - id: causee-as-subject
    when: {function: XCOMP, head: {lemma: 게 하다, has: {function: OBJ, as: causee}}, dependent: {pos: VERB, lacks: SUBJ}}
    then: share(causee, dependent, SUBJ)
    examples: 그는 아이를 웃게 했다. => agt(laugh, child)

  - id: hearer-of-order
    when:
      any: [{function: [COMP, OBJ]}, {marker: [도록, 게]}]
      head: {class: directive-verb, has: {marker: 에게, as: hearer}}
      dependent: {pos: VERB, lacks: SUBJ}
    then: share(hearer, dependent, SUBJ)
    examples: 그는 우리에게 떠나도록 명령했다. => agt(leave, we)

  - id: owner-of-act
    doc: In a report, whoever admits or denies an act is the one who did it, and not the reporter.
    when:
      function: COMP
      dependent:
        class: owning-verb
        lacks: SUBJ
        has: {function: [OBJ, COMP], clause: yes, has: {function: SUBJ, is_a: [animate, organization, none], as: doer}}
    then: share(doer, dependent, SUBJ)
    examples: 경찰은 남자가 돈을 훔친 것을 시인했다고 밝혔다. => agt(admit, man); -agt(admit, police)

  - id: dropped-subject
    doc: A dependent clause with no subject has that of its main clause.
    when:
      any:
        - {function: [EARLIER, ADJUNCT], shared: no, marker_class: {not: own-subject}}
        - {function: EARLIER, dependent: {has: COP}, head: {has: COP}}
        - {function: XCOMP, head: {lemma: [고 싶다, 어 보이다, 척하다]}}
        - {function: COMP, dependent: {enclosed: none, mood: none}, head: {passive: no}, marker: [다고, ㄴ다고, 기로]}
        - {function: COMP, marker: 라고, dependent: {pos: VERB, enclosed: none, tense: fut}, head: {passive: no}}
        - {function: [OBJ, COMP], head: {class: control-verb}}
      head: {has: {function: SUBJ, any: [{clause: no}, {pos: [NOUN, PROPN], under: {function: ROOT}}], as: subject}}
      dependent: {clause: yes, lacks: [SUBJ, EXPL], class: {not: weather}}
      not: {function: ADJUNCT, head: {passive: yes}, dependent: {passive: no, has: OBJ}}
    then: share(subject, dependent, SUBJ)
    examples: 그는 버스를 타려고 뛰었다. => agt(ride, he)

  - id: dropped-subject-of-main-clause
    doc: A main clause with no subject has that of an earlier clause, if that is a person.
    when:
      function: [EARLIER, ADJUNCT]
      marker_class: {not: own-subject}
      head: {pos: VERB, mood: none, lacks: SUBJ}
      dependent: {clause: yes, has: {function: SUBJ, shared: no, is_a: animate, as: subject}}
    then: share(subject, head, SUBJ)
    examples:
      - conllu: |
          1 아이가 _ NOUN _ _ 2 nsubj _ _
          2 아파서 _ ADJ _ _ 3 advcl _ _
          3 울었다 _ VERB _ _ 0 root _ _
          => *(cry, child)

  - id: owner-of-effort
    doc: Whose plan or effort it is, is the one who acts.
    when: {function: COMP, dependent: {pos: VERB, lacks: SUBJ}, head: {class: plan-noun, has: {function: POSS, as: doer}}}
    then: share(doer, dependent, SUBJ)
    examples: 집을 팔려는 그의 계획은 실패했다. => agt(sell, he)

  - id: subject-of-noun-clause
    doc: In "그는 훔친 돈을 숨겼다", it is he who stole.
    when:
      function: [COMP, GAPPED]
      dependent: {pos: VERB, passive: no, lacks: [SUBJ, EXPL]}
      head:
        pos: NOUN
        under: {has: {function: SUBJ, is_a: [animate, organization], precedes: dependent, not: {is: head}, as: subject}}
    then: share(subject, dependent, SUBJ)
    examples:
      - conllu: |
          1 그는 _ PRON _ _ 4 nsubj _ _
          2 빌린 _ VERB _ _ 3 acl:relcl _ _
          3 책을 _ NOUN _ _ 4 obj _ _
          4 읽었다 _ VERB _ _ 0 root _ _
          => agt(borrow, he)

  - id: reflexive-owner
    doc: 자신의 is the subject's.
    step: arguments
    when:
      function: POSS
      dependent: {lemma: [자신, 자기]}
      head: {within: {head: {has: {function: SUBJ, is_a: [animate, organization, none], not: {is: head}, as: subject}}}}
    then: replace(dependent, subject)
    examples: 그는 자신의 집을 팔았다. => pos(house, he)

  - id: reflexive-subject
    doc: In a report, 자신 is the speaker.
    step: arguments
    when:
      function: SUBJ
      dependent: {lemma: [자신, 자기]}
      head: {within: {function: COMP, head: {has: {function: SUBJ, not: {is: dependent}, as: speaker}}}}
    then: replace(dependent, speaker)
    examples: 그는 자신이 이겼다고 말했다. => agt(win, he)

  - id: tense-of-linked-clause
    doc: Only the last of several predicates need show tense and mood.
    when:
      function: [EARLIER, ADJUNCT]
      marker_class: [conjunction, disjunction, contrast, sequence]
      dependent: {clause: yes, tense: none}
    then: set(dependent, tense=head.tense)
    examples: 그는 웃고 노래했다. => laugh.@past

  - id: object-of-both-verbs
    doc: '"사과를 씻어 먹었다": the apple is washed and eaten.'
    when:
      function: [EARLIER, ADJUNCT]
      marker: [고, 어, 어서, 거나]
      head:
        passive: no
        lacks: [OBJ, COMP, XCOMP]
        previous: {under: {is: dependent}}
        any: [{class: transitive-verb}, {frames: V-SUBJ-OBJ, not: {frames: V-SUBJ}}]
      dependent: {has: {function: OBJ, as: object}}
    then: share(object, head, OBJ)
    examples:
      - conllu: |
          1 사과를 _ NOUN _ _ 2 obj _ _
          2 씻어서 _ VERB _ _ 3 advcl _ _
          3 먹었다 _ VERB _ _ 0 root _ _
          => obj(eat, apple); obj(wash, apple)

  - id: raised-subject
    doc: '"그는 피곤해 보인다": only being tired is his.'
    step: arguments
    when: {function: SUBJ, head: {lemma: 어 보이다, has: {function: XCOMP, has: {function: SUBJ, is: dependent}}}}
    then: unshare(link)
    examples: 그는 피곤해 보인다. => obj(seem, [tired]); aoj(tired, he)
