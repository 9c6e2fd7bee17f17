"""Shows what the worst requests cost a server's other clients: `python -m benchmarks.stall EXPORT`.

It serves the folder of versions on loopback, and sends each request once while a second client keeps chatting. It
exits with status 1 if that client waits over 2 s, or the server's memory passes 2 GiB.
"""

import argparse
import random
import re
import resource
import string
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import grpc

from tfdialog.cli.startup import import_tensorflow

MAX_WAIT, MAX_MIB = 2.0, 2048
ENTRIES = 512
# Each request is given up after this long, which also shows whether the server then drops it.
DEADLINE = 6.0
LINE = "Something cheap, please."


def worst_requests(fields, column):
    """Yields a name and one entry's inputs: first those that fill a limit, then those past one."""
    import tensorflow as tf

    from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES
    from tfdialog.models.answering import MAX_UTTERANCE_TOKENS
    from tfdialog.tables.kb import MAX_CELL_BYTES, MAX_KB_BYTES, MAX_KB_ROWS, MAX_KB_TOKENS
    from tfdialog.text import sessions

    rng = random.Random(0)
    letters = [letter for letter in map(chr, range(0x800, 0x3000)) if letter.isalpha() and not "ก" <= letter <= "๛"]

    def words(count, length, alphabet=string.ascii_lowercase):
        return " ".join("".join(rng.choices(alphabet, k=length)) for _ in range(count))

    def session(text):
        return sessions.write_session({name: tf.constant([text]) for name in fields}).numpy()[0].decode()

    def kb(rows, cell):
        return "\n".join([column, *(cell() for _ in range(rows))])

    signs, marks = "!" * MAX_UTTERANCE_TOKENS, "a" + "\u0301" * 680 + "\u0316" * 680
    rows = MAX_KB_TOKENS // 8 - 1
    long_words = kb(rows, lambda: words(8, MAX_KB_BYTES // MAX_KB_TOKENS - 1))
    yield "utterances of signs", {"utterance": signs}
    yield "utterances of words", {"utterance": words(MAX_UTTERANCE_BYTES // 6, 5)}
    yield "utterances of accents", {"utterance": marks, "session": session(marks)}
    yield "sessions of signs", {"utterance": signs, "session": session("!" * sessions.MAX_BYTES)}
    yield "kbs of rows", {"kb": kb(MAX_KB_ROWS, lambda: words(3, 15))}
    yield "kbs of words", {"kb": long_words}
    yield "kbs of mixed scripts", {"kb": kb(rows, lambda: words(8, 5, letters))}
    yield "kbs of long cells", {"kb": kb(MAX_KB_TOKENS // 2750, lambda: words(1, 2) + "㌖" * (MAX_CELL_BYTES // 3 - 1))}
    yield "all at once", {"utterance": signs, "session": session("!" * sessions.MAX_BYTES), "kb": long_words}
    yield "past a limit: utterances", {"utterance": "!" * MAX_UTTERANCE_BYTES}
    yield "past a limit: kb tokens", {"kb": kb(1, lambda: "a " * (MAX_KB_BYTES // 2 - 100))}
    yield "past a limit: one cell", {"kb": kb(1, lambda: "㌖" * (MAX_KB_BYTES // 3 - 100))}


@contextmanager
def served(export):
    """Yields the address of a new `tfdialog serve`."""
    command = [sys.executable, "-m", "tfdialog", "serve", export, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stderr:
                if found := re.fullmatch(r"Serving .* on (\S+)\.\n", line):
                    yield found[1]
                    return
                print(line, end="", file=sys.stderr)
            sys.exit(2)
        finally:
            server.terminate()


def beside(client, call):
    """Chats until the call has ended, and then once more. Returns each turn's seconds."""
    waits, ended = [], False
    while not ended:
        ended, start = call.done(), time.perf_counter()
        client.reply(LINE)
        waits.append(time.perf_counter() - start)
    return waits


def measure(address):
    """Prints a line for each request, and returns the other client's longest wait."""
    from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

    from tfdialog.serving import protocol
    from tfdialog.serving.client import Client
    from tfdialog.serving.server import MAX_REQUEST_BYTES

    longest = 0.0
    options = [("grpc.max_receive_message_length", -1)]
    with Client(address, timeout=120) as client, grpc.insecure_channel(address, options) as channel:
        fields = client.reply(LINE).session.split("\t")[2::2]
        columns = client.reply(LINE, kb="?").error.partition("among: ")[2].removesuffix(".").split(", ")
        print(f"{'Request':26}{'Entries':>8}{'Longest wait':>14}{'Turn after':>12}  Outcome")
        for name, texts in worst_requests(fields, "name" if "name" in columns else columns[0]):
            entry = protocol.encode({key: [text] for key, text in ({"utterance": LINE, "session": ""} | texts).items()})
            count = min(ENTRIES, MAX_REQUEST_BYTES // (sum(len(text) for [text] in entry.values()) + 100))
            signature = protocol.KB_SIGNATURE if "kb" in entry else protocol.DEFAULT_SIGNATURE
            if (error := client.reply(**{"utterance": LINE} | texts).error) and not name.startswith("past"):
                sys.exit(f"{name}: meant to be legal, but refused. {error}")
            inputs = {key: column * count for key, column in entry.items()}
            request, start = protocol.predict_request(protocol.ANY_MODEL, signature, inputs), time.perf_counter()
            call = PredictionServiceStub(channel).Predict.future(request, timeout=DEADLINE)
            waits = beside(client, call)
            outcome = f"{'refused' if error else 'answered'} in {time.perf_counter() - start:.1f} s"
            if call.code() != grpc.StatusCode.OK:
                outcome = call.code().name
            after = beside(client, call)[0]
            print(f"{name:26}{count:8}{max(waits):12.2f} s{after:10.2f} s  {outcome}", flush=True)
            longest = max(longest, *waits)
    return longest


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    with served(parser.parse_args().export) as address:
        import_tensorflow()
        wait = measure(address)
    # macOS counts in bytes, and Linux in KiB.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Longest wait: {wait:.2f} s (at most {MAX_WAIT:g}). Peak memory: {peak:,.0f} MiB (under {MAX_MIB:,}).")
    sys.exit(wait > MAX_WAIT or peak >= MAX_MIB)
