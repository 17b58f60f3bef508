# Structure rules run in these steps, in this order. Each step makes one pass, from the root down.
steps:
  function-words: {stage: entries, doc: "Merge fixed expressions, and tell function words from content words."}
  verb-groups: {stage: entries, doc: "Turn auxiliaries, modals and negation into features of the predicate."}
  units: {doc: "Merge names, numbers and phrasal verbs; shape dates and comparisons."}
  repairs: {doc: Correct attachments and functions from the lexicon.}
  relatives: {doc: Put each noun in the place of its relative pronoun.}
  understood: {doc: "Fill in shared arguments, understood subjects and relative-clause gaps."}
  arguments: {doc: "Undo the passive, and settle which object is which."}
  coordination: {doc: Chain conjuncts under the last one.}
  conjuncts: {doc: Open a scope for each coordinated clause.}
  scopes: {doc: Open a scope for each other clause and each coordinated argument.}
