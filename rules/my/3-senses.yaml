# What a word means beside another.
step: units
rules:
  - id: my-sense-in-a-clause
    when: {function: $function, dependent: {is_a: $kind}, head: {lemma: $verb, pos: [VERB, ADJ]}}
    then: set(head, sense=$english)
    table:
      - {verb: ကိုက်, function: [SUBJ, OBJ], kind: animal, english: bite/VERB}
      - {verb: ရရှိ, function: OBJ, kind: [thing, concrete, abstract], english: get}
      - {verb: ထိန်းသိမ်း, function: OBJ, kind: person, english: detain}
      - {verb: [ရောက်, ရောက်ရှိ], function: ADJUNCT, kind: measure, english: reach}
      - {verb: ကာကွယ်, function: ADJUNCT, kind: event, english: prevent}
    examples: ခွေးက ကလေးကို ကိုက်တယ်။ => *(bite, dog)

  - id: my-sense-with-a-clause
    when: {function: [COMP, OBJ], dependent: {clause: yes}, head: {lemma: $verb}}
    then: set(head, sense=$english)
    table:
      - {verb: [ခန့်မှန်း, မျှော်မှန်း], english: expect}
      - {verb: တင်ပြ, english: report}
      - {verb: ယူဆ, english: believe}
      - {verb: သဘောပေါက်, english: realize}
      - {verb: [ပြောဆို, ဖော်ပြ], english: say}
      - {verb: တွေ့, english: find}
      - {verb: မှတ်ချက်ချ, english: note}
    examples: မိုးရွာမည်ဟု ပညာရှင်က ခန့်မှန်းသည်။ => obj(expect, rain)

  - id: my-against
    doc: '"Opposing the law" before another verb is "against the law".'
    when: {label: "advcl:chain", dependent: {lemma: ဆန့်ကျင်, has: OBJ, lacks: SUBJ}}
    then:
      - set(dependent, pos=ADP, lemma=against, sense=none, clause=none)
      - set(link, label=obl, meaning=manner)
      - mark(link)
    examples: ဥပဒေကို ဆန့်ကျင်၍ မဲပေးခဲ့သည်။ => man(vote, against); obj(against, law)

  - id: my-tell
    doc: To "say" to someone is to tell them.
    when: {meaning: recipient, head: {lemma: [ပြော, ပြောကြား, ပြောဆို]}}
    then: set(head, sense=tell)
    examples: ဆရာက ကျောင်းသားအား သတင်းကို ပြောခဲ့သည်။ => gol(tell, student)

  - id: my-speaker
    doc: The literary pronoun is "it", unless it speaks or thinks.
    when:
      function: SUBJ
      dependent: {lemma: ၎င်း, pos: PRON}
      head: {evokes: [Statement, Telling, Opinion, Awareness]}
    then: set(dependent, sense=he)
    examples: မိုးရွာမည်ဟု ၎င်းက ပြောသည်။ => agt(say, he)

  - id: my-particle-of-phase
    doc: These particles say what English says with an adverb.
    when: {function: AUX, dependent: {form: $forms}, head: {neg: $negated}}
    then: add(head, ADJUNCT, $adverb, ADV)
    table:
      - {forms: သေး, negated: yes, adverb: yet}
      - {forms: တော့, negated: yes, adverb: anymore}
      - {forms: [ဆဲ, ဆဲဖြစ်, နေတုန်း], negated: no, adverb: still}
      - {forms: တောင်, negated: [yes, no], adverb: even}
    examples: ရထား မရောက်သေးဘူး။ => *(arrive, yet); arrive.@not

  - id: my-both
    when: {dependent: {lemma: whole, previous: {previous: {lemma: "2", as: number}}}}
    then: set(number, lemma=both, pos=DET); drop(dependent)
    examples: ကလေး နှစ်ယောက်လုံး လာတယ်။ => qua(child, both)

  - id: my-literary-also
    step: understood
    when: {dependent: {lemma: too, within: {has: {function: AUX, form: [သည်, မည်, ၏]}}}}
    then: set(dependent, lemma=also)
    examples: သူလည်း လာခဲ့သည်။ => man(come, also)

  - id: my-city
    doc: One word is "town" and "city". The written language mostly speaks of cities.
    when: {word: {lemma: မြို့, within: {has: {function: AUX, form: [သည်, မည်, ၏]}}}}
    then: set(word, sense=city)
    examples: သူသည် မြို့သို့ သွားခဲ့သည်။ => plt(go, city)

  - id: my-united-states
    doc: The press says "U.S." where speech says "America".
    when: {word: {lemma: [အမေရိကန်, အမေရိက, အမေရိကန်နိုင်ငံ], within: {has: {function: AUX, form: [သည်, မည်, ၏]}}}}
    then: set(word, sense=U.S./PROPN)
    examples: အမေရိကန်သည် ကန့်ကွက်ခဲ့သည်။ => *(oppose, U.S.)

  - id: my-people
    when:
      word: {lemma: [လူ, person], pos: NOUN, any: [{num: pl}, {has: {function: QUANT, lemma: {not: ["1", every]}}}]}
    then: set(word, sense=people)
    examples: လူ ၅၀ လာခဲ့သည်။ => qua(people, 50)

  - id: my-nationality
    doc: Before a person or a body, a country's name is its adjective. In writing, it is before any noun but a place.
    when:
      function: MOD
      dependent: {lemma: $country, lacks: CONJ}
      head:
        pos: NOUN
        class: {not: [kind-of-place, kind-of-name]}
        any: [{is_a: [person, organization]}, {is_a: {not: place}, within: {has: {function: AUX, form: [သည်, မည်, ၏]}}}]
    then: set(dependent, sense=$english)
    table:
      - {country: တရုတ်, english: Chinese/ADJ}
      - {country: ဂျပန်, english: Japanese/ADJ}
      - {country: ကိုရီးယား, english: Korean/ADJ}
      - {country: အိန္ဒိယ, english: Indian/ADJ}
      - {country: ထိုင်း, english: Thai/ADJ}
      - {country: အင်ဒိုနီးရှား, english: Indonesian/ADJ}
      - {country: အမေရိကန်, english: American/ADJ}
      - {country: ဗြိတိန်, english: British/ADJ}
      - {country: ပြင်သစ်, english: French/ADJ}
      - {country: ဂျာမနီ, english: German/ADJ}
      - {country: အီတလီ, english: Italian/ADJ}
      - {country: စပိန်, english: Spanish/ADJ}
      - {country: ရုရှား, english: Russian/ADJ}
      - {country: ဥရောပ, english: European/ADJ}
      - {country: တူရကီ, english: Turkish/ADJ}
      - {country: မက္ကဆီကို, english: Mexican/ADJ}
      - {country: ကနေဒါ, english: Canadian/ADJ}
      - {country: ဩစတြေးလျ, english: Australian/ADJ}
      - {country: မြောက်ကိုရီးယား, english: North Korean/ADJ}
      - {country: ဝေလ, english: Welsh/ADJ}
      - {country: စကော့တလန်, english: Scottish/ADJ}
      - {country: အစ္စရေး, english: Israeli/ADJ}
      - {country: အီရန်, english: Iranian/ADJ}
      - {country: ဆီးရီးယား, english: Syrian/ADJ}
      - {country: ပါလက်စတိုင်း, english: Palestinian/ADJ}
      - {country: ဘရာဇီး, english: Brazilian/ADJ}
      - {country: အာဖရိက, english: African/ADJ}
      - {country: အာရှ, english: Asian/ADJ}
      - {country: ဂရိ, english: Greek/ADJ}
      - {country: အီဂျစ်, english: Egyptian/ADJ}
      - {country: ဘယ်လ်ဂျီယံ, english: Belgian/ADJ}
    examples: တရုတ်အစိုးရက ကြေညာသည်။ => mod(government, Chinese)

  - id: my-noun-as-adjective
    doc: Myanmar has no adjectives for these, and puts the noun first.
    when: {function: MOD, head: {pos: [NOUN, PROPN]}, dependent: {lemma: $nouns, lacks: {}}}
    then: set(dependent, sense=$english)
    table:
      - {nouns: [နိုင်ငံရေး], english: political/ADJ}
      - {nouns: [စီးပွားရေး], english: economic/ADJ}
      - {nouns: [ဘာသာရေး], english: religious/ADJ}
      - {nouns: [ယဉ်ကျေးမှု], english: cultural/ADJ}
      - {nouns: [စစ်ရေး], english: military/ADJ}
      - {nouns: [ဘဏ္ဍာရေး], english: financial/ADJ}
      - {nouns: [တရားစီရင်ရေး], english: judicial/ADJ}
      - {nouns: [နိုင်ငံခြားရေး], english: foreign/ADJ}
      - {nouns: [သံတမန်ရေး], english: diplomatic/ADJ}
      - {nouns: [အစောပိုင်း], english: early/ADJ}
      - {nouns: [သဘာဝ], english: natural/ADJ}
      - {nouns: [အများပြည်သူ], english: public/ADJ}
      - {nouns: [အိမ်နီးချင်း], english: neighboring/ADJ}
      - {nouns: [မြောက်ဘက်, မြောက်ပိုင်း], english: northern/ADJ}
      - {nouns: [တောင်ဘက်, တောင်ပိုင်း], english: southern/ADJ}
      - {nouns: [အရှေ့ဘက်, အရှေ့ပိုင်း], english: eastern/ADJ}
      - {nouns: [အနောက်ဘက်, အနောက်ပိုင်း], english: western/ADJ}
    examples: နိုင်ငံရေးပါတီက ကြေညာသည်။ => mod(party, political)

  - id: my-region-of-a-place
    doc: '"China south" is "southern China".'
    when: {function: MOD, head: {lemma: $nouns}, dependent: {pos: PROPN}}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, sense=$english, pos=ADJ); set(link, label=amod)
    table:
      - {nouns: မြောက်ပိုင်း, english: northern/ADJ}
      - {nouns: တောင်ပိုင်း, english: southern/ADJ}
      - {nouns: အရှေ့ပိုင်း, english: eastern/ADJ}
      - {nouns: အနောက်ပိုင်း, english: western/ADJ}
      - {nouns: အလယ်ပိုင်း, english: central/ADJ}
    examples: အိန္ဒိယတောင်ပိုင်းတွင် မိုးရွာသည်။ => mod(India, southern)

  - id: my-early-or-late
    doc: '"Sunday early-part" is "early Sunday".'
    when: {function: MOD, head: {lemma: $nouns}, dependent: {is_a: time}}
    then: promote(dependent, ADJUNCT); adopt(dependent, head); set(head, sense=$english, pos=ADJ); set(link, label=amod)
    table: [{nouns: [အစောပိုင်း, အစပိုင်း], english: early/ADJ}, {nouns: နှောင်းပိုင်း, english: late/ADJ}]
    examples: မတ်လ အစောပိုင်းတွင် မိုးရွာသည်။ => mod(March, early)

  - id: my-this-morning
    doc: '"Today morning" is "this morning".'
    when: {function: MOD, head: {is_a: time}, dependent: {lemma: [ယနေ့, ယခုနေ့]}}
    then: set(dependent, pos=DET, lemma=ဤ, sense=none); relabel(link, ADJUNCT); set(link, label=amod)
    examples: ယနေ့မနက်တွင် မိုးရွာသည်။ => mod(morning, this)

  - id: my-up-to
    when: {marker: until, dependent: {is_a: {not: [time, place]}, has: {function: QUANT, pos: NUM, as: number}}}
    then: mark(link); add(number, ADJUNCT, up to, ADV); set(link, meaning=amount)
    examples: ဈေးနှုန်းသည် ဒေါ်လာ ၅၀ အထိ တက်သည်။ => mod(50, up to)

  - id: my-ago
    doc: '"The past two years" is "two years ago".'
    when:
      function: ADJUNCT
      dependent: {class: gone-by}
      head: {is_a: time, has: {function: QUANT, lemma: {not: "1"}}, lacks: {function: CASE, lemma: within}}
    then: promote(dependent, QUANT); adopt(dependent, head, CASE); set(dependent, pos=ADV, lemma=ago, is_a=time)
    examples: လွန်ခဲ့သည့် ၃ နှစ်က သူ လာခဲ့သည်။ => tim(come, ago); qua(ago, year)

  - id: my-word-for-age
    when: {marker: aged, dependent: {has: {function: QUANT, as: number}, lemma: အသက်}}
    then: set(dependent, lemma=number.lemma, pos=NUM); drop(number)
    examples: အသက် ၁၃ နှစ်အရွယ် ကောင်လေး လာခဲ့သည်။ => qua(year, 13); -age

  - id: my-years-old
    when: {marker: aged, function: {not: ROOT}}
    then:
      - mark(link); add(head, ADJUNCT, old, ADJ); add(new, QUANT, year, NOUN); set(new, num=pl)
      - move(dependent, new, QUANT)
    examples: ၁၃ နှစ်အရွယ် ကောင်လေး လာခဲ့သည်။ => mod(boy, old); qua(old, year); qua(year, 13)

  - id: my-century
    when: {function: QUANT, head: {lemma: [ရာစု, ရာစုနှစ်]}, dependent: {pos: NUM}, side: before}
    then: set(dependent, ordinal=yes); relabel(link, MOD)
    examples: ၁၉ ရာစုတွင် မြို့ကို တည်ခဲ့သည်။ => mod(century, 19)
