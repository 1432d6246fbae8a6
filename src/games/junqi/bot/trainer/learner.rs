//! Gradient descent on a [`Network`], by Adam.

use fastrand::Rng;
use wide::f32x8;

use crate::games::junqi::bot::network::{
    FIRST, Input, Layers, Network, SECOND, THIRD, UNIT, add_row,
};

pub struct Learner {
    pub network: Network,
    /// A running mean of the weights, which is less noisy than the latest.
    pub mean: Network,
    gradient: Vec<f32x8>,
    moments: Vec<[f32x8; 2]>,
    steps: i32,
}

impl Learner {
    pub fn random(inputs: usize, rng: &mut Rng) -> Self {
        let spread = |at| if at < SECOND { 0.03 } else { 0.2 };
        let eight = |at| [(); 8].map(|()| spread(at) * (2.0 * rng.f32() - 1.0)).into();
        Self::from(Network((0..FIRST + 8 * inputs).map(eight).collect()))
    }

    pub fn from(network: Network) -> Self {
        let (gradient, moments) =
            (vec![f32x8::ZERO; network.0.len()], vec![[f32x8::ZERO; 2]; network.0.len()]);
        Self { mean: network.clone(), network, gradient, moments, steps: 0 }
    }

    /// The mean weights, as [`Network::read`] takes them.
    pub fn bytes(&self) -> Vec<u8> {
        let weights = self.mean.0.iter().flat_map(|eight| eight.to_array());
        weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
    }

    /// Notes the loss's `slopes` by the outputs of one run.
    pub fn blame(&mut self, inputs: &[Input], layers: &Layers, slopes: &[f32]) {
        let mut padded = [[0.0; 8]; 2];
        padded.as_flattened_mut()[..slopes.len()].copy_from_slice(slopes);
        let (first, second) = &layers.hidden;
        let slopes = self.pass_down(THIRD, second, &padded.map(f32x8::from));
        let slopes = self.pass_down(SECOND, first, &slopes);
        let rows = self.gradient[FIRST..].as_chunks_mut::<8>().0;
        for &(number, value) in inputs {
            add_row(&mut rows[usize::from(number)], &slopes, f32::from(value) / UNIT);
        }
    }

    fn pass_down<const M: usize, const N: usize>(
        &mut self,
        layer: usize,
        below: &[f32x8; M],
        slopes: &[f32x8; N],
    ) -> [f32x8; M] {
        let weights = self.network.0[layer..].as_chunks::<N>().0;
        let gradient = self.gradient[layer..].as_chunks_mut::<N>().0;
        add_row(&mut gradient[8 * M], slopes, 1.0);
        std::array::from_fn(|eight| {
            let (values, mut down) = (below[eight].to_array(), [0.0; 8]);
            let mut active = below[eight].simd_gt(f32x8::ZERO).to_bitmask();
            while active != 0 {
                let lane = active.trailing_zeros() as usize;
                active &= active - 1;
                add_row(&mut gradient[8 * eight + lane], slopes, values[lane]);
                let products = weights[8 * eight + lane].iter().zip(slopes);
                down[lane] =
                    products.fold(f32x8::ZERO, |sum, (a, b)| a.mul_add(*b, sum)).reduce_add();
            }
            down.into()
        })
    }

    /// Follows what has been noted since the last step. Weights shrink by `decay` times `rate`.
    pub fn step(&mut self, rate: f32, decay: f32) {
        self.steps += 1;
        let size =
            rate * (1.0 - 0.998_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let (limit, tiny) = (f32x8::splat(7.9), f32x8::splat(1e-12));
        for (at, weight) in self.network.0.iter_mut().enumerate() {
            // The tiny part keeps unused weights' moments from becoming denormal, which is slow.
            let slope = std::mem::take(&mut self.gradient[at]) + tiny;
            let [first, second] = &mut self.moments[at];
            *first = *first * 0.9 + slope * 0.1;
            *second = *second * 0.998 + slope * slope * 0.002;
            let moved = *weight * (1.0 - rate * decay) - *first * size / (second.sqrt() + 1e-2);
            *weight = moved.fast_min(limit).fast_max(-limit);
            self.mean.0[at] = self.mean.0[at] * 0.997 + *weight * 0.003;
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_output() {
    let mut learner = Learner::random(4, &mut Rng::with_seed(1));
    let inputs = [(0, 4096), (2, -3000), (3, 9000)];
    let layers = learner.network.run(&inputs);
    learner.blame(&inputs, &layers, &[1.0]);
    let mut steepest = 0.0_f32;
    for at in 0..learner.gradient.len() {
        let moved = |by: f32| {
            let mut network = learner.network.clone();
            network.0[at] += f32x8::splat(by);
            network.score(&inputs)
        };
        let (found, due) = (learner.gradient[at].reduce_add(), (moved(1e-4) - moved(-1e-4)) / 2e-4);
        assert!((found - due).abs() < 1e-3, "{at}: {found} for {due}");
        steepest = steepest.max(due.abs() * f32::from(at >= FIRST));
    }
    assert!(steepest > 0.01, "{steepest}");
}
