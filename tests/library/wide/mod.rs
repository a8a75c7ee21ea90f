//! Boards past 16×16: counting, solving and checking them, in the library and by the command.

mod cases;
mod command;
mod count;
mod shards;
mod solve;
