# Towne and Kalita as written, section III. They used GloVe (set features.vectors and network.word_size=0)
# and a tagger's lemmas and parses (set data.tagger). The paper gives no size for the memory or the frame
# embedding, no dropout rate and no optimiser: those are ours.
features:
  syntax: [lemmas, pos, dependencies, governors, parse]
network:
  word_size: 300
  tune_vectors: true
  predicate_context: 1
  frame_size: 100
  project: true
  tagger: dnc
  layers: 8
  units: 300
  dropout: 0.1
  memory:
    slots: 16
    slot_size: 32
    read_heads: 2
  output: multilabel
  miss_penalty: 13
training:
  learning_rate: 0.001
  epochs: 14
