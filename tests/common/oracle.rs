//! The slow and obvious answers: a search that looks at one cell at a time, with no bit tricks
//! and nothing from the library.

/// `grid[row][column]` is true where the cell is free.
pub type Grid = Vec<Vec<bool>>;
/// The column of each row's queen.
pub type Columns = Vec<usize>;

pub fn grid(n: usize, mut is_free: impl FnMut(usize, usize) -> bool) -> Grid {
    (0..n)
        .map(|row| (0..n).map(|column| is_free(row, column)).collect())
        .collect()
}

pub fn grid_of_mask(n: usize, blocked: u64) -> Grid {
    grid(n, |row, column| blocked >> (8 * row + column) & 1 == 0)
}

/// In lexicographic order.
pub fn solutions(grid: &Grid) -> Vec<Columns> {
    fn extend(grid: &Grid, queens: &mut Columns, found: &mut Vec<Columns>) {
        let row = queens.len();
        if row == grid.len() {
            return found.push(queens.clone());
        }
        for column in 0..grid.len() {
            let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
            if grid[row][column] && !queens.iter().enumerate().any(attacks) {
                queens.push(column);
                extend(grid, queens, found);
                queens.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(grid, &mut Vec::new(), &mut found);
    found
}

/// Calls `visit` with each (black, white) pair, in lexicographic order.
pub fn for_each_pair(black: &Grid, white: &Grid, mut visit: impl FnMut(&Columns, &Columns)) {
    let whites = solutions(white);
    for black in solutions(black) {
        for white in whites
            .iter()
            .filter(|white| black.iter().zip(*white).all(|(b, w)| b != w))
        {
            visit(&black, white);
        }
    }
}

pub fn count_pairs(black: &Grid, white: &Grid) -> u64 {
    let mut count = 0;
    for_each_pair(black, white, |_, _| count += 1);
    count
}
