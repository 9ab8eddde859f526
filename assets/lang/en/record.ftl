### The player's record.
### common.ftl tells how to translate these files.

record = Record
record-pitch = Your results, your progress, and your games to watch again.
record-rules =
    Games with hints are marked, and left out of your figures. So are practice and games between two people.
    Points go to whoever hid the code. Good guesses are those that the review calls best or good, in your last 20 games on the classic board: a bar for each game, oldest first.
    The machine's bars are its best play against every secret.
no-games-yet = You have not finished a game yet.
totals-title = Totals
tally-heading =
    { $outcome ->
        [win] won
        [loss] lost
       *[tie] tied
    }
tally-line = { $label }: { $won } won, { $lost } lost and { $tied } tied.
turns-line = Mastermind: you hid the code in { games } and had to crack it in { $cracked }. Abandoned games: { $abandoned }.
puzzles-line = Puzzles: { $played } played, and you are on level { $level }.
hinted-line = Left out of these figures: { games } with hints.
points-title = Points
percent = { $number }%
skill-title = Good guesses
skill-line = Best or good guesses, over { games }: { $share }.
skill-trend = Game by game, oldest first: { $shares }.
no-skill-yet = Crack a classic code with no hints to start this chart.
rows-needed = Guesses on the classic board
rows-line = In { guesses }: you, { $player } of your games; the machine, { $machine }.
uncracked-line = Not cracked: { $games }.
you = you
machine = machine
past-games = Past games
hid-in = held for { guesses }
not-cracked = not cracked
puzzle-state =
    { $is-solved ->
        [yes] solved
       *[no] missed
    }
