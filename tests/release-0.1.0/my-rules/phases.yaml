classes:
  habit-adverb: [usually, habitually]
rules:
  - id: field-trip
    doc: One node, not two.
    step: units
    when: {function: MOD, head: {lemma: trip}, dependent: {lemma: field}}
    then: merge(head, dependent)
    examples: We planned a field trip. => obj(plan, field trip)

  - id: shared-object
    doc: What goes with the object is a co-object.
    when:
      marker: with
      head: {lemma: mix, has: OBJ}
      dependent: {not: {is_a: instrumentality}}
    then: cob(head, dependent)
    examples: She mixed the flour with water. => cob(mix, water)

  - id: habit
    when: {word: {has: {function: ADJUNCT, class: habit-adverb}}}
    then: word.@custom
    examples: She usually walks. => walk.@custom

  - id: past-tense
    doc: Replaces the built-in rule of this id.
    when: {word: {tense: past}}
    then: word.@past

  - id: note-hurry
    step: moods
    when: {function: ADJUNCT, dependent: {lemma: hastily}}
    then: set(head, hurried=yes)

  - id: hurried
    when: {word: {hurried: yes}}
    then: word.@emphasis
    examples: He left hastily. => leave.@emphasis
features:
  hurried: {doc: The act is done in a hurry., values: [yes]}
steps:
  moods: {doc: Note how acts are done., stage: srs}
