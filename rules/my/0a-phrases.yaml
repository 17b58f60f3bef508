# The head is the phrase so far, and the dependent is the next word. With no label, that word starts a phrase.
step: parse-phrases
rules:
  # Numbers, which join first and then count as one word

  - id: my-counts-people
    step: parse-numbers
    when: {head: {word_class: numeral, state: open}, dependent: {word_class: classifier, gloss: person}}
    then: set(head, kind=person, kind=animate)
    examples: နှစ်ယောက်က ပြေးတယ်။ => agt(run, 2)

  - id: my-classifier
    doc: 'A noun may be its own classifier: "townships ten township".'
    step: parse-numbers
    when:
      head: {word_class: numeral, state: open}
      dependent: {word_class: [classifier, noun]}
      any: [{dependent: {word_class: classifier}}, {echoes: yes}]
    then: set(link, label=det); set(dependent, pos=PART); set(head, kind=counted, state=whole)
    examples: ကျောင်းသားတွေ နှစ်ယောက် လာတယ်။ => qua(student, 2)

  - id: my-unit
    doc: A number counts the noun after it, unless it counts the one before.
    step: parse-numbers
    when:
      head: {word_class: numeral, state: open}
      dependent: {word_class: noun}
      any:
        - dependent: {word_kind: [time, times, measure, container, proportion]}
        - not: {head: {previous: {word_class: [noun, name, pronoun, title, noun-of-verb, numeral], state: open,
                                  inflection: {not: possessive}}}}
    then: set(link, label=nummod, promoted=yes); set(dependent, kind=counted)
    examples: သူ သုံးရက် နားတယ်။ => dur(rest, day); qua(day, 3)

  # Verb groups

  - id: my-after-comma
    when: {head: {comma: yes}, dependent: {word_class: [noun, name, pronoun, title, quotation, noun-of-verb, numeral,
                                                        determiner, adjective, quantifier, verb]}}
    then: set(link, label=none)
    examples: ဟုတ်ကဲ့၊ လာမယ်။ => mod(come, yes)

  - id: my-before-verb
    when: {head: {word_class: [preverb, negator]}, dependent: {word_class: [preverb, negator, verb]}}
    then: set(link, label=head.label, promoted=yes, floats=yes)
    examples: သူသည် ရေ မသောက်မှု ပြဿနာကို ဆွေးနွေးသည်။ => obj(discuss, [drink])

  - id: my-verb-said-twice
    when:
      head: {word_class: verb, state: verb, has: {word_class: negator, follows: head}}
      dependent: {word_class: [verb, auxiliary]}
      repeats: yes
    then: set(link, label=compound:redup); set(head, state=repeated)
    examples: သူ လာမလာ မေးပါ။ => obj(ask, [come])

  - id: my-verb-in-series
    doc: Of several verbs in a row, the last is the head.
    when: {head: {word_class: verb, state: verb}, dependent: {word_class: verb}}
    then: set(link, label=compound:svc, promoted=yes, floats=yes)
    examples: အမေ ဆန် သွားဝယ်မယ်။ => pur(go, [buy]); obj(buy, rice)

  - id: my-in-verb-group
    when: {head: {word_class: verb, state: [verb, repeated]}, dependent: {word_class: [auxiliary, negator, preverb]}}
    then: set(link, label=dependent.label, floats=yes)
    examples: အဖေ ဝယ်လာတဲ့ ငါးကို ကြော်တယ်။ => obj(buy, fish)

  - id: my-ending
    when: {head: {word_class: verb, state: [verb, repeated, ended]}, dependent: {word_class: [ending, final]}}
    then: set(link, label=aux); set(head, tie=final, state=ended)
    examples: သူ လာမယ်လို့ ဆရာက ပြောတယ်။ => obj(say, [come]); agt(come, he)

  - id: my-clause-marker
    when: {head: {word_class: verb, state: [verb, repeated, ended]}, dependent: {word_class: $class}}
    then: set(link, label=mark); set(head, tie=dependent.word_class, $features)
    table:
      - {class: relative, features: state=closed}
      - {class: subordinator, features: "state=closed, case=dependent.gloss"}
      - {class: nominalizer, features: "state=whole, kind=none, kind=thing, kind=event, kind=dependent.gloss"}
    examples: သူ စာရေးတာ ကောင်းတယ်။ => aoj(good, [write])

  - id: my-clause-before-its-noun
    doc: Nouns such as "one who" and "time when" need no relative marker.
    when:
      head: {word_class: verb, state: [verb, repeated, ended]}
      dependent: {word_class: noun-of-verb}
      any: [{dependent: {gloss: person}}, {head: {has: {word_class: [auxiliary, negator, preverb]}}}]
    then: set(link, label=none); set(head, tie=relative)
    examples: မလာသူကို မေးပါ။ => gol(ask, person); agt(come, person)

  - id: my-verb-before-its-noun
    when: {head: {word_class: verb, state: [verb, repeated, ended]}, dependent: {word_class: noun-of-verb}}
    then: set(link, label=none); set(head, tie=compound)
    examples: ထမင်းချက်နည်းကို သင်တယ်။ => obj(learn, way); mod(way, [cook])

  # What follows a noun

  - id: my-exist-as-postposition
    doc: Between a place and a noun, the verb "exist" is the postposition that is spelt like it.
    when:
      head: {state: [open, place], kind: [place, proper], style: literary}
      dependent: {word_class: verb, form: ရှိ, next: {word_class: [noun, name, determiner, adjective, verb]}}
    then:
      - set(link, label=case); set(head, state=case, case=located)
      - set(dependent, word_class=genitive, lemma=located, pos=ADP)
    examples: သူသည် ရန်ကုန် ရှိ အောင်မြင်သူကို မေးသည်။ => plc(person, Yangon)

  - id: my-suffix
    when: {head: {state: [open, described, whole, suffix]}, dependent: {word_class: suffix}}
    then: set(link, label=det); set(head, state=suffix, kind=dependent.gloss)
    examples: ကလေးတွေက ပြေးတယ်။ => agt(run, child); child.@pl

  - id: my-quantity-after-suffix
    doc: '"Students two persons".'
    when:
      head: {kind: {not: time}, any: [{state: suffix}, {state: whole, phrase: VP}]}
      dependent: {word_class: [numeral, quantifier]}
      any: [{dependent: {word_class: quantifier}}, {dependent: {state: whole}}, {head: {kind: total}}]
    then: set(link, label=nummod)
    examples: ကျောင်းသားတွေ နှစ်ယောက် လာတယ်။ => qua(student, 2)

  - id: my-quantity-after-object
    doc: 'A quantity may float past the postposition of its noun: "cakes-OBJECT seven".'
    when:
      head: {phrase: NP, case: object, state: case}
      dependent:
        word_class: [numeral, quantifier]
        any:
          - next: {word_class: [verb, preverb, negator, adverb]}
          - next: {word_class: focus, next: {word_class: [verb, preverb, negator, focus]}}
          - {state: whole, next: {word_class: [noun, name, pronoun, determiner, adjective]}}
    then: set(link, label=nummod); set(head, state=closed)
    examples: သူ ပန်းသီးကို သုံးလုံး စားတယ်။ => qua(apple, 3)

  - id: my-genitive-before-place
    when:
      head: {state: [open, described, whole, suffix, place]}
      dependent: {word_class: genitive, next: {word_class: relator}}
    then: set(link, label=case); set(head, state=place)
    examples: ခွေးက သစ်ပင်ရဲ့ အောက်မှာ အိပ်တယ်။ => plc(sleep, under)

  - id: my-located-in-time
    when:
      head: {state: [open, described, whole, suffix, place]}
      dependent: {word_class: [locative, relator]}
      any: [{head: {kind: [time, year]}}, {dependent: {lemma: [before, after]}},
            {head: {kind: event}, dependent: {lemma: within}}]
    then: set(link, label=case); set(head, state=place, kind=none, kind=time, kind=located, kind=dependent.gloss)
    examples: သူ နှစ်ရက်အတွင်း ပြန်လာမယ်။ => tim(return, day)

  - id: my-located-with-someone
    when:
      head: {state: [open, described, whole, suffix, place], kind: $kind}
      dependent: {word_class: locative, gloss: chez}
    then:
      - set(link, label=case)
      - set(head, state=place, kind=none, kind=place, kind=located, kind=chez, kind=animate, kind=$kind)
    table: [{kind: person}, {kind: animate}]
    examples: သူ ဆရာ့ဆီက လာတယ်။ => agt(come, he); src(come, teacher)

  - id: my-located-in-space
    when: {head: {state: [open, described, whole, suffix, place]}, dependent: {word_class: [locative, relator]}}
    then: set(link, label=case); set(head, state=place, kind=none, kind=place, kind=located, kind=dependent.gloss)
    examples: အိတ်ထဲက စာအုပ်ကို ယူတယ်။ => plf(take, bag)

  - id: my-postposition
    when:
      head: {state: [open, described, whole, suffix, place, case]}
      dependent: {word_class: [case, genitive, coordinator]}
    then: set(link, label=dependent.label); set(head, state=case, case=dependent.gloss)
    examples: မလာသူကို မေးပါ။ => gol(ask, person)

  - id: my-focus-particle
    when: {head: {state: [open, described, whole, suffix, place, case]}, dependent: {word_class: focus}}
    then: set(link, label=det); set(head, state=case)
    examples: သူလည်း လာတယ်။ => agt(come, he); man(come, too)

  - id: my-noun-as-predicate
    when:
      head: {state: [open, described, whole, suffix, place, case], phrase: {not: Link}}
      dependent: {word_class: [subordinator, final]}
      any: [{head: {phrase: {not: VP}}}, {dependent: {word_class: final}}]
    then: set(link, label=dependent.label); set(head, state=closed, tie=dependent.word_class)
    examples: သူက ဆရာမို့ သိတယ်။ => rsn(know, [teacher]); aoj(teacher, he)

  - id: my-comma
    when: {dependent: {word_class: comma}}
    then: set(link, label=punct); set(head, state=closed, comma=yes)
    examples: ဆရာ၊ ကားက ပျက်တယ်။ => obj(break, teacher); man(break, car)

  - id: my-stray-particle
    when:
      dependent:
        word_class: [case, genitive, locative, relator, suffix, classifier, focus, negator, auxiliary, ending, final,
                     relative, nominalizer, subordinator, coordinator, preverb, stop, opener, closer]
        not: {word_class: [negator, preverb], next: {word_class: [negator, preverb, verb]}}
    then: set(link, label=dependent.label); set(head, state=closed)
    examples: သူ မလာဘူး။ => agt(come, he)

  # Where a noun phrase ends. There are no spaces to go by.

  - id: my-noun-is-complete
    when:
      any:
        - head: {state: {not: [open, described]}}
        - head: {inflection: possessive}
        - head: {word_class: quotation}
        - dependent: {phrase: {not: NP}}
        - {head: {state: described},
           dependent: {word_class: {not: [adjective, numeral, quantifier]}, kind: {not: counted}}}
    then: set(link, label=none)
    examples: အသက်က ၂၀ ပါ။ => aoj(20, age)

  - id: my-word-that-starts-a-phrase
    when:
      head: {word_class: [noun, name, pronoun, noun-of-verb, numeral]}
      dependent: {word_class: [determiner, pronoun, title, quotation, quantifier]}
      any:
        - dependent: {word_class: {not: quantifier}}
        - dependent: {gloss: how-much}
        - {head: {word_kind: time}, dependent: {not: {next: {word_class: [case, relator, locative, suffix]}}}}
    then: set(link, label=none)
    examples: မင်း အသက် ဘယ်လောက်လဲ။ => aoj(how much, age); pos(age, you)

  - id: my-quantifier-after-noun
    when: {head: {word_class: [noun, name, pronoun, noun-of-verb, numeral, title]}, dependent: {word_class: quantifier}}
    then: set(link, label=nummod); set(head, kind=counted, state=whole)
    examples: ကလေးအားလုံး လာတယ်။ => qua(child, all)

  - id: my-adjective-after-noun
    when:
      head: {word_class: [noun, name, noun-of-verb, numeral, title]}
      dependent:
        word_class: adjective
        any: [{word_kind: stative}, {not: {next: {word_class: [noun, name, pronoun, title, quotation, noun-of-verb],
                                                  kind: {not: counted}}}}]
    then: set(link, label=amod); set(head, state=described)
    examples: အင်္ကျီအဖြူ ဝယ်တယ်။ => obj(buy, shirt); mod(shirt, white)

  - id: my-time-starts-a-phrase
    when:
      head: {word_class: [noun, name, pronoun, noun-of-verb, numeral]}
      any:
        - dependent: {kind: counted, word_kind: times}
        - head: {word_kind: {not: [time, timeless, deictic]}}
          any:
            - dependent: {word_class: adjective, next: {word_kind: {one_of: time, not: timeless}}}
            - dependent: {word_kind: {one_of: time, not: timeless}}
              any:
                - dependent: {kind: [counted, deictic]}
                - dependent: {next: {word_class: suffix}}
                - head: {style: spoken, word_kind: animate}
                - head: {style: spoken, word_kind: {one_of: concrete, not: [place, proper]}}
    then: set(link, label=none)
    examples: သူ သုံးရက် နားတယ်။ => agt(rest, he); dur(rest, day)

  - id: my-quantity-after-noun
    when:
      head: {word_class: [noun, name, pronoun, noun-of-verb, numeral, title]}
      dependent: {any: [{word_class: numeral}, {kind: counted, word_kind: {not: time}}]}
    then: set(link, label=nummod); set(head, kind=counted, state=whole)
    examples: လူ ၅၀ လာခဲ့သည်။ => agt(come, people); qua(people, 50)

  - id: my-date-goes-on
    doc: '"July 19 day".'
    when: {head: {word_class: [noun, name, pronoun, noun-of-verb, numeral, title]}, dependent: {kind: counted}}
    then: set(link, label=compound, promoted=yes); set(dependent, kind=dated)
    examples: ဇူလိုင်လ ၁၉ ရက်နေ့မှာ ကျောင်းပိတ်တယ်။ => tim(close, day); agt(close, school)

  - id: my-noun-that-ends-a-phrase
    when:
      head:
        word_class: [noun, name, pronoun, noun-of-verb, numeral]
        any:
          - word_class: pronoun
          - word_kind: times
          - {word_class: numeral}
          - {kind: counted, word_kind: {not: time}}
    then: set(link, label=none)
    examples: သူ ဆန် ဝယ်တယ်။ => agt(buy, he)

  - id: my-time-ends-a-phrase
    doc: Only the written language makes compounds of a time and another noun.
    when:
      head:
        word_class: [noun, name, noun-of-verb]
        word_kind: {one_of: time, not: timeless}
        any: [{style: spoken}, {word_kind: [deictic, dated]}]
      dependent: {word_kind: {not: time}, not: {word_class: adjective, next: {word_kind: time}}}
    then: set(link, label=none)
    examples: မနက်ဖြန် ဆန် ဝယ်မယ်။ => tim(buy, tomorrow)

  - id: my-bare-noun-in-speech
    doc: Speech leaves out postpositions, so a person, or a thing before a name, is a phrase by itself.
    when:
      head: {word_class: [noun, name, noun-of-verb], style: spoken}
      any:
        - {head: {word_kind: {one_of: concrete, not: [place, animate, proper]}}, dependent: {word_class: name}}
        - head: {word_kind: animate}
          not:
            head: {word_class: noun}
            dependent: {any: [{word_class: name, word_kind: {not: place}}, {word_kind: [timeless, unknown]}]}
    then: set(link, label=none)
    examples: ကလေး ထမင်း စားတယ်။ => agt(eat, child)

  # How a noun phrase goes on

  - id: my-titled-name
    when:
      dependent: {word_class: [noun, name, pronoun, title, quotation, noun-of-verb]}
      any:
        - head: {word_class: title}
        - {head: {word_class: noun, word_kind: person}, dependent: {word_class: name, word_kind: [person, unknown]}}
        - {head: {word_class: noun, word_kind: person, style: literary},
           dependent: {word_class: noun, word_kind: unknown, english: none, next: {word_class: [case, genitive]}}}
    then:
      - set(link, label=nmod:desc, promoted=yes); set(dependent, pos=PROPN, kind=none, kind=head.style)
      - set(dependent, kind=person, kind=animate, kind=proper)
      - set(dependent, word_kind=none, word_kind=person, word_kind=animate, word_kind=proper)
    examples: မစ္စတာဂျွန်ဆင် ရောက်လာသည်။ => agt(come, Mr.); nam(Mr., Johnson)

  - id: my-kind-of-whole-phrase
    when: {head: {kind: $kind}}
    then: set(dependent, kind=$kind)
    table: [{kind: deictic}, {kind: definite}, {kind: counted}]
    examples: ဒီလှေက ငါ့ဟာပါ။ => pos(boat, I); mod(boat, this)

  - id: my-determined
    when: {head: {word_class: determiner}}
    then: set(dependent, kind=definite)
    examples: ဒီနေ့ ဘာနေ့လဲ။ => aoj(day, today); mod(day, what)

  - id: my-adjective-before-noun
    when:
      head: {word_class: adjective}
      dependent: {word_class: [noun, name, pronoun, title, quotation, noun-of-verb]}
    then: set(link, label=amod, promoted=yes)
    examples: ဒုတိယရထား ရောက်ပြီ။ => obj(arrive, train); mod(train, 2)

  - id: my-modifier-of-last-noun
    when: {head: {word_class: [determiner, adjective, quantifier]}}
    then: set(link, label=head.label, promoted=yes, floats=yes)
    examples: လွန်ခဲ့သည့် ၃ နှစ်က သူ လာခဲ့သည်။ => tim(come, ago); qua(ago, year)

  - id: my-noun-before-adjective-and-noun
    when: {dependent: {word_class: [adjective, determiner]}}
    then: set(link, label=compound, promoted=yes, floats=yes)
    examples: သူသည် ကမ္ဘာ ဒုတိယ စစ်ကို လေ့လာသည်။ => mod(war, world)

  - id: my-foreign-name-goes-on
    when: {head: {word_class: [noun, name], latin: yes}, dependent: {word_class: [noun, name], latin: yes}}
    then: set(link, label=flat)
    examples: John Smith သည် ရောက်လာသည်။ => agt(come, John Smith)

  - id: my-personal-name-goes-on
    when:
      head: {pos: PROPN, word_kind: {one_of: person, not: concrete}}
      dependent: {any: [{word_kind: unknown}, {word_class: name, word_kind: person}]}
    then: set(link, label=flat); set(dependent, pos=PROPN)
    examples: ဒေါက်တာ နေဝင်း Smith သည် ရောက်လာသည်။ => agt(come, Dr.)

  - id: my-compound
    when: {}
    then: set(link, label=compound, promoted=yes)
    examples: ရှေ့အပတ်က မိုးရွာတယ်။ => mod(week, last)

  - id: my-fronted-noun
    doc: '"Rice restaurant-at eat" has an object. An agent is often left unsaid, so only a verb with no
      other slot misses it.'
    step: parse-compounds
    when:
      head:
        style: spoken
        any:
          - {case: {not: bare}, kind: [animate, organization, place, time, artifact, monetary_unit]}
          - kind: [time, person]
          - case: than
        under: {tie: {not: [relative, compound]}}
      dependent: {kind: thing, word_kind: {not: deictic}}
      any: [{would_fill: [Object, only]}, {would_fill: To, head: {under: {takes: {not: Object}}}}]
    then: set(link, apart=yes)
    examples: ထမင်း ကျောင်းမှာ စားတယ်။ => obj(eat, rice)
