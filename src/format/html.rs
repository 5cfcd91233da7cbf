//! Takes the tags out of HTML, and keeps the layout that they stand for.

use super::pasted_link;
use super::scan::{BLANK, Scan};
use crate::limits::{MAX_SIDE, MAX_TEXT_BYTES};

/// HTML's tags that may stand inside a row. Any other tag ends the line.
const INLINE: &str = "a b code em font i kbd mark s samp span strong tt u";

/// A table comes out with bars around its cells, `|R||G|`, so that the empty ones are kept.
pub(super) fn without_tags(html: &str) -> String {
    let mut page = Page { has_closing_tags: html.contains("</"), ..Page::default() };
    let mut rest = html;
    while let Some(start) = rest.place("<") {
        // A short tag may stand for many cells. The reader refuses text this long.
        if page.text.len() + page.row.len() > MAX_TEXT_BYTES {
            return page.text + &page.row;
        }
        page.add_text(&rest[..start]);
        rest = &rest[start..];
        // Outside a table, a comment may hold a board.
        if page.is_in_table() && rest.starts_with("<!--") {
            let Some((_, after)) = rest.split_once("-->") else { break };
            rest = after;
            continue;
        }
        let Some((name, length)) = tag(rest) else {
            page.add_text("<");
            rest = &rest[1..];
            continue;
        };
        page.add_tag(&name, &rest[..length]);
        rest = &rest[length..];
        if name == "br" {
            // `<br>` at the end of a line is one line break, not two.
            rest = rest.without_start(BLANK);
        }
    }
    page.add_text(rest);
    page.end_row();
    page.text
}

/// The name and length of the tag that `text` begins with: a word in angle brackets, perhaps with
/// attributes.
fn tag(text: &str) -> Option<(String, usize)> {
    let end = 1 + text[1..].place("<>")?;
    let inside = text[1..end].without_ends("/");
    let (name, attributes) = inside.split_at(inside.until(BLANK).len());
    let is_name = name.begins(|c: char| c.is_ascii_alphabetic())
        && name.is_all(|c: char| c.is_ascii_alphanumeric() || c == ':');
    // `i<n; i++) f(["R.G"]) >` is code.
    let are_attributes = attributes.is_all(" ") || (attributes.has("=") && !attributes.has("["));
    (is_name && are_attributes && text[end..].begins(">"))
        .then(|| (name.to_ascii_lowercase(), end + 1))
}

/// How many columns or rows a tag stands for: the number after `key`, or 1.
fn span(tag: &str, key: &str) -> usize {
    let tag = tag.to_ascii_lowercase();
    let value = tag.split_once(key).map_or("", |(_, value)| value.without_start("\"' "));
    value.until(|c: char| !c.is_ascii_digit()).number().unwrap_or(1).clamp(1, MAX_SIDE + 1)
}

#[derive(Default)]
struct Page {
    text: String,
    /// Without any, a word in angle brackets is code: `vector<string>`.
    has_closing_tags: bool,
    /// The cells of the table row that is open, each with a bar after it.
    row: String,
    cell: Option<String>,
    /// How many columns that cell takes up. All but the first are empty.
    columns: usize,
    /// How many rows the open one stands for. Excel writes several empty rows as one.
    rows: usize,
    /// False while the row has nothing but empty headings.
    row_has_content: bool,
    /// Excel ends a table with an empty hidden row, which only sets the widths.
    row_is_hidden: bool,
    follows_row: bool,
}

impl Page {
    fn is_in_table(&self) -> bool {
        self.rows > 0 || self.cell.is_some() || !self.row.is_empty() || self.follows_row
    }

    fn add_text(&mut self, text: &str) {
        if let Some(cell) = &mut self.cell {
            cell.push_str(text);
        } else if !self.is_in_table() {
            self.text.push_str(text);
        } else if !text.is_all(BLANK) {
            // Text among the cells, as a broken tag leaves, must not pass for the table's end.
            (self.cell, self.columns) = (Some(text.into()), 1);
        }
    }

    fn add_tag(&mut self, name: &str, tag: &str) {
        let is_closing = tag.starts_with("</");
        match name {
            "td" | "th" => {
                self.end_cell();
                self.cell = (!is_closing).then(String::new);
                self.columns = span(tag, "colspan=");
                self.row_has_content |= name == "td" && !self.row_is_hidden;
            }
            "tr" => {
                self.end_row();
                self.row_is_hidden = tag.contains("display:none");
                self.rows = if is_closing { 0 } else { span(tag, "mso-xlrowspan:") };
            }
            "table" => {
                self.end_row();
                self.text.push('\n');
                self.follows_row = false;
            }
            _ => {
                // The board in `<iframe src="…#embed=CODE">` or `<a href="…#board=CODE">`.
                if let Some(link) = pasted_link::first_in(tag) {
                    self.add_text(&["(", link, ")"].concat());
                }
                match name.as_bytes() {
                    [b'h', b'1'..=b'6'] => self.add_text("\n\n"),
                    _ if INLINE.pieces(" ").any(|inline| inline == name) => {}
                    _ if self.has_closing_tags || name == "br" => self.add_text("\n"),
                    _ => {}
                }
            }
        }
    }

    fn end_cell(&mut self) {
        if let Some(cell) = self.cell.take() {
            self.row_has_content |= !cell.without_ends(BLANK).is_empty();
            self.row.extend([
                cell.without_ends(BLANK).replace('\n', " ").replace('|', "¦"),
                "|".repeat(self.columns),
            ]);
        }
    }

    fn end_row(&mut self) {
        self.end_cell();
        let (row, rows) = (std::mem::take(&mut self.row), std::mem::take(&mut self.rows));
        if std::mem::take(&mut self.row_has_content) && !row.is_empty() {
            if !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            for _ in 0..rows.min(MAX_TEXT_BYTES / row.len()).max(1) {
                self.text.extend(["|", &row, "\n"]);
            }
            self.follows_row = true;
        }
    }
}
