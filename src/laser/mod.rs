//! The laser duel on the command line: `serve --levels`, and its part of `replay`.

mod levels;
mod replay;

pub(crate) use self::levels::read_levels;
pub(crate) use self::replay::replay;
