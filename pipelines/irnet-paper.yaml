# IR-Net as its paper's Table 7 and appendix A.4 set it up for SMD; for MultiWOZ the batch size is 16.
model: irnet
batch_size: 32
learning_rate: 0.001
decay: false
irnet:
  units: 128
  bert: hf://google-bert/bert-base-uncased
  memory_hops: 3
  reasoning_hops: 3
  teacher_forcing: 0.9
  dropout: 0.15
  word_dropout: 0
  value_dropout: 0
  end_penalty: 0
  global_pointer_weight: 0.39
  fine_weight: 0.36
  coarse_weight: 0.25
  pointer_bonus: 0
  practice: 0
  weight_decay: 0
