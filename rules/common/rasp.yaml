# What RASP's relations need to reach the canonical shape.
steps:
  rasp-word-classes: {stage: scheme, doc: Mend the tags that RASP's relations or the spelling contradict.}
  rasp-functions: {stage: scheme, doc: Tell apart the functions that share one of RASP's relations.}

step: rasp-functions
rules:
  - id: rasp-name
    doc: RASP tags the common nouns in a name as common nouns.
    step: rasp-word-classes
    when:
      word:
        shape: [capital, upper]
        any:
          - {pos: NOUN, first: no}
          - {pos: [NOUN, ADJ], next: {shape: [capital, upper], pos: [NOUN, PROPN, ADJ]}}
    then: set(word, pos=PROPN, proper=yes, lemma=word.form)

  - id: rasp-digits
    step: rasp-word-classes
    when: {word: {shape: digits}}
    then: set(word, pos=NUM, lemma=word.form, num=none)

  - id: rasp-past-tense
    doc: RASP names every passive, so a participle with a subject and no auxiliary is a past tense.
    step: rasp-word-classes
    when: {word: {verb_form: part, passive: no, has: SUBJ, lacks: AUX, under: {function: {not: CONJ}}}}
    then: set(word, verb_form=fin, tense=past)

  - id: rasp-ellipsis
    doc: RASP's "ellip" stands for a missing head, and a dependent takes its place.
    when: {word: {form: ellip, has: {function: {not: [PUNCT, EXPL, DEP]}, shared: no, as: heir}}}
    then: promote(heir, DEP); drop(word)

  - id: rasp-bare-ellipsis
    when: {word: {form: ellip}}
    then: drop(word)

  - id: rasp-unattached-function-word
    when: {label: unattached, dependent: {pos: [ADP, SCONJ, CCONJ, PART, DET, AUX], class: {not: negation}}}
    then: relabel(link, EXPL)

  - id: rasp-preposition
    doc: Whatever has an object and is no verb acts as a preposition.
    when: {word: {any: [{pos: {not: [VERB, AUX, CCONJ, NOUN, PROPN, ADP]}}, {class: article}], has: OBJ, lacks: SUBJ}}
    then: set(word, pos=ADP)

  - id: rasp-conjunct-as-modifier
    when: {function: ADJUNCT, head: {pos: CCONJ, lacks: {label: conj}}, dependent: {pos: {not: ADV}}}
    then: relabel(link, CONJ); set(link, marked_by=COORD)

  - id: rasp-subordinator
    when: {label: [cmod, xmod], word: {pos: ADV, has: {function: [COMP, XCOMP]}}}
    then: set(word, pos=SCONJ)

  - id: rasp-preposition-on-preposition
    when: {label: [iobj, pcomp], head: {pos: ADP, lacks: OBJ}}
    then: relabel(link, OBJ)

  - id: rasp-finite-base-form
    doc: One tag serves the infinitive and the present tense.
    when:
      word:
        verb_form: inf
        any:
          - {has: {function: SUBJ, shared: no}, lacks: [AUX, SUBORD], under: {label: {not: [xcomp, "xcomp:to"]}}}
          - {under: {label: [cmod, ccomp, "cmod:that", "ccomp:that", "cmod:who"]}, lacks: AUX}
          - under: {function: AUX, lacks: {function: AUX, pos: AUX}, not: {has: SUBORD}}
    then: set(word, verb_form=fin, tense=pres)

  - id: rasp-possessive
    when: {function: DET, dependent: {any: [{pron_type: pers}, {form: whose}]}}
    then: relabel(link, POSS)

  - id: rasp-relative-clause
    when:
      label: [cmod, "cmod:that", "cmod:who", "cmod:which"]
      head: {any: [{pos: [NOUN, PROPN, PRON, NUM, DET, SYM]}, {has: {function: CONJ, pos: [NOUN, PROPN]}}]}
      dependent: {pos: [VERB, AUX, CCONJ]}
    then: relabel(link, RELCL)

  - id: rasp-relative-clause-in-commas
    when: {function: PARATAXIS, head: {pos: [NOUN, PROPN]}, dependent: {pos: VERB, has: {pron_type: int}}}
    then: relabel(link, RELCL)

  - id: rasp-relative-marker
    doc: The relations put the noun itself in the gap.
    when: {label: introducer, head: {under: RELCL}}
    then: drop(dependent)

  - id: rasp-text-adjunct
    doc: Of what is set off by punctuation, only a full clause stands beside its head.
    when:
      function: PARATAXIS
      label: {not: fragment}
      dependent: {lacks: [{function: SUBJ, shared: no}, {function: CONJ, has: SUBJ}]}
    then: relabel(link, ADJUNCT)

  - id: rasp-noun-modifier
    when:
      function: ADJUNCT
      side: before
      head: {any: [{pos: [NOUN, PROPN]}, {has: {function: CONJ, pos: [NOUN, PROPN]}}]}
      dependent: {any: [{pos: [NOUN, PROPN]}, {has: {function: CONJ, pos: [NOUN, PROPN]}}]}
    then: relabel(link, MOD)

  - id: rasp-number
    when: {function: ADJUNCT, side: before, head: {pos: [NOUN, NUM, SYM]}, dependent: {pos: NUM, shape: {not: digits-4}}}
    then: relabel(link, QUANT)

  - id: rasp-number-as-determiner
    when: {function: DET, dependent: {pos: NUM}}
    then: relabel(link, QUANT)

  - id: rasp-ordinal
    when: {function: QUANT, label: "ncmod:num", dependent: {pos: {not: [NUM, CCONJ]}}}
    then: relabel(link, ADJUNCT)

  - id: rasp-adverb-as-particle
    doc: RASP calls a particle whatever could be one. The lexicon decides later.
    when: {function: PRT, phrasal: no, dependent: {class: {not: verb-particle}}}
    then: relabel(link, ADJUNCT)
