//! What a round sounds like. A player hears their own field and what is aimed at it; anyone
//! else hears the clears and items of all.

use crate::games::Seat;
use crate::games::blocks::{Deed, Happening, Landing, TICKS_PER_SECOND};
use crate::render::sound::Sound;

#[derive(Default)]
pub struct Sounds {
    /// The last frame's tick.
    tick: u32,
}

impl Sounds {
    /// The sounds of a frame at `tick`, in a round whose play begins at the tick `start`.
    pub fn frame(
        &mut self,
        tick: u32,
        start: u32,
        news: &[Happening],
        me: Option<Seat>,
    ) -> Vec<Sound> {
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
    use crate::games::blocks::Item;

    #[test]
    fn the_countdown_calls_each_second_once() {
        let mut sounds = Sounds::default();
        let heard: Vec<_> = (0..400).flat_map(|tick| sounds.frame(tick, 180, &[], None)).collect();
        assert_eq!(heard, [Sound::Count, Sound::Count, Sound::Count, Sound::Go]);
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
        let heard = |me| Sounds { tick: 500 }.frame(501, 180, &news, me);
        assert_eq!(
            heard(Some(0)),
            [Sound::Shift, Sound::Triple, Sound::ItemGained, Sound::ItemUsed]
        );
        assert_eq!(heard(Some(1)), [Sound::Attacked]);
        assert_eq!(heard(Some(2)), [Sound::Helped]);
        assert_eq!(heard(None), [Sound::Triple, Sound::ItemUsed]);
    }
}
