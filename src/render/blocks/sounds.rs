//! What a round sounds like. A player hears their own field and what is aimed at it; anyone
//! else hears the clears and items of all, and what threatens the field that they watch.

use crate::games::Seat;
use crate::games::blocks::{Deed, Happening, Landing, Player, Spin, TICKS_PER_SECOND};
use crate::render::sound::Sound;

#[derive(Default)]
pub struct Sounds {
    /// The last frame's tick.
    tick: u32,
    /// The rows that were then due in the large field.
    due: usize,
}

/// For the second clear in a row, the third, and so on.
const COMBOS: [Sound; 8] = {
    use Sound::*;
    [Combo2, Combo3, Combo4, Combo5, Combo6, Combo7, Combo8, Combo9]
};

impl Sounds {
    /// The sounds of a frame, for the player `me` or else for someone who has `watched` large.
    pub fn hear(
        &mut self,
        player: &Player,
        news: &[Happening],
        me: Option<Seat>,
        watched: Option<Seat>,
    ) -> Vec<Sound> {
        let (opening, leapt) = (player.opening(), player.tick() > self.tick + TICKS_PER_SECOND);
        let mut sounds = self.frame(player.tick(), opening.numbers.countdown, news, me);
        if opening.is_modern() && !leapt {
            let large = me.or(watched);
            // Rows are heard as they join the queue, whoever sent them.
            if !news.iter().any(|it| matches!(it, Happening::Did(_, Deed::Used { .. }))) {
                sounds.retain(|&sound| sound != Sound::Attacked);
            }
            sounds.extend(news.iter().flat_map(|it| modern(it, me, large)));
            let field = large.and_then(|seat| player.field(seat)).filter(|field| !field.out);
            let due = field.map_or(0, |field| field.rising(opening).0);
            sounds.extend((due > std::mem::replace(&mut self.due, due)).then_some(Sound::Due));
        }
        sounds
    }

    /// The sounds of a frame at `tick`, in a round whose play begins at the tick `start`.
    fn frame(&mut self, tick: u32, start: u32, news: &[Happening], me: Option<Seat>) -> Vec<Sound> {
        let before = std::mem::replace(&mut self.tick, tick);
        // After a leap, as on joining late, the news is old.
        if tick > before + TICKS_PER_SECOND {
            return Vec::new();
        }
        let count = |tick: u32| start.saturating_sub(tick).div_ceil(TICKS_PER_SECOND);
        let counted = count(tick) < count(before) || (before == 0 && tick > 0);
        let call = counted.then_some(if tick < start { Sound::Count } else { Sound::Go });
        call.into_iter().chain(news.iter().flat_map(|it| of(it, me)).flatten()).collect()
    }
}

fn of(happening: &Happening, me: Option<Seat>) -> [Option<Sound>; 2] {
    let sound = match happening {
        Happening::Overtime => Some(Sound::Overtime),
        Happening::Attacked { to, .. } => (Some(*to) == me).then_some(Sound::Attacked),
        Happening::Did(seat, deed) if Some(*seat) == me => {
            let gained = matches!(deed, Deed::Cleared { items, .. } if !items.is_empty());
            return [of_deed(deed), gained.then_some(Sound::ItemGained)];
        }
        Happening::Did(_, Deed::Used { item, target }) if Some(*target) == me => {
            Some(if item.helps() { Sound::Helped } else { Sound::Attacked })
        }
        Happening::Did(_, Deed::Out) => Some(Sound::Knockout),
        Happening::Did(_, deed @ (Deed::Cleared { .. } | Deed::Used { .. })) => {
            me.is_none().then(|| of_deed(deed)).flatten()
        }
        Happening::Did(..) => None,
    };
    [sound, None]
}

/// What the modern style adds.
fn modern(happening: &Happening, me: Option<Seat>, large: Option<Seat>) -> Vec<Sound> {
    let Happening::Did(seat, deed) = happening else { return Vec::new() };
    let near = Some(*seat) == large;
    match deed {
        Deed::Struck { clear, cancelled, .. } if near || me.is_none() => {
            let spin = |spin| if spin == Spin::Mini { Sound::MiniSpin } else { Sound::Spin };
            let combo = clear.combo.checked_sub(2).map(|n| (n as usize).min(COMBOS.len() - 1));
            let sounds = [
                clear.spin.map(spin),
                combo.map(|index| COMBOS[index]),
                clear.back_to_back.then_some(Sound::BackToBack),
                clear.all_clear.then_some(Sound::Emptied),
                (*cancelled > 0).then_some(Sound::Cancel),
            ];
            sounds.into_iter().flatten().collect()
        }
        _ if !near => Vec::new(),
        Deed::Sent { .. } => vec![Sound::Sent],
        Deed::Threatened(_) => vec![Sound::Attacked],
        Deed::Aimed(_) => vec![Sound::Aim],
        Deed::Finished => vec![Sound::Win],
        Deed::Landed(Landing::Row(_)) if me.is_none() => vec![Sound::Rise],
        _ => Vec::new(),
    }
}

