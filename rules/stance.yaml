# What makes a search flag a match as negated, asked, modal or reported.
# The words are headwords, which are English in the graphs of every language.

attributes:
  negated: [not, obligation-not]
  asked: [interrogative, confirmation]
  modal: [future, soon, ability, obligation, obligation-not, need, should, may, unreal, certain, probable,
          possible, grant, intention, want, wish, imperative, request, invitation]
  reported: [double_quote, single_quote]

# Adverbs and prepositions on a predicate.
modifiers:
  negated: [never, no longer, no more, nevermore, nowhere, hardly, scarcely, almost, nearly, neither, by no means,
            in no way, not, "no way"]
  modal: [perhaps, maybe, possibly, probably, presumably, likely, conceivably, hopefully, potentially, seemingly,
          arguably, ideally, hypothetically]
  reported: [according to, allegedly, reportedly, supposedly, purportedly, apparently, ostensibly, reputedly]

# A participant that is no one, or whose quantity is none.
participants:
  negated: [nobody, no one, no-one, nothing, none, neither, nowhere]
quantities:
  negated: [none, neither, "no", "0", zero]

# What a word does to the clause that it governs.
#   presupposed  The clause is a fact even if the governor is negated or asked: "She did not know that he left".
#   implied      It stands or falls with the governor: "She managed to leave".
#   negated      The other way round: "She failed to leave".
# Under any other word, a clause with a tense is reported, and one without is modal.
governors:
  presupposed: [regret, resent, enjoy, despite, in spite of, because of, after, since, upon, once, besides,
                now that, thanks to, fact, glad, sorry, proud, thank, apologize, apologise]
  implied: [happen, turn out, come about, cause, make, result, lead, before, until, till, by, while, whereas, as,
            so that, in, "on", than, as well as, in addition to]
  negated: [without, instead of, rather than, far from, deny, "false", untrue, impossible]
  modal: [hope, wish, want, seem, appear, look, sound, imagine, dream, pretend, expect, fear, possible, likely,
          probable, unlikely, possibility, chance, risk, as if, as though, like, unless, if, in case, provided,
          ensure, make sure, require, demand, recommend, propose, intend, plan, necessary, essential, important]
  reported: [deny, claim, allege, believe, think, report, rumor, rumour, suspect, accuse, charge, blame, confess, admit]

of_finite:
  presupposed: [know, realize, realise, remember, forget, notice, discover, find out, learn, recognize, recognise,
                aware, unaware, surprise, surprised, surprising, happy, pleased, sad, lucky, fortunate, unfortunate,
                odd, strange, pity, shame, good, great, nice, interesting, remarkable, mind, care, matter, bother]
  implied: ["true", case, clear, obvious, evident, so, such, reason, problem, trouble, truth]
  negated: [doubt, dispute, refute, disprove, myth, lie]
  reported: [doubt, dispute, refute, disprove, myth, lie]

of_nonfinite:
  presupposed: [finish, happy, pleased, lucky, fortunate, surprised, delighted]
  implied: [manage, begin, start, continue, keep, go on, resume, proceed, succeed, dare, bother, remember, force,
            compel, get, help, let, see, hear, watch, notice, catch, find, leave, spend, end up, come, go, enough]
  negated: [fail, refuse, decline, neglect, forget, omit, avoid, prevent, refrain, stop, cease, quit, give up,
            unable, too, escape, prohibit, forbid, ban, bar, dissuade]
  reported: [say, know]
