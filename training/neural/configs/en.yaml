# The default English model, a student of en-teacher.yaml. Its minutes are those of one H100.
extends: en-common.yaml
teacher: en-teacher
pretrained: sentence-transformers/all-MiniLM-L6-v2
specials: {start: 101, end: 102, unknown: 100, mask: 103}
pieces_per_word: 4
encoder: {kind: pretrained, layers: 6, heads: 12, dropout: 0.04}
sizes: {arc: 256, label: 192, meaning: 256, sense: 128}
head_dropout: 0.03
masking: 0.02
batch_pieces: 16384
minutes: 19
rates: {encoder: 4.2e-4, matrices: 7.0e-4, heads: 1.2e-3}
# How much of each file one round of training takes. Conversation counts twice.
data: {ewt-train.conllu: 6, gum.conllu: 4, gum-more.conllu: 4, streusle.conllu: 3, cut-clauses.conllu: 3,
  made-clauses.conllu: 1, pmb.conllu: 5, propbank.conllu: 2, semcor.conllu: 2, semcor-verbs.conllu: 1,
  wordnet.conllu: 3, text/*.txt: 1, text/atis.txt: 2, text/blog-18f.txt: 2, text/childes.txt: 2,
  text/common-voice.txt: 2, text/stackexchange.txt: 2, text/storybooks.txt: 2, text/topical-chat.txt: 2}
# The further training of the meaning head. A batch takes so many phrases of each file.
tuning:
  batch: {phrases-train.conllu: 64, taught.conllu: 48, streusle.conllu: 48, ewt-train.conllu: 48, pmb.conllu: 96,
    propbank.conllu: 32}
  dev: phrases-dev.conllu
  steps: 500
  rate: 5.0e-4
  dropout: 0.2
