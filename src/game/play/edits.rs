//! What an edit does to a game.

use super::with_target;
use crate::board::{Board, Cell, Colour, Table};
use crate::error::{Error, ErrorKind};

/// Gives `after`, an edit of `before`, the table that is true of it. Moving G onto a target takes
/// that target. The game ends, and leaves a plain puzzle, when the board is resized or cleared, or
/// loses its last helper.
pub(crate) fn keep_table(before: &Board, after: Board) -> Result<Board, Error> {
    let is_cleared = is_bare(&after) && !is_bare(before);
    let goes_on = after.size() == before.size() && !is_cleared && !after.helpers().is_empty();
    let Some(table) = before.table().filter(|_| goes_on) else {
        return with_robot_off_goal(after)?.with_table(None);
    };
    let colours = colours_after(before, &table.colours, &after);
    let after = after.with_table(Some(Table { colours, ..table.clone() }))?;
    let retargeted = (after.goal != before.goal).then(|| with_target(&after, after.goal));
    Ok(retargeted.flatten().unwrap_or(after))
}

fn is_bare(board: &Board) -> bool {
    board.walls().is_empty() && board.obstacles.cells().is_empty()
}

/// Robots keep their colours. One that is added gets the first colour that is free.
fn colours_after(before: &Board, colours: &[Colour], after: &Board) -> Vec<Colour> {
    if after.helpers().len() == before.helpers().len() {
        return colours.to_vec();
    }
    let old_colour =
        |cell: &Cell| Some(colours[1 + before.helpers().iter().position(|old| old == cell)?]);
    let kept: Vec<_> =
        [Some(colours[0])].into_iter().chain(after.helpers().iter().map(old_colour)).collect();
    let mut free = Colour::ALL.into_iter().filter(|&colour| !kept.contains(&Some(colour)));
    kept.iter().filter_map(|colour| colour.or_else(|| free.next())).collect()
}

/// Only a game lets R start on G.
fn with_robot_off_goal(mut board: Board) -> Result<Board, Error> {
    if board.robot == board.goal {
        let is_vacant = |cell: &Cell| board.is_free(*cell) && board.robots().all(|it| it != *cell);
        board.robot = board.size().cells().find(is_vacant).ok_or(ErrorKind::NoRobot)?;
    }
    Ok(board)
}
