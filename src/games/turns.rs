//! What a turn-based game gives the rest of the program.
//!
//! Moves cross these traits as the text of the command line, so no engine type reaches the wire.
//! A [`Referee`] knows everything and lives only at the host. A [`View`] is what one viewer may
//! know, and is all that screens and computer players ever get.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::legend::{Legend, Passage, Remark};
use super::scene::Scene;
use super::{
    Analyst, Arranger, Dabbler, Exercise, Export, Layouts, Level, Live, Opening, Prover, Puzzle,
    RuleKey, Rules, Sink, Terms, Thinker,
};
use crate::i18n::Lang;
use crate::reason::Reason;

/// A place at a table, counted from 0.
pub type Seat = u8;

/// One move as everyone may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ply {
    pub seat: Seat,
    /// The move in its canonical spelling.
    pub text: String,
    /// What the referee announces that the move alone does not tell, as words of which the first
    /// is the move's outcome. Empty in open games.
    pub facts: String,
}

impl Ply {
    pub fn outcome(&self) -> Option<&str> {
        self.facts.split_whitespace().next()
    }
}

/// How a ply came about, in a game where not every one is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlyKind {
    Move,
    /// By choice, or for want of a move.
    Pass,
    Timeout,
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Win,
    Draw,
    /// The game does not count.
    Void,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub winners: Vec<Seat>,
    /// A stable English code, translated as `ending-CODE`.
    pub reason: String,
}

impl Ending {
    pub fn win(reason: &str, winners: Vec<Seat>) -> Self {
        Self { verdict: Verdict::Win, winners, reason: reason.to_owned() }
    }

    /// Of a game of two, in which this seat stayed away.
    pub fn claimed(absent: Seat) -> Self {
        Self::win("claimed", vec![absent ^ 1])
    }

    /// Each side has claimed the game.
    pub fn disputed() -> Self {
        Self::void("disputed")
    }

    /// An attempt at a goal was broken off. It leaves no record.
    pub fn given_up() -> Self {
        Self::void("given_up")
    }

    pub fn draw(reason: &str) -> Self {
        Self { verdict: Verdict::Draw, winners: Vec::new(), reason: reason.to_owned() }
    }

    pub fn void(reason: &str) -> Self {
        Self { verdict: Verdict::Void, winners: Vec::new(), reason: reason.to_owned() }
    }
}

/// A kind of game: one line of the catalogue.
pub trait Game: Sync {
    /// The name on the command line and on the wire. Its translation is `game-ID`.
    fn id(&self) -> &'static str;

    /// Raised whenever the same moves would be refereed differently.
    fn version(&self) -> u16;

