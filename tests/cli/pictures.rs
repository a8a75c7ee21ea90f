//! The SVG and HTML of `list`, `draw` and `show`.

use crate::common::{fails, queentab};
use queentab::{Level, Puzzle};
use roxmltree::{Document, Node, ParsingOptions};

const SHEETS: [&str; 2] = ["--format svg", "--format html"];
const HOLED: &str = "*...\n....\n....\n....";

fn picture(arguments: &str, input: &str) -> String {
    let run = queentab(arguments, input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The HTML is well-formed XML too.
fn parse(markup: &str) -> Document<'_> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(markup, options).unwrap()
}

fn elements<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants()
        .filter(move |node| node.has_tag_name(name))
}

/// All that a reader sees, with a space after each piece.
fn words(markup: &str) -> String {
    let document = parse(markup);
    let shown = document
        .descendants()
        .filter(|node| ["text", "h1", "p", "b", "small", "div"].contains(&node.tag_name().name()));
    shown
        .filter_map(|node| node.text())
        .map(|text| text.replace('\n', " ") + " ")
        .collect()
}

/// The row and column, from 0, of each use of a shape.
fn cells(markup: &str, shape: &str) -> Vec<(usize, usize)> {
    let (document, href) = (parse(markup), ("http://www.w3.org/1999/xlink", "href"));
    let at = |node: Node, axis: &str| node.attribute(axis).unwrap().parse::<usize>().unwrap() / 40;
    elements(document.root(), "use")
        .filter(|node| node.attribute(href) == Some(shape))
        .map(|node| (at(node, "y"), at(node, "x")))
        .collect()
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute)
        .unwrap()
        .trim_end_matches("mm")
        .parse()
        .unwrap()
}

#[test]
fn every_piece_is_in_its_place_and_given_queens_differ() {
    for format in SHEETS {
        for command in ["list", "draw --answers"] {
            let sheet = picture(&format!("{command} --pairs --white 1,2 {format}"), HOLED);
            assert_eq!(cells(&sheet, "#blocked"), [(0, 0)]);
            assert_eq!(cells(&sheet, "#given-white"), [(0, 1)]);
            assert_eq!(cells(&sheet, "#white"), [(1, 3), (2, 0), (3, 2)]);
            assert_eq!(cells(&sheet, "#black"), [(0, 2), (1, 0), (2, 3), (3, 1)]);
            assert!(words(&sheet).contains("A queen in a ring is given."));
        }
        let unsolved = picture(&format!("draw --queen 1,2 {format}"), HOLED);
        assert_eq!(cells(&unsolved, "#given-black"), [(0, 1)]);
        assert_eq!(cells(&unsolved, "#black"), []);
    }
    assert_eq!(
        cells(&picture("show --format svg", HOLED), "#blocked"),
        [(0, 0)]
    );
}

#[test]
fn rows_and_columns_are_numbered_as_the_options_count_them() {
    for command in [
        "list --format svg",
        "list --format html",
        "draw --format svg",
        "show --format svg",
    ] {
        for (base, numbers) in [(1, " 1 1 2 2 3 3 4 4 "), (0, " 0 0 1 1 2 2 3 3 ")] {
            let shown = words(&picture(&format!("{command} 4 --base {base}"), ""));
            assert!(shown.contains(numbers), "{shown}");
        }
    }
}

