# MynNet: qualities. Myanmar adjectives are stative verbs, and take the same endings. Model-labelled.
Desirability:
  patterns: ["Evaluee[Subject]"]
  adjectives:
    good: ကောင်း ကောင်းမွန်
    bad: ဆိုး ဆိုးဝါး ဆိုးရွား ညံ့ဖျင်း
    nice: သာယာ
    excellent: ထူးချွန်
    lucky: ကံကောင်း
    unlucky: ကံဆိုး
    fresh: လတ်ဆတ်
    grand: ခမ်းနား ကြီးကျယ်
  examples: ["[Evaluee ဒီဝတ္ထုက] [Degree အလွန်] <ကောင်း>တယ်။"]
Dimension:
  patterns: ["Object[Subject] Measurement[Measure]"]
  adjectives:
    long: ရှည်~ ရှည်လျား~
    high: မြင့်~ မြင့်မား~
    tall: အရပ်ရှည်~
    wide: ကျယ်~ ကျယ်ပြန့်~ ကျယ်ဝန်း~ ကျယ်ပြော
    thick: ထူ~
    heavy: လေး~ လေးလံ~
    deep: နက်~ နက်ရှိုင်း~
Size:
  patterns: ["Entity[Subject]"]
  adjectives: {big: ကြီး ကြီးမား, small: သေး ငယ် သေးငယ်, great: မဟာ}
  examples: ["[Entity ဆင်က] [Degree အရမ်း] <ကြီး>တယ်။"]
Age:
  patterns: ["Entity[Subject]"]
  adjectives:
    new: သစ်
    old: ဟောင်း ရှေးကျ အသက်ကြီး အို ဟောင်းနွမ်း
    ancient: ရှေး ရှေးဟောင်း
    young: နု
    modern: ခေတ်သစ် ခေတ်မီ
Color:
  patterns: ["Entity[Subject]"]
  adjectives:
    white: ဖြူ အဖြူရောင်
    red: နီ အနီရောင်
    blue: ပြာ အပြာရောင်
    black: မည်း အမည်းရောင် အနက်ရောင် မည်းနက် နက်~
    yellow: အဝါရောင် ဝါ
    green: အစိမ်း စိမ်း အစိမ်းရောင်
    brown: ညို အညိုရောင်
    purple: ခရမ်းရောင်
    pink: ပန်းရောင်
    grey: မီးခိုးရောင်
    orange: လိမ္မော်ရောင်
Aesthetics:
  patterns: ["Entity[Subject]"]
  adjectives: {beautiful: လှပ ချော, pretty: လှ, cute: ချစ်ဖို့ကောင်း ချစ်စရာကောင်း, ugly: ရုပ်ဆိုး, neat: သပ်ရပ်}
Expensiveness:
  patterns: ["Goods[Subject] Asset[Measure]"]
  verbs: {cost: ကျ~ ကျသင့် ကုန်ကျ}
  adjectives: {expensive: ဈေးကြီး အဖိုးတန် စျေးကြီး, cheap: ဈေးပေါ ဈေးသက်သာ ဈေးချို, free: အခမဲ့}
  examples: ["[Goods ရွှေက] <ဈေးကြီး>တယ်။"]
Difficulty:
  patterns: ["Activity[Subject] Experiencer[For]"]
  adjectives: {hard: ခက်, difficult: ခက်ခဲ ခဲယဉ်း, easy: လွယ် လွယ်ကူ, complex: ရှုပ်ထွေး}
Usefulness:
  patterns: ["Entity[Subject] Purpose[For]"]
  adjectives: {convenient: အဆင်ပြေ, useful: အသုံးဝင်, effective: ထိရောက်}
Suitability:
  patterns: ["Evaluee[Subject] Purpose[For]"]
  adjectives: {suitable: သင့်တော် သင့်လျော်}
Sufficiency:
  patterns: ["Item[Subject] Enabled_situation[For]"]
  adjectives: {enough: လုံလောက်}
Importance:
  patterns: ["Factor[Subject] Undertaking[For]"]
  adjectives: {important: အရေးကြီး အရေးပါ, main: အဓိက အဓိကကျ ပင်မ, serious: လေးနက်}
Fame:
  patterns: ["Entity[Subject]"]
  adjectives: {famous: နာမည်ကြီး ကျော်ကြား နာမည်ကျော် လူသိများ, popular: ခေတ်စား}
Prominence:
  patterns: ["Entity[Subject]"]
  adjectives: {prominent: ထင်ရှား ထင်ပေါ်}
Expertise:
  patterns: ["Protagonist[Subject] Skill[Object]"]
  adjectives: {good: တော်, bad: ညံ့, skilled: ကျွမ်း ကျွမ်းကျင်}
Speed_description:
  patterns: ["Entity[Subject]"]
  adjectives: {fast: မြန် လျင်မြန်, slow: နှေး နှေးကွေး, quick: မြန်ဆန်}
