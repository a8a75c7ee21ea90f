// Made by queentab @version@. To make it again: @command@

// Queens puzzles, numbered from 0. In a mask, cell (row, column) is bit 8 * row + column. Colour 0
// is black and 1 is white; with one colour, the queens are black. For a puzzle that does not
// exist, a function gives 0, and the hint is -1.

/// How many puzzles there are.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzles() -> usize {
    const PUZZLES: usize = @puzzles@;
    PUZZLES
}

/// A byte of a puzzle's record. The first is the size, plus 16 times the level. Then come eight
/// with the blocked cells of each row, and for each colour eight with the queen of each row: 8
/// times her turn, plus her column, or 0 for none. Given queens have turn 1, and the rest follow in
/// the order of reasoning.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
const fn @name@_puzzle_byte(i: usize, at: usize) -> u8 {
    #[rustfmt::skip]
    const RECORDS: &[u8] = &[
        @records@
    ];
    let index = i.saturating_mul(@record_len@).saturating_add(at);
    if at < @record_len@ && index < RECORDS.len() {
        return RECORDS[index];
    }
    0
}

/// The number of rows and of columns.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_size(i: usize) -> usize {
    @name@_puzzle_byte(i, 0) as usize % 16
}

/// 1 for easy, 2 for medium and 3 for hard.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_level(i: usize) -> u8 {
    @name@_puzzle_byte(i, 0) / 16
}

/// The cells on which no queen may stand.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_blocked(i: usize) -> u64 {
    let (mut blocked, mut at) = (0, 8);
    while at > 0 {
        blocked = (blocked << 8) | @name@_puzzle_byte(i, at) as u64;
        at -= 1;
    }
    blocked
}

/// The queens of a colour, up to a turn.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
const fn @name@_puzzle_queens(i: usize, colour: usize, last_turn: u8) -> u64 {
    let (mut queens, mut row) = (0, 0);
    while row < 8 {
        let queen = @name@_puzzle_byte(i, if colour == 0 { 9 } else { 17 } + row);
        if queen != 0 && queen / 8 <= last_turn {
            queens |= 1 << (8 * row + queen as usize % 8);
        }
        row += 1;
    }
    queens
}

/// The queens of a colour that stand on the board from the start.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_given(i: usize, colour: usize) -> u64 {
    @name@_puzzle_queens(i, colour, 1)
}

/// All the queens of a colour in the one answer, the given ones too.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_answer(i: usize, colour: usize) -> u64 {
    @name@_puzzle_queens(i, colour, 17)
}

/// The cells of the `n` x `n` board that these queens attack; 0 unless `n` is from 1 to 8.
///
/// A queen does not attack her own cell, so those in the result are attacked by another.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_attacked(n: usize, queens: u64) -> u64 {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    if n == 0 || n > 8 {
        return 0;
    }
    let board = (FIRST_COLUMN * ((1 << n) - 1)) >> (64 - 8 * n);
    let queens = queens & board;
    let (mut left, mut right, mut attacked, mut distance) = (queens, queens, 0, 1);
    while distance < n {
        left = (left & !FIRST_COLUMN) >> 1;
        right = (right << 1) & !FIRST_COLUMN;
        let three = left | queens | right;
        attacked |= left | right | (three << (8 * distance)) | (three >> (8 * distance));
        distance += 1;
    }
    attacked & board
}

/// What to do next, as `8 * row + column`, plus 64 for white; -1 once the puzzle is solved.
///
/// With 128 added, it is a wrong queen to take back, and otherwise the next one in the order of
/// reasoning. The given queens may be in the masks or not.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_puzzle_hint(i: usize, black: u64, white: u64) -> i32 {
    let (mut cell, mut earliest, mut hint) = (0, 255, -1);
    while cell < 128 && i < @name@_puzzles() {
        let queen = @name@_puzzle_byte(i, 9 + cell / 8);
        let is_right = queen != 0 && queen as usize % 8 == cell % 8;
        let placed = if cell < 64 { black } else { white };
        if (placed >> (cell % 64)) & 1 == 1 {
            if !is_right {
                return 128 + cell as i32;
            }
        } else if is_right && queen >= 16 && queen < earliest {
            earliest = queen;
            hint = cell as i32;
        }
        cell += 1;
    }
    hint
}
