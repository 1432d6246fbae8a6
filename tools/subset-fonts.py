#!/usr/bin/env python3
"""Cuts the built-in fonts from Debian's fonts-noto-cjk and fonts-lxgw-wenkai.

    tools/subset-fonts.py brush    after a Chinese heading gains a new character
    tools/subset-fonts.py page     after the phones' page gains a heading
    tools/subset-fonts.py sans     rarely: every version adds 4 MB to the history

Needs fontTools.
"""

import argparse
import io
import lzma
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
    (0xFF01, 0xFF5E),  # full-width forms
    (0xFFE5, 0xFFE5),  # yuan
]
# For people's names. `src/render/art/rare.rs` expects these parts.
IDEOGRAPHS = range(0x4E00, 0xA000)
PARTS = 8
BRUSH_EXTRAS = (
    "帥將仕士相象馬車炮砲兵卒楚河漢界山〇一二三四五六七八九十１２３４５６７８９兰亭胜负和"
)
PAGE_HEADINGS = (
    r"(game-\w+|hall-(name|motto|create|more)|help-rules|phone-(computer|program|record|layouts)"
    r"|phone-event-(history|mine|team|choose|withdraw-question)"
    r"|(phone|password|invite|table|junqi)-[\w-]*title"
    r"|help-\w+-([\w-]+-title|variants|harming|helping)) ="
)
# Family, unique, full, PostScript and typographic family names.
NAME_IDS = (1, 3, 4, 6, 16)


def cut(font: TTFont, characters: set[int], packed: bool = False) -> None:
    """Keeps only the outlines of `characters`; the window does no shaping."""
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.desubroutinize = packed
    options.name_IDs = [0, 2, 5, 13, 14, *NAME_IDS]
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)


def noto() -> TTFont:
    """Opens the whole font afresh, since cutting changes it."""
    return TTFont(NOTO, fontNumber=NOTO_SIMPLIFIED_CHINESE, recalcTimestamp=False)


def everyday() -> set[int]:
    """Lists the first level of GB 2312, and what the program itself writes."""
    level = b"".join(
        bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)
    )
    # The last five cells are empty.
    text = level[:-10].decode("gb2312") + BRUSH_EXTRAS
    for path in (ASSETS / "locales" / "zh").glob("*.ftl"):
        text += path.read_text(encoding="utf-8")
    return {code for code in map(ord, text) if code in IDEOGRAPHS}


def sans() -> None:
    """Writes the font for body text, and the packed parts with its rarer ideographs."""
    font, common = noto(), everyday()
    signs = {code for first, last in SANS_RANGES for code in range(first, last + 1)}
    cut(font, common | signs)
    font.save(ASSETS / "fonts" / "sans.otf")
    size = len(IDEOGRAPHS) // PARTS
    packing = {"id": lzma.FILTER_LZMA1, "dict_size": 1 << 20, "lc": 3, "pb": 0}
    for part in range(PARTS):
        font, file = noto(), io.BytesIO()
        cut(font, set(IDEOGRAPHS[part * size :][:size]) - common, packed=True)
        font.save(file)
        packed = lzma.compress(file.getvalue(), lzma.FORMAT_ALONE, filters=[packing])
        (ASSETS / "fonts" / "rare" / f"{part}.otf.lzma").write_bytes(packed)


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
