"""What runs inside the TensorFlow graph, in training and in an exported model alike."""
