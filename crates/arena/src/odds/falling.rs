//! A sequence of chances that falls from 1 to 0, stored without its flat ends.

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Falling {
    /// Every value before this index is 1.
    pub(super) start: usize,
    /// Every value after these is 0.
    pub(super) values: Vec<f64>,
}

impl Falling {
    #[inline]
    pub(super) fn at(&self, index: usize) -> f64 {
        match index.checked_sub(self.start) {
            Some(offset) => self.values.get(offset).copied().unwrap_or(0.0),
            None => 1.0,
        }
    }

    /// The index of the first 0.
    pub(super) fn end(&self) -> usize {
        self.start + self.values.len()
    }
}
