# Appendix B.1: chains of one triple.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
  reasoning_hops: 1
