//! Amounts are stored as whole numbers. This converts them to and from decimal text.

/// The number of decimal places in a stored amount: with `Scale(2)`, 150 stands for 1.5.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale(pub usize);

impl Scale {
    /// Writes `amount` as a decimal with no trailing zeros: `1.5`, `0.25`, `3`.
    pub fn push(self, line: &mut Vec<u8>, amount: impl itoa::Integer) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(amount);
        let (whole, fraction) = digits.split_at(digits.len().saturating_sub(self.0));
        line.extend_from_slice(if whole.is_empty() { b"0" } else { whole.as_bytes() });
        let significant = fraction.trim_end_matches('0');
        if !significant.is_empty() {
            line.push(b'.');
            line.resize(line.len() + self.0 - fraction.len(), b'0');
            line.extend_from_slice(significant.as_bytes());
        }
    }

    /// Parses a decimal. Returns `None` if `text` is too large, has too many decimal places or is
    /// not a number.
    pub fn parse(self, text: &str) -> Option<u64> {
        let (mut amount, mut places_left, mut is_fraction) = (0_u64, self.0, false);
        for byte in text.bytes() {
            match byte {
                b'.' if !is_fraction => is_fraction = true,
                b'0' if is_fraction && places_left == 0 => {}
                b'0'..=b'9' => {
                    places_left = places_left.checked_sub(is_fraction.into())?;
                    amount = amount.checked_mul(10)?.checked_add((byte - b'0').into())?;
                }
                _ => return None,
            }
        }
        for _ in 0..places_left {
            amount = amount.checked_mul(10)?;
        }
        (!text.is_empty()).then_some(amount)
    }

    pub fn format(self, amount: impl itoa::Integer) -> String {
        super::to_text(|line| self.push(line, amount))
    }
}
