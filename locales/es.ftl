### Spanish. This translation is model-made: see docs/languages.md.

## The page

language-name = Español
language-missing = No se pudo cargar el idioma «{ $name }». Revisa la conexión y recarga la página.
page-loading = Cargando…
page-crashed = Algo salió mal y el juego no puede continuar. Tus partidas están guardadas.
page-reload = Recargar la página

## The buttons of every game

new-game = Nueva partida
menu = Menú
home = Inicio
home-continue = Continuar
home-back = Volver al tablero
home-today = Hoy
home-play = Jugar
home-improve = Mejorar
home-open-file = Una partida, un libro o una repetición
today-minefield = Minas
today-not-played = Sin jugar
today-tried = Reintentar
today-cleared = Despejado
today-exploded = Mina pisada
today-my-streak = Mi racha
today-no-streak = Empieza una racha
today-streak = { $count ->
    [one] { $count } día
   *[other] { $count } días seguidos
}
today-longest = { $count ->
    [one] Tu récord: { $count } día
   *[other] Tu récord: { $count } días
}
today-about = Cada día, resuelve el problema o despeja un campo de minas. Hora de los nuevos: { $time }.
today-done = hecho
today-previous-month = Mes anterior
today-next-month = Mes siguiente
today-shared = Takeback, día { $number }
today-shared-puzzle = { $first ->
    [yes] Problema resuelto a la primera
   *[no] Problema resuelto
}
learn = Aprender
puzzles = Problemas
my-games = Mis partidas
share = Compartir
settings = Ajustes
game-file = Archivo de partida
undo = Deshacer
hint = Pista
go-back = Atrás
go-forward = Adelante
more = Más
open-file = Abrir archivo…
open-export = Exportar…
move-box = Jugada
move-box-prompt = Tu jugada
move-box-close = Cerrar el cuadro de jugadas
dismiss = Cerrar
dismiss-note = Cerrar el aviso
retry = Reintentar
thinking = Pensando…
tap-again = Toca { $square } otra vez para jugar.

## A previewed line

preview-previous = Jugada anterior de la línea
preview-next = Jugada siguiente de la línea
preview-place = { $number } de { $count }
preview-close = Cerrar la vista previa

## An opened file

file-dismiss = Cerrar los avisos del archivo
file-size = Tamaño
encoding = Codificación
encoding-guess = Automática
file-other-games = Otras partidas

## The parts of the page

board = Tablero
coach = Entrenador
history = Historial
history-purpose = Aquí aparecen tus jugadas. Pulsa una para volver a ella y probar otra: ninguna línea se pierde.
history-start = Inicio
history-branch = Variante { $played }
history-delete-branch = Borrar la variante desde { $played }
history-undo-delete = Recuperar

## The panels of five in a row

play-the-computer = Jugar con la máquina
aim-takeback = Puedes deshacer cualquier jugada.
player-change = Cambiar este jugador
player-games-won = partidas ganadas:
seat-title = ¿Quién juega?
seat-played-by = ¿Quién juega con { side-the }?
seat-person = Una persona
seat-person-about = En este dispositivo.
seat-reset-score = Reiniciar el marcador
seat-reset-question = ¿Poner a cero el marcador entre estos jugadores? Las partidas se conservan.
danger-think-again = Pensarlo mejor
danger-play-anyway = Jugar igual
preview-add = Añadir al historial
hint-show-line = Ver la línea
computer-waits = La máquina espera mientras repasas.
computer-go-on = Seguir
computer-move-now = Juega ya
play-again = Otra partida
next-level = Ahora: { $level }
analysis-waiting = Esperando la jugada de la máquina.
analysis-depth = Profundidad { $depth }
chances-of = Posibilidades de { side-the }

## The panel of a review

review = Revisión
review-running = Revisando la partida…
review-cancel = Cancelar
review-progress = Posiciones revisadas
review-close = Cerrar la revisión
review-deeper = Profundizar
review-start = Vamos a ver
review-resume = Volver a la revisión
chart = Posibilidades durante la partida
chart-yours = Tus posibilidades
chart-value = Jugada { $number }: { side-name } { $percent }%
task-place = { $number } de { $count }
task-previous = Momento anterior
task-next = Seguir
task-done = Listo
task-show-answer = Solución
task-try-again = Otra vez
task-why = ¿Por qué?
task-play-on = Jugar

## The settings of five in a row

settings-warn = Avisarme antes de una jugada que pierde en dos o menos
pieces = Fichas
settings-thinking-time = Tiempo del Maestro por jugada
settings-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}

## The panels of Minesweeper

mines-counter = Minas
mines-time = Tiempo
mines-restart = Reiniciar
mines-flag-mode = Modo bandera
mines-odds = Riesgo
mines-same-board = Repetir tablero
mines-try-fewer = Probar con { n-mines }
mines-allow-guessing = Permitir el azar
mines-take-it-back = Deshacer
mines-show-why = Ver por qué
proof-by-steps = Paso a paso
proof-previous = Paso anterior
proof-next = Paso siguiente
proof-place = Paso { $number } de { $count }
proof-close = Cerrar los pasos

## The buttons of lessons and puzzles

lessons-all = Lecciones
lessons-next = Sigue: { $title }
lessons-all-done = Todo completado
lessons-progress = Lecciones completadas
lesson-done = completada
lesson-next-step = Siguiente
lesson-next = Siguiente lección
lesson-play-minesweeper = Jugar al Buscaminas
lesson-try-puzzle = Probar un problema
puzzle-try-again = Reintentar
puzzle-solved = Resuelto
puzzle-next = Siguiente
puzzle-another = Otro problema
puzzle-whole-board = Todo el tablero
puzzles-all = Ver todos
puzzles-difficulty = Dificultad
puzzles-my-level = Mi nivel
puzzles-theme = O elige un tema
puzzles-more = Más problemas
puzzles-own = De mis partidas
puzzles-own-none = Revisa una partida tuya, y las ocasiones perdidas serán problemas aquí.

## Sheets

close = Cerrar
cancel = Cancelar
settings-language = Idioma
settings-theme = Tema
settings-sound = Sonido y vibración
settings-coordinates = Mostrar coordenadas en todos los tableros
settings-move-numbers = Numerar las jugadas
settings-threats = Mostrar amenazas: un cuadrado en cada cuatro, un triángulo en cada tres abierto
settings-aim-first = En casillas pequeñas, un toque para apuntar y otro para jugar
choose-game = Elige una partida
choose-game-count = El archivo tiene { n-games }.
choose-game-files = Archivos: { $number }. Abre uno o añádelos todos.
choose-game-add-all = Añadir todas a la colección
choose-game-add-own = Añadir todas a Mis partidas
choose-game-own = Son mis propias partidas
choose-game-rule = Regla, si no se indica
choose-game-prompt = Busca un nombre o un número
choose-game-first-only = Solo se muestran las primeras { $number }. Añádelas todas para buscar en cualquiera.
filter = Filtro
export = Exportar
export-sgf = La partida entera, con todas sus variantes.
export-psq = La línea principal, para Piskvork.
export-moves-name = Lista de jugadas
export-moves = La línea principal, como texto.
export-mbf = El tablero, para otros Buscaminas. Una partida sin terminar contará como jugada con ayuda.
share-link = Enlace
share-by-hand = Este navegador no permitió compartir ni copiar el enlace. Cópialo desde aquí.

## Keys

keys = Teclas
keys-arrows = Flechas
keys-arrows-effect = Moverse por el tablero. Fuera de él, izquierda y derecha retroceden y avanzan
keys-ends = Inicio, Fin
keys-ends-effect = Ir a los extremos de la fila. Fuera del tablero, al inicio y al final de la partida
keys-play = Intro, Espacio
keys-play-effect = Jugar en la casilla
keys-flag-effect = Poner o quitar una bandera
keys-step = , y .
keys-step-effect = Retroceder y avanzar
keys-jump = < y >
keys-jump-effect = Ir al inicio y al final
keys-undo-effect = Deshacer hasta tu turno
keys-type-effect = Escribir una jugada: h8, o fila y columna como 2 3, o flag c4
keys-board-effect = Ir al tablero
keys-new-game-effect = Nueva partida, como esta
keys-list-effect = Esta lista

## My games

library-prompt = Busca un nombre, jugador o torneo
library-select = Seleccionar { $title }
library-select-all = Seleccionar todas
library-rename = Renombrar { $title }
library-name = Nombre
library-save = Guardar
library-delete = Borrar { $title }
library-delete-selected = Borrar { $count }
library-undo-delete = Recuperar { $count }
library-show-more = Ver más
collection = Colección
collection-unnamed = Partidas pegadas
collection-rename = Renombrar la colección
collection-delete = Eliminar la colección
collection-undo-delete = Recuperar { $title }
collection-damaged = Algunas partidas de esta colección no se pueden leer. Importa otra vez sus archivos o una copia de seguridad.
search-in = Partidas
search-everything = Todas las partidas
search-filters = Filtros
search-any = Cualquiera
search-player = Jugador
search-side = Color
search-years = Año, o 2015-2020
search-opening = Apertura
search-found = En las colecciones: { $number }
selection-export = Exportar { $number }
selection-review = Revisar { $number }
selection-exported = Partidas exportadas a SGF: { $number }.
selection-no-minesweeper = SGF no admite el Buscaminas.
selection-reviewed = Partidas revisadas: { $done } de { $total }
selection-close-review = Cerrar las revisiones
selection-lost-by = la jugada { $number }, { $square }, pierde la partida ({ side-name })
selection-mistake = la jugada { $number }, { $square }, parece el error ({ side-name })
selection-no-mistake = no se encontró ningún error decisivo
library-throwaways = { $count ->
    [one] { $count } partida de Buscaminas perdida o abandonada
   *[other] { $count } partidas de Buscaminas perdidas o abandonadas
}
library-may-be-evicted = Este navegador puede borrarlas si le falta espacio o si pasas un tiempo sin entrar. Guarda una copia de seguridad. Instalar el sitio en tu pantalla de inicio ayuda, pero puede empezar vacío. Exporta antes una copia y luego impórtala allí.
trash-title = Borrado recientemente
trash-kept = Las partidas y variantes borradas se guardan aquí { $days } días.
trash-restore = Recuperar
trash-purge = Eliminar para siempre
trash-purge-all = Eliminar todo para siempre…
trash-confirm = Sí, eliminar { $count } para siempre
trash-branch-from = Variante desde { $square } en { $title }
trash-branch = Variante en { $title }
trash-deleted-on = borrada el { $date }
trash-takes-room = Las partidas borradas ocupan espacio hasta que las elimines para siempre en «Borrado recientemente».
backup-export = Exportar una copia
backup-import = Importar una copia…
import-files = Añadir archivos…
import-folder = Añadir una carpeta…
import-cancel = Cancelar la importación
import-progress = Partidas importadas
results-against = Rival
results-won = Ganadas
results-won-with-help = Con ayuda
results-drawn = Tablas
results-lost = Perdidas
results-best-time = Récord

## New game

new-game-kind = Juego
new-game-opponent = Rival
new-game-computer = La máquina
new-game-two-people = Dos personas
new-game-level = Nivel
new-game-who-starts = Quién empieza
new-game-i-start = Empiezo yo
new-game-computer-starts = Empieza la máquina
new-game-toss = Sorteo
new-game-x-starts = Empieza X
new-game-o-starts = Empieza O
new-game-one-starts = Abre Jugador 1
new-game-two-starts = Abre Jugador 2
new-game-more = Más opciones
new-game-width = Ancho
new-game-height = Alto
new-game-run = En raya
new-game-mines = Minas
rule = Regla
new-game-fair-start = Inicio equilibrado: empezar con unas piedras que no dan ventaja a nadie
new-game-deal = Tipo de tablero
new-game-minefield = { $size }, { n-mines }
new-game-play = Jugar

## Lists, paragraphs and counts

sentence-separator = {" "}
list-separator = ,{" "}
list = { $others } y { $last }
n-mines = { $count ->
    [one] { $count } mina
   *[other] { $count } minas
}
n-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
n-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
n-mines-left = { $count ->
    [one] Queda { $count } mina.
   *[other] Quedan { $count } minas.
}

## The two sides. side-n and other-n make a verb plural: “X tiene”, “las negras tienen”

side-name = { $side ->
    [Red] Rojas
    [Yellow] Amarillas
    [Black] Negras
    [White] Blancas
   *[mark] { $side }
}
side-lower = { $side ->
    [Red] rojas
    [Yellow] amarillas
    [Black] negras
    [White] blancas
   *[mark] { $side }
}
side-the = { $side ->
    [Red] las rojas
    [Yellow] las amarillas
    [Black] las negras
    [White] las blancas
   *[mark] { $side }
}
side-subject = { $side ->
    [Red] Las rojas
    [Yellow] Las amarillas
    [Black] Las negras
    [White] Las blancas
   *[mark] { $side }
}
side-stone = { $side ->
    [Red] una ficha roja
    [Yellow] una ficha amarilla
    [Black] una piedra negra
    [White] una piedra blanca
   *[mark] una { $side }
}
side-n = { $side ->
    [Red] n
    [Yellow] n
    [Black] n
    [White] n
   *[mark] {""}
}
side-won = { $side ->
    [Red] ganaron
    [Yellow] ganaron
    [Black] ganaron
    [White] ganaron
   *[mark] ganó
}
side-lost = { $side ->
    [Red] perdieron
    [Yellow] perdieron
    [Black] perdieron
    [White] perdieron
   *[mark] perdió
}
other-the = { $other ->
    [Red] las rojas
    [Yellow] las amarillas
    [Black] las negras
    [White] las blancas
   *[mark] { $other }
}
other-subject = { $other ->
    [Red] Las rojas
    [Yellow] Las amarillas
    [Black] Las negras
    [White] Las blancas
   *[mark] { $other }
}
other-n = { $other ->
    [Red] n
    [Yellow] n
    [Black] n
    [White] n
   *[mark] {""}
}

