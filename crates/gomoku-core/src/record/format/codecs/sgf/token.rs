//! The tokens of an SGF file.

use std::borrow::Cow;

/// The longest property name; real ones have two letters.
const MAX_NAME: usize = 32;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property, still escaped.
    Value(Cow<'a, str>, &'a str),
}

/// What is wrong, and the text from where it goes wrong.
pub(super) type Malformed<'a> = (&'static str, &'a str);

/// The text from the start of its first game: a `(`, then a `;`.
pub(super) fn first_game(text: &str) -> Option<&str> {
    let mut open = None;
    for (offset, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        match (c, open) {
            (';', Some(start)) => return Some(&text[start..]),
            ('(', _) => open = open.or(Some(offset)),
            _ => open = None,
        }
    }
    None
}

pub(in crate::record::format) fn is_sgf(text: &str) -> bool {
    first_game(text).is_some() || (text.trim_start().starts_with(['(', ';']) && text.contains('['))
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The property that a further value would belong to.
    name: Option<Cow<'a, str>>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, name: None }
    }

    /// The next token, and the text from its start. A game must be closed, so the end is an error.
    pub(super) fn next(&mut self) -> Result<(Token<'a>, &'a str), Malformed<'a>> {
        let start = self.rest.trim_start();
        let token = match start.as_bytes().first() {
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => return Ok((self.value(start)?, start)),
            None => return Err(("the file ends before the game's closing )", self.rest)),
        };
        self.rest = &start[1..];
        self.name = None;
        Ok((token, start))
    }

    fn value(&mut self, start: &'a str) -> Result<Token<'a>, Malformed<'a>> {
        let (name, after) =
            start.split_at(start.bytes().take_while(u8::is_ascii_alphanumeric).count());
        if name.len() > MAX_NAME {
            return Err(("a property's name is longer than 32 letters", start));
        }
        if !name.is_empty() {
            self.name = Some(standard_name(name));
        }
        let (Some(name), Some(inside)) = (&self.name, after.trim_start().strip_prefix('[')) else {
            return Err(("expected a property such as B[hh]", start));
        };
        let mut escaped = false;
        let end = inside.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        });
        let end = end.ok_or(("this property's value has no closing ]", start))?;
        self.rest = &inside[end + 1..];
        Ok(Token::Value(name.clone(), &inside[..end]))
    }
}

/// Old files spell names out (`AddBlack` for `AB`), and typed ones may be all lower case.
fn standard_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        name.into()
    } else if name.len() > 2 && name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.replace(|c: char| c.is_ascii_lowercase(), "").into()
    } else {
        name.to_ascii_uppercase().into()
    }
}
