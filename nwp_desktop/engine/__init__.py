"""Text in, suggestions out. Nothing here imports Qt."""
