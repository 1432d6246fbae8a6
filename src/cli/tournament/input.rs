//! The commands typed in a tournament. Any other line is for the table.

use std::path::{Path, PathBuf};

use crate::cli::input::first_word;
use crate::games::clock::narrow;
use crate::reason::Reason;
use crate::store::exchange;
use crate::table::{ChatLine, Nickname};
use crate::tournament::{
    BoardNo, Outcome, Plan, Player, PlayerNo, Request, Tournament, read_names,
};

const COMMAS: [char; 3] = [',', '，', '、'];

#[derive(Debug, PartialEq)]
pub enum Order {
    Nothing,
    Ask(Request),
    Enter,
    Watch(BoardNo),
    Standings,
    Export(PathBuf),
    /// For the lender: what follows the word `phone`.
    Phone(String),
    Help,
    Quit,
}

struct Line<'a> {
    tournament: &'a Tournament,
    /// Whoever types.
    own: Option<PlayerNo>,
    text: &'a str,
    /// What follows the first word.
    rest: &'a str,
}

/// None if it is no command of a tournament's.
pub fn parse(
    text: &str,
    tournament: &Tournament,
    own: Option<PlayerNo>,
) -> Result<Option<Order>, Reason> {
    let (word, rest) = first_word(text);
    let line = Line { tournament, own, text: text.trim(), rest };
    Ok(Some(match (&*word, rest.is_empty()) {
        ("", _) => Order::Nothing,
        ("help" | "?", _) => Order::Help,
        ("quit", true) => Order::Quit,
        ("enter", true) => Order::Enter,
        ("standings", true) => Order::Standings,
        ("watch", _) => Order::Watch(line.board(rest, "watch BOARD")?),
        ("export", _) => Order::Export(line.path("export FILE")?.into()),
        ("phone", _) => Order::Phone(rest.to_owned()),
        _ => return Ok(line.request(&word)?.map(Order::Ask)),
    }))
}

