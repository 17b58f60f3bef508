# The rules of this folder serve every language that is only data. They know a word by its features and by its gloss,
# which is its English translation. Their examples are Spanish words, with whatever features a rule is about.
features:
  polarity: {doc: "The word negates, or is negated by its own form.", values: [neg]}
  aspect: {values: [perfective, imperfective]}
  attitude: {doc: The attribute that the verb's form stands for., values: [want, wish, repeat]}
  definite: {values: [yes, no]}
  intensive: {doc: 'The form says "very".', values: [yes, no]}
  case:
    doc: A case that says what an adposition would.
    values: [genitive, dative, instrumental, comitative, abessive, locative, superessive, ablative, allative,
             terminative, perlative, essive, equative, comparative, benefactive, causal, distributive]
  possessive: {values: [yes, no]}
  reflexive: {values: [yes, no]}
  person: {doc: "Of a possessive, that of the owner.", values: [1, 2, 3]}
  gender: {values: [masculine, feminine, neuter]}
  subject_person: {doc: The person that a predicate's finite verb shows., values: [1, 2, 3]}
  subject_num: {doc: The number that a predicate's finite verb shows., values: [sg, pl]}
  owner_num: {values: [sg, pl]}
  owner_gender: {values: [masculine, feminine, neuter]}

steps:
  ud-labels: {stage: entries, doc: "Join fixed expressions, and settle the functions on which treebanks differ."}
  ud-glosses: {stage: entries, doc: "Translate pronouns, articles and cases by their features."}

# English rules that hold for any language once its words are glossed: whole steps, and single rules.
borrow:
  [quantifier, demonstrative, not-only, when-as-conjunction, please, predicate-preposition,
   progressive-be, bare-participle, will, modal-verb, not-have-to, imperative-auxiliary,
   title-before-name, title-heading-name, name-with-ampersand, title-heads, name-after-title, title-as-noun,
   name-modifier, number-words, ordinal-word,
   first-as-adverb, partitive, degree,
   reporting-clause, standard-of-comparison, standard-of-degree, by-of-amount, modifier-after-conjuncts, rather-than,
   outer-copula, embedded-question,
   relatives, understood, arguments, coordination, conjuncts, scopes, relations, attributes]
