# The head is a predicate, and the dependent is each phrase that it has claimed, from the first.
step: parse-functions
rules:
  # Voice, before the phrases are matched against the verb's patterns

  - id: my-passive-subject
    step: parse-voice
    when:
      dependent: {may_be_subject: yes}
      head: {has: {word_class: auxiliary, lemma: passive},
             lacks: {claimed: yes, may_be_subject: yes, precedes: dependent}}
    then: set(dependent, case=object)
    examples: သူခိုးသည် ဖမ်းခံရသည်။ => obj(arrest, thief)

  - id: my-subject-of-causative
    step: parse-voice
    when:
      dependent: {may_be_subject: yes}
      head: {has: {word_class: auxiliary, lemma: make}, lacks: {claimed: yes, may_be_subject: yes, precedes: dependent}}
    then: set(link, label=nsubj:outer)
    examples: အမေက ကလေးကို အိပ်ခိုင်းတယ်။ => agt(make, mother)

  - id: my-one-who-is-made-to
    doc: The object of a causative is the subject of its plain verb.
    step: parse-voice
    when:
      dependent: {case: [object, dative]}
      head: {has: {word_class: auxiliary, lemma: make}, lacks: {kind: caused}}
      any: [{dependent: {kind: animate}}, {head: {takes: {not: Object}}}]
    then: set(dependent, case=topic, kind=caused)
    examples: အမေက ကလေးကို အိပ်ခိုင်းတယ်။ => aoj(sleep, child)

  # Labels, after that

  - id: my-inner-subject
    doc: In "this town, roads are narrow", the bare noun is the subject, and the marked one its setting or owner.
    when:
      dependent: {slot: Subject, kind: $kind}
      head:
        pattern: {not: [Object, Part, Possessed]}
        has: {claimed: yes, slot: [none, place, At], phrase: NP, case: [bare, subject], follows: dependent, as: inner}
        any: [{pos: {not: VERB}}, {has: {is: inner, kind: body_part}}]
    then: set(link, label=$label); set(dependent, slot=$slot); set(inner, slot=Subject)
    table:
      - {kind: place, label: nmod, slot: place}
      - {kind: [spoken, literary, thing], label: "nmod:poss", slot: none}
    examples: မင်း အသက် ဘယ်လောက်လဲ။ => aoj(how much, age); pos(age, you)

  - id: my-introducing-word
    when: {label: none, dependent: {word_class: $class}}
    then: set(link, label=$label)
    table: [{class: connective, label: advmod}, {class: interjection, label: discourse}]
    examples: ဟုတ်ကဲ့၊ လာမယ်။ => mod(come, yes)

  - id: my-chained-clause
    when: {label: none, dependent: {case: [and, but, run-on], tie: {not: none}}}
    then: set(link, label=advcl:chain)
    examples: မိုးရွာတယ်၊ သူ မလာဘူး။ => and(come, rain)

  - id: my-vocative
    when: {label: none, dependent: {case: bare, comma: yes, kind: person}}
    then: set(link, label=vocative)
    examples: ဆရာ၊ ကျွန်တော်က ပြန်မယ်။ => mod(return, teacher)

  - id: my-argument-with-no-role
    when: {label: none, dependent: {case: $case}}
    then: set(link, label=$label)
    table: [{case: object, label: obj}, {case: [subject, topic, bare], label: dep}]
    examples: ဆရာ၊ ကားက ပျက်တယ်။ => obj(break, teacher); man(break, car)

  - id: my-adverb
    when: {label: [obl, none], dependent: {phrase: Adv, kind: [adverb, clause]}}
    then: set(link, label=advmod)
    examples: မြန်မြန် ပြေးပါ။ => man(run, quickly)

  - id: my-adverbial-clause
    when: {label: [obl, none], dependent: {kind: clause}}
    then: set(link, label=advcl)
    examples: သူက ဆရာမို့ သိတယ်။ => rsn(know, [teacher]); aoj(teacher, he)

  - id: my-oblique
    when: {label: none}
    then: set(link, label=obl)
    examples: သူသည် ရေကန်ဆိုင်ရာ ဆွေးနွေးသည်။ => agt(discuss, he)
