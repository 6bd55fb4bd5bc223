"""From the text before the caret to suggestions: gather, rescore, order, present."""
