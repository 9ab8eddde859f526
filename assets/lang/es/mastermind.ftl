### Mastermind: colours, codes, rows and results. Labels of the board must be short.
### common.ftl tells how to translate these files.

mastermind = Mastermind
# Players type these names too, so each is one word.
color =
    { $number ->
        [1] amarillo
        [2] verde
        [3] azul
        [4] negro
        [5] marrón
        [6] morado
        [7] naranja
        [8] rosa
        [9] cian
       *[10] gris
    }
# Other names that players may type, with commas between them.
color-spellings =
    { $number ->
       *[other] {""}
    }
# The key peg for a right colour in its right place. No other message spells its colour.
key-red = roja
key-reds = rojas
# At the start of a sentence.
key-red-peg = Clavija roja
# In a pattern of what to type.
key-reds-value = ROJAS
key-whites = blancas
spelled = { $colors } ({ $code })
board-size =
    { $repeats ->
        [yes] { $pegs } fichas y { $colors } colores
       *[no] { $pegs } fichas y { $colors } colores sin repetir
    }
rows =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
guesses =
    { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

## Writing a code

hide-a-code = Esconde un código secreto
code-rule =
    { $repeats ->
        [yes] Elige { $pegs } colores; puedes repetirlos.
       *[no] Elige { $pegs } colores, sin repetir ninguno.
    }
how-to-fill = Pulsa el número de un color o escribe su nombre.
ready-to-hide = Listo: pulsa Enter y empezaré a descifrarlo.
colors-title = Colores
wrong-length =
    { $missing ->
        [0] Has puesto { $given } colores, y el código lleva { $needed }.
        [one] Has puesto { $given } de { $needed } colores: falta 1.
       *[other] Has puesto { $given } de { $needed } colores: faltan { $missing }.
    }
drop-surplus = Retroceso quita lo que sobra.
unknown-color = { $word } no es un color de este tablero: usa { $colors }.
off-board = No hay color { $digit } en este tablero: van del 1 al { $last }.
repeated-color = El { $color } está repetido, y este tablero no admite repeticiones.

## The board and its legend

board-title = Tablero
secret = secreto
trying = pruebo…
thinking = pienso
guess-of = Intento { $number } de { $rows }
left =
    { $codes ->
        [one] queda 1
       *[other] quedan { $codes }
    }
# The legend of the key pegs, for a narrow column.
short-red-rule = su sitio
short-white-rule = en otro
short-blank-rule = sobra
# The same legend, in up to 27 columns.
red-rule = { key-red }: color en su sitio
white-rule = blanca: en otro sitio
blank-rule = nada: no está o ya se contó

## Watching the solver

paused = En pausa
speed = Velocidad { $factor }
# This and the next make one line, with the first part in bold.
codes-left =
    { $left ->
        [one] Queda 1
       *[other] Quedan { $left }
    }
of-all-codes = {" "}de { $all } códigos
if-answer = Si sale…
then-left = quedan
how-it-splits =
    { $codes ->
        [one] Cómo divide { $guess } el último código
       *[other] Cómo divide { $guess } los { $codes } códigos
    }
by-answer = {" "}según la respuesta
map-scale =
    { $exact ->
        [yes] Cada cuadrito, un código
       *[no] Cada cuadrito, varios códigos
    }
map-rows = filas: las primeras fichas
map-columns = columnas: las últimas
still-possible =
    { $codes ->
        [one] aún posible
       *[other] aún posibles
    }
fell-to =
    { $codes ->
        [one] cayó con { $guess }
       *[other] cayeron con { $guess }
    }
fell-earlier =
    { $codes ->
        [one] cayó antes
       *[other] cayeron antes
    }

## Results

cracked = ¡Código descifrado!
out-of-rows = Se acabaron los intentos
solver-result =
    { $solved ->
        [yes] La máquina descifró { $secret } en { guesses }.
       *[no] La máquina no descifró { $secret } en { guesses }.
    }
maker-scores = Ganas { points }: uno por cada fila que usó.
codes-after-each-row = Códigos por fila (escala log.)

## Line mode

key-pegs =
    { $red ->
        [one] { $red } clavija { key-red }
       *[other] { $red } clavijas { key-reds }
    } y { $white ->
        [one] { $white } blanca
       *[other] { $white } blancas
    }
row-line = Intento { $number }: { $guess }. { $answer }.
left-line =
    { $codes ->
        [one] Queda 1 código posible.
       *[other] Quedan { $codes } códigos posibles.
    }
ask-secret = ¿Cuál es tu código secreto?
