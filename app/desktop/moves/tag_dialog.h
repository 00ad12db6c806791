#pragma once

#include "game/tags.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace adoube {

/// Edits a game's tags. Those that fix its start are kept as they are, out of sight.
class TagDialog : public QDialog {
    Q_OBJECT

public:
    TagDialog(Tags tags, QWidget* parent);

    Tags tags() const;

private:
    void addRow(const QString& name, const QString& value);
    QString cell(int row, int column) const;
    QString findFault() const;
    void check();

    Tags original_;
    QTableWidget* table_;
    QLabel* fault_;
    QPushButton* apply_;
};

} // namespace adoube
