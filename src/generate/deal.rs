//! Puzzles in the style of the board game: 16×16, a closed centre, L-shaped corners, four robots.

use fastrand::Rng;

use super::{Report, below};
use crate::board::{BitGrid, Board, Cell, Direction, Size};
use crate::error::{Error, Fault};
use crate::solve::solve;

const SIZE: Size = Size { height: 16, width: 16 };
const TRIES_PER_LAYOUT: usize = 150;
const LAYOUTS: usize = 20;

/// Deals a puzzle whose optimum is exactly `moves`, the same for the same arguments.
pub(crate) fn deal(moves: usize, seed: u64, report: Report) -> Result<Board, Error> {
    let mut rng = Rng::with_seed(seed);
    let mut longest = 0;
    for _ in 0..LAYOUTS {
        let (walls, corners) = lay_walls(&mut rng);
        // The goal, then the robots. Long puzzles are rare, so climb by moving one at a time.
        let mut pieces = [0, 1, 2, 3, 4].map(|piece| place(&mut rng, piece, &corners));
        let mut length = 0;
        for _ in 0..TRIES_PER_LAYOUT {
            let (mut moved, piece) = (pieces, below(&mut rng, pieces.len()));
            moved[piece] = place(&mut rng, piece, &corners);
            let Ok(board) = set_up(&walls, moved) else { continue };
            match solve(&board)?.moves() {
                Some(found) if found == moves => return Ok(board),
                Some(found) if (length..moves).contains(&found) => {
                    (pieces, length) = (moved, found)
                }
                _ => {}
            }
            if length > longest {
                longest = length;
                report(longest);
            }
        }
    }
    Err(Fault::NotFound { best: longest }.into())
}

fn place(rng: &mut Rng, piece: usize, corners: &[Cell]) -> Cell {
    if piece == 0 { corners[below(rng, corners.len())] } else { SIZE.cell(below(rng, SIZE.area())) }
}

fn set_up(
    walls: &[(Cell, Direction)],
    [goal, robot, helpers @ ..]: [Cell; 5],
) -> Result<Board, Error> {
    let mut centre = BitGrid::new(SIZE);
    for (row, column) in [(7, 7), (7, 8), (8, 7), (8, 8)] {
        centre.insert(Cell::new(row, column));
    }
    Board::assemble(centre, robot, goal)?.with_walls(walls.iter().copied())?.with_helpers(helpers)
}

/// Each quarter gets a wall on each of its two outer edges, and four corners, one facing each way.
/// Returns the walls, and the cells in the corners.
fn lay_walls(rng: &mut Rng) -> (Vec<(Cell, Direction)>, Vec<Cell>) {
    use Direction::{Down, Left, Right, Up};
    let (mut walls, mut corners) = (Vec::new(), Vec::<Cell>::new());
    for (top, left) in [(0, 0), (0, 8), (8, 0), (8, 8)] {
        // Measured from the quarter's outer corner.
        let mirror = |offset: u16, start: u16| if start == 0 { offset } else { 15 - offset };
        let cell = |row, column| Cell::new(mirror(row, top), mirror(column, left));
        let (edge_row, edge_column) = (rng.u16(2..6), rng.u16(2..6));
        walls.push((cell(0, edge_column), if left == 0 { Right } else { Left }));
        walls.push((cell(edge_row, 0), if top == 0 { Down } else { Up }));

        let first = corners.len();
        while corners.len() < first + 4 {
            corners.truncate(first);
            for _ in 0..4 {
                let (row, column) = (rng.u16(1..7), rng.u16(1..7));
                let new = cell(row, column);
                let crowds = |other: &Cell| {
                    let (rows, columns) =
                        (other.row.abs_diff(new.row), other.column.abs_diff(new.column));
                    rows.min(columns) == 0 || rows.max(columns) < 2
                };
                let touches =
                    |depth, along: u16, wall| depth == 1 && (wall..=wall + 1).contains(&along);
                let is_apart = row + column < 12
                    && !touches(row, column, edge_column)
                    && !touches(column, row, edge_row);
                if is_apart && !corners[first..].iter().any(crowds) {
                    corners.push(new);
                }
            }
        }
        for (&corner, sides) in
            corners[first..].iter().zip([[Up, Left], [Up, Right], [Down, Left], [Down, Right]])
        {
            walls.extend(sides.map(|side| (corner, side)));
        }
    }
    (walls, corners)
}
