### The learner's thinking, in which it speaks as "I"; the player's habits; sealed moves.
### common.ftl tells how to translate these files.

opponent =
    { $opponent ->
        [random] Al azar
       *[learner] Aprendiz
    }
about-opponent =
    { $opponent ->
        [random] La CPU elige al azar, y lo hace antes de que juegues.
       *[learner] La CPU estudia tus rondas anteriores y elige, antes de que juegues, lo que mejor responde a lo que espera de ti.
    }
i-expected = Esperaba
chance = { hand } { $percent }%
expectation = { i-expected }: { $chances }. { $reason }
lead-title = Ventaja

too-early = Aún te conozco poco: me basé en lo que suele hacer la gente.
same-sequence = La última vez que encadenaste esas { $length } jugadas, seguiste con { $next }.
safe-throw = Casi no esperaba { $unlikely }, así que { $hand } era lo más seguro.
no-clear-pattern = No vi un patrón claro: sumé muchos indicios pequeños.
guarding = Mis pronósticos iban perdiendo, así que jugué al azar.

# The start of a sentence, up to its verb.
you-tend =
    { $after ->
        [win] Tras ganar sueles
        [loss] Tras perder sueles
        [tie] Tras empatar sueles
       *[none] Sueles
    }
often-plays = Sacas { $hand } muy a menudo
tends-to-step =
    { you-tend } { $step ->
        [same] repetir jugada
        [up] ir en orden piedra, papel, tijera
       *[down] ir en orden piedra, tijera, papel
    }
tends-to-switch = { you-tend } cambiar de jugada
tends-to-answer =
    { you-tend } { $step ->
        [same] copiar la última jugada del rival
        [up] sacar lo que gana a la última jugada del rival
       *[down] sacar lo que pierde con la última jugada del rival
    }
follows = Después de { $last } sueles sacar { $next }
habit-count = { $habit }: { $times } de { $of } veces.

habits-title = Tus manías
no-habits = No veo ninguna manía que el azar no explique.
too-few-rounds = Son pocas rondas para hablar de manías: hacen falta { $needed }.
advice-for =
    { $habit ->
        [favorite] Reparte más tus jugadas: la favorita es lo primero que se nota.
        [repeats] Cambia más: una jugada repetida es fácil de ganar.
        [cycles] Rompe el ciclo: repite o vuelve atrás a veces.
        [switches] Repite a veces: el azar lo hace una de cada tres.
        [reacts] Elige como si no supieras cómo acabó la ronda anterior.
        [answers] No mires al rival: su última jugada está dictando la tuya.
       *[follows] Varía lo que viene después: esa pareja te delata.
    }
game-on-line = Partida { $game }: { rounds }.
stored-rounds = Tus últimas partidas: { rounds }.
edge = Ventaja del aprendiz al repasar estas rondas: { $edge } puntos por ronda. En vivo suele ser menor.
no-rounds = No hay ninguna ronda que mirar.
a-line-is-a-game = Cada línea del archivo cuenta como una partida.
bad-token = En la línea { $line }, { $token } no es una ronda: escribe tu jugada y la del rival con R, P o S, como en RS.
file-too-large = La entrada pasa de { $megabytes } MB, que es lo más que leo.

seal-word = sello
fair-play = Juego limpio
about-seals = El sello es el SHA-256 de la jugada de la CPU y un número al azar. Lo ves antes de jugar, y después ves qué sellaba, así que no puede cambiarla.
seal-now =
    Sello de esta ronda:
    { $hash }
how-to-check =
    { $opened ->
        [yes] Para comprobar el de la ronda anterior:
       *[no] Para comprobar uno:
    }
seal-placeholder = JUGADA:NÚMERO
seal-command = Escribe «sello» para ver la prueba de que la CPU juega limpio.
