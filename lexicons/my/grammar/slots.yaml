# How frame elements are realised. Model-labelled.
#
# Under `fits`, a key is a case (a gloss from words.yaml, or "bare") and the kinds that the phrase must be of. The first
# key that holds gives the score, and the best total chooses a verb's frame and pattern. `label` and `meaning` are what
# rules see. Kinds are those that `unlgen lookup` shows under "is a", those under `kinds` below, and these:
#   proper, pronoun, definite, counted, conjoined, adverb, clause, literary, spoken, year, derived (from a verb), unknown
#   thing: known, and neither animate, a group, a name nor a time
#   the gloss of a suffix or a relator, such as every
#   the frame of an adverb or a clause, in lower case
#   from the predicate: transitive (it has an object), equated (it is "be" or a noun), described (that, or an adjective)
slots:
  Subject:
    {phrase: NP, function: Subject, label: nsubj,
     fits: {subject time equated: 7, subject deictic: 0, subject time described: 7, subject time: 1,
            subject literary: 8, subject thing: 4.5, subject: 8, topic literary equated: 8.2, topic thing: 4.8, topic: 8.2,
            bare adverb: 0, bare clause: 0, bare thing transitive: 0, bare person: 6.2, bare time equated: 6.1,
            bare proper counted transitive: 0,
            bare proper place: 2, bare proper abstract: 2, bare proper time: 0, bare proper: 6, bare all: 6,
            bare animate: 5, bare organization: 4, bare season: 6.5, bare timeless: 2, bare time: 1, bare: 2.5,
            from chez: 0, from organization: 3.5, from person: 3.5, from literary transitive: 3.2,
            when thing described: 5}}
  Given:
    {phrase: NP, function: Subject, label: nsubj,
     fits: {subject deictic: 0, subject: 8, topic: 8, bare time: 0, bare counted: 0, bare proper: 6,
            bare pronoun person: 6, bare event: 0, bare definite: 6}}
  Holder:
    {phrase: NP, function: Subject, label: nsubj,
     fits: {at animate: 8, subject time: 0, subject: 8, topic: 8, bare person definite: 6, bare person proper: 6,
            bare person pronoun: 6}}
  Whole: {phrase: PP, function: Subject, label: nsubj, fits: {at time: 0, at: 8}}
  Part: {phrase: NP, function: Object, label: obj, fits: {subject time: 0, subject: 7, topic: 7, bare time: 0,
                                                          bare adverb: 0, bare: 6}}
  Object:
    {phrase: NP, function: Object, label: obj,
     fits: {object: 8, dative: 6, that clause: 5, about: 6, bare adverb: 0, bare timeless: 5.5, bare time: 0,
            bare pronoun person: 2, bare: 5.5, subject thing: 5, topic thing: 5, when thing: 5}}
  Possessed:
    {phrase: NP, function: Object, label: obj, fits: {bare adverb: 0, bare timeless: 4.4, bare time: 0, bare: 4.4,
                                                      object: 8}}
  Complement:
    {phrase: NP, function: Complement, label: xcomp,
     fits: {bare adverb: 0, bare deictic: 1, bare pronoun: 2, bare counted: 7, bare: 6.4, named: 6, as: 7,
            to clause: 6, that clause: 6, for: 2, because: 2}}
  Recipient:
    {phrase: PP, function: Dependent, label: obl, meaning: recipient,
     fits: {to clause: 0, dative: 9, to animate: 9.5, object person: 8.5, object organization: 7.5, object place: 7,
            to: 8,
            object animate: 7.5}}
  Dative: {phrase: PP, function: Dependent, label: obl, meaning: recipient, fits: {dative: 7, to animate: 9,
                                                                                   object person: 7}}
  Provider: {phrase: PP, function: Dependent, label: obl, meaning: source, fits: {from chez: 9, at chez: 9}}
  To:
    {phrase: PP, function: Dependent, label: obl, meaning: goal,
     fits: {to clause: 0, to: 9, object time: 0, object place: 8.5, object: 7, until time: 0, until: 8, bare time: 0,
            bare literary: 0, bare place: 6, bare organization: 6, bare event: 2.4, bare animate: 0, bare proper: 4,
            at adverb place: 5.5}}
  Onto:
    {phrase: PP, function: Dependent, label: obl, meaning: goal,
     fits: {to clause: 0, to: 9, at time: 0, at: 8, object place: 7, bare adverb place: 7}}
  From:
    {phrase: PP, function: Dependent, label: obl, meaning: source,
     fits: {from time: 0, from chez: 9, from organization literary transitive: 3.4, from: 9, subject literary: 0,
            subject time: 0, subject place: 8.5, subject organization: 3}}
  Along: {phrase: PP, function: Dependent, label: obl, meaning: path, fits: {at along: 9, like path: 8}}
  At:
    {phrase: PP, function: Dependent, label: obl, meaning: place,
     fits: {at time: 0, at person: 4, at: 8, bare adverb place: 8}}
  By:
    {phrase: PP, function: Dependent, label: obl, meaning: means,
     fits: {with animate: 0, with vehicle: 8, with concrete: 7, by vehicle: 8, by concrete: 7}}
  Through: {phrase: PP, function: Dependent, label: obl, meaning: means, fits: {with animate: 0, with: 7, by: 7}}
  With:
    {phrase: PP, function: Dependent, label: obl, meaning: companion,
     fits: {together: 8, with animate: 8, with organization: 8, with proper: 8}}
  Relative: {phrase: PP, function: Dependent, label: obl, meaning: comparison, fits: {with: 8, together: 8, from: 6}}
  For: {phrase: PP, function: Dependent, label: obl, meaning: beneficiary, fits: {for time: 0, for: 7}}
  As: {phrase: PP, function: Complement, label: obl, meaning: result, fits: {as: 9, named: 9, that clause: 7,
                                                                             to thing: 6}}
  Quote: {phrase: S, function: Complement, label: ccomp, fits: {that clause: 9, named: 9}}
  Infinitive: {phrase: VP, function: Complement, label: xcomp, fits: {to clause: 9}}
  About: {phrase: PP, function: Dependent, label: obl, meaning: topic, fits: {about: 9, object affairs: 9}}
  Price: {phrase: PP, function: Dependent, label: obl, meaning: means, fits: {with monetary_unit: 8,
                                                                              by monetary_unit: 8}}
  Measure:
    {phrase: NP, function: Dependent, label: obl, meaning: amount, fits: {bare counted: 7, bare how-much: 7,
                                                                          bare timeless: 6}}

