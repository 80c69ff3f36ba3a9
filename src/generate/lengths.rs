//! `--moves`: how long a generated puzzle's shortest solution is to be.

use std::fmt::{self, Display};
use std::str::FromStr;

use num_bigint::BigUint;

use super::random::Random;
use crate::setup::{BadValue, Range, values};
use crate::text::{Excerpt, counted};

#[derive(Clone)]
pub enum Lengths {
    AtLeastOne,
    Within(Range<BigUint>),
    Impossible,
}

impl Lengths {
    pub fn draw(&self, random: &mut Random) -> Option<BigUint> {
        match self {
            Self::Within(range) => Some(random.within(range)),
            Self::AtLeastOne | Self::Impossible => None,
        }
    }

    pub fn least(&self) -> BigUint {
        match self {
            Self::Within(range) => range.low.clone(),
            Self::AtLeastOne | Self::Impossible => 1u8.into(),
        }
    }

    pub fn contain(&self, moves: &BigUint) -> bool {
        match self {
            Self::AtLeastOne => *moves > BigUint::ZERO,
            Self::Within(Range { low, high }) => low <= moves && moves <= high,
            Self::Impossible => false,
        }
    }
}

impl FromStr for Lengths {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.trim().eq_ignore_ascii_case("impossible") {
            return Ok(Self::Impossible);
        }
        let length = |text: &str| values::whole(text).map_err(|_| BadValue::NotALength);
        Ok(Self::Within(Range::parse(text, length)?))
    }
}

/// Writes the words that follow "a puzzle", such as "that takes 4 moves".
impl Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = match self {
            Self::Impossible => return write!(f, "that is impossible"),
            Self::AtLeastOne => "1 move or more".into(),
            Self::Within(Range { low, high }) if low == high => counted(low, "move"),
            Self::Within(Range { low, high }) => format!("{low} to {high} moves"),
        };
        write!(f, "that takes {}", Excerpt(&moves))
    }
}
