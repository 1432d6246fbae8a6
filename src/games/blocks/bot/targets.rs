//! Whom to use an item on, and whom to attack.

use super::plan::Bits;
use crate::games::blocks::{Field, Input, Item, Opening, Round};

/// A stack this high is worth a helpful item.
const WORTH_HELP: usize = 5;
/// An enemy's stack this high is worth every attack.
const WORTH_AIM: usize = 12;

fn danger(field: &&Field) -> usize {
    field.grid.height() + field.waiting.len()
}

/// The fields still in on one's own side, one's own included, and the enemies'.
fn sides<'a>(
    own: &'a Field,
    round: &'a Round,
    opening: &Opening,
) -> (Vec<&'a Field>, Vec<&'a Field>) {
    let others = round
        .fields()
        .filter(|field| field.seat != own.seat && own.may_target(field.seat) && !field.out);
    others.chain([own]).partition(|field| opening.allied(own.seat, field.seat))
}

/// The key that turns the attacks on an enemy near the top, or else lets the enemies take turns.
/// None if it is so already, or if the key would use an item.
pub fn aim(own: &Field, round: &Round, opening: &Opening) -> Option<Input> {
    let (_, enemies) = sides(own, round, opening);
    let free = enemies.len() > 1 && own.strip.is_empty();
    let highest = enemies.into_iter().max_by_key(danger);
    let aim = highest.filter(|enemy| danger(enemy) >= WORTH_AIM).map(|enemy| enemy.seat);
    (free && aim != own.duel.aim).then(|| Input::Use(aim.unwrap_or(own.seat)))
}

/// What to do with the first item: attack the enemy nearest the top, or help the friend who is.
pub fn spend(own: &Field, round: &Round, opening: &Opening) -> Option<Input> {
    let item = *own.strip.front()?;
    let (friends, enemies) = sides(own, round, opening);
    let holes = |field: &&Field| Bits::of(&field.grid).holes();
    let target = match item {
        Item::Settle => friends.into_iter().max_by_key(holes).filter(|friend| holes(friend) > 0),
        _ if item.helps() => {
            friends.into_iter().max_by_key(danger).filter(|friend| danger(friend) >= WORTH_HELP)
        }
        Item::Wipe => enemies.into_iter().max_by_key(|enemy| enemy.grid.items()),
        Item::Swap => {
            enemies.into_iter().min_by_key(danger).filter(|enemy| danger(enemy) + 3 < danger(&own))
        }
        _ => enemies.into_iter().max_by_key(danger),
    };
    match target {
        Some(field) => Some(Input::Use(field.seat)),
        // Help is kept for a bad moment, unless it blocks other items.
        None if item.helps() && own.strip.len() < 2 => None,
        None => Some(Input::Discard),
    }
}
