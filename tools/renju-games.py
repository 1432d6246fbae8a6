#!/usr/bin/env python3
"""Random games of Gomoku as PyPI's `renju` referees them, for a test to compare ours with.

    tools/renju-games.py VARIANT GAMES

Needs `pip install renju` (0.1.0 was used). Each game is a line of JSON: its `moves`, the `fouls`
before each of them as points and their reasons, and its `winners`. Most moves keep to a small
square, so that forbidden points and overlines are common. The games are the same on every run.
"""

import importlib
import json
import random
import sys
from typing import Any

SIDE = 15
FOULS = {1: "gomoku_double_three", 2: "gomoku_double_four", 3: "gomoku_overline"}
WAYS = ((1, 0), (0, 1), (1, 1), (1, -1))

Point = tuple[int, int]
# `renju` has no type stubs.
Module = Any


def name(point: Point) -> str:
    return f"{chr(ord('a') + point[0])}{point[1] + 1}"


def play(renju: Module, variant: str, lots: random.Random) -> dict[str, object]:
    board = renju.RenjuBoard(board_size=SIDE, rule=renju.Rule.from_str(variant))
    # By point: whose stone is there, and how many black ones lie within a five of it.
    grid, near = ([[0] * SIDE for _ in range(SIDE)] for _ in range(2))
    empty = [(x, y) for x in range(SIDE) for y in range(SIDE)]
    size = lots.choice((6, 7, 7, 8, 9, 11))
    left, bottom = (lots.randint(0, SIDE - size) for _ in range(2))
    # Where white mostly plays elsewhere, black's lines cross more often.
    straying = lots.choice((0.0, 0.3, 0.7))
    moves: list[str] = []
    all_fouls = []
    while board.status == renju.BoardStatus.ONGOING:
        is_black = len(moves) % 2 == 0
        # Asking is slow, and every foul has four black stones in its lines.
        suspects = [(x, y) for x, y in empty if variant == "renju" and is_black and near[x][y] >= 4]
        fouls = {it: kind for it in suspects if (kind := renju.get_foul_type(grid, *it))}
        legal = [point for point in empty if point not in fouls]
        if not legal:
            break
        inside = [(x, y) for x, y in legal if 0 <= x - left < size and 0 <= y - bottom < size]
        strays = not is_black and lots.random() < straying
        x, y = point = lots.choice(legal if strays or not inside else inside)
        board.play_move(x, y)
        grid[x][y] = 1 if is_black else 2
        for column, row in ((x + dx * n, y + dy * n) for dx, dy in WAYS for n in range(-4, 5)):
            if is_black and 0 <= column < SIDE and 0 <= row < SIDE:
                near[column][row] += 1
        empty.remove(point)
        moves.append(name(point))
        all_fouls.append({name(it): FOULS[kind] for it, kind in fouls.items()})
    winners = {renju.BoardStatus.BLACK_WIN: [0], renju.BoardStatus.WHITE_WIN: [1]}
    return {"moves": moves, "fouls": all_fouls, "winners": winners.get(board.status, [])}


def main() -> None:
    match sys.argv[1:]:
        case ["freestyle" | "renju" | "standard" as variant, games] if games.isdecimal():
            pass
        case _:
            sys.exit("usage: renju-games.py freestyle|renju|standard GAMES")
    try:
        renju = importlib.import_module("renju.board")
    except ImportError:
        sys.exit(f"{sys.executable} lacks renju: pip install renju")
    lots = random.Random(variant)
    for _ in range(int(games)):
        print(json.dumps(play(renju, variant, lots)))


if __name__ == "__main__":
    main()
