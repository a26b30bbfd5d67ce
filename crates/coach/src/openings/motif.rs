//! What a move of the opening does, told without left and right, so that mirror images are alike.

use ninefold_rules::{Cell, Move, Position};

/// An opening is named after so many moves. The later ones inherit that name.
const NAMING_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    // The first move: a cell of a board. "Outer" is towards the rim of the big board.
    CentreOfCentre,
    CornerOfCentre,
    EdgeOfCentre,
    CentreOfCorner,
    OuterCornerOfCorner,
    SideCornerOfCorner,
    InnerCornerOfCorner,
    OuterEdgeOfCorner,
    InnerEdgeOfCorner,
    CentreOfEdge,
    OuterCornerOfEdge,
    InnerCornerOfEdge,
    OuterEdgeOfEdge,
    SideEdgeOfEdge,
    InnerEdgeOfEdge,

    // A later move, by where it sends the opponent.
    SameBoard,
    /// To the board of the opponent's last move.
    StraightBack,
    ToCentre,
    /// This and the next are for when both of the last two moves are in the centre board.
    ToCorner,
    ToEdge,
    /// This and the next three are as seen from a corner board.
    ToNextCorner,
    ToOppositeCorner,
    ToNearEdge,
    ToFarEdge,
    /// This and the next three are as seen from an edge board.
    ToNextEdge,
    ToOppositeEdge,
    ToNearCorner,
    ToFarCorner,

    // A later move that does more than send.
    TakesBoard,
    GivesFreeMove,
    EndsGame,
}

impl Motif {
    /// Those that name a line of legal moves from an empty Ultimate board.
    pub fn naming(start: &Position, line: &[Move]) -> Vec<Self> {
        let naming = line.iter().take(NAMING_MOVES).enumerate();
        naming.map(|(ply, &mv)| Self::of(start, &line[..ply], mv)).collect()
    }

    /// That of a legal move after such a line.
    pub fn of(start: &Position, line: &[Move], mv: Move) -> Self {
        let (board, cell) = (board_of(mv), mv.cell());
        let Some(&previous) = line.last() else { return Self::of_first(board, cell) };

        let before = start.after(line);
        let after = before.play_unchecked(mv);

        if after.outcome().is_some() {
            Self::EndsGame
        } else if after.won(before.turn()) != before.won(before.turn()) {
            Self::TakesBoard
        } else if after.forced().is_none() {
            Self::GivesFreeMove
        } else {
            Self::of_sending(board_of(previous), board, cell)
        }
    }

    fn of_first(board: Cell, cell: Cell) -> Self {
        use Shape::*;

        match (shape(board), shape(cell), steps(board, cell)) {
            (Centre, Centre, _) => Self::CentreOfCentre,
            (Centre, Corner, _) => Self::CornerOfCentre,
            (Centre, Edge, _) => Self::EdgeOfCentre,

            (Corner, Centre, _) => Self::CentreOfCorner,
            (Corner, Corner, 0) => Self::OuterCornerOfCorner,
            (Corner, Corner, 2) => Self::SideCornerOfCorner,
            (Corner, Corner, _) => Self::InnerCornerOfCorner,
            (Corner, Edge, 1) => Self::OuterEdgeOfCorner,
            (Corner, Edge, _) => Self::InnerEdgeOfCorner,

            (Edge, Centre, _) => Self::CentreOfEdge,
            (Edge, Corner, 1) => Self::OuterCornerOfEdge,
            (Edge, Corner, _) => Self::InnerCornerOfEdge,
            (Edge, Edge, 0) => Self::OuterEdgeOfEdge,
            (Edge, Edge, 2) => Self::SideEdgeOfEdge,
            (Edge, Edge, _) => Self::InnerEdgeOfEdge,
        }
    }

    fn of_sending(previous_board: Cell, board: Cell, target: Cell) -> Self {
        use Shape::*;

        if target == board {
            return Self::SameBoard;
        }
        if target == previous_board {
            return Self::StraightBack;
        }

        // From the centre all ways look alike, so there the board before it gives the bearings.
        let seen_from = if board == Cell::Centre { previous_board } else { board };

        match (shape(seen_from), shape(target), steps(seen_from, target)) {
            (_, Centre, _) => Self::ToCentre,
            (Centre, Corner, _) => Self::ToCorner,
            (Centre, Edge, _) => Self::ToEdge,

            (Corner, Corner, 2) => Self::ToNextCorner,
            (Corner, Corner, _) => Self::ToOppositeCorner,
            (Corner, Edge, 1) => Self::ToNearEdge,
            (Corner, Edge, _) => Self::ToFarEdge,

            (Edge, Corner, 1) => Self::ToNearCorner,
            (Edge, Corner, _) => Self::ToFarCorner,
            (Edge, Edge, 2) => Self::ToNextEdge,
            (Edge, Edge, _) => Self::ToOppositeEdge,
        }
    }
}

enum Shape {
    Centre,
    Corner,
    Edge,
}

fn shape(place: Cell) -> Shape {
    match place {
        Cell::Centre => Shape::Centre,
        Cell::TopLeft | Cell::TopRight | Cell::BottomLeft | Cell::BottomRight => Shape::Corner,
        Cell::Top | Cell::Left | Cell::Right | Cell::Bottom => Shape::Edge,
    }
}

/// How far apart two places are, from 0 to 4, going round the centre. The centre itself gives 0.
fn steps(from: Cell, to: Cell) -> usize {
    use Cell::*;
    const RIM: [Cell; 8] = [TopLeft, Top, TopRight, Right, BottomRight, Bottom, BottomLeft, Left];

    let [from, to] = [from, to].map(|place| RIM.iter().position(|&it| it == place));
    let one_way = from.zip(to).map_or(0, |(from, to)| from.abs_diff(to));
    one_way.min(RIM.len() - one_way)
}

fn board_of(mv: Move) -> Cell {
    mv.board().expect("only Ultimate has openings")
}
