//! Who has entered, and what they or the organiser can change about an entry.

use super::dialogs::Dialog;
use super::pairings::{ROW, highlight};
use super::picker::{Picker, Purpose};
use super::view::View;
use super::{Click, button_right};
use crate::client::wording::SEPARATOR;
use crate::i18n::tr;
use crate::order::Order;
use crate::render::page::{self, Rows};
use crate::render::prompt::Prompt;
use crate::render::ui::palette::SOFT_INK;
use crate::render::ui::{Button, Cut, Icon, MenuItem, Rect, Style, TextBox, Tone, Ui, vec2};
use crate::table::Nickname;
use crate::tournament::{Player, PlayerNo, Request, Status, System};

/// Those who wait for admission come first, and those who have withdrawn last. A row has the id
/// `tournament.player.N`, counted from 0 as listed.
pub fn draw(ui: &mut Ui, mut room: Rect, view: &View, rows: &mut Rows) -> Option<Click> {
    let (lang, tournament) = (ui.lang, view.tournament);
    if tournament.players.is_empty() {
        let advice = if view.organises() { "contest-nobody-desk" } else { "contest-nobody-advice" };
        page::notice(ui, room, &tr!(lang, "contest-nobody"), &tr!(lang, advice));
        return None;
    }
    let members = (1..)
        .zip(&tournament.entrants)
        .flat_map(|(at, it)| it.members.iter().map(move |&member| (at, member)));
    let listed =
        members.filter_map(|(start, number)| Some((start, number, tournament.player(number)?)));
    let mut listed: Vec<_> =
        listed.filter(|(.., it)| view.matches(&it.name) || view.matches(&it.team)).collect();
    listed.order_by(|(.., it)| (it.status != Status::Waiting, it.status == Status::Withdrawn));
    room.cut_top(4.0);
    let mut click = None;
    rows.draw(ui, "tournament.player", room, (listed.len(), ROW), |ui, at, mut row| {
        let (start, number, player) = listed[at];
        highlight(ui, row, view.me == Some(number));
        let start = u16::to_string(&start);
        ui.text(&start, row.cut_left(36.0), Style::BODY.colour(SOFT_INK));
        click = player_row(ui, &format!("tournament.player.{at}"), row, view, (number, player))
            .or(click.take());
    });
    click
}

fn player_row(
    ui: &mut Ui,
    id: &str,
    mut row: Rect,
    view: &View,
    (number, player): (PlayerNo, &Player),
) -> Option<Click> {
    let (lang, tournament, mut click) = (ui.lang, view.tournament, None);
    if view.organises() {
        let place = row.cut_right(34.0).centred(34.0, 30.0);
        click = menu(
            ui,
            view,
            (&format!("{id}.more"), place),
            Button::quiet("").icon(Icon::More),
            number,
        );
        row.cut_right(6.0);
        let label = tr!(lang, "contest-entry-admit");
        if player.status == Status::Waiting
            && button_right(ui, &mut row, &format!("{id}.admit"), Button::soft(&label), 28.0)
        {
            click = Some(Click::send(Request::Admit(number)));
        }
    }
    let status = match player.status {
        Status::Waiting => Some(("waiting", Tone::Inviting)),
        Status::Skipping => Some(("skipping", Tone::Inviting)),
        Status::Withdrawn => Some(("withdrawn", Tone::Plain)),
        Status::In => None,
    };
    let presence = match view.session.filter(|it| it.is_linked()) {
        _ if player.key.is_none() => Some(("listed", Tone::Plain)),
        Some(session) if session.is_online(number) => Some(("online", Tone::Good)),
        Some(_) => Some(("offline", Tone::Plain)),
        None => None,
    };
    for (name, tone) in presence.into_iter().chain(status) {
        let width = ui.tag(
            &tr!(lang, &format!("contest-is-{name}")),
            vec2(row.right(), row.center().y),
            tone,
        );
        row.cut_right(width + 6.0);
    }
    ui.portrait(&player.name, player.portrait, row.cut_left(32.0).center(), 15.0);
    let members = tournament.entrant_of(number).into_iter().flat_map(|it| tournament.members(it));
    let partner = match members.into_iter().find(|it| it.name != player.name) {
        Some(partner) => Some(tr!(lang, "contest-partner", name = &*partner.name)),
        None => (tournament.side_size > 1 && player.has_place())
            .then(|| tr!(lang, "contest-no-partner")),
    };
    let team = Some(player.team.to_string()).filter(|team| !team.is_empty());
    let rating = player.rating.map(|it| tr!(lang, "contest-rating", rating = it.to_string()));
    let facts = [partner, team, rating].into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR);
    let (row, style) = (row.inset(10.0, 0.0), Style::BODY.bold());
    match facts.is_empty() {
        true => _ = ui.text(&player.name, row, style),
        false => page::two_lines(ui, row, (&player.name, style), (&facts, Style::CAPTION)),
    }
    click
}

/// What the person at the screen may change about this entry now.
pub fn choices(view: &View, number: PlayerNo) -> Vec<&'static str> {
    let (tournament, organises) = (view.tournament, view.organises());
    let Some(player) = view.session.and(tournament.player(number)) else { return Vec::new() };
    let begun = tournament.entrant_of(number).is_some_and(|it| tournament.has_been_paired(it));
    let (over, status) = (tournament.is_over(), player.status);
    let more_rounds =
        tournament.plan.rounds.is_none_or(|all| tournament.rounds.len() < usize::from(all));
    let skips = tournament.plan.system == System::Swiss && more_rounds;
    let all = [
        ("admit", organises && !player.has_place() && !over),
        ("team", organises || !begun && !over),
        ("partner", tournament.side_size > 1 && !begun && player.has_place() && !over),
        ("skip", skips && status == Status::In),
        ("unskip", status == Status::Skipping),
        ("withdraw", status != Status::Withdrawn && !over),
    ];
    all.into_iter().filter(|(_, offered)| *offered).map(|(name, _)| name).collect()
}

/// A button with the [`choices`] as its menu, whose items have the ids `entry.NAME`.
pub fn menu(
    ui: &mut Ui,
    view: &View,
    (id, rect): (&str, Rect),
    button: Button,
    number: PlayerNo,
) -> Option<Click> {
    let (lang, opens) = (ui.lang, ui.button(id, rect, button));
    let item =
        |name| MenuItem::new(format!("entry.{name}"), tr!(lang, &format!("contest-entry-{name}")));
    let at = ui.menu(id, rect, opens, || choices(view, number).into_iter().map(item).collect())?;
    let player = view.tournament.player(number)?;
    Some(match *choices(view, number).get(at)? {
        "admit" => Click::send(Request::Admit(number)),
        "team" => {
            let prompt = Prompt::new(TextBox::words(Nickname::MOST), &player.team);
            Click::Open(Dialog::Team(number, prompt.into()))
        }
        "partner" => Picker::open(Purpose::Partner, number),
        "withdraw" => {
            let whose = if view.me == Some(number) { "own" } else { "other" };
            let text = tr!(lang, &format!("contest-withdraw-{whose}"), name = &*player.name);
            Click::Open(Dialog::Ask("contest-entry-withdraw", text, Request::Withdraw(number)))
        }
        name => Click::send(Request::Skip(number, name == "skip")),
    })
}
