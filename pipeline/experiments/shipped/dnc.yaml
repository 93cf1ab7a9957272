# Towne and Kalita's choices, each tried in the `dnc` preset.
title: The DNC's loss, passes and memory
notes: >
  Every row has the 2×160 controller of the dnc preset, and word vectors that start at random.
  Our first pass reads right to left and hands its output at each word to the second. The paper's reads left to
  right and hands on only its state, so that the memory has more to carry.
  The paper's one figure, for FrameNet 1.5, is from an 8×300 controller with its loss, its passes, GloVe and syntax.
base:
  preset: dnc
  data.corpus: framenet-1.5
budget:
  training: {epochs: 4, batch_tokens: 300, optimizer: adam, schedule: cosine, learning_rate: 0.004}
variations:
  ours:
    label: CRF, our two passes, memory on
  paper-loss:
    label: the paper's loss
    network.output: multilabel
    paper: {test: 0.062}
  one-pass:
    label: one pass
    network.memory: {first_pass: none, keep_first_pass: false}
  no-memory:
    label: memory off
    network.memory.slots: 0
  paper-passes:
    label: the paper's two passes
    network.memory: {first_pass: forward, keep_first_pass: false}
  paper-passes-no-memory:
    label: the paper's two passes, memory off
    like: paper-passes
    network.memory.slots: 0
