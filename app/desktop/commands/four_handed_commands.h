#pragma once

#include "commands/commands.h"
#include "page/four_handed_page.h"
#include "places/game_start_card.h"

namespace adoube {

/// Opens, starts, resumes and saves games of four-handed chaturanga, each in a FourHandedPage.
class FourHandedCommands : public Commands {
    Q_OBJECT

public:
    /// `play` supplies the computer's pause. Each page gets a seed of its own.
    FourHandedCommands(const CommandContext& context, PlayServices play);

    void showLesson();

    /// Opens a record, or goes to its tab.
    void open(const QString& path);

    /// Shows a record that has no file. A faulty one is reported instead.
    void openText(const QString& text, std::size_t turns = 0);

    /// Plays on from a game that RecoveryStore::claim() has given.
    void resume(const RecoveryStore::Slot& slot, chaturanga::Game game);

    /// Shows a stored four-handed tab in place of the current page, which must be replaceable.
    void restore(const StoredTab& tab);

signals:
    void soundWanted(adoube::SoundEvent event);
    /// The user has chosen another kind of game on the set-up page.
    void otherStartChosen(adoube::GameStart start);

private:
    void showSetup();
    void chooseFile();

    /// Reads the file in the background, and shows it in place of `reserved` if that is still free.
    void load(const QString& path, std::size_t turns, const QPointer<Page>& reserved);

    /// Adds an empty page. It takes the tab of `reserved` if that is still replaceable, and then becomes
    /// current only if that tab was. Otherwise it becomes current.
    FourHandedPage& addPage(Page* reserved = nullptr);

    void saveAs(FourHandedPage& source);
    void report(const QString& problem) const;

    PlayServices play_;
};

} // namespace adoube
