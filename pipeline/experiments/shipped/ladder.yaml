# Zhou and Xu (2015), Table 3: each rung changes one thing in the one before.
title: Zhou and Xu's ladder
notes: >
  The paper's figures are for CoNLL-2005, with vectors from 995 million words of Wikipedia.
  The network is the paper's, but for skip links, which add no weights and are there so that a short budget does not
  count against deep stacks; the last row has none. Adam takes the place of the paper's slow SGD.
  The paper's fine-tuning is more training at lower rates; ours lets the vectors learn within the same budget.
base:
  preset: zhou-xu
  data.corpus: propbank-ewt
  vectors.size: 32
  network: {layers: 1, units: 32, skip: true}
  training: {bottom_learning_rate: null, weight_decay: 0, clip_norm: 5}
budget:
  training: {epochs: 4, batch_tokens: 400, optimizer: adam, schedule: cosine, learning_rate: 0.01}
variations:
  words:
    label: word and predicate only
    network: {predicate_context: 1, region_mark: false}
    paper: {dev: 47.88, test: 49.44}
  context:
    label: + predicate context
    like: words
    network.predicate_context: 5
    paper: {dev: 54.63, test: 56.85}
  mark:
    label: + region mark
    like: context
    network.region_mark: true
    paper: {dev: 57.13, test: 58.71}
  vectors:
    label: + pretrained vectors (depth 1)
    like: mark
    vectors.pretrain: true
    network.word_size: 0
    paper: {dev: 64.48, test: 65.11}
  depth-2:
    label: depth 2
    like: vectors
    network.layers: 2
    paper: {dev: 72.72, test: 72.56}
  depth-4:
    label: depth 4
    like: vectors
    network.layers: 4
    paper: {dev: 75.08, test: 75.74}
  depth-6:
    label: depth 6
    like: vectors
    network.layers: 6
    paper: {dev: 76.94, test: 78.02}
  depth-8:
    label: depth 8 (width 32)
    like: vectors
    network.layers: 8
    paper: {dev: 77.50, test: 78.28}
  width-64:
    label: width 64
    like: depth-8
    network.units: 64
    paper: {dev: 77.69, test: 79.46}
  width-128:
    label: width 128
    like: depth-8
    network.units: 128
    paper: {dev: 79.10, test: 80.28}
  tuned:
    label: + fine-tuned vectors
    like: width-128
    network.tune_vectors: true
    paper: {dev: 79.55, test: 81.07}
  no-skip:
    label: depth 8, width 32, no skip links
    like: depth-8
    network.skip: false
    paper: {dev: 77.50, test: 78.28}
