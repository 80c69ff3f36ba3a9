//! Points in the plane, which also serve as vectors.

use std::fmt::{self, Display};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    /// This grows upward, as in Graphviz.
    pub y: f64,
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// A vector of length 1 at a right angle to this one.
    pub fn sideways(self) -> Self {
        Self { x: -self.y, y: self.x } * (1.0 / self.length())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2},{:.2}", self.x, self.y)
    }
}
