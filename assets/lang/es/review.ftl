### A game set against the best play. Figures arrive with their decimal mark.
### common.ftl tells how to translate these files.

review = Revisión
reviewing = Revisando la partida…
exactness =
    { $is-exact ->
        [yes] cálculo exacto
       *[no] ≈ estimación
    }
# The headings of narrow columns.
guess-heading = jugada
codes-heading = códigos
expected-heading = faltan
ideal-heading = ideal
best-heading = la mejor
cost-heading = coste
luck-heading = suerte
review-rules =
    Códigos: los posibles antes y después de la fila.
    Faltan: los intentos que cabe esperar con esa jugada, contándola, si luego se juega perfecto. Ideal: lo mismo con la mejor jugada.
    Coste: lo que se perdió al elegir. Solo depende de quien juega.
    Suerte: los intentos que ahorró o costó la respuesta, frente a lo esperado.
    En tableros grandes las cifras son estimaciones, y llevan ≈.
skill =
    { $skill ->
        [perfect] Las jugadas fueron perfectas
        [very-good] Las jugadas fueron muy buenas
        [good] Las jugadas fueron buenas
       *[poor] Había jugadas mejores
    }
luck =
    { $luck ->
        [bad] hubo mala suerte
        [ordinary] la suerte fue normal
       *[good] hubo buena suerte
    }
review-verdict = { skill } y { luck }: { $length }.
still-to-go =
    { $guesses ->
        [one] solo faltaba 1 intento
       *[other] aún faltaban unos { $guesses } intentos
    }
against-par = costó { guesses }, y sin fallos suelen ser { $par } o { $above }
sum = { $par } ideales + { $cost } de coste { $luck } = { $total }
luck-term =
    { $is-bad ->
        [yes] + { $luck } de mala suerte
       *[no] − { $luck } de buena suerte
    }
guesses-in-all =
    { $unfinished ->
        [yes] { $guesses } + { $more } que faltaban
       *[no] { guesses }
    }
row-review = Códigos: de { $before } a { $left }. Intentos esperados: { $expected }, y { $best-expected } con la mejor jugada, { $best }. Coste: { $cost }. Suerte: { $luck }.
to-review-run = Para revisarla: { $command }
past-the-secret = El intento { $number } ya es el secreto, así que no puede haber más después.
too-many-rows = Has dado { $given } filas, y el máximo es { $most }.
