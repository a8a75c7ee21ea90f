//! Answers that are written as numbers: bare, between bars, in lists or in JSON objects.

use super::remarks::{self, claims_none, may_be_answer};
use super::{Answer, AnswerForm, grid_of};
use crate::input::lex::{self, is_among};
use crate::input::lines::Line;
use crate::input::options::Options;
use crate::input::symbols::Cells;
use crate::input::titles;
use crate::input::tree::{self, Node};
use crate::shared::drawing::Question;
use queentab::Cell;

type Result<T> = std::result::Result<T, String>;

/// The answers of a line that is no grid. A title or a footer has none.
pub fn read(line: &Line, form: Option<AnswerForm>, options: &Options) -> Result<Vec<Answer>> {
    let (text, base) = (&line.text, options.base);
    let (label, body) = remarks::split_label(text, form);
    if may_be_answer(label, base) && !lex::is_digits(label.trim_end_matches('.')) {
        return Err("this line may hold two answers; give each a line of its own".into());
    }
    // As in `Nodes: 1,204`, `n = 8` and `Week: 3`, but not `Bob: 1`.
    let is_small = body
        .trim()
        .parse()
        .is_ok_and(|number: usize| number != base);
    let is_figure = remarks::is_statistic(label)
        || !label.is_empty() && (is_small || lex::stated_size(text).is_some());
    let has_bars = body.contains('|');
    let reader = Reader {
        form,
        options,
        has_bars,
    };
    let cause = match tree::parse(body).and_then(|nodes| reader.nodes(&nodes)) {
        Ok(_) if lex::words(body).next().is_none() && !body.contains(lex::OPEN) => String::new(),
        Ok(_) if is_figure && !body.contains(lex::OPEN) && !may_be_answer(text, base) => {
            String::new()
        }
        Ok(parsed) => return reader.answers(parsed),
        Err(cause) => cause,
    };
    let is_title = !label.is_empty() && !body.contains(char::is_numeric)
        || is_figure
        || titles::is_title(text, &options.symbols);
    match said(text) {
        Some(answer) if !may_be_answer(text, base) => Ok(vec![answer]),
        _ if is_title
            && form == Some(AnswerForm::Points)
            && text.to_lowercase().starts_with("col") =>
        {
            Err("a point is a row and then a column".into())
        }
        _ if is_title => remarks::pass_over(text, base).map(|()| Vec::new()),
        _ if !text.contains(char::is_numeric) => {
            Err(line.row.as_ref().err().cloned().unwrap_or(cause))
        }
        _ if cause.ends_with("numbered line") || lex::split_word(text).1.starts_with(')') => {
            Err(cause + "; add --answers numbered")
        }
        _ => Err(cause),
    }
}

/// What words say in place of an answer.
fn said(text: &str) -> Option<Answer> {
    let is_unknown = lex::terms(text)
        .last()
        .is_some_and(|last| is_among(last, "unknown"));
    let unknown = is_unknown.then(|| Answer::Wrong("the answer is unknown".into()));
    unknown.or(claims_none(text).then_some(Answer::NoneExists))
}

/// What a node holds.
enum Parsed {
    /// Its neighbours decide what it is: an answer, one colour of a pair, or a point.
    List(Vec<i64>),
    Answers(Vec<Answer>),
}

struct Reader<'a> {
    form: Option<AnswerForm>,
    options: &'a Options,
    has_bars: bool,
}

