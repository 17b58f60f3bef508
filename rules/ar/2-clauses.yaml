# Which of several verbs or nouns takes a conjunct, a relative clause or a complement.
step: function-words
rules:
  - id: clause-with-bi
    when:
      function: [ADJUNCT, RELCL, CONJ, OBJ, XCOMP, APP]
      dependent: {has: {lemma: أن, previous: {lemma: ب, previous: {pos: {not: CCONJ}}}}}
      any:
        - head: {pos: [VERB, ADJ], gloss: {not: describe}, as: host}
        - head: {pos: NOUN, frames: N-COMP, as: host}
        - head: {within: {pos: VERB, lacks: COMP, frames: V-SUBJ-COMP, as: host}}
    then: move(dependent, host, COMP)
    examples:
      - conllu: |
          1 أفاد _ VERB _ _ 0 root _ _
          2 الرجل _ NOUN _ _ 1 nsubj _ _
          3 ب _ ADP _ _ 5 case _ _
          4 أن _ SCONJ _ _ 5 mark _ _
          5 نجحنا _ VERB _ _ 2 acl _ _
          => obj(report, [succeed])

  - id: bi-before-that
    doc: In بأن, the ب adds nothing, and the clause is the complement of the verb or the noun.
    when: {dependent: {lemma: ب, next: {lemma: أن}}}
    then: drop(dependent)
    examples: قال الرجل بأن الطريق طويل. => obj(say, [long]); aoj(long, road)

  - id: preposition-of-a-clause
    doc: A preposition before أن introduces the clause, and says nothing about its predicate.
    when: {function: CASE, dependent: {next: {lemma: أن}}}
    then: relabel(link, SUBORD)
    examples:
      - conllu: |
          1 أصر _ VERB _ _ 0 root _ _
          2 على _ ADP _ _ 5 case _ _
          3 أن _ SCONJ _ _ 5 mark _ _
          4 الطريق _ NOUN _ _ 5 nsubj _ _
          5 طويل _ ADJ _ _ 1 obl _ _
          => aoj(long, road)

  - id: what-is-said
    doc: A clause with إن or أن is the complement of the verb of saying that has none.
    when:
      function: [ADJUNCT, RELCL, CONJ, APP, PARATAXIS, DEP]
      dependent:
        has: {lemma: أن, previous: {pos: {not: [ADP, SCONJ, CCONJ]}, lemma: {not: [إلا, غير]}}}
        within: {class: reporting, pos: VERB, lacks: COMP, precedes: dependent, as: verb}
    then: move(dependent, verb, COMP)
    examples:
      - conllu: |
          1 قال _ VERB _ _ 0 root _ _
          2 الرجل _ NOUN _ _ 1 nsubj _ _
          3 إن _ SCONJ _ _ 5 mark _ _
          4 القطار _ NOUN _ _ 5 nsubj _ _
          5 وصل _ VERB _ _ 2 acl _ _
          => obj(say, [arrive])

  - id: quotation
    doc: A clause that follows a verb of saying with no conjunction is what is said.
    when:
      function: [PARATAXIS, CONJ, ADJUNCT, XCOMP, APP, RELCL, DEP]
      dependent:
        has: {function: PUNCT, lemma: ['"', ":"], side: before}
        any: [{pos: VERB}, {has: SUBJ}]
        lacks: [SUBORD, CASE, {pron_type: rel}]
        within: {class: reporting, pos: VERB, lacks: COMP, precedes: dependent, as: verb}
    then: move(dependent, verb, COMP)
    examples:
      - conllu: |
          1 قال _ VERB _ _ 0 root _ _
          2 الرجل _ NOUN _ _ 1 nsubj _ _
          3 : _ PUNCT _ _ 4 punct _ _
          4 وصل _ VERB _ _ 2 acl _ _
          5 القطار _ NOUN _ _ 4 nsubj _ _
          => obj(say, [arrive])

  - id: clause-after-a-relative-pronoun
    doc: A relative pronoun starts a relative clause, even after "and".
    when:
      function: [COMP, XCOMP, ADJUNCT, CONJ, OBJ, PARATAXIS]
      head: {under: {function: {not: RELCL}}}
      dependent:
        pos: VERB
        has:
          pron_type: rel
          any:
            - previous: {pos: [NOUN, PROPN], as: noun}
            - previous: {pos: [ADJ, PRON], under: {pos: [NOUN, PROPN], as: noun}}
            - previous: {pos: [CCONJ, PUNCT], previous: {pos: [NOUN, PROPN], as: noun}}
            - previous: {pos: [CCONJ, PUNCT], previous: {pos: [ADJ, PRON], under: {pos: [NOUN, PROPN], as: noun}}}
    then: move(dependent, noun, RELCL)
    examples:
      - conllu: |
          1 وصل _ VERB _ _ 0 root _ _
          2 الرجل _ NOUN _ _ 1 nsubj _ _
          3 الذي _ PRON _ _ 4 mark _ _
          4 كتب _ VERB _ _ 1 ccomp _ _
          5 الرسالة _ NOUN _ _ 4 obj _ _
          => agt(write, man); -obj(arrive, [write])

  - id: relative-clause-that-agrees
    doc: The relative pronoun has the gender and the number of its noun. Several things count as one feminine.
    when:
      function: RELCL
      dependent: {has: {form: $pronoun}}
      head: {pos: [NOUN, PRON, ADJ, ADV, NUM], not: {pos: [NOUN, ADJ], gender: $gender, num: $num}}
      not: {head: {pos: NOUN, num: $also}}
      any:
        - head: {has: {function: ADJUNCT, pos: NOUN, gender: $gender, num: $num, precedes: dependent, as: noun}}
        - head: {within: {pos: NOUN, gender: $gender, num: $num, as: noun}}
    then: move(dependent, noun, RELCL)
    table:
      - {pronoun: الذي, gender: Masc, num: sg, also: none}
      - {pronoun: التي, gender: Fem, num: sg, also: pl}
      - {pronoun: الذين, gender: Masc, num: pl, also: none}
    examples:
      - conllu: |
          1 سكان _ NOUN _ _ 0 root _ _
          2 المدينة _ NOUN _ _ 1 nmod _ _
          3 الذين _ PRON _ _ 4 mark _ _
          4 سافروا _ VERB _ _ 2 acl:relcl _ _
          => agt(travel, resident)

  - id: verb-joined-to-a-noun
    doc: A verb is coordinated with a verb.
    when:
      function: CONJ
      dependent: {pos: VERB, lacks: {pron_type: rel}}
      head: {pos: [NOUN, PROPN, PRON, NUM], lacks: [SUBJ, COP], under: {function: {not: [ROOT, COMP, XCOMP]}},
          within: {pos: VERB, as: verb}}
    then: move(dependent, verb, CONJ)
    examples:
      - conllu: |
          1 فتحنا _ VERB _ _ 0 root _ _
          2 الباب _ NOUN _ _ 1 obj _ _
          3 و _ CCONJ _ _ 4 cc _ _
          4 دخلنا _ VERB _ _ 2 conj _ _
          => and(enter, open)

  - id: noun-joined-to-a-verb
    when:
      function: CONJ
      head: {pos: VERB}
      dependent:
        pos: [NOUN, PROPN]
        lacks: [SUBJ, CASE]
        previous:
          lemma: [و, أو]
          any: [{previous: {pos: [NOUN, PROPN], as: noun}}, {previous: {under: {pos: [NOUN, PROPN], as: noun}}}]
    then: move(dependent, noun, CONJ)
    examples:
      - conllu: |
          1 اشترينا _ VERB _ _ 0 root _ _
          2 الخبز _ NOUN _ _ 1 obj _ _
          3 و _ CCONJ _ _ 4 cc _ _
          4 الحليب _ NOUN _ _ 1 conj _ _
          => and(milk, bread)

  - id: name-joined-to-a-name
    when:
      function: [CONJ, ADJUNCT, NAME]
      head: {pos: {not: PROPN}}
      dependent:
        pos: PROPN
        lacks: [SUBJ, CASE]
        previous:
          lemma: [و, أو]
          previous:
            pos: PROPN
            any: [{under: {function: NAME, as: name}}, {under: {function: {not: NAME}}, as: name}]
    then: move(dependent, name, CONJ)
    examples:
      - conllu: |
          1 حدود _ NOUN _ _ 0 root _ _
          2 مصر _ PROPN _ _ 1 nmod _ _
          3 و _ CCONJ _ _ 4 cc _ _
          4 ليبيا _ PROPN _ _ 1 conj _ _
          => and(Libya, Egypt)

  - id: conjunct-with-the-article
    doc: In "the sale of the-oil and the-gas", the two nouns with the article are the ones that are joined.
    when:
      function: CONJ
      head: {pos: NOUN, definite: {not: Def}, lacks: {pron_type: pers}}
      dependent:
        pos: NOUN
        definite: Def
        lacks: [CASE, SUBJ]
        previous:
          lemma: [و, أو]
          any:
            - previous: {pos: NOUN, definite: Def, as: noun}
            - previous: {pos: ADJ, under: {pos: NOUN, definite: Def, as: noun}}
      any: [{dependent: {verb: none}}, {head: {verb: none}}]
    then: move(dependent, noun, CONJ)
    examples:
      - conllu: |
          1 سعر _ NOUN _ _ 0 root _ _
          2 النفط _ NOUN _ _ 1 nmod _ _
          3 و _ CCONJ _ _ 4 cc _ _
          4 الغاز _ NOUN _ _ 1 conj _ _
          => and(gas, oil)
