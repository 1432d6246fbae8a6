//! The first three places, on the hero board's steps under the mountains.

use super::look::{self, brush, fit, sans};
use super::sheet::MEDALS;
use crate::client::projector::Story;
use crate::client::wording::SEPARATOR;
use crate::i18n::tr;
use crate::render::art;
use crate::render::standing::{paint_rays, paint_step};
use crate::render::ui::palette::{CARD, CINNABAR, INK, SOFT_INK, WALNUT};
use crate::render::ui::{Cut, Rect, Ui, vec2};
use crate::tournament::{Row, System, Tournament};

/// From left to right: the place, and its step's height.
const STEPS: [(u16, f32); 3] = [(2, 170.0), (1, 230.0), (3, 130.0)];
/// Of those who share a place, so many are named. The standings have them all.
const MOST_NAMED: usize = 4;

pub fn draw(ui: &mut Ui, mut room: Rect, story: &Story) {
    let (lang, k, event) = (ui.lang, look::scale(ui), &story.tournament);
    let teams = story.teams.iter().filter(|team| team.place <= 3).take(MOST_NAMED);
    let teams: Vec<_> = teams.map(|team| format!("{}  {}", team.place, team.team)).collect();
    let foot = room.cut_bottom(if teams.is_empty() { 24.0 } else { 64.0 } * k);
    if !teams.is_empty() {
        let text = [tr!(lang, "sheet-teams"), teams.join("        ")].join("        ");
        fit(ui, &text, foot, sans(28.0 * k).bold().centre());
    }
    let mut stage = room.centred(room.w.min(960.0 * k), room.h);
    let base = stage.cut_bottom(14.0 * k);
    let landscape = Rect { x: room.right() - 520.0 * k, w: 520.0 * k, h: 190.0 * k, ..room };
    look::mountains(ui, landscape);
    let motto = Rect { x: room.x + 24.0 * k, w: 400.0 * k, h: 130.0 * k, ..room };
    fit(ui, &tr!(lang, "projector-congratulations"), motto, brush(56.0 * k));

    let winners = story.standings.iter().filter(|row| event.has_been_paired(row.entrant));
    for (index, (place, high)) in STEPS.into_iter().enumerate() {
        let mut lane = stage.column(index, STEPS.len(), 0.0);
        let step = lane.cut_bottom((high * k).round());
        ui.on_board(|ui| {
            ui.sprite(("projector step", place), step, |canvas| {
                canvas.scale *= 1.6 * k;
                paint_step(canvas, index)
            })
        });
        let (middle, title) =
            (step.center() + vec2(0.0, 8.0 * k), tr!(lang, "projector-seal", place = place));
        let seal = Rect::around(middle + vec2(38.0 * k, 0.0), 56.0 * k, 88.0 * k);
        ui.sprite(&title, seal, |canvas| art::seal(canvas, &title));
        let numeral = brush(84.0 * k).colour(WALNUT).centre();
        ui.on_board(|ui| ui.text_at(&place.to_string(), middle - vec2(38.0 * k, 0.0), numeral));

        let rows: Vec<_> =
            winners.clone().take_while(|it| it.place <= 3).filter(|it| it.place == place).collect();
        let risen = ui.appear(("projector podium", place), 900 - 200 * u32::from(place));
        lane.cut_bottom(10.0 * k - 24.0 * k * (1.0 - risen));
        ui.faded(risen, |ui| holders(ui, lane.inset(8.0 * k, 0.0), event, &rows));
    }
    ui.fill(base.inset(-24.0 * k, 0.0), 5.0, WALNUT.solid());
}

/// Those of one place, from the foot of `lane` up.
fn holders(ui: &mut Ui, mut lane: Rect, event: &Tournament, rows: &[&Row]) {
    let (lang, k, Some(best)) = (ui.lang, look::scale(ui), rows.first()) else { return };
    let details = [
        event.team(best.entrant).filter(|_| rows.len() == 1).map(str::to_owned),
        (event.plan.system != System::Knockout)
            .then(|| tr!(lang, "sheet-has-points", points = best.points)),
        (rows.len() > MOST_NAMED).then(|| tr!(lang, "projector-sharing", count = rows.len())),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(SEPARATOR);
    fit(ui, &details, lane.cut_bottom(40.0 * k), sans(25.0 * k).colour(SOFT_INK).centre());
    let (first, named) = (best.place == 1, &rows[..rows.len().min(MOST_NAMED)]);
    let size = k * if named.len() > 1 {
        34.0
    } else if first {
        56.0
    } else {
        44.0
    };
    for row in named.iter().rev() {
        let style = sans(size).bold().colour(if first { CINNABAR } else { INK }).centre();
        fit(ui, &event.name(row.entrant, lang), lane.cut_bottom(size * 1.25), style);
    }
    let people: Vec<_> = named.iter().flat_map(|row| event.members(row.entrant)).collect();
    let widest = lane.w / people.len() as f32 / 2.4;
    let radius = (k * if first { 72.0 } else { 56.0 }).min(widest).min(lane.h / 3.0).round();
    let row = lane.cut_bottom(2.0 * radius + 36.0 * k);
    let row = row.centred(2.4 * radius * people.len() as f32, row.h);
    for (index, player) in people.iter().enumerate() {
        let centre = row.column(index, people.len(), 0.0).center();
        if first && people.len() == 1 {
            ui.sprite(
                "projector rays",
                Rect::around(centre, radius * 3.2, radius * 3.2),
                |canvas| {
                    canvas.scale *= 2.0 * k;
                    paint_rays(canvas)
                },
            );
        }
        ui.disc(centre, radius * 1.14, MEDALS[usize::from(best.place - 1)]);
        ui.disc(centre, radius * 1.05, CARD);
        ui.portrait(&player.name, player.portrait, centre, radius);
    }
}
