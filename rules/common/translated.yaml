# For every language but English, so the example is Spanish.
features:
  gloss: {doc: "In a language that borrows English rules, the word's translation in lower case, or unknown-word."}
  marker_gloss: {of: link, doc: The gloss of the marker.}

rules:
  - id: untranslated
    doc: A word with no translation keeps its own headword.
    when: {word: {untranslated: yes}}
    then: word.@untranslated
    examples:
      - conllu: 1 zarandaja zarandaja NOUN _ _ 0 root _ _ => zarandaja.@untranslated
