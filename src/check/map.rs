//! A solution's own map of distances: its answers with G moved to each free cell in turn.
//!
//! The wrong cell nearest the start points at the first slide that its search mishandles. This
//! needs no knowledge of its language.

use super::Answer;
use super::answer::Trial;
use crate::board::{Board, Cell, Lanes, Slide};
use crate::solve::Flood;

/// The route to play over the map.
pub(crate) fn right_route(board: &Board) -> Vec<Slide> {
    let mut flood = Flood::new(board.size());
    flood.run(&Lanes::new(board), board.robot, Some(board.goal));
    Slide::joining(&flood.route_to(board.goal))
}

/// The wrong cell nearest the start, by the right count or the solution's.
pub(crate) fn first_wrong(map: &[Trial]) -> Option<&Trial> {
    let nearness = |trial: &&Trial| {
        let theirs = if let Answer::Moves(moves) = trial.got { moves } else { -1 };
        let board = &trial.question.board;
        // As unsigned numbers, "no route" is the farthest of all.
        ((trial.question.expected as u32).min(theirs as u32), board.robot.steps_to(board.goal))
    };
    map.iter().filter(|trial| trial.is_wrong()).min_by_key(nearness)
}

/// The real slide that shows why the answer for this cell is wrong, and which move it is.
///
/// Where the solution gets there too soon, that is a slide which only passes over the cell in so
/// few moves. Otherwise it is the last slide of a shortest route. A cell may have neither.
pub(crate) fn telling_slide(trial: &Trial) -> Option<(Slide, usize)> {
    let (board, expected) = (&trial.question.board, trial.question.expected);
    let (lanes, mut flood) = (Lanes::new(board), Flood::new(board.size()));
    flood.run(&lanes, board.robot, None);

    let last_passing = match trial.got {
        _ if expected < 0 => usize::MAX,
        Answer::Moves(moves) if (0..expected).contains(&moves) => moves as usize,
        _ => 0,
    };
    let tells = |from: Cell, to: Cell, number: usize| {
        to == board.goal || number <= last_passing && from.passes(to, board.goal)
    };
    flood.stops().iter().find_map(|stop| {
        let number = flood.route_to(stop.cell).len();
        let end = lanes.ends(stop.cell).into_iter().find(|&end| tells(stop.cell, end, number))?;
        Some((Slide::new(0, stop.cell, end), number))
    })
}
