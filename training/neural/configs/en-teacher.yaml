# The teacher of the English models. Its minutes are those of one H100.
extends: en-common.yaml
pretrained: FacebookAI/roberta-large
specials: {start: 0, end: 2, unknown: 3, mask: 50264}
spaced_pieces: true
pieces_per_word: 6
encoder: {kind: teacher, dropout: 0.1}
sizes: {arc: 512, label: 256, meaning: 384, sense: 128}
head_dropout: 0.2
masking: 0.04
batch_pieces: 4096
minutes: 5
rates: {encoder: 4.0e-5, decay: 0.96, heads: 1.2e-3}
# How much of each file one round of training takes.
data: {ewt-train.conllu: 1.3, gum.conllu: 1.1, gum-more.conllu: 1.1, streusle.conllu: 1, cut-clauses.conllu: 0.12,
  made-clauses.conllu: 0.04, pmb.conllu: 0.6, propbank.conllu: 0.3, semcor.conllu: 0.35, semcor-verbs.conllu: 0.12,
  wordnet.conllu: 0.3}