fn of_deed(deed: &Deed) -> Option<Sound> {
    Some(match deed {
        Deed::Moved => Sound::Shift,
        Deed::Turned => Sound::Turn,
        Deed::Held => Sound::Hold,
        Deed::Locked { dropped: true, .. } => Sound::Drop,
        Deed::Locked { .. } => Sound::Lock,
        Deed::Cleared { rows, .. } => match rows.len() {
            ..=1 => Sound::Single,
            2 => Sound::Double,
            3 => Sound::Triple,
            _ => Sound::Quadruple,
        },
        Deed::Used { .. } => Sound::ItemUsed,
        Deed::Discarded | Deed::Landed(Landing::Wipe) => Sound::ItemDiscarded,
        Deed::Landed(Landing::Row(_)) => Sound::Rise,
        Deed::Landed(Landing::Quake(_)) => Sound::Quake,
        Deed::Landed(Landing::Swap(_)) => Sound::Swap,
        Deed::Lowered(_) | Deed::Settled => Sound::Sink,
        Deed::Out => Sound::Knockout,
        Deed::Struck { .. } | Deed::Sent { .. } | Deed::Threatened(_) => return None,
        Deed::Aimed(_) | Deed::Finished => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::blocks::{Clear, Item};

    #[test]
    fn the_countdown_calls_each_second_once() {
        let mut sounds = Sounds::default();
        let heard: Vec<_> = (0..400).flat_map(|tick| sounds.frame(tick, 180, &[], None)).collect();
        assert_eq!(heard, [Sound::Count, Sound::Count, Sound::Count, Sound::Go]);
    }

    #[test]
    fn each_part_of_a_strike_is_heard_by_its_player_and_by_spectators() {
        let struck = |combo| {
            let (spin, back_to_back, all_clear) = (Some(Spin::Full), true, true);
            let clear = Clear { rows: 2, spin, combo, back_to_back, all_clear };
            Happening::Did(1, Deed::Struck { clear, attack: 12, cancelled: 3 })
        };
        let all = [Sound::Spin, Sound::Combo3, Sound::BackToBack, Sound::Emptied, Sound::Cancel];
        assert_eq!(modern(&struck(3), Some(1), Some(1)), all);
        assert_eq!(modern(&struck(3), None, Some(0)), all);
        assert_eq!(modern(&struck(3), Some(0), Some(0)), []);
        let second = [1, 2, 9, 40].map(|combo| modern(&struck(combo), None, None)[1]);
        assert_eq!(second, [Sound::BackToBack, Sound::Combo2, Sound::Combo9, Sound::Combo9]);
    }

    #[test]
    fn only_a_threat_to_the_large_field_is_heard() {
        let heard = |large| modern(&Happening::Did(1, Deed::Threatened(2)), None, Some(large));
        assert_eq!([heard(1), heard(0)], [vec![Sound::Attacked], vec![]]);
    }

    #[test]
    fn catching_up_is_silent() {
        let (mut sounds, news) = (Sounds::default(), [Happening::Did(1, Deed::Out)]);
        assert_eq!(sounds.frame(0, 180, &[], None), []);
        assert_eq!(sounds.frame(5000, 180, &news, None), []);
        assert_eq!(sounds.frame(5003, 180, &news, None), [Sound::Knockout]);
        assert_eq!(sounds.frame(6000, 180, &news, None), []);
    }

    #[test]
    fn each_hears_their_own_share() {
        let news = [
            Happening::Did(0, Deed::Moved),
            Happening::Did(0, Deed::Cleared { rows: vec![0, 1, 2], items: vec![Item::Calm] }),
            Happening::Attacked { from: 0, to: 1, rows: 2 },
            Happening::Did(0, Deed::Used { item: Item::Calm, target: 2 }),
        ];
        let heard = |me| Sounds { tick: 500, due: 0 }.frame(501, 180, &news, me);
        assert_eq!(
            heard(Some(0)),
            [Sound::Shift, Sound::Triple, Sound::ItemGained, Sound::ItemUsed]
        );
        assert_eq!(heard(Some(1)), [Sound::Attacked]);
        assert_eq!(heard(Some(2)), [Sound::Helped]);
        assert_eq!(heard(None), [Sound::Triple, Sound::ItemUsed]);
    }
}