# Any predicate may have any number of these. The role is the first that its frame has, else the first.
modifiers:
  frequency:
    {roles: Frequency, phrase: Adv, meaning: frequency,
     fits: {bare adverb frequency: 8, bare time every: 8, bare times: 8}}
  duration:
    {roles: Duration, phrase: NP, meaning: duration,
     fits: {bare dated: 0, bare deictic: 0, bare time counted: 6.5, bare lasting: 7, for deictic: 0, for time: 6}}
  since: {roles: Time, phrase: PP, meaning: start-time, fits: {since: 7, from time: 7}}
  until: {roles: Time, phrase: PP, meaning: end-time, fits: {until time: 7, until clause: 7}}
  time:
    {roles: Time, phrase: PP, meaning: time,
     fits: {at time: 7, bare timeless definite: 6, bare timeless: 0, bare time: 6, subject time: 6, topic deictic: 8.5,
            when thing: 1, when: 6, while: 6, before: 6, after: 6, if arriving: 7, if process_end: 7, if getting_up: 7,
            to time: 6, object time: 2}}
  place: {roles: Place, phrase: PP, meaning: place, fits: {at animate: 3, at: 5, bare adverb place: 5, bare place: 1}}
  degree: {roles: Degree, phrase: Adv, meaning: manner, fits: {bare adverb degree: 7}}
  manner:
    {roles: Manner, phrase: Adv, meaning: manner,
     fits: {bare adverb: 4, manner: 6, without: 6, like: 5, by adverb: 5, with adverb: 5}}
  purpose: {roles: Purpose, phrase: PP, meaning: purpose, fits: {to clause: 6, for animate: 0, for: 5}}
  reason: {roles: Explanation Reason, phrase: PP, meaning: reason, fits: {because: 6, bare why: 8}}
  condition: {roles: Condition, phrase: S, meaning: condition, fits: {if: 6}}
  concession: {roles: Concessive, phrase: S, meaning: condition, fits: {although: 6}}
  standard: {roles: Standard, phrase: PP, meaning: comparison, fits: {than: 6}}
  beneficiary:
    {roles: Beneficiary Recipient, phrase: PP, meaning: beneficiary,
     fits: {for: 4, dative: 2, object person: 1}}
  companion:
    {roles: Cotheme Co-participant Co_participant, phrase: PP, meaning: companion,
     fits: {together: 6, with animate: 6, with organization: 5, with proper: 5}}
  instrument:
    {roles: Instrument, phrase: PP, meaning: instrument,
     fits: {with vehicle: 0, by vehicle: 0, with concrete: 5, by concrete: 5}}
  means: {roles: Means, phrase: PP, meaning: means, fits: {with: 4, by: 4}}
  source: {roles: Source, phrase: PP, meaning: source, fits: {from: 3, subject place: 1}}
  goal: {roles: Goal, phrase: PP, meaning: goal, fits: {to: 3, until: 3, object place: 1}}
  topic: {roles: Topic, phrase: PP, meaning: topic, fits: {about: 4}}
  role: {roles: Role, phrase: PP, meaning: result, fits: {as: 3, named: 2}}
  circumstance: {roles: Circumstances, phrase: PP, meaning: circumstance, fits: {according-to: 3, besides: 3}}

