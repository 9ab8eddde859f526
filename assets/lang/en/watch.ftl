### Watching a game. The machine speaks as "I".
### common.ftl tells how to translate these files.

paused = Paused
speed = Speed { $factor }
trying = trying…
thinking = hmm…
my-notes = My notes
my-reasoning = My reasoning
no-rows-to-reason = After each answer I will note here what follows from it.
nothing-new = This answer crosses nothing out yet.
only-by-supposing = From here it takes a supposition. Step with → to follow it.

## What a guess is for

i-try =
    I try { $guess }{ $aim ->
        [none] {""}
       *[other] {" "}{ $aim }
    }{ $is-probe ->
        [yes] , though it cannot be the secret
       *[no] {""}
    }: { $codes ->
        [one] this one will settle it.
       *[other] at worst, { $codes } codes will be left.
    }
aim =
    { $aim ->
        [presence] to see if there is any { $colors }
        [places] to see where { $colors } { $count ->
            [one] goes
           *[other] go
        }
       *[amounts] to count the { $colors }
    }
the-color = { $color }
last-code = Only { $guess } fits every row.
could-leave =
    { $guess } could leave { $codes ->
        [one] only 1 code.
       *[other] up to { $codes } codes.
    }
why-title = Why { $guess }
by-answer =
    { $codes ->
        [one] the last code
       *[other] the { $codes } codes, by the answer that each would give
    }

## The map

# This and the next make one line, with the first part in bold.
codes-left = { $left }
of-all-codes = {" "}of { $all } codes left
map-scale =
    { $exact ->
        [yes] A square a code
       *[no] Codes grouped
    }: { $down } down, { $across } across
still-possible =
    { $codes ->
       *[other] still possible
    }
ruled-out-by-guess =
    { $codes ->
       *[other] ruled out by { $guess }
    }
ruled-out-earlier =
    { $codes ->
       *[other] ruled out earlier
    }
map-title = The map
map-rules =
    The map has a square for every code: its first pegs give the line, and its last pegs the column. The lit ones still fit every row.
    The machine finds those codes by trying them all. Its notes and reasons prove the same thing in steps that you can check. Pause, and use the arrows to see every step.
step-number = step { $number }
map-needs-room = The map needs a window of 80×24.
