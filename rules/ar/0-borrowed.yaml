# The English rules that hold for Arabic too. They see each word through its translation.
borrow:
  [quantifier, demonstrative, please, degree, standard-of-comparison,
   first-conjunct, modifier-after-conjuncts, outside-the-coordination, examples-of-a-noun,
   reporting-clause, gap-as-adverbial, phrase-of-both-verbs, gap-of-both-verbs, owner-of-plan, deliberate-act,
   relations, -object-as-recipient, concession, opening-but]

# Rules of earlier releases that have given way to shared ones, each with its step.
retired:
  more-than-a-number: verb-groups
  worth: units
  few-and-many: units
  number-of-a-year: units
  comparison: relations
  topic-of-a-noun: relations
  preposition-as-a-node: relations
  preposition-of-time: relations
  preposition-of-manner: relations
  construct-as-predicate: relations
  time-or-place: relations
  why: relations
  day-of-the-month: units
  bare-year: units
