# MynNet: moving, and moving things. Model-labelled. docs/mynnet.md describes the format.
Motion:
  patterns:
    - Theme[Subject] Source[From] Goal[To] Carrier[By]
    - Theme[Subject] Path[Along] Goal[To]
    - Theme[Subject] Direction[To:direction] Source[From]
  verbs:
    go: သွား သွားရောက် သွားလာ
    move: ရွေ့ ရွေ့လျား ရွေ့ရှား လှုပ်ရှား ပြောင်းရွှေ့ ရွှေ့ပြောင်း ကူးပြောင်း ရွှေ့ ရွေ့ပြောင်း
    circle: လှည့်ပတ် ပတ် လည်ပတ်
    spread: ပြန့်ပွား ပျံ့နှံ့ ပျံ့ ပျံ့လွင့်
    head: ဦးတည်
    blow: တိုက်~ တိုက်ခတ်
    flow: စီးဆင်း စီးဝင်
    float: မျော လွင့်
  examples:
    - "[Theme မောင်မောင်က] [Source ရွာကနေ] [Goal မြို့ကို] [Carrier ရထားနဲ့] <သွား>တယ်။"
    - "[Theme သူသည်] [Time မနက်ဖြန်] [Goal မန္တလေးသို့] <သွား>မည်။"
Self_motion:
  patterns:
    - Self_mover[Subject] Source[From] Goal[To] Cotheme[With]
    - Self_mover[Subject] Distance[Measure:linear_unit] Goal[To]
    - Self_mover[Subject] Path[Object:road] Goal[To]
  verbs:
    walk: လမ်းလျှောက် လျှောက် ခြေလျင်လျှောက်
    run: ပြေး
    swim: ရေကူး
    fly: ပျံ ပျံသန်း
    march: ချီတက်
    wander: လှည့်လည် ကျက်စား
    go out: လျှောက်လည်
    jump: ခုန် ခုန်လွှား
    dance: က
    dive: ရေငုပ်
    ski: နှင်းလျှောစီး
    crawl: တွားသွား
    stroll: လမ်းသလား
  examples: ["[Self_mover ကလေးတွေ] [Place မြစ်ထဲမှာ] <ရေကူး>ကြတယ်။"]
Arriving:
  patterns: ["Theme[Subject] Source[From] Goal[To] Mode_of_transportation[By]"]
  verbs:
    come: လာ လာရောက် ရောက်လာ အလည်လာ
    arrive: ရောက် ရောက်ရှိ ဆိုက်ရောက် ကျရောက် ပြန်ရောက် ဆိုက်
    enter: ဝင် ဝင်ရောက်
    return: ပြန် ပြန်လာ
    approach: ချဉ်းကပ်
    reach: မီ မှီ ပေါက်ရောက်
    visit: လာလည်
  examples: ["[Theme ဧည့်သည်များသည်] [Goal ဟိုတယ်သို့] <ရောက်>ကြသည်။"]
Departing:
  patterns: ["Theme[Subject] Source[From] Goal[To] Cotheme[With]"]
  verbs:
    leave: ထွက်သွား ထွက် ထွက်ခွာ ခွဲခွာ ထွက်ခွါ ကျောင်းဆင်း ရုံးဆင်း
    disappear: ပျောက်ကွယ်
    secede: ခွဲထွက်
    retreat: ဆုတ်ခွာ
  examples: ["[Theme ရထားက] [Source ဘူတာကနေ] <ထွက်>ပြီ။"]
Escaping:
  patterns: ["Escapee[Subject] Undesirable_location[From] Goal[To]"]
  verbs: {escape: လွတ်မြောက် လွတ် လွတ်ငြိမ်း, flee: ထွက်ပြေး တိမ်းရှောင်, hide: ပုန်း ပုန်းအောင်း}
