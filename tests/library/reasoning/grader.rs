//! The three rules as their definitions read, on lists of cells. Nothing here is from the library.

/// Row, column, and colour: 0 for black and 1 for white.
pub type Spot = (usize, usize, usize);
/// Whether it is a row, its number, and its colour.
pub type Line = (bool, usize, usize);

#[derive(Clone)]
pub struct Sheet {
    pub candidates: Vec<Spot>,
    /// Those that lack a queen.
    pub lines: Vec<Line>,
}

fn is_on((row, column, colour): Spot, line: Line) -> bool {
    line == (true, row, colour) || line == (false, column, colour)
}

impl Sheet {
    /// From rows of `.`, `*`, and `Q` or else `B` and `W`.
    pub fn read(text: &str, colours: usize) -> Sheet {
        let (mut candidates, mut lines, mut queens) = (Vec::new(), Vec::new(), Vec::new());
        for colour in 0..colours {
            for (row, symbols) in text.lines().enumerate() {
                lines.extend([(true, row, colour), (false, row, colour)]);
                for (column, symbol) in symbols.chars().enumerate() {
                    match (symbol, colour) {
                        ('.', _) => candidates.push((row, column, colour)),
                        ('Q' | 'B', 0) | ('W', 1) => queens.push((row, column, colour)),
                        _ => {}
                    }
                }
            }
        }
        let bare = Sheet { candidates, lines };
        queens.into_iter().fold(bare, Sheet::with_queen)
    }

    pub fn with_queen(mut self, queen: Spot) -> Sheet {
        self.lines.retain(|&line| !is_on(queen, line));
        self.candidates.retain(|&(row, column, colour)| {
            let (down, across) = (row.abs_diff(queen.0), column.abs_diff(queen.1));
            let is_attacked = colour == queen.2 && (down == 0 || across == 0 || down == across);
            !is_attacked && (down, across) != (0, 0)
        });
        self
    }

    pub fn without(mut self, spot: Spot) -> Sheet {
        self.candidates.retain(|&other| other != spot);
        self
    }

    pub fn on(&self, line: Line) -> Vec<Spot> {
        let all = self.candidates.iter().copied();
        all.filter(|&spot| is_on(spot, line)).collect()
    }

    pub fn is_dead_end(&self) -> bool {
        let has_some = |&line: &Line| self.candidates.iter().any(|&spot| is_on(spot, line));
        !self.lines.iter().all(has_some)
    }

    pub fn last(&self) -> Option<Spot> {
        let mut lines = self.lines.iter().map(|&line| self.on(line));
        lines.find(|spots| spots.len() == 1).map(|spots| spots[0])
    }

    /// The sheet with a queen on `spot`, and for a trial after the queens that she forces.
    pub fn supposing(&self, spot: Spot, is_trial: bool) -> Sheet {
        let mut sheet = self.clone().with_queen(spot);
        while is_trial
            && !sheet.is_dead_end()
            && let Some(forced) = sheet.last()
        {
            sheet = sheet.with_queen(forced);
        }
        sheet
    }

    /// The sheet after all that one rule, 0 to 2, can do at once, if that is anything.
    pub fn after(&self, rule: usize) -> Option<Sheet> {
        if self.is_dead_end() {
            return None;
        }
        if rule == 0 {
            return Some(self.clone().with_queen(self.last()?));
        }
        let mut next = self.clone();
        next.candidates
            .retain(|&spot| !self.supposing(spot, rule == 2).is_dead_end());
        (next.candidates != self.candidates).then_some(next)
    }

    pub fn easiest_rule(&self) -> Option<usize> {
        (0..3).find(|&rule| self.after(rule).is_some())
    }

    /// 0 for easy, up to 2 for hard.
    pub fn level(&self) -> Option<usize> {
        (0..3).find(|&level| {
            let mut sheet = self.clone();
            while let Some(next) = (0..=level).find_map(|rule| sheet.after(rule)) {
                sheet = next;
            }
            sheet.lines.is_empty()
        })
    }
}
