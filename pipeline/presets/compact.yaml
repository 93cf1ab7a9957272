# A small pretrained encoder that runs once per sentence, under an alternating LSTM and CRF per predicate.
features:
  encoder: hf://sentence-transformers/all-MiniLM-L6-v2
network:
  predicate_context: 1
  position_size: 16
  project: true
  layers: 2
  units: 224
  skip: true
  dropout: 0.1
  input_dropout: 0.1
  find_predicates: true
  decoding: confident
training:
  learning_rate: 0.002
  encoder_learning_rate: 0.0002
  weight_decay: 0.02
  epochs: 10
  batch_tokens: 640