## Squares

square-empty = vacía
square-covered = tapada
square-flag = bandera
square-mine = mina
square-winning = línea ganadora
square-forbidden = prohibida
square-last = última jugada
square-aimed = apuntada
square-advised = sugerida
square-basis = parte de la pista
square-area = en la zona donde buscar
square-four = parte de un cuatro
square-three = parte de un tres abierto
square-exploded = detonada
square-wrong-flag = incorrecta
square-proved-mine = seguro que hay una mina
square-mistake = jugada en la partida
square-question = signo de interrogación
square-wrong-try = intento fallido
square-move = jugada { $number }
square-preview = jugada { $number } de la vista previa, de { side-the }
square-odds = { $percent }% de probabilidad de mina
square-leads-to-win = lleva a la victoria
square-leads-to-draw = lleva a tablas
square-leads-to-loss = lleva a la derrota
square-candidate = línea { $letter } del análisis
square-chances = una de las mejores jugadas, con un { $percent } % de opciones
square-win = gana
square-draw = tablas
square-loss = pierde

## Moves in the history

move-open = abrir
move-chord = acorde
move-flag = marcar
move-unflag = desmarcar
verdict-mistake = ¿error?
verdict-missed-win = podía ganar
verdict-losing = pierde

## The games

game-tic-tac-toe = Tres en raya
game-five-in-a-row = Cinco en raya
game-gomoku = Gomoku
game-renju = Renju
game-caro = Caro
game-minesweeper = Buscaminas
mines-beginner = Principiante
mines-intermediate = Intermedio
mines-expert = Experto
title-row = { $run } en raya, { $size }
title-row-with-rule = { $run } en raya, { $size }, { rule-word }
title-mines-preset = Buscaminas, { $preset }
title-mines-daily = Buscaminas, día { $number }, { $preset }
title-mines = Buscaminas, { $size }, { n-mines }
title-puzzle = Problema

## Rules

rule-freestyle = Libre
rule-exact = Exacta
rule-caro-exact = Caro, cinco exactas
rule-word = { $rule ->
   *[freestyle] libre
    [exact] exacta
    [renju] renju
    [caro] caro
    [gravity] con gravedad
    [caro-exact] caro exacta
}
foul-name = { $foul ->
   *[overline] una sobrelínea (seis o más en raya)
    [two-fours] un doble cuatro
    [two-threes] un doble tres abierto
}
run-number = { $run ->
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] { $run }
}
aim-freestyle = Haz { run-number } en raya: en horizontal, vertical o diagonal.
aim-exact = Haz exactamente { run-number } en raya. Una línea más larga no gana.
aim-renju = Haz cinco en raya. Quien empieza no puede hacer doble tres, doble cuatro ni seis.
aim-caro = Haz cinco en raya sin los dos extremos bloqueados, o seis.
aim-caro-exact = Haz exactamente cinco en raya, sin los dos extremos bloqueados.
size-and-aim = { $size }. { $aim }
near-miss-overline = { $square } hizo una sobrelínea, demasiado larga para ganar: deben ser exactamente { $run }.
near-miss-blocked = El cinco de { $square } tiene los dos extremos bloqueados, así que no gana.
deal-no-guess = Sin adivinar
deal-no-guess-promise = La primera casilla abre una zona, y el resto se despeja solo con lógica.
deal-opening = Apertura
deal-opening-promise = La primera casilla abre una zona. Después quizá tengas que adivinar.
deal-safe = Seguro
deal-safe-promise = La primera casilla no tiene mina. Después quizá tengas que adivinar.

## The computer's levels

level-random = Aleatorio
level-random-about = Juega en cualquier sitio. Para una primera partida.
level-easy = Fácil
level-easy-about = Forma sus líneas y a menudo no ve las tuyas.
level-casual = Aprendiz
level-casual-about = Suele taparte, pero a veces se olvida.
level-medium = Medio
level-medium-about = Tapa tus líneas, pero no pone trampas.
level-skilled = Hábil
level-skilled-about = Piensa unas jugadas por adelantado.
level-tough = Tenaz
level-tough-about = Piensa más lejos y cuesta más engañarlo.
level-hard = Difícil
level-hard-about = Tiende trampas y descubre casi todas las tuyas.
level-expert = Experto
level-expert-about = Se prepara con calma y luego ataca.
level-ace = As
level-ace-about = Ve enseguida cómo ganar.
level-veteran = Veterano
level-veteran-about = Te hace pagar los errores pequeños.
level-elite = Élite
level-elite-about = Ve venir tus planes.
level-champion = Campeón
level-champion-about = Planea muy lejos. Solo Maestro es más fuerte.
level-master = Maestro
level-master-about = La máquina con toda su fuerza.
ladder = Gánales a todos
ladder-go-second = Voy segundo
ladder-stars = Una estrella por ganar, otra por ganar sin ayuda y otra por ganar yendo segundo.
ladder-draw = Aquí nadie puede ganar a Maestro, así que vale el empate.
ladder-older = Las estrellas de borde dorado son de victorias antiguas, en cualquier juego.
stars = Estrellas: { $count } de 3.
stars-older = De victorias antiguas: { $count }.

## Pieces and themes

look-marks = X y O
look-stones = Piedras
theme-wood = Madera
theme-slate = Pizarra
theme-jade = Jade
theme-ink = Tinta
theme-classic = Clásico

## The players' cards and the status

player-you = Tú
player-one = Jugador 1
player-two = Jugador 2
player-plays = con { side-lower }
player-computer = máquina
status-to-move = Juega{ side-n } { side-lower }
status-thinking = Piensa{ side-n } { side-lower }…
status-finding-opening = Buscando un inicio…
status-wins = Gana{ side-n } { side-lower }
status-draw = Tablas
seat-score = Ganadas: { $won }, perdidas: { $lost }, tablas: { $drawn }.
announce-move = Jugada { $number }: { $played }.

## The end of a game of five in a row

game-over = La partida terminó.
ending-you-won = ¡Ganaste!
ending-you-lost = Perdiste
ending-foul = La última jugada hizo { foul-name }, algo prohibido en renju.
ending-side-line = Solo era una prueba. El resultado no cambia.
ending-side-line-alone = Solo era una prueba. La partida no tiene resultado.
ending-not-main-line = Esta no es la línea principal de la partida.
ending-between-people = Aún se puede deshacer cualquier jugada.
ending-no-computer-move = { $level } no jugó, así que no cuenta.
ending-won-unaided = Venciste al nivel { $level }, sin ayuda.
ending-won-with-hints = Venciste al nivel { $level }, con pistas.
ending-won-with-takebacks = Venciste al nivel { $level }, deshaciendo jugadas.
ending-won-with-both = Venciste a { $level } con pistas y deshaciendo.
ending-lost = { $level } te ganó. Mira por qué en Revisión.
ending-drew = Empataste con { $level }.
recorded-draw = La partida consta como tablas.
recorded-win = La partida consta como ganada por { side-the }.

## A game of Minesweeper

status-unopened = Abre una casilla
status-start-at = Empieza en { $square }
status-dealing = Poniendo minas…
status-sweeping = Despeja el tablero
status-won = Ganaste
status-lost = Pisaste una mina
status-lost-by-risk = Mina: arriesgaste de más
status-lost-avoidably = Mina: se podía evitar
status-lost-by-luck = Mina: mala suerte
first-square-given = Abre { $square }. Es el inicio seguro de este tablero.
first-square-unknown = Las minas ya están puestas, así que hay que adivinar la primera casilla.
first-square-any = Abre cualquier casilla, como { $square }. La primera nunca tiene mina.
mines-best-time = ¡Nuevo récord!
mines-cleared = Tablero despejado
mines-exploded = Era una mina
mines-side-line = Es un intento extra. La partida conserva su resultado.
mines-figures = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · eficiencia { $percent }%
mines-figures-with-help = { $figures } · con ayuda
announce-opened = { $played }: { $number }. Abiertas: { $opened }. Por abrir: { $left }.
announce-flagged = { $played }. { n-mines-left }

## Puzzles

puzzle-to-move = Juega{ side-n } { side-the }.
puzzle-wrong = No es esa.
puzzle-right = ¡Resuelto!
puzzle-renju = Reglas de renju: las negras no pueden hacer doble tres, doble cuatro ni seis en raya.
puzzle-rule = Regla: { $name }.
goal-win = Gana en { n-moves }.
goal-hold = Defiéndete: para el ataque.
ruling-right = Bien. Sigue así.
ruling-solved = Resuelto.
ruling-loses = Eso regala a { other-the } { sure-win }.
ruling-ends-game = Eso termina la partida sin ganarla.
ruling-out-of-moves = Era la última jugada, y no gana.
ruling-answered = { $count ->
    [one] { other-subject } responde{ other-n } { $square }, y no hay victoria con la única jugada que queda.
   *[other] { other-subject } responde{ other-n } { $square }, y ya no se ve victoria en las { $count } jugadas que quedan.
}
puzzle-name = Problema { $number }
puzzle-own-name = Problema { $number } de mis partidas
puzzle-daily = Problema del día
puzzles-solved = Resueltos: { $solved } de { $count }
puzzle-unrated = Este problema no cambia tu puntuación.
puzzle-details = { $themes } · dificultad { $points }.
rating-at-first = Tu puntuación empieza en { $points }. Sube si resuelves un problema a la primera.
rating-short = Puntuación { $points }
rating = { $count ->
    [one] Tu puntuación es { $points }, tras { $count } problema.
   *[other] Tu puntuación es { $points }, tras { $count } problemas.
}
rating-change = Tu puntuación: { $points } ({ $change }).
rating-at-stake = Un fallo o una pista bajan tu puntuación.
rating-missed = Este problema cuenta como fallado.
tactic-attack = Ataque
tactic-defence = Defensa
tactic-fours = Ganar con cuatros
tactic-four-three = Cuatro-tres
tactic-two-threes = Doble tres
tactic-two-fours = Doble cuatro
tactic-quiet-move = Jugada tranquila
tactic-forbidden-point = Punto prohibido
tactic-about = { $theme ->
    [attack] Encuentra la victoria
    [defence] Evita la derrota
    [fours] Un cuatro tras otro
    [four-three] Un cuatro y un tres a la vez
    [two-threes] Dos treses a la vez
    [two-fours] Dos cuatros a la vez
    [quiet-move] Prepara el golpe
    [four-in-a-row] Fichas que caen
    [renju] Las negras tienen límites
   *[forbidden-point] Donde las negras no pueden jugar
}
puzzle-run-title = Contrarreloj
puzzle-run-detail = Tres minutos
puzzle-run-about = Resuelve todos los que puedas en tres minutos. Cada vez son más difíciles. Un fallo quita { $seconds } segundos.
puzzle-run-ready = ¿Empezamos?
puzzle-run-start = Empezar
puzzle-run-restart = Empezar de nuevo
puzzle-run-score = aciertos
puzzle-run-time-left = Tiempo restante
puzzle-run-skip = Saltar (quita { $seconds } segundos)
puzzle-run-missed = ¡Fallo! Pierdes { $seconds } segundos.
puzzle-run-no-hints = En la contrarreloj no hay pistas.
puzzle-run-over = ¡Se acabó el tiempo!
puzzle-run-solved = { $count ->
    [one] Has resuelto { $count } problema
   *[other] Has resuelto { $count } problemas
}
puzzle-run-misses = Fallos: { $count }.
puzzle-run-record = ¡Es tu nuevo récord!
puzzle-run-to-beat = Tu récord es { $best }.
puzzle-run-best = Récord: { $best }

## Shapes

five-name = { $run ->
    [3] tres en raya
    [4] cuatro en raya
    [5] cinco en raya
    [6] seis en raya
   *[other] { $run } en raya
}
four-name = { $run ->
    [3] dos en raya
    [4] tres en raya
    [5] cuatro
    [6] cinco en raya
   *[other] { LESS($run, 1) } en raya
}
a-four = { $run ->
    [5] un cuatro
   *[other] { four-name }
}
open-three-name = { $run ->
    [3] uno en raya abierto
    [4] dos en raya abierto
    [5] tres abierto
    [6] cuatro en raya abierto
   *[other] { LESS($run, 2) } en raya abierto
}
shape-name = { $shape ->
   *[quiet] una jugada tranquila
    [open-three] un { open-three-name }
    [four] { a-four }
    [two-threes] { $run ->
        [5] un doble tres abierto
       *[other] un { open-three-name } en dos líneas a la vez
    }
    [four-three] { a-four } y un { open-three-name } a la vez
    [open-four] un { four-name } abierto
    [two-fours] { $run ->
        [5] un doble cuatro
       *[other] { a-four } de dos formas a la vez
    }
    [five] { five-name }
}
forced-win = { $moves ->
    [none] una victoria forzada
    [0] una victoria en una jugada
    [1] una victoria en una jugada
   *[other] una victoria forzada en { $moves } jugadas
}
sure-win = { $moves ->
    [none] una victoria segura
    [0] una victoria en una jugada
    [1] una victoria en una jugada
   *[other] una victoria segura en { $moves } jugadas
}

