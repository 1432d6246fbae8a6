//! Sitting behind a player, allies' chat and drafts, and 托管. What they keep secret is in `secrets`.

use super::rig::{Rig, id};
use super::secrets::{Deal, tables};
use crate::table::*;

/// Four players, a spectator who is member 4, and these rules beside the usual ones.
fn four(rules: &[&str]) -> Rig {
    let (game, _) = tables().remove(0);
    Deal::new((game, rules.iter().map(|rule| rule.to_string()).collect()), 1).start(None)
}

/// The refusal's code, if there is one.
fn ask(rig: &mut Rig, who: usize, request: Request) -> String {
    rig.act(who, Action::Ask(request)).err().unwrap_or_default()
}

fn layouts_shown(rig: &Rig, who: usize) -> Vec<bool> {
    let last = rig.members[who].news.iter().rev().find_map(|news| match news {
        News::Layouts(visible) => Some(visible.layouts.iter().map(Option::is_some).collect()),
        _ => None,
    });
    last.unwrap()
}

#[test]
fn one_sits_behind_a_player_who_agrees_and_then_only_on_that_side() {
    assert_eq!(ask(&mut four(&[]), 4, Request::Behind(1)), "behind_forbidden");
    let mut rig = four(&["behind=on"]);
    assert_eq!(ask(&mut rig, 3, Request::Behind(1)), "behind_playing");
    assert_eq!(ask(&mut rig, 1, Request::AnswerBehind(id(4), true)), "no_offer");
    assert_eq!(ask(&mut rig, 4, Request::Behind(2)), "");
    assert_eq!(ask(&mut rig, 2, Request::AnswerBehind(id(4), false)), "");
    assert_eq!(ask(&mut rig, 4, Request::Behind(2)), "behind_declined");
    assert_eq!(ask(&mut rig, 4, Request::Behind(1)), "");
    assert_eq!(ask(&mut rig, 3, Request::AnswerBehind(id(4), true)), "no_offer");
    assert_eq!(layouts_shown(&rig, 4), [false; 4]);
    assert_eq!(ask(&mut rig, 1, Request::AnswerBehind(id(4), true)), "");
    rig.connect(4);
    assert_eq!(ask(&mut rig, 4, Request::Behind(0)), "behind_one_side");
    assert_eq!(layouts_shown(&rig, 4), [false, true, false, false]);

    // At this table the players hear spectators, but not this one.
    let logged = rig.journal.len();
    rig.act(4, Action::Say("左边是炸弹".into())).unwrap();
    assert_eq!(rig.journal.len(), logged);

    rig.act(3, Action::Resign).unwrap();
    assert_eq!(ask(&mut rig, 3, Request::Behind(0)), "behind_one_side");
    assert_eq!(ask(&mut rig, 3, Request::Behind(1)), "");
    assert_eq!(ask(&mut rig, 1, Request::AnswerBehind(id(3), true)), "");
    assert_eq!(layouts_shown(&rig, 3), [false, true, false, true]);
    rig.act(1, Action::Resign).unwrap();
    assert_eq!(rig.evening(4).behind, []);
}

#[test]
fn allies_talk_only_where_the_table_allows_it_and_nobody_else_hears() {
    let whisper = || Request::Whisper("我炸左边".into());
    assert_eq!(ask(&mut four(&[]), 1, whisper()), "whisper_forbidden");
    let mut rig = four(&["allies-chat=on"]);
    assert_eq!(ask(&mut rig, 4, whisper()), "not_seated");
    assert_eq!(ask(&mut rig, 1, whisper()), "");
    let heard =
        |who: usize| rig.members[who].news.iter().any(|it| matches!(it, News::Whisper { .. }));
    assert!((0..5).filter(|&who| heard(who)).eq([1, 3]));
    rig.cut(3);
    rig.wait(250);
    assert_eq!(ask(&mut rig, 1, whisper()), "whisper_unheard");
}

#[test]
fn a_draft_reaches_only_an_ally_who_will_see_the_layout() {
    let draft = |to| Request::Draft { to: id(to), envelope: vec![7; 78] };
    let table =
        |sight: &str| Deal::new((tables().remove(0).0, vec![format!("sight={sight}")]), 1).seat();
    assert_eq!(ask(&mut table("own"), 1, draft(3)), "draft_forbidden");
    let mut rig = table("team");
    for other in [0, 4] {
        assert_eq!(ask(&mut rig, 1, draft(other)), "draft_forbidden");
    }
    assert_eq!(ask(&mut rig, 1, draft(3)), "");
    (0..5).for_each(|who| rig.connect(who));
    rig.settle();
    let drafts = |who: usize| {
        rig.members[who].news.iter().filter(|it| matches!(it, News::Draft { .. })).count()
    };
    assert_eq!(Vec::from_iter((0..5).map(drafts)), [0, 0, 0, 2, 0]);
}

#[test]
fn everyone_is_told_who_lets_their_program_move() {
    let mut rig = four(&[]);
    assert_eq!(ask(&mut rig, 4, Request::Entrust(true)), "not_seated");
    assert_eq!(ask(&mut rig, 1, Request::Entrust(true)), "");
    assert_eq!(rig.evening(4).entrusted, [id(1)]);
    rig.act(1, Action::Resign).unwrap();
    assert_eq!(rig.evening(4).entrusted, []);
    let mut open = Rig::playing(&[], Options::default());
    assert_eq!(ask(&mut open, 1, Request::Entrust(true)), "entrust_forbidden");
}
