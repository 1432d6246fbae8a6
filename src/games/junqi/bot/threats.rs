//! The fights that the next moves could bring, before and after a move of ours.

use super::by_rank::{ByRank, FIGHTS, Lanes, MOBILE, VALUES, dot, times};
use super::conduct::few;
use super::map::{MAP, Occupancy, Spot};
use super::situation::{Move, Situation};
use crate::games::junqi::{Kind, Outcome, Rank};

/// A piece value as an input.
pub fn points(value: f32) -> f32 {
    value / (40.0 + 0.3 * value.abs())
}

/// An attack along a line, which is possible now or once one of our pieces steps aside.
struct Threat {
    attacker: usize,
    victim: usize,
    screen: Option<usize>,
    between: &'static [Spot],
    /// What the attacker would gain, if it struck only when that pays.
    gain: f32,
}

pub struct Threats<'a> {
    situation: &'a Situation<'a>,
    lines: Vec<Threat>,
    /// By piece of ours: the most that it stands to lose.
    dangers: Vec<f32>,
}

impl<'a> Threats<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let Situation { board, ours, roster, .. } = situation;
        let (mut lines, mut dangers) = (Vec::new(), vec![0.0_f32; ours.len()]);
        for (from, attacker) in board.pieces() {
            for ray in &situation.ways.rays[from] {
                let mut screen = None;
                for (far, &at) in ray.iter().enumerate() {
                    let Some(victim) = board.get(at) else { continue };
                    if ours[victim] != ours[attacker] && MAP.kinds[at] != Kind::Camp {
                        let gains = &situation.prospects[victim].gain;
                        let gain = dot(&situation.mobile(from, attacker), &paying(gains));
                        lines.push(Threat { attacker, victim, screen, between: &ray[..far], gain });
                        dangers[victim] = dangers[victim].max(screen.map_or(gain, |_| 0.0));
                    }
                    if screen.replace(victim).is_some()
                        || roster.pieces[victim].owner != situation.seat
                    {
                        break;
                    }
                }
            }
        }
        lines.retain(|it| it.gain > 0.5);
        Self { situation, lines, dangers }
    }

    /// The worst threats to our own pieces and to the ally's, and the best of our own and of the
    /// ally's: now, or after a move and with its piece left out.
    pub fn greatest(&self, after: Option<&Move>) -> [f32; 4] {
        let (situation, mut greatest) = (self.situation, [0.0_f32; 4]);
        for line in &self.lines {
            let mut gain = line.gain;
            if let Some(it) = after {
                let involves = |piece| line.attacker == piece || line.victim == piece;
                if involves(it.piece) || line.between.contains(&it.to) {
                    continue;
                }
                if let Some(target) = it.target.filter(|&target| involves(target)) {
                    gain *= situation.chance(it.rank as usize, target, Outcome::Lose);
                }
            }
            if line.screen.is_none() || line.screen == after.map(|it| it.piece) {
                let attacks = situation.ours[line.attacker];
                let friend = if attacks { line.attacker } else { line.victim };
                let allys = situation.roster.pieces[friend].owner != situation.seat;
                let slot = &mut greatest[2 * usize::from(attacks) + usize::from(allys)];
                *slot = slot.max(gain);
            }
        }
        greatest.map(points)
    }

    /// How the mover would stand on `at`, where enemies expect the `lure` of attacking it.
    pub fn post(&self, it: &Move, at: Spot, board: &Occupancy, lure: &ByRank) -> [f32; 20] {
        let (situation, rank) = (self.situation, it.rank as usize);
        let (gains, exposed) = (&situation.prospects[it.piece].gain, MAP.kinds[at] != Kind::Camp);
        let tempted = lure.map(|hope| f32::from(hope > 0.0));
        let [wins, trades, _] = &FIGHTS.attackers;
        let (mut post, mut killer, mut friends) = (Post::default(), [0.0; 12], [0; 16]);
        let raise = |most: &mut f32, value: f32| *most = most.max(value);
        board.contacts(situation.ways, at, |there, other| {
            let (odds, open) = (situation.mobile(there, other), MAP.kinds[there] != Kind::Camp);
            let owner = situation.roster.pieces[other].owner;
            if situation.ours[other] {
                if dot(&odds, &MOBILE) > 0.7 && post.friends < friends.len() {
                    (friends[post.friends], post.friends) = (other, post.friends + 1);
                    raise(&mut post.bomb_behind, odds[Rank::Bomb as usize]);
                    raise(&mut post.allys, f32::from(owner != situation.seat));
                }
                if open {
                    raise(&mut post.ward_danger, self.dangers[other]);
                    raise(&mut post.ward_value, dot(&odds, &VALUES));
                }
                return;
            }
            post.enemies += 1.0;
            if open {
                let gain = situation.prospects[other].gain[rank];
                raise(&mut post.second_prey, gain.min(post.prey));
                raise(&mut post.prey, gain);
                raise(&mut post.victory, situation.prospects[other].win[rank]);
            }
            if exposed {
                let danger = dot(&odds, &paying(gains));
                if danger > post.danger {
                    (post.danger, killer) = (danger, times(&odds, &wins[rank]));
                }
                if owner == (situation.seat + 1) % situation.battle.field().players().count() {
                    raise(&mut post.next_danger, danger);
                }
                let likely = dot(&times(&odds, &tempted), gains);
                raise(&mut post.likely_loss, likely);
                raise(&mut post.bait, -likely);
                raise(&mut post.beaten, dot(&odds, &wins[rank]));
                raise(&mut post.traded, dot(&odds, &trades[rank]));
            }
        });
        let avenged = |&friend: &usize| -dot(&killer, &situation.prospects[friend].gain);
        let revenge = friends[..post.friends].iter().map(avenged).fold(0.0, f32::max);
        let (mut camps, mut room) = (0.0, 0.0);
        for ray in situation.ways.rays[at].iter().filter(|ray| board.get(ray[0]).is_none()) {
            (camps, room) = (camps + f32::from(MAP.kinds[ray[0]] == Kind::Camp), room + 1.0);
        }
        [
            f32::from(!exposed),
            points(post.danger),
            points(post.next_danger),
            points(post.likely_loss),
            points(post.bait),
            points(revenge),
            points((post.danger - revenge).max(0.0)),
            points(post.prey),
            points(post.second_prey),
            points(post.ward_danger),
            points(post.ward_value),
            post.beaten,
            post.traded,
            post.victory,
            post.bomb_behind,
            post.allys,
            few(post.enemies),
            few(post.friends as f32),
            few(camps),
            few(room),
        ]
    }
}

/// What a piece meets on a spot. Each is a count, or the most over the pieces in contact.
#[derive(Default)]
struct Post {
    enemies: f32,
    /// What it loses to an enemy who knows its rank, and to such a one who moves next.
    danger: f32,
    next_danger: f32,
    /// What it loses, and gains, if enemies go by its reputation.
    likely_loss: f32,
    bait: f32,
    /// The chances that an enemy is larger, and that both would fall.
    beaten: f32,
    traded: f32,
    /// What its own attacks would gain, and the chance of winning one.
    prey: f32,
    second_prey: f32,
    victory: f32,
    /// Those who could avenge it.
    friends: usize,
    bomb_behind: f32,
    allys: f32,
    /// Those whom it could avenge.
    ward_danger: f32,
    ward_value: f32,
}

fn paying(gains: &ByRank) -> ByRank {
    Lanes::of(gains).max(Lanes::all(0.0)).values()
}
