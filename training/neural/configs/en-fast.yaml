# The student of en.yaml. It shares its teacher's vocabulary, lemma tables and sense vectors.
extends: en.yaml
teacher: {checkpoint: en, folder: ../default}
pieces_per_word: 1
encoder: {kind: student, width: 128, inner: 384, layers: 5, heads: 4, dropout: 0.04}
sizes: {arc: 112, label: 96, meaning: 128, sense: 128}
head_dropout: 0.04
masking: 0.04
batch_pieces: 2400
minutes: 33
rates: {encoder: 3.0e-3, heads: 3.0e-3, matrices: 3.0e-3}
varied_copies: {ewt-train.conllu: 2, streusle.conllu: 2, pmb.conllu: 3}
data:
  taught/ewt-train.conllu: 1
  taught/gum.conllu: 0.6
  taught/streusle.conllu: 1
  taught/pmb.conllu: 1
  taught/cut-clauses.conllu: 0.3
  made-clauses.conllu: 0.2
  taught/varied-ewt-train.conllu: 0.4
  taught/varied-streusle.conllu: 0.5
  taught/varied-pmb.conllu: 0.4
  taught/propbank.conllu: 0.5
  taught/semcor.conllu: 0.4
  taught/semcor-verbs.conllu: 0.3
  taught/wordnet.conllu: 0.4
