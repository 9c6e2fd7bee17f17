# Table 5: without TransR.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
  transr: false
