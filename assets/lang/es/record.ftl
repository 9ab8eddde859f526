### The player's record.
### common.ftl tells how to translate these files.

record = Historial
record-pitch = Tus resultados, tu progreso y tus partidas para volver a verlas.
record-rules =
    Las partidas con pistas llevan una marca y no cuentan en tus cifras. Tampoco las de práctica ni las de dos personas.
    Los puntos son para quien esconde el código. Las buenas jugadas son las que el repaso llama óptimas o buenas, en tus últimas 20 partidas del tablero clásico: una barra por partida, de la más antigua a la más reciente.
    Las barras de la máquina son las de su mejor juego contra todos los secretos.
no-games-yet = Aún no has terminado ninguna partida.
totals-title = Resumen
tally-heading =
    { $outcome ->
        [win] ganadas
        [loss] perdidas
       *[tie] empatadas
    }
tally-line =
    { $label }: { $won ->
        [one] 1 ganada
       *[other] { $won } ganadas
    }, { $lost ->
        [one] 1 perdida
       *[other] { $lost } perdidas
    } y { $tied ->
        [one] 1 empatada
       *[other] { $tied } empatadas
    }.
turns-line = Mastermind: escondiste el código en { games } y te tocó descifrarlo en { $cracked }. Partidas abandonadas: { $abandoned }.
puzzles-line =
    Acertijos: { $played ->
        [one] 1 jugado
       *[other] { $played } jugados
    }, y estás en el nivel { $level }.
hinted-line = Fuera de estas cifras: { games } con pistas.
points-title = Puntos
percent = { $number } %
skill-title = Buenas jugadas
skill-line = Jugadas óptimas o buenas, en { games }: { $share }.
skill-trend = Partida a partida, desde la más antigua: { $shares }.
no-skill-yet = Descifra un código clásico sin pistas para estrenar esta gráfica.
rows-needed = Intentos en el tablero clásico
rows-line = En { guesses }: tú, el { $player } de las veces; la máquina, el { $machine }.
uncracked-line = Sin descifrar: { $games }.
you = tú
machine = máquina
past-games = Partidas
hid-in = aguantó { guesses }
not-cracked = sin descifrar
puzzle-state =
    { $is-solved ->
        [yes] resuelto
       *[no] fallado
    }
