### The options of each mode: a short label, and a sentence about it.
### common.ftl tells how to translate these files.

options-title = Options
yes-or-no =
    { $yes ->
        [yes] yes
       *[no] no
    }
length-option = Length
about-length = "Best of" does not count ties; a number of rounds does.
pegs-option = Pegs
rows-option = Rows
repeats-option = Repeated colours
about-board = This board has { $codes } possible codes.
strategy-option = Strategy
rival-option = Rival
# A strategy as a duel's opponent.
rival =
    { $strategy ->
        [first] Gentle
        [knuth] Careful
        [logical] Expert
        [best] Strongest
       *[other] { strategy }
    }
games-option = Games
games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
about-games = In each game you hide one code and crack another.
classic-option = Classic rules
about-classic = Puts every option back as it came.
