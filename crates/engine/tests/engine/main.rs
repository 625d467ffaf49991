//! The engine, on toy games that can be solved by hand.

mod chance;
mod games;
mod records;
mod solver;
mod text;