## What makes a forced win unstoppable

win-by-shape = El truco es hacer { shape-name }.
win-by-forbidden-point = El truco es un cuatro que las negras tienen prohibido bloquear.

## Hints

hint-play = Juega { $square }.
hint-wins = Gana de inmediato.
hint-blocks-four = Bloquea el { four-name } de { other-the }, que ganaría en la próxima jugada.
hint-block-forbidden = Nada salva la partida: el cuatro de { other-the } se bloquea en { $gap }, un punto prohibido para { side-the }.
hint-makes = Hace { shape-name }.
hint-must-answer = { other-subject } tiene{ other-n } que responder.
hint-prepares = Parece tranquila, pero prepara un ataque.
hint-stops-three = Frena el { open-three-name } de { other-the }.
hint-forestalls = Ocupa la casilla donde { other-the } haría{ other-n } { shape-name }.
hint-holds-draw = Es segura: con el mejor juego, la partida acaba en tablas.
hint-joins = Forma una línea con las piezas marcadas.
hint-hinders = Estorba a las piezas marcadas de { other-the }.
hint-joins-and-hinders = Forma una línea y, además, estorba a { other-the }.
hint-no-room = Ya no se puede ganar en ninguna de sus líneas, así que solo cede el turno.
hint-has-room = Aquí hay sitio para formar una línea.
hint-second-gap = Pero { other-the } tiene{ other-n } otra forma de ganar, y una jugada no para las dos.
hint-lost-anyway = Pero se juegue lo que se juegue, { other-the } tiene{ other-n } { sure-win }.
hint-starts-win = Así empieza { sure-win }.
danger = ¡Cuidado! Esa jugada da a { other-the } { sure-win }.

## A hint's first two presses

idea-wins = ¡Puedes ganar ahora mismo!
idea-blocks-four = { other-subject } amenaza{ other-n } con ganar en la próxima jugada. Busca dónde.
idea-block-forbidden = { other-subject } tiene{ other-n } un cuatro. Mira si { side-the } puede{ side-n } bloquearlo.
idea-lost = Se juegue lo que se juegue, { other-the } tiene{ other-n } { sure-win }. Ponlo lo más difícil que puedas.
idea-starts-win = Tienes una victoria segura. Empieza haciendo { shape-name }.
idea-makes = Busca una jugada que haga { shape-name }.
idea-prepares = Tienes una victoria segura. Empieza con una jugada que parece inofensiva.
idea-stops-three = { other-subject } tiene{ other-n } un { open-three-name }. Frénalo.
idea-forestalls = { other-subject } podría{ other-n } hacer { shape-name }. Adelántate.
idea-holds-draw = Si nadie falla, son tablas. Busca una jugada segura.
idea-joins = Forma una línea con tus piezas marcadas.
idea-hinders = Estorba a las piedras de { other-the }.
idea-joins-and-hinders = Forma tu línea y, a la vez, estorba a { other-the }.
idea-has-room = Busca una casilla con espacio alrededor.
idea-no-room = Busca una jugada que solo ceda el turno.
hint-again-for-area = Pulsa Pista otra vez para ver dónde.
hint-again-for-move = Mira la zona sombreada. Otra Pista muestra la jugada.

## Analysis

evaluation-won = Demostrado: { side-the } tiene{ side-n } { forced-win }.
evaluation-drawn = Demostrado: con el mejor juego, son tablas.
evaluation-open = El motor da cerca de un { $percent }% a { side-the } y un { $other_percent }% a { other-the }.
evaluation-each-square = Cada casilla muestra adónde lleva.
outlook-win = victoria forzada
outlook-draw = tablas
outlook-loss = pierde
outlook-chances = aprox. { $percent }%

## A review's summary

summary-won = Ganaste
summary-won-by-resignation = Tu rival abandonó
summary-won-on-time = Ganaste por tiempo
summary-lost = Perdiste
summary-resigned = Abandonaste
summary-out-of-time = Se te acabó el tiempo
summary-so-far = La partida hasta ahora
summary-your-accuracy = Tu precisión
summary-accuracy = { $name }: precisión
summary-percent = { $percent }%
summary-had-hope = { $you ->
    [yes] Aún no estaba perdida: tenías cerca de un { $percent }%.
   *[no] Aún no estaba perdida: { side-the } tenía{ side-n } cerca de un { $percent }%.
}
summary-no-mistakes = La máquina no encontró errores graves.
summary-no-hope = Solo hubo fallos cuando ya quedaba poca esperanza.
summary-to-learn = { $count ->
    [one] Hay { $count } jugada de la que aprender.
   *[other] Hay { $count } jugadas de las que aprender.
}

## A review's tasks and answers

moment-of = { $name }. { $heading }
moment-best = { $you ->
    [yes] Tu mejor jugada
   *[no] La mejor jugada
}
moment-best-wins = { $you ->
    [yes] Desde aquí tenías una victoria segura.
   *[no] Desde aquí { side-the } tenía{ side-n } una victoria segura.
}
moment-missed-win = { $you ->
    [yes] Se te escapó la victoria
   *[no] Victoria perdida
}
moment-missed-threat = { $you ->
    [yes] No viste una amenaza
   *[no] Amenaza ignorada
}
moment-turned = Aquí se torció
moment-mistake = Había algo mejor
moment-losing = Esta jugada pierde
task-missed-win = { $you ->
    [yes] Tenías { sure-win }. ¿La encuentras?
   *[no] { side-subject } tenía{ side-n } { sure-win }. ¿La encuentras?
}
task-threat = { other-subject } tiene{ other-n } { shape-name }, y la jugada marcada no lo frenó. ¿Puedes tú?
task-losing = La jugada marcada da a { other-the } una victoria segura. ¿Ves otra mejor?
task-mistake = { $you ->
    [yes] Con la jugada marcada bajaste de cerca del { $before }% al { $after }%. ¿Ves otra mejor?
   *[no] Con la jugada marcada, { side-the } baja{ side-n } de cerca del { $before }% al { $after }%. ¿Ves otra mejor?
}
task-forbidden = Esa jugada está prohibida, así que pierde al instante.
task-late = Ya había poca esperanza, y la jugada marcada dio a { other-the } una victoria segura.
task-still-behind = Aun así, { other-the } lleva{ other-n } mucha ventaja.
answer-is-safe = La jugada verde es segura.
answer-holds = Tras la jugada verde, la máquina no ve victoria para { other-the }.
answer-improves = La máquina haría la jugada verde. Mantiene cerca de un { $percent }%.
answer-allows = Tras la jugada 1, { other-the } tiene{ other-n } { sure-win }.
try-wins-now = ¡Sí! Eso gana.
try-wins = ¡Sí! Así empieza una victoria segura. Juega y remátala.
try-is-safe = ¡Sí! Esa jugada es segura.
try-holds = ¡Sí! Ahora la máquina no ve victoria para { other-the }.
try-improves = ¡Sí! A la máquina le gusta mucho más.
try-blocks = ¡Sí! Eso lo frena.
try-repeats = Esa es la jugada de la partida. Prueba otra.
try-loses = Esa no. Da a { other-the } { sure-win }.
try-misses = Esa no. Tras ella, la máquina no ve la victoria.
try-no-better = No del todo. La máquina conoce una jugada mejor.
try-leaves = Esa no. La amenaza sigue ahí.
try-illegal = Ahí no se puede jugar.

## Minesweeper's hints and verdicts

chance = { $percent }%
chance-tiny = menos del 1%
chance-huge = más del 99%
claim-certain = Sin duda, { $findings }.
claim-guess = Hay que adivinar. La mejor opción es { $square }, con { $chance } de probabilidad de mina.
claim-one-certainty = Aun así, hay algo que sí se sabe.
claim-only-mines = Solo quedan minas.
claim-tangled = Ningún número ni par de números revela una casilla segura. La posición es demasiado compleja para calcular el riesgo exacto.
claim-impossible = Estos números no pueden ser todos correctos.
claim-provable-mine = Los números mostraban que en { $hit } había una mina.
claim-needless-guess = No hacía falta adivinar: los números mostraban que { $safe } era segura.
claim-needless-risk = Había que adivinar, pero había una casilla mejor. { $hit } tenía { $chance } de probabilidad de mina, y { $safer }, solo { $safer_chance }.
claim-bad-luck = Fue mala suerte. Había que adivinar, y { $hit } tenía { $chance } de probabilidad de mina.
claim-unknown-loss = La posición era demasiado compleja para saber si hacía falta adivinar.
claim-wrong-flags = { $count ->
    [1] Tu bandera de { $squares } está mal puesta.
   *[other] Tus banderas de { $squares } están mal puestas.
}

## Minesweeper's proofs

proof-step = { $argument }, así que { $findings }.
proof-last-step = { $argument }. Por tanto, { $findings }.
proof-on-the-board = Los números marcados muestran por qué.
proof-ground = El { $number } de { $square } indica que { $findings }.
proof-ground-of-two = El { $number } de { $square } y el { $other_number } de { $other_square } indican que { $findings }.
proof-earlier-steps = { $count ->
    [one] Los números marcados resuelven las casillas marcadas en { $count } paso previo.
   *[other] Los números marcados resuelven las casillas marcadas en { $count } pasos previos.
}
findings-safe = { $count ->
    [1] { $squares } es segura
   *[other] { $squares } son seguras
}
findings-mines = { $count ->
    [1] { $squares } es una mina
   *[other] { $squares } son minas
}
findings-both = { $safe }, y { $mines }
mines-needed = { $more ->
    [yes] { $needs } más
   *[no] { $needs ->
        [one] { $needs } mina
       *[other] { $needs } minas
    }
}
argument-just-enough = El { $number } de { $square } necesita { mines-needed } y le quedan las casillas justas
argument-touches-none = El { $number } de { $square } no toca ninguna mina
argument-has-its-mines = { $count ->
    [one] El { $number } de { $square } ya tiene su mina, en { $mines }
   *[other] El { $number } de { $square } ya tiene sus { $count } minas
}
argument-shared = El { $number } de { $square } necesita { mines-needed } entre { $shared }. El { $other_number } de { $other_square } también toca esas casillas y no necesita más
argument-shared-at-length = El { $number } de { $square } necesita { mines-needed } entre { $shared }. El { $other_number } de { $other_square } también toca esas casillas y no necesita más
argument-allows-only = El { $number } de { $square } necesita { mines-needed }. Comparte { $shared } con el { $other_number } de { $other_square }, que solo admite { $allows }
argument-all-found = Cuenta las minas: ya están todas localizadas
argument-mine-count = Cuenta las minas: hay que encajar exactamente { $count } más
these-numbers = { $numbers ->
    [none] los números marcados
   *[other] los números de { $numbers }
}
argument-suppose-safe = Sin mina en { $squares }, { these-numbers } no cuadran
argument-suppose-mine = Con una mina en { $squares }, { these-numbers } no cuadran

## Lessons

