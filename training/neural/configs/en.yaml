# The default English model. File names are inside the work folder.
lang: en
pretrained: sentence-transformers/all-MiniLM-L6-v2
specials: {start: 101, end: 102, unknown: 100, mask: 103}
pieces_per_word: 4
encoder: {kind: pretrained, layers: 6, heads: 12, dropout: 0.1}
sizes: {arc: 256, label: 192, meaning: 256, sense: 128}
head_dropout: 0.15
masking: 0.06
batch_pieces: 1100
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
minutes: 60
rates: {encoder: 3.0e-4, heads: 1.7e-3}
# How much of each file one round of training takes.
data: {ewt-train.conllu: 1.3, gum.conllu: 0.9, streusle.conllu: 0.9, cut-clauses.conllu: 0.2,
  made-clauses.conllu: 0.1, pmb.conllu: 0.8, propbank.conllu: 0.35, semcor.conllu: 0.4,
  semcor-verbs.conllu: 0.15, wordnet.conllu: 0.3}
dev: [ewt-dev.conllu, semcor-dev.conllu]
