//! Plain tic-tac-toe.

use super::{Goal, Lesson, Setup::*, Step};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "classic-fork",
        title: "Classic: the fork",
        summary: "Two threats at once cannot both be blocked.",
        steps: &[
            Step {
                setup: Classic("xo..x...o x"),
                text: "This is classic tic-tac-toe, on one board. A fork is a move that makes two \
                    threats at once. Find one.",
                claims: &[],
                goal: Goal::Win(2),
                takeaway: "A fork. O blocks one line, and you complete the other.",
            },
            Step {
                setup: Classic("x...o.o.x x"),
                text: "O threatens to win, so you must block. See what else your block does.",
                claims: &[],
                goal: Goal::Win(2),
                takeaway: "The block is also a fork: you threaten two lines, and O can stop only one.",
            },
        ],
    },
    Lesson {
        id: "classic-draw",
        title: "Classic: why it is a draw",
        summary: "Stop every fork, and no one can beat you.",
        steps: &[
            Step {
                setup: Classic("x........ o"),
                text: "Now you are O, and X has opened in a corner. Seven of your eight moves let \
                    X force a win. Find the one that holds.",
                claims: &[],
                goal: Goal::Hold(4),
                takeaway: "Against a corner, only the centre holds.",
            },
            Step {
                setup: Classic("x...o...x o"),
                text: "X took the opposite corner, and is planning a fork. Find a move that \
                    leaves X no way to force a win.",
                claims: &[],
                goal: Goal::Hold(4),
                takeaway: "A side cell makes a threat, so X must block and has no time to fork. A \
                    corner would have forced X into the fork.",
            },
            Step {
                setup: Classic("....x.... o"),
                text: "And if X opens in the centre? Hold the draw.",
                claims: &[],
                goal: Goal::Hold(4),
                takeaway: "Against the centre, a corner holds. Every opening has an answer, so with \
                    best play classic is always a draw.",
            },
        ],
    },
];
