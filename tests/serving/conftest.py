"""Small real SavedModels with tfdialog's signatures, and real servers for them."""

import os
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def save_parrot():
    """A function that saves a model whose reply is its label and the utterance, and whose state counts turns.

    The state also gives the size of the batch. "crash" fails the whole batch, as a faulty graph would.
    `extra` is applied to the utterances inside the graph. Without `result`, it has the outputs of tfdialog 0.1.
    """
    import tensorflow as tf
    import tensorflow_text

    def save(folder, label="v1", extra=lambda utterance: utterance, result=False):
        module = tf.Module()
        module.label = tf.Variable(label)
        module.errors = tf.lookup.StaticHashTable(tf.lookup.KeyValueTensorInitializer(["refuse"], ["refused"]), "")

        def turn(utterance, session, *kb):
            words = tensorflow_text.case_fold_utf8(extra(utterance))
            tf.debugging.Assert(tf.reduce_all(tf.strings.substr(words, 0, 5) != "crash"), [words])
            session = session + "."
            turns, batch = tf.strings.as_string(tf.strings.length(session)), tf.strings.as_string(tf.size(words))
            outputs = {
                "response": tf.strings.join([module.label, words, *kb], " "),
                "session": session,
                "state": tf.strings.join(['{"turns": "', turns, '", "batch": "', batch, '"}']),
                "error": module.errors.lookup(words),
            }
            return outputs | ({"result": tf.strings.join(['{"count": ', turns, "}"])} if result else {})

        def signature(*names):
            return tf.function(turn).get_concrete_function(*(tf.TensorSpec([None], tf.string, name) for name in names))

        signatures = {
            "serving_default": signature("utterance", "session"),
            "with_kb": signature("utterance", "session", "kb"),
        }
        tf.saved_model.save(module, str(folder), signatures)
        return folder

    return save


@pytest.fixture(scope="session")
def parrot(save_parrot, tmp_path_factory):
    """A folder of versions, named parrot, that holds version 1."""
    return save_parrot(tmp_path_factory.mktemp("models") / "parrot" / "1").parent


@pytest.fixture(scope="session")
def wait_for():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not (result := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.02)
        return result

    return wait


@dataclass
class Server:
    process: subprocess.Popen
    folder: Path
    log: Path
    address: str = ""


@pytest.fixture(scope="session")
def start_server(tmp_path_factory, wait_for):
    """A function that serves a copy of a folder of versions from a new process, on a free loopback port."""
    servers = []

    def start(folder, **options):
        home = tmp_path_factory.mktemp("server")
        folder, log = shutil.copytree(folder, home / folder.name), home / "log"
        code = (
            "import logging; logging.basicConfig(level=logging.INFO); from tfdialog.serving.server import serve; "
            f"serve({str(folder)!r}, port=0, **{options!r})"
        )
        with log.open("w") as output:
            environment = os.environ | {"TF_CPP_MIN_LOG_LEVEL": "3"}
            process = subprocess.Popen([sys.executable, "-c", code], stdout=output, stderr=output, env=environment)
        servers.append(server := Server(process, folder, log))

        def listening():
            assert process.poll() is None, log.read_text()
            return re.search(r"Serving \S+ on (\S+)\.\n", log.read_text())

        server.address = wait_for(listening)[1]
        return server

    yield start
    for server in servers:
        server.process.kill()
        server.process.wait()


@pytest.fixture(scope="session")
def server(start_server, parrot):
    """The embedded server with its defaults, shared by the tests that leave it as it was."""
    return start_server(parrot)
