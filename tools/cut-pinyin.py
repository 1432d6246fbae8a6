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
# The games' own terms. One that would hide a very common word (边马, 编码) is left out.
GAME_TERMS = """
    卧槽马:wo'cao'ma 挂角马:gua'jiao'ma 钓鱼马:diao'yu'ma 高钓马:gao'diao'ma
    八角马:ba'jiao'ma 拔簧马:ba'huang'ma 屏风马:ping'feng'ma 反宫马:fan'gong'ma
    单提马:dan'ti'ma 盘头马:pan'tou'ma 盘河马:pan'he'ma 拐角马:guai'jiao'ma
    连环马:lian'huan'ma 窝心马:wo'xin'ma 起马局:qi'ma'ju 蹩马腿:bie'ma'tui
    跳马:tiao'ma 中炮:zhong'pao 当头炮:dang'tou'pao 马后炮:ma'hou'pao
    重炮:chong'pao 顺炮:shun'pao 列炮:lie'pao 顺手炮:shun'shou'pao
    列手炮:lie'shou'pao 过宫炮:guo'gong'pao 士角炮:shi'jiao'pao
    仕角炮:shi'jiao'pao 卒底炮:zu'di'pao 巡河炮:xun'he'pao 空头炮:kong'tou'pao
    沉底炮:chen'di'pao 担子炮:dan'zi'pao 天地炮:tian'di'pao 夹车炮:jia'ju'pao
    鸳鸯炮:yuan'yang'pao 龟背炮:gui'bei'pao 金钩炮:jin'gou'pao 敢死炮:gan'si'pao
    五七炮:wu'qi'pao 五六炮:wu'liu'pao 五八炮:wu'ba'pao 五九炮:wu'jiu'pao
    炮架:pao'jia 过河车:guo'he'ju 巡河车:xun'he'ju 骑河车:qi'he'ju
    霸王车:ba'wang'ju 双车错:shuang'ju'cuo 横车:heng'ju 抽车:chou'ju 兑车:dui'ju
    车马炮:ju'ma'pao 平炮兑车:ping'pao'dui'ju 弃车保帅:qi'ju'bao'shuai
    仙人指路:xian'ren'zhi'lu 飞相局:fei'xiang'ju 对兵局:dui'bing'ju
    三步虎:san'bu'hu 两头蛇:liang'tou'she 过河卒:guo'he'zu 过河兵:guo'he'bing
    士象全:shi'xiang'quan 塞象眼:sai'xiang'yan 铁门栓:tie'men'shuan
    侧面虎:ce'mian'hu 白脸将:bai'lian'jiang 对面笑:dui'mian'xiao
    海底捞月:hai'di'lao'yue 大刀剜心:da'dao'wan'xin 二鬼拍门:er'gui'pai'men
    双马饮泉:shuang'ma'yin'quan 三子归边:san'zi'gui'bian 闷宫:men'gong
    闷杀:men'sha 困毙:kun'bi 将死:jiang'si 抽将:chou'jiang 长捉:chang'zhuo
    连杀:lian'sha 兑子:dui'zi 让子:rang'zi 让先:rang'xian
    先手:xian'shou 后手:hou'shou 中局:zhong'ju 排局:pai'ju 打谱:da'pu
    变着:bian'zhao 着法:zhao'fa 妙手:miao'shou 臭棋:chou'qi 红方:hong'fang
    黑方:hei'fang 红先:hong'xian 楚河汉界:chu'he'han'jie 读秒:du'miao
    观棋不语:guan'qi'bu'yu 四国军棋:si'guo'jun'qi 司令:si'ling 军长:jun'zhang
    师长:shi'zhang 旅长:lv'zhang 团长:tuan'zhang 营长:ying'zhang 连长:lian'zhang
    排长:pai'zhang 地雷:di'lei 炸弹:zha'dan 行营:xing'ying 大本营:da'ben'ying
    扛旗:kang'qi 亮旗:liang'qi 挖雷:wa'lei 三角雷:san'jiao'lei 四暗:si'an
    双明:shuang'ming 上家:shang'jia 下家:xia'jia 打三棋:da'san'qi
    方块对战:fang'kuai'dui'zhan 消行:xiao'hang 硬降:ying'jiang 软降:ruan'jiang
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
    for word in (TABLE_TALK + GAME_TERMS).split():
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
