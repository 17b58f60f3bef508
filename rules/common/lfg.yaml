# What f-structures need to reach the canonical shape. They have lemmas and features, but no tags.
features:
  vtype: {doc: "An f-structure's kind of verb: main, copular or modal."}
  nsyn: {doc: "An f-structure's kind of noun: common, proper or pronoun."}
  ptype: {doc: An f-structure's kind of preposition.}
  atype: {doc: An f-structure's kind of adjective.}
  adv-type: {doc: An f-structure's kind of adverb.}
  clause-type: {doc: "An f-structure's kind of clause: decl, int or imp."}
  stmt-type: {doc: "The same in PARC triples: declarative, interrogative or imperative."}
  graded: {doc: "The f-structure gives the word a degree, as it does adjectives and adverbs.", values: [yes, no]}
  relative: {doc: The f-structure is a relative clause., values: [yes, no]}

steps:
  lfg-word-classes: {stage: scheme, doc: Give the words of an f-structure their parts of speech.}
  lfg-functions: {stage: scheme, doc: "Drop null pronouns, and tell the kinds of ADJUNCT apart."}

step: lfg-word-classes
rules:
  - id: lfg-verb
    when:
      word:
        pos: {not: [CCONJ, AUX]}
        any:
          - vtype: {not: none}
          - {has: SUBJ, num: none, graded: no, ptype: none, pos: {not: [ADP, SCONJ, PART, NUM, PRON, PROPN]}}
    then: set(word, pos=VERB)

  - id: lfg-kind-of-noun
    when: {word: {nsyn: $kind, pos: {not: CCONJ}}}
    then: set(word, pos=$pos, proper=$proper)
    table: [{kind: proper, pos: PROPN, proper: yes}, {kind: pronoun, pos: PRON, proper: none}]

  - id: lfg-participle-as-adjective
    when: {word: {graded: yes, tense: past, lacks: SUBJ}}
    then: set(word, verb_form=part, tense=none)

  - id: lfg-adjective
    when:
      word:
        pos: {not: [CCONJ, NUM]}
        verb_form: {not: [ing, part]}
        any: [{atype: {not: none}}, {graded: yes, pos: {not: ADV}}, {graded: yes, has: SUBJ}]
    then: set(word, pos=ADJ)

  - id: lfg-adverb
    when:
      function: ADJUNCT
      word: {pos: [ADJ, ADV], atype: none, lacks: SUBJ}
      any: [{head: {pos: [VERB, ADJ, ADV, ADP, NUM]}}, {dependent: {adv-type: {not: none}}}]
    then: set(word, pos=ADV)

  - id: lfg-preposition
    doc: What has an object, and nothing of a verb, is a preposition or a subordinator.
    when:
      function: {not: ROOT}
      word:
        verb_form: none
        vtype: none
        passive: none
        pos: {not: CCONJ}
        any: [{ptype: {not: none}}, {has: OBJ, lacks: SUBJ}, {has: COMP, lacks: SUBJ, num: none, graded: no, lemma: {not: pro}}]
    then: set(word, pos=ADP)

  - id: lfg-determiner
    when: {function: DET, dependent: {pos: {not: [NUM, PROPN]}, lacks: CONJ}}
    then: set(dependent, pos=DET, degree=none)

  - id: lfg-null-pronoun
    when: {word: {lemma: [pro, null_pro, "null"], pron_type: {not: rel}}}
    then: set(word, pos=PRON, pron_type=null)

  - id: lfg-infinitive
    when: {word: {pos: VERB, verb_form: none}}
    then: set(word, verb_form=inf)

  - id: lfg-participle
    doc: With no tense, PROG only says that the verb is a participle or a gerund.
    when: {word: {verb_form: ing}, not: {function: XCOMP, head: {any: [{vtype: modal}, {pos: AUX}]}}}
    then: set(word, prog=none)

  - id: lfg-mood
    when: {function: [ROOT, CONJ], word: {any: [{clause-type: $type}, {stmt-type: $type}]}}
    then: set(word, mood=$mood)
    table: [{type: [int, interrogative], mood: interrogative}, {type: [imp, imperative], mood: imperative}]

  - id: lfg-relative-clause
    step: lfg-functions
    when: {function: ADJUNCT, dependent: {any: [{relative: yes}, {has: {function: CONJ, relative: yes}}]}}
    then: relabel(link, RELCL)

  - id: lfg-reporting-clause
    doc: A verb that has its own head as its complement reports it.
    step: lfg-functions
    when: {function: COMP, shared: yes, head: {under: {function: ADJUNCT, is: dependent}}}
    then: unshare(link); promote(head, COMP)

  - id: lfg-null-predicate
    doc: A null pronoun may stand for the clause that is said of a subject.
    step: lfg-functions
    when: {function: XCOMP, word: {pron_type: "null", has: {function: COMP, as: clause}, under: {has: {function: SUBJ, as: subject}}}}
    then: relabel(clause, XCOMP); relabel(subject, OUTER); drop(word)

  - id: lfg-drop-null-pronoun
    doc: Later rules find understood subjects for every parser alike.
    step: lfg-functions
    when: {word: {pron_type: "null", lacks: {function: {not: SUBJ}}}}
    then: drop(word)

  - id: lfg-null-head
    doc: What depends on a null pronoun takes its place.
    step: lfg-functions
    when: {word: {pron_type: "null", has: {shared: no, as: heir}}}
    then: promote(heir, DEP); drop(word)

  - id: lfg-number-modifier
    step: lfg-functions
    when: {function: ADJUNCT, head: {pos: NUM}, dependent: {pos: NUM}}
    then: relabel(link, MOD)

  - id: lfg-ordinal
    step: lfg-functions
    when: {function: QUANT, dependent: {ordinal: yes}}
    then: relabel(link, ADJUNCT)

  - id: lfg-name
    step: lfg-functions
    when: {function: NAME}
    then: merge(head, dependent)

  - id: lfg-modifier-after-noun
    step: lfg-functions
    when: {function: MOD, side: after, dependent: {pos: [PROPN, NOUN]}}
    then: relabel(link, ADJUNCT)
