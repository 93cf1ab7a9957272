"""Rolecall in the shapes that other libraries' users know: spaCy, pandas and AllenNLP."""
