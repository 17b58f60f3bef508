# Rules of earlier releases that are gone, each with its step. A user's file may still disable or replace one.
retired:
  her-as-object: repairs
  time-taken: understood
  number-with-and: function-words
  ordinal-in-words: units
  preposition-on-modifier: function-words
