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
                [none] { row-has }, y { others-earn }. Así que { $finds }.
               *[other] { row-has }. Como { $given }, { others-earn }. Así que { $finds }.
            }
        [too-few-key-pegs] { too-few }
        [too-few-reds] { too-few }
       *[other] Pero { $given }, así que { keys-exceeded }.
    }
accounted-for = { $given }, lo que ya explica { keys-of-row }. Así que { $finds }.
needed =
    { $count ->
        [1] Como { $given }, a { row-cited } solo le queda una ficha para dar { its-keys }. Así que { $finds }.
       *[other] Como { $given }, a { row-cited } solo le quedan { count-word } fichas para dar { its-keys }. Así que { $finds }.
    }
too-few =
    { $count ->
        [1] Pero { $given }, así que a { row-cited } no le queda ninguna ficha para dar { its-keys }.
       *[other] Pero { $given }, así que a { row-cited } le faltan fichas para dar { its-keys }.
    }
others-earn =
    { $others ->
        [0] solo puede darlas el { $color }
       *[other] sus fichas que no son de color { $color } pueden dar { others-word } como mucho
    }
others-word =
    { $others ->
        [1] una
        [2] dos
        [3] tres
       *[4] cuatro
    }

whites-counted =
    { $count ->
        [0] { row-has }. { white-avoided }
       *[other] { $others }, lo que ya explica { keys-of-row }. { white-avoided }
    }
too-many-whites = Pero { $given }, así que { keys-exceeded }.
white-avoided =
    { $rule ->
        [white-if-present] Como { $given }, con { $denied } en el código tendría { one-more-white }. Así que { $finds }.
        [white-if-moved] { $given }, así que { $finds }: en otro sitio daría { one-more-white }.
       *[white-if-elsewhere] { $given }, así que { $finds }: ahí daría { one-more-white }.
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
code-counted =
    { $rule ->
        [full-code] { $given }, y eso llena el código: no hay nada más.
        [room-in-code] { $given }, así que en el código no queda hueco para { $denied }.
        [code-to-fill] { $given }. Con algo hay que llenar el código, así que { $finds }.
        [too-many-pegs] Pero { $given }, y eso no cabe en el código.
       *[too-few-pegs] Pero { $given }, y así no hay con qué llenar el código.
    }

row-lacks = { row-has }, así que solo le { lacking-pegs }. { lacks-more }
lacks-more =
    { $rule ->
        [too-many-lacking] Pero { $given }, y le faltarían más.
       *[other]
            { $given ->
                [none] Si hubiera { $denied }, le faltarían más. Así que { $finds }.
               *[other] { $given }; si además hubiera { $denied }, le faltarían más. Así que { $finds }.
            }
    }
rows-lack =
    { $lacking ->
        [0] { rows-apart }, así que entre las dos tienen todas las fichas del código.
       *[other] { rows-apart }, así que solo les { lacking-pegs }.
    }
rows-apart = la fila { $first } y { row-cited } no comparten colores y suman { keys-counted }
lacking-pegs =
    { $lacking ->
        [1] falta una ficha del código
        [2] faltan dos fichas del código
        [3] faltan tres fichas del código
        [4] faltan cuatro fichas del código
       *[5] faltan cinco fichas del código
    }

colors-compared = { row-cited } cambia { $taken } de la fila { $first } por { $put }, y { keys-changed }.
places-compared = { row-cited } solo se diferencia de la fila { $first } { $places }, y { keys-changed }.
keys-changed =
    { $change ->
        [gains] gana { keys-counted }
        [loses] pierde { keys-counted }
       *[keeps] tiene las mismas { keys-kind }
    }
therefore =
    { $given ->
        [none] Así que { $finds }.
       *[other] Como { $given }, { $finds }.
    }
does-not-fit = Eso no cuadra, porque { $given }.

suppose = Supón que { $fact }.
supposition-fails = No puede ser, así que { $finds }.
leaves = Eso deja { $facts }.
no-rule-applies = Se podría tachar más, pero no veo una razón corta para hacerlo.
nothing-to-cross = Ya no se puede tachar nada más.
