# Everything that a rule can test. A feature that is absent has the value "none".
features:
  # Links
  function:
    of: link
    doc: What the dependent is in its head. docs/architecture.md describes each function.
    values: [ROOT, SUBJ, OBJ, OBJ-TH, OBL, OBL-AG, COMP, XCOMP, ADJUNCT, RELCL, GAPPED, OUTER, MOD, POSS, QUANT,
             RANGE, APP, TITLE, VOC, CONJ, EARLIER, PARATAXIS, DEP, NAME, FIXED, PRT, CASE, SUBORD, COORD,
             AUX, COP, DET, NEG, EXPL, PUNCT]
  marker: {of: link, doc: The preposition or conjunction that introduces the dependent.}
  marker_class: {of: link, doc: The authored word lists that have the marker.}
  label: {of: link, doc: "The parser's own label, in lower case."}
  scheme: {of: link, doc: The scheme that the label belongs to.}
  shared: {of: link, doc: "The dependent has another, primary head.", values: [yes, no]}
  topic: {of: link, doc: The dependent was the subject of a passive or a marked topic., values: [yes, no]}
  indirect: {of: link, doc: The parser called the object indirect., values: [yes, no]}
  whole: {of: link, doc: "The conjunct is a whole clause, not just a predicate.", values: [yes, no]}
  meaning:
    of: link
    doc: What a model, or a tree's function tag, says that the phrase is to its head.
    values: [agent, theme, experiencer, stimulus, holder, recipient, beneficiary, companion, instrument, means,
             manner, purpose, reason, condition, source, goal, result, path, place, circumstance, time, duration,
             start-time, end-time, frequency, topic, possessor, whole, attribute, amount, rate, comparison, other]
  side: {of: link, doc: Which side of its head the dependent stands on., values: [before, after]}
  adjacent: {of: link, doc: No word stands between head and dependent., values: [yes, no]}
  governed: {of: link, doc: "The relation that the head's lexicon entry gives for the marker."}
  lexical_relation: {of: link, doc: "The relation that the head's lexicon entry gives for the function."}
  phrasal: {of: link, doc: The lexicon lists head and dependent as a phrasal verb., values: [yes, no]}
  attachment:
    of: link
    doc: Where the lexicon would attach the phrase of "verb object preposition noun".
    values: [verb, noun]

  # Words, from the parse
  lemma: {doc: In lower case.}
  form: {doc: "The word as written, in lower case."}
  pos:
    doc: The universal part of speech.
    values: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  shape:
    doc: How the word is written. digits-4 is four digits; digits-5 is five or more; clock is like 9:30;
      initials are like U.S, with no last stop.
    values: [lower, capital, upper, digits, digits-1, digits-2, digits-3, digits-4, digits-5, clock, date,
             initials, punctuation, other]
  first: {doc: The word opens the record or follows punctuation., values: [yes, no]}
  tense: {values: [past, pres, fut]}
  verb_form: {doc: "Finite, infinitive, -ing form or past participle.", values: [fin, inf, ing, part]}
  mood: {values: [imperative, request, interrogative, invitation]}
  perf: {values: [yes, no]}
  prog: {values: [yes, no]}
  passive: {values: [yes, no]}
  neg: {doc: The word is negated., values: [yes, no]}
  modal:
    doc: The attribute that its modal verb stands for.
    values: [ability, may, should, unreal, obligation, need, soon, custom, certain]
  num: {values: [sg, pl]}
  degree: {values: [comparative, superlative]}
  ordinal: {values: [yes, no]}
  pron_type:
    doc: Personal, possessive, question, relative, unexpressed, demonstrative, article, indefinite, total, negative or
      reciprocal.
    values: [pers, poss, int, rel, "null", dem, art, ind, tot, neg, rcp]
  proper: {doc: The word is part of a name., values: [yes, no]}
  idiom: {doc: The word is a fixed expression that the lexicon lists., values: [yes, no]}
  literal: {doc: "The token is code, an address or a placeholder, and stays as it is written.", values: [yes, no]}
  acronym: {doc: The word is in capitals and is taken for an acronym., values: [yes, no]}
  otherwise:
    doc: The lemma that the word would have if it were no acronym, if a name's ending were a plural, or if its capital
      mattered.
  focus: {doc: "The word is stressed, as in a cleft.", values: [yes, no]}
  enclosed: {doc: What stands around the word's phrase., values: [parentheses, quotes]}
  coordinated: {doc: The word is the last of several conjuncts., values: [yes, no]}
  clause: {doc: The word is the predicate of a clause., values: [yes, no]}
  frame: {doc: "A verb's subcat frame, such as V-SUBJ-OBJ. A passive verb has its active frame."}
  subject: {doc: What a verb's subject is., values: [animate, inanimate]}
  preposition: {doc: The first preposition after a verb.}
  deliberate: {doc: 'The verb''s subject acts, so its type is "do" whatever the lexicon says.', values: [yes, no]}
  sense: {doc: 'The WordNet sense key that a model chose. A rule may give a name its kind, or "unknown".'}

  # Words, from the lexicon
  is_a: {doc: "Hypernyms and coarse classes, such as person, time, place and instrument."}
  class: {doc: The authored word lists that have the lemma.}
  verb_type: {values: [do, occur, be]}
  control: {doc: Who does what a verb's XCOMP says., values: [subject, object, addressee, raising, raising-object]}
  frames: {doc: The subcat frames that the sense allows.}