Travel:
  patterns: ["Traveler[Subject] Source[From] Goal[To] Co-participant[With] Mode_of_transportation[By]"]
  verbs: {travel: ခရီးသွား ခရီးထွက် ကူးသန်း အလည်ခရီးထွက် အလည်ခရီးသွား, migrate: ဆောင်းခို}
  nouns: {trip: ခရီး ခရီးစဉ် အလည်ခရီး}
  examples: ["[Traveler သူတို့] [Goal ပုဂံကို] <ခရီးသွား>ကြတယ်။"]
Motion_directional:
  patterns: ["Theme[Subject] Source[From] Goal[To]"]
  verbs:
    fall: ကျ ကျဆုံး ပြုတ်ကျ လဲကျ
    descend: ဆင်း ဆင်းသက်
    slip: ချော်လဲ ချော်ကျ
    collapse: ပြိုကျ
    sink: နစ် နစ်မြုပ်
Intentional_traversing:
  patterns:
    - Self_mover[Subject] Source[From] Goal[To]
    - Self_mover[Subject] Path[Object:slope] Source[From]
  verbs: {climb: တက်}
Traversing:
  patterns:
    - Theme[Subject] Path[Object:place] Source[From]
    - Theme[Subject] Path[Object] Source[From]
  verbs: {cross: ကူး ဖြတ်သန်း, pass: ဖြတ်~ ကျော် လွန် ကျော်လွန်}
Change_direction:
  patterns: ["Theme[Subject] Direction[To]"]
  verbs: {turn: ကွေ့}
Cotheme:
  patterns: ["Theme[Subject] Cotheme[Object] Goal[To]"]
  verbs: {follow: လိုက်, accompany: လိုက်ပါ}
Ride_vehicle:
  patterns: ["Theme[Subject] Vehicle[Object] Source[From] Goal[To]"]
  verbs: {ride: စီး, change: ပြောင်းစီး}
  examples: ["[Theme အဖေက] [Vehicle လှေ] <စီး>တယ်။"]
Operate_vehicle:
  patterns: ["Driver[Subject] Vehicle[Object] Source[From] Goal[To]"]
  verbs: {drive: မောင်း ကားမောင်း, row: လှော်, operate: ပြေးဆွဲ}
Halt:
  patterns: ["Theme[Subject]"]
  verbs: {stop: ရပ် ရပ်တန့် ရပ်နား ရပ်ဆိုင်း}
Change_posture:
  patterns: ["Protagonist[Subject]"]
  verbs: {stand: မတ်တတ်ရပ်, crouch: ဝပ်, kneel: ဒူးထောက်, lie: လှဲ}
Getting_up:
  patterns: ["Protagonist[Subject] Bed[From]"]
  verbs: {get up: ထ အိပ်ယာထ, wake up: အိပ်ရာထ}
Waking_up:
  patterns: ["Sleeper[Subject]"]
  verbs: {wake: နိုး}
Body_movement:
  patterns: ["Agent[Subject] Body_part[Object] Goal[To]"]
  verbs: {raise: မြှောက်}
Bringing:
  patterns: ["Agent[Subject] Theme[Object] Source[From] Goal[To] Carrier[By]"]
  verbs:
    bring: ယူလာ ယူသွား ယူဆောင်
    carry: သယ် သယ်ယူ သယ်ဆောင် ဆောင်
    transport: ပို့ဆောင်
    take: လိုက်ပို့
    fetch: ကြို
  examples: ["[Agent သမီးက] [Source ဈေးကနေ] [Theme ပန်း] <ယူလာ>တယ်။"]
Sending:
  patterns: ["Sender[Subject] Theme[Object] Recipient[Recipient] Goal[To] Transport_means[Through]"]
  verbs:
    send: ပို့ စေလွှတ် ပေးပို့
    export: တင်ပို့
    import: တင်သွင်း
    distribute: ဖြန့်ချိ ခွဲဝေ ဖြန့်ဖြူး ဖြန့်
    launch: ပစ်လွှတ်
    return: ပြန်ပို့
  examples: ["[Sender သူမက] [Recipient ဆရာ့ဆီ] [Theme လက်ဆောင်] <ပို့>တယ်။"]
