# MynNet: being, having, becoming and the weather. Model-labelled.
Existence:
  patterns: ["Entity[Subject]"]
  verbs: {exist: ရှိ, survive: ရှင်သန် အသက်ရှင်, endure: တည်တံ့}
  examples: ["[Place တောထဲမှာ] [Entity ကျားတွေ] <ရှိ>တယ်။"]
Being_located:
  patterns: ["Theme[Given] Location[At]"]
  verbs: {be: ရှိ~, lie: တည်ရှိ တည် ရုံးစိုက် အခြေစိုက်}
  examples: ["[Theme ပြတိုက်က] [Location ရန်ကုန်မှာ] <ရှိ>တယ်။"]
Possession:
  patterns: ["Owner[Holder] Possession[Possessed]"]
  verbs: {have: ရှိ~, own: ပိုင် ပိုင်ဆိုင်, lack: မဲ့ ကင်း ကင်းမဲ့ ချို့တဲ့}
  examples: ["[Owner သူ့မှာ] [Possession လှေ] <ရှိ>တယ်။"]
Being_in_category:
  patterns: ["Item[Subject] Category[Complement]"]
  verbs: {be: ဖြစ် ဟုတ်}
  examples: ["[Item ဦးနုသည်] [Category ဝန်ကြီးချုပ်] <ဖြစ်>သည်။"]
Becoming:
  patterns: ["Entity[Subject] Final_category[Complement]"]
  verbs: {become: ဖြစ်လာ}
  examples: ["[Entity သူမသည်] [Final_category ဆရာဝန်] <ဖြစ်လာ>သည်။"]
Event:
  patterns: ["Event[Subject]"]
  verbs: {occur: ဖြစ်ပွား ဖြစ်ပျက်, explode: ပေါက်ကွဲ, burn: မီးလောင် လောင်, react: ဓာတ်ပြု}
Coming_to_be:
  patterns: ["Entity[Subject] Components[From]"]
  verbs:
    emerge: ဖြစ်ပေါ် ပေါ်ပေါက် ပေါ်ထွန်း ပေါ်ထွက် ထွက်ပေါ်
    appear: ပေါ် ပေါ်လွင်
    grow: ပေါက် ကြီးထွား ဖြစ်ထွန်း
    blossom: ပွင့်
Inclusion:
  patterns: ["Total[Whole] Part[Part]"]
  verbs: {include: ပါဝင် ပါ အကျုံးဝင်, contain: ပါရှိ}
  examples: ["[Total နို့တွင်] [Part ပရိုတင်း] <ပါဝင်>သည်။"]
Remainder:
  patterns: ["Remainder[Subject]"]
  verbs: {remain: ကျန် ကျန်ရစ် ကျန်ရှိ}
Undergo_change:
  patterns: ["Entity[Subject] Initial_category[From] Final_category[As]"]
  verbs: {change: ပြောင်းလဲ ပြောင်း, melt: အရည်ပျော်, decay: ယိုယွင်း, freeze: ခဲ, rot: ပုပ်သိုး}
Cause_change:
  patterns: ["Agent[Subject] Entity[Object] Final_category[As]"]
  verbs: {change: ပြောင်းလဲ~ ပြောင်း~, repair: ပြင် မွမ်းမံ ဖာ}
Reforming_a_system:
  patterns: ["Agent[Subject] Entity[Object]"]
  verbs: {reform: ပြုပြင်}
Change_position_on_a_scale:
  patterns: ["Item[Subject] Initial_value[From] Final_value[To]"]
  verbs:
    increase: တိုး တိုးပွား ပေါက်ပွား
    decrease: ကျဆင်း လျော့နည်း လျော့ လျော့ကျ ဆုတ်ယုတ်
    rise: မြင့်တက်
    shrink: ကျုံ့ဝင်
Cause_change_of_position_on_a_scale:
  patterns: ["Agent[Subject] Item[Object]"]
  verbs: {raise: မြှင့်တင် တိုးမြှင့် မြှင့်, reduce: လျှော့, expand: တိုးချဲ့ ချဲ့ထွင် ချဲ့}
