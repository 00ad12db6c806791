#pragma once

#include "workspace/safekeeping.h"
#include "settings/settings.h"
#include "actions/actions.h"

#include <QScrollArea>

class QVBoxLayout;

namespace adoube {

/// What the side pane offers until a game starts.
class StartPane : public QScrollArea {
    Q_OBJECT

public:
    StartPane(const Actions& actions, const Settings& settings, Safekeeping& safekeeping);

signals:
    void fileChosen(const QString& path);
    void leftoverChosen(const adoube::Safekeeping::Slot& slot);
    void leftoverDismissed(const adoube::Safekeeping::Slot& slot);

private:
    void rebuild();
    void addOffer(QVBoxLayout& layout, Command command, const QString& title, const QString& detail);
    void addLeftover(QVBoxLayout& layout, const Safekeeping::Leftover& leftover);
    void addRecentFiles(QVBoxLayout& layout);

    const Actions& actions_;
    const Settings& settings_;
    Safekeeping& safekeeping_;
};

} // namespace adoube
