<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Cards</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>One step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message numerus="yes">
        <source>The run is over. You solved %n puzzle(s).</source>
        <translation>
            <numerusform>The run is over. You solved %n puzzle.</numerusform>
            <numerusform>The run is over. You solved %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message numerus="yes">
        <source>%n day(s) a move</source>
        <translation>
            <numerusform>%n day a move</numerusform>
            <numerusform>%n days a move</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message numerus="yes">
        <source>%1 pawns</source>
        <translation>
            <numerusform>%1 pawn</numerusform>
            <numerusform>%1 pawns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message numerus="yes">
        <source>%Ln repertoire move(s) due</source>
        <translation>
            <numerusform>%Ln repertoire move due</numerusform>
            <numerusform>%Ln repertoire moves due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learn %Ln new move(s)</source>
        <translation>
            <numerusform>Learn %Ln new move</numerusform>
            <numerusform>Learn %Ln new moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None is due. %Ln card(s) in all</source>
        <translation>
            <numerusform>None is due. %Ln card in all</numerusform>
            <numerusform>None is due. %Ln cards in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s) to put right</source>
        <translation>
            <numerusform>%Ln mistake to put right</numerusform>
            <numerusform>%Ln mistakes to put right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) to try again</source>
        <translation>
            <numerusform>%Ln puzzle to try again</numerusform>
            <numerusform>%Ln puzzles to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::BatchBar</name>
    <message numerus="yes">
        <source>Review %Ln game(s), and save the notes in %1?</source>
        <translation>
            <numerusform>Review one game, and save the notes in %1?</numerusform>
            <numerusform>Review %Ln games, and save the notes in %1?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::BookPage</name>
    <message numerus="yes">
        <source>Train its %Ln problem(s)</source>
        <translation>
            <numerusform>Train its %Ln problem</numerusform>
            <numerusform>Train its %Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::CollectionCommands</name>
    <message numerus="yes">
        <source>Merged %Ln duplicate(s) into the best copies.</source>
        <translation>
            <numerusform>Merged %Ln duplicate into the best copy.</numerusform>
            <numerusform>Merged %Ln duplicates into the best copies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) with another starting position.</source>
        <translation>
            <numerusform>Left out %Ln game with another starting position.</numerusform>
            <numerusform>Left out %Ln games with another starting position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s). Save the file to keep them.</source>
        <translation>
            <numerusform>Added %Ln game. Save the file to keep it.</numerusform>
            <numerusform>Added %Ln games. Save the file to keep them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::DropTargets</name>
    <message numerus="yes">
        <source>Drop %Ln game(s) on a file</source>
        <translation>
            <numerusform>Drop %Ln game on a file</numerusform>
            <numerusform>Drop %Ln games on a file</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::EnginePanel</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ExplorerPanel</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::FetchCommands</name>
    <message numerus="yes">
        <source>%Ln new game(s) so far.</source>
        <translation>
            <numerusform>%Ln new game so far.</numerusform>
            <numerusform>%Ln new games so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new game(s) of %1.</source>
        <translation>
            <numerusform>Fetched %Ln new game of %1.</numerusform>
            <numerusform>Fetched %Ln new games of %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameBrowser</name>
    <message numerus="yes">
        <source>Export %Ln game(s)…</source>
        <translation>
            <numerusform>Export %Ln game…</numerusform>
            <numerusform>Export %Ln games…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln copy(ies) with other notes will be kept.</source>
        <translation>
            <numerusform>%Ln copy with other notes will be kept.</numerusform>
            <numerusform>%Ln copies with other notes will be kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln spare copy(ies)</source>
        <translation>
            <numerusform>Delete %Ln spare copy</numerusform>
            <numerusform>Delete %Ln spare copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)</source>
        <translation>
            <numerusform>Delete %Ln game</numerusform>
            <numerusform>Delete %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GameRows</name>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 of %Ln game</numerusform>
            <numerusform>%L1 of %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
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
            <numerusform>%Ln variation</numerusform>
            <numerusform>%Ln variations</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::GamesPage</name>
    <message numerus="yes">
        <source>%Ln game(s) to search, review and annotate</source>
        <translation>
            <numerusform>%Ln game to search, review and annotate</numerusform>
            <numerusform>%Ln games to search, review and annotate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::HomePage</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::InsightsPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %Ln position(s)</source>
        <translation>
            <numerusform>Practise one position</numerusform>
            <numerusform>Practise %Ln positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %Ln game(s)</source>
        <translation>
            <numerusform>See one game</numerusform>
            <numerusform>See %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::MoveCorrection</name>
    <message numerus="yes">
        <source>The last %Ln move(s) could no longer be played, and had to go. Undo brings the old line back.</source>
        <translation>
            <numerusform>The last move could no longer be played, and had to go. Undo brings the old line back.</numerusform>
            <numerusform>The last %Ln moves could no longer be played, and had to go. Undo brings the old line back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::OddsNames</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::OnlineCard</name>
    <message numerus="yes">
        <source>Your opponent has left. You can claim the game in %n second(s).</source>
        <translation>
            <numerusform>Your opponent has left. You can claim the game in %n second.</numerusform>
            <numerusform>Your opponent has left. You can claim the game in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s) left for this move. Help is off while this tab is open.</source>
        <translation>
            <numerusform>%Ln hour left for this move. Help is off while this tab is open.</numerusform>
            <numerusform>%Ln hours left for this move. Help is off while this tab is open.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::OpenCommands</name>
    <message numerus="yes">
        <source>Only the first %Ln game(s) of the file can be seen.</source>
        <translation>
            <numerusform>Only the first %Ln game of the file can be seen.</numerusform>
            <numerusform>Only the first %Ln games of the file can be seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) could not be read. The text is kept.</source>
        <translation>
            <numerusform>One place could not be read. Its text is kept.</numerusform>
            <numerusform>%Ln places could not be read. Their text is kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::OutputCommands</name>
    <message numerus="yes">
        <source>Copied %Ln game(s) as PGN.</source>
        <translation>
            <numerusform>Copied %Ln game as PGN.</numerusform>
            <numerusform>Copied %Ln games as PGN.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::RepertoirePage</name>
    <message numerus="yes">
        <source>Review the %Ln due move(s)</source>
        <translation>
            <numerusform>Review the %Ln due move</numerusform>
            <numerusform>Review the %Ln due moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ReviewCommands</name>
    <message numerus="yes">
        <source>Reviewed %Ln game(s) of %1.</source>
        <translation>
            <numerusform>Reviewed one game of %1.</numerusform>
            <numerusform>Reviewed %Ln games of %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ReviewPanel</name>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::ReviewWalk</name>
    <message numerus="yes">
        <source>%n key moment(s)</source>
        <translation>
            <numerusform>One key moment</numerusform>
            <numerusform>%n key moments</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::SeatsCard</name>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n stake</numerusform>
            <numerusform>%n stakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TablebasePanel</name>
    <message numerus="yes">
        <source>Your tables lack this position. The largest of them has %n piece(s).</source>
        <translation>
            <numerusform>Your tables lack this position. The largest of them has %n piece.</numerusform>
            <numerusform>Your tables lack this position. The largest of them has %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrainCommands</name>
    <message numerus="yes">
        <source>Skipped %Ln damaged puzzle(s) of “%1”.</source>
        <translation>
            <numerusform>Skipped %Ln damaged puzzle of “%1”.</numerusform>
            <numerusform>Skipped %Ln damaged puzzles of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln table file(s). Analysis, reviews and endings now use them.</source>
        <translation>
            <numerusform>Found %Ln table file. Analysis, reviews and endings now use it.</numerusform>
            <numerusform>Found %Ln table files. Analysis, reviews and endings now use them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TrainPage</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::TransferCommands</name>
    <message numerus="yes">
        <source>Added %Ln game(s) to “%1”.</source>
        <translation>
            <numerusform>Added %Ln game to “%1”.</numerusform>
            <numerusform>Added %Ln games to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) written to “%1”.</source>
        <translation>
            <numerusform>%Ln game written to “%1”.</numerusform>
            <numerusform>%Ln games written to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to “%1”. Save “%2” to finish.</source>
        <translation>
            <numerusform>Moved %Ln game to “%1”. Save “%2” to finish.</numerusform>
            <numerusform>Moved %Ln games to “%1”. Save “%2” to finish.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>adoube::WorksheetDialog</name>
    <message numerus="yes">
        <source>%Ln position(s) of the selected games</source>
        <translation>
            <numerusform>%Ln position of the selected games</numerusform>
            <numerusform>%Ln positions of the selected games</numerusform>
        </translation>
    </message>
</context>
</TS>
