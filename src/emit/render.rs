//! Fills in a template. A placeholder is a word between two `@`.

use super::{Program, Source};
use crate::Board;
use core::fmt::{self, Display, Formatter, Write};

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let facts = self.language.facts();
        let template = match self.program {
            None => facts.tables,
            Some(Program::Hdu2553) => facts.hdu2553,
            Some(Program::TwoN) => facts.two_n,
        };
        self.write_lines(f, template.lines())
    }
}

impl Source<'_> {
    /// Going by lines gives LF line ends, however the template was checked out.
    fn write_lines<'t>(
        &self,
        f: &mut Formatter<'_>,
        lines: impl Iterator<Item = &'t str>,
    ) -> fmt::Result {
        for line in lines {
            let indent = &line[..line.len() - line.trim_start().len()];
            match line.trim_start() {
                "@counts@" => write_list(f, indent, 9, self.counts_list())?,
                "@starts@" => write_list(f, indent, 9, self.starts())?,
                "@masks@" => self.write_masks(f, indent)?,
                "@tables@" => self.write_tables(f)?,
                _ => {
                    for (at, piece) in line.split('@').enumerate() {
                        if at % 2 == 0 {
                            f.write_str(piece)?
                        } else {
                            self.write_value(f, piece)?
                        }
                    }
                    f.write_char('\n')?;
                }
            }
        }
        Ok(())
    }

    /// The tables within a program, without their own heading.
    fn write_tables(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = self.language.facts().tables.lines();
        self.write_lines(f, lines.skip_while(|line| !line.is_empty()).skip(1))
    }

    fn write_value(&self, f: &mut Formatter<'_>, placeholder: &str) -> fmt::Result {
        match placeholder {
            "version" => f.write_str(env!("CARGO_PKG_VERSION")),
            "command" => self.write_command(f),
            "name" => f.write_str(self.name),
            "max" => write!(f, "{}", self.max_counted),
            "first" => write!(f, "{}", self.sizes.start()),
            "last" => write!(f, "{}", self.sizes.end()),
            "count_bits" => write!(f, "{}", self.count_bits()),
            "counts_len" => write!(f, "{}", self.max_counted + 1),
            "starts_len" => write!(f, "{}", self.starts().count()),
            "masks_len" => write!(f, "{}", self.masks().flatten().count().max(1)),
            "most_masks" => write!(f, "{}", self.masks().map(<[u64]>::len).fold(1, usize::max)),
            _ => Err(fmt::Error),
        }
    }

    fn write_command(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "queentab emit {}", self.language.name())?;
        if let Some(program) = self.program {
            return write!(f, " --program {}", program.name());
        }
        let (first, last) = self.sizes.clone().into_inner();
        write!(
            f,
            " --counts {} --sizes {first}-{last} --name {}",
            self.max_counted, self.name
        )
    }

    fn write_masks(&self, f: &mut Formatter<'_>, indent: &str) -> fmt::Result {
        // C has no empty arrays.
        let padding = self.masks().all(<[u64]>::is_empty).then_some(&[0][..]);
        let suffix = self.language.facts().mask_suffix;
        for masks in self.masks().chain(padding) {
            write_list(f, indent, 4, masks.iter().map(|&mask| Mask(mask, suffix)))?;
        }
        Ok(())
    }

    fn counts_list(&self) -> impl Iterator<Item = u64> {
        (0..=self.max_counted)
            .flat_map(Board::open)
            .map(|board| board.count_solutions())
    }

    /// Size 13 is the first with 2^16 solutions.
    fn count_bits(&self) -> u32 {
        if self.max_counted < 13 { 16 } else { 32 }
    }

    fn masks(&self) -> impl Iterator<Item = &'static [u64]> {
        self.sizes.clone().flat_map(crate::masks)
    }

    fn starts(&self) -> impl Iterator<Item = usize> {
        (0..=self.masks().count()).map(|sizes| self.masks().take(sizes).flatten().count())
    }
}

/// A mask, and the suffix that makes a literal 64 bits wide.
struct Mask(u64, &'static str);

impl Display for Mask {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:#018x}{}", self.0, self.1)
    }
}

fn write_list(
    f: &mut Formatter<'_>,
    indent: &str,
    per_line: usize,
    items: impl Iterator<Item: Display>,
) -> fmt::Result {
    let mut items = items.peekable();
    while items.peek().is_some() {
        for (at, item) in items.by_ref().take(per_line).enumerate() {
            write!(f, "{}{item},", if at == 0 { indent } else { " " })?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}
