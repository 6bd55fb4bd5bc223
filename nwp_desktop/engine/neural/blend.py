"""Mixes the neural model's word probabilities with those of the n-grams and the profile."""

# A sum, not a product, so that a personal word keeps its share when the model has never seen it.
NGRAM_SHARE = 0.2
# The model can spell anything, misspellings included. Of the words that no database knows, those
# it is this sure of are mostly names and terms from the text.
SURE_ENOUGH = 0.01


def blend(ngram: dict[str, float], opinion: dict[str, float]) -> dict[str, float]:
    """P(word | before) for each word that is fit to offer.

    Both are keyed by folded word. ngram has every word of either side, with 0.0 for those that no
    database knows. A word that the opinion lacks was too unlikely for the model to score.
    """
    return {
        word: NGRAM_SHARE * known + (1 - NGRAM_SHARE) * opinion.get(word, 0.0)
        for word, known in ngram.items()
        if known or (opinion.get(word, 0.0) >= SURE_ENOUGH and not any(map(str.isnumeric, word)))
    }