impl Reader<'_> {
    fn nodes(&self, nodes: &[Node]) -> Result<Parsed> {
        let (mut colours, mut all) = (Vec::new(), Vec::new());
        for Node { name, text, items } in nodes {
            let is_colour = is_among(name, "black white");
            let may_be_answer = |text: &str| may_be_answer(text, self.options.base);
            all.push(match items {
                _ if may_be_answer(name) => return Err(lex::expected("a name", name)),
                Some(items) => self.nodes(items)?,
                None if name.is_empty()
                    || is_colour
                    || may_be_answer(&format!("{name} {text}")) =>
                {
                    Parsed::List(self.numbers(text)?)
                }
                None if is_among(name, "row col column") => {
                    return Err(
                        "write each queen as (row, column), and add --answers points".into(),
                    );
                }
                // Another field is left out, unless it says that there is no answer.
                None => match said(text).filter(|_| !text.contains("false")) {
                    Some(answer) => Parsed::Answers(vec![answer]),
                    None => continue,
                },
            });
            colours.push(Some(name.to_lowercase()).filter(|_| is_colour));
        }
        if all.is_empty() && !nodes.is_empty() {
            return Err("expected a list of columns".into());
        } else if all
            .iter()
            .any(|own| !matches!(own, Parsed::List(list) if !list.is_empty()))
        {
            let answers: Result<Vec<Vec<Answer>>> =
                all.into_iter().map(|own| self.answers(own)).collect();
            return Ok(Parsed::Answers(answers?.into_iter().flatten().collect()));
        }
        let lists = all.into_iter().filter_map(|own| {
            if let Parsed::List(list) = own {
                Some(list)
            } else {
                None
            }
        });
        self.combine(lists.collect(), &colours)
    }

    /// What lists of numbers are that stand side by side. Each may have the name of a colour.
    fn combine(&self, mut lists: Vec<Vec<i64>>, colours: &[Option<String>]) -> Result<Parsed> {
        let all_have = |len: usize| lists.iter().all(|list| list.len() == len);
        let has_colours = colours.iter().any(Option::is_some);
        let is_one = match self.form {
            Some(AnswerForm::Points) => all_have(2),
            Some(AnswerForm::Cells) => all_have(lists.len()),
            _ => false,
        };
        let is_for_pairs = self.options.question == Some(Question::Pairs);
        let is_pair_of_one = is_for_pairs && lists.len() == 2;
        if !has_colours && (is_one || lists.len() <= 1 || all_have(1) && !is_pair_of_one) {
            // Brackets around one list mean nothing, and nor do those around each number.
            return Ok(Parsed::List(lists.concat()));
        } else if lists.len() > 2 && all_have(2) {
            return Err("these are rows and columns; add --answers points".into());
        } else if !is_for_pairs && (has_colours || self.has_bars) {
            return Err("this is a pair of placements; to check pairs, add --pairs".into());
        } else if !is_for_pairs {
            let answers: Result<Vec<Answer>> =
                lists.into_iter().map(|list| self.answer(list)).collect();
            return answers.map(Parsed::Answers);
        }
        match &Vec::from_iter(colours.iter().map(Option::as_deref))[..] {
            [Some(first), Some(second)] if first == second => {
                return Err(format!("both placements are {first}"));
            }
            [Some("white"), _] | [_, Some("black")] => lists.reverse(),
            _ => {}
        }
        Ok(Parsed::Answers(vec![Answer::Columns(lists)]))
    }

    fn numbers(&self, text: &str) -> Result<Vec<i64>> {
        let run = match self.form {
            Some(AnswerForm::Cells) => lex::words(text).collect(),
            _ => Some(text.trim_matches(lex::is_padding))
                .filter(|run| (4..=10).contains(&run.len()))
                .unwrap_or_default()
                .to_string(),
        };
        match lex::is_digits(&run) {
            true => Ok(run.bytes().map(|digit| i64::from(digit - b'0')).collect()),
            false => lex::numbers(text, "a column"),
        }
    }

    fn answers(&self, parsed: Parsed) -> Result<Vec<Answer>> {
        match parsed {
            Parsed::List(list) => Ok(vec![self.answer(list)?]),
            Parsed::Answers(answers) => Ok(answers),
        }
    }

    /// The answer that one list is.
    fn answer(&self, list: Vec<i64>) -> Result<Answer> {
        let is_row = list.len() > 3 && list.iter().filter(|&&number| number != 0).eq(&[1]);
        match self.form {
            _ if matches!(list[..], [] | [-1]) => Ok(Answer::NoneExists),
            Some(AnswerForm::Points) if list.len() > 1 => {
                Ok(points(&list, self.options.base as i64)
                    .map_or_else(Answer::Wrong, |columns| Answer::Columns(vec![columns])))
            }
            Some(AnswerForm::Cells) if list.len() > 1 => cells(&list),
            _ if is_row && self.options.base == 1 => {
                Err("this is a row of a grid, not columns; add --symbols free=0,queen=1".into())
            }
            _ => Ok(Answer::Columns(vec![list])),
        }
    }
}

/// The columns of some points, if each row up to their number has one.
fn points(numbers: &[i64], base: i64) -> Result<Vec<i64>> {
    let (mut points, []) = (numbers.as_chunks().0.to_vec(), numbers.as_chunks::<2>().1) else {
        return Err("a row has no column".into());
    };
    points.sort_unstable();
    let column = |(row, [own, column]): (i64, [i64; 2])| match own {
        _ if own == row => Ok(column),
        _ if own > row => Err(format!("row {row} has no queen")),
        _ if row == base => Err(format!("there is no row {own}; see --base")),
        _ => Err(format!("row {own} has more than one queen")),
    };
    (base..).zip(points).map(column).collect()
}

/// The grid that has a queen for each 1.
fn cells(numbers: &[i64]) -> Result<Answer> {
    let cell = |&number: &i64| {
        [Cell::Free, Cell::Queen]
            .get(usize::try_from(number).ok()?)
            .copied()
    };
    let cells: Option<Vec<Cell>> = numbers.iter().map(cell).collect();
    let cells = cells.filter(|cells| cells.len().isqrt().pow(2) == cells.len());
    let cells = cells.ok_or("expected n×n cells that are 0 or 1")?;
    Ok(grid_of(&Cells {
        cells,
        ..Cells::default()
    })?)
}
