#include "commands/transfer_commands.h"

#include "commands/file_dialogs.h"
#include "commands/open_commands.h"
#include "document/edits.h"
#include "panels/library/game_browser.h"
#include "text/problems.h"

#include <QMessageBox>
#include <QPushButton>

namespace adoube {

TransferCommands::TransferCommands(const CommandContext& context, OpenCommands& open)
    : Commands(context), open_(open) {
    using enum Command;
    const auto hasGames = [this] { return hasWholeFile() && document().file().games.size() > 1; };
    bind(
        CopyToFile, [this] { askForTarget(selectionOf(page()), Transfer::Copy); },
        [this] { return hasWholeFile(); });
    bind(MoveToFile, [this] { askForTarget(selectionOf(page()), Transfer::Move); }, hasGames);
    bind(
        ExportGames, [this] { exportGames(); },
        [this] { return isStudying() && document().file().games.size() > 1; });
    connect(&context.tabs, &Tabs::gamePageAdded, this, [this](GamePage* added) {
        connect(added, &GamePage::gamesDragged, this,
                [this, added](QAbstractScrollArea* view) { beginDrag(*added, *view); });
    });
}

TransferCommands::Selection TransferCommands::selectionOf(GamePage& source) {
    std::vector<std::size_t> numbers = source.chosenGames();
    std::ranges::sort(numbers);
    return {&source, source.document().revision(), numbers,
            source.document().file().games.selection(numbers)};
}

void TransferCommands::askForTarget(const Selection& selection, Transfer transfer) {
    if (selection.games.empty())
        return;
    QFileDialog* dialog = makeSaveDialog(context().window, tr("Add the games to this file, or to a new one"),
                                         document().file().path, tr("Selection"), context().settings);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(showDialog(dialog), &QFileDialog::fileSelected, selection.source,
            [=, this](const QString& path) { send(selection, path, transfer); });
}

void TransferCommands::send(const Selection& selection, const QString& path, Transfer transfer,
                            const Then& then) {
    if (QFileInfo(path) == QFileInfo(selection.source->workspace().path())) {
        selection.source->report(tr("The games are in that file already."), Notice::Tone::Problem);
        return;
    }
    append(path, selection.games, [=, this, source = selection.source] {
        const bool isMoved =
            transfer == Transfer::Move && source && source->document().revision() == selection.revision;
        if (isMoved)
            edits::deleteGames(source->document(), selection.numbers);
        if (then)
            then();
        if (isMoved && hasGamePage())
            page().report(tr("Moved %Ln game(s) to “%1”. Save “%2” to finish.", nullptr,
                             static_cast<int>(selection.games.size()))
                              .arg(QFileInfo(path).fileName(), source->title()));
    });
}

void TransferCommands::beginDrag(GamePage& source, QAbstractScrollArea& view) {
    const Selection selection = selectionOf(source);
    if (!hasWholeFile() || selection.games.empty())
        return;
    Tabs& tabs = context().tabs;
    QStringList tabPaths;
    for (Page* other : tabs.pages()) {
        auto* shown = qobject_cast<GamePage*>(other);
        tabPaths << (shown && shown != &source && shown->document().file().savesInPlace
                         ? shown->workspace().path()
                         : QString());
    }
    QStringList paths = context().settings.collections() + QStringList{context().myGames.path()} + tabPaths +
                        context().settings.recentFiles();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) {
        return !path.endsWith(".pgn", Qt::CaseInsensitive) || path == source.workspace().path();
    });
    const auto count = static_cast<int>(selection.games.size());
    const auto* targets = new DropTargets(source, view, count, paths, *tabs.tabBar(), tabPaths);
    connect(targets, &DropTargets::dropped, &source, [=, this](const QString& path, Transfer transfer) {
        if (path.isEmpty()) {
            askForTarget(selection, transfer);
            return;
        }
        // The user is sorting the games of this file, and will want to go on.
        send(selection, path, transfer, [=, this] {
            if (!selection.source || context().tabs.indexOf(selection.source) < 0)
                return;
            context().tabs.setCurrentWidget(selection.source);
            selection.source->report(
                tr("Added %Ln game(s) to “%1”.", nullptr, count).arg(QFileInfo(path).fileName()));
        });
    });
}

