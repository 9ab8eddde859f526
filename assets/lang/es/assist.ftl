### The assistant, which advises a game on a real board. It speaks as "I".
### common.ftl tells how to translate these files.

assist = Ayudante
assist-pitch = ¿Juegas en un tablero de verdad? Te aconsejo cada intento.
number-your-colors = Numera los { $colors } colores de tu juego como quieras: aquí solo cuentan los números.
assist-rules = Juega mi consejo u otro intento, y dime la respuesta con dos cifras: primero las clavijas { key-reds } y luego las blancas. Puedes corregir cualquier fila, y si las respuestas se contradicen te diré cuáles pueden estar mal.
assist-commands = Escribe { key-reds-value },BLANCAS si juegas mi consejo, INTENTO={ key-reds-value },BLANCAS si juegas otro, o corregir FILA INTENTO={ key-reds-value },BLANCAS.
ask-answer = ¿Qué clavijas te dieron con { $guess }?
ask-fix = Escribe corregir FILA INTENTO={ key-reds-value },BLANCAS.
no-such-row =
    { $rows ->
        [0] Aún no hay ninguna fila que corregir.
       *[other] Para corregir, escribe una fila del 1 al { $rows } y luego INTENTO={ key-reds-value },BLANCAS.
    }
not-a-row = { $text } no es una fila: escribe INTENTO={ key-reds-value },BLANCAS, como { $example }=1,0.
impossible-answer = Ningún código puede dar { $answer } con { $guess }.
contradiction =
    { $suspects ->
        [0] Las respuestas se contradicen, y hay al menos dos filas mal.
       *[other] Las respuestas se contradicen: el error puede estar en la fila { $rows }.
    }
advice-is-probe = Es un sondeo: no puede ser el secreto, pero aclara más.
candidates = Puede ser { $codes }.
assist-solved = El código secreto es { $secret }: descifrado en { guesses }.
leave-assist = ¿Dejas la partida? Estas filas no se guardan.
advice-title = Consejo
row-title = Fila { $number }
take-or-change = Enter si juegas esta fila, o escribe otra.
give-answer = Responde con dos cifras: { key-reds } y blancas.
ready-to-answer = Pulsa Enter para anotar la respuesta.
