//! The steps that are needed, each with the queens that it forces.

use super::position::{Outlook, Position, most_supposed};
use super::reasoning::Steps;
use super::spot::{LineId, Spot};
use super::step::{Rule, Step};
use crate::level::Level;
use crate::model::MAX_SIZE;
use core::iter::{self, FusedIterator};
use core::ops::Range;

/// The [`Steps`] that place a queen or that a later one needs, each with the queens that it forces.
/// Made by [`Puzzle::explain`](crate::PuzzleOf::explain).
///
/// If the rules do not finish the puzzle, no step is left out. This iterator takes 2 KiB, where
/// `Steps` takes under 100 bytes.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Explanation(Argument<{ Spot::COUNT }>);

impl Explanation {
    pub(super) fn new(position: Position) -> Explanation {
        let steps = Steps(position).map(|it| (Spot::new(it.row, it.column, it.colour), it.rule));
        Explanation(Argument::shortened(position, steps, Position::is_solved))
    }
}

impl Iterator for Explanation {
    type Item = (Step, Forced);

    fn next(&mut self) -> Option<(Step, Forced)> {
        let mut supposed = self.0.position;
        let mut step = self.0.next()?;
        supposed.place(Spot::new(step.row, step.column, step.colour));

        let mut ahead = supposed;
        let forced = iter::from_fn(|| match ahead.outlook() {
            Outlook::Last(spot, _) if step.rule == Rule::Trial => {
                ahead.place(spot);
                Some((spot, Rule::Last))
            }
            _ => None,
        });
        let is_dead_end = |end: &Position| matches!(end.outlook(), Outlook::DeadEnd(_));
        let forced = Argument::shortened(supposed, forced, is_dead_end);
        if step.rule == Rule::Trial
            && let Outlook::DeadEnd(line) = forced.end(None)?.outlook()
        {
            step.line = line.into();
        }
        Some((step, Forced(forced)))
    }
}

impl FusedIterator for Explanation {}

/// The [`Rule::Last`] steps that lead from a trial's supposed queen to its line with no candidate.
/// Each has the line that forces it. Only those that the trial needs are here, and a step by
/// another rule has none.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Forced(Argument<{ 2 * MAX_SIZE }>);

impl Iterator for Forced {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.next()
    }
}

impl FusedIterator for Forced {}

/// Up to `N` steps, each of which holds after those before it.
#[derive(Clone, Debug)]
struct Argument<const N: usize> {
    position: Position,
    /// `None` for a step that was left out.
    steps: [Option<(Spot, Rule)>; N],
    /// Places in `steps`. They are taken modulo `N`, which spares the code of a bounds check.
    to_come: Range<usize>,
}

impl<const N: usize> Argument<N> {
    /// Leaves out each step without which the others still hold, and reach the goal. It works
    /// from the end, so that no step is kept for the sake of one that is then left out.
    fn shortened(
        position: Position,
        steps: impl Iterator<Item = (Spot, Rule)>,
        is_goal: impl Fn(&Position) -> bool,
    ) -> Self {
        let mut argument = Argument {
            position,
            steps: [None; N],
            to_come: 0..0,
        };
        for (slot, step) in argument.steps.iter_mut().zip(steps) {
            *slot = Some(step);
            argument.to_come.end += 1;
        }
        if argument.end(None).is_some_and(|end| is_goal(&end)) {
            for at in argument.to_come.clone().rev() {
                if argument.end(Some(at)).is_some_and(|end| is_goal(&end)) {
                    argument.steps[at % N] = None;
                }
            }
        }
        argument
    }

    /// Where the steps lead without the one `left_out`, or `None` if a later one then fails.
    fn end(&self, left_out: Option<usize>) -> Option<Position> {
        let mut position = self.position;
        for at in self.to_come.clone().filter(|&at| Some(at) != left_out) {
            if let Some((spot, rule)) = self.steps[at % N] {
                if left_out.is_some_and(|left_out| left_out < at) {
                    reason(&position, spot, rule)?;
                }
                take(&mut position, spot, rule);
            }
        }
        Some(position)
    }

    fn next(&mut self) -> Option<Step> {
        let (spot, rule) = self.to_come.find_map(|at| self.steps[at % N])?;
        let line = reason(&self.position, spot, rule)?;
        take(&mut self.position, spot, rule);
        Some(spot.step(rule, line))
    }
}

/// The line by which `rule` applies to a candidate, if it does.
fn reason(position: &Position, spot: Spot, rule: Rule) -> Option<LineId> {
    let level = match rule {
        Rule::Last => return position.line_of_last(spot),
        Rule::Empties => Level::Medium,
        Rule::Trial => Level::Hard,
    };
    let (_, line) = position.refute(spot, most_supposed(level))?;
    Some(line)
}

fn take(position: &mut Position, spot: Spot, rule: Rule) {
    match rule {
        Rule::Last => position.place(spot),
        _ => position.rule_out(spot),
    }
}
