//! The rules, and the first habits.

use ninefold_rules::{Cell::*, Mark::*};

use super::{Claim::*, Goal, Lesson, Setup::*, Step};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "sending",
        title: "Your move picks their board",
        summary: "The one rule that makes the game.",
        steps: &[
            Step {
                setup: Moves(""),
                text: "You are X, and the first move may go anywhere. The cell that you pick \
                    names the board where O must answer. Play any top right cell, to send O to \
                    the top right board.",
                claims: &[],
                goal: Goal::Send(TopRight),
                takeaway: "A top right cell, so O must now play in the top right board.",
            },
            Step {
                setup: Moves("5-3 3-7"),
                text: "O answered in a bottom left cell, so you must play in the bottom left \
                    board. From there, send O to the centre board.",
                claims: &[],
                goal: Goal::Send(Centre),
                takeaway: "A centre cell sends O to the centre board. Each small board is a map of \
                    the big one.",
            },
            Step {
                setup: Moves("5-3 3-7 7-5 5-9"),
                text: "O sent you to the bottom right board. Can you make O play in this same \
                    board?",
                claims: &[],
                goal: Goal::Send(BottomRight),
                takeaway: "The bottom right cell of the bottom right board keeps the play right here.",
            },
        ],
    },
    Lesson {
        id: "winning",
        title: "Boards, and the game",
        summary: "Three cells take a board. Three boards win.",
        steps: &[
            Step {
                setup: Moves("5-1 1-5 5-9 9-5"),
                text: "Three in a row takes a small board, just as in plain tic-tac-toe. Take the \
                    centre board.",
                claims: &[CanTake(X, Centre)],
                goal: Goal::Take(Centre),
                takeaway: "The centre board is yours for good. It now counts as one big X.",
            },
            Step {
                setup: Ultimate(
                    "xxx...o../........./........./........./xxx....../........./o.o....o./.o..o..o./xo.x..... x 9",
                ),
                text: "Three boards in a row win the game. You own the top left board and the \
                    centre board. Finish the diagonal.",
                claims: &[Won(X, TopLeft), Won(X, Centre)],
                goal: Goal::Win(1),
                takeaway: "Three boards in a row: you have won. Small boards count only for the lines \
                    that they make.",
            },
        ],
    },
    Lesson {
        id: "safe-moves",
        title: "Look before you send",
        summary: "Do not send them where they can take a board.",
        steps: &[
            Step {
                setup: Ultimate(
                    "...oo.xo./........./.....o..x/....x..../oo......./.oxx..oo./..x....x./........./.x.x..... x 6",
                ),
                text: "O has two in a row in the three marked boards, and takes any of them if \
                    you send O there. Find the one move that gives nothing away.",
                claims: &[CanTake(O, TopLeft), CanTake(O, Centre), CanTake(O, Right)],
                goal: Goal::Safe,
                takeaway: "O has nothing to take there. Before every move, look at the board that it \
                    points to.",
            },
            Step {
                setup: Ultimate(
                    "....o.o.x/......x../........./..oxo..../.....xx../.x......./........./oo.....o./.x..oxox. x 9",
                ),
                text: "This time nothing is marked. Check where each of your four moves sends O, \
                    and pick the safe one.",
                claims: &[],
                goal: Goal::Safe,
                takeaway: "O goes to an empty board. Each of the other moves gave a board away.",
            },
            Step {
                setup: Ultimate(
                    "...o...../x.x.x..oo/........./ox....o../........./........./.oo.....x/x....o.../..x.x.... x 2",
                ),
                text: "You could take the top middle board right now, but look where that sends O. \
                    Find the move that gives O nothing.",
                claims: &[CanTake(X, Top)],
                goal: Goal::Safe,
                takeaway: "O gets nothing. A trade of boards can be worth making, but always read the \
                    price first.",
            },
        ],
    },
    Lesson {
        id: "free-moves",
        title: "Free moves",
        summary: "Sent to a finished board, you may play anywhere.",
        steps: &[
            Step {
                setup: Ultimate(
                    "....o..../........./....x..x./........./ooo.x..../........./........./.x......./......... x -",
                ),
                text: "O sent you to the centre board, but it is already won, and so closed. That \
                    gives you a free move: play in any open board. Use it to take one.",
                claims: &[Won(O, Centre), CanTake(X, TopRight)],
                goal: Goal::Take(TopRight),
                takeaway: "With a free move, every two in a row that you have is ready to be cashed \
                    in.",
            },
            Step {
                setup: Ultimate(
                    "ooo....../........./o..o....o/x......../.x..x..x./.x.x.ox.x/........./........./...o..... x 6",
                ),
                text: "O gets a free move too, if you send O to a finished board. Find the move \
                    that gives O neither a free move nor a board.",
                claims: &[Won(O, TopLeft), Won(X, Centre), CanTake(O, TopRight)],
                goal: Goal::Safe,
                takeaway: "O must play in an empty board. Once boards are won, the cells that point \
                    to them are dangerous.",
            },
            Step {
                setup: Ultimate(
                    ".x..x...o/....o..../......o../xx......o/..o.o.ooo/o..xo...o/x...x...x/....o..xx/......xxx x -",
                ),
                text: "You have a free move, and three boards that you could take. Only one of \
                    them wins the game.",
                claims: &[CanTake(X, TopLeft), CanTake(X, Left), CanTake(X, Bottom)],
                goal: Goal::Win(1),
                takeaway: "That completes the bottom row. Late in a game, one free move can decide \
                    it.",
            },
        ],
    },
    Lesson {
        id: "defence",
        title: "Stop their line",
        summary: "Find the board that they need, and guard it.",
        steps: &[
            Step {
                setup: Ultimate(
                    "..o..o..o/x.....x../........./ox..o...o/.x..x..../.x..x..x./o...o..../........./......... x 7",
                ),
                text: "O needs only the bottom left board to win the game, and has two in a row \
                    there. Luckily, it is your move in that board. Block.",
                claims: &[Needs(O, BottomLeft), CanTake(O, BottomLeft)],
                goal: Goal::Block,
                takeaway: "Blocked. O has to build a new line in that board before it is a danger \
                    again.",
            },
            Step {
                setup: Ultimate(
                    "..ox.o..o/.x......./........./...o..x.x/.oo...xxo/.x..x..x./........./........./..ox.o..o x 5",
                ),
                text: "O needs only the centre board, and can take it. Three of your moves lose \
                    at once: mind the finished boards. Find the fourth.",
                claims: &[Needs(O, Centre), CanTake(O, Centre)],
                goal: Goal::Hold(1),
                takeaway: "You could not block without giving a free move, so you kept O out instead. \
                    A threat is harmless while O cannot get to it.",
            },
            Step {
                setup: Ultimate(
                    "....x.x../oo.xx..x./..o..o..o/.....oxxx/o.x...x../ox....o../........./..x....../o...o...o x 2",
                ),
                text: "You can take the top middle board. But first ask what O needs, and where \
                    each move leads. Stay in the game.",
                claims: &[CanTake(X, Top)],
                goal: Goal::Hold(1),
                takeaway: "Well resisted. Taking that board would have lost the game on the next \
                    move.",
            },
        ],
    },
];
