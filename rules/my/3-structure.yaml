retired:
  {my-number-with-month: units, my-year-after-month: units, my-untranslated: attributes,
   my-adverb-of-verbless-clause: relations}
rules:
  - id: my-clock
    doc: A number of hours that is no duration is a time of day.
    step: units
    when:
      function: QUANT
      head: {class: clock-unit, under: {meaning: {not: [duration, amount]}}}
      dependent: {pos: NUM}
    then: set(head, sense=o'clock/ADV); set(head, is_a=time); relabel(link, MOD)
    examples: ရထား ခြောက်နာရီမှာ ထွက်မယ်။ => tim(leave, o'clock); mod(o'clock, 6)

  - id: my-day-of-month
    step: units
    when:
      function: QUANT
      head: {class: day-word, any: [{lemma: ရက်နေ့}, {has: {function: MOD, is_a: time}}]}
      dependent: {pos: NUM}
    then: relabel(link, MOD)
    examples: ဇူလိုင်လ ၁၉ ရက်နေ့မှာ ကျောင်းပိတ်တယ်။ => mod(day, 19)

  - id: my-national
    doc: The word for "man" means "national" before a noun that is no person.
    step: units
    when: {function: MOD, dependent: {lemma: အမျိုးသား}, head: {is_a: {not: person}}}
    then: set(dependent, sense=national/ADJ)
    examples: အမျိုးသားပြတိုက်သို့ သွားမည်။ => mod(museum, national)

  - id: my-last
    doc: The "front" week is the last one.
    step: units
    when: {function: MOD, head: {is_a: time}, dependent: {lemma: ရှေ့}}
    then: set(dependent, pos=ADJ)
    examples: ရှေ့အပတ်က မိုးရွာတယ်။ => mod(week, last)

  - id: my-not-yet
    doc: Myanmar says "before not eating" and "without not eating".
    step: units
    when: {marker: [before, without], dependent: {neg: yes}}
    then: set(dependent, neg=none)
    examples: ထမင်းမစားခင် လက်ဆေးပါ။ => eat -@not

  - id: my-superlative
    step: units
    when: {word: {degree: superlative}}
    then: add(word, ADJUNCT, most, ADV)
    examples: ဒီတောင်က အမြင့်ဆုံးပါ။ => man(high, most)

  - id: my-comparative
    doc: An adjective has no comparative form. The word for "more" is optional.
    step: units
    when: {meaning: comparison, marker: than, head: {lacks: {lemma: [ပို, ပိုမို, ပိုပြီး, ပို၍]}}}
    then: add(head, ADJUNCT, more, ADV); move(dependent, new, ADJUNCT)
    examples: ရထားက လှေထက် မြန်တယ်။ => man(fast, more); bas(more, boat)

  - id: my-standard-of-more
    step: units
    when: {meaning: comparison, marker: than, head: {has: {lemma: [ပို, ပိုမို, ပိုပြီး, ပို၍], as: more}}}
    then: move(dependent, more, ADJUNCT)
    examples: ရထားက လှေထက် ပိုမြန်တယ်။ => bas(more, boat)

  - id: my-also
    doc: '"Too" follows a noun, but speaks of the clause.'
    step: repairs
    when: {function: ADJUNCT, dependent: {lemma: too}, head: {under: {head: {clause: yes, as: verb}}, clause: no}}
    then: move(dependent, verb, ADJUNCT)
    examples: သူလည်း လာတယ်။ => man(come, too)

  - id: my-lasting
    doc: '"Two hours last close" is "close for two hours".'
    step: repairs
    when: {label: "compound:svc", dependent: {lemma: ကြာ}, head: {has: {is_a: time, has: QUANT}}}
    then: drop(dependent)
    examples: ဆိုင်ကို ၃ နာရီ ကြာ ပိတ်ခဲ့သည်။ => dur(close, hour)

  - id: my-go-and-do
    doc: In "go buy", the going is the main verb.
    step: repairs
    when: {label: "compound:svc", dependent: {class: going}, head: {under: {function: {not: [RELCL, XCOMP]}}}}
    then:
      - promote(dependent, ADJUNCT); set(link, meaning=purpose, label=advcl); adopt(dependent, head, SUBJ)
      - set(dependent, tense=head.tense, mood=head.mood, modal=head.modal, neg=head.neg, perf=head.perf)
      - set(head, tense=none, mood=none, modal=none, neg=none, perf=none)
    examples: အမေ ဆန် သွားဝယ်မယ်။ => pur(go, [buy]); agt(go, mother)

  - id: my-start-doing
    step: repairs
    when: {label: "compound:svc", dependent: {lemma: [စတင်, ဆက်လက်]}, head: {under: {function: {not: RELCL}}}}
    then:
      - promote(dependent, XCOMP); set(link, label=xcomp); adopt(dependent, head, SUBJ)
      - set(dependent, tense=head.tense); set(head, tense=none)
    examples: အစိုးရသည် တံတားကို စတင်တည်ဆောက်ခဲ့သည်။ => obj(start, [build])

  - id: my-speech-before-its-words
    doc: 'The press may put the speaker first: "He said: …", or "What he said is …".'
    step: repairs
    when:
      dependent: {evokes: [Statement, Telling], lacks: [COMP, OBJ]}
      any:
        - {label: "advcl:chain", dependent: {has: {function: PUNCT}, lacks: SUBORD}}
        - {dependent: {has: [{function: SUBORD, lemma: fact, form: သည်}, {function: CASE, form: မှာ}, SUBJ]}}
    then: promote(dependent, COMP); set(link, label=ccomp, meaning=none); mark(link)
    examples: ဆရာက ပြောခဲ့သည် - “ကျွန်တော် မနက်ဖြန် လာမည်။” => obj(say, [come])

  - id: my-hearsay
    doc: '"It is learnt that" only says that the rest is reported.'
    step: repairs
    when: {function: COMP, head: {lemma: [သိ, သိရှိ, ကြားသိ], has: {function: AUX, lemma: must}, lacks: SUBJ}}
    then:
      - promote(dependent, ADJUNCT); adopt(dependent, head); mark(link)
      - set(head, pos=ADV, lemma=reportedly, sense=none, tense=none, clause=none, modal=none)
      - set(link, label=advmod, meaning=manner, role=none, role_relation=none)
    examples: ရထား ရောက်ခဲ့သည်ဟု သိရသည်။ => man(arrive, reportedly)

  - id: my-dative-as-object
    doc: The press marks a direct object with the dative too.
    step: repairs
    when:
      function: ADJUNCT
      marker: [dative, object]
      meaning: [recipient, beneficiary]
      head: {pos: VERB, frames: V-SUBJ-OBJ, lacks: [OBJ, COMP, XCOMP],
             evokes: {not: [Statement, Telling, Giving, Questioning]}}
    then: relabel(link, OBJ); mark(link); set(link, meaning=none, role=none, role_relation=none)
    examples: ဆရာသည် ကျောင်းသားအား ဦးစားပေးခဲ့သည်။ => obj(prioritize, student)

  - id: my-goal-as-object
    doc: English enters, reaches and joins a place with no preposition.
    step: repairs
    when:
      function: ADJUNCT
      meaning: [goal, recipient]
      head: {sense: [enter, reach, join, approach, attend, visit, contact, call, invade], lacks: OBJ}
    then: relabel(link, OBJ); mark(link); set(link, meaning=none, role=none, role_relation=none)
    examples: သူသည် အခန်းထဲသို့ ဝင်သည်။ => obj(enter, room)

  - id: my-relative-setting
    doc: A noun that fills no slot of its relative clause may be its time or its place.
    step: understood
    when: {function: RELCL, head: {is_a: [time, place, organization]}, dependent: {pos: VERB}}
    then: share(head, dependent, ADJUNCT); relabel(link, GAPPED)
    examples: သူ အိပ်တဲ့အခန်းက ကျဉ်းတယ်။ => plc(sleep, room)

  - id: my-shared-subject
    doc: A clause with no subject has that of the clause before it.
    step: understood
    when:
      function: ADJUNCT
      dependent: {clause: yes, has: {function: SUBJ, as: subject, shared: no}}
      head: {clause: yes, lacks: SUBJ, evokes: {not: [Precipitation, Weather]}}
      any:
        - {marker: and, dependent: {has: {function: SUBJ, is_a: [animate, organization, none]}}}
        - {marker: [and, but], head: {pos: ADJ}, dependent: {pos: ADJ}}
        - {head: {verb_type: do}, dependent: {has: {function: SUBJ, is_a: [person, organization, none]}}}
        - {dependent: {has: {function: SUBJ, has: {function: CASE, lemma: topic}}}}
    then: share(subject, head, SUBJ)
    examples: ကလေးက ထမင်းစားပြီး အိပ်တယ်။ => *(sleep, child)

  - id: my-shared-passive-subject
    step: understood
    when:
      function: ADJUNCT
      dependent: {has: [{function: AUX, lemma: passive},
                        {function: OBJ, has: {function: CASE, lemma: [topic, subject]}, as: subject}]}
      head: {clause: yes, lacks: [SUBJ, {function: AUX, lemma: passive}]}
    then: share(subject, head, SUBJ)
    examples: သူခိုးသည် ဖမ်းခံရပြီး ငိုခဲ့သည်။ => agt(cry, thief)

  - id: my-one-who-is-asked
    doc: The one who is asked or allowed to act is the one who acts.
    step: understood
    when:
      any: [{function: XCOMP}, {function: ADJUNCT, marker: to}]
      dependent: {pos: VERB, lacks: SUBJ}
      head:
        evokes: [Request, Attempt_suasion, Deny_or_grant_permission, Telling, Assistance]
        has: {function: [OBJ, ADJUNCT], is_a: [animate, organization], has: {function: CASE, lemma: [object, dative]},
              as: actor}
    then: share(actor, dependent, SUBJ)
    examples: ဆရာသည် ကျောင်းသားအား စာအုပ် ဖတ်ရန် တိုက်တွန်းသည်။ => agt(read, student)

  - id: my-understood-subject
    doc: A subordinate action with no subject is done by the subject of the main verb.
    step: understood
    when:
      any:
        - {function: XCOMP, dependent: {clause: yes}}
        - {function: ADJUNCT, dependent: {pos: VERB}}
        - {function: COMP, head: {evokes: [Purpose, Commitment]}}
        - {function: COMP, dependent: {lemma: want}}
        - {function: COMP, head: {evokes: Statement}, dependent: {pos: VERB, passive: no, mood: none},
           any: [{dependent: {verb_type: do}}, {dependent: {has: {function: [OBJ, XCOMP], has: {function: [CASE, SUBORD]}}}}]}
        - {function: OBJ, dependent: {pos: VERB, verb_type: do, passive: no},
           head: {evokes: [Activity_start, Activity_stop, Attempt, Intentionally_act, Activity_ongoing]}}
      head: {has: {function: SUBJ, as: subject, is_a: [animate, organization, none]}, lemma: {not: make}}
      dependent: {lacks: SUBJ, evokes: {not: [Precipitation, Weather]}}
    then: share(subject, dependent, SUBJ)
    examples: ကလေးက ရေ သောက်ချင်တယ်။ => agt(drink, child)

  - id: my-shared-object
    doc: Verbs in a row have one object.
    step: understood
    when:
      label: "compound:svc"
      head: {has: {function: OBJ, as: object}}
      dependent: {pos: VERB, frames: V-SUBJ-OBJ, lacks: OBJ}
    then: share(object, dependent, OBJ)
    examples: အစိုးရသည် ဥပဒေကို ဆွေးနွေးအတည်ပြုခဲ့သည်။ => obj(discuss, law)

  - id: my-object-of-earlier-verb
    doc: A later verb of a chain leaves out the object that it shares.
    step: understood
    when:
      label: "advcl:chain"
      marker: and
      head: {pos: VERB, verb_type: do, frames: {one_of: V-SUBJ-OBJ, not: V-SUBJ},
             lacks: [OBJ, COMP, XCOMP, {function: SUBJ, shared: no}], passive: no}
      dependent: {has: {function: OBJ, as: object}}
    then: share(object, head, OBJ)
    examples: ရဲသည် သူခိုးကို ဖမ်းဆီးပြီး စွပ်စွဲခဲ့သည်။ => obj(accuse, thief)

  - id: my-chained-clauses
    doc: Clauses with a subject each are scopes.
    step: coordination
    when:
      label: "advcl:chain"
      head: {has: {function: SUBJ, shared: no}}
      dependent: {has: {function: SUBJ, shared: no}}
    then: set(link, whole=yes)
    examples: အဖေက ထမင်းချက်ပြီး အမေက စာဖတ်တယ်။ => and([read], [cook])

  - id: my-chain
    doc: The last verb of a chain is its head already.
    step: coordination
    when: {label: ["advcl:chain", "compound:svc"]}
    then: relabel(link, EARLIER); set(head, coordinated=yes)
    examples: ကလေးက ထမင်းစားပြီး အိပ်တယ်။ => and(sleep, eat)

  - id: my-chain-tense
    doc: Only the last verb of a chain has an ending.
    step: conjuncts
    when: {function: EARLIER, dependent: {clause: yes, tense: none, mood: none}, head: {tense: {not: none}}}
    then: set(dependent, tense=head.tense)
    examples: သူ ရေချိုးပြီး အိပ်မယ်။ => shower.@future
