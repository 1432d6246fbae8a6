//! The real program and the public library, from outside. These are one test program, since each
//! further one takes its own linking. Those that need root, a display or much time are ignored.

#[path = "../support/mod.rs"]
mod support;

mod admission;
mod blocks;
mod computer;
mod engine;
mod evening;
mod fair_play;
mod first_release;
mod gomoku;
mod junqi;
mod ladder;
mod lan;
mod library;
mod morris;
mod names;
mod phones;
mod profiles;
mod puzzles;
mod quick;
mod records;
mod returning;
mod source;
mod succession;
mod terminal;
mod tournament;
mod translations;
mod window;
mod wine;
