<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>New &amp;tab</source>
        <translation>&amp;Nueva pestaña</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mis partidas</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>Reproducir un c&amp;lásico</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>Guardar un &amp;diagrama…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Guardar como PD&amp;F…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Cerrar la pestaña</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>&amp;Copiar la partida como PGN</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Copiar la posición como &amp;FEN</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>Copiar un d&amp;iagrama</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>&amp;Pegar una partida o posición</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Comentar &amp;tras la jugada</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Comentar &amp;antes de la jugada</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>&amp;Subir la variante</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>&amp;Bajar la variante</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>Convertirla en línea &amp;principal</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>Eliminar la &amp;variante</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Eliminar &amp;desde esta jugada</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Etiquetas…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>&amp;Añadir una partida al archivo</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>&amp;Eliminar la partida</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>&amp;Subir la partida</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>&amp;Bajar la partida</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Prefere&amp;ncias…</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>&amp;Compongo</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>Exigir &amp;mate en cincuenta</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Exigir mate</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>C&amp;olocar una posición…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revanc&amp;ha</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Rectificar</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>P&amp;ista</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Pedir &amp;tablas</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>Rec&amp;lamar tablas</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>Rendir&amp;se</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Buscar en las partidas</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Buscar esta &amp;posición</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Buscar este &amp;material</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>Buscar &amp;duplicados</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>&amp;Quitar el filtro</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>E&amp;xportar las partidas de la lista…</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>&amp;Explorador de aperturas</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>Elegir un archivo de &amp;referencia…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>Añadir la mejor &amp;línea del motor</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Revisar la partida</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Motores…</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>A&amp;divinar las jugadas de esta partida</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Inicio de la partida</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Jugada &amp;anterior</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>&amp;Reproducción automática</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Jugada &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>&amp;Final de la línea</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Opción anterior en una bifurcación</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Opción siguiente en una bifurcación</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>&amp;Partida siguiente</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Girar el tablero</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>&amp;Plegar o desplegar la variante</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Plegar todas las variantes</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Desplegar todas las variantes</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Escribir una jugada</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>&amp;Cursor de casillas</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>Leer la última &amp;jugada</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>Leer los &amp;relojes</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>&amp;Acerca de Adoube</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>I&amp;nicio</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>&amp;Tablero de análisis</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Partidas y arc&amp;hivos</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Clásicos</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Jugar contra la má&amp;quina</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Jugar con un &amp;amigo</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Jugar con &amp;ventaja</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>La &amp;escalera</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Señalar &amp;un error de colocación</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Mal colocado</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Jugar &amp;desde aquí</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Si&amp;guiente reto</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Siguiente &amp;jugada incierta del libro</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>Leer &amp;dónde están las piezas</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>Mostrar los &amp;términos de esta posición</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Jugar al shatranj</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Jugar al chaturanga de cuatro</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>Ver a dos ordenadores</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Reglas del shatranj y del chaturanga</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>&amp;Informe</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>¿Qué &amp;amenaza esa jugada?</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>Recorrer los momentos &amp;clave</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Revisar las &amp;partidas de la lista…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>Informe de este a&amp;rchivo</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>E&amp;ntrenar</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>Resolver &amp;problemas</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Empezar una &amp;contrarreloj</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>&amp;Abrir un archivo de problemas…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Practicar tus &amp;errores</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>Practicar los problemas fa&amp;llados</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Abrir un &amp;repertorio…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>Entrenar este arc&amp;hivo como repertorio</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>&amp;Finales esenciales</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Elegir las ta&amp;blas de finales…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>&amp;Tu progreso</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>E&amp;xportar tu progreso…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importar progreso…</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>C&amp;orregir esta jugada</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>Insertar dos &amp;jugadas antes de esta</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>I&amp;mprimir un diagrama aquí</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Comentarios y símbolos</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Notas del motor</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>Aña&amp;dir partidas de otros archivos…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>Camb&amp;iar una etiqueta…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Fusionar en una partida</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>F&amp;usionar los duplicados</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Leer un li&amp;bro…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>Leer &amp;todo el libro</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>&amp;Exportar como GIF animado…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Guardar como página &amp;web…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Copiar como PGN &amp;limpio</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>Crear una &amp;hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>Unir archi&amp;vos…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>Resultados y aperturas de un &amp;jugador</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Abrir una dirección web…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>Descargar partidas en lí&amp;nea…</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Jugar &amp;en línea</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>¿Qué jugaría aquí un &amp;humano?</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Pedir tablas</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>&amp;Copiar a una colección…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>&amp;Mover a una colección…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>En cincuenta jugadas</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Tu récord: mate en %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>Adoube lee archivos PGN de cualquier tamaño, también comprimidos, y libros antiguos en notación descriptiva. También puedes soltar un archivo en esta ventana.</translation>
    </message>
    <message>
        <source>Replay a classic</source>
        <translation>Reproducir un clásico</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Ganada con blancas</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Perdida con blancas</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Ganada con negras</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Perdida con negras</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lección %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Libros antiguos</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>Seguir donde lo dejaste</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Leer un libro…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Un archivo de texto en notación descriptiva, junto a un tablero</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Diagrama de ajedrez</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Dibujado por Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Mate con la dama</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Mate con la torre</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Dos alfiles</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Alfil y caballo</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Adivina la jugada de Morphy</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Adivina la jugada</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Intenta ganar en cincuenta jugadas.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Consigue las tablas.</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Mantén tu dama a salto de caballo del rey negro y síguelo hasta el borde. Déjale allí dos casillas para no ahogarlo. Luego acerca tu rey y da mate.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Corta al rey negro con la torre y acerca tu rey. Cuando los reyes estén frente a frente, da jaque para hacerlo retroceder una línea. Si no lo están, haz una jugada de espera con la torre.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Pon tus alfiles uno junto al otro para cerrar el paso al rey negro. Acerca tu rey y quítale una diagonal tras otra hasta que quede en una esquina. Cuidado con el ahogado.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Solo puedes forzar el mate en una esquina del color de tu alfil. Lleva al rey al borde con las tres piezas. Luego empújalo por el borde: tu caballo controla las casillas que el alfil no alcanza.</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 de %2 a la primera</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lección %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resueltos: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Fallos restantes: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>Por hacer: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Tu Elo: unos %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Tu Elo: %1</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Práctica: repite las mismas jugadas de memoria.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>%1: ¿cuál fue su jugada?</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>%1: aquí se jugó %2. Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Sigue así.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>Juegan las %1. Busca la mejor jugada.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Una jugada nueva: juega %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>¿Qué juegas aquí?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Esa fue la última jugada.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Este problema volverá mañana.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Elo aproximado: %1</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>Llevas las %1. Gana este final.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>Llevas las %1. Consigue las tablas.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>Se ha escapado la victoria. Empieza de nuevo y sigue el método.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>Se han escapado las tablas. Empieza de nuevo y sigue el método.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Has ganado el final.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Has conseguido las tablas.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>Esa fue la última lección. Los problemas y finales de «Entrenar» te llevarán más lejos.</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>Sigue la lección %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>La contrarreloj ha terminado. Has resuelto %n problema.</numerusform>
            <numerusform>La contrarreloj ha terminado. Has resuelto %n problemas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>Ese fue el último de estos problemas.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>Eso es todo por ahora. Cada tarjeta volverá cuando toque.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Siguiente final</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Volver a la historia</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Siguiente problema</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>%1 no está en tu repertorio. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 mantiene la victoria.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 mantiene las tablas.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 deja escapar la victoria.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 deja escapar las tablas.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Correcto: %1.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 es igual de buena, y cuenta. En la partida se jugó %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 es tan buena como %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>No fue %1: en la partida se jugó %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 falla: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>A %1 sigue %2. Hay algo mejor.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Esa jugada no. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 no basta. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Busca esto: %1.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Aplica ahora lo aprendido en una posición de partida. Juegan: %1. Encuentra la mejor jugada.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Esta posición volverá.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>Eso fue con ayuda. Empieza de nuevo: contará cuando lo logres sin ella.</translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Los que hayas fallado volverán mañana.</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>%1 no. La jugada es %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>Eso también es correcto.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>%1 también está en tu repertorio, pero esta línea sigue con %2. Juega eso ahora.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>Se ha jugado %1 por ti.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>Archivos de ajedrez</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Archivos PGN</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>triunfo</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>trono</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>libre</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Cuatro ejércitos</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Eres Rojo, y tu compañero Amarillo se sienta enfrente. Los peones de cada ejército se alejan de su borde, casilla a casilla. Mueve el peón de g4 a f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Ahora juega Verde, luego Amarillo y luego Negro.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>El barco</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>Un barco salta exactamente dos casillas en diagonal, por encima de todo. Salta de h1 a f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>Desde ahí ataca al rey verde. Todos los barcos pueden hacerlo en su primera jugada, así que cuida también tu rey.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>El elefante y el caballo</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>El elefante se mueve como una torre, y el caballo como el del ajedrez. Captura el caballo verde.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Puedes capturar cualquier pieza enemiga, pero nunca las de tu compañero.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>Capturar un rey</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Nadie avisa del jaque, y un rey se captura como cualquier otra pieza. Captura el rey verde.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Verde queda inmóvil. Sus piezas siguen en el tablero, pero no pueden moverse.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>El trono</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Tu compañero ha perdido su rey. La casilla inicial de un rey es su trono. Sube al de Amarillo, en a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>Las piezas amarillas despiertan, y tú las mueves en el turno de Amarillo.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>El canje de reyes</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>Hay otra forma de ayudar a tu compañero. Captura el rey negro.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>Entonces puedes liberar a los dos reyes cautivos, como aquí, o quedarte con el tuyo. El canje solo se hace una vez por partida.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>El triunfo del barco</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Hay tres barcos juntos. Completa el cuadrado con el tuyo.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>El barco que completa el cuadrado gana los dos barcos enemigos.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promoción</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Cuando un ejército ha perdido un peón, los demás pueden llegar al borde opuesto. Mueve tu peón a a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Se convierte en elefante donde empezó un elefante, y en caballo donde empezó un caballo, contando desde cualquier esquina.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>La victoria y el dado</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>El rey verde ya ha caído. Captura el otro y tu bando habrá ganado.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>También puedes jugar con un dado, que dice qué debe moverse: 5 el rey o un peón, 4 el elefante, 3 el caballo, 2 el barco.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Chaturanga de cuatro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Rojo y Amarillo</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Verde y Negro</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>Un 2 mueve el barco.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>Un 3 mueve un caballo.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>Un 4 mueve un elefante.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>Un 5 mueve el rey o un peón.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>Un peón avanza una casilla hacia el borde de su compañero y captura en diagonal.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>Un barco salta exactamente dos casillas en diagonal.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>Un caballo salta como el del ajedrez.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>Un elefante se mueve como una torre y no puede saltar.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>El rey se mueve de casilla en casilla.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>No se puede capturar una pieza del compañero.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Ningún peón puede llegar al borde opuesto mientras su ejército tenga los cuatro.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>%1 saca un %2, no puede usarlo y pasa.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 de %2 captura %3 en %4.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 de %2 a %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>Se canjean los reyes: los dos cautivos vuelven a casa y sus ejércitos se mueven de nuevo. Solo ocurre una vez por partida.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>%1 ha perdido su rey. Su trono fue ocupado, así que %2 mueve en su lugar.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>%1 ha perdido su rey y queda inmóvil. Volverá a mover si el rey de %2 llega a su trono en %3.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>¡El triunfo del barco! Ha completado un cuadrado con los cuatro barcos y gana así los dos enemigos.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>El rey de %1 ha subido al trono de %2. Desde ahora %2 nunca queda inmóvil y, si no tiene rey, %1 mueve en su lugar.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>El rey ha entrado en el trono de %1. El primero en hacerlo gana una apuesta, pero nada más cambia.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>El peón se convierte en caballo.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>El peón se convierte en elefante.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>En una esquina o en el centro del borde, un peón sigue siendo peón.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Ganan %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Los dos reyes enemigos han sido capturados.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Solo quedan reyes.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Ningún ejército puede mover.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Han pasado doscientas jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La misma posición se ha dado tres veces.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>El otro bando ha abandonado.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>Los jugadores han acordado tablas.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>%1 tiene más de un rey.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>%1 tiene más de un barco.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>%1 tiene más de cuatro peones.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>%1 tiene más de ocho piezas.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>%1 tiene un peón en su propio borde del tablero.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>Le toca a %1, pero no tiene jugadas.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>No hay ningún rey en el tablero.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>El primer campo debe tener ocho filas de ocho casillas, con piezas como rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>El segundo campo debe ser el ejército que mueve: r, g, y o b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>El tercer campo debe indicar los tronos ocupados o ser un guion.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>El cuarto campo debe ser x o un guion.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>Los dos últimos campos deben ser el número de jugadas tranquilas y la ronda.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>El registro no tiene una etiqueta Variant que diga «Four-handed chaturanga».</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>El registro es de una versión posterior de Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>No se puede leer la etiqueta «%1».</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>«%1» no dice en qué se convierte el peón.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>«%1» no tiene tirada, aunque la partida tiene dado.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>«%1» necesita un dado, y la partida no lo tiene.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>En «%1», la tirada no permite mover esa pieza.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>«%1» pasa, aunque la tirada se puede usar.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Un comentario no se cierra.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Una variante no se cierra.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Aquí no puede empezar ni terminar una variante.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>«%1» va después del resultado. Un registro solo contiene una partida.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>El registro es demasiado grande o sus variantes son demasiado profundas.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Tablero de análisis</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Jaque mate.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Rey ahogado.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Ningún bando puede dar mate.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Han pasado setenta y cinco jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Han pasado cincuenta jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>Los jugadores acuerdan tablas.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>No se dio mate en las cincuenta jugadas desde que se exigió.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Un jugador se rinde, pero el otro bando no puede dar mate.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>Las negras se rinden.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>Las blancas se rinden.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>Se agotó el tiempo, pero el otro bando no puede dar mate.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>Las negras han agotado su tiempo.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>Las blancas han agotado su tiempo.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partida es tablas.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>Con esta ventaja, ganan las blancas.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>Con esta ventaja, ganan las negras.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Ganan las blancas.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Ganan las negras.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>La misma posición se ha dado cinco veces.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La misma posición se ha dado tres veces.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>La pieza marcada ha sido capturada.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Jaque mate, pero no de la forma acordada.</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>El rey negro se ha quedado solo.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>El rey blanco se ha quedado solo.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Los dos reyes se han quedado solos.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Han pasado setenta jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Un jugador ha dejado la partida.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>La partida se ha anulado y no cuenta.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>El servidor ha terminado la partida.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Posición sin título</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Partida sin título</translation>
    </message>
</context>
<context>
    <name>GameStartCard</name>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>Con ventaja</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Ajedrez 960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>Desde posición</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>De cuatro</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>Antes de 600</translation>
    </message>
    <message>
        <source>India</source>
        <translation>India</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>El ajedrez nació en la India, en las mismas 64 casillas, con el nombre de chaturanga. El artículo dice que al principio jugaban cuatro personas, dos contra dos como en el whist. Historiadores posteriores creen que el juego de dos es más antiguo, y no hallan el de cuatro hasta cerca de 1030.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>Chaturanga significa «cuatro miembros». El artículo los toma por los cuatro jugadores, pero son los cuatro cuerpos de un ejército indio.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Hacia 600</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persia</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>Los persas adoptaron el juego, y su nombre se quedó en shatranj. Jugaban en un tablero liso, con un consejero en lugar de nuestra dama y elefantes en lugar de alfiles. Eran piezas débiles, y las partidas, lentas.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>De shah, el rey, viene «jaque». El alemán aún tiene una sola palabra, Schach, para el jaque y el juego, y algunos jugadores decían «rey» para avisar del jaque. Rukh, el carro, dio el roque, nuestra torre. El artículo dice que la palabra también podía significar barco.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>De 800 a 950</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arabia</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Los árabes aprendieron el shatranj de los persas y fueron los primeros en estudiarlo. Maestros como al-Adli y as-Suli escribieron libros de formaciones de apertura y de problemas, que llamaban mansubat. Ocho problemas te esperan más abajo en esta página.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>El baidaq de los árabes era un soldado de a pie. También lo era el pedo latino, de donde viene «peón».</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>Hasta 1500</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>España</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>El artículo dice que los árabes trajeron el juego a España en el siglo VIII, y que quizá llegó antes a Constantinopla. Las primeras huellas seguras en España son de hacia el año 1000. Hacia 1475, jugadores españoles dieron a la dama y al alfil sus movimientos largos, y crearon así el ajedrez moderno.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>Shah dio scacci en latín, scacchi en italiano, échecs en francés y «chess» en inglés.</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Hacia 1600</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Nápoles y Shakespeare</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>El relato francés de Huon de Burdeos contiene una partida de ajedrez, y prestó a Shakespeare personajes de El sueño de una noche de verano. El artículo cree que también inspiró la partida entre Fernando y Miranda en La tempestad. Fernando es de Nápoles, que entonces tenía los mejores jugadores de Europa.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>«Gambito» viene de la palabra italiana para la zancadilla.</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Hacia 1750</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>El artículo dice que nadie volvió a jugar tan bien hasta François-André Danican, llamado Philidor. Era un compositor francés, famoso en toda Europa por su ajedrez. Su libro de 1749 enseñó a respetar los peones, y sus finales se siguen estudiando.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>«J&apos;adoube», «en prise» y «en passant» son expresiones francesas.</translation>
    </message>
    <message>
        <source>1786</source>
        <translation>1786</translation>
    </message>
    <message>
        <source>Franklin</source>
        <translation>Franklin</translation>
    </message>
    <message>
        <source>Benjamin Franklin was the first American to be known for playing chess and writing about it, though few of his countrymen played until the next century. His essay The Morals of Chess asks for foresight and care, and says that a piece which you touch must move.</source>
        <translation>Benjamin Franklin fue el primer estadounidense conocido por jugar al ajedrez y escribir sobre él, aunque pocos de sus compatriotas jugaron hasta el siglo siguiente. Su ensayo La moral del ajedrez pide previsión y cuidado, y dice que la pieza que se toca debe moverse.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>La década de 1840</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Howard Staunton fue el jugador más fuerte de la década de 1840, y solía dar peón y dos salidas. El diseño habitual de las piezas lleva su nombre. Su Chess Praxis de 1860 dedica 66 páginas a las leyes, y el artículo no conoce un código más completo.</translation>
    </message>
    <message>
        <source>1857</source>
        <translation>1857</translation>
    </message>
    <message>
        <source>Morphy</source>
        <translation>Morphy</translation>
    </message>
    <message>
        <source>By 1857 America had clubs enough for a national congress, and Paul Morphy of New Orleans won it. The next year he went to Europe, and beat everyone who would play him. The article dates from then the settled place of chess in America, and of Americans in world chess.</source>
        <translation>En 1857 Estados Unidos tenía clubes suficientes para un congreso nacional, y lo ganó Paul Morphy, de Nueva Orleans. Al año siguiente viajó a Europa y venció a todos los que quisieron jugar con él. El artículo fecha entonces el arraigo del ajedrez en el país, y de sus jugadores en el ajedrez mundial.</translation>
    </message>
