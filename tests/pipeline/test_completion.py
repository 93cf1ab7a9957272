"""Shell completion, through the script that bash is given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
eval "$(rolecall --show-completion)"
function=$(complete -p rolecall | sed 's/.*-F \\([^ ]*\\).*/\\1/')
for line in "$@"; do
    read -a COMP_WORDS <<< "$line"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    $function rolecall
    echo "${COMPREPLY[@]}"
done
"""


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_options_and_choices_and_leaves_files_to_itself():
    wanted = {"rolecall lab": "label", "rolecall label --sch": "--scheme"}
    wanted |= {"rolecall label --format al": "allennlp", "rolecall score READ": ""}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "-c", SCRIPT, "bash", *wanted]
    result = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert (result.stdout.splitlines(), result.stderr) == (list(wanted.values()), "")
