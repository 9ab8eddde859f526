### Lo que se puede saber de un código, en oraciones que reasoning.ftl convierte en frases.
### Los comentarios están en ../en/notes.ftl.

count-word =
    { $count ->
        [1] un
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
       *[other] { $count }
    }
both =
    { $start ->
        [i] { $first } e { $last }
        [I] { $first } e { $last }
       *[other] { $first } y { $last }
    }
both-clauses = { $first }, y { $last }
neither =
    { $start ->
       *[other] { $first } ni { $last }
    }

some-pegs =
    { $start ->
       *[other] { count-word } { $name }
    }
nth =
    { $nth ->
        [2] un segundo
        [3] un tercer
        [4] un cuarto
        [5] un quinto
       *[6] un sexto
    }
nth-pegs = { $nths } { $color }
at-least =
    { $count ->
        [one] { $pegs }
       *[other] al menos { $pegs }
    }
at-most =
    { $follows ->
       *[other] como mucho { count-word } { $name }
    }
exactly =
    { $count ->
        [one] un solo { $name }
       *[other] exactamente { count-word } { $name }
    }
there-are =
    { $count ->
       *[other] hay { $pegs }
    }
there-is-no = no hay { $colors }
and-no = ningún { $colors }

in-place = en { $place }
is-in = el { $color } va { $places }
is-not-in = el { $color } no va { $places }
none-in = no hay { $colors } en { $place }
but-none-in = { $pegs }, aunque no { $places }

only-color-left = en { $places } va el { $color }
places-left =
    { $count ->
        [one] solo queda un sitio para el { $color }
       *[other] solo quedan { count-word } sitios para el { $color }
    }
color-left-out = el { $color }
no-place-left = no queda sitio para { $colors }

place-is = En { $place } va el { $color }.
place-can-be = En { $place } puede ir { $colors }.
place-is-open = En { $place } puede ir cualquier { peg-kind }.
counts-known = { $facts }.
