# The complete model of the paper's Table 5, with a small frozen BERT. Each irnet-no-* recipe takes one part away.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
