# MynNet: people, and what they do with and to each other. Model-labelled.
Assistance:
  patterns: ["Helper[Subject] Benefited_party[Object] Goal[Infinitive]"]
  verbs:
    help: ကူညီ ကူ
    serve: ဝန်ဆောင်
    encourage: အားပေး
    guide: လမ်းညွှန် လမ်းပြ
    entertain: ဖျော်ဖြေ ဧည့်ခံ
  examples: ["[Helper ရွာသားများသည်] [Benefited_party ဒုက္ခသည်များကို] <ကူညီ>ကြသည်။"]
Rescuing:
  patterns: ["Agent[Subject] Patient[Object] Harmful_situation[From]"]
  verbs: {rescue: ကယ်ဆယ်, save: ကယ်တင် ကယ်}
Meet_with:
  patterns:
    - Party_1[Subject] Party_2[With:animate]
    - Party_1[Subject] Party_2[With]
  verbs: {meet: တွေ့~ တွေ့ဆုံ ဆုံ}
  examples: ["[Party_1 သမ္မတသည်] [Party_2 ဝန်ကြီးချုပ်နှင့်] <တွေ့ဆုံ>ခဲ့သည်။"]
Come_together:
  patterns: ["Individuals[Subject]"]
  verbs: {gather: စုဝေး စုရုံး}
Collaboration:
  patterns:
    - Partner_1[Subject] Partner_2[Relative]
    - Partners[Subject:conjoined]
  verbs: {cooperate: ပူးပေါင်း, deal: ဆက်ဆံ, associate: ပေါင်းသင်း လက်တွဲ}
Forming_relationships:
  patterns:
    - Partner_1[Subject] Partner_2[With]
    - Partners[Subject:conjoined]
  verbs: {marry: လက်ထပ် ထိမ်းမြား မင်္ဂလာဆောင် အိမ်ထောင်ပြု အိမ်ထောင်ကျ, divorce: ကွာရှင်း}
Leadership:
  patterns: ["Leader[Subject] Governed[Object]"]
  verbs:
    rule: အုပ်ချုပ် စိုးစံ အုပ်စိုး
    lead: ဦးဆောင် ခေါင်းဆောင်
    dominate: စိုးမိုး ကြီးစိုး
    command: ကွပ်ကဲ ဦးစီး
    reign: နန်းစံ နန်းတက် မင်းပြု
  nouns: {leader: ခေါင်းဆောင်, king: မင်း ဘုရင် မင်းကြီး, queen: ဘုရင်မ, president: သမ္မတ, chairman: ဥက္ကဋ္ဌ}
  examples: ["[Leader အနော်ရထာသည်] [Governed ပုဂံကို] <အုပ်ချုပ်>ခဲ့သည်။"]
Control:
  patterns: ["Controlling_entity[Subject] Dependent_entity[Object]"]
  verbs: {control: ထိန်းချုပ် ထိန်း ချုပ်ကိုင်}
Appointing:
  patterns: ["Selector[Subject] Official[Object] Role[As]"]
  verbs: {appoint: ခန့်အပ် တင်မြှောက် ခန့်ထား ခန့် တာဝန်ပေးအပ်}
Quitting:
  patterns:
    - Employee[Subject] Position[From]
    - Employee[Subject] Employer[From:organization]
  verbs: {resign: နုတ်ထွက်, retire: အငြိမ်းစားယူ, quit: အလုပ်ထွက်}
Protecting:
  patterns: ["Protection[Subject] Asset[Object] Danger[From]"]
  verbs: {protect: ကာကွယ် စောင့်ရှောက်, preserve: ထိန်းသိမ်း}
Taking_sides:
  patterns: ["Cognizer[Subject] Issue[Object]"]
  verbs:
    support: ထောက်ခံ
    oppose: ဆန့်ကျင် ကန့်ကွက်
    protest: ဆန္ဒပြ
    resist: ခုခံ တွန်းလှန်
    strike: သပိတ်မှောက်
    challenge: စိန်ခေါ်
Compliance:
  patterns: ["Protagonist[Subject] Norm[Object]"]
  verbs: {obey: လိုက်နာ, violate: ချိုးဖောက်}
