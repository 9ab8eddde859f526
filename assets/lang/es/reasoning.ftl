### Los pasos de una demostración. Los comentarios están en ../en/reasoning.ftl.

row-cited = la fila { $row }

key-kind =
    { $key ->
        [placed] clavija { key-red }
        [misplaced] clavija blanca
       *[any] clavija
    }
keys-kind =
    { $key ->
        [placed] clavijas { key-reds }
        [misplaced] clavijas blancas
       *[any] clavijas
    }
keys-counted =
    { $count ->
        [1] una { key-kind }
       *[other] { count-word } { keys-kind }
    }
row-has =
    { $count ->
        [0] { row-cited } no tiene { keys-kind }
       *[other] { row-cited } tiene { keys-counted }
    }
keys-of-row =
    { $count ->
        [1] la única { key-kind } de { row-cited }
       *[other] las { keys-counted } de { row-cited }
    }
its-keys =
    { $count ->
        [1] su { key-kind }
       *[other] sus { keys-counted }
    }
keys-exceeded =
    { $count ->
        [0] { row-cited } tendría alguna { key-kind }, y no tiene ninguna
       *[other] { row-cited } tendría más de { keys-counted }
    }

row-at-a-glance =
    { $rule ->
        [all-reds] { row-has }, así que es el código: { $pegs }.
       *[all-key-pegs] { row-has }, así que el código lleva sus mismas fichas: { $pegs }.
    }
row-counted =
    { $rule ->
        [no-key-pegs] { row-has }, así que { $finds }.
        [no-reds] { row-has }, así que { $finds }.
        [one-color]
            { $given ->
                [none] { row-cited } solo lleva { $color } y tiene { keys-counted }, así que { $finds }.
               *[other] { $given }, así que solo el { $color } puede dar { keys-of-row }. Por tanto, { $finds }.
            }
        [key-pegs-accounted-for] { accounted-for }
        [reds-accounted-for] { accounted-for }
        [key-pegs-needed] { needed }
        [reds-needed] { needed }
        [color-capped]
            { $given ->
                [none] Con { $denied } en el código, { keys-exceeded }. Así que { $finds }.
               *[other] { $given }. Si además hubiera { $denied }, { keys-exceeded }. Así que { $finds }.
            }
        [color-needed]
            { $given ->
                [none] { row-has }. { others-earn }, así que { $finds }.
               *[other] { row-has }, y { $given }. { others-earn }, así que { $finds }.
            }
        [too-few-key-pegs] { too-few }
        [too-few-reds] { too-few }
       *[other] Pero { $given }, así que { keys-exceeded }.
    }
accounted-for =
    { $given ->
        [none] Eso ya explica { keys-of-row }, así que { $finds }.
       *[other] { $given }, lo que ya explica { keys-of-row }. Así que { $finds }.
    }
needed =
    { $count ->
        [1] { $given }, así que { keys-of-row } solo se explica si { $finds }.
       *[other] { $given }, así que { keys-of-row } solo se explican si { $finds }.
    }
too-few = Pero { $given }, así que { row-cited } no podría tener { its-keys }.
others-earn =
    { $others ->
        [0] Sin el { $color } no tendría ninguna
        [1] Sin el { $color } tendría una como mucho
        [2] Sin el { $color } tendría dos como mucho
        [3] Sin el { $color } tendría tres como mucho
       *[4] Sin el { $color } tendría cuatro como mucho
    }
reds-forced =
    { $rule ->
        [reds-forced]
            { $others ->
                [none] { $given }, así que { must-match }. Eso ya explica { its-keys }. { rest-placed }
               *[other] { $given }, así que { must-match }. Además { $others }, lo que ya explica { its-keys }. { rest-placed }
            }
       *[too-many-forced-reds]
            { $others ->
                [none] Pero { $given }, así que { must-match }, { too-many-for }.
               *[other] Pero { $given }, así que { must-match }. Además { $others }, { too-many-for }.
            }
    }
rest-placed =
    { $fills ->
        [yes] Los demás van en otros sitios: { $finds }.
       *[no] Por tanto, { $finds }.
    }
too-many-for =
    { $count ->
        [0] y la fila no tiene { keys-kind }
       *[other] y la fila solo tiene { keys-counted }
    }
must-match = { row-cited } acierta por fuerza el sitio de { $pegs }
reds-scarce = { $given }, así que { row-cited } debe acertar el sitio de { $pegs } para tener { its-keys }. Por tanto, { $finds }.

whites-counted =
    { $count ->
        [0] { row-has }, y { $given }. { white-avoided }
       *[other] { $others }, lo que ya explica { keys-of-row }. Además, { $given }. { white-avoided }
    }