Progression:
  patterns: ["Entity[Subject]"]
  verbs: {improve: တိုးတက်, develop: ဖွံ့ဖြိုး, grow up: ကြီးပြင်း}
Thriving:
  patterns: ["Entity[Subject]"]
  verbs: {flourish: ထွန်းကား, prosper: ကြီးပွား စည်ပင်}
Activity_start:
  patterns: ["Agent[Subject] Activity[Object]"]
  verbs: {start: စ စတင် အစပြု}
Process_end:
  patterns: ["Process[Subject]"]
  verbs: {finish: ပြီး ပြီးစီး ပြီးဆုံး, end: ကုန် ကုန်ဆုံး အဆုံးသတ် ပြတ် ဆုံး, complete: ဖြစ်မြောက်}
Process_stop:
  patterns: ["Process[Subject:event]"]
  verbs: {stop: ရပ်တန့်~ ရပ်ဆိုင်း~ ရပ်~}
Activity_ongoing:
  patterns: ["Agent[Subject] Activity[Object]"]
  verbs: {continue: ဆက်}
Activity_pause:
  patterns: ["Agent[Subject]"]
  verbs: {rest: နား အနားယူ, relax: အပန်းဖြေ}
Taking_time:
  patterns: ["Activity[Given] Time_length[Measure]"]
  verbs: {take: ကြာ, last: ကြာရှည် ကြာမြင့်}
Death:
  patterns: ["Protagonist[Subject]"]
  verbs: {die: သေ သေဆုံး ကွယ်လွန် ဆုံးပါး}
  examples: ["[Protagonist ဘုရင်သည်] [Time ၁၅၈၁ ခုနှစ်တွင်] <ကွယ်လွန်>သည်။"]
Being_born:
  patterns: ["Child[Subject]"]
  adjectives: {born: ဖွားမြင် ပေါက်ဖွား မွေးဖွား~}
Giving_birth:
  patterns: ["Mother[Subject] Child[Object]"]
  verbs: {bear: မွေး မွေးဖွား မီးဖွား, lay: ဥ ဥဥ}
Sleep:
  patterns: ["Sleeper[Subject]"]
  verbs: {sleep: အိပ် အိပ်ပျော် အိပ်စက်, dream: မြင်မက်, doze: ငိုက်}
Being_operational:
  patterns: ["Object[Subject]"]
  verbs: {break: ပျက် ပျက်စီး ကွဲ ကျိုး ပျက်ဆီး}
Fire_going_out:
  patterns: ["Fire[Subject]"]
  verbs: {go out: ငြိမ်း}
Relating_concepts:
  patterns: ["Concept_1[Subject] Concept_2[Relative]"]
  verbs: {concern: ပတ်သက် သက်ဆိုင် ဆိုင် စပ်လျဉ်း ပတ်သတ် ပက်သက်, relate: ဆက်စပ် ဆက်နွယ်, adjoin: ထိစပ်}
Contingency:
  patterns:
    - Outcome[Subject] Determinant[Object]
    - Outcome[Subject] Determinant[At]
  verbs: {depend: မူတည် မှီခို အားကိုး, base: အခြေခံ အခြေပြု အစွဲပြု အကြောင်းပြု ထောက်ထား}
Objective_influence:
  patterns: ["Influencing_entity[Subject] Dependent_entity[Object]"]
  verbs: {influence: လွှမ်းမိုး, affect: သက်ရောက် ထိခိုက်}
Linguistic_meaning:
  patterns:
    - Form[Subject] Meaning[Quote]
    - Form[Subject] Meaning[Object]
  verbs: {mean: ဆိုလို အဓိပ္ပါယ်ရ အဓိပ္ပာယ်ရ, refer: ရည်ညွှန်း ညွှန်း, represent: ကိုယ်စားပြု}
Needing:
  patterns:
    - Cognizer[Subject] Requirement[Object]
    - Cognizer[Subject] Requirement[Infinitive]
  verbs: {need: လို လိုအပ်}
Capability:
  patterns: ["Entity[Subject] Event[Object]"]
  adjectives: {able: တတ် နိုင်}
