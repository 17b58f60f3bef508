# A function word's lemma is its gloss in lexicons/my/grammar/words.yaml, which covers its spoken and literary forms.
step: function-words
rules:
  - id: my-plural
    when: {function: DET, dependent: {lemma: plural}, head: {pos: [NOUN, PROPN]}}
    then: set(head, num=pl)
    examples: ကလေးတွေ ကစားတယ်။ => child.@pl

  - id: my-ordinal
    when: {function: DET, dependent: {lemma: ordinal}, head: {has: {function: QUANT, as: number}}}
    then: set(number, ordinal=yes); relabel(number, MOD)
    examples: သုံးနှစ်မြောက်မှာ သူ ပြန်လာတယ်။ => mod(year, 3); 3.@ordinal

  - id: my-ordinal-word
    when:
      function: ADJUNCT
      dependent: {lemma: [ပထမ, ပထမဆုံး, ပထမဦးဆုံး, ဒုတိယ, တတိယ, စတုတ္ထ, ပဉ္စမ, ဆဋ္ဌမ, သတ္တမ, အဋ္ဌမ, နဝမ]}
    then: set(dependent, ordinal=yes)
    examples: ဒုတိယရထား ရောက်ပြီ။ => 2.@ordinal

  - id: my-particle-with-meaning
    doc: These particles say what English says with a word.
    when: {function: DET, dependent: {lemma: $particle}}
    then: set(dependent, pos=$pos); relabel(link, $function)
    table:
      - {particle: every, pos: DET, function: QUANT}
      - {particle: half, pos: NOUN, function: QUANT}
      - {particle: whole, pos: ADJ, function: ADJUNCT}
      - {particle: [too, only], pos: ADV, function: ADJUNCT}
    examples: ညတိုင်း စာဖတ်တယ်။ => qua(night, every)

  - id: my-approximate-number
    when:
      function: DET
      dependent: {lemma: [about, nearly, more than]}
      head: {any: [{has: {function: QUANT, pos: NUM, as: number}}, {pos: NUM, as: number}]}
    then: move(dependent, number, ADJUNCT); set(dependent, pos=ADV)
    examples: လူ ၅၀ ကျော် လာခဲ့သည်။ => mod(50, more than)

  - id: my-auxiliary-verb
    doc: '"Want" and "make" follow the verb, but head the clause.'
    when: {function: AUX, dependent: {lemma: $verb}}
    then:
      - set(dependent, pos=VERB); promote(dependent, XCOMP); set(head, clause=yes)
      - adopt(dependent, head, $subject, AUX, SUBORD, PUNCT, VOC, CASE)
    table: [{verb: want, subject: SUBJ}, {verb: make, subject: OUTER}]
    examples: ကလေးက ရေ သောက်ချင်တယ်။ => obj(want, [drink])

  - id: my-causer
    step: verb-groups
    when: {function: OUTER, head: {lemma: make}}
    then: relabel(link, SUBJ)
    examples: အမေက ကလေးကို အိပ်ခိုင်းတယ်။ => *(make, mother); *(sleep, child)

  - id: my-please
    step: units
    when: {function: ADJUNCT, dependent: {lemma: please}}
    then: set(head, mood=request); drop(dependent)
    examples: ကျေးဇူးပြုပြီး ထိုင်ပါ။ => sit.@request; -*(sit, please)

  - id: my-copula
    doc: With a complement, "be" has no node.
    when: {function: XCOMP, head: {evokes: Being_in_category}}
    then: promote(dependent, COP); adopt(dependent, head)
    examples: အဖေက ဆရာဝန် ဖြစ်တယ်။ => aoj(doctor, father)

  - id: my-located
    doc: Nor has "be somewhere".
    when: {role: Location, head: {lemma: ရှိ, evokes: Being_located, has: {function: SUBJ, shared: no}}}
    then: promote(dependent, COP); adopt(dependent, head)
    examples: ဆရာက ကျောင်းမှာ ရှိတယ်။ => plc(teacher, school)

  - id: my-which-is-located
    doc: '"The shop that is in town" is "the shop in town".'
    when:
      function: RELCL
      meaning: agent
      dependent: {lemma: ရှိ, has: [{role: Location}, {function: SUBORD, as: particle}], lacks: AUX}
    then: drop(particle); drop(dependent)
    examples: ရွာမှာ ရှိတဲ့ ဆိုင်က သေးတယ်။ => plc(shop, village)

  - id: my-which-has
    doc: '"The house where a garden exists" is "the house that has a garden".'
    when:
      function: RELCL
      meaning: none
      dependent: {lemma: ရှိ, has: {function: SUBJ, as: owned}, lacks: OBJ}
    then: relabel(owned, OBJ); set(dependent, sense=have); set(link, meaning=agent)
    examples: ပန်းခြံရှိတဲ့ အိမ်ကို ဝယ်တယ်။ => obj(have, park); aoj(have, house)

  - id: my-gap
    doc: The noun fills the slot of its relative clause that the parser found empty.
    when: {function: RELCL, meaning: $meaning}
    then: share(head, dependent, $function); relabel(link, GAPPED)
    table: [{meaning: agent, function: SUBJ}, {meaning: theme, function: OBJ}]
    examples: အဖေ ဝယ်လာတဲ့ ငါးကို ကြော်တယ်။ => obj(buy, fish)

  - id: my-joined-names-before-noun
    doc: In "India and China governments", both names modify the noun.
    when:
      function: CONJ
      head: {pos: PROPN, is_a: {not: person}, lacks: {function: {not: [CASE, CONJ, PUNCT]}}}
      dependent:
        pos: NOUN
        class: {not: kind-of-place}
        has: [{function: MOD, pos: PROPN, as: name}, {function: COORD, as: conjunction}]
    then:
      - promote(dependent, MOD); adopt(dependent, head, CASE)
      - move(name, head, CONJ); move(conjunction, name, COORD)
    examples: အိန္ဒိယနှင့် ဂျပန် ကားများကို သူသည် ဝယ်သည်။ => obj(buy, car); and(Japan, India)

  - id: my-title-heads
    when: {function: TITLE}
    then: promote(dependent, TITLE); adopt(dependent, head)
    examples: ဗိုလ်ချုပ်အောင်ဆန်း ရောက်လာသည်။ => nam(general, Aung San)

  - id: my-whole-name-under-title
    when: {function: NAME, head: {has: {function: TITLE, as: name}}}
    then: move(dependent, name, NAME)
    examples: မစ္စတာ John Smith ရောက်လာသည်။ => nam(Mr., John Smith)

  - id: my-name-with-its-kind
    doc: '"Bagan city" and "March month" are just "Bagan" and "March".'
    when:
      function: MOD
      head: {class: kind-of-name, lacks: {function: DET, lemma: plural}}
      dependent: {any: [{pos: PROPN}, {is_a: calendar_month, lemma: {not: လ}}], untranslated: no}
    then: promote(dependent, DEP); drop(head)
    examples: သူ ပုဂံမြို့ကို သွားတယ်။ => plt(go, Bagan)

  - id: my-year
    when: {function: QUANT, head: {class: year-word}, dependent: {pos: NUM}}
    then: promote(dependent, DEP); drop(head); set(dependent, is_a=time)
    examples: သူသည် ၁၉၄၇ ခုနှစ်တွင် ကွယ်လွန်ခဲ့သည်။ => tim(die, 1947)
