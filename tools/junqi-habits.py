#!/usr/bin/env python3
"""Counts habits and blunders in games of Junqi: the real ones, and level 5's against itself.

    junqi-habits.py [PROGRAM [GAMES [SEED]]]

GAMES is 200 and SEED 1 by default. With no program, only the real games are counted.
"""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Point = tuple[int, int]
# Each piece's arm and rank.
Board = dict[Point, tuple[int, str]]

DATA = Path(__file__).resolve().parents[2] / "shared/data/junqi"
ORDER = "987654321"
HEADS = [
    "first 100 moves: marshals dead",
    "first 100 moves: attacks by a marshal or general",
    "first 100 moves: attacks by a bomb",
    "whole game: a bomb attacks a regiment or less",
    "whole game: a marshal or general attacks a mine",
    "whole game: a brigade or more enters the wrong headquarters",
    "whole game: a move that was no fight is taken straight back",
    "whole game: moves",
]


def point(arm: int, cell: int) -> Point:
    row, column = 11 + cell // 5, 6 + cell % 5
    return [(row, column), (16 - column, row), (16 - row, 16 - column), (column, 16 - row)][arm]


HEADQUARTERS = {point(arm, cell) for arm in range(4) for cell in (26, 28)}


def fallen(one: str, other: str) -> tuple[bool, bool]:
    """Whether the attacker falls, and whether the defender does."""
    if "B" in (one, other) or one == other:
        return True, True
    wins = other == "F" or (one == "1" if other == "M" else ORDER.index(one) < ORDER.index(other))
    return not wins, wins


def laid_out(layouts: list[str]) -> Board:
    """The layouts are by arm."""
    return {
        point(arm, cell): (arm, rank)
        for arm, layout in enumerate(layouts)
        for cell, rank in enumerate(layout or "")
        if rank != "."
    }


def count(board: Board, moves: list[tuple[Point, Point, bool]]) -> list[int]:
    """A number for each of HEADS. A move says if it is a fight."""
    counts = [0] * len(HEADS)
    last: dict[int, tuple[Point, Point] | None] = {}
    for n, (start, end, fight) in enumerate(moves):
        arm, one = board.pop(start)
        other = board[end][1] if fight else "."
        lost, won = fallen(one, other) if fight else (False, True)
        early = fight and n < 100
        facts = [
            early * ((lost and one == "9") + (won and other == "9")),
            early and one in "98",
            early and one == "B",
            fight and one == "B" and other in "54321",
            one in "98" and other == "M",
            one in "9876" and end in HEADQUARTERS and other != "F",
            not fight and last.get(arm) == (end, start),
            1,
        ]
        counts = [sum(pair) for pair in zip(counts, facts)]
        last[arm] = None if fight else (start, end)
        if won:
            board.pop(end, None)
        if not lost:
            board[end] = (arm, one)
    return counts


def of_steps(game: Any) -> list[int]:
    moves = [step for step in game["steps"] if step["t"] == "move"]
    moves = [(tuple(it["from"]), tuple(it["to"]), it["outcome"] != "move") for it in moves]
    return count(laid_out(game["layouts"]), moves)


def of_text(position: str, texts: list[str], outcomes: list[str]) -> list[int]:
    def read(text: str) -> Point:
        return 17 - int(text[1:]), ord(text[0]) - ord("a")

    sides = position.split()[0].split("/")
    # A position has either layouts, or lists of pieces with their points.
    if ":" in position:
        lists = enumerate(side.split(":")[1].split(",") for side in sides)
        board = {read(it[1:]): (arm, it[0]) for arm, pieces in lists for it in pieces}
    else:
        board = laid_out(sides if len(sides) == 4 else [sides[0], "", sides[1], ""])
    moves = [(it.split("-"), end != "move") for it, end in zip(texts, outcomes) if "-" in it]
    return count(board, [(read(start), read(end), fight) for (start, end), fight in moves])


def columns(
    program: str = "", games: str = "200", seed: str = "1"
) -> Iterator[tuple[str, list[list[int]]]]:
    """Each heading with its games' counts."""
    if DATA.exists():
        with gzip.open(DATA / "games.jsonl.gz") as lines:
            real = [(it["file"], it["players"], of_steps(it)) for it in map(json.loads, lines)]
        files = {path.name for path in (DATA / "files").iterdir()}
        yield ".jgs files", [it[2] for it in real if it[0] in files and it[1] == 4]
        rest = map(json.loads, (DATA / "more-games.jsonl").read_text().splitlines())
        more = [of_text(it["position"], it["moves"].split(), it["outcomes"].split()) for it in rest]
        yield "all real", [it[2] for it in real] + more
    else:
        print(f"{DATA} is absent, so the real games are not counted", file=sys.stderr)
    if program:

        def run(*words: str) -> list[Any]:
            output = subprocess.check_output([program, *words, "--json", "--net", "loopback"])
            return [json.loads(line) for line in output.splitlines()]

        def of_game(it: Any) -> list[int]:
            moves = " ".join(it["moves"])
            [judged] = run("judge", "junqi", "--position", it["start"], "--moves", moves)
            return of_text(it["start"], it["moves"], judged["outcomes"])

        played = run("match", "junqi", "5", "5", "--games", games, "--seed", seed)
        yield "level 5", [of_game(it) for it in played if it.get("event") == "game"]


if len(sys.argv) > 4 or any(word.startswith("-") for word in sys.argv[1:]):
    sys.exit(__doc__)
try:
    table = dict(columns(*sys.argv[1:]))
except (OSError, subprocess.CalledProcessError) as error:
    sys.exit(f"junqi-habits: {error}")
print(f"{'':60}" + "".join(f"{name:>12}" for name in table))
print(f"{'games':60}" + "".join(f"{len(games):12}" for games in table.values()))
for n, head in enumerate(HEADS):
    means = [sum(game[n] for game in games) / len(games) for games in table.values()]
    print(f"{head:60}" + "".join(f"{mean:12.2f}" for mean in means))
