# Expressions whose words do not mean what they mean alone.
step: verb-groups
features:
  list_marker: {doc: 'The word numbers an item of a list: 2. or 가)', values: [yes, no]}
  indefinite: {doc: '한 stood before the noun as "a" does.', values: [yes, no]}
rules:
  - id: number-of-item
    when: {word: {list_marker: yes, within: {function: ROOT, dependent: {as: main}}, not: {is: main}}}
    then: move(word, main, VOC)
    examples: 3. 창문을 연다. => shd(open, 3)

  - id: dateline
    doc: A date in figures is no subject, and one that opens a sentence dates all of it.
    step: function-words
    when:
      function: [SUBJ, OBJ, MOD, QUANT, ADJUNCT]
      word: {month: {not: none}, lacks: CASE, not: {previous: {}}, within: {function: ROOT, dependent: {as: main}}}
    then: move(word, main, ADJUNCT)
    examples: 2019. 3. 5. 정부는 계획을 발표했다. => tim(announce, day); tim(March, 2019)

  - id: quotation-without-particle
    doc: Translated news leaves out 라고.
    when:
      function: [ADJUNCT, EARLIER]
      head: {class: reporting-verb, lacks: [OBJ, COMP]}
      dependent: {has: [{label: "aux:final"}, {function: PUNCT, lemma: ['"', ”, ’, "'"]}]}
    then: relabel(link, COMP); set(head, coordinated=none)
    examples: 날씨가 춥습니다.” 그가 말했다. => obj(say, [cold])

  - id: quotation-after-its-verb
    doc: '"He said this." The quotation that follows is what he said.'
    when:
      function: ROOT
      dependent:
        has:
          function: PUNCT
          lemma: ['"', “, "'", ‘]
          side: before
          previous: {under: {class: reporting-verb, lacks: [OBJ, COMP], not: {is: dependent}, as: verb}}
    then: move(dependent, verb, COMP)
    examples: 그는 이렇게 말했다. "비가 온다. 우리는 집에 있겠다." => obj(say, *); -nxt(say, *)

  - id: announcing-adverb
    when: {dependent: {lemma: [이렇게, 이렇다]}, head: {class: reporting-verb, has: COMP}}
    then: relabel(link, EXPL)
    step: units
    examples: 그는 이렇게 말했다. "비가 온다." => -man(say, *)

  - id: supposing
    doc: 줄 알다 is to think so, rightly or not.
    when: {function: COMP, head: {lemma: 알다}, dependent: {has: {lemma: ㄴ 줄}}}
    then: set(head, sense=think)
    examples: 나는 그가 떠난 줄 알았다. => obj(think, [leave])

  - id: verb-and-its-noun
    doc: The noun has the meaning, and the verb only inflects.
    when:
      function: [OBJ, SUBJ, XCOMP, ADJUNCT]
      head: {lemma: $verb}
      dependent: {lemma: $noun, lacks: [POSS, QUANT, RELCL, MOD, EARLIER, {function: ADJUNCT, pos: {not: ADJ}}]}
    then: adopt(head, dependent, ADJUNCT); relabel(link, EXPL); set(head, pos=VERB, sense=$english, passive=$passive)
    table:
      - {noun: [부상, 상처], verb: [입다, 당하다], english: injure, passive: yes}
      - {noun: [부상, 상처], verb: 입히다, english: injure, passive: none}
      - {noun: [피해, 손상], verb: [입다, 당하다], english: damage, passive: yes}
      - {noun: [피해, 손상], verb: 입히다, english: damage, passive: none}
      - {noun: 영향, verb: [끼치다, 주다], english: affect, passive: none}
      - {noun: 영향, verb: 받다, english: affect, passive: yes}
      - {noun: 공격, verb: [받다, 당하다], english: attack, passive: yes}
      - {noun: 치료, verb: 받다, english: treat, passive: yes}
      - {noun: [비판, 비난], verb: 받다, english: criticize, passive: yes}
      - {noun: 목숨, verb: 잃다, english: die, passive: none}
      - {noun: 숨, verb: 거두다, english: die, passive: none}
      - {noun: [소리, 고함], verb: [지르다, 치다], english: shout, passive: none}
      - {noun: 눈치, verb: 채다, english: notice, passive: none}
      - {noun: 모습, verb: 드러내다, english: appear, passive: none}
      - {noun: 문제, verb: 삼다, english: question, passive: none}
      - {noun: 마음, verb: 먹다, english: decide, passive: none}
      - {noun: 손, verb: 떼다, english: withdraw, passive: none}
      - {noun: 애, verb: 쓰다, english: try, passive: none}
      - {noun: 화, verb: [내다, 나다], english: angry/ADJ, passive: none}
      - {noun: 겁, verb: [먹다, 나다], english: afraid/ADJ, passive: none}
      - {noun: 신, verb: 나다, english: excited/ADJ, passive: none}
      - {noun: 충격, verb: [받다, 빠지다], english: shock, passive: yes}
      - {noun: 충격, verb: [빠뜨리다, 빠트리다], english: shock, passive: none}
      - {noun: 사랑, verb: 빠지다, english: fall in love, passive: none}
      - {noun: 도움, verb: 되다, english: help, passive: none}
      - {noun: 죽임, verb: 당하다, english: kill, passive: yes}
      - {noun: 먹이, verb: 주다, english: feed, passive: none}
      - {noun: 실패, verb: 돌아가다, english: fail, passive: none}
    examples:
      - 그는 목숨을 잃었다. => obj(die, he)
      - 군인이 부상을 입었다. => obj(injure, soldier)

  - id: likelihood
    doc: '"The possibility that it rains is high" is "it is likely to rain".'
    when:
      function: SUBJ
      head: {lemma: $predicate}
      dependent: {lemma: [가능성, 확률], has: {function: RELCL, as: clause}}
    then: move(clause, head, SUBJ); relabel(link, EXPL); set(head, pos=ADJ, sense=$english)
    table:
      - {predicate: [높다, 크다], english: likely}
      - {predicate: [낮다, 적다, 희박하다], english: unlikely}
      - {predicate: [있다, 없다], english: possible}
    examples: 그가 떠날 가능성이 높다. => aoj(likely, [leave])

  - id: two-words-as-one
    when:
      function: [ADJUNCT, MOD, QUANT, POSS, RELCL]
      head: {lemma: $second, lacks: COP}
      dependent: {lemma: $first, lacks: [SUBJ, OBJ, MOD, ADJUNCT], precedes: head}
    then: relabel(link, EXPL); set(head, pos=$pos, sense=$english)
    table:
      - {first: 모든, second: [사람, 사람들, 이, 이들], english: everyone, pos: PRON}
      - {first: 모든, second: 것, english: everything, pos: PRON}
      - {first: 무슨, second: 일, english: what, pos: PRON}
      - {first: [그, 이], second: [후, 뒤, 이후, 다음], english: then, pos: ADV}
      - {first: 그, second: 동안, english: meanwhile, pos: ADV}
      - {first: 어느, second: 정도, english: somewhat, pos: ADV}
    examples: 무슨 일이 일어났습니까? => obj(happen, what)

  - id: converb-as-adverb
    when:
      function: ADJUNCT
      dependent: {lemma: $verb, lacks: COMP, has: {function: SUBORD, lemma: [어, 어서], as: ending}}
      any: [{dependent: {lacks: OBJ}}, {head: {lacks: [OBJ, COMP], previous: {is: ending}}}]
    then:
      - adopt(head, dependent, SUBJ, OBJ, ADJUNCT); relabel(ending, EXPL)
      - set(dependent, pos=ADV, sense=$adverb, clause=none); set(link, role=none, role_relation=none)
    table:
      - {verb: 계속하다, adverb: continually}
      - {verb: [반복하다, 거듭하다], adverb: repeatedly}
      - {verb: [덧붙이다, 더불다], adverb: also}
      - {verb: 서두르다, adverb: hastily}
    examples: 그는 반복해서 경고했다. => *(warn, repeatedly)

  - id: reportedly
    when: {function: CASE, dependent: {lemma: 에 따르면}, head: {lemma: 보도, lacks: [MOD, POSS, ADJUNCT, RELCL]}}
    then: relabel(link, EXPL); set(head, pos=ADV, sense=reportedly)
    examples: 보도에 따르면 그는 떠났다. => man(leave, reportedly)

  - id: exceeding-a-number
    doc: '"100명이 넘는 사람" are more than 100 people.'
    when:
      function: RELCL
      dependent:
        lemma: [넘다, 웃돌다]
        has:
          - {function: SUBORD, lemma: 는, as: ending}
          - {any: [{pos: NUM}, {has: {pos: NUM}}], has: {function: CASE, next: {is: dependent}, as: particle}, as: amount}
    then:
      - relabel(ending, EXPL); relabel(particle, EXPL); move(amount, head, QUANT); move(dependent, amount, ADJUNCT)
      - set(dependent, lemma=이상, pos=ADV, sense=none, clause=none); set(link, role=none, role_relation=none)
    examples: 100명이 넘는 학생이 왔다. => qua(student, 100); mod(100, more than)

  - id: by-more-than-a-number
    doc: '"3년 넘게" is "for more than 3 years".'
    when:
      function: ADJUNCT
      dependent:
        lemma: 넘다
        has: [{function: SUBORD, lemma: 게, as: ending}, {any: [{pos: NUM}, {has: {pos: NUM}}], as: amount}]
    then:
      - relabel(ending, EXPL); move(amount, head, ADJUNCT); move(dependent, amount, ADJUNCT)
      - set(dependent, lemma=이상, pos=ADV, sense=none, clause=none); set(link, role=none, role_relation=none)
    examples: 그는 3년 넘게 일했다. => dur(work, year); mod(3, more than)

  - id: range-with-particle
    doc: '"2에서 4인치" is one amount.'
    when:
      word:
        pos: NUM
        lacks: AUX
        has: {function: CASE, lemma: 에서, as: particle, next: {pos: NUM, as: last, under: {function: QUANT, as: unit}}}
    then: relabel(particle, EXPL); move(word, unit, QUANT); move(last, word, RANGE)
    examples: 2에서 4인치의 눈이 쌓였다. => qua(inch, 2); fmt(2, 4)

  - id: indefinite-one
    doc: Before a noun that is no unit, 한 is an article.
    when:
      function: QUANT
      dependent: {form: 한, lacks: {}}
      head: {pos: [NOUN, PROPN], is_a: [animate, organization, artifact, communication], class: {not: [measure, classifier]}}
    then: relabel(link, EXPL); set(head, indefinite=yes)
    examples: 한 여성이 웃었다. => woman.@indef; -qua(woman, *)
