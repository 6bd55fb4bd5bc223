"""Mixes the neural model's word probabilities with those of the n-grams and the profile."""


def blend(ngram: dict[str, float], opinion: dict[str, float]) -> dict[str, float]:
    """Both are keyed by folded word. ngram is 0.0 for a word that no database knows."""
    return {word: 0.3 * known + 0.7 * opinion.get(word, 0.0) for word, known in ngram.items()}