    /// The same game under the version before, for as long as its rules are kept. A table of an
    /// earlier release needs them, and a record is replayed under them.
    fn former(&self) -> Option<&'static dyn Game> {
        None
    }

    fn rule_keys(&self) -> &'static [RuleKey];

    /// A rule's default beside the others.
    fn usual(&self, key: &RuleKey, _rules: &Rules) -> &'static str {
        key.choices[0]
    }

    /// The value that is in force.
    fn rule<'a>(&self, key: &RuleKey, rules: &'a Rules) -> &'a str {
        rules.chosen(key).unwrap_or(self.usual(key, rules))
    }

    /// Whether a rule means anything beside the others. One that does not is left out of forms,
    /// summaries and new tables.
    fn applies(&self, _key: &RuleKey, _rules: &Rules) -> bool {
        true
    }

    /// Whether one of a rule's choices means anything beside the other rules, so that forms offer it.
    fn offers(&self, _key: &RuleKey, _value: &str, _rules: &Rules) -> bool {
        true
    }

    /// The choice that a form makes when a rule comes to apply, if that is not its default.
    fn suggests(&self, _key: &RuleKey) -> Option<&'static str> {
        None
    }

    /// Checks the rules, and says how to run a table under them.
    fn terms(&self, rules: &Rules) -> Result<Terms, Reason>;

    /// The seat that gives odds of pieces, moves or time, in a game of two.
    fn giver(&self, _rules: &Rules) -> Option<Seat> {
        None
    }

    /// Whether the rules name a position to start from other than the usual one.
    fn is_set_position(&self, _rules: &Rules) -> bool {
        false
    }

    /// The team of a seat in a turn-based game, named by its first seat.
    fn side(&self, seat: Seat) -> Seat {
        seat
    }

    /// Whether its players count a move by each of two sides as one (回合), and not ply by ply.
    fn counts_rounds(&self) -> bool {
        true
    }

    fn kind_of(&self, _ply: &Ply) -> PlyKind {
        PlyKind::Move
    }

    /// The computer players that it has.
    fn levels(&self) -> &'static [Level] {
        &[Level::Random]
    }

    /// Whether it also has each [`Level::Grade`].
    fn has_grades(&self) -> bool {
        false
    }

    /// The computer player of one of its levels, for a turn-based game. `seed` varies its play.
    fn thinker(&self, _level: Level, _rules: &Rules, seed: u64) -> Box<dyn Thinker> {
        Box::new(Dabbler(fastrand::Rng::with_seed(seed)))
    }

    /// Present in a game of two seats whose positions an engine can judge, and a table start from.
    fn analyst(&self) -> Option<Box<dyn Analyst>> {
        None
    }

    /// Present in a game whose positions can be set up piece by piece.
    fn arranger(&self) -> Option<&'static dyn Arranger> {
        None
    }

    /// Its built-in puzzles, the easiest first.
    fn puzzles(&self) -> &'static [Puzzle] {
        &[]
    }

    /// Its moves taught by doing, for someone who has never played.
    fn course(&self) -> &'static [Exercise] {
        &[]
    }

    /// Standard endings to practise against the engine, the easiest first.
    fn endgames(&self) -> &'static [Exercise] {
        &[]
    }

    /// Present in a game that can solve the mates of an imported collection. It takes 16 MB.
    fn prover(&self) -> Option<Box<dyn Prover>> {
        None
    }

    /// A simple player of this name, against which the levels are measured.
    fn baseline(&self, _name: &str, _rules: &Rules, _seed: u64) -> Option<Box<dyn Thinker>> {
        None
    }

    /// A few sound first moves, so that the games of a match differ.
    fn sample_opening(&self, _rules: &Rules, _seed: u64) -> Vec<String> {
        Vec::new()
    }

    /// Names the opening of a game from the usual start, as far as the moves tell it. It reads
    /// only the first few dozen.
    fn opening(
        &self,
        _rules: &Rules,
        _start: &str,
        _moves: &mut dyn Iterator<Item = &Ply>,
    ) -> Option<Opening> {
        None
    }

    /// The opening whose [`Opening::code`] this is.
    fn opening_coded(&self, _code: &str) -> Option<Opening> {
        None
    }

    /// The code of the classic mate on the board. Its translations are `mate-CODE`, and
    /// `mate-CODE-about` for a sentence on how it works.
    fn mate_name(&self, _view: &dyn View) -> Option<&'static str> {
        None
    }

    /// Starts a turn-based game at `position`, or else where the rules say.
    fn referee(&self, _rules: &Rules, _position: Option<&str>) -> Result<Box<dyn Referee>, Reason> {
        Err(Reason::new("no_turns"))
    }

    /// A viewer's turn-based game, from a referee's [`Referee::opening`].
    fn view(&self, _rules: &Rules, _opening: &str) -> Result<Box<dyn View>, Reason> {
        Err(Reason::new("no_turns"))
    }

    /// The position at which a game under these rules would start, as a spectator sees it.
    fn first_view(&self, rules: &Rules) -> Result<Box<dyn View>, Reason> {
        self.view(rules, &self.referee(rules, None)?.opening())
    }

    /// Reads another program's file, by its content. Returns false if it is none of this game's,
    /// and an error if it can tell why no game of the file can be read.
    fn import(&self, _bytes: &[u8], _sink: Sink) -> Result<bool, Reason> {
        Ok(false)
    }

    /// Why a file with this extension is not read, if that names one of the game's formats.
    fn unread_format(&self, _extension: &str) -> Option<Reason> {
        None
    }

    /// Whether an ending rests on a rule that differs between federations, or that an arbiter
    /// applies only when asked. A record's own result outranks such an ending.
    fn is_ruling(&self, _ending: &Ending) -> bool {
        false
    }

    /// The tag that names a seat's player in a record.
    fn seat_tag(&self, seat: usize) -> String {
        format!("Seat{seat}")
    }

    /// The ways to write a game for other programs. The first for an extension is its usual one.
    fn exports(&self) -> &'static [Export] {
        &[]
    }

    /// The rules for a beginner, for a screen that has only scenes to draw them with.
    fn primer(&self, _lang: Lang) -> Result<Vec<Passage>, Reason> {
        Ok(Vec::new())
    }

    /// Present if it is played in real time, and so has no referee or view.
    fn live(&self) -> Option<&'static dyn Live> {
        None
    }

    /// Present if each player brings a secret layout.
    fn layouts(&self) -> Option<&'static dyn Layouts> {
        None
    }
}