void TransferCommands::append(const QString& path, const GameSequence& games, const Then& saved) {
    const bool isNew = !QFileInfo::exists(path);
    if (isNew)
        context().tabs.addGamePage();
    else
        open_.open(path);
    if (!hasGamePage())
        return;
    GamePage* target = &page();
    const auto finish = [=, this](const std::optional<FileError>& error) {
        if (error) {
            target->report(describe(*error), Notice::Tone::Problem);
            return;
        }
        context().settings.addRecentFile(path);
        if (path != context().myGames.path())
            context().settings.addCollection(path);
        target->report(tr("Added %Ln game(s) to “%1”.", nullptr, static_cast<int>(games.size()))
                           .arg(QFileInfo(path).fileName()));
        if (saved)
            saved();
    };
    OpenCommands::whenLoaded(*target, [=] {
        const GameFile& file = target->document().file();
        if (!isNew && (QFileInfo(file.path) != QFileInfo(path) || !file.savesInPlace)) {
            finish(FileError{FileFault::NotInPlace, path});
            return;
        }
        edits::appendGames(target->document(), games);
        target->workspace().save(path, Overwrite::IfUnchanged, std::nullopt, finish);
    });
}

void TransferCommands::askWhereToSave(QFileDialog* dialog, GamePage& source,
                                      const std::function<void(const QString&)>& write,
                                      const std::function<void(const QString&)>& add) {
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    connect(showDialog(dialog), &QFileDialog::fileSelected, &source, [=, this, &source](const QString& path) {
        const QFileInfo file(path);
        if (file.size() == 0 || file == QFileInfo(source.workspace().path())) {
            write(path);
            return;
        }
        auto* box = new QMessageBox(
            QMessageBox::NoIcon, tr("The file exists"),
            tr("“%1” exists. Add the games at its end, or replace all that it holds?").arg(file.fileName()),
            QMessageBox::Cancel, &context().window);
        box->setTextFormat(Qt::PlainText);
        QPushButton* adding = box->addButton(tr("Add"), QMessageBox::AcceptRole);
        const QPushButton* replacing = box->addButton(tr("Replace"), QMessageBox::DestructiveRole);
        box->setDefaultButton(adding);
        connect(showDialog(box), &QDialog::finished, &source, [=] {
            if (box->clickedButton() == adding)
                add(path);
            else if (box->clickedButton() == replacing)
                write(path);
        });
    });
}

void TransferCommands::exportGames() {
    GamePage& source = page();
    if (workspace().listing().isBusy() || workspace().listing().rowCount() == 0)
        return;
    const std::vector<std::size_t> chosen =
        source.isBrowsing() ? source.browser()->gamesToExport() : workspace().listing().listedGames();
    const GameFile file = document().file();
    askWhereToSave(
        makeSaveDialog(context().window, tr("Export games"), file.path, tr("Selection"), context().settings),
        source, [=, &source](const QString& path) { writeExport(source, file, chosen, path); },
        [=, this](const QString& path) { append(path, file.games.selection(chosen)); });
}

void TransferCommands::writeExport(GamePage& source, const GameFile& file,
                                   const std::vector<std::size_t>& chosen, const QString& path) {
    if (QFileInfo(path) == QFileInfo(file.path)) {
        source.report(tr("The exported games would replace the whole file. Choose another name."),
                      Notice::Tone::Problem);
        return;
    }
    inBackground(
        source.workspace().services().pool, &source,
        [games = file.games, lineEnd = file.lineEnd, chosen, path] {
            return saveGameFile({.games = games.selection(chosen), .lineEnd = lineEnd}, path);
        },
        [&source, path,
         count = static_cast<int>(chosen.size())](const Expected<GameFile, FileError>& written) {
            if (written)
                source.report(
                    tr("%Ln game(s) written to “%1”.", nullptr, count).arg(QFileInfo(path).fileName()));
            else
                source.report(describe(written.error()), Notice::Tone::Problem);
        });
}

} // namespace adoube
