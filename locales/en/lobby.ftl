### A game that waits for its second player.

## The host of an invitation

lobby-invite = Invite a friend
lobby-invite-detail = Send this link, or let them scan the code. The game starts when they take the seat.
lobby-only-here = This link works on this computer only. To invite a phone nearby, start Ninefold with --lan.
lobby-link = Link to this game
lobby-link-failed = The link could not be loaded.
lobby-qr = QR code of the link
lobby-copy = Copy link
lobby-share = Share

## The friend who is invited

lobby-invites = { $name } invites you to play
lobby-host-is-guest = Your host plays as a guest, without an account.
lobby-join = Take the seat

## A challenge

lobby-challenged = Waiting for { $name }
lobby-challenged-detail = They see your challenge wherever they are in Ninefold. You can go elsewhere meanwhile, and will hear when they accept.
lobby-declined = { $name } declined the challenge.
lobby-withdrawn = The challenge was withdrawn.
lobby-block = Decline and block

## Quick pairing

lobby-searching = Looking for an opponent
lobby-searching-detail = You will meet the next person who asks for the same game and clock.
lobby-nobody = No one else is looking for this game right now. You can keep waiting, or play the computer.
lobby-search-cut = A search ends once the connection has been lost for ten seconds.
lobby-play-computer = Play the computer
lobby-search-ended = The search has ended
lobby-search-ended-detail = It was cancelled, or your connection was lost for more than ten seconds.
lobby-search-again = Search again

## No one came

lobby-closed = This game was called off
lobby-closed-detail = It ended before a second player came.
