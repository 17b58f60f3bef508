# MynNet: sensing, thinking, wanting and saying. Model-labelled.
Perception_active:
  patterns: ["Perceiver_agentive[Subject] Phenomenon[Object]"]
  verbs:
    watch: ကြည့် ကြည့်ရှု စောင့်ကြည့်
    listen: နားထောင် နားစိုက်ထောင်
    taste: မြည်း
    notice: သတိပြု
    mind: သတိထား ဂရုစိုက်
    stare: ပြူးကြည့် စိုက်ကြည့်
  examples: ["[Perceiver_agentive ကလေးတွေက] [Phenomenon ဘောလုံးပွဲကို] <ကြည့်>နေတယ်။"]
Perception_experience:
  patterns:
    - Perceiver_passive[Subject] Phenomenon[Object]
    - Perceiver_passive[Subject] Phenomenon[Quote]
  verbs: {see: မြင် တွေ့ တွေ့မြင်, hear: ကြား, feel: ခံစား}
  examples: ["[Perceiver_passive သူသည်] [Phenomenon ငှက်ကို] <မြင်>သည်။"]
Cause_to_perceive:
  patterns: ["Agent[Subject] Phenomenon[Object] Perceiver[Recipient]"]
  verbs:
    show: ပြ ပြသ ပြဆို ညွှန်ပြ လိုက်ပြ
    present: တင်ပြ
    reveal: ထုတ်ဖော် ဖော်ထုတ် ဖေါ်ထုတ်
    prove: သက်သေပြ
    depict: သရုပ်ဖော်
Locating:
  patterns: ["Perceiver[Subject] Sought_entity[Object]"]
  verbs: {find: တွေ့ရှိ ရှာတွေ့}
Seeking:
  patterns: ["Cognizer_agent[Subject] Sought_entity[Object]"]
  verbs: {look for: ရှာ, search: ရှာဖွေ}
Scrutiny:
  patterns: ["Cognizer[Subject] Ground[Object]"]
  verbs:
    investigate: စုံစမ်း စူးစမ်း
    analyze: ဆန်းစစ် သုံးသပ်
    test: စမ်းသပ်
    examine: စိစစ်
    try: စမ်း
    evaluate: အကဲဖြတ်
Inspecting:
  patterns: ["Inspector[Subject] Ground[Object]"]
  verbs: {check: စစ် စစ်ဆေး}
Awareness:
  patterns:
    - Cognizer[Subject] Content[Object]
    - Cognizer[Subject] Content[Quote]
  verbs: {know: သိ သိရှိ သိမြင်, believe: ယုံကြည် သက်ဝင် ယုံ, trust: စိတ်ချ}
  examples: ["[Cognizer သူက] [Content အဖြေကို] မ<သိ>ဘူး။"]
Grasp:
  patterns: ["Cognizer[Subject] Phenomenon[Object]"]
  verbs: {understand: နားလည် သဘောပေါက်}
Opinion:
  patterns: ["Cognizer[Subject] Opinion[Quote] Topic[Object]"]
  verbs: {think: ထင် ထင်မြင် သဘောရ, suppose: ယူဆ မှတ်ယူ ထင်မှတ်, regard: ရှုမြင်}
  examples: ["[Opinion မိုးရွာမယ်လို့] [Cognizer ငါ] <ထင်>တယ်။"]
Cogitation:
  patterns:
    - Cognizer[Subject] Topic[Object]
    - Cognizer[Subject] Topic[Quote]
  verbs: {think: စဉ်းစား တွေး တွေးခေါ် တွေးတော, consider: ဆင်ခြင် ကြံဆ, weigh: ချင့်ချိန်}
Purpose:
  patterns:
    - Agent[Subject] Goal[Quote]
    - Agent[Subject] Goal[Infinitive]
  verbs: {intend: ရည်ရွယ် ရည်မှန်း, think: စိတ်ကူး, plan: ကြံစည် ကြံရွယ် လျာထား}
Deciding:
  patterns:
    - Cognizer[Subject] Decision[Infinitive]
    - Cognizer[Subject] Decision[Object]
  verbs: {decide: ဆုံးဖြတ်, judge: စီရင်, lay down: ချမှတ်, enact: ပြဋ္ဌာန်း ပြဌာန်း, vote: မဲပေး}
  examples: ["[Cognizer ကော်မတီသည်] [Decision ကျောင်းဆောက်ရန်] <ဆုံးဖြတ်>ခဲ့သည်။"]
