//! The commands and their options.

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::{Parser, Subcommand, ValueEnum};

use super::output::Failure;
use crate::client::DEFAULT_WEB_PORT;
use crate::games::{self, Game, Rules, Seat};
use crate::i18n::{Lang, tr};
use crate::net::{DEFAULT_PORT, Reach};

/// Help is written before the arguments are parsed, so it looks for `--lang` by itself.
pub fn help(key: &str) -> String {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let words: Vec<_> = std::env::args_os().map(|w| w.to_string_lossy().into_owned()).collect();
        let words = words.iter().flat_map(|word| word.splitn(2, '='));
        let chosen = words.skip_while(|word| *word != "--lang").nth(1);
        chosen.and_then(|lang| Lang::from_str(lang, true).ok()).unwrap_or_else(Lang::of_system)
    });
    let games: Vec<_> = games::CATALOGUE.iter().map(|game| game.id()).collect();
    tr!(*LANG, key, games = games.join(", "))
}

#[derive(Parser)]
#[command(name = "lanting", version, about = help("usage-about"))]
pub struct Args {
    #[arg(long, global = true, value_name = "NICK", help = help("usage-name"))]
    pub name: Option<String>,
    #[arg(long, global = true, env = "LANTING_DATA_DIR", value_name = "DIR")]
    #[arg(help = help("usage-data-dir"))]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, env = "LANTING_NET", default_value = "lan", help = help("usage-net"))]
    pub net: Reach,
    #[arg(long, global = true, env = "LANTING_PORT", value_name = "N", default_value_t = DEFAULT_PORT)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..), help = help("usage-port"))]
    pub port: u16,
    #[arg(long, global = true, env = "LANTING_WEB_PORT", value_name = "N", default_value_t = DEFAULT_WEB_PORT)]
    #[arg(help = help("usage-web-port"))]
    pub web_port: u16,
    #[arg(long, global = true, help = help("usage-lang"))]
    pub lang: Option<Lang>,
    #[arg(long, global = true, help = help("usage-json"))]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help("usage-list"))]
    List(List),
    #[command(about = help("usage-people"), after_help = help("usage-people-commands"))]
    People(People),
    #[command(about = help("usage-host"), after_help = help("terminal-commands"))]
    Host(Host),
    #[command(about = help("usage-join"), after_help = help("terminal-commands"))]
    Join(Join),
    #[command(about = help("usage-quick"), after_help = help("terminal-commands"))]
    Quick(Quick),
    #[command(about = help("usage-resume"), after_help = help("terminal-commands"))]
    Resume(Stay),
    #[command(about = help("usage-web"), after_help = help("usage-web-commands"))]
    Web,
    #[command(subcommand, about = help("usage-tournament"))]
    Tournament(super::tournament::Command),
    #[command(about = help("usage-projector"))]
    Projector {
        #[arg(help = help("usage-projector-tournament"))]
        tournament: Option<String>,
    },
    #[command(about = help("usage-layouts"))]
    Layouts(Layouts),
    #[command(subcommand, about = help("usage-profile"), after_help = help("usage-profile-more"))]
    Profile(super::profile::Command),
    #[command(about = help("usage-doctor"))]
    Doctor,
    #[command(about = help("usage-replay"))]
    Replay {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    #[command(about = help("usage-convert"))]
    Convert {
        #[arg(value_name = "IN")]
        from: PathBuf,
        #[arg(value_name = "OUT")]
        to: PathBuf,
        #[arg(long, help = help("usage-gbk"))]
        gbk: bool,
    },
    #[command(about = help("usage-records"))]
    Records,
    #[command(about = help("usage-heroes"))]
    Heroes {
        #[arg(help = help("usage-game"))]
        game: Option<String>,
    },
    #[command(about = help("usage-ladder"))]
    Ladder {
        #[arg(help = help("usage-game"))]
        game: Option<String>,
        #[arg(long, value_name = "SECONDS", default_value_t = 3.0, help = help("usage-ladder-wait"))]
        wait: f64,
    },
    #[command(about = help("usage-engine"))]
    Engine {
        #[arg(value_name = "xiangqi")]
        game: String,
    },
    #[command(about = help("usage-puzzles"))]
    Puzzles {
        #[arg(value_name = "xiangqi")]
        game: String,
    },
    #[command(about = help("usage-demo"))]
    Demo,
    #[command(about = help("usage-match"))]
    Match(Match),
    #[command(about = help("usage-judge"))]
    Judge(Played),
    #[command(about = help("usage-perft"))]
    Perft {
        #[command(flatten)]
        game: Played,
        #[arg(value_parser = clap::value_parser!(u32).range(..=64), help = help("usage-depth"))]
        depth: u32,
    },
}

#[derive(clap::Args)]
pub struct List {
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, help = help("usage-wait"))]
    pub wait: f64,
    #[arg(long, help = help("usage-follow"))]
    pub follow: bool,
    #[arg(long, value_name = "ADDRESS", help = help("usage-peer"))]
    pub peer: Vec<String>,
}

