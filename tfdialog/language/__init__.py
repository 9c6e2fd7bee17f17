"""All that is English: word lists, the lexicon and the written replies."""
