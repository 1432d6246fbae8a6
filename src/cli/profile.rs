//! `profile`: the profiles on this computer, and carrying one to another.

use std::path::PathBuf;

use clap::Subcommand;
use clap::builder::PossibleValuesParser;
use serde_json::{Value, json};

use super::args::help;
use super::output::{Failure, Output};
use crate::client::Launch;
use crate::i18n::tr;
use crate::reason::Reason;
use crate::store::{Passphrase, Profile, Roster, Settings, archive};
use crate::table::{Gender, Nickname, PersonId, Portrait};

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help("usage-profile-list"))]
    List,
    #[command(about = help("usage-profile-new"))]
    New {
        #[arg(value_name = "NICK")]
        nickname: String,
        #[command(flatten)]
        look: Look,
    },
    #[command(about = help("usage-profile-set"))]
    Set {
        #[arg(long, value_name = "NICK", help = help("usage-profile-rename"))]
        rename: Option<String>,
        #[arg(long, value_parser = ["on", "off"], ignore_case = true, help = help("usage-profile-ladder"))]
        ladder: Option<String>,
        #[command(flatten)]
        look: Look,
    },
    #[command(about = help("usage-profile-password"))]
    Password {
        #[arg(long, help = help("usage-profile-remove"))]
        remove: bool,
    },
    #[command(about = help("usage-profile-export"))]
    Export {
        file: Option<PathBuf>,
        #[arg(long, help = help("usage-profile-force"))]
        force: bool,
    },
    #[command(about = help("usage-profile-import"))]
    Import { file: PathBuf },
}

#[derive(clap::Args)]
pub struct Look {
    #[arg(long, value_parser = PossibleValuesParser::new(Portrait::AVATARS), ignore_case = true)]
    avatar: Option<String>,
    #[arg(long, value_parser = PossibleValuesParser::new(Gender::ALL.map(Gender::code)), ignore_case = true)]
    gender: Option<String>,
}

impl Look {
    fn over(&self, old: Portrait) -> Portrait {
        let is = |code: &str, typed: &Option<String>| {
            typed.iter().any(|it| it.eq_ignore_ascii_case(code))
        };
        let avatar = Portrait::AVATARS.iter().position(|code| is(code, &self.avatar));
        let gender = Gender::ALL.into_iter().find(|gender| is(gender.code(), &self.gender));
        Portrait {
            avatar: avatar.map_or(old.avatar, |at| at as u8),
            gender: gender.unwrap_or(old.gender),
        }
    }
}

/// The password in an environment variable, which other users cannot list as they can arguments.
pub fn password_in(variable: &str) -> Result<Option<Passphrase>, Failure> {
    let text = std::env::var_os(variable).unwrap_or_default();
    Passphrase::new(&text.to_string_lossy()).map_err(Failure::Usage)
}

pub fn run(command: &Command, launch: &Launch, out: Output) -> Result<(), Failure> {
    let (store, lang) = (&launch.store, out.lang);
    let warn = |warnings: &[Reason]| warnings.iter().for_each(|it| out.warn(&it.message(lang)));
    let nickname = |text| Nickname::new(text).map_err(Failure::Usage);
    let roster = store.roster();
    warn(&roster.warnings);
    let show = |it: &Profile| describe(out, it.id(), it.name(), it.portrait(), it.has_password());
    match command {
        Command::List => (roster.accounts.iter())
            .try_for_each(|it| describe(out, it.id(), it.name(), it.portrait(), it.has_password())),
        Command::New { nickname: name, look } => {
            let portrait = look.over(Portrait::default());
            show(&store.register(nickname(name)?, portrait, store.password.as_ref())?.profile)
        }
        Command::Set { rename, ladder, look } => {
            let name = rename.as_deref().map(nickname).transpose()?;
            let mut profile = existing(&roster, launch)?;
            let name = name.unwrap_or_else(|| profile.name().clone());
            profile.restyle(name, look.over(profile.portrait()))?;
            let Some(ladder) = ladder.as_ref().map(|it| it.eq_ignore_ascii_case("on")) else {
                return show(&profile);
            };
            Settings { ladder, ..Settings::load(&profile)? }.save(&profile)?;
            let it = &profile;
            let mut object = object(it.id(), it.name(), it.portrait(), it.has_password());
            object["ladder"] = ladder.into();
            out.print(object, || tr!(lang, if ladder { "ladder-on" } else { "ladder-off" }))
        }
        Command::Password { remove } => {
            let new = password_in("LANTING_NEW_PROFILE_PASSWORD")?.filter(|_| !remove);
            if new.is_none() && !remove {
                return Err(Failure::Usage(Reason::new("profile_no_new_password")));
            }
            let mut profile = existing(&roster, launch)?;
            profile.set_password(new.as_ref())?;
            show(&profile)
        }
        Command::Export { file, force } => {
            let profile = existing(&roster, launch)?;
            warn(&crate::store::Journal::recover_records(profile.folder(), profile.id()).1);
            let usual = format!("{}.{}", archive::file_stem(profile.name()), archive::EXTENSION);
            let path = file.clone().unwrap_or(usual.into());
            let done = archive::export(profile.folder(), &path, *force)?;
            warn(&done.skipped);
            let path = path.display().to_string();
            out.print(json!({"archive": path, "games": done.games}), || {
                tr!(lang, "profile-exported", games = done.games, path = &path)
            })
        }
        Command::Import { file } => {
            let done = store.import(file, None)?;
            warn(&done.skipped);
            let it = &done.account;
            let mut object = object(it.id(), it.name(), it.portrait(), it.has_password());
            (object["merged"], object["games"]) = (done.merged.into(), done.games.into());
            object["known"] = done.known.into();
            out.print(object, || done.summary(lang))
        }
    }
}

/// Unlike a table's commands, these create no profile from a mistyped name, and take no stand-in.
fn existing(roster: &Roster, launch: &Launch) -> Result<Profile, Reason> {
    let account = match &launch.name {
        Some(name) => roster.find(name).ok_or(Reason::new("no_such_profile").with("name", name)),
        None => roster.accounts.first().ok_or(Reason::new("no_profiles")),
    };
    Ok(launch.store.choose(account?, launch.store.password.as_ref())?.profile)
}

fn object(id: PersonId, name: &str, portrait: Portrait, locked: bool) -> Value {
    let (avatar, gender) = (portrait.avatar_code(), portrait.gender.code());
    json!({"name": name, "id": id, "avatar": avatar, "gender": gender, "password": locked})
}

fn describe(
    out: Output,
    id: PersonId,
    name: &str,
    portrait: Portrait,
    locked: bool,
) -> Result<(), Failure> {
    out.print(object(id, name, portrait, locked), || {
        let gender = Some(portrait.gender).filter(|&gender| gender != Gender::Unsaid);
        let facts = [
            Some(id.to_string()[..16].to_owned()),
            Some(name.to_owned()),
            Some(tr!(out.lang, &format!("avatar-{}", portrait.avatar_code()))),
            gender.map(|gender| tr!(out.lang, &format!("gender-{}", gender.code()))),
            locked.then(|| tr!(out.lang, "profile-has-password")),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join("  ")
    })
}