#[test]
fn a_sheet_says_which_part_of_the_list_it_is() {
    for (options, start) in [
        ("8", "8×8 board: 92 solutions"),
        ("8 --limit 92", "8×8 board: 92 solutions"),
        ("8 --limit 5", "8×8 board: 5 of 92 solutions"),
        ("8 --skip 90", "8×8 board: 2 of 92 solutions"),
        ("8 --limit 0", "8×8 board: 0 of 92 solutions"),
        (
            "8 --skip 92",
            "8×8 board: 0 of 92 solutions --skip 92 is past the end",
        ),
        (
            "8 --unique --limit 5",
            "8×8 board: 5 of 12 unique solutions",
        ),
        ("8 --random 5", "8×8 board: 5 of 92 solutions, at random"),
        ("11 --pairs --limit 5", "11×11 board: 5 of 2732488 pairs"),
        ("13 --pairs --limit 5", "13×13 board: the first 5 pairs"),
        (
            "13 --pairs --skip 7 --limit 5",
            "13×13 board: 5 pairs after the first 7",
        ),
        ("13 --pairs --random 5", "13×13 board: 5 pairs, at random"),
        ("16 --limit 1", "16×16 board: the first solution"),
        ("3 --skip 1", "No solutions No 3×3 board has any."),
    ] {
        for format in SHEETS {
            let shown = words(&picture(&format!("list {options} {format}"), ""));
            assert!(shown.starts_with(start), "{shown}");
        }
    }
    let last = words(&picture("list 8 --skip 90 --format svg", ""));
    assert!(
        last.contains(" 91 1 1 ") && last.contains(" 92 1 1 "),
        "{last}"
    );
}

#[test]
fn a_sheet_holds_a_thousand_boards() {
    fails(&mut queentab("list 16 --format svg", ""), 2, "", "--limit");
    let full = picture("list 11 --format svg --limit 1000", "");
    assert_eq!(cells(&full, "#black").len(), 11_000);
}

#[test]
fn an_svg_fits_between_the_margins_of_a4_and_letter() {
    let sheets = (1..=16).map(|n| format!("draw {}", format!("{n} ").repeat(12)));
    for command in sheets.chain(["show 15".into(), "list 9".into()]) {
        let svg = picture(&format!("{command} --format svg"), "");
        let millimetres = number(parse(&svg).root_element(), "width") * 25.4 / 96.0;
        assert!(millimetres <= 180.0, "{command}: {millimetres}");
    }
}

#[test]
fn the_page_stands_alone_has_large_cells_and_states_the_rules() {
    let page = picture("draw 8 16 --block 1,1 --format html", "");
    let document = parse(&page);
    let boards = elements(document.root(), "figure").flat_map(|figure| elements(figure, "svg"));
    let widths: Vec<f64> = boards.map(|board| number(board, "width")).collect();
    assert!(
        (widths[1] - widths[0]) / 8.0 >= 9.0 && widths[1] <= 180.0,
        "{widths:?}"
    );
    assert!(page.contains("break-inside: avoid"));
    assert!(
        ["src=", "url(", "<link", "<script"]
            .iter()
            .all(|other| !page.contains(other))
    );
    assert!(words(&page).contains("queens attack across it"));

    for (options, is_for_pairs) in [("", false), ("--pairs", true), ("--black 1,1", true)] {
        let shown = words(&picture(&format!("draw 8 --format html {options}"), ""));
        assert_eq!(shown.contains("A pair has"), is_for_pairs);
        assert_eq!(shown.contains("A solution has"), !is_for_pairs);
    }
}

#[cfg(unix)]
#[test]
fn the_name_of_a_file_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let long = "long".repeat(50);
    for (name, shown) in [
        ("<i>&amp;\"{x}'.txt", "<i>&amp;\"{x}'.txt"),
        ("]]><!--", "]]><!--"),
        ("a\u{1}\n\u{ffff}b", "a\\u{1}\\n\\u{ffff}b"),
        (&long, "longlong"),
    ] {
        std::fs::write(folder.path().join(name), HOLED).unwrap();
        for format in SHEETS {
            let mut command = queentab(&format!("draw {format}"), "");
            let run = command.arg(name).current_dir(&folder).assert().success();
            let sheet = str::from_utf8(&run.get_output().stdout).unwrap();
            assert!(
                words(sheet).contains(&format!("Board 1 {shown}")),
                "{}",
                words(sheet)
            );
        }
    }
}

