### What every screen shares: the header, the settings, and the words of waiting and failing.

shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
# Takes the place of $screen while a game elsewhere calls for the reader.
shell-title-cue = ● { $call }

## The header

shell-sections = Sections
shell-play = Play
shell-learn = Learn
shell-puzzles = Puzzles
shell-analyse = Analyse
shell-you = You
shell-my-games = My games
shell-account = Account
shell-rules = Rules

## Controls

shell-close = Close
shell-cancel = Cancel
shell-copied = Link copied
shell-copy-by-hand = It is selected: copy it from there.
shell-to-start = Start a game

## Waiting and failing

shell-loading = Loading…
shell-try-again = Try again
shell-unreachable = The server cannot be reached just now.
shell-no-server = This site needs WebAssembly, which this browser has turned off.
shell-failed = Something went wrong. Please try again.
shell-screen-failed = This screen could not be loaded.
shell-screen-failed-detail = The connection may have been lost, or Ninefold may have been updated.
shell-not-found = Nothing here
shell-not-found-detail = This address leads nowhere. It may have been mistyped or cut short.

## Settings

settings-title = Settings
settings-language = Language
settings-language-failed = That language could not be loaded. It needs a connection the first time.
settings-theme = Theme
settings-theme-auto = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-confirm-taps = Tap twice to move
settings-confirm-taps-detail = On a touch screen, the first tap previews a move and the second plays it.
settings-effects = Sounds
settings-effects-volume = Volume of sounds
