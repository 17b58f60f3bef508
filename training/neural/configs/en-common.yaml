# What the English teacher and its students share. File names are inside the work folder.
lang: en
treebank: [ewt-train.conllu, gum.conllu]
dropped_features: [Abbr, ExtPos, Foreign, Style, Typo]
marker_labels: [case, mark]
particle_label: compound:prt
meaningful_labels: [nsubj, "nsubj:pass", "nsubj:outer", csubj, obj, iobj, obl, "obl:agent", "obl:unmarked",
  nmod, "nmod:poss", "nmod:unmarked", advcl, advmod, acl, xcomp, ccomp]
# Each meaning, and the weight of its examples in the loss.
meanings: {agent: 1, theme: 1, experiencer: 1, stimulus: 1, holder: 1, recipient: 1.5, beneficiary: 2,
  companion: 2, instrument: 2.5, means: 2.5, manner: 1.5, purpose: 2, reason: 2, condition: 1, source: 1.5,
  goal: 1.5, result: 1, path: 2, place: 1.5, circumstance: 1.5, time: 1.5, duration: 2, start-time: 2.5,
  end-time: 2.5, frequency: 1, topic: 1, possessor: 1, whole: 1, attribute: 1, amount: 1, rate: 2,
  comparison: 1, other: 1}
senses: senses.pt
dictionary: {headwords: headwords.json, inflected: inflected.conllu}
parsed_by_a_model: [pmb.conllu, propbank.conllu]
# The files that the teacher answers for.
syllabus: [ewt-train.conllu, gum.conllu, gum-more.conllu, streusle.conllu, cut-clauses.conllu, made-clauses.conllu,
  pmb.conllu, propbank.conllu, semcor.conllu, semcor-verbs.conllu, wordnet.conllu, text/*.txt]
dev: [ewt-dev.conllu, semcor-dev.conllu]
