### What can be known about a code, as clauses that reasoning.ftl puts into sentences.
### common.ftl tells how to translate these files.

count-word =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }
# The ends of lists, as "either" in common.ftl is.
both =
    { $start ->
       *[other] { $first } and { $last }
    }
# Where the items have lists of their own.
both-clauses = { $first }, and { $last }
# After a "no" or a "not".
neither =
    { $start ->
       *[other] { $first } or { $last }
    }

## How many. $name is a colour, in the plural where $count calls for it.

some-pegs =
    { $count ->
        [one] { a-or-an } { $name }
       *[other] { count-word } { $name }
    }
a-or-an =
    { $start ->
        [a] an
        [e] an
        [i] an
        [o] an
        [8] an
        [A] an
        [E] an
        [F] an
        [H] an
        [I] an
        [L] an
        [M] an
        [N] an
        [O] an
        [R] an
        [S] an
        [X] an
       *[other] a
    }
nth =
    { $nth ->
        [2] a second
        [3] a third
        [4] a fourth
        [5] a fifth
       *[6] a sixth
    }
# As in "a second and a third blue".
nth-pegs = { $nths } { $color }
at-least =
    { $count ->
        [one] { $pegs }
       *[other] at least { $pegs }
    }
# $follows says that the "at most" of the item before can do for this one too.
at-most =
    { $follows ->
        [yes] { count-word } { $name }
       *[no] at most { count-word } { $name }
    }
exactly = exactly { count-word } { $name }
# $count belongs to the first item of the list.
there-are =
    { $count ->
        [one] there is { $pegs }
       *[other] there are { $pegs }
    }
there-is-no = there is no { $colors }
# The last item after "there is".
and-no = no { $colors }

## Where. $places is a list of in-place.

in-place = { $place }
is-in = { $color } is in { $places }
is-not-in = { $color } is not in { $places }
none-in = there is no { $colors } in { $place }
but-none-in = { $pegs }, though not in { $places }

## What follows "That leaves". Here $places is a list of letters.

only-color-left = { $color } for { $places }
places-left =
    { $count ->
        [one] only one place for { $color }
       *[other] only { count-word } places for { $color }
    }
# $colors is a list of color-left-out.
color-left-out = { $color }
no-place-left = no place for { $colors }

## Reading the notes out

place-is = { $place } is { $color }.
place-can-be = { $place } can be { $colors }.
place-is-open = { $place } can be any { peg-kind }.
counts-known = { $facts }.
