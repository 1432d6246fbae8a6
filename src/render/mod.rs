//! The window: a toolkit (`ui`), generated pictures (`art`), and the screens built from them.

mod art;
mod catalogue;
mod rules_form;
mod ui;
mod xiangqi;
