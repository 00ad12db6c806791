<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>&amp;Scacchiera di analisi</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Partite e &amp;file</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>S&amp;tatistiche</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Classici</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>St&amp;oria</translation>
    </message>
    <message>
        <source>New &amp;tab</source>
        <translation>&amp;Nuova scheda</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Apri un file…</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Apri un indirizzo web…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>Scarica partite &amp;online…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>Le &amp;mie partite</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>Ripercorri un &amp;classico</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Leggi un &amp;libro…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>Leggi &amp;tutto il libro</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Sal&amp;va con nome…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>Salva un d&amp;iagramma…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Salva come P&amp;DF…</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>Salva come &amp;GIF animata…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Salva come pagina &amp;web…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Copia come PGN pu&amp;lito</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Stam&amp;pa…</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>Crea un foglio di eserci&amp;zi…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>&amp;Unisci file…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>C&amp;hiudi scheda</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>&amp;Copia la partita come PGN</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Copia la posizione come &amp;FEN</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>Copia un &amp;diagramma</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>&amp;Incolla partita o posizione</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Commento d&amp;opo la mossa</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Commento &amp;prima della mossa</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>&amp;Promuovi la variante</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>&amp;Retrocedi la variante</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>Rendila &amp;linea principale</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>Elimina la &amp;variante</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Elimina da questa &amp;mossa in poi</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Tag…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>&amp;Aggiungi una partita al file</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>&amp;Elimina la partita</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>Sposta &amp;su la partita</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>Sposta &amp;giù la partita</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>Correggi questa &amp;mossa</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>I&amp;nserisci due mosse prima di questa</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>Stampa &amp;qui un diagramma</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Commenti e simboli</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Varianti</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Note del motore</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>Aggiungi partite da altri &amp;file…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>Cambia un &amp;tag…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Unisci in una partita</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>Unisci i &amp;duplicati</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Preferen&amp;ze…</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Gioca col &amp;computer</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Gioca con un a&amp;mico</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Gioca &amp;online</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Gioca a &amp;handicap</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Gioca a shatranj</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Gioca a chaturanga a quattro</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>&amp;Guarda due computer</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>La &amp;scala</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>&amp;J’adoube</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>&amp;Esigi il matto in cinquanta</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Segna&amp;la un errore di disposizione</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Esigi il matto</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Pezzi mal posti</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Gioca da &amp;qui</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Imposta posizione…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Ri&amp;vincita</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Prossima s&amp;fida</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Ritira mossa</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Indi&amp;zio</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>Offri pa&amp;tta</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>Richie&amp;di patta</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Abbandona</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Cerca tra le partite</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Trova questa &amp;posizione</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Trova questo &amp;materiale</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>Trova i &amp;duplicati</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>&amp;Azzera il filtro</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>&amp;Esporta le partite elencate…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>Risultati e aperture di un &amp;giocatore</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>Al&amp;bero delle aperture</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>Scegli un file di &amp;riferimento…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizza</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>Che cosa &amp;minaccia quella mossa?</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>Aggiungi la &amp;linea migliore del motore</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Rivedi la partita</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>&amp;Percorri i momenti chiave</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Momenti chiave</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Rivedi le partite &amp;elencate…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>Statistiche di questo &amp;file</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>Mostra i &amp;termini di questa posizione</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>Che cosa giocherebbe &amp;una persona?</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>M&amp;otori…</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Impara</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>In&amp;dovina le mosse di questa partita</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Glossario</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Allenati</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>Risolvi &amp;problemi</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Inizia una &amp;corsa a tempo</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>Apri un &amp;file di problemi…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Ripassa i tuoi &amp;errori</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>Ripassa i problemi &amp;sbagliati</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Apri un &amp;repertorio…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>Studia &amp;questo file come repertorio</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>Fi&amp;nali essenziali</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Scegli le &amp;tablebase…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>I tuoi pro&amp;gressi</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>Esp&amp;orta i progressi…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importa progressi…</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Inizio della partita</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Mossa &amp;precedente</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>&amp;Avanza da solo</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Mossa successiva</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>Fine della &amp;linea</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Scelta precedente al bivio</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Scelta successiva al bivio</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partita precedente</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>Pa&amp;rtita successiva</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Prossima mossa i&amp;ncerta del libro</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Gira la scacchiera</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>Comprimi o &amp;espandi la variante</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Comprimi tutte le varianti</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Espandi tutte le varianti</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Scheda precedente</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Scheda successiva</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Digita una mossa</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>&amp;Cursore delle case</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>Leggi l’ultima &amp;mossa</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>Leggi la po&amp;sizione dei pezzi</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>Leggi gli &amp;orologi</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Regole di shatranj e chaturanga</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>&amp;Informazioni su Adoube</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Ritira mossa</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Offri patta</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>&amp;Copia in una raccolta…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>S&amp;posta in una raccolta…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Noce</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardesia</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>Replay a classic</source>
        <translation>Ripercorri un classico</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Non finita</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Vinta col Bianco</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Persa col Bianco</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Vinta col Nero</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Persa col Nero</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lezione %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n passo</numerusform>
            <numerusform>%n passi</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>Entro cinquanta mosse</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Record: matto in %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Libri antichi</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>Riprendi la lettura</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Leggi un libro…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Un testo in notazione descrittiva, accanto a una scacchiera</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>File recenti</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>Adoube legge file PGN di ogni dimensione, anche in archivi compressi, e libri antichi in notazione descrittiva. Puoi anche trascinare un file su questa finestra.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Diagramma di scacchi</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Disegnato da Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Matto con la donna</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Matto con la torre</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Due alfieri</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Alfiere e cavallo</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Tieni la donna a un salto di cavallo dal re nero e seguilo finché non è sul bordo. Lì lasciagli due case, per evitare lo stallo. Poi avvicina il tuo re e dai matto.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Taglia fuori il re nero con la torre e avvicina il tuo re. Quando i re sono uno di fronte all’altro, dai scacco per respingerlo di una linea. Altrimenti fai una mossa d’attesa con la torre.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Affianca gli alfieri, in modo che sbarrino la strada al re nero. Avvicina il tuo re e conquista una diagonale dopo l’altra, finché il re nero non è in un angolo. Attenzione allo stallo.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Puoi forzare il matto solo in un angolo del colore del tuo alfiere. Spingi il re sul bordo con tutti e tre i pezzi. Poi fallo scorrere lungo il bordo: il cavallo controlla le case a cui l’alfiere non arriva.</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Cerca di vincere entro cinquanta mosse.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Tieni la patta.</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Indovina la mossa di Morphy</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Indovina la mossa</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 su %2 al primo colpo</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Passo %1 di %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lezione %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Risolti: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Errori rimasti: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>Ancora da fare: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Il tuo Elo: circa %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Il tuo Elo: %1</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Cerca questo tema: %1.</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Esercizio: rigioca le stesse mosse, a memoria.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>Che cosa ha giocato %1?</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>Qui il %1 ha giocato %2. Trova una mossa migliore.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continua.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Ora usa quello che hai imparato, in una posizione tratta da una partita. Muove il %1. Trova la mossa migliore.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>Muove il %1. Trova la mossa migliore.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Una mossa nuova: gioca %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>Che cosa giochi qui?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Era l’ultima mossa.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Questa posizione tornerà.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Risolto.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Questo problema tornerà domani.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Elo: circa %1</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>Hai il %1. Vinci questo finale.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>Hai il %1. Tieni la patta.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>La vittoria è sfumata. Ricomincia e segui il metodo.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>La patta è sfumata. Ricomincia e segui il metodo.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>Hai avuto un aiuto. Ricomincia: conterà quando lo farai senza.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Hai vinto il finale.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Hai tenuto la patta.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>Era l’ultima lezione. Puoi proseguire con i problemi e i finali della pagina Allenati.</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>Segue la lezione %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>La corsa è finita. Hai risolto %n problema.</numerusform>
            <numerusform>La corsa è finita. Hai risolto %n problemi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Quelli che hai sbagliato torneranno domani.</translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>Era l’ultimo di questi problemi.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>Per ora è tutto. Ogni carta tornerà quando sarà da ripassare.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Prossimo finale</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Prossima lezione</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Torna alla storia</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Prossimo problema</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>Non %1. La mossa è %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>Va bene anche così.</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>%1 non è nel tuo repertorio. Riprova.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>Anche %1 è nel tuo repertorio, ma questa linea prosegue con %2. Giocala adesso.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 mantiene la vittoria.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 tiene la patta.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 butta via la vittoria.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 butta via la patta.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>La risposta è %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Giusto.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Giusto: %1.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>La mossa %1 è stata giocata per te.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 è altrettanto buona, e vale. In partita seguì %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 è buona quanto %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>Non %1: in partita seguì %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 non va: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>A %1 segue %2. C’è di meglio.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Non questa mossa. Riprova.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 non basta. Riprova.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>File di scacchi</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>File PGN</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>trionfo</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>trono</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>liberati</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Quattro eserciti</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Tu sei il Rosso, e il Giallo, tuo compagno, ti siede di fronte. I pedoni di ogni esercito avanzano di una casa alla volta, allontanandosi dal proprio bordo. Muovi il pedone da g4 a f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Poi muove il Verde, quindi il Giallo e infine il Nero.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>La barca</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>La barca salta esattamente due case in diagonale, scavalcando qualsiasi pezzo. Salta da h1 a f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>Da lì attacca il re del Verde. Ogni barca può farlo alla prima mossa, quindi bada anche al tuo re.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>L’elefante e il cavallo</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>L’elefante muove come una torre, e il cavallo come negli scacchi. Prendi il cavallo del Verde.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Puoi prendere qualsiasi pezzo nemico, ma mai quelli del compagno.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>Prendere un re</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Nessuno annuncia lo scacco, e il re si prende come ogni altro pezzo. Prendi il re del Verde.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Ora il Verde è bloccato. I suoi pezzi restano sulla scacchiera, ma non possono muovere.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>Il trono</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Il tuo compagno ha perso il re. La casa di partenza di un re è il suo trono. Sali su quello del Giallo, in a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>I pezzi del Giallo si risvegliano, e al suo turno li muovi tu.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>Lo scambio dei re</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>C’è un altro modo di aiutare il compagno. Prendi il re del Nero.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>Puoi allora liberare i due re prigionieri, come qui, o tenerti il tuo prigioniero. Lo scambio si può fare una volta per partita.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>Il trionfo della barca</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Tre barche sono affiancate. Completa il quadrato con la tua.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>La barca che completa il quadrato cattura le due barche nemiche.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promozione</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Quando un esercito ha perso un pedone, gli altri possono raggiungere il bordo opposto. Porta il pedone in a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Diventa un elefante dove partiva un elefante, e un cavallo dove partiva un cavallo, contando dall’uno o dall’altro angolo.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>La vittoria e il dado</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>Il re del Verde è già caduto. Prendi l’altro, e la tua coppia ha vinto.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Puoi anche giocare con un dado, che dice che cosa muovere: 5 il re o un pedone, 4 l’elefante, 3 il cavallo, 2 la barca.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Chaturanga a quattro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Nero</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Rosso e Giallo</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Verde e Nero</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pedone</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barca</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cavallo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>king</source>
        <translation>re</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 del %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>Con il 2 muove la barca.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>Con il 3 muove un cavallo.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>Con il 4 muove un elefante.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>Con il 5 muove il re o un pedone.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>Il pedone avanza di una casa verso il bordo del compagno, e prende in diagonale in avanti.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>La barca salta esattamente due case in diagonale.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>Il cavallo salta come negli scacchi.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>L’elefante muove come una torre, e non può saltare.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Il re muove di una casa alla volta.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Tocca al %1.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>Non si può prendere un pezzo del compagno.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Nessun pedone può raggiungere il bordo opposto finché il suo esercito li ha tutti e quattro.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>Il %1 tira un %2, non può usarlo e passa.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 da %2 prende %3 in %4.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 da %2 a %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>I re vengono scambiati: i due prigionieri tornano a casa e i loro eserciti riprendono a muovere. Può accadere una sola volta per partita.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>Il %1 ha perso il re. Il suo trono è occupato, quindi per lui muove il %2.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>Il %1 ha perso il re ed è bloccato. Tornerà a muovere se il re del %2 raggiunge il suo trono in %3.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>Il trionfo della barca! Ha completato un quadrato con tutte e quattro le barche, e così cattura le due nemiche.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>Il re del %1 è salito sul trono del %2. D’ora in poi il %2 non sarà mai bloccato: se resta senza re, per lui muove il %1.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>Il re è entrato nel trono del %1. Il primo che ci riesce vince una posta, ma non cambia altro.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>Il pedone diventa un cavallo.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>Il pedone diventa un elefante.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>In un angolo o in una casa centrale del bordo, il pedone resta pedone.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Vincono %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Entrambi i re nemici sono stati presi.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Restano solo i re.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Nessun esercito può muovere.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Sono passate duecento mosse senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La stessa posizione si è ripetuta tre volte.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>Gli avversari hanno abbandonato.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>I giocatori si sono accordati per la patta.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>Il %1 ha più di un re.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>Il %1 ha più di una barca.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>Il %1 ha più di quattro pedoni.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>Il %1 ha più di otto pezzi.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>Il %1 ha un pedone sul proprio bordo della scacchiera.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>Tocca al %1, che però non ha mosse.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>Sulla scacchiera non c’è nessun re.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>Il primo campo deve contenere otto traverse di otto case, con pezzi come rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>Il secondo campo deve indicare l’esercito che muove: r, g, y o b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>Il terzo campo deve elencare i troni occupati, o essere un trattino.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>Il quarto campo deve essere x o un trattino.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>Gli ultimi due campi devono essere il numero di mosse tranquille e il giro.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Riga %1, colonna %2: %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>Nella trascrizione manca un tag Variant con il valore «Four-handed chaturanga».</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>La trascrizione viene da una versione più recente di Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>Impossibile leggere il tag «%1».</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>«%1» non dice che cosa diventa il pedone.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>«%1» non indica il tiro, anche se la partita usa il dado.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>«%1» richiede il dado, che questa partita non usa.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>In «%1» il tiro non permette di muovere quel pezzo.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>«%1» passa, anche se il tiro si può usare.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Un commento non viene mai chiuso.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Una variante non viene mai chiusa.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Qui non può iniziare né finire una variante.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>«%1» viene dopo il risultato. Una trascrizione contiene una sola partita.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>La trascrizione è troppo grande, o le sue varianti sono troppo annidate.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Bianco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Nero</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Scacchiera di analisi</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Scacchi960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Scacco matto.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Stallo.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Nessuno dei due può dare matto.</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>La stessa posizione si è ripetuta cinque volte.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Sono passate settantacinque mosse senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La stessa posizione si è ripetuta tre volte.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Sono passate cinquanta mosse senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>I giocatori si accordano per la patta.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>Il pezzo segnato è stato catturato.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Scacco matto, ma non nel modo pattuito.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>Il matto non è arrivato entro cinquanta mosse dalla richiesta.</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>Il re nero è spoglio.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>Il re bianco è spoglio.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Entrambi i re sono spogli.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Sono passate settanta mosse senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Un giocatore ha lasciato la partita.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>La partita è stata annullata e non conta.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>Il server ha chiuso la partita.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Un giocatore abbandona, ma l’altro non può dare matto.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>Il Nero abbandona.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>Il Bianco abbandona.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>Il tempo è scaduto, ma l’avversario non può dare matto.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>Il Nero ha esaurito il tempo.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>Il Bianco ha esaurito il tempo.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partita è patta.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>Con questo handicap vince il Bianco.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>Con questo handicap vince il Nero.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Vince il Bianco.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Vince il Nero.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Posizione senza titolo</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Partita senza titolo</translation>
    </message>
