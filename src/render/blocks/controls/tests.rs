use serde_json::json;

use super::bindings::GAME;
use super::keymap::{ACTIONS, CLASSIC, CLOCKWISE, Keymap, PRESETS};
use super::page::{Outcome, Page, title};
use super::*;
use crate::games::blocks::{Blocks, Deed, Happening, Piece, Repeat};
use crate::games::{Follower, Live, Rules};
use crate::i18n::Lang;
use crate::render::ui::Stroke::{Lost, Press, Release};

/// Practice, just after its countdown.
struct Practice {
    player: Player,
    controls: Controls,
    keyboard: Keyboard,
    now: u64,
}

impl Practice {
    fn new() -> Self {
        Self::with(Controls::usual(false))
    }

    fn modern(repeat: Repeat) -> Self {
        Self::with(Controls { repeat, ..Controls::usual(true) })
    }

    fn with(controls: Controls) -> Self {
        let style = if controls.modern { "style=modern" } else { "style=classic" };
        let rules = Rules::parse(["seats=1", style]).unwrap();
        let opening = Blocks.opening(&rules, &[Some(0.into())], 7).unwrap();
        let mut player = Player::new(opening.parse().unwrap(), Some(0));
        player.receive(0, &Blocks.arbiter(&opening, 0).unwrap().snapshot()).unwrap();
        player.set_repeat(controls.repeat);
        let mut practice = Self { player, controls, keyboard: Keyboard::default(), now: 0 };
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
        for &stroke in strokes {
            self.keyboard.apply(stroke, &self.controls, &mut self.player, &[0]);
        }
        let deed = |news| if let Happening::Did(_, deed) = news { Some(deed) } else { None };
        self.player.take_news().filter_map(deed).collect()
    }

    fn piece(&self) -> Piece {
        self.player.field(0).unwrap().piece
    }

    /// The piece's leftmost column and lowest row.
    fn corner(&self) -> (i32, i32) {
        self.piece().cells().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap()
    }
}

fn settings(value: serde_json::Value) -> Settings {
    Settings { games: [(GAME.into(), value)].into(), ..Settings::default() }
}

fn stored(value: serde_json::Value) -> Controls {
    Controls::of(&settings(value), false)
}

fn asking(slot: (usize, usize)) -> Page {
    Page { asking: Some(slot), ..Page::default() }
}

/// As the first release wrote them, with the default keys but for `changed`.
fn first_release(changed: &[(&str, &str)]) -> Settings {
    let mut value = json!({
        "keys": {
            "left": "Left", "right": "Right", "down": "Down", "drop": "Space",
            "counterclockwise": "Up", "clockwise": "X", "half-turn": "A", "hold": "C",
            "use-1": "Key1", "use-2": "Key2", "use-3": "Key3", "use-4": "Key4", "use-5": "Key5",
            "use-6": "Key6", "discard": "S", "pause": "P",
        },
        "delay": 7, "interval": 1, "shadow": false,
    });
    changed.iter().for_each(|&(action, key)| value["keys"][action] = key.into());
    settings(value)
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
    asking((0, 0)).offer(KeyCode::J, &mut practice.controls);
    assert_eq!(practice.strokes(&[Press(KeyCode::Left)]), []);
    assert_eq!(practice.strokes(&[Press(KeyCode::J)]), [Deed::Moved]);
}

#[test]
fn a_key_in_use_is_swapped() {
    let (mut page, mut controls) = (asking((0, 0)), Controls::usual(false));
    page.offer(KeyCode::Space, &mut controls);
    assert_eq!((page.asking, page.outcome), (None, Some(Outcome::Swapped((3, 0)))));
    let actions = [KeyCode::Space, KeyCode::Left].map(|code| controls.keys.action(code));
    assert_eq!(actions, [Some(Action::Left), Some(Action::Drop)]);
}

#[test]
fn the_windows_own_keys_are_refused_each_with_its_reason() {
    let mut reasons = std::collections::BTreeSet::new();
    for code in [KeyCode::Enter, KeyCode::Escape, KeyCode::F1, KeyCode::F11, KeyCode::LeftAlt] {
        let (mut page, mut controls) = (asking((0, 0)), Controls::usual(false));
        page.offer(code, &mut controls);
        let Some(Outcome::Refused(why)) = page.outcome else { panic!("{code:?} was taken") };
        assert!(Lang::Zh.has(why) && reasons.insert(why), "{why}");
        assert_eq!(
            (controls, page.asking.is_none()),
            (Controls::usual(false), code == KeyCode::Escape)
        );
    }
}

#[test]
fn the_keypad_chooses_targets_unless_it_is_bound() {
    let controls = stored(json!({ "keys": { "left": "Kp4" } }));
    let actions =
        [KeyCode::Kp3, KeyCode::Kp4, KeyCode::Key4].map(|code| controls.keys.action(code));
    assert_eq!(actions, [Action::Use(2), Action::Left, Action::Use(3)].map(Some));
}

#[test]
fn every_key_survives_being_stored() {
    let repeat = Repeat { delay: 6, every: 0, soft: 0 };
    for modern in [false, true] {
        let mut controls = Controls { repeat, shadow: !modern, ..Controls::usual(modern) };
        for (step, (code, _)) in names::KEYS.iter().enumerate() {
            controls.keys.bind((step * 5 % ACTIONS.len(), step % 2), *code);
            let mut settings = Settings::default();
            controls.store(&mut settings);
            let text = serde_json::to_string(&settings).unwrap();
            let settings = serde_json::from_str(&text).unwrap();
            assert_eq!(Controls::of(&settings, modern), controls);
            let other = Controls { repeat, ..Controls::usual(!modern) };
            assert_eq!(Controls::of(&settings, !modern), other);
        }
    }
}

