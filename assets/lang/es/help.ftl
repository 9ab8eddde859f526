### The rules, as the help tells them. Each line is a paragraph.
### common.ftl tells how to translate these files.

help-title = Ayuda
keys-title = Teclas
mouse-note = El ratón también vale, incluso en las teclas de la barra inferior.
line-commands = En cualquier momento puedes escribir «ayuda», «tablero» o «salir».
who-beats-whom = La piedra rompe la tijera, la tijera corta el papel y el papel envuelve la piedra. Quien gana la ronda suma un punto; un empate no da ninguno.
first-to = Gana la partida quien llegue antes a { points }.
most-points-after = Gana la partida quien tenga más puntos tras { rounds }.
watch-rules = Escondes un código secreto de { $pegs } fichas y la máquina tiene { guesses } para descifrarlo. No lo ve: tras cada respuesta descarta los códigos que ya no encajan. Ganas un punto por cada fila que use.
key-peg-rules =
    { key-red-peg }: un { peg-kind } correcto en su sitio.
    Clavija blanca: un { peg-kind } correcto en otro sitio.
    Sin clavija: un { peg-kind } que no está, o que ya se contó.
    Las clavijas no van en orden: nunca dicen a qué ficha se refieren.
