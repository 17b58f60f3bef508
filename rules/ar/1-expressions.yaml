# The features that Arabic words have, and the words that are one.
features:
  definite: {doc: "With the article, without it, or in the construct state.", values: [Def, Ind, Cons]}
  gender: {values: [Masc, Fem]}
  person: {doc: "Two persons stand where the spelling leaves both open.", values: ["1", "2", "3", "1,3", "2,3"]}
  dual: {values: [yes, no]}
  ending: {doc: "The case that a written vowel shows.", values: [nom, acc]}
  voiced: {doc: "Written vowels show whether the verb is active or passive.", values: [yes, no]}
  verb: {doc: The verb of a verbal noun.}
  expression: {doc: The lemma of the listed expression or the number that starts with this word.}
  size: {doc: How many words that expression has.}
  article: {doc: The article that the noun would have in English., values: [def, indef]}

step: functions
rules:
  - id: expression-of-two-words
    when: {word: {size: "2", as: first, next: {as: second}}}
    then: merge(first, second); set(first, lemma=first.expression, size=none)
    examples: زار الرئيس الولايات المتحدة. => obj(visit, United States)

  - id: expression-of-three-words
    when: {word: {size: "3", as: first, next: {as: second, next: {as: third}}}}
    then: merge(first, second, third); set(first, lemma=first.expression, size=none)
    examples: اشترى الرجل خمسة وعشرين كتابا. => qua(book, 25)

  - id: expression-of-four-words
    when: {word: {size: "4", as: first, next: {as: second, next: {as: third, next: {as: fourth}}}}}
    then: merge(first, second, third, fourth); set(first, lemma=first.expression, size=none)
    examples: وصل مئة وخمسون ألف سائح. => qua(tourist, 150000)

  - id: expression-of-five-words
    when:
      word: {size: "5", as: first, next: {as: second, next: {as: third, next: {as: fourth, next: {as: fifth}}}}}
    then: merge(first, second, third, fourth, fifth); set(first, lemma=first.expression, size=none)
    examples: وصل مئة وخمسة وعشرون سائحا. => qua(tourist, 125)
