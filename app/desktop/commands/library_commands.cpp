#include "commands/library_commands.h"

#include "commands/file_dialogs.h"
#include "panels/library/explorer_panel.h"
#include "panels/library/game_browser.h"
#include "text/problems.h"

namespace adoube {

LibraryCommands::LibraryCommands(const CommandContext& context) : Commands(context) {
    using enum Command;
    const auto hasGames = [this] { return isStudying() && document().file().games.size() > 1; };
    const auto filter = [this] { return workspace().listing().query().filter; };
    bind(SearchGames, [this] { page().browse(); }, hasGames);
    bind(FindPosition, [=, this] { browse({filter(), document().position()}); }, hasGames);
    bind(
        FindMaterial,
        [=, this] { browse({filter(), std::nullopt, Material::of(document().position().board())}); },
        hasGames);
    bind(FindDuplicates, [this] { browse({}, Scope::Duplicates); }, hasGames);
    bind(
        ClearSearch, [this] { workspace().listing().clear(); },
        [this] { return workspace().listing().isFiltered(); });
    bind(ExportGames, [this] { exportGames(); }, hasGames);
    bindToWindow(ChooseReference, [this] { chooseReference(); });
    bindToWindow(
        Explore,
        [this] {
            GamePage& target = hasGamePage() ? page() : this->context().tabs.freeGamePage();
            target.stopBrowsing();
            target.side().study().showPanel(Panel::Explorer);
        },
        [this] { return isStudying() || !hasGamePage(); });

    context.explorerSources.setReferencePath(context.settings.referenceFile());
    connect(&context.tabs, &Tabs::gamePageAdded, this, [this](GamePage* added) {
        connect(&added->side().study().explorer(), &ExplorerPanel::gameWanted, this,
                [this](const GameRecord& game, std::uint32_t ply) {
                    Workspace& target = this->context().tabs.addGamePage().workspace();
                    target.show({.games = {game}});
                    target.document().visit({0, ply});
                });
    });
}

void LibraryCommands::browse(const Query& query, Scope scope) {
    workspace().listing().setQuery(query);
    workspace().listing().setScope(scope);
    page().browse();
}

void LibraryCommands::chooseReference() {
    QFileDialog* dialog = makeOpenDialog(context().window, tr("Choose a reference file"), context().settings);
    connect(showDialog(dialog), &QFileDialog::fileSelected, this, [this](const QString& path) {
        context().settings.setReferenceFile(path);
        context().explorerSources.setReferencePath(path);
    });
}

void LibraryCommands::exportGames() {
    GamePage& source = page();
    if (workspace().listing().isBusy() || workspace().listing().rowCount() == 0)
        return;
    const std::vector<std::size_t> chosen =
        source.isBrowsing() ? source.browser()->gamesToExport() : workspace().listing().listedGames();
    QFileDialog* dialog = makeSaveDialog(context().window, tr("Export games"), document().file().path,
                                         tr("Selection"), context().settings);
    connect(showDialog(dialog), &QFileDialog::fileSelected, &source,
            [&source, chosen, file = document().file()](const QString& path) {
                writeExport(source, file, chosen, path);
            });
}

void LibraryCommands::writeExport(GamePage& source, const GameFile& file,
                                  const std::vector<std::size_t>& chosen, const QString& path) {
    const auto report = [&source](const QString& text, Notice::Tone tone) {
        if (source.isBrowsing())
            source.browser()->report(text);
        else
            source.notices().post({.text = text, .tone = tone, .topic = Notice::Topic::Output});
    };
    if (QFileInfo(path) == QFileInfo(file.path)) {
        report(tr("The exported games would replace the whole file. Choose another name."),
               Notice::Tone::Problem);
        return;
    }
    inBackground(
        source.workspace().services().pool, &source,
        [games = file.games, lineEnd = file.lineEnd, chosen, path] {
            return saveGameFile({.games = games.selection(chosen), .lineEnd = lineEnd}, path);
        },
        [report, path,
         count = static_cast<int>(chosen.size())](const Expected<GameFile, FileError>& written) {
            if (written)
                report(tr("%Ln game(s) written to “%1”.", nullptr, count).arg(QFileInfo(path).fileName()),
                       Notice::Tone::News);
            else
                report(describe(written.error()), Notice::Tone::Problem);
        });
}

} // namespace adoube
