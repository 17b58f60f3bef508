# Word lists that only the deconversion rules test. Model-labelled.
classes:
  personal-pronoun: [I, you, he, she, it, we, they]
  indefinite-pronoun:
    [someone, somebody, anyone, anybody, everyone, everybody, nobody, no one, something, anything, everything, nothing,
     each other, one another, who, what]
  demonstrative: [this, that]
  determiner: [this, that, every, each, another, which]
  question-word: [who, what, which, where, when, why, how]
  free-relative: [whatever, whoever, wherever, whenever, whichever]
  relative-adverb: [whereby, wherein, whence, where]
  plural-word:
    [you, we, they, people, police, cattle, troops, goods, savings, earnings, surroundings, supplies, scissors,
         trousers,
      glasses, remains, clothes, most, many, few, several, both, others, these, those]
  same-in-plural:
    [aircraft, spacecraft, hovercraft, watercraft, offspring, salmon, trout, cod, shellfish, jellyfish, goldfish, moose,
     reindeer, bison, swine, chassis, means, personnel, cattle, police]
  comparing: [same, such, fewer]
  multiplier: [dozen, hundred, thousand, million, billion, half]
  degree-adverb:
    [more, most, less, least, very, so, too, as, quite, rather, how, enough, much, far, extremely, highly, fairly,
         pretty,
     relatively, completely, totally, entirely, fully, somewhat, slightly, a bit, a little, well, right, that, this,
     particularly, especially, significantly, almost, nearly, equally, increasingly, absolutely, perfectly]
  early-adverb: [never, always, indeed, actually, really, certainly, also, still, already, just, probably, ever, even,
       not only, no longer, now, then,
       often, therefore]
  # A phrase of time or place with one of these needs no preposition.
  bare-adverbial:
    [today, tomorrow, yesterday, tonight, home, here, there, this, that, last, next, every, each, all, some, any,
         following,
     monday, tuesday, wednesday, thursday, friday, saturday, sunday, time, way, north, south, east, west, "1"]
  naming: [call, name, make, consider, find, elect, appoint, declare, deem, label, dub, term, crown, nickname, rename,
       title, keep]
  often-with-preposition: [look, talk, speak, think, ask, pay, work, deal, fight, search, hope, care, worry, believe,
       live, call]
  woman-name:
    [Mary, Lucy, Susan, Sarah, Elizabeth, Jane, Anne, Ann, Alice, Emily, Helen, Margaret, Karen, Nancy, Betty, Kate,
         Ruth,
     Amy, Rachel, Jennifer, Sally, Judy, Carol, Ellen, Grace, Hannah, Claire, Rose, Kim, Joan, Jill, Sue, Molly, Mrs., Ms.]
  outside-negation: [probably, certainly, still, also, therefore, apparently, clearly, definitely]
  late-adverb: [well, hard, fast, much, too, together, alone, here, there, yet, before, early, late, anymore, as well,
       at all, either]
  ends-at-once: [arrive, leave, return, finish, come, pay, reply, respond, answer, apply, register, submit, decide,
       end, start]
  takes-on:
    [Instagram, Twitter, Facebook, YouTube, Snapchat, TikTok, Reddit, internet, web, website, television, tv, radio,
         screen,
     social media, page, list, agenda, desk, floor, wall, ceiling, roof, shelf, ground, surface, coast, shore, island, beach,
     road, pitch, stage, farm, planet, moon, Mars, board, platform, train, bus, side, map, menu, ballot, shoulder,
     balcony, bench, sofa, couch, lawn, continent, campus, route, highway, ship, server, blog, forum]
  takes-at:
    [door, gate, airport, station, zoo, restaurant, scene, summit, conference, meeting, rally, hearing, ceremony,
         wedding,
     event, festival, headquarters, entrance, junction]
  manner-with-at: [expense, cost, risk, speed, pace, rate, price, discount, temperature, angle, request, discretion]
  manner-with-on: [basis, scale, behalf, condition, occasion, foot, purpose, average]
  # As a manner, these need no preposition.
  bare-manner: [lot, bit, little, deal, tad, thing, way, step, percent, half, kind, sort, part, style, class, day, time]
  # The preposition of the object, for words that seldom have it bare or with another.
  governs-at: [smile, grin, frown, glance, glare, stare, peer, wink, sneer, scoff, marvel, adept]
  governs-by: [abide]
  governs-for: [yearn, strive, vouch, atone, opt, eligible, notorious, renowned]
  governs-from: [refrain, abstain, stem, distinct, absent]
  governs-in: [specialize, specialise, persist, revel, excel, proficient, fluent, deficient, inherent, versed]
  governs-of: [dispose, devoid, mindful, wary, weary, reminiscent, indicative, incapable, unaware, worthy]
  governs-on: [dwell, embark, hinge, prey, capitalize, encroach, incumbent, contingent, reliant, intent, conditional]
  governs-to: [adhere, allude, cling, conform, pertain, resort, succumb, akin, prone, conducive, susceptible, averse]
  governs-with: [comply, coincide, collide, sympathize, tamper, grapple, compatible, synonymous, fraught, rife]
  interjection: [well, oh, ah, aha, alas, hey, hi, hello, yes, yeah, yep, nope, ok, okay, wow, oops, um, uh, hmm, gosh]
  supplying: [provide, supply, furnish, present]
  before-a-number: [last, next, past, other, same, following, previous, top, final, remaining, only, additional,
       further, estimated]
  needs-preposition:
    [ask, comment, wait, listen, belong, amount, rely, depend, look, talk, apologize, complain, react, respond, refer,
     consist, result, interfere, participate, cope, dream, care, object, major, insist, laugh, shout, yell]
  focus-adverb: [even, especially, particularly, possibly, perhaps, probably, also, then, mainly, mostly, only]
  raising-adjective: [likely, unlikely, certain, sure, apt, bound, liable, due, set]
  raising-verb: [seem, appear, happen, tend, begin, start, continue, cease, prove, turn out, come, get, keep, remain,
       look, sound]
  # "What do you think he bought?" asks about the buying. "Do you know what he bought?" does not.
  takes-report: [think, say, believe, suppose, guess, expect]
  takes-question:
    [know, ask, wonder, decide, learn, show, tell, explain, figure out, find out, see, understand, teach, remember,
         forget,
     discuss, determine, choose, consider, describe]
