//! The window: a toolkit (`ui`), generated pictures (`art`), and the screens built from them.

mod app;
mod art;
mod blocks;
mod catalogue;
mod chat;
mod chooser;
mod computer;
mod desktop;
mod hall;
mod hand;
mod help;
mod invitations;
mod junqi;
mod layouts;
mod miniature;
mod morris;
mod online;
mod page;
mod pages;
mod panel;
mod profile;
mod prompt;
mod records;
mod rules_form;
mod serving;
mod settings;
mod shell;
mod sound;
mod standing;
mod table;
mod top_bar;
mod ui;
mod viewer;
mod window;
mod xiangqi;

pub use window::open;
