//! The boards that annealing starts from, and the stretching of a small board to a larger size.
//! G is put down later, so these boards have it anywhere.

use fastrand::Rng;

use crate::board::{BitGrid, Board, Cell, Direction, Lanes, Size};
use crate::generate::annealer::obstacles_beside;
use crate::generate::below;
use crate::solve::Flood;

/// One cell in this many gets an obstacle, unless it would touch another.
const SCATTER_ONE_IN: usize = 6;
/// A staircase makes two moves in every three cells at best, and about one in two near the edges.
const STAIRCASE_CELLS_PER_MOVE: usize = 2;

/// Lone obstacles on about an eighth of the cells.
pub fn scatter(size: Size, rng: &mut Rng) -> Board {
    let robot = size.cell(below(rng, size.area()));
    let mut board = without_goal(BitGrid::new(size), robot);
    for cell in size.cells() {
        if below(rng, SCATTER_ONE_IN) == 0 && cell != robot && obstacles_beside(&board, cell) == 0 {
            board.obstacles.insert(cell);
        }
    }
    board
}

fn without_goal(obstacles: BitGrid, robot: Cell) -> Board {
    Board::new(obstacles, robot, robot)
}

/// The squarest size within `size` that has at least `cells`, or all of `size`.
pub fn part_of(size: Size, cells: usize) -> Size {
    let height = size.height.min(cells.isqrt().max(cells.div_ceil(size.width)));
    Size { height, width: size.width.min(cells.div_ceil(height)) }
}

/// Lines of obstacles that a corridor winds between.
#[derive(Clone, Copy)]
enum Fences {
    /// Every third diagonal, which leaves stairs between them: each cell is a turn.
    Diagonal {
        offset: u16,
    },
    /// Every other column or row. This turns more often on a board that is two cells thick.
    Columns,
    Rows,
}

impl Fences {
    const ALL: [Self; 5] = [
        Self::Diagonal { offset: 0 },
        Self::Diagonal { offset: 1 },
        Self::Diagonal { offset: 2 },
        Self::Columns,
        Self::Rows,
    ];

    /// Whether a fence stands on `cell`. Each has a gate at one end, and the ends alternate.
    fn block(self, size: Size, Cell { row, column }: Cell) -> bool {
        let (top, bottom) = (row == 0, usize::from(row) == size.height - 1);
        let (left, right) = (column == 0, usize::from(column) == size.width - 1);
        let (line, spacing, ends) = match self {
            Self::Diagonal { offset } => (row + column + offset, 3, [top || right, bottom || left]),
            Self::Columns => (column, 2, [top, bottom]),
            Self::Rows => (row, 2, [left, right]),
        };
        line % spacing == spacing - 1 && !ends[usize::from(line / spacing % 2)]
    }
}

/// One winding corridor, on a part of `size` where it takes `moves`, or else on all of it.
pub fn staircase(size: Size, moves: usize) -> Board {
    let mut cells = STAIRCASE_CELLS_PER_MOVE * moves;
    loop {
        let part = part_of(size, cells);
        let corridors = Fences::ALL.into_iter().map(|fences| corridor(part, fences));
        let corridor = corridors.max_by_key(|corridor| turns(corridor)).unwrap_or_default();
        if turns(&corridor) >= moves || part == size {
            let mut obstacles = BitGrid::new(part);
            part.cells().for_each(|cell| obstacles.set(cell, true));
            corridor.iter().for_each(|&cell| obstacles.set(cell, false));
            return without_unused_obstacles(without_goal(obstacles, Cell::default()));
        }
        cells += cells / 2;
    }
}

/// The shortest walk between the top left and the cell farthest from it. A shortest walk never
/// touches itself, so a robot confined to it needs one move for each straight part.
fn corridor(size: Size, fences: Fences) -> Vec<Cell> {
    let mut seen = BitGrid::new(size);
    seen.insert(Cell::default());
    // Each cell, with the place in this queue of the one before it.
    let mut queue = vec![(Cell::default(), None)];
    let mut taken = 0;
    while let Some(&(cell, _)) = queue.get(taken) {
        for next in Direction::ALL.map(|side| cell.step(side)) {
            if size.contains(next) && !fences.block(size, next) && seen.insert(next) {
                queue.push((next, Some(taken as u32)));
            }
        }
        taken += 1;
    }
    let walk = std::iter::successors(queue.last(), |(_, before)| Some(&queue[(*before)? as usize]));
    walk.map(|&(cell, _)| cell).collect()
}

fn turns(walk: &[Cell]) -> usize {
    walk.windows(3).filter(|w| w[0].row != w[2].row && w[0].column != w[2].column).count()
}

/// Repeats rows and columns until `small` has `size`. Each cell becomes a block, and slides go
/// from block to block as they went from cell to cell, so every length is still there.
pub fn stretch(small: &Board, size: Size) -> Board {
    let shrink = |i: u16, from: usize, to: usize| (usize::from(i) * to / from) as u16;
    let source = |cell: Cell| {
        let row = shrink(cell.row, size.height, small.height());
        Cell::new(row, shrink(cell.column, size.width, small.width()))
    };
    let (mut obstacles, mut robot) = (BitGrid::new(size), Cell::default());
    for cell in size.cells() {
        let source = source(cell);
        obstacles.set(cell, small.is_obstacle(source));
        if source == small.robot {
            robot = cell;
        }
    }
    without_unused_obstacles(without_goal(obstacles, robot))
}

/// Keeps only the obstacles that the robot can hit, which leaves every slide as it was.
fn without_unused_obstacles(board: Board) -> Board {
    let (size, lanes) = (board.size(), Lanes::new(&board));
    let mut flood = Flood::new(size);
    flood.run(&lanes, board.robot, None);
    let mut hit = BitGrid::new(size);
    for stop in flood.stops() {
        for (end, direction) in lanes.ends(stop.cell).into_iter().zip(Direction::ALL) {
            if size.contains(end.step(direction)) {
                hit.insert(end.step(direction));
            }
        }
    }
    without_goal(hit, board.robot)
}
