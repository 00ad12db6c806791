#pragma once

#include "document/document.h"
#include "settings/settings.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace adoube {

/// Where the game branches, offers each move. The marked one is what a step forward would play.
class BranchChooser : public QWidget {
    Q_OBJECT

public:
    BranchChooser(Document& document, const Settings& settings);

private:
    void refresh();

    Document& document_;
    const Settings& settings_;
    QGridLayout* layout_;
    QList<QPushButton*> chips_;
};

} // namespace adoube
