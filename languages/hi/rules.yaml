# What Hindi adds to rules/ud.
step: function-words
rules:
  - id: hi-vector-verb
    doc: A verb such as लेना after another only colours it, so it is an auxiliary with no attribute.
    step: ud-labels
    when:
      head:
        lemma: [लेना, देना, जाना, डालना, पड़ना, उठना, बैठना, रखना, चुकना]
        next: {}
        previous: {is: dependent}
      function: [MOD, XCOMP, ADJUNCT]
      dependent: {pos: VERB, lacks: [CASE, SUBORD], verb_form: {not: inf}}
    then: promote(dependent, AUX); adopt(dependent, head); set(head, pos=AUX, sense=do)
    examples:
      - conllu: |
          1 खा खाना VERB _ _ 2 compound _ _
          2 लिया लेना VERB _ Tense=Past 0 root _ _
          3 । । PUNCT _ _ 2 punct _ _
          => eat.@past; -take

  - id: hi-participle
    doc: हुआ after a participle is part of it.
    step: ud-labels
    when: {head: {form: [हुआ, हुए, हुई], previous: {is: dependent}}, dependent: {pos: VERB}}
    then: promote(dependent, EXPL); adopt(dependent, head); set(dependent, verb_form=ing)
    examples:
      - conllu: |
          1 गाते गाना VERB _ _ 2 xcomp _ _
          2 हुए होना VERB _ _ 3 acl _ _
          3 आया आना VERB _ _ 0 root _ _
          => coo(come, sing)

  - id: hi-agreement
    doc: A verb may agree with its object, or be plural out of respect, so the third person shows no subject.
    step: units
    when: {word: {subject_person: 3}}
    then: set(word, subject_person=none)
    examples:
      - conllu: |
          1 आए आना VERB _ Number=Plur|Person=3|Mood=Ind 0 root _ _
          => -they

  - id: hi-clause-with-ki
    doc: The treebanks call it a noun's clause even under a verb.
    step: ud-labels
    when: {label: acl, head: {pos: VERB}, dependent: {has: {function: SUBORD, lemma: कि}}}
    then: relabel(link, COMP); set(link, label=ccomp)
    examples:
      - conllu: |
          1 कहा कहना VERB _ _ 0 root _ _
          2 कि कि SCONJ _ _ 3 mark _ _
          3 आया आना VERB _ _ 1 acl _ _
          => obj(say, come)

  - id: hi-have-to
    step: ud-glosses
    when:
      function: [XCOMP, OBJ, SUBJ]
      head: {lemma: [होना, हैना, थाना, पड़ना]}
      dependent: {pos: VERB, verb_form: inf}
    then: set(head, sense=have to); relabel(link, XCOMP)
    examples:
      - conllu: |
          1 जाना जाना VERB _ VerbForm=Inf 2 xcomp _ _
          2 होगा होना VERB _ _ 0 root _ _
          => go.@obligation

  - id: hi-what-there-is
    step: ud-labels
    when: {function: OBJ, head: {gloss: be, pos: VERB, lacks: SUBJ}}
    then: relabel(link, SUBJ)
    examples:
      - conllu: |
          1 पानी पानी NOUN _ _ 2 obj _ _
          2 है है VERB _ _ 0 root _ _
          => aoj(exist, water)

  - id: hi-time-as-object
    step: ud-labels
    when: {function: OBJ, dependent: {is_a: time, lacks: QUANT}, head: {pos: [VERB, ADJ]}}
    then: relabel(link, ADJUNCT)
    examples:
      - conllu: |
          1 सोमवार सोमवार NOUN _ _ 3 obj _ _
          2 को को ADP _ _ 1 case _ _
          3 आया आना VERB _ _ 0 root _ _
          => tim(come, Monday)

  - id: hi-question-particle
    when: {function: [DEP, VOC, SUBORD], dependent: {lemma: क्या}}
    then: relabel(link, EXPL); set(head, mood=interrogative)
    examples:
      - conllu: |
          1 क्या क्या PRON _ _ 2 dep _ _
          2 आया आना VERB _ _ 0 root _ _
          => come.@interrogative; -what

  - id: hi-very
    when: {function: ADJUNCT, dependent: {lemma: बहुत}, head: {pos: [ADJ, ADV, VERB]}}
    then: set(dependent, pos=ADV)
    examples:
      - conllu: |
          1 बहुत बहुत DET _ _ 2 advmod _ _
          2 लाल लाल ADJ _ _ 0 root _ _
          => man(red, very)

  - id: hi-title
    step: ud-labels
    when: {dependent: {class: honorific}, head: {pos: PROPN}}
    then: relabel(link, TITLE); set(dependent, pos=NOUN)
    examples:
      - conllu: |
          1 श्री श्री PART _ _ 2 discourse _ _
          2 राम राम PROPN _ _ 0 root _ _
          => nam(Mr., Ram)

  - id: hi-adverb-with-a-noun
    doc: '"In legal form" is "legally".'
    step: ud-labels
    when: {label: amod, head: {lemma: [रूप, तौर, ढंग], has: {function: CASE, lemma: [से, पर], as: postposition}}}
    then: promote(dependent, EXPL); relabel(postposition, EXPL); adopt(dependent, head); set(dependent, pos=ADV)
    examples:
      - conllu: |
          1 कानूनी कानूनी ADJ _ _ 2 amod _ _
          2 रूप रूप NOUN _ _ 4 obl _ _
          3 से से ADP _ _ 2 case _ _
          4 आया आना VERB _ _ 0 root _ _
          => man(come, legally)

  - id: hi-dative-subject
    doc: Who needs, knows or gets something takes को.
    step: ud-glosses
    when: {function: OBJ, indirect: yes, head: {gloss: [need, know, learn, get, receive], lacks: SUBJ}}
    then: relabel(link, SUBJ); set(link, indirect=none)
    examples:
      - conllu: |
          1 राम राम PROPN _ _ 4 iobj _ _
          2 को को ADP _ _ 1 case _ _
          3 जरूरत जरूरत NOUN _ _ 4 obj _ _
          4 है होना VERB _ _ 0 root _ _
          => *(need, Ram); -gol(*, *)

  - id: hi-tak-with-a-place
    when: {function: CASE, dependent: {lemma: तक}, head: {is_a: [place, concrete, amount]}}
    then: set(dependent, sense=to)
    examples:
      - conllu: |
          1 शहर शहर NOUN _ _ 3 obl _ _
          2 तक तक ADP _ _ 1 case _ _
          3 आया आना VERB _ _ 0 root _ _
          => plt(come, city)

  - id: hi-progressive
    step: verb-groups
    when: {function: AUX, dependent: {form: [रहा, रही, रहे]}}
    then: set(head, prog=yes)
    examples:
      - conllu: |
          1 खा खाना VERB _ _ 0 root _ _
          2 रहा रहना AUX _ _ 1 aux _ _
          3 है है AUX _ Tense=Pres 1 aux _ _
          => eat.@progress

  - id: hi-perfect
    step: verb-groups
    when: {function: AUX, dependent: {lemma: [है, था]}, head: {aspect: perfective}}
    then: set(head, perf=yes)
    examples:
      - conllu: |
          1 खाया खाना VERB _ Aspect=Perf 0 root _ _
          2 है है AUX _ Tense=Pres 1 aux _ _
          => eat.@complete

  - id: hi-reflexive-possessive
    doc: अपना stands for the subject.
    step: arguments
    when: {dependent: {lemma: अपना}, head: {within: {has: {function: SUBJ, as: subject}}}}
    then: relabel(link, POSS); replace(dependent, subject)
    examples:
      - conllu: |
          1 राम राम PROPN _ _ 4 nsubj _ _
          2 अपना अपना PRON _ _ 3 nmod _ _
          3 घर घर NOUN _ _ 4 obj _ _
          4 देखता देखना VERB _ _ 0 root _ _
          => pos(*, Ram)

  - id: hi-genitive-of-light-verb
    doc: In "X का उपयोग करना", X is what is used.
    when:
      function: [POSS, ADJUNCT]
      head: {pos: VERB, lacks: OBJ}
      dependent: {pos: [NOUN, PROPN, PRON], has: {lemma: [का, की, के], lacks: {}}}
    then: relabel(link, OBJ)
    examples:
      - conllu: |
          1 चम्मच चम्मच NOUN _ _ 3 nmod _ _
          2 का का ADP _ _ 1 case _ _
          3 उपयोग उपयोग NOUN _ _ 4 compound:lvc _ _
          4 करता करना VERB _ _ 0 root _ _
          => obj(use, spoon)

  - id: hi-se
    doc: से gives an instrument, a partner, a manner or a standard as well as a source.
    when: {function: CASE, dependent: {lemma: से}, head: {is_a: $kind, under: {pos: $host}}}
    then: set(dependent, sense=$english)
    table:
      - {kind: [instrumentality, instrument, body_part, attribute, feeling, person], host: VERB, english: with}
      - {kind: time, host: VERB, english: since}
      - {kind: [concrete, abstract, none], host: [ADJ, DET], english: than}
    examples:
      - conllu: |
          1 चम्मच चम्मच NOUN _ _ 3 obl _ _
          2 से से ADP _ _ 1 case _ _
          3 खाता खाना VERB _ _ 0 root _ _
          => ins(eat, spoon)

  - id: hi-ko-with-a-time
    when: {function: CASE, dependent: {lemma: को}, head: {is_a: time}}
    then: set(dependent, sense=on)
    examples:
      - conllu: |
          1 सोमवार सोमवार NOUN _ _ 3 obl _ _
          2 को को ADP _ _ 1 case _ _
          3 आया आना VERB _ _ 0 root _ _
          => tim(come, Monday)

  - id: hi-emphatic-particle
    when: {dependent: {lemma: [ही, तो]}, function: {not: [ROOT, EXPL]}}
    then: relabel(link, EXPL)
    examples:
      - conllu: |
          1 आज आज ADV _ _ 3 advmod _ _
          2 ही ही PART _ _ 1 discourse _ _
          3 आया आना VERB _ _ 0 root _ _
          => -only

  - id: hi-particle-as-adverb
    when: {dependent: {lemma: भी}, function: {not: ROOT}}
    then: relabel(link, ADJUNCT); set(dependent, pos=ADV)
    examples:
      - conllu: |
          1 राम राम PROPN _ _ 3 nsubj _ _
          2 भी भी PART _ _ 1 dep _ _
          3 आया आना VERB _ _ 0 root _ _
          => mod(Ram, also)

  - id: hi-there-is
    when: {function: SUBJ, head: {gloss: be, pos: VERB, lacks: [OBJ, XCOMP, COMP]}}
    then: set(head, sense=exist)
    examples:
      - conllu: |
          1 पानी पानी NOUN _ _ 2 nsubj _ _
          2 है है VERB _ _ 0 root _ _
          => aoj(exist, water)
