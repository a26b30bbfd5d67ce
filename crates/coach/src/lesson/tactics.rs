//! How games are won.

use ninefold_rules::{Cell::*, Mark::*};

use super::{Claim::*, Goal, Lesson, Setup::*, Step};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "useless-boards",
        title: "Boards that no longer matter",
        summary: "A board counts only while it is on a line.",
        steps: &[
            Step {
                setup: Ultimate(
                    "........./..xo.x..x/x..xo..../...x...../..o.oxo../...xx..o./........./........./..o.o.o.. x -",
                ),
                text: "You have a free move, and two boards that you could take. O's boards block \
                    every line through one of them. Take the other.",
                claims: &[
                    Won(O, Centre),
                    Won(O, BottomRight),
                    CanTake(X, TopRight),
                    CanTake(X, Right),
                ],
                goal: Goal::Take(TopRight),
                takeaway: "Now you have two boards of the top row. The other board could never have \
                    been part of your line.",
            },
            Step {
                setup: Ultimate(
                    "........./.x..x..x./x....xo.o/xo...ox.x/...ooo.../...o..o../...x.xooo/...o..o.x/.x..x..x. x 4",
                ),
                text: "Every move here gives O something. But one open board is on no line that \
                    either side can complete. Let O have that one.",
                claims: &[Useless(X, Bottom), Useless(O, Bottom)],
                goal: Goal::Send(Bottom),
                takeaway: "O may take the bottom middle board, and gains no line by it. A board \
                    like that is a cheap place to send your opponent.",
            },
        ],
    },
    Lesson {
        id: "sacrifice",
        title: "Give up a board",
        summary: "What matters is where they must send you next.",
        steps: &[
            Step {
                setup: Ultimate(
                    "ooo....../...ooo.../.x..x..../o......../xo.x..oo./..xox.x../........./..x....../......xxx x 5",
                ),
                text: "You need only the top right board, and you can take it if you get there. \
                    Win in two moves, even if O gets to take a board on the way.",
                claims: &[Needs(X, TopRight), CanTake(X, TopRight)],
                goal: Goal::Win(2),
                takeaway: "O may take the centre board, but every cell that is left there sends you \
                    to your win, or gives you a free move.",
            },
            Step {
                setup: Ultimate(
                    "....x.x../o.o..xoo./......o.x/..o..o..o/...xxx.../......o.o/........./........./.x..x..x. x 2",
                ),
                text: "Find the board that you need. Then find a move after which O has to let \
                    you in. Win in two moves.",
                claims: &[],
                goal: Goal::Win(2),
                takeaway: "O is welcome to that board: each of O's moves gives you a free move, and \
                    the game.",
            },
        ],
    },
    Lesson {
        id: "double-threat",
        title: "Double threats",
        summary: "Threaten to win in two boards at once.",
        steps: &[
            Step {
                setup: Ultimate(
                    "o...x.x../....o.xxx/...x..x.o/..o.x..oo/x.o.x...x/..o..o..o/.x....xo./..o..ox.o/.oxox..xo x 1",
                ),
                text: "The top left board lies on two of your lines at once. Win in two moves.",
                claims: &[Won(X, Top), Won(X, Centre), CanTake(X, TopLeft)],
                goal: Goal::Win(2),
                takeaway: "Now two boards would each win the game, and you can take either. O cannot \
                    keep you out of both.",
            },
            Step {
                setup: Ultimate(
                    "..x.x..../o.....xxx/x..x..x../ooo....../.o....x.o/..o.o.o../..o..ox.o/xxx.....o/......... x 5",
                ),
                text: "Either the top left board or the centre board would win you the game. You \
                    have two in a row in only one of them. Make it both, and win in two moves.",
                claims: &[Needs(X, TopLeft), Needs(X, Centre), CanTake(X, TopLeft)],
                goal: Goal::Win(2),
                takeaway: "With two threats, O's block in one board only sends you to the other, or \
                    gives you a free move.",
            },
        ],
    },
    Lesson {
        id: "no-safe-move",
        title: "Run them out of safe moves",
        summary: "No one may pass. Make that hurt.",
        steps: &[
            Step {
                setup: Ultimate(
                    "........./....o..../xo..xx.xo/.o.....xx/x..o...../....o.o.o/x....ox../........./......... x 5",
                ),
                text: "You have two in a row in several boards. Send O to a board whose empty \
                    cells all point to one of them, so that O has no safe move.",
                claims: &[CanTake(X, TopRight), CanTake(X, Left), CanTake(X, BottomLeft)],
                goal: Goal::Zugzwang,
                takeaway: "Whatever O plays there, you take a board next. Nearly full boards make the \
                    best traps.",
            },
            Step {
                setup: Ultimate(
                    "x..x..x../..o..o..o/...o...../..x..x..x/.o..o..ox/o...xo.../.x.....x./x.....o../..o..x.o. x 9",
                ),
                text: "You need only the bottom left board. You cannot go there yourself, so make \
                    O send you. Win in two moves.",
                claims: &[Needs(X, BottomLeft), CanTake(X, BottomLeft)],
                goal: Goal::Win(2),
                takeaway: "That move takes nothing, yet it wins: each cell that is left to O points \
                    to the board that you need, or to a finished one.",
            },
            Step {
                setup: Ultimate(
                    ".x..x.ox./x.o.o.o../o..o..o../........./..x.xox.o/.......o./...xx..../...x.oo../x.....x.. x 8",
                ),
                text: "Once more, with no help. Count O's answers to each of your moves, and win \
                    in two.",
                claims: &[],
                goal: Goal::Win(2),
                takeaway: "O has five moves, and all five lose. Most games between good players end \
                    like this.",
            },
        ],
    },
];
