use std::ops::Neg;

/// The window of alpha-beta. Only a value between the two need be exact; any other is a bound.
#[derive(Clone, Copy)]
pub struct Window {
    /// The side to move can get this much elsewhere.
    pub alpha: i32,
    /// The opponent can hold it to this much elsewhere.
    pub beta: i32,
}

impl Window {
    /// A null window only asks whether the value beats `alpha`, which is much cheaper to answer.
    pub fn null(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_null(self) -> bool {
        self.beta - self.alpha <= 1
    }

    pub fn contains(self, value: i32) -> bool {
        self.alpha < value && value < self.beta
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
