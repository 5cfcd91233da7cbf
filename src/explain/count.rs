//! A count of any size. Routes are only ever added up and printed, which is not worth the weight
//! of a big-number library in the page.

use std::fmt;

const BASE: u64 = 10_u64.pow(18);

/// Digits in [`BASE`], lowest first. Zero has none.
#[derive(Clone, Default)]
pub(super) struct Count(Vec<u64>);

impl Count {
    pub fn one() -> Self {
        Self(vec![1])
    }

    pub fn add(&mut self, other: &Self) {
        if self.0.is_empty() {
            return self.0.clone_from(&other.0);
        }
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (i, digit) in self.0.iter_mut().enumerate() {
            *digit += other.0.get(i).unwrap_or(&0) + carry;
            carry = u64::from(*digit >= BASE);
            *digit -= carry * BASE;
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().rev();
        write!(f, "{}", digits.next().unwrap_or(&0))?;
        digits.try_for_each(|digit| write!(f, "{digit:018}"))
    }
}
