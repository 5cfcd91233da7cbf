//! Questions about text, asked with a class of characters: `word.is_all(".DRG")`,
//! `line.has(is_letter)`.
//!
//! `str`'s own methods take a string as one sequence to look for. Here it lists characters, so a
//! class is written the same way as the rows that it describes.

/// One character, a test for one, or a string that lists ASCII characters.
pub(super) trait Class: Copy {
    fn holds(self, c: char) -> bool;

    /// Where the first character is that the class holds, or that it does not.
    fn first(self, text: &str, is_held: bool) -> Option<usize> {
        first(text, &|c| self.holds(c) == is_held)
    }
}

impl Class for &str {
    fn holds(self, c: char) -> bool {
        self.bytes().any(|member| char::from(member) == c)
    }

    /// Most of the reader's time is spent here, so this goes by bytes, with a bit for each member.
    fn first(self, text: &str, is_held: bool) -> Option<usize> {
        let mut members = [0_u32; 8];
        for member in self.bytes() {
            members[usize::from(member / 32)] |= 1 << (member % 32);
        }
        text.bytes()
            .position(|byte| (members[usize::from(byte / 32)] >> (byte % 32) & 1 == 1) == is_held)
    }
}

impl Class for char {
    fn holds(self, c: char) -> bool {
        self == c
    }
}

impl<Test: Fn(char) -> bool + Copy> Class for Test {
    fn holds(self, c: char) -> bool {
        self(c)
    }
}

// These take `dyn`, or the wasm module would carry a copy of each for every test.

#[inline(never)]
fn first(text: &str, test: &dyn Fn(char) -> bool) -> Option<usize> {
    text.find(test)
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
        class.first(self.as_ref(), false).is_none()
    }

    fn count(&self, class: impl Class) -> usize {
        self.as_ref().chars().filter(|&c| class.holds(c)).count()
    }

    fn begins(&self, class: impl Class) -> bool {
        self.as_ref().chars().next().is_some_and(|c| class.holds(c))
    }

    fn ends(&self, class: impl Class) -> bool {
        self.as_ref().chars().next_back().is_some_and(|c| class.holds(c))
    }

    /// Where the first such character is.
    fn place(&self, class: impl Class) -> Option<usize> {
        class.first(self.as_ref(), true)
    }

    fn without(&self, class: impl Class) -> String {
        self.pieces(class).collect()
    }

    fn without_start(&self, class: impl Class) -> &str {
        let text = self.as_ref();
        &text[class.first(text, false).unwrap_or(text.len())..]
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
        self.pieces(class).filter(|piece| !piece.is_empty())
    }

    fn number(&self) -> Option<usize> {
        self.as_ref().parse().ok()
    }
}

impl Scan for str {}

pub(super) const BLANK: &str = " \t\r\n";
pub(super) const DIGITS: &str = "0123456789";
