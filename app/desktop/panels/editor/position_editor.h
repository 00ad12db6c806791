#pragma once

#include "board/board_side.h"
#include "panels/editor/position_draft.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace adoube {

class BoardView;
class PiecePalette;
struct BoardStyle;

/// Sets up a position, which then begins a new game.
class PositionEditor : public QDialog {
    Q_OBJECT

public:
    PositionEditor(const PositionDraft& draft, BoardSide bottom, const BoardStyle& style, QWidget* parent);

signals:
    /// Each comes after the dialog has closed.
    void analysisChosen(const adoube::Game& start);
    void playChosen(const adoube::Game& start);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildForm();
    QLayout* buildCastling();
    QLayout* buildBoardButtons();
    QLayout* buildWaysOut();
    void connectBoard();
    void pressSquare(Square square);
    void dropMan(Piece man, QPoint globalPoint);
    void readFen();
    /// Shows the draft everywhere.
    void refresh();
    /// Leaves the FEN as it is being typed.
    void showDraft();
    void showEnPassant();
    void showVerdict(const QString& text, bool possible);

    PositionDraft draft_;
    BoardView* board_;
    PiecePalette* palette_;
    QButtonGroup* turns_;
    ByColor<EnumArray<Wing, QCheckBox*, 2>> castling_;
    QCheckBox* chess960_;
    QComboBox* enPassant_;
    QSpinBox* moveNumber_;
    QLineEdit* fen_;
    QLabel* verdict_;
    QPushButton* play_;
    QPushButton* analyse_;
};

} // namespace adoube
