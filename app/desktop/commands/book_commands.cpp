#include "commands/book_commands.h"

#include "commands/file_dialogs.h"
#include "commands/output_commands.h"
#include "commands/train_commands.h"
#include "panels/editor/position_editor.h"
#include "places/book_page.h"

namespace adoube {

BookCommands::BookCommands(const CommandContext& context, OutputCommands& output, TrainCommands& train)
    : Commands(context), output_(output), train_(train) {
    bindToWindow(Command::ReadBook, [this] { chooseBook(); });
    bind(
        Command::ReadThisBook, [this] { read(workspace().path(), document().file().chosenEncoding); },
        [this] {
            return isStudying() && document().record().isPrinted() && QFileInfo(workspace().path()).isFile();
        });
}

void BookCommands::read(const QString& path, std::optional<TextEncoding> encoding) {
    for (Page* open : context().tabs.pages()) {
        if (auto* book = qobject_cast<BookPage*>(open);
            book && book->path() == path && !book->isReplaceable()) {
            context().tabs.setCurrentWidget(book);
            return;
        }
    }
    auto* book = new BookPage(placeServices(), context().pool, path, encoding);
    connectPage(book);
    context().tabs.openPage(book);
}

void BookCommands::chooseBook() {
    QFileDialog* dialog = makeOpenDialog(context().window, tr("Read a book"), context().settings);
    connect(showDialog(dialog), &QFileDialog::fileSelected, this,
            [this](const QString& path) { read(path); });
}

void BookCommands::connectPage(BookPage* book) {
    const auto showGames = [this](const GameSequence& games, BookNode at) {
        Workspace& target = context().tabs.addGamePage().workspace();
        target.show({.games = games}, at.game);
        target.document().goTo(at.node);
    };
    connect(book, &BookPage::gamesWanted, this, showGames);
    connect(book, &BookPage::exportWanted, this, [=, this](const GameSequence& games) {
        showGames(games, {});
        context().actions[Command::SaveAs]->trigger();
    });
    connect(book, &BookPage::problemsWanted, this,
            [this, book](const GameSequence& problems) { train_.solveGames(book->path(), problems); });
    connect(book, &BookPage::positionWanted, this,
            [this, book](std::size_t diagram, const Setup& setup) { setUp(*book, diagram, setup); });
    const auto printout = [this, book] {
        return [content = book->printContent(),
                style = OutputStyle{.board = context().settings.preferences().board}] {
            return Printout{{content()}, style};
        };
    };
    connect(book, &BookPage::pdfWanted, this, [=, this] { output_.savePdf(book->title(), printout()); });
    connect(book, &BookPage::printWanted, this, [=, this] { output_.askToPrint(book->title(), printout()); });
}

void BookCommands::setUp(BookPage& book, std::size_t diagram, const Setup& setup) {
    auto* editor = new PositionEditor(PositionDraft(setup, Variant::Standard), BoardSide::South,
                                      context().settings.preferences().board, &context().window);
    editor->offerOnly(tr("Use this position"));
    editor->showBeside(book.textAfter(diagram));
    connect(showDialog(editor), &PositionEditor::analysisChosen, &book,
            [&book, diagram](const Game& start) { book.supply(diagram, start.start()); });
}

} // namespace adoube
