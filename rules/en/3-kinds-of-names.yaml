# The lexicon knows what a name most often stands for. Its context may show otherwise, or raise a doubt.
step: repairs
rules:
  - id: name-of-a-person
    doc: Only a person has a title, or is someone's sister.
    when:
      function: [APP, TITLE]
      head:
        num: {not: pl}
        any: [{class: [title, honorific]}, {is_a: [relative, friend, male, female, politician, artist, athlete]}]
      dependent: {pos: PROPN, acronym: no, lacks: CASE, enclosed: none}
      not: {function: APP, head: {has: TITLE}}
    then: set(dependent, sense=person)
    examples: Mrs. Boston smiled. => nam(Mrs., Boston(iof>person))

  - id: given-name-that-acts
    doc: Some places, and some months, share their names with many people.
    when:
      function: SUBJ
      dependent: {pos: PROPN, class: given-name}
      head: {pos: VERB, passive: no, is_a: {not: [weather, competition, social]}}
      any:
        - head: {is_a: [body, consumption, creation, emotion, perception, cognition]}
        - {dependent: {is_a: {not: [country, state, national_capital, time]}}, head: {verb_type: do}}
        - {dependent: {is_a: {not: [country, state, national_capital, time]}}, head: {has: {is_a: food}}}
    then: set(dependent, sense=person)
    examples: Charlotte ate a pear. => agt(eat, Charlotte(iof>person))

  - id: surname-that-acts
    when:
      function: SUBJ
      dependent: {pos: PROPN, is_a: person, num: {not: pl}, lacks: DET}
      head: {pos: VERB, passive: no, any: [{is_a: [body, consumption, emotion]}, {lemma: [write, die, marry, think]}]}
    then: set(dependent, sense=person)
    examples: Flaubert wrote slowly. => agt(write, Flaubert(iof>person))

  - id: given-name-among-people
    when:
      dependent: {pos: PROPN, class: given-name}
      any:
        - function: VOC
        - {function: POSS, head: {is_a: [relative, friend, body_part, clothing]}}
        - {function: SUBJ, head: {pos: NOUN, is_a: person}}
        - {function: OBJ, head: {lemma: [marry, kiss, hug, meet, phone, call, thank, ask, tell, invite]}}
        - {function: OBJ, indirect: yes, dependent: {is_a: {not: [country, state, national_capital]}}}
        - {function: CONJ, head: {is_a: person}}
        - dependent: {has: {function: [CONJ, APP], is_a: person, num: {not: pl}}}
    then: set(dependent, sense=person)
    examples: I met Victoria's brother. => pos(brother, Victoria(iof>person))

  - id: place-in-doubt
    doc: What plays a match, eats or is called a person is no town.
    when:
      dependent: {pos: PROPN, is_a: place, not: {is_a: country}}
      any:
        - {function: SUBJ, head: {is_a: [body, consumption, competition]}}
        - {function: OBJ, head: {lemma: [beat, defeat, play, host, join, marry]}}
        - {function: SUBJ, head: {verb_type: do}, dependent: {class: given-name}}
        - {function: [APP, TITLE], head: {pos: NOUN, is_a: [person, organization], not: {is_a: place}}}
        - dependent: {has: {function: APP, pos: NOUN, is_a: person}}
    then: set(dependent, sense=unknown)
    examples: Leeds beat Derby. => -*(*, Leeds(iof>city))

  - id: person-in-doubt
    doc: Towns, firms and their products are named after people.
    when:
      dependent: {pos: PROPN, is_a: person, sense: {not: person}, class: {not: [title, honorific]}, num: {not: pl}}
      not: {dependent: {has: {lemma: [a, an]}}}
      any:
        - {marker: [in, at, near, outside, across, throughout], meaning: [place, none, circumstance]}
        - {marker: [to, from], meaning: [goal, source], dependent: {class: given-name}}
        - {function: MOD, head: {is_a: {not: [relative, family, administration]}}}
        - {function: [APP, TITLE], head: {pos: NOUN, is_a: [organization, place, artifact, animal]}}
        - dependent:
            has: {function: APP, is_a: [organization, place, artifact, animal], not: {dependent: {is_a: person}}}
    then: set(dependent, sense=unknown)
    examples: They live in Livingston. => -*(*, Livingston(iof>person))