</context>
<context>
    <name>GameStartCard</name>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Scacchi</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Scacchi960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>Da posizione</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>A quattro</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>Prima del 600</translation>
    </message>
    <message>
        <source>India</source>
        <translation>India</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>Gli scacchi nacquero in India, sulle stesse 64 case, con il nome di chaturanga. Secondo l’articolo, all’inizio si giocava in quattro, due contro due come nel whist. Gli storici successivi ritengono più antico il gioco a due, e trovano le prime notizie di quello a quattro intorno al 1030.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>Chaturanga significa «quattro membra». L’articolo vi legge i quattro giocatori, ma sono i quattro corpi di un esercito indiano.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Verso il 600</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persia</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>I persiani fecero proprio il gioco, e il nome si ridusse a shatranj. Giocavano su una scacchiera di un solo colore, con un consigliere al posto della nostra donna e gli elefanti al posto degli alfieri. Erano pezzi deboli, perciò le partite erano lente.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>Da shah, il re, vengono sia «scacco» sia «scacchi». Il tedesco ha ancora una sola parola per entrambi, Schach, e un tempo c’era chi annunciava lo scacco dicendo «re». Rukh, il carro, è diventato la nostra torre, in inglese rook. Secondo l’articolo la parola poteva indicare anche una nave.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>Dall’800 al 950</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arabia</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Gli arabi impararono lo shatranj dai persiani e furono i primi a studiarlo. Maestri come al-Adli e as-Suli scrissero libri di schieramenti d’apertura e di problemi, che chiamavano mansubat. Otto problemi ti aspettano più in basso in questa pagina.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>Il baidaq degli arabi era un fante. Lo era anche il latino pedo, da cui vengono «peone» e «pedone».</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>Fino al 1500</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spagna</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>Secondo l’articolo gli arabi portarono il gioco in Spagna nell’VIII secolo, e a Costantinopoli potrebbe essere arrivato prima. Le prime tracce sicure in Spagna risalgono al 1000 circa. Verso il 1475 i giocatori spagnoli diedero alla donna e all’alfiere le loro mosse lunghe, creando così gli scacchi moderni.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>Shah divenne scacci in latino, scacchi in italiano, échecs in francese, e da lì l’inglese «chess».</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Verso il 1600</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Napoli e Shakespeare</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>Il racconto francese di Huon de Bordeaux contiene una partita a scacchi, e prestò a Shakespeare alcuni personaggi del Sogno di una notte di mezza estate. Secondo l’articolo ispirò anche la partita tra Ferdinando e Miranda nella Tempesta. Ferdinando è di Napoli, che aveva allora i migliori giocatori d’Europa.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>«Gambetto» è una parola italiana: voleva dire sgambetto.</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Verso il 1750</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>Secondo l’articolo nessuno giocò più così bene fino a François-André Danican, detto Philidor. Era un compositore francese, famoso in tutta Europa come scacchista. Il suo libro del 1749 insegnò ai giocatori a rispettare i pedoni, e i suoi finali si studiano ancora oggi.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>«J’adoube», «en prise» ed «en passant» sono espressioni francesi.</translation>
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
        <translation>Benjamin Franklin fu il primo americano noto per aver giocato a scacchi e averne scritto, anche se pochi suoi connazionali giocarono prima del secolo seguente. Il suo saggio La morale degli scacchi raccomanda previdenza e cautela, e dice che il pezzo toccato va mosso.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>Anni 1840</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Howard Staunton fu il più forte giocatore degli anni Quaranta dell’Ottocento, e concedeva spesso l’handicap di pedone e due mosse. Il modello di pezzi più comune porta il suo nome. Il suo Chess Praxis del 1860 dedica 66 pagine alle regole, e l’articolo non conosce un codice più completo.</translation>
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
        <translation>Nel 1857 l’America aveva ormai abbastanza circoli per un congresso nazionale, e a vincerlo fu Paul Morphy di New Orleans. L’anno dopo andò in Europa e batté chiunque accettasse di affrontarlo. L’articolo fa risalire ad allora il posto stabile degli scacchi in America, e degli americani negli scacchi mondiali.</translation>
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
        <translation>Mediogioco</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Lampo</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rapid</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Senza tempo</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Oltre 2 minuti</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Sotto i 2 minuti</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Sotto i 30 secondi</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Pezzi che lasci in presa</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Pezzi indifesi che non prendi</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1 che concedi</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1 che non vedi</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1 col Bianco</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1 col Nero</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Posizioni vinte che sfumano</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Errori in apertura</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Errori nel mediogioco</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Errori nel finale</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Sconfitte per il tempo</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>%L1 errori in %L2 partite. I giocatori del tuo Elo ne farebbero circa %L3.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Il tuo punteggio è %L1% in %L2 partite. Quello dei giocatori del tuo Elo è %L3%.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Su %L2 partite in netto vantaggio, la tua quota di vittorie è %L1%. Quella dei giocatori del tuo Elo è %L3%.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Hai perso per il tempo %L1 partite su %L2.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>In queste partite non spicca nessun punto debole.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Le partite sono troppo poche per dire su che cosa lavorare. Ne servono %1, e finora ne hai %2.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Pedone segnato</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Cavallo segnato</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Matto su una casa</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>Il pezzo segnato è stato catturato</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>Il Bianco deve dare matto col pedone in %1</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>Il Nero deve dare matto col pedone in %1</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>Il Bianco deve dare matto col cavallo in %1</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>Il Nero deve dare matto col cavallo in %1</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>Il Bianco deve dare matto al re in %1</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>Il Nero deve dare matto al re in %1</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>Il re può arroccare senza la torre</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Regole di circolo: pezzo toccato</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>Si promuove solo a un pezzo già catturato</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>È richiesto il matto. Mosse rimaste: %1 su %2</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Pezzo toccato: devi muovere il pezzo in %1.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Pezzo toccato: devi prendere il pezzo in %1.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Pezzo toccato: non puoi muovere né prendere il pezzo in %1, quindi devi muovere il re, senza arroccare.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Pezzo toccato: non puoi muovere né prendere il pezzo in %1, e il tuo re non ha mosse, quindi non c’è penalità.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>Secondo la vecchia regola, un pedone può essere promosso solo a un pezzo già catturato.</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>Il pedone segnato non può essere promosso.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>File &amp;recenti</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Riapri con codi&amp;fica</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>Partit&amp;e del file</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>Rim&amp;uovi</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Vai</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Cerca</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>&amp;Studio</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>A&amp;llenamento</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Vis&amp;ualizza</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Pannelli</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notazione</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>Impossibile raggiungere %1. Controlla la connessione.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>Il certificato di %1 non è attendibile, perciò non è stato inviato nulla.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 ha smesso di rispondere.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>La connessione a %1 si è interrotta.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>Su %1 questo giocatore, partita o pagina non esiste.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>Non hai eseguito l’accesso a %1, o l’accesso è stato revocato.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>%1 ha ricevuto troppe richieste. Aspetta un minuto e riprova.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 ha rifiutato: %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>%1 ha un problema interno (errore %2). Riprova più tardi.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>Impossibile leggere la risposta di %1.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>La risposta di %1 è troppo lunga ed è stata troncata.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 rimanda a un altro indirizzo, che non è sicuro seguire.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>L’accesso è stato annullato nel browser.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>La risposta del browser non appartiene a questo accesso, perciò è stata rifiutata. Accedi di nuovo.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>Adoube non può giocare questa partita. Giocala su %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>Il download è stato interrotto.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>%1 non ha nessun utente di nome «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n giorno a mossa</numerusform>
            <numerusform>%n giorni a mossa</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Tempo illimitato</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classificata</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Amichevole</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>Hai il Bianco</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>Hai il Nero</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>Da una posizione impostata</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Inizio consueto</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Doppia Mujannah</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Mujannah contro Masha’ikhi</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Allievo</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novizio</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Apprendista</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Dilettante</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Appassionato</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Da circolo</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Forte da circolo</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Candidato maestro</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Forza massima</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>R D T A C</translation>
    </message>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Algebrica (Cf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Figurine (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Estesa (Cg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Descrittiva (N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Classica (Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Prosa inglese (Knight to…)</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Tutte le partite</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Senza handicap</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>A handicap</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Apertura polacca (Sokolsky)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polacca</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>variante di Tubinga</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>variante dell’aggiramento</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Apertura Benko</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Speciale da simultanea di Lasker</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>Alekhine in contromossa</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Attacco Grob</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>attacco dello spuntone</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>gambetto Fritz</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>controgambetto Romford</translation>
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
        <translation>Apertura globale</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Apertura Amar (di Parigi)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Gambetto Amar</translation>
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
        <translation>Apertura di Battambang</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Apertura di Novosibirsk</translation>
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
        <translation>Apertura del granchio</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Apertura di Saragozza</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Apertura Mieses</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Apertura di Valencia</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Apertura venezuelana</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Apertura Van ’t Kruijs</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Attacco di Amsterdam</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Apertura Gedult</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Apertura Hammerschlag (della volpe fritta o della braciola)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Apertura Anti-Borg (Desprez)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Attacco Durkin</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Attacco Nimzowitsch-Larsen</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>variante moderna</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>variante indiana</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>variante classica</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>variante inglese</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>variante olandese</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>variante polacca</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>variante simmetrica</translation>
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
        <translation>gambetto From</translation>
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
        <translation>gambetto svizzero</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>gambetto Hobbs</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Apertura Mujannah</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>gambetto Williams</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Réti contro olandese</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Réti</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>gambetto Pirc-Lisitsin</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>gambetto Lisitsin differito</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>difesa Wade</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>gambetto Herrström</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>attacco est-indiano</translation>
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
        <translation>attacco vecchio-indiano</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Follia di Santasiere</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Gambetto Tennison (di Leopoli</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Zukertort)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>attacco est-indiano (sistema Barcza)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>variante jugoslava</translation>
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
        <translation>attacco est-indiano (con ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>variante francese</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>variante di spinta</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Réti accettata</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Apertura inglese</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglese</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>difesa Adorjan</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>gambetto Jaenisch</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>difesa anglo-olandese</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>sistema difensivo Caro-Kann</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>sistema difensivo Torre</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>sistema difensivo di Londra</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>variante di Bled</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>sistema difensivo di New York (di Londra)</translation>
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
        <translation>gambetto Romanishin</translation>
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
        <translation>difesa Kurajica</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>neo-catalana</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>neo-catalana accettata</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>neo-catalana rifiutata</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>variante simmetrica</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>difesa Keres</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Cf6 (difesa anglo-indiana)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Orangutan inglese</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>difesa anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>difesa Smyslov</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>difesa ceca</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>variante Korchnoi</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>formazione ovest-indiana</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>ovest-indiana</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>variante Romanishin</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>apertura nimzo-inglese</translation>
    </message>
    <message>
        <source>Mikenas-Carls variation</source>
        <translation>variante Mikenas-Carls</translation>
    </message>
    <message>
        <source>Mikenas-Carls</source>
        <translation>variante Mikenas-Carls</translation>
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
        <translation>variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Troeger defence</source>
        <translation>difesa Tröger</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>difesa Smyslov</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>contrattacco Kramnik-Shirov</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>gambetto Bellon</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>sistema di Brema di Carls</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>sistema di Brema</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>dragone in contromossa</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>sistema Smyslov</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>sistema di Brema</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>sistema di Brema con ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>siciliana in contromossa</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>sistema chiuso</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>variante chiusa</translation>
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
        <translation>sistema chiuso (senza ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>sistema Botvinnik</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>sistema dei tre cavalli</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>sistema dei quattro cavalli</translation>
    </message>
    <message>
        <source>Nenarokov variation</source>
        <translation>variante Nenarokov</translation>
    </message>
    <message>
        <source>Bradley Beach variation</source>
        <translation>variante Bradley Beach</translation>
    </message>
    <message>
        <source>four knights</source>
        <translation>quattro cavalli</translation>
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
        <translation>fianchetto di re</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>variante simmetrica</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>sistema del riccio</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>riccio</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>formazione flessibile</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>formazione Benoni</translation>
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
        <translation>variante ultrasimmetrica</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>sistema Botvinnik in contromossa</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>linea principale con d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>linea principale con b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>linea principale con d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Pedone di donna</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>difesa Lundin (Kevitz-Mikenas)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>gambetto Charlick (Englund)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>gambetto Englund</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>difesa inglese</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Difesa polacca</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>difesa franco-indiana (Keres)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Difesa moderna</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Difesa Beefeater</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Pedone di donna</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>Vecchia indiana</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>variante Tartakower (Wade)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Difesa vecchia indiana</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Difesa Robatsch</translation>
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
        <translation>Difesa dello pterodattilo</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>variante Randspringer</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>variante Kotov</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Difesa vecchia Benoni</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Vecchia Benoni</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>difesa franco-Benoni</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>formazione Mujannah</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Difesa Woozle</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Difesa del falco (Habichd)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>sistema Schmid</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Semi-Benoni (variante del blocco)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Partita di donna</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>gambetto Bronstein</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Apertura Canard</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Attacco del viso pallido</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Gambetto Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Attacco Gedult</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Attacco Trompovsky (apertura Ruth</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>Opocensky)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>attacco Torre</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>gambetto Wagner</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>sistema Yusupov-Rubinstein</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Difesa Döry</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Difesa ovest-indiana</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>Ovest-indiana</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>sistema di Marienbad</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>variante Berg</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>Est-indiana</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>difesa indiana orientale</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>sistema di Londra</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>fianchetto senza c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Difesa Kevitz-Trajkovich</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>Ovest-indiana accelerata</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Gambetto di Budapest rifiutato</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Budapest</translation>
    </message>
    <message>
        <source>Fajarowicz variation</source>
        <translation>variante Fajarowicz</translation>
    </message>
    <message>
        <source>Fajarowicz</source>
        <translation>variante Fajarowicz</translation>
    </message>
    <message>
        <source>Steiner variation</source>
        <translation>variante Steiner</translation>
    </message>
    <message>
        <source>Budapest defence</source>
        <translation>Gambetto di Budapest</translation>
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
        <translation>variante Alekhine</translation>
    </message>
    <message>
        <source>Abonyi variation</source>
        <translation>variante Abonyi</translation>
    </message>
    <message>
        <source>Balogh gambit</source>
        <translation>gambetto Balogh</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>variante Janowski</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>variante ucraina</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>variante Dus-Khotimirsky</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>linea principale</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Difesa Benoni</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>sistema Hromodka</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Difesa dell’avvoltoio</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Difesa Benoni ceca</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Benoni ceca</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>sistema est-indiano</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Gambetto Benko</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Gambetto Benko semiaccettato</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>sistema Zaitsev</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>attacco Nescafé Frappé</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Gambetto Benko accettato</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>variante Cd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>variante di fianchetto</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>variante Ce2</translation>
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
        <translation>variante Nimzowitsch (giro del cavallo)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>fianchetto</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>variante dell’assalto di pedoni</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>variante Mikenas</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>attacco dei quattro pedoni</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>variante classica con e4 e Cf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>variante classica senza 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>variante classica</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>variante classica con ...a6 e 10...Ag4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>variante classica con ...Te8 e ...Ca6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Olandese</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>gambetto Spielmann</translation>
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
        <translation>gambetto Von Pretzel</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>attacco Korchnoi</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>gambetto Krejcik</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>variante 2.Ag5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Difesa olandese</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>variante Blackburne</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>variante di Leningrado</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>sistema Basman</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>variante di Karlsbad</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>gambetto Staunton</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>difesa Balogh</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>variante Tartakower</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>linea Staunton</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>variante Cigorin</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>variante Bladel</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>gambetto Staunton differito</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Olandese con c4 e Cc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Olandese con c4 e g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>sistema Hort-Antoshin</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>variante di Leningrado</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>variante principale</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>variante principale con c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>variante principale con Cc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>variante indo-olandese (nimzo-olandese)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Indo-olandese</translation>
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
        <translation>variante Ilyin-Genevsky</translation>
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
        <translation>Apertura di re</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Difesa dell’ippopotamo</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Difesa del gambo di mais</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Difesa del lemming</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Difesa Fred</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Difesa Barnes</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Difesa della volpe fritta</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Difesa Carr</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Grob in contromossa (difesa Borg/Basman/macho Grob)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>Difesa San Giorgio (Baker)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Difesa Owen</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Difesa Guatemala</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Pedone di re</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>difesa Nimzowitsch</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>gambetto Wheeler</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>controgambetto Colorado</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>gambetto Marshall</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Difesa scandinava</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Difesa scandinava</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>variante Grünfeld</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Scandinava</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>contrattacco Anderssen</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>contrattacco Anderssen con attacco ortodosso</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>sistema di Göteborg</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>variante Collijn</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>gambetto Mieses-Kotrvc</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>variante Pytel-Wade</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>gambetto islandese</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Gambetto scandinavo</translation>
    </message>
    <message>
        <source>Marshall variation</source>
        <translation>variante Marshall</translation>
    </message>
    <message>
        <source>Kiel variation</source>
        <translation>variante di Kiel</translation>
    </message>
    <message>
        <source>Richter variation</source>
        <translation>variante Richter</translation>
    </message>
    <message>
        <source>Alekhine&apos;s defence</source>
        <translation>Difesa Alekhine</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>variante scandinava</translation>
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
        <translation>difesa Brooklyn</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>variante Kmoch</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>attacco Sämisch</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>variante Welling</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>attacco dei due pedoni (Lasker)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>attacco dei due pedoni</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>gambetto O’Sullivan</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>variante Balogh</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>variante di cambio</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>variante di cambio</translation>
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
        <translation>variante Trifunovic</translation>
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
        <translation>attacco Vitolins</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Difesa Robatsch (moderna)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Difesa norvegese</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>attacco dei tre pedoni</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>variante Gurgenidze</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>variante dei due cavalli</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>due cavalli</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>variante Suttles</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>attacco pseudo-austriaco</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Difesa Pirc</translation>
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
        <translation>attacco 150</translation>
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
        <translation>variante cinese</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>attacco alla baionetta (Mariotti)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>sistema Geller</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>sistema classico (dei due cavalli)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>sistema con h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>sistema classico</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>attacco austriaco</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>formazione del dragone</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>variante Ljubojevic</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Difesa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>attacco Hillbilly</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>difesa anti-Caro-Kann</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>difesa anti-anti-Caro-Kann</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>variante chiusa (Breyer)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>variante Goldman (Spielmann)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>Difesa De Bruycker</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Difesa Caro-Masi</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>variante Tartakower (fantasia)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>variante di Edimburgo</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>variante di spinta</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>variante Short</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>attacco Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>attacco Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>attacco Gunderam</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>difesa Herzog</translation>
    </message>
    <message>
        <source>normal variation</source>
        <translation>variante normale</translation>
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
        <translation>contrattacco Gurgenidze</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>sistema Gurgenidze</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>gambetto Rasa-Studier</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>gambetto Alekhine</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>variante Tartakower (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Forgacs variation</source>
        <translation>variante Forgacs</translation>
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
        <translation>attacco Maróczy</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Difesa siciliana</translation>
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
        <translation>gambetto d’ala</translation>
    </message>
    <message>
        <source>Santasiere variation</source>
        <translation>variante Santasiere</translation>
    </message>
    <message>
        <source>Marienbad variation</source>
        <translation>variante di Marienbad</translation>
    </message>
    <message>
        <source>Carlsbad variation</source>
        <translation>variante di Karlsbad</translation>
    </message>
    <message>
        <source>Keres variation (2.Ne2)</source>
        <translation>variante Keres (2.Ce2)</translation>
    </message>
    <message>
        <source>Grand Prix attack</source>
        <translation>attacco Grand Prix</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>gambetto Smith-Morra</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>gambetto Andreaschek</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>difesa di Chicago</translation>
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
        <translation>variante del camaleonte</translation>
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
        <translation>variante Stiletto (Althouse)</translation>
    </message>
    <message>
        <source>Quinteros variation</source>
        <translation>variante Quinteros</translation>
    </message>
    <message>
        <source>Katalimov variation</source>
        <translation>variante Katalimov</translation>
    </message>
    <message>
        <source>Hungarian variation</source>
        <translation>variante ungherese</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>estensione di Acton</translation>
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
        <translation>Nimzowitsch-Rubinstein; controgambetto Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>attacco Nimzowitsch-Rossolimo (senza ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>attacco Nimzowitsch-Rossolimo (con ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>senza ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>attacco Nimzowitsch-Rossolimo</translation>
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
        <translation>variante Pelikan</translation>
    </message>
    <message>
        <source>Bird variation</source>
        <translation>variante Bird</translation>
    </message>
    <message>
        <source>Chelyabinsk variation</source>
        <translation>variante di Chelyabinsk</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>variante Sveshnikov</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>fianchetto accelerato</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>variante moderna con Ac4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>morsa di Maróczy</translation>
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
        <translation>variante dell’inchiodatura (contrattacco siciliano)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>variante dell’inchiodatura</translation>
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
        <translation>variante Kan</translation>
    </message>
    <message>
        <source>Maroczy bind (Reti variation)</source>
        <translation>morsa di Maróczy (variante Réti)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>morsa di Maróczy - variante Bronstein</translation>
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
        <translation>variante del groviera</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>variante Szén (anti-Taimanov)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>variante Szén</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>variante del riccio</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>variante Szén</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>gambetto Dely-Kasparov</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>variante Taimanov</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>attacco americano</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>variante Taimanov (Bastrikov)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>gambetto d’ala differito</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>attacco Canal-Sokolsky (Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>di Mosca)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>attacco Canal-Sokolsky</translation>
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
        <translation>variante Chekhover</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>variante Zaitsev</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>variante Prins (di Mosca)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>variante Prins</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>attacco di Venezia</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>attacco Sozin</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>non Scheveningen</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>trappola Magnus Smith</translation>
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
        <translation>variante Boleslavsky</translation>
    </message>
    <message>
        <source>Louma variation</source>
        <translation>variante Louma</translation>
    </message>
    <message>
        <source>Richter-Rauzer</source>
        <translation>attacco Richter-Rauzer</translation>
    </message>
    <message>
        <source>Bondarevsky variation</source>
        <translation>variante Bondarevsky</translation>
    </message>
    <message>
        <source>Podvebrady variation</source>
        <translation>variante di Podebrady</translation>
    </message>
    <message>
        <source>Margate (Alekhine) variation</source>
        <translation>variante Margate (Alekhine)</translation>
    </message>
    <message>
        <source>Richter attack</source>
        <translation>attacco Richter</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>attacco Rauzer</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>difesa 7...Ae7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>difesa 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>variante del dragone</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragone</translation>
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
        <translation>attacco classico</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>variante di Amsterdam</translation>
    </message>
    <message>
        <source>Grigoriev variation</source>
        <translation>variante Grigoriev</translation>
    </message>
    <message>
        <source>Nottingham variation</source>
        <translation>variante di Nottingham</translation>
    </message>
    <message>
        <source>Zollner gambit</source>
        <translation>gambetto Zollner</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>attacco di Stoccolma</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>difesa Bernard</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>variante Réti-Tartakower</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>attacco jugoslavo</translation>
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
        <translation>variante Scheveningen</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>variante Vitolins</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>attacco Keres</translation>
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
        <translation>linea principale con Cb3</translation>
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
        <translation>variante classica con ...Dc7 e ...Cc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>sistema Maróczy</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>linea principale classica</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>attacco Sozin</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>Sozin con ...a6 e ...b5</translation>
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
        <translation>attacco Velimirovic</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>variante Najdorf</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>attacco Adams</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>attacco Lipnitsky</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>attacco Byrne (inglese)</translation>
    </message>
    <message>
        <source>Zagreb (fianchetto) variation</source>
        <translation>variante di Zagabria (di fianchetto)</translation>
    </message>
    <message>
        <source>Opovcensky variation</source>
        <translation>variante Opocensky</translation>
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
        <translation>variante Polugaevsky</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>variante del pedone avvelenato</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>variante Browne</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>variante di Göteborg (argentina)</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>variante Najdorf</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>linea principale con 7...Ae7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Difesa francese</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francese</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>variante Réti (Spielmann)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>attacco Steinitz</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>gambetto d’ala</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>variante Pelikan</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>variante dei due cavalli</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>formazione Philidor in contromossa</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Sistema Lengfellner</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>Difesa San Giorgio</translation>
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
        <translation>attacco Paulsen</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>gambetto Milner-Barry</translation>
    </message>
    <message>
        <source>Euwe variation</source>
        <translation>variante Euwe</translation>
    </message>
    <message>
        <source>Tarrasch</source>
        <translation>variante Tarrasch</translation>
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
        <translation>linea principale della Guimard</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>variante chiusa</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>variante aperta</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>variante Eliskases</translation>
    </message>
    <message>
        <source>open</source>
        <translation>variante aperta</translation>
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
        <translation>variante Rubinstein</translation>
    </message>
    <message>
        <source>Capablanca line</source>
        <translation>linea Capablanca</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>variante Frere (Becker)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>variante svizzera</translation>
    </message>
    <message>
        <source>Henneberger variation</source>
        <translation>variante Henneberger</translation>
    </message>
    <message>
        <source>Steinitz</source>
        <translation>variante Steinitz</translation>
    </message>
    <message>
        <source>Bradford attack</source>
        <translation>attacco Bradford</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>variante Brodsky-Jones</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>attacco Gledhill</translation>
    </message>
    <message>
        <source>Burn variation</source>
        <translation>variante Burn</translation>
    </message>
    <message>
        <source>MacCutcheon variation</source>
        <translation>variante MacCutcheon</translation>
    </message>
    <message>
        <source>MacCutcheon</source>
        <translation>variante MacCutcheon</translation>
    </message>
    <message>
        <source>Bernstein variation</source>
        <translation>variante Bernstein</translation>
    </message>
    <message>
        <source>Dr. Olland (Dutch) variation</source>
        <translation>variante Olland (olandese)</translation>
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
        <translation>variante di Francoforte</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>attacco Albin-Alekhine-Chatard</translation>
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
        <translation>variante Winawer</translation>
    </message>
    <message>
        <source>Kondratiyev variation</source>
        <translation>variante Kondratiyev</translation>
    </message>
    <message>
        <source>fingerslip variation</source>
        <translation>variante della svista</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>gambetto Alekhine (Maróczy)</translation>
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
        <translation>variante russa</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>linea principale posizionale</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>variante del pedone avvelenato</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>pedone avvelenato</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>variante Euwe-Gligoric</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>variante Konstantinopolsky</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Partita di re</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>apertura indiana</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>apertura Mengarini</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>apertura della testa di re</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>apertura del brocco</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>apertura di Napoleone</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>apertura Lopez</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Apertura Alapin</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Partita del centro</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>variante Kieseritzky</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Gambetto Halasz</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Gambetto danese</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>difesa Collijn</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>difesa Schlechter</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>difesa Sørensen</translation>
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
        <translation>Partita d’alfiere</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>contrattacco Philidor</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>variante Lisitsin</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>controgambetto calabrese</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>variante Jaenisch</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>variante classica</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>gambetto Lopez</translation>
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
        <translation>controgambetto Lewis</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>variante Del Rio</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>gambetto Lewis</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>doppio gambetto McDonnell</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>gambetto dei quattro pedoni</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>difesa berlinese</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>gambetto Greco</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>gambetto Ponziani</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>gambetto Urusov</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Partita viennese</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Viennese</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>controgambetto Zhuravlev</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>difesa Max Lange</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>gambetto Fyfe</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Gambetto viennese</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>gambetto Steinitz</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>difesa Zukertort</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>variante Fraser-Minckwitz</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>gambetto Hamppe-Allgaier</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>gambetto Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Hamppe-Muzio</source>
        <translation>gambetto Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Dubois variation</source>
        <translation>variante Dubois</translation>
    </message>
    <message>
        <source>Pierce gambit</source>
        <translation>gambetto Pierce</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>attacco Rushmere</translation>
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
        <translation>variante Frankenstein-Dracula</translation>
    </message>
    <message>
        <source>Adams&apos; gambit</source>
        <translation>gambetto Adams</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Gambetto Boden-Kieseritzky</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>difesa Lichtenhein</translation>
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
        <translation>trappola Wurzburger</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Gambetto di re</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Gambetto di re rifiutato</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>difesa Keene</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>difesa Mafia</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>variante Norwalde</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>gambetto Bücker</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>variante Hanham</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>attacco Marshall</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>controgambetto classico</translation>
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
        <translation>controgambetto Falkbeer</translation>
    </message>
    <message>
        <source>Falkbeer</source>
        <translation>controgambetto Falkbeer</translation>
    </message>
    <message>
        <source>Milner-Barry variation</source>
        <translation>variante Milner-Barry</translation>
    </message>
    <message>
        <source>Nimzovich counter-gambit</source>
        <translation>controgambetto Nimzowitsch</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>gambetto Morphy</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>gambetto Charousek</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Gambetto di re accettato</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>gambetto Tumbleweed</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>gambetto Orsini</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>gambetto di pedone (gambetto Stamma)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>gambetto Schurig</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>gambetto Carrera (Basman)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>gambetto Villemson (Steinitz)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>gambetto Keres (Mason-Steinitz)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>gambetto Breyer</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>gambetto d’alfiere limitato (Petrov-Jaenisch-Tartakower)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>gambetto d’alfiere</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>attacco Cigorin</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>variante Greco</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>difesa classica</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>attacco Grimm</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>attacco McDonnell</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>variante Fraser</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>attacco Cozio</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>difesa Boden</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>controgambetto Bryan</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>difesa Steinitz</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>difesa Maurian</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>difesa Ruy Lopez</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>controgambetto Lopez-Gianutio</translation>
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
        <translation>difesa Cozio (Morphy)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Gambetto di cavallo</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>variante Bonsch-Osmolovsky</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>controgambetto Gianutio</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>difesa Fischer</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>difesa Becker</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>difesa Schallopp</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>difesa Cunningham</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>difesa Cunningham</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>gambetto Bertin</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>gambetto dei tre pedoni</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>difesa Euwe</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>difesa di Abbazia (difesa classica</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>difesa moderna[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>difesa di Abbazia</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>gambetto Quaade</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>gambetto Rosentreter</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>gambetto Sørensen</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>gambetto Blachly</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>gambetto Lolli (gambetto Muzio selvaggio)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>gambetto Lolli</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>variante Young</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>gambetto Ghulam Kassim</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>gambetto McDonnell</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>gambetto Salvio</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>gambetto Silberschmidt</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>gambetto Cochrane</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>gambetto Herzfeld</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>gambetto Muzio</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>doppio gambetto Muzio</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>difesa From</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>difesa Holloway</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>contrattacco Kling e Horwitz</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>difesa Brentano</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>gambetto Hanstein</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>gambetto Philidor</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>variante Schultz</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>gambetto Allgaier</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>gambetto Allgaier</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>difesa Horny</translation>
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
        <translation>gambetto Blackburne</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>attacco Walker</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>attacco Urusov</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>gambetto Kieseritzky</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>difesa Paulsen</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>difesa della frusta lunga (Stockwhip</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>classica)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>difesa della frusta lunga</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>difesa Brentano (Campbell)</translation>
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
        <translation>difesa Salvio (Rosenthal)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>difesa Salvio</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>variante Cozio</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>difesa Polerio</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>difesa Neumann</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>difesa Kolisch</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>variante Rivière</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>gambetto Rice</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Apertura del cavallo di re</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Difesa Gunderam</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Difesa Greco</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Difesa Damiano</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Controgambetto del pedone di donna (gambetto dell’elefante)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Controgambetto del pedone di donna</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>gambetto Maróczy</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Controgambetto lettone</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Gambetto lettone</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>difesa Fraser</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Gambetto lettone</translation>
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
        <translation>controgambetto del cavatappi</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Difesa Philidor</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>controgambetto Lopez</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>controgambetto Philidor</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>attacco Del Rio</translation>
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
        <translation>variante Hanham migliorata</translation>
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
        <translation>variante Hanham</translation>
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
        <translation>Difesa russa</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Russa</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>attacco francese</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>attacco Kaufmann</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>attacco Nimzowitsch</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>attacco Cozio (Lasker)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>variante Mason</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>trappola Marshall</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>variante chiusa</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>variante Damiano</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Russa dei tre cavalli</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>variante italiana</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>attacco moderno (Steinitz)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>attacco moderno</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>variante simmetrica</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Gambetto irlandese (di Chicago)</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Apertura Konstantinopolsky</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Apertura di Dresda</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Ungherese in contromossa</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Hanham in contromossa</translation>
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
        <translation>contrattacco Jaenisch</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Controgambetto Ponziani</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>attacco Schmidt</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>variante Cordel</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Apertura scozzese</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Scozzese</translation>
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
        <translation>gambetto Relfsson (MacLopez)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>gambetto Göring</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>matto del cadetto di marina</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Gambetto scozzese</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>contrattacco Anderssen (Paulsen</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Suhle)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>difesa Cochrane-Shumov</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>attacco Vitzthum</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>variante Hanneken</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>difesa Benima</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>difesa Dubois-Réti</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Partita scozzese</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>variante Ghulam Kassim</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>contrattacco Pulling</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>attacco Horwitz</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>variante Rosenthal</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>attacco Fraser</translation>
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
        <translation>attacco Blackburne</translation>
    </message>
    <message>
        <source>Gottschall variation</source>
        <translation>variante Gottschall</translation>
    </message>
    <message>
        <source>Paulsen</source>
        <translation>variante Paulsen</translation>
    </message>
    <message>
        <source>Gunsberg defence</source>
        <translation>difesa Gunsberg</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>variante Meitner</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>attacco Blumenfeld</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>variante Potter</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Partita dei tre cavalli</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Tre cavalli</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>difesa Winawer (difesa gotica)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Partita dei quattro cavalli</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Quattro cavalli</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>gambetto Schultze-Müller</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>variante Gunsberg</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>variante scozzese</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>gambetto di Belgrado</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>variante spagnola</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>variante Ranken</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>variante spagnola</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>controgambetto Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>controgambetto Rubinstein con variante Maróczy</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>doppia spagnola</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>contrattacco Gunsberg</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>schiodatura di Metger</translation>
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
        <translation>Gambetto dello scellino di Blackburne</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Gambetto Rousseau</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Difesa ungherese</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>variante dei quattro cavalli</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>gambetto Jerome</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>variante italiana dei quattro cavalli</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>variante Canal</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Gambetto Evans rifiutato</translation>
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
        <translation>variante Vasquez</translation>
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
        <translation>Controgambetto Evans</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Gambetto Evans</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>variante Ulvestad</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>attacco Morphy</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>attacco Göring</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>attacco Fraser-Mortimer</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>variante Stone-Ware</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>difesa Mayet</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>difesa compromessa</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>attacco Tartakower</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>attacco Richardson</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>attacco Waller</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>difesa Lasker</translation>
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
        <translation>variante del mantenimento del centro</translation>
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
        <translation>attacco Bird</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>variante di Cracovia</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>attacco Greco</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>variante Aitken</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>attacco Møller (Therkatz)</translation>
    </message>
    <message>
        <source>Therkatz-Herzog variation</source>
        <translation>variante Therkatz-Herzog</translation>
    </message>
    <message>
        <source>Moeller</source>
        <translation>attacco Møller</translation>
    </message>
    <message>
        <source>bayonet attack</source>
        <translation>attacco alla baionetta</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Difesa dei due cavalli</translation>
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
        <translation>attacco Holzhausen</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Difesa dei due cavalli (partita d’alfiere moderna)</translation>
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
        <translation>Due cavalli</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>attacco Max Lange</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>difesa Loman</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>attacco Yurdansky</translation>
    </message>
    <message>
        <source>Wilkes Barre (Traxler) variation</source>
        <translation>variante Wilkes Barre (Traxler)</translation>
    </message>
    <message>
        <source>Fritz variation</source>
        <translation>variante Fritz</translation>
    </message>
    <message>
        <source>Fritz</source>
        <translation>variante Fritz</translation>
    </message>
    <message>
        <source>Gruber variation</source>
        <translation>variante Gruber</translation>
    </message>
    <message>
        <source>Lolli attack</source>
        <translation>attacco Lolli</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>variante Pincus</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>attacco Fegatello</translation>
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
        <translation>Partita spagnola (Ruy Lopez)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Spagnola</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>variante di Norimberga</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>difesa Pollock</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>difesa Lucena</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>variante Vinogradov</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>difesa di fianchetto (Smyslov/Barnes)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>difesa Cozio</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>difesa Bird</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>vecchia difesa Steinitz</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>variante semi-Duras</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>difesa Schliemann</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>difesa classica (Cordel)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>variante del Benelux</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>gambetto Cordel</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>attacco Nyholm</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>variante Mortimer</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>trappola Mortimer</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>variante di Beverwijk</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>trappola Tarrasch</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>difesa berlinese chiusa</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>variante Wolf</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>difesa berlinese aperta</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>variante di Rio de Janeiro</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>attacco Winawer</translation>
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
        <translation>gambetto Alapin</translation>
    </message>
    <message>
        <source>Gligoric variation</source>
        <translation>variante Gligoric</translation>
    </message>
    <message>
        <source>Bronstein variation</source>
        <translation>variante Bronstein</translation>
    </message>
    <message>
        <source>fianchetto defence deferred</source>
        <translation>difesa di fianchetto differita</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>difesa Cozio differita</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>difesa Bird differita</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>difesa Alapin differita</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>difesa classica differita</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>variante di Graz</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>variante Taimanov (della caccia/d’ala/della controspinta accelerata)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>difesa Schliemann differita</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>difesa Steinitz moderna</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>trappola dell’arca di Noè</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>variante dei tre cavalli</translation>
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
        <translation>variante Siesta</translation>
    </message>
    <message>
        <source>Kopayev variation</source>
        <translation>variante Kopayev</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>variante di fianchetto (Bronstein)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>difesa Morphy</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>variante dei quattro cavalli (Tarrasch)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>variante Treybal o di Bayreuth (variante di cambio differita)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>attacco Wormald (Alapin)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>attacco Wormald</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>attacco d’ala</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>variante Rabinovich</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>variante di Arcangelo (della controspinta)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>difesa Møller</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>difesa Steinitz differita (difesa russa)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>difesa Steinitz differita</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>variante Lipnitsky</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>difesa aperta (Tarrasch)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>variante di Riga</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>attacco Friess</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>gambetto Harksen</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>gambetto Karpov</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>attacco Howell</translation>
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
        <translation>variante berlinese</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>variante di San Pietroburgo</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>variante Dilworth</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>attacco Motzko</translation>
    </message>
    <message>
        <source>Malkin variation</source>
        <translation>variante Malkin</translation>
    </message>
    <message>
        <source>Breslau variation</source>
        <translation>variante di Breslavia</translation>
    </message>
    <message>
        <source>closed defence</source>
        <translation>difesa chiusa</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>attacco centrale</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>gambetto basco (variante nord-spagnola)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>variante di cambio doppiamente differita (DERLD)</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>attacco Worrall</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>linea tagliente</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>linea solida</translation>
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
        <translation>contrattacco Trajkovic</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>anti-Marshall 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>contrattacco Marshall</translation>
    </message>
    <message>
        <source>Marshall</source>
        <translation>attacco Marshall</translation>
    </message>
    <message>
        <source>Herman Steiner variation</source>
        <translation>variante Herman Steiner</translation>
    </message>
    <message>
        <source>closed (with ...d6)</source>
        <translation>variante chiusa (con ...d6)</translation>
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
        <translation>sistema Flohr-Zaitsev (variante di Lenzerheide)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>difesa Breyer</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>variante Breyer</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>variante Borisenko</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>variante chiusa (8...Ca5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>difesa Rossolimo</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>variante chiusa (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>difesa Borisenko</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>difesa Keres (...Cd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>difesa Cigorin</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>variante Cigorin</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>sistema jugoslavo</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>controgambetto Steinitz</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Attacco Levitsky (attacco dell’alfiere di donna)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Gambetto Blackmar</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>attacco Stonewall</translation>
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
        <translation>controgambetto di Leopoli</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Attacco Richter-Veresov</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>variante Veresov</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Partita dell’alfiere di donna</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Attacco Torre (variante Tartakower)</translation>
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
        <translation>Gambetto di donna</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Gambetto di donna rifiutato</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>difesa Grau (Sahovic)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>difesa Marshall</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>difesa simmetrica (austriaca)</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>controgambetto Albin</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>trappola Lasker</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>variante Krenosz</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Difesa slava</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Slava</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>controgambetto Winawer</translation>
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
        <translation>Slava accettata</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (variante Alekhine)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>gambetto slavo</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>gambetto Tolush-Geller</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>variante Soultanbeieff</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>difesa ceca</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>attacco Krause</translation>
    </message>
    <message>
        <source>Wiesbaden variation</source>
        <translation>variante di Wiesbaden</translation>
    </message>
    <message>
        <source>Saemisch variation</source>
        <translation>variante Sämisch</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit accepted</source>
        <translation>Gambetto di donna accettato</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>variante di Linares</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>difesa Schwartz</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>variante Ericson</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>difesa Alekhine</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>variante Borisenko-Furman</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>difesa Alekhine</translation>
    </message>
    <message>
        <source>Mannheim variation</source>
        <translation>variante di Mannheim</translation>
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
        <translation>variante Semmering</translation>
    </message>
    <message>
        <source>Vienna variation</source>
        <translation>variante viennese</translation>
    </message>
    <message>
        <source>Capablanca-Duras variation</source>
        <translation>variante Capablanca-Duras</translation>
    </message>
    <message>
        <source>Hastings variation</source>
        <translation>variante di Hastings</translation>
    </message>
    <message>
        <source>Charousek (Petrosian) variation</source>
        <translation>variante Charousek (Petrosian)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>semislava</translation>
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
        <translation>difesa Tarrasch</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>gambetto von Hennig-Schara</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>gambetto Tarrasch</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>sistema Schlechter-Rubinstein</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>variante di Folkestone (svedese)</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>variante Rey Ardid</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>variante di Praga</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>variante Wagner</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>posizione normale</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>variante Stoltz</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>attacco Harrwitz</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>linea posizionale</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>variante classica (5.Af4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>variante Ragozin</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>variante Ragozin</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>difesa semi-Tarrasch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>semi-Tarrasch</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>variante di San Sebastián</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>semi-Tarrasch con e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Semislava</translation>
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
        <translation>gambetto anti-Merano</translation>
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
        <translation>variante Szabo</translation>
    </message>
    <message>
        <source>Alatortsev system</source>
        <translation>sistema Alatortsev</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>difesa Stonewall</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>Merano accelerata (variante Alekhine)</translation>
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
        <translation>variante di Merano</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>neo-Merano (variante Lundin)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>variante di Merano</translation>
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
        <translation>vecchia linea principale</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>variante Blumenfeld</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>attacco Rellstab</translation>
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
        <translation>variante Canal (di Venezia)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>variante Rochlin</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>variante Manhattan</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>variante anti-Cambridge Springs di Capablanca</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>difesa Cambridge Springs</translation>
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
        <translation>variante anti-neo-ortodossa</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>attacco Pillsbury</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>variante neo-ortodossa</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>sistema Tartakower (Makogonov-Bondarevsky)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>difesa ortodossa</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Rubinstein)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>variante svizzera (Henneberger)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>variante svizzera</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>attacco Rubinstein (con Tc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>attacco Rubinstein</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>linea con Ad3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Difesa neo-Grünfeld</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Difesa neo-Grünfeld (di Kemeri)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Neo-Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Difesa Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Grünfeld</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>gambetto dello spuntone</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>variante di Stoccolma</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>variante Lundin</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>gambetto Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>gambetto Grünfeld accettato</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>variante di cambio moderna</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>variante Simagin minore</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>variante Simagin migliorata</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>variante di Siviglia</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Grünfeld con Af4 ed e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>variante Makogonov</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Grünfeld con e3 e Ad3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>difesa Flohr</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Grünfeld con e3 e Db3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>variante Pachman</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>variante russa con e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>variante russa</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>variante Alekhine (ungherese)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>variante Szabo (Boleslavsky)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>variante Byrne (Simagin)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>variante Smyslov</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Attacco neo-indiano (Seirawan)</translation>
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
        <translation>linea classica</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>variante Zagoryansky</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>gambetto Spassky</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Controgambetto Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Controgambetto Blumenfeld accettato</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>variante Dus-Khotimirsky</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Difesa Dzindzichashvili</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Difesa bogo-indiana</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>trappola Monticelli</translation>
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
        <translation>variante Nimzowitsch (fianchetto esteso)</translation>
    </message>
    <message>
        <source>Buerger variation</source>
        <translation>variante Bürger</translation>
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
        <translation>sistema anti-ovest-indiana</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Difesa nimzo-indiana</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Nimzo-indiana</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>attacco Mikenas</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>sistema Romanishin-Kasparov (Steiner)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>variante dei tre cavalli</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>tre cavalli</translation>
    </message>
    <message>
        <source>Spielmann</source>
        <translation>variante Spielmann</translation>
    </message>
    <message>
        <source>San Remo variation</source>
        <translation>variante di Sanremo</translation>
    </message>
    <message>
        <source>Staahlberg variation</source>
        <translation>variante Ståhlberg</translation>
    </message>
    <message>
        <source>Saemisch</source>
        <translation>variante Sämisch</translation>
    </message>
    <message>
        <source>...b5 gambit</source>
        <translation>gambetto ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>gambetto Adorjan</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>variante Milner-Barry (di Zurigo)</translation>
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
        <translation>senza ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>linea principale con ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>linea principale con ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>sistema Gligoric con 7...Cbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>sistema Gligoric con 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>sistema Gligoric</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>linea principale con 7...Cc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>linea principale con 8...dc e 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>linea principale con 8...Axc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Difesa est-indiana</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>attacco Mengarini</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>anti-Grünfeld</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>gambetto del Danubio</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>variante della controspinta</translation>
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
        <translation>variante Uhlmann (Szabo)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>variante Simagin minore (Spassky)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>variante Panno</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>variante jugoslava</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>Panno jugoslava</translation>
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
        <translation>sistema Averbakh accelerato</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>sistema Makogonov (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>Est-indiana con e4 e g3</translation>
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
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>attacco dei quattro pedoni</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>linea dinamica</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>attacco dei sei pedoni</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>gambetto fiorentino</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>con Ae2 e Cf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>variante del doppio fianchetto</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>variante Ruban</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>formazione Panno</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>linea principale della Panno</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>variante ortodossa</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>variante ortodossa</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>linea principale ortodossa</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>variante Zinnowitz</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>variante kazaka</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>variante Andersson</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>sistema Gligoric-Taimanov</translation>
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
        <translation>variante Aronin-Taimanov (attacco jugoslavo / variante di Mar del Plata)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>variante Aronin-Taimanov</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>attacco Benko</translation>
    </message>
    <message>
        <source>Clemenz</source>
        <translation>Apertura Clemenz</translation>
    </message>
    <message>
        <source>Amar</source>
        <translation>Apertura Amar</translation>
    </message>
    <message>
        <source>Dunst</source>
        <translation>Apertura Dunst</translation>
    </message>
    <message>
        <source>Ware</source>
        <translation>Apertura Ware</translation>
    </message>
    <message>
        <source>Hammerschlag</source>
        <translation>Apertura Hammerschlag</translation>
    </message>
    <message>
        <source>Anti-Borg</source>
        <translation>Apertura Anti-Borg</translation>
    </message>
    <message>
        <source>Tennison</source>
        <translation>Gambetto Tennison</translation>
    </message>
    <message>
        <source>Hawk</source>
        <translation>Difesa del falco</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Semi-Benoni</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Attacco Trompovsky</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Grob in contromossa</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>Difesa San Giorgio</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Difesa Robatsch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Gambetto irlandese</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Attacco Levitsky</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Neo-indiana</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>manovra liberatrice di Capablanca</translation>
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
        <translation>Partite</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Albero</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tablebase</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Umani</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motore</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termini</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Anomalie</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Mosse incerte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white firzan</source>
        <translation>firzan bianco</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>firzan nero</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>elefante bianco</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>elefante nero</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>pedone bianco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavallo bianco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfiere bianco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre bianca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>donna bianca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>re bianco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>pedone nero</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavallo nero</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfiere nero</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre nera</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>donna nera</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>re nero</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>firzan</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pedone</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavallo</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfiere</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>donna</translation>
    </message>
    <message>
        <source>king</source>
        <translation>re</translation>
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
        <translation>il pedone in %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>il cavallo in %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>l’alfiere in %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>la torre in %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>la donna in %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>il re in %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>l’elefante in %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>il firzan in %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>il pedone in %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>il cavallo in %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>l’alfiere in %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>la torre in %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>la donna in %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>il re in %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>l’elefante in %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>il firzan in %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un pedone</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>un cavallo</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>un alfiere</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>una torre</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>una donna</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>il re</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>un elefante</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>un firzan</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 cavalli</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 alfieri</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 torri</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 donne</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 elefanti</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 firzan</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la qualità</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 per %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>una</translation>
    </message>
    <message>
        <source>two</source>
        <translation>due</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quattro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinque</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 pedone</numerusform>
            <numerusform>%1 pedoni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Scacchiera</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classici</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Storia</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>White to move</source>
        <translation>Muove il Bianco</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Muove il Nero</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>La posizione finale</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Analisi, dopo %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Dopo %1</translation>
    </message>
    <message>
        <source>Notes by %1</source>
        <translation>Note di %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisione</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Errore grave</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Mossa unica</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Sacrificio corretto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>ogni altra è molto peggiore.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>cede materiale senza rimetterci nulla.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Sviluppa prima i pezzi leggeri.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>Era il momento di arroccare.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>Il %1 minaccia %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>Il %1 non minaccia né matto né materiale, e proseguirebbe con %2.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Cerca una vittoria forzata.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Cerca %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Tieni d’occhio %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Porta in gioco un altro pezzo.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Pensa alla sicurezza del tuo re.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Cerca un buon modo di muovere %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Matti</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Matti del corridoio</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Catture di pezzi indifesi</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Catture di pezzi mal difesi</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Forchette</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Inchiodature</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Infilate</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Attacchi di scoperta</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Trappole</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Sovraccarichi</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Eliminazioni del difensore</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Attacchi doppi</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Attacchi a punti deboli</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Minacce di matto</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Promozioni</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Guadagni di qualità</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Catture sbagliate</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Ricatture</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Mosse intermedie</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Stalli</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>La condizione</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Scacchi perpetui</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Attacchi al re</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Falle nel riparo del re</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Problemi di arrocco</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Pedoni passati</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Pedoni deboli</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Cambi</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Sviluppo lento</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Guadagni di tempo</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Invasioni</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Pezzi attivi</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Pezzi passivi</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Spinte al centro</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Spinte di rottura</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Finali vinti sciupati</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Finali patti sciupati</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Altre combinazioni</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Nessuna causa chiara</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>la vittoria in %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>il matto in %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>un matto del corridoio in %1</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>la cattura di un pezzo indifeso</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>la cattura di un pezzo mal difeso</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>una forchetta</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>un’inchiodatura</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>un’infilata</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>un attacco di scoperta</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>l’intrappolamento di un pezzo</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>un colpo a un difensore sovraccarico</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>l’eliminazione di un difensore</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>un attacco doppio</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>un attacco a un punto debole</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>una mossa intermedia</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>un attacco di matto che guadagna materiale</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>una promozione</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>il guadagno della qualità</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>uno scacco perpetuo</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>un attacco al re</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>un pericoloso pedone passato</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>un guadagno di tempo</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>un’invasione</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>un gioco più attivo</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>una spinta di rottura</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>un’avanzata al centro</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>un guadagno di materiale</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>lascia in presa %1, senza difesa.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>non prende %1, che non ha difensori.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>lascia in presa %1.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>non prende %1, che è in presa.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>perde la qualità.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>si lascia sfuggire %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>la cattura in %1 costa più di quanto rende.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>non riprende in %1.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>provoca lo stallo.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>la condizione non si può più soddisfare.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>si lascia sfuggire una vittoria forzata.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>indebolisce il riparo del re.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>perde l’occasione di scoprire il re avversario.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>costa il diritto di arroccare.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>rimanda l’arrocco, ed era il momento di farlo.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>perde l’occasione di impedire l’arrocco al re avversario.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>indebolisce i pedoni.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>perde l’occasione di indebolire i pedoni avversari.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>porta a un cambio sfavorevole.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>si lascia sfuggire un buon cambio.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>trascura lo sviluppo.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>lascia %1 con poche mosse sicure.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>butta via un finale vinto.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>butta via un finale che si poteva tenere.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>perde %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>perde l’occasione di guadagnare %1.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>dopo questa mossa la valutazione del motore cala di molto.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>permette %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>Dopo %1, %2 attacca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>Dopo %1, %2 inchioda %3, che copre %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>Dopo %1, %2 attacca %3 e, alle sue spalle, %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 scopre %2, che attacca %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>Dopo %1, %2 non ha case sicure.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>Dopo %1, %2 non può al tempo stesso prendere in %3 e difendere %4.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 elimina %2, che difende %3.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>Dopo %1, %2 sono sotto attacco insieme.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>Dopo %1, %2 è sotto attacco.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>L’ordine giusto è %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 minaccia matto in %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>Il pedone promuove in %2 dopo %1.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>La linea è %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>Dopo %1, %2 premono sul re.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>Dopo %1, %2 ha meno pedoni davanti a sé.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>Dopo %1, %2 non può più arroccare.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>Dopo %1, nessun pedone può fermare %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>Dopo %1, %2 è isolato.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>Dopo %1, %2 è doppiato.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 cambia %2 con %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 sviluppa %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 scaccia %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>Dopo %1, %2 si trova in campo avversario.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>Dopo %1, %2 è più vicino al centro.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>Dopo %1, %2 ha più raggio d’azione.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>Dopo %1, %2 guadagna spazio.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>La linea prosegue con %1.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>Dopo %1, la mossa è costata %2.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Questo fa guadagnare materiale.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Questo fa guadagnare %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 guadagna %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>La linea inizia con %1.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>La posizione iniziale.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>Il %1 passa.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>Il %1 arrocca corto</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>Il %1 arrocca lungo</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 da %2 prende %3 in %4</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 da %2 a %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>promuove a %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>scacco matto</translation>
    </message>
    <message>
        <source>check</source>
        <translation>scacco</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Muove il Bianco.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Muove il Nero.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>Il %1 ha %2 min %3 s.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Scacco matto</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Stallo</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Scacco doppio</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Scacco di scoperta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Scacco</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposizione</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Promozione</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Arrocco</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Forchetta</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>In presa</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Inchiodatura</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Guadagno della qualità</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambetto</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Materiale da matto</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Materiale insufficiente</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Di solito si vince</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Di solito è patta</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Pedone passato</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Pedone isolato</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Pedoni doppiati</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Donna contro due alfieri</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Donna contro due cavalli</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Donna contro alfiere e cavallo</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Donna contro torre</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Due alfieri contro alfiere</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Due alfieri contro cavallo</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Due alfieri e cavallo contro torre</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Torre e alfiere contro torre</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Alfiere contro re solo</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Cavallo contro re solo</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Torre contro alfiere</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Torre contro cavallo</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>È sempre patta</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>Di solito è patta, anche se il vecchio libro la dà vinta</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>Il firzan muove di una casa in diagonale.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>L’elefante salta esattamente due case in diagonale.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>C’è un altro pezzo in mezzo, e la torre non può saltare.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>Nello shatranj il pedone avanza di una sola casa, anche alla prima mossa.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>Nello shatranj non c’è l’arrocco.</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>Il pedone avanza dritto, e prende di una casa in diagonale in avanti.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Il cavallo salta due case in una direzione e una di lato.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>L’alfiere muove solo in diagonale.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>La torre muove solo lungo traverse e colonne.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>La donna muove lungo una traversa, una colonna o una diagonale.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Il re muove di una casa alla volta.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>Tocca all’altro colore.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>Su quella casa c’è un pezzo dello stesso colore.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>C’è un altro pezzo in mezzo, e solo il cavallo può saltare.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>Il pedone non può prendere davanti a sé.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>Il pedone avanza di una casa, o di due alla prima mossa.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>Il pedone va in diagonale solo per prendere.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Si può prendere un pedone en passant solo subito dopo il suo doppio passo, e con il re al sicuro.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>Il re resterebbe sotto scacco.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Quel pezzo è inchiodato: il re finirebbe sotto scacco.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>Lì il re sarebbe sotto scacco.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>Per arroccare servono un re e una torre mai mossi.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Un pezzo ostacola l’arrocco.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>Il re non può arroccare mentre è sotto scacco.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>Il re attraverserebbe una casa attaccata.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>Avvio di %1…</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>Impossibile avviare %1.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 non risponde.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 si è chiuso inaspettatamente.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 invia più dati di quanti se ne possano leggere.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 ha scelto una mossa illegale.</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 non ha dato una valutazione.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 si stava ancora avviando.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>Non si può comunicare a %1 la condizione o la regola di promozione di questa partita.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 non gioca a shatranj.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 non può giocare questa posizione.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln mossa da ripassare</numerusform>
            <numerusform>%Ln mosse da ripassare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Impara %Ln mossa nuova</numerusform>
            <numerusform>Impara %Ln mosse nuove</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Risolvi problemi</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Si adattano al tuo livello</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Il tuo Elo: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 su %2 oggi</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Per oggi è fatta</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemi sbagliati</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Rivedi una partita: gli errori finiscono qui</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>I problemi che sbagli tornano qui</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Niente da ripassare. %Ln carta in tutto</numerusform>
            <numerusform>Niente da ripassare. %Ln carte in tutto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln errore da correggere</numerusform>
            <numerusform>%Ln errori da correggere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln problema da riprovare</numerusform>
            <numerusform>%Ln problemi da riprovare</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>Dalle tue partite riviste</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Li avevi sbagliati</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vinci</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Tieni la patta</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Fatto senza errori</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Un finale essenziale</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Hai provato tutti i problemi di questo tema. Con un file di problemi ne avrai altri.</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Forchetta</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Inchiodatura</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Infilata</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Attacco di scoperta</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Scacco doppio</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Pezzo in presa</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Pezzo in trappola</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Cattura del difensore</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Deviazione</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Adescamento</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Interferenza</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Mossa intermedia</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Sgombero</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Raggi X</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrificio</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Mossa tranquilla</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Mossa difensiva</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Promozione</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Pedone avanzato</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Matto in 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Matto in 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Matto in 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Matto in 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Matto in 5 o più</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Matto del corridoio</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Matto affogato</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Mediogioco</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Finale di pedoni</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Finale di torri</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Finale di alfieri</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Finale di cavalli</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Finale di donne</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Finale di donna e torre</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>La riga ha troppo pochi campi.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>Il FEN non è una posizione legale.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Le mosse non sono legali, o l’ultima non è del solutore.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>L’Elo non è un numero intero.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Finali di pedoni</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Finali di donne</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Finali di torri</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Alfieri e cavalli</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>WebPageWriter</name>
    <message>
        <source>Start of the game</source>
        <translation>Inizio della partita</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fine della linea</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Gira la scacchiera</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluzioni</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Muove il Bianco</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Muove il Nero</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N. %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>Nessuna soluzione registrata.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Rapida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Accurata</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Usa le valutazioni del file</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>Le partite con le valutazioni richiedono meno tempo, e quelle già riviste restano come sono.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Avvia la revisione</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>Rivedere %Ln partita e salvare le note in %1?</numerusform>
            <numerusform>Rivedere %Ln partite e salvare le note in %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Avanzamento della revisione</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Conserva le revisioni finite e lascia le altre partite come sono.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>Le revisioni andranno in %1 quando avrai salvato o annullato le modifiche a quel file.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>La revisione di %3 è in pausa. Partite: %L1 su %L2.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>Revisione di %3. Partite: %L1 su %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Durante le mosse libere nessun pezzo può superare la quarta traversa.</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Qui non si può muovere.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Promozione: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vuota</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Mossa possibile</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>Sotto scacco</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Premossa</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Ultima mossa</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Scacchiera</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Maiusc e una freccia attivano il cursore delle case. Invio solleva e posa il pezzo.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Leggi un libro</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usa questa posizione</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Algebrica</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Lettura del libro…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Studia la partita</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Cambia la posizione…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Mostra le mosse in notazione moderna</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Esporta le partite in PGN…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Esporta o stampa</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Apri la partita in una scheda a parte, per analizzarla o correggere una mossa incerta</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Risolvi %Ln problema</numerusform>
            <numerusform>Risolvi %Ln problemi</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Fai clic su una mossa o un diagramma per vederli qui. Poi scorri le mosse con le frecce sinistra e destra.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>Nel libro questa mossa è incerta. Studia la partita per scegliere un’altra lettura.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Muove il Bianco</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Muove il Nero</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Cerca nel libro</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Invio va al risultato successivo, Maiusc+Invio al precedente.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovato</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Il testo del libro</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Pagine precedenti</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Prosegui</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>Manca la figura. Imposta la sua posizione…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Mosse tra cui scegliere</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Scegli una mossa (Su, Giù), poi giocala (Destra)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Lo concedo</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>Lo ricevo</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>A caso</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classificata</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Imposta posizione…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>Il suo nome su Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Chiunque</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amico</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Link per un allievo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Chi lo concede</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Giochi con</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Trova un avversario</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Invia la sfida</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Crea il link</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>Lichess permette a un programma di giocare lampo solo tramite sfida. Scegli 10 minuti o più, oppure un amico.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Scrivi il nome del tuo amico su Lichess. Contiene solo lettere, cifre, trattini e trattini bassi.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>Lichess non può iniziare una partita da questa posizione.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Per giocare a handicap, scegli un amico o un link.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>La prima mossa libera è già fatta: e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Le prime due mosse libere sono già fatte: e4 e d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Al tuo allievo non serve un account.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Una partita a handicap non è classificata. Lichess non può far rispettare l’handicap della patta, il pedone segnato, il matto su una casa scelta, l’arrocco senza torre né le regole di circolo.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Classici</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Partite celebri da ripercorrere, commentate</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Paul Morphy di New Orleans aveva vent’anni quando vinse il primo Congresso scacchistico americano. Ecco alcune partite del torneo, altre giocate a New York quell’anno e una di quando era ragazzo. Guarda con che rapidità escono i suoi pezzi.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>Nel 1858 Morphy salpò per l’Europa per affrontarne i migliori giocatori. Batté in match Harrwitz e Anderssen, e giocò otto partite in simultanea alla cieca. Tornò a casa l’anno dopo, e presto lasciò il gioco agonistico.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Contro i più deboli Morphy cominciava senza un pedone, un cavallo, una torre o anche di più. Chi concede l’handicap deve attaccare prima che il materiale mancante si faccia sentire: queste partite sono perciò lezioni sull’attacco e sugli errori di chi difende.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>Dopo un matto che ogni principiante dovrebbe conoscere vengono quasi tre secoli di scacchi: le trappole di Greco, i pedoni di Philidor, i sacrifici di Anderssen e i pazienti attacchi di Steinitz, il primo campione del mondo.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Chiedi ancora per vedere la mossa.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Un momento</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>Avevi di molto meglio.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Sì, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>Il pericolo non è %1.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Questa mossa è un errore grave. Che cosa può fare ora il %1? Gioca la risposta sulla scacchiera.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>La tua mossa %1 è un errore grave: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>Add games from other files</source>
        <translation>Aggiungi partite da altri file</translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Scegli i file da unire</translation>
    </message>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>Nel frattempo il file è stato modificato, perciò non è stato cambiato nulla. Riprova.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Non c’era nulla da cambiare.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>%Ln duplicato unito alla copia migliore.</numerusform>
            <numerusform>%Ln duplicati uniti alle copie migliori.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Seleziona da 2 a %L1 partite da unire.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>Esclusa %Ln partita con un’altra posizione iniziale.</numerusform>
            <numerusform>Escluse %Ln partite con un’altra posizione iniziale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>Aggiunta %Ln partita. Salva il file per conservarla.</numerusform>
            <numerusform>Aggiunte %Ln partite. Salva il file per conservarle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>Usa solo la condizione, senza altri handicap</translation>
    </message>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Consenti l’arrocco senza la torre mancante</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Nessuna condizione</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>Il più forte può impegnarsi a dare matto in un solo modo.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>Il re deve ricevere il matto su quella casa. Con ogni altro matto, o con una patta, chi concede l’handicap perde.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Il matto va dato con quel pezzo, che non può essere promosso. Se viene catturato, o la partita finisce in altro modo, chi concede l’handicap perde.</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Mosse giocate qui</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>L’Elo medio dei giocatori che hanno scelto la mossa</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>Il numero di partite che hanno la mossa in una variante</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>La mossa del tuo repertorio, o la sua risposta a questa</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Per il Bianco: vinte %L1, patte %L2, perse %L3.</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Questa mossa è nel tuo repertorio.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>Il tuo repertorio non ha una risposta a questa mossa.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Il tuo repertorio risponde %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Mossa incerta %1 di %2</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Chiarita</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Riga %L1</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Prossima incerta</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>Nel libro c’è «%1».</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Rilascia %Ln partita su un file</numerusform>
            <numerusform>Rilascia %Ln partite su un file</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Vengono copiate. Tieni premuto Maiusc per spostarle.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Un altro file…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Nuovo o già esistente</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Finali essenziali</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Impara il metodo, poi vinci o patta contro il motore</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>I matti elementari</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Puoi usare qualsiasi motore UCI. Per uno su un’altra macchina, il comando è «ssh» e gli argomenti sono «host stockfish».</translation>
    </message>
    <message>
        <source>Change the engine</source>
        <translation>Modifica il motore</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Aggiungi un motore</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Scegli il programma</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>Il nome originale del motore</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Comando</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argomenti</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>Ca&amp;rtella</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Ha risposto: %1</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Indica il programma del motore.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>La cartella %1 non esiste.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>In attesa della risposta del motore…</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>Minaccia?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linee</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linea</numerusform>
            <numerusform>%n linee</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>Il motore è spento.</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Questa posizione non si può analizzare.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Sto pensando…</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Prof. %1</translation>
    </message>
    <message>
        <source>%L1 kN/s</source>
        <translation>%L1 kN/s</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Motore</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motori</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Aggiungi…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>Il motore integrato fa parte del programma, perciò non ha un log.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integrato</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Non attendere</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Valutazione</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Altra corsa</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Basta per ora</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Altro indizio</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Variations</source>
        <translation>Varianti</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Conta anche le mosse nelle varianti delle partite</translation>
    </message>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Mostra le partite invece delle mosse, a partire dall’Elo più alto</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Partite giunte a questa posizione</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Solo le partite che %1 ha giocato con questo colore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>Indicizzo %1: %2%</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Qui non ci sono altre partite. Scegli un file da esplorare nella casella in alto.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Nessuna partita prosegue da questa posizione.</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Nessuna partita è giunta a questa posizione.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Nessuna partita che passa il filtro è giunta a questa posizione.</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Usa questo handicap</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Queste cifre vengono da partite tra i livelli di Adoube, quindi sono solo indicative.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Il tuo Elo</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Elo del Bianco</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Elo dell’avversario</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Elo del Nero</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>La partita è equilibrata anche senza handicap.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Dovresti concedere: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Dovresti ricevere: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>Hai una partita in corso su Lichess, che vieta qualsiasi aiuto. Perciò motori, indizi, revisioni, albero delle aperture, tablebase e tutto il resto di questa scheda sono disattivati fino al termine della partita.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair play</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Apri un indirizzo web</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>L’indirizzo di una partita o di uno studio su Lichess, o di un file PGN:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Scarica</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Aspetta che questo download finisca, o fermalo.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Scarico le partite di %1 da %2…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>Finora %Ln partita nuova.</numerusform>
            <numerusform>Finora %Ln partite nuove.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Scarica ancora</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>Scaricata %Ln partita nuova di %1.</numerusform>
            <numerusform>Scaricate %Ln partite nuove di %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>%1 non ha partite nuove.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>Rivedile in Statistiche</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Preparati contro questo giocatore</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Apri le partite</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>«%1» non è un indirizzo web.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>chess.com non fornisce partite singole. Scarica invece le partite di uno dei due giocatori.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Download da %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Scarica partite online</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sito</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Quali partite</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Le mie</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>Di un avversario</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nome utente</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Scarica</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>Le partite diventano una delle tue raccolte, e la prossima volta si scaricano solo quelle nuove. Non serve accedere.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>Un nome utente contiene solo lettere, cifre, trattini e trattini bassi.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>Il testo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>forse il disco è pieno</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 non esiste.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 non si può leggere: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 è vuoto.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 non riguarda gli scacchi: non contiene partite né posizioni in PGN, FEN, EPD o notazione descrittiva.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 è un archivio danneggiato: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 si espande oltre il limite per un archivio di queste dimensioni. Se ti fidi, prima estrailo.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 è troppo grande per essere aperto: il limite è 1 GB di testo.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 ha alla riga %2 una partita che supera il limite di %3 MB.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 non è un libro in notazione descrittiva.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 è in notazione descrittiva e supera il limite di %2 MB previsto per questa. Dividilo.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 non è stato letto fino in fondo.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 non si può scrivere: %2. Sul disco non è cambiato nulla.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 è in corso di scrittura da parte di un altro programma. Riprova tra poco.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 è stato modificato da un altro programma dopo l’apertura.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>Un altro programma ha riscritto %1, perciò non è più possibile copiarne le partite che non hai modificato.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 ha una codifica che non può contenere «%2». UTF-8 può.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 ha più di %2 partite: troppe per un repertorio.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 non è un semplice file PGN. Salva le partite con un altro nome.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Una parte del nome, o il nome intero tra virgolette doppie. Maiuscole e accenti non contano.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Ogni colore</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Col Bianco</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Col Nero</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Una parte dell’evento o del luogo.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anni</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Scrivi gli anni così: 1858, 1857-1859 o -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Scrivi l’Elo così: 2600- o 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Ogni risultato</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Non finita</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Materiale</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Scrivi il materiale con le lettere inglesi (K Q R B N P): RB v R, o KRP v KR per contare i pedoni.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Un codice come C33, o parte del nome.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>Muove il %1</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Apri un file</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>Impossibile aprire «%1». %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>La partita è stata salvata come «%1».</translation>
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
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passi</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Non questa mossa. Riprova.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Fai una partita</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Come si gioca a chaturanga</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Indizio: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Così prendi un re, e la tua coppia ne ha perso uno. Puoi liberarli entrambi, una volta per partita.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Scambia i re</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Tieni il prigioniero</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>Abbandonare la partita per %1?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sì, abbandona</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continua</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Due contro due, come nel whist</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Inizia la partita</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Gioca con il dado</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Ogni tiro dice che cosa muovere: 5 il re o un pedone, 4 l’elefante, 3 il cavallo, 2 la barca.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Impara le mosse</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Apri una partita…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Due contro due</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>I compagni siedono uno di fronte all’altro, e comincia il Rosso. Per vincere, prendi i due re nemici.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Facile, Medio e Forte sono il computer. Nessuno annuncia lo scacco, e ogni barca può attaccare un re alla prima mossa.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Questa posizione</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicati</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Rivedi…</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Torna alla scacchiera (Esc)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Solo le partite che giungono alla posizione sulla scacchiera, con qualsiasi ordine di mosse.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Solo le partite presenti nel file più di una volta.</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Rivedi le partite selezionate, o altrimenti tutte quelle elencate</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>Di ogni partita resta la copia meglio commentata, e anche quelle con note diverse.</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Stampa le partite selezionate</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Copia, sposta o modifica le partite selezionate</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>Resterà %Ln copia con note diverse.</numerusform>
            <numerusform>Resteranno %Ln copie con note diverse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Elimina %Ln copia in più</numerusform>
            <numerusform>Elimina %Ln copie in più</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Esporta %Ln partita…</numerusform>
            <numerusform>Esporta %Ln partite…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Esporta l’elenco…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Elimina %Ln partita</numerusform>
            <numerusform>Elimina %Ln partite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>My games</source>
        <translation>Le mie partite</translation>
    </message>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>La revisione si è fermata, perché le mosse della partita sono cambiate.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>La revisione della partita %L1 è pronta.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indizio: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Mossa precedente (Sinistra)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Mossa successiva (Destra)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Apri la partita</translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partita %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 di %Ln partita</numerusform>
            <numerusform>%L1 di %Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln nota</numerusform>
            <numerusform>%Ln note</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln variante</numerusform>
            <numerusform>%Ln varianti</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>N.</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Luogo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
</context>
<context>
    <name>adoube::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordina</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Ordina per: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Le tue partite, e i file di tutte le altre</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Raccolte</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Tutte le mie partite</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln partita da cercare, rivedere e commentare</numerusform>
            <numerusform>%Ln partite da cercare, rivedere e commentare</numerusform>
        </translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>I classici</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Partite celebri, commentate</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nuova raccolta…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Aggiungi un file…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>File non trovato</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Togli da questa pagina, ma tieni il file</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Le mie ultime partite</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Le mie partite</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gioca col computer</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Ogni partita che finisci viene salvata qui, da ripercorrere e rivedere. Non ne hai ancora finita nessuna.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Nessuna partita trovata.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Cerca un termine</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termini</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Nessun termine trovato</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Prova una parola più corta, o cancella la ricerca.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>Sulla scacchiera</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Cf3, g1f3, N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Digita una mossa, poi Invio</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Maiusc+freccia</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Mostra il cursore delle case, da muovere con le frecce</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Solleva o posa il pezzo sotto il cursore</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Annulla una mossa o una premossa</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Trascina col destro</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Disegna una freccia; Maiusc, Alt o entrambi ne cambiano il colore</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic destro</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Disegna un cerchio</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rotellina</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Scorri la partita</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>Informazioni su Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Gioca a scacchi, ripercorri i classici e concedi handicap.

Software libero con licenza GNU General Public License, versione 3 o successiva.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Le traduzioni sono opera di un modello linguistico.</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Storia</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>Dall’India a Morphy, con qualcosa da giocare a ogni tappa</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Questo percorso segue l’articolo sugli scacchi della New International Encyclopaedia, del 1905 circa. Dove oggi gli storici la pensano diversamente, lo segnala.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Problemi di shatranj</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Vinci in %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>La bibliografia dell’articolo</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Forbes tratta le origini, ma a gran parte del suo racconto non si crede più. Lo corregge la History of Chess di Murray (Oxford, 1913).</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Impara il chaturanga</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Impara lo shatranj</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Risolvi il matto di Dilaram</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Gioca da uno schieramento</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Prova la nuova donna</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Gioca una partita di Greco</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Patta come Philidor</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Gioca a pezzo toccato</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Ricevi pedone e due mosse</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Guarda la partita dell’Opera</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Muovi un pezzo per giocare col computer</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Dove eravamo rimasti</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>Sposta in Le mie partite</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mossa %1</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Aggiungi a Le mie partite</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Riprendi la partita</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Recupera le modifiche</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Scarta le modifiche</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gioca col computer</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Gioca a handicap</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>Da un pedone alla donna</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Sfida un amico</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>Su questa scacchiera</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Gioca online</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>Su Lichess</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lezione %1 di %2</translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>Mai giocato? Inizia qui</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Riguarda la tua ultima partita</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Sali la scala</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Più vinci, meno handicap</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>Indicizzo %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Apro %1…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>Che cosa concedi</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>Che cosa non vedi</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aperture col Bianco</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aperture col Nero</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Colori e cadenze</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Fasi della partita</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Tempo rimasto sull’orologio</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>Queste partite non registrano i tempi.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Precisione nel tempo</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Elo nel tempo</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Punteggio nel tempo</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Vinte, patte, perse</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pari Elo</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>Vinte %L1, patte %L2, perse %L3. Precisione: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Giocatori del tuo Elo: punteggio %1, precisione %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>Finora nessun errore di questo tipo.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Volte</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Tu: %1. I giocatori del tuo Elo, in altrettante mosse: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Tu: %1. I giocatori del tuo Elo: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Posizioni vinte realizzate</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Posizioni perse salvate</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>Servono partite di almeno due giorni.</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Barra: tu. Linea: pari Elo.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>Che cosa va male nelle tue partite, e che cosa va bene</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Da sempre</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>Ultimi 12 mesi</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Ultime 100 partite</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Ogni colore</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Col Bianco</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Col Nero</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Le mie partite</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Un altro file…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>Partite riviste: %L1 su %L2</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lettura delle partite…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>I pari Elo sono i giocatori con lo stesso Elo nelle partite rapid su Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>Queste partite non indicano l’Elo, perciò il confronto è con giocatori di circa %1 nelle partite rapid su Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>Nessuna partita per quel periodo e colore.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>Le statistiche esaminano le partite di un giocatore e mostrano quali errori si ripetono e su che cosa lavorare. Gioca qualche partita qui, o apri un file di partite di Lichess, di chess.com o del tuo circolo.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gioca col computer</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Apri un file di partite…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Su che cosa lavorare</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Ripassa %Ln posizione</numerusform>
            <numerusform>Ripassa %Ln posizioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>Vedi %Ln partita</numerusform>
            <numerusform>Vedi %Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Fai clic su una barra per vederne le partite.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>La scala</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Più vinci, meno handicap</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Gioca il gradino</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Se vinci sali di un gradino, se perdi scendi. In cima subentra un avversario più forte. Una partita con un indizio o una mossa ritirata non conta.</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>Le prime partite servono a trovare il tuo livello, e possono farti salire o scendere di molto.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Il tuo Elo è circa %1. Partite contate: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Il tuo Elo comparirà qui dopo circa sei partite equilibrate.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Contro: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Partita %1 di %2 per trovare il tuo livello. Puoi anche scegliere tu l’avversario.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Gradino %1 di %2: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Giochi col Bianco, ad armi pari.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>I tuoi progressi</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Vinte %1, patte %2, perse %3</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sei qui</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Partita alla pari per un Elo di circa %1</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>J’adoube: puoi toccare un pezzo senza doverlo muovere.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>Il pezzo è sistemato. Il prossimo che tocchi va mosso.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Troppo tardi: di’ «j’adoube» prima di toccare un pezzo.</translation>
    </message>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>Il Bianco esige il matto entro cinquanta mosse, o la partita è patta.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>Il Nero esige il matto entro cinquanta mosse, o la partita è patta.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Nascondi un errore di disposizione</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Promuovi solo a un pezzo catturato</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Regole attuali</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Di circolo</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>Il pezzo toccato va mosso, a meno che prima tu non prema J per dire «j’adoube» (acconcio). La parte più debole può esigere il matto in cinquanta mosse. Se un errore di disposizione viene notato entro quattro mosse, la partita ricomincia.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Le regole FIDE, senza il pezzo toccato.</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Correggi gli errori</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>Dal movimento dei pezzi ai vecchi gambetti</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Lezioni fatte: %1 su %2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Inizia qui</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Prossima</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>Esercitati nei matti elementari</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Impara dagli esperti</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Guarda due computer</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>Al tuo ritmo, con i termini in vista</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Metti alla prova la vecchia tavola dei matti</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Scegli un file di riferimento</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contro %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Mosse probabili</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Giocatore con Elo</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Questa posizione non si può analizzare.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>Non è stato possibile leggere alcune impostazioni. Il file danneggiato è conservato come «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>Impossibile scrivere «%1»: le tue preferenze non saranno ricordate.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>Il file dei tuoi progressi era danneggiato, perciò ne è stato creato uno nuovo. Quello vecchio è conservato come «%1».</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>Impossibile leggere o scrivere i tuoi progressi in «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>«%1» viene da una versione più recente di Adoube, perciò i tuoi progressi non sono né mostrati né registrati.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Giocare</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Partite online</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Allenarsi</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Imparare</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>I giochi antichi</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Studiare</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Raccolte e ricerca</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Condividere e stampare</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Libri antichi</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Motori</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>File di partite</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>La riga di comando</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installazione</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Misure</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architettura</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Contribuire</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>Il manuale di Adoube %1, in inglese.</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novità</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Gioca la mossa giusta. Le mosse successive resteranno.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Gioca le due mosse mancanti. Le mosse successive resteranno.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>La partita è stata corretta, e tutte le mosse successive sono rimaste.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>%Ln mossa finale non era più giocabile ed è stata tolta. Annulla ripristina la vecchia linea.</numerusform>
            <numerusform>Le ultime %Ln mosse non erano più giocabili e sono state tolte. Annulla ripristina la vecchia linea.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Digita una mossa</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Digita una mossa, poi Invio</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Qui non si può muovere.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partita è in pausa.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Premi Fine per tornare alla posizione attuale.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Non tocca a te.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Non si può passare il turno.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Mostra la partita com’è stampata nel libro, o come elenco di mosse</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Condividi o stampa</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Muovi i pezzi di entrambi i colori, o incolla una partita o una posizione.</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Dai matto. Mosse rimaste: %1 su %2</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>La partita attende</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Mossa libera %1 di %2</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Devi muovere il re</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Devi muovere il pezzo in %1</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Devi prendere il pezzo in %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>Tocca all’avversario</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Sto pensando…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Muove il Bianco</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Muove il Nero</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Aggiungi file alle tue raccolte</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nuova raccolta</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Raccolta</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationRail</name>
    <message>
        <source>Places</source>
        <translation>Sezioni</translation>
    </message>
</context>
<context>
    <name>adoube::NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Inizia la partita</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Inizia la partita (Invio)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Da spettatore</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Giochi con</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bianco</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>A caso</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Nero</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Vecchie regole, come il pezzo toccato</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>I pezzi sono lenti, perciò gli antichi partivano spesso da uno schieramento di dodici mosse.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Fai clic su un pezzo per toglierlo come handicap.</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Giochi col Bianco.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Giochi col Nero.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>I colori saranno sorteggiati.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>Comincia il Bianco.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>Comincia il Nero.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>I pezzi della prima traversa sono mescolati.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Contro: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>Senza orologio.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Orologio: %1.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>L’istruttore ti ferma dopo un errore grave, perciò la partita non vale per l’Elo.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>L’Elo dei livelli si riferisce agli scacchi.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>Con il tuo Elo di circa %1, il punteggio atteso è circa %2%.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>Il firzan muove di una casa in diagonale, l’elefante ne salta due. Si vince per matto, stallo o re spoglio.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>È mostrato solo l’inizio. Il resto è conservato.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commento</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Scrivi un commento</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Mossa brillante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buona mossa</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Mossa interessante</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Mossa dubbia</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Errore grave</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Il Bianco vince</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Il Bianco sta meglio</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Il Bianco sta un po’ meglio</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Parità</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Gioco incerto</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Il Nero sta un po’ meglio</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Il Nero sta meglio</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Il Nero vince</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Altri simboli</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Mossa unica</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Novità</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>Con l’idea</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Diretta contro</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>È meglio</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>È peggio</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Più spazio</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Vantaggio di sviluppo</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Con iniziativa</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Con attacco</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>Con compenso</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Con controgioco</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Zeitnot</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Stampa qui un diagramma</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduzione</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Chiudi (Esc)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>La patta</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>l’handicap della patta</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Il tratto</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Due mosse</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Pedone e tratto</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un pedone</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pedone</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Pedone e due mosse</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Pedone e tre mosse</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>La qualità</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la qualità</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Cavallo di donna</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>il cavallo di donna</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Cavallo di re</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>il cavallo di re</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Alfiere di donna</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>l’alfiere di donna</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Donna per torre</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>la donna per una torre</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Torre di donna</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>la torre di donna</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Donna per cavallo</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>la donna per un cavallo</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Torre e pedone</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>torre e pedone</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>torre, pedone</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Due cavalli</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>i due cavalli</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Torre e cavallo</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>torre e cavallo</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>torre, cavallo</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Donna</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la donna</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Due torri</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>le due torri</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>Handicap a scelta</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>Il Bianco concede %1</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>Il Nero concede %1</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>La patta vale come vittoria per il %2</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>Il %2 muove per primo</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>Il %2 comincia con due mosse di fila</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>Il %1 parte senza il pedone f, e il %2 muove per primo</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>Il %1 parte senza il pedone f, e il %2 comincia con due mosse di fila</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>Il %1 parte senza il pedone f, e il %2 comincia con tre mosse di fila</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>Il %1 parte senza una torre, e il %2 senza un cavallo</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>Il %1 parte senza il cavallo della colonna b</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>Il %1 parte senza il cavallo della colonna g</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>Il %1 parte senza l’alfiere della colonna c</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>Il %1 parte senza la donna, e il %2 senza una torre</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>Il %1 parte senza la torre della colonna a</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>Il %1 parte senza la donna, e il %2 senza un cavallo</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>Il %1 parte senza una torre e il pedone f</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>Il %1 parte senza cavalli</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>Il %1 parte senza una torre e un cavallo</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>Il %1 parte senza la donna</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>Il %1 parte senza torri</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Il Bianco gioca senza %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Il Nero gioca senza %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>pedone e tratto</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>il tratto</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>due mosse</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>tre mosse</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1; giochi col Bianco.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1; giochi col Nero.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Circa %L1 punti Elo</translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Alla pari</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Altri handicap e condizioni</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Handicap equo</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condizioni</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>Lo ricevo</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>Lo concede il Nero</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Lo concedo</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>Lo concede il Bianco</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Equo per te</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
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
        <translation>Scrivi qualcosa</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>La partita continua lì.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>L’avversario chiede di ritirare una mossa.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Consenti</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>L’avversario se n’è andato.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Reclama vittoria</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Dichiara patta</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>L’avversario se n’è andato. Potrai reclamare la partita tra %n secondo.</numerusform>
            <numerusform>L’avversario se n’è andato. Potrai reclamare la partita tra %n secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Per il fair play, motori, indizi e ogni altro aiuto sono disattivati fino a fine partita.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Hai chiesto di ritirare la mossa.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Hai offerto la patta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>Resta %Ln ora per questa mossa. Gli aiuti sono disattivati finché questa scheda è aperta.</numerusform>
            <numerusform>Restano %Ln ore per questa mossa. Gli aiuti sono disattivati finché questa scheda è aperta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Annullala</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Accedi</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Accedi di nuovo per tornare alla tua partita su Lichess.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>Non c’è un portachiavi in cui conservare l’accesso, che durerà solo finché non esci.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Qui l’accesso è chiuso. Per sicurezza, revoca Adoube anche nelle impostazioni di sicurezza del tuo account Lichess.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Nessuno ha accettato la tua proposta di partita.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>La tua proposta è in attesa su Lichess. La partita comparirà qui quando qualcuno la accetterà.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 ha rifiutato la tua sfida.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Hai una sfida su Lichess.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>La partita si aprirà quando tornerà la connessione.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Usa questa posizione</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>Impossibile aprire un browser. Copia l’indirizzo e aprilo in un browser su questo computer.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copia l’indirizzo</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Gioca online</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>Contro altre persone su Lichess, anche a handicap</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Le tue partite e sfide</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Accesso come %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Disconnetti</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Scarica le mie partite…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>Lichess si è aperto nel browser. Autorizza Adoube lì, poi torna qui.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Accesso…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>Lichess è un sito gratuito con giocatori di ogni livello. L’accesso avviene nel browser, perciò Adoube non vede mai la tua password. Mentre giochi lì, tutti gli aiuti di Adoube sono disattivati.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Accedi a Lichess</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Nessuna, per ora. Le sfide che ricevi compariranno qui.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Cerco un avversario…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Ferma la ricerca</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Manda questo link al tuo allievo. La partita inizia quando lo apre.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copia il link</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Ritirala</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un ospite</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>In attesa di %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 ti sfida.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accetta</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>Per corrispondenza</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>Gioca questa su Lichess</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tocca a te</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message>
        <source>There is no text to paste.</source>
        <translation>Non c’è testo da incollare.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Del file si può vedere solo %Ln partita, la prima.</numerusform>
            <numerusform>Del file si possono vedere solo le prime %Ln partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Apri un file</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>Sono mostrate tutte le partite leggibili fino in fondo.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Mosse incerte in questo libro: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>Impossibile leggere %Ln punto. Il testo è conservato.</numerusform>
            <numerusform>Impossibile leggere %Ln punti. Il testo è conservato.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Queste sono le partite di un libro.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>La codifica presunta è %1.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Cambia codifica…</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Ogni partita che finisci viene salvata qui. Non ne hai ancora finita nessuna.</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Apri un altro file…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>La partita non finita ora è in Le mie partite.</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>La partita non finita ora è in «%1».</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Modifiche non salvate</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>Scartare per sempre queste modifiche?</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Un file si può riaprire con un’altra codifica solo se non ha modifiche non salvate.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Illimitato</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Stile romantico</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Istruttore</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Risposte rapide</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Un amico qui</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Guarda due computer</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>Online…</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Gioca i vecchi gambetti, e preferisce attaccare che tenersi il materiale</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Ti ferma dopo un errore grave e ti fa riprovare. La partita non vale per l’Elo.</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Muove quasi subito, invece di pensare quanto una persona</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motore</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Gira la scacchiera a ogni mossa</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 non può giocare con una condizione, con la vecchia regola di promozione o con l’arrocco senza torre. Adoube sì.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>In attesa del motore…</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>Da %L1 a %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Scegli una cartella</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>La partita è stata copiata come PGN.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>La posizione è stata copiata come FEN.</translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>La partita è stata copiata, senza tempi né note del motore.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Salva come pagina web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pagine web</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Seleziona fino a %L1 partite da stampare.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Foglio di esercizi</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Seleziona fino a %L1 partite da copiare. In un file se ne possono copiare di più.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>Copiata %Ln partita come PGN.</numerusform>
            <numerusform>Copiate %Ln partite come PGN.</numerusform>
        </translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>Il diagramma è stato copiato.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Disegni SVG</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Salva un diagramma</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Immagini PNG</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>Il diagramma non è stato salvato: il nome deve finire con .png o .svg.</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Un’animazione può avere al massimo %L1 mosse.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Salva come GIF animata</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>Immagini GIF</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salva come PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>File PDF</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>Le pagine sono state inviate alla stampante.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Impossibile stampare le pagine.</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>«%1» è stato salvato.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Chiudi questo pannello</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Sposta i pezzi</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Togli i pezzi</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>Car&amp;tella…</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Usa i pezzi di una cartella di file SVG.</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Scegli una cartella di pezzi</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>«%1» non contiene una serie di pezzi. Una serie è fatta di dodici file SVG, chiamati wK.svg, wQ.svg e così via fino a bP.svg.</translation>
    </message>
    <message>
        <source>Adoube</source>
        <translation>Adoube</translation>
    </message>
</context>
<context>
    <name>adoube::PlayCommands</name>
    <message>
        <source>The board was set up correctly.</source>
        <translation>I pezzi erano disposti correttamente.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>I pezzi concessi come handicap erano rimasti sulla scacchiera. L’errore è stato notato entro quattro mosse, perciò la partita ricomincia.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>I pezzi erano sulle case sbagliate. L’errore è stato notato entro quattro mosse, perciò la partita ricomincia.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>C’era un errore di disposizione, ma entrambi hanno già fatto quattro mosse, perciò la partita continua.</translation>
    </message>
    <message>
        <source>Resign the game for White?</source>
        <translation>Abbandonare la partita per il Bianco?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>Abbandonare la partita per il Nero?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sì, abbandona</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continua</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>Use the built-in engine</source>
        <translation>Usa il motore integrato</translation>
    </message>
    <message>
        <source>The draw is declined.</source>
        <translation>La patta è rifiutata.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>Il Bianco ha poco tempo.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>Il Nero ha poco tempo.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partita è in pausa.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>Il Bianco offre la patta.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>Il Nero offre la patta.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accetta</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>È subentrato il motore integrato.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Riprovalo</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Risultati e aperture in %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Scrivi un nome</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lettura delle partite…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>Nessuna partita ha un giocatore con quel nome.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>Vinte %L1, patte %L2, perse %L3.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>È una performance di %1, contro avversari con un Elo medio di %2.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Col Bianco</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Col Nero</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Perf.</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Elo nel tempo</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Punteggio nel tempo</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>Servono partite di almeno due mesi.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Aperture col Bianco</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Aperture col Nero</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ultima</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Preparati col Nero</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Preparati col Bianco</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Mostra le mosse di questo giocatore nell’albero delle aperture, accanto al tuo repertorio</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Vinte, patte, perse</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Ultime sconfitte</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Tutte le sconfitte</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Sconfitte</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Vantaggio materiale: %1</translation>
    </message>
</context>
<context>
    <name>adoube::PositionEditor</name>
    <message>
        <source>Chess&amp;960</source>
        <translation>Scacchi&amp;960</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Gioca da &amp;qui</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analizza</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Imposta una posizione</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Muove il Bianco</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Muove il Nero</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Tratto</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Arrocco</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;En passant</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>Mossa &amp;numero</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Bianco O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Nero O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Bianco O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Nero O-O-O</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Permette al re di arroccare da ogni casa della sua prima traversa.</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>Pos. &amp;iniziale</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>Svuo&amp;ta</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>&amp;Gira</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Una donna è sul colore sbagliato: all’inizio quella bianca sta su casa chiara, quella nera su casa scura.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Scegli un pezzo e fai clic sulle case, o trascinalo. Il clic destro svuota una casa.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>Il testo del libro</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Scacchiera</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Il tuo &amp;nome</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Pezzi</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otazione</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>&amp;Ritmo mosse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Come deve comparire nelle tue partite</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Le traduzioni sono opera di un modello linguistico.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>La lingua cambierà al prossimo avvio di Adoube.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 s a mossa</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>&amp;Anima le mosse</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>Mostra le &amp;coordinate</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Promuovi sempre a &amp;donna</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Riproduci i &amp;suoni</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>Rivedi ogni partita &amp;finita</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Il testo del libro</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Riga %L1, colonna %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partita %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Anomalie</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>«%1» può essere una mossa di pedone o di pezzo, ed è letta come mossa di pedone. Scrivi i pezzi in maiuscolo.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>«%1» non fa parte delle mosse, e resta come commento.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Questo commento non è chiuso: manca la «}». Il file potrebbe essere troncato.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Questa variante non è chiusa: manca la «)».</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Questa «%1» non chiude nessuna variante.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>Il tag %1 non è chiuso correttamente. Deve finire con virgolette e parentesi quadra, e ogni barra rovesciata al suo interno va raddoppiata.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>Impossibile usare il FEN «%1». %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>La variante di gioco «%1» non è supportata. La partita resta com’è.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>Le varianti sono annidate per più di %L1 livelli. La partita resta com’è.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>La partita ha più di %L1 mosse. Resta com’è.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>La partita ha più di %L1 tag. Resta com’è.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Un altro programma ha modificato il file, e questa partita non è più al suo posto. Riapri il file.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>La sequenza che inizia con «%1» non si può giocare dalla posizione iniziale. Forse parte da un diagramma: scrivi il FEN di quella posizione in una riga sopra.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>Da «%1» non si ricava la posizione di partenza, perciò si usa quella consueta.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>Le mosse sembrano riprendere da «%1», ma quel passo non si collega alla partita e resta come commento.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Le mosse non portano alla posizione del diagramma «%1». Può esserci un refuso nel diagramma o in una mossa.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>La mossa %1 del Bianco</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>La mossa %1 del Nero</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, «%2», è ambigua: %3. Si adotta la prima.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, «%2», sembra un refuso. Correzioni: %3. Si adotta la prima.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>%1, «%2», potrebbe essere il vero refuso: %3. Si adotta la prima, così com’è stampata.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, «%2», ha un refuso nel numero. Si suppone che sia %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 manca dal testo. Potrebbe essere: %2. Si adotta la prima.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 manca, e la partita si ferma lì.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, «%2», non si può giocare, e nessuna correzione fa proseguire la partita. Il resto è conservato come commento.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>«%1» non si può leggere come una mossa.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>«%1» qui è una mossa illegale.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>«%1» è ambigua: corrisponde a più di una mossa.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>La scacchiera deve avere otto traverse di otto case, separate da «/».</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>Il colore che muove deve essere «w» o «b».</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>I diritti di arrocco devono essere lettere come «KQkq», oppure «-».</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>Il campo en passant deve essere una casa, oppure «-».</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>Un FEN deve finire con due numeri interi, i contatori delle mosse.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Il Bianco non ha il re.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Il Nero non ha il re.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Il Bianco ha più di un re.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Il Nero ha più di un re.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Il Bianco ha più di otto pedoni.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Il Nero ha più di otto pedoni.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>Il Bianco ha più di sedici pezzi.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>Il Nero ha più di sedici pezzi.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>C’è un pedone bianco sulla prima o sull’ultima traversa.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>C’è un pedone nero sulla prima o sull’ultima traversa.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>Il colore che non ha il tratto è sotto scacco.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Nessuna mossa può aver dato questo scacco.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Nessun pedone può aver appena superato la casa en passant.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Esporta i tuoi progressi</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>I tuoi progressi sono stati copiati in «%1».</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importa progressi</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>I progressi di «%1» sono stati aggiunti ai tuoi.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Progressi di Adoube</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>«%1» non è un file di progressi di Adoube, o è danneggiato.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>«%1» viene da una versione più recente di Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>Impossibile copiare i progressi da o verso «%1»: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>I tuoi progressi</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo e allenamento nel tempo</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Esercizi al giorno</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Elo nei problemi</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Elo contro il computer</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>Il grafico compare quando ci sono i dati di due giorni.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Finora</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Giorni di fila</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finali</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Mosse di repertorio</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Carte dei tuoi errori</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Carte dei problemi sbagliati</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemi per tema</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Risolvi qualche problema, e qui vedrai su quali temi lavorare.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Fai clic su un tema per esercitarti</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolti</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Provati</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Scegli un repertorio</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Il mio repertorio col Bianco</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Il mio repertorio col Nero</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Salva il nuovo repertorio</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Gioca le mosse che vuoi, con l’aiuto dell’albero delle aperture e del motore. Poi salva il file.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Salva e torna</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Il tuo repertorio</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lettura del file…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Ricerca di lacune…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Mosse imparate: %L1 su %L2</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Una parte del file è illeggibile. Riga %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Ripassa %Ln mossa</numerusform>
            <numerusform>Ripassa %Ln mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Impara mosse nuove</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Ripassa ogni linea</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Modifica il file</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Giochi col Bianco</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Giochi col Nero</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Non studiarlo più</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>Restano sia il file sia quello che hai imparato.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Le mosse degli avversari sono quelle di %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Le mosse degli avversari sono quelle che Adoube si aspetta da giocatori con un Elo di circa %1.</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Copertura: %1. In questa quota di partite hai una risposta a ogni mossa comune.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>Le lacune maggiori</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>%1 delle partite</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Aggiungi risposta</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Posizioni con più di una risposta: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Dove le tue partite ne escono</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Nessuna tua partita con questo colore ne è uscita.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>Non hai ancora partite con questo colore. Adoube cerca in Le mie partite e nell’ultimo file che hai scelto in Statistiche.</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Avevi preparato %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>Ha deviato l’avversario</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>L’inizio</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mostra altro</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Giocata: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Vedi la scacchiera</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Vedi la scacchiera (Esc)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Continua la scala</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Altri esercizi</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Hai vinto</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Hai perso</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ha vinto %1</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>Il computer ha abbandonato.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Hai abbandonato.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>Il computer ha esaurito il tempo.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Hai esaurito il tempo.</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>Questa partita non conta per la scala.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Subentra un avversario più forte: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Subentra un avversario più facile: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Resti su questo gradino.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Sali a: %1.</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Scendi a: %1.</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Sfida un avversario più forte</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Sfida un avversario più facile</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Gioca senza handicap</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Dai un handicap al computer</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Ricevi un handicap dal computer</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Aumenta l’handicap</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Riduci l’handicap</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Niente matto</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>Le revisioni si salvano nel file, quindi salva prima queste partite in un file PGN.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>La revisione è in pausa.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>Rivista %Ln partita di %1.</numerusform>
            <numerusform>Riviste %Ln partite di %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Saltate perché già riviste, senza mosse o difettose: %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Scegli un file di partite</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Chance di vittoria</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Rapida</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Accurata</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>La revisione segna ogni errore, spiega che cosa non andava e aggiunge la linea migliore.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Avanzamento della revisione</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: vai al prossimo caso</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Correggi gli errori</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Chance del Bianco, tenuto conto dell’handicap</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Chance del Bianco</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Annulla partita %L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rivedi</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisione</numerusform>
            <numerusform>%n imprecisioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n errore</numerusform>
            <numerusform>%n errori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n errore grave</numerusform>
            <numerusform>%n errori gravi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1: precisione %2%</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Belle mosse</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Imprecisioni</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Errori gravi</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Mossa migliore</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n momento chiave</numerusform>
            <numerusform>%n momenti chiave</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>Il %1 è uscito dalle aperture note con %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Chance del Bianco: %1% → %2%</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Chance del Nero: %1% → %2%</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Tempo: %L1 s</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as</source>
        <translation>Salva con nome</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>La partita è stata salvata in Le mie partite.</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Salva in UTF-8</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Sovrascrivi</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Apri le partite modificate in una scheda</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Impossibile salvare automaticamente il tuo lavoro. %1</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>Impossibile leggere il file di recupero «%1». È danneggiato, o viene da una versione più recente di Adoube.</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Rinominalo e continua</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifiche non salvate</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvare le modifiche a «%1»?</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Giocatore, luogo, anno o apertura</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Compagni</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n posta</numerusform>
            <numerusform>%n poste</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Guidato dal %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>Le partite da esplorare</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Questo file</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (riferimento)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Scegli un file di riferimento…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Muove il %1</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>Tocca a te, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>Non si può usare.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>Il re è attaccato, e nessuno annuncia lo scacco.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Prendi i due re di %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Ask Lichess</source>
        <translation>Chiedi a Lichess</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Invia alla tablebase di Lichess le posizioni fino a sette pezzi che mancano nelle tue</translation>
    </message>
    <message>
        <source>Results of the moves</source>
        <translation>Esito delle mosse</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Semimosse (DTZ)</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Le semimosse fino alla prossima cattura, mossa di pedone o matto</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perde</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Si salva per la regola delle 50 mosse</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Vince troppo tardi per la regola delle 50 mosse</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vince</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>Lichess non conosce questa posizione.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Con le tablebase Syzygy su questo computer, qui vedi se ogni mossa vince, patta o perde.</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Le tue tablebase non hanno questa posizione. La più grande ha %n pezzo.</numerusform>
            <numerusform>Le tue tablebase non hanno questa posizione. La più grande ha %n pezzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>A gioco corretto vince il %1.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>A gioco corretto è patta.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Cambia un tag</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Dove vale</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Nuovo valore</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Qualsiasi valore</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Scrivi una data, come 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Scrivi il nuovo valore.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>La modifica riguarda %L1 delle prime %L2 partite, e prosegue sulle altre.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Partite da modificare: %L1 su %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Aggiungi tag</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>In «%1» giorno e mese potrebbero essere scambiati. Scrivi anno, mese e giorno, come in 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>Il giorno «%1» non esiste.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>«%1» non si può leggere come una data. Scrivi anno, mese e giorno, come in 1858.11.02 o 1858.??.??.</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>Il nome di un tag è fatto di lettere non accentate, cifre e trattini bassi.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>Il tag %1 è gestito da Adoube.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Ci sono due tag di nome %1.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Il risultato è 1-0, 0-1, 1/2-1/2 o *.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Inchiodature, forchette, pedoni passati e simili compaiono qui quando sono sulla scacchiera.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termini</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Glossario: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Scrivi 5+3 per l’incremento, 5d3 per il ritardo, o 40/90+30, 30+30 per più periodi.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Senza tempo</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, ritardo 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Altro…</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minuto</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 minuti, più %2 secondi a mossa</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 minuti, con 3 secondi di ritardo</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>40 mosse in 90 minuti, poi 30</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Un’altra cadenza, o tempi diversi</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>uguale</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Hai provato tutti i problemi inclusi. Con un file di problemi ne avrai altri.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Corsa a tempo</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problemi sbagliati</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Non ci sono ancora errori da ripassare. Gioca una partita e rivedila: i tuoi errori diventeranno carte.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Non hai ancora sbagliato nessun problema.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Scegli un file di problemi</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Hai provato tutti i problemi di «%1».</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>«%1» non contiene problemi. Ognuno deve avere una sua posizione e le mosse che lo risolvono.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>Saltato %Ln problema danneggiato di «%1».</numerusform>
            <numerusform>Saltati %Ln problemi danneggiati di «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Scegli la cartella delle tablebase Syzygy</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>Trovato %Ln file di tablebase. Ora analisi, revisioni e finali lo usano.</numerusform>
            <numerusform>Trovati %Ln file di tablebase. Ora analisi, revisioni e finali li usano.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>«%1» non contiene tablebase Syzygy. I loro nomi finiscono con .rtbw e .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Questi file sono danneggiati e vengono saltati: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Problemi, i tuoi errori, le tue aperture e i finali</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Per oggi</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Finali, carte e progressi</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Finali essenziali</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Fatti: %1 su %2</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>I tuoi progressi</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo e allenamento nel tempo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemi</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Corsa a tempo</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Tre minuti, o tre errori</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Record: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>I tuoi problemi</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>Da PGN, EPD o CSV di Lichess</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Stampa esercizi…</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemi per tema</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Il tuo repertorio</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Un repertorio è un file PGN con le aperture che giochi. Aprine uno, per esempio uno studio di Lichess, o costruisci il tuo. Adoube te ne insegna le mosse, e te le richiede prima che tu le dimentichi.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Impossibile leggere il file</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Mosse imparate: %L1 su %L2</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>Creane uno col Bianco</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>Creane uno col Nero</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Aggiungi le partite a questo file, o a uno nuovo</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selezione</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>Le partite sono già in quel file.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Aggiunta %Ln partita a «%1».</numerusform>
            <numerusform>Aggiunte %Ln partite a «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>Il file esiste già</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>«%1» esiste già. Aggiungere le partite in fondo, o sostituire tutto il contenuto?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Esporta partite</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>Le partite esportate sostituirebbero l’intero file. Scegli un altro nome.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln partita scritta in «%1».</numerusform>
            <numerusform>%Ln partite scritte in «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>Spostata %Ln partita in «%1». Salva «%2» per finire.</numerusform>
            <numerusform>Spostate %Ln partite in «%1». Salva «%2» per finire.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Pari Elo: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>Show or hide panels</source>
        <translation>Mostra o nascondi i pannelli</translation>
    </message>
    <message>
        <source>No clocks are running.</source>
        <translation>Nessun orologio è in moto.</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Come il Nero</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Livello del Bianco</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Motore del Bianco</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>Le scelte qui sopra valgono per il Nero. Durante la partita sono mostrati i termini di ogni posizione.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 secondi a mossa</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 secondi a mossa</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Trova la mossa migliore</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Problemi inclusi</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Tutti i temi</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Altri problemi</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Crea un foglio di esercizi</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>Le soluzioni seguono in una pagina a parte. Per stampare i tuoi problemi, seleziona prima delle partite che iniziano da una posizione, o che hanno una mossa segnata per un diagramma.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln posizione delle partite selezionate</numerusform>
            <numerusform>%Ln posizioni delle partite selezionate</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Per pagina</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemi</translation>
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
        <translation>Quanti</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Partita amichevole</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Paul Morphy</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Duca di Brunswick e conte Isouard</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>La partita dell’Opera</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Morphy in Europa</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Primo Congresso scacchistico americano</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Louis Paulsen</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>Il sacrificio di donna contro Paulsen</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Morphy e il congresso del 1857</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Henry Bird</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>La donna attraversa la scacchiera</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Adolf Anderssen</source>
        <translation>Adolf Anderssen</translation>
    </message>
    <message>
        <source>Anderssen in Seventeen Moves</source>
        <translation>Anderssen in diciassette mosse</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Un gambetto di re con Anderssen</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Napoleon Marache</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>Il matto dei due cavalli</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>John Schulten</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Inchiodature sulla colonna di re</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Alonzo Morphy</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Padre e figlio</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Partita a handicap</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Charles Le Carpentier</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Matto dall’angolo</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Morphy a handicap</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Matto con l’arrocco</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Charles Maurian</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Un cavallo per Maurian</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>T. Knight</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Matto di pedone</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Match a handicap</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>John Owen</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Pedone e tratto contro Owen</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Lionel Kieseritzky</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>L’Immortale</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>Da Greco a Steinitz</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Jean Dufresne</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>La Sempreverde</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Partita d’esempio</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bianco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Nero</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>Il matto del barbiere</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>James Thompson</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>La prima partita del congresso</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Partita alla cieca</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Entrambi alla cieca</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Theodore Lichtenhein</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>La donna torna a casa</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>La partita che decise il congresso</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Thomas Barnes</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Una torre per Barnes</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Lord Lyttelton</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>Alla cieca a Birmingham</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Daniel Harrwitz</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Un cavallo in f5 contro Harrwitz</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Henri Baucher</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>Alla cieca alla Régence</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Partita in consultazione</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Pierre Saint-Amant e un alleato</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Due colpi a Saint-Amant</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>La settima traversa contro Anderssen</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Schrufer</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>Affogato sull’ala di donna</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Thomas Worrall</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Una valanga di pedoni</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Frederick Perrin</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Un cavallo per Perrin</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Thomas Bryan</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>Affogato con un cavallo in meno</translation>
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
        <translation>Il matto d’alfiere di Greco</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>Il matto affogato di Greco</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>François-André Philidor</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>I pedoni di Philidor</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Cotter</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Philidor concede una torre</translation>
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
        <translation>McDonnell cede la donna</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Tre pedoni in settima</translation>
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
        <translation>Saint-Amant sfonda</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Jakob Rosanes</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>La donna di Anderssen in f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Torneo di Londra</translation>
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
        <translation>Zukertort offre la donna</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Campionato del mondo</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Wilhelm Steinitz</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Mikhail Cigorin</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Steinitz apre la colonna di torre</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Torneo di Hastings</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Curt von Bardeleben</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>La torre imprendibile</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Morphy giocò questa partita in un palco dell’opera, a Parigi, contro due nobili che si consultavano sulle mosse. Da allora è la prima lezione sull’attacco: sviluppa tutti i pezzi, apri le linee e non dare al re avversario il tempo di lasciare il centro.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>L’inchiodatura non basta a tenere il centro, e il Nero dovrà separarsi da questo alfiere.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>Il Nero cede l’alfiere per il cavallo, per non perdere un pedone.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Una mossa, due minacce: la donna sostiene l’alfiere contro f7 e attacca lei stessa b7.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>È buona anche la presa in b7, che però lascia al Nero il cambio delle donne. Morphy preferisce sviluppare un altro pezzo.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>Il Nero spera di scacciare l’alfiere, ma è troppo indietro nello sviluppo per attaccar briga.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Un cavallo per due pedoni, e per una via libera verso il re.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Entrambi i cavalli sono inchiodati, e l’arrocco punta subito una torre su uno dei due.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>Entra in gioco l’ultimo pezzo bianco. L’alfiere e la torre di re del Nero non si sono ancora mossi, e non lo faranno mai.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Solo il cavallo chiude la colonna d, perciò la donna lo devia.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>Al Bianco restano solo due pezzi, e sono esattamente quelli che servono.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Morphy aveva vent’anni quando vinse il primo Congresso scacchistico americano. In finale incontrò Louis Paulsen, pensatore profondo e famoso per la sua lentezza. Questa, la sesta partita del match, mostra che cosa può capitare a un re i cui pezzi sono rinchiusi dall’altra parte della scacchiera.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Morphy non ha fretta di riprendere. Il pedone in e4 cadrà a tempo debito.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>Il Bianco prepara d4, ma lascia un buco in d3. Era meglio offrire subito il pedone e liberare l’alfiere.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>La donna blocca il pedone, il pedone chiude l’alfiere, e l’alfiere separa le torri.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>In ritardo di una mossa. Era questo il momento di affrontare la donna.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>Il Nero minaccia di prendere la torre in f1 con la donna e dare matto in e1.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>La donna per un alfiere. La colonna g si apre, e la donna bianca è molto lontana da casa.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>Il Bianco doveva riportare in fretta la donna e cederla per la torre in g6.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Questa vince, ma anche a Morphy poteva sfuggire una via più rapida.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Per parare il matto in g2, il Bianco restituisce la donna.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>Il Bianco abbandonò. Se prende l’alfiere, le torri danno matto con 29. Axe3 Thxh2+ 30. Rg1 Teg2#.</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Henry Bird, contabile di professione, fu tra i giocatori inglesi più audaci del suo secolo. Qui subisce un sacrificio di torre su un’ala, fatto perché la donna possa volare sull’altra.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>Il contrattacco dello stesso Philidor: ardito, ma indebolisce il re.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Troppo modesta. Il Bianco poteva sacrificare un pezzo per un forte attacco.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>Eliminando il difensore del cavallo in h5, il Nero guadagna un pedone.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Un gioco tranquillo conserverebbe un sano pedone in più. Morphy dà invece una torre, per deviare l’alfiere dalla terza traversa.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>Ecco il punto. Da un bordo all’altro della scacchiera, la donna arriva minacciando matto in b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>La donna non si può prendere.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>Il re va sulla colonna di torre. In c1 avrebbe lasciato al Nero ancora molto da dimostrare.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>Il Bianco deve cedere la donna o subire il matto.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>Il pedone si fa da parte perché l’ultimo pezzo nero possa entrare con scacco.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>Il Bianco abbandonò, perché la torre in h1 sta per cadere.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Adolf Anderssen, vincitore del torneo di Londra del 1851, venne a Parigi nel dicembre 1858 per affrontare Morphy. Perse il match per sette a due, con due patte. La nona partita fu la più breve e la più selvaggia.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>Il Bianco provoca l’avanzata del pedone e, così d5 resterà libera per un cavallo.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>Il Nero attacca prima di essersi sviluppato. Il posto del cavallo era f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Morphy abbandona l’alfiere al suo destino. Entrambi i cavalli puntano c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Prendere la torre era più semplice e più forte, ma Morphy vuole il re.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>L’alfiere prende la mira attraverso il cavallo in d5.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>La direzione sbagliata. Da e7 il re avrebbe tenuto la partita in equilibrio.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Una cattura calma in mezzo alla tempesta. Apre la colonna f a una torre.</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>Il Nero abbandonò. Prendere la torre permette un matto forzato, che comincia con 18. Tf1+, e 17... Dxc7 18. Taf1+ Re7 19. Tf7+ gli costa la donna.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>Oltre al match, Morphy e Anderssen giocarono a Parigi alcune amichevoli, in cui diedero libero sfogo al gambetto di re. Qui Morphy spende una torre e due pezzi leggeri per guadagnare la donna, e poi deve dimostrare che valeva quel prezzo.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>Il gambetto Kieseritzky. Il Bianco ha spezzato i pedoni neri, con qualche rischio per il proprio re.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>La torre è abbandonata. Il cavallo che la prende faticherà a uscire dall’angolo.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>Il Nero deve coprire con la donna.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>L’alfiere attira il re su una casa dove il cavallo può dare forchetta a re e donna.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>Il Nero ha ampio compenso per la donna, purché riesca a salvare questo cavallo.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>La donna attacca l’alfiere e, attraverso di esso, il cavallo.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Un pedone di troppo. Uno scacco, seguito dallo sviluppo dell’altro alfiere, avrebbe tenuto il Nero in partita.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>Il Nero abbandonò. La forchetta guadagna l’alfiere in a3.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Napoleon Marache, giocatore e problemista newyorkese nato in Francia, prova il gambetto Evans. Morphy risponde all’attacco con lo sviluppo, e chiude con un salto di cavallo difficile da dimenticare.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>Il gambetto Evans. Il Bianco dà un pedone per guadagnare tempo in vista di c3 e d4.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Troppo presto. Il Bianco dovrebbe prima arroccare.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>La classica risposta a una e5 prematura: il Nero reagisce al centro e libera i pezzi.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>Il Nero perderà una torre per un cavallo, ma il vantaggio di sviluppo lo ripaga ampiamente.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>Il Nero ha tre pedoni per la qualità, e l’ala di donna del Bianco dorme ancora.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>Le donne si fronteggiano, e quella bianca è attaccata anche dal cavallo. Se un pedone prende il cavallo, è perduta.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>Il Bianco prende la donna e subisce il matto. La partita non si poteva comunque salvare.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Un cavallo dà scacco mentre l’altro controlla h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>John Schulten offre un gambetto, e Morphy risponde offrendo pedoni a sua volta. Ognuno apre un’altra linea verso il re bianco. La partita è una bella lezione su come sfruttare un’inchiodatura.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>Il controgambetto Falkbeer. Il Nero rifiuta il pedone e punta a un rapido sviluppo.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Se ne va un secondo pedone, per sgombrare la colonna e a una torre.</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>L’alfiere è inchiodato sul re, e il Nero comincia ad accumulargli contro i pezzi.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Questa cattura aiuta solo l’ultimo cavallo nero a entrare in gioco. Il Bianco doveva affrontare l’alfiere.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>Il Bianco è uscito da un’inchiodatura, e Morphy lo attira in un’altra.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>Il cavallo è inchiodato sulla donna e attaccato due volte. Non si può salvare.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>L’altra ritirata non è più sicura.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>Il cavallo sgombra d4 per la donna, e il matto è forzato.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Una mossa tranquilla che chiude la rete. Contro lo scacco in f5 non c’è nulla da fare.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Paul non aveva più di dodici anni quando giocò questa partita contro il padre Alonzo, giudice a New Orleans. C’è già lo stile degli anni maturi: aprire il centro, trattenervi il re avversario e contare i tempi più del materiale.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>Il gambetto Evans, che restò tra i preferiti di Morphy per tutta la carriera.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>L’apertura del centro favorisce chi ha già arroccato.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Finché l’alfiere domina questa diagonale, il Nero non può arroccare corto.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>Il pedone viene ceduto per sgombrare le due colonne centrali.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Uno scacco che scopre un attacco alla donna. Questa deve prendere l’alfiere, e lasciare così il centro.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>La donna si allontana dalla difesa. Tornando in d7 si resisteva più a lungo.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>Ora il re si trova sulla linea dell’alfiere, con la sola torre in mezzo.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Scacco doppio e matto. La torre e la donna sono entrambe attaccate, ma il Nero non può prenderle tutte e due insieme.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>Ai tempi di Morphy un giocatore forte pareggiava le sorti concedendo un handicap, cioè cominciando senza uno dei suoi pezzi. Qui un ragazzo di circa dodici anni concede la torre di donna allo zio, Charles Le Carpentier. Bastano tredici mosse.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Già sotto di una torre, il Bianco ci aggiunge anche dei pedoni. Solo la rapidità può compensare l’handicap.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Difende g7, ma disfa lo sviluppo del Nero. Doveva uscire il cavallo.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>Non aprire mai la colonna su cui il tuo re ha di fronte una torre.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Morphy lascia la donna in presa, e questo doveva costargli la partita. Era giusto catturare prima in f7.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>Con il re in d8 il Nero avrebbe ancora partita vinta.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Scacco doppio, perciò il Nero non ha il tempo di prendere la torre.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>La torre tiene la colonna e, l’alfiere controlla f6 e il cavallo dà matto dall’angolo.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Morphy concede la torre di donna. Il re nero viene stanato alla sesta mossa e percorre tutta la scacchiera.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>L’attacco Fegatello. Il Bianco dà un cavallo per portare il re allo scoperto.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>Il re si fa avanti per non perdere il cavallo inchiodato.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>Il Bianco minaccia matto con il cavallo in e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>Il Nero poteva dare al re la casa d7, e conservare un vantaggio decisivo.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>Il Bianco offre un altro cavallo, per attirare il re oltre il punto di non ritorno.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>La donna toglie al suo re proprio la casa che gli serviva.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Andare in b1 avrebbe evitato il matto immediato, ma non la sconfitta.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Né il re né la torre si sono mossi, quindi il Bianco può arroccare, ed è matto.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Charles Maurian fu compagno di scuola di Morphy e suo amico per tutta la vita. Qui riceve il cavallo di donna. Presto Morphy regala anche l’altro cavallo, e poi un alfiere.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>Nello spirito del gambetto Muzio, il Bianco lascia andare il cavallo in cambio della colonna f.</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>Il Bianco avrà tre pezzi in meno, e un solo compenso: un re nero senza riparo.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>Il Nero dovrebbe sviluppare il cavallo e scacciare la donna.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Uno scacco e un pedone fanno gola, ma la donna serviva a casa.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Un secondo pedone, e una seconda colonna aperta per il Bianco.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>Entra in gioco l’ultimo pezzo, attaccando la donna e l’alfiere dietro di lei.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Prendere la torre permette il matto in due.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>La torre attira la donna nera fuori dalla diagonale che porta in e8.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Quattro pezzi neri sono ancora sulle case di partenza.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>Il Bianco parte senza la torre e senza il cavallo di donna. Con un simile handicap il gioco corretto serve a poco, e chi lo concede deve porre problemi finché uno non resta irrisolto. Il Nero ha partita vinta per tredici mosse e prende matto alla diciassettesima.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Ancora un pezzo, per togliere il riparo al re e guadagnare tempo per il cavallo.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Per ora qui il re è abbastanza sicuro, ma blocca il proprio alfiere.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>L’alfiere trova un’altra strada verso il re.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Una trappola. La torre aspetta dietro il pedone, e il cavallo sembra lì per essere preso.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Portando il re in f8 si vinceva comodamente.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>Il Bianco non riprende, perché gli scacchi valgono di più.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>Il pezzo sbagliato. Il Nero doveva coprire con la donna, anche a costo di perderla.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Stretto tra i suoi stessi pezzi, il re prende matto da un pedone.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>Chi concede pedone e tratto prende il Nero e gioca senza il pedone f. Il reverendo John Owen era uno dei migliori giocatori d’Inghilterra, eppure con questo handicap non vinse una sola partita del match con Morphy. Qui il pedone mancante diventa una risorsa, perché lascia una colonna aperta a una torre.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>Il Nero deve stare attento allo scacco di donna in h5.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Come nella difesa francese, il Nero attacca la base della catena di pedoni.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>L’arrocco mette subito la torre sulla colonna aperta, dove si unisce all’alfiere contro f2.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>Il Bianco evita il cambio delle donne, e cade in una combinazione.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>La torre elimina l’unico difensore del pedone in e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Prendere di pedone è peggio: sfascia il riparo del re, e il cavallo dà comunque forchetta a donna e alfiere.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>Ecco il punto. L’alfiere infila donna e torre, e recupera la qualità.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>Il materiale è pari, ma tre pezzi bianchi sono ancora a casa.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>Il Bianco abbandonò. Tutti i pezzi neri sono all’attacco, e se il re fugge in e1 la torre va in e8 e inchioda la donna.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Questa amichevole fu giocata a Londra durante il primo torneo internazionale. Anderssen sacrifica un alfiere, le due torri e la donna, e dà matto con i tre pezzi leggeri che gli restano.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>Lo scacco costa al Bianco il diritto di arroccare, ma la donna nera sarà inseguita a lungo.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>Il Bianco lascia l’alfiere in presa. Vuole dare la caccia alla donna con i pedoni.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>La minaccia è prendere in f4, intrappolando la donna.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>Il cavallo torna a casa per darle una via d’uscita. Ora il Nero ha in gioco solo la donna.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>La celebre offerta delle due torri. Portare in e1 la torre attaccata era il modo più sicuro di vincere.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>Il Nero doveva prendere l’altra torre e riportare subito indietro la donna. Prendere l’alfiere permette il matto.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Una tranquilla mossa di pedone taglia fuori la donna nera da g7.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Difende c7, ma il colpo arriva dall’altra parte. L’alfiere in a6 avrebbe dato spazio al re.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>La donna devia il cavallo dalla difesa di e7.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>Il Nero ha perso solo tre pedoni, e il re.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Anderssen giocò questa partita contro Jean Dufresne, popolare autore di libri di scacchi. Il nome si deve a Wilhelm Steinitz, che la giudicava un sempreverde tra gli allori di Anderssen. Il suo cuore è una tranquilla mossa di torre, il cui scopo si rivela solo quando tutto sembra perduto.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>Il gambetto Evans. Il Bianco dà un pedone in cambio di tempo e di un forte centro.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>Il Nero cede il pedone alle sue condizioni, così che c3 resti preclusa al cavallo bianco.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Cerca l’attività, quando era ora di pensare al centro e al re.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>La donna perde tempo, perché dovrà muovere di nuovo appena l’alfiere prende in d3.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Splendida, ma apre la colonna g al Nero. C’era una vittoria più semplice.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>Il Bianco lascia il cavallo in presa. La torre guarda d7 attraverso l’alfiere.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>Il Nero minaccia matto in una, e non avrà mai il tempo di darlo. La torre in g4 avrebbe lasciato la partita aperta.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>La donna attira il re sulla colonna della torre.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Scacco doppio, quindi il re deve muovere. In c6 prenderebbe matto dall’alfiere in d7.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>I due alfieri chiudono la partita, con il Nero sempre a una mossa dal matto.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Quasi tutti cadono una volta in questo matto. Vale la pena conoscerlo più come monito che come arma, perché si para facilmente e la donna uscita presto può poi essere inseguita.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>L’alfiere punta f7, un pedone difeso solo dal re.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Una risposta corretta. Finora il Nero non ha sbagliato nulla.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Ora f7 è attaccata due volte, ed è attaccato anche il pedone in e5.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>Il Nero attacca la donna senza chiedersi che cosa minaccia. La sua donna poteva difendere entrambi i pedoni.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>L’alfiere protegge la donna, quindi il re non può prenderla, e non ha dove andare.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>Il sorteggio del primo turno oppose a Morphy James Thompson, vecchio socio del New York Chess Club. Questa è la loro prima partita. Il Bianco apre in modo tranquillo, e una sola ritirata basta a fargli perdere il centro e la partita.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>Il Giuoco Piano, cioè tranquillo. Ogni alfiere punta il pedone difeso solo dal re.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>Re e cavallo si sono fatti da parte perché il pedone f possa avanzare.</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>Il Nero ignora il pedone in f5, e ne offre un secondo per aprire il centro.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>Il cavallo torna a casa e chiude la torre. Il Bianco poteva prendere il pedone, e rispondere all’inchiodatura sulla donna coprendo con l’alfiere.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>Il cavallo si dirige in d3, dove il pedone lo proteggerà.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>Il pedone f del Bianco ha lasciato il suo posto, e nulla difende questo cavallo.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>Il Bianco ha recuperato il pezzo, ma la donna irrompe con scacco.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>Il Bianco abbandonò. Ha una torre in meno.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Durante il congresso Paulsen giocò quattro partite in simultanea alla cieca. Morphy era uno dei quattro avversari, e giocò alla cieca anche lui. Il suo piano è facile da seguire: spingere il pedone g, aprirne la colonna e metterci le torri.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>Il cambio degli alfieri lascia al Bianco due pedoni isolati sulla colonna e.</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Un’ottima casa per il cavallo, perché nessun pedone bianco può scacciarlo.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>Il re ha fatto posto a una torre dietro il pedone. Il pedone bianco in h3 gli offre un bersaglio.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>La colonna è aperta. Tra la torre e g2 c’è solo l’alfiere.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>L’alfiere lascia la colonna, e nel farlo attacca la donna.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>La donna doveva tornare indietro. Ora il Nero dà matto in cinque, con 23... Txg2+ 24. Rxg2 Tg8+ 25. Rf3 Dh5+ 26. Rf2 Dh2+ 27. Rf3 Ag4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Theodore Lichtenhein di New York fu l’avversario di Morphy in semifinale. Nella loro prima partita rimanda l’arrocco di una mossa di troppo. Attenzione a una ritirata della donna nera: le mosse forti all’indietro sono difficili da vedere.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>Il Nero risponde all’attacco al suo cavallo attaccando l’alfiere, e apre linee per i suoi pezzi.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>Non serve riprendere subito. La donna minaccia matto in f2, e l’alfiere non scappa.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>Era questo il momento di arroccare.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>L’alfiere si fa avanti attaccando la donna.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>Il Bianco attacca l’alfiere in c5, e spera di prendere con scacco il pedone che gli sta dietro.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>Tornata sulla sua casa, la donna minaccia matto in d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Ora il matto è forzato. Dando prima scacco la partita sarebbe durata di più.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>Il Nero minaccia matto, e può lasciar andare la torre.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>Il Bianco abbandonò. Ha una torre in più, ma i suoi scacchi finiranno presto.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Con questa ottava partita Morphy vinse la finale, per cinque a uno con due patte. Qui non c’è un attacco al re. Guadagna un pedone, poi la qualità, e poi fa marciare i pedoni.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>Il cavallo in c3 è inchiodato, quindi e4 resta senza difesa.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>La donna attacca l’alfiere e il pedone, e guadagna il pedone.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>Il cambio delle donne porta il cavallo in c3. Il Bianco doveva semplicemente muovere l’alfiere.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Una forchetta a re e torre.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>Su quest’ala il Nero ha quattro pedoni contro due, e li mette in marcia.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>Il Nero ha tre pedoni passati, il Bianco nessuno.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>Quando si è in vantaggio, il modo semplice di vincere è offrire cambi.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>Il Bianco abbandonò. Se la torre prende il pedone, l’alfiere in b1 cade con scacco.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Thomas Barnes vinse contro Morphy più partite di chiunque altro, pur perdendone molte di più. In questa prende una torre nell’angolo. Mentre il suo cavallo è lontano, i pezzi neri stringono il cerchio intorno al suo re.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>La forchetta è invitante, ma era più forte prendere il pedone in e4.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>La donna si salva minacciando matto.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Morphy tiene la partita selvaggia, con qualche rischio. Prendere in e6 era più solido.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>Il Bianco prende la torre, e perde l’alfiere e il vantaggio. Doveva sviluppare un altro pezzo.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Questo apre la seconda traversa alla donna nera.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>L’alfiere devia l’alfiere bianco da d3.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>Il Bianco deve cedere la donna, perché prendere di pedone permette il matto.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Se la torre prende la donna, il Nero dà scacco in e1 e il pedone in d2 decide.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>Il Bianco abbandonò. Ha una donna in meno.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>A Birmingham Morphy giocò otto partite in simultanea alla cieca. Ne vinse sei, ne pattò una e ne perse una. Qui l’avversario prende un pedone centrale prima di arroccare, e scopre che cosa può fare la colonna e aperta.</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>Il Bianco non può più arroccare, ma ha il centro e una colonna aperta per la torre.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>Il Nero apre la colonna su cui stanno sia il re sia la donna. Doveva svilupparsi.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>L’alfiere lascia la prima traversa con scacco, così la torre può raggiungere e1.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>Lo scacco spinge il re in g8, dove chiude la propria torre.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>Il Bianco minaccia uno scacco letale in g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>Il Nero abbandonò. La sua donna è attaccata, ed è l’unico ostacolo al matto in e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Daniel Harrwitz, il professionista del Café de la Régence, vinse le prime due partite del match con Morphy. Non ne vinse altre, e si ritirò dopo l’ottava. Questa è la quarta, una lezione su come usare una casa che nessun pedone avversario può attaccare.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>Inchiodando il cavallo, il Bianco mantiene la donna al centro.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>Il pedone guadagna un tempo sull’alfiere, ma non potrà mai più controllare f5.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>Il cavallo si installa sulla casa debole, e ci resta per sedici mosse.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>Il Bianco apre una colonna per le torri.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>Il Nero attacca il cavallo, che semplicemente prende un pedone.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>Il pedone attira la torre fuori dalla settima traversa, dove difende l’alfiere.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>La torre sgombra la strada alla donna.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Prendere il cavallo lascerebbe indifesa la torre in g6.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>Il Nero abbandonò. Il cavallo attacca la donna, che serve a difendere la torre in g6.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>Al Café de la Régence Morphy giocò di nuovo otto partite in simultanea alla cieca. Ci vollero dieci ore: ne vinse sei e ne pattò due. Questa mostra come una torre possa unirsi all’attacco passando per la terza traversa.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>Il pedone scaccia l’alfiere, ma non controlla più e6.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>Il pedone assicura la casa al cavallo.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>Da qui il cavallo taglia in due l’esercito nero.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>La torre sale davanti ai suoi pedoni, diretta alla colonna h.</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Troppo lenta, e qui l’alfiere sarà un bersaglio.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>Il Bianco minaccia di sacrificare la torre in h7 e dare matto con la donna in h5.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>La donna attacca l’alfiere, e minaccia anche un sacrificio in h6. Il Nero non può parare entrambe le minacce.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Una torre stana il re.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>L’altra segue la stessa strada, e minaccia matto in h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>Il Nero abbandonò. Prende matto in altre due mosse.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>Nel 1843 Pierre Saint-Amant aveva affrontato Staunton per l’onore della Francia. Qui gioca in consultazione con un compagno contro Morphy. Una piccola mossa di pedone davanti al re dà al Nero un bersaglio, e tutti i suoi pezzi si volgono da quella parte.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>Il modo consueto di spezzare due pedoni centrali. Al Bianco resta un pedone isolato in d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Toglie g4 all’alfiere, ma ora il pedone stesso può essere attaccato.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>Il re difende h3, ma il pedone in d4 è perduto.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Donna, cavallo e alfiere premono tutti su h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>Il primo colpo squarcia il riparo del re.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>Il secondo attacca la donna e minaccia matto in h3. Il Bianco deve cedere la donna.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Una forchetta guadagna anche l’alfiere.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>Il Bianco abbandonò. Una torre e un cavallo non bastano per la donna e due pedoni.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Morphy perse la prima partita del match con Anderssen e pattò la seconda. Poi ne vinse cinque di fila, e questa è l’ultima della serie. Mostra che un attacco può continuare anche dopo che le donne hanno lasciato la scacchiera.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>Nella difesa scandinava la donna nera esce presto, e il Bianco guadagna tempo attaccandola.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>Il Bianco offre un pedone per sviluppare i pezzi più in fretta.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>Il Bianco ha recuperato il pedone, e il gioco è pari.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>L’alfiere difende b7, ma chiude la torre in a8. Era meglio interrogare il cavallo.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>Il Bianco offre il cambio delle donne, perché la sua torre riprenderà in settima traversa.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>Il cavallo attacca la torre, ma era il difensore di h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>Il Bianco prende un pedone con scacco, e il successivo con la torre che era attaccata.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>Il Nero abbandonò. L’alfiere attacca una torre, e il cavallo minaccia una forchetta al re e all’altra.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>Nel matto affogato un cavallo dà scacco a un re murato dai suoi stessi pezzi. Di solito il quadro si vede con l’arrocco corto. Qui Morphy insegue il re fino in b8 e lo costruisce lì.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>Il Bianco cede per un momento un alfiere, per attirare la donna in d5.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Nessuna delle due catture funziona. Il cavallo nero è inchiodato sul re, e il pedone sulla donna.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>Il Nero attacca la torre quando doveva arroccare.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Ardita, ma era più forte prendere prima di cavallo.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>Il cavallo sgombra g5 per l’alfiere. Contro la miglior difesa, porta solo alla patta.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>Il re va sulla diagonale della donna. In e8 si sarebbe salvato.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Ogni volta che il cavallo lascia la diagonale, la donna dà scacco.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Scacco doppio, quindi nessuno dei due pedoni può prendere il cavallo.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>La donna costringe la torre a occupare l’ultima casa libera.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>Il re è affogato.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Morphy concede il cavallo di donna. A centro chiuso, lascia il re a casa e lancia i pedoni contro l’arrocco. Il Nero ha il tempo di reagire, ma lo spende in ritirate.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>Il Bianco tiene chiuso il centro, per attaccare in pace sull’ala.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>La miglior risposta a un attacco sull’ala è un colpo al centro.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Questo apre la diagonale dell’alfiere fino a g8. Giocando sull’altra ala il Nero starebbe ancora meglio.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>Il Bianco minaccia di spingere il pedone in g6, e il matto è già forzato.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>Il pedone sostiene un matto in h7, e toglie f7 al re.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>Il Nero abbandonò. Se prende l’alfiere, subisce il matto con 16... gxh6 17. Dxh6+ Rg8 18. Dh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>Tornato a New York dopo il viaggio in Europa, Morphy concesse un cavallo a Frederick Perrin in quattro partite, e ne vinse tre. Qui il Nero ha partita vinta fino alla sedicesima mossa. Poi prende un pezzo di troppo.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Chi concede l’handicap ha bisogno di linee aperte, e la colonna f porta al re.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Se ne va un secondo pezzo, perché il Nero non possa più arroccare.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>Il Nero poteva restituire un pezzo e spegnere l’attacco.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>L’alfiere inchioda il cavallo.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Una trappola. Il Bianco lascia l’alfiere in presa, e porta in gioco l’ultimo pezzo.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>L’alfiere era un’esca. Il Nero doveva richiamare un pezzo a coprire il re.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>La donna attira la torre in f8, dove la torre bianca può prenderla.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Matto. L’alfiere non può interporsi, perché è inchiodato.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Morphy concede il cavallo di donna, e dimostra che un cavallo basta. La conclusione va imparata a memoria: scacco, scacco doppio, sacrificio di donna e matto.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>Il Bianco cede un buon alfiere per costringere il re a riprendere.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>Il cavallo prende un pedone, attacca la donna e si prepara a prenderne un altro.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>Il re chiude la sua torre, e resta su una diagonale che la donna bianca può raggiungere. In e8 avrebbe conservato il vantaggio.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>I pedoni inseguono la donna nera finché non molla e7.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Ora il matto è forzato. Per evitarlo, il Nero doveva cedere la donna.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>Il cavallo protegge la donna, quindi deve prenderla la torre.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Due torri e tre pedoni affogano il loro re.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>Il calabrese Gioachino Greco compilò raccolte di partite per i suoi mecenati. Non riportano i nomi dei giocatori, e sono tra le più antiche partite complete che abbiamo. Questa mette in guardia dall’aprire la diagonale corta verso il proprio re.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>Il Nero offre un pedone per aprirsi la via verso la torre in h1. Ne apre una anche verso il proprio re.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>Il Bianco lascia andare la torre.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>Il Nero attacca la donna, ma al suo re serviva una casa di fuga.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>Il pedone scopre uno scacco, e sgombra g6 per l’alfiere.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Basta un alfiere, perché tutte le altre case del re sono occupate dai suoi pezzi.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Questa partita delle raccolte di Greco mostra il matto affogato, in cui un cavallo dà scacco a un re murato dai suoi stessi pezzi.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>La torre lascia f2 alle cure del solo re.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>La ripresa naturale trascura una combinazione.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>Il cavallo devia il difensore di h4 e h2.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>La donna e il cavallo attaccano due pedoni insieme.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>Il Bianco difende h2, ma f2 conta di più, e ha aperto la diagonale all’alfiere.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>L’alfiere protegge la donna, quindi il re non può prenderla. Qualunque pezzo lo faccia gli toglierà l’ultima casa.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Philidor, compositore di opere, scrisse che i pedoni sono l’anima degli scacchi. Questa è la prima partita modello del suo libro del 1749. Entrambi perdono delle occasioni, ma il piano merita di essere imparato: tenere uniti i pedoni, mettere i pezzi dietro di loro e avanzare.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Un pedone prepara la strada all’altro.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>Il Nero lascia al Bianco due pedoni affiancati al centro. Uno scacco era più insidioso.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>La regola di Philidor è tenere ferma una coppia simile finché uno dei due non viene attaccato, e allora spingerlo oltre.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>Il pedone passato ha un vicino che lo difende. Su quest’ala il Bianco ha quattro pedoni contro due.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>Fedele al piano, anche se piantare il cavallo in d6 era più forte.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>Il Bianco dà una torre per il cavallo e un pedone. Non ce n’era bisogno.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Due pedoni passati e uniti, molto avanzati, compensano la qualità.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>Il cavallo lascia andare il pedone e. Doveva tornare indietro la torre.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>Il re non può prendere nessuno dei due pedoni, perché sono entrambi protetti.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>L’alfiere difende f7, così il pedone e può proseguire, e il Bianco vince.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>Quasi tutte le partite di Philidor giunte fino a noi sono a handicap o alla cieca. Qui concede la torre di donna. L’avversario va a caccia di pedoni con la donna, e dimentica di arroccare.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>Il re si fa da parte, e lascia libera e1 per la torre.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>L’unica torre occupa la colonna aperta, di fronte a donna, alfiere e re.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Un pedone di troppo. Dopo l’arrocco il Nero avrebbe ancora partita vinta.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>L’ultimo buon momento per arroccare è passato.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>Il Bianco attira l’alfiere nero in c6, dove la donna lo prenderà con scacco.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>La torre elimina il difensore delle case scure.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>Prenderla permette un matto forzato, ma il Nero era perduto comunque.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>Donna e alfiere danno matto, e nessuna delle torri nere si è mossa.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>Nel 1834 La Bourdonnais e McDonnell giocarono una lunga serie di match al Westminster Chess Club. Nella cinquantesima partita McDonnell dà la donna per due pezzi leggeri, senza alcun matto in vista. Conta sulle case migliori che avranno i suoi pezzi.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Se il re prende l’alfiere, uno scacco in c5 recupera il pezzo.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>Il Bianco doveva prenderlo lo stesso.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>Il cavallo era inchiodato sulla donna, e muove lo stesso. È diretto in e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>Il Nero ha due pezzi e due pedoni per la donna. Il cavallo sta nel cuore del campo bianco, e nessun pedone può scacciarlo.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>L’alfiere inchioda la torre, e il Nero non ha fretta di prenderla.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>Il cavallo dà forchetta al re e alle due torri.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Ora il Nero ha una torre e due pezzi leggeri per la donna, e si volge contro il re.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>Il Bianco abbandonò. Il cavallo sta per arrivare in g2, e il matto è forzato.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Questa è la sessantaduesima partita tra McDonnell e La Bourdonnais. Il francese costruisce un centro di pedoni, cede la qualità per farlo avanzare, e chiude con una posizione che bisogna vedere per crederci.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>Il cambio porta un pedone nero verso il centro, dove sosterrà d5.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Ora il pedone d è passato e protetto.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>Si aggiunge il terzo pedone.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>L’alfiere infila donna e torre.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>Il Nero prende il cavallo anziché l’alfiere, nell’interesse dei suoi pedoni.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Bloccando con la torre si teneva la partita.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>La donna non si può prendere, perché il pedone riprenderebbe e diventerebbe un’altra donna.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>La donna si sacrifica perché il terzo pedone possa avanzare.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>Il Bianco abbandonò. Donna e torre non possono fermare tre pedoni.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>Howard Staunton batté Saint-Amant a Parigi nel 1843 per undici a sei, con quattro patte. La tredicesima partita andò al francese. Mostra come una posizione tranquilla possa esplodere quando un pedone bloccato viene liberato.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>La posizione è quasi simmetrica. Ciascun alfiere sulla grande diagonale è chiuso da un proprio pedone.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>Il Bianco raddoppia le torri sulla colonna aperta.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>L’alfiere inchioda il cavallo sulla donna.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>Dopo il cambio in e4, nulla bloccherà il pedone d del Bianco.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>Il pedone attacca il cavallo inchiodato, e risveglia l’alfiere alle sue spalle.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Se il pedone prende la torre, l’alfiere riprende e dà forchetta a re e donna.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>L’alfiere attacca la donna, e si offre per sfasciare il riparo del re.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>Il Nero non può prendere la torre, perché la donna bianca arriverebbe in h6 e darebbe matto.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>Il Nero abbandonò. Ha solo una torre per la donna.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Anderssen insegnava matematica a Breslavia, e questa sua partita era già stampata nel 1863. Lascia andare una torre in apertura, e porta in gioco tutti gli altri pezzi. La torre in più del Bianco non esce mai dal suo angolo.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>Il Bianco va a caccia di materiale quando dovrebbe arroccare.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>Il Nero lascia la torre in presa. Al Bianco costa tempo, e la colonna e è aperta.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>Il re fa posto alla torre.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Se il pedone prende l’alfiere, la donna dà scacco in b6 e poi matto.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>Il Bianco vuole chiudere fuori la donna con il cavallo, ma è in ritardo di una mossa.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>La donna devia la donna bianca dalla difesa di d4.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>La torre sta sulla linea dell’alfiere, pronta allo scacco di scoperta.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>L’alfiere dà matto. La donna non può interporsi, perché la torre la inchioda.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Questa partita del torneo di Londra del 1883 comincia con lente manovre e finisce in tempesta. Mentre il Nero raddoppia le torri sulla colonna aperta, Zukertort avanza al centro. Tieni d’occhio l’alfiere in b2, che sembra non avere nulla da fare.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>Il Bianco lascia al Nero la colonna c, e prepara la spinta del pedone e.</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>Ora la torre può scorrere lungo la terza traversa.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>Il pedone scardina il riparo del re.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>Il Nero puntava a questo. La torre dà forchetta a donna e alfiere.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>L’alfiere prende vita, con scacco.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>La donna si offre per deviare la donna nera dalla difesa di e5. Se viene presa, il Bianco dà matto in sette.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Una seconda offerta con lo stesso scopo. Se la donna prende la torre, l’alfiere prende in e5 con scacco.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Se la donna prende l’alfiere, il Bianco dà matto in e8.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>Il Nero abbandonò. Ha perso la donna, e gli restano solo pochi scacchi.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Wilhelm Steinitz, primo campione del mondo, difese il titolo contro Mikhail Cigorin all’Avana per dieci a otto. Nella quarta partita mette al sicuro il centro, e solo allora attacca. Ogni mossa tranquilla finirà per avere una parte nella conclusione.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>I pedoni in c3, d3 ed e4 formano un centro difficile da scalfire.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>Il cavallo prende la strada lunga per e3. Il Bianco non ha fretta di arroccare.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Con il centro al sicuro, il Bianco può aprire una colonna alla torre lì dove si trova.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>Il Nero ha ripreso con il pedone f, perciò l’alfiere occupa la diagonale che porta al suo re.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>La donna arretra sulla prima traversa, lungo la quale può raggiungere la colonna h.</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Ora il Bianco apre il centro, per cambiare l’alfiere che difende il re.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>Il Nero prende la torre, e subisce un matto forzato.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>La seconda torre sgombra la colonna per la donna.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>Il Nero abbandonò. A 28... Rf5 segue 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Steinitz aveva cinquantanove anni, e aveva perso il titolo l’anno prima, quando questa partita gli valse il primo premio di bellezza a Hastings. Trattiene il re nero al centro. Poi una torre dà uno scacco dopo l’altro mentre tutti i suoi pezzi sono attaccati.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>La mossa critica è la presa in e4.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>I cambi avevano uno scopo. Il cavallo è inchiodato, e andrebbe perso se il Nero arroccasse.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>Il re doveva lasciare subito la colonna.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>Il Bianco dà un pedone per sgombrare d4 al cavallo.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>La donna minaccia g7, e attraverso il cavallo guarda anche la donna nera.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Se la donna prende la torre, il Nero resta con un pezzo in meno. Se la prende il re, viene spinto allo scoperto.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Una risposta ingegnosa. Il Bianco non può prendere la donna, perché subirebbe il matto in c1.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>Il Bianco continua con gli scacchi. La donna non può ancora prendere la torre, perché deve difendere c8.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Bardeleben lasciò la scacchiera e fece scadere il tempo. Steinitz mostrò allora la conclusione: 25... Rg8 26. Tg7+ Rh8 27. Dh4+ Rxg7 28. Dh7+ Rf8 29. Dh8+ Re7 30. Dg7+ Re8 31. Dg8+ Re7 32. Df7+ Rd8 33. Df8+ De8 34. Cf7+ Rd7 35. Dd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Fuori dal quadrato</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>Dentro il quadrato</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>L’opposizione</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Pattare con l’opposizione</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Le case critiche</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Pattare contro il pedone di torre</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>Il trabocchetto</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>L’aggiramento</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>Il pedone passato protetto</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>Il pedone passato lontano</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>Lo sfondamento</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>La spallata</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>La manovra di Réti</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>La triangolazione</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>L’opposizione a distanza</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Un’infilata dopo la corsa</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Donna contro pedone centrale</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Pedone di torre contro donna</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Pedone d’alfiere contro donna</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Lasciar promuovere il pedone</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Donna contro torre</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>Il taglio lungo la traversa</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Torre contro pedone</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Pedone contro torre</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>La promozione a cavallo</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>La difesa di Philidor</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>La difesa sull’ultima traversa</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>La posizione di Lucena</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>Il taglio lungo la colonna</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>L’infilata alle spalle del re</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Evitare l’infilata</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Gli scacchi frontali</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>Il lato corto</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>La difesa Vancura</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>La posizione di Saavedra</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>L’alfiere giusto</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>L’alfiere sbagliato</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Alfiere contro pedone</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Cavallo contro pedone</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Cavallo contro pedone di torre</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Alfieri di colore contrario</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Alfiere contro torre</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Cavallo contro torre</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Immagina un quadrato con un lato che va dal tuo pedone alla casa di promozione. Se il re nero non può entrare nel quadrato, il pedone promuove da solo. Conta prima di muovere il re.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>Il re è ancora fuori dal quadrato. Ogni mossa del pedone lo rimpicciolisce.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>Il pedone ha promosso da solo, e una sola mossa di re avrebbe permesso al Nero di raggiungerlo.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Immagina un quadrato con un lato che va dal pedone alla casa di promozione. Il tuo re raggiunge il pedone se può entrare nel quadrato. Muovi in diagonale, per guadagnare insieme una traversa e una colonna.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Ora il quadrato arriva solo alla colonna e. Entraci di nuovo.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Il tuo re è entrato nel quadrato a ogni mossa ed è arrivato in tempo.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Quando i re si fronteggiano con una casa in mezzo, chi deve muovere cede il passo. L’altro ha l’opposizione. Prendila con il re davanti al pedone, e avanza dal lato che il Nero lascia aperto.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>Il Nero ha ceduto il passo. Avanza con il re dall’altro lato.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Il tuo re controlla le ultime tre case. Ora spingi il pedone.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Il re è andato avanti per primo, e il pedone lo ha seguito quando la strada era sicura.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Mettiti di fronte al re bianco con una casa in mezzo, così non potrà avanzare. Quando il pedone avanza, restagli davanti. Se devi arretrare, fallo dritto lungo la colonna del pedone.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Rimettiti di fronte al re bianco.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Arretra dritto, per poterti opporre al re da entrambi i lati.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>Il Bianco poteva tenere il pedone solo dando stallo.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>Le case critiche di questo pedone sono a6, b6 e c6, due traverse più avanti. Se il tuo re ne raggiunge una, il pedone promuoverà. Lascia il pedone dov’è, e dirigiti verso la casa critica più lontana dal re nero.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>Il Nero è vicino a c6. Passa dall’altro lato del tuo pedone.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Prendi l’opposizione, e il Nero dovrà cedere una casa critica.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>Il pedone ha aspettato che il tuo re raggiungesse una casa critica.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Un pedone di torre non vince se il tuo re raggiunge l’angolo davanti a lui. Qui basta arrivare in f8. Da lì o entri nell’angolo o tieni il re bianco chiuso sulla colonna h.</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>Non lasciare che il re bianco arrivi in g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>Il Bianco ti ha tenuto fuori dall’angolo. Ora tieni il suo re sulla colonna h.</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>Il re bianco è chiuso davanti al proprio pedone, ed è stallo.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>Con i re in f6 e d5, chi deve muovere perde un pedone. È il cosiddetto trabocchetto. Attacca prima il pedone nero da dietro, per arrivare in f6 con il tratto al Nero.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Ora difendi il tuo pedone continuando ad attaccare quello nero.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>Andando subito in f6 avresti perso tu il pedone.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Prendi l’opposizione, e gira intorno al re nero quando si sposta. È l’aggiramento. Poi avvicinati al pedone di lato, finché al Nero non restano più case da cui difenderlo.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>Il Nero si è spostato. Avanza dall’altro lato.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Opponiti al re lungo la traversa, e dovrà cedere ancora il passo.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>Il Nero ha dovuto cedere il passo ogni volta, e non ha potuto tenere il pedone.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Il tuo pedone passato è difeso da un altro pedone, quindi non ha bisogno del re. Il re nero deve restare abbastanza vicino da raggiungerlo. Usa il tuo re, che è libero, per guadagnare terreno, e spingi il pedone quando il re può sostenerlo.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Andando in e4 avrebbe lasciato promuovere il tuo pedone. Ora prendi l’opposizione.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Ora il tuo re è abbastanza vicino. Spingi il pedone passato.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>Il re nero non ha mai avuto il tempo di attaccare c4, perché doveva sorvegliare il pedone passato.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Entrambi avete un pedone passato, ma il tuo è più lontano dagli altri pedoni. Spingilo per deviare il re nero. Poi prendi il pedone passato del Nero e arriva per primo sull’ala di re.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>Il re nero è sul bordo. Prendi il pedone e attraversa la scacchiera.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Sgombra la strada al pedone g, e controlla la sua casa di promozione.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Hai ceduto il pedone lontano per far partire in vantaggio il tuo re.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>I tuoi pedoni sono molto avanzati, e il re nero è lontano. Cedi due pedoni per aprire la strada al terzo. Comincia da quello di mezzo, poi devia il pedone in b7.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Solo il pedone in b7 può fermare il tuo pedone a. Devialo.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Se il Nero avesse preso prima con il pedone c, la stessa idea avrebbe liberato il tuo pedone c.</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Guadagnerai il pedone, ma il Nero patta se arriva in c7 subito dopo la cattura. Il tuo re ha più percorsi ugualmente brevi. Scegli quello che sbarra la strada al re nero: è la spallata.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>Mentre ti avvicini, togli d4 e c4 al re nero.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Lascia la colonna a prima che il Nero possa chiuderti.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>Il percorso per il centro non era più lungo, e ha rallentato il re nero.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>Il tuo re non può raggiungere il pedone nero inseguendolo direttamente. Muovi lungo la diagonale, verso entrambi i pedoni. Se il Nero perde tempo a fermare il tuo, raggiungi il suo; altrimenti aiuti il tuo a promuovere.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Trova la casa da cui puoi sostenere il tuo pedone o inseguire quello nero.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>Il Nero ha speso due mosse per il tuo pedone. Ora puoi raggiungere l’altro.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>Il tuo re aveva due obiettivi, e il Nero poteva impedirne uno solo.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Ti serve questa stessa posizione con il tratto al Nero. Riporta il re in d5 in tre mosse, passando per d4 e c4. Il Nero non può fare altrettanto, perché andando in c7 lascia arrivare il tuo re in c5 e poi in b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Resta accanto sia a c5 sia a d5, e fai muovere ancora il Nero.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Ora puoi prendere l’opposizione e spingere il pedone.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>Il triangolo del tuo re ha passato il tratto al Nero.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Il tuo stesso pedone ti impedisce di mantenere l’opposizione vicina. Mantieni allora quella a distanza, sulla stessa traversa del re nero e con tre case in mezzo. Avvicinati solo quando lo fa lui.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Segui il re nero sulla nuova traversa, e mantieni la distanza.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>Il Nero si è avvicinato. Prendi l’opposizione vicina, che difende anche il tuo pedone.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Hai mantenuto un numero dispari di case tra i re, e il Nero non ha fatto progressi.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Entrambi i pedoni promuoveranno, ma il tuo per primo. Guarda dove si troveranno il re nero e la nuova donna nera. Se sono sulla stessa linea, uno scacco può scostare il re e guadagnare la donna alle sue spalle.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>Re e donna sono sulla grande diagonale. Dai scacco su quella.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Promuovendo per primo hai avuto il primo scacco, che ha guadagnato la donna.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Avvicina la donna con scacchi e attacchi al pedone, finché il re nero non è costretto a metterglisi davanti. Il pedone è allora bloccato, e il tuo re ha il tempo di fare un passo. Ripeti finché il re non arriva.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>Il re blocca il proprio pedone. Avvicina il tuo re di un passo.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>Il Nero minaccia di nuovo di promuovere. Inchioda il pedone, poi costringi il re a tornare in d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Ogni volta che il re nero ha bloccato il suo pedone, il tuo re ha guadagnato un passo.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Tieni il re vicino al pedone, e non lasciare che la donna si installi in a1 o c1. Quando devi andare nell’angolo, ti salva lo stallo. Il Bianco non ha il tempo di avvicinare il re.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Difendi il pedone, e tieni la donna fuori da c1.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>Nell’angolo non avrai mosse, quindi il Bianco non può sfruttare il tempo libero.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>Il Bianco ha avvicinato il re, e così è stallo.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Tieni il re tra il pedone e l’angolo, e continua a minacciare la promozione. Quando la donna dà scacco da b3, vai nell’angolo invece di bloccare il pedone. A quel punto prendere il pedone dà stallo.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Difendi il pedone e la sua casa di promozione.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Puoi lasciare il pedone indifeso. Vai nell’angolo.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>Il Bianco ha guadagnato il pedone, ma è stallo.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Un pedone di torre a un passo dalla promozione perde lo stesso, se il tuo re è abbastanza vicino. Porta la donna in d2 e il re in b3, anche se intanto il pedone promuove. La nuova donna non può evitare a lungo il matto.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Avvicina il re e lascia promuovere il Nero.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>Non serve un altro scacco. Una mossa di re minaccia matto.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>Il Nero ha promosso, ma il tuo re era abbastanza vicino per aiutare a dare matto.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Questa è la posizione di Philidor, in cui il Nero vorrebbe passare. Con tre mosse di donna ritrovala con il tratto al Nero. Quando la torre si allontana dal re, dai scacchi finché uno non attacca anche la torre.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Torna in a5, e toccherà al Nero nella stessa posizione.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>La torre è indifesa. A forza di scacchi arriva in h7, dove attacchi anche lei.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>Appena la torre si è allontanata dal re, una forchetta l’ha guadagnata.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Il tuo re è troppo lontano per aiutare. Usa la torre lungo una traversa per impedire al re nero di seguire il pedone. Se il pedone corre da solo, attaccalo quando il suo re non può più raggiungerlo.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>Il re nero non può attraversare la quinta traversa. Tieni lì la torre e avvicina il re.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>Il pedone si è spinto troppo avanti. Attaccalo, poi mettiti alle sue spalle.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>Senza il suo re il pedone non poteva promuovere.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Per guadagnare il pedone la torre ha bisogno del re, e il re nero sbarra la strada. Prendi l’opposizione per costringerlo a scegliere un lato. Poi scendi con il re dall’altro lato del pedone.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>Il Nero ha scelto la colonna e. Scendi lungo la colonna c.</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Attacca il pedone sia con il re sia con la torre.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Il tuo re è arrivato in tempo perché il re nero non ha potuto sbarrargli la strada.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>Il tuo re ha due compiti: sostenere il pedone e tenere lontano il re bianco. Sbarragli la strada prima di spingere il pedone. Patti quando il Bianco deve cedere la torre per il pedone.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Difendi il pedone da una casa che tolga b5 e c5 al re bianco.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Ora porta il re in b2 per sostenere la promozione.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>Il re bianco è arrivato tardi, e il pedone è costato la torre al Bianco.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Spingi il pedone e tienigli accanto il re. Se il Bianco minaccia matto sulla prima traversa, una nuova donna può non salvarti, ma promuovendo a cavallo dai scacco. Poi tieni il cavallo vicino al re.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>Il Bianco minaccia matto in h1. Promuovi con scacco.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Per ora il tuo re deve restare dov’è. Porta il cavallo in a3 e poi indietro.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>Il cavallo ha guadagnato tempo con lo scacco, e la torre non può catturarlo.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Tieni il re davanti al pedone e la torre sulla sesta traversa, così il re bianco non può avanzare. Quando il pedone arriva su quella traversa, porta la torre in fondo e dai scacco da dietro.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Aspetta con la torre sulla sesta traversa.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>Il re bianco non può più ripararsi in e6. Preparati a dare scacco da dietro.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>Il re bianco non può sfuggire agli scacchi restando vicino al pedone.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Contro un pedone di cavallo puoi semplicemente aspettare. Tieni il re davanti al pedone e la torre sull’ultima traversa, dove evita il matto. Il Bianco non ha spazio per attaccare dall’altro lato.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Aspetta con la torre, tenendola sull’ultima traversa.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Vai nell’angolo, per restare davanti al pedone.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>Il Bianco non può fare progressi, ma la stessa difesa perde contro un pedone d’alfiere o centrale.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Il tuo re deve lasciare la casa di promozione, e gli servirà un riparo dagli scacchi. Prima allontana il re nero di un’altra colonna. Poi metti la torre in quarta traversa e vai verso di lei con il re, finché la torre può coprire uno scacco.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Metti la torre in quarta traversa prima di uscire con il re.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Ora la torre può coprire lo scacco, sostenuta dal re.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>La tua torre ha posto fine agli scacchi, e il re nero era troppo lontano per fermare il pedone.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>Il Nero spera di portare il re davanti al tuo pedone. Metti la torre su una colonna tra i due e lasciala lì. Re e pedone potranno allora avanzare insieme contro la sola torre.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>Il re nero non può attraversare la colonna e. Spingi il pedone con il sostegno del re.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Avvicinati alla torre per porre fine agli scacchi frontali.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Senza l’aiuto del suo re, la torre ha dovuto sacrificarsi per il pedone.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>La tua torre sembra legata al pedone, ma il re nero è mal piazzato. Porta la torre lungo l’ultima traversa, oltre quel re. Se il Nero prende il pedone, uno scacco in settima guadagna la torre.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>Re e torre sono sulla stessa traversa. Dai scacco su quella.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>Con il re in g7 o h7, il Nero sarebbe stato al sicuro.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>Il Bianco minaccia di portare la torre in h8 e di rispondere alla cattura del pedone con un’infilata. Il tuo re è al sicuro in g7 o h7. Tieni la torre dietro il pedone, e dai scacco ogni volta che il re bianco lo difende.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>Il re difende il pedone, e così libera la torre bianca. Scaccialo con uno scacco.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Torna dietro il pedone, così la torre bianca dovrà difenderlo.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>Il re bianco non ha riparo, e la torre bianca non può uscire dall’angolo.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Il tuo re è tagliato fuori, ma il pedone non è andato lontano. Mettigli davanti la torre sull’ultima traversa, e dai scacco ogni volta che il re bianco avanza. Con tre traverse tra torre e pedone, il re non può scacciare la torre e tenere il pedone.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>Il Bianco è pronto a spingere il pedone. Anticipalo con uno scacco.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Dai ancora scacco. Se il re attacca la torre, il pedone resterà indifeso.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>Il re bianco è tornato al punto di partenza, e il pedone non si è mosso.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Il tuo re deve lasciare la colonna del pedone: portalo dal lato con meno colonne. Così il lato lungo resta alla torre. Da lì può dare scacco a distanza, senza che il tuo re la intralci.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>Il Bianco prepara la spinta del pedone. Porta la torre lontano, sul lato lungo.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Dai scacco di lato finché il re non ha riparo.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>La torre aveva spazio per gli scacchi, e il tuo re è tornato a fermare il pedone.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Attacca il pedone di lato, così la torre bianca dovrà restare a difenderlo. Tieni il re in g7 o h7, e dai scacco ogni volta che il re bianco difende il pedone. Mettiti dietro il pedone solo quando arriva in a7.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>Il re difende il pedone, e così libera la torre bianca. Dai scacco di lato.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Ora mettiti dietro il pedone. Il re bianco non può più ripararsi in a7.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>Il re bianco non ha trovato riparo dagli scacchi, né di lato né da dietro.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Spingi il pedone, e la torre potrà solo ritardarlo con gli scacchi. Scendi con il re lungo la colonna b, e passa sulla colonna c solo quando la torre non può metterglisi alle spalle. Prima di promuovere, attenzione allo stallo.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Scendi lungo la colonna b. In c5 il tuo re permetterebbe un’infilata da c1.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Una nuova donna permette uno scacco in c4, e prendendo la torre è stallo. Scegli una torre.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Con una sola mossa il tuo re ha attaccato la torre e minacciato matto.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Il tuo alfiere è del colore della casa di promozione, quindi può scacciare il re nero dall’angolo. Porta il re in g6 e l’alfiere sulla grande diagonale. Assicurati che il Nero abbia sempre una mossa.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Scaccia il re dall’angolo con l’alfiere.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>Il re non può tornare in h8. Ora spingi il pedone.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>L’alfiere controllava l’angolo, perciò il re nero non poteva restarci.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>Il pedone promuove su una casa scura, e l’alfiere muove sulle chiare. Porta il re nell’angolo prima che il Bianco ti sbarri la strada. Poi resta in h8 o lì accanto: nulla può scacciarti.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Continua verso l’angolo.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Torna in h8, dove l’alfiere non potrà mai darti scacco.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>Il Bianco ha un alfiere e un pedone in più, ma è stallo.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Trova una diagonale che incroci il cammino del pedone, e mettici subito l’alfiere. Tienilo lontano dal re bianco. Quando il pedone arriva su quella diagonale, prendilo, anche se perdi l’alfiere.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Il tuo alfiere controlla a7. Lascialo lì e muovi il re.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>Il Bianco può prendere l’alfiere, ma non gli resta nulla per vincere.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Il tuo cavallo può fermare da solo questo pedone se controlla o occupa la casa di promozione. Guadagna tempo con gli scacchi, e cerca le forchette quando il re lo scaccia. Dare il cavallo per il pedone è patta.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>Il cavallo è attaccato. Mettilo davanti al pedone.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>Il tuo cavallo ha sempre avuto una casa sicura, e il pedone non ha potuto avanzare.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>Vicino al bordo il cavallo ha poco spazio, quindi ferma questo pedone prima che si installi in a7. Usa le quattro case d6, c8, a7 e b5, e stai fuori dall’angolo. Non serve controllare a7 se lì una forchetta guadagna il pedone.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Vai su una casa sicura che controlli a7.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Torna in d6. Se il pedone avanza, hai una forchetta in c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>Il cavallo ha fermato il pedone senza alcun aiuto del re.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Tieni il re davanti ai pedoni. Metti l’alfiere dove controlla e6 e attacca anche il pedone in f5, così il re bianco dovrà difenderlo. Se il pedone e avanza, dai l’alfiere per i due pedoni.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Aspetta con l’alfiere tra c8 e d7, dove svolge entrambi i compiti.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Prendi il pedone con l’alfiere. Il tuo re prenderà l’altro.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>Al Bianco resta un alfiere, che da solo non può dare matto.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Tieni il re vicino all’angolo che il tuo alfiere non può raggiungere, qui h8. Tieni l’alfiere a distanza, pronto a coprire in g8 uno scacco sull’ultima traversa. Se poi il Bianco mantiene l’inchiodatura e aspetta, è stallo.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>Il Bianco attacca l’alfiere e minaccia matto in b8. Guadagna tempo dando scacco tu.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>Il Bianco minaccia matto in d8. Metti l’alfiere dove possa coprire in g8.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>In quest’angolo l’inchiodatura del tuo alfiere porta solo allo stallo.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Tieni il cavallo vicino al re, ed entrambi lontani dagli angoli. Usa gli scacchi di cavallo per scacciare il re bianco quando si oppone al tuo. Un cavallo che si allontana può essere tagliato fuori e catturato.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>Il cavallo è attaccato due volte. Muovilo con scacco, tenendolo accanto al re.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Riporta subito il cavallo vicino al re.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>Re e cavallo sono rimasti insieme, e il Bianco non ha ottenuto nulla.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Scacco matto</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Stallo</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Scacco doppio</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Scacco di scoperta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Scacco</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposizione</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Promozione</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Arrocco</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Forchetta</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>In presa</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Inchiodatura</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Guadagno della qualità</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambetto</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Materiale da matto</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Materiale insufficiente</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Pedone passato</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Pedone isolato</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Pedoni doppiati</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>J’adoube</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Traverse e colonne</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Scacco perpetuo</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posizione iniziale</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Pezzi e pedoni</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Valore dei pezzi</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Cattura</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Gioco pari</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Partita patta</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Regola delle 50 mosse</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Matto del barbiere</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Di solito si vince</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Di solito è patta</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Uno scacco che non si può parare, e che chiude la partita. Il re non ha case sicure, non si può interporre nulla e il pezzo che attacca non si può prendere.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Stretto tra i suoi stessi pezzi, è affogato.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>Chi deve muovere non ha mosse legali, e non è sotto scacco. La partita è patta, per quanti pezzi abbia l’avversario.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>Il pedone controlla e8 e g8, e il re le altre case.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Un pezzo dà scacco, e muovendo ne scopre un altro. Nessuna cattura o interposizione li para entrambi, quindi il re deve muovere.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>L’alfiere è attaccato due volte, e non si può prendere.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>Lo scacco di un pezzo che non si è mosso, perché un altro si è tolto dalla sua linea. Quello che si sposta ha una mossa libera per fare danni.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Un attacco al re. Va parato subito: muovendo il re, interponendo un pezzo o prendendo quello che attacca.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Mettere un pezzo tra l’attaccante e il re, o un altro pezzo minacciato. Non serve contro un cavallo o un pedone.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>Il pedone copre lo scacco, e attacca anche l’alfiere.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>«Al passaggio», o presa al varco. Un pedone che avanza di due case, superandone una attaccata da un pedone avversario, può essere preso lì da quel pedone. Va fatto alla mossa subito successiva.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>Un pedone che raggiunge l’ultima traversa diventa donna, torre, alfiere o cavallo, qualunque pezzo abbia già il suo colore. Si dice anche «andare a donna».</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>Il re fa due passi verso una torre, che gli passa dall’altro lato. Nessuno dei due deve essersi mosso, tra loro non devono esserci pezzi, e il re non può partire da una casa attaccata, attraversarla o fermarvisi.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Un pezzo ne attacca due insieme, e se ne può salvare uno solo. Le forchette migliori sono di cavallo e di pedone, perché quasi tutto vale più di loro.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>«In condizione di essere preso», in francese en prise. I libri antichi lo dicono di ogni pezzo attaccato. Adoube, come quasi tutti oggi, lo riserva a quello che conviene catturare.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>Il pedone in e5 è in presa.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Ora è difeso, e non lo è più.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Un pezzo è inchiodato quando si trova tra un attaccante e il proprio re, o un pezzo di maggior valore. Se è inchiodato sul re non può lasciare la linea; se lo è su un altro pezzo, è meglio che non lo faccia.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>Il cavallo non poteva scappare.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Ottenere una torre per un alfiere o un cavallo, un guadagno di circa due pedoni. Chi ci riesce ha «la qualità in più».</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Un’apertura in cui si dà un pedone, o di più, in cambio di un rapido sviluppo o del centro. La parola viene dal gergo dei lottatori italiani, e indicava lo sgambetto.</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>Il gambetto di re. Nelle lezioni ce ne sono altri cinque.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>Forze sufficienti a dare matto al re solo contro ogni difesa: una donna, una torre, due alfieri di colore diverso, o alfiere e cavallo. Negli esercizi puoi provarli tutti.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>La torre rinchiude il re, e il suo re verrà ad aiutarla.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Un alfiere o un cavallo da solo non può mai dare matto al re solo. Due cavalli possono, ma solo se l’avversario collabora, perciò anche quel finale è patto.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Un pedone che nessun pedone avversario può fermare: non ne ha davanti né sulla sua colonna né su quelle accanto. Bisogna allora dedicare un pezzo a sorvegliarlo.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Ora ne hanno uno ciascuno. Conta le mosse per vedere quale promuove prima.</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Un pedone senza pedoni amici sulle due colonne accanto. Solo i pezzi possono difenderlo, e la casa che ha davanti è un ottimo avamposto per l’avversario.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>Il pedone nero in d5 è isolato.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Due pedoni dello stesso colore sulla stessa colonna, dove li ha portati una cattura. Non possono difendersi a vicenda, ma la colonna accanto è spesso aperta per una torre.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>«Acconcio». Alla scacchiera, chi tocca un pezzo deve muoverlo. Per sistemarne uno sulla sua casa lo dice prima, e poi è libero di giocare ciò che vuole.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>Le traverse attraversano la scacchiera in orizzontale, le colonne vanno da un giocatore all’altro. I libri antichi danno a ogni colonna il nome del pezzo che parte da lì, e contano le traverse dal lato di chi muove.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Per il Bianco questa è la settima della torre di donna, per il Nero la seconda della torre di donna.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Una serie di scacchi a cui il re non può sottrarsi. La posizione finisce per ripetersi, perciò la partita è patta.</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Qui il Bianco siede in basso e il Nero in alto. Ciascuno ha alla sua destra una casa d’angolo chiara, e ogni donna sta su una casa del proprio colore.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>I libri antichi inglesi chiamano «men» tutti e sedici, e «pezzi» solo gli otto dietro i pedoni. Cavalli e alfieri sono i pezzi leggeri, e la torre, «rook», vi è detta anche «castle».</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Se il pedone vale 1, il cavallo e l’alfiere valgono 3, la torre 5 e la donna 9. Il re non si può cedere, ma come combattente vale circa 4.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>Nel finale esce allo scoperto e combatte.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>Il pezzo catturato si toglie dalla scacchiera, e quello che cattura ne occupa la casa. Solo il pedone prende in modo diverso da come muove. Il re non si prende mai.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Una fila obliqua di case, tutte dello stesso colore. L’alfiere muove solo sulle diagonali, e quindi non cambia mai colore di casa.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Ciò che il giocatore più forte concede al più debole, come una torre, un cavallo o un pedone. Il pedone è sempre quello dell’alfiere di re.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>Il Nero concede pedone e tratto.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>Così Philidor chiamava una patta in cui l’equilibrio non si rompe mai. O restano forze uguali, come torre contro torre, o i pedoni si bloccano a vicenda.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Nessuno dei due re può passare.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Una partita che nessuno vince. Si ha per stallo, per scacco perpetuo o altra ripetizione, per gioco pari, per materiale insufficiente o per la regola delle cinquanta mosse.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Due re soli non possono mai toccarsi, e tanto meno darsi matto.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Anche chi ha forze sufficienti può non saperle usare. Con le vecchie regole la parte più debole poteva esigere il matto entro cinquanta mosse. Oggi entrambi possono richiedere la patta dopo cinquanta mosse senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Un matto in quattro mosse con donna e alfiere, che si tenta spesso contro i principianti.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>Secondo la vecchia tavola dei matti, la donna batte una torre, due alfieri, o alfiere e cavallo. Due alfieri battono un cavallo e, con l’aiuto di un cavallo, una torre, anche se possono servire più di cinquanta mosse. Puoi giocarli tutti nella pagina Impara.</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Di regola una torre non batte un alfiere o un cavallo. La vecchia tavola dà per vinti altri tre finali che i computer hanno dimostrato per lo più patti: donna contro due cavalli, due alfieri contro uno, e torre e alfiere contro torre.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>Gli scacchi dei persiani e degli arabi. Il firzan muove di una casa in diagonale, e l’elefante ne salta due. Si vince per matto, per stallo o lasciando spoglio il re avversario.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Come si gioca a shatranj</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>La nuova donna</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Una partita di Greco</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>La difesa di Philidor con la torre</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>Il re, la torre e il cavallo muovono come oggi. Non c’è l’arrocco, e il pedone avanza di una sola casa. Muovi il pedone da e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>Accanto al re sta il firzan, il suo consigliere. Muove di una casa in diagonale. Portalo in f2, dopo che quel pedone gli ha fatto posto.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Ora il firzan.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>L’elefante salta esattamente due case in diagonale, scavalcando qualsiasi pezzo. Salta da c1 ad a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Un elefante può raggiungere solo otto case di tutta la scacchiera. Nell’elenco delle mosse F sta per il firzan ed E per l’elefante.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>Un pedone che raggiunge l’ultima traversa diventa sempre un firzan. Promuovi il tuo.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Un firzan vale circa due pedoni, perciò la promozione pesa meno che negli scacchi.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>Si vince anche prendendo tutti i pezzi del re avversario, cioè spogliandolo. Fallo adesso.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>Il re spoglio ha perso. Patterebbe solo se potesse prendere subito il tuo ultimo pezzo.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>Nello shatranj chi è in stallo perde. Togli al re l’ultima casa con il firzan.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>Il Nero non ha mosse, e quindi ha perso. Naturalmente si vince anche con il matto.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Lucena pubblicò quest’idea nel 1497, per mostrare di che cosa era capace la nuova donna. Comincia con uno scacco di cavallo.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Muovi il cavallo in modo che dia scacco insieme alla donna.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Ora sacrifica la donna.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Dai matto.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>Questo è il matto affogato. Nessun firzan ci sarebbe riuscito.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Greco, del regno di Napoli, trascrisse questa partita verso il 1620. Prendi il pedone, anche se così apri la diagonale verso la tua torre.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Dai scacco con la donna.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Prendi quel pedone con il tuo.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Lascia la donna dov’è, e prendi in h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Gli italiani di allora sacrificavano materiale senza esitare per attaccare il re.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Philidor mostrò come pattare questo finale. Metti la torre in h6, così il re bianco non può avanzare.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>Il pedone è avanzato, e non ripara più il suo re. Porta la torre in fondo alla scacchiera.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>Il Bianco minaccia matto. Dai scacco da dietro.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>Il re non può sottrarsi agli scacchi, perciò la partita è patta.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The aim of the game</source>
        <translation>Lo scopo del gioco</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Le regole</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>La scacchiera</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Come muovono i pezzi</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>Quanto valgono i pezzi</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>Scacco e matto</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>L’arrocco</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>La presa en passant</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>La promozione</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>La patta</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Una partita dall’inizio alla fine</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>La tua prima partita</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>La mossa è sicura?</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>Il matto del barbiere</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Occupa il centro</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Sviluppa presto</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Arrocca in tempo</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Guadagna tempo</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Chiediti qual è la minaccia</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Attenzione alle esche</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Attacca con tutte le forze</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La forchetta</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tattica</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>L’inchiodatura</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>L’infilata</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>L’attacco di scoperta</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>Lo scacco doppio</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Elimina il difensore</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Devia il difensore</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Attira il re su una brutta casa</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Intrappola un pezzo</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>La mossa intermedia</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>La donna sostenuta</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Quadri di matto</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>Il matto del corridoio</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>Il matto affogato</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>Il matto arabo</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>Il matto di Anastasia</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>Il matto di Boden</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>Il matto con due torri</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>Il matto con la donna</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>Il matto con una torre</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>Il quadrato del pedone</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Finali semplici</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>L’opposizione</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Il pedone passato</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Taglia fuori il re</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Due aperture per cominciare</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Aperture e vecchi gambetti</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>Il gambetto di donna</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>Il gambetto d’alfiere</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>Il gambetto Muzio</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>Il gambetto Salvio</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>Il gambetto Cochrane</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Due giocatori, il Bianco e il Nero, muovono a turno, e ognuno cerca di intrappolare il re dell’altro. Tu hai il Bianco. Trascina la torre lungo la freccia, oppure fai clic sulla torre e poi sulla casa indicata dalla freccia.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>La tua torre attacca il re nero, che non ha scampo. Questo si chiama scacco matto, o semplicemente matto. Hai vinto.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>La donna è il tuo pezzo più forte. Muovila lungo la freccia per intrappolare il re nero.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Di nuovo scacco matto. Il re è attaccato, e lo è anche ogni casa in cui potrebbe andare. Il matto chiude subito la partita, per quanti pezzi restino.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Ora prova senza freccia. Intrappola il re nero con la torre, come hai fatto la prima volta.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>È scacco matto. Le prossime lezioni ti mostrano la scacchiera e come muove ogni pezzo.</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>Le otto colonne corrono in verticale, con le lettere da a ad h, e le otto traverse in orizzontale, numerate dal lato del Bianco. Così ogni casa ha un nome. Comincia sempre il Bianco: muovi il pedone da e2 a e4, trascinandolo o con due clic.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>Il Nero ha risposto da e7 a e5. Ora porta il cavallo da g1 a f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>Questa volta trova tu le case. Muovi l’alfiere da f1 a c4.</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Una mossa si scrive con la lettera del pezzo e la casa di arrivo: questa è Ac4. Il cavallo è C, e il pedone non ha lettera.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>La scacchiera si dispone con una casa chiara alla destra di ogni giocatore, e ogni donna parte da una casa del proprio colore. Riporta a casa la donna bianca, accanto al re.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>Le donne si fronteggiano sulla colonna d, e i re sulla colonna e. Per questo una metà della scacchiera si chiama ala di donna, e l’altra ala di re.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>Ora ricava tu le case. Porta sulla quarta traversa il pedone davanti alla tua donna.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Porta sulla colonna c il cavallo dell’ala di donna.</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Porta sulla colonna f l’alfiere dell’ala di donna.</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Hai mosso in d4, c3 e f4. Il nome di una casa indica sempre prima la colonna, poi la traversa.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>La torre muove di quante case vuole lungo una traversa o una colonna. Prende un pezzo avversario andando sulla sua casa. Prendi i tre pedoni in tre mosse; il Nero non muoverà.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Ora lungo la traversa.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>E di nuovo giù per la colonna.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>Sulla scacchiera vuota una torre ha quattordici mosse, ovunque si trovi.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>L’alfiere muove di quante case vuole lungo una diagonale. Prendi i tre pedoni in tre mosse.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>Per il prossimo basta un passo.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Ora la grande diagonale.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>Non ha mai lasciato le case scure, e non potrà mai farlo. Ogni giocatore parte con un alfiere per colore.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>La donna muove come una torre o come un alfiere. Prendi i tre pedoni in tre mosse.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Ora va bene l’uno o l’altro pedone.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Ancora uno.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>La donna è di gran lunga il pezzo più forte.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>Il cavallo salta due case in una direzione e una di lato, scavalcando ciò che c’è in mezzo. Usalo per prendere i tre pedoni.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Due in su, e una di lato.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Due di lato, e una in su.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>Ogni salto lo porta su una casa dell’altro colore.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>Il re muove di una casa in ogni direzione, ma mai su una casa attaccata dall’avversario. Prendi i due pedoni in tre mosse.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>L’altro pedone attacca le due case segnate. Mettiti davanti a lui.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Ora prendilo.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>Il re è lento, ma uscite di scena le donne è un utile combattente.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>Il pedone avanza dritto, e non torna mai indietro. Alla prima mossa può avanzare di due case. Fallo adesso.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>Si può fare anche così, ma prova il doppio passo.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>D’ora in poi avanza di una casa alla volta. Spingilo ancora.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>Il pedone prende in un altro modo: di una casa in diagonale in avanti. Prendi il pedone nero.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Un pezzo che sta proprio davanti a un pedone lo blocca, e non può esserne preso.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Prendi i tre pedoni in tre mosse. Ogni volta, uno solo dei tuoi pezzi può prendere un pedone. Il Nero non muoverà.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>Quale pezzo può prendere un pedone adesso?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Resta un pedone.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Ogni mossa ha aperto una linea al pezzo successivo. Solo il cavallo può scavalcare un pezzo sul suo cammino.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Conta uno per il pedone, tre per il cavallo o l’alfiere, cinque per la torre e nove per la donna. Il tuo cavallo può prendere tre pezzi diversi. Prendi quello che vale di più.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>La torre vale cinque, ma puoi guadagnare di più.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>Il pedone vale solo uno.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Nove punti. Il re non ha prezzo, perché non si può mai cedere.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Prima di prendere, controlla se il pezzo è difeso. La tua donna attacca una torre e un cavallo. Quale può prendere senza rischi?</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>Il pedone riprenderebbe, e avresti dato nove per cinque.</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Tre punti gratis. Un pezzo che si può guadagnare così si dice in presa.</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Conviene prendere anche un pezzo difeso, se vale più di quello che dai in cambio. Trova una cattura del genere.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Hai dato tre e preso cinque. Ottenere una torre per un alfiere o un cavallo si dice guadagnare la qualità.</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Come combattente il re vale circa quattro, poco più di un cavallo. Quando restano pochi pezzi, usalo. Avviati verso il pedone nero, passando per c4.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Attacca il pedone.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Prendilo.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Ora il tuo pedone è libero di correre, e il re nero arriva tardi.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>La tua donna ha tre catture. Scegli quella che guadagna di più.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Così guadagni un punto, ma puoi guadagnare di più.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>L’alfiere non era difeso, quindi hai guadagnato tre punti gratis.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Un re attaccato è sotto scacco. Dai scacco con la torre.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Scacco. Il Nero deve pararlo subito, e i modi sono soltanto tre.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>Il primo modo è muovere il re. Trova l’unica casa in cui è al sicuro.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>Non poteva andare in e2, anch’essa attaccata dalla torre.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>Il secondo modo è coprire: mettere un pezzo tra il re e l’attaccante.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>Così pari lo scacco, ma la torre prenderebbe l’alfiere gratis. Copri su una casa difesa dal tuo re.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Ora l’alfiere è inchiodato. Non può muovere, perché la torre attaccherebbe il re.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>Il terzo modo è prendere il pezzo che dà scacco.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Quando nessuno dei tre modi è possibile, è scacco matto, e la partita è finita.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Dai scacco matto in una mossa. Ti aiuteranno gli stessi pedoni del Nero.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>Il re non può muovere, non si può interporre nulla e la torre non si può prendere.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Ogni mossa del cavallo scopre uno scacco della torre. Se dà scacco anche il cavallo, è uno scacco doppio, che si para solo muovendo il re. Matto in una.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>Si potrebbe prendere il cavallo, o coprire lo scacco della torre, ma non le due cose in una mossa.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Una volta per partita il re può fare due passi verso una torre, che gli salta dall’altro lato. Nessuno dei due deve essersi già mosso, e le case tra loro devono essere vuote. Porta il re in g1.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Una sola mossa ha messo al riparo il re e portato la torre verso il centro. Arrocca per tempo.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Ora arrocca sull’ala di donna. Il re fa sempre due soli passi.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Quella è l’ala di re. Vai dall’altra parte.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>La torre ha percorso tre case, e si trova sulla colonna di donna.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>Il re non può arroccare se è sotto scacco, se ci finisce o se attraversa una casa attaccata. Arrocca dal lato in cui puoi ancora farlo.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>L’alfiere attacca f1, che dall’altro lato il re avrebbe dovuto attraversare.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Ora hai il Nero. Il re e le torri non si sono mossi. Arrocca dal lato in cui le regole lo permettono.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>La torre bianca attacca d8, perciò il tuo re non poteva attraversare quella casa per arroccare sull’ala di donna.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Spingi il pedone sulla quinta traversa, dove controllerà d6.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>Il Nero ha cercato di sgusciare via con il doppio passo. Puoi prendere il pedone come se fosse avanzato di una sola casa. È la presa en passant, «al passaggio».</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>È l’unica cattura in cui il tuo pezzo non finisce sulla casa del pezzo che prende.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>Il diritto dura una sola mossa. Il pedone in d5 è lì già da un po’, ed è al sicuro. Porta il re in e2, e aspetta.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Ora accanto al tuo ci sono due pedoni. Prendi quello che puoi prendere.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Se prima avessi giocato un’altra mossa, l’occasione sarebbe svanita.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Ora hai il Nero. Il pedone bianco ha appena fatto il doppio passo. Catturalo.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>L’hai preso en passant, sulla casa che aveva attraversato. Solo un pedone può prendere in questo modo.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>Un pedone che raggiunge l’ultima traversa diventa donna, torre, alfiere o cavallo, a tua scelta. Spingilo.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>Il re arriva tardi. Prosegui, e scegli una donna.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Puoi farlo anche se la tua prima donna è ancora sulla scacchiera.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>La donna è quasi sempre la scelta migliore. Qui un altro pezzo guadagna la donna nera.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Così avete una donna ciascuno. Quale pezzo attaccherebbe sia c7 sia g7?</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>Era una forchetta. Incassa il premio.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>Il cavallo ha l’unico tipo di mossa che manca alla donna.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>Chi non è sotto scacco e non ha mosse legali è in stallo, e la partita è patta. Fai attenzione, e dai matto in una.</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>Stallo! Il re non ha mosse, ma non è sotto scacco.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>Con la donna in c7 sarebbe stato stallo.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Stai perdendo, ma il tuo re non ha mosse. Costringi il Nero a prenderti la torre.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Stallo, e mezzo punto salvato.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>La partita è patta anche quando nessuno dei due ha abbastanza pezzi per dare matto. Lasciane troppo pochi al Nero.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Un re con un solo alfiere, o con un solo cavallo, non può mai dare matto al re solo.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Quando una posizione si presenta per la terza volta, ciascuno può richiedere la patta. Il Nero minaccia matto, quindi continua a dare scacco. Comincia in e8.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>Di nuovo indietro.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>Questa è la seconda volta. Fai un altro giro.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>E indietro.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>È la terza volta: patta per scacco perpetuo. La patta si può anche concordare, o richiedere dopo cinquanta mosse per parte senza catture né mosse di pedone.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>Hai il Nero, in grave svantaggio. Trova la mossa che forza la patta.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>Il Bianco ha dovuto prendere la donna. Non hai mosse legali e non sei sotto scacco, quindi è stallo.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Ora giocherai una partita intera. Comincia con il pedone in e4. Prende spazio al centro, e apre le linee alla donna e a un alfiere.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Porta il cavallo in f3, dove attacca il pedone nero.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>Il Nero ha difeso il pedone. Porta l’alfiere in c4, liberando la strada per l’arrocco.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Arrocca, così il re è al sicuro prima che si cambino dei pedoni.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>Hai due pezzi sviluppati e il re al sicuro. L’ultima mossa del Nero non ha sviluppato nulla, quindi sei in vantaggio.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>La partita continua. Vuoi un secondo pedone al centro, in d4. Preparalo con il pedone in c3.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Ora spingi il pedone in d4. Attacca l’alfiere e un pedone.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>Il Nero ha preso un pedone. Riprendi con il pedone c3, per mantenere due pedoni al centro.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>L’alfiere ha dovuto spostarsi. Spingi il pedone in e5, e fai muovere anche il cavallo.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>Il cavallo è tornato a casa. Metti in gioco un altro pezzo, con il cavallo in c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>Hai tre pezzi sviluppati, e i tuoi pedoni hanno respinto i pezzi neri.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>Il Nero ha preso il tuo pedone in d4, che però era difeso due volte. Prendi il cavallo con il tuo cavallo, che vale meno della donna.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>Il Nero ha ripreso, e nulla difende l’alfiere. Prendilo con la donna.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Hai guadagnato un pezzo per un pedone. Ora porta la donna in g4, per attaccare il pedone in g7.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Prendi il pedone in h6 con l’alfiere. Il pedone nero non può riprendere, perché la tua donna attaccherebbe il re.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>Il Nero attacca la tua donna, ma non ha visto la minaccia. Donna e alfiere attaccano entrambi g7. Dai matto.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Hai vinto. Hai sviluppato i pezzi, arroccato, preso ciò che era indifeso, e poi attaccato il re con due pezzi.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Prima di ogni mossa, chiediti se il tuo pezzo può essere preso sulla nuova casa. Due tuoi pezzi possono prendere il pedone in d4. Scegli quello che può farlo senza rischi.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>Il cavallo ti prenderebbe la donna, e in cambio avresti solo un cavallo.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Se il Nero ti prende il cavallo, la donna riprende. Cavallo per cavallo è un cambio alla pari.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>Dopo ogni mossa dell’avversario, chiediti se un tuo pezzo è attaccato. Ora uno lo è. Portalo su una casa sicura.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>Il pedone in h6 riprenderebbe, e avresti dato un alfiere per due pedoni al massimo.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>Il pedone in g5 ti prenderebbe l’alfiere.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>Il pedone attaccava il tuo alfiere, e g3 era la sua unica casa sicura.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Ora hai il Nero. Anche l’avversario fa mosse imprudenti. Guarda che cosa è attaccato da entrambe le parti, e trova la mossa migliore.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>L’alfiere ti prenderebbe la donna.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>L’alfiere attaccava la tua donna, ma nulla lo difendeva. Prima di ogni mossa cerca i pezzi attaccati e quelli indifesi.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>All’inizio solo il re difende f7, e la più vecchia delle trappole mira proprio lì. Apri con il pedone di re, di due case.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Punta l’alfiere di re su f7.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Porta la donna in h5, dove attacca anche lei f7.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>Il Nero attacca la donna, e non ne ha visto la minaccia. Dai matto.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>L’alfiere difende la donna, quindi il re non può prenderla. Funziona solo contro un avversario distratto, come vedrai ora.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Ora hai il Nero. Il Bianco minaccia matto in f7, e anche il pedone in e5. Difendi entrambi con una mossa.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Così li difendi entrambi. La donna lo farebbe anche da e7, lasciando f6 al cavallo.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>La donna darebbe matto in f7.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>Così pari il matto, ma la donna prenderebbe in e5 con scacco, e poi la torre.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Ora sviluppa un pezzo attaccando la donna.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>Il Bianco deve spendere una mossa per la donna, mentre tu porti avanti il tuo gioco.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Qui la donna è uscita per prima. Attacca e5. Difendi il pedone con un cavallo.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>La donna prenderebbe in e5 con scacco, e poi la torre.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Ora c’è una minaccia di matto. Sbarra la strada alla donna con un pedone.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>Il Bianco ci riprova, sulla colonna. Chiudila sviluppando un pezzo.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>Hai due pezzi sviluppati, e la donna bianca occupa la casa migliore del suo cavallo. Uscire presto con la donna di solito fa perdere tempo.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>Le quattro case segnate sono il centro. Da lì un pezzo raggiunge in fretta entrambe le ali. Metti al centro il pedone di re.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>Il Nero ha mosso un pedone sul bordo. Metti al centro un secondo pedone.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Ora sviluppa il cavallo di re, sulla casa da cui controlla d4 ed e5.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>Un cavallo sul bordo ha poche mosse, e non controlla nessuna casa del centro.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>I tuoi pedoni controllano quattro case nella metà campo del Nero, ed entrambi gli alfieri possono uscire.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Ora hai il Nero. Prenditi la tua parte di centro, con il pedone di re.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>Il Bianco attacca il tuo pedone. Difendilo con un cavallo.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Così togli la casa migliore al cavallo di re, e apri una linea verso il tuo re.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Sviluppa l’altro cavallo, in modo che attacchi e4.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>Sul bordo il cavallo non controlla nessuna casa del centro.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>Insieme, i tuoi cavalli controllano tutte e quattro le case del centro.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>A casa cavalli e alfieri non fanno nulla, quindi sviluppali per primi. Comincia dal cavallo che può attaccare e5.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>La donna verrebbe inseguita. Prima vengono i pezzi leggeri.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>Il Nero muove un pedone sul bordo. Porta un alfiere in c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Così guadagni il pedone che il Nero ha dimenticato di difendere.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Un’altra mossa di pedone. Il tuo cavallo è fuori, quindi può prendere qualcosa.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Due pezzi sviluppati contro nessuno, un pedone in più, e f7 è attaccata due volte.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>La colonna e sta per aprirsi, e ci sono sopra entrambi i re. Metti al sicuro il tuo.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>Il Nero prende un pedone, e non ha arroccato. Metti una torre sulla colonna aperta.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>Il cavallo è inchiodato sul re. Il Nero deve giocare con molta cautela, e restituire i pedoni.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>A volte l’arrocco deve aspettare. Guarda l’ultima mossa del Nero, e fai ciò che è più urgente.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>Il pedone ti prenderebbe l’alfiere.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>L’alfiere è salvo, e alla prossima mossa puoi arroccare. Di rado conviene rimandare oltre.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Ora hai il Nero. Preparati ad arroccare alla prossima mossa, lasciando il pedone d libero di avanzare.</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Metti al sicuro il re.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Il tuo re è al sicuro dopo sole cinque mosse, e la torre può venire al centro.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>L’alfiere bloccherebbe il tuo pedone d.</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>Il Bianco coprirebbe lo scacco con un pedone, e il tuo alfiere dovrebbe muovere di nuovo.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>Una mossa che crea una minaccia esige una risposta, quindi non ti costa tempo. Sviluppa un pezzo attaccando la donna.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>Hai un pezzo sviluppato e tocca a te, mentre i pezzi neri sono tutti a casa. A guadagnare tempo è chi attacca.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Ora hai il Nero. Guadagna un tempo allo stesso modo.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Così attacchi la donna, ma non sviluppi nessun pezzo.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>La donna ha mosso due volte, e tu non hai perso nemmeno un tempo.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Prima di ogni mossa, chiediti perché l’avversario ha fatto la sua. Il Bianco ha appena mosso il cavallo per la seconda volta. Trova la minaccia, e sbarra la strada all’alfiere.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>Il cavallo prenderebbe in f7, con forchetta a donna e torre.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Così sviluppi un pezzo, ma f7 è attaccata due volte e difesa una sola.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>Il cavallo e l’alfiere puntavano entrambi f7. Ora lo fa solo il cavallo.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>Il Nero ha lasciato indifeso il pedone in e5. Prima di prenderlo, chiediti perché. Cambia invece i cavalli.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>Quella è l’esca. La donna andrebbe in g5, attaccando sia il cavallo sia g2.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>Anche l’arrocco ignora l’esca.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>Dopo la cattura in e5, la donna in g5 avrebbe ribaltato la partita.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>Stavolta è il Nero ad aver abboccato, e l’esca era la tua donna. Potresti prendere l’alfiere, ma cerca su tutta la scacchiera una mossa migliore.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Così ottieni solo un alfiere per la donna.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Dai matto.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Quando hai trovato una mossa, guarda ancora se ce n’è una migliore.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>Il pedone in f7 sembra debole, ma hai sviluppato solo due pezzi. Un attacco con metà delle forze a casa non dura. Sviluppa l’altro cavallo.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>L’arrocco avvicina una torre, e va altrettanto bene.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>Il re prenderebbe, e resteresti senza pezzi per attaccare.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>La donna prenderebbe il cavallo.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>L’attacco può aspettare che gli altri pezzi siano pronti.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Ecco Morphy all’opera di Parigi, nel 1858. Uno dei suoi pezzi non partecipa ancora. Portalo all’attacco.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Ora è tutto pronto. Prendi in d7 con l’alfiere.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Sacrifica la donna, per deviare il cavallo.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>Il matto lo dà l’ultimo pezzo arrivato. La torre e l’alfiere del Nero non si sono mai mossi.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>La forchetta è l’attacco di un pezzo a due pezzi insieme. Porta il cavallo in e7, dove attacca il re e la torre.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>Il re ha dovuto muovere. Prendi la torre.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>Il Nero ha avuto il tempo di salvare un solo pezzo. La forchetta con scacco è la più difficile da parare.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Anche un pedone può dare forchetta. Attacca con una mossa entrambi i pezzi segnati.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>L’alfiere si è spostato. Prendi l’altro pezzo.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Hai guadagnato un cavallo per un pedone.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Ora hai il Nero. Guadagna un pezzo con una forchetta.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Così dai scacco, ma non attacchi nient’altro.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Prendi il pezzo.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>La torre non era difesa. Cerca gli scacchi che attaccano anche un pezzo indifeso.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Un pezzo è inchiodato quando, muovendo, esporrebbe un pezzo di maggior valore alle sue spalle. Inchioda la donna sul re, con la torre in e1.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>La donna non poteva lasciare la colonna, perciò ha preso la torre. Riprendi.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Hai guadagnato una donna per una torre. L’inchiodatura ha funzionato perché il tuo re difendeva la torre.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>Il cavallo nero è inchiodato, ma un pedone lo difende. Non può muovere, quindi attaccalo ancora con qualcosa che valga meno.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>Il pedone riprenderebbe, e avresti dato una torre per un cavallo.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>Il re ha lasciato la colonna. Prendi il cavallo prima che muova.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Hai guadagnato un cavallo per un pedone al massimo. Quando un pezzo è inchiodato, cerca di attaccarlo ancora.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Ora hai il Nero. Guadagna la donna.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Così attacchi la donna, che però è libera di spostarsi.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Riprendi.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>La donna era inchiodata sul re, e in cambio ha potuto avere solo un alfiere.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>L’infilata attacca un pezzo di valore, che deve muovere ed esporre il pezzo alle sue spalle. Dai scacco con la torre in e1.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>Il re ha lasciato la colonna. Prendi il pezzo che gli stava dietro.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>Nell’inchiodatura il pezzo di maggior valore sta dietro. Nell’infilata sta davanti.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Ora hai il Nero. Il re e la torre del Bianco sono sulla stessa diagonale. Infilali.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Prendi la torre.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Alfieri, torri e donne possono tutti infilare, perché attaccano lungo una linea.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>Hai di nuovo il Bianco. Guadagna la torre.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>Re e torre erano sulla stessa traversa, e il re era troppo lontano per difendere la torre.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Quando un pezzo muove e scopre l’attacco di un altro, è un attacco di scoperta. Prendi in h7 con scacco, scoprendo la torre.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>Il Nero ha dovuto parare lo scacco. Prendi la donna.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Una mossa ha creato due attacchi, e hai guadagnato una donna e un pedone per un alfiere.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Ogni mossa del tuo cavallo in e5 scopre uno scacco. Trova una casa da cui attacchi la donna nera, e dove il re non possa prenderlo.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>Il re prenderebbe il cavallo, sottraendosi insieme allo scacco.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>Il Nero ha coperto lo scacco. Prendi la donna.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>Era uno scacco di scoperta. Due pedoni e un cavallo attaccavano il tuo cavallo in c6, ma il Nero non ha avuto il tempo di prenderlo.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>La donna prenderebbe il cavallo, e sfuggirebbe al tuo alfiere.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Prendi la donna.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>Il cavallo ha dato scacco e scoperto l’alfiere, perciò il Bianco non ha avuto il tempo di salvare la donna.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>Nello scacco doppio due pezzi danno scacco insieme, quindi il re deve muovere. Metti il cavallo in d6, anche se l’alfiere controlla quella casa.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Dà scacco solo la torre, e la donna potrebbe coprire.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Prendere il cavallo non avrebbe parato lo scacco della torre. Ora prendi la donna.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>Uno scacco doppio non si può coprire, e prendere uno degli attaccanti non basta. Il re deve sempre muovere.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Réti raggiunse questa posizione contro Tartakower nel 1910. Sacrifica la donna in d8, per portare il re sulla colonna della tua torre.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Ora dai uno scacco doppio che controlli anche e7.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>Anche questo è uno scacco doppio, ma il re fuggirebbe in e7 o e8.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Dai matto con l’alfiere.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>Il Nero avrebbe potuto prendere l’alfiere in g5 con due pezzi, se non fosse stato uno scacco doppio.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Ora hai il Nero. Dai matto in una mossa.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>Il Bianco potrebbe coprire uno dei due scacchi, ma non entrambi, e il re non ha case sicure.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>La tua torre attacca l’alfiere nero, difeso solo dal cavallo. Prendi prima il difensore.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>Il cavallo riprenderebbe, e avresti dato una torre per un alfiere.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Ora nulla difende l’alfiere. Prendilo.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Hai dato un pezzo e ne hai presi due. Quando un pezzo ha un solo difensore, guarda se puoi prendere quel difensore.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Ora hai il Nero. Un solo pezzo bianco impedisce il matto. Trovalo, e dai matto in due mosse.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>Il cavallo ti prenderebbe la donna.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>Il cavallo difendeva h2. L’hai preso con scacco, perciò il Bianco non ha avuto il tempo di trovare un’altra difesa.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>Un difensore che non si può prendere a volte si può allontanare con la forza. È la deviazione. Solo il re difende la donna nera, quindi dai scacco in h8.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>Il re riprenderebbe, e avresti solo cambiato le donne.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>Il re ha dovuto prendere la torre. Ora prendi la donna.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Hai guadagnato una donna per una torre.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Ora hai il Nero. Trova il pezzo che difende la donna bianca, e costringilo ad allontanarsi.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>La torre riprenderebbe, e avresti solo cambiato le donne.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>La torre bianca doveva difendere sia la donna sia la prima traversa, e non poteva fare entrambe le cose.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>Puoi sacrificare un pezzo per attirarne uno avversario su una brutta casa. È l’adescamento. Dai scacco in h8, dove il re deve prendere la torre.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Ora il tuo cavallo ha una forchetta.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>Con il re in g8 la forchetta non c’era. Hai dato una torre, e guadagnato una donna e un pedone.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Ora hai il Nero. Dai matto in tre mosse, con uno scacco a ogni mossa.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Porta all’attacco un altro pezzo.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>La donna bianca coprirebbe lo scacco, e per il matto servirebbe una mossa in più.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>La torre ha attirato il re sulla colonna aperta, così la tua donna ha potuto arrivarci con scacco.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Un pezzo senza mosse sicure è in trappola. L’alfiere nero ha appena preso un pedone in a2. Chiudigli l’uscita, con il pedone in b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Ora attacca l’alfiere con il re.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>L’alfiere non poteva scappare, perciò ha preso un pedone. Prendilo con il re.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Prima di prendere un pedone vicino a un angolo, assicurati che il tuo pezzo possa uscirne.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>Un cavallo sul bordo ha poche case. Guarda quali controlli, poi attaccalo con un pedone.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>Il Nero ha difeso il cavallo, che però vale più di un pedone. Prendilo.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>I tuoi pedoni e un alfiere controllavano ogni casa raggiungibile dal cavallo. Hai guadagnato un cavallo per un pedone.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Ora hai il Nero. Un pezzo bianco è a corto di case. Attacca prima la donna, per guadagnare il tempo di intrappolarlo.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Ora intrappola il pezzo.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>L’alfiere non può superare i tuoi pedoni, e i suoi gli chiudono la ritirata. Il Bianco lo perderà per un pedone o due.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>Il Nero ti ha appena preso la donna. Prima di riprendere, cerca uno scacco che guadagni qualcosa. È una mossa intermedia. Prendi prima l’alfiere.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Così completi solo il cambio delle donne, e il Nero salverebbe l’alfiere.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>Il Nero non ha avuto il tempo di salvare la donna. Prendila ora.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>Le donne sono state cambiate, e in più hai guadagnato un alfiere.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Ora hai il Nero, e il Bianco ti ha appena preso la donna. Trova qualcosa di meglio che riprendere subito.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>Così ottieni solo due pezzi per la donna e un pedone.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Solo la donna poteva coprire lo scacco. Prendila.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Funziona anche così. La donna bianca è inchiodata, quindi la guadagnerai comunque per il tuo alfiere.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Ora riprendi il pezzo che ti ha preso la donna.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>Hai un cavallo per un pedone. Prima di riprendere, guarda sempre quali scacchi hai.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Una donna proprio davanti a un re sul bordo attacca tutte le sue case. Un altro pezzo deve difenderla. Dai matto in d7.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Il tuo re difende la donna, quindi il re nero non può prenderla.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>Il sostegno può darlo qualsiasi pezzo. Il tuo pedone controlla g7. Porta la donna su una casa da cui possa arrivarci.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>Il Nero non ha fatto in tempo a difendere g7. Dai matto.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Un pedone vicino al re avversario è spesso tutto l’aiuto che serve alla donna.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>Il cavallo difende la donna, e la torre e il pedone del Bianco chiudono la fuga al loro re.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Un re dietro tre pedoni mai mossi non può lasciare la sua traversa. Se nulla la difende, una torre o una donna può dare matto lì. Fallo adesso.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Il tuo re non rischia questo matto, perché un pedone si è mosso e ha lasciato libera h2.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Qui una torre difende l’ultima traversa. Attacchi e8 due volte, e il Nero la difende una sola. Dai matto in due mosse.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>La tua prima torre è stata presa, ma la seconda ha preso l’unico difensore.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Ora hai il Nero. Dai matto in due mosse.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Quando il matto è certo, conviene sacrificare anche la donna.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>Tutte le case intorno al re nero sono occupate dai suoi pezzi. Lo scacco di cavallo non si può coprire, quindi dai scacco in f7.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>È un matto affogato. Solo un cavallo può darlo.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Qui g8 è ancora libera, ma puoi costringere il Nero a occuparla. Comincia con lo scacco di cavallo in f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Ora dai uno scacco doppio, con il cavallo e la donna.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>In f8 il re avrebbe preso matto dalla donna. Sacrifica la donna in g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Il tuo cavallo controllava g8, quindi poteva prendere solo la torre. Dai matto.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Ricorda l’ordine: scacco, scacco doppio, sacrificio di donna e matto di cavallo.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>Il re ha ancora una casa libera in g1.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Hai costretto la torre a occupare l’ultima casa libera del re.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Torre e cavallo possono dare matto a un re nell’angolo. Il tuo cavallo controlla sia h7 sia g8. Metti la torre in h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>È il matto arabo. Il cavallo difende la torre e controlla g8, mentre la torre controlla g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>La torre può dare matto anche in g8. Il Nero difende quella casa una volta. Dai matto in due mosse.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Così prendi la torre, ma non è scacco.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>Anche qui la torre sta accanto al re, e il cavallo la difende.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>Il cavallo ha spinto il re nell’angolo, e poi ha difeso la torre.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Il tuo cavallo controlla g8 e g6, e in g7 c’è un pedone nero. Il re non può lasciare la colonna h, quindi dai scacco su quella colonna.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>È il matto di Anastasia. Il cavallo tiene il re sul bordo, e lì la torre lo attacca.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>Lo stesso matto si può forzare contro un re arroccato. Prima metti il cavallo al suo posto, con scacco.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Un pedone chiude la colonna h. Sacrifica la donna per aprirla.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Ogni mossa era uno scacco, perciò il Nero non ha avuto il tempo di difendersi.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>La donna ha aperto la colonna alla torre, e il cavallo controlla g1 e g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Due alfieri possono dare matto a un re arroccato sull’ala di donna. Uno controlla già c7 e b8. Dai scacco con l’altro.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>È il matto di Boden. Le due diagonali si incrociano, e la torre e il cavallo del Nero occupano le altre case.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Qui il pedone in b7 chiude la diagonale. Sacrifica la donna per farlo spostare.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>Il Nero ha dovuto prendere la donna, e così ha aperto la diagonale al tuo alfiere.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Un alfiere dà scacco, e l’altro controlla c2 e b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Due torri possono dare matto senza l’aiuto del re. Una controlla una traversa, e l’altra dà scacco sulla successiva. Dai scacco in b6.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>Il re ha dovuto arretrare. Lascia quella torre a controllare la sesta traversa, e dai scacco sulla settima con l’altra.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>Il re è sul bordo. Dai matto.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>Le torri si alternano, e a ogni scacco il re perde una traversa. Questo metodo si chiama scaletta.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>Il re attacca una delle tue torri. Portala lungo la sua traversa dall’altra parte della scacchiera.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>Il re prenderebbe la torre in b6.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Ora il re controlla a7. Porta l’altra torre in g5, così le torri sono su colonne diverse.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>Sulla stessa colonna, una torre intralcerebbe l’altra.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Dai scacco sulla settima traversa, tenendo sotto controllo la sesta.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>Una torre è forte da lontano quanto da vicino, e lì il re non può attaccarla.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Così lasci la terza traversa, e il re fuggirebbe verso il centro.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Una torre controlla la seconda traversa, e l’altra dà scacco sulla prima.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Prima spingi il re in un angolo. Non servono scacchi: tieni la donna a un salto di cavallo da lui. Comincia in e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>Il re è andato di una casa in alto a destra. Fai la stessa mossa con la donna.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Copia di nuovo la mossa del re.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>Il re è nell’angolo, quindi smetti di copiare. Con la donna in g6 sarebbe stallo.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Lascia al re nero le sue due case, e porta in aiuto il tuo re. Muovilo in e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Porta il re in f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Il tuo re controlla g7. Dai matto.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Spingi il re sul bordo, lasciagli una mossa, avvicina il tuo re e poi dai matto.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Ora hai il Nero. Dai matto in due mosse, e attenzione allo stallo.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>La donna non poteva dare matto da sola. Le serviva l’aiuto del tuo re.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>La torre ha bisogno dell’aiuto del suo re. Quando i re si fronteggiano così, uno scacco di lato respinge il re avversario. Dai scacco in a7.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>La torre tiene il re sul bordo. Porta il tuo re in e6, a un salto di cavallo da lui.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>Il Nero evita di mettersi di fronte al tuo re. Seguilo, in f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Seguilo ancora, in g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Ora i re si fronteggiano. Dai matto.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Il tuo re controlla le tre case davanti al re nero, e la torre attacca tutta la traversa.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>A volte il tuo re è già a un salto di cavallo, e tocca a te. Fai una mossa d’attesa, con la torre in b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>I re non si fronteggiano, quindi il re nero fuggirebbe in h7.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>Il Nero ha dovuto mettersi di fronte al tuo re o andare nell’angolo. Dai matto.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>La mossa d’attesa lascia la torre sulla sua traversa, e fa muovere l’altro re. Dai scacco solo quando i re si fronteggiano.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>Il re fuggirebbe in a2.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>L’unica mossa del Bianco ha messo i re uno di fronte all’altro, e allora lo scacco era matto.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Immagina un quadrato che va dal pedone all’ultima traversa. Un re può raggiungere il pedone solo se riesce a entrare nel quadrato. Spingi il pedone prima che lo faccia.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>Il re nero entrerebbe nel quadrato, e raggiungerebbe il pedone.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Ora il quadrato è più piccolo, e il re è ancora fuori. Spingi ancora.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Promuovi a donna.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>Il quadrato ti dice chi vince la corsa, senza contare le mosse.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Ora hai il Nero. Entra nel quadrato del pedone.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Entra nel nuovo quadrato.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Fallo ancora.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Controlla la casa in cui il pedone diventerà donna.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>La partita è patta. Muovendo in diagonale, il tuo re si è spostato insieme in verticale e in orizzontale.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>Hai di nuovo il Bianco. Una sola mossa vince la corsa.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Prosegui.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Un pedone che non si è mosso può avanzare di due case, quindi traccia il suo quadrato dalla terza traversa.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Quando i re si fronteggiano con una casa in mezzo, chi ha appena mosso ha l’opposizione. L’altro re deve cedere il passo. Prendi l’opposizione, in e5.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>Il re nero resterebbe davanti al pedone, e sarebbe patta.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>Il Nero si è spostato da un lato. Avanza dall’altro, in f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Riprendi l’opposizione.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Avanza ancora dall’altro lato, in f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Il tuo re controlla le ultime tre case del pedone, che quindi diventerà donna. Fai avanzare prima il re, e poi il pedone.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Ora hai il Nero, e l’opposizione può salvarti. Prendila.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>Il re bianco avanzerebbe in c6, e aprirebbe la strada al suo pedone.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Mantieni l’opposizione.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Mettiti davanti al pedone.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Arretra dritto, per poterti opporre al re bianco da entrambi i lati.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>Il Bianco prenderebbe l’opposizione in e6, e il pedone diventerebbe donna.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Prendi l’opposizione.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Rimettiti davanti al pedone.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Stallo. Ogni altra mossa avrebbe perso il pedone, quindi il Bianco non poteva vincere.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>Hai il Nero, e stavolta il pedone è tuo. Trova l’unica mossa che vince.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>Il Bianco prenderebbe l’opposizione in b2, e sarebbe patta.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>Il re bianco resterebbe davanti al pedone, e sarebbe patta.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>Il Bianco ha ceduto il passo. Porta il re più avanti che puoi.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Hai preso l’opposizione, e poi hai avanzato il re dall’altro lato. Ora può aprire la strada al pedone.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Un pedone è passato quando nessun pedone avversario può bloccarlo o prenderlo lungo il cammino. Due pedoni contro uno possono creare un pedone passato. Spingi in b6.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Il tuo pedone è passato, e il re è fuori dal suo quadrato. Spingilo.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Dove hai più pedoni dell’avversario, cerca di creare un pedone passato.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Quando il re avversario è lontano, puoi sacrificare dei pedoni per crearne uno passato. Comincia da quello di mezzo.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>Il pedone in b7 controlla a6, e così trattiene il tuo pedone a. Offri un altro pedone, per deviarlo.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>Il Nero riprenderebbe, e non avresti nessun pedone passato.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Ora spingi il pedone che nulla può fermare.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Hai dato due pedoni, ma il terzo diventa donna in altre due mosse, molto prima di quelli neri.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Ora hai il Nero. Offri subito un pedone, per averne uno passato che il re bianco non possa raggiungere.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>Il Bianco lo prenderebbe, e il re è abbastanza vicino da raggiungere il tuo pedone f.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Spingi il pedone passato.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Spingilo ancora.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Hai tenuto il pedone più lontano dal re bianco.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Un re non può attraversare una linea controllata da una torre. Il re nero vuole mettersi davanti al tuo pedone. Taglialo fuori, con la torre in e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Ora il tuo re può aiutare il pedone ad avanzare. Portalo in c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>Il re nero non può attraversare la colonna e, quindi la sua torre deve affrontare da sola il tuo re e il pedone.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>Una torre può tagliare fuori il re anche lungo una traversa. Il pedone nero ha bisogno del suo re. Separali, con la torre in g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>Il re nero raggiungerebbe il suo pedone, e per fermarlo dovresti dare la torre.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>Il pedone prosegue da solo. Attaccalo di lato.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Ora mettiti alle sue spalle.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>Il re era troppo lontano per difendere il pedone. Ora puoi dare matto con re e torre.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Ora hai il Nero, e il tuo re è lontano. Trova l’unica mossa che vince.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>Il re bianco verrebbe a difendere il pedone, e sarebbe patta.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>Il pedone prosegue da solo. Attaccalo.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>Il re ti prenderebbe la torre.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Fermalo, e attaccalo allo stesso tempo.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Si vince anche così. La torre andrà in g8, e prenderà il pedone prima che arrivi il re.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Prima hai tagliato fuori il re, e così il pedone è rimasto senza difesa.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Per cominciare bastano due aperture. Per la prima, spingi di due case il pedone di re.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Ora porta il cavallo di re in f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Attacca un pedone e prepara l’arrocco. È ancora uno dei modi migliori di cominciare.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>La seconda è difensiva. Spingi di una casa il pedone di re.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Ora il pedone di donna, di due case.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>E il pedone della colonna c, di due case.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>Il Nero può usare le stesse tre mosse, che prendono allora il nome di difesa francese. Non legarti a una sola apertura.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>Stavolta apri con il pedone di donna, di due case.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Offri il pedone c, per deviare il pedone nero dal centro.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>È il gambetto di donna. Apri all’alfiere la strada per c4, con un passo del pedone di re.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>Il Nero cerca di tenere il pedone in più. Scalzalo con il pedone a.</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Prendi in b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>Ora la grande diagonale è aperta, con una torre in fondo. Mettici la donna.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>Per salvare la torre il Nero deve perdere un pezzo. Il pedone non si può tenere senza danni, quindi con questo gambetto non si rischia nulla.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>Un gambetto dà un pedone all’inizio, per guadagnare tempo o il centro. Apri con il pedone di re.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Offri il pedone f, spingendolo di due case.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>È il gambetto di re. Il pedone nero è stato deviato dal centro. Ora porta l’alfiere di re in c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Questo è il gambetto d’alfiere, e il Bianco invita allo scacco. Spostati in f1.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>Il Nero prenderebbe in g3, e la tua ala di re andrebbe in pezzi.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Non puoi più arroccare, ma la donna nera è un bersaglio. Attaccala con un cavallo.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>La donna deve muovere ancora, e il Bianco prosegue occupando il centro con il pedone d.</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>Il Muzio dà un cavallo intero per l’attacco. Apri con il pedone di re.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Gioca il gambetto di re: il pedone in f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Controlla h4 con un cavallo, contro lo scacco di donna.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>Il Nero si tiene il pedone. Punta l’alfiere su f7.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Il tuo cavallo è attaccato. Lascialo lì, e arrocca.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>È il Muzio. Riprendi con la donna.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Donna, torre e alfiere puntano tutti f7, e il Nero non ha pezzi in gioco. Per sopravvivere gli serve molta attenzione.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>Il Salvio comincia come il Muzio, ma conserva il cavallo. Apri con il pedone di re.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Offri il gambetto di re.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Sviluppa il cavallo di re.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>E l’alfiere, in c4.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>Stavolta salta al centro, e attacca f7 una seconda volta.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>È il Salvio. Il cavallo non controlla più h4, quindi il tuo re deve spostarsi, in f1.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>Il Bianco minaccia di prendere in f7, ma ora è in pericolo anche il re bianco. Il gambetto Cochrane mostra come.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Hai il Nero, contro il Salvio. Non fermarti a difendere f7: dai scacco con la donna.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Ora spingi il pedone f, per scardinare il riparo del re.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>È il gambetto Cochrane dei libri antichi: il Nero lascia andare f7, e attacca. Oggi il nome indica più spesso un sacrificio di cavallo in f7 nella difesa russa.</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>Il re spoglio</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>Il matto di Abu Na’im</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>Il diamante di as-Suli, la via breve</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>Il matto di torre di al-Adli</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>Il matto di Dilaram</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>L’eredità di Dilaram</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>La ruota ad acqua</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>Il diamante di as-Suli</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>Il Bianco spoglia il re in due mosse.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>Il re nero è troppo lontano da a8 per spogliare a sua volta il tuo. L’esempio è moderno, tratto dalla storia di Murray.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>Il Bianco dà matto in tre. Anche il Nero minaccia matto, quindi ogni mossa deve essere uno scacco.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Si sacrificano due pezzi per portare il re dove l’ultimo gli dà matto. Il problema è del IX secolo.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>Il Bianco spoglia il re in quattro mosse. Guadagna il firzan nell’angolo, e tieni il tuo fuori dalla portata del re nero.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Se il re nero fosse in d5, lo stesso compito richiederebbe venti mosse.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>Il Bianco dà matto in cinque. Perfino il firzan ha la sua parte.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Al-Adli scrisse, nel IX secolo, il primo libro sul gioco di cui si abbia notizia.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>Il Bianco dà matto in sei. Secondo il racconto, un principe aveva messo in palio in questa partita la moglie Dilaram, e lei gli gridò di sacrificare le due torri.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>Le due torri sono andate, e Dilaram è salva. Il problema è attribuito ad as-Suli, nel X secolo.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>Il Bianco dà matto in otto. I due cavalli spingono il re attraverso la scacchiera.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>Il salto dell’elefante chiude la caccia. Non sappiamo chi abbia composto questo problema.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>Il Nero dà matto in trentasei. I due cavalli fanno girare il re per la scacchiera, ancora e ancora. Ogni mossa è uno scacco.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>Il re gira come una ruota, mentre i cavalli spazzano via i suoi difensori. Questa versione è stata corretta in tempi moderni.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>Il Bianco spoglia il re in venti mosse. Il tuo re deve raggiungere il firzan nell’angolo, senza che tu perda il tuo.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>As-Suli si vantava che nessuno potesse risolverlo senza che gli fosse mostrato. Ci sono voluti mille anni.</translation>
    </message>
</context>
</TS>
