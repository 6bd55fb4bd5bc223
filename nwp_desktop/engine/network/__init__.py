"""The built-in network. Only `rescorer` may be imported at start-up: the rest needs NumPy."""
