//! Lists of literals: the library's own tables, cut to the sizes that were asked for, and packs.

use super::source::Source;
use crate::model::MAX_MASKED;
use crate::query::Board;
use crate::tables::{self, Class, DEGREES, MASKS, ON_CELL, PAIRS, PARTNERS, STARTS};
use core::fmt::{self, Display, Formatter, Write};

impl Source<'_> {
    pub(super) fn write_list(&self, f: &mut Formatter, indent: &str, list: &str) -> fmt::Result {
        let suffix = self.language.facts().mask_suffix;
        let long = |digits| move |value| Hex(value, digits, suffix);
        let word = |value: u32| Hex(value.into(), 8, "");
        let classes = || self.sizes.clone().flat_map(tables::classes);
        let masks = || self.parts(&MASKS);
        match list {
            "counts" => {
                let boards = (0..=self.max_counted).flat_map(Board::open);
                write_items(f, indent, 9, boards.map(|board| board.count_solutions()))
            }
            "pairs" => write_items(f, indent, 9, self.sizes.clone().map(|n| PAIRS[n])),
            "starts" => write_items(f, indent, 9, starts(masks())),
            "masks" => {
                for masks in masks().chain(padding(masks(), &[0][..])) {
                    write_items(f, indent, 4, masks.iter().copied().map(long(16)))?;
                }
                Ok(())
            }
            "mask_arms" => {
                for (n, masks) in self.sizes.clone().zip(masks()) {
                    writeln!(f, "{indent}{n} => &[")?;
                    let inner = format_args!("{indent}    ");
                    write_items(f, inner, 4, masks.iter().copied().map(long(16)))?;
                    writeln!(f, "{indent}],")?;
                }
                Ok(())
            }
            "on_cell" => write_items(f, indent, 6, self.on_cell().map(long(1))),
            "partners" => {
                let rows = self.parts(&PARTNERS).flatten().copied();
                write_items(f, indent, 5, rows.chain(padding(masks(), 0)).map(long(1)))
            }
            "degrees" => {
                let degrees = self.parts(&DEGREES).flatten().copied();
                write_items(f, indent, 23, degrees.chain(padding(masks(), 0)))
            }
            "class_starts" => write_items(f, indent, 9, starts(classes())),
            "classes" => {
                let rows = classes().flatten().map(words_of);
                let words = rows.chain(padding(classes(), [0; 4])).flatten();
                write_items(f, indent, 4, words.map(word))
            }
            "class_rows" => classes().flatten().try_for_each(|class| {
                let [top, bottom, straight, crossed] = words_of(class).map(word);
                writeln!(f, "{indent}[{top}, {bottom}, {straight}, {crossed}],")
            }),
            "records" => {
                let pack = self.pack()?;
                let bytes = pack.records().flatten();
                let bytes = bytes.flat_map(|record| record.into_iter().take(pack.record_len()));
                write_items(f, indent, pack.record_len(), bytes)
            }
            _ => Err(fmt::Error),
        }
    }

    fn parts<T>(&self, table: &'static [T]) -> impl Iterator<Item = &'static [T]> + Clone {
        self.sizes.clone().flat_map(|n| tables::of_size(table, n))
    }

    /// For each cell, the placements that use it: one word for all sizes below 8, and two for 8×8.
    /// Bit i of the first stands for the ith mask, so it shifts down when the smallest sizes are
    /// left out.
    fn on_cell(&self) -> impl Iterator<Item = u64> {
        let (first, last) = self.sizes.clone().into_inner();
        let kept = (1 << STARTS[MAX_MASKED.min(last + 1)]) - 1;
        let large = u64::from(last == MAX_MASKED);
        ON_CELL.iter().flat_map(move |&[smaller, low, high]| {
            [(smaller & kept) >> STARTS[first], large * low, large * high]
        })
    }
}

fn words_of(class: &Class) -> [u32; 4] {
    let (top, bottom) = (class.mask as u32, (class.mask >> 32) as u32);
    [top, bottom, class.straight, class.crossed]
}

/// Where each part starts once the parts are joined, and where the last one ends.
fn starts<T: 'static>(parts: impl Iterator<Item = &'static [T]>) -> impl Iterator<Item = usize> {
    let ends = parts.scan(0, |end, part| {
        *end += part.len();
        Some(*end)
    });
    [0].into_iter().chain(ends)
}

/// A dummy item if the list would be empty, since C has no empty arrays.
fn padding<T: 'static, P>(mut parts: impl Iterator<Item = &'static [T]>, with: P) -> Option<P> {
    parts.all(<[T]>::is_empty).then_some(with)
}

/// A number, its least number of digits, and the suffix that makes a literal wide enough.
struct Hex(u64, usize, &'static str);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let &Hex(value, digits, suffix) = self;
        write!(f, "0x{value:0digits$x}{suffix}")
    }
}

fn write_items(
    f: &mut Formatter<'_>,
    indent: impl Display,
    per_line: usize,
    mut items: impl Iterator<Item: Display>,
) -> fmt::Result {
    while let Some(first) = items.next() {
        write!(f, "{indent}{first},")?;
        for item in items.by_ref().take(per_line - 1) {
            write!(f, " {item},")?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}
