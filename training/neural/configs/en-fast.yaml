# The fast English model. It shares the default one's teacher, vocabulary, lemma tables and sense vectors.
extends: en.yaml
tables: ../default
pieces_per_word: 1
encoder: {kind: tiny, width: 128, inner: 384, layers: 5, heads: 4, dropout: 0}
sizes: {arc: 112, label: 96, meaning: 128, sense: 128}
head_dropout: 0
masking: 0.005
batch_pieces: 24576
rates: {encoder: 3.0e-3, matrices: 3.0e-3, heads: 3.0e-3}
