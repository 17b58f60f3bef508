rules:
  - id: untranslated
    doc: A word with no translation keeps its own headword.
    when: {word: {untranslated: yes}}
    then: word.@untranslated
    examples: رأى الولد الخنفشار. => خنفشار.@untranslated
