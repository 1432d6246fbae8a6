//! What a phone can do at a table now. The page draws each button, and sends back its ask.

use serde::Serialize;

use crate::client::{Captions, Command};
use crate::games::Seat;
use crate::i18n::{Lang, tr};
use crate::table::OfferKind;
use crate::web::ask::{Ask, TournamentAsk};
use crate::web::sitting::Sitting;

#[derive(Serialize)]
pub struct Button {
    id: String,
    label: String,
    ask: Ask,
    tone: Tone,
    /// The title and the text of a question that comes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<[String; 2]>,
    /// Why it is of no use now.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Tone {
    Plain,
    Primary,
    Soft,
    Danger,
}

impl Button {
    /// Its label is the message `table-ID`.
    fn new(lang: Lang, id: &str, ask: Ask) -> Self {
        Self::labelled(id, tr!(lang, &format!("table-{id}")), ask)
    }

    pub fn labelled(id: &str, label: String, ask: Ask) -> Self {
        Self { id: id.into(), label, ask, tone: Tone::Plain, question: None, obstacle: None }
    }

    pub fn worded(id: &str, label: String, command: Command) -> Self {
        Self::labelled(id, label, Ask::Table(command))
    }

    pub fn barred_by(self, obstacle: Option<String>) -> Self {
        Self { obstacle, ..self }
    }

    pub fn of(lang: Lang, id: &str, command: Command) -> Self {
        Self::new(lang, id, Ask::Table(command))
    }

    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    pub fn soft(self) -> Self {
        Self { tone: Tone::Soft, ..self }
    }

    pub fn asking(self, title: String, text: String) -> Self {
        Self { tone: Tone::Danger, question: Some([title, text]), ..self }
    }
}

/// What brings the phone nearer to a game.
pub fn step(sitting: &Sitting, captions: Captions) -> Option<Button> {
    let Captions { session, state, lang } = captions;
    if state.is_spent() {
        return Some(super::reserved::way_back(lang).primary());
    }
    if state.reservation.is_some() && session.seat().is_none() {
        return None;
    }
    if let Some(queue) = super::evening::queue_button(captions) {
        return Some(queue);
    }
    state.running().is_none().then_some(()).filter(|()| session.is_open())?;
    if sitting.shows_result && state.game.layouts().is_some() {
        let id = session.seat().map_or("next-game", |_| "rematch");
        return Some(Button::new(lang, id, Ask::NextGame).primary());
    }
    let Some(seat) = session.seat() else {
        return Some(Button::of(lang, "sit", Command::Sit(state.free_seat()?)).primary());
    };
    Some(match state.seated(seat)?.ready {
        true => Button::of(lang, "unready", Command::Ready(false)),
        false if sitting.shows_result && session.is_rematch() => {
            Button::of(lang, "rematch", Command::Ready(true)).primary()
        }
        false => Button::of(lang, "ready", Command::Ready(true)).primary(),
    })
}

pub fn in_game(sitting: &Sitting, captions: Captions) -> Vec<Button> {
    let Captions { session, state, lang } = captions;
    let Some((seat, game)) = session.playing().zip(state.running()) else { return Vec::new() };
    let offer = |kind: OfferKind| {
        let unmoved = kind == OfferKind::Undo && game.plies.iter().all(|ply| ply.seat != seat);
        let obstacle = match () {
            _ if game.offer.is_some() => Some(tr!(lang, "reason-offer_pending")),
            _ => unmoved.then(|| tr!(lang, "reason-nothing_to_undo")),
        };
        let button = Button { obstacle, ..Button::of(lang, kind.code(), Command::Offer(kind)) };
        // The computer agrees at once, so one slip of the thumb would end the game.
        match kind == OfferKind::Restart && session.plays_computer() {
            true => Button {
                tone: Tone::Plain,
                ..button.asking(tr!(lang, "table-restart-title"), tr!(lang, "table-restart-text"))
            },
            false if kind == OfferKind::Undo && state.undo_unrates() => Button {
                tone: Tone::Plain,
                ..button.asking(tr!(lang, "table-undo-title"), tr!(lang, "table-undo-text"))
            },
            false => button,
        }
    };
    let hint = state.check_hint(session.me()).ok().map(|()| {
        let obstacle = (!sitting.may_move()).then(|| tr!(lang, "reason-not_your_turn"));
        Button { obstacle, ..Button::of(lang, "hint", Command::Hint) }
    });
    let kinds = [OfferKind::Undo, OfferKind::Draw, OfferKind::Restart];
    let offers = kinds.into_iter().filter(|&kind| state.allows(kind)).map(offer);
    let resign = Button::of(lang, "resign", Command::Resign);
    let resign = resign.asking(tr!(lang, "table-resign-title"), captions.cost_of_resigning(seat));
    hint.into_iter().chain(offers).chain([resign]).collect()
}

