//! Splits a command's arguments into options and operands.

use crate::shared::failure::{Failure, Result, quoted};
use std::ffi::{OsStr, OsString};

#[derive(Default)]
pub struct Arguments {
    pub command: &'static str,
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    /// `known` names the options of `command`. One that takes a value ends in `=` there.
    pub fn parse(
        command: &'static str,
        known: &[&'static str],
        words: &[OsString],
    ) -> Result<Arguments> {
        let mut arguments = Arguments {
            command,
            ..Arguments::default()
        };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" {
                arguments.operands.extend(words.by_ref().cloned());
                continue;
            }
            if text == "-" || !text.starts_with('-') || text.parse::<i128>().is_ok() {
                arguments.operands.push(word.clone());
                continue;
            }
            let (given, attached) = split_option(&text);
            let names = || known.iter().map(|option| option.trim_end_matches('='));
            let Some((name, option)) = names().zip(known).find(|(name, _)| *name == given) else {
                let hint = suggestion(given, names())
                    .unwrap_or(format!("see 'queentab {command} --help'"));
                return Err(Failure::Refused(format!(
                    "{command} has no option {}; {hint}",
                    quoted(text.split('=').next().unwrap_or_default())
                )));
            };
            let value = match (option.ends_with('='), attached) {
                (true, None) => words.next().cloned().ok_or("needs a value"),
                (true, Some(start)) => {
                    tail(word, start).ok_or("needs this value as an argument of its own")
                }
                (false, None) => Ok(OsString::new()),
                (false, Some(_)) => Err("takes no value"),
            };
            let value = value.map_err(|cause| Failure::Refused(format!("{name} {cause}")))?;
            arguments.options.push((name, value));
        }
        Ok(arguments)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The last value counts.
    pub fn value(&self, name: &str) -> Option<&OsStr> {
        self.options
            .iter()
            .rev()
            .find(|(given, _)| *given == name)
            .map(|(_, value)| value.as_os_str())
    }

    /// The option's value as `parse` reads it. `expected` says what `parse` takes.
    pub fn parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let value = self.value(name);
        value
            .map(|value| read(name, value, expected, parse))
            .transpose()
    }

    /// As `parsed`, for an option that may be repeated.
    pub fn all_parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>> {
        let given = self.options.iter().filter(|(given, _)| *given == name);
        given
            .map(|(_, value)| read(name, value, expected, &parse))
            .collect()
    }

    pub fn number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let expected = format!("a whole number from {least} to 2^64 - 1");
        self.parsed(name, &expected, |text| {
            text.parse().ok().filter(|&number| number >= least)
        })
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.value(name)
            .map(|value| choose(name, value, choices))
            .transpose()
    }

    /// Refuses `name` beside any of `others`.
    pub fn keep_apart(&self, name: &str, others: &[&str]) -> Result {
        match others
            .iter()
            .find(|other| self.has(name) && self.has(other))
        {
            Some(other) => Err(Failure::Refused(format!("{name} does not go with {other}"))),
            None => Ok(()),
        }
    }
}

fn read<T>(
    name: &str,
    value: &OsStr,
    expected: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T> {
    let value = value.to_string_lossy();
    let refusal = || Failure::Refused(format!("{name} takes {expected}, not {}", quoted(&value)));
    parse(&value).ok_or_else(refusal)
}

/// The choice that `word` names. `subject` is what takes it.
pub fn choose<T: Copy>(subject: &str, word: &OsStr, choices: &[(&str, T)]) -> Result<T> {
    let chosen = choices.iter().find(|(name, _)| word == *name);
    chosen.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        Failure::Refused(format!(
            "{subject} takes one of {}, not {}",
            names.join(", "),
            quoted(&word.to_string_lossy())
        ))
    })
}

/// Asks whether the nearest of `names` was meant, if one is near.
pub fn suggestion<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.to_lowercase();
    let distance = |name: &str| {
        if typed.len() > 2 && name.starts_with(&typed) {
            0
        } else {
            edits(&typed, name)
        }
    };
    let (edits, nearest) = names.map(|name| (distance(name), name)).min()?;
    (edits <= 2).then(|| format!("did you mean '{nearest}'?"))
}

/// The Levenshtein distance.
fn edits(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, a) in from.bytes().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], done + 1);
        for (at, b) in to.bytes().enumerate() {
            let best = (diagonal + usize::from(a != b)).min(row[at].min(row[at + 1]) + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[to.len()]
}

/// An option's long name, and where its value starts if it is in the same word.
fn split_option(word: &str) -> (&str, Option<usize>) {
    match word.split_once('=') {
        _ if word == "-h" => ("--help", None),
        _ if word == "-V" => ("--version", None),
        _ if word == "-o" => ("--output", None),
        Some(("-o", _)) => ("--output", Some(3)),
        _ if word.starts_with("-o") => ("--output", Some(2)),
        Some((name, _)) => (name, Some(name.len() + 1)),
        None => (word, None),
    }
}

#[cfg(unix)]
fn tail(word: &OsStr, start: usize) -> Option<OsString> {
    use std::os::unix::ffi::OsStrExt;
    word.as_bytes()
        .get(start..)
        .map(|bytes| OsStr::from_bytes(bytes).into())
}

#[cfg(not(unix))]
fn tail(word: &OsStr, start: usize) -> Option<OsString> {
    word.to_str()?.get(start..).map(OsString::from)
}
