"""Suggestions on the page: when they show, how they look, and the keys that take them."""
