//! Sorting where its speed does not show.
//!
//! Each use of the standard sort is compiled anew, to about 10 kB. These share one, which takes
//! half a megabyte off the program.

use std::cmp::Ordering;

pub trait Order<T> {
    /// Like `sort_by_cached_key`: equals keep their order.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]), &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn sort(
    len: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
    swap: &mut dyn FnMut(usize, usize),
) {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for start in 0..len {
        // Each cycle of places is walked once, and marks its places as done.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_orders_as_the_standard_sort_does() {
        let mut dice = fastrand::Rng::with_seed(1);
        for len in (0..60).chain([5000]) {
            let mut ours: Vec<_> = (0..len).map(|n| (dice.u8(..12), n)).collect();
            let mut theirs = ours.clone();
            ours.order_by(|it| it.0);
            theirs.sort_by_key(|it| it.0);
            assert_eq!(ours, theirs);
        }
    }
}
