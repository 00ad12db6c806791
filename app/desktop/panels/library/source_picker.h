#pragma once

#include "study/explorer_sources.h"

#include <QPointer>
#include <QWidget>

class QComboBox;

namespace adoube {

/// A combo box that chooses which games the opening explorer searches: those of this tab's file, of another
/// open file, or of the reference file.
class SourcePicker : public QWidget {
    Q_OBJECT

public:
    /// `own` is the document of the tab that the picker is in.
    SourcePicker(const Document& own, ExplorerSources& explorerSources);

    /// Returns the chosen document. If that is the reference file, the first call starts loading it.
    const Document& source() const;
    /// Whether the source is the reference file. Until the user chooses a source, the reference file is used
    /// if one is set and this tab's file has only one game.
    bool usesReference() const;

signals:
    /// Emitted whenever the list of sources is rebuilt, so the source may still be the same.
    void sourceChanged();
    /// Emitted when the user asks to choose a reference file.
    void referenceWanted();

private:
    void refill();
    void choose(int row);

    const Document& own_;
    ExplorerSources& explorerSources_;
    QComboBox* box_;
    /// The document of each row of the combo box. Null stands for the reference file.
    QList<const Document*> listed_;
    QPointer<const Document> chosen_;
    /// This has no value until the user has chosen a source.
    std::optional<bool> wantsReference_;
};

} // namespace adoube
