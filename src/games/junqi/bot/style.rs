//! What sets the levels apart. Each is capped by work, so a slow computer plays the same game.

#[derive(Clone, Copy)]
pub struct Style {
    /// The chance that it thinks of any one move.
    pub attention: f32,
    /// How far it may misjudge a fight, where a marshal is worth 100.
    pub rashness: f32,
    /// Whether it weighs what each move does to the ways to the flags.
    pub watches_flags: bool,
    /// The sampled armies on which it tries its best moves.
    pub worlds: usize,
}

impl Style {
    pub fn of(skill: u8) -> Self {
        let (attention, rashness, watches_flags, worlds) = match skill {
            ..=1 => (0.2, 30.0, false, 0),
            2 => (0.33, 20.0, false, 0),
            3 => (0.45, 10.0, true, 2),
            4 => (0.65, 6.0, true, 4),
            _ => (1.0, 0.0, true, 128),
        };
        Self { attention, rashness, watches_flags, worlds }
    }
}
