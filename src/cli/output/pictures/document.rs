//! An SVG document, filled from the top down.
//!
//! It brings its own white ground, since no one colour of text reads on both light and dark pages.

use super::escaped;

pub const MARGIN: usize = 16;
/// 180 mm in pixels, which fits A4 and Letter between margins of 15 mm.
pub const PAPER: usize = 680;
/// What both have room for between such margins, from top to bottom. `document.svg` asks for it.
const PAGE: usize = 940;

pub struct Document {
    /// Between the margins.
    width: usize,
    /// Where the next thing goes.
    pub top: usize,
    body: String,
}

impl Document {
    pub fn new(width: usize) -> Document {
        Document {
            width,
            top: MARGIN,
            body: String::new(),
        }
    }

    pub fn add(&mut self, markup: &str) {
        self.body += markup;
    }

    /// Adds a drawing at `top`, which stays where it is.
    pub fn place(&mut self, body: &str, x: usize, scale: f64) {
        self.body += &format!(
            include_str!("templates/scaled.svg"),
            x = x,
            y = self.top,
            scale = scale,
            body = body,
        );
    }

    /// Skips to the next printed page, unless this one has room for `height`.
    pub fn keep_together(&mut self, height: usize) {
        if self.top % PAGE + height + MARGIN > PAGE {
            self.top = self.top.next_multiple_of(PAGE) + MARGIN;
        }
    }

    /// Text across the width, on as many lines as it needs.
    pub fn paragraph(&mut self, text: &str, font_size: usize) {
        for line in wrapped(text, self.width, font_size) {
            self.keep_together(line_height(font_size));
            self.line(&line, MARGIN, font_size);
            self.top += line_height(font_size);
        }
    }

    /// One line of text, which leaves `top` where it is.
    pub fn line(&mut self, text: &str, x: usize, font_size: usize) {
        self.body += &format!(
            include_str!("templates/text.svg"),
            x = x,
            y = self.top + font_size,
            font_size = font_size,
            text = escaped(text),
        );
    }

    /// Shown at `scale` pixels to the unit, or less if the paper is too narrow for that.
    pub fn finish(self, title: &str, scale: f64) -> String {
        let (width, height) = (self.width + 2 * MARGIN, self.top + MARGIN);
        let scale = scale.min(PAPER as f64 / width as f64);
        format!(
            include_str!("templates/document.svg"),
            width = width,
            height = height,
            shown_width = (width as f64 * scale).round(),
            shown_height = (height as f64 * scale).round(),
            title = escaped(title),
            shapes = include_str!("templates/shapes.svg"),
            body = self.body,
        )
    }
}

pub fn line_height(font_size: usize) -> usize {
    font_size * 7 / 5
}

/// The viewer picks the font, so this is a guess that suits a wide one.
pub fn text_width(text: &str, font_size: usize) -> usize {
    let tenths = |symbol: char| match symbol {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'f' | 'r' | 't' => 4,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '\u{400}'.. => 10,
        'a'..='z' | '0'..='9' => 7,
        _ => 8,
    };
    text.chars().map(tenths).sum::<usize>() * font_size / 10
}

fn wrapped(text: &str, width: usize, font_size: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), font_size) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The text, without as much of its middle as it must lose to fit.
pub fn shortened(text: &str, width: usize, font_size: usize) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let ends = |kept: usize| -> String {
        let (start, end) = (&symbols[..kept], &symbols[symbols.len() - kept..]);
        start.iter().chain(&['…']).chain(end).collect()
    };
    let fits = |text: &String| text_width(text, font_size) <= width;
    Some(text.to_owned())
        .filter(fits)
        .or_else(|| (0..symbols.len() / 2).map(ends).take_while(fits).last())
        .unwrap_or_default()
}
