//! An SVG document, filled from the top down.
//!
//! It brings its own white ground, since no one colour of text reads on both light and dark pages.

use super::escaped;

pub const MARGIN: usize = 16;
/// 180 mm in pixels, which fits A4 and Letter between margins of 15 mm.
pub const PAPER: usize = 680;
/// The height that fits both papers between such margins. `document.svg` sets this page size.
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
            self.line(line, MARGIN, font_size);
        }
    }

    /// Adds one line of text, and moves `top` below it.
    pub fn line(&mut self, text: &str, x: usize, font_size: usize) {
        self.body += &format!(
            include_str!("templates/text.svg"),
            x = x,
            y = self.top + font_size,
            font_size = font_size,
            text = escaped(text),
        );
        self.top += line_height(font_size);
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

/// Breaks between words, and inside one only if it is longer than a line.
fn wrapped(mut text: &str, width: usize, font_size: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while text_width(text, font_size) > width {
        let fits = |&end: &usize| text_width(&text[..end], font_size) <= width;
        let ends = text.char_indices().map(|(at, _)| at).take_while(fits);
        let best = ends.max_by_key(|&end| text[end..].starts_with(' '));
        let (line, rest) = text.split_at(best.unwrap_or(text.len()));
        lines.push(line);
        text = rest.trim_start_matches(' ');
    }
    lines.push(text);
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
