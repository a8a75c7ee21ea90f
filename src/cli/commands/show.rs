//! `show`: how many solutions or pairs use each cell.

use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Result, counted};
use crate::input::{self, Options};
use crate::output::heat_map::{HeatMap, ink};
use crate::output::notation::json_list;
use crate::output::progress::Progress;
use crate::output::{Output, no_answer, pictures, terminal};
use crate::run::plans;
use crate::run::threads::Threads;
use queentab::{BoardPair, Cell, CellCounts};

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

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let format = arguments.format(&FORMATS)?;
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;
    let (drawing, place) = input::only_board(&arguments.operands, &options)?;

    let reason = no_answer::reason(&drawing, question, options.base);
    let progress = output.bar.restart();
    let heat = progress.pulse_during(|| match reason {
        Some(_) => Ok(CellCounts::default()),
        None => plans::heat(&drawing, question, threads, progress),
    })?;
    let (total, map) = (heat.total(), HeatMap::new(drawing, heat));
    // "92 solutions", or "3252 pairs, from 92 solutions".
    let totals = || -> Result<String> {
        let total = counted(total, question.noun());
        Ok(match question {
            Question::Solutions => total,
            Question::Pairs => total + &from(&drawing.boards(), threads, progress.next_stage())?,
        })
    };
    let shown = match format {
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

/// Says how many solutions the pairs are made of.
fn from(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<String> {
    let [blacks, whites] = plans::count_colours(boards, threads, progress)?;
    if boards.black() == boards.white() {
        return Ok(format!(", from {}", counted(blacks, "solution")));
    }
    let whites = counted(whites, "white solution");
    Ok(format!(", from {blacks} black and {whites}"))
}

fn table(map: &HeatMap, in_colour: bool) -> String {
    let greatest = map.cells().map(|(.., count)| count).fold(0, u64::max);
    let (width, mut text) = (greatest.to_string().len(), String::new());
    for (_, column, cell, count) in map.cells() {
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
    let size = map.drawing.size();
    let row = |row: usize| json_list((0..size).map(|at| map.heat.get(row, at).to_string()));
    let cells = json_list((0..size).map(row));
    format!("{{\"total\":{},\"cells\":{cells}}}\n", map.heat.total())
}
