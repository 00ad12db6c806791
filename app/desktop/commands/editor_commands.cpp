#include "commands/editor_commands.h"

#include "panels/editor/position_editor.h"
#include "pgn/start_tags.h"

namespace adoube {

EditorCommands::EditorCommands(const CommandContext& context, PlayCommands& playCommands)
    : Commands(context), playCommands_(playCommands) {
    bind(Command::SetUpPosition, [this] { setUp(); });
}

void EditorCommands::setUp() {
    const PositionDraft draft(diagramOf(document().game().tags()).value_or(document().position().setup()),
                              document().game().variant());
    auto* editor = showDialog(new PositionEditor(draft, page().board().orientation(),
                                                 context().settings.preferences().board, &context().window));
    connect(editor, &PositionEditor::playChosen, &playCommands_, &PlayCommands::askToPlayFrom);
    connect(editor, &PositionEditor::analysisChosen, this,
            [this](const Game& start) { context().tabs.freeGamePage().document().open(start); });
}

} // namespace adoube
