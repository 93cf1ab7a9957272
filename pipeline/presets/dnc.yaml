# A DNC tagger that learns: a small controller, the later fixes to the memory, and a CRF.
# It reads the sentence right to left, then labels it left to right.
network:
  word_size: 32
  spelling_size: 64
  word_dropout: 0.1
  predicate_context: 3
  position_size: 16
  frame_size: 64
  project: true
  tagger: dnc
  layers: 2
  units: 160
  dropout: 0.15
  input_dropout: 0.25
  memory:
    slots: 12
    slot_size: 24
    read_heads: 2
    layer_norm: true
    bypass_dropout: 0.1
    erase_freed: true
    links: none
    first_pass: backward
    keep_first_pass: true
training:
  learning_rate: 0.003
  weight_decay: 0.03
  epochs: 12
  batch_tokens: 300
