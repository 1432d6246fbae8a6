//! The larger parts of an update.

use std::net::SocketAddrV4;
use std::path::PathBuf;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Finale, ending_text};
use crate::games::{Ending, Feat, Follower, Ply, Rules, Seat, Verdict};
use crate::i18n::{Lang, tr};
use crate::net::code_of;
use crate::reason::Reason;
use crate::table::{
    Audit, Finding, Options, Person, PersonId, Seated, Signing, Standing, TableId, TableState,
    Tally, Unrated,
};

/// A reason, with its words in the session's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explained {
    #[serde(serialize_with = "code")]
    pub reason: Reason,
    pub message: String,
}

impl Explained {
    pub fn new(reason: Reason, lang: Lang) -> Self {
        Self { message: reason.message(lang), reason }
    }

    /// A host's refusal names people by their labels, which are not how computers are shown.
    pub fn at(state: Option<&TableState>, mut reason: Reason, lang: Lang) -> Self {
        for (_, name) in reason.values.iter_mut().filter(|(key, _)| key == "name") {
            let named = state.and_then(|state| state.people().find(|it| it.label() == *name));
            named.into_iter().for_each(|person| *name = person.name_in(lang));
        }
        Self::new(reason, lang)
    }
}

/// Where others can reach a table. A private one has neither.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Address {
    pub address: Option<SocketAddrV4>,
    pub code: Option<String>,
}

impl From<Option<SocketAddrV4>> for Address {
    fn from(address: Option<SocketAddrV4>) -> Self {
        Self { address, code: address.map(code_of) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Joined {
    pub table: Option<TableId>,
    #[serde(flatten)]
    pub address: Address,
    /// These three are our own.
    pub seat: Option<Seat>,
    pub name: Option<String>,
    pub id: PersonId,
    pub game: String,
    pub rules: Rules,
    pub options: Options,
}

/// Who sits, is ready or watches. The lists go by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seats {
    seats: Vec<Option<String>>,
    seat_ids: Vec<Option<PersonId>>,
    ready: Vec<bool>,
    watching: usize,
    /// Our own.
    seat: Option<Seat>,
    avatars: Vec<Option<&'static str>>,
    genders: Vec<Option<&'static str>>,
    ratings: Vec<Option<u16>>,
    /// Looked up here, where `ratings` are their players' own word.
    ladder: Vec<Option<i32>>,
    #[serde(flatten)]
    in_rounds: Option<SeatsInRounds>,
}

/// What a real-time game adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct SeatsInRounds {
    teams: Vec<Option<&'static str>>,
    handicaps: Vec<Option<u8>>,
    points: Vec<Option<i32>>,
    tonight: Vec<Option<Tally>>,
}

impl Seats {
    pub(in crate::client) fn of(
        state: &TableState,
        me: PersonId,
        ladder: Vec<Option<i32>>,
    ) -> Self {
        fn each<T>(state: &TableState, of: impl Fn(&Seated) -> Option<T>) -> Vec<Option<T>> {
            state.seats.iter().map(|seat| of(seat.as_ref()?)).collect()
        }
        let rating = |seated: &Seated| match seated.standing {
            Standing::Rating { rating, .. } => Some(rating),
            _ => None,
        };
        Self {
            seats: each(state, |it| Some(it.person.label())),
            seat_ids: each(state, |it| Some(it.person.id)),
            ready: state
                .seats
                .iter()
                .map(|seat| seat.as_ref().is_some_and(|it| it.ready))
                .collect(),
            watching: state.watchers().count(),
            seat: state.seat_of(me),
            avatars: each(state, |it| it.person.portrait.avatar_code().into()),
            genders: each(state, |it| it.person.portrait.gender.code().into()),
            ratings: each(state, rating),
            ladder,
            in_rounds: state.game.live().map(|live| SeatsInRounds {
                teams: each(state, |it| live.teams().get(usize::from(it.stance.team)).copied()),
                handicaps: each(state, |it| Some(it.stance.handicap)),
                points: each(state, |it| Some(it.standing.points())),
                tonight: each(state, |it| Some(it.tonight)),
            }),
        }
    }
}

/// How a game ended, or that it has not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    winners: Option<Vec<Seat>>,
    result: &'static str,
    reason: Option<String>,
    message: Option<String>,
}

