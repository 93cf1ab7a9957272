# Zhou and Xu's alternating LSTM and CRF with today's training: Adam, dropout, skip links and spelling.
# Its lowest layers do not see the predicate, so they run once per sentence.
network:
  word_size: 100
  spelling_size: 96
  word_dropout: 0.1
  sentence_layers: 2
  predicate_context: 1
  position_size: 16
  project: true
  layers: 4
  units: 160
  skip: true
  dropout: 0.15
  input_dropout: 0.25
  recurrent_dropout: 0.1
  find_predicates: true
  predicate_loss_weight: 0.3
training:
  learning_rate: 0.003
  weight_decay: 0.03
  epochs: 16
