# Corrections to the generated verb types and control, for the commonest verbs. They are model-labelled.
# The type sets the subject's relation: do gives agt, be gives aoj, occur gives obj (aoj beside an object).
# Later entries override earlier ones.
classes:
  verb-particle:
    [about, across, ahead, along, apart, around, aside, away, back, behind, by, down, forth, forward, in, off,
     on, out, over, round, through, together, under, up]
  # A second object of these is what the first is called or made.
  naming: [call, name, dub, label, term, title, nickname, elect, appoint, crown, proclaim, declare, consider, deem]
  # The only object of one of these is who is told or given something.
  addressing:
    [tell, ask, show, give, pay, write, teach, inform, notify, remind, warn, advise, email, text, send, offer, promise,
     assure, serve, charge, lend, owe, grant, award, hand]
  reporting:
    [say, add, tell, ask, write, note, explain, report, reply, answer, continue, warn, claim, argue, insist, admit,
     recall, state, announce, conclude, whisper, shout, cry, murmur, exclaim, observe, remark, suggest, declare,
     confirm]
  # An adjective after these says how the subject or object is meanwhile.
  depicting:
    [eat, drink, serve, buy, sell, swallow, deliver, bury, catch, capture, arrive, die, bear, return, marry, walk,
     sleep, emerge, escape, wake, wake up, travel, drive, swim]
  # "I am worried" and "it is crowded" are states.
  state-participle:
    [worry, concern, disappoint, surprise, please, satisfy, interest, excite, amaze, shock, delight, impress, scare,
     frighten, embarrass, confuse, bore, tire, thrill, relieve, crowd, complicate, accustom, addict, overcrowd]
  # Whoever does one of these to a plan or a right is who carries it out.
  holding: [have, make, take, get, lose, announce, express, show, retain, reserve, gain, win, seize, miss, feel, lack]
  # "Could be caused" and "could be fined" say what may happen.
  befalling:
    [cause, mediate, explain, trigger, affect, influence, link, relate, delay, force, fine, jail, kill, harm, damage]
  appealing: [call, plead, appeal, yell, shout, rely, depend, count, wait, arrange, prevail, signal, motion, look]
  preventing: [prevent, stop, keep, block, bar, ban, prohibit, discourage, deter, protect, save, restrain, preclude]
  # The preposition that one of these governs is always its argument.
  governing:
    [result, depend, rely, consist, participate, believe, focus, concentrate, base, specialize, specialise, invest,
     engage, refer, contribute, deal, comply, cope, insist, account, benefit, suffer, stem, derive, arise, object,
     respond, listen, care, interfere, take part, catch up, keep up, interested, involved, responsible, dependent]
  # "Considering the cost, it sells well": the subject does not consider.
  dangling: [consider, judge, speak, assume, regard, concern, include, exclude, bar, follow, suggest, indicate,
             imply, mean, result, respect]

