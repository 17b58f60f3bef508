# A phrase's meaning comes from the slot that it fills: see lexicons/my/grammar/slots.yaml.
rules:
  - id: my-subject-somewhere
    when:
      function: SUBJ
      head:
        is_a: $kind
        pos: {not: [VERB, ADJ]}
        any: [{pos: [ADP, ADV], is_a: [place, time]}, {pos: ADP}, {has: {function: CASE, lemma: [at, in, "on"]}},
              {has: {function: COP, lemma: ရှိ}}]
    then: $relation(dependent, head)
    table: [{kind: time, relation: tim}, {kind: [none, thing, concrete, abstract, place], relation: plc}]
    examples: ကြောင်က ထိုင်ခုံအောက်မှာ ရှိတယ်။ => plc(cat, under)

  - id: my-subject-owned
    doc: '"The boat is my one."'
    when: {function: SUBJ, head: {pos: [NOUN, PROPN, PRON], has: {function: CASE, form: [ဟာ, ရဲ့]}}}
    then: pos(dependent, head)
    examples: ဒီလှေက ငါ့ဟာပါ။ => pos(boat, I)

  - id: my-conjunction-as-node
    doc: A marker that says more than a relation can is a node.
    when: {function: ADJUNCT, marker: $marker}
    then: $relation(head, marker); obj(marker, dependent)
    table:
      - {marker: [before, after], relation: tim}
      - {marker: [without, like, according to, besides], relation: man}
    examples: ထမင်းမစားခင် လက်ဆေးပါ။ => tim(wash, before); obj(before, [eat])

  - id: my-while
    when: {function: ADJUNCT, marker: while}
    then: coo(head, dependent)
    examples: သူ ထမင်းစားရင်း စာဖတ်တယ်။ => coo(read, [eat])

  - id: my-example
    when: {function: ADJUNCT, marker: such as}
    then: iof(dependent, head)
    examples: ကျားစသော တိရစ္ဆာန်များ ရှိသည်။ => iof(tiger, animal)

  - id: my-description
    when: {function: ADJUNCT, marker: being}
    then: aoj(dependent, head)
    examples: ဆရာဝန်ဖြစ်သူ မောင်မောင် ရောက်လာသည်။ => aoj(doctor, Maung Maung)

  - id: my-phrase-of-noun
    when: {function: [ADJUNCT, POSS], label: [nmod, "nmod:poss"], marker: $marker, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table:
      - {marker: [of, none], kind: [animate, organization], relation: pos}
      - {marker: of, kind: [country, state], relation: pos}
      - {marker: [located, subject, in, within, "on"], kind: [concrete, place, organization, none], relation: plc}
      - {marker: from, kind: [place, organization, none], relation: frm}
      - {marker: called, kind: [none, thing, concrete, abstract], relation: nam}
    examples: ရန်ကုန်ရှိ ဟိုတယ်များသည် ကောင်းသည်။ => plc(hotel, Yangon)

  - id: my-other-phrase-of-noun
    when: {function: [ADJUNCT, POSS], label: [nmod, "nmod:poss"], dependent: {pos: {not: PRON}}}
    then: mod(head, dependent)
    examples: အိမ်ရဲ့ တံခါး ပျက်နေတယ်။ => mod(door, house)

  - id: my-adjective
    when: {label: amod, function: ADJUNCT}
    then: mod(head, dependent)
    examples: လှတဲ့ပန်း ပွင့်တယ်။ => mod(flower, pretty)

  - id: my-content-of-noun
    when: {function: ADJUNCT, marker: saying}
    then: cnt(head, dependent)
    examples: သူ လာမယ်ဆိုတဲ့ သတင်း ကြားတယ်။ => cnt(news, come)

  - id: my-infinitive-of-noun
    when: {function: ADJUNCT, label: acl, marker: to}
    then: obj(head, dependent)
    examples: အစိုးရသည် တံတား တည်ဆောက်ရန် အစီအစဉ်ကို ကြေညာသည်။ => obj(plan, [build])

  - id: my-name-of-place
    when: {function: MOD, head: {class: kind-of-place, num: none}, dependent: {any: [{pos: PROPN},
                                                                                     {untranslated: yes}]}}
    then: nam(head, dependent)
    examples: ဧရာဝတီမြစ်သည် ရှည်သည်။ => nam(river, Irrawaddy)

  - id: my-part-of-date
    when: {function: MOD, head: {is_a: time}, dependent: {is_a: {one_of: time, not: day_of_the_week}}}
    then: tim(head, dependent)
    examples: ဇူလိုင်လ ၁၉ ရက်နေ့မှာ ကျောင်းပိတ်တယ်။ => tim(day, July)

  - id: my-holder
    doc: What comes from a person, or goes to one, changes hands and not just places.
    when: {function: ADJUNCT, meaning: $meaning, dependent: {is_a: animate}}
    then: $relation(head, dependent)
    table: [{meaning: source, relation: src}, {meaning: goal, relation: gol}]
    examples: ဆရာ့ဆီက စာအုပ် ရတယ်။ => src(get, teacher)

  - id: my-change-of-state
    when: {function: ADJUNCT, meaning: [source, goal], role_relation: $relation}
    then: $relation(head, dependent)
    table: [{relation: src}, {relation: gol}]
    examples: ဈေးနှုန်းသည် ၁၀၀ သို့ တိုးသည်။ => gol(increase, 100)

  - id: my-phrase-by-meaning
    when: {function: ADJUNCT, meaning: $meaning}
    then: $relation(head, dependent)
    table:
      - {meaning: place, relation: plc}
      - {meaning: source, relation: plf}
      - {meaning: goal, relation: plt}
      - {meaning: path, relation: via}
      - {meaning: [time, frequency], relation: tim}
      - {meaning: [duration], relation: dur}
      - {meaning: start-time, relation: tmf}
      - {meaning: end-time, relation: tmt}
      - {meaning: [recipient, result], relation: gol}
      - {meaning: beneficiary, relation: ben}
      - {meaning: companion, relation: ptn}
      - {meaning: instrument, relation: ins}
      - {meaning: means, relation: met}
      - {meaning: manner, relation: man}
      - {meaning: purpose, relation: pur}
      - {meaning: reason, relation: rsn}
      - {meaning: condition, relation: con}
      - {meaning: comparison, relation: bas}
      - {meaning: topic, relation: obj}
      - {meaning: amount, relation: qua}
      - {meaning: circumstance, relation: scn}
    examples: သူ ရွာကနေ မြို့ကို ရထားနဲ့ သွားတယ်။ => plf(go, village); plt(go, town); met(go, train)

  - id: my-setting-of-relative
    when: {function: ADJUNCT, shared: yes, dependent: {is_a: $kind}}
    then: $relation(head, dependent)
    table: [{kind: time, relation: tim}, {kind: [place, organization], relation: plc}]
    examples: သူ အိပ်တဲ့အခန်းက ကျဉ်းတယ်။ => plc(sleep, room)

  - id: my-result
    when: {function: XCOMP, head: {evokes: Becoming}}
    then: gol(head, dependent)
    examples: သူသည် ဘုရင် ဖြစ်လာသည်။ => gol(become, king)

  - id: my-amount
    doc: A bare measure says by how much, if it fills no slot or stands beside a marked object.
    when:
      any: [{function: DEP}, {function: OBJ, head: {has: {function: OBJ, has: CASE}}}]
      marker: none
      head: {pos: [VERB, ADJ]}
      dependent: {has: QUANT, any: [{is_a: unit_of_measurement}, {lemma: [ရာခိုင်နှုန်း, ရာနှုန်း, "%"]}]}
    then: qua(head, dependent)
    examples:
      - လစာသည် ၈ ရာခိုင်နှုန်း မြင့်တက်ခဲ့သည်။ => qua(rise, percent)
      - အစိုးရသည် အခွန်ကို ၅ ရာခိုင်နှုန်း လျှော့ချခဲ့သည်။ => qua(reduce, percent)

  - id: my-phrase-with-no-role
    doc: A postposition is never a node, even when nothing is known of its phrase.
    when: {function: [ADJUNCT, DEP], marker: {not: none}}
    then: man(head, dependent)
    examples: ငါကတော့ မိုးက ရွာတယ်။ => man(rain, *)

  - id: my-concession
    when: {function: ADJUNCT, marker: although}
    then: scope(dependent).@although
    examples: မိုးရွာသော်လည်း သူ သွားသည်။ => rain.@although
