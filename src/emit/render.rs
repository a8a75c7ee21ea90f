//! Fills in a template.
//!
//! A placeholder is a word between two `@`. Alone on a line, it is a list or another template.
//! The lines from `@if module@` to `@end@` are left out of a program, and those from
//! `@if package@` are left out without a package.

use super::program::Program;
use super::source::{Contents, Source};
use crate::tables::COUNTS;
use core::fmt::{self, Display, Formatter, Write};

impl Display for Source<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let facts = self.language.facts();
        let template = match self.contents {
            Contents::Tables => facts.tables,
            Contents::Pack(_) => facts.pack.ok_or(fmt::Error)?,
            Contents::Program(Program::Hdu2553) => facts.hdu2553,
            Contents::Program(Program::TwoN) => facts.two_n,
        };
        self.write_template(f, template)
    }
}

impl Source<'_> {
    /// Writes line by line, so that the output has LF line ends even if git gave the template CRLF.
    fn write_template(&self, f: &mut Formatter<'_>, template: &str) -> fmt::Result {
        let facts = self.language.facts();
        let mut is_wanted = true;
        for line in template.lines() {
            let (indent, text) = line.split_at(line.len() - line.trim_start().len());
            let alone = text
                .strip_prefix('@')
                .and_then(|text| text.strip_suffix('@'));
            match alone {
                Some("if module") => is_wanted = !self.is_program(),
                Some("if package") => is_wanted = self.package.is_some(),
                Some("end") => is_wanted = true,
                _ if !is_wanted => {}
                Some("tables") => self.write_template(f, facts.tables)?,
                Some("main") => self.write_template(f, include_str!("templates/main.js"))?,
                Some("prelude") => self.write_template(f, include_str!("templates/prelude.h"))?,
                Some("postlude") => self.write_template(f, include_str!("templates/postlude.h"))?,
                Some(list) => self.write_list(f, indent, list)?,
                None => self.write_line(f, line)?,
            }
        }
        Ok(())
    }

    fn write_line(&self, f: &mut Formatter<'_>, mut line: &str) -> fmt::Result {
        while let Some((text, rest)) = line.split_once('@') {
            f.write_str(text)?;
            line = match rest.split_once('@') {
                Some((word, after)) if !word.contains(' ') => {
                    self.write_value(f, word).map(|()| after)
                }
                // Not a placeholder, but a JSDoc tag such as `@param`.
                _ => f.write_char('@').map(|()| rest),
            }?;
        }
        f.write_str(line)?;
        f.write_char('\n')
    }

    fn write_value(&self, f: &mut Formatter<'_>, placeholder: &str) -> fmt::Result {
        match placeholder {
            "version" => f.write_str(env!("CARGO_PKG_VERSION")),
            "command" => self.write_command(f),
            "name" => f.write_str(self.name),
            "package" => f.write_str(self.package.unwrap_or_default()),
            "public" => f.write_str(self.package.map_or("", |_| "public ")),
            // A judge's Rust may be too old for loops in a `const fn`, and its Node may run the
            // program as a script, where `export` is an error.
            "const" | "export" if self.is_program() => Ok(()),
            "const" | "export" => write!(f, "{placeholder} "),
            "max" => write!(f, "{}", self.max_counted),
            "first" => write!(f, "{}", self.sizes.start()),
            "last" => write!(f, "{}", self.sizes.end()),
            // Size 13 is the first with 2^16 solutions.
            "count_bits" => f.write_str(if self.max_counted < 13 { "16" } else { "32" }),
            "counts_len" => write!(f, "{}", self.max_counted + 1),
            "puzzles" => write!(f, "{}", self.pack()?.len()),
            "record_len" => write!(f, "{}", self.pack()?.record_len()),
            _ => Err(fmt::Error),
        }
    }

    fn write_command(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "queentab emit {}", self.language.name())?;
        let (max, name) = (self.max_counted, self.name);
        let (first, last) = self.sizes.clone().into_inner();
        match self.contents {
            Contents::Tables => write!(f, " --counts {max} --sizes {first}-{last} --name {name}"),
            Contents::Pack(pack) if pack.colours() == 1 => {
                write!(f, " --puzzles FILE --name {name}")
            }
            Contents::Pack(_) => write!(f, " --puzzles FILE --pairs --name {name}"),
            Contents::Program(program) if max == COUNTS.len() - 1 => {
                write!(f, " --program {}", program.name())
            }
            Contents::Program(program) => write!(f, " --program {} --counts {max}", program.name()),
        }?;
        match self.package {
            Some(package) => write!(f, " --package {package}"),
            None => Ok(()),
        }
    }
}
