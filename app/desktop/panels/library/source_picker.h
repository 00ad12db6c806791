#pragma once

#include "study/explorer_sources.h"

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace adoube {

/// Chooses the games that an explorer draws on: this file's, another open file's, or the reference file's.
class SourcePicker : public QWidget {
    Q_OBJECT

public:
    SourcePicker(const Document& own, ExplorerSources& explorerSources);

    /// Asking for the reference file has it read.
    const Document& source() const;
    bool usesReference() const;

signals:
    void sourceChanged();
    void referenceWanted();

private:
    void refill();
    void choose(int row);

    const Document& own_;
    ExplorerSources& explorerSources_;
    QComboBox* box_;
    QList<const Document*> listed_; ///< null stands for the reference file
    QPointer<const Document> chosen_;
    std::optional<bool> wantsReference_; ///< none until the user has chosen
};

} // namespace adoube
