//! The solver, against known answers and against the engine's plain solver.

mod against_plain;
mod answers;
mod estimates;
mod limits;
mod playing;
mod review;
mod support;
