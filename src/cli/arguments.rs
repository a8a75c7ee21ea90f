//! Splits a command's arguments into options and operands.

use crate::failure::{Failure, Result, quoted, refuse};
use std::ffi::{OsStr, OsString};
use std::str::FromStr;
use std::time::Duration;

/// One option, as `commands::flags` defines it.
pub struct Flag {
    /// Its name, and then a name for its value if it takes one.
    usage: &'static str,
    /// Their names, with spaces between them. None stands for every command.
    commands: &'static str,
    help: &'static str,
    short: Option<&'static str>,
    is_repeatable: bool,
}

impl Flag {
    pub const fn new(usage: &'static str, commands: &'static str, help: &'static str) -> Flag {
        Flag {
            usage,
            commands,
            help,
            short: None,
            is_repeatable: false,
        }
    }

    pub const fn or(mut self, short: &'static str) -> Flag {
        self.short = Some(short);
        self
    }

    pub const fn repeatable(mut self) -> Flag {
        self.is_repeatable = true;
        self
    }

    pub fn is_for(&self, command: &str) -> bool {
        self.commands.is_empty() || self.commands.split(' ').any(|name| name == command)
    }

    /// Its lines on a help page.
    pub fn help(&self) -> String {
        let short = self.short.map_or(String::new(), |it| format!("{it}, "));
        let mut help = self.help.replace('\n', &format!("\n{:23}", ""));
        help.extend(self.is_repeatable.then_some("; may be repeated"));
        format!("  {:20} {help}\n", short + self.usage)
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    /// What follows its name in `word`, if that is this option: nothing, or a value.
    fn rest_of<'w>(&self, word: &'w str) -> Option<&'w str> {
        let long = word.strip_prefix(self.name());
        long.filter(|rest| rest.is_empty() || rest.starts_with('='))
            .or_else(|| word.strip_prefix(self.short?))
    }
}

#[derive(Default)]
pub struct Arguments {
    pub command: &'static str,
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    /// `all` has the options of every command.
    pub fn parse(command: &'static str, all: &[&Flag], words: &[OsString]) -> Result<Arguments> {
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
            let mut own = all.iter().filter(|flag| flag.is_for(command));
            let Some((flag, rest)) = own.find_map(|flag| Some((flag, flag.rest_of(&text)?))) else {
                return Err(no_such_option(command, all, &text));
            };
            let (name, start) = (flag.name(), text.len() - rest.len());
            let value = match (flag.usage != name, rest) {
                _ if arguments.has(name) && !flag.is_repeatable => Err("is given twice"),
                (true, "") => words.next().cloned().ok_or("needs a value; see --help"),
                (true, _) => tail(word, start + usize::from(rest.starts_with('=')))
                    .ok_or("needs this value as an argument of its own"),
                (false, "") => Ok(OsString::new()),
                (false, _) => Err("takes no value"),
            };
            let value = value.map_err(|cause| Failure::Refused(format!("{name} {cause}")))?;
            arguments.options.push((name, value));
        }
        Ok(arguments)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn value(&self, name: &str) -> Option<&OsStr> {
        self.values(name).next()
    }

    fn values(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        let given = self.options.iter().filter(move |(given, _)| *given == name);
        given.map(|(_, value)| value.as_os_str())
    }

    /// The option's value as `parse` reads it. `expected` says what `parse` takes.
    pub fn parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        Ok(self.all_parsed(name, expected, parse)?.pop())
    }

    /// As `parsed`, for an option that may be repeated.
    pub fn all_parsed<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>> {
        let read = |value: &OsStr| read(name, value, expected, &parse);
        self.values(name).map(read).collect()
    }

    pub fn number(&self, name: &str, least: u64) -> Result<Option<u64>> {
        let expected = format!("a whole number from {least} to 2^64 - 1");
        self.parsed(name, &expected, |text| {
            text.parse().ok().filter(|&number| number >= least)
        })
    }

    pub fn seed(&self) -> Result<u64> {
        Ok(self.number("--seed", 0)?.unwrap_or(0))
    }

    /// The value of `--timeout`.
    pub fn timeout(&self) -> Result<Option<Duration>> {
        self.parsed("--timeout", "a number of seconds above 0", |text| {
            let seconds: f64 = text.parse().ok().filter(|&seconds| seconds > 0.0)?;
            // Even an endless one stays below `Duration::MAX`, which stands for no `--timeout`.
            Some(Duration::from_secs_f64(seconds.min(1e18)))
        })
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let chosen = self.value(name).map(|value| choose(name, value, choices));
        chosen.transpose()
    }

    /// The value of `--format`. The first is the default.
    pub fn format<T: Copy>(&self, formats: &[(&str, T)]) -> Result<T> {
        Ok(self.choice("--format", formats)?.unwrap_or(formats[0].1))
    }

    /// Refuses `name` beside any of `others`.
    pub fn keep_apart(&self, name: &str, others: &[&str]) -> Result {
        match others.iter().find(|other| self.has(other)) {
            Some(other) if self.has(name) => refuse!("{name} does not go with {other}"),
            _ => Ok(()),
        }
    }
}

fn no_such_option(command: &str, all: &[&Flag], word: &str) -> Failure {
    let given = word.split('=').next().unwrap_or_default();
    let own = all.iter().filter(|flag| flag.is_for(command));
    // The option of another command is no typing mistake.
    let hint = suggestion(given, own.map(|flag| flag.name()))
        .filter(|_| all.iter().all(|flag| flag.name() != given))
        .unwrap_or(format!("see 'queentab {command} --help'"));
    Failure::Refused(format!("{command} has no option {}; {hint}", quoted(given)))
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
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    let find = |word: &str| Some(choices.iter().find(|(name, _)| word == *name)?.1);
    read(subject, word, &format!("one of {}", names.join(", ")), find)
}

/// `A-B` with A at most B, or `A` for `A-A`.
pub fn range<T: FromStr + Ord>(text: &str) -> Option<(T, T)> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    Some((least.parse().ok()?, most.parse().ok()?)).filter(|(least, most)| least <= most)
}

/// Asks whether the nearest of `names` was meant, if one is near.
pub fn suggestion<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.to_lowercase();
    let distance = |name: &str| match typed.len() > 2 && name.starts_with(&typed) {
        true => 0,
        false => edits(&typed, name),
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

#[cfg(unix)]
fn tail(word: &OsStr, start: usize) -> Option<OsString> {
    use std::os::unix::ffi::OsStrExt;
    Some(OsStr::from_bytes(word.as_bytes().get(start..)?).into())
}

#[cfg(not(unix))]
fn tail(word: &OsStr, start: usize) -> Option<OsString> {
    word.to_str()?.get(start..).map(OsString::from)
}