lesson-heading = { $title }, { $number } de { $count }
lesson-fork = La doble amenaza
lesson-fork-teaching = Una doble amenaza es una jugada que te da dos formas de ganar. Tu rival solo puede tapar una.
lesson-fork-tip = Busca una casilla que haga dos en raya en dos líneas a la vez.
lesson-perfect-play = Por qué son tablas
lesson-perfect-play-teaching = Toda doble amenaza se evita si la ves venir. Por eso, si nadie falla, el tres en raya siempre acaba en tablas.
lesson-most-lines-tip = Ocupa una casilla libre por la que pasen más líneas.
lesson-harmless-block-tip = Haz dos en raya, para que X deba tapar donde no logre una doble amenaza.
lesson-five = Cinco en raya
lesson-five-teaching = Ganas con cinco piedras tuyas seguidas: en horizontal, vertical o diagonal.
lesson-five-tip = Busca cuatro piedras tuyas en una línea y ocupa la casilla que les falta.
lesson-four = El cuatro
lesson-four-teaching = A un cuatro le falta una piedra para ser cinco, así que hay que bloquearlo enseguida. Un cuatro abierto tiene los dos extremos libres, y una sola piedra no lo para.
lesson-four-tip = Fíjate en la línea más larga de cada bando.
lesson-open-four-tip = Haz un cuatro con una casilla libre en cada extremo.
lesson-open-three = El tres abierto
lesson-open-three-teaching = Un tres abierto puede ser un cuatro abierto en la próxima jugada, así que también exige respuesta. Una sola piedra no puede parar dos a la vez.
lesson-open-three-tip = Un tres abierto necesita casillas libres a ambos lados.
lesson-takeback = Deshacer una jugada
lesson-takeback-teaching = Puedes volver atrás en cualquier jugada, con Deshacer o desde el historial. La línea que dejas se guarda como variante.
lesson-four-three = Cuatro-tres
lesson-four-three-teaching = Haz un cuatro y un tres abierto con una sola piedra. Tu rival debe bloquear el cuatro, y entonces el tres se convierte en un cuatro abierto.
lesson-four-three-tip = Busca la casilla donde se cruzan dos líneas.
lesson-win-by-fours = Ganar con cuatros
lesson-win-by-fours-teaching = Un cuatro no deja elección a tu rival. Haz uno tras otro, de modo que cada uno ponga una piedra donde el siguiente la necesita.
lesson-win-by-fours-tip = Elige el cuatro cuya piedra también te da un tres en otra línea.
lesson-defending = La defensa
lesson-defending-teaching = Antes de bloquear, piensa qué jugará después tu rival. El mejor bloqueo suele ser la casilla donde se cruzan dos de sus líneas.
lesson-forbidden-points = Puntos prohibidos del renju
lesson-forbidden-points-teaching = En renju, las negras no pueden hacer dos treses abiertos a la vez, dos cuatros a la vez ni seis en raya. Las blancas sí, y pueden ganar con un cuatro que las negras tengan prohibido bloquear.
lesson-forbidden-points-tip = Busca la casilla donde se cruzan dos líneas de las negras.
lesson-trap-tip = Deja vacía la casilla prohibida para las negras y haz un cuatro al que le falte justo esa.
lesson-counting = Contar
lesson-counting-teaching = Un número cuenta las minas de las casillas que lo tocan. Si tiene justo esa cantidad de vecinas tapadas, todas son minas. Cuando ya tiene sus minas, las demás son seguras.
lesson-counting-tip = Parte de un número y cuenta sus vecinas tapadas.
lesson-flags-and-chords = Banderas y acordes
lesson-flags-and-chords-teaching = Una bandera marca una mina. Pulsa un número que ya tenga todas sus banderas y sus demás vecinas se abrirán de golpe: eso es un acorde («chord»).
lesson-one-one = El patrón 1-1
lesson-one-one-teaching = Un 1 en el borde tiene su mina en una de dos casillas. Si el 1 de al lado toca las dos, su tercera casilla es segura.
lesson-one-one-tip = Empieza por el 1 del borde.
lesson-one-two = El patrón 1-2
lesson-one-two-teaching = A lo largo de una pared, un 1 junto a un 2 solo admite una mina en las casillas que comparten. Así que la casilla más allá del 2 es una mina, y la que haya más allá del 1 es segura.
lesson-one-two-tip = Busca un 1 junto a un 2 y mira justo más allá del 2.
lesson-one-two-safe-tip = Busca un 1 junto a un 2 y mira justo más allá del 1.
lesson-one-two-one = El patrón 1-2-1
lesson-one-two-one-teaching = A lo largo de una pared, un 1-2-1 son dos 1-2. Las minas están frente a los unos, y la casilla frente al 2 es segura.
lesson-mine-count = El recuento de minas
lesson-mine-count-teaching = Cerca del final, compara las minas que quedan con las que necesitan los números. La diferencia está en las casillas que no tocan ningún número.
lesson-mine-count-tip = Mira cuántas minas quedan y cuántas necesitan los números.

## The lessons' exercises

exercise-you-are = Juegas con { side-the }.
exercise-make = Haz { shape-name }.
exercise-fork = Haz una doble amenaza.
exercise-win-by-fours = Gana en { n-moves }, con un cuatro cada vez.
exercise-defend = Impide que gane tu rival.
exercise-find-forbidden = Señala la casilla prohibida para las negras.
exercise-trap = Juegas con las blancas. Haz un cuatro que las negras tengan prohibido bloquear.
exercise-slip = Tu última jugada fue un despiste. Pulsa Deshacer.
exercise-mines-left = { n-mines-left }
exercise-open = Abre una casilla que sea segura sin duda.
exercise-flag = Pon una bandera donde haya una mina sin duda.
exercise-chord = Haz un acorde: pulsa un número que tenga todas sus banderas.
exercise-answer = Prueba { $square }.
exercise-again-for-move = Otra Pista muestra la jugada.
feedback-right = Bien.
feedback-complete = Bien. Lección completada.
feedback-take-back = Pulsa Deshacer para volver a antes del despiste y juega desde ahí.
feedback-no-chord = A ese número le faltan banderas, o no le queda nada por abrir.
feedback-refused = Ahí no puedes jugar.
feedback-makes-nothing = Esa jugada no amenaza nada.
feedback-makes = Eso hace { shape-name }, pero no es lo que necesitas.
feedback-leaves = Tu rival aún tiene { shape-name }.
feedback-still-loses = Tras eso, tu rival aún puede ganar.
feedback-not-forbidden = Las negras sí pueden jugar ahí.
feedback-not-proved-safe = Los números no muestran que esa casilla sea segura.
feedback-not-proved-mine = Los números no muestran que ahí haya una mina.
feedback-how-to-open = Aquí hay que abrir una casilla. Haz clic en ella o tócala, con el modo bandera desactivado.
feedback-how-to-flag = Aquí hay que poner una bandera. Haz clic derecho en la casilla, mantenla pulsada o activa el modo bandera.
feedback-how-to-chord = Aquí hay que hacer un acorde. Haz clic en el propio número o tócalo.

## A saved game's line

listed-unreadable = Partida ilegible
listed-two-players = Dos jugadores
listed-against = { side-name } contra { $level }
listed-computers = { $level } contra { $other_level }
listed-fixed-board = Tablero fijo
listed-unfinished = sin terminar
listed-drawn = tablas
listed-side-won = { side-won } { side-the }
listed-side-won-with-help = { side-won } { side-the } con ayuda
listed-lost = perdida
listed-won = ganada
listed-won-with-help = ganada con ayuda
listed-online = En línea contra un amigo
listed-online-against = En línea contra { $name }
listed-running = en curso
listed-you-won = ganaste
listed-you-lost = perdiste
listed-moves = { n-moves }
listed-book = libro de aperturas de { listed-moves }
listed-damaged = Sus datos están dañados. Se conserva tal cual.
listed-newer = Se guardó con una versión más reciente de Takeback (formato { $format }). Se conserva tal cual.
library-no-match = Ninguna partida coincide.
library-empty = Aquí se guarda cada partida que juegas, con todas sus variantes.

## Storage and imports

n-games-stored = { $count ->
    [one] { $count } partida guardada en este navegador
   *[other] { $count } partidas guardadas en este navegador
}
stored = { n-games-stored }.
stored-in-kilobytes = { n-games-stored } ({ $size } kB).
stored-in-megabytes = { n-games-stored } ({ $size } MB).
backup-none = No hay ninguna copia de seguridad.
backup-last = Última copia de seguridad: { $date }.
backup-exported = La copia contiene { n-games }.
backup-collections = Colecciones en la copia de seguridad: { $number }.
backup-missing = Partidas que no se pudieron leer y quedan fuera ({ $count }): { $games }.
backup-incomplete = Partidas a las que pueden faltar jugadas que no se pudieron leer ({ $count }): { $games }.
backup-other-missing = Partes de tus colecciones, resultados o ajustes que no se pudieron leer y quedan fuera: { $number }.
backup-nothing-readable = No se hizo ninguna copia.
backup-failed = No se hizo ninguna copia: no se pudieron leer tus partidas guardadas, porque { storage-cause }. { storage-advice }
backup-partial = Esta copia no está completa: no se pudieron leer tus partidas guardadas, porque { storage-cause }. El archivo solo contiene { n-games } de esta pestaña. { storage-advice }
not-read = No se pudieron leer tus partidas y resultados guardados, porque { storage-cause }. Puede que no se muestren todos. { storage-advice }
storage-advice = { $fault ->
   *[lost] Recarga la página.
    [blocked] Permite que este sitio guarde datos y recarga la página.
}
storage-cause = { $fault ->
   *[full] el almacenamiento de este navegador está lleno
    [blocked] este navegador bloquea el almacenamiento
    [lost] se perdió la conexión con el almacenamiento de este navegador
    [damaged] el almacenamiento de este navegador está dañado
    [newer] una versión más reciente de Takeback está usando el almacenamiento
}
not-saved = { $fault ->
   *[full] Tus jugadas no se están guardando: { storage-cause }. En Mis partidas, borra algunas o exporta una copia.
    [blocked] Tus jugadas no se están guardando: { storage-cause }. Permite que este sitio guarde datos, o exporta una copia desde Mis partidas.
    [lost] Tus jugadas no se están guardando: { storage-cause }. Recarga la página.
    [damaged] Tus jugadas no se están guardando: { storage-cause }. Recarga la página. Si no basta, exporta una copia desde Mis partidas.
    [newer] Tus jugadas no se están guardando: { storage-cause }. Recarga la página.
}
import-reading = Leyendo el archivo…
import-running = Importando: { $done } de { n-games }…
import-done = Partidas del archivo: { $counts }.
import-files-read = Importando: archivo { $done } de { $total }…
import-files-done = Partidas de los archivos: { $counts }.
import-files-unread = Archivos sin leer: { $number }.
import-files-skipped = Archivos que no se pudieron abrir: { $number }.
import-warnings = Partidas con algún aviso: { $number }. La primera es { $title }: { $reason }
import-some-games = En { $number } de las partidas: { $reason }
import-cancelled-at-once = Se canceló la importación, y no se importó ninguna partida.
import-cancelled = { $left_out ->
    [one] Se canceló la importación, con { $left_out } partida sin importar: { $counts }.
   *[other] Se canceló la importación, con { $left_out } partidas sin importar: { $counts }.
}
import-stopped = { $left_out ->
    [one] La importación se detuvo porque { storage-cause }, con { $left_out } partida sin importar: { $counts }.
   *[other] La importación se detuvo porque { storage-cause }, con { $left_out } partidas sin importar: { $counts }.
}
imported-added = { $count ->
    [one] { $count } añadida
   *[other] { $count } añadidas
}
imported-already-here = { $count ->
    [one] { $count } ya estaba
   *[other] { $count } ya estaban
}
imported-updated = { $count ->
    [one] { $count } actualizada
   *[other] { $count } actualizadas
}
imported-unreadable = { $count ->
    [one] { $count } guardada pero ilegible
   *[other] { $count } guardadas pero ilegibles
}
imported-unplayable = { $count ->
    [one] { $count } omitida por no poder jugarse
   *[other] { $count } omitidas por no poder jugarse
}

## Alerts

alert-link = Este enlace no se puede jugar. { $reason }
alert-link-move = La jugada { $number } del enlace no se puede hacer. { $reason }
alert-number = «{ $label }» necesita un número entero de { $least } a { $most }.
alert-file-unreadable = No se puede leer el archivo. Quizá sea una carpeta o haya cambiado de lugar.
alert-import-under-way = Aún se está importando otro archivo. Espera o cancela la importación.
alert-empty-folder = La carpeta no tiene archivos.
alert-game-gone = Esa partida se borró.
alert-game-out-of-reach = No se puede abrir esa partida, porque { storage-cause }.
alert-game-unreadable = Esa partida guardada está dañada y no se puede abrir. Se deja tal cual.
alert-game-damaged = Parte de esta partida guardada está dañada, así que faltan algunas jugadas.
alert-part-missing = No se pudo cargar esa parte de Takeback. Revisa la conexión e inténtalo de nuevo.
backup-too-large = Una parte de esta copia supera los { $megabytes } MB, el máximo que se puede leer de una vez.
backup-bomb = Al descomprimirse, este archivo ocupa más de { $most } veces su tamaño, y ninguna copia de Takeback lo hace.
backup-cut-short = La copia está incompleta: le falta el final. Vuelve a exportarla o a copiarla.
backup-not-ours = Este archivo no es una partida ni una copia de seguridad de Takeback.
backup-damaged = Esta copia no se puede leer: está dañada en la línea { $line }.
backup-newer = La copia es de una versión más reciente de Takeback (formato { $format }). Recarga la página para actualizarla.
job-bad-position = En esta posición no hay jugada que buscar.
job-no-even-opening = El motor no encontró una apertura equilibrada en este tablero, así que empieza vacío.
job-no-board = No se encontró un tablero con { n-mines } que se resuelva sin adivinar. Prueba con menos minas o permite el azar.
job-too-tangled = Esta posición es demasiado compleja para calcular el riesgo exacto.
job-not-understood = Esta página se actualizó. Recárgala.
worker-name = { $role ->
   *[opponent] La máquina
    [coach] El entrenador
    [dealer] El generador de tableros
    [puzzles] La colección de problemas
    [reader] El lector de archivos
}
worker-slow = { worker-name } aún se está descargando y arrancará en cuanto termine.
worker-not-loaded = { worker-name } no se pudo cargar. Revisa la conexión y vuelve a intentarlo.
worker-stopped = { worker-name } se detuvo de forma inesperada. La partida está a salvo.
worker-mismatched = { worker-name } es de otra versión de esta página. Recarga la página.

## Notes

note-branch-from-deleted = Se borró la variante desde { $square }.
note-branch-deleted = Variante borrada.
note-link-copied = Enlace copiado.
note-trying-again = Prueba otra jugada, contra la máquina. Lo jugado hasta ahora queda como variante.
note-seated-for-later = Esta partida conserva sus jugadores. Tu elección vale para la siguiente, y si sigues desde una jugada anterior.
link-not-dealt = Las minas no se colocan hasta abrir una casilla, así que el enlace da otro tablero de este tamaño.
link-gives-mines-away = Revela las minas, así que esta partida cuenta ahora como jugada con ayuda.

## Moves that are refused