#[derive(clap::Args)]
pub struct People {
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, help = help("usage-people-wait"))]
    pub wait: f64,
    #[arg(long, help = help("usage-follow"))]
    pub follow: bool,
    #[arg(long, value_name = "TEXT", help = help("usage-say"))]
    pub say: Option<String>,
}

#[derive(clap::Args)]
pub struct Host {
    #[command(flatten)]
    pub game: Chosen,
    #[arg(long, value_name = "TEXT", help = help("usage-title"))]
    pub title: Option<String>,
    #[arg(long, value_name = "SEAT=LEVEL", help = help("usage-bot"))]
    pub bot: Vec<String>,
    #[arg(long, help = help("usage-friendly"))]
    pub friendly: bool,
    #[arg(long, help = help("usage-no-undo"))]
    pub no_undo: bool,
    #[arg(long, help = help("usage-quiet-watchers"))]
    pub quiet_watchers: bool,
    #[arg(long, help = help("usage-no-watchers"))]
    pub no_watchers: bool,
    #[command(flatten)]
    pub part: Part,
}

#[derive(clap::Args)]
pub struct Join {
    #[arg(help = help("usage-table"))]
    pub table: String,
    #[command(flatten)]
    pub part: Part,
}

#[derive(clap::Args)]
pub struct Quick {
    #[arg(help = help("usage-game"))]
    pub game: String,
    #[command(flatten)]
    pub stay: Stay,
}

#[derive(clap::Args)]
pub struct Layouts {
    #[arg(help = help("usage-game"))]
    pub game: String,
    #[arg(long, value_name = "FILE", help = help("usage-import"))]
    pub import: Option<PathBuf>,
    #[arg(long, num_args = 2, value_names = ["CELLS", "FILE"], conflicts_with = "import")]
    #[arg(action = clap::ArgAction::Set, help = help("usage-export"))]
    pub export: Vec<String>,
}

#[derive(clap::Args)]
pub struct Match {
    #[command(flatten)]
    pub game: Chosen,
    #[arg(help = help("usage-entrant"))]
    pub a: String,
    #[arg(help = help("usage-entrant"))]
    pub b: String,
    #[arg(long, value_name = "N", default_value_t = 10, help = help("usage-match-games"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    #[arg(long, value_name = "MS", default_value_t = 100, help = help("usage-move-ms"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=3_600_000))]
    pub move_ms: u32,
    #[arg(long, value_name = "MS", help = help("usage-b-move-ms"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=3_600_000))]
    pub b_move_ms: Option<u32>,
    #[arg(long, value_name = "N", help = help("usage-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, help = help("usage-patience"))]
    pub patience: f64,
}

#[derive(clap::Args)]
pub struct Part {
    #[arg(long, env = "LANTING_TABLE_PASSWORD", hide_env_values = true, help = help("usage-password"))]
    pub password: Option<String>,
    #[arg(long, value_name = "N", help = help("usage-seat"))]
    pub seat: Option<Seat>,
    #[arg(long, conflicts_with = "seat", help = help("usage-watch"))]
    pub watch: bool,
    #[command(flatten)]
    pub stay: Stay,
}

#[derive(clap::Args)]
pub struct Stay {
    #[arg(long, value_name = "LEVEL", help = help("usage-auto"))]
    pub auto: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(help = help("usage-games"))]
    pub games: Option<u32>,
    #[arg(long, help = help("usage-web-beside"))]
    pub web: bool,
}

#[derive(clap::Args)]
pub struct Chosen {
    #[arg(help = help("usage-game"))]
    game: String,
    #[arg(long, value_name = "KEY=VALUE", help = help("usage-rule"))]
    rule: Vec<String>,
}

pub fn find_game(name: &str) -> Result<&'static dyn Game, Failure> {
    games::find(&name.to_lowercase()).map_err(|_| {
        let known: Vec<_> = games::CATALOGUE.iter().map(|game| game.id()).collect();
        let reason = crate::reason::Reason::new("no_such_game").with("game", name);
        Failure::Usage(reason.with("known", known.join(", ")))
    })
}

impl Chosen {
    pub fn resolve(&self) -> Result<(&'static dyn Game, Rules), Failure> {
        let game = find_game(&self.game)?;
        let rules = Rules::parse(&self.rule).map_err(Failure::Usage)?;
        game.terms(&rules).map_err(Failure::Usage)?;
        Ok((game, rules))
    }
}

#[derive(clap::Args)]
pub struct Played {
    #[command(flatten)]
    pub game: Chosen,
    #[arg(long, help = help("usage-position"))]
    pub position: Option<String>,
    #[arg(long, default_value = "", hide_default_value = true, help = help("usage-moves"))]
    pub moves: String,
}
