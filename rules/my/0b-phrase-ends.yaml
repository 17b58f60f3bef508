# What a finished phrase is. Every rule that matches fires.
step: parse-phrase-ends
rules:
  - id: my-counted
    when: {word: {word_class: numeral, kind: {not: [counted, located]}}}
    then: set(word, kind=counted)
    examples: အသက်က ၂၀ ပါ။ => aoj(20, age)

  - id: my-number-as-year
    when: {word: {word_class: numeral, word_kind: year, kind: {not: located}}}
    then: set(word, kind=time, kind=dated)
    examples: သူသည် ၁၉၅၀ တွင် ကွယ်လွန်ခဲ့သည်။ => tim(die, 1950)

  - id: my-pointing-at-no-time
    doc: '"This" and "last" date a phrase only if it is a time.'
    when: {word: {kind: deictic, word_kind: {not: [time, deictic]}}}
    then: set(word, kind=-deictic)
    examples: ဒီလှေက ငါ့ဟာပါ။ => pos(boat, I)

  - id: my-place-word-alone
    doc: With no noun before it, a word such as "top" is a place.
    when: {word: {word_class: noun, form: [အပေါ်, အထက်, အထဲ, အတွင်း], case: {not: bare}, kind: {not: place}}}
    then: set(word, kind=place)
    examples: အပေါ်ကို လက်ကို မြှောက်တယ်။ => obj(raise, hand)

  - id: my-owner-by-tone
    when: {word: {inflection: possessive, case: bare, kind: {not: located}}}
    then: set(word, case=of)
    examples: ဆရာ့ စာအုပ်ကို ဖတ်တယ်။ => pos(book, teacher)

  - id: my-quotation-with-no-particle
    when: {word: {word_class: quotation, pos: VERB, case: bare, tie: none, under: {takes: Quote}}}
    then: set(word, case=named)
    examples: “ကျွန်တော် လာမယ်။” ဆရာက ပြောသည်။ => obj(say, [come])

  - id: my-from-as-subject
    doc: In the press, "from" marks a subject that opens its sentence or stands before "say".
    when:
      word:
        case: from
        kind: {not: located}
        word_class: [noun, name, pronoun, noun-of-verb]
        has: {form: မှ, word_class: case, as: particle}
        any:
          - next: {evokes: Statement}
          - {previous: {case: that}, under: {evokes: [Statement, Telling]}}
          - {word_kind: person, under: {takes: {not: [From, Provider]}}, not: {next: {kind: person}}}
          - word_kind: [animate, organization, pronoun, unknown]
            subjects_before: {not: [subject, topic]}
            not: {next: {word_class: verb}}
    then: set(word, case=subject); set(particle, lemma=subject)
    examples: အစိုးရမှ ဥပဒေကို ကြေညာသည်။ => agt(announce, government); obj(announce, law)

  - id: my-literary-topic
    doc: The spoken "at" marks a topic in writing.
    when:
      word:
        case: at
        style: literary
        kind: {not: [time, located]}
        any: [{kind: {not: place}}, {subjects_before: none, kind: {not: proper}}]
        has: {form: မှာ, word_class: case, as: particle}
    then: set(word, case=topic); set(particle, lemma=topic)
    examples: ဤစာအုပ်မှာ ကောင်းသည်။ => aoj(good, book)

  - id: my-on-as-about
    doc: With no postposition after it, the written "on" names a subject matter.
    when:
      word: {case: bare, style: literary, kind: "on", has: {form: အပေါ်},
             not: {next: {phrase: NP, kind: [abstract, event]}}}
    then: set(word, case=about)
    examples: သူသည် ဥပဒေအပေါ် ဝေဖန်သည်။ => obj(criticize, law)

  - id: my-unmarked-setting
    when: {word: {case: bare, kind: located, any: [{kind: [time, within]}, {has: {word_class: relator}}]}}
    then: set(word, case=at)
    examples: သူ နှစ်ရက်အတွင်း ပြန်လာမယ်။ => tim(return, day)

  - id: my-case-of-place
    when: {word: {case: $case, kind: located}}
    then: set(word, case=$meant)
    table: [{case: subject, meant: from}, {case: [object, bare], meant: to}]
    examples: သူ ဆရာ့ဆီက လာတယ်။ => agt(come, he)

  - id: my-adjective-as-adverb
    doc: An adjective with no noun tells how, if a verb other than "be" follows.
    when:
      word:
        word_class: adjective
        case: bare
        tie: none
        next: {phrase: VP, tie: {not: nominalizer}, english: {not: [be, become, exist]}}
        not: {style: literary, next: {any: [{tie: relative, pos: ADJ}, {tie: bare, next: {phrase: NP}}]}}
    then: set(word, phrase=Adv, kind=none, kind=adverb)
    examples: သူ နှေးနှေး လျှောက်တယ်။ => agt(walk, he); man(walk, slow)

  - id: my-possible-subject
    when:
      word:
        case: [topic, subject, bare]
        kind: {not: clause}
        any: [{case: topic}, {case: subject, kind: {not: time}}, {kind: {one_of: person, not: time}}]
        not: {case: bare, style: literary, comma: no, next: {phrase: NP, kind: {not: [time, pronoun]}},
              kind: {not: pronoun}}
    then: set(word, may_be_subject=yes)
    examples: သူခိုးသည် ဖမ်းခံရသည်။ => obj(arrest, thief)
