//! The hall's people as a front end shows them.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::People;
use super::roster::MOST_PEOPLE;
use super::talk::Talk;
use crate::net::discovery::{Activity, Presence, Venue};
use crate::order::Order;
use crate::table::{ChatLine, Nickname, PersonId, Standing};

/// The fewest digits of a key that follow a nickname.
const TAG_DIGITS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PeopleView {
    /// Oneself first, then the idle, and those who came first among equals.
    pub online: Vec<Attendee>,
    /// Oldest first, without those who are muted.
    pub log: Vec<Mention>,
    /// Those that await our answer, oldest first.
    pub invitations: Vec<Invitation>,
    /// Some people may be missing.
    pub full: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attendee {
    pub id: PersonId,
    /// The nickname as shown, which differs from every other in the hall.
    pub label: String,
    pub presence: Presence,
    pub activity: Activity,
    pub muted: bool,
    /// We have invited them too lately to do so again.
    pub invited: bool,
    /// For someone on a phone: the label of the person at whose program they are online.
    pub lender: Option<String>,
}

/// A line of the hall's chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Rises with each line.
    pub serial: u64,
    pub who: PersonId,
    pub label: String,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Said(ChatLine),
    Came,
    /// They will not come to our table.
    Declined,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub from: PersonId,
    pub label: String,
    pub venue: Venue,
}

impl PeopleView {
    pub fn person(&self, id: PersonId) -> Option<&Attendee> {
        self.online.iter().find(|person| person.id == id)
    }

    pub fn others(&self) -> &[Attendee] {
        self.online.get(1..).unwrap_or_default()
    }
}

impl Attendee {
    pub fn standing(&self, game: &str) -> Option<Standing> {
        self.presence.standings.iter().find(|(id, _)| **id == *game).map(|(_, standing)| *standing)
    }
}

impl People {
    /// The hall as one of our people sees it: the same allocation until something changes.
    pub fn view(&mut self, who: PersonId) -> Arc<PeopleView> {
        if std::mem::take(&mut self.roster.changed) {
            self.locals.values_mut().for_each(|local| local.talk.changed = true);
        }
        let stale = self.locals.get(&who).filter(|local| local.talk.changed);
        let fresh = stale.map(|local| Arc::new(self.survey(who, &local.talk)));
        let Some(local) = self.locals.get_mut(&who) else { return Arc::default() };
        if let Some(fresh) = fresh {
            (local.view, local.talk.changed) = (fresh, false);
        }
        local.view.clone()
    }

    /// Says once that the view which the window took last is stale.
    pub fn has_news(&mut self) -> bool {
        let is_stale = |who: &mut PersonId| {
            self.locals.get(who).is_some_and(|local| self.roster.changed || local.talk.changed)
        };
        self.shown.take_if(is_stale).is_some()
    }

    fn survey(&self, me: PersonId, talk: &Talk) -> PeopleView {
        let far = self.roster.here().map(|(id, it)| (it.order, (id, &it.presence, &it.activity)));
        let near = self.locals.iter().map(|(&id, it)| (it.order, (id, &it.presence, &it.activity)));
        let mut online: Vec<_> = far.chain(near).collect();
        online.order_by(|&(order, (id, _, activity))| (id != me, activity.doing, order));
        let online: Vec<_> = online.into_iter().map(|(_, person)| person).collect();
        // Whoever is still to be read in the chat counts, so that nobody can inherit their words.
        let spoken = talk.log.iter().map(|entry| (entry.who, &entry.name));
        let labels = labels(spoken.chain(online.iter().map(|(id, it, _)| (*id, &it.name))));
        let label = |id| labels.get(&id).cloned().unwrap_or_default();
        let program = |id| self.roster.known.get(&id).map(|known| known.address);
        let owners = online.iter().filter(|(_, presence, _)| !presence.portrait.is_phone());
        let owners: HashMap<_, _> = owners.map(|&(id, ..)| (program(id), id)).collect();
        let online = online.iter().map(|&(id, presence, activity)| Attendee {
            lender: (presence.portrait.is_phone())
                .then(|| owners.get(&program(id)).map(|&owner| label(owner)))
                .flatten(),
            id,
            label: label(id),
            presence: presence.clone(),
            activity: activity.clone(),
            muted: talk.muted.contains(&id),
            invited: talk.invited.iter().any(|(invited, _)| *invited == id),
        });
        let log = talk.log.iter().filter(|entry| !talk.muted.contains(&entry.who)).map(|entry| {
            let (serial, who, what) = (entry.serial, entry.who, entry.what.clone());
            Mention { serial, who, label: label(who), what }
        });
        let invitations = talk.invitations.iter().filter(|(from, ..)| self.is_online(*from));
        let invitations = invitations.map(|(from, venue, _)| Invitation {
            from: *from,
            label: label(*from),
            venue: venue.clone(),
        });
        PeopleView {
            online: online.collect(),
            log: log.collect(),
            invitations: invitations.collect(),
            full: self.roster.known.len() >= MOST_PEOPLE,
        }
    }
}

/// Each key's last nickname. Equal ones are followed by as much of the key as tells them apart, and
/// so is one that could pass for having a key after it.
fn labels<'a>(names: impl Iterator<Item = (PersonId, &'a Nickname)>) -> HashMap<PersonId, String> {
    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for (id, name) in names.collect::<BTreeMap<_, _>>() {
        namesakes.entry(name.to_lowercase()).or_default().push((id, name, id.to_string()));
    }
    let mut labels = HashMap::new();
    for group in namesakes.values() {
        let shared =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
        let digits = group.windows(2).map(|pair| shared(&pair[0].2, &pair[1].2) + 1);
        let digits = digits.fold(TAG_DIGITS, usize::max);
        for (id, name, key) in group {
            let plain = group.len() == 1 && !name.is_empty() && !name.contains(['#', '＃']);
            let label = if plain { name.to_string() } else { format!("{name}#{}", &key[..digits]) };
            labels.insert(*id, label);
        }
    }
    labels
}
