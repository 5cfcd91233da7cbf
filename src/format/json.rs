//! JSON, one level at a time.
//!
//! A value is kept as its text until it is asked for. A tree of the two million walls that a saved
//! file may list would take more memory than a phone has. `hifijson` does the lexing, since `serde_json`
//! would add 11 kB to the page, gzipped.

use std::borrow::Cow;

use hifijson::str::LexAlloc;
use hifijson::token::Lex;
use hifijson::{Error, Expect, SliceLexer};

use super::scan::Scan;

/// Deeper than any board's data goes, and shallow enough for the stack.
const MAX_DEPTH: usize = 32;

/// The text of one well-formed value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

type Lexer<'a> = SliceLexer<'a>;
/// Reads one value, given its key (empty in an array) and its first byte.
type Child<'a, 'f> = &'f mut dyn FnMut(Cow<'a, str>, u8, &mut Lexer<'a>) -> Result<(), Error>;

impl<'a> Json<'a> {
    /// The members of an object. None if `text` is anything else.
    pub fn members(text: &'a str) -> Option<Vec<(Cow<'a, str>, Self)>> {
        let mut members = Vec::new();
        Self(text).each(b'{', &mut |key, value| {
            members.push((key, value));
            Some(())
        })?;
        Some(members)
    }

    pub fn is_value(text: &str) -> bool {
        let mut lexer = Lexer::new(text.as_bytes());
        lexer.ws_peek().is_some_and(|first| skip(MAX_DEPTH, first, &mut lexer).is_ok())
            && lexer.ws_peek().is_none()
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_list_or_object(self) -> bool {
        self.0.starts_with(['[', '{'])
    }

    pub fn object(self) -> Option<Vec<(Cow<'a, str>, Self)>> {
        Self::members(self.0)
    }

    /// Reads each item of an array. None if this is no array, or `read` refuses an item.
    pub fn list<T>(self, read: fn(Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        self.each(b'[', &mut |_, item| read(item).map(|item| items.push(item)))?;
        Some(items)
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        Lexer::new(self.0.strip_prefix('"')?.as_bytes()).str_string().ok()
    }

    /// Some programs write 2 as `2.0`.
    pub fn whole(self) -> Option<usize> {
        self.0.strip_suffix(".0").unwrap_or(self.0).number()
    }

    pub fn switch(self) -> Option<bool> {
        self.0.parse().ok()
    }

    fn each(self, open: u8, visit: &mut dyn FnMut(Cow<'a, str>, Self) -> Option<()>) -> Option<()> {
        let place = |lexer: &Lexer| self.0.len() - lexer.as_slice().len();
        let mut lexer = Lexer::new(self.0.as_bytes());
        lexer.ws_peek().filter(|&first| first == open)?;
        let walked = children(open, &mut lexer, &mut |key, first, lexer| {
            let start = place(lexer);
            skip(MAX_DEPTH, first, lexer)?;
            Ok(visit(key, Self(&self.0[start..place(lexer)])).ok_or(Expect::Value)?)
        });
        (walked.is_ok() && lexer.ws_peek().is_none()).then_some(())
    }
}

fn children<'a>(open: u8, lexer: &mut Lexer<'a>, child: Child<'a, '_>) -> Result<(), Error> {
    let is_object = open == b'{';
    let close = if is_object { b'}' } else { b']' };
    lexer.discarded().seq(close, Lexer::ws_peek, |first, lexer| {
        if !is_object {
            return child(Cow::Borrowed(""), first, lexer);
        }
        lexer.expect(Lexer::ws_peek, b'"').ok_or(Expect::String)?;
        let key = lexer.str_string()?;
        lexer.expect(Lexer::ws_peek, b':').ok_or(Expect::Colon)?;
        child(key, lexer.ws_peek().ok_or(Expect::Value)?, lexer)
    })
}

fn skip(depth: usize, first: u8, lexer: &mut Lexer) -> Result<(), Error> {
    if !matches!(first, b'[' | b'{') {
        return hifijson::ignore::parse(first, lexer);
    }
    let depth = depth.checked_sub(1).ok_or(Error::Depth)?;
    children(first, lexer, &mut |_, first, lexer| skip(depth, first, lexer))
}
