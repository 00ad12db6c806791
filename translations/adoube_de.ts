<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>New &amp;tab</source>
        <translation>Neuer &amp;Tab</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Meine Partien</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>&amp;Klassiker nachspielen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>D&amp;iagramm speichern…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>Tab s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>Partie als PGN &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Stellung als &amp;FEN kopieren</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>&amp;Diagramm kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>Partie oder Stellung e&amp;infügen</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Kommentar &amp;nach dem Zug</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Kommentar v&amp;or dem Zug</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>Variante &amp;aufwerten</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>Variante a&amp;bwerten</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>Zur Haupt&amp;variante machen</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>Variante &amp;löschen</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Ab diesem &amp;Zug löschen</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Tags…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>Partie zur Datei &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>Partie &amp;löschen</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>Partie nach &amp;oben schieben</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>Partie nach &amp;unten schieben</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>&amp;J&apos;adoube</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>&amp;Matt in fünfzig Zügen verlangen</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Matt verlangen</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Stellung aufbauen…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Revan&amp;che</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Zug zurück</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>&amp;Remis bieten</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>Remis f&amp;ordern</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Aufgeben</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Partien durchsuchen</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Diese &amp;Stellung suchen</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Dieses &amp;Material suchen</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>&amp;Dubletten suchen</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>&amp;Filter aufheben</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>Aufgelistete Partien e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>&amp;Eröffnungsbaum</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>&amp;Referenzdatei wählen…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>&amp;Beste Variante der Engine einfügen</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Partie auswerten</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Engines…</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>&amp;Züge dieser Partie erraten</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Anfang der Partie</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>&amp;Voriger Zug</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>A&amp;utomatisch abspielen</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>&amp;Nächster Zug</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>&amp;Ende der Variante</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Vorige Wahl an einer Verzweigung</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Nächste Wahl an einer Verzweigung</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Vorige Partie</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>Nächste &amp;Partie</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>Brett &amp;drehen</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>Variante &amp;ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Alle Varianten einklappen</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Alle Varianten ausklappen</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Zug eintippen</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>Feld&amp;cursor</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>&amp;Letzten Zug vorlesen</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>&amp;Uhren vorlesen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>Über &amp;Adoube</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Analyse&amp;brett</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Partien und &amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Klassiker</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Gegen den Comp&amp;uter</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Gegen einen &amp;Freund</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Mit &amp;Vorgabe spielen</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>Die &amp;Leiter</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Auf&amp;baufehler melden</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Aufbaufehler</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Nächste Herausfor&amp;derung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Nächster unklarer &amp;Zug im Buch</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>&amp;Stellung vorlesen</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>&amp;Motive dieser Stellung zeigen</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>Gesch&amp;ichte</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Schatrandsch spielen</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Tschaturanga zu viert spielen</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>Zwei Computern zusehen</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Regeln von Schatrandsch und Tschaturanga</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>E&amp;inblicke</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>Was &amp;droht dieser Zug?</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>Die &amp;Schlüsselmomente durchgehen</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Schlüsselmomente</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Gelistete &amp;Partien auswerten…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>Einblicke aus dieser Da&amp;tei</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Einblicke</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>T&amp;raining</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>&amp;Aufgaben lösen</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Lauf auf &amp;Zeit starten</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>Aufgabendatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Ihre Fe&amp;hler üben</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>&amp;Verfehlte Aufgaben üben</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Re&amp;pertoire öffnen…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>&amp;Diese Datei als Repertoire trainieren</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>Wichtige &amp;Endspiele</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Endspieldaten&amp;banken wählen…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>Ihr Fort&amp;schritt</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>Fortschritt e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>Fortschritt &amp;importieren…</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>Die&amp;sen Zug berichtigen</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>&amp;Zwei Züge davor einfügen</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>&amp;Hier ein Diagramm drucken</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Kommentare und Symbole</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Varianten</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Anmerkungen der Engine</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>&amp;Partien aus anderen Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>&amp;Eine Angabe ändern…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Zu einer Partie zusammenführen</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>&amp;Dubletten zusammenführen</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Buch &amp;lesen…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>&amp;Ganzes Buch lesen</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>Als &amp;animiertes GIF speichern…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Als &amp;Webseite speichern…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Als &amp;bereinigtes PGN kopieren</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>A&amp;rbeitsblatt erstellen…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>Dateien &amp;vereinen…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>Ergebnisse &amp;und Eröffnungen eines Spielers</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Webadresse öffnen…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>O&amp;nlinepartien abrufen…</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Onlin&amp;e spielen</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>Was würden Menschen &amp;hier spielen?</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Remis bieten</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>&amp;In eine Sammlung kopieren…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>I&amp;n eine Sammlung verschieben…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosé</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>In fünfzig Zügen</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Ihr Rekord: Matt in %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>Adoube liest PGN-Dateien jeder Größe, auch in Archiven, und alte Bücher in beschreibender Notation. Sie können eine Datei auch in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Replay a classic</source>
        <translation>Klassiker nachspielen</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Mit Weiß gewonnen</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Mit Weiß verloren</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Mit Schwarz gewonnen</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Mit Schwarz verloren</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Alte Bücher</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>An Ihrer Stelle weiterlesen</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Buch lesen…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Eine Textdatei in beschreibender Notation, neben einem Brett</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Schachdiagramm</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Gezeichnet von Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Matt mit der Dame</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Matt mit dem Turm</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Zwei Läufer</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Läufer und Springer</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Morphys Zug erraten</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Zug erraten</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Versuchen Sie, in fünfzig Zügen zu gewinnen.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Halten Sie das Remis.</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Halten Sie Ihre Dame im Springerabstand zum schwarzen König und folgen Sie ihm, bis er am Rand steht. Lassen Sie ihm dort zwei Felder, um Patt zu vermeiden. Holen Sie dann Ihren König heran und setzen Sie matt.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Schneiden Sie den schwarzen König mit dem Turm ab und holen Sie Ihren König heran. Stehen die Könige einander gegenüber, drängen Sie ihn mit einem Schach zurück. Wenn nicht, machen Sie einen Wartezug mit dem Turm.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Stellen Sie Ihre Läufer nebeneinander, sodass sie dem schwarzen König den Weg versperren. Holen Sie Ihren König heran und nehmen Sie dem schwarzen eine Diagonale nach der anderen, bis er in einer Ecke steht. Vorsicht vor dem Patt.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Das Matt lässt sich nur in einer Ecke von der Farbe Ihres Läufers erzwingen. Drängen Sie den König mit allen drei Figuren an den Rand. Treiben Sie ihn dann am Rand entlang: Ihr Springer nimmt ihm die Felder, die der Läufer nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 von %2 auf Anhieb</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Fehlversuche übrig: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>Noch offen: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Ihre Wertung: etwa %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ihre Wertung: %1</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Übung: Spielen Sie dieselben Züge noch einmal aus dem Gedächtnis.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>Was spielte %1?</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>%1 spielte hier %2. Finden Sie einen besseren Zug.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Weiter so.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>%1 am Zug. Finden Sie den besten Zug.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Ein neuer Zug: Spielen Sie %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>Was spielen Sie hier?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Das war der letzte Zug.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Diese Aufgabe kommt morgen wieder.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Wertung etwa %1</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>Sie haben %1. Gewinnen Sie dieses Endspiel.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>Sie haben %1. Halten Sie das Remis.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>Der Gewinn ist dahin. Beginnen Sie neu und folgen Sie der Methode.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>Das Remis ist dahin. Beginnen Sie neu und folgen Sie der Methode.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Sie haben das Endspiel gewonnen.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Sie haben das Remis gehalten.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>Das war die letzte Lektion. Die Aufgaben und Endspiele unter „Training“ bringen Sie weiter.</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>Es folgt Lektion %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>Der Lauf ist zu Ende. Sie haben %n Aufgabe gelöst.</numerusform>
            <numerusform>Der Lauf ist zu Ende. Sie haben %n Aufgaben gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>Das war die letzte dieser Aufgaben.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>Das ist vorerst alles. Jede Karte kommt wieder, wenn sie fällig ist.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Nächstes Endspiel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Zurück zur Geschichte</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>%1 gehört nicht zu Ihrem Repertoire. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 hält den Gewinn fest.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 hält das Remis.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 vergibt den Gewinn.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 vergibt das Remis.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>Darauf folgt %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Richtig: %1.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 ist ebenso gut und zählt. In der Partie geschah %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 ist ebenso gut wie %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>Nicht %1: In der Partie geschah %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 scheitert: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>Auf %1 folgt %2. Es gibt Besseres.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Nicht dieser Zug. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 ist nicht gut genug. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Suchen Sie danach: %1.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Wenden Sie das Gelernte nun in einer Partiestellung an. %1 ist am Zug. Finden Sie den besten Zug.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Diese Stellung kommt wieder.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>Das war mit Hilfe. Beginnen Sie neu: Es zählt, sobald Sie es allein schaffen.</translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Verfehlte Aufgaben kommen morgen wieder.</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>Nicht %1. Der Zug lautet %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>Auch das ist richtig.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>%1 steht auch in Ihrem Repertoire, aber diese Variante geht mit %2 weiter. Spielen Sie das jetzt.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>%1 wurde für Sie gespielt.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>Schachdateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>PGN-Dateien</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>Triumph</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>befreit</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Vier Heere</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Sie sind Rot, und Ihr Partner Gelb sitzt gegenüber. Die Bauern jedes Heeres gehen Feld für Feld vom eigenen Rand weg. Ziehen Sie den Bauern von g4 nach f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Nun zieht Grün, dann Gelb, dann Schwarz.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>Das Boot</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>Ein Boot springt genau zwei Felder diagonal, über alles hinweg. Springen Sie von h1 nach f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>Von dort greift es den grünen König an. Das kann jedes Boot im ersten Zug, achten Sie also auch auf Ihren König.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>Elefant und Pferd</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>Der Elefant zieht wie ein Turm und das Pferd wie ein Springer. Schlagen Sie das grüne Pferd.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Sie dürfen jeden gegnerischen Stein schlagen, aber nie einen Ihres Partners.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>Einen König schlagen</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Niemand sagt Schach, und ein König wird geschlagen wie jeder andere Stein. Schlagen Sie den grünen König.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Grün ist nun erstarrt. Seine Steine bleiben auf dem Brett, können aber nicht ziehen.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>Der Thron</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Ihr Partner hat seinen König verloren. Das erste Feld eines Königs ist sein Thron. Betreten Sie den von Gelb auf a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>Die gelben Steine erwachen, und Sie ziehen sie, wenn Gelb an der Reihe ist.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>Der Königstausch</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>Sie können Ihrem Partner auch anders helfen. Schlagen Sie den schwarzen König.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>Sie dürfen dann wie hier beide gefangenen Könige freilassen oder Ihren behalten. Getauscht wird nur einmal pro Partie.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>Der Triumph des Bootes</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Drei Boote liegen beieinander. Vollenden Sie das Quadrat mit Ihrem.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>Das Boot, das das Quadrat vollendet, gewinnt beide gegnerischen Boote.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Hat ein Heer einen Bauern verloren, dürfen die anderen den fernen Rand erreichen. Ziehen Sie Ihren Bauern nach a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Er wird zum Elefanten, wo ein Elefant begann, und zum Pferd, wo ein Pferd begann, von beiden Ecken aus gezählt.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>Der Sieg und der Würfel</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>Der grüne König ist schon fort. Schlagen Sie den anderen, und Ihre Seite hat gewonnen.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Sie können auch mit einem Würfel spielen, der bestimmt, was ziehen muss: 5 König oder Bauer, 4 Elefant, 3 Pferd, 2 Boot.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Tschaturanga zu viert</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Rot und Gelb</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Grün und Schwarz</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 von %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>Bei einer 2 zieht das Boot.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>Bei einer 3 zieht ein Pferd.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>Bei einer 4 zieht ein Elefant.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>Bei einer 5 zieht der König oder ein Bauer.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>Ein Bauer geht ein Feld auf den Rand seines Partners zu und schlägt schräg nach vorn.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>Ein Boot springt genau zwei Felder diagonal.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>Ein Pferd springt wie ein Springer.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>Ein Elefant zieht wie ein Turm und kann nicht springen.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Der König zieht immer nur ein Feld weit.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>Ein Stein des Partners kann nicht geschlagen werden.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Kein Bauer darf den fernen Rand erreichen, solange sein Heer noch alle vier hat.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>%1 würfelt eine %2, kann sie nicht nutzen und setzt aus.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 von %2 nach %4, %3 wird geschlagen.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 von %2 nach %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>Die Könige werden getauscht: Beide Gefangenen kehren heim, und ihre Heere ziehen wieder. Das geht nur einmal pro Partie.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>%1 hat seinen König verloren. Sein Thron ist bestiegen, also zieht %2 für dieses Heer.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>%1 hat seinen König verloren und ist erstarrt. Es zieht wieder, wenn der König von %2 seinen Thron auf %3 erreicht.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>Der Triumph des Bootes! Es hat ein Quadrat aus allen vier Booten vollendet und gewinnt so beide gegnerischen.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>Der König von %1 hat den Thron von %2 bestiegen. Von nun an erstarrt %2 nie, und hat es keinen König, zieht %1 dafür.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>Der König hat den Thron von %1 betreten. Wer das zuerst tut, gewinnt einen Einsatz, sonst ändert sich nichts.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>Der Bauer wird zum Pferd.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>Der Bauer wird zum Elefanten.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>In der Ecke oder in der Mitte des Randes bleibt ein Bauer ein Bauer.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 gewinnen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Beide gegnerischen Könige sind geschlagen.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Es sind nur noch Könige übrig.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Kein Heer kann ziehen.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Zweihundert Züge sind ohne Schlagen oder Bauernzug vergangen.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>Dieselbe Stellung ist dreimal entstanden.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>Die andere Seite hat aufgegeben.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>Die Spieler haben sich auf Remis geeinigt.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>%1 hat mehr als einen König.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>%1 hat mehr als ein Boot.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>%1 hat mehr als vier Bauern.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>%1 hat mehr als acht Steine.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>%1 hat einen Bauern am eigenen Brettrand.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>%1 ist am Zug, hat aber keinen Zug.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>Auf dem Brett steht kein König.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>Das erste Feld muss acht Reihen zu acht Feldern haben, mit Steinen wie rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>Das zweite Feld muss das Heer am Zug sein: r, g, y oder b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>Das dritte Feld muss die bestiegenen Throne nennen oder ein Strich sein.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>Das vierte Feld muss x oder ein Strich sein.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>Die letzten beiden Felder müssen die Zahl der stillen Züge und die Runde sein.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>Die Aufzeichnung hat kein Variant-Tag mit „Four-handed chaturanga“.</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>Die Aufzeichnung stammt von einer neueren Version von Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>Das Tag „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>„%1“ sagt nicht, was aus dem Bauern wird.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>„%1“ hat keinen Wurf, obwohl die Partie einen Würfel hat.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>„%1“ braucht einen Würfel, den die Partie nicht hat.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>In „%1“ erlaubt der Wurf diesem Stein keinen Zug.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>„%1“ setzt aus, obwohl der Wurf nutzbar ist.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Ein Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Eine Variante wird nie geschlossen.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Hier kann keine Variante beginnen oder enden.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>„%1“ folgt auf das Ergebnis. Eine Aufzeichnung enthält nur eine Partie.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>Die Aufzeichnung ist zu groß, oder ihre Varianten sind zu tief.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Schachmatt.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Patt.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Keine Seite kann mattsetzen.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Fünfundsiebzig Züge lang wurde nichts geschlagen und kein Bauer gezogen.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Fünfzig Züge lang wurde nichts geschlagen und kein Bauer gezogen.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>Die Spieler einigen sich auf Remis.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>Das verlangte Matt wurde nicht innerhalb von fünfzig Zügen gegeben.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Ein Spieler gibt auf, aber die andere Seite kann nicht mattsetzen.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>Schwarz gibt auf.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>Weiß gibt auf.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>Die Zeit ist abgelaufen, aber die andere Seite kann nicht mattsetzen.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>Schwarz hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>Weiß hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Die Partie ist remis.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>Bei dieser Vorgabe gewinnt Weiß.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>Bei dieser Vorgabe gewinnt Schwarz.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Weiß gewinnt.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Schwarz gewinnt.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>Dieselbe Stellung ist fünfmal entstanden.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>Dieselbe Stellung ist dreimal entstanden.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>Die markierte Figur wurde geschlagen.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Schachmatt, aber nicht auf die vereinbarte Art.</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Schatrandsch</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>Der schwarze König ist beraubt.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>Der weiße König ist beraubt.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Beide Könige sind beraubt.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Siebzig Züge sind ohne Schlagen oder Bauernzug vergangen.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Ein Spieler hat die Partie verlassen.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>Die Partie wurde abgebrochen und zählt nicht.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>Der Server hat die Partie beendet.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Stellung ohne Titel</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Partie ohne Titel</translation>
    </message>
</context>
<context>
    <name>GameStartCard</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>Mit Vorgabe</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>Ab Stellung</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Schatrandsch</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>Zu viert</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>Vor 600</translation>
    </message>
    <message>
        <source>India</source>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>Das Schach begann in Indien, auf denselben 64 Feldern, unter dem Namen Tschaturanga. Der Artikel sagt, anfangs hätten es vier Personen gespielt, zwei gegen zwei wie beim Whist. Spätere Historiker halten das Spiel zu zweit für älter und finden das zu viert erst um 1030.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>Tschaturanga heißt „vier Glieder“. Der Artikel hält sie für die vier Spieler, doch es sind die vier Waffengattungen eines indischen Heeres.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Um 600</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>Persien</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>Die Perser übernahmen das Spiel, und sein Name schliff sich zu Schatrandsch ab. Sie spielten auf einem einfarbigen Brett, mit einem Ratgeber statt unserer Dame und Elefanten statt unserer Läufer. Beide waren schwach, die Partien also langsam.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>Von Schah, dem König, kommen das englische „check“ und „chess“. Das Deutsche hat für beides noch das eine Wort Schach, und manche Spieler riefen früher „König“ statt Schach. Aus Rukh, dem Streitwagen, wurde englisch „rook“, der Turm. Der Artikel sagt, das Wort habe auch Schiff bedeuten können.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>800 bis 950</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>Arabien</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Die Araber lernten Schatrandsch von den Persern und erforschten es als Erste. Meister wie al-Adli und as-Suli schrieben Bücher mit Eröffnungsstellungen und mit Aufgaben, die sie Mansuben nannten. Acht Aufgaben warten weiter unten auf dieser Seite.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>Der Baidaq der Araber war ein Fußsoldat. Das war auch der lateinische pedo, von dem „peon“ und das englische „pawn“ kommen.</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>Bis 1500</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>Spanien</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>Der Artikel sagt, die Araber hätten das Spiel im achten Jahrhundert nach Spanien gebracht, und Konstantinopel habe es vielleicht früher erreicht. Die ersten sicheren Spuren in Spanien stammen von etwa 1000. Um 1475 gaben spanische Spieler Dame und Läufer ihre langen Züge und schufen so das moderne Schach.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>Aus Schah wurde lateinisch scacci, italienisch scacchi, französisch échecs und so englisch „chess“.</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Um 1600</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Neapel und Shakespeare</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>In der französischen Erzählung von Huon de Bordeaux kommt eine Schachpartie vor, und sie lieferte Shakespeare Figuren für den Sommernachtstraum. Der Artikel meint, sie habe auch die Partie zwischen Ferdinand und Miranda im Sturm angeregt. Ferdinand stammt aus Neapel, das damals die besten Spieler Europas hatte.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>„Gambit“ kommt vom italienischen Wort für das Beinstellen.</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Um 1750</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>Der Artikel sagt, so gut habe erst wieder François-André Danican gespielt, genannt Philidor. Er war ein französischer Komponist und für sein Schach in ganz Europa berühmt. Sein Buch von 1749 lehrte die Spieler, ihre Bauern zu achten, und seine Endspiele lernt man noch heute.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>„J&apos;adoube“, „en prise“ und „en passant“ sind französisch.</translation>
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
        <translation>Benjamin Franklin war der erste Amerikaner, der dafür bekannt wurde, Schach zu spielen und darüber zu schreiben, doch bis zum nächsten Jahrhundert spielten nur wenige seiner Landsleute. Sein Aufsatz The Morals of Chess verlangt Voraussicht und Sorgfalt und sagt, dass ein berührter Stein ziehen muss.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>Die 1840er</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Howard Staunton war der stärkste Spieler der 1840er und gab oft Bauer und zwei Züge vor. Die übliche Figurenform trägt seinen Namen. Seine Chess Praxis von 1860 widmet den Regeln 66 Seiten, und der Artikel kennt kein vollständigeres Regelwerk.</translation>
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
        <translation>1857 hatte Amerika genug Vereine für einen nationalen Kongress, und Paul Morphy aus New Orleans gewann ihn. Im Jahr darauf reiste er nach Europa und schlug jeden, der gegen ihn antrat. Seit damals, sagt der Artikel, hat das Schach in Amerika seinen festen Platz und Amerika den seinen im Weltschach.</translation>
    </message>
