### The names of openings. Each phrase stands alone, and fits a move and all its mirror images.

## An opening is named after its first three moves.

opening-of-two = { $first } · { $second }
opening-of-three = { $first } · { $second } · { $third }

## The first move. "Outer" is towards the rim of the big board, and "inner" towards its centre.

motif-centre-of-centre = Centre of the centre
motif-corner-of-centre = Corner of the centre
motif-edge-of-centre = Edge of the centre
motif-centre-of-corner = Centre of a corner board
motif-outer-corner-of-corner = Outer corner of a corner board
motif-side-corner-of-corner = Side corner of a corner board
motif-inner-corner-of-corner = Inner corner of a corner board
motif-outer-edge-of-corner = Outer edge of a corner board
motif-inner-edge-of-corner = Inner edge of a corner board
motif-centre-of-edge = Centre of an edge board
motif-outer-corner-of-edge = Outer corner of an edge board
motif-inner-corner-of-edge = Inner corner of an edge board
motif-outer-edge-of-edge = Outer edge of an edge board
motif-side-edge-of-edge = Side edge of an edge board
motif-inner-edge-of-edge = Inner edge of an edge board

## A later move. It is the opponent who is kept or sent.

motif-same-board = Kept in the same board
motif-straight-back = Sent straight back
motif-to-centre = Sent to the centre
motif-to-corner = Corner reply
motif-to-edge = Edge reply
motif-to-next-corner = Sent to the next corner
motif-to-opposite-corner = Sent to the opposite corner
motif-to-near-edge = Sent to a near edge
motif-to-far-edge = Sent to a far edge
motif-to-next-edge = Sent to the next edge
motif-to-opposite-edge = Sent to the opposite edge
motif-to-near-corner = Sent to a near corner
motif-to-far-corner = Sent to a far corner
motif-takes-board = Takes the board
motif-gives-free-move = Gives a free move
motif-ends-game = Ends the game
