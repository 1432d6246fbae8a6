//! The referee, who knows every rank, unless it took the game over without some layouts.

use super::field::Knowledge;
use super::{Act, Field, Ruling, diagram, position};
use crate::games::{Ending, Ply, Referee, Seat};
use crate::i18n::Lang;
use crate::reason::Reason;

#[derive(Clone)]
pub struct JunqiReferee<R> {
    field: Field<R>,
    first: Seat,
}

impl<R: Knowledge> JunqiReferee<R> {
    pub fn new(field: Field<R>) -> Self {
        Self { first: field.turn, field }
    }

    pub fn resume(field: Field<R>, first: Seat) -> Self {
        Self { field, first }
    }

    /// An army leaves the board with its seat, and its layout is then no longer needed.
    fn knows_all(&self) -> bool {
        self.field.pieces().all(|(_, piece)| piece.rank.into().is_some())
    }

    fn act(&mut self, seat: Seat, act: Act, timeout: bool) -> Result<Ply, Reason> {
        self.field.admit(seat, act)?;
        if let Act::Move { from, to } = act {
            if !self.knows_all() {
                return Err(Reason::new("junqi_layout_unknown"));
            }
            self.field.check(from, to)?;
        }
        Ok(Ruling { timeout, ..self.field.rule(seat, act) }.announce(seat, act))
    }
}

impl<R: Knowledge + Send + 'static> Referee for JunqiReferee<R> {
    /// The first mover. All else that is public at a table's start follows from the rules.
    fn opening(&self) -> String {
        self.first.to_string()
    }

    fn position(&self) -> String {
        position::write(&self.field)
    }

    fn turn(&self) -> Seat {
        self.field.turn
    }

    fn legal(&self) -> Vec<String> {
        let legal = self.knows_all().then(|| self.field.legal());
        legal.iter().flatten().map(Act::to_string).collect()
    }

    fn play(&mut self, text: &str) -> Result<Ply, Reason> {
        self.act(self.field.turn, text.parse()?, false)
    }

    fn resign(&mut self, seat: Seat) -> Option<Ply> {
        self.act(seat, Act::Resign, false).ok()
    }

    fn time_out(&mut self) -> Option<Ply> {
        self.act(self.field.turn, Act::Pass, true).ok()
    }

    fn redo(&mut self, ply: &Ply) -> Result<Ply, Reason> {
        let act = ply.text.parse()?;
        let timeout = act == Act::Pass && Ruling::parse(&ply.facts).is_some_and(|it| it.timeout);
        self.act(ply.seat, act, timeout)
    }

    fn forced(&self) -> Option<String> {
        self.field.must_pass().then(|| Act::Pass.to_string())
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.field.is_in(seat)
    }

    fn ending(&self) -> Option<Ending> {
        self.field.ending()
    }

    fn diagram(&self, lang: Lang) -> String {
        diagram::draw(&self.field, &[], 0, lang)
    }

    fn fork(&self) -> Box<dyn Referee> {
        Box::new(self.clone())
    }

    fn perft(&self, depth: u32) -> u64 {
        if self.knows_all() { perft(&self.field, depth) } else { 0 }
    }
}

fn perft<R: Knowledge>(field: &Field<R>, depth: u32) -> u64 {
    let after = |act| {
        let mut next = field.clone();
        next.rule(field.turn, act);
        perft(&next, depth - 1)
    };
    match depth {
        0 => 1,
        1 => field.legal().len() as u64,
        _ => field.legal().into_iter().map(after).sum(),
    }
}
