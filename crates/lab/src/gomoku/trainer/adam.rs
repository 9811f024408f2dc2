//! The AdamW optimiser.

/// How much of the running mean of the gradients, and of their squares, outlasts a step.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.998;
/// How much of the new gradient, and of its square, enters those means.
const MEAN_ADDED: f32 = 0.1;
const SQUARE_ADDED: f32 = 0.002;
/// Damps the steps of weights whose gradients are tiny.
const EPSILON: f32 = 1e-3;

/// Added to a running mean so that it never decays into the subnormal numbers, which are slow.
pub(super) const NOT_SUBNORMAL: f32 = 1e-15;

/// Weights, with the running means of their gradients and of the squares of those.
pub(super) struct Adam {
    pub(super) weights: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Adam {
    pub(super) fn new(weights: Vec<f32>) -> Self {
        Self { mean: vec![0.0; weights.len()], square: vec![0.0; weights.len()], weights }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, gradients: &[f32], rate: f32, decay: f32) {
        let moments = self.mean.iter_mut().zip(&mut self.square);
        let each = self.weights.iter_mut().zip(moments).zip(gradients);
        for ((weight, (mean, square)), gradient) in each {
            *mean = MEAN_KEPT * *mean + MEAN_ADDED * gradient + NOT_SUBNORMAL;
            *square = SQUARE_KEPT * *square + SQUARE_ADDED * gradient * gradient + NOT_SUBNORMAL;
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + decay * *weight);
        }
    }
}
