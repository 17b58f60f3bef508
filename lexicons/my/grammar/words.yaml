# The word classes of the Myanmar parser, and its function words. Model-labelled.
#
# A class may follow only the states under `after`, each at a cost, and `leaves` a state of its own. `tags` are the
# myPOS tags that agree with it. `words` lists spoken and literary forms under an English gloss, which rules see as
# the lemma. A class with `open: yes` takes in the lexicon's words of its part of speech.
word_classes:
  # Nouns and what goes with them
  noun:
    {pos: NOUN, open: yes, tags: n fw abb sb, leaves: noun,
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, digit: 0, number: -0.3, located: 0.4, verb: 2, ended: 2.5}}
  name:
    {pos: PROPN, open: yes, tags: n fw abb, leaves: noun,
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, number: 0.5, located: 0.4, verb: 2, ended: 2.5}}
  pronoun:
    {pos: PRON, open: yes, tags: pron, leaves: noun,
     after: {gap: 0.2, noun: 0.4, marked: 0.2, modifier: 1, number: 1, located: 1, verb: 3, ended: 2}}
  determiner:
    {pos: DET, open: yes, tags: adj pron adv, leaves: modifier,
     after: {gap: 0, noun: 0, marked: 0, modifier: 0.3, number: 1, located: 1, verb: 3, ended: 2}}
  adjective:
    {pos: ADJ, open: yes, tags: adj n, leaves: noun,
     after: {gap: 0.4, noun: 0.2, marked: 0.4, modifier: 0.2, number: 1, located: 1, verb: 3, ended: 3}}
  title:
    pos: NOUN
    tags: n
    after: {gap: -1.5, noun: -1.5, marked: -1.5, modifier: -1.5, number: -1, located: -1, verb: 1, ended: 1}
    leaves: modifier
    words: {Mr.: မစ္စတာ မစ်စတာ, Ms: မစ္စ မစ်စ်, Mrs.: မစ္စစ် မစ်စစ်, Dr.: ဒေါက်တာ}
  noun-of-verb:
    pos: NOUN
    tags: n part pron
    after: {verb: 0}
    leaves: noun
    words: {person: သူ သမား, time: ချိန်, way: ပုံ နည်း, thing: စရာ ဖွယ်, right: ခွင့်, ability: နိုင်စွမ်း}
  quantifier:
    pos: DET
    tags: adj adv pron n
    after: {gap: 0, noun: 0, marked: 0.2, modifier: 0.2, located: 1, ended: 3}
    leaves: noun
    words:
      all: အားလုံး အကုန် အကုန်လုံး ခပ်သိမ်း
      some: အချို့ အချို့သော တချို့ တစ်ချို့
      many: အများကြီး များစွာသော များများ အများအပြား အမြောက်အမြား များစွာ တော်တော်များများ
      most: အများစု
      few: အနည်းငယ်
      each: အသီးသီး
      how much: ဘယ်လောက် မည်မျှ
  digit:
    kind: numeral
    pos: NUM
    tags: tn num
    after: {gap: 0.2, noun: 0.2, marked: 0.2, modifier: 0.2, number: -1.5, located: 0.5, verb: 2.5, ended: 3}
    leaves: digit
    words: {တစ်: တစ်, နှစ်: နှစ်, သုံး: သုံး, လေး: လေး, ငါး: ငါး, ခြောက်: ခြောက်, ခုနစ်: ခုနစ် ခုနှစ် ခွန်, ရှစ်: ရှစ်,
            ကိုး: ကိုး, how many: ဘယ်နှ ဘယ်နှစ်}
  multiplier:
    kind: numeral
    pos: NUM
    tags: tn n
    after: {digit: -1.8, number: 0.3, gap: 0.8, noun: 0.8, marked: 0.8, modifier: 0.8}
    leaves: number
    words: {ဆယ်: ဆယ် ဆယ့်, ရာ: ရာ ရာ့, ထောင်: ထောင် ထောင့်, သောင်း: သောင်း, သိန်း: သိန်း, သန်း: သန်း, ကုဋေ: ကုဋေ,
            ဒသမ: ဒသမ ဒဿမ, မီလီယံ: မီလီယံ မီလီယမ်, ဘီလီယံ: ဘီလီယံ ဘီလီယမ် ဘီလျံ, ထရီလီယံ: ထရီလီယံ ထရီလီယမ်}
  figure:
    {kind: numeral, pos: NUM, tags: num, leaves: digit,
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, number: 0, digit: 1, located: 0, verb: 1, ended: 1}}
  # A figure that needs no classifier, so that a verb may follow it.
  whole-figure: {kind: numeral, pos: NUM, tags: num, leaves: number, after: {noun: 0.6}}
  classifier:
    pos: PART
    tags: part n
    after: {digit: -0.5, number: -1}
    leaves: noun
    words:
      unit: ခု လုံး ကောင် စီး စင်း ချောင်း ထည် အုပ် စောင် ပုဒ် ပင် ရွက် ချပ် ဆူ ရပ် ပုံ လိပ် ရံ စုံ ပွဲ ခန်း ခွန်း လက်
        ပွင့် ဖွဲ့ သွယ် ကွင်း ဖက် မျိုး
      person: ယောက် ဦး ပါး
  suffix:
    pos: PART
    tags: part adj
    after: {noun: 0, digit: 0.5, number: 0.5}
    leaves: noun
    words:
      plural: တွေ များ မျာ တို့
      whole: လုံး စလုံး ပတ်လုံး
      little: လေး ကလေး
      about: လောက် ခန့်
      nearly: နီးပါး နီးပါးခန့်
      more than: ကျော် ကျော်ခန့်
      sort: စီ စသည် စသည်တို့ တော် ဆိုသူ ကြာ
      ordinal: မြောက်
  noun-like-suffix:
    {kind: suffix, pos: PART, tags: part n v, after: {noun: -0.2}, leaves: noun,
     words: {every: တိုင်း, half: ခွဲ, sort: မျိုး ပိုင်း ဘက်, total: ပေါင်း}}
  locative:
    pos: ADP
    tags: n ppm part
    after: {noun: -0.2}
    leaves: located
    words: {"on": ပေါ် အပေါ်, in: ထဲ အထဲ, within: အတွင်း တွင်း, chez: ဆီ ထံ}
  relator:
    pos: ADP
    tags: n ppm part
    after: {noun: -0.1, modifier: -0.1}
    leaves: located
    words:
      under: အောက် အောက်ဘက်
      above: အထက်
      near: နား အနား အနီး အနီးအနား
      beside: ဘေး ဘေးနား
      behind: အနောက် နောက်ဘက် နောက်ကျော
      in front of: ရှေ့ အရှေ့
      outside: အပြင် အပြင်ဘက် ပြင်ပ
      between: ကြား အကြား
      among: အနက်
      instead of: အစား
      around: ပတ်လည် ဝန်းကျင် တစ်ဝိုက် တဝိုက် အနားတဝိုက်
      across: အနှံ့ တစ်ဝန်း တဝန်း တစ်ဝှမ်း တဝှမ်း အဝှမ်း တစ်ခွင်
      along: တလျှောက် တစ်လျှောက် တစ်လျှောက်လုံး
      before: မတိုင်မီ မတိုင်ခင်
      after: အပြီး နောက်ပိုင်း အကြာ
  case:
    pos: ADP
    tags: ppm part conj adj
    after: {noun: 0, located: 0, number: 0.3, digit: 1, marked: 1.5, modifier: 2}
    leaves: marked
    words:
      subject: က
      topic: သည် ဟာ ကတော့ ကား မှာမူ ကမူ ဆိုတာ ဆိုတာက ဆိုသည်မှာ ဟူသည် အနေဖြင့် အနေနဲ့ အနေနှင့်
      object: ကို
      dative: အား
      to: သို့
      at: မှာ တွင် ၌ ဝယ်
      from: ကနေ မှ မှနေ၍ ကနေပြီး
      since: ကတည်းက ကနေစပြီး ကစပြီး ကစ၍ မှစ၍ မှစပြီး
      until: အထိ ထိ တိုင်အောင် အရောက် သို့တိုင် မကျော်ခင်အထိ မကျော်ခင်ထိ
      with: နဲ့ နှင့်
      together: နဲ့အတူ နဲ့အတူတူ နှင့်အတူ နှင့်တကွ
      by: ဖြင့် အားဖြင့် မှတစ်ဆင့် မှတဆင့် ကနေတစ်ဆင့်
      for: အတွက် ဖို့ အဖို့
      because: ကြောင့် အတွက်ကြောင့်
      than: ထက် ထက်စာရင် ထက်စာလျှင်
      as: အဖြစ်
      named: လို့ ဟု ဟူ၍
      when: ဆို ဆိုရင် ကျရင် တုန်းက ဆိုလျှင်
      about: အကြောင်း နှင့်ပတ်သက်၍ နဲ့ပတ်သက်ပြီး နဲ့ပတ်သက်လို့
      like: လို ကဲ့သို့ သဖွယ် အတိုင်း
      according to: အရ အလိုက် နှင့်အညီ
      besides: အပြင် သာမက မှတစ်ပါး မှလွဲ၍
  verb-like-case:
    {kind: case, pos: ADP, tags: v, after: {noun: 0.3, located: 0.3}, leaves: marked, words: {when: ဆို}}
  genitive:
    pos: ADP
    tags: ppm part v
    after: {noun: 0.1, located: 0.1, number: 0.5, digit: 1, marked: 1}
    leaves: modifier
    words:
      of: ရဲ့ ၏
      located: ရှိ
      concerning: ဆိုင်ရာ
      called: ဆိုတဲ့ ဟူသော ဆိုသည့် ဟူသည့် ဆိုသော ခေါ် ဟုခေါ်သော ဟုခေါ်သည့် လို့ခေါ်တဲ့ အမည်ရှိ
      being: ဖြစ်သော ဖြစ်သူ ဖြစ်သည့်
      such as: စသော စသည့် စတဲ့ ကဲ့သို့သော အစရှိသော အပါအဝင်
  age:
    {kind: genitive, pos: ADP, tags: n, after: {digit: -1, number: -1}, leaves: modifier,
     words: {aged: နှစ်အရွယ် နှစ်အရွယ်ရှိ အရွယ် အရွယ်ရှိ နှစ်သား}}
  coordinator:
    pos: CCONJ
    tags: conj
    after: {noun: 0, marked: 0.5, number: 0.5, digit: 0.5, gap: 1}
    leaves: modifier
    words: {and: နှင့် ရော, or: သို့မဟုတ် ဒါမှမဟုတ် သို့တည်းမဟုတ်}
  focus:
    pos: PART
    tags: part
    after: {noun: 0.1, marked: 0, located: 0.1, number: 0.3, gap: 0.5}
    leaves: marked
    words:
      too: လည်း
      only: သာ သာလျှင် တည်း ချည်း
      stress: ဆို ပါ ပဲ ပင် တောင် တော့ မူ မျှ မှ ရော ကော လည်းကောင်း သော်လည်းကောင်း ဖြစ်စေ မဆို

  # Verbs and what goes with them
  verb:
    {pos: VERB, open: yes, tags: v, leaves: verb,
     after: {gap: 0, noun: 0, marked: 0, located: 0, negated: 0, number: 0.3, digit: 2.5, modifier: 1, verb: 0.8,
             ended: 1}}
  stative:
    {kind: verb, pos: ADJ, open: yes, tags: adj v, leaves: verb,
     after: {gap: 0, noun: 0, marked: 0, located: 0, negated: 0, number: 0.3, digit: 1.5, modifier: 0.3, verb: 0.8}}
  preverb:
    pos: ADV
    tags: v adv
    after: {gap: 0, noun: 0, marked: 0, located: 0, negated: 0.2, modifier: 1}
    leaves: negated
    words: {back: ပြန်, again: ထပ် ပြန်လည်, continuously: ဆက်, first: စ}
  negator:
    pos: PART
    tags: part
    after: {gap: 0, noun: -0.1, marked: 0, located: 0, number: 0.3, modifier: 0.5, negated: 0.3, ended: 1}
    leaves: negated
    words: {not: မ}
  inner-negator: {kind: negator, pos: PART, tags: part, after: {verb: 0.3}, leaves: verb, words: {not: မ}}
  auxiliary:
    pos: AUX
    tags: part v ppm
    after: {verb: 0}
    leaves: verb
    words:
      past: ခဲ့ ခ့
      sudden: လိုက် မိ ပစ်
      progressive: နေ လျက်ရှိ လျှက်ရှိ ဆဲ ဆဲဖြစ်
      perfect: ပြီးစီး ဖူး ဘူး ပြီးသွား ပြီးဖြစ် ပြီဖြစ်
      result: ထား ထားရှိ
      can: နိုင် တတ် လို့ရ လို့ဖြစ် ၍ရ
      cannot: လို့မရ လို့မဖြစ် ၍မရ
      must: ရ ဖို့လို
      should: သင့် အပ် ထိုက် သင့်တော်
      may: လိမ့် လည်းရ နိုင်ခြေရှိ နိုင်ချေရှိ ဖွယ်ရှိ
      habit: လေ့ရှိ နေကျ လေ့
      want: ချင် လို
      make: စေ ခိုင်း
      seem: တဲ့ပုံ ပုံရ ပုံပေါ် ဟန်တူ ဟန်ရှိ တဲ့ပုံပေါ် မယ့်ပုံပေါ်
      passive: ခံ ခြင်းခံ ခြင်းကိုခံ တာခံ တာကိုခံ မှုခံ မှုကိုခံ
      even: တောင်
      future: ရန်ဖြစ် မည်ဖြစ် မှာဖြစ်
      not: ခြင်းမရှိ တာမဟုတ် သည်မဟုတ် လေ့မရှိ ခြင်းမဟုတ် မှုမရှိ ခြင်းမပြု တာမရှိ
      will not: မှာမဟုတ် မည်မဟုတ်
      polite: ပါ ပါ့
      too much: လွန်း
      light: ကြ ပေး သွား လာ တော့ သေး ဦး အုံး လေ ပေ ချေ ပြန် ကြည့် ရှိ တော်မူ ခြင်းဖြစ် တာဖြစ် သည်ဖြစ်
        မှုရှိ မှုပြု မှုပြုလုပ် မှုလုပ် ခြင်းပြု ခြင်းပြုလုပ် ခြင်းလုပ် ခြင်းများပြုလုပ် မှုများပြုလုပ်
  rare-auxiliary:
    kind: auxiliary
    pos: AUX
    tags: part
    after: {verb: 0.5}
    leaves: verb
    words: {past: ခဲ, light: ဖြစ် လှ ကုန် ရှာ စမ်း ပြ ပြီး, habit: မြဲ}
  ending:
    pos: AUX
    tags: ppm part
    after: {verb: 0}
    leaves: ended
    words:
      realis: တယ် သည် ၏ တာ ရဲ့ သ
      negative: ဘူး
      future: မလို့ မယ် မည် မှာ အံ့ လတ္တံ့
      perfect: ပြီ
      let us: ရအောင် စို့ ကြစို့
      let me: ပါရစေ
      prohibitive: နဲ့ နှင့်
      command: လော့
      progressive: နေတုန်း
  short-future: {kind: ending, pos: AUX, tags: ppm part, after: {verb: 0.5}, leaves: ended, words: {future: မ}}
  final:
    pos: PART
    tags: part ppm
    after: {ended: 0, verb: 0.3, noun: 0.2, marked: 0.2, located: 0.2, number: 0.3, digit: 1, gap: 1}
    leaves: ended
    words:
      question: လား လဲ နည်း လော တုံး
      tone: ပါ ပဲ နော် ပေါ့ လေ ကွာ ကွယ် ဗျာ ခင်ဗျာ ရှင် ရှင့် ဆိုပဲ တဲ့ ကိုး ဘဲ ဗျ ကွ
  relative:
    pos: SCONJ
    tags: part ppm
    after: {verb: 0}
    leaves: modifier
    words: {which: တဲ့ သော သည့် ရာ သမျှ, which will: မယ့် မည့် မဲ့}
  quoted-relative:
    kind: relative
    pos: SCONJ
    tags: part v
    after: {ended: 0}
    leaves: modifier
    words: {saying: ဆိုတဲ့ ဟူသော ဆိုသည့် ဟူသည့် ဆိုသော}
  nominalizer:
    pos: SCONJ
    tags: part ppm
    after: {verb: 0.2}
    leaves: noun
    words: {fact: တာ ခြင်း သည် မှာ မည် ရတာ, act: မှု ရေး ချက်}
  quoted-nominalizer:
    {kind: nominalizer, pos: SCONJ, tags: part v, after: {ended: 0}, leaves: noun, words: {fact: ဆိုတာ ဆိုသည်}}
  subordinator:
    pos: SCONJ
    tags: conj part ppm
    after: {verb: 0}
    leaves: marked
    words:
      and: ပြီး ၍ ကာ ပြီးတော့ ပြီးလျှင် သည့်အပြင် တဲ့အပြင် ရုံမက ရုံသာမက
      but: ပေမဲ့ ပေမယ့်
      although: သောလည်း သော်လည်း လည်း စေကာမူ လင့်ကစား ရင်တောင် သော် သော်ငြား သော်ငြားလည်း
      if: ရင် လျှင် ပါက မှ
      because: လို့ သဖြင့် သောကြောင့် တော့ တာကြောင့် ခြင်းကြောင့် သည့်အတွက် တဲ့အတွက် တာမို့ တာမို့လို့ မှာမို့
        မှာမို့လို့ ရကား သည့်အတွက်ကြောင့် တဲ့အတွက်ကြောင့်
      when: စဉ်က တဲ့အခါ သောအခါ သည့်အခါ တုန်းက ရာတွင် ရာ၌ တော့မှ တိုင်း တဲ့အချိန် သည့်အချိန် ချိန် သည်နှင့် တာနဲ့
      while: သည်နှင့်အမျှ ရင်း ရင်းနဲ့ လျက် လျှက် တုန်း စဉ် ခိုက် စဉ်အတွင်း စဉ်တွင် ချိန်အတွင်း
      before: ခင် မီ
      after: ပြီးရင် ပြီးနောက် ပြီးမှ ပြီးတဲ့နောက် ပြီးသည့်နောက် အပြီး သည့်နောက် တဲ့နောက်
      since: ကတည်းက
      until: သည်အထိ တဲ့အထိ သည့်တိုင်အောင်
      to: ဖို့ ရန် အောင် ဖို့အတွက် ရန်အတွက် မလို့ စေရန်
      without: ဘဲ ဘဲနဲ့
      like: သလို သကဲ့သို့ သည့်အတိုင်း သလောက်
      that: ကြောင်း မှန်း
      manner: စွာ
  loose-subordinator: {kind: subordinator, pos: SCONJ, tags: conj, after: {verb: 0.1}, leaves: marked, words: {and: ရာ}}
  clause-closer:
    kind: subordinator
    pos: SCONJ
    tags: conj part ppm v
    after: {ended: 0, noun: 1.5}
    leaves: gap
    words: {but: ပေမဲ့ ပေမယ့် ဆိုပေမဲ့ ဆိုပေမယ့်, because: မို့ မို့လို့ ဆိုတော့, if: ဆိုရင် ဆိုလျှင် ဆိုပါက}
  quotative:
    {kind: subordinator, pos: SCONJ, tags: part, after: {ended: 0, verb: 1}, leaves: gap,
     words: {that: လို့ ဟု ဟူ၍ ဆိုပြီး}}

  # The rest
  adverb:
    {pos: ADV, open: yes, tags: adv n adj pron ppm, leaves: noun,
     after: {gap: 0.1, noun: 0.1, marked: 0.1, located: 0.1, modifier: 0.5, number: 0.5, verb: 3, ended: 2.5}}
  connective:
    pos: ADV
    tags: conj adv pron adj
    after: {gap: -0.3, ended: 1, marked: 0.8, noun: 2}
    leaves: gap
    words:
      however: မည်သို့ပင်ဖြစ်စေကာမူ မည်သို့ပင်ဆိုစေကာမူ ဘာပဲဖြစ်ဖြစ် ဒါပေမဲ့ ဒါပေမယ့် သို့သော် သို့သော်လည်း သို့ရာတွင် သို့ပေမဲ့
      therefore: ထို့အတွက်ကြောင့် သို့ပါ၍ အဲဒါကြောင့် ဒါကြောင့် ဒါ့ကြောင့် ထို့ကြောင့် ထိုကြောင့် သို့ဖြစ်၍ ဒါနဲ့ သို့ဖြင့် ဤသို့ဖြင့်
      then: ပြီးရင် ပြီးလျှင် ပြီးတော့ ထို့နောက် ဒါဆို ဒါဆိုရင် ဒါဖြင့် ထိုနောက် ၎င်းနောက် ယင်းနောက် ပြီးနောက် ဆက်လက်၍
      in addition: ၎င်းအပြင် ထို့ပြင် ထို့အပြင် နောက်ပြီး ဒါ့အပြင် ထိုမျှမက
      supposing: အကယ်၍ တကယ်လို့
      please: ကျေးဇူးပြုပြီး ကျေးဇူးပြု၍
  interjection: {pos: INTJ, open: yes, tags: int part, leaves: gap, after: {gap: 0, ended: 1, noun: 3, marked: 3}}
  comma:
    {pos: PUNCT, tags: punc sb, leaves: gap, words: {",": "၊ , ; : - – —"},
     after: {gap: 0, noun: 0, marked: 0, located: 0, number: 0, digit: 0, ended: 0, modifier: 1, verb: 1}}
  stop:
    {pos: PUNCT, tags: punc sb, leaves: gap, words: {.: ။ . …, "?": "?", "!": "!"},
     after: {ended: 0, verb: 0.6, noun: 1.5, number: 1.5, digit: 2, located: 2, marked: 2.5, gap: 1.5}}
  opener:
    {pos: PUNCT, tags: punc sb, leaves: gap, words: {"(": "( [", “: '“ ‘ " '' «'},
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, located: 0, number: 0, digit: 0, verb: 0, ended: 0}}
  closing-quote:
    {kind: closer, pos: PUNCT, tags: punc sb, leaves: noun, words: {”: '” ’ " '' »'},
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, located: 0, number: 0, digit: 0, verb: 0, ended: 0}}
  closer:
    {pos: PUNCT, tags: punc sb, leaves: any, words: {")": ") ]"},
     after: {gap: 0, noun: 0, marked: 0, modifier: 0, located: 0, number: 0, digit: 0, verb: 0, ended: 0}}

