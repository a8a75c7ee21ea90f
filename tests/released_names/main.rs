//! Every public name of each release, with its type, and every flag. A change that breaks a
//! dependent fails here, so lines are added to these files and never changed.

#![allow(clippy::type_complexity, reason = "the types are what is held")]

#[path = "../common/mod.rs"]
mod common;
mod v0_1_0;
mod v0_1_1_command;
mod v0_1_1_library;

use queentab::Placement;
use std::fmt::Debug;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

type Pair = (Placement, Placement);

trait Plain: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Plain for T {}

fn yields<T>(items: impl FusedIterator<Item = T> + Plain) -> usize {
    items.count()
}
