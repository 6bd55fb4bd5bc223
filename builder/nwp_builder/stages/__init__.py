"""The stages of a build, from text to a model file, and their helpers."""
