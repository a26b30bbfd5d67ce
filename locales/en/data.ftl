### Under My games: how things stand with what this device holds, and saving it as a file.

data-state = This device
data-away =
    The server is out of reach, so these are only the games on this device. { $unsent ->
        [0] The others will show when it is back.
        [one] 1 of them will go up when it is back.
       *[other] { $unsent } of them will go up when it is back.
    }
data-forked = A game went on differently on another device. Both lines are kept, each as a game of its own.
data-wiped = This browser’s storage was cleared. What you have played since opening this page is kept. Anything older that was only on this device is gone.
data-unsaved = This browser’s storage is full or turned off. You can play on, but games and progress that have not reached the server will be lost when you close this page.
data-unsaved-static = This browser’s storage is full or turned off. You can play on, but new games and progress will be lost when you close this page, unless you save them to a file.
data-unreadable =
    { $count ->
        [one] 1 stored item cannot be read. It is set aside, and goes along when you save to a file.
       *[other] { $count } stored items cannot be read. They are set aside, and go along when you save to a file.
    }
# $cause is a sentence from the server.
data-refused = The server did not take a game, so it is only on this device. { $cause }
data-open-game = Open the game

## The file

data-title = Your data
data-detail = The games, studies, lessons, puzzles and settings on this device, in one file. Loading a file adds to what is here.
data-detail-static = Your games, studies, lessons, puzzles and settings are only in this browser. Save them to keep them safe, or to take them elsewhere. Loading a file adds to what is here.
data-save = Save to a file
data-load = Load a file
data-loaded =
    { $loaded ->
        [0] Your progress and settings are loaded.
        [one] 1 game is loaded, with your progress and settings.
       *[other] { $loaded } games are loaded, with your progress and settings.
    }
data-loaded-with-studies = Games loaded: { $loaded }. Studies loaded: { $studies }. So are your progress and settings.
# $cause is a sentence on the first game or study that was left out.
data-loaded-some = Games loaded: { $loaded }. Left out: { $refused }. { $cause }
data-too-large = That file is too large. It may have at most { $most } MB.
data-too-new = That file is from a newer version of Ninefold.
data-foreign = That file was not made by Save to a file, or it is cut off. To read a game’s record, use Paste under Analyse.
