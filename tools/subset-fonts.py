#!/usr/bin/env python3
"""Cuts the built-in fonts from Debian's fonts-noto-cjk and fonts-lxgw-wenkai.

    tools/subset-fonts.py brush    after a Chinese heading gains a new character
    tools/subset-fonts.py page     after the phones' page gains a heading
    tools/subset-fonts.py sans     rarely: every version adds 5 MB to the history

Needs fontTools.
"""

import argparse
import re
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
NOTO_SIMPLIFIED_CHINESE = 2
WENKAI = Path("/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf")

SANS_RANGES = [
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x01DC),  # accented Latin, pinyin
    (0x0391, 0x0451),  # Greek, Cyrillic
    (0x2010, 0x203B),  # punctuation
    (0x2190, 0x2199),  # arrows
    (0x2212, 0x2212),  # minus
    (0x25A0, 0x25CF),  # shapes
    (0x2605, 0x2606),  # stars
    (0x3000, 0x30FF),  # CJK punctuation, kana
    (0x4E00, 0x9FFF),  # every common ideograph, for people's names
    (0xFF01, 0xFF5E),  # full-width forms
    (0xFFE5, 0xFFE5),  # yuan
]
BRUSH_EXTRAS = (
    "帥將仕士相象馬車炮砲兵卒楚河漢界山〇一二三四五六七八九十１２３４５６７８９兰亭胜负和"
)
PAGE_HEADINGS = (
    r"(game-\w+|hall-(name|motto|create|more)|help-rules|phone-(computer|program|record|layouts)"
    r"|(phone|password|invite|table|junqi)-[\w-]*title"
    r"|help-(xiangqi|junqi|morris|blocks)-([\w-]+-title|variants|harming|helping)) ="
)
# Family, unique, full, PostScript and typographic family names.
NAME_IDS = (1, 3, 4, 6, 16)


def cut(font: TTFont, characters: set[int]) -> None:
    """Keeps only the outlines of `characters`; the window does no shaping."""
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 2, 5, 13, 14, *NAME_IDS]
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def sans() -> None:
    """Writes the font for body text and for everything that players type."""
    font = TTFont(NOTO, fontNumber=NOTO_SIMPLIFIED_CHINESE, recalcTimestamp=False)
    cut(font, {code for first, last in SANS_RANGES for code in range(first, last + 1)})
    font.save(ASSETS / "fonts" / "sans.otf")


def brush() -> None:
    """Writes the font for headings and pieces, renamed because its names are reserved."""
    text = BRUSH_EXTRAS + "".join(map(chr, range(0x20, 0x7F)))
    for path in (ASSETS / "locales" / "zh").glob("*.ftl"):
        lines = path.read_text(encoding="utf-8").splitlines()
        # A heading is never a sentence.
        text += "".join(line for line in lines if "。" not in line)
    font = TTFont(WENKAI, recalcTimestamp=False)
    cut(font, set(map(ord, text)))
    for record in font["name"].names:
        if record.nameID in NAME_IDS:
            record.string = (
                "LantingBrush-Bold" if record.nameID == 6 else "Lanting Brush"
            )
    font.save(ASSETS / "fonts" / "brush.ttf")


def page() -> None:
    """Writes the little of the brush font that a phone loads. Run it after `brush`."""
    text = BRUSH_EXTRAS + "".join(map(chr, range(0x20, 0x7F)))
    for path in (ASSETS / "locales" / "zh").glob("*.ftl"):
        lines = path.read_text(encoding="utf-8").splitlines()
        text += "".join(line for line in lines if re.match(PAGE_HEADINGS, line))
    font = TTFont(ASSETS / "fonts" / "brush.ttf", recalcTimestamp=False)
    cut(font, set(map(ord, text)))
    font.flavor = "woff"
    font.save(ASSETS / "web" / "brush.woff")


def main() -> None:
    """Cuts the font named on the command line."""
    fonts = {"sans": sans, "brush": brush, "page": page}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("font", choices=fonts)
    fonts[parser.parse_args().font]()


if __name__ == "__main__":
    main()
