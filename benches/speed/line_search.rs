//! The baseline for hard boards up to 64×64: one partial board at a time, with the candidates of
//! each row and each column, branching on the line with the fewest for its past failures.

/// The rows, and then the columns.
#[derive(Clone, Copy)]
struct Partial {
    size: usize,
    candidates: [[u64; 64]; 2],
    open: [u64; 2],
}

pub fn is_solvable(rows: &[u64]) -> bool {
    let size = rows.len();
    let mut candidates = [[0; 64]; 2];
    for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
        candidates[0][row] |= rows[row] & 1 << column;
        candidates[1][column] |= (rows[row] >> column & 1) << row;
    }
    let open = [u64::MAX >> (64 - size); 2];
    Partial {
        size,
        candidates,
        open,
    }
    .search(&mut [[20.0; 64]; 2])
}

impl Partial {
    fn search(mut self, failures: &mut [[f32; 64]; 2]) -> bool {
        while self.open[0] != 0 {
            let (mut least, mut side, mut line) = (f32::MAX, 0, 0);
            for (kind, mut rest) in self.open.into_iter().enumerate() {
                while rest != 0 {
                    let at = rest.trailing_zeros() as usize;
                    let score = match self.candidates[kind][at].count_ones() {
                        0 => {
                            failures[kind][at] += 1.0;
                            return false;
                        }
                        1 => 0.0,
                        count => count as f32 / failures[kind][at],
                    };
                    if score < least {
                        (least, side, line) = (score, kind, at);
                    }
                    rest &= rest - 1;
                }
            }
            let mut cell = [self.candidates[side][line].trailing_zeros() as usize; 2];
            cell[side] = line;
            if least == 0.0 {
                self.place(cell);
                continue;
            }
            let mut child = self;
            child.place(cell);
            if child.search(failures) {
                return true;
            }
            self.candidates[0][cell[0]] &= !(1 << cell[1]);
            self.candidates[1][cell[1]] &= !(1 << cell[0]);
        }
        true
    }

    fn place(&mut self, cell: [usize; 2]) {
        for side in 0..2 {
            let queen: u64 = 1 << cell[1 - side];
            self.open[side] &= !(1 << cell[side]);
            for (line, candidates) in self.candidates[side][..self.size].iter_mut().enumerate() {
                let apart = line.abs_diff(cell[side]);
                *candidates &= !(queen | queen << apart | queen >> apart);
            }
        }
    }
}
