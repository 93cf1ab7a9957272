"""Drawing labelled sentences for people."""
