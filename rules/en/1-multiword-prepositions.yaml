# Prepositions of several words, and other words that act as one.
step: function-words
rules:
  - id: participle-as-preposition
    when: {function: [CASE, SUBORD], dependent: {pos: VERB}}
    then: set(dependent, lemma=dependent.form, pos=ADP, tense=none, passive=none)
    examples: He sells fruit, including apples. => iof(apple, fruit)

  - id: participle-heading-phrase
    doc: The parser may also take "including" or "following the war" for a verb with its object.
    when:
      function: OBJ
      side: after
      head:
        form: [including, excluding, regarding, concerning, following]
        lacks: [SUBJ, AUX, SUBORD, CONJ, {function: ADJUNCT, side: before}]
        under: ADJUNCT
      any: [{head: {form: {not: following}}}, {dependent: {is_a: [event, time]}}]
    then:
      - promote(dependent, CASE); adopt(dependent, head)
      - set(head, lemma=head.form, pos=ADP, sense=none, verb_form=none)
    examples:
      - conllu: |
          1 Pets pet NOUN NNS _ 0 root _ _
          2 including include VERB VBG _ 1 acl _ _
          3 cats cat NOUN NNS _ 2 obj _ _
          => iof(cat, pet)

  - id: preposition-with-noun
    doc: '"In front of" and its like are one preposition.'
    when:
      function: ADJUNCT
      head:
        lemma: $noun
        has: {function: CASE, lemma: $first, as: first}
        any: [{lemma: light}, {lacks: {function: [DET, POSS]}}]
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, previous: {is: head}, as: last}}
    then:
      - promote(dependent, CASE); set(head, lemma=head.form); merge(head, first, last); adopt(dependent, head)
      - set(head, pos=ADP, num=none, sense=none)
    table:
      - {first: in, noun: [front, spite, case, term, terms, favor, favour, lieu, honor, honour], last: of}
      - {first: in, noun: [advance, place, light, view, charge, excess, anticipation], last: of}
      - {first: on, noun: [top, behalf, account], last: of}
      - {first: by, noun: [mean, means, way, virtue], last: of}
      - {first: in, noun: [addition, response, relation, contrast, regard, comparison], last: to}
      - {first: in, noun: [connection, accordance, comparison, conjunction, line, keeping], last: with}
      - {first: with, noun: [regard, respect, reference], last: to}
    examples: The car stopped in front of the bank. => plc(stop, in front of); obj(in front of, bank)

  - id: preposition-with-the-noun
    doc: Some have an article inside.
    when:
      function: ADJUNCT
      head:
        form: $noun
        previous: {lemma: the, as: the, previous: {lemma: $first, under: {function: CASE, is: head}, as: first}}
      dependent: {has: {function: [CASE, SUBORD], lemma: of, previous: {is: head}, as: last}}
    then:
      - promote(dependent, CASE); merge(head, first, the, last); adopt(dependent, head)
      - set(head, pos=ADP, num=none, sense=none)
    table:
      - {first: in, noun: [wake, aftermath, midst]}
      - {first: at, noun: expense}
    examples: Prices rose in the wake of the storm. => tim(rise, in the wake of); obj(in the wake of, storm)

  - id: joined-prepositions
    doc: '"With or without food", "on or before Friday": both have the one object.'
    when:
      function: CASE
      dependent:
        pos: ADP
        has: {function: CONJ, pos: ADP, lacks: {function: {not: COORD}}, has: {function: COORD, as: or}, as: second}
    then: merge(dependent, or, second)
    examples: Take it with or without milk. => obj(with or without, milk)

  - id: preposition-with-adverb
    doc: So are "next to" and its like.
    when:
      function: ADJUNCT
      head:
        form: $adverb
        pos: [ADV, ADJ, VERB]
        any: [{pos: {not: VERB}}, {lacks: [SUBJ, AUX, SUBORD], under: ADJUNCT}]
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, previous: {is: head}, as: last}}
    then:
      - promote(dependent, CASE); set(head, lemma=head.form, pos=ADP, passive=none, sense=none)
      - merge(head, last); adopt(dependent, head)
    table:
      - {adverb: [next, prior, due, owing, according, pursuant], last: to}
      - {adverb: [ahead, instead, regardless, irrespective, outside, inside, out], last: of}
      - {adverb: [apart, away, aside], last: from}
      - {adverb: [along, together], last: with}
      - {adverb: [other, rather], last: than}
      - {adverb: compared, last: [with, to]}
      - {adverb: depending, last: [on, upon]}
    examples: He sat next to the window. => plc(sit, next to); obj(next to, window)

  - id: close-to
    doc: As an adverb, "close to" is a preposition too.
    when:
      function: ADJUNCT
      head: {form: close, pos: [ADV, ADJ], under: {function: ADJUNCT, pos: VERB}, lacks: [COP, SUBJ, {side: before}]}
      dependent: {has: {function: CASE, lemma: to, previous: {is: head}, as: to}}
    then: promote(dependent, CASE); set(head, pos=ADP, sense=none); merge(head, to); adopt(dependent, head)
    examples: They camped close to the river. => plc(camp, close to); obj(close to, river)

  - id: adjective-as-preposition
    doc: On a verb, "subject to" and "contrary to" are prepositions.
    when:
      function: ADJUNCT
      head:
        lemma: [subject, contrary, relative]
        lacks: [COP, SUBJ, DET, CASE]
        under: {function: ADJUNCT, any: [{pos: VERB}, {has: COP}]}
      dependent: {has: {function: CASE, lemma: to, previous: {is: head}, as: to}}
    then: promote(dependent, CASE); set(head, pos=ADP, sense=none); merge(head, to); adopt(dependent, head)
    examples: Subject to approval, work starts in May. => con(start, subject to)

  - id: examples-under-limited
    when:
      function: CONJ
      head: {form: including, under: {function: ADJUNCT, as: kind}}
      dependent: {form: limited, has: {function: ADJUNCT, pos: [NOUN, PROPN], as: example}}
    then: move(example, kind, ADJUNCT); move(head, example, CASE); set(head, lemma=including, pos=ADP)
    examples:
      - conllu: |
          1 Pets pet NOUN NNS _ 0 root _ _
          2 including include VERB VBG _ 1 acl _ _
          3 but but CCONJ CC _ 5 cc _ _
          4 not not ADV RB _ 5 advmod _ _
          5 limited limit VERB VBN _ 2 conj _ _
          6 to to ADP IN _ 5 obl _ _
          7 cats cat NOUN NNS _ 5 obl _ _
          => iof(cat, pet)

  - id: not-limited-to
    doc: '"Including but not limited to" is "including".'
    when:
      function: CONJ
      head: {any: [{form: including}, {has: {form: including}}]}
      dependent:
        form: limited
        previous: {lemma: not, as: not, previous: {lemma: but, as: but}}
        next: {lemma: to, as: to}
    then: merge(dependent, but, not, to); relabel(dependent, EXPL)
    examples: Losses, including but not limited to lost profits, are excluded. => iof(profit, loss); -*.@not

  - id: up-to
    when:
      function: ADJUNCT
      head: {lemma: up, has: COP}
      dependent: {has: {function: CASE, lemma: to, previous: {is: head}, as: to}}
    then: promote(dependent, CASE); set(head, pos=ADP, sense=none); merge(head, to); adopt(dependent, head)
    examples: The choice is up to you. => aoj(up to, choice); obj(up to, you)

  - id: based-on
    doc: On a verb, "based on" is a preposition. The subject is not what is based.
    when:
      function: [ADJUNCT, XCOMP]
      head: {pos: [VERB, ADJ]}
      dependent:
        lemma: base
        verb_form: part
        lacks: [SUBJ, AUX, SUBORD]
        next: {lemma: [on, upon], as: on, under: {function: [CASE, SUBORD], as: ground}}
    then:
      - move(ground, head, ADJUNCT); set(dependent, lemma=based, pos=ADP, sense=none, passive=none)
      - move(dependent, ground, CASE); merge(dependent, on); adopt(ground, dependent)
    examples:
      - conllu: |
          1 Vote vote VERB VB _ 0 root _ _
          2 based base VERB VBN _ 1 advcl _ _
          3 on on ADP IN _ 4 case _ _
          4 facts fact NOUN NNS _ 2 obl _ _
          => man(vote, based on); obj(based on, fact)

  - id: all-over
    when: {function: [ADJUNCT, DET, QUANT], dependent: {lemma: all, next: {lemma: over, under: CASE, as: over}}}
    then: merge(over, dependent)
    examples: Ants ran all over the floor. => obj(all over, floor)

  - id: preposition-of-preposition
    doc: In "from under it", the second preposition names a place, and so is a node.
    step: verb-groups
    when:
      function: CASE
      dependent:
        class: $class
        lemma: {not: [around, over, up, down, off]}
        previous: {lemma: [from, to, until, till, since, for, by, of, at], under: {function: CASE, is: head}, as: first}
      head: {pos: {not: NUM}, lacks: [COP, {function: QUANT, has: CONJ}]}
    then: promote(dependent, OBJ); move(first, dependent, CASE); set(dependent, pos=ADP, is_a=$kind)
    table:
      - {class: spatial-preposition, kind: place}
      - {class: temporal-preposition, kind: time}
    examples: A cat crept from under the sofa. => plf(creep, under); obj(under, sofa)

  - id: substitute-for
    doc: Whoever substitutes oil for butter uses no butter.
    when: {function: CASE, dependent: {lemma: for}, head: {under: {function: ADJUNCT, lemma: substitute, pos: VERB}}}
    then: set(dependent, lemma=in place of)
    examples: Substitute honey for sugar. => obj(in place of, sugar)

  - id: thanks-to
    when:
      function: ADJUNCT
      head: {form: thanks, under: ADJUNCT, lacks: [DET, POSS, CASE]}
      dependent: {has: {function: CASE, lemma: to, as: to}}
    then: promote(dependent, CASE); set(head, lemma=thanks, pos=ADP, num=none, sense=none); merge(head, to)
    examples:
      - conllu: |
          1 Won win VERB VBD _ 0 root _ _
          2 thanks thanks NOUN NNS _ 1 obl:unmarked _ _
          3 to to ADP IN _ 4 case _ _
          4 luck luck NOUN NN _ 2 nmod _ _
          => rsn(win, luck)

  - id: next-to
    doc: The parser may also take the first word of such a preposition for an adverb beside it.
    when:
      function: ADJUNCT
      dependent: {lemma: $adverb, lacks: {}, next: {lemma: $last, under: {function: [CASE, SUBORD]}, as: last}}
      any: [{dependent: {next: {under: {is: head}}}}, {dependent: {lemma: next}}]
    then: merge(last, dependent)
    table:
      - {adverb: [next, prior], last: to}
      - {adverb: [along, together], last: with}
      - {adverb: [apart, aside], last: from}
      - {adverb: [ahead, instead, out], last: of}
    examples:
      - conllu: |
          1 Sit sit VERB VB _ 0 root _ _
          2 next next ADV RB _ 1 advmod _ _
          3 to to ADP IN _ 4 case _ _
          4 me I PRON PRP _ 1 obl _ _
          => obj(next to, I)

  - id: two-prepositions
    when:
      function: CASE
      dependent: {lemma: $first, next: {lemma: $second, as: second, under: {function: CASE, is: head}}}
    then: merge(dependent, second)
    table:
      - {first: [out, off, inside, outside, because, instead, ahead, as], second: of}
      - {first: [up, due, as, next, prior, close, subject, pursuant, contrary, relative, thanks], second: to}
      - {first: [except, as], second: for}
      - {first: [away, apart], second: from}
      - {first: [along, together], second: with}
      - {first: up, second: until}
    examples: She walked out of the room. => plf(walk, room)

  - id: direction-before-preposition
    doc: In "down in the valley", the first word is an adverb.
    when:
      function: CASE
      dependent: {class: [direction-adverb, verb-particle], next: {pos: ADP, under: {function: CASE, is: head}}}
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV)
    examples:
      - conllu: |
          1 Live live VERB VB _ 0 root _ _
          2 down down ADP IN _ 4 case _ _
          3 in in ADP IN _ 4 case _ _
          4 Kent Kent PROPN NNP _ 1 obl _ _
          => plc(live, Kent); *(live, down)

  - id: measure-on-preposition
    doc: In "a week after it" and "just before it", the first words say how far, so the preposition is a node.
    step: verb-groups
    when:
      function: [CASE, SUBORD]
      dependent:
        class: [spatial-preposition, temporal-preposition]
        previous:
          under: {function: ADJUNCT, is: head, marker: none}
          any: [{pos: NOUN, is_a: [period, time_unit, unit_of_measurement]}, {class: distance-adverb}]
          as: measure
      head: {under: {function: [ADJUNCT, OBL]}}
    then:
      - promote(dependent, OBJ); move(measure, dependent, ADJUNCT); set(dependent, pos=ADP)
      - adopt(dependent, head, COORD)
    examples:
      - She died two days after the crash. => tim(die, after); qua(after, day); obj(after, crash)
      - He left shortly before midnight. => man(before, shortly)

  - id: distance-from
    doc: So is "from" in "two miles from the sea".
    step: verb-groups
    when:
      function: CASE
      dependent: {lemma: from, previous: {is_a: linear_unit, under: {function: ADJUNCT, is: head}, as: measure}}
    then:
      - promote(dependent, OBJ); move(measure, dependent, ADJUNCT); set(dependent, pos=ADP, is_a=place)
      - adopt(dependent, head, SUBJ, COP, AUX, NEG, SUBORD, COORD, PUNCT)
    examples:
      - conllu: |
          1 Camp camp VERB VB _ 0 root _ _
          2 two two NUM CD _ 3 nummod _ _
          3 miles mile NOUN NNS _ 5 nmod _ _
          4 from from ADP IN _ 5 case _ _
          5 town town NOUN NN _ 1 obl _ _
          => plc(camp, from); qua(from, mile)

  - id: rather-than
    doc: What is rejected is no conjunct.
    step: verb-groups
    when: {function: COORD, dependent: {lemma: [rather than, instead of]}, head: {under: {function: {not: ROOT}}}}
    then: relabel(head, ADJUNCT); relabel(link, CASE)
    examples: We took the train rather than the bus. => obj(rather than, bus)

  - id: rather-apart-from-than
    doc: '"Would rather stay than go" is "would stay rather than go".'
    when:
      function: ADJUNCT
      dependent: {lemma: [rather, sooner], lacks: {}}
      head:
        pos: VERB
        any:
          - has: {follows: dependent, has: {lemma: than, as: than}, as: rejected}
          - has: {function: OBJ, lacks: {degree: comparative}, has: {has: {lemma: than, as: than}, as: rejected}}
    then: merge(than, dependent); set(than, lemma=rather than); move(rejected, head, ADJUNCT); relabel(than, CASE)
    examples:
      - She would rather walk than drive. => man(walk, rather than); obj(rather than, [drive])
      - I would rather eat rice than bread. => obj(rather than, bread)

  - id: amount-under-no-more
    when:
      function: ADJUNCT
      head: {form: [more, less, fewer], previous: {lemma: no}}
      dependent: {has: {function: CASE, lemma: than, previous: {is: head}, next: {pos: [NUM, SYM]}}}
    then: promote(dependent, DEP); adopt(dependent, head)
    examples: It costs no less than $50. => obj(cost, dollar)

  - id: no-more-than
    doc: Before a number, "no more than" is one word, and denies nothing.
    when:
      function: CASE
      dependent:
        lemma: than
        previous:
          as: more
          any: [{lemma: no more, as: no}, {form: [more, less, fewer], previous: {lemma: no, as: no}}]
        next: {any: [{pos: NUM, as: number}, {pos: SYM, next: {pos: NUM, as: number}}]}
    then: merge(dependent, more, no); move(dependent, number, ADJUNCT); set(dependent, pos=ADV)
    examples: The fee is no less than $50. => mod(50, no less than); qua(dollar, 50)
