//! Which of a line's cells is the name, the team and the rating.

use std::ops::RangeInclusive;

use super::lines::{self, Line};
use crate::reason::Reason;
use crate::tournament::MOST_PLAYERS;

/// Without a header, any other number could as well be a room or a class.
const USUAL_RATINGS: RangeInclusive<u16> = 1000..=3000;
const NUMERALS: &str = "一二三四五六七八九十";
const TEAM_ENDINGS: &str = "班级系院队组社楼栋舍室寝";

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Number,
    Name,
    Team,
    Rating,
    /// Known to be a heading, and of no use here.
    Other,
}

/// In lower case, without spaces.
const HEADINGS: [(Column, &str); 5] = [
    (Column::Number, "序号 编号 序 号 签号 # no number id index"),
    (
        Column::Name,
        "姓名 名字 昵称 选手 棋手 参赛者 参赛选手 选手姓名 学生姓名 你的姓名 您的姓名 \
         name names fullname playername firstname lastname surname nickname player players entrant",
    ),
    (
        Column::Team,
        "班级 班 宿舍 寝室 宿舍号 寝室号 队伍 队名 单位 团体 代表队 院系 学院 专业班级 所在班级 \
         班级/宿舍 班级或宿舍 class team teamname dorm dormitory room club",
    ),
    (Column::Rating, "等级分 积分 分数 天梯分 rating elo"),
    (
        Column::Other,
        "学号 性别 电话 手机 手机号 联系方式 备注 名次 gender phone email note notes place",
    ),
];

#[derive(Default)]
pub struct Fields {
    pub name: String,
    pub team: String,
    pub rating: String,
}

/// A form may call it "1. 姓名（必填）*".
fn heading(cell: &str) -> Option<Column> {
    let word = cell.split(['(', '（']).next()?.to_lowercase();
    let word = word.replace([' ', '\n', '_', '.', '*', ':', '：', '、'], "");
    let word = word.trim_start_matches(char::is_numeric);
    let known = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|it| it == word));
    known.map(|(column, _)| *column)
}

pub fn may_be_nickname(cell: &str) -> bool {
    ["player", "棋手", "选手"].contains(&&*cell.to_lowercase())
}

pub fn is_heading(cell: &str) -> bool {
    heading(cell).is_some()
}

/// None if it is no header row.
pub fn header(line: &Line) -> Option<Result<Vec<Column>, Reason>> {
    let cells = if line.cells.len() == 1 && is_heading(&line.cells[0]) {
        line.cells.clone()
    } else {
        line.spread()
    };
    let known: Vec<_> = cells.iter().filter_map(|cell| heading(cell)).collect();
    let names = known.iter().filter(|&&it| it == Column::Name).count();
    // A line with a number is someone's, whatever they are called.
    if names == 0 && known.len() < 2 || cells.iter().any(|cell| lines::number(cell).is_some()) {
        return None;
    }
    let columns = cells.iter().map(|cell| heading(cell).unwrap_or(Column::Other)).collect();
    Some(if names == 1 { Ok(columns) } else { Err(Reason::new("names_header")) })
}

/// None for a line that has only its number.
pub fn by_header(line: &Line, columns: &[Column]) -> Result<Option<Fields>, Reason> {
    let mut cells = if columns.len() > 1 { line.spread() } else { line.cells.clone() };
    if line.prefixed && columns[0] != Column::Number {
        cells.remove(0);
    }
    if cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return Err(Reason::new("names_more_cells"));
    }
    // Spaces cannot show which cell is missing.
    if line.loose && cells.len() < columns.len() && columns.contains(&Column::Other) {
        return Err(Reason::new("names_fewer_cells"));
    }
    let cell = |column| {
        let at = columns.iter().position(|&it| it == column);
        at.and_then(|at| cells.get(at)).cloned().unwrap_or_default()
    };
    let fields =
        Fields { name: cell(Column::Name), team: cell(Column::Team), rating: cell(Column::Rating) };
    let is_idle = |(cell, &column): (&String, &Column)| {
        cell.is_empty() || column == Column::Number && lines::number(cell).is_some()
    };
    match fields.name.is_empty() {
        true if cells.iter().zip(columns).all(is_idle) => Ok(None),
        true => Err(Reason::new("names_no_name")),
        false => Ok(Some(fields)),
    }
}

/// Without a header: perhaps a number, the name, and then perhaps a team and a rating.
pub fn by_looks(line: &Line) -> Result<Option<Fields>, Reason> {
    let spread = line.spread();
    let mut cells: Vec<_> = spread.iter().map(|it| &**it).filter(|it| !it.is_empty()).collect();
    let unsure = || Err(Reason::new("names_unsure"));
    if let Some(number) = cells.first().and_then(|first| lines::number(first)) {
        let is_serial = number <= MOST_PLAYERS as u64 && !cells[0].starts_with('0');
        if line.prefixed || cells.len() > 1 || is_serial && !line.loose {
            cells.remove(0);
        } else if is_serial {
            return unsure();
        }
    }
    let rating = |cell: &str| lines::rating(cell).is_some_and(|it| USUAL_RATINGS.contains(&it));
    let text = |cell: &str| lines::number(cell).is_none() && lines::rating(cell).is_none();
    let (name, team, rating) = match cells[..] {
        [] => return Ok(None),
        [name] => (name, "", ""),
        [name, last] if rating(last) => (name, "", last),
        [name, team] if text(team) => (name, team, ""),
        [name, team, last] if rating(last) => (name, team, last),
        [name, number, team] if rating(number) && text(team) => (name, team, number),
        _ => return unsure(),
    };
    let has_numeral =
        |text: &str| text.contains(|it: char| it.is_numeric() || NUMERALS.contains(it));
    let is_class = name.ends_with('班') && has_numeral(name);
    let is_number = spread.len() > 1 && !line.prefixed && lines::number(name).is_some();
    let is_doubtful = line.loose && !team.is_empty() && rating.is_empty() && !may_be_team(team);
    if is_class || is_number || is_doubtful || ["男", "女"].contains(&team) {
        return unsure();
    }
    Ok(Some(Fields { name: name.into(), team: team.into(), rating: rating.into() }))
}

/// Whether it looks more like a class or a dormitory than like a person.
pub fn may_be_team(text: &str) -> bool {
    text.contains(char::is_numeric)
        || text.ends_with(|letter| TEAM_ENDINGS.contains(letter))
        || text.split(' ').any(|word| heading(word) == Some(Column::Team))
}