# For the words that MynNet lacks, by part of speech.
default_patterns:
  VERB: Agent[Subject] Theme[Object] Recipient[Dative] Message[Quote]
  ADJ: Entity[Subject]

# More kinds, by the lemma or the English of a phrase's head, or of its determiner or adjective.
kinds:
  deictic: [ရှေ့, today, tonight, yesterday, tomorrow, now, then, when, last, next, this, that, last year,
            year before last,
            day after tomorrow, day before yesterday, recently, formerly, later]
  timeless: [time, age, life, history, vacation, holiday, birthday, future, past]
  lasting: [briefly, long, တောက်လျှောက်]
  times: [ခါ, ကြိမ်, အကြိမ်, ခေါက်]
  measure: [degree, ဆ]
  attributive: [နိုင်ငံခြား, ပြည်ပ, ယာယီ, နေ့စဉ်, ယခင်, နောက်ထပ်, ပုဂ္ဂလိက, နိုင်ငံတကာ, လက်ရှိ]
  why: [why]
  stative: [အတူတူ]
  what-sort: [ဘယ်လို, မည်သို့, ဘယ်တုန်းက]
  affairs: [အကြောင်း]
  road: [လမ်း]
  slope: [mountain, hill, stairs, ladder, tree]
  cleanser: [soap, shampoo, water]
  speaker: [I, we]
  named: [မြို့, ပြည်နယ်, နိုင်ငံ, ကျွန်း, မြစ်, လမ်း, အသင်း, ကုမ္ပဏီ, တက္ကသိုလ်]
  dated: [ရက်နေ့, ခုနှစ်, ပြည့်နှစ်, သက္ကရာဇ်, လပိုင်း, ရာစု, ရာစုနှစ်]
  takes-infinitive: [plan, power, right, chance, opportunity, effort, attempt, decision, ability, intention, permission,
                     proposal, promise, duty, responsibility, need, wish, desire, order, request, possibility, prospect]