Relative_time:
  patterns:
    - Focal_occasion[Subject]
    - Focal_participant[Subject:concrete]
    - Focal_participant[Subject:person]
  adjectives: {late: နောက်ကျ မိုးချုပ်, early: စော}
Similarity:
  patterns:
    - Entity_1[Subject] Entity_2[Relative]
    - Entities[Subject:conjoined]
  verbs:
    differ: ကွဲပြား ခြားနား ကွာခြား ကွဲလွဲ ကွာ ကွာဟ
    match: ကိုက်ညီ
    resemble: ဟန်တူ ဆင်တူ
    equal: ညီမျှ
  adjectives: {same: တူ တူညီ အတူတူ}
  examples: ["[Entity_1 သားက] [Entity_2 အဖေနဲ့] <တူ>တယ်။"]
Gradable_proximity:
  patterns: ["Figure[Subject] Ground[Relative]"]
  adjectives: {close: နီး နီးစပ် နီးကပ်, far: ဝေး ကွာဝေး}
Correctness:
  patterns: ["Information[Subject]"]
  adjectives: {right: မှန် မှန်ကန်, wrong: မှား လွဲ, exact: တိကျ, obvious: သိသာ}
Certainty:
  patterns: ["Content[Subject]"]
  adjectives: {certain: သေချာ}
Abundance:
  patterns: ["Collection[Subject]"]
  adjectives: {many: များ များပြား မြောက်မြား, abundant: ပေါ ပေါများ, few: နည်း နည်းပါး, rare: ရှားပါး}
Fullness:
  patterns: ["Container[Subject] Contents[Relative]"]
  adjectives: {full: ပြည့် ပြည့်ဝ, complete: ပြည့်စုံ စုံ, dense: ထူထပ် သိပ်သည်း, bustling: စည်ကား, populous: လူနေထူထပ်}
Wealthiness:
  patterns: ["Person[Subject]"]
  adjectives: {rich: ချမ်းသာ ကြွယ်ဝ, poor: ဆင်းရဲ}
Risky_situation:
  patterns: ["Situation[Subject]"]
  adjectives: {dangerous: အန္တရာယ်များ, safe: လုံခြုံ}
Sound_level:
  patterns: ["Entity[Subject]"]
  adjectives: {quiet: တိတ်ဆိတ် ဆိတ်ငြိမ် ငြိမ်သက်, loud: ဆူ အသံကျယ်, noisy: ဆူညံ}
Measurable_attributes:
  patterns: ["Entity[Subject]"]
  adjectives:
    severe: ပြင်းထန်
    hard: မာကျော မာ
    soft: နူးညံ့ သိမ်မွေ့ ပျော့
    rough: ကြမ်း ကြမ်းတမ်း
    dry: ခြောက်သွေ့
    clean: သန့် သန့်ရှင်း
    dirty: ညစ်ပတ်
    round: ဝိုင်း
    stable: တည်ငြိမ်
    peaceful: ငြိမ်းချမ်း အေးချမ်း
    strange: ထူးဆန်း ထူးခြား
    independent: လွတ်လပ်
    united: ညီညွတ် စည်းလုံး
    wild: ရိုင်း
    tight: ကျပ် ကြပ် တင်းကျပ်
    clear: ကြည်လင်
    firm: ခိုင်မြဲ
    wet: စို
    long: ရှည် ရှည်လျား
    short: တို တိုတောင်း ပု အရပ်ပု
    high: မြင့် မြင့်မား
    tall: အရပ်ရှည်
    low: နိမ့် နိမ့်ကျ
    wide: ကျယ် ကျယ်ပြန့် ကျယ်ဝန်း
    narrow: ကျဉ်း
    thick: ထူ
    thin: ပါး
    heavy: လေး လေးလံ
    light: ပေါ့ ပေါ့ပါး
    deep: နက် နက်ရှိုင်း
    shallow: တိမ်
    loose: ချောင်
    smooth: ချောမွေ့
    straight: ဖြောင့်
    flat: ပြား
Level_of_force_exertion:
  patterns: ["Exerter[Subject]"]
  adjectives: {strong: သန် သန်စွမ်း အားကောင်း ပြင်း, weak: အားနည်း}
Level_of_force_resistance:
  patterns: ["Resisting_entity[Subject]"]
  adjectives: {strong: ခိုင် ခိုင်မာ တောင့်တင်း, sturdy: ခိုင်ခံ့}
Sharpness:
  patterns: ["Entity[Subject]"]
  adjectives: {sharp: ချွန်}
Level_of_light:
  patterns: ["Location[Subject]"]
  adjectives: {dark: မှောင်, bright: တောက်ပ လင်း}