impl Line<'_> {
    fn request(&self, word: &str) -> Result<Option<Request>, Reason> {
        let Self { tournament, rest, .. } = *self;
        Ok(Some(match (word, rest.is_empty()) {
            ("start", true) => Request::Start,
            ("finish", true) => Request::Finish,
            ("pause" | "unpause", true) => Request::Pause(word == "pause"),
            ("add", true) => return Err(self.misused("add NAME")),
            ("add", false) => {
                let name = Nickname::new(rest)?;
                let known = tournament.player_named(&name).and_then(|it| tournament.player(it));
                if known.is_some_and(Player::has_place) {
                    return Err(Reason::new("tournament_name_taken").with("name", name));
                }
                Request::Add(vec![Player::named(name)])
            }
            ("import", _) => {
                Request::Add(read_names(&exchange::read_text(self.path("import FILE")?)?)?)
            }
            ("admit", _) => Request::Admit(self.named(rest, "admit NAME")?),
            ("withdraw", _) => Request::Withdraw(self.named_or_own(rest, "withdraw NAME")?),
            ("skip" | "unskip", _) => {
                Request::Skip(self.named_or_own(rest, "skip [NAME]")?, word == "skip")
            }
            ("class", _) => {
                let (name, team) = rest.split_once([',', '，']).unwrap_or(("", rest));
                let team = Some(team.trim()).filter(|it| !it.is_empty()).map(Nickname::new);
                let player = self.named_or_own(name, "class [NAME,] TEXT")?;
                Request::Team(player, team.transpose()?.unwrap_or_default())
            }
            ("partner", _) => match self.own.filter(|_| !rest.contains(COMMAS)) {
                Some(own) => Request::Partner(own, self.named(rest, "partner NAME")?),
                None => self.two("partner NAME, NAME", Request::Partner)?,
            },
            ("swap", _) => self.two("swap NAME, NAME", Request::Swap)?,
            ("pair", _) => self.two("pair NAME, NAME", Request::PairUp)?,
            ("result", _) => self.result()?,
            ("forfeit", _) => {
                let (board, side) = self.place_of(rest, "forfeit NAME")?;
                let outcome = Some(Outcome::forfeited_by(side.into()));
                Request::Result { round: self.latest_round()?, board, outcome }
            }
            ("rounds", _) => {
                let rounds = narrow(rest).parse().map_err(|_| self.misused("rounds N"))?;
                Request::Replan(Plan { rounds: Some(rounds), ..tournament.plan.clone() })
            }
            ("announce", _) => Request::Announce(ChatLine::new(rest)?),
            ("time", _) => self.time()?,
            _ => return Ok(None),
        }))
    }

    fn result(&self) -> Result<Request, Reason> {
        const USAGE: &str = "result [ROUND.]BOARD 1-0|0-1|draw|0-0|replay";
        let plain = narrow(self.rest).replace([':', '–', '—'], "-");
        let (place, score) = first_word(&plain);
        let outcome = match &*score.to_lowercase().replace(' ', "") {
            "1-0" | "2-0" => Some(Outcome::First),
            "0-1" | "0-2" => Some(Outcome::Second),
            "draw" | "1-1" | "1/2-1/2" | "½-½" | "和" => Some(Outcome::Draw),
            "0-0" => Some(Outcome::NeitherCame),
            "replay" => None,
            _ => return Err(self.misused(USAGE)),
        };
        let (round, board) = match place.split_once('.') {
            Some((round, board)) => {
                let round = round.parse::<u8>().ok().and_then(|round| round.checked_sub(1));
                (round.ok_or_else(|| self.misused(USAGE))?, board)
            }
            None => (self.latest_round()?, &*place),
        };
        Ok(Request::Result { round, board: self.board(board, USAGE)?, outcome })
    }

    fn time(&self) -> Result<Request, Reason> {
        const USAGE: &str = "time SECONDS [BOARD|NAME]";
        let (seconds, whom) = first_word(self.rest);
        let seconds = narrow(&seconds).parse().map_err(|_| self.misused(USAGE))?;
        let (board, side) = match self.board(whom, USAGE) {
            _ if whom.is_empty() => (None, None),
            Ok(board) => (Some(board), None),
            Err(_) => self.place_of(whom, USAGE).map(|(board, side)| (Some(board), Some(side)))?,
        };
        Ok(Request::AddTime { board, side, seconds })
    }

    fn latest_round(&self) -> Result<u8, Reason> {
        let latest = (self.tournament.rounds.len() as u8).checked_sub(1);
        latest.ok_or_else(|| Reason::new("tournament_no_round"))
    }

    /// People count boards from 1.
    fn board(&self, text: &str, usage: &str) -> Result<BoardNo, Reason> {
        let number = narrow(text).parse::<BoardNo>().ok().and_then(|it| it.checked_sub(1));
        number.ok_or_else(|| self.misused(usage))
    }

    /// A player's board in the latest round, and their side in its game.
    fn place_of(&self, name: &str, usage: &str) -> Result<(BoardNo, u8), Reason> {
        let player = self.named(name, usage)?;
        let place = self.tournament.board_of(player).zip(self.tournament.seat_of(player));
        let (board, seat) =
            place.ok_or_else(|| Reason::new("tournament_no_board").with("name", name))?;
        Ok((board, seat % 2))
    }

    fn named(&self, name: &str, usage: &str) -> Result<PlayerNo, Reason> {
        let name =
            Some(name.trim()).filter(|it| !it.is_empty()).ok_or_else(|| self.misused(usage))?;
        let player = self.tournament.player_named(name);
        player.ok_or_else(|| Reason::new("tournament_no_name").with("name", name))
    }

    fn named_or_own(&self, name: &str, usage: &str) -> Result<PlayerNo, Reason> {
        self.own.filter(|_| name.is_empty()).map_or_else(|| self.named(name, usage), Ok)
    }

    /// A name may have a space in it, and then only a comma parts the two.
    fn two(&self, usage: &str, ask: fn(PlayerNo, PlayerNo) -> Request) -> Result<Request, Reason> {
        let names = self.rest.split_once(COMMAS);
        let names = names.or_else(|| self.rest.split_once(char::is_whitespace));
        let (first, second) = names.unwrap_or((self.rest, ""));
        Ok(ask(self.named(first, usage)?, self.named(second, usage)?))
    }

    /// Windows puts a copied path in quotation marks.
    fn path(&self, usage: &str) -> Result<&Path, Reason> {
        let path = Some(self.rest.trim_matches('"')).filter(|path| !path.is_empty());
        path.map(Path::new).ok_or_else(|| self.misused(usage))
    }

    fn misused(&self, usage: &str) -> Reason {
        Reason::new("bad_command").with("text", self.text).with("usage", usage)
    }
}
