//! The triple bound: the hero, its *partner* (the last helper to stop it), and a third robot.
//!
//! After the last time that a third robot stops the hero or its partner, those two move as if
//! alone together, at an exact cost. Before it, all three pay at least their rook distances.

use super::floor::{DIRECTIONS, FAR, Floor};
use super::rook::{Costs, arrivals, least, plus, spread};

/// Columns handled at once: few enough that a strip stays in the first-level cache.
const W: usize = 64;

/// A square table over pairs of cells, cut into strips of `W` columns.
#[derive(Clone)]
struct Square(Vec<Vec<Costs<W>>>);

impl Square {
    fn new(area: usize) -> Self {
        Self(vec![vec![[FAR; W]; area]; area.div_ceil(W)])
    }

    #[inline]
    fn get(&self, row: usize, column: usize) -> u8 {
        self.0[column / W][row][column % W]
    }

    #[inline]
    fn entry(&mut self, row: usize, column: usize) -> &mut u8 {
        &mut self.0[column / W][row][column % W]
    }

    fn transposed(&self) -> Self {
        let area = self.0[0].len();
        let mut result = Self::new(area);
        for row in 0..area {
            for column in 0..area {
                *result.entry(column, row) = self.get(row, column);
            }
        }
        result
    }

    /// Lets the robot that numbers the rows move as a rook first.
    fn spread(mut self, floor: &Floor) -> Self {
        self.0.iter_mut().for_each(|strip| spread(floor, strip));
        self
    }
}

/// What every hero cell's table is made from. Rows are the hero's cell, columns the partner's.
pub(super) struct Triple {
    exact: Square,
    after_hero_roams: Square,
    after_partner_roams: Square,
    /// [`arrivals`] for each strip of starts.
    arrivals: Vec<Vec<[Costs<W>; 4]>>,
}

impl Triple {
    pub fn new(floor: &Floor, alone: &[u8]) -> Self {
        let exact = exact_pairs(floor, alone);
        Self {
            after_hero_roams: exact.clone().spread(floor),
            after_partner_roams: exact.transposed().spread(floor).transposed(),
            arrivals: (0..floor.area()).step_by(W).map(|first| arrivals(floor, first)).collect(),
            exact,
        }
    }

    /// The bytes that this and the tables of all hero cells take.
    pub fn memory(area: usize) -> usize {
        area.saturating_mul(area).saturating_mul(area).saturating_add(16 * area * (area + W))
    }

    /// The bound for the hero on `hero`, by the cells of two helpers in either role.
    pub fn table(&self, floor: &Floor, alone: &[u8], hero: usize) -> Vec<u8> {
        let area = floor.area();
        let mut table = Vec::with_capacity(area * area);
        let strips: Vec<_> =
            (0..self.arrivals.len()).map(|strip| self.strip(floor, hero, strip)).collect();
        for third in 0..area {
            for (strip, exact) in strips.iter().zip(&self.exact.0) {
                let costs = least(least(strip[third], exact[hero]), [alone[hero]; W]);
                table.extend_from_slice(&costs[..W.min((third + 1) * area - table.len())]);
            }
        }
        for a in 0..area {
            for b in 0..a {
                let cost = table[a * area + b].min(table[b * area + a]);
                (table[a * area + b], table[b * area + a]) = (cost, cost);
            }
        }
        table
    }

    /// The cost when a third robot helps, by its cell, for one strip of the partner's cells.
    fn strip(&self, floor: &Floor, hero: usize, strip: usize) -> Vec<Costs<W>> {
        let mut costs = vec![[FAR; W]; floor.area()];
        for stop in 0..floor.area() {
            for direction in DIRECTIONS {
                let Some(blocker) = floor.next(stop, direction) else { continue };
                let hero_arrives = self.arrivals[hero / W][stop][direction][hero % W];
                let stops_hero = plus(self.after_partner_roams.0[strip][stop], hero_arrives);
                let partner_arrives = self.arrivals[strip][stop][direction];
                let stops_partner = plus(partner_arrives, self.after_hero_roams.get(hero, stop));
                costs[blocker] = least(costs[blocker], least(stops_hero, stops_partner));
            }
        }
        spread(floor, &mut costs);
        costs
    }
}

/// The fewest moves for the hero and its partner alone, if the partner must stop the hero at least
/// once: a search backwards from every such collision.
fn exact_pairs(floor: &Floor, alone: &[u8]) -> Square {
    let mut by_cost = vec![Vec::<[u16; 2]>::new(); FAR.into()];
    let mut costs = Square::new(floor.area());
    let mut offer = |by_cost: &mut [Vec<[u16; 2]>], [hero, partner]: [usize; 2], cost: u8| {
        let known = costs.entry(hero, partner);
        if cost < *known {
            *known = cost;
            by_cost[usize::from(cost)].push([hero as u16, partner as u16]);
        }
    };

    for (stop, alone) in alone.iter().enumerate() {
        for direction in DIRECTIONS {
            let Some(partner) = floor.next(stop, direction) else { continue };
            for hero in floor.behind(stop, direction) {
                offer(&mut by_cost, [hero, partner], alone.saturating_add(1));
            }
        }
    }
    for cost in 0..FAR {
        for pair in std::mem::take(&mut by_cost[usize::from(cost)]) {
            let pair = pair.map(usize::from);
            for (mover, other) in [(0, pair[1]), (1, pair[0])] {
                for direction in DIRECTIONS {
                    if floor.next(pair[mover], direction).is_some_and(|next| next != other) {
                        continue;
                    }
                    for from in
                        floor.behind(pair[mover], direction).take_while(|&from| from != other)
                    {
                        let mut before = pair;
                        before[mover] = from;
                        offer(&mut by_cost, before, cost + 1);
                    }
                }
            }
        }
    }
    costs
}
