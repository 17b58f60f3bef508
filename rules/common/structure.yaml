# Structure that is the same in every language. Within a step, a language's own rules come first.
rules:
  - id: punctuation
    doc: Punctuation is no content word, whatever the parser attached it as.
    step: function-words
    when: {function: {not: [PUNCT, CASE, COORD, FIXED]}, word: {pos: PUNCT}}
    then: relabel(link, PUNCT)
    examples:
      - conllu: 1 . . PUNCT . _ 0 root _ _ => -*

  - id: marks-alone
    doc: A row of marks or a smiley is punctuation too, however it is tagged.
    step: function-words
    when: {function: [ROOT, VOC, DEP, PARATAXIS], word: {pos: {not: [PUNCT, VERB]}, shape: punctuation}}
    then: relabel(link, PUNCT)
    examples: "Thanks :) => -mod(*, *)"

  - id: word-labelled-as-punctuation
    doc: A word that the parser attached as punctuation is kept.
    step: function-words
    when: {function: PUNCT, dependent: {pos: [NOUN, PROPN, VERB, ADJ, ADV, NUM, PRON]}}
    then: relabel(link, DEP)
    examples:
      - conllu: |
          1 Go go VERB VB _ 0 root _ _
          2 now now ADV RB _ 1 punct _ _
          => man(go, now)

  - id: mark-of-last-clause
    doc: A final question or exclamation mark belongs to the last of several clauses.
    step: function-words
    when:
      function: [PARATAXIS, CONJ]
      side: after
      head: {has: {function: PUNCT, lemma: ["?", "??", "???", "!", "!!", "!!!"], as: mark}}
      any: [{function: PARATAXIS}, {dependent: {has: SUBJ}}]
      dependent: {lacks: {function: PUNCT, lemma: ["(", "?", "!"]}}
    then: move(mark, dependent, PUNCT)
    examples: The shop is shut, where can I go? => go.@interrogative

  - id: mark-of-sentence
    doc: A question mark at the very end belongs to the sentence, not to its last phrase.
    step: function-words
    when:
      function: PUNCT
      dependent: {lemma: ["?", "!"], not: {next: {}}}
      head:
        pos: [NOUN, PROPN, PRON]
        lacks: [SUBJ, COP]
        under: {function: [SUBJ, OBJ, ADJUNCT], as: host}
    then: move(dependent, host, PUNCT)
    examples:
      - conllu: |
          1 Want want VERB VB _ 0 root _ _
          2 tea tea NOUN NN _ 1 obj _ _
          3 ? ? PUNCT . _ 2 punct _ _
          => want.@interrogative

  - id: fixed-expression
    doc: The words of a fixed expression are one word.
    step: function-words
    when: {function: FIXED}
    then: merge(head, dependent)
    examples: She stayed because of the storm. => rsn(stay, storm)

  - id: enclosed-phrase
    doc: Brackets and quotation marks belong to the phrase that they open.
    step: verb-groups
    when:
      function: PUNCT
      side: before
      dependent: {lemma: $mark, form: {not: ["''", ”]}}
      not: {dependent: {form: '"', previous: {lemma: ","}}, head: {has: {function: COMP, side: before}}}
    then: set(head, enclosed=$kind)
    table:
      - {mark: ["(", "[", -LRB-], kind: parentheses}
      - {mark: ['"', “, "``", «, 「], kind: quotes}
    examples: '"We lost the key," he said. => [lose].@double_quote'

  - id: question-mark
    step: verb-groups
    when: {function: PUNCT, dependent: {lemma: ["?", "??", "???", "?!", "!?", ？, ؟]}}
    then: set(head, mood=interrogative)
    examples: You sold the house? => sell.@interrogative

  - id: negation
    step: verb-groups
    when: {function: NEG}
    then: set(head, neg=yes)
    examples: The lamp does not work. => work.@not

  - id: predicate
    doc: Whatever has a subject or a copula heads a clause. A verb always does.
    step: verb-groups
    when: {function: [SUBJ, COP], head: {pos: {not: VERB}, clause: no}}
    then: set(head, clause=yes)
    examples: He says that the soup is cold. => obj(say, [cold])

  - id: second-object
    doc: Beside a recipient, the other object is the theme.
    step: verb-groups
    when: {function: OBJ, indirect: yes, head: {has: {function: OBJ, indirect: no, shared: no, as: theme}}}
    then: relabel(theme, OBJ-TH)
    examples:
      - conllu: |
          1 Give give VERB VB _ 0 root _ _
          2 it it PRON PRP _ 1 iobj _ _
          3 time time NOUN NN _ 1 obj _ _
          => gol(give, it); obj(give, time)

  - id: name
    doc: The words of a name are one word.
    step: units
    when: {function: NAME}
    then: merge(head, dependent)
    examples: Ada Lovelace wrote a program. => agt(write, Ada Lovelace)

  - id: gap-given
    doc: The parser has already put the noun in the gap of its relative clause.
    step: relatives
    when:
      shared: yes
      head: {within: {function: RELCL, dependent: {as: clause}, head: {is: dependent}}}
    then: relabel(clause, GAPPED)
    examples:
      - penn: (NP (NP (NNS books)) (SBAR (WHNP-1 (-NONE- 0)) (S (NP-SBJ (PRP I)) (VP (VBD read) (NP (-NONE- *T*-1))))))
          => obj(read, book)

  - id: whole-clause
    doc: A conjunct with a subject of its own is a clause, and so is whatever merely follows another.
    step: relatives
    when:
      function: [CONJ, PARATAXIS]
      any: [{function: PARATAXIS}, {dependent: {has: {function: [SUBJ, OUTER, EXPL], shared: no}}}]
    then: set(link, whole=yes)
    examples: The sun rose and the birds sang. => and([sing], [rise])

  - id: shared-subject
    doc: A coordinated predicate with no subject has that of the first.
    step: understood
    when:
      function: CONJ
      head: {clause: yes, has: {function: SUBJ, as: subject}}
      dependent: {lacks: [SUBJ, EXPL]}
      any: [{dependent: {clause: yes}}, {head: {pos: {not: VERB}}}, {dependent: {pos: ADJ}}]
    then: share(subject, dependent, SUBJ); set(dependent, clause=yes)
    examples: The baker smiled and waved. => agt(wave, baker)

  - id: run-on
    doc: Clauses or fragments that merely follow each other are coordinated.
    step: arguments
    when:
      function: PARATAXIS
      side: {not: before}
      dependent: {enclosed: {not: parentheses}}
      not: {dependent: {clause: yes}, head: {clause: no, under: {function: [SUBJ, OBJ, ADJUNCT], clause: yes}}}
    then: relabel(link, CONJ)
    examples: The shop was shut; we went home. => and([go], [shut])

  - id: passive-recipient
    doc: The subject of a passive that still has an object is the recipient.
    step: arguments
    when: {function: SUBJ, head: {passive: yes, has: {function: OBJ, indirect: no}}}
    then: set(link, indirect=yes)
    examples: The winner was given a medal. => gol(give, winner)

  - id: passive-topic
    step: arguments
    when: {function: SUBJ, shared: no, head: {passive: yes}}
    then: set(link, topic=yes)
    examples: The bridge was built in May. => bridge.@topic

  - id: passive-subject
    doc: The subject of a passive is its object, so roles are as in the active.
    step: arguments
    when: {function: SUBJ, head: {passive: yes, pos: VERB}}
    then: relabel(link, OBJ)
    examples: The bridge was built in May. => obj(build, bridge)

  - id: theme-beside-recipient
    doc: A passive or a relative clause may only now have shown a second object.
    step: arguments
    when: {function: OBJ, indirect: no, head: {has: {function: OBJ, indirect: yes}}}
    then: relabel(link, OBJ-TH)
    examples: The winner was given a medal. => obj(give, medal)

  - id: marked-conjunct
    doc: A conjunct with a preposition of its own gets its own relation too.
    step: coordination
    when:
      function: CONJ
      marker: {not: none}
      dependent: {clause: no, has: CASE}
      head: {clause: no, under: {function: [ADJUNCT, OBL], marker: {not: none}, as: host}}
    then: share(dependent, host, ADJUNCT, marker); relabel(link, PARATAXIS)
    examples: She works in Rome and at home. => plc(work, home)

  - id: conjunction
    step: coordination
    when: {function: [CONJ, PARATAXIS], dependent: {has: {function: COORD, as: conjunction}}}
    then: mark(link, conjunction)
    examples: Bring milk or juice. => or(juice, milk)

  - id: conjunction-of-list
    doc: In a list, the conjunction that ends it holds for every item.
    step: coordination
    when:
      function: CONJ
      whole: no
      dependent: {lacks: COORD}
      head: {has: {function: CONJ, has: {function: COORD, class: disjunction, as: conjunction}}}
    then: mark(link, conjunction)
    examples: Bring tea, milk or juice. => or(milk, tea)

  - id: conjunct-without-conjunction
    doc: A repeated preposition or subordinator is no conjunction.
    step: coordination
    when: {function: CONJ, marker: {not: none}, marker_class: {not: disjunction}, dependent: {lacks: COORD}}
    then: mark(link)
    examples:
      - conllu: |
          1 To to PART TO _ 2 mark _ _
          2 read read VERB VB _ 0 root _ _
          3 to to PART TO _ 4 mark _ _
          4 swim swim VERB VB _ 2 conj _ _
          => and(swim, read)

  - id: clause-before-predicates
    doc: In "A, but B is x and y", the clause A comes before both predicates together.
    step: coordination
    when: {function: CONJ, whole: no, head: {has: {function: EARLIER, whole: yes, as: clause}}}
    then: move(clause, dependent, EARLIER)
    examples: It was late, but the staff were kind and helpful. => and([helpful], [late]); and(helpful, kind)

  - id: enclosed-conjuncts
    doc: Brackets and quotation marks that are still open take in the next conjunct too.
    step: coordination
    when:
      function: CONJ
      head: {enclosed: {not: none}}
      not:
        head: {has: {function: PUNCT, side: after, lemma: ['"', ”, "''", ")", -RRB-], next: {under: COORD}}}
    then: set(dependent, enclosed=head.enclosed); set(head, enclosed=none)
    examples: He bought fruit (apples and pears). => [pear].@parenthesis

  - id: last-conjunct-heads
    doc: Conjuncts form a chain, headed by the last.
    step: coordination
    when: {function: CONJ}
    then: promote(dependent, EARLIER); adopt(dependent, head, CONJ, OUTER); set(dependent, coordinated=yes)
    examples: We bought apples and pears. => and(pear, apple); obj(buy, [pear])

  - id: coordinated-clauses
    doc: Whole clauses are scopes.
    step: conjuncts
    when: {function: EARLIER, whole: yes}
    then: scope(head); scope(dependent)
    examples: The sun rose and the birds sang. => and([sing], [rise])

  - id: clause-as-predicate
    doc: In "the trouble is that it leaks", the whole clause is said of the outer subject.
    step: conjuncts
    when: {function: OUTER}
    then: scope(head)
    examples: The problem is that the roof leaks. => aoj([leak], problem)

  - id: clause-scope
    doc: A clause is a scope, unless it is a relative clause or a single word.
    step: scopes
    when: {function: {not: [ROOT, GAPPED, EARLIER]}, word: {clause: yes}}
    then: scope(word)
    examples: I think that the soup is cold. => obj(think, [cold])

  - id: coordination-scope
    doc: Coordinated arguments are a scope.
    step: scopes
    when: {function: {not: [ROOT, GAPPED, EARLIER]}, word: {coordinated: yes}}
    then: scope(word)
    examples: Cats and dogs play. => agt(play, [dog])
