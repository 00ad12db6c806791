#pragma once

#include "board/board_view.h"
#include "motifs/terms.h"
#include "places/place_page.h"

class QLineEdit;
class QListWidget;
class QPushButton;

namespace adoube {

class PreviewPane;

/// Lists the chess terms in alphabetical order, with a field that searches them. The chosen term is explained
/// beside a board, on which its example can be played through.
class GlossaryPage : public PlacePage {
    Q_OBJECT

public:
    /// Opens at that term, or else at the first.
    explicit GlossaryPage(const PlaceServices& services, std::optional<TermKind> term = std::nullopt);

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Lists the terms that contain the typed words in their name, and then those that have them in their
    /// explanation.
    void listMatches();
    void showEntry(std::size_t index);
    /// Moves through the example by that many plies, as far as it goes.
    void step(int plies);
    void showExample(Transition transition);

    /// Each entry is a game, whose title is the term and whose first comment explains it.
    std::vector<Game> entries_;
    std::size_t shown_ = 0;
    NodeId cursor_ = NodeId::Root;
    QLineEdit* search_ = nullptr;
    QListWidget* list_ = nullptr;
    PreviewPane* pane_;
    QPushButton* back_;
    QPushButton* forward_;
};

} // namespace adoube
