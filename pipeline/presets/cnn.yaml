# Zhou and Xu's convolutional baseline as written, section 4.3.1: CNN-3, the best of their six.
# `rolecall experiment cnn` runs all six. For pretrained vectors, as they had, see zhou-xu.yaml.
network:
  word_size: 32
  predicate_context: 5
  region_mark: true
  tagger: cnn
  units: 128
  convolution:
    argument_context: 11
    word_units: 32
    context_units: 128
training:
  optimizer: sgd
  schedule: constant
  learning_rate: 0.001
  clip_norm: null
  batch_tokens: 64
  epochs: 100
  patience: 10