/// The open offer in words, and the answers that the phone can give.
pub fn offer(captions: Captions) -> Option<(String, Vec<Button>)> {
    let Captions { session, state, lang } = captions;
    let Some(offer) = &state.running().filter(|_| session.is_open())?.offer else {
        let asks =
            session.playing().is_some() && session.is_gathering() && !state.asked().is_empty();
        let again = Button::of(lang, "ask-again", Command::Offer(OfferKind::Takeover));
        let names = captions.player_names(session.missing().iter().copied());
        return asks.then(|| (tr!(lang, "table-layouts-awaited", names = names), vec![again]));
    };
    let answer = |id, accept| Button::of(lang, id, Command::Answer(accept));
    let (mut text, takeover) = (captions.offer(offer), offer.kind == OfferKind::Takeover);
    let buttons = match session.playing() {
        Some(seat) if !offer.agreed.contains(&seat) && takeover => {
            text = tr!(lang, "table-takeover-text", name = state.host.label());
            vec![answer("takeover-no", false), answer("takeover-yes", true).primary()]
        }
        Some(seat) if !offer.agreed.contains(&seat) => {
            vec![answer("decline", false), answer("accept", true).primary()]
        }
        Some(seat) if seat == offer.seat && !takeover => vec![answer("withdraw", false)],
        _ => Vec::new(),
    };
    Some((text, buttons))
}

/// What can be done about someone who has stayed away.
pub fn after_grace(captions: Captions) -> Vec<Button> {
    let Captions { session, state, lang } = captions;
    let Some(absence) = session.absence() else { return Vec::new() };
    let name = absence.seat.map(|seat| captions.player_name(seat)).unwrap_or_default();
    let claim = match absence.seat {
        None => "claim-alone",
        Some(_) if state.terms.seats == 2 => "claim",
        Some(_) => "claim-seat",
    };
    let choices = [
        (absence.relievable, "relieve", Command::Relieve),
        (absence.copyable, "go-on", Command::GoOn),
        (absence.claimable, claim, Command::Claim),
    ];
    let button = |(_, id, command)| {
        let (button, hint) =
            (Button::of(lang, id, command), tr!(lang, &format!("table-{id}-hint"), name = &name));
        let title = button.label.clone();
        button.asking(title, hint)
    };
    choices.into_iter().filter(|choice| choice.0).map(button).collect()
}

/// The ways to sit and stand between games, and to choose a team.
pub fn for_seat(Captions { session, state, lang }: Captions, seat: Seat) -> Vec<Button> {
    if !state.is_idle() || !session.is_open() || state.reservation.is_some() {
        return Vec::new();
    }
    let (seated, own) = (state.seated(seat), state.holds(session.me(), seat));
    let change = match seated {
        None if session.seat().is_some() => Some(("seat-change", Command::Sit(seat))),
        None => Some(("seat-sit", Command::Sit(seat))),
        Some(_) if own => Some(("seat-stand", Command::Stand)),
        Some(it) => (session.hosts() && (!it.ready || it.person.is_bot()))
            .then_some(("seat-unseat", Command::Unseat(seat))),
    };
    let chooses = own || session.hosts() && state.is_bot(seat);
    let teams = state.game.live().filter(|_| chooses).map_or(&[][..], |live| live.teams());
    let team = |(team, code)| Button {
        id: format!("team-{code}"),
        label: tr!(lang, &format!("team-{}-{code}", state.game.id())),
        ask: Ask::Table(Command::Team(seat, team)),
        tone: if seated.is_some_and(|it| it.stance.team == team) {
            Tone::Primary
        } else {
            Tone::Plain
        },
        question: None,
        obstacle: None,
    };
    (0..)
        .zip(teams)
        .map(team)
        .chain(change.map(|(id, command)| Button::of(lang, id, command)))
        .collect()
}

/// For a seat whose handicap the phone can choose.
pub fn handicaps(Captions { session, state, lang }: Captions, seat: Seat) -> Vec<Button> {
    let chooses = state.holds(session.me(), seat) || session.hosts() && state.is_bot(seat);
    let most = state.most_handicap();
    let seated = state.seated(seat).filter(|_| most > 0 && state.is_idle() && session.is_open());
    let Some(seated) = seated.filter(|_| chooses) else { return Vec::new() };
    let button = |handicap| {
        let label = if handicap == 0 { tr!(lang, "stance-even") } else { format!("{handicap}") };
        let id = format!("handicap-{handicap}");
        let button = Button::worded(&id, label, Command::Handicap(seat, handicap));
        if handicap == seated.stance.handicap { button.primary() } else { button }
    };
    (0..=most).map(button).collect()
}

/// For the menu.
pub fn of_host(Captions { session, state, lang }: Captions) -> Vec<Button> {
    if state.reservation.is_some() {
        return Vec::new();
    }
    let open = session.is_private().then(|| Button::of(lang, "open", Command::OpenToFriends));
    let shuffles = session.hosts() && state.is_idle() && session.is_open();
    open.into_iter()
        .chain(shuffles.then(|| Button::of(lang, "shuffle", Command::Shuffle)))
        .collect()
}

pub fn leave(Captions { session, state, lang }: Captions) -> Button {
    // A player's seat is kept, and the tournament would only call them back.
    if state.reservation.is_some() && session.seat().is_some() && !state.is_spent() {
        return Button::new(lang, "leave", Ask::Tournament(TournamentAsk::LookAway));
    }
    if session.may_wait() || session.can_be_put_aside() {
        return Button::new(lang, "leave", Ask::StepAway);
    }
    let button = Button::new(lang, "leave", Ask::Leave);
    let cost = match session.lacks_heir() {
        true => Some(if session.playing().is_some() {
            "phone-go-resigns-and-serves"
        } else {
            "phone-go-serves"
        }),
        false => session.cost_of_going(),
    };
    match cost {
        Some(cost) => button.asking(tr!(lang, "table-leave-title"), tr!(lang, cost)),
        None => button,
    }
}
