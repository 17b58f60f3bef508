# What the deconverter gives to the rules of any language, and what it reads back from them.
features:
  # Links, from the graph
  relation: {of: link, doc: "The arc's relation. On an inverse link, that of the arc back to the head."}
  marks: {of: link, doc: The attributes of the node or scope that the link leads to.}
  head_marks: {of: link, doc: "Where a clause is said of a subject, the tense and negation of its scope."}
  inverse: {of: link, doc: "The dependent is a clause or phrase about the head, which fills a gap in it.", values: [yes, no]}
  shared: {of: link, doc: The dependent is said under another head., values: [yes, no]}
  gap: {of: link, doc: The link is shared and leads back to the head of an inverse link., values: [yes, no]}
  scope: {of: link, doc: The arc leads to a scope., values: [yes, no]}
  outside: {of: link, doc: The arc starts at a scope of which the head is the entry., values: [yes, no]}

  # Links, for rules to set
  place: {of: link, doc: The function that an ADJUNCT must get from the tables., values: [FRONT, MID, BEFORE, AFTER]}
  preposition: {of: link, doc: 'The words that introduce the dependent, or "nothing". With "open", the tables choose some.'}
  comma: {of: link, doc: A comma parts the dependent from its neighbour on the head's side., values: [yes, no]}
  enclosure: {of: link, doc: What stands around the dependent., values: [quotes, single-quotes, parentheses, brackets]}
  capital: {of: link, doc: The dependent starts with a capital., values: [yes, no]}

  # Words, from the graph and the lexicon
  lemma: {doc: "The headword, in lower case."}
  sense: {doc: The restriction of the Universal Word.}
  attributes: {doc: "Those of the node and of the scopes whose entry it is, without the @."}
  pos:
    doc: The part of speech that the restriction implies, or else the lexicon's guess.
    values: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
  phrase: {doc: 'For "drawer" in plc(key, drawer.@entry), the relation. The link is then aoj(drawer, key).'}
  is_a: {doc: "Hypernyms and coarse classes, such as person, time and place."}
  class: {doc: "The word lists and the shapes that have the lemma, and has-TAG for each form that is listed."}
  verb_type: {values: [do, occur, be]}
  control: {doc: Who does what a verb's complement says., values: [subject, object, addressee, raising, raising-object]}
  frames: {doc: The subcat frames that the sense allows.}

  # Words, for rules to set
  text: {doc: 'What is said in place of the word, or "nothing".'}
  inflection: {doc: The tag of the word's form. The language's spelling.yaml lists them.}
  spelling: {doc: 'A way to write the word, such as a number in "words". spelling.yaml lists them.'}
  capitalized: {doc: The word starts with a capital., values: [yes, no]}
  glue: {doc: The side on which the word has no space., values: [left, right]}
  verb_form:
    doc: The form of a verb with no tense. With "open", the tables choose.
    values: [open, infinitive, bare, ing, participle, verbless]
  finite: {doc: "The word has a tense, a modal or a command's mood.", values: [yes, no]}
  passive: {values: [yes, no]}
  predicate: {doc: The word is no verb and is said of a subject., values: [yes, no]}
  copula: {doc: The word is the verb that was added for such a predicate., values: [yes, no]}
