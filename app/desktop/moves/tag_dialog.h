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
    /// Whether the row's value is as the game had it, which is kept whatever its form.
    bool isUnchanged(int row) const;
    bool hasTypedDate(int row) const;
    void convertDate(int row);
    QString findFault() const;
    QString faultInDate(int row) const;
    void check();

    Tags original_;
    QTableWidget* table_;
    QLabel* fault_;
    QPushButton* apply_;
};

} // namespace adoube