/// A whole game, secrets included.
pub trait Referee: Send {
    /// The start of the game, as everyone may know it.
    fn opening(&self) -> String;

    fn position(&self) -> String;

    /// The seat to move. It keeps its meaning after the end, when nobody may move.
    fn turn(&self) -> Seat;

    /// The moves that the position allows, whether or not a draw rule has ended the game.
    fn legal(&self) -> Vec<String>;

    /// Plays a move for the seat to move, or says why not and changes nothing.
    /// It plays on through a repetition, as real records do: the table stops at [`Self::ending`].
    fn play(&mut self, text: &str) -> Result<Ply, Reason>;

    /// A seat that is still in gives up, in its turn or not. That is a ply where a game can
    /// outlast a player.
    fn resign(&mut self, seat: Seat) -> Option<Ply>;

    /// The seat to move has run out of time. That is a ply or the end of the game.
    fn time_out(&mut self) -> Option<Ply>;

    /// Does again what an announced ply says was done, and returns what is due to be announced.
    fn redo(&mut self, ply: &Ply) -> Result<Ply, Reason> {
        self.play(&ply.text)
    }

    /// The move that the table plays at once, because the seat to move has no choice at all.
    fn forced(&self) -> Option<String> {
        None
    }

    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    fn ending(&self) -> Option<Ending>;

    /// The board for a terminal, with everything shown.
    fn diagram(&self, lang: Lang) -> String;

    /// Counts the leaves of the move tree, ignoring repetition and draw rules.
    fn perft(&self, depth: u32) -> u64;

    fn fork(&self) -> Box<dyn Referee>;
}

/// A game as one viewer may know it. A game's board downcasts this to the game's own type.
pub trait View: Any + Send {
    /// Comes to know a seat's layout, before any ply is applied.
    fn learn(&mut self, _seat: Seat, _layout: &str) -> Result<(), Reason> {
        Ok(())
    }

    /// Comes to know that a seat is put out for being away. The rules see that as resigning, and
    /// the words must not.
    fn note_claim(&mut self, _seat: Seat) {}

    /// Follows a ply that the referee announced. It fails only if the referee broke the rules.
    fn apply(&mut self, ply: &Ply) -> Result<(), Reason>;

    /// The ply that the referee will announce for this move, if the viewer can know it.
    /// An error is the reason for which the referee will refuse it.
    fn predict(&self, text: &str) -> Result<Option<Ply>, Reason>;

    fn position(&self) -> String;

    /// The seat to move, or none when the moves so far have ended the game.
    fn turn(&self) -> Option<Seat>;

    /// The moves of the seat to move, if this viewer can know them.
    fn legal(&self) -> Vec<String>;

    /// Whether the table is about to move for the seat to move.
    fn is_forced(&self) -> bool {
        false
    }

    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    /// Every move so far, as players write it.
    fn notation(&self, lang: Lang) -> Vec<String>;

    /// What the seat to move should know before moving, such as a repetition that would lose.
    fn warning(&self) -> Option<Reason>;

    /// The board for a terminal, with `bottom`'s side nearest.
    fn diagram(&self, bottom: Seat, lang: Lang) -> String;

    /// `lang` is that of the pieces' labels.
    fn scene(&self, lang: Lang) -> Scene;

    /// No seat means a spectator.
    fn legend(&self, viewer: Option<Seat>, lang: Lang) -> Legend;

    /// On the last ply. Those who are `claimed` against have a notice of their own.
    fn remarks(&self, _claimed: &[Seat]) -> Vec<Remark> {
        Vec::new()
    }

    fn duplicate(&self) -> Box<dyn View>;

    /// Takes back all but the first so many moves. False, and no change, if it cannot.
    fn rewind(&mut self, _plies: usize) -> bool {
        false
    }

    /// The position after so many of its moves, if that needs no replaying.
    fn position_after(&self, _plies: usize) -> Option<String> {
        None
    }
}
