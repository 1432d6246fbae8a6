//! Whole tables in virtual time.

mod absence;
mod allies;
mod capabilities;
mod evening;
mod failover;
mod faults;
mod limits;
mod lobby;
mod play;
mod reserved;
mod rig;
mod rounds;
mod secrets;
mod terms;
mod wire;
