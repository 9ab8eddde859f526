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
               *[other] { $given }, so only { $color } can earn { keys-of-row }. That means { $finds }.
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
                [none] { row-cited } has { keys-counted }. { others-earn }, so { $finds }.
               *[other] { row-cited } has { keys-counted }, and { $given }. { others-earn }, so { $finds }.
            }
        [too-few-key-pegs] { too-few }
        [too-few-reds] { too-few }
       *[other] But { $given }, so { keys-exceeded }.
    }
# With nothing given, it follows what was just supposed.
accounted-for =
    { $given ->
        [none] That explains { keys-of-row }, so { $finds }.
       *[other] { $given }, which explains { keys-of-row }. So { $finds }.
    }
needed = { $given }, so { keys-of-row } must mean { $finds }.
too-few = But { $given }, so { row-cited } could not earn { its-keys }.
# $others is how many key pegs the other colours can earn.
others-earn =
    { $others ->
        [0] Without { $color } it could earn none
        [1] Without { $color } it could earn one at most
        [2] Without { $color } it could earn two at most
        [3] Without { $color } it could earn three at most
       *[4] Without { $color } it could earn four at most
    }
# $pegs of one colour cannot be away from the row. $others is its other pegs that are in their
# place, and $fills says whether the step places the rest of the colour.
reds-forced =
    { $rule ->
        [reds-forced]
            { $others ->
                [none] { $given }, so { must-match }. That explains { its-keys }. { rest-placed }
               *[other] { $given }, so { must-match }. Also { $others }, which explains { its-keys }. { rest-placed }
            }
       *[too-many-forced-reds]
            { $others ->
                [none] But { $given }, so { must-match }, { too-many-for }.
               *[other] But { $given }, so { must-match }. Also { $others }, { too-many-for }.
            }
    }
rest-placed =
    { $fills ->
        [yes] The rest must go elsewhere, so { $finds }.
       *[no] So { $finds }.
    }
too-many-for =
    { $count ->
        [0] yet the row has { keys-counted }
       *[other] yet the row has only { keys-counted }
    }
must-match = { row-cited } must have { $pegs } in the right place
reds-scarce = { $given }, so for { its-keys }, { row-cited } needs { $pegs } in the right place. So { $finds }.

## White key pegs. $others is what is given about the colours that earn them, $given the rest.

whites-counted =
    { $count ->
        [0] { row-cited } has { keys-counted }, and { $given }. { white-avoided }
       *[other] { $others }, which explains { keys-of-row }. Also { $given }. { white-avoided }
    }
too-many-whites = But { $given }, so { keys-exceeded }.
white-avoided =
    { $rule ->
        [white-if-present] With { $denied } in the code, the row would have { one-more-white }. So { $finds }.
        [white-if-moved] So { $finds }, or the row would have { one-more-white }.
       *[white-if-elsewhere] So { $finds }, where it would give the row { one-more-white }.
    }
one-more-white =
    { $count ->
        [0] a white one
       *[other] another
    }

## The notes alone

only-place =
    { $count ->
        [1] { $given }, and it cannot be in { $places }. So { $finds }.
       *[other] { $given }, and they cannot be in { $places }. So { $finds }.
    }
pair-of-places = { $places } can only be { $colors }, and there is at most one of each. That uses both up, so { $finds }.
code-counted =
    { $rule ->
        [full-code] { $given }, which fills the code: there is nothing else.
        [room-in-code] { $given }, which leaves no room in the code for { $denied }.
        [code-to-fill] { $given }. The code still has to be filled, so { $finds }.
        [too-many-pegs] But { $given }, which is more than fits in the code.
       *[too-few-pegs] But { $given }, which leaves too little to fill the code.
    }

## Room in the code

row-in-code =
    { $count ->
        [1] The code has one peg of { row-cited }, for { its-keys }.
       *[other] The code has { count-word } pegs of { row-cited }, one for each { key-kind } peg.
    }
rows-in-code = row { $first } and { row-cited } share no { peg-kind }, so the code has { count-word } of their pegs, one for each { key-kind } peg.
# $besides is the other pegs that the code is known to have, and $room how many more fit, or [none]
# if there are too many already.
room-left =
    { $room ->
        [none] But it also has { $besides }, and they do not all fit.
        [0]
            { $besides ->
                [none] That fills it, so { $finds }.
               *[other] It also has { $besides }, which fills it. So { $finds }.
            }
       *[other]
            { $besides ->
                [none] Only { room-word } more can fit, so { room-finds }.
               *[other] It also has { $besides }. Only { room-word } more can fit, so { room-finds }.
            }
    }
# $shown says that the row has a colour that $finds counts.
room-finds =
    { $shown ->
        [yes] { $finds }, counting the row's
       *[no] { $finds }
    }
room-word =
    { $room ->
        [1] one
        [2] two
        [3] three
        [4] four
       *[5] five
    }

## Two rows compared. $change is [gains], [loses] or [keeps].

colors-compared = { row-cited } swaps { $taken } of row { $first } for { $put }, and { keys-changed }.
places-compared = { row-cited } differs from row { $first } only in { $places }, and { keys-changed }.
keys-changed =
    { $change ->
        [gains] gains { keys-counted }
        [loses] loses { keys-counted }
       *[keeps] gets as many { key-kind } pegs
    }
therefore =
    { $given ->
        [none] So { $finds }.
       *[other] Since { $given }, { $finds }.
    }
# Of the places that differ, all but one are needed for the $change.
no-place-undoes =
    { $change ->
        [gains] So no place loses one, and { $finds }.
       *[loses] So no place gains one, and { $finds }.
    }
# $given is about a peg that the later row has $dropped or added, and that $earns a key peg or not.
change-weighed =
    { $dropped ->
        [yes] { $given }, so dropping { peg-changed } costs { one-or-none }. Then { $finds }.
       *[no] { $given }, so adding { peg-changed } gains { one-or-none }. Then { $finds }.
    }
# The $finds of change-weighed, where more than two places differ.
in-the-other-places =
    { $earns ->
        [yes] { $dropped ->
            [yes] each other change must cost one
           *[no] each other change must gain one
        }
       *[no] { $dropped ->
            [yes] no other change can cost one
           *[no] no other change can gain one
        }
    }, so { $finds }
peg-changed =
    { $peg ->
        [none] it there
       *[other] { $peg }
    }
one-or-none =
    { $earns ->
        [yes] one
       *[no] none
    }
does-not-add-up =
    { $more ->
        [yes] But { $given }, so it would have more than it does.
       *[no] But { $given }, so it would have fewer than it does.
    }

## Suppositions, and the end of a proof

suppose = Suppose { $fact }.
supposition-fails = That cannot be, so { $finds }.
# What a step leaves, by bookkeeping.
leaves = That leaves { $facts }.
no-rule-applies = More could be crossed out, but I see no short reason for it.
nothing-to-cross = Nothing more can be crossed out.
