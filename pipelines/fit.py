"""Trains SBCN with plain Keras: python pipelines/fit.py DATA model.keras [EPOCHS]"""

import sys

import keras

from tfdialog import SBCN, DevScores, read_corpus

data, saved, *epochs = sys.argv[1:]
corpus = read_corpus(data)
model = SBCN.from_corpus(corpus)
model.compile()
best = keras.callbacks.EarlyStopping("dev_selection", mode="max", patience=8, restore_best_weights=True)
model.fit(model.dataset(corpus.train), epochs=int(*epochs or [30]), callbacks=[DevScores(corpus), best], verbose=2)
model.save(saved)
print(keras.models.load_model(saved).reply(corpus.dev[0].turns[0].user).response)
