<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>New &amp;tab</source>
        <translation>Nouvel on&amp;glet</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>&amp;My games</source>
        <translation>&amp;Mes parties</translation>
    </message>
    <message>
        <source>Replay a c&amp;lassic</source>
        <translation>Rejouer un c&amp;lassique</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Save a &amp;diagram…</source>
        <translation>Enregistrer un &amp;diagramme…</translation>
    </message>
    <message>
        <source>Save as PD&amp;F…</source>
        <translation>Enregistrer en &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Fermer l’onglet</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy the game as PGN</source>
        <translation>&amp;Copier la partie en PGN</translation>
    </message>
    <message>
        <source>Copy the position as &amp;FEN</source>
        <translation>Copier la position en &amp;FEN</translation>
    </message>
    <message>
        <source>Copy a &amp;diagram</source>
        <translation>Copier un &amp;diagramme</translation>
    </message>
    <message>
        <source>&amp;Paste a game or position</source>
        <translation>C&amp;oller une partie ou une position</translation>
    </message>
    <message>
        <source>Comment &amp;after the move</source>
        <translation>Co&amp;mmenter après le coup</translation>
    </message>
    <message>
        <source>Comment &amp;before the move</source>
        <translation>Commenter avan&amp;t le coup</translation>
    </message>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>&amp;Monter la variante</translation>
    </message>
    <message>
        <source>&amp;Demote the variation</source>
        <translation>&amp;Descendre la variante</translation>
    </message>
    <message>
        <source>Make it the &amp;main line</source>
        <translation>En faire la ligne &amp;principale</translation>
    </message>
    <message>
        <source>Delete the &amp;variation</source>
        <translation>Supprimer la &amp;variante</translation>
    </message>
    <message>
        <source>Delete from this m&amp;ove on</source>
        <translation>Supprimer à partir de ce &amp;coup</translation>
    </message>
    <message>
        <source>&amp;Tags…</source>
        <translation>&amp;Balises…</translation>
    </message>
    <message>
        <source>&amp;Add a game to the file</source>
        <translation>&amp;Ajouter une partie au fichier</translation>
    </message>
    <message>
        <source>&amp;Delete the game</source>
        <translation>&amp;Supprimer la partie</translation>
    </message>
    <message>
        <source>Move the game &amp;up</source>
        <translation>&amp;Monter la partie</translation>
    </message>
    <message>
        <source>Move the game do&amp;wn</source>
        <translation>&amp;Descendre la partie</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Préfére&amp;nces…</translation>
    </message>
    <message>
        <source>&amp;J&apos;adoube</source>
        <translation>&amp;J’adoube</translation>
    </message>
    <message>
        <source>Demand mate &amp;in fifty</source>
        <translation>E&amp;xiger le mat en cinquante coups</translation>
    </message>
    <message>
        <source>Demand mate</source>
        <translation>Exiger le mat</translation>
    </message>
    <message>
        <source>&amp;Set up a position…</source>
        <translation>&amp;Composer une position…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>R&amp;evanche</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Offer a &amp;draw</source>
        <translation>&amp;Offrir nulle</translation>
    </message>
    <message>
        <source>&amp;Claim a draw</source>
        <translation>Réc&amp;lamer nulle</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>&amp;Abandon</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Search the games</source>
        <translation>&amp;Chercher des parties</translation>
    </message>
    <message>
        <source>Find this &amp;position</source>
        <translation>Chercher cette &amp;position</translation>
    </message>
    <message>
        <source>Find this &amp;material</source>
        <translation>Chercher ce &amp;matériel</translation>
    </message>
    <message>
        <source>Find &amp;duplicates</source>
        <translation>Chercher les &amp;doublons</translation>
    </message>
    <message>
        <source>&amp;Clear the filter</source>
        <translation>Effacer le &amp;filtre</translation>
    </message>
    <message>
        <source>E&amp;xport the listed games…</source>
        <translation>E&amp;xporter les parties listées…</translation>
    </message>
    <message>
        <source>Opening &amp;explorer</source>
        <translation>&amp;Explorateur d’ouvertures</translation>
    </message>
    <message>
        <source>Choose a &amp;reference file…</source>
        <translation>Choisir un fichier de &amp;référence…</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>Add the engine&apos;s &amp;best line</source>
        <translation>Ajouter la meilleure &amp;ligne du moteur</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Bilan de la partie</translation>
    </message>
    <message>
        <source>&amp;Engines…</source>
        <translation>&amp;Moteurs…</translation>
    </message>
    <message>
        <source>&amp;Guess the moves of this game</source>
        <translation>&amp;Deviner les coups de cette partie</translation>
    </message>
    <message>
        <source>Gl&amp;ossary</source>
        <translation>&amp;Glossaire</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>&amp;Début de la partie</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>Aut&amp;oplay</source>
        <translation>&amp;Lecture automatique</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;End of the line</source>
        <translation>&amp;Fin de la ligne</translation>
    </message>
    <message>
        <source>Previous choice at a branch</source>
        <translation>Choix précédent à l’embranchement</translation>
    </message>
    <message>
        <source>Next choice at a branch</source>
        <translation>Choix suivant à l’embranchement</translation>
    </message>
    <message>
        <source>Previous game</source>
        <translation>Partie précédente</translation>
    </message>
    <message>
        <source>Next &amp;game</source>
        <translation>P&amp;artie suivante</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The key that flips the board. It must not be the letter of a piece.</extracomment>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Flip the board</source>
        <translation>&amp;Retourner l’échiquier</translation>
    </message>
    <message>
        <source>Fo&amp;ld or unfold the variation</source>
        <translation>&amp;Plier ou déplier la variante</translation>
    </message>
    <message>
        <source>Fold all variations</source>
        <translation>Plier toutes les variantes</translation>
    </message>
    <message>
        <source>Unfold all variations</source>
        <translation>Déplier toutes les variantes</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>&amp;Type a move</source>
        <translation>&amp;Saisir un coup</translation>
    </message>
    <message>
        <source>Square &amp;cursor</source>
        <translation>&amp;Curseur de case</translation>
    </message>
    <message>
        <source>Read the last &amp;move</source>
        <translation>Lire le &amp;dernier coup</translation>
    </message>
    <message>
        <source>Read the c&amp;locks</source>
        <translation>&amp;Lire les pendules</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Adoube</source>
        <translation>À &amp;propos d’Adoube</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Acc&amp;ueil</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Éc&amp;hiquier d’analyse</translation>
    </message>
    <message>
        <source>Games and &amp;files</source>
        <translation>Par&amp;ties et fichiers</translation>
    </message>
    <message>
        <source>&amp;Classics</source>
        <translation>&amp;Classiques</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Play the comp&amp;uter</source>
        <translation>Jouer contre l’ordina&amp;teur</translation>
    </message>
    <message>
        <source>Play &amp;a friend</source>
        <translation>Jouer avec un a&amp;mi</translation>
    </message>
    <message>
        <source>Play at &amp;odds</source>
        <translation>Jouer à a&amp;vantage</translation>
    </message>
    <message>
        <source>The &amp;ladder</source>
        <translation>L’éc&amp;helle</translation>
    </message>
    <message>
        <source>Point out a setup mista&amp;ke</source>
        <translation>Si&amp;gnaler une erreur de placement</translation>
    </message>
    <message>
        <source>Setup mistake</source>
        <translation>Mal placé</translation>
    </message>
    <message>
        <source>Play &amp;from here</source>
        <translation>Jouer à partir &amp;d’ici</translation>
    </message>
    <message>
        <source>Ne&amp;xt challenge</source>
        <translation>Défi &amp;suivant</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;pprendre</translation>
    </message>
    <message>
        <source>Next &amp;unclear move in a book</source>
        <translation>Prochain coup &amp;incertain du livre</translation>
    </message>
    <message>
        <source>Read where the pieces &amp;stand</source>
        <translation>Lire la p&amp;osition des pièces</translation>
    </message>
    <message>
        <source>Show the ter&amp;ms for this position</source>
        <translation>Afficher les &amp;termes de cette position</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Histor&amp;y</source>
        <translation>H&amp;istoire</translation>
    </message>
    <message>
        <source>Play shatranj</source>
        <translation>Jouer au shatranj</translation>
    </message>
    <message>
        <source>Play four-handed chaturanga</source>
        <translation>Jouer au chaturanga à quatre</translation>
    </message>
    <message>
        <source>&amp;Watch two computers</source>
        <translation>Regarder deux ordinateurs</translation>
    </message>
    <message>
        <source>&amp;Rules of shatranj and chaturanga</source>
        <translation>&amp;Règles du shatranj et du chaturanga</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>What does that move &amp;threaten?</source>
        <translation>Que &amp;menace ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Walk through the key moments</source>
        <translation>Parcourir les moments &amp;clés</translation>
    </message>
    <message>
        <source>Key moments</source>
        <translation>Moments clés</translation>
    </message>
    <message>
        <source>Review the l&amp;isted games…</source>
        <translation>Faire le bilan des &amp;parties listées…</translation>
    </message>
    <message>
        <source>Insights from this &amp;file</source>
        <translation>Progrès d’après ce &amp;fichier</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>S’&amp;exercer</translation>
    </message>
    <message>
        <source>Solve &amp;puzzles</source>
        <translation>Résoudre des &amp;problèmes</translation>
    </message>
    <message>
        <source>Start a timed r&amp;un</source>
        <translation>Lancer une &amp;course contre la montre</translation>
    </message>
    <message>
        <source>&amp;Open a file of puzzles…</source>
        <translation>&amp;Ouvrir un fichier de problèmes…</translation>
    </message>
    <message>
        <source>Practise your &amp;mistakes</source>
        <translation>Retra&amp;vailler vos erreurs</translation>
    </message>
    <message>
        <source>Practise the puzzles that you mi&amp;ssed</source>
        <translation>Refaire les problèmes &amp;manqués</translation>
    </message>
    <message>
        <source>Open a &amp;repertoire…</source>
        <translation>Ouvrir un &amp;répertoire…</translation>
    </message>
    <message>
        <source>Train this &amp;file as a repertoire</source>
        <translation>Travailler ce &amp;fichier comme répertoire</translation>
    </message>
    <message>
        <source>Essential &amp;endings</source>
        <translation>Finales e&amp;ssentielles</translation>
    </message>
    <message>
        <source>Choose the endgame ta&amp;bles…</source>
        <translation>Choisir les &amp;tables de finales…</translation>
    </message>
    <message>
        <source>&amp;Your progress</source>
        <translation>Votre pro&amp;gression</translation>
    </message>
    <message>
        <source>E&amp;xport your progress…</source>
        <translation>E&amp;xporter votre progression…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importer une progression…</translation>
    </message>
    <message>
        <source>Correct this &amp;move</source>
        <translation>Corr&amp;iger ce coup</translation>
    </message>
    <message>
        <source>&amp;Insert two moves before this one</source>
        <translation>In&amp;sérer deux coups avant celui-ci</translation>
    </message>
    <message>
        <source>Print a diagram &amp;here</source>
        <translation>Imprim&amp;er un diagramme ici</translation>
    </message>
    <message>
        <source>&amp;Comments and symbols</source>
        <translation>&amp;Commentaires et symboles</translation>
    </message>
    <message>
        <source>&amp;Variations</source>
        <translation>&amp;Variantes</translation>
    </message>
    <message>
        <source>&amp;Engine notes</source>
        <translation>&amp;Notes du moteur</translation>
    </message>
    <message>
        <source>Add games from other &amp;files…</source>
        <translation>A&amp;jouter les parties d’autres fichiers…</translation>
    </message>
    <message>
        <source>Change a &amp;tag…</source>
        <translation>M&amp;odifier une balise…</translation>
    </message>
    <message>
        <source>Merge into &amp;one game</source>
        <translation>&amp;Fusionner en une partie</translation>
    </message>
    <message>
        <source>Merge the du&amp;plicates</source>
        <translation>F&amp;usionner les doublons</translation>
    </message>
    <message>
        <source>Read a &amp;book…</source>
        <translation>Lire un li&amp;vre…</translation>
    </message>
    <message>
        <source>Read the w&amp;hole book</source>
        <translation>Lire &amp;tout le livre</translation>
    </message>
    <message>
        <source>Save as an animated &amp;GIF…</source>
        <translation>Enregistrer en GIF &amp;animé…</translation>
    </message>
    <message>
        <source>Save as a &amp;web page…</source>
        <translation>Enregistrer en page &amp;web…</translation>
    </message>
    <message>
        <source>Copy as c&amp;lean PGN</source>
        <translation>Copier en PGN ép&amp;uré</translation>
    </message>
    <message>
        <source>Make a wor&amp;ksheet…</source>
        <translation>Créer une fi&amp;che d’exercices…</translation>
    </message>
    <message>
        <source>Merge f&amp;iles…</source>
        <translation>F&amp;usionner des fichiers…</translation>
    </message>
    <message>
        <source>A p&amp;layer&apos;s results and openings</source>
        <translation>Résultats et ouvertures d’un &amp;joueur</translation>
    </message>
    <message>
        <source>Open a web address…</source>
        <translation>Ouvrir une adresse web…</translation>
    </message>
    <message>
        <source>Fetch o&amp;nline games…</source>
        <translation>Récupérer des parties en lig&amp;ne…</translation>
    </message>
    <message>
        <source>Play onlin&amp;e</source>
        <translation>Jouer &amp;en ligne</translation>
    </message>
    <message>
        <source>What would &amp;people play here?</source>
        <translation>Que jouerait un &amp;humain ici ?</translation>
    </message>
    <message>
        <source>Take back</source>
        <comment>a narrow button</comment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <comment>a narrow button</comment>
        <translation>Offrir nulle</translation>
    </message>
    <message>
        <source>&amp;Copy to a collection…</source>
        <translation>&amp;Copier dans une collection…</translation>
    </message>
    <message>
        <source>&amp;Move to a collection…</source>
        <translation>Dé&amp;placer vers une collection…</translation>
    </message>
</context>
<context>
    <name>BoardColors</name>
    <message>
        <source>Walnut</source>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Within fifty moves</source>
        <translation>En cinquante coups</translation>
    </message>
    <message>
        <source>Your best: mate in %1</source>
        <translation>Votre record&#xa0;: mat en %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Adoube reads PGN files of any size, archives of them, and old books in descriptive notation. You can also drop a file on this window.</source>
        <translation>Adoube lit les fichiers PGN de toute taille, leurs archives et les livres anciens en notation descriptive. Vous pouvez aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Replay a classic</source>
        <translation>Rejouer un classique</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Won with White</source>
        <translation>Gagnée avec les Blancs</translation>
    </message>
    <message>
        <source>Lost with White</source>
        <translation>Perdue avec les Blancs</translation>
    </message>
    <message>
        <source>Won with Black</source>
        <translation>Gagnée avec les Noirs</translation>
    </message>
    <message>
        <source>Lost with Black</source>
        <translation>Perdue avec les Noirs</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Livres anciens</translation>
    </message>
    <message>
        <source>Read on from your place</source>
        <translation>Reprendre la lecture</translation>
    </message>
    <message>
        <source>Read a book…</source>
        <translation>Lire un livre…</translation>
    </message>
    <message>
        <source>A text file in descriptive notation, beside a board</source>
        <translation>Un fichier texte en notation descriptive, à côté d’un échiquier</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Chess diagram</source>
        <translation>Diagramme d’échecs</translation>
    </message>
    <message>
        <source>Drawn by Adoube</source>
        <translation>Dessiné par Adoube</translation>
    </message>
</context>
<context>
    <name>ExerciseNames</name>
    <message>
        <source>Mate with the queen</source>
        <translation>Mater avec la dame</translation>
    </message>
    <message>
        <source>Mate with the rook</source>
        <translation>Mater avec la tour</translation>
    </message>
    <message>
        <source>Two bishops</source>
        <translation>Deux fous</translation>
    </message>
    <message>
        <source>Bishop and knight</source>
        <translation>Fou et cavalier</translation>
    </message>
    <message>
        <source>Guess Morphy&apos;s move</source>
        <translation>Deviner le coup de Morphy</translation>
    </message>
    <message>
        <source>Guess the move</source>
        <translation>Deviner le coup</translation>
    </message>
    <message>
        <source>Try to win it within fifty moves.</source>
        <translation>Essayez de gagner en cinquante coups.</translation>
    </message>
    <message>
        <source>Hold the draw.</source>
        <translation>Tenez la nulle.</translation>
    </message>
    <message>
        <source>Keep your queen a knight&apos;s move from the black king, and follow it until it is on the edge. Leave it two squares there, to avoid stalemate. Then bring up your king, and mate.</source>
        <translation>Gardez votre dame à un saut de cavalier du roi noir, et suivez-le jusqu’au bord. Laissez-lui alors deux cases, pour éviter le pat. Puis amenez votre roi, et matez.</translation>
    </message>
    <message>
        <source>Cut the black king off with your rook, and bring up your king. When the kings face each other, check to drive it back a line. If they do not, make a waiting move with the rook.</source>
        <translation>Coupez le roi noir avec votre tour, et amenez votre roi. Quand les rois se font face, donnez échec pour le repousser d’une ligne. Sinon, jouez un coup d’attente avec la tour.</translation>
    </message>
    <message>
        <source>Put your bishops side by side, where they bar the black king&apos;s way. Bring up your king, and take one diagonal after another until the black king is in a corner. Beware of stalemate.</source>
        <translation>Placez vos fous côte à côte, pour barrer la route au roi noir. Amenez votre roi, et prenez une diagonale après l’autre jusqu’à ce que le roi noir soit dans un coin. Attention au pat.</translation>
    </message>
    <message>
        <source>You can force mate only in a corner of your bishop&apos;s colour. Drive the king to the edge with all three pieces. Then move it along the edge: your knight takes the squares that the bishop cannot.</source>
        <translation>Le mat ne se force que dans un coin de la couleur de votre fou. Repoussez le roi au bord avec vos trois pièces. Puis chassez-le le long du bord&#xa0;: votre cavalier contrôle les cases qui échappent au fou.</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 sur %2 du premier coup</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Résolus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Misses left: %1</source>
        <translation>Erreurs restantes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Still to do: %L1</source>
        <translation>Reste à faire&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Your rating: about %1</source>
        <translation>Votre Elo&#xa0;: environ %1</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Votre Elo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Practice: play the same moves again, from memory.</source>
        <translation>Exercice&#xa0;: rejouez les mêmes coups, de mémoire.</translation>
    </message>
    <message>
        <source>What did %1 play?</source>
        <translation>%1&#xa0;: quel coup a été joué&#xa0;?</translation>
    </message>
    <message>
        <source>%1 played %2 here. Find a better move.</source>
        <translation>Les %1 ont joué %2 ici. Trouvez mieux.</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>Continuez.</translation>
    </message>
    <message>
        <source>%1 to move. Find the best move.</source>
        <translation>Trait aux %1. Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>A new move: play %1.</source>
        <translation>Un nouveau coup&#xa0;: jouez %1.</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>Que jouez-vous ici&#xa0;?</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>C’était le dernier coup.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>This puzzle will come back tomorrow.</source>
        <translation>Ce problème reviendra demain.</translation>
    </message>
    <message>
        <source>Rated about %1</source>
        <translation>Environ %1 Elo</translation>
    </message>
    <message>
        <source>You have %1. Win this ending.</source>
        <translation>Vous avez les %1. Gagnez cette finale.</translation>
    </message>
    <message>
        <source>You have %1. Hold the draw.</source>
        <translation>Vous avez les %1. Tenez la nulle.</translation>
    </message>
    <message>
        <source>The win has slipped away. Start again, and follow the method.</source>
        <translation>Le gain vous a échappé. Recommencez, et suivez la méthode.</translation>
    </message>
    <message>
        <source>The draw has slipped away. Start again, and follow the method.</source>
        <translation>La nulle vous a échappé. Recommencez, et suivez la méthode.</translation>
    </message>
    <message>
        <source>You have won the ending.</source>
        <translation>Vous avez gagné la finale.</translation>
    </message>
    <message>
        <source>You have held the draw.</source>
        <translation>Vous avez tenu la nulle.</translation>
    </message>
    <message>
        <source>That was the last lesson. Puzzles and endings under Train will take you further.</source>
        <translation>C’était la dernière leçon. Les problèmes et les finales de « S’exercer » vous mèneront plus loin.</translation>
    </message>
    <message>
        <source>Next comes lesson %1: %2.</source>
        <translation>Ensuite, la leçon %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>La course est finie. Vous avez résolu %n problème.</numerusform>
            <numerusform>La course est finie. Vous avez résolu %n problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last of these puzzles.</source>
        <translation>C’était le dernier de ces problèmes.</translation>
    </message>
    <message>
        <source>That is all for now. Each card comes back when it is due.</source>
        <translation>C’est tout pour l’instant. Chaque carte reviendra le moment venu.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next ending</source>
        <translation>Finale suivante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Back to the history</source>
        <translation>Retour à l&apos;histoire</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>%1 is not in your repertoire. Try again.</source>
        <translation>%1 n’est pas dans votre répertoire. Réessayez.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 conserve le gain.</translation>
    </message>
    <message>
        <source>%1 holds the draw.</source>
        <translation>%1 tient la nulle.</translation>
    </message>
    <message>
        <source>%1 throws away the win.</source>
        <translation>%1 laisse échapper le gain.</translation>
    </message>
    <message>
        <source>%1 throws away the draw.</source>
        <translation>%1 laisse échapper la nulle.</translation>
    </message>
    <message>
        <source>It is met by %1.</source>
        <translation>La réponse est %1.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Exact&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is as good, and counts. The game went %2.</source>
        <translation>%1 est aussi bon, et compte. Dans la partie, on a joué %2.</translation>
    </message>
    <message>
        <source>%1 is as good as %2.</source>
        <translation>%1 est aussi bon que %2.</translation>
    </message>
    <message>
        <source>Not %1: the game went %2.</source>
        <translation>Pas %1&#xa0;: dans la partie, on a joué %2.</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 échoue&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is met by %2. There is something better.</source>
        <translation>%1 est suivi de %2. Il y a mieux.</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Ce n’est pas ce coup. Réessayez.</translation>
    </message>
    <message>
        <source>%1 is not good enough. Try again.</source>
        <translation>%1 ne suffit pas. Réessayez.</translation>
    </message>
    <message>
        <source>Look for this: %1.</source>
        <translation>Cherchez ceci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Now use what you have learned, in a position from a game. %1 is to move. Find the best move.</source>
        <translation>Appliquez maintenant la leçon dans une position de partie. Trait&#xa0;: %1. Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Cette position reviendra.</translation>
    </message>
    <message>
        <source>That was with help. Start again, and it counts once you do it alone.</source>
        <translation>C’était avec de l’aide. Recommencez&#xa0;: cela comptera quand vous réussirez sans aide.</translation>
    </message>
    <message>
        <source>Any that you missed will come back tomorrow.</source>
        <translation>Ceux que vous avez manqués reviendront demain.</translation>
    </message>
    <message>
        <source>Not %1. The move is %2.</source>
        <translation>Pas %1. Le coup est %2.</translation>
    </message>
    <message>
        <source>That is right too.</source>
        <translation>C’est juste aussi.</translation>
    </message>
    <message>
        <source>%1 is in your repertoire too, but this line goes on with %2. Play that now.</source>
        <translation>%1 est aussi dans votre répertoire, mais cette ligne continue par %2. Jouez ce coup.</translation>
    </message>
    <message>
        <source>%1 has been played for you.</source>
        <translation>%1 a été joué pour vous.</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Chess files</source>
        <translation>Fichiers d’échecs</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Fichiers PGN</translation>
    </message>
</context>
<context>
    <name>FourHandedLabels</name>
    <message>
        <source>triumph</source>
        <translation>triomphe</translation>
    </message>
    <message>
        <source>throne</source>
        <translation>trône</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>libéré</translation>
    </message>
</context>
<context>
    <name>FourHandedStep</name>
    <message>
        <source>Four armies</source>
        <translation>Quatre armées</translation>
    </message>
    <message>
        <source>You are Red, and your partner Yellow sits opposite. Each army&apos;s pawns go one square at a time, away from its own edge. Move the pawn from g4 to f4.</source>
        <translation>Vous êtes Rouge, et votre partenaire Jaune est en face. Les pions de chaque armée s&apos;éloignent de leur bord, case par case. Jouez le pion de g4 en f4.</translation>
    </message>
    <message>
        <source>Green moves next, then Yellow, then Black.</source>
        <translation>Vert joue ensuite, puis Jaune, puis Noir.</translation>
    </message>
    <message>
        <source>The boat</source>
        <translation>Le bateau</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally, over anything. Leap from h1 to f3.</source>
        <translation>Un bateau saute exactement deux cases en diagonale, par-dessus tout. Sautez de h1 en f3.</translation>
    </message>
    <message>
        <source>From there it attacks Green&apos;s king. Every boat can do this on its first move, so look to your own king too.</source>
        <translation>De là, il attaque le roi vert. Chaque bateau peut le faire dès son premier coup : veillez aussi sur votre roi.</translation>
    </message>
    <message>
        <source>The elephant and the horse</source>
        <translation>L&apos;éléphant et le cheval</translation>
    </message>
    <message>
        <source>The elephant moves as a rook does, and the horse as a knight. Take Green&apos;s horse.</source>
        <translation>L&apos;éléphant se déplace comme une tour, et le cheval comme un cavalier. Prenez le cheval vert.</translation>
    </message>
    <message>
        <source>You may take any enemy piece, but never your partner&apos;s.</source>
        <translation>Vous pouvez prendre toute pièce ennemie, mais jamais celles de votre partenaire.</translation>
    </message>
    <message>
        <source>Taking a king</source>
        <translation>Prendre un roi</translation>
    </message>
    <message>
        <source>Nobody calls check, and a king is taken like any other piece. Take Green&apos;s king.</source>
        <translation>Personne n&apos;annonce l&apos;échec, et un roi se prend comme toute autre pièce. Prenez le roi vert.</translation>
    </message>
    <message>
        <source>Green is frozen now. Its pieces stay on the board, but cannot move.</source>
        <translation>Vert est maintenant figé. Ses pièces restent sur l&apos;échiquier, mais ne peuvent pas bouger.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>Le trône</translation>
    </message>
    <message>
        <source>Your partner has lost its king. A king&apos;s first square is his throne. Step onto Yellow&apos;s, on a5.</source>
        <translation>Votre partenaire a perdu son roi. La case de départ d&apos;un roi est son trône. Montez sur celui de Jaune, en a5.</translation>
    </message>
    <message>
        <source>Yellow&apos;s pieces wake, and you move them in Yellow&apos;s turn.</source>
        <translation>Les pièces jaunes se réveillent, et vous les jouez au tour de Jaune.</translation>
    </message>
    <message>
        <source>The exchange of kings</source>
        <translation>L&apos;échange des rois</translation>
    </message>
    <message>
        <source>There is another way to help your partner. Take Black&apos;s king.</source>
        <translation>Il y a une autre façon d&apos;aider votre partenaire. Prenez le roi noir.</translation>
    </message>
    <message>
        <source>You may then free both captive kings, as here, or keep yours. The exchange can be made once in a game.</source>
        <translation>Vous pouvez alors libérer les deux rois captifs, comme ici, ou garder le vôtre. L&apos;échange n&apos;a lieu qu&apos;une fois par partie.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph</source>
        <translation>Le triomphe du bateau</translation>
    </message>
    <message>
        <source>Three boats lie side by side. Complete the square with yours.</source>
        <translation>Trois bateaux sont côte à côte. Complétez le carré avec le vôtre.</translation>
    </message>
    <message>
        <source>The boat that completes the square wins both enemy boats.</source>
        <translation>Le bateau qui complète le carré gagne les deux bateaux ennemis.</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>Once an army has lost a pawn, its others may reach the far edge. Move your pawn to a6.</source>
        <translation>Quand une armée a perdu un pion, les autres peuvent atteindre le bord opposé. Jouez votre pion en a6.</translation>
    </message>
    <message>
        <source>It becomes an elephant where an elephant began, and a horse where a horse began, counting from either corner.</source>
        <translation>Il devient éléphant là où partait un éléphant, et cheval là où partait un cheval, en comptant depuis l&apos;un ou l&apos;autre coin.</translation>
    </message>
    <message>
        <source>Winning, and the die</source>
        <translation>La victoire et le dé</translation>
    </message>
    <message>
        <source>Green&apos;s king is gone already. Take the other one, and your side has won.</source>
        <translation>Le roi vert est déjà pris. Prenez l&apos;autre, et votre camp a gagné.</translation>
    </message>
    <message>
        <source>You can also play with a die, which says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Vous pouvez aussi jouer avec un dé, qui dit ce qui doit bouger : 5 le roi ou un pion, 4 l&apos;éléphant, 3 le cheval, 2 le bateau.</translation>
    </message>
</context>
<context>
    <name>FourHandedWords</name>
    <message>
        <source>Four-handed chaturanga</source>
        <translation>Chaturanga à quatre</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Red and Yellow</source>
        <translation>Rouge et Jaune</translation>
    </message>
    <message>
        <source>Green and Black</source>
        <translation>Vert et Noir</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <extracomment>%1 is an army, such as Red, and %2 is a piece, such as boat.</extracomment>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>A 2 moves the boat.</source>
        <translation>Un 2 fait jouer le bateau.</translation>
    </message>
    <message>
        <source>A 3 moves a horse.</source>
        <translation>Un 3 fait jouer un cheval.</translation>
    </message>
    <message>
        <source>A 4 moves an elephant.</source>
        <translation>Un 4 fait jouer un éléphant.</translation>
    </message>
    <message>
        <source>A 5 moves the king or a pawn.</source>
        <translation>Un 5 fait jouer le roi ou un pion.</translation>
    </message>
    <message>
        <source>A pawn goes one square towards its partner&apos;s edge, and takes diagonally ahead.</source>
        <translation>Un pion avance d&apos;une case vers le bord de son partenaire, et prend en diagonale.</translation>
    </message>
    <message>
        <source>A boat leaps exactly two squares diagonally.</source>
        <translation>Un bateau saute exactement deux cases en diagonale.</translation>
    </message>
    <message>
        <source>A horse leaps as a knight does.</source>
        <translation>Un cheval saute comme un cavalier.</translation>
    </message>
    <message>
        <source>An elephant moves as a rook does, and cannot jump.</source>
        <translation>Un éléphant se déplace comme une tour, et ne peut pas sauter.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Le roi se déplace d’une case à la fois.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>C&apos;est à %1 de jouer.</translation>
    </message>
    <message>
        <source>A partner&apos;s piece cannot be taken.</source>
        <translation>On ne peut pas prendre une pièce de son partenaire.</translation>
    </message>
    <message>
        <source>No pawn may reach the far edge while its army still has all four.</source>
        <translation>Aucun pion ne peut atteindre le bord opposé tant que son armée a les quatre.</translation>
    </message>
    <message>
        <source>%1 throws a %2, cannot use it, and passes.</source>
        <translation>%1 obtient un %2, ne peut pas s&apos;en servir, et passe.</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4.</source>
        <translation>%1 en %2 prend %3 en %4.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3.</source>
        <translation>%1 de %2 en %3.</translation>
    </message>
    <message>
        <source>The kings are exchanged: both captives go home, and their armies move again. This can happen only once in a game.</source>
        <translation>Les rois sont échangés : les deux captifs rentrent, et leurs armées rejouent. Cela n&apos;arrive qu&apos;une fois par partie.</translation>
    </message>
    <message>
        <source>%1 has lost its king. Its throne is mounted, so %2 moves for it.</source>
        <translation>%1 a perdu son roi. Son trône a été occupé, donc %2 joue à sa place.</translation>
    </message>
    <message>
        <source>%1 has lost its king, and is frozen. It moves again if %2&apos;s king reaches its throne on %3.</source>
        <translation>%1 a perdu son roi, et reste figé. Il rejouera si le roi de %2 atteint son trône en %3.</translation>
    </message>
    <message>
        <source>The boat&apos;s triumph! It has completed a block of all four boats, and so wins both enemy boats.</source>
        <translation>Le triomphe du bateau ! Il a complété un carré des quatre bateaux, et gagne ainsi les deux bateaux ennemis.</translation>
    </message>
    <message>
        <source>%1&apos;s king has mounted %2&apos;s throne. From now on %2 is never frozen, and without a king %1 moves for it.</source>
        <translation>Le roi de %1 est monté sur le trône de %2. Désormais %2 n&apos;est jamais figé, et s&apos;il n&apos;a pas de roi, %1 joue à sa place.</translation>
    </message>
    <message>
        <source>The king has entered %1&apos;s throne. The first to do so wins a stake, but nothing else changes.</source>
        <translation>Le roi est entré sur le trône de %1. Le premier à le faire gagne un enjeu, mais rien d&apos;autre ne change.</translation>
    </message>
    <message>
        <source>The pawn becomes a horse.</source>
        <translation>Le pion devient un cheval.</translation>
    </message>
    <message>
        <source>The pawn becomes an elephant.</source>
        <translation>Le pion devient un éléphant.</translation>
    </message>
    <message>
        <source>On a corner or a middle square of the edge, a pawn stays a pawn.</source>
        <translation>Dans un coin ou au milieu du bord, un pion reste un pion.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 gagnent</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Both enemy kings have been taken.</source>
        <translation>Les deux rois ennemis ont été pris.</translation>
    </message>
    <message>
        <source>Only kings are left.</source>
        <translation>Il ne reste que des rois.</translation>
    </message>
    <message>
        <source>No army can move.</source>
        <translation>Aucune armée ne peut jouer.</translation>
    </message>
    <message>
        <source>Two hundred moves have passed without a capture or a pawn move.</source>
        <translation>Deux cents coups ont été joués sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>The other side has resigned.</source>
        <translation>L&apos;autre camp a abandonné.</translation>
    </message>
    <message>
        <source>The players have agreed to a draw.</source>
        <translation>Les joueurs ont convenu de la nulle.</translation>
    </message>
    <message>
        <source>%1 has more than one king.</source>
        <translation>%1 a plus d&apos;un roi.</translation>
    </message>
    <message>
        <source>%1 has more than one boat.</source>
        <translation>%1 a plus d&apos;un bateau.</translation>
    </message>
    <message>
        <source>%1 has more than four pawns.</source>
        <translation>%1 a plus de quatre pions.</translation>
    </message>
    <message>
        <source>%1 has more than eight pieces.</source>
        <translation>%1 a plus de huit pièces.</translation>
    </message>
    <message>
        <source>%1 has a pawn on its own edge of the board.</source>
        <translation>%1 a un pion sur son propre bord.</translation>
    </message>
    <message>
        <source>%1 is to move, but has no move.</source>
        <translation>%1 a le trait, mais n&apos;a aucun coup.</translation>
    </message>
    <message>
        <source>There is no king on the board.</source>
        <translation>Il n&apos;y a aucun roi sur l&apos;échiquier.</translation>
    </message>
    <message>
        <source>The first field must be eight ranks of eight squares, with pieces such as rK.</source>
        <translation>Le premier champ doit avoir huit rangées de huit cases, avec des pièces comme rK.</translation>
    </message>
    <message>
        <source>The second field must be the army to move: r, g, y or b.</source>
        <translation>Le deuxième champ doit être l&apos;armée au trait : r, g, y ou b.</translation>
    </message>
    <message>
        <source>The third field must list the mounted thrones, or be a dash.</source>
        <translation>Le troisième champ doit lister les trônes occupés, ou être un tiret.</translation>
    </message>
    <message>
        <source>The fourth field must be x or a dash.</source>
        <translation>Le quatrième champ doit être x ou un tiret.</translation>
    </message>
    <message>
        <source>The last two fields must be the count of quiet moves and the round.</source>
        <translation>Les deux derniers champs doivent être le nombre de coups calmes et le tour.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2 : %3</translation>
    </message>
    <message>
        <source>The record has no Variant tag that says “Four-handed chaturanga”.</source>
        <translation>La partie n&apos;a pas de balise Variant valant « Four-handed chaturanga ».</translation>
    </message>
    <message>
        <source>The record is from a later version of Adoube.</source>
        <translation>La partie vient d&apos;une version plus récente d&apos;Adoube.</translation>
    </message>
    <message>
        <source>The tag “%1” cannot be read.</source>
        <translation>La balise « %1 » est illisible.</translation>
    </message>
    <message>
        <source>“%1” does not say what the pawn becomes.</source>
        <translation>« %1 » ne dit pas ce que devient le pion.</translation>
    </message>
    <message>
        <source>“%1” has no throw, although the game has a die.</source>
        <translation>« %1 » n&apos;a pas de lancer, alors que la partie a un dé.</translation>
    </message>
    <message>
        <source>“%1” needs a die, which the game does not have.</source>
        <translation>« %1 » demande un dé, que la partie n&apos;a pas.</translation>
    </message>
    <message>
        <source>In “%1”, the throw does not allow that piece to move.</source>
        <translation>Dans « %1 », le lancer ne permet pas de jouer cette pièce.</translation>
    </message>
    <message>
        <source>“%1” passes, although the throw can be used.</source>
        <translation>« %1 » passe, alors que le lancer est jouable.</translation>
    </message>
    <message>
        <source>A comment is never closed.</source>
        <translation>Un commentaire n&apos;est jamais fermé.</translation>
    </message>
    <message>
        <source>A variation is never closed.</source>
        <translation>Une variante n&apos;est jamais fermée.</translation>
    </message>
    <message>
        <source>No variation can begin or end here.</source>
        <translation>Aucune variante ne peut commencer ni finir ici.</translation>
    </message>
    <message>
        <source>“%1” follows the result. A record holds only one game.</source>
        <translation>« %1 » suit le résultat. Un tel fichier ne contient qu&apos;une partie.</translation>
    </message>
    <message>
        <source>The record is too large, or its variations are too deep.</source>
        <translation>La partie est trop longue, ou ses variantes trop profondes.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Échiquier d’analyse</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Échec et mat.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Pat.</translation>
    </message>
    <message>
        <source>Neither side can mate.</source>
        <translation>Aucun camp ne peut mater.</translation>
    </message>
    <message>
        <source>Seventy-five moves have passed without a capture or a pawn move.</source>
        <translation>Soixante-quinze coups ont été joués sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>Fifty moves have passed without a capture or a pawn move.</source>
        <translation>Cinquante coups ont été joués sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>The players agree to a draw.</source>
        <translation>Les joueurs conviennent de la nulle.</translation>
    </message>
    <message>
        <source>No mate was given within fifty moves of the demand.</source>
        <translation>Le mat exigé n’a pas été donné dans les cinquante coups.</translation>
    </message>
    <message>
        <source>A player resigns, but the other side cannot mate.</source>
        <translation>Un joueur abandonne, mais l’autre camp ne peut pas mater.</translation>
    </message>
    <message>
        <source>Black resigns.</source>
        <translation>Les Noirs abandonnent.</translation>
    </message>
    <message>
        <source>White resigns.</source>
        <translation>Les Blancs abandonnent.</translation>
    </message>
    <message>
        <source>Time has run out, but the other side cannot mate.</source>
        <translation>Le temps est écoulé, mais l’autre camp ne peut pas mater.</translation>
    </message>
    <message>
        <source>Black has run out of time.</source>
        <translation>Les Noirs ont dépassé leur temps.</translation>
    </message>
    <message>
        <source>White has run out of time.</source>
        <translation>Les Blancs ont dépassé leur temps.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message>
        <source>At these odds, White wins.</source>
        <translation>À cet avantage, les Blancs gagnent.</translation>
    </message>
    <message>
        <source>At these odds, Black wins.</source>
        <translation>À cet avantage, les Noirs gagnent.</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>Les Blancs gagnent.</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>Les Noirs gagnent.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a full date, in which d is the day, MMMM the name of the month and yyyy the year.</extracomment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>The same position has occurred five times.</source>
        <translation>La même position est apparue cinq fois.</translation>
    </message>
    <message>
        <source>The same position has occurred three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>The capped piece has been captured.</source>
        <translation>La pièce coiffée a été prise.</translation>
    </message>
    <message>
        <source>Checkmate, but not in the agreed way.</source>
        <translation>Échec et mat, mais pas de la façon convenue.</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Black&apos;s king is bare.</source>
        <translation>Le roi noir est dépouillé.</translation>
    </message>
    <message>
        <source>White&apos;s king is bare.</source>
        <translation>Le roi blanc est dépouillé.</translation>
    </message>
    <message>
        <source>Both kings are bare.</source>
        <translation>Les deux rois sont dépouillés.</translation>
    </message>
    <message>
        <source>Seventy moves have passed without a capture or a pawn move.</source>
        <translation>Soixante-dix coups ont été joués sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>A player has left the game.</source>
        <translation>Un joueur a quitté la partie.</translation>
    </message>
    <message>
        <source>The game was called off, and does not count.</source>
        <translation>La partie a été annulée et ne compte pas.</translation>
    </message>
    <message>
        <source>The server has ended the game.</source>
        <translation>Le serveur a mis fin à la partie.</translation>
    </message>
    <message>
        <source>Untitled position</source>
        <translation>Position sans titre</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Partie sans titre</translation>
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
        <translation>Échecs</translation>
    </message>
    <message>
        <source>At odds</source>
        <translation>À avantage</translation>
    </message>
    <message>
        <source>Chess960</source>
        <translation>Chess960</translation>
    </message>
    <message>
        <source>From a position</source>
        <translation>Position libre</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>Four-handed</source>
        <translation>À quatre</translation>
    </message>
</context>
<context>
    <name>HistoryText</name>
    <message>
        <source>Before 600</source>
        <translation>Avant 600</translation>
    </message>
    <message>
        <source>India</source>
        <translation>L&apos;Inde</translation>
    </message>
    <message>
        <source>Chess began in India, on the same 64 squares, under the name chaturanga. The article says that four people played it at first, two against two as in whist. Later historians hold that the game for two is older, and first find the one for four in about 1030.</source>
        <translation>Les échecs sont nés en Inde, sur les mêmes 64 cases, sous le nom de chaturanga. L&apos;article dit qu&apos;on y jouait d&apos;abord à quatre, deux contre deux comme au whist. Les historiens plus récents tiennent le jeu à deux pour plus ancien, et ne trouvent le jeu à quatre que vers 1030.</translation>
    </message>
    <message>
        <source>Chaturanga means “four members”. The article takes them for the four players, but they are the four arms of an Indian army.</source>
        <translation>Chaturanga signifie « quatre membres ». L&apos;article y voit les quatre joueurs, mais ce sont les quatre corps d&apos;une armée indienne.</translation>
    </message>
    <message>
        <source>About 600</source>
        <translation>Vers 600</translation>
    </message>
    <message>
        <source>Persia</source>
        <translation>La Perse</translation>
    </message>
    <message>
        <source>The Persians took the game over, and its name wore down to shatranj. They played on a plain board, with a counsellor where our queen stands and elephants for our bishops. Both were weak, so games were slow.</source>
        <translation>Les Perses adoptèrent le jeu, dont le nom devint shatranj. Ils jouaient sur un plateau uni, avec un conseiller à la place de notre dame et des éléphants à celle de nos fous. Ces pièces étaient faibles, et les parties lentes.</translation>
    </message>
    <message>
        <source>Shah, the king, gave us both “check” and “chess”. German still has one word, Schach, for the two, and some players used to call “king” for check. Rukh, the chariot, became our rook. The article says that the word could also mean a ship.</source>
        <translation>Shah, le roi, a donné « échec » et « échecs ». L&apos;allemand a encore un seul mot, Schach, pour les deux, et certains joueurs annonçaient l&apos;échec en disant « roi ». Rukh, le char, a donné le roc, notre tour. L&apos;article dit que le mot pouvait aussi désigner un navire.</translation>
    </message>
    <message>
        <source>800 to 950</source>
        <translation>De 800 à 950</translation>
    </message>
    <message>
        <source>Arabia</source>
        <translation>L&apos;Arabie</translation>
    </message>
    <message>
        <source>The Arabs learned shatranj from the Persians, and were the first to study it. Masters such as al-Adli and as-Suli wrote books of opening arrays and of problems, which they called mansubat. Eight problems wait for you further down this page.</source>
        <translation>Les Arabes apprirent le shatranj des Perses, et furent les premiers à l&apos;étudier. Des maîtres comme al-Adli et as-Suli écrivirent des recueils de dispositifs d&apos;ouverture et de problèmes, appelés mansubat. Huit problèmes vous attendent plus bas sur cette page.</translation>
    </message>
    <message>
        <source>The Arabs&apos; baidaq was a foot soldier. So was the Latin pedo, from which come “peon” and “pawn”.</source>
        <translation>Le baidaq des Arabes était un fantassin. Le latin pedo aussi, d&apos;où viennent « péon » et « pion ».</translation>
    </message>
    <message>
        <source>To 1500</source>
        <translation>Jusqu&apos;en 1500</translation>
    </message>
    <message>
        <source>Spain</source>
        <translation>L&apos;Espagne</translation>
    </message>
    <message>
        <source>The article says that the Arabs brought the game to Spain in the eighth century, and that it may have reached Constantinople earlier. The first sure traces in Spain are from about 1000. In about 1475 Spanish players gave the queen and the bishop their long moves, and so made modern chess.</source>
        <translation>L&apos;article dit que les Arabes apportèrent le jeu en Espagne au huitième siècle, et qu&apos;il atteignit peut-être Constantinople plus tôt. Les premières traces sûres en Espagne datent d&apos;environ 1000. Vers 1475, des joueurs espagnols donnèrent à la dame et au fou leurs longs déplacements, créant les échecs modernes.</translation>
    </message>
    <message>
        <source>Shah became scacci in Latin, scacchi in Italian, échecs in French, and so “chess”.</source>
        <translation>Shah devint scacci en latin, scacchi en italien, échecs en français, puis « chess » en anglais.</translation>
    </message>
    <message>
        <source>About 1600</source>
        <translation>Vers 1600</translation>
    </message>
    <message>
        <source>Naples and Shakespeare</source>
        <translation>Naples et Shakespeare</translation>
    </message>
    <message>
        <source>The French tale of Huon de Bordeaux has a game of chess in it, and lent Shakespeare characters for A Midsummer Night&apos;s Dream. The article thinks that it also suggested the game between Ferdinand and Miranda in The Tempest. Ferdinand is from Naples, which then had the best players in Europe.</source>
        <translation>Le récit de Huon de Bordeaux contient une partie d&apos;échecs, et fournit à Shakespeare des personnages du Songe d&apos;une nuit d&apos;été. L&apos;article pense qu&apos;il inspira aussi la partie entre Ferdinand et Miranda dans La Tempête. Ferdinand vient de Naples, qui avait alors les meilleurs joueurs d&apos;Europe.</translation>
    </message>
    <message>
        <source>“Gambit” is from the Italian for tripping someone up.</source>
        <translation>« Gambit » vient du mot italien pour un croc-en-jambe.</translation>
    </message>
    <message>
        <source>About 1750</source>
        <translation>Vers 1750</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>The article says that nobody played so well again until François-André Danican, called Philidor. He was a French composer, and was famous all over Europe for his chess. His book of 1749 taught players to respect their pawns, and his endings are still learned today.</source>
        <translation>L&apos;article dit que personne ne rejoua aussi bien avant François-André Danican, dit Philidor. Ce compositeur français fut célèbre dans toute l&apos;Europe pour son jeu. Son livre de 1749 apprit aux joueurs à respecter leurs pions, et ses finales s&apos;étudient encore.</translation>
    </message>
    <message>
        <source>“J&apos;adoube”, “en prise” and “en passant” are French.</source>
        <translation>« J&apos;adoube », « en prise » et « en passant » se disent en français dans le monde entier.</translation>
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
        <translation>Benjamin Franklin fut le premier Américain connu pour jouer aux échecs et écrire sur eux, mais peu de ses compatriotes y jouèrent avant le siècle suivant. Son essai La Morale des échecs demande prévoyance et prudence, et dit qu&apos;une pièce touchée doit être jouée.</translation>
    </message>
    <message>
        <source>The 1840s</source>
        <translation>Les années 1840</translation>
    </message>
    <message>
        <source>Staunton</source>
        <translation>Staunton</translation>
    </message>
    <message>
        <source>Howard Staunton was the strongest player of the 1840s, and often gave odds of a pawn and two moves. The usual pattern of pieces bears his name. His Chess Praxis of 1860 spends 66 pages on the laws, and the article knows no fuller code.</source>
        <translation>Howard Staunton fut le plus fort joueur des années 1840, et rendait souvent un pion et deux traits. Le modèle usuel des pièces porte son nom. Son Chess Praxis de 1860 consacre 66 pages aux règles, et l&apos;article ne connaît pas de code plus complet.</translation>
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
        <translation>En 1857, l&apos;Amérique avait assez de clubs pour un congrès national, que gagna Paul Morphy, de La Nouvelle-Orléans. L&apos;année suivante, il vint en Europe et battit tous ceux qui voulurent l&apos;affronter. L&apos;article date de là la place durable des échecs en Amérique, et des Américains dans le monde des échecs.</translation>
    </message>
</context>
<context>
    <name>InsightWords</name>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Milieu</translation>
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
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Rapid</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>Over 2 minutes</source>
        <translation>Plus de 2 minutes</translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation>Moins de 2 minutes</translation>
    </message>
    <message>
        <source>Under 30 seconds</source>
        <translation>Moins de 30 secondes</translation>
    </message>
    <message>
        <source>Pieces that you leave hanging</source>
        <translation>Pièces que vous laissez en prise</translation>
    </message>
    <message>
        <source>Loose pieces that you fail to take</source>
        <translation>Pièces sans défense que vous ne prenez pas</translation>
    </message>
    <message>
        <source>%1 that you allow</source>
        <translation>%1 que vous permettez</translation>
    </message>
    <message>
        <source>%1 that you miss</source>
        <translation>%1 que vous manquez</translation>
    </message>
    <message>
        <source>%1 with White</source>
        <translation>%1 avec les Blancs</translation>
    </message>
    <message>
        <source>%1 with Black</source>
        <translation>%1 avec les Noirs</translation>
    </message>
    <message>
        <source>Won positions slip away</source>
        <translation>Des positions gagnées vous échappent</translation>
    </message>
    <message>
        <source>Errors in the opening</source>
        <translation>Erreurs dans l’ouverture</translation>
    </message>
    <message>
        <source>Errors in the middlegame</source>
        <translation>Erreurs en milieu de partie</translation>
    </message>
    <message>
        <source>Errors in the endgame</source>
        <translation>Erreurs en finale</translation>
    </message>
    <message>
        <source>Losses on time</source>
        <translation>Défaites au temps</translation>
    </message>
    <message>
        <source>%L1 errors in %L2 games. Players of your rating would make about %L3.</source>
        <translation>%L1 erreurs en %L2 parties. Les joueurs de votre niveau en feraient environ %L3.</translation>
    </message>
    <message>
        <source>You won %L1% of the %L2 games in which you were well ahead. Players of your rating win %L3%.</source>
        <translation>Vous avez gagné %L1 % des %L2 parties où vous meniez nettement. Les joueurs de votre niveau en gagnent %L3 %.</translation>
    </message>
    <message>
        <source>You lost %L1 of %L2 games on time.</source>
        <translation>Vous avez perdu %L1 parties sur %L2 au temps.</translation>
    </message>
    <message>
        <source>No weakness stands out in these games.</source>
        <translation>Aucune faiblesse ne ressort de ces parties.</translation>
    </message>
    <message>
        <source>There are too few games to tell what to work on. It takes %1, and there are %2 so far.</source>
        <translation>Il y a trop peu de parties pour dire quoi travailler. Il en faut %1, et il y en a %2.</translation>
    </message>
    <message>
        <source>You score %L1% in %L2 games. Players of your rating score %L3% there.</source>
        <translation>Vous marquez %L1 % en %L2 parties. Les joueurs de votre niveau y marquent %L3 %.</translation>
    </message>
</context>
<context>
    <name>LawWords</name>
    <message>
        <source>Capped pawn</source>
        <translation>Pion coiffé</translation>
    </message>
    <message>
        <source>Capped knight</source>
        <translation>Cavalier coiffé</translation>
    </message>
    <message>
        <source>Mate on a square</source>
        <translation>Mat sur une case</translation>
    </message>
    <message>
        <source>White must mate with the pawn on %1</source>
        <translation>Les Blancs doivent mater avec le pion %1</translation>
    </message>
    <message>
        <source>Black must mate with the pawn on %1</source>
        <translation>Les Noirs doivent mater avec le pion %1</translation>
    </message>
    <message>
        <source>White must mate with the knight on %1</source>
        <translation>Les Blancs doivent mater avec le cavalier %1</translation>
    </message>
    <message>
        <source>Black must mate with the knight on %1</source>
        <translation>Les Noirs doivent mater avec le cavalier %1</translation>
    </message>
    <message>
        <source>White must mate the king on %1</source>
        <translation>Les Blancs doivent mater le roi en %1</translation>
    </message>
    <message>
        <source>Black must mate the king on %1</source>
        <translation>Les Noirs doivent mater le roi en %1</translation>
    </message>
    <message>
        <source>Mate is demanded. Moves left: %1 of %2</source>
        <translation>Le mat est exigé. Coups restants&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>The capped pawn may not be promoted.</source>
        <translation>Le pion coiffé ne peut pas être promu.</translation>
    </message>
    <message>
        <source>The capped piece has been captured</source>
        <translation>La pièce coiffée a été prise</translation>
    </message>
    <message>
        <source>The king may castle without the rook</source>
        <translation>Le roi peut roquer sans la tour</translation>
    </message>
    <message>
        <source>Club laws: touch-move</source>
        <translation>Règles de club&#xa0;: pièce touchée, pièce jouée</translation>
    </message>
    <message>
        <source>A pawn promotes only to a captured piece</source>
        <translation>Promotion seulement en une pièce déjà prise</translation>
    </message>
    <message>
        <source>Touch-move: you must move the piece on %1.</source>
        <translation>Pièce touchée&#xa0;: vous devez jouer la pièce en %1.</translation>
    </message>
    <message>
        <source>Touch-move: you must take the piece on %1.</source>
        <translation>Pièce touchée&#xa0;: vous devez prendre la pièce en %1.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, so your king must move, without castling.</source>
        <translation>Pièce touchée&#xa0;: vous ne pouvez ni jouer ni prendre la pièce en %1&#xa0;; vous devez donc jouer votre roi, sans roquer.</translation>
    </message>
    <message>
        <source>Touch-move: you can neither move nor take the piece on %1, and your king cannot move, so there is no penalty.</source>
        <translation>Pièce touchée&#xa0;: vous ne pouvez ni jouer ni prendre la pièce en %1, et votre roi ne peut pas bouger&#xa0;; il n’y a donc pas de pénalité.</translation>
    </message>
    <message>
        <source>Under the old law, a pawn may promote only to a piece that has been captured.</source>
        <translation>Selon l’ancienne règle, un pion ne peut être promu qu’en une pièce déjà prise.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Recent files</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Reopen with &amp;encoding</source>
        <translation>Rouvrir avec l’e&amp;ncodage</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Variation</source>
        <translation>&amp;Variante</translation>
    </message>
    <message>
        <source>&amp;Games of the file</source>
        <translation>&amp;Parties du fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Recherche</translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation>É&amp;tude</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affi&amp;chage</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>&amp;Notation</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>P&amp;anneaux</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>S’&amp;exercer</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>%1 cannot be reached. Check your connection.</source>
        <translation>%1 est injoignable. Vérifiez votre connexion.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so nothing was sent.</source>
        <translation>Le certificat de %1 n’est pas fiable : rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>%1 has stopped answering.</source>
        <translation>%1 ne répond plus.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost.</source>
        <translation>La connexion à %1 a été perdue.</translation>
    </message>
    <message>
        <source>%1 has no such player, game or page.</source>
        <translation>%1 ne connaît pas ce joueur, cette partie ou cette page.</translation>
    </message>
    <message>
        <source>You are not signed in to %1, or the sign-in has been revoked.</source>
        <translation>Vous n’êtes pas connecté à %1, ou l’accès a été révoqué.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Wait a minute, and try again.</source>
        <translation>%1 a reçu trop de requêtes. Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>%1 refused: %2</source>
        <translation>%1 a refusé : %2</translation>
    </message>
    <message>
        <source>%1 has a fault of its own (error %2). Try again later.</source>
        <translation>%1 a une panne (erreur %2). Réessayez plus tard.</translation>
    </message>
    <message>
        <source>The reply of %1 cannot be read.</source>
        <translation>La réponse de %1 est illisible.</translation>
    </message>
    <message>
        <source>The reply of %1 is too long, and was cut off.</source>
        <translation>La réponse de %1 est trop longue et a été interrompue.</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not safe to follow.</source>
        <translation>%1 renvoie vers une autre adresse, qu’il n’est pas sûr de suivre.</translation>
    </message>
    <message>
        <source>The sign-in was cancelled in the browser.</source>
        <translation>La connexion a été annulée dans le navigateur.</translation>
    </message>
    <message>
        <source>The browser&apos;s answer does not belong to this sign-in, so it was refused. Sign in again.</source>
        <translation>La réponse du navigateur ne correspond pas à cette connexion et a été refusée. Reconnectez-vous.</translation>
    </message>
    <message>
        <source>Adoube cannot play this game. Play it on %1.</source>
        <translation>Adoube ne peut pas jouer cette partie. Jouez-la sur %1.</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>Le téléchargement a été arrêté.</translation>
    </message>
    <message>
        <source>%1 has no user named “%2”.</source>
        <translation>%1 n’a pas d’utilisateur nommé « %2 ».</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n jour par coup</numerusform>
            <numerusform>%n jours par coup</numerusform>
        </translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classée</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Non classée</translation>
    </message>
    <message>
        <source>You have White</source>
        <translation>Vous avez les Blancs</translation>
    </message>
    <message>
        <source>You have Black</source>
        <translation>Vous avez les Noirs</translation>
    </message>
    <message>
        <source>From a set-up position</source>
        <translation>Depuis une position choisie</translation>
    </message>
</context>
<context>
    <name>NewGameChoice</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Amateur assidu</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Joueur de club</translation>
    </message>
    <message>
        <source>Strong club player</source>
        <translation>Fort joueur de club</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Candidate master</source>
        <translation>Candidat maître</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>Pleine force</translation>
    </message>
    <message>
        <source>The usual start</source>
        <translation>Position usuelle</translation>
    </message>
    <message>
        <source>Double Mujannah</source>
        <translation>Double Mujannah</translation>
    </message>
    <message>
        <source>Mujannah against Masha&apos;ikhi</source>
        <translation>Mujannah contre Masha&apos;ikhi</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Algebraic (Nf3)</source>
        <translation>Algébrique (Cf3)</translation>
    </message>
    <message>
        <source>Figurine (♘f3)</source>
        <translation>Figurines (♘f3)</translation>
    </message>
    <message>
        <source>Long (Ng1-f3)</source>
        <translation>Longue (Cg1-f3)</translation>
    </message>
    <message>
        <source>Descriptive (N-KB3)</source>
        <translation>Descriptive anglaise (N-KB3)</translation>
    </message>
    <message>
        <source>Classic (Kt-KB3)</source>
        <translation>Classique anglaise (Kt-KB3)</translation>
    </message>
    <message>
        <source>Prose (Knight to…)</source>
        <translation>Prose anglaise (Knight to…)</translation>
    </message>
    <message>
        <source>K Q R B N</source>
        <extracomment>The letters of the king, queen, rook, bishop and knight in algebraic notation, separated by spaces</extracomment>
        <translation>R D T F C</translation>
    </message>
</context>
<context>
    <name>OddsFilter</name>
    <message>
        <source>All games</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Games at odds</source>
        <translation>À avantage</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Games without odds</source>
        <translation>Sans avantage</translation>
    </message>
</context>
<context>
    <name>Openings</name>
    <message>
        <source>Polish (Sokolsky) opening</source>
        <translation>Ouverture polonaise (Sokolsky)</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>Polonaise</translation>
    </message>
    <message>
        <source>Tuebingen variation</source>
        <translation>variante de Tübingen</translation>
    </message>
    <message>
        <source>Outflank variation</source>
        <translation>variante du débordement</translation>
    </message>
    <message>
        <source>Benko&apos;s opening</source>
        <translation>Ouverture Benko</translation>
    </message>
    <message>
        <source>Lasker simul special</source>
        <translation>Spécialité de Lasker en simultanée</translation>
    </message>
    <message>
        <source>reversed Alekhine</source>
        <translation>Alekhine inversée</translation>
    </message>
    <message>
        <source>Grob&apos;s attack</source>
        <translation>Attaque Grob</translation>
    </message>
    <message>
        <source>Grob</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>spike attack</source>
        <translation>attaque Spike</translation>
    </message>
    <message>
        <source>Fritz gambit</source>
        <translation>gambit Fritz</translation>
    </message>
    <message>
        <source>Romford counter-gambit</source>
        <translation>contre-gambit de Romford</translation>
    </message>
    <message>
        <source>Clemenz (Mead&apos;s</source>
        <translation>Ouverture Clemenz (Mead</translation>
    </message>
    <message>
        <source>Basman&apos;s or de Klerk&apos;s) opening</source>
        <translation>Basman ou de Klerk)</translation>
    </message>
    <message>
        <source>Global opening</source>
        <translation>Ouverture globale</translation>
    </message>
    <message>
        <source>Amar (Paris) opening</source>
        <translation>Ouverture Amar (de Paris)</translation>
    </message>
    <message>
        <source>Amar gambit</source>
        <translation>Gambit Amar</translation>
    </message>
    <message>
        <source>Dunst (Sleipner</source>
        <translation>Ouverture Dunst (Sleipner</translation>
    </message>
    <message>
        <source>Heinrichsen) opening</source>
        <translation>Heinrichsen)</translation>
    </message>
    <message>
        <source>Battambang opening</source>
        <translation>Ouverture de Battambang</translation>
    </message>
    <message>
        <source>Novosibirsk opening</source>
        <translation>Ouverture de Novossibirsk</translation>
    </message>
    <message>
        <source>Anderssen&apos;s opening</source>
        <translation>Ouverture Anderssen</translation>
    </message>
    <message>
        <source>Ware (Meadow Hay) opening</source>
        <translation>Ouverture Ware (Meadow Hay)</translation>
    </message>
    <message>
        <source>Crab opening</source>
        <translation>Ouverture du crabe</translation>
    </message>
    <message>
        <source>Saragossa opening</source>
        <translation>Ouverture de Saragosse</translation>
    </message>
    <message>
        <source>Mieses opening</source>
        <translation>Ouverture Mieses</translation>
    </message>
    <message>
        <source>Valencia opening</source>
        <translation>Ouverture de Valence</translation>
    </message>
    <message>
        <source>Venezolana opening</source>
        <translation>Ouverture vénézuélienne</translation>
    </message>
    <message>
        <source>Van&apos;t Kruijs opening</source>
        <translation>Ouverture Van’t Kruijs</translation>
    </message>
    <message>
        <source>Amsterdam attack</source>
        <translation>Attaque d’Amsterdam</translation>
    </message>
    <message>
        <source>Gedult&apos;s opening</source>
        <translation>Ouverture Gedult</translation>
    </message>
    <message>
        <source>Hammerschlag (Fried fox/Pork chop opening)</source>
        <translation>Hammerschlag (ouverture du renard frit/de la côtelette)</translation>
    </message>
    <message>
        <source>Anti-Borg (Desprez) opening</source>
        <translation>Ouverture Anti-Borg (Desprez)</translation>
    </message>
    <message>
        <source>Durkin&apos;s attack</source>
        <translation>Attaque Durkin</translation>
    </message>
    <message>
        <source>Nimzovich-Larsen attack</source>
        <translation>Attaque Nimzowitsch-Larsen</translation>
    </message>
    <message>
        <source>modern variation</source>
        <translation>variante moderne</translation>
    </message>
    <message>
        <source>Indian variation</source>
        <translation>variante indienne</translation>
    </message>
    <message>
        <source>classical variation</source>
        <translation>variante classique</translation>
    </message>
    <message>
        <source>English variation</source>
        <translation>variante anglaise</translation>
    </message>
    <message>
        <source>Dutch variation</source>
        <translation>variante hollandaise</translation>
    </message>
    <message>
        <source>Polish variation</source>
        <translation>variante polonaise</translation>
    </message>
    <message>
        <source>symmetrical variation</source>
        <translation>variante symétrique</translation>
    </message>
    <message>
        <source>Bird&apos;s opening</source>
        <translation>Ouverture Bird</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Bird</translation>
    </message>
    <message>
        <source>From gambit</source>
        <translation>gambit From</translation>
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
        <translation>gambit suisse</translation>
    </message>
    <message>
        <source>Hobbs gambit</source>
        <translation>gambit Hobbs</translation>
    </message>
    <message>
        <source>Mujannah opening</source>
        <translation>Ouverture Mujannah</translation>
    </message>
    <message>
        <source>Williams gambit</source>
        <translation>gambit Williams</translation>
    </message>
    <message>
        <source>Reti opening</source>
        <translation>Ouverture Réti</translation>
    </message>
    <message>
        <source>Reti v Dutch</source>
        <translation>Réti contre Hollandaise</translation>
    </message>
    <message>
        <source>Reti</source>
        <translation>Réti</translation>
    </message>
    <message>
        <source>Pirc-Lisitsin gambit</source>
        <translation>gambit Pirc-Lissitsyne</translation>
    </message>
    <message>
        <source>Lisitsin gambit deferred</source>
        <translation>gambit Lissitsyne différé</translation>
    </message>
    <message>
        <source>Wade defence</source>
        <translation>défense Wade</translation>
    </message>
    <message>
        <source>Herrstroem gambit</source>
        <translation>gambit Herrström</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack</source>
        <translation>attaque est-indienne</translation>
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
        <translation>attaque vieille-indienne</translation>
    </message>
    <message>
        <source>Santasiere&apos;s folly</source>
        <translation>Folie de Santasiere</translation>
    </message>
    <message>
        <source>Tennison (Lemberg</source>
        <translation>Gambit Tennison (Lemberg</translation>
    </message>
    <message>
        <source>Zukertort) gambit</source>
        <translation>Zukertort)</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (Barcza system)</source>
        <translation>attaque est-indienne (système Barcza)</translation>
    </message>
    <message>
        <source>Yugoslav variation</source>
        <translation>variante yougoslave</translation>
    </message>
    <message>
        <source>Keres variation</source>
        <translation>variante Keres</translation>
    </message>
    <message>
        <source>Pachman system</source>
        <translation>système Pachman</translation>
    </message>
    <message>
        <source>King&apos;s Indian attack (with ...c5)</source>
        <translation>attaque est-indienne (avec ...c5)</translation>
    </message>
    <message>
        <source>French variation</source>
        <translation>variante française</translation>
    </message>
    <message>
        <source>advance variation</source>
        <translation>variante d’avance</translation>
    </message>
    <message>
        <source>Reti accepted</source>
        <translation>Gambit Réti accepté</translation>
    </message>
    <message>
        <source>English opening</source>
        <translation>Ouverture anglaise</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Anglaise</translation>
    </message>
    <message>
        <source>Adorjan defence</source>
        <translation>défense Adorján</translation>
    </message>
    <message>
        <source>Jaenisch gambit</source>
        <translation>gambit Jaenisch</translation>
    </message>
    <message>
        <source>Anglo-Dutch defense</source>
        <translation>défense anglo-hollandaise</translation>
    </message>
    <message>
        <source>Caro-Kann defensive system</source>
        <translation>système défensif Caro-Kann</translation>
    </message>
    <message>
        <source>Torre defensive system</source>
        <translation>système défensif Torre</translation>
    </message>
    <message>
        <source>London defensive system</source>
        <translation>système défensif de Londres</translation>
    </message>
    <message>
        <source>Bled variation</source>
        <translation>variante de Bled</translation>
    </message>
    <message>
        <source>New York (London) defensive system</source>
        <translation>système défensif de New York (de Londres)</translation>
    </message>
    <message>
        <source>Capablanca&apos;s variation</source>
        <translation>variante Capablanca</translation>
    </message>
    <message>
        <source>Bogolyubov variation</source>
        <translation>variante Bogolioubov</translation>
    </message>
    <message>
        <source>Romanishin gambit</source>
        <translation>gambit Romanichine</translation>
    </message>
    <message>
        <source>Agincourt variation</source>
        <translation>variante d’Azincourt</translation>
    </message>
    <message>
        <source>Wimpey system</source>
        <translation>système Wimpey</translation>
    </message>
    <message>
        <source>Kurajica defence</source>
        <translation>défense Kurajica</translation>
    </message>
    <message>
        <source>Neo-Catalan</source>
        <translation>néo-catalane</translation>
    </message>
    <message>
        <source>Neo-Catalan accepted</source>
        <translation>néo-catalane acceptée</translation>
    </message>
    <message>
        <source>Neo-Catalan declined</source>
        <translation>néo-catalane refusée</translation>
    </message>
    <message>
        <source>Symmetrical</source>
        <translation>variante symétrique</translation>
    </message>
    <message>
        <source>Keres defence</source>
        <translation>défense Keres</translation>
    </message>
    <message>
        <source>1...Nf6 (Anglo-Indian defense)</source>
        <translation>1...Cf6 (défense anglo-indienne)</translation>
    </message>
    <message>
        <source>English orang-utan</source>
        <translation>Orang-outan anglais</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld defense</source>
        <translation>défense Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Anglo-Gruenfeld</source>
        <translation>Anglo-Grünfeld</translation>
    </message>
    <message>
        <source>Smyslov defense</source>
        <translation>défense Smyslov</translation>
    </message>
    <message>
        <source>Czech defense</source>
        <translation>défense tchèque</translation>
    </message>
    <message>
        <source>Korchnoi variation</source>
        <translation>variante Kortchnoï</translation>
    </message>
    <message>
        <source>Queens Indian formation</source>
        <translation>formation ouest-indienne</translation>
    </message>
    <message>
        <source>Queens Indian</source>
        <translation>Ouest-indienne</translation>
    </message>
    <message>
        <source>Romanishin variation</source>
        <translation>variante Romanichine</translation>
    </message>
    <message>
        <source>Nimzo-English opening</source>
        <translation>ouverture nimzo-anglaise</translation>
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
        <translation>variante sicilienne</translation>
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
        <translation>défense Tröger</translation>
    </message>
    <message>
        <source>Smyslov defence</source>
        <translation>défense Smyslov</translation>
    </message>
    <message>
        <source>Kramnik-Shirov counterattack</source>
        <translation>contre-attaque Kramnik-Chirov</translation>
    </message>
    <message>
        <source>Bellon gambit</source>
        <translation>gambit Bellón</translation>
    </message>
    <message>
        <source>Carls&apos; Bremen system</source>
        <translation>système de Brême (Carls)</translation>
    </message>
    <message>
        <source>Bremen</source>
        <translation>système de Brême</translation>
    </message>
    <message>
        <source>reverse dragon</source>
        <translation>dragon inversé</translation>
    </message>
    <message>
        <source>Smyslov system</source>
        <translation>système Smyslov</translation>
    </message>
    <message>
        <source>Bremen system</source>
        <translation>système de Brême</translation>
    </message>
    <message>
        <source>Bremen system with ...g6</source>
        <translation>système de Brême avec ...g6</translation>
    </message>
    <message>
        <source>Sicilian reversed</source>
        <translation>Sicilienne inversée</translation>
    </message>
    <message>
        <source>closed system</source>
        <translation>système fermé</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>variante fermée</translation>
    </message>
    <message>
        <source>Taimanov variation</source>
        <translation>variante Taïmanov</translation>
    </message>
    <message>
        <source>Hort variation</source>
        <translation>variante Hort</translation>
    </message>
    <message>
        <source>5.Rb1 Taimanov variation</source>
        <translation>variante Taïmanov avec 5.Tb1</translation>
    </message>
    <message>
        <source>closed system (without ...d6)</source>
        <translation>système fermé (sans ...d6)</translation>
    </message>
    <message>
        <source>Botvinnik system</source>
        <translation>système Botvinnik</translation>
    </message>
    <message>
        <source>three knights system</source>
        <translation>système des trois cavaliers</translation>
    </message>
    <message>
        <source>four knights system</source>
        <translation>système des quatre cavaliers</translation>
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
        <translation>variante des quatre cavaliers</translation>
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
        <translation>fianchetto roi</translation>
    </message>
    <message>
        <source>symmetrical</source>
        <translation>variante symétrique</translation>
    </message>
    <message>
        <source>hedgehog system</source>
        <translation>système du hérisson</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>hérisson</translation>
    </message>
    <message>
        <source>flexible formation</source>
        <translation>formation flexible</translation>
    </message>
    <message>
        <source>Benoni formation</source>
        <translation>formation Benoni</translation>
    </message>
    <message>
        <source>Geller variation</source>
        <translation>variante Geller</translation>
    </message>
    <message>
        <source>Rubinstein system</source>
        <translation>système Rubinstein</translation>
    </message>
    <message>
        <source>ultra-symmetrical variation</source>
        <translation>variante ultrasymétrique</translation>
    </message>
    <message>
        <source>Botvinnik system reversed</source>
        <translation>système Botvinnik inversé</translation>
    </message>
    <message>
        <source>main line with d3</source>
        <translation>ligne principale avec d3</translation>
    </message>
    <message>
        <source>main line with b3</source>
        <translation>ligne principale avec b3</translation>
    </message>
    <message>
        <source>main line with d4</source>
        <translation>ligne principale avec d4</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn</source>
        <translation>Pion dame</translation>
    </message>
    <message>
        <source>Lundin (Kevitz-Mikenas) defence</source>
        <translation>défense Lundin (Kevitz-Mikenas)</translation>
    </message>
    <message>
        <source>Charlick (Englund) gambit</source>
        <translation>gambit Charlick (Englund)</translation>
    </message>
    <message>
        <source>Englund gambit</source>
        <translation>gambit Englund</translation>
    </message>
    <message>
        <source>English defence</source>
        <translation>défense anglaise</translation>
    </message>
    <message>
        <source>Polish defence</source>
        <translation>Défense polonaise</translation>
    </message>
    <message>
        <source>Franco-Indian (Keres) defence</source>
        <translation>défense franco-indienne (Keres)</translation>
    </message>
    <message>
        <source>Modern defence</source>
        <translation>Défense moderne</translation>
    </message>
    <message>
        <source>Beefeater defence</source>
        <translation>Défense Beefeater</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn</source>
        <translation>Pion dame</translation>
    </message>
    <message>
        <source>Old Indian</source>
        <translation>Vieille-indienne</translation>
    </message>
    <message>
        <source>Tartakower (Wade) variation</source>
        <translation>variante Tartakover (Wade)</translation>
    </message>
    <message>
        <source>Old Indian defence</source>
        <translation>Défense vieille-indienne</translation>
    </message>
    <message>
        <source>Robatsch defence</source>
        <translation>Défense Robatsch</translation>
    </message>
    <message>
        <source>Rossolimo variation</source>
        <translation>variante Rossolimo</translation>
    </message>
    <message>
        <source>Averbakh system</source>
        <translation>système Averbakh</translation>
    </message>
    <message>
        <source>Pterodactyl defence</source>
        <translation>Défense du ptérodactyle</translation>
    </message>
    <message>
        <source>Randspringer variation</source>
        <translation>variante du cavalier au bord</translation>
    </message>
    <message>
        <source>Kotov variation</source>
        <translation>variante Kotov</translation>
    </message>
    <message>
        <source>Old Benoni defence</source>
        <translation>Défense vieille Benoni</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Vieille Benoni</translation>
    </message>
    <message>
        <source>Franco-Benoni defence</source>
        <translation>défense franco-Benoni</translation>
    </message>
    <message>
        <source>Mujannah formation</source>
        <translation>formation Mujannah</translation>
    </message>
    <message>
        <source>Woozle defence</source>
        <translation>Défense Woozle</translation>
    </message>
    <message>
        <source>Hawk (Habichd) defence</source>
        <translation>Défense du faucon (Habichd)</translation>
    </message>
    <message>
        <source>Schmid&apos;s system</source>
        <translation>système Schmid</translation>
    </message>
    <message>
        <source>Semi-Benoni (&apos;blockade variation&apos;)</source>
        <translation>Semi-Benoni («&#xa0;variante du blocus&#xa0;»)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn game</source>
        <translation>Partie du pion dame</translation>
    </message>
    <message>
        <source>Bronstein gambit</source>
        <translation>gambit Bronstein</translation>
    </message>
    <message>
        <source>Canard opening</source>
        <translation>Ouverture du canard</translation>
    </message>
    <message>
        <source>Paleface attack</source>
        <translation>Attaque du visage pâle</translation>
    </message>
    <message>
        <source>Blackmar-Diemer gambit</source>
        <translation>Gambit Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Gedult attack</source>
        <translation>Attaque Gedult</translation>
    </message>
    <message>
        <source>Trompovsky attack (Ruth</source>
        <translation>Attaque Trompowsky (Ruth</translation>
    </message>
    <message>
        <source>Opovcensky opening)</source>
        <translation>ouverture Opočenský)</translation>
    </message>
    <message>
        <source>Torre attack</source>
        <translation>attaque Torre</translation>
    </message>
    <message>
        <source>Wagner gambit</source>
        <translation>gambit Wagner</translation>
    </message>
    <message>
        <source>Yusupov-Rubinstein system</source>
        <translation>système Youssoupov-Rubinstein</translation>
    </message>
    <message>
        <source>Doery defence</source>
        <translation>Défense Döry</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian defence</source>
        <translation>Défense ouest-indienne</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian</source>
        <translation>Ouest-indienne</translation>
    </message>
    <message>
        <source>Marienbad system</source>
        <translation>système de Marienbad</translation>
    </message>
    <message>
        <source>Berg variation</source>
        <translation>variante Berg</translation>
    </message>
    <message>
        <source>King&apos;s Indian</source>
        <translation>Est-indienne</translation>
    </message>
    <message>
        <source>East Indian defence</source>
        <translation>défense indienne de l’Est</translation>
    </message>
    <message>
        <source>London system</source>
        <translation>système de Londres</translation>
    </message>
    <message>
        <source>fianchetto without c4</source>
        <translation>fianchetto sans c4</translation>
    </message>
    <message>
        <source>Kevitz-Trajkovich defence</source>
        <translation>Défense Kevitz-Trajković</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian accelerated</source>
        <translation>Ouest-indienne accélérée</translation>
    </message>
    <message>
        <source>Budapest defence declined</source>
        <translation>Gambit de Budapest refusé</translation>
    </message>
    <message>
        <source>Budapest</source>
        <translation>Gambit de Budapest</translation>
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
        <translation>Défense de Budapest</translation>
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
        <translation>gambit Balogh</translation>
    </message>
    <message>
        <source>Janowski variation</source>
        <translation>variante Janowski</translation>
    </message>
    <message>
        <source>Ukrainian variation</source>
        <translation>variante ukrainienne</translation>
    </message>
    <message>
        <source>Dus-Khotimirsky variation</source>
        <translation>variante Douz-Khotimirski</translation>
    </message>
    <message>
        <source>main line</source>
        <translation>ligne principale</translation>
    </message>
    <message>
        <source>Benoni defence</source>
        <translation>Défense Benoni</translation>
    </message>
    <message>
        <source>Hromodka system</source>
        <translation>système Hromádka</translation>
    </message>
    <message>
        <source>Vulture defence</source>
        <translation>Défense du vautour</translation>
    </message>
    <message>
        <source>Czech Benoni defence</source>
        <translation>Défense Benoni tchèque</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Benoni tchèque</translation>
    </message>
    <message>
        <source>King&apos;s Indian system</source>
        <translation>système est-indien</translation>
    </message>
    <message>
        <source>Benko gambit</source>
        <translation>Gambit Benko</translation>
    </message>
    <message>
        <source>Benko gambit half accepted</source>
        <translation>Gambit Benko à moitié accepté</translation>
    </message>
    <message>
        <source>Zaitsev system</source>
        <translation>système Zaïtsev</translation>
    </message>
    <message>
        <source>Nescafe Frappe attack</source>
        <translation>attaque Nescafé frappé</translation>
    </message>
    <message>
        <source>Benko gambit accepted</source>
        <translation>Gambit Benko accepté</translation>
    </message>
    <message>
        <source>Nd2 variation</source>
        <translation>variante avec Cd2</translation>
    </message>
    <message>
        <source>fianchetto variation</source>
        <translation>variante du fianchetto</translation>
    </message>
    <message>
        <source>Ne2 variation</source>
        <translation>variante avec Ce2</translation>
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
        <translation>variante Nimzowitsch (tour du cavalier)</translation>
    </message>
    <message>
        <source>fianchetto</source>
        <translation>fianchetto</translation>
    </message>
    <message>
        <source>pawn storm variation</source>
        <translation>variante de l’assaut de pions</translation>
    </message>
    <message>
        <source>Mikenas variation</source>
        <translation>variante Mikenas</translation>
    </message>
    <message>
        <source>four pawns attack</source>
        <translation>attaque des quatre pions</translation>
    </message>
    <message>
        <source>classical with e4 and Nf3</source>
        <translation>variante classique avec e4 et Cf3</translation>
    </message>
    <message>
        <source>classical without 9.O-O</source>
        <translation>variante classique sans 9.O-O</translation>
    </message>
    <message>
        <source>classical</source>
        <translation>variante classique</translation>
    </message>
    <message>
        <source>classical with ...a6 and 10...Bg4</source>
        <translation>variante classique avec ...a6 et 10...Fg4</translation>
    </message>
    <message>
        <source>classical with ...Re8 and ...Na6</source>
        <translation>variante classique avec ...Te8 et ...Ca6</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>Hollandaise</translation>
    </message>
    <message>
        <source>Spielmann gambit</source>
        <translation>gambit Spielmann</translation>
    </message>
    <message>
        <source>Manhattan (Alapin</source>
        <translation>variante de Manhattan (Alapine</translation>
    </message>
    <message>
        <source>Ulvestad) variation</source>
        <translation>Ulvestad)</translation>
    </message>
    <message>
        <source>Von Pretzel gambit</source>
        <translation>gambit Von Pretzel</translation>
    </message>
    <message>
        <source>Korchnoi attack</source>
        <translation>attaque Kortchnoï</translation>
    </message>
    <message>
        <source>Krejcik gambit</source>
        <translation>gambit Krejcik</translation>
    </message>
    <message>
        <source>2.Bg5 variation</source>
        <translation>variante avec 2.Fg5</translation>
    </message>
    <message>
        <source>Dutch defence</source>
        <translation>Défense hollandaise</translation>
    </message>
    <message>
        <source>Blackburne variation</source>
        <translation>variante Blackburne</translation>
    </message>
    <message>
        <source>Leningrad</source>
        <translation>variante de Leningrad</translation>
    </message>
    <message>
        <source>Basman system</source>
        <translation>système Basman</translation>
    </message>
    <message>
        <source>Karlsbad variation</source>
        <translation>variante de Carlsbad</translation>
    </message>
    <message>
        <source>Staunton gambit</source>
        <translation>gambit Staunton</translation>
    </message>
    <message>
        <source>Balogh defence</source>
        <translation>défense Balogh</translation>
    </message>
    <message>
        <source>Tartakower variation</source>
        <translation>variante Tartakover</translation>
    </message>
    <message>
        <source>Staunton&apos;s line</source>
        <translation>ligne Staunton</translation>
    </message>
    <message>
        <source>Chigorin variation</source>
        <translation>variante Tchigorine</translation>
    </message>
    <message>
        <source>Bladel variation</source>
        <translation>variante Bladel</translation>
    </message>
    <message>
        <source>Staunton gambit deferred</source>
        <translation>gambit Staunton différé</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; Nc3</source>
        <translation>Hollandaise avec c4 et Cc3</translation>
    </message>
    <message>
        <source>Dutch with c4 &amp; g3</source>
        <translation>Hollandaise avec c4 et g3</translation>
    </message>
    <message>
        <source>Hort-Antoshin system</source>
        <translation>système Hort-Antochine</translation>
    </message>
    <message>
        <source>Leningrad variation</source>
        <translation>variante de Leningrad</translation>
    </message>
    <message>
        <source>main variation</source>
        <translation>variante principale</translation>
    </message>
    <message>
        <source>main variation with c6</source>
        <translation>variante principale avec c6</translation>
    </message>
    <message>
        <source>main variation with Nc6</source>
        <translation>variante principale avec Cc6</translation>
    </message>
    <message>
        <source>Dutch-Indian (Nimzo-Dutch) variation</source>
        <translation>variante hollando-indienne (nimzo-hollandaise)</translation>
    </message>
    <message>
        <source>Dutch-Indian</source>
        <translation>Hollando-indienne</translation>
    </message>
    <message>
        <source>stonewall variation</source>
        <translation>variante Stonewall</translation>
    </message>
    <message>
        <source>stonewall with Nc3</source>
        <translation>Stonewall avec Cc3</translation>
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
        <translation>Stonewall avec Fa3</translation>
    </message>
    <message>
        <source>stonewall: Chekhover variation</source>
        <translation>Stonewall&#xa0;: variante Tchekhover</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation</source>
        <translation>variante Iline-Jenevski</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky</source>
        <translation>Iline-Jenevski</translation>
    </message>
    <message>
        <source>Winter variation</source>
        <translation>variante Winter</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with Qc2</source>
        <translation>variante Iline-Jenevski avec Dc2</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky variation with b3</source>
        <translation>variante Iline-Jenevski avec b3</translation>
    </message>
    <message>
        <source>King&apos;s pawn opening</source>
        <translation>Ouverture du pion roi</translation>
    </message>
    <message>
        <source>Hippopotamus defence</source>
        <translation>Défense de l’hippopotame</translation>
    </message>
    <message>
        <source>Corn stalk defence</source>
        <translation>Défense de la tige de maïs</translation>
    </message>
    <message>
        <source>Lemming defence</source>
        <translation>Défense du lemming</translation>
    </message>
    <message>
        <source>Fred</source>
        <translation>Fred</translation>
    </message>
    <message>
        <source>Barnes defence</source>
        <translation>Défense Barnes</translation>
    </message>
    <message>
        <source>Fried fox defence</source>
        <translation>Défense du renard frit</translation>
    </message>
    <message>
        <source>Carr&apos;s defence</source>
        <translation>Défense Carr</translation>
    </message>
    <message>
        <source>Reversed Grob (Borg/Basman defence/macho Grob)</source>
        <translation>Grob inversée (défense Borg/Basman/macho Grob)</translation>
    </message>
    <message>
        <source>St. George (Baker) defence</source>
        <translation>Défense Saint-Georges (Baker)</translation>
    </message>
    <message>
        <source>Owen defence</source>
        <translation>Défense Owen</translation>
    </message>
    <message>
        <source>Guatemala defence</source>
        <translation>Défense du Guatemala</translation>
    </message>
    <message>
        <source>King&apos;s pawn</source>
        <translation>Pion roi</translation>
    </message>
    <message>
        <source>Nimzovich defence</source>
        <translation>défense Nimzowitsch</translation>
    </message>
    <message>
        <source>Wheeler gambit</source>
        <translation>gambit Wheeler</translation>
    </message>
    <message>
        <source>Colorado counter</source>
        <translation>gambit Colorado</translation>
    </message>
    <message>
        <source>Marshall gambit</source>
        <translation>gambit Marshall</translation>
    </message>
    <message>
        <source>Scandinavian (centre counter) defence</source>
        <translation>Défense scandinave (contre au centre)</translation>
    </message>
    <message>
        <source>Scandinavian defence</source>
        <translation>Défense scandinave</translation>
    </message>
    <message>
        <source>Gruenfeld variation</source>
        <translation>variante Grünfeld</translation>
    </message>
    <message>
        <source>Scandinavian</source>
        <translation>Scandinave</translation>
    </message>
    <message>
        <source>Anderssen counter-attack</source>
        <translation>contre-attaque Anderssen</translation>
    </message>
    <message>
        <source>Anderssen counter-attack orthodox attack</source>
        <translation>contre-attaque Anderssen, attaque orthodoxe</translation>
    </message>
    <message>
        <source>Goteborg system</source>
        <translation>système de Göteborg</translation>
    </message>
    <message>
        <source>Collijn variation</source>
        <translation>variante Collijn</translation>
    </message>
    <message>
        <source>Mieses-Kotrvc gambit</source>
        <translation>gambit Mieses-Kotrč</translation>
    </message>
    <message>
        <source>Pytel-Wade variation</source>
        <translation>variante Pytel-Wade</translation>
    </message>
    <message>
        <source>Icelandic gambit</source>
        <translation>gambit islandais</translation>
    </message>
    <message>
        <source>Scandinavian gambit</source>
        <translation>Gambit scandinave</translation>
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
        <translation>Défense Alekhine</translation>
    </message>
    <message>
        <source>Scandinavian variation</source>
        <translation>variante scandinave</translation>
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
        <translation>défense de Brooklyn</translation>
    </message>
    <message>
        <source>Kmoch variation</source>
        <translation>variante Kmoch</translation>
    </message>
    <message>
        <source>Saemisch attack</source>
        <translation>attaque Sämisch</translation>
    </message>
    <message>
        <source>Welling variation</source>
        <translation>variante Welling</translation>
    </message>
    <message>
        <source>two pawns&apos; (Lasker&apos;s) attack</source>
        <translation>attaque des deux pions (Lasker)</translation>
    </message>
    <message>
        <source>two pawns&apos; attack</source>
        <translation>attaque des deux pions</translation>
    </message>
    <message>
        <source>O&apos;Sullivan gambit</source>
        <translation>gambit O’Sullivan</translation>
    </message>
    <message>
        <source>Balogh variation</source>
        <translation>variante Balogh</translation>
    </message>
    <message>
        <source>exchange variation</source>
        <translation>variante d’échange</translation>
    </message>
    <message>
        <source>exchange</source>
        <translation>variante d’échange</translation>
    </message>
    <message>
        <source>Karpov variation</source>
        <translation>variante Karpov</translation>
    </message>
    <message>
        <source>Ilyin-Genevsky var.</source>
        <translation>variante Iline-Jenevski</translation>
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
        <translation>variante moderne</translation>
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
        <translation>attaque Vitolins</translation>
    </message>
    <message>
        <source>Robatsch (modern) defence</source>
        <translation>Défense Robatsch (moderne)</translation>
    </message>
    <message>
        <source>Norwegian defence</source>
        <translation>Défense norvégienne</translation>
    </message>
    <message>
        <source>three pawns attack</source>
        <translation>attaque des trois pions</translation>
    </message>
    <message>
        <source>Gurgenidze variation</source>
        <translation>variante Gourguenidzé</translation>
    </message>
    <message>
        <source>two knights variation</source>
        <translation>variante des deux cavaliers</translation>
    </message>
    <message>
        <source>two knights</source>
        <translation>variante des deux cavaliers</translation>
    </message>
    <message>
        <source>Suttles variation</source>
        <translation>variante Suttles</translation>
    </message>
    <message>
        <source>Pseudo-Austrian attack</source>
        <translation>attaque pseudo-autrichienne</translation>
    </message>
    <message>
        <source>Pirc defence</source>
        <translation>Défense Pirc</translation>
    </message>
    <message>
        <source>Pirc</source>
        <translation>Pirc</translation>
    </message>
    <message>
        <source>Ufimtsev-Pytel variation</source>
        <translation>variante Oufimtsev-Pytel</translation>
    </message>
    <message>
        <source>150 attack</source>
        <translation>attaque 150</translation>
    </message>
    <message>
        <source>Sveshnikov system</source>
        <translation>système Svechnikov</translation>
    </message>
    <message>
        <source>Holmov system</source>
        <translation>système Kholmov</translation>
    </message>
    <message>
        <source>Byrne variation</source>
        <translation>variante Byrne</translation>
    </message>
    <message>
        <source>Chinese variation</source>
        <translation>variante chinoise</translation>
    </message>
    <message>
        <source>bayonet (Mariotti) attack</source>
        <translation>attaque à la baïonnette (Mariotti)</translation>
    </message>
    <message>
        <source>Geller&apos;s system</source>
        <translation>système Geller</translation>
    </message>
    <message>
        <source>classical (two knights) system</source>
        <translation>système classique (des deux cavaliers)</translation>
    </message>
    <message>
        <source>h3 system</source>
        <translation>système avec h3</translation>
    </message>
    <message>
        <source>classical system</source>
        <translation>système classique</translation>
    </message>
    <message>
        <source>Austrian attack</source>
        <translation>attaque autrichienne</translation>
    </message>
    <message>
        <source>dragon formation</source>
        <translation>formation du dragon</translation>
    </message>
    <message>
        <source>Ljubojevic variation</source>
        <translation>variante Ljubojević</translation>
    </message>
    <message>
        <source>Caro-Kann defence</source>
        <translation>Défense Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Hillbilly attack</source>
        <translation>attaque Hillbilly</translation>
    </message>
    <message>
        <source>anti-Caro-Kann defence</source>
        <translation>défense anti-Caro-Kann</translation>
    </message>
    <message>
        <source>anti-anti-Caro-Kann defence</source>
        <translation>défense anti-anti-Caro-Kann</translation>
    </message>
    <message>
        <source>closed (Breyer) variation</source>
        <translation>variante fermée (Breyer)</translation>
    </message>
    <message>
        <source>Goldman (Spielmann) variation</source>
        <translation>variante Goldman (Spielmann)</translation>
    </message>
    <message>
        <source>De Bruycker defence</source>
        <translation>Défense De Bruycker</translation>
    </message>
    <message>
        <source>Caro-Masi defence</source>
        <translation>Défense Caro-Masi</translation>
    </message>
    <message>
        <source>Tartakower (fantasy) variation</source>
        <translation>variante Tartakover (fantaisie)</translation>
    </message>
    <message>
        <source>Edinburgh variation</source>
        <translation>variante d’Édimbourg</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>variante d’avance</translation>
    </message>
    <message>
        <source>Short variation</source>
        <translation>variante Short</translation>
    </message>
    <message>
        <source>Panov-Botvinnik attack</source>
        <translation>attaque Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Panov-Botvinnik</source>
        <translation>Panov-Botvinnik</translation>
    </message>
    <message>
        <source>Gunderam attack</source>
        <translation>attaque Gunderam</translation>
    </message>
    <message>
        <source>Herzog defence</source>
        <translation>défense Herzog</translation>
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
        <translation>contre-attaque Gourguenidzé</translation>
    </message>
    <message>
        <source>Gurgenidze system</source>
        <translation>système Gourguenidzé</translation>
    </message>
    <message>
        <source>Rasa-Studier gambit</source>
        <translation>gambit Rasa-Studier</translation>
    </message>
    <message>
        <source>Alekhine gambit</source>
        <translation>gambit Alekhine</translation>
    </message>
    <message>
        <source>Tartakower (Nimzovich) variation</source>
        <translation>variante Tartakover (Nimzowitsch)</translation>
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
        <translation>attaque Maróczy</translation>
    </message>
    <message>
        <source>Spassky variation</source>
        <translation>variante Spassky</translation>
    </message>
    <message>
        <source>Sicilian defence</source>
        <translation>Défense sicilienne</translation>
    </message>
    <message>
        <source>Sicilian</source>
        <translation>Sicilienne</translation>
    </message>
    <message>
        <source>Gloria variation</source>
        <translation>variante Gloria</translation>
    </message>
    <message>
        <source>wing gambit</source>
        <translation>gambit de l’aile</translation>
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
        <translation>attaque Grand Prix</translation>
    </message>
    <message>
        <source>Smith-Morra gambit</source>
        <translation>gambit Smith-Morra</translation>
    </message>
    <message>
        <source>Andreaschek gambit</source>
        <translation>gambit Andreaschek</translation>
    </message>
    <message>
        <source>Chicago defence</source>
        <translation>défense de Chicago</translation>
    </message>
    <message>
        <source>Alapin&apos;s variation (2.c3)</source>
        <translation>variante Alapine (2.c3)</translation>
    </message>
    <message>
        <source>Heidenfeld variation</source>
        <translation>variante Heidenfeld</translation>
    </message>
    <message>
        <source>chameleon variation</source>
        <translation>variante caméléon</translation>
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
        <translation>variante du stylet (Althouse)</translation>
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
        <translation>variante hongroise</translation>
    </message>
    <message>
        <source>Acton extension</source>
        <translation>extension Acton</translation>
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
        <translation>Nimzowitsch-Rubinstein&#xa0;; contre-gambit Rubinstein</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (without ...d6)</source>
        <translation>attaque Nimzowitsch-Rossolimo (sans ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack (with ...g6</source>
        <translation>attaque Nimzowitsch-Rossolimo (avec ...g6</translation>
    </message>
    <message>
        <source>without ...d6)</source>
        <translation>sans ...d6)</translation>
    </message>
    <message>
        <source>Nimzovich-Rossolimo attack</source>
        <translation>attaque Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal variation</source>
        <translation>variante La Bourdonnais-Löwenthal</translation>
    </message>
    <message>
        <source>Labourdonnais-Loewenthal (Kalashnikov) variation</source>
        <translation>variante La Bourdonnais-Löwenthal (Kalachnikov)</translation>
    </message>
    <message>
        <source>Pelikan (Lasker/Sveshnikov) variation</source>
        <translation>variante Pelikan (Lasker/Svechnikov)</translation>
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
        <translation>variante de Tcheliabinsk</translation>
    </message>
    <message>
        <source>Sveshnikov variation</source>
        <translation>variante Svechnikov</translation>
    </message>
    <message>
        <source>accelerated fianchetto</source>
        <translation>fianchetto accéléré</translation>
    </message>
    <message>
        <source>modern variation with Bc4</source>
        <translation>variante moderne avec Fc4</translation>
    </message>
    <message>
        <source>Maroczy bind</source>
        <translation>étau de Maróczy</translation>
    </message>
    <message>
        <source>Simagin variation</source>
        <translation>variante Simaguine</translation>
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
        <translation>variante du clouage (contre-attaque sicilienne)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>variante du clouage</translation>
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
        <translation>étau de Maróczy (variante Réti)</translation>
    </message>
    <message>
        <source>Maroczy bind - Bronstein variation</source>
        <translation>étau de Maróczy – variante Bronstein</translation>
    </message>
    <message>
        <source>Gipslis variation</source>
        <translation>variante Gipslis</translation>
    </message>
    <message>
        <source>Polugaievsky variation</source>
        <translation>variante Polougaïevski</translation>
    </message>
    <message>
        <source>Swiss cheese variation</source>
        <translation>variante du gruyère</translation>
    </message>
    <message>
        <source>Szen (&apos;anti-Taimanov&apos;) variation</source>
        <translation>variante Szén («&#xa0;anti-Taïmanov&#xa0;»)</translation>
    </message>
    <message>
        <source>Szen</source>
        <translation>Szén</translation>
    </message>
    <message>
        <source>hedgehog variation</source>
        <translation>variante du hérisson</translation>
    </message>
    <message>
        <source>Szen variation</source>
        <translation>variante Szén</translation>
    </message>
    <message>
        <source>Dely-Kasparov gambit</source>
        <translation>gambit Dely-Kasparov</translation>
    </message>
    <message>
        <source>Taimanov</source>
        <translation>Taïmanov</translation>
    </message>
    <message>
        <source>American attack</source>
        <translation>attaque américaine</translation>
    </message>
    <message>
        <source>Taimanov (Bastrikov) variation</source>
        <translation>variante Taïmanov (Bastrikov)</translation>
    </message>
    <message>
        <source>wing gambit deferred</source>
        <translation>gambit de l’aile différé</translation>
    </message>
    <message>
        <source>Canal-Sokolsky (Nimzovich-Rossolimo</source>
        <translation>attaque Canal-Sokolsky (Nimzowitsch-Rossolimo</translation>
    </message>
    <message>
        <source>Moscow) attack</source>
        <translation>variante de Moscou)</translation>
    </message>
    <message>
        <source>Canal-Sokolsky attack</source>
        <translation>attaque Canal-Sokolsky</translation>
    </message>
    <message>
        <source>Sokolsky variation</source>
        <translation>variante Sokolsky</translation>
    </message>
    <message>
        <source>Chekhover variation</source>
        <translation>variante Tchekhover</translation>
    </message>
    <message>
        <source>Chekhover</source>
        <translation>Tchekhover</translation>
    </message>
    <message>
        <source>Zaitsev variation</source>
        <translation>variante Zaïtsev</translation>
    </message>
    <message>
        <source>Prins (Moscow) variation</source>
        <translation>variante Prins (de Moscou)</translation>
    </message>
    <message>
        <source>Prins variation</source>
        <translation>variante Prins</translation>
    </message>
    <message>
        <source>Venice attack</source>
        <translation>attaque de Venise</translation>
    </message>
    <message>
        <source>Sozin</source>
        <translation>Sozine</translation>
    </message>
    <message>
        <source>not Scheveningen</source>
        <translation>hors Scheveningue</translation>
    </message>
    <message>
        <source>Magnus Smith trap</source>
        <translation>piège Magnus Smith</translation>
    </message>
    <message>
        <source>Benko variation</source>
        <translation>variante Benko</translation>
    </message>
    <message>
        <source>Boleslavsky variation</source>
        <translation>variante Boleslavski</translation>
    </message>
    <message>
        <source>Boleslavsky</source>
        <translation>Boleslavski</translation>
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
        <translation>variante Bondarevski</translation>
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
        <translation>attaque Richter</translation>
    </message>
    <message>
        <source>Rauzer attack</source>
        <translation>attaque Rauzer</translation>
    </message>
    <message>
        <source>7...Be7 defence</source>
        <translation>défense avec 7...Fe7</translation>
    </message>
    <message>
        <source>7...a6 defence</source>
        <translation>défense avec 7...a6</translation>
    </message>
    <message>
        <source>dragon variation</source>
        <translation>variante du dragon</translation>
    </message>
    <message>
        <source>dragon</source>
        <translation>dragon</translation>
    </message>
    <message>
        <source>Levenfish variation</source>
        <translation>variante Levenfisch</translation>
    </message>
    <message>
        <source>Levenfish; Flohr variation</source>
        <translation>Levenfisch&#xa0;; variante Flohr</translation>
    </message>
    <message>
        <source>classical attack</source>
        <translation>attaque classique</translation>
    </message>
    <message>
        <source>Amsterdam variation</source>
        <translation>variante d’Amsterdam</translation>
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
        <translation>gambit Zollner</translation>
    </message>
    <message>
        <source>Stockholm attack</source>
        <translation>attaque de Stockholm</translation>
    </message>
    <message>
        <source>Bernard defence</source>
        <translation>défense Bernard</translation>
    </message>
    <message>
        <source>Reti-Tartakower variation</source>
        <translation>variante Réti-Tartakover</translation>
    </message>
    <message>
        <source>Yugoslav attack</source>
        <translation>attaque yougoslave</translation>
    </message>
    <message>
        <source>Rauser variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>Scheveningen variation</source>
        <translation>variante de Scheveningue</translation>
    </message>
    <message>
        <source>Scheveningen</source>
        <translation>Scheveningue</translation>
    </message>
    <message>
        <source>Vitolins variation</source>
        <translation>variante Vitolins</translation>
    </message>
    <message>
        <source>Keres attack</source>
        <translation>attaque Keres</translation>
    </message>
    <message>
        <source>Tal variation</source>
        <translation>variante Tal</translation>
    </message>
    <message>
        <source>modern Scheveningen</source>
        <translation>Scheveningue moderne</translation>
    </message>
    <message>
        <source>main line with Nb3</source>
        <translation>ligne principale avec Cb3</translation>
    </message>
    <message>
        <source>Scheveningen (Paulsen)</source>
        <translation>Scheveningue (Paulsen)</translation>
    </message>
    <message>
        <source>Nd7 system</source>
        <translation>système avec Cd7</translation>
    </message>
    <message>
        <source>classical variation with ...Qc7 and ...Nc6</source>
        <translation>variante classique avec ...Dc7 et ...Cc6</translation>
    </message>
    <message>
        <source>Maroczy system</source>
        <translation>système Maróczy</translation>
    </message>
    <message>
        <source>classical main line</source>
        <translation>ligne principale classique</translation>
    </message>
    <message>
        <source>Sozin attack</source>
        <translation>attaque Sozine</translation>
    </message>
    <message>
        <source>Sozin with ...a6 and ...b5</source>
        <translation>Sozine avec ...a6 et ...b5</translation>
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
        <translation>attaque Velimirović</translation>
    </message>
    <message>
        <source>Najdorf</source>
        <translation>Najdorf</translation>
    </message>
    <message>
        <source>Adams attack</source>
        <translation>attaque Adams</translation>
    </message>
    <message>
        <source>Lipnitzky attack</source>
        <translation>attaque Lipnitski</translation>
    </message>
    <message>
        <source>Byrne (English) attack</source>
        <translation>attaque Byrne (anglaise)</translation>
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
        <translation>variante Polougaïevski</translation>
    </message>
    <message>
        <source>Polugayevsky</source>
        <translation>Polougaïevski</translation>
    </message>
    <message>
        <source>Poisoned pawn variation</source>
        <translation>variante du pion empoisonné</translation>
    </message>
    <message>
        <source>Browne variation</source>
        <translation>variante Browne</translation>
    </message>
    <message>
        <source>Goteborg (Argentine) variation</source>
        <translation>variante de Göteborg (argentine)</translation>
    </message>
    <message>
        <source>Najdorf variation</source>
        <translation>variante Najdorf</translation>
    </message>
    <message>
        <source>7...Be7 main line</source>
        <translation>ligne principale avec 7...Fe7</translation>
    </message>
    <message>
        <source>French defence</source>
        <translation>Défense française</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Française</translation>
    </message>
    <message>
        <source>Reti (Spielmann) variation</source>
        <translation>variante Réti (Spielmann)</translation>
    </message>
    <message>
        <source>Steinitz attack</source>
        <translation>attaque Steinitz</translation>
    </message>
    <message>
        <source>Labourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>Wing gambit</source>
        <translation>gambit de l’aile</translation>
    </message>
    <message>
        <source>Pelikan variation</source>
        <translation>variante Pelikan</translation>
    </message>
    <message>
        <source>Two knights variation</source>
        <translation>variante des deux cavaliers</translation>
    </message>
    <message>
        <source>Reversed Philidor formation</source>
        <translation>formation Philidor inversée</translation>
    </message>
    <message>
        <source>Lengfellner system</source>
        <translation>Système Lengfellner</translation>
    </message>
    <message>
        <source>St. George defence</source>
        <translation>Défense Saint-Georges</translation>
    </message>
    <message>
        <source>Schlechter variation</source>
        <translation>variante Schlechter</translation>
    </message>
    <message>
        <source>Alapin variation</source>
        <translation>variante Alapine</translation>
    </message>
    <message>
        <source>Svenonius variation</source>
        <translation>variante Svenonius</translation>
    </message>
    <message>
        <source>Nimzovich system</source>
        <translation>système Nimzowitsch</translation>
    </message>
    <message>
        <source>Wade variation</source>
        <translation>variante Wade</translation>
    </message>
    <message>
        <source>Paulsen attack</source>
        <translation>attaque Paulsen</translation>
    </message>
    <message>
        <source>Milner-Barry gambit</source>
        <translation>gambit Milner-Barry</translation>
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
        <translation>ligne principale Guimard</translation>
    </message>
    <message>
        <source>closed variation</source>
        <translation>variante fermée</translation>
    </message>
    <message>
        <source>Botvinnik variation</source>
        <translation>variante Botvinnik</translation>
    </message>
    <message>
        <source>open variation</source>
        <translation>variante ouverte</translation>
    </message>
    <message>
        <source>Eliskases variation</source>
        <translation>variante Eliskases</translation>
    </message>
    <message>
        <source>open</source>
        <translation>variante ouverte</translation>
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
        <translation>ligne Capablanca</translation>
    </message>
    <message>
        <source>Frere (Becker) variation</source>
        <translation>variante Frère (Becker)</translation>
    </message>
    <message>
        <source>Swiss variation</source>
        <translation>variante suisse</translation>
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
        <translation>attaque de Bradford</translation>
    </message>
    <message>
        <source>Brodsky-Jones variation</source>
        <translation>variante Brodsky-Jones</translation>
    </message>
    <message>
        <source>Gledhill attack</source>
        <translation>attaque Gledhill</translation>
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
        <translation>variante du Dr Olland (hollandaise)</translation>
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
        <translation>variante de Francfort</translation>
    </message>
    <message>
        <source>Albin-Alekhine-Chatard attack</source>
        <translation>attaque Albin-Alekhine-Chatard</translation>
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
        <translation>variante du doigt qui glisse</translation>
    </message>
    <message>
        <source>Alekhine (Maroczy) gambit</source>
        <translation>gambit Alekhine (Maróczy)</translation>
    </message>
    <message>
        <source>Alatortsev variation</source>
        <translation>variante Alatortsev</translation>
    </message>
    <message>
        <source>Petrosian variation</source>
        <translation>variante Petrossian</translation>
    </message>
    <message>
        <source>Russian variation</source>
        <translation>variante russe</translation>
    </message>
    <message>
        <source>Rauzer variation</source>
        <translation>variante Rauzer</translation>
    </message>
    <message>
        <source>positional main line</source>
        <translation>ligne principale positionnelle</translation>
    </message>
    <message>
        <source>poisoned pawn variation</source>
        <translation>variante du pion empoisonné</translation>
    </message>
    <message>
        <source>poisoned pawn</source>
        <translation>pion empoisonné</translation>
    </message>
    <message>
        <source>Euwe-Gligoric variation</source>
        <translation>variante Euwe-Gligorić</translation>
    </message>
    <message>
        <source>Konstantinopolsky variation</source>
        <translation>variante Konstantinopolski</translation>
    </message>
    <message>
        <source>King&apos;s pawn game</source>
        <translation>Partie du pion roi</translation>
    </message>
    <message>
        <source>Indian opening</source>
        <translation>ouverture indienne</translation>
    </message>
    <message>
        <source>Mengarini&apos;s opening</source>
        <translation>ouverture Mengarini</translation>
    </message>
    <message>
        <source>King&apos;s head opening</source>
        <translation>ouverture King’s Head</translation>
    </message>
    <message>
        <source>Patzer opening</source>
        <translation>ouverture de la mazette</translation>
    </message>
    <message>
        <source>Napoleon&apos;s opening</source>
        <translation>ouverture Napoléon</translation>
    </message>
    <message>
        <source>Lopez opening</source>
        <translation>ouverture Lopez</translation>
    </message>
    <message>
        <source>Alapin&apos;s opening</source>
        <translation>Ouverture Alapine</translation>
    </message>
    <message>
        <source>Centre game</source>
        <translation>Partie du centre</translation>
    </message>
    <message>
        <source>Kieseritsky variation</source>
        <translation>variante Kieseritzky</translation>
    </message>
    <message>
        <source>Halasz gambit</source>
        <translation>Gambit Halász</translation>
    </message>
    <message>
        <source>Danish gambit</source>
        <translation>Gambit danois</translation>
    </message>
    <message>
        <source>Collijn defence</source>
        <translation>défense Collijn</translation>
    </message>
    <message>
        <source>Schlechter defence</source>
        <translation>défense Schlechter</translation>
    </message>
    <message>
        <source>Soerensen defence</source>
        <translation>défense Sørensen</translation>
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
        <translation>variante Koupreïtchik</translation>
    </message>
    <message>
        <source>Hall variation</source>
        <translation>variante Hall</translation>
    </message>
    <message>
        <source>Bishop&apos;s opening</source>
        <translation>Partie du fou</translation>
    </message>
    <message>
        <source>Philidor counter-attack</source>
        <translation>contre-attaque Philidor</translation>
    </message>
    <message>
        <source>Lisitsyn variation</source>
        <translation>variante Lissitsyne</translation>
    </message>
    <message>
        <source>Calabrese counter-gambit</source>
        <translation>contre-gambit calabrais</translation>
    </message>
    <message>
        <source>Jaenisch variation</source>
        <translation>variante Jaenisch</translation>
    </message>
    <message>
        <source>Classical variation</source>
        <translation>variante classique</translation>
    </message>
    <message>
        <source>Lopez gambit</source>
        <translation>gambit Lopez</translation>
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
        <translation>contre-gambit Lewis</translation>
    </message>
    <message>
        <source>del Rio variation</source>
        <translation>variante del Rio</translation>
    </message>
    <message>
        <source>Lewis gambit</source>
        <translation>gambit Lewis</translation>
    </message>
    <message>
        <source>MacDonnell double gambit</source>
        <translation>double gambit McDonnell</translation>
    </message>
    <message>
        <source>Four pawns&apos; gambit</source>
        <translation>gambit des quatre pions</translation>
    </message>
    <message>
        <source>Berlin defence</source>
        <translation>défense berlinoise</translation>
    </message>
    <message>
        <source>Greco gambit</source>
        <translation>gambit Greco</translation>
    </message>
    <message>
        <source>Ponziani gambit</source>
        <translation>gambit Ponziani</translation>
    </message>
    <message>
        <source>Urusov gambit</source>
        <translation>gambit Ouroussov</translation>
    </message>
    <message>
        <source>Vienna game</source>
        <translation>Partie viennoise</translation>
    </message>
    <message>
        <source>Vienna</source>
        <translation>Viennoise</translation>
    </message>
    <message>
        <source>Zhuravlev countergambit</source>
        <translation>contre-gambit Jouravliov</translation>
    </message>
    <message>
        <source>Max Lange defence</source>
        <translation>défense Max Lange</translation>
    </message>
    <message>
        <source>Fyfe gambit</source>
        <translation>gambit Fyfe</translation>
    </message>
    <message>
        <source>Vienna gambit</source>
        <translation>Gambit viennois</translation>
    </message>
    <message>
        <source>Steinitz gambit</source>
        <translation>gambit Steinitz</translation>
    </message>
    <message>
        <source>Zukertort defence</source>
        <translation>défense Zukertort</translation>
    </message>
    <message>
        <source>Fraser-Minckwitz variation</source>
        <translation>variante Fraser-Minckwitz</translation>
    </message>
    <message>
        <source>Hamppe-Allgaier gambit</source>
        <translation>gambit Hamppe-Allgaier</translation>
    </message>
    <message>
        <source>Hamppe-Muzio gambit</source>
        <translation>gambit Hamppe-Muzio</translation>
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
        <translation>gambit Pierce</translation>
    </message>
    <message>
        <source>Rushmere attack</source>
        <translation>attaque Rushmere</translation>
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
        <translation>gambit Adams</translation>
    </message>
    <message>
        <source>Boden-Kieseritsky gambit</source>
        <translation>Gambit Boden-Kieseritzky</translation>
    </message>
    <message>
        <source>Lichtenhein defence</source>
        <translation>défense Lichtenhein</translation>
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
        <translation>piège Würzburger</translation>
    </message>
    <message>
        <source>King&apos;s gambit</source>
        <translation>Gambit du roi</translation>
    </message>
    <message>
        <source>King&apos;s gambit declined</source>
        <translation>Gambit du roi refusé</translation>
    </message>
    <message>
        <source>Keene&apos;s defence</source>
        <translation>défense Keene</translation>
    </message>
    <message>
        <source>Mafia defence</source>
        <translation>défense de la mafia</translation>
    </message>
    <message>
        <source>Norwalde variation</source>
        <translation>variante Norwalde</translation>
    </message>
    <message>
        <source>Buecker gambit</source>
        <translation>gambit Bücker</translation>
    </message>
    <message>
        <source>Hanham variation</source>
        <translation>variante Hanham</translation>
    </message>
    <message>
        <source>Marshall attack</source>
        <translation>attaque Marshall</translation>
    </message>
    <message>
        <source>classical counter-gambit</source>
        <translation>contre-gambit classique</translation>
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
        <translation>contre-gambit Falkbeer</translation>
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
        <translation>contre-gambit Nimzowitsch</translation>
    </message>
    <message>
        <source>Morphy gambit</source>
        <translation>gambit Morphy</translation>
    </message>
    <message>
        <source>Charousek gambit</source>
        <translation>gambit Charousek</translation>
    </message>
    <message>
        <source>King&apos;s gambit accepted</source>
        <translation>Gambit du roi accepté</translation>
    </message>
    <message>
        <source>Tumbleweed gambit</source>
        <translation>gambit Tumbleweed</translation>
    </message>
    <message>
        <source>Orsini gambit</source>
        <translation>gambit Orsini</translation>
    </message>
    <message>
        <source>Pawn&apos;s gambit (Stamma gambit)</source>
        <translation>gambit du pion (gambit Stamma)</translation>
    </message>
    <message>
        <source>Schurig gambit</source>
        <translation>gambit Schurig</translation>
    </message>
    <message>
        <source>Carrera (Basman) gambit</source>
        <translation>gambit Carrera (Basman)</translation>
    </message>
    <message>
        <source>Villemson (Steinitz) gambit</source>
        <translation>gambit Villemson (Steinitz)</translation>
    </message>
    <message>
        <source>Keres (Mason-Steinitz) gambit</source>
        <translation>gambit Keres (Mason-Steinitz)</translation>
    </message>
    <message>
        <source>Breyer gambit</source>
        <translation>gambit Breyer</translation>
    </message>
    <message>
        <source>Lesser bishop&apos;s (Petroff-Jaenisch-Tartakower) gambit</source>
        <translation>petit gambit du fou (Petrov-Jaenisch-Tartakover)</translation>
    </message>
    <message>
        <source>bishop&apos;s gambit</source>
        <translation>gambit du fou</translation>
    </message>
    <message>
        <source>Chigorin&apos;s attack</source>
        <translation>attaque Tchigorine</translation>
    </message>
    <message>
        <source>Greco variation</source>
        <translation>variante Greco</translation>
    </message>
    <message>
        <source>classical defence</source>
        <translation>défense classique</translation>
    </message>
    <message>
        <source>Grimm attack</source>
        <translation>attaque Grimm</translation>
    </message>
    <message>
        <source>McDonnell attack</source>
        <translation>attaque McDonnell</translation>
    </message>
    <message>
        <source>Fraser variation</source>
        <translation>variante Fraser</translation>
    </message>
    <message>
        <source>Cozio attack</source>
        <translation>attaque Cozio</translation>
    </message>
    <message>
        <source>Boden defence</source>
        <translation>défense Boden</translation>
    </message>
    <message>
        <source>Bryan counter-gambit</source>
        <translation>contre-gambit Bryan</translation>
    </message>
    <message>
        <source>Steinitz defence</source>
        <translation>défense Steinitz</translation>
    </message>
    <message>
        <source>Maurian defence</source>
        <translation>défense Maurian</translation>
    </message>
    <message>
        <source>Ruy Lopez defence</source>
        <translation>défense Ruy López</translation>
    </message>
    <message>
        <source>Lopez-Gianutio counter-gambit</source>
        <translation>contre-gambit Lopez-Gianutio</translation>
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
        <translation>défense Cozio (Morphy)</translation>
    </message>
    <message>
        <source>King&apos;s knight&apos;s gambit</source>
        <translation>Gambit du cavalier roi</translation>
    </message>
    <message>
        <source>Bonsch-Osmolovsky variation</source>
        <translation>variante Bontch-Osmolovski</translation>
    </message>
    <message>
        <source>Gianutio counter-gambit</source>
        <translation>contre-gambit Gianutio</translation>
    </message>
    <message>
        <source>Fischer defence</source>
        <translation>défense Fischer</translation>
    </message>
    <message>
        <source>Becker defence</source>
        <translation>défense Becker</translation>
    </message>
    <message>
        <source>Schallop defence</source>
        <translation>défense Schallopp</translation>
    </message>
    <message>
        <source>Cunningham defence</source>
        <translation>défense Cunningham</translation>
    </message>
    <message>
        <source>Cunningham</source>
        <translation>Cunningham</translation>
    </message>
    <message>
        <source>Bertin gambit</source>
        <translation>gambit Bertin</translation>
    </message>
    <message>
        <source>three pawns gambit</source>
        <translation>gambit des trois pions</translation>
    </message>
    <message>
        <source>Euwe defence</source>
        <translation>défense Euwe</translation>
    </message>
    <message>
        <source>Abbazia defence (classical defence</source>
        <translation>défense d’Abbazia (défense classique</translation>
    </message>
    <message>
        <source>modern defence[!])</source>
        <translation>défense moderne[!])</translation>
    </message>
    <message>
        <source>Abbazia defence</source>
        <translation>défense d’Abbazia</translation>
    </message>
    <message>
        <source>Quaade gambit</source>
        <translation>gambit Quaade</translation>
    </message>
    <message>
        <source>Rosentreter gambit</source>
        <translation>gambit Rosentreter</translation>
    </message>
    <message>
        <source>Soerensen gambit</source>
        <translation>gambit Sørensen</translation>
    </message>
    <message>
        <source>Blachly gambit</source>
        <translation>gambit Blachly</translation>
    </message>
    <message>
        <source>Lolli gambit (wild Muzio gambit)</source>
        <translation>gambit Lolli (gambit Muzio sauvage)</translation>
    </message>
    <message>
        <source>Lolli gambit</source>
        <translation>gambit Lolli</translation>
    </message>
    <message>
        <source>Young variation</source>
        <translation>variante Young</translation>
    </message>
    <message>
        <source>Ghulam Kassim gambit</source>
        <translation>gambit Ghulam Kassim</translation>
    </message>
    <message>
        <source>MacDonnell gambit</source>
        <translation>gambit McDonnell</translation>
    </message>
    <message>
        <source>Salvio gambit</source>
        <translation>gambit Salvio</translation>
    </message>
    <message>
        <source>Silberschmidt gambit</source>
        <translation>gambit Silberschmidt</translation>
    </message>
    <message>
        <source>Cochrane gambit</source>
        <translation>gambit Cochrane</translation>
    </message>
    <message>
        <source>Herzfeld gambit</source>
        <translation>gambit Herzfeld</translation>
    </message>
    <message>
        <source>Muzio gambit</source>
        <translation>gambit Muzio</translation>
    </message>
    <message>
        <source>double Muzio gambit</source>
        <translation>double gambit Muzio</translation>
    </message>
    <message>
        <source>From defence</source>
        <translation>défense From</translation>
    </message>
    <message>
        <source>Holloway defence</source>
        <translation>défense Holloway</translation>
    </message>
    <message>
        <source>Kling and Horwitz counter-attack</source>
        <translation>contre-attaque Kling et Horwitz</translation>
    </message>
    <message>
        <source>Brentano defence</source>
        <translation>défense Brentano</translation>
    </message>
    <message>
        <source>Hanstein gambit</source>
        <translation>gambit Hanstein</translation>
    </message>
    <message>
        <source>Philidor gambit</source>
        <translation>gambit Philidor</translation>
    </message>
    <message>
        <source>Schultz variation</source>
        <translation>variante Schultz</translation>
    </message>
    <message>
        <source>Allgaier gambit</source>
        <translation>gambit Allgaier</translation>
    </message>
    <message>
        <source>Allgaier</source>
        <translation>Allgaier</translation>
    </message>
    <message>
        <source>Horny defence</source>
        <translation>défense Horny</translation>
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
        <translation>gambit Blackburne</translation>
    </message>
    <message>
        <source>Walker attack</source>
        <translation>attaque Walker</translation>
    </message>
    <message>
        <source>Urusov attack</source>
        <translation>attaque Ouroussov</translation>
    </message>
    <message>
        <source>Kieseritsky</source>
        <translation>Kieseritzky</translation>
    </message>
    <message>
        <source>Paulsen defence</source>
        <translation>défense Paulsen</translation>
    </message>
    <message>
        <source>long whip (Stockwhip</source>
        <translation>défense du long fouet (Stockwhip</translation>
    </message>
    <message>
        <source>classical) defence</source>
        <translation>classique)</translation>
    </message>
    <message>
        <source>long whip defence</source>
        <translation>défense du long fouet</translation>
    </message>
    <message>
        <source>Brentano (Campbell) defence</source>
        <translation>défense Brentano (Campbell)</translation>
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
        <translation>défense Salvio (Rosenthal)</translation>
    </message>
    <message>
        <source>Salvio defence</source>
        <translation>défense Salvio</translation>
    </message>
    <message>
        <source>Cozio variation</source>
        <translation>variante Cozio</translation>
    </message>
    <message>
        <source>Polerio defence</source>
        <translation>défense Polerio</translation>
    </message>
    <message>
        <source>Neumann defence</source>
        <translation>défense Neumann</translation>
    </message>
    <message>
        <source>Kolisch defence</source>
        <translation>défense Kolisch</translation>
    </message>
    <message>
        <source>Riviere variation</source>
        <translation>variante Rivière</translation>
    </message>
    <message>
        <source>Rice gambit</source>
        <translation>gambit Rice</translation>
    </message>
    <message>
        <source>King&apos;s knight opening</source>
        <translation>Ouverture du cavalier roi</translation>
    </message>
    <message>
        <source>Gunderam defence</source>
        <translation>Défense Gunderam</translation>
    </message>
    <message>
        <source>Greco defence</source>
        <translation>Défense Greco</translation>
    </message>
    <message>
        <source>Damiano&apos;s defence</source>
        <translation>Défense Damiano</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit (elephant gambit)</source>
        <translation>Contre-gambit du pion dame (gambit de l’éléphant)</translation>
    </message>
    <message>
        <source>Queen&apos;s pawn counter-gambit</source>
        <translation>Contre-gambit du pion dame</translation>
    </message>
    <message>
        <source>Maroczy gambit</source>
        <translation>gambit Maróczy</translation>
    </message>
    <message>
        <source>Latvian counter-gambit</source>
        <translation>Contre-gambit letton</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>Gambit letton</translation>
    </message>
    <message>
        <source>Fraser defence</source>
        <translation>défense Fraser</translation>
    </message>
    <message>
        <source>Latvian gambit</source>
        <translation>Gambit letton</translation>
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
        <translation>contre-gambit du tire-bouchon</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>Défense Philidor</translation>
    </message>
    <message>
        <source>Philidor</source>
        <translation>Philidor</translation>
    </message>
    <message>
        <source>Lopez counter-gambit</source>
        <translation>contre-gambit Lopez</translation>
    </message>
    <message>
        <source>Philidor counter-gambit</source>
        <translation>contre-gambit Philidor</translation>
    </message>
    <message>
        <source>del Rio attack</source>
        <translation>attaque del Rio</translation>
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
        <translation>variante Hanham améliorée</translation>
    </message>
    <message>
        <source>Sozin variation</source>
        <translation>variante Sozine</translation>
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
        <translation>Défense russe</translation>
    </message>
    <message>
        <source>Petrov</source>
        <translation>Défense russe</translation>
    </message>
    <message>
        <source>French attack</source>
        <translation>attaque française</translation>
    </message>
    <message>
        <source>Kaufmann attack</source>
        <translation>attaque Kaufmann</translation>
    </message>
    <message>
        <source>Nimzovich attack</source>
        <translation>attaque Nimzowitsch</translation>
    </message>
    <message>
        <source>Cozio (Lasker) attack</source>
        <translation>attaque Cozio (Lasker)</translation>
    </message>
    <message>
        <source>Mason variation</source>
        <translation>variante Mason</translation>
    </message>
    <message>
        <source>Marshall trap</source>
        <translation>piège Marshall</translation>
    </message>
    <message>
        <source>close variation</source>
        <translation>variante fermée</translation>
    </message>
    <message>
        <source>Damiano variation</source>
        <translation>variante Damiano</translation>
    </message>
    <message>
        <source>Petrov three knights game</source>
        <translation>Partie russe des trois cavaliers</translation>
    </message>
    <message>
        <source>Italian variation</source>
        <translation>variante italienne</translation>
    </message>
    <message>
        <source>modern (Steinitz) attack</source>
        <translation>attaque moderne (Steinitz)</translation>
    </message>
    <message>
        <source>modern attack</source>
        <translation>attaque moderne</translation>
    </message>
    <message>
        <source>Symmetrical variation</source>
        <translation>variante symétrique</translation>
    </message>
    <message>
        <source>Irish (Chicago) gambit</source>
        <translation>Gambit irlandais (de Chicago)</translation>
    </message>
    <message>
        <source>Konstantinopolsky opening</source>
        <translation>Ouverture Konstantinopolski</translation>
    </message>
    <message>
        <source>Dresden opening</source>
        <translation>Ouverture de Dresde</translation>
    </message>
    <message>
        <source>Inverted Hungarian</source>
        <translation>Hongroise inversée</translation>
    </message>
    <message>
        <source>Inverted Hanham</source>
        <translation>Hanham inversée</translation>
    </message>
    <message>
        <source>Tayler opening</source>
        <translation>Ouverture Tayler</translation>
    </message>
    <message>
        <source>Ponziani opening</source>
        <translation>Ouverture Ponziani</translation>
    </message>
    <message>
        <source>Ponziani</source>
        <translation>Ponziani</translation>
    </message>
    <message>
        <source>Jaenisch counter-attack</source>
        <translation>contre-attaque Jaenisch</translation>
    </message>
    <message>
        <source>Ponziani counter-gambit</source>
        <translation>Contre-gambit Ponziani</translation>
    </message>
    <message>
        <source>Schmidt attack</source>
        <translation>attaque Schmidt</translation>
    </message>
    <message>
        <source>Cordel variation</source>
        <translation>variante Cordel</translation>
    </message>
    <message>
        <source>Scotch opening</source>
        <translation>Ouverture écossaise</translation>
    </message>
    <message>
        <source>Scotch</source>
        <translation>Écossaise</translation>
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
        <translation>gambit Relfsson («&#xa0;MacLopez&#xa0;»)</translation>
    </message>
    <message>
        <source>Goering gambit</source>
        <translation>gambit Göring</translation>
    </message>
    <message>
        <source>Sea-cadet mate</source>
        <translation>mat du cadet de marine</translation>
    </message>
    <message>
        <source>Scotch gambit</source>
        <translation>Gambit écossais</translation>
    </message>
    <message>
        <source>Anderssen (Paulsen</source>
        <translation>contre-attaque Anderssen (Paulsen</translation>
    </message>
    <message>
        <source>Suhle) counter-attack</source>
        <translation>Suhle)</translation>
    </message>
    <message>
        <source>Cochrane-Shumov defence</source>
        <translation>défense Cochrane-Choumov</translation>
    </message>
    <message>
        <source>Vitzhum attack</source>
        <translation>attaque Vitzthum</translation>
    </message>
    <message>
        <source>Hanneken variation</source>
        <translation>variante Hanneken</translation>
    </message>
    <message>
        <source>Benima defence</source>
        <translation>défense Benima</translation>
    </message>
    <message>
        <source>Dubois-Reti defence</source>
        <translation>défense Dubois-Réti</translation>
    </message>
    <message>
        <source>Scotch game</source>
        <translation>Partie écossaise</translation>
    </message>
    <message>
        <source>Ghulam Kassim variation</source>
        <translation>variante Ghulam Kassim</translation>
    </message>
    <message>
        <source>Pulling counter-attack</source>
        <translation>contre-attaque Pulling</translation>
    </message>
    <message>
        <source>Horwitz attack</source>
        <translation>attaque Horwitz</translation>
    </message>
    <message>
        <source>Rosenthal variation</source>
        <translation>variante Rosenthal</translation>
    </message>
    <message>
        <source>Fraser attack</source>
        <translation>attaque Fraser</translation>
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
        <translation>attaque Blackburne</translation>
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
        <translation>défense Gunsberg</translation>
    </message>
    <message>
        <source>Meitner variation</source>
        <translation>variante Meitner</translation>
    </message>
    <message>
        <source>Blumenfeld attack</source>
        <translation>attaque Blumenfeld</translation>
    </message>
    <message>
        <source>Potter variation</source>
        <translation>variante Potter</translation>
    </message>
    <message>
        <source>Three knights game</source>
        <translation>Partie des trois cavaliers</translation>
    </message>
    <message>
        <source>Three knights</source>
        <translation>Trois cavaliers</translation>
    </message>
    <message>
        <source>Winawer defence (Gothic defence)</source>
        <translation>défense Winawer (défense gothique)</translation>
    </message>
    <message>
        <source>Four knights game</source>
        <translation>Partie des quatre cavaliers</translation>
    </message>
    <message>
        <source>Four knights</source>
        <translation>Quatre cavaliers</translation>
    </message>
    <message>
        <source>Schultze-Mueller gambit</source>
        <translation>gambit Schultze-Müller</translation>
    </message>
    <message>
        <source>Gunsberg variation</source>
        <translation>variante Gunsberg</translation>
    </message>
    <message>
        <source>Scotch variation</source>
        <translation>variante écossaise</translation>
    </message>
    <message>
        <source>Belgrade gambit</source>
        <translation>gambit de Belgrade</translation>
    </message>
    <message>
        <source>Spanish variation</source>
        <translation>variante espagnole</translation>
    </message>
    <message>
        <source>Ranken variation</source>
        <translation>variante Ranken</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>variante espagnole</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit</source>
        <translation>contre-gambit Rubinstein</translation>
    </message>
    <message>
        <source>Rubinstein counter-gambit Maroczy variation</source>
        <translation>contre-gambit Rubinstein, variante Maróczy</translation>
    </message>
    <message>
        <source>double Ruy Lopez</source>
        <translation>double Espagnole</translation>
    </message>
    <message>
        <source>Gunsberg counter-attack</source>
        <translation>contre-attaque Gunsberg</translation>
    </message>
    <message>
        <source>Metger unpin</source>
        <translation>déclouage de Metger</translation>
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
        <translation>Gambit shilling de Blackburne</translation>
    </message>
    <message>
        <source>Rousseau gambit</source>
        <translation>Gambit Rousseau</translation>
    </message>
    <message>
        <source>Hungarian defence</source>
        <translation>Défense hongroise</translation>
    </message>
    <message>
        <source>Giuoco Piano</source>
        <translation>Giuoco piano</translation>
    </message>
    <message>
        <source>four knights variation</source>
        <translation>variante des quatre cavaliers</translation>
    </message>
    <message>
        <source>Jerome gambit</source>
        <translation>gambit Jerome</translation>
    </message>
    <message>
        <source>Giuoco Pianissimo</source>
        <translation>Giuoco pianissimo</translation>
    </message>
    <message>
        <source>Italian four knights variation</source>
        <translation>variante italienne des quatre cavaliers</translation>
    </message>
    <message>
        <source>Canal variation</source>
        <translation>variante Canal</translation>
    </message>
    <message>
        <source>Evans gambit declined</source>
        <translation>Gambit Evans refusé</translation>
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
        <translation>Contre-gambit Evans</translation>
    </message>
    <message>
        <source>Evans gambit</source>
        <translation>Gambit Evans</translation>
    </message>
    <message>
        <source>Ulvestad variation</source>
        <translation>variante Ulvestad</translation>
    </message>
    <message>
        <source>Morphy attack</source>
        <translation>attaque Morphy</translation>
    </message>
    <message>
        <source>Goering attack</source>
        <translation>attaque Göring</translation>
    </message>
    <message>
        <source>Fraser-Mortimer attack</source>
        <translation>attaque Fraser-Mortimer</translation>
    </message>
    <message>
        <source>Stone-Ware variation</source>
        <translation>variante Stone-Ware</translation>
    </message>
    <message>
        <source>Mayet defence</source>
        <translation>défense Mayet</translation>
    </message>
    <message>
        <source>compromised defence</source>
        <translation>défense compromise</translation>
    </message>
    <message>
        <source>Tartakower attack</source>
        <translation>attaque Tartakover</translation>
    </message>
    <message>
        <source>Richardson attack</source>
        <translation>attaque Richardson</translation>
    </message>
    <message>
        <source>Waller attack</source>
        <translation>attaque Waller</translation>
    </message>
    <message>
        <source>Lasker defence</source>
        <translation>défense Lasker</translation>
    </message>
    <message>
        <source>Sanders-Alapin variation</source>
        <translation>variante Sanders-Alapine</translation>
    </message>
    <message>
        <source>Alapin-Steinitz variation</source>
        <translation>variante Alapine-Steinitz</translation>
    </message>
    <message>
        <source>LaBourdonnais variation</source>
        <translation>variante La Bourdonnais</translation>
    </message>
    <message>
        <source>centre-holding variation</source>
        <translation>variante du maintien du centre</translation>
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
        <translation>attaque Bird</translation>
    </message>
    <message>
        <source>Cracow variation</source>
        <translation>variante de Cracovie</translation>
    </message>
    <message>
        <source>Greco&apos;s attack</source>
        <translation>attaque Greco</translation>
    </message>
    <message>
        <source>Aitken variation</source>
        <translation>variante Aitken</translation>
    </message>
    <message>
        <source>Moeller (Therkatz) attack</source>
        <translation>attaque Møller (Therkatz)</translation>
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
        <translation>attaque à la baïonnette</translation>
    </message>
    <message>
        <source>Two knights defence</source>
        <translation>Défense des deux cavaliers</translation>
    </message>
    <message>
        <source>Giuoco piano</source>
        <translation>Giuoco piano</translation>
    </message>
    <message>
        <source>Rosentreter variation</source>
        <translation>variante Rosentreter</translation>
    </message>
    <message>
        <source>Holzhausen attack</source>
        <translation>attaque Holzhausen</translation>
    </message>
    <message>
        <source>Two knights defence (Modern bishop&apos;s opening)</source>
        <translation>Défense des deux cavaliers (partie du fou moderne)</translation>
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
        <translation>Deux cavaliers</translation>
    </message>
    <message>
        <source>Max Lange attack</source>
        <translation>attaque Max Lange</translation>
    </message>
    <message>
        <source>Loman defence</source>
        <translation>défense Loman</translation>
    </message>
    <message>
        <source>Yurdansky attack</source>
        <translation>attaque Iourdanski</translation>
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
        <translation>attaque Lolli</translation>
    </message>
    <message>
        <source>Pincus variation</source>
        <translation>variante Pincus</translation>
    </message>
    <message>
        <source>Fegatello attack</source>
        <translation>attaque Fegatello</translation>
    </message>
    <message>
        <source>Yankovich variation</source>
        <translation>variante Iankovitch</translation>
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
        <translation>Partie espagnole (Ruy López)</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Partie espagnole</translation>
    </message>
    <message>
        <source>Nuernberg variation</source>
        <translation>variante de Nuremberg</translation>
    </message>
    <message>
        <source>Pollock defence</source>
        <translation>défense Pollock</translation>
    </message>
    <message>
        <source>Lucena defence</source>
        <translation>défense Lucena</translation>
    </message>
    <message>
        <source>Vinogradov variation</source>
        <translation>variante Vinogradov</translation>
    </message>
    <message>
        <source>fianchetto (Smyslov/Barnes) defence</source>
        <translation>défense du fianchetto (Smyslov/Barnes)</translation>
    </message>
    <message>
        <source>Cozio defence</source>
        <translation>défense Cozio</translation>
    </message>
    <message>
        <source>Bird&apos;s defence</source>
        <translation>défense Bird</translation>
    </message>
    <message>
        <source>old Steinitz defence</source>
        <translation>ancienne défense Steinitz</translation>
    </message>
    <message>
        <source>semi-Duras variation</source>
        <translation>variante semi-Duras</translation>
    </message>
    <message>
        <source>Schliemann defence</source>
        <translation>défense Schliemann</translation>
    </message>
    <message>
        <source>classical (Cordel) defence</source>
        <translation>défense classique (Cordel)</translation>
    </message>
    <message>
        <source>Benelux variation  </source>
        <translation>variante du Benelux</translation>
    </message>
    <message>
        <source>Cordel gambit</source>
        <translation>gambit Cordel</translation>
    </message>
    <message>
        <source>Nyholm attack</source>
        <translation>attaque Nyholm</translation>
    </message>
    <message>
        <source>Mortimer variation</source>
        <translation>variante Mortimer</translation>
    </message>
    <message>
        <source>Mortimer trap</source>
        <translation>piège Mortimer</translation>
    </message>
    <message>
        <source>Beverwijk variation</source>
        <translation>variante de Beverwijk</translation>
    </message>
    <message>
        <source>Tarrasch trap</source>
        <translation>piège Tarrasch</translation>
    </message>
    <message>
        <source>closed Berlin defence</source>
        <translation>défense berlinoise fermée</translation>
    </message>
    <message>
        <source>Wolf variation</source>
        <translation>variante Wolf</translation>
    </message>
    <message>
        <source>open Berlin defence</source>
        <translation>défense berlinoise ouverte</translation>
    </message>
    <message>
        <source>Rio de Janeiro variation</source>
        <translation>variante de Rio de Janeiro</translation>
    </message>
    <message>
        <source>Winawer attack</source>
        <translation>attaque Winawer</translation>
    </message>
    <message>
        <source>Minckwitz variation</source>
        <translation>variante Minckwitz</translation>
    </message>
    <message>
        <source>Romanovsky variation</source>
        <translation>variante Romanovski</translation>
    </message>
    <message>
        <source>Alapin gambit</source>
        <translation>gambit Alapine</translation>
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
        <translation>défense du fianchetto différée</translation>
    </message>
    <message>
        <source>Cozio defence deferred</source>
        <translation>défense Cozio différée</translation>
    </message>
    <message>
        <source>Bird&apos;s defence deferred</source>
        <translation>défense Bird différée</translation>
    </message>
    <message>
        <source>Alapin&apos;s defence deferred</source>
        <translation>défense Alapine différée</translation>
    </message>
    <message>
        <source>Classical defence deferred</source>
        <translation>défense classique différée</translation>
    </message>
    <message>
        <source>Graz variation</source>
        <translation>variante de Graz</translation>
    </message>
    <message>
        <source>Taimanov (chase/wing/accelerated counterthrust) variation</source>
        <translation>variante Taïmanov (chasse/aile/riposte accélérée)</translation>
    </message>
    <message>
        <source>Schliemann defence deferred</source>
        <translation>défense Schliemann différée</translation>
    </message>
    <message>
        <source>modern Steinitz defence</source>
        <translation>défense Steinitz moderne</translation>
    </message>
    <message>
        <source>Noah&apos;s ark trap</source>
        <translation>piège de l’arche de Noé</translation>
    </message>
    <message>
        <source>Three knights variation</source>
        <translation>variante des trois cavaliers</translation>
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
        <translation>variante Kopaïev</translation>
    </message>
    <message>
        <source>fianchetto (Bronstein) variation</source>
        <translation>variante du fianchetto (Bronstein)</translation>
    </message>
    <message>
        <source>Morphy defence</source>
        <translation>défense Morphy</translation>
    </message>
    <message>
        <source>four knights (Tarrasch) variation</source>
        <translation>variante des quatre cavaliers (Tarrasch)</translation>
    </message>
    <message>
        <source>Treybal (Bayreuth) variation (exchange var. deferred)</source>
        <translation>variante Treybal (de Bayreuth, variante d’échange différée)</translation>
    </message>
    <message>
        <source>Wormald (Alapin) attack</source>
        <translation>attaque Wormald (Alapine)</translation>
    </message>
    <message>
        <source>Wormald attack</source>
        <translation>attaque Wormald</translation>
    </message>
    <message>
        <source>Wing attack</source>
        <translation>attaque de l’aile</translation>
    </message>
    <message>
        <source>Rabinovich variation</source>
        <translation>variante Rabinovitch</translation>
    </message>
    <message>
        <source>Archangelsk (counterthrust) variation</source>
        <translation>variante d’Arkhangelsk (riposte)</translation>
    </message>
    <message>
        <source>Moeller defence</source>
        <translation>défense Møller</translation>
    </message>
    <message>
        <source>Steinitz defence deferred (Russian defence)</source>
        <translation>défense Steinitz différée (défense russe)</translation>
    </message>
    <message>
        <source>Steinitz defence deferred</source>
        <translation>défense Steinitz différée</translation>
    </message>
    <message>
        <source>Lipnitsky variation</source>
        <translation>variante Lipnitski</translation>
    </message>
    <message>
        <source>open (Tarrasch) defence</source>
        <translation>défense ouverte (Tarrasch)</translation>
    </message>
    <message>
        <source>Riga variation</source>
        <translation>variante de Riga</translation>
    </message>
    <message>
        <source>Friess attack</source>
        <translation>attaque Friess</translation>
    </message>
    <message>
        <source>Harksen gambit</source>
        <translation>gambit Harksen</translation>
    </message>
    <message>
        <source>Karpov gambit</source>
        <translation>gambit Karpov</translation>
    </message>
    <message>
        <source>Howell attack</source>
        <translation>attaque Howell</translation>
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
        <translation>variante berlinoise</translation>
    </message>
    <message>
        <source>St. Petersburg variation</source>
        <translation>variante de Saint-Pétersbourg</translation>
    </message>
    <message>
        <source>Dilworth variation</source>
        <translation>variante Dilworth</translation>
    </message>
    <message>
        <source>Motzko attack</source>
        <translation>attaque Motzko</translation>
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
        <translation>défense fermée</translation>
    </message>
    <message>
        <source>centre attack</source>
        <translation>attaque du centre</translation>
    </message>
    <message>
        <source>Basque gambit (North Spanish variation)</source>
        <translation>gambit basque (variante du nord de l’Espagne)</translation>
    </message>
    <message>
        <source>Exchange variation doubly deferred (DERLD)</source>
        <translation>variante d’échange doublement différée (DERLD)</translation>
    </message>
    <message>
        <source>Worrall attack</source>
        <translation>attaque Worrall</translation>
    </message>
    <message>
        <source>sharp line</source>
        <translation>ligne tranchante</translation>
    </message>
    <message>
        <source>solid line</source>
        <translation>ligne solide</translation>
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
        <translation>contre-attaque Trajković</translation>
    </message>
    <message>
        <source>anti-Marshall 8.a4</source>
        <translation>anti-Marshall 8.a4</translation>
    </message>
    <message>
        <source>Marshall counter-attack</source>
        <translation>contre-attaque Marshall</translation>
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
        <translation>variante fermée (avec ...d6)</translation>
    </message>
    <message>
        <source>Pilnik variation</source>
        <translation>variante Pilnik</translation>
    </message>
    <message>
        <source>Lutikov variation</source>
        <translation>variante Loutikov</translation>
    </message>
    <message>
        <source>Suetin variation</source>
        <translation>variante Souétine</translation>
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
        <translation>variante Ragozine-Petrossian («&#xa0;Keres&#xa0;»)</translation>
    </message>
    <message>
        <source>Flohr-Zaitsev system (Lenzerheide variation)</source>
        <translation>système Flohr-Zaïtsev (variante de Lenzerheide)</translation>
    </message>
    <message>
        <source>Breyer defence</source>
        <translation>défense Breyer</translation>
    </message>
    <message>
        <source>Breyer</source>
        <translation>Breyer</translation>
    </message>
    <message>
        <source>Borisenko variation</source>
        <translation>variante Borissenko</translation>
    </message>
    <message>
        <source>closed (8...Na5)</source>
        <translation>variante fermée (8...Ca5)</translation>
    </message>
    <message>
        <source>Rossolimo defence</source>
        <translation>défense Rossolimo</translation>
    </message>
    <message>
        <source>closed (10...c5)</source>
        <translation>variante fermée (10...c5)</translation>
    </message>
    <message>
        <source>Borisenko defence</source>
        <translation>défense Borissenko</translation>
    </message>
    <message>
        <source>Keres (...Nd7) defence</source>
        <translation>défense Keres (...Cd7)</translation>
    </message>
    <message>
        <source>Chigorin defence</source>
        <translation>défense Tchigorine</translation>
    </message>
    <message>
        <source>Chigorin</source>
        <translation>Tchigorine</translation>
    </message>
    <message>
        <source>Yugoslav system</source>
        <translation>système yougoslave</translation>
    </message>
    <message>
        <source>Steinitz counter-gambit</source>
        <translation>contre-gambit Steinitz</translation>
    </message>
    <message>
        <source>Levitsky attack (Queen&apos;s bishop attack)</source>
        <translation>Attaque Levitski (attaque du fou dame)</translation>
    </message>
    <message>
        <source>Blackmar gambit</source>
        <translation>Gambit Blackmar</translation>
    </message>
    <message>
        <source>stonewall attack</source>
        <translation>attaque Stonewall</translation>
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
        <translation>contre-gambit de Lemberg</translation>
    </message>
    <message>
        <source>Richter-Veresov attack</source>
        <translation>Attaque Richter-Veresov</translation>
    </message>
    <message>
        <source>Veresov variation</source>
        <translation>variante Veresov</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop game</source>
        <translation>Partie du fou dame</translation>
    </message>
    <message>
        <source>Torre attack (Tartakower variation)</source>
        <translation>Attaque Torre (variante Tartakover)</translation>
    </message>
    <message>
        <source>Rubinstein (Colle-Zukertort) variation</source>
        <translation>variante Rubinstein (Colle-Zukertort)</translation>
    </message>
    <message>
        <source>Colle system</source>
        <translation>Système Colle</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>Gambit dame</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined</source>
        <translation>Gambit dame refusé</translation>
    </message>
    <message>
        <source>Grau (Sahovic) defence</source>
        <translation>défense Grau (Šahović)</translation>
    </message>
    <message>
        <source>Marshall defence</source>
        <translation>défense Marshall</translation>
    </message>
    <message>
        <source>symmetrical (Austrian) defence</source>
        <translation>défense symétrique (autrichienne)</translation>
    </message>
    <message>
        <source>Albin counter-gambit</source>
        <translation>contre-gambit Albin</translation>
    </message>
    <message>
        <source>Lasker trap</source>
        <translation>piège Lasker</translation>
    </message>
    <message>
        <source>Krenosz variation</source>
        <translation>variante Krenosz</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav defence</source>
        <translation>Gambit dame refusé, défense slave</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined Slav</source>
        <translation>Gambit dame refusé, défense slave</translation>
    </message>
    <message>
        <source>Winawer counter-gambit</source>
        <translation>contre-gambit Winawer</translation>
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
        <translation>Gambit dame refusé, défense slave acceptée</translation>
    </message>
    <message>
        <source>5.e3 (Alekhine variation)</source>
        <translation>5.e3 (variante Alekhine)</translation>
    </message>
    <message>
        <source>Slav gambit</source>
        <translation>gambit slave</translation>
    </message>
    <message>
        <source>Tolush-Geller gambit</source>
        <translation>gambit Tolouch-Geller</translation>
    </message>
    <message>
        <source>Soultanbeieff variation</source>
        <translation>variante Soultanbeieff</translation>
    </message>
    <message>
        <source>Czech defence</source>
        <translation>défense tchèque</translation>
    </message>
    <message>
        <source>Krause attack</source>
        <translation>attaque Krause</translation>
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
        <translation>Gambit dame accepté</translation>
    </message>
    <message>
        <source>Linares variation</source>
        <translation>variante de Linares</translation>
    </message>
    <message>
        <source>Schwartz defence</source>
        <translation>défense Schwartz</translation>
    </message>
    <message>
        <source>Ericson variation</source>
        <translation>variante Ericson</translation>
    </message>
    <message>
        <source>Alekhine defense</source>
        <translation>défense Alekhine</translation>
    </message>
    <message>
        <source>Borisenko-Furman variation</source>
        <translation>variante Borissenko-Fourman</translation>
    </message>
    <message>
        <source>Alekhine defence</source>
        <translation>défense Alekhine</translation>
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
        <translation>variante Fourman</translation>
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
        <translation>variante de Vienne</translation>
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
        <translation>variante Charousek (Petrossian)</translation>
    </message>
    <message>
        <source>semi-Slav</source>
        <translation>défense semi-slave</translation>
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
        <translation>défense Tarrasch</translation>
    </message>
    <message>
        <source>von Hennig-Schara gambit</source>
        <translation>gambit von Hennig-Schara</translation>
    </message>
    <message>
        <source>Tarrasch gambit</source>
        <translation>gambit Tarrasch</translation>
    </message>
    <message>
        <source>Schlechter-Rubinstein system</source>
        <translation>système Schlechter-Rubinstein</translation>
    </message>
    <message>
        <source>Folkestone (Swedish) variation</source>
        <translation>variante de Folkestone (suédoise)</translation>
    </message>
    <message>
        <source>Rey Ardid variation</source>
        <translation>variante Rey Ardid</translation>
    </message>
    <message>
        <source>Prague variation</source>
        <translation>variante de Prague</translation>
    </message>
    <message>
        <source>Wagner variation</source>
        <translation>variante Wagner</translation>
    </message>
    <message>
        <source>Normal position</source>
        <translation>position normale</translation>
    </message>
    <message>
        <source>Stoltz variation</source>
        <translation>variante Stoltz</translation>
    </message>
    <message>
        <source>Harrwitz attack</source>
        <translation>attaque Harrwitz</translation>
    </message>
    <message>
        <source>positional line</source>
        <translation>ligne positionnelle</translation>
    </message>
    <message>
        <source>classical variation (5.Bf4)</source>
        <translation>variante classique (5.Ff4)</translation>
    </message>
    <message>
        <source>Ragozin variation</source>
        <translation>variante Ragozine</translation>
    </message>
    <message>
        <source>Ragozin</source>
        <translation>Ragozine</translation>
    </message>
    <message>
        <source>Semi-Tarrasch defence</source>
        <translation>défense semi-Tarrasch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch</source>
        <translation>semi-Tarrasch</translation>
    </message>
    <message>
        <source>San Sebastian variation</source>
        <translation>variante de Saint-Sébastien</translation>
    </message>
    <message>
        <source>Semi-Tarrasch with e3</source>
        <translation>semi-Tarrasch avec e3</translation>
    </message>
    <message>
        <source>Queen&apos;s gambit declined semi-Slav</source>
        <translation>Gambit dame refusé, défense semi-slave</translation>
    </message>
    <message>
        <source>Botvinnik system (anti-Meran)</source>
        <translation>système Botvinnik (anti-Méran)</translation>
    </message>
    <message>
        <source>Ekstrom variation</source>
        <translation>variante Ekström</translation>
    </message>
    <message>
        <source>anti-Meran gambit</source>
        <translation>gambit anti-Méran</translation>
    </message>
    <message>
        <source>anti-Meran</source>
        <translation>anti-Méran</translation>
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
        <translation>système Alatortsev</translation>
    </message>
    <message>
        <source>stonewall defence</source>
        <translation>défense Stonewall</translation>
    </message>
    <message>
        <source>accelerated Meran (Alekhine variation)</source>
        <translation>Méran accélérée (variante Alekhine)</translation>
    </message>
    <message>
        <source>Rubinstein (anti-Meran) system</source>
        <translation>système Rubinstein (anti-Méran)</translation>
    </message>
    <message>
        <source>Romih variation</source>
        <translation>variante Romih</translation>
    </message>
    <message>
        <source>Meran variation</source>
        <translation>variante de Méran</translation>
    </message>
    <message>
        <source>neo-Meran (Lundin variation)</source>
        <translation>néo-Méran (variante Lundin)</translation>
    </message>
    <message>
        <source>Meran</source>
        <translation>variante de Méran</translation>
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
        <translation>ancienne ligne principale</translation>
    </message>
    <message>
        <source>Blumenfeld variation</source>
        <translation>variante Blumenfeld</translation>
    </message>
    <message>
        <source>Rellstab attack</source>
        <translation>attaque Rellstab</translation>
    </message>
    <message>
        <source>Been-Koomen variation</source>
        <translation>variante Been-Koomen</translation>
    </message>
    <message>
        <source>Primitive Pillsbury variation</source>
        <translation>variante Pillsbury primitive</translation>
    </message>
    <message>
        <source>Canal (Venice) variation</source>
        <translation>variante Canal (de Venise)</translation>
    </message>
    <message>
        <source>Rochlin variation</source>
        <translation>variante Rokhline</translation>
    </message>
    <message>
        <source>Manhattan variation</source>
        <translation>variante de Manhattan</translation>
    </message>
    <message>
        <source>Capablanca anti-Cambridge Springs variation</source>
        <translation>variante anti-Cambridge Springs de Capablanca</translation>
    </message>
    <message>
        <source>Cambridge Springs defence</source>
        <translation>défense Cambridge Springs</translation>
    </message>
    <message>
        <source>Bogoljubow variation</source>
        <translation>variante Bogolioubov</translation>
    </message>
    <message>
        <source>Argentine variation</source>
        <translation>variante argentine</translation>
    </message>
    <message>
        <source>Anti-neo-orthodox variation</source>
        <translation>variante anti-néo-orthodoxe</translation>
    </message>
    <message>
        <source>Pillsbury attack</source>
        <translation>attaque Pillsbury</translation>
    </message>
    <message>
        <source>Neo-orthodox variation</source>
        <translation>variante néo-orthodoxe</translation>
    </message>
    <message>
        <source>Tartakower (Makagonov-Bondarevsky) system</source>
        <translation>système Tartakover (Makogonov-Bondarevski)</translation>
    </message>
    <message>
        <source>Orthodox defence</source>
        <translation>défense orthodoxe</translation>
    </message>
    <message>
        <source>8.cd (Rubinstein)</source>
        <translation>8.cd (Rubinstein)</translation>
    </message>
    <message>
        <source>Swiss (Henneberger) variation</source>
        <translation>variante suisse (Henneberger)</translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>variante suisse</translation>
    </message>
    <message>
        <source>Rubinstein attack (with Rc1)</source>
        <translation>attaque Rubinstein (avec Tc1)</translation>
    </message>
    <message>
        <source>Rubinstein attack</source>
        <translation>attaque Rubinstein</translation>
    </message>
    <message>
        <source>Bd3 line</source>
        <translation>ligne avec Fd3</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld defence</source>
        <translation>Défense néo-Grünfeld</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld (Kemeri) defence</source>
        <translation>Défense néo-Grünfeld (Kemeri)</translation>
    </message>
    <message>
        <source>Neo-Gruenfeld</source>
        <translation>Néo-Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld defence</source>
        <translation>Défense Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld</source>
        <translation>Grünfeld</translation>
    </message>
    <message>
        <source>Spike gambit</source>
        <translation>gambit Spike</translation>
    </message>
    <message>
        <source>Stockholm variation</source>
        <translation>variante de Stockholm</translation>
    </message>
    <message>
        <source>Lundin variation</source>
        <translation>variante Lundin</translation>
    </message>
    <message>
        <source>Gruenfeld gambit</source>
        <translation>gambit Grünfeld</translation>
    </message>
    <message>
        <source>Gruenfeld gambit accepted</source>
        <translation>gambit Grünfeld accepté</translation>
    </message>
    <message>
        <source>modern exchange variation</source>
        <translation>variante d’échange moderne</translation>
    </message>
    <message>
        <source>Simagin&apos;s lesser variation</source>
        <translation>petite variante Simaguine</translation>
    </message>
    <message>
        <source>Simagin&apos;s improved variation</source>
        <translation>variante Simaguine améliorée</translation>
    </message>
    <message>
        <source>Seville variation</source>
        <translation>variante de Séville</translation>
    </message>
    <message>
        <source>Gruenfeld with Bf4    e3</source>
        <translation>Grünfeld avec Ff4 et e3</translation>
    </message>
    <message>
        <source>Makogonov variation</source>
        <translation>variante Makogonov</translation>
    </message>
    <message>
        <source>Gruenfeld with e3    Bd3</source>
        <translation>Grünfeld avec e3 et Fd3</translation>
    </message>
    <message>
        <source>Flohr defence</source>
        <translation>défense Flohr</translation>
    </message>
    <message>
        <source>Gruenfeld with e3 &amp; Qb3</source>
        <translation>Grünfeld avec e3 et Db3</translation>
    </message>
    <message>
        <source>Pachman variation</source>
        <translation>variante Pachman</translation>
    </message>
    <message>
        <source>Russian variation with e4</source>
        <translation>variante russe avec e4</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>variante russe</translation>
    </message>
    <message>
        <source>Alekhine (Hungarian) variation</source>
        <translation>variante Alekhine (hongroise)</translation>
    </message>
    <message>
        <source>Szabo (Boleslavsky) variation</source>
        <translation>variante Szabó (Boleslavski)</translation>
    </message>
    <message>
        <source>Byrne (Simagin) variation</source>
        <translation>variante Byrne (Simaguine)</translation>
    </message>
    <message>
        <source>Smyslov</source>
        <translation>Smyslov</translation>
    </message>
    <message>
        <source>Neo-Indian (Seirawan) attack</source>
        <translation>Attaque néo-indienne (Seirawan)</translation>
    </message>
    <message>
        <source>Catalan opening</source>
        <translation>Ouverture catalane</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>Catalane</translation>
    </message>
    <message>
        <source>classical line</source>
        <translation>ligne classique</translation>
    </message>
    <message>
        <source>Zagoryansky variation</source>
        <translation>variante Zagorianski</translation>
    </message>
    <message>
        <source>Spassky gambit</source>
        <translation>gambit Spassky</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit</source>
        <translation>Contre-gambit Blumenfeld</translation>
    </message>
    <message>
        <source>Blumenfeld counter-gambit accepted</source>
        <translation>Contre-gambit Blumenfeld accepté</translation>
    </message>
    <message>
        <source>Dus-Chotimursky variation</source>
        <translation>variante Douz-Khotimirski</translation>
    </message>
    <message>
        <source>Dzindzikhashvili defence</source>
        <translation>Défense Dzindzichashvili</translation>
    </message>
    <message>
        <source>Bogo-Indian defence</source>
        <translation>Défense Bogo-indienne</translation>
    </message>
    <message>
        <source>Monticelli trap</source>
        <translation>piège Monticelli</translation>
    </message>
    <message>
        <source>Miles variation</source>
        <translation>variante Miles</translation>
    </message>
    <message>
        <source>Petrosian system</source>
        <translation>système Petrossian</translation>
    </message>
    <message>
        <source>Averbakh variation</source>
        <translation>variante Averbakh</translation>
    </message>
    <message>
        <source>Nimzovich variation (exaggerated fianchetto)</source>
        <translation>variante Nimzowitsch (fianchetto élargi)</translation>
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
        <translation>variante Rioumine</translation>
    </message>
    <message>
        <source>anti-Queen&apos;s Indian system</source>
        <translation>système anti-ouest-indien</translation>
    </message>
    <message>
        <source>Nimzo-Indian defence</source>
        <translation>Défense nimzo-indienne</translation>
    </message>
    <message>
        <source>Nimzo-Indian</source>
        <translation>Nimzo-indienne</translation>
    </message>
    <message>
        <source>Mikenas attack</source>
        <translation>attaque Mikenas</translation>
    </message>
    <message>
        <source>Romanishin-Kasparov (Steiner) system</source>
        <translation>système Romanichine-Kasparov (Steiner)</translation>
    </message>
    <message>
        <source>three knights variation</source>
        <translation>variante des trois cavaliers</translation>
    </message>
    <message>
        <source>three knights</source>
        <translation>variante des trois cavaliers</translation>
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
        <translation>gambit avec ...b5</translation>
    </message>
    <message>
        <source>Adorjan gambit</source>
        <translation>gambit Adorján</translation>
    </message>
    <message>
        <source>Milner-Barry (Zurich) variation</source>
        <translation>variante Milner-Barry (de Zurich)</translation>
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
        <translation>sans ...d5</translation>
    </message>
    <message>
        <source>main line with ...b6</source>
        <translation>ligne principale avec ...b6</translation>
    </message>
    <message>
        <source>main line with ...c5</source>
        <translation>ligne principale avec ...c5</translation>
    </message>
    <message>
        <source>Gligoric system with 7...Nbd7</source>
        <translation>système Gligorić avec 7...Cbd7</translation>
    </message>
    <message>
        <source>Gligoric system with 7...dc</source>
        <translation>système Gligorić avec 7...dc</translation>
    </message>
    <message>
        <source>Gligoric system</source>
        <translation>système Gligorić</translation>
    </message>
    <message>
        <source>main line with 7...Nc6</source>
        <translation>ligne principale avec 7...Cc6</translation>
    </message>
    <message>
        <source>main line with 8...dc and 9...cd</source>
        <translation>ligne principale avec 8...dc et 9...cd</translation>
    </message>
    <message>
        <source>main line with 8...Bxc3</source>
        <translation>ligne principale avec 8...Fxc3</translation>
    </message>
    <message>
        <source>King&apos;s Indian defence</source>
        <translation>Défense est-indienne</translation>
    </message>
    <message>
        <source>Mengarini attack</source>
        <translation>attaque Mengarini</translation>
    </message>
    <message>
        <source>Anti-Gruenfeld</source>
        <translation>anti-Grünfeld</translation>
    </message>
    <message>
        <source>Danube gambit</source>
        <translation>gambit du Danube</translation>
    </message>
    <message>
        <source>counterthrust variation</source>
        <translation>variante de la riposte</translation>
    </message>
    <message>
        <source>Larsen system</source>
        <translation>système Larsen</translation>
    </message>
    <message>
        <source>Kavalek (Bronstein) variation</source>
        <translation>variante Kavalek (Bronstein)</translation>
    </message>
    <message>
        <source>fianchetto with ...Nc6</source>
        <translation>fianchetto avec ...Cc6</translation>
    </message>
    <message>
        <source>Uhlmann (Szabo) variation</source>
        <translation>variante Uhlmann (Szabó)</translation>
    </message>
    <message>
        <source>lesser Simagin (Spassky) variation</source>
        <translation>petite variante Simaguine (Spassky)</translation>
    </message>
    <message>
        <source>Panno variation</source>
        <translation>variante Panno</translation>
    </message>
    <message>
        <source>Yugoslav</source>
        <translation>variante yougoslave</translation>
    </message>
    <message>
        <source>Yugoslav Panno</source>
        <translation>variante Panno yougoslave</translation>
    </message>
    <message>
        <source>fianchetto with ...Nd7</source>
        <translation>fianchetto avec ...Cd7</translation>
    </message>
    <message>
        <source>Kramer system</source>
        <translation>système Kramer</translation>
    </message>
    <message>
        <source>accelerated Averbakh system</source>
        <translation>système Averbakh accéléré</translation>
    </message>
    <message>
        <source>Makagonov system (5.h3)</source>
        <translation>système Makogonov (5.h3)</translation>
    </message>
    <message>
        <source>King&apos;s Indian with e4 &amp; g3</source>
        <translation>Est-indienne avec e4 et g3</translation>
    </message>
    <message>
        <source>Pomar system</source>
        <translation>système Pomar</translation>
    </message>
    <message>
        <source>Semi-Averbakh system</source>
        <translation>système semi-Averbakh</translation>
    </message>
    <message>
        <source>Averbakh</source>
        <translation>Averbakh</translation>
    </message>
    <message>
        <source>Four pawns attack</source>
        <translation>attaque des quatre pions</translation>
    </message>
    <message>
        <source>dynamic line</source>
        <translation>ligne dynamique</translation>
    </message>
    <message>
        <source>Six pawns attack</source>
        <translation>attaque des six pions</translation>
    </message>
    <message>
        <source>Florentine gambit</source>
        <translation>gambit florentin</translation>
    </message>
    <message>
        <source>with Be2 and Nf3</source>
        <translation>avec Fe2 et Cf3</translation>
    </message>
    <message>
        <source>double fianchetto variation</source>
        <translation>variante du double fianchetto</translation>
    </message>
    <message>
        <source>Ruban variation</source>
        <translation>variante Ruban</translation>
    </message>
    <message>
        <source>Panno formation</source>
        <translation>formation Panno</translation>
    </message>
    <message>
        <source>Panno main line</source>
        <translation>ligne principale Panno</translation>
    </message>
    <message>
        <source>orthodox variation</source>
        <translation>variante orthodoxe</translation>
    </message>
    <message>
        <source>orthodox</source>
        <translation>variante orthodoxe</translation>
    </message>
    <message>
        <source>orthodox main line</source>
        <translation>ligne principale orthodoxe</translation>
    </message>
    <message>
        <source>Zinnowitz variation</source>
        <translation>variante Zinnowitz</translation>
    </message>
    <message>
        <source>Kazakh variation</source>
        <translation>variante kazakhe</translation>
    </message>
    <message>
        <source>Andersson variation</source>
        <translation>variante Andersson</translation>
    </message>
    <message>
        <source>Gligoric-Taimanov system</source>
        <translation>système Gligorić-Taïmanov</translation>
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
        <translation>variante Aronine-Taïmanov (attaque yougoslave / variante de Mar del Plata)</translation>
    </message>
    <message>
        <source>Aronin-Taimanov</source>
        <translation>Aronine-Taïmanov</translation>
    </message>
    <message>
        <source>Benko attack</source>
        <translation>attaque Benko</translation>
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
        <translation>Faucon</translation>
    </message>
    <message>
        <source>Semi-Benoni</source>
        <translation>Semi-Benoni</translation>
    </message>
    <message>
        <source>Trompovsky attack</source>
        <translation>Attaque Trompowsky</translation>
    </message>
    <message>
        <source>Reversed Grob</source>
        <translation>Grob inversée</translation>
    </message>
    <message>
        <source>St. George</source>
        <translation>Saint-Georges</translation>
    </message>
    <message>
        <source>Robatsch</source>
        <translation>Robatsch</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Gambit irlandais</translation>
    </message>
    <message>
        <source>Levitsky attack</source>
        <translation>Attaque Levitski</translation>
    </message>
    <message>
        <source>Neo-Indian</source>
        <translation>Néo-indienne</translation>
    </message>
    <message>
        <source>Capablanca freeing manoeuvre</source>
        <translation>manœuvre de dégagement de Capablanca</translation>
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
        <translation>Parties</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Anomalies</translation>
    </message>
    <message>
        <source>Unclear moves</source>
        <translation>Coups incertains</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Tablebase</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Humains</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>white pawn</source>
        <translation>pion blanc</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>cavalier blanc</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>fou blanc</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>tour blanche</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dame blanche</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>roi blanc</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>pion noir</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>cavalier noir</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>fou noir</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>tour noire</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dame noire</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>roi noir</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalier</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>fou</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>white firzan</source>
        <translation>firzan blanc</translation>
    </message>
    <message>
        <source>black firzan</source>
        <translation>firzan noir</translation>
    </message>
    <message>
        <source>white elephant</source>
        <translation>éléphant blanc</translation>
    </message>
    <message>
        <source>black elephant</source>
        <translation>éléphant noir</translation>
    </message>
    <message>
        <source>firzan</source>
        <translation>firzan</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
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
        <translation>le pion %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>subject</comment>
        <translation>le cavalier %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>subject</comment>
        <translation>le fou %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>subject</comment>
        <translation>la tour %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>subject</comment>
        <translation>la dame %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>subject</comment>
        <translation>le roi %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>subject</comment>
        <translation>l’éléphant %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>subject</comment>
        <translation>le firzan %1</translation>
    </message>
    <message>
        <source>the pawn on %1</source>
        <comment>object</comment>
        <translation>le pion %1</translation>
    </message>
    <message>
        <source>the knight on %1</source>
        <comment>object</comment>
        <translation>le cavalier %1</translation>
    </message>
    <message>
        <source>the bishop on %1</source>
        <comment>object</comment>
        <translation>le fou %1</translation>
    </message>
    <message>
        <source>the rook on %1</source>
        <comment>object</comment>
        <translation>la tour %1</translation>
    </message>
    <message>
        <source>the queen on %1</source>
        <comment>object</comment>
        <translation>la dame %1</translation>
    </message>
    <message>
        <source>the king on %1</source>
        <comment>object</comment>
        <translation>le roi %1</translation>
    </message>
    <message>
        <source>the elephant on %1</source>
        <comment>object</comment>
        <translation>l’éléphant %1</translation>
    </message>
    <message>
        <source>the firzan on %1</source>
        <comment>object</comment>
        <translation>le firzan %1</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un pion</translation>
    </message>
    <message>
        <source>a knight</source>
        <translation>un cavalier</translation>
    </message>
    <message>
        <source>a bishop</source>
        <translation>un fou</translation>
    </message>
    <message>
        <source>a rook</source>
        <translation>une tour</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>une dame</translation>
    </message>
    <message>
        <source>the king</source>
        <translation>le roi</translation>
    </message>
    <message>
        <source>an elephant</source>
        <translation>un éléphant</translation>
    </message>
    <message>
        <source>a firzan</source>
        <translation>un firzan</translation>
    </message>
    <message>
        <source>%1 knights</source>
        <translation>%1 cavaliers</translation>
    </message>
    <message>
        <source>%1 bishops</source>
        <translation>%1 fous</translation>
    </message>
    <message>
        <source>%1 rooks</source>
        <translation>%1 tours</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 dames</translation>
    </message>
    <message>
        <source>%1 elephants</source>
        <translation>%1 éléphants</translation>
    </message>
    <message>
        <source>%1 firzans</source>
        <translation>%1 firzans</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la qualité</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 pion</numerusform>
            <numerusform>%1 pions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlaceLabel</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>S’exercer</translation>
    </message>
</context>
<context>
    <name>PrintContentBuilder</name>
    <message>
        <source>Notes by %1</source>
        <translation>Commentaires&#xa0;: %1</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
    <message>
        <source>The final position</source>
        <translation>Position finale</translation>
    </message>
    <message>
        <source>Analysis, after %1</source>
        <translation>Analyse, après %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Le seul coup</translation>
    </message>
    <message>
        <source>A sound sacrifice</source>
        <translation>Un sacrifice correct</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>every other is much worse.</source>
        <translation>tous les autres sont bien pires.</translation>
    </message>
    <message>
        <source>it gives up material, and loses nothing by it.</source>
        <translation>il donne du matériel sans rien y perdre.</translation>
    </message>
    <message>
        <source>Bring out the minor pieces first.</source>
        <translation>Sortez d’abord les pièces mineures.</translation>
    </message>
    <message>
        <source>This was the time to castle.</source>
        <translation>C’était le moment de roquer.</translation>
    </message>
    <message>
        <source>%1 threatens %2.</source>
        <translation>Menace des %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 threatens neither mate nor material, and would go on with %2.</source>
        <translation>Les %1 ne menacent ni mat ni gain de matériel, et continueraient par %2.</translation>
    </message>
    <message>
        <source>Look for a forced win.</source>
        <translation>Cherchez un gain forcé.</translation>
    </message>
    <message>
        <source>Look for %1.</source>
        <translation>Cherchez %1.</translation>
    </message>
    <message>
        <source>Look after %1.</source>
        <translation>Protégez %1.</translation>
    </message>
    <message>
        <source>Bring another piece into play.</source>
        <translation>Mettez une autre pièce en jeu.</translation>
    </message>
    <message>
        <source>Think of your king&apos;s safety.</source>
        <translation>Pensez à la sécurité de votre roi.</translation>
    </message>
    <message>
        <source>Look for a good way to move %1.</source>
        <translation>Cherchez un bon coup pour %1.</translation>
    </message>
    <message>
        <source>Mates</source>
        <translation>Mats</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Mats du couloir</translation>
    </message>
    <message>
        <source>Captures of loose pieces</source>
        <translation>Prises de pièces sans défense</translation>
    </message>
    <message>
        <source>Captures of poorly defended pieces</source>
        <translation>Prises de pièces mal défendues</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Fourchettes</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Clouages</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Enfilades</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Attaques à la découverte</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Pièces enfermées</translation>
    </message>
    <message>
        <source>Overloads</source>
        <translation>Surcharges</translation>
    </message>
    <message>
        <source>Removals of a defender</source>
        <translation>Éliminations du défenseur</translation>
    </message>
    <message>
        <source>Double attacks</source>
        <translation>Attaques doubles</translation>
    </message>
    <message>
        <source>Attacks on weak points</source>
        <translation>Attaques de points faibles</translation>
    </message>
    <message>
        <source>Mate threats</source>
        <translation>Menaces de mat</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Promotions</translation>
    </message>
    <message>
        <source>Wins of the exchange</source>
        <translation>Gains de la qualité</translation>
    </message>
    <message>
        <source>Bad captures</source>
        <translation>Mauvaises prises</translation>
    </message>
    <message>
        <source>Recaptures</source>
        <translation>Reprises</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Coups intermédiaires</translation>
    </message>
    <message>
        <source>Stalemates</source>
        <translation>Pats</translation>
    </message>
    <message>
        <source>The condition</source>
        <translation>La condition</translation>
    </message>
    <message>
        <source>Perpetual checks</source>
        <translation>Échecs perpétuels</translation>
    </message>
    <message>
        <source>Attacks on the king</source>
        <translation>Attaques sur le roi</translation>
    </message>
    <message>
        <source>Holes in a king&apos;s cover</source>
        <translation>Brèches devant le roi</translation>
    </message>
    <message>
        <source>Castling troubles</source>
        <translation>Ennuis de roque</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>Pions passés</translation>
    </message>
    <message>
        <source>Weak pawns</source>
        <translation>Pions faibles</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Échanges</translation>
    </message>
    <message>
        <source>Slow development</source>
        <translation>Développement lent</translation>
    </message>
    <message>
        <source>Gains of time</source>
        <translation>Gains de temps</translation>
    </message>
    <message>
        <source>Invasions</source>
        <translation>Invasions</translation>
    </message>
    <message>
        <source>Active pieces</source>
        <translation>Pièces actives</translation>
    </message>
    <message>
        <source>Passive pieces</source>
        <translation>Pièces passives</translation>
    </message>
    <message>
        <source>Central pawn advances</source>
        <translation>Poussées centrales</translation>
    </message>
    <message>
        <source>Pawn breaks</source>
        <translation>Ruptures de pions</translation>
    </message>
    <message>
        <source>Won endings thrown away</source>
        <translation>Finales gagnées gâchées</translation>
    </message>
    <message>
        <source>Drawn endings thrown away</source>
        <translation>Finales nulles gâchées</translation>
    </message>
    <message>
        <source>Other combinations</source>
        <translation>Autres combinaisons</translation>
    </message>
    <message>
        <source>No clear cause</source>
        <translation>Sans cause claire</translation>
    </message>
    <message>
        <source>a win in %1</source>
        <translation>un gain en %1</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <translation>un mat en %1</translation>
    </message>
    <message>
        <source>a back-rank mate in %1</source>
        <translation>un mat du couloir en %1</translation>
    </message>
    <message>
        <source>the capture of an undefended piece</source>
        <translation>la prise d’une pièce sans défense</translation>
    </message>
    <message>
        <source>the capture of a poorly defended piece</source>
        <translation>la prise d’une pièce mal défendue</translation>
    </message>
    <message>
        <source>a fork</source>
        <translation>une fourchette</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>un clouage</translation>
    </message>
    <message>
        <source>a skewer</source>
        <translation>une enfilade</translation>
    </message>
    <message>
        <source>a discovered attack</source>
        <translation>une attaque à la découverte</translation>
    </message>
    <message>
        <source>the trapping of a piece</source>
        <translation>l’enfermement d’une pièce</translation>
    </message>
    <message>
        <source>a blow at an overloaded defender</source>
        <translation>un coup contre un défenseur surchargé</translation>
    </message>
    <message>
        <source>the removal of a defender</source>
        <translation>l’élimination d’un défenseur</translation>
    </message>
    <message>
        <source>a double attack</source>
        <translation>une attaque double</translation>
    </message>
    <message>
        <source>an attack on a weak point</source>
        <translation>l’attaque d’un point faible</translation>
    </message>
    <message>
        <source>an in-between move</source>
        <translation>un coup intermédiaire</translation>
    </message>
    <message>
        <source>a mating attack that wins material</source>
        <translation>une attaque de mat qui gagne du matériel</translation>
    </message>
    <message>
        <source>a promotion</source>
        <translation>une promotion</translation>
    </message>
    <message>
        <source>the win of the exchange</source>
        <translation>le gain de la qualité</translation>
    </message>
    <message>
        <source>a perpetual check</source>
        <translation>un échec perpétuel</translation>
    </message>
    <message>
        <source>an attack on the king</source>
        <translation>une attaque sur le roi</translation>
    </message>
    <message>
        <source>a dangerous passed pawn</source>
        <translation>un pion passé dangereux</translation>
    </message>
    <message>
        <source>a gain of time</source>
        <translation>un gain de temps</translation>
    </message>
    <message>
        <source>an invasion</source>
        <translation>une invasion</translation>
    </message>
    <message>
        <source>more active play</source>
        <translation>un jeu plus actif</translation>
    </message>
    <message>
        <source>a pawn break</source>
        <translation>une rupture de pions</translation>
    </message>
    <message>
        <source>an advance in the centre</source>
        <translation>une poussée au centre</translation>
    </message>
    <message>
        <source>a way to win material</source>
        <translation>un moyen de gagner du matériel</translation>
    </message>
    <message>
        <source>it leaves %1 hanging.</source>
        <translation>ce coup laisse %1 sans défense.</translation>
    </message>
    <message>
        <source>it fails to take %1, which has no defender.</source>
        <translation>ce coup ne prend pas %1, qui n’a pas de défenseur.</translation>
    </message>
    <message>
        <source>it leaves %1 en prise.</source>
        <translation>ce coup laisse %1 en prise.</translation>
    </message>
    <message>
        <source>it fails to take %1, which is en prise.</source>
        <translation>ce coup ne prend pas %1, qui est en prise.</translation>
    </message>
    <message>
        <source>it loses the exchange.</source>
        <translation>ce coup perd la qualité.</translation>
    </message>
    <message>
        <source>it misses %1.</source>
        <translation>ce coup manque %1.</translation>
    </message>
    <message>
        <source>the capture on %1 costs more than it takes.</source>
        <translation>la prise en %1 coûte plus qu’elle ne rapporte.</translation>
    </message>
    <message>
        <source>it fails to take back on %1.</source>
        <translation>ce coup ne reprend pas en %1.</translation>
    </message>
    <message>
        <source>it gives stalemate.</source>
        <translation>ce coup fait pat.</translation>
    </message>
    <message>
        <source>the condition can no longer be met.</source>
        <translation>la condition ne peut plus être remplie.</translation>
    </message>
    <message>
        <source>it misses a forced win.</source>
        <translation>ce coup manque un gain forcé.</translation>
    </message>
    <message>
        <source>it weakens the king&apos;s cover.</source>
        <translation>ce coup affaiblit l’abri du roi.</translation>
    </message>
    <message>
        <source>it misses a chance to open up the enemy king.</source>
        <translation>ce coup manque l’occasion de découvrir le roi adverse.</translation>
    </message>
    <message>
        <source>it costs the right to castle.</source>
        <translation>ce coup coûte le droit de roquer.</translation>
    </message>
    <message>
        <source>it puts off castling, and this was the time for it.</source>
        <translation>ce coup retarde le roque, et c’était le moment.</translation>
    </message>
    <message>
        <source>it misses a chance to keep the enemy king from castling.</source>
        <translation>ce coup manque l’occasion d’empêcher le roi adverse de roquer.</translation>
    </message>
    <message>
        <source>it weakens the pawns.</source>
        <translation>ce coup affaiblit les pions.</translation>
    </message>
    <message>
        <source>it misses a chance to weaken the enemy pawns.</source>
        <translation>ce coup manque l’occasion d’affaiblir les pions adverses.</translation>
    </message>
    <message>
        <source>it leads to a bad trade.</source>
        <translation>ce coup mène à un mauvais échange.</translation>
    </message>
    <message>
        <source>it misses a good trade.</source>
        <translation>ce coup manque un bon échange.</translation>
    </message>
    <message>
        <source>it neglects development.</source>
        <translation>ce coup néglige le développement.</translation>
    </message>
    <message>
        <source>it leaves %1 with few safe moves.</source>
        <translation>ce coup laisse %1 avec peu de coups sûrs.</translation>
    </message>
    <message>
        <source>it throws away a won ending.</source>
        <translation>ce coup gâche une finale gagnée.</translation>
    </message>
    <message>
        <source>it throws away an ending that could be held.</source>
        <translation>ce coup gâche une finale qui pouvait être tenue.</translation>
    </message>
    <message>
        <source>it loses %1.</source>
        <translation>ce coup perd %1.</translation>
    </message>
    <message>
        <source>it misses a way to win %1.</source>
        <translation>ce coup manque un moyen de gagner %1.</translation>
    </message>
    <message>
        <source>the engine rates the position much lower after it.</source>
        <translation>le moteur juge la position bien pire ensuite.</translation>
    </message>
    <message>
        <source>it allows %1.</source>
        <translation>ce coup permet %1.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3.</source>
        <translation>Après %1, %2 attaque %3.</translation>
    </message>
    <message>
        <source>After %1, %2 pins %3 to %4.</source>
        <translation>Après %1, %2 cloue %3 sur %4.</translation>
    </message>
    <message>
        <source>After %1, %2 attacks %3, and behind it %4.</source>
        <translation>Après %1, %2 attaque %3 et, derrière, %4.</translation>
    </message>
    <message>
        <source>%1 uncovers %2, which attacks %3.</source>
        <translation>%1 découvre %2, qui attaque %3.</translation>
    </message>
    <message>
        <source>After %1, %2 has no safe square.</source>
        <translation>Après %1, %2 n’a aucune case sûre.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot both take on %3 and defend %4.</source>
        <translation>Après %1, %2 ne peut pas à la fois prendre en %3 et défendre %4.</translation>
    </message>
    <message>
        <source>%1 gets rid of %2, which defends %3.</source>
        <translation>%1 écarte %2, qui défend %3.</translation>
    </message>
    <message>
        <source>After %1, %2 are both attacked.</source>
        <translation>Après %1, %2 subissent une attaque en même temps.</translation>
    </message>
    <message>
        <source>After %1, %2 is under attack.</source>
        <translation>Après %1, %2 subit une attaque.</translation>
    </message>
    <message>
        <source>The right order is %1.</source>
        <translation>Le bon ordre est %1.</translation>
    </message>
    <message>
        <source>%1 threatens mate on %2.</source>
        <translation>%1 menace de mater en %2.</translation>
    </message>
    <message>
        <source>The pawn promotes on %2 after %1.</source>
        <translation>Le pion est promu en %2 après %1.</translation>
    </message>
    <message>
        <source>The line is %1.</source>
        <translation>La variante est %1.</translation>
    </message>
    <message>
        <source>After %1, %2 bear down on the king.</source>
        <translation>Après %1, %2 visent le roi.</translation>
    </message>
    <message>
        <source>After %1, %2 has fewer pawns in front of it.</source>
        <translation>Après %1, %2 a moins de pions devant lui.</translation>
    </message>
    <message>
        <source>After %1, %2 can no longer castle.</source>
        <translation>Après %1, %2 ne peut plus roquer.</translation>
    </message>
    <message>
        <source>After %1, no pawn can stop %2.</source>
        <translation>Après %1, aucun pion ne peut arrêter %2.</translation>
    </message>
    <message>
        <source>After %1, %2 is isolated.</source>
        <translation>Après %1, %2 est isolé.</translation>
    </message>
    <message>
        <source>After %1, %2 is doubled.</source>
        <translation>Après %1, %2 est doublé.</translation>
    </message>
    <message>
        <source>%1 trades %2 for %3.</source>
        <translation>%1 échange %2 contre %3.</translation>
    </message>
    <message>
        <source>%1 brings out %2.</source>
        <translation>%1 développe %2.</translation>
    </message>
    <message>
        <source>%1 drives away %2.</source>
        <translation>%1 chasse %2.</translation>
    </message>
    <message>
        <source>After %1, %2 stands in enemy ground.</source>
        <translation>Après %1, %2 se trouve dans le camp adverse.</translation>
    </message>
    <message>
        <source>After %1, %2 is nearer to the centre.</source>
        <translation>Après %1, %2 est plus près du centre.</translation>
    </message>
    <message>
        <source>After %1, %2 has more scope.</source>
        <translation>Après %1, %2 a plus de champ.</translation>
    </message>
    <message>
        <source>After %1, %2 takes space.</source>
        <translation>Après %1, %2 prend de l’espace.</translation>
    </message>
    <message>
        <source>After %1, it has cost %2.</source>
        <translation>Après %1, cela a coûté %2.</translation>
    </message>
    <message>
        <source>That wins %1.</source>
        <translation>Cela gagne %1.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gagne %2.</translation>
    </message>
    <message>
        <source>The line begins %1.</source>
        <translation>La variante commence par %1.</translation>
    </message>
    <message>
        <source>The line goes on %1.</source>
        <translation>La variante continue par %1.</translation>
    </message>
    <message>
        <source>That wins material.</source>
        <translation>Cela gagne du matériel.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>The starting position.</source>
        <translation>Position de départ.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>Les %1 passent.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 castles on the king&apos;s side</source>
        <translation>Les %1 font le petit roque</translation>
    </message>
    <message>
        <source>%1 castles on the queen&apos;s side</source>
        <translation>Les %1 font le grand roque</translation>
    </message>
    <message>
        <source>%1 from %2 takes %3 on %4</source>
        <translation>%1 en %2 prend %3 en %4</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 en %3</translation>
    </message>
    <message>
        <source>en passant</source>
        <translation>en passant</translation>
    </message>
    <message>
        <source>promotes to %1</source>
        <translation>promotion en %1</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>échec et mat</translation>
    </message>
    <message>
        <source>check</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Trait aux Blancs.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Trait aux Noirs.</translation>
    </message>
    <message>
        <source>%1 has %2 min %3 s.</source>
        <translation>Les %1 ont %2 min %3 s.</translation>
    </message>
</context>
<context>
    <name>Teaching</name>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Échec double</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Échec à la découverte</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposition</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Prise en passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Promotion</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>En prise</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Gain de la qualité</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambit</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Matériel suffisant</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Matériel insuffisant</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Pion passé</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Pion isolé</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Pions doublés</translation>
    </message>
    <message>
        <source>A pawn moves straight ahead, and takes one square diagonally ahead.</source>
        <translation>Le pion avance tout droit et prend en diagonale, une case en avant.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Le cavalier saute de deux cases dans un sens et d’une case de côté.</translation>
    </message>
    <message>
        <source>A bishop keeps to the diagonals.</source>
        <translation>Le fou ne quitte pas les diagonales.</translation>
    </message>
    <message>
        <source>A rook keeps to the ranks and files.</source>
        <translation>La tour ne quitte pas les rangées et les colonnes.</translation>
    </message>
    <message>
        <source>The queen moves along a rank, a file or a diagonal.</source>
        <translation>La dame suit une rangée, une colonne ou une diagonale.</translation>
    </message>
    <message>
        <source>The king moves one square at a time.</source>
        <translation>Le roi se déplace d’une case à la fois.</translation>
    </message>
    <message>
        <source>It is the other side&apos;s turn.</source>
        <translation>Le trait est à l’autre camp.</translation>
    </message>
    <message>
        <source>A pawn cannot take straight ahead.</source>
        <translation>Le pion ne peut pas prendre droit devant lui.</translation>
    </message>
    <message>
        <source>A pawn goes one square, or two on its first move.</source>
        <translation>Le pion avance d’une case, ou de deux à son premier coup.</translation>
    </message>
    <message>
        <source>A pawn goes diagonally only to take.</source>
        <translation>Le pion ne va en diagonale que pour prendre.</translation>
    </message>
    <message>
        <source>A pawn may be taken en passant only straight after its double step, and with the king safe.</source>
        <translation>Un pion ne peut être pris en passant que juste après son double pas, et sans exposer le roi.</translation>
    </message>
    <message>
        <source>The king would still be in check.</source>
        <translation>Le roi serait toujours en échec.</translation>
    </message>
    <message>
        <source>The king would stand in check there.</source>
        <translation>Le roi serait en échec sur cette case.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved.</source>
        <translation>Pour roquer, il faut un roi et une tour qui n’ont pas bougé.</translation>
    </message>
    <message>
        <source>The king would pass over an attacked square.</source>
        <translation>Le roi traverserait une case attaquée.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 ne répond pas.</translation>
    </message>
    <message>
        <source>%1 has quit unexpectedly.</source>
        <translation>%1 s’est arrêté inopinément.</translation>
    </message>
    <message>
        <source>%1 sends more than can be read.</source>
        <translation>%1 envoie plus de données qu’on ne peut en lire.</translation>
    </message>
    <message>
        <source>%1 chose an illegal move.</source>
        <translation>%1 a choisi un coup illégal.</translation>
    </message>
    <message>
        <source>%1 cannot play this position.</source>
        <translation>%1 ne peut pas jouer cette position.</translation>
    </message>
    <message>
        <source>%1 is starting…</source>
        <translation>%1 démarre…</translation>
    </message>
    <message>
        <source>%1 gave no score.</source>
        <translation>%1 n’a donné aucune évaluation.</translation>
    </message>
    <message>
        <source>%1 was still starting.</source>
        <translation>%1 était encore en train de démarrer.</translation>
    </message>
    <message>
        <source>%1 cannot be told this game&apos;s condition or promotion law.</source>
        <translation>%1 ne peut pas tenir compte de la condition ou de la règle de promotion de cette partie.</translation>
    </message>
    <message>
        <source>A piece of the same colour is on that square.</source>
        <translation>Une pièce de la même couleur occupe cette case.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and only a knight can jump.</source>
        <translation>Une autre pièce barre la route, et seul le cavalier peut sauter.</translation>
    </message>
    <message>
        <source>That piece is pinned: the king would be left in check.</source>
        <translation>Cette pièce est clouée&#xa0;: le roi se trouverait en échec.</translation>
    </message>
    <message>
        <source>A piece is in the way of castling.</source>
        <translation>Une pièce fait obstacle au roque.</translation>
    </message>
    <message>
        <source>The king may not castle while it is in check.</source>
        <translation>Le roi ne peut pas roquer quand il est en échec.</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>En général gagné</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>En général nul</translation>
    </message>
    <message>
        <source>Queen against two bishops</source>
        <translation>Dame contre deux fous</translation>
    </message>
    <message>
        <source>Queen against two knights</source>
        <translation>Dame contre deux cavaliers</translation>
    </message>
    <message>
        <source>Queen against bishop and knight</source>
        <translation>Dame contre fou et cavalier</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dame contre tour</translation>
    </message>
    <message>
        <source>Two bishops against bishop</source>
        <translation>Deux fous contre fou</translation>
    </message>
    <message>
        <source>Two bishops against knight</source>
        <translation>Deux fous contre cavalier</translation>
    </message>
    <message>
        <source>Two bishops and knight against rook</source>
        <translation>Deux fous et cavalier contre tour</translation>
    </message>
    <message>
        <source>Rook and bishop against rook</source>
        <translation>Tour et fou contre tour</translation>
    </message>
    <message>
        <source>Bishop against bare king</source>
        <translation>Fou contre roi seul</translation>
    </message>
    <message>
        <source>Knight against bare king</source>
        <translation>Cavalier contre roi seul</translation>
    </message>
    <message>
        <source>Rook against bishop</source>
        <translation>Tour contre fou</translation>
    </message>
    <message>
        <source>Rook against knight</source>
        <translation>Tour contre cavalier</translation>
    </message>
    <message>
        <source>Always a draw</source>
        <translation>Toujours nul</translation>
    </message>
    <message>
        <source>Usually a draw, though the old book says a win</source>
        <translation>En général nul, mais gagné selon le vieux livre</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally.</source>
        <translation>Le firzan se déplace d&apos;une case en diagonale.</translation>
    </message>
    <message>
        <source>An elephant leaps exactly two squares diagonally.</source>
        <translation>Un éléphant saute exactement deux cases en diagonale.</translation>
    </message>
    <message>
        <source>Another piece is in the way, and a rook cannot jump.</source>
        <translation>Une autre pièce barre le chemin, et une tour ne peut pas sauter.</translation>
    </message>
    <message>
        <source>In shatranj a pawn goes only one square, even on its first move.</source>
        <translation>Au shatranj, un pion n&apos;avance que d&apos;une case, même à son premier coup.</translation>
    </message>
    <message>
        <source>There is no castling in shatranj.</source>
        <translation>Il n&apos;y a pas de roque au shatranj.</translation>
    </message>
    <message>
        <source>%1 does not play shatranj.</source>
        <translation>%1 ne joue pas au shatranj.</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln coup du répertoire à revoir</numerusform>
            <numerusform>%Ln coups du répertoire à revoir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Apprendre %Ln nouveau coup</numerusform>
            <numerusform>Apprendre %Ln nouveaux coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Résoudre des problèmes</translation>
    </message>
    <message>
        <source>They adjust to your strength</source>
        <translation>Ils s’adaptent à votre niveau</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Votre Elo&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 today</source>
        <translation>%1 sur %2 aujourd’hui</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fini pour aujourd’hui</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problèmes manqués</translation>
    </message>
    <message>
        <source>Review a game, and its errors come here</source>
        <translation>Après un bilan, vos erreurs arrivent ici</translation>
    </message>
    <message>
        <source>A puzzle that you miss comes back here</source>
        <translation>Un problème manqué revient ici</translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>Rien à revoir. %Ln carte en tout</numerusform>
            <numerusform>Rien à revoir. %Ln cartes en tout</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln erreur à corriger</numerusform>
            <numerusform>%Ln erreurs à corriger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln problème à refaire</numerusform>
            <numerusform>%Ln problèmes à refaire</numerusform>
        </translation>
    </message>
    <message>
        <source>From your reviewed games</source>
        <translation>D’après les bilans de vos parties</translation>
    </message>
    <message>
        <source>You missed them before</source>
        <translation>Vous les aviez manqués</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>Tenir la nulle</translation>
    </message>
    <message>
        <source>Done without a slip</source>
        <translation>Réussie sans faute</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of that theme. A file of puzzles will give you more.</source>
        <translation>Vous avez essayé tous les problèmes de ce thème. Un fichier de problèmes vous en donnera d’autres.</translation>
    </message>
    <message>
        <source>An essential ending</source>
        <translation>Une finale essentielle</translation>
    </message>
</context>
<context>
    <name>TrainingWords</name>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>Enfilade</translation>
    </message>
    <message>
        <source>Discovered attack</source>
        <translation>Attaque à la découverte</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Échec double</translation>
    </message>
    <message>
        <source>Hanging piece</source>
        <translation>Pièce en prise</translation>
    </message>
    <message>
        <source>Trapped piece</source>
        <translation>Pièce enfermée</translation>
    </message>
    <message>
        <source>Capture the defender</source>
        <translation>Élimination du défenseur</translation>
    </message>
    <message>
        <source>Deflection</source>
        <translation>Déviation</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Interception</translation>
    </message>
    <message>
        <source>In-between move</source>
        <translation>Coup intermédiaire</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Dégagement</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Rayons X</translation>
    </message>
    <message>
        <source>Sacrifice</source>
        <translation>Sacrifice</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Coup tranquille</translation>
    </message>
    <message>
        <source>Defensive move</source>
        <translation>Coup défensif</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>Advanced pawn</source>
        <translation>Pion avancé</translation>
    </message>
    <message>
        <source>Mate in 1</source>
        <translation>Mat en 1</translation>
    </message>
    <message>
        <source>Mate in 2</source>
        <translation>Mat en 2</translation>
    </message>
    <message>
        <source>Mate in 3</source>
        <translation>Mat en 3</translation>
    </message>
    <message>
        <source>Mate in 4</source>
        <translation>Mat en 4</translation>
    </message>
    <message>
        <source>Mate in 5 or more</source>
        <translation>Mat en 5 ou plus</translation>
    </message>
    <message>
        <source>Back-rank mate</source>
        <translation>Mat du couloir</translation>
    </message>
    <message>
        <source>Smothered mate</source>
        <translation>Mat à l’étouffée</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Middlegame</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Endgame</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Pawn ending</source>
        <translation>Finale de pions</translation>
    </message>
    <message>
        <source>Rook ending</source>
        <translation>Finale de tours</translation>
    </message>
    <message>
        <source>Bishop ending</source>
        <translation>Finale de fous</translation>
    </message>
    <message>
        <source>Knight ending</source>
        <translation>Finale de cavaliers</translation>
    </message>
    <message>
        <source>Queen ending</source>
        <translation>Finale de dames</translation>
    </message>
    <message>
        <source>Queen and rook ending</source>
        <translation>Finale de dames et tours</translation>
    </message>
    <message>
        <source>The row has too few fields.</source>
        <translation>La ligne a trop peu de champs.</translation>
    </message>
    <message>
        <source>The FEN is not a legal position.</source>
        <translation>La FEN n’est pas une position légale.</translation>
    </message>
    <message>
        <source>The moves are not legal, or do not end with the solver&apos;s.</source>
        <translation>Les coups sont illégaux, ou le dernier n’est pas celui du joueur qui résout.</translation>
    </message>
    <message>
        <source>The rating is not a whole number.</source>
        <translation>L’Elo n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Finales de pions</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Finales de dames</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Finales de tours</translation>
    </message>
    <message>
        <source>Bishops and knights</source>
        <translation>Fous et cavaliers</translation>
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
        <translation>Début de la partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin de la ligne</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Retourner l’échiquier</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>%1. White to move</source>
        <translation>%1. Trait aux Blancs</translation>
    </message>
    <message>
        <source>%1. Black to move</source>
        <translation>%1. Trait aux Noirs</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N° %1</translation>
    </message>
    <message>
        <source>No solution is recorded.</source>
        <translation>Aucune solution n’est indiquée.</translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>À fond</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>Use the evaluations in the file</source>
        <translation>Utiliser les évaluations du fichier</translation>
    </message>
    <message>
        <source>Games that have evaluations take less time, and those that have a review are left alone.</source>
        <translation>Les parties évaluées prennent moins de temps, et celles qui ont un bilan restent telles quelles.</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>Lancer le bilan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>Faire le bilan de %Ln partie et enregistrer les notes dans %1&#xa0;?</numerusform>
            <numerusform>Faire le bilan de %Ln parties et enregistrer les notes dans %1&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Avancement du bilan</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Keeps the finished reviews, and leaves the other games as they are.</source>
        <translation>Garde les bilans terminés et laisse les autres parties telles quelles.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The reviews will go into %1 once you have saved or undone your edits there.</source>
        <translation>Les bilans iront dans %1 dès que vous y aurez enregistré ou annulé vos modifications.</translation>
    </message>
    <message>
        <source>The review of %3 is paused after %L1 of %L2 games.</source>
        <translation>Le bilan de %3 est en pause après %L1 parties sur %L2.</translation>
    </message>
    <message>
        <source>Reviewing %3: %L1 of %L2 games.</source>
        <translation>Bilan de %3&#xa0;: %L1 parties sur %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardPresenter</name>
    <message>
        <source>No move can be made here.</source>
        <translation>Aucun coup ne peut être joué ici.</translation>
    </message>
    <message>
        <source>During the free moves, no piece may go beyond the fourth rank.</source>
        <translation>Pendant les coups d’avance, aucune pièce ne peut dépasser la quatrième rangée.</translation>
    </message>
</context>
<context>
    <name>adoube::BoardView</name>
    <message>
        <source>Promotion: %1</source>
        <translation>Promotion&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and the piece on it: &quot;e4, white pawn&quot;.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vide</translation>
    </message>
    <message>
        <source>Possible move</source>
        <translation>Coup possible</translation>
    </message>
    <message>
        <source>In check</source>
        <translation>En échec</translation>
    </message>
    <message>
        <source>Premove</source>
        <translation>Coup anticipé</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Shift and an arrow key start the square cursor. Enter picks up and puts down.</source>
        <translation>Maj et une flèche activent le curseur de case. Entrée soulève et pose la pièce.</translation>
    </message>
</context>
<context>
    <name>adoube::BookCommands</name>
    <message>
        <source>Read a book</source>
        <translation>Lire un livre</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Utiliser cette position</translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>Algébrique</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Lecture du livre…</translation>
    </message>
    <message>
        <source>Study the game</source>
        <translation>Étudier la partie</translation>
    </message>
    <message>
        <source>Change the position…</source>
        <translation>Modifier la position…</translation>
    </message>
    <message>
        <source>Show the moves in modern notation</source>
        <translation>Afficher les coups en notation moderne</translation>
    </message>
    <message>
        <source>Export the games as PGN…</source>
        <translation>Exporter les parties en PGN…</translation>
    </message>
    <message>
        <source>Export or print</source>
        <translation>Exporter ou imprimer</translation>
    </message>
    <message>
        <source>Open the game in a tab of its own, to analyse it or correct an unclear move</source>
        <translation>Ouvrir la partie dans son propre onglet, pour l’analyser ou corriger un coup incertain</translation>
    </message>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Résoudre %Ln problème</numerusform>
            <numerusform>Résoudre ses %Ln problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move or a diagram to see it here. Left and Right then step through the moves.</source>
        <translation>Cliquez sur un coup ou un diagramme pour le voir ici. Gauche et Droite parcourent ensuite les coups.</translation>
    </message>
    <message>
        <source>This move is unclear in the book. Study the game to choose another reading.</source>
        <translation>Ce coup est incertain dans le livre. Étudiez la partie pour choisir une autre lecture.</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
</context>
<context>
    <name>adoube::BookSearch</name>
    <message>
        <source>Search the book</source>
        <translation>Chercher dans le livre</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the one before.</source>
        <translation>Entrée va au résultat suivant, et Maj+Entrée au précédent.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>adoube::BookView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Texte du livre</translation>
    </message>
    <message>
        <source>The pages before</source>
        <translation>Les pages précédentes</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Lire la suite</translation>
    </message>
    <message>
        <source>The picture is missing. Set up its position…</source>
        <translation>L’image manque. Placer sa position…</translation>
    </message>
</context>
<context>
    <name>adoube::BranchChooser</name>
    <message>
        <source>Moves to choose from</source>
        <translation>Coups au choix</translation>
    </message>
    <message>
        <source>Choose a move (Up, Down), then play it (Right)</source>
        <translation>Choisissez un coup (Haut, Bas), puis jouez-le (Droite)</translation>
    </message>
</context>
<context>
    <name>adoube::ChallengeForm</name>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Je le donne</translation>
    </message>
    <message>
        <source>I take them</source>
        <translation>Je le reçois</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classée</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Composer une position…</translation>
    </message>
    <message>
        <source>Their name on Lichess</source>
        <translation>Son nom sur Lichess</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>N’importe qui</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>A link for a pupil</source>
        <translation>Lien pour un élève</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Who gives them</source>
        <translation>Qui le donne</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>Une nouvelle partie</translation>
    </message>
    <message>
        <source>Find an opponent</source>
        <translation>Chercher un adversaire</translation>
    </message>
    <message>
        <source>Send the challenge</source>
        <translation>Envoyer le défi</translation>
    </message>
    <message>
        <source>Make the link</source>
        <translation>Créer le lien</translation>
    </message>
    <message>
        <source>Lichess lets a program play blitz only by a challenge. Choose 10 minutes or more, or a friend.</source>
        <translation>Lichess ne permet le blitz à un programme que par un défi. Choisissez au moins 10 minutes, ou un ami.</translation>
    </message>
    <message>
        <source>Type your friend&apos;s name on Lichess. It has only letters, digits, hyphens and underscores.</source>
        <translation>Tapez le nom de votre ami sur Lichess. Il ne contient que des lettres, chiffres, tirets et tirets bas.</translation>
    </message>
    <message>
        <source>Lichess cannot start a game from this position.</source>
        <translation>Lichess ne peut pas commencer une partie dans cette position.</translation>
    </message>
    <message>
        <source>To play at odds, choose a friend or a link.</source>
        <translation>Pour jouer à avantage, choisissez un ami ou un lien.</translation>
    </message>
    <message>
        <source>The first free move is made already: e4.</source>
        <translation>Le premier coup d’avance est déjà joué : e4.</translation>
    </message>
    <message>
        <source>The first two free moves are made already: e4 and d4.</source>
        <translation>Les deux premiers coups d’avance sont déjà joués : e4 et d4.</translation>
    </message>
    <message>
        <source>Your pupil needs no account.</source>
        <translation>Votre élève n’a pas besoin de compte.</translation>
    </message>
    <message>
        <source>A game at odds is not rated. Lichess cannot enforce odds of the draw, a capped pawn, mate on a chosen square, castling without the rook, or the club laws.</source>
        <translation>Une partie à avantage n’est pas classée. Lichess ne peut imposer ni l’avantage de la nulle, ni le pion coiffé, ni le mat sur une case choisie, ni le roque sans tour, ni les règles de cercle.</translation>
    </message>
</context>
<context>
    <name>adoube::ClassicsPage</name>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Famous games to replay, with notes</source>
        <translation>Parties célèbres commentées, à rejouer</translation>
    </message>
    <message>
        <source>Paul Morphy of New Orleans was twenty when he won the First American Chess Congress. Here are games from the tournament, others from New York that year, and one from his boyhood. Watch how quickly his pieces come out.</source>
        <translation>Paul Morphy, de La Nouvelle-Orléans, avait vingt ans lorsqu’il remporta le premier congrès américain d’échecs. Voici des parties du tournoi, d’autres jouées à New York la même année, et une de son enfance. Voyez comme ses pièces sortent vite.</translation>
    </message>
    <message>
        <source>In 1858 Morphy sailed to Europe to meet its best players. He beat Harrwitz and Anderssen in matches, and played eight games at once without sight of the boards. He went home the next year, and soon gave up serious chess.</source>
        <translation>En 1858, Morphy s’embarqua pour l’Europe afin d’en affronter les meilleurs joueurs. Il battit Harrwitz et Anderssen en match, et joua huit parties à la fois sans voir les échiquiers. Il rentra l’année suivante, et renonça bientôt à la compétition.</translation>
    </message>
    <message>
        <source>Against weaker players Morphy began without a pawn, a knight, a rook or more. The giver of odds must attack before the missing material tells, so these games are lessons in attack and in the mistakes that defenders make.</source>
        <translation>Contre des joueurs plus faibles, Morphy commençait sans un pion, un cavalier, une tour ou davantage. Celui qui rend l’avantage doit attaquer avant que le matériel manquant ne pèse&#xa0;: ces parties enseignent donc l’attaque, et les fautes que commettent les défenseurs.</translation>
    </message>
    <message>
        <source>After a mate that every beginner should know come nearly three centuries of chess: Greco&apos;s traps, Philidor&apos;s pawns, Anderssen&apos;s sacrifices and the patient attacks of Steinitz, the first world champion.</source>
        <translation>Après un mat que tout débutant doit connaître viennent près de trois siècles d’échecs&#xa0;: les pièges de Greco, les pions de Philidor, les sacrifices d’Anderssen et les attaques patientes de Steinitz, le premier champion du monde.</translation>
    </message>
</context>
<context>
    <name>adoube::CoachCard</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Ask again to see the move.</source>
        <translation>Redemandez pour voir le coup.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>You had something much better.</source>
        <translation>Vous aviez bien mieux.</translation>
    </message>
    <message>
        <source>Yes, %1.</source>
        <translation>Oui, %1.</translation>
    </message>
    <message>
        <source>%1 is not the danger.</source>
        <translation>Le danger n’est pas %1.</translation>
    </message>
    <message>
        <source>That move is a blunder. What can %1 do now? Play the reply on the board.</source>
        <translation>Ce coup est une gaffe. Que peuvent faire les %1&#xa0;? Jouez la réponse sur l’échiquier.</translation>
    </message>
    <message>
        <source>Your move %1 is a blunder: %2</source>
        <translation>Votre coup %1 est une gaffe&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message>
        <source>The file was edited meanwhile, so nothing has been changed. Try again.</source>
        <translation>Le fichier a été modifié entre-temps, donc rien n’a été changé. Réessayez.</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Il n’y avait rien à changer.</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>%Ln doublon fusionné avec la meilleure copie.</numerusform>
            <numerusform>%Ln doublons fusionnés avec les meilleures copies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select from 2 to %L1 games to merge.</source>
        <translation>Sélectionnez de 2 à %L1 parties à fusionner.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>%Ln partie omise, car sa position de départ diffère.</numerusform>
            <numerusform>%Ln parties omises, car leur position de départ diffère.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add games from other files</source>
        <translation>Ajouter les parties d’autres fichiers</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>%Ln partie ajoutée. Enregistrez le fichier pour la garder.</numerusform>
            <numerusform>%Ln parties ajoutées. Enregistrez le fichier pour les garder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the files to merge</source>
        <translation>Choisir les fichiers à fusionner</translation>
    </message>
</context>
<context>
    <name>adoube::ConditionsSection</name>
    <message>
        <source>Allow castling without the missing rook</source>
        <translation>Autoriser le roque sans la tour absente</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sans condition</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>The stronger player can agree to mate in one way only.</source>
        <translation>Le joueur le plus fort peut s’engager à ne mater que d’une seule façon.</translation>
    </message>
    <message>
        <source>The mated king must stand on that square. After any other mate, or a draw, the player who gives the odds loses.</source>
        <translation>Le roi doit être maté sur cette case. Tout autre mat, ou la nulle, fait perdre celui qui rend l’avantage.</translation>
    </message>
    <message>
        <source>That piece must give the mate, and may not be promoted. If it is captured, or the game ends in any other way, the player who gives the odds loses.</source>
        <translation>Cette pièce doit donner le mat et ne peut pas être promue. Si elle est prise, ou si la partie finit autrement, celui qui rend l’avantage perd.</translation>
    </message>
    <message>
        <source>Use the condition alone, with no other odds</source>
        <translation>La condition seule, sans autre avantage</translation>
    </message>
</context>
<context>
    <name>adoube::ContinuationTable</name>
    <message>
        <source>Moves played here</source>
        <translation>Coups joués ici</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>White won %L1, drew %L2 and lost %L3.</source>
        <translation>Gains blancs&#xa0;: %L1, nulles&#xa0;: %L2, gains noirs&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>The average rating of the players who made the move</source>
        <translation>Elo moyen des joueurs qui ont joué ce coup</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The number of games that have the move in a variation</source>
        <translation>Le nombre de parties qui ont ce coup dans une variante</translation>
    </message>
    <message>
        <source>Your repertoire&apos;s move, or its answer to this one</source>
        <translation>Le coup de votre répertoire, ou sa réponse à celui-ci</translation>
    </message>
    <message>
        <source>This move is in your repertoire.</source>
        <translation>Ce coup est dans votre répertoire.</translation>
    </message>
    <message>
        <source>Your repertoire has no answer to this move.</source>
        <translation>Votre répertoire n’a pas de réponse à ce coup.</translation>
    </message>
    <message>
        <source>Your repertoire answers %1.</source>
        <translation>Votre répertoire répond %1.</translation>
    </message>
</context>
<context>
    <name>adoube::DoubtPanel</name>
    <message>
        <source>Settled</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Ligne %L1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>The book has “%1”.</source>
        <translation>Le livre indique «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Unclear move %1 of %2</source>
        <translation>Coup incertain %1 sur %2</translation>
    </message>
    <message>
        <source>Next unclear move</source>
        <translation>Coup incertain suivant</translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Déposer %Ln partie sur un fichier</numerusform>
            <numerusform>Déposer %Ln parties sur un fichier</numerusform>
        </translation>
    </message>
    <message>
        <source>They are copied. Hold Shift to move them.</source>
        <translation>Elles sont copiées. Maintenez Maj pour les déplacer.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Un autre fichier…</translation>
    </message>
    <message>
        <source>A new one, or one that exists</source>
        <translation>Nouveau ou existant</translation>
    </message>
</context>
<context>
    <name>adoube::EndingsPage</name>
    <message>
        <source>Essential endings</source>
        <translation>Finales essentielles</translation>
    </message>
    <message>
        <source>Learn the method, and then win or hold against the engine</source>
        <translation>Apprenez la méthode, puis gagnez ou tenez la nulle contre le moteur</translation>
    </message>
    <message>
        <source>The basic mates</source>
        <translation>Les mats élémentaires</translation>
    </message>
</context>
<context>
    <name>adoube::EngineCommandDialog</name>
    <message>
        <source>Change the engine</source>
        <translation>Modifier le moteur</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Ajouter un moteur</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Choisir le programme</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Commande</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Arguments</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Dossier</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <translation>Il a répondu&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Waiting for the engine to answer…</source>
        <translation>En attente de la réponse du moteur…</translation>
    </message>
    <message>
        <source>You can use any UCI engine. For one on another machine, the command is “ssh” and the arguments are “host stockfish”.</source>
        <translation>Tout moteur UCI convient. S’il est sur une autre machine, la commande est «&#xa0;ssh&#xa0;» et les arguments sont «&#xa0;hôte stockfish&#xa0;».</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>The engine&apos;s own name</source>
        <translation>Le nom fourni par le moteur</translation>
    </message>
    <message>
        <source>Enter the engine&apos;s program.</source>
        <translation>Indiquez le programme du moteur.</translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Threat?</source>
        <translation>Menace&#xa0;?</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>The engine is off.</source>
        <translation>Le moteur est arrêté.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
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
        <translation>Cette position ne peut pas être analysée.</translation>
    </message>
</context>
<context>
    <name>adoube::EngineRegistry</name>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
</context>
<context>
    <name>adoube::EnginesDialog</name>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Ne plus attendre</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The built-in engine is part of the program, so it has no log.</source>
        <translation>Le moteur intégré fait partie du programme&#xa0;: il n’a donc pas de journal.</translation>
    </message>
</context>
<context>
    <name>adoube::EvaluationBar</name>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
</context>
<context>
    <name>adoube::ExerciseCard</name>
    <message>
        <source>Show me</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>Arrêter là</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Autre indice</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message>
        <source>Show the games instead of the moves, the best rated first</source>
        <translation>Afficher les parties au lieu des coups, par Elo décroissant</translation>
    </message>
    <message>
        <source>Games that reached this position</source>
        <translation>Parties ayant atteint cette position</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1 seul</translation>
    </message>
    <message>
        <source>Only the games that %1 played with this colour</source>
        <translation>Seulement les parties que %1 a jouées avec cette couleur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Indexing %1: %2%</source>
        <translation>Indexation de %1&#xa0;: %2&#xa0;%</translation>
    </message>
    <message>
        <source>No game reached this position.</source>
        <translation>Aucune partie n’a atteint cette position.</translation>
    </message>
    <message>
        <source>No game that passes the filter reached this position.</source>
        <translation>Aucune partie retenue par le filtre n’a atteint cette position.</translation>
    </message>
    <message>
        <source>There are no other games here. Choose a file to explore in the box above.</source>
        <translation>Il n’y a pas d’autres parties ici. Choisissez ci-dessus un fichier à explorer.</translation>
    </message>
    <message>
        <source>No game continued from this position.</source>
        <translation>Aucune partie ne continue après cette position.</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Also count the moves in the variations of the games</source>
        <translation>Compter aussi les coups des variantes</translation>
    </message>
</context>
<context>
    <name>adoube::FairOddsSection</name>
    <message>
        <source>Use these odds</source>
        <translation>Choisir cet avantage</translation>
    </message>
    <message>
        <source>These figures come from games between Adoube&apos;s own levels, so take them as a guide.</source>
        <translation>Ces chiffres viennent de parties entre les niveaux d’Adoube&#xa0;: ils ne sont qu’indicatifs.</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre Elo</translation>
    </message>
    <message>
        <source>White&apos;s rating</source>
        <translation>Elo des Blancs</translation>
    </message>
    <message>
        <source>The opponent&apos;s rating</source>
        <translation>Elo adverse</translation>
    </message>
    <message>
        <source>Black&apos;s rating</source>
        <translation>Elo des Noirs</translation>
    </message>
    <message>
        <source>The game is even enough without odds.</source>
        <translation>La partie est assez équilibrée sans avantage.</translation>
    </message>
    <message>
        <source>You should give: %1</source>
        <translation>Vous devriez rendre&#xa0;: %1</translation>
    </message>
    <message>
        <source>You should receive: %1</source>
        <translation>Vous devriez recevoir&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>adoube::FairPlay</name>
    <message>
        <source>You have a game in progress on Lichess, which forbids any help. So engines, hints, reviews, the explorer, endgame tables and everything else in this tab are off until the game ends.</source>
        <translation>Vous avez une partie en cours sur Lichess, qui interdit toute aide. Les moteurs, les indices, les bilans, l’explorateur, les tables de finales et tout le reste de cet onglet sont donc désactivés jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-play</translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message>
        <source>Open a web address</source>
        <translation>Ouvrir une adresse web</translation>
    </message>
    <message>
        <source>The address of a game or a study on Lichess, or of any PGN file:</source>
        <translation>L’adresse d’une partie ou d’une étude sur Lichess, ou d’un fichier PGN :</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Wait for this download to end, or stop it.</source>
        <translation>Attendez la fin de ce téléchargement, ou arrêtez-le.</translation>
    </message>
    <message>
        <source>Fetching the games of %1 from %2…</source>
        <translation>Récupération des parties de %1 sur %2…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>%Ln nouvelle partie pour l’instant.</numerusform>
            <numerusform>%Ln nouvelles parties pour l’instant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on fetching</source>
        <translation>Reprendre</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>%Ln nouvelle partie de %1 récupérée.</numerusform>
            <numerusform>%Ln nouvelles parties de %1 récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no new games.</source>
        <translation>%1 n’a pas de nouvelles parties.</translation>
    </message>
    <message>
        <source>Review them in Insights</source>
        <translation>En faire le bilan</translation>
    </message>
    <message>
        <source>Prepare against this player</source>
        <translation>Se préparer contre ce joueur</translation>
    </message>
    <message>
        <source>Open the games</source>
        <translation>Ouvrir les parties</translation>
    </message>
    <message>
        <source>“%1” is not a web address.</source>
        <translation>« %1 » n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>chess.com does not give out single games. Fetch the games of one of the players instead.</source>
        <translation>chess.com ne fournit pas de parties isolées. Récupérez plutôt les parties de l’un des joueurs.</translation>
    </message>
    <message>
        <source>Downloading from %1…</source>
        <translation>Téléchargement depuis %1…</translation>
    </message>
</context>
<context>
    <name>adoube::FetchDialog</name>
    <message>
        <source>Fetch online games</source>
        <translation>Récupérer des parties en ligne</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Parties de qui</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Les miennes</translation>
    </message>
    <message>
        <source>An opponent&apos;s</source>
        <translation>D’un adversaire</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nom d’utilisateur</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>The games become one of your collections, and next time only the new ones are fetched. You need not sign in.</source>
        <translation>Les parties deviennent l’une de vos collections, et la prochaine fois seules les nouvelles sont récupérées. Inutile de vous connecter.</translation>
    </message>
    <message>
        <source>A user name has only letters, digits, hyphens and underscores.</source>
        <translation>Un nom d’utilisateur ne contient que des lettres, chiffres, tirets et tirets bas.</translation>
    </message>
</context>
<context>
    <name>adoube::FileProblems</name>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the disk may be full</source>
        <translation>le disque est peut-être plein</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 ne peut pas être lu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 is not chess: it holds no game or position in PGN, FEN, EPD or descriptive notation.</source>
        <translation>%1 ne contient ni partie ni position d’échecs en PGN, FEN, EPD ou notation descriptive anglaise.</translation>
    </message>
    <message>
        <source>%1 is a damaged archive: %2.</source>
        <translation>%1 est une archive endommagée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 expands past the limit for an archive of its size. If you trust it, unpack it first.</source>
        <translation>%1 dépasse, à la décompression, la limite fixée pour une archive de cette taille. Si vous lui faites confiance, décompressez d’abord l’archive.</translation>
    </message>
    <message>
        <source>%1 is too large to open: the limit is 1 GB of text.</source>
        <translation>%1 est trop volumineux pour être ouvert&#xa0;: la limite est de 1 Go de texte.</translation>
    </message>
    <message>
        <source>%1 has a game at line %2 that is longer than the limit of %3 MB.</source>
        <translation>%1 contient, à la ligne %2, une partie qui dépasse la limite de %3 Mo.</translation>
    </message>
    <message>
        <source>%1 is in descriptive notation, and is longer than the limit of %2 MB for that. Split it.</source>
        <translation>%1 est en notation descriptive et dépasse la limite de %2 Mo fixée pour celle-ci. Scindez-le.</translation>
    </message>
    <message>
        <source>%1 was not read to the end.</source>
        <translation>%1 n’a pas été lu jusqu’au bout.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Nothing on the disk was changed.</source>
        <translation>%1 ne peut pas être écrit&#xa0;: %2. Rien n’a été modifié sur le disque.</translation>
    </message>
    <message>
        <source>%1 is being written by another program. Try again in a moment.</source>
        <translation>%1 est en cours d’écriture par un autre programme. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>%1 was changed by another program since it was opened.</source>
        <translation>%1 a été modifié par un autre programme depuis son ouverture.</translation>
    </message>
    <message>
        <source>Another program has rewritten %1, so the games that you did not edit can no longer be copied from it.</source>
        <translation>%1 a été réécrit par un autre programme&#xa0;: les parties que vous n’avez pas modifiées ne peuvent plus en être copiées.</translation>
    </message>
    <message>
        <source>%1 is in an encoding that cannot hold “%2”. UTF-8 can.</source>
        <translation>%1 est dans un encodage qui ne peut pas représenter «&#xa0;%2&#xa0;». L’UTF-8 le peut.</translation>
    </message>
    <message>
        <source>%1 is not a plain PGN file. Save the games under another name.</source>
        <translation>%1 n’est pas un simple fichier PGN. Enregistrez les parties sous un autre nom.</translation>
    </message>
    <message>
        <source>%1 has more than %2 games, which is too many for a repertoire.</source>
        <translation>%1 contient plus de %2 parties, ce qui est trop pour un répertoire.</translation>
    </message>
    <message>
        <source>%1 is not a book in descriptive notation.</source>
        <translation>%1 n’est pas un livre en notation descriptive.</translation>
    </message>
</context>
<context>
    <name>adoube::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Either colour</source>
        <translation>Toute couleur</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Avec les Blancs</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Avec les Noirs</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Any part of the event or the place.</source>
        <translation>Tout ou partie du nom du tournoi ou du lieu.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>Write years like 1858, 1857-1859 or -1900.</source>
        <translation>Écrivez les années ainsi&#xa0;: 1858, 1857-1859 ou -1900.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Write ratings like 2600- or 1400-1600.</source>
        <translation>Écrivez l’Elo ainsi&#xa0;: 2600- ou 1400-1600.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Write material like RB v R, or KRP v KR to count the pawns.</source>
        <translation>Écrivez le matériel en lettres anglaises (K roi, Q dame, R tour, B fou, N cavalier, P pion)&#xa0;: RB v R, ou KRP v KR pour compter les pions.</translation>
    </message>
    <message>
        <source>Any part of a name, or the whole name in double quotes. Case and accents do not matter.</source>
        <translation>Une partie du nom, ou le nom entier entre guillemets. La casse et les accents sont ignorés.</translation>
    </message>
    <message>
        <source>A code such as C33, or part of the name.</source>
        <translation>Un code comme C33, ou une partie du nom.</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedBoard</name>
    <message>
        <source>%1 to move</source>
        <translation>À %1 de jouer</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedCommands</name>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>Impossible d&apos;ouvrir « %1 ». %2</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>The game has been saved as “%1”.</source>
        <translation>La partie a été enregistrée sous « %1 ».</translation>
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
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Not that move. Try again.</source>
        <translation>Ce n’est pas ce coup. Réessayez.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>How chaturanga is played</source>
        <translation>Comment jouer au chaturanga</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>This takes a king, and your side has lost one. You may free both, once in a game.</source>
        <translation>Ce coup prend un roi, et votre camp en a perdu un. Vous pouvez libérer les deux, une fois par partie.</translation>
    </message>
    <message>
        <source>Exchange the kings</source>
        <translation>Échanger les rois</translation>
    </message>
    <message>
        <source>Keep the captive</source>
        <translation>Garder le captif</translation>
    </message>
    <message>
        <source>Resign the game for %1?</source>
        <translation>Abandonner la partie pour %1 ?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Oui, abandonner</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>adoube::FourHandedSetupPage</name>
    <message>
        <source>Two against two, as in whist</source>
        <translation>Deux contre deux, comme au whist</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Play with the die</source>
        <translation>Jouer avec le dé</translation>
    </message>
    <message>
        <source>Each throw says what must move: 5 the king or a pawn, 4 the elephant, 3 the horse, 2 the boat.</source>
        <translation>Chaque lancer dit ce qui doit bouger : 5 le roi ou un pion, 4 l&apos;éléphant, 3 le cheval, 2 le bateau.</translation>
    </message>
    <message>
        <source>Learn the moves</source>
        <translation>Apprendre les coups</translation>
    </message>
    <message>
        <source>Open a saved game…</source>
        <translation>Ouvrir une partie enregistrée…</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Deux contre deux</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, and Red begins. Take both enemy kings to win.</source>
        <translation>Les partenaires se font face, et Rouge commence. Prenez les deux rois ennemis pour gagner.</translation>
    </message>
    <message>
        <source>Easy, Medium and Strong are the computer. Nobody calls check, and each boat can attack a king on its first move.</source>
        <translation>Facile, Moyen et Fort sont l&apos;ordinateur. Personne n&apos;annonce l&apos;échec, et chaque bateau peut attaquer un roi dès son premier coup.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message>
        <source>This position</source>
        <translation>Cette position</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Retour à l’échiquier (Échap)</translation>
    </message>
    <message>
        <source>Only games that reach the position on the board, by any order of moves.</source>
        <translation>Seulement les parties qui atteignent la position de l’échiquier, quel que soit l’ordre des coups.</translation>
    </message>
    <message>
        <source>Only games that are in the file more than once.</source>
        <translation>Seulement les parties qui figurent plusieurs fois dans le fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Exporter %Ln partie…</numerusform>
            <numerusform>Exporter %Ln parties…</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Exporter la liste…</translation>
    </message>
    <message>
        <source>The best annotated copy of each game is kept, and so is any with other notes.</source>
        <translation>L’exemplaire le mieux annoté de chaque partie est conservé, ainsi que tout exemplaire annoté autrement.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>%Ln doublon annoté autrement sera conservé.</numerusform>
            <numerusform>%Ln doublons annotés autrement seront conservés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Supprimer %Ln doublon</numerusform>
            <numerusform>Supprimer %Ln doublons</numerusform>
        </translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>Review the selected games, or else all that are listed</source>
        <translation>Faire le bilan des parties choisies, ou sinon de toute la liste</translation>
    </message>
    <message>
        <source>&amp;Strip</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Copy, move or change the selected games</source>
        <translation>Copier, déplacer ou modifier les parties sélectionnées</translation>
    </message>
    <message>
        <source>Print the selected games</source>
        <translation>Imprimer les parties sélectionnées</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Supprimer %Ln partie</numerusform>
            <numerusform>Supprimer %Ln parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameList</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>adoube::GamePage</name>
    <message>
        <source>The review has stopped, because the moves of its game have changed.</source>
        <translation>Le bilan s’est arrêté, car les coups de sa partie ont changé.</translation>
    </message>
    <message>
        <source>The review of game %L1 is ready.</source>
        <translation>Le bilan de la partie %L1 est prêt.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>adoube::GamePreview</name>
    <message>
        <source>Previous move (Left)</source>
        <translation>Coup précédent (Gauche)</translation>
    </message>
    <message>
        <source>Next move (Right)</source>
        <translation>Coup suivant (Droite)</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Ouvrir la partie</translation>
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
            <numerusform>%L1 sur %Ln partie</numerusform>
            <numerusform>%L1 sur %Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>The number of a game in its file</extracomment>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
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
        <translation>Parties</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Trier par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Trier</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Your own games, and files of any others</source>
        <translation>Vos parties, et celles des autres en fichiers</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>All my games</source>
        <translation>Toutes mes parties</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln partie à explorer, analyser et annoter</numerusform>
            <numerusform>%Ln parties à explorer, analyser et annoter</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jouer contre l’ordinateur</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here, for you to replay and review. You have not finished one yet.</source>
        <translation>Chaque partie terminée est enregistrée ici, pour la rejouer et en faire le bilan. Vous n’en avez encore terminé aucune.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>The classics</source>
        <translation>Les classiques</translation>
    </message>
    <message>
        <source>Famous games, with notes</source>
        <translation>Des parties célèbres, commentées</translation>
    </message>
    <message>
        <source>New collection…</source>
        <translation>Nouvelle collection…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Ajouter un fichier…</translation>
    </message>
    <message>
        <source>The file is missing</source>
        <translation>Le fichier est introuvable</translation>
    </message>
    <message>
        <source>Take off this page, and keep the file</source>
        <translation>Retirer de cette page et garder le fichier</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>My latest games</source>
        <translation>Mes dernières parties</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de parties</translation>
    </message>
</context>
<context>
    <name>adoube::GamesPanel</name>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
</context>
<context>
    <name>adoube::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Search the terms</source>
        <translation>Chercher un terme</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>No term matches</source>
        <translation>Aucun terme trouvé</translation>
    </message>
    <message>
        <source>Try a shorter word, or clear the search.</source>
        <translation>Essayez un mot plus court, ou effacez la recherche.</translation>
    </message>
</context>
<context>
    <name>adoube::HelpCommands</name>
    <message>
        <source>On the board</source>
        <translation>Sur l’échiquier</translation>
    </message>
    <message>
        <source>Nf3, g1f3, N-KB3…</source>
        <translation>Cf3, g1f3, N-KB3…</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Saisir un coup, puis Entrée</translation>
    </message>
    <message>
        <source>Shift+arrow</source>
        <translation>Maj+flèche</translation>
    </message>
    <message>
        <source>Show the square cursor, which the arrows then move</source>
        <translation>Afficher le curseur de case, que les flèches déplacent ensuite</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel a move or a premove</source>
        <translation>Annuler un coup ou un coup anticipé</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Glisser (bouton droit)</translation>
    </message>
    <message>
        <source>Draw an arrow; Shift, Alt or both change its colour</source>
        <translation>Tracer une flèche&#xa0;; Maj, Alt ou les deux changent sa couleur</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Draw a circle</source>
        <translation>Tracer un cercle</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>Parcourir la partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>About Adoube</source>
        <translation>À propos d’Adoube</translation>
    </message>
    <message>
        <source>Play chess, replay the classics and give odds.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Jouez aux échecs, rejouez les classiques et disputez des parties à avantage.

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Pick up or put down the piece at the cursor</source>
        <translation>Soulever ou poser la pièce sous le curseur</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
</context>
<context>
    <name>adoube::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>From India to Morphy, with something to play at each stop</source>
        <translation>De l&apos;Inde à Morphy, avec de quoi jouer à chaque étape</translation>
    </message>
    <message>
        <source>This path follows the article on chess in the New International Encyclopaedia, of about 1905. Where historians now think otherwise, it says so.</source>
        <translation>Ce parcours suit l&apos;article sur les échecs de la New International Encyclopaedia, vers 1905. Il signale les points où les historiens pensent aujourd&apos;hui autrement.</translation>
    </message>
    <message>
        <source>Problems of shatranj</source>
        <translation>Problèmes de shatranj</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gain en %1</translation>
    </message>
    <message>
        <source>The article&apos;s reading list</source>
        <translation>Les lectures que conseille l&apos;article</translation>
    </message>
    <message>
        <source>Forbes is for the early history, and much of his account is no longer believed. Murray&apos;s History of Chess (Oxford, 1913) corrects it.</source>
        <translation>Forbes traite des origines, et une bonne part de son récit n&apos;est plus admise. L&apos;History of Chess de Murray (Oxford, 1913) le corrige.</translation>
    </message>
    <message>
        <source>Learn chaturanga</source>
        <translation>Apprendre le chaturanga</translation>
    </message>
    <message>
        <source>Learn shatranj</source>
        <translation>Apprendre le shatranj</translation>
    </message>
    <message>
        <source>Solve Dilaram&apos;s mate</source>
        <translation>Résoudre le mat de Dilaram</translation>
    </message>
    <message>
        <source>Play from an opening array</source>
        <translation>Jouer depuis un dispositif</translation>
    </message>
    <message>
        <source>Try the new queen</source>
        <translation>Essayer la nouvelle dame</translation>
    </message>
    <message>
        <source>Play a game by Greco</source>
        <translation>Jouer une partie de Greco</translation>
    </message>
    <message>
        <source>Hold Philidor&apos;s draw</source>
        <translation>Tenir la nulle de Philidor</translation>
    </message>
    <message>
        <source>Play with touch-move</source>
        <translation>Jouer avec « pièce touchée »</translation>
    </message>
    <message>
        <source>Take pawn and two moves</source>
        <translation>Recevoir pion et deux traits</translation>
    </message>
    <message>
        <source>Replay the Opera Game</source>
        <translation>Rejouer la partie de l&apos;Opéra</translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message>
        <source>Move a piece to play the computer</source>
        <translation>Jouez un coup pour affronter l’ordinateur</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Where you left off</source>
        <translation>Là où vous en étiez</translation>
    </message>
    <message>
        <source>Move it to My games</source>
        <translation>Ranger dans Mes parties</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Add the game to My games</source>
        <translation>Ajouter la partie à Mes parties</translation>
    </message>
    <message>
        <source>Resume the game</source>
        <translation>Continuer la partie</translation>
    </message>
    <message>
        <source>Recover unsaved edits</source>
        <translation>Récupérer les modifications</translation>
    </message>
    <message>
        <source>Discard the edits</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Play at odds</source>
        <translation>Jouer à avantage</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Avec un ami</translation>
    </message>
    <message>
        <source>At this board</source>
        <translation>Sur cet échiquier</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Look back at your last game</source>
        <translation>Revoir votre dernière partie</translation>
    </message>
    <message>
        <source>Climb the ladder</source>
        <translation>Monter l’échelle</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Gagnez, et l’avantage diminue</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
    <message>
        <source>From a pawn to a queen</source>
        <translation>Du pion à la dame</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>New to chess? Start here</source>
        <translation>Vous débutez&#xa0;? Commencez ici</translation>
    </message>
    <message>
        <source>Play online</source>
        <translation>Jouer en ligne</translation>
    </message>
    <message>
        <source>On Lichess</source>
        <translation>Sur Lichess</translation>
    </message>
</context>
<context>
    <name>adoube::IndexingBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Indexing %1…</source>
        <translation>Indexation de %1…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
</context>
<context>
    <name>adoube::InsightCharts</name>
    <message>
        <source>What you allow</source>
        <translation>Ce que vous permettez</translation>
    </message>
    <message>
        <source>What you miss</source>
        <translation>Ce que vous manquez</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Colours and time controls</source>
        <translation>Couleurs et cadences</translation>
    </message>
    <message>
        <source>Phases of the game</source>
        <translation>Phases de la partie</translation>
    </message>
    <message>
        <source>Time left on your clock</source>
        <translation>Temps restant à votre pendule</translation>
    </message>
    <message>
        <source>These games do not record the clocks.</source>
        <translation>Ces parties ne notent pas les pendules.</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Précision au fil du temps</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Classement au fil du temps</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Score au fil du temps</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Gains, nulles, pertes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>Pairs</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3. Accuracy: %4.</source>
        <translation>Gains&#xa0;: %L1, nulles&#xa0;: %L2, pertes&#xa0;: %L3. Précision&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Players of your rating score %1, with an accuracy of %2.</source>
        <translation>Les joueurs de votre niveau marquent %1, avec une précision de %2.</translation>
    </message>
    <message>
        <source>No mistakes of this kind so far.</source>
        <translation>Aucune erreur de ce genre pour l’instant.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Fois</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating, in as many moves: %2.</source>
        <translation>Vous&#xa0;: %1. Les joueurs de votre niveau, en autant de coups&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>You: %1. Players of your rating: %2.</source>
        <translation>Vous&#xa0;: %1. Les joueurs de votre niveau&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Won positions converted</source>
        <translation>Gains concrétisés</translation>
    </message>
    <message>
        <source>Lost positions saved</source>
        <translation>Positions perdues sauvées</translation>
    </message>
    <message>
        <source>This needs games from at least two days.</source>
        <translation>Il faut des parties d’au moins deux jours.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Ouvertures avec les Blancs</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Ouvertures avec les Noirs</translation>
    </message>
    <message>
        <source>Bar: you. Line: peers.</source>
        <translation>Barre&#xa0;: vous. Trait&#xa0;: pairs.</translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message>
        <source>Insights</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>What goes wrong in your games, and what goes well</source>
        <translation>Ce qui va mal dans vos parties, et ce qui va bien</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis toujours</translation>
    </message>
    <message>
        <source>The last 12 months</source>
        <translation>Les 12 derniers mois</translation>
    </message>
    <message>
        <source>The last 100 games</source>
        <translation>Les 100 dernières parties</translation>
    </message>
    <message>
        <source>Both colours</source>
        <translation>Les deux couleurs</translation>
    </message>
    <message>
        <source>As White</source>
        <translation>Avec les Blancs</translation>
    </message>
    <message>
        <source>As Black</source>
        <translation>Avec les Noirs</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mes parties</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Un autre fichier…</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%L1 of %L2 games reviewed</source>
        <translation>%L1 parties examinées sur %L2</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Peers are players of the same rating in rapid games on Lichess.</source>
        <translation>Les pairs sont des joueurs de même classement en parties rapides sur Lichess.</translation>
    </message>
    <message>
        <source>These games give no rating, so the peers are players rated about %1 in rapid games on Lichess.</source>
        <translation>Ces parties ne donnent pas de classement. Les pairs sont donc des joueurs d’environ %1 en parties rapides sur Lichess.</translation>
    </message>
    <message>
        <source>No game is of that period and colour.</source>
        <translation>Aucune partie n’est de cette période et de cette couleur.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de parties</translation>
    </message>
    <message>
        <source>Insights goes through a player&apos;s games, and shows which errors keep coming back and what to work on. Play some games here, or open a file of games from Lichess, chess.com or your club.</source>
        <translation>Cette page parcourt les parties d’un joueur, et montre quelles erreurs reviennent et quoi travailler. Jouez quelques parties ici, ou ouvrez un fichier de parties de Lichess, de chess.com ou de votre club.</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jouer contre l’ordinateur</translation>
    </message>
    <message>
        <source>Open a file of games…</source>
        <translation>Ouvrir un fichier de parties…</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Quoi travailler</translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Travailler %Ln position</numerusform>
            <numerusform>Travailler %Ln positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>Voir %Ln partie</numerusform>
            <numerusform>Voir %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a bar to see its games.</source>
        <translation>Cliquez sur une barre pour voir ses parties.</translation>
    </message>
    <message>
        <source>Practise these</source>
        <translation>Les travailler</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPage</name>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>Odds that shrink as you win</source>
        <translation>Gagnez, et l’avantage diminue</translation>
    </message>
    <message>
        <source>A win takes you up a rung, and a loss takes you down. At the top, a stronger opponent takes over. A game with a hint or a move taken back does not count.</source>
        <translation>Une victoire vous fait monter d’un échelon, une défaite vous fait descendre. Au sommet, un adversaire plus fort prend le relais. Une partie avec un indice ou un coup repris ne compte pas.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Your rating is about %1. Games counted: %2.</source>
        <translation>Votre Elo est d’environ %1. Parties comptées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Your rating will appear here after about six close games.</source>
        <translation>Votre Elo s’affichera ici après environ six parties serrées.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Adversaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Game %1 of %2 to find your level. You can also choose an opponent yourself.</source>
        <translation>Partie %1 sur %2 pour trouver votre niveau. Vous pouvez aussi choisir votre adversaire.</translation>
    </message>
    <message>
        <source>Rung %1 of %2: %3</source>
        <translation>Échelon %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>You play White, on equal terms.</source>
        <translation>Vous avez les Blancs, à armes égales.</translation>
    </message>
    <message>
        <source>Play this rung</source>
        <translation>Jouer cet échelon</translation>
    </message>
    <message>
        <source>Your first games find your level, so they may move you far up or down.</source>
        <translation>Vos premières parties servent à trouver votre niveau et peuvent vous faire beaucoup monter ou descendre.</translation>
    </message>
</context>
<context>
    <name>adoube::LadderPicture</name>
    <message>
        <source>Your progress</source>
        <translation>Vos progrès</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3</source>
        <translation>Gains&#xa0;: %1, nulles&#xa0;: %2, défaites&#xa0;: %3</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Vous êtes ici</translation>
    </message>
    <message>
        <source>Even game for a rating of about %1</source>
        <translation>Équilibré pour environ %1 Elo</translation>
    </message>
</context>
<context>
    <name>adoube::LawNotices</name>
    <message>
        <source>White demands mate within fifty moves, or the game is drawn.</source>
        <translation>Les Blancs exigent le mat en cinquante coups, sinon la partie sera nulle.</translation>
    </message>
    <message>
        <source>Black demands mate within fifty moves, or the game is drawn.</source>
        <translation>Les Noirs exigent le mat en cinquante coups, sinon la partie sera nulle.</translation>
    </message>
    <message>
        <source>J&apos;adoube: you may touch one piece without having to move it.</source>
        <translation>J’adoube&#xa0;: vous pouvez toucher une pièce sans devoir la jouer.</translation>
    </message>
    <message>
        <source>The piece is adjusted. The next one that you touch must move.</source>
        <translation>La pièce est ajustée. La prochaine que vous toucherez devra être jouée.</translation>
    </message>
    <message>
        <source>Too late: say j&apos;adoube before you touch a piece.</source>
        <translation>Trop tard&#xa0;: dites «&#xa0;j’adoube&#xa0;» avant de toucher une pièce.</translation>
    </message>
</context>
<context>
    <name>adoube::LawsSection</name>
    <message>
        <source>Hide a setup mistake for me to find</source>
        <translation>Cacher une erreur de placement à trouver</translation>
    </message>
    <message>
        <source>Promote only to a captured piece</source>
        <translation>Ne promouvoir qu’en une pièce déjà prise</translation>
    </message>
    <message>
        <source>Today&apos;s rules</source>
        <translation>Règles actuelles</translation>
    </message>
    <message>
        <source>Club laws</source>
        <translation>Règles de club</translation>
    </message>
    <message>
        <source>A piece that you touch must move, unless you first press J for “j&apos;adoube”. The weaker side may demand mate in fifty moves. If a mistake in the setup is noticed within four moves, the game starts again.</source>
        <translation>Une pièce touchée doit être jouée, sauf si vous appuyez d’abord sur J pour «&#xa0;j’adoube&#xa0;». Le camp le plus faible peut exiger le mat en cinquante coups. Si une erreur de placement est remarquée dans les quatre premiers coups, la partie recommence.</translation>
    </message>
    <message>
        <source>FIDE&apos;s rules, without touch-move.</source>
        <translation>Les règles de la FIDE, sans «&#xa0;pièce touchée, pièce jouée&#xa0;».</translation>
    </message>
</context>
<context>
    <name>adoube::LearnCommands</name>
    <message>
        <source>Retry the mistakes</source>
        <translation>Corriger les erreurs</translation>
    </message>
</context>
<context>
    <name>adoube::LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>From how the pieces move to the old gambits</source>
        <translation>Des règles aux vieux gambits</translation>
    </message>
    <message>
        <source>Lessons: %1 of %2 done</source>
        <translation>Leçons terminées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Pour débuter</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Practise the basic mates</source>
        <translation>S’entraîner aux mats de base</translation>
    </message>
    <message>
        <source>Learn from experts</source>
        <translation>Apprendre des experts</translation>
    </message>
    <message>
        <source>Look on at two computers</source>
        <translation>Observer deux ordinateurs</translation>
    </message>
    <message>
        <source>At your pace, with the terms shown</source>
        <translation>À votre rythme, avec les termes</translation>
    </message>
    <message>
        <source>Play out the old table of mating power</source>
        <translation>Jouer la vieille table de la force de mat</translation>
    </message>
</context>
<context>
    <name>adoube::LibraryCommands</name>
    <message>
        <source>Choose a reference file</source>
        <translation>Choisir un fichier de référence</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
</context>
<context>
    <name>adoube::LikelyMovesPanel</name>
    <message>
        <source>Likely moves</source>
        <translation>Coups probables</translation>
    </message>
    <message>
        <source>A player rated</source>
        <translation>Un joueur classé</translation>
    </message>
    <message>
        <source>This position cannot be analysed.</source>
        <translation>Cette position ne peut pas être analysée.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
</context>
<context>
    <name>adoube::MainWindow</name>
    <message>
        <source>Some of your settings could not be read. The damaged file is kept as “%1”.</source>
        <translation>Certains de vos réglages sont illisibles. Le fichier endommagé est conservé sous « %1 ».</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your preferences will not be remembered.</source>
        <translation>Impossible d’écrire « %1 » : vos préférences ne seront pas conservées.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so a new one has been started. The old one is kept as “%1”.</source>
        <translation>Le fichier de votre progression était endommagé ; un nouveau a donc été créé. L’ancien est conservé sous « %1 ».</translation>
    </message>
    <message>
        <source>Your progress in “%1” cannot be read or written: %2.</source>
        <translation>Impossible de lire ou d’écrire votre progression dans « %1 » : %2.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube, so your progress is neither shown nor recorded.</source>
        <translation>« %1 » provient d’une version plus récente d’Adoube : votre progression n’est donc ni affichée ni enregistrée.</translation>
    </message>
</context>
<context>
    <name>adoube::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantages</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Studying</source>
        <translation>Étudier</translation>
    </message>
    <message>
        <source>Old books</source>
        <translation>Livres anciens</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Fichiers de parties</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>Ligne de commande</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architecture</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The manual of Adoube %1.</source>
        <extracomment>Add that it is in English.</extracomment>
        <translation>Le manuel d’Adoube %1 (en anglais).</translation>
    </message>
    <message>
        <source>Contributing</source>
        <translation>Contribuer</translation>
    </message>
    <message>
        <source>The older games</source>
        <translation>Les jeux anciens</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Collections and searching</source>
        <translation>Collections et recherche</translation>
    </message>
    <message>
        <source>Sharing and printing</source>
        <translation>Partage et impression</translation>
    </message>
    <message>
        <source>Online games</source>
        <translation>Parties en ligne</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message>
        <source>Play the right move. The later moves will be kept.</source>
        <translation>Jouez le bon coup. Les coups suivants seront conservés.</translation>
    </message>
    <message>
        <source>Play the two missing moves. The later moves will be kept.</source>
        <translation>Jouez les deux coups manquants. Les coups suivants seront conservés.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The game has been corrected, and all later moves have been kept.</source>
        <translation>La partie a été corrigée, et tous les coups suivants sont conservés.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>Le dernier coup n’était plus jouable et a été retiré. Annuler rétablit l’ancienne ligne.</numerusform>
            <numerusform>Les %Ln derniers coups n’étaient plus jouables et ont été retirés. Annuler rétablit l’ancienne ligne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Saisir un coup</translation>
    </message>
    <message>
        <source>Type a move, then Enter</source>
        <translation>Saisir un coup, puis Entrée</translation>
    </message>
    <message>
        <source>No move can be made here.</source>
        <translation>Aucun coup ne peut être joué ici.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>Press End to return to the present position.</source>
        <translation>Appuyez sur Fin pour revenir à la position actuelle.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas à vous de jouer.</translation>
    </message>
    <message>
        <source>A player may not pass.</source>
        <translation>Un joueur ne peut pas passer son tour.</translation>
    </message>
</context>
<context>
    <name>adoube::MovesCard</name>
    <message>
        <source>Book text</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Show the game as the book prints it, or as a list of moves</source>
        <translation>Afficher la partie telle que le livre l’imprime, ou en liste de coups</translation>
    </message>
    <message>
        <source>Give mate. Moves left: %1 of %2</source>
        <translation>Matez. Coups restants&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Free move %1 of %2</source>
        <translation>Coup d’avance %1 sur %2</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
    <message>
        <source>You must move your king</source>
        <translation>Vous devez jouer votre roi</translation>
    </message>
    <message>
        <source>You must move the piece on %1</source>
        <translation>Vous devez jouer la pièce en %1</translation>
    </message>
    <message>
        <source>You must take the piece on %1</source>
        <translation>Vous devez prendre la pièce en %1</translation>
    </message>
    <message>
        <source>Move the pieces for both sides, or paste a game or a position.</source>
        <translation>Jouez pour les deux camps, ou collez une partie ou une position.</translation>
    </message>
    <message>
        <source>The game waits</source>
        <translation>La partie attend</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Share or print</source>
        <translation>Partager ou imprimer</translation>
    </message>
    <message>
        <source>Your opponent&apos;s move</source>
        <translation>À votre adversaire de jouer</translation>
    </message>
</context>
<context>
    <name>adoube::MovesView</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>adoube::NavigationCommands</name>
    <message>
        <source>Add files to your collections</source>
        <translation>Ajouter des fichiers à vos collections</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nouvelle collection</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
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
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Start the game (Enter)</source>
        <translation>Commencer la partie (Entrée)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>Old club laws, such as touch-move</source>
        <translation>Anciennes règles de club (pièce touchée…)</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>You play White.</source>
        <translation>Vous avez les Blancs.</translation>
    </message>
    <message>
        <source>You play Black.</source>
        <translation>Vous avez les Noirs.</translation>
    </message>
    <message>
        <source>The colours will be drawn at random.</source>
        <translation>Les couleurs seront tirées au sort.</translation>
    </message>
    <message>
        <source>White begins.</source>
        <translation>Les Blancs commencent.</translation>
    </message>
    <message>
        <source>Black begins.</source>
        <translation>Les Noirs commencent.</translation>
    </message>
    <message>
        <source>The pieces on the first rank are shuffled.</source>
        <translation>Les pièces de la première rangée sont mélangées.</translation>
    </message>
    <message>
        <source>At your rating of about %1, expect to score about %2%.</source>
        <translation>Avec votre Elo d’environ %1, comptez sur environ %2&#xa0;% des points.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Click a piece to take it off the board as odds.</source>
        <translation>Cliquez sur une pièce pour la retirer de l’échiquier comme avantage.</translation>
    </message>
    <message>
        <source>Against: %1.</source>
        <translation>Adversaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>Il n’y a pas de pendule.</translation>
    </message>
    <message>
        <source>Clock: %1.</source>
        <translation>Cadence&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>En spectateur</translation>
    </message>
    <message>
        <source>Opening array</source>
        <translation>Dispositif d&apos;ouverture</translation>
    </message>
    <message>
        <source>The pieces are slow, so the old players often began from an array of twelve moves.</source>
        <translation>Les pièces sont lentes : les anciens partaient souvent d&apos;un dispositif de douze coups.</translation>
    </message>
    <message>
        <source>The ratings of the levels are for chess.</source>
        <translation>Les classements des niveaux valent pour les échecs.</translation>
    </message>
    <message>
        <source>The coach stops you after a blunder, so the game is not rated.</source>
        <translation>L’entraîneur vous arrête après une gaffe, donc la partie ne compte pas.</translation>
    </message>
    <message>
        <source>The firzan moves one square diagonally, and the elephant leaps two. Mate, stalemate or baring the enemy king wins.</source>
        <translation>Le firzan fait une case en diagonale, et l&apos;éléphant en saute deux. On gagne par mat, pat ou roi dépouillé.</translation>
    </message>
</context>
<context>
    <name>adoube::NotesPanel</name>
    <message>
        <source>Only the beginning is shown. The rest is kept.</source>
        <translation>Seul le début est affiché. Le reste est conservé.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Write a comment</source>
        <translation>Écrire un commentaire</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Coup brillant</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Coup intéressant</translation>
    </message>
    <message>
        <source>Dubious move</source>
        <translation>Coup douteux</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Avantage blanc décisif</translation>
    </message>
    <message>
        <source>White is better</source>
        <translation>Net avantage blanc</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Léger avantage blanc</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Position peu claire</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Léger avantage noir</translation>
    </message>
    <message>
        <source>Black is better</source>
        <translation>Net avantage noir</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Avantage noir décisif</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Autres symboles</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Le seul coup</translation>
    </message>
    <message>
        <source>A novelty</source>
        <translation>Une nouveauté</translation>
    </message>
    <message>
        <source>With the idea</source>
        <translation>Avec l’idée</translation>
    </message>
    <message>
        <source>Aimed against</source>
        <translation>Dirigé contre</translation>
    </message>
    <message>
        <source>Better is</source>
        <translation>Meilleur est</translation>
    </message>
    <message>
        <source>Worse is</source>
        <translation>Moins bon est</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>More space</source>
        <translation>Avantage d’espace</translation>
    </message>
    <message>
        <source>A lead in development</source>
        <translation>Avance de développement</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Avec l’initiative</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Avec attaque</translation>
    </message>
    <message>
        <source>With compensation</source>
        <translation>Avec compensation</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Avec contre-jeu</translation>
    </message>
    <message>
        <source>Time trouble</source>
        <translation>Zeitnot</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimer un diagramme ici</translation>
    </message>
</context>
<context>
    <name>adoube::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Fermer (Échap)</translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message>
        <source>The draw</source>
        <translation>La nulle</translation>
    </message>
    <message>
        <source>odds of the draw</source>
        <translation>la nulle</translation>
    </message>
    <message>
        <source>The move</source>
        <translation>Le trait</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Deux coups</translation>
    </message>
    <message>
        <source>Pawn and move</source>
        <translation>Pion et trait</translation>
    </message>
    <message>
        <source>a pawn</source>
        <translation>un pion</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>un pion</translation>
    </message>
    <message>
        <source>Pawn and two moves</source>
        <translation>Pion et deux coups</translation>
    </message>
    <message>
        <source>Pawn and three moves</source>
        <translation>Pion et trois coups</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>La qualité</translation>
    </message>
    <message>
        <source>the exchange</source>
        <translation>la qualité</translation>
    </message>
    <message>
        <source>Queen&apos;s knight</source>
        <translation>Cavalier dame</translation>
    </message>
    <message>
        <source>the queen&apos;s knight</source>
        <translation>le cavalier dame</translation>
    </message>
    <message>
        <source>King&apos;s knight</source>
        <translation>Cavalier roi</translation>
    </message>
    <message>
        <source>the king&apos;s knight</source>
        <translation>le cavalier roi</translation>
    </message>
    <message>
        <source>Queen&apos;s bishop</source>
        <translation>Fou dame</translation>
    </message>
    <message>
        <source>the queen&apos;s bishop</source>
        <translation>le fou dame</translation>
    </message>
    <message>
        <source>Queen for rook</source>
        <translation>Dame contre tour</translation>
    </message>
    <message>
        <source>the queen for a rook</source>
        <translation>la dame contre une tour</translation>
    </message>
    <message>
        <source>Queen&apos;s rook</source>
        <translation>Tour dame</translation>
    </message>
    <message>
        <source>the queen&apos;s rook</source>
        <translation>la tour dame</translation>
    </message>
    <message>
        <source>Queen for knight</source>
        <translation>Dame contre cavalier</translation>
    </message>
    <message>
        <source>the queen for a knight</source>
        <translation>la dame contre un cavalier</translation>
    </message>
    <message>
        <source>Rook and pawn</source>
        <translation>Tour et pion</translation>
    </message>
    <message>
        <source>rook and pawn</source>
        <translation>une tour et un pion</translation>
    </message>
    <message>
        <source>rook, pawn</source>
        <translation>une tour, un pion</translation>
    </message>
    <message>
        <source>Two knights</source>
        <translation>Deux cavaliers</translation>
    </message>
    <message>
        <source>both knights</source>
        <translation>les deux cavaliers</translation>
    </message>
    <message>
        <source>Rook and knight</source>
        <translation>Tour et cavalier</translation>
    </message>
    <message>
        <source>rook and knight</source>
        <translation>une tour et un cavalier</translation>
    </message>
    <message>
        <source>rook, knight</source>
        <translation>une tour, un cavalier</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>la dame</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>Deux tours</translation>
    </message>
    <message>
        <source>both rooks</source>
        <translation>les deux tours</translation>
    </message>
    <message>
        <source>White gives %1</source>
        <translation>Les Blancs rendent %1</translation>
    </message>
    <message>
        <source>Black gives %1</source>
        <translation>Les Noirs rendent %1</translation>
    </message>
    <message>
        <source>White plays without %1</source>
        <translation>Les Blancs jouent sans %1</translation>
    </message>
    <message>
        <source>Black plays without %1</source>
        <translation>Les Noirs jouent sans %1</translation>
    </message>
    <message>
        <source>pawn and move</source>
        <translation>pion et trait</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>le trait</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>deux coups</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>trois coups</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>No odds</source>
        <translation>Sans avantage</translation>
    </message>
    <message>
        <source>Your own odds</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>A draw counts as a win for %2</source>
        <translation>La nulle compte comme une victoire des %2</translation>
    </message>
    <message>
        <source>%2 moves first</source>
        <translation>Les %2 jouent en premier</translation>
    </message>
    <message>
        <source>%2 begins with two moves in a row</source>
        <translation>Les %2 commencent par deux coups de suite</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 moves first</source>
        <translation>Les %1 n’ont pas de pion f, et les %2 jouent en premier</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with two moves in a row</source>
        <translation>Les %1 n’ont pas de pion f, et les %2 commencent par deux coups de suite</translation>
    </message>
    <message>
        <source>%1 starts without the f-pawn, and %2 begins with three moves in a row</source>
        <translation>Les %1 n’ont pas de pion f, et les %2 commencent par trois coups de suite</translation>
    </message>
    <message>
        <source>%1 starts without a rook, and %2 without a knight</source>
        <translation>Les %1 ont une tour de moins, et les %2 un cavalier de moins</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the b-file</source>
        <translation>Les %1 jouent sans le cavalier de la colonne b</translation>
    </message>
    <message>
        <source>%1 starts without the knight on the g-file</source>
        <translation>Les %1 jouent sans le cavalier de la colonne g</translation>
    </message>
    <message>
        <source>%1 starts without the bishop on the c-file</source>
        <translation>Les %1 jouent sans le fou de la colonne c</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a rook</source>
        <translation>Les %1 jouent sans dame, et les %2 avec une tour de moins</translation>
    </message>
    <message>
        <source>%1 starts without the rook on the a-file</source>
        <translation>Les %1 jouent sans la tour de la colonne a</translation>
    </message>
    <message>
        <source>%1 starts without the queen, and %2 without a knight</source>
        <translation>Les %1 jouent sans dame, et les %2 avec un cavalier de moins</translation>
    </message>
    <message>
        <source>%1 starts without a rook and the f-pawn</source>
        <translation>Les %1 jouent avec une tour de moins et sans le pion f</translation>
    </message>
    <message>
        <source>%1 starts without knights</source>
        <translation>Les %1 jouent sans cavaliers</translation>
    </message>
    <message>
        <source>%1 starts without a rook and a knight</source>
        <translation>Les %1 ont une tour et un cavalier de moins</translation>
    </message>
    <message>
        <source>%1 starts without the queen</source>
        <translation>Les %1 jouent sans dame</translation>
    </message>
    <message>
        <source>%1 starts without rooks</source>
        <translation>Les %1 jouent sans tours</translation>
    </message>
    <message>
        <source>%1; you play White.</source>
        <translation>%1&#xa0;; vous avez les Blancs.</translation>
    </message>
    <message>
        <source>%1; you play Black.</source>
        <translation>%1&#xa0;; vous avez les Noirs.</translation>
    </message>
    <message>
        <source>About %L1 rating points</source>
        <translation>Environ %L1 points Elo</translation>
    </message>
</context>
<context>
    <name>adoube::OddsSection</name>
    <message>
        <source>More odds and conditions</source>
        <translation>Autres avantages et conditions</translation>
    </message>
    <message>
        <source>Fair odds</source>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>I receive them</source>
        <translation>Je le reçois</translation>
    </message>
    <message>
        <source>Black gives them</source>
        <translation>Rendu par les Noirs</translation>
    </message>
    <message>
        <source>I give them</source>
        <translation>Je le rends</translation>
    </message>
    <message>
        <source>White gives them</source>
        <translation>Rendu par les Blancs</translation>
    </message>
    <message>
        <source>Fair for you</source>
        <translation>Conseillé</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineBar</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCard</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Écrire un message</translation>
    </message>
    <message>
        <source>The game goes on there.</source>
        <translation>La partie y continue.</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Your opponent asks to take back a move.</source>
        <translation>Votre adversaire demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Your opponent has left.</source>
        <translation>Votre adversaire est parti.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Réclamer le gain</translation>
    </message>
    <message>
        <source>Call it a draw</source>
        <translation>Déclarer nulle</translation>
    </message>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Votre adversaire est parti. Vous pourrez réclamer la partie dans %n seconde.</numerusform>
            <numerusform>Votre adversaire est parti. Vous pourrez réclamer la partie dans %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>For fair play, engines, hints and all other help are off until the game ends.</source>
        <translation>Par fair-play, les moteurs, les indices et toute autre aide sont désactivés jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>You have asked to take back your move.</source>
        <translation>Vous avez demandé à reprendre votre coup.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Vous avez proposé la nulle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>Il reste %Ln heure pour ce coup. L’aide est désactivée tant que cet onglet est ouvert.</numerusform>
            <numerusform>Il reste %Ln heures pour ce coup. L’aide est désactivée tant que cet onglet est ouvert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Annuler la partie</translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCommands</name>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Sign in again to go back to your game on Lichess.</source>
        <translation>Reconnectez-vous pour reprendre votre partie sur Lichess.</translation>
    </message>
    <message>
        <source>No keyring is available to keep your sign-in, so it lasts only until you quit.</source>
        <translation>Aucun trousseau ne peut garder votre connexion : elle ne dure que jusqu’à la fermeture du programme.</translation>
    </message>
    <message>
        <source>You are signed out here. To be safe, also revoke Adoube in the security settings of your Lichess account.</source>
        <translation>Vous êtes déconnecté ici. Par prudence, révoquez aussi Adoube dans les paramètres de sécurité de votre compte Lichess.</translation>
    </message>
    <message>
        <source>Nobody has taken up your offer of a game.</source>
        <translation>Personne n’a accepté votre offre de partie.</translation>
    </message>
    <message>
        <source>Your offer waits on Lichess. The game will be listed here when someone takes it up.</source>
        <translation>Votre offre attend sur Lichess. La partie apparaîtra ici quand quelqu’un l’acceptera.</translation>
    </message>
    <message>
        <source>%1 has declined your challenge.</source>
        <translation>%1 a refusé votre défi.</translation>
    </message>
    <message>
        <source>You have a challenge on Lichess.</source>
        <translation>Vous avez un défi sur Lichess.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Your game will open when the connection is back.</source>
        <translation>Votre partie s’ouvrira au retour de la connexion.</translation>
    </message>
    <message>
        <source>Use this position</source>
        <translation>Utiliser cette position</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the address, and open it in one on this computer.</source>
        <translation>Aucun navigateur n’a pu être ouvert. Copiez l’adresse et ouvrez-la dans un navigateur de cet ordinateur.</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copier l’adresse</translation>
    </message>
</context>
<context>
    <name>adoube::OnlinePage</name>
    <message>
        <source>Play online</source>
        <translation>Jouer en ligne</translation>
    </message>
    <message>
        <source>Against people on Lichess, at odds too</source>
        <translation>Contre des joueurs de Lichess, à avantage aussi</translation>
    </message>
    <message>
        <source>Your games and challenges</source>
        <translation>Vos parties et défis</translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation>Connecté en tant que %1.</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Fetch my games…</source>
        <translation>Récupérer mes parties…</translation>
    </message>
    <message>
        <source>Lichess</source>
        <translation>Lichess</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Lichess has opened in your browser. Allow Adoube there, and come back.</source>
        <translation>Lichess s’est ouvert dans votre navigateur. Autorisez-y Adoube, puis revenez.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Lichess is a free site with players of every strength. You sign in through your browser, so Adoube never sees your password. While you play there, all of Adoube&apos;s help is off.</source>
        <translation>Lichess est un site gratuit, avec des joueurs de tous niveaux. Vous vous connectez dans votre navigateur : Adoube ne voit jamais votre mot de passe. Pendant que vous y jouez, toute l’aide d’Adoube est désactivée.</translation>
    </message>
    <message>
        <source>Sign in to Lichess</source>
        <translation>Se connecter à Lichess</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>None at the moment. A challenge to you will appear here.</source>
        <translation>Rien pour l’instant. Les défis qu’on vous lance apparaîtront ici.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Looking for an opponent…</source>
        <translation>Recherche d’un adversaire…</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Arrêter la recherche</translation>
    </message>
    <message>
        <source>Send your pupil this link. The game starts when they open it.</source>
        <translation>Envoyez ce lien à votre élève. La partie commence dès qu’il est ouvert.</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>%1 challenges you.</source>
        <translation>%1 vous défie.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>By correspondence</source>
        <translation>Par correspondance</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Play this one on Lichess</source>
        <translation>À jouer sur Lichess</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous</translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Seul le début du fichier est visible&#xa0;: %Ln partie.</numerusform>
            <numerusform>Seules les %Ln premières parties du fichier sont visibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Voir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>%Ln passage n’a pas pu être lu. Le texte est conservé.</numerusform>
            <numerusform>%Ln passages n’ont pas pu être lus. Le texte est conservé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Ouvrir un autre fichier…</translation>
    </message>
    <message>
        <source>The unfinished game is now in My games.</source>
        <translation>La partie inachevée est maintenant dans Mes parties.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Il n’y a aucun texte à coller.</translation>
    </message>
    <message>
        <source>Every game that could be read to its end is shown.</source>
        <translation>Toutes les parties qui ont pu être lues jusqu’au bout sont affichées.</translation>
    </message>
    <message>
        <source>The encoding was guessed as %1.</source>
        <translation>L’encodage supposé est %1.</translation>
    </message>
    <message>
        <source>Change encoding…</source>
        <translation>Changer d’encodage…</translation>
    </message>
    <message>
        <source>A file can be reopened with another encoding only while it has no unsaved edits.</source>
        <translation>Un fichier ne peut être rouvert avec un autre encodage que s’il n’a pas de modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Unclear moves in this book: %L1.</source>
        <translation>Coups incertains dans ce livre&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Every game that you finish is saved here. You have not finished one yet.</source>
        <translation>Chaque partie terminée est enregistrée ici. Vous n’en avez encore terminé aucune.</translation>
    </message>
    <message>
        <source>Discard these edits for good?</source>
        <translation>Abandonner définitivement ces modifications&#xa0;?</translation>
    </message>
    <message>
        <source>The unfinished game is now in “%1”.</source>
        <translation>La partie inachevée est maintenant dans « %1 ».</translation>
    </message>
    <message>
        <source>These are the games of a book.</source>
        <translation>Ce sont les parties d’un livre.</translation>
    </message>
</context>
<context>
    <name>adoube::OpponentSection</name>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Romantic style</source>
        <translation>Style romantique</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Un ami ici</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>Deux ordinateurs</translation>
    </message>
    <message>
        <source>Plays the old gambits, and would rather attack than keep its material</source>
        <translation>Joue les vieux gambits, et préfère attaquer plutôt que garder son matériel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Turn the board after each move</source>
        <translation>Retourner l’échiquier à chaque coup</translation>
    </message>
    <message>
        <source>%1 cannot play to a condition, the old promotion law or castling without the rook. Adoube can.</source>
        <translation>%1 ne sait jouer ni sous condition, ni avec l’ancienne règle de promotion, ni avec le roque sans tour. Adoube le sait.</translation>
    </message>
    <message>
        <source>Waiting for the engine…</source>
        <translation>En attente du moteur…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entraîneur</translation>
    </message>
    <message>
        <source>Stops you after a blunder and lets you try again. The game is not rated.</source>
        <translation>Vous arrête après une gaffe et vous laisse réessayer. La partie ne compte pas.</translation>
    </message>
    <message>
        <source>Online…</source>
        <translation>En ligne…</translation>
    </message>
    <message>
        <source>Quick replies</source>
        <translation>Réponses rapides</translation>
    </message>
    <message>
        <source>Moves almost at once, instead of thinking as long as a person would</source>
        <translation>Joue presque aussitôt, au lieu de réfléchir aussi longtemps qu’un humain</translation>
    </message>
</context>
<context>
    <name>adoube::OptionsForm</name>
    <message>
        <source>From %L1 to %L2</source>
        <translation>De %L1 à %L2</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Choisir un dossier</translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message>
        <source>The game has been copied as PGN.</source>
        <translation>La partie a été copiée en PGN.</translation>
    </message>
    <message>
        <source>The position has been copied as FEN.</source>
        <translation>La position a été copiée en FEN.</translation>
    </message>
    <message>
        <source>The diagram has been copied.</source>
        <translation>Le diagramme a été copié.</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dessins SVG</translation>
    </message>
    <message>
        <source>Save a diagram</source>
        <translation>Enregistrer un diagramme</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>The diagram was not saved: its name must end in .png or .svg.</source>
        <translation>Le diagramme n’a pas été enregistré&#xa0;: son nom doit finir par .png ou .svg.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>“%1” has been saved.</source>
        <translation>«&#xa0;%1&#xa0;» a été enregistré.</translation>
    </message>
    <message>
        <source>Select up to %L1 games to copy. More can be copied to a file.</source>
        <translation>Sélectionnez jusqu’à %L1 parties à copier. Au-delà, copiez-les dans un fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>%Ln partie copiée en PGN.</numerusform>
            <numerusform>%Ln parties copiées en PGN.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has been copied, without clock times or engine notes.</source>
        <translation>La partie a été copiée, sans les temps ni les notes du moteur.</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Enregistrer en page web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
    <message>
        <source>Select up to %L1 games to print.</source>
        <translation>Sélectionnez jusqu’à %L1 parties à imprimer.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>An animation can have at most %L1 moves.</source>
        <translation>Une animation peut avoir au plus %L1 coups.</translation>
    </message>
    <message>
        <source>Save as an animated GIF</source>
        <translation>Enregistrer en GIF animé</translation>
    </message>
    <message>
        <source>GIF images</source>
        <translation>Images GIF</translation>
    </message>
    <message>
        <source>The pages have been sent to the printer.</source>
        <translation>Les pages ont été envoyées à l’imprimante.</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Les pages n’ont pas pu être imprimées.</translation>
    </message>
</context>
<context>
    <name>adoube::PanelTabs</name>
    <message>
        <source>Close this panel</source>
        <translation>Fermer ce panneau</translation>
    </message>
</context>
<context>
    <name>adoube::PiecePalette</name>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Déplacer des pièces</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Effacer des pièces</translation>
    </message>
</context>
<context>
    <name>adoube::PieceSetPicker</name>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>&amp;Folder…</source>
        <translation>&amp;Dossier…</translation>
    </message>
    <message>
        <source>Choose a folder of pieces</source>
        <translation>Choisir un dossier de pièces</translation>
    </message>
    <message>
        <source>“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on to bP.svg.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient aucun jeu de pièces. Un jeu se compose de douze fichiers SVG, nommés wK.svg, wQ.svg et ainsi de suite jusqu’à bP.svg.</translation>
    </message>
    <message>
        <source>Adoube</source>
        <translation>Adoube</translation>
    </message>
    <message>
        <source>Use the pieces in a folder of SVG files.</source>
        <translation>Utiliser les pièces d’un dossier de fichiers SVG.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayCommands</name>
    <message>
        <source>Resign the game for White?</source>
        <translation>Abandonner la partie pour les Blancs&#xa0;?</translation>
    </message>
    <message>
        <source>Resign the game for Black?</source>
        <translation>Abandonner la partie pour les Noirs&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Oui, abandonner</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The board was set up correctly.</source>
        <translation>Les pièces étaient bien placées.</translation>
    </message>
    <message>
        <source>The pieces given as odds were left on the board. This was noticed within four moves, so the game starts again.</source>
        <translation>Les pièces à rendre étaient restées sur l’échiquier. Cela a été remarqué dans les quatre premiers coups&#xa0;: la partie recommence.</translation>
    </message>
    <message>
        <source>The pieces were on the wrong squares. This was noticed within four moves, so the game starts again.</source>
        <translation>Les pièces n’étaient pas sur les bonnes cases. Cela a été remarqué dans les quatre premiers coups&#xa0;: la partie recommence.</translation>
    </message>
    <message>
        <source>There was a mistake in the setup, but each side has made four moves, so the game goes on.</source>
        <translation>Il y avait une erreur de placement, mais chaque camp a joué quatre coups&#xa0;: la partie continue.</translation>
    </message>
</context>
<context>
    <name>adoube::PlayNotices</name>
    <message>
        <source>The draw is declined.</source>
        <translation>La nulle est refusée.</translation>
    </message>
    <message>
        <source>White is short of time.</source>
        <translation>Les Blancs sont à court de temps.</translation>
    </message>
    <message>
        <source>Black is short of time.</source>
        <translation>Les Noirs sont à court de temps.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>White offers a draw.</source>
        <translation>Les Blancs offrent la nulle.</translation>
    </message>
    <message>
        <source>Black offers a draw.</source>
        <translation>Les Noirs offrent la nulle.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>The built-in engine has taken over.</source>
        <translation>Le moteur intégré a pris le relais.</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Le relancer</translation>
    </message>
    <message>
        <source>Use the built-in engine</source>
        <translation>Utiliser le moteur intégré</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerPage</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Results and openings in %1</source>
        <translation>Résultats et ouvertures dans %1</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Saisissez un nom</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>No game has a player of that name.</source>
        <translation>Aucune partie n’a de joueur de ce nom.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Won %L1, drawn %L2, lost %L3.</source>
        <translation>Gains&#xa0;: %L1, nulles&#xa0;: %L2, défaites&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>That is a performance of %1, against opponents rated %2 on average.</source>
        <translation>Soit une performance de %1, contre des adversaires classés %2 en moyenne.</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>Avec les Blancs</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>Avec les Noirs</translation>
    </message>
    <message>
        <source>Perf.</source>
        <extracomment>Short for &quot;performance&quot;</extracomment>
        <translation>Perf.</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Classement au fil du temps</translation>
    </message>
    <message>
        <source>Score over time</source>
        <translation>Score au fil du temps</translation>
    </message>
    <message>
        <source>This needs games from at least two months.</source>
        <translation>Il faut des parties d’au moins deux mois différents.</translation>
    </message>
    <message>
        <source>Openings with White</source>
        <translation>Ouvertures avec les Blancs</translation>
    </message>
    <message>
        <source>Openings with Black</source>
        <translation>Ouvertures avec les Noirs</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Dernière</translation>
    </message>
    <message>
        <source>Prepare to play Black</source>
        <translation>Se préparer avec les Noirs</translation>
    </message>
    <message>
        <source>Prepare to play White</source>
        <translation>Se préparer avec les Blancs</translation>
    </message>
    <message>
        <source>Shows this player&apos;s moves in the explorer, beside your repertoire</source>
        <translation>Montre les coups de ce joueur dans l’explorateur, à côté de votre répertoire</translation>
    </message>
    <message>
        <source>Won, drawn, lost</source>
        <translation>Gains, nulles, pertes</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Latest losses</source>
        <translation>Dernières défaites</translation>
    </message>
    <message>
        <source>All losses</source>
        <translation>Toutes les défaites</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
</context>
<context>
    <name>adoube::PlayerStrip</name>
    <message>
        <source>Ahead in material by %1</source>
        <translation>Avance matérielle de %1</translation>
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
        <translation>&amp;Jouer d’ici</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Composer une position</translation>
    </message>
    <message>
        <source>&amp;FEN</source>
        <translation>&amp;FEN</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>&amp;En passant</source>
        <translation>&amp;En passant</translation>
    </message>
    <message>
        <source>Move &amp;number</source>
        <translation>&amp;Nº du coup</translation>
    </message>
    <message>
        <source>White O-O</source>
        <translation>Blancs O-O</translation>
    </message>
    <message>
        <source>O-O-O</source>
        <translation>O-O-O</translation>
    </message>
    <message>
        <source>Black O-O</source>
        <translation>Noirs O-O</translation>
    </message>
    <message>
        <source>White O-O-O</source>
        <translation>Blancs O-O-O</translation>
    </message>
    <message>
        <source>Black O-O-O</source>
        <translation>Noirs O-O-O</translation>
    </message>
    <message>
        <source>&amp;Standard start</source>
        <translation>Position &amp;initiale</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>F&amp;lip</source>
        <translation>&amp;Retourner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Lets a king castle from any square of its first rank.</source>
        <translation>Permet au roi de roquer depuis n’importe quelle case de sa première rangée.</translation>
    </message>
    <message>
        <source>A queen is on the wrong colour: at the start White&apos;s is on a light square, and Black&apos;s on a dark one.</source>
        <translation>Une dame n’est pas sur sa couleur&#xa0;: au départ, la dame blanche est sur une case claire, et la noire sur une case foncée.</translation>
    </message>
    <message>
        <source>Pick a piece and click squares, or drag it. A right click clears a square.</source>
        <translation>Choisissez une pièce et cliquez sur des cases, ou faites-la glisser. Un clic droit vide une case.</translation>
    </message>
    <message>
        <source>The book&apos;s text</source>
        <translation>Le texte du livre</translation>
    </message>
</context>
<context>
    <name>adoube::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Échiquier</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>&amp;Pieces</source>
        <translation>&amp;Pièces</translation>
    </message>
    <message>
        <source>N&amp;otation</source>
        <translation>N&amp;otation</translation>
    </message>
    <message>
        <source>&amp;Replay pace</source>
        <translation>&amp;Rythme de lecture</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Selon le système</translation>
    </message>
    <message>
        <source>The language changes when Adoube is next started.</source>
        <translation>La langue changera au prochain démarrage d’Adoube.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>%L1 s a move</source>
        <translation>%L1 s par coup</translation>
    </message>
    <message>
        <source>&amp;Animate the moves</source>
        <translation>&amp;Animer les coups</translation>
    </message>
    <message>
        <source>Show &amp;coordinates</source>
        <translation>Afficher les &amp;coordonnées</translation>
    </message>
    <message>
        <source>Always promote to a &amp;queen</source>
        <translation>Toujours pro&amp;mouvoir en dame</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Activer les &amp;sons</translation>
    </message>
    <message>
        <source>As it should appear in your games</source>
        <translation>Tel qu’il figurera dans vos parties</translation>
    </message>
    <message>
        <source>Review each &amp;finished game</source>
        <translation>Faire le &amp;bilan de chaque partie</translation>
    </message>
</context>
<context>
    <name>adoube::PrintedTextView</name>
    <message>
        <source>The book&apos;s text</source>
        <translation>Texte du livre</translation>
    </message>
</context>
<context>
    <name>adoube::ProblemList</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation>Ligne %L1, colonne %L2</translation>
    </message>
    <message>
        <source>Game %L1</source>
        <translation>Partie %L1</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Anomalies</translation>
    </message>
</context>
<context>
    <name>adoube::Problems</name>
    <message>
        <source>“%1” may be a pawn&apos;s move or a piece&apos;s, and is read as the pawn&apos;s. Write pieces with capitals.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un coup de pion ou de pièce, et a été lu comme un coup de pion. Écrivez les pièces en majuscules.</translation>
    </message>
    <message>
        <source>“%1” is not part of the score, and is kept as a comment.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des coups, et est conservé en commentaire.</translation>
    </message>
    <message>
        <source>This comment is not closed: its “}” is missing. The file may be cut short.</source>
        <translation>Ce commentaire n’est pas fermé&#xa0;: il manque son «&#xa0;}&#xa0;». Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>This variation is not closed: its “)” is missing.</source>
        <translation>Cette variante n’est pas fermée&#xa0;: il manque sa «&#xa0;)&#xa0;».</translation>
    </message>
    <message>
        <source>This “%1” closes no variation.</source>
        <translation>Ce signe «&#xa0;%1&#xa0;» ne ferme aucune variante.</translation>
    </message>
    <message>
        <source>The tag %1 is not closed properly. It must end in a quote and a bracket, and a backslash in it must be doubled.</source>
        <translation>La balise %1 est mal fermée. Elle doit finir par un guillemet et un crochet, et toute barre oblique inverse doit y être doublée.</translation>
    </message>
    <message>
        <source>The FEN “%1” cannot be used. %2</source>
        <translation>La FEN «&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported. The game is kept as it is.</source>
        <translation>La variante de jeu «&#xa0;%1&#xa0;» n’est pas prise en charge. La partie est conservée telle quelle.</translation>
    </message>
    <message>
        <source>Variations are nested more than %L1 deep. The game is kept as it is.</source>
        <translation>Les variantes sont imbriquées sur plus de %L1 niveaux. La partie est conservée telle quelle.</translation>
    </message>
    <message>
        <source>The game has more than %L1 moves. It is kept as it is.</source>
        <translation>La partie compte plus de %L1 coups. Elle est conservée telle quelle.</translation>
    </message>
    <message>
        <source>The game has more than %L1 tags. It is kept as it is.</source>
        <translation>La partie compte plus de %L1 balises. Elle est conservée telle quelle.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this game is no longer in its place. Open the file again.</source>
        <translation>Un autre programme a modifié le fichier, et cette partie n’est plus à sa place. Rouvrez le fichier.</translation>
    </message>
    <message>
        <source>The score that begins “%1” cannot be played from the usual start. It may begin at a diagram: put that position&apos;s FEN on a line above it.</source>
        <translation>La partie qui commence par «&#xa0;%1&#xa0;» ne peut pas se jouer depuis la position initiale. Elle part peut-être d’un diagramme&#xa0;: mettez la FEN de cette position sur une ligne au-dessus.</translation>
    </message>
    <message>
        <source>The start cannot be made out from “%1”, so the usual one is assumed.</source>
        <translation>«&#xa0;%1&#xa0;» ne permet pas d’établir la position de départ&#xa0;; la position habituelle est donc retenue.</translation>
    </message>
    <message>
        <source>The score seems to go on at “%1”, but that does not join the game and is kept as a comment.</source>
        <translation>Les coups semblent reprendre à «&#xa0;%1&#xa0;», mais ce passage ne se raccorde pas à la partie et est conservé en commentaire.</translation>
    </message>
    <message>
        <source>White&apos;s move %1</source>
        <translation>Le coup %1 des Blancs</translation>
    </message>
    <message>
        <source>Black&apos;s move %1</source>
        <translation>Le coup %1 des Noirs</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1, “%2”, is ambiguous: %3. The first is assumed.</source>
        <translation>%1, «&#xa0;%2&#xa0;», est ambigu&#xa0;: %3. La première lecture est retenue.</translation>
    </message>
    <message>
        <source>%1, “%2”, seems to be a misprint. Repairs: %3. The first is assumed.</source>
        <translation>%1, «&#xa0;%2&#xa0;», semble être une coquille. Corrections&#xa0;: %3. La première est retenue.</translation>
    </message>
    <message>
        <source>%1, “%2”, may be the misprint instead: %3. The first, as printed, is assumed.</source>
        <translation>%1, «&#xa0;%2&#xa0;», est peut-être la véritable coquille&#xa0;: %3. La première lecture, celle du livre, est retenue.</translation>
    </message>
    <message>
        <source>%1, “%2”, has a misprinted number. It is assumed to be %3.</source>
        <translation>%1, «&#xa0;%2&#xa0;», porte un numéro erroné. Il est lu comme %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>%1 is missing from the score. It may be: %2. The first is assumed.</source>
        <translation>%1 manque dans le texte. Ce peut être&#xa0;: %2. Le premier est retenu.</translation>
    </message>
    <message>
        <source>%1 is missing, and the game stops there.</source>
        <translation>%1 manque, et la partie s’arrête là.</translation>
    </message>
    <message>
        <source>%1, “%2”, cannot be played, and no repair lets the game go on. The rest is kept as a comment.</source>
        <translation>%1, «&#xa0;%2&#xa0;», est injouable, et aucune correction ne permet de continuer la partie. Le reste est conservé en commentaire.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a move.</source>
        <translation>«&#xa0;%1&#xa0;» ne se lit pas comme un coup.</translation>
    </message>
    <message>
        <source>“%1” is an illegal move here.</source>
        <translation>«&#xa0;%1&#xa0;» est un coup illégal ici.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: more than one move fits it.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: plusieurs coups y correspondent.</translation>
    </message>
    <message>
        <source>The board must have eight ranks of eight squares, parted by “/”.</source>
        <translation>L’échiquier doit avoir huit rangées de huit cases, séparées par «&#xa0;/&#xa0;».</translation>
    </message>
    <message>
        <source>The side to move must be “w” or “b”.</source>
        <translation>Le trait doit être «&#xa0;w&#xa0;» ou «&#xa0;b&#xa0;».</translation>
    </message>
    <message>
        <source>The castling rights must be letters such as “KQkq”, or “-”.</source>
        <translation>Les droits au roque doivent être des lettres anglaises comme «&#xa0;KQkq&#xa0;», ou «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>The en passant field must be a square, or “-”.</source>
        <translation>Le champ de la prise en passant doit être une case, ou «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>A FEN must end with two whole numbers, the move counters.</source>
        <translation>Une FEN doit finir par deux nombres entiers, les compteurs de coups.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Les Blancs n’ont pas de roi.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Les Noirs n’ont pas de roi.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Les Blancs ont plus d’un roi.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Les Noirs ont plus d’un roi.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Les Blancs ont plus de huit pions.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Les Noirs ont plus de huit pions.</translation>
    </message>
    <message>
        <source>White has more than sixteen men.</source>
        <translation>Les Blancs ont plus de seize pièces.</translation>
    </message>
    <message>
        <source>Black has more than sixteen men.</source>
        <translation>Les Noirs ont plus de seize pièces.</translation>
    </message>
    <message>
        <source>A white pawn stands on the first or last rank.</source>
        <translation>Un pion blanc se trouve sur la première ou la dernière rangée.</translation>
    </message>
    <message>
        <source>A black pawn stands on the first or last rank.</source>
        <translation>Un pion noir se trouve sur la première ou la dernière rangée.</translation>
    </message>
    <message>
        <source>The side that is not to move is in check.</source>
        <translation>Le camp qui n’a pas le trait est en échec.</translation>
    </message>
    <message>
        <source>No move could have given this check.</source>
        <translation>Aucun coup n’a pu donner cet échec.</translation>
    </message>
    <message>
        <source>No pawn can just have passed the en passant square.</source>
        <translation>Aucun pion ne peut venir de franchir la case de prise en passant.</translation>
    </message>
    <message>
        <source>The moves do not lead to the position in the diagram “%1”. The diagram or a move may be misprinted.</source>
        <translation>Les coups ne mènent pas à la position du diagramme « %1 ». Le diagramme ou un coup est peut-être mal imprimé.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressCommands</name>
    <message>
        <source>Export your progress</source>
        <translation>Exporter votre progression</translation>
    </message>
    <message>
        <source>Your progress has been copied to “%1”.</source>
        <translation>Votre progression a été copiée dans « %1 ».</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importer une progression</translation>
    </message>
    <message>
        <source>The progress in “%1” has been added to yours.</source>
        <translation>La progression de « %1 » a été ajoutée à la vôtre.</translation>
    </message>
    <message>
        <source>Adoube progress</source>
        <translation>Progression Adoube</translation>
    </message>
    <message>
        <source>“%1” is not a file of Adoube&apos;s progress, or it is damaged.</source>
        <translation>« %1 » n’est pas un fichier de progression d’Adoube, ou il est endommagé.</translation>
    </message>
    <message>
        <source>“%1” is from a later version of Adoube.</source>
        <translation>« %1 » provient d’une version plus récente d’Adoube.</translation>
    </message>
    <message>
        <source>The progress could not be copied to or from “%1”: %2.</source>
        <translation>Impossible de copier la progression vers ou depuis « %1 »&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>adoube::ProgressPage</name>
    <message>
        <source>Your progress</source>
        <translation>Vos progrès</translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo et entraînement au fil du temps</translation>
    </message>
    <message>
        <source>Exercises each day</source>
        <translation>Exercices par jour</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Elo en problèmes</translation>
    </message>
    <message>
        <source>Rating against the computer</source>
        <translation>Elo contre l’ordinateur</translation>
    </message>
    <message>
        <source>A chart appears once there are figures from two days.</source>
        <translation>Un graphique apparaît dès qu’il y a des chiffres pour deux jours.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Repertoire moves</source>
        <translation>Coups du répertoire</translation>
    </message>
    <message>
        <source>Cards of your mistakes</source>
        <translation>Cartes de vos erreurs</translation>
    </message>
    <message>
        <source>Cards of missed puzzles</source>
        <translation>Cartes de problèmes manqués</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problèmes par thème</translation>
    </message>
    <message>
        <source>Solve some puzzles, and you will see here which themes need work.</source>
        <translation>Résolvez quelques problèmes, et vous verrez ici les thèmes à travailler.</translation>
    </message>
    <message>
        <source>Click a theme to practise it</source>
        <translation>Cliquez sur un thème pour le travailler</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolus</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Tentés</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoireCommands</name>
    <message>
        <source>Choose a repertoire</source>
        <translation>Choisir un répertoire</translation>
    </message>
    <message>
        <source>My repertoire for White</source>
        <translation>Mon répertoire avec les Blancs</translation>
    </message>
    <message>
        <source>My repertoire for Black</source>
        <translation>Mon répertoire avec les Noirs</translation>
    </message>
    <message>
        <source>Save the new repertoire</source>
        <translation>Enregistrer le nouveau répertoire</translation>
    </message>
    <message>
        <source>Play the moves that you want, with the explorer and the engine to help you. Then save the file.</source>
        <translation>Jouez les coups de votre choix, en vous aidant de l’explorateur et du moteur. Puis enregistrez le fichier.</translation>
    </message>
    <message>
        <source>Save and go back</source>
        <translation>Enregistrer et revenir</translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message>
        <source>Your repertoire</source>
        <translation>Votre répertoire</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>Looking for gaps…</source>
        <translation>Recherche des lacunes…</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Coups appris&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Part of the file cannot be read. Line %1: %2</source>
        <translation>Une partie du fichier est illisible. Ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Revoir %Ln coup</numerusform>
            <numerusform>Revoir %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn new moves</source>
        <translation>Apprendre de nouveaux coups</translation>
    </message>
    <message>
        <source>Practise every line</source>
        <translation>Travailler toutes les lignes</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Modifier le fichier</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Vous avez les Blancs</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Vous avez les Noirs</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Stop training it</source>
        <translation>Ne plus le travailler</translation>
    </message>
    <message>
        <source>The file and what you have learned are both kept.</source>
        <translation>Le fichier et vos acquis sont conservés.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those of %1.</source>
        <translation>Les coups adverses sont ceux de %1.</translation>
    </message>
    <message>
        <source>The opponents&apos; moves are those that Adoube expects of players rated about %1.</source>
        <translation>Les coups adverses sont ceux qu’Adoube attend de joueurs d’environ %1 Elo.</translation>
    </message>
    <message>
        <source>The biggest gaps</source>
        <translation>Les plus grandes lacunes</translation>
    </message>
    <message>
        <source>In %1 of games</source>
        <translation>Dans %1 des parties</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Ajouter une réponse</translation>
    </message>
    <message>
        <source>Positions with more than one answer: %L1</source>
        <translation>Positions à plusieurs réponses&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Where your games left it</source>
        <translation>Où vos parties en sont sorties</translation>
    </message>
    <message>
        <source>None of your games with this colour has left it.</source>
        <translation>Aucune de vos parties avec cette couleur n’en est sortie.</translation>
    </message>
    <message>
        <source>You have no games with this colour yet. Adoube looks in My games, and in the file that you last chose under Insights.</source>
        <translation>Vous n’avez pas encore de partie avec cette couleur. Adoube cherche dans « Mes parties » et dans le dernier fichier choisi sous « Progrès ».</translation>
    </message>
    <message>
        <source>You had prepared %1</source>
        <translation>Vous aviez préparé %1</translation>
    </message>
    <message>
        <source>Your opponent left it</source>
        <translation>Votre adversaire en est sorti</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Coverage: %1. In that share of games, you have an answer to every common move.</source>
        <translation>Couverture&#xa0;: %1. Dans cette part des parties, vous avez une réponse à chaque coup courant.</translation>
    </message>
</context>
<context>
    <name>adoube::ReportPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>En voir plus</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Joué&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>adoube::ResultCard</name>
    <message>
        <source>Show the board</source>
        <translation>Voir l’échiquier</translation>
    </message>
    <message>
        <source>Show the board (Esc)</source>
        <translation>Voir l’échiquier (Échap)</translation>
    </message>
    <message>
        <source>Next ladder game</source>
        <translation>Continuer l’échelle</translation>
    </message>
    <message>
        <source>More practice</source>
        <translation>S’entraîner encore</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>%1 won</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>This game does not count on the ladder.</source>
        <translation>Cette partie ne compte pas pour l’échelle.</translation>
    </message>
    <message>
        <source>A stronger opponent takes over: %1.</source>
        <translation>Un adversaire plus fort prend le relais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An easier opponent takes over: %1.</source>
        <translation>Un adversaire plus facile prend le relais&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You stay on this rung.</source>
        <translation>Vous restez sur cet échelon.</translation>
    </message>
    <message>
        <source>You climb to: %1.</source>
        <translation>Vous montez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You go down to: %1.</source>
        <translation>Vous descendez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play a stronger opponent</source>
        <translation>Un adversaire plus fort</translation>
    </message>
    <message>
        <source>Play an easier opponent</source>
        <translation>Un adversaire plus facile</translation>
    </message>
    <message>
        <source>Play without odds</source>
        <translation>Jouer sans avantage</translation>
    </message>
    <message>
        <source>Give the computer odds</source>
        <translation>Avantager l’ordinateur</translation>
    </message>
    <message>
        <source>Take odds from the computer</source>
        <translation>Recevoir un avantage</translation>
    </message>
    <message>
        <source>Play at larger odds</source>
        <translation>Augmenter l’avantage</translation>
    </message>
    <message>
        <source>Play at smaller odds</source>
        <translation>Réduire l’avantage</translation>
    </message>
    <message>
        <source>The computer resigned.</source>
        <translation>L’ordinateur a abandonné.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>The computer ran out of time.</source>
        <translation>L’ordinateur a dépassé son temps.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Vous avez dépassé votre temps.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sans résultat</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>No mate</source>
        <translation>Pas de mat</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message>
        <source>The reviews are saved in the file, so first save these games as a PGN file.</source>
        <translation>Les bilans sont enregistrés dans le fichier. Enregistrez donc d’abord ces parties en PGN.</translation>
    </message>
    <message>
        <source>The review is paused.</source>
        <translation>Le bilan est en pause.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>Bilan fait pour %Ln partie de %1.</numerusform>
            <numerusform>Bilan fait pour %Ln parties de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left alone for having a review, no moves or a fault: %L1.</source>
        <translation>Laissées de côté, car déjà examinées, sans coups ou fautives&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Choose a file of games</source>
        <translation>Choisir un fichier de parties</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Chances de gain</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>À fond</translation>
    </message>
    <message>
        <source>A review marks each error, says what was wrong with it, and adds the better line.</source>
        <translation>Le bilan signale chaque erreur, l’explique et ajoute la meilleure ligne.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>Progress of the review</source>
        <translation>Progression du bilan</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>%1: go to the next</source>
        <translation>%1&#xa0;: aller à la suivante</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Retry the mistakes</source>
        <translation>Corriger les erreurs</translation>
    </message>
    <message>
        <source>White&apos;s chances</source>
        <translation>Chances des Blancs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2&#xa0;%</translation>
    </message>
    <message>
        <source>Cancel game %L1</source>
        <translation>Annuler la partie %L1</translation>
    </message>
    <message>
        <source>White&apos;s chances, allowing for the odds</source>
        <translation>Chances des Blancs, compte tenu de l’avantage</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprécision</numerusform>
            <numerusform>%n imprécisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n gaffe</numerusform>
            <numerusform>%n gaffes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: accuracy %2%</source>
        <translation>%1&#xa0;: précision %2&#xa0;%</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewTable</name>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Fine moves</source>
        <translation>Beaux coups</translation>
    </message>
    <message>
        <source>Inaccuracies</source>
        <translation>Imprécisions</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Gaffes</translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message>
        <source>Show why</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Better move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>End the walk</source>
        <translation>Quitter le parcours</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>%n moment clé</numerusform>
            <numerusform>%n moments clés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 left the known openings with %2.</source>
        <translation>Les %1 ont quitté les ouvertures connues par %2.</translation>
    </message>
    <message>
        <source>White&apos;s chances: %1% → %2%</source>
        <translation>Chances des Blancs&#xa0;: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Black&apos;s chances: %1% → %2%</source>
        <translation>Chances des Noirs&#xa0;: %1 % → %2 %</translation>
    </message>
    <message>
        <source>Took %L1 s</source>
        <translation>Durée&#xa0;: %L1 s</translation>
    </message>
</context>
<context>
    <name>adoube::SaveCommands</name>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Enregistrer en UTF-8</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Open my edited games in a new tab</source>
        <translation>Ouvrir mes parties modifiées dans un nouvel onglet</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The game has been saved in My games.</source>
        <translation>La partie a été enregistrée dans Mes parties.</translation>
    </message>
    <message>
        <source>The recovery file “%1” cannot be read. It is damaged, or from a later version of Adoube.</source>
        <translation>Le fichier de récupération « %1 » est illisible. Il est endommagé ou provient d’une version plus récente d’Adoube.</translation>
    </message>
    <message>
        <source>Your work cannot be saved automatically. %1</source>
        <translation>Votre travail ne peut pas être enregistré automatiquement. %1</translation>
    </message>
    <message>
        <source>Rename it and go on</source>
        <translation>Le renommer et continuer</translation>
    </message>
</context>
<context>
    <name>adoube::SearchField</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Player, place, year or opening</source>
        <translation>Joueur, lieu, année, ouverture</translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message>
        <source>Partners</source>
        <translation>Partenaires</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n enjeu</numerusform>
            <numerusform>%n enjeux</numerusform>
        </translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Figé</translation>
    </message>
    <message>
        <source>Led by %1</source>
        <translation>Mené par %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>adoube::SourcePicker</name>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>The games that are explored</source>
        <translation>Les parties explorées</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Ce fichier</translation>
    </message>
    <message>
        <source>%1 (reference)</source>
        <translation>%1 (référence)</translation>
    </message>
    <message>
        <source>Choose a reference file…</source>
        <translation>Choisir un fichier de référence…</translation>
    </message>
</context>
<context>
    <name>adoube::StatusCard</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Your move, %1</source>
        <translation>À vous, %1</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <translation>Le lancer est injouable.</translation>
    </message>
    <message>
        <source>The king is attacked, and nobody calls check.</source>
        <translation>Le roi est attaqué, et personne n&apos;annonce l&apos;échec.</translation>
    </message>
    <message>
        <source>Take both kings of %1.</source>
        <translation>Prenez les deux rois de %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message>
        <source>Results of the moves</source>
        <translation>Résultats des coups</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The half-moves to the next capture, pawn move or mate</source>
        <translation>Les demi-coups jusqu’à la prochaine prise, au prochain coup de pion ou au mat</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Perd</translation>
    </message>
    <message>
        <source>Saved by the fifty-move rule</source>
        <translation>Sauvé par la règle des cinquante coups</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Wins too slowly for the fifty-move rule</source>
        <translation>Gain trop lent pour la règle des cinquante coups</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>With Syzygy endgame tables on this computer, you see here whether each move wins, draws or loses.</source>
        <translation>Avec des tables de finales Syzygy sur cet ordinateur, vous voyez ici si chaque coup gagne, annule ou perd.</translation>
    </message>
    <message>
        <source>%1 wins with best play.</source>
        <translation>Les %1 gagnent avec le meilleur jeu.</translation>
    </message>
    <message>
        <source>It is a draw with best play.</source>
        <translation>C’est nulle avec le meilleur jeu.</translation>
    </message>
    <message>
        <source>Half-moves (DTZ)</source>
        <translation>Demi-coups (DTZ)</translation>
    </message>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Vos tables n’ont pas cette position. La plus grande compte %n pièce.</numerusform>
            <numerusform>Vos tables n’ont pas cette position. La plus grande compte %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask Lichess</source>
        <translation>Interroger Lichess</translation>
    </message>
    <message>
        <source>Sends positions of up to seven pieces that your own tables lack to Lichess&apos;s tablebase</source>
        <translation>Envoie aux tables de finales de Lichess les positions de sept pièces au plus qui manquent aux vôtres</translation>
    </message>
    <message>
        <source>Lichess does not know this position.</source>
        <translation>Lichess ne connaît pas cette position.</translation>
    </message>
</context>
<context>
    <name>adoube::TagChangeDialog</name>
    <message>
        <source>Change a tag</source>
        <translation>Modifier une balise</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Valeur actuelle</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Nouvelle valeur</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Quelconque</translation>
    </message>
    <message>
        <source>Type a date, such as 2024.03.09.</source>
        <translation>Saisissez une date, par exemple 2024.03.09.</translation>
    </message>
    <message>
        <source>Type the new value.</source>
        <translation>Saisissez la nouvelle valeur.</translation>
    </message>
    <message>
        <source>This changes %L1 of the first %L2 games, and goes on through the rest.</source>
        <translation>Cela modifie %L1 des %L2 premières parties, puis continue avec les autres.</translation>
    </message>
    <message>
        <source>This changes %L1 of %L2 games.</source>
        <translation>Cela modifie %L1 parties sur %L2.</translation>
    </message>
</context>
<context>
    <name>adoube::TagDialog</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Balises</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Balise</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Ajouter une balise</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A tag&apos;s name is made of English letters, digits and underscores.</source>
        <translation>Le nom d’une balise se compose de lettres sans accent, de chiffres et de tirets bas.</translation>
    </message>
    <message>
        <source>Adoube keeps the %1 tag itself.</source>
        <translation>Adoube gère lui-même la balise %1.</translation>
    </message>
    <message>
        <source>There are two tags named %1.</source>
        <translation>Deux balises s’appellent %1.</translation>
    </message>
    <message>
        <source>The result is 1-0, 0-1, 1/2-1/2 or *.</source>
        <translation>Le résultat est 1-0, 0-1, 1/2-1/2 ou *.</translation>
    </message>
    <message>
        <source>In “%1” the day and the month could be either way round. Write the year, month and day, as in 1858.11.02.</source>
        <translation>Dans «&#xa0;%1&#xa0;», le jour et le mois peuvent être intervertis. Écrivez l’année, le mois et le jour, comme 1858.11.02.</translation>
    </message>
    <message>
        <source>There is no such day as “%1”.</source>
        <translation>Le jour «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a date. Write the year, month and day, as in 1858.11.02 or 1858.??.??.</source>
        <translation>«&#xa0;%1&#xa0;» ne se lit pas comme une date. Écrivez l’année, le mois et le jour, comme 1858.11.02 ou 1858.??.??.</translation>
    </message>
</context>
<context>
    <name>adoube::TermsPanel</name>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>Glossary: %1</source>
        <translation>Glossaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Pins, forks, passed pawns and the like are listed here when they are on the board.</source>
        <translation>Clouages, fourchettes, pions passés et autres motifs s’affichent ici quand ils sont sur l’échiquier.</translation>
    </message>
</context>
<context>
    <name>adoube::TimePicker</name>
    <message>
        <source>Write 5+3 for an increment, 5d3 for a delay, or 40/90+30, 30+30 for periods.</source>
        <translation>Écrivez 5+3 pour un incrément, 5d3 pour un délai, ou 40/90+30, 30+30 pour des périodes.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minute</translation>
    </message>
    <message>
        <source>%1 minutes, and %2 seconds a move</source>
        <translation>%1 min, plus %2 s par coup</translation>
    </message>
    <message>
        <source>5 minutes, with a 3-second delay</source>
        <translation>5 min, avec un délai de 3 s</translation>
    </message>
    <message>
        <source>40 moves in 90 minutes, then 30</source>
        <translation>40 coups en 90 min, puis 30 min</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>idem</translation>
    </message>
    <message>
        <source>5, delay 3</source>
        <translation>5, délai 3</translation>
    </message>
    <message>
        <source>Classical</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Any other time, or unequal times</source>
        <translation>Autre cadence, ou temps inégaux</translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>You have tried all the built-in puzzles. A file of puzzles will give you more.</source>
        <translation>Vous avez essayé tous les problèmes fournis. Un fichier de problèmes vous en donnera d’autres.</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Missed puzzles</source>
        <translation>Problèmes manqués</translation>
    </message>
    <message>
        <source>There are no mistakes to practise yet. Play a game and review it, and your errors become cards.</source>
        <translation>Il n’y a pas encore d’erreur à retravailler. Jouez une partie et faites-en le bilan&#xa0;: vos erreurs deviendront des cartes.</translation>
    </message>
    <message>
        <source>You have not missed a puzzle yet.</source>
        <translation>Vous n’avez encore manqué aucun problème.</translation>
    </message>
    <message>
        <source>Choose a file of puzzles</source>
        <translation>Choisir un fichier de problèmes</translation>
    </message>
    <message>
        <source>“%1” has no puzzles. Each needs a position of its own and the moves that solve it.</source>
        <translation>« %1 » ne contient aucun problème. Chacun doit avoir sa propre position et les coups de la solution.</translation>
    </message>
    <message>
        <source>You have tried all the puzzles of “%1”.</source>
        <translation>Vous avez essayé tous les problèmes de « %1 ».</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>%Ln problème endommagé ignoré dans « %1 ».</numerusform>
            <numerusform>%Ln problèmes endommagés ignorés dans « %1 ».</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose the folder of the Syzygy tables</source>
        <translation>Choisir le dossier des tables Syzygy</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>%Ln fichier de tables trouvé. L’analyse, les bilans et les finales l’utilisent désormais.</numerusform>
            <numerusform>%Ln fichiers de tables trouvés. L’analyse, les bilans et les finales les utilisent désormais.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has no Syzygy tables. Their names end in .rtbw and .rtbz.</source>
        <translation>« %1 » ne contient pas de tables Syzygy. Leurs noms se terminent par .rtbw et .rtbz.</translation>
    </message>
    <message>
        <source>These are damaged, and are skipped: %1.</source>
        <translation>Ces fichiers sont endommagés, et sont ignorés&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message>
        <source>Train</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>Puzzles, your own mistakes, your openings and endings</source>
        <translation>Des problèmes, vos propres erreurs, vos ouvertures et des finales</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>À faire aujourd’hui</translation>
    </message>
    <message>
        <source>Endings, cards and progress</source>
        <translation>Finales, cartes et progression</translation>
    </message>
    <message>
        <source>Essential endings</source>
        <translation>Finales essentielles</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Terminées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Vos progrès</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and practice over time</source>
        <translation>Elo et entraînement au fil du temps</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Timed run</source>
        <translation>Contre la montre</translation>
    </message>
    <message>
        <source>Three minutes, or three misses</source>
        <translation>Trois minutes, ou trois erreurs</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Votre record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your own puzzles</source>
        <translation>Vos propres problèmes</translation>
    </message>
    <message>
        <source>From PGN, EPD or Lichess&apos;s CSV</source>
        <translation>En PGN, EPD ou CSV de Lichess</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Votre répertoire</translation>
    </message>
    <message>
        <source>A repertoire is a PGN file of the openings that you play. Open one, such as a Lichess study, or build your own. Adoube then teaches you its moves, and asks each again before you forget it.</source>
        <translation>Un répertoire est un fichier PGN des ouvertures que vous jouez. Ouvrez-en un, par exemple une étude Lichess, ou créez le vôtre. Adoube vous en apprend alors les coups, et vous redemande chacun avant que vous ne l’oubliiez.</translation>
    </message>
    <message>
        <source>The file cannot be read</source>
        <translation>Le fichier est illisible</translation>
    </message>
    <message>
        <source>%L1 of %L2 moves learned</source>
        <translation>Coups appris&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problèmes par thème</translation>
    </message>
    <message>
        <source>Build one for White</source>
        <translation>En créer un pour les Blancs</translation>
    </message>
    <message>
        <source>Build one for Black</source>
        <translation>En créer un pour les Noirs</translation>
    </message>
    <message>
        <source>Print a worksheet…</source>
        <translation>Imprimer une fiche d’exercices…</translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message>
        <source>Add the games to this file, or to a new one</source>
        <translation>Ajouter les parties à ce fichier ou à un nouveau</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>The games are in that file already.</source>
        <translation>Les parties sont déjà dans ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>%Ln partie ajoutée à «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln parties ajoutées à «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>Le fichier existe</translation>
    </message>
    <message>
        <source>“%1” exists. Add the games at its end, or replace all that it holds?</source>
        <translation>«&#xa0;%1&#xa0;» existe. Ajouter les parties à la fin, ou remplacer tout son contenu&#xa0;?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exporter des parties</translation>
    </message>
    <message>
        <source>The exported games would replace the whole file. Choose another name.</source>
        <translation>Les parties exportées remplaceraient tout le fichier. Choisissez un autre nom.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln partie écrite dans «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln parties écrites dans «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>%Ln partie déplacée vers «&#xa0;%1&#xa0;». Enregistrez «&#xa0;%2&#xa0;» pour terminer.</numerusform>
            <numerusform>%Ln parties déplacées vers «&#xa0;%1&#xa0;». Enregistrez «&#xa0;%2&#xa0;» pour terminer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrendChart</name>
    <message>
        <source>Peers: %1%2</source>
        <translation>Pairs&#xa0;: %1%2</translation>
    </message>
</context>
<context>
    <name>adoube::TurnTable</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>adoube::ViewCommands</name>
    <message>
        <source>No clocks are running.</source>
        <translation>Aucune pendule ne tourne.</translation>
    </message>
    <message>
        <source>Show or hide panels</source>
        <translation>Afficher ou masquer des panneaux</translation>
    </message>
</context>
<context>
    <name>adoube::WatchSection</name>
    <message>
        <source>The same as Black</source>
        <translation>Comme les Noirs</translation>
    </message>
    <message>
        <source>White&apos;s level</source>
        <translation>Niveau des Blancs</translation>
    </message>
    <message>
        <source>White&apos;s engine</source>
        <translation>Moteur des Blancs</translation>
    </message>
    <message>
        <source>The choices above are for Black. The terms of each position are shown as the game goes on.</source>
        <translation>Les choix ci-dessus valent pour les Noirs. Les termes de chaque position s&apos;affichent au fil de la partie.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>2 seconds a move</source>
        <translation>2 secondes par coup</translation>
    </message>
    <message>
        <source>5 seconds a move</source>
        <translation>5 secondes par coup</translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message>
        <source>Find the best move</source>
        <translation>Trouvez le meilleur coup</translation>
    </message>
    <message>
        <source>Built-in puzzles</source>
        <translation>Problèmes intégrés</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>D’autres problèmes</translation>
    </message>
    <message>
        <source>Make a worksheet</source>
        <translation>Créer une fiche d’exercices</translation>
    </message>
    <message>
        <source>The solutions follow on a page of their own. To print your own puzzles, first select games that start from a position, or that have a move marked for a diagram.</source>
        <translation>Les solutions suivent sur une page à part. Pour imprimer vos propres problèmes, sélectionnez d’abord des parties qui partent d’une position, ou dont un coup est marqué pour un diagramme.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln position des parties sélectionnées</numerusform>
            <numerusform>%Ln positions des parties sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>On each page</source>
        <translation>Par page</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
</context>
<context>
    <name>classics.pgn</name>
    <message>
        <source>Casual game</source>
        <translation>Partie amicale</translation>
    </message>
    <message>
        <source>Paul Morphy</source>
        <translation>Paul Morphy</translation>
    </message>
    <message>
        <source>Duke of Brunswick and Count Isouard</source>
        <translation>Duc de Brunswick et comte Isouard</translation>
    </message>
    <message>
        <source>The Opera Game</source>
        <translation>La partie de l’Opéra</translation>
    </message>
    <message>
        <source>First American Chess Congress</source>
        <translation>Premier congrès américain d’échecs</translation>
    </message>
    <message>
        <source>Louis Paulsen</source>
        <translation>Louis Paulsen</translation>
    </message>
    <message>
        <source>The Queen Sacrifice against Paulsen</source>
        <translation>Le sacrifice de dame contre Paulsen</translation>
    </message>
    <message>
        <source>Henry Bird</source>
        <translation>Henry Bird</translation>
    </message>
    <message>
        <source>The Queen Crosses the Board</source>
        <translation>La dame traverse l’échiquier</translation>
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
        <translation>Anderssen en dix-sept coups</translation>
    </message>
    <message>
        <source>A King&apos;s Gambit with Anderssen</source>
        <translation>Un gambit du roi avec Anderssen</translation>
    </message>
    <message>
        <source>Napoleon Marache</source>
        <translation>Napoleon Marache</translation>
    </message>
    <message>
        <source>The Two Knights&apos; Mate</source>
        <translation>Le mat des deux cavaliers</translation>
    </message>
    <message>
        <source>John Schulten</source>
        <translation>John Schulten</translation>
    </message>
    <message>
        <source>Pins on the King&apos;s File</source>
        <translation>Clouages sur la colonne du roi</translation>
    </message>
    <message>
        <source>Alonzo Morphy</source>
        <translation>Alonzo Morphy</translation>
    </message>
    <message>
        <source>Father and Son</source>
        <translation>Père et fils</translation>
    </message>
    <message>
        <source>Odds game</source>
        <translation>Partie à avantage</translation>
    </message>
    <message>
        <source>Charles Le Carpentier</source>
        <translation>Charles Le Carpentier</translation>
    </message>
    <message>
        <source>Mate from the Corner</source>
        <translation>Le mat venu du coin</translation>
    </message>
    <message>
        <source>Mate by Castling</source>
        <translation>Mat par le roque</translation>
    </message>
    <message>
        <source>Charles Maurian</source>
        <translation>Charles Maurian</translation>
    </message>
    <message>
        <source>A Knight for Maurian</source>
        <translation>Un cavalier pour Maurian</translation>
    </message>
    <message>
        <source>T. Knight</source>
        <translation>T. Knight</translation>
    </message>
    <message>
        <source>Mate with a Pawn</source>
        <translation>Mat par un pion</translation>
    </message>
    <message>
        <source>Odds match</source>
        <translation>Match à avantage</translation>
    </message>
    <message>
        <source>John Owen</source>
        <translation>John Owen</translation>
    </message>
    <message>
        <source>Pawn and Move against Owen</source>
        <translation>Pion et trait contre Owen</translation>
    </message>
    <message>
        <source>Lionel Kieseritzky</source>
        <translation>Lionel Kieseritzky</translation>
    </message>
    <message>
        <source>The Immortal Game</source>
        <translation>L’Immortelle</translation>
    </message>
    <message>
        <source>Jean Dufresne</source>
        <translation>Jean Dufresne</translation>
    </message>
    <message>
        <source>The Evergreen Game</source>
        <translation>La Toujours Jeune</translation>
    </message>
    <message>
        <source>Example game</source>
        <translation>Partie d’exemple</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>The Scholar&apos;s Mate</source>
        <translation>Le mat du berger</translation>
    </message>
    <message>
        <source>Morphy played this game in a box at the opera in Paris, against two noblemen who consulted over their moves. It has served ever since as a first lesson in attack: bring out every piece, open the lines, and give the enemy king no time to leave the centre.</source>
        <translation>Morphy joua cette partie dans une loge de l’Opéra, à Paris, contre deux aristocrates en consultation. Elle sert depuis lors de première leçon d’attaque&#xa0;: sortir toutes ses pièces, ouvrir les lignes et ne pas laisser au roi adverse le temps de quitter le centre.</translation>
    </message>
    <message>
        <source>The pin does not hold the centre, and Black will have to part with this bishop.</source>
        <translation>Le clouage ne tient pas le centre, et les Noirs devront se séparer de ce fou.</translation>
    </message>
    <message>
        <source>Black gives up bishop for knight to avoid losing a pawn.</source>
        <translation>Les Noirs donnent le fou contre le cavalier pour ne pas perdre un pion.</translation>
    </message>
    <message>
        <source>One move, two threats: the queen backs up the bishop against f7 and attacks b7 herself.</source>
        <translation>Un coup, deux menaces&#xa0;: la dame appuie le fou contre f7 et attaque elle-même b7.</translation>
    </message>
    <message>
        <source>Taking on b7 is good too, but lets Black exchange queens. Morphy would rather bring out another piece.</source>
        <translation>Prendre en b7 est bon aussi, mais permet aux Noirs d’échanger les dames. Morphy préfère sortir une pièce de plus.</translation>
    </message>
    <message>
        <source>Black hopes to drive the bishop away, but is too far behind in development to pick a quarrel.</source>
        <translation>Les Noirs espèrent chasser le fou, mais ils ont trop de retard de développement pour chercher querelle.</translation>
    </message>
    <message>
        <source>A knight for two pawns, and for a clear road to the king.</source>
        <translation>Un cavalier pour deux pions, et pour la voie libre jusqu’au roi.</translation>
    </message>
    <message>
        <source>Both knights are pinned, and castling brings a rook to bear on one of them at once.</source>
        <translation>Les deux cavaliers sont cloués, et le roque braque aussitôt une tour sur l’un d’eux.</translation>
    </message>
    <message>
        <source>The last white piece joins in. Black&apos;s king&apos;s bishop and rook have yet to move, and never will.</source>
        <translation>La dernière pièce blanche entre en jeu. Le fou et la tour de l’aile roi noire n’ont pas encore bougé, et ne bougeront jamais.</translation>
    </message>
    <message>
        <source>The knight is all that blocks the d-file, so the queen draws it aside.</source>
        <translation>Seul le cavalier ferme la colonne d&#xa0;: la dame l’en détourne.</translation>
    </message>
    <message>
        <source>White has only two pieces left, and they are exactly enough.</source>
        <translation>Il ne reste que deux pièces aux Blancs, et c’est juste ce qu’il faut.</translation>
    </message>
    <message>
        <source>Morphy was twenty when he won the First American Chess Congress. In the final he met Louis Paulsen, a deep and famously slow thinker. This, the sixth game of their match, shows what can happen to a king whose pieces are shut away on the far side of the board.</source>
        <translation>Morphy avait vingt ans lorsqu’il remporta le premier congrès américain d’échecs. En finale, il rencontra Louis Paulsen, penseur profond à la lenteur proverbiale. Cette partie, la sixième de leur match, montre ce qui peut arriver à un roi dont les pièces sont enfermées à l’autre bout de l’échiquier.</translation>
    </message>
    <message>
        <source>Morphy is in no hurry to recapture. The pawn on e4 will fall in due course.</source>
        <translation>Morphy n’est pas pressé de reprendre. Le pion e4 tombera en son temps.</translation>
    </message>
    <message>
        <source>White prepares d4, but leaves a hole on d3. It was better to offer the pawn at once and free the bishop.</source>
        <translation>Les Blancs préparent d4, mais laissent un trou en d3. Mieux valait offrir le pion tout de suite et libérer le fou.</translation>
    </message>
    <message>
        <source>The queen blocks the pawn, the pawn shuts in the bishop, and the bishop keeps the rooks apart.</source>
        <translation>La dame bloque le pion, le pion enferme le fou, et le fou sépare les tours.</translation>
    </message>
    <message>
        <source>One move too slow. This was the moment to challenge the queen.</source>
        <translation>Trop lent d’un temps. C’était le moment d’opposer les dames.</translation>
    </message>
    <message>
        <source>Black threatens to take the rook on f1 with his queen and mate on e1.</source>
        <translation>Les Noirs menacent de prendre la tour f1 avec la dame, puis de mater en e1.</translation>
    </message>
    <message>
        <source>The queen for a bishop. The g-file opens, and White&apos;s own queen is a long way from home.</source>
        <translation>La dame contre un fou. La colonne g s’ouvre, et la dame blanche est bien loin de chez elle.</translation>
    </message>
    <message>
        <source>White had to hurry the queen back and give her up for the rook on g6.</source>
        <translation>Les Blancs devaient ramener la dame en hâte et la donner contre la tour g6.</translation>
    </message>
    <message>
        <source>This wins, though even Morphy could miss a quicker way.</source>
        <translation>Cela gagne, mais même à Morphy une voie plus rapide pouvait échapper.</translation>
    </message>
    <message>
        <source>To stop mate on g2, White returns the queen.</source>
        <translation>Pour empêcher le mat en g2, les Blancs rendent la dame.</translation>
    </message>
    <message>
        <source>White resigned. If he takes the bishop, the rooks mate him by 29. Bxe3 Rhxh2+ 30. Kg1 Reg2#.</source>
        <translation>Les Blancs abandonnèrent. S’ils prennent le fou, les tours matent par 29. Fxe3 Thxh2+ 30. Rg1 Teg2#.</translation>
    </message>
    <message>
        <source>Philidor&apos;s own counter-attack: bold, but it loosens the king.</source>
        <translation>La contre-attaque de Philidor lui-même&#xa0;: hardie, mais elle dégarnit le roi.</translation>
    </message>
    <message>
        <source>Too modest. White could have given up a piece for a strong attack.</source>
        <translation>Trop modeste. Les Blancs pouvaient donner une pièce pour une forte attaque.</translation>
    </message>
    <message>
        <source>By removing the guard of the knight on h5, Black wins a pawn.</source>
        <translation>En supprimant le défenseur du cavalier h5, les Noirs gagnent un pion.</translation>
    </message>
    <message>
        <source>Quiet play would keep a sound extra pawn. Morphy gives a rook instead, to draw the bishop off the third rank.</source>
        <translation>Un jeu tranquille garderait un bon pion de plus. Morphy préfère donner une tour, pour détourner le fou de la troisième rangée.</translation>
    </message>
    <message>
        <source>The point. From one edge of the board to the other, the queen arrives with a threat of mate on b2.</source>
        <translation>La pointe. D’un bord à l’autre de l’échiquier, la dame arrive en menaçant de mater en b2.</translation>
    </message>
    <message>
        <source>The queen cannot be taken.</source>
        <translation>La dame est imprenable.</translation>
    </message>
    <message>
        <source>The king steps on to the rook&apos;s file. On c1 he would have left Black with much still to prove.</source>
        <translation>Le roi se place sur la colonne de la tour. En c1, il laissait aux Noirs encore beaucoup à prouver.</translation>
    </message>
    <message>
        <source>White must give up his queen or be mated.</source>
        <translation>Les Blancs doivent donner leur dame, sous peine de mat.</translation>
    </message>
    <message>
        <source>The pawn steps aside so that the last black piece can enter with check.</source>
        <translation>Le pion s’efface pour que la dernière pièce noire entre en jeu avec échec.</translation>
    </message>
    <message>
        <source>White resigned, for the rook on h1 is about to fall.</source>
        <translation>Les Blancs abandonnèrent, car la tour h1 va tomber.</translation>
    </message>
    <message>
        <source>Adolf Anderssen, winner of the London tournament of 1851, came to Paris in December 1858 to meet Morphy. He lost the match by seven games to two, with two drawn. The ninth game was the shortest and wildest of them.</source>
        <translation>Adolf Anderssen, vainqueur du tournoi de Londres de 1851, vint à Paris en décembre 1858 pour affronter Morphy. Il perdit le match par sept parties à deux, et deux nulles. La neuvième partie fut la plus courte et la plus folle de toutes.</translation>
    </message>
    <message>
        <source>White provokes the e-pawn forward, so that d5 will be free for a knight.</source>
        <translation>Les Blancs provoquent l’avance du pion e, afin de libérer d5 pour un cavalier.</translation>
    </message>
    <message>
        <source>Black attacks before he has developed. The knight belonged on f6.</source>
        <translation>Les Noirs attaquent avant de s’être développés. La place du cavalier était en f6.</translation>
    </message>
    <message>
        <source>Morphy leaves the bishop to its fate. Both knights are looking at c7.</source>
        <translation>Morphy abandonne le fou à son sort. Les deux cavaliers lorgnent c7.</translation>
    </message>
    <message>
        <source>Taking the rook was simpler and stronger, but Morphy is after the king.</source>
        <translation>Prendre la tour était plus simple et plus fort, mais Morphy en veut au roi.</translation>
    </message>
    <message>
        <source>The bishop takes aim through the knight on d5.</source>
        <translation>Le fou vise à travers le cavalier d5.</translation>
    </message>
    <message>
        <source>The wrong way. From e7 the king could have kept the game in the balance.</source>
        <translation>Le mauvais chemin. En e7, le roi pouvait maintenir l’équilibre.</translation>
    </message>
    <message>
        <source>A calm capture in the middle of the storm. It opens the f-file for a rook.</source>
        <translation>Une prise tranquille en pleine tempête. Elle ouvre la colonne f à une tour.</translation>
    </message>
    <message>
        <source>Black resigned. Taking the rook allows a forced mate, beginning with 18. Rf1+, and 17... Qxc7 18. Raf1+ Ke7 19. Rf7+ costs him the queen.</source>
        <translation>Les Noirs abandonnèrent. Prendre la tour permet un mat forcé commençant par 18. Tf1+, et 17... Dxc7 18. Taf1+ Re7 19. Tf7+ leur coûte la dame.</translation>
    </message>
    <message>
        <source>Besides their match, Morphy and Anderssen played some friendly games in Paris, and in these they gave the King&apos;s Gambit free rein. Here Morphy spends a rook and two minor pieces to win the queen, and then has to show that she was worth the price.</source>
        <translation>En marge de leur match, Morphy et Anderssen jouèrent à Paris quelques parties amicales, où ils lâchèrent la bride au gambit du roi. Morphy dépense ici une tour et deux pièces mineures pour gagner la dame, et doit ensuite montrer qu’elle valait ce prix.</translation>
    </message>
    <message>
        <source>The Kieseritzky Gambit. White has broken up the black pawns, at some risk to his own king.</source>
        <translation>Le gambit Kieseritzky. Les Blancs ont disloqué les pions noirs, non sans risque pour leur propre roi.</translation>
    </message>
    <message>
        <source>The rook is abandoned. The knight that takes it will find it hard to get out of the corner.</source>
        <translation>La tour est abandonnée. Le cavalier qui la prendra aura du mal à sortir du coin.</translation>
    </message>
    <message>
        <source>Black has to block with the queen.</source>
        <translation>Les Noirs doivent interposer la dame.</translation>
    </message>
    <message>
        <source>The bishop lures the king to a square where the knight can fork him and his queen.</source>
        <translation>Le fou attire le roi sur une case où le cavalier le prendra en fourchette avec sa dame.</translation>
    </message>
    <message>
        <source>Black has plenty for the queen, provided that he can rescue this knight.</source>
        <translation>Les Noirs ont largement de quoi compenser la dame, à condition de sauver ce cavalier.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and through it the knight.</source>
        <translation>La dame attaque le fou et, à travers lui, le cavalier.</translation>
    </message>
    <message>
        <source>One pawn too many. A check, followed by bringing out the other bishop, would have kept Black in the game.</source>
        <translation>Un pion de trop. Un échec, suivi de la sortie de l’autre fou, aurait maintenu les Noirs dans la partie.</translation>
    </message>
    <message>
        <source>Black resigned. The fork picks up the bishop on a3.</source>
        <translation>Les Noirs abandonnèrent. La fourchette gagne le fou a3.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn to gain time for c3 and d4.</source>
        <translation>Le gambit Evans. Les Blancs donnent un pion pour gagner le temps de jouer c3 et d4.</translation>
    </message>
    <message>
        <source>Too soon. White should castle first.</source>
        <translation>Trop tôt. Les Blancs devraient d’abord roquer.</translation>
    </message>
    <message>
        <source>The classic reply to an early e5: Black strikes back in the centre and frees his pieces.</source>
        <translation>La réponse classique à une poussée e5 précoce&#xa0;: les Noirs ripostent au centre et libèrent leurs pièces.</translation>
    </message>
    <message>
        <source>Black has three pawns for the exchange, and White&apos;s queen&apos;s side is still asleep.</source>
        <translation>Les Noirs ont trois pions pour la qualité, et l’aile dame blanche dort encore.</translation>
    </message>
    <message>
        <source>The queens face each other, and the knight attacks White&apos;s as well. If a pawn takes the knight, she is lost.</source>
        <translation>Les dames se font face, et le cavalier attaque lui aussi la dame blanche. Si un pion prend le cavalier, elle est perdue.</translation>
    </message>
    <message>
        <source>White takes the queen and is mated. There was no saving the game in any case.</source>
        <translation>Les Blancs prennent la dame et se font mater. De toute façon, rien ne sauvait la partie.</translation>
    </message>
    <message>
        <source>One knight gives check while the other guards h1.</source>
        <translation>Un cavalier donne échec pendant que l’autre garde h1.</translation>
    </message>
    <message>
        <source>John Schulten offers a gambit, and Morphy replies by offering pawns of his own. Each one opens another line towards the white king. The game is a fine lesson in how to make use of a pin.</source>
        <translation>John Schulten offre un gambit, et Morphy répond en offrant des pions à son tour. Chacun ouvre une nouvelle ligne vers le roi blanc. La partie est une belle leçon sur l’art d’exploiter un clouage.</translation>
    </message>
    <message>
        <source>The Falkbeer Counter-Gambit. Black declines the pawn and plays for quick development.</source>
        <translation>Le contre-gambit Falkbeer. Les Noirs refusent le pion et misent sur un développement rapide.</translation>
    </message>
    <message>
        <source>A second pawn goes, to clear the e-file for a rook.</source>
        <translation>Un second pion s’en va, pour dégager la colonne e au profit d’une tour.</translation>
    </message>
    <message>
        <source>The bishop is pinned to the king, and Black begins to pile up on it.</source>
        <translation>Le fou est cloué devant le roi, et les Noirs commencent à concentrer leurs forces sur lui.</translation>
    </message>
    <message>
        <source>This capture only helps the last black knight into play. White should have challenged the bishop.</source>
        <translation>Cette prise ne fait qu’aider le dernier cavalier noir à entrer en jeu. Les Blancs auraient dû questionner le fou.</translation>
    </message>
    <message>
        <source>White has stepped out of one pin, so Morphy draws him into another.</source>
        <translation>Les Blancs sont sortis d’un clouage&#xa0;; Morphy les attire donc dans un autre.</translation>
    </message>
    <message>
        <source>The knight is pinned to the queen and attacked twice. It cannot be saved.</source>
        <translation>Le cavalier est cloué devant la dame et attaqué deux fois. Rien ne peut le sauver.</translation>
    </message>
    <message>
        <source>The other retreat is no safer.</source>
        <translation>L’autre retraite n’est pas plus sûre.</translation>
    </message>
    <message>
        <source>The knight clears d4 for the queen, and mate is forced.</source>
        <translation>Le cavalier libère d4 pour la dame, et le mat est forcé.</translation>
    </message>
    <message>
        <source>A quiet move to close the net. Nothing can be done about the check on f5.</source>
        <translation>Un coup tranquille pour refermer le filet. Il n’y a rien à faire contre l’échec en f5.</translation>
    </message>
    <message>
        <source>Paul was no more than twelve when he played this game against his father, Alonzo, a New Orleans judge. The style of his later years is already here: open the centre, keep the enemy king in it, and count time rather than material.</source>
        <translation>Paul n’avait pas plus de douze ans lorsqu’il joua cette partie contre son père Alonzo, juge à La Nouvelle-Orléans. Le style de sa maturité est déjà là&#xa0;: ouvrir le centre, y retenir le roi adverse et compter les temps plutôt que le matériel.</translation>
    </message>
    <message>
        <source>The Evans Gambit, which remained a favourite all through Morphy&apos;s career.</source>
        <translation>Le gambit Evans, qui resta l’une des ouvertures favorites de Morphy tout au long de sa carrière.</translation>
    </message>
    <message>
        <source>Opening the centre favours the side that has already castled.</source>
        <translation>L’ouverture du centre favorise le camp qui a déjà roqué.</translation>
    </message>
    <message>
        <source>While the bishop commands this diagonal, Black cannot castle on the king&apos;s side.</source>
        <translation>Tant que le fou tient cette diagonale, les Noirs ne peuvent pas faire le petit roque.</translation>
    </message>
    <message>
        <source>The pawn is given up to clear both centre files.</source>
        <translation>Le pion est sacrifié pour dégager les deux colonnes centrales.</translation>
    </message>
    <message>
        <source>A check that uncovers an attack on the queen. She must take the bishop, and so leave the centre.</source>
        <translation>Un échec qui démasque une attaque sur la dame. Elle doit prendre le fou, et donc quitter le centre.</translation>
    </message>
    <message>
        <source>The queen strays from the defence. Going back to d7 would have held out longer.</source>
        <translation>La dame s’éloigne de la défense. Revenir en d7 permettait de résister plus longtemps.</translation>
    </message>
    <message>
        <source>The king now stands on the bishop&apos;s line, with only the rook between them.</source>
        <translation>Le roi est maintenant sur la diagonale du fou, et seule la tour les sépare.</translation>
    </message>
    <message>
        <source>Double check and mate. The rook and the queen are both attacked, but Black cannot take them both at once.</source>
        <translation>Échec double et mat. La tour et la dame sont toutes deux attaquées, mais les Noirs ne peuvent pas prendre les deux à la fois.</translation>
    </message>
    <message>
        <source>In Morphy&apos;s day a strong player would even the chances by giving odds, that is, by starting without one of his men. Here a boy of about twelve gives his queen&apos;s rook to his uncle, Charles Le Carpentier. Thirteen moves are enough.</source>
        <translation>Du temps de Morphy, un fort joueur égalisait les chances en rendant un avantage, c’est-à-dire en commençant sans l’une de ses pièces. Ici, un garçon d’une douzaine d’années rend la tour dame à son oncle, Charles Le Carpentier. Treize coups suffisent.</translation>
    </message>
    <message>
        <source>Already a rook down, White throws in pawns as well. Only speed can make up for the odds.</source>
        <translation>Avec déjà une tour de moins, les Blancs donnent des pions par-dessus le marché. Seule la vitesse peut compenser l’avantage rendu.</translation>
    </message>
    <message>
        <source>This guards g7, but undoes Black&apos;s development. The knight should have come out.</source>
        <translation>Ce coup protège g7, mais défait le développement des Noirs. Il fallait sortir le cavalier.</translation>
    </message>
    <message>
        <source>Never open the file on which your king faces a rook.</source>
        <translation>N’ouvrez jamais la colonne où votre roi fait face à une tour.</translation>
    </message>
    <message>
        <source>With the king on d8, Black would still be winning.</source>
        <translation>Avec le roi en d8, les Noirs seraient encore gagnants.</translation>
    </message>
    <message>
        <source>Double check, so Black has no time to take the rook.</source>
        <translation>Échec double&#xa0;: les Noirs n’ont pas le temps de prendre la tour.</translation>
    </message>
    <message>
        <source>The rook holds the e-file, the bishop guards f6, and the knight mates from the corner.</source>
        <translation>La tour tient la colonne e, le fou garde f6, et le cavalier mate depuis le coin.</translation>
    </message>
    <message>
        <source>The Fried Liver Attack. White gives a knight to bring the king into the open.</source>
        <translation>L’attaque Fegatello. Les Blancs donnent un cavalier pour attirer le roi en rase campagne.</translation>
    </message>
    <message>
        <source>The king steps forward to keep hold of the pinned knight.</source>
        <translation>Le roi s’avance pour soutenir le cavalier cloué.</translation>
    </message>
    <message>
        <source>White threatens mate with the knight on e4.</source>
        <translation>Les Blancs menacent de mater avec le cavalier en e4.</translation>
    </message>
    <message>
        <source>Black could have given his king the square d7, and kept a winning advantage.</source>
        <translation>Les Noirs pouvaient ménager la case d7 à leur roi, et garder un avantage décisif.</translation>
    </message>
    <message>
        <source>White offers another knight, to draw the king past the point of return.</source>
        <translation>Les Blancs offrent un autre cavalier, pour entraîner le roi au-delà du point de non-retour.</translation>
    </message>
    <message>
        <source>The queen takes away the very square that her king needed.</source>
        <translation>La dame prend à son roi la case même dont il avait besoin.</translation>
    </message>
    <message>
        <source>Moving to b1 would have avoided immediate mate, though not defeat.</source>
        <translation>Aller en b1 évitait le mat immédiat, mais non la défaite.</translation>
    </message>
    <message>
        <source>Neither king nor rook has moved, so White may castle, and it is mate.</source>
        <translation>Ni le roi ni la tour n’ont bougé&#xa0;: les Blancs peuvent roquer, et c’est mat.</translation>
    </message>
    <message>
        <source>In the spirit of the Muzio Gambit, White lets the knight go for the sake of the f-file.</source>
        <translation>Dans l’esprit du gambit Muzio, les Blancs abandonnent le cavalier pour la colonne f.</translation>
    </message>
    <message>
        <source>White will be three pieces down, with one thing to show for them: a black king without shelter.</source>
        <translation>Les Blancs auront trois pièces de moins, et une seule compensation&#xa0;: un roi noir sans abri.</translation>
    </message>
    <message>
        <source>Black should bring out the knight and drive the queen away.</source>
        <translation>Les Noirs devraient sortir le cavalier et chasser la dame.</translation>
    </message>
    <message>
        <source>A check and a pawn are tempting, but the queen was needed at home.</source>
        <translation>Un échec et un pion, c’est tentant, mais la dame devait rester en défense.</translation>
    </message>
    <message>
        <source>A second pawn, and a second open file for White.</source>
        <translation>Un second pion, et une seconde colonne ouverte pour les Blancs.</translation>
    </message>
    <message>
        <source>The last piece comes into play, attacking the queen and the bishop behind her.</source>
        <translation>La dernière pièce entre en jeu, attaquant la dame et, derrière elle, le fou.</translation>
    </message>
    <message>
        <source>Taking the rook allows mate in two.</source>
        <translation>Prendre la tour permet un mat en deux coups.</translation>
    </message>
    <message>
        <source>The rook tempts the black queen off the diagonal to e8.</source>
        <translation>La tour détourne la dame noire de la diagonale qui mène en e8.</translation>
    </message>
    <message>
        <source>Four black pieces are still on the squares where they began.</source>
        <translation>Quatre pièces noires sont encore sur leur case de départ.</translation>
    </message>
    <message>
        <source>White starts without both his queen&apos;s rook and his queen&apos;s knight. At such odds correct play is of little use, and the giver must set problems until one goes unsolved. Black is winning for thirteen moves and mated on the seventeenth.</source>
        <translation>Les Blancs commencent sans la tour dame ni le cavalier dame. À un tel avantage, le jeu correct ne sert guère&#xa0;: celui qui le rend doit poser des problèmes jusqu’à ce que l’un d’eux reste sans réponse. Les Noirs sont gagnants pendant treize coups, et matés au dix-septième.</translation>
    </message>
    <message>
        <source>Yet another piece, to take away the king&apos;s cover and gain time for the knight.</source>
        <translation>Encore une pièce, pour priver le roi de son abri et faire gagner un temps au cavalier.</translation>
    </message>
    <message>
        <source>The king is safe enough here for now, but he blocks his own bishop.</source>
        <translation>Le roi est assez en sûreté ici pour l’instant, mais il bloque son propre fou.</translation>
    </message>
    <message>
        <source>The bishop finds another road to the king.</source>
        <translation>Le fou trouve un autre chemin vers le roi.</translation>
    </message>
    <message>
        <source>A trap. The rook waits behind the pawn, and the knight seems to be there for the taking.</source>
        <translation>Un piège. La tour attend derrière le pion, et le cavalier semble bon à prendre.</translation>
    </message>
    <message>
        <source>White does not recapture, for checks are worth more.</source>
        <translation>Les Blancs ne reprennent pas&#xa0;: les échecs valent davantage.</translation>
    </message>
    <message>
        <source>The wrong piece. Black had to block with the queen, even at the cost of losing her.</source>
        <translation>La mauvaise pièce. Les Noirs devaient interposer la dame, quitte à la perdre.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, the king is mated by a pawn.</source>
        <translation>Enfermé par les siens, le roi est maté par un pion.</translation>
    </message>
    <message>
        <source>At pawn and move, the giver takes Black and plays without his f-pawn. The Reverend John Owen was one of the best players in England, yet at these odds he did not win a game of his match with Morphy. Here the missing pawn becomes an asset, for it leaves an open file for a rook.</source>
        <translation>À pion et trait, celui qui rend l’avantage prend les Noirs et joue sans son pion f. Le révérend John Owen était l’un des meilleurs joueurs d’Angleterre&#xa0;; pourtant, à cet avantage, il ne gagna pas une seule partie de son match contre Morphy. Ici, le pion manquant devient un atout, car il laisse une colonne ouverte à une tour.</translation>
    </message>
    <message>
        <source>Black must take care over the queen&apos;s check on h5.</source>
        <translation>Les Noirs doivent prendre garde à l’échec de la dame en h5.</translation>
    </message>
    <message>
        <source>As in the French Defence, Black attacks the base of the pawn chain.</source>
        <translation>Comme dans la défense française, les Noirs attaquent la base de la chaîne de pions.</translation>
    </message>
    <message>
        <source>Castling puts the rook straight on to the open file, where it joins the bishop against f2.</source>
        <translation>Le roque place d’emblée la tour sur la colonne ouverte, où elle se joint au fou contre f2.</translation>
    </message>
    <message>
        <source>White avoids the exchange of queens, and walks into a combination.</source>
        <translation>Les Blancs évitent l’échange des dames, et tombent dans une combinaison.</translation>
    </message>
    <message>
        <source>The rook removes the only guard of the pawn on e5.</source>
        <translation>La tour élimine le seul défenseur du pion e5.</translation>
    </message>
    <message>
        <source>Taking with the pawn is worse: it breaks up the king&apos;s shelter, and the knight still forks queen and bishop.</source>
        <translation>Prendre du pion est pire&#xa0;: l’abri du roi est détruit, et le cavalier prend quand même dame et fou en fourchette.</translation>
    </message>
    <message>
        <source>The point. The bishop skewers queen and rook, and wins back the exchange.</source>
        <translation>La pointe. Le fou prend la dame et la tour en enfilade, et regagne la qualité.</translation>
    </message>
    <message>
        <source>Material is level, but three white pieces are still at home.</source>
        <translation>Le matériel est égal, mais trois pièces blanches sont encore à la maison.</translation>
    </message>
    <message>
        <source>White resigned. Every black piece is in the attack, and if the king runs to e1, the rook comes to e8 and pins the queen.</source>
        <translation>Les Blancs abandonnèrent. Toutes les pièces noires participent à l’attaque, et si le roi fuit en e1, la tour vient en e8 clouer la dame.</translation>
    </message>
    <message>
        <source>The check costs White the right to castle, but the black queen will be chased for a long time to come.</source>
        <translation>L’échec coûte aux Blancs le droit de roquer, mais la dame noire sera longtemps pourchassée.</translation>
    </message>
    <message>
        <source>White leaves the bishop to be taken. He means to hunt the queen with his pawns.</source>
        <translation>Les Blancs laissent le fou en prise. Ils comptent traquer la dame avec leurs pions.</translation>
    </message>
    <message>
        <source>The threat is to take on f4, trapping the queen.</source>
        <translation>La menace est de prendre en f4, en enfermant la dame.</translation>
    </message>
    <message>
        <source>The knight goes home to give her a way out. Black now has nothing in play but the queen.</source>
        <translation>Le cavalier rentre pour lui ménager une issue. Les Noirs n’ont plus que la dame en jeu.</translation>
    </message>
    <message>
        <source>The famous offer of both rooks. Moving the attacked rook to e1 was the surer way to win.</source>
        <translation>La célèbre offre des deux tours. Mettre en e1 la tour attaquée gagnait plus sûrement.</translation>
    </message>
    <message>
        <source>Black should have taken the other rook and brought the queen straight back. Taking the bishop allows mate.</source>
        <translation>Les Noirs auraient dû prendre l’autre tour et ramener aussitôt la dame. Prendre le fou permet le mat.</translation>
    </message>
    <message>
        <source>A quiet pawn move cuts the black queen off from g7.</source>
        <translation>Un tranquille coup de pion coupe la dame noire de g7.</translation>
    </message>
    <message>
        <source>This guards c7, but the blow falls on the other side. Putting the bishop on a6 would have given the king room.</source>
        <translation>Ce coup protège c7, mais la foudre tombe de l’autre côté. Mettre le fou en a6 aurait donné de l’air au roi.</translation>
    </message>
    <message>
        <source>The queen draws the knight away from e7.</source>
        <translation>La dame détourne le cavalier de e7.</translation>
    </message>
    <message>
        <source>Black has lost only three pawns, and his king.</source>
        <translation>Les Noirs n’ont perdu que trois pions, et leur roi.</translation>
    </message>
    <message>
        <source>The Evans Gambit. White gives a pawn for time and a strong centre.</source>
        <translation>Le gambit Evans. Les Blancs donnent un pion pour du temps et un centre fort.</translation>
    </message>
    <message>
        <source>Black gives the pawn up on his own terms, so that c3 stays closed to the white knight.</source>
        <translation>Les Noirs rendent le pion à leurs conditions, pour que c3 reste interdite au cavalier blanc.</translation>
    </message>
    <message>
        <source>A bid for activity, when it was time to see to the centre and the king.</source>
        <translation>Les Noirs cherchent l’activité, alors qu’il était temps de s’occuper du centre et du roi.</translation>
    </message>
    <message>
        <source>The queen loses time, for she must move again as soon as the bishop takes on d3.</source>
        <translation>La dame perd un temps, car elle devra rejouer dès que le fou aura pris en d3.</translation>
    </message>
    <message>
        <source>Splendid, but it opens the g-file for Black. There was a simpler win.</source>
        <translation>Splendide, mais cela ouvre la colonne g aux Noirs. Il y avait un gain plus simple.</translation>
    </message>
    <message>
        <source>White leaves the knight to be taken. The rook is looking through the bishop at d7.</source>
        <translation>Les Blancs laissent le cavalier en prise. La tour vise d7 à travers le fou.</translation>
    </message>
    <message>
        <source>Black threatens mate in one, and will never have time to give it. The rook move to g4 would have left the game open.</source>
        <translation>Les Noirs menacent de mater en un coup, et n’en auront jamais le temps. Jouer la tour en g4 laissait la partie indécise.</translation>
    </message>
    <message>
        <source>The queen draws the king on to the rook&apos;s file.</source>
        <translation>La dame attire le roi sur la colonne de la tour.</translation>
    </message>
    <message>
        <source>Double check, so the king must move. On c6 he would be mated by the bishop on d7.</source>
        <translation>Échec double&#xa0;: le roi doit bouger. En c6, il serait maté par le fou en d7.</translation>
    </message>
    <message>
        <source>The two bishops finish the game, with Black still one move from mating.</source>
        <translation>Les deux fous concluent, alors que les Noirs sont toujours à un coup du mat.</translation>
    </message>
    <message>
        <source>Almost every player falls for this mate once. It is worth knowing less as a weapon than as a warning, since it is easily parried and the early queen can then be chased about.</source>
        <translation>Presque tous les joueurs se font prendre une fois à ce mat. Il faut le connaître moins comme une arme que comme un avertissement, car il se pare aisément, et la dame sortie trop tôt se fait ensuite pourchasser.</translation>
    </message>
    <message>
        <source>The bishop aims at f7, a pawn that only the king defends.</source>
        <translation>Le fou vise f7, un pion que seul le roi défend.</translation>
    </message>
    <message>
        <source>A sound reply. Black has done nothing wrong so far.</source>
        <translation>Une réponse saine. Jusqu’ici, les Noirs n’ont rien fait de mal.</translation>
    </message>
    <message>
        <source>Now f7 is attacked twice, and the pawn on e5 is attacked as well.</source>
        <translation>Voilà f7 attaqué deux fois, et le pion e5 est attaqué lui aussi.</translation>
    </message>
    <message>
        <source>Black attacks the queen without asking what she threatens. His own queen could have guarded both pawns.</source>
        <translation>Les Noirs attaquent la dame sans se demander ce qu’elle menace. Leur propre dame pouvait protéger les deux pions.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her, and he has nowhere to go.</source>
        <translation>Le fou protège la dame&#xa0;: le roi ne peut pas la prendre, et il n’a nulle part où aller.</translation>
    </message>
    <message>
        <source>Morphy and the congress of 1857</source>
        <translation>Morphy et le congrès de 1857</translation>
    </message>
    <message>
        <source>Morphy in Europe</source>
        <translation>Morphy en Europe</translation>
    </message>
    <message>
        <source>Morphy at odds</source>
        <translation>Morphy à avantage</translation>
    </message>
    <message>
        <source>From Greco to Steinitz</source>
        <translation>De Greco à Steinitz</translation>
    </message>
    <message>
        <source>James Thompson</source>
        <translation>James Thompson</translation>
    </message>
    <message>
        <source>The First Game of the Congress</source>
        <translation>La première partie du congrès</translation>
    </message>
    <message>
        <source>Blindfold game</source>
        <translation>Partie à l’aveugle</translation>
    </message>
    <message>
        <source>Both Players Blindfold</source>
        <translation>Tous deux à l’aveugle</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein</source>
        <translation>Theodore Lichtenhein</translation>
    </message>
    <message>
        <source>The Queen Goes Home</source>
        <translation>La dame rentre chez elle</translation>
    </message>
    <message>
        <source>The Game That Won the Congress</source>
        <translation>La partie qui décida du congrès</translation>
    </message>
    <message>
        <source>Thomas Barnes</source>
        <translation>Thomas Barnes</translation>
    </message>
    <message>
        <source>A Rook for Barnes</source>
        <translation>Une tour pour Barnes</translation>
    </message>
    <message>
        <source>Lord Lyttelton</source>
        <translation>Lord Lyttelton</translation>
    </message>
    <message>
        <source>Blindfold at Birmingham</source>
        <translation>À l’aveugle à Birmingham</translation>
    </message>
    <message>
        <source>Daniel Harrwitz</source>
        <translation>Daniel Harrwitz</translation>
    </message>
    <message>
        <source>A Knight on f5 against Harrwitz</source>
        <translation>Un cavalier en f5 contre Harrwitz</translation>
    </message>
    <message>
        <source>Henri Baucher</source>
        <translation>Henri Baucher</translation>
    </message>
    <message>
        <source>Blindfold at the Régence</source>
        <translation>À l’aveugle à la Régence</translation>
    </message>
    <message>
        <source>Consultation game</source>
        <translation>Partie en consultation</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant and an ally</source>
        <translation>Pierre Saint-Amant et un allié</translation>
    </message>
    <message>
        <source>Two Blows at Saint-Amant</source>
        <translation>Deux coups portés à Saint-Amant</translation>
    </message>
    <message>
        <source>The Seventh Rank against Anderssen</source>
        <translation>La septième rangée contre Anderssen</translation>
    </message>
    <message>
        <source>Schrufer</source>
        <translation>Schrufer</translation>
    </message>
    <message>
        <source>Smothered on the Queen&apos;s Side</source>
        <translation>Étouffé à l’aile dame</translation>
    </message>
    <message>
        <source>Thomas Worrall</source>
        <translation>Thomas Worrall</translation>
    </message>
    <message>
        <source>A Storm of Pawns</source>
        <translation>Un assaut de pions</translation>
    </message>
    <message>
        <source>Frederick Perrin</source>
        <translation>Frederick Perrin</translation>
    </message>
    <message>
        <source>A Knight for Perrin</source>
        <translation>Un cavalier pour Perrin</translation>
    </message>
    <message>
        <source>Thomas Bryan</source>
        <translation>Thomas Bryan</translation>
    </message>
    <message>
        <source>Smothered at Knight Odds</source>
        <translation>Étouffé malgré un cavalier de plus</translation>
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
        <translation>Le mat du fou de Greco</translation>
    </message>
    <message>
        <source>Greco&apos;s Smothered Mate</source>
        <translation>Le mat à l’étouffée de Greco</translation>
    </message>
    <message>
        <source>François-André Philidor</source>
        <translation>François-André Philidor</translation>
    </message>
    <message>
        <source>Philidor&apos;s Pawns</source>
        <translation>Les pions de Philidor</translation>
    </message>
    <message>
        <source>Cotter</source>
        <translation>Cotter</translation>
    </message>
    <message>
        <source>Philidor Gives a Rook</source>
        <translation>Philidor rend une tour</translation>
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
        <translation>McDonnell donne sa dame</translation>
    </message>
    <message>
        <source>Three Pawns on the Seventh</source>
        <translation>Trois pions en septième</translation>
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
        <translation>La percée de Saint-Amant</translation>
    </message>
    <message>
        <source>Jakob Rosanes</source>
        <translation>Jakob Rosanes</translation>
    </message>
    <message>
        <source>Anderssen&apos;s Queen on f1</source>
        <translation>La dame d’Anderssen en f1</translation>
    </message>
    <message>
        <source>London tournament</source>
        <translation>Tournoi de Londres</translation>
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
        <translation>Zukertort offre sa dame</translation>
    </message>
    <message>
        <source>World championship</source>
        <translation>Championnat du monde</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz</source>
        <translation>Wilhelm Steinitz</translation>
    </message>
    <message>
        <source>Mikhail Chigorin</source>
        <translation>Mikhaïl Tchigorine</translation>
    </message>
    <message>
        <source>Steinitz Opens the Rook&apos;s File</source>
        <translation>Steinitz ouvre la colonne de la tour</translation>
    </message>
    <message>
        <source>Hastings tournament</source>
        <translation>Tournoi de Hastings</translation>
    </message>
    <message>
        <source>Curt von Bardeleben</source>
        <translation>Curt von Bardeleben</translation>
    </message>
    <message>
        <source>The Rook That Cannot Be Taken</source>
        <translation>La tour imprenable</translation>
    </message>
    <message>
        <source>Henry Bird, an accountant by profession, was among the most adventurous English players of his century. Here he is on the receiving end of a rook sacrifice on one wing, made so that the queen may fly to the other.</source>
        <translation>Henry Bird, comptable de profession, fut l’un des joueurs anglais les plus aventureux de son siècle. Il subit ici un sacrifice de tour sur une aile, consenti pour que la dame puisse voler vers l’autre.</translation>
    </message>
    <message>
        <source>Napoleon Marache, a French-born player and problem composer of New York, tries the Evans Gambit. Morphy answers attack with development, and ends with a leap of the knight that is hard to forget.</source>
        <translation>Napoleon Marache, joueur et problémiste new-yorkais né en France, essaie le gambit Evans. Morphy répond à l’attaque par le développement, et conclut par un bond de cavalier qu’on n’oublie pas.</translation>
    </message>
    <message>
        <source>Black will lose a rook for a knight, but his lead in development is well worth it.</source>
        <translation>Les Noirs vont perdre une tour contre un cavalier, mais leur avance de développement le vaut bien.</translation>
    </message>
    <message>
        <source>Morphy leaves his queen to be taken, and it should have cost him the game. Capturing on f7 first was right.</source>
        <translation>Morphy laisse sa dame en prise, ce qui aurait dû lui coûter la partie. Il fallait prendre d’abord en f7.</translation>
    </message>
    <message>
        <source>Morphy gives the odds of the queen&apos;s rook. The black king is drawn out at the sixth move and walks the whole length of the board.</source>
        <translation>Morphy rend la tour dame. Le roi noir est débusqué au sixième coup et traverse l’échiquier dans toute sa longueur.</translation>
    </message>
    <message>
        <source>Charles Maurian was Morphy&apos;s schoolfellow and lifelong friend. Here he receives the queen&apos;s knight. Morphy soon gives away the other knight too, and a bishop after it.</source>
        <translation>Charles Maurian fut le camarade d’école de Morphy et son ami de toute une vie. Il reçoit ici le cavalier dame. Morphy donne bientôt l’autre cavalier, puis un fou.</translation>
    </message>
    <message>
        <source>Moving the king to f8 would have won comfortably.</source>
        <translation>Jouer le roi en f8 gagnait sans peine.</translation>
    </message>
    <message>
        <source>This friendly game was played in London during the first international tournament. Anderssen gives up a bishop, both rooks and the queen, and mates with the three minor pieces that remain.</source>
        <translation>Cette partie amicale fut jouée à Londres pendant le premier tournoi international. Anderssen donne un fou, les deux tours et la dame, et mate avec les trois pièces mineures qui lui restent.</translation>
    </message>
    <message>
        <source>Anderssen played this game against Jean Dufresne, a popular author of chess books. It owes its name to Wilhelm Steinitz, who thought it an evergreen in Anderssen&apos;s laurels. At its heart is a quiet rook move whose purpose appears only when all seems lost.</source>
        <translation>Anderssen joua cette partie contre Jean Dufresne, auteur apprécié de livres d’échecs. Elle doit son nom à Wilhelm Steinitz, qui y voyait un rameau toujours vert dans les lauriers d’Anderssen. Elle tient tout entière dans un tranquille coup de tour, dont le but n’apparaît que lorsque tout semble perdu.</translation>
    </message>
    <message>
        <source>The draw for the first round gave Morphy James Thompson, an old member of the New York Chess Club. This is their first game. White opens quietly, and one retreat is enough to lose him the centre and the game.</source>
        <translation>Au premier tour, le tirage opposa Morphy à James Thompson, membre de longue date du club d’échecs de New York. Voici leur première partie. Les Blancs ouvrent calmement, et une seule retraite suffit à leur coûter le centre et la partie.</translation>
    </message>
    <message>
        <source>The Giuoco Piano, or quiet game. Each bishop aims at the pawn that only a king defends.</source>
        <translation>Le Giuoco Piano, ou jeu tranquille. Chaque fou vise le pion que seul un roi défend.</translation>
    </message>
    <message>
        <source>King and knight have stepped aside so that the f-pawn can advance.</source>
        <translation>Le roi et le cavalier se sont écartés pour que le pion f puisse avancer.</translation>
    </message>
    <message>
        <source>Black leaves the pawn on f5 alone, and offers a second one to open the centre.</source>
        <translation>Les Noirs délaissent le pion f5, et en offrent un second pour ouvrir le centre.</translation>
    </message>
    <message>
        <source>The knight goes home and shuts in the rook. White could have taken the pawn, and met the pin on his queen by blocking with the bishop.</source>
        <translation>Le cavalier rentre et enferme la tour. Les Blancs pouvaient prendre le pion, et parer le clouage de leur dame en interposant le fou.</translation>
    </message>
    <message>
        <source>The knight heads for d3, where the pawn will protect it.</source>
        <translation>Le cavalier se dirige vers d3, où le pion le protégera.</translation>
    </message>
    <message>
        <source>White&apos;s f-pawn has left its post, and nothing guards this knight.</source>
        <translation>Le pion f blanc a quitté son poste, et rien ne protège ce cavalier.</translation>
    </message>
    <message>
        <source>White has won his piece back, but the queen breaks in with check.</source>
        <translation>Les Blancs ont regagné leur pièce, mais la dame entre avec échec.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook down.</source>
        <translation>Les Blancs abandonnèrent. Ils ont une tour de moins.</translation>
    </message>
    <message>
        <source>During the congress Paulsen played four games at once without sight of the boards. Morphy was one of the four opponents, and played blindfold too. His plan is easy to follow: push the g-pawn, open its file, and put the rooks there.</source>
        <translation>Pendant le congrès, Paulsen joua quatre parties à la fois sans voir les échiquiers. Morphy, l’un des quatre adversaires, jouait lui aussi à l’aveugle. Son plan est facile à suivre&#xa0;: pousser le pion g, ouvrir sa colonne et y placer les tours.</translation>
    </message>
    <message>
        <source>The exchange of bishops leaves White with two isolated pawns on the e-file.</source>
        <translation>L’échange des fous laisse aux Blancs deux pions isolés sur la colonne e.</translation>
    </message>
    <message>
        <source>A fine square for the knight, since no white pawn can drive it away.</source>
        <translation>Une belle case pour le cavalier, car aucun pion blanc ne peut l’en chasser.</translation>
    </message>
    <message>
        <source>The king has made room for a rook behind the pawn. White&apos;s pawn on h3 gives it something to strike at.</source>
        <translation>Le roi a fait place à une tour derrière le pion. Le pion blanc en h3 lui offre une prise.</translation>
    </message>
    <message>
        <source>The file is open. Only the bishop stands between the rook and g2.</source>
        <translation>La colonne est ouverte. Seul le fou sépare la tour de g2.</translation>
    </message>
    <message>
        <source>The bishop steps off the file, and attacks the queen as it goes.</source>
        <translation>Le fou quitte la colonne, et attaque la dame au passage.</translation>
    </message>
    <message>
        <source>The queen had to go back. Now Black mates in five, by 23... Rxg2+ 24. Kxg2 Rg8+ 25. Kf3 Qh5+ 26. Kf2 Qh2+ 27. Kf3 Bg4#.</source>
        <translation>La dame devait revenir. Les Noirs matent maintenant en cinq coups, par 23... Txg2+ 24. Rxg2 Tg8+ 25. Rf3 Dh5+ 26. Rf2 Dh2+ 27. Rf3 Fg4#.</translation>
    </message>
    <message>
        <source>Theodore Lichtenhein of New York was Morphy&apos;s opponent in the semi-final. In their first game he puts off castling one move too long. Look out for a retreat of the black queen, since strong backward moves are hard to see.</source>
        <translation>Theodore Lichtenhein, de New York, fut l’adversaire de Morphy en demi-finale. Dans leur première partie, il diffère le roque un coup de trop. Guettez une retraite de la dame noire, car les bons coups en arrière sont difficiles à voir.</translation>
    </message>
    <message>
        <source>Black answers an attack on his knight with an attack on the bishop, and opens lines for his pieces.</source>
        <translation>Les Noirs répondent à l’attaque de leur cavalier par celle du fou, et ouvrent des lignes à leurs pièces.</translation>
    </message>
    <message>
        <source>There is no need to recapture at once. The queen threatens mate on f2, and the bishop will not run away.</source>
        <translation>Inutile de reprendre tout de suite. La dame menace de mater en f2, et le fou ne s’enfuira pas.</translation>
    </message>
    <message>
        <source>This was the moment to castle.</source>
        <translation>C’était le moment de roquer.</translation>
    </message>
    <message>
        <source>The bishop comes forward with an attack on the queen.</source>
        <translation>Le fou s’avance en attaquant la dame.</translation>
    </message>
    <message>
        <source>White attacks the bishop on c5, and hopes to take the pawn behind it with check.</source>
        <translation>Les Blancs attaquent le fou c5, et espèrent prendre avec échec le pion qui est derrière.</translation>
    </message>
    <message>
        <source>Back on her own square, the queen threatens mate on d1.</source>
        <translation>Revenue sur sa case, la dame menace de mater en d1.</translation>
    </message>
    <message>
        <source>Now mate is forced. Checking first would have made the game last longer.</source>
        <translation>Le mat est maintenant forcé. Donner d’abord échec aurait prolongé la partie.</translation>
    </message>
    <message>
        <source>Black threatens mate, and can let the rook go.</source>
        <translation>Les Noirs menacent de mater, et peuvent abandonner la tour.</translation>
    </message>
    <message>
        <source>White resigned. He is a rook ahead, but his checks will soon run out.</source>
        <translation>Les Blancs abandonnèrent. Ils ont une tour de plus, mais seront bientôt à court d’échecs.</translation>
    </message>
    <message>
        <source>With this eighth game Morphy won the final, by five games to one with two drawn. There is no attack on the king here. He wins a pawn, then the exchange, and then marches his pawns up the board.</source>
        <translation>Avec cette huitième partie, Morphy remporta la finale par cinq parties à une, et deux nulles. Il n’y a pas ici d’attaque sur le roi. Il gagne un pion, puis la qualité, puis fait marcher ses pions.</translation>
    </message>
    <message>
        <source>The knight on c3 is pinned, so this leaves e4 without a guard.</source>
        <translation>Le cavalier c3 étant cloué, ce coup laisse e4 sans défense.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop and the pawn, and wins the pawn.</source>
        <translation>La dame attaque le fou et le pion, et gagne le pion.</translation>
    </message>
    <message>
        <source>The exchange of queens brings the knight to c3. White should simply have moved his bishop.</source>
        <translation>L’échange des dames amène le cavalier en c3. Les Blancs devaient simplement déplacer leur fou.</translation>
    </message>
    <message>
        <source>A fork of king and rook.</source>
        <translation>Une fourchette sur le roi et la tour.</translation>
    </message>
    <message>
        <source>Black has four pawns against two on this side of the board, and sets them moving.</source>
        <translation>Les Noirs ont quatre pions contre deux de ce côté, et les mettent en marche.</translation>
    </message>
    <message>
        <source>Black has three passed pawns, and White has none.</source>
        <translation>Les Noirs ont trois pions passés, les Blancs aucun.</translation>
    </message>
    <message>
        <source>The simple way to win when ahead is to offer exchanges.</source>
        <translation>Quand on a l’avantage matériel, le plus simple est de proposer des échanges.</translation>
    </message>
    <message>
        <source>White resigned. If the rook takes the pawn, the bishop on b1 falls with check.</source>
        <translation>Les Blancs abandonnèrent. Si la tour prend le pion, le fou b1 tombe avec échec.</translation>
    </message>
    <message>
        <source>Thomas Barnes won more games from Morphy than anyone else did, though he lost far more than he won. In this one he takes a rook in the corner. While his knight is away, the black pieces close in on his king.</source>
        <translation>Thomas Barnes gagna plus de parties contre Morphy que quiconque, tout en en perdant bien davantage. Dans celle-ci, il prend une tour dans le coin. Pendant l’absence de son cavalier, les pièces noires cernent son roi.</translation>
    </message>
    <message>
        <source>The fork is tempting, but taking the pawn on e4 was stronger.</source>
        <translation>La fourchette est tentante, mais prendre le pion e4 était plus fort.</translation>
    </message>
    <message>
        <source>The queen escapes with a threat of mate.</source>
        <translation>La dame s’échappe en menaçant de mater.</translation>
    </message>
    <message>
        <source>Morphy keeps the game wild, at some risk. Taking on e6 was sounder.</source>
        <translation>Morphy entretient les complications, non sans risque. Prendre en e6 était plus correct.</translation>
    </message>
    <message>
        <source>White takes the rook, and loses his bishop and his advantage. He should have brought out another piece.</source>
        <translation>Les Blancs prennent la tour, et perdent leur fou et leur avantage. Il fallait sortir une pièce de plus.</translation>
    </message>
    <message>
        <source>This opens the second rank for the black queen.</source>
        <translation>Ce coup ouvre la deuxième rangée à la dame noire.</translation>
    </message>
    <message>
        <source>The bishop draws White&apos;s bishop away from d3.</source>
        <translation>Le fou détourne le fou blanc de d3.</translation>
    </message>
    <message>
        <source>White must give up his queen, for taking with the pawn allows mate.</source>
        <translation>Les Blancs doivent donner la dame, car prendre du pion permet le mat.</translation>
    </message>
    <message>
        <source>If the rook takes the queen, Black checks on e1 and the pawn on d2 decides.</source>
        <translation>Si la tour prend la dame, les Noirs font échec en e1 et le pion d2 décide.</translation>
    </message>
    <message>
        <source>White resigned. He is a queen down.</source>
        <translation>Les Blancs abandonnèrent. Ils ont une dame de moins.</translation>
    </message>
    <message>
        <source>At Birmingham Morphy played eight games at once without sight of the boards. He won six, drew one and lost one. Here his opponent takes a centre pawn before castling, and learns what an open e-file can do.</source>
        <translation>À Birmingham, Morphy joua huit parties à la fois sans voir les échiquiers. Il en gagna six, en annula une et en perdit une. Ici, son adversaire prend un pion central avant de roquer, et apprend ce que peut une colonne e ouverte.</translation>
    </message>
    <message>
        <source>White can no longer castle, but he has the centre and an open file for his rook.</source>
        <translation>Les Blancs ne peuvent plus roquer, mais ils ont le centre et une colonne ouverte pour leur tour.</translation>
    </message>
    <message>
        <source>Black opens the file on which his king and queen both stand. He should have developed.</source>
        <translation>Les Noirs ouvrent la colonne où se trouvent leur roi et leur dame. Il fallait se développer.</translation>
    </message>
    <message>
        <source>The bishop leaves the back rank with check, so that the rook can reach e1.</source>
        <translation>Le fou quitte la première rangée avec échec, pour que la tour puisse venir en e1.</translation>
    </message>
    <message>
        <source>The check drives the king to g8, where he shuts in his own rook.</source>
        <translation>L’échec pousse le roi en g8, où il enferme sa propre tour.</translation>
    </message>
    <message>
        <source>White threatens a deadly check on g5.</source>
        <translation>Les Blancs menacent d’un échec mortel en g5.</translation>
    </message>
    <message>
        <source>Black resigned. His queen is attacked, and she is all that stands in the way of mate on e8.</source>
        <translation>Les Noirs abandonnèrent. Leur dame est attaquée, et elle seule empêche le mat en e8.</translation>
    </message>
    <message>
        <source>Daniel Harrwitz, the professional of the Café de la Régence, won the first two games of his match with Morphy. He did not win another, and gave up the match after eight. This is the fourth, a lesson in using a square that no enemy pawn can attack.</source>
        <translation>Daniel Harrwitz, le professionnel du café de la Régence, gagna les deux premières parties de son match contre Morphy. Il n’en gagna plus aucune, et abandonna le match après la huitième. Voici la quatrième, une leçon sur l’usage d’une case qu’aucun pion adverse ne peut attaquer.</translation>
    </message>
    <message>
        <source>By pinning the knight, White keeps his queen in the centre.</source>
        <translation>En clouant le cavalier, les Blancs maintiennent leur dame au centre.</translation>
    </message>
    <message>
        <source>The pawn gains a move on the bishop, but can never again guard f5.</source>
        <translation>Le pion gagne un temps sur le fou, mais ne pourra plus jamais garder f5.</translation>
    </message>
    <message>
        <source>The knight settles on the weak square, and stays for sixteen moves.</source>
        <translation>Le cavalier s’installe sur la case faible, et y reste seize coups.</translation>
    </message>
    <message>
        <source>White opens a file for his rooks.</source>
        <translation>Les Blancs ouvrent une colonne à leurs tours.</translation>
    </message>
    <message>
        <source>Black attacks the knight, which simply takes a pawn.</source>
        <translation>Les Noirs attaquent le cavalier, qui prend tout simplement un pion.</translation>
    </message>
    <message>
        <source>The pawn tempts the rook off the seventh rank, where it guards the bishop.</source>
        <translation>Le pion attire la tour hors de la septième rangée, où elle protège le fou.</translation>
    </message>
    <message>
        <source>The rook clears the way for the queen.</source>
        <translation>La tour fraie le chemin à la dame.</translation>
    </message>
    <message>
        <source>Taking the knight would leave the rook on g6 without a guard.</source>
        <translation>Prendre le cavalier laisserait la tour g6 sans défense.</translation>
    </message>
    <message>
        <source>Black resigned. The knight attacks the queen, who is needed to guard the rook on g6.</source>
        <translation>Les Noirs abandonnèrent. Le cavalier attaque la dame, qui doit protéger la tour g6.</translation>
    </message>
    <message>
        <source>At the Café de la Régence Morphy again played eight games at once without sight of the boards. It took ten hours, and he won six and drew two. This game shows how a rook can join an attack by way of the third rank.</source>
        <translation>Au café de la Régence, Morphy joua de nouveau huit parties à la fois sans voir les échiquiers. Cela dura dix heures&#xa0;; il en gagna six et en annula deux. Cette partie montre comment une tour rejoint l’attaque par la troisième rangée.</translation>
    </message>
    <message>
        <source>The pawn drives off the bishop, but no longer guards e6.</source>
        <translation>Le pion chasse le fou, mais ne garde plus e6.</translation>
    </message>
    <message>
        <source>The pawn secures the square for the knight.</source>
        <translation>Le pion assure la case au cavalier.</translation>
    </message>
    <message>
        <source>From here the knight cuts the black army in two.</source>
        <translation>De là, le cavalier coupe l’armée noire en deux.</translation>
    </message>
    <message>
        <source>The rook climbs in front of its pawns, on its way to the h-file.</source>
        <translation>La tour monte devant ses pions, en route vers la colonne h.</translation>
    </message>
    <message>
        <source>Too slow, and the bishop will be a target here.</source>
        <translation>Trop lent, et le fou sera ici une cible.</translation>
    </message>
    <message>
        <source>White threatens to give up the rook on h7 and mate with the queen on h5.</source>
        <translation>Les Blancs menacent de donner la tour en h7 et de mater avec la dame en h5.</translation>
    </message>
    <message>
        <source>The queen attacks the bishop, and also threatens a sacrifice on h6. Black cannot meet both threats.</source>
        <translation>La dame attaque le fou, et menace aussi d’un sacrifice en h6. Les Noirs ne peuvent parer les deux menaces.</translation>
    </message>
    <message>
        <source>One rook draws the king out.</source>
        <translation>Une tour fait sortir le roi.</translation>
    </message>
    <message>
        <source>The other follows the same road, and threatens mate on h3.</source>
        <translation>L’autre suit le même chemin, et menace de mater en h3.</translation>
    </message>
    <message>
        <source>Black resigned. He is mated in two more moves.</source>
        <translation>Les Noirs abandonnèrent. Ils sont mat en deux coups.</translation>
    </message>
    <message>
        <source>Pierre Saint-Amant had played Staunton for the honour of France in 1843. Here he consults with a partner against Morphy. One small pawn move in front of the king gives Black a target, and all his pieces turn towards it.</source>
        <translation>Pierre Saint-Amant avait défendu l’honneur de la France contre Staunton en 1843. Il joue ici en consultation avec un partenaire contre Morphy. Un petit coup de pion devant le roi donne une cible aux Noirs, et toutes leurs pièces se tournent vers elle.</translation>
    </message>
    <message>
        <source>The usual way to break up two centre pawns. White is left with an isolated pawn on d4.</source>
        <translation>La façon habituelle de briser deux pions centraux. Il reste aux Blancs un pion isolé en d4.</translation>
    </message>
    <message>
        <source>This keeps the bishop from g4, but the pawn itself can now be attacked.</source>
        <translation>Ce coup interdit g4 au fou, mais le pion lui-même peut désormais être attaqué.</translation>
    </message>
    <message>
        <source>The king guards h3, but the pawn on d4 is lost.</source>
        <translation>Le roi protège h3, mais le pion d4 est perdu.</translation>
    </message>
    <message>
        <source>Queen, knight and bishop all bear on h3.</source>
        <translation>Dame, cavalier et fou visent tous h3.</translation>
    </message>
    <message>
        <source>The first blow tears open the king&apos;s shelter.</source>
        <translation>Le premier coup éventre l’abri du roi.</translation>
    </message>
    <message>
        <source>The second attacks the queen and threatens mate on h3. White must give up the queen.</source>
        <translation>Le second attaque la dame et menace de mater en h3. Les Blancs doivent donner la dame.</translation>
    </message>
    <message>
        <source>A fork picks up the bishop as well.</source>
        <translation>Une fourchette gagne aussi le fou.</translation>
    </message>
    <message>
        <source>White resigned. A rook and a knight are not enough for the queen and two pawns.</source>
        <translation>Les Blancs abandonnèrent. Une tour et un cavalier ne valent pas la dame et deux pions.</translation>
    </message>
    <message>
        <source>Morphy lost the first game of his match with Anderssen and drew the second. Then he won five in a row, and this is the last of them. It shows that an attack can go on after the queens have left the board.</source>
        <translation>Morphy perdit la première partie de son match contre Anderssen et annula la deuxième. Puis il en gagna cinq de suite, dont voici la dernière. Elle montre qu’une attaque peut continuer une fois les dames échangées.</translation>
    </message>
    <message>
        <source>In the Scandinavian Defence the black queen comes out early, and White gains time by attacking her.</source>
        <translation>Dans la défense scandinave, la dame noire sort tôt, et les Blancs gagnent du temps en l’attaquant.</translation>
    </message>
    <message>
        <source>White offers a pawn to get his pieces out faster.</source>
        <translation>Les Blancs offrent un pion pour sortir leurs pièces plus vite.</translation>
    </message>
    <message>
        <source>White has his pawn back, and the game is level.</source>
        <translation>Les Blancs ont regagné leur pion, et la partie est égale.</translation>
    </message>
    <message>
        <source>The bishop guards b7, but shuts in the rook on a8. It was better to question the knight.</source>
        <translation>Le fou protège b7, mais enferme la tour a8. Mieux valait interroger le cavalier.</translation>
    </message>
    <message>
        <source>White offers to exchange queens, because his rook will recapture on the seventh rank.</source>
        <translation>Les Blancs proposent l’échange des dames, car leur tour reprendra sur la septième rangée.</translation>
    </message>
    <message>
        <source>The knight attacks the rook, but it was the guard of h7.</source>
        <translation>Le cavalier attaque la tour, mais c’est lui qui gardait h7.</translation>
    </message>
    <message>
        <source>White takes one pawn with check, and the next with the rook that was attacked.</source>
        <translation>Les Blancs prennent un pion avec échec, et le suivant avec la tour attaquée.</translation>
    </message>
    <message>
        <source>Black resigned. The bishop attacks one rook, and the knight threatens to fork the king and the other.</source>
        <translation>Les Noirs abandonnèrent. Le fou attaque une tour, et le cavalier menace de prendre le roi et l’autre en fourchette.</translation>
    </message>
    <message>
        <source>In a smothered mate, a knight checks a king who is walled in by his own men. The pattern is usually seen beside a king that has castled short. Here Morphy chases the king to b8 and builds it there.</source>
        <translation>Dans le mat à l’étouffée, un cavalier fait échec à un roi emmuré par ses propres pièces. On voit d’ordinaire ce motif après le petit roque. Ici, Morphy chasse le roi jusqu’en b8 et l’y construit.</translation>
    </message>
    <message>
        <source>White gives up a bishop for a moment, to draw the queen to d5.</source>
        <translation>Les Blancs donnent un fou pour un instant, afin d’attirer la dame en d5.</translation>
    </message>
    <message>
        <source>Neither capture works. Black&apos;s knight is pinned to his king, and his pawn to his queen.</source>
        <translation>Aucune des deux prises ne marche. Le cavalier noir est cloué devant le roi, et le pion devant la dame.</translation>
    </message>
    <message>
        <source>Black attacks the rook when he should have castled.</source>
        <translation>Les Noirs attaquent la tour alors qu’il fallait roquer.</translation>
    </message>
    <message>
        <source>Bold, but taking with the knight first was stronger.</source>
        <translation>Audacieux, mais prendre d’abord du cavalier était plus fort.</translation>
    </message>
    <message>
        <source>The knight clears g5 for the bishop. Against the best defence, this only draws.</source>
        <translation>Le cavalier libère g5 pour le fou. Contre la meilleure défense, cela ne fait que nulle.</translation>
    </message>
    <message>
        <source>The king steps on to the queen&apos;s diagonal. On e8 he would have survived.</source>
        <translation>Le roi se place sur la diagonale de la dame. En e8, il aurait survécu.</translation>
    </message>
    <message>
        <source>Each time the knight leaves the diagonal, the queen gives check.</source>
        <translation>Chaque fois que le cavalier quitte la diagonale, la dame fait échec.</translation>
    </message>
    <message>
        <source>Double check, so neither pawn may take the knight.</source>
        <translation>Échec double&#xa0;: aucun des deux pions ne peut prendre le cavalier.</translation>
    </message>
    <message>
        <source>The queen forces the rook to fill the last free square.</source>
        <translation>La dame force la tour à occuper la dernière case libre.</translation>
    </message>
    <message>
        <source>The king is smothered.</source>
        <translation>Le roi est étouffé.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight. With the centre closed, he leaves his king at home and sends his pawns against the castled king. Black has time to strike back, but spends it on retreating.</source>
        <translation>Morphy rend le cavalier dame. Le centre étant fermé, il laisse son roi sur place et lance ses pions contre le roque. Les Noirs ont le temps de riposter, mais le passent à reculer.</translation>
    </message>
    <message>
        <source>White keeps the centre shut, so that he can attack on the wing in peace.</source>
        <translation>Les Blancs gardent le centre fermé, pour attaquer en paix sur l’aile.</translation>
    </message>
    <message>
        <source>The best answer to an attack on the wing is a blow in the centre.</source>
        <translation>La meilleure réponse à une attaque sur l’aile est un coup au centre.</translation>
    </message>
    <message>
        <source>This opens the bishop&apos;s diagonal all the way to g8. With play on the other wing Black would still stand better.</source>
        <translation>Ce coup ouvre la diagonale du fou jusqu’en g8. En jouant sur l’autre aile, les Noirs seraient encore mieux.</translation>
    </message>
    <message>
        <source>White threatens to push the pawn to g6, and mate is already forced.</source>
        <translation>Les Blancs menacent de pousser le pion en g6, et le mat est déjà forcé.</translation>
    </message>
    <message>
        <source>The pawn supports a mate on h7, and takes f7 from the king.</source>
        <translation>Le pion soutient un mat en h7, et ôte f7 au roi.</translation>
    </message>
    <message>
        <source>Black resigned. If he takes the bishop, he is mated by 16... gxh6 17. Qxh6+ Kg8 18. Qh7#.</source>
        <translation>Les Noirs abandonnèrent. S’ils prennent le fou, ils sont matés par 16... gxh6 17. Dxh6+ Rg8 18. Dh7#.</translation>
    </message>
    <message>
        <source>Back in New York after his European tour, Morphy gave Frederick Perrin the odds of a knight in four games, and won three. Here Black is winning until his sixteenth move. Then he takes one piece too many.</source>
        <translation>De retour à New York après son voyage en Europe, Morphy rendit un cavalier à Frederick Perrin dans quatre parties, et en gagna trois. Ici, les Noirs sont gagnants jusqu’à leur seizième coup. Puis ils prennent une pièce de trop.</translation>
    </message>
    <message>
        <source>The giver of odds needs open lines, and the f-file leads to the king.</source>
        <translation>Celui qui rend l’avantage a besoin de lignes ouvertes, et la colonne f mène au roi.</translation>
    </message>
    <message>
        <source>A second piece goes, so that Black can never castle.</source>
        <translation>Une deuxième pièce s’en va, pour que les Noirs ne puissent plus roquer.</translation>
    </message>
    <message>
        <source>Black could have given back a piece and ended the attack.</source>
        <translation>Les Noirs pouvaient rendre une pièce et mettre fin à l’attaque.</translation>
    </message>
    <message>
        <source>The bishop pins the knight.</source>
        <translation>Le fou cloue le cavalier.</translation>
    </message>
    <message>
        <source>A trap. White leaves the bishop to be taken, and brings up his last piece.</source>
        <translation>Un piège. Les Blancs laissent le fou en prise, et amènent leur dernière pièce.</translation>
    </message>
    <message>
        <source>The bishop was bait. Black had to bring a piece back to shield his king.</source>
        <translation>Le fou était un appât. Les Noirs devaient ramener une pièce pour abriter leur roi.</translation>
    </message>
    <message>
        <source>The queen draws the rook to f8, where White&apos;s own rook can take it.</source>
        <translation>La dame attire la tour en f8, où la tour blanche pourra la prendre.</translation>
    </message>
    <message>
        <source>Mate. The bishop cannot come between, because it is pinned.</source>
        <translation>Mat. Le fou ne peut s’interposer, car il est cloué.</translation>
    </message>
    <message>
        <source>Morphy gives the queen&apos;s knight, and shows that one knight is enough. The finish is worth learning by heart: a check, a double check, a queen sacrifice and mate.</source>
        <translation>Morphy rend le cavalier dame, et montre qu’un seul cavalier suffit. La fin mérite d’être apprise par cœur&#xa0;: un échec, un échec double, un sacrifice de dame et le mat.</translation>
    </message>
    <message>
        <source>White gives up a good bishop to make the king recapture.</source>
        <translation>Les Blancs cèdent un bon fou pour obliger le roi à reprendre.</translation>
    </message>
    <message>
        <source>The knight takes a pawn, attacks the queen and prepares to take another.</source>
        <translation>Le cavalier prend un pion, attaque la dame et s’apprête à en prendre un autre.</translation>
    </message>
    <message>
        <source>The king shuts in his rook, and stays on a diagonal that the white queen can reach. On e8 he would have kept the advantage.</source>
        <translation>Le roi enferme sa tour, et reste sur une diagonale que la dame blanche peut atteindre. En e8, il aurait gardé l’avantage.</translation>
    </message>
    <message>
        <source>The pawns chase the black queen until she lets go of e7.</source>
        <translation>Les pions pourchassent la dame noire jusqu’à ce qu’elle lâche e7.</translation>
    </message>
    <message>
        <source>Now mate is forced. To avoid it, Black had to give up his queen.</source>
        <translation>Le mat est maintenant forcé. Pour l’éviter, les Noirs devaient donner la dame.</translation>
    </message>
    <message>
        <source>The knight protects the queen, so the rook must take her.</source>
        <translation>Le cavalier protège la dame&#xa0;: c’est donc la tour qui doit la prendre.</translation>
    </message>
    <message>
        <source>Two rooks and three pawns smother their king.</source>
        <translation>Deux tours et trois pions étouffent leur roi.</translation>
    </message>
    <message>
        <source>Gioachino Greco of Calabria wrote out collections of games for his patrons. They name no players, and are among the earliest complete games that we have. This one warns against opening the short diagonal to your own king.</source>
        <translation>Le Calabrais Gioachino Greco rédigeait des recueils de parties pour ses protecteurs. Elles ne nomment pas les joueurs, et comptent parmi les plus anciennes parties complètes qui nous restent. Celle-ci met en garde contre l’ouverture de la petite diagonale de son propre roi.</translation>
    </message>
    <message>
        <source>Black offers a pawn to open the way to the rook on h1. He opens a way to his own king too.</source>
        <translation>Les Noirs offrent un pion pour ouvrir la voie vers la tour h1. Ils en ouvrent aussi une vers leur propre roi.</translation>
    </message>
    <message>
        <source>White lets the rook go.</source>
        <translation>Les Blancs abandonnent la tour.</translation>
    </message>
    <message>
        <source>Black attacks the queen, but his king needed a square to run to.</source>
        <translation>Les Noirs attaquent la dame, mais leur roi avait besoin d’une case de fuite.</translation>
    </message>
    <message>
        <source>The pawn uncovers check, and clears g6 for the bishop.</source>
        <translation>Le pion découvre un échec, et libère g6 pour le fou.</translation>
    </message>
    <message>
        <source>One bishop is enough, for the king&apos;s own men take all his other squares.</source>
        <translation>Un fou suffit, car les propres pièces du roi occupent toutes ses autres cases.</translation>
    </message>
    <message>
        <source>This game from Greco&apos;s collections shows the smothered mate, in which a knight checks a king who is walled in by his own men.</source>
        <translation>Cette partie des recueils de Greco montre le mat à l’étouffée, où un cavalier fait échec à un roi emmuré par ses propres pièces.</translation>
    </message>
    <message>
        <source>The rook leaves f2 to the care of the king alone.</source>
        <translation>La tour laisse f2 à la seule garde du roi.</translation>
    </message>
    <message>
        <source>The natural recapture overlooks a combination.</source>
        <translation>La reprise naturelle néglige une combinaison.</translation>
    </message>
    <message>
        <source>The knight draws away the guard of h4 and h2.</source>
        <translation>Le cavalier détourne le gardien de h4 et de h2.</translation>
    </message>
    <message>
        <source>The queen and the knight attack two pawns at once.</source>
        <translation>La dame et le cavalier attaquent deux pions à la fois.</translation>
    </message>
    <message>
        <source>White guards h2, but f2 matters more, and he has opened the bishop&apos;s diagonal.</source>
        <translation>Les Blancs protègent h2, mais f2 compte davantage, et ils ont ouvert la diagonale du fou.</translation>
    </message>
    <message>
        <source>The bishop protects the queen, so the king cannot take her. Whichever piece does will block his last square.</source>
        <translation>Le fou protège la dame&#xa0;: le roi ne peut donc pas la prendre. La pièce qui le fera bouchera sa dernière case.</translation>
    </message>
    <message>
        <source>Philidor, a composer of operas, wrote that pawns are the soul of chess. This is the first model game in his book of 1749. Both sides miss chances, but the plan is worth learning: keep the pawns together, put the pieces behind them, and advance.</source>
        <translation>Philidor, compositeur d’opéras, a écrit que les pions sont l’âme des échecs. Voici la première partie modèle de son livre de 1749. Les deux camps manquent des occasions, mais le plan mérite d’être appris&#xa0;: garder les pions groupés, placer les pièces derrière eux et avancer.</translation>
    </message>
    <message>
        <source>One pawn prepares the way for another.</source>
        <translation>Un pion prépare la voie à un autre.</translation>
    </message>
    <message>
        <source>Black leaves White with two pawns abreast in the centre. A check was more testing.</source>
        <translation>Les Noirs laissent aux Blancs deux pions de front au centre. Un échec était plus incisif.</translation>
    </message>
    <message>
        <source>Philidor&apos;s rule is to hold such a pair still until one of them is attacked, and then to push it past.</source>
        <translation>La règle de Philidor est de ne pas toucher à une telle paire tant qu’aucun des deux n’est attaqué, puis de pousser celui-là.</translation>
    </message>
    <message>
        <source>The passed pawn has a neighbour to guard it. White has four pawns against two on this side.</source>
        <translation>Le pion passé a un voisin pour le protéger. Les Blancs ont quatre pions contre deux de ce côté.</translation>
    </message>
    <message>
        <source>True to the plan, though planting the knight on d6 was stronger.</source>
        <translation>Fidèle au plan, mais installer le cavalier en d6 était plus fort.</translation>
    </message>
    <message>
        <source>White gives a rook for the knight and a pawn. There was no need to.</source>
        <translation>Les Blancs donnent une tour pour le cavalier et un pion. Ce n’était pas nécessaire.</translation>
    </message>
    <message>
        <source>Two connected passed pawns, far advanced, make up for the exchange.</source>
        <translation>Deux pions passés liés, très avancés, compensent la qualité.</translation>
    </message>
    <message>
        <source>The knight lets the e-pawn go. The rook had to come back.</source>
        <translation>Le cavalier laisse filer le pion e. La tour devait revenir.</translation>
    </message>
    <message>
        <source>The king cannot take either pawn, for both are protected.</source>
        <translation>Le roi ne peut prendre aucun des deux pions, car ils sont protégés.</translation>
    </message>
    <message>
        <source>The bishop guards f7, so that the e-pawn can go on, and White wins.</source>
        <translation>Le fou protège f7 pour que le pion e puisse continuer, et les Blancs gagnent.</translation>
    </message>
    <message>
        <source>Most of the games that survive from Philidor&apos;s own play were at odds or blindfold. Here he gives the queen&apos;s rook. His opponent goes collecting pawns with the queen, and forgets to castle.</source>
        <translation>La plupart des parties jouées par Philidor qui nous restent le furent à avantage ou à l’aveugle. Il rend ici la tour dame. Son adversaire part cueillir des pions avec la dame, et oublie de roquer.</translation>
    </message>
    <message>
        <source>The king steps aside, and leaves e1 free for the rook.</source>
        <translation>Le roi s’écarte, et laisse e1 à la tour.</translation>
    </message>
    <message>
        <source>The only rook takes the open file, facing queen, bishop and king.</source>
        <translation>L’unique tour prend la colonne ouverte, face à la dame, au fou et au roi.</translation>
    </message>
    <message>
        <source>One pawn too many. After castling, Black would still be winning.</source>
        <translation>Un pion de trop. Après le roque, les Noirs seraient encore gagnants.</translation>
    </message>
    <message>
        <source>The last good moment to castle has gone by.</source>
        <translation>Le dernier bon moment pour roquer est passé.</translation>
    </message>
    <message>
        <source>White lures the black bishop to c6, where the queen will take it with check.</source>
        <translation>Les Blancs attirent le fou noir en c6, où la dame le prendra avec échec.</translation>
    </message>
    <message>
        <source>The rook removes the guard of the dark squares.</source>
        <translation>La tour élimine le gardien des cases noires.</translation>
    </message>
    <message>
        <source>Taking it allows a forced mate, but Black was lost in any case.</source>
        <translation>La prendre permet un mat forcé, mais les Noirs étaient perdus de toute façon.</translation>
    </message>
    <message>
        <source>Queen and bishop mate, and neither black rook has moved.</source>
        <translation>La dame et le fou matent, et aucune des tours noires n’a bougé.</translation>
    </message>
    <message>
        <source>In 1834 La Bourdonnais and McDonnell played a long series of matches at the Westminster Chess Club. In the fiftieth game McDonnell gives his queen for two minor pieces, with no mate in sight. He counts on his pieces having better squares.</source>
        <translation>En 1834, La Bourdonnais et McDonnell disputèrent une longue série de matchs au Westminster Chess Club. Dans la cinquantième partie, McDonnell donne sa dame pour deux pièces mineures, sans mat en vue. Il compte sur les meilleures cases de ses pièces.</translation>
    </message>
    <message>
        <source>If the king takes the bishop, a check on c5 wins the piece back.</source>
        <translation>Si le roi prend le fou, un échec en c5 regagne la pièce.</translation>
    </message>
    <message>
        <source>White should have taken it all the same.</source>
        <translation>Les Blancs auraient dû le prendre quand même.</translation>
    </message>
    <message>
        <source>The knight was pinned to the queen, and moves all the same. It is going to e3.</source>
        <translation>Le cavalier était cloué devant la dame, et joue quand même. Il va en e3.</translation>
    </message>
    <message>
        <source>Black has two pieces and two pawns for the queen. The knight stands in the heart of White&apos;s camp, and no pawn can drive it out.</source>
        <translation>Les Noirs ont deux pièces et deux pions pour la dame. Le cavalier est au cœur du camp blanc, et aucun pion ne peut l’en chasser.</translation>
    </message>
    <message>
        <source>The bishop pins the rook, and Black is in no hurry to take it.</source>
        <translation>Le fou cloue la tour, et les Noirs ne sont pas pressés de la prendre.</translation>
    </message>
    <message>
        <source>The knight forks the king and both rooks.</source>
        <translation>Le cavalier prend le roi et les deux tours en fourchette.</translation>
    </message>
    <message>
        <source>Now Black has a rook and two minor pieces for the queen, and turns on the king.</source>
        <translation>Les Noirs ont maintenant une tour et deux pièces mineures pour la dame, et se tournent vers le roi.</translation>
    </message>
    <message>
        <source>White resigned. The knight is coming to g2, and mate is forced.</source>
        <translation>Les Blancs abandonnèrent. Le cavalier arrive en g2, et le mat est forcé.</translation>
    </message>
    <message>
        <source>This is the sixty-second game between McDonnell and La Bourdonnais. The Frenchman builds a centre of pawns, gives up the exchange to keep it rolling, and ends with a position that has to be seen to be believed.</source>
        <translation>Voici la soixante-deuxième partie entre McDonnell et La Bourdonnais. Le Français bâtit un centre de pions, donne la qualité pour qu’il continue d’avancer, et termine sur une position qu’il faut voir pour y croire.</translation>
    </message>
    <message>
        <source>The exchange brings a black pawn towards the centre, where it will support d5.</source>
        <translation>L’échange rapproche un pion noir du centre, où il soutiendra d5.</translation>
    </message>
    <message>
        <source>Now the d-pawn is passed and protected.</source>
        <translation>Le pion d est maintenant passé et protégé.</translation>
    </message>
    <message>
        <source>The third pawn joins in.</source>
        <translation>Le troisième pion s’en mêle.</translation>
    </message>
    <message>
        <source>The bishop skewers queen and rook.</source>
        <translation>Le fou prend la dame et la tour en enfilade.</translation>
    </message>
    <message>
        <source>Black takes the knight rather than the bishop, for the sake of his pawns.</source>
        <translation>Les Noirs prennent le cavalier plutôt que le fou, dans l’intérêt de leurs pions.</translation>
    </message>
    <message>
        <source>Blocking with the rook would have held the game.</source>
        <translation>Interposer la tour aurait tenu la partie.</translation>
    </message>
    <message>
        <source>The queen cannot be taken, for the pawn would recapture and become another.</source>
        <translation>La dame est imprenable, car le pion reprendrait et en deviendrait une autre.</translation>
    </message>
    <message>
        <source>The queen gives herself up so that the third pawn can advance.</source>
        <translation>La dame se sacrifie pour que le troisième pion puisse avancer.</translation>
    </message>
    <message>
        <source>White resigned. His queen and rook cannot stop three pawns.</source>
        <translation>Les Blancs abandonnèrent. Leur dame et leur tour ne peuvent arrêter trois pions.</translation>
    </message>
    <message>
        <source>Howard Staunton beat Saint-Amant in Paris in 1843 by eleven games to six, with four drawn. The thirteenth game went to the Frenchman. It shows how a quiet position can burst open when a blocked pawn is set free.</source>
        <translation>Howard Staunton battit Saint-Amant à Paris en 1843 par onze parties à six, et quatre nulles. La treizième revint au Français. Elle montre comment une position calme peut éclater quand un pion bloqué se libère.</translation>
    </message>
    <message>
        <source>The position is almost symmetrical. Each bishop on the long diagonal is shut in by its own pawn.</source>
        <translation>La position est presque symétrique. Sur chaque grande diagonale, le fou est enfermé par son propre pion.</translation>
    </message>
    <message>
        <source>White doubles his rooks on the open file.</source>
        <translation>Les Blancs doublent leurs tours sur la colonne ouverte.</translation>
    </message>
    <message>
        <source>The bishop pins the knight to the queen.</source>
        <translation>Le fou cloue le cavalier devant la dame.</translation>
    </message>
    <message>
        <source>After the exchange on e4, nothing will block White&apos;s d-pawn.</source>
        <translation>Après l’échange en e4, plus rien ne bloquera le pion d blanc.</translation>
    </message>
    <message>
        <source>The pawn attacks the pinned knight, and wakes the bishop behind it.</source>
        <translation>Le pion attaque le cavalier cloué, et réveille le fou derrière lui.</translation>
    </message>
    <message>
        <source>If the pawn takes the rook, the bishop recaptures and forks king and queen.</source>
        <translation>Si le pion prend la tour, le fou reprend avec une fourchette sur le roi et la dame.</translation>
    </message>
    <message>
        <source>The bishop attacks the queen, and offers itself to break up the king&apos;s shelter.</source>
        <translation>Le fou attaque la dame, et s’offre pour détruire l’abri du roi.</translation>
    </message>
    <message>
        <source>Black cannot take the rook, because the white queen would come to h6 and mate.</source>
        <translation>Les Noirs ne peuvent prendre la tour, car la dame blanche viendrait en h6 et materait.</translation>
    </message>
    <message>
        <source>Black resigned. He has only a rook for the queen.</source>
        <translation>Les Noirs abandonnèrent. Ils n’ont qu’une tour pour la dame.</translation>
    </message>
    <message>
        <source>Anderssen taught mathematics in Breslau, and this game of his was in print by 1863. He lets a rook go in the opening, and gets every other piece into play. White&apos;s extra rook never leaves its corner.</source>
        <translation>Anderssen enseignait les mathématiques à Breslau, et cette partie de lui était imprimée dès 1863. Il abandonne une tour dans l’ouverture, et met en jeu toutes ses autres pièces. La tour de plus des Blancs ne quitte jamais son coin.</translation>
    </message>
    <message>
        <source>White goes after material when he should castle.</source>
        <translation>Les Blancs courent après le matériel alors qu’il fallait roquer.</translation>
    </message>
    <message>
        <source>Black leaves the rook to be taken. It costs White time, and the e-file is open.</source>
        <translation>Les Noirs laissent la tour en prise. La prendre coûte du temps aux Blancs, et la colonne e est ouverte.</translation>
    </message>
    <message>
        <source>The king makes way for the rook.</source>
        <translation>Le roi fait place à la tour.</translation>
    </message>
    <message>
        <source>If the pawn takes the bishop, the queen checks on b6 and mates.</source>
        <translation>Si le pion prend le fou, la dame fait échec en b6 et mate.</translation>
    </message>
    <message>
        <source>White means to shut out the queen with his knight, and is a move too late.</source>
        <translation>Les Blancs veulent barrer la route à la dame avec leur cavalier, et arrivent un coup trop tard.</translation>
    </message>
    <message>
        <source>The queen draws White&apos;s queen away from d4.</source>
        <translation>La dame détourne la dame blanche de d4.</translation>
    </message>
    <message>
        <source>The rook stands on the bishop&apos;s line, ready to uncover check.</source>
        <translation>La tour est sur la ligne du fou, prête à découvrir un échec.</translation>
    </message>
    <message>
        <source>The bishop mates. The queen cannot come between, because the rook pins her.</source>
        <translation>Le fou mate. La dame ne peut s’interposer, car la tour la cloue.</translation>
    </message>
    <message>
        <source>This game from the London tournament of 1883 begins with slow manoeuvres and ends in a storm. While Black doubles his rooks on the open file, Zukertort advances in the centre. Keep an eye on the bishop on b2, which seems to have nothing to do.</source>
        <translation>Cette partie du tournoi de Londres de 1883 commence par de lentes manœuvres et finit en tempête. Pendant que les Noirs doublent leurs tours sur la colonne ouverte, Zukertort avance au centre. Gardez un œil sur le fou b2, qui semble n’avoir rien à faire.</translation>
    </message>
    <message>
        <source>White leaves the c-file to Black, and prepares to push the e-pawn.</source>
        <translation>Les Blancs laissent la colonne c aux Noirs, et préparent la poussée du pion e.</translation>
    </message>
    <message>
        <source>The rook can now swing along the third rank.</source>
        <translation>La tour peut maintenant glisser le long de la troisième rangée.</translation>
    </message>
    <message>
        <source>The pawn breaks open the king&apos;s shelter.</source>
        <translation>Le pion enfonce l’abri du roi.</translation>
    </message>
    <message>
        <source>This is what Black played for. The rook forks queen and bishop.</source>
        <translation>Voilà ce que cherchaient les Noirs. La tour prend la dame et le fou en fourchette.</translation>
    </message>
    <message>
        <source>The bishop comes to life, with check.</source>
        <translation>Le fou s’éveille, avec échec.</translation>
    </message>
    <message>
        <source>The queen offers herself to draw Black&apos;s queen away from e5. If she is taken, White mates in seven.</source>
        <translation>La dame s’offre pour détourner la dame noire de e5. Si on la prend, les Blancs matent en sept coups.</translation>
    </message>
    <message>
        <source>A second offer with the same aim. If the queen takes the rook, the bishop takes on e5 with check.</source>
        <translation>Une seconde offre, dans le même but. Si la dame prend la tour, le fou prend en e5 avec échec.</translation>
    </message>
    <message>
        <source>If the queen takes the bishop, White mates on e8.</source>
        <translation>Si la dame prend le fou, les Blancs matent en e8.</translation>
    </message>
    <message>
        <source>Black resigned. He has lost his queen, and has only a few checks left.</source>
        <translation>Les Noirs abandonnèrent. Ils ont perdu la dame, et il ne leur reste que quelques échecs.</translation>
    </message>
    <message>
        <source>Wilhelm Steinitz, the first world champion, kept his title against Mikhail Chigorin in Havana by ten games to eight. In the fourth game he makes his centre safe, and only then attacks. Every quiet move turns out to have a part in the finish.</source>
        <translation>Wilhelm Steinitz, premier champion du monde, conserva son titre contre Mikhaïl Tchigorine à La Havane par dix parties à huit. Dans la quatrième, il assure son centre, et n’attaque qu’ensuite. Chaque coup tranquille se révèle avoir son rôle dans la conclusion.</translation>
    </message>
    <message>
        <source>The pawns on c3, d3 and e4 make a centre that is hard to disturb.</source>
        <translation>Les pions c3, d3 et e4 forment un centre difficile à ébranler.</translation>
    </message>
    <message>
        <source>The knight takes the long road to e3. White is in no hurry to castle.</source>
        <translation>Le cavalier prend le long chemin de e3. Les Blancs ne sont pas pressés de roquer.</translation>
    </message>
    <message>
        <source>With the centre secure, White can open a file for the rook where it stands.</source>
        <translation>Leur centre étant sûr, les Blancs peuvent ouvrir une colonne à la tour là où elle se trouve.</translation>
    </message>
    <message>
        <source>Black has recaptured with the f-pawn, so the bishop takes the diagonal that leads to his king.</source>
        <translation>Les Noirs ont repris du pion f&#xa0;: le fou prend donc la diagonale qui mène à leur roi.</translation>
    </message>
    <message>
        <source>The queen steps back to the first rank, along which she can reach the h-file.</source>
        <translation>La dame recule sur la première rangée, par où elle peut gagner la colonne h.</translation>
    </message>
    <message>
        <source>Now White opens the centre, to exchange the bishop that guards the king.</source>
        <translation>Les Blancs ouvrent maintenant le centre, pour échanger le fou qui garde le roi.</translation>
    </message>
    <message>
        <source>Black takes the rook, and is mated by force.</source>
        <translation>Les Noirs prennent la tour, et le mat est forcé.</translation>
    </message>
    <message>
        <source>The second rook clears the file for the queen.</source>
        <translation>La seconde tour dégage la colonne pour la dame.</translation>
    </message>
    <message>
        <source>Black resigned. After 28... Kf5 comes 29. g4#.</source>
        <translation>Les Noirs abandonnèrent. Sur 28... Rf5 suit 29. g4#.</translation>
    </message>
    <message>
        <source>Steinitz was fifty-nine, and had lost his title the year before, when this game won him the first brilliancy prize at Hastings. He keeps the black king in the centre. Then one rook gives check after check while all his pieces are under attack.</source>
        <translation>Steinitz avait cinquante-neuf ans, et avait perdu son titre l’année précédente, lorsque cette partie lui valut le premier prix de beauté à Hastings. Il retient le roi noir au centre. Puis une tour donne échec sur échec alors que toutes ses pièces sont en prise.</translation>
    </message>
    <message>
        <source>Taking on e4 is the testing move.</source>
        <translation>Prendre en e4 est le coup critique.</translation>
    </message>
    <message>
        <source>The exchanges have had a purpose. The knight is pinned, and would be lost if Black castled.</source>
        <translation>Les échanges avaient un but. Le cavalier est cloué, et serait perdu si les Noirs roquaient.</translation>
    </message>
    <message>
        <source>The king should have stepped off the file at once.</source>
        <translation>Le roi devait quitter la colonne tout de suite.</translation>
    </message>
    <message>
        <source>White gives a pawn to clear d4 for his knight.</source>
        <translation>Les Blancs donnent un pion pour libérer d4 à leur cavalier.</translation>
    </message>
    <message>
        <source>The queen threatens g7, and also looks through the knight at Black&apos;s queen.</source>
        <translation>La dame menace g7, et vise aussi la dame noire à travers le cavalier.</translation>
    </message>
    <message>
        <source>If the queen takes the rook, Black ends a piece down. If the king takes it, he is driven into the open.</source>
        <translation>Si la dame prend la tour, les Noirs finissent avec une pièce de moins. Si c’est le roi, il est chassé en rase campagne.</translation>
    </message>
    <message>
        <source>A clever reply. White cannot take the queen, because he would be mated on c1.</source>
        <translation>Une réponse habile. Les Blancs ne peuvent prendre la dame, car ils seraient matés en c1.</translation>
    </message>
    <message>
        <source>White goes on checking. The queen still cannot take the rook, for she must guard c8.</source>
        <translation>Les Blancs continuent leurs échecs. La dame ne peut toujours pas prendre la tour, car elle doit garder c8.</translation>
    </message>
    <message>
        <source>Bardeleben left the board and let his time run out. Steinitz then showed the finish: 25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+ Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#.</source>
        <translation>Bardeleben quitta l’échiquier et laissa son temps s’écouler. Steinitz montra alors la conclusion&#xa0;: 25... Rg8 26. Tg7+ Rh8 27. Dh4+ Rxg7 28. Dh7+ Rf8 29. Dh8+ Re7 30. Dg7+ Re8 31. Dg8+ Re7 32. Df7+ Rd8 33. Df8+ De8 34. Cf7+ Rd7 35. Dd6#.</translation>
    </message>
</context>
<context>
    <name>endings.pgn</name>
    <message>
        <source>Outside the square</source>
        <translation>Hors du carré</translation>
    </message>
    <message>
        <source>Inside the square</source>
        <translation>Dans le carré</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>L’opposition</translation>
    </message>
    <message>
        <source>Holding with the opposition</source>
        <translation>Tenir grâce à l’opposition</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>Les cases clés</translation>
    </message>
    <message>
        <source>Holding against a rook&apos;s pawn</source>
        <translation>Tenir contre un pion tour</translation>
    </message>
    <message>
        <source>The trebuchet</source>
        <translation>Le trébuchet</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Le débordement</translation>
    </message>
    <message>
        <source>The protected passed pawn</source>
        <translation>Le pion passé protégé</translation>
    </message>
    <message>
        <source>The outside passed pawn</source>
        <translation>Le pion passé éloigné</translation>
    </message>
    <message>
        <source>The breakthrough</source>
        <translation>La percée</translation>
    </message>
    <message>
        <source>Shouldering</source>
        <translation>Le coup d’épaule</translation>
    </message>
    <message>
        <source>Reti&apos;s manoeuvre</source>
        <translation>La manœuvre de Réti</translation>
    </message>
    <message>
        <source>Triangulation</source>
        <translation>La triangulation</translation>
    </message>
    <message>
        <source>The distant opposition</source>
        <translation>L’opposition à distance</translation>
    </message>
    <message>
        <source>A skewer after the race</source>
        <translation>Une enfilade après la course</translation>
    </message>
    <message>
        <source>Queen against a centre pawn</source>
        <translation>Dame contre pion central</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn against a queen</source>
        <translation>Pion tour contre dame</translation>
    </message>
    <message>
        <source>A bishop&apos;s pawn against a queen</source>
        <translation>Pion fou contre dame</translation>
    </message>
    <message>
        <source>Letting the pawn promote</source>
        <translation>Laisser le pion aller à dame</translation>
    </message>
    <message>
        <source>Queen against rook</source>
        <translation>Dame contre tour</translation>
    </message>
    <message>
        <source>Cutting off along a rank</source>
        <translation>Couper sur une rangée</translation>
    </message>
    <message>
        <source>Rook against pawn</source>
        <translation>Tour contre pion</translation>
    </message>
    <message>
        <source>Pawn against rook</source>
        <translation>Pion contre tour</translation>
    </message>
    <message>
        <source>Promoting to a knight</source>
        <translation>La promotion en cavalier</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence</source>
        <translation>La position de Philidor</translation>
    </message>
    <message>
        <source>The back-rank defence</source>
        <translation>La défense sur la dernière rangée</translation>
    </message>
    <message>
        <source>The Lucena position</source>
        <translation>La position de Lucena</translation>
    </message>
    <message>
        <source>Cutting off along a file</source>
        <translation>Couper sur une colonne</translation>
    </message>
    <message>
        <source>The skewer behind the king</source>
        <translation>L’enfilade derrière le roi</translation>
    </message>
    <message>
        <source>Avoiding the skewer</source>
        <translation>Éviter l’enfilade</translation>
    </message>
    <message>
        <source>Checks from the front</source>
        <translation>Les échecs de face</translation>
    </message>
    <message>
        <source>The short side</source>
        <translation>Le petit côté</translation>
    </message>
    <message>
        <source>The Vancura defence</source>
        <translation>La défense de Vančura</translation>
    </message>
    <message>
        <source>The Saavedra position</source>
        <translation>La position de Saavedra</translation>
    </message>
    <message>
        <source>The right bishop</source>
        <translation>Le fou de la bonne couleur</translation>
    </message>
    <message>
        <source>The wrong bishop</source>
        <translation>Le fou de la mauvaise couleur</translation>
    </message>
    <message>
        <source>Bishop against pawn</source>
        <translation>Fou contre pion</translation>
    </message>
    <message>
        <source>Knight against pawn</source>
        <translation>Cavalier contre pion</translation>
    </message>
    <message>
        <source>Knight against a rook&apos;s pawn</source>
        <translation>Cavalier contre pion tour</translation>
    </message>
    <message>
        <source>Opposite-coloured bishops</source>
        <translation>Fous de couleurs opposées</translation>
    </message>
    <message>
        <source>Bishop against rook</source>
        <translation>Fou contre tour</translation>
    </message>
    <message>
        <source>Knight against rook</source>
        <translation>Cavalier contre tour</translation>
    </message>
    <message>
        <source>Picture a square with one side running from your pawn to its promotion square. If the black king cannot step into that square, the pawn promotes without help. Count before you move your king.</source>
        <translation>Imaginez un carré dont un côté va de votre pion à sa case de promotion. Si le roi noir ne peut pas y entrer, le pion va à dame sans aide. Comptez avant de jouer votre roi.</translation>
    </message>
    <message>
        <source>The king is still outside the square. Each pawn move makes the square smaller.</source>
        <translation>Le roi est toujours hors du carré. Chaque coup du pion rétrécit le carré.</translation>
    </message>
    <message>
        <source>The pawn promoted alone, and one king move would have let Black catch it.</source>
        <translation>Le pion est allé seul à dame, et un seul coup de roi aurait permis aux Noirs de le rattraper.</translation>
    </message>
    <message>
        <source>Picture a square with one side running from the pawn to its promotion square. Your king catches the pawn if it can step into that square. Move diagonally, so that you gain a rank and a file at once.</source>
        <translation>Imaginez un carré dont un côté va du pion à sa case de promotion. Votre roi rattrape le pion s’il peut y entrer. Avancez en diagonale, pour gagner à la fois une rangée et une colonne.</translation>
    </message>
    <message>
        <source>The square now reaches only to the e-file. Step into it again.</source>
        <translation>Le carré ne va plus que jusqu’à la colonne e. Entrez-y de nouveau.</translation>
    </message>
    <message>
        <source>Your king entered the square on every move and arrived in time.</source>
        <translation>Votre roi est entré dans le carré à chaque coup, et il est arrivé à temps.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between them, the side to move must give way. The other side has the opposition. Take it with your king in front of the pawn, and advance on the side that Black leaves open.</source>
        <translation>Quand les rois se font face à une case d’écart, le camp au trait doit céder le passage. L’autre a l’opposition. Prenez-la avec votre roi devant le pion, et avancez du côté que les Noirs laissent libre.</translation>
    </message>
    <message>
        <source>Black has given way. Advance your king on the other side.</source>
        <translation>Les Noirs ont cédé le passage. Avancez votre roi de l’autre côté.</translation>
    </message>
    <message>
        <source>Your king guards the last three squares. Now push the pawn.</source>
        <translation>Votre roi contrôle les trois dernières cases. Poussez maintenant le pion.</translation>
    </message>
    <message>
        <source>Your king went first, and the pawn followed when its path was safe.</source>
        <translation>Votre roi est passé devant, et le pion a suivi une fois la voie sûre.</translation>
    </message>
    <message>
        <source>Face the white king with one square between you, so that it cannot advance. When the pawn comes forward, stay in front of it. If you must retreat, go straight back along the pawn&apos;s file.</source>
        <translation>Faites face au roi blanc à une case d’écart, pour qu’il ne puisse pas avancer. Quand le pion avance, restez devant lui. S’il faut reculer, reculez tout droit sur la colonne du pion.</translation>
    </message>
    <message>
        <source>Face the white king again.</source>
        <translation>Faites de nouveau face au roi blanc.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the king on either side.</source>
        <translation>Reculez tout droit, pour pouvoir faire face au roi d’un côté comme de l’autre.</translation>
    </message>
    <message>
        <source>White could keep the pawn only by giving stalemate.</source>
        <translation>Les Blancs ne pouvaient garder le pion qu’en faisant pat.</translation>
    </message>
    <message>
        <source>This pawn&apos;s key squares are a6, b6 and c6, two ranks ahead of it. If your king reaches one of them, the pawn will promote. Leave the pawn where it is, and head for the key square furthest from the black king.</source>
        <translation>Les cases clés de ce pion sont a6, b6 et c6, deux rangées devant lui. Si votre roi atteint l’une d’elles, le pion ira à dame. Laissez le pion en place, et visez la case clé la plus éloignée du roi noir.</translation>
    </message>
    <message>
        <source>Black is close to c6. Go round the other side of your pawn.</source>
        <translation>Les Noirs sont près de c6. Contournez votre pion par l’autre côté.</translation>
    </message>
    <message>
        <source>Take the opposition, and Black must give up a key square.</source>
        <translation>Prenez l’opposition, et les Noirs devront céder une case clé.</translation>
    </message>
    <message>
        <source>The pawn waited until your king had reached a key square.</source>
        <translation>Le pion a attendu que votre roi ait atteint une case clé.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn cannot win if your king reaches the corner in front of it. Reaching f8 is enough here. From there you either enter the corner or keep the white king shut in on the h-file.</source>
        <translation>Un pion tour ne gagne pas si votre roi atteint le coin devant lui. Ici, il suffit d’atteindre f8. De là, vous entrez dans le coin, ou vous enfermez le roi blanc sur la colonne h.</translation>
    </message>
    <message>
        <source>Do not let the white king reach g7.</source>
        <translation>Ne laissez pas le roi blanc atteindre g7.</translation>
    </message>
    <message>
        <source>White has kept you out of the corner. Now keep that king on the h-file.</source>
        <translation>Les Blancs vous ont interdit le coin. Retenez maintenant leur roi sur la colonne h.</translation>
    </message>
    <message>
        <source>The white king is shut in ahead of its own pawn, and it is stalemate.</source>
        <translation>Le roi blanc est enfermé devant son propre pion, et c’est pat.</translation>
    </message>
    <message>
        <source>With the kings on f6 and d5, whoever has to move loses a pawn. This is called the trebuchet. Attack the black pawn from behind first, so that you reach f6 with Black to move.</source>
        <translation>Avec les rois en f6 et d5, le camp au trait perd un pion. C’est le trébuchet. Attaquez d’abord le pion noir par derrière, pour atteindre f6 avec le trait aux Noirs.</translation>
    </message>
    <message>
        <source>Now guard your pawn while you keep attacking the black one.</source>
        <translation>Protégez maintenant votre pion, tout en attaquant encore le pion noir.</translation>
    </message>
    <message>
        <source>Going to f6 at once would have lost your pawn instead.</source>
        <translation>En allant tout de suite en f6, c’est vous qui auriez perdu votre pion.</translation>
    </message>
    <message>
        <source>Take the opposition, and go round the black king when it steps aside. This is called outflanking. Then approach the pawn from the side, until Black runs out of squares from which to guard it.</source>
        <translation>Prenez l’opposition, et contournez le roi noir quand il s’écarte. C’est le débordement. Approchez ensuite le pion par le côté, jusqu’à ce que les Noirs n’aient plus de case pour le défendre.</translation>
    </message>
    <message>
        <source>Black has stepped aside. Go forward on the other side.</source>
        <translation>Les Noirs se sont écartés. Avancez de l’autre côté.</translation>
    </message>
    <message>
        <source>Face the king along the rank, and it must give way again.</source>
        <translation>Faites face au roi sur la rangée, et il devra encore céder du terrain.</translation>
    </message>
    <message>
        <source>Black had to give way at each turn, and could not keep the pawn.</source>
        <translation>Les Noirs ont dû céder à chaque fois, et n’ont pas pu garder le pion.</translation>
    </message>
    <message>
        <source>Your passed pawn is guarded by another pawn, so it needs no help from your king. The black king must stay close enough to catch it. Use your free king to gain ground, and push the pawn when your king can support it.</source>
        <translation>Votre pion passé est protégé par un autre pion, et n’a pas besoin de votre roi. Le roi noir doit rester assez près pour le rattraper. Gagnez du terrain avec votre roi libre, et poussez le pion quand le roi peut le soutenir.</translation>
    </message>
    <message>
        <source>Going to e4 would have let your pawn promote. Now take the opposition.</source>
        <translation>Aller en e4 aurait laissé votre pion filer à dame. Prenez maintenant l’opposition.</translation>
    </message>
    <message>
        <source>Your king is close enough now. Advance the passed pawn.</source>
        <translation>Votre roi est maintenant assez près. Avancez le pion passé.</translation>
    </message>
    <message>
        <source>The black king never had time to attack c4, because it had to watch the passed pawn.</source>
        <translation>Le roi noir n’a jamais eu le temps d’attaquer c4, car il devait surveiller le pion passé.</translation>
    </message>
    <message>
        <source>Each side has a passed pawn, but yours is further from the other pawns. Push it to draw the black king away. Then take Black&apos;s passed pawn and reach the king&apos;s side first.</source>
        <translation>Chaque camp a un pion passé, mais le vôtre est plus loin des autres pions. Poussez-le pour dévier le roi noir. Prenez ensuite le pion passé noir, et arrivez le premier à l’aile roi.</translation>
    </message>
    <message>
        <source>The black king is on the edge. Take the pawn and cross the board.</source>
        <translation>Le roi noir est au bord. Prenez le pion et traversez l’échiquier.</translation>
    </message>
    <message>
        <source>Clear the way for your g-pawn, and guard its promotion square.</source>
        <translation>Ouvrez la voie à votre pion g, et contrôlez sa case de promotion.</translation>
    </message>
    <message>
        <source>You gave up the outside pawn to give your king a head start.</source>
        <translation>Vous avez cédé le pion éloigné pour donner de l’avance à votre roi.</translation>
    </message>
    <message>
        <source>Your pawns are far advanced, and the black king is far away. Give up two pawns to clear a path for the third. Begin in the middle, and then draw away the pawn that stands on b7.</source>
        <translation>Vos pions sont très avancés, et le roi noir est loin. Sacrifiez deux pions pour ouvrir la voie au troisième. Commencez au milieu, puis déviez le pion b7.</translation>
    </message>
    <message>
        <source>Only the pawn on b7 can stop your a-pawn. Draw it away.</source>
        <translation>Seul le pion b7 peut arrêter votre pion a. Déviez-le.</translation>
    </message>
    <message>
        <source>Had Black first captured with the c-pawn, the same idea would have freed your c-pawn.</source>
        <translation>Si les Noirs avaient d’abord pris avec le pion c, la même idée aurait libéré votre pion c.</translation>
    </message>
    <message>
        <source>You will win the pawn, but Black draws by reaching c7 just after you take it. Your king has several equally short routes. Choose the one that stands in the black king&apos;s way, which is called shouldering.</source>
        <translation>Vous gagnerez le pion, mais les Noirs annulent s’ils atteignent c7 juste après la prise. Votre roi a plusieurs chemins aussi courts. Choisissez celui qui barre la route au roi noir&#xa0;: c’est le coup d’épaule.</translation>
    </message>
    <message>
        <source>Take d4 and c4 away from the black king as you approach.</source>
        <translation>En approchant, privez le roi noir de d4 et de c4.</translation>
    </message>
    <message>
        <source>Leave the a-file before Black can shut you in.</source>
        <translation>Quittez la colonne a avant que les Noirs ne vous y enferment.</translation>
    </message>
    <message>
        <source>The route through the centre took no longer, and it delayed the black king.</source>
        <translation>Le chemin par le centre n’était pas plus long, et il a retardé le roi noir.</translation>
    </message>
    <message>
        <source>Your king cannot catch the black pawn by chasing it directly. Move along the diagonal, towards both pawns at once. If Black spends time stopping your pawn, you catch the other one, and otherwise you help yours to promote.</source>
        <translation>Votre roi ne peut pas rattraper le pion noir en le poursuivant directement. Suivez la diagonale, vers les deux pions à la fois. Si les Noirs prennent le temps d’arrêter votre pion, vous rattrapez l’autre&#xa0;; sinon, vous aidez le vôtre à aller à dame.</translation>
    </message>
    <message>
        <source>Find the square from which you can support your pawn or chase Black&apos;s.</source>
        <translation>Trouvez la case d’où vous pouvez soutenir votre pion ou poursuivre celui des Noirs.</translation>
    </message>
    <message>
        <source>Black has spent two moves on your pawn. Now you can catch the other one.</source>
        <translation>Les Noirs ont consacré deux coups à votre pion. Vous pouvez maintenant rattraper l’autre.</translation>
    </message>
    <message>
        <source>Your king had two aims, and Black could prevent only one.</source>
        <translation>Votre roi avait deux buts, et les Noirs ne pouvaient en contrer qu’un.</translation>
    </message>
    <message>
        <source>You want this same position with Black to move. Take three moves to bring your king back to d5, by way of d4 and c4. Black cannot do the same, because going to c7 lets your king reach c5 and then b6.</source>
        <translation>Vous voulez la même position avec le trait aux Noirs. Ramenez votre roi en d5 en trois coups, par d4 et c4. Les Noirs ne peuvent pas en faire autant, car aller en c7 laisse votre roi atteindre c5 puis b6.</translation>
    </message>
    <message>
        <source>Stay next to both c5 and d5, and make Black move again.</source>
        <translation>Restez à côté de c5 et de d5, et faites rejouer les Noirs.</translation>
    </message>
    <message>
        <source>Now you can take the opposition and advance the pawn.</source>
        <translation>Vous pouvez maintenant prendre l’opposition et avancer le pion.</translation>
    </message>
    <message>
        <source>Your king&apos;s triangle passed the move to Black.</source>
        <translation>Le triangle de votre roi a passé le trait aux Noirs.</translation>
    </message>
    <message>
        <source>Your own pawn stops you from keeping the close opposition. Keep the distant one instead, on the same rank as the black king with three squares between you. Come closer only when that king does.</source>
        <translation>Votre propre pion vous empêche de garder l’opposition directe. Gardez plutôt l’opposition à distance, sur la même rangée que le roi noir, à trois cases d’écart. Ne vous rapprochez que lorsqu’il le fait.</translation>
    </message>
    <message>
        <source>Follow the black king to its new rank, and keep your distance.</source>
        <translation>Suivez le roi noir sur sa nouvelle rangée, et gardez vos distances.</translation>
    </message>
    <message>
        <source>Black has come closer. Take the close opposition, which also guards your pawn.</source>
        <translation>Les Noirs se sont rapprochés. Prenez l’opposition directe, qui protège aussi votre pion.</translation>
    </message>
    <message>
        <source>You kept an odd number of squares between the kings, and Black made no progress.</source>
        <translation>Vous avez gardé un nombre impair de cases entre les rois, et les Noirs n’ont pas progressé.</translation>
    </message>
    <message>
        <source>Both pawns will promote, but yours does so first. Look at where the black king and the new black queen will stand. If they share a line, a check can drive the king aside and win the queen behind it.</source>
        <translation>Les deux pions iront à dame, mais le vôtre d’abord. Regardez où seront le roi noir et la nouvelle dame noire. S’ils sont alignés, un échec peut écarter le roi et gagner la dame derrière lui.</translation>
    </message>
    <message>
        <source>The king and queen share the long diagonal. Give check on it.</source>
        <translation>Le roi et la dame sont sur la grande diagonale. Donnez échec sur celle-ci.</translation>
    </message>
    <message>
        <source>Promoting first gave you the first check, and that won the queen.</source>
        <translation>Faire dame le premier vous a donné le premier échec, qui a gagné la dame.</translation>
    </message>
    <message>
        <source>Bring your queen closer with checks and attacks on the pawn, until the black king must stand in front of it. The pawn is then blocked, so your king has time for one step. Repeat this until your king arrives.</source>
        <translation>Rapprochez votre dame par des échecs et des attaques sur le pion, jusqu’à ce que le roi noir doive se placer devant lui. Le pion est alors bloqué, et votre roi a le temps de faire un pas. Répétez jusqu’à l’arrivée de votre roi.</translation>
    </message>
    <message>
        <source>The king blocks its own pawn. Bring your king one step closer.</source>
        <translation>Le roi bloque son propre pion. Rapprochez votre roi d’un pas.</translation>
    </message>
    <message>
        <source>Black threatens to promote again. Pin the pawn, and then force the king back to d1.</source>
        <translation>Les Noirs menacent de nouveau de faire dame. Clouez le pion, puis forcez le roi à revenir en d1.</translation>
    </message>
    <message>
        <source>Each time the black king blocked its pawn, your king gained a step.</source>
        <translation>Chaque fois que le roi noir a bloqué son pion, votre roi a gagné un pas.</translation>
    </message>
    <message>
        <source>Keep your king close to the pawn, and do not let the queen settle on a1 or c1. When you are forced into the corner, stalemate saves you. White has no time to bring the king closer.</source>
        <translation>Gardez votre roi près du pion, et ne laissez pas la dame s’installer en a1 ou c1. Quand vous êtes poussé dans le coin, le pat vous sauve. Les Blancs n’ont pas le temps de rapprocher leur roi.</translation>
    </message>
    <message>
        <source>Guard the pawn, and keep the queen out of c1.</source>
        <translation>Protégez le pion, et interdisez c1 à la dame.</translation>
    </message>
    <message>
        <source>In the corner you will have no move, so White cannot use the free turn.</source>
        <translation>Dans le coin, vous n’aurez aucun coup&#xa0;: les Blancs ne pourront pas profiter du temps gagné.</translation>
    </message>
    <message>
        <source>White brought the king closer, and that gave stalemate.</source>
        <translation>Les Blancs ont rapproché leur roi, et c’est pat.</translation>
    </message>
    <message>
        <source>Keep your king on the corner side of the pawn, and keep threatening to promote. When the queen checks from b3, go into the corner instead of blocking your pawn. Taking the pawn then gives stalemate.</source>
        <translation>Gardez votre roi entre le pion et le coin, et menacez sans cesse de faire dame. Quand la dame donne échec en b3, allez dans le coin au lieu de bloquer votre pion. Prendre le pion fait alors pat.</translation>
    </message>
    <message>
        <source>Guard the pawn and its promotion square.</source>
        <translation>Protégez le pion et sa case de promotion.</translation>
    </message>
    <message>
        <source>You can leave the pawn unguarded. Step into the corner.</source>
        <translation>Vous pouvez laisser le pion sans défense. Allez dans le coin.</translation>
    </message>
    <message>
        <source>White has won the pawn, but it is stalemate.</source>
        <translation>Les Blancs ont gagné le pion, mais c’est pat.</translation>
    </message>
    <message>
        <source>A rook&apos;s pawn one step from promotion still loses if your king is close enough. Bring your queen to d2 and your king to b3, even if the pawn promotes meanwhile. The new queen cannot stop mate for long.</source>
        <translation>Un pion tour à un pas de la promotion perd quand même si votre roi est assez près. Amenez votre dame en d2 et votre roi en b3, même si le pion fait dame entre-temps. La nouvelle dame ne pourra pas longtemps empêcher le mat.</translation>
    </message>
    <message>
        <source>Bring your king closer and let Black promote.</source>
        <translation>Rapprochez votre roi, et laissez les Noirs faire dame.</translation>
    </message>
    <message>
        <source>Another check is not needed. A king move threatens mate.</source>
        <translation>Un autre échec est inutile. Un coup de roi menace de mater.</translation>
    </message>
    <message>
        <source>Black promoted, but your king was near enough to help with the mate.</source>
        <translation>Les Noirs ont fait dame, mais votre roi était assez près pour aider au mat.</translation>
    </message>
    <message>
        <source>This is Philidor&apos;s position, in which Black would like to pass. Use three queen moves to reach it again with Black to move. When the rook leaves its king, give checks until one of them also attacks the rook.</source>
        <translation>Voici la position de Philidor, où les Noirs aimeraient passer leur tour. En trois coups de dame, retrouvez-la avec le trait aux Noirs. Quand la tour quitte son roi, donnez des échecs jusqu’à ce que l’un d’eux attaque aussi la tour.</translation>
    </message>
    <message>
        <source>Return to a5, and it will be Black&apos;s turn in the same position.</source>
        <translation>Revenez en a5, et les Noirs auront le trait dans la même position.</translation>
    </message>
    <message>
        <source>The rook is unguarded. Use checks to reach h7, where you attack it too.</source>
        <translation>La tour est sans défense. Par des échecs, gagnez h7, d’où vous l’attaquez aussi.</translation>
    </message>
    <message>
        <source>Once the rook had left its king, a fork won it.</source>
        <translation>Une fois la tour éloignée de son roi, une fourchette l’a gagnée.</translation>
    </message>
    <message>
        <source>Your king is too far away to help. Use your rook along a rank to keep the black king from following its pawn. If the pawn runs on alone, attack it when its king can no longer reach it.</source>
        <translation>Votre roi est trop loin pour aider. Barrez une rangée avec votre tour, pour empêcher le roi noir de suivre son pion. Si le pion continue seul, attaquez-le quand son roi ne peut plus le rejoindre.</translation>
    </message>
    <message>
        <source>The black king cannot cross the fifth rank. Keep your rook there and bring your king.</source>
        <translation>Le roi noir ne peut pas franchir la cinquième rangée. Laissez-y votre tour, et amenez votre roi.</translation>
    </message>
    <message>
        <source>The pawn has gone too far. Attack it, and then get behind it.</source>
        <translation>Le pion est allé trop loin. Attaquez-le, puis passez derrière lui.</translation>
    </message>
    <message>
        <source>The pawn could not promote without its king.</source>
        <translation>Sans son roi, le pion n’a pas pu aller à dame.</translation>
    </message>
    <message>
        <source>Your rook needs the king&apos;s help to win the pawn, and the black king is in the way. Take the opposition to make it choose a side. Then bring your king down the other side of the pawn.</source>
        <translation>Votre tour a besoin du roi pour gagner le pion, et le roi noir barre la route. Prenez l’opposition pour l’obliger à choisir un côté. Descendez ensuite votre roi de l’autre côté du pion.</translation>
    </message>
    <message>
        <source>Black has chosen the e-file. Come down the c-file.</source>
        <translation>Les Noirs ont choisi la colonne e. Descendez par la colonne c.</translation>
    </message>
    <message>
        <source>Attack the pawn with both your king and your rook.</source>
        <translation>Attaquez le pion à la fois avec votre roi et votre tour.</translation>
    </message>
    <message>
        <source>Your king arrived in time because the black king could not block its route.</source>
        <translation>Votre roi est arrivé à temps, car le roi noir n’a pas pu lui barrer la route.</translation>
    </message>
    <message>
        <source>Your king has two jobs: to support the pawn and to keep the white king away. Stand in that king&apos;s path before you push the pawn. You draw when White has to give up the rook for it.</source>
        <translation>Votre roi a deux tâches&#xa0;: soutenir le pion et tenir le roi blanc à distance. Barrez-lui la route avant de pousser le pion. Vous faites nulle quand les Blancs doivent donner la tour contre le pion.</translation>
    </message>
    <message>
        <source>Guard the pawn from a square that keeps the white king out of b5 and c5.</source>
        <translation>Protégez le pion depuis une case qui interdit b5 et c5 au roi blanc.</translation>
    </message>
    <message>
        <source>Now bring your king to b2 to support the promotion.</source>
        <translation>Amenez maintenant votre roi en b2, pour soutenir la promotion.</translation>
    </message>
    <message>
        <source>The white king came too late, so the pawn cost White the rook.</source>
        <translation>Le roi blanc est arrivé trop tard, et le pion a coûté la tour aux Blancs.</translation>
    </message>
    <message>
        <source>Push the pawn and keep your king beside it. If White threatens mate on the first rank, a new queen may not save you, but a knight can promote with check. Then keep the knight close to your king.</source>
        <translation>Poussez le pion, et gardez votre roi à ses côtés. Si les Blancs menacent de mater sur la première rangée, une nouvelle dame peut ne pas suffire, mais la promotion en cavalier se fait avec échec. Gardez ensuite le cavalier près de votre roi.</translation>
    </message>
    <message>
        <source>White threatens mate on h1. Promote with check.</source>
        <translation>Les Blancs menacent de mater en h1. Faites une promotion avec échec.</translation>
    </message>
    <message>
        <source>Your king must stay where it is for now. Move the knight to a3 and back.</source>
        <translation>Votre roi doit rester en place pour l’instant. Jouez le cavalier en a3, puis revenez.</translation>
    </message>
    <message>
        <source>The knight gained time with its check, and the rook cannot win it.</source>
        <translation>Le cavalier a gagné un temps par son échec, et la tour ne peut pas le gagner.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawn and your rook on the sixth rank, so that the white king cannot advance. When the pawn steps onto that rank, take your rook to the far end and check from behind.</source>
        <translation>Gardez votre roi devant le pion et votre tour sur la sixième rangée, pour que le roi blanc ne puisse pas avancer. Quand le pion arrive sur cette rangée, envoyez votre tour à l’autre bout et donnez des échecs par derrière.</translation>
    </message>
    <message>
        <source>Wait with your rook on the sixth rank.</source>
        <translation>Attendez avec votre tour sur la sixième rangée.</translation>
    </message>
    <message>
        <source>The white king can no longer shelter on e6. Prepare to check from behind.</source>
        <translation>Le roi blanc ne peut plus s’abriter en e6. Préparez les échecs par derrière.</translation>
    </message>
    <message>
        <source>The white king cannot escape the checks and stay near its pawn.</source>
        <translation>Le roi blanc ne peut pas échapper aux échecs tout en restant près de son pion.</translation>
    </message>
    <message>
        <source>Against a knight&apos;s pawn you can simply wait. Keep your king in front of the pawn and your rook on the back rank, where it prevents mate. White has no room to attack from the other side.</source>
        <translation>Contre un pion cavalier, il suffit d’attendre. Gardez votre roi devant le pion et votre tour sur la dernière rangée, où elle empêche le mat. Les Blancs n’ont pas la place d’attaquer de l’autre côté.</translation>
    </message>
    <message>
        <source>Wait with your rook, and keep it on the back rank.</source>
        <translation>Attendez avec votre tour, en la gardant sur la dernière rangée.</translation>
    </message>
    <message>
        <source>Go into the corner, so that you stay in front of the pawn.</source>
        <translation>Allez dans le coin, pour rester devant le pion.</translation>
    </message>
    <message>
        <source>White cannot make progress, though the same defence loses against a bishop&apos;s pawn or a centre pawn.</source>
        <translation>Les Blancs ne peuvent pas progresser, mais la même défense perd contre un pion fou ou un pion central.</translation>
    </message>
    <message>
        <source>Your king must leave the promotion square, and it will need shelter from checks. First drive the black king one file further away. Then put your rook on the fourth rank and walk your king towards it, until the rook can block a check.</source>
        <translation>Votre roi doit quitter la case de promotion, et il lui faudra un abri contre les échecs. Éloignez d’abord le roi noir d’une colonne. Placez ensuite votre tour sur la quatrième rangée, et marchez vers elle avec votre roi, jusqu’à ce qu’elle puisse s’interposer.</translation>
    </message>
    <message>
        <source>Put your rook on the fourth rank before your king comes out.</source>
        <translation>Placez votre tour sur la quatrième rangée avant de sortir votre roi.</translation>
    </message>
    <message>
        <source>Now your rook can block the check with your king&apos;s support.</source>
        <translation>Votre tour peut maintenant s’interposer, soutenue par votre roi.</translation>
    </message>
    <message>
        <source>Your rook ended the checks, and the black king was too far away to stop the pawn.</source>
        <translation>Votre tour a mis fin aux échecs, et le roi noir était trop loin pour arrêter le pion.</translation>
    </message>
    <message>
        <source>Black hopes to bring the king in front of your pawn. Put your rook on a file between the two and leave it there. Your king and pawn can then advance together against the rook alone.</source>
        <translation>Les Noirs espèrent amener leur roi devant votre pion. Placez votre tour sur une colonne entre les deux, et laissez-la là. Votre roi et votre pion pourront alors avancer ensemble contre la tour seule.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file. Advance the pawn with your king&apos;s support.</source>
        <translation>Le roi noir ne peut pas franchir la colonne e. Avancez le pion avec le soutien de votre roi.</translation>
    </message>
    <message>
        <source>Approach the rook to end the checks from the front.</source>
        <translation>Approchez-vous de la tour pour mettre fin aux échecs de face.</translation>
    </message>
    <message>
        <source>Without its king&apos;s help, the rook had to give itself up for the pawn.</source>
        <translation>Sans l’aide de son roi, la tour a dû se sacrifier contre le pion.</translation>
    </message>
    <message>
        <source>Your rook seems tied to the pawn, but the black king is badly placed. Move the rook along the back rank to the far side of that king. If Black takes the pawn, a check on the seventh rank wins the rook.</source>
        <translation>Votre tour semble liée au pion, mais le roi noir est mal placé. Faites-la passer de l’autre côté de ce roi, par la dernière rangée. Si les Noirs prennent le pion, un échec sur la septième rangée gagne la tour.</translation>
    </message>
    <message>
        <source>The king and rook share a rank. Give check along it.</source>
        <translation>Le roi et la tour sont sur la même rangée. Donnez échec sur celle-ci.</translation>
    </message>
    <message>
        <source>With its king on g7 or h7, Black would have been safe.</source>
        <translation>Avec leur roi en g7 ou h7, les Noirs n’auraient rien risqué.</translation>
    </message>
    <message>
        <source>White threatens to move the rook to h8 and answer the capture of the pawn with a skewer. Your king is safe on g7 or h7. Keep your rook behind the pawn, and give check whenever the white king guards it.</source>
        <translation>Les Blancs menacent de jouer la tour en h8, et de répondre à la prise du pion par une enfilade. Votre roi est en sécurité en g7 ou h7. Gardez votre tour derrière le pion, et donnez échec dès que le roi blanc le protège.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check it away.</source>
        <translation>Le roi protège le pion, ce qui libère la tour blanche. Chassez-le par un échec.</translation>
    </message>
    <message>
        <source>Go back behind the pawn, so that the white rook must guard it.</source>
        <translation>Revenez derrière le pion, pour que la tour blanche doive le protéger.</translation>
    </message>
    <message>
        <source>The white king has no shelter, and the white rook cannot get out of the corner.</source>
        <translation>Le roi blanc n’a pas d’abri, et la tour blanche ne peut pas sortir du coin.</translation>
    </message>
    <message>
        <source>Your king is cut off, but the pawn has not gone far. Put your rook in front of it on the back rank, and check whenever the white king steps forward. With three ranks between rook and pawn, the king cannot drive your rook away and keep the pawn.</source>
        <translation>Votre roi est coupé, mais le pion est peu avancé. Placez votre tour devant lui sur la dernière rangée, et donnez échec dès que le roi blanc avance. Avec trois rangées entre la tour et le pion, le roi ne peut pas chasser votre tour tout en gardant le pion.</translation>
    </message>
    <message>
        <source>White is ready to push the pawn. Give check first.</source>
        <translation>Les Blancs sont prêts à pousser le pion. Donnez d’abord échec.</translation>
    </message>
    <message>
        <source>Check again. If the king attacks your rook, the pawn will be unguarded.</source>
        <translation>Donnez encore échec. Si le roi attaque votre tour, le pion sera sans défense.</translation>
    </message>
    <message>
        <source>The white king is back where it began, and the pawn has not moved.</source>
        <translation>Le roi blanc est revenu à son point de départ, et le pion n’a pas bougé.</translation>
    </message>
    <message>
        <source>Your king must leave the pawn&apos;s file, so take it to the side with fewer files. That leaves the long side for your rook. From there it can check at a distance, and your own king is not in the way.</source>
        <translation>Votre roi doit quitter la colonne du pion&#xa0;: allez du côté qui a le moins de colonnes. Le grand côté reste ainsi à votre tour. De là, elle peut donner des échecs à distance, sans que votre roi la gêne.</translation>
    </message>
    <message>
        <source>White is preparing to advance the pawn. Take your rook far along the long side.</source>
        <translation>Les Blancs se préparent à avancer le pion. Éloignez votre tour sur le grand côté.</translation>
    </message>
    <message>
        <source>Check from the side while the king has no shelter.</source>
        <translation>Donnez des échecs latéraux tant que le roi n’a pas d’abri.</translation>
    </message>
    <message>
        <source>Your rook had room to check, and your king has come back to stop the pawn.</source>
        <translation>Votre tour avait la place de donner des échecs, et votre roi est revenu arrêter le pion.</translation>
    </message>
    <message>
        <source>Attack the pawn from the side, so that the white rook must stay to guard it. Keep your king on g7 or h7, and check whenever the white king guards the pawn. Go behind the pawn only when it reaches a7.</source>
        <translation>Attaquez le pion de côté, pour que la tour blanche doive rester à le protéger. Gardez votre roi en g7 ou h7, et donnez échec dès que le roi blanc protège le pion. Ne passez derrière le pion que lorsqu’il atteint a7.</translation>
    </message>
    <message>
        <source>The king guards the pawn, which frees the white rook. Check from the side.</source>
        <translation>Le roi protège le pion, ce qui libère la tour blanche. Donnez un échec latéral.</translation>
    </message>
    <message>
        <source>Now go behind the pawn. The white king can no longer shelter on a7.</source>
        <translation>Passez maintenant derrière le pion. Le roi blanc ne peut plus s’abriter en a7.</translation>
    </message>
    <message>
        <source>The white king found no shelter from either the side or the rear.</source>
        <translation>Le roi blanc n’a trouvé d’abri ni contre les échecs latéraux, ni contre ceux par derrière.</translation>
    </message>
    <message>
        <source>Push the pawn, and the rook can only delay it with checks. Walk your king down the b-file, and step onto the c-file only when the rook cannot get behind it. Look for stalemate before you promote.</source>
        <translation>Poussez le pion, et la tour ne pourra que le retarder par des échecs. Descendez la colonne b avec votre roi, et ne passez sur la colonne c que lorsque la tour ne peut plus venir derrière lui. Pensez au pat avant la promotion.</translation>
    </message>
    <message>
        <source>Go down the b-file. On c5 your king would allow a skewer from c1.</source>
        <translation>Descendez la colonne b. En c5, votre roi permettrait une enfilade depuis c1.</translation>
    </message>
    <message>
        <source>A new queen allows a check on c4, and taking the rook is stalemate. Choose a rook.</source>
        <translation>Une nouvelle dame permet un échec en c4, et prendre la tour fait pat. Choisissez une tour.</translation>
    </message>
    <message>
        <source>Your king attacked the rook and threatened mate with the same move.</source>
        <translation>Du même coup, votre roi a attaqué la tour et menacé de mater.</translation>
    </message>
    <message>
        <source>Your bishop moves on the colour of the promotion square, so it can drive the black king from the corner. Bring your king to g6 and your bishop to the long diagonal. Make sure that Black always has a move.</source>
        <translation>Votre fou est de la couleur de la case de promotion&#xa0;: il peut donc chasser le roi noir du coin. Amenez votre roi en g6 et votre fou sur la grande diagonale. Veillez à toujours laisser un coup aux Noirs.</translation>
    </message>
    <message>
        <source>Drive the king out of the corner with your bishop.</source>
        <translation>Chassez le roi du coin avec votre fou.</translation>
    </message>
    <message>
        <source>The king cannot return to h8. Now push the pawn.</source>
        <translation>Le roi ne peut pas revenir en h8. Poussez maintenant le pion.</translation>
    </message>
    <message>
        <source>The bishop controlled the corner, so the black king could not stay there.</source>
        <translation>Le fou contrôlait le coin&#xa0;: le roi noir ne pouvait pas y rester.</translation>
    </message>
    <message>
        <source>The pawn promotes on a dark square, and the bishop moves on light ones. Take your king to the corner before White can bar the way. Then stay on h8 or next to it, since nothing can drive you away.</source>
        <translation>Le pion est promu sur une case noire, et le fou circule sur les blanches. Amenez votre roi dans le coin avant que les Blancs ne barrent la route. Restez ensuite en h8 ou à côté, car rien ne peut vous en chasser.</translation>
    </message>
    <message>
        <source>Keep heading for the corner.</source>
        <translation>Continuez vers le coin.</translation>
    </message>
    <message>
        <source>Go back to h8, where the bishop can never check you.</source>
        <translation>Revenez en h8, où le fou ne pourra jamais vous faire échec.</translation>
    </message>
    <message>
        <source>White is a bishop and a pawn ahead, but it is stalemate.</source>
        <translation>Les Blancs ont un fou et un pion de plus, mais c’est pat.</translation>
    </message>
    <message>
        <source>Find a diagonal that crosses the pawn&apos;s path, and put your bishop on it at once. Keep the bishop far from the white king. When the pawn steps onto that diagonal, take it, even if you lose the bishop.</source>
        <translation>Trouvez une diagonale qui coupe la route du pion, et placez-y tout de suite votre fou. Gardez-le loin du roi blanc. Quand le pion arrive sur cette diagonale, prenez-le, quitte à perdre le fou.</translation>
    </message>
    <message>
        <source>Your bishop guards a7. Leave it there and move your king.</source>
        <translation>Votre fou contrôle a7. Laissez-le en place, et jouez votre roi.</translation>
    </message>
    <message>
        <source>White can take the bishop, but has nothing left to win with.</source>
        <translation>Les Blancs peuvent prendre le fou, mais n’ont plus de quoi gagner.</translation>
    </message>
    <message>
        <source>Your knight can hold this pawn alone if it guards or occupies the promotion square. Use checks to gain time, and look for forks when the king drives it away. Giving the knight for the pawn draws.</source>
        <translation>Votre cavalier peut arrêter ce pion seul s’il contrôle ou occupe la case de promotion. Gagnez du temps par des échecs, et cherchez des fourchettes quand le roi le chasse. Donner le cavalier contre le pion fait nulle.</translation>
    </message>
    <message>
        <source>The knight is attacked. Put it in front of the pawn.</source>
        <translation>Le cavalier est attaqué. Placez-le devant le pion.</translation>
    </message>
    <message>
        <source>Your knight always had a safe square, and the pawn could not advance.</source>
        <translation>Votre cavalier a toujours eu une case sûre, et le pion n’a pas pu avancer.</translation>
    </message>
    <message>
        <source>A knight has little room near the edge, so stop this pawn before it settles on a7. Use the four squares d6, c8, a7 and b5, and stay out of the corner. You need not guard a7 if a fork would win the pawn there.</source>
        <translation>Un cavalier a peu de place près du bord&#xa0;: arrêtez donc ce pion avant qu’il ne s’installe en a7. Utilisez les quatre cases d6, c8, a7 et b5, et évitez le coin. Inutile de contrôler a7 si une fourchette y gagnerait le pion.</translation>
    </message>
    <message>
        <source>Move to a safe square that guards a7.</source>
        <translation>Allez sur une case sûre qui contrôle a7.</translation>
    </message>
    <message>
        <source>Go back to d6. If the pawn advances, you have a fork on c8.</source>
        <translation>Revenez en d6. Si le pion avance, vous avez une fourchette en c8.</translation>
    </message>
    <message>
        <source>The knight stopped the pawn without any help from your king.</source>
        <translation>Le cavalier a arrêté le pion sans aucune aide de votre roi.</translation>
    </message>
    <message>
        <source>Keep your king in front of the pawns. Place your bishop where it guards e6 and also attacks the pawn on f5, so that the white king must defend it. If the e-pawn advances, give your bishop for both pawns.</source>
        <translation>Gardez votre roi devant les pions. Placez votre fou de façon à contrôler e6 tout en attaquant le pion f5, pour que le roi blanc doive le défendre. Si le pion e avance, donnez votre fou contre les deux pions.</translation>
    </message>
    <message>
        <source>Wait with your bishop on c8 and d7, where it does both jobs.</source>
        <translation>Attendez avec votre fou en c8 et d7, où il remplit les deux tâches.</translation>
    </message>
    <message>
        <source>Take the pawn with your bishop. Your king will take the other one.</source>
        <translation>Prenez le pion avec votre fou. Votre roi prendra l’autre.</translation>
    </message>
    <message>
        <source>White is left with a bishop, which cannot give mate alone.</source>
        <translation>Il reste aux Blancs un fou, qui ne peut pas mater seul.</translation>
    </message>
    <message>
        <source>Keep your king by the corner that your bishop cannot reach, here h8. Keep the bishop at a distance, ready to block a back-rank check on g8. If White then keeps the pin and waits, it is stalemate.</source>
        <translation>Gardez votre roi près du coin que votre fou ne peut pas atteindre, ici h8. Gardez le fou à distance, prêt à parer en g8 un échec sur la dernière rangée. Si les Blancs maintiennent alors le clouage et attendent, c’est pat.</translation>
    </message>
    <message>
        <source>White attacks the bishop and threatens mate on b8. Gain time with your own check.</source>
        <translation>Les Blancs attaquent le fou et menacent de mater en b8. Gagnez un temps en donnant vous-même échec.</translation>
    </message>
    <message>
        <source>White threatens mate on d8. Put your bishop where it can block on g8.</source>
        <translation>Les Blancs menacent de mater en d8. Placez votre fou de façon à pouvoir l’interposer en g8.</translation>
    </message>
    <message>
        <source>In this corner the pin on your bishop leads only to stalemate.</source>
        <translation>Dans ce coin, le clouage de votre fou ne mène qu’au pat.</translation>
    </message>
    <message>
        <source>Keep your knight close to your king, and keep both away from the corners. Use knight checks to drive the white king away when it faces yours. A knight that strays far can be cut off and won.</source>
        <translation>Gardez votre cavalier près de votre roi, et tous deux loin des coins. Chassez le roi blanc par des échecs du cavalier quand il fait face au vôtre. Un cavalier qui s’éloigne peut être coupé et capturé.</translation>
    </message>
    <message>
        <source>The knight is attacked twice. Move it with check, and keep it beside your king.</source>
        <translation>Le cavalier est attaqué deux fois. Déplacez-le avec échec, et gardez-le à côté de votre roi.</translation>
    </message>
    <message>
        <source>Bring the knight straight back to your king.</source>
        <translation>Ramenez aussitôt le cavalier près de votre roi.</translation>
    </message>
    <message>
        <source>Your king and knight stayed together, and White gained nothing.</source>
        <translation>Votre roi et votre cavalier sont restés ensemble, et les Blancs n’ont rien obtenu.</translation>
    </message>
</context>
<context>
    <name>glossary.pgn</name>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Échec et mat</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Pat</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>Échec double</translation>
    </message>
    <message>
        <source>Discovered check</source>
        <translation>Échec à la découverte</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Interposing</source>
        <translation>Interposition</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Prise en passant</translation>
    </message>
    <message>
        <source>Queening</source>
        <translation>Promotion</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Roque</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>En prise</source>
        <translation>En prise</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Winning the exchange</source>
        <translation>Gain de la qualité</translation>
    </message>
    <message>
        <source>Gambit</source>
        <translation>Gambit</translation>
    </message>
    <message>
        <source>Mating power</source>
        <translation>Matériel suffisant</translation>
    </message>
    <message>
        <source>No mating power</source>
        <translation>Matériel insuffisant</translation>
    </message>
    <message>
        <source>Passed pawn</source>
        <translation>Pion passé</translation>
    </message>
    <message>
        <source>Isolated pawn</source>
        <translation>Pion isolé</translation>
    </message>
    <message>
        <source>Doubled pawns</source>
        <translation>Pions doublés</translation>
    </message>
    <message>
        <source>J&apos;adoube</source>
        <translation>J’adoube</translation>
    </message>
    <message>
        <source>Ranks and files</source>
        <translation>Rangées et colonnes</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>Échec perpétuel</translation>
    </message>
    <message>
        <source>A check that cannot be answered, which ends the game. The king has no safe square, nothing can be interposed, and the attacker cannot be taken.</source>
        <translation>Un échec sans parade, qui met fin à la partie. Le roi n’a aucune case sûre, rien ne peut s’interposer, et l’attaquant ne peut pas être pris.</translation>
    </message>
    <message>
        <source>Hemmed in by his own men, he is smothered.</source>
        <translation>Enfermé par les siens, le roi meurt étouffé.</translation>
    </message>
    <message>
        <source>The player to move has no legal move, and is not in check. The game is drawn, however many men the other side has.</source>
        <translation>Le joueur au trait n’a aucun coup légal et n’est pas en échec. La partie est nulle, quel que soit le matériel de l’autre camp.</translation>
    </message>
    <message>
        <source>The pawn guards e8 and g8, and the king guards the rest.</source>
        <translation>Le pion contrôle e8 et g8, et le roi se charge du reste.</translation>
    </message>
    <message>
        <source>A man gives check, and in moving uncovers another. No capture or interposition meets both, so the king must move.</source>
        <translation>Une pièce donne échec et, en se déplaçant, en démasque un second. Aucune prise ni interposition ne pare les deux&#xa0;: le roi doit bouger.</translation>
    </message>
    <message>
        <source>The bishop is attacked twice over, and cannot be taken.</source>
        <translation>Le fou est attaqué deux fois, et ne peut pourtant pas être pris.</translation>
    </message>
    <message>
        <source>A check from a man who has not moved, because another has stepped out of his line. The one who steps aside has a free move to do harm with.</source>
        <translation>Échec donné par une pièce qui n’a pas bougé, parce qu’une autre s’est écartée de sa ligne. Celle qui s’écarte dispose d’un coup gratuit pour faire des dégâts.</translation>
    </message>
    <message>
        <source>An attack on the king. It must be met at once: by moving him, by interposing, or by taking the attacker.</source>
        <translation>Une attaque contre le roi. Il faut la parer aussitôt&#xa0;: en déplaçant le roi, en interposant une pièce ou en prenant l’attaquant.</translation>
    </message>
    <message>
        <source>Putting a man between an attacker and the king, or any other man whom he threatens. It is no use against a knight or a pawn.</source>
        <translation>Action de placer une pièce entre un attaquant et le roi, ou toute autre pièce qu’il menace. Elle ne sert à rien contre un cavalier ou un pion.</translation>
    </message>
    <message>
        <source>The pawn covers the check, and attacks the bishop too.</source>
        <translation>Le pion couvre l’échec, et attaque le fou par la même occasion.</translation>
    </message>
    <message>
        <source>&quot;In passing.&quot; A pawn that goes two squares, and so passes one that an enemy pawn attacks, may be taken there by that pawn. It must be done on the very next move.</source>
        <translation>Un pion qui avance de deux cases, et franchit ainsi une case attaquée par un pion adverse, peut y être pris par celui-ci. Il faut le faire dès le coup suivant.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, whatever men its side has already. This is also called promotion.</source>
        <translation>Un pion qui atteint la dernière rangée devient dame, tour, fou ou cavalier, quelles que soient les pièces que son camp possède déjà. On dit aussi qu’il «&#xa0;va à dame&#xa0;».</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which comes round to his other side. Neither may have moved, no man may stand between them, and the king may not start from, cross or reach an attacked square.</source>
        <translation>Le roi fait deux pas vers une tour, qui vient se placer de l’autre côté. Ni l’un ni l’autre ne doit avoir bougé, aucune pièce ne doit les séparer, et le roi ne peut ni quitter, ni traverser, ni atteindre une case attaquée.</translation>
    </message>
    <message>
        <source>One man attacks two at once, and only one of them can be saved. Knights and pawns fork best, since nearly anything is worth more than they are.</source>
        <translation>Une pièce en attaque deux à la fois, et une seule peut être sauvée. Cavaliers et pions font les meilleures fourchettes, car presque tout vaut plus qu’eux.</translation>
    </message>
    <message>
        <source>&quot;In a position to be taken.&quot; The old books say it of any man who is attacked. Adoube, like most players now, keeps it for one whose capture would pay.</source>
        <translation>«&#xa0;En situation d’être pris.&#xa0;» Les livres anciens le disent de toute pièce attaquée. Adoube, comme la plupart des joueurs d’aujourd’hui, le réserve à celle dont la prise serait payante.</translation>
    </message>
    <message>
        <source>The pawn on e5 is en prise.</source>
        <translation>Le pion e5 est en prise.</translation>
    </message>
    <message>
        <source>Now it is defended, and no longer is.</source>
        <translation>Le voilà défendu&#xa0;: il n’est plus en prise.</translation>
    </message>
    <message>
        <source>A man is pinned when he stands between an attacker and his own king, or a piece that is worth more. Pinned to the king he may not leave the line; pinned to a piece, he had better not.</source>
        <translation>Une pièce est clouée quand elle se trouve entre un attaquant et son propre roi, ou une pièce qui vaut plus qu’elle. Clouée devant le roi, elle n’a pas le droit de quitter la ligne&#xa0;; devant une autre pièce, elle fait mieux de s’en abstenir.</translation>
    </message>
    <message>
        <source>The knight could not run.</source>
        <translation>Le cavalier ne pouvait pas fuir.</translation>
    </message>
    <message>
        <source>Getting a rook for a bishop or a knight, a gain of about two pawns. The player who has done so is &quot;the exchange up&quot;.</source>
        <translation>Obtenir une tour contre un fou ou un cavalier, soit un gain d’environ deux pions. On dit alors que le joueur a «&#xa0;la qualité de plus&#xa0;».</translation>
    </message>
    <message>
        <source>An opening in which a pawn, or more, is given for quick development or the centre. The word is from an Italian wrestler&apos;s term for a trip.</source>
        <translation>Ouverture où l’on donne un pion, ou davantage, pour un développement rapide ou pour le centre. Le mot vient d’un terme italien de lutte qui désigne le croc-en-jambe.</translation>
    </message>
    <message>
        <source>The king&apos;s gambit. The lessons have five others.</source>
        <translation>Le gambit du roi. Les leçons en présentent cinq autres.</translation>
    </message>
    <message>
        <source>Force enough to mate a bare king against any defence: a queen, a rook, two bishops on different colours, or a bishop and a knight. The drills let you practise each.</source>
        <translation>De quoi mater un roi dépouillé contre toute défense&#xa0;: une dame, une tour, deux fous de couleurs différentes, ou un fou et un cavalier. L’entraînement vous permet de travailler chaque cas.</translation>
    </message>
    <message>
        <source>The rook fences the king in, and his own king will come up to help.</source>
        <translation>La tour enferme le roi adverse, et son propre roi va venir l’aider.</translation>
    </message>
    <message>
        <source>A lone bishop or knight cannot mate a bare king at all. Two knights can, but only if he walks into it, so that ending is a draw too.</source>
        <translation>Un fou ou un cavalier seul ne peut jamais mater un roi dépouillé. Deux cavaliers le peuvent, mais seulement s’il s’y prête&#xa0;: cette finale est donc nulle elle aussi.</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop: there is none ahead of it on its own file, or on the files beside it. A piece must then be spared to watch it.</source>
        <translation>Un pion qu’aucun pion adverse ne peut arrêter&#xa0;: il n’y en a devant lui ni sur sa colonne ni sur les colonnes voisines. Il faut alors détacher une pièce pour le surveiller.</translation>
    </message>
    <message>
        <source>Each side has one now. Count the moves to see whose queens first.</source>
        <translation>Chaque camp en a un maintenant. Comptez les coups pour savoir lequel ira à dame le premier.</translation>
    </message>
    <message>
        <source>A pawn with no friendly pawn on either file beside it. Only pieces can defend it, and the square in front of it is a fine post for the enemy.</source>
        <translation>Un pion qui n’a de pion ami sur aucune des colonnes voisines. Seules des pièces peuvent le défendre, et la case devant lui est un excellent poste pour l’adversaire.</translation>
    </message>
    <message>
        <source>Black&apos;s pawn on d5 is isolated.</source>
        <translation>Le pion noir d5 est isolé.</translation>
    </message>
    <message>
        <source>Two pawns of one colour on the same file, where a capture has put them. They cannot defend each other, but the file beside them is often open for a rook.</source>
        <translation>Deux pions de même couleur sur une même colonne, à la suite d’une prise. Ils ne peuvent pas se défendre l’un l’autre, mais la colonne voisine est souvent ouverte pour une tour.</translation>
    </message>
    <message>
        <source>&quot;I adjust.&quot; Over the board, a player who touches a man must move it. To set one straight on its square he says this first, and is then free to play what he likes.</source>
        <translation>C’est-à-dire «&#xa0;j’ajuste&#xa0;». Devant l’échiquier, le joueur qui touche une pièce doit la jouer. Pour en recentrer une sur sa case, il prononce d’abord ces mots, et reste alors libre de jouer ce qu’il veut.</translation>
    </message>
    <message>
        <source>Ranks run across the board, and files from one player to the other. The old books name each file for the piece that begins on it, and count the ranks from the mover&apos;s own side.</source>
        <translation>Les rangées traversent l’échiquier en largeur, et les colonnes vont d’un joueur à l’autre. Les livres anciens donnent à chaque colonne le nom de la pièce qui l’occupe au départ, et comptent les rangées à partir du camp de celui qui joue.</translation>
    </message>
    <message>
        <source>To White this is the queen&apos;s rook&apos;s seventh, and to Black the queen&apos;s rook&apos;s second.</source>
        <translation>Pour les Blancs, c’est la septième case de la tour de la dame, et pour les Noirs la deuxième.</translation>
    </message>
    <message>
        <source>A series of checks from which the king cannot escape. The position must come round again, so the game is drawn.</source>
        <translation>Une série d’échecs à laquelle le roi ne peut pas échapper. La position finit forcément par se répéter, et la partie est nulle.</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>Pieces and pawns</source>
        <translation>Pièces et pions</translation>
    </message>
    <message>
        <source>Values of the pieces</source>
        <translation>Valeur des pièces</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Equal play</source>
        <translation>Jeu égal</translation>
    </message>
    <message>
        <source>Drawn game</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Fifty-move rule</source>
        <translation>Règle des cinquante coups</translation>
    </message>
    <message>
        <source>Scholar&apos;s mate</source>
        <translation>Mat du berger</translation>
    </message>
    <message>
        <source>Usually a win</source>
        <translation>En général gagné</translation>
    </message>
    <message>
        <source>Usually a draw</source>
        <translation>En général nul</translation>
    </message>
    <message>
        <source>Shatranj</source>
        <translation>Shatranj</translation>
    </message>
    <message>
        <source>White sits at the bottom here, and Black at the top. Each has a light corner square at his right hand, and each queen stands on a square of her own colour.</source>
        <translation>Les Blancs sont ici en bas, et les Noirs en haut. Chacun a une case d&apos;angle claire à sa droite, et chaque dame est sur une case de sa couleur.</translation>
    </message>
    <message>
        <source>The old books call all sixteen of a side its men, and only the eight behind the pawns its pieces. Knights and bishops are the minor pieces, and the rook is also called the castle.</source>
        <translation>Les vieux livres ne nomment pièces que les huit qui sont derrière les pions. Cavaliers et fous sont les pièces mineures, et la tour se dit aussi « castle » en anglais.</translation>
    </message>
    <message>
        <source>If a pawn is 1, a knight or a bishop is 3, a rook 5 and the queen 9. The king cannot be given up, but as a fighter he is worth about 4.</source>
        <translation>Si un pion vaut 1, un cavalier ou un fou vaut 3, une tour 5 et la dame 9. Le roi ne peut être donné, mais comme combattant il vaut environ 4.</translation>
    </message>
    <message>
        <source>In the ending he comes out and fights.</source>
        <translation>En finale, il sort et se bat.</translation>
    </message>
    <message>
        <source>The captured man is lifted from the board, and the captor stands on his square. Only the pawn takes in another way than it moves. The king is never taken.</source>
        <translation>La pièce prise est ôtée de l&apos;échiquier, et celle qui prend occupe sa case. Seul le pion prend autrement qu&apos;il ne marche. Le roi n&apos;est jamais pris.</translation>
    </message>
    <message>
        <source>A slanting row of squares, all of one colour. A bishop keeps to the diagonals, and so never changes the colour of his square.</source>
        <translation>Une ligne oblique de cases, toutes de même couleur. Un fou reste sur les diagonales, et ne change donc jamais de couleur de case.</translation>
    </message>
    <message>
        <source>An advantage that the stronger player gives the weaker, such as a rook, a knight or a pawn. The pawn is always the king&apos;s bishop&apos;s.</source>
        <translation>Ce que le plus fort joueur rend au plus faible, comme une tour, un cavalier ou un pion. Le pion est toujours celui du fou du roi.</translation>
    </message>
    <message>
        <source>Black gives pawn and move.</source>
        <translation>Les Noirs rendent le pion et le trait.</translation>
    </message>
    <message>
        <source>Philidor&apos;s name for a draw in which neither side ever loses the balance. Either like forces are left, such as rook against rook, or the pawns block each other.</source>
        <translation>Le nom que Philidor donne à une nulle où aucun camp ne perd jamais l&apos;équilibre. Ou bien il reste des forces égales, comme tour contre tour, ou bien les pions se bloquent.</translation>
    </message>
    <message>
        <source>Neither king can get through.</source>
        <translation>Aucun roi ne peut passer.</translation>
    </message>
    <message>
        <source>A game that nobody wins. It comes by stalemate, by perpetual check or another repetition, by equal play, by want of mating power, or by the fifty-move rule.</source>
        <translation>Une partie que personne ne gagne. Elle vient du pat, de l&apos;échec perpétuel ou d&apos;une autre répétition, du jeu égal, du manque de force de mat, ou de la règle des cinquante coups.</translation>
    </message>
    <message>
        <source>Two bare kings can never meet, let alone mate.</source>
        <translation>Deux rois seuls ne peuvent jamais se toucher, encore moins se mater.</translation>
    </message>
    <message>
        <source>A player with force enough may still fail to use it. Under the old laws the weaker side could demand mate within fifty moves. Today either may claim a draw after fifty moves without a capture or a pawn&apos;s move.</source>
        <translation>Un joueur qui a assez de force peut ne pas savoir s&apos;en servir. Selon les anciennes règles, le camp faible pouvait exiger le mat en cinquante coups. Aujourd&apos;hui, chacun peut réclamer la nulle après cinquante coups sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>A mate in four moves by the queen and a bishop, which is often tried on beginners.</source>
        <translation>Un mat en quatre coups par la dame et un fou, souvent tenté contre les débutants.</translation>
    </message>
    <message>
        <source>By the old table of mating power, the queen beats a rook, two bishops, or bishop and knight. Two bishops beat a knight, and with a knight&apos;s help a rook, though that may take more than fifty moves. Each can be played out on the Learn page.</source>
        <translation>Selon la vieille table de la force de mat, la dame bat une tour, deux fous, ou fou et cavalier. Deux fous battent un cavalier, et avec un cavalier une tour, mais cela peut prendre plus de cinquante coups. Chaque finale se joue sur la page Apprendre.</translation>
    </message>
    <message>
        <source>A rook cannot as a rule beat a bishop or a knight. The old table counts three more endings as wins that computers have shown to be mostly drawn: queen against two knights, two bishops against one, and rook and bishop against rook.</source>
        <translation>Une tour ne bat pas, en règle générale, un fou ou un cavalier. La vieille table dit gagnées trois autres finales que l&apos;ordinateur a montrées le plus souvent nulles : dame contre deux cavaliers, deux fous contre un, et tour et fou contre tour.</translation>
    </message>
    <message>
        <source>The chess of the Persians and Arabs. The firzan moves one square diagonally, and the elephant leaps two. A player wins by mate, by stalemate, or by leaving the other king bare.</source>
        <translation>Les échecs des Perses et des Arabes. Le firzan fait une case en diagonale, et l&apos;éléphant en saute deux. On gagne par mat, par pat, ou en dépouillant l&apos;autre roi.</translation>
    </message>
</context>
<context>
    <name>history.pgn</name>
    <message>
        <source>How shatranj is played</source>
        <translation>Comment jouer au shatranj</translation>
    </message>
    <message>
        <source>The new queen</source>
        <translation>La nouvelle dame</translation>
    </message>
    <message>
        <source>A game by Greco</source>
        <translation>Une partie de Greco</translation>
    </message>
    <message>
        <source>Philidor&apos;s defence with the rook</source>
        <translation>La défense de Philidor avec la tour</translation>
    </message>
    <message>
        <source>The king, the rook and the knight move as they do today. There is no castling, and a pawn goes only one square. Move the pawn from e2.</source>
        <translation>Le roi, la tour et le cavalier se déplacent comme aujourd&apos;hui. Il n&apos;y a pas de roque, et un pion n&apos;avance que d&apos;une case. Jouez le pion e2.</translation>
    </message>
    <message>
        <source>Beside the king stands the firzan, his counsellor. It moves one square diagonally. Bring it to f2, once that pawn has made room.</source>
        <translation>À côté du roi se tient le firzan, son conseiller. Il se déplace d&apos;une case en diagonale. Amenez-le en f2, une fois que ce pion aura fait place.</translation>
    </message>
    <message>
        <source>Now the firzan.</source>
        <translation>Maintenant, le firzan.</translation>
    </message>
    <message>
        <source>The elephant leaps exactly two squares diagonally, over anything. Leap from c1 to a3.</source>
        <translation>L&apos;éléphant saute exactement deux cases en diagonale, par-dessus tout. Sautez de c1 en a3.</translation>
    </message>
    <message>
        <source>An elephant can reach only eight squares of the whole board. The move list writes F for the firzan and E for the elephant.</source>
        <translation>Un éléphant ne peut atteindre que huit cases de tout l&apos;échiquier. La liste des coups écrit F pour le firzan et E pour l&apos;éléphant.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank always becomes a firzan. Promote yours.</source>
        <translation>Un pion qui atteint la dernière rangée devient toujours un firzan. Promouvez le vôtre.</translation>
    </message>
    <message>
        <source>A firzan is worth about two pawns, so promotion decides less than in chess.</source>
        <translation>Un firzan vaut environ deux pions : la promotion compte donc moins qu&apos;aux échecs.</translation>
    </message>
    <message>
        <source>You also win by taking all the other king&apos;s pieces, which is called baring him. Do it now.</source>
        <translation>Vous gagnez aussi en prenant toutes les pièces de l&apos;autre roi, ce qui s&apos;appelle le dépouiller. Faites-le maintenant.</translation>
    </message>
    <message>
        <source>The bare king has lost. He would draw only if he could take your last piece at once.</source>
        <translation>Le roi dépouillé a perdu. Il n&apos;annulerait que s&apos;il pouvait prendre aussitôt votre dernière pièce.</translation>
    </message>
    <message>
        <source>In shatranj a player who is stalemated loses. Take the king&apos;s last square away with your firzan.</source>
        <translation>Au shatranj, un joueur pat perd. Ôtez au roi sa dernière case avec votre firzan.</translation>
    </message>
    <message>
        <source>Black has no move, and so has lost. Mate wins too, of course.</source>
        <translation>Les Noirs n&apos;ont aucun coup, et ont donc perdu. Le mat gagne aussi, bien sûr.</translation>
    </message>
    <message>
        <source>Lucena printed this idea in 1497, to show what the new queen could do. Begin with a check by the knight.</source>
        <translation>Lucena imprima cette idée en 1497, pour montrer ce que pouvait la nouvelle dame. Commencez par un échec du cavalier.</translation>
    </message>
    <message>
        <source>Move the knight so that both it and the queen give check.</source>
        <translation>Jouez le cavalier pour que lui et la dame fassent échec.</translation>
    </message>
    <message>
        <source>Now give up the queen.</source>
        <translation>Donnez maintenant la dame.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Faites mat.</translation>
    </message>
    <message>
        <source>This is the smothered mate. No firzan could have done it.</source>
        <translation>C&apos;est le mat à l&apos;étouffée. Aucun firzan n&apos;en aurait été capable.</translation>
    </message>
    <message>
        <source>Greco, from the kingdom of Naples, wrote this game down in about 1620. Take the pawn, although it opens the diagonal to your rook.</source>
        <translation>Greco, du royaume de Naples, nota cette partie vers 1620. Prenez le pion, même si cela ouvre la diagonale vers votre tour.</translation>
    </message>
    <message>
        <source>Give check with the queen.</source>
        <translation>Faites échec avec la dame.</translation>
    </message>
    <message>
        <source>Take that pawn with yours.</source>
        <translation>Prenez ce pion avec le vôtre.</translation>
    </message>
    <message>
        <source>Leave the queen where it is, and take on h7.</source>
        <translation>Laissez la dame où elle est, et prenez en h7.</translation>
    </message>
    <message>
        <source>The Italians of that time gave up material freely to attack the king.</source>
        <translation>Les Italiens de ce temps sacrifiaient volontiers pour attaquer le roi.</translation>
    </message>
    <message>
        <source>Philidor showed how to draw this ending. Put your rook on h6, so that the white king cannot come forward.</source>
        <translation>Philidor a montré comment annuler cette finale. Placez votre tour en h6, pour que le roi blanc ne puisse pas avancer.</translation>
    </message>
    <message>
        <source>The pawn has advanced, and no longer shelters its king. Take your rook to the far end of the board.</source>
        <translation>Le pion a avancé, et n&apos;abrite plus son roi. Menez votre tour tout au bout de l&apos;échiquier.</translation>
    </message>
    <message>
        <source>White threatens mate. Check from behind.</source>
        <translation>Les Blancs menacent mat. Faites échec par-derrière.</translation>
    </message>
    <message>
        <source>The king cannot hide from the checks, so the game is drawn.</source>
        <translation>Le roi ne peut pas échapper aux échecs : la partie est nulle.</translation>
    </message>
</context>
<context>
    <name>lessons.pgn</name>
    <message>
        <source>The board</source>
        <translation>L’échiquier</translation>
    </message>
    <message>
        <source>Check and mate</source>
        <translation>L’échec et le mat</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Le roque</translation>
    </message>
    <message>
        <source>Taking en passant</source>
        <translation>La prise en passant</translation>
    </message>
    <message>
        <source>Queening a pawn</source>
        <translation>La promotion</translation>
    </message>
    <message>
        <source>The draws</source>
        <translation>Les parties nulles</translation>
    </message>
    <message>
        <source>The scholar&apos;s mate</source>
        <translation>Le mat du berger</translation>
    </message>
    <message>
        <source>The bishop&apos;s gambit</source>
        <translation>Le gambit du fou</translation>
    </message>
    <message>
        <source>The Muzio gambit</source>
        <translation>Le gambit Muzio</translation>
    </message>
    <message>
        <source>The Salvio gambit</source>
        <translation>Le gambit Salvio</translation>
    </message>
    <message>
        <source>The Cochrane gambit</source>
        <translation>Le gambit Cochrane</translation>
    </message>
    <message>
        <source>The queen&apos;s gambit</source>
        <translation>Le gambit de la dame</translation>
    </message>
    <message>
        <source>The eight files run up the board, lettered a to h, and the eight ranks run across it, numbered from White&apos;s side. So every square has a name. White always begins: move the pawn from e2 to e4, by dragging it or with two clicks.</source>
        <translation>Les huit colonnes, verticales, portent les lettres de a à h, et les huit rangées, horizontales, sont numérotées à partir du camp des Blancs. Chaque case a donc un nom. Les Blancs commencent toujours&#xa0;: jouez le pion de e2 en e4, en le faisant glisser ou en deux clics.</translation>
    </message>
    <message>
        <source>Black has answered from e7 to e5. Now bring the knight from g1 to f3.</source>
        <translation>Les Noirs ont répondu de e7 en e5. Amenez maintenant le cavalier de g1 en f3.</translation>
    </message>
    <message>
        <source>This time find the squares yourself. Move the bishop from f1 to c4.</source>
        <translation>Cette fois, trouvez les cases vous-même. Jouez le fou de f1 en c4.</translation>
    </message>
    <message>
        <source>The queens face each other on the d-file, and the kings on the e-file. That is why one half of the board is called the queen&apos;s side, and the other the king&apos;s.</source>
        <translation>Les dames se font face sur la colonne d, et les rois sur la colonne e. Voilà pourquoi une moitié de l’échiquier s’appelle l’aile dame, et l’autre l’aile roi.</translation>
    </message>
    <message>
        <source>Now along the rank.</source>
        <translation>Maintenant, le long de la rangée.</translation>
    </message>
    <message>
        <source>And back down the file.</source>
        <translation>Et redescendez la colonne.</translation>
    </message>
    <message>
        <source>One step will do for the next.</source>
        <translation>Un pas suffit pour le suivant.</translation>
    </message>
    <message>
        <source>Now the long diagonal.</source>
        <translation>Maintenant, la grande diagonale.</translation>
    </message>
    <message>
        <source>Either pawn may be next.</source>
        <translation>Prenez ensuite l’un ou l’autre pion.</translation>
    </message>
    <message>
        <source>One more.</source>
        <translation>Encore un.</translation>
    </message>
    <message>
        <source>Two up, and one across.</source>
        <translation>Deux cases vers le haut, une de côté.</translation>
    </message>
    <message>
        <source>Two across, and one up.</source>
        <translation>Deux cases de côté, une vers le haut.</translation>
    </message>
    <message>
        <source>The king goes one square in any direction, but never to a square that an enemy attacks. Take both pawns in three moves.</source>
        <translation>Le roi se déplace d’une case dans n’importe quelle direction, mais jamais sur une case attaquée par l’adversaire. Prenez les deux pions en trois coups.</translation>
    </message>
    <message>
        <source>The other pawn attacks the two marked squares. Come up in front of it.</source>
        <translation>L’autre pion attaque les deux cases marquées. Venez vous placer devant lui.</translation>
    </message>
    <message>
        <source>Now take it.</source>
        <translation>Maintenant, prenez-le.</translation>
    </message>
    <message>
        <source>A pawn goes straight ahead, and never back. On its first move it may go two squares. Do that now.</source>
        <translation>Le pion avance tout droit, et ne recule jamais. À son premier coup, il peut avancer de deux cases. Faites-le.</translation>
    </message>
    <message>
        <source>That is allowed too, but try the double step.</source>
        <translation>C’est permis aussi, mais essayez le double pas.</translation>
    </message>
    <message>
        <source>From now on it goes one square at a time. Advance it again.</source>
        <translation>Désormais, il n’avance que d’une case à la fois. Poussez-le encore.</translation>
    </message>
    <message>
        <source>A pawn takes differently: one square diagonally ahead. Take the black pawn.</source>
        <translation>Le pion prend autrement&#xa0;: en diagonale, une case en avant. Prenez le pion noir.</translation>
    </message>
    <message>
        <source>A pawn is worth only one.</source>
        <translation>Le pion ne vaut qu’un point.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given nine for five.</source>
        <translation>Le pion reprendrait, et vous auriez donné neuf points pour cinq.</translation>
    </message>
    <message>
        <source>You gave three and took five. To get a rook for a bishop or a knight is called winning the exchange.</source>
        <translation>Vous avez donné trois points et en avez pris cinq. Obtenir une tour contre un fou ou un cavalier s’appelle gagner la qualité.</translation>
    </message>
    <message>
        <source>When none of the three ways is open, it is checkmate, and the game is over.</source>
        <translation>Quand aucune des trois parades n’est possible, c’est échec et mat, et la partie est finie.</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Black&apos;s own pawns will help you.</source>
        <translation>Matez en un coup. Les pions noirs eux-mêmes vont vous y aider.</translation>
    </message>
    <message>
        <source>The king cannot move, nothing can be put between, and the rook cannot be taken.</source>
        <translation>Le roi ne peut pas bouger, rien ne peut s’interposer, et la tour ne peut pas être prise.</translation>
    </message>
    <message>
        <source>Any move of the knight uncovers a check from the rook. If the knight gives check too, it is a double check, and only a king&apos;s move can answer it. Mate in one.</source>
        <translation>Tout coup du cavalier démasque un échec de la tour. Si le cavalier donne échec lui aussi, c’est un échec double, que seul un coup de roi peut parer. Matez en un coup.</translation>
    </message>
    <message>
        <source>The knight could be taken, and the rook could be shut out, but not both in one move.</source>
        <translation>On pourrait prendre le cavalier, ou faire écran à la tour, mais pas les deux en un seul coup.</translation>
    </message>
    <message>
        <source>One move has sheltered the king and brought the rook towards the centre. Castle in good time.</source>
        <translation>Un seul coup a mis le roi à l’abri et rapproché la tour du centre. Roquez sans tarder.</translation>
    </message>
    <message>
        <source>Now castle on the queen&apos;s side. The king still goes only two squares.</source>
        <translation>Faites maintenant le grand roque, sur l’aile dame. Le roi ne fait toujours que deux pas.</translation>
    </message>
    <message>
        <source>That is the king&apos;s side. Go the other way.</source>
        <translation>Ça, c’est l’aile roi. Allez de l’autre côté.</translation>
    </message>
    <message>
        <source>The rook has gone three squares, and stands on the queen&apos;s file.</source>
        <translation>La tour a parcouru trois cases, et se trouve sur la colonne de la dame.</translation>
    </message>
    <message>
        <source>The king may not castle out of check, into check, or over a square that is attacked. Castle on the side where you still can.</source>
        <translation>Le roi ne peut pas roquer s’il est en échec, s’il se met en échec ou s’il traverse une case attaquée. Roquez du côté où vous le pouvez encore.</translation>
    </message>
    <message>
        <source>The bishop attacks f1, which the king would have had to cross on the other side.</source>
        <translation>Le fou attaque f1, que le roi aurait dû traverser de l’autre côté.</translation>
    </message>
    <message>
        <source>Advance your pawn to the fifth rank, where it will guard d6.</source>
        <translation>Avancez votre pion sur la cinquième rangée, d’où il contrôlera d6.</translation>
    </message>
    <message>
        <source>The right lasts for one move only. The pawn on d5 came there some time ago, and is safe. Bring your king to e2, and wait.</source>
        <translation>Ce droit ne dure qu’un coup. Le pion d5 est là depuis un moment, et ne risque rien. Amenez votre roi en e2, et attendez.</translation>
    </message>
    <message>
        <source>Two pawns stand beside yours now. Take the one that you may.</source>
        <translation>Deux pions côtoient maintenant le vôtre. Prenez celui que vous avez le droit de prendre.</translation>
    </message>
    <message>
        <source>Had you played anything else first, the chance would have gone.</source>
        <translation>Si vous aviez d’abord joué autre chose, l’occasion aurait été perdue.</translation>
    </message>
    <message>
        <source>A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, as you choose. Push it.</source>
        <translation>Un pion qui atteint la dernière rangée devient dame, tour, fou ou cavalier, à votre choix. Poussez-le.</translation>
    </message>
    <message>
        <source>The king is too late. Go on, and choose a queen.</source>
        <translation>Le roi arrive trop tard. Continuez, et choisissez une dame.</translation>
    </message>
    <message>
        <source>You may do so even while your first queen is on the board.</source>
        <translation>Vous en avez le droit même si votre première dame est encore sur l’échiquier.</translation>
    </message>
    <message>
        <source>That was a fork. Collect your prize.</source>
        <translation>C’était une fourchette. Ramassez votre butin.</translation>
    </message>
    <message>
        <source>The knight has the one kind of move that the queen lacks.</source>
        <translation>Le cavalier a le seul déplacement qui manque à la dame.</translation>
    </message>
    <message>
        <source>A player who is not in check, and has no legal move, is stalemated, and the game is drawn. Take care, and give mate in one.</source>
        <translation>Un joueur qui n’est pas en échec et n’a aucun coup légal est pat, et la partie est nulle. Faites attention, et matez en un coup.</translation>
    </message>
    <message>
        <source>With the queen on c7 it would have been stalemate.</source>
        <translation>Avec la dame en c7, c’était pat.</translation>
    </message>
    <message>
        <source>Stalemate, and half a point saved.</source>
        <translation>Pat, et un demi-point de sauvé.</translation>
    </message>
    <message>
        <source>A king with one bishop, or with one knight, can never mate a bare king.</source>
        <translation>Un roi avec un fou, ou avec un cavalier, ne peut jamais mater un roi seul.</translation>
    </message>
    <message>
        <source>Back again.</source>
        <translation>Revenez.</translation>
    </message>
    <message>
        <source>This is the second time. Go round once more.</source>
        <translation>C’est la deuxième fois. Encore un tour.</translation>
    </message>
    <message>
        <source>And back.</source>
        <translation>Et revenez.</translation>
    </message>
    <message>
        <source>That is the third time, and a draw by perpetual check. A draw may also be agreed, or claimed after fifty moves a side without a capture or a pawn&apos;s move.</source>
        <translation>C’est la troisième fois&#xa0;: nulle par échec perpétuel. On peut aussi convenir de la nulle, ou la réclamer après cinquante coups de chaque camp sans prise ni coup de pion.</translation>
    </message>
    <message>
        <source>At the start only the king defends f7, and the oldest trap of all aims at it. Open with the king&apos;s pawn, two squares.</source>
        <translation>Au départ, seul le roi défend f7, et le plus vieux de tous les pièges vise ce point. Ouvrez avec le pion du roi, de deux cases.</translation>
    </message>
    <message>
        <source>Point the king&apos;s bishop at f7.</source>
        <translation>Braquez le fou roi sur f7.</translation>
    </message>
    <message>
        <source>Now you are Black. White threatens mate on f7, and the pawn on e5 as well. Defend both with one move.</source>
        <translation>Vous avez maintenant les Noirs. Les Blancs menacent de mater en f7, et aussi de prendre le pion e5. Parez les deux menaces d’un seul coup.</translation>
    </message>
    <message>
        <source>That guards both. From e7 the queen would do it too, and leave f6 to the knight.</source>
        <translation>Cela protège les deux. En e7, la dame en ferait autant, et laisserait f6 au cavalier.</translation>
    </message>
    <message>
        <source>The queen would give mate on f7.</source>
        <translation>La dame materait en f7.</translation>
    </message>
    <message>
        <source>That stops the mate, but the queen would take on e5 with check, and then the rook.</source>
        <translation>Cela empêche le mat, mais la dame prendrait en e5 avec échec, puis la tour.</translation>
    </message>
    <message>
        <source>The queen would take on e5 with check, and then the rook.</source>
        <translation>La dame prendrait en e5 avec échec, puis la tour.</translation>
    </message>
    <message>
        <source>Now mate is threatened. Shut the queen out with a pawn.</source>
        <translation>Le mat menace à présent. Barrez la route à la dame avec un pion.</translation>
    </message>
    <message>
        <source>That is the king&apos;s gambit. Black&apos;s pawn has been drawn away from the centre. Now bring the king&apos;s bishop to c4.</source>
        <translation>C’est le gambit du roi. Le pion noir a été détourné du centre. Amenez maintenant le fou roi en c4.</translation>
    </message>
    <message>
        <source>This is the bishop&apos;s gambit, and White invites the check. Step aside to f1.</source>
        <translation>Voici le gambit du fou, où les Blancs provoquent l’échec. Écartez-vous en f1.</translation>
    </message>
    <message>
        <source>Black would take on g3, and your king&apos;s side would fall to pieces.</source>
        <translation>Les Noirs prendraient en g3, et votre aile roi s’effondrerait.</translation>
    </message>
    <message>
        <source>The Muzio gives a whole knight for an attack. Open with the king&apos;s pawn.</source>
        <translation>Le Muzio donne tout un cavalier pour l’attaque. Ouvrez avec le pion du roi.</translation>
    </message>
    <message>
        <source>Play the king&apos;s gambit: the pawn to f4.</source>
        <translation>Jouez le gambit du roi&#xa0;: le pion en f4.</translation>
    </message>
    <message>
        <source>Guard h4 against the queen&apos;s check, with a knight.</source>
        <translation>Protégez h4 contre l’échec de la dame, avec un cavalier.</translation>
    </message>
    <message>
        <source>That is the Muzio. Take back with the queen.</source>
        <translation>C’est le Muzio. Reprenez avec la dame.</translation>
    </message>
    <message>
        <source>The Salvio begins as the Muzio does, but keeps the knight. Open with the king&apos;s pawn.</source>
        <translation>Le Salvio commence comme le Muzio, mais conserve le cavalier. Ouvrez avec le pion du roi.</translation>
    </message>
    <message>
        <source>Offer the king&apos;s gambit.</source>
        <translation>Offrez le gambit du roi.</translation>
    </message>
    <message>
        <source>Bring out the king&apos;s knight.</source>
        <translation>Sortez le cavalier roi.</translation>
    </message>
    <message>
        <source>And the bishop, to c4.</source>
        <translation>Puis le fou, en c4.</translation>
    </message>
    <message>
        <source>That is the Salvio. The knight no longer guards h4, so your king must step aside, to f1.</source>
        <translation>C’est le Salvio. Le cavalier ne protège plus h4&#xa0;: votre roi doit donc s’écarter, en f1.</translation>
    </message>
    <message>
        <source>You are Black, against the Salvio. Do not stop to defend f7: give check with the queen.</source>
        <translation>Vous avez les Noirs, contre le Salvio. Ne vous attardez pas à défendre f7&#xa0;: donnez échec avec la dame.</translation>
    </message>
    <message>
        <source>Now push the f-pawn, to break open the king&apos;s shelter.</source>
        <translation>Poussez maintenant le pion f, pour éventrer l’abri du roi.</translation>
    </message>
    <message>
        <source>That is the Cochrane gambit of the old books: Black lets f7 go, and attacks. Today the name is more often given to a knight&apos;s sacrifice on f7 in Petroff&apos;s defence.</source>
        <translation>C’est le gambit Cochrane des livres anciens&#xa0;: les Noirs abandonnent f7 et attaquent. Aujourd’hui, ce nom désigne plus souvent un sacrifice de cavalier en f7 dans la défense Petroff.</translation>
    </message>
    <message>
        <source>This time open with the queen&apos;s pawn, two squares.</source>
        <translation>Cette fois, ouvrez avec le pion de la dame, de deux cases.</translation>
    </message>
    <message>
        <source>That is the queen&apos;s gambit. Open your bishop&apos;s path to c4, with one step of the king&apos;s pawn.</source>
        <translation>C’est le gambit de la dame. Ouvrez à votre fou le chemin de c4, en avançant d’une case le pion du roi.</translation>
    </message>
    <message>
        <source>Take on b5.</source>
        <translation>Prenez en b5.</translation>
    </message>
    <message>
        <source>The long diagonal is open now, with a rook at the end of it. Put your queen there.</source>
        <translation>La grande diagonale est maintenant ouverte, avec une tour au bout. Placez-y votre dame.</translation>
    </message>
    <message>
        <source>Black must lose a piece to save the rook. The pawn cannot safely be held, so this gambit risks nothing.</source>
        <translation>Les Noirs doivent perdre une pièce pour sauver la tour. Le pion ne peut pas être gardé sans danger&#xa0;: ce gambit ne risque donc rien.</translation>
    </message>
    <message>
        <source>How the pieces move</source>
        <translation>La marche des pièces</translation>
    </message>
    <message>
        <source>What the pieces are worth</source>
        <translation>La valeur des pièces</translation>
    </message>
    <message>
        <source>A move is written with the piece&apos;s letter and the square that it goes to: this one is Bc4. The knight is N, and a pawn has no letter.</source>
        <translation>Un coup s’écrit avec l’initiale de la pièce et sa case d’arrivée&#xa0;: celui-ci est Fc4. Le roi se note R, la dame D, la tour T et le cavalier C&#xa0;; le pion n’a pas de lettre.</translation>
    </message>
    <message>
        <source>The board is set with a light square at each player&apos;s right hand, and each queen begins on a square of its own colour. Bring the white queen home, beside the king.</source>
        <translation>On place l’échiquier de façon que chaque joueur ait une case claire à sa droite, et chaque dame commence sur une case de sa couleur. Ramenez la dame blanche à sa place, à côté de son roi.</translation>
    </message>
    <message>
        <source>The rook goes any distance along a rank or a file. It takes an enemy piece by moving onto its square. Take the three pawns in three moves; Black will not move.</source>
        <translation>La tour se déplace d’autant de cases que l’on veut sur une rangée ou une colonne. Elle prend une pièce adverse en se mettant sur sa case. Prenez les trois pions en trois coups&#xa0;; les Noirs ne joueront pas.</translation>
    </message>
    <message>
        <source>On an empty board a rook has fourteen moves, wherever it stands.</source>
        <translation>Sur un échiquier vide, la tour dispose de quatorze coups, où qu’elle soit.</translation>
    </message>
    <message>
        <source>The bishop goes any distance along a diagonal. Take the three pawns in three moves.</source>
        <translation>Le fou se déplace d’autant de cases que l’on veut sur une diagonale. Prenez les trois pions en trois coups.</translation>
    </message>
    <message>
        <source>It never left the dark squares, and never can. Each player begins with a bishop for each colour.</source>
        <translation>Il n’a jamais quitté les cases foncées, et ne le pourra jamais. Chaque joueur commence avec un fou pour chaque couleur de cases.</translation>
    </message>
    <message>
        <source>The queen moves as a rook or as a bishop. Take the three pawns in three moves.</source>
        <translation>La dame se déplace comme une tour ou comme un fou. Prenez les trois pions en trois coups.</translation>
    </message>
    <message>
        <source>The queen is by far the strongest piece.</source>
        <translation>La dame est de loin la pièce la plus forte.</translation>
    </message>
    <message>
        <source>The knight jumps two squares one way and one square across, over anything between. Take the three pawns with it.</source>
        <translation>Le cavalier saute de deux cases dans un sens et d’une case de côté, par-dessus tout obstacle. Prenez les trois pions avec lui.</translation>
    </message>
    <message>
        <source>Every jump takes it to a square of the other colour.</source>
        <translation>Chaque saut le mène sur une case de l’autre couleur.</translation>
    </message>
    <message>
        <source>The king is slow, but once the queens are gone it is a useful fighter.</source>
        <translation>Le roi est lent, mais une fois les dames disparues, c’est un combattant utile.</translation>
    </message>
    <message>
        <source>A piece that stands straight in front of a pawn blocks it, and is safe from it.</source>
        <translation>Une pièce placée juste devant un pion le bloque, et n’a rien à craindre de lui.</translation>
    </message>
    <message>
        <source>Count a pawn as one, a knight or a bishop as three, a rook as five and the queen as nine. Your knight can take three different pieces. Take the most valuable one.</source>
        <translation>Comptez un point pour le pion, trois pour le cavalier ou le fou, cinq pour la tour et neuf pour la dame. Votre cavalier a le choix entre trois prises. Prenez ce qui vaut le plus.</translation>
    </message>
    <message>
        <source>A rook is worth five, but you can win more.</source>
        <translation>La tour vaut cinq points, mais il y a mieux à prendre.</translation>
    </message>
    <message>
        <source>Nine points. The king has no price, since it can never be given up.</source>
        <translation>Neuf points. Le roi n’a pas de prix, puisqu’on ne peut jamais le donner.</translation>
    </message>
    <message>
        <source>Before you take, check whether the piece is defended. Your queen attacks a rook and a knight. Which can it take safely?</source>
        <translation>Avant de prendre, vérifiez si la pièce est défendue. Votre dame attaque une tour et un cavalier. Que peut-elle prendre sans risque&#xa0;?</translation>
    </message>
    <message>
        <source>Three points for nothing. A piece that can be won like this is hanging, or en prise.</source>
        <translation>Trois points gratuits. Une pièce que l’on peut gagner ainsi est «&#xa0;en prise&#xa0;».</translation>
    </message>
    <message>
        <source>A defended piece is still worth taking if it is more valuable than the one you give for it. Find such a capture.</source>
        <translation>Une pièce défendue reste bonne à prendre si elle vaut plus que celle que vous donnez en échange. Trouvez une telle prise.</translation>
    </message>
    <message>
        <source>A king that is attacked is in check. Give check with the rook.</source>
        <translation>Un roi attaqué est en échec. Donnez échec avec la tour.</translation>
    </message>
    <message>
        <source>Check. Black must deal with it at once, and there are just three ways to do so.</source>
        <translation>Échec. Les Noirs doivent le parer tout de suite, et il n’y a que trois façons de le faire.</translation>
    </message>
    <message>
        <source>The first way is to move the king. Find the one square where it is safe.</source>
        <translation>La première est de déplacer le roi. Trouvez la seule case où il est en sécurité.</translation>
    </message>
    <message>
        <source>It could not go to e2, which the rook attacks too.</source>
        <translation>Il ne pouvait pas aller en e2, que la tour attaque aussi.</translation>
    </message>
    <message>
        <source>The second way is to block: to put a piece between the king and the attacker.</source>
        <translation>La deuxième est de bloquer l’échec&#xa0;: placer une pièce entre le roi et l’attaquant.</translation>
    </message>
    <message>
        <source>That stops the check, but the rook would take the bishop for nothing. Block on a square that your king defends.</source>
        <translation>Cela pare l’échec, mais la tour prendrait le fou pour rien. Bloquez sur une case que votre roi défend.</translation>
    </message>
    <message>
        <source>The bishop is now pinned. It may not move, because the rook would then attack the king.</source>
        <translation>Le fou est maintenant cloué. Il ne peut pas bouger tant que la tour vise le roi à travers lui.</translation>
    </message>
    <message>
        <source>The third way is to take the piece that gives check.</source>
        <translation>La troisième est de prendre la pièce qui donne échec.</translation>
    </message>
    <message>
        <source>Once in a game the king may go two squares towards a rook, and the rook jumps to the king&apos;s other side. Neither may have moved before, and the squares between them must be empty. Move the king to g1.</source>
        <translation>Une fois par partie, le roi peut faire deux pas vers une tour, qui vient se placer de l’autre côté. Ni l’un ni l’autre ne doit avoir bougé, et les cases qui les séparent doivent être vides. Jouez le roi en g1.</translation>
    </message>
    <message>
        <source>Black has tried to slip past with a double step. You may take the pawn as though it had gone only one square. This is taking en passant, &quot;in passing&quot;.</source>
        <translation>Les Noirs ont tenté de se faufiler par un double pas. Vous pouvez prendre leur pion comme s’il n’avait avancé que d’une case. C’est la prise «&#xa0;en passant&#xa0;».</translation>
    </message>
    <message>
        <source>It is the only capture in which your piece does not land on the square of the piece that it takes.</source>
        <translation>C’est la seule prise où votre pièce n’arrive pas sur la case de la pièce qu’elle prend.</translation>
    </message>
    <message>
        <source>A queen is nearly always the best choice. Here another piece wins Black&apos;s queen.</source>
        <translation>La dame est presque toujours le meilleur choix. Ici, c’est une autre pièce qui gagne la dame noire.</translation>
    </message>
    <message>
        <source>Then each side has a queen. Which piece would attack both c7 and g7?</source>
        <translation>Chaque camp aurait alors une dame. Quelle pièce attaquerait à la fois c7 et g7&#xa0;?</translation>
    </message>
    <message>
        <source>Stalemate! The king has no move, but is not in check.</source>
        <translation>Pat&#xa0;! Le roi n’a aucun coup, mais il n’est pas en échec.</translation>
    </message>
    <message>
        <source>You are losing, but your king has no move. Force Black to take your rook.</source>
        <translation>Vous êtes en train de perdre, mais votre roi n’a aucun coup. Forcez l’adversaire à prendre votre tour.</translation>
    </message>
    <message>
        <source>The game is also drawn when neither side has enough pieces to give mate. Leave Black with too few.</source>
        <translation>La partie est nulle aussi quand aucun camp n’a assez de matériel pour mater. Faites en sorte que les Noirs n’en aient plus assez.</translation>
    </message>
    <message>
        <source>When a position occurs for the third time, either player may claim a draw. Black threatens mate, so keep checking. Begin on e8.</source>
        <translation>Quand une position apparaît pour la troisième fois, chaque joueur peut réclamer la nulle. Les Noirs menacent de mater&#xa0;: donnez donc échec sans relâche. Commencez en e8.</translation>
    </message>
    <message>
        <source>Bring the queen out to h5, where it attacks f7 too.</source>
        <translation>Sortez la dame en h5, d’où elle attaque aussi f7.</translation>
    </message>
    <message>
        <source>Black attacks the queen, and has missed its threat. Give mate.</source>
        <translation>Les Noirs attaquent la dame, sans avoir vu sa menace. Matez.</translation>
    </message>
    <message>
        <source>The bishop guards the queen, so the king cannot take it. This works only against a careless opponent, as you will now see.</source>
        <translation>Le fou protège la dame, et le roi ne peut donc pas la prendre. Cela ne marche que contre un adversaire distrait, comme vous allez le voir.</translation>
    </message>
    <message>
        <source>Now bring out a piece, and attack the queen with it.</source>
        <translation>Sortez maintenant une pièce en attaquant la dame.</translation>
    </message>
    <message>
        <source>White must spend a move on the queen, while you get on with your game.</source>
        <translation>Les Blancs doivent dépenser un coup pour leur dame, pendant que vous développez votre jeu.</translation>
    </message>
    <message>
        <source>Here the queen has come out first. It attacks e5. Defend the pawn with a knight.</source>
        <translation>Ici, la dame est sortie la première. Elle attaque e5. Défendez ce pion avec un cavalier.</translation>
    </message>
    <message>
        <source>White tries again, on the file. Block it, and develop a piece.</source>
        <translation>Les Blancs réessaient, sur la colonne. Fermez-la en développant une pièce.</translation>
    </message>
    <message>
        <source>You have two pieces out, and the white queen stands on its own knight&apos;s best square. Bringing the queen out early usually wastes time.</source>
        <translation>Vous avez sorti deux pièces, et la dame blanche occupe la meilleure case de son propre cavalier. Sortir la dame tôt fait en général perdre du temps.</translation>
    </message>
    <message>
        <source>A gambit gives a pawn at the start, to gain time or the centre. Open with the king&apos;s pawn.</source>
        <translation>Dans un gambit, on donne un pion dès le début pour gagner du temps ou le centre. Ouvrez avec le pion du roi.</translation>
    </message>
    <message>
        <source>Offer the f-pawn, by moving it two squares.</source>
        <translation>Offrez le pion f, en l’avançant de deux cases.</translation>
    </message>
    <message>
        <source>You can no longer castle, but the black queen is a target. Attack it with a knight.</source>
        <translation>Vous ne pouvez plus roquer, mais la dame noire est une cible. Attaquez-la avec un cavalier.</translation>
    </message>
    <message>
        <source>The queen must move again, and White goes on to take the centre with the d-pawn.</source>
        <translation>La dame doit rejouer, et les Blancs prennent ensuite le centre avec le pion d.</translation>
    </message>
    <message>
        <source>Black holds on to the pawn. Aim the bishop at f7.</source>
        <translation>Les Noirs s’accrochent à leur pion. Braquez le fou sur f7.</translation>
    </message>
    <message>
        <source>Your knight is attacked. Leave it there, and castle.</source>
        <translation>Votre cavalier est attaqué. Laissez-le là, et roquez.</translation>
    </message>
    <message>
        <source>Queen, rook and bishop all aim at f7, and Black has no piece in play. Black needs great care to survive.</source>
        <translation>Dame, tour et fou convergent sur f7, et les Noirs n’ont pas une pièce en jeu. Il leur faudra beaucoup de prudence pour s’en sortir.</translation>
    </message>
    <message>
        <source>This time jump into the centre, and attack f7 a second time.</source>
        <translation>Cette fois, bondissez au centre, et attaquez f7 une seconde fois.</translation>
    </message>
    <message>
        <source>White threatens to take on f7, but now the white king is in danger too. The Cochrane gambit shows how.</source>
        <translation>Les Blancs menacent de prendre en f7, mais leur propre roi est maintenant en danger lui aussi. Le gambit Cochrane montre comment.</translation>
    </message>
    <message>
        <source>Offer the c-pawn, to draw Black&apos;s pawn away from the centre.</source>
        <translation>Offrez le pion c, pour détourner du centre le pion noir.</translation>
    </message>
    <message>
        <source>Black tries to keep the extra pawn. Undermine it with the a-pawn.</source>
        <translation>Les Noirs essaient de garder leur pion de plus. Minez leur chaîne avec le pion a.</translation>
    </message>
    <message>
        <source>Develop early</source>
        <translation>Se développer tôt</translation>
    </message>
    <message>
        <source>Castle in time</source>
        <translation>Roquer à temps</translation>
    </message>
    <message>
        <source>Attack with all your forces</source>
        <translation>Attaquer avec toutes ses forces</translation>
    </message>
    <message>
        <source>Gain time</source>
        <translation>Gagner du temps</translation>
    </message>
    <message>
        <source>Ask what the move threatens</source>
        <translation>Chercher la menace du coup</translation>
    </message>
    <message>
        <source>Beware of a bait</source>
        <translation>Se méfier d&apos;un appât</translation>
    </message>
    <message>
        <source>Two openings to begin with</source>
        <translation>Deux ouvertures pour débuter</translation>
    </message>
    <message>
        <source>As a fighter the king is worth about four, a little more than a knight. When few pieces are left, use it. Start towards the black pawn, by c4.</source>
        <translation>Comme combattant, le roi vaut environ quatre, un peu plus qu&apos;un cavalier. Quand il reste peu de pièces, servez-vous-en. Allez vers le pion noir, par c4.</translation>
    </message>
    <message>
        <source>Attack the pawn.</source>
        <translation>Attaquez le pion.</translation>
    </message>
    <message>
        <source>Take it.</source>
        <translation>Prenez-le.</translation>
    </message>
    <message>
        <source>Your own pawn is free to run now, and Black&apos;s king is too late.</source>
        <translation>Votre pion a maintenant la voie libre, et le roi noir arrive trop tard.</translation>
    </message>
    <message>
        <source>Knights and bishops do nothing at home, so bring them out first. Start with the knight that can attack e5.</source>
        <translation>Cavaliers et fous ne font rien chez eux : sortez-les d&apos;abord. Commencez par le cavalier qui peut attaquer e5.</translation>
    </message>
    <message>
        <source>The queen would be chased about. The minor pieces come first.</source>
        <translation>La dame serait pourchassée. Les pièces mineures passent d&apos;abord.</translation>
    </message>
    <message>
        <source>Black moves a pawn on the edge. Bring a bishop to c4.</source>
        <translation>Les Noirs jouent un pion du bord. Amenez un fou en c4.</translation>
    </message>
    <message>
        <source>That wins the pawn that Black forgot to defend.</source>
        <translation>Cela gagne le pion que les Noirs ont oublié de défendre.</translation>
    </message>
    <message>
        <source>Another pawn move. Your knight is out, so it can take something.</source>
        <translation>Encore un coup de pion. Votre cavalier est sorti : il peut prendre quelque chose.</translation>
    </message>
    <message>
        <source>Two pieces out against none, a pawn up, and f7 is attacked twice.</source>
        <translation>Deux pièces sorties contre aucune, un pion de plus, et f7 est attaqué deux fois.</translation>
    </message>
    <message>
        <source>The e-file is about to open, and both kings stand on it. Take yours to safety.</source>
        <translation>La colonne e va s&apos;ouvrir, et les deux rois s&apos;y trouvent. Mettez le vôtre à l&apos;abri.</translation>
    </message>
    <message>
        <source>Black takes a pawn, and has not castled. Put a rook on the open file.</source>
        <translation>Les Noirs prennent un pion, sans avoir roqué. Placez une tour sur la colonne ouverte.</translation>
    </message>
    <message>
        <source>The knight is pinned to its king. Black must play with great care, and give the pawns back.</source>
        <translation>Le cavalier est cloué sur son roi. Les Noirs doivent jouer avec grand soin, et rendre les pions.</translation>
    </message>
    <message>
        <source>Now and then castling must wait. Look at Black&apos;s last move, and do what is more urgent.</source>
        <translation>Parfois le roque doit attendre. Regardez le dernier coup des Noirs, et faites le plus urgent.</translation>
    </message>
    <message>
        <source>The pawn would take your bishop.</source>
        <translation>Le pion prendrait votre fou.</translation>
    </message>
    <message>
        <source>The bishop is safe, and you can castle next. Seldom put it off for longer.</source>
        <translation>Le fou est à l&apos;abri, et vous pouvez roquer ensuite. Attendez rarement davantage.</translation>
    </message>
    <message>
        <source>The pawn on f7 looks weak, but only two of your pieces are out. An attack with half your forces at home does not last. Bring out the other knight.</source>
        <translation>Le pion f7 paraît faible, mais deux de vos pièces seulement sont sorties. Une attaque ne dure pas si la moitié des forces reste chez elle. Sortez l&apos;autre cavalier.</translation>
    </message>
    <message>
        <source>Castling brings a rook nearer, which is just as good.</source>
        <translation>Le roque rapproche une tour, ce qui est aussi bon.</translation>
    </message>
    <message>
        <source>The king would take, and you would run out of pieces to attack with.</source>
        <translation>Le roi prendrait, et vous manqueriez de pièces pour attaquer.</translation>
    </message>
    <message>
        <source>The queen would take the knight.</source>
        <translation>La dame prendrait le cavalier.</translation>
    </message>
    <message>
        <source>The attack can wait until the rest are ready.</source>
        <translation>L&apos;attaque peut attendre que les autres soient prêtes.</translation>
    </message>
    <message>
        <source>This is Morphy at the opera, in 1858. One of his pieces has not joined in yet. Bring it into the attack.</source>
        <translation>Voici Morphy à l&apos;opéra, en 1858. Une de ses pièces ne joue pas encore. Amenez-la dans l&apos;attaque.</translation>
    </message>
    <message>
        <source>Now everything is ready. Take on d7 with the bishop.</source>
        <translation>Tout est prêt. Prenez en d7 avec le fou.</translation>
    </message>
    <message>
        <source>Give up the queen, to draw the knight away.</source>
        <translation>Donnez la dame, pour détourner le cavalier.</translation>
    </message>
    <message>
        <source>Give mate.</source>
        <translation>Faites mat.</translation>
    </message>
    <message>
        <source>The last piece to come gives the mate. Black&apos;s rook and bishop never moved.</source>
        <translation>La dernière pièce arrivée fait mat. La tour et le fou noirs n&apos;ont jamais bougé.</translation>
    </message>
    <message>
        <source>A move that makes a threat must be answered, so it costs you no time. Bring out a piece, and attack the queen with it.</source>
        <translation>Un coup qui menace exige une réponse, et ne vous coûte donc pas de temps. Sortez une pièce en attaquant la dame.</translation>
    </message>
    <message>
        <source>You have a piece out and it is your move, while Black&apos;s pieces are all at home. The player who attacks is the one who gains time.</source>
        <translation>Vous avez une pièce sortie et le trait, alors que les pièces noires sont toutes chez elles. C&apos;est l&apos;attaquant qui gagne du temps.</translation>
    </message>
    <message>
        <source>Now you are Black. Gain a move in the same way.</source>
        <translation>Vous avez maintenant les Noirs. Gagnez un temps de la même façon.</translation>
    </message>
    <message>
        <source>That attacks the queen, but brings out no piece.</source>
        <translation>Cela attaque la dame, mais ne sort aucune pièce.</translation>
    </message>
    <message>
        <source>The queen has moved twice, and you have lost no time at all.</source>
        <translation>La dame a joué deux fois, et vous n&apos;avez perdu aucun temps.</translation>
    </message>
    <message>
        <source>Before each move, ask why your opponent made the last one. White has just moved the knight a second time. Find its threat, and block the bishop.</source>
        <translation>Avant chaque coup, demandez-vous pourquoi l&apos;adversaire a joué le sien. Les Blancs viennent de rejouer le cavalier. Trouvez sa menace, et bloquez le fou.</translation>
    </message>
    <message>
        <source>The knight would take on f7, and fork the queen and the rook.</source>
        <translation>Le cavalier prendrait en f7, avec une fourchette sur la dame et la tour.</translation>
    </message>
    <message>
        <source>That brings out a piece, but f7 is attacked twice and defended once.</source>
        <translation>Cela sort une pièce, mais f7 est attaqué deux fois et défendu une seule.</translation>
    </message>
    <message>
        <source>The knight and the bishop both aimed at f7. Now only the knight does.</source>
        <translation>Le cavalier et le fou visaient tous deux f7. Il n&apos;y a plus que le cavalier.</translation>
    </message>
    <message>
        <source>Black has left the pawn on e5 undefended. Ask why before you take it. Exchange the knights instead.</source>
        <translation>Les Noirs ont laissé le pion e5 sans défense. Demandez-vous pourquoi avant de le prendre. Échangez plutôt les cavaliers.</translation>
    </message>
    <message>
        <source>That is the bait. The queen would come to g5, and attack both the knight and g2.</source>
        <translation>C&apos;est l&apos;appât. La dame viendrait en g5, attaquant le cavalier et g2.</translation>
    </message>
    <message>
        <source>Castling leaves the bait alone too.</source>
        <translation>Le roque aussi laisse l&apos;appât de côté.</translation>
    </message>
    <message>
        <source>After the capture on e5, the queen&apos;s move to g5 would have turned the game.</source>
        <translation>Après la prise en e5, la dame en g5 aurait renversé la partie.</translation>
    </message>
    <message>
        <source>This time Black has swallowed the bait, which was your queen. You could take the bishop, but look round the board for a better move.</source>
        <translation>Cette fois, les Noirs ont mordu à l&apos;appât : votre dame. Vous pourriez prendre le fou, mais cherchez un meilleur coup sur tout l&apos;échiquier.</translation>
    </message>
    <message>
        <source>That wins only a bishop for your queen.</source>
        <translation>Cela ne gagne qu&apos;un fou pour votre dame.</translation>
    </message>
    <message>
        <source>When you have found a move, look once more for a better one.</source>
        <translation>Quand vous avez trouvé un coup, cherchez encore s&apos;il y a mieux.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight to f3.</source>
        <translation>Amenez maintenant le cavalier du roi en f3.</translation>
    </message>
    <message>
        <source>It attacks a pawn and prepares to castle. This is still among the best ways to begin.</source>
        <translation>Il attaque un pion et prépare le roque. C&apos;est encore l&apos;un des meilleurs débuts.</translation>
    </message>
    <message>
        <source>The second is for defence. Move the king&apos;s pawn one square.</source>
        <translation>La seconde est défensive. Avancez le pion du roi d&apos;une case.</translation>
    </message>
    <message>
        <source>Now the queen&apos;s pawn, two squares.</source>
        <translation>Maintenant le pion de la dame, de deux cases.</translation>
    </message>
    <message>
        <source>And the pawn on the c-file, two squares.</source>
        <translation>Et le pion de la colonne c, de deux cases.</translation>
    </message>
    <message>
        <source>Black can use the same three moves, which are then called the French defence. Do not keep to any one opening.</source>
        <translation>Les Noirs peuvent jouer les trois mêmes coups : c&apos;est alors la défense française. Ne vous en tenez pas à une seule ouverture.</translation>
    </message>
    <message>
        <source>The aim of the game</source>
        <translation>Le but du jeu</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>A game from start to finish</source>
        <translation>Une partie du début à la fin</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Votre première partie</translation>
    </message>
    <message>
        <source>Is the move safe?</source>
        <translation>Le coup est-il sûr&#xa0;?</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Occuper le centre</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La fourchette</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>La tactique</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>Le clouage</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>L’enfilade</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>L’attaque à la découverte</translation>
    </message>
    <message>
        <source>The double check</source>
        <translation>L’échec double</translation>
    </message>
    <message>
        <source>Remove the defender</source>
        <translation>Éliminer le défenseur</translation>
    </message>
    <message>
        <source>Draw the defender away</source>
        <translation>Dévier le défenseur</translation>
    </message>
    <message>
        <source>Draw the king to a bad square</source>
        <translation>Attirer le roi sur une mauvaise case</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>Enfermer une pièce</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>Le coup intermédiaire</translation>
    </message>
    <message>
        <source>The queen with support</source>
        <translation>La dame soutenue</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Les tableaux de mat</translation>
    </message>
    <message>
        <source>The back-rank mate</source>
        <translation>Le mat du couloir</translation>
    </message>
    <message>
        <source>The smothered mate</source>
        <translation>Le mat à l’étouffée</translation>
    </message>
    <message>
        <source>The Arabian mate</source>
        <translation>Le mat des Arabes</translation>
    </message>
    <message>
        <source>Anastasia&apos;s mate</source>
        <translation>Le mat d’Anastasie</translation>
    </message>
    <message>
        <source>Boden&apos;s mate</source>
        <translation>Le mat de Boden</translation>
    </message>
    <message>
        <source>The square of the pawn</source>
        <translation>Le carré du pion</translation>
    </message>
    <message>
        <source>Simple endings</source>
        <translation>Les finales simples</translation>
    </message>
    <message>
        <source>The opposition</source>
        <translation>L’opposition</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>Le pion passé</translation>
    </message>
    <message>
        <source>Cut off the king</source>
        <translation>Couper le roi</translation>
    </message>
    <message>
        <source>Openings and old gambits</source>
        <translation>Ouvertures et vieux gambits</translation>
    </message>
    <message>
        <source>Two players, White and Black, move in turn, and each tries to trap the other&apos;s king. You are White. Drag your rook along the arrow, or click the rook and then the square that the arrow points to.</source>
        <translation>Deux joueurs, les Blancs et les Noirs, jouent à tour de rôle, et chacun cherche à piéger le roi de l’autre. Vous avez les Blancs. Faites glisser votre tour le long de la flèche, ou cliquez sur la tour puis sur la case que la flèche indique.</translation>
    </message>
    <message>
        <source>Your rook attacks the black king, and the king has no escape. That is called checkmate, or mate for short. You have won.</source>
        <translation>Votre tour attaque le roi noir, et il ne peut pas s’échapper. Cela s’appelle échec et mat, ou simplement mat. Vous avez gagné.</translation>
    </message>
    <message>
        <source>The queen is your strongest piece. Move it along the arrow to trap the black king.</source>
        <translation>La dame est votre pièce la plus forte. Déplacez-la le long de la flèche pour piéger le roi noir.</translation>
    </message>
    <message>
        <source>Checkmate again. The king is attacked, and so is every square that it could go to. Mate ends the game at once, however many pieces are left.</source>
        <translation>Encore échec et mat. Le roi est attaqué, ainsi que toutes les cases où il pourrait aller. Le mat termine aussitôt la partie, quel que soit le nombre de pièces restantes.</translation>
    </message>
    <message>
        <source>Now try it without an arrow. Trap the black king with your rook, as you did the first time.</source>
        <translation>Essayez maintenant sans flèche. Piégez le roi noir avec votre tour, comme la première fois.</translation>
    </message>
    <message>
        <source>That is checkmate. The next lessons show you the board, and how each piece moves.</source>
        <translation>C’est échec et mat. Les prochaines leçons vous montrent l’échiquier et la marche de chaque pièce.</translation>
    </message>
    <message>
        <source>Now work out the squares yourself. Move the pawn in front of your queen to the fourth rank.</source>
        <translation>À vous maintenant de trouver les cases. Avancez le pion situé devant votre dame sur la quatrième rangée.</translation>
    </message>
    <message>
        <source>Move the knight on the queen&apos;s side to the c-file.</source>
        <translation>Jouez le cavalier de l’aile dame sur la colonne c.</translation>
    </message>
    <message>
        <source>Move the bishop on the queen&apos;s side to the f-file.</source>
        <translation>Jouez le fou de l’aile dame sur la colonne f.</translation>
    </message>
    <message>
        <source>You moved to d4, c3 and f4. The name of a square always gives the file first, and then the rank.</source>
        <translation>Vous avez joué en d4, c3 et f4. Le nom d’une case donne toujours la colonne d’abord, puis la rangée.</translation>
    </message>
    <message>
        <source>Take the three pawns in three moves. Each time, only one of your pieces can take a pawn. Black will not move.</source>
        <translation>Prenez les trois pions en trois coups. Chaque fois, une seule de vos pièces peut prendre un pion. Les Noirs ne joueront pas.</translation>
    </message>
    <message>
        <source>Which piece can take a pawn now?</source>
        <translation>Quelle pièce peut prendre un pion maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>One pawn is left.</source>
        <translation>Il reste un pion.</translation>
    </message>
    <message>
        <source>Each move opened a line for the next piece. Only the knight can jump over a piece in its way.</source>
        <translation>Chaque coup a ouvert une ligne à la pièce suivante. Seul le cavalier peut sauter par-dessus une pièce sur son chemin.</translation>
    </message>
    <message>
        <source>Your queen has three captures. Choose the one that gains the most.</source>
        <translation>Votre dame a trois prises possibles. Choisissez celle qui rapporte le plus.</translation>
    </message>
    <message>
        <source>That wins one point, but you can win more.</source>
        <translation>Cela gagne un point, mais vous pouvez gagner plus.</translation>
    </message>
    <message>
        <source>The bishop was not defended, so you have won three points for nothing.</source>
        <translation>Le fou n’était pas défendu&#xa0;: vous avez gagné trois points sans rien donner.</translation>
    </message>
    <message>
        <source>Now you are Black. Your king and rooks have not moved. Castle on the side where the rules allow it.</source>
        <translation>Vous avez maintenant les Noirs. Votre roi et vos tours n’ont pas bougé. Roquez du côté où les règles le permettent.</translation>
    </message>
    <message>
        <source>The white rook attacks d8, so your king could not cross that square to castle on the queen&apos;s side.</source>
        <translation>La tour blanche attaque d8&#xa0;: votre roi ne pouvait donc pas traverser cette case pour faire le grand roque.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s pawn has just made a double step. Win it.</source>
        <translation>Vous avez maintenant les Noirs. Le pion blanc vient d’avancer de deux cases. Gagnez-le.</translation>
    </message>
    <message>
        <source>You took it en passant, on the square that it had crossed. Only a pawn can take in this way.</source>
        <translation>Vous l’avez pris en passant, sur la case qu’il avait traversée. Seul un pion peut prendre ainsi.</translation>
    </message>
    <message>
        <source>You are Black, and far behind. Find the move that forces a draw.</source>
        <translation>Vous avez les Noirs, et bien moins de matériel. Trouvez le coup qui force la nulle.</translation>
    </message>
    <message>
        <source>White had to take the queen. You have no legal move and are not in check, so it is stalemate.</source>
        <translation>Les Blancs ont dû prendre la dame. Vous n’avez aucun coup légal et n’êtes pas en échec&#xa0;: c’est pat.</translation>
    </message>
    <message>
        <source>You will now play a whole game. Begin with the pawn to e4. It takes space in the middle, and opens lines for your queen and a bishop.</source>
        <translation>Vous allez jouer une partie entière. Commencez par le pion en e4. Il prend de l’espace au centre, et ouvre des lignes à votre dame et à un fou.</translation>
    </message>
    <message>
        <source>Bring the knight to f3, where it attacks Black&apos;s pawn.</source>
        <translation>Amenez le cavalier en f3, d’où il attaque le pion noir.</translation>
    </message>
    <message>
        <source>Black has defended the pawn. Bring the bishop to c4, which clears the way for castling.</source>
        <translation>Les Noirs ont défendu le pion. Amenez le fou en c4, ce qui libère la voie pour le roque.</translation>
    </message>
    <message>
        <source>Castle, so that your king is safe before any pawns are exchanged.</source>
        <translation>Roquez, pour que votre roi soit à l’abri avant tout échange de pions.</translation>
    </message>
    <message>
        <source>You have two pieces out and a safe king. Black&apos;s last move brought out no piece, so you are ahead.</source>
        <translation>Vous avez sorti deux pièces et votre roi est à l’abri. Le dernier coup des Noirs n’a sorti aucune pièce&#xa0;: vous avez de l’avance.</translation>
    </message>
    <message>
        <source>The game goes on. You want a second pawn in the middle, on d4. Prepare for it with the pawn to c3.</source>
        <translation>La partie continue. Vous voulez un deuxième pion au centre, en d4. Préparez-le avec le pion en c3.</translation>
    </message>
    <message>
        <source>Now move the pawn to d4. It attacks the bishop and a pawn.</source>
        <translation>Jouez maintenant le pion en d4. Il attaque le fou et un pion.</translation>
    </message>
    <message>
        <source>Black has taken a pawn. Take back with the pawn on c3, to keep two pawns in the middle.</source>
        <translation>Les Noirs ont pris un pion. Reprenez avec le pion c3, pour garder deux pions au centre.</translation>
    </message>
    <message>
        <source>The bishop had to move away. Push the pawn to e5, and make the knight move too.</source>
        <translation>Le fou a dû reculer. Poussez le pion en e5, et chassez aussi le cavalier.</translation>
    </message>
    <message>
        <source>The knight has gone home. Bring one more piece into play, with your knight to c3.</source>
        <translation>Le cavalier est rentré chez lui. Mettez une pièce de plus en jeu, avec votre cavalier en c3.</translation>
    </message>
    <message>
        <source>You have three pieces out, and your pawns have driven Black&apos;s pieces back.</source>
        <translation>Vous avez sorti trois pièces, et vos pions ont repoussé les pièces noires.</translation>
    </message>
    <message>
        <source>Black has taken your pawn on d4, but it was defended twice. Take the knight with your knight, which is worth less than your queen.</source>
        <translation>Les Noirs ont pris votre pion en d4, mais il était défendu deux fois. Prenez le cavalier avec le vôtre, qui vaut moins que votre dame.</translation>
    </message>
    <message>
        <source>Black has taken back, and nothing defends the bishop. Take it with the queen.</source>
        <translation>Les Noirs ont repris, et rien ne défend le fou. Prenez-le avec la dame.</translation>
    </message>
    <message>
        <source>You have won a piece for a pawn. Now move the queen to g4, to attack the pawn on g7.</source>
        <translation>Vous avez gagné une pièce contre un pion. Jouez maintenant la dame en g4, pour attaquer le pion g7.</translation>
    </message>
    <message>
        <source>Take the pawn on h6 with your bishop. Black&apos;s pawn may not take back, because your queen would then attack the king.</source>
        <translation>Prenez le pion h6 avec votre fou. Le pion noir n’a pas le droit de reprendre, car votre dame attaquerait alors le roi.</translation>
    </message>
    <message>
        <source>Black attacks your queen, but has missed your threat. Your queen and bishop both attack g7. Give mate.</source>
        <translation>Les Noirs attaquent votre dame, mais n’ont pas vu votre menace. Votre dame et votre fou attaquent tous deux g7. Matez.</translation>
    </message>
    <message>
        <source>You have won. You brought your pieces out, castled, took what was left undefended, and then attacked the king with two pieces.</source>
        <translation>Vous avez gagné. Vous avez sorti vos pièces, roqué, pris ce qui n’était pas défendu, puis attaqué le roi avec deux pièces.</translation>
    </message>
    <message>
        <source>Before each move, ask whether your piece could be taken on its new square. Two of your pieces can take the pawn on d4. Choose the one that can do it safely.</source>
        <translation>Avant chaque coup, demandez-vous si votre pièce pourrait être prise sur sa nouvelle case. Deux de vos pièces peuvent prendre le pion d4. Choisissez celle qui peut le faire sans risque.</translation>
    </message>
    <message>
        <source>The knight would take your queen, and you would get only a knight for it.</source>
        <translation>Le cavalier prendrait votre dame, et vous n’auriez qu’un cavalier en échange.</translation>
    </message>
    <message>
        <source>If Black takes your knight, your queen takes back. A knight for a knight is a fair exchange.</source>
        <translation>Si les Noirs prennent votre cavalier, votre dame reprend. Cavalier contre cavalier, l’échange est égal.</translation>
    </message>
    <message>
        <source>After each of your opponent&apos;s moves, ask whether one of your pieces is attacked. One is attacked now. Move it to a safe square.</source>
        <translation>Après chaque coup adverse, demandez-vous si l’une de vos pièces est attaquée. C’est le cas ici. Mettez-la sur une case sûre.</translation>
    </message>
    <message>
        <source>The pawn on h6 would take back, and you would have given a bishop for two pawns at most.</source>
        <translation>Le pion h6 reprendrait, et vous auriez donné un fou pour deux pions au plus.</translation>
    </message>
    <message>
        <source>The pawn on g5 would take your bishop.</source>
        <translation>Le pion g5 prendrait votre fou.</translation>
    </message>
    <message>
        <source>The pawn attacked your bishop, and g3 was its only safe square.</source>
        <translation>Le pion attaquait votre fou, et g3 était sa seule case sûre.</translation>
    </message>
    <message>
        <source>Now you are Black. Your opponent makes unsafe moves too. Look at what is attacked on both sides, and find the best move.</source>
        <translation>Vous avez maintenant les Noirs. Votre adversaire joue lui aussi des coups imprudents. Regardez ce qui est attaqué dans les deux camps, et trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>The bishop would take your queen.</source>
        <translation>Le fou prendrait votre dame.</translation>
    </message>
    <message>
        <source>The bishop attacked your queen, but nothing defended it. Look for attacked and undefended pieces before every move.</source>
        <translation>Le fou attaquait votre dame, mais rien ne le défendait. Avant chaque coup, cherchez les pièces attaquées et les pièces sans défense.</translation>
    </message>
    <message>
        <source>The four marked squares are the centre. A piece there can reach either side of the board quickly. Put the king&apos;s pawn in the centre.</source>
        <translation>Les quatre cases marquées forment le centre. De là, une pièce atteint vite les deux ailes. Placez le pion du roi au centre.</translation>
    </message>
    <message>
        <source>Black has moved a pawn on the edge. Put a second pawn in the centre.</source>
        <translation>Les Noirs ont joué un pion du bord. Placez un deuxième pion au centre.</translation>
    </message>
    <message>
        <source>Now bring the king&apos;s knight out, to the square from which it guards d4 and e5.</source>
        <translation>Sortez maintenant le cavalier roi, sur la case d’où il contrôle d4 et e5.</translation>
    </message>
    <message>
        <source>A knight on the edge has few moves, and guards no square in the centre.</source>
        <translation>Un cavalier au bord a peu de coups, et ne contrôle aucune case du centre.</translation>
    </message>
    <message>
        <source>Your pawns guard four squares in Black&apos;s half of the board, and both of your bishops can come out.</source>
        <translation>Vos pions contrôlent quatre cases du camp noir, et vos deux fous peuvent sortir.</translation>
    </message>
    <message>
        <source>Now you are Black. Take your share of the centre, with the king&apos;s pawn.</source>
        <translation>Vous avez maintenant les Noirs. Prenez votre part du centre, avec le pion du roi.</translation>
    </message>
    <message>
        <source>White attacks your pawn. Defend it with a knight.</source>
        <translation>Les Blancs attaquent votre pion. Défendez-le avec un cavalier.</translation>
    </message>
    <message>
        <source>That takes the best square from your king&apos;s knight, and opens a line to your king.</source>
        <translation>Cela prive votre cavalier roi de sa meilleure case, et ouvre une ligne vers votre roi.</translation>
    </message>
    <message>
        <source>Bring the other knight out, so that it attacks e4.</source>
        <translation>Sortez l’autre cavalier, de façon qu’il attaque e4.</translation>
    </message>
    <message>
        <source>On the edge the knight guards no square in the centre.</source>
        <translation>Au bord, le cavalier ne contrôle aucune case du centre.</translation>
    </message>
    <message>
        <source>Between them, your knights guard all four squares of the centre.</source>
        <translation>À eux deux, vos cavaliers contrôlent les quatre cases du centre.</translation>
    </message>
    <message>
        <source>Now you are Black. Get ready to castle on your next move, and leave your d-pawn free to advance.</source>
        <translation>Vous avez maintenant les Noirs. Préparez-vous à roquer au prochain coup, et laissez votre pion d libre d’avancer.</translation>
    </message>
    <message>
        <source>Make your king safe.</source>
        <translation>Mettez votre roi à l’abri.</translation>
    </message>
    <message>
        <source>Your king is safe after only five moves, and the rook can come to the centre.</source>
        <translation>Votre roi est à l’abri en cinq coups seulement, et la tour peut venir au centre.</translation>
    </message>
    <message>
        <source>The bishop would block your d-pawn.</source>
        <translation>Le fou bloquerait votre pion d.</translation>
    </message>
    <message>
        <source>White would block the check with a pawn, and your bishop would have to move again.</source>
        <translation>Les Blancs pareraient l’échec avec un pion, et votre fou devrait rejouer.</translation>
    </message>
    <message>
        <source>A fork is an attack by one piece on two pieces at once. Move the knight to e7, where it attacks the king and the rook.</source>
        <translation>Une fourchette, c’est une pièce qui en attaque deux à la fois. Jouez le cavalier en e7, d’où il attaque le roi et la tour.</translation>
    </message>
    <message>
        <source>The king had to move. Take the rook.</source>
        <translation>Le roi a dû bouger. Prenez la tour.</translation>
    </message>
    <message>
        <source>Black had time to save only one piece. A fork with check is the hardest to answer.</source>
        <translation>Les Noirs n’ont eu le temps de sauver qu’une pièce. Une fourchette avec échec est la plus difficile à parer.</translation>
    </message>
    <message>
        <source>Even a pawn can fork. Attack both of the marked pieces with one move.</source>
        <translation>Même un pion peut faire une fourchette. Attaquez les deux pièces marquées d’un seul coup.</translation>
    </message>
    <message>
        <source>The bishop has moved away. Take the other piece.</source>
        <translation>Le fou s’est écarté. Prenez l’autre pièce.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn.</source>
        <translation>Vous avez gagné un cavalier contre un pion.</translation>
    </message>
    <message>
        <source>Now you are Black. Win a piece with a fork.</source>
        <translation>Vous avez maintenant les Noirs. Gagnez une pièce par une fourchette.</translation>
    </message>
    <message>
        <source>That gives check, but attacks nothing else.</source>
        <translation>Cela donne échec, mais n’attaque rien d’autre.</translation>
    </message>
    <message>
        <source>Take the piece.</source>
        <translation>Prenez la pièce.</translation>
    </message>
    <message>
        <source>The rook was not defended. Look for a check that also attacks an undefended piece.</source>
        <translation>La tour n’était pas défendue. Cherchez un échec qui attaque aussi une pièce sans défense.</translation>
    </message>
    <message>
        <source>A piece is pinned when moving it would expose a more valuable piece behind it. Pin the queen to the king, with your rook on e1.</source>
        <translation>Une pièce est clouée quand son départ exposerait une pièce plus précieuse placée derrière elle. Clouez la dame sur le roi, avec votre tour en e1.</translation>
    </message>
    <message>
        <source>The queen could not leave the file, so it has taken the rook. Take back.</source>
        <translation>La dame ne pouvait pas quitter la colonne, elle a donc pris la tour. Reprenez.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook. The pin worked because your king defended the rook.</source>
        <translation>Vous avez gagné une dame contre une tour. Le clouage a réussi parce que votre roi défendait la tour.</translation>
    </message>
    <message>
        <source>The black knight is pinned, but a pawn defends it. It cannot move, so attack it again with something of less value.</source>
        <translation>Le cavalier noir est cloué, mais un pion le défend. Il ne peut pas bouger&#xa0;: attaquez-le encore, avec quelque chose de moindre valeur.</translation>
    </message>
    <message>
        <source>The pawn would take back, and you would have given a rook for a knight.</source>
        <translation>Le pion reprendrait, et vous auriez donné une tour pour un cavalier.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the knight before it moves.</source>
        <translation>Le roi a quitté la colonne. Prenez le cavalier avant qu’il ne parte.</translation>
    </message>
    <message>
        <source>You have won a knight for a pawn at most. When a piece is pinned, try to attack it again.</source>
        <translation>Vous avez gagné un cavalier contre un pion au plus. Quand une pièce est clouée, cherchez à l’attaquer une fois de plus.</translation>
    </message>
    <message>
        <source>Now you are Black. Win the queen.</source>
        <translation>Vous avez maintenant les Noirs. Gagnez la dame.</translation>
    </message>
    <message>
        <source>That attacks the queen, but it is free to move away.</source>
        <translation>Cela attaque la dame, mais elle est libre de partir.</translation>
    </message>
    <message>
        <source>Take back.</source>
        <translation>Reprenez.</translation>
    </message>
    <message>
        <source>The queen was pinned to its king, and could get only a bishop in return.</source>
        <translation>La dame était clouée sur son roi, et n’a pu obtenir qu’un fou en échange.</translation>
    </message>
    <message>
        <source>A skewer attacks a valuable piece, which must move and expose the piece behind it. Give check with the rook on e1.</source>
        <translation>Une enfilade attaque une pièce de valeur, qui doit bouger et exposer la pièce placée derrière elle. Donnez échec avec la tour en e1.</translation>
    </message>
    <message>
        <source>The king has left the file. Take the piece that stood behind it.</source>
        <translation>Le roi a quitté la colonne. Prenez la pièce qui était derrière lui.</translation>
    </message>
    <message>
        <source>In a pin the more valuable piece is behind. In a skewer it is in front.</source>
        <translation>Dans un clouage, la pièce la plus précieuse est derrière. Dans une enfilade, elle est devant.</translation>
    </message>
    <message>
        <source>Now you are Black. White&apos;s king and rook stand on the same diagonal. Skewer them.</source>
        <translation>Vous avez maintenant les Noirs. Le roi et la tour des Blancs sont sur la même diagonale. Prenez-les en enfilade.</translation>
    </message>
    <message>
        <source>Take the rook.</source>
        <translation>Prenez la tour.</translation>
    </message>
    <message>
        <source>Bishops, rooks and queens can all skewer, because they attack along a line.</source>
        <translation>Les fous, les tours et les dames peuvent tous faire une enfilade, car ils attaquent en ligne.</translation>
    </message>
    <message>
        <source>You are White again. Win the rook.</source>
        <translation>Vous avez de nouveau les Blancs. Gagnez la tour.</translation>
    </message>
    <message>
        <source>The king and the rook stood on one rank, and the king was too far away to defend the rook.</source>
        <translation>Le roi et la tour étaient sur la même rangée, et le roi était trop loin pour défendre la tour.</translation>
    </message>
    <message>
        <source>When one piece moves and uncovers an attack by another, it is a discovered attack. Take on h7 with check, and uncover your rook.</source>
        <translation>Quand une pièce se déplace et démasque l’attaque d’une autre, c’est une attaque à la découverte. Prenez en h7 avec échec, et démasquez votre tour.</translation>
    </message>
    <message>
        <source>Black had to answer the check. Take the queen.</source>
        <translation>Les Noirs ont dû parer l’échec. Prenez la dame.</translation>
    </message>
    <message>
        <source>One move made two attacks, and you have won a queen and a pawn for a bishop.</source>
        <translation>Un seul coup a créé deux attaques, et vous avez gagné une dame et un pion contre un fou.</translation>
    </message>
    <message>
        <source>Any move of your knight on e5 uncovers a check. Find a square from which it attacks the black queen, and where the king cannot take it.</source>
        <translation>Tout coup de votre cavalier e5 démasque un échec. Trouvez une case d’où il attaque la dame noire, et où le roi ne peut pas le prendre.</translation>
    </message>
    <message>
        <source>The king would take the knight, and leave the check at the same time.</source>
        <translation>Le roi prendrait le cavalier, tout en sortant de l’échec.</translation>
    </message>
    <message>
        <source>Black has blocked the check. Take the queen.</source>
        <translation>Les Noirs ont interposé une pièce. Prenez la dame.</translation>
    </message>
    <message>
        <source>That was a discovered check. Two pawns and a knight attacked your knight on c6, but Black had no time to take it.</source>
        <translation>C’était un échec à la découverte. Deux pions et un cavalier attaquaient votre cavalier en c6, mais les Noirs n’ont pas eu le temps de le prendre.</translation>
    </message>
    <message>
        <source>The queen would take the knight, and escape from your bishop.</source>
        <translation>La dame prendrait le cavalier, et échapperait à votre fou.</translation>
    </message>
    <message>
        <source>Take the queen.</source>
        <translation>Prenez la dame.</translation>
    </message>
    <message>
        <source>The knight gave check and uncovered the bishop, so White had no time to save the queen.</source>
        <translation>Le cavalier a donné échec en démasquant le fou&#xa0;: les Blancs n’ont pas eu le temps de sauver la dame.</translation>
    </message>
    <message>
        <source>In a double check two pieces give check at once, so the king must move. Put the knight on d6, even though the bishop guards that square.</source>
        <translation>Dans un échec double, deux pièces donnent échec à la fois, et le roi doit donc bouger. Placez le cavalier en d6, même si le fou contrôle cette case.</translation>
    </message>
    <message>
        <source>Only the rook gives check, and the queen could block it.</source>
        <translation>Seule la tour donne échec, et la dame pourrait s’interposer.</translation>
    </message>
    <message>
        <source>Taking the knight would not have stopped the rook&apos;s check. Now take the queen.</source>
        <translation>Prendre le cavalier n’aurait pas paré l’échec de la tour. Prenez maintenant la dame.</translation>
    </message>
    <message>
        <source>A double check cannot be blocked, and taking one attacker is not enough. The king always has to move.</source>
        <translation>On ne pare pas un échec double en s’interposant, et prendre un attaquant ne suffit pas. Le roi doit toujours bouger.</translation>
    </message>
    <message>
        <source>Réti reached this position against Tartakower in 1910. Give up your queen on d8, to bring the king onto the file of your rook.</source>
        <translation>Réti a obtenu cette position contre Tartakover en 1910. Sacrifiez votre dame en d8, pour amener le roi sur la colonne de votre tour.</translation>
    </message>
    <message>
        <source>Now give a double check that also guards e7.</source>
        <translation>Donnez maintenant un échec double qui contrôle aussi e7.</translation>
    </message>
    <message>
        <source>That is a double check too, but the king would escape by e7 or e8.</source>
        <translation>C’est aussi un échec double, mais le roi s’échapperait par e7 ou e8.</translation>
    </message>
    <message>
        <source>Give mate with the bishop.</source>
        <translation>Matez avec le fou.</translation>
    </message>
    <message>
        <source>Black could have taken the bishop on g5 with two pieces, had it not been a double check.</source>
        <translation>Deux pièces noires auraient pu prendre le fou en g5, si l’échec n’avait pas été double.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in one move.</source>
        <translation>Vous avez maintenant les Noirs. Matez en un coup.</translation>
    </message>
    <message>
        <source>White could block either check, but not both, and the king has no safe square.</source>
        <translation>Les Blancs pourraient parer l’un ou l’autre échec, mais pas les deux, et le roi n’a aucune case sûre.</translation>
    </message>
    <message>
        <source>Your rook attacks the black bishop, and only the knight defends it. Take the defender first.</source>
        <translation>Votre tour attaque le fou noir, et seul le cavalier le défend. Prenez d’abord le défenseur.</translation>
    </message>
    <message>
        <source>The knight would take back, and you would have given a rook for a bishop.</source>
        <translation>Le cavalier reprendrait, et vous auriez donné une tour pour un fou.</translation>
    </message>
    <message>
        <source>Now nothing defends the bishop. Take it.</source>
        <translation>Plus rien ne défend le fou. Prenez-le.</translation>
    </message>
    <message>
        <source>You gave one piece and took two. When a piece has only one defender, see whether you can take that defender.</source>
        <translation>Vous avez donné une pièce et en avez pris deux. Quand une pièce n’a qu’un défenseur, voyez si vous pouvez prendre ce défenseur.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece prevents mate. Find it, and give mate in two moves.</source>
        <translation>Vous avez maintenant les Noirs. Une pièce blanche empêche le mat. Trouvez-la, et matez en deux coups.</translation>
    </message>
    <message>
        <source>The knight would take your queen.</source>
        <translation>Le cavalier prendrait votre dame.</translation>
    </message>
    <message>
        <source>The knight defended h2. You took it with check, so White had no time to find another defence.</source>
        <translation>Le cavalier défendait h2. Vous l’avez pris avec échec&#xa0;: les Blancs n’ont pas eu le temps de trouver une autre défense.</translation>
    </message>
    <message>
        <source>A defender that cannot be taken can sometimes be forced away. This is called deflection. Only the king defends the black queen, so give check on h8.</source>
        <translation>Un défenseur qu’on ne peut pas prendre peut parfois être forcé de s’éloigner. C’est la déviation. Seul le roi défend la dame noire&#xa0;: donnez donc échec en h8.</translation>
    </message>
    <message>
        <source>The king would take back, and you would only have exchanged queens.</source>
        <translation>Le roi reprendrait, et vous n’auriez fait qu’échanger les dames.</translation>
    </message>
    <message>
        <source>The king had to take the rook. Now take the queen.</source>
        <translation>Le roi a dû prendre la tour. Prenez maintenant la dame.</translation>
    </message>
    <message>
        <source>You have won a queen for a rook.</source>
        <translation>Vous avez gagné une dame contre une tour.</translation>
    </message>
    <message>
        <source>Now you are Black. Find what defends the white queen, and force it away.</source>
        <translation>Vous avez maintenant les Noirs. Trouvez le défenseur de la dame blanche, et déviez-le.</translation>
    </message>
    <message>
        <source>The rook would take back, and you would only have exchanged queens.</source>
        <translation>La tour reprendrait, et vous n’auriez fait qu’échanger les dames.</translation>
    </message>
    <message>
        <source>The white rook had to guard both the queen and the first rank, and it could not do both.</source>
        <translation>La tour blanche devait garder à la fois la dame et la première rangée, et ne pouvait pas faire les deux.</translation>
    </message>
    <message>
        <source>You can give up a piece to bring an enemy piece onto a bad square. This is called attraction. Give check on h8, where the king must take the rook.</source>
        <translation>On peut sacrifier une pièce pour amener une pièce adverse sur une mauvaise case. C’est l’attraction. Donnez échec en h8, où le roi doit prendre la tour.</translation>
    </message>
    <message>
        <source>Now your knight has a fork.</source>
        <translation>Votre cavalier a maintenant une fourchette.</translation>
    </message>
    <message>
        <source>With the king on g8 there was no fork. You gave a rook, and won a queen and a pawn.</source>
        <translation>Avec le roi en g8, il n’y avait pas de fourchette. Vous avez donné une tour, et gagné une dame et un pion.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in three moves, with a check on every move.</source>
        <translation>Vous avez maintenant les Noirs. Matez en trois coups, avec un échec à chaque coup.</translation>
    </message>
    <message>
        <source>Bring another piece into the attack.</source>
        <translation>Amenez une autre pièce à l’attaque.</translation>
    </message>
    <message>
        <source>White&apos;s queen would block the check, and the mate would take a move longer.</source>
        <translation>La dame blanche s’interposerait, et le mat prendrait un coup de plus.</translation>
    </message>
    <message>
        <source>The rook drew the king onto the open file, so your queen could come there with check.</source>
        <translation>La tour a attiré le roi sur la colonne ouverte, et votre dame a pu y venir avec échec.</translation>
    </message>
    <message>
        <source>A piece with no safe move is trapped. The black bishop has just taken a pawn on a2. Close its way out, with the pawn to b3.</source>
        <translation>Une pièce qui n’a aucun coup sûr est enfermée. Le fou noir vient de prendre un pion en a2. Fermez-lui la sortie, avec le pion en b3.</translation>
    </message>
    <message>
        <source>Now attack the bishop with your king.</source>
        <translation>Attaquez maintenant le fou avec votre roi.</translation>
    </message>
    <message>
        <source>The bishop could not escape, so it has taken a pawn. Take it with the king.</source>
        <translation>Le fou ne pouvait pas s’échapper, il a donc pris un pion. Prenez-le avec le roi.</translation>
    </message>
    <message>
        <source>Before you take a pawn near a corner, make sure that your piece can get out again.</source>
        <translation>Avant de prendre un pion près d’un coin, assurez-vous que votre pièce pourra ressortir.</translation>
    </message>
    <message>
        <source>A knight on the edge has few squares. See which of them you guard, and then attack it with a pawn.</source>
        <translation>Un cavalier au bord a peu de cases. Voyez lesquelles vous contrôlez, puis attaquez-le avec un pion.</translation>
    </message>
    <message>
        <source>Black has defended the knight, but it is worth more than a pawn. Take it.</source>
        <translation>Les Noirs ont défendu le cavalier, mais il vaut plus qu’un pion. Prenez-le.</translation>
    </message>
    <message>
        <source>Your pawns and a bishop guarded every square that the knight could reach. You have won a knight for a pawn.</source>
        <translation>Vos pions et un fou contrôlaient toutes les cases du cavalier. Vous avez gagné un cavalier contre un pion.</translation>
    </message>
    <message>
        <source>Now you are Black. One white piece is short of squares. Attack the queen first, to gain the time to trap it.</source>
        <translation>Vous avez maintenant les Noirs. Une pièce blanche manque de cases. Attaquez d’abord la dame, pour gagner le temps d’enfermer cette pièce.</translation>
    </message>
    <message>
        <source>Now trap the piece.</source>
        <translation>Enfermez maintenant la pièce.</translation>
    </message>
    <message>
        <source>The bishop cannot get past your pawns, and its own pawns block its way back. White will lose it for a pawn or two.</source>
        <translation>Le fou ne peut pas franchir vos pions, et les siens lui barrent la retraite. Les Blancs le perdront contre un pion ou deux.</translation>
    </message>
    <message>
        <source>Black has just taken your queen. Before you take back, look for a check that gains something. This is an in-between move. Take the bishop first.</source>
        <translation>Les Noirs viennent de prendre votre dame. Avant de reprendre, cherchez un échec qui rapporte quelque chose. C’est un coup intermédiaire. Prenez d’abord le fou.</translation>
    </message>
    <message>
        <source>That only completes the exchange of queens, and Black would save the bishop.</source>
        <translation>Cela ne fait qu’achever l’échange des dames, et les Noirs sauveraient le fou.</translation>
    </message>
    <message>
        <source>Black had no time to save the queen. Take it now.</source>
        <translation>Les Noirs n’ont pas eu le temps de sauver la dame. Prenez-la maintenant.</translation>
    </message>
    <message>
        <source>The queens are exchanged, and you have won a bishop as well.</source>
        <translation>Les dames sont échangées, et vous avez gagné un fou en plus.</translation>
    </message>
    <message>
        <source>Now you are Black, and White has just taken your queen. Find something better than taking back at once.</source>
        <translation>Vous avez maintenant les Noirs, et les Blancs viennent de prendre votre dame. Trouvez mieux que de reprendre tout de suite.</translation>
    </message>
    <message>
        <source>That leaves you with only two pieces for your queen and a pawn.</source>
        <translation>Vous n’auriez que deux pièces contre votre dame et un pion.</translation>
    </message>
    <message>
        <source>Only the queen could block the check. Take it.</source>
        <translation>Seule la dame pouvait s’interposer. Prenez-la.</translation>
    </message>
    <message>
        <source>That works too. The white queen is pinned, so you will still win it for your bishop.</source>
        <translation>Cela marche aussi. La dame blanche est clouée&#xa0;: vous la gagnerez quand même contre votre fou.</translation>
    </message>
    <message>
        <source>Now take back the piece that took your queen.</source>
        <translation>Reprenez maintenant la pièce qui a pris votre dame.</translation>
    </message>
    <message>
        <source>You have a knight for a pawn. Before you take back, always look at your checks.</source>
        <translation>Vous avez un cavalier pour un pion. Avant de reprendre, regardez toujours vos échecs.</translation>
    </message>
    <message>
        <source>A queen directly in front of a king on the edge attacks all of its squares. Another piece must defend the queen. Give mate on d7.</source>
        <translation>Une dame placée juste devant un roi au bord attaque toutes ses cases. Une autre pièce doit défendre la dame. Matez en d7.</translation>
    </message>
    <message>
        <source>Your king defends the queen, so the black king cannot take it.</source>
        <translation>Votre roi défend la dame&#xa0;: le roi noir ne peut donc pas la prendre.</translation>
    </message>
    <message>
        <source>Any piece can give the support. Your pawn guards g7. Move the queen to a square from which it can get there.</source>
        <translation>N’importe quelle pièce peut servir de soutien. Votre pion contrôle g7. Jouez la dame sur une case d’où elle peut s’y rendre.</translation>
    </message>
    <message>
        <source>Black could not guard g7 in time. Give mate.</source>
        <translation>Les Noirs n’ont pas pu protéger g7 à temps. Matez.</translation>
    </message>
    <message>
        <source>A pawn close to the enemy king is often all the help that a queen needs.</source>
        <translation>Un pion proche du roi adverse est souvent la seule aide dont la dame a besoin.</translation>
    </message>
    <message>
        <source>The knight defends the queen, and White&apos;s own rook and pawn block the king&apos;s escape.</source>
        <translation>Le cavalier défend la dame, et la tour et le pion des Blancs bloquent la fuite de leur propre roi.</translation>
    </message>
    <message>
        <source>A king behind three unmoved pawns cannot leave its back rank. If nothing guards that rank, a rook or a queen can give mate there. Do so now.</source>
        <translation>Un roi derrière trois pions qui n’ont pas bougé ne peut pas quitter sa première rangée. Si rien ne la garde, une tour ou une dame peut y mater. Faites-le.</translation>
    </message>
    <message>
        <source>Your own king is safe from this mate, because a pawn has moved and left h2 free.</source>
        <translation>Votre propre roi ne craint pas ce mat, car un pion a avancé et libéré h2.</translation>
    </message>
    <message>
        <source>Here a rook guards the back rank. You attack e8 twice, and Black defends it once. Give mate in two moves.</source>
        <translation>Ici, une tour garde la dernière rangée. Vous attaquez e8 deux fois, et les Noirs la défendent une fois. Matez en deux coups.</translation>
    </message>
    <message>
        <source>Your first rook was taken, but the second took the only defender.</source>
        <translation>Votre première tour a été prise, mais la seconde a pris le seul défenseur.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves.</source>
        <translation>Vous avez maintenant les Noirs. Matez en deux coups.</translation>
    </message>
    <message>
        <source>It is worth giving up even the queen when mate is certain.</source>
        <translation>Quand le mat est certain, on peut sacrifier même la dame.</translation>
    </message>
    <message>
        <source>The black king&apos;s own pieces stand on every square around it. A knight&apos;s check cannot be blocked, so give check on f7.</source>
        <translation>Les pièces du roi noir occupent toutes les cases autour de lui. Rien ne peut s’interposer à un échec de cavalier&#xa0;: donnez donc échec en f7.</translation>
    </message>
    <message>
        <source>That is a smothered mate. Only a knight can give it.</source>
        <translation>C’est un mat à l’étouffée. Seul un cavalier peut le donner.</translation>
    </message>
    <message>
        <source>Here g8 is still free, but you can force Black to fill it. Begin with the knight&apos;s check on f7.</source>
        <translation>Ici, g8 est encore libre, mais vous pouvez forcer les Noirs à l’occuper. Commencez par l’échec du cavalier en f7.</translation>
    </message>
    <message>
        <source>Now give a double check, with the knight and the queen.</source>
        <translation>Donnez maintenant un échec double, avec le cavalier et la dame.</translation>
    </message>
    <message>
        <source>On f8 the king would have been mated by the queen. Give up your queen on g8.</source>
        <translation>En f8, le roi aurait été maté par la dame. Sacrifiez votre dame en g8.</translation>
    </message>
    <message>
        <source>Your knight guarded g8, so only the rook could take. Give mate.</source>
        <translation>Votre cavalier protégeait g8&#xa0;: seule la tour pouvait prendre. Matez.</translation>
    </message>
    <message>
        <source>Remember the order: check, double check, give up the queen, and mate with the knight.</source>
        <translation>Retenez l’ordre&#xa0;: échec, échec double, sacrifice de la dame, et mat du cavalier.</translation>
    </message>
    <message>
        <source>The king still has a free square on g1.</source>
        <translation>Le roi a encore une case libre en g1.</translation>
    </message>
    <message>
        <source>You forced the rook onto the king&apos;s last free square.</source>
        <translation>Vous avez forcé la tour à occuper la dernière case libre du roi.</translation>
    </message>
    <message>
        <source>A rook and a knight can mate a king in the corner. Your knight guards both h7 and g8. Put the rook on h7.</source>
        <translation>Une tour et un cavalier peuvent mater un roi dans le coin. Votre cavalier contrôle h7 et g8. Placez la tour en h7.</translation>
    </message>
    <message>
        <source>That is the Arabian mate. The knight defends the rook and guards g8, while the rook guards g7.</source>
        <translation>C’est le mat des Arabes. Le cavalier défend la tour et contrôle g8, tandis que la tour contrôle g7.</translation>
    </message>
    <message>
        <source>The rook can also mate on g8. Black guards that square once. Give mate in two moves.</source>
        <translation>La tour peut aussi mater en g8. Les Noirs défendent cette case une fois. Matez en deux coups.</translation>
    </message>
    <message>
        <source>That takes the rook, but it is not check.</source>
        <translation>Cela prend la tour, mais sans échec.</translation>
    </message>
    <message>
        <source>Again the rook stands beside the king, and the knight defends it.</source>
        <translation>La tour est de nouveau à côté du roi, et le cavalier la défend.</translation>
    </message>
    <message>
        <source>The knight drove the king into the corner, and then defended the rook.</source>
        <translation>Le cavalier a poussé le roi dans le coin, puis a défendu la tour.</translation>
    </message>
    <message>
        <source>Your knight guards g8 and g6, and Black&apos;s own pawn stands on g7. The king cannot leave the h-file, so give check on that file.</source>
        <translation>Votre cavalier contrôle g8 et g6, et un pion noir occupe g7. Le roi ne peut pas quitter la colonne h&#xa0;: donnez donc échec sur cette colonne.</translation>
    </message>
    <message>
        <source>That is Anastasia&apos;s mate. The knight keeps the king on the edge, and the rook attacks it there.</source>
        <translation>C’est le mat d’Anastasie. Le cavalier retient le roi au bord, et la tour l’y attaque.</translation>
    </message>
    <message>
        <source>The same mate can be forced against a castled king. First put the knight in place, with check.</source>
        <translation>On peut forcer le même mat contre un roi qui a roqué. Mettez d’abord le cavalier en place, avec échec.</translation>
    </message>
    <message>
        <source>A pawn closes the h-file. Give up your queen to open it.</source>
        <translation>Un pion ferme la colonne h. Sacrifiez votre dame pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Every move was a check, so Black had no time to defend.</source>
        <translation>Chaque coup était un échec&#xa0;: les Noirs n’ont pas eu le temps de se défendre.</translation>
    </message>
    <message>
        <source>The queen opened the file for the rook, and the knight guards g1 and g3.</source>
        <translation>La dame a ouvert la colonne à la tour, et le cavalier contrôle g1 et g3.</translation>
    </message>
    <message>
        <source>Two bishops can mate a king that has castled on the queen&apos;s side. One already guards c7 and b8. Give check with the other.</source>
        <translation>Deux fous peuvent mater un roi qui a fait le grand roque. L’un contrôle déjà c7 et b8. Donnez échec avec l’autre.</translation>
    </message>
    <message>
        <source>That is Boden&apos;s mate. The two diagonals cross, and Black&apos;s own rook and knight fill the other squares.</source>
        <translation>C’est le mat de Boden. Les deux diagonales se croisent, et la tour et le cavalier noirs occupent les autres cases.</translation>
    </message>
    <message>
        <source>Here the pawn on b7 closes the diagonal. Give up your queen to make that pawn move.</source>
        <translation>Ici, le pion b7 ferme la diagonale. Sacrifiez votre dame pour le forcer à bouger.</translation>
    </message>
    <message>
        <source>Black had to take the queen, and that opened the diagonal for your bishop.</source>
        <translation>Les Noirs ont dû prendre la dame, ce qui a ouvert la diagonale à votre fou.</translation>
    </message>
    <message>
        <source>One bishop gives check, and the other guards c2 and b1.</source>
        <translation>Un fou donne échec, et l’autre contrôle c2 et b1.</translation>
    </message>
    <message>
        <source>Two rooks can mate without the king&apos;s help. One guards a rank, and the other gives check on the next. Give check on b6.</source>
        <translation>Deux tours peuvent mater sans l’aide du roi. L’une garde une rangée, et l’autre donne échec sur la suivante. Donnez échec en b6.</translation>
    </message>
    <message>
        <source>The king had to go back. Leave that rook to guard the sixth rank, and check on the seventh with the other.</source>
        <translation>Le roi a dû reculer. Laissez cette tour garder la sixième rangée, et donnez échec sur la septième avec l’autre.</translation>
    </message>
    <message>
        <source>The king is on the edge. Give mate.</source>
        <translation>Le roi est au bord. Matez.</translation>
    </message>
    <message>
        <source>The rooks take turns, and the king loses one rank at each check. This method is called the ladder.</source>
        <translation>Les tours se relaient, et le roi perd une rangée à chaque échec. C’est le mat de l’escalier.</translation>
    </message>
    <message>
        <source>The king attacks one of your rooks. Move that rook along its rank to the far side of the board.</source>
        <translation>Le roi attaque l’une de vos tours. Déplacez-la sur sa rangée, jusqu’à l’autre bout de l’échiquier.</translation>
    </message>
    <message>
        <source>The king would take the rook on b6.</source>
        <translation>Le roi prendrait la tour en b6.</translation>
    </message>
    <message>
        <source>Now the king guards a7. Move the other rook to g5, so that the rooks are on different files.</source>
        <translation>Le roi contrôle maintenant a7. Jouez l’autre tour en g5, pour que les tours soient sur des colonnes différentes.</translation>
    </message>
    <message>
        <source>On the same file, one rook would block the other.</source>
        <translation>Sur la même colonne, une tour bloquerait l’autre.</translation>
    </message>
    <message>
        <source>Check on the seventh rank, and keep the sixth guarded.</source>
        <translation>Donnez échec sur la septième rangée, tout en gardant la sixième.</translation>
    </message>
    <message>
        <source>A rook is as strong from far away as from close by, and the king cannot attack it there.</source>
        <translation>Une tour est aussi forte de loin que de près, et là, le roi ne peut pas l’attaquer.</translation>
    </message>
    <message>
        <source>That gives up the third rank, and the king would escape towards the centre.</source>
        <translation>Cela abandonne la troisième rangée, et le roi s’échapperait vers le centre.</translation>
    </message>
    <message>
        <source>One rook guards the second rank, and the other gives check on the first.</source>
        <translation>Une tour garde la deuxième rangée, et l’autre donne échec sur la première.</translation>
    </message>
    <message>
        <source>First drive the king into a corner. You need no checks: keep your queen a knight&apos;s move away from it. Begin on e5.</source>
        <translation>Poussez d’abord le roi dans un coin. Nul besoin d’échecs&#xa0;: gardez votre dame à un saut de cavalier de lui. Commencez en e5.</translation>
    </message>
    <message>
        <source>The king went one square up and to the right. Make the same move with your queen.</source>
        <translation>Le roi est monté d’une case vers la droite. Faites le même mouvement avec votre dame.</translation>
    </message>
    <message>
        <source>Copy the king&apos;s move again.</source>
        <translation>Imitez encore le coup du roi.</translation>
    </message>
    <message>
        <source>The king is in the corner, so stop copying. With your queen on g6 it would be stalemate.</source>
        <translation>Le roi est dans le coin&#xa0;: cessez de l’imiter. Avec votre dame en g6, ce serait pat.</translation>
    </message>
    <message>
        <source>Leave the black king its two squares, and bring your own king to help. Move it to e5.</source>
        <translation>Laissez au roi noir ses deux cases, et amenez votre roi en renfort. Jouez-le en e5.</translation>
    </message>
    <message>
        <source>Bring the king to f6.</source>
        <translation>Amenez le roi en f6.</translation>
    </message>
    <message>
        <source>Your king guards g7. Give mate.</source>
        <translation>Votre roi contrôle g7. Matez.</translation>
    </message>
    <message>
        <source>Drive the king to the edge, leave it a move, bring your own king close, and then give mate.</source>
        <translation>Poussez le roi au bord, laissez-lui un coup, approchez votre roi, puis matez.</translation>
    </message>
    <message>
        <source>Now you are Black. Give mate in two moves, and beware of stalemate.</source>
        <translation>Vous avez maintenant les Noirs. Matez en deux coups, et attention au pat.</translation>
    </message>
    <message>
        <source>The queen could not give mate alone. It needed your king&apos;s help.</source>
        <translation>La dame ne pouvait pas mater seule. Il lui fallait l’aide de votre roi.</translation>
    </message>
    <message>
        <source>A rook needs its king&apos;s help. When the kings face each other like this, a check from the side drives the enemy king back. Give check on a7.</source>
        <translation>Une tour a besoin de l’aide de son roi. Quand les rois se font ainsi face, un échec latéral repousse le roi adverse. Donnez échec en a7.</translation>
    </message>
    <message>
        <source>The rook keeps the king on the edge. Move your king to e6, a knight&apos;s move away from it.</source>
        <translation>La tour retient le roi au bord. Jouez votre roi en e6, à un saut de cavalier de lui.</translation>
    </message>
    <message>
        <source>Black avoids facing your king. Follow it, to f6.</source>
        <translation>Le roi noir évite de faire face au vôtre. Suivez-le, en f6.</translation>
    </message>
    <message>
        <source>Follow it once more, to g6.</source>
        <translation>Suivez-le encore, en g6.</translation>
    </message>
    <message>
        <source>Now the kings face each other. Give mate.</source>
        <translation>Les rois se font maintenant face. Matez.</translation>
    </message>
    <message>
        <source>Your king guards the three squares in front of the black king, and the rook attacks the whole rank.</source>
        <translation>Votre roi contrôle les trois cases devant le roi noir, et la tour attaque toute la rangée.</translation>
    </message>
    <message>
        <source>Sometimes your king is already a knight&apos;s move away, and it is your turn. Make a waiting move, with the rook to b7.</source>
        <translation>Parfois, votre roi est déjà à un saut de cavalier, et c’est à vous de jouer. Jouez un coup d’attente&#xa0;: la tour en b7.</translation>
    </message>
    <message>
        <source>The kings do not face each other, so the black king would escape to h7.</source>
        <translation>Les rois ne se font pas face&#xa0;: le roi noir s’échapperait en h7.</translation>
    </message>
    <message>
        <source>Black had to face your king or go into the corner. Give mate.</source>
        <translation>Les Noirs devaient faire face à votre roi ou aller dans le coin. Matez.</translation>
    </message>
    <message>
        <source>A waiting move keeps the rook on its rank, and makes the other king move. Give check only when the kings face each other.</source>
        <translation>Un coup d’attente laisse la tour sur sa rangée, et oblige l’autre roi à jouer. Ne donnez échec que lorsque les rois se font face.</translation>
    </message>
    <message>
        <source>The king would escape to a2.</source>
        <translation>Le roi s’échapperait en a2.</translation>
    </message>
    <message>
        <source>White&apos;s only move made the kings face each other, and then the check was mate.</source>
        <translation>Le seul coup des Blancs a mis les rois face à face, et l’échec était alors mat.</translation>
    </message>
    <message>
        <source>Picture a square that reaches from the pawn to the last rank. A king can catch the pawn only if it can step into that square. Push the pawn before it does.</source>
        <translation>Imaginez un carré qui va du pion à la dernière rangée. Un roi ne rattrape le pion que s’il peut entrer dans ce carré. Poussez le pion avant qu’il n’y entre.</translation>
    </message>
    <message>
        <source>The black king would step into the square, and catch the pawn.</source>
        <translation>Le roi noir entrerait dans le carré, et rattraperait le pion.</translation>
    </message>
    <message>
        <source>The square is smaller now, and the king is still outside. Push again.</source>
        <translation>Le carré est plus petit, et le roi est toujours dehors. Poussez encore.</translation>
    </message>
    <message>
        <source>Make a queen.</source>
        <translation>Faites une dame.</translation>
    </message>
    <message>
        <source>The square tells you who wins the race, without counting the moves.</source>
        <translation>Le carré vous dit qui gagne la course, sans compter les coups.</translation>
    </message>
    <message>
        <source>Now you are Black. Step into the square of the pawn.</source>
        <translation>Vous avez maintenant les Noirs. Entrez dans le carré du pion.</translation>
    </message>
    <message>
        <source>Step into the new square.</source>
        <translation>Entrez dans le nouveau carré.</translation>
    </message>
    <message>
        <source>Do it again.</source>
        <translation>Recommencez.</translation>
    </message>
    <message>
        <source>Guard the square where the pawn will become a queen.</source>
        <translation>Contrôlez la case où le pion deviendra dame.</translation>
    </message>
    <message>
        <source>The game is drawn. By moving diagonally, your king went up and across at the same time.</source>
        <translation>La partie est nulle. En diagonale, votre roi a progressé à la fois en hauteur et de côté.</translation>
    </message>
    <message>
        <source>You are White again. Only one move wins the race.</source>
        <translation>Vous avez de nouveau les Blancs. Un seul coup gagne la course.</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Continuez.</translation>
    </message>
    <message>
        <source>A pawn that has not moved can go two squares, so draw its square from the third rank.</source>
        <translation>Un pion qui n’a pas bougé peut avancer de deux cases&#xa0;: tracez donc son carré depuis la troisième rangée.</translation>
    </message>
    <message>
        <source>When the kings face each other with one square between, the side that has just moved has the opposition. The other king must give way. Take the opposition, on e5.</source>
        <translation>Quand les rois se font face à une case d’écart, le camp qui vient de jouer a l’opposition. L’autre roi doit céder le passage. Prenez l’opposition, en e5.</translation>
    </message>
    <message>
        <source>The black king would stay in front of the pawn, and draw.</source>
        <translation>Le roi noir resterait devant le pion, et ferait nulle.</translation>
    </message>
    <message>
        <source>Black has stepped to one side. Go forward on the other, to f6.</source>
        <translation>Les Noirs se sont écartés d’un côté. Avancez de l’autre, en f6.</translation>
    </message>
    <message>
        <source>Take the opposition again.</source>
        <translation>Reprenez l’opposition.</translation>
    </message>
    <message>
        <source>Go forward on the other side once more, to f7.</source>
        <translation>Avancez encore de l’autre côté, en f7.</translation>
    </message>
    <message>
        <source>Your king guards the pawn&apos;s last three squares, so it will become a queen. Advance the king first, and the pawn afterwards.</source>
        <translation>Votre roi contrôle les trois dernières cases du pion, qui ira donc à dame. Avancez d’abord le roi, et le pion ensuite.</translation>
    </message>
    <message>
        <source>Now you are Black, and the opposition can save you. Take it.</source>
        <translation>Vous avez maintenant les Noirs, et l’opposition peut vous sauver. Prenez-la.</translation>
    </message>
    <message>
        <source>The white king would go forward to c6, and clear the way for its pawn.</source>
        <translation>Le roi blanc avancerait en c6, et ouvrirait la voie à son pion.</translation>
    </message>
    <message>
        <source>Keep the opposition.</source>
        <translation>Gardez l’opposition.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn.</source>
        <translation>Placez-vous devant le pion.</translation>
    </message>
    <message>
        <source>Go straight back, so that you can face the white king on either side.</source>
        <translation>Reculez tout droit, pour pouvoir faire face au roi blanc d’un côté comme de l’autre.</translation>
    </message>
    <message>
        <source>White would take the opposition on e6, and the pawn would become a queen.</source>
        <translation>Les Blancs prendraient l’opposition en e6, et le pion irait à dame.</translation>
    </message>
    <message>
        <source>Take the opposition.</source>
        <translation>Prenez l’opposition.</translation>
    </message>
    <message>
        <source>Stand in front of the pawn again.</source>
        <translation>Replacez-vous devant le pion.</translation>
    </message>
    <message>
        <source>Stalemate. Any other move would have lost the pawn, so White could not win.</source>
        <translation>Pat. Tout autre coup aurait perdu le pion&#xa0;: les Blancs ne pouvaient pas gagner.</translation>
    </message>
    <message>
        <source>You are Black, and this time the pawn is yours. Find the only move that wins.</source>
        <translation>Vous avez les Noirs, et cette fois le pion est à vous. Trouvez le seul coup gagnant.</translation>
    </message>
    <message>
        <source>White would take the opposition on b2, and draw.</source>
        <translation>Les Blancs prendraient l’opposition en b2, et feraient nulle.</translation>
    </message>
    <message>
        <source>The white king would stay in front of the pawn, and draw.</source>
        <translation>Le roi blanc resterait devant le pion, et ferait nulle.</translation>
    </message>
    <message>
        <source>White has given way. Move your king as far forward as it can go.</source>
        <translation>Les Blancs ont cédé le passage. Avancez votre roi le plus loin possible.</translation>
    </message>
    <message>
        <source>You took the opposition, and then went forward on the other side. Your king can now clear the way for the pawn.</source>
        <translation>Vous avez pris l’opposition, puis avancé de l’autre côté. Votre roi peut maintenant ouvrir la voie au pion.</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or take it on its way. Two pawns against one can make a passed pawn. Advance to b6.</source>
        <translation>Un pion est passé quand aucun pion adverse ne peut le bloquer ni le prendre en chemin. Deux pions contre un peuvent créer un pion passé. Avancez en b6.</translation>
    </message>
    <message>
        <source>Your pawn is passed, and the king is outside its square. Push it.</source>
        <translation>Votre pion est passé, et le roi est hors de son carré. Poussez-le.</translation>
    </message>
    <message>
        <source>Where you have more pawns than your opponent, try to make a passed pawn.</source>
        <translation>Là où vous avez plus de pions que l’adversaire, cherchez à créer un pion passé.</translation>
    </message>
    <message>
        <source>When the enemy king is far away, you can give up pawns to make one passed pawn. Begin with the middle pawn.</source>
        <translation>Quand le roi adverse est loin, vous pouvez sacrifier des pions pour créer un pion passé. Commencez par celui du milieu.</translation>
    </message>
    <message>
        <source>The pawn on b7 guards a6, and so holds back your a-pawn. Offer another pawn, to draw it away.</source>
        <translation>Le pion b7 contrôle a6, et retient donc votre pion a. Offrez un autre pion, pour le dévier.</translation>
    </message>
    <message>
        <source>Black would take back, and you would have no passed pawn.</source>
        <translation>Les Noirs reprendraient, et vous n’auriez pas de pion passé.</translation>
    </message>
    <message>
        <source>Now push the pawn that nothing can stop.</source>
        <translation>Poussez maintenant le pion que rien ne peut arrêter.</translation>
    </message>
    <message>
        <source>You gave two pawns, but the third becomes a queen in two more moves, long before any of Black&apos;s.</source>
        <translation>Vous avez donné deux pions, mais le troisième ira à dame en deux coups, bien avant ceux des Noirs.</translation>
    </message>
    <message>
        <source>Now you are Black. Offer a pawn at once, to get a passed pawn that the white king cannot catch.</source>
        <translation>Vous avez maintenant les Noirs. Offrez tout de suite un pion, pour obtenir un pion passé que le roi blanc ne pourra pas rattraper.</translation>
    </message>
    <message>
        <source>White would take it, and the king is close enough to catch your f-pawn.</source>
        <translation>Les Blancs le prendraient, et le roi est assez près pour rattraper votre pion f.</translation>
    </message>
    <message>
        <source>Push your passed pawn.</source>
        <translation>Poussez votre pion passé.</translation>
    </message>
    <message>
        <source>Push it again.</source>
        <translation>Poussez-le encore.</translation>
    </message>
    <message>
        <source>You kept the pawn that was further from the white king.</source>
        <translation>Vous avez gardé le pion le plus éloigné du roi blanc.</translation>
    </message>
    <message>
        <source>A king cannot cross a line that a rook guards. The black king wants to get in front of your pawn. Cut it off, with the rook to e1.</source>
        <translation>Un roi ne peut pas franchir une ligne contrôlée par une tour. Le roi noir veut se placer devant votre pion. Coupez-le, avec la tour en e1.</translation>
    </message>
    <message>
        <source>Now your king can help the pawn forward. Move it to c5.</source>
        <translation>Votre roi peut maintenant aider le pion à avancer. Jouez le roi en c5.</translation>
    </message>
    <message>
        <source>The black king cannot cross the e-file, so its rook has to face your king and pawn alone.</source>
        <translation>Le roi noir ne peut pas franchir la colonne e&#xa0;: sa tour doit affronter seule votre roi et votre pion.</translation>
    </message>
    <message>
        <source>A rook can cut off a king along a rank too. Black&apos;s pawn needs its king&apos;s help. Separate them, with the rook to g5.</source>
        <translation>Une tour peut aussi couper un roi sur une rangée. Le pion noir a besoin de l’aide de son roi. Séparez-les, avec la tour en g5.</translation>
    </message>
    <message>
        <source>The black king would join its pawn, and you would have to give your rook for it.</source>
        <translation>Le roi noir rejoindrait son pion, et vous devriez donner votre tour pour celui-ci.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it from the side.</source>
        <translation>Le pion continue seul. Attaquez-le de côté.</translation>
    </message>
    <message>
        <source>Now get behind it.</source>
        <translation>Passez maintenant derrière lui.</translation>
    </message>
    <message>
        <source>The king was too far away to defend its pawn. You can now mate with the king and the rook.</source>
        <translation>Le roi était trop loin pour défendre son pion. Vous pouvez maintenant mater avec le roi et la tour.</translation>
    </message>
    <message>
        <source>Now you are Black, and your king is far away. Find the only move that wins.</source>
        <translation>Vous avez maintenant les Noirs, et votre roi est loin. Trouvez le seul coup gagnant.</translation>
    </message>
    <message>
        <source>The white king would come up to defend the pawn, and draw.</source>
        <translation>Le roi blanc viendrait défendre le pion, et ferait nulle.</translation>
    </message>
    <message>
        <source>The pawn goes on alone. Attack it.</source>
        <translation>Le pion continue seul. Attaquez-le.</translation>
    </message>
    <message>
        <source>The king would take your rook.</source>
        <translation>Le roi prendrait votre tour.</translation>
    </message>
    <message>
        <source>Stop it, and attack it at the same time.</source>
        <translation>Arrêtez-le, tout en l’attaquant.</translation>
    </message>
    <message>
        <source>That wins too. The rook will go to g8, and take the pawn before the king arrives.</source>
        <translation>Cela gagne aussi. La tour ira en g8, et prendra le pion avant l’arrivée du roi.</translation>
    </message>
    <message>
        <source>You cut off the king first, and so the pawn had no defender.</source>
        <translation>Vous avez d’abord coupé le roi, et le pion est resté sans défenseur.</translation>
    </message>
    <message>
        <source>Two openings are enough to begin with. For the first, move the king&apos;s pawn two squares.</source>
        <translation>Deux ouvertures suffisent pour commencer. Pour la première, avancez le pion du roi de deux cases.</translation>
    </message>
    <message>
        <source>How two rooks mate</source>
        <translation>Comment deux tours matent</translation>
    </message>
    <message>
        <source>How the queen mates</source>
        <translation>Comment la dame mate</translation>
    </message>
    <message>
        <source>How one rook mates</source>
        <translation>Comment une tour mate</translation>
    </message>
</context>
<context>
    <name>mansubat.pgn</name>
    <message>
        <source>The bare king</source>
        <translation>Le roi dépouillé</translation>
    </message>
    <message>
        <source>Abu Na&apos;im&apos;s mate</source>
        <translation>Le mat d&apos;Abu Na&apos;im</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond, the short win</source>
        <translation>Le diamant d&apos;as-Suli, le gain court</translation>
    </message>
    <message>
        <source>Al-Adli&apos;s rook mate</source>
        <translation>Le mat de la tour d&apos;al-Adli</translation>
    </message>
    <message>
        <source>Dilaram&apos;s mate</source>
        <translation>Le mat de Dilaram</translation>
    </message>
    <message>
        <source>Dilaram&apos;s legacy</source>
        <translation>L&apos;héritage de Dilaram</translation>
    </message>
    <message>
        <source>The water wheel</source>
        <translation>La roue à eau</translation>
    </message>
    <message>
        <source>As-Suli&apos;s diamond</source>
        <translation>Le diamant d&apos;as-Suli</translation>
    </message>
    <message>
        <source>White bares the king in two.</source>
        <translation>Les Blancs dépouillent le roi en deux coups.</translation>
    </message>
    <message>
        <source>The black king is too far from a8 to bare yours in return. This example is modern, from Murray&apos;s history.</source>
        <translation>Le roi noir est trop loin de a8 pour dépouiller le vôtre en retour. Cet exemple est moderne, tiré de l&apos;histoire de Murray.</translation>
    </message>
    <message>
        <source>White mates in three. Black threatens mate too, so every move must be a check.</source>
        <translation>Les Blancs font mat en trois coups. Les Noirs menacent mat aussi : chaque coup doit être un échec.</translation>
    </message>
    <message>
        <source>Two pieces are given up to set the king where the last one mates. The problem is from the ninth century.</source>
        <translation>Deux pièces sont données pour placer le roi là où la dernière le mate. Le problème date du neuvième siècle.</translation>
    </message>
    <message>
        <source>White bares the king in four. Win the firzan in the corner, and keep your own out of the black king&apos;s reach.</source>
        <translation>Les Blancs dépouillent le roi en quatre coups. Gagnez le firzan du coin, et gardez le vôtre hors d&apos;atteinte du roi noir.</translation>
    </message>
    <message>
        <source>With the black king on d5 instead, the same task takes twenty moves.</source>
        <translation>Avec le roi noir en d5, la même tâche prend vingt coups.</translation>
    </message>
    <message>
        <source>White mates in five. Even the firzan has a part to play.</source>
        <translation>Les Blancs font mat en cinq coups. Même le firzan a son rôle.</translation>
    </message>
    <message>
        <source>Al-Adli wrote the first book on the game that we know of, in the ninth century.</source>
        <translation>Al-Adli écrivit au neuvième siècle le premier livre connu sur le jeu.</translation>
    </message>
    <message>
        <source>White mates in six. In the story, a prince had staked his wife Dilaram on this game, and she called out that he should give up both rooks.</source>
        <translation>Les Blancs font mat en six coups. Selon le conte, un prince avait misé sa femme Dilaram sur cette partie, et elle lui cria de donner ses deux tours.</translation>
    </message>
    <message>
        <source>Both rooks are gone, and Dilaram is saved. The problem is credited to as-Suli, in the tenth century.</source>
        <translation>Les deux tours ont disparu, et Dilaram est sauvée. Le problème est attribué à as-Suli, au dixième siècle.</translation>
    </message>
    <message>
        <source>White mates in eight. The two knights drive the king across the board.</source>
        <translation>Les Blancs font mat en huit coups. Les deux cavaliers chassent le roi à travers l&apos;échiquier.</translation>
    </message>
    <message>
        <source>The elephant&apos;s leap ends the hunt. We do not know who made this problem.</source>
        <translation>Le saut de l&apos;éléphant achève la chasse. On ignore l&apos;auteur de ce problème.</translation>
    </message>
    <message>
        <source>Black mates in thirty-six. The two knights drive the king round the board, again and again. Every move is a check.</source>
        <translation>Les Noirs font mat en trente-six coups. Les deux cavaliers font tourner le roi autour de l&apos;échiquier, encore et encore. Chaque coup est un échec.</translation>
    </message>
    <message>
        <source>The king goes round as a wheel turns, while the knights clear away his defenders. This version was repaired in modern times.</source>
        <translation>Le roi tourne comme une roue, pendant que les cavaliers éliminent ses défenseurs. Cette version a été corrigée à l&apos;époque moderne.</translation>
    </message>
    <message>
        <source>White bares the king in twenty. Your king must reach the firzan in the corner, without losing your own.</source>
        <translation>Les Blancs dépouillent le roi en vingt coups. Votre roi doit atteindre le firzan du coin, sans que vous perdiez le vôtre.</translation>
    </message>
    <message>
        <source>As-Suli boasted that nobody could solve this without being shown. It took a thousand years.</source>
        <translation>As-Suli se vantait que personne ne pourrait le résoudre sans qu&apos;on le lui montre. Il fallut mille ans.</translation>
    </message>
</context>
</TS>
