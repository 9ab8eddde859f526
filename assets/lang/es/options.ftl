### The options of each mode: a short label, and a sentence about it.
### common.ftl tells how to translate these files.

options-title = Opciones
yes-or-no =
    { $yes ->
        [yes] sí
       *[no] no
    }
length-option = Duración
about-length = «Al mejor de» no cuenta los empates; un número de rondas, sí.
pegs-option = Fichas
rows-option = Filas
repeats-option = Repetir colores
about-board = Con este tablero hay { $codes } códigos posibles.
strategy-option = Estrategia
rival-option = Rival
# A strategy as a duel's opponent.
rival =
    { $strategy ->
        [first] Tranquila
        [knuth] Prudente
        [logical] Experta
        [best] Maestra
       *[other] { strategy }
    }
games-option = Partidas
games =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
about-games = En cada partida escondes un código y descifras otro.
classic-option = Reglas clásicas
about-classic = Vuelve a poner todas las opciones como venían.
