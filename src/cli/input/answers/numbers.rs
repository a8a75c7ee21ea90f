//! Answers that are written as numbers: bare, between bars, in lists or in JSON objects.

use super::remarks::{self, claims_none, may_be_answer};
use super::{Answer, AnswerForm, grid_of};
use crate::input::lex::{self, is_among};
use crate::input::lines::Line;
use crate::input::options::Options;

use crate::drawing::Question;
use crate::input::titles;
use crate::input::tree::{self, Node};
use queentab::Cell;

const UNKNOWN: &str = "the answer is unknown";
const ROW: &str = "this looks like a row of a grid; if so, add --symbols free=0,queen=1";

type Result<T> = std::result::Result<T, String>;

/// The answers of a line that is no grid. A title or a footer has none.
pub fn read(line: &Line, form: Option<AnswerForm>, options: &Options) -> Result<Vec<Answer>> {
    let (text, base) = (&line.text, options.base);
    let (label, body) = remarks::split_label(text, form);
    if may_be_answer(label, base) && !lex::is_digits(label.trim_end_matches('.')) {
        return Err("this line may hold two answers; give each a line of its own".into());
    }
    let has_list = body.contains(lex::OPEN) || lex::words(body).nth(3).is_some();
    let is_figure = remarks::is_figure(label) || body.trim().is_empty();
    let has_words = body.contains(char::is_alphabetic);
    // `Bob: 123` and `Room: 1049` could be wrong answers, or figures that we do not know.
    let is_named = !label.is_empty() && !label.contains(char::is_numeric);
    let is_doubtful = |list: &[i64]| {
        let columns = base as i64..(base + list.len()) as i64;
        is_named && lex::is_digits(body.trim()) && !list.iter().all(|own| columns.contains(own))
    };
    let reader = Reader {
        form,
        options,
        has_bars: body.contains('|'),
        is_wide: body.len() > 4000 && lex::words(body).any(|word| word == "1"),
    };
    // Why the line is refused, unless it is words.
    let cause = match tree::parse(body).and_then(|nodes| reader.nodes(&nodes)) {
        _ if !label.is_empty() && is_figure && !has_list => None,
        Ok(Parsed::List(list)) if is_doubtful(&list) => Some(remarks::doubt(text)),
        Ok(parsed) => return reader.answers(parsed),
        Err(_) if !label.is_empty() && has_words => None,
        Err(_) if label.is_empty() && titles::is_title(text, &options.symbols) => None,
        Err(_) if !text.contains(char::is_numeric) || text.contains('Q') => {
            line.row.as_ref().err().map(ToString::to_string)
        }
        Err(_) if body.starts_with(char::is_alphabetic) && !body.contains(':') => {
            Some(remarks::doubt(text))
        }
        Err(cause) => Some(cause),
    };
    let names_column = form == Some(AnswerForm::Points) && text.to_lowercase().starts_with("col");
    match (said(text), cause) {
        (Some(answer), _) if !may_be_answer(text, base) => Ok(vec![answer]),
        (_, None) if names_column => Err("a point is a row and then a column".into()),
        (_, None) => remarks::pass_over(text, base).map(|()| Vec::new()),
        (_, Some(cause)) if lex::is_numbered(text) => Err(cause + "; add --answers numbered"),
        (_, Some(cause)) => Err(cause),
    }
}

/// What words say in place of an answer.
fn said(text: &str) -> Option<Answer> {
    match lex::terms(text).last() {
        Some(last) if is_among(last, "unknown") => Some(Answer::Wrong(UNKNOWN.into())),
        _ => claims_none(text).then_some(Answer::NoneExists),
    }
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
    is_wide: bool,
}

impl Reader<'_> {
    fn nodes(&self, nodes: &[Node]) -> Result<Parsed> {
        let base = self.options.base;
        for node in nodes.iter().filter(|node| !node.name.is_empty()) {
            remarks::pass_over(node.name, base)?;
        }
        let is_colour = |node: &Node| is_among(node.name, "black white");
        let is_field =
            |node: &&Node| node.items.is_none() && !node.name.is_empty() && !is_colour(node);
        let (fields, nodes): (Vec<&Node>, Vec<&Node>) = nodes.iter().partition(is_field);
        // A field that is no list is the answer only where there is no list.
        if nodes.is_empty() && !fields.is_empty() {
            return self.fields(&fields);
        }
        for field in fields.iter().map(|own| [own.name, own.text].join(" ")) {
            if may_be_answer(&field, base) {
                return Err(remarks::doubt(&field));
            }
        }
        let (mut lists, mut answers) = (Vec::new(), Vec::new());
        for node in &nodes {
            let parsed = match &node.items {
                Some(items) => self.nodes(items)?,
                None => Parsed::List(self.numbers(node.text)?),
            };
            match parsed {
                Parsed::List(list) if !list.is_empty() && answers.is_empty() => lists.push(list),
                // Beside a whole answer, each list is one too.
                other => {
                    for own in lists.drain(..).map(Parsed::List).chain([other]) {
                        answers.extend(self.answers(own)?);
                    }
                }
            }
        }
        let colours = nodes
            .iter()
            .map(|node| is_colour(node).then(|| node.name.to_lowercase()));
        match answers.is_empty() {
            true => self.combine(lists, &Vec::from_iter(colours)),
            false => Ok(Parsed::Answers(answers)),
        }
    }

    /// What an object without a list says: `{"answer":"none"}` or `{"id":1,"q":"2413"}`.
    fn fields(&self, fields: &[&Node]) -> Result<Parsed> {
        let mut answers = Vec::new();
        for Node { name, text, .. } in fields {
            match may_be_answer(&format!("{name} {text}"), self.options.base) {
                true => answers.push(self.answer(self.numbers(text)?)?),
                false => answers.extend(said(text)),
            }
        }
        match answers.is_empty() {
            true => Err("expected a list, of columns or of (row, column)".into()),
            false => Ok(Parsed::Answers(answers)),
        }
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
        let has_cells = self.form == Some(AnswerForm::Cells);
        let is_one = has_cells || lex::words(text).nth(1).is_none();
        let run: String = lex::words(text).take_while(|_| is_one).collect();
        // Among a thousand numbers, `[1000]` is one column.
        let is_run = (4..=10).contains(&run.len()) && !self.is_wide;
        match lex::is_digits(&run) && (is_run || has_cells) {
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
            // With `--base 0`, it is columns too, though wrong ones.
            _ if is_row && self.options.base == 0 => Ok(Answer::Wrong(ROW.into())),
            _ if is_row => Err(ROW.into()),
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
    let cell = |&number: &i64| [Cell::Free, Cell::Queen].get(number as usize).copied();
    let cells: Option<Vec<Cell>> = numbers.iter().map(cell).collect();
    let cells = cells.filter(|cells| cells.len().isqrt().pow(2) == cells.len());
    let cells = cells.ok_or("expected n×n cells that are 0 or 1")?;
    Ok(grid_of(&cells)?)
}
