"""The differentiable neural computer (Graves et al. 2016) as a Keras RNN cell."""
