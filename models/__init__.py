"""Keras layers and networks, written in `keras.ops` alone."""
