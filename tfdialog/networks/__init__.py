"""Each paper's layers wired into stages on numeric tensors. `keras.ops` only, so they run on any backend."""
