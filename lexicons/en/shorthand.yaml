# Abbreviations that stand for other words. Model-labelled.
words:
  - {lemma: [po, p.o.], pos: ADV, headword: orally, restriction: icl>how}
  - {lemma: iv, pos: ADV, headword: intravenously, restriction: icl>how}
  - {lemma: im, pos: ADV, headword: intramuscularly, restriction: icl>how}
  - {lemma: sc, pos: ADV, headword: subcutaneously, restriction: icl>how}
  - {lemma: [qd], pos: ADV, headword: daily, restriction: icl>how, is_a: time}
  - {lemma: [bid, b.i.d.], pos: ADV, headword: twice daily, restriction: icl>how, is_a: time}
  - {lemma: [tid, t.i.d.], pos: ADV, headword: three times daily, restriction: icl>how, is_a: time}
  - {lemma: [qid, q.i.d.], pos: ADV, headword: four times daily, restriction: icl>how, is_a: time}
  - {lemma: qhs, pos: ADV, headword: at bedtime, restriction: icl>how, is_a: time}
  - {lemma: [prn, p.r.n.], pos: ADV, headword: as needed, is_a: time}
  - {lemma: c/o, pos: VERB, headword: complain, restriction: icl>express>do}
  - {lemma: [al., al], pos: X, headword: others, restriction: ""}
  - {lemma: [p., pp.], pos: NOUN, headword: page, restriction: icl>leaf>thing}
  - {lemma: [vol., vols.], pos: NOUN, headword: volume, restriction: icl>publication>thing}
  - {lemma: [para., para], pos: NOUN, headword: paragraph, restriction: icl>writing>thing}
  - {lemma: [tel., tel], pos: NOUN, headword: telephone, restriction: icl>electronic equipment>thing}
  - {lemma: [approx., approx, c., ca.], pos: ADV, headword: approximately, restriction: icl>how}
  - {lemma: s/p, headword: after, restriction: ""}
  - {lemma: h/o, pos: ADJ, headword: previous, restriction: icl>adj}
  - {lemma: [he/she, s/he, his/her, him/her], pos: PRON, headword: he or she, restriction: "", is_a: [person, animate]}
  - {lemma: "y'all", pos: PRON, headword: you, restriction: "", is_a: [person, animate]}

classes:
  negation: ["'nt", ’nt]
  temporal-preposition: [s/p]
