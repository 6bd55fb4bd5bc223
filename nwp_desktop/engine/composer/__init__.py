"""The rules of typing with chips, for every front end. `composer.py` is the way in."""
