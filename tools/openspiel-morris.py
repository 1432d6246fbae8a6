#!/usr/bin/env python3
"""OpenSpiel's Monte Carlo tree search as a UCI engine for Nine Men's Morris.

    lanting match morris 5 engine:tools/openspiel-morris.py --rule variant=nine \\
        --games 50 --move-ms 100 --patience 60

Needs `pip install open-spiel` (2.0.2 was used). It ignores the time that it is given, and runs
10,000 simulations for each decision; OpenSpiel counts a capture as a decision of its own.

OpenSpiel's moves are those of `variant=nine`, but its draws are not. It knows nothing of repetition
or idle slides, and instead stops after 200 plies, which `shortened` keeps it from reaching.
"""

import importlib
import itertools
import random
import sys
from typing import Any

SIMULATIONS = 10_000
# The settings of OpenSpiel's own example: one random rollout a leaf, and solved lines backed up.
EXPLORATION = 2.0
ROLLOUTS = 1
MEMORY_MB = 1000
PLY_LIMIT = 200
# A longer game is shortened, so that rollouts have room before that limit.
LONG_GAME = 100

# In OpenSpiel's order.
RANKS = ("adg", "bdf", "cde", "abcefg", "cde", "bdf", "adg")
POINTS = [f"{file}{7 - row}" for row, files in enumerate(RANKS) for file in files]
SIZE = len(POINTS)

# OpenSpiel has no type stubs.
State = Any


def point(name: str) -> int:
    if name not in POINTS:
        raise ValueError(f"there is no point {name!r}")
    return POINTS.index(name)


def slide(source: int, target: int) -> int:
    return SIZE + source * SIZE + target


def actions(move: str) -> list[int]:
    """A move such as `d2-d3xa7` as OpenSpiel's actions: the step, then any capture."""
    step, *taken = move.split("x")
    source, dash, target = step.rpartition("-")
    first = slide(point(source), point(target)) if dash else point(target)
    return [first, *map(point, taken)]


def spelled(action: int) -> str:
    if action < SIZE:
        return POINTS[action]
    return "-".join(POINTS[end] for end in divmod(action - SIZE, SIZE))


def replayed(game: Any, moves: list[str]) -> list[State]:
    """The states before each move and after the last."""
    states = [game.new_initial_state()]
    for move in moves:
        state = states[-1].clone()
        for action in actions(move):
            # Past its limit OpenSpiel lists no moves, though it still makes them.
            if len(states) <= PLY_LIMIT and action not in state.legal_actions():
                raise ValueError(f"{move} is illegal under variant=nine")
            state.apply_action(action)
        states.append(state)
    return states


def pieces(state: State, seat: int) -> set[int]:
    drawing = str(state).split("\n\n")[0]
    cells = [letter for letter in drawing if letter in ".WB"]
    return {at for at, letter in enumerate(cells) if letter == "WB"[seat]}


def leaps(start: State, goal: State, plies: int) -> State | None:
    """Tries to reach `goal`'s board in so many quiet leaps, which OpenSpiel makes unchecked."""
    state = start
    for left in range(plies, 0, -1):
        seat = state.current_player()
        own, wanted = pieces(state, seat), pieces(goal, seat)
        empty = set(range(SIZE)) - own - pieces(state, 1 - seat)
        spare = (left + 1) // 2 > len(own - wanted)
        source = random.choice(sorted(own - wanted or own))
        targets = empty - wanted if spare else empty & wanted
        if not targets:
            return None
        state = state.child(slide(source, random.choice(sorted(targets))))
        if state.current_player() == seat:
            return None
    arrived = all(pieces(state, seat) == pieces(goal, seat) for seat in (0, 1))
    return state if arrived else None


def shortened(game: Any, moves: list[str]) -> State:
    """The position after `moves`, with each long run of quiet slides replaced by a few leaps."""
    real = replayed(game, moves)
    if len(moves) <= LONG_GAME:
        return real[-1]
    state, done = game.new_initial_state(), 0
    for quiet, group in itertools.groupby(moves, lambda move: "-" in move and "x" not in move):
        run = list(group)
        done += len(run)
        lengths = range(2 - len(run) % 2, len(run), 2) if quiet else range(0)
        tries = (leaps(state, real[done], plies) for plies in lengths for _ in range(30))
        quicker = next((found for found in tries if found is not None), None)
        if quicker is None:
            for action in itertools.chain.from_iterable(map(actions, run)):
                state.apply_action(action)
        else:
            state = quicker
    return state


def choose(spiel: Any, game: Any, state: State) -> str:
    if state.is_terminal():
        raise ValueError("the game is over")
    evaluator = spiel.RandomRolloutEvaluator(ROLLOUTS, random.getrandbits(31))
    seed, solve, verbose = random.getrandbits(31), True, False
    bot = spiel.MCTSBot(game, evaluator, EXPLORATION, SIMULATIONS, MEMORY_MB, solve, seed, verbose)
    seat, parts = state.current_player(), []
    while state.current_player() == seat:
        action = bot.step(state)
        parts.append(spelled(action))
        state.apply_action(action)
    return "x".join(parts)


def main() -> None:
    try:
        spiel = importlib.import_module("pyspiel")
    except ImportError:
        sys.exit(f"{sys.executable} lacks OpenSpiel: pip install open-spiel")
    game = spiel.load_game("nine_mens_morris")
    moves: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print(f"id name OpenSpiel MCTS {SIMULATIONS}\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["ucinewgame"] | ["position", "startpos"]:
                moves = []
            case ["position", "startpos", "moves", *played]:
                moves = played
            case ["position", *_]:
                raise ValueError("only games from startpos can be played")
            case ["go", *_]:
                print("bestmove", choose(spiel, game, shortened(game, moves)), flush=True)
            case ["quit"]:
                return


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        sys.exit(f"openspiel-morris: {error}")
