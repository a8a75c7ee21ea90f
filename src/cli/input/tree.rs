//! Text with brackets, names and strings as a tree: JSON, and the lists of most languages.

use super::lex::{self, CLOSE, OPEN};
use std::mem::take;

const DEEPEST: usize = 32;

pub struct Node<'a> {
    /// What stands before its `:` or `=`, if anything.
    pub name: &'a str,
    /// A string, or the words up to the next bracket, name or bar. For a list, the text from there on.
    pub text: &'a str,
    /// What a list holds.
    pub items: Option<Vec<Node<'a>>>,
}

impl<'a> Node<'a> {
    pub fn new(name: &'a str, text: &'a str, items: Option<Vec<Node<'a>>>) -> Node<'a> {
        Node { name, text, items }
    }
}

/// Takes the list that `rest` begins with, if it does.
pub fn next_list<'a>(rest: &mut &'a str) -> Option<Result<Node<'a>, String>> {
    let text = rest.trim_start_matches([' ', '\t', '\n', ',']);
    *rest = text.strip_prefix(OPEN)?;
    Some(items(rest, 1).map(|items| Node::new("", text, Some(items))))
}

/// The nodes of a text.
pub fn parse(mut text: &str) -> Result<Vec<Node<'_>>, String> {
    items(&mut text, 0)
}

/// Takes nodes up to a closing bracket, or at depth 0 up to the end.
fn items<'a>(rest: &mut &'a str, depth: usize) -> Result<Vec<Node<'a>>, String> {
    let (mut nodes, mut name) = (Vec::new(), "");
    let node = |name: &mut &'a str, text, items| Node::new(take(name), text, items);
    loop {
        let end = rest.find(|symbol| lex::is_structure(symbol) || "|\"'`".contains(symbol));
        let (mut words, after) = rest.split_at(end.unwrap_or(rest.len()));
        let (mark, mut key) = (after.chars().next(), "");
        *rest = after.get(1..).unwrap_or(after);
        if matches!(mark, Some(':' | '=')) {
            (words, key) = words.rsplit_once([',', ';', '\n']).unwrap_or(("", words));
        }
        // As in `vec![` and `np.array([`.
        let is_call = mark == Some('(') && rest.trim_start().starts_with(OPEN);
        let is_code = words.ends_with('!') || is_call && !words.contains(char::is_numeric);
        if !is_code && !words.chars().all(lex::is_padding) {
            nodes.push(node(&mut name, words, None));
        }
        match mark {
            _ if depth > DEEPEST => return Err("the brackets are nested too deeply".into()),
            None if depth > 0 => return Err("a bracket is not closed".into()),
            Some(']' | ')' | '}') if depth == 0 => return Err("no bracket is open".into()),
            _ if mark.is_none_or(|mark| CLOSE.contains(&mark)) => return Ok(nodes),
            Some(':' | '=') if !key.trim().is_empty() => name = key.trim(),
            Some(':' | '=') => {
                name = nodes
                    .pop_if(|key| key.items.is_none())
                    .map_or("", |key| key.text)
            }
            Some('[' | '(' | '{') => {
                nodes.push(node(&mut name, after, Some(items(rest, depth + 1)?)))
            }
            Some(quote @ ('"' | '\'' | '`')) => {
                nodes.push(node(&mut name, string(rest, quote)?, None))
            }
            _ => {}
        }
    }
}

/// Takes the rest of a string.
fn string<'a>(rest: &mut &'a str, quote: char) -> Result<&'a str, String> {
    let mut ends = rest.match_indices(quote).map(|(at, _)| at);
    let end = ends.find(|&at| !rest[..at].ends_with('\\'));
    let (inside, after) = rest.split_at(end.ok_or("a quote is not closed")?);
    *rest = &after[1..];
    Ok(inside)
}
