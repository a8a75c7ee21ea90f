//! `show`: how many solutions or pairs use each cell.

use super::Command;
use crate::input::{self, Options};
use crate::output::heat_map::{HeatMap, ink};
use crate::output::progress::Progress;
use crate::output::{Output, no_answer, pictures, terminal};
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Result, counted};
use queentab::{Cell, CellCounts};

#[derive(Clone, Copy)]
enum Format {
    Text,
    Json,
    Svg,
}

const FORMATS: [(&str, Format); 3] = [
    ("text", Format::Text),
    ("json", Format::Json),
    ("svg", Format::Svg),
];

pub const COMMAND: Command = Command {
    name: "show",
    help: include_str!("../help/show.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let format = arguments.choice("--format", &FORMATS)?;
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;
    let (drawing, place) = input::only_board(&arguments.operands, &options)?;

    let reason = no_answer::reason(&drawing, question, options.base);
    let progress = output.bar.restart();
    let heat = progress.pulse_during(|| match question {
        _ if reason.is_some() => Ok(CellCounts::default()),
        Question::Solutions => plans::solution_heat(&drawing.board(), threads, progress),
        Question::Pairs => plans::pair_heat(&drawing.boards(), threads, progress),
    })?;
    let (total, map) = (heat.total(), HeatMap::new(drawing, heat));
    let totals = || totals(&drawing, question, total, threads, progress.next_stage());
    let shown = match format.unwrap_or(Format::Text) {
        Format::Text => {
            let why = no_answer::blocked_line(&drawing, options.base)
                .map(|line| no_answer::sentence(&format!("{line}, so the answer is 0")) + "\n");
            let table = table(&map, output.wants_colour());
            format!("{table}\n{}\n{}", totals()?, why.unwrap_or_default())
        }
        Format::Json => json(&map),
        Format::Svg => {
            let remark = reason.as_deref().map(no_answer::sentence);
            pictures::heat_map(&map, question, &totals()?, remark.as_deref(), options.base)
        }
    };
    output.text(shown)?;
    if total == 0 {
        output.note(place.as_ref(), no_answer::note(question, reason.as_deref()))?;
    }
    Ok(())
}

/// "92 solutions", or "3252 pairs, from 92 solutions".
fn totals(
    drawing: &Drawing,
    question: Question,
    total: u64,
    threads: Threads,
    progress: Progress,
) -> Result<String> {
    let total = counted(total, question.noun());
    if question == Question::Solutions {
        return Ok(total);
    }
    let boards = drawing.boards();
    let [blacks, whites] = plans::count_each_colour(&boards, threads, progress)?;
    let solutions = if boards.black() == boards.white() {
        counted(blacks, "solution")
    } else {
        format!("{blacks} black and {}", counted(whites, "white solution"))
    };
    Ok(format!("{total}, from {solutions}"))
}

fn table(map: &HeatMap, in_colour: bool) -> String {
    let counts = map
        .drawing
        .cells()
        .map(|(row, column, _)| map.heat.get(row, column));
    let width = counts.fold(0, u64::max).to_string().len();
    let mut text = String::new();
    for (row, column, cell) in map.drawing.cells() {
        let count = map.heat.get(row, column);
        let label = match cell {
            Cell::Free => count.to_string(),
            _ => cell.symbol().into(),
        };
        text += &if in_colour {
            let paper = terminal::nearest(map.paper(cell, count));
            terminal::painted(&format!(" {label:>width$} "), paper, ink(paper))
        } else {
            format!("{}{label:>width$}", if column == 0 { "" } else { " " })
        };
        text.extend((column + 1 == map.drawing.size()).then_some('\n'));
    }
    text
}

fn json(map: &HeatMap) -> String {
    let list = |item: &dyn Fn(usize) -> String| {
        let items: Vec<String> = (0..map.drawing.size()).map(item).collect();
        format!("[{}]", items.join(","))
    };
    let cells = list(&|row| list(&|column| map.heat.get(row, column).to_string()));
    format!("{{\"total\":{},\"cells\":{cells}}}\n", map.heat.total())
}
