//! Pattern tables. What matters about a grid is not where its marks are, but what its empty cells
//! can still do. Boards that agree in that have one shape, so they share the network's rows and
//! the transposition table's entries.

use std::{collections::HashMap, sync::LazyLock};

use ninefold_rules::{Cell, CellSet, Mark, Position};

/// What taking each place of a grid would do for one side: one of the worths below.
pub(crate) type Worths = [u8; 9];

/// Every line through the place is blocked, or adds nothing to a shorter way.
pub(crate) const USELESS: u8 = 0;
/// It starts a line.
const ON_A_LINE: u8 = 1;
/// It makes two in a line.
const THREATENS: u8 = 2;
/// It makes two in each of two lines.
const FORKS: u8 = 3;
/// It completes a line.
pub(crate) const WINS: u8 = 4;

/// The number of worths.
pub(crate) const WORTHS: usize = 5;
/// The number of values that [`grade`] gives.
pub(crate) const GRADES: usize = 3;

/// A worth more coarsely: it does little, it threatens or forks, or it wins.
#[inline(always)]
pub(crate) fn grade(worth: u8) -> usize {
    usize::from(worth / 2)
}

pub(crate) fn best_worth(worths: Worths) -> u8 {
    worths.into_iter().fold(USELESS, u8::max)
}

/// What the search carries of a board's pattern.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    /// Its place in [`Shapes::patterns`], as X sees the board.
    pub id: u16,
    /// For each mark, the greatest worth among the cells.
    pub best_worths: [u8; 2],
}

impl Shape {
    /// Patterns are listed in pairs, one for each side, so O's id differs in the lowest bit.
    #[inline(always)]
    pub fn id_for(self, perspective: Mark) -> usize {
        usize::from(self.id) ^ perspective as usize
    }
}

/// A shape in full, from one side's perspective. Each pair holds that side first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub won: [bool; 2],
    pub empty: CellSet,
    winning_sets: [WinningSets; 2],
}

impl Pattern {
    pub fn worths(&self) -> [Worths; 2] {
        self.winning_sets.map(WinningSets::worths)
    }

    fn for_opponent(mut self) -> Self {
        self.won.reverse();
        self.winning_sets.reverse();
        self
    }
}

/// The minimal sets of places that would each give one side a line, padded with empty sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct WinningSets([CellSet; 8]);

impl WinningSets {
    fn new(held: CellSet, blocked: CellSet) -> Self {
        let missing = |line: CellSet| {
            if (line & blocked).is_empty() { line & !held } else { CellSet::EMPTY }
        };
        let mut sets = CellSet::LINES.map(missing);

        // A set that contains another adds no way to win.
        for line in 0..sets.len() {
            let set = std::mem::take(&mut sets[line]);
            let is_redundant = sets.iter().any(|&other| !other.is_empty() && other & set == other);
            if !is_redundant {
                sets[line] = set;
            }
        }

        sets.sort_unstable_by_key(|set| set.bits());
        Self(sets)
    }

    fn worths(self) -> Worths {
        let mut worths = [USELESS; 9];
        for set in self.0 {
            for cell in set {
                let worth = &mut worths[cell.index()];
                *worth = match set.len() {
                    1 => WINS,
                    2 if *worth >= THREATENS => FORKS,
                    2 => THREATENS,
                    _ => ON_A_LINE.max(*worth),
                };
            }
        }
        worths
    }
}

/// Lookup tables for every grid.
pub(crate) struct Shapes {
    pub patterns: Vec<Pattern>,
    /// Each set with its bits read as digits in base three.
    ternary: [u16; 512],
    /// By [`Self::grid_index`] of X's and O's cells.
    undecided: Vec<Shape>,
    /// By the winner, then the cells that can still be played.
    won: [[Shape; 512]; 2],
    /// By [`Self::grid_index`] of the held and the blocked places.
    worths: Vec<Worths>,
}

pub(crate) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

impl Shapes {
    fn new() -> Self {
        const GRIDS: usize = 3usize.pow(9);
        let ternary = |bits| CellSet::from_bits(bits).map(|cell| 3u16.pow(cell as u32)).sum();
        let mut shapes = Self {
            patterns: Vec::new(),
            ternary: std::array::from_fn(ternary),
            undecided: vec![Shape::default(); GRIDS],
            won: [[Shape::default(); 512]; 2],
            worths: vec![Worths::default(); GRIDS],
        };

        let mut ids = HashMap::new();
        shapes.add_undecided_grids(&mut ids);
        shapes.add_won_grids(&mut ids);
        shapes
    }

    fn add_undecided_grids(&mut self, ids: &mut HashMap<Pattern, u16>) {
        for x in all_sets().filter(|x| !x.has_line()) {
            for o in all_sets().filter(|&o| (x & o).is_empty()) {
                // Worths also serve the big board, where the blocked places may hold a line.
                let index = self.grid_index(x, o);
                let for_x = WinningSets::new(x, o);
                self.worths[index] = for_x.worths();

                if !o.has_line() {
                    let winning_sets = [for_x, WinningSets::new(o, x)];
                    let pattern = Pattern { won: [false; 2], empty: !(x | o), winning_sets };
                    self.undecided[index] = self.intern(pattern, ids);
                }
            }
        }
    }

    fn add_won_grids(&mut self, ids: &mut HashMap<Pattern, u16>) {
        for winner in Mark::ALL {
            let won = Mark::ALL.map(|mark| mark == winner);
            for empty in all_sets() {
                let pattern = Pattern { won, empty, winning_sets: Default::default() };
                self.won[winner as usize][empty.bits()] = self.intern(pattern, ids);
            }
        }
    }

    /// The shape of a pattern. A pattern that is new gets an id, and so does the opponent's view.
    fn intern(&mut self, pattern: Pattern, ids: &mut HashMap<Pattern, u16>) -> Shape {
        if !ids.contains_key(&pattern) {
            for view in [pattern, pattern.for_opponent()] {
                ids.insert(view, self.patterns.len() as u16);
                self.patterns.push(view);
            }
        }

        Shape { id: ids[&pattern], best_worths: pattern.worths().map(best_worth) }
    }

    /// A grid as a number in base three: a digit for each place, 1 in `first` and 2 in `second`.
    #[inline]
    fn grid_index(&self, first: CellSet, second: CellSet) -> usize {
        usize::from(self.ternary[first.bits()] + 2 * self.ternary[second.bits()])
    }

    #[inline]
    pub fn of(&self, position: &Position, board: Cell) -> Shape {
        let is_won = (position.won(Mark::X) | position.won(Mark::O)).contains(board);
        if !is_won {
            let (x, o) = (position.marks(Mark::X, board), position.marks(Mark::O, board));
            return self.undecided[self.grid_index(x, o)];
        }

        let winner = if position.won(Mark::O).contains(board) { Mark::O } else { Mark::X };
        let is_open = position.open().contains(board);
        let playable = if is_open { position.empty_cells(board) } else { CellSet::EMPTY };
        self.won[winner as usize][playable.bits()]
    }

    #[inline]
    pub fn worths(&self, held: CellSet, blocked: CellSet) -> &Worths {
        &self.worths[self.grid_index(held, blocked)]
    }
}

fn all_sets() -> impl Iterator<Item = CellSet> {
    (0..512).map(CellSet::from_bits)
}
