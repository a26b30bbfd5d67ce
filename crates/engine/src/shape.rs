//! What matters about a grid is not where its marks are, but what its empty cells can still do.
//! Boards that agree in that have one shape, so they share network rows and hash entries.

use std::{collections::HashMap, sync::LazyLock};

use ninefold_rules::{Cell, CellSet, Mark, Position};

/// What taking each place would do for one side: one of the five worths below.
pub(crate) type Worths = [u8; 9];
pub(crate) const USELESS: u8 = 0;
pub(crate) const ON_A_LINE: u8 = 1;
pub(crate) const THREATENS: u8 = 2;
pub(crate) const FORKS: u8 = 3;
pub(crate) const WINS: u8 = 4;

/// A board's shape, as X sees it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    /// Its place in [`Shapes::all`]. The same board as O sees it is at `id ^ 1`.
    pub id: u16,
    /// For each mark, the greatest worth among the cells.
    pub best: [u8; 2],
}

/// A shape in full. Each pair holds the viewer's side first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Outline {
    pub won: [bool; 2],
    pub empty: CellSet,
    needs: [Needs; 2],
}

impl Outline {
    pub fn worths(&self) -> [Worths; 2] {
        self.needs.map(Needs::worths)
    }

    fn flipped(self) -> Self {
        let ([a, b], [c, d]) = (self.won, self.needs);
        Self { won: [b, a], empty: self.empty, needs: [d, c] }
    }
}

/// The smallest sets of places that would each give one side a line, padded with empty sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Needs([CellSet; 8]);

impl Needs {
    fn new(held: CellSet, blocked: CellSet) -> Self {
        let missing =
            |line| if (line & blocked) == CellSet::EMPTY { line & !held } else { CellSet::EMPTY };
        let all = CellSet::LINES.map(missing);
        let mut needs = all;
        for (line, need) in needs.iter_mut().enumerate() {
            let makes_needless = |(other, &less): (usize, &CellSet)| {
                !less.is_empty() && less & *need == less && (less != *need || other < line)
            };
            if all.iter().enumerate().any(makes_needless) {
                *need = CellSet::EMPTY;
            }
        }
        needs.sort_unstable_by_key(|need| need.bits());
        Self(needs)
    }

    fn worths(self) -> Worths {
        let mut worths = [USELESS; 9];
        for need in self.0 {
            for cell in need {
                let worth = &mut worths[cell.index()];
                *worth = match need.len() {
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
    pub all: Vec<Outline>,
    ternary: [u16; 512],
    /// By [`Self::grid`] of X's and O's cells.
    undecided: Vec<Shape>,
    /// By the winner, then the cells that can still be played.
    won: [[Shape; 512]; 2],
    /// By [`Self::grid`] of the held and the blocked places.
    worths: Vec<Worths>,
}

pub(crate) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

impl Shapes {
    fn new() -> Self {
        const GRIDS: usize = 3usize.pow(9);
        let ternary = |bits| CellSet::from_bits(bits).map(|cell| 3u16.pow(cell as u32)).sum();
        let mut shapes = Self {
            all: Vec::new(),
            ternary: std::array::from_fn(ternary),
            undecided: vec![Shape::default(); GRIDS],
            won: [[Shape::default(); 512]; 2],
            worths: vec![Worths::default(); GRIDS],
        };
        let mut ids = HashMap::new();
        let sets = || (0..512).map(CellSet::from_bits);
        for x in sets().filter(|x| !x.has_line()) {
            for o in sets().filter(|&o| (x & o).is_empty()) {
                let (grid, needs) = (shapes.grid(x, o), Needs::new(x, o));
                shapes.worths[grid] = needs.worths();
                if !o.has_line() {
                    let needs = [needs, Needs::new(o, x)];
                    let outline = Outline { won: [false; 2], empty: !(x | o), needs };
                    shapes.undecided[grid] = shapes.number(outline, &mut ids);
                }
            }
        }
        for (winner, won) in [[true, false], [false, true]].into_iter().enumerate() {
            for empty in sets() {
                let outline = Outline { won, empty, needs: Default::default() };
                shapes.won[winner][empty.bits()] = shapes.number(outline, &mut ids);
            }
        }
        shapes
    }

    fn number(&mut self, outline: Outline, ids: &mut HashMap<Outline, u16>) -> Shape {
        if !ids.contains_key(&outline) {
            for view in [outline, outline.flipped()] {
                ids.insert(view, self.all.len() as u16);
                self.all.push(view);
            }
        }
        let best = outline.worths().map(|worths| worths.into_iter().fold(USELESS, u8::max));
        Shape { id: ids[&outline], best }
    }

    #[inline]
    fn grid(&self, first: CellSet, second: CellSet) -> usize {
        usize::from(self.ternary[first.bits()] + 2 * self.ternary[second.bits()])
    }

    #[inline]
    pub fn of(&self, position: &Position, board: Cell) -> Shape {
        if (position.won(Mark::X) | position.won(Mark::O)).contains(board) {
            let open = position.open().contains(board);
            let playable = if open { position.empty_cells(board) } else { CellSet::EMPTY };
            self.won[usize::from(position.won(Mark::O).contains(board))][playable.bits()]
        } else {
            self.undecided
                [self.grid(position.marks(Mark::X, board), position.marks(Mark::O, board))]
        }
    }

    #[inline]
    pub fn worths(&self, held: CellSet, blocked: CellSet) -> &Worths {
        &self.worths[self.grid(held, blocked)]
    }
}
