# The Korean dependency parser. File names are inside the work folder.
lang: ko
pretrained: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
# Whatever has Hangul, and enough to spell numbers, punctuation and Latin names.
kept_pieces: '.*[가-힣].*|▁?(?:[!-~·…‘’“”《》「」『』〈〉]|\d\d|(?:19|20)\d\d|[A-Z][a-z]|\.\.\.)?'
specials: {start: 0, end: 2, unknown: 3, mask: 1}
pieces_per_word: 3
encoder: {kind: pretrained, layers: 4, heads: 12, dropout: 0.1, frozen_pieces: true}
sizes: {arc: 256, label: 128}
head_dropout: 0.2
masking: 0.12
batch_pieces: 900
treebank: [gsd-train.conllu]
dropped_features: []
particle_label: fixed
minutes: 11
rates: {encoder: 5.0e-4, heads: 2.0e-3}
data: {gsd-train.conllu: 1}
dev: [gsd-dev.conllu]