#[test]
fn nonsense_in_the_file_falls_back_to_the_defaults() {
    for value in [
        json!(7),
        json!({ "keys": [1], "delay": -1, "interval": 11, "soft": 0.5, "shadow": "yes" }),
        json!({ "keys": { "left": "Any", "drop": "Enter", "hold": 3, "jump": "J" }, "delay": 1e99 }),
        json!({ "delay": 4_294_967_300_u64, "interval": "fast" }),
    ] {
        assert_eq!(stored(value), Controls::usual(false));
    }
    let twice = stored(json!({ "keys": { "left": "J", "right": "J" }, "delay": 999 }));
    assert!(twice.keys.bound().all(|(code, action)| twice.keys.action(code) == Some(action)));
}

#[test]
fn every_action_has_a_name() {
    for index in 0..ACTIONS.len() {
        let titles = [false, true].map(|modern| title(index, modern, Lang::Zh));
        assert!(titles.iter().all(|title| !title.starts_with("blocks-")), "{index}");
    }
}

#[test]
fn an_instant_repeat_reaches_the_wall_once_the_delay_is_served() {
    let mut practice = Practice::modern(Repeat { delay: 6, every: 0, soft: 2 });
    practice.strokes(&[Press(KeyCode::Left)]);
    assert_eq!((practice.wait(70), practice.corner().0), (vec![], 3));
    assert_eq!((practice.wait(30).len(), practice.corner().0), (3, 0));
    // The next piece goes there as it appears.
    practice.strokes(&[Press(KeyCode::Space)]);
    assert!(matches!(practice.corner(), (0, 17..)));

    let mut practice = Practice::modern(Repeat { delay: 0, every: 0, soft: 2 });
    practice.strokes(&[Press(KeyCode::Left)]);
    assert_eq!(practice.corner().0, 0);
}

#[test]
fn a_soft_drop_goes_at_the_chosen_pace_and_does_not_lock() {
    let fallen = |soft| {
        let mut practice = Practice::modern(Repeat { soft, ..Repeat::default() });
        let top = practice.corner().1;
        practice.strokes(&[Press(KeyCode::Down)]);
        assert_eq!(practice.wait(200), []);
        (top - practice.corner().1, practice.corner().1)
    };
    assert_eq!([6, 2, 1].map(|soft| fallen(soft).0), [3, 7, 13]);
    assert_eq!(fallen(0).1, 0);
}

#[test]
fn either_of_two_keys_acts_and_the_last_one_up_releases() {
    let mut practice = Practice::modern(Repeat::default());
    practice.strokes(&[Press(KeyCode::Up), Press(KeyCode::X)]);
    assert_eq!(practice.piece().turns, 2);
    practice.strokes(&[Press(KeyCode::Z)]);
    assert_eq!(practice.piece().turns, 1);
    assert_eq!(practice.strokes(&[Press(KeyCode::LeftShift)]), [Deed::Held]);

    asking((0, 1)).offer(KeyCode::J, &mut practice.controls);
    practice.strokes(&[Press(KeyCode::J), Press(KeyCode::Left), Release(KeyCode::J)]);
    assert_eq!(practice.wait(180), [Deed::Moved]);
    practice.strokes(&[Release(KeyCode::Left)]);
    assert_eq!(practice.wait(300), []);
}

#[test]
fn every_preset_gives_each_action_a_key_of_its_own() {
    for preset in PRESETS {
        let keys = Keymap::of(preset);
        assert!(keys.bound().all(|(code, action)| keys.action(code) == Some(action)));
        assert!((0..ACTIONS.len()).all(|index| keys.key((index, 0)).is_some()));
        assert!(Lang::Zh.has(&format!("blocks-preset-{}", preset.0)));
    }
}

#[test]
fn who_never_chose_keys_gets_each_styles_own() {
    for settings in [Settings::default(), first_release(&[])] {
        let [classic, modern] = [false, true].map(|modern| Controls::of(&settings, modern));
        assert_eq!((classic.keys, classic.shadow), (Keymap::of(CLASSIC), false));
        assert_eq!((modern.keys, modern.shadow), (Keymap::of(CLOCKWISE), true));
    }
}

#[test]
fn the_first_releases_choices_mean_the_same_in_both_styles() {
    let settings = first_release(&[("hold", "R"), ("clockwise", "Up"), ("counterclockwise", "X")]);
    for modern in [false, true] {
        let Controls { keys, repeat, .. } = Controls::of(&settings, modern);
        let actions = [KeyCode::R, KeyCode::Up, KeyCode::X, KeyCode::F4].map(|it| keys.action(it));
        let meant = [Action::Hold, Action::Clockwise, Action::Counterclockwise, Action::Restart];
        assert_eq!((actions, keys.action(KeyCode::C)), (meant.map(Some), None));
        assert_eq!(repeat, Repeat { delay: 7, every: 1, ..Repeat::default() });
    }
}

#[test]
fn the_restart_key_is_heard_during_a_pause() {
    let mut practice = Practice::modern(Repeat::default());
    practice.strokes(&[Press(KeyCode::P), Release(KeyCode::R)]);
    assert!(practice.player.is_paused() && !practice.keyboard.restarts);
    practice.strokes(&[Press(KeyCode::R)]);
    assert!(practice.keyboard.restarts);
}
