/* Made by queentab @version@. To make it again: @command@ */

/* Queens puzzles, numbered from 0. In a mask, cell (row, column) is bit 8 * row + column. Colour 0
 * is black and 1 is white; with one colour, the queens are black. For a puzzle that does not
 * exist, a function gives 0, and the hint is -1. */

#ifndef @name@_PUZZLES_H
#define @name@_PUZZLES_H

@prelude@

/* How many puzzles there are. */
@name@_INLINE int @name@_puzzles(void)
{
    return @puzzles@;
}

/* A byte of a puzzle's record. The first is the size, plus 16 times the level. Then come eight with
 * the blocked cells of each row, and for each colour eight with the queen of each row: 8 times her
 * turn, plus her column, or 0 for none. Given queens have turn 1, and the rest follow in the order
 * of reasoning. */
@name@_INLINE uint8_t @name@_puzzle_byte(int i, uint8_t at)
{
    static const uint8_t records[] @name@_FLASH = {
        @records@
    };
    uint8_t byte = 0;
    if (i >= 0 && i < @puzzles@ && at < @record_len@)
        @name@_READ(byte, records, @record_len@ * i + at);
    return byte;
}

/* The number of rows and of columns. */
@name@_INLINE int @name@_puzzle_size(int i)
{
    return @name@_puzzle_byte(i, 0) % 16;
}

/* 1 for easy, 2 for medium and 3 for hard. */
@name@_INLINE int @name@_puzzle_level(int i)
{
    return @name@_puzzle_byte(i, 0) / 16;
}

/* A mask and its rows. A chip of 8 bits needs much less code for the rows. */
union @name@_cells {
    uint64_t mask;
    uint8_t rows[8];
};

/* Where a row stands in a mask's bytes, in either byte order. */
@name@_INLINE uint8_t *@name@_row(union @name@_cells *cells, uint8_t row)
{
    const union @name@_cells one = {1};
    return cells->rows + (one.rows[0] == 1 ? row : 7 - row);
}

/* Eight bytes from `first` on: as they are for a `last_turn` of 0, or else the queens up to it. */
@name@_INLINE uint64_t @name@_puzzle_mask(int i, uint8_t first, uint8_t last_turn)
{
    union @name@_cells cells;
    uint8_t row;
    for (row = 0; row < 8; row++) {
        uint8_t byte = @name@_puzzle_byte(i, first++);
        if (last_turn != 0 && byte != 0)
            byte = (uint8_t)((byte / 8 <= last_turn) << byte % 8);
        *@name@_row(&cells, row) = byte;
    }
    return cells.mask;
}

/* The cells on which no queen may stand. */
@name@_INLINE uint64_t @name@_puzzle_blocked(int i)
{
    return @name@_puzzle_mask(i, 1, 0);
}

/* The queens of a colour that stand on the board from the start. */
@name@_INLINE uint64_t @name@_puzzle_given(int i, int colour)
{
    return @name@_puzzle_mask(i, colour == 0 ? 9 : 17, 1);
}

/* All the queens of a colour in the one answer, the given ones too. */
@name@_INLINE uint64_t @name@_puzzle_answer(int i, int colour)
{
    return @name@_puzzle_mask(i, colour == 0 ? 9 : 17, 17);
}

/* The cells of the n x n board that these queens attack; 0 unless 1 <= n <= 8. A queen does not
 * attack her own cell, so those in the result are attacked by another. */
@name@_INLINE uint64_t @name@_attacked(int n, uint64_t queens)
{
    union @name@_cells from, attacked = {0};
    uint8_t size = (uint8_t)(n >= 1 && n <= 8 ? n : 0), whole = (uint8_t)((1 << size) - 1);
    uint8_t row, other;
    from.mask = queens;
    for (row = 0; row < size; row++) {
        uint8_t cells = 0;
        for (other = 0; other < size; other++) {
            uint8_t there = *@name@_row(&from, other) & whole;
            uint8_t distance = (uint8_t)(other < row ? row - other : other - row);
            if (distance != 0)
                cells = (uint8_t)(cells | there | there << distance | there >> distance);
            else if (there != 0)
                cells = (uint8_t)(cells | ((there & (there - 1)) == 0 ? ~there : whole));
        }
        *@name@_row(&attacked, row) = cells & whole;
    }
    return attacked.mask;
}

/* What to do next, as 8 * row + column, plus 64 for white. With 128 added, it is a wrong queen to
 * take back, and otherwise the next one in the order of reasoning. -1 once the puzzle is solved.
 * The given queens may be in the masks or not. */
@name@_INLINE int @name@_puzzle_hint(int i, uint64_t black, uint64_t white)
{
    union @name@_cells placed[2];
    uint8_t cell, earliest = 255;
    int hint = -1;
    placed[0].mask = black;
    placed[1].mask = white;
    for (cell = 0; cell < 128 && i >= 0 && i < @puzzles@; cell++) {
        uint8_t line = cell / 8, column = cell % 8;
        uint8_t queen = @name@_puzzle_byte(i, (uint8_t)(9 + line));
        uint8_t is_right = queen != 0 && queen % 8 == column;
        if (*@name@_row(&placed[line / 8], line % 8) >> column & 1) {
            if (!is_right)
                return 128 + cell;
        } else if (is_right && queen >= 16 && queen < earliest) {
            earliest = queen;
            hint = cell;
        }
    }
    return hint;
}

@postlude@

#endif