Choosing:
  patterns: ["Cognizer[Subject] Chosen[Object] Possibilities[From]"]
  verbs: {choose: ရွေး ရွေးချယ်, elect: ရွေးကောက်}
Categorization:
  patterns: ["Cognizer[Subject] Item[Object] Category[As]"]
  verbs: {define: သတ်မှတ်, classify: ခွဲခြား ပိုင်းခြား, recognize: အသိအမှတ်ပြု, compare: နှိုင်းယှဉ်}
Estimating:
  patterns: ["Cognizer[Subject] Feature[Object] Estimation[Quote]"]
  verbs: {estimate: ခန့်မှန်း, calculate: တွက် တွက်ချက်, count: ရေတွက် ရေ, measure: တိုင်းတာ}
Memory:
  patterns: ["Cognizer[Subject] Content[Object]"]
  verbs: {remember: မှတ်မိ သတိရ}
Memorization:
  patterns: ["Cognizer[Subject] Pattern[Object]"]
  verbs: {remember: မှတ်, note: မှတ်သား, memorize: ကျက်}
Remembering_to_do:
  patterns: ["Cognizer[Subject] Action[Infinitive]"]
  verbs: {forget: မေ့}
Remembering_information:
  patterns: ["Cognizer[Subject] Mental_content[Object]"]
  verbs: {forget: မေ့}
Desiring:
  patterns:
    - Experiencer[Subject] Focal_participant[Object]
    - Experiencer[Subject] Event[Quote]
  verbs: {want: လိုချင် လိုလား အလိုရှိ, hope: မျှော်လင့် မျှော်မှန်း, expect: မျှော်, wish: ဆန္ဒရှိ}
  examples: ["[Experiencer ညီမလေးက] [Focal_participant စက်ဘီး] <လိုချင်>တယ်။"]
Experiencer_focus:
  patterns: ["Experiencer[Subject] Content[Object]"]
  verbs:
    like: ကြိုက် နှစ်သက် သဘောကျ ဝါသနာပါ ကြိုက်နှစ်သက်
    love: ချစ် ချစ်ခင် မြတ်နိုး
    hate: မုန်း
    fear: ကြောက် ကြောက်ရွံ့ စိုး
    sympathize: စာနာ
    pity: သနား
    miss: လွမ်း
    enjoy: နှစ်မြို့
    regret: နောင်တရ
  examples: ["[Experiencer ကလေးက] [Content သကြားကို] မ<ကြိုက်>ဘူး။"]
Judgment:
  patterns: ["Cognizer[Subject] Evaluee[Object]"]
  verbs:
    respect: လေးစား ကြည်ညို ရိုသေ
    worship: ကိုးကွယ်
    honor: ဂုဏ်ပြု
    value: တန်ဖိုးထား အလေးထား
    admire: အားကျ
    forgive: ခွင့်လွှတ်
Judgment_communication:
  patterns: ["Communicator[Subject] Evaluee[Object]"]
  verbs:
    criticize: ဝေဖန်
    accuse: စွပ်စွဲ
    praise: ချီးကျူး
    condemn: ရှုတ်ချ
    blame: အပြစ်တင်
    scold: ကြိမ်းမောင်း
    mock: လှောင် လှောင်ပြောင် ကဲ့ရဲ့
Judgment_direct_address:
  patterns:
    - Communicator[Subject] Addressee[Object]
    - Communicator[Subject] Addressee[Recipient] Reason[For]
  verbs:
    give a standing ovation: မတ်တပ်ရပ်ဩဘာပေး မတ်တတ်ရပ်ဩဘာပေး မတ်တပ်ရပ်လက်ခုပ်တီး
    thank: ကျေးဇူးတင်
    apologize: တောင်းပန်
    welcome: ကြိုဆို
    greet: နှုတ်ဆက်
  examples:
    - "[Communicator လူထုက] [Addressee သမ္မတကို] [Place ခန်းမထဲမှာ] <မတ်တပ်ရပ်ဩဘာပေး>ကြတယ်။"
    - "[Time မနေ့က] [Communicator ကျောင်းသားများသည်] [Addressee ဆရာကြီးအား] <မတ်တပ်ရပ်ဩဘာပေး>ကြသည်။"
