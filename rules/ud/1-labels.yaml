# Where treebanks differ, or say less than their words do.
step: ud-labels
rules:
  - id: ud-figure
    doc: A figure is what is written, whatever lemma a parser gave it.
    step: older-shapes
    when: {word: {pos: NUM, shape: digits}}
    then: set(word, lemma=word.form)
    examples:
      - conllu: |
          1 126 12 NUM _ _ 2 nummod _ _
          2 casas casa NOUN _ _ 0 root _ _
          => qua(house, 126)

  - id: ud-broken-word
    doc: The first part has the lemma of the whole word.
    when: {label: goeswith}
    then: drop(dependent)
    examples:
      - conllu: |
          1 mon montaña NOUN _ _ 0 root _ _
          2 taña taña X _ _ 1 goeswith _ _
          => mountain.@entry

  - id: ud-fixed
    doc: A fixed expression is joined before any rule asks for its gloss.
    when: {function: FIXED}
    then: merge(head, dependent)
    examples:
      - conllu: |
          1 Vino venir VERB _ _ 0 root _ _
          2 sin sin ADP _ _ 1 advmod _ _
          3 embargo embargo NOUN _ _ 2 fixed _ _
          4 tal tal ADV _ _ 2 fixed _ _
          => -*(*, embargo)

  - id: ud-repair
    doc: What the speaker took back is left out.
    when: {label: reparandum, dependent: {lacks: {function: {not: PUNCT}}}}
    then: drop(dependent)
    examples:
      - conllu: |
          1 perro perro NOUN _ _ 2 reparandum _ _
          2 gato gato NOUN _ _ 0 root _ _
          => -dog

  - id: ud-name
    when: {word: {pos: PROPN, proper: no}}
    then: set(word, proper=yes)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 compound _ _
          2 Ruiz Ruiz PROPN _ _ 0 root _ _
          => Ana Ruiz.@entry

  - id: ud-name-after-title
    when: {function: APP, side: after, head: {pos: NOUN}, dependent: {pos: PROPN, lacks: PUNCT}}
    then: set(link, label=title)
    examples:
      - conllu: |
          1 rey rey NOUN _ _ 0 root _ _
          2 Juan Juan PROPN _ _ 1 appos _ _
          => nam(king, *)

  - id: ud-counted-noun
    doc: What is counted is the head, whichever the treebank chose.
    when:
      function: [MOD, NAME, VOC, DEP, ADJUNCT]
      head: {pos: NUM}
      dependent: {pos: [NOUN, SYM], is_a: {not: gregorian_calendar_month}, lacks: CASE}
      any: [{function: [MOD, NAME], side: after}, {dependent: {any: [{gloss: percent}, {is_a: monetary_unit}]}}]
    then: promote(dependent, QUANT); adopt(dependent, head)
    examples:
      - conllu: |
          1 5 5 NUM _ _ 0 root _ _
          2 euros euro NOUN _ _ 1 compound _ _
          => qua(euro, 5)

  - id: ud-copula-as-verb
    when:
      function: [OBJ, XCOMP]
      head: {gloss: be, pos: VERB}
      any: [{function: XCOMP}, {head: {has: SUBJ, lacks: XCOMP}}]
      dependent: {pos: [NOUN, PROPN, PRON, ADJ, NUM], lacks: [SUBJ, COP]}
    then: promote(dependent, COP); adopt(dependent, head); set(head, pos=AUX)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 nsubj _ _
          2 es ser VERB _ _ 0 root _ _
          3 rica rico ADJ _ _ 2 xcomp _ _
          => aoj(rich, Ana)

  - id: ud-copula-with-a-phrase
    when:
      function: [ADJUNCT, OBL]
      head: {gloss: be, pos: VERB, has: SUBJ, lacks: [OBJ, XCOMP, COMP]}
      dependent: {pos: [NOUN, PROPN], is_a: {not: time}, has: {function: CASE, gloss: [in, "on", at, of, from]}}
    then: promote(dependent, COP); adopt(dependent, head); set(head, pos=AUX)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 nsubj _ _
          2 está estar VERB _ _ 0 root _ _
          3 en en ADP _ _ 4 case _ _
          4 ciudad ciudad NOUN _ _ 2 obl _ _
          => plc(Ana, city)

  - id: ud-adverbial-infinitive
    doc: A marker with a meaning of its own introduces no complement.
    when:
      function: [XCOMP, COMP]
      head: {pos: VERB}
      dependent:
        has:
          function: [CASE, SUBORD]
          gloss: [for, in order to, so that, without, instead of, after, before, until, because, although, when, while]
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 come comer VERB _ _ 0 root _ _
          2 para para ADP _ _ 3 mark _ _
          3 vivir vivir VERB _ VerbForm=Inf 1 xcomp _ _
          => pur(eat, live)

  - id: ud-quotation
    doc: A whole clause beside a verb of saying is what is said.
    when:
      function: [PARATAXIS, ADJUNCT]
      side: before
      head: {pos: VERB, is_a: communication, lacks: [OBJ, COMP, XCOMP]}
      dependent: {has: SUBJ, lacks: [SUBORD, CASE]}
    then: relabel(link, COMP)
    examples:
      - conllu: |
          1 Ana Ana PROPN _ _ 2 nsubj _ _
          2 canta cantar VERB _ _ 3 parataxis _ _
          3 dijo decir VERB _ _ 0 root _ _
          => obj(say, [sing])

  - id: ud-discourse-adverb
    when: {function: VOC, dependent: {any: [{pos: ADV}, {pos: NOUN, has: CASE}]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 Ahora ahora ADV _ _ 2 discourse _ _
          2 llueve llover VERB _ _ 0 root _ _
          => tim(rain, now)

  - id: ud-noun-of-light-verb
    doc: Where the two make no verb together, the noun is the object.
    when: {label: [compound:lvc], dependent: {pos: $pos}}
    then: relabel(link, $function)
    table: [{pos: [NOUN, PROPN], function: OBJ}, {pos: ADJ, function: XCOMP}]
    examples:
      - conllu: |
          1 hacer hacer VERB _ _ 0 root _ _
          2 zanahoria zanahoria NOUN _ _ 1 compound:lvc _ _
          => obj(*, carrot)

  - id: ud-particle
    doc: A particle that makes no listed verb is an adverb, or else only a mark of the verb.
    when: {function: PRT, dependent: {pos: $pos}}
    then: relabel(link, $function)
    table: [{pos: PRON, function: EXPL}, {pos: [ADP, ADV, PART, ADJ, NOUN, VERB], function: ADJUNCT}]
    examples:
      - conllu: |
          1 se él PRON _ _ 2 compound:prt _ _
          2 ríe reír VERB _ _ 0 root _ _
          => laugh.@entry; -*(*, *)

  - id: ud-passive-label
    when: {label: [aux:pass, auxpass, nsubj:pass, nsubjpass, csubj:pass, csubjpass], head: {pos: VERB}}
    then: set(head, passive=yes)
    examples:
      - conllu: |
          1 puentes puente NOUN _ _ 2 nsubj:pass _ _
          2 construidos construir VERB _ _ 0 root _ _
          => obj(build, bridge)

  - id: ud-reflexive-passive
    doc: A thing does not act on itself.
    when:
      label: [expl:pass, compound:prt, expl:pv, expl]
      dependent: {reflexive: yes}
      head:
        verb_type: do
        frames: V-SUBJ-OBJ
        lacks: [OBJ, COMP, XCOMP]
        has: {function: SUBJ, pos: NOUN, is_a: {not: [animate, organization]}}
    then: set(head, passive=yes)
    examples:
      - conllu: |
          1 se él PRON _ Reflex=Yes 2 expl:pass _ _
          2 venden vender VERB _ _ 0 root _ _
          3 casas casa NOUN _ _ 2 nsubj _ _
          => obj(sell, house)

  - id: ud-possessive
    when: {function: [DET, ADJUNCT], dependent: {possessive: yes, lacks: CASE}, head: {pos: {not: VERB}}}
    then: relabel(link, POSS)
    examples:
      - conllu: |
          1 mi mi DET _ Person=1|Poss=Yes 2 det _ _
          2 casa casa NOUN _ _ 0 root _ _
          => pos(house, I)

  - id: ud-object-with-adposition
    doc: Only "to" and "of" mark objects. Any other adposition keeps its meaning.
    when:
      function: OBJ
      dependent: {has: {function: CASE, gloss: [in, "on", at, with, from, for, about, until, like, against, above]}}
    then: relabel(link, OBL); set(link, indirect=none)
    examples:
      - conllu: |
          1 vive vivir VERB _ _ 0 root _ _
          2 en en ADP _ _ 3 case _ _
          3 ciudad ciudad NOUN _ _ 1 obj _ _
          => plc(live, city)

  - id: ud-dative-object
    when:
      function: [OBL, ADJUNCT]
      head: {pos: VERB}
      dependent:
        lacks: CASE
        any: [{case: dative, is_a: [animate, organization]}, {pos: PRON, person: {not: none}, case: [dative, none]}]
    then: relabel(link, OBJ); set(link, indirect=yes)
    examples:
      - conllu: |
          1 me yo PRON _ Case=Dat|Person=1 2 obl:arg _ _
          2 escribe escribir VERB _ _ 0 root _ _
          => gol(write, I)

  - id: ud-bare-oblique
    when: {function: OBL, dependent: {pos: [NOUN, NUM, ADV], lacks: CASE}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 llega llegar VERB _ _ 0 root _ _
          2 lunes lunes NOUN _ _ 1 obl:arg _ _
          => tim(*, Monday)

  - id: ud-person-before-name
    when: {function: MOD, side: before, head: {pos: PROPN}, dependent: {pos: NOUN, is_a: person}}
    then: relabel(link, TITLE)
    examples:
      - conllu: |
          1 esposa esposa NOUN _ _ 2 compound _ _
          2 Ana Ana PROPN _ _ 0 root _ _
          => nam(wife, Ana)

  - id: ud-pronoun-in-a-compound
    when: {function: MOD, head: {pos: NOUN}, dependent: {pos: PRON, person: {not: none}}}
    then: relabel(link, POSS)
    examples:
      - conllu: |
          1 nosotros nosotros PRON _ Number=Plur|Person=1 2 compound _ _
          2 casa casa NOUN _ _ 0 root _ _
          => pos(house, we)

  - id: ud-degree-of-quantity
    when:
      function: ADJUNCT
      head: {pos: NOUN, lacks: COP}
      dependent: {gloss: [more, less, much], pos: ADV, lacks: CASE}
    then: relabel(link, QUANT)
    examples:
      - conllu: |
          1 más más ADV _ _ 2 advmod _ _
          2 pan pan NOUN _ _ 0 root _ _
          => qua(bread, more)

  - id: ud-relative-clause
    doc: Not every treebank tells a relative clause from a noun's other clauses.
    when:
      label: acl
      dependent:
        any:
          - has: {pron_type: [rel, int], lacks: SUBJ}
          - {verb_form: fin, lacks: {function: [SUBORD, CASE], gloss: {not: that}}, not: {has: [SUBJ, SUBORD]}}
    then: relabel(link, RELCL)
    examples:
      - conllu: |
          1 perro perro NOUN _ _ 0 root _ _
          2 que que PRON _ PronType=Rel 3 nsubj _ _
          3 come comer VERB _ _ 1 acl _ _
          => agt(eat, dog)
