# Table 5: without the coarse decoder, so that the fine one also writes the words.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
  coarse_decoder: false
