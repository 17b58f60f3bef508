# Word lists that the rules test with "class". Model-labelled.
classes:
  article: [the, a, an]
  negation: [not, "n't", "n’t", nt]
  conjunction: [and, "&", as well as, plus]
  disjunction: [or, nor, and/or, /, either, neither]
  contrast: [but, yet, whereas]
  quantifier:
    [all, some, any, each, every, both, either, half, many, much, few, little, several, more, most, less, fewer,
     enough, numerous, multiple]
  partitive:
    [all, some, any, each, both, either, neither, half, many, much, few, several, most, none, lot, a lot, plenty, more]
  relative-pronoun: [who, whom, whose, which, that]

  rare-marker:
    [subject to, no matter, whether or not, b/c, b/c of, bc, cuz, cos, til, thru, pls, plz, in honor of, in honour of]

  weather:
    [rain, snow, hail, sleet, drizzle, thunder, rainy, sunny, cloudy, windy, foggy, snowy, stormy]
  # "Easy to read" means that someone reads the subject.
  tough-adjective: [easy, hard, difficult, tough, impossible, simple, fun, pleasant, dangerous, expensive, cheap,
                    costly, safe, convenient, comfortable, nice, interesting, tricky, awkward, painful]
  # No built-in rule tests this list, but a user's may.
  appointing: [elect, reelect, appoint, name, nominate, crown, proclaim, declare, make, vote]
  # Parsers take these for names, or for subjects, when they open a sentence.
  mass-noun:
    [water, ice, air, fire, smoke, steam, rain, milk, oil, sugar, salt, blood, coffee, tea, bread, money, time, light,
     heat, gas, paper, wine, food, music, life, work, pain, traffic, power, energy, oxygen, metal, plastic]
  noun-or-command: [water, oil, grease, salt, paint, dust, store, place, label, file, ship, check, test, heat, mop]
  letter: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
  manner-noun: [way, manner, fashion, style]
  place-noun: [place, spot, location, somewhere, room, area]
  # After these, "for" gives the reason.
  takes-reason:
    [thanks, thank, grateful, thankful, sorry, apologize, apologise, apology, blame, praise, punish, criticize,
     criticise, forgive, arrest, reward, famous, kudos, compensate, compensation, reimburse, fine, sue, jail, imprison,
     sentence, convict, prosecute, condemn, admire, congratulate, honor, honour, penalize, punishment, penalty,
     notorious, treat, treatment, hospitalize, detain, renowned, scold, commend]
  reason-noun: [reason]
  # "In revenge" and "as a result" give a reason, and "for fun" a purpose.
  reaction-noun: [retaliation, response, reply, protest, revenge, return, exchange, recognition, gratitude]
  ground-noun: [charge, suspicion, grounds]
  endeavour-noun: [bid, effort, attempt, preparation, search, pursuit, support, defence, defense]
  scale-noun: [basis, scale]
  situation-noun: [case, context, situation, circumstance, framework, absence, presence]
  outcome-noun: [result, consequence]
  purpose-noun: [purpose, sake, fun, sale, use]
  cause-adverb: [why, therefore, hence, consequently]
  time-adverb: [ever, never, now, already, soon, yesterday, today, tomorrow, tonight, often, sometimes, usually,
                first, again, yet, always, no longer, later, earlier, recently]
  manner-adverb: [suddenly, quickly, slowly, rapidly, instantly, gradually, swiftly, abruptly, steadily, fast, abreast]
  duration-adverb: [long, forever, overnight, briefly, temporarily, permanently]
  direction-adverb:
    [home, away, back, out, in, up, down, off, over, forward, ahead, abroad, upstairs, downstairs, north, south, east,
     west, inside, outside, here, there, somewhere, anywhere, nowhere, where, everywhere]

  # These say more than a relation can, so they become nodes: plc(sleep, under), obj(under, table).
  spatial-preposition:
    [above, across, against, along, alongside, amid, amidst, among, amongst, around, atop, behind, below, beneath,
     beside, between, beyond, down, inside, inside of, near, off, off of, opposite, outside, outside of, over, past,
     round, throughout, under, underneath, up, within, in front of, next to, close to, on top of, ahead of,
     all over, aboard, on board, in the midst of]
  direction-preposition: [toward, towards, onto]
  temporal-preposition: [after, before, prior to, following, as soon as, in advance of, in the wake of,
                         in the aftermath of, on or before, on or after, before or after, before and after]
  manner-preposition:
    [like, unlike, without, instead of, rather than, according to, regardless of, in terms of, in addition to,
     besides, except, except for, apart from, as if, as though, versus, vs, vs., depending on, based on, compared to,
     based upon, given, including, excluding, barring, but, other than, in favor of, in favour of,
     in lieu of, as opposed to, as for, as to, in relation to, in contrast to, in connection with,
     in accordance with, in comparison with, in conjunction with, with regard to, with respect to, compared with,
     depending upon, contrary to, irrespective of, aside from, in place of, in charge of, in excess of, in line with,
     in keeping with, in regard to, in comparison to, with reference to, such that, pursuant to,
     relative to, far from, as far as, so far as, insofar as, inasmuch as, at the expense of, in anticipation of,
     with or without]
  # After "be", a relation says all that these do. Any other preposition is then the predicate.
  plain-preposition: [in, on, at, for, from, to, with, about, of, by, as, "'s", "'", because of, due to]
  example-preposition: [such as, including, like]
  example-adverb: [e.g., e.g, eg, for example, for instance, notably]
  rewording-adverb: [i.e., i.e, ie, namely, that is, viz.]
  additive-adverb: [also, too, so, either, neither, as well]
  # Before a preposition, these say how far.
  distance-adverb: [just, shortly, immediately, soon, long, right, directly, well, far, slightly, way, deep, high, all]
  # "Beaten by ten votes" names a margin, and "at full speed" a rate.
  margin-noun: [vote, point, margin, percent, per cent, half, factor, majority, goal, third, quarter]
  scoring: [pass, vote, win, lose, beat, defeat, approve, reject, adopt, confirm, rule, fail, lead, trail]
  opening: [window, door, doorway, gate, hatch, porthole, exit, hole, chimney, skylight]
  rate-noun: [speed, rate, pace, velocity, knot, mph, km/h, kph, rpm, temperature, degree, frequency]
  # "You must be tired" is a guess.
  inferred-state: [tired, exhausted, hungry, thirsty, mad, crazy, mistaken, wrong, proud, cold, lonely, awful, terrible]
  # The owner of "a fear of flying" is who flies, and so is whoever has "trouble flying".
  own-act-noun:
    [fear, risk, danger, habit, chance, hope, intention, dream, history, record, experience, aim, goal, job, task,
     policy, practice, responsibility, option, honour, honor, pleasure, success, interest, role, attempt, reason]
  # Whoever makes a request is not who carries it out.
  demand-noun: [request, order, instruction, call, demand, invitation, pressure, permission, advice, appeal]
  negative-adverb: [never, no longer, hardly, scarcely, barely, rarely, seldom]
  trouble-noun: [trouble, difficulty, problem, fun, luck]
  # A relation can say as much as these, so they need no node.
  relation-marker:
    [in, on, at, upon, to, into, up to, from, out of, away from, of, about, regarding, concerning, re, with, for, by,
     as, as of, through, thru, via, that, like, w, w/, "@", "-", –, —, "'s", "'", how, x, ":"]
