### A game set against the best play. Figures arrive with their decimal mark.
### common.ftl tells how to translate these files.

review = Repaso
reviewing = Repasando la partida…
exactness =
    { $is-exact ->
        [yes] cálculo exacto
       *[no] ≈ estimación
    }
review-rules =
    Cada jugada se compara con la mejor que permitían las filas. Óptima: no había otra mejor. Buena: casi igual. Floja: aclaraba poco. Imposible: una fila anterior ya la descartaba, y aclaraba poco.
    La suerte dice si la respuesta vino bien o mal, y nunca cambia la nota.
    Pulsa d para ver las cifras, todas en intentos. Faltan: los que cabe esperar con esa jugada, contándola, si luego no hay fallos. Ideal: lo mismo con la mejor. Coste: la diferencia. Suerte: lo que ahorró la respuesta. En tableros grandes son estimaciones, y llevan ≈.
sum = { $par } ideales + { $cost } de coste − ({ $luck } de suerte) = { $total }
guesses-in-all =
    { $unfinished ->
        [yes] { $guesses } + { $more } que faltaban
       *[no] { guesses }
    }
to-review-run = Para repasarla: { $command }
past-the-secret = El intento { $number } ya es el secreto, así que no puede haber más después.
too-many-rows =
    Has dado { $given } filas, y el máximo es { $most }.{ $has-flag ->
        [yes] {" "}Para admitir más, usa --rows { $given }.
       *[no] {""}
    }

## The table

verdict-heading = jugada
luck-heading = suerte
codes-heading = códigos que quedaban
expected-heading = faltan
ideal-heading = ideal
cost-heading = coste
guess-verdict =
    { $verdict ->
        [best] Óptima
        [good] Buena
        [weak] Floja
       *[impossible] Imposible
    }
# In place of the verdict on a weak guess that won.
gamble-verdict = Arriesgada
row-luck =
    { $is-good ->
        [yes] a favor
       *[no] en contra
    }
row-figures = Intentos que faltaban: { $expected }, y { $best-expected } con { $best }. Coste: { $cost }. Suerte: { $luck }.

## The game in a sentence

review-headline =
    { $stumbles ->
        [0] { $is-perfect ->
            [yes] Partida perfecta
           *[no] Muy bien jugado
        }{ $luck ->
            [greater] , y con suerte.
            [less] , pero sin suerte.
           *[equal] .
        }
       *[other] { $stumbles ->
            [one] Un tropiezo
           *[other] { $stumbles } tropiezos
        }{ $luck ->
            [greater] {" "}y buena suerte.
            [less] {" "}y mala suerte.
           *[equal] .
        }
    }
against-par = Han sido { guesses }; sin fallos suelen bastar { $par } o { $above }.
still-to-go =
    { $guesses ->
        [one] Solo faltaba 1 intento.
       *[other] Aún faltaban unos { $guesses } intentos.
    }

## A row in a sentence

winning-guess =
    { $codes ->
        [1] Solo quedaba un código, y era este.
        [2] Era uno de dos, y salió bien.
       *[other] Un acierto con suerte: tenía 1 posibilidad entre { $codes }.
    }
at-worst =
    { $most ->
        [one] bastaba para salir de dudas
       *[other] en el peor caso dejaba { $most } códigos
    }
best-guess = Con ninguna se suele acabar antes, y { at-worst }.
good-guess = Casi tan buena como { $best }, con la que se suele acabar un poco antes.
good-probe = Buen sondeo: no podía ser el secreto, pero { at-worst }.
leaves-many = Aclaraba poco: con { $answers } respuestas posibles podía dejar { $most } códigos, y { $best }, solo { $best-most }.
tells-less = Aclaraba poco: tenía { $answers } respuestas posibles, y { $best } tenía { $best-answers }.
ends-later = Dejaba códigos difíciles de distinguir, y con { $best } se suele acabar antes.
loses-wins =
    Quedaban pocas filas, y con { $best } daba tiempo a descifrar { $codes ->
        [one] 1 código más.
       *[other] { $codes } códigos más.
    }
narrowed =
    { $gone ->
        [0] { $guess } no descartó nada.
       *[other] { $guess } descartó { $gone } y dejó { $left }.
    }
better = Era mejor { $best }.
offer-retry = Solo quedaba un código: pulsa p para deducirlo.
to-retry = Solo quedaba un código. Para deducirlo: { $command }
yet-the-guess = Pero en { $guess } { $fact }.
verdict-line = Jugada: { $verdict }.
