# Regular English inflection. Irregular forms and clitics are in tables/forms.tsv.
# A lemma counts only if the lexicon has it; for an unknown word the first ending that matches is taken.
morphology:
  spellings: {"’": "'"}
  # A stem of one syllable with one vowel and one last consonant doubles it: "planed" is not of "plan".
  doubled_stems: "(qu|[^aeiou])*[aeiou][^aeiouwxy]"
  inflections:
    - {pos: NOUN, xpos: NN, endings: {"-": "-"}}
    - {pos: VERB, xpos: VB, endings: {"-": "-"}}
    - {pos: VERB, xpos: VBP, endings: {"-": "-"}}
    - {pos: ADJ, xpos: JJ, endings: {"-": "-"}}
    - {pos: ADV, xpos: RB, endings: {"-": "-"}}
    - pos: NOUN
      xpos: NNS
      endings: {ies: y, sses: ss, xes: x, ches: ch, shes: sh, men: man, s: "-", ses: s, zes: z, oes: o}
    - {pos: PROPN, xpos: NNPS, endings: {ies: ies, sses: ss, ches: ch, s: "-"}}
    - pos: VERB
      xpos: VBZ
      endings: {ies: y, sses: ss, xes: x, ches: ch, shes: sh, s: "-", ses: s, zes: z, oes: o}
    - pos: VERB
      xpos: VBN
      doubling: true
      endings: {ied: y, ated: ate, ized: ize, ised: ise, ced: ce, ved: ve, ed: ["-", e]}
    - pos: VERB
      xpos: VBD
      doubling: true
      endings: {ied: y, ated: ate, ized: ize, ised: ise, ced: ce, ved: ve, ed: ["-", e]}
    - pos: VERB
      xpos: VBG
      doubling: true
      endings: {ating: ate, izing: ize, ising: ise, cing: ce, ving: ve, ing: ["-", e]}
    - {pos: ADJ, xpos: JJR, doubling: true, endings: {ier: y, er: ["-", e]}}
    - {pos: ADJ, xpos: JJS, doubling: true, endings: {iest: y, est: ["-", e]}}
    - {pos: ADV, xpos: RBR, endings: {ier: y, er: ["-", e]}}
    - {pos: ADV, xpos: RBS, endings: {iest: y, est: ["-", e]}}
  shapes:
    - {pattern: '\d+(st|nd|rd|th)', pos: ADJ, xpos: JJ}
    - {pattern: '[-+.]?\d[-\d.,:/]*', pos: NUM, xpos: CD}
    - {pattern: '[$£€¥₹]', pos: SYM, xpos: $}
    - {pattern: '[.!?]+', pos: PUNCT, xpos: .}
    - {pattern: '[\W_]+', pos: PUNCT, xpos: ":"}
    - {pattern: '(https?://|www\.|[^@\s]+@)\S+', pos: PROPN, xpos: ADD}
    - {pattern: '[A-ZÀ-Þ].*', pos: PROPN, xpos: NNP}
    - {pattern: '.{3,}ly', pos: ADV, xpos: RB}
    - {pattern: '.{2,}(able|ible|al|ful|ic|ish|ive|less|like|ous)', pos: ADJ, xpos: JJ}
    - {pattern: '[^-]+-.+(ed|ing)', pos: ADJ, xpos: JJ}
    - {pattern: '.{3,}ing', pos: VERB, xpos: VBG}
    - {pattern: '.{3,}ed', pos: VERB, xpos: VBN}
    - {pattern: '.{3,}(ize|ify)', pos: VERB, xpos: VB}
    - {pattern: '.{2,}[^isu]s', pos: NOUN, xpos: NNS}
    - {pattern: '.*', pos: NOUN, xpos: NN}
  literals:
    # Citation marks, and the ending of "file(s)".
    '\[[\w ,–-]{1,60}\]|\(e?s\)': PUNCT
    # Addresses, paths, options, calls, names with underscores, and dotted names in lower case.
    '(\w+://|www\.|mailto:|[^@\s]+@\w|(~|\.\.?)?/[\w.]|[A-Z]:\\|--?[a-z]|\*?\.[a-z]{2}).*': NOUN
    '.+\(\)|[^\W_]+_\w+|[a-z][\w-]+(\.\w{2,}|\.[ch])+(/.*)?': NOUN
    # Decades.
    '[''’]?\d+0[''’]?s': NOUN
    '[☀-➿🀀-🫿].*': INTJ
  acronyms: "([A-Z][A-Z\\d&]+)s?"
  plural_endings: [s]
