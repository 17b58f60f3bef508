# Every step, feature, value and word class that a rule for --lang ar could name in 0.1.0.
rules:
  - {id: in-step-function-words-that-head, step: function-words-that-head, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-loose-ends, step: loose-ends, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-lfg-word-classes, step: lfg-word-classes, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-lfg-functions, step: lfg-functions, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-rasp-word-classes, step: rasp-word-classes, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-rasp-functions, step: rasp-functions, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-find-markers, step: find-markers, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-content-heads, step: content-heads, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-hand-over, step: hand-over, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-conjunctions, step: conjunctions, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-conjunct-chains, step: conjunct-chains, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-older-shapes, step: older-shapes, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-functions, step: functions, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-function-words, step: function-words, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-verb-groups, step: verb-groups, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-units, step: units, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-repairs, step: repairs, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-relatives, step: relatives, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-understood, step: understood, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-arguments, step: arguments, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-coordination, step: coordination, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-conjuncts, step: conjuncts, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: in-step-scopes, step: scopes, when: {word: {lemma: zorg}}, then: 'set(word, neg=yes)'}
  - {id: has-definite, when: {word: {definite: [Def, Ind, Cons], lemma: zorg}}, then: word.@emphasis}
  - {id: has-gender, when: {word: {gender: [Masc, Fem], lemma: zorg}}, then: word.@emphasis}
  - {id: has-person, when: {word: {person: [1, 2, 3, 1,3, 2,3], lemma: zorg}}, then: word.@emphasis}
  - {id: has-dual, when: {word: {dual: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-ending, when: {word: {ending: [nom, acc], lemma: zorg}}, then: word.@emphasis}
  - {id: has-voiced, when: {word: {voiced: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-verb, when: {word: {verb: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-expression, when: {word: {expression: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-size, when: {word: {size: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-article, when: {word: {article: [def, indef], lemma: zorg}}, then: word.@emphasis}
  - {id: has-function, when: {function: [ROOT, SUBJ, OBJ, OBJ-TH, OBL, OBL-AG, COMP, XCOMP, ADJUNCT, RELCL,
     GAPPED, OUTER, MOD, POSS, QUANT, APP, TITLE, VOC, CONJ, EARLIER, PARATAXIS, DEP, NAME, FIXED, PRT,
     CASE, SUBORD, COORD, AUX, COP, DET, NEG, EXPL, PUNCT], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-marker, when: {marker: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-marker-class, when: {marker_class: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-label, when: {label: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-scheme, when: {scheme: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-shared, when: {shared: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-topic, when: {topic: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-indirect, when: {indirect: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-whole, when: {whole: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-meaning, when: {meaning: [agent, theme, experiencer, stimulus, holder, recipient, beneficiary,
     companion, instrument, means, manner, purpose, reason, condition, source, goal, result, path, place,
     circumstance, time, duration, start-time, end-time, frequency, topic, possessor, whole, attribute,
     amount, rate, comparison, other], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-side, when: {side: [before, after], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-adjacent, when: {adjacent: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-governed, when: {governed: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-lexical-relation, when: {lexical_relation: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-phrasal, when: {phrasal: [yes, no], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-attachment, when: {attachment: [verb, noun], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-lemma, when: {word: {lemma: [none]}}, then: word.@emphasis}
  - {id: has-form, when: {word: {form: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-pos, when: {word: {pos: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN,
     PUNCT, SCONJ, SYM, VERB, X], lemma: zorg}}, then: word.@emphasis}
  - {id: has-shape, when: {word: {shape: [lower, capital, upper, digits, digits-1, digits-2, digits-3,
     digits-4, digits-5, clock, date, initials, punctuation, other], lemma: zorg}}, then: word.@emphasis}
  - {id: has-first, when: {word: {first: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-tense, when: {word: {tense: [past, pres, fut], lemma: zorg}}, then: word.@emphasis}
  - {id: has-verb-form, when: {word: {verb_form: [fin, inf, ing, part], lemma: zorg}}, then: word.@emphasis}
  - {id: has-mood, when: {word: {mood: [imperative, request, interrogative], lemma: zorg}}, then:
     word.@emphasis}
  - {id: has-perf, when: {word: {perf: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-prog, when: {word: {prog: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-passive, when: {word: {passive: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-neg, when: {word: {neg: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-modal, when: {word: {modal: [ability, may, should, unreal, obligation, need, soon, custom],
     lemma: zorg}}, then: word.@emphasis}
  - {id: has-num, when: {word: {num: [sg, pl], lemma: zorg}}, then: word.@emphasis}
  - {id: has-degree, when: {word: {degree: [comparative, superlative], lemma: zorg}}, then: word.@emphasis}
  - {id: has-ordinal, when: {word: {ordinal: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-pron-type, when: {word: {pron_type: [pers, poss, int, rel, null], lemma: zorg}}, then:
     word.@emphasis}
  - {id: has-proper, when: {word: {proper: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-focus, when: {word: {focus: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-enclosed, when: {word: {enclosed: [parentheses, quotes], lemma: zorg}}, then: word.@emphasis}
  - {id: has-coordinated, when: {word: {coordinated: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-clause, when: {word: {clause: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-frame, when: {word: {frame: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-subject, when: {word: {subject: [animate, inanimate], lemma: zorg}}, then: word.@emphasis}
  - {id: has-preposition, when: {word: {preposition: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-deliberate, when: {word: {deliberate: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-sense, when: {word: {sense: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-is-a, when: {word: {is_a: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-class, when: {word: {class: [agent-marker, conjunction, contrast, control-verb, disjunction,
     intransitive, mass-noun, month, needs-a-person, needs-a-thing, negation, part-of-a-time, quantifier,
     spatial-preposition, temporal-preposition, title, two-objects], lemma: zorg}}, then: word.@emphasis}
  - {id: has-verb-type, when: {word: {verb_type: [do, occur, be], lemma: zorg}}, then: word.@emphasis}
  - {id: has-control, when: {word: {control: [subject, object, addressee, raising, raising-object], lemma:
     zorg}}, then: word.@emphasis}
  - {id: has-frames, when: {word: {frames: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-role, when: {role: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-role-relation, when: {role_relation: [none], word: {lemma: zorg}}, then: word.@emphasis}
  - {id: has-evokes, when: {word: {evokes: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-causative, when: {word: {causative: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-untranslated, when: {word: {untranslated: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-vtype, when: {word: {vtype: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-nsyn, when: {word: {nsyn: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-ptype, when: {word: {ptype: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-atype, when: {word: {atype: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-adv-type, when: {word: {adv-type: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-clause-type, when: {word: {clause-type: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-stmt-type, when: {word: {stmt-type: [none], lemma: zorg}}, then: word.@emphasis}
  - {id: has-graded, when: {word: {graded: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-relative, when: {word: {relative: [yes, no], lemma: zorg}}, then: word.@emphasis}
  - {id: has-marked-by, when: {marked_by: [CASE, SUBORD, AUX, COP, COORD], word: {lemma: zorg}}, then:
     word.@emphasis}
