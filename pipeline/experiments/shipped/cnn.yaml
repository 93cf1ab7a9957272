# Zhou and Xu (2015), Table 2. The data, the vectors and the budget are the ladder's, so the two compare.
title: Zhou and Xu's convolutional baseline
notes: >
  The paper's figures are for CoNLL-2005, with vectors from 995 million words of Wikipedia.
  Contexts are of the argument, then of the predicate. Adam takes the place of the paper's SGD.
base:
  preset: cnn
  data.corpus: propbank-ewt
  vectors: {pretrain: true, size: 32}
  network.word_size: 0
  training.clip_norm: 5
budget:
  training: {epochs: 4, batch_tokens: 400, optimizer: adam, schedule: cosine, learning_rate: 0.01}
variations:
  cnn-1:
    label: "CNN-1: contexts 1 and 5"
    network.convolution.argument_context: 1
    paper: {dev: 41.22, test: 41.24}
  cnn-2:
    label: "CNN-2: contexts 5 and 5"
    network.convolution.argument_context: 5
    paper: {dev: 51.83, test: 52.09}
  cnn-3:
    label: "CNN-3: contexts 11 and 5"
    network.convolution.argument_context: 11
    paper: {dev: 52.81, test: 53.07}
  cnn-4:
    label: "CNN-4: contexts 11 and 1"
    like: cnn-3
    network.predicate_context: 1
    paper: {dev: 49.69, test: 50.70}
  cnn-5:
    label: "CNN-5: CNN-3 without the region mark"
    like: cnn-3
    network.region_mark: false
    paper: {dev: 36.40, test: 37.50}
  cnn-6:
    label: "CNN-6: CNN-2 with context layers of 256"
    like: cnn-2
    network.convolution.context_units: 256
    paper: {dev: 51.60, test: 51.91}
