### The strategies, their reasons, in which they speak as "I", and the lab.
### common.ftl tells how to translate these files.

strategy =
    { $strategy ->
        [logical] Lógica
        [best] Mejor
        [knuth] Knuth
        [parts] Partes
        [size] Tamaño
        [entropy] Entropía
       *[first] Primera
    }
strategy-status = Estrategia { strategy }
about-strategy =
    { $strategy ->
        [logical] Busca el camino más corto, probando solo códigos que aún pueden ser el secreto.
        [best] Busca el camino más corto, aunque pase por un código ya descartado.
        [knuth] Se prepara para lo peor: deja el menor número de códigos tras la peor respuesta.
        [parts] Elige el intento que puede recibir más respuestas distintas.
        [size] Elige el intento que deja menos códigos de media.
        [entropy] Elige el intento cuya respuesta da más información.
       *[first] No piensa: prueba el primer código de la lista que aún encaja.
    }

only-one = Solo queda { $guess }: tiene que ser ese.
why-probe = Sondeo: { $guess } no puede ser el secreto, pero dejará { codes } como mucho.
why-search = Pruebo { $guess }, la vía más corta que veo: dejará { codes } como mucho.
why-knuth = Pruebo { $guess }: salga lo que salga, dejará { codes } como mucho.
why-parts = Pruebo { $guess }: puede recibir { $groups } respuestas distintas, y ningún otro más.
why-size = Pruebo { $guess }: dejará { $mean-left } códigos de media, y ningún otro menos.
why-entropy = Pruebo { $guess }: dará { $bits } bits de información, y ningún otro más.
why-first = Pruebo { $guess }: es el primero de mi lista de { $before }.
what-it-did = { $guess } podía dejar hasta { $largest } de { codes }.
codes =
    { $codes ->
        [one] { $codes } código
       *[other] { $codes } códigos
    }

lab = Laboratorio
lab-pitch = Siete estrategias compiten contra todos los secretos del tablero.
lab-rules = Cada estrategia juega contra todos los secretos posibles. Su columna dice cuántos descifró con cada número de intentos, su media y su peor caso. Con Enter la ves jugar su secreto más difícil.
lab-title = Secretos descifrados en cada intento, de { $secrets }
too-many-codes = Este tablero tiene { $codes } códigos, y el laboratorio admite hasta { $most }.
waiting = en cola
mean = media
worst = peor
total = total
hardest = Abre con { $opener }. Su secreto más difícil, { $hardest }, le lleva { guesses }.

analysis-title = Estrategia { $id } contra los { $codes } secretos de { $board }
analysis-totals = Total: { $total } intentos. Media: { $mean }. Peor caso: { $worst }.
proved = Demostrado: ninguna estrategia logra un total menor en estas filas.
unsolved =
    { $secrets ->
        [one] { $secrets } secreto necesita
       *[other] { $secrets } secretos necesitan
    } más de { rows }.
may-take-hours = En este tablero el análisis puede tardar horas; Ctrl-C lo detiene.
too-few-rows = Ninguna estrategia descifra todos los secretos de este tablero en { rows }.
