"""Experiments: variations of one configuration, trained under one budget and compared in a table."""