/// WCAG's relative luminance, plus the 0.05 of its contrast ratio.
fn brightness(node: Node) -> f64 {
    let fill = node
        .ancestors()
        .find_map(|node| node.attribute("fill"))
        .unwrap();
    let digits = (fill.len() - 1) / 3;
    let channel = |at: usize| {
        let value = u8::from_str_radix(&fill[1 + at * digits..][..digits].repeat(2 / digits), 16);
        match f64::from(value.unwrap()) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        }
    };
    0.2126 * channel(0) + 0.7152 * channel(1) + 0.0722 * channel(2) + 0.05
}

#[test]
fn all_text_has_a_contrast_of_4_5_against_what_is_behind_it() {
    let maps = (4..=13).flat_map(|n| {
        [
            format!("show {n} --block 1,2"),
            format!("show {n} --block 2,4 --pairs"),
        ]
    });
    let mut papers = std::collections::HashSet::new();
    for command in maps.chain(["list 6".into()]) {
        let svg = picture(&format!("{command} --format svg"), "");
        let document = parse(&svg);
        for text in elements(document.root(), "text") {
            // A count has its cell just before it. All else is on the document's ground.
            let cell = text
                .prev_sibling_element()
                .filter(|node| node.has_tag_name("rect"));
            let ground = document
                .root_element()
                .children()
                .find(|node| node.has_tag_name("rect"));
            let paper = cell.or(ground).unwrap();
            papers.insert(paper.attribute("fill").unwrap().to_owned());
            let ratio = brightness(text) / brightness(paper);
            assert!(
                ratio.max(1.0 / ratio) >= 4.5,
                "{command}: {text:?} on {paper:?}"
            );
        }
    }
    assert!(
        papers.len() > 200,
        "only {} colours were tried",
        papers.len()
    );
}

#[test]
fn a_heat_map_says_what_it_counts_and_keeps_its_numbers_short() {
    let shown = words(&picture("show 5 --format svg", ""));
    assert!(shown.contains("Each number counts the solutions with a queen on that cell."));
    let shown = words(&picture("show --pairs --format svg", "..*\n..*\n..*"));
    assert!(shown.contains("Column 3 has no free cell."));

    let svg = picture("show 12 --pairs --format svg", "");
    assert!(words(&svg).contains("M\u{a0}=\u{a0}10⁶"));
    let (document, text) = (parse(&svg), picture("show 12 --pairs", ""));
    let titles = elements(document.root(), "title").skip(1);
    let cells = Vec::from_iter(titles.zip(text.split_whitespace()).take(144));
    assert_eq!(cells.len(), 144);
    for (title, exact) in cells {
        assert_eq!(title.text(), Some(exact));
        let label = elements(title.parent().unwrap(), "text")
            .next()
            .unwrap()
            .text()
            .unwrap();
        let millions: f64 = label.strip_suffix('M').unwrap().parse().unwrap();
        assert!(label.len() <= 5 && (millions * 1e6 - exact.parse::<f64>().unwrap()).abs() <= 5e4);
    }
}

/// One puzzle of each level, and a board with none.
fn graded() -> String {
    let puzzles = [Level::Easy, Level::Medium, Level::Hard]
        .map(|level| Puzzle::generate(8, level, 1).unwrap());
    format!(
        "{}\n\n{}\n\n{}\n\n{HOLED}",
        puzzles[0], puzzles[1], puzzles[2]
    )
}

#[test]
fn a_worksheet_has_levels_a_task_and_a_line_for_a_name_and_its_key_only_the_levels() {
    for format in SHEETS {
        for (option, is_worksheet) in [("", true), ("--answers", false)] {
            let shown = words(&picture(&format!("draw {format} {option}"), &graded()));
            for caption in [
                "Board 1: easy ",
                "Board 2: medium ",
                "Board 3: hard ",
                "Board 4 ",
            ] {
                assert!(shown.contains(caption), "{shown}");
            }
            for text in [
                "Name ",
                "Place the missing queens. A solution has",
                "Hard: ",
            ] {
                assert_eq!(shown.contains(text), is_worksheet, "{shown}");
            }
        }
        let easy = words(&picture(&format!("draw 4 --block 1,2 {format}"), ""));
        assert!(easy.contains("Medium: ") == easy.contains(": medium") && !easy.contains("Hard: "));
    }
}

