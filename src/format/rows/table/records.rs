//! Cuts lines into cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::format::rows::marks::width;
use crate::format::scan::{BLANK, Scan};
use crate::limits::MAX_SIDE;

/// Enough for a row to be named as too wide, with its bars and its number.
const MOST_CELLS: usize = MAX_SIDE + 4;
/// `R,G` or `RG`.
const LONGEST_OF_TWO_CELLS: usize = 3;

pub(super) struct Record<'a> {
    pub line: &'a str,
    pub cells: Vec<String>,
}

impl Record<'_> {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub fn drop_first_cell(&mut self) {
        self.cells.drain(..self.cells.len().min(1));
    }
}

/// Calls `visit` with each run of lines that have the delimiter. A run goes on past blank lines
/// and one other line, so that a table that is cut in two is seen whole.
pub(super) fn for_each_run<'a>(
    text: &'a str,
    delimiter: u8,
    visit: &mut dyn FnMut(Vec<Record<'a>>),
) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut run, mut other_lines) = (Vec::new(), 0);
    for line in text.split('\n') {
        let content = without_margin(line);
        // A row of two cells may have lost its delimiter, and one with empty cells may be trimmed.
        if content.as_bytes().contains(&delimiter)
            || (1..=LONGEST_OF_TWO_CELLS).contains(&width(content.without_ends(BLANK)))
        {
            run.push(Record { line: content, cells: cells(&mut reader, content) });
            other_lines = 0;
        } else if !content.without_ends(BLANK).is_empty() {
            other_lines += 1;
            if other_lines == 2 {
                visit(std::mem::take(&mut run));
            }
        }
    }
    visit(run);
}

/// `R,.,G` from `// R,.,G`. In `# , . , G`, the mark is the first cell.
fn without_margin(line: &str) -> &str {
    let line = line.without_ends(" ");
    let rest = ["//", "# ", "* ", "> "].iter().find_map(|mark| line.strip_prefix(mark));
    let rest = rest.unwrap_or(line).without_start(" ");
    let is_cell = rest.begins(",;") || (rest.starts_with('|') && !rest.ends_with('|'));
    if line.starts_with('#') && is_cell { line } else { rest }
}

fn cells(reader: &mut Reader, line: &str) -> Vec<String> {
    let (mut input, mut field) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut cells, mut length) = (Vec::new(), 0);
    reader.reset();
    while cells.len() < MOST_CELLS {
        let (result, read, written) = reader.read_field(input, &mut field[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(unquoted(str::from_utf8(&field[..length]).unwrap_or_default()).into());
                length = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    // The library forgives a quote that is never closed, which may stand where a symbol was.
    if line.count("\"") % 2 == 1 {
        cells.push('"'.into());
    }
    cells
}

/// The library leaves the quotes on after a space: `"R", "G"`.
fn unquoted(cell: &str) -> &str {
    let inside = cell.without_ends(BLANK).strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.unwrap_or(cell).without_ends(BLANK)
}
