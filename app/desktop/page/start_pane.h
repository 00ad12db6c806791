#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/recovery_store.h"

#include <QScrollArea>

class QVBoxLayout;

namespace adoube {

/// What the side pane shows in an unused tab: buttons for the main things to do, the recent files, and any
/// unfinished games or unsaved edits that can be recovered.
class StartPane : public QScrollArea {
    Q_OBJECT

public:
    StartPane(const Actions& actions, const Settings& settings, RecoveryStore& recovery);

signals:
    /// Emitted when the user clicks a recent file.
    void fileChosen(const QString& path);
    /// Emitted when the user wants to resume the game or edits kept in this slot.
    void recoveredWorkChosen(const adoube::RecoveryStore::Slot& slot);
    /// Emitted when the user wants the game or edits in this slot taken off the list.
    void recoveredWorkDismissed(const adoube::RecoveryStore::Slot& slot);

private:
    void rebuild();
    /// Adds a button that triggers this command.
    void addOffer(QVBoxLayout& layout, Command command, const QString& title, const QString& detail);
    void addRecoveredWork(QVBoxLayout& layout, const RecoveryStore::RecoveredWork& work);
    void addRecentFiles(QVBoxLayout& layout);

    const Actions& actions_;
    const Settings& settings_;
    RecoveryStore& recovery_;
};

} // namespace adoube