too-many-whites = Pero { $given }, así que { keys-exceeded }.
white-avoided =
    { $rule ->
        [white-if-present] Con { $denied } en el código, la fila tendría { one-more-white }. Así que { $finds }.
        [white-if-moved] Así que { $finds }: si no, la fila tendría { one-more-white }.
       *[white-if-elsewhere] Así que { $finds }, donde daría { one-more-white }.
    }
one-more-white =
    { $count ->
        [0] una blanca
       *[other] otra
    }

only-place =
    { $count ->
        [1] { $given }, y no puede ir { $places }. Así que { $finds }.
       *[other] { $given }, y no pueden ir { $places }. Así que { $finds }.
    }
pair-of-places = En { $places } solo puede ir { $colors }, y hay como mucho uno de cada. Ahí se gastan los dos, así que { $finds }.
code-counted =
    { $rule ->
        [full-code] { $given }, y eso llena el código: no hay nada más.
        [room-in-code] { $given }, así que en el código no queda hueco para { $denied }.
        [code-to-fill] { $given }. Con algo hay que llenar el código, así que { $finds }.
        [too-many-pegs] Pero { $given }, y eso no cabe en el código.
       *[too-few-pegs] Pero { $given }, y así no hay con qué llenar el código.
    }

row-in-code =
    { $count ->
        [1] { row-has }, así que una de sus fichas está en el código.
       *[other] { row-has }, así que { count-word } de sus fichas están en el código.
    }
rows-in-code = la fila { $first } y { row-cited } no comparten { peg-kinds } y suman { keys-counted }, así que { count-word } de sus fichas están en el código.
room-left =
    { $room ->
        [none] Pero además hay { $besides }, y no cabe todo.
        [0]
            { $besides ->
                [none] Con eso se llena, así que { $finds }.
               *[other] Además hay { $besides }, y con eso se llena. Por tanto, { $finds }.
            }
       *[other]
            { $besides ->
                [none] Solo { more-fit }, de modo que { room-finds }.
               *[other] Además hay { $besides }, y solo { more-fit }. Por tanto, { room-finds }.
            }
    }
room-finds =
    { $shown ->
        [yes] { $finds }, contando los de la fila
       *[no] { $finds }
    }
more-fit =
    { $room ->
        [1] cabe una más
        [2] caben dos más
        [3] caben tres más
        [4] caben cuatro más
       *[5] caben cinco más
    }

colors-compared = { row-cited } cambia { $taken } de la fila { $first } por { $put }, y { keys-changed }.
places-compared = { row-cited } solo se diferencia de la fila { $first } { $places }, y { keys-changed }.
keys-changed =
    { $change ->
        [gains] gana { keys-counted }
        [loses] pierde { keys-counted }
       *[keeps] no gana ni pierde { keys-kind }
    }
therefore =
    { $given ->
        [none] Así que { $finds }.
       *[other] { $given }, así que { $finds }.
    }
no-place-undoes =
    { $change ->
        [gains] Para eso no puede perder ninguna, así que { $finds }.
       *[loses] Para eso no puede ganar ninguna, así que { $finds }.
    }
change-weighed =
    { $dropped ->
        [yes]
            { $earns ->
                [yes] { $given }, así que al { dropping } pierde una. Entonces { $finds }.
               *[no] { $given }, así que al { dropping } no pierde ninguna. Entonces { $finds }.
            }
       *[no]
            { $earns ->
                [yes] { $given }, así que al { adding } gana una. Entonces { $finds }.
               *[no] { $given }, así que al { adding } no gana ninguna. Entonces { $finds }.
            }
    }
in-the-other-places =
    { $earns ->
        [yes] { $dropped ->
            [yes] tiene que perder una con cada uno de los otros cambios
           *[no] tiene que ganar una con cada uno de los otros cambios
        }
       *[no] { $dropped ->
            [yes] no puede perder ninguna con los otros cambios
           *[no] no puede ganar ninguna con los otros cambios
        }
    }: { $finds }
dropping =
    { $peg ->
        [none] quitarlo de ahí
       *[other] quitar { $peg }
    }
adding =
    { $peg ->
        [none] ponerlo ahí
       *[other] añadir { $peg }
    }
does-not-add-up =
    { $more ->
        [yes] Pero { $given }, así que debería tener más de las que tiene.
       *[no] Pero { $given }, así que debería tener menos de las que tiene.
    }

suppose = Supón que { $fact }.
supposition-fails = No puede ser, así que { $finds }.
leaves = Por descarte, { $facts }.
no-rule-applies = Se podría tachar más, pero no veo una razón corta para hacerlo.
nothing-to-cross = Ya no se puede tachar nada más.