Statement:
  patterns:
    - Speaker[Subject] Message[Quote] Addressee[Recipient]
    - Speaker[Subject] Message[Object] Addressee[Recipient]
    - Speaker[Subject] Topic[About] Addressee[Recipient]
  verbs:
    say: ပြော ဆို ဟူ ပြောကြား မိန့်
    describe: ဖော်ပြ ဖေါ်ပြ
    announce: ကြေညာ ကြေငြာ
    preach: ဟော ဟောကြား
    explain: ရှင်း ရှင်းလင်း ရှင်းပြ
    suggest: အကြံပြု အကြံပေး
    warn: သတိပေး
    deny: ငြင်းဆို
    confirm: အတည်ပြု
    report: တိုင် အစီရင်ခံ အကြောင်းကြား
    introduce: မိတ်ဆက်
    admit: ဝန်ခံ
    propose: အဆိုပြု
    lie: ညာ လိမ်
    point out: ထောက်ပြ
    boast: ကြွား ကြွားဝါ
  examples: ["[Speaker ဆရာက] [Message ကျောင်းပိတ်မယ်လို့] <ပြော>တယ်။"]
Telling:
  patterns:
    - Speaker[Subject] Message[Object] Addressee[Recipient]
    - Speaker[Subject] Message[Quote] Addressee[Recipient]
    - Speaker[Subject] Topic[About] Addressee[Recipient]
  verbs: {tell: ပြောပြ}
Chatting:
  patterns:
    - Interlocutor_1[Subject] Interlocutor_2[With] Language[Possessed:language]
    - Interlocutors[Subject:conjoined] Language[Possessed:language]
  verbs: {talk: စကားပြော ပြောဆို}
Discussion:
  patterns:
    - Interlocutor_1[Subject] Interlocutor_2[With] Topic[Object]
    - Interlocutors[Subject:conjoined] Topic[Object]
  verbs:
    discuss: ဆွေးနွေး
    consult: တိုင်ပင်
    negotiate: စေ့စပ် ညှိနှိုင်း
    dispute: အငြင်းပွား
    quarrel: ရန်ဖြစ် စကားများ
Questioning:
  patterns:
    - Speaker[Subject] Addressee[Recipient] Message[Object]
    - Speaker[Subject] Addressee[Recipient] Message[Quote]
    - Speaker[Subject] Addressee[Provider] Message[Object]
    - Speaker[Subject] Addressee[Recipient] Topic[About]
  verbs: {ask: မေး မေးခွန်းထုတ် မေးမြန်း}
  examples: ["[Speaker ဆရာဝန်က] [Addressee အဘွားကို] [Message နာမည်] <မေး>တယ်။"]
Communication_response:
  patterns: ["Speaker[Subject] Trigger[Object] Message[Quote] Addressee[Recipient]"]
  verbs: {answer: ဖြေ ဖြေဆို ဖြေကြား ပြန်ကြား, respond: တုံ့ပြန်}
Request:
  patterns:
    - Speaker[Subject] Addressee[Recipient] Message[Object]
    - Speaker[Subject] Addressee[Recipient] Message[Infinitive]
  verbs:
    order: မှာ
    request: တောင်းဆို တောင်း တောင်းခံ မေတ္တာရပ်ခံ
    call: ခေါ်
    ask: ခိုင်း
    invite: ဖိတ် ဖိတ်ခေါ် ဖိတ်ကြား
    direct: ညွှန်ကြား
    apply: လျှောက်ထား
    pray: ဆုတောင်း
    summon: ခေါ်ယူ
Attempt_suasion:
  patterns:
    - Speaker[Subject] Addressee[Recipient] Content[Infinitive]
    - Speaker[Subject] Addressee[Recipient] Content[Quote]
    - Speaker[Subject] Addressee[Object]
  verbs: {urge: တိုက်တွန်း လှုံ့ဆော် ဖိအားပေး, persuade: ဖျောင်းဖျ}