impl Outcome {
    pub fn of(ending: Option<&Ending>, lang: Lang) -> Self {
        Self {
            winners: ending.map(|ending| ending.winners.clone()),
            result: match ending.map(|ending| ending.verdict) {
                Some(Verdict::Win) => "win",
                Some(Verdict::Draw) => "draw",
                Some(Verdict::Void) => "void",
                None => "unfinished",
            },
            reason: ending.map(|ending| ending.reason.clone()),
            message: ending.map(|ending| tr!(lang, &format!("ending-{}", ending.reason))),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Over {
    #[serde(skip)]
    pub ending: Ending,
    #[serde(skip)]
    pub game: &'static str,
    #[serde(skip)]
    pub players: Vec<Option<Person>>,
    /// The reason in words.
    #[serde(skip)]
    pub why: String,
    #[serde(flatten)]
    outcome: Outcome,
    /// The saved file, unless saving failed.
    #[serde(serialize_with = "lossy")]
    pub record: Option<PathBuf>,
    #[serde(flatten)]
    pub signing: Signed,
    /// Why it would not count even if confirmed.
    unrated: Option<&'static str>,
    #[serde(flatten)]
    round: Option<RoundOver>,
    #[serde(flatten)]
    secrets: Option<SecretsOut>,
}

/// Whether a result counts yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Signed {
    pub confirmed: bool,
    /// Why a player's program will not sign.
    objection: Option<&'static str>,
    /// In words; none in a game whose result nobody signs.
    pub confirmation: Option<String>,
}

impl Signed {
    pub(in crate::client) fn of(
        signing: Signing,
        game: &str,
        players: &[Option<Person>],
        me: PersonId,
        lang: Lang,
    ) -> Self {
        Self {
            confirmed: signing.confirmed,
            objection: signing.objection.map(|(_, objection)| objection.code()),
            confirmation: Some(super::signing_text(signing, game, players, Some(me), lang)),
        }
    }
}

/// A result that has come, or whose standing has changed, since its game's end.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ResultNews {
    game: String,
    players: Vec<String>,
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(flatten)]
    pub signing: Signed,
    /// All of it in one sentence.
    #[serde(skip)]
    pub sentence: String,
}

impl ResultNews {
    pub(in crate::client) fn of(finding: &Finding, me: PersonId, lang: Lang) -> Self {
        let Finding { start, course, confirmation, .. } = finding;
        let (game, ending) = (&start.setup.game, course.ending.as_ref());
        let players: Vec<_> = start.players.iter().cloned().map(Some).collect();
        let signing = Signed::of(confirmation.signing(), game, &players, me, lang);
        let finale = start.table(course).map(|state| Finale::of(&state, None)).unwrap_or_default();
        let message = ending.map(|it| ending_text(it, game, &players, &finale, lang));
        let outcome = Outcome { message, ..Outcome::of(ending, lang) };
        let names = start.players.iter().map(Person::label);
        let others = start.players.iter().filter(|it| it.id != me).map(|it| it.name_in(lang));
        let sentence = tr!(
            lang,
            "result-news",
            game = tr!(lang, &format!("game-{game}")),
            names = lang.list(&others.collect::<Vec<_>>()),
            result = ending.map(|it| super::result_text(it, game, &players, lang)),
            why = outcome.message.clone(),
            standing = match start.unrated(course) {
                Some(why @ (Unrated::Friendly | Unrated::Start | Unrated::Short)) =>
                    Some(why.sentence(lang)),
                _ => signing.confirmation.clone(),
            }
        );
        Self { game: game.clone(), players: names.collect(), outcome, signing, sentence }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct RoundOver {
    /// By seat: the game's own figures, and the points.
    scores: Vec<Option<Map<String, Value>>>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    feat: Option<Feat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct SecretsOut {
    audit: &'static str,
    layouts: Vec<String>,
}

impl Over {
    /// None unless the table's latest game has ended.
    pub(in crate::client) fn of(
        state: &TableState,
        (round, audit): (Option<&dyn Follower>, Option<&Audit>),
        (record, signing): (Option<PathBuf>, Signed),
        lang: Lang,
    ) -> Option<Self> {
        let game = state.latest.as_ref()?;
        let ending = game.ending.clone()?;
        let score = |round: &dyn Follower, seat: Seat| {
            let figures = game.player(seat).map(|_| round.figures(seat))?.into_iter();
            let mut score: Map<_, _> = figures.map(|(name, it)| (name.into(), it.into())).collect();
            let points = game.points.get(usize::from(seat)).copied().unwrap_or(0);
            score.insert("points".into(), points.into());
            Some(score)
        };
        let finale = Finale::of(state, round);
        let why = ending_text(&ending, state.game.id(), &game.players, &finale, lang);
        Some(Self {
            outcome: Outcome { message: Some(why.clone()), ..Outcome::of(Some(&ending), lang) },
            why,
            ending,
            game: state.game.id(),
            players: game.players.clone(),
            record,
            signing,
            unrated: state.unrated().map(Unrated::code),
            round: round.map(|round| RoundOver {
                scores: (0..state.terms.seats).map(|seat| score(round, seat)).collect(),
                position: round.position(),
                feat: round.feat(),
            }),
            secrets: audit.map(|audit| SecretsOut {
                audit: audit.code(),
                layouts: game.layouts.iter().map(|layout| layout.text.clone()).collect(),
            }),
        })
    }
}

fn code<S: Serializer>(reason: &Reason, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&reason.code)
}

fn lossy<S: Serializer>(path: &Option<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
    path.as_ref().map(|path| path.to_string_lossy()).serialize(to)
}

pub(super) fn ply<S: Serializer>(ply: &Ply, to: S) -> Result<S::Ok, S::Error> {
    let mut fields = vec![("seat", Value::from(ply.seat)), ("move", (*ply.text).into())];
    if let Some(outcome) = ply.outcome() {
        fields.extend([("outcome", outcome.into()), ("facts", (*ply.facts).into())]);
    }
    to.collect_map(fields)
}

pub(super) fn named<S: Serializer>(person: &Person, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("name", person.label()), ("id", person.id.to_string())])
}

pub(super) fn speaker<S: Serializer>(person: &Person, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map([("from", person.label()), ("from_id", person.id.to_string())])
}
