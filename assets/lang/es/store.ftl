### Unfinished games, the record, the settings, and trouble with their files.
### common.ftl tells how to translate these files.

continue-game = Continuar
continue-pitch = Vuelve a la última partida que dejaste a medias.

record = Historial
record-pitch = Tus resultados, tu racha y tus partidas para volver a verlas.
record-rules =
    Los puntos son los de quien esconde un código. La racha cuenta los días seguidos en que descifraste el código del día, a la primera y empezando en su fecha.
    El coste son los intentos que pierdes en una partida frente al juego perfecto, en tus últimas 20 del tablero clásico: cuanto menor, mejor.
    Las barras de la máquina son las de su mejor estrategia contra todos los secretos.
no-games-yet = Aún no has terminado ninguna partida.
totals-title = Resumen
# Right-aligned over three columns of numbers.
tally-heading = ganas pierdes empate
tally-line =
    { $label }: { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    } y { $tied ->
        [one] { $tied } empate
       *[other] { $tied } empates
    }.
turns-line = Mastermind: escondiste el código en { games } y te tocó descifrarlo en { $cracked }. Partidas abandonadas: { $abandoned }.
points-title = Puntos
streak-title = Racha diaria
streak =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } (récord: { $best })
skill-title = Coste medio ({ games })
skill-line = Coste medio frente al juego perfecto, en { games }: { $cost } intentos.
rows-needed = Intentos en el tablero clásico
rows-line =
    En { guesses }: tú, { $player ->
        [one] { $player } vez
       *[other] { $player } veces
    }; la máquina, el { $machine } % de los secretos.
uncracked-line = Sin descifrar: { $games }.
you = tú
machine = máquina
past-games = Partidas
hid-in = aguantó { guesses }
not-cracked = sin descifrar

settings = Ajustes
settings-pitch = Tu nombre, el idioma, los colores y las animaciones.
settings-rules = Cada cambio se aplica y se guarda al momento. --lang y --name mandan sobre lo guardado.
name-setting = Nombre
about-name-setting = Escribe el nombre que quieres ver en el marcador.
lang-setting = Idioma
# The name of this language, in this language.
own-name = Español
automatic = Automático
about-lang-setting = En automático se usa el idioma del sistema.
shade-setting = Fondo
automatic-shade = Automático
dark-shade = Oscuro
light-shade = Claro
about-shade = En automático se usa el fondo de la terminal.
pace-setting = Animaciones
slow-pace = Lentas
normal-pace = Normales
fast-pace = Rápidas
no-pace = Ninguna
about-pace = Sin animaciones ves el resultado al instante, y puedes retroceder paso a paso.
look-setting = Aspecto
automatic-look = Automático
unicode-look = Unicode
ascii-look = ASCII
about-look = Elige ASCII si en vez de las fichas ves cuadros o signos raros.
mouse-setting = Ratón
mouse-on = Activado
mouse-off = Desactivado
about-mouse = Desactívalo si prefieres usar el ratón para seleccionar texto.
erase-setting = Borrar todo
about-erase = Borra el historial, las partidas a medias y los ajustes.
erase-question = ¿Borrar todo lo guardado? No se puede deshacer.
erase-choice =
    { $erases ->
        [yes] Borrar
       *[no] Conservar
    }
erased = Todo borrado.

not-being-saved = no se está guardando
not-saved = Esto no se está guardando en { $path }: { $cause }.
later-file = { $path } es de una versión posterior de recreo, y lo dejo como está.
damaged-lines =
    Hay { $lines ->
        [one] { $lines } línea dañada
       *[other] { $lines } líneas dañadas
    } en { $path }: se queda todo como está, y el resto cuenta.
set-aside = Un archivo estaba dañado: su contenido se conserva en { $path }.
cannot-read = No puedo leer { $path }: { $cause }.
# $system is the system's own wording, which is English.
cause =
    { $kind ->
        [missing] no existe
        [folder] es una carpeta
        [file] hay un archivo en vez de carpeta
        [full] no queda espacio
        [denied] no hay permiso
       *[other] { $system }
    }
cause-later = es de una versión posterior de recreo
cause-no-locks = su sistema de archivos no permite bloquearlos; pon en RECREO_HOME una carpeta de otro disco
cause-not-utf8 = se guardó como UTF-16; vuelve a guardarlo como UTF-8
