# The head is a noun phrase, and the dependent is the phrase that waits before it. It takes them until it
# refuses one.
step: parse-modifiers
rules:
  - id: my-nothing-modifies-his
    doc: What stands before "his" belongs to the noun after it.
    when: {head: {case: of, kind: pronoun}}
    then: set(link, label=none)
    examples: ကောင်းတဲ့ သူ့ စာအုပ်ကို ယူတယ်။ => mod(book, good)

  # Clauses

  - id: my-relative-adjective
    when: {dependent: {tie: [relative, compound], pos: ADJ, lacks: {label: nsubj}}}
    then: set(link, label=amod)
    examples: လှတဲ့ပန်း ပွင့်တယ်။ => mod(flower, pretty)

  - id: my-clause-of-content
    when: {dependent: {tie: relative, has: {word_class: relative, lemma: saying}}}
    then: set(link, label=acl)
    examples: သူ လာမယ်ဆိုတဲ့ သတင်း ကြားတယ်။ => cnt(news, come)

  - id: my-verb-that-names-a-kind
    doc: '"Shop system" is a kind of system, which does no shopping.'
    when:
      dependent: {tie: compound, pos: VERB, style: literary}
      head: {word_class: noun, kind: {not: [animate, organization]}}
    then: set(link, label=compound)
    examples: သူသည် ဆန် တင်ပို့ စနစ်ကို ဝေဖန်သည်။ => mod(system, [export])

  - id: my-gap-of-relative
    doc: The noun fills the empty slot that it fits best, unless it is the clause's setting.
    when:
      dependent: {tie: [relative, compound]}
      head: {word_kind: {not: [time, method, manner]}}
      best_gap: $slot
      any: [{head: {word_kind: {not: place}}}, {dependent: {english: [exist, be]}}, {dependent: {gaps: obj}}]
    then: set(link, label=acl:relcl, meaning=$meaning)
    table: [{slot: nsubj, meaning: agent}, {slot: obj, meaning: theme}]
    examples: မလာသူကို မေးပါ။ => agt(come, person)

  - id: my-relative-clause
    when: {dependent: {tie: [relative, compound]}}
    then: set(link, label=acl:relcl)
    examples: ထမင်းချက်နည်းကို သင်တယ်။ => mod(way, [cook])

  - id: my-purpose-of-noun
    doc: '"To change power" is the power to change.'
    when:
      dependent: {tie: subordinator, case: to, comma: no}
      head: {word_kind: takes-infinitive, lacks: {label: compound}}
    then: set(link, label=acl)
    examples: အစိုးရသည် တံတား တည်ဆောက်ရန် အစီအစဉ်ကို ကြေညာသည်။ => obj(plan, [build])

  - id: my-clause-modifies-no-noun
    when: {dependent: {any: [{phrase: Link}, {tie: {not: [none, nominalizer]}}]}}
    then: set(link, label=none)
    examples: အဖေက ထမင်းချက်ပြီး အမေက စာဖတ်တယ်။ => and([read], [cook])

  - id: my-argument-of-derived-noun
    doc: '"Law-OBJECT violation" keeps the object of its verb.'
    when:
      dependent: {case: [object, dative, to], comma: no}
      head: {phrase: NP, word_kind: derived, case: [object, topic, subject, to, because], lacks: {label: [compound, amod]}}
    then: set(link, label=nmod)
    examples: သူသည် ဥပဒေကို ချိုးဖောက်မှုကို ဝေဖန်သည်။ => mod(violation, law)

  - id: my-phrase-marked-for-a-verb
    when: {dependent: {case: [topic, object, dative, at, by, as, for, because, named], kind: {not: "on"}}}
    then: set(link, label=none)
    examples: ကလေးကို ပန်း ပေးတယ်။ => gol(give, child)

  # Conjuncts. The first becomes the head once the tree is whole.

  - id: my-conjunct-of-a-later-head
    doc: A clause joins the next one of its kind. A thing joins what a person owns, and not the person.
    when:
      dependent: {any: [{case: [and, or, with]}, {case: bare, comma: yes}]}
      any:
        - {dependent: {tie: nominalizer}, head: {phrase: NP, any: [{case: of}, {under: {tie: nominalizer}}]}}
        - {dependent: {kind: thing}, head: {case: of, kind: [animate, proper]}}
    then: set(link, label=none)
    examples: သူသည် ဆန် ဝယ်ခြင်းနှင့် ဆီကို ရောင်းခြင်းကို ကြိုက်သည်။ => obj(sell, oil); and(sell, buy)

  - id: my-conjunct
    when: {dependent: {case: [and, or]}}
    then: set(link, label=conj); set(head, kind=conjoined)
    examples: ဆန် သို့မဟုတ် ဆီကို ဝယ်ပါ။ => or(oil, rice)

  - id: my-partner-in-writing
    doc: One word means "and" and "with". Before a bare singular noun it is "with", if the verb or the nouns suggest that.
    when:
      dependent: {case: with}
      head: {case: bare, kind: {not: plural}, any: [{style: literary}, {kind: unknown}]}
      any: [{head: {under: {takes: [With, Relative]}}}, {dependent: {kind: animate}, head: {kind: thing}}]
    then: set(link, label=none)
    examples: သူသည် ဆရာနှင့် ထမင်း စားသည်။ => ptn(eat, teacher)

  - id: my-time-joins-no-other-noun
    when: {dependent: {case: with, kind: [animate, place]}, head: {any: [{kind: time}, {word_class: adjective}]}}
    then: set(link, label=none)
    examples: သူသည် ဆရာနှင့် နံနက်တွင် စကားပြောသည်။ => ptn(talk, teacher); tim(talk, morning)

  - id: my-unlike-nouns-in-speech
    doc: It joins a noun of these kinds only to another like it.
    when: {dependent: {case: with, kind: $kind}, head: {style: spoken, kind: {not: [unknown, between, $kind]}}}
    then: set(link, label=none)
    table: [{kind: animate}, {kind: vehicle}, {kind: instrument}, {kind: tableware}, {kind: body_part},
            {kind: organization},
            {kind: counted}, {kind: time}]
    examples: သူ ကားနဲ့ ဈေးကို သွားတယ်။ => met(go, car)

  - id: my-with-as-and
    when:
      dependent: {case: with, phrase: {not: Adv}}
      not:
        head: {style: spoken, kind: {not: [unknown, between]}}
        any: [{dependent: {kind: thing}, head: {kind: person}}, {dependent: {kind: {not: time}}, head: {kind: time}}]
    then: set(link, label=conj); set(head, kind=conjoined)
    examples: ဆန်နဲ့ ဆီ ဝယ်တယ်။ => and(oil, rice)

  - id: my-list
    doc: Like nouns are a list if a comma parts them, or if each has the same particle.
    when:
      dependent: {case: bare, phrase: {not: Adv}, kind: {not: pronoun}}
      head: {kind: {not: pronoun}}
      any:
        - dependent: {comma: yes}
        - {dependent: {state: suffix, has: {form: တို့}}, head: {has: {form: တို့}}}
        - {dependent: {state: suffix, has: {form: တွေ}}, head: {has: {form: တွေ}}}
        - {dependent: {state: case, has: {form: ရော}}, head: {has: {form: ရော}}}
      not:
        - {dependent: {kind: time}, head: {kind: {not: time}}}
        - {dependent: {kind: {not: time}}, head: {kind: time}}
        - {dependent: {kind: animate}, head: {kind: {not: [animate, unknown]}}}
        - {dependent: {kind: {not: [animate, unknown]}}, head: {kind: animate}}
    then: set(link, label=conj); set(head, kind=conjoined)
    examples: ဆန်၊ ဆီ၊ ဆား ဝယ်တယ်။ => and(salt, oil); and(oil, rice)

  # Other phrases

  - id: my-genitive
    when: {dependent: {case: of, kind: {not: located}}}
    then: set(link, label=nmod:poss); set(head, kind=definite)
    examples: ဆရာ့ စာအုပ်ကို ဖတ်တယ်။ => obj(read, book); pos(book, teacher)

  - id: my-phrase-marked-for-a-noun
    when: {dependent: {case: [of, located, concerning, called, being, such-as, aged]}}
    then: set(link, label=nmod); set(head, kind=definite)
    examples: ကျားစသော တိရစ္ဆာန်များ ရှိသည်။ => iof(tiger, animal)

  - id: my-comma-ends-modifiers
    when: {dependent: {comma: yes}}
    then: set(link, label=none)
    examples: ဆရာ၊ ကားက ပျက်တယ်။ => obj(break, teacher); man(break, car)

  - id: my-on-a-matter
    doc: '"Views on the law".'
    when:
      dependent: {kind: "on", state: place, word_kind: {not: [concrete, place]}}
      head: {phrase: NP, kind: [abstract, event]}
    then: set(link, label=nmod); set(head, kind=definite)
    examples: ဥပဒေအပေါ် အမြင်ကို သူသည် ပြောသည်။ => obj(say, view); agt(say, he)

  - id: my-modifier-across-a-clause
    when:
      dependent: {word_class: [determiner, adjective], case: bare, state: open}
      any:
        - dependent: {word_class: determiner}
        - head: {phrase: VP}
        - {dependent: {phrase: NP, style: literary}, head: {has: {word_class: verb}}}
    then: set(link, label=amod)
    examples: သူသည် ဤ လှပသော ပန်းကို ဝယ်သည်။ => mod(flower, this)

  - id: my-nominalised-clause-takes-no-more
    when: {head: {phrase: VP}}
    then: set(link, label=none)
    examples: သူက မနေ့က ဆေးရုံသွားတာကို သိတယ်။ => aoj(know, he); obj(know, [go])

  - id: my-what-sort-of
    when: {dependent: {kind: what-sort, case: bare}, head: {any: [{kind: sort}, {tie: {not: none}}]}}
    then: set(link, label=amod)
    examples: ဘယ်တုန်းက ဓာတ်ပုံလဲ။ => mod(picture, when)

  - id: my-act-in-compound
    when: {dependent: {phrase: VP, kind: act, state: whole, lacks: {word_class: [auxiliary, negator, preverb]}}}
    then: set(link, label=compound)
    examples: သူသည် ဆန် ယူရေး အစီအစဉ်ကို ဆွေးနွေးသည်။ => mod(plan, [take])

  - id: my-attributive-noun
    when: {dependent: {kind: attributive, state: [open, described, whole]}, head: {kind: literary, case: {not: bare}}}
    then: set(link, label=amod)
    examples: သူသည် နေ့စဉ် သတင်းစာကို ဖတ်သည်။ => mod(newspaper, daily)

  - id: my-date-of-event
    when:
      dependent: {kind: dated, state: [open, described, whole]}
      head: {kind: literary, case: {not: bare}, any: [{kind: event}, {case: according-to}]}
    then: set(link, label=nmod)
    examples: ၁၉၉၀ ခုနှစ် ရွေးကောက်ပွဲကို သူသည် ဝေဖန်သည်။ => mod(election, 1990)

  - id: my-origin
    doc: '"Pool-from water" is one phrase, and not a subject or a source and then a noun.'
    when:
      dependent: {case: [subject, from], kind: {one_of: [place, organization], not: chez}}
      head: {kind: {not: [deictic, counted, pronoun, definite]}}
      any:
        - head: {case: [subject, topic], any: [{kind: {not: time}}, {style: spoken}]}
        - head: {kind: {not: time}}
          not:
            - dependent: {case: subject, style: literary, kind: organization}
            - {head: {tie: {not: none}}, not: {dependent: {previous: {}}}}
            - {dependent: {case: from}, head: {under: {takes: From}}}
          any:
            - {head: {kind: animate}, not: {head: {case: [object, dative]}, dependent: {kind: organization}}}
            - {head: {kind: {not: animate}}, dependent: {kind: place, phrase: Adv}}
            - {head: {case: at}, dependent: {kind: place, word_kind: proper}}
    then: set(link, label=nmod); set(head, kind=definite)
    examples: ရွာက ဆရာက လာတယ်။ => plc(teacher, village)

  - id: my-date-of-subject
    doc: '"Yesterday test was hard" speaks of yesterday''s test.'
    when:
      dependent: {case: [subject, bare], kind: deictic}
      head:
        case: [subject, topic]
        kind: {not: [animate, pronoun, definite, proper, time]}
        under: {any: [{pos: {not: VERB}}, {takes: Complement}]}
    then: set(link, label=nmod)
    examples: မနေ့က စာမေးပွဲက ခက်တယ်။ => mod(test, yesterday)

  - id: my-office-before-titled-name
    when:
      dependent: {style: literary, word_class: noun, kind: person, state: open}
      head: {has: {word_class: title}}
    then: set(link, label=compound)
    examples: ဝန်ကြီး မစ္စတာဂျွန်ဆင်က ပြောသည်။ => agt(say, Mr.)

  - id: my-no-owner
    doc: Only a bare noun owns what follows, and only if that is not yet definite.
    when:
      any:
        - dependent: {case: {not: bare}}
        - dependent: {phrase: {not: NP}}
        - dependent: {kind: [time, deictic]}
        - dependent: {has: {word_class: [suffix, focus], lemma: {not: [plural, sort]}}}
        - head: {kind: [pronoun, definite, proper, deictic, counted]}
    then: set(link, label=none)
    examples: ဆရာက စာအုပ်ကို ဖတ်တယ်။ => agt(read, teacher)

  - id: my-bare-noun-stands-alone
    doc: A bare person is the subject if nothing else can be. In writing, subjects and objects have their postpositions.
    when:
      not:
        - head: {kind: literary, case: {not: bare}}
        - dependent: {kind: animate}
          head: {kind: {not: time}}
          any:
            - dependent: {subjects_before: [subject, topic]}
            - head: {case: [subject, topic], may_be_subject: yes}
            - dependent: {kind: {not: [pronoun, proper, definite, plural]}}
              head: {any: [{case: of}, {case: at, kind: housing}]}
    then: set(link, label=none)
    examples: သူ ဆန် ဝယ်တယ်။ => agt(buy, he)

  - id: my-noun-before-person
    when: {dependent: {word_class: noun}, head: {kind: person}}
    then: set(link, label=compound)
    examples: သူက သူငယ်ချင်း အမေကို မေးတယ်။ => mod(mother, friend)

  - id: my-unmarked-owner
    when: {}
    then: set(link, label=nmod:poss)
    examples: သူက ဆရာ စာအုပ်ကို ယူတယ်။ => pos(book, teacher)
