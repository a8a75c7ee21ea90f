//! A statement in the form that each judge shows.
//!
//! It is written once, in Markdown: paragraphs, `## ` headings, `- ` lists, and formulas between
//! dollar signs. A judge that does not add the samples itself gets them at the end.

use crate::commands::problem::Test;

/// For Kattis.
pub fn tex(title: &str, statement: &str) -> String {
    let mut tex = format!("\\problemname{{{title}}}\n");
    for block in statement.trim_end().split("\n\n") {
        tex += &if let Some(heading) = block.strip_prefix("## ") {
            format!("\n\\section*{{{heading}}}\n")
        } else if block.starts_with("- ") {
            let items = format!("\n{block}").replace("\n- ", "\n\\item ");
            format!("\n\\begin{{itemize}}{items}\n\\end{{itemize}}\n")
        } else {
            format!("\n{block}\n")
        };
    }
    tex
}

/// For Hydro, which knows a sample by the names of its two blocks.
pub fn markdown(statement: &str, samples: &[Test]) -> String {
    let mut markdown = format!("{statement}\n## Samples\n");
    for (number, sample) in (1..).zip(samples) {
        markdown += &format!("\n```input{number}\n{}```\n", sample.input());
        markdown += &format!("\n```output{number}\n{}```\n", sample.answer());
    }
    markdown
}

/// For DOMjudge. It is all ASCII, so that no browser has to guess the encoding.
pub fn text(title: &str, statement: &str, samples: &[Test]) -> String {
    let mut text = format!("{title}\n\n{statement}");
    for (markup, plain) in [("## ", ""), ("$", ""), ("\\times", "x"), ("\\le", "<=")] {
        text = text.replace(markup, plain);
    }
    for (number, sample) in (1..).zip(samples) {
        text += &format!("\nSample input {number}\n\n{}", sample.input());
        text += &format!("\nSample output {number}\n\n{}", sample.answer());
    }
    text
}
