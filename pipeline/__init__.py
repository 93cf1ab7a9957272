"""Configuration, the stage graph, the command line and `Labeler`."""
