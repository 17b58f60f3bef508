# Rules of earlier releases that are gone, each with its step. A user's file may still disable or replace one.
retired:
  her-as-object: repairs
  time-taken: understood
  number-with-and: function-words
  ordinal-in-words: units
  preposition-on-modifier: function-words
  opening-for: function-words
  as-before-predicate: function-words
  had-better-as-verb: function-words
  past-not-participle: verb-groups
  pronoun-as-recipient: repairs
  whose-as-subject: repairs
  by-without-agent: repairs
  addressee-of-command: repairs
  free-relative-clause: repairs
  adverb-on-nominal-predicate: relations