Placing:
  patterns: ["Agent[Subject] Theme[Object] Goal[Onto]"]
  verbs:
    put: ထား ထည့် တင် ချ ထည့်သွင်း ထားရှိ ကပ် ဆမ်း
    insert: သွင်း
    hang: ချိတ်
    arrange: စီ
    plant: စိုက်
    scatter: ကြဲ
    apply: လိမ်း
    pack: ထုပ် ထုပ်ပိုး
    hide: ဝှက်
    leave: ချန်
    pour: လောင်း
    spread: ခင်း
  examples: ["[Agent အမေက] [Theme ငါးကို] [Goal အိုးထဲ] <ထည့်>တယ်။"]
Removing:
  patterns: ["Agent[Subject] Theme[Object] Source[From]"]
  verbs:
    remove: ဖယ်ရှား ဖြုတ်
    extract: ထုတ်ယူ
    take out: ထုတ်
    expel: တိုက်ထုတ် မောင်းထုတ် နှင်ထုတ် ထုတ်ပယ်
    dig: တူး တူးဖော်
    withdraw: ရုပ်သိမ်း
    throw away: လွှင့်ပစ် စွန့်ပစ်
    peel: ခွာ
    pull out: နုတ်
Cause_motion:
  patterns: ["Agent[Subject] Theme[Object] Source[From] Goal[To]"]
  verbs: {pull: ဆွဲ, attract: ဆွဲဆောင်, throw: ပစ်, push: တွန်း, blow: မှုတ်, pour: ငှဲ့ သွန်}
Filling:
  patterns: ["Agent[Subject] Goal[Object] Theme[By]"]
  verbs: {fill: ဖြည့်, cover: ဖုံးလွှမ်း ဖုံး ဖုံးအုပ်, fulfil: ဖြည့်ဆည်း}
Visiting:
  patterns: ["Agent[Subject] Entity[Object]"]
  verbs: {visit: လည် သွားလည် အလည်သွား}
Attending:
  patterns:
    - Agent[Subject] Event[Object:event]
    - Agent[Subject] Event[Object:organization]
    - Agent[Subject] Event[Object]
    - Agent[Subject] Event[At:organization]
  verbs: {attend: တက်ရောက် ကျောင်းတက် အတန်းတက် တက်~ ရုံးတက်}
Residence:
  patterns: ["Resident[Subject] Location[At] Co_resident[With]"]
  verbs: {live: နေ နေထိုင် မှီတင်း, settle: အခြေချ}
  examples: ["[Resident ဘုရင်သည်] [Location နန်းတော်၌] <နေထိုင်>သည်။"]
Temporary_stay:
  patterns: ["Guest[Subject] Location[At] Co-participant[With]"]
  verbs: {stay: တည်း တည်းခို}
Abandonment:
  patterns:
    - Agent[Subject] Theme[Object]
    - Agent[Subject] Theme[Object:artifact]
  verbs: {abandon: စွန့် စွန့်လွှတ်, forget: မေ့ကျန် မေ့~}
Avoiding:
  patterns: ["Agent[Subject] Undesirable_situation[Object]"]
  verbs: {avoid: ရှောင်, ignore: လျစ်လျူရှု}
Vehicle:
  nouns:
    car: ကား မော်တော်ကား
    bus: ဘတ်စ်ကား ဘတ်စကား လိုင်းကား
    train: ရထား မီးရထား အမြန်ရထား လျှပ်စစ်ရထား
    airplane: လေယာဉ် လေယာဉ်ပျံ
    taxi: တက္ကစီ အငှားကား တက္ကဆီ
    bicycle: စက်ဘီး
    ship: သင်္ဘော
    boat: လှေ
    vehicle: ယာဉ်
    motorcycle: ဆိုင်ကယ်
    subway: မြေအောက်ရထား
    submarine: ရေငုပ်သင်္ဘော
    truck: ကုန်ကား
Posture:
  patterns:
    - Agent[Subject] Location[At]
    - Agent[Subject:person] Location[At]
  verbs: {sit: ထိုင်, line up: တန်းစီ, stand: ရပ်တည် ရပ်~}
