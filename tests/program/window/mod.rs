//! Real windows under Xvfb, driven by a real pointer.

mod alert;
mod blocks;
mod evening;
mod fair_play;
mod finding;
pub mod gomoku;
mod hall;
mod idle;
mod junqi;
mod keys;
mod ladder;
mod library;
mod modern;
mod morris;
mod night;
mod projector;
mod sound;
mod study;
mod tournament;
mod training;
