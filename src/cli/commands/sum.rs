//! `sum`: adds up the shards of one count, if each of them is there exactly once.

use super::Command;
use crate::output::Output;
use crate::run::threads::Threads;
use crate::run::wide_count::{Shard, Share};
use crate::shared::arguments::Arguments;
use crate::shared::failure::{Failure, Place, Result, escaped, quoted};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

pub const COMMAND: Command = Command {
    name: "sum",
    help: include_str!("../help/sum.txt"),
    run,
};

/// Far more bytes than the line for a 24×24 board with every cell listed.
const LONGEST_LINE: u64 = 1 << 16;
/// How many of the missing shards an error names.
const MOST_NAMED: usize = 10;

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let (mut sum, stdin) = (Sum::default(), [OsString::from("-")]);
    let paths = &arguments.operands[..];
    for path in if paths.is_empty() { &stdin } else { paths } {
        if path == "-" {
            sum.read("<stdin>", io::stdin().lock())?;
        } else {
            let name = escaped(&path.to_string_lossy());
            let file = File::open(path).map_err(|error| Failure::io(&name, &error))?;
            sum.read(&name, BufReader::new(file))?;
        }
    }
    output.number(&sum.total()?.into())
}

#[derive(Default)]
struct Sum {
    /// Each shard so far by its number, and where it was found.
    shares: BTreeMap<u32, (Share, Place)>,
    total: u64,
}

impl Sum {
    fn read(&mut self, name: &str, mut file: impl BufRead) -> Result {
        let mut place = Place::first_line(name);
        loop {
            let mut line = Vec::new();
            let read = (&mut file).take(LONGEST_LINE).read_until(b'\n', &mut line);
            if read.map_err(|error| Failure::io(name, &error))? == 0 {
                return Ok(());
            }
            match String::from_utf8_lossy(&line).trim() {
                "" => {}
                text => self.add(parse(text, &place)?, &place)?,
            }
            place.line += 1;
        }
    }

    fn add(&mut self, share: Share, place: &Place) -> Result {
        let Shard(number, all) = share.shard;
        if let Some((other, there)) = self.shares.values().next() {
            if share.board != other.board {
                return place.refuse(format!("this is a shard of another board than {there}"));
            } else if all != other.shard.1 {
                let theirs = other.shard.1;
                return place.refuse(format!(
                    "this is one of {all} shards, but {there} is one of {theirs}"
                ));
            } else if share.plan != other.plan {
                return place.refuse(format!(
                    "this shard is of plan {}, but {there} is of plan {}; count them all with one \
                     version of queentab",
                    share.plan, other.plan
                ));
            }
        }
        if let Some((_, there)) = self.shares.get(&number) {
            return place.refuse(format!("shard {number}/{all} comes twice, also at {there}"));
        }
        let Some(total) = self.total.checked_add(share.solutions) else {
            return place.refuse("the shares add up to more than any board has");
        };
        self.total = total;
        self.shares.insert(number, (share, place.clone()));
        Ok(())
    }

    fn total(&self) -> Result<u64> {
        let Some((Share { shard, .. }, _)) = self.shares.values().next() else {
            return Err(Failure::Refused("the input holds no shard".into()));
        };
        let (all, missing) = (shard.1, shard.1 as usize - self.shares.len());
        if missing == 0 {
            return Ok(self.total);
        }
        let numbers = (1..=all).filter(|number| !self.shares.contains_key(number));
        let named: Vec<String> = numbers.take(MOST_NAMED).map(|k| k.to_string()).collect();
        Err(Failure::Refused(format!(
            "the input lacks {missing} of the {all} shards: {}{}",
            named.join(", "),
            if missing > MOST_NAMED { ", …" } else { "" }
        )))
    }
}

fn parse(line: &str, place: &Place) -> Result<Share> {
    match Share::parse(line) {
        Some(share) => Ok(share),
        None if line.parse::<u64>().is_ok() => place.refuse(
            "a bare number does not say which shard of which board it is; count it with --format json",
        ),
        None => place.refuse(format!(
            "expected a whole line from count --shard K/M --format json, not {}",
            quoted(line)
        )),
    }
}
