# What French adds to rules/ud. Most rules choose a function word's translation.
step: function-words
rules:
  - id: fr-il-y-a
    step: ud-labels
    when: {dependent: {lemma: "y"}, head: {lemma: avoir, pos: VERB}}
    then: relabel(link, EXPL); set(head, sense=exist)
    examples:
      - conllu: |
          1 Il il PRON _ _ 3 expl:subj _ _
          2 y y PRON _ _ 3 expl:comp _ _
          3 a avoir VERB _ _ 0 root _ _
          4 eau eau NOUN _ _ 3 obj _ _
          => aoj(exist, water)

  - id: fr-reflexive
    doc: Not every treebank marks it, and it seldom stands for an object of its own.
    step: ud-labels
    when: {function: [OBJ, OBL], dependent: {form: [se, "s'", s’]}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 se soi PRON _ Person=3 2 obj _ _
          2 fâche fâcher VERB _ _ 0 root _ _
          => -*(*, he)

  - id: fr-y
    step: ud-labels
    when: {function: [OBJ, OBL, ADJUNCT], dependent: {lemma: "y", pos: PRON}}
    then: relabel(link, ADJUNCT); set(link, indirect=none); set(dependent, pos=ADV, sense=there, person=none)
    examples:
      - conllu: |
          1 y y PRON _ _ 2 iobj _ _
          2 chante chanter VERB _ _ 0 root _ _
          => plc(sing, there)

  - id: fr-ago
    when: {head: {gloss: exist, under: {function: {not: ROOT}}}, dependent: {is_a: period}}
    then: set(head, sense=ago, pos=ADV, tense=none, verb_form=none); relabel(head, ADJUNCT); relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Parti partir VERB _ _ 0 root _ _
          2 y y PRON _ _ 3 expl:comp _ _
          3 a avoir VERB _ _ 1 obl _ _
          4 ans an NOUN _ _ 3 obj _ _
          => tim(leave, ago); qua(ago, year)

  - id: fr-impersonal-il
    when: {function: SUBJ, dependent: {form: il}, head: {any: [{gloss: exist}, {lemma: [falloir, pleuvoir, neiger]}]}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 Il il PRON _ _ 2 nsubj _ _
          2 pleut pleuvoir VERB _ _ 0 root _ _
          => -*(rain, *)

  - id: fr-near-future
    step: ud-glosses
    when: {function: XCOMP, head: {lemma: aller, tense: pres}, dependent: {lacks: SUBORD}}
    then: set(head, sense=going to)
    examples:
      - conllu: |
          1 va aller VERB _ Tense=Pres 0 root _ _
          2 chanter chanter VERB _ VerbForm=Inf 1 xcomp _ _
          => sing.@future

  - id: fr-modal-in-the-conditional
    step: ud-glosses
    when: {word: {lemma: $verb, modal: unreal}}
    then: set(word, sense=$english, modal=none)
    table: [{verb: devoir, english: should}, {verb: pouvoir, english: may}]
    examples:
      - conllu: |
          1 devrait devoir VERB _ Mood=Cnd 0 root _ _
          2 chanter chanter VERB _ VerbForm=Inf 1 xcomp _ _
          => sing.@should

  - id: fr-second-half-of-ne
    doc: After "ne", "plus" is "no longer" and "que" is "only".
    step: ud-glosses
    when:
      function: ADJUNCT
      dependent: {lemma: $word, pos: ADV}
      head:
        any:
          - {has: {lemma: ne, as: ne}, lacks: {lemma: pas}}
          - under: {has: {lemma: ne, as: ne}, lacks: {lemma: [pas, jamais, rien]}}
            lemma: {not: none}
            has: {lemma: que}
    then: set(dependent, sense=$english, polarity=none); relabel(ne, EXPL)
    table: [{word: plus, english: no longer}, {word: que, english: only}]
    examples:
      - conllu: |
          1 ne ne ADV _ _ 2 advmod _ _
          2 chante chanter VERB _ _ 0 root _ _
          3 plus plus ADV _ _ 2 advmod _ _
          => tim(sing, no longer); sing -@not; -not

  - id: fr-compound-past
    doc: It is the ordinary past tense.
    step: units
    when: {word: {perf: yes, tense: pres, modal: none}}
    then: set(word, tense=past, perf=none)
    examples:
      - conllu: |
          1 a avoir AUX _ Tense=Pres 2 aux:tense _ _
          2 chanté chanter VERB _ VerbForm=Part 0 root _ _
          => sing.@past; sing -@complete

  - id: fr-than
    when:
      function: [CASE, SUBORD]
      dependent: {lemma: que}
      head:
        clause: no
        under: {function: ADJUNCT, any: [{gloss: [more, less]}, {has: {gloss: [more, less]}}, {degree: comparative}]}
    then: set(dependent, sense=than)
    examples:
      - conllu: |
          1 plus plus ADV _ _ 2 advmod _ _
          2 rouge rouge ADJ _ _ 0 root _ _
          3 que que SCONJ _ _ 4 case _ _
          4 vin vin NOUN _ _ 2 obl _ _
          => bas(*, wine)

  - id: fr-superlative
    doc: With the article, "more" is "most".
    when:
      dependent: {lemma: $adverb}
      any: [{dependent: {previous: {lemma: le}}}, {dependent: {previous: {possessive: yes}}}]
    then: set(dependent, sense=$english)
    table: [{adverb: plus, english: most}, {adverb: moins, english: least}]
    examples:
      - conllu: |
          1 le le DET _ _ 3 det _ _
          2 plus plus ADV _ _ 3 advmod _ _
          3 rouge rouge ADJ _ _ 0 root _ _
          => man(red, most)

  - id: fr-preposition-by-its-noun
    when:
      function: CASE
      dependent: {lemma: $preposition}
      head: {is_a: $kind, under: {function: [ADJUNCT, OBL], pos: $host}}
    then: set(dependent, sense=$english)
    table:
      - {preposition: [à, au, aux], kind: time, host: [VERB, ADJ, NOUN], english: at}
      - {preposition: [de, du], kind: place, host: VERB, english: from}
      - {preposition: depuis, kind: place, host: [VERB, NOUN], english: from}
      - {preposition: [jusqu'à, jusque], kind: [place, amount], host: [VERB, NOUN], english: to}
      - {preposition: vers, kind: time, host: [VERB, NOUN], english: around}
    examples:
      - conllu: |
          1 Vient venir VERB _ _ 0 root _ _
          2 de de ADP _ _ 3 case _ _
          3 ville ville NOUN _ _ 1 obl _ _
          => plf(come, city)

  - id: fr-place-or-goal
    doc: '"À" says where, unless something moves there.'
    when:
      function: CASE
      dependent: {lemma: [à, au, aux], gloss: to}
      head: {any: [{is_a: place}, {pos: PROPN, is_a: none}], under: {function: [ADJUNCT, OBL], not: {is_a: motion}}}
    then: set(dependent, sense=in)
    examples:
      - conllu: |
          1 Vit vivre VERB _ _ 0 root _ _
          2 à à ADP _ _ 3 case _ _
          3 Paris Paris PROPN _ _ 1 obl _ _
          => plc(live, Paris)

  - id: fr-gerund
    when: {function: [SUBORD, CASE], dependent: {lemma: en}, head: {pos: VERB}}
    then: set(dependent, sense=while)
    examples:
      - conllu: |
          1 Rit rire VERB _ _ 0 root _ _
          2 en en ADP _ _ 3 mark _ _
          3 chantant chanter VERB _ _ 1 advcl _ _
          => coo(laugh, sing)

  - id: fr-pronoun-en
    doc: It stands for a phrase with "de" that has been said.
    when:
      function: [OBJ, OBL, ADJUNCT]
      dependent: {lemma: en, pos: PRON}
      head: {has: {function: OBJ, lemma: {not: en}}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 en en PRON _ _ 2 iobj _ _
          2 boit boire VERB _ _ 0 root _ _
          3 verre verre NOUN _ _ 2 obj _ _
          => -*(drink, it)

  - id: fr-counted-millions
    doc: In "deux millions de maisons", the houses are counted.
    step: units
    when:
      function: ADJUNCT
      marker: de
      head: {pos: NUM, form: {not: [un, une]}, shape: {not: [digits-1, digits-2, digits-4]}}
      dependent: {num: pl, lacks: DET}
    then: mark(link); promote(dependent, QUANT); adopt(dependent, head, SUBJ, COP, CONJ, RELCL)
    examples:
      - conllu: |
          1 millions million NUM _ _ 0 root _ _
          2 de de ADP _ _ 3 case _ _
          3 maisons maison NOUN _ Number=Plur 1 nmod _ _
          => qua(house, 1000000)
