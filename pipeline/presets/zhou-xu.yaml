# Zhou and Xu (2015) as written, section 4.3.2. Their 32-d language-model vectors are not public:
# to use others as they did, set features.vectors and network.word_size=0.
network:
  word_size: 32
  predicate_context: 5
  region_mark: true
  layers: 8
  units: 128
training:
  optimizer: sgd
  schedule: constant
  bottom_learning_rate: 0.02
  learning_rate: 0.00002
  weight_decay: 0.0008
  clip_norm: null
  batch_tokens: 64
  epochs: 100
  patience: 10
