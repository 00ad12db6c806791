#pragma once

#include "board/piece_set.h"

#include <QWidget>

class QComboBox;
class QThreadPool;

namespace adoube {

/// Chooses our own men, an installed set or a folder. The disk is read on `pool`.
class PieceSetPicker : public QWidget {
    Q_OBJECT

public:
    PieceSetPicker(QString folder, QThreadPool& pool);

signals:
    /// Empty for our own set.
    void chosen(const QString& folder);
    void refused(const QString& reason);

private:
    void browse();
    void tryFolder(const QString& folder);
    void refresh();

    QThreadPool& pool_;
    QComboBox* sets_;
    QList<InstalledPieceSet> known_;
    QString folder_;
};

} // namespace adoube
