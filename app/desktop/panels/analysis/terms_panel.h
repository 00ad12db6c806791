#pragma once

#include "document/document.h"
#include "motifs/terms.h"
#include "settings/settings.h"

#include <QWidget>

class QLabel;
class QListView;
class QPushButton;
class QStandardItemModel;

namespace adoube {

/// The panel that lists the chess terms that apply to the current position, such as pins, forks and passed
/// pawns.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    TermsPanel(const Document& document, const Settings& settings);

    /// Selects the first term, unless one is selected. Only a term that is selected or pointed at is marked
    /// on the board.
    void selectFirstTerm();

signals:
    /// Emitted with the squares of the term under the mouse, or else of the selected term, for the board to
    /// highlight. An empty set clears the highlight.
    void squaresHighlighted(adoube::Bitboard squares);
    /// Emitted when the user asks for the glossary, with the selected term if there is one.
    void glossaryRequested(std::optional<adoube::TermKind> kind);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    void highlight(const QModelIndex& index);
    const Term* termAt(const QModelIndex& index) const;

    const Document& document_;
    const Settings& settings_;
    /// The term of each row of the list.
    std::vector<Term> terms_;
    QStandardItemModel* model_;
    QListView* list_;
    QLabel* empty_;
    QPushButton* lookUp_;
};

} // namespace adoube
