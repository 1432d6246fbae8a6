//! A list of names, pasted from a spreadsheet or a chat.

mod columns;
mod lines;

use self::columns::{Column, Fields};
use self::lines::Line;
use super::{MOST_PLAYERS, Player};
use crate::reason::Reason;
use crate::table::Nickname;

/// A full list with a sign-up form's other columns is a fraction of this.
const MOST_BYTES: usize = 256 * 1024;
/// How many lines may stand above a header row, or above the line numbered 1.
const MOST_TITLES: usize = 5;
const TITLE_WORDS: [&str; 4] = ["名单", "报名", "接龙", "比赛"];
const TOTALS: [&str; 4] = ["合计", "总计", "共计", "total"];
const NO_RATING: [&str; 9] = ["", "-", "—", "/", "0", "无", "暂无", "n/a", "unrated"];

/// The players of a list, or a message that names the line which is in doubt.
pub fn read_names(text: &str) -> Result<Vec<Player>, Reason> {
    if text.len() > MOST_BYTES {
        return Err(Reason::new("names_too_long").with("most", MOST_BYTES / 1024));
    }
    let mut lines = lines::split(text)?;
    lines.pop_if(|last| is_total(last));
    let header = (0..lines.len().min(MOST_TITLES + 1)).find(|&at| {
        // Someone further down may be called "Player" or "棋手".
        let is_nickname =
            at > 0 && lines[at].loose && columns::may_be_nickname(&lines[at].cells[0]);
        columns::header(&lines[at]).is_some() && !is_nickname
    });
    let start = header.or_else(|| first_numbered(&lines)).unwrap_or(0);
    // What stands above the header is dropped, so it must not look like what stands below.
    let width = header.map(|at| lines[at].spread().len());
    let is_entry = |line: &&Line| match width {
        Some(1) => !is_title(line),
        Some(width) => line.filled().len() == width,
        None => false,
    };
    if let Some(line) = lines[..start].iter().find(is_entry) {
        return Err(line.fault(Reason::new("names_above_header")));
    }
    let body = lines[start..].iter().skip_while(|it| header.is_none() && is_title(it));
    let (mut columns, mut listed) = (None::<Vec<Column>>, Vec::new());
    for line in body {
        let may_head =
            line.filled().len() > 1 || header.is_some_and(|at| lines[at].cells == line.cells);
        if let Some(header) = columns::header(line).filter(|_| may_head) {
            columns = Some(header.map_err(|why| line.fault(why))?);
            continue;
        }
        let fields = match &columns {
            Some(columns) => columns::by_header(line, columns),
            None => columns::by_looks(line),
        };
        let player = fields.and_then(|fields| fields.map(player).transpose());
        listed.extend(player.map_err(|why| line.fault(why))?.map(|player| (line, player)));
        if listed.len() > MOST_PLAYERS {
            return Err(line.fault(Reason::new("tournament_full").with("most", MOST_PLAYERS)));
        }
    }
    if listed.is_empty() {
        return Err(Reason::new("names_none"));
    } else if header.is_none() {
        check_guesses(&listed)?;
    }
    told_apart(&listed)
}

fn serial(line: &Line) -> Option<u64> {
    let [number, _, ..] = &line.spread()[..] else { return None };
    lines::number(number)
}

/// The line numbered 1, if a title shows that those above it are the list's heading.
fn first_numbered(lines: &[Line]) -> Option<usize> {
    let at = lines.iter().take(MOST_TITLES + 1).position(|line| serial(line).is_some())?;
    (serial(&lines[at]) == Some(1) && lines[..at].iter().any(is_title)).then_some(at)
}

fn is_title(line: &Line) -> bool {
    let [text] = &line.filled()[..] else { return false };
    text.starts_with('#')
        || text.ends_with([':', '：'])
        || TITLE_WORDS.iter().any(|word| text.contains(word))
}

