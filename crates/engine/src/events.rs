//! How rules tell a listener what happened.

/// A listener to a game's events.
pub trait Events<E> {
    /// Reports an event. It is only built if somebody listens.
    fn emit(&mut self, event: impl FnOnce() -> E);
}

/// Listens to nothing, at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Silent;

impl<E> Events<E> for Silent {
    #[inline(always)]
    fn emit(&mut self, _: impl FnOnce() -> E) {}
}

impl<E> Events<E> for Vec<E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }
}
