"""The work of each stage: a function from input folders and settings to an output folder."""
