//! What the words around the moves say: labels, headings, and the facts above a game.

use crate::games::xiangqi::records::letters::{is_space, plain};
use crate::games::xiangqi::records::result;

/// Words that only announce a move.
const LABELS: &str = "红 黑 紅 红方 黑方 紅方 红棋 黑棋 紅棋 红先 黑先 紅先 红走 黑走 着法 著法 招法 走法 \
                      棋谱 棋譜 局面 实战 实战着法 对局着法 答案 解答 正解";
const ENGLISH_LABELS: [&str; 10] =
    ["red", "black", "white", "move", "moves", "position", "startpos", "fen", "pgn", "end"];
/// Signs of a move that might be played, and was not.
const CUES: [char; 15] =
    ['可', '如', '若', '改', '则', '則', '应', '應', '或', '宜', '否', '假', '变', '變', '另'];
const ENGLISH_CUES: [&str; 7] = ["if", "or", "better", "instead", "also", "could", "should"];
/// Signs that a sentence tells how the game ended.
const CONCLUSIONS: [&str; 5] = ["至此", "认", "認", "言和", "resign"];
/// Signs that a heading names a game.
const PAIRINGS: [&str; 12] =
    ["对", "對", "胜", "勝", "负", "負", " 和 ", "先和", "vs", "VS", "第", "Game"];
/// A tag, and what people write for it before a colon. WXF files write the English in capitals,
/// with no colon.
const FIELDS: [(&str, &str); 13] = [
    ("Title", "标题 標題 棋局标题 title"),
    ("Event", "赛事 賽事 比赛 比賽 比赛名称 赛事名称 event"),
    ("Round", "轮次 輪次 round"),
    ("Date", "日期 时间 時間 比赛日期 比赛时间 date"),
    ("Site", "地点 地點 比赛地点 site"),
    ("Red", "红方 紅方 红 紅 先手 红方棋手 红方姓名 red"),
    ("Black", "黑方 黑 后手 後手 黑方棋手 黑方姓名 black"),
    ("RedTeam", "红队 紅隊 红方单位"),
    ("BlackTeam", "黑队 黑隊 黑方单位"),
    ("Result", "结果 結果 赛果 比赛结果 棋局结果 result"),
    ("Opening", "开局 開局 布局 opening"),
    ("Annotator", "评论 評論 评注 讲评 解说 annotator"),
    ("Format", "format"),
];
const LONGEST_KEY_BYTES: usize = 16;
const LONGEST_HEADING_BYTES: usize = 240;

/// What stands between two lines of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Nothing that suggests another game.
    None,
    /// Another game may begin, if the moves do not fit this one.
    Pause,
    /// Another game begins, if the moves fit the usual start.
    Heading,
}

pub fn is_label(word: &str) -> bool {
    if word.is_ascii() {
        return ENGLISH_LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    }
    let is_round = word.starts_with('第') && word.ends_with("回合") && word.chars().count() <= 7;
    is_round || LABELS.split_ascii_whitespace().any(|label| label == word)
}

pub fn concludes(word: &str) -> bool {
    CONCLUSIONS.iter().any(|sign| word.contains(sign))
}

pub fn has_cue(words: &str) -> bool {
    let english = |word: &str| ENGLISH_CUES.iter().any(|cue| cue.eq_ignore_ascii_case(word));
    words.contains(CUES) || words.contains("以下") || words.split_ascii_whitespace().any(english)
}

/// More than a name for the move before it, such as 绝杀.
pub fn is_clause(word: &str) -> bool {
    has_cue(word) || (!word.is_ascii() && word.chars().nth(3).is_some())
}

/// A short line that is no sentence.
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let is_sentence = || line.contains(['。', '，', '！', '？', '；']) || line.ends_with('.');
    line.len() <= LONGEST_HEADING_BYTES
        && line.contains(char::is_alphabetic)
        && (fields(line).is_some() || !is_sentence())
}

/// `between` runs from the end of one move to the start of the next.
pub fn gap(between: &str) -> Gap {
    let whole_lines = between.split_once('\n').and_then(|(_, rest)| rest.rsplit_once('\n'));
    let Some((lines, _)) = whole_lines else { return Gap::None };
    let mut set_apart = false;
    for line in lines.split('\n') {
        let names_a_game = || {
            let introduces = line.trim_end().ends_with([':', '：']) || has_cue(line);
            let paired = PAIRINGS.iter().any(|sign| line.contains(sign));
            fields(line).is_some() || (!introduces && (set_apart || paired))
        };
        if is_heading(line) && !is_label(line.trim()) && names_a_game() {
            return Gap::Heading;
        }
        set_apart |= !line.contains(char::is_alphanumeric);
    }
    Gap::Pause
}

/// Where, in the text between two games, the second one's begins.
pub fn divide(between: &str) -> usize {
    let mut lines = between.split_inclusive('\n');
    let mut at = lines.next().map_or(0, str::len);
    let (mut set_apart, mut first_heading) = (false, None);
    for line in lines {
        let ends_a_game = || matches!(fields(line).as_deref(), Some([("Result", _)]));
        let leads_in = !line.ends_with('\n');
        if leads_in || (is_heading(line) && (set_apart || !ends_a_game())) {
            if set_apart && !leads_in {
                return at;
            }
            first_heading.get_or_insert(at);
        }
        set_apart |= !line.contains(char::is_alphanumeric);
        at += line.len();
    }
    first_heading.unwrap_or(at)
}

/// The tags that a line such as `红方：张三 黑方：李四` gives, if it is such a line.
pub fn fields(line: &str) -> Option<Vec<(&'static str, &str)>> {
    let line = Some(line.trim_matches(is_space)).filter(|it| it.len() <= LONGEST_HEADING_BYTES)?;
    let bare = line.trim_matches(|letter: char| !letter.is_alphanumeric());
    if bare.len() > 1 && result::read(bare).is_some() {
        return Some(vec![("Result", bare)]);
    }
    if let Some((key, value)) = line.split_once(is_space)
        && let Some(tag) = tag_for(key).filter(|_| key.bytes().all(|it| it.is_ascii_uppercase()))
    {
        return Some(vec![(tag, value.split(';').next()?.trim_start_matches(':').trim())]);
    }
    let parts = |letter: char| is_space(letter) || ",;|".contains(plain(letter));
    // Each known key: its tag, where it starts, and where its value starts.
    let mut keys = Vec::new();
    for (colon, sign) in line.match_indices([':', '：']) {
        let before = line[..colon].trim_end();
        let key = before.rsplit(parts).next().unwrap_or_default();
        keys.extend(tag_for(key).map(|tag| (tag, before.len() - key.len(), colon + sign.len())));
    }
    keys.first().filter(|&&(_, start, _)| start == 0)?;
    let ends = keys.iter().skip(1).map(|&(_, start, _)| start).chain([line.len()]);
    let field = |(&(tag, _, start), end)| (tag, line[start..end].trim_matches(parts));
    Some(keys.iter().zip(ends).map(field).collect())
}

fn tag_for(key: &str) -> Option<&'static str> {
    let key = Some(key).filter(|key| key.len() <= LONGEST_KEY_BYTES)?;
    let is_named =
        |names: &str| names.split_ascii_whitespace().any(|name| name.eq_ignore_ascii_case(key));
    FIELDS.into_iter().find(|(_, names)| is_named(names)).map(|(tag, _)| tag)
}
