# MynNet: doing, making, getting and giving. Model-labelled.
Intentionally_act:
  patterns: ["Agent[Subject] Act[Object]"]
  verbs:
    do: လုပ် ပြု လုပ်ကိုင်
    perform: ဆောင်ရွက် လုပ်ဆောင် စွမ်းဆောင် ထမ်းဆောင်
    implement: အကောင်အထည်ဖော် ဖော်ဆောင်
    hold: ကျင်းပ ဆင်နွှဲ
    commit: ကျူးလွန်
    undertake: တာဝန်ယူ
    act: အရေးယူ
    serve: အမှုထမ်း
    practise: ကျင့်ကြံ
  examples: ["[Agent အစိုးရသည်] [Act ရွေးကောက်ပွဲကို] <ကျင်းပ>ခဲ့သည်။"]
Resolve_problem:
  patterns: ["Agent[Subject] Problem[Object]"]
  verbs: {solve: ဖြေရှင်း}
Work:
  patterns: ["Agent[Subject] Salient_entity[Object]"]
  verbs: {work: အလုပ်လုပ် အသက်မွေး}
  adjectives: {busy: အလုပ်များ အလုပ်ရှုပ်, free: အား}
  examples: ["[Agent ဦးလေးက] [Place စက်ရုံမှာ] <အလုပ်လုပ်>တယ်။"]
Attempt:
  patterns: ["Agent[Subject] Goal[Infinitive]"]
  verbs: {try: ကြိုးစား ကြိုးပမ်း အားထုတ် ကြိုးပမ်းအားထုတ်}
  examples: ["[Agent သူတို့သည်] [Goal တံတားကို ပြုပြင်ရန်] <ကြိုးစား>ကြသည်။"]
Success_or_failure:
  patterns: ["Agent[Subject] Goal[Object]"]
  verbs: {succeed: အောင်မြင် အောင်, fail: ပျက်ကွက်}
Finish_competition:
  patterns: ["Competitor[Subject] Competition[Object] Opponent[With]"]
  verbs: {win: အနိုင်ရ အနိုင်ရရှိ, lose: ရှုံး ရှုံးနိမ့်}
Making_arrangements:
  patterns:
    - Agent[Subject] Event[Object]
    - Agent[Subject] Event[Infinitive]
  verbs: {arrange: စီစဉ် ချိန်း, manage: စီမံ ခန့်ခွဲ, book: ဘွတ်ကင်လုပ် ဘွတ်ကင်တင်}
Activity_prepare:
  patterns:
    - Agent[Subject] Activity[Object]
    - Agent[Subject] Activity[Infinitive]
  verbs: {prepare: ပြင်ဆင်}
Intentionally_create:
  patterns:
    - Creator[Subject] Created_entity[Object]
    - Creator[Subject] Created_entity[Object:artifact]
    - Creator[Subject] Created_entity[Object:food]
  verbs:
    make: ပြုလုပ် လုပ်~
    create: ဖန်တီး ဖန်ဆင်း
    found: တည်ထောင် ထူထောင်
    form: ဖွဲ့ ဖွဲ့စည်း
    organize: စည်းရုံး
    sign: ချုပ်ဆို
    weave: ရက်လုပ်
    carve: ထုလုပ်
    sew: ချုပ်
Coming_up_with:
  patterns: ["Cognizer[Subject] Idea[Object]"]
  verbs: {invent: တီထွင်}
Create_physical_artwork:
  patterns: ["Creator[Subject] Representation[Object:representation]"]
  verbs: {take: ရိုက်~, draw: ဆွဲ~}
Building:
  patterns: ["Agent[Subject] Created_entity[Object] Components[By]"]
  verbs: {build: ဆောက် တည်ဆောက် ဆောက်လုပ် ဖောက်လုပ် ဖောက်, erect: စိုက်ထူ}
  examples: ["[Agent ဘုရင်သည်] [Created_entity စေတီကို] <တည်ဆောက်>ခဲ့သည်။"]
