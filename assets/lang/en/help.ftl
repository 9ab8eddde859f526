### The rules, as the help tells them. Each line is a paragraph.
### common.ftl tells how to translate these files.

help-title = Help
keys-title = Keys
mouse-note = The mouse works too, even on the keys in the bottom line.
line-commands = At any time you can type "help", "board" or "quit".
who-beats-whom = Rock breaks scissors, scissors cut paper, and paper wraps rock. The winner of a round scores a point; a tie gives none.
first-to = The first to { points } wins the match.
most-points-after = Whoever has more points after { rounds } wins the match.
watch-rules = You hide a secret code of { $pegs } pegs, and the machine has { guesses } to crack it. It cannot see the code: after each answer it discards the codes that no longer fit. You score a point for each row that it uses.
key-peg-rules =
    { key-red-peg }: a right { peg-kind } in its right place.
    White key peg: a right { peg-kind } in another place.
    No key peg: a { peg-kind } that is absent, or already counted.
    Key pegs have no order, so they never say which peg they mean.
