//! The organiser's next step, and their buttons for the whole room.

use super::Click;
use super::dialogs::Dialog;
use super::names::NamesDialog;
use super::ruling::TimeDialog;
use super::view::View;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::render::prompt::Prompt;
use crate::render::ui::{Button, Cut, Rect, Style, TextBox, Ui};
use crate::table::ChatLine;
use crate::tournament::{PlayerNo, Request, Status, System};

pub const HEIGHT: f32 = 170.0;
/// Of boards or people, before a list ends in a count.
const MOST_NAMED: usize = 6;

pub fn draw(ui: &mut Ui, mut room: Rect, view: &View) -> Option<Click> {
    let (lang, tournament) = (ui.lang, view.tournament);
    let (over, obstacle) = (tournament.is_over(), obstacle(view));
    let is_last = tournament.plan.rounds == Some(tournament.rounds.len() as u8);
    let (id, label) = match over {
        true => ("tournament.export", tr!(lang, "desk-export")),
        false if is_last => ("tournament.start", tr!(lang, "desk-last-round")),
        false => {
            ("tournament.start", tr!(lang, "desk-start-round", round = tournament.rounds.len() + 1))
        }
    };
    let mut click = None;
    room.cut_top(8.0);
    if ui.button(id, room.cut_top(40.0), Button::primary(&label).disabled(obstacle.as_deref())) {
        click = Some(Click::Open(match over {
            true => Dialog::export(view, "csv"),
            false => Dialog::Ask("desk-start", before_the_start(view), Request::Start),
        }));
    }
    let ready = || tr!(lang, if over { "desk-over-hint" } else { "desk-ready-hint" });
    let (hint, mut lines) = (obstacle.unwrap_or_else(ready), room.cut_top(46.0).inset(0.0, 4.0));
    for line in ui.wrap(&hint, lines.w, 0.0, Style::CAPTION).into_iter().take(2) {
        ui.text(line, lines.cut_top(19.0), Style::CAPTION);
    }

    let running = tournament.round().is_some_and(|round| !round.is_complete());
    let idle = (!running).then(|| tr!(lang, "desk-no-game"));
    let untimed = tournament.game.live().map(|_| Reason::new("tournament_no_clock").message(lang));
    let buttons = [
        ("names", over.then(|| Reason::new("tournament_over").message(lang))),
        ("announce", None),
        if tournament.paused { ("unpause", None) } else { ("pause", idle.clone()) },
        ("time", idle.or(untimed)),
    ];
    for (at, (name, obstacle)) in buttons.into_iter().enumerate() {
        let row = Rect { y: room.y + (at / 2) as f32 * 38.0, h: 32.0, ..room };
        let label = tr!(lang, &format!("desk-{name}"));
        let button =
            if name == "unpause" { Button::primary(&label) } else { Button::outline(&label) };
        let (id, rect) = (format!("tournament.{name}"), row.column(at % 2, 2, 6.0));
        if ui.button(&id, rect, button.disabled(obstacle.as_deref())) {
            click = Some(match name {
                "names" => Click::Open(Dialog::Names(NamesDialog::new(ui).into())),
                "announce" => {
                    let prompt = Prompt::new(TextBox::words(ChatLine::MOST), "");
                    Click::Open(Dialog::Announce(prompt.into()))
                }
                "time" => Click::Open(Dialog::Time(TimeDialog::new(None))),
                _ => Click::send(Request::Pause(!tournament.paused)),
            });
        }
    }
    click
}

/// Why the next round cannot start. To ask the tournament itself would pair it in every frame.
fn obstacle(view: &View) -> Option<String> {
    let (lang, tournament) = (view.lang, view.tournament);
    let open = tournament.round().into_iter().flat_map(|round| round.open_boards());
    let open: Vec<_> = open.map(|board| (board + 1).to_string()).collect();
    let by_turnout = tournament.rounds.is_empty() || tournament.plan.system == System::Swiss;
    Some(match open.len() {
        _ if tournament.is_over() => return None,
        0 if by_turnout && due(view) < 2 => Reason::new("tournament_too_few").message(lang),
        0 => return None,
        1..=MOST_NAMED => {
            Reason::new("results_missing").with("boards", open.join(", ")).message(lang)
        }
        count => tr!(lang, "desk-boards-open", count = count),
    })
}

fn due(view: &View) -> usize {
    view.tournament.field().into_iter().filter(|&it| view.tournament.is_due(it)).count()
}

/// What starting brings, and who would miss it.
fn before_the_start(view: &View) -> String {
    let (lang, tournament) = (view.lang, view.tournament);
    let (round, swiss) = (tournament.rounds.len() + 1, tournament.plan.system == System::Swiss);
    let mut lines = vec![tr!(lang, "desk-start-text", round = round)];
    if round == 1 {
        let key = if swiss { "desk-start-swiss" } else { "desk-start-closes" };
        lines.push(tr!(lang, key, count = due(view), rounds = tournament.planned_rounds()));
    }
    let is_out = |player| {
        let card =
            tournament.entrant_of(player).and_then(|it| view.tally.cards.get(usize::from(it)));
        tournament.plan.system == System::Knockout
            && card.is_some_and(|card| card.iter().any(|lot| lot.points() == Some(0)))
    };
    let concern = |number: PlayerNo| {
        let player = tournament.player(number)?;
        Some(match player.status {
            Status::Waiting => "waiting",
            Status::Skipping => "skipping",
            Status::Withdrawn => return None,
            _ if !tournament.is_in(tournament.entrant_of(number)?) => "single",
            _ if player.key.is_none() && round == 1 => "real",
            _ if player.key.is_some() && !view.session?.is_online(number) && !is_out(number) => {
                "offline"
            }
            Status::In => return None,
        })
    };
    for kind in ["waiting", "single", "offline", "skipping", "real"] {
        let people =
            (0..tournament.players.len() as PlayerNo).filter(|&it| concern(it) == Some(kind));
        let names: Vec<_> = people.map(|it| view.player_name(it).to_owned()).collect();
        let named = lang.list(&names[..names.len().min(MOST_NAMED)]);
        let names = match names.len() {
            0 => continue,
            1..=MOST_NAMED => named,
            count => tr!(lang, "desk-and-more", names = named, count = count),
        };
        lines.push(tr!(lang, &format!("desk-start-{kind}"), names = names));
    }
    lines.join("\n")
}