fn is_total(line: &Line) -> bool {
    let text = line.cells.concat().to_lowercase();
    let word = text.trim_end_matches(|it: char| it.is_numeric() || " :：人名".contains(it));
    TOTALS.contains(&word) || word == "共"
}

fn player(Fields { name, team, rating }: Fields) -> Result<Player, Reason> {
    if name.contains(['\n', '、']) {
        return Err(Reason::new("names_several"));
    } else if name.contains('\u{fffd}') || team.contains('\u{fffd}') {
        return Err(Reason::new("names_garbled"));
    } else if team.chars().count() > Nickname::MOST {
        return Err(Reason::new("names_long_team").with("most", Nickname::MOST));
    }
    let rating = match NO_RATING.contains(&&*rating.to_lowercase()) {
        true => None,
        false => Some(
            lines::rating(&rating)
                .ok_or_else(|| Reason::new("names_rating").with("text", rating))?,
        ),
    };
    Ok(Player { team: team.into(), rating, ..Player::named(Nickname::new(&name)?) })
}

/// What only the whole of a list without a header can show to be a wrong guess.
fn check_guesses(listed: &[(&Line, Player)]) -> Result<(), Reason> {
    if let [(line, only)] = listed
        && only.rating.is_none()
        && !only.team.is_empty()
        && !columns::may_be_team(&only.team)
    {
        return Err(line.fault(Reason::new("names_several")));
    }
    let is_bare = |(line, _): &&(&Line, Player)| line.filled().len() == 1 && serial(line).is_none();
    let (top, below) = listed.split_at(listed.iter().take_while(is_bare).count());
    let stands_out = below.first().is_some_and(|(line, _)| serial(line) == Some(1))
        || top.len() == 1 && below.len() > 2 && !below.iter().any(|it| is_bare(&it));
    if let Some((line, _)) = top.first().filter(|_| stands_out) {
        return Err(line.fault(Reason::new("names_title")));
    }
    // Classes such as 2301 come again and again, and ratings hardly do.
    let numbered = listed.iter().filter(|(_, it)| it.team.is_empty() && it.rating.is_some());
    let mut numbers: Vec<_> = numbered.clone().filter_map(|(_, it)| it.rating).collect();
    numbers.sort_unstable();
    let distinct = numbers.chunk_by(|a, b| a == b).count();
    match numbered.map(|(line, _)| line).next() {
        Some(line) if 2 * distinct <= numbers.len() => Err(line.fault(Reason::new("names_unsure"))),
        _ => Ok(()),
    }
}

/// Namesakes of different teams get their teams after their names.
fn told_apart(listed: &[(&Line, Player)]) -> Result<Vec<Player>, Reason> {
    let keys: Vec<_> = listed.iter().map(|(_, it)| it.name.to_lowercase()).collect();
    let mut players: Vec<Player> = Vec::new();
    for (at, (line, player)) in listed.iter().enumerate() {
        let twice = |earlier: usize| {
            let reason = Reason::new("names_twice").with("name", &player.name);
            Err(line.fault(reason.with("first", listed[earlier].0.at)))
        };
        let namesakes: Vec<_> = (0..keys.len()).filter(|&it| keys[it] == keys[at]).collect();
        let earlier = &namesakes[..namesakes.partition_point(|&it| it < at)];
        let is_same =
            |team: &str| team.is_empty() || player.team.is_empty() || *team == *player.team;
        if let Some(&same) = earlier.iter().find(|&&it| is_same(&listed[it].1.team)) {
            return twice(same);
        }
        let mut name = player.name.clone();
        if namesakes.len() > 1 {
            let mark = format!("({})", earlier.len() + 1);
            let stem: String = name.chars().take(Nickname::MOST - mark.len()).collect();
            name =
                Nickname::new(&format!("{name}({})", player.team)).unwrap_or((stem + &mark).into());
        }
        if let Some(same) =
            players.iter().position(|it| it.name.to_lowercase() == name.to_lowercase())
        {
            return twice(same);
        }
        players.push(Player { name, ..player.clone() });
    }
    Ok(players)
}
