# What Stanford-style labels, and so Penn trees, leave open in English. Other parsers' labels never get here.
rules:
  - id: preposition-before-clause
    step: find-markers
    when: {label: pcomp, dependent: {any: [{pos: [VERB, AUX]}, {has: [SUBJ]}]}}
    then: set(link, marked_by=SUBORD)

  - id: dative-preposition
    step: find-markers
    when: {label: dative, dependent: {has: {label: pobj}}}
    then: relabel(link, ADJUNCT); set(link, indirect=none)

  - id: subject-after-there
    doc: In "there is a cat", the cat is the subject.
    step: find-markers
    when:
      label: [attr, dobj]
      any:
        - head: {has: {function: EXPL, lemma: there}}
        - head: {lemma: be, under: {function: XCOMP, has: {function: EXPL, lemma: there}}}
    then: relabel(link, SUBJ)

  - id: fronted-predicate
    doc: In "what is it?", the question word is the predicate.
    step: find-markers
    when:
      label: rel
      head: {lemma: be, has: {function: SUBJ}, lacks: {label: [attr, acomp, prep]}}
    then: relabel(link, XCOMP); set(link, label=attr)

  - id: copula-heads-predicate
    step: find-markers
    when:
      label: [attr, acomp, oprd]
      function: XCOMP
      head: {lemma: be}
    then: set(link, marked_by=COP)

  - id: copula-heads-phrase
    doc: With no noun or adjective after it, the predicate of "be" is a prepositional phrase or an adverb.
    step: find-markers
    when:
      head:
        lemma: be
        lacks: [{label: [attr, acomp, oprd]}, {marked_by: COP}, {function: EXPL, lemma: there}]
        under: {function: {not: [AUX, COP]}}
      any:
        - {label: [prep, prt, npadvmod], side: after}
        - {label: [xcomp, ccomp], side: after}
        - {label: advmod, side: after, dependent: {class: {not: negation}}, head: {lacks: {label: [prep, xcomp, ccomp], side: after}}}
        - {label: advmod, dependent: {lemma: [how, where, here, there]}, head: {lacks: {label: prep, side: after}}}
    then: set(link, marked_by=COP)

  - id: infinitive-marker
    step: functions
    when: {function: AUX, dependent: {form: [to, na, ta]}}
    then: relabel(link, SUBORD); set(dependent, lemma=to)

  - id: auxiliary-tag
    step: functions
    when: {function: [AUX, COP], dependent: {pos: VERB, lemma: [be, have, do, get]}, scheme: [stanford, penn, charniak]}
    then: set(dependent, pos=AUX)
