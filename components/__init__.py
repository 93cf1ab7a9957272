"""Annotation types, file formats, scorers and the work of each stage."""