Contacting:
  patterns:
    - Communicator[Subject] Addressee[Recipient] Medium[By]
    - Communicator[Subject] Addressee[To] Medium[By]
    - Communicator[Subject] Address[To:housing] Medium[By]
  verbs: {call: ဖုန်းဆက် ဖုန်းခေါ်, contact: ဆက်သွယ်}
Referring_by_name:
  patterns: ["Speaker[Subject] Entity[Object] Name[As]"]
  verbs: {call: ခေါ်~ ခေါ်ဆို ခေါ်ဝေါ် ခေါ်တွင် သုံးနှုန်း, name: အမည်ပေး မှည့်ခေါ် သမုတ် အမည်တပ်}
  examples: ["[Entity ဤမြစ်ကို] [Name ဧရာဝတီဟု] <ခေါ်>သည်။"]
Respond_to_proposal:
  patterns: ["Speaker[Subject] Proposal[Object]"]
  verbs: {accept: လက်ခံ ခံယူ, reject: ငြင်းပယ်, refuse: ငြင်း ငြင်းဆန်}
Make_agreement_on_action:
  patterns: ["Party_1[Subject] Party_2[With] Obligation[Infinitive] Topic[Object]"]
  verbs: {agree: သဘောတူ သဘောတူညီ}
Deny_or_grant_permission:
  patterns:
    - Authority[Subject] Protagonist[Recipient] Action[Infinitive]
    - Authority[Subject] Action[Object]
  verbs: {allow: ခွင့်ပြု, forbid: တားမြစ် ပိတ်ပင်, limit: ကန့်သတ်}
Reading_activity:
  patterns: ["Reader[Subject] Text[Object]"]
  verbs: {read: ဖတ် ဖတ်ရှု စာဖတ်}
Text_creation:
  patterns: ["Author[Subject] Text[Object] Addressee[Recipient]"]
  verbs:
    write: ရေး ရေးသား ရေးထိုး
    compile: ပြုစု
    draft: ရေးဆွဲ
    translate: ဘာသာပြန် ဘာသာပြန်ဆို ပြန်ဆို
    sign: လက်မှတ်ထိုး လက်မှတ်ရေးထိုး
    edit: တည်းဖြတ်
    compose: ရေးစပ်
  examples: ["[Author သူသည်] [Text ကဗျာများကို] <ရေးသား>ခဲ့သည်။"]
Publishing:
  patterns: ["Publisher[Subject] Work[Object]"]
  verbs: {publish: ထုတ်ဝေ ထုတ်ပြန်, print: ပုံနှိပ်}
Recording:
  patterns: ["Agent[Subject] Phenomenon[Object]"]
  verbs: {record: မှတ်တမ်းတင်, register: မှတ်ပုံတင် စာရင်းသွင်း, film: ရိုက်ကူး, copy: ကူးယူ မိတ္တူကူး}
Studying:
  patterns: ["Student[Subject] Subject[Object]"]
  verbs: {study: လေ့လာ ပညာသင် ဆည်းပူး စာကျက် စာလုပ် စာကြည့် ပညာသင်ကြား}
Education_teaching:
  patterns:
    - Teacher[Subject] Student[Recipient] Subject[Object]
    - Student[Subject] Teacher[Provider] Subject[Object]
  verbs: {teach: သင်ပေး သင်ကြား ပို့ချ သင်ပြ, learn: သင် သင်ယူ}
  examples: ["[Teacher ဆရာမက] [Student ကလေးတွေကို] [Subject သင်္ချာ] <သင်ပေး>တယ်။"]
Practice:
  patterns: ["Agent[Subject] Action[Object]"]
  verbs: {practise: လေ့ကျင့် ကျင့်သုံး, exercise: လေ့ကျင့်ခန်းလုပ်}
Make_noise:
  patterns: ["Sound_source[Subject] Sound[Object]"]
  verbs: {cry: ငို, sing: သီချင်းဆို သီဆို, laugh: ရယ်, shout: အော်, bark: ဟောင်, ring: မြည်, crow: တွန်}
Cause_to_make_noise:
  patterns: ["Agent[Subject] Sound_maker[Object]"]
  verbs: {play: တီး}
Commitment:
  patterns:
    - Speaker[Subject] Message[Quote] Addressee[Recipient]
    - Speaker[Subject] Message[Infinitive] Addressee[Recipient]
  verbs: {promise: ကတိပြု ကတိပေး}