refusal-game-over = La partida terminó. Deshaz una jugada o empieza una partida nueva.
refusal-computers-turn = Le toca a la máquina.
refusal-defenders-turn = Le toca al otro bando. Deshaz tu jugada para probar otra.
refusal-task-solved = Este ya está resuelto. Pasa al siguiente.
refusal-finding-opening = Aún se está buscando el inicio equilibrado.
refusal-nothing-to-review = Aún no hay jugadas que revisar.
refusal-already-flagged = { $square } ya tiene bandera.
refusal-not-flagged = { $square } no tiene bandera.
refusal-not-a-number = { $square } aún no está abierta, así que no puede abrir sus vecinas.
refusal-dealing = Aún se están poniendo las minas.
error-not-a-square = «{ $text }» no es una casilla. Escribe la letra de la columna y luego el número de la fila, como c3.
error-outside = { $square } está fuera del tablero de { $size }.
error-numbers-outside = La fila { $row }, columna { $column } está fuera del tablero de { $size }.
error-taken = { $square } ya está ocupada.
error-forbidden = { $square } es una jugada prohibida en renju: haría { foul-name }.
error-flagged = { $square } tiene bandera. Quítala para abrir la casilla.
error-already-open = { $square } ya está abierta.
error-flag-count = Para abrir sus vecinas, { $square } necesita alrededor tantas banderas como indica su número.
error-misfit = La jugada en { $square } no encaja con la posición.
error-not-a-mines-move = «{ $text }» no es una jugada de Buscaminas.

## Boards and links that are refused

error-not-a-size = «{ $text }» no es un tamaño de tablero. Escríbelo así: 15x15.
error-huge-size = El tamaño { $size } es demasiado grande para cualquier tablero.
error-board-size = No se puede jugar en { $size }: cada lado debe medir de 3 a 26.
error-run = No se puede jugar a { $run } en raya en un tablero de { $size }: deben ser de 3 a { $longest }.
error-needs-five = La regla { rule-word } exige 5 en raya, no { $run }.
error-minefield-size = No se puede jugar en { $size }: cada lado debe medir de 2 a 100.
deal-word = { $deal ->
   *[no-guess] sin adivinar
    [opening] con apertura
    [safe] seguro
}
error-mine-count = Un tablero «{ deal-word }» de { $size } no admite { n-mines }, sino de 1 a { $most }.
error-no-room = En un tablero de { $size } no caben las minas y una zona abierta. Elige el tipo de tablero «seguro».
error-layout-not-hex = La distribución «{ $text }» no es hexadecimal.
error-layout-length = { $count ->
    [one] La distribución tiene { $count } dígito, pero un tablero de { $size } necesita { $needed }.
   *[other] La distribución tiene { $count } dígitos, pero un tablero de { $size } necesita { $needed }.
}
error-layout-outside = La distribución tiene una mina fuera del tablero de { $size }.
error-layout-one-sided = La distribución necesita al menos una mina y una casilla segura.
error-link-route = «{ $text }» no es un juego de este sitio. Un enlace empieza por #/row, #/mines o #/puzzle.
error-link-number = «{ $text }» no es un número válido para { $key }.
error-link-puzzle = No se puede montar el problema. { $reason }
keyword-kind = { $kind ->
    [rule] una regla conocida
    [look] un aspecto conocido
    [starting-mark] una ficha inicial conocida
    [player] un jugador conocido
    [level] un nivel conocido
    [deal] un reparto conocido
    [lesson] una lección conocida
    [opening-rule] una regla de apertura conocida
    [opening-rule-outside-renju] una regla de apertura válida fuera del renju
    [opening-rule-with-gravity] una regla de apertura válida con gravedad
    [opening-rule-for-so-small-a-board] una regla de apertura válida en un tablero tan pequeño
   *[other] un valor conocido
}
error-link-keyword = «{ $text }» no es { keyword-kind }. Usa una de estas opciones: { $choices }.

## Files that cannot be opened

file-empty = El archivo está vacío.
file-too-large = El archivo supera los { $megabytes } MB, el máximo que se puede abrir.
file-too-large-unpacked = Descomprimido, o en UTF-8, el archivo supera los { $megabytes } MB, el máximo que se puede abrir.
file-too-many-games = El archivo tiene más de { $most } partidas, el máximo que se puede abrir.
file-too-many-moves = Una partida tiene más de { $most } jugadas y piedras iniciales, el máximo que se puede abrir.
file-too-deep = Hay demasiadas variantes dentro de otras. El límite es de { $most } niveles.
file-is-picture = Esto es una imagen, no una partida.
file-is-archive = Esto es un archivo comprimido, no una partida.
file-is-pdf = Esto es un PDF, no una partida.
file-is-binary = Esto son datos binarios, no una partida.
file-is-backup = Esto es una copia de seguridad, no una partida. Impórtala en Mis partidas.
file-not-a-move = Esto no es una partida: «{ $text }» no es una jugada como h8.
file-formats = Se pueden abrir SGF, RenLib, RIF, BDT, SAV, PSQ, texto de PlayOK, listas de jugadas, tableros MBF, repeticiones AVF, RMV, MVF, EVF y RAWVF, y archivos zip.
file-unreadable-zip = Este zip no se puede descomprimir. Puede estar dañado o tener contraseña.
file-no-moves = El texto no contiene jugadas.
file-other-game = Este SGF es de otro juego (GM[{ $number }]), no de cinco en raya.
file-unreadable-run = No se puede leer cuántas en raya pide el archivo: «{ $text }».
file-unreadable-setup = No se puede leer una piedra inicial del archivo: «{ $text }».
file-setup = Las piedras iniciales no encajan. { $reason }
file-mbf-length = Parece un tablero MBF con { n-mines }, que ocupa { $needed } bytes, pero el archivo tiene { $found }.
file-book-cut-off = Este libro de RenLib se corta antes de su primera jugada.
file-book-version = Este libro de RenLib es de una versión posterior a la 3, o su cabecera está dañada.
file-pos-too-short = Parece un archivo .pos incompleto: tiene menos jugadas de las que indica su primer byte.
file-pos-too-long = Parece un archivo .pos dañado: tiene más jugadas de las que indica su primer byte.
file-mbf-mine = La mina { $number } del tablero MBF está fuera de él o sobre otra mina.

## What was assumed or left out to open a file

file-opened = Archivo abierto.
warning-encoding = La codificación del archivo es una suposición: { $encoding }.
warning-skipped-files = Archivos del zip que no se pudieron abrir: { $number }.
warning-damaged-text = Algunas letras del texto están dañadas.
warning-size = El archivo no indica el tamaño, así que se usó { $size }.
warning-rule = El archivo no indica la regla, así que se usó la regla { rule-word }.
warning-rule-from-tournament = El archivo no indica la regla, así que se usó la regla { rule-word }, por el nombre del torneo.
warning-unknown-rule = No se reconoce la regla «{ $text }».
warning-title = El texto anterior a las jugadas, «{ $text }», se tomó como título.
warning-in-line = En la línea { $line }: { $warning }
warning-too-many-marks = El archivo tiene demasiadas marcas y anotaciones, así que se omiten algunas.
warning-foul = La jugada { $number } hace { foul-name }, algo prohibido, así que ganan las blancas.
warning-variation-goes-on = Las jugadas tras el final de la línea principal son una variante.
warning-after-bracket = Hay jugadas tras el paréntesis que cierra la partida, y se omiten.
warning-book-cut-off = El libro se corta aquí, así que faltan sus líneas posteriores.
warning-book-bytes-after-end = { $count ->
    [one] El libro termina aquí, y se omite { $count } byte tras su final.
   *[other] El libro termina aquí, y se omiten los { $count } bytes tras su final.
}
warning-truncated = El archivo termina a mitad de la partida, así que puede faltar una parte.
warning-unreadable-tag = No se puede leer una etiqueta tras esta partida, así que se omite el resto del archivo.
warning-more = { $count ->
    [one] Hay { $count } aviso más.
   *[other] Hay { $count } avisos más.
}
warning-cut-short = Se omiten la jugada { $number } y las siguientes. { $reason }
flaw-unreadable = No se puede leer.
flaw-late-setup = Se añaden piedras iniciales a mitad de la partida.
flaw-outside = Está fuera del tablero de { $size }.
flaw-out-of-turn = Está fuera de turno.
flaw-after-the-end = Para entonces la partida ya terminó.

## What an export leaves out

export-needs-mbf = Un tablero de Buscaminas solo se puede guardar como MBF.
export-not-minesweeper = MBF solo admite tableros de Buscaminas.
export-not-dealt = Las minas no se colocan hasta abrir la primera casilla.
export-mbf-leaves-out = MBF omite las jugadas y la casilla de inicio, { $square }, así que quizá haya que adivinar.
export-file-leaves-out = El archivo omite { $things }.
export-leaves-out = { $format ->
    [psq] PSQ omite { $things }. SGF lo guarda todo.
   *[moves] Una lista de jugadas omite { $things }. SGF lo guarda todo.
}
omitted-branches = las demás variantes
omitted-opening-rule = la regla de apertura
omitted-after-pass = las jugadas desde el primer pase
omitted-setup = las piedras iniciales
omitted-first-mover = quién empieza
omitted-comments = los comentarios
omitted-marks = las marcas y anotaciones
omitted-size = el tamaño
omitted-run = cuántas en raya ganan
omitted-rule = la regla
omitted-name = el nombre de la partida
omitted-players = los jugadores
omitted-result = el resultado
omitted-other-results = los resultados de las variantes
omitted-clock = el reloj
omitted-details = los datos de la partida
omitted-choice-notes = las notas sobre las elecciones de la apertura
omitted-other-annotations = las anotaciones que no sean etiquetas o triángulos
omitted-mouse-path = el recorrido del ratón entre clics

## Club play: opening rules and clocks

club-opening-rule = Regla de apertura
club-rule-name = { $rule ->
   *[free] Ninguna
    [pro] Pro
    [long-pro] Long Pro
    [swap] Swap
    [swap2] Swap2
    [rif] RIF
    [yamaguchi] Yamaguchi
    [soosyrv-8] Soosyrv-8
    [taraguchi-10] Taraguchi-10
}
club-rule-about = { $rule ->
   *[free] Cada jugador pone sus piedras donde quiera.
    [pro] La primera piedra va en el centro, y la tercera, fuera del 5x5 central.
    [long-pro] La primera piedra va en el centro, y la tercera, fuera del 7x7 central.
    [swap] Un jugador pone tres piedras y el otro elige color.
    [swap2] Un jugador pone tres piedras. El otro elige color, o pone dos más y le devuelve la elección.
    [rif] Tres piedras y opción de cambiar de color. Luego las negras proponen dos quintas jugadas y las blancas dejan una.
    [yamaguchi] Tres piedras y un número, y opción de cambiar de color. Las negras proponen ese número de quintas jugadas.
    [soosyrv-8] Tres piedras y opción de cambiar de color; luego una cuarta, un número hasta 8 y otra opción de cambio. Las negras proponen ese número de quintas jugadas.
    [taraguchi-10] Opción de cambiar de color tras cada una de cinco piedras. O las negras proponen diez quintas jugadas.
}
club-clock = Reloj
club-no-clock = Sin reloj
club-time-control = { $seconds ->
    [0] { $minutes } min
   *[other] { $minutes } min + { $seconds } s/jugada
}
club-time-left = Tiempo restante de { side-the }
club-opening-name = { $direct ->
    [yes] { $name } ({ $kanji }), apertura directa { $number }
   *[no] { $name } ({ $kanji }), apertura indirecta { $number }
}
club-opening-code = { $direct ->
    [yes] { $number }D { $name } { $kanji }
   *[no] { $number }I { $name } { $kanji }
}

## Club play: the status

club-status-place = Coloca{ side-n } { side-lower }
club-status-choose = Elige{ side-n } { side-lower }
club-status-declare = Declara{ side-n } { side-lower }
club-status-offer = Propone{ side-n } { side-lower }
club-status-keep = { side-name } deja{ side-n } una

## Club play: what the player must do

club-place-centre = Pon { side-stone } en el centro.
club-place-within = Pon { side-stone } dentro del { $width }x{ $width } central.
club-place-outside = Pon { side-stone } fuera del { $width }x{ $width } central.
club-place-anywhere = { $left ->
    [1] Pon { side-stone } donde quieras.
   *[other] Pon { $left } piedras donde quieras, alternando los bandos. Ahora va { side-stone }.
}
club-choose = Elige tu bando. Ahora juega{ side-n } { side-the }.
club-choose-or-place = Elige tu bando, o pon dos piedras más y deja que elija tu rival.
club-choose-or-offer = Elige tu bando, o consérvalo y propón diez quintas jugadas.
club-declare = ¿Cuántas quintas jugadas hay que proponer?
club-offer = Propón la quinta jugada { $number } de { $count }. Tu rival dejará una.
club-keep = Elige la quinta jugada que se queda. Las demás se retiran.
club-must-pass = Solo quedan puntos prohibidos, así que tienes que pasar.
club-may-draw = Tu rival pasó. Si tú también pasas, son tablas.
club-has-chosen = { $name } eligió { side-the }.
club-has-declared = { $count ->
    [one] { $name } declaró { $count } quinta jugada.
   *[other] { $name } declaró { $count } quintas jugadas.
}

## Club play: buttons