Attack:
  patterns: ["Assailant[Subject] Victim[Object] Weapon[By]"]
  verbs:
    attack: တိုက်ခိုက်
    invade: ကျူးကျော်
    shoot: ပစ်ခတ်
    surround: ဝန်းရံ
    raid: စီးနင်း
    bomb: ဗုံးကြဲ
    threaten: ခြိမ်းခြောက်
    bite: ကိုက်~
  examples: ["[Assailant စစ်တပ်သည်] [Victim မြို့ကို] <တိုက်ခိုက်>ခဲ့သည်။"]
Rebellion:
  patterns: ["Rebel[Subject] Current_leadership[Object]"]
  verbs: {rebel: တော်လှန် ပုန်ကန် ထကြွ}
Hostile_encounter:
  patterns:
    - Side_1[Subject] Side_2[With]
    - Side_1[Subject] Side_2[Object]
  verbs: {fight: တိုက် စစ်တိုက်}
Conquering:
  patterns: ["Conqueror[Subject] Theme[Object]"]
  verbs: {conquer: သိမ်းပိုက်, suppress: နှိမ်နင်း ချေမှုန်း, oppress: ဖိနှိပ် နှိပ်စက်, annex: သိမ်းသွင်း}
Hindering:
  patterns: ["Hindrance[Subject] Action[Object]"]
  verbs: {block: ပိတ်ဆို့, interfere: စွက်ဖက်, disturb: နှောင့်ယှက်, restrict: ချုပ်ချယ်}
Preventing_or_letting:
  patterns:
    - Agent[Subject] Event[Object]
    - Agent[Subject] Event[Infinitive]
  verbs: {prevent: တားဆီး ဟန့်တား}
Destroying:
  patterns: ["Destroyer[Subject] Patient[Object]"]
  verbs: {destroy: ဖျက်ဆီး ဖျက်, abolish: ဖျက်သိမ်း, cancel: ပယ်ဖျက် ပယ်, eradicate: တိုက်ဖျက်, break: ချိုး}
Killing:
  patterns: ["Killer[Subject] Victim[Object]"]
  verbs: {kill: သတ် သတ်ဖြတ်, assassinate: လုပ်ကြံ}
Arrest:
  patterns: ["Authorities[Subject] Suspect[Object]"]
  verbs: {arrest: ဖမ်း ဖမ်းဆီး, catch: ဖမ်းယူ}
  examples: ["[Suspect သူခိုးကို] [Authorities ရဲများက] <ဖမ်းဆီး>သည်။"]
Being_incarcerated:
  patterns: ["Prisoner[Subject] Prison[At]"]
  adjectives: {imprisoned: အကျဉ်းကျ ထောင်ကျ}
Releasing:
  patterns: ["Captor[Subject] Theme[Object]"]
  verbs: {release: လွှတ်}
Cure:
  patterns: ["Healer[Subject] Affliction[Object] Patient[Recipient]"]
  verbs: {treat: ကုသ ကု ဆေးကုသ}
People:
  nouns:
    person: လူ ပုဂ္ဂိုလ်
    people: လူမျိုး ပြည်သူ လူထု ပြည်သူလူထု
    man: အမျိုးသား ယောကျာ်း
    woman: အမျိုးသမီး မိန်းမ
    girl: မိန်းကလေး ကောင်မလေး
    child: ကလေး သားသမီး သားကလေး
    friend: သူငယ်ချင်း မိတ်ဆွေ
Kinship:
  nouns:
    father: အဖေ ဖခင် အဘ ဖေဖေ
    mother: အမေ မိခင် အမိ မေမေ
    parent: မိဘ
    son: သား
    daughter: သမီး
    brother: အစ်ကို အကို ညီ ညီလေး ကိုကို မောင်လေး အစ်ကိုကြီး
    sister: အစ်မ ညီမ ညီမလေး အစ်မကြီး
    wife: ဇနီး
    aunt: အဒေါ်
    grandmother: အဘွား ဖွားဖွား အဖွား
    uncle: ဦးလေး
    husband: ခင်ပွန်း
    grandfather: အဘိုး အဖိုး
    grandchild: မြေး
    relative: ဆွေမျိုး
    nephew: တူလေး
    niece: တူမ
    sibling: ညီအစ်ကို ညီအစ်မ မောင်နှမ
    couple: လင်မယား ဇနီးမောင်နှံ
Participation:
  patterns: ["Participant_1[Subject:animate] Event[At]"]
  verbs: {participate: ပါဝင်~}
