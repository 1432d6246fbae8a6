//! The network's loops, built for each kind of vector unit. The best that the processor has is
//! chosen when the program runs, and all give the same numbers.

#![cfg_attr(target_arch = "x86_64", expect(unsafe_code))]

use super::facts::{self, Facts};
use super::{Row, SUM_UNIT, WIDTH};
use crate::games::xiangqi::Position;

/// A row for red, and one for black.
type Pair<'a> = [&'a Row; 2];

/// Only this module makes one, and only of a kind that the processor has.
#[derive(Clone, Copy)]
pub struct Unit(Kind);

#[derive(Clone, Copy)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

macro_rules! on {
    ($unit:expr, $($call:tt)*) => {
        match $unit.0 {
            Kind::Portable => portable::$($call)*,
            // SAFETY: `Unit::all` has found these instructions.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::$($call)* },
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::$($call)* },
        }
    };
}

impl Unit {
    pub const PORTABLE: Self = Self(Kind::Portable);

    /// Those that this processor has, the slowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let kinds = [
            (Kind::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, avx2),
            // Processors from before VBMI2 slow their clocks for 512 bits.
            #[cfg(target_arch = "x86_64")]
            (
                Kind::Avx512,
                avx2 && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512vbmi2"),
            ),
        ];
        kinds.into_iter().filter_map(|(kind, found)| found.then_some(Self(kind)))
    }

    pub fn best() -> Self {
        Self::all().last().unwrap_or(Self::PORTABLE)
    }

    /// Makes both sums after a move: with the rows of where the piece is, and without those of
    /// where it was.
    #[inline(always)]
    pub fn shift(
        self,
        before: &[Row; 2],
        after: &mut [Row; 2],
        mover: [Pair; 2],
        victim: Option<Pair>,
    ) {
        on!(self, shift(before, after, mover, victim))
    }

    /// This uses no vectors, but counts and finds many bits.
    #[inline(always)]
    pub fn gather(self, position: &Position, found: &mut [Facts; 2]) {
        on!(self, gather(position, found))
    }

    /// Adds the facts' rows to the sum, clips it, and totals the squares, each times its worth.
    #[inline(always)]
    pub fn weigh(self, sum: &Row, facts: &[u16], rows: &[Row], worths: &Row) -> i32 {
        on!(self, weigh(sum, facts, rows, worths))
    }
}

/// Starts to fetch memory that will soon be read.
#[inline(always)]
pub fn prefetch<T>(_item: &T) {
    // SAFETY: every such processor has SSE, and the instruction changes nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}

/// Runs a block for 0 to 3, since a build for size unrolls nothing.
macro_rules! four {
    ($n:ident $body:block) => {{
        {
            let $n = 0;
            $body
        }
        {
            let $n = 1;
            $body
        }
        {
            let $n = 2;
            $body
        }
        {
            let $n = 3;
            $body
        }
    }};
}

/// The loops, for vectors of `$lanes` sums. The module that calls it names the instructions.
macro_rules! loops {
    ($lanes:literal $(, $features:literal)?) => {
        use wide::bytemuck::{cast, cast_mut, cast_ref};

        use super::{Pair, Row, SUM_UNIT, WIDTH};

        const STEPS: usize = WIDTH / (4 * $lanes);
        /// A row, in runs of four vectors.
        type Cut = [[[i16; $lanes]; 4]; STEPS];

        #[inline(always)]
        fn cut(row: &Row) -> &Cut {
            cast_ref(row)
        }

        $(#[target_feature(enable = $features)])?
        pub fn shift(before: &[Row; 2], after: &mut [Row; 2], mover: [Pair; 2], victim: Option<Pair>) {
            for side in 0..2 {
                let (before, after): (_, &mut Cut) = (cut(&before[side]), cast_mut(&mut after[side]));
                let (to, from) = (cut(mover[0][side]), cut(mover[1][side]));
                let victim = cut(victim.map_or(&[0; WIDTH], |victim| victim[side]));
                for step in 0..STEPS {
                    four!(n {
                        let lost = plus(cast(from[step][n]), cast(victim[step][n]));
                        after[step][n] = cast(minus(plus(cast(before[step][n]), cast(to[step][n])), lost));
                    });
                }
            }
        }

        $(#[target_feature(enable = $features)])?
        pub fn weigh(sum: &Row, facts: &[u16], rows: &[Row], worths: &Row) -> i32 {
            let (floor, ceiling) = (cast([0_i16; $lanes]), cast([SUM_UNIT; $lanes]));
            let mut total = cast([0_i16; $lanes]);
            for step in 0..STEPS {
                let mut run = [floor; 4];
                four!(n { run[n] = cast(cut(sum)[step][n]) });
                for &fact in facts {
                    let row = &cut(&rows[usize::from(fact)])[step];
                    four!(n { run[n] = plus(run[n], cast(row[n])) });
                }
                four!(n {
                    let level = least(most(run[n], floor), ceiling);
                    // A worth is under 256, so its product with one level still fits 16 bits.
                    total = plus_wide(total, dot(times(level, cast(cut(worths)[step][n])), level));
                });
            }
            reduce(total)
        }
    };
}

#[expect(non_upper_case_globals, reason = "they stand for instructions")]
mod portable {
    use wide::{i16x16 as Narrow, i32x8 as Wide};

    const plus: fn(Narrow, Narrow) -> Narrow = std::ops::Add::add;
    const minus: fn(Narrow, Narrow) -> Narrow = std::ops::Sub::sub;
    const times: fn(Narrow, Narrow) -> Narrow = std::ops::Mul::mul;
    const least: fn(Narrow, Narrow) -> Narrow = Narrow::min;
    const most: fn(Narrow, Narrow) -> Narrow = Narrow::max;
    const dot: fn(Narrow, Narrow) -> Wide = Narrow::dot;
    const plus_wide: fn(Wide, Wide) -> Wide = std::ops::Add::add;
    const reduce: fn(Wide) -> i32 = Wide::reduce_add;

    #[inline(never)]
    pub fn gather(position: &super::Position, found: &mut [super::Facts; 2]) {
        super::facts::gather(position, found);
    }

    loops!(16);
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi16 as plus, _mm256_add_epi32 as plus_wide, _mm256_madd_epi16 as dot,
        _mm256_max_epi16 as most, _mm256_min_epi16 as least, _mm256_mullo_epi16 as times,
        _mm256_sub_epi16 as minus,
    };

    #[inline(always)]
    fn reduce(total: __m256i) -> i32 {
        wide::i32x8::reduce_add(cast(total))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn gather(position: &super::Position, found: &mut [super::Facts; 2]) {
        super::facts::gather(position, found);
    }

    loops!(16, "avx2");
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::{
        _mm512_add_epi16 as plus, _mm512_add_epi32 as plus_wide, _mm512_madd_epi16 as dot,
        _mm512_max_epi16 as most, _mm512_min_epi16 as least, _mm512_mullo_epi16 as times,
        _mm512_reduce_add_epi32 as reduce, _mm512_sub_epi16 as minus,
    };

    pub use super::avx2::gather;

    loops!(32, "avx512bw");
}
