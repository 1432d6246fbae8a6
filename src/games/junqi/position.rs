//! Positions as text.
//!
//! A start is the seats' layouts joined by `/`, a space and the first mover. Any other position is
//! the seats joined by `/`, the seat to move, and the moves since the last fight. There a seat is
//! either why it is out, or its timeouts left, `!` if its flag is shown, `:`, and its pieces
//! joined by commas, each a letter (`?` if hidden) and a point: `5!:Fh1,?g6/resign 0 12`.

use super::field::{Knowledge, QUIET_MOVES, TIMEOUTS};
use super::{Exit, Field, Layout, Piece, PieceId, Players, Point, Rank};
use crate::games::Seat;
use crate::reason::Reason;

pub fn write<R: Knowledge>(field: &Field<R>) -> String {
    let seat = |seat| {
        let standing = field.standing(seat);
        if let Some(exit) = standing.exit {
            return exit.code().to_owned();
        }
        let piece = |(at, piece): (_, Piece<R>)| {
            format!("{}{at}", piece.rank.into().map_or('?', Rank::letter))
        };
        let pieces: Vec<_> = field.army(seat).map(piece).collect();
        let shown = if standing.flag.is_some() { "!" } else { "" };
        format!("{}{shown}:{}", standing.timeouts_left, pieces.join(","))
    };
    let seats: Vec<_> = field.players.seats().map(seat).collect();
    format!("{} {} {}", seats.join("/"), field.turn, field.quiet)
}

pub fn read(players: Players, text: &str) -> Result<Field<Rank>, Reason> {
    let unreadable = || Reason::new("junqi_position_syntax");
    if text.contains(':') {
        return read_midgame(players, text).ok_or_else(unreadable);
    }
    let (layouts, first) = text.trim().rsplit_once(char::is_whitespace).ok_or_else(unreadable)?;
    let layouts = layouts.split('/').map(str::parse).collect::<Result<Vec<_>, _>>()?;
    deal(players, &layouts, read_seat(players, first)?)
}

pub fn read_seat(players: Players, text: &str) -> Result<Seat, Reason> {
    let seat = text.parse().ok().filter(|seat| players.seats().contains(seat));
    seat.ok_or_else(|| no_such_seat(players, text))
}

pub fn check_count(players: Players, layouts: usize) -> Result<(), Reason> {
    if layouts != usize::from(players.count()) {
        let reason = Reason::new("junqi_position_seats").with("found", layouts);
        return Err(reason.with("due", players.count()));
    }
    Ok(())
}

pub fn deal(players: Players, layouts: &[Layout], first: Seat) -> Result<Field<Rank>, Reason> {
    check_count(players, layouts.len())?;
    if first >= players.count() {
        return Err(no_such_seat(players, first));
    }
    let mut field = Field::empty(players, first);
    (0..).zip(layouts).for_each(|(seat, layout)| field.deploy(seat, |cell| layout.get(cell)));
    Ok(field)
}

fn no_such_seat(players: Players, seat: impl ToString) -> Reason {
    Reason::new("no_such_seat").with("seat", seat).with("last", players.count() - 1)
}

fn read_midgame(players: Players, text: &str) -> Option<Field<Rank>> {
    let [seats, turn, quiet] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let mut field = Field::empty(players, read_seat(players, turn).ok()?);
    field.quiet = quiet.parse().ok().filter(|&quiet| quiet <= QUIET_MOVES)?;
    (seats.split('/').count() == usize::from(players.count())).then_some(())?;
    for (seat, text) in players.seats().zip(seats.split('/')) {
        match Exit::ALL.into_iter().find(|exit| exit.code() == text) {
            Some(exit) => field.put_out(seat, exit),
            None => read_army(&mut field, seat, text)?,
        }
    }
    field.is_in(field.turn).then_some(field)
}

fn read_army(field: &mut Field<Rank>, owner: Seat, text: &str) -> Option<()> {
    let (head, pieces) = text.split_once(':')?;
    for piece in pieces.split(',') {
        let (letter, at) = piece.split_at_checked(1)?;
        let (rank, at) = (Rank::of_letter(letter.parse().ok()?)?, Point::parse(at)?);
        field.board().has(at).then_some(())?;
        field.grid[at].replace(Piece { id: PieceId(at), owner, rank }).is_none().then_some(())?;
    }
    let flag = field.army(owner).find(|(_, piece)| piece.is(Rank::Flag)).map(|(at, _)| at);
    let standing = &mut field.standings[usize::from(owner)];
    standing.flag = flag.filter(|_| head.ends_with('!'));
    let left = head.trim_end_matches('!').parse().ok();
    standing.timeouts_left = left.filter(|left| (1..=TIMEOUTS).contains(left))?;
    Some(())
}
