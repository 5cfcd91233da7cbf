//! Questions about text, asked with a class of characters: `word.is_all(".DRG")`,
//! `line.has(is_letter)`.
//!
//! `str`'s own methods take a string as one sequence to look for. Here it lists characters, so a
//! class is written the same way as the rows that it describes.

/// One character, a test for one, or a string that lists ASCII characters.
pub(super) trait Class: Copy {
    fn holds(self, c: char) -> bool;

    /// The members, if they are all ASCII. Most of the reader's time is spent on such classes, and
    /// text is searched for them by bytes.
    fn ascii(self) -> Option<Ascii> {
        None
    }
}

impl Class for &str {
    fn holds(self, c: char) -> bool {
        self.bytes().any(|member| char::from(member) == c)
    }

    fn ascii(self) -> Option<Ascii> {
        Some(Ascii::of(self.as_bytes()))
    }
}

impl Class for char {
    fn holds(self, c: char) -> bool {
        self == c
    }

    fn ascii(self) -> Option<Ascii> {
        self.is_ascii().then(|| Ascii::of(&[self as u8]))
    }
}

impl<Test: Fn(char) -> bool + Copy> Class for Test {
    fn holds(self, c: char) -> bool {
        self(c)
    }
}

/// A bit for each byte value.
#[derive(Clone, Copy)]
pub(super) struct Ascii([u32; 8]);

impl Ascii {
    fn of(members: &[u8]) -> Self {
        let mut bits = [0; 8];
        for member in members {
            bits[usize::from(member / 32)] |= 1 << (member % 32);
        }
        Self(bits)
    }

    #[inline(always)]
    fn holds(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 32)] >> (byte % 32) & 1 == 1
    }
}

/// Where the first character is that the class holds, or that it does not.
fn first(text: &str, class: impl Class, is_held: bool) -> Option<usize> {
    match class.ascii() {
        Some(ascii) => first_byte(text, &ascii, is_held),
        None => first_char(text, &|c| class.holds(c) == is_held),
    }
}

// These are not generic, or the wasm module would carry a copy of each for every class.

#[inline(never)]
fn first_byte(text: &str, class: &Ascii, is_held: bool) -> Option<usize> {
    text.as_bytes().iter().position(|&byte| class.holds(byte) == is_held)
}

#[inline(never)]
fn count_bytes(text: &str, class: &Ascii) -> usize {
    text.as_bytes().iter().filter(|&&byte| class.holds(byte)).count()
}

#[inline(never)]
fn first_char(text: &str, test: &dyn Fn(char) -> bool) -> Option<usize> {
    text.find(test)
}

#[inline(never)]
fn count_chars(text: &str, test: &dyn Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}

/// What comes after the last character that passes the test, or everything.
#[inline(never)]
fn since<'a>(text: &'a str, test: &dyn Fn(char) -> bool) -> &'a str {
    text.rsplit(test).next().unwrap_or_default()
}

pub(super) trait Scan: AsRef<str> {
    fn has(&self, class: impl Class) -> bool {
        self.place(class).is_some()
    }

    fn is_all(&self, class: impl Class) -> bool {
        first(self.as_ref(), class, false).is_none()
    }

    fn count(&self, class: impl Class) -> usize {
        match class.ascii() {
            Some(ascii) => count_bytes(self.as_ref(), &ascii),
            None => count_chars(self.as_ref(), &|c| class.holds(c)),
        }
    }

    fn begins(&self, class: impl Class) -> bool {
        self.as_ref().chars().next().is_some_and(|c| class.holds(c))
    }

    fn ends(&self, class: impl Class) -> bool {
        self.as_ref().chars().next_back().is_some_and(|c| class.holds(c))
    }

    /// Where the first such character is.
    fn place(&self, class: impl Class) -> Option<usize> {
        first(self.as_ref(), class, true)
    }

    fn without(&self, class: impl Class) -> String {
        self.pieces(class).collect()
    }

    fn without_start(&self, class: impl Class) -> &str {
        let text = self.as_ref();
        &text[first(text, class, false).unwrap_or(text.len())..]
    }

    fn without_end(&self, class: impl Class) -> &str {
        let text = self.as_ref();
        &text[..text.len() - since(text, &|c| !class.holds(c)).len()]
    }

    fn without_ends(&self, class: impl Class) -> &str {
        self.without_start(class).without_end(class)
    }

    /// What comes before the first such character, or everything.
    fn until(&self, class: impl Class) -> &str {
        let text = self.as_ref();
        &text[..self.place(class).unwrap_or(text.len())]
    }

    /// What comes after the last such character, or everything.
    fn since(&self, class: impl Class) -> &str {
        since(self.as_ref(), &|c| class.holds(c))
    }

    /// What lies between such characters, empty pieces too.
    fn pieces(&self, class: impl Class) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(self.as_ref());
        std::iter::from_fn(move || {
            let (text, piece) = (rest?, rest?.until(class));
            let mut after = text[piece.len()..].chars();
            rest = after.next().map(|_| after.as_str());
            Some(piece)
        })
    }

    /// The pieces that are not empty.
    fn words(&self, class: impl Class) -> impl Iterator<Item = &str> + Clone {
        let mut rest = self.as_ref();
        std::iter::from_fn(move || {
            let text = rest.without_start(class);
            let word = text.until(class);
            rest = &text[word.len()..];
            (!word.is_empty()).then_some(word)
        })
    }

    fn number(&self) -> Option<usize> {
        self.as_ref().parse().ok()
    }
}

impl Scan for str {}

pub(super) const BLANK: &str = " \t\r\n";
pub(super) const DIGITS: &str = "0123456789";
