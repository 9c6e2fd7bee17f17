# SBCN as section 4.1 of its paper sets it up, without tfdialog's additions to training.
# The paper starts from GloVe's 840B vectors: to do the same, add `glove: glove.840B.300d.txt` under sbcn.
model: sbcn
epochs: 60
learning_rate: 0.00025
decay: false
simulated: 0
sbcn:
  units: 128
  embedding_size: 300
  bidirectional: false
  feed_attention: true
  match_flags: false
  dropout: 0.45
  word_dropout: 0
  value_dropout: 0
  end_penalty: 0
  value_bonus: 0
  inform_weight: 1.5
  request_weight: 9.5
  response_slot_weight: 8.5
  response_weight: 0.3
