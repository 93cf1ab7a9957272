# A base-size pretrained encoder that runs once per sentence, under an alternating LSTM and CRF per predicate.
features:
  encoder: hf://FacebookAI/roberta-base
network:
  frozen_layers: 4
  predicate_context: 1
  position_size: 16
  project: true
  layers: 2
  units: 256
  skip: true
  dropout: 0.1
  input_dropout: 0.1
  find_predicates: true
  decoding: confident
training:
  learning_rate: 0.0015
  encoder_learning_rate: 0.00007
  weight_decay: 0.02
  epochs: 7
  batch_tokens: 640
