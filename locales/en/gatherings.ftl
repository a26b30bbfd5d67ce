### What the server writes for tournaments, clubs and slow games.

## Made-up names. Each list is words with spaces between them, and any two must make a kind name.

# A guest who has given no name.
made-up-guest = Guest { $number }
made-up-name = { $adjective } { $animal }
made-up-adjectives =
    Able Agile Bold Brave Bright Brisk Calm Cheery Clever Cosy Daring Eager Fair Fleet Gentle Glad
    Grand Happy Hardy Jolly Keen Kind Lively Loyal Lucky Merry Mighty Neat Nimble Noble Plucky Proud
    Quick Quiet Rapid Sharp Smart Snowy Steady Sunny Swift Tidy Warm Wise Witty Zesty
made-up-animals =
    Badger Bear Bee Bison Camel Crab Crane Deer Dolphin Dove Eagle Elk Falcon Finch Gecko Hare
    Hawk Heron Ibis Jaguar Kiwi Koala Lark Lemur Lion Llama Lynx Magpie Moose Moth Newt Orca
    Panda Parrot Penguin Puffin Puma Raven Robin Seal Stork Swan Toucan Turtle Wren Yak Zebra

## The columns of a tournament's results, as a spreadsheet

column-rank = Rank
column-name = Name
column-score = Score
column-performance = Performance
column-sonneborn-berger = Sonneborn-Berger
column-wins = Wins
column-draws = Draws
column-losses = Losses

## A push notice

push-your-move = Your move against { $opponent }
push-days =
    { $days ->
        [one] You have a day to make it.
       *[other] You have { $days } days to make it.
    }
