# A quick model of syntax alone. It parses the corpora of roles, and en.yaml starts from its weights.
extends: en.yaml
encoder: {kind: pretrained, layers: 4, heads: 12, dropout: 0.1}
batch_pieces: 900
meanings: {}
senses: null
dictionary: null
after: null
minutes: 11
rates: {encoder: 3.0e-4, heads: 2.0e-3}
data: {ewt-train.conllu: 1, gum.conllu: 1}
dev: [ewt-dev.conllu]
