//! Every speed figure, as a ratio to a baseline in the same run.
//!
//! `cargo bench -- mix` runs the jobs whose name has that word. Those of `table!` need
//! `--all-features`.

mod baselines;
mod boards;
mod cliffs;
mod command;
mod contest;
mod emitted;
mod generating;
mod large;
mod line_search;
mod puzzles;
mod small;
mod sweeps;
mod wide;

fn main() {
    let mut contests = contest::Contests::from_arguments();
    small::run(&mut contests);
    large::run(&mut contests);
    sweeps::run(&mut contests);
    cliffs::run(&mut contests);
    wide::run(&mut contests);
    puzzles::run(&mut contests);
    generating::run(&mut contests);
    command::run(&mut contests);
    emitted::run(&mut contests);
    contests.print_ratios();
}
