//! Puzzles and the beginner's course: the way to them, and their screen.

use std::mem::take;

use serde_json::json;

use super::buttons::Button;
use super::study::{Picture, Sheet};
use super::{Part, part};
use crate::client::game_name;
use crate::client::training::{self, Card, Difficulty, Drill, Mood};
use crate::games::{CATALOGUE, Game, Level, Rules};
use crate::i18n::{Lang, tr};
use crate::table::Options;
use crate::web::ask::{Ask, DrillAsk, NewTable};
use crate::web::solving::Solving;

/// What the hall offers.
pub fn ways(lang: Lang) -> Part {
    let way = |id, title, about, ask| json!({"id": id, "title": title, "about": about, "ask": Ask::Drill(ask)});
    let (mut puzzles, mut courses) = (Vec::new(), Vec::new());
    for game in CATALOGUE {
        let (id, count) = (game.id(), game.puzzles().len());
        if count > 0 {
            let about = tr!(lang, "learn-puzzles-about", count = count);
            let title = tr!(lang, "training-puzzles");
            puzzles.push(way(format!("puzzles-{id}"), title, about, DrillAsk::Puzzles(id.into())));
        }
        if !game.course().is_empty() {
            let title = tr!(lang, "learn-course-of", game = game_name(lang, id));
            let about = tr!(lang, "learn-course-about");
            courses.push(way(format!("course-{id}"), title, about, DrillAsk::Course(id.into())));
        }
    }
    part("drills", [puzzles, courses].concat())
}

/// Those that may have changed. None holds the answer before it is shown.
pub fn parts(solving: &mut Solving, lang: Lang) -> Vec<Part> {
    if !take(&mut solving.changed) {
        return Vec::new();
    }
    let Solving { drill, slides, redrawn, serial, .. } = solving;
    let Ok(view) = drill.view() else { return Vec::new() };
    let (card, mut picture) = (drill.card(lang), Picture::of(&*view, lang));
    let mut parts = Vec::new();
    if take(redrawn) {
        parts.extend([picture.art(), part("choices", choices(drill, lang))]);
    }
    drill.drawings().iter().for_each(|drawing| picture.draw(drawing));
    parts.push(picture.board(&*view, card.can_move.then(|| serial.to_string()), *slides, lang));
    parts.push(part("study", sheet(drill, card, lang)));
    parts
}

fn sheet(drill: &Drill, card: Card, lang: Lang) -> Sheet {
    let buttons = buttons(drill.game(), &card, lang);
    let tone = match card.mood {
        Mood::Asking | Mood::Unsure | Mood::Shown => "calm",
        Mood::Right => "good",
        Mood::Solved => "solved",
        Mood::Wrong | Mood::Failed => "warning",
    };
    let goal = Some(card.goal).filter(|goal| !card.over && *goal != card.remark);
    let words = [card.remark].into_iter().chain(goal).chain([card.about]);
    Sheet {
        kind: "drill",
        game: drill.game().id(),
        title: card.title,
        under: card.totals + &drill.tally(lang),
        bottom: drill.solver(),
        status: (card.verdict, tone),
        rating: card.rating.map(|rating| (rating, card.change)),
        tags: card.themes,
        comment: Vec::from_iter(words.filter(|it| !it.is_empty())).join("\n"),
        step: (card.over && drill.plies() > 1).then(|| drill.replay().ply()),
        buttons,
        ..Sheet::default()
    }
}

fn buttons(game: &dyn Game, card: &Card, lang: Lang) -> Vec<Button> {
    let button =
        |id, ask| Button::labelled(id, tr!(lang, &format!("training-{id}")), Ask::Drill(ask));
    // They keep their places while the other side moves.
    let barred = |can: bool| (!can).then(|| tr!(lang, "learn-not-now"));
    let mut all = Vec::new();
    if card.over {
        all.push(button("again", DrillAsk::Again));
    } else {
        all.push(button("hint", DrillAsk::Hint).barred_by(barred(card.can_hint)));
        let answer = button("answer", DrillAsk::Answer).barred_by(barred(card.can_answer));
        all.extend(card.has_answer.then_some(answer));
    }
    let next = match card.offers_game {
        true => Button::labelled("play", tr!(lang, "learn-play"), first_game(game)),
        false if card.next.is_empty() => return all,
        false => Button::labelled("next", card.next.clone(), Ask::Drill(DrillAsk::Next)),
    };
    all.push(if card.over { next.primary() } else { next });
    all
}

/// Against the weakest computer, with no clock.
fn first_game(game: &dyn Game) -> Ask {
    let mut rules = Rules::default();
    rules.set("clock", "off");
    let computer = Level::offered(game).first().copied();
    let (game, options) = (game.id().into(), Options::QUIET);
    let (title, password) = Default::default();
    Ask::Create(NewTable { game, title, rules, options, password, watch: false, computer }.into())
}

/// In rows: the difficulties and the themes, or a course's steps. Each says if it is the present one.
fn choices(drill: &Drill, lang: Lang) -> Vec<Vec<(Button, bool)>> {
    let choice = |id: &str, label, ask, chosen| {
        (Button::labelled(&format!("choice-{id}"), label, Ask::Drill(ask)), chosen)
    };
    if let Some((tasks, at)) = drill.tasks() {
        let step =
            |n: usize| choice(&n.to_string(), tasks[n].title(lang), DrillAsk::Open(n), n == at);
        return vec![(0..tasks.len()).map(step).collect()];
    }
    let filter = drill.filter().cloned().unwrap_or_default();
    let difficulty = |(n, it): (usize, Difficulty)| {
        choice(it.id(), it.name(lang), DrillAsk::Difficulty(n), it == filter.difficulty)
    };
    let theme = |(code, name): (Option<String>, String)| {
        let (id, chosen) = (code.clone().unwrap_or("any".into()), code == filter.theme);
        choice(&id, name, DrillAsk::Theme(code), chosen)
    };
    let themes = training::themes(drill.game(), lang).into_iter().map(|it| (Some(it.0), it.1));
    let themes = [(None, tr!(lang, "training-any-theme"))].into_iter().chain(themes);
    vec![
        Difficulty::ALL.into_iter().enumerate().map(difficulty).collect(),
        themes.map(theme).collect(),
    ]
}
