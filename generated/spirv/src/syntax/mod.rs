//! The syntax that no format can express.

mod control;
mod memory;
mod modules;
mod pieces;
mod structs;
mod target;
mod types;
mod values;