club-play-side = Elegir { side-lower }
club-place-two = Poner dos más
club-offer-fifths = { $count ->
    [one] Proponer { $count } quinta
   *[other] Proponer { $count } quintas
}
club-declare-number = Declarar { $count }
club-pass = Pasar
club-resign = Rendirse
club-resign-question = ¿Abandonar la partida? Cuenta como derrota para { side-name }.
club-offer-draw = Ofrecer tablas
club-accept = Aceptar
club-decline = Rechazar

## Club play: the history and squares

club-move-pass = pasa
club-move-take = elige { side-lower }
club-move-two = dos más
club-move-declare = declara { $count }
club-move-offer = propone
club-square-offer = quinta jugada propuesta número { $number }
club-square-allowed = permitida
club-square-closed = no permitida

## Club play: refusals

club-not-the-centre = { $square } no es el centro, donde va la primera piedra con esta regla de apertura.
club-too-near = { $square } está demasiado cerca del centro. Esta piedra va fuera del { $width }x{ $width } central.
club-too-far = { $square } está demasiado lejos. Esta piedra va dentro del { $width }x{ $width } central.
club-offered-already = { $square } ya está propuesta.
club-symmetric = { $square } es simétrica a { $twin }, así que es la misma jugada. Propón otra.
club-not-offered = { $square } no es una de las quintas jugadas propuestas.
club-choose-first = Primero hay que elegir bando.
club-declare-first = Primero hay que declarar un número de quintas jugadas, de 1 a { $most }.
club-no-pass = Nadie puede pasar hasta que termine la apertura.
club-not-now = La regla de apertura no permite esa jugada aquí.
club-in-opening = Hay que esperar a que termine la apertura.

## Club play: draws, resigning and time

club-draw-offered = { $name } ofrece tablas.
club-draw-considered = { $name } está pensando si acepta tablas…
club-draw-declined = { $name } rechaza las tablas.
club-draw-agreed = Tablas por acuerdo
club-wins-by-resignation = Gana{ side-n } { side-lower } por abandono
club-wins-on-time = Gana{ side-n } { side-lower } por tiempo
club-wins-by-forfeit = Gana{ side-n } { side-lower } por ausencia
club-had-resigned = { side-subject } { side-lost } por abandono. Ese resultado se mantiene, pruebes lo que pruebes.
club-had-lost-on-time = { side-subject } { side-lost } por tiempo. Ese resultado se mantiene, pruebes lo que pruebes.
club-had-left = { side-subject } { side-lost } por ausencia. Ese resultado se mantiene, pruebes lo que pruebes.
club-had-drawn = Se acordaron tablas. Ese resultado se mantiene, pruebes lo que pruebes.

## Studying a game

study-open = Estudiar
study-close = Cerrar el estudio
study-engine = Motor
study-explorer = Base
study-notes = Notas
study-done = Listo
study-edit-comment = Editar comentario
study-comment = Comentario
study-comment-prompt = { $ply ->
    [0] Un comentario sobre el inicio
   *[other] Un comentario sobre la jugada { $ply }
}
study-marks = Etiquetas y marcas
study-pens = Qué poner en una casilla
study-triangle = triángulo
study-square = cuadrado
study-circle = círculo
study-cross = cruz
study-label = etiqueta
study-eraser = borrador
study-label-text = Texto de la etiqueta
study-label-prompt = A, B, C o lo que quieras
study-marking = Elige una casilla para marcarla, y otra vez para borrar la marca.
study-erasing = Elige una casilla para borrar su marca.
study-square-label = etiqueta { $text }
study-square-next-move = una continuación
study-details = Datos de la partida
study-event = Evento
study-date = Fecha
study-result = Resultado
study-result-as-played = Según lo jugado
study-result-won = { $side ->
    [Red] Ganaron rojas
    [Yellow] Ganaron amarillas
    [Black] Ganaron negras
    [White] Ganaron blancas
   *[other] Ganó { $side }
}
study-result-draw = Tablas
study-result-unknown = Desconocido
study-listed-draw = tablas
study-listed-unknown = resultado desconocido
study-details-note = Estos datos aparecen en Mis partidas y se guardan en SGF, que escribe las fechas así: 2026-05-01. Tus resultados contra la máquina no cambian.
study-promote = Hacer línea principal
study-tree = Árbol
study-tree-label = Árbol de jugadas. Izquierda y derecha recorren una línea; arriba y abajo cambian de línea.
study-tree-start = Inicio
study-tree-move = { $ply }. { $played }
study-tree-commented = tiene un comentario
study-tree-more = siguen más jugadas
study-tree-proved = victoria demostrada: { side-name }
study-next-moves = Continuaciones
study-turn = Girar
study-mirror = Reflejar
study-upright = Restablecer
study-diagram = Diagrama
study-diagram-png = Una imagen del tablero.
study-diagram-svg = La misma, nítida a cualquier tamaño.
study-diagram-numbers = Numerar las jugadas en la imagen
study-setup = Montar una posición
study-setup-status = { $side ->
    [Red] Rojas: { $first }, amarillas: { $second }
    [Black] Negras: { $first }, blancas: { $second }
    [O] O: { $first }, X: { $second }
   *[X] X: { $first }, O: { $second }
}
study-setup-tool = Qué hace un clic
study-setup-add = { $side ->
    [Red] Poner roja
    [Yellow] Poner amarilla
    [Black] Poner negra
    [White] Poner blanca
   *[other] Poner { $side }
}
study-setup-remove = Quitar
study-setup-turn = Quién juega
study-setup-to-move = Juega{ side-n } { side-lower }
study-setup-play = Jugar
study-setup-analyse = Analizar
study-setup-clear = Vaciar el tablero
study-setup-removed = quitar
study-setup-cleared = vaciar
study-setup-leave = Volver a la partida
study-setup-no-hint = Las pistas son para una partida. Pulsa antes Jugar o Analizar.
study-setup-two-stones = El enlace pone dos piedras en { $square }. Se omite una.
study-setup-already-won = { $side ->
    [Red] Aquí ya ganaron las rojas. Quita una ficha de la línea ganadora.
    [Yellow] Aquí ya ganaron las amarillas. Quita una ficha de la línea ganadora.
    [Black] Aquí ya ganaron las negras. Quita una piedra de la línea ganadora.
    [White] Aquí ya ganaron las blancas. Quita una piedra de la línea ganadora.
   *[other] Aquí ya ganó { $side }. Quita una ficha de la línea ganadora.
}
study-setup-both-won = Los dos bandos tienen una línea ganadora, algo imposible en una partida. Rompe las dos.
study-setup-overline = Las negras tienen más de cinco en raya desde { $square }, algo prohibido en renju. Quita una.
study-setup-no-room = El tablero está lleno y nadie puede jugar. Vacía una casilla.

## Deep analysis

prepare-open = Análisis a fondo
prepare-close = Cerrar el análisis a fondo
prepare-questions = Preguntas sobre esta posición
prepare-best-moves = Mejores jugadas
prepare-even-moves = La más equilibrada
prepare-win-by-fours = Ganar con cuatros
prepare-threat = ¿Cuál es la amenaza?
prepare-defences = Defensas
prepare-options = Opciones
prepare-lines = Líneas
prepare-squares = Casillas
prepare-scope-all = Todas
prepare-scope-only = Solo las elegidas
prepare-scope-but = Salvo las elegidas
prepare-endless = Sin límite de tiempo
prepare-pick = Elegir casillas
prepare-picking = Elige casillas en el tablero. Pulsa una de nuevo para quitarla.
prepare-done-picking = Listo
prepare-stop = Parar
prepare-thinking = Pensando…
prepare-stopped = Se detuvo antes de tener una respuesta.
prepare-waiting = Esperando la jugada de la máquina.
prepare-game-over = La partida terminó.
prepare-no-squares = No queda ninguna jugada que evaluar entre estas casillas.
prepare-rated = { $score } ({ $chances }%)
prepare-wins = { $proved ->
    [yes] gana en { $moves }
   *[no] quizá gane en { $moves }
}
prepare-loses = { $proved ->
    [yes] pierde en { $moves }
   *[no] quizá pierda en { $moves }
}
prepare-lines-found = Evaluación para { side-the }.
prepare-lines-at-depth = Evaluación para { side-the }, a profundidad { $depth }.
prepare-even-found = Primero, la más equilibrada. Evaluación para { side-the }.
prepare-prove = Demostrar
prepare-proved-win = { $moves ->
    [one] Demostrado: { side-the } gana{ side-n } de inmediato.
   *[other] Demostrado: { side-the } gana{ side-n } en { $moves } jugadas como máximo.
}
prepare-proved-win-in-the-end = Demostrado: con el mejor juego, { side-the } gana{ side-n }.
prepare-proved-draw = Demostrado: con el mejor juego es un empate.
prepare-nothing-proved = No se demostró la victoria de ningún bando. Aún podría haberla.
prepare-proof-writing = Escribiendo la demostración…
prepare-proof-size = Jugadas de la demostración, con todas sus variantes: { $count }.
prepare-proof-too-large = La demostración tiene más de { $count } jugadas, demasiadas para escribirla. Demuestra una posición posterior.
prepare-proof-unfinished = La demostración no se escribió a tiempo.
prepare-proof-open = Abrir la demostración
prepare-proof-name = Demostración
prepare-proof-comment = La demostración empieza aquí. Un pase representa cualquier jugada que no aparece. Se omiten las jugadas que pierden de inmediato y los cuatros que, una vez bloqueados, no cambian nada.
prepare-fours-found = { $moves ->
    [one] Demostrado: { side-the } gana{ side-n } de inmediato con { $line }.
   *[other] Demostrado: { side-the } gana{ side-n } con cuatros en { $moves } jugadas: { $line }.
}
prepare-no-fours = { side-subject } no puede{ side-n } ganar con cuatros. Se probaron todas las secuencias.
prepare-fours-unsettled = No se encontró a tiempo una victoria con cuatros. Aún podría haberla.
prepare-threat-found = { $moves ->
    [one] Demostrado: si nada lo impide, { side-the } gana{ side-n } de inmediato con { $line }.
   *[other] Demostrado: si nada lo impide, { side-the } gana{ side-n } en { $moves } jugadas: { $line }.
}
prepare-only-a-plan = No se encontró victoria forzada para { side-the }, ni con una jugada extra. El motor la usaría en { $square }.
prepare-no-threat = No se encontró victoria forzada para { side-the }, ni con una jugada extra.
prepare-all-lost = Está demostrado que todas las jugadas pierden.
prepare-lost = { $count ->
    [0] No se demostró que ninguna jugada pierda.
    [one] Está demostrado que una jugada pierde (×).
   *[other] Está demostrado que { $count } jugadas pierden (×).
}
prepare-proved-safe = { $count ->
    [one] Está demostrado que una jugada aguanta.
   *[other] Está demostrado que { $count } jugadas aguantan.
}
prepare-open-named = { $count ->
    [one] No se halló cómo ganar contra { $squares } (?), pero aún puede perder.
   *[other] No se halló cómo ganar contra estas (?), pero aún pueden perder: { $squares }.
}
prepare-open-counted = { $count ->
    [one] No se halló cómo ganar contra { $count } jugada (?), pero aún puede perder.
   *[other] No se halló cómo ganar contra { $count } jugadas (?), pero aún pueden perder.
}
prepare-mark-picked = elegida
prepare-mark-left-out = excluida
prepare-mark-refuted = derrota demostrada
prepare-mark-not-refuted = sin derrota demostrada

## Opening books

books-pass = pasa
books-other-lines = { $count ->
    [one] Otra línea llega a esta posición.
   *[other] Otras { $count } líneas llegan a esta posición.
}
books-other-lines-go-on = { $count ->
    [one] Otra línea llega a esta posición y sigue con { $moves }.
   *[other] Otras { $count } líneas llegan a esta posición y siguen con { $moves }.
}
books-many-other-lines = { $count ->
    [one] Además de esta, más de una línea llega a esta posición.
   *[other] Además de esta, más de { $count } líneas llegan a esta posición.
}
books-line-ends = { $turned ->
    [yes] Girada o reflejada. Termina aquí.
   *[no] Termina aquí.
}
books-line-goes-on = { $turned ->
    [yes] Girada o reflejada. En este tablero sigue con { $moves }.
   *[no] Sigue con { $moves }.
}
books-searching = Buscando en las partidas…
books-none-played = Ninguna partida llega a esta posición. Puedes añadir partidas en Mis partidas.
books-searched = Partidas con esta posición, en cualquier orden o simetría: { $number }.
books-games = Partidas con esta posición
books-scores-for = { $piece ->
    [X] Resultados de X.
    [O] Resultados de O.
    [Red] Resultados de las rojas.
    [Yellow] Resultados de las amarillas.
    [Black] Resultados de las negras.
   *[White] Resultados de las blancas.
}
books-play-move = Jugar { $square }
books-game-count = { n-games }
books-score = { $score }%: ganadas { $wins }, tablas { $draws }, perdidas { $losses }
books-no-result = Sin resultado
atlas = Aperturas de renju
atlas-tile = Las 26, para estudiar o practicar
atlas-opinion = Estas probabilidades y líneas son la opinión del motor, sin cambio de color ni otra regla de apertura. No están demostradas.
atlas-chances = Negras { $percent }%
atlas-all = Todas las aperturas
books-drill = { $piece ->
    [X] Repasar con X
    [O] Repasar con O
    [Red] Repasar con rojas
    [Yellow] Repasar con amarillas
    [Black] Repasar con negras
   *[White] Repasar con blancas
}
books-drill-aim = Juega estas líneas de memoria. Las que falles volverán antes.
books-drill-your-move = Te toca
books-drill-looking-back = Le toca al rival
books-drill-over = Fin de la línea
books-drill-wrong = Aquí la jugada no es { $square }. Prueba otra vez o pide una pista.
books-drill-answers = { $count ->
    [one] Aquí la jugada es { $squares }.
   *[other] Aquí las jugadas son { $squares }.
}
books-drill-mirrored = Bien. { $tried } es el reflejo de { $played }, por donde sigue la línea.
books-drill-result = { $missed ->
    [0] Sin fallos
    [one] { $missed } jugada fallada
   *[other] { $missed } jugadas falladas
}
books-progress = Jugadas aprendidas: { $known }. Por repasar: { $repeat }.
books-progress-with-new = Jugadas aprendidas: { $known }. Por repasar: { $repeat }. Aún quedan otras nuevas.
books-progress-done = Jugadas aprendidas: { $known }. No hay nada pendiente: vuelve más tarde o sigue jugando.
books-next-line = Siguiente línea
books-stop-drill = Terminar repaso
books-export = RenLib
books-export-about = Un libro con todas las variantes y sus comentarios, etiquetas y triángulos.
books-export-other-board = Un libro de RenLib solo admite cinco en raya en un tablero de 15x15.
books-export-setup = Un libro de RenLib no admite piedras iniciales que no se hayan podido jugar por turnos.