Chemical-sense_description:
  patterns: ["Perceptual_source[Subject]"]
  adjectives:
    spicy: စပ်
    sweet: ချို
    sour: ချဉ်
    salty: ငန်
    bitter: ခါး
    delicious: စားလို့ကောင်း စားကောင်း အရသာရှိ
    fragrant: မွှေး
Mental_property:
  patterns: ["Protagonist[Subject]"]
  adjectives:
    civilized: ယဉ်ကျေး
    honest: ရိုးသား ဖြောင့်မတ်
    brave: ရဲရင့်
    cruel: ရက်စက် ကြမ်းကြုတ်
    just: တရားမျှတ
    friendly: ရင်းနှီး
    kind: ကြင်နာ သဘောကောင်း စိတ်ကောင်း
    clever: လိမ္မာ ထက်မြက် ပါးနပ် ဉာဏ်ကောင်း
    strict: စည်းကမ်းကြီး
    lazy: ပျင်းရိ
    patient: စိတ်ရှည်
    stubborn: ခေါင်းမာ
    rude: ရိုင်းစိုင်း ရိုင်းပျ
    cunning: ကောက်ကျစ်
    stingy: ကပ်စေးနဲ
Biological_urge:
  patterns: ["Experiencer[Subject]"]
  adjectives:
    tired: ပင်ပန်း မော
    relieved: သက်သာ
    hungry: ဗိုက်ဆာ ဆာ
    thirsty: ရေငတ် ရေဆာ
    dizzy: မူး ခေါင်းမူး
    sleepy: အိပ်ငိုက်
    full: ဗိုက်ပြည့် ဗိုက်ဝ
    exhausted: နွမ်းနယ်
    seasick: လှိုင်းမူး
Medical_conditions:
  patterns: ["Patient[Subject]"]
  verbs: {cough: ချောင်းဆိုး, sneeze: နှာချေ, vomit: အန်}
  adjectives: {healthy: ကျန်းမာ, ill: ဖျား ကိုယ်ပူ အအေးမိ, well: နေကောင်း, sick: ဖျားနာ, pregnant: ကိုယ်ဝန်ရှိ}
Perception_body:
  patterns: ["Experiencer[Subject:animate] Body_part[Subject:body_part]"]
  verbs: {hurt: နာ ကိုက် နာကျင် ကိုက်ခဲ အောင့်}
  adjectives: {tired: ညောင်း}
Emotion_directed:
  patterns: ["Experiencer[Subject] Stimulus[Object]"]
  adjectives:
    happy: ပျော် ပျော်ရွှင် ဝမ်းသာ
    sad: ဝမ်းနည်း
    sorry: အားနာ စိတ်မကောင်း
    satisfied: ကျေနပ်
    surprised: အံ့ဩ
    excited: စိတ်လှုပ်ရှား
    proud: ဂုဏ်ယူ
    interested: စိတ်ဝင်စား
    angry: စိတ်ဆိုး ဒေါသဖြစ် ဒေါသထွက်
    bored: ပျင်း ငြီးငွေ့
    ashamed: ရှက်
    disappointed: စိတ်ပျက် စိတ်ညစ်
    glad: ဝမ်းမြောက်
    frightened: လန့် ထိတ်လန့်
    lonely: အထီးကျန်
    relieved: စိတ်အေး
    confused: စိတ်ရှုပ်
    delighted: ကြည်နူး
  examples: ["[Experiencer ကလေးတွေက] [Degree တော်တော်] <ပျော်>နေတယ်။"]
Emotion_active:
  patterns:
    - Experiencer[Subject] Topic[Object]
    - Experiencer[Subject] Topic[For]
  verbs: {worry: စိုးရိမ် စိတ်ပူ}
Dynamism:
  patterns: ["Exerter[Subject]"]
  adjectives: {energetic: တက်ကြွ, keen: ထက်သန်}
Stimulus_focus:
  patterns: ["Stimulus[Subject]"]
  adjectives:
    interesting: စိတ်ဝင်စားဖို့ကောင်း စိတ်ဝင်စားစရာကောင်း ဖတ်လို့ကောင်း
    fun: ပျော်ဖို့ကောင်း ပျော်စရာကောင်း
    boring: ပျင်းဖို့ကောင်း ပျင်းစရာကောင်း
    frightening: ကြောက်ဖို့ကောင်း ကြောက်စရာကောင်း
    funny: ရယ်စရာကောင်း
    amazing: အံ့ဩစရာကောင်း
    mysterious: ဆန်းကြယ်
Catastrophe:
  patterns: ["Patient[Subject] Undesirable_event[Object]"]
  verbs: {suffer: ဒုက္ခရောက် ခံ, face: ရင်ဆိုင်, experience: ကြုံ ကြုံတွေ့, endure: သည်းခံ}
Body_description_holistic:
  patterns: ["Individual[Subject]"]
  adjectives: {thin: ပိန် သေးသွယ်, fat: ဝ}
