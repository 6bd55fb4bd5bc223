"""Trains the built-in network. Only `model` and `train` need PyTorch."""
