# What a phrase with a `tie` is. Every rule that matches fires.
step: parse-predicates
rules:
  # What a predicate with no subordinator is to the phrase after it

  - id: my-verb-in-compound
    when:
      word: {tie: bare, comma: no, next: {phrase: NP},
             lacks: {word_class: [auxiliary, negator, preverb], lemma: {not: habit}}}
    then: set(word, tie=compound)
    examples: သူသည် ဆန် တင်ပို့ ကုမ္ပဏီကို ဝယ်သည်။ => agt(export, company)

  - id: my-unmarked-quote
    when: {word: {tie: [bare, final], comma: no, next: {phrase: VP, takes: Quote}}}
    then: set(word, tie=subordinator, case=that)
    examples: သူ လာမလာ မေးပါ။ => obj(ask, [come])

  - id: my-quote-that-opened-earlier
    when: {word: {tie: final, has: {form: [ဟု, ဟူ၍, လို့], word_class: [case, subordinator], as: particle}}}
    then: set(word, tie=subordinator, case=that); set(particle, lemma=that)
    examples: ကျွန်တော် လာမယ်။” ဟု ဆရာက ပြောသည်။ => obj(say, [come])

  - id: my-run-on
    when: {word: {tie: [bare, final], next: {}}}
    then: set(word, case=run-on)
    examples: မိုးရွာတယ်၊ သူ မလာဘူး။ => and(come, rain)

  # How far back it reaches. A later rule overrules an earlier one.

  - id: my-reach
    when: {word: {tie: $tie}}
    then: set(word, reach=$reach)
    table:
      - {tie: [bare, final], reach: main}
      - {tie: subordinator, reach: adverbial}
      - {tie: relative, reach: relative}
      - {tie: nominalizer, reach: nominal}
      - {tie: compound, reach: compound}
    examples: သူက ဆရာမို့ သိတယ်။ => aoj(teacher, he)

  - id: my-reach-by-marker
    when: {word: {tie: subordinator, case: $case}}
    then: set(word, reach=$reach)
    table:
      - {case: but, reach: main}
      - {case: and, reach: chain}
      - {case: that, reach: quote}
      - {case: to, reach: complement}
      - {case: manner, reach: compound}
    examples: သူ တိတ်ဆိတ်ပြီး လှတဲ့ ရွာမှာ နေတယ်။ => aoj(live, he)

  - id: my-reach-of-act
    when: {word: {tie: nominalizer, kind: act}}
    then: set(word, reach=compound)
    examples: ဥပဒေ မချိုးဖောက်ရေးကို ဆွေးနွေးသည်။ => obj(discuss, [violate]); obj(violate, law)

  - id: my-joined-relatives
    doc: In "quiet and beautiful place", the first verb reaches as far back as the second.
    when: {word: {next: {tie: relative}, any: [{reach: chain, comma: no}, {tie: bare, case: run-on}]}}
    then: set(word, reach=relative)
    examples: သူ တိတ်ဆိတ်ပြီး လှတဲ့ ရွာမှာ နေတယ်။ => aoj(live, he)

  - id: my-reach-of-adjective
    when: {word: {reach: relative, pos: ADJ}}
    then: set(word, reach=adjective)
    examples: သူက မနေ့က လှတဲ့ ပန်းကို ဝယ်တယ်။ => tim(buy, yesterday)

  # Once a predicate has its phrases

  - id: my-clause-by-its-frame
    doc: Slots can then tell "if it arrives" from other conditions.
    step: parse-clause-ends
    when: {word: {case: if, evokes: $frame}}
    then: set(word, kind=$kind)
    table: [{frame: Arriving, kind: arriving}, {frame: Process_end, kind: process_end},
            {frame: Getting_up, kind: getting_up}]
    examples: အလုပ် ပြီးရင် ဖုန်းဆက်ပါ။ => tim(call, [finish])

  - id: my-verbless-clause
    step: parse-clause-ends
    when: {word: {phrase: {not: VP}}}
    then: set(word, kind=none, kind=clause, may_be_subject=no)
    examples: အဲဒီလူ ဘယ်သူလဲ သိလား။ => obj(know, [who])

  - id: my-verbless-subordinate-clause
    step: parse-clause-ends
    when: {word: {phrase: {not: VP}, has: {word_class: subordinator, as: particle}}}
    then: set(word, case=particle.gloss)
    examples: သူက ဆရာမို့ သိတယ်။ => rsn(know, [teacher])
