//! The board as text, labelled with the coordinates in which moves are typed.

use super::field::Knowledge;
use super::{Board, Field, Kind, Point, Rank, story};
use crate::games::Seat;
use crate::i18n::{Lang, tr};

/// A terminal may have no colour, so a sign before each piece tells its seat.
const SIGNS: [char; 4] = ['+', '*', '-', '~'];
/// The two-sided board's three crossings, and the mountains between them.
const FRONT: &str = "    |   ^   |   ^   |";

pub fn draw<R: Knowledge>(field: &Field<R>, claimed: &[Seat], bottom: Seat, lang: Lang) -> String {
    let arm = field.players.arm(bottom);
    let shown = |row, column| Some(Point::at(row, column)?.turned(arm));
    // A quarter turn puts the files down the side and the ranks along the bottom.
    let label = |point: Option<Point>, along_bottom: bool| match point {
        Some(point) if along_bottom == arm.is_multiple_of(2) => point.file().to_string(),
        Some(point) => point.rank().to_string(),
        None => String::new(),
    };
    let two_sided = field.board() == Board::TwoSided;
    let columns = if two_sided { 6..11 } else { 0..17 };
    let mut lines = Vec::new();
    for row in 0..17 {
        if two_sided && (6..11).contains(&row) {
            lines.extend((row == 8).then(|| FRONT.to_owned()));
            continue;
        }
        let cells: String =
            columns.clone().map(|column| cell(field, shown(row, column), lang)).collect();
        lines.push(format!("{:>2} {}", label(shown(row, 8).or(shown(row, 0)), false), cells));
    }
    let labels = columns.map(|column| label(shown(8, column).or(shown(0, column)), true));
    lines.push(format!("   {}", labels.map(|label| format!(" {label:<3}")).collect::<String>()));
    lines.extend(
        field.players.seats().map(|seat| legend(field, seat, claimed.contains(&seat), lang)),
    );
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Four columns wide in either language.
fn cell<R: Knowledge>(field: &Field<R>, point: Option<Point>, lang: Lang) -> String {
    let Some(point) = point else { return "    ".to_owned() };
    let Some(piece) = field.piece_at(point) else {
        return match point.kind() {
            Kind::Camp => "( ) ",
            Kind::Headquarters => "[ ] ",
            Kind::Post | Kind::Centre => " .  ",
        }
        .to_owned();
    };
    let glyph = |rank: Rank| match lang {
        Lang::Zh => "司军师旅团营连排兵炸雷旗".chars().skip(rank as usize).take(1).collect(),
        Lang::En => format!("{} ", rank.letter()),
    };
    let face = piece.rank.into().map_or_else(|| "? ".to_owned(), glyph);
    format!("{}{face} ", SIGNS[usize::from(piece.owner)])
}

fn legend<R: Knowledge>(field: &Field<R>, seat: Seat, claimed: bool, lang: Lang) -> String {
    let standing = field.standing(seat);
    let state = match standing.exit {
        Some(exit) => story::exit_words(exit, claimed, lang),
        None => tr!(lang, "junqi-diagram-timeouts", count = standing.timeouts_left),
    };
    let side = tr!(lang, &format!("seat-junqi-{seat}"));
    format!("   {} {side}  {state}", SIGNS[usize::from(seat)])
}
