"""The optional neural model. This file imports nothing, so that the base install stays light."""
