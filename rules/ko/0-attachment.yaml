# Which head a phrase gets. Each link that crosses no other weighs the sum of the rules that match it, and the
# parser's own link its probability too. The heaviest wins, so more than 1 overrules the parser, and -10 forbids.
#
# A "word" here is a whole phrase. Heads are chosen from right to left, so `under` is the parser's head for the
# dependent and the final one for the head, and `has` knows the dependents that stand between the two.
steps:
  phrases: {stage: parser, doc: Give a phrase features for the next step.}
  attach: {stage: parser, doc: "Weigh each head that a phrase may have, with set(link, weight=NUMBER)."}
step: attach
features:
  weight: {of: link, doc: In the parser. What a rule adds to a possible link.}
  passes:
    of: link
    doc: "In the parser. The tags of the nearer heads that the link passes over."
    values: [JKS, JKC, JKG, JKO, JKB, JKV, JKQ, JX, JC, EP, EF, EC, ETN, ETM, VCP, VCN, VV, VA, VX, NNG, NNP, NNB, NP,
             NR, MM, MAG, MAJ, IC, XPN, XSN, XSV, XSA, XSM, XR, SF, SP, SS, SSO, SSC, SE, SO, SW, SL, SH, SN, Z_CODA,
             Z_SIOT]
  same: {of: link, doc: In the parser. What head and dependent share., values: [kind, last-syllable]}
  ending: {doc: In the parser. The phrase's last particle or ending.}
  ending_class: {doc: In the parser. The word lists that have that ending.}
  tag:
    doc: "In the parser. The Sejong tag of that ending, such as JKS or ETM."
    values: [JKS, JKC, JKG, JKO, JKB, JKV, JKQ, JX, JC, EP, EF, EC, ETN, ETM, VCP, VCN, VV, VA, VX, NNG, NNP, NNB, NP,
             NR, MM, MAG, MAJ, IC, XPN, XSN, XSV, XSA, XSM, XR, SF, SP, SS, SSO, SSC, SE, SO, SW, SL, SH, SN, Z_CODA,
             Z_SIOT]
  particle: {doc: In the parser. The phrase's last case particle.}
  conjunct: {doc: In the parser. The phrase is a noun that another follows in a list., values: [yes, no]}
  last: {doc: "In the parser. The phrase heads its sentence, quotation or brackets.", values: [yes, no]}
rules:
  - id: conjunct-phrase
    step: phrases
    when:
      dependent:
        pos: [NOUN, PROPN, PRON, NUM, SYM]
        any:
          - {tag: JC}
          - {ending: [와, 또는], particle: none}
          - {under: {label: conj}, particle: [none, 와], clause: no}
    then: set(dependent, conjunct=yes)
    examples: 사과와 빵을 샀다. => and(bread, apple)

  - id: attach-interjection
    doc: An interjection belongs to the whole sentence.
    when: {dependent: {pos: INTJ}, head: {last: no}}
    then: set(link, weight=-10)
    examples: 네, 작은 새가 노래합니다. => mod(sing, yes)

  - id: attach-to-determiner
    doc: A determiner has no noun under it.
    when: {dependent: {pos: [NOUN, PROPN, PRON, NUM, SYM]}, head: {pos: DET, last: no}}
    then: set(link, weight=-10)
    examples: 친구가 그 소년을 불렀다. => mod(boy, that)

  - id: attach-adnominal
    doc: A determiner, a relative clause, a conjunct or a phrase with 의 needs a noun. 와 may be "with".
    when:
      dependent:
        any: [{tag: [ETM, JKG, MAJ]}, {pos: DET}, {conjunct: yes, any: [{tag: {not: JC}}, {under: {label: conj}}]}]
      head: {pos: {not: [NOUN, PROPN, PRON, NUM, SYM]}}
    then: set(link, weight=-10)
    examples: 그녀의 작은 가방은 무겁다. => pos(bag, she)

  - id: attach-adverbial
    doc: A subject, an adverbial or a linked clause needs a predicate.
    when:
      dependent: {tag: [JKS, JKB, JKC, JKQ, JX, EC, EF], particle: {not: [부터, 까지, 마다, 와]}, conjunct: no}
      head: {clause: no, last: no, ending_class: {not: quotative}}
    then: set(link, weight=-10)
    examples: 소년이 사과를 먹었다. => agt(eat, boy)

  - id: attach-topic-in-relative
    doc: A topic stands outside a relative clause.
    when: {dependent: {tag: JX, ending: 는}, head: {tag: ETM, last: no}}
    then: set(link, weight=-10)
    examples: 나는 노래하는 소녀를 보았다. => agt(sing, girl)

  - id: attach-object
    doc: An object needs a verb, or a noun with 로, as in "여행을 목적으로".
    when: {dependent: {tag: JKO}, head: {pos: {not: VERB}, particle: {not: 로}, last: no}}
    then: set(link, weight=-10)
    examples: 그는 책을 친구에게 주었다. => obj(give, book)

  - id: attach-object-to-nearest
    doc: An object belongs to the nearest active verb that has none.
    when:
      dependent: {tag: JKO, not: {under: {particle: 로}}}
      head: {pos: VERB, passive: no, lacks: {tag: JKO}}
      passes: {not: [EC, ETM, ETN]}
    then: set(link, weight=1.1)
    examples: 그는 책을 읽고 잤다. => obj(read, book)

  - id: attach-second-object
    when: {dependent: {tag: JKO}, head: {has: {tag: JKO}}}
    then: set(link, weight=-1.1)
    examples: 그는 책을 오늘 세 권을 샀다. => obj(buy, book)

  - id: attach-dating-verb-before-time
    when: {adjacent: yes, dependent: {tag: ETM, class: dating-verb}, head: {any: [{numeral: yes}, {is_a: time}]}}
    then: set(link, weight=1.1)
    examples: 그는 지난 여름 축제에서 노래했다. => mod(summer, last)

  - id: attach-particle-before-verb
    when: {adjacent: yes, dependent: {tag: JKB}, head: {pos: VERB, not: {class: dating-verb, tag: ETM}}}
    then: set(link, weight=1.1)
    examples: 학교에 가서 공부했다. => plt(go, school)

  - id: attach-goal-past-manner
    doc: In "학교에 웃으면서 갔다", the school is where he goes.
    when:
      dependent: {tag: JKB, particle: [에, 로], is_a: [place, none]}
      head:
        ending: [면서, 러]
        class: {not: [goal-verb, locative-verb, dative-object-verb]}
        under: {class: [goal-verb, locative-verb]}
    then: set(link, weight=-3)
    examples: 그는 학교에 웃으면서 갔다. => plt(go, school)

  - id: attach-description-before-name
    when: {adjacent: yes, dependent: {tag: none, conjunct: no, class: name-taking-noun}, head: {pos: PROPN}}
    then: set(link, weight=1.1)
    examples: 그는 수도 파리에서 일한다. => aoj(capital, Paris)

  - id: attach-quotation-before-verb
    when: {adjacent: yes, dependent: {any: [{ending_class: quotative}, {ending: 는지}]}, head: {pos: VERB}}
    then: set(link, weight=1.1)
    examples: 그는 누가 왔는지 물으러 갔다. => obj(ask, [come])

  - id: attach-example-before-noun
    when: {adjacent: yes, dependent: {ending: 등, under: {clause: yes}}, head: {pos: [NOUN, PROPN]}}
    then: set(link, weight=1.1)
    examples: 그는 사과, 포도 등 과일을 샀다. => iof(*, fruit)

  - id: attach-degree-before-modifier
    when:
      adjacent: yes
      label: {not: conj}
      dependent: {tag: none, class: degree-adverb}
      head: {pos: [ADV, ADJ]}
    then: set(link, weight=1.1)
    examples: 매우 큰 개가 달린다. => man(big|large, very)

  - id: attach-noun-before-noun
    doc: Two bare nouns form a compound, although the parser gave the first to a predicate.
    when:
      adjacent: yes
      dependent: {tag: none, pos: [NOUN, PROPN], conjunct: no, under: {clause: yes}, class: {not: adverbial-noun}}
      head: {pos: NOUN, numeral: no}
      any: [{head: {is_a: time}}, {dependent: {is_a: {not: time}}}]
    then: set(link, weight=1.1)
    examples: 그것은 학교 도서관이다. => mod(library, school)

  - id: attach-name-before-name
    when: {adjacent: yes, dependent: {tag: none, pos: PROPN, conjunct: no, is_a: [person, none]}, head: {pos: PROPN}}
    then: set(link, weight=1.1)
    examples: 그는 빌 클린턴 대통령을 만났다. => nam(president, Bill Clinton)

  - id: attach-conjunct-to-conjunct
    doc: Each conjunct depends on the next.
    when:
      dependent: {conjunct: yes}
      head: {conjunct: yes}
      passes: {not: [JKS, JKO, JKB, JKC, JX, JC, EC]}
    then: set(link, weight=2)
    examples: 사과와 빵과 우유를 샀다. => and(bread, apple)

  - id: attach-conjunct-of-same-kind
    doc: They have most of their hypernyms in common.
    when: {dependent: {conjunct: yes}, passes: {not: [JKS, JKO, JKB, JKC, JX, JC, EC]}, same: kind}
    then: set(link, weight=1)
    examples: 그는 고양이와 개의 주인이다. => and(dog, cat)

  - id: attach-conjunct-with-same-last-syllable
    doc: The last syllable names a Sino-Korean noun's kind.
    when: {dependent: {conjunct: yes}, passes: {not: [JKS, JKO, JKB, JKC, JX, JC, EC]}, same: last-syllable}
    then: set(link, weight=0.8)
    examples: 그는 해부학과 식물학 교수를 만났다. => and(botany, anatomy)

  - id: attach-conjunct-of-same-part-of-speech
    when: {dependent: {conjunct: yes, pos: $pos}, passes: {not: [JKS, JKO, JKB, JKC, JX, JC, EC]}, head: {pos: $pos}}
    then: set(link, weight=0.6)
    table: [{pos: NOUN}, {pos: PROPN}, {pos: PRON}, {pos: NUM}]
    examples: 중국과 일본의 정책이 바뀌었다. => and(Japan, China)

  - id: attach-conjunct-that-parser-chose
    when: {dependent: {conjunct: yes, under: {is: head}}}
    then: set(link, weight=0.1)
    examples: 나는 빵과 우유를 샀다. => and(milk, bread)

  - id: attach-conjunct-to-name
    doc: '"중국과 일본의 정책" is the policy of both.'
    when:
      dependent: {conjunct: yes, pos: PROPN}
      head: {pos: PROPN, tag: JKG}
      passes: {not: [JKG, JKS, JKO, JKB, JKC, JX, JC, EC, ETM]}
    then: set(link, weight=0.6)
    examples: 중국과 일본의 정책이 바뀌었다. => and(Japan, China)

  - id: attach-conjunct-to-pronoun
    when: {dependent: {conjunct: yes, pos: {not: PRON}}, head: {pos: PRON, tag: JKG}}
    then: set(link, weight=-1.1)
    examples: 존과 그의 아내가 왔다. => and(wife, John)

  - id: attach-conjunct-far
    doc: A conjunct is seldom further off than the next noun phrase.
    when: {dependent: {conjunct: yes}, passes: [JKS, JKO, JKB, JKC, JX, EC]}
    then: set(link, weight=-0.7)
    examples: 빵과 우유를 산 소년이 왔다. => and(milk, bread)

  - id: attach-across-full-stop
    doc: The sentences of a quotation are linked only by their predicates.
    when: {passes: EF, not: {dependent: {tag: JX}, head: {class: reporting-verb}}}
    then: set(link, weight=-3)
    examples: 그는 "나는 밥을 먹었다. 동생이 웃었다. 새가 노래했다."라고 말했다. => agt(eat, I); and([laugh], [eat])

  - id: attach-sentence-to-sentence
    doc: A sentence of a quotation depends on a later one, and not on the verb of saying.
    when:
      dependent: {tag: EF, next: {lemma: [".", "?", "!"]}}
      any: [{head: {tag: {not: [EF, JKQ]}, last: no}}, {passes: JKQ}]
    then: set(link, weight=-2)
    examples: 그는 "나는 웃었다. 노래하는 새를 보았다."라고 말했다. => and([see], [laugh])

  - id: attach-before-quotation
    doc: Where the speaker follows what is said, all that precedes is part of it.
    when:
      dependent: {ending_class: {not: quotative}, particle: {not: 에 따르면}}
      head: {has: [{ending_class: quotative, as: said}, {ending: [가, 는], tag: [JKS, JX], follows: said}]}
    then: set(link, weight=-2)
    examples: 개가 소년을 물었다고 경찰이 말했다. => agt(say, police); -agt(say, dog)

  - id: attach-nominative-in-quotation
    doc: The speaker takes 는, so a subject with 가 belongs to what is said.
    when: {dependent: {tag: JKS}, head: {has: {ending_class: quotative, lacks: {tag: [JKS, JX]}}}}
    then: set(link, weight=-1.1)
    examples: 그는 개가 잔다고 말했다. => *(sleep, dog)

  - id: attach-second-subject
    doc: An action has one subject.
    when:
      head: {pos: VERB, lemma: {not: [있다, 없다, 되다]}}
      any:
        - {dependent: {tag: JKS}, head: {has: {tag: [JKS, JX], ending: [가, 는]}}}
        - dependent: {tag: JX, ending: 는, particle: none}
          head: {has: {tag: JX, ending: 는, particle: none, is_a: [animate, organization]}}
        - {dependent: {tag: JX, ending: 는, particle: none, is_a: [animate, organization, none]}, head: {has: {tag: JKS}}}
    then: set(link, weight=-1.1)
    examples: 나는 그가 떠났다고 생각한다. => *(think, I); agt(leave, he)

  - id: attach-adverbial-to-nearest
    when: {dependent: {tag: JKB, particle: [에, 로, 에게, 와, 에서]}, head: {pos: VERB}, passes: {not: [EC, ETM, ETN]}}
    then: set(link, weight=0.7)
    examples: 그는 친구에게 편지를 보내고 잤다. => gol(send, friend)

  - id: attach-range-particle
    doc: '"From" may depend on "to", but on no other noun.'
    when: {dependent: {particle: [부터, 까지, 마다], tag: {not: JKG}}, head: {clause: no, particle: {not: 까지}}}
    then: set(link, weight=-1.1)
    examples: 그는 아침부터 책을 읽었다. => tmf(read, morning)

  - id: attach-clause-before-verb
    when: {adjacent: yes, dependent: {tag: EC, ending_class: same-subject}, head: {pos: VERB}}
    then: set(link, weight=1.1)
    examples: 웃고 노래하는 소년을 보았다. => and(sing, laugh)

  - id: attach-number-before-noun
    when: {adjacent: yes, dependent: {numeral: yes, tag: JKG}, head: {pos: NOUN, tag: {not: none}}}
    then: set(link, weight=1.1)
    examples: 세 명의 학생을 가르친 교사가 왔다. => qua(student, 3)

  - id: attach-part-of-date
    when:
      adjacent: yes
      dependent: {tag: none, is_a: time}
      head: {any: [{numeral: yes, lemma: [일, 시]}, {is_a: calendar_month}]}
    then: set(link, weight=1.1)
    examples: 그는 3월 5일에 왔다. => tim(day, March)

  - id: attach-adjective-before-noun
    when: {adjacent: yes, dependent: {tag: ETM, pos: ADJ}, head: {pos: NOUN, tag: {not: none}}}
    then: set(link, weight=0.7)
    examples: 작은 새의 노래를 들었다. => mod(bird, small)

  - id: attach-row-of-nouns
    doc: Each noun of a compound modifies the next.
    when:
      adjacent: yes
      dependent: {tag: none, pos: [NOUN, PROPN], is_a: {not: time}, conjunct: no, under: {clause: no}}
      head: {pos: NOUN}
    then: set(link, weight=0.7)
    examples: 학교 도서관 건물은 크다. => mod(library, school)

  - id: attach-genitive-far
    when: {dependent: {tag: JKG}, passes: [JKG, JKS, JKO, JKB, JX]}
    then: set(link, weight=-0.7)
    examples: 그의 친구의 집은 크다. => pos(friend, he)

  - id: attach-owner-to-relative
    doc: In "그의 아내 메리", she is his wife.
    when: {adjacent: yes, dependent: {tag: JKG, pos: PRON}, head: {is_a: relative}}
    then: set(link, weight=1.1)
    examples: 그의 아내 메리가 왔다. => pos(wife, he)

  - id: attach-inside-name
    doc: A modifier belongs to a whole name.
    when:
      dependent: {tag: [ETM, JKG]}
      head: {pos: PROPN, tag: none, conjunct: no, under: {adjacent: yes, pos: [NOUN, PROPN]}}
    then: set(link, weight=-1.1)
    examples: 노래하는 빌 클린턴을 보았다. => agt(sing, Bill Clinton)
