### Las lecciones. Los comentarios están en ../en/lessons.ftl.

lesson-title =
    { $lesson ->
        [key-pegs] Las clavijas no van en orden
        [repeats] Colores repetidos
        [counting] Contar colores
        [places] Encontrar el sitio
        [comparing] Comparar filas
       *[supposing] Suponer
    }
lesson-text =
    { $lesson ->
        [key-pegs] Cada fila intenta adivinar un código oculto: gana una clavija { key-red } por cada color acertado en su sitio y una blanca si va en otro. Las clavijas no van en orden, así que no dicen de qué ficha son.
        [repeats] El código puede repetir colores, y cada ficha suya da una clavija como mucho. Por eso, tres fichas del mismo color solo ganan dos clavijas si en el código hay dos de ese color.
        [counting] Suma las clavijas { key-reds } y blancas de una fila y sabrás cuántas de sus fichas están en el código. Tacha los colores que no pueden estar y mira cuáles quedan para dar las clavijas de las demás filas.
        [places] Si una fila no tiene clavijas { key-reds }, ninguna de sus fichas está en su sitio: tacha cada una de donde está. Cuando en un sitio solo quede un color, ya lo tienes.
        [comparing] Si dos filas solo se diferencian en una ficha, esa ficha explica lo que cambie en las clavijas. Si con el cambio se gana una clavija, la ficha nueva está en el código y la de antes sobraba.
       *[supposing] Si te atascas, supón que un color va en un sitio y mira qué pasaría. Si así alguna fila tendría otras clavijas, la suposición era falsa: tacha ese color de ese sitio.
    }
