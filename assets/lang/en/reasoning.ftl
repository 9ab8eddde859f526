### The steps of a proof. docs/reasoning.md has an example of each rule.
### common.ftl tells how to translate these files.
###
### $given and $finds are clauses from notes.ftl, such as "there is no blue and green is in A".
### $given can be [none]. The program puts a capital at the start of each sentence.
### Always cite a row as { row-cited } does, so that a screen can light it.

row-cited = row { $row }

## Key pegs: $count of them, of the kind $key.

key-kind =
    { $key ->
        [placed] { key-red } key
        [misplaced] white key
       *[any] key
    }
keys-counted =
    { $count ->
        [0] no { key-kind } pegs
        [1] one { key-kind } peg
       *[other] { count-word } { key-kind } pegs
    }
keys-of-row = the { keys-counted } of { row-cited }
its-keys =
    { $count ->
        [1] its { key-kind } peg
       *[other] its { keys-counted }
    }
keys-exceeded =
    { $count ->
        [0] { row-cited } would have a { key-kind } peg, and it has none
       *[other] { row-cited } would have more than { keys-counted }
    }
pegs-counted =
    { $count ->
        [1] one peg
       *[other] { count-word } pegs
    }

## One row

row-at-a-glance =
    { $rule ->
        [all-reds] { row-cited } has { keys-counted }, so it is the code: { $pegs }.
       *[all-key-pegs] { row-cited } has { keys-counted }, so the code has the very same pegs: { $pegs }.
    }
# $denied is the pegs that $finds rules out, and $color the colour that $finds is about.
row-counted =
    { $rule ->
        [no-key-pegs] { row-cited } has { keys-counted }, so { $finds }.
        [no-reds] { row-cited } has { keys-counted }, so { $finds }.
        [one-color]
            { $given ->
                [none] { row-cited } is all { $color } and has { keys-counted }, so { $finds }.
               *[other] { $given }, so only { $color } can earn { keys-of-row }. So { $finds }.
            }
        [key-pegs-accounted-for] { accounted-for }
        [reds-accounted-for] { accounted-for }
        [key-pegs-needed] { needed }
        [reds-needed] { needed }
        [color-capped]
            { $given ->
                [none] With { $denied } in the code, { keys-exceeded }. So { $finds }.
               *[other] { $given }. With { $denied } as well, { keys-exceeded }. So { $finds }.
            }
        [color-needed]
            { $given ->
                [none] { row-cited } has { keys-counted }, and { others-earn }. So { $finds }.
               *[other] { row-cited } has { keys-counted }. Since { $given }, { others-earn }. So { $finds }.
            }
        [too-few-key-pegs] { too-few }
        [too-few-reds] { too-few }
       *[other] But { $given }, so { keys-exceeded }.
    }
accounted-for = { $given }, which explains { keys-of-row }. So { $finds }.
needed = Since { $given }, only { pegs-counted } of { row-cited } can earn { its-keys }. So { $finds }.
too-few =
    { $count ->
        [1] But { $given }, so no peg of { row-cited } can earn { its-keys }.
       *[other] But { $given }, so too few pegs of { row-cited } can earn { its-keys }.
    }
# $others is how many key pegs the other colours can earn.
others-earn =
    { $others ->
        [0] only { $color } can earn any
       *[other] its pegs that are not { $color } can earn { others-word } at most
    }
others-word =
    { $others ->
        [1] one
        [2] two
        [3] three
       *[4] four
    }

## White key pegs. $others is what is given about the colours that earn them, $given the rest.

whites-counted =
    { $count ->
        [0] { row-cited } has { keys-counted }. { white-avoided }
       *[other] { $others }, which explains { keys-of-row }. { white-avoided }
    }
too-many-whites = But { $given }, so { keys-exceeded }.
white-avoided =
    { $rule ->
        [white-if-present] { $given }, so { $denied } in the code would earn { one-more-white }. So { $finds }.
        [white-if-moved] { $given }, so { $finds }: anywhere else it would earn { one-more-white }.
       *[white-if-elsewhere] { $given }, so { $finds }: there it would earn { one-more-white }.
    }
one-more-white =
    { $count ->
        [0] a white
       *[other] another
    }

## The notes alone

only-place =
    { $count ->
        [1] { $given }, and it cannot be in { $places }. So { $finds }.
       *[other] { $given }, and they cannot be in { $places }. So { $finds }.
    }
code-counted =
    { $rule ->
        [full-code] { $given }, which fills the code: there is nothing else.
        [room-in-code] { $given }, which leaves no room in the code for { $denied }.
        [code-to-fill] { $given }. The code still has to be filled, so { $finds }.
        [too-many-pegs] But { $given }, which is more than fits in the code.
       *[too-few-pegs] But { $given }, which leaves too little to fill the code.
    }

## Room: the $lacking pegs of the code that earn no key peg

row-lacks = { row-cited } has { keys-counted }, so it lacks only { lacking-pegs }. { lacks-more }
lacks-more =
    { $rule ->
        [too-many-lacking] But { $given }, so it would lack more.
       *[other]
            { $given ->
                [none] With { $denied } in the code it would lack more. So { $finds }.
               *[other] { $given }; with { $denied } too it would lack more. So { $finds }.
            }
    }
rows-lack =
    { $lacking ->
        [0] { rows-apart }, so together they have every peg of the code.
       *[other] { rows-apart }, so they lack only { lacking-pegs }.
    }
rows-apart = row { $first } and { row-cited } share no colour and have { keys-counted } between them
lacking-pegs =
    { $lacking ->
        [1] one peg of the code
        [2] two pegs of the code
        [3] three pegs of the code
        [4] four pegs of the code
       *[5] five pegs of the code
    }

## Two rows compared. $change is [gains], [loses] or [keeps].

colors-compared = { row-cited } swaps { $taken } of row { $first } for { $put }, and { keys-changed }.
places-compared = { row-cited } differs from row { $first } only in { $places }, and { keys-changed }.
keys-changed =
    { $change ->
        [gains] gains { keys-counted }
        [loses] loses { keys-counted }
       *[keeps] has as many { key-kind } pegs
    }
therefore =
    { $given ->
        [none] So { $finds }.
       *[other] Since { $given }, { $finds }.
    }
does-not-fit = That does not add up, because { $given }.

## Suppositions, and the end of a proof

suppose = Suppose { $fact }.
supposition-fails = That cannot be, so { $finds }.
# What a step leaves, by bookkeeping.
leaves = That leaves { $facts }.
no-rule-applies = More could be crossed out, but I see no short reason for it.
nothing-to-cross = Nothing more can be crossed out.
