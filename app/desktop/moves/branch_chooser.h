#pragma once

#include "document/document.h"
#include "settings/settings.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace adoube {

/// A grid of buttons for the moves that continue from the current position, in pages of nine. It is
/// visible only where there are several. The checked button is the move that a step forward would play, and a
/// click plays a move at once.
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
