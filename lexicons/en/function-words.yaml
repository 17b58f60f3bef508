# Pronouns, symbols, and the function words that become nodes. Model-labelled.
words:
  # Personal pronouns are nodes in the nominative.
  - {lemma: [I, me, my, mine, myself], pos: PRON, headword: I, restriction: "", is_a: [person, animate]}
  - {lemma: [you, your, yours, yourself, yourselves, u, ur], pos: PRON, headword: you, restriction: "",
     is_a: [person, animate]}
  - {lemma: [he, him, his, himself], pos: PRON, headword: he, restriction: "", is_a: [person, animate]}
  - {lemma: [she, her, hers, herself], pos: PRON, headword: she, restriction: "", is_a: [person, animate]}
  - {lemma: [we, us, our, ours, ourselves, "'s"], pos: PRON, headword: we, restriction: "", is_a: [person, animate]}
  - {lemma: [they, them, their, theirs, themselves, em, "'em"], pos: PRON, headword: they, restriction: "",
     is_a: [animate]}
  - {lemma: [it, its, itself], pos: PRON, headword: it, restriction: "", is_a: [thing]}
  - {lemma: [who, whom, whose], pos: PRON, headword: who, restriction: "", is_a: [person, animate]}
  - pos: PRON
    restriction: ""
    is_a: [person, animate]
    lemma: [someone, somebody, anyone, anybody, everyone, everybody, nobody, no one, whoever, each other, one another]
  - {lemma: [this, these], pos: PRON, headword: this, restriction: "", is_a: [thing]}
  - {lemma: [that, those], pos: PRON, headword: that, restriction: "", is_a: [thing]}
  - {lemma: [what, whatever, something, anything, everything, nothing], pos: PRON, restriction: "", is_a: [thing]}
  - {lemma: these, pos: DET, headword: this, restriction: ""}
  - {lemma: those, pos: DET, headword: that, restriction: ""}

  # Prepositions that only spell another differently.
  - {lemma: prior to, pos: ADP, headword: before, restriction: ""}
  - {lemma: off of, pos: ADP, headword: off, restriction: ""}
  - {lemma: inside of, pos: ADP, headword: inside, restriction: ""}
  - {lemma: outside of, pos: ADP, headword: outside, restriction: ""}
  - {lemma: amongst, pos: ADP, headword: among, restriction: ""}
  - {lemma: amidst, pos: ADP, headword: amid, restriction: ""}

  - {lemma: [where, wherever], pos: ADV, restriction: "", is_a: [place]}
  - {lemma: [when, whenever], pos: ADV, restriction: "", is_a: [time]}
  - {lemma: [why, how, whereby], pos: ADV, restriction: ""}
  - {lemma: [no longer, no more], pos: ADV, is_a: [time]}
  - {lemma: [not only, not just], pos: ADV, restriction: icl>how}

  - {lemma: [$, US$], pos: SYM, headword: dollar, restriction: icl>monetary unit>thing, is_a: [monetary_unit]}
  - {lemma: £, pos: SYM, headword: pound, restriction: icl>monetary unit>thing, is_a: [monetary_unit]}
  - {lemma: €, pos: SYM, headword: euro, restriction: icl>monetary unit>thing, is_a: [monetary_unit]}
  - {lemma: ¥, pos: SYM, headword: yen, restriction: icl>monetary unit>thing, is_a: [monetary_unit]}
  - {lemma: per cent, pos: NOUN, headword: percent, restriction: icl>proportion>thing}
  - {lemma: "%", pos: SYM, headword: percent, restriction: icl>proportion>thing}
