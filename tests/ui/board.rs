use queentab::{Board, board};

// A wrong symbol is in the macro's documentation: that message is partly the compiler's.
const NO_SPACES: Board = board! { 10 ; 11 ; };
const SHORT_ROW: Board = board! { . . ; . ; };
const LONG_ROW: Board = board! { . . ; . . x ; };
const FEW_ROWS: Board = board! { . . . ; . . . ; };
const MANY_ROWS: Board = board! { . ; x ; };
const TOO_WIDE: Board = board! { . . . . . . . . . . . . . . . . x . ; };

fn main() {}
