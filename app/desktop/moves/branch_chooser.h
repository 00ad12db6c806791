#pragma once

#include "controllers/document.h"

#include <QWidget>

class QGridLayout;

namespace adoube {

/// Where the game branches, offers each move. The marked one is what a step forward would play.
class BranchChooser : public QWidget {
    Q_OBJECT

public:
    explicit BranchChooser(Document& document);

private:
    void refresh();

    Document& document_;
    QGridLayout* layout_;
};

} // namespace adoube
