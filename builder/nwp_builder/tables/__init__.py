"""Ready-made tables of n-grams, in and out: ARPA, and TSV with counts."""
