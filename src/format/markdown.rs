//! Takes out what Markdown and drawn tables add to a board.

use super::marks::between_bars;
use super::scan::Scan;

pub(super) fn without_marks(text: &str) -> String {
    let text = without_bold_marks(text);
    if text.has("|") { without_rules(&text) } else { text }
}

/// Blogs put `**` around R and G.
fn without_bold_marks(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("**") {
        let bold = after.until("*\n");
        let outside = after[bold.len()..].strip_prefix("**").filter(|_| !bold.is_empty());
        plain.extend([before, if outside.is_some() { bold } else { "**" }]);
        rest = outside.unwrap_or(after);
    }
    plain + rest
}

/// A rule is drawn between rows: `|---|---|` or `├─┼─┤`. Dashes alone may be a mistyped row.
/// An empty heading above a rule goes too.
fn without_rules(text: &str) -> String {
    let is_stroke = |c| matches!(c, '-' | ':' | '+' | '\u{2500}'..='\u{257F}');
    let mut lines: Vec<&str> = Vec::new();
    for line in text.pieces("\n") {
        let mut cells = between_bars(line).pieces("|").map(|cell| cell.without_ends(" "));
        let is_rule = line.count(is_stroke) > 1
            && !line.is_all("-: ")
            && !line.contains("| - |")
            && cells.all(|cell| !cell.is_empty() && cell.is_all(is_stroke));
        if !is_rule {
            lines.push(line);
        } else if line.has("|") {
            lines.pop_if(|above| above.is_all(" |"));
        }
    }
    lines.join("\n")
}
