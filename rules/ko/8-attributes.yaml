# Attributes that Korean endings and suffixes give.
rules:
  - id: attitude
    when: {word: {attitude: $attitude}}
    then: word.@$attitude
    table: [{attitude: intention}, {attitude: experience}, {attitude: probable}, {attitude: grant}, {attitude: state},
            {attitude: invitation}, {attitude: request}]
    examples: 같이 노래합시다. => sing.@invitation

  - id: indefinite-noun
    when: {word: {indefinite: yes}}
    then: word.@indef
    examples: 한 남자가 왔다. => man.@indef

  - id: polite-speech
    when: {function: AUX, dependent: {class: polite-ending}}
    then: head.@polite
    examples: 새가 노래합니다. => sing.@polite

  - id: honoured-subject
    when:
      function: SUBJ
      dependent: {pos: [NOUN, PROPN, PRON]}
      any:
        - head: {any: [{has: {function: AUX, lemma: 시}}, {class: honorific-verb}]}
        - dependent: {has: {function: CASE, form: 께서}}
    then: dependent.@respect
    examples: 할머니께서 웃으셨다. => grandmother.@respect

  - id: honorific-suffix
    when: {function: [AUX, CASE], dependent: {form: [님, 께]}}
    then: head.@respect
    examples: 할머니께 꽃을 드렸다. => grandmother.@respect

  - id: concession
    when: {function: ADJUNCT, marker: [어도, 더라도, ㄹ지라도, 라도, 에도 불구하고]}
    then: scope(dependent).@although
    examples: 날씨가 추워도 학교에 간다. => [cold].@although
