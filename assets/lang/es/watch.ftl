### Watching a game. The machine speaks as "I".
### common.ftl tells how to translate these files.

paused = En pausa
speed = Velocidad { $factor }
trying = pruebo…
thinking = pienso…
my-notes = Mis notas
my-reasoning = Deduzco
no-rows-to-reason = Tras cada respuesta anotaré aquí lo que se deduce.
nothing-new = Con esta respuesta aún no se puede tachar nada.
only-by-supposing = Para seguir hay que suponer algo. Avanza con → para verlo.

## What a guess is for

i-try =
    Pruebo { $guess }{ $aim ->
        [none] {""}
       *[other] {" "}{ $aim }
    }{ $is-probe ->
        [yes] , aunque no puede ser el secreto
       *[no] {""}
    }: { $codes ->
        [one] con este salgo de dudas.
       *[other] en el peor caso quedarán { $codes } códigos.
    }
aim =
    { $aim ->
        [presence] para ver si hay { $colors }
        [places] para ver dónde { $count ->
            [one] va
           *[other] van
        } { $colors }
       *[amounts] para contar los { $colors }
    }
the-color = el { $color }
last-code = Solo { $guess } encaja con todas las filas.
could-leave =
    Con { $guess } { $codes ->
        [one] solo podía quedar 1 código.
       *[other] podían quedar hasta { $codes } códigos.
    }
why-title = Por qué { $guess }
by-answer =
    { $codes ->
        [one] el último código
       *[other] los { $codes } códigos, según la respuesta que daría cada uno
    }

## The map

# This and the next make one line, with the first part in bold.
codes-left =
    { $left ->
        [one] Queda 1
       *[other] Quedan { $left }
    }
of-all-codes = {" "}de { $all } códigos
map-scale =
    { $exact ->
        [yes] Un cuadro, un código
       *[no] Agrupados
    }: { $down } ↓, { $across } →
still-possible =
    { $codes ->
        [one] aún posible
       *[other] aún posibles
    }
ruled-out-by-guess =
    { $codes ->
        [one] descartado con { $guess }
       *[other] descartados con { $guess }
    }
ruled-out-earlier =
    { $codes ->
        [one] descartado antes
       *[other] descartados antes
    }
map-title = El mapa
map-rules =
    El mapa tiene un cuadro por cada código: las primeras fichas dan la fila, y las últimas, la columna. Los encendidos son los que aún encajan.
    La máquina los encuentra probándolos todos. Sus notas y razones demuestran lo mismo con pasos que puedes comprobar. Pausa y usa las flechas para verlos todos.
step-number = paso { $number }
map-needs-room = El mapa necesita una ventana de 80×24.