Manufacturing:
  patterns: ["Producer[Subject] Product[Object]"]
  verbs: {produce: ထုတ်လုပ် ထွက်ရှိ}
Agriculture:
  patterns: ["Agriculturist[Subject] Food[Object]"]
  verbs: {breed: မွေးမြူ, harvest: ရိတ် ရိတ်သိမ်း, farm: လယ်လုပ်, plow: ထွန်ယက်}
Growing_food:
  patterns: ["Grower[Subject] Food[Object]"]
  verbs: {grow: စိုက်ပျိုး}
  examples: ["[Grower လယ်သမားများသည်] [Food စပါးကို] <စိုက်ပျိုး>ကြသည်။"]
Cooking_creation:
  patterns:
    - Cook[Subject] Produced_food[Object] Recipient[For]
    - Cook[Subject] Produced_food[Object] Recipient[Recipient]
  verbs:
    cook: ချက် ချက်ပြုတ် ဟင်းချက်
    fry: ကြော်
    boil: ပြုတ်
    grill: ကင်
    brew: ဖျော်
    bake: ဖုတ်
    heat: နွှေး
  examples:
    - "[Cook အဘွားက] [Recipient ကလေးတွေအတွက်] [Produced_food ထမင်း] <ချက်>တယ်။"
    - "[Cook သူမသည်] [Place မီးဖိုချောင်၌] [Produced_food ငါးကို] <ချက်ပြုတ်>သည်။"
Ingestion:
  patterns: ["Ingestor[Subject] Ingestibles[Object]"]
  verbs: {eat: စား စားသောက် သုံးဆောင် ထိုင်စား, drink: သောက်, consume: စားသုံး, swallow: မျို, chew: ဝါး, suck: စုပ်}
  examples: ["[Ingestor မျောက်က] [Ingestibles သစ်သီးကို] [Instrument လက်နဲ့] <စား>တယ်။"]
Ingest_substance:
  patterns: ["Ingestor[Subject] Substance[Object]"]
  verbs: {smoke: ဆေးလိပ်သောက်, inhale: ရှူ ရှူသွင်း}
Using:
  patterns: ["Agent[Subject] Instrument[Object] Role[As]"]
  verbs: {use: သုံး အသုံးပြု သုံးစွဲ အသုံးချ}
  examples: ["[Agent ကျောင်းသားတွေက] [Instrument ကွန်ပျူတာကို] <သုံး>တယ်။"]
Manipulation:
  patterns: ["Agent[Subject] Entity[Object]"]
  verbs:
    hold: ကိုင် ဆုပ်ကိုင် ကိုင်ဆောင် စွဲကိုင်
    handle: ကိုင်တွယ်
    push: နှိပ်
    touch: ထိ
    shake: လှုပ်
    turn: လှည့်
    squeeze: ညှစ်
    rub: ပွတ်
    hug: ပွေ့ ပွေ့ဖက်
Cause_impact:
  patterns: ["Agent[Subject] Impactee[Object]"]
  verbs: {hit: ရိုက် တိုက်မိ ခိုက်မိ, strike: ထိုး, grind: ကြိတ်, kick: ကန်, knock: ခေါက်, step: နင်း}
Cutting:
  patterns: ["Agent[Subject] Item[Object]"]
  verbs: {cut: ဖြတ် လှီး ခုတ် ညှပ်, operate: ခွဲစိတ်}
  examples: ["[Agent အမေက] [Item ငါးကို] [Instrument ဓားနဲ့] <လှီး>တယ်။"]
Separating:
  patterns: ["Agent[Subject] Whole[Object] Parts[As]"]
  verbs: {divide: ခွဲ}