## Watching a game of Minesweeper again

replay-watch = Ver
replay-slider = Repetición
replay-play = Reproducir
replay-watching = Repetición
replay-listed = Repetición de un archivo
replay-pause = Pausa
replay-close = Cerrar la repetición
replay-speed = Velocidad
replay-times = { $speed }×
replay-seconds = { $seconds } s
replay-time-of = { $time } de { $duration } segundos
replay-play-on = Abre una casilla para seguir jugando desde aquí.

## The review of a game of Minesweeper

replay-review = Revisión
replay-reviewing = Revisando la partida…
replay-reviewed = La revisión está lista.
replay-guesses = { $count ->
    [0] Sin jugadas al azar
    [one] { $count } jugada al azar
   *[other] { $count } jugadas al azar
}
replay-guesses-needless = { n-moves } al azar, { $needless } sin necesidad
replay-pauses = { $count ->
    [0] Sin pausas largas
    [one] { $count } pausa larga, el { $percent }% del tiempo
   *[other] { $count } pausas largas, el { $percent }% del tiempo
}
replay-wasted = { $count ->
    [0] Sin clics de más
    [one] { $count } clic de más
   *[other] { $count } clics de más
}
replay-unjudged = { $count ->
    [one] { $count } jugada no se evalúa, porque su posición es demasiado compleja para calcular el riesgo exacto.
   *[other] { $count } jugadas no se evalúan, porque sus posiciones son demasiado complejas para calcular el riesgo exacto.
}
replay-guess = { $fatal ->
    [yes] { $square } tenía un { $chance }% de probabilidad de mina, y ahí acabó la partida.
   *[no] { $square } tenía un { $chance }% de probabilidad de mina.
}
replay-provable-mine = Los números demostraban que { $square } era una mina.
replay-was-safe = { $square } era segura sin duda.
replay-was-safer = Ninguna casilla era segura, pero { $square } solo tenía un { $chance }%.
replay-was-safest = No había una casilla más segura.
replay-paused = Una pausa de { $seconds } s.
replay-waiting = { $pattern ->
    [one-number] Un solo número indicaba que { $square } era segura.
    [one-one] Un 1-1 indicaba que { $square } era segura.
    [one-two] Un 1-2 indicaba que { $square } era segura.
    [one-two-one] Un 1-2-1 indicaba que { $square } era segura.
    [one-two-two-one] Un 1-2-2-1 indicaba que { $square } era segura.
    [two-numbers] Dos números juntos indicaban que { $square } era segura.
    [mine-count] El recuento de minas indicaba que { $square } era segura.
   *[chain] Una cadena de números indicaba que { $square } era segura.
}
replay-waiting-guess = Ninguna casilla era segura, así que había que adivinar.
replay-waiting-tangled = La posición es demasiado compleja para saber qué era seguro.
replay-wasted-outside = Un clic fuera del tablero.
replay-wasted-chord = Un acorde en { $square } no abrió nada.
replay-wasted-open = Un clic en { $square } no abrió nada.
replay-wasted-flag = Un clic derecho en { $square } no puso bandera.
replay-flag-taken-off = La bandera de { $square } se quitó después.

## Replays in files

replay-export = La repetición, con cada clic y su tiempo, para otros Buscaminas. Revela las minas.
replay-cut-short = Esta repetición { $format } está incompleta: le falta el final. Vuelve a guardarla o a copiarla.
replay-version = Esta repetición { $format } usa una versión del formato que no se puede leer.
replay-header = Esta repetición { $format } no se puede abrir, porque su cabecera está dañada.
replay-size = Esta repetición { $format } es de un tablero de { $size }, y cada lado debe medir de 2 a 100.
replay-one-sided = El tablero de esta repetición { $format } no tiene minas, o no tiene casillas seguras.
replay-mine = Esta repetición { $format } está dañada: la mina { $number } está fuera del tablero o sobre otra mina.
replay-mine-count = Esta repetición { $format } está dañada: el número de minas es { $stated } en su cabecera y { $found } en su tablero.
replay-event = Esta repetición { $format } está dañada: tiene un evento de ratón de tipo desconocido, { $kind }.
replay-no-clicks = En esta repetición { $format } no se abre ninguna casilla.
replay-too-many-clicks = Esta repetición { $format } tiene más de { $most } clics, el máximo que se puede abrir.
replay-other-bbbv = El archivo indica un 3BV de { $stated }, pero su tablero tiene { $found }, así que puede estar dañado.
replay-not-won = El archivo da la partida por ganada, pero sus clics no despejan el tablero, así que puede estar dañado.
replay-unfinished = La repetición se detiene antes del final de la partida.

## Minesweeper's controls

controls-title = Controles del Buscaminas
controls-touch = Con el dedo
controls-mouse = Con el ratón
controls-flags = Banderas
controls-long-press = Toque largo
controls-milliseconds = { $milliseconds } ms
controls-swap = Un toque pone bandera y un toque largo abre
controls-square = Tamaño de casilla
controls-fit = Según la ventana
controls-pixels = { $pixels } píxeles
controls-click-chords = Un clic en un número abre sus vecinas (acorde)
controls-opens-on-press = Abrir al presionar el botón, no al soltarlo
controls-no-flags = Jugar sin banderas
controls-question-marks = Al quitar una bandera queda un signo de interrogación
controls-flag-mode = Modo bandera
controls-aim = Abre todas las casillas sin mina. Cada número cuenta las minas que lo rodean.
controls-how-to-flag = Para poner una bandera, mantén pulsada la casilla o haz clic derecho.
controls-how-to-flag-swapped = Toca una casilla para poner una bandera, y mantenla pulsada para abrirla.

## Difficulty

difficulty-title = Dificultad
difficulty-name = { $difficulty ->
    [easy] Fácil
    [medium] Media
    [hard] Difícil
   *[none] Cualquiera
}
difficulty-promise = { $difficulty ->
    [easy] La primera casilla abre una zona, y el resto se despeja número a número.
    [medium] No hay que adivinar, pero en algún punto hay que combinar dos números.
   *[hard] No hay que adivinar, pero en algún punto hace falta una cadena de números o el recuento de minas.
}
difficulty-deal = { $difficulty ->
    [easy] Sin adivinar, fácil
    [medium] Sin adivinar, medio
   *[hard] Sin adivinar, difícil
}
difficulty-try-any = Cualquier dificultad

## Minesweeper's figures

figures-title = Estadísticas
figures-board = Tablero
figures-preset = { $preset ->
    [beginner] Principiante
    [intermediate] Intermedio
   *[expert] Experto
}
figures-deal = Tipo de tablero
figures-none = Termina una partida en este tablero y aquí verás tus estadísticas.
figures-no-wins = Gana una partida sin ayuda para ver esto.
figures-totals = { $games ->
    [one] Ganaste { $wins } de { $games } partida. Mejor racha: { $streak }.
   *[other] Ganaste { $wins } de { $games } partidas. Mejor racha: { $streak }.
}
figures-measure = { $measure ->
    [win-rate] Victorias
    [streak] Racha
    [time] Tiempo
    [speed] 3BV/s
   *[efficiency] Eficiencia
}
figures-caption = { $measure ->
    [win-rate] La línea es el porcentaje de las últimas { $games } partidas que ganaste sin ayuda.
    [streak] Partidas seguidas ganadas sin ayuda.
   *[other] Cada punto es una victoria, y la línea es el promedio de las últimas { $games }.
}
figures-course = La tendencia va de { $first } a { $last }.
figures-seconds = { $seconds } s
figures-percent = { $percent }%
figures-best-times = Mejores tiempos
figures-delete = Borrar el tiempo de { $time }
figures-restore = Recuperar
figures-deleted = { $count ->
    [one] { $count } tiempo borrado
   *[other] { $count } tiempos borrados
}

## The board of the day

daily-title = Tablero del día
daily-about = Día { $number }. Todos juegan los mismos tableros, y en ninguno hay que adivinar. Solo cuenta tu primer intento.
daily-not-yet = El tablero del día { $number } aún no ha salido. Hoy es el día { $today }.
daily-board = { $mines ->
    [one] { $size }, { $mines } mina
   *[other] { $size }, { $mines } minas
}
daily-aim = El tablero del día { $number }. Solo cuenta tu primer intento, y el reloj arranca con la primera casilla.
daily-cleared = { $helped ->
    [yes] Despejado en { $time }, con ayuda
   *[no] Despejado en { $time }
}
daily-lost = { $helped ->
    [yes] Mina pisada al { $percent }%, con ayuda
   *[no] Mina pisada al { $percent }%
}
daily-shared = Buscaminas de Takeback, día { $number }, { $preset }
daily-share = Compartir resultado
daily-copied = Copiado
daily-copy-by-hand = Tu resultado, para copiar

## Practice of patterns

practice-title = Práctica de patrones
practice-of = Práctica: { $pattern }
practice-pattern = { $pattern ->
    [one-number] Un número
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [two-numbers] Otros pares
    [chain] Cadenas
   *[mine-count] Recuento de minas
}
practice-rule = { $pattern ->
    [one-number] Si un número ya tiene todas sus minas, sus demás vecinas son seguras.
    [one-one] Restando sus banderas, los números marcados son un 1-1: la mina de uno es también la del otro.
    [one-two] Restando sus banderas, los números marcados contienen un 1-2: solo comparten una mina, así que la otra es solo del 2.
    [one-two-one] Restando sus banderas, los números marcados son un 1-2-1: las minas están junto a los unos.
    [one-two-two-one] Restando sus banderas, los números marcados son un 1-2-2-1: las minas están junto a los doses.
    [two-numbers] Compara los números marcados. ¿Cuántas minas caben en las casillas que comparten? Eso te dice el resto.
    [chain] Aquí no bastan dos números. Sigue los marcados, de uno al siguiente.
   *[mine-count] Cuenta las minas que quedan y cuántas de ellas necesitan los números.
}
practice-aim = { $mixed ->
    [yes] Diez posiciones de partidas reales. En cada una, abre una casilla segura lo antes posible. Los patrones que más te cuestan salen más a menudo.
   *[no] Diez posiciones de partidas reales. En cada una, abre una casilla segura lo antes posible.
}
practice-ready = ¿Empezamos?
practice-task = Abre una casilla segura
practice-wrong = Esa no
practice-shown = Aquí está
practice-over = Fin de la ronda
practice-start = Empezar
practice-next = Siguiente
practice-again = Otra ronda
practice-mines = Minas
practice-time = Tiempo
practice-right = ¡Bien! { $pattern }, en { $seconds } s.
practice-not-safe = Nada demuestra que { $square } sea segura.
practice-safe = Sin mina: { $squares }.
practice-progress = Llevas { $done } de { $total }, { $right } bien
practice-score = { $right } de { $total } bien
practice-pace = Tu tiempo habitual por acierto fue de { $seconds } s.
practice-no-pace = Las lecciones de Aprender explican los patrones.
practice-patterns = Patrones
practice-mix = Mezclar, con más de los que me cuestan
practice-skill = { $seconds } s, { $right } de { $total } bien
practice-untried = Sin probar
practice-button = Práctica

## Live games

