#!/usr/bin/env python3
"""Cuts assets/pinyin/words.gz from Debian's rime-data-pinyin-simp.

The format is described in assets/pinyin/README.md.
"""

import argparse
import gzip
import math
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

SOURCE = Path("/usr/share/rime-data/pinyin_simp.dict.yaml")
TARGET = Path(__file__).resolve().parent.parent / "assets" / "pinyin" / "words.gz"

# Grunts, which would hide the initials that they look like.
NOT_SYLLABLES = {"m", "n", "ng", "hm"}
# Said often here, and rare or missing in the source.
TABLE_TALK = """
    兰亭:lan'ting 象棋:xiang'qi 军棋:jun'qi 四国:si'guo 成三棋:cheng'san'qi
    方块:fang'kuai 下棋:xia'qi 悔棋:hui'qi 和棋:he'qi 求和:qiu'he 好棋:hao'qi
    认输:ren'shu 观战:guan'zhan 复盘:fu'pan 棋谱:qi'pu 布阵:bu'zhen 承让:cheng'rang
    绝杀:jue'sha 一局:yi'ju 一盘:yi'pan 开局:kai'ju 残局:can'ju 工兵:gong'bing
    对家:dui'jia 队友:dui'you 室友:shi'you 三缺一:san'que'yi 嗯:en
    再来一局:zai'lai'yi'ju
"""
TABLE_TALK_WEIGHT = 8000


class Entry(NamedTuple):
    """One reading of a character or a word."""

    text: str
    spelling: str


def read(source: Path) -> dict[Entry, int]:
    """Returns the weight of each entry that is in use and that the font can draw."""
    weights = {}
    for line in source.read_text(encoding="utf-8").splitlines():
        if line.count("\t") != 2:
            continue
        text, spelling, weight = line.split("\t")
        syllables = spelling.split()
        drawn = all("\u4e00" <= character <= "\u9fff" for character in text)
        if drawn and int(weight) > 0 and NOT_SYLLABLES.isdisjoint(syllables):
            weights[Entry(text, "'".join(syllables))] = int(weight)
    for word in TABLE_TALK.split():
        entry = Entry(*word.split(":"))
        weights[entry] = max(weights.get(entry, 0), TABLE_TALK_WEIGHT)
    return weights


def lines(weights: dict[Entry, int]) -> list[str]:
    """Groups the entries by cost, characters first, without the spellings they imply."""
    total = sum(weights.values())
    groups = defaultdict(list)
    for entry, weight in weights.items():
        cost = round(4 * math.log2(total / weight))
        groups[len(entry.text) > 1, cost].append(entry)
    usual: dict[str, str] = {}
    written = []
    for (is_word, cost), entries in sorted(groups.items()):
        items = []
        for text, spelling in sorted(entries, key=lambda it: (it.spelling, it.text)):
            implied = "'".join(usual.get(character, "?") for character in text)
            items.append(text if spelling == implied else f"{text}:{spelling}")
            if not is_word:
                usual.setdefault(text, spelling)
        written.append(f"{cost} {' '.join(items)}\n")
    return written


def main() -> None:
    """Writes the dictionary."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, default=SOURCE)
    text = "".join(lines(read(parser.parse_args().source)))
    TARGET.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
