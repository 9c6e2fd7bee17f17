# Appendix B.1: chains of five triples.
model: irnet
irnet:
  bert: hf://google/bert_uncased_L-2_H-128_A-2
  reasoning_hops: 5
