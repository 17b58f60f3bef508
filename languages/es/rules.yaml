# What Spanish adds to rules/ud. Most rules choose a function word's translation.
step: function-words
rules:
  - id: es-tener-que
    doc: '"Tener que" and "hay que" say what must be done, and "ir a" what will be.'
    step: ud-glosses
    when:
      function: [XCOMP, COMP, ADJUNCT]
      head: {lemma: $verb, lacks: OBJ}
      dependent:
        has: {lemma: $marker, previous: {is: head}, as: particle}
        any: [{verb_form: inf}, {has: {verb_form: inf, function: [COP, AUX]}}]
    then: set(head, sense=$english); relabel(link, XCOMP); relabel(particle, EXPL)
    table:
      - {verb: [tener, haber, hay], marker: que, english: have to}
      - {verb: ir, marker: a, english: going to}
    examples:
      - conllu: |
          1 Tengo tener VERB _ _ 0 root _ _
          2 que que SCONJ _ _ 3 mark _ _
          3 nadar nadar VERB _ VerbForm=Inf 1 xcomp _ _
          => swim.@obligation

  - id: es-volver-a
    step: ud-glosses
    when:
      function: XCOMP
      head: {any: [{lemma: volver a}, {lemma: volver, next: {lemma: a}}]}
      dependent: {verb_form: inf}
    then: promote(dependent, AUX); adopt(dependent, head); set(head, pos=AUX, sense=do); set(dependent, attitude=repeat)
    examples:
      - conllu: |
          1 vuelve volver VERB _ _ 0 root _ _
          2 a a ADP _ _ 3 mark _ _
          3 cantar cantar VERB _ VerbForm=Inf 1 xcomp _ _
          => sing.@repeat

  - id: es-modal-in-the-conditional
    step: ud-glosses
    when: {word: {lemma: $verb, modal: unreal}}
    then: set(word, sense=$english, modal=none)
    table: [{verb: deber, english: should}, {verb: poder, english: may}]
    examples:
      - conllu: |
          1 debería deber AUX _ Mood=Cnd 2 aux _ _
          2 nadar nadar VERB _ VerbForm=Inf 0 root _ _
          => swim.@should

  - id: es-hace-ago
    when: {head: {form: [hace, hacía], under: {function: {not: ROOT}}}, dependent: {is_a: period}}
    then:
      - set(head, sense=ago, pos=ADV, tense=none, verb_form=none); relabel(head, ADJUNCT)
      - relabel(link, ADJUNCT); mark(head)
    examples:
      - conllu: |
          1 Llegó llegar VERB _ _ 0 root _ _
          2 hace hacer VERB _ _ 1 advcl _ _
          3 años año NOUN _ _ 2 obj _ _
          => tim(arrive, ago); qua(ago, year)

  - id: es-than
    when:
      function: [CASE, SUBORD]
      dependent: {lemma: que}
      head:
        clause: no
        under: {function: ADJUNCT, any: [{gloss: [more, less]}, {has: {gloss: [more, less]}}, {degree: comparative}]}
    then: set(dependent, sense=than)
    examples:
      - conllu: |
          1 más más ADV _ _ 2 advmod _ _
          2 rojo rojo ADJ _ _ 0 root _ _
          3 que que SCONJ _ _ 4 case _ _
          4 vino vino NOUN _ _ 2 obl _ _
          => bas(*, wine)

  - id: es-superlative
    doc: With the article, "more" is "most".
    when:
      dependent: {lemma: $adverb}
      head:
        pos: ADJ
        lacks: {has: {lemma: que}}
        any: [{has: {lemma: el}}, {under: {function: ADJUNCT, has: {lemma: el}}}]
    then: set(dependent, sense=$english)
    table: [{adverb: más, english: most}, {adverb: menos, english: least}]
    examples:
      - conllu: |
          1 el el DET _ _ 3 det _ _
          2 más más ADV _ _ 3 advmod _ _
          3 rojo rojo ADJ _ _ 0 root _ _
          => man(red, most)

  - id: es-preposition-by-its-noun
    when:
      function: CASE
      dependent: {lemma: $preposition}
      head: {is_a: $kind, under: {function: [ADJUNCT, OBL], pos: $host}}
    then: set(dependent, sense=$english)
    table:
      - {preposition: [a, al], kind: time, host: [VERB, ADJ], english: at}
      - {preposition: [de, del], kind: place, host: VERB, english: from}
      - {preposition: desde, kind: time, host: [VERB, ADJ, NOUN], english: since}
      - {preposition: hasta, kind: [place, amount], host: [VERB, NOUN], english: to}
      - {preposition: por, kind: period, host: [VERB, ADJ], english: for}
      - {preposition: sobre, kind: [abstract, person], host: [VERB, NOUN], english: about}
    examples:
      - conllu: |
          1 Viene venir VERB _ _ 0 root _ _
          2 de de ADP _ _ 3 case _ _
          3 ciudad ciudad NOUN _ _ 1 obl _ _
          => plf(come, city)

  - id: es-at-the-start
    when:
      function: CASE
      dependent: {lemma: a}
      head: {lemma: [principio, comienzo, final, fin], has: {is_a: time}}
    then: set(head, is_a=time); set(dependent, sense=at)
    examples:
      - conllu: |
          1 Llega llegar VERB _ _ 0 root _ _
          2 a a ADP _ _ 3 case _ _
          3 finales final NOUN _ _ 1 obl _ _
          4 mayo mayo NOUN _ _ 3 nmod _ _
          => tim(*, end)

  - id: es-por
    doc: Without a passive, "por" gives a route or a reason.
    when:
      function: CASE
      dependent: {lemma: por, gloss: by}
      head: {is_a: $kind, under: {function: [ADJUNCT, OBL], pos: [VERB, ADJ], passive: no, verb_form: {not: part}}}
    then: set(dependent, sense=$english)
    table:
      - {kind: place, english: through}
      - {kind: [abstract, event, none], english: because of}
      - {kind: [person, concrete], english: for}
    examples:
      - conllu: |
          1 Camina caminar VERB _ _ 0 root _ _
          2 por por ADP _ _ 3 case _ _
          3 ciudad ciudad NOUN _ _ 1 obl _ _
          => via(walk, city)

  - id: es-al-with-infinitive
    when:
      function: [SUBORD, CASE]
      dependent: {any: [{lemma: al}, {lemma: a, next: {lemma: el}}]}
      head: {verb_form: inf}
    then: set(dependent, sense=when)
    examples:
      - conllu: |
          1 Ríe reír VERB _ _ 0 root _ _
          2 al al ADP _ _ 3 mark _ _
          3 nadar nadar VERB _ VerbForm=Inf 1 advcl _ _
          => tim(laugh, swim)

  - id: es-personal-a
    doc: The "a" of a person who is the object says nothing.
    step: ud-labels
    when:
      function: [OBL, ADJUNCT]
      head: {frames: V-SUBJ-OBJ, passive: no, is_a: {not: [motion, communication, possession]}, lacks: [OBJ, COMP]}
      dependent:
        any: [{is_a: [animate, organization]}, {pos: PROPN, is_a: none}]
        has: {function: CASE, lemma: [a, al]}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 Protege proteger VERB _ _ 0 root _ _
          2 al al ADP _ _ 3 case _ _
          3 rey rey NOUN _ _ 1 obl:arg _ _
          => obj(protect, king)

  - id: es-doubled-clitic
    step: verb-groups
    when: {function: OBJ, dependent: {form: [le, les]}, head: {has: {function: [OBJ, OBL], has: {lemma: [a, al]}}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 Le él PRON _ Case=Dat|Person=3 2 obl:arg _ _
          2 escribe escribir VERB _ _ 0 root _ _
          3 a a ADP _ _ 4 case _ _
          4 rey rey NOUN _ _ 2 obl:arg _ _
          => -*(write, he)

  - id: es-counted-millions
    doc: In "dos millones de casas", the houses are counted.
    step: units
    when:
      function: ADJUNCT
      marker: de
      head: {pos: NUM, form: {not: [uno, una]}, shape: {not: [digits-1, digits-2, digits-4]}}
      dependent: {num: pl, lacks: DET}
    then: mark(link); promote(dependent, QUANT); adopt(dependent, head, SUBJ, COP, CONJ, RELCL)
    examples:
      - conllu: |
          1 millones millón NUM _ _ 0 root _ _
          2 de de ADP _ _ 3 case _ _
          3 casas casa NOUN _ Number=Plur 1 nmod _ _
          => qua(house, 1000000)
