//! `sum`: adds up the shards of one count, if each of them is there exactly once.

use super::share::Share;
use crate::arguments::Arguments;
use crate::failure::{Place, Result, refuse};
use crate::input::{self, Options};
use crate::output::Output;
use crate::run::threads::Threads;
use crate::run::wide_count::Shard;
use std::collections::BTreeMap;

/// How many of the missing shards an error names.
const MOST_NAMED: usize = 10;

/// Each shard so far by its number, and where it was found.
type Shares = BTreeMap<u32, (Share, Place)>;

pub fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let (mut shares, mut total) = (Shares::new(), 0_u64);
    let mut add = |share: Share, place: &Place| {
        place.locate(conflict(&shares, &share).map_or(Ok(()), Err))?;
        let sum = total.checked_add(share.solutions);
        total = place.locate(sum.ok_or("the shares add up to more than any board has"))?;
        shares.insert(share.shard.0, (share, place.clone()));
        Ok(())
    };
    let options = Options::parse(arguments, None)?;
    input::read_trees(&arguments.operands, &options, |mut tree| {
        Share::read(&mut tree, &mut add)
    })?;
    let Some((Share { shard, .. }, _)) = shares.values().next() else {
        refuse!("the input holds no shard");
    };
    let (all, missing) = (shard.1, shard.1 as usize - shares.len());
    if missing > 0 {
        let numbers = (1..=all).filter(|number| !shares.contains_key(number));
        let named = Vec::from_iter(numbers.take(MOST_NAMED).map(|k| k.to_string())).join(", ");
        let more = if missing > MOST_NAMED { ", …" } else { "" };
        refuse!("the input lacks {missing} of the {all} shards: {named}{more}");
    }
    output.number(&total.into())
}

/// Why `share` cannot be added to the others.
fn conflict(shares: &Shares, share: &Share) -> Option<String> {
    let (other, there) = shares.values().next()?;
    let (Shard(number, all), Shard(_, theirs)) = (share.shard, other.shard);
    Some(
        if (share.size, &share.cells) != (other.size, &other.cells) {
            format!("this is a shard of another board than {there}")
        } else if all != theirs {
            format!("this is one of {all} shards, but {there} is one of {theirs}")
        } else if share.plan != other.plan {
            format!(
                "this shard is of plan {}, but {there} is of plan {}; count them all with one \
             version of queentab",
                share.plan, other.plan
            )
        } else {
            let (_, there) = shares.get(&number)?;
            format!("shard {number}/{all} comes twice, also at {there}")
        },
    )
}
