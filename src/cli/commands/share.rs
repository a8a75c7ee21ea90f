//! The line of JSON that `count --shard` prints and `sum` reads.

use crate::failure::{Place, Result};
use crate::input::{Item, Tree};
use crate::listed_board::ListedBoard;
use crate::output::notation::json_list;
use crate::run::wide_count::Shard;
use queentab::Cell;
use queentab::wide::WidePlan;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

const WHOLE: &str = "expected a whole line from count --shard K/M";
const BARE: &str = "a bare number does not say which shard of which board it is; count it again";

/// The numbers of each field of an object.
type Fields = BTreeMap<String, Vec<u64>>;

/// The result of a shard, with all that `sum` needs to tell which count it is part of.
pub struct Share {
    pub size: u64,
    /// The row and the column of each blocked cell, and of each given queen, from 1.
    pub cells: [Vec<u64>; 2],
    pub shard: Shard,
    /// The [`WidePlan::VERSION`] of the program that counted it.
    pub plan: u64,
    pub solutions: u64,
}

impl Share {
    pub fn new(board: &ListedBoard, shard: Shard, solutions: u64) -> Share {
        let numbers = |&(row, column): &(u32, u32)| [row + 1, column + 1].map(u64::from);
        let cells = |kind| board.list(kind).iter().flat_map(numbers).collect();
        Share {
            size: board.size.into(),
            cells: [Cell::Blocked, Cell::Queen].map(cells),
            shard,
            plan: WidePlan::VERSION.into(),
            solutions,
        }
    }

    /// Gives `visit` each object up to the end of the line or list. Spaces, the order of the fields
    /// and further fields do not matter, but an object that is cut short is refused.
    pub fn read(tree: &mut Tree, visit: &mut dyn FnMut(Share, &Place) -> Result) -> Result {
        while let Some((name, item)) = tree.next()? {
            let place = tree.place.clone();
            match item {
                Item::List('[') if name.is_empty() => Share::read(tree, visit)?,
                Item::List('{') if name.is_empty() => {
                    let fields = fields(tree)
                        .map_err(|failure| failure.with_hint(Some(format!("; {WHOLE}"))))?;
                    visit(place.locate(Share::of(&fields).ok_or(WHOLE))?, &place)?;
                    tree.lines.idle = 0;
                }
                Item::Words(text) if text.trim().parse::<u64>().is_ok() => {
                    return place.refuse(BARE);
                }
                _ => return place.refuse(WHOLE),
            }
        }
        Ok(())
    }

    fn of(fields: &Fields) -> Option<Share> {
        let number = |name: &str| {
            fields
                .get(name)
                .filter(|own| own.len() == 1)
                .map(|own| own[0])
        };
        Some(Share {
            size: number("size")?,
            cells: [
                fields.get("blocked")?.clone(),
                fields.get("queens")?.clone(),
            ],
            shard: Shard::new(
                number("shard")?.try_into().ok()?,
                number("shards")?.try_into().ok()?,
            )?,
            plan: number("plan")?,
            solutions: number("share")?,
        })
    }
}

/// The fields up to a closing bracket. A value that is not whole numbers gives none, and the items
/// without a name count as one field.
fn fields(tree: &mut Tree) -> Result<Fields> {
    let mut found = Fields::new();
    while let Some((name, item)) = tree.next()? {
        let numbers = match item {
            Item::List(_) => fields(tree)?.remove("").unwrap_or_default(),
            Item::Words(text) => text.split(',').flat_map(|own| own.trim().parse()).collect(),
            Item::Quoted(_) | Item::Bar => Vec::new(),
        };
        found.entry(name).or_default().extend(numbers);
    }
    Ok(found)
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |cell: &[u64]| json_list(cell.iter().map(u64::to_string));
        let [blocked, queens] = self
            .cells
            .each_ref()
            .map(|own| json_list(own.chunks(2).map(cell)));
        let (size, Shard(own, all), plan) = (self.size, self.shard, self.plan);
        write!(
            f,
            r#"{{"size":{size},"blocked":{blocked},"queens":{queens},"#
        )?;
        writeln!(
            f,
            r#""shard":{own},"shards":{all},"plan":{plan},"share":{}}}"#,
            self.solutions
        )
    }
}
