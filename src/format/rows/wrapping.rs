//! The code around the rows of a run, which shows whether the run is all of the board.

use crate::format::marks::{CLOSING, without_comment_marks, without_comments};
use crate::format::scan::Scan;

/// Code in a form that can be compared: without blanks and comments, and with `0` for each number.
/// To rows that are commented out, the comments around them are code.
pub(super) fn bare(source: &str, is_commented: bool) -> String {
    let mut lines = source.pieces("\n");
    let mut unmarked = lines.next().unwrap_or_default().to_owned();
    for line in lines {
        // Code that is copied from a page may bring its line numbers, or Python's prompts.
        let line = line
            .trim_start()
            .without_start("0123456789.:")
            .strip_prefix([' ', '\t'])
            .unwrap_or(line);
        let is_comment = !is_commented && line.without_start(" \t").begins("/#");
        unmarked.extend(["\n", if is_comment { line } else { without_comment_marks(line) }]);
    }
    let mut code = String::new();
    for symbol in without_comments(&unmarked).without(" \t").chars() {
        match symbol {
            '0'..='9' if code.ends("0") => {}
            '0'..='9' => code.push('0'),
            _ => code.push(symbol),
        }
    }
    // A long string that goes on in the next line.
    if code == "+\n" { String::new() } else { code }
}

/// The row at fault if the code computes the rows, or has more than the run. All of it is [`bare`].
pub(super) fn stray_row(before: &str, gap: &str, after: &str, height: usize) -> Option<usize> {
    // The gap in `list("R.D"), list("..G")` is the end of one row's wrapping, a separator, and the
    // start of the next row's. The last row must end so too, and the first must start so.
    let [code_before, code_after] = [before, after].map(|code| code.without("\n"));
    let end = Some(gap.until(",;"))
        .filter(|end| end.len() < gap.len() && code_after.starts_with(end))
        .unwrap_or(gap.until(|c| !CLOSING.has(c)));
    let rest = &gap[end.len()..];
    let start = rest.without_start(",;").without_end("\n");
    let is_computed = start.ends("*+") || end.without("\"").replace("()", "").has("*+([");
    match (code_before.strip_suffix(start), code_after.strip_prefix(end)) {
        _ if is_computed => Some(0),
        (Some(before), Some(after)) if rest.begins(",") => other_element(before, after, height),
        (Some(_), Some(_)) => other_statement(before, after, start, height),
        (None, _) => Some(0),
        (_, None) => Some(height - 1),
    }
}

/// `[top, "R.D"`, `"..G", bottom]`, `"..G" * 2]` or `"..G"] + rest`.
fn other_element(before: &str, after: &str, height: usize) -> Option<usize> {
    let opened = before.strip_suffix(['[', '(', '{']);
    if opened.map_or(before.ends(",+*"), |outside| outside.len() > 1 && outside.ends("+*")) {
        return Some(0);
    }
    let goes_on = match after.without_start(",").strip_prefix([']', ')', '}']) {
        Some(outside) => outside.begins("+*"),
        None => opened.is_some() || (after.len() > 1 && after.begins(",+*")),
    };
    goes_on.then_some(if after.begins("+*.") { height - 1 } else { height })
}

/// A statement that starts as those of the rows do, `add(top);`, in the line above or below.
fn other_statement(before: &str, after: &str, start: &str, height: usize) -> Option<usize> {
    // Rows that are wrapped in nothing start with their quote.
    let (start, own) = if start.is_empty() { ("\"", 0) } else { (start, 1) };
    // A statement with one quote is a row whose string a typo has broken.
    let is_alike = |code: &&str| code.starts_with(start) || code.count("\"") == 1;
    let count = |line: &str| line.pieces(";").filter(is_alike).count();
    if before.rsplit('\n').take(2).map(count).sum::<usize>() > own {
        return Some(0);
    }
    after.pieces("\n").take(2).any(|line| count(line) > 0).then_some(height)
}
