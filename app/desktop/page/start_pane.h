#pragma once

#include "actions/actions.h"
#include "settings/settings.h"
#include "workspace/recovery_store.h"

#include <QScrollArea>

class QVBoxLayout;

namespace adoube {

/// What the side pane offers until a game starts.
class StartPane : public QScrollArea {
    Q_OBJECT

public:
    StartPane(const Actions& actions, const Settings& settings, RecoveryStore& recovery);

signals:
    void fileChosen(const QString& path);
    void recoveredWorkChosen(const adoube::RecoveryStore::Slot& slot);
    void recoveredWorkDismissed(const adoube::RecoveryStore::Slot& slot);

private:
    void rebuild();
    void addOffer(QVBoxLayout& layout, Command command, const QString& title, const QString& detail);
    void addRecoveredWork(QVBoxLayout& layout, const RecoveryStore::RecoveredWork& work);
    void addRecentFiles(QVBoxLayout& layout);

    const Actions& actions_;
    const Settings& settings_;
    RecoveryStore& recovery_;
};

} // namespace adoube
