//! The marshals' falls and the knockouts, over a replay's track.

use super::pieces;
use crate::games::junqi::{Battle, Milestone, Rank};
use crate::i18n::tr;
use crate::render::ui::{Cut, Rect, Style, Ui, vec2};

const SIZE: f32 = 16.0;
const PITCH: f32 = SIZE + 2.0;

/// Returns the ply of a mark that was clicked. The marks' ids are `junqi.marshal.SEAT` and
/// `junqi.out.SEAT`.
pub fn draw(ui: &mut Ui, track: Rect, battle: &Battle, names: &[String]) -> Option<usize> {
    let (lang, rail) = (ui.lang, track.center().y);
    let milestones: Vec<_> = battle.milestones().collect();
    let x = |ply: usize| track.x + track.w * ply as f32 / battle.history().len() as f32;
    let places = spread(milestones.iter().map(|it| x(it.ply)).collect(), track.right());
    let mut chosen = None;
    for (Milestone { ply, seat, out }, place) in milestones.into_iter().zip(places) {
        let (colour, ink) = (pieces::colour(seat), pieces::ink(seat));
        let (kind, centre) =
            (if out { "out" } else { "marshal" }, vec2(place, rail - 14.0).round());
        let rect = Rect::around(centre, SIZE, SIZE);
        ui.line(centre + vec2(0.0, 6.0), vec2(x(ply), rail + 2.0), 1.5, colour);
        if out {
            ui.disc(centre, SIZE / 2.0, colour);
            for way in [vec2(3.2, 3.2), vec2(3.2, -3.2)] {
                ui.line(centre - way, centre + way, 1.7, ink);
            }
        } else {
            let guess = tr!(lang, &format!("junqi-guess-{}", Rank::Marshal.letter()));
            ui.fill(rect, 3.0, colour);
            let style = Style::sans(12.0).bold().colour(ink).centre();
            ui.text_at(guess.trim_end_matches('?'), centre, style);
        }
        let response = ui.control(&format!("junqi.{kind}.{seat}"), rect, 4.0);
        if response.hovered {
            let name = names.get(usize::from(seat)).map_or("", String::as_str);
            let step = &battle.history()[ply - 1];
            let how = if out { battle.exit(seat, lang) } else { battle.tell(step, lang) };
            let key = format!("junqi-milestone-{kind}");
            ui.tooltip(rect, &tr!(lang, &key, n = ply, name = name, how = how));
        }
        chosen = chosen.or(response.clicked.then_some(ply));
    }
    chosen
}

/// Moves marks, which are in order, until none covers another or lies beyond `end`.
fn spread(mut places: Vec<f32>, end: f32) -> Vec<f32> {
    let mut least = f32::MIN;
    for place in &mut places {
        *place = place.max(least);
        least = *place + PITCH;
    }
    let mut most = end;
    for place in places.iter_mut().rev() {
        *place = place.min(most);
        most = *place - PITCH;
    }
    places
}

#[test]
fn marks_of_one_move_stand_side_by_side_within_the_track() {
    assert_eq!(
        spread(vec![10.0, 10.0, 90.0, 200.0, 200.0], 200.0),
        [10.0, 28.0, 90.0, 182.0, 200.0]
    );
}