Capacity:
  patterns: ["Entity[Given] Theme[Object]"]
  verbs: {hold: ဆံ့}
Precipitation:
  patterns:
    - Precipitation[Subject]
    - Precipitation[Subject:precipitation]
  verbs: {rain: မိုးရွာ ရွာ, snow: နှင်းကျ, fall: ကျ~}
Weather:
  verbs: {blow: လေတိုက်}
  adjectives: {sunny: နေသာ, cloudy: မိုးအုံ့ အုံ့ တိမ်ထူ}
Ambient_temperature:
  patterns:
    - Weather[Subject]
    - Place[Given:place]
    - Time[Given:season]
  adjectives: {cold: အေး ချမ်း, hot: ပူ အိုက် ပူပြင်း, warm: နွေး နွေးထွေး, cool: အေးမြ}
Calendric_unit:
  nouns:
    day: နေ့ ရက် ရက်နေ့
    week: အပတ် ပတ် ရက်သတ္တပတ်
    month: လ လပိုင်း
    year: နှစ် ခုနှစ် သက္ကရာဇ် ပြည့်နှစ် ခရစ်နှစ်
    century: ရာစု ရာစုနှစ်
    hour: နာရီ
    minute: မိနစ်
    morning: မနက် နံနက် မနက်ပိုင်း မနက်ခင်း နံနက်ခင်း မနက်စောစော
    afternoon: နေ့လယ် နေ့လယ်ပိုင်း နေ့လည် နေ့ခင်း နေ့လယ်ခင်း
    evening: ညနေ ညနေစောင်း ညနေပိုင်း ညနေခင်း
    night: ည ညဉ့် ညဘက် ညပိုင်း
    today: ဒီနေ့ ယနေ့ ကနေ့
    tonight: ဒီည
    yesterday: မနေ့
    tomorrow: မနက်ဖြန် မနက်ဖန် နက်ဖန် နက်ဖန်ခါ
    summer: နွေ နွေရာသီ နွေအခါ
    winter: ဆောင်း ဆောင်းတွင်း ဆောင်းရာသီ
    spring: နွေဦး နွေဦးရာသီ
    autumn: ဆောင်းဦး ဆောင်းဦးရာသီ
    decade: ဆယ်စုနှစ်
    second: စက္ကန့်
    noon: မွန်းတည့်
    midnight: သန်းခေါင်
    weekend: စနေတနင်္ဂနွေ
Frequency:
  adverbs:
    always: အမြဲ အမြဲတမ်း အစဉ်
    often: မကြာခဏ ခဏခဏ အမြဲလိုလို
    sometimes: တစ်ခါတစ်ရံ တစ်ခါတလေ ရံဖန်ရံခါ တခါတရံ တစ်ခါတစ်လေ
    usually: များသောအားဖြင့် အများအားဖြင့်
    daily: နေ့စဉ်
    annually: နှစ်စဉ်
    regularly: မှန်မှန် ပုံမှန်
    repeatedly: အကြိမ်ကြိမ်
Degree:
  adverbs:
    very: လွန်စွာ အလွန် အရမ်း သိပ် တော်တော် အင်မတန် တအား တော်တော်လေး
    quite: အတော် အတော်အတန် အတော်လေး
    completely: လုံးဝ အပြည့်အဝ အပြည့် အပြည့်အစုံ
    really: တကယ် တကယ့်ကို အမှန်တကယ်
    more: ပို ပိုမို ပိုပြီး ပို၍
    extremely: အလွန်အမင်း
    a little: နည်းနည်း နည်းနည်းလေး နည်းနည်းပါးပါး
Temperature:
  patterns:
    - Entity[Subject:matter]
    - Entity[Subject:instrumentality]
  adjectives: {cold: အေး~, hot: ပူ~, warm: နွေး~}
Process_start:
  patterns:
    - Event[Subject:thing]
    - Event[Subject:organization]
  verbs: {start: စ~ စတင်~}
Activity_finish:
  patterns: ["Agent[Subject:person] Activity[Object]"]
  verbs: {finish: ပြီး~ အပြီးသတ်}
