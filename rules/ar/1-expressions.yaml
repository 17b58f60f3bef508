# The features that Arabic words have, and the words that are one.
features:
  definite: {doc: "With the article, without it, or in the construct state.", values: [Def, Ind, Cons]}
  gender: {values: [Masc, Fem]}
  person: {doc: "Two persons stand where the spelling leaves both open.", values: ["1", "2", "3", "1,3", "2,3"]}
  dual: {values: [yes, no]}
  sound: {doc: "The noun has the ending -īn, of the plural or the dual.", values: [yes, no]}
  ending: {doc: "The case that a written vowel, or the accusative's alef, shows.", values: [nom, acc]}
  voiced: {doc: "Written vowels show whether the verb is active or passive.", values: [yes, no]}
  verb: {doc: The verb of a verbal noun.}
  root: {doc: "The verb of a noun that has the pattern of a verbal noun, but seldom means an act."}
  participle: {doc: The verb of a participle in the accusative.}
  expression: {doc: The lemma of the listed expression that starts with this word.}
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
    examples: السلام عليكم. => hello.@entry

  - id: expression-of-four-words
    when: {word: {size: "4", as: first, next: {as: second, next: {as: third, next: {as: fourth}}}}}
    then: merge(first, second, third, fourth); set(first, lemma=first.expression, size=none)
    examples: باع كل شيء بما في ذلك السيارة. => *(*, car|including)

  - id: expression-of-five-words
    when:
      word: {size: "5", as: first, next: {as: second, next: {as: third, next: {as: fourth, next: {as: fifth}}}}}
    then: merge(first, second, third, fourth, fifth); set(first, lemma=first.expression, size=none)
    examples:
      - conllu: |
          1 a a NOUN _ Expression=كتاب|Size=5 0 root _ _
          2 b b NOUN _ _ 1 nmod _ _
          3 c c NOUN _ _ 1 nmod _ _
          4 d d NOUN _ _ 1 nmod _ _
          5 e e NOUN _ _ 1 nmod _ _
          => book.@entry
