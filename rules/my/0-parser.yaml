# What the parser asks its rules, and what they can test. docs/mynnet.md shows how to change a decision.
# Until its head is known, a phrase's `previous` is the nearest one that still waits for a head too. `under` leads to the
# next verb, and `within` to the last phrase of the sentence. `has` leads to what the phrase holds so far. Rules also have
# `form`, `lemma`, `pos`, `evokes`, `label` and `meaning`.
steps:
  parse-numbers: {stage: parser, doc: "In a sentence with a number: is the next word its classifier or unit?"}
  parse-phrases: {stage: parser, doc: "Does the next word join this phrase, and how?"}
  parse-phrase-ends: {stage: parser, doc: "What is this finished phrase? It is both ends of the link."}
  parse-predicates: {stage: parser, doc: "How is this predicate tied, and how far does it reach? It is both ends."}
  parse-compounds: {stage: parser, doc: "Is this noun of a compound, before the first verb, a phrase apart?"}
  parse-modifiers: {stage: parser, doc: "Does the waiting phrase modify this noun, and how?"}
  parse-claims: {stage: parser, doc: "Does the waiting phrase belong to this predicate, or to a later one?"}
  parse-voice: {stage: parser,
                doc: "Which case would the phrase have with the plain verb? A label keeps it from any role."}
  parse-functions: {stage: parser,
                    doc: "What is the phrase's label? It comes with its slot's. An nmod goes to the subject."}
  parse-clause-ends: {stage: parser, doc: "What is this finished clause? It is both ends of the link."}

features:
  # Of a word
  word_class:
    doc: "In the parser: its class in lexicons/my/grammar/words.yaml, or that class's `kind`."
    values: [noun, name, pronoun, title, quotation, noun-of-verb, numeral, determiner, adjective, quantifier, verb,
             adverb,
             connective, interjection, case, genitive, locative, relator, suffix, classifier, focus, negator, auxiliary,
             ending, final, relative, nominalizer, subordinator, coordinator, preverb, comma, stop, opener, closer]
  word_kind: {doc: "In the parser: what the word is, as lexicons/my/grammar/slots.yaml explains, or else `unknown`."}
  gloss: {doc: "In the parser: the lemma, with hyphens for spaces."}
  english: {doc: "In the parser: the word's usual translation."}
  inflection: {doc: In the parser., values: [not, passive, possessive, superlative, derived]}
  latin: {doc: "In the parser: the lemma is in Latin letters.", values: [yes, no]}
  style: {doc: "In the parser: that of the sentence.", values: [spoken, literary]}
  takes:
    doc: "In the parser: the slots that any meaning of the predicate has."
    values: [Subject, Given, Holder, Whole, Part, Object, Possessed, Complement, Recipient, Dative, Provider, To,
             Onto, From, Along, At, By, Through, With, Relative, For, As, Quote, Infinitive, About, Price, Measure]

  # Of the phrase that it heads
  phrase: {doc: "In the parser. A Link introduces its sentence.", values: [NP, VP, Adv, Link]}
  kind: {doc: "In the parser: what the phrase is. `set` adds a kind, removes one with a minus, or all with none."}
  state:
    doc: "In the parser: how far the phrase has got. A noun goes from open to case, and a verb from verb to ended."
    values: [open, described, whole, suffix, place, case, verb, repeated, ended, closed]
  case:
    doc: "In the parser: the gloss of the phrase's postposition or subordinator, or `bare`."
    values: [bare, link, run-on, subject, topic, object, dative, to, at, from, since, until, with, together, by, for,
             because, than, as, named, when, about, like, according-to, besides, of, located, concerning, called,
             being, such-as, aged, and, or, but, although, if, while, before, after, without, that, manner]
  comma: {doc: "In the parser: one follows the phrase.", values: [yes, no]}
  tie:
    doc: "In the parser: what joins a predicate to the phrase after it."
    values: [bare, final, relative, compound, nominalizer, subordinator]
  reach:
    doc: "In the parser: the kind of clause, which decides what its predicate claims."
    values: [main, chain, adverbial, quote, complement, relative, nominal, adjective, compound]
  may_be_subject: {doc: In the parser., values: [yes, no]}
  subjects_before:
    doc: "In the parser: the cases of the nearest waiting phrases that may be subjects."
    values: [bare, link, run-on, subject, topic, object, dative, to, at, from, since, until, with, together, by, for,
             because, than, as, named, when, about, like, according-to, besides, of, located, concerning, called,
             being, such-as, aged, and, or, but, although, if, while, before, after, without, that, manner]
  subjects_after:
    doc: "In the parser: of each later phrase that may be a subject, its case and the reach of its next verb.
      It stops at the end of a quotation, and is known from parse-modifiers on."
  claimed: {doc: "In the parser: the phrase belongs to its head as to a predicate.", values: [yes, no]}
  slot:
    doc: "In the parser: the slot or modifier of lexicons/my/grammar/slots.yaml that the phrase fills."
    values: [Subject, Given, Holder, Whole, Part, Object, Possessed, Complement, Recipient, Dative, Provider, To,
             Onto, From, Along, At, By, Through, With, Relative, For, As, Quote, Infinitive, About, Price, Measure,
             frequency, duration, since, until, time, place, degree, manner, purpose, reason, condition, concession,
             standard, beneficiary, companion, instrument, means, source, goal, topic, role, circumstance]
  pattern:
    doc: "In the parser: the slots of the pattern that was chosen for the predicate."
    values: [Subject, Given, Holder, Whole, Part, Object, Possessed, Complement, Recipient, Dative, Provider, To,
             Onto, From, Along, At, By, Through, With, Relative, For, As, Quote, Infinitive, About, Price, Measure]
  gaps: {doc: "In the parser: the labels of the clause's empty slots.", values: [nsubj, obj]}

  # Of a link
  promoted: {of: link, doc: "In the parser: the word takes its head's place, and the head gets the label.",
             values: [yes, no]}
  floats: {of: link, doc: "In the parser: the dependent passes on to any later head of the phrase.", values: [yes, no]}
  apart: {of: link, doc: "In the parser: the noun ends a phrase of its own.", values: [yes, no]}
  repeats: {of: link, doc: "In the parser: both words have one form.", values: [yes, no]}
  echoes: {of: link, doc: "In the parser: the word before the head ends in the dependent.", values: [yes, no]}
  has_room: {of: link, doc: "In the parser: the verb has a slot of its own left for the phrase.", values: [yes, no]}
  best_gap: {of: link, doc: "In the parser: the empty slot of the clause that fits the noun best.",
             values: [nsubj, obj]}
  would_fill:
    of: link
    doc: "In the parser: the empty slot of the next verb that the noun would fill, and `only` if it has no other."
    values: [Subject, Given, Holder, Whole, Part, Object, Possessed, Complement, Recipient, Dative, Provider, To,
             Onto, From, Along, At, By, Through, With, Relative, For, As, Quote, Infinitive, About, Price, Measure,
             only]
