# Table 5: without BERT. This is the default.
model: irnet
irnet:
  bert: null
