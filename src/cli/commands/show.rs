//! `show`: how many solutions or pairs use each cell.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::{Result, counted};
use crate::heat_map::HeatMap;
use crate::output::Output;
use crate::threads::Threads;
use crate::{solve, svg};
use queentab::Cell;

pub const COMMAND: Command = Command {
    name: "show",
    options: &["--pairs", "--format=", "--invert", "--threads="],
    help: include_str!("../help/show.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let as_svg = arguments
        .choice("--format", &[("text", false), ("svg", true)])?
        .unwrap_or(false);
    let (drawing, question) = super::only_board("show", arguments)?;
    let progress = output.bar.restart();
    let (heat, totals) = match question {
        Question::Solutions => {
            let heat = solve::solution_heat(&drawing.board(), threads, progress)?;
            let total = counted(heat.total(), "solution");
            (heat, total)
        }
        Question::Pairs => {
            let boards = drawing.boards();
            let heat = solve::pair_heat(&boards, threads, progress)?;
            let pairs = counted(heat.total(), "pair");
            let solutions = match [boards.black(), boards.white()]
                .map(|board| board.count_solutions())
            {
                [both, _] if boards.black() == boards.white() => counted(both, "solution"),
                [black, white] => format!("{black} black and {}", counted(white, "white solution")),
            };
            (heat, format!("{pairs}, from {solutions}"))
        }
    };
    let map = HeatMap {
        drawing,
        heat,
        notes: [totals].into_iter().chain(why_none(&drawing)).collect(),
    };
    output.text(if as_svg {
        svg::heat_map(&map)
    } else {
        text(&map, output.wants_colour())
    })
}

/// Names the first row or column that has no free cell.
fn why_none(drawing: &Drawing) -> Option<String> {
    let lines = 0..drawing.size();
    let blocked = |row, column| drawing.cell(row, column) == Cell::Blocked;
    let row = lines
        .clone()
        .find(|&row| lines.clone().all(|column| blocked(row, column)));
    let column = lines
        .clone()
        .find(|&column| lines.clone().all(|row| blocked(row, column)));
    let (kind, at) = row
        .map(|row| ("Row", row))
        .or(column.map(|column| ("Column", column)))?;
    Some(format!(
        "{kind} {} has no free cell, so the answer is 0.",
        at + 1
    ))
}

fn text(map: &HeatMap, in_colour: bool) -> String {
    let width = map.hottest().to_string().len();
    let mut text = String::new();
    for (row, column, cell) in map.drawing.cells() {
        let label = if cell == Cell::Free {
            map.heat.get(row, column).to_string()
        } else {
            cell.symbol().into()
        };
        text += &if in_colour {
            let [paper, ink] = map.colours(row, column).map(terminal_colour);
            format!("\x1b[48;5;{paper};38;5;{ink}m {label:>width$} \x1b[0m")
        } else {
            format!("{}{label:>width$}", if column == 0 { "" } else { " " })
        };
        text.extend((column + 1 == map.drawing.size()).then_some('\n'));
    }
    format!("{text}\n{}\n", map.notes.join("\n"))
}

/// The nearest colour in the 6×6×6 cube that terminals have, whose levels are 0, 95, 135 and so on.
fn terminal_colour(rgb: [u8; 3]) -> u8 {
    let level = |value: u8| {
        if value < 48 {
            0
        } else {
            (value.max(75) - 35) / 40
        }
    };
    16 + rgb
        .into_iter()
        .fold(0, |colour, value| 6 * colour + level(value))
}
