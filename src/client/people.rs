//! Being seen in the hall, and inviting people from it.

use std::sync::Arc;

use super::{Identity, wording};
use crate::games::{self, CATALOGUE};
use crate::i18n::{Lang, tr};
use crate::net::{
    Activity, Attendee, Doing, HallView, Invitation, PeopleHandle, PeopleView, Presence, Target,
};
use crate::table::{Portrait, Standing, TableId, Wish};

impl Identity {
    pub fn people_handle(&self) -> PeopleHandle {
        self.net().people(self.id())
    }

    /// Who is online, and what they have said. Cheap enough for every frame.
    pub fn people(&self) -> Arc<PeopleView> {
        self.people_handle().view()
    }

    /// Tells the hall of any change in the profile or its standing. Cheap enough for every frame.
    pub fn appear(&self) {
        self.appear_as(self.profile.portrait());
    }

    pub fn appear_as(&self, portrait: Portrait) {
        self.show_on_ladder();
        let standings = CATALOGUE.iter().map(|&game| (game.id(), self.standing(game)));
        let standings = standings.filter(|(_, standing)| *standing != Standing::Unrated);
        let presence = Presence {
            name: self.profile.name().clone(),
            portrait,
            standings: standings
                .map(|(game, standing)| (game.to_owned().into(), standing))
                .collect(),
        };
        let shown = |me: &Attendee| me.id == self.profile.id() && me.presence == presence;
        if !self.people().online.first().is_some_and(shown) {
            self.people_handle().appear(self.profile.key(), presence);
        }
    }

    /// Puts away any invitation to this table.
    pub fn have_come_to(&self, table: TableId) {
        for invitation in self.people().invitations.iter().filter(|it| it.venue.table == table) {
            self.people_handle().answer(invitation.from, true);
        }
    }

    /// Puts an invitation away, and says where it leads.
    pub fn accept(&self, invitation: &Invitation) -> Target {
        self.people_handle().answer(invitation.from, true);
        match self.hall().tables.iter().any(|table| table.id == invitation.venue.table) {
            true => Target::Table(invitation.venue.table),
            false => Target::Address(invitation.venue.address),
        }
    }
}

/// What a person's card offers.
pub struct Approach {
    /// Why they cannot be challenged now.
    pub obstacle: Option<String>,
    /// The table at which they sit, and whether one could play there or only watch.
    pub table: Option<(TableId, Wish)>,
}

impl Approach {
    pub fn to(lang: Lang, person: &Attendee, hall: &HallView) -> Self {
        let obstacle = match person.activity.doing {
            Doing::Playing => Some(tr!(lang, "invite-busy")),
            _ => person.invited.then(|| tr!(lang, "invite-sent", name = &person.label)),
        };
        let open = hall.tables.iter().filter(|it| !it.silent && it.summary.setup.resolve().is_ok());
        let table = open.rev().find_map(|listing| {
            let table = &listing.summary;
            table.seats.iter().flatten().find(|seated| seated.id == person.id)?;
            match !table.playing && table.seats.contains(&None) {
                true => Some((listing.id, Wish::Any)),
                false => table.setup.options.watchers.then_some((listing.id, Wish::Watch)),
            }
        });
        Self { obstacle, table }
    }
}

/// The rules at the table to which we are invited, if the hall lists it.
pub fn invitation_rules(lang: Lang, invitation: &Invitation, hall: &HallView) -> Option<String> {
    let setup = &hall.tables.iter().find(|it| it.id == invitation.venue.table)?.summary.setup;
    let rules = setup.resolve().map(|(game, _)| wording::summary(lang, game, &setup.rules));
    Some(rules.unwrap_or_else(|why| why.message(lang))).filter(|text| !text.is_empty())
}

/// The name of the game that a peer means by this id.
pub fn game_name(lang: Lang, id: &str) -> String {
    match games::find(id) {
        Ok(game) => tr!(lang, &format!("game-{}", game.id())),
        Err(_) => tr!(lang, "card-unknown-game"),
    }
}

/// What someone is doing, and at which game.
pub fn activity_text(lang: Lang, activity: &Activity) -> String {
    let doing = tr!(lang, &format!("online-{}", activity.doing.code()));
    match activity.doing {
        Doing::Idle => doing,
        _ => tr!(lang, "online-at", doing = doing, game = game_name(lang, &activity.game)),
    }
}

/// Says that someone plays on a phone, and whose guest they are if that is known.
pub fn guest_text(lang: Lang, lender: Option<&str>) -> String {
    lender
        .map_or_else(|| tr!(lang, "phones-guest"), |name| tr!(lang, "phones-guest-of", name = name))
}

/// A game's name with someone's rating or title in it, if they report one.
pub fn standing_text(lang: Lang, person: &Attendee, game: &str) -> Option<String> {
    let standing = person.standing(game)?.text(games::find(game).ok()?, lang);
    Some(format!("{} {standing}", game_name(lang, game)))
}
