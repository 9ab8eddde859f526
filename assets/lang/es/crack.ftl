### The player's turn to crack a code: hints, the daily code, share codes and the duel.
### common.ftl tells how to translate these files.

crack = Descifra tú
crack-pitch = La máquina esconde el código y te toca a ti, con pistas y revisión.
crack-rules =
    Hay un código secreto de { $pegs } fichas y tienes { guesses } para descifrarlo. Si te rindes, cuentan todas las filas.
    En cada fila puedes pedir tres pistas: cuántos códigos quedan, si lo que escribes puede ser el secreto y qué probaría la máquina.
your-turn-to-crack = Te toca: descifra mi código secreto.
crack-commands = Escribe «pista» para pedir una, «pista» y un código para comprobarlo, o «rendirse».
ask-guess = Intento { $number } de { $rows }. ¿Qué pruebas?
no-rows-yet = Aún no hay ninguna fila.
fill-the-row = Llena la fila con números o nombres de colores, y pruébala con Enter.
ready-to-guess = Pulsa Enter para probar esta fila.
repeated-guess = Ya probaste ese código en la fila { $number }: cambia alguna ficha.
hints-title = Pistas
offer-count = Tab: cuántos códigos quedan
offer-check = Tab: si tu fila puede ser el secreto
offer-advice = Tab: qué probaría la máquina
offer-to-fill = Tab: ponerlo en tu fila
nothing-written = Escribe tu fila y te diré si encaja.
nothing-to-check = Escribe pista y un código, y te diré si puede ser el secreto.
can-be-secret = Tu fila puede ser el secreto.
ruled-out = No puede ser: lo descarta la fila { $number }.
would-try = Yo probaría
advice = { would-try } { $guess }.
leave-or-give-up = ¿Dejas la partida? Si sales, queda guardada.
leave = Salir
give-up = Rendirme
play-on = Seguir

you-cracked-it = ¡Lo descifraste!
you-gave-up = Te rendiste
gave-up-result = El código secreto era { $secret }. Te rendiste { with-hints }, así que cuentan todas las filas.
cracked-result = Descifraste { $secret } en { guesses }, { with-hints }.
out-of-rows-result = El código secreto era { $secret }. Agotaste las filas, { with-hints }.
with-hints =
    { $hints ->
        [0] sin pistas
        [one] con { $hints } pista
       *[other] con { $hints } pistas
    }
machine-scores = La máquina gana { points }.
sent-to-clipboard = Enviado al portapapeles.

daily = Código del día
daily-pitch = Un código cada día, el mismo para todo el mundo.
practice = práctica: no cuenta
a-date = una fecha que exista, escrita AAAA-MM-DD

challenge = Aceptar un reto
challenge-pitch = Descifra el código que alguien te ha mandado en una clave.
challenge-rules = Una clave de reto lleva un código secreto y su tablero sin mostrarlos. Verás una al esconder un código en Mastermind y al acabar de descifrar otro.
ask-share-code = Escribe o pega la clave del reto
share-offer = Clave para retar a alguien: { $share }
share-symbol = La clave tiene una errata: ninguna lleva { $symbol }.
share-length = Una clave tiene { $needed } letras y cifras, y esta tiene { $given }.
share-mistyped = La clave tiene una errata: repásala letra por letra.

duel = Duelo
duel-pitch = Tú contra la máquina: por turnos, uno esconde y el otro descifra.
duel-rules = En cada partida escondes un código, y luego lo esconde la máquina. Quien esconde gana un punto por cada fila que use su rival, y vence quien sume más.
game-of = Partida { $number } de { $games }
you-hid = escondiste
cpu-hid = escondió la CPU
duel-verdict =
    { $outcome ->
        [win] ¡{ $name } gana el duelo!
        [loss] La CPU gana el duelo.
       *[tie] El duelo acaba en empate.
    }