Cause_to_amalgamate:
  patterns: ["Agent[Subject] Part_1[Object] Part_2[Relative]"]
  verbs:
    combine: ပေါင်း ပေါင်းစပ် ပေါင်းစည်း
    add: ပေါင်းထည့်
    gather: စု စုပေါင်း စုစည်း
    collect: စုဆောင်း ကောက်ယူ ကောက်ခံ စုပုံ
    mix: ရော ရောနှော ရောစပ်
    connect: ချိတ်ဆက်
    stir: ရောမွှေ
Amalgamation:
  patterns: ["Parts[Subject:conjoined] Whole[As]"]
  verbs: {combine: ပေါင်းစည်း~}
Attaching:
  patterns: ["Agent[Subject] Item[Object] Goal[Onto]"]
  verbs: {attach: တပ်, install: တပ်ဆင်, tie: ချည်}
Replacing:
  patterns: ["Agent[Subject] Old[Object] New[By]"]
  verbs: {replace: အစားထိုး, exchange: လဲ လဲလှယ် ဖလှယ်}
Take_place_of:
  patterns: ["New[Subject] Role[Object]"]
  verbs: {inherit: ဆက်ခံ}
Closure:
  patterns:
    - Agent[Subject] Container_portal[Object]
    - Agent[Subject] Containing_object[Object:container]
  verbs: {open: ဖွင့်, close: ပိတ်}
  examples: ["[Agent သူက] [Container_portal တံခါးကို] <ဖွင့်>တယ်။"]
Locale_closure:
  patterns:
    - Locale[Subject:place]
    - Locale[Object]
  verbs: {open: ဖွင့်~ ဖွင့်လှစ်, close: ပိတ်~}
Change_operational_state:
  patterns: ["Agent[Subject] Device[Object:device]"]
  verbs: {turn on: ထွန်း ဖွင့်~, turn off: ပိတ်~}
Wearing:
  patterns:
    - Wearer[Subject] Clothing[Object:covering]
    - Wearer[Subject] Clothing[Object:optical_instrument]
    - Wearer[Subject] Clothing[Object]
  verbs: {wear: ဝတ် ဝတ်ဆင် ဆောင်း စီး~ တပ်~ ပတ်~ စည်း}
  examples: ["[Wearer ဆရာက] [Clothing အင်္ကျီအဖြူ] <ဝတ်>ထားတယ်။"]
Undressing:
  patterns: ["Wearer[Subject] Clothing[Object]"]
  verbs: {take off: ချွတ်}
Grooming:
  patterns:
    - Agent[Subject] Body_part[Object:body_part] Medium[Through:cleanser]
    - Agent[Subject] Patient[Object] Medium[Through:cleanser]
  verbs:
    wash: ဆေး လျှော် သန့်စင် ဖွပ် မျက်နှာသစ် ဆေးကြော
    brush: သွားတိုက်
    shower: ရေချိုး
    wipe: သုတ်
    comb: ဖြီး
    shave: မုတ်ဆိတ်ရိတ်
Emptying:
  patterns: ["Agent[Subject] Source[Object]"]
  verbs: {clean: သန့်ရှင်းရေးလုပ်, sweep: တံမြက်စည်းလှည်း}
Competition:
  patterns: ["Participant_1[Subject] Competition[Object:game] Participant_2[With]"]
  verbs: {play: ကစား ရိုက်~, compete: ယှဉ်ပြိုင် ပြိုင် ယှဉ်}
Waiting:
  patterns: ["Protagonist[Subject] Salient_entity[Object]"]
  verbs: {wait: စောင့် စောင့်ဆိုင်း}
