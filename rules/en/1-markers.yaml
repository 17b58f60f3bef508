# Prepositions and conjunctions of several words, and other words that act as one.
step: function-words
rules:
  - id: opening-for
    doc: A "for" that opens a sentence and governs nothing is a conjunction.
    when: {function: ADJUNCT, side: before, dependent: {lemma: for, first: yes, lacks: {function: {not: PUNCT}}}}
    then: relabel(link, COORD)
    examples:
      - conllu: |
          1 For for ADP IN _ 3 advmod _ _
          2 we we PRON PRP _ 3 nsubj _ _
          3 won win VERB VBD _ 0 root _ _
          => -man(win, for)

  - id: participle-as-preposition
    when: {function: [CASE, SUBORD], dependent: {pos: VERB}}
    then: set(dependent, lemma=dependent.form, pos=ADP, tense=none, passive=none)
    examples: He sells fruit, including apples. => iof(apple, fruit)

  - id: preposition-on-modifier
    doc: In "to New Zealand", the preposition belongs to the noun, whatever the parser says.
    when:
      function: [ADJUNCT, MOD]
      side: before
      label: [amod, compound]
      head: {pos: [NOUN, PROPN], lacks: [CASE, DET, COP], under: ADJUNCT}
      dependent: {has: {function: CASE, side: before, adjacent: yes, as: preposition}}
    then: move(preposition, head, CASE)
    examples:
      - conllu: |
          1 Fly fly VERB VB _ 0 root _ _
          2 to to ADP IN _ 3 case _ _
          3 East East PROPN NNP _ 4 compound _ _
          4 Timor Timor PROPN NNP _ 1 obl _ _
          => plt|gol(fly, East Timor)

  - id: preposition-with-noun
    doc: '"In front of" and its like are one preposition.'
    when:
      function: ADJUNCT
      head: {lemma: $noun, has: {function: CASE, lemma: $first, as: first}, lacks: {function: [DET, POSS]}}
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, as: last}}
    then: promote(dependent, CASE); merge(head, first, last); adopt(dependent, head); set(head, pos=ADP, num=none)
    table:
      - {first: in, noun: [front, spite, case, term, terms, favor, favour, lieu, honor, honour], last: of}
      - {first: on, noun: [top, behalf, account], last: of}
      - {first: by, noun: [mean, means, way], last: of}
      - {first: in, noun: [addition, response, relation, contrast], last: to}
      - {first: in, noun: [connection, accordance, comparison, conjunction], last: with}
      - {first: with, noun: [regard, respect], last: to}
    examples: The car stopped in front of the bank. => plc(stop, in front of); obj(in front of, bank)

  - id: preposition-with-adverb
    doc: So are "next to" and its like.
    when:
      function: ADJUNCT
      head: {form: $adverb, pos: [ADV, ADJ, VERB], any: [{pos: {not: VERB}}, {lacks: [SUBJ, AUX], under: ADJUNCT}]}
      dependent: {has: {function: [CASE, SUBORD], lemma: $last, previous: {is: head}, as: last}}
    then:
      - promote(dependent, CASE); set(head, lemma=head.form, pos=ADP, passive=none)
      - merge(head, last); adopt(dependent, head)
    table:
      - {adverb: [next, prior, due], last: to}
      - {adverb: [ahead, instead, regardless, outside, inside], last: of}
      - {adverb: [apart, away], last: from}
      - {adverb: [along, together], last: with}
      - {adverb: [other, rather], last: than}
      - {adverb: compared, last: [with, to]}
    examples: He sat next to the window. => plc(sit, next to); obj(next to, window)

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
    when:
      function: ADJUNCT
      dependent: {lemma: next, lacks: {}, next: {lemma: to, as: to, under: CASE}}
    then: merge(to, dependent)
    examples:
      - conllu: |
          1 Sit sit VERB VB _ 0 root _ _
          2 next next ADV RB _ 1 advmod _ _
          3 to to ADP IN _ 4 case _ _
          4 me I PRON PRP _ 1 obl _ _
          => obj(next to, I)

  - id: two-prepositions
    when: {function: CASE, dependent: {pos: ADP, next: {pos: ADP, as: second, under: {function: CASE, is: head}}}}
    then: merge(dependent, second)
    examples: She walked out of the room. => plf(walk, room)

  - id: as-before-predicate
    doc: In "rejected it as useless", nothing is compared.
    when:
      function: ADJUNCT
      dependent: {lemma: as, lacks: {}}
      head: {pos: ADJ, under: XCOMP, lacks: {has: {function: [CASE, SUBORD], lemma: as}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 Reject reject VERB VB _ 0 root _ _
          2 as as ADV RB _ 3 advmod _ _
          3 useless useless ADJ JJ _ 1 xcomp _ _
          => -man(useless, as)

  - id: for-to
    doc: In "for him to go", "for" only introduces the subject.
    when: {function: SUBORD, dependent: {lemma: for}, head: {has: [SUBJ, {function: SUBORD, lemma: to}]}}
    then: relabel(link, EXPL)
    examples: She opened the gate for the cows to pass. => pur(open, [pass])

  - id: when-as-conjunction
    doc: '"When" and "where" introduce an adverbial clause as conjunctions do.'
    when:
      function: ADJUNCT
      dependent: {lemma: [when, whenever, where, wherever], lacks: CASE}
      head: {under: {function: ADJUNCT, any: [{pos: [VERB, ADJ, ADV]}, {has: COP}]}}
    then: relabel(link, SUBORD)
    examples: He laughed when the clown fell. => tim(laugh, [fall])

  - id: rather-than
    doc: What is rejected is no conjunct.
    step: verb-groups
    when: {function: CONJ, dependent: {has: {function: COORD, lemma: [rather than, instead of], as: preposition}}}
    then: relabel(link, ADJUNCT); relabel(preposition, CASE)
    examples:
      - conllu: |
          1 Tea tea NOUN NN _ 0 root _ _
          2 rather rather ADV RB _ 4 cc _ _
          3 than than ADP IN _ 2 fixed _ _
          4 milk milk NOUN NN _ 1 conj _ _
          => obj(rather than, milk)
