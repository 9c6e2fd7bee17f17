import os
import subprocess
import sys

import pytest

REFUSAL = "ImportError: tfdialog's models need Keras's tensorflow backend, but it is set to torch. Set KERAS_BACKEND="


def under_torch(code):
    environment = os.environ | {"KERAS_BACKEND": "torch"}
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["SBCN", "train"])
def test_another_backend_is_refused_with_the_remedy_whether_or_not_it_is_installed(name):
    assert REFUSAL in under_torch(f"from tfdialog import {name}").stderr


def test_the_commands_set_their_own_backend():
    code = "import tfdialog.cli.main as m; m.import_tensorflow(); import tfdialog.models.backend; print('imported')"
    assert under_torch(code).stdout == "imported\n"