# The class of a word that the lexicon lacks, by its tag.
unknown: {n: noun verb, fw: name, abb: name, sb: noun, pron: pronoun, v: verb noun, adj: stative adjective,
          adv: adverb stative, conj: adverb,
          int: interjection, num: figure, tn: noun, punc: comma, part: focus auxiliary noun, ppm: focus auxiliary noun}

# An unknown noun that starts with one of these is a person's name.
honorifics: ဦး ဒေါ် မောင် ကို ဗိုလ် စော

# A sentence with one of these words is literary.
literary: သည် ၏ မည် ၍ တွင် ၌ သော သည့် ဟု နှင့် သို့ သောအခါ ချေ ပေ လျှင် သဖြင့် ဖြင့် ရန်

# What a word of each class is before any rule has seen it: its phrase type, its state and its label.
starts:
  noun: [NP, open, dep]
  name: [NP, open, dep]
  pronoun: [NP, open, dep]
  title: [NP, open, dep]
  quotation: [NP, open, dep]
  noun-of-verb: [NP, open, dep]
  numeral: [NP, open, dep]
  determiner: [NP, open, amod]
  adjective: [NP, open, amod]
  quantifier: [NP, open, nummod]
  verb: [VP, verb, dep]
  adverb: [Adv, whole, dep]
  connective: [Link, place, dep]
  interjection: [Link, place, dep]
  case: ["", closed, case]
  genitive: ["", closed, case]
  locative: ["", closed, case]
  relator: ["", closed, case]
  suffix: ["", closed, det]
  classifier: ["", closed, det]
  focus: ["", closed, det]
  negator: ["", closed, aux]
  auxiliary: ["", closed, aux]
  ending: ["", closed, aux]
  final: ["", closed, aux]
  relative: ["", closed, mark]
  nominalizer: ["", closed, mark]
  subordinator: ["", closed, mark]
  comma: ["", closed, punct]
  stop: ["", closed, punct]
  opener: ["", closed, punct]
  closer: ["", closed, punct]
  coordinator: ["", closed, cc]
  preverb: ["", closed, advmod]
