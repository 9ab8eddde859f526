### The daily code, and its calendar.
### common.ftl tells how to translate these files.

daily = Código del día
daily-pitch = Un código cada día, el mismo para todo el mundo.
daily-rules = Cada día hay un código, el mismo para todo el mundo. La racha cuenta los días seguidos en que lo descifras a la primera, empezando en su fecha. Desde el calendario puedes jugar cualquier día pasado, como práctica.
practice = práctica: no cuenta
short-practice = práctica
a-date = una fecha que exista, escrita AAAA-MM-DD
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month = { month-name } de { $year }
long-date = { $day } de { month-name } de { $year }
# Two letters, from Monday on.
weekday =
    { $day ->
        [1] lu
        [2] ma
        [3] mi
        [4] ju
        [5] vi
        [6] sá
       *[7] do
    }
streak-title = Racha
streak =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } (récord: { $best })
short-streak = racha: { $days }
days-in-a-row =
    { $days ->
        [one] día seguido
       *[other] días seguidos
    }
best-streak = récord: { $days }
# On its card in the menu, in up to 11 columns.
daily-state =
    { $is-done ->
        [yes] Hecho
       *[no] Te espera
    }
spread-title =
    Intentos · { $days ->
        [one] 1 día
       *[other] { $days } días
    }
calendar = Calendario
day-state =
    { $played ->
        [yes] { $guesses ->
            [0] sin descifrar
           *[other] descifrado en { guesses }
        }
       *[no] sin jugar
    }
day-offer =
    { $counts ->
        [yes] Con Enter juegas el código de hoy.
       *[no] Con Enter lo juegas como práctica.
    }
spread-line =
    En { guesses }: { $days ->
        [one] 1 día.
       *[other] { $days } días.
    }
to-practise = Para jugar un día pasado como práctica: { $command }