</context>
<context>
    <name>InsightWords</name>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Medio juego</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Más de 2 minutos</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Menos de 2 minutos</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Menos de 30 segundos</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Piezas que dejas colgando</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Piezas sueltas que no capturas</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1 que permites</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1 que pasas por alto</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1 con blancas</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1 con negras</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Se te escapan posiciones ganadas</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Errores en la apertura</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Errores en el medio juego</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Errores en el final</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Derrotas por tiempo</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>%L1 errores en %L2 partidas. Los jugadores de tu nivel cometerían unos %L3.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Ganaste el %L1 % de las %L2 partidas en que tenías clara ventaja. Los jugadores de tu nivel ganan el %L3 %.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Perdiste por tiempo %L1 de %L2 partidas.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>En estas partidas no destaca ninguna debilidad.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Hay muy pocas partidas para saber qué trabajar. Hacen falta %1 y de momento hay %2.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Logras un %L1 % en %L2 partidas. Los jugadores de tu nivel logran ahí un %L3 %.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Peón marcado</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Caballo marcado</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Mate en una casilla</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>Las blancas deben dar mate con el peón de %1</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>Las negras deben dar mate con el peón de %1</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>Las blancas deben dar mate con el caballo de %1</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>Las negras deben dar mate con el caballo de %1</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>Las blancas deben dar mate al rey en %1</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>Las negras deben dar mate al rey en %1</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>Se ha exigido mate. Jugadas restantes: %1 de %2</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>El peón marcado no puede coronar.</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>La pieza marcada ha sido capturada</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>El rey puede enrocar sin la torre</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Reglas de club: pieza tocada, pieza jugada</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>Solo se corona en una pieza ya capturada</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Pieza tocada, pieza jugada: debes mover la pieza de %1.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Pieza tocada, pieza jugada: debes capturar la pieza de %1.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Pieza tocada, pieza jugada: no puedes mover ni capturar la pieza de %1, así que debes mover el rey, sin enrocar.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Pieza tocada, pieza jugada: no puedes mover ni capturar la pieza de %1, y tu rey no puede moverse, así que no hay sanción.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>Según la regla antigua, el peón solo puede coronar en una pieza ya capturada.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>Archivos &amp;recientes</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Reabrir con otra c&amp;odificación</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>Partida&amp;s del archivo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>E&amp;studiar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notación</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>P&amp;aneles</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>E&amp;ntrenar</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Quitar</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>No se puede conectar con %1. Revisa tu conexión.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>El certificado de %1 no es de confianza, así que no se ha enviado nada.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 ha dejado de responder.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Se ha perdido la conexión con %1.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>%1 no tiene ese jugador, partida o página.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>No has iniciado sesión en %1, o se ha revocado el acceso.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>%1 ha recibido demasiadas peticiones. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 lo ha rechazado: %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>%1 tiene un fallo (error %2). Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>No se puede leer la respuesta de %1.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>La respuesta de %1 es demasiado larga y se ha cortado.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 remite a otra dirección que no es seguro seguir.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>El inicio de sesión se ha cancelado en el navegador.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>La respuesta del navegador no corresponde a este inicio de sesión y se ha rechazado. Vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>Adoube no puede jugar esta partida. Juégala en %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>La descarga se ha detenido.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>%1 no tiene ningún usuario llamado «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n día por jugada</numerusform>
            <numerusform>%n días por jugada</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Puntuada</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>No puntuada</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>Llevas blancas</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>Llevas negras</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>Desde una posición elegida</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Iniciado</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Entusiasta</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Jugador de club</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Jugador fuerte de club</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Candidato a maestro</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Fuerza máxima</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Posición habitual</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Doble Mujannah</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Mujannah contra Masha&apos;ikhi</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Algebraica (Cf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Con figuras (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Larga (Cg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Descriptiva inglesa (N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Clásica inglesa (Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Prosa inglesa (Knight to…)</translation>
    </message>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>R D T A C</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>Con ventaja</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Sin ventaja</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Apertura polaca (Sokolsky)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polaca</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>variante de Tubinga</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>variante del flanqueo</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Apertura Benko</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Especialidad de Lasker en simultáneas</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>Alekhine invertida</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Ataque Grob</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>ataque Spike</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>gambito Fritz</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>contragambito de Romford</translation>
    </message>
    <message>
        <source>Clemenz (Mead&apos;s</source>
        <translation>Apertura Clemenz (Mead</translation>
    </message>
    <message>
        <source>Basman&apos;s or de Klerk&apos;s) opening</source>
        <translation>Basman o de Klerk)</translation>
    </message>
    <message>
        <source>Global opening</source>
        <translation>Apertura global</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Apertura Amar (de París)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Gambito Amar</translation>
    </message>
    <message>
        <source>Dunst (Sleipner</source>
        <translation>Apertura Dunst (Sleipner</translation>
    </message>
    <message>
        <source>Heinrichsen) opening</source>
        <translation>Heinrichsen)</translation>
    </message>
    <message>
        <source>Battambang opening</source>
        <translation>Apertura de Battambang</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Apertura de Novosibirsk</translation>
    </message>
    <message>
        <source>Anderssen&apos;s opening</source>
        <translation>Apertura Anderssen</translation>
    </message>
    <message>
        <source>Ware (Meadow Hay) opening</source>
        <translation>Apertura Ware (Meadow Hay)</translation>
    </message>
    <message>
        <source>Crab opening</source>
        <translation>Apertura del cangrejo</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Apertura Zaragoza</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Apertura Mieses</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Apertura Valencia</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Apertura venezolana</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Apertura Van’t Kruijs</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Ataque de Ámsterdam</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Apertura Gedult</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Hammerschlag (apertura del zorro frito/de la chuleta)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Apertura Anti-Borg (Desprez)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Ataque Durkin</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Ataque Nimzowitsch-Larsen</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>variante moderna</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>variante india</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>variante clásica</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>variante inglesa</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>variante holandesa</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>variante polaca</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Bird&apos;s opening</source>
        <translation>Apertura Bird</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Bird</translation>
    </message>
    <message>
        <source>From gambit</source>
        <translation>gambito From</translation>
    </message>
    <message>
        <source>Lasker variation</source>
        <translation>variante Lasker</translation>
    </message>
    <message>
        <source>Lipke variation</source>
        <translation>variante Lipke</translation>
    </message>
    <message>
        <source>Swiss gambit</source>
        <translation>gambito suizo</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>gambito Hobbs</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Apertura Mujannah</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>gambito Williams</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Réti contra Holandesa</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Réti</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>gambito Pirc-Lisitsin</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>gambito Lisitsin diferido</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>defensa Wade</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>gambito Herrström</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>ataque indio de rey</translation>
    </message>
    <message>
        <source>Spassky&apos;s variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Reti-Smyslov variation</source>
        <translation>variante Réti-Smyslov</translation>
    </message>
    <message>
        <source>old Indian attack</source>
        <translation>ataque indio antiguo</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Locura de Santasiere</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Gambito Tennison (Lemberg</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Zukertort)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>ataque indio de rey (sistema Barcza)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>variante yugoslava</translation>
    </message>
    <message>
        <source>Keres variation</source>
        <translation>variante Keres</translation>
    </message>
    <message>
        <source>Pachman system</source>
        <translation>sistema Pachman</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (with ...c5)</source>
        <translation>ataque indio de rey (con ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>variante francesa</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>variante del avance</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Gambito Réti aceptado</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Apertura inglesa</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglesa</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>defensa Adorján</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>gambito Jaenisch</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>defensa angloholandesa</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>sistema defensivo Caro-Kann</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>sistema defensivo Torre</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>sistema defensivo Londres</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>variante de Bled</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>sistema defensivo Nueva York (Londres)</translation>
    </message>
    <message>
        <source>Capablanca&apos;s variation</source>
        <translation>variante Capablanca</translation>
    </message>
    <message>
        <source>Bogolyubov variation</source>
        <translation>variante Bogoljubov</translation>
    </message>
    <message>
        <source>Romanishin gambit</source>
        <translation>gambito Romanishin</translation>
    </message>
    <message>
        <source>Agincourt variation</source>
        <translation>variante Agincourt</translation>
    </message>
    <message>
        <source>Wimpey system</source>
        <translation>sistema Wimpey</translation>
    </message>
    <message>
        <source>Kurajica defence</source>
        <translation>defensa Kurajica</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>neocatalana</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>neocatalana aceptada</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>neocatalana rehusada</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>defensa Keres</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Cf6 (defensa angloindia)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Orangután inglés</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>defensa Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>defensa Smyslov</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>defensa checa</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>variante Korchnoi</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>formación india de dama</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>India de dama</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>variante Romanishin</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>apertura nimzoinglesa</translation>
    </message>
    <message>
        <source>Mikenas-Carls variation</source>
        <translation>variante Mikenas-Carls</translation>
    </message>
    <message>
        <source>Mikenas-Carls</source>
        <translation>Mikenas-Carls</translation>
    </message>
    <message>
        <source>Flohr variation</source>
        <translation>variante Flohr</translation>
    </message>
    <message>
        <source>Kevitz variation</source>
        <translation>variante Kevitz</translation>
    </message>
    <message>
        <source>Sicilian variation</source>
        <translation>variante siciliana</translation>
    </message>
    <message>
        <source>Nimzovich variation</source>
        <translation>variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Nimzovich</source>
        <translation>Nimzowitsch</translation>
    </message>
    <message>
        <source>Troeger defence</source>
        <translation>defensa Tröger</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>defensa Smyslov</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>contraataque Kramnik-Shirov</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>gambito Bellón</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>sistema de Bremen (Carls)</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>sistema de Bremen</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>dragón invertido</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>sistema Smyslov</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>sistema de Bremen</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>sistema de Bremen con ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>Siciliana invertida</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>sistema cerrado</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>variante cerrada</translation>
    </message>
    <message>
        <source>Taimanov variation</source>
        <translation>variante Taimanov</translation>
    </message>
    <message>
        <source>Hort variation</source>
        <translation>variante Hort</translation>
    </message>
    <message>
        <source>5.Rb1 Taimanov variation</source>
        <translation>variante Taimanov con 5.Tb1</translation>
    </message>
    <message>
        <source>closed system (without ...d6)</source>
        <translation>sistema cerrado (sin ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>sistema Botvinnik</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>sistema de los tres caballos</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>sistema de los cuatro caballos</translation>
    </message>
    <message>
        <source>Nenarokov variation</source>
        <translation>variante Nenarokov</translation>
    </message>
    <message>
        <source>Bradley Beach variation</source>
        <translation>variante de Bradley Beach</translation>
    </message>
    <message>
        <source>four knights</source>
        <translation>variante de los cuatro caballos</translation>
    </message>
    <message>
        <source>Marini variation</source>
        <translation>variante Marini</translation>
    </message>
    <message>
        <source>Capablanca variation</source>
        <translation>variante Capablanca</translation>
    </message>
    <message>
        <source>Stean variation</source>
        <translation>variante Stean</translation>
    </message>
    <message>
        <source>kingside fianchetto</source>
        <translation>fianchetto de rey</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>sistema erizo</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>erizo</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>formación flexible</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>formación Benoni</translation>
    </message>
    <message>
        <source>Geller variation</source>
        <translation>variante Geller</translation>
    </message>
    <message>
        <source>Rubinstein system</source>
        <translation>sistema Rubinstein</translation>
    </message>
    <message>
        <source>ultra-symmetrical variation</source>
        <translation>variante ultrasimétrica</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>sistema Botvinnik invertido</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>línea principal con d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>línea principal con b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>línea principal con d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Peón de dama</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>defensa Lundin (Kevitz-Mikenas)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>gambito Charlick (Englund)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>gambito Englund</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>defensa inglesa</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Defensa polaca</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>defensa francoindia (Keres)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Defensa moderna</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Defensa Beefeater</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Peón de dama</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>India antigua</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>variante Tartakower (Wade)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Defensa india antigua</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Defensa Robatsch</translation>
    </message>
    <message>
        <source>Rossolimo variation</source>
        <translation>variante Rossolimo</translation>
    </message>
    <message>
        <source>Averbakh system</source>
        <translation>sistema Averbakh</translation>
    </message>
    <message>
        <source>Pterodactyl defence</source>
        <translation>Defensa del pterodáctilo</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>variante del caballo en la banda</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>variante Kotov</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Defensa Benoni antigua</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Benoni antigua</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>defensa franco-Benoni</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>formación Mujannah</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Defensa Woozle</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Defensa del halcón (Habichd)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>sistema Schmid</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Semi-Benoni («variante del bloqueo»)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Apertura de peón de dama</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>gambito Bronstein</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Apertura Canard</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Ataque del rostro pálido</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Gambito Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Ataque Gedult</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Ataque Trompowsky (Ruth</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>apertura Opočenský)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>ataque Torre</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>gambito Wagner</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>sistema Yusupov-Rubinstein</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Defensa Döry</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Defensa india de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>India de dama</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>sistema de Marienbad</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>variante Berg</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>India de rey</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>defensa india oriental</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>sistema Londres</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>fianchetto sin c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Defensa Kevitz-Trajković</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>India de dama acelerada</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Gambito Budapest rehusado</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Gambito Budapest</translation>
    </message>
    <message>
        <source>Fajarowicz variation</source>
        <translation>variante Fajarowicz</translation>
    </message>
    <message>
        <source>Fajarowicz</source>
        <translation>Fajarowicz</translation>
    </message>
    <message>
        <source>Steiner variation</source>
        <translation>variante Steiner</translation>
    </message>
    <message>
        <source>Budapest defence</source>
        <translation>Defensa Budapest</translation>
    </message>
    <message>
        <source>Adler variation</source>
        <translation>variante Adler</translation>
    </message>
    <message>
        <source>Rubinstein variation</source>
        <translation>variante Rubinstein</translation>
    </message>
    <message>
        <source>Alekhine variation</source>
        <translation>variante Alekhine</translation>
    </message>
    <message>
        <source>Alekhine</source>
        <translation>Alekhine</translation>
    </message>
    <message>
        <source>Abonyi variation</source>
        <translation>variante Abonyi</translation>
    </message>
    <message>
        <source>Balogh gambit</source>
        <translation>gambito Balogh</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>variante Janowski</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>variante ucraniana</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>variante Dus-Chotimirsky</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>línea principal</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Defensa Benoni</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>sistema Hromádka</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Defensa del buitre</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Defensa Benoni checa</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Benoni checa</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>sistema indio de rey</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Gambito Benko</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Gambito Benko semiaceptado</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>sistema Zaitsev</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>ataque Nescafé Frappé</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Gambito Benko aceptado</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>variante con Cd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>variante del fianchetto</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>variante con Ce2</translation>
    </message>
    <message>
        <source>Benoni</source>
        <translation>Benoni</translation>
    </message>
    <message>
        <source>Uhlmann variation</source>
        <translation>variante Uhlmann</translation>
    </message>
    <message>
        <source>Nimzovich (knight&apos;s tour) variation</source>
        <translation>variante Nimzowitsch (paseo del caballo)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>fianchetto</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>variante de la avalancha de peones</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>variante Mikenas</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>ataque de los cuatro peones</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>variante clásica con e4 y Cf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>variante clásica sin 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>variante clásica</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>variante clásica con ...a6 y 10...Ag4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>variante clásica con ...Te8 y ...Ca6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Holandesa</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>gambito Spielmann</translation>
    </message>
    <message>
        <source>Manhattan (Alapin</source>
        <translation>variante Manhattan (Alapin</translation>
    </message>
    <message>
        <source>Ulvestad) variation</source>
        <translation>Ulvestad)</translation>
    </message>
    <message>
        <source>Von Pretzel gambit</source>
        <translation>gambito Von Pretzel</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>ataque Korchnoi</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>gambito Krejcik</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>variante con 2.Ag5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Defensa holandesa</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>variante Blackburne</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>variante Leningrado</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>sistema Basman</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>variante de Carlsbad</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>gambito Staunton</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>defensa Balogh</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>variante Tartakower</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>línea Staunton</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>variante Chigorin</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>variante Bladel</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>gambito Staunton diferido</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Holandesa con c4 y Cc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Holandesa con c4 y g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>sistema Hort-Antoshin</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>variante Leningrado</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>variante principal</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>variante principal con c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>variante principal con Cc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>variante indoholandesa (nimzoholandesa)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Indoholandesa</translation>
    </message>
    <message>
        <source>stonewall variation</source>
        <translation>variante Stonewall</translation>
    </message>
    <message>
        <source>stonewall with Nc3</source>
        <translation>Stonewall con Cc3</translation>
    </message>
    <message>
        <source>stonewall</source>
        <translation>Stonewall</translation>
    </message>
    <message>
        <source>Botwinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>stonewall with Ba3</source>
        <translation>Stonewall con Aa3</translation>
    </message>
    <message>
        <source>stonewall: Chekhover variation</source>
        <translation>Stonewall: variante Chekhover</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation</source>
        <translation>variante Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky</source>
        <translation>Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Winter variation</source>
        <translation>variante Winter</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with Qc2</source>
        <translation>variante Ilyin-Genevsky con Dc2</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with b3</source>
        <translation>variante Ilyin-Genevsky con b3</translation>
    </message>
    <message>
        <source>King&apos;s pawn opening</source>
        <translation>Apertura de peón de rey</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Defensa del hipopótamo</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Defensa del tallo de maíz</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Defensa del lemming</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Fred</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Defensa Barnes</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Defensa del zorro frito</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Defensa Carr</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Grob invertida (defensa Borg/Basman/macho Grob)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>Defensa San Jorge (Baker)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Defensa Owen</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Defensa Guatemala</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Peón de rey</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>defensa Nimzowitsch</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>gambito Wheeler</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>gambito Colorado</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>gambito Marshall</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Defensa escandinava (contragolpe central)</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Defensa escandinava</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>variante Grünfeld</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Escandinava</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>contraataque Anderssen</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>contraataque Anderssen, ataque ortodoxo</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>sistema de Gotemburgo</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>variante Collijn</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>gambito Mieses-Kotrč</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>variante Pytel-Wade</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>gambito islandés</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Gambito escandinavo</translation>
    </message>
    <message>
        <source>Marshall variation</source>
        <translation>variante Marshall</translation>
    </message>
    <message>
        <source>Kiel variation</source>
        <translation>variante de Kiel</translation>
    </message>
    <message>
        <source>Richter variation</source>
        <translation>variante Richter</translation>
    </message>
    <message>
        <source>Alekhine&apos;s defence</source>
        <translation>Defensa Alekhine</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>variante escandinava</translation>
    </message>
    <message>
        <source>Spielmann variation</source>
        <translation>variante Spielmann</translation>
    </message>
    <message>
        <source>Maroczy variation</source>
        <translation>variante Maróczy</translation>
    </message>
    <message>
        <source>Krejcik variation</source>
        <translation>variante Krejcik</translation>
    </message>
    <message>
        <source>Mokele Mbembe (Buecker) variation</source>
        <translation>variante Mokele Mbembe (Bücker)</translation>
    </message>
    <message>
        <source>Brooklyn defence</source>
        <translation>defensa Brooklyn</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>variante Kmoch</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>ataque Sämisch</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>variante Welling</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>ataque de los dos peones (Lasker)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>ataque de los dos peones</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>gambito O’Sullivan</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>variante Balogh</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>variante del cambio</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>variante del cambio</translation>
    </message>
    <message>
        <source>Karpov variation</source>
        <translation>variante Karpov</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky var.</source>
        <translation>variante Ilyin-Genevsky</translation>
    </message>
    <message>
        <source>Planinc variation</source>
        <translation>variante Planinc</translation>
    </message>
    <message>
        <source>Trifunovic variation</source>
        <translation>variante Trifunović</translation>
    </message>
    <message>
        <source>modern</source>
        <translation>variante moderna</translation>
    </message>
    <message>
        <source>Larsen variation</source>
        <translation>variante Larsen</translation>
    </message>
    <message>
        <source>Schmid variation</source>
        <translation>variante Schmid</translation>
    </message>
    <message>
        <source>Panov variation</source>
        <translation>variante Panov</translation>
    </message>
    <message>
        <source>Vitolins attack</source>
        <translation>ataque Vitolins</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Defensa Robatsch (moderna)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Defensa noruega</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>ataque de los tres peones</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>variante Gurgenidze</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>variante de los dos caballos</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>variante de los dos caballos</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>variante Suttles</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>ataque seudoaustriaco</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Defensa Pirc</translation>
    </message>
    <message>
        <source>Pirc</source>
        <translation>Pirc</translation>
    </message>
    <message>
        <source>Ufimtsev-Pytel variation</source>
        <translation>variante Ufimtsev-Pytel</translation>
    </message>
    <message>
        <source>150 attack</source>
        <translation>ataque 150</translation>
    </message>
    <message>
        <source>Sveshnikov system</source>
        <translation>sistema Sveshnikov</translation>
    </message>
    <message>
        <source>Holmov system</source>
        <translation>sistema Kholmov</translation>
    </message>
    <message>
        <source>Byrne variation</source>
        <translation>variante Byrne</translation>
    </message>
    <message>
        <source>Chinese variation</source>
        <translation>variante china</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>ataque de la bayoneta (Mariotti)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>sistema Geller</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>sistema clásico (de los dos caballos)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>sistema con h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>sistema clásico</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>ataque austriaco</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>formación del dragón</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>variante Ljubojević</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Defensa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>ataque Hillbilly</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>defensa anti-Caro-Kann</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>defensa anti-anti-Caro-Kann</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>variante cerrada (Breyer)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>variante Goldman (Spielmann)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>Defensa De Bruycker</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Defensa Caro-Masi</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>variante Tartakower (fantasía)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>variante de Edimburgo</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>variante del avance</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>variante Short</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>ataque Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>ataque Gunderam</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>defensa Herzog</translation>
    </message>
    <message>
        <source>normal variation</source>
        <translation>variante normal</translation>
    </message>
    <message>
        <source>Czerniak variation</source>
        <translation>variante Czerniak</translation>
    </message>
    <message>
        <source>Reifir (Spielmann) variation</source>
        <translation>variante Reifir (Spielmann)</translation>
    </message>
    <message>
        <source>Gurgenidze counter-attack</source>
        <translation>contraataque Gurgenidze</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>sistema Gurgenidze</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>gambito Rasa-Studier</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>gambito Alekhine</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>variante Tartakower (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Forgacs variation</source>
        <translation>variante Forgács</translation>
    </message>
    <message>
        <source>Bronstein-Larsen variation</source>
        <translation>variante Bronstein-Larsen</translation>
    </message>
    <message>
        <source>Steinitz variation</source>
        <translation>variante Steinitz</translation>
    </message>
    <message>
        <source>Maroczy attack</source>
        <translation>ataque Maróczy</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Defensa siciliana</translation>
    </message>
    <message>
        <source>Sicilian</source>
        <translation>Siciliana</translation>
    </message>
    <message>
        <source>Gloria variation</source>
        <translation>variante Gloria</translation>
    </message>
    <message>
        <source>wing gambit</source>
        <translation>gambito del ala</translation>
    </message>
    <message>
        <source>Santasiere variation</source>
        <translation>variante Santasiere</translation>
    </message>
    <message>
        <source>Marienbad variation</source>
        <translation>variante de Marienbad</translation>
    </message>
    <message>
        <source>Carlsbad variation</source>
        <translation>variante de Carlsbad</translation>
    </message>
    <message>
        <source>Keres variation (2.Ne2)</source>
        <translation>variante Keres (2.Ce2)</translation>
    </message>
    <message>
        <source>Grand Prix attack</source>
        <translation>ataque Grand Prix</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>gambito Smith-Morra</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>gambito Andreaschek</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>defensa Chicago</translation>
    </message>
    <message>
        <source>Alapin&apos;s variation (2.c3)</source>
        <translation>variante Alapin (2.c3)</translation>
    </message>
    <message>
        <source>Heidenfeld variation</source>
        <translation>variante Heidenfeld</translation>
    </message>
    <message>
        <source>chameleon variation</source>
        <translation>variante camaleón</translation>
    </message>
    <message>
        <source>Schofman variation</source>
        <translation>variante Schofman</translation>
    </message>
    <message>
        <source>Smyslov variation</source>
        <translation>variante Smyslov</translation>
    </message>
    <message>
        <source>6.Ne2 e5 (Botvinnik)</source>
        <translation>6.Ce2 e5 (Botvinnik)</translation>
    </message>
    <message>
        <source>6.f4 e5 (Botvinnik)</source>
        <translation>6.f4 e5 (Botvinnik)</translation>
    </message>
    <message>
        <source>Stiletto (Althouse) variation</source>
        <translation>variante del estilete (Althouse)</translation>
    </message>
    <message>
        <source>Quinteros variation</source>
        <translation>variante Quinteros</translation>
    </message>
    <message>
        <source>Katalimov variation</source>
        <translation>variante Katalymov</translation>
    </message>
    <message>
        <source>Hungarian variation</source>
        <translation>variante húngara</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>extensión Acton</translation>
    </message>
    <message>
        <source>O&apos;Kelly variation</source>
        <translation>variante O’Kelly</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein variation</source>
        <translation>variante Nimzowitsch-Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein; Rubinstein counter-gambit</source>
        <translation>Nimzowitsch-Rubinstein; contragambito Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>ataque Nimzowitsch-Rossolimo (sin ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>ataque Nimzowitsch-Rossolimo (con ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>sin ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>ataque Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal variation</source>
        <translation>variante La Bourdonnais-Löwenthal</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal (Kalashnikov) variation</source>
        <translation>variante La Bourdonnais-Löwenthal (Kalashnikov)</translation>
    </message>
    <message>
        <source>Pelikan (Lasker/Sveshnikov) variation</source>
        <translation>variante Pelikan (Lasker/Sveshnikov)</translation>
    </message>
    <message>
        <source>Pelikan</source>
        <translation>Pelikan</translation>
    </message>
    <message>
        <source>Bird variation</source>
        <translation>variante Bird</translation>
    </message>
    <message>
        <source>Chelyabinsk variation</source>
        <translation>variante de Cheliábinsk</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>variante Sveshnikov</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>fianchetto acelerado</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>variante moderna con Ac4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>muro de Maróczy</translation>
    </message>
    <message>
        <source>Simagin variation</source>
        <translation>variante Simagin</translation>
    </message>
    <message>
        <source>Breyer variation</source>
        <translation>variante Breyer</translation>
    </message>
    <message>
        <source>Anderssen variation</source>
        <translation>variante Anderssen</translation>
    </message>
    <message>
        <source>Pin variation (Sicilian counter-attack)</source>
        <translation>variante de la clavada (contraataque siciliano)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>variante de la clavada</translation>
    </message>
    <message>
        <source>Jaffe variation</source>
        <translation>variante Jaffe</translation>
    </message>
    <message>
        <source>Koch variation</source>
        <translation>variante Koch</translation>
    </message>
    <message>
        <source>Kan variation</source>
        <translation>variante Kan</translation>
    </message>
    <message>
        <source>Kan</source>
        <translation>Kan</translation>
    </message>
    <message>
        <source>Maroczy bind (Reti variation)</source>
        <translation>muro de Maróczy (variante Réti)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>muro de Maróczy – variante Bronstein</translation>
    </message>
    <message>
        <source>Gipslis variation</source>
        <translation>variante Gipslis</translation>
    </message>
    <message>
        <source>Polugaievsky variation</source>
        <translation>variante Polugaevsky</translation>
    </message>
    <message>
        <source>Swiss cheese variation</source>
        <translation>variante del queso suizo</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>variante Szén («anti-Taimanov»)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>Szén</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>variante erizo</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>variante Szén</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>gambito Dely-Kasparov</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>Taimanov</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>ataque americano</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>variante Taimanov (Bastrikov)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>gambito del ala diferido</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>ataque Canal-Sokolsky (Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>variante de Moscú)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>ataque Canal-Sokolsky</translation>
    </message>
    <message>
        <source>Sokolsky variation</source>
        <translation>variante Sokolsky</translation>
    </message>
    <message>
        <source>Chekhover variation</source>
        <translation>variante Chekhover</translation>
    </message>
    <message>
        <source>Chekhover</source>
        <translation>Chekhover</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>variante Zaitsev</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>variante Prins (de Moscú)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>variante Prins</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>ataque de Venecia</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>Sozin</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>sin Scheveningen</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>celada Magnus Smith</translation>
    </message>
    <message>
        <source>Benko variation</source>
        <translation>variante Benko</translation>
    </message>
    <message>
        <source>Boleslavsky variation</source>
        <translation>variante Boleslavsky</translation>
    </message>
    <message>
        <source>Boleslavsky</source>
        <translation>Boleslavsky</translation>
    </message>
    <message>
        <source>Louma variation</source>
        <translation>variante Louma</translation>
    </message>
    <message>
        <source>Richter-Rauzer</source>
        <translation>Richter-Rauzer</translation>
    </message>
    <message>
        <source>Bondarevsky variation</source>
        <translation>variante Bondarevsky</translation>
    </message>
    <message>
        <source>Podvebrady variation</source>
        <translation>variante de Poděbrady</translation>
    </message>
    <message>
        <source>Margate (Alekhine) variation</source>
        <translation>variante de Margate (Alekhine)</translation>
    </message>
    <message>
        <source>Richter attack</source>
        <translation>ataque Richter</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>ataque Rauzer</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>defensa con 7...Ae7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>defensa con 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>variante del dragón</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragón</translation>
    </message>
    <message>
        <source>Levenfish variation</source>
        <translation>variante Levenfish</translation>
    </message>
    <message>
        <source>Levenfish; Flohr variation</source>
        <translation>Levenfish; variante Flohr</translation>
    </message>
    <message>
        <source>classical attack</source>
        <translation>ataque clásico</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>variante de Ámsterdam</translation>
    </message>
    <message>
        <source>Grigoriev variation</source>
        <translation>variante Grigoriev</translation>
    </message>
    <message>
        <source>Nottingham variation</source>
        <translation>variante de Nottingham</translation>
    </message>
    <message>
        <source>Zollner gambit</source>
        <translation>gambito Zollner</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>ataque de Estocolmo</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>defensa Bernard</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>variante Réti-Tartakower</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>ataque yugoslavo</translation>
    </message>
    <message>
        <source>Rauser variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>Scheveningen variation</source>
        <translation>variante Scheveningen</translation>
    </message>
    <message>
        <source>Scheveningen</source>
        <translation>Scheveningen</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>variante Vitolins</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>ataque Keres</translation>
    </message>
    <message>
        <source>Tal variation</source>
        <translation>variante Tal</translation>
    </message>
    <message>
        <source>modern Scheveningen</source>
        <translation>Scheveningen moderna</translation>
    </message>
    <message>
        <source>main line with Nb3</source>
        <translation>línea principal con Cb3</translation>
    </message>
    <message>
        <source>Scheveningen (Paulsen)</source>
        <translation>Scheveningen (Paulsen)</translation>
    </message>
    <message>
        <source>Nd7 system</source>
        <translation>sistema con Cd7</translation>
    </message>
    <message>
        <source>classical variation with ...Qc7 and ...Nc6</source>
        <translation>variante clásica con ...Dc7 y ...Cc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>sistema Maróczy</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>línea principal clásica</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>ataque Sozin</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>Sozin con ...a6 y ...b5</translation>
    </message>
    <message>
        <source>Leonhardt variation</source>
        <translation>variante Leonhardt</translation>
    </message>
    <message>
        <source>Fischer variation</source>
        <translation>variante Fischer</translation>
    </message>
    <message>
        <source>Velimirovic attack</source>
        <translation>ataque Velimirović</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>Najdorf</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>ataque Adams</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>ataque Lipnitsky</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>ataque Byrne (inglés)</translation>
    </message>
    <message>
        <source>Zagreb (fianchetto) variation</source>
        <translation>variante de Zagreb (fianchetto)</translation>
    </message>
    <message>
        <source>Opovcensky variation</source>
        <translation>variante Opočenský</translation>
    </message>
    <message>
        <source>Ivkov variation</source>
        <translation>variante Ivkov</translation>
    </message>
    <message>
        <source>Polugayevsky variation</source>
        <translation>variante Polugaevsky</translation>
    </message>
    <message>
        <source>Polugayevsky</source>
        <translation>Polugaevsky</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>variante del peón envenenado</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>variante Browne</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>variante de Gotemburgo (argentina)</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>variante Najdorf</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>línea principal con 7...Ae7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Defensa francesa</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francesa</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>variante Réti (Spielmann)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>ataque Steinitz</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>gambito del ala</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>variante Pelikan</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>variante de los dos caballos</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>formación Philidor invertida</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Sistema Lengfellner</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>Defensa San Jorge</translation>
    </message>
    <message>
        <source>Schlechter variation</source>
        <translation>variante Schlechter</translation>
    </message>
    <message>
        <source>Alapin variation</source>
        <translation>variante Alapin</translation>
    </message>
    <message>
        <source>Svenonius variation</source>
        <translation>variante Svenonius</translation>
    </message>
    <message>
        <source>Nimzovich system</source>
        <translation>sistema Nimzowitsch</translation>
    </message>
    <message>
        <source>Wade variation</source>
        <translation>variante Wade</translation>
    </message>
    <message>
        <source>Paulsen attack</source>
        <translation>ataque Paulsen</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>gambito Milner-Barry</translation>
    </message>
    <message>
        <source>Euwe variation</source>
        <translation>variante Euwe</translation>
    </message>
    <message>
        <source>Tarrasch</source>
        <translation>Tarrasch</translation>
    </message>
    <message>
        <source>Haberditz variation</source>
        <translation>variante Haberditz</translation>
    </message>
    <message>
        <source>Guimard variation</source>
        <translation>variante Guimard</translation>
    </message>
    <message>
        <source>Guimard main line</source>
        <translation>línea principal Guimard</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>variante cerrada</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>variante abierta</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>variante Eliskases</translation>
    </message>
    <message>
        <source>open</source>
        <translation>variante abierta</translation>
    </message>
    <message>
        <source>Paulsen variation</source>
        <translation>variante Paulsen</translation>
    </message>
    <message>
        <source>Fort Knox variation</source>
        <translation>variante Fort Knox</translation>
    </message>
    <message>
        <source>Rubinstein</source>
        <translation>Rubinstein</translation>
    </message>
    <message>
        <source>Capablanca line</source>
        <translation>línea Capablanca</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>variante Frère (Becker)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>variante suiza</translation>
    </message>
    <message>
        <source>Henneberger variation</source>
        <translation>variante Henneberger</translation>
    </message>
    <message>
        <source>Steinitz</source>
        <translation>Steinitz</translation>
    </message>
    <message>
        <source>Bradford attack</source>
        <translation>ataque Bradford</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>variante Brodsky-Jones</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>ataque Gledhill</translation>
    </message>
    <message>
        <source>Burn variation</source>
        <translation>variante Burn</translation>
    </message>
    <message>
        <source>MacCutcheon variation</source>
        <translation>variante McCutcheon</translation>
    </message>
    <message>
        <source>MacCutcheon</source>
        <translation>McCutcheon</translation>
    </message>
    <message>
        <source>Bernstein variation</source>
        <translation>variante Bernstein</translation>
    </message>
    <message>
        <source>Dr. Olland (Dutch) variation</source>
        <translation>variante del Dr. Olland (holandesa)</translation>
    </message>
    <message>
        <source>Duras variation</source>
        <translation>variante Duras</translation>
    </message>
    <message>
        <source>Anderssen-Richter variation</source>
        <translation>variante Anderssen-Richter</translation>
    </message>
    <message>
        <source>Vistaneckis (Nimzovich) variation</source>
        <translation>variante Vistaneckis (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Frankfurt variation</source>
        <translation>variante de Fráncfort</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>ataque Albin-Alekhine-Chatard</translation>
    </message>
    <message>
        <source>Teichmann variation</source>
        <translation>variante Teichmann</translation>
    </message>
    <message>
        <source>Tarrasch variation</source>
        <translation>variante Tarrasch</translation>
    </message>
    <message>
        <source>Pollock variation</source>
        <translation>variante Pollock</translation>
    </message>
    <message>
        <source>Stahlberg variation</source>
        <translation>variante Ståhlberg</translation>
    </message>
    <message>
        <source>Winawer (Nimzovich) variation</source>
        <translation>variante Winawer (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Winawer</source>
        <translation>Winawer</translation>
    </message>
    <message>
        <source>Kondratiyev variation</source>
        <translation>variante Kondratiev</translation>
    </message>
    <message>
        <source>fingerslip variation</source>
        <translation>variante del desliz</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>gambito Alekhine (Maróczy)</translation>
    </message>
    <message>
        <source>Alatortsev variation</source>
        <translation>variante Alatortsev</translation>
    </message>
    <message>
        <source>Petrosian variation</source>
        <translation>variante Petrosian</translation>
    </message>
    <message>
        <source>Russian variation</source>
        <translation>variante rusa</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>línea principal posicional</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>variante del peón envenenado</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>peón envenenado</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>variante Euwe-Gligorić</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>variante Konstantinopolsky</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Apertura de peón de rey</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>apertura india</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>apertura Mengarini</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>apertura King’s Head</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>apertura del chambón</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>apertura Napoleón</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>apertura López</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Apertura Alapin</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Apertura del centro</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>variante Kieseritzky</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Gambito Halász</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Gambito danés</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>defensa Collijn</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>defensa Schlechter</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>defensa Sørensen</translation>
    </message>
    <message>
        <source>Charousek variation</source>
        <translation>variante Charousek</translation>
    </message>
    <message>
        <source>l&apos;Hermet variation</source>
        <translation>variante L’Hermet</translation>
    </message>
    <message>
        <source>Berger variation</source>
        <translation>variante Berger</translation>
    </message>
    <message>
        <source>Kupreichik variation</source>
        <translation>variante Kupreichik</translation>
    </message>
    <message>
        <source>Hall variation</source>
        <translation>variante Hall</translation>
    </message>
    <message>
        <source>Bishop&apos;s opening</source>
        <translation>Apertura de alfil</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>contraataque Philidor</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>variante Lisitsin</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>contragambito calabrés</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>variante Jaenisch</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>variante clásica</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>gambito López</translation>
    </message>
    <message>
        <source>Philidor variation</source>
        <translation>variante Philidor</translation>
    </message>
    <message>
        <source>Pratt variation</source>
        <translation>variante Pratt</translation>
    </message>
    <message>
        <source>Lewis counter-gambit</source>
        <translation>contragambito Lewis</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>variante del Río</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>gambito Lewis</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>doble gambito McDonnell</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>gambito de los cuatro peones</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>defensa berlinesa</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>gambito Greco</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>gambito Ponziani</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>gambito Urusov</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Apertura vienesa</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Vienesa</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>contragambito Zhuravlev</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>defensa Max Lange</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>gambito Fyfe</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Gambito vienés</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>gambito Steinitz</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>defensa Zukertort</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>variante Fraser-Minckwitz</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>gambito Hamppe-Allgaier</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>gambito Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Hamppe-Muzio</source>
        <translation>Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Dubois variation</source>
        <translation>variante Dubois</translation>
    </message>
    <message>
        <source>Pierce gambit</source>
        <translation>gambito Pierce</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>ataque Rushmere</translation>
    </message>
    <message>
        <source>Falkbeer variation</source>
        <translation>variante Falkbeer</translation>
    </message>
    <message>
        <source>Mengarini variation</source>
        <translation>variante Mengarini</translation>
    </message>
    <message>
        <source>Paulsen-Mieses variation</source>
        <translation>variante Paulsen-Mieses</translation>
    </message>
    <message>
        <source>&apos;Frankenstein-Dracula&apos; variation</source>
        <translation>variante Frankenstein-Drácula</translation>
    </message>
    <message>
        <source>Adams&apos; gambit</source>
        <translation>gambito Adams</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Gambito Boden-Kieseritzky</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>defensa Lichtenhein</translation>
    </message>
    <message>
        <source>Kaufmann variation</source>
        <translation>variante Kaufmann</translation>
    </message>
    <message>
        <source>Bardeleben variation</source>
        <translation>variante Bardeleben</translation>
    </message>
    <message>
        <source>Heyde variation</source>
        <translation>variante Heyde</translation>
    </message>
    <message>
        <source>Wurzburger trap</source>
        <translation>celada Würzburger</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Gambito de rey</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Gambito de rey rehusado</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>defensa Keene</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>defensa de la mafia</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>variante Norwalde</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>gambito Bücker</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>variante Hanham</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>ataque Marshall</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>contragambito clásico</translation>
    </message>
    <message>
        <source>Reti variation</source>
        <translation>variante Réti</translation>
    </message>
    <message>
        <source>Soldatenkov variation</source>
        <translation>variante Soldatenkov</translation>
    </message>
    <message>
        <source>Heath variation</source>
        <translation>variante Heath</translation>
    </message>
    <message>
        <source>Falkbeer counter-gambit</source>
        <translation>contragambito Falkbeer</translation>
    </message>
    <message>
        <source>Falkbeer</source>
        <translation>Falkbeer</translation>
    </message>
    <message>
        <source>Milner-Barry variation</source>
        <translation>variante Milner-Barry</translation>
    </message>
    <message>
        <source>Nimzovich counter-gambit</source>
        <translation>contragambito Nimzowitsch</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>gambito Morphy</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>gambito Charousek</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Gambito de rey aceptado</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>gambito Tumbleweed</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>gambito Orsini</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>gambito del peón (gambito Stamma)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>gambito Schurig</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>gambito Carrera (Basman)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>gambito Villemson (Steinitz)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>gambito Keres (Mason-Steinitz)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>gambito Breyer</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>gambito de alfil menor (Petrov-Jaenisch-Tartakower)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>gambito de alfil</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>ataque Chigorin</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>variante Greco</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>defensa clásica</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>ataque Grimm</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>ataque McDonnell</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>variante Fraser</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>ataque Cozio</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>defensa Boden</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>contragambito Bryan</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>defensa Steinitz</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>defensa Maurian</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>defensa Ruy López</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>contragambito López-Gianutio</translation>
    </message>
    <message>
        <source>Hein variation</source>
        <translation>variante Hein</translation>
    </message>
    <message>
        <source>Bledow variation</source>
        <translation>variante Bledow</translation>
    </message>
    <message>
        <source>Gifford variation</source>
        <translation>variante Gifford</translation>
    </message>
    <message>
        <source>Boren-Svenonius variation</source>
        <translation>variante Boren-Svenonius</translation>
    </message>
    <message>
        <source>Morphy variation</source>
        <translation>variante Morphy</translation>
    </message>
    <message>
        <source>Cozio (Morphy) defence</source>
        <translation>defensa Cozio (Morphy)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Gambito del caballo de rey</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>variante Bonch-Osmolovsky</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>contragambito Gianutio</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>defensa Fischer</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>defensa Becker</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>defensa Schallopp</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>defensa Cunningham</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>Cunningham</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>gambito Bertin</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>gambito de los tres peones</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>defensa Euwe</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>defensa Abbazia (defensa clásica</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>defensa moderna[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>defensa Abbazia</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>gambito Quaade</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>gambito Rosentreter</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>gambito Sørensen</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>gambito Blachly</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>gambito Lolli (gambito Muzio salvaje)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>gambito Lolli</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>variante Young</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>gambito Ghulam Kassim</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>gambito McDonnell</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>gambito Salvio</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>gambito Silberschmidt</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>gambito Cochrane</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>gambito Herzfeld</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>gambito Muzio</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>doble gambito Muzio</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>defensa From</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>defensa Holloway</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>contraataque Kling y Horwitz</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>defensa Brentano</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>gambito Hanstein</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>gambito Philidor</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>variante Schultz</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>gambito Allgaier</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>Allgaier</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>defensa Horny</translation>
    </message>
    <message>
        <source>Thorold variation</source>
        <translation>variante Thorold</translation>
    </message>
    <message>
        <source>Cook variation</source>
        <translation>variante Cook</translation>
    </message>
    <message>
        <source>Blackburne gambit</source>
        <translation>gambito Blackburne</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>ataque Walker</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>ataque Urusov</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>Kieseritzky</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>defensa Paulsen</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>defensa del látigo largo (Stockwhip</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>clásica)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>defensa del látigo largo</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>defensa Brentano (Campbell)</translation>
    </message>
    <message>
        <source>Kaplanek variation</source>
        <translation>variante Kaplanek</translation>
    </message>
    <message>
        <source>Caro variation</source>
        <translation>variante Caro</translation>
    </message>
    <message>
        <source>Salvio (Rosenthal) defence</source>
        <translation>defensa Salvio (Rosenthal)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>defensa Salvio</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>variante Cozio</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>defensa Polerio</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>defensa Neumann</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>defensa Kolisch</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>variante Rivière</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>gambito Rice</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Apertura del caballo de rey</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Defensa Gunderam</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Defensa Greco</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Defensa Damiano</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Contragambito del peón de dama (gambito del elefante)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Contragambito del peón de dama</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>gambito Maróczy</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Contragambito letón</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Gambito letón</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>defensa Fraser</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Gambito letón</translation>
    </message>
    <message>
        <source>Behting variation</source>
        <translation>variante Behting</translation>
    </message>
    <message>
        <source>Polerio variation</source>
        <translation>variante Polerio</translation>
    </message>
    <message>
        <source>corkscrew counter-gambit</source>
        <translation>contragambito del sacacorchos</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Defensa Philidor</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>contragambito López</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>contragambito Philidor</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>ataque del Río</translation>
    </message>
    <message>
        <source>Zukertort variation</source>
        <translation>variante Zukertort</translation>
    </message>
    <message>
        <source>Boden variation</source>
        <translation>variante Boden</translation>
    </message>
    <message>
        <source>Nimzovich (Jaenisch) variation</source>
        <translation>variante Nimzowitsch (Jaenisch)</translation>
    </message>
    <message>
        <source>Improved Hanham variation</source>
        <translation>variante Hanham mejorada</translation>
    </message>
    <message>
        <source>Sozin variation</source>
        <translation>variante Sozin</translation>
    </message>
    <message>
        <source>Larobok variation</source>
        <translation>variante Larobok</translation>
    </message>
    <message>
        <source>Rellstab variation</source>
        <translation>variante Rellstab</translation>
    </message>
    <message>
        <source>Locock variation</source>
        <translation>variante Locock</translation>
    </message>
    <message>
        <source>Klein variation</source>
        <translation>variante Klein</translation>
    </message>
    <message>
        <source>Hanham</source>
        <translation>Hanham</translation>
    </message>
    <message>
        <source>Krause variation</source>
        <translation>variante Krause</translation>
    </message>
    <message>
        <source>Delmar variation</source>
        <translation>variante Delmar</translation>
    </message>
    <message>
        <source>Petrov&apos;s defence</source>
        <translation>Defensa Petrov</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Petrov</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>ataque francés</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>ataque Kaufmann</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>ataque Nimzowitsch</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>ataque Cozio (Lasker)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>variante Mason</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>celada Marshall</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>variante cerrada</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>variante Damiano</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Petrov de los tres caballos</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>variante italiana</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>ataque moderno (Steinitz)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>ataque moderno</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>variante simétrica</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Gambito irlandés (Chicago)</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Apertura Konstantinopolsky</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Apertura de Dresde</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Húngara invertida</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Hanham invertida</translation>
    </message>
    <message>
        <source>Tayler opening</source>
        <translation>Apertura Tayler</translation>
    </message>
    <message>
        <source>Ponziani opening</source>
        <translation>Apertura Ponziani</translation>
    </message>
    <message>
        <source>Ponziani</source>
        <translation>Ponziani</translation>
    </message>
    <message>
        <source>Jaenisch counter-attack</source>
        <translation>contraataque Jaenisch</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Contragambito Ponziani</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>ataque Schmidt</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>variante Cordel</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Escocesa</translation>
    </message>
    <message>
        <source>Lolli variation</source>
        <translation>variante Lolli</translation>
    </message>
    <message>
        <source>Cochrane variation</source>
        <translation>variante Cochrane</translation>
    </message>
    <message>
        <source>Relfsson gambit (&apos;MacLopez&apos;)</source>
        <translation>gambito Relfsson («MacLopez»)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>gambito Göring</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>mate del cadete de marina</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Gambito escocés</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>contraataque Anderssen (Paulsen</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Suhle)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>defensa Cochrane-Shumov</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>ataque Vitzthum</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>variante Hanneken</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>defensa Benima</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>defensa Dubois-Réti</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>variante Ghulam Kassim</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>contraataque Pulling</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>ataque Horwitz</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>variante Rosenthal</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>ataque Fraser</translation>
    </message>
    <message>
        <source>Schmidt variation</source>
        <translation>variante Schmidt</translation>
    </message>
    <message>
        <source>Mieses variation</source>
        <translation>variante Mieses</translation>
    </message>
    <message>
        <source>Blackburne attack</source>
        <translation>ataque Blackburne</translation>
    </message>
    <message>
        <source>Gottschall variation</source>
        <translation>variante Gottschall</translation>
    </message>
    <message>
        <source>Paulsen</source>
        <translation>Paulsen</translation>
    </message>
    <message>
        <source>Gunsberg defence</source>
        <translation>defensa Gunsberg</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>variante Meitner</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>ataque Blumenfeld</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>variante Potter</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Apertura de los tres caballos</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Tres caballos</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>defensa Winawer (defensa gótica)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Apertura de los cuatro caballos</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Cuatro caballos</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>gambito Schultze-Müller</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>variante Gunsberg</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>variante escocesa</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>gambito de Belgrado</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>variante española</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>variante Ranken</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>variante española</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>contragambito Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>contragambito Rubinstein, variante Maróczy</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>doble Española</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>contraataque Gunsberg</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>desclavada de Metger</translation>
    </message>
    <message>
        <source>Pillsbury variation</source>
        <translation>variante Pillsbury</translation>
    </message>
    <message>
        <source>Blake variation</source>
        <translation>variante Blake</translation>
    </message>
    <message>
        <source>Nimzovich (Paulsen) variation</source>
        <translation>variante Nimzowitsch (Paulsen)</translation>
    </message>
    <message>
        <source>Blackburne shilling gambit</source>
        <translation>Gambito del chelín de Blackburne</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Gambito Rousseau</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Defensa húngara</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>variante de los cuatro caballos</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>gambito Jerome</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>variante italiana de los cuatro caballos</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>variante Canal</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Gambito Evans rehusado</translation>
    </message>
    <message>
        <source>Lange variation</source>
        <translation>variante Lange</translation>
    </message>
    <message>
        <source>Pavlov variation</source>
        <translation>variante Pavlov</translation>
    </message>
    <message>
        <source>Hirschbach variation</source>
        <translation>variante Hirschbach</translation>
    </message>
    <message>
        <source>Vasquez variation</source>
        <translation>variante Vázquez</translation>
    </message>
    <message>
        <source>Hicken variation</source>
        <translation>variante Hicken</translation>
    </message>
    <message>
        <source>Showalter variation</source>
        <translation>variante Showalter</translation>
    </message>
    <message>
        <source>Evans counter-gambit</source>
        <translation>Contragambito Evans</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>variante Ulvestad</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>ataque Morphy</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>ataque Göring</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>ataque Fraser-Mortimer</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>variante Stone-Ware</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>defensa Mayet</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>defensa comprometida</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>ataque Tartakower</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>ataque Richardson</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>ataque Waller</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>defensa Lasker</translation>
    </message>
    <message>
        <source>Sanders-Alapin variation</source>
        <translation>variante Sanders-Alapin</translation>
    </message>
    <message>
        <source>Alapin-Steinitz variation</source>
        <translation>variante Alapin-Steinitz</translation>
    </message>
    <message>
        <source>LaBourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>centre-holding variation</source>
        <translation>variante del sostén del centro</translation>
    </message>
    <message>
        <source>Mestel variation</source>
        <translation>variante Mestel</translation>
    </message>
    <message>
        <source>Eisinger variation</source>
        <translation>variante Eisinger</translation>
    </message>
    <message>
        <source>Bird&apos;s attack</source>
        <translation>ataque Bird</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>variante de Cracovia</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>ataque Greco</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>variante Aitken</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>ataque Møller (Therkatz)</translation>
    </message>
    <message>
        <source>Therkatz-Herzog variation</source>
        <translation>variante Therkatz-Herzog</translation>
    </message>
    <message>
        <source>Moeller</source>
        <translation>Møller</translation>
    </message>
    <message>
        <source>bayonet attack</source>
        <translation>ataque de la bayoneta</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Defensa de los dos caballos</translation>
    </message>
    <message>
        <source>Giuoco piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>Rosentreter variation</source>
        <translation>variante Rosentreter</translation>
    </message>
    <message>
        <source>Holzhausen attack</source>
        <translation>ataque Holzhausen</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Defensa de los dos caballos (apertura de alfil moderna)</translation>
    </message>
    <message>
        <source>Keidanz variation</source>
        <translation>variante Keidanz</translation>
    </message>
    <message>
        <source>Perreux variation</source>
        <translation>variante Perreux</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Dos caballos</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>ataque Max Lange</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>defensa Loman</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>ataque Yurdansky</translation>
    </message>
    <message>
        <source>Wilkes Barre (Traxler) variation</source>
        <translation>variante Traxler (Wilkes-Barre)</translation>
    </message>
    <message>
        <source>Fritz variation</source>
        <translation>variante Fritz</translation>
    </message>
    <message>
        <source>Fritz</source>
        <translation>Fritz</translation>
    </message>
    <message>
        <source>Gruber variation</source>
        <translation>variante Gruber</translation>
    </message>
    <message>
        <source>Lolli attack</source>
        <translation>ataque Lolli</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>variante Pincus</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>ataque Fegatello</translation>
    </message>
    <message>
        <source>Yankovich variation</source>
        <translation>variante Yankovich</translation>
    </message>
    <message>
        <source>Paoli variation</source>
        <translation>variante Paoli</translation>
    </message>
    <message>
        <source>Colman variation</source>
        <translation>variante Colman</translation>
    </message>
    <message>
        <source>Knorre variation</source>
        <translation>variante Knorre</translation>
    </message>
    <message>
        <source>Goering variation</source>
        <translation>variante Göring</translation>
    </message>
    <message>
        <source>Ruy Lopez (Spanish opening)</source>
        <translation>Apertura española (Ruy López)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Apertura española</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>variante de Núremberg</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>defensa Pollock</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>defensa Lucena</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>variante Vinogradov</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>defensa del fianchetto (Smyslov/Barnes)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>defensa Cozio</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>defensa Bird</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>defensa Steinitz antigua</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>variante semi-Duras</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>defensa Schliemann</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>defensa clásica (Cordel)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>variante Benelux</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>gambito Cordel</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>ataque Nyholm</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>variante Mortimer</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>celada Mortimer</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>variante de Beverwijk</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>celada Tarrasch</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>defensa berlinesa cerrada</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>variante Wolf</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>defensa berlinesa abierta</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>variante Río de Janeiro</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>ataque Winawer</translation>
    </message>
    <message>
        <source>Minckwitz variation</source>
        <translation>variante Minckwitz</translation>
    </message>
    <message>
        <source>Romanovsky variation</source>
        <translation>variante Romanovsky</translation>
    </message>
    <message>
        <source>Alapin gambit</source>
        <translation>gambito Alapin</translation>
    </message>
    <message>
        <source>Gligoric variation</source>
        <translation>variante Gligorić</translation>
    </message>
    <message>
        <source>Bronstein variation</source>
        <translation>variante Bronstein</translation>
    </message>
    <message>
        <source>fianchetto defence deferred</source>
        <translation>defensa del fianchetto diferida</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>defensa Cozio diferida</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>defensa Bird diferida</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>defensa Alapin diferida</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>defensa clásica diferida</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>variante de Graz</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>variante Taimanov (caza/ala/contragolpe acelerado)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>defensa Schliemann diferida</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>defensa Steinitz moderna</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>celada del arca de Noé</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>variante de los tres caballos</translation>
    </message>
    <message>
        <source>Duras (Keres) variation</source>
        <translation>variante Duras (Keres)</translation>
    </message>
    <message>
        <source>siesta variation</source>
        <translation>variante Siesta</translation>
    </message>
    <message>
        <source>Siesta</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>Kopayev variation</source>
        <translation>variante Kopaev</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>variante del fianchetto (Bronstein)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>defensa Morphy</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>variante de los cuatro caballos (Tarrasch)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>variante Treybal (de Bayreuth, variante del cambio diferida)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>ataque Wormald (Alapin)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>ataque Wormald</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>ataque del ala</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>variante Rabinovich</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>variante Arcángel (contragolpe)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>defensa Møller</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>defensa Steinitz diferida (defensa rusa)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>defensa Steinitz diferida</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>variante Lipnitsky</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>defensa abierta (Tarrasch)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>variante de Riga</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>ataque Friess</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>gambito Harksen</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>gambito Karpov</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>ataque Howell</translation>
    </message>
    <message>
        <source>Ekstroem variation</source>
        <translation>variante Ekström</translation>
    </message>
    <message>
        <source>Adam variation</source>
        <translation>variante Adam</translation>
    </message>
    <message>
        <source>Berlin variation</source>
        <translation>variante berlinesa</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>variante de San Petersburgo</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>variante Dilworth</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>ataque Motzko</translation>
    </message>
    <message>
        <source>Malkin variation</source>
        <translation>variante Malkin</translation>
    </message>
    <message>
        <source>Breslau variation</source>
        <translation>variante de Breslau</translation>
    </message>
    <message>
        <source>closed defence</source>
        <translation>defensa cerrada</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>ataque central</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>gambito vasco (variante del norte de España)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>variante del cambio doblemente diferida (DERLD)</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>ataque Worrall</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>línea aguda</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>línea sólida</translation>
    </message>
    <message>
        <source>Averbach variation</source>
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Balla variation</source>
        <translation>variante Balla</translation>
    </message>
    <message>
        <source>Trajkovic counter-attack</source>
        <translation>contraataque Trajković</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>anti-Marshall 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>contraataque Marshall</translation>
    </message>
    <message>
        <source>Marshall</source>
        <translation>Marshall</translation>
    </message>
    <message>
        <source>Herman Steiner variation</source>
        <translation>variante Herman Steiner</translation>
    </message>
    <message>
        <source>closed (with ...d6)</source>
        <translation>variante cerrada (con ...d6)</translation>
    </message>
    <message>
        <source>Pilnik variation</source>
        <translation>variante Pilnik</translation>
    </message>
    <message>
        <source>Lutikov variation</source>
        <translation>variante Lutikov</translation>
    </message>
    <message>
        <source>Suetin variation</source>
        <translation>variante Suetin</translation>
    </message>
    <message>
        <source>Keres (9...a5) variation</source>
        <translation>variante Keres (9...a5)</translation>
    </message>
    <message>
        <source>Kholmov variation</source>
        <translation>variante Kholmov</translation>
    </message>
    <message>
        <source>Ragozin-Petrosian (&apos;Keres&apos;) variation</source>
        <translation>variante Ragozin-Petrosian («Keres»)</translation>
    </message>
    <message>
        <source>Flohr-Zaitsev system (Lenzerheide variation)</source>
        <translation>sistema Flohr-Zaitsev (variante de Lenzerheide)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>defensa Breyer</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>Breyer</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>variante Borisenko</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>variante cerrada (8...Ca5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>defensa Rossolimo</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>variante cerrada (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>defensa Borisenko</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>defensa Keres (...Cd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>defensa Chigorin</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>Chigorin</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>sistema yugoslavo</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>contragambito Steinitz</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Ataque Levitsky (ataque del alfil de dama)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Gambito Blackmar</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>ataque Stonewall</translation>
    </message>
    <message>
        <source>Anti-Veresov</source>
        <translation>anti-Veresov</translation>
    </message>
    <message>
        <source>Blackmar-Diemer</source>
        <translation>Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Lemberg counter-gambit</source>
        <translation>contragambito de Lemberg</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Ataque Richter-Veresov</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>variante Veresov</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Apertura del alfil de dama</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Ataque Torre (variante Tartakower)</translation>
    </message>
    <message>
        <source>Rubinstein (Colle-Zukertort) variation</source>
        <translation>variante Rubinstein (Colle-Zukertort)</translation>
    </message>
    <message>
        <source>Colle system</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambito de dama</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Gambito de dama rehusado</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>defensa Grau (Šahović)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>defensa Marshall</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>defensa simétrica (austriaca)</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>contragambito Albin</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>celada Lasker</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>variante Krenosz</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Gambito de dama rehusado, defensa eslava</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Gambito de dama rehusado, defensa eslava</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>contragambito Winawer</translation>
    </message>
    <message>
        <source>Landau variation</source>
        <translation>variante Landau</translation>
    </message>
    <message>
        <source>Suechting variation</source>
        <translation>variante Süchting</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav accepted</source>
        <translation>Gambito de dama rehusado, defensa eslava aceptada</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (variante Alekhine)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>gambito eslavo</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>gambito Tolush-Geller</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>variante Soultanbeieff</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>defensa checa</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>ataque Krause</translation>
    </message>
    <message>
        <source>Wiesbaden variation</source>
        <translation>variante de Wiesbaden</translation>
    </message>
    <message>
        <source>Saemisch variation</source>
        <translation>variante Sämisch</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit accepted</source>
        <translation>Gambito de dama aceptado</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>variante de Linares</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>defensa Schwartz</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>variante Ericson</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>defensa Alekhine</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>variante Borisenko-Furman</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>defensa Alekhine</translation>
    </message>
    <message>
        <source>Mannheim variation</source>
        <translation>variante de Mannheim</translation>
    </message>
    <message>
        <source>Janowsky-Larsen variation</source>
        <translation>variante Janowski-Larsen</translation>
    </message>
    <message>
        <source>Furman variation</source>
        <translation>variante Furman</translation>
    </message>
    <message>
        <source>Stonewall variation</source>
        <translation>variante Stonewall</translation>
    </message>
    <message>
        <source>Semmering variation</source>
        <translation>variante de Semmering</translation>
    </message>
    <message>
        <source>Vienna variation</source>
        <translation>variante de Viena</translation>
    </message>
    <message>
        <source>Capablanca-Duras variation</source>
        <translation>variante Capablanca-Duras</translation>
    </message>
    <message>
        <source>Hastings variation</source>
        <translation>variante de Hastings</translation>
    </message>
    <message>
        <source>Charousek (Petrosian) variation</source>
        <translation>variante Charousek (Petrosian)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>defensa semieslava</translation>
    </message>
    <message>
        <source>Noteboom variation</source>
        <translation>variante Noteboom</translation>
    </message>
    <message>
        <source>Koomen variation</source>
        <translation>variante Koomen</translation>
    </message>
    <message>
        <source>Junge variation</source>
        <translation>variante Junge</translation>
    </message>
    <message>
        <source>Abrahams variation</source>
        <translation>variante Abrahams</translation>
    </message>
    <message>
        <source>Tarrasch defence</source>
        <translation>defensa Tarrasch</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>gambito von Hennig-Schara</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>gambito Tarrasch</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>sistema Schlechter-Rubinstein</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>variante de Folkestone (sueca)</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>variante Rey Ardid</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>variante de Praga</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>variante Wagner</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>posición normal</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>variante Stoltz</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>ataque Harrwitz</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>línea posicional</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>variante clásica (5.Af4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>variante Ragozin</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>Ragozin</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>defensa semi-Tarrasch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>semi-Tarrasch</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>variante de San Sebastián</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>semi-Tarrasch con e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Gambito de dama rehusado, defensa semieslava</translation>
    </message>
    <message>
        <source>Botvinnik system (anti-Meran)</source>
        <translation>sistema Botvinnik (anti-Merano)</translation>
    </message>
    <message>
        <source>Ekstrom variation</source>
        <translation>variante Ekström</translation>
    </message>
    <message>
        <source>anti-Meran gambit</source>
        <translation>gambito anti-Merano</translation>
    </message>
    <message>
        <source>anti-Meran</source>
        <translation>anti-Merano</translation>
    </message>
    <message>
        <source>Lilienthal variation</source>
        <translation>variante Lilienthal</translation>
    </message>
    <message>
        <source>Szabo variation</source>
        <translation>variante Szabó</translation>
    </message>
    <message>
        <source>Alatortsev system</source>
        <translation>sistema Alatortsev</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>defensa Stonewall</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>Merano acelerada (variante Alekhine)</translation>
    </message>
    <message>
        <source>Rubinstein (anti-Meran) system</source>
        <translation>sistema Rubinstein (anti-Merano)</translation>
    </message>
    <message>
        <source>Romih variation</source>
        <translation>variante Romih</translation>
    </message>
    <message>
        <source>Meran variation</source>
        <translation>variante Merano</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>neo-Merano (variante Lundin)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>variante Merano</translation>
    </message>
    <message>
        <source>Pirc variation</source>
        <translation>variante Pirc</translation>
    </message>
    <message>
        <source>Reynolds&apos; variation</source>
        <translation>variante Reynolds</translation>
    </message>
    <message>
        <source>old main line</source>
        <translation>antigua línea principal</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>variante Blumenfeld</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>ataque Rellstab</translation>
    </message>
    <message>
        <source>Been-Koomen variation</source>
        <translation>variante Been-Koomen</translation>
    </message>
    <message>
        <source>Primitive Pillsbury variation</source>
        <translation>variante Pillsbury primitiva</translation>
    </message>
    <message>
        <source>Canal (Venice) variation</source>
        <translation>variante Canal (de Venecia)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>variante Rokhlin</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>variante Manhattan</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>variante anti-Cambridge Springs de Capablanca</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>defensa Cambridge Springs</translation>
    </message>
    <message>
        <source>Bogoljubow variation</source>
        <translation>variante Bogoljubov</translation>
    </message>
    <message>
        <source>Argentine variation</source>
        <translation>variante argentina</translation>
    </message>
    <message>
        <source>Anti-neo-orthodox variation</source>
        <translation>variante antineoortodoxa</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>ataque Pillsbury</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>variante neoortodoxa</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>sistema Tartakower (Makogonov-Bondarevsky)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>defensa ortodoxa</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Rubinstein)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>variante suiza (Henneberger)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>variante suiza</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>ataque Rubinstein (con Tc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>ataque Rubinstein</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>línea con Ad3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Defensa neo-Grünfeld</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Defensa neo-Grünfeld (Kemeri)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Neo-Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Defensa Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Grünfeld</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>gambito Spike</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>variante de Estocolmo</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>variante Lundin</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>gambito Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>gambito Grünfeld aceptado</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>variante del cambio moderna</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>variante Simagin menor</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>variante Simagin mejorada</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>variante de Sevilla</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Grünfeld con Af4 y e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>variante Makogonov</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Grünfeld con e3 y Ad3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>defensa Flohr</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Grünfeld con e3 y Db3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>variante Pachman</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>variante rusa con e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>variante rusa</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>variante Alekhine (húngara)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>variante Szabó (Boleslavsky)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>variante Byrne (Simagin)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>Smyslov</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Ataque neoindio (Seirawan)</translation>
    </message>
    <message>
        <source>Catalan opening</source>
        <translation>Apertura catalana</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalana</translation>
    </message>
    <message>
        <source>classical line</source>
        <translation>línea clásica</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>variante Zagoryansky</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>gambito Spassky</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Contragambito Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Contragambito Blumenfeld aceptado</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>variante Dus-Chotimirsky</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Defensa Dzindzichashvili</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Defensa bogoindia</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>celada Monticelli</translation>
    </message>
    <message>
        <source>Miles variation</source>
        <translation>variante Miles</translation>
    </message>
    <message>
        <source>Petrosian system</source>
        <translation>sistema Petrosian</translation>
    </message>
    <message>
        <source>Averbakh variation</source>
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Nimzovich variation (exaggerated fianchetto)</source>
        <translation>variante Nimzowitsch (fianchetto extendido)</translation>
    </message>
    <message>
        <source>Buerger variation</source>
        <translation>variante Buerger</translation>
    </message>
    <message>
        <source>Yates variation</source>
        <translation>variante Yates</translation>
    </message>
    <message>
        <source>Riumin variation</source>
        <translation>variante Riumin</translation>
    </message>
    <message>
        <source>anti-Queen&apos;s Indian system</source>
        <translation>sistema contra la india de dama</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Defensa nimzoindia</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Nimzoindia</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>ataque Mikenas</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>sistema Romanishin-Kasparov (Steiner)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>variante de los tres caballos</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>variante de los tres caballos</translation>
    </message>
    <message>
        <source>Spielmann</source>
        <translation>Spielmann</translation>
    </message>
    <message>
        <source>San Remo variation</source>
        <translation>variante de San Remo</translation>
    </message>
    <message>
        <source>Staahlberg variation</source>
        <translation>variante Ståhlberg</translation>
    </message>
    <message>
        <source>Saemisch</source>
        <translation>Sämisch</translation>
    </message>
    <message>
        <source>...b5 gambit</source>
        <translation>gambito con ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>gambito Adorján</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>variante Milner-Barry (de Zúrich)</translation>
    </message>
    <message>
        <source>Noa variation</source>
        <translation>variante Noa</translation>
    </message>
    <message>
        <source>Huebner variation</source>
        <translation>variante Hübner</translation>
    </message>
    <message>
        <source>5.Ne2 (Rubinstein)</source>
        <translation>5.Ce2 (Rubinstein)</translation>
    </message>
    <message>
        <source>Bronstein (Byrne) variation</source>
        <translation>variante Bronstein (Byrne)</translation>
    </message>
    <message>
        <source>Reshevsky variation</source>
        <translation>variante Reshevsky</translation>
    </message>
    <message>
        <source>without ...d5</source>
        <translation>sin ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>línea principal con ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>línea principal con ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>sistema Gligorić con 7...Cbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>sistema Gligorić con 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>sistema Gligorić</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>línea principal con 7...Cc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>línea principal con 8...dc y 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>línea principal con 8...Axc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Defensa india de rey</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>ataque Mengarini</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>anti-Grünfeld</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>gambito del Danubio</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>variante del contragolpe</translation>
    </message>
    <message>
        <source>Larsen system</source>
        <translation>sistema Larsen</translation>
    </message>
    <message>
        <source>Kavalek (Bronstein) variation</source>
        <translation>variante Kavalek (Bronstein)</translation>
    </message>
    <message>
        <source>fianchetto with ...Nc6</source>
        <translation>fianchetto con ...Cc6</translation>
    </message>
    <message>
        <source>Uhlmann (Szabo) variation</source>
        <translation>variante Uhlmann (Szabó)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>variante Simagin menor (Spassky)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>variante Panno</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>variante yugoslava</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>variante Panno yugoslava</translation>
    </message>
    <message>
        <source>fianchetto with ...Nd7</source>
        <translation>fianchetto con ...Cd7</translation>
    </message>
    <message>
        <source>Kramer system</source>
        <translation>sistema Kramer</translation>
    </message>
    <message>
        <source>accelerated Averbakh system</source>
        <translation>sistema Averbakh acelerado</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>sistema Makogonov (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>India de rey con e4 y g3</translation>
    </message>
    <message>
        <source>Pomar system</source>
        <translation>sistema Pomar</translation>
    </message>
    <message>
        <source>Semi-Averbakh system</source>
        <translation>sistema semi-Averbakh</translation>
    </message>
    <message>
        <source>Averbakh</source>
        <translation>Averbakh</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>ataque de los cuatro peones</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>línea dinámica</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>ataque de los seis peones</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>gambito florentino</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>con Ae2 y Cf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>variante del doble fianchetto</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>variante Ruban</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>formación Panno</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>línea principal Panno</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>variante ortodoxa</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>variante ortodoxa</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>línea principal ortodoxa</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>variante Zinnowitz</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>variante kazaja</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>variante Andersson</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>sistema Gligorić-Taimanov</translation>
    </message>
    <message>
        <source>Stein variation</source>
        <translation>variante Stein</translation>
    </message>
    <message>
        <source>Donner variation</source>
        <translation>variante Donner</translation>
    </message>
    <message>
        <source>Aronin-Taimanov variation (Yugoslav attack / Mar del Plata variation)</source>
        <translation>variante Aronin-Taimanov (ataque yugoslavo / variante Mar del Plata)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>Aronin-Taimanov</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>ataque Benko</translation>
    </message>
    <message>
        <source>Clemenz</source>
        <translation>Clemenz</translation>
    </message>
    <message>
        <source>Amar</source>
        <translation>Amar</translation>
    </message>
    <message>
        <source>Dunst</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>Ware</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Hammerschlag</source>
        <translation>Hammerschlag</translation>
    </message>
    <message>
        <source>Anti-Borg</source>
        <translation>Anti-Borg</translation>
    </message>
    <message>
        <source>Tennison</source>
        <translation>Tennison</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Halcón</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Semi-Benoni</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Grob invertida</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>San Jorge</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Robatsch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Gambito irlandés</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Ataque Levitsky</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Neoindia</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>maniobra liberadora de Capablanca</translation>
    </message>
    <message>
        <source>13.Qb1 (Maroczy)</source>
        <translation>13.Db1 (Maróczy)</translation>
    </message>
    <message>
        <source>13.Qc2 (Vidmar)</source>
        <translation>13.Dc2 (Vidmar)</translation>
    </message>
</context>
<context>
    <name>PanelLabel</name>
    <message>
        <source>Game list</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Jugadas inciertas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tablebase</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Humanos</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>white firzan</source>
        <translation>alferza blanca</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>alferza negra</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>elefante blanco</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>elefante negro</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>alferza</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
</context>
<context>
    <name>PieceSet</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>The name of a piece set, then the program that it comes with.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>the pawn on %1</source>
        <comment>subject</comment>
        <translation>el peón de %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>el caballo de %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>el alfil de %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>la torre de %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>la dama de %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>el rey de %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>el elefante de %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>la alferza de %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>el peón de %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>el caballo de %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>el alfil de %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>la torre de %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>la dama de %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>el rey de %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>el elefante de %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>la alferza de %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un peón</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>un caballo</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>un alfil</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>una torre</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>una dama</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>el rey</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>un elefante</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>una alferza</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 caballos</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 alfiles</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 torres</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 damas</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 elefantes</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 alferzas</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la calidad</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>una</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 peón</numerusform>
            <numerusform>%1 peones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>Notes by %1</source>
        <translation>Comentarios de %1</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>Posición final</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Análisis, tras %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>La única jugada</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Un sacrificio correcto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>todas las demás son mucho peores.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>entrega material sin perder nada con ello.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Saca primero las piezas menores.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>Era el momento de enrocar.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>Amenaza de las %1: %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>Las %1 no amenazan mate ni ganar material, y seguirían con %2.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Busca una victoria forzada.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Busca %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Cuida %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Pon otra pieza en juego.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Piensa en la seguridad de tu rey.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Busca una buena jugada para %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Mates</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Mates del pasillo</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Capturas de piezas sueltas</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Capturas de piezas mal defendidas</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Horquillas</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Clavadas</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Enfiladas</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Ataques a la descubierta</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Piezas atrapadas</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Sobrecargas</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Eliminaciones del defensor</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Ataques dobles</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Ataques a puntos débiles</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Amenazas de mate</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Coronaciones</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Ganancias de calidad</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Malas capturas</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Recapturas</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Jugadas intermedias</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Ahogados</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>La condición</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Jaques perpetuos</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Ataques al rey</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Brechas ante el rey</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Problemas de enroque</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Peones pasados</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Peones débiles</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Desarrollo lento</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Ganancias de tiempo</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Invasiones</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Piezas activas</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Piezas pasivas</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Avances centrales</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Rupturas de peones</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Finales ganados echados a perder</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Finales de tablas echados a perder</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Otras combinaciones</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Sin causa clara</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>una victoria en %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>un mate en %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>un mate del pasillo en %1</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>la captura de una pieza indefensa</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>la captura de una pieza mal defendida</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>una horquilla</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>una clavada</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>una enfilada</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>un ataque a la descubierta</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>el encierro de una pieza</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>un golpe a un defensor sobrecargado</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>la eliminación de un defensor</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>un ataque doble</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>un ataque a un punto débil</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>una jugada intermedia</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>un ataque de mate que gana material</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>una coronación</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>la ganancia de la calidad</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>un jaque perpetuo</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>un ataque al rey</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>un peón pasado peligroso</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>una ganancia de tiempo</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>una invasión</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>un juego más activo</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>una ruptura de peones</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>un avance en el centro</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>una forma de ganar material</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>deja %1 colgando.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>no captura %1, que no tiene defensa.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>deja %1 sin defensa suficiente.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>no captura %1, que no tiene defensa suficiente.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>pierde la calidad.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>pasa por alto %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>la captura en %1 cuesta más de lo que gana.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>no recaptura en %1.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>ahoga al rey.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>la condición ya no puede cumplirse.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>pasa por alto una victoria forzada.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>debilita el refugio del rey.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>deja pasar la ocasión de abrir el rey rival.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>cuesta el derecho a enrocar.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>aplaza el enroque, y era el momento.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>deja pasar la ocasión de impedir el enroque rival.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>debilita los peones.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>deja pasar la ocasión de debilitar los peones rivales.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>lleva a un mal cambio.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>pasa por alto un buen cambio.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>descuida el desarrollo.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>deja %1 con pocas jugadas seguras.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>echa a perder un final ganado.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>echa a perder un final que se podía aguantar.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>pierde %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>pasa por alto una forma de ganar %1.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>el motor valora mucho peor la posición que resulta.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>permite %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>Tras %1, %2 ataca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>Tras %1, %2 clava %3 contra %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>Tras %1, %2 ataca %3 y, detrás, %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 descubre %2, que ataca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>Tras %1, %2 no tiene casilla segura.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>Tras %1, %2 no puede a la vez capturar en %3 y defender %4.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 elimina %2, que defiende %3.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>Tras %1, %2 están bajo ataque a la vez.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>Tras %1, %2 está bajo ataque.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>El orden correcto es %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 amenaza mate en %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>El peón corona en %2 tras %1.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>La línea es %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>Tras %1, %2 apuntan al rey.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>Tras %1, %2 tiene menos peones delante.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>Tras %1, %2 ya no puede enrocar.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>Tras %1, ningún peón puede frenar %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>Tras %1, %2 queda aislado.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>Tras %1, %2 queda doblado.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 cambia %2 por %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 desarrolla %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 expulsa %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>Tras %1, %2 está en campo rival.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>Tras %1, %2 está más cerca del centro.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>Tras %1, %2 tiene más alcance.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>Tras %1, %2 gana espacio.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>Tras %1, ha costado %2.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Eso gana %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gana %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>La línea empieza con %1.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>La línea sigue con %1.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Eso gana material.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>Posición inicial.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1: pasan el turno.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>%1: enroque corto</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>%1: enroque largo</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 de %2 captura %3 en %4</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>al paso</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>corona %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>check</source>
        <translation>jaque</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Juegan las blancas.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Juegan las negras.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>%1: quedan %2 min %3 s.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Ahogado</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Jaque a la descubierta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Jaque</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposición</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>Pieza colgada</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Ganar la calidad</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambito</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Material suficiente</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Material insuficiente</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Peón pasado</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Peón aislado</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Peones doblados</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>El peón avanza en línea recta y captura una casilla hacia delante en diagonal.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>El caballo salta dos casillas en una dirección y una hacia un lado.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>El alfil solo va por las diagonales.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>La torre solo va por las filas y las columnas.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>La dama se mueve por una fila, una columna o una diagonal.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>El rey se mueve de casilla en casilla.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>Le toca al otro bando.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>El peón no puede capturar de frente.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>El peón avanza una casilla, o dos en su primera jugada.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>El peón solo va en diagonal para capturar.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Un peón solo se puede capturar al paso justo después de su avance doble, y con el rey a salvo.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>El rey seguiría en jaque.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>Ahí el rey estaría en jaque.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>Para enrocar, ni el rey ni la torre pueden haberse movido.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>El rey pasaría por una casilla atacada.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>No se pudo iniciar %1.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 no responde.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 se cerró inesperadamente.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 envía más de lo que se puede leer.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 eligió una jugada ilegal.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 no puede jugar esta posición.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>%1 se está iniciando…</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 no ha dado ninguna evaluación.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 aún se estaba iniciando.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>%1 no puede tener en cuenta la condición o la regla de coronación de esta partida.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>En esa casilla hay una pieza del mismo color.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>Hay otra pieza en el camino, y solo el caballo puede saltar.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Esa pieza está clavada: el rey quedaría en jaque.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Una pieza estorba el enroque.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>El rey no puede enrocar mientras está en jaque.</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Suele ganarse</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Suelen ser tablas</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Dama contra dos alfiles</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Dama contra dos caballos</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Dama contra alfil y caballo</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dama contra torre</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Dos alfiles contra alfil</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Dos alfiles contra caballo</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Dos alfiles y caballo contra torre</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Torre y alfil contra torre</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Alfil contra rey solo</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Caballo contra rey solo</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Torre contra alfil</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Torre contra caballo</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>Siempre tablas</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>Suelen ser tablas, aunque el libro antiguo lo da por ganado</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>La alferza se mueve una casilla en diagonal.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>Un elefante salta exactamente dos casillas en diagonal.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>Otra pieza estorba el paso, y una torre no puede saltar.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>En el shatranj un peón solo avanza una casilla, incluso en su primera jugada.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>En el shatranj no hay enroque.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 no juega al shatranj.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln jugada del repertorio por repasar</numerusform>
            <numerusform>%Ln jugadas del repertorio por repasar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Aprender %Ln jugada nueva</numerusform>
            <numerusform>Aprender %Ln jugadas nuevas</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Resolver problemas</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Se adaptan a tu nivel</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Tu Elo: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 de %2 hoy</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Listo por hoy</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemas fallados</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Revisa una partida y sus errores vendrán aquí</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>Los problemas que falles vuelven aquí</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Nada pendiente. %Ln tarjeta en total</numerusform>
            <numerusform>Nada pendiente. %Ln tarjetas en total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln error por corregir</numerusform>
            <numerusform>%Ln errores por corregir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln problema por repetir</numerusform>
            <numerusform>%Ln problemas por repetir</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>De tus partidas revisadas</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Los fallaste antes</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Hacer tablas</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Completado sin fallos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Has intentado todos los problemas de ese tema. Con un archivo de problemas tendrás más.</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Un final esencial</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilada</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Ataque a la descubierta</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Pieza colgada</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Pieza atrapada</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Captura del defensor</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Interferencia</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Jugada intermedia</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Despeje</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Rayos X</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrificio</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Jugada tranquila</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Jugada defensiva</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promoción</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Peón avanzado</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Mate en 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Mate en 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Mate en 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Mate en 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Mate en 5 o más</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Mate del pasillo</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Mate de la coz</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Medio juego</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Final de peones</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Final de torres</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Final de alfiles</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Final de caballos</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Final de damas</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Final de damas y torres</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>A la fila le faltan campos.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>El FEN no es una posición legal.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Las jugadas no son legales, o la última no es de quien resuelve.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>El Elo no es un número entero.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Finales de peones</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Finales de damas</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Finales de torres</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Alfiles y caballos</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>WebPageWriter</name>
    <message>
        <source>Start of the game</source>
        <translation>Inicio de la partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Final de la línea</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Juegan las blancas</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Juegan las negras</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N.º %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>No consta ninguna solución.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fondo</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Usar las evaluaciones del archivo</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>Las partidas con evaluaciones tardan menos, y las ya revisadas no se tocan.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Empezar la revisión</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>¿Revisar %Ln partida y guardar las notas en %1?</numerusform>
            <numerusform>¿Revisar %Ln partidas y guardar las notas en %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Conserva las revisiones terminadas y deja las demás partidas como están.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>Las revisiones irán a %1 cuando hayas guardado o deshecho allí tus cambios.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>La revisión de %3 está en pausa tras %L1 de %L2 partidas.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>Revisando %3: %L1 de %L2 partidas.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>No move can be made here.</source>
        <translation>Aquí no se puede hacer ninguna jugada.</translation>
    </message>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Durante las jugadas de ventaja, ninguna pieza puede pasar de la cuarta fila.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Coronación: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Jugada posible</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>En jaque</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Jugada anticipada</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Última jugada</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Tablero de ajedrez</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Mayús y una flecha activan el cursor de casillas. Intro toma y suelta las piezas.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Leer un libro</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usar esta posición</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Algebraica</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Leyendo el libro…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Estudiar la partida</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Cambiar la posición…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Mostrar las jugadas en notación moderna</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Exportar las partidas como PGN…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportar o imprimir</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Abrir la partida en su propia pestaña, para analizarla o corregir una jugada incierta</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Resolver %Ln problema</numerusform>
            <numerusform>Resolver sus %Ln problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Haz clic en una jugada o un diagrama para verlo aquí. Después, Izquierda y Derecha recorren las jugadas.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>Esta jugada es incierta en el libro. Estudia la partida para elegir otra lectura.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Buscar en el libro</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Intro va a la coincidencia siguiente, y Mayús+Intro a la anterior.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No se encuentra</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>El texto del libro</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Las páginas anteriores</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Seguir leyendo</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>Falta la imagen. Colocar su posición…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Jugadas para elegir</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Elige una jugada (Arriba, Abajo) y hazla (Derecha)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>La doy yo</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>La recibo yo</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Puntuada</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Colocar una posición…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>Su nombre en Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Enlace para un alumno</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Quién la da</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Una partida nueva</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Buscar rival</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Enviar el desafío</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Crear el enlace</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>Lichess solo permite a un programa jugar blitz mediante un desafío. Elige 10 minutos o más, o un amigo.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Escribe el nombre de tu amigo en Lichess. Solo lleva letras, cifras, guiones y guiones bajos.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>Lichess no puede empezar una partida desde esta posición.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Para jugar con ventaja, elige un amigo o un enlace.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>La primera jugada de ventaja ya está hecha: e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Las dos primeras jugadas de ventaja ya están hechas: e4 y d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Tu alumno no necesita una cuenta.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Una partida con ventaja no puntúa. Lichess no puede imponer la ventaja de tablas, el peón marcado, el mate en una casilla elegida, el enroque sin torre ni las reglas de club.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Partidas famosas comentadas para reproducir</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Paul Morphy, de Nueva Orleans, tenía veinte años cuando ganó el Primer Congreso Americano de Ajedrez. Aquí hay partidas del torneo, otras jugadas en Nueva York aquel año y una de su niñez. Fíjate en lo rápido que salen sus piezas.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>En 1858 Morphy zarpó hacia Europa para medirse con sus mejores jugadores. Venció a Harrwitz y a Anderssen en sendos encuentros y jugó ocho partidas a la vez sin ver los tableros. Volvió a casa al año siguiente y pronto dejó el ajedrez serio.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Contra jugadores más débiles, Morphy empezaba sin un peón, un caballo, una torre o más. Quien da ventaja debe atacar antes de que se note el material que le falta, así que estas partidas enseñan a atacar y muestran los errores de los defensores.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>Tras un mate que todo principiante debe conocer vienen casi tres siglos de ajedrez: las celadas de Greco, los peones de Philidor, los sacrificios de Anderssen y los pacientes ataques de Steinitz, el primer campeón del mundo.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Pídela otra vez para ver la jugada.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>Tenías algo mucho mejor.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Sí, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>El peligro no es %1.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Esa jugada es un error grave. ¿Qué pueden hacer ahora las %1? Juega la respuesta en el tablero.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>Tu jugada %1 es un error grave: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>El archivo se editó mientras tanto, así que no se ha cambiado nada. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>No había nada que cambiar.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>Se fusionó %Ln duplicado con la mejor copia.</numerusform>
            <numerusform>Se fusionaron %Ln duplicados con las mejores copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Selecciona de 2 a %L1 partidas para fusionarlas.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>Se omitió %Ln partida con otra posición inicial.</numerusform>
            <numerusform>Se omitieron %Ln partidas con otra posición inicial.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add games from other files</source>
        <translation>Añadir partidas de otros archivos</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>Se añadió %Ln partida. Guarda el archivo para conservarla.</numerusform>
            <numerusform>Se añadieron %Ln partidas. Guarda el archivo para conservarlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Elige los archivos que quieres unir</translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Permitir el enroque sin la torre que falta</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sin condición</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>El jugador más fuerte puede comprometerse a dar mate de una sola manera.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>El rey debe recibir el mate en esa casilla. Con cualquier otro mate, o con tablas, pierde quien da la ventaja.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Esa pieza debe dar el mate y no puede coronar. Si la capturan, o si la partida termina de otro modo, pierde quien da la ventaja.</translation>
    </message>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>Solo la condición, sin otra ventaja</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Jugadas hechas aquí</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Las blancas ganaron %L1, empataron %L2 y perdieron %L3.</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>El Elo medio de quienes hicieron la jugada</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>El número de partidas que tienen la jugada en una variante</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>La jugada de tu repertorio, o su respuesta a esta</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Esta jugada está en tu repertorio.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>Tu repertorio no tiene respuesta a esta jugada.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Tu repertorio responde %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Settled</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Línea %L1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>El libro dice «%1».</translation>
    </message>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Jugada incierta %1 de %2</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Siguiente jugada incierta</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Suelta %Ln partida en un archivo</numerusform>
            <numerusform>Suelta %Ln partidas en un archivo</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Se copian. Mantén Mayús para moverlas.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Uno nuevo o uno que ya existe</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Finales esenciales</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Aprende el método y luego gana o haz tablas contra el motor</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>Los mates básicos</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>Change the engine</source>
        <translation>Cambiar el motor</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Añadir un motor</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Elegir el programa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Comando</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumentos</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>Car&amp;peta</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Su mensaje: %1</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>No existe la carpeta %1.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>Esperando la respuesta del motor…</translation>
    </message>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Sirve cualquier motor UCI. Si está en otra máquina, el comando es «ssh» y los argumentos son «servidor stockfish».</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>El nombre del propio motor</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Indica el programa del motor.</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>¿Amenaza?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>El motor está apagado.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Prof. %1</translation>
    </message>
    <message>
        <source>%L1 kN/s</source>
        <translation>%L1 kN/s</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Esta posición no se puede analizar.</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrado</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>El motor integrado forma parte del programa, así que no tiene registro.</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Dejarlo por ahora</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Mostrar las partidas en vez de las jugadas, primero las de mayor Elo</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Partidas que llegaron a esta posición</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Solo las partidas que %1 jugó con este color</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>Indexando %1: %2%</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Ninguna partida llegó a esta posición.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Ninguna partida que pase el filtro llegó a esta posición.</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Aquí no hay otras partidas. Elige arriba un archivo para explorar.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Ninguna partida continuó desde esta posición.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Contar también las jugadas de las variantes</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Usar esta ventaja</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Estas cifras proceden de partidas entre los propios niveles de Adoube, así que son orientativas.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu Elo</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Elo de las blancas</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Elo del rival</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Elo de las negras</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>La partida está bastante igualada sin ventaja.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Deberías dar: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Deberías recibir: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>Tienes una partida en curso en Lichess, que prohíbe toda ayuda. Por eso los motores, las pistas, las revisiones, el explorador, las tablas de finales y todo lo demás de esta pestaña están desactivados hasta que termine.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego limpio</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Abrir una dirección web</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>La dirección de una partida o un estudio de Lichess, o de un archivo PGN:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Espera a que termine esta descarga, o detenla.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Descargando las partidas de %1 de %2…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>%Ln partida nueva por ahora.</numerusform>
            <numerusform>%Ln partidas nuevas por ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Seguir descargando</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>Se ha descargado %Ln partida nueva de %1.</numerusform>
            <numerusform>Se han descargado %Ln partidas nuevas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>%1 no tiene partidas nuevas.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>Revisarlas</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Prepararse contra este jugador</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Abrir las partidas</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«%1» no es una dirección web.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>chess.com no entrega partidas sueltas. Descarga las partidas de uno de los jugadores.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Descargando de %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Descargar partidas en línea</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>De quién</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mías</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>De un rival</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>Las partidas pasan a ser una de tus colecciones, y la próxima vez solo se descargan las nuevas. No hace falta iniciar sesión.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>Un nombre de usuario solo lleva letras, cifras, guiones y guiones bajos.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>puede que el disco esté lleno</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 no se puede leer: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 no es de ajedrez: no contiene partidas ni posiciones en PGN, FEN, EPD o notación descriptiva inglesa.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 es un archivo comprimido dañado: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 supera, al expandirse, el límite para un archivo comprimido de su tamaño. Si es de confianza, descomprímelo antes.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 es demasiado grande para abrirlo: el límite es 1 GB de texto.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 tiene en la línea %2 una partida que supera el límite de %3 MB.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 está en notación descriptiva y supera el límite de %2 MB para esa notación. Divídelo.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 no se leyó hasta el final.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 no se puede escribir: %2. No se modificó nada en el disco.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 está ocupado: otro programa está escribiendo en él. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 fue modificado por otro programa después de abrirse.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>Otro programa ha reescrito %1, así que ya no se pueden copiar de él las partidas que no editaste.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 usa una codificación que no admite «%2». UTF-8 sí lo admite.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 no es un archivo PGN simple. Guarda las partidas con otro nombre.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 tiene más de %2 partidas, demasiadas para un repertorio.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 no es un libro en notación descriptiva.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Ambos colores</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Cualquier parte del evento o del lugar.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Escribe los años así: 1858, 1857-1859 o -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Escribe el Elo así: 2600- o 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Escribe el material con letras inglesas (K rey, Q dama, R torre, B alfil, N caballo, P peón): RB v R, o KRP v KR para contar los peones.</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Una parte del nombre, o el nombre entero entre comillas. No importan las mayúsculas ni los acentos.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Un código como C33, o parte del nombre.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>La partida se ha guardado como «%1».</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedLessonPage</name>
    <message>
        <source>Chaturanga</source>
        <translation>Chaturanga</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Esa jugada no. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Cómo se juega al chaturanga</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Esta jugada captura un rey, y tu bando ha perdido uno. Puedes liberar a los dos, una vez por partida.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Canjear los reyes</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Retener al cautivo</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>¿Abandonar la partida por %1?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, rendirse</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Dos contra dos, como en el whist</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Jugar con el dado</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Cada tirada dice qué debe moverse: 5 el rey o un peón, 4 el elefante, 3 el caballo, 2 el barco.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Aprender los movimientos</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Abrir una partida guardada…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dos contra dos</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>Los compañeros se sientan enfrente, y empieza Rojo. Captura los dos reyes enemigos para ganar.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Fácil, Medio y Fuerte son el ordenador. Nadie avisa del jaque, y cada barco puede atacar a un rey en su primera jugada.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Esta posición</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Volver al tablero (Esc)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Solo las partidas que llegan a la posición del tablero, por cualquier orden de jugadas.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Solo las partidas que están más de una vez en el archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Exportar %Ln partida…</numerusform>
            <numerusform>Exportar %Ln partidas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Exportar la lista…</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>Se conserva la copia mejor comentada de cada partida, y también las que tienen otras notas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>Se conservará %Ln copia con otras notas.</numerusform>
            <numerusform>Se conservarán %Ln copias con otras notas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Eliminar %Ln copia sobrante</numerusform>
            <numerusform>Eliminar %Ln copias sobrantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Revisar las partidas elegidas o, si no, todas las de la lista</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Copiar, mover o cambiar las partidas seleccionadas</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Imprimir las partidas seleccionadas</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Eliminar %Ln partida</numerusform>
            <numerusform>Eliminar %Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>La revisión se ha detenido porque han cambiado las jugadas de su partida.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>La revisión de la partida %L1 está lista.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Pista: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Jugada anterior (Izquierda)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Jugada siguiente (Derecha)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abrir la partida</translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 de %Ln partida</numerusform>
            <numerusform>%L1 de %Ln partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln notas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln variante</numerusform>
            <numerusform>%Ln variantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Ordenar por: %1</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordenar</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Tus partidas y archivos con las de otros</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Todas mis partidas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln partida para buscar, revisar y comentar</numerusform>
            <numerusform>%Ln partidas para buscar, revisar y comentar</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jugar contra la máquina</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Cada partida que terminas se guarda aquí, para que la reproduzcas y la revises. Aún no has terminado ninguna.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>Los clásicos</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Partidas famosas, comentadas</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nueva colección…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>Falta el archivo</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Quitar de esta página y conservar el archivo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Mis últimas partidas</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Buscar un término</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Ningún término coincide</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Prueba con una palabra más corta o borra la búsqueda.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Cf3, g1f3, N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Escribir una jugada y pulsar Intro</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Mayús+flecha</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Mostrar el cursor de casillas, que luego se mueve con las flechas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Cancelar una jugada o una jugada anticipada</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Arrastre derecho</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Dibujar una flecha; Mayús, Alt o ambas cambian su color</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Dibujar un círculo</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Recorrer la partida</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>Acerca de Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Juega al ajedrez, reproduce los clásicos y da ventaja.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Tomar o soltar la pieza del cursor</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>De la India a Morphy, con algo que jugar en cada parada</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Este recorrido sigue el artículo sobre ajedrez de la New International Encyclopaedia, de hacia 1905. Señala dónde los historiadores piensan hoy otra cosa.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Problemas de shatranj</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gana en %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>Las lecturas que recomienda el artículo</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Forbes trata de los orígenes, y gran parte de su relato ya no se acepta. La History of Chess de Murray (Oxford, 1913) lo corrige.</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Aprender chaturanga</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Aprender shatranj</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Resolver el mate de Dilaram</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Jugar desde una formación</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Probar la nueva dama</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Jugar una partida de Greco</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Lograr las tablas de Philidor</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Jugar con pieza tocada</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Recibir peón y dos salidas</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Reproducir la partida de la Ópera</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Mueve una pieza y juega contra la máquina</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Donde lo dejaste</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>Mover a Mis partidas</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Añadir la partida a Mis partidas</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Reanudar la partida</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Recuperar los cambios</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Jugar con ventaja</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Con un amigo</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>En este tablero</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Repasa tu última partida</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Subir la escalera</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Menos ventaja a medida que ganas</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lección %1 de %2</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>De un peón a la dama</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>¿Eres principiante? Empieza aquí</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>En Lichess</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>Indexando %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>Lo que permites</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>Lo que pasas por alto</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Colores y ritmos</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Fases de la partida</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Tiempo que queda en tu reloj</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>Estas partidas no registran los relojes.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Precisión a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Elo a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Puntuación a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Victorias, tablas, derrotas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>Victorias: %L1, tablas: %L2, derrotas: %L3. Precisión: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Los jugadores de tu nivel logran un %1, con una precisión del %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>De momento no hay errores de este tipo.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Tú: %1. Los jugadores de tu nivel, en otras tantas jugadas: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Tú: %1. Los jugadores de tu nivel: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Ventajas convertidas</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Posiciones perdidas salvadas</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>Hacen falta partidas de al menos dos días.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aperturas con blancas</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aperturas con negras</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Barra: tú. Línea: otros.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>Qué va mal en tus partidas, y qué va bien</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>Los últimos 12 meses</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Las últimas 100 partidas</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Ambos colores</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>%L1 de %L2 partidas revisadas</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>«Otros» son jugadores del mismo Elo en partidas rápidas de Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>Estas partidas no indican el Elo, así que «Otros» son jugadores de unos %1 en partidas rápidas de Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>Ninguna partida es de ese periodo y color.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>Esta página repasa las partidas de un jugador y muestra qué errores se repiten y qué trabajar. Juega aquí algunas partidas, o abre un archivo de partidas de Lichess, de chess.com o de tu club.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jugar contra el ordenador</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Abrir un archivo de partidas…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Qué trabajar</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Practicar %Ln posición</numerusform>
            <numerusform>Practicar %Ln posiciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>Ver %Ln partida</numerusform>
            <numerusform>Ver %Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Haz clic en una barra para ver sus partidas.</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Practicarlas</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Menos ventaja a medida que ganas</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Si ganas, subes un peldaño; si pierdes, bajas uno. Arriba del todo, toma el relevo un rival más fuerte. No cuentan las partidas con pistas o jugadas rectificadas.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Tu Elo ronda los %1 puntos. Partidas contadas: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Tu Elo aparecerá aquí tras unas seis partidas igualadas.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Rival: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Partida %1 de %2 para conocer tu nivel. También puedes elegir tú el rival.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Peldaño %1 de %2: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Juegas con blancas, sin ventaja.</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Jugar este peldaño</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>Tus primeras partidas sirven para conocer tu nivel y pueden hacerte subir o bajar mucho.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Victorias: %1, tablas: %2, derrotas: %3</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Igualada con un Elo de unos %1</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>Las blancas exigen mate en cincuenta jugadas; si no, la partida es tablas.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>Las negras exigen mate en cincuenta jugadas; si no, la partida es tablas.</translation>
    </message>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>Compongo: puedes tocar una pieza sin tener que moverla.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>La pieza está bien colocada. La próxima que toques tendrás que moverla.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Demasiado tarde: di «compongo» antes de tocar una pieza.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Ocultar un error de colocación</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Coronar solo en una pieza capturada</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Reglas actuales</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Reglas de club</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>La pieza que toques debe moverse, salvo que antes pulses J para decir «compongo». El bando más débil puede exigir mate en cincuenta jugadas. Si se detecta un error de colocación en las cuatro primeras jugadas, la partida empieza de nuevo.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Las reglas de la FIDE, sin «pieza tocada, pieza jugada».</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Corregir los errores</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>De las reglas a los viejos gambitos</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Lecciones completadas: %1 de %2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>Practica los mates básicos</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Aprende de los expertos</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Observa a dos ordenadores</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>A tu ritmo, con los términos</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Juega la antigua tabla de la fuerza de mate</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Elegir un archivo de referencia</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Jugadas probables</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Un jugador con Elo</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Esta posición no se puede analizar.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>No se han podido leer algunos de tus ajustes. El archivo dañado se conserva como «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>No se puede escribir «%1», así que no se recordarán tus preferencias.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>El archivo de tu progreso estaba dañado, así que se ha creado uno nuevo. El anterior se conserva como «%1».</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>No se puede leer ni escribir tu progreso en «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>«%1» es de una versión posterior de Adoube, así que tu progreso no se muestra ni se registra.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventajas</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Estudiar</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Libros antiguos</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motores</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Archivos de partidas</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Instalación</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Arquitectura</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>El manual de Adoube %1. Está en inglés.</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Contribuir</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>Los juegos antiguos</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Colecciones y búsqueda</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Compartir e imprimir</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Partidas en línea</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Juega la jugada correcta. Las siguientes se conservarán.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Juega las dos jugadas que faltan. Las siguientes se conservarán.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>La partida se ha corregido y se conservan todas las jugadas siguientes.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>La última jugada ya no era posible y se ha quitado. Deshacer recupera la línea anterior.</numerusform>
            <numerusform>Las últimas %Ln jugadas ya no eran posibles y se han quitado. Deshacer recupera la línea anterior.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Escribe una jugada y pulsa Intro</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Aquí no se puede hacer ninguna jugada.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Pulsa Fin para volver a la posición actual.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>No se puede pasar el turno.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Mostrar la partida como la imprime el libro, o como lista de jugadas</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Da mate. Jugadas restantes: %1 de %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Jugada de ventaja %1 de %2</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Debes mover el rey</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Debes mover la pieza de %1</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Debes capturar la pieza de %1</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Mueve las piezas de ambos bandos, o pega una partida o una posición.</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>La partida espera</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Compartir o imprimir</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>Juega tu rival</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Añadir archivos a tus colecciones</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationRail</name>
    <message>
        <source>Places</source>
        <translation>Navegación</translation>
    </message>
</context>
<context>
    <name>adoube::NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Empezar la partida (Intro)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Reglas antiguas de club, como pieza tocada</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Juegas con blancas.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Juegas con negras.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>Los colores se sortearán.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>Empiezan las blancas.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>Empiezan las negras.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>Las piezas de la primera fila se colocan al azar.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>Con tu Elo de unos %1, sumarás cerca del %2% de los puntos.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Haz clic en una pieza para quitarla del tablero como ventaja.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Rival: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>No hay reloj.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Reloj: %1.</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Como espectador</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Formación de apertura</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>Las piezas son lentas, así que los antiguos solían partir de una formación de doce jugadas.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>Las puntuaciones de los niveles son para el ajedrez.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>El entrenador te detiene tras un error grave, así que la partida no puntúa.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>La alferza se mueve una casilla en diagonal y el elefante salta dos. Se gana por mate, ahogado o rey solo.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>Solo se muestra el principio. El resto se conserva.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Escribe un comentario</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Jugada brillante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Jugada interesante</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Jugada dudosa</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Ventaja decisiva blanca</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Ventaja blanca</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Ligera ventaja blanca</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Posición incierta</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Ligera ventaja negra</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Ventaja negra</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Ventaja decisiva negra</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Más símbolos</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>La única jugada</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Una novedad</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>Con la idea</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Dirigida contra</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>Es mejor</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>Es peor</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Ventaja de espacio</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Ventaja de desarrollo</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Con iniciativa</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Con ataque</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>Con compensación</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Con contrajuego</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Apuros de tiempo</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimir un diagrama aquí</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>Las tablas</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>la ventaja de las tablas</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Dos jugadas</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Peón y salida</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un peón</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Peón y dos jugadas</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Peón y tres jugadas</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>La calidad</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la calidad</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Caballo de dama</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>el caballo de dama</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Caballo de rey</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>el caballo de rey</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Alfil de dama</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>el alfil de dama</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Dama por torre</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>la dama por una torre</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Torre de dama</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>la torre de dama</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Dama por caballo</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>la dama por un caballo</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Torre y peón</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>torre y peón</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>torre, peón</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Dos caballos</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>los dos caballos</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Torre y caballo</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>torre y caballo</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>torre, caballo</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la dama</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Dos torres</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>las dos torres</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>Las blancas dan %1</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>Las negras dan %1</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Las blancas juegan sin %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Las negras juegan sin %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>peón y salida</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>la salida</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>dos jugadas</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>tres jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Sin ventaja</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>Las tablas cuentan como victoria de las %2</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>Las %2 mueven primero</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>Las %2 empiezan con dos jugadas seguidas</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>Las %1 juegan sin el peón f y las %2 mueven primero</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>Las %1 juegan sin el peón f y las %2 empiezan con dos jugadas seguidas</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>Las %1 juegan sin el peón f y las %2 empiezan con tres jugadas seguidas</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>Las %1 juegan con una torre menos y las %2, con un caballo menos</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>Las %1 juegan sin el caballo de la columna b</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>Las %1 juegan sin el caballo de la columna g</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>Las %1 juegan sin el alfil de la columna c</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>Las %1 juegan sin dama y las %2, con una torre menos</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>Las %1 juegan sin la torre de la columna a</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>Las %1 juegan sin dama y las %2, con un caballo menos</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>Las %1 juegan con una torre menos y sin el peón f</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>Las %1 juegan sin caballos</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>Las %1 juegan con una torre y un caballo menos</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>Las %1 juegan sin dama</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>Las %1 juegan sin torres</translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1; tú llevas blancas.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1; tú llevas negras.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Unos %L1 puntos Elo</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Más ventajas y condiciones</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Ventaja justa</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>La recibo yo</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>La dan las negras</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>La doy yo</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>La dan las blancas</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Justa para ti</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCard</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Escribe algo</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>La partida sigue allí.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>Tu rival pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Tu rival se ha ido.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Reclamar la victoria</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Declarar tablas</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Tu rival se ha ido. Podrás reclamar la partida en %n segundo.</numerusform>
            <numerusform>Tu rival se ha ido. Podrás reclamar la partida en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Por juego limpio, los motores, las pistas y toda otra ayuda están desactivados hasta que termine la partida.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Has pedido deshacer tu jugada.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Has ofrecido tablas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>Queda %Ln hora para esta jugada. No hay ayuda mientras esta pestaña esté abierta.</numerusform>
            <numerusform>Quedan %Ln horas para esta jugada. No hay ayuda mientras esta pestaña esté abierta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Anular</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Vuelve a iniciar sesión para regresar a tu partida en Lichess.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>No hay un llavero que guarde tu sesión, así que solo dura hasta que salgas.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Has cerrado la sesión aquí. Por precaución, revoca también Adoube en los ajustes de seguridad de tu cuenta de Lichess.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Nadie ha aceptado tu oferta de partida.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>Tu oferta espera en Lichess. La partida aparecerá aquí cuando alguien la acepte.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 ha rechazado tu desafío.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Tienes un desafío en Lichess.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>Tu partida se abrirá cuando vuelva la conexión.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usar esta posición</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>No se ha podido abrir un navegador. Copia la dirección y ábrela en uno de este ordenador.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Jugar en línea</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>Contra personas en Lichess, también con ventaja</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Tus partidas y desafíos</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Sesión iniciada como %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Descargar mis partidas…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>Lichess se ha abierto en tu navegador. Autoriza allí a Adoube y vuelve.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Iniciando sesión…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>Lichess es un sitio gratuito con jugadores de todos los niveles. Inicias sesión en tu navegador, así que Adoube nunca ve tu contraseña. Mientras juegas allí, toda la ayuda de Adoube está desactivada.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Iniciar sesión en Lichess</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Nada por ahora. Los desafíos que recibas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Buscando rival…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Dejar de buscar</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Envía este enlace a tu alumno. La partida empieza cuando lo abra.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invitado</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 te desafía.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>Por correspondencia</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>Juega esta en Lichess</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Solo se puede ver la primera partida del archivo.</numerusform>
            <numerusform>Solo se pueden ver las primeras %Ln partidas del archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>No se pudo leer %Ln pasaje. El texto se conserva.</numerusform>
            <numerusform>No se pudieron leer %Ln pasajes. El texto se conserva.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Abrir otro archivo…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>La partida sin terminar está ahora en Mis partidas.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>No hay texto que pegar.</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>Se muestran todas las partidas que se han podido leer hasta el final.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>Se ha supuesto que la codificación es %1.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Cambiar la codificación…</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Un archivo solo se puede reabrir con otra codificación si no tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Jugadas inciertas en este libro: %L1.</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Cada partida que terminas se guarda aquí. Aún no has terminado ninguna.</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>¿Descartar estos cambios para siempre?</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>La partida sin terminar está ahora en «%1».</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Estas son las partidas de un libro.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Estilo romántico</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Un amigo aquí</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Ver dos máquinas</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Juega los gambitos antiguos y prefiere atacar a conservar el material</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Girar el tablero tras cada jugada</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 no puede jugar con una condición, con la regla antigua de coronación ni con el enroque sin torre. Adoube sí.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>Esperando al motor…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Te detiene tras un error grave y te deja intentarlo de nuevo. La partida no puntúa.</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>En línea…</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Respuestas rápidas</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Juega casi al instante, en vez de pensar tanto como una persona</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>De %L1 a %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elegir una carpeta</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>La partida se ha copiado como PGN.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>La posición se ha copiado como FEN.</translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>El diagrama se ha copiado.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dibujos SVG</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Guardar un diagrama</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>El diagrama no se guardó: su nombre debe terminar en .png o .svg.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>Se ha guardado «%1».</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Selecciona hasta %L1 partidas para copiar. Si son más, cópialas a un archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>Se copió %Ln partida como PGN.</numerusform>
            <numerusform>Se copiaron %Ln partidas como PGN.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>Se ha copiado la partida, sin tiempos ni notas del motor.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Guardar como página web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Selecciona hasta %L1 partidas para imprimir.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Una animación puede tener como máximo %L1 jugadas.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Exportar como GIF animado</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>Imágenes GIF</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>Las páginas se han enviado a la impresora.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>No se han podido imprimir las páginas.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Cerrar este panel</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Mover piezas</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Borrar piezas</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>Carp&amp;eta…</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Elegir una carpeta de piezas</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>«%1» no contiene un juego de piezas. Un juego consta de doce archivos SVG, llamados wK.svg, wQ.svg y así hasta bP.svg.</translation>
    </message>
    <message>
        <source>Adoube</source>
        <translation>Adoube</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Usar las piezas de una carpeta de archivos SVG.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayCommands</name>
    <message>
        <source>Resign the game for White?</source>
        <translation>¿Rendirse con las blancas?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>¿Rendirse con las negras?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, rendirse</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>The board was set up correctly.</source>
        <translation>El tablero estaba bien colocado.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>Las piezas dadas de ventaja seguían en el tablero. Se detectó en las cuatro primeras jugadas, así que la partida empieza de nuevo.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>Las piezas estaban en casillas equivocadas. Se detectó en las cuatro primeras jugadas, así que la partida empieza de nuevo.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>El tablero estaba mal colocado, pero cada bando ya ha hecho cuatro jugadas, así que la partida continúa.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>The draw is declined.</source>
        <translation>Las tablas han sido rechazadas.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>A las blancas les queda poco tiempo.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>A las negras les queda poco tiempo.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>Las blancas piden tablas.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>Las negras piden tablas.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>El motor integrado ha tomado el relevo.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Use the built-in engine</source>
        <translation>Usar el motor integrado</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Resultados y aperturas en %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>Ninguna partida tiene un jugador con ese nombre.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>Victorias: %L1, tablas: %L2, derrotas: %L3.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>Es un rendimiento de %1, contra rivales de %2 de media.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Con blancas</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Con negras</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Rend.</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Elo a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Puntuación a lo largo del tiempo</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>Hacen falta partidas de al menos dos meses.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aperturas con blancas</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aperturas con negras</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Prepararse con negras</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Prepararse con blancas</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Muestra las jugadas de este jugador en el explorador, junto a tu repertorio</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Victorias, tablas, derrotas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Últimas derrotas</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Todas las derrotas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Ventaja material de %1</translation>
    </message>
</context>
<context>
    <name>adoube::PositionEditor</name>
    <message>
        <source>Chess&amp;960</source>
        <translation>Ajedrez &amp;960</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Colocar una posición</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Juegan</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>Al &amp;paso</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>&amp;N.º de jugada</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Blancas O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Negras O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Blancas O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Negras O-O-O</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>Posición &amp;inicial</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Permite al rey enrocar desde cualquier casilla de su primera fila.</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Una dama no está en su color: al empezar, la blanca ocupa una casilla clara y la negra, una oscura.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Elige una pieza y haz clic en las casillas, o arrástrala. Un clic derecho vacía una casilla.</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>El texto del libro</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Piezas</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otación</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>&amp;Reproducción</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Adoube.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 s por jugada</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>&amp;Animar las jugadas</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>Mostrar las &amp;coordenadas</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Coronar siempre &amp;dama</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Emitir &amp;sonidos</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Como figurará en tus partidas</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>Re&amp;visar cada partida terminada</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>El texto del libro</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Línea %L1, columna %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partida %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Avisos</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>«%1» puede ser una jugada de peón o de pieza, y se lee como de peón. Escribe las piezas con mayúscula.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>«%1» no forma parte de la partida y se conserva como comentario.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Este comentario no está cerrado: falta su «}». Puede que el archivo esté incompleto.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Esta variante no está cerrada: falta su «)».</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Este «%1» no cierra ninguna variante.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>La etiqueta %1 no está bien cerrada. Debe terminar en comillas y corchete, y toda barra invertida que contenga debe ir duplicada.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>No se puede usar el FEN «%1». %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>La modalidad «%1» no se admite. La partida se conserva tal cual.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>Hay más de %L1 niveles de variantes anidadas. La partida se conserva tal cual.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>La partida tiene más de %L1 jugadas. Se conserva tal cual.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>La partida tiene más de %L1 etiquetas. Se conserva tal cual.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Otro programa ha modificado el archivo y esta partida ya no está en su sitio. Abre el archivo de nuevo.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>La partida que empieza por «%1» no se puede jugar desde la posición inicial habitual. Quizá parta de un diagrama: pon el FEN de esa posición en una línea encima de ella.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>No se puede deducir la posición inicial a partir de «%1», así que se supone la habitual.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>La partida parece seguir en «%1», pero eso no enlaza con lo anterior y se conserva como comentario.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>La jugada %1 de las blancas</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>La jugada %1 de las negras</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, «%2», es ambigua: %3. Se toma la primera opción.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, «%2», parece una errata. Correcciones: %3. Se toma la primera.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>%1, «%2», podría ser la verdadera errata: %3. Se toma la primera opción, la impresa.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, «%2», tiene una errata en el número. Se supone que es %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 falta en el texto. Puede ser: %2. Se toma la primera opción.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 falta, y la partida se detiene ahí.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, «%2», no se puede hacer, y ninguna corrección permite continuar la partida. El resto se conserva como comentario.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>«%1» no se puede leer como jugada.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>«%1» es una jugada ilegal aquí.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>«%1» es ambigua: corresponde a más de una jugada.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>El tablero debe tener ocho filas de ocho casillas, separadas por «/».</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>El bando que juega debe ser «w» (blancas) o «b» (negras).</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>Los derechos de enroque deben ser letras inglesas como «KQkq», o «-».</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>El campo de captura al paso debe ser una casilla, o «-».</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>Un FEN debe terminar con dos números enteros, los contadores de jugadas.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Las blancas no tienen rey.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Las negras no tienen rey.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Las blancas tienen más de un rey.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Las negras tienen más de un rey.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Las blancas tienen más de ocho peones.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Las negras tienen más de ocho peones.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>Las blancas tienen más de dieciséis piezas.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>Las negras tienen más de dieciséis piezas.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>Hay un peón blanco en la primera o la última fila.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>Hay un peón negro en la primera o la última fila.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>El bando al que no le toca jugar está en jaque.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Ninguna jugada pudo dar este jaque.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Ningún peón puede acabar de cruzar la casilla de captura al paso.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Las jugadas no llevan a la posición del diagrama «%1». Puede haber una errata en el diagrama o en una jugada.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Exportar tu progreso</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>Tu progreso se ha copiado en «%1».</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importar progreso</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>El progreso de «%1» se ha añadido al tuyo.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Progreso de Adoube</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>«%1» no es un archivo de progreso de Adoube, o está dañado.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>«%1» es de una versión posterior de Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>No se pudo copiar el progreso a o desde «%1»: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo y práctica a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Ejercicios por día</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Elo en problemas</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Elo contra la máquina</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>El gráfico aparece cuando hay datos de dos días.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Jugadas del repertorio</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Tarjetas de tus errores</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Tarjetas de problemas fallados</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemas por tema</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Resuelve algunos problemas y aquí verás qué temas debes trabajar.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Haz clic en un tema para practicarlo</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Intentados</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Elegir un repertorio</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Mi repertorio con blancas</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Mi repertorio con negras</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Guardar el nuevo repertorio</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Haz las jugadas que quieras, con ayuda del explorador y del motor. Luego guarda el archivo.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Guardar y volver</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Tu repertorio</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Buscando lagunas…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 de %L2 jugadas aprendidas</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Parte del archivo no se puede leer. Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Repasar %Ln jugada pendiente</numerusform>
            <numerusform>Repasar %Ln jugadas pendientes</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Aprender jugadas nuevas</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Practicar todas las líneas</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Editar el archivo</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Juegas con blancas</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Juegas con negras</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Dejar de entrenarlo</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>Se conservan el archivo y lo que has aprendido.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Las jugadas de los rivales son las de %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Las jugadas de los rivales son las que Adoube espera de jugadores de unos %1 de Elo.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>Las mayores lagunas</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>En el %1 de las partidas</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Añadir una respuesta</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Posiciones con más de una respuesta: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Dónde se desviaron tus partidas</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Ninguna de tus partidas con este color se ha desviado de él.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>Aún no tienes partidas con este color. Adoube busca en «Mis partidas» y en el último archivo que elegiste en «Informe».</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Habías preparado %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>Tu rival se desvió</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Cobertura: %1. En esa proporción de partidas tienes respuesta para cada jugada habitual.</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Se jugó: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Ver el tablero</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Ver el tablero (Esc)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Seguir en la escalera</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Practicar más</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Has ganado</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Has perdido</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>Esta partida no cuenta para la escalera.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Toma el relevo un rival más fuerte: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Toma el relevo un rival más fácil: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Sigues en este peldaño.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Subes a: %1.</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Bajas a: %1.</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Jugar con un rival más fuerte</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Jugar con un rival más fácil</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Jugar sin ventaja</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Dar ventaja a la máquina</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Recibir ventaja de la máquina</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Jugar con más ventaja</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Jugar con menos ventaja</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>El ordenador se ha rendido.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>El ordenador ha agotado su tiempo.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Has agotado tu tiempo.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Sin mate</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>Las revisiones se guardan en el archivo, así que guarda primero estas partidas como PGN.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>La revisión está en pausa.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>Se ha revisado %Ln partida de %1.</numerusform>
            <numerusform>Se han revisado %Ln partidas de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Omitidas por estar revisadas, no tener jugadas o tener fallos: %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Elegir un archivo de partidas</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Opciones de ganar</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fondo</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>La revisión marca cada error, dice en qué consistió y añade una línea mejor.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: ir al siguiente caso</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Corregir los errores</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Opciones de las blancas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Cancelar la partida %L1</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Opciones de las blancas, teniendo en cuenta la ventaja</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisión</numerusform>
            <numerusform>%n imprecisiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n error grave</numerusform>
            <numerusform>%n errores graves</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1: precisión %2%</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Imprecisiones</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Graves</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Mejor jugada</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Terminar el recorrido</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n momento clave</numerusform>
            <numerusform>%n momentos clave</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>Las %1 salieron de las aperturas conocidas con %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Opciones de las blancas: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Opciones de las negras: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Duró %L1 s</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Guardar en UTF-8</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Sobrescribirlo</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Abrir mis partidas editadas en otra pestaña</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>La partida se ha guardado en Mis partidas.</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>No se puede leer el archivo de recuperación «%1». Está dañado o es de una versión posterior de Adoube.</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Tu trabajo no se puede guardar automáticamente. %1</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Renombrarlo y seguir</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Jugador, lugar, año o apertura</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Compañeros</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n apuesta</numerusform>
            <numerusform>%n apuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Inmóvil</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Lo dirige %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>Las partidas que se exploran</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Este archivo</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (referencia)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Elegir archivo de referencia…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>Te toca, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>No se puede usar.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>El rey está atacado, y nadie avisa del jaque.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Captura los dos reyes de %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Results of the moves</source>
        <translation>Resultados de las jugadas</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Las medias jugadas hasta la próxima captura, jugada de peón o mate</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Se salva por la regla de las 50 jugadas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Gana demasiado tarde para la regla de las 50 jugadas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Con tablas de finales Syzygy en este equipo, aquí ves si cada jugada gana, empata o pierde.</translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>Las %1 ganan con el mejor juego.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>Son tablas con el mejor juego.</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Medias jugadas (DTZ)</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Tus tablas no tienen esta posición. La mayor tiene %n pieza.</numerusform>
            <numerusform>Tus tablas no tienen esta posición. La mayor tiene %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask Lichess</source>
        <translation>Consultar a Lichess</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Envía a las tablas de finales de Lichess las posiciones de hasta siete piezas que faltan en las tuyas</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>Lichess no conoce esta posición.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Cambiar una etiqueta</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Valor actual</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Valor nuevo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Escribe una fecha, como 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Escribe el valor nuevo.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>Esto cambia %L1 de las primeras %L2 partidas y sigue con las demás.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Esto cambia %L1 de %L2 partidas.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Añadir etiqueta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>El nombre de una etiqueta se compone de letras inglesas, dígitos y guiones bajos.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>De la etiqueta %1 se encarga Adoube.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Hay dos etiquetas llamadas %1.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>El resultado es 1-0, 0-1, 1/2-1/2 o *.</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>En «%1» no se distingue el día del mes. Escribe el año, el mes y el día, como en 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>El día «%1» no existe.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>«%1» no se puede leer como una fecha. Escribe el año, el mes y el día, como en 1858.11.02 o 1858.??.??.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Glosario: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Las clavadas, las horquillas, los peones pasados y demás aparecen aquí cuando están en el tablero.</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Escribe 5+3 para un incremento, 5d3 para un retardo o 40/90+30, 30+30 para varios periodos.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuto</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 minutos y %2 s por jugada</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 minutos con retardo de 3 s</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>40 jugadas en 90 min, luego 30</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>el mismo</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, retardo 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Otro tiempo, o tiempos desiguales</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Has intentado todos los problemas incluidos. Con un archivo de problemas tendrás más.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemas fallados</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Aún no hay errores que practicar. Juega una partida y revísala, y tus errores se convertirán en tarjetas.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Aún no has fallado ningún problema.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Elegir un archivo de problemas</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>«%1» no tiene problemas. Cada uno necesita su propia posición y las jugadas que lo resuelven.</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Has intentado todos los problemas de «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>Se ha omitido %Ln problema dañado de «%1».</numerusform>
            <numerusform>Se han omitido %Ln problemas dañados de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Elegir la carpeta de las tablas Syzygy</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>Se ha encontrado %Ln archivo de tablas. El análisis, las revisiones y los finales ya lo usan.</numerusform>
            <numerusform>Se han encontrado %Ln archivos de tablas. El análisis, las revisiones y los finales ya los usan.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>«%1» no contiene tablas Syzygy. Sus nombres terminan en .rtbw y .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Estos archivos están dañados y se omiten: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Problemas, tus propios errores, tus aperturas y finales</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Para hoy</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Finales, tarjetas y progreso</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Finales esenciales</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 completados</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Tu progreso</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo y práctica a lo largo del tiempo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Tres minutos o tres fallos</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu récord: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Tus propios problemas</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>De PGN, EPD o CSV de Lichess</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Tu repertorio</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Un repertorio es un archivo PGN con las aperturas que juegas. Abre uno, como un estudio de Lichess, o crea el tuyo. Adoube te enseña sus jugadas y vuelve a preguntarte cada una antes de que la olvides.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>No se puede leer el archivo</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 de %L2 jugadas aprendidas</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemas por tema</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>Crear uno con blancas</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>Crear uno con negras</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Imprimir una hoja de ejercicios…</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Añadir las partidas a este archivo o a uno nuevo</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>Las partidas ya están en ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Se añadió %Ln partida a «%1».</numerusform>
            <numerusform>Se añadieron %Ln partidas a «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>El archivo ya existe</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>«%1» ya existe. ¿Añadir las partidas al final o reemplazar todo su contenido?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exportar partidas</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>Las partidas exportadas reemplazarían todo el archivo. Elige otro nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>Se guardó %Ln partida en «%1».</numerusform>
            <numerusform>Se guardaron %Ln partidas en «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>Se movió %Ln partida a «%1». Para terminar, hay que guardar «%2».</numerusform>
            <numerusform>Se movieron %Ln partidas a «%1». Para terminar, hay que guardar «%2».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Otros: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>No clocks are running.</source>
        <translation>No hay relojes en marcha.</translation>
    </message>
    <message>
        <source>Show or hide panels</source>
        <translation>Mostrar u ocultar paneles</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Igual que las negras</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Nivel de las blancas</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Motor de las blancas</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>Las opciones de arriba son para las negras. Los términos de cada posición se muestran durante la partida.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 segundos por jugada</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 segundos por jugada</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Encuentra la mejor jugada</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Problemas incluidos</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros problemas</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Crear una hoja de ejercicios</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>Las soluciones van en una página aparte. Para imprimir tus propios problemas, selecciona antes partidas que empiecen en una posición o que tengan una jugada marcada para un diagrama.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln posición de las partidas seleccionadas</numerusform>
            <numerusform>%Ln posiciones de las partidas seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Partida amistosa</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Paul Morphy</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Duque de Brunswick y conde Isouard</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>La partida de la ópera</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Primer Congreso Americano de Ajedrez</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Louis Paulsen</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>El sacrificio de dama contra Paulsen</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Henry Bird</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>La dama cruza el tablero</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Adolf Anderssen</source>
        <translation>Adolf Anderssen</translation>
    </message>
    <message>
        <source>Anderssen in Seventeen Moves</source>
        <translation>Anderssen, en diecisiete jugadas</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Un gambito de rey con Anderssen</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Napoleon Marache</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>El mate de los dos caballos</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>John Schulten</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Clavadas en la columna de rey</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Alonzo Morphy</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Padre e hijo</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Partida con ventaja</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Charles Le Carpentier</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Mate desde el rincón</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Mate con el enroque</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Charles Maurian</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Un caballo para Maurian</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>T. Knight</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Mate con un peón</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Encuentro con ventaja</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>John Owen</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Peón y salida contra Owen</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Lionel Kieseritzky</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>La Inmortal</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Jean Dufresne</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>La Siempreviva</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Partida de ejemplo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>El mate del pastor</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Morphy jugó esta partida en un palco de la ópera de París, contra dos nobles que decidían sus jugadas en consulta. Desde entonces sirve de primera lección de ataque: desarrolla todas las piezas, abre las líneas y no des tiempo al rey enemigo para salir del centro.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>La clavada no sostiene el centro, y las negras tendrán que desprenderse de este alfil.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>Las negras ceden el alfil por el caballo para no perder un peón.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Una jugada, dos amenazas: la dama apoya al alfil contra f7 y ataca b7 por su cuenta.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>Tomar en b7 también es bueno, pero permite a las negras cambiar las damas. Morphy prefiere desarrollar otra pieza.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>Las negras esperan expulsar al alfil, pero van demasiado atrasadas en el desarrollo para buscar pelea.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Un caballo por dos peones, y por un camino despejado hacia el rey.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Los dos caballos están clavados, y el enroque pone de inmediato una torre a presionar sobre uno de ellos.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>Se suma la última pieza blanca. El alfil y la torre de rey de las negras aún no se han movido, y nunca lo harán.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Solo el caballo tapa la columna d, así que la dama lo desvía.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>A las blancas les quedan solo dos piezas: justo las que hacen falta.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Morphy tenía veinte años cuando ganó el Primer Congreso Americano de Ajedrez. En la final se midió con Louis Paulsen, pensador profundo y de proverbial lentitud. Esta partida, la sexta del encuentro, muestra lo que puede ocurrirle a un rey cuyas piezas están encerradas en el otro extremo del tablero.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Morphy no tiene prisa por recapturar. El peón de e4 caerá a su debido tiempo.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>Las blancas preparan d4, pero dejan un agujero en d3. Era mejor ofrecer el peón enseguida y liberar el alfil.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>La dama bloquea el peón, el peón encierra al alfil y el alfil incomunica las torres.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>Con una jugada de retraso. Era el momento de oponer la dama.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>Las negras amenazan tomar la torre de f1 con la dama y dar mate en e1.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>La dama por un alfil. Se abre la columna g, y la dama blanca está muy lejos de casa.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>Las blancas debían volver a toda prisa con la dama y entregarla por la torre de g6.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Esto gana, aunque hasta a Morphy se le podía escapar un camino más rápido.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Para evitar el mate en g2, las blancas devuelven la dama.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>Las blancas se rindieron. Si toman el alfil, las torres dan mate: 29. Axe3 Thxh2+ 30. Rg1 Teg2#.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>El contraataque del propio Philidor: audaz, pero debilita al rey.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Demasiado modesta. Las blancas podían entregar una pieza a cambio de un fuerte ataque.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>Al eliminar al defensor del caballo de h5, las negras ganan un peón.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Un juego tranquilo conservaría un sano peón de más. Morphy prefiere entregar una torre para desviar al alfil de la tercera fila.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>La clave. De una banda a otra del tablero, la dama llega amenazando mate en b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>La dama no se puede tomar.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>El rey se mete en la columna de la torre. En c1 habría dejado a las negras con mucho por demostrar.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>Las blancas deben entregar la dama o recibir mate.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>El peón se aparta para que la última pieza negra entre con jaque.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>Las blancas se rindieron, pues la torre de h1 está a punto de caer.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Adolf Anderssen, vencedor del torneo de Londres de 1851, viajó a París en diciembre de 1858 para medirse con Morphy. Perdió el encuentro por siete partidas a dos, con dos tablas. La novena fue la más corta y la más salvaje de todas.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>Las blancas provocan el avance del peón e, a fin de que d5 quede libre para un caballo.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>Las negras atacan antes de desarrollarse. El sitio del caballo era f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Morphy abandona el alfil a su suerte. Los dos caballos miran a c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Tomar la torre era más sencillo y más fuerte, pero Morphy busca al rey.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>El alfil apunta a través del caballo de d5.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>Mal camino. Desde e7, el rey podía mantener la partida en el aire.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Una captura serena en plena tormenta. Abre la columna f para una torre.</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>Las negras se rindieron. Tomar la torre permite un mate forzado que empieza con 18. Tf1+, y 17... Dxc7 18. Taf1+ Re7 19. Tf7+ les cuesta la dama.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>Además de su encuentro, Morphy y Anderssen jugaron en París algunas partidas amistosas, en las que dieron rienda suelta al gambito de rey. Aquí Morphy invierte una torre y dos piezas menores en ganar la dama, y luego tiene que demostrar que valía ese precio.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>El gambito Kieseritzky. Las blancas han roto la cadena de peones negros, con cierto riesgo para su propio rey.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>La torre queda abandonada. Al caballo que la tome le costará salir del rincón.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>Las negras tienen que cubrir con la dama.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>El alfil atrae al rey a una casilla donde el caballo puede atacarlo a la vez que a la dama.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>Las negras tienen material de sobra por la dama, siempre que logren rescatar este caballo.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>La dama ataca al alfil y, a través de él, al caballo.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Un peón que no debían tomar. Un jaque, seguido del desarrollo del otro alfil, habría mantenido a las negras en la lucha.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>Las negras se rindieron. La horquilla gana el alfil de a3.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>El gambito Evans. Las blancas entregan un peón a fin de ganar tiempo para c3 y d4.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Prematuro. Las blancas debían enrocar primero.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>La respuesta clásica a un e5 temprano: las negras contragolpean en el centro y liberan sus piezas.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>Las negras tienen tres peones por la calidad, y el flanco de dama blanco sigue dormido.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>Las damas están frente a frente, y el caballo ataca además a la blanca. Si un peón toma el caballo, la dama se pierde.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>Las blancas toman la dama y reciben mate. De todos modos, la partida no tenía salvación.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Un caballo da jaque mientras el otro vigila h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>John Schulten ofrece un gambito, y Morphy responde ofreciendo sus propios peones. Cada uno abre una nueva línea hacia el rey blanco. La partida es una hermosa lección sobre cómo explotar una clavada.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>El contragambito Falkbeer. Las negras rehúsan el peón y buscan un desarrollo rápido.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Se va un segundo peón, a fin de despejar la columna e para una torre.</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>El alfil está clavado contra el rey, y las negras empiezan a acumular fuerzas sobre él.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Esta captura solo ayuda a entrar en juego al último caballo negro. Las blancas debían interrogar al alfil.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>Las blancas han salido de una clavada, así que Morphy las mete en otra.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>El caballo está clavado contra la dama y atacado dos veces. No tiene salvación.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>La otra retirada no es más segura.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>El caballo despeja d4 para la dama, y el mate es forzado.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Una jugada tranquila para cerrar la red. No hay nada que hacer contra el jaque en f5.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Paul no tenía más de doce años cuando jugó esta partida contra su padre, Alonzo, juez de Nueva Orleans. Ya está aquí el estilo de su madurez: abrir el centro, retener en él al rey enemigo y contar los tiempos antes que el material.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>El gambito Evans, uno de los favoritos de Morphy durante toda su carrera.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>Abrir el centro favorece al bando que ya ha enrocado.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Mientras el alfil domine esta diagonal, las negras no podrán hacer el enroque corto.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>El peón se entrega para despejar las dos columnas centrales.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Un jaque que descubre un ataque sobre la dama. Esta debe tomar el alfil y, con ello, dejar el centro.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>La dama se aleja de la defensa. Volviendo a d7 se resistía más.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>El rey queda ahora en la línea del alfil, con solo la torre de por medio.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Jaque doble y mate. La torre y la dama están atacadas, pero las negras no pueden tomar las dos a la vez.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>En tiempos de Morphy, el jugador fuerte igualaba las opciones dando ventaja, es decir, empezando sin alguna de sus piezas. Aquí un niño de unos doce años da la torre de dama a su tío, Charles Le Carpentier. Le bastan trece jugadas.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Ya con una torre de menos, las blancas regalan también peones. Solo la rapidez puede compensar la ventaja dada.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Esto defiende g7, pero deshace el desarrollo de las negras. Había que sacar el caballo.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>Nunca abras la columna en la que tu rey tiene enfrente una torre.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>Con el rey en d8, las negras seguirían ganando.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Jaque doble, así que las negras no tienen tiempo de tomar la torre.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>La torre domina la columna e, el alfil vigila f6 y el caballo da mate desde el rincón.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>El ataque Fegatello. Las blancas entregan un caballo para sacar al rey a campo abierto.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>El rey se adelanta para sostener al caballo clavado.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>Las blancas amenazan mate con el caballo en e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>Las negras podían dar a su rey la casilla d7 y conservar una ventaja decisiva.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>Las blancas ofrecen otro caballo para llevar al rey adonde ya no hay vuelta atrás.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>La dama ocupa justo la casilla que necesitaba su rey.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Ir a b1 habría evitado el mate inmediato, aunque no la derrota.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Ni el rey ni la torre se han movido, así que las blancas pueden enrocar, y es mate.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>Al estilo del gambito Muzio, las blancas dejan ir el caballo a cambio de la columna f.</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>Las blancas tendrán tres piezas de menos y una sola compensación: un rey negro sin refugio.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>Las negras debían sacar el caballo y expulsar a la dama.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Un peón con jaque es tentador, pero la dama hacía falta en casa.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Un segundo peón, y una segunda columna abierta para las blancas.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>La última pieza entra en juego, atacando a la dama y al alfil que tiene detrás.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Tomar la torre permite mate en dos.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>La torre desvía a la dama negra de la diagonal que lleva a e8.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Cuatro piezas negras siguen en sus casillas de origen.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>Las blancas empiezan sin la torre ni el caballo de dama. Con semejante ventaja, el juego correcto sirve de poco, y quien la da debe plantear problemas hasta que uno quede sin resolver. Las negras van ganando durante trece jugadas y reciben mate en la decimoséptima.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Una pieza más, para dejar al rey al descubierto y ganar un tiempo para el caballo.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Por ahora el rey está bastante seguro aquí, pero tapa a su propio alfil.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>El alfil encuentra otro camino hacia el rey.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Una celada. La torre acecha detrás del peón, y el caballo parece regalado.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>Las blancas no recapturan, pues los jaques valen más.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>La pieza equivocada. Las negras debían cubrir con la dama, aun a costa de perderla.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Encerrado por sus propias piezas, el rey recibe mate de un peón.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>Quien da peón y salida lleva las negras y juega sin el peón f. El reverendo John Owen era uno de los mejores jugadores de Inglaterra y, sin embargo, con esta ventaja no ganó ni una partida de su encuentro con Morphy. Aquí la falta del peón se vuelve una virtud, pues deja una columna abierta para la torre.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>Las negras deben cuidarse del jaque de dama en h5.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Como en la defensa francesa, las negras atacan la base de la cadena de peones.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>El enroque lleva la torre directamente a la columna abierta, donde se une al alfil contra f2.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>Las blancas evitan el cambio de damas y caen en una combinación.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>La torre elimina al único defensor del peón de e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Tomar con el peón es peor: destroza el refugio del rey, y el caballo ataca igualmente a la dama y al alfil.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>La clave. El alfil ataca en enfilada a la dama y la torre, y recupera la calidad.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>El material está igualado, pero tres piezas blancas siguen en casa.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>Las blancas se rindieron. Todas las piezas negras participan en el ataque y, si el rey huye a e1, la torre va a e8 y clava la dama.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>El jaque les cuesta a las blancas el derecho a enrocar, pero la dama negra será perseguida durante mucho tiempo.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>Las blancas se dejan tomar el alfil. Se proponen dar caza a la dama con los peones.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>La amenaza es tomar en f4 y atrapar a la dama.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>El caballo vuelve a casa para darle una salida. Las negras ya no tienen en juego más que la dama.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>La célebre entrega de las dos torres. Llevar a e1 la torre atacada era el camino más seguro hacia la victoria.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>Las negras debían tomar la otra torre y volver enseguida con la dama. Tomar el alfil permite el mate.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Una tranquila jugada de peón corta a la dama negra el camino a g7.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Esto defiende c7, pero el golpe llega por el otro lado. Poner el alfil en a6 habría dado aire al rey.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>La dama desvía al caballo de la defensa de e7.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>Las negras solo han perdido tres peones, y el rey.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>El gambito Evans. Las blancas entregan un peón a cambio de tiempo y de un centro fuerte.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>Las negras devuelven el peón a su manera, para que c3 siga vedada al caballo blanco.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Un intento de activarse, cuando tocaba ocuparse del centro y del rey.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>La dama pierde tiempo, pues tendrá que moverse otra vez en cuanto el alfil tome en d3.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Espléndido, pero abre la columna g a las negras. Había una forma más sencilla de ganar.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>Las blancas se dejan tomar el caballo. La torre mira a d7 a través del alfil.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>Las negras amenazan mate en una, y nunca tendrán tiempo de darlo. Llevar la torre a g4 habría dejado la partida sin decidir.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>La dama atrae al rey a la columna de la torre.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Jaque doble, así que el rey debe moverse. En c6 recibiría mate con el alfil en d7.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>Los dos alfiles rematan la partida, con las negras todavía a una jugada de dar mate.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Casi todos los jugadores caen alguna vez en este mate. Conviene conocerlo más como advertencia que como arma, pues se para con facilidad y luego se puede hostigar a la dama que salió tan pronto.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>El alfil apunta a f7, un peón defendido solo por el rey.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Una respuesta correcta. Hasta aquí, las negras no han hecho nada mal.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Ahora f7 está atacado dos veces, y también está atacado el peón de e5.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>Las negras atacan a la dama sin preguntarse qué amenaza. Su propia dama podía defender los dos peones.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>El alfil protege a la dama, así que el rey no puede tomarla, y no tiene adónde ir.</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Morphy y el congreso de 1857</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Morphy en Europa</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Morphy da ventaja</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>De Greco a Steinitz</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>James Thompson</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>La primera partida del congreso</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Partida a ciegas</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Los dos a ciegas</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Theodore Lichtenhein</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>La dama vuelve a casa</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>La partida que decidió el congreso</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Thomas Barnes</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Una torre para Barnes</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Lord Lyttelton</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>A ciegas en Birmingham</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Daniel Harrwitz</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Un caballo en f5 contra Harrwitz</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Henri Baucher</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>A ciegas en la Régence</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Partida en consulta</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Pierre Saint-Amant y un aliado</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Dos golpes a Saint-Amant</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>La séptima fila contra Anderssen</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Schrufer</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>La coz en el flanco de dama</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Thomas Worrall</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Una avalancha de peones</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Frederick Perrin</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Un caballo para Perrin</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Thomas Bryan</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>La coz con un caballo de ventaja</translation>
    </message>
    <message>
        <source>Gioachino Greco</source>
        <translation>Gioachino Greco</translation>
    </message>
    <message>
        <source>NN</source>
        <translation>NN</translation>
    </message>
    <message>
        <source>Greco&apos;s Mate with a Bishop</source>
        <translation>El mate de alfil de Greco</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>El mate de la coz de Greco</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>François-André Philidor</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>Los peones de Philidor</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Cotter</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Philidor da una torre</translation>
    </message>
    <message>
        <source>Louis de La Bourdonnais</source>
        <translation>Louis de La Bourdonnais</translation>
    </message>
    <message>
        <source>Alexander McDonnell</source>
        <translation>Alexander McDonnell</translation>
    </message>
    <message>
        <source>McDonnell Gives His Queen</source>
        <translation>McDonnell entrega la dama</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Tres peones en séptima</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant</source>
        <translation>Pierre Saint-Amant</translation>
    </message>
    <message>
        <source>Howard Staunton</source>
        <translation>Howard Staunton</translation>
    </message>
    <message>
        <source>Saint-Amant Breaks Through</source>
        <translation>La ruptura de Saint-Amant</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Jakob Rosanes</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>La dama de Anderssen en f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Torneo de Londres</translation>
    </message>
    <message>
        <source>Johannes Zukertort</source>
        <translation>Johannes Zukertort</translation>
    </message>
    <message>
        <source>Joseph Blackburne</source>
        <translation>Joseph Blackburne</translation>
    </message>
    <message>
        <source>Zukertort Offers His Queen</source>
        <translation>Zukertort ofrece la dama</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Campeonato del mundo</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Wilhelm Steinitz</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Mijaíl Chigorin</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Steinitz abre la columna de torre</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Torneo de Hastings</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Curt von Bardeleben</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>La torre intocable</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Henry Bird, contable de profesión, fue uno de los jugadores ingleses más audaces de su siglo. Aquí le toca sufrir un sacrificio de torre en un flanco, hecho para que la dama pueda volar al otro.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Napoleon Marache, jugador y problemista de Nueva York nacido en Francia, prueba el gambito Evans. Morphy responde al ataque con desarrollo y remata con un salto de caballo difícil de olvidar.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>Las negras perderán una torre por un caballo, pero su ventaja de desarrollo bien lo vale.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Morphy se deja tomar la dama, y eso debió costarle la partida. Lo correcto era capturar antes en f7.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Morphy da la torre de dama de ventaja. El rey negro es arrastrado fuera de casa en la sexta jugada y recorre el tablero de punta a punta.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Charles Maurian fue compañero de colegio de Morphy y su amigo de toda la vida. Aquí recibe el caballo de dama. Morphy no tarda en regalar también el otro caballo, y después un alfil.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Llevando el rey a f8 se ganaba con comodidad.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Esta partida amistosa se jugó en Londres durante el primer torneo internacional. Anderssen entrega un alfil, las dos torres y la dama, y da mate con las tres piezas menores que le quedan.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Anderssen jugó esta partida contra Jean Dufresne, popular autor de libros de ajedrez. Debe su nombre a Wilhelm Steinitz, que la consideró una siempreviva en la corona de laurel de Anderssen. Su corazón es una tranquila jugada de torre cuyo propósito solo se revela cuando todo parece perdido.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>El sorteo de la primera ronda emparejó a Morphy con James Thompson, veterano socio del club de ajedrez de Nueva York. Esta es su primera partida. Las blancas abren con calma, y una sola retirada basta para que pierdan el centro y la partida.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>El Giuoco Piano, o juego tranquilo. Cada alfil apunta al peón que solo defiende un rey.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>El rey y el caballo se han apartado para que pueda avanzar el peón f.</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>Las negras dejan en paz el peón de f5 y ofrecen otro más para abrir el centro.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>El caballo vuelve a casa y encierra a la torre. Las blancas podían tomar el peón y responder a la clavada de su dama interponiendo el alfil.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>El caballo se dirige a d3, donde lo protegerá el peón.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>El peón f blanco ha dejado su puesto, y nada defiende a este caballo.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>Las blancas han recuperado la pieza, pero la dama entra con jaque.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>Las blancas se rindieron. Tienen una torre de menos.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Durante el congreso, Paulsen jugó cuatro partidas a la vez sin ver los tableros. Morphy era uno de los cuatro rivales, y también jugó a ciegas. Su plan es fácil de seguir: avanzar el peón g, abrir su columna y poner en ella las torres.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>El cambio de alfiles deja a las blancas con dos peones aislados en la columna e.</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Una buena casilla para el caballo, pues ningún peón blanco puede echarlo.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>El rey ha dejado sitio a una torre detrás del peón. El peón blanco de h3 le ofrece un punto de ruptura.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>La columna está abierta. Solo el alfil se interpone entre la torre y g2.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>El alfil despeja la columna y, de paso, ataca a la dama.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>La dama tenía que volver. Ahora las negras dan mate en cinco: 23... Txg2+ 24. Rxg2 Tg8+ 25. Rf3 Dh5+ 26. Rf2 Dh2+ 27. Rf3 Ag4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Theodore Lichtenhein, de Nueva York, fue el rival de Morphy en la semifinal. En su primera partida aplaza el enroque una jugada más de la cuenta. Atención a una retirada de la dama negra, pues las buenas jugadas hacia atrás son difíciles de ver.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>Las negras responden al ataque a su caballo con un ataque al alfil, y abren líneas para sus piezas.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>No hace falta recapturar enseguida. La dama amenaza mate en f2, y el alfil no se escapará.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>Era el momento de enrocar.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>El alfil se adelanta atacando a la dama.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>Las blancas atacan el alfil de c5 y esperan tomar con jaque el peón que hay detrás.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>De vuelta en su casilla, la dama amenaza mate en d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Ahora el mate es forzado. Dar antes jaque habría alargado la partida.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>Las negras amenazan mate y pueden dejar ir la torre.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>Las blancas se rindieron. Tienen una torre de más, pero pronto se les acabarán los jaques.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Con esta octava partida Morphy ganó la final por cinco partidas a una, con dos tablas. Aquí no hay ataque al rey. Gana un peón, luego la calidad, y después hace marchar sus peones.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>El caballo de c3 está clavado, así que e4 queda sin defensa.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>La dama ataca al alfil y al peón, y gana el peón.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>El cambio de damas lleva el caballo a c3. Las blancas debían mover el alfil, sin más.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Una horquilla a rey y torre.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>Las negras tienen cuatro peones contra dos en este lado, y los ponen en marcha.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>Las negras tienen tres peones pasados, y las blancas ninguno.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>Con ventaja material, lo más sencillo es ofrecer cambios.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>Las blancas se rindieron. Si la torre toma el peón, el alfil de b1 cae con jaque.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Thomas Barnes ganó a Morphy más partidas que nadie, aunque perdió muchas más de las que ganó. En esta toma una torre en el rincón. Mientras su caballo está lejos, las piezas negras cercan a su rey.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>La horquilla es tentadora, pero era más fuerte tomar el peón de e4.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>La dama escapa amenazando mate.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Morphy mantiene las complicaciones, con cierto riesgo. Tomar en e6 era más correcto.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>Las blancas toman la torre, y pierden el alfil y la ventaja. Debían desarrollar otra pieza.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Esto abre la segunda fila a la dama negra.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>El alfil desvía al alfil blanco de d3.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>Las blancas deben entregar la dama, pues tomar con el peón permite el mate.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Si la torre toma la dama, las negras dan jaque en e1 y el peón de d2 decide.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>Las blancas se rindieron. Tienen una dama de menos.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>En Birmingham, Morphy jugó ocho partidas a la vez sin ver los tableros. Ganó seis, entabló una y perdió otra. Aquí su rival toma un peón central antes de enrocar, y aprende de qué es capaz una columna e abierta.</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>Las blancas ya no pueden enrocar, pero tienen el centro y una columna abierta para su torre.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>Las negras abren la columna en la que están su rey y su dama. Debían desarrollarse.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>El alfil sale de la primera fila con jaque, para que la torre pueda llegar a e1.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>El jaque empuja al rey a g8, donde encierra a su propia torre.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>Las blancas amenazan un jaque mortal en g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>Las negras se rindieron. Su dama está atacada, y es lo único que impide el mate en e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Daniel Harrwitz, el profesional del Café de la Régence, ganó las dos primeras partidas de su encuentro con Morphy. No ganó ninguna más, y abandonó el encuentro tras la octava. Esta es la cuarta, una lección sobre cómo usar una casilla que ningún peón enemigo puede atacar.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>Al clavar el caballo, las blancas mantienen la dama en el centro.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>El peón gana un tiempo sobre el alfil, pero ya nunca podrá vigilar f5.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>El caballo se instala en la casilla débil, y se queda dieciséis jugadas.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>Las blancas abren una columna para sus torres.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>Las negras atacan al caballo, que se limita a tomar un peón.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>El peón tienta a la torre a dejar la séptima fila, donde defiende al alfil.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>La torre abre paso a la dama.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Tomar el caballo dejaría sin defensa a la torre de g6.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>Las negras se rindieron. El caballo ataca a la dama, que debe defender la torre de g6.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>En el Café de la Régence, Morphy volvió a jugar ocho partidas a la vez sin ver los tableros. La sesión duró diez horas; ganó seis y entabló dos. Esta partida muestra cómo una torre se suma al ataque por la tercera fila.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>El peón echa al alfil, pero ya no vigila e6.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>El peón asegura la casilla para el caballo.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>Desde aquí el caballo parte en dos el ejército negro.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>La torre sube por delante de sus peones, camino de la columna h.</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Demasiado lento, y aquí el alfil quedará expuesto.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>Las blancas amenazan entregar la torre en h7 y dar mate con la dama en h5.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>La dama ataca al alfil y amenaza además un sacrificio en h6. Las negras no pueden parar ambas amenazas.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Una torre saca al rey de su refugio.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>La otra sigue el mismo camino y amenaza mate en h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>Las negras se rindieron. Reciben mate en dos jugadas más.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>Pierre Saint-Amant había defendido el honor de Francia contra Staunton en 1843. Aquí juega en consulta con un compañero contra Morphy. Una pequeña jugada de peón delante del rey da a las negras un objetivo, y todas sus piezas se vuelven hacia él.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>La forma habitual de romper dos peones centrales. Las blancas se quedan con un peón aislado en d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Esto impide que el alfil llegue a g4, pero ahora el propio peón puede ser atacado.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>El rey defiende h3, pero se pierde el peón de d4.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Dama, caballo y alfil apuntan a h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>El primer golpe destroza el refugio del rey.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>El segundo ataca a la dama y amenaza mate en h3. Las blancas deben entregar la dama.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Una horquilla gana también el alfil.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>Las blancas se rindieron. Una torre y un caballo no compensan la dama y dos peones.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Morphy perdió la primera partida de su encuentro con Anderssen y entabló la segunda. Luego ganó cinco seguidas, y esta es la última de ellas. Muestra que un ataque puede continuar aunque las damas hayan dejado el tablero.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>En la defensa escandinava la dama negra sale pronto, y las blancas ganan tiempo atacándola.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>Las blancas ofrecen un peón para desarrollar sus piezas más deprisa.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>Las blancas han recuperado el peón, y la partida está igualada.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>El alfil defiende b7, pero encierra a la torre de a8. Era mejor hostigar al caballo.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>Las blancas ofrecen el cambio de damas, porque su torre recapturará en la séptima fila.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>El caballo ataca a la torre, pero era el defensor de h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>Las blancas toman un peón con jaque, y el siguiente con la torre atacada.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>Las negras se rindieron. El alfil ataca una torre, y el caballo amenaza una horquilla al rey y a la otra.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>En el mate de la coz, un caballo da jaque a un rey emparedado por sus propias piezas. El patrón suele verse tras el enroque corto. Aquí Morphy persigue al rey hasta b8 y lo construye allí.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>Las blancas entregan un alfil por un momento, para atraer la dama a d5.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Ninguna de las dos capturas sirve. El caballo negro está clavado contra el rey, y el peón contra la dama.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>Las negras atacan la torre cuando debían enrocar.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Audaz, pero era más fuerte tomar primero con el caballo.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>El caballo despeja g5 para el alfil. Contra la mejor defensa, esto solo da tablas.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>El rey entra en la diagonal de la dama. En e8 habría sobrevivido.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Cada vez que el caballo deja la diagonal, la dama da jaque.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Jaque doble, así que ninguno de los dos peones puede tomar el caballo.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>La dama obliga a la torre a ocupar la última casilla libre.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>El rey muere asfixiado.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Morphy da el caballo de dama de ventaja. Con el centro cerrado, deja su rey en casa y lanza los peones contra el enroque. Las negras tienen tiempo de contraatacar, pero lo gastan en retroceder.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>Las blancas mantienen cerrado el centro para atacar tranquilas por el flanco.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>La mejor respuesta a un ataque por el flanco es un golpe en el centro.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Esto abre la diagonal del alfil hasta g8. Jugando en el otro flanco, las negras seguirían mejor.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>Las blancas amenazan avanzar el peón a g6, y el mate ya es forzado.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>El peón apoya un mate en h7 y le quita f7 al rey.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>Las negras se rindieron. Si toman el alfil, reciben mate: 16... gxh6 17. Dxh6+ Rg8 18. Dh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>De vuelta en Nueva York tras su gira europea, Morphy dio un caballo de ventaja a Frederick Perrin en cuatro partidas, y ganó tres. Aquí las negras van ganando hasta su decimosexta jugada. Entonces toman una pieza de más.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Quien da ventaja necesita líneas abiertas, y la columna f lleva al rey.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Se va una segunda pieza, para que las negras ya no puedan enrocar.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>Las negras podían devolver una pieza y acabar con el ataque.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>El alfil clava al caballo.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Una celada. Las blancas se dejan tomar el alfil y traen su última pieza.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>El alfil era un cebo. Las negras tenían que traer una pieza para cubrir a su rey.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>La dama atrae la torre a f8, donde puede tomarla la torre blanca.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Mate. El alfil no puede interponerse porque está clavado.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Morphy da el caballo de dama de ventaja y demuestra que con un caballo basta. Vale la pena aprenderse el remate de memoria: jaque, jaque doble, sacrificio de dama y mate.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>Las blancas ceden un buen alfil para obligar al rey a recapturar.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>El caballo toma un peón, ataca a la dama y se dispone a tomar otro.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>El rey encierra a su torre y sigue en una diagonal al alcance de la dama blanca. En e8 habría conservado la ventaja.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>Los peones persiguen a la dama negra hasta que suelta e7.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Ahora el mate es forzado. Para evitarlo, las negras tenían que entregar la dama.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>El caballo protege a la dama, así que debe tomarla la torre.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Dos torres y tres peones asfixian a su rey.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>El calabrés Gioachino Greco escribía colecciones de partidas para sus mecenas. No nombran a los jugadores, y están entre las partidas completas más antiguas que se conservan. Esta advierte del peligro de abrir la diagonal corta del propio rey.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>Las negras ofrecen un peón para abrirse camino hacia la torre de h1. También abren uno hacia su propio rey.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>Las blancas dejan ir la torre.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>Las negras atacan a la dama, pero su rey necesitaba una casilla de escape.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>El peón descubre un jaque y despeja g6 para el alfil.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Basta un alfil, pues las propias piezas del rey ocupan sus demás casillas.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Esta partida de las colecciones de Greco muestra el mate de la coz, en el que un caballo da jaque a un rey emparedado por sus propias piezas.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>La torre deja f2 al solo cuidado del rey.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>La recaptura natural pasa por alto una combinación.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>El caballo desvía al defensor de h4 y h2.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>La dama y el caballo atacan dos peones a la vez.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>Las blancas defienden h2, pero f2 importa más, y han abierto la diagonal del alfil.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>El alfil protege a la dama, así que el rey no puede tomarla. La pieza que lo haga tapará su última casilla.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Philidor, compositor de óperas, escribió que los peones son el alma del ajedrez. Esta es la primera partida modelo de su libro de 1749. Ambos bandos dejan pasar ocasiones, pero vale la pena aprender el plan: mantener unidos los peones, poner las piezas detrás y avanzar.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Un peón prepara el camino a otro.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>Las negras dejan a las blancas dos peones en línea en el centro. Un jaque era más incisivo.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>La regla de Philidor es no mover tal pareja hasta que uno de los dos sea atacado, y entonces avanzarlo.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>El peón pasado tiene un vecino que lo defiende. Las blancas tienen cuatro peones contra dos en este lado.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>Fiel al plan, aunque era más fuerte instalar el caballo en d6.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>Las blancas entregan una torre por el caballo y un peón. No hacía falta.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Dos peones pasados y unidos, muy avanzados, compensan la calidad.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>El caballo deja escapar al peón e. La torre tenía que volver.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>El rey no puede tomar ninguno de los dos peones, pues ambos están protegidos.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>El alfil defiende f7 para que el peón e pueda seguir, y las blancas ganan.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>La mayoría de las partidas que se conservan de Philidor se jugaron con ventaja o a ciegas. Aquí da la torre de dama. Su rival se va a recoger peones con la dama y se olvida de enrocar.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>El rey se aparta y deja e1 libre para la torre.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>La única torre ocupa la columna abierta, frente a dama, alfil y rey.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Un peón de más. Tras enrocar, las negras seguirían ganando.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>Ha pasado el último buen momento para enrocar.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>Las blancas atraen el alfil negro a c6, donde la dama lo tomará con jaque.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>La torre elimina al defensor de las casillas negras.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>Tomarla permite un mate forzado, pero las negras estaban perdidas de todos modos.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>Dama y alfil dan mate, y ninguna de las torres negras se ha movido.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>En 1834, La Bourdonnais y McDonnell disputaron una larga serie de encuentros en el Westminster Chess Club. En la partida número cincuenta, McDonnell entrega la dama por dos piezas menores, sin mate a la vista. Confía en que sus piezas tendrán mejores casillas.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Si el rey toma el alfil, un jaque en c5 recupera la pieza.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>Aun así, las blancas debían tomarlo.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>El caballo estaba clavado contra la dama, y aun así se mueve. Va camino de e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>Las negras tienen dos piezas y dos peones por la dama. El caballo está en el corazón del campo blanco, y ningún peón puede echarlo.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>El alfil clava la torre, y las negras no tienen prisa por tomarla.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>El caballo ataca a la vez al rey y a las dos torres.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Ahora las negras tienen una torre y dos piezas menores por la dama, y van a por el rey.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>Las blancas se rindieron. El caballo llega a g2, y el mate es forzado.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Esta es la partida número sesenta y dos entre McDonnell y La Bourdonnais. El francés construye un centro de peones, entrega la calidad para que siga avanzando y termina con una posición que hay que ver para creer.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>El cambio acerca un peón negro al centro, donde apoyará d5.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Ahora el peón d es un peón pasado y protegido.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>Se suma el tercer peón.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>El alfil ataca en enfilada a la dama y la torre.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>Las negras toman el caballo y no el alfil, por el bien de sus peones.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Interponer la torre habría sostenido la partida.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>No se puede tomar la dama, pues el peón recapturaría y se convertiría en otra.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>La dama se entrega para que pueda avanzar el tercer peón.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>Las blancas se rindieron. Su dama y su torre no pueden detener a tres peones.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>Howard Staunton venció a Saint-Amant en París en 1843 por once partidas a seis, con cuatro tablas. La decimotercera fue para el francés. Muestra cómo puede estallar una posición tranquila cuando se libera un peón bloqueado.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>La posición es casi simétrica. En cada gran diagonal, el alfil está encerrado por su propio peón.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>Las blancas doblan las torres en la columna abierta.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>El alfil clava al caballo contra la dama.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>Tras el cambio en e4, nada bloqueará el peón d blanco.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>El peón ataca al caballo clavado y despierta al alfil que tiene detrás.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Si el peón toma la torre, el alfil recaptura y ataca a la vez a rey y dama.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>El alfil ataca a la dama y se ofrece para destrozar el refugio del rey.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>Las negras no pueden tomar la torre, porque la dama blanca llegaría a h6 y daría mate.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>Las negras se rindieron. Solo tienen una torre por la dama.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Anderssen enseñaba matemáticas en Breslavia, y esta partida suya ya estaba impresa en 1863. Deja ir una torre en la apertura y pone en juego todas las demás piezas. La torre de más de las blancas nunca sale de su rincón.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>Las blancas van a por material cuando debían enrocar.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>Las negras se dejan tomar la torre. A las blancas les cuesta tiempo, y la columna e está abierta.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>El rey deja paso a la torre.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Si el peón toma el alfil, la dama da jaque en b6 y llega el mate.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>Las blancas quieren cerrar el paso a la dama con el caballo, y llegan una jugada tarde.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>La dama desvía a la dama blanca de d4.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>La torre está en la línea del alfil, lista para descubrir un jaque.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>El alfil da mate. La dama no puede interponerse porque la torre la clava.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Esta partida del torneo de Londres de 1883 empieza con maniobras lentas y acaba en tormenta. Mientras las negras doblan las torres en la columna abierta, Zukertort avanza en el centro. No pierdas de vista el alfil de b2, que parece no tener nada que hacer.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>Las blancas ceden la columna c a las negras y preparan el avance del peón e.</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>Ahora la torre puede desplazarse por la tercera fila.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>El peón abre el refugio del rey.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>Esto es lo que buscaban las negras. La torre ataca a la vez a la dama y al alfil.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>El alfil cobra vida, con jaque.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>La dama se ofrece para desviar a la dama negra de e5. Si la toman, las blancas dan mate en siete.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Una segunda oferta con el mismo fin. Si la dama toma la torre, el alfil toma en e5 con jaque.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Si la dama toma el alfil, las blancas dan mate en e8.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>Las negras se rindieron. Han perdido la dama y solo les quedan unos pocos jaques.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Wilhelm Steinitz, el primer campeón del mundo, retuvo el título ante Mijaíl Chigorin en La Habana por diez partidas a ocho. En la cuarta asegura su centro y solo entonces ataca. Cada jugada tranquila resulta tener su papel en el remate.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>Los peones de c3, d3 y e4 forman un centro difícil de alterar.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>El caballo toma el camino largo hacia e3. Las blancas no tienen prisa por enrocar.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Con el centro seguro, las blancas pueden abrir una columna a la torre allí donde está.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>Las negras han recapturado con el peón f, así que el alfil ocupa la diagonal que lleva a su rey.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>La dama retrocede a la primera fila, por la que puede llegar a la columna h.</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Ahora las blancas abren el centro para cambiar el alfil que protege al rey.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>Las negras toman la torre y reciben un mate forzado.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>La segunda torre despeja la columna para la dama.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>Las negras se rindieron. A 28... Rf5 sigue 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Steinitz tenía cincuenta y nueve años, y había perdido el título el año anterior, cuando esta partida le valió el primer premio de belleza en Hastings. Retiene al rey negro en el centro. Luego una torre da un jaque tras otro mientras todas sus piezas están atacadas.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>Tomar en e4 es la jugada crítica.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>Los cambios tenían un propósito. El caballo está clavado, y se perdería si las negras enrocaran.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>El rey debía salir de la columna enseguida.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>Las blancas entregan un peón para despejar d4 para su caballo.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>La dama amenaza g7 y, además, mira a la dama negra a través del caballo.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Si la dama toma la torre, las negras acaban con una pieza de menos. Si la toma el rey, es empujado a campo abierto.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Una respuesta ingeniosa. Las blancas no pueden tomar la dama, porque recibirían mate en c1.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>Las blancas siguen dando jaques. La dama sigue sin poder tomar la torre, pues debe defender c8.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Bardeleben dejó el tablero y permitió que se agotara su tiempo. Steinitz mostró entonces el remate: 25... Rg8 26. Tg7+ Rh8 27. Dh4+ Rxg7 28. Dh7+ Rf8 29. Dh8+ Re7 30. Dg7+ Re8 31. Dg8+ Re7 32. Df7+ Rd8 33. Df8+ De8 34. Cf7+ Rd7 35. Dd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Fuera del cuadrado</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>Dentro del cuadrado</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>La oposición</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Tablas con la oposición</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Las casillas clave</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Tablas contra un peón de torre</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>El trebuchet</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>El flanqueo</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>El peón pasado protegido</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>El peón pasado alejado</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>La ruptura</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>El empujón con el hombro</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>La maniobra de Réti</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>La triangulación</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>La oposición distante</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Una enfilada tras la carrera</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Dama contra peón central</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Peón de torre contra dama</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Peón de alfil contra dama</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Dejar coronar al peón</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dama contra torre</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>El corte horizontal</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Torre contra peón</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Peón contra torre</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>Coronar un caballo</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>La posición de Philidor</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>La defensa en la última fila</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>La posición de Lucena</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>El corte vertical</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>La enfilada por detrás del rey</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Evitar la enfilada</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Los jaques frontales</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>El lado corto</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>La defensa Vančura</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>La posición de Saavedra</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>El alfil del color correcto</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>El alfil del color equivocado</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Alfil contra peón</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Caballo contra peón</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Caballo contra peón de torre</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Alfiles de distinto color</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Alfil contra torre</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Caballo contra torre</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Imagina un cuadrado con un lado que va de tu peón a su casilla de coronación. Si el rey negro no puede entrar en él, el peón corona sin ayuda. Cuenta antes de mover tu rey.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>El rey sigue fuera del cuadrado. Cada avance del peón lo hace más pequeño.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>El peón coronó solo, y una sola jugada de rey habría permitido a las negras alcanzarlo.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Imagina un cuadrado con un lado que va del peón a su casilla de coronación. Tu rey alcanza al peón si puede entrar en él. Ve en diagonal para ganar una fila y una columna a la vez.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Ahora el cuadrado solo llega a la columna e. Vuelve a entrar en él.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Tu rey entró en el cuadrado en cada jugada y llegó a tiempo.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Cuando los reyes están frente a frente con una casilla en medio, el bando que juega debe ceder el paso. El otro tiene la oposición. Tómala con tu rey delante del peón y avanza por el lado que las negras dejen libre.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>Las negras han cedido el paso. Avanza tu rey por el otro lado.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Tu rey controla las tres últimas casillas. Ahora avanza el peón.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Tu rey fue delante, y el peón lo siguió cuando el camino era seguro.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Ponte frente al rey blanco con una casilla en medio, para que no pueda avanzar. Cuando avance el peón, quédate delante de él. Si debes retroceder, hazlo en línea recta por la columna del peón.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Ponte otra vez frente al rey blanco.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Retrocede en línea recta, para poder ponerte frente al rey por cualquier lado.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>Las blancas solo podían conservar el peón ahogando a tu rey.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>Las casillas clave de este peón son a6, b6 y c6, dos filas por delante. Si tu rey llega a una de ellas, el peón coronará. Deja el peón donde está y ve hacia la casilla clave más alejada del rey negro.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>Las negras están cerca de c6. Rodea tu peón por el otro lado.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Toma la oposición, y las negras tendrán que ceder una casilla clave.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>El peón esperó a que tu rey llegara a una casilla clave.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Un peón de torre no gana si tu rey llega a la esquina que tiene delante. Aquí basta con llegar a f8. Desde ahí, o entras en la esquina o encierras al rey blanco en la columna h.</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>No dejes que el rey blanco llegue a g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>Las blancas no te han dejado llegar a la esquina. Ahora retén a su rey en la columna h.</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>El rey blanco está encerrado delante de su propio peón, y queda ahogado.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>Con los reyes en f6 y d5, quien tenga que mover pierde un peón. Esto se llama trebuchet. Ataca primero el peón negro por detrás, para llegar a f6 con el turno de las negras.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Ahora defiende tu peón sin dejar de atacar el negro.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>Si hubieras ido enseguida a f6, habrías perdido tú el peón.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Toma la oposición y rodea al rey negro cuando se aparte. Esto se llama flanqueo. Luego acércate al peón de lado, hasta que las negras se queden sin casillas para defenderlo.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>Las negras se han apartado. Avanza por el otro lado.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Ponte frente al rey en la misma fila, y tendrá que ceder otra vez.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>Las negras tuvieron que ceder una y otra vez, y no pudieron conservar el peón.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Tu peón pasado está defendido por otro peón, así que no necesita a tu rey. El rey negro debe quedarse lo bastante cerca para alcanzarlo. Gana terreno con tu rey libre y avanza el peón cuando el rey pueda apoyarlo.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Ir a e4 habría dejado coronar a tu peón. Ahora toma la oposición.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Tu rey ya está lo bastante cerca. Avanza el peón pasado.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>El rey negro nunca tuvo tiempo de atacar c4, porque debía vigilar el peón pasado.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Cada bando tiene un peón pasado, pero el tuyo está más lejos de los demás peones. Avánzalo para desviar al rey negro. Luego captura el peón pasado negro y llega primero al flanco de rey.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>El rey negro está en el borde. Captura el peón y cruza el tablero.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Abre paso a tu peón g y controla su casilla de coronación.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Entregaste el peón alejado para que tu rey saliera con ventaja.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>Tus peones están muy avanzados, y el rey negro está lejos. Entrega dos peones para abrir paso al tercero. Empieza por el medio y luego desvía el peón de b7.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Solo el peón de b7 puede detener tu peón a. Desvíalo.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Si las negras hubieran capturado primero con el peón c, la misma idea habría liberado tu peón c.</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Ganarás el peón, pero las negras hacen tablas si llegan a c7 justo después de la captura. Tu rey tiene varios caminos igual de cortos. Elige el que estorba al rey negro: es el empujón con el hombro.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>Al acercarte, quítale d4 y c4 al rey negro.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Sal de la columna a antes de que las negras te encierren.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>El camino por el centro no era más largo, y retrasó al rey negro.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>Tu rey no alcanza al peón negro si lo persigue directamente. Ve por la diagonal, hacia los dos peones a la vez. Si las negras gastan tiempo en frenar tu peón, alcanzas el otro; si no, ayudas al tuyo a coronar.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Busca la casilla desde la que puedes apoyar tu peón o perseguir el negro.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>Las negras han gastado dos jugadas en tu peón. Ahora puedes alcanzar el otro.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>Tu rey tenía dos objetivos, y las negras solo podían impedir uno.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Quieres esta misma posición con el turno de las negras. Vuelve con tu rey a d5 en tres jugadas, pasando por d4 y c4. Las negras no pueden hacer lo mismo, porque si van a c7 tu rey llega a c5 y luego a b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Quédate junto a c5 y d5, y haz que las negras muevan otra vez.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Ahora puedes tomar la oposición y avanzar el peón.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>El triángulo de tu rey cedió el turno a las negras.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Tu propio peón te impide mantener la oposición directa. Mantén en cambio la distante, en la misma fila que el rey negro y con tres casillas en medio. Acércate solo cuando él lo haga.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Sigue al rey negro a su nueva fila y mantén la distancia.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>Las negras se han acercado. Toma la oposición directa, que además defiende tu peón.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Mantuviste un número impar de casillas entre los reyes, y las negras no progresaron.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Los dos peones coronarán, pero el tuyo antes. Fíjate en dónde quedarán el rey negro y la nueva dama negra. Si están en línea, un jaque puede apartar al rey y ganar la dama que tiene detrás.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>El rey y la dama están en la gran diagonal. Da jaque en ella.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Coronar antes te dio el primer jaque, y eso ganó la dama.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Acerca tu dama con jaques y ataques al peón, hasta que el rey negro deba ponerse delante de él. El peón queda bloqueado, y tu rey tiene tiempo de dar un paso. Repítelo hasta que llegue tu rey.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>El rey bloquea su propio peón. Acerca tu rey un paso.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>Las negras vuelven a amenazar coronar. Clava el peón y luego obliga al rey a volver a d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Cada vez que el rey negro bloqueó su peón, tu rey ganó un paso.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Mantén tu rey cerca del peón y no dejes que la dama se instale en a1 o c1. Cuando te obliguen a ir a la esquina, te salva el ahogado. Las blancas no tienen tiempo de acercar el rey.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Defiende el peón y no dejes entrar a la dama en c1.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>En la esquina no tendrás jugadas, así que las blancas no podrán aprovechar el tiempo ganado.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>Las blancas acercaron el rey, y con eso ahogaron al tuyo.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Mantén tu rey entre el peón y la esquina, y sigue amenazando coronar. Cuando la dama dé jaque en b3, ve a la esquina en vez de bloquear tu peón. Si entonces captura el peón, es ahogado.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Defiende el peón y su casilla de coronación.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Puedes dejar el peón sin defensa. Ve a la esquina.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>Las blancas han ganado el peón, pero es ahogado.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Un peón de torre a un paso de coronar pierde igualmente si tu rey está lo bastante cerca. Lleva tu dama a d2 y tu rey a b3, aunque el peón corone mientras tanto. La nueva dama no podrá evitar el mate por mucho tiempo.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Acerca tu rey y deja que las negras coronen.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>No hace falta otro jaque. Una jugada de rey amenaza mate.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>Las negras coronaron, pero tu rey estaba lo bastante cerca para ayudar en el mate.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Esta es la posición de Philidor, en la que las negras querrían pasar. Con tres jugadas de dama, repítela con el turno de las negras. Cuando la torre se aleje de su rey, da jaques hasta que uno ataque también a la torre.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Vuelve a a5, y les tocará a las negras en la misma posición.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>La torre está sin defensa. Llega con jaques a h7, donde también la atacas.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>En cuanto la torre se alejó de su rey, una horquilla la ganó.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Tu rey está demasiado lejos para ayudar. Corta una fila con tu torre para que el rey negro no pueda seguir a su peón. Si el peón sigue solo, atácalo cuando su rey ya no pueda alcanzarlo.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>El rey negro no puede cruzar la quinta fila. Deja ahí tu torre y acerca tu rey.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>El peón ha ido demasiado lejos. Atácalo y luego ponte detrás de él.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>El peón no pudo coronar sin su rey.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Tu torre necesita la ayuda del rey para ganar el peón, y el rey negro estorba. Toma la oposición para obligarlo a elegir un lado. Luego baja con tu rey por el otro lado del peón.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>Las negras han elegido la columna e. Baja por la columna c.</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Ataca el peón con el rey y la torre a la vez.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Tu rey llegó a tiempo porque el rey negro no pudo cerrarle el paso.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>Tu rey tiene dos tareas: apoyar el peón y mantener lejos al rey blanco. Ciérrale el paso antes de avanzar el peón. Haces tablas cuando las blancas tengan que dar la torre por el peón.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Defiende el peón desde una casilla que le quite b5 y c5 al rey blanco.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Ahora lleva tu rey a b2 para apoyar la coronación.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>El rey blanco llegó tarde, así que el peón les costó la torre a las blancas.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Avanza el peón y mantén tu rey a su lado. Si las blancas amenazan mate en la primera fila, quizá una nueva dama no te salve, pero puedes coronar un caballo con jaque. Luego mantén el caballo cerca de tu rey.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>Las blancas amenazan mate en h1. Corona con jaque.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Por ahora tu rey debe quedarse donde está. Mueve el caballo a a3 y de vuelta.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>El caballo ganó un tiempo con su jaque, y la torre no puede atraparlo.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Mantén tu rey delante del peón y tu torre en la sexta fila, para que el rey blanco no pueda avanzar. Cuando el peón pise esa fila, lleva tu torre al otro extremo y da jaques por detrás.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Espera con tu torre en la sexta fila.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>El rey blanco ya no puede refugiarse en e6. Prepárate para dar jaques por detrás.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>El rey blanco no puede escapar de los jaques y seguir cerca de su peón.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Contra un peón de caballo basta con esperar. Mantén tu rey delante del peón y tu torre en la última fila, donde evita el mate. Las blancas no tienen espacio para atacar por el otro lado.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Espera con tu torre, sin sacarla de la última fila.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Ve a la esquina para seguir delante del peón.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>Las blancas no pueden progresar, aunque la misma defensa pierde contra un peón de alfil o un peón central.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Tu rey debe salir de la casilla de coronación, y necesitará refugio contra los jaques. Primero aleja al rey negro una columna más. Luego pon tu torre en la cuarta fila y camina con tu rey hacia ella, hasta que la torre pueda tapar un jaque.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Pon tu torre en la cuarta fila antes de sacar el rey.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Ahora tu torre puede tapar el jaque con el apoyo de tu rey.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>Tu torre acabó con los jaques, y el rey negro estaba demasiado lejos para detener el peón.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>Las negras quieren poner el rey delante de tu peón. Coloca tu torre en una columna entre ambos y déjala ahí. Así tu rey y tu peón podrán avanzar juntos contra la torre sola.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>El rey negro no puede cruzar la columna e. Avanza el peón con el apoyo de tu rey.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Acércate a la torre para acabar con los jaques frontales.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Sin la ayuda de su rey, la torre tuvo que entregarse por el peón.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>Tu torre parece atada al peón, pero el rey negro está mal situado. Lleva la torre por la última fila al otro lado de ese rey. Si las negras capturan el peón, un jaque en la séptima fila gana la torre.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>El rey y la torre están en la misma fila. Da jaque en ella.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>Con el rey en g7 o h7, las negras habrían estado a salvo.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>Las blancas amenazan llevar la torre a h8 y responder a la captura del peón con una enfilada. Tu rey está a salvo en g7 o h7. Mantén tu torre detrás del peón y da jaque siempre que el rey blanco lo defienda.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>El rey defiende el peón, lo que libera a la torre blanca. Échalo con un jaque.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Vuelve detrás del peón, para que la torre blanca tenga que defenderlo.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>El rey blanco no tiene refugio, y la torre blanca no puede salir de la esquina.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Tu rey está cortado, pero el peón ha avanzado poco. Pon tu torre delante de él en la última fila y da jaque siempre que el rey blanco avance. Con tres filas entre torre y peón, el rey no puede echar a tu torre y conservar el peón.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>Las blancas están listas para avanzar el peón. Da jaque antes.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Da jaque otra vez. Si el rey ataca tu torre, el peón quedará sin defensa.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>El rey blanco ha vuelto adonde empezó, y el peón no se ha movido.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Tu rey debe salir de la columna del peón, así que llévalo al lado con menos columnas. Eso deja el lado largo para tu torre. Desde ahí puede dar jaques a distancia sin que tu rey estorbe.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>Las blancas se preparan para avanzar el peón. Aleja tu torre por el lado largo.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Da jaques laterales mientras el rey no tenga refugio.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>Tu torre tuvo espacio para dar jaques, y tu rey ha vuelto para detener el peón.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Ataca el peón de lado, para que la torre blanca deba quedarse a defenderlo. Mantén tu rey en g7 o h7 y da jaque siempre que el rey blanco defienda el peón. Ponte detrás del peón solo cuando llegue a a7.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>El rey defiende el peón, lo que libera a la torre blanca. Da un jaque lateral.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Ahora ponte detrás del peón. El rey blanco ya no puede refugiarse en a7.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>El rey blanco no encontró refugio contra los jaques laterales ni contra los de atrás.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Avanza el peón, y la torre solo podrá retrasarlo con jaques. Baja con tu rey por la columna b, y pasa a la columna c solo cuando la torre no pueda ponerse detrás de él. Vigila el ahogado antes de coronar.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Baja por la columna b. En c5, tu rey permitiría una enfilada desde c1.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Una nueva dama permite un jaque en c4, y capturar la torre ahoga al rey. Elige una torre.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Tu rey atacó la torre y amenazó mate con la misma jugada.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Tu alfil va por el color de la casilla de coronación, así que puede echar al rey negro de la esquina. Lleva tu rey a g6 y tu alfil a la gran diagonal. Asegúrate de que las negras siempre tengan jugada.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Echa al rey de la esquina con tu alfil.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>El rey no puede volver a h8. Ahora avanza el peón.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>El alfil controlaba la esquina, así que el rey negro no pudo quedarse en ella.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>El peón corona en una casilla oscura, y el alfil va por las claras. Lleva tu rey a la esquina antes de que las blancas le cierren el paso. Luego quédate en h8 o al lado, pues nada puede echarte.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Sigue hacia la esquina.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Vuelve a h8, donde el alfil nunca podrá darte jaque.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>Las blancas tienen un alfil y un peón de más, pero es ahogado.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Busca una diagonal que cruce el camino del peón y pon ya tu alfil en ella. Mantenlo lejos del rey blanco. Cuando el peón pise esa diagonal, captúralo, aunque pierdas el alfil.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Tu alfil controla a7. Déjalo donde está y mueve tu rey.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>Las blancas pueden capturar el alfil, pero no les queda con qué ganar.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Tu caballo puede frenar solo este peón si controla u ocupa la casilla de coronación. Gana tiempo con jaques y busca horquillas cuando el rey lo eche. Dar el caballo por el peón hace tablas.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>El caballo está atacado. Ponlo delante del peón.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>Tu caballo siempre tuvo una casilla segura, y el peón no pudo avanzar.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>Un caballo tiene poco espacio cerca del borde, así que frena este peón antes de que se instale en a7. Usa las cuatro casillas d6, c8, a7 y b5, y evita la esquina. No necesitas controlar a7 si una horquilla ganaría allí el peón.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Ve a una casilla segura que controle a7.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Vuelve a d6. Si el peón avanza, tienes una horquilla en c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>El caballo detuvo el peón sin ninguna ayuda de tu rey.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Mantén tu rey delante de los peones. Coloca tu alfil donde controle e6 y además ataque el peón de f5, para que el rey blanco deba defenderlo. Si el peón e avanza, da tu alfil por los dos peones.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Espera con tu alfil en c8 y d7, donde cumple las dos tareas.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Captura el peón con tu alfil. Tu rey capturará el otro.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>A las blancas les queda un alfil, que no puede dar mate solo.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Mantén tu rey junto a la esquina que tu alfil no alcanza, aquí h8. Mantén el alfil a distancia, listo para tapar en g8 un jaque en la última fila. Si entonces las blancas mantienen la clavada y esperan, es ahogado.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>Las blancas atacan el alfil y amenazan mate en b8. Gana un tiempo dando tú jaque.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>Las blancas amenazan mate en d8. Pon tu alfil donde pueda tapar en g8.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>En esta esquina, la clavada de tu alfil solo lleva al ahogado.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Mantén tu caballo cerca de tu rey, y a ambos lejos de las esquinas. Echa al rey blanco con jaques de caballo cuando se ponga frente al tuyo. Un caballo que se aleja puede quedar cortado y perderse.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>El caballo está atacado dos veces. Muévelo con jaque y mantenlo junto a tu rey.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Devuelve enseguida el caballo junto a tu rey.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>Tu rey y tu caballo siguieron juntos, y las blancas no lograron nada.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Ahogado</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Jaque doble</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Jaque a la descubierta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Jaque</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposición</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Coronación</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>Pieza colgada</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clavada</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Ganar la calidad</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambito</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Material suficiente</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Material insuficiente</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Peón pasado</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Peón aislado</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Peones doblados</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>Compongo (j&apos;adoube)</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Filas y columnas</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Jaque perpetuo</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Un jaque sin respuesta, que pone fin a la partida. El rey no tiene ninguna casilla segura, no se puede interponer nada y no se puede capturar al atacante.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Encerrado por sus propias piezas, el rey muere asfixiado: es el mate de la coz.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>El jugador al que le toca mover no tiene ninguna jugada legal y no está en jaque. La partida es tablas, por muchas piezas que tenga el otro bando.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>El peón vigila e8 y g8, y el rey vigila el resto.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Una pieza da jaque y, al moverse, descubre otro. Ninguna captura ni interposición detiene ambos, así que el rey debe moverse.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>El alfil está atacado dos veces, y no se puede capturar.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>El jaque de una pieza que no se ha movido, porque otra se ha apartado de su línea. La que se aparta dispone de una jugada gratis para hacer daño.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Un ataque al rey. Hay que responder de inmediato: moviendo el rey, interponiendo una pieza o capturando al atacante.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Poner una pieza entre un atacante y el rey, o cualquier otra pieza amenazada. No sirve contra un caballo ni contra un peón.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>El peón cubre el jaque y, además, ataca al alfil.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>En francés, «en passant». Si un peón avanza dos casillas y cruza así una que ataca un peón enemigo, este puede capturarlo en ella. Hay que hacerlo en la jugada inmediata.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>El peón que llega a la última fila se convierte en dama, torre, alfil o caballo, sin importar qué piezas tenga ya su bando. También se llama promoción.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>El rey va dos casillas hacia una torre, y esta pasa a su otro lado. Ninguno de los dos puede haberse movido, no puede haber piezas entre ellos, y el rey no puede salir de una casilla atacada, cruzarla ni llegar a ella.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Una pieza ataca a dos a la vez, y solo una puede salvarse. También se llama ataque doble o tenedor. Las mejores horquillas son las de caballo y de peón, pues casi todo vale más que ellos.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>En francés, «en prise»: en situación de ser capturada. Los libros antiguos lo dicen de cualquier pieza atacada. Adoube, como casi todos los jugadores de hoy, lo reserva para aquella cuya captura sería provechosa.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>El peón de e5 está colgando.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Ahora está defendido, y ya no cuelga.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Una pieza está clavada cuando se halla entre un atacante y su propio rey, u otra pieza de más valor. Clavada contra el rey, no puede salir de la línea; clavada contra otra pieza, más le vale no hacerlo.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>El caballo no podía huir.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Obtener una torre a cambio de un alfil o un caballo, una ganancia de unos dos peones. Quien lo consigue tiene «calidad de más».</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Apertura en la que se entrega un peón, o más, a cambio de un desarrollo rápido o del centro. La palabra viene del nombre que los luchadores italianos daban a la zancadilla.</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>El gambito de rey. En las lecciones hay otros cinco.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>Fuerza suficiente para dar mate a un rey solo contra cualquier defensa: una dama, una torre, dos alfiles de casillas de distinto color, o alfil y caballo. Puedes ensayar cada caso en los ejercicios de práctica.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>La torre acorrala al rey enemigo, y el propio se acercará a ayudar.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Un único alfil o caballo no puede dar mate de ningún modo a un rey solo. Dos caballos sí, pero únicamente si el rey se deja, así que ese final también es tablas.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Un peón al que ningún peón enemigo puede detener: no hay ninguno por delante de él en su columna ni en las vecinas. Hay que dedicar entonces una pieza a vigilarlo.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Ahora cada bando tiene uno. Cuenta las jugadas para ver cuál corona primero.</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Un peón sin peones de su bando en ninguna de las columnas vecinas. Solo las piezas pueden defenderlo, y la casilla que tiene delante es un magnífico puesto para el enemigo.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>El peón negro de d5 está aislado.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Dos peones del mismo color en una misma columna, a raíz de una captura. No pueden defenderse entre sí, pero la columna vecina suele quedar abierta para una torre.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>«Compongo» o, en francés, «j&apos;adoube». Ante el tablero, quien toca una pieza debe moverla. Para colocarla bien en su casilla lo dice antes, y luego es libre de jugar lo que quiera.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>Las filas cruzan el tablero de lado a lado, y las columnas van de un jugador al otro. Los libros antiguos dan a cada columna el nombre de la pieza que empieza en ella, y cuentan las filas desde el lado del que mueve.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Para las blancas, esta es la séptima de la torre de dama; para las negras, la segunda de la torre de dama.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Una serie de jaques de la que el rey no puede escapar. La posición ha de repetirse, así que la partida es tablas.</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Piezas y peones</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Valor de las piezas</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Juego igualado</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Regla de las 50 jugadas</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Mate del pastor</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Suele ganarse</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Suelen ser tablas</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Aquí las blancas están abajo y las negras arriba. Cada jugador tiene una esquina clara a su derecha, y cada dama está en una casilla de su color.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>Los libros antiguos solo llaman piezas a las ocho que están detrás de los peones. Caballos y alfiles son las piezas menores, y la torre también se llama «castle» en inglés.</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Si un peón vale 1, un caballo o un alfil valen 3, una torre 5 y la dama 9. El rey no puede entregarse, pero como luchador vale unos 4.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>En el final sale a luchar.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>La pieza capturada se retira del tablero y la que captura ocupa su casilla. Solo el peón captura de otro modo que como se mueve. El rey nunca se captura.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Una línea oblicua de casillas del mismo color. Un alfil va por las diagonales, y por eso nunca cambia de color de casilla.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Lo que el jugador más fuerte concede al más débil, como una torre, un caballo o un peón. El peón es siempre el del alfil de rey.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>Las negras dan peón y salida.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>El nombre que da Philidor a unas tablas en que ningún bando pierde nunca el equilibrio. O quedan fuerzas iguales, como torre contra torre, o los peones se bloquean.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Ningún rey puede pasar.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Una partida que nadie gana. Llega por ahogado, por jaque perpetuo u otra repetición, por juego igualado, por falta de fuerza de mate o por la regla de las cincuenta jugadas.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Dos reyes solos nunca pueden juntarse, y menos darse mate.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Un jugador con fuerza suficiente puede no saber usarla. Con las leyes antiguas, el bando débil podía exigir mate en cincuenta jugadas. Hoy cualquiera puede reclamar tablas tras cincuenta jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Un mate en cuatro jugadas con la dama y un alfil, que suele intentarse contra principiantes.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>Según la antigua tabla de la fuerza de mate, la dama vence a una torre, a dos alfiles o a alfil y caballo. Dos alfiles vencen a un caballo y, con ayuda de un caballo, a una torre, aunque puede llevar más de cincuenta jugadas. Todos pueden jugarse en la página Aprender.</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Por regla general, una torre no vence a un alfil ni a un caballo. La tabla antigua da por ganados otros tres finales que los ordenadores han mostrado que suelen ser tablas: dama contra dos caballos, dos alfiles contra uno, y torre y alfil contra torre.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>El ajedrez de persas y árabes. La alferza se mueve una casilla en diagonal y el elefante salta dos. Se gana por mate, por ahogado o dejando solo al otro rey.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Cómo se juega al shatranj</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>La nueva dama</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Una partida de Greco</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>La defensa de Philidor con la torre</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>El rey, la torre y el caballo se mueven como hoy. No hay enroque, y un peón solo avanza una casilla. Mueve el peón de e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>Junto al rey está la alferza, su consejero. Se mueve una casilla en diagonal. Llévala a f2, cuando ese peón le haya hecho sitio.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Ahora la alferza.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>El elefante salta exactamente dos casillas en diagonal, por encima de todo. Salta de c1 a a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Un elefante solo alcanza ocho casillas de todo el tablero. La lista de jugadas escribe F para la alferza y E para el elefante.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>Un peón que llega a la última fila se convierte siempre en alferza. Corona el tuyo.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Una alferza vale unos dos peones, así que coronar decide menos que en el ajedrez.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>También ganas si capturas todas las piezas del otro rey y lo dejas solo. Hazlo ahora.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>El rey solo ha perdido. Solo haría tablas si pudiera capturar enseguida tu última pieza.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>En el shatranj pierde el jugador ahogado. Quítale al rey su última casilla con tu alferza.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>Las negras no tienen jugada, así que han perdido. El mate también gana, claro.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Lucena imprimió esta idea en 1497 para mostrar lo que podía hacer la nueva dama. Empieza con un jaque de caballo.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Mueve el caballo de modo que él y la dama den jaque.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Ahora entrega la dama.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Da mate.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>Es el mate de la coz. Ninguna alferza lo habría logrado.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Greco, del reino de Nápoles, anotó esta partida hacia 1620. Captura el peón, aunque abras la diagonal hacia tu torre.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Da jaque con la dama.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Captura ese peón con el tuyo.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Deja la dama donde está y captura en h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Los italianos de entonces entregaban material sin reparo para atacar al rey.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Philidor mostró cómo entablar este final. Pon tu torre en h6 para que el rey blanco no pueda avanzar.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>El peón ha avanzado y ya no protege a su rey. Lleva tu torre al otro extremo del tablero.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>Las blancas amenazan mate. Da jaque por detrás.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>El rey no puede esconderse de los jaques, así que son tablas.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>Jaque y mate</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>El enroque</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>La captura al paso</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>La coronación</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>Las tablas</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>El mate del pastor</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>El gambito de alfil</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>El gambito Muzio</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>El gambito Salvio</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>El gambito Cochrane</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>El gambito de dama</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>Las ocho columnas suben por el tablero y llevan letras, de la «a» a la «h»; las ocho filas lo cruzan y se numeran desde el lado de las blancas. Así, cada casilla tiene un nombre. Siempre empiezan las blancas: mueve el peón de e2 a e4, arrastrándolo o con dos clics.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>Las negras han respondido de e7 a e5. Ahora lleva el caballo de g1 a f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>Esta vez busca tú las casillas. Mueve el alfil de f1 a c4.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>Las damas están frente a frente en la columna d, y los reyes, en la columna e. Por eso una mitad del tablero se llama flanco de dama, y la otra, flanco de rey.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Ahora, por la fila.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>Y de vuelta, columna abajo.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>Para el siguiente basta un paso.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Ahora, la gran diagonal.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Puedes seguir con cualquiera de los dos.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Uno más.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Dos hacia arriba y una hacia un lado.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Dos hacia un lado y una hacia arriba.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>El rey se mueve una casilla en cualquier dirección, pero nunca a una que ataque el rival. Captura los dos peones en tres jugadas.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>El otro peón ataca las dos casillas marcadas. Acércate a él de frente.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Ahora captúralo.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>El peón avanza en línea recta y nunca retrocede. En su primera jugada puede avanzar dos casillas. Hazlo ahora.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>Eso también se puede, pero prueba el avance doble.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>A partir de ahora va de casilla en casilla. Avánzalo otra vez.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>El peón captura de otra manera: una casilla hacia delante en diagonal. Captura el peón negro.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>El peón solo vale uno.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>El peón recapturaría, y habrías dado nueve por cinco.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Has dado tres y te llevas cinco. Obtener una torre por un alfil o un caballo se llama ganar la calidad.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Cuando no es posible ninguna de las tres, es jaque mate y la partida termina.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Da jaque mate en una jugada. Los propios peones negros te ayudarán.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>El rey no puede moverse, no se puede interponer nada y no se puede capturar la torre.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Cualquier jugada del caballo descubre un jaque de la torre. Si el caballo también da jaque, es un jaque doble, y solo se puede responder moviendo el rey. Da mate en una.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>Se podría capturar el caballo, y se podría tapar a la torre, pero no las dos cosas en una jugada.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Una sola jugada ha resguardado al rey y ha acercado la torre al centro. Enroca a tiempo.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Ahora enroca en el flanco de dama: es el enroque largo. También aquí el rey se mueve solo dos casillas.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Ese es el flanco de rey. Ve hacia el otro lado.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>La torre ha recorrido tres casillas y queda en la columna de dama.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>El rey no puede enrocar si está en jaque, si quedaría en jaque o si cruza una casilla atacada. Enroca por el lado en que aún puedes.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>El alfil ataca f1, que el rey habría tenido que cruzar por el otro lado.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Avanza tu peón a la quinta fila, desde donde vigilará d6.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>El derecho dura una sola jugada. El peón de d5 llegó ahí hace tiempo y está a salvo. Lleva tu rey a e2 y espera.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Ahora hay dos peones junto al tuyo. Captura el que puedes capturar.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Si hubieras jugado antes otra cosa, habrías perdido la ocasión.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>El peón que llega a la última fila se convierte en dama, torre, alfil o caballo, a tu elección. Avánzalo.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>El rey llega tarde. Sigue adelante y elige una dama.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Puedes hacerlo aunque tu primera dama siga en el tablero.</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>Eso ha sido una horquilla. Recoge tu premio.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>El caballo tiene el único movimiento que le falta a la dama.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>El jugador que no está en jaque y no tiene ninguna jugada legal está ahogado, y la partida es tablas. Ten cuidado y da mate en una.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>Con la dama en c7, el rey habría quedado ahogado.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Ahogado, y medio punto salvado.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Un rey con un alfil, o con un caballo, nunca puede dar mate a un rey solo.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>Vuelve atrás.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>Esta es la segunda vez. Da otra vuelta.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>Y atrás.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>Es la tercera vez: tablas por jaque perpetuo. Las tablas también se pueden acordar, o reclamar tras cincuenta jugadas por bando sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>Al principio solo el rey defiende f7, y ahí apunta la trampa más vieja de todas. Abre con el peón de rey, dos casillas.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Apunta a f7 con el alfil de rey.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Ahora llevas las negras. Las blancas amenazan mate en f7, y también el peón de e5. Defiende ambas cosas con una jugada.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Eso defiende ambas cosas. Desde e7 la dama también lo haría, y dejaría f6 para el caballo.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>La dama daría mate en f7.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>Eso evita el mate, pero la dama capturaría en e5 con jaque, y luego la torre.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>La dama capturaría en e5 con jaque, y luego la torre.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Ahora se amenaza mate. Cierra el paso a la dama con un peón.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>Es el gambito de rey. El peón negro ha sido desviado del centro. Ahora lleva el alfil de rey a c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Este es el gambito de alfil, en el que las blancas invitan al jaque. Aparta el rey a f1.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>Las negras capturarían en g3, y tu flanco de rey se vendría abajo.</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>El Muzio entrega un caballo entero a cambio del ataque. Abre con el peón de rey.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Juega el gambito de rey: el peón a f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Protege h4 del jaque de la dama con un caballo.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>Eso es el Muzio. Recaptura con la dama.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>El Salvio empieza como el Muzio, pero conserva el caballo. Abre con el peón de rey.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Ofrece el gambito de rey.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Saca el caballo de rey.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>Y el alfil, a c4.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>Eso es el Salvio. El caballo ya no protege h4, así que tu rey debe apartarse a f1.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Llevas las negras, contra el Salvio. No te detengas a defender f7: da jaque con la dama.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Ahora avanza el peón f para abrir el refugio del rey.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>Es el gambito Cochrane de los libros antiguos: las negras se desentienden de f7 y atacan. Hoy el nombre se da más a menudo a un sacrificio de caballo en f7 en la defensa Petrov.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>Esta vez abre con el peón de dama, dos casillas.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>Es el gambito de dama. Abre a tu alfil el camino a c4 con un paso del peón de rey.</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Captura en b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>La gran diagonal ya está abierta, con una torre al fondo. Pon tu dama en esa diagonal.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>Las negras tienen que perder una pieza para salvar la torre. El peón no se puede conservar sin peligro, así que este gambito no arriesga nada.</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Cómo se mueven las piezas</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>Cuánto valen las piezas</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Una jugada se escribe con la inicial de la pieza y la casilla a la que va: esta es Ac4. El rey es R; la dama, D; la torre, T; el alfil, A, y el caballo, C. El peón no lleva letra.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>El tablero se coloca con una casilla clara a la derecha de cada jugador, y cada dama empieza en una casilla de su color. Lleva la dama blanca a su sitio, junto a su rey.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>La torre recorre cualquier distancia por una fila o una columna. Captura una pieza rival ocupando su casilla. Captura los tres peones en tres jugadas; las negras no moverán.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>En un tablero vacío, la torre tiene catorce jugadas, esté donde esté.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>El alfil recorre cualquier distancia por una diagonal. Captura los tres peones en tres jugadas.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>No ha salido de las casillas oscuras, ni podrá hacerlo nunca. Cada jugador empieza con un alfil para cada color.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>La dama se mueve como una torre o como un alfil. Captura los tres peones en tres jugadas.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>La dama es, con diferencia, la pieza más fuerte.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>El caballo salta dos casillas en una dirección y una hacia un lado, por encima de lo que haya en medio. Captura con él los tres peones.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>Cada salto lo lleva a una casilla del otro color.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>El rey es lento, pero cuando ya no hay damas es un buen luchador.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Una pieza situada justo delante de un peón lo bloquea, y está a salvo de él.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Cuenta un punto por el peón, tres por el caballo o el alfil, cinco por la torre y nueve por la dama. Tu caballo puede capturar tres piezas distintas. Captura la más valiosa.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>La torre vale cinco, pero puedes conseguir más.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Nueve puntos. El rey no tiene precio, pues nunca se puede entregar.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Antes de capturar, mira si la pieza está defendida. Tu dama ataca una torre y un caballo. ¿Cuál puede capturar sin riesgo?</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Tres puntos a cambio de nada. Una pieza que se puede ganar así está «colgada».</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Aunque una pieza esté defendida, conviene capturarla si vale más que la que das por ella. Busca una captura así.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Un rey atacado está en jaque. Da jaque con la torre.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Jaque. Las negras deben responder de inmediato, y solo hay tres maneras de hacerlo.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>La primera manera es mover el rey. Busca la única casilla donde está a salvo.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>No podía ir a e2, que la torre también ataca.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>La segunda manera es tapar el jaque: colocar una pieza entre el rey y el atacante.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>Eso detiene el jaque, pero la torre capturaría gratis el alfil. Tapa en una casilla que defienda tu rey.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Ahora el alfil está clavado. No puede moverse, porque la torre atacaría al rey.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>La tercera manera es capturar la pieza que da jaque.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Una vez por partida, el rey puede ir dos casillas hacia una torre, y esta pasa a su otro lado. Ninguno de los dos puede haberse movido antes, y las casillas entre ellos deben estar vacías. Mueve el rey a g1.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>Las negras han intentado pasar de largo con un avance doble. Puedes capturar su peón como si solo hubiera avanzado una casilla. Es la captura al paso, «en passant» en francés.</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>Es la única captura en la que tu pieza no ocupa la casilla de la pieza capturada.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>La dama es casi siempre la mejor elección. Aquí es otra pieza la que gana la dama negra.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Así cada bando tiene una dama. ¿Qué pieza atacaría a la vez c7 y g7?</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>¡Ahogado! El rey no tiene jugadas, pero no está en jaque.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Vas perdiendo, pero tu rey no tiene jugadas. Obliga al rival a capturar tu torre.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>La partida también es tablas cuando ningún bando tiene piezas suficientes para dar mate. Deja a las negras sin las necesarias.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Cuando una posición se da por tercera vez, cualquiera de los jugadores puede reclamar tablas. Las negras amenazan mate, así que no dejes de dar jaques. Empieza en e8.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Saca la dama a h5, desde donde también ataca f7.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>Las negras atacan a la dama y no han visto su amenaza. Da mate.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>El alfil defiende a la dama, así que el rey no puede capturarla. Solo funciona contra un rival descuidado, como verás ahora.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Ahora saca una pieza y ataca con ella a la dama.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>Las blancas deben gastar una jugada en su dama, mientras tú sigues con tu juego.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Aquí la dama ha salido primero. Ataca e5. Defiende ese peón con un caballo.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>Las blancas lo intentan de nuevo, por la columna. Tápala desarrollando una pieza.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>Tienes dos piezas desarrolladas, y la dama blanca ocupa la mejor casilla de su propio caballo. Sacar pronto la dama suele ser una pérdida de tiempo.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>En un gambito se entrega un peón al comienzo para ganar tiempo o el centro. Abre con el peón de rey.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Ofrece el peón f, avanzándolo dos casillas.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Ya no puedes enrocar, pero la dama negra está expuesta. Atácala con un caballo.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>La dama tiene que moverse otra vez, y las blancas ocuparán luego el centro con el peón d.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>Las negras se aferran a su peón. Apunta a f7 con el alfil.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Tu caballo está atacado. Déjalo ahí y enroca.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Dama, torre y alfil apuntan a f7, y las negras no tienen ni una pieza en juego. Necesitarán mucho cuidado para sobrevivir.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>Esta vez salta al centro y ataca f7 con una segunda pieza.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>Las blancas amenazan capturar en f7, pero ahora su propio rey también corre peligro. El gambito Cochrane muestra por qué.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Ofrece el peón c para desviar del centro al peón negro.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>Las negras intentan conservar el peón de más. Socava su apoyo con el peón a.</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Desarrolla pronto</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Enroca a tiempo</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Ataca con todas tus fuerzas</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Gana tiempos</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Pregunta qué amenaza la jugada</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Cuidado con el cebo</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Dos aperturas para empezar</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Como luchador, el rey vale unos cuatro, algo más que un caballo. Úsalo cuando queden pocas piezas. Ve hacia el peón negro, por c4.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Ataca el peón.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Captúralo.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Tu peón ya tiene vía libre, y el rey negro llega tarde.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>Caballos y alfiles no hacen nada en casa, así que sácalos primero. Empieza con el caballo que puede atacar e5.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>La dama sería perseguida. Primero van las piezas menores.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>Las negras mueven un peón del borde. Lleva un alfil a c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Eso gana el peón que las negras olvidaron defender.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Otra jugada de peón. Tu caballo ya ha salido, así que puede capturar algo.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Dos piezas fuera contra ninguna, un peón de más, y f7 está atacado dos veces.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>La columna e va a abrirse, y los dos reyes están en ella. Pon el tuyo a salvo.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>Las negras capturan un peón y no han enrocado. Pon una torre en la columna abierta.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>El caballo está clavado a su rey. Las negras deben jugar con mucho cuidado y devolver los peones.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>A veces el enroque debe esperar. Mira la última jugada de las negras y haz lo más urgente.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>El peón capturaría tu alfil.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>El alfil está a salvo y puedes enrocar a continuación. Rara vez conviene esperar más.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>El peón de f7 parece débil, pero solo has sacado dos piezas. Un ataque con la mitad de las fuerzas en casa no dura. Saca el otro caballo.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>El enroque acerca una torre, y es igual de bueno.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>El rey capturaría, y te quedarías sin piezas para atacar.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>La dama capturaría el caballo.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>El ataque puede esperar a que las demás estén listas.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Este es Morphy en la ópera, en 1858. Una de sus piezas aún no participa. Súmala al ataque.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Ya está todo listo. Captura en d7 con el alfil.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Entrega la dama para desviar al caballo.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Da mate.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>La última pieza en llegar da el mate. La torre y el alfil negros nunca se movieron.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>Una jugada que amenaza exige respuesta, así que no te cuesta tiempo. Saca una pieza y ataca con ella a la dama.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>Tienes una pieza fuera y te toca, mientras que las negras están todas en casa. Quien ataca es quien gana tiempos.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Ahora llevas las negras. Gana un tiempo del mismo modo.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Eso ataca a la dama, pero no saca ninguna pieza.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>La dama se ha movido dos veces, y tú no has perdido ningún tiempo.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Antes de cada jugada, pregúntate por qué hizo tu rival la última. Las blancas acaban de mover el caballo por segunda vez. Halla su amenaza y tapa al alfil.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>El caballo capturaría en f7, con ataque doble a la dama y la torre.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Eso saca una pieza, pero f7 está atacado dos veces y defendido una.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>El caballo y el alfil apuntaban a f7. Ahora solo lo hace el caballo.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>Las negras han dejado sin defensa el peón de e5. Pregúntate por qué antes de capturarlo. Cambia mejor los caballos.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>Ese es el cebo. La dama iría a g5 y atacaría el caballo y g2.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>El enroque también deja el cebo en paz.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>Tras la captura en e5, la dama en g5 habría dado la vuelta a la partida.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>Esta vez las negras han mordido el cebo, que era tu dama. Podrías capturar el alfil, pero busca por el tablero una jugada mejor.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Eso solo gana un alfil por tu dama.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Cuando encuentres una jugada, busca otra vez una mejor.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Ahora lleva el caballo de rey a f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Ataca un peón y prepara el enroque. Sigue siendo uno de los mejores comienzos.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>La segunda es defensiva. Avanza una casilla el peón de rey.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Ahora el peón de dama, dos casillas.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>Y el peón de la columna c, dos casillas.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>Las negras pueden hacer las mismas tres jugadas, que entonces se llaman defensa francesa. No te limites a una sola apertura.</translation>
    </message>
    <message>
        <source>The aim of the game</source>
        <translation>El objetivo del juego</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Una partida de principio a fin</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>¿Es segura la jugada?</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Ocupa el centro</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La horquilla</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>La clavada</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>La enfilada</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>El ataque a la descubierta</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>El jaque doble</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Elimina al defensor</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Desvía al defensor</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Atrae al rey a una mala casilla</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Atrapa una pieza</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>La jugada intermedia</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>La dama con apoyo</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Patrones de mate</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>El mate del pasillo</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>El mate de la coz</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>El mate árabe</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>El mate de Anastasia</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>El mate de Boden</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>El cuadrado del peón</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Finales sencillos</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>La oposición</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>El peón pasado</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Corta al rey</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Aperturas y viejos gambitos</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Dos jugadores, las blancas y las negras, mueven por turnos, y cada uno intenta atrapar al rey del otro. Llevas las blancas. Arrastra tu torre por la flecha, o haz clic en la torre y luego en la casilla que señala la flecha.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>Tu torre ataca al rey negro, y el rey no tiene escapatoria. Eso se llama jaque mate, o simplemente mate. Has ganado.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>La dama es tu pieza más fuerte. Muévela por la flecha para atrapar al rey negro.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Otra vez jaque mate. El rey está atacado, y también todas las casillas a las que podría ir. El mate termina la partida en el acto, queden las piezas que queden.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Ahora inténtalo sin flecha. Atrapa al rey negro con tu torre, como la primera vez.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>Eso es jaque mate. Las próximas lecciones te enseñan el tablero y cómo se mueve cada pieza.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>Ahora deduce tú las casillas. Mueve el peón que está delante de tu dama a la cuarta fila.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Mueve el caballo del flanco de dama a la columna c.</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Mueve el alfil del flanco de dama a la columna f.</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Has movido a d4, c3 y f4. El nombre de una casilla indica siempre primero la columna y luego la fila.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Captura los tres peones en tres jugadas. Cada vez, solo una de tus piezas puede capturar un peón. Las negras no moverán.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>¿Qué pieza puede capturar un peón ahora?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Queda un peón.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Cada jugada ha abierto una línea a la pieza siguiente. Solo el caballo puede saltar sobre una pieza que esté en su camino.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>Tu dama tiene tres capturas. Elige la que más gana.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Eso gana un punto, pero puedes ganar más.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>El alfil no estaba defendido, así que has ganado tres puntos gratis.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Ahora llevas las negras. Tu rey y tus torres no se han movido. Enroca por el lado en que las reglas lo permiten.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>La torre blanca ataca d8, así que tu rey no podía cruzar esa casilla para enrocar largo.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Ahora llevas las negras. El peón blanco acaba de avanzar dos casillas. Gánalo.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>Lo has capturado al paso, en la casilla que había cruzado. Solo un peón puede capturar así.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>Llevas las negras y tienes mucha desventaja. Busca la jugada que fuerza las tablas.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>Las blancas tuvieron que capturar la dama. No tienes jugadas legales ni estás en jaque, así que es ahogado.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Ahora vas a jugar una partida entera. Empieza con el peón a e4. Gana espacio en el centro y abre líneas a tu dama y a un alfil.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Lleva el caballo a f3, donde ataca el peón negro.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>Las negras han defendido el peón. Lleva el alfil a c4, lo que despeja el camino para enrocar.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Enroca, para que tu rey esté a salvo antes de que se cambien peones.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>Has sacado dos piezas y tu rey está a salvo. La última jugada negra no sacó ninguna pieza, así que vas por delante.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>La partida sigue. Quieres un segundo peón en el centro, en d4. Prepáralo con el peón a c3.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Ahora mueve el peón a d4. Ataca al alfil y a un peón.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>Las negras han capturado un peón. Recaptura con el peón de c3 para mantener dos peones en el centro.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>El alfil tuvo que retirarse. Avanza el peón a e5 y obliga también al caballo a moverse.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>El caballo ha vuelto a casa. Pon otra pieza en juego: tu caballo a c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>Has sacado tres piezas, y tus peones han hecho retroceder a las piezas negras.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>Las negras han capturado tu peón de d4, pero estaba defendido dos veces. Captura el caballo con el tuyo, que vale menos que tu dama.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>Las negras han recapturado, y nada defiende el alfil. Captúralo con la dama.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Has ganado una pieza por un peón. Ahora mueve la dama a g4 para atacar el peón de g7.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Captura el peón de h6 con tu alfil. El peón negro no puede recapturar, porque entonces tu dama atacaría al rey.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>Las negras atacan tu dama, pero no han visto tu amenaza. Tu dama y tu alfil atacan g7. Da mate.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Has ganado. Sacaste tus piezas, enrocaste, capturaste lo que quedó sin defensa y luego atacaste al rey con dos piezas.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Antes de cada jugada, pregúntate si pueden capturar tu pieza en su nueva casilla. Dos de tus piezas pueden capturar el peón de d4. Elige la que puede hacerlo sin riesgo.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>El caballo capturaría tu dama, y solo obtendrías un caballo por ella.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Si las negras capturan tu caballo, tu dama recaptura. Caballo por caballo es un cambio justo.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>Tras cada jugada del rival, pregúntate si alguna de tus piezas está atacada. Ahora hay una. Llévala a una casilla segura.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>El peón de h6 recapturaría, y habrías dado un alfil por dos peones como mucho.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>El peón de g5 capturaría tu alfil.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>El peón atacaba tu alfil, y g3 era su única casilla segura.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Ahora llevas las negras. Tu rival también hace jugadas inseguras. Mira qué está atacado en ambos bandos y busca la mejor jugada.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>El alfil capturaría tu dama.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>El alfil atacaba tu dama, pero nada lo defendía. Antes de cada jugada, busca piezas atacadas y piezas sin defensa.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>Las cuatro casillas marcadas son el centro. Desde ahí, una pieza llega rápido a cualquier lado del tablero. Pon el peón de rey en el centro.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>Las negras han movido un peón del borde. Pon un segundo peón en el centro.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Ahora saca el caballo de rey a la casilla desde la que controla d4 y e5.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>Un caballo en el borde tiene pocas jugadas y no controla ninguna casilla del centro.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>Tus peones controlan cuatro casillas del campo negro, y tus dos alfiles pueden salir.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Ahora llevas las negras. Toma tu parte del centro con el peón de rey.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>Las blancas atacan tu peón. Defiéndelo con un caballo.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Eso le quita la mejor casilla a tu caballo de rey y abre una línea hacia tu rey.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Saca el otro caballo de modo que ataque e4.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>En el borde, el caballo no controla ninguna casilla del centro.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>Entre los dos, tus caballos controlan las cuatro casillas del centro.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Ahora llevas las negras. Prepárate para enrocar en la próxima jugada, y deja libre el avance de tu peón d.</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Pon tu rey a salvo.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Tu rey está a salvo en solo cinco jugadas, y la torre puede ir al centro.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>El alfil bloquearía tu peón d.</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>Las blancas taparían el jaque con un peón, y tu alfil tendría que moverse otra vez.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>Una horquilla es el ataque de una pieza a dos piezas a la vez. Mueve el caballo a e7, donde ataca al rey y a la torre.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>El rey tuvo que moverse. Captura la torre.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>Las negras solo tuvieron tiempo de salvar una pieza. Una horquilla con jaque es la más difícil de parar.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Hasta un peón puede hacer una horquilla. Ataca las dos piezas marcadas con una jugada.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>El alfil se ha retirado. Captura la otra pieza.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Has ganado un caballo por un peón.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Ahora llevas las negras. Gana una pieza con una horquilla.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Eso da jaque, pero no ataca nada más.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Captura la pieza.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>La torre no estaba defendida. Busca jaques que ataquen además una pieza sin defensa.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Una pieza está clavada cuando, al moverse, dejaría expuesta a otra más valiosa que tiene detrás. Clava la dama contra el rey con tu torre en e1.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>La dama no podía salir de la columna, así que ha capturado la torre. Recaptura.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Has ganado una dama por una torre. La clavada funcionó porque tu rey defendía la torre.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>El caballo negro está clavado, pero lo defiende un peón. No puede moverse, así que atácalo otra vez con algo de menos valor.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>El peón recapturaría, y habrías dado una torre por un caballo.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>El rey ha salido de la columna. Captura el caballo antes de que se mueva.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Has ganado un caballo por un peón como mucho. Cuando una pieza esté clavada, intenta atacarla otra vez.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Ahora llevas las negras. Gana la dama.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Eso ataca a la dama, pero puede retirarse.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Recaptura.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>La dama estaba clavada contra su rey y solo pudo llevarse un alfil a cambio.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>Una enfilada ataca una pieza valiosa, que debe moverse y dejar expuesta la que tiene detrás. Da jaque con la torre en e1.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>El rey ha salido de la columna. Captura la pieza que tenía detrás.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>En la clavada, la pieza más valiosa está detrás. En la enfilada, está delante.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Ahora llevas las negras. El rey y la torre blancos están en la misma diagonal. Haz una enfilada.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Captura la torre.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Alfiles, torres y damas pueden hacer enfiladas, porque atacan en línea.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>Vuelves a llevar las blancas. Gana la torre.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>El rey y la torre estaban en la misma fila, y el rey quedaba demasiado lejos para defenderla.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Cuando una pieza se mueve y descubre el ataque de otra, es un ataque a la descubierta. Captura en h7 con jaque y descubre tu torre.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>Las negras tuvieron que responder al jaque. Captura la dama.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Una jugada creó dos ataques, y has ganado una dama y un peón por un alfil.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Cualquier jugada de tu caballo de e5 descubre un jaque. Busca una casilla desde la que ataque a la dama negra y donde el rey no pueda capturarlo.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>El rey capturaría el caballo y a la vez saldría del jaque.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>Las negras han tapado el jaque. Captura la dama.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>Eso fue un jaque a la descubierta. Dos peones y un caballo atacaban tu caballo en c6, pero las negras no tuvieron tiempo de capturarlo.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>La dama capturaría el caballo y escaparía de tu alfil.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Captura la dama.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>El caballo dio jaque y descubrió el alfil, así que las blancas no tuvieron tiempo de salvar la dama.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>En un jaque doble, dos piezas dan jaque a la vez, así que el rey debe moverse. Pon el caballo en d6, aunque el alfil controle esa casilla.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Solo la torre da jaque, y la dama podría taparlo.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Capturar el caballo no habría parado el jaque de la torre. Ahora captura la dama.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>Un jaque doble no se puede tapar, y no basta con capturar a un atacante. El rey siempre tiene que moverse.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Réti llegó a esta posición contra Tartakower en 1910. Entrega tu dama en d8 para llevar al rey a la columna de tu torre.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Ahora da un jaque doble que además controle e7.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>Eso también es jaque doble, pero el rey escaparía por e7 o e8.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Da mate con el alfil.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>Dos piezas negras podrían haber capturado el alfil en g5, de no haber sido jaque doble.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Ahora llevas las negras. Da mate en una jugada.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>Las blancas podrían tapar uno de los jaques, pero no los dos, y el rey no tiene casilla segura.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>Tu torre ataca el alfil negro, y solo lo defiende el caballo. Captura primero al defensor.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>El caballo recapturaría, y habrías dado una torre por un alfil.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Ahora nada defiende el alfil. Captúralo.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Has dado una pieza y te llevas dos. Cuando una pieza tenga un solo defensor, mira si puedes capturarlo.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Ahora llevas las negras. Una pieza blanca impide el mate. Encuéntrala y da mate en dos jugadas.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>El caballo capturaría tu dama.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>El caballo defendía h2. Lo capturaste con jaque, así que las blancas no tuvieron tiempo de buscar otra defensa.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>A un defensor que no se puede capturar a veces se le puede obligar a alejarse. Esto se llama desviación. Solo el rey defiende a la dama negra, así que da jaque en h8.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>El rey recapturaría, y solo habrías cambiado las damas.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>El rey tuvo que capturar la torre. Ahora captura la dama.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Has ganado una dama por una torre.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Ahora llevas las negras. Busca al defensor de la dama blanca y desvíalo.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>La torre recapturaría, y solo habrías cambiado las damas.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>La torre blanca tenía que defender la dama y la primera fila, y no podía hacer ambas cosas.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>Puedes entregar una pieza para llevar una pieza rival a una mala casilla. Esto se llama atracción. Da jaque en h8, donde el rey debe capturar la torre.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Ahora tu caballo tiene una horquilla.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>Con el rey en g8 no había horquilla. Has dado una torre y has ganado una dama y un peón.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Ahora llevas las negras. Da mate en tres jugadas, todas con jaque.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Suma otra pieza al ataque.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>La dama blanca taparía el jaque, y el mate tardaría una jugada más.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>La torre atrajo al rey a la columna abierta, y así tu dama pudo llegar a ella con jaque.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Una pieza sin jugadas seguras está atrapada. El alfil negro acaba de capturar un peón en a2. Ciérrale la salida con el peón a b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Ahora ataca el alfil con tu rey.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>El alfil no podía escapar, así que ha capturado un peón. Captúralo con el rey.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Antes de capturar un peón cerca de una esquina, asegúrate de que tu pieza pueda volver a salir.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>Un caballo en el borde tiene pocas casillas. Mira cuáles controlas y luego atácalo con un peón.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>Las negras han defendido el caballo, pero vale más que un peón. Captúralo.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>Tus peones y un alfil controlaban todas las casillas del caballo. Has ganado un caballo por un peón.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Ahora llevas las negras. A una pieza blanca le faltan casillas. Ataca primero a la dama para ganar tiempo y atrapar esa pieza.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Ahora atrapa la pieza.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>El alfil no puede pasar entre tus peones, y los suyos le cierran la retirada. Las blancas lo perderán por uno o dos peones.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>Las negras acaban de capturar tu dama. Antes de recapturar, busca un jaque que gane algo. Es una jugada intermedia. Captura primero el alfil.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Eso solo completa el cambio de damas, y las negras salvarían el alfil.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>Las negras no tuvieron tiempo de salvar la dama. Captúrala ahora.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>Se han cambiado las damas, y además has ganado un alfil.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Ahora llevas las negras, y las blancas acaban de capturar tu dama. Busca algo mejor que recapturar enseguida.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>Así solo obtienes dos piezas a cambio de tu dama y un peón.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Solo la dama podía tapar el jaque. Captúrala.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Eso también sirve. La dama blanca está clavada, así que la ganarás igualmente por tu alfil.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Ahora captura la pieza que capturó tu dama.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>Tienes un caballo por un peón. Antes de recapturar, mira siempre tus jaques.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Una dama justo delante de un rey en el borde ataca todas sus casillas. Otra pieza debe defender a la dama. Da mate en d7.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Tu rey defiende a la dama, así que el rey negro no puede capturarla.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>Cualquier pieza puede dar el apoyo. Tu peón controla g7. Mueve la dama a una casilla desde la que pueda llegar allí.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>Las negras no pudieron defender g7 a tiempo. Da mate.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Un peón cerca del rey rival suele ser toda la ayuda que necesita la dama.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>El caballo defiende a la dama, y la torre y el peón blancos cierran la huida a su propio rey.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Un rey detrás de tres peones sin mover no puede salir de su primera fila. Si nada defiende esa fila, una torre o una dama puede dar mate en ella. Hazlo ahora.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Tu rey está a salvo de este mate, porque un peón se ha movido y ha dejado libre h2.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Aquí una torre defiende la última fila. Atacas e8 dos veces, y las negras la defienden una. Da mate en dos jugadas.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>Tu primera torre cayó, pero la segunda capturó al único defensor.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Ahora llevas las negras. Da mate en dos jugadas.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Cuando el mate es seguro, vale la pena entregar hasta la dama.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>Las propias piezas del rey negro ocupan todas las casillas a su alrededor. Un jaque de caballo no se puede tapar, así que da jaque en f7.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>Eso es el mate de la coz. Solo puede darlo un caballo.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Aquí g8 sigue libre, pero puedes obligar a las negras a ocuparla. Empieza con el jaque de caballo en f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Ahora da un jaque doble, con el caballo y la dama.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>En f8, el rey habría recibido mate de la dama. Entrega tu dama en g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Tu caballo defendía g8, así que solo podía capturar la torre. Da mate.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Recuerda el orden: jaque, jaque doble, entrega de la dama y mate con el caballo.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>El rey aún tiene una casilla libre en g1.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Has obligado a la torre a ocupar la última casilla libre del rey.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Una torre y un caballo pueden dar mate a un rey en la esquina. Tu caballo controla h7 y g8. Pon la torre en h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>Eso es el mate árabe. El caballo defiende la torre y controla g8, mientras la torre controla g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>La torre también puede dar mate en g8. Las negras defienden esa casilla una vez. Da mate en dos jugadas.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Eso captura la torre, pero no es jaque.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>De nuevo la torre está junto al rey, y el caballo la defiende.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>El caballo llevó al rey a la esquina y luego defendió la torre.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Tu caballo controla g8 y g6, y un peón negro ocupa g7. El rey no puede salir de la columna h, así que da jaque en esa columna.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>Eso es el mate de Anastasia. El caballo retiene al rey en el borde, y la torre lo ataca allí.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>El mismo mate se puede forzar contra un rey enrocado. Primero coloca el caballo, con jaque.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Un peón cierra la columna h. Entrega tu dama para abrirla.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Todas las jugadas fueron jaques, así que las negras no tuvieron tiempo de defenderse.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>La dama abrió la columna a la torre, y el caballo controla g1 y g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Dos alfiles pueden dar mate a un rey que ha enrocado largo. Uno ya controla c7 y b8. Da jaque con el otro.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>Eso es el mate de Boden. Las dos diagonales se cruzan, y la torre y el caballo negros ocupan las demás casillas.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Aquí el peón de b7 cierra la diagonal. Entrega tu dama para obligarlo a moverse.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>Las negras tuvieron que capturar la dama, y eso abrió la diagonal a tu alfil.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Un alfil da jaque, y el otro controla c2 y b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Dos torres pueden dar mate sin ayuda del rey. Una controla una fila, y la otra da jaque en la siguiente. Da jaque en b6.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>El rey tuvo que retroceder. Deja esa torre controlando la sexta fila y da jaque en la séptima con la otra.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>El rey está en el borde. Da mate.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>Las torres se turnan, y el rey pierde una fila con cada jaque. Este método se llama la escalera.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>El rey ataca una de tus torres. Llévala por su fila al otro extremo del tablero.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>El rey capturaría la torre de b6.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Ahora el rey controla a7. Mueve la otra torre a g5, para que las torres estén en columnas distintas.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>En la misma columna, una torre estorbaría a la otra.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Da jaque en la séptima fila sin dejar de controlar la sexta.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>Una torre es tan fuerte de lejos como de cerca, y allí el rey no puede atacarla.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Eso abandona la tercera fila, y el rey escaparía hacia el centro.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Una torre controla la segunda fila, y la otra da jaque en la primera.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Primero lleva al rey a una esquina. No necesitas jaques: mantén tu dama a salto de caballo de él. Empieza en e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>El rey fue una casilla hacia arriba y a la derecha. Haz el mismo movimiento con tu dama.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Imita otra vez la jugada del rey.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>El rey está en la esquina, así que deja de imitarlo. Con tu dama en g6 quedaría ahogado.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Deja al rey negro sus dos casillas y trae a tu rey para ayudar. Muévelo a e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Lleva el rey a f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Tu rey controla g7. Da mate.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Lleva al rey al borde, déjale una jugada, acerca tu rey y luego da mate.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Ahora llevas las negras. Da mate en dos jugadas, y cuidado con el ahogado.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>La dama no podía dar mate sola. Necesitaba la ayuda de tu rey.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>Una torre necesita la ayuda de su rey. Cuando los reyes están así, frente a frente, un jaque lateral hace retroceder al rey rival. Da jaque en a7.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>La torre retiene al rey en el borde. Mueve tu rey a e6, a salto de caballo de él.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>El rey negro evita ponerse frente al tuyo. Síguelo, a f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Síguelo una vez más, a g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Ahora los reyes están frente a frente. Da mate.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Tu rey controla las tres casillas delante del rey negro, y la torre ataca toda la fila.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>A veces tu rey ya está a salto de caballo y te toca jugar. Haz una jugada de espera: la torre a b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>Los reyes no están frente a frente, así que el rey negro escaparía a h7.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>Las negras tenían que ponerse frente a tu rey o ir a la esquina. Da mate.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>Una jugada de espera mantiene la torre en su fila y obliga a mover al otro rey. Da jaque solo cuando los reyes estén frente a frente.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>El rey escaparía a a2.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>La única jugada blanca dejó a los reyes frente a frente, y entonces el jaque fue mate.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Imagina un cuadrado que va del peón a la última fila. Un rey solo alcanza al peón si puede entrar en ese cuadrado. Avanza el peón antes de que entre.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>El rey negro entraría en el cuadrado y alcanzaría al peón.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Ahora el cuadrado es más pequeño, y el rey sigue fuera. Avanza otra vez.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Corona una dama.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>El cuadrado te dice quién gana la carrera sin contar las jugadas.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Ahora llevas las negras. Entra en el cuadrado del peón.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Entra en el nuevo cuadrado.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Hazlo otra vez.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Controla la casilla donde coronará el peón.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>La partida es tablas. Al ir en diagonal, tu rey avanzó a la vez en vertical y en horizontal.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>Vuelves a llevar las blancas. Solo una jugada gana la carrera.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Sigue.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Un peón que no se ha movido puede avanzar dos casillas, así que traza su cuadrado desde la tercera fila.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Cuando los reyes están frente a frente con una casilla en medio, el bando que acaba de mover tiene la oposición. El otro rey debe ceder el paso. Toma la oposición en e5.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>El rey negro se quedaría delante del peón y haría tablas.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>Las negras se han apartado a un lado. Avanza por el otro, a f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Toma otra vez la oposición.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Avanza una vez más por el otro lado, a f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Tu rey controla las tres últimas casillas del peón, así que coronará. Avanza primero el rey y después el peón.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Ahora llevas las negras, y la oposición puede salvarte. Tómala.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>El rey blanco avanzaría a c6 y abriría paso a su peón.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Mantén la oposición.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Ponte delante del peón.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Retrocede en línea recta, para poder ponerte frente al rey blanco por cualquier lado.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>Las blancas tomarían la oposición en e6, y el peón coronaría.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Toma la oposición.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Ponte otra vez delante del peón.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Ahogado. Cualquier otra jugada habría perdido el peón, así que las blancas no podían ganar.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>Llevas las negras, y esta vez el peón es tuyo. Busca la única jugada que gana.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>Las blancas tomarían la oposición en b2 y harían tablas.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>El rey blanco se quedaría delante del peón y haría tablas.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>Las blancas han cedido el paso. Avanza tu rey todo lo que puedas.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Tomaste la oposición y luego avanzaste por el otro lado. Ahora tu rey puede abrir paso al peón.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Un peón es pasado cuando ningún peón rival puede bloquearlo ni capturarlo en su camino. Dos peones contra uno pueden crear un peón pasado. Avanza a b6.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Tu peón es pasado, y el rey está fuera de su cuadrado. Avánzalo.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Donde tengas más peones que tu rival, intenta crear un peón pasado.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Cuando el rey rival está lejos, puedes entregar peones para crear un peón pasado. Empieza por el del medio.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>El peón de b7 controla a6, y así frena tu peón a. Ofrece otro peón para desviarlo.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>Las negras recapturarían, y no tendrías ningún peón pasado.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Ahora avanza el peón que nada puede detener.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Has dado dos peones, pero el tercero corona en dos jugadas más, mucho antes que cualquier peón negro.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Ahora llevas las negras. Ofrece ya un peón para obtener un peón pasado que el rey blanco no pueda alcanzar.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>Las blancas lo capturarían, y el rey está lo bastante cerca para alcanzar tu peón f.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Avanza tu peón pasado.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Avánzalo otra vez.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Has conservado el peón más alejado del rey blanco.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Un rey no puede cruzar una línea que controla una torre. El rey negro quiere ponerse delante de tu peón. Córtalo con la torre a e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Ahora tu rey puede ayudar al peón a avanzar. Mueve el rey a c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>El rey negro no puede cruzar la columna e, así que su torre debe enfrentarse sola a tu rey y tu peón.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>Una torre también puede cortar a un rey por una fila. El peón negro necesita la ayuda de su rey. Sepáralos con la torre a g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>El rey negro se uniría a su peón, y tendrías que dar tu torre por él.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>El peón sigue solo. Atácalo de lado.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Ahora ponte detrás de él.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>El rey estaba demasiado lejos para defender su peón. Ahora puedes dar mate con rey y torre.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Ahora llevas las negras, y tu rey está lejos. Busca la única jugada que gana.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>El rey blanco acudiría a defender el peón y haría tablas.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>El peón sigue solo. Atácalo.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>El rey capturaría tu torre.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Detenlo y atácalo a la vez.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Eso también gana. La torre irá a g8 y capturará el peón antes de que llegue el rey.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Primero cortaste al rey, y así el peón se quedó sin defensor.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Dos aperturas bastan para empezar. Para la primera, avanza dos casillas el peón de rey.</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>Cómo dan mate dos torres</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>Cómo da mate la dama</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>Cómo da mate una torre</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>El rey solo</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>El mate de Abu Na&apos;im</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>El diamante de as-Suli, la victoria corta</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>El mate de torre de al-Adli</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>El mate de Dilaram</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>El legado de Dilaram</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>La noria</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>El diamante de as-Suli</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>Las blancas dejan solo al rey en dos.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>El rey negro está demasiado lejos de a8 para dejar solo al tuyo. Este ejemplo es moderno, de la historia de Murray.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>Las blancas dan mate en tres. Las negras también amenazan mate, así que cada jugada debe ser jaque.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Se entregan dos piezas para llevar al rey adonde la última da mate. El problema es del siglo IX.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>Las blancas dejan solo al rey en cuatro. Gana la alferza de la esquina y mantén la tuya lejos del rey negro.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Con el rey negro en d5, la misma tarea lleva veinte jugadas.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>Las blancas dan mate en cinco. Hasta la alferza tiene su papel.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Al-Adli escribió en el siglo IX el primer libro conocido sobre el juego.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>Las blancas dan mate en seis. Según la leyenda, un príncipe había apostado a su esposa Dilaram en esta partida, y ella le gritó que entregara las dos torres.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>Las dos torres han caído y Dilaram se ha salvado. El problema se atribuye a as-Suli, del siglo X.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>Las blancas dan mate en ocho. Los dos caballos empujan al rey por todo el tablero.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>El salto del elefante acaba la caza. No sabemos quién compuso este problema.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>Las negras dan mate en treinta y seis. Los dos caballos hacen dar vueltas al rey por el tablero, una y otra vez. Cada jugada es un jaque.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>El rey gira como una rueda mientras los caballos eliminan a sus defensores. Esta versión se corrigió en tiempos modernos.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>Las blancas dejan solo al rey en veinte. Tu rey debe alcanzar la alferza de la esquina sin que pierdas la tuya.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>As-Suli presumía de que nadie podría resolverlo sin que se lo enseñaran. Hicieron falta mil años.</translation>
    </message>
</context>
</TS>
