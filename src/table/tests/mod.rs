//! Whole tables in virtual time.

mod absence;
mod capabilities;
mod evening;
mod failover;
mod faults;
mod limits;
mod lobby;
mod play;
mod rig;
mod rounds;
mod secrets;
mod terms;
mod wire;
