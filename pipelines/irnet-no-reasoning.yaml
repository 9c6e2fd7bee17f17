# Table 5: without the intention reasoning module and the fine decoder.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
  reasoning: false
