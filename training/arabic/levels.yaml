# The level-by-level parser. `width` is that of one direction of the network that reads the words.
sizes: {cues: 64, width: 128, layers: 2, node: 128, level: 96, output: 96}
dropout: 0.2
specials: {mask: 1}
masking: 0.12
batch_pieces: 500
rates: {encoder: 5.0e-3, heads: 5.0e-3}
# One direction costs less than two.
minutes: {bilstm: 3.5, lstm: 1.5, gru: 1.5}