</context>
<context>
    <name>InsightWords</name>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Mittelspiel</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bullet</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Schnellschach</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Über 2 Minuten</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Unter 2 Minuten</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Unter 30 Sekunden</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Steine, die Sie hängen lassen</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Ungedeckte Steine, die Sie nicht schlagen</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1, die Sie zulassen</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1, die Sie verpassen</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1 mit Weiß</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1 mit Schwarz</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Gewonnene Stellungen entgleiten</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Fehler in der Eröffnung</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Fehler im Mittelspiel</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Fehler im Endspiel</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Niederlagen auf Zeit</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>%L1 Fehler in %L2 Partien. Spieler Ihrer Stärke würden etwa %L3 machen.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Sie gewannen %L1 % der %L2 Partien, in denen Sie klar vorn lagen. Spieler Ihrer Stärke gewinnen %L3 %.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Sie haben %L1 von %L2 Partien auf Zeit verloren.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>In diesen Partien fällt keine Schwäche auf.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Es sind zu wenige Partien, um zu sagen, woran Sie arbeiten sollten. Nötig sind %1, bisher gibt es %2.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Sie holen %L1 % aus %L2 Partien. Spieler Ihrer Stärke holen dort %L3 %.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Markierter Bauer</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Markierter Springer</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Matt auf einem Feld</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>Weiß muss mit dem Bauern auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>Schwarz muss mit dem Bauern auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>Weiß muss mit dem Springer auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>Schwarz muss mit dem Springer auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>Weiß muss den König auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>Schwarz muss den König auf %1 mattsetzen</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>Matt ist verlangt. Noch %1 von %2 Zügen</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>Der markierte Bauer darf nicht umgewandelt werden.</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>Die markierte Figur wurde geschlagen</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>Der König darf ohne den Turm rochieren</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Klubregeln: berührt–geführt</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>Umwandlung nur in eine geschlagene Figur</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Berührt–geführt: Sie müssen die Figur auf %1 ziehen.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Berührt–geführt: Sie müssen die Figur auf %1 schlagen.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Berührt–geführt: Sie können die Figur auf %1 weder ziehen noch schlagen, also muss Ihr König ziehen, ohne zu rochieren.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Berührt–geführt: Sie können die Figur auf %1 weder ziehen noch schlagen, und Ihr König kann nicht ziehen, also entfällt die Strafe.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>Nach der alten Regel darf ein Bauer nur in eine schon geschlagene Figur umgewandelt werden.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Neu öffnen mit K&amp;odierung</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>&amp;Partien der Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>S&amp;tudium</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notation</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>T&amp;raining</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>%1 ist nicht erreichbar. Prüfen Sie Ihre Verbindung.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>%1 kennt diesen Spieler, diese Partie oder diese Seite nicht.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>Sie sind bei %1 nicht angemeldet, oder die Anmeldung wurde widerrufen.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>%1 hat zu viele Anfragen erhalten. Versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 hat abgelehnt: %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>%1 hat eine Störung (Fehler %2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>Die Antwort von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>Die Antwort von %1 ist zu lang und wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 verweist auf eine andere Adresse, der zu folgen nicht sicher ist.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>Die Anmeldung wurde im Browser abgebrochen.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>Die Antwort des Browsers gehört nicht zu dieser Anmeldung und wurde abgelehnt. Melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>Adoube kann diese Partie nicht spielen. Spielen Sie sie auf %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>Der Download wurde angehalten.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>%1 hat keinen Benutzer namens „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n Tag pro Zug</numerusform>
            <numerusform>%n Tage pro Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Ohne Zeitlimit</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Ungewertet</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>Sie haben Weiß</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>Sie haben Schwarz</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>Aus einer aufgebauten Stellung</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Einsteiger</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Aufsteiger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hobbyspieler</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Geübter Spieler</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Klubspieler</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Starker Klubspieler</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Meisteranwärter</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Volle Stärke</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Doppelte Mudschannah</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Mudschannah gegen Maschaichi</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Algebraisch (Sf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Figurinen (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Lang (Sg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Beschreibend (engl. N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Klassisch (engl. Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Prosa (engl. Knight to…)</translation>
    </message>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>K D T L S</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>Mit Vorgabe</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Ohne Vorgabe</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Sokolski-Eröffnung (Polnisch)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polnisch</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>Tübinger Variante</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>Umgehungsvariante</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Benkö-Eröffnung</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Laskers Simultan-Spezialität</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>Aljechin im Anzug</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Grobs Angriff</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>Spike-Angriff</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>Fritz-Gambit</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>Romford-Gegengambit</translation>
    </message>
    <message>
        <source>Clemenz (Mead&apos;s</source>
        <translation>Clemenz-Eröffnung (Mead</translation>
    </message>
    <message>
        <source>Basman&apos;s or de Klerk&apos;s) opening</source>
        <translation>Basman oder de Klerk)</translation>
    </message>
    <message>
        <source>Global opening</source>
        <translation>Globale Eröffnung</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Amar-Eröffnung (Pariser Eröffnung)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Amar-Gambit</translation>
    </message>
    <message>
        <source>Dunst (Sleipner</source>
        <translation>Dunst-Eröffnung (Sleipner</translation>
    </message>
    <message>
        <source>Heinrichsen) opening</source>
        <translation>Heinrichsen)</translation>
    </message>
    <message>
        <source>Battambang opening</source>
        <translation>Battambang-Eröffnung</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Nowosibirsker Eröffnung</translation>
    </message>
    <message>
        <source>Anderssen&apos;s opening</source>
        <translation>Anderssen-Eröffnung</translation>
    </message>
    <message>
        <source>Ware (Meadow Hay) opening</source>
        <translation>Ware-Eröffnung (Meadow Hay)</translation>
    </message>
    <message>
        <source>Crab opening</source>
        <translation>Krabben-Eröffnung</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Saragossa-Eröffnung</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Mieses-Eröffnung</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Valencia-Eröffnung</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Venezolanische Eröffnung</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Van’t-Kruijs-Eröffnung</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Amsterdamer Angriff</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Gedult-Eröffnung</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Hammerschlag (Fried Fox/Pork-Chop-Eröffnung)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Anti-Borg-Eröffnung (Desprez)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Durkin-Angriff</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Nimzowitsch-Larsen-Angriff</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>moderne Variante</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>Indische Variante</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>klassische Variante</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>Englische Variante</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>Holländische Variante</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>Polnische Variante</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>Symmetrievariante</translation>
    </message>
    <message>
        <source>Bird&apos;s opening</source>
        <translation>Bird-Eröffnung</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Bird</translation>
    </message>
    <message>
        <source>From gambit</source>
        <translation>Froms Gambit</translation>
    </message>
    <message>
        <source>Lasker variation</source>
        <translation>Lasker-Variante</translation>
    </message>
    <message>
        <source>Lipke variation</source>
        <translation>Lipke-Variante</translation>
    </message>
    <message>
        <source>Swiss gambit</source>
        <translation>Schweizer Gambit</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>Hobbs-Gambit</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Mujannah-Eröffnung</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>Williams-Gambit</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Réti-Eröffnung</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Réti gegen Holländisch</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Réti</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>Pirc-Lissizyn-Gambit</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>verzögertes Lissizyn-Gambit</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>Wade-Verteidigung</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>Herrström-Gambit</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>Königsindischer Angriff</translation>
    </message>
    <message>
        <source>Spassky&apos;s variation</source>
        <translation>Spasski-Variante</translation>
    </message>
    <message>
        <source>Reti-Smyslov variation</source>
        <translation>Réti-Smyslow-Variante</translation>
    </message>
    <message>
        <source>old Indian attack</source>
        <translation>Altindischer Angriff</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Santasieres Narretei</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Tennison-Gambit (Lemberg</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Zukertort)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>Königsindischer Angriff (Barcza-System)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>Jugoslawische Variante</translation>
    </message>
    <message>
        <source>Keres variation</source>
        <translation>Keres-Variante</translation>
    </message>
    <message>
        <source>Pachman system</source>
        <translation>Pachman-System</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (with ...c5)</source>
        <translation>Königsindischer Angriff (mit ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>Französische Variante</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>Vorstoßvariante</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Angenommenes Réti-Gambit</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Englische Eröffnung</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>Adorján-Verteidigung</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>Jänisch-Gambit</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>Anglo-Holländische Verteidigung</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>Caro-Kann-Verteidigungssystem</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>Torre-Verteidigungssystem</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>Londoner Verteidigungssystem</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>Bled-Variante</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>New Yorker (Londoner) Verteidigungssystem</translation>
    </message>
    <message>
        <source>Capablanca&apos;s variation</source>
        <translation>Capablanca-Variante</translation>
    </message>
    <message>
        <source>Bogolyubov variation</source>
        <translation>Bogoljubow-Variante</translation>
    </message>
    <message>
        <source>Romanishin gambit</source>
        <translation>Romanischin-Gambit</translation>
    </message>
    <message>
        <source>Agincourt variation</source>
        <translation>Agincourt-Variante</translation>
    </message>
    <message>
        <source>Wimpey system</source>
        <translation>Wimpey-System</translation>
    </message>
    <message>
        <source>Kurajica defence</source>
        <translation>Kurajica-Verteidigung</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>Neokatalanisch</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>Neokatalanisch angenommen</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>Neokatalanisch abgelehnt</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>Symmetrievariante</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>Keres-Verteidigung</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Sf6 (Anglo-Indische Verteidigung)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Englischer Orang-Utan</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>Anglo-Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>Smyslow-Verteidigung</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>Tschechische Verteidigung</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>Kortschnoi-Variante</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>Damenindischer Aufbau</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>Damenindisch</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>Romanischin-Variante</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>Nimzo-Englisch</translation>
    </message>
    <message>
        <source>Mikenas-Carls variation</source>
        <translation>Mikenas-Carls-Variante</translation>
    </message>
    <message>
        <source>Mikenas-Carls</source>
        <translation>Mikenas-Carls</translation>
    </message>
    <message>
        <source>Flohr variation</source>
        <translation>Flohr-Variante</translation>
    </message>
    <message>
        <source>Kevitz variation</source>
        <translation>Kevitz-Variante</translation>
    </message>
    <message>
        <source>Sicilian variation</source>
        <translation>Sizilianische Variante</translation>
    </message>
    <message>
        <source>Nimzovich variation</source>
        <translation>Nimzowitsch-Variante</translation>
    </message>
    <message>
        <source>Nimzovich</source>
        <translation>Nimzowitsch</translation>
    </message>
    <message>
        <source>Troeger defence</source>
        <translation>Tröger-Verteidigung</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>Smyslow-Verteidigung</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>Kramnik-Schirow-Gegenangriff</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>Bellón-Gambit</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>Bremer System (Carls)</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>Bremer System</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>Drache im Anzug</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>Smyslow-System</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>Bremer System</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>Bremer System mit ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>Sizilianisch im Anzug</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>geschlossenes System</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossene Variante</translation>
    </message>
    <message>
        <source>Taimanov variation</source>
        <translation>Taimanow-Variante</translation>
    </message>
    <message>
        <source>Hort variation</source>
        <translation>Hort-Variante</translation>
    </message>
    <message>
        <source>5.Rb1 Taimanov variation</source>
        <translation>Taimanow-Variante mit 5.Tb1</translation>
    </message>
    <message>
        <source>closed system (without ...d6)</source>
        <translation>geschlossenes System (ohne ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>Botwinnik-System</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>Dreispringersystem</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>Vierspringersystem</translation>
    </message>
    <message>
        <source>Nenarokov variation</source>
        <translation>Nenarokow-Variante</translation>
    </message>
    <message>
        <source>Bradley Beach variation</source>
        <translation>Bradley-Beach-Variante</translation>
    </message>
    <message>
        <source>four knights</source>
        <translation>Vierspringervariante</translation>
    </message>
    <message>
        <source>Marini variation</source>
        <translation>Marini-Variante</translation>
    </message>
    <message>
        <source>Capablanca variation</source>
        <translation>Capablanca-Variante</translation>
    </message>
    <message>
        <source>Stean variation</source>
        <translation>Stean-Variante</translation>
    </message>
    <message>
        <source>kingside fianchetto</source>
        <translation>Königsfianchetto</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>Symmetrievariante</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>Igelsystem</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>flexibler Aufbau</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>Benoni-Aufbau</translation>
    </message>
    <message>
        <source>Geller variation</source>
        <translation>Geller-Variante</translation>
    </message>
    <message>
        <source>Rubinstein system</source>
        <translation>Rubinstein-System</translation>
    </message>
    <message>
        <source>ultra-symmetrical variation</source>
        <translation>ultrasymmetrische Variante</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>Botwinnik-System mit vertauschten Farben</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>Hauptvariante mit d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>Hauptvariante mit b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>Hauptvariante mit d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Damenbauer</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>Lundin-Verteidigung (Kevitz-Mikenas)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>Charlick-Gambit (Englund)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>Englund-Gambit</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>Englische Verteidigung</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Polnische Verteidigung</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>Franko-Indische Verteidigung (Keres)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Moderne Verteidigung</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Beefeater-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Damenbauer</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>Altindisch</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>Tartakower-Variante (Wade)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Altindische Verteidigung</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Robatsch-Verteidigung</translation>
    </message>
    <message>
        <source>Rossolimo variation</source>
        <translation>Rossolimo-Variante</translation>
    </message>
    <message>
        <source>Averbakh system</source>
        <translation>Awerbach-System</translation>
    </message>
    <message>
        <source>Pterodactyl defence</source>
        <translation>Pterodaktylus-Verteidigung</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>Randspringervariante</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>Kotow-Variante</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Alt-Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Alt-Benoni</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>Franko-Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>Mujannah-Aufbau</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Wusel-Verteidigung</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Habichd-Verteidigung (Habicht)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>Schmid-System</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Semi-Benoni („Blockadevariante“)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Damenbauernspiel</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>Bronstein-Gambit</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Canard-Eröffnung</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Bleichgesicht-Angriff</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Blackmar-Diemer-Gambit</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Gedult-Angriff</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Trompowsky-Angriff (Ruth</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>Opočenský-Eröffnung)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>Torre-Angriff</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>Wagner-Gambit</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>Jussupow-Rubinstein-System</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Döry-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Damenindische Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>Damenindisch</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>Marienbader System</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>Berg-Variante</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>Königsindisch</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>Ostindische Verteidigung</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>Londoner System</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>Fianchetto ohne c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Kevitz-Trajković-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>Beschleunigtes Damenindisch</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Abgelehntes Budapester Gambit</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Budapester Gambit</translation>
    </message>
    <message>
        <source>Fajarowicz variation</source>
        <translation>Fajarowicz-Variante</translation>
    </message>
    <message>
        <source>Fajarowicz</source>
        <translation>Fajarowicz</translation>
    </message>
    <message>
        <source>Steiner variation</source>
        <translation>Steiner-Variante</translation>
    </message>
    <message>
        <source>Budapest defence</source>
        <translation>Budapester Verteidigung</translation>
    </message>
    <message>
        <source>Adler variation</source>
        <translation>Adler-Variante</translation>
    </message>
    <message>
        <source>Rubinstein variation</source>
        <translation>Rubinstein-Variante</translation>
    </message>
    <message>
        <source>Alekhine variation</source>
        <translation>Aljechin-Variante</translation>
    </message>
    <message>
        <source>Alekhine</source>
        <translation>Aljechin</translation>
    </message>
    <message>
        <source>Abonyi variation</source>
        <translation>Abonyi-Variante</translation>
    </message>
    <message>
        <source>Balogh gambit</source>
        <translation>Balogh-Gambit</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>Janowski-Variante</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>Ukrainische Variante</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>Dus-Chotimirski-Variante</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>Hromádka-System</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Geier-Verteidigung</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Tschechische Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Tschechisches Benoni</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>Königsindisches System</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Wolga-Gambit</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Halb angenommenes Wolga-Gambit</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>Saizew-System</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>Nescafé-Frappé-Angriff</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Angenommenes Wolga-Gambit</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>Variante mit Sd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>Fianchettovariante</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>Variante mit Se2</translation>
    </message>
    <message>
        <source>Benoni</source>
        <translation>Benoni</translation>
    </message>
    <message>
        <source>Uhlmann variation</source>
        <translation>Uhlmann-Variante</translation>
    </message>
    <message>
        <source>Nimzovich (knight&apos;s tour) variation</source>
        <translation>Nimzowitsch-Variante (Springerwanderung)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>Fianchetto</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>Bauernsturmvariante</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>Mikenas-Variante</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>Vierbauernangriff</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>klassische Variante mit e4 und Sf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>klassische Variante ohne 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>klassische Variante</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>klassische Variante mit ...a6 und 10...Lg4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>klassische Variante mit ...Te8 und ...Sa6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Holländisch</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>Spielmann-Gambit</translation>
    </message>
    <message>
        <source>Manhattan (Alapin</source>
        <translation>Manhattan-Variante (Alapin</translation>
    </message>
    <message>
        <source>Ulvestad) variation</source>
        <translation>Ulvestad)</translation>
    </message>
    <message>
        <source>Von Pretzel gambit</source>
        <translation>Von-Pretzel-Gambit</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>Kortschnoi-Angriff</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>Krejcik-Gambit</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>Variante mit 2.Lg5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Holländische Verteidigung</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>Blackburne-Variante</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>Leningrader System</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>Basman-System</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>Karlsbader Variante</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>Staunton-Gambit</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>Balogh-Verteidigung</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>Tartakower-Variante</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>Staunton-Variante</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>Tschigorin-Variante</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>Bladel-Variante</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>verzögertes Staunton-Gambit</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Holländisch mit c4 und Sc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Holländisch mit c4 und g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>Hort-Antoschin-System</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>Leningrader Variante</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>Hauptvariante mit c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>Hauptvariante mit Sc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>Holländisch-Indische Variante (Nimzo-Holländisch)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Holländisch-Indisch</translation>
    </message>
    <message>
        <source>stonewall variation</source>
        <translation>Stonewall-Variante</translation>
    </message>
    <message>
        <source>stonewall with Nc3</source>
        <translation>Stonewall mit Sc3</translation>
    </message>
    <message>
        <source>stonewall</source>
        <translation>Stonewall</translation>
    </message>
    <message>
        <source>Botwinnik variation</source>
        <translation>Botwinnik-Variante</translation>
    </message>
    <message>
        <source>stonewall with Ba3</source>
        <translation>Stonewall mit La3</translation>
    </message>
    <message>
        <source>stonewall: Chekhover variation</source>
        <translation>Stonewall: Tschechower-Variante</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation</source>
        <translation>Iljin-Genewski-Variante</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky</source>
        <translation>Iljin-Genewski</translation>
    </message>
    <message>
        <source>Winter variation</source>
        <translation>Winter-Variante</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with Qc2</source>
        <translation>Iljin-Genewski-Variante mit Dc2</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with b3</source>
        <translation>Iljin-Genewski-Variante mit b3</translation>
    </message>
    <message>
        <source>King&apos;s pawn opening</source>
        <translation>Königsbauerneröffnung</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Hippopotamus-Verteidigung</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Maisstängel-Verteidigung</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Lemming-Verteidigung</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Fred</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Barnes-Verteidigung</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Fried-Fox-Verteidigung</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Carr-Verteidigung</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Grob im Nachzug (Borg-/Basman-Verteidigung/Macho-Grob)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>St.-Georg-Verteidigung (Baker)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Owen-Verteidigung</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Guatemala-Verteidigung</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Königsbauer</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>Nimzowitsch-Verteidigung</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>Wheeler-Gambit</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>Colorado-Gambit</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>Marshall-Gambit</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Skandinavische Verteidigung (Zentrumskonter)</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Skandinavische Verteidigung</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>Grünfeld-Variante</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Skandinavisch</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>Anderssen-Gegenangriff</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>Anderssen-Gegenangriff, orthodoxer Angriff</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>Göteborger System</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>Collijn-Variante</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>Mieses-Kotrč-Gambit</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>Pytel-Wade-Variante</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>Isländisches Gambit</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Skandinavisches Gambit</translation>
    </message>
    <message>
        <source>Marshall variation</source>
        <translation>Marshall-Variante</translation>
    </message>
    <message>
        <source>Kiel variation</source>
        <translation>Kieler Variante</translation>
    </message>
    <message>
        <source>Richter variation</source>
        <translation>Richter-Variante</translation>
    </message>
    <message>
        <source>Alekhine&apos;s defence</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>Skandinavische Variante</translation>
    </message>
    <message>
        <source>Spielmann variation</source>
        <translation>Spielmann-Variante</translation>
    </message>
    <message>
        <source>Maroczy variation</source>
        <translation>Maróczy-Variante</translation>
    </message>
    <message>
        <source>Krejcik variation</source>
        <translation>Krejcik-Variante</translation>
    </message>
    <message>
        <source>Mokele Mbembe (Buecker) variation</source>
        <translation>Mokele-Mbembe-Variante (Bücker)</translation>
    </message>
    <message>
        <source>Brooklyn defence</source>
        <translation>Brooklyn-Verteidigung</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>Kmoch-Variante</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>Sämisch-Angriff</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>Welling-Variante</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>Zweibauernangriff (Lasker)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>Zweibauernangriff</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>O’Sullivan-Gambit</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>Balogh-Variante</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>Abtauschvariante</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>Abtauschvariante</translation>
    </message>
    <message>
        <source>Karpov variation</source>
        <translation>Karpow-Variante</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky var.</source>
        <translation>Iljin-Genewski-Variante</translation>
    </message>
    <message>
        <source>Planinc variation</source>
        <translation>Planinc-Variante</translation>
    </message>
    <message>
        <source>Trifunovic variation</source>
        <translation>Trifunović-Variante</translation>
    </message>
    <message>
        <source>modern</source>
        <translation>moderne Variante</translation>
    </message>
    <message>
        <source>Larsen variation</source>
        <translation>Larsen-Variante</translation>
    </message>
    <message>
        <source>Schmid variation</source>
        <translation>Schmid-Variante</translation>
    </message>
    <message>
        <source>Panov variation</source>
        <translation>Panow-Variante</translation>
    </message>
    <message>
        <source>Vitolins attack</source>
        <translation>Vitolins-Angriff</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Robatsch-Verteidigung (Moderne Verteidigung)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Norwegische Verteidigung</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>Dreibauernangriff</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>Gurgenidse-Variante</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>Zweispringervariante</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>Zweispringervariante</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>Suttles-Variante</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>Pseudo-Österreichischer Angriff</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Pirc-Verteidigung</translation>
    </message>
    <message>
        <source>Pirc</source>
        <translation>Pirc</translation>
    </message>
    <message>
        <source>Ufimtsev-Pytel variation</source>
        <translation>Ufimzew-Pytel-Variante</translation>
    </message>
    <message>
        <source>150 attack</source>
        <translation>150er-Angriff</translation>
    </message>
    <message>
        <source>Sveshnikov system</source>
        <translation>Sweschnikow-System</translation>
    </message>
    <message>
        <source>Holmov system</source>
        <translation>Cholmow-System</translation>
    </message>
    <message>
        <source>Byrne variation</source>
        <translation>Byrne-Variante</translation>
    </message>
    <message>
        <source>Chinese variation</source>
        <translation>Chinesische Variante</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>Bajonettangriff (Mariotti)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>Geller-System</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>klassisches System (Zweispringersystem)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>System mit h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>klassisches System</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>Österreichischer Angriff</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>Drachenaufbau</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>Ljubojević-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Caro-Kann-Verteidigung</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>Hillbilly-Angriff</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>Anti-Caro-Kann-Verteidigung</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>Anti-Anti-Caro-Kann-Verteidigung</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>geschlossene Variante (Breyer)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>Goldman-Variante (Spielmann)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>De-Bruycker-Verteidigung</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Caro-Masi-Verteidigung</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>Tartakower-Variante (Fantasievariante)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>Edinburgher Variante</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>Vorstoßvariante</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>Short-Variante</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>Panow-Botwinnik-Angriff</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>Panow-Botwinnik</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>Gunderam-Angriff</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>Herzog-Verteidigung</translation>
    </message>
    <message>
        <source>normal variation</source>
        <translation>Normalvariante</translation>
    </message>
    <message>
        <source>Czerniak variation</source>
        <translation>Czerniak-Variante</translation>
    </message>
    <message>
        <source>Reifir (Spielmann) variation</source>
        <translation>Reifir-Variante (Spielmann)</translation>
    </message>
    <message>
        <source>Gurgenidze counter-attack</source>
        <translation>Gurgenidse-Gegenangriff</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>Gurgenidse-System</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>Rasa-Studier-Gambit</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>Aljechin-Gambit</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>Tartakower-Variante (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Forgacs variation</source>
        <translation>Forgács-Variante</translation>
    </message>
    <message>
        <source>Bronstein-Larsen variation</source>
        <translation>Bronstein-Larsen-Variante</translation>
    </message>
    <message>
        <source>Steinitz variation</source>
        <translation>Steinitz-Variante</translation>
    </message>
    <message>
        <source>Maroczy attack</source>
        <translation>Maróczy-Angriff</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>Spasski-Variante</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Sizilianische Verteidigung</translation>
    </message>
    <message>
        <source>Sicilian</source>
        <translation>Sizilianisch</translation>
    </message>
    <message>
        <source>Gloria variation</source>
        <translation>Gloria-Variante</translation>
    </message>
    <message>
        <source>wing gambit</source>
        <translation>Flügelgambit</translation>
    </message>
    <message>
        <source>Santasiere variation</source>
        <translation>Santasiere-Variante</translation>
    </message>
    <message>
        <source>Marienbad variation</source>
        <translation>Marienbader Variante</translation>
    </message>
    <message>
        <source>Carlsbad variation</source>
        <translation>Karlsbader Variante</translation>
    </message>
    <message>
        <source>Keres variation (2.Ne2)</source>
        <translation>Keres-Variante (2.Se2)</translation>
    </message>
    <message>
        <source>Grand Prix attack</source>
        <translation>Grand-Prix-Angriff</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>Smith-Morra-Gambit</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>Andreaschek-Gambit</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>Chicago-Verteidigung</translation>
    </message>
    <message>
        <source>Alapin&apos;s variation (2.c3)</source>
        <translation>Alapin-Variante (2.c3)</translation>
    </message>
    <message>
        <source>Heidenfeld variation</source>
        <translation>Heidenfeld-Variante</translation>
    </message>
    <message>
        <source>chameleon variation</source>
        <translation>Chamäleonvariante</translation>
    </message>
    <message>
        <source>Schofman variation</source>
        <translation>Schofman-Variante</translation>
    </message>
    <message>
        <source>Smyslov variation</source>
        <translation>Smyslow-Variante</translation>
    </message>
    <message>
        <source>6.Ne2 e5 (Botvinnik)</source>
        <translation>6.Se2 e5 (Botwinnik)</translation>
    </message>
    <message>
        <source>6.f4 e5 (Botvinnik)</source>
        <translation>6.f4 e5 (Botwinnik)</translation>
    </message>
    <message>
        <source>Stiletto (Althouse) variation</source>
        <translation>Stilettvariante (Althouse)</translation>
    </message>
    <message>
        <source>Quinteros variation</source>
        <translation>Quinteros-Variante</translation>
    </message>
    <message>
        <source>Katalimov variation</source>
        <translation>Katalymow-Variante</translation>
    </message>
    <message>
        <source>Hungarian variation</source>
        <translation>Ungarische Variante</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>Acton-Erweiterung</translation>
    </message>
    <message>
        <source>O&apos;Kelly variation</source>
        <translation>O’Kelly-Variante</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein variation</source>
        <translation>Nimzowitsch-Rubinstein-Variante</translation>
    </message>
    <message>
        <source>Nimzovich-Rubinstein; Rubinstein counter-gambit</source>
        <translation>Nimzowitsch-Rubinstein; Rubinstein-Gegengambit</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>Nimzowitsch-Rossolimo-Angriff (ohne ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>Nimzowitsch-Rossolimo-Angriff (mit ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>ohne ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>Nimzowitsch-Rossolimo-Angriff</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal variation</source>
        <translation>La-Bourdonnais-Löwenthal-Variante</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal (Kalashnikov) variation</source>
        <translation>La-Bourdonnais-Löwenthal-Variante (Kalaschnikow)</translation>
    </message>
    <message>
        <source>Pelikan (Lasker/Sveshnikov) variation</source>
        <translation>Pelikan-Variante (Lasker/Sweschnikow)</translation>
    </message>
    <message>
        <source>Pelikan</source>
        <translation>Pelikan</translation>
    </message>
    <message>
        <source>Bird variation</source>
        <translation>Bird-Variante</translation>
    </message>
    <message>
        <source>Chelyabinsk variation</source>
        <translation>Tscheljabinsker Variante</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>Sweschnikow-Variante</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>beschleunigtes Fianchetto</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>moderne Variante mit Lc4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>Maróczy-Aufbau</translation>
    </message>
    <message>
        <source>Simagin variation</source>
        <translation>Simagin-Variante</translation>
    </message>
    <message>
        <source>Breyer variation</source>
        <translation>Breyer-Variante</translation>
    </message>
    <message>
        <source>Anderssen variation</source>
        <translation>Anderssen-Variante</translation>
    </message>
    <message>
        <source>Pin variation (Sicilian counter-attack)</source>
        <translation>Fesselungsvariante (Sizilianischer Gegenangriff)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselungsvariante</translation>
    </message>
    <message>
        <source>Jaffe variation</source>
        <translation>Jaffe-Variante</translation>
    </message>
    <message>
        <source>Koch variation</source>
        <translation>Koch-Variante</translation>
    </message>
    <message>
        <source>Kan variation</source>
        <translation>Kan-Variante</translation>
    </message>
    <message>
        <source>Kan</source>
        <translation>Kan</translation>
    </message>
    <message>
        <source>Maroczy bind (Reti variation)</source>
        <translation>Maróczy-Aufbau (Réti-Variante)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>Maróczy-Aufbau – Bronstein-Variante</translation>
    </message>
    <message>
        <source>Gipslis variation</source>
        <translation>Gipslis-Variante</translation>
    </message>
    <message>
        <source>Polugaievsky variation</source>
        <translation>Polugajewski-Variante</translation>
    </message>
    <message>
        <source>Swiss cheese variation</source>
        <translation>Schweizer-Käse-Variante</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>Szén-Variante („Anti-Taimanow“)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>Szén</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>Igelvariante</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>Szén-Variante</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>Dely-Kasparow-Gambit</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>Taimanow</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>Amerikanischer Angriff</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>Taimanow-Variante (Bastrikow)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>verzögertes Flügelgambit</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>Canal-Sokolski-Angriff (Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>Moskauer Variante)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>Canal-Sokolski-Angriff</translation>
    </message>
    <message>
        <source>Sokolsky variation</source>
        <translation>Sokolski-Variante</translation>
    </message>
    <message>
        <source>Chekhover variation</source>
        <translation>Tschechower-Variante</translation>
    </message>
    <message>
        <source>Chekhover</source>
        <translation>Tschechower</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>Saizew-Variante</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>Prins-Variante (Moskauer Variante)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>Prins-Variante</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>Venedig-Angriff</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>Sosin</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>ohne Scheveninger Aufbau</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>Magnus-Smith-Falle</translation>
    </message>
    <message>
        <source>Benko variation</source>
        <translation>Benkö-Variante</translation>
    </message>
    <message>
        <source>Boleslavsky variation</source>
        <translation>Boleslawski-Variante</translation>
    </message>
    <message>
        <source>Boleslavsky</source>
        <translation>Boleslawski</translation>
    </message>
    <message>
        <source>Louma variation</source>
        <translation>Louma-Variante</translation>
    </message>
    <message>
        <source>Richter-Rauzer</source>
        <translation>Richter-Rauser</translation>
    </message>
    <message>
        <source>Bondarevsky variation</source>
        <translation>Bondarewski-Variante</translation>
    </message>
    <message>
        <source>Podvebrady variation</source>
        <translation>Poděbrady-Variante</translation>
    </message>
    <message>
        <source>Margate (Alekhine) variation</source>
        <translation>Margate-Variante (Aljechin)</translation>
    </message>
    <message>
        <source>Richter attack</source>
        <translation>Richter-Angriff</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>Rauser-Angriff</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>Verteidigung mit 7...Le7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>Verteidigung mit 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>Drachenvariante</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>Drachenvariante</translation>
    </message>
    <message>
        <source>Levenfish variation</source>
        <translation>Löwenfisch-Variante</translation>
    </message>
    <message>
        <source>Levenfish; Flohr variation</source>
        <translation>Löwenfisch; Flohr-Variante</translation>
    </message>
    <message>
        <source>classical attack</source>
        <translation>klassischer Angriff</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>Amsterdamer Variante</translation>
    </message>
    <message>
        <source>Grigoriev variation</source>
        <translation>Grigorjew-Variante</translation>
    </message>
    <message>
        <source>Nottingham variation</source>
        <translation>Nottingham-Variante</translation>
    </message>
    <message>
        <source>Zollner gambit</source>
        <translation>Zollner-Gambit</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>Stockholmer Angriff</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>Bernard-Verteidigung</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>Réti-Tartakower-Variante</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>Jugoslawischer Angriff</translation>
    </message>
    <message>
        <source>Rauser variation</source>
        <translation>Rauser-Variante</translation>
    </message>
    <message>
        <source>Scheveningen variation</source>
        <translation>Scheveninger Variante</translation>
    </message>
    <message>
        <source>Scheveningen</source>
        <translation>Scheveninger Variante</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>Vitolins-Variante</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>Keres-Angriff</translation>
    </message>
    <message>
        <source>Tal variation</source>
        <translation>Tal-Variante</translation>
    </message>
    <message>
        <source>modern Scheveningen</source>
        <translation>moderne Scheveninger Variante</translation>
    </message>
    <message>
        <source>main line with Nb3</source>
        <translation>Hauptvariante mit Sb3</translation>
    </message>
    <message>
        <source>Scheveningen (Paulsen)</source>
        <translation>Scheveninger Variante (Paulsen)</translation>
    </message>
    <message>
        <source>Nd7 system</source>
        <translation>System mit Sd7</translation>
    </message>
    <message>
        <source>classical variation with ...Qc7 and ...Nc6</source>
        <translation>klassische Variante mit ...Dc7 und ...Sc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>Maróczy-System</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>klassische Hauptvariante</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>Sosin-Angriff</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>Sosin mit ...a6 und ...b5</translation>
    </message>
    <message>
        <source>Leonhardt variation</source>
        <translation>Leonhardt-Variante</translation>
    </message>
    <message>
        <source>Fischer variation</source>
        <translation>Fischer-Variante</translation>
    </message>
    <message>
        <source>Velimirovic attack</source>
        <translation>Velimirović-Angriff</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>Najdorf</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>Adams-Angriff</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>Lipnizki-Angriff</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>Byrne-Angriff (Englischer Angriff)</translation>
    </message>
    <message>
        <source>Zagreb (fianchetto) variation</source>
        <translation>Zagreber Variante (Fianchetto)</translation>
    </message>
    <message>
        <source>Opovcensky variation</source>
        <translation>Opočenský-Variante</translation>
    </message>
    <message>
        <source>Ivkov variation</source>
        <translation>Ivkov-Variante</translation>
    </message>
    <message>
        <source>Polugayevsky variation</source>
        <translation>Polugajewski-Variante</translation>
    </message>
    <message>
        <source>Polugayevsky</source>
        <translation>Polugajewski</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>Bauernraubvariante</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>Browne-Variante</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>Göteborger (Argentinische) Variante</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>Najdorf-Variante</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>Hauptvariante mit 7...Le7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Französische Verteidigung</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>Réti-Variante (Spielmann)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>Steinitz-Angriff</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>La-Bourdonnais-Variante</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>Flügelgambit</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>Pelikan-Variante</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>Zweispringervariante</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>Philidor-Aufbau im Anzug</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Lengfellner-System</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>St.-Georg-Verteidigung</translation>
    </message>
    <message>
        <source>Schlechter variation</source>
        <translation>Schlechter-Variante</translation>
    </message>
    <message>
        <source>Alapin variation</source>
        <translation>Alapin-Variante</translation>
    </message>
    <message>
        <source>Svenonius variation</source>
        <translation>Svenonius-Variante</translation>
    </message>
    <message>
        <source>Nimzovich system</source>
        <translation>Nimzowitsch-System</translation>
    </message>
    <message>
        <source>Wade variation</source>
        <translation>Wade-Variante</translation>
    </message>
    <message>
        <source>Paulsen attack</source>
        <translation>Paulsen-Angriff</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>Milner-Barry-Gambit</translation>
    </message>
    <message>
        <source>Euwe variation</source>
        <translation>Euwe-Variante</translation>
    </message>
    <message>
        <source>Tarrasch</source>
        <translation>Tarrasch</translation>
    </message>
    <message>
        <source>Haberditz variation</source>
        <translation>Haberditz-Variante</translation>
    </message>
    <message>
        <source>Guimard variation</source>
        <translation>Guimard-Variante</translation>
    </message>
    <message>
        <source>Guimard main line</source>
        <translation>Guimard-Hauptvariante</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>geschlossene Variante</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>Botwinnik-Variante</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>offene Variante</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>Eliskases-Variante</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offene Variante</translation>
    </message>
    <message>
        <source>Paulsen variation</source>
        <translation>Paulsen-Variante</translation>
    </message>
    <message>
        <source>Fort Knox variation</source>
        <translation>Fort-Knox-Variante</translation>
    </message>
    <message>
        <source>Rubinstein</source>
        <translation>Rubinstein</translation>
    </message>
    <message>
        <source>Capablanca line</source>
        <translation>Capablanca-Variante</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>Frère-Variante (Becker)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>Schweizer Variante</translation>
    </message>
    <message>
        <source>Henneberger variation</source>
        <translation>Henneberger-Variante</translation>
    </message>
    <message>
        <source>Steinitz</source>
        <translation>Steinitz</translation>
    </message>
    <message>
        <source>Bradford attack</source>
        <translation>Bradford-Angriff</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>Brodsky-Jones-Variante</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>Gledhill-Angriff</translation>
    </message>
    <message>
        <source>Burn variation</source>
        <translation>Burn-Variante</translation>
    </message>
    <message>
        <source>MacCutcheon variation</source>
        <translation>McCutcheon-Variante</translation>
    </message>
    <message>
        <source>MacCutcheon</source>
        <translation>McCutcheon</translation>
    </message>
    <message>
        <source>Bernstein variation</source>
        <translation>Bernstein-Variante</translation>
    </message>
    <message>
        <source>Dr. Olland (Dutch) variation</source>
        <translation>Olland-Variante (Holländische Variante)</translation>
    </message>
    <message>
        <source>Duras variation</source>
        <translation>Duras-Variante</translation>
    </message>
    <message>
        <source>Anderssen-Richter variation</source>
        <translation>Anderssen-Richter-Variante</translation>
    </message>
    <message>
        <source>Vistaneckis (Nimzovich) variation</source>
        <translation>Vistaneckis-Variante (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Frankfurt variation</source>
        <translation>Frankfurter Variante</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>Albin-Aljechin-Chatard-Angriff</translation>
    </message>
    <message>
        <source>Teichmann variation</source>
        <translation>Teichmann-Variante</translation>
    </message>
    <message>
        <source>Tarrasch variation</source>
        <translation>Tarrasch-Variante</translation>
    </message>
    <message>
        <source>Pollock variation</source>
        <translation>Pollock-Variante</translation>
    </message>
    <message>
        <source>Stahlberg variation</source>
        <translation>Ståhlberg-Variante</translation>
    </message>
    <message>
        <source>Winawer (Nimzovich) variation</source>
        <translation>Winawer-Variante (Nimzowitsch)</translation>
    </message>
    <message>
        <source>Winawer</source>
        <translation>Winawer</translation>
    </message>
    <message>
        <source>Kondratiyev variation</source>
        <translation>Kondratjew-Variante</translation>
    </message>
    <message>
        <source>fingerslip variation</source>
        <translation>Fingerfehlervariante</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>Aljechin-Gambit (Maróczy)</translation>
    </message>
    <message>
        <source>Alatortsev variation</source>
        <translation>Alatorzew-Variante</translation>
    </message>
    <message>
        <source>Petrosian variation</source>
        <translation>Petrosjan-Variante</translation>
    </message>
    <message>
        <source>Russian variation</source>
        <translation>Russische Variante</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>Rauser-Variante</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>positionelle Hauptvariante</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>Bauernraubvariante</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>Bauernraubvariante</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>Euwe-Gligorić-Variante</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>Konstantinopolski-Variante</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Königsbauernspiel</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>Indische Eröffnung</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>Mengarini-Eröffnung</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>King’s-Head-Eröffnung</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>Patzereröffnung</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>Napoleon-Eröffnung</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>Lopez-Eröffnung</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Alapin-Eröffnung</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Mittelgambit</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>Kieseritzky-Variante</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Halász-Gambit</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Nordisches Gambit</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>Collijn-Verteidigung</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>Schlechter-Verteidigung</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>Sørensen-Verteidigung</translation>
    </message>
    <message>
        <source>Charousek variation</source>
        <translation>Charousek-Variante</translation>
    </message>
    <message>
        <source>l&apos;Hermet variation</source>
        <translation>L’Hermet-Variante</translation>
    </message>
    <message>
        <source>Berger variation</source>
        <translation>Berger-Variante</translation>
    </message>
    <message>
        <source>Kupreichik variation</source>
        <translation>Kuprejtschik-Variante</translation>
    </message>
    <message>
        <source>Hall variation</source>
        <translation>Hall-Variante</translation>
    </message>
    <message>
        <source>Bishop&apos;s opening</source>
        <translation>Läuferspiel</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>Philidor-Gegenangriff</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>Lissizyn-Variante</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>Kalabrisches Gegengambit</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>Jänisch-Variante</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>klassische Variante</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>Lopez-Gambit</translation>
    </message>
    <message>
        <source>Philidor variation</source>
        <translation>Philidor-Variante</translation>
    </message>
    <message>
        <source>Pratt variation</source>
        <translation>Pratt-Variante</translation>
    </message>
    <message>
        <source>Lewis counter-gambit</source>
        <translation>Lewis-Gegengambit</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>Del-Rio-Variante</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>Lewis-Gambit</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>McDonnell-Doppelgambit</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>Vierbauerngambit</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>Greco-Gambit</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>Ponziani-Gambit</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>Urussow-Gambit</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Wiener Partie</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Wiener Partie</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>Schurawljow-Gegengambit</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>Max-Lange-Verteidigung</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>Fyfe-Gambit</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Wiener Gambit</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>Steinitz-Gambit</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>Zukertort-Verteidigung</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>Fraser-Minckwitz-Variante</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>Hamppe-Allgaier-Gambit</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>Hamppe-Muzio-Gambit</translation>
    </message>
    <message>
        <source>Hamppe-Muzio</source>
        <translation>Hamppe-Muzio</translation>
    </message>
    <message>
        <source>Dubois variation</source>
        <translation>Dubois-Variante</translation>
    </message>
    <message>
        <source>Pierce gambit</source>
        <translation>Pierce-Gambit</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>Rushmere-Angriff</translation>
    </message>
    <message>
        <source>Falkbeer variation</source>
        <translation>Falkbeer-Variante</translation>
    </message>
    <message>
        <source>Mengarini variation</source>
        <translation>Mengarini-Variante</translation>
    </message>
    <message>
        <source>Paulsen-Mieses variation</source>
        <translation>Paulsen-Mieses-Variante</translation>
    </message>
    <message>
        <source>&apos;Frankenstein-Dracula&apos; variation</source>
        <translation>Frankenstein-Dracula-Variante</translation>
    </message>
    <message>
        <source>Adams&apos; gambit</source>
        <translation>Adams-Gambit</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Boden-Kieseritzky-Gambit</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>Lichtenhein-Verteidigung</translation>
    </message>
    <message>
        <source>Kaufmann variation</source>
        <translation>Kaufmann-Variante</translation>
    </message>
    <message>
        <source>Bardeleben variation</source>
        <translation>Bardeleben-Variante</translation>
    </message>
    <message>
        <source>Heyde variation</source>
        <translation>Heyde-Variante</translation>
    </message>
    <message>
        <source>Wurzburger trap</source>
        <translation>Würzburger-Falle</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Königsgambit</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Abgelehntes Königsgambit</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>Keene-Verteidigung</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>Mafia-Verteidigung</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>Norwalde-Variante</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>Bücker-Gambit</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>Hanham-Variante</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>Marshall-Angriff</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>klassisches Gegengambit</translation>
    </message>
    <message>
        <source>Reti variation</source>
        <translation>Réti-Variante</translation>
    </message>
    <message>
        <source>Soldatenkov variation</source>
        <translation>Soldatenkow-Variante</translation>
    </message>
    <message>
        <source>Heath variation</source>
        <translation>Heath-Variante</translation>
    </message>
    <message>
        <source>Falkbeer counter-gambit</source>
        <translation>Falkbeer-Gegengambit</translation>
    </message>
    <message>
        <source>Falkbeer</source>
        <translation>Falkbeer</translation>
    </message>
    <message>
        <source>Milner-Barry variation</source>
        <translation>Milner-Barry-Variante</translation>
    </message>
    <message>
        <source>Nimzovich counter-gambit</source>
        <translation>Nimzowitsch-Gegengambit</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>Morphy-Gambit</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>Charousek-Gambit</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Angenommenes Königsgambit</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>Tumbleweed-Gambit</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>Orsini-Gambit</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>Bauerngambit (Stamma-Gambit)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>Schurig-Gambit</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>Carrera-Gambit (Basman)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>Villemson-Gambit (Steinitz)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>Keres-Gambit (Mason-Steinitz)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>Breyer-Gambit</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>eingeschränktes Läufergambit (Petrow-Jänisch-Tartakower)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>Läufergambit</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>Tschigorin-Angriff</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>Greco-Variante</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>klassische Verteidigung</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>Grimm-Angriff</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>McDonnell-Angriff</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>Fraser-Variante</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>Cozio-Angriff</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>Boden-Verteidigung</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>Bryan-Gegengambit</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>Maurian-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>Ruy-López-Verteidigung</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>Lopez-Gianutio-Gegengambit</translation>
    </message>
    <message>
        <source>Hein variation</source>
        <translation>Hein-Variante</translation>
    </message>
    <message>
        <source>Bledow variation</source>
        <translation>Bledow-Variante</translation>
    </message>
    <message>
        <source>Gifford variation</source>
        <translation>Gifford-Variante</translation>
    </message>
    <message>
        <source>Boren-Svenonius variation</source>
        <translation>Boren-Svenonius-Variante</translation>
    </message>
    <message>
        <source>Morphy variation</source>
        <translation>Morphy-Variante</translation>
    </message>
    <message>
        <source>Cozio (Morphy) defence</source>
        <translation>Cozio-Verteidigung (Morphy)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Königsspringergambit</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>Bontsch-Osmolowski-Variante</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>Gianutio-Gegengambit</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>Fischer-Verteidigung</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>Becker-Verteidigung</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>Schallopp-Verteidigung</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>Cunningham-Verteidigung</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>Cunningham</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>Bertin-Gambit</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>Dreibauerngambit</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>Euwe-Verteidigung</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>Abbazia-Verteidigung (klassische Verteidigung</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>moderne Verteidigung[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>Abbazia-Verteidigung</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>Quaade-Gambit</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>Rosentreter-Gambit</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>Sørensen-Gambit</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>Blachly-Gambit</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>Lolli-Gambit (wildes Muzio-Gambit)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>Lolli-Gambit</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>Young-Variante</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>Ghulam-Kassim-Gambit</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>McDonnell-Gambit</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>Salvio-Gambit</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>Silberschmidt-Gambit</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>Cochrane-Gambit</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>Herzfeld-Gambit</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>Muzio-Gambit</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>doppeltes Muzio-Gambit</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>From-Verteidigung</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>Holloway-Verteidigung</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>Kling-Horwitz-Gegenangriff</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>Brentano-Verteidigung</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>Hanstein-Gambit</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>Philidor-Gambit</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>Schultz-Variante</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>Allgaier-Gambit</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>Allgaier</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>Horny-Verteidigung</translation>
    </message>
    <message>
        <source>Thorold variation</source>
        <translation>Thorold-Variante</translation>
    </message>
    <message>
        <source>Cook variation</source>
        <translation>Cook-Variante</translation>
    </message>
    <message>
        <source>Blackburne gambit</source>
        <translation>Blackburne-Gambit</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>Walker-Angriff</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>Urussow-Angriff</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>Kieseritzky</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>Paulsen-Verteidigung</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>Lange Peitsche (Stockwhip</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>klassische Verteidigung)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>Lange Peitsche</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>Brentano-Verteidigung (Campbell)</translation>
    </message>
    <message>
        <source>Kaplanek variation</source>
        <translation>Kaplanek-Variante</translation>
    </message>
    <message>
        <source>Caro variation</source>
        <translation>Caro-Variante</translation>
    </message>
    <message>
        <source>Salvio (Rosenthal) defence</source>
        <translation>Salvio-Verteidigung (Rosenthal)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>Salvio-Verteidigung</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>Cozio-Variante</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>Polerio-Verteidigung</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>Neumann-Verteidigung</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>Kolisch-Verteidigung</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>Rivière-Variante</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>Rice-Gambit</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Königsspringerspiel</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Gunderam-Verteidigung</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Greco-Verteidigung</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Damiano-Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Mittelgambit im Nachzug (Elefantengambit)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Mittelgambit im Nachzug</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>Maróczy-Gambit</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Lettisches Gegengambit</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Lettisch</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>Fraser-Verteidigung</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Lettisches Gambit</translation>
    </message>
    <message>
        <source>Behting variation</source>
        <translation>Behting-Variante</translation>
    </message>
    <message>
        <source>Polerio variation</source>
        <translation>Polerio-Variante</translation>
    </message>
    <message>
        <source>corkscrew counter-gambit</source>
        <translation>Korkenzieher-Gegengambit</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Philidor-Verteidigung</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>Lopez-Gegengambit</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>Philidor-Gegengambit</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>Del-Rio-Angriff</translation>
    </message>
    <message>
        <source>Zukertort variation</source>
        <translation>Zukertort-Variante</translation>
    </message>
    <message>
        <source>Boden variation</source>
        <translation>Boden-Variante</translation>
    </message>
    <message>
        <source>Nimzovich (Jaenisch) variation</source>
        <translation>Nimzowitsch-Variante (Jänisch)</translation>
    </message>
    <message>
        <source>Improved Hanham variation</source>
        <translation>verbesserte Hanham-Variante</translation>
    </message>
    <message>
        <source>Sozin variation</source>
        <translation>Sosin-Variante</translation>
    </message>
    <message>
        <source>Larobok variation</source>
        <translation>Larobok-Variante</translation>
    </message>
    <message>
        <source>Rellstab variation</source>
        <translation>Rellstab-Variante</translation>
    </message>
    <message>
        <source>Locock variation</source>
        <translation>Locock-Variante</translation>
    </message>
    <message>
        <source>Klein variation</source>
        <translation>Klein-Variante</translation>
    </message>
    <message>
        <source>Hanham</source>
        <translation>Hanham</translation>
    </message>
    <message>
        <source>Krause variation</source>
        <translation>Krause-Variante</translation>
    </message>
    <message>
        <source>Delmar variation</source>
        <translation>Delmar-Variante</translation>
    </message>
    <message>
        <source>Petrov&apos;s defence</source>
        <translation>Russische Verteidigung</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>Französischer Angriff</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>Kaufmann-Angriff</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>Nimzowitsch-Angriff</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>Cozio-Angriff (Lasker)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>Mason-Variante</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>Marshall-Falle</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>geschlossene Variante</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>Damiano-Variante</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Russisches Dreispringerspiel</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>Italienische Variante</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>moderner Angriff (Steinitz)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>moderner Angriff</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>Symmetrievariante</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Irisches Gambit (Chicago-Gambit)</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Konstantinopolski-Eröffnung</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Dresdner Eröffnung</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Ungarisch im Anzug</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Hanham im Anzug</translation>
    </message>
    <message>
        <source>Tayler opening</source>
        <translation>Tayler-Eröffnung</translation>
    </message>
    <message>
        <source>Ponziani opening</source>
        <translation>Ponziani-Eröffnung</translation>
    </message>
    <message>
        <source>Ponziani</source>
        <translation>Ponziani</translation>
    </message>
    <message>
        <source>Jaenisch counter-attack</source>
        <translation>Jänisch-Gegenangriff</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Ponziani-Gegengambit</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>Schmidt-Angriff</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>Cordel-Variante</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Schottische Eröffnung</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Schottisch</translation>
    </message>
    <message>
        <source>Lolli variation</source>
        <translation>Lolli-Variante</translation>
    </message>
    <message>
        <source>Cochrane variation</source>
        <translation>Cochrane-Variante</translation>
    </message>
    <message>
        <source>Relfsson gambit (&apos;MacLopez&apos;)</source>
        <translation>Relfsson-Gambit („MacLopez“)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>Göring-Gambit</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>Seekadettenmatt</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Schottisches Gambit</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>Anderssen-Gegenangriff (Paulsen</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Suhle)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>Cochrane-Schumow-Verteidigung</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>Vitzthum-Angriff</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>Hanneken-Variante</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>Benima-Verteidigung</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>Dubois-Réti-Verteidigung</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Schottische Partie</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>Ghulam-Kassim-Variante</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>Pulling-Gegenangriff</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>Horwitz-Angriff</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>Rosenthal-Variante</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>Fraser-Angriff</translation>
    </message>
    <message>
        <source>Schmidt variation</source>
        <translation>Schmidt-Variante</translation>
    </message>
    <message>
        <source>Mieses variation</source>
        <translation>Mieses-Variante</translation>
    </message>
    <message>
        <source>Blackburne attack</source>
        <translation>Blackburne-Angriff</translation>
    </message>
    <message>
        <source>Gottschall variation</source>
        <translation>Gottschall-Variante</translation>
    </message>
    <message>
        <source>Paulsen</source>
        <translation>Paulsen</translation>
    </message>
    <message>
        <source>Gunsberg defence</source>
        <translation>Gunsberg-Verteidigung</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>Meitner-Variante</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>Blumenfeld-Angriff</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>Potter-Variante</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Dreispringerspiel</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Dreispringerspiel</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>Winawer-Verteidigung (Gotische Verteidigung)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Vierspringerspiel</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Vierspringerspiel</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>Schultze-Müller-Gambit</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>Gunsberg-Variante</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>Schottische Variante</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>Belgrader Gambit</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>Spanische Variante</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>Ranken-Variante</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Spanische Variante</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>Rubinstein-Gegengambit</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>Rubinstein-Gegengambit, Maróczy-Variante</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>Doppelspanisch</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>Gunsberg-Gegenangriff</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>Metger-Entfesselung</translation>
    </message>
    <message>
        <source>Pillsbury variation</source>
        <translation>Pillsbury-Variante</translation>
    </message>
    <message>
        <source>Blake variation</source>
        <translation>Blake-Variante</translation>
    </message>
    <message>
        <source>Nimzovich (Paulsen) variation</source>
        <translation>Nimzowitsch-Variante (Paulsen)</translation>
    </message>
    <message>
        <source>Blackburne shilling gambit</source>
        <translation>Blackburne-Schilling-Gambit</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Rousseau-Gambit</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Ungarische Verteidigung</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>Vierspringervariante</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>Jerome-Gambit</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>Italienisches Vierspringerspiel</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>Canal-Variante</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Abgelehntes Evans-Gambit</translation>
    </message>
    <message>
        <source>Lange variation</source>
        <translation>Lange-Variante</translation>
    </message>
    <message>
        <source>Pavlov variation</source>
        <translation>Pawlow-Variante</translation>
    </message>
    <message>
        <source>Hirschbach variation</source>
        <translation>Hirschbach-Variante</translation>
    </message>
    <message>
        <source>Vasquez variation</source>
        <translation>Vázquez-Variante</translation>
    </message>
    <message>
        <source>Hicken variation</source>
        <translation>Hicken-Variante</translation>
    </message>
    <message>
        <source>Showalter variation</source>
        <translation>Showalter-Variante</translation>
    </message>
    <message>
        <source>Evans counter-gambit</source>
        <translation>Evans-Gegengambit</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Evans-Gambit</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>Ulvestad-Variante</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>Morphy-Angriff</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>Göring-Angriff</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>Fraser-Mortimer-Angriff</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>Stone-Ware-Variante</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>Mayet-Verteidigung</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>kompromittierte Verteidigung</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>Tartakower-Angriff</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>Richardson-Angriff</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>Waller-Angriff</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>Lasker-Verteidigung</translation>
    </message>
    <message>
        <source>Sanders-Alapin variation</source>
        <translation>Sanders-Alapin-Variante</translation>
    </message>
    <message>
        <source>Alapin-Steinitz variation</source>
        <translation>Alapin-Steinitz-Variante</translation>
    </message>
    <message>
        <source>LaBourdonnais variation</source>
        <translation>La-Bourdonnais-Variante</translation>
    </message>
    <message>
        <source>centre-holding variation</source>
        <translation>Variante mit Zentrumsbehauptung</translation>
    </message>
    <message>
        <source>Mestel variation</source>
        <translation>Mestel-Variante</translation>
    </message>
    <message>
        <source>Eisinger variation</source>
        <translation>Eisinger-Variante</translation>
    </message>
    <message>
        <source>Bird&apos;s attack</source>
        <translation>Bird-Angriff</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>Krakauer Variante</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>Greco-Angriff</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>Aitken-Variante</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>Møller-Angriff (Therkatz)</translation>
    </message>
    <message>
        <source>Therkatz-Herzog variation</source>
        <translation>Therkatz-Herzog-Variante</translation>
    </message>
    <message>
        <source>Moeller</source>
        <translation>Møller</translation>
    </message>
    <message>
        <source>bayonet attack</source>
        <translation>Bajonettangriff</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Zweispringerspiel im Nachzug</translation>
    </message>
    <message>
        <source>Giuoco piano</source>
        <translation>Giuoco Piano</translation>
    </message>
    <message>
        <source>Rosentreter variation</source>
        <translation>Rosentreter-Variante</translation>
    </message>
    <message>
        <source>Holzhausen attack</source>
        <translation>Holzhausen-Angriff</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Zweispringerspiel im Nachzug (modernes Läuferspiel)</translation>
    </message>
    <message>
        <source>Keidanz variation</source>
        <translation>Keidanz-Variante</translation>
    </message>
    <message>
        <source>Perreux variation</source>
        <translation>Perreux-Variante</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Zweispringerspiel</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>Max-Lange-Angriff</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>Loman-Verteidigung</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>Jurdanski-Angriff</translation>
    </message>
    <message>
        <source>Wilkes Barre (Traxler) variation</source>
        <translation>Traxler-Variante (Wilkes-Barre)</translation>
    </message>
    <message>
        <source>Fritz variation</source>
        <translation>Fritz-Variante</translation>
    </message>
    <message>
        <source>Fritz</source>
        <translation>Fritz</translation>
    </message>
    <message>
        <source>Gruber variation</source>
        <translation>Gruber-Variante</translation>
    </message>
    <message>
        <source>Lolli attack</source>
        <translation>Lolli-Angriff</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>Pincus-Variante</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>Fegatello-Angriff</translation>
    </message>
    <message>
        <source>Yankovich variation</source>
        <translation>Jankowitsch-Variante</translation>
    </message>
    <message>
        <source>Paoli variation</source>
        <translation>Paoli-Variante</translation>
    </message>
    <message>
        <source>Colman variation</source>
        <translation>Colman-Variante</translation>
    </message>
    <message>
        <source>Knorre variation</source>
        <translation>Knorre-Variante</translation>
    </message>
    <message>
        <source>Goering variation</source>
        <translation>Göring-Variante</translation>
    </message>
    <message>
        <source>Ruy Lopez (Spanish opening)</source>
        <translation>Spanische Partie (Ruy López)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Spanisch</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>Nürnberger Variante</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>Pollock-Verteidigung</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>Lucena-Verteidigung</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>Winogradow-Variante</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>Fianchettoverteidigung (Smyslow/Barnes)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>Cozio-Verteidigung</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>Bird-Verteidigung</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>alte Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>Semi-Duras-Variante</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>Schliemann-Verteidigung</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>klassische Verteidigung (Cordel)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>Benelux-Variante</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>Cordel-Gambit</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>Nyholm-Angriff</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>Mortimer-Variante</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>Mortimer-Falle</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>Beverwijk-Variante</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>Tarrasch-Falle</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>geschlossene Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>Wolf-Variante</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>offene Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>Rio-de-Janeiro-Variante</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>Winawer-Angriff</translation>
    </message>
    <message>
        <source>Minckwitz variation</source>
        <translation>Minckwitz-Variante</translation>
    </message>
    <message>
        <source>Romanovsky variation</source>
        <translation>Romanowski-Variante</translation>
    </message>
    <message>
        <source>Alapin gambit</source>
        <translation>Alapin-Gambit</translation>
    </message>
    <message>
        <source>Gligoric variation</source>
        <translation>Gligorić-Variante</translation>
    </message>
    <message>
        <source>Bronstein variation</source>
        <translation>Bronstein-Variante</translation>
    </message>
    <message>
        <source>fianchetto defence deferred</source>
        <translation>verzögerte Fianchettoverteidigung</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>verzögerte Cozio-Verteidigung</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>verzögerte Bird-Verteidigung</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>verzögerte Alapin-Verteidigung</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>verzögerte klassische Verteidigung</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>Grazer Variante</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>Taimanow-Variante (Jagd-/Flügelvariante/beschleunigter Gegenstoß)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>verzögerte Schliemann-Verteidigung</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>moderne Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>Arche-Noah-Falle</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>Dreispringervariante</translation>
    </message>
    <message>
        <source>Duras (Keres) variation</source>
        <translation>Duras-Variante (Keres)</translation>
    </message>
    <message>
        <source>siesta variation</source>
        <translation>Siesta-Variante</translation>
    </message>
    <message>
        <source>Siesta</source>
        <translation>Siesta</translation>
    </message>
    <message>
        <source>Kopayev variation</source>
        <translation>Kopajew-Variante</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>Fianchettovariante (Bronstein)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>Morphy-Verteidigung</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>Vierspringervariante (Tarrasch)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>Treybal-Variante (Bayreuther Variante, verzögerte Abtauschvariante)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>Wormald-Angriff (Alapin)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>Wormald-Angriff</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>Flügelangriff</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>Rabinowitsch-Variante</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>Archangelsker Variante (Gegenstoß)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>Møller-Verteidigung</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>verzögerte Steinitz-Verteidigung (Russische Verteidigung)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>verzögerte Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>Lipnizki-Variante</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>offene Verteidigung (Tarrasch)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>Rigaer Variante</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>Friess-Angriff</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>Harksen-Gambit</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>Karpow-Gambit</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>Howell-Angriff</translation>
    </message>
    <message>
        <source>Ekstroem variation</source>
        <translation>Ekström-Variante</translation>
    </message>
    <message>
        <source>Adam variation</source>
        <translation>Adam-Variante</translation>
    </message>
    <message>
        <source>Berlin variation</source>
        <translation>Berliner Variante</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>St. Petersburger Variante</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>Dilworth-Variante</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>Motzko-Angriff</translation>
    </message>
    <message>
        <source>Malkin variation</source>
        <translation>Malkin-Variante</translation>
    </message>
    <message>
        <source>Breslau variation</source>
        <translation>Breslauer Variante</translation>
    </message>
    <message>
        <source>closed defence</source>
        <translation>geschlossene Verteidigung</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>Zentrumsangriff</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>Baskisches Gambit (Nordspanische Variante)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>doppelt verzögerte Abtauschvariante (DERLD)</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>Worrall-Angriff</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>scharfe Variante</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>solide Variante</translation>
    </message>
    <message>
        <source>Averbach variation</source>
        <translation>Awerbach-Variante</translation>
    </message>
    <message>
        <source>Balla variation</source>
        <translation>Balla-Variante</translation>
    </message>
    <message>
        <source>Trajkovic counter-attack</source>
        <translation>Trajković-Gegenangriff</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>Anti-Marshall 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>Marshall-Gegenangriff</translation>
    </message>
    <message>
        <source>Marshall</source>
        <translation>Marshall</translation>
    </message>
    <message>
        <source>Herman Steiner variation</source>
        <translation>Herman-Steiner-Variante</translation>
    </message>
    <message>
        <source>closed (with ...d6)</source>
        <translation>geschlossene Variante (mit ...d6)</translation>
    </message>
    <message>
        <source>Pilnik variation</source>
        <translation>Pilnik-Variante</translation>
    </message>
    <message>
        <source>Lutikov variation</source>
        <translation>Lutikow-Variante</translation>
    </message>
    <message>
        <source>Suetin variation</source>
        <translation>Suetin-Variante</translation>
    </message>
    <message>
        <source>Keres (9...a5) variation</source>
        <translation>Keres-Variante (9...a5)</translation>
    </message>
    <message>
        <source>Kholmov variation</source>
        <translation>Cholmow-Variante</translation>
    </message>
    <message>
        <source>Ragozin-Petrosian (&apos;Keres&apos;) variation</source>
        <translation>Ragosin-Petrosjan-Variante („Keres“)</translation>
    </message>
    <message>
        <source>Flohr-Zaitsev system (Lenzerheide variation)</source>
        <translation>Flohr-Saizew-System (Lenzerheide-Variante)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>Breyer-Verteidigung</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>Breyer</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>Borissenko-Variante</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>geschlossene Variante (8...Sa5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>Rossolimo-Verteidigung</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>geschlossene Variante (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>Borissenko-Verteidigung</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>Keres-Verteidigung (...Sd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>Tschigorin-Verteidigung</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>Tschigorin</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>Jugoslawisches System</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>Steinitz-Gegengambit</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Lewitski-Angriff (Damenläuferangriff)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Blackmar-Gambit</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>Stonewall-Angriff</translation>
    </message>
    <message>
        <source>Anti-Veresov</source>
        <translation>Anti-Weressow</translation>
    </message>
    <message>
        <source>Blackmar-Diemer</source>
        <translation>Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Lemberg counter-gambit</source>
        <translation>Lemberger Gegengambit</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Richter-Weressow-Angriff</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>Weressow-Variante</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Damenläuferspiel</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Torre-Angriff (Tartakower-Variante)</translation>
    </message>
    <message>
        <source>Rubinstein (Colle-Zukertort) variation</source>
        <translation>Rubinstein-Variante (Colle-Zukertort)</translation>
    </message>
    <message>
        <source>Colle system</source>
        <translation>Colle-System</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Damengambit</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Abgelehntes Damengambit</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>Grau-Verteidigung (Šahović)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>Marshall-Verteidigung</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>symmetrische (Österreichische) Verteidigung</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>Albins Gegengambit</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>Lasker-Falle</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>Krenosz-Variante</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Abgelehntes Damengambit, Slawische Verteidigung</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Abgelehntes Damengambit, Slawisch</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>Winawer-Gegengambit</translation>
    </message>
    <message>
        <source>Landau variation</source>
        <translation>Landau-Variante</translation>
    </message>
    <message>
        <source>Suechting variation</source>
        <translation>Süchting-Variante</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav accepted</source>
        <translation>Abgelehntes Damengambit, Slawisch angenommen</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (Aljechin-Variante)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>Slawisches Gambit</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>Tolusch-Geller-Gambit</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>Soultanbeieff-Variante</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>Tschechische Verteidigung</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>Krause-Angriff</translation>
    </message>
    <message>
        <source>Wiesbaden variation</source>
        <translation>Wiesbadener Variante</translation>
    </message>
    <message>
        <source>Saemisch variation</source>
        <translation>Sämisch-Variante</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit accepted</source>
        <translation>Angenommenes Damengambit</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>Linares-Variante</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>Schwartz-Verteidigung</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>Ericson-Variante</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>Borissenko-Furman-Variante</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Mannheim variation</source>
        <translation>Mannheimer Variante</translation>
    </message>
    <message>
        <source>Janowsky-Larsen variation</source>
        <translation>Janowski-Larsen-Variante</translation>
    </message>
    <message>
        <source>Furman variation</source>
        <translation>Furman-Variante</translation>
    </message>
    <message>
        <source>Stonewall variation</source>
        <translation>Stonewall-Variante</translation>
    </message>
    <message>
        <source>Semmering variation</source>
        <translation>Semmering-Variante</translation>
    </message>
    <message>
        <source>Vienna variation</source>
        <translation>Wiener Variante</translation>
    </message>
    <message>
        <source>Capablanca-Duras variation</source>
        <translation>Capablanca-Duras-Variante</translation>
    </message>
    <message>
        <source>Hastings variation</source>
        <translation>Hastings-Variante</translation>
    </message>
    <message>
        <source>Charousek (Petrosian) variation</source>
        <translation>Charousek-Variante (Petrosjan)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>Halbslawisch</translation>
    </message>
    <message>
        <source>Noteboom variation</source>
        <translation>Noteboom-Variante</translation>
    </message>
    <message>
        <source>Koomen variation</source>
        <translation>Koomen-Variante</translation>
    </message>
    <message>
        <source>Junge variation</source>
        <translation>Junge-Variante</translation>
    </message>
    <message>
        <source>Abrahams variation</source>
        <translation>Abrahams-Variante</translation>
    </message>
    <message>
        <source>Tarrasch defence</source>
        <translation>Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>Schara-Hennig-Gambit</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>Tarrasch-Gambit</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>Schlechter-Rubinstein-System</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>Folkestone-Variante (Schwedische Variante)</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>Rey-Ardid-Variante</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>Prager Variante</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>Wagner-Variante</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>Normalstellung</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>Stoltz-Variante</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>Harrwitz-Angriff</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>positionelle Variante</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>klassische Variante (5.Lf4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>Ragosin-Variante</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>Ragosin</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>Verbesserte Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>Verbesserte Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>San-Sebastián-Variante</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>Verbesserte Tarrasch-Verteidigung mit e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Abgelehntes Damengambit, Halbslawisch</translation>
    </message>
    <message>
        <source>Botvinnik system (anti-Meran)</source>
        <translation>Botwinnik-System (Anti-Meraner)</translation>
    </message>
    <message>
        <source>Ekstrom variation</source>
        <translation>Ekström-Variante</translation>
    </message>
    <message>
        <source>anti-Meran gambit</source>
        <translation>Anti-Meraner Gambit</translation>
    </message>
    <message>
        <source>anti-Meran</source>
        <translation>Anti-Meraner</translation>
    </message>
    <message>
        <source>Lilienthal variation</source>
        <translation>Lilienthal-Variante</translation>
    </message>
    <message>
        <source>Szabo variation</source>
        <translation>Szabó-Variante</translation>
    </message>
    <message>
        <source>Alatortsev system</source>
        <translation>Alatorzew-System</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>Stonewall-Verteidigung</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>beschleunigte Meraner Variante (Aljechin-Variante)</translation>
    </message>
    <message>
        <source>Rubinstein (anti-Meran) system</source>
        <translation>Rubinstein-System (Anti-Meraner)</translation>
    </message>
    <message>
        <source>Romih variation</source>
        <translation>Romih-Variante</translation>
    </message>
    <message>
        <source>Meran variation</source>
        <translation>Meraner Variante</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>Neo-Meraner (Lundin-Variante)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>Meraner Variante</translation>
    </message>
    <message>
        <source>Pirc variation</source>
        <translation>Pirc-Variante</translation>
    </message>
    <message>
        <source>Reynolds&apos; variation</source>
        <translation>Reynolds-Variante</translation>
    </message>
    <message>
        <source>old main line</source>
        <translation>alte Hauptvariante</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>Blumenfeld-Variante</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>Rellstab-Angriff</translation>
    </message>
    <message>
        <source>Been-Koomen variation</source>
        <translation>Been-Koomen-Variante</translation>
    </message>
    <message>
        <source>Primitive Pillsbury variation</source>
        <translation>ursprüngliche Pillsbury-Variante</translation>
    </message>
    <message>
        <source>Canal (Venice) variation</source>
        <translation>Canal-Variante (Venedig-Variante)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>Rochlin-Variante</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>Manhattan-Variante</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>Capablancas Anti-Cambridge-Springs-Variante</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>Cambridge-Springs-Verteidigung</translation>
    </message>
    <message>
        <source>Bogoljubow variation</source>
        <translation>Bogoljubow-Variante</translation>
    </message>
    <message>
        <source>Argentine variation</source>
        <translation>Argentinische Variante</translation>
    </message>
    <message>
        <source>Anti-neo-orthodox variation</source>
        <translation>anti-neoorthodoxe Variante</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>Pillsbury-Angriff</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>neoorthodoxe Variante</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>Tartakower-System (Makogonow-Bondarewski)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>Orthodoxe Verteidigung</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Rubinstein)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>Schweizer Variante (Henneberger)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Schweizer Variante</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>Rubinstein-Angriff (mit Tc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>Rubinstein-Angriff</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>Variante mit Ld3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Neo-Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Neo-Grünfeld-Verteidigung (Kemeri)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Neo-Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Grünfeld-Verteidigung</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Grünfeld-Indisch</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>Spike-Gambit</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>Stockholmer Variante</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>Lundin-Variante</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>Grünfeld-Gambit</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>angenommenes Grünfeld-Gambit</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>moderne Abtauschvariante</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>kleine Simagin-Variante</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>verbesserte Simagin-Variante</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>Sevilla-Variante</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Grünfeld-Indisch mit Lf4 und e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>Makogonow-Variante</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Grünfeld-Indisch mit e3 und Ld3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>Flohr-Verteidigung</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Grünfeld-Indisch mit e3 und Db3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>Pachman-Variante</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>Russische Variante mit e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russische Variante</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>Aljechin-Variante (Ungarische Variante)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>Szabó-Variante (Boleslawski)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>Byrne-Variante (Simagin)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>Smyslow</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Neuindischer Angriff (Seirawan)</translation>
    </message>
    <message>
        <source>Catalan opening</source>
        <translation>Katalanische Eröffnung</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Katalanisch</translation>
    </message>
    <message>
        <source>classical line</source>
        <translation>klassische Variante</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>Sagorjanski-Variante</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>Spasski-Gambit</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Blumenfeld-Gegengambit</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Angenommenes Blumenfeld-Gegengambit</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>Dus-Chotimirski-Variante</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Dzindzichashvili-Verteidigung</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Bogoljubow-Indisch</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>Monticelli-Falle</translation>
    </message>
    <message>
        <source>Miles variation</source>
        <translation>Miles-Variante</translation>
    </message>
    <message>
        <source>Petrosian system</source>
        <translation>Petrosjan-System</translation>
    </message>
    <message>
        <source>Averbakh variation</source>
        <translation>Awerbach-Variante</translation>
    </message>
    <message>
        <source>Nimzovich variation (exaggerated fianchetto)</source>
        <translation>Nimzowitsch-Variante (erweitertes Fianchetto)</translation>
    </message>
    <message>
        <source>Buerger variation</source>
        <translation>Buerger-Variante</translation>
    </message>
    <message>
        <source>Yates variation</source>
        <translation>Yates-Variante</translation>
    </message>
    <message>
        <source>Riumin variation</source>
        <translation>Rjumin-Variante</translation>
    </message>
    <message>
        <source>anti-Queen&apos;s Indian system</source>
        <translation>Anti-Damenindisch-System</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Nimzowitsch-Indische Verteidigung</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Nimzowitsch-Indisch</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>Mikenas-Angriff</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>Romanischin-Kasparow-System (Steiner)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>Dreispringervariante</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>Dreispringervariante</translation>
    </message>
    <message>
        <source>Spielmann</source>
        <translation>Spielmann</translation>
    </message>
    <message>
        <source>San Remo variation</source>
        <translation>San-Remo-Variante</translation>
    </message>
    <message>
        <source>Staahlberg variation</source>
        <translation>Ståhlberg-Variante</translation>
    </message>
    <message>
        <source>Saemisch</source>
        <translation>Sämisch</translation>
    </message>
    <message>
        <source>...b5 gambit</source>
        <translation>Gambit mit ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>Adorján-Gambit</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>Milner-Barry-Variante (Zürcher Variante)</translation>
    </message>
    <message>
        <source>Noa variation</source>
        <translation>Noa-Variante</translation>
    </message>
    <message>
        <source>Huebner variation</source>
        <translation>Hübner-Variante</translation>
    </message>
    <message>
        <source>5.Ne2 (Rubinstein)</source>
        <translation>5.Se2 (Rubinstein)</translation>
    </message>
    <message>
        <source>Bronstein (Byrne) variation</source>
        <translation>Bronstein-Variante (Byrne)</translation>
    </message>
    <message>
        <source>Reshevsky variation</source>
        <translation>Reshevsky-Variante</translation>
    </message>
    <message>
        <source>without ...d5</source>
        <translation>ohne ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>Hauptvariante mit ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>Hauptvariante mit ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>Gligorić-System mit 7...Sbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>Gligorić-System mit 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>Gligorić-System</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>Hauptvariante mit 7...Sc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>Hauptvariante mit 8...dc und 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>Hauptvariante mit 8...Lxc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Königsindische Verteidigung</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>Mengarini-Angriff</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>Anti-Grünfeld</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>Donau-Gambit</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>Gegenstoßvariante</translation>
    </message>
    <message>
        <source>Larsen system</source>
        <translation>Larsen-System</translation>
    </message>
    <message>
        <source>Kavalek (Bronstein) variation</source>
        <translation>Kavalek-Variante (Bronstein)</translation>
    </message>
    <message>
        <source>fianchetto with ...Nc6</source>
        <translation>Fianchetto mit ...Sc6</translation>
    </message>
    <message>
        <source>Uhlmann (Szabo) variation</source>
        <translation>Uhlmann-Variante (Szabó)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>kleine Simagin-Variante (Spasski)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>Panno-Variante</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>Jugoslawische Variante</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>Jugoslawische Panno-Variante</translation>
    </message>
    <message>
        <source>fianchetto with ...Nd7</source>
        <translation>Fianchetto mit ...Sd7</translation>
    </message>
    <message>
        <source>Kramer system</source>
        <translation>Kramer-System</translation>
    </message>
    <message>
        <source>accelerated Averbakh system</source>
        <translation>beschleunigtes Awerbach-System</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>Makogonow-System (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>Königsindisch mit e4 und g3</translation>
    </message>
    <message>
        <source>Pomar system</source>
        <translation>Pomar-System</translation>
    </message>
    <message>
        <source>Semi-Averbakh system</source>
        <translation>Semi-Awerbach-System</translation>
    </message>
    <message>
        <source>Averbakh</source>
        <translation>Awerbach</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>Vierbauernangriff</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>dynamische Variante</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>Sechsbauernangriff</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>Florentiner Gambit</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>mit Le2 und Sf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>Doppelfianchettovariante</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>Ruban-Variante</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>Panno-Aufbau</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>Panno-Hauptvariante</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>orthodoxe Variante</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>orthodoxe Variante</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>orthodoxe Hauptvariante</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>Zinnowitz-Variante</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>Kasachische Variante</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>Andersson-Variante</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>Gligorić-Taimanow-System</translation>
    </message>
    <message>
        <source>Stein variation</source>
        <translation>Stein-Variante</translation>
    </message>
    <message>
        <source>Donner variation</source>
        <translation>Donner-Variante</translation>
    </message>
    <message>
        <source>Aronin-Taimanov variation (Yugoslav attack / Mar del Plata variation)</source>
        <translation>Aronin-Taimanow-Variante (Jugoslawischer Angriff / Mar-del-Plata-Variante)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>Aronin-Taimanow</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>Benkö-Angriff</translation>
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
        <translation>Habichd</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Semi-Benoni</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Trompowsky-Angriff</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Grob im Nachzug</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>St. Georg</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Robatsch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irisches Gambit</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Lewitski-Angriff</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Neuindisch</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>Capablancas Entlastungsmanöver</translation>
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
        <translation>Partieliste</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Unklare Züge</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tablebase</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white pawn</source>
        <translation>weißer Bauer</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>weißer Springer</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>weißer Läufer</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>weißer Turm</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>weiße Dame</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>weißer König</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>schwarzer Bauer</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>schwarzer Springer</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>schwarzer Läufer</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>schwarzer Turm</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>schwarze Dame</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>schwarzer König</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>white firzan</source>
        <translation>weißer Fers</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>schwarzer Fers</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>weißer Elefant</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>schwarzer Elefant</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>Fers</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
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
        <translation>der Bauer %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>der Springer %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>der Läufer %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>der Turm %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>die Dame %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>der König %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>der Elefant %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>der Fers %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>den Bauern %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>den Springer %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>den Läufer %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>den Turm %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>die Dame %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>den König %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>den Elefanten %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>den Fers %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>einen Bauern</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>einen Springer</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>einen Läufer</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>einen Turm</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>eine Dame</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>den König</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>einen Elefanten</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>einen Fers</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 Springer</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 Läufer</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 Türme</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 Damen</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 Elefanten</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 Ferse</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>die Qualität</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>einem Zug</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 Bauer</numerusform>
            <numerusform>%1 Bauern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Klassiker</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Einblicke</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>Notes by %1</source>
        <translation>Anmerkungen von %1</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>Die Schlussstellung</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Analyse, nach %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Der einzige Zug</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Ein korrektes Opfer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>Jeder andere ist viel schlechter.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>Es gibt Material her, ohne dass die Stellung leidet.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Entwickeln Sie zuerst die Leichtfiguren.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>Hier war die Zeit zu rochieren.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>%1 droht %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>%1 droht weder Matt noch Materialgewinn und würde mit %2 fortsetzen.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Suchen Sie einen erzwungenen Gewinn.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Suchen Sie %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Kümmern Sie sich um %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Bringen Sie eine weitere Figur ins Spiel.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Denken Sie an die Sicherheit Ihres Königs.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Suchen Sie einen guten Zug für %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Matts</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Grundreihenmatts</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Verluste ungedeckter Steine</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Verluste schlecht gedeckter Steine</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Gabeln</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fesselungen</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Spieße</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Abzugsangriffe</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Figurenfänge</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Überlastungen</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Beseitigungen des Verteidigers</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Doppelangriffe</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Angriffe auf Schwächen</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Mattdrohungen</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Qualitätsgewinne</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Schlechte Schlagzüge</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Rückschläge</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Zwischenzüge</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Patts</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>Die Bedingung</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Dauerschachs</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Königsangriffe</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Lücken im Königsschutz</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Rochadeprobleme</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Freibauern</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Schwache Bauern</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Abtausche</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Langsame Entwicklung</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Tempogewinne</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Einbrüche</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Aktive Figuren</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Passive Figuren</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Vorstöße im Zentrum</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Bauernhebel</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Verdorbene Gewinnendspiele</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Verdorbene Remisendspiele</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Andere Kombinationen</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Ohne klare Ursache</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>einen Gewinn in %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>Matt in %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>ein Grundreihenmatt in %1</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>das Schlagen eines ungedeckten Steins</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>das Schlagen eines schlecht gedeckten Steins</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>eine Gabel</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>eine Fesselung</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>einen Spieß</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>einen Abzugsangriff</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>einen Figurenfang</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>einen Schlag gegen einen überlasteten Verteidiger</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>die Beseitigung eines Verteidigers</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>einen Doppelangriff</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>einen Angriff auf eine Schwäche</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>einen Zwischenzug</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>einen Mattangriff mit Materialgewinn</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>eine Umwandlung</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>einen Qualitätsgewinn</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>ein Dauerschach</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>einen Königsangriff</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>einen gefährlichen Freibauern</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>einen Tempogewinn</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>einen Einbruch</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>aktiveres Spiel</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>einen Bauernhebel</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>einen Vorstoß im Zentrum</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>einen Materialgewinn</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>Das lässt %1 hängen.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>Das versäumt, %1 zu schlagen, obwohl die Deckung fehlt.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>Das lässt %1 zu schwach gedeckt.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>Das versäumt, %1 mit Gewinn zu schlagen.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>Das verliert die Qualität.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>Das verpasst %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>Das Schlagen auf %1 kostet mehr, als es einbringt.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>Das versäumt, auf %1 zurückzuschlagen.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>Das setzt patt.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>Die Bedingung ist nicht mehr zu erfüllen.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>Das verpasst einen erzwungenen Gewinn.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>Das schwächt den Schutz des Königs.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>Das verpasst die Gelegenheit, die gegnerische Königsstellung zu öffnen.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>Das kostet das Rochaderecht.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>Das schiebt die Rochade auf, für die es Zeit war.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>Das verpasst die Gelegenheit, die gegnerische Rochade zu verhindern.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>Das schwächt die Bauern.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>Das verpasst die Gelegenheit, die gegnerischen Bauern zu schwächen.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>Das führt zu einem schlechten Abtausch.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>Das verpasst einen guten Abtausch.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>Das vernachlässigt die Entwicklung.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>Das lässt für %1 nur wenige sichere Züge.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>Das verdirbt ein gewonnenes Endspiel.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>Das verdirbt ein Endspiel, das zu halten war.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>Das verliert %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>Das verpasst einen Weg, %1 zu gewinnen.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>Die Engine bewertet die Stellung danach viel schlechter.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>Das erlaubt %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>Nach %1 greift %2 %3 an.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>Nach %1 fesselt %2 %3 an %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>Nach %1 greift %2 %3 an, und dahinter %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 öffnet die Linie für %2, mit Angriff auf %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>Nach %1 hat %2 kein sicheres Feld.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>Nach %1 kann %2 nicht zugleich auf %3 schlagen und %4 decken.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 beseitigt %2 und damit die Deckung für %3.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>Nach %1 sind %2 zugleich angegriffen.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>Nach %1 ist %2 angegriffen.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>Die richtige Reihenfolge ist %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 droht Matt auf %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>Der Bauer verwandelt sich nach %1 auf %2.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>Die Variante lautet %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>Nach %1 zielen %2 auf den König.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>Nach %1 hat %2 weniger Bauern vor sich.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>Nach %1 kann %2 nicht mehr rochieren.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>Nach %1 kann kein Bauer %2 aufhalten.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>Nach %1 ist %2 isoliert.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>Nach %1 ist %2 ein Doppelbauer.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 tauscht %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 entwickelt %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 vertreibt %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>Nach %1 steht %2 im gegnerischen Lager.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>Nach %1 steht %2 näher am Zentrum.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>Nach %1 hat %2 mehr Wirkung.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>Nach %1 gewinnt %2 Raum.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>Nach %1 hat es %2 gekostet.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Das gewinnt %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gewinnt %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>Die Variante beginnt mit %1.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>Die Variante geht weiter mit %1.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Das gewinnt Material.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>Die Ausgangsstellung.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 setzt aus.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>%1 rochiert kurz</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>%1 rochiert lang</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 von %2 nach %4, %3 wird geschlagen</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 nach %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>Umwandlung in %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Weiß am Zug.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Schwarz am Zug.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>%1 hat %2 Min. %3 Sek.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Abzugsschach</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Dazwischenziehen</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>Hängende Figur</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Qualitätsgewinn</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambit</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Mattmaterial</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Kein Mattmaterial</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Freibauer</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Isolierter Bauer</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Doppelbauer</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Ein Springer springt zwei Felder in eine Richtung und eines zur Seite.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>Ein Läufer bleibt auf den Diagonalen.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>Ein Turm bleibt auf den Reihen und Linien.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>Die Dame zieht auf einer Reihe, einer Linie oder einer Diagonale.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Der König zieht immer nur ein Feld weit.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>Die andere Seite ist am Zug.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>Ein Bauer kann nicht geradeaus schlagen.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>Ein Bauer zieht ein Feld weit, bei seinem ersten Zug auch zwei.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>Ein Bauer zieht nur schräg, wenn er schlägt.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Ein Bauer darf nur gleich nach seinem Doppelschritt en passant geschlagen werden, und der König muss dabei sicher stehen.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>Der König stünde weiter im Schach.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>Dort stünde der König im Schach.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>Zur Rochade dürfen König und Turm noch nicht gezogen haben.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>Der König würde ein angegriffenes Feld überschreiten.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 wurde unerwartet beendet.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 sendet mehr, als gelesen werden kann.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 hat einen regelwidrigen Zug gewählt.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 kann diese Stellung nicht spielen.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>%1 startet…</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 hat keine Bewertung geliefert.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 war noch beim Starten.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>%1 kann die Bedingung oder Umwandlungsregel dieser Partie nicht berücksichtigen.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>Auf diesem Feld steht eine Figur derselben Farbe.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>Eine andere Figur steht im Weg, und springen kann nur der Springer.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Diese Figur ist gefesselt: Der König stünde im Schach.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Eine Figur steht der Rochade im Weg.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>Der König darf nicht rochieren, solange er im Schach steht.</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Meist gewonnen</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Meist remis</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Dame gegen zwei Läufer</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Dame gegen zwei Springer</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Dame gegen Läufer und Springer</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dame gegen Turm</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Zwei Läufer gegen Läufer</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Zwei Läufer gegen Springer</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Zwei Läufer und Springer gegen Turm</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Turm und Läufer gegen Turm</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Läufer gegen König allein</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Springer gegen König allein</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Turm gegen Läufer</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Turm gegen Springer</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>Immer remis</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>Meist remis, laut dem alten Buch aber gewonnen</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>Der Fers zieht ein Feld diagonal.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>Ein Elefant springt genau zwei Felder diagonal.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>Ein anderer Stein steht im Weg, und ein Turm kann nicht springen.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>Im Schatrandsch geht ein Bauer nur ein Feld, auch im ersten Zug.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>Im Schatrandsch gibt es keine Rochade.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 spielt kein Schatrandsch.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln Repertoirezug fällig</numerusform>
            <numerusform>%Ln Repertoirezüge fällig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>%Ln neuen Zug lernen</numerusform>
            <numerusform>%Ln neue Züge lernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Aufgaben lösen</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Sie passen sich Ihrer Stärke an</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ihre Wertung: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>Heute %1 von %2</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Für heute erledigt</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ihre Fehler</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Verfehlte Aufgaben</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Fehler aus ausgewerteten Partien landen hier</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>Verfehlte Aufgaben kommen hier wieder</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Nichts fällig. Insgesamt %Ln Karte</numerusform>
            <numerusform>Nichts fällig. Insgesamt %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln Fehler zu korrigieren</numerusform>
            <numerusform>%Ln Fehler zu korrigieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln Aufgabe zu wiederholen</numerusform>
            <numerusform>%Ln Aufgaben zu wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>Aus Ihren ausgewerteten Partien</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Zuvor nicht gelöst</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Remis halten</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Fehlerfrei erledigt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Sie haben alle Aufgaben zu diesem Motiv versucht. Weitere bekommen Sie mit einer Aufgabendatei.</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Ein wichtiges Endspiel</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Spieß</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Abzugsangriff</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Hängende Figur</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Verteidiger schlagen</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Ablenkung</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Hinlenkung</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Unterbrechung</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Zwischenzug</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Räumung</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Röntgenangriff</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Stiller Zug</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Verteidigungszug</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Vorgerückter Bauer</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Matt in 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Matt in 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Matt in 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Matt in 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Matt in 5 oder mehr</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Grundreihenmatt</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Ersticktes Matt</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Mittelspiel</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Endspiel</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Bauernendspiel</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Turmendspiel</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Läuferendspiel</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Springerendspiel</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Damenendspiel</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Schwerfigurenendspiel</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>Die Zeile hat zu wenige Felder.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>Die FEN ist keine gültige Stellung.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Die Züge sind nicht erlaubt oder enden nicht mit einem Zug des Lösers.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>Die Wertung ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Bauernendspiele</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Damenendspiele</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Turmendspiele</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Läufer und Springer</translation>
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
        <translation>Anfang der Partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Ende der Variante</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Weiß am Zug</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Schwarz am Zug</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>Es ist keine Lösung angegeben.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Bewertungen der Datei nutzen</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>Partien mit Bewertungen gehen schneller, und schon ausgewertete bleiben unverändert.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Auswertung starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>%Ln Partie auswerten und die Anmerkungen in %1 speichern?</numerusform>
            <numerusform>%Ln Partien auswerten und die Anmerkungen in %1 speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt der Auswertung</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Behält die fertigen Auswertungen und lässt die übrigen Partien, wie sie sind.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>Die Auswertungen kommen in %1, sobald Sie Ihre Änderungen dort gespeichert oder rückgängig gemacht haben.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>Die Auswertung von %3 ist nach %L1 von %L2 Partien angehalten.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>%3 wird ausgewertet: %L1 von %L2 Partien.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>No move can be made here.</source>
        <translation>Hier ist kein Zug möglich.</translation>
    </message>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Während der Freizüge darf keine Figur über die vierte Reihe hinaus.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Umwandlung: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Möglicher Zug</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>Im Schach</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Premove</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Umschalt und eine Pfeiltaste starten den Feldcursor. Die Eingabetaste nimmt eine Figur auf und setzt sie ab.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Buch lesen</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Diese Stellung verwenden</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Algebraisch</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Das Buch wird gelesen…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Partie studieren</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Stellung ändern…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Die Züge in moderner Notation zeigen</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Partien als PGN exportieren…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exportieren oder drucken</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Die Partie in einem eigenen Tab öffnen, um sie zu analysieren oder einen unklaren Zug zu berichtigen</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe daraus lösen</numerusform>
            <numerusform>%Ln Aufgaben daraus lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Klicken Sie auf einen Zug oder ein Diagramm, um die Stellung hier zu sehen. Mit Links und Rechts gehen Sie dann durch die Züge.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>Dieser Zug ist im Buch unklar. Studieren Sie die Partie, um eine andere Lesart zu wählen.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Im Buch suchen</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Die Eingabetaste geht zum nächsten Treffer, mit Umschalt zum vorigen.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Der Text des Buches</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Die Seiten davor</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>Das Bild fehlt. Stellung aufbauen…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Züge zur Auswahl</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Zug wählen (Auf, Ab), dann ausführen (Rechts)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Ich gebe sie</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>Ich erhalte sie</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Gewertet</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Stellung aufbauen…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>Name auf Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Irgendwer</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Link für einen Schüler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Wer sie gibt</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Sie spielen</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Eine neue Partie</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Gegner suchen</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Herausforderung senden</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Link erstellen</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>Lichess erlaubt Programmen Blitz nur per Herausforderung. Wählen Sie mindestens 10 Minuten oder einen Freund.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Geben Sie den Lichess-Namen Ihres Freundes ein. Er enthält nur Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>Lichess kann aus dieser Stellung keine Partie beginnen.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Für eine Vorgabepartie wählen Sie einen Freund oder einen Link.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>Der erste Freizug ist schon gespielt: e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Die ersten beiden Freizüge sind schon gespielt: e4 und d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Ihr Schüler braucht kein Konto.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Eine Vorgabepartie wird nicht gewertet. Lichess kann weder Remisvorgabe noch markierten Bauern, Matt auf einem bestimmten Feld, Rochade ohne Turm oder die Klubregeln durchsetzen.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Klassiker</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Berühmte Partien mit Kommentaren zum Nachspielen</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Paul Morphy aus New Orleans war zwanzig, als er den Ersten Amerikanischen Schachkongress gewann. Hier stehen Partien aus dem Turnier, weitere aus dem New York jenes Jahres und eine aus seiner Kindheit. Bemerkenswert ist, wie schnell seine Figuren ins Spiel kommen.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>1858 fuhr Morphy nach Europa, um gegen dessen beste Spieler anzutreten. Er besiegte Harrwitz und Anderssen in Wettkämpfen und spielte acht Partien zugleich, ohne die Bretter zu sehen. Im Jahr darauf kehrte er heim und gab das ernste Schach bald auf.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Gegen schwächere Spieler begann Morphy ohne einen Bauern, einen Springer, einen Turm oder mehr. Der Vorgebende muss angreifen, bevor sich das fehlende Material bemerkbar macht. Daher lehren diese Partien den Angriff und zeigen die Fehler der Verteidiger.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>Auf ein Matt, das jeder Anfänger kennen sollte, folgen fast drei Jahrhunderte Schach: Grecos Fallen, Philidors Bauern, Anderssens Opfer und die geduldigen Angriffe von Steinitz, dem ersten Weltmeister.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Fragen Sie noch einmal, um den Zug zu sehen.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Einen Moment</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>Sie hatten etwas viel Besseres.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Ja, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>%1 ist nicht die Gefahr.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Dieser Zug ist ein grober Fehler. Was kann %1 jetzt tun? Spielen Sie die Antwort auf dem Brett.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>Ihr Zug %1 ist ein grober Fehler: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>Die Datei wurde inzwischen bearbeitet, daher wurde nichts geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Es gab nichts zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>%Ln Dublette mit der besten Kopie zusammengeführt.</numerusform>
            <numerusform>%Ln Dubletten mit den besten Kopien zusammengeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Wählen Sie 2 bis %L1 Partien zum Zusammenführen.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>%Ln Partie mit anderer Ausgangsstellung wurde ausgelassen.</numerusform>
            <numerusform>%Ln Partien mit anderer Ausgangsstellung wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add games from other files</source>
        <translation>Partien aus anderen Dateien hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>%Ln Partie hinzugefügt. Speichern Sie die Datei, um sie zu behalten.</numerusform>
            <numerusform>%Ln Partien hinzugefügt. Speichern Sie die Datei, um sie zu behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Dateien zum Vereinen wählen</translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Rochade ohne den fehlenden Turm erlauben</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Keine Bedingung</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>Der stärkere Spieler kann sich verpflichten, nur auf eine bestimmte Art mattzusetzen.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>Der König muss auf diesem Feld mattgesetzt werden. Bei jedem anderen Matt und bei Remis verliert, wer die Vorgabe gibt.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Diese Figur muss mattsetzen und darf nicht umgewandelt werden. Wird sie geschlagen oder endet die Partie anders, verliert, wer die Vorgabe gibt.</translation>
    </message>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>Nur die Bedingung, keine weitere Vorgabe</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Hier gespielte Züge</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Weiß: %L1 gewonnen, %L2 remis, %L3 verloren.</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>Die durchschnittliche Wertung der Spieler, die so gezogen haben</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>Die Zahl der Partien, die den Zug in einer Variante enthalten</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>Der Zug Ihres Repertoires oder seine Antwort auf diesen</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Dieser Zug steht in Ihrem Repertoire.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>Ihr Repertoire hat keine Antwort auf diesen Zug.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Ihr Repertoire antwortet %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Settled</source>
        <translation>Geklärt</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>Im Buch steht „%1“.</translation>
    </message>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Unklarer Zug %1 von %2</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Nächster unklarer Zug</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>%Ln Partie auf einer Datei ablegen</numerusform>
            <numerusform>%Ln Partien auf einer Datei ablegen</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Sie werden kopiert, mit der Umschalttaste verschoben.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Eine neue oder eine vorhandene</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Wichtige Endspiele</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Lernen Sie die Methode, dann gewinnen Sie gegen die Engine oder halten remis</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>Die elementaren Matts</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>Change the engine</source>
        <translation>Engine ändern</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Engine hinzufügen</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumente</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Sie meldete: %1</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>Warten auf die Antwort der Engine…</translation>
    </message>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Jede UCI-Engine eignet sich. Läuft sie auf einem anderen Rechner, ist der Befehl „ssh“, und die Argumente sind „host stockfish“.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>Der eigene Name der Engine</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Geben Sie das Programm der Engine an.</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>Drohung?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>Die Engine ist aus.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>%L1 kN/s</source>
        <translation>%L1 kN/s</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Diese Stellung lässt sich nicht analysieren.</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>Die eingebaute Engine ist Teil des Programms, daher gibt es kein Protokoll.</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Bewertung</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Vorerst aufhören</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Noch ein Tipp</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Noch ein Lauf</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Partien statt Züge zeigen, die mit der höchsten Wertung zuerst</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Partien, die diese Stellung erreichten</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Nur die Partien, die %1 mit dieser Farbe spielte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>%1 wird indiziert: %2&#xa0;%</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Keine Partie erreichte diese Stellung.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Keine Partie, die zum Filter passt, erreichte diese Stellung.</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Hier gibt es keine anderen Partien. Wählen Sie oben eine Datei zum Erkunden.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Keine Partie ging von dieser Stellung aus weiter.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Auch die Züge in den Varianten der Partien zählen</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Diese Zahlen stammen aus Partien zwischen den Spielstufen von Adoube und sind daher nur Richtwerte.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ihre Wertung</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Wertung von Weiß</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Wertung des Gegners</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Wertung von Schwarz</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>Die Partie ist auch ohne Vorgabe ausgeglichen genug.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Sie sollten vorgeben: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Sie sollten erhalten: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>Sie spielen gerade eine Partie auf Lichess, wo jede Hilfe verboten ist. Engines, Tipps, Auswertungen, der Explorer, Endspieltabellen und alles andere in diesem Tab sind daher bis zum Partieende aus.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair Play</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Webadresse öffnen</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>Die Adresse einer Partie oder Studie auf Lichess oder einer PGN-Datei:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Warten Sie das Ende dieses Downloads ab, oder halten Sie ihn an.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Die Partien von %1 werden von %2 abgerufen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>Bisher %Ln neue Partie.</numerusform>
            <numerusform>Bisher %Ln neue Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Weiter abrufen</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>%Ln neue Partie von %1 abgerufen.</numerusform>
            <numerusform>%Ln neue Partien von %1 abgerufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>%1 hat keine neuen Partien.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>Partien auswerten</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Auf diesen Spieler vorbereiten</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Partien öffnen</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>„%1“ ist keine Webadresse.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>chess.com gibt keine einzelnen Partien heraus. Rufen Sie stattdessen die Partien eines der Spieler ab.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Download von %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Onlinepartien abrufen</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Wessen Partien</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>Die eines Gegners</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Abrufen</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>Die Partien werden zu einer Ihrer Sammlungen, und beim nächsten Mal werden nur die neuen abgerufen. Eine Anmeldung ist nicht nötig.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>Ein Benutzername enthält nur Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>Der Datenträger ist vielleicht voll</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 enthält kein Schach: keine Partie und keine Stellung in PGN, FEN, EPD oder beschreibender Notation.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 ist ein beschädigtes Archiv: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 überschreitet entpackt die Grenze für ein Archiv dieser Größe. Wenn Sie dem Archiv vertrauen, entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 ist zu groß zum Öffnen: Die Grenze liegt bei 1 GB Text.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 enthält in Zeile %2 eine Partie, die die Grenze von %3 MB überschreitet.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 ist in beschreibender Notation verfasst und überschreitet die dafür geltende Grenze von %2 MB. Teilen Sie den Inhalt auf.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 wurde nicht bis zum Ende gelesen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Auf dem Datenträger wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 wird gerade von einem anderen Programm geschrieben. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>%1 wurde von einem anderen Programm neu geschrieben, daher lassen sich die Partien, die Sie nicht bearbeitet haben, nicht mehr daraus kopieren.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 hat eine Kodierung, die „%2“ nicht darstellen kann. UTF-8 kann es.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 ist keine einfache PGN-Datei. Speichern Sie die Partien unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 enthält mehr als %2 Partien, zu viele für ein Repertoire.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 ist kein Buch in beschreibender Notation.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Beide Farben</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Ein beliebiger Teil des Turnier- oder Ortsnamens.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Schreiben Sie Jahre so: 1858, 1857-1859 oder -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Schreiben Sie Wertungen so: 2600- oder 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Schreiben Sie Material mit englischen Buchstaben: RB v R, oder KRP v KR, damit die Bauern mitzählen (Q Dame, R Turm, B Läufer, N Springer, P Bauer).</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Ein Teil des Namens oder der ganze Name in Anführungszeichen. Großschreibung und Akzente spielen keine Rolle.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Ein Code wie C33 oder ein Teil des Namens.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>Die Partie wurde als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedLessonPage</name>
    <message>
        <source>Chaturanga</source>
        <translation>Tschaturanga</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Nicht dieser Zug. Versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Eine Partie spielen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Wie man Tschaturanga spielt</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Der Zug schlägt einen König, und Ihre Seite hat einen verloren. Einmal pro Partie dürfen Sie beide freilassen.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Könige tauschen</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Gefangenen behalten</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>Die Partie für %1 aufgeben?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Zwei gegen zwei, wie beim Whist</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Mit Würfel spielen</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Jeder Wurf bestimmt, was ziehen muss: 5 König oder Bauer, 4 Elefant, 3 Pferd, 2 Boot.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Die Züge lernen</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Gespeicherte Partie öffnen…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Zwei gegen zwei</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>Partner sitzen einander gegenüber, und Rot beginnt. Wer beide gegnerischen Könige schlägt, gewinnt.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Leicht, Mittel und Stark sind der Computer. Niemand sagt Schach, und jedes Boot kann im ersten Zug einen König angreifen.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Diese Stellung</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Dubletten</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Zurück zum Brett (Esc)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Nur Partien, die in beliebiger Zugfolge die Stellung auf dem Brett erreichen.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Nur Partien, die mehrmals in der Datei stehen.</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>%Ln Partie exportieren…</numerusform>
            <numerusform>%Ln Partien exportieren…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Liste exportieren…</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>Die am besten kommentierte Kopie jeder Partie bleibt erhalten, ebenso jede mit anderen Notizen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>%Ln Kopie mit anderen Notizen bleibt erhalten.</numerusform>
            <numerusform>%Ln Kopien mit anderen Notizen bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>%Ln überzählige Kopie löschen</numerusform>
            <numerusform>%Ln überzählige Kopien löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Auswerten…</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Die gewählten Partien auswerten, sonst alle gelisteten</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Ausgewählte Partien kopieren, verschieben oder ändern</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Ausgewählte Partien drucken</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie löschen</numerusform>
            <numerusform>%Ln Partien löschen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>Die Auswertung wurde beendet, weil sich die Züge ihrer Partie geändert haben.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>Die Auswertung von Partie %L1 ist fertig.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Voriger Zug (Links)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Nächster Zug (Rechts)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Partie öffnen</translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message>
        <source>Game %L1</source>
        <translation>Partie %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Partie</numerusform>
            <numerusform>%L1 von %Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Erg.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Anmerkung</numerusform>
            <numerusform>%Ln Anmerkungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln Variante</numerusform>
            <numerusform>%Ln Varianten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameTable</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Sortieren nach: %1</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortieren</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Ihre eigenen Partien und Dateien mit anderen</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Alle meine Partien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln Partie zum Durchsuchen, Auswerten und Kommentieren</numerusform>
            <numerusform>%Ln Partien zum Durchsuchen, Auswerten und Kommentieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Jede beendete Partie wird hier zum Nachspielen und Auswerten gespeichert. Sie haben noch keine beendet.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>Die Klassiker</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Berühmte Partien, kommentiert</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Neue Sammlung…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>Die Datei fehlt</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Von dieser Seite nehmen und die Datei behalten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Meine letzten Partien</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Keine Partie passt.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Begriff suchen</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Kein Begriff passt</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Versuchen Sie ein kürzeres Wort oder leeren Sie die Suche.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Sf3, g1f3, engl. N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Zug eintippen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Umschalt+Pfeil</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Feldcursor zeigen, den die Pfeiltasten dann bewegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Zug oder Premove abbrechen</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Ziehen mit rechter Maustaste</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Pfeil zeichnen; Umschalt, Alt oder beide ändern die Farbe</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Kreis zeichnen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Durch die Partie blättern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>Über Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Schach spielen, Klassiker nachspielen und Vorgaben geben.

Freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Figur am Cursor aufnehmen oder absetzen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>Von Indien bis Morphy, mit etwas zum Spielen an jeder Station</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Dieser Weg folgt dem Artikel über Schach in der New International Encyclopaedia von etwa 1905. Wo Historiker heute anders denken, steht es dabei.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Schatrandsch-Aufgaben</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gewinn in %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>Die Leseliste des Artikels</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Forbes behandelt die frühe Geschichte, und vieles davon glaubt man heute nicht mehr. Murrays History of Chess (Oxford, 1913) berichtigt ihn.</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Tschaturanga lernen</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Schatrandsch lernen</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Dilarams Matt lösen</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Aus einer Eröffnungsstellung spielen</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Die neue Dame ausprobieren</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Eine Partie von Greco spielen</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Philidors Remis halten</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Mit „berührt, geführt“ spielen</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Bauer und zwei Züge annehmen</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Die Opernpartie nachspielen</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Ziehen Sie, um gegen den Computer zu spielen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Wo Sie aufgehört haben</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>In „Meine Partien“ ablegen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1. Zug</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Partie zu „Meine Partien“ hinzufügen</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Partie fortsetzen</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Änderungen zurückholen</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Mit Vorgabe spielen</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Gegen einen Freund</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>An diesem Brett</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Letzte Partie ansehen</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Die Leiter hinauf</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Jeder Sieg senkt die Vorgabe</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>Vom Bauern bis zur Dame</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>Neu beim Schach? Hier starten</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>Auf Lichess</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>%1 wird indiziert…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>Was Sie zulassen</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>Was Sie verpassen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Farben und Bedenkzeiten</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Phasen der Partie</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Restzeit auf Ihrer Uhr</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>Diese Partien enthalten keine Uhrzeiten.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Genauigkeit im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Wertung im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Ausbeute im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Sieg, Remis, Verlust</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>%L1 gewonnen, %L2 remis, %L3 verloren. Genauigkeit: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Spieler Ihrer Stärke holen %1, bei einer Genauigkeit von %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>Bisher keine Fehler dieser Art.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Sie: %1. Spieler Ihrer Stärke in ebenso vielen Zügen: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Sie: %1. Spieler Ihrer Stärke: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Vorteil verwertet</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Verlust abgewendet</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>Dafür braucht es Partien von mindestens zwei Tagen.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Eröffnungen mit Weiß</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Eröffnungen mit Schwarz</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Balken: Sie. Strich: andere.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Einblicke</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>Was in Ihren Partien schiefgeht, und was gelingt</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>Die letzten 12 Monate</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Die letzten 100 Partien</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Beide Farben</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>%L1 von %L2 Partien ausgewertet</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Die Partien werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>„Andere“ sind Spieler gleicher Wertung in Schnellpartien auf Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>Diese Partien nennen keine Wertung. „Andere“ sind daher Spieler um %1 in Schnellpartien auf Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>Keine Partie passt zu Zeitraum und Farbe.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>Diese Seite geht die Partien eines Spielers durch und zeigt, welche Fehler wiederkehren und woran zu arbeiten ist. Spielen Sie hier einige Partien, oder öffnen Sie eine Datei mit Partien von Lichess, chess.com oder aus Ihrem Verein.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Datei mit Partien öffnen…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Woran Sie arbeiten sollten</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>%Ln Stellung üben</numerusform>
            <numerusform>%Ln Stellungen üben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie ansehen</numerusform>
            <numerusform>%Ln Partien ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Ein Klick auf einen Balken zeigt seine Partien.</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Diese üben</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Jeder Sieg senkt die Vorgabe</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Ein Sieg bringt Sie eine Sprosse hinauf, eine Niederlage eine hinunter. Ganz oben übernimmt ein stärkerer Gegner. Eine Partie mit Tipp oder zurückgenommenem Zug zählt nicht.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Ihre Wertung liegt bei etwa %1. Gezählte Partien: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Ihre Wertung erscheint hier nach etwa sechs knappen Partien.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Gegner: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Partie %1 von %2 zur Einstufung. Sie können den Gegner auch selbst wählen.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Sprosse %1 von %2: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Sie spielen mit Weiß, ohne Vorgabe.</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Sprosse spielen</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>Die ersten Partien dienen der Einstufung und können Sie weit nach oben oder unten bringen.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>Ihr Fortschritt</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>%1 gewonnen, %2 remis, %3 verloren</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sie sind hier</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Ausgeglichen bei Wertung um %1</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>Weiß verlangt Matt innerhalb von fünfzig Zügen, sonst ist die Partie remis.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>Schwarz verlangt Matt innerhalb von fünfzig Zügen, sonst ist die Partie remis.</translation>
    </message>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>J&apos;adoube: Sie dürfen eine Figur berühren, ohne sie ziehen zu müssen.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>Die Figur ist zurechtgerückt. Die nächste, die Sie berühren, müssen Sie ziehen.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Zu spät: Sagen Sie „J&apos;adoube“, bevor Sie eine Figur berühren.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Einen Aufbaufehler für mich verstecken</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Nur in geschlagene Figuren umwandeln</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Heutige Regeln</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Klubregeln</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>Eine berührte Figur muss ziehen, außer Sie drücken vorher J für „J&apos;adoube“. Die schwächere Seite darf Matt in fünfzig Zügen verlangen. Fällt ein Aufbaufehler innerhalb von vier Zügen auf, beginnt die Partie neu.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Die Regeln der FIDE, ohne „berührt–geführt“.</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Fehler nachbessern</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>Von den Regeln bis zu den alten Gambits</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Lektionen: %1 von %2 erledigt</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>Einfache Matts üben</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Von Könnern lernen</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Zwei Computern zuschauen</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>In Ihrem Tempo, mit den Begriffen</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Die alte Tabelle des Mattmaterials ausspielen</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Referenzdatei wählen</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Wahrscheinliche Züge</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Ein Spieler mit Wertung</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Diese Stellung lässt sich nicht analysieren.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>Einige Ihrer Einstellungen konnten nicht gelesen werden. Die beschädigte Datei bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>„%1“ kann nicht geschrieben werden, daher werden Ihre Einstellungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>Die Datei mit Ihren Fortschritten war beschädigt, daher wurde eine neue angelegt. Die alte bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>Ihre Fortschritte in „%1“ können nicht gelesen oder geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>„%1“ stammt von einer neueren Version von Adoube, daher werden Ihre Fortschritte weder angezeigt noch gespeichert.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Studieren</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Alte Bücher</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Partiedateien</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>Das Handbuch zu Adoube %1 (auf Englisch).</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Mitarbeit</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>Die älteren Spiele</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Einblicke</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Sammlungen und Suche</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Teilen und Drucken</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Onlinepartien</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Was ist neu</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Spielen Sie den richtigen Zug. Die späteren Züge bleiben erhalten.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Spielen Sie die zwei fehlenden Züge. Die späteren Züge bleiben erhalten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>Die Partie wurde berichtigt, und alle späteren Züge sind erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>Der letzte Zug war nicht mehr möglich und entfällt. „Rückgängig“ stellt die alte Zugfolge wieder her.</numerusform>
            <numerusform>Die letzten %Ln Züge waren nicht mehr möglich und entfallen. „Rückgängig“ stellt die alte Zugfolge wieder her.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Zug eintippen</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Zug eintippen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Hier ist kein Zug möglich.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Mit der Taste Ende kehren Sie zur aktuellen Stellung zurück.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Sie sind nicht am Zug.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Aussetzen ist nicht erlaubt.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Buchtext</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Die Partie wie im Buch gedruckt oder als Zugliste zeigen</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Setzen Sie matt. Noch %1 von %2 Zügen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Freizug %1 von %2</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Sie müssen den König ziehen</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Sie müssen die Figur auf %1 ziehen</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Sie müssen die Figur auf %1 schlagen</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Ziehen Sie für beide Seiten oder fügen Sie eine Partie oder Stellung ein.</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>Die Partie wartet</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Teilen oder drucken</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>Ihr Gegner ist am Zug</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Dateien zu Ihren Sammlungen hinzufügen</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationRail</name>
    <message>
        <source>Places</source>
        <translation>Navigation</translation>
    </message>
</context>
<context>
    <name>adoube::NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Partie beginnen (Eingabetaste)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Sie spielen</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Alte Klubregeln wie „berührt–geführt“</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Sie spielen mit Weiß.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Sie spielen mit Schwarz.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>Die Farben werden ausgelost.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>Weiß beginnt.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>Schwarz beginnt.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>Die Figuren der Grundreihe werden gemischt.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>Mit Ihrer Wertung von etwa %1 holen Sie rund %2&#xa0;% der Punkte.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Klicken Sie auf eine Figur, um sie als Vorgabe vom Brett zu nehmen.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Gegner: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>Es gibt keine Uhr.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Uhr: %1.</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Eröffnungsstellung</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>Die Steine sind langsam, daher begannen die alten Spieler oft mit einer Stellung nach zwölf Zügen.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>Die Wertungszahlen der Stufen gelten für Schach.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>Der Trainer hält Sie nach einem groben Fehler an, daher wird die Partie nicht gewertet.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>Der Fers zieht ein Feld diagonal, und der Elefant springt zwei. Man gewinnt durch Matt, Patt oder Beraubung des Königs.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>Nur der Anfang wird gezeigt. Der Rest bleibt erhalten.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Kommentar schreiben</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Glänzender Zug</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Interessanter Zug</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Fragwürdiger Zug</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Weiß steht auf Gewinn</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Weiß steht besser</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Weiß steht etwas besser</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Schwarz steht etwas besser</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Schwarz steht besser</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Schwarz steht auf Gewinn</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Weitere Symbole</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Der einzige Zug</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Eine Neuerung</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>Mit der Idee</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Gerichtet gegen</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>Besser ist</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>Schlechter ist</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Raumvorteil</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Entwicklungsvorsprung</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Mit Initiative</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Mit Angriff</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>Mit Kompensation</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Mit Gegenspiel</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Zeitnot</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Hier ein Diagramm drucken</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Ausblenden (Esc)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>Das Remis</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>das Remis</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Der erste Zug</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Zwei Züge</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Bauer und Zug</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>einen Bauern</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Bauer und zwei Züge</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Bauer und drei Züge</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>Die Qualität</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>die Qualität</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Damenspringer</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>den Damenspringer</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Königsspringer</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>den Königsspringer</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Damenläufer</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>den Damenläufer</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Dame gegen Turm</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>die Dame gegen einen Turm</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Damenturm</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>den Damenturm</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Dame gegen Springer</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>die Dame gegen einen Springer</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Turm und Bauer</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>Turm und Bauer</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>Turm, Bauer</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Zwei Springer</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>beide Springer</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Turm und Springer</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>Turm und Springer</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>Turm, Springer</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>die Dame</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Zwei Türme</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>beide Türme</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>Weiß gibt %1 vor</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>Schwarz gibt %1 vor</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Weiß spielt ohne %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Schwarz spielt ohne %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>Bauer und Zug</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>den ersten Zug</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>zwei Züge</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>drei Züge</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Ohne Vorgabe</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>Eigene Vorgabe</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>Ein Remis zählt als Sieg für %2</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>%2 zieht zuerst</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>%2 beginnt mit zwei Zügen hintereinander</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>%1 spielt ohne den f-Bauern, und %2 zieht zuerst</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>%1 spielt ohne den f-Bauern, und %2 beginnt mit zwei Zügen hintereinander</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>%1 spielt ohne den f-Bauern, und %2 beginnt mit drei Zügen hintereinander</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>%1 spielt mit einem Turm weniger, %2 mit einem Springer weniger</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>%1 spielt ohne den Springer auf der b-Linie</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>%1 spielt ohne den Springer auf der g-Linie</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>%1 spielt ohne den Läufer auf der c-Linie</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>%1 spielt ohne Dame, %2 mit einem Turm weniger</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>%1 spielt ohne den Turm auf der a-Linie</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>%1 spielt ohne Dame, %2 mit einem Springer weniger</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>%1 spielt mit einem Turm weniger und ohne den f-Bauern</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>%1 spielt ohne Springer</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>%1 spielt mit einem Turm und einem Springer weniger</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>%1 spielt ohne Dame</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>%1 spielt ohne Türme</translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1; Sie haben Weiß.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1; Sie haben Schwarz.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Etwa %L1 Elo-Punkte</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Mehr Vorgaben und Bedingungen</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Faire Vorgabe</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>Ich erhalte sie</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>Schwarz gibt sie</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Ich gebe sie</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>Weiß gibt sie</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Fair für Sie</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Beenden</translation>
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
        <translation>Etwas schreiben</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>Die Partie läuft dort weiter.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbindung wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>Ihr Gegner möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Ihr Gegner ist gegangen.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Sieg beanspruchen</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Remis geben</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Ihr Gegner ist gegangen. In %n Sekunde können Sie die Partie beanspruchen.</numerusform>
            <numerusform>Ihr Gegner ist gegangen. In %n Sekunden können Sie die Partie beanspruchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Aus Fairness sind Engines, Tipps und jede andere Hilfe bis zum Partieende aus.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Sie haben um Rücknahme Ihres Zuges gebeten.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Sie haben Remis angeboten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>Noch %Ln Stunde für diesen Zug. Solange dieser Tab offen ist, ist jede Hilfe aus.</numerusform>
            <numerusform>Noch %Ln Stunden für diesen Zug. Solange dieser Tab offen ist, ist jede Hilfe aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Melden Sie sich erneut an, um zu Ihrer Partie auf Lichess zurückzukehren.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>Es gibt keinen Schlüsselbund für Ihre Anmeldung, daher gilt sie nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Sie sind hier abgemeldet. Widerrufen Sie Adoube sicherheitshalber auch in den Sicherheitseinstellungen Ihres Lichess-Kontos.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Niemand hat Ihr Partieangebot angenommen.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>Ihr Angebot wartet auf Lichess. Die Partie erscheint hier, sobald es jemand annimmt.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 hat Ihre Herausforderung abgelehnt.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Sie wurden auf Lichess herausgefordert.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>Ihre Partie öffnet sich, sobald die Verbindung wieder steht.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Diese Stellung verwenden</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>Es ließ sich kein Browser öffnen. Kopieren Sie die Adresse, und öffnen Sie sie in einem Browser auf diesem Computer.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Online spielen</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>Gegen Menschen auf Lichess, auch mit Vorgabe</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Ihre Partien und Herausforderungen</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Angemeldet als %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Meine Partien abrufen…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>Lichess wurde in Ihrem Browser geöffnet. Erlauben Sie dort Adoube, und kommen Sie zurück.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>Lichess ist eine kostenlose Website mit Spielern jeder Stärke. Sie melden sich im Browser an, sodass Adoube Ihr Passwort nie sieht. Während Sie dort spielen, ist jede Hilfe von Adoube aus.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Bei Lichess anmelden</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbindung wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Zurzeit keine. Eine Herausforderung an Sie erscheint hier.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Gegner wird gesucht…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Suche beenden</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Senden Sie Ihrem Schüler diesen Link. Die Partie beginnt, sobald er geöffnet wird.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 fordert Sie heraus.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>Fernpartie</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>Diese bitte auf Lichess spielen</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sie sind am Zug</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Nur die erste Partie der Datei ist sichtbar.</numerusform>
            <numerusform>Nur die ersten %Ln Partien der Datei sind sichtbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>%Ln Stelle konnte nicht gelesen werden. Der Text bleibt erhalten.</numerusform>
            <numerusform>%Ln Stellen konnten nicht gelesen werden. Der Text bleibt erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Andere Datei öffnen…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>Die unbeendete Partie steht jetzt unter „Meine Partien“.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Es gibt keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>Jede Partie, die sich bis zu ihrem Ende lesen ließ, wird gezeigt.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>Als Kodierung wird %1 vermutet.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Kodierung ändern…</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Eine Datei lässt sich nur dann mit einer anderen Kodierung neu öffnen, wenn sie keine ungespeicherten Änderungen hat.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Unklare Züge in diesem Buch: %L1.</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Jede beendete Partie wird hier gespeichert. Sie haben noch keine beendet.</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>Diese Änderungen endgültig verwerfen?</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>Die unbeendete Partie liegt jetzt in „%1“.</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Das sind die Partien eines Buches.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Ohne Limit</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Romantischer Stil</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Zwei Computer</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Spielt die alten Gambits und greift lieber an, als Material zu behalten</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Brett nach jedem Zug drehen</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 beherrscht weder Bedingungen noch die alte Umwandlungsregel oder die Rochade ohne Turm. Adoube kann das.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>Warten auf die Engine…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Hält Sie nach einem groben Fehler an und lässt Sie es noch einmal versuchen. Die Partie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>Online…</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Schnelle Antworten</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Zieht fast sofort, statt so lange nachzudenken wie ein Mensch</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>Von %L1 bis %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>Die Partie wurde als PGN kopiert.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>Die Stellung wurde als FEN kopiert.</translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>Das Diagramm wurde kopiert.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>Das Diagramm wurde nicht gespeichert: Sein Name muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>„%1“ wurde gespeichert.</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Wählen Sie bis zu %L1 Partien zum Kopieren. Mehr lassen sich in eine Datei kopieren.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>%Ln Partie als PGN kopiert.</numerusform>
            <numerusform>%Ln Partien als PGN kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>Die Partie wurde ohne Uhrzeiten und Engine-Notizen kopiert.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Als Webseite speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Wählen Sie bis zu %L1 Partien zum Drucken aus.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Eine Animation kann höchstens %L1 Züge haben.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Als animiertes GIF speichern</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>GIF-Bilder</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>Die Seiten wurden an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Die Seiten konnten nicht gedruckt werden.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Diesen Bereich schließen</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Figuren bewegen</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Figuren entfernen</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>Or&amp;dner…</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Ordner mit Figuren wählen</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>„%1“ enthält keinen Figurensatz. Ein Satz besteht aus zwölf SVG-Dateien mit den Namen wK.svg, wQ.svg und so weiter bis bP.svg.</translation>
    </message>
    <message>
        <source>Adoube</source>
        <translation>Adoube</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Die Figuren aus einem Ordner mit SVG-Dateien verwenden.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayCommands</name>
    <message>
        <source>Resign the game for White?</source>
        <translation>Die Partie für Weiß aufgeben?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>Die Partie für Schwarz aufgeben?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The board was set up correctly.</source>
        <translation>Das Brett war richtig aufgebaut.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>Die vorgegebenen Figuren standen noch auf dem Brett. Das fiel innerhalb von vier Zügen auf, also beginnt die Partie neu.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>Die Figuren standen auf den falschen Feldern. Das fiel innerhalb von vier Zügen auf, also beginnt die Partie neu.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>Das Brett war falsch aufgebaut, aber beide Seiten haben schon vier Züge gemacht, also geht die Partie weiter.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>The draw is declined.</source>
        <translation>Das Remis wird abgelehnt.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>Weiß ist in Zeitnot.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>Schwarz ist in Zeitnot.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist angehalten.</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>Weiß bietet Remis an.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>Schwarz bietet Remis an.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>Die eingebaute Engine hat übernommen.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Use the built-in engine</source>
        <translation>Eingebaute Engine verwenden</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Ergebnisse und Eröffnungen in %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Die Partien werden gelesen…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>In keiner Partie spielt jemand mit diesem Namen.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>%L1 gewonnen, %L2 remis, %L3 verloren.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>Das ist eine Leistung von %1 gegen einen Gegnerschnitt von %2.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Mit Weiß</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Mit Schwarz</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Wertung im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Ausbeute im Lauf der Zeit</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>Dafür braucht es Partien aus mindestens zwei Monaten.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Eröffnungen mit Weiß</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Eröffnungen mit Schwarz</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Mit Schwarz vorbereiten</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Mit Weiß vorbereiten</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Zeigt die Züge dieses Spielers im Eröffnungsbaum, neben Ihrem Repertoire</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Sieg, Remis, Verlust</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Letzte Niederlagen</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Alle Niederlagen</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Materialvorteil: %1</translation>
    </message>
</context>
<context>
    <name>adoube::PositionEditor</name>
    <message>
        <source>Chess&amp;960</source>
        <translation>Chess&amp;960</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;En passant</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>Zug&amp;nummer</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Weiß O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Schwarz O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Weiß O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Schwarz O-O-O</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>&amp;Grundstellung</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Erlaubt dem König die Rochade von jedem Feld seiner Grundreihe.</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Eine Dame steht nicht auf ihrer Farbe: Zu Beginn steht die weiße auf einem hellen Feld, die schwarze auf einem dunklen.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Wählen Sie eine Figur und klicken Sie auf Felder, oder ziehen Sie sie aufs Brett. Ein Rechtsklick leert ein Feld.</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>Der Text des Buchs</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ihr &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Figuren</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otation</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>Abspiel&amp;tempo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Adoube.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 s pro Zug</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>Züge &amp;animieren</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>&amp;Koordinaten zeigen</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>&amp;Immer in eine Dame umwandeln</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Töne a&amp;bspielen</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Wie er in Ihren Partien stehen soll</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>&amp;Jede beendete Partie auswerten</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Der Text des Buches</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Zeile %L1, Spalte %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partie %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>„%1“ kann ein Bauern- oder ein Figurenzug sein und wird als Bauernzug gelesen. Schreiben Sie Figuren mit Großbuchstaben.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>„%1“ gehört nicht zum Partietext und bleibt als Kommentar erhalten.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Dieser Kommentar ist nicht geschlossen: Sein „}“ fehlt. Vielleicht ist die Datei abgeschnitten.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Diese Variante ist nicht geschlossen: Ihr „)“ fehlt.</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Dieses „%1“ schließt keine Variante.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>Das Tag %1 ist nicht richtig geschlossen. Es muss mit einem Anführungszeichen und einer eckigen Klammer enden, und ein Backslash darin muss verdoppelt werden.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>Die FEN „%1“ ist unbrauchbar. %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>Die Schachvariante „%1“ wird nicht unterstützt. Die Partie bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>Varianten sind tiefer als %L1 Ebenen verschachtelt. Die Partie bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>Die Partie hat mehr als %L1 Züge. Sie bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>Die Partie hat mehr als %L1 Tags. Sie bleibt unverändert erhalten.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Ein anderes Programm hat die Datei geändert, und diese Partie steht nicht mehr an ihrem Platz. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>Der Partietext, der mit „%1“ beginnt, lässt sich nicht aus der Grundstellung spielen. Vielleicht beginnt er bei einem Diagramm: Schreiben Sie die FEN dieser Stellung in eine Zeile darüber.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>Die Ausgangsstellung lässt sich aus „%1“ nicht erkennen, daher wird die Grundstellung angenommen.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>Der Partietext scheint bei „%1“ weiterzugehen, doch das schließt nicht an die Partie an und bleibt als Kommentar erhalten.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>Der %1. Zug von Weiß</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>Der %1. Zug von Schwarz</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, „%2“, ist mehrdeutig: %3. Die erste Lesart wird angenommen.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, „%2“, scheint ein Druckfehler zu sein. Korrekturen: %3. Die erste wird angenommen.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>%1, „%2“, könnte stattdessen der Druckfehler sein: %3. Die erste, gedruckte Lesart wird angenommen.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, „%2“, trägt eine falsch gedruckte Nummer. Angenommen wird %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 fehlt im Partietext. In Frage kommt: %2. Die erste Lesart wird angenommen.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 fehlt, und die Partie bricht dort ab.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, „%2“, lässt sich nicht spielen, und mit keiner Korrektur geht die Partie weiter. Der Rest bleibt als Kommentar erhalten.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>„%1“ lässt sich nicht als Zug lesen.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>„%1“ ist hier ein regelwidriger Zug.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>„%1“ ist mehrdeutig: Mehr als ein Zug passt dazu.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>Das Brett muss acht Reihen zu acht Feldern haben, getrennt durch „/“.</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>Die Seite am Zug muss „w“ oder „b“ sein.</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>Die Rochaderechte müssen Buchstaben wie „KQkq“ oder „-“ sein.</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>Die En-passant-Angabe muss ein Feld oder „-“ sein.</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>Eine FEN muss mit zwei ganzen Zahlen enden, den Zugzählern.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Weiß hat keinen König.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Schwarz hat keinen König.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Weiß hat mehr als einen König.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Schwarz hat mehr als einen König.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Weiß hat mehr als acht Bauern.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Schwarz hat mehr als acht Bauern.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>Weiß hat mehr als sechzehn Figuren.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>Schwarz hat mehr als sechzehn Figuren.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>Ein weißer Bauer steht auf der ersten oder letzten Reihe.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>Ein schwarzer Bauer steht auf der ersten oder letzten Reihe.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>Die Seite, die nicht am Zug ist, steht im Schach.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Kein Zug kann dieses Schach gegeben haben.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Kein Bauer kann soeben das En-passant-Feld überschritten haben.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Die Züge führen nicht zur Stellung im Diagramm „%1“. Das Diagramm oder ein Zug kann verdruckt sein.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Fortschritt exportieren</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>Ihr Fortschritt wurde nach „%1“ kopiert.</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Fortschritt importieren</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>Der Fortschritt aus „%1“ wurde Ihrem hinzugefügt.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Adoube-Fortschritt</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>„%1“ ist keine Fortschrittsdatei von Adoube oder ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>„%1“ stammt von einer neueren Version von Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>Der Fortschritt konnte nicht nach oder aus „%1“ kopiert werden: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>Ihr Fortschritt</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Wertungen und Training im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Übungen pro Tag</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Aufgabenwertung</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Wertung gegen den Computer</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>Ein Diagramm erscheint, sobald Zahlen von zwei Tagen vorliegen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Repertoirezüge</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Karten Ihrer Fehler</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Karten verfehlter Aufgaben</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Aufgaben nach Motiv</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Lösen Sie einige Aufgaben, dann sehen Sie hier, an welchen Motiven Sie arbeiten sollten.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Zum Üben ein Motiv anklicken</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Repertoire wählen</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Mein Repertoire für Weiß</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Mein Repertoire für Schwarz</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Neues Repertoire speichern</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Spielen Sie die gewünschten Züge, mit Hilfe des Eröffnungsbaums und der Engine. Speichern Sie dann die Datei.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Speichern und zurück</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Ihr Repertoire</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Lücken werden gesucht…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 von %L2 Zügen gelernt</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Ein Teil der Datei ist nicht lesbar. Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>%Ln fälligen Zug wiederholen</numerusform>
            <numerusform>%Ln fällige Züge wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Neue Züge lernen</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Alle Varianten üben</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Datei bearbeiten</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Sie spielen Weiß</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Sie spielen Schwarz</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Nicht mehr trainieren</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>Die Datei und Ihr Lernstand bleiben erhalten.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Die Züge der Gegner stammen aus %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Die Züge der Gegner sind die, die Adoube von Spielern mit einer Wertung um %1 erwartet.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>Die größten Lücken</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>In %1 der Partien</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Stellungen mit mehreren Antworten: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Wo Ihre Partien abwichen</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Keine Ihrer Partien mit dieser Farbe ist davon abgewichen.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>Sie haben noch keine Partien mit dieser Farbe. Adoube sucht in „Meine Partien“ und in der Datei, die Sie zuletzt unter „Einblicke“ gewählt haben.</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Vorbereitet war %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>Ihr Gegner wich ab</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Abdeckung: %1. In diesem Anteil der Partien haben Sie auf jeden häufigen Zug eine Antwort.</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Gespielt: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Brett zeigen</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Brett zeigen (Esc)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Weiter auf der Leiter</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>Diese Partie zählt nicht für die Leiter.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Ein stärkerer Gegner übernimmt: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Ein leichterer Gegner übernimmt: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Sie bleiben auf dieser Sprosse.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Sie steigen auf: %1.</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Sie steigen ab: %1.</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Gegen stärkeren Gegner</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Gegen leichteren Gegner</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Ohne Vorgabe spielen</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Dem Computer Vorgabe geben</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Vorgabe vom Computer nehmen</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Mit größerer Vorgabe</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Mit kleinerer Vorgabe</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>Der Computer hat aufgegeben.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Sie haben aufgegeben.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>Der Computer hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Sie haben die Zeit überschritten.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Kein Matt</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>Die Auswertungen werden in der Datei gespeichert. Speichern Sie diese Partien also zuerst als PGN-Datei.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>Die Auswertung ist angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>%Ln Partie von %1 ausgewertet.</numerusform>
            <numerusform>%Ln Partien von %1 ausgewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Ausgelassen, weil schon ausgewertet, ohne Züge oder fehlerhaft: %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Datei mit Partien wählen</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>Eine Auswertung markiert jeden Fehler, erklärt ihn und fügt die bessere Variante ein.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt der Auswertung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1: zur nächsten Stelle</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Fehler nachbessern</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Chancen von Weiß</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Partie %L1 abbrechen</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Chancen von Weiß, die Vorgabe eingerechnet</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n ungenau</numerusform>
            <numerusform>%n ungenau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1: Genauigkeit %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Starke Züge</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Ungenau</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Grobe Fehler</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Besserer Zug</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Rundgang beenden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n Schlüsselmoment</numerusform>
            <numerusform>%n Schlüsselmomente</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>%1 verließ die bekannten Eröffnungen mit %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Chancen von Weiß: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Chancen von Schwarz: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Dauer: %L1 s</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Bearbeitete Partien in neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>Die Partie wurde in „Meine Partien“ gespeichert.</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>Die Wiederherstellungsdatei „%1“ kann nicht gelesen werden. Sie ist beschädigt oder stammt von einer neueren Version von Adoube.</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Ihre Arbeit kann nicht automatisch gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Umbenennen und weiter</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Spieler, Ort, Jahr, Eröffnung</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n Einsatz</numerusform>
            <numerusform>%n Einsätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Erstarrt</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Geführt von %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>Die Partien für den Eröffnungsbaum</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Diese Datei</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Referenzdatei wählen…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>Ihr Zug, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>Der Wurf ist nicht nutzbar.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>Der König ist angegriffen, und niemand sagt Schach.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Schlagen Sie beide Könige von %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Results of the moves</source>
        <translation>Ergebnisse der Züge</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Die Halbzüge bis zum nächsten Schlagzug, Bauernzug oder Matt</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Gerettet durch die Fünfzig-Züge-Regel</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Gewinnt zu langsam für die Fünfzig-Züge-Regel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Mit Syzygy-Endspieldatenbanken auf diesem Computer sehen Sie hier, ob ein Zug gewinnt, remis hält oder verliert.</translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>%1 gewinnt bei bestem Spiel.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>Bei bestem Spiel ist es remis.</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Halbzüge (DTZ)</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Diese Stellung fehlt in Ihren Datenbanken. Die größte hat %n Stein.</numerusform>
            <numerusform>Diese Stellung fehlt in Ihren Datenbanken. Die größte hat %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask Lichess</source>
        <translation>Lichess fragen</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Sendet Stellungen mit bis zu sieben Steinen, die Ihren Tabellen fehlen, an die Endspieldatenbank von Lichess</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>Lichess kennt diese Stellung nicht.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Eine Angabe ändern</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Bisheriger Wert</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Geben Sie ein Datum ein, etwa 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Geben Sie den neuen Wert ein.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>Das ändert %L1 der ersten %L2 Partien und geht mit den übrigen weiter.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Das ändert %L1 von %L2 Partien.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Neues Tag</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>Der Name eines Tags besteht aus englischen Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>Das Tag %1 verwaltet Adoube selbst.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Es gibt zwei Tags namens %1.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Das Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>In „%1“ lassen sich Tag und Monat nicht unterscheiden. Schreiben Sie Jahr, Monat und Tag, etwa 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>Den Tag „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>„%1“ lässt sich nicht als Datum lesen. Schreiben Sie Jahr, Monat und Tag, etwa 1858.11.02 oder 1858.??.??.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Terms</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Glossar: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Fesselungen, Gabeln, Freibauern und Ähnliches erscheinen hier, sobald sie auf dem Brett vorkommen.</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Schreiben Sie 5+3 für eine Zeitgutschrift, 5d3 für eine Verzögerung oder 40/90+30, 30+30 für Zeitperioden.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 Minute</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 Minuten, dazu %2 Sekunden pro Zug</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 Minuten, 3 Sekunden Verzögerung</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>40 Züge in 90 Minuten, dann 30</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>ebenso</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, Delay 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Andere oder ungleiche Zeiten</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Sie haben alle mitgelieferten Aufgaben versucht. Weitere bekommen Sie mit einer Aufgabendatei.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Lauf auf Zeit</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ihre Fehler</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Verfehlte Aufgaben</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Es gibt noch keine Fehler zum Üben. Spielen Sie eine Partie und werten Sie sie aus, dann werden Ihre Fehler zu Karten.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Sie haben noch keine Aufgabe verfehlt.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Aufgabendatei wählen</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>„%1“ enthält keine Aufgaben. Jede braucht eine eigene Stellung und die Lösungszüge.</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Sie haben alle Aufgaben aus „%1“ versucht.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>%Ln beschädigte Aufgabe aus „%1“ übersprungen.</numerusform>
            <numerusform>%Ln beschädigte Aufgaben aus „%1“ übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Ordner der Syzygy-Datenbanken wählen</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>%Ln Datenbankdatei gefunden. Analyse, Auswertungen und Endspiele nutzen sie jetzt.</numerusform>
            <numerusform>%Ln Datenbankdateien gefunden. Analyse, Auswertungen und Endspiele nutzen sie jetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>„%1“ enthält keine Syzygy-Datenbanken. Deren Namen enden auf .rtbw und .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Diese sind beschädigt und werden übersprungen: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Aufgaben, eigene Fehler, Ihre Eröffnungen und Endspiele</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Heute fällig</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Endspiele, Karten und Fortschritt</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Wichtige Endspiele</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Ihr Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Wertungen und Training im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Lauf auf Zeit</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Drei Minuten oder drei Fehler</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Ihr Rekord: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Eigene Aufgaben</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>Aus PGN, EPD oder Lichess-CSV</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Ihr Repertoire</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Ein Repertoire ist eine PGN-Datei mit den Eröffnungen, die Sie spielen. Öffnen Sie eines, etwa eine Lichess-Studie, oder bauen Sie Ihr eigenes auf. Adoube bringt Ihnen dann die Züge bei und fragt jeden wieder ab, bevor Sie ihn vergessen.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>%L1 von %L2 Zügen gelernt</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Aufgaben nach Motiv</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>Für Weiß aufbauen</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>Für Schwarz aufbauen</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Arbeitsblatt drucken…</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Partien zu dieser oder einer neuen Datei hinzufügen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>Die Partien stehen schon in dieser Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln Partie zu „%1“ hinzugefügt.</numerusform>
            <numerusform>%Ln Partien zu „%1“ hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>Die Datei existiert</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>„%1“ existiert. Die Partien am Ende hinzufügen oder den ganzen Inhalt ersetzen?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Partien exportieren</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>Die exportierten Partien würden die ganze Datei ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln Partie in „%1“ geschrieben.</numerusform>
            <numerusform>%Ln Partien in „%1“ geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>%Ln Partie nach „%1“ verschoben. Zum Abschluss „%2“ speichern.</numerusform>
            <numerusform>%Ln Partien nach „%1“ verschoben. Zum Abschluss „%2“ speichern.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Andere: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>No clocks are running.</source>
        <translation>Es läuft keine Uhr.</translation>
    </message>
    <message>
        <source>Show or hide panels</source>
        <translation>Bereiche ein- oder ausblenden</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Wie Schwarz</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Stufe von Weiß</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Engine von Weiß</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>Die Auswahl oben gilt für Schwarz. Während der Partie werden die Begriffe jeder Stellung gezeigt.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 Sekunden pro Zug</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 Sekunden pro Zug</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Finde den besten Zug</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Eingebaute Aufgaben</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Alle Motive</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Andere Aufgaben</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Arbeitsblatt erstellen</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>Die Lösungen folgen auf einer eigenen Seite. Um eigene Aufgaben zu drucken, wählen Sie zuerst Partien aus, die mit einer Stellung beginnen oder einen Zug mit Diagrammmarke haben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln Stellung der ausgewählten Partien</numerusform>
            <numerusform>%Ln Stellungen der ausgewählten Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Freie Partie</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Paul Morphy</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Herzog von Braunschweig und Graf Isouard</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>Die Opernpartie</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Erster Amerikanischer Schachkongress</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Louis Paulsen</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>Das Damenopfer gegen Paulsen</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Henry Bird</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>Die Dame quert das Brett</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>Adolf Anderssen</source>
        <translation>Adolf Anderssen</translation>
    </message>
    <message>
        <source>Anderssen in Seventeen Moves</source>
        <translation>Anderssen in siebzehn Zügen</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Ein Königsgambit mit Anderssen</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Napoleon Marache</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>Das Matt der zwei Springer</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>John Schulten</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Fesselungen auf der Königslinie</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Alonzo Morphy</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Vater und Sohn</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Vorgabepartie</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Charles Le Carpentier</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Matt aus der Ecke</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Matt durch Rochade</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Charles Maurian</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Ein Springer für Maurian</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>T. Knight</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Matt mit einem Bauern</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Vorgabewettkampf</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>John Owen</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Bauer und Zug gegen Owen</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Lionel Kieseritzky</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>Die Unsterbliche Partie</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Jean Dufresne</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>Die Immergrüne Partie</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Beispielpartie</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>Das Schäfermatt</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Morphy spielte diese Partie in einer Loge der Pariser Oper gegen zwei Adlige, die sich über ihre Züge berieten. Seither dient sie als erste Lektion im Angriff: alle Figuren entwickeln, die Linien öffnen und dem feindlichen König keine Zeit lassen, die Mitte zu verlassen.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>Die Fesselung hält das Zentrum nicht, und Schwarz wird sich von diesem Läufer trennen müssen.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>Schwarz gibt den Läufer gegen den Springer, um keinen Bauern zu verlieren.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Ein Zug, zwei Drohungen: Die Dame unterstützt den Läufer gegen f7 und greift selbst b7 an.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>Auf b7 zu schlagen ist auch gut, erlaubt Schwarz aber den Damentausch. Morphy entwickelt lieber eine weitere Figur.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>Schwarz hofft den Läufer zu vertreiben, ist aber in der Entwicklung zu weit zurück, um Streit anzufangen.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Ein Springer für zwei Bauern und für freie Bahn zum König.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Beide Springer sind gefesselt, und die Rochade richtet sogleich einen Turm auf einen von ihnen.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>Die letzte weiße Figur greift ein. Königsläufer und Königsturm von Schwarz haben noch nicht gezogen und werden es auch nicht mehr tun.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Nur der Springer versperrt noch die d-Linie, also lenkt die Dame ihn ab.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>Weiß hat nur noch zwei Figuren, und sie reichen genau.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Morphy war zwanzig, als er den Ersten Amerikanischen Schachkongress gewann. Im Finale traf er auf Louis Paulsen, einen tiefen und für seine Langsamkeit berühmten Denker. Diese sechste Partie ihres Wettkampfs zeigt, was einem König widerfahren kann, dessen Figuren auf der anderen Seite des Brettes eingesperrt sind.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Morphy hat es mit dem Zurückschlagen nicht eilig. Der Bauer auf e4 fällt zu gegebener Zeit.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>Weiß bereitet d4 vor, lässt aber ein Loch auf d3. Besser war es, den Bauern sofort anzubieten und den Läufer zu befreien.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>Die Dame blockiert den Bauern, der Bauer sperrt den Läufer ein, und der Läufer trennt die Türme.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>Um einen Zug zu langsam. Jetzt war der Augenblick, die Dame zu befragen.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>Schwarz droht, mit der Dame den Turm auf f1 zu schlagen und auf e1 mattzusetzen.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>Die Dame für einen Läufer. Die g-Linie öffnet sich, und die weiße Dame ist fern der Heimat.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>Weiß musste die Dame eilends zurückholen und sie für den Turm auf g6 hergeben.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Das gewinnt, doch selbst ein Morphy konnte einen schnelleren Weg übersehen.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Um das Matt auf g2 abzuwenden, gibt Weiß die Dame zurück.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>Weiß gab auf. Schlägt er den Läufer, setzen ihn die Türme matt: 29. Lxe3 Thxh2+ 30. Kg1 Teg2#.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>Philidors eigener Gegenangriff: kühn, aber er lockert die Königsstellung.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Zu bescheiden. Weiß konnte eine Figur für starken Angriff opfern.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>Schwarz beseitigt die Deckung des Springers auf h5 und gewinnt so einen Bauern.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Ruhiges Spiel hätte einen gesunden Mehrbauern behauptet. Morphy gibt stattdessen einen Turm, um den Läufer von der dritten Reihe abzulenken.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>Die Pointe. Von einem Brettrand zum anderen eilt die Dame und droht Matt auf b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>Die Dame ist tabu.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>Der König betritt die Linie des Turms. Mit dem König auf c1 hätte Schwarz noch viel zu beweisen gehabt.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>Weiß muss die Dame hergeben oder wird mattgesetzt.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>Der Bauer macht Platz, damit die letzte schwarze Figur mit Schach eingreifen kann.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>Weiß gab auf, denn der Turm auf h1 fällt.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Adolf Anderssen, der Sieger des Londoner Turniers von 1851, kam im Dezember 1858 nach Paris, um gegen Morphy anzutreten. Er verlor den Wettkampf mit zwei zu sieben bei zwei Remisen. Die neunte Partie war die kürzeste und wildeste.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>Weiß lockt den e-Bauern vor, damit d5 für einen Springer frei wird.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>Schwarz greift an, bevor er entwickelt ist. Der Springer gehörte nach f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Morphy überlässt den Läufer seinem Schicksal. Beide Springer schielen nach c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Den Turm zu schlagen war einfacher und stärker, aber Morphy hat es auf den König abgesehen.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>Der Läufer zielt durch den Springer auf d5 hindurch.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>Die falsche Richtung. Auf e7 hätte der König die Partie in der Schwebe halten können.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Ein gelassenes Schlagen mitten im Sturm. Es öffnet die f-Linie für einen Turm.</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>Schwarz gab auf. Schlägt er den Turm, wird er zwangsläufig matt, beginnend mit 18. Tf1+, und 17... Dxc7 18. Taf1+ Ke7 19. Tf7+ kostet ihn die Dame.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>Neben ihrem Wettkampf spielten Morphy und Anderssen in Paris einige freie Partien, in denen sie dem Königsgambit die Zügel schießen ließen. Hier gibt Morphy einen Turm und zwei Leichtfiguren für die Dame und muss dann zeigen, dass sie den Preis wert war.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>Das Kieseritzky-Gambit. Weiß hat die schwarzen Bauern gesprengt, nicht ohne Gefahr für den eigenen König.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>Der Turm wird preisgegeben. Der Springer, der ihn schlägt, wird schwer wieder aus der Ecke kommen.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>Schwarz muss die Dame dazwischenziehen.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>Der Läufer lockt den König auf ein Feld, auf dem der Springer ihn und die Dame gabeln kann.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>Schwarz hat reichlich Ersatz für die Dame, sofern er diesen Springer retten kann.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>Die Dame greift den Läufer an und durch ihn hindurch den Springer.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Ein Bauer zu viel. Ein Schach und danach die Entwicklung des anderen Läufers hätten Schwarz im Spiel gehalten.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>Schwarz gab auf. Die Gabel erobert den Läufer auf a3.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>Das Evans-Gambit. Weiß gibt einen Bauern, um Zeit für c3 und d4 zu gewinnen.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Zu früh. Weiß sollte erst rochieren.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>Die klassische Antwort auf ein frühes e5: Schwarz führt den Gegenstoß im Zentrum und befreit seine Figuren.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>Schwarz hat drei Bauern für die Qualität, und der weiße Damenflügel schläft noch.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>Die Damen stehen einander gegenüber, und die weiße ist auch noch vom Springer angegriffen. Schlägt ein Bauer den Springer, ist sie verloren.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>Weiß schlägt die Dame und wird mattgesetzt. Zu retten war die Partie ohnehin nicht mehr.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Der eine Springer gibt Schach, der andere bewacht h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>John Schulten bietet ein Gambit an, und Morphy antwortet mit eigenen Bauernopfern. Jedes öffnet eine weitere Linie zum weißen König. Die Partie ist ein schönes Lehrstück darüber, wie man eine Fesselung ausnutzt.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>Falkbeers Gegengambit. Schwarz lehnt den Bauern ab und spielt auf schnelle Entwicklung.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Ein zweiter Bauer wird geopfert, um die e-Linie für einen Turm zu räumen.</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>Der Läufer ist an den König gefesselt, und Schwarz beginnt den Druck auf ihn zu verstärken.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Dieses Schlagen hilft nur dem letzten schwarzen Springer ins Spiel. Weiß hätte den Läufer befragen sollen.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>Weiß ist der einen Fesselung entkommen, also lenkt Morphy ihn in eine andere.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>Der Springer ist an die Dame gefesselt und zweimal angegriffen. Er ist nicht zu retten.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>Der andere Rückzug ist nicht sicherer.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>Der Springer räumt d4 für die Dame, und das Matt ist erzwungen.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Ein stiller Zug zieht das Netz zu. Gegen das Schach auf f5 ist kein Kraut gewachsen.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Paul war höchstens zwölf, als er diese Partie gegen seinen Vater Alonzo spielte, einen Richter in New Orleans. Der Stil seiner späteren Jahre ist schon da: das Zentrum öffnen, den feindlichen König darin festhalten und Tempi zählen statt Material.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>Das Evans-Gambit, dem Morphy seine ganze Laufbahn hindurch treu blieb.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>Die Öffnung des Zentrums nützt der Seite, die schon rochiert hat.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Solange der Läufer diese Diagonale beherrscht, kann Schwarz nicht kurz rochieren.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>Der Bauer wird geopfert, um beide Mittellinien zu räumen.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Ein Schach mit Abzugsangriff auf die Dame. Sie muss den Läufer schlagen und damit das Zentrum verlassen.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>Die Dame entfernt sich von der Verteidigung. Die Rückkehr nach d7 hätte länger Widerstand geleistet.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>Der König steht nun auf der Diagonale des Läufers, und nur der Turm ist noch dazwischen.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Doppelschach und Matt. Turm und Dame sind beide angegriffen, aber Schwarz kann nicht beide zugleich schlagen.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>Zu Morphys Zeit glich ein starker Spieler die Chancen durch eine Vorgabe aus, das heißt, er begann ohne einen seiner Steine. Hier gibt ein etwa zwölfjähriger Junge seinem Onkel Charles Le Carpentier den Damenturm vor. Dreizehn Züge genügen.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Weiß hat schon einen Turm weniger und wirft noch Bauern hinterher. Nur Schnelligkeit kann die Vorgabe wettmachen.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Das deckt g7, macht aber die schwarze Entwicklung rückgängig. Der Springer musste heraus.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>Öffnen Sie nie die Linie, auf der Ihr König einem Turm gegenübersteht.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>Mit dem König auf d8 stünde Schwarz noch immer auf Gewinn.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Doppelschach, also hat Schwarz keine Zeit, den Turm zu schlagen.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>Der Turm hält die e-Linie, der Läufer bewacht f6, und der Springer setzt aus der Ecke matt.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>Der Fegatello-Angriff. Weiß gibt einen Springer, um den König ins Freie zu zerren.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>Der König tritt vor, um den gefesselten Springer zu halten.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>Weiß droht Matt mit dem Springer auf e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>Schwarz konnte seinem König das Feld d7 verschaffen und entscheidenden Vorteil behalten.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>Weiß bietet einen weiteren Springer an, um den König dorthin zu locken, wo es kein Zurück mehr gibt.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>Die Dame nimmt ihrem König ausgerechnet das Feld, das er brauchte.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Der Zug nach b1 hätte das sofortige Matt vermieden, wenn auch nicht die Niederlage.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Weder König noch Turm haben gezogen, also darf Weiß rochieren, und es ist Matt.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>Im Geiste des Muzio-Gambits gibt Weiß den Springer um der f-Linie willen preis.</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>Weiß wird drei Figuren weniger haben und dafür nur eines vorweisen können: einen schutzlosen schwarzen König.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>Schwarz sollte den Springer entwickeln und die Dame vertreiben.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Ein Schach und ein Bauer sind verlockend, aber die Dame wurde daheim gebraucht.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Ein zweiter Bauer, und eine zweite offene Linie für Weiß.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>Die letzte Figur kommt ins Spiel und greift die Dame und den Läufer dahinter an.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Das Schlagen des Turms erlaubt Matt in zwei Zügen.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>Der Turm lockt die schwarze Dame von der Diagonale fort, die nach e8 führt.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Vier schwarze Figuren stehen noch auf ihren Ausgangsfeldern.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>Weiß beginnt ohne Damenturm und ohne Damenspringer. Bei einer solchen Vorgabe nützt korrektes Spiel wenig: Der Vorgebende muss Probleme stellen, bis eines ungelöst bleibt. Schwarz steht dreizehn Züge lang auf Gewinn und ist im siebzehnten matt.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Noch eine Figur, um dem König den Schutz zu nehmen und ein Tempo für den Springer zu gewinnen.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Der König steht hier vorerst sicher genug, verstellt aber den eigenen Läufer.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>Der Läufer findet einen anderen Weg zum König.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Eine Falle. Der Turm lauert hinter dem Bauern, und der Springer scheint leichte Beute zu sein.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>Weiß schlägt nicht zurück, denn Schachgebote sind mehr wert.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>Die falsche Figur. Schwarz musste die Dame dazwischenziehen, selbst um den Preis ihres Verlustes.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Von den eigenen Steinen eingeengt, wird der König von einem Bauern mattgesetzt.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>Bei Bauer und Zug hat der Vorgebende Schwarz und spielt ohne seinen f-Bauern. Reverend John Owen war einer der besten Spieler Englands, doch bei dieser Vorgabe gewann er im Wettkampf mit Morphy keine einzige Partie. Hier wird der fehlende Bauer zum Trumpf, denn er hinterlässt eine offene Linie für einen Turm.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>Schwarz muss auf das Damenschach auf h5 achten.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Wie in der Französischen Verteidigung greift Schwarz die Basis der Bauernkette an.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>Die Rochade bringt den Turm gleich auf die offene Linie, wo er mit dem Läufer gegen f2 drückt.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>Weiß weicht dem Damentausch aus und läuft in eine Kombination.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>Der Turm beseitigt den einzigen Verteidiger des Bauern auf e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Mit dem Bauern zu schlagen ist schlechter: Es reißt die Königsstellung auf, und der Springer gabelt trotzdem Dame und Läufer.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>Die Pointe. Der Läufer spießt Dame und Turm auf und gewinnt die Qualität zurück.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>Das Material ist gleich, aber drei weiße Figuren stehen noch zu Hause.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>Weiß gab auf. Alle schwarzen Figuren greifen an, und flieht der König nach e1, so kommt der Turm nach e8 und fesselt die Dame.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>Das Schach kostet Weiß das Rochaderecht, aber die schwarze Dame wird noch lange gejagt werden.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>Weiß lässt den Läufer hängen. Er will mit seinen Bauern Jagd auf die Dame machen.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>Es droht das Schlagen auf f4 mit Damenfang.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>Der Springer kehrt heim, um der Dame einen Ausweg zu schaffen. Außer ihr hat Schwarz nun nichts mehr im Spiel.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>Das berühmte doppelte Turmopfer. Den angegriffenen Turm nach e1 zu ziehen war der sicherere Gewinnweg.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>Schwarz hätte den anderen Turm schlagen und die Dame sofort zurückholen sollen. Das Schlagen des Läufers erlaubt ein Matt.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Ein stiller Bauernzug schneidet die schwarze Dame von g7 ab.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Das deckt c7, aber der Schlag fällt auf der anderen Seite. Der Läuferzug nach a6 hätte dem König Luft verschafft.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>Die Dame lenkt den Springer von e7 ab.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>Schwarz hat nur drei Bauern verloren, und seinen König.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>Das Evans-Gambit. Weiß gibt einen Bauern für Zeit und ein starkes Zentrum.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>Schwarz gibt den Bauern zu seinen eigenen Bedingungen her, damit c3 dem weißen Springer versperrt bleibt.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Schwarz sucht Gegenspiel, wo es an der Zeit war, sich um Zentrum und König zu kümmern.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>Die Dame verliert Zeit, denn sie muss wieder ziehen, sobald der Läufer auf d3 schlägt.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Prächtig, aber es öffnet Schwarz die g-Linie. Es gab einen einfacheren Gewinn.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>Weiß lässt den Springer hängen. Der Turm blickt durch den Läufer hindurch nach d7.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>Schwarz droht Matt in einem Zug und wird nie dazu kommen. Der Turmzug nach g4 hätte die Partie offen gehalten.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>Die Dame lenkt den König auf die Linie des Turms.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Doppelschach, also muss der König ziehen. Auf c6 würde ihn der Läufer von d7 aus mattsetzen.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>Die beiden Läufer beenden die Partie, während Schwarz noch immer ein einziger Zug zum Mattsetzen fehlt.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Fast jeder Spieler fällt einmal auf dieses Matt herein. Man sollte es weniger als Waffe denn als Warnung kennen, schließlich ist es leicht zu parieren, und die früh entwickelte Dame lässt sich dann umherjagen.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>Der Läufer zielt auf f7, einen Bauern, den nur der König deckt.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Eine gesunde Antwort. Bisher hat Schwarz nichts falsch gemacht.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Nun ist f7 zweimal angegriffen, und der Bauer auf e5 hängt ebenfalls.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>Schwarz greift die Dame an, ohne zu fragen, was sie droht. Seine eigene Dame hätte beide Bauern decken können.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>Der Läufer deckt die Dame, also kann der König sie nicht schlagen, und er hat kein Fluchtfeld.</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Morphy und der Kongress von 1857</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Morphy in Europa</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Morphys Vorgabepartien</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>Von Greco bis Steinitz</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>James Thompson</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>Die erste Partie des Kongresses</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Blindpartie</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Beide spielen blind</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Theodore Lichtenhein</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>Die Dame kehrt heim</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>Die Partie, die den Kongress entschied</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Thomas Barnes</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Ein Turm für Barnes</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Lord Lyttelton</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>Blind in Birmingham</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Daniel Harrwitz</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Ein Springer auf f5 gegen Harrwitz</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Henri Baucher</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>Blind im Café de la Régence</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Beratungspartie</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Pierre Saint-Amant und ein Partner</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Zwei Schläge gegen Saint-Amant</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>Die siebte Reihe gegen Anderssen</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Schrufer</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>Erstickt am Damenflügel</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Thomas Worrall</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Ein Bauernsturm</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Frederick Perrin</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Ein Springer für Perrin</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Thomas Bryan</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>Erstickt trotz Springervorgabe</translation>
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
        <translation>Grecos Matt mit dem Läufer</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>Grecos ersticktes Matt</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>François-André Philidor</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>Philidors Bauern</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Cotter</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Philidor gibt einen Turm vor</translation>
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
        <translation>McDonnell gibt seine Dame</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Drei Bauern vor der Umwandlung</translation>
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
        <translation>Saint-Amant bricht durch</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Jakob Rosanes</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>Anderssens Dame auf f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Londoner Turnier</translation>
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
        <translation>Zukertort bietet seine Dame an</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Weltmeisterschaft</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Wilhelm Steinitz</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Michail Tschigorin</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Steinitz öffnet die Turmlinie</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Turnier von Hastings</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Curt von Bardeleben</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>Der unantastbare Turm</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Henry Bird, von Beruf Buchprüfer, gehörte zu den wagemutigsten englischen Spielern seines Jahrhunderts. Hier trifft ihn ein Turmopfer auf dem einen Flügel, das der Dame den Flug auf den anderen ermöglicht.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Napoleon Marache, ein in Frankreich geborener Spieler und Problemkomponist aus New York, versucht das Evans-Gambit. Morphy beantwortet Angriff mit Entwicklung und schließt mit einem Springerzug, den man so leicht nicht vergisst.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>Schwarz wird einen Turm gegen einen Springer verlieren, doch sein Entwicklungsvorsprung ist das wert.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Morphy lässt seine Dame hängen, und das hätte ihn die Partie kosten müssen. Richtig war, zuerst auf f7 zu schlagen.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Morphy gibt den Damenturm vor. Der schwarze König wird im sechsten Zug herausgelockt und wandert über das ganze Brett.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Charles Maurian war Morphys Schulkamerad und lebenslanger Freund. Hier erhält er den Damenspringer als Vorgabe. Bald verschenkt Morphy auch den anderen Springer und danach noch einen Läufer.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Der Königszug nach f8 hätte bequem gewonnen.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Diese freie Partie wurde in London während des ersten internationalen Turniers gespielt. Anderssen opfert einen Läufer, beide Türme und die Dame und setzt mit den drei verbliebenen Leichtfiguren matt.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Anderssen spielte diese Partie gegen Jean Dufresne, einen beliebten Verfasser von Schachbüchern. Ihren Namen verdankt sie Wilhelm Steinitz, der in ihr ein Immergrün in Anderssens Lorbeerkranz sah. Ihr Herzstück ist ein stiller Turmzug, dessen Sinn sich erst zeigt, als alles verloren scheint.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>Das Los gab Morphy in der ersten Runde James Thompson zum Gegner, ein altes Mitglied des New Yorker Schachklubs. Dies ist ihre erste Partie. Weiß eröffnet ruhig, und ein einziger Rückzug kostet ihn das Zentrum und die Partie.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>Das Giuoco Piano, das ruhige Spiel. Jeder Läufer zielt auf den Bauern, den nur ein König deckt.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>König und Springer sind beiseitegetreten, damit der f-Bauer vorrücken kann.</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>Schwarz lässt den Bauern auf f5 stehen und bietet einen zweiten an, um das Zentrum zu öffnen.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>Der Springer kehrt heim und sperrt den Turm ein. Weiß konnte den Bauern schlagen und der Fesselung seiner Dame begegnen, indem er den Läufer dazwischenstellt.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>Der Springer strebt nach d3, wo ihn der Bauer decken wird.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>Der weiße f-Bauer hat seinen Posten verlassen, und nichts deckt diesen Springer.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>Weiß hat seine Figur zurück, doch die Dame dringt mit Schach ein.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>Weiß gab auf. Er hat einen Turm weniger.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Während des Kongresses spielte Paulsen vier Partien zugleich, ohne die Bretter zu sehen. Morphy war einer der vier Gegner und spielte ebenfalls blind. Sein Plan ist leicht zu verfolgen: den g-Bauern vorstoßen, dessen Linie öffnen und die Türme dorthin stellen.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>Nach dem Läufertausch bleibt Weiß mit zwei isolierten Bauern auf der e-Linie zurück.</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Ein schönes Feld für den Springer, denn kein weißer Bauer kann ihn vertreiben.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>Der König hat einem Turm hinter dem Bauern Platz gemacht. Der weiße Bauer auf h3 bietet eine Angriffsmarke.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>Die Linie ist offen. Nur der Läufer steht zwischen dem Turm und g2.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>Der Läufer räumt die Linie und greift dabei die Dame an.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>Die Dame musste zurück. Nun setzt Schwarz in fünf Zügen matt: 23... Txg2+ 24. Kxg2 Tg8+ 25. Kf3 Dh5+ 26. Kf2 Dh2+ 27. Kf3 Lg4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Theodore Lichtenhein aus New York war Morphys Gegner im Halbfinale. In ihrer ersten Partie schiebt er die Rochade einen Zug zu lange auf. Beachtung verdient ein Rückzug der schwarzen Dame, denn starke Rückwärtszüge sind schwer zu sehen.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>Schwarz beantwortet den Angriff auf seinen Springer mit einem Angriff auf den Läufer und öffnet Linien für seine Figuren.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>Das Zurückschlagen eilt nicht. Die Dame droht Matt auf f2, und der Läufer läuft nicht weg.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>Dies war der Moment zu rochieren.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>Der Läufer rückt mit Angriff auf die Dame vor.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>Weiß greift den Läufer auf c5 an und hofft, den Bauern dahinter mit Schach zu schlagen.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>Zurück auf ihrem Ausgangsfeld droht die Dame Matt auf d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Nun ist das Matt erzwungen. Ein Zwischenschach hätte die Partie verlängert.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>Schwarz droht Matt und kann den Turm preisgeben.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>Weiß gab auf. Er hat einen Turm mehr, doch die Schachs gehen ihm bald aus.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Mit dieser achten Partie gewann Morphy das Finale, mit fünf zu eins bei zwei Remisen. Einen Königsangriff gibt es hier nicht. Er gewinnt einen Bauern, dann die Qualität, und lässt dann seine Bauern marschieren.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>Der Springer auf c3 ist gefesselt, und so bleibt e4 ohne Deckung.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>Die Dame greift den Läufer und den Bauern an und gewinnt den Bauern.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>Der Damentausch bringt den Springer nach c3. Weiß hätte einfach seinen Läufer ziehen sollen.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Eine Gabel auf König und Turm.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>Schwarz hat auf dieser Seite vier Bauern gegen zwei und setzt sie in Bewegung.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>Schwarz hat drei Freibauern, Weiß keinen.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>Wer vorn liegt, gewinnt am einfachsten, indem er Abtausch anbietet.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>Weiß gab auf. Schlägt der Turm den Bauern, fällt der Läufer auf b1 mit Schach.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Thomas Barnes gewann mehr Partien gegen Morphy als jeder andere, verlor aber weit mehr, als er gewann. In dieser schlägt er einen Turm in der Ecke. Während sein Springer fort ist, kreisen die schwarzen Figuren seinen König ein.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>Die Gabel ist verlockend, doch stärker war es, den Bauern auf e4 zu schlagen.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>Die Dame entkommt mit einer Mattdrohung.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Morphy hält die Partie wild, nicht ohne Risiko. Auf e6 zu schlagen war solider.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>Weiß schlägt den Turm und verliert seinen Läufer und seinen Vorteil. Er hätte eine weitere Figur entwickeln sollen.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Das öffnet der schwarzen Dame die zweite Reihe.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>Der Läufer lenkt den weißen Läufer von d3 ab.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>Weiß muss die Dame geben, denn das Schlagen mit dem Bauern erlaubt Matt.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Schlägt der Turm die Dame, gibt Schwarz auf e1 Schach, und der Bauer auf d2 entscheidet.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>Weiß gab auf. Er hat eine Dame weniger.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>In Birmingham spielte Morphy acht Partien zugleich, ohne die Bretter zu sehen. Er gewann sechs, remisierte eine und verlor eine. Hier schlägt sein Gegner vor der Rochade einen Zentrumsbauern und erfährt, was eine offene e-Linie vermag.</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>Weiß kann nicht mehr rochieren, hat aber das Zentrum und eine offene Linie für seinen Turm.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>Schwarz öffnet die Linie, auf der sein König und seine Dame stehen. Er hätte sich entwickeln sollen.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>Der Läufer verlässt die Grundreihe mit Schach, damit der Turm nach e1 kann.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>Das Schach treibt den König nach g8, wo er den eigenen Turm einsperrt.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>Weiß droht ein tödliches Schach auf g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>Schwarz gab auf. Seine Dame ist angegriffen, und sie allein verhindert das Matt auf e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Daniel Harrwitz, der Berufsspieler des Café de la Régence, gewann die ersten beiden Partien seines Wettkampfs mit Morphy. Er gewann keine weitere und gab den Wettkampf nach acht Partien auf. Diese vierte lehrt, wie man ein Feld nutzt, das kein feindlicher Bauer angreifen kann.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>Durch die Fesselung des Springers hält Weiß seine Dame im Zentrum.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>Der Bauer gewinnt ein Tempo gegen den Läufer, kann aber f5 nie wieder decken.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>Der Springer lässt sich auf dem schwachen Feld nieder und bleibt sechzehn Züge lang.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>Weiß öffnet eine Linie für seine Türme.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>Schwarz greift den Springer an, der einfach einen Bauern schlägt.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>Der Bauer lockt den Turm von der siebten Reihe, wo er den Läufer deckt.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>Der Turm bahnt der Dame den Weg.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Das Schlagen des Springers ließe den Turm auf g6 ohne Deckung.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>Schwarz gab auf. Der Springer greift die Dame an, die den Turm auf g6 decken muss.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>Im Café de la Régence spielte Morphy abermals acht Partien zugleich, ohne die Bretter zu sehen. Es dauerte zehn Stunden; er gewann sechs und remisierte zwei. Diese Partie zeigt, wie ein Turm über die dritte Reihe in den Angriff eingreift.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>Der Bauer vertreibt den Läufer, deckt aber e6 nicht mehr.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>Der Bauer sichert dem Springer das Feld.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>Von hier aus teilt der Springer das schwarze Heer in zwei Hälften.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>Der Turm steigt vor seine Bauern, auf dem Weg zur h-Linie.</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Zu langsam, und der Läufer wird hier zur Zielscheibe.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>Weiß droht, den Turm auf h7 zu opfern und mit der Dame auf h5 mattzusetzen.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>Die Dame greift den Läufer an und droht zugleich ein Opfer auf h6. Schwarz kann nicht beides parieren.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Ein Turm lockt den König heraus.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>Der andere nimmt denselben Weg und droht Matt auf h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>Schwarz gab auf. Er wird in zwei weiteren Zügen matt.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>Pierre Saint-Amant hatte 1843 gegen Staunton um die Ehre Frankreichs gespielt. Hier berät er sich mit einem Partner gegen Morphy. Ein kleiner Bauernzug vor dem König gibt Schwarz ein Ziel, und alle seine Figuren wenden sich ihm zu.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>Der übliche Weg, zwei Zentrumsbauern zu sprengen. Weiß bleibt ein isolierter Bauer auf d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Das hält den Läufer von g4 fern, doch nun kann der Bauer selbst angegriffen werden.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>Der König deckt h3, doch der Bauer auf d4 geht verloren.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Dame, Springer und Läufer zielen alle auf h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>Der erste Schlag reißt die Königsstellung auf.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>Der zweite greift die Dame an und droht Matt auf h3. Weiß muss die Dame geben.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Eine Gabel erobert auch noch den Läufer.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>Weiß gab auf. Turm und Springer sind zu wenig für die Dame und zwei Bauern.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Morphy verlor die erste Partie seines Wettkampfs mit Anderssen und remisierte die zweite. Dann gewann er fünf in Folge, und dies ist die letzte davon. Sie zeigt, dass ein Angriff auch nach dem Damentausch weitergehen kann.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>In der Skandinavischen Verteidigung kommt die schwarze Dame früh heraus, und Weiß gewinnt Zeit, indem er sie angreift.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>Weiß bietet einen Bauern an, um seine Figuren schneller zu entwickeln.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>Weiß hat seinen Bauern zurück, und die Partie steht gleich.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>Der Läufer deckt b7, sperrt aber den Turm auf a8 ein. Besser war es, den Springer zu befragen.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>Weiß bietet den Damentausch an, weil sein Turm auf der siebten Reihe zurückschlagen wird.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>Der Springer greift den Turm an, doch er war die Deckung von h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>Weiß schlägt einen Bauern mit Schach und den nächsten mit dem angegriffenen Turm.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>Schwarz gab auf. Der Läufer greift einen Turm an, und der Springer droht den König und den anderen zu gabeln.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>Beim erstickten Matt gibt ein Springer einem König Schach, den die eigenen Steine einmauern. Meist trifft das Motiv einen König, der kurz rochiert hat. Hier jagt Morphy den König nach b8 und baut es dort auf.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>Weiß gibt vorübergehend einen Läufer, um die Dame nach d5 zu locken.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Keiner der beiden Schlagzüge geht. Der schwarze Springer ist an den König gefesselt, der Bauer an die Dame.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>Schwarz greift den Turm an, statt zu rochieren.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Kühn, doch stärker war es, zuerst mit dem Springer zu schlagen.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>Der Springer räumt g5 für den Läufer. Bei bester Verteidigung reicht das nur zum Remis.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>Der König betritt die Diagonale der Dame. Auf e8 hätte er überlebt.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Sooft der Springer die Diagonale verlässt, gibt die Dame Schach.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Doppelschach, also darf keiner der Bauern den Springer schlagen.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>Die Dame zwingt den Turm, das letzte freie Feld zu besetzen.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>Der König ist erstickt.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Morphy gibt den Damenspringer vor. Bei geschlossenem Zentrum lässt er seinen König zu Hause und schickt seine Bauern gegen die Rochadestellung. Schwarz hat Zeit zum Gegenschlag, verbraucht sie aber für Rückzüge.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>Weiß hält das Zentrum geschlossen, um in Ruhe am Flügel anzugreifen.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>Die beste Antwort auf einen Flügelangriff ist ein Schlag im Zentrum.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Das öffnet die Diagonale des Läufers bis nach g8. Mit Spiel am anderen Flügel stünde Schwarz noch immer besser.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>Weiß droht den Bauern nach g6 vorzustoßen, und das Matt ist bereits erzwungen.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>Der Bauer stützt ein Matt auf h7 und nimmt dem König f7.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>Schwarz gab auf. Schlägt er den Läufer, wird er matt: 16... gxh6 17. Dxh6+ Kg8 18. Dh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>Nach seiner Europareise zurück in New York, gab Morphy Frederick Perrin in vier Partien einen Springer vor und gewann drei. Hier steht Schwarz bis zu seinem sechzehnten Zug auf Gewinn. Dann schlägt er eine Figur zu viel.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Der Vorgebende braucht offene Linien, und die f-Linie führt zum König.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Eine zweite Figur geht dahin, damit Schwarz nie mehr rochieren kann.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>Schwarz hätte eine Figur zurückgeben und den Angriff beenden können.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>Der Läufer fesselt den Springer.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Eine Falle. Weiß lässt den Läufer hängen und holt seine letzte Figur heran.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>Der Läufer war ein Köder. Schwarz musste eine Figur zum Schutz seines Königs zurückholen.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>Die Dame lenkt den Turm nach f8, wo ihn der weiße Turm schlagen kann.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Matt. Der Läufer kann nicht dazwischenziehen, weil er gefesselt ist.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Morphy gibt den Damenspringer vor und zeigt, dass ein Springer genügt. Den Schluss sollte man auswendig lernen: Schach, Doppelschach, Damenopfer und Matt.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>Weiß gibt einen guten Läufer her, damit der König zurückschlagen muss.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>Der Springer schlägt einen Bauern, greift die Dame an und hat schon den nächsten im Blick.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>Der König sperrt seinen Turm ein und bleibt auf einer Diagonale, die die weiße Dame erreichen kann. Auf e8 hätte er den Vorteil behalten.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>Die Bauern jagen die schwarze Dame, bis sie e7 loslässt.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Nun ist das Matt erzwungen. Um es zu vermeiden, musste Schwarz die Dame geben.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>Der Springer deckt die Dame, also muss der Turm sie schlagen.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Zwei Türme und drei Bauern ersticken ihren König.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>Gioachino Greco aus Kalabrien schrieb für seine Gönner Partiensammlungen nieder. Sie nennen keine Spieler und gehören zu den frühesten vollständigen Partien, die wir haben. Diese warnt davor, die kurze Diagonale zum eigenen König zu öffnen.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>Schwarz bietet einen Bauern an, um den Weg zum Turm auf h1 zu öffnen. Er öffnet auch einen Weg zum eigenen König.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>Weiß gibt den Turm preis.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>Schwarz greift die Dame an, doch sein König brauchte ein Fluchtfeld.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>Der Bauer gibt Abzugsschach und räumt g6 für den Läufer.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Ein Läufer genügt, denn die eigenen Steine nehmen dem König alle anderen Felder.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Diese Partie aus Grecos Sammlungen zeigt das erstickte Matt, bei dem ein Springer einem König Schach gibt, den die eigenen Steine einmauern.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>Der Turm überlässt f2 allein der Obhut des Königs.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>Das natürliche Zurückschlagen übersieht eine Kombination.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>Der Springer lenkt den Wächter von h4 und h2 ab.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>Dame und Springer greifen zwei Bauern zugleich an.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>Weiß deckt h2, doch f2 ist wichtiger, und er hat die Diagonale des Läufers geöffnet.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>Der Läufer deckt die Dame, also kann der König sie nicht schlagen. Welche Figur es auch tut, sie verstellt sein letztes Feld.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Philidor, ein Opernkomponist, schrieb, die Bauern seien die Seele des Schachs. Dies ist die erste Musterpartie seines Buches von 1749. Beide Seiten lassen Chancen aus, doch der Plan ist lehrreich: die Bauern zusammenhalten, die Figuren dahinterstellen und vorrücken.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Ein Bauer bereitet dem anderen den Weg.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>Schwarz lässt Weiß zwei Bauern nebeneinander im Zentrum. Ein Schach war kritischer.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>Philidors Regel lautet, ein solches Paar stehen zu lassen, bis einer der Bauern angegriffen wird, und diesen dann vorbeizuziehen.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>Der Freibauer hat einen Nachbarn, der ihn deckt. Weiß hat auf dieser Seite vier Bauern gegen zwei.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>Dem Plan getreu, obwohl es stärker war, den Springer auf d6 einzupflanzen.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>Weiß gibt einen Turm für den Springer und einen Bauern. Nötig war das nicht.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Zwei weit vorgerückte verbundene Freibauern wiegen die Qualität auf.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>Der Springer lässt den e-Bauern laufen. Der Turm musste zurück.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>Der König kann keinen der Bauern schlagen, denn beide sind gedeckt.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>Der Läufer deckt f7, damit der e-Bauer weiterlaufen kann, und Weiß gewinnt.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>Die meisten erhaltenen Partien, die Philidor selbst spielte, sind Vorgabe- oder Blindpartien. Hier gibt er den Damenturm vor. Sein Gegner geht mit der Dame Bauern sammeln und vergisst zu rochieren.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>Der König tritt beiseite und lässt e1 für den Turm frei.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>Der einzige Turm besetzt die offene Linie, Dame, Läufer und König gegenüber.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Ein Bauer zu viel. Nach der Rochade stünde Schwarz noch immer auf Gewinn.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>Der letzte gute Moment für die Rochade ist vorbei.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>Weiß lockt den schwarzen Läufer nach c6, wo ihn die Dame mit Schach schlagen wird.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>Der Turm beseitigt den Wächter der schwarzen Felder.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>Das Schlagen erlaubt ein erzwungenes Matt, doch Schwarz war ohnehin verloren.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>Dame und Läufer setzen matt, und keiner der schwarzen Türme hat gezogen.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>1834 spielten La Bourdonnais und McDonnell im Westminster Chess Club eine lange Reihe von Wettkämpfen. In der fünfzigsten Partie gibt McDonnell seine Dame für zwei Leichtfiguren, ohne dass ein Matt in Sicht wäre. Er baut darauf, dass seine Figuren die besseren Felder haben.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Schlägt der König den Läufer, gewinnt ein Schach auf c5 die Figur zurück.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>Weiß hätte ihn trotzdem schlagen sollen.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>Der Springer war an die Dame gefesselt und zieht trotzdem. Er will nach e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>Schwarz hat zwei Figuren und zwei Bauern für die Dame. Der Springer steht im Herzen des weißen Lagers, und kein Bauer kann ihn vertreiben.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>Der Läufer fesselt den Turm, und Schwarz hat keine Eile, ihn zu schlagen.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>Der Springer gabelt den König und beide Türme.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Nun hat Schwarz einen Turm und zwei Leichtfiguren für die Dame und wendet sich dem König zu.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>Weiß gab auf. Der Springer kommt nach g2, und das Matt ist erzwungen.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Dies ist die zweiundsechzigste Partie zwischen McDonnell und La Bourdonnais. Der Franzose baut ein Bauernzentrum auf, gibt die Qualität, um es am Rollen zu halten, und endet mit einer Stellung, die man gesehen haben muss.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>Der Abtausch bringt einen schwarzen Bauern näher zum Zentrum, wo er d5 stützen wird.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Nun ist der d-Bauer ein gedeckter Freibauer.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>Der dritte Bauer kommt hinzu.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>Der Läufer spießt Dame und Turm auf.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>Seinen Bauern zuliebe schlägt Schwarz den Springer und nicht den Läufer.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Den Turm dazwischenzustellen hätte die Partie gehalten.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>Die Dame darf nicht geschlagen werden, denn der Bauer schlüge zurück und würde zu einer neuen.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>Die Dame opfert sich, damit der dritte Bauer vorrücken kann.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>Weiß gab auf. Dame und Turm können drei Bauern nicht aufhalten.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>Howard Staunton schlug Saint-Amant 1843 in Paris mit elf zu sechs bei vier Remisen. Die dreizehnte Partie ging an den Franzosen. Sie zeigt, wie eine ruhige Stellung aufbrechen kann, wenn ein blockierter Bauer frei wird.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>Die Stellung ist fast symmetrisch. Beide Läufer auf den langen Diagonalen sind vom eigenen Bauern eingesperrt.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>Weiß verdoppelt seine Türme auf der offenen Linie.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>Der Läufer fesselt den Springer an die Dame.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>Nach dem Abtausch auf e4 blockiert nichts mehr den weißen d-Bauern.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>Der Bauer greift den gefesselten Springer an und weckt den Läufer hinter sich.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Schlägt der Bauer den Turm, schlägt der Läufer zurück und gabelt König und Dame.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>Der Läufer greift die Dame an und bietet sich an, um die Königsstellung aufzureißen.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>Schwarz darf den Turm nicht schlagen, weil die weiße Dame nach h6 käme und mattsetzte.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>Schwarz gab auf. Er hat nur einen Turm für die Dame.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Anderssen lehrte in Breslau Mathematik, und diese seine Partie lag 1863 gedruckt vor. Er gibt in der Eröffnung einen Turm preis und bringt alle anderen Figuren ins Spiel. Der weiße Mehrturm verlässt seine Ecke nie.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>Weiß geht auf Material aus, statt zu rochieren.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>Schwarz lässt den Turm hängen. Das Schlagen kostet Weiß Zeit, und die e-Linie ist offen.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>Der König macht dem Turm Platz.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Schlägt der Bauer den Läufer, gibt die Dame auf b6 Schach und setzt matt.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>Weiß will die Dame mit dem Springer aussperren und kommt einen Zug zu spät.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>Die Dame lenkt die weiße Dame von d4 ab.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>Der Turm steht auf der Linie des Läufers, bereit zum Abzugsschach.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>Der Läufer setzt matt. Die Dame kann nicht dazwischenziehen, weil der Turm sie fesselt.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Diese Partie aus dem Londoner Turnier von 1883 beginnt mit langsamen Manövern und endet im Sturm. Während Schwarz seine Türme auf der offenen Linie verdoppelt, rückt Zukertort im Zentrum vor. Man behalte den Läufer auf b2 im Auge, der nichts zu tun zu haben scheint.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>Weiß überlässt Schwarz die c-Linie und bereitet den Vorstoß des e-Bauern vor.</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>Der Turm kann nun über die dritte Reihe schwenken.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>Der Bauer bricht die Königsstellung auf.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>Darauf hat Schwarz gespielt. Der Turm gabelt Dame und Läufer.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>Der Läufer erwacht, mit Schach.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>Die Dame bietet sich an, um die schwarze Dame von e5 abzulenken. Wird sie geschlagen, setzt Weiß in sieben Zügen matt.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Ein zweites Angebot mit demselben Ziel. Schlägt die Dame den Turm, schlägt der Läufer mit Schach auf e5.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Schlägt die Dame den Läufer, setzt Weiß auf e8 matt.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>Schwarz gab auf. Er hat die Dame verloren, und ihm bleiben nur ein paar Schachs.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Wilhelm Steinitz, der erste Weltmeister, verteidigte seinen Titel in Havanna gegen Michail Tschigorin mit zehn zu acht Siegen. In der vierten Partie sichert er sein Zentrum und greift erst dann an. Jeder stille Zug hat am Ende seinen Anteil am Schluss.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>Die Bauern auf c3, d3 und e4 bilden ein Zentrum, das schwer zu erschüttern ist.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>Der Springer nimmt den langen Weg nach e3. Mit der Rochade hat Weiß es nicht eilig.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Bei sicherem Zentrum kann Weiß dem Turm dort eine Linie öffnen, wo er steht.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>Schwarz hat mit dem f-Bauern zurückgeschlagen, also besetzt der Läufer die Diagonale zu seinem König.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>Die Dame tritt auf die Grundreihe zurück, über die sie die h-Linie erreichen kann.</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Nun öffnet Weiß das Zentrum, um den Läufer abzutauschen, der den König schützt.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>Schwarz schlägt den Turm und wird zwangsläufig matt.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>Der zweite Turm räumt die Linie für die Dame.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>Schwarz gab auf. Auf 28... Kf5 folgt 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Steinitz war neunundfünfzig und hatte im Jahr zuvor seinen Titel verloren, als ihm diese Partie in Hastings den ersten Schönheitspreis eintrug. Er hält den schwarzen König in der Mitte fest. Dann gibt ein Turm Schach um Schach, während alle seine Figuren angegriffen sind.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>Auf e4 zu schlagen ist der kritische Zug.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>Die Abtausche hatten einen Zweck. Der Springer ist gefesselt und ginge verloren, wenn Schwarz rochierte.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>Der König hätte die Linie sofort verlassen sollen.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>Weiß gibt einen Bauern, um d4 für seinen Springer zu räumen.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>Die Dame bedroht g7 und blickt zugleich durch den Springer auf die schwarze Dame.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Schlägt die Dame den Turm, hat Schwarz am Ende eine Figur weniger. Schlägt ihn der König, wird er ins Freie getrieben.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Eine geistreiche Antwort. Weiß darf die Dame nicht schlagen, weil er auf c1 matt würde.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>Weiß gibt weiter Schach. Die Dame darf den Turm noch immer nicht schlagen, denn sie muss c8 decken.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Bardeleben verließ das Brett und ließ seine Zeit ablaufen. Steinitz führte darauf den Schluss vor: 25... Kg8 26. Tg7+ Kh8 27. Dh4+ Kxg7 28. Dh7+ Kf8 29. Dh8+ Ke7 30. Dg7+ Ke8 31. Dg8+ Ke7 32. Df7+ Kd8 33. Df8+ De8 34. Sf7+ Kd7 35. Dd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Außerhalb des Quadrats</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>Im Quadrat</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>Die Opposition</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Remis durch Opposition</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Schlüsselfelder</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Remis gegen den Randbauern</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>Das Trébuchet</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Die Umgehung</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>Der gedeckte Freibauer</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>Der entfernte Freibauer</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>Der Durchbruch</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>Der Bodycheck</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>Das Réti-Manöver</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>Das Dreiecksmanöver</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>Die Fernopposition</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Ein Spieß nach dem Wettlauf</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Dame gegen Mittelbauer</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Randbauer gegen Dame</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Läuferbauer gegen Dame</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Die Umwandlung zulassen</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dame gegen Turm</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>Abschneiden auf der Reihe</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Turm gegen Bauer</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Bauer gegen Turm</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>Umwandlung in einen Springer</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Die Philidor-Stellung</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>Verteidigung auf der Grundreihe</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>Die Lucena-Stellung</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>Abschneiden auf der Linie</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>Der Spieß hinter dem König</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Den Spieß vermeiden</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Schachs von vorn</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>Die kurze Seite</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>Die Vančura-Verteidigung</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>Die Saavedra-Studie</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>Der richtige Läufer</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>Der falsche Läufer</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Läufer gegen Bauer</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Springer gegen Bauer</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Springer gegen Randbauer</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Ungleichfarbige Läufer</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Läufer gegen Turm</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Springer gegen Turm</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Denken Sie sich ein Quadrat, dessen eine Seite von Ihrem Bauern bis zu seinem Umwandlungsfeld reicht. Kann der schwarze König es nicht betreten, geht der Bauer ohne Hilfe zur Dame. Zählen Sie, bevor Sie Ihren König ziehen.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>Der König steht noch außerhalb des Quadrats. Jeder Bauernzug macht es kleiner.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>Der Bauer ging allein zur Dame. Nach einem einzigen Königszug hätte Schwarz ihn eingeholt.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Denken Sie sich ein Quadrat, dessen eine Seite vom Bauern bis zu seinem Umwandlungsfeld reicht. Ihr König holt den Bauern ein, wenn er es betreten kann. Ziehen Sie diagonal, so gewinnen Sie eine Reihe und eine Linie zugleich.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Das Quadrat reicht jetzt nur noch bis zur e-Linie. Betreten Sie es wieder.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Ihr König betrat mit jedem Zug das Quadrat und kam rechtzeitig an.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Stehen die Könige einander mit einem Feld Abstand gegenüber, muss die Seite am Zug weichen. Die andere hat die Opposition. Nehmen Sie sie mit dem König vor dem Bauern ein und gehen Sie auf der Seite vor, die Schwarz freigibt.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>Schwarz ist ausgewichen. Gehen Sie mit Ihrem König auf der anderen Seite vor.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Ihr König bewacht die letzten drei Felder. Rücken Sie nun den Bauern vor.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Ihr König ging voran, und der Bauer folgte, als sein Weg sicher war.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Treten Sie dem weißen König mit einem Feld Abstand gegenüber, damit er nicht vorankommt. Rückt der Bauer vor, bleiben Sie vor ihm. Müssen Sie zurück, gehen Sie gerade auf der Linie des Bauern zurück.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Treten Sie dem weißen König wieder gegenüber.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Gehen Sie gerade zurück, damit Sie dem König auf beiden Seiten gegenübertreten können.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>Weiß konnte den Bauern nur um den Preis des Patts behalten.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>Die Schlüsselfelder dieses Bauern sind a6, b6 und c6, zwei Reihen vor ihm. Erreicht Ihr König eines davon, geht der Bauer zur Dame. Lassen Sie den Bauern stehen und steuern Sie das Schlüsselfeld an, das am weitesten vom schwarzen König entfernt ist.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>Schwarz ist nahe an c6. Gehen Sie auf der anderen Seite um Ihren Bauern herum.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Nehmen Sie die Opposition ein, dann muss Schwarz ein Schlüsselfeld preisgeben.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>Der Bauer wartete, bis Ihr König ein Schlüsselfeld erreicht hatte.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Ein Randbauer gewinnt nicht, wenn Ihr König die Ecke vor ihm erreicht. Hier genügt schon f8. Von dort gelangen Sie entweder in die Ecke oder sperren den weißen König auf der h-Linie ein.</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>Lassen Sie den weißen König nicht nach g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>Weiß hat Sie von der Ecke ferngehalten. Halten Sie den weißen König nun auf der h-Linie fest.</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>Der weiße König ist vor seinem eigenen Bauern eingesperrt, und es ist Patt.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>Stehen die Könige auf f6 und d5, verliert einen Bauern, wer am Zug ist. Das heißt Trébuchet. Greifen Sie den schwarzen Bauern zuerst von hinten an, damit Sie f6 mit Schwarz am Zug erreichen.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Decken Sie nun Ihren Bauern und greifen Sie den schwarzen weiter an.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>Wären Sie sofort nach f6 gegangen, hätten Sie selbst den Bauern verloren.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Nehmen Sie die Opposition ein und gehen Sie um den schwarzen König herum, wenn er ausweicht. Das heißt Umgehung. Nähern Sie sich dann dem Bauern von der Seite, bis Schwarz die Felder ausgehen, um ihn zu decken.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>Schwarz ist ausgewichen. Gehen Sie auf der anderen Seite vor.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Treten Sie dem König auf der Reihe gegenüber, dann muss er wieder weichen.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>Schwarz musste jedes Mal weichen und konnte den Bauern nicht halten.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Ihr Freibauer ist von einem anderen Bauern gedeckt und braucht Ihren König nicht. Der schwarze König muss nah genug bleiben, um ihn einzuholen. Gewinnen Sie mit Ihrem freien König Raum und rücken Sie den Bauern vor, sobald der König ihn unterstützen kann.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Mit dem schwarzen König auf e4 wäre Ihr Bauer durchgelaufen. Nehmen Sie nun die Opposition ein.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Ihr König ist jetzt nah genug. Rücken Sie den Freibauern vor.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>Der schwarze König hatte nie Zeit, c4 anzugreifen, weil er auf den Freibauern aufpassen musste.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Beide Seiten haben einen Freibauern, aber Ihrer ist weiter von den übrigen Bauern entfernt. Rücken Sie ihn vor, um den schwarzen König abzulenken. Schlagen Sie dann den schwarzen Freibauern und erreichen Sie als Erster den Königsflügel.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>Der schwarze König steht am Rand. Schlagen Sie den Bauern und überqueren Sie das Brett.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Machen Sie Ihrem g-Bauern den Weg frei und bewachen Sie sein Umwandlungsfeld.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Sie haben den entfernten Bauern gegeben, um Ihrem König einen Vorsprung zu verschaffen.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>Ihre Bauern sind weit vorgerückt, und der schwarze König ist weit weg. Opfern Sie zwei Bauern, um dem dritten den Weg zu bahnen. Beginnen Sie in der Mitte und lenken Sie dann den Bauern auf b7 ab.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Nur der Bauer auf b7 kann Ihren a-Bauern aufhalten. Lenken Sie ihn ab.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Hätte Schwarz zuerst mit dem c-Bauern geschlagen, hätte dieselbe Idee Ihrem c-Bauern den Weg frei gemacht.</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Sie gewinnen den Bauern, aber Schwarz hält remis, wenn sein König gleich danach c7 erreicht. Ihr König hat mehrere gleich kurze Wege. Wählen Sie den, auf dem er dem schwarzen König im Weg steht. Das nennt man Bodycheck.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>Nehmen Sie dem schwarzen König unterwegs d4 und c4.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Verlassen Sie die a-Linie, bevor Schwarz Sie einsperren kann.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>Der Weg durchs Zentrum war nicht länger und hielt den schwarzen König auf.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>Auf direktem Weg holt Ihr König den schwarzen Bauern nicht ein. Ziehen Sie auf der Diagonale, auf beide Bauern zugleich zu. Verwendet Schwarz Zeit darauf, Ihren Bauern aufzuhalten, holen Sie den anderen ein. Sonst verhelfen Sie Ihrem zur Umwandlung.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Finden Sie das Feld, von dem aus Sie Ihren Bauern unterstützen oder den schwarzen verfolgen können.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>Schwarz hat zwei Züge auf Ihren Bauern verwendet. Jetzt können Sie den anderen einholen.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>Ihr König hatte zwei Ziele, und Schwarz konnte nur eines vereiteln.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Sie wollen dieselbe Stellung mit Schwarz am Zug. Bringen Sie Ihren König in drei Zügen über d4 und c4 zurück nach d5. Schwarz kann das nicht nachmachen, denn geht sein König nach c7, kommt Ihrer nach c5 und dann nach b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Bleiben Sie neben c5 und d5 und lassen Sie Schwarz noch einmal ziehen.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Jetzt können Sie die Opposition einnehmen und den Bauern vorrücken.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>Das Dreieck Ihres Königs hat die Zugpflicht an Schwarz übergeben.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Ihr eigener Bauer hindert Sie daran, die Nahopposition zu halten. Halten Sie stattdessen die Fernopposition: auf derselben Reihe wie der schwarze König, mit drei Feldern Abstand. Kommen Sie erst näher, wenn er es tut.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Folgen Sie dem schwarzen König auf seine neue Reihe und halten Sie Abstand.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>Schwarz ist näher gekommen. Nehmen Sie die Nahopposition ein, die auch Ihren Bauern deckt.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Sie hielten eine ungerade Zahl von Feldern zwischen den Königen, und Schwarz kam nicht voran.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Beide Bauern gehen zur Dame, aber Ihrer zuerst. Achten Sie darauf, wo der schwarze König und die neue schwarze Dame stehen werden. Stehen sie hintereinander, kann ein Schach den König vertreiben und die Dame dahinter gewinnen.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>König und Dame stehen auf der langen Diagonale. Geben Sie dort Schach.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Die frühere Umwandlung gab Ihnen das erste Schach, und das gewann die Dame.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Bringen Sie Ihre Dame mit Schachs und Angriffen auf den Bauern näher, bis der schwarze König vor ihn treten muss. Dann ist der Bauer blockiert, und Ihr König hat Zeit für einen Schritt. Wiederholen Sie das, bis Ihr König da ist.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>Der König blockiert seinen eigenen Bauern. Bringen Sie Ihren König einen Schritt näher.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>Schwarz droht wieder umzuwandeln. Fesseln Sie den Bauern und zwingen Sie den König dann zurück nach d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Jedes Mal, wenn der schwarze König seinen Bauern blockierte, gewann Ihr König einen Schritt.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Bleiben Sie mit dem König nah am Bauern und lassen Sie die Dame nicht nach a1 oder c1. Werden Sie in die Ecke gezwungen, rettet Sie das Patt. Weiß hat keine Zeit, den König heranzuholen.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Decken Sie den Bauern und verwehren Sie der Dame c1.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>In der Ecke haben Sie keinen Zug, also kann Weiß das freie Tempo nicht nutzen.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>Weiß holte den König heran, und damit war es Patt.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Bleiben Sie mit dem König auf der Eckseite des Bauern und drohen Sie immer wieder umzuwandeln. Gibt die Dame auf b3 Schach, gehen Sie in die Ecke, statt Ihren Bauern zu blockieren. Schlägt sie dann den Bauern, ist es Patt.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Decken Sie den Bauern und sein Umwandlungsfeld.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Sie können den Bauern ungedeckt lassen. Gehen Sie in die Ecke.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>Weiß hat den Bauern gewonnen, aber es ist Patt.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Ein Randbauer einen Schritt vor der Umwandlung verliert doch, wenn Ihr König nah genug ist. Bringen Sie Ihre Dame nach d2 und Ihren König nach b3, auch wenn der Bauer inzwischen umwandelt. Die neue Dame kann das Matt nicht lange abwehren.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Holen Sie Ihren König heran und lassen Sie Schwarz umwandeln.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>Ein weiteres Schach ist nicht nötig. Ein Königszug droht Matt.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>Schwarz hat umgewandelt, aber Ihr König war nah genug, um beim Matt zu helfen.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Das ist Philidors Stellung, in der Schwarz am liebsten aussetzen würde. Erreichen Sie sie mit drei Damenzügen erneut, mit Schwarz am Zug. Entfernt sich der Turm von seinem König, geben Sie Schachs, bis eines auch den Turm angreift.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Kehren Sie nach a5 zurück, dann ist Schwarz in derselben Stellung am Zug.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>Der Turm ist ungedeckt. Gelangen Sie mit Schachs nach h7, wo Sie auch ihn angreifen.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>Als der Turm seinen König verlassen hatte, fiel er einer Gabel zum Opfer.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Ihr König ist zu weit weg, um zu helfen. Sperren Sie mit dem Turm eine Reihe, damit der schwarze König seinem Bauern nicht folgen kann. Läuft der Bauer allein weiter, greifen Sie ihn an, sobald sein König ihn nicht mehr erreicht.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>Der schwarze König kann die fünfte Reihe nicht überschreiten. Lassen Sie Ihren Turm dort und holen Sie Ihren König heran.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>Der Bauer ist zu weit gelaufen. Greifen Sie ihn an und gehen Sie dann hinter ihn.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>Ohne seinen König kam der Bauer nicht zur Umwandlung.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Ihr Turm braucht den König, um den Bauern zu gewinnen, und der schwarze König steht im Weg. Nehmen Sie die Opposition ein, damit er eine Seite wählen muss. Führen Sie Ihren König dann auf der anderen Seite des Bauern hinunter.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>Schwarz hat die e-Linie gewählt. Kommen Sie die c-Linie herunter.</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Greifen Sie den Bauern mit König und Turm an.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Ihr König kam rechtzeitig, weil der schwarze König ihm den Weg nicht versperren konnte.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>Ihr König hat zwei Aufgaben: den Bauern zu unterstützen und den weißen König fernzuhalten. Stellen Sie sich diesem in den Weg, bevor Sie den Bauern vorrücken. Es ist remis, wenn Weiß den Turm für den Bauern geben muss.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Decken Sie den Bauern von einem Feld aus, das dem weißen König b5 und c5 verwehrt.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Bringen Sie nun Ihren König nach b2, um die Umwandlung zu unterstützen.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>Der weiße König kam zu spät, also kostete der Bauer Weiß den Turm.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Rücken Sie den Bauern vor und bleiben Sie mit dem König neben ihm. Droht Weiß Matt auf der ersten Reihe, rettet eine neue Dame Sie vielleicht nicht, aber ein Springer kann mit Schach entstehen. Halten Sie den Springer dann nah bei Ihrem König.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>Weiß droht Matt auf h1. Wandeln Sie mit Schach um.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Ihr König muss vorerst stehen bleiben. Ziehen Sie den Springer nach a3 und zurück.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>Der Springer gewann mit seinem Schach Zeit, und der Turm kann ihn nicht erobern.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Halten Sie Ihren König vor dem Bauern und Ihren Turm auf der sechsten Reihe, damit der weiße König nicht vorankommt. Betritt der Bauer diese Reihe, ziehen Sie den Turm ans andere Ende und geben von hinten Schach.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Warten Sie mit Ihrem Turm auf der sechsten Reihe ab.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>Der weiße König kann sich nicht mehr auf e6 verstecken. Bereiten Sie Schachs von hinten vor.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>Der weiße König kann nicht den Schachs entkommen und zugleich bei seinem Bauern bleiben.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Gegen einen Springerbauern können Sie einfach abwarten. Halten Sie Ihren König vor dem Bauern und Ihren Turm auf der Grundreihe, wo er das Matt verhindert. Weiß hat keinen Platz, um von der anderen Seite anzugreifen.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Warten Sie mit Ihrem Turm ab und lassen Sie ihn auf der Grundreihe.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Gehen Sie in die Ecke, damit Sie vor dem Bauern bleiben.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>Weiß kommt nicht voran. Gegen einen Läufer- oder Mittelbauern verliert dieselbe Verteidigung allerdings.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Ihr König muss das Umwandlungsfeld verlassen und braucht dann Schutz vor Schachs. Drängen Sie zuerst den schwarzen König eine Linie weiter ab. Stellen Sie dann Ihren Turm auf die vierte Reihe und gehen Sie mit dem König auf ihn zu, bis der Turm dazwischenziehen kann.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Stellen Sie Ihren Turm auf die vierte Reihe, bevor Ihr König herauskommt.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Jetzt kann Ihr Turm dazwischenziehen, gedeckt von Ihrem König.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>Ihr Turm beendete die Schachs, und der schwarze König war zu weit weg, um den Bauern aufzuhalten.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>Schwarz möchte den König vor Ihren Bauern bringen. Stellen Sie Ihren Turm auf eine Linie zwischen den beiden und lassen Sie ihn dort. Dann können Ihr König und Ihr Bauer gemeinsam gegen den einsamen Turm vorrücken.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>Der schwarze König kann die e-Linie nicht überschreiten. Rücken Sie den Bauern mit Hilfe Ihres Königs vor.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Gehen Sie auf den Turm zu, um die Schachs von vorn zu beenden.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Ohne die Hilfe seines Königs musste sich der Turm für den Bauern opfern.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>Ihr Turm scheint an den Bauern gebunden, aber der schwarze König steht schlecht. Ziehen Sie den Turm auf der letzten Reihe auf die andere Seite dieses Königs. Schlägt Schwarz den Bauern, gewinnt ein Schach auf der siebten Reihe den Turm.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>König und Turm stehen auf einer Reihe. Geben Sie dort Schach.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>Mit dem König auf g7 oder h7 wäre Schwarz sicher gewesen.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>Weiß droht, den Turm nach h8 zu ziehen und das Schlagen des Bauern mit einem Spieß zu beantworten. Auf g7 oder h7 steht Ihr König sicher. Halten Sie Ihren Turm hinter dem Bauern und geben Sie Schach, sobald der weiße König ihn deckt.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>Der König deckt den Bauern, und das befreit den weißen Turm. Vertreiben Sie den König mit Schach.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Gehen Sie wieder hinter den Bauern, damit der weiße Turm ihn decken muss.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>Der weiße König findet keinen Schutz, und der weiße Turm kommt nicht aus der Ecke.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Ihr König ist abgeschnitten, aber der Bauer ist noch nicht weit. Stellen Sie Ihren Turm auf der Grundreihe vor ihn und geben Sie Schach, sobald der weiße König vortritt. Bei drei Reihen zwischen Turm und Bauer kann der König nicht Ihren Turm vertreiben und zugleich den Bauern halten.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>Weiß ist bereit, den Bauern vorzurücken. Geben Sie vorher Schach.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Geben Sie wieder Schach. Greift der König Ihren Turm an, ist der Bauer ungedeckt.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>Der weiße König steht wieder, wo er anfing, und der Bauer hat nicht gezogen.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Ihr König muss die Linie des Bauern verlassen, also gehen Sie auf die Seite mit weniger Linien. So bleibt die lange Seite Ihrem Turm. Von dort kann er aus der Ferne Schach geben, und Ihr König steht nicht im Weg.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>Weiß bereitet den Vorstoß des Bauern vor. Ziehen Sie Ihren Turm weit auf die lange Seite.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Geben Sie von der Seite Schach, solange der König keinen Schutz hat.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>Ihr Turm hatte Platz für Schachs, und Ihr König ist zurückgekehrt, um den Bauern aufzuhalten.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Greifen Sie den Bauern von der Seite an, damit der weiße Turm an seine Deckung gebunden bleibt. Halten Sie Ihren König auf g7 oder h7 und geben Sie Schach, sobald der weiße König den Bauern deckt. Gehen Sie erst hinter den Bauern, wenn er a7 erreicht.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>Der König deckt den Bauern, und das befreit den weißen Turm. Geben Sie von der Seite Schach.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Gehen Sie nun hinter den Bauern. Der weiße König kann sich nicht mehr auf a7 verstecken.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>Der weiße König fand keinen Schutz vor den Schachs, weder von der Seite noch von hinten.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Rücken Sie den Bauern vor, dann kann der Turm ihn nur mit Schachs aufhalten. Gehen Sie mit dem König die b-Linie hinunter und betreten Sie die c-Linie erst, wenn der Turm nicht mehr hinter ihn kommt. Achten Sie vor der Umwandlung auf Patt.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Gehen Sie die b-Linie hinunter. Auf c5 würde Ihr König einen Spieß von c1 aus zulassen.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Eine neue Dame erlaubt ein Schach auf c4, und nach dem Schlagen des Turms ist es Patt. Wählen Sie einen Turm.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Ihr König griff den Turm an und drohte mit demselben Zug Matt.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Ihr Läufer zieht auf der Farbe des Umwandlungsfeldes und kann den schwarzen König daher aus der Ecke vertreiben. Bringen Sie Ihren König nach g6 und Ihren Läufer auf die lange Diagonale. Achten Sie darauf, dass Schwarz immer einen Zug hat.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Vertreiben Sie den König mit Ihrem Läufer aus der Ecke.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>Der König kann nicht nach h8 zurück. Rücken Sie nun den Bauern vor.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>Der Läufer beherrschte die Ecke, also konnte der schwarze König dort nicht bleiben.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>Der Bauer wandelt auf einem dunklen Feld um, und der Läufer zieht auf hellen. Bringen Sie Ihren König in die Ecke, bevor Weiß den Weg versperrt. Bleiben Sie dann auf h8 oder daneben, denn nichts kann Sie vertreiben.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Gehen Sie weiter auf die Ecke zu.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Gehen Sie zurück nach h8, wo der Läufer Ihnen nie Schach geben kann.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>Weiß hat einen Läufer und einen Bauern mehr, aber es ist Patt.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Suchen Sie eine Diagonale, die den Weg des Bauern kreuzt, und stellen Sie Ihren Läufer sofort darauf. Halten Sie ihn vom weißen König fern. Betritt der Bauer diese Diagonale, schlagen Sie ihn, auch wenn Sie den Läufer verlieren.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Ihr Läufer bewacht a7. Lassen Sie ihn stehen und ziehen Sie Ihren König.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>Weiß kann den Läufer schlagen, hat aber nichts mehr, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Ihr Springer hält diesen Bauern allein auf, wenn er das Umwandlungsfeld bewacht oder besetzt. Gewinnen Sie mit Schachs Zeit und suchen Sie nach Gabeln, wenn der König ihn vertreibt. Den Springer für den Bauern zu geben ist remis.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>Der Springer ist angegriffen. Stellen Sie ihn vor den Bauern.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>Ihr Springer hatte immer ein sicheres Feld, und der Bauer kam nicht voran.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>Am Rand hat ein Springer wenig Platz, also halten Sie diesen Bauern auf, bevor er sich auf a7 festsetzt. Nutzen Sie die vier Felder d6, c8, a7 und b5 und meiden Sie die Ecke. Sie müssen a7 nicht bewachen, wenn eine Gabel den Bauern dort gewinnen würde.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Ziehen Sie auf ein sicheres Feld, das a7 bewacht.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Gehen Sie zurück nach d6. Rückt der Bauer vor, haben Sie eine Gabel auf c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>Der Springer hielt den Bauern ganz ohne Ihren König auf.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Halten Sie Ihren König vor den Bauern. Stellen Sie Ihren Läufer so, dass er e6 bewacht und zugleich den Bauern auf f5 angreift, damit der weiße König ihn decken muss. Rückt der e-Bauer vor, geben Sie Ihren Läufer für beide Bauern.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Warten Sie mit Ihrem Läufer auf c8 und d7 ab, wo er beide Aufgaben erfüllt.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Schlagen Sie den Bauern mit Ihrem Läufer. Ihr König schlägt dann den anderen.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>Weiß bleibt ein Läufer, der allein nicht mattsetzen kann.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Halten Sie Ihren König bei der Ecke, die Ihr Läufer nicht erreicht, hier h8. Halten Sie den Läufer auf Abstand, bereit, bei einem Grundreihenschach auf g8 dazwischenzuziehen. Behält Weiß dann die Fesselung bei und wartet ab, ist es Patt.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>Weiß greift den Läufer an und droht Matt auf b8. Gewinnen Sie mit einem eigenen Schach Zeit.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>Weiß droht Matt auf d8. Stellen Sie Ihren Läufer so, dass er auf g8 dazwischenziehen kann.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>In dieser Ecke führt die Fesselung Ihres Läufers nur zum Patt.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Halten Sie Ihren Springer nah beim König und beide fern von den Ecken. Vertreiben Sie den weißen König mit Springerschachs, wenn er Ihrem gegenübertritt. Ein Springer, der sich weit entfernt, kann abgeschnitten und erobert werden.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>Der Springer ist zweimal angegriffen. Ziehen Sie ihn mit Schach weg und halten Sie ihn bei Ihrem König.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Bringen Sie den Springer gleich wieder zu Ihrem König.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>König und Springer blieben zusammen, und Weiß erreichte nichts.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Doppelschach</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Abzugsschach</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Dazwischenziehen</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Gabel</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>En prise</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fesselung</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Qualitätsgewinn</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambit</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Mattmaterial</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Kein Mattmaterial</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Freibauer</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Isolierter Bauer</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Doppelbauer</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>J&apos;adoube</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Reihen und Linien</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Dauerschach</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Ein Schach, das sich nicht abwehren lässt und die Partie beendet. Der König hat kein sicheres Feld, nichts lässt sich dazwischenziehen, und der Angreifer kann nicht geschlagen werden.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Von den eigenen Steinen eingeschlossen, erleidet er ein ersticktes Matt.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>Der Spieler am Zug hat keinen erlaubten Zug und steht nicht im Schach. Die Partie ist remis, ganz gleich, wie viele Steine die andere Seite hat.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>Der Bauer bewacht e8 und g8, der König die übrigen Felder.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Ein Stein gibt Schach und deckt mit seinem Zug ein zweites auf. Kein Schlagen und kein Dazwischenziehen wehrt beide ab, also muss der König ziehen.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>Der Läufer ist zweifach angegriffen und kann doch nicht geschlagen werden.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>Ein Schach durch einen Stein, der selbst nicht gezogen hat, weil ein anderer ihm die Bahn freigibt. Der abziehende Stein hat einen Zug frei, um Schaden anzurichten.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Ein Angriff auf den König. Man muss ihn sofort abwehren: durch einen Königszug, durch Dazwischenziehen oder durch Schlagen des Angreifers.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Man stellt einen Stein zwischen einen Angreifer und den König oder einen anderen bedrohten Stein. Gegen einen Springer oder einen Bauern hilft das nicht.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>Der Bauer wehrt das Schach ab und greift zugleich den Läufer an.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>„Im Vorübergehen.“ Zieht ein Bauer zwei Felder weit und überschreitet dabei eines, das ein gegnerischer Bauer angreift, so darf dieser ihn dort schlagen. Das muss gleich im nächsten Zug geschehen.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, wird zur Dame, zum Turm, zum Läufer oder zum Springer, ganz gleich, welche Steine seine Seite schon hat. Wird er zur Dame, sagt man auch: Er „geht zur Dame“.</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>Der König zieht zwei Felder auf einen Turm zu, und dieser springt auf seine andere Seite. Keiner von beiden darf schon gezogen haben, kein Stein darf zwischen ihnen stehen, und der König darf ein angegriffenes Feld weder verlassen noch überschreiten oder betreten.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Ein Stein greift zwei zugleich an, und nur einer von ihnen lässt sich retten. Springer und Bauern gabeln am besten, denn fast alles ist mehr wert als sie.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>„Zum Schlagen stehend.“ Die alten Bücher sagen das von jedem angegriffenen Stein. Adoube meint damit, wie heute die meisten Spieler, nur einen, den zu schlagen sich lohnt: Er „hängt“.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>Der Bauer auf e5 steht en prise.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Jetzt ist er gedeckt und hängt nicht mehr.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Ein Stein ist gefesselt, wenn er zwischen einem Angreifer und dem eigenen König oder einer wertvolleren Figur steht. An den König gefesselt, darf er die Wirkungslinie nicht verlassen; an eine Figur gefesselt, lässt er es besser bleiben.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>Der Springer konnte nicht fliehen.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Man erhält einen Turm für einen Läufer oder Springer, ein Gewinn von etwa zwei Bauern. Wem das gelungen ist, der hat „die Qualität mehr“.</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Eine Eröffnung, in der man einen Bauern oder mehr für schnelle Entwicklung oder das Zentrum hergibt. Das Wort geht auf einen italienischen Ringerausdruck für das Beinstellen zurück.</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>Das Königsgambit. In den Lektionen finden Sie fünf weitere.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>Genug Material, um einen blanken König gegen jede Verteidigung mattzusetzen: eine Dame, ein Turm, zwei Läufer auf verschiedenfarbigen Feldern oder Läufer und Springer. In den Übungen können Sie jedes dieser Endspiele trainieren.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>Der Turm sperrt den König ab, und der eigene König wird zu Hilfe kommen.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Ein einzelner Läufer oder Springer kann einen blanken König überhaupt nicht mattsetzen. Zwei Springer können es, aber nur, wenn er selbst ins Matt läuft; auch dieses Endspiel ist also remis.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Ein Bauer, den kein gegnerischer Bauer aufhalten kann: Vor ihm steht keiner, weder auf seiner Linie noch auf den Nachbarlinien. Eine Figur muss dann zu seiner Bewachung abgestellt werden.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Nun hat jede Seite einen. Zählen Sie die Züge: Welcher geht zuerst zur Dame?</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Ein Bauer ohne eigenen Bauern auf den Nachbarlinien. Nur Figuren können ihn decken, und das Feld vor ihm ist ein prächtiger Posten für den Gegner.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>Der schwarze Bauer auf d5 ist isoliert.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Zwei Bauern einer Farbe, die durch Schlagen auf dieselbe Linie geraten sind. Sie können einander nicht decken, aber die Linie daneben steht oft einem Turm offen.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>„Ich rücke zurecht.“ Wer am Brett einen Stein berührt, muss ihn ziehen. Wer ihn nur auf seinem Feld zurechtrücken will, sagt vorher „J&apos;adoube“ und darf dann ziehen, was er will.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>Die Reihen laufen quer über das Brett, die Linien von einem Spieler zum anderen. Die alten englischen Bücher benennen jede Linie nach der Figur, die anfangs auf ihr steht, und zählen die Reihen von der Seite des Ziehenden aus.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Für Weiß ist dies das siebte Feld des Damenturms, für Schwarz das zweite.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Eine Folge von Schachgeboten, denen der König nicht entkommen kann. Die Stellung muss sich wiederholen, also ist die Partie remis.</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Figuren und Bauern</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Wert der Steine</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Gleiches Spiel</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Fünfzig-Züge-Regel</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Schäfermatt</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>Meist gewonnen</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>Meist remis</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Schatrandsch</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Weiß sitzt hier unten und Schwarz oben. Jeder hat ein helles Eckfeld zur Rechten, und jede Dame steht auf einem Feld ihrer Farbe.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>Die alten Bücher nennen alle sechzehn einer Seite Steine und nur die acht hinter den Bauern Figuren. Springer und Läufer sind die Leichtfiguren, und der Turm heißt englisch auch „castle“.</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Zählt ein Bauer 1, so zählen Springer und Läufer 3, ein Turm 5 und die Dame 9. Den König kann man nicht hergeben, doch als Kämpfer ist er etwa 4 wert.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>Im Endspiel kommt er heraus und kämpft.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>Der geschlagene Stein wird vom Brett genommen, und der schlagende steht auf seinem Feld. Nur der Bauer schlägt anders, als er zieht. Der König wird nie geschlagen.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Eine schräge Linie von Feldern gleicher Farbe. Ein Läufer bleibt auf den Diagonalen und wechselt daher nie die Feldfarbe.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Ein Vorteil, den der stärkere Spieler dem schwächeren gibt, etwa ein Turm, ein Springer oder ein Bauer. Der Bauer ist immer der des Königsläufers.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>Schwarz gibt Bauer und Zug vor.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>Philidors Name für ein Remis, bei dem keine Seite je das Gleichgewicht verliert. Entweder bleiben gleiche Kräfte, etwa Turm gegen Turm, oder die Bauern blockieren einander.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Kein König kommt durch.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Eine Partie, die niemand gewinnt. Dazu kommt es durch Patt, Dauerschach oder eine andere Wiederholung, gleiches Spiel, fehlendes Mattmaterial oder die Fünfzig-Züge-Regel.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Zwei einzelne Könige können sich nie berühren, geschweige denn mattsetzen.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Auch wer genug Material hat, kann daran scheitern. Nach den alten Regeln durfte die schwächere Seite ein Matt in fünfzig Zügen verlangen. Heute darf jeder nach fünfzig Zügen ohne Schlagen oder Bauernzug Remis beanspruchen.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Ein Matt in vier Zügen mit Dame und Läufer, das gern gegen Anfänger versucht wird.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>Nach der alten Tabelle des Mattmaterials gewinnt die Dame gegen Turm, zwei Läufer oder Läufer und Springer. Zwei Läufer gewinnen gegen einen Springer und mit Hilfe eines Springers gegen einen Turm, was aber über fünfzig Züge dauern kann. Jedes lässt sich auf der Seite Lernen ausspielen.</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Ein Turm gewinnt in der Regel nicht gegen Läufer oder Springer. Die alte Tabelle zählt drei weitere Endspiele als gewonnen, die Computer als meist remis erwiesen haben: Dame gegen zwei Springer, zwei Läufer gegen einen sowie Turm und Läufer gegen Turm.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>Das Schach der Perser und Araber. Der Fers zieht ein Feld diagonal, und der Elefant springt zwei. Man gewinnt durch Matt, durch Patt oder indem man den anderen König aller Steine beraubt.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Wie man Schatrandsch spielt</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>Die neue Dame</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Eine Partie von Greco</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>Philidors Verteidigung mit dem Turm</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>König, Turm und Springer ziehen wie heute. Es gibt keine Rochade, und ein Bauer geht nur ein Feld. Ziehen Sie den Bauern von e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>Neben dem König steht der Fers, sein Ratgeber. Er zieht ein Feld diagonal. Bringen Sie ihn nach f2, sobald jener Bauer Platz gemacht hat.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Nun der Fers.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>Der Elefant springt genau zwei Felder diagonal, über alles hinweg. Springen Sie von c1 nach a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Ein Elefant erreicht auf dem ganzen Brett nur acht Felder. Die Zugliste schreibt F für den Fers und E für den Elefanten.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, wird immer zum Fers. Wandeln Sie Ihren um.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Ein Fers ist etwa zwei Bauern wert, die Umwandlung entscheidet also weniger als im Schach.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>Sie gewinnen auch, wenn Sie dem anderen König alle Steine nehmen, ihn also berauben. Tun Sie es jetzt.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>Der beraubte König hat verloren. Remis wäre es nur, wenn er sofort Ihren letzten Stein schlagen könnte.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>Im Schatrandsch verliert, wer patt ist. Nehmen Sie dem König mit Ihrem Fers das letzte Feld.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>Schwarz hat keinen Zug und hat damit verloren. Matt gewinnt natürlich auch.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Lucena druckte diese Idee 1497, um zu zeigen, was die neue Dame kann. Beginnen Sie mit einem Springerschach.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Ziehen Sie den Springer so, dass er und die Dame Schach bieten.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Opfern Sie nun die Dame.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Setzen Sie matt.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>Das ist das erstickte Matt. Kein Fers hätte das gekonnt.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Greco aus dem Königreich Neapel schrieb diese Partie um 1620 auf. Schlagen Sie den Bauern, obwohl das die Diagonale zu Ihrem Turm öffnet.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Geben Sie mit der Dame Schach.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Schlagen Sie diesen Bauern mit Ihrem.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Lassen Sie die Dame stehen und schlagen Sie auf h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Die Italiener jener Zeit opferten freigebig, um den König anzugreifen.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Philidor zeigte, wie man dieses Endspiel remis hält. Stellen Sie den Turm nach h6, damit der weiße König nicht vorrücken kann.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>Der Bauer ist vorgerückt und schützt seinen König nicht mehr. Ziehen Sie den Turm ans ferne Ende des Bretts.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>Weiß droht Matt. Geben Sie von hinten Schach.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>Der König kann sich vor den Schachs nicht verstecken, die Partie ist also remis.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>Schach und Matt</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Die Rochade</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>Schlagen en passant</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>Die Umwandlung</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>Das Remis</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>Das Schäfermatt</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>Das Läufergambit</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>Das Muzio-Gambit</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>Das Salvio-Gambit</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>Das Cochrane-Gambit</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>Das Damengambit</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>Die acht Linien laufen das Brett hinauf und heißen a bis h, die acht Reihen laufen quer dazu und werden von Weiß aus gezählt. So hat jedes Feld einen Namen. Weiß beginnt immer: Ziehen Sie den Bauern von e2 nach e4, mit gedrückter Maustaste oder mit zwei Klicks.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>Schwarz hat mit dem Zug von e7 nach e5 geantwortet. Bringen Sie nun den Springer von g1 nach f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>Finden Sie die Felder diesmal selbst. Ziehen Sie den Läufer von f1 nach c4.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>Die Damen stehen einander auf der d-Linie gegenüber, die Könige auf der e-Linie. Darum heißt die eine Hälfte des Brettes Damenflügel und die andere Königsflügel.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Nun die Reihe entlang.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>Und die Linie wieder hinunter.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>Für den nächsten genügt ein Schritt.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Nun die lange Diagonale.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Jeder der beiden Bauern darf der nächste sein.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Noch einer.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Zwei nach vorn, eines zur Seite.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Zwei zur Seite, eines nach vorn.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>Der König zieht ein Feld in jede Richtung, aber nie auf ein Feld, das der Gegner angreift. Schlagen Sie beide Bauern in drei Zügen.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>Der andere Bauer greift die beiden markierten Felder an. Stellen Sie sich direkt vor ihn.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Nun schlagen Sie ihn.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>Ein Bauer zieht geradeaus und niemals zurück. Bei seinem ersten Zug darf er zwei Felder vorrücken. Tun Sie das jetzt.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>Auch das ist erlaubt, aber versuchen Sie den Doppelschritt.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>Von nun an zieht er immer nur ein Feld weit. Rücken Sie ihn noch einmal vor.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>Ein Bauer schlägt anders, als er zieht: ein Feld schräg nach vorn. Schlagen Sie den schwarzen Bauern.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>Ein Bauer ist nur einen Punkt wert.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>Der Bauer würde zurückschlagen, und Sie hätten neun Punkte für fünf gegeben.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Sie haben drei Punkte gegeben und fünf bekommen. Wer einen Turm für einen Läufer oder Springer erhält, „gewinnt die Qualität“.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Bleibt keine der drei Möglichkeiten, so ist es Schachmatt, und die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Setzen Sie in einem Zug matt. Die schwarzen Bauern helfen Ihnen dabei.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>Der König kann nicht ziehen, nichts lässt sich dazwischenziehen, und der Turm kann nicht geschlagen werden.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Jeder Springerzug deckt ein Schach des Turms auf. Gibt auch der Springer Schach, so ist es ein Doppelschach, und dagegen hilft nur ein Königszug. Setzen Sie in einem Zug matt.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>Der Springer ließe sich schlagen, und dem Turm ließe sich der Weg verstellen, aber nicht beides in einem Zug.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Ein einziger Zug hat den König in Sicherheit und den Turm näher zur Mitte gebracht. Rochieren Sie rechtzeitig.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Rochieren Sie nun lang, zum Damenflügel. Auch hier zieht der König nur zwei Felder weit.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Das ist der Königsflügel. Gehen Sie in die andere Richtung.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>Der Turm hat drei Felder zurückgelegt und steht auf der Damenlinie.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>Der König darf nicht aus dem Schach, ins Schach oder über ein angegriffenes Feld hinweg rochieren. Rochieren Sie zu der Seite, auf der es noch geht.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>Der Läufer greift f1 an, und dieses Feld hätte der König auf der anderen Seite überschreiten müssen.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Rücken Sie Ihren Bauern auf die fünfte Reihe vor, wo er d6 bewacht.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>Dieses Recht gilt nur einen Zug lang. Der Bauer auf d5 steht schon länger dort und ist sicher. Ziehen Sie Ihren König nach e2 und warten Sie ab.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Nun stehen zwei Bauern neben Ihrem. Schlagen Sie den, den Sie schlagen dürfen.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Hätten Sie zuerst etwas anderes gezogen, wäre die Gelegenheit vorbei gewesen.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, wird nach Ihrer Wahl zur Dame, zum Turm, zum Läufer oder zum Springer. Rücken Sie ihn vor.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>Der König kommt zu spät. Ziehen Sie weiter und wählen Sie eine Dame.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Das dürfen Sie auch, wenn Ihre erste Dame noch auf dem Brett steht.</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>Das war eine Gabel. Holen Sie sich die Beute.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>Nur den Zug des Springers beherrscht die Dame nicht.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>Wer nicht im Schach steht und keinen erlaubten Zug hat, ist patt, und die Partie ist remis. Passen Sie auf und setzen Sie in einem Zug matt.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>Mit der Dame auf c7 wäre es Patt gewesen.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Patt, und ein halber Punkt ist gerettet.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Ein König mit einem Läufer oder mit einem Springer kann einen blanken König niemals mattsetzen.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>Wieder zurück.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>Das ist das zweite Mal. Noch eine Runde.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>Und zurück.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>Das ist das dritte Mal und Remis durch Dauerschach. Ein Remis kann man auch vereinbaren, oder man fordert es, wenn beide Seiten fünfzig Züge lang nichts geschlagen und keinen Bauern gezogen haben.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>Zu Beginn deckt nur der König f7, und darauf zielt die älteste aller Fallen. Eröffnen Sie mit dem Doppelschritt des Königsbauern.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Richten Sie den Königsläufer auf f7.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Jetzt haben Sie Schwarz. Weiß droht Matt auf f7 und greift auch den Bauern auf e5 an. Decken Sie beides mit einem Zug.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Das deckt beides. Von e7 aus täte die Dame das auch und ließe f6 dem Springer.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>Die Dame würde auf f7 mattsetzen.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>Das verhindert das Matt, aber die Dame würde mit Schach auf e5 schlagen und danach den Turm erobern.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>Die Dame würde mit Schach auf e5 schlagen und danach den Turm erobern.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Jetzt droht Matt. Verstellen Sie der Dame mit einem Bauern den Weg.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>Das ist das Königsgambit. Der schwarze Bauer ist vom Zentrum abgelenkt. Bringen Sie nun den Königsläufer nach c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Dies ist das Läufergambit, in dem Weiß das Schach bewusst zulässt. Weichen Sie nach f1 aus.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>Schwarz würde auf g3 schlagen, und Ihr Königsflügel fiele auseinander.</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>Im Muzio-Gambit gibt man einen ganzen Springer für den Angriff. Eröffnen Sie mit dem Königsbauern.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Spielen Sie das Königsgambit: den Bauern nach f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Sichern Sie h4 mit einem Springer gegen das Damenschach.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>Das ist das Muzio-Gambit. Schlagen Sie mit der Dame zurück.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>Das Salvio-Gambit beginnt wie das Muzio-Gambit, doch Weiß behält den Springer. Eröffnen Sie mit dem Königsbauern.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Bieten Sie das Königsgambit an.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Entwickeln Sie den Königsspringer.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>Und den Läufer, nach c4.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>Das ist das Salvio-Gambit. Der Springer bewacht h4 nicht mehr, also muss Ihr König ausweichen, nach f1.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Sie haben Schwarz gegen das Salvio-Gambit. Halten Sie sich nicht damit auf, f7 zu decken: Geben Sie mit der Dame Schach.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Ziehen Sie nun den f-Bauern vor, um die Königsstellung aufzubrechen.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>Das ist das Cochrane-Gambit der alten Bücher: Schwarz gibt f7 preis und greift an. Heute meint man mit dem Namen meist ein Springeropfer auf f7 in der Russischen Verteidigung.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>Eröffnen Sie diesmal mit dem Doppelschritt des Damenbauern.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>Das ist das Damengambit. Öffnen Sie Ihrem Läufer mit einem Schritt des Königsbauern den Weg nach c4.</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Schlagen Sie auf b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>Nun ist die lange Diagonale offen, und an ihrem Ende steht ein Turm. Stellen Sie Ihre Dame auf diese Diagonale.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>Schwarz muss eine Figur geben, um den Turm zu retten. Der Bauer lässt sich nicht gefahrlos halten, also riskiert man mit diesem Gambit nichts.</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>Wie die Figuren ziehen</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>Der Wert der Figuren</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Einen Zug notiert man mit dem Buchstaben der Figur und ihrem Zielfeld: Dieser heißt Lc4. K steht für den König, D für die Dame, T für den Turm und S für den Springer; ein Bauer hat keinen Buchstaben.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>Das Brett liegt so, dass jeder Spieler rechts ein helles Eckfeld hat, und jede Dame beginnt auf einem Feld ihrer eigenen Farbe. Bringen Sie die weiße Dame nach Hause, neben ihren König.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>Der Turm zieht beliebig weit auf einer Reihe oder Linie. Er schlägt eine gegnerische Figur, indem er auf ihr Feld zieht. Schlagen Sie die drei Bauern in drei Zügen; Schwarz zieht nicht.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>Auf dem leeren Brett hat ein Turm vierzehn Züge, wo er auch steht.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>Der Läufer zieht beliebig weit auf einer Diagonale. Schlagen Sie die drei Bauern in drei Zügen.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>Er hat die dunklen Felder nie verlassen und kann es auch nicht. Jeder Spieler beginnt mit einem Läufer für jede Feldfarbe.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>Die Dame zieht wie ein Turm oder wie ein Läufer. Schlagen Sie die drei Bauern in drei Zügen.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>Die Dame ist bei Weitem die stärkste Figur.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>Der Springer springt zwei Felder in eine Richtung und eines zur Seite, über alles hinweg, was dazwischensteht. Schlagen Sie mit ihm die drei Bauern.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>Jeder Sprung bringt ihn auf ein Feld der anderen Farbe.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>Der König ist langsam, aber sobald die Damen vom Brett sind, ist er ein nützlicher Kämpfer.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Eine Figur, die direkt vor einem Bauern steht, blockiert ihn und ist vor ihm sicher.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Rechnen Sie für einen Bauern einen Punkt, für Springer oder Läufer drei, für einen Turm fünf und für die Dame neun. Ihr Springer kann drei verschiedene Figuren schlagen. Schlagen Sie die wertvollste.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>Ein Turm ist fünf Punkte wert, aber es ist mehr zu holen.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Neun Punkte. Der König hat keinen Preis, denn man kann ihn niemals hergeben.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Prüfen Sie vor dem Schlagen, ob die Figur gedeckt ist. Ihre Dame greift einen Turm und einen Springer an. Welchen kann sie gefahrlos schlagen?</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Drei Punkte umsonst. Eine Figur, die sich so gewinnen lässt, „hängt“ oder steht en prise.</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Auch eine gedeckte Figur zu schlagen lohnt sich, wenn sie wertvoller ist als die, die Sie dafür geben. Finden Sie einen solchen Zug.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Ein angegriffener König steht im Schach. Geben Sie mit dem Turm Schach.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Schach. Schwarz muss es sofort abwehren, und dazu gibt es genau drei Möglichkeiten.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>Die erste Möglichkeit ist ein Königszug. Finden Sie das einzige Feld, auf dem der König sicher steht.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>Nach e2 konnte er nicht, denn auch dieses Feld greift der Turm an.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>Die zweite Möglichkeit ist das Dazwischenziehen: Man stellt eine Figur zwischen den König und den Angreifer.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>Das wehrt das Schach ab, aber der Turm würde den Läufer umsonst schlagen. Ziehen Sie den Läufer dort dazwischen, wo der König ihn deckt.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Der Läufer ist nun gefesselt. Er darf nicht ziehen, weil der Turm sonst den König angreifen würde.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>Die dritte Möglichkeit ist, die Figur zu schlagen, die Schach gibt.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Einmal in der Partie darf der König zwei Felder auf einen Turm zu ziehen, und der Turm springt auf seine andere Seite. Keiner von beiden darf vorher gezogen haben, und die Felder zwischen ihnen müssen leer sein. Ziehen Sie den König nach g1.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>Schwarz hat versucht, mit einem Doppelschritt vorbeizuschlüpfen. Sie dürfen seinen Bauern schlagen, als wäre er nur ein Feld vorgerückt. Das ist das Schlagen en passant, „im Vorübergehen“.</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>Nur bei diesem Schlagen landet Ihre Figur nicht auf dem Feld der geschlagenen Figur.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>Die Dame ist fast immer die beste Wahl. Hier aber gewinnt eine andere Figur die schwarze Dame.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Dann hat jede Seite eine Dame. Welche Figur würde c7 und g7 zugleich angreifen?</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>Patt! Der König hat keinen Zug, steht aber nicht im Schach.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Sie stehen auf Verlust, aber Ihr König hat keinen Zug. Zwingen Sie Schwarz, Ihren Turm zu schlagen.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>Die Partie ist auch remis, wenn keine Seite genug Material zum Mattsetzen hat. Sorgen Sie dafür, dass Schwarz zu wenig bleibt.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Entsteht eine Stellung zum dritten Mal, darf jeder Spieler Remis fordern. Schwarz droht Matt, geben Sie also immer weiter Schach. Beginnen Sie auf e8.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Bringen Sie die Dame nach h5, wo auch sie f7 angreift.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>Schwarz greift die Dame an und hat ihre Drohung übersehen. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>Der Läufer deckt die Dame, also kann der König sie nicht schlagen. Das klappt nur gegen einen unaufmerksamen Gegner, wie Sie gleich sehen werden.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Entwickeln Sie nun eine Figur und greifen Sie mit ihr die Dame an.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>Weiß muss einen Zug auf seine Dame verwenden, während Sie Ihr Spiel voranbringen.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Hier ist die Dame zuerst herausgekommen. Sie greift e5 an. Decken Sie den Bauern mit einem Springer.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>Weiß versucht es noch einmal, auf der Linie. Sperren Sie diese und entwickeln Sie dabei eine Figur.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>Sie haben zwei Figuren entwickelt, und die weiße Dame steht auf dem besten Feld ihres eigenen Springers. Ein früher Damenausflug kostet meist nur Zeit.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>Im Gambit gibt man gleich zu Beginn einen Bauern, um Zeit oder das Zentrum zu gewinnen. Eröffnen Sie mit dem Königsbauern.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Bieten Sie den f-Bauern an: Ziehen Sie ihn zwei Felder vor.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Sie können nicht mehr rochieren, aber die schwarze Dame ist eine Zielscheibe. Greifen Sie sie mit einem Springer an.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>Die Dame muss wieder ziehen, und Weiß besetzt danach mit dem d-Bauern das Zentrum.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>Schwarz hält an seinem Bauern fest. Richten Sie den Läufer auf f7.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Ihr Springer ist angegriffen. Lassen Sie ihn stehen und rochieren Sie.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Dame, Turm und Läufer zielen auf f7, und Schwarz hat keine einzige Figur im Spiel. Er muss sehr genau spielen, um das zu überstehen.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>Springen Sie diesmal ins Zentrum und greifen Sie f7 ein zweites Mal an.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>Weiß droht auf f7 zu schlagen, aber nun ist auch sein eigener König in Gefahr. Wie, das zeigt das Cochrane-Gambit.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Bieten Sie den c-Bauern an, um den schwarzen Bauern vom Zentrum abzulenken.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>Schwarz versucht, den Mehrbauern zu behalten. Untergraben Sie seine Deckung mit dem a-Bauern.</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Früh entwickeln</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Rechtzeitig rochieren</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Mit allen Kräften angreifen</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Zeit gewinnen</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Fragen, was der Zug droht</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Vorsicht, Köder</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Zwei Eröffnungen für den Anfang</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Als Kämpfer ist der König etwa vier wert, etwas mehr als ein Springer. Nutzen Sie ihn, wenn wenige Steine übrig sind. Gehen Sie über c4 auf den schwarzen Bauern zu.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Greifen Sie den Bauern an.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Schlagen Sie ihn.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Ihr Bauer hat nun freie Bahn, und der schwarze König kommt zu spät.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>Springer und Läufer tun zu Hause nichts, bringen Sie sie also zuerst heraus. Beginnen Sie mit dem Springer, der e5 angreifen kann.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>Die Dame würde herumgejagt. Die Leichtfiguren kommen zuerst.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>Schwarz zieht einen Randbauern. Bringen Sie einen Läufer nach c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Das gewinnt den Bauern, den Schwarz zu decken vergaß.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Noch ein Bauernzug. Ihr Springer ist draußen und kann deshalb etwas schlagen.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Zwei Figuren entwickelt gegen keine, ein Bauer mehr, und f7 ist zweimal angegriffen.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>Die e-Linie öffnet sich gleich, und beide Könige stehen darauf. Bringen Sie Ihren in Sicherheit.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>Schwarz schlägt einen Bauern und hat nicht rochiert. Stellen Sie einen Turm auf die offene Linie.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>Der Springer ist an seinen König gefesselt. Schwarz muss sehr genau spielen und die Bauern zurückgeben.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>Ab und zu muss die Rochade warten. Sehen Sie sich den letzten Zug von Schwarz an und tun Sie das Dringendere.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>Der Bauer würde Ihren Läufer schlagen.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>Der Läufer ist sicher, und Sie können als Nächstes rochieren. Schieben Sie es selten länger auf.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>Der Bauer auf f7 wirkt schwach, doch erst zwei Ihrer Figuren sind entwickelt. Ein Angriff mit dem halben Heer zu Hause hält nicht an. Entwickeln Sie den anderen Springer.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>Die Rochade bringt einen Turm näher, das ist ebenso gut.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>Der König würde schlagen, und Ihnen gingen die Angreifer aus.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>Die Dame würde den Springer schlagen.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>Der Angriff kann warten, bis die übrigen bereit sind.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Das ist Morphy 1858 in der Oper. Eine seiner Figuren spielt noch nicht mit. Führen Sie sie in den Angriff.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Nun ist alles bereit. Schlagen Sie mit dem Läufer auf d7.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Opfern Sie die Dame, um den Springer abzulenken.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Setzen Sie matt.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>Die zuletzt gekommene Figur setzt matt. Turm und Läufer von Schwarz haben nie gezogen.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>Ein Zug, der etwas droht, muss beantwortet werden und kostet Sie also keine Zeit. Entwickeln Sie eine Figur und greifen Sie damit die Dame an.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>Sie haben eine Figur entwickelt und sind am Zug, während alle schwarzen zu Hause stehen. Wer angreift, gewinnt Zeit.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Nun haben Sie Schwarz. Gewinnen Sie auf dieselbe Weise einen Zug.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Das greift die Dame an, entwickelt aber keine Figur.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>Die Dame hat zweimal gezogen, und Sie haben gar keine Zeit verloren.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Fragen Sie vor jedem Zug, warum Ihr Gegner den letzten gemacht hat. Weiß hat eben den Springer ein zweites Mal gezogen. Finden Sie die Drohung und versperren Sie den Läufer.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>Der Springer würde auf f7 schlagen und Dame und Turm gabeln.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Das entwickelt eine Figur, doch f7 ist zweimal angegriffen und einmal gedeckt.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>Springer und Läufer zielten beide auf f7. Nun tut es nur noch der Springer.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>Schwarz hat den Bauern auf e5 ungedeckt gelassen. Fragen Sie warum, bevor Sie ihn nehmen. Tauschen Sie lieber die Springer.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>Das ist der Köder. Die Dame käme nach g5 und griffe den Springer und g2 an.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>Auch die Rochade lässt den Köder liegen.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>Nach dem Schlagen auf e5 hätte der Damenzug nach g5 die Partie gedreht.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>Diesmal hat Schwarz den Köder geschluckt, nämlich Ihre Dame. Sie könnten den Läufer schlagen, doch suchen Sie das Brett nach einem besseren Zug ab.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Das bringt nur einen Läufer für Ihre Dame.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Wenn Sie einen Zug gefunden haben, suchen Sie noch einmal nach einem besseren.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Bringen Sie nun den Königsspringer nach f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Er greift einen Bauern an und bereitet die Rochade vor. Das gehört noch immer zu den besten Anfängen.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>Die zweite dient der Verteidigung. Ziehen Sie den Königsbauern ein Feld.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Nun den Damenbauern, zwei Felder.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>Und den Bauern auf der c-Linie, zwei Felder.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>Schwarz kann dieselben drei Züge spielen, sie heißen dann Französische Verteidigung. Bleiben Sie nicht bei einer einzigen Eröffnung.</translation>
    </message>
    <message>
        <source>The aim of the game</source>
        <translation>Das Ziel des Spiels</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Eine Partie von Anfang bis Ende</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Ihre erste Partie</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>Ist der Zug sicher?</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Das Zentrum besetzen</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Gabel</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Die Fesselung</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>Der Spieß</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>Der Abzugsangriff</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>Das Doppelschach</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Den Verteidiger beseitigen</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Den Verteidiger ablenken</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Den König auf ein schlechtes Feld lenken</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Eine Figur fangen</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Der Zwischenzug</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>Die gedeckte Dame</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Mattbilder</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>Das Grundreihenmatt</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>Das erstickte Matt</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>Das arabische Matt</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>Anastasias Matt</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>Das Boden-Matt</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>Das Quadrat des Bauern</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Einfache Endspiele</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>Die Opposition</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Der Freibauer</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Den König abschneiden</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Eröffnungen und alte Gambits</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Zwei Spieler, Weiß und Schwarz, ziehen abwechselnd, und jeder versucht, den König des anderen zu fangen. Sie haben Weiß. Ziehen Sie Ihren Turm mit der Maus den Pfeil entlang, oder klicken Sie auf den Turm und dann auf das Feld, auf das der Pfeil zeigt.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>Ihr Turm greift den schwarzen König an, und der König kann nicht entkommen. Das heißt Schachmatt oder kurz Matt. Sie haben gewonnen.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>Die Dame ist Ihre stärkste Figur. Ziehen Sie sie den Pfeil entlang, um den schwarzen König zu fangen.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Wieder Schachmatt. Der König ist angegriffen, und ebenso jedes Feld, auf das er ziehen könnte. Ein Matt beendet die Partie sofort, egal wie viele Figuren noch übrig sind.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Versuchen Sie es nun ohne Pfeil. Fangen Sie den schwarzen König mit Ihrem Turm, wie beim ersten Mal.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>Das ist Schachmatt. Die nächsten Lektionen zeigen Ihnen das Brett und wie jede Figur zieht.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>Bestimmen Sie die Felder nun selbst. Ziehen Sie den Bauern vor Ihrer Dame auf die vierte Reihe.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Ziehen Sie den Springer am Damenflügel auf die c-Linie.</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Ziehen Sie den Läufer am Damenflügel auf die f-Linie.</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Sie haben nach d4, c3 und f4 gezogen. Der Name eines Feldes nennt immer zuerst die Linie und dann die Reihe.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Schlagen Sie die drei Bauern in drei Zügen. Jedes Mal kann nur eine Ihrer Figuren einen Bauern schlagen. Schwarz zieht nicht.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>Welche Figur kann jetzt einen Bauern schlagen?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Ein Bauer ist noch übrig.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Jeder Zug hat der nächsten Figur den Weg frei gemacht. Nur der Springer kann über eine Figur springen, die ihm im Weg steht.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>Ihre Dame kann auf drei Feldern schlagen. Wählen Sie den Zug, der am meisten einbringt.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Das gewinnt einen Punkt, aber Sie können mehr gewinnen.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>Der Läufer war nicht gedeckt, also haben Sie drei Punkte umsonst bekommen.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Jetzt haben Sie Schwarz. Ihr König und Ihre Türme haben noch nicht gezogen. Rochieren Sie zu der Seite, auf der die Regeln es erlauben.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>Der weiße Turm greift d8 an, also durfte Ihr König dieses Feld nicht überschreiten, um lang zu rochieren.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Jetzt haben Sie Schwarz. Der weiße Bauer hat gerade einen Doppelschritt gemacht. Erobern Sie ihn.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>Sie haben ihn en passant geschlagen, auf dem Feld, das er überschritten hatte. Nur ein Bauer kann so schlagen.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>Sie haben Schwarz und liegen weit zurück. Finden Sie den Zug, der das Remis erzwingt.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>Weiß musste die Dame schlagen. Sie haben keinen erlaubten Zug und stehen nicht im Schach, also ist es Patt.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Sie spielen nun eine ganze Partie. Beginnen Sie mit dem Bauern nach e4. Er gewinnt Raum in der Mitte und macht Ihrer Dame und einem Läufer den Weg frei.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Bringen Sie den Springer nach f3, wo er den schwarzen Bauern angreift.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>Schwarz hat den Bauern gedeckt. Bringen Sie den Läufer nach c4, das macht den Weg für die Rochade frei.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Rochieren Sie, damit Ihr König sicher steht, bevor Bauern getauscht werden.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>Sie haben zwei Figuren entwickelt und einen sicheren König. Der letzte Zug von Schwarz hat keine Figur entwickelt, also liegen Sie vorn.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>Die Partie geht weiter. Sie möchten einen zweiten Bauern in der Mitte, auf d4. Bereiten Sie das mit dem Bauern nach c3 vor.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Ziehen Sie nun den Bauern nach d4. Er greift den Läufer und einen Bauern an.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>Schwarz hat einen Bauern geschlagen. Schlagen Sie mit dem Bauern auf c3 zurück, um zwei Bauern in der Mitte zu behalten.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>Der Läufer musste weichen. Rücken Sie den Bauern nach e5 vor und vertreiben Sie auch den Springer.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>Der Springer ist heimgekehrt. Bringen Sie noch eine Figur ins Spiel: Ihren Springer nach c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>Sie haben drei Figuren entwickelt, und Ihre Bauern haben die schwarzen Figuren zurückgedrängt.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>Schwarz hat Ihren Bauern auf d4 geschlagen, aber der war zweimal gedeckt. Schlagen Sie den Springer mit Ihrem Springer, der weniger wert ist als Ihre Dame.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>Schwarz hat zurückgeschlagen, und nichts deckt den Läufer. Schlagen Sie ihn mit der Dame.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Sie haben eine Figur für einen Bauern gewonnen. Ziehen Sie nun die Dame nach g4, um den Bauern auf g7 anzugreifen.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Schlagen Sie den Bauern auf h6 mit Ihrem Läufer. Der schwarze Bauer darf nicht zurückschlagen, weil Ihre Dame dann den König angreifen würde.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>Schwarz greift Ihre Dame an, hat aber Ihre Drohung übersehen. Ihre Dame und Ihr Läufer greifen beide g7 an. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Sie haben gewonnen. Sie haben Ihre Figuren entwickelt, rochiert, Ungedecktes geschlagen und dann den König mit zwei Figuren angegriffen.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Fragen Sie sich vor jedem Zug, ob Ihre Figur auf dem neuen Feld geschlagen werden kann. Zwei Ihrer Figuren können den Bauern auf d4 schlagen. Wählen Sie die, die es gefahrlos kann.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>Der Springer würde Ihre Dame schlagen, und Sie bekämen nur einen Springer dafür.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Schlägt Schwarz Ihren Springer, so schlägt Ihre Dame zurück. Springer gegen Springer ist ein gleichwertiger Tausch.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>Fragen Sie sich nach jedem Zug des Gegners, ob eine Ihrer Figuren angegriffen ist. Eine ist es jetzt. Ziehen Sie sie auf ein sicheres Feld.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>Der Bauer auf h6 würde zurückschlagen, und Sie hätten einen Läufer für höchstens zwei Bauern gegeben.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>Der Bauer auf g5 würde Ihren Läufer schlagen.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>Der Bauer griff Ihren Läufer an, und g3 war dessen einziges sicheres Feld.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Jetzt haben Sie Schwarz. Auch Ihr Gegner macht unsichere Züge. Prüfen Sie, was auf beiden Seiten angegriffen ist, und finden Sie den besten Zug.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>Der Läufer würde Ihre Dame schlagen.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>Der Läufer griff Ihre Dame an, war aber nicht gedeckt. Suchen Sie vor jedem Zug nach angegriffenen und ungedeckten Figuren.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>Die vier markierten Felder sind das Zentrum. Von dort erreicht eine Figur schnell beide Seiten des Brettes. Stellen Sie den Königsbauern ins Zentrum.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>Schwarz hat einen Randbauern gezogen. Stellen Sie einen zweiten Bauern ins Zentrum.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Entwickeln Sie nun den Königsspringer auf das Feld, von dem aus er d4 und e5 bewacht.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>Ein Springer am Rand hat wenige Züge und bewacht kein Feld im Zentrum.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>Ihre Bauern bewachen vier Felder in der schwarzen Bretthälfte, und beide Läufer können heraus.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Jetzt haben Sie Schwarz. Sichern Sie sich mit dem Königsbauern Ihren Anteil am Zentrum.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>Weiß greift Ihren Bauern an. Decken Sie ihn mit einem Springer.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Das nimmt Ihrem Königsspringer das beste Feld und öffnet einen Weg zu Ihrem König.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Entwickeln Sie den anderen Springer so, dass er e4 angreift.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>Am Rand bewacht der Springer kein Feld im Zentrum.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>Zusammen bewachen Ihre Springer alle vier Felder des Zentrums.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Jetzt haben Sie Schwarz. Bereiten Sie die Rochade im nächsten Zug vor, ohne Ihren d-Bauern zu verstellen.</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Bringen Sie Ihren König in Sicherheit.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Ihr König steht schon nach fünf Zügen sicher, und der Turm kann ins Zentrum kommen.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>Der Läufer würde Ihren d-Bauern verstellen.</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>Weiß würde einen Bauern dazwischenziehen, und Ihr Läufer müsste noch einmal ziehen.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>Bei einer Gabel greift eine Figur zwei Figuren zugleich an. Ziehen Sie den Springer nach e7, wo er König und Turm angreift.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>Der König musste ziehen. Schlagen Sie den Turm.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>Schwarz konnte nur eine Figur retten. Eine Gabel mit Schach ist am schwersten abzuwehren.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Auch ein Bauer kann gabeln. Greifen Sie beide markierten Figuren mit einem Zug an.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>Der Läufer ist ausgewichen. Schlagen Sie die andere Figur.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Sie haben einen Springer für einen Bauern gewonnen.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Jetzt haben Sie Schwarz. Gewinnen Sie mit einer Gabel eine Figur.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Das gibt Schach, greift aber sonst nichts an.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Schlagen Sie die Figur.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>Der Turm war nicht gedeckt. Suchen Sie nach Schachs, die zugleich eine ungedeckte Figur angreifen.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Eine Figur ist gefesselt, wenn ihr Wegziehen eine wertvollere Figur dahinter preisgäbe. Fesseln Sie die Dame an den König, mit Ihrem Turm auf e1.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>Die Dame konnte die Linie nicht verlassen und hat deshalb den Turm geschlagen. Schlagen Sie zurück.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Sie haben die Dame für einen Turm gewonnen. Die Fesselung wirkte, weil Ihr König den Turm deckte.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>Der schwarze Springer ist gefesselt, aber ein Bauer deckt ihn. Er kann nicht ziehen, also greifen Sie ihn noch einmal an, mit einem Stein von geringerem Wert.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>Der Bauer würde zurückschlagen, und Sie hätten einen Turm für einen Springer gegeben.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>Der König hat die Linie verlassen. Schlagen Sie den Springer, bevor er wegzieht.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Sie haben einen Springer für höchstens einen Bauern gewonnen. Ist eine Figur gefesselt, versuchen Sie, sie noch einmal anzugreifen.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Jetzt haben Sie Schwarz. Gewinnen Sie die Dame.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Das greift die Dame an, aber sie kann wegziehen.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Schlagen Sie zurück.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>Die Dame war an ihren König gefesselt und bekam nur einen Läufer als Gegenwert.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>Ein Spieß greift eine wertvolle Figur an, die wegziehen und die Figur dahinter preisgeben muss. Geben Sie mit dem Turm auf e1 Schach.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>Der König hat die Linie verlassen. Schlagen Sie die Figur, die hinter ihm stand.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>Bei der Fesselung steht die wertvollere Figur hinten. Beim Spieß steht sie vorn.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Jetzt haben Sie Schwarz. König und Turm von Weiß stehen auf derselben Diagonale. Spießen Sie sie auf.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Schlagen Sie den Turm.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Läufer, Türme und Damen können alle aufspießen, weil sie in gerader Linie angreifen.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>Sie haben wieder Weiß. Gewinnen Sie den Turm.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>König und Turm standen auf einer Reihe, und der König war zu weit weg, um den Turm zu decken.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Zieht eine Figur weg und deckt so den Angriff einer anderen auf, ist das ein Abzugsangriff. Schlagen Sie mit Schach auf h7 und öffnen Sie Ihrem Turm die Linie.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>Schwarz musste das Schach abwehren. Schlagen Sie die Dame.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Ein Zug brachte zwei Angriffe, und Sie haben Dame und Bauer für einen Läufer gewonnen.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Jeder Zug Ihres Springers auf e5 deckt ein Schach auf. Finden Sie ein Feld, von dem aus er die schwarze Dame angreift und auf dem der König ihn nicht schlagen kann.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>Der König würde den Springer schlagen und zugleich aus dem Schach gehen.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>Schwarz hat eine Figur dazwischengezogen. Schlagen Sie die Dame.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>Das war ein Abzugsschach. Zwei Bauern und ein Springer griffen Ihren Springer auf c6 an, aber Schwarz hatte keine Zeit, ihn zu schlagen.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>Die Dame würde den Springer schlagen und Ihrem Läufer entkommen.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Schlagen Sie die Dame.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>Der Springer gab Schach und öffnete dem Läufer die Diagonale, also hatte Weiß keine Zeit, die Dame zu retten.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>Beim Doppelschach geben zwei Figuren zugleich Schach, also muss der König ziehen. Stellen Sie den Springer nach d6, obwohl der Läufer dieses Feld bewacht.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Nur der Turm gibt Schach, und die Dame könnte dazwischenziehen.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Den Springer zu schlagen hätte das Turmschach nicht aufgehoben. Schlagen Sie nun die Dame.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>Gegen ein Doppelschach hilft kein Dazwischenziehen, und einen Angreifer zu schlagen genügt nicht. Der König muss immer ziehen.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Diese Stellung hatte Réti 1910 gegen Tartakower. Opfern Sie Ihre Dame auf d8, um den König auf die Linie Ihres Turms zu lenken.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Geben Sie nun ein Doppelschach, das auch e7 bewacht.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>Auch das ist ein Doppelschach, aber der König würde über e7 oder e8 entkommen.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Setzen Sie mit dem Läufer matt.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>Zwei schwarze Figuren hätten den Läufer auf g5 schlagen können, wäre es kein Doppelschach gewesen.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Jetzt haben Sie Schwarz. Setzen Sie in einem Zug matt.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>Weiß könnte jedes der Schachs einzeln verstellen, aber nicht beide, und der König hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>Ihr Turm greift den schwarzen Läufer an, und nur der Springer deckt ihn. Schlagen Sie zuerst den Verteidiger.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>Der Springer würde zurückschlagen, und Sie hätten einen Turm für einen Läufer gegeben.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Jetzt deckt nichts mehr den Läufer. Schlagen Sie ihn.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Sie haben eine Figur gegeben und zwei bekommen. Hat eine Figur nur einen Verteidiger, prüfen Sie, ob Sie ihn schlagen können.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Jetzt haben Sie Schwarz. Eine weiße Figur verhindert das Matt. Finden Sie sie und setzen Sie in zwei Zügen matt.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>Der Springer würde Ihre Dame schlagen.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>Der Springer deckte h2. Sie haben ihn mit Schach geschlagen, also hatte Weiß keine Zeit für eine andere Verteidigung.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>Einen Verteidiger, den man nicht schlagen kann, kann man manchmal weglocken. Das heißt Ablenkung. Nur der König deckt die schwarze Dame, also geben Sie auf h8 Schach.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>Der König würde zurückschlagen, und Sie hätten nur die Damen getauscht.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>Der König musste den Turm schlagen. Schlagen Sie nun die Dame.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Sie haben die Dame für einen Turm gewonnen.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Jetzt haben Sie Schwarz. Finden Sie den Verteidiger der weißen Dame und lenken Sie ihn ab.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>Der Turm würde zurückschlagen, und Sie hätten nur die Damen getauscht.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>Der weiße Turm musste die Dame und die erste Reihe decken, und beides zugleich konnte er nicht.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>Sie können eine Figur opfern, um eine gegnerische auf ein schlechtes Feld zu zwingen. Das heißt Hinlenkung. Geben Sie auf h8 Schach, wo der König den Turm schlagen muss.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Jetzt hat Ihr Springer eine Gabel.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>Mit dem König auf g8 gab es keine Gabel. Sie haben einen Turm gegeben und Dame und Bauer gewonnen.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Jetzt haben Sie Schwarz. Setzen Sie in drei Zügen matt, mit Schach in jedem Zug.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Bringen Sie eine weitere Figur in den Angriff.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>Die weiße Dame würde dazwischenziehen, und das Matt dauerte einen Zug länger.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>Der Turm lenkte den König auf die offene Linie, sodass Ihre Dame mit Schach dorthin kam.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Eine Figur ohne sicheren Zug ist gefangen. Der schwarze Läufer hat gerade auf a2 einen Bauern geschlagen. Versperren Sie ihm den Rückweg, mit dem Bauern nach b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Greifen Sie den Läufer nun mit Ihrem König an.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>Der Läufer konnte nicht entkommen und hat deshalb einen Bauern geschlagen. Schlagen Sie ihn mit dem König.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Bevor Sie nahe einer Ecke einen Bauern schlagen, prüfen Sie, ob Ihre Figur wieder herauskommt.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>Ein Springer am Rand hat wenige Felder. Sehen Sie nach, welche davon Sie bewachen, und greifen Sie ihn dann mit einem Bauern an.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>Schwarz hat den Springer gedeckt, aber er ist mehr wert als ein Bauer. Schlagen Sie ihn.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>Ihre Bauern und ein Läufer bewachten jedes Feld, das der Springer erreichen konnte. Sie haben einen Springer für einen Bauern gewonnen.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Jetzt haben Sie Schwarz. Einer weißen Figur fehlt es an Feldern. Greifen Sie zuerst die Dame an, um Zeit für den Figurenfang zu gewinnen.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Fangen Sie nun die Figur.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>Der Läufer kommt an Ihren Bauern nicht vorbei, und die eigenen Bauern versperren ihm den Rückweg. Weiß verliert ihn für einen oder zwei Bauern.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>Schwarz hat gerade Ihre Dame geschlagen. Bevor Sie zurückschlagen, suchen Sie ein Schach, das etwas einbringt. Das ist ein Zwischenzug. Schlagen Sie zuerst den Läufer.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Das vollendet nur den Damentausch, und Schwarz würde den Läufer retten.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>Schwarz hatte keine Zeit, die Dame zu retten. Schlagen Sie sie jetzt.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>Die Damen sind getauscht, und Sie haben dazu einen Läufer gewonnen.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Jetzt haben Sie Schwarz, und Weiß hat gerade Ihre Dame geschlagen. Finden Sie etwas Besseres, als sofort zurückzuschlagen.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>So bekommen Sie nur zwei Figuren für Ihre Dame und einen Bauern.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Nur die Dame konnte dazwischenziehen. Schlagen Sie sie.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Auch das geht. Die weiße Dame ist gefesselt, also gewinnen Sie sie trotzdem für Ihren Läufer.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Schlagen Sie nun die Figur, die Ihre Dame geschlagen hat.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>Sie haben einen Springer für einen Bauern. Prüfen Sie immer Ihre Schachs, bevor Sie zurückschlagen.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Steht die Dame direkt vor einem König am Rand, greift sie alle seine Felder an. Eine andere Figur muss die Dame decken. Setzen Sie auf d7 matt.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Ihr König deckt die Dame, also kann der schwarze König sie nicht schlagen.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>Jeder Stein kann die Dame decken. Ihr Bauer bewacht g7. Ziehen Sie die Dame auf ein Feld, von dem aus sie dorthin gelangt.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>Schwarz konnte g7 nicht rechtzeitig decken. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Ein Bauer nahe am gegnerischen König ist oft alles, was die Dame an Hilfe braucht.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>Der Springer deckt die Dame, und der eigene Turm und Bauer versperren dem weißen König die Flucht.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Ein König hinter drei Bauern, die noch nicht gezogen haben, kann seine Grundreihe nicht verlassen. Ist diese Reihe unbewacht, kann ein Turm oder eine Dame dort mattsetzen. Tun Sie das jetzt.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Ihr eigener König ist vor diesem Matt sicher, weil ein Bauer gezogen und h2 frei gemacht hat.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Hier bewacht ein Turm die Grundreihe. Sie greifen e8 zweimal an, und Schwarz deckt es einmal. Setzen Sie in zwei Zügen matt.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>Ihr erster Turm wurde geschlagen, aber der zweite schlug den einzigen Verteidiger.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Jetzt haben Sie Schwarz. Setzen Sie in zwei Zügen matt.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Ist das Matt sicher, lohnt sich sogar ein Damenopfer.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>Auf allen Feldern um den schwarzen König stehen seine eigenen Steine. Gegen ein Springerschach hilft kein Dazwischenziehen, also geben Sie auf f7 Schach.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>Das ist ein ersticktes Matt. Nur ein Springer kann es geben.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Hier ist g8 noch frei, aber Sie können Schwarz zwingen, es zu besetzen. Beginnen Sie mit dem Springerschach auf f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Geben Sie nun ein Doppelschach mit Springer und Dame.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>Auf f8 hätte die Dame den König mattgesetzt. Opfern Sie Ihre Dame auf g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Ihr Springer deckte g8, also konnte nur der Turm schlagen. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Merken Sie sich die Reihenfolge: Schach, Doppelschach, Damenopfer und Matt mit dem Springer.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>Der König hat auf g1 noch ein freies Feld.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Sie haben den Turm auf das letzte freie Feld des Königs gezwungen.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Turm und Springer können einen König in der Ecke mattsetzen. Ihr Springer bewacht h7 und g8. Stellen Sie den Turm nach h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>Das ist das arabische Matt. Der Springer deckt den Turm und bewacht g8, der Turm bewacht g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>Der Turm kann auch auf g8 mattsetzen. Schwarz deckt dieses Feld einmal. Setzen Sie in zwei Zügen matt.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Das schlägt den Turm, ist aber kein Schach.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>Wieder steht der Turm neben dem König, und der Springer deckt ihn.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>Der Springer trieb den König in die Ecke und deckte dann den Turm.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Ihr Springer bewacht g8 und g6, und auf g7 steht ein schwarzer Bauer. Der König kann die h-Linie nicht verlassen, also geben Sie auf dieser Linie Schach.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>Das ist Anastasias Matt. Der Springer hält den König am Rand fest, und der Turm greift ihn dort an.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>Dasselbe Matt lässt sich gegen einen rochierten König erzwingen. Bringen Sie zuerst den Springer mit Schach in Stellung.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Ein Bauer versperrt die h-Linie. Opfern Sie Ihre Dame, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Jeder Zug war ein Schach, also hatte Schwarz keine Zeit zur Verteidigung.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>Die Dame öffnete dem Turm die Linie, und der Springer bewacht g1 und g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Zwei Läufer können einen König mattsetzen, der lang rochiert hat. Einer bewacht schon c7 und b8. Geben Sie mit dem anderen Schach.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>Das ist das Boden-Matt. Die beiden Diagonalen kreuzen sich, und Turm und Springer von Schwarz besetzen die übrigen Felder.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Hier versperrt der Bauer auf b7 die Diagonale. Opfern Sie Ihre Dame, damit dieser Bauer ziehen muss.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>Schwarz musste die Dame schlagen, und das öffnete Ihrem Läufer die Diagonale.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Ein Läufer gibt Schach, und der andere bewacht c2 und b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Zwei Türme können ohne Hilfe des Königs mattsetzen. Einer bewacht eine Reihe, der andere gibt auf der nächsten Schach. Geben Sie auf b6 Schach.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>Der König musste zurück. Lassen Sie diesen Turm die sechste Reihe bewachen und geben Sie mit dem anderen auf der siebten Schach.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>Der König steht am Rand. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>Die Türme wechseln sich ab, und mit jedem Schach verliert der König eine Reihe. Diese Methode heißt Treppenmatt.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>Der König greift einen Ihrer Türme an. Ziehen Sie diesen Turm auf seiner Reihe ans andere Ende des Brettes.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>Der König würde den Turm auf b6 schlagen.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Jetzt bewacht der König a7. Ziehen Sie den anderen Turm nach g5, damit die Türme auf verschiedenen Linien stehen.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>Auf derselben Linie stünde ein Turm dem anderen im Weg.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Geben Sie auf der siebten Reihe Schach und halten Sie die sechste bewacht.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>Ein Turm ist aus der Ferne so stark wie aus der Nähe, und dort kann der König ihn nicht angreifen.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Das gibt die dritte Reihe frei, und der König würde zur Mitte entkommen.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Ein Turm bewacht die zweite Reihe, und der andere gibt auf der ersten Schach.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Treiben Sie den König zuerst in eine Ecke. Schachs sind nicht nötig: Halten Sie Ihre Dame im Springerabstand zu ihm. Beginnen Sie auf e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>Der König ging ein Feld nach rechts oben. Machen Sie denselben Zug mit Ihrer Dame.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Ahmen Sie den Zug des Königs wieder nach.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>Der König steht in der Ecke, also ahmen Sie ihn nicht mehr nach. Mit Ihrer Dame auf g6 wäre es Patt.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Lassen Sie dem schwarzen König seine zwei Felder und holen Sie Ihren König zu Hilfe. Ziehen Sie ihn nach e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Bringen Sie den König nach f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Ihr König bewacht g7. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Treiben Sie den König an den Rand, lassen Sie ihm einen Zug, holen Sie Ihren König heran und setzen Sie dann matt.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Jetzt haben Sie Schwarz. Setzen Sie in zwei Zügen matt, und Vorsicht vor dem Patt.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>Allein konnte die Dame nicht mattsetzen. Sie brauchte die Hilfe Ihres Königs.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>Ein Turm braucht die Hilfe seines Königs. Stehen die Könige einander so gegenüber, drängt ein Schach von der Seite den gegnerischen König zurück. Geben Sie auf a7 Schach.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>Der Turm hält den König am Rand. Ziehen Sie Ihren König nach e6, in Springerabstand zu ihm.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>Schwarz vermeidet es, Ihrem König gegenüberzutreten. Folgen Sie nach f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Folgen Sie ihm noch einmal, nach g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Jetzt stehen die Könige einander gegenüber. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Ihr König bewacht die drei Felder vor dem schwarzen König, und der Turm greift die ganze Reihe an.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>Manchmal steht Ihr König schon im Springerabstand, und Sie sind am Zug. Machen Sie einen Wartezug, mit dem Turm nach b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>Die Könige stehen einander nicht gegenüber, also würde der schwarze König nach h7 entkommen.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>Schwarz musste Ihrem König gegenübertreten oder in die Ecke gehen. Setzen Sie matt.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>Ein Wartezug lässt den Turm auf seiner Reihe und zwingt den anderen König zu ziehen. Geben Sie nur Schach, wenn die Könige einander gegenüberstehen.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>Der König würde nach a2 entkommen.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>Nach dem einzigen Zug von Weiß standen die Könige einander gegenüber, und dann war das Schach ein Matt.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Denken Sie sich ein Quadrat, das vom Bauern bis zur letzten Reihe reicht. Ein König holt den Bauern nur ein, wenn er dieses Quadrat betreten kann. Rücken Sie den Bauern vor, ehe er das tut.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>Der schwarze König würde das Quadrat betreten und den Bauern einholen.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Das Quadrat ist jetzt kleiner, und der König steht noch immer außerhalb. Rücken Sie weiter vor.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Holen Sie sich eine Dame.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>Das Quadrat verrät Ihnen, wer das Rennen gewinnt, ohne dass Sie Züge zählen müssen.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Jetzt haben Sie Schwarz. Betreten Sie das Quadrat des Bauern.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Betreten Sie das neue Quadrat.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Noch einmal.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Bewachen Sie das Feld, auf dem der Bauer zur Dame wird.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>Die Partie ist remis. Auf der Diagonale kam Ihr König zugleich nach oben und zur Seite.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>Sie haben wieder Weiß. Nur ein Zug gewinnt das Rennen.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Weiter.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Ein Bauer, der noch nicht gezogen hat, darf zwei Felder vor. Zeichnen Sie sein Quadrat deshalb von der dritten Reihe aus.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Stehen die Könige einander mit einem Feld Abstand gegenüber, hat die Seite die Opposition, die gerade gezogen hat. Der andere König muss weichen. Nehmen Sie auf e5 die Opposition ein.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>Der schwarze König bliebe vor dem Bauern und hielte remis.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>Schwarz ist zu einer Seite ausgewichen. Gehen Sie auf der anderen vor, nach f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Nehmen Sie wieder die Opposition ein.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Gehen Sie noch einmal auf der anderen Seite vor, nach f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Ihr König bewacht die letzten drei Felder des Bauern, also wird dieser zur Dame. Gehen Sie zuerst mit dem König vor und dann mit dem Bauern.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Jetzt haben Sie Schwarz, und die Opposition kann Sie retten. Nehmen Sie sie ein.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>Der weiße König würde nach c6 vorgehen und seinem Bauern den Weg bahnen.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Behalten Sie die Opposition.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Stellen Sie sich vor den Bauern.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Gehen Sie gerade zurück, damit Sie dem weißen König auf beiden Seiten gegenübertreten können.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>Weiß würde auf e6 die Opposition einnehmen, und der Bauer würde zur Dame.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Nehmen Sie die Opposition ein.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Stellen Sie sich wieder vor den Bauern.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Patt. Jeder andere Zug hätte den Bauern verloren, also konnte Weiß nicht gewinnen.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>Sie haben Schwarz, und diesmal gehört der Bauer Ihnen. Finden Sie den einzigen Gewinnzug.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>Weiß würde auf b2 die Opposition einnehmen und remis halten.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>Der weiße König bliebe vor dem Bauern und hielte remis.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>Weiß ist ausgewichen. Ziehen Sie Ihren König so weit vor wie möglich.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Sie haben die Opposition eingenommen und sind dann auf der anderen Seite vorgegangen. Ihr König kann dem Bauern nun den Weg bahnen.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Ein Freibauer ist ein Bauer, den kein gegnerischer Bauer auf seinem Weg blockieren oder schlagen kann. Zwei Bauern gegen einen können einen Freibauern bilden. Rücken Sie nach b6 vor.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Sie haben einen Freibauern, und der König steht außerhalb seines Quadrats. Rücken Sie ihn vor.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Wo Sie mehr Bauern haben als der Gegner, versuchen Sie, einen Freibauern zu bilden.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Ist der gegnerische König weit weg, können Sie Bauern opfern, um einen Freibauern zu bilden. Beginnen Sie mit dem mittleren Bauern.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>Der Bauer auf b7 bewacht a6 und hält so Ihren a-Bauern auf. Bieten Sie noch einen Bauern an, um ihn abzulenken.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>Schwarz würde zurückschlagen, und Sie hätten keinen Freibauern.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Rücken Sie nun den Bauern vor, den nichts aufhalten kann.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Sie haben zwei Bauern gegeben, aber der dritte wird in zwei Zügen zur Dame, lange vor jedem schwarzen.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Jetzt haben Sie Schwarz. Bieten Sie sofort einen Bauern an, um einen Freibauern zu bekommen, den der weiße König nicht einholt.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>Weiß würde ihn schlagen, und der König steht nah genug, um Ihren f-Bauern einzuholen.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Rücken Sie Ihren Freibauern vor.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Rücken Sie ihn weiter vor.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Sie haben den Bauern behalten, der weiter vom weißen König entfernt war.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Ein König kann keine Linie überschreiten, die ein Turm bewacht. Der schwarze König will vor Ihren Bauern gelangen. Schneiden Sie ihn ab, mit dem Turm nach e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Jetzt kann Ihr König dem Bauern voranhelfen. Ziehen Sie den König nach c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>Der schwarze König kann die e-Linie nicht überschreiten, also steht sein Turm allein gegen Ihren König und Ihren Bauern.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>Ein Turm kann einen König auch auf einer Reihe abschneiden. Der schwarze Bauer braucht die Hilfe seines Königs. Trennen Sie die beiden, mit dem Turm nach g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>Der schwarze König käme zu seinem Bauern, und Sie müssten Ihren Turm für den Bauern geben.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>Der Bauer läuft allein weiter. Greifen Sie ihn von der Seite an.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Gehen Sie nun hinter ihn.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>Der König war zu weit weg, um seinen Bauern zu decken. Nun können Sie mit König und Turm mattsetzen.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Jetzt haben Sie Schwarz, und Ihr König ist weit weg. Finden Sie den einzigen Gewinnzug.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>Der weiße König käme heran, um den Bauern zu decken, und hielte remis.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>Der Bauer läuft allein weiter. Greifen Sie ihn an.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>Der König würde Ihren Turm schlagen.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Halten Sie ihn auf und greifen Sie ihn zugleich an.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Auch das gewinnt. Der Turm geht nach g8 und schlägt den Bauern, bevor der König da ist.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Sie haben zuerst den König abgeschnitten, und so blieb der Bauer ohne Verteidiger.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Zwei Eröffnungen genügen für den Anfang. Ziehen Sie für die erste den Königsbauern zwei Felder.</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>So setzen zwei Türme matt</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>So setzt die Dame matt</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>So setzt ein Turm matt</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>Der beraubte König</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>Abu Na&apos;ims Matt</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>As-Sulis Diamant, der kurze Gewinn</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>Al-Adlis Turmmatt</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>Dilarams Matt</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>Dilarams Vermächtnis</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>Das Wasserrad</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>As-Sulis Diamant</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>Weiß beraubt den König in zwei Zügen.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>Der schwarze König ist zu weit von a8, um Ihren ebenfalls zu berauben. Dieses Beispiel ist modern und stammt aus Murrays Geschichte.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>Weiß setzt in drei Zügen matt. Auch Schwarz droht Matt, also muss jeder Zug ein Schach sein.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Zwei Figuren werden geopfert, damit der König dort steht, wo die letzte mattsetzt. Die Aufgabe stammt aus dem neunten Jahrhundert.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>Weiß beraubt den König in vier Zügen. Gewinnen Sie den Fers in der Ecke und halten Sie Ihren vom schwarzen König fern.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Steht der schwarze König stattdessen auf d5, dauert dieselbe Aufgabe zwanzig Züge.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>Weiß setzt in fünf Zügen matt. Sogar der Fers spielt mit.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Al-Adli schrieb im neunten Jahrhundert das erste uns bekannte Buch über das Spiel.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>Weiß setzt in sechs Zügen matt. Der Sage nach hatte ein Fürst seine Frau Dilaram auf diese Partie gesetzt, und sie rief ihm zu, beide Türme zu opfern.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>Beide Türme sind fort, und Dilaram ist gerettet. Die Aufgabe wird as-Suli zugeschrieben, aus dem zehnten Jahrhundert.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>Weiß setzt in acht Zügen matt. Die beiden Springer treiben den König über das Brett.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>Der Sprung des Elefanten beendet die Jagd. Wer diese Aufgabe schuf, wissen wir nicht.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>Schwarz setzt in sechsunddreißig Zügen matt. Die beiden Springer treiben den König immer wieder um das Brett. Jeder Zug ist ein Schach.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>Der König kreist wie ein Rad, während die Springer seine Verteidiger abräumen. Diese Fassung wurde in neuerer Zeit korrigiert.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>Weiß beraubt den König in zwanzig Zügen. Ihr König muss den Fers in der Ecke erreichen, ohne dass Sie Ihren verlieren.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>As-Suli rühmte sich, niemand könne dies lösen, ohne es gezeigt zu bekommen. Es dauerte tausend Jahre.</translation>
    </message>
</context>
</TS>