words:
  # States, in every sense.
  - pos: VERB
    verb_type: be
    is_a: [involuntary]
    lemma:
      [be, have, know, want, need, like, love, hate, dislike, prefer, wish, hope, desire, believe, doubt, suspect,
       suppose, understand, remember, mean, imply, intend, expect, enjoy, appreciate, respect, admire,
       envy, fear, regret, trust, see, hear, feel, seem, own, possess, lack, deserve, belong, contain, include,
       involve, consist, comprise, cost, resemble, equal, exist, depend, matter, remain, sleep, tend, owe, afford,
       suffice, differ, look forward]

  # Events that befall the subject, in every sense.
  - pos: VERB
    verb_type: occur
    is_a: [involuntary]
    lemma:
      [forget, die, become, happen, occur, receive, suffer, undergo, experience, inherit, lose, fall, arise,
       emerge, disappear, vanish, expire, result, notice, realize, realise, survive, faint, stumble, end up,
       wind up, grow up, pass away, fall asleep, fall apart, fall down, fall off, fall out]

  # These keep their own types, even where a model takes the subject for an agent.
  - pos: VERB
    is_a: [involuntary]
    lemma:
      [live, reside, dwell, stay, get, gain, fail, miss, require, weigh, measure, last, outnumber, rank, deserve,
       lag, age, sink, drift, float, bleed, ache, trip, slip, tremble, shiver, sweat, perish, thrive, prosper, benefit]

  # Actions, in every sense.
  - pos: VERB
    verb_type: do
    lemma:
      [say, think, tell, ask, talk, speak, give, make, do, put, keep, wait, await, attend, listen, watch, study, plan,
       check, treat, contact, sit, dine, host, insist, hesitate, argue, quarrel, pray, oppose, pause, dare, consult,
       interfere, manage, ensure, insure, assure, ride, hide, quit, spend, waste, train, accept, obtain, acquire,
       secure, collect, borrow, join, climb, invent, compare, kick, catch, capture, grant, ignore, dismiss, overcome,
       pose, back, support, serve, attach, eliminate, invite, influence, affect, impress, attract, define, specify,
       locate, preserve, maintain, accompany, occupy, resist, skip, face, threaten, agree, dream, wonder, engage, limit,
       restrict, generate, sing, camp, tempt, adhere, wield, contribute, escape, walk, swim, work, get up, give up, come up,
       set up, carry]

  # Actions with an object, events without one.
  - pos: VERB
    verb_type: do
    intransitive_type: occur
    lemma:
      [melt, freeze, crack, break, burst, explode, shatter, boil, burn, increase, decrease, grow, expand, shrink,
       improve, worsen, develop, sink, drown, collapse, heal, recover, wake, wake up, awaken, starve, dry, cool,
       warm, spread, drop, dissolve, weaken, strengthen, evolve]

  - lemma: [climb, jump, surge, dip, slide, fail, succeed, cease, proceed, go ahead, come, come up, take hold]
    pos: VERB
    inanimate_type: occur
  - {lemma: [match, symbolize, symbolise, border, correspond, reside, date back], pos: VERB, verb_type: be}

  # With no object, actions of people and events of things.
  - pos: VERB
    verb_type: do
    inanimate_type: occur
    lemma:
      [open, close, shut, start, begin, stop, continue, finish, end, move, roll, ring, cook, bake, clean, fill,
       return, arrive, rise, bend, fold, tear, mix, go on, take off, come out, come in, get out, go over]

  # Single senses.
  - verb_type: be
    is_a: [involuntary]
    sense:
      ["look%2:39:01::", "appear%2:39:00::", "appear%2:39:01::", "sound%2:39:06::", "smell%2:39:00::",
       "smell%2:39:02::", "stink%2:39:00::", "stay%2:30:00::", "miss%2:37:00::", "miss%2:42:00::",
       "recognize%2:39:01::", "face%2:42:00::", "assume%2:31:00::", "guess%2:31:00::",
       "represent%2:32:02::", "occupy%2:42:01::", "serve%2:42:03::", "attach%2:35:02::"]
  - verb_type: occur
    is_a: [involuntary]
    sense:
      ["get%2:30:00::", "get%2:30:03::", "go%2:30:04::", "catch%2:29:10::", "turn_out%2:42:00::",
       "turn_out%2:42:01::"]
  - verb_type: do
    sense:
      ["see%2:39:03::", "see%2:38:00::", "have%2:34:00::", "have%2:30:00::", "have%2:36:00::",
       "hold%2:35:00::", "hold%2:42:00::", "stand%2:35:00::", "lie%2:35:00::", "weigh%2:42:00::",
       "leave%2:42:02::", "follow%2:42:00::", "cover%2:42:00::", "feel%2:35:00::", "feel%2:39:10::",
       "look%2:39:00::", "wear%2:29:00::", "wear%2:29:01::", "wear%2:29:04::"]
  - verb_type: do
    intransitive_type: occur
    sense: ["turn%2:42:00::", "turn%2:30:00::", "turn%2:30:04::", "end%2:42:00::", "end%2:42:01::"]
  - {sense: ["stand%2:35:00::", "lie%2:35:00::"], inanimate_type: be}
  - {lemma: sit, pos: VERB, inanimate_type: be}
  - {sense: "run%2:38:13::", inanimate_type: do}
  - {sense: "look%2:39:00::", frames: -V-SUBJ-XCOMP}

  # Control: whose action an infinitive or a predicate after the verb is, and where the object goes.
  - pos: VERB
    control: subject
    lemma:
      [try, attempt, hope, plan, decide, agree, refuse, offer, manage, learn, forget, remember, fail, afford,
       deserve, hesitate, pretend, seek, aim, avoid, enjoy, finish, quit, deny, admit, claim, decline, struggle]
  - {lemma: [promise, vow, swear, pledge, threaten, guarantee], pos: VERB, control: subject, frames: V-SUBJ-OBJ-XCOMP}
  - pos: VERB
    control: raising
    lemma: [seem, appear, happen, tend, turn out, begin, continue, cease, look, sound, smell, taste]
  - pos: VERB
    control: addressee
    lemma:
      [tell, ask, order, command, instruct, request, advise, beg, urge, warn, remind, teach, recommend, implore,
       forbid, direct, signal]
  - pos: VERB
    control: object
    lemma:
      [force, persuade, convince, compel, oblige, encourage, invite, enable, allow, permit, let, help, make, cause,
       get, lead, inspire, train, authorize, require, elect, appoint, name, call, declare, consider, keep, leave,
       render, push, press, challenge, dare, motivate, prompt, tempt]
  - pos: VERB
    control: raising-object
    lemma:
      [want, wish, need, like, love, hate, prefer, expect, believe, suppose, assume, presume, imagine, know, think,
       understand, intend, mean, find, report, say, prove, estimate, suspect, see, hear, feel, watch, notice, have,
       show, allege, deem, rumor, rumour, project, predict, forecast]
  - {lemma: prove, pos: VERB, control: raising}

  # What the subject turns into.
  - {lemma: result, pos: VERB, prepositions: {in: gol}}
  - {lemma: [become, get, grow, turn, go, fall, end up, wind up], pos: VERB, roles: {XCOMP: gol}}
  - {lemma: become, pos: VERB, roles: {OBJ: gol}, prepositions: {into: none}}
