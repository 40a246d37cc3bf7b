import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_table_is_what_the_labels_give():
    made = subprocess.run([sys.executable, ROOT / "tools/emoji/make_table.py"], capture_output=True, check=True)
    assert made.stdout == (ROOT / "src/swarmface/actor/emoji_table.h").read_bytes()
