"""Finds the mistakes in finished text. docs/proofreading.md describes the method."""
