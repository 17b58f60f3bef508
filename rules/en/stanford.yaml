# What Stanford-style labels, and so Penn trees, leave open in English.
rules:
  - id: infinitive-marker
    step: find-markers
    when: {function: AUX, dependent: {form: [to, na, ta]}}
    then: relabel(link, SUBORD); set(dependent, lemma=to)

  - id: two-word-preposition
    doc: Trees have no way to say that these are one word.
    step: find-markers
    when: {scheme: [stanford, penn, charniak], label: prep, word: {form: $first, next: {form: $second, as: second}}}
    then: merge(word, second); set(word, pos=ADP)
    table:
      - {first: [because, instead], second: of}
      - {first: [due, according, prior], second: to}
      - {first: such, second: as}
      - {first: rather, second: than}

  - id: two-word-adverb
    step: find-markers
    when:
      scheme: [stanford, penn, charniak]
      label: [advmod, quantmod, mark, dep, det, amod, nn, npadvmod]
      word: {form: $first, next: {form: $second, lacks: {label: [pobj, pcomp]}, as: second}}
    then: merge(word, second); set(word, pos=$pos, degree=none, num=none)
    table:
      - {first: at, second: [least, most], pos: ADV}
      - {first: [kind, sort], second: of, pos: ADV}
      - {first: [more, less, fewer], second: than, pos: ADV}
      - {first: up, second: to, pos: ADV}
      - {first: as, second: [if, though], pos: SCONJ}
      - {first: so, second: that, pos: SCONJ}
      - {first: in, second: order, pos: SCONJ}

  - id: possessor-alone
    doc: In "at Mary's", the ending marks nothing.
    step: find-markers
    when: {label: possessive, head: {under: {function: {not: POSS}}}}
    then: relabel(link, EXPL)

  - id: free-relative
    doc: In "I ate what you cooked", the pronoun heads, unless the clause reports a question.
    step: find-markers
    when:
      label: $clause
      dependent: {has: {label: rel, lemma: [what, whatever, whoever, whichever], as: pronoun}, lacks: {form: to}}
      any: [{label: [pcomp, csubj]}, {head: {lemma: [be, do, get, have, take, give, make, want, like, love, need, eat, buy]}}]
    then: promote(pronoun, RELCL); relabel(link, $function); set(link, label=$noun)
    table:
      - {clause: pcomp, noun: pobj, function: OBJ}
      - {clause: csubj, noun: nsubj, function: SUBJ}
      - {clause: ccomp, noun: dobj, function: OBJ}

  - id: preposition-before-clause
    step: find-markers
    when: {label: pcomp, dependent: {any: [{pos: [VERB, AUX]}, {has: SUBJ}]}}
    then: set(link, marked_by=SUBORD)

  - id: dative-preposition
    step: find-markers
    when: {label: dative, dependent: {has: {label: pobj}}}
    then: relabel(link, ADJUNCT); set(link, indirect=none)

  - id: time-after-verb
    doc: Without function tags, "left last week" looks like "left the room".
    step: find-markers
    when:
      label: [dobj, attr]
      scheme: [penn, charniak]
      head: {lemma: {not: [spend, take, waste, enjoy]}}
      dependent:
        is_a: time
        any:
          - lemma: [today, tomorrow, yesterday, tonight]
          - pos: PROPN
          - has: {lemma: [this, these, that, next, last, every, each, all, whole, several, many, few]}
    then: relabel(link, ADJUNCT); set(link, label=npadvmod)

  - id: object-of-be
    doc: A noun after "be" is its predicate or, in "there is a cat", its subject.
    step: find-markers
    when: {label: dobj, head: {lemma: be}}
    then: relabel(link, XCOMP); set(link, label=attr)

  - id: subject-after-there
    step: find-markers
    when:
      label: attr
      any:
        - head: {has: {function: EXPL, lemma: there}}
        - head: {lemma: be, under: {function: XCOMP, has: {function: EXPL, lemma: there}}}
    then: relabel(link, SUBJ)

  - id: fronted-predicate
    doc: In "what is it?", the question word is the predicate.
    step: find-markers
    when: {label: rel, head: {lemma: be, has: SUBJ, lacks: {label: [attr, acomp, prep]}}}
    then: relabel(link, XCOMP); set(link, label=attr)

  - id: copula-heads-predicate
    step: find-markers
    when: {label: [attr, acomp, oprd], function: XCOMP, head: {lemma: be}}
    then: set(link, marked_by=COP)

  - id: copula-heads-phrase
    doc: With no noun or adjective, the predicate of "be" is a prepositional phrase, a clause or an adverb.
    step: find-markers
    when:
      head:
        lemma: be
        lacks: [{label: [attr, acomp, oprd]}, {marked_by: COP}, {function: EXPL, lemma: there}]
      any:
        - {label: [prep, prt, npadvmod, xcomp, ccomp], side: after}
        - {label: advcl, side: after, head: {lacks: {label: [prep, advmod, xcomp, ccomp], side: after}}}
        - label: advmod
          head: {lacks: {label: [prep, xcomp, ccomp], side: after}}
          any: [{side: after, dependent: {class: {not: negation}}}, {dependent: {lemma: [how, where, here, there]}}]
    then: set(link, marked_by=COP)

  - id: subject-of-clause-as-predicate
    doc: In "the plan is to leave", the plan does not leave.
    step: find-markers
    when: {label: [xcomp, ccomp, advcl], marked_by: COP, head: {has: {function: SUBJ, as: subject}}}
    then: relabel(subject, OUTER)

  - id: auxiliary-tag
    step: functions
    when: {label: [aux, auxpass, cop], dependent: {pos: VERB}}
    then: set(dependent, pos=AUX)

  - id: copula-tag
    step: functions
    when: {marked_by: COP, function: COP}
    then: set(dependent, pos=AUX)

  - id: pronoun-tag
    doc: Penn tags call these words determiners and nouns.
    step: functions
    when:
      scheme: [stanford, penn, charniak]
      any:
        - {function: {not: [DET, COORD]}, word: {pos: DET, lemma: [this, that, these, those]}}
        - {function: POSS, word: {pos: DET}}
        - word:
            pos: NOUN
            lemma: [anybody, anyone, anything, everybody, everyone, everything, nobody, nothing, somebody, someone, something]
    then: set(word, pos=PRON)

  - id: one-as-noun
    step: functions
    when:
      scheme: [stanford, penn, charniak]
      function: {not: QUANT}
      word: {lemma: one, pos: NUM, has: {label: [det, amod]}}
    then: set(word, pos=NOUN, num=sg)

  - id: emoticon-tag
    step: functions
    when: {label: intj, dependent: {pos: PUNCT, lemma: [":)", ":-)", ";)", ";-)", ":(", ":-(", ":d", ":p", "=)"]}}
    then: set(dependent, pos=SYM)

  - id: participle-without-have
    doc: Penn tags have no voice. A past participle is passive unless it makes a perfect.
    step: functions
    when:
      scheme: [stanford, penn, charniak]
      function: [ROOT, PARATAXIS, COMP]
      word: {pos: VERB, verb_form: part, lacks: [AUX, OBJ]}
    then: set(word, passive=yes)

  - id: role-before-name
    doc: '"Goalkeeper Mouez Hassen" is a goalkeeper.'
    step: functions
    when: {label: nn, head: {pos: PROPN}, dependent: {pos: NOUN, is_a: person}}
    then: relabel(link, TITLE)

  - id: year-before-noun
    step: functions
    when: {label: num, side: before, head: {num: sg}, dependent: {shape: digits-4}}
    then: relabel(link, MOD)

  - id: cleft-it
    step: functions
    when: {label: "advcl:relcl", scheme: [penn, charniak], head: {has: [COP, {function: SUBJ, lemma: it, as: it}]}, dependent: {lacks: {lemma: which}}}
    then: relabel(it, EXPL)

  - id: plural-demonstrative
    step: functions
    when: {scheme: [stanford, penn, charniak], word: {lemma: $plural}}
    then: set(word, lemma=$singular)
    table: [{plural: these, singular: this}, {plural: those, singular: that}]

  - id: noun-before-noun
    doc: With no preposition, spaCy's "nmod" is the first part of a compound.
    step: functions
    when: {label: nmod, scheme: stanford, side: before, dependent: {lacks: CASE}}
    then: relabel(link, MOD)

  - id: unlabelled-relative-pronoun
    step: functions
    when: {label: dep, side: before, head: {under: RELCL}, dependent: {class: relative-pronoun}}
    then: set(link, label=rel)

  - id: fronted-pronoun-tag
    step: functions
    when: {label: rel, dependent: {lemma: that}}
    then: set(dependent, pos=PRON, pron_type=rel)

  - id: fronted-and-given
    doc: Collapsed dependencies have put the noun in the pronoun's place already.
    step: functions
    when:
      label: rel
      head: {under: {function: RELCL, as: noun}, has: {shared: yes, is: noun}}
    then: relabel(link, EXPL)

  - id: fronted-object-of-preposition
    doc: A fronted phrase with no trace fills the first gap that the clause has.
    step: functions
    when:
      function: DEP
      label: rel
      head:
        any:
          - has: {label: prep, pos: [ADP, PART], lacks: {}, as: stranded}
          - has: {function: [XCOMP, COMP], has: {label: prep, pos: [ADP, PART], lacks: {}, as: stranded}}
    then: move(dependent, stranded, OBJ); promote(dependent, CASE); set(stranded, pos=ADP)

  - id: fronted-subject
    step: functions
    when: {function: DEP, label: rel, head: {lacks: [SUBJ, {form: to}]}}
    then: relabel(link, SUBJ)

  - id: fronted-subject-of-complement
    step: functions
    when: {function: DEP, label: rel, head: {has: {function: COMP, lacks: [SUBJ, EXPL, SUBORD], as: verb}}}
    then: move(dependent, verb, SUBJ)

  - id: fronted-object
    step: functions
    when:
      function: DEP
      label: rel
      head:
        any:
          - has: {function: [XCOMP, COMP], pos: VERB, lacks: OBJ, as: verb}
          - as: verb
    then: move(dependent, verb, OBJ)

  - id: only-object
    step: functions
    when: {label: iobj, scheme: [penn, charniak], head: {lacks: {function: OBJ, indirect: no}}}
    then: set(link, indirect=none)

  - id: reported-question
    doc: After these words, an "if" clause is what is asked, and no condition.
    step: functions
    when:
      label: advcl
      scheme: [penn, charniak]
      side: after
      meaning: none
      head: {lemma: [know, wonder, ask, see, check, sure, determine, decide, remember, tell], lacks: [COMP, XCOMP]}
      dependent: {has: {lemma: [if, when, where], side: before}}
    then: relabel(link, COMP)

  - id: postponed-subject
    doc: In "it is easy to say", the saying is easy.
    step: functions
    when:
      label: [xcomp, ccomp]
      function: [XCOMP, COMP]
      head: {pos: [ADJ, NOUN], has: [COP, {function: SUBJ, lemma: it, as: it}]}
    then: relabel(it, EXPL); relabel(link, SUBJ)

  - id: subject-of-infinitive
    doc: In "let him go" and "find it useful", the subject of the small clause is the verb's object.
    step: functions
    when:
      function: [XCOMP, COMP]
      scheme: [stanford, penn, charniak]
      head: {pos: VERB, lacks: OBJ}
      dependent:
        has: {function: SUBJ, shared: no, as: subject}
        verb_form: {not: fin}
        lacks: [{function: [AUX, COP], verb_form: fin}, {function: SUBORD, lemma: {not: to}}, {pron_type: int}]
    then: move(subject, head, OBJ); relabel(link, XCOMP); set(link, label=oprd)

  - id: infinitive-of-purpose
    doc: Without function tags, the verb must tell "came to help" from "wanted to help".
    step: functions
    when:
      label: xcomp
      function: XCOMP
      scheme: [penn, charniak]
      dependent: {has: {function: SUBORD, lemma: to}}
      head:
        pos: VERB
        any:
          - {has: OBJ, frames: {not: V-SUBJ-OBJ-XCOMP}, lemma: {not: [ask, tell, allow, get, want, help]}}
          - {lacks: OBJ, frames: {not: [V-SUBJ-XCOMP, V-SUBJ-OBJ-XCOMP]}, is_a: motion, form: {not: [going, gon]}}
          - {lacks: OBJ, lemma: [call, write, work, stop, pay, design, build, create]}
    then: relabel(link, ADJUNCT)

  - id: older-infinitive-marker
    step: older-shapes
    when: {function: AUX, dependent: {form: to}}
    then: relabel(link, SUBORD)

  - id: older-copula
    doc: spaCy's "she is here" has no label that UD lacks, but "is" heads it.
    step: older-shapes
    when:
      label: advmod
      side: after
      head: {lemma: be, pos: AUX, lacks: EXPL, under: {function: {not: COP}}}
      dependent: {lemma: [here, there, away, back, home, outside, inside, upstairs, downstairs, everywhere]}
    then: promote(dependent, COP); adopt(dependent, head)

  - id: number-in-name
    doc: The number of "Apollo 11" counts nothing.
    step: functions
    when: {label: [num, nummod], scheme: [stanford, penn, charniak], side: after, adjacent: yes, head: {pos: PROPN, class: {not: month}}}
    then: relabel(link, NAME)

  - id: tagged-adverb
    doc: An adverb says more of itself than its function tag does.
    step: functions
    when: {label: advmod, scheme: penn, meaning: {not: none}}
    then: set(link, meaning=none)
