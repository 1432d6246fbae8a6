use serde_json::json;

use super::bindings::{ACTIONS, GAME};
use super::page::{Outcome, Page, title};
use super::*;
use crate::games::blocks::{Blocks, Deed, Happening, Repeat};
use crate::games::{Follower, Live, Rules};
use crate::i18n::Lang;
use crate::render::ui::KeyCode;
use crate::render::ui::Stroke::{Lost, Press, Release};

/// Practice, just after its countdown.
struct Practice {
    player: Player,
    controls: Controls,
    now: u64,
}

impl Practice {
    fn new() -> Self {
        let opening =
            Blocks.opening(&Rules::parse(["seats=1"]).unwrap(), &[Some(0.into())], 7).unwrap();
        let mut player = Player::new(opening.parse().unwrap(), Some(0));
        player.receive(0, &Blocks.arbiter(&opening, 0).unwrap().snapshot()).unwrap();
        let mut practice = Self { player, controls: Controls::default(), now: 0 };
        practice.wait(3100);
        practice
    }

    fn wait(&mut self, ms: u64) -> Vec<Deed> {
        for _ in 0..ms / 10 {
            self.now += 10;
            self.player.advance(self.now);
        }
        self.strokes(&[])
    }

    fn strokes(&mut self, strokes: &[Stroke]) -> Vec<Deed> {
        strokes.iter().for_each(|&stroke| apply(stroke, &self.controls, &mut self.player, &[0]));
        let deed = |news| if let Happening::Did(_, deed) = news { Some(deed) } else { None };
        self.player.take_news().filter_map(deed).collect()
    }
}

fn stored(value: serde_json::Value) -> Controls {
    Controls::of(&Settings { games: [(GAME.into(), value)].into(), ..Settings::default() })
}

#[test]
fn the_keys_of_one_frame_act_in_their_order() {
    let deeds = Practice::new().strokes(&[
        Press(KeyCode::Left),
        Press(KeyCode::X),
        Press(KeyCode::Key6),
        Press(KeyCode::Space),
        Press(KeyCode::Right),
    ]);
    assert!(matches!(deeds[..], [Deed::Moved, Deed::Turned, Deed::Locked { .. }, Deed::Moved]));
}

#[test]
fn a_held_direction_repeats_until_it_is_released() {
    let mut practice = Practice::new();
    assert_eq!(practice.strokes(&[Press(KeyCode::Left)]), [Deed::Moved]);
    assert_eq!(practice.wait(150), []);
    assert_eq!(practice.wait(50), [Deed::Moved, Deed::Moved]);
    practice.strokes(&[Release(KeyCode::Left)]);
    assert_eq!(practice.wait(300), []);
}

#[test]
fn losing_the_keyboard_releases_every_key_and_pauses_practice() {
    let mut practice = Practice::new();
    practice.strokes(&[Press(KeyCode::Left), Press(KeyCode::Down), Lost]);
    assert!(practice.player.is_paused());
    practice.strokes(&[Press(KeyCode::P), Release(KeyCode::P)]);
    assert!(!practice.player.is_paused());
    let before = practice.player.field(0).unwrap().piece;
    practice.wait(400);
    assert_eq!(practice.player.field(0).unwrap().piece, before);
}

#[test]
fn a_rebound_key_takes_over_from_the_old_one() {
    let mut practice = Practice::new();
    Page { asking: Some(0), outcome: None }.offer(KeyCode::J, &mut practice.controls);
    assert_eq!(practice.strokes(&[Press(KeyCode::Left)]), []);
    assert_eq!(practice.strokes(&[Press(KeyCode::J)]), [Deed::Moved]);
}

#[test]
fn a_key_in_use_is_swapped() {
    let (mut page, mut controls) = (Page { asking: Some(0), outcome: None }, Controls::default());
    page.offer(KeyCode::Space, &mut controls);
    assert_eq!((page.asking, page.outcome), (None, Some(Outcome::Swapped(3))));
    let actions = [KeyCode::Space, KeyCode::Left].map(|code| controls.action(code));
    assert_eq!(actions, [Some(Action::Left), Some(Action::Drop)]);
}

#[test]
fn the_windows_own_keys_are_refused_each_with_its_reason() {
    let mut reasons = std::collections::BTreeSet::new();
    for code in [KeyCode::Enter, KeyCode::Escape, KeyCode::F1, KeyCode::F11, KeyCode::LeftAlt] {
        let (mut page, mut controls) =
            (Page { asking: Some(0), outcome: None }, Controls::default());
        page.offer(code, &mut controls);
        let Some(Outcome::Refused(why)) = page.outcome else { panic!("{code:?} was taken") };
        assert!(Lang::Zh.has(why) && reasons.insert(why), "{why}");
        assert_eq!(
            (controls, page.asking.is_none()),
            (Controls::default(), code == KeyCode::Escape)
        );
    }
}

#[test]
fn the_keypad_chooses_targets_unless_it_is_bound() {
    let controls = stored(json!({ "keys": { "left": "Kp4" } }));
    let actions = [KeyCode::Kp3, KeyCode::Kp4, KeyCode::Key4].map(|code| controls.action(code));
    assert_eq!(actions, [Action::Use(2), Action::Left, Action::Use(3)].map(Some));
}

#[test]
fn every_key_survives_being_stored() {
    let repeat = Repeat { delay: 6, every: 1, ..Repeat::default() };
    let mut controls = Controls { repeat, shadow: true, ..Controls::default() };
    for (step, (code, _)) in names::KEYS.iter().enumerate() {
        controls.bind(step * 5 % ACTIONS.len(), *code);
        let mut settings = Settings::default();
        controls.store(&mut settings);
        let text = serde_json::to_string(&settings).unwrap();
        assert_eq!(Controls::of(&serde_json::from_str(&text).unwrap()), controls);
    }
}

#[test]
fn nonsense_in_the_file_falls_back_to_the_defaults() {
    for value in [
        json!(7),
        json!({ "keys": [1], "delay": -1, "interval": 0, "shadow": "yes" }),
        json!({ "keys": { "left": "Any", "drop": "Enter", "hold": 3, "jump": "J" }, "delay": 1e99 }),
        json!({ "delay": 4_294_967_300_u64, "interval": "fast" }),
    ] {
        assert_eq!(stored(value), Controls::default());
    }
    let twice = stored(json!({ "keys": { "left": "J", "right": "J" }, "delay": 999 }));
    assert!(twice.bound().all(|(code, action)| twice.action(code) == Some(action)));
}

#[test]
fn every_action_has_a_name() {
    for index in 0..ACTIONS.len() {
        assert!(!title(index, Lang::Zh).starts_with("blocks-"), "{index}");
    }
}
