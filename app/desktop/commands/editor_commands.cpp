#include "commands/editor_commands.h"

#include "panels/editor/position_editor.h"
#include "pgn/start_tags.h"
#include "places/new_game_page.h"

namespace adoube {

EditorCommands::EditorCommands(const CommandContext& context, PlayCommands& playCommands)
    : Commands(context), playCommands_(playCommands) {
    bindToWindow(Command::SetUpPosition, [this] { setUp(); });
}

void EditorCommands::setUp() {
    auto* form = qobject_cast<NewGamePage*>(&context().tabs.current());
    const Game other = (form ? form->givenStart() : std::nullopt).value_or(Game());
    const Game& game = hasGamePage() ? document().game() : other;
    const PositionDraft draft(
        diagramOf(game.tags()).value_or((hasGamePage() ? document().position() : game.start()).setup()),
        game.variant());
    auto* editor =
        showDialog(new PositionEditor(draft, hasGamePage() ? page().board().orientation() : BoardSide::South,
                                      context().settings.preferences().board, &context().window));
    // The edited position takes the place of the one that the new-game page holds.
    if (form != nullptr) {
        editor->preferPlaying();
        connect(editor, &PositionEditor::playChosen, form, &NewGamePage::allowReplacing);
        connect(editor, &PositionEditor::analysisChosen, form, &NewGamePage::allowReplacing);
    }
    connect(editor, &PositionEditor::playChosen, &playCommands_, &PlayCommands::askToPlayFrom);
    connect(editor, &PositionEditor::analysisChosen, this,
            [this](const Game& start) { context().tabs.freeGamePage().document().open(start); });
}

} // namespace adoube
