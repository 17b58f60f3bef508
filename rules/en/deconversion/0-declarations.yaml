# How English says a graph. docs/deconversion.md describes the stages.
steps:
  words: {stage: plan, doc: "Settle each word's part of speech, and find the predicates."}
  subjects: {stage: plan, doc: Choose the voice and the subject of each clause.}
  copulas: {stage: plan, doc: Give each predicate a verb.}
  sharing: {stage: plan, doc: "Say each shared word in one place, and leave it understood or a pronoun in the others."}
  coordination: {stage: plan, doc: "Put conjuncts in order; shape dates, amounts and comparisons."}
  phrases: {stage: plan, doc: Fix what the tables must not choose.}
  function-words: {stage: wording, doc: "Add auxiliaries, articles and punctuation, and move question words."}
  forms: {stage: wording, doc: Settle the forms of auxiliaries and pronouns.}

features:
  function:
    of: link
    doc: Where the dependent stands. The values are in the order of a phrase. The tables place each ADJUNCT.
    values: [ROOT, FRONT, WH, INVERTED, SUBJ, EARLY, OPERATOR, NEG, MID, AUX, DET, COUNT, BEFORE, SIGN, HEAD, IOBJ,
             PRT, PRED, AFTER, ADJUNCT, CLAUSAL, UNDERSTOOD, STRANDED, CONJ, END]
  agreement: {doc: "The person and number of a verb's subject, unless that is third singular.", values: [first, plural]}
  borrows_tense: {doc: The clause has the tense of the one above it., values: [yes, no]}
  elided: {doc: The verb shares the subject of the conjunct before it., values: [yes, no]}
  pronoun: {doc: The pronoun that can stand for the word.}
  case: {doc: A pronoun's case where its function does not show it., values: [object, reflexive, owner]}
  wh: {doc: The phrase holds a question word., values: [yes, no]}
  inverted: {doc: The first auxiliary stands before the subject., values: [yes, no]}
  auxiliary: {doc: "The verb has an auxiliary. On an auxiliary, another stands before it.", values: [yes, no]}
  modal: {doc: The attribute that the verb's modal has said.}
  shares: {doc: The verb shares the auxiliaries of the conjunct before it., values: [yes, no]}
  label: {doc: A colon follows the word., values: [yes, no]}
  denied: {doc: The word's @not is said by another word., values: [yes, no]}
