use super::*;
use crate::games::{CATALOGUE, find};

fn fresh(game: &str) -> Draft {
    Draft::new(find(game).unwrap(), &Rules::default())
}

/// Each control's id, and what it changes.
fn controls(draft: &Draft) -> Vec<(String, Changes)> {
    let of_row = |row: Row| {
        let steps = row.steppers.into_iter().flat_map(|it| {
            [("less", it.less), ("more", it.more)]
                .map(|(way, changes)| Some((format!("{}.{way}", it.id), changes?)))
        });
        row.choices.into_iter().map(|it| (it.id, it.changes)).chain(steps.flatten())
    };
    draft.rows(Lang::Zh).into_iter().flat_map(of_row).collect()
}

#[track_caller]
fn after(draft: &mut Draft, ids: &str) -> String {
    for id in ids.split(' ') {
        let (_, changes) = controls(draft).into_iter().find(|(name, _)| name == id).expect(id);
        draft.apply(&changes);
    }
    draft.rules.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn presets_and_steppers_set_the_clock() {
    let mut draft = fresh("xiangqi");
    assert_eq!(after(&mut draft, "total.more increment.less"), "clock=12+3");
    assert!(!draft.needs_update());
    assert_eq!(after(&mut draft, "clock.20"), "clock=20+0 countdown=60 move-limit=180");
    assert!(draft.needs_update());
    assert_eq!(after(&mut draft, "clock.usual"), "");
    assert_eq!(after(&mut draft, "clock.off move-limit.more"), "clock=off move-limit=10");
}

#[test]
fn odds_bring_a_giver_and_take_it_away_again() {
    let mut draft = fresh("xiangqi");
    assert_eq!(after(&mut draft, "start.horse"), "giver=host start=horse");
    assert!(!draft.needs_update());
    assert_eq!(after(&mut draft, "giver.guest odds.two-moves"), "giver=guest odds=two-moves");
    assert_eq!(after(&mut draft, "time-odds.5 odds.default"), "giver=guest time-odds=5");
    assert_eq!(draft.rare_summary(Lang::Zh), "让时");
    // The giver would no longer have less.
    assert_eq!(after(&mut draft, "clock.5"), "clock=5+0 move-limit=60");
}

#[test]
fn a_rule_that_means_nothing_is_neither_shown_nor_kept() {
    let mut draft = fresh("junqi");
    assert_eq!(after(&mut draft, "allies-chat.on"), "allies-chat=on");
    assert!(!after(&mut draft, "players.2").contains("allies-chat"));
    assert!(draft.rows(Lang::Zh).iter().all(|row| row.key != "allies-chat"));
}

#[test]
fn a_style_brings_its_own_defaults() {
    let mut draft = fresh("blocks");
    let chosen = |draft: &Draft| {
        let choices = draft.rows(Lang::Zh).into_iter().flat_map(|row| row.choices);
        choices.filter(|it| it.chosen).map(|it| it.id).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(after(&mut draft, "style.modern"), "style=modern");
    assert!(draft.needs_update());
    assert!(chosen(&draft).contains("items.off shapes.seven previews.5 hold.on"));
    assert_eq!(after(&mut draft, "items.on hold.on"), "items=on style=modern");
    assert_eq!(after(&mut draft, "seats.1 goal.dig"), "goal=dig seats=1 style=modern");
    assert_eq!(after(&mut draft, "style.classic seats.6"), "");
    assert!(!draft.needs_update());
}

#[test]
fn two_players_are_not_offered_sight_of_an_ally() {
    let mut draft = fresh("junqi");
    assert_eq!(after(&mut draft, "sight.team"), "sight=team");
    assert_eq!(after(&mut draft, "players.2"), "board=two-sided players=2");
    let sights = controls(&draft).into_iter().map(|it| it.0).filter(|id| id.starts_with("sight"));
    assert_eq!(sights.collect::<Vec<_>>(), ["sight.own", "sight.all"]);
}

#[test]
fn no_run_of_clicks_leads_to_rules_that_are_refused_or_unworded() {
    let mut lots = fastrand::Rng::with_seed(1);
    for &game in CATALOGUE {
        let mut draft = Draft::new(game, &Rules::default());
        assert!(!draft.needs_update());
        for _ in 0..150 {
            let (id, changes) = lots.choice(controls(&draft)).unwrap();
            draft.apply(&changes);
            assert!(game.terms(&draft.rules).is_ok(), "{id}: {:?}", draft.rules);
            for row in draft.rows(Lang::Zh) {
                assert!(row.choices.iter().filter(|choice| choice.chosen).count() <= 1);
                let steps = row.steppers.iter().flat_map(|it| [&it.label, &it.text]);
                let mut words = row.choices.iter().map(|it| &it.label).chain(steps);
                assert!(!row.label.is_ascii() && words.all(|it| !it.is_ascii()), "{}", row.key);
            }
        }
    }
}
