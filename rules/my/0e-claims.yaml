# The head is a predicate, and the dependent is the phrase that waits before it. Any label claims the phrase. Once the
# predicate refuses one, that phrase and all before it are left to later words.
step: parse-claims
rules:
  - id: my-last-predicate-takes-all
    when: {head: {not: {next: {}}}}
    then: set(link, label=dep)
    examples: မိုးရွာတယ်၊ သူ မလာဘူး။ => and(come, rain)

  - id: my-main-clause
    when: {head: {reach: main}, dependent: {tie: {not: final}}}
    then: set(link, label=dep)
    examples: သူက ဆန်ကို ဝယ်ပေမဲ့ ဆီ မဝယ်ဘူး။ => obj(buy, rice)

  - id: my-phrase-of-no-subordinate
    when:
      dependent:
        any:
          - phrase: Link
          - case: [of, located, concerning, called, being, such-as, aged]
          - tie: [relative, compound, final]
    then: set(link, label=none)
    examples: ထို့ကြောင့် ဆန် ဝယ်ပြီး ထမင်း ချက်တယ်။ => man(cook, therefore)

  - id: my-edge-of-embedded-clause
    doc: A determiner waits for the noun after the clause. Only a quotation reaches past a comma.
    when:
      head: {reach: [quote, complement, relative, nominal, adjective, compound]}
      any:
        - dependent: {word_class: [determiner, adjective], case: bare, state: open}
        - {dependent: {comma: yes}, head: {reach: {not: quote}}}
        - {dependent: {tie: nominalizer, case: [and, or, with]}, head: {tie: nominalizer}}
    then: set(link, label=none)
    examples: သူသည် ဤ လှပသော ပန်းကို ဝယ်သည်။ => mod(flower, this)

  # A verb inside a compound, and an adjective before its noun

  - id: my-close-phrase
    when:
      head: {reach: [compound, adjective]}
      not:
        - head: {reach: compound, has: {claimed: yes}}
        - {head: {case: manner}, dependent: {phrase: {not: Adv}}}
      any:
        - {dependent: {case: with}, head: {takes: Relative}}
        - dependent: {case: [than, for]}
        - dependent: {case: bare, phrase: Adv, kind: {not: [time, place, frequency]}}
        - dependent: {case: bare, phrase: NP, kind: {not: [pronoun, time, definite]}}
          any: [{dependent: {kind: {not: person}}}, {head: {kind: act}}]
        - {head: {reach: adjective}, dependent: {case: and, pos: ADJ}}
    then: set(link, label=dep)
    examples: ထမင်းချက်နည်းကို သင်တယ်။ => obj(cook, rice)

  - id: my-distant-phrase
    when: {head: {reach: [compound, adjective]}}
    then: set(link, label=none)
    examples: သူက မနေ့က လှတဲ့ ပန်းကို ဝယ်တယ်။ => tim(buy, yesterday)

  # Clauses

  - id: my-clause-in-clause
    when:
      dependent: {kind: clause}
      any:
        - dependent: {case: [that, to, manner]}
        - dependent: {case: and, comma: no}
          head: {reach: {not: chain}, lacks: {claimed: yes, may_be_subject: yes}}
          any: [{head: {reach: adverbial}}, {dependent: {lacks: {label: nsubj}}}]
        - dependent: {case: [and, but, although, run-on]}
          head: {reach: quote}
          any: [{head: {subjects_after: [subject, topic]}}, {dependent: {subjects_before: [subject, topic]}}]
        - {dependent: {case: {not: [and, but]}}, head: {reach: chain}}
        - {dependent: {case: {not: [and, but, although]}}, head: {reach: quote}}
    then: set(link, label=dep)
    examples: ဆန် ဝယ်ပြီး ချက်တာကို ကြိုက်တယ်။ => and(cook, buy)

  - id: my-clause-of-later-verb
    when: {dependent: {kind: clause}}
    then: set(link, label=none)
    examples: မိုးရွာရင် ထမင်းစားဖို့ လာပါ။ => con(come, rain)

  # A subject that stands before both this verb and a later one

  - id: my-one-subject
    doc: A bare person before "be" may be its complement.
    when:
      dependent: {may_be_subject: yes}
      any:
        - head: {has: {claimed: yes, may_be_subject: yes, case: {not: bare}}}
        - head: {has: {claimed: yes, may_be_subject: yes}}
          not: {dependent: {case: {not: bare}}, head: {reach: [chain, adverbial], takes: Complement}}
    then: set(link, label=none)
    examples: အမေက ကလေး ငိုရင် လာတယ်။ => agt(come, mother); con(come, [cry])

  - id: my-second-subject
    when: {dependent: {may_be_subject: yes, subjects_before: {not: none}}}
    then: set(link, label=dep)
    examples: အမေက ကလေး ငိုရင် လာတယ်။ => agt(come, mother); con(come, [cry])

  - id: my-subject-of-quote
    doc: An opinion, or what "is learnt", is the speaker's unless said otherwise.
    when:
      dependent: {may_be_subject: yes}
      head: {reach: quote}
      any:
        - head: {subjects_after: [topic, main, chain, adverbial, quote]}
        - dependent: {kind: {not: speaker}}
          any:
            - head: {next: {any: [{evokes: Opinion}, {has: {word_class: auxiliary, lemma: must}}]}}
            - dependent: {kind: thing, not: {style: literary, case: subject}}
            - dependent: {case: bare, kind: {not: proper}}
    then: set(link, label=dep)
    examples: သူ လာမလာ မေးပါ။ => agt(come, he)

  - id: my-subject-inside-noun
    when:
      dependent: {may_be_subject: yes, case: {not: topic}}
      head: {reach: [relative, nominal], case: {not: to}}
      any:
        - head: {any: [{subjects_after: [topic, main, chain, adverbial, quote]}, {may_be_subject: yes},
                       {within: {takes: {not: [Object, To, At, Quote]}}}]}
        - {dependent: {case: bare, kind: {not: speaker}}, head: {reach: nominal}}
        - dependent: {case: bare, kind: {not: [speaker, pronoun, proper, definite, plural]}}
    then: set(link, label=dep)
    examples: သူ စာရေးတာ ကောင်းတယ်။ => aoj(good, [write]); agt(write, he)

  - id: my-subject-of-adverbial-clause
    doc: A marked actor is the main verb's, if that has no other.
    when:
      dependent: {may_be_subject: yes}
      head: {reach: [chain, adverbial]}
      any:
        - head: {subjects_after: [topic, main, chain, adverbial, quote]}
        - any: [{head: {reach: chain}}, {head: {pos: {not: VERB}}}, {dependent: {case: bare}},
                {dependent: {kind: thing}}]
          not:
            head:
              takes: {not: [Object, Complement, Possessed]}
              has: {claimed: yes, phrase: NP, case: bare, kind: {not: [place, counted, deictic]}}
    then: set(link, label=dep)
    examples: သူက ဆရာမို့ သိတယ်။ => aoj(teacher, he)

  - id: my-subject-of-later-verb
    when: {dependent: {may_be_subject: yes}}
    then: set(link, label=none)
    examples: ဆရာက ဝယ်တဲ့ စာအုပ်ကို ဖတ်တယ်။ => agt(read, teacher)

  # Other phrases

  - id: my-time-of-main-verb
    doc: Some clauses seldom have a time of their own. A date that opens a written sentence is its main verb's.
    when:
      dependent: {kind: time}
      any:
        - head: {case: [without, to, before]}
        - head: {case: while, style: spoken}
        - {dependent: {kind: every}, head: {reach: {not: chain}, case: {not: because}}}
        - {dependent: {kind: literary, not: {previous: {}}}, head: {reach: {not: [chain, adverbial]}}}
    then: set(link, label=none)
    examples: မနက်ဖြန် ဆန်ဝယ်ဖို့ သွားမယ်။ => tim(go, tomorrow)

  - id: my-marked-object
    when:
      dependent: {case: object}
      head: {reach: {not: relative}}
      any: [{dependent: {kind: literary}, head: {takes: [Object, Possessed, Quote, About, To, Recipient]}},
            {head: {reach: quote}}]
      not: {head: {has: {claimed: yes, case: object}}}
    then: set(link, label=dep)
    examples: သူသည် စာအုပ်ကို ဖတ်ရန် လာသည်။ => obj(read, book)

  - id: my-object-with-no-room
    when:
      dependent: {any: [{case: [object, dative]}, {case: bare, kind: thing}]}
      any:
        - {dependent: {case: object, kind: literary}, head: {reach: {not: relative}}}
        - {dependent: {case: object}, head: {reach: quote}}
        - has_room: no
    then: set(link, label=none)
    examples: ထမင်းကို အိပ်ပြီး စားမယ်။ => obj(eat, rice)

  - id: my-direction-of-later-verb
    when:
      head: {reach: [complement, relative, nominal, chain, adverbial]}
      any:
        - dependent: {case: to, kind: {not: time}}
          head: {takes: {not: [To, Onto, Recipient, Dative]}, under: {takes: [To, Onto, Recipient]}}
        - dependent: {case: to, kind: {one_of: place, not: animate}}
          head: {takes: {not: [To, Onto]}, under: {takes: [To, Onto]}}
        - dependent: {case: from, kind: {not: time}}
          head: {takes: {not: [From, Provider]}, under: {takes: [From, Provider]}}
    then: set(link, label=none)
    examples: သူသည် ရွာသို့ ထမင်း စားရန် သွားသည်။ => plt(go, village)

  - id: my-phrase-before-embedded-subject
    when:
      head: {reach: [complement, relative, nominal], has: {claimed: yes, may_be_subject: yes}}
      not: {dependent: {any: [{case: object}, {case: bare, kind: thing}]}}
    then: set(link, label=none)
    examples: ကျောင်းမှာ ဆရာ ရေးတဲ့ စာအုပ်ကို ကလေးက ဖတ်တယ်။ => plc(read, school)

  - id: my-phrase-of-nearest-verb
    when: {}
    then: set(link, label=dep)
    examples: သူ စာရေးတာ ကောင်းတယ်။ => aoj(good, [write]); agt(write, he)
