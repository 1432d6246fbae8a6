//! A visit with no socket and no thread, whose orders a test carries out itself.

use std::sync::mpsc::Receiver;
use std::time::Instant;

use mio::{Poll, Token, Waker};

use super::driver::Order;
use super::people::{People, SharedPeople};
use super::wheel::Wheel;
use super::{Config, NetHandle, Reach, VisitHandle};
use crate::table::{Guest, Wish};

pub struct Orders(Receiver<Order>);

impl Orders {
    pub fn carry_out(&self, guest: &mut Guest) {
        for order in self.0.try_iter() {
            match order {
                Order::Submit(_, seat, action) => guest.submit(seat, action),
                Order::Commit(_, layout) => guest.commit(layout),
                Order::Stream(_, bytes) => guest.stream(bytes),
                _ => {}
            }
        }
    }
}

impl VisitHandle {
    pub fn unplugged() -> (Self, Orders) {
        let waker = Waker::new(Poll::new().unwrap().registry(), Token(0)).unwrap().into();
        let people = SharedPeople::new(People::new(Instant::now(), [0; 32], 0));
        let config = Config { reach: Reach::Loopback, port: 0 };
        let (net, orders) =
            NetHandle::new(config, Wheel::new(None, waker).into(), people, Default::default());
        (net.begin(|id| Order::Wish(id, Wish::Any)), Orders(orders))
    }
}
