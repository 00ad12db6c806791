#include "commands/four_handed_commands.h"

#include "commands/file_dialogs.h"
#include "jobs/background.h"
#include "places/four_handed_lesson_page.h"
#include "places/four_handed_setup_page.h"
#include "storage/four_handed_file.h"
#include "text/four_handed_words.h"
#include "text/problems.h"

#include <QDir>

namespace adoube {

FourHandedCommands::FourHandedCommands(const CommandContext& context, PlayServices play)
    : Commands(context), play_(std::move(play)) {
    bindToWindow(Command::PlayFourHanded, [this] { showSetup(); });
}

void FourHandedCommands::showSetup() {
    auto* setup = new FourHandedSetupPage(placeServices());
    connect(setup, &PlacePage::fourHandedLessonChosen, this, &FourHandedCommands::showLesson);
    connect(setup, &FourHandedSetupPage::openWanted, this, &FourHandedCommands::chooseFile);
    connect(setup, &FourHandedSetupPage::otherStartChosen, this, &FourHandedCommands::otherStartChosen);
    connect(setup, &FourHandedSetupPage::gameChosen, this, [this](const FourHandedChoice& choice) {
        const auto seed = static_cast<std::uint32_t>(context().random());
        resume(RecoveryStore::newFourHandedSlot(),
               choice.makeGame(context().settings.preferences().playerName, seed));
    });
    context().tabs.openPage(setup);
}

void FourHandedCommands::showLesson() {
    context().tabs.openPage(new FourHandedLessonPage(placeServices()));
}

void FourHandedCommands::chooseFile() {
    QFileDialog* dialog = makeOpenDialog(context().window, tr("Open a file"), context().settings);
    dialog->setDirectory(context().myGames.fourHandedFolder());
    connect(showDialog(dialog), &QFileDialog::fileSelected, this,
            [this](const QString& path) { open(path); });
}

void FourHandedCommands::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    for (Page* page : context().tabs.pages()) {
        if (const auto* shown = qobject_cast<FourHandedPage*>(page);
            shown != nullptr && shown->path() == absolute && !shown->session().isLive()) {
            context().tabs.setCurrentWidget(page);
            return;
        }
    }
    load(absolute, 0, nullptr);
}

void FourHandedCommands::load(const QString& path, std::size_t turns, const QPointer<Page>& reserved) {
    using Reading = Expected<Expected<chaturanga::Game, chaturanga::RecordError>, FileError>;
    const auto read = [path]() -> Reading {
        const auto text = readFourHandedText(path);
        return text ? Reading(chaturanga::parseRecord(*text)) : text.error();
    };
    inBackground(context().pool, this, read, [=, this](Reading reading) {
        if (!reading) {
            report(describe(reading.error()));
        } else if (!*reading) {
            report(tr("“%1” cannot be opened. %2")
                       .arg(QFileInfo(path).fileName(), FourHandedWords::describe(reading->error())));
        } else {
            addPage(reserved).replay(std::move(**reading), path, turns);
            context().settings.addRecentFile(path);
        }
    });
}

void FourHandedCommands::openText(const QString& text, std::size_t turns) {
    if (auto game = chaturanga::parseRecord(text.toStdString()))
        addPage().replay(std::move(*game), {}, turns);
    else
        report(FourHandedWords::describe(game.error()));
}

void FourHandedCommands::resume(const RecoveryStore::Slot& slot, chaturanga::Game game) {
    addPage().play(std::move(game), slot);
}

void FourHandedCommands::restore(const StoredTab& tab) {
    const QPointer<Page> reserved = &context().tabs.current();
    if (!tab.path.isEmpty()) {
        load(tab.path, tab.ply, reserved);
    } else if (!tab.pgn.isEmpty()) {
        openText(tab.pgn, tab.ply);
    } else if (!tab.recoveryFile.isEmpty()) {
        context().recovery.claim(
            {tab.recoveryFile}, this, [this, reserved](std::optional<RecoveryStore::RecoveredWork> work) {
                if (auto* game = work ? std::get_if<chaturanga::Game>(&work->contents) : nullptr)
                    addPage(reserved).play(std::move(*game), work->slot);
            });
    }
}

FourHandedPage& FourHandedCommands::addPage(Page* reserved) {
    PlayServices play = play_;
    play.seed = static_cast<std::uint32_t>(context().random());
    auto* page = new FourHandedPage(
        context().actions, context().settings,
        {context().pool, context().recovery, context().myGames, context().progress, {}, play});
    connect(page, &FourHandedPage::saveWanted, this, [this, page] { saveAs(*page); });
    connect(page, &FourHandedPage::gameWanted, this, [this](chaturanga::Game game) {
        if (game.hasDie())
            game.useDie(static_cast<std::uint32_t>(context().random()));
        resume(RecoveryStore::newFourHandedSlot(), std::move(game));
    });
    connect(page, &FourHandedPage::soundWanted, this, [this, page](SoundEvent event) {
        if (page == context().tabs.currentWidget() && context().settings.preferences().sounds)
            emit soundWanted(event);
    });
    connect(&context().myGames, &MyGames::fourHandedGameAdded, page,
            [this, page](const RecoveryStore::Slot& slot, const QString& path) {
                if (slot != page->session().slot())
                    return;
                page->setPath(path);
                context().settings.addRecentFile(path);
            });

    Tabs& tabs = context().tabs;
    if (reserved == nullptr || tabs.indexOf(reserved) < 0 || !reserved->isReplaceable()) {
        tabs.openPage(page);
        return *page;
    }
    Page* current = &tabs.current();
    tabs.setCurrentWidget(reserved);
    tabs.openPage(page);
    if (current != reserved)
        tabs.setCurrentWidget(current);
    return *page;
}

void FourHandedCommands::saveAs(FourHandedPage& source) {
    QFileDialog* dialog =
        makeSaveDialog(context().window, tr("Save as"), source.path(),
                       source.path().isEmpty() ? source.title() : QFileInfo(source.path()).completeBaseName(),
                       context().settings, SavedFormat::FourHanded);
    connect(showDialog(dialog), &QFileDialog::fileSelected, &source, [this, &source](const QString& path) {
        inBackground(
            context().pool, &source,
            [path, game = source.session().game()] { return saveFourHandedGame(path, game); },
            [this, &source, path](const std::optional<FileError>& error) {
                if (error) {
                    source.notices().post({describe(*error), Notice::Tone::Problem});
                    return;
                }
                source.setPath(path);
                source.notices().post(
                    {.text = tr("The game has been saved as “%1”.").arg(QFileInfo(path).fileName()),
                     .topic = Notice::Topic::Output});
                context().settings.addRecentFile(path);
            });
    });
}

void FourHandedCommands::report(const QString& problem) const {
    notices().post({problem, Notice::Tone::Problem});
}

} // namespace adoube