Giving:
  patterns: ["Donor[Subject] Theme[Object] Recipient[Recipient]"]
  verbs:
    give: ပေး ပေးအပ်
    donate: လှူ လှူဒါန်း
    hand: အပ် လှမ်းပေး လွှဲအပ်
    award: ချီးမြှင့်
    issue: ထုတ်ပေး
    offer: ကမ်းလှမ်း
    feed: ကျွေး ကျွေးမွေး
    share: ဝေငှ
    serve: တည်ခင်း
    return: ပြန်ပေး ပြန်အပ်
    refund: ပြန်အမ်း
  examples:
    - "[Donor ကုန်သည်သည်] [Recipient ဆရာတော်အား] [Theme ဆန်ကို] <လှူဒါန်း>သည်။"
    - "[Donor သူတို့က] [Recipient ဆေးရုံကို] [Theme ပိုက်ဆံ] <လှူ>ကြတယ်။"
Transfer:
  patterns: ["Donor[Subject] Theme[Object] Recipient[Recipient]"]
  verbs: {transfer: လွှဲ လွှဲပြောင်း}
Repayment:
  patterns: ["Debtor[Subject] Money[Object] Loaner[Recipient]"]
  verbs: {repay: ပြန်ဆပ် ဆပ်}
Getting:
  patterns: ["Recipient[Subject] Theme[Object] Source[From]"]
  verbs: {obtain: ရရှိ, get: ရ}
  examples: ["[Recipient သူမသည်] [Source အစိုးရထံမှ] [Theme ဆုကို] <ရရှိ>ခဲ့သည်။"]
Receiving:
  patterns:
    - Recipient[Subject] Theme[Object] Donor[From:person]
    - Recipient[Subject] Theme[Object] Donor[From]
  verbs: {receive: လက်ခံရရှိ, get: ရ}
Taking:
  patterns: ["Agent[Subject] Theme[Object] Source[From]"]
  verbs:
    take: ယူ ရယူ
    seize: သိမ်း သိမ်းယူ
    pick: ကောက် ခူး ဆွတ်ခူး
    steal: ခိုး
    rob: လု လုယူ လုယက်
    keep: သိမ်းဆည်း
Losing:
  patterns: ["Owner[Subject:animate] Possession[Object]"]
  verbs: {lose: ပျောက် ဆုံးရှုံး}
Borrowing:
  patterns: ["Borrower[Subject] Theme[Object] Lender[From]"]
  verbs: {borrow: ငှား ချေး}
  examples: ["[Borrower ငါ] [Lender အဒေါ့်ဆီက] [Theme ပိုက်ဆံ] <ချေး>တယ်။"]
Lending:
  patterns: ["Lender[Subject] Theme[Object] Borrower[Recipient]"]
  verbs: {lend: ငှား~ ချေး~ ငှားပေး}
Commerce_buy:
  patterns:
    - Buyer[Subject] Goods[Object] Seller[From] Recipient[For]
    - Buyer[Subject] Goods[Object] Money[Price] Seller[From]
  verbs: {buy: ဝယ် ဝယ်ယူ}
  examples: ["[Buyer သူက] [Place ဈေးမှာ] [Goods ဆန်] <ဝယ်>သလား။"]
Shopping:
  patterns: ["Shopper[Subject] Goods[Object]"]
  verbs: {shop: ဈေးဝယ်}
Commerce_sell:
  patterns: ["Seller[Subject] Goods[Object] Buyer[Recipient]"]
  verbs: {sell: ရောင်း ရောင်းချ, trade: ကုန်သွယ် ရောင်းဝယ်}
  examples: ["[Seller ကုန်သည်က] [Buyer ဧည့်သည်ကို] [Goods ပတ္တမြား] <ရောင်း>တယ်။"]
Funding:
  patterns: ["Supplier[Subject] Money[Object] Recipient[Recipient]"]
  verbs: {invest: ရင်းနှီးမြှုပ်နှံ, support: ထောက်ပံ့ ပံ့ပိုး}
Commerce_pay:
  patterns: ["Buyer[Subject] Money[Object] Seller[Recipient] Goods[For]"]
  verbs: {pay: ပေးချေ ငွေချေ ပေးဆောင်, compensate: လျော် လျော်ကြေးပေး}
