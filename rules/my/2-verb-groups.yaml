step: verb-groups
rules:
  - id: my-predicate
    doc: Whatever has an ending or a subordinator heads a clause, though its subject is left out.
    when: {function: [AUX, SUBORD], head: {pos: {not: VERB}, clause: no, under: {label: {not: amod}}}}
    then: set(head, clause=yes)
    examples: အရမ်း ပူလို့ ရေချိုးတယ်။ => rsn(shower, [hot])

  - id: my-nonfuture
    doc: The plain ending says only that something is so. It counts as present, unless another word says past.
    when: {function: AUX, dependent: {lemma: [realis, negative, perfect, question]}, head: {tense: none}}
    then: set(head, tense=pres)
    examples: ငှက် ပျံတယ်။ => fly.@present

  - id: my-verbless-tense
    when: {function: SUBJ, head: {pos: {not: VERB}, tense: none, lacks: SUBORD}}
    then: set(head, tense=pres)
    examples: အမေက ဆရာမပါ။ => teacher.@present

  - id: my-past-by-time
    when:
      function: AUX
      dependent: {lemma: [realis, negative, question]}
      head:
        tense: pres
        any:
          - has: {function: AUX, lemma: sudden}
          - has: {meaning: time, any: [{class: past-time}, {has: {function: CASE, form: [က, တုန်းက]}}]}
    then: set(head, tense=past)
    examples: မနေ့က မိုးရွာတယ်။ => rain.@past

  - id: my-auxiliary
    when: {function: AUX, dependent: {lemma: $gloss}}
    then: set(head, $features)
    table:
      - {gloss: future, features: tense=fut}
      - {gloss: will not, features: "tense=fut, neg=yes"}
      - {gloss: progressive, features: prog=yes}
      - {gloss: perfect, features: perf=yes}
      - {gloss: [can], features: modal=ability}
      - {gloss: cannot, features: "modal=ability, neg=yes"}
      - {gloss: should, features: modal=should}
      - {gloss: habit, features: modal=custom}
      - {gloss: [not, negative, prohibitive], features: neg=yes}
      - {gloss: question, features: mood=interrogative}
      - {gloss: [command, let us], features: mood=imperative}
      - {gloss: let me, features: mood=request}
    examples:
      - သူ ရေမကူးတတ်ဘူး။ => swim.@ability.@not
      - သင် မနက်ဖြန် လာမည်လော။ => come.@future.@interrogative

  - id: my-prohibition
    when: {function: AUX, dependent: {lemma: prohibitive}, head: {mood: none}}
    then: set(head, mood=imperative)
    examples: မပြေးနဲ့။ => run.@imperative.@not

  - id: my-past
    doc: Before the future ending, this particle means "back here".
    when: {function: AUX, dependent: {lemma: past}, head: {lacks: {function: AUX, lemma: future}}}
    then: set(head, tense=past)
    examples: သူ ပြေးခဲ့သည်။ => run.@past

  - id: my-must
    doc: The same particle means "got to" of what has happened, and "can" with verbs of the senses.
    when:
      function: AUX
      dependent: {lemma: must}
      head:
        lacks: {function: AUX, lemma: [past, sudden, progressive, perfect, passive]}
        any:
          - has: {function: AUX, lemma: future}
          - has: {function: AUX, form: [တယ်, ဘူး]}
            evokes: {not: [Perception_experience, Awareness, Locating]}
    then: set(head, modal=obligation)
    examples: ကျွန်မ သွားရမယ်။ => go.@obligation

  - id: my-whether-or-not
    doc: '"Comes not comes" asks whether it comes.'
    step: units
    when: {label: "compound:redup", head: {neg: yes, lacks: {function: AUX, lemma: even}}}
    then: set(head, neg=none, mood=interrogative)
    examples: သူ လာမလာ မေးပါ။ => come.@interrogative -@not

  - id: my-repeated-verb
    doc: A verb is said twice around "even", and in "comes not comes".
    step: units
    when: {label: "compound:redup"}
    then: drop(dependent)
    examples: သူ အိပ်တောင် မအိပ်ဘူး။ => sleep.@not; -and(sleep, sleep)

  - id: my-cannot-but
    doc: '"Cannot not go" is "must go".'
    step: units
    when: {function: AUX, dependent: {lemma: cannot}, head: {has: {function: AUX, lemma: not}}}
    then: set(head, modal=obligation, neg=none)
    examples: ဆေးရုံ မသွားလို့မဖြစ်ဘူး။ => go.@obligation -@not

  - id: my-get-injured
    doc: One who "gets a wound" is injured, and injures no one.
    when: {word: {lemma: [ဒဏ်ရာရ, ဒဏ်ရာရရှိ, ထိခိုက်ဒဏ်ရာရ], pos: VERB, under: {function: {not: XCOMP}}}}
    then: set(word, passive=yes)
    examples: ကျောင်းသား ဒဏ်ရာရခဲ့သည်။ => obj(injure, student)

  - id: my-he-not
    doc: '"She" is spelt as "he not". The negative ending needs that negator.'
    when:
      function: SUBJ
      adjacent: yes
      dependent: {form: သူမ}
      head: {has: {function: AUX, lemma: negative}, lacks: {function: AUX, lemma: [not, cannot, will not]}}
    then: set(dependent, lemma=သူ)
    examples: သူ မလာတော့ဘူး။ => agt(come, he)

  - id: my-may
    when: {function: AUX, dependent: {lemma: [may, seem]}, head: {modal: none}}
    then: set(head, modal=may)
    examples: မိုးရွာလိမ့်မယ်။ => rain.@may

  - id: my-request
    doc: The polite particle with no ending asks for something.
    when:
      function: AUX
      dependent: {form: ပါ}
      head:
        pos: VERB
        lacks: [SUBORD, {function: AUX, lemma: [realis, negative, future, perfect, question]}]
        any: [{lacks: {function: AUX, lemma: [not, cannot, will not]}}, {has: {function: AUX, lemma: prohibitive}}]
    then: set(head, mood=request)
    examples: တံခါး ပိတ်ပါ။ => close.@request
