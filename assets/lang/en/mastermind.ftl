### Mastermind: colours, codes, rows and results. Labels of the board must be short.
### common.ftl tells how to translate these files.

mastermind = Mastermind
# Players type these names too, so each is one word.
color =
    { $number ->
        [1] yellow
        [2] green
        [3] blue
        [4] black
        [5] brown
        [6] purple
        [7] orange
        [8] pink
        [9] cyan
       *[10] grey
    }
# Other names that players may type, with commas between them.
color-spellings =
    { $number ->
        [10] gray
       *[other] {""}
    }
# The key peg for a right colour in its right place. No other message spells its colour.
key-red = red
key-reds = red
# At the start of a sentence.
key-red-peg = Red key peg
# In a pattern of what to type.
key-reds-value = RED
key-whites = white
spelled = { $colors } ({ $code })
board-size =
    { $repeats ->
        [yes] { $pegs } pegs and { $colors } colours
       *[no] { $pegs } pegs and { $colors } colours, no repeats
    }
rows =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
guesses =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Writing a code

hide-a-code = Hide a secret code
code-rule =
    { $repeats ->
        [yes] Pick { $pegs } colours; you may repeat them.
       *[no] Pick { $pegs } colours, with none repeated.
    }
how-to-fill = Press a colour's number, or type its name.
ready-to-hide = Ready: press Enter and I will start cracking it.
colors-title = Colours
wrong-length =
    { $missing ->
        [0] { $given } colours given, but a code has only { $needed }.
       *[other] { $given } of { $needed } colours given: { $missing } to go.
    }
drop-surplus = Backspace drops the rest.
unknown-color = { $word } is not a colour of this board: use { $colors }.
off-board = There is no colour { $digit } on this board: they go from 1 to { $last }.
repeated-color = The code repeats { $color }, and this board allows no repeats.

## The board and its legend

board-title = Board
secret = secret
trying = trying…
thinking = hmm…
guess-of = Guess { $number } of { $rows }
left = { $codes } left
# The legend of the key pegs, for a narrow column.
short-red-rule = in place
short-white-rule = elsewhere
short-blank-rule = no match
# The same legend, in up to 27 columns.
red-rule = { key-red }: colour in its place
white-rule = white: belongs elsewhere
blank-rule = none: absent, or counted

## Watching the solver

paused = Paused
speed = Speed { $factor }
# This and the next make one line, with the first part in bold.
codes-left = { $left }
of-all-codes = {" "}of { $all } codes left
if-answer = If I get…
then-left = left
how-it-splits =
    { $codes ->
        [one] How { $guess } splits the last code
       *[other] How { $guess } splits the { $codes } codes
    }
by-answer = {" "}by answer
map-scale =
    { $exact ->
        [yes] One square, one code
       *[no] One square, several codes
    }
map-rows = rows: the first pegs
map-columns = columns: the last pegs
still-possible =
    { $codes ->
       *[other] still possible
    }
fell-to =
    { $codes ->
       *[other] fell to { $guess }
    }
fell-earlier =
    { $codes ->
       *[other] fell earlier
    }

## Results

cracked = Code cracked!
out-of-rows = Out of guesses
solver-result =
    { $solved ->
        [yes] The machine cracked { $secret } in { guesses }.
       *[no] The machine did not crack { $secret } in { guesses }.
    }
maker-scores = You score { points }: one for each row that it used.
codes-after-each-row = Codes after each row (log scale)

## Line mode

key-pegs = { $red } { key-reds } and { $white } white
row-line = Guess { $number }: { $guess }. { $answer }.
left-line =
    { $codes ->
        [one] { $codes } possible code left.
       *[other] { $codes } possible codes left.
    }
ask-secret = What is your secret code?
