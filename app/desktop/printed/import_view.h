#pragma once

#include "controllers/document.h"
#include "settings/settings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace adoube {

class PrintedTextView;

/// A game that was read from an old book: its text, which follows the board, and below it one doubt at a
/// time.
class ImportView : public QWidget {
    Q_OBJECT

public:
    ImportView(Document& document, const Settings& settings);

    /// Goes to the next doubt, round the game.
    void visitNextDoubt();

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildDoubtCard();
    void reread();
    void followCursor();
    void visit(int ply);
    void showDoubt();
    void showOptions(const Doubt& doubt);
    void settle(int ply, Move move);
    NodeId nodeAfter(int ply) const;

    Document& document_;
    const Settings& settings_;
    std::optional<PrintedScore> score_;
    std::vector<NodeId> line_;
    std::size_t shownDoubt_ = 0;
    PrintedTextView* text_;
    QLabel* count_;
    QLabel* cause_;
    QPushButton* next_;
    QVBoxLayout* options_;
    QWidget* doubtCard_;
};

} // namespace adoube
