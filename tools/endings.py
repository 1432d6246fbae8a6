#!/usr/bin/env python3
"""Twenty textbook endings on a built program: the draws' scores, and the wins played out.

    tools/endings.py PROGRAM [MS]

A draw must score within one soldier after MS milliseconds (100 by default). A win must be won by
level 5 against level 5, at MS a move. The status is 1 if any is not.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

TEXTBOOK = Path(__file__).parent.parent / "src/games/xiangqi/engine/endings/tests/textbook.tsv"
SOLDIER = 100


def run(program: str, words: list[str], commands: str = "") -> str:
    line = [program, "--net", "loopback", *words]
    return subprocess.run(line, input=commands, stdout=subprocess.PIPE, text=True, check=True).stdout


def score(program: str, fen: str, ms: str) -> tuple[bool, str]:
    said = run(program, ["engine", "xiangqi"], f"position fen {fen}\ngo movetime {ms}\n")
    unit, value = re.findall(r"score (cp|mate) (-?\d+)", said)[-1]
    return unit == "cp" and abs(int(value)) < SOLDIER, f"{unit} {value}"


def play(program: str, fen: str, ms: str) -> tuple[bool, str]:
    options = ["--rule", f"start={fen}", "--games", "1", "--move-ms", ms, "--seed", "1"]
    said = run(program, ["--json", "match", "xiangqi", "5", "5", *options])
    game = next(it for it in map(json.loads, said.splitlines()) if "winners" in it)
    return game["winners"] == [0], f"{game['reason']} after {game['plies']} plies"


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program, ms = [*sys.argv[1:], "100"][:2]
    rows = [row.split("\t") for row in TEXTBOOK.read_text().splitlines()]
    right = 0
    for verdict, name, fen in rows:
        good, outcome = (play if verdict == "win" else score)(program, fen, ms)
        print(f"{'ok' if good else 'WRONG':5} {verdict:4} {name}: {outcome}", flush=True)
        right += good
    print(f"{right} of {len(rows)}")
    return int(right < len(rows))


if __name__ == "__main__":
    sys.exit(main())