#[test]
fn a_key_gives_each_answer_as_pupils_write_it() {
    for format in SHEETS {
        for (options, numbers) in [
            ("4", " 2 4 1 3 "),
            ("4 --pairs --base 0", " 1 3 0 2 | 2 0 3 1 "),
            ("3", " none "),
        ] {
            let shown = words(&picture(&format!("draw {options} --answers {format}"), ""));
            assert!(shown.replace("  ", " ").ends_with(numbers), "{shown}");
        }
    }
}

#[test]
fn a_key_takes_under_a_third_of_the_paper() {
    let area = |format: &str, option: &str| -> f64 {
        let sheet = picture(&format!("draw {format} {option} {}", "8 ".repeat(24)), "");
        let document = parse(&sheet);
        let boards = elements(document.root(), "svg").filter(|svg| svg.has_attribute("width"));
        let height = |svg: Node| {
            number(
                svg,
                if svg.has_attribute("height") {
                    "height"
                } else {
                    "width"
                },
            )
        };
        boards.map(|svg| number(svg, "width") * height(svg)).sum()
    };
    for format in SHEETS {
        let share = area(format, "--answers") / area(format, "");
        assert!(share < 1.0 / 3.0, "{format}: {share}");
    }
}

#[test]
fn only_two_colours_with_no_given_queen_may_be_swapped() {
    for format in ["svg", "html", "svg --answers", "html --answers"] {
        for (options, may_swap) in [
            ("--pairs", true),
            ("--pairs --white 1,2", false),
            ("", false),
        ] {
            let sheet = picture(&format!("draw 4 {options} --format {format}"), "");
            assert_eq!(
                words(&sheet).contains("may be swapped"),
                may_swap,
                "{options} {format}"
            );
        }
    }
}

#[test]
fn a_title_stays_text() {
    let title = "</title></style><i>&amp;\"{x}]]>";
    for format in SHEETS {
        let sheet = picture(&format!("draw 4 {format} --title {title}"), "");
        let document = parse(&sheet);
        assert_eq!(
            elements(document.root(), "title").next().unwrap().text(),
            Some(title)
        );
        assert!(words(&sheet).contains(title));
    }
    for (option, heading) in [("", "Queens: puzzles "), ("--answers", "Queens: answers ")] {
        let mut untitled = queentab(&format!("draw 4 --format html {option} --title"), "");
        let run = untitled.arg(" ").assert().success();
        assert!(words(str::from_utf8(&run.get_output().stdout).unwrap()).contains(heading));
    }
    fails(
        &mut queentab("draw 4 --title x", ""),
        2,
        "",
        "--title needs",
    );
}

/// `.ci/browser` plays on it.
#[test]
fn the_page_to_play_on_holds_the_boards_and_up_to_two_answers_and_notes_a_missing_level() {
    let run = queentab("draw --format play", graded()).assert().success();
    let run =
        run.stderr("queentab: note: board 4 has no level, so the page cannot reason it out\n");
    let page = str::from_utf8(&run.get_output().stdout).unwrap();
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let puzzles: serde_json::Value = serde_json::from_str(data.split_once('<').unwrap().0).unwrap();
    for (at, board) in graded().split("\n\n").enumerate() {
        let cells = |grid: &str| grid.replace(['\n', ' '], "").replace('Q', "B");
        let answers = picture("list --format grid", board);
        let answers = Vec::from_iter(answers.split("\n\n").map(cells));
        assert_eq!(answers.len(), if at < 3 { 1 } else { 2 });
        assert_eq!(puzzles[at]["cells"], cells(board));
        assert_eq!(puzzles[at]["answers"], serde_json::json!(answers));
    }

    fails(
        &mut queentab("draw 4 --format play --answers", ""),
        2,
        "",
        "does not go with",
    );
    fails(
        &mut queentab("draw --format play", "QB\n.."),
        2,
        "",
        "board 1 has a Q beside",
    );
}
