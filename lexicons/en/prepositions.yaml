# Governed prepositions that the generated tables miss or get wrong, and clausal arguments. Model-labelled.
# Adjuncts of time and place do not belong here: the rules for adjuncts find those.
classes:
  # With a time, these say when something happens, so the phrase leaves a noun that is no event for the verb.
  when-preposition: [in, on, at, during, within, after, before, since]

words:
  # The preposition's object is the verb's own.
  - pos: VERB
    prepositions: {about: obj}
    lemma:
      [think, talk, speak, know, hear, learn, read, write, forget, worry, care, dream, complain, wonder, joke, lie,
       boast, brag, inquire, enquire, argue, chat, find out]
  - {lemma: [choose, distinguish, decide], pos: VERB, prepositions: {between: obj}}
  - {lemma: [look, care, inquire], pos: VERB, prepositions: {after: obj}}
  - pos: VERB
    prepositions: {at: obj}
    lemma: [look, stare, glance, gaze, glare, peer, laugh, smile, grin, point, aim, shoot, fire, hint, marvel, bark]
  - pos: VERB
    prepositions: {for: obj}
    lemma:
      [look, search, wait, ask, hope, wish, long, yearn, pay, apply, care, call, account, opt, vote, beg, hunt,
       qualify, strive, stand, settle, compensate, register, sign up]
  - pos: VERB
    prepositions: {in: obj}
    lemma:
      [believe, trust, participate, engage, specialize, specialise, indulge, confide, succeed, excel, major, invest,
       take part]
  - {lemma: [look, inquire, enquire, bump, delve, crash], pos: VERB, prepositions: {into: obj}}
  - pos: VERB
    prepositions: {of: obj}
    lemma: [think, speak, talk, know, hear, learn, dream, consist, approve, disapprove, dispose, complain, beware,
            smell, taste, boast, conceive, run out, take care, get rid, take advantage, make fun, keep track]
  - pos: VERB
    prepositions: {on: obj, upon: obj}
    lemma:
      [depend, rely, count, insist, focus, concentrate, comment, remark, reflect, agree, decide, dwell, embark,
       elaborate, spy, prey, bet, hinge, capitalize, touch, work, check, cheat, call]
  - pos: VERB
    prepositions: {to: obj}
    lemma:
      [listen, refer, belong, object, agree, consent, respond, react, relate, adhere, conform, pertain, allude,
       attend, resort, stick, correspond, subscribe, cater, amount, look forward, pay attention]
  - pos: VERB
    prepositions: {with: obj}
    lemma: [deal, cope, comply, interfere, tamper, dispense, sympathize, experiment, proceed, put up, come up,
            catch up, keep up]

  # Source and goal.
  - pos: VERB
    prepositions: {from: src}
    lemma:
      [buy, purchase, order, borrow, rent, receive, get, obtain, take, steal, inherit, learn, hear, collect,
       download, import, extract, remove, derive, stem, arise, originate, recover, graduate, resign, retire, withdraw,
       separate, exclude, expect, demand, request, translate, change, convert, evolve, switch, make, protect, hide,
       quote, copy, choose, select]
  - {lemma: [suffer, die, result, benefit, profit], pos: VERB, prepositions: {from: rsn}}
  - {lemma: die, pos: VERB, prepositions: {of: rsn, for: none, to: none}}
  - {lemma: make, pos: VERB, prepositions: {of: src}}
  - pos: VERB
    prepositions: {to: gol}
    lemma:
      [give, send, hand, pass, lend, sell, pay, offer, show, tell, say, talk, speak, write, explain, describe,
       introduce, mention, suggest, report, reply, forward, submit, transfer, ship, deliver, donate, grant, assign,
       award, owe, teach, read, sing, lie, apologize, apologise, add, attach, connect, link, tie, change, convert,
       switch, adapt, adjust, reduce, increase, limit, restrict, expose, devote, dedicate, contribute, lead,
       happen, apply, invite, sentence, upgrade, throw]
  - pos: VERB
    prepositions: {into: gol}
    lemma:
      [turn, change, convert, transform, translate, develop, evolve, grow, divide, split, break, cut, make, merge,
       incorporate, integrate, talk, trick, force]
  - {lemma: turn, pos: VERB, prepositions: {to: gol}}
  - {lemma: [result, culminate], pos: VERB, prepositions: {in: gol}}
  - pos: VERB
    prepositions: {as: gol}
    lemma:
      [regard, see, view, consider, describe, define, treat, use, identify, recognize, know, accept, classify,
       serve, act, work, function, list, refer, appoint, elect, name, choose]

  # Partners and standards.
  - pos: VERB
    prepositions: {with: ptn}
    lemma:
      [compete, fight, argue, quarrel, agree, disagree, talk, speak, chat, meet, discuss, negotiate, cooperate,
       collaborate, communicate, consult, interact, share, exchange, trade, dance, check, break up]
  - {lemma: [compete, fight, play, struggle], pos: VERB, prepositions: {against: ptn}}
  - {lemma: [compare, contrast], pos: VERB, prepositions: {with: bas, to: bas}}
  - {lemma: [differ, distinguish], pos: VERB, prepositions: {from: bas}}

  # Beside a direct object. With obj, the direct object is the one told or supplied.
  - pos: VERB
    transitive_prepositions: {about: obj}
    lemma: [tell, ask, inform, warn, remind, teach, advise, question, notify, consult, contact, call, email]
  - {lemma: [tell, inform, warn, remind, notify, assure], pos: VERB, transitive_prepositions: {of: obj}}
  - {lemma: [deprive, rob, strip, relieve], pos: VERB, transitive_prepositions: {of: obj}}
  - {lemma: [ask, beg], pos: VERB, transitive_prepositions: {for: obj}}
  - {lemma: pay, pos: VERB, transitive_prepositions: {for: pur}}
  - {lemma: [provide, supply, present, furnish, equip], pos: VERB, transitive_prepositions: {with: obj}}
  - {lemma: [accuse, convict, suspect], pos: VERB, transitive_prepositions: {of: rsn}}
  - pos: VERB
    transitive_prepositions: {for: rsn}
    lemma: [thank, blame, praise, punish, criticize, criticise, forgive, arrest, sue, fine, scold, commend]
  - {lemma: [apologize, apologise], pos: VERB, prepositions: {for: rsn}}
  - {lemma: [spend, waste], pos: VERB, transitive_prepositions: {on: pur}}
  - {lemma: [throw, aim, point, fire], pos: VERB, transitive_prepositions: {at: gol}}
  - {lemma: [focus, concentrate, impose, blame], pos: VERB, transitive_prepositions: {on: gol}}
  - {lemma: base, pos: VERB, transitive_prepositions: {on: src, upon: src}}
  - {lemma: [replace, substitute], pos: VERB, transitive_prepositions: {with: gol}}

  # Seen in the sources, but more often adjuncts or accidents.
  - {lemma: [go, take, open, raise, visit, pick up], pos: VERB, prepositions: {about: none}}
  - {lemma: [take, use, put, get, call, make, set, place, look, open], pos: VERB, prepositions: {to: none}}
  - {lemma: [head, arise, shop, let, figure], pos: VERB, prepositions: {to: none}}
  - {lemma: [bring, provide], pos: VERB, prepositions: {at: none}}
  - {lemma: [ride, sail, plant, deal, point, share, own], pos: VERB, prepositions: {on: none, in: none}}
  - {lemma: [sit, treat, head, refer, proceed], pos: VERB, prepositions: {for: none}}
  - {lemma: [swim, love, mean, hold, rest, respond, haul], pos: VERB, prepositions: {with: none}}
  - {lemma: [help, assist], pos: VERB, prepositions: {with: obj}}

  # Nouns.
  - pos: NOUN
    frames: N-OBL
    prepositions: {on: mod, about: mod}
    lemma:
      [article, book, report, paper, essay, lecture, talk, speech, study, survey, information, advice, opinion,
       view, comment, debate, discussion, research, data, detail, question, story, news, documentary, film, movie,
       chapter, note, statement, update, idea, thought, decision, agreement, policy, course, seminar, conference,
       feedback, review, complaint, concern, theory, thesis, guide, tip, perspective]
  - pos: NOUN
    frames: N-OBL
    prepositions: {on: obj}
    lemma: [effect, impact, influence, attack, ban, tax, limit, restriction, emphasis, focus, pressure, dependence]
  - pos: NOUN
    frames: N-OBL
    prepositions: {in: obj}
    lemma:
      [interest, belief, faith, confidence, trust, increase, decrease, rise, drop, decline, reduction, change,
       improvement, growth, stake, investment, participation, involvement, expert]
  - pos: NOUN
    frames: N-OBL
    prepositions: {for: obj}
    lemma: [demand, need, request, search, respect, desire, support, responsibility, preference, passion, reason]
  - pos: NOUN
    frames: N-OBL
    prepositions: {to: obj}
    lemma:
      [access, answer, response, reply, reaction, solution, approach, alternative, damage, threat, reference, right,
       objection, opposition, resistance, exception]
  - pos: NOUN
    frames: N-OBL
    prepositions: {with: ptn}
    lemma:
      [relationship, relation, meeting, interview, conversation, discussion, agreement, contract, deal, contact,
       war, battle, fight, trade, conflict, argument, partnership, negotiation, appointment, alliance,
       cooperation, friendship, confrontation, dispute, clash, collaboration, marriage, link, interaction, talk]
  - {lemma: [death, success], pos: NOUN, prepositions: {for: none, in: none}}
  - {lemma: population, pos: NOUN, prepositions: {with: none}}
  - {lemma: [problem, trouble, issue, experience], pos: NOUN, frames: N-OBL, prepositions: {with: mod}}
  - pos: NOUN
    frames: N-COMP
    lemma:
      [fact, idea, belief, claim, news, rumor, rumour, hope, fear, doubt, feeling, impression, evidence, proof, sign,
       indication, possibility, chance, probability, likelihood, risk, notion, view, opinion, assumption, hypothesis,
       theory, argument, conclusion, suggestion, assertion, allegation, statement, announcement, promise, guarantee,
       assurance, warning, concern, suspicion, knowledge, realization, expectation, thought, requirement, condition,
       request, demand, proposal, recommendation, decision, ruling, finding, sense, sensation, pretext, grounds,
       perception, principle, premise, speculation, accusation, complaint, insistence, observation, confidence,
       agreement, understanding, recognition, consensus, admission, reminder]
  - pos: NOUN
    frames: N-XCOMP
    lemma:
      [ability, attempt, chance, decision, desire, effort, failure, freedom, intention, need, obligation, offer,
       opportunity, permission, plan, power, promise, proposal, refusal, request, right, tendency, willingness, wish,
       bid, authority, capacity, commitment, courage, determination, duty, inability, incentive, motivation, option,
       pledge, potential, pressure, reluctance, responsibility, struggle, temptation, threat, urge, vow, agreement,
       capability, campaign, move, order, instruction, call, demand, requirement, licence, license, mandate, aim]

  # The treebank has an infinitive after these, but it is no complement.
  - pos: NOUN
    frames: -N-XCOMP
    lemma:
      [building, lot, means, meeting, movement, place, player, process, project, restaurant, room, star, step, system,
       thing, tip, tool, treatment, use, visa, woman]

  # Adjectives.
  - pos: ADJ
    frames: A-OBL
    prepositions: {of: obj}
    lemma:
      [afraid, scared, frightened, terrified, fond, proud, ashamed, aware, unaware, conscious, capable, incapable,
       sure, certain, jealous, envious, tired, sick, full, short, free, guilty, worthy, suspicious, critical,
       independent, typical]
  - pos: ADJ
    frames: A-OBL
    prepositions: {about: obj}
    lemma:
      [worried, concerned, anxious, nervous, excited, curious, happy, unhappy, sad, sorry, angry, upset, sure,
       certain, serious, crazy, passionate, optimistic, right, wrong, honest, careful, knowledgeable]
  - pos: ADJ
    frames: A-OBL
    prepositions: {with: obj}
    lemma:
      [happy, unhappy, pleased, satisfied, dissatisfied, content, impressed, disappointed, angry, upset, bored,
       familiar, unfamiliar, comfortable, compatible, consistent, obsessed, busy]
  - pos: ADJ
    frames: A-OBL
    prepositions: {to: obj}
    lemma:
      [close, allergic, addicted, accustomed, used, opposed, related, relevant, subject, prone, vulnerable, sensitive,
       committed, devoted, dedicated]
  - {lemma: [interested, involved, rich, fluent, experienced], pos: ADJ, frames: A-OBL, prepositions: {in: obj}}
  - {lemma: [good, bad, skilled, angry, mad, surprised], pos: ADJ, frames: A-OBL, prepositions: {at: obj}}
  - {lemma: [dependent, keen, reliant, contingent], pos: ADJ, frames: A-OBL, prepositions: {on: obj, upon: obj}}
  - {lemma: [responsible, eligible, liable, eager], pos: ADJ, frames: A-OBL, prepositions: {for: obj}}
  - {lemma: [famous, known, grateful, thankful, sorry], pos: ADJ, frames: A-OBL, prepositions: {for: rsn}}
  - {lemma: married, pos: ADJ, prepositions: {to: ptn}}
  - {lemma: [different, distinct, indistinguishable], pos: ADJ, frames: A-OBL, prepositions: {from: bas}}
  - pos: ADJ
    frames: A-OBL
    prepositions: {to: bas}
    lemma: [similar, equal, equivalent, identical, comparable, superior, inferior]
  - pos: ADJ
    frames: A-COMP
    lemma:
      [afraid, aware, certain, confident, convinced, glad, happy, hopeful, pleased, proud, sad, sorry, sure,
       surprised, worried, concerned, disappointed, grateful]
  - pos: ADJ
    frames: A-XCOMP
    control: subject
    lemma:
      [able, unable, afraid, anxious, eager, free, glad, happy, keen, pleased, prepared, proud, ready, reluctant,
       sorry, willing, unwilling, determined]
  - {lemma: [likely, unlikely, certain, sure, bound, apt], pos: ADJ, frames: A-XCOMP, control: raising}