live-friend-online = Un amigo en línea
live-they-start = Empieza mi rival
live-alone = En solitario
live-company = Quién juega
live-race-promise = Ambos reciben el mismo tablero, en el que no hay que adivinar. Gana quien lo despeje primero, y pierde quien pise una mina.
live-invite-heading = Invita a un amigo
live-invite-watchers = Invita a alguien a mirar
live-invite-how = Envíale este enlace, o que escanee el código.
live-invite-label = Enlace de invitación
live-invite-code = Código QR del enlace de invitación
live-invite-send = Enviar el enlace
live-invite-copied = Copiado.
live-invite-by-hand = Copia el enlace del recuadro.
live-invite-only-here = Esta dirección solo funciona en este equipo. Para invitar a otro dispositivo, abre la página con su dirección de red.
live-invited = Te invitan a jugar
live-invited-race = Te invitan a una carrera
live-you-start = Empiezas tú.
live-friend-starts = Empieza tu amigo.
live-clock = { $minutes } min por jugador, más { $seconds } s por jugada.
live-opening = Regla de apertura: { $name }.
live-your-name = Tu nombre (opcional)
live-join = Unirse
live-close = Cerrar
live-not-found-heading = Buscando la partida
live-not-found = Aparecerá cuando tu amigo tenga la página abierta. Una invitación dura una semana.
live-connecting = Conectando…
live-waiting = Esperando a que se una tu amigo.
live-seat-open = El puesto está libre.
live-resign-question = ¿Abandonar la partida? Ganará la otra persona.
live-connected = Conectado.
live-watching = Estás mirando.
live-reconnecting = Se perdió la conexión. Reconectando…
live-refused = El servidor no acepta por ahora, así que la página espera y lo reintenta. Dice: «{ $reason }»
live-failed = No se pudo cargar el juego en línea.
live-retry = Reintentar
live-you = Tú
live-friend = Amigo
live-host = Anfitrión
live-guest = Invitado
live-empty-seat = Nadie aún
live-games-won = partidas ganadas:
live-progress = { $percent }% despejado
live-mines-left = ⚑ { $count }
title-your-turn = Te toca · { $title }
live-status-waiting = Esperando
live-status-dealing = Poniendo minas
live-status-not-dealt = No se halló tablero
live-status-racing = Despéjalo primero
live-status-mine = Pisaste una mina
live-you-win = Ganaste
live-you-lose = Perdiste
live-name-wins = Gana { $name }
live-draw = Tablas
live-by-resignation = Un jugador se rindió.
live-on-time = Se acabó el tiempo.
live-by-agreement = Ambos estuvieron de acuerdo.
live-on-the-board = { $moves ->
    [one] En una jugada.
   *[other] En { $moves } jugadas.
}
live-cleared-first = Se despejó el tablero.
live-by-a-mine = Explotó una mina.
live-ask-takeback = Pedir deshacer
live-play-again = Revancha
live-review = Revisión
live-study = Estudiar la partida
live-back-to-game = Volver a la partida
live-looking-back = Estás viendo otra posición.
live-offered = { $offer ->
    [takeback] Tu amigo pide deshacer su última jugada.
    [draw] Tu amigo ofrece tablas.
   *[rematch] Tu amigo quiere la revancha.
}
live-offer-sent = { $offer ->
    [takeback] Pediste deshacer tu jugada.
    [draw] Ofreciste tablas.
   *[rematch] Pediste la revancha.
}
live-offer-declined = { $offer ->
    [takeback] Tu amigo no aceptó deshacer la jugada.
    [draw] Tu amigo rechazó las tablas.
   *[rematch] Tu amigo rechazó la revancha.
}
live-link-cut = Esta invitación está incompleta. Pide a tu amigo que vuelva a enviar el enlace.
live-link-prepared = Una partida en línea empieza con un tablero nuevo, así que su enlace no puede llevar piedras, jugadas ni una distribución de minas.
live-no-relay = Este sitio no tiene servidor de juego, así que no puede abrir una partida en línea.
live-relays-unreadable = El relays.json de este sitio no es una lista de direcciones de servidores, así que no hay juego en línea.
live-not-begun = La partida aún no empieza.
live-only-watching = Los dos puestos están ocupados, así que solo puedes mirar.
live-not-your-turn = Le toca a tu amigo.
live-not-until-the-end = En una partida en línea, eso tiene que esperar al final.
live-nothing-to-take-back = No tienes ninguna jugada que deshacer.
live-link-by-link = Este sitio no tiene servidor de juego. Tras cada jugada, envía el enlace a tu amigo.
live-race-by-link = Este sitio no tiene servidor de juego, así que se compite por enlaces: despeja el tablero y envíalo desde Compartir.
live-link-not-live = Lleva lo jugado hasta ahora, y no es una invitación a la partida en línea.
live-link-bad-relay = Esta invitación indica un servidor de juego que no se puede usar. Su dirección debe empezar por wss://.
live-relay-question = Tu amigo quiere jugar a través de este servidor:
live-relay-sees = Verá tu dirección IP, pero no tus jugadas ni tu nombre.
live-relay-allow = Conectar
live-not-connected = Sin conectar.
live-wrong-date = El servidor de juego dice que el reloj de este dispositivo está mal. Corrige la fecha y la hora, y empieza otra partida.
live-here = presente
live-away = ausente
live-friend-is-away = Tu amigo está ausente.
live-may-claim = Tu amigo lleva un minuto ausente.
live-claim = Reclamar la victoria
live-by-forfeit = Un jugador dejó la partida.
live-status-unconfirmed = Esperando
live-unconfirmed = Esperando a que la página del otro jugador confirme el resultado.
live-overruled = La partida ya había terminado en la página de tu amigo, así que cuenta ese resultado.
live-goes-on = Tu partida en línea sigue. Puedes volver a ella desde Inicio.
live-goes-on-with-clock = Tu partida en línea sigue, y su reloj también. Vuelve desde Inicio antes de un minuto, o tu amigo podrá reclamar la victoria.
live-move-not-sent = Tu última jugada de la partida en línea no se ha enviado. Vuelve a ella desde Inicio para enviarla.
live-invite-stays-open = Tu invitación sigue abierta. El botón Atrás del navegador lleva a ella.
live-invite-is-gone = Este navegador ya no puede entrar en esa partida en línea. Las jugadas que hagas aquí no se envían.
live-say = Decir algo
live-phrase = { $phrase ->
    [hello] ¡Hola!
    [good-luck] ¡Suerte!
    [nice-move] ¡Buena jugada!
    [oops] ¡Uy!
    [one-moment] Un momento.
    [good-game] ¡Buena partida!
    [thanks] ¡Gracias!
   *[bye] ¡Adiós!
}
live-said = { $name }: { $phrase }
live-give-time = Dar 15 segundos
live-you-gave-time = Diste 15 segundos.
live-gave-time = { $name } dio 15 segundos.
play-by-link = Jugar por enlace
play-by-link-how = Tras cada jugada envías un enlace a tu amigo. Para jugar en directo, indica un servidor de juego en Ajustes.
play-by-link-race = Despeja el tablero y pulsa Compartir. Tu amigo recibe el mismo tablero, y comparan los tiempos.
send-your-move = Enviar tu jugada
own-relay = Servidor para partidas en línea
own-relay-how = Opcional. La dirección de un relé Nostr que puedas usar. Empieza por wss://.
own-relay-used = Las partidas que empieces pasarán por { $host }.
own-relay-bad = Esa no es la dirección de un servidor de juego. Debe ser wss:// y el nombre del servidor.
own-relay-not-kept = Este navegador no guardó la dirección.
mines-race-won = Ganaste esta carrera.
mines-race-lost = Tu amigo ganó esta carrera.

## Sharing: the sheet, an embed (a board in another web page), and paper

share-embed = Insertar
share-picture = Imagen
share-print = Imprimir
share-copy = Copiar enlace
share-link-plain = El enlace abre lo que hay en el tablero.
share-link-whole = El enlace se abre en esta posición, con los nombres, las variantes, los comentarios y las marcas.
share-line = Una línea
share-line-about = Solo las jugadas hasta esta posición.
share-too-long = Este enlace es demasiado largo para algunos chats. Caracteres: { $count }.
share-too-large = Esta partida es demasiado grande para un enlace.
share-gif = La partida, jugada a jugada.
share-gif-busy = Dibujando las jugadas…
note-code-copied = Código copiado.
error-link-damaged = El enlace está dañado o cortado.
error-link-too-large = El enlace lleva más de lo permitido.
alert-link-notes = Se omiten los nombres, las variantes y los comentarios. { $reason }
embed-about = Pega el código en una página web para mostrar allí este tablero.
embed-scheme = Claro u oscuro
embed-as-reader = Como el lector
embed-light = Claro
embed-dark = Oscuro
embed-copy = Copiar código
embed-full-page = Abrir en Takeback
embed-mines-left = Minas restantes: { $count }
go-to-start = Al principio
go-to-end = Al final
print = Imprimir…
print-about = En blanco y negro, para A4 o Carta. Diagramas: { $count }.
print-discs = Las fichas rojas se imprimen en negro, y las amarillas en blanco.
print-diagram = Diagrama { $number }
print-move = jugada { $number }
print-moves = jugadas { $first }–{ $last }
print-variation = Variante del diagrama { $number }.
print-cut = Se omiten los diagramas posteriores al { $count }.

## Making puzzles, sets of puzzles, and worksheets

study-setup-puzzle = Crear problema
study-setup-no-win = { side-name }: no se encuentra una victoria forzada. Comprueba a quién le toca o refuerza el ataque.
puzzle-edit = Editar
puzzles-teaching = Para enseñar
set-title = Serie de problemas
set-own = Mi serie
set-own-count = Mi serie ({ $count })
set-own-about = Problemas con un solo enlace
set-add = Añadir a mi serie
set-empty = Tu serie está vacía. Añade cualquier problema desde su menú, o monta una posición y crea uno.
set-full = Son demasiados problemas para una serie. El límite es { $most }.
set-name = Título
set-try = Probar
set-clear = Quitar todos
set-remove = Quitar el problema { $number }
set-place = Problema { $number } de { $count }
set-skip = Saltar
set-show-score = Ver mi puntuación
set-at-stake = Cuenta si lo resuelves a la primera y sin pistas.
set-missed = Este cuenta como fallado.
set-over = Ese era el último problema.
worksheet = Ficha
worksheet-tile = Problemas para imprimir
worksheet-about = Seis problemas por página, cada uno con su código QR. Las soluciones van en la última página.
worksheet-theme = Tema
worksheet-any-theme = Variado
worksheet-solving = Buscando las soluciones…
worksheet-name = Nombre:
worksheet-answers = Soluciones
worksheet-no-answer = No se encontró solución.
worksheet-other-answers = Las jugadas del defensor van entre paréntesis. Puede haber otras soluciones: escanea el código del problema para probarlas.
embed-needs-page = Esto necesita la página completa.

## Four in a row

game-four-in-a-row = Cuatro en raya
rule-gravity = Gravedad
look-discs = Fichas
aim-gravity = Suelta una ficha en una columna.
gravity-floating = Una ficha no puede quedarse en { $square }, que no tiene nada debajo.
gravity-discs-have-fallen = El enlace tiene una ficha en { $square } sin nada debajo. Las fichas han caído a su sitio.
gravity-column-full = Esa columna está llena.
gravity-no-pass = Nadie puede pasar en un juego con gravedad.
keys-drop-effect = En cuatro en raya, soltar una ficha en esa columna
square-wins-in = gana en { $count }
square-loses-in = pierde en { $count }
evaluation-each-column = Cada columna muestra a qué lleva y cuántas jugadas necesita quien gana.
hint-stacks = Crea dos amenazas, una sobre otra. Bloquear la de abajo abre la de arriba.
idea-stacks = Crea dos amenazas en una columna, una sobre otra.
hint-odd-row = Crea una amenaza en { $square }. Al llenarse el tablero, las filas impares suelen ser para { side-the }.
hint-even-row = Crea una amenaza en { $square }. Al llenarse el tablero, las filas pares suelen ser para { side-the }.
hint-avoids = Evita { $square }, donde { other-the } ganaría{ other-n } justo encima.
lesson-falling-discs = Fichas que caen
lesson-falling-discs-teaching = La ficha cae al fondo de su columna. Haz cuatro en raya para ganar: en horizontal, vertical o diagonal.
lesson-falling-discs-tip = Busca tres fichas de un color en línea, cuya cuarta casilla ya se pueda ocupar.
lesson-two-at-once = Dos a la vez
lesson-two-at-once-teaching = Una amenaza es fácil de bloquear. Crea dos con una ficha: una al lado de otra, o una sobre otra.
lesson-two-at-once-tip = Busca la ficha que te deje dos casillas ganadoras.
exercise-two-at-once = Crea dos amenazas con una ficha.
lesson-under-a-threat = Bajo una amenaza
lesson-under-a-threat-teaching = Tu ficha sirve de escalón a la siguiente. No juegues justo debajo de una casilla donde ganaría tu rival.
lesson-under-a-threat-tip = Antes de soltar una ficha, mira la casilla que queda encima.
lesson-odd-and-even = Filas pares e impares
lesson-odd-and-even-teaching = Al llenarse el tablero, las rojas suelen quedarse las filas 1, 3 y 5, y las amarillas la 2, 4 y 6. Una amenaza que espera en tu fila suele acabar ganando.
lesson-odd-and-even-tip = Haz tres en línea y cuenta desde abajo en qué fila queda su casilla vacía.
exercise-own-row = Crea una amenaza que espere en una de tus filas.
feedback-no-own-row = Eso no deja ninguna amenaza esperando en tus filas.
gravity-proof-comment = Aquí empieza la demostración. Se omiten las jugadas que pierden de inmediato.
ladder-either-side = El Maestro siempre gana si empieza, así que cualquier victoria contra él da la tercera estrella.
mines-odds-elsewhere = Cada casilla que no toca ningún número: { $percent } %.
prepare-draws = hace tablas
