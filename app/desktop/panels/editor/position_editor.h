#pragma once

#include "drawing/board_side.h"
#include "panels/editor/position_draft.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace adoube {

class BoardView;
class PiecePalette;
struct BoardStyle;

/// The dialog in which the user sets up a position, to analyse it or to play from it.
class PositionEditor : public QDialog {
    Q_OBJECT

public:
    /// The dialog starts with a copy of `draft`. `parent` must not be null, since its height decides the
    /// dialog's size.
    PositionEditor(const PositionDraft& draft, BoardSide bottom, const BoardStyle& style, QWidget* parent);

    /// Leaves only the button that emits analysisChosen(), with this text.
    void offerOnly(const QString& text);
    /// Shows a text beside the board, for the user to work out the position from.
    void showBeside(const QString& text);
    /// Makes playing the main choice, which Enter picks.
    void preferPlaying();

signals:
    /// Emitted after the dialog has closed, if the user chose to analyse. `start` is a game with no moves.
    void analysisChosen(const adoube::Game& start);
    /// Emitted after the dialog has closed, if the user chose to play from the position.
    void playChosen(const adoube::Game& start);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildForm();
    QLayout* buildCastling();
    QLayout* buildBoardButtons();
    QLayout* buildDialogButtons();
    void connectBoard();
    void pressSquare(Square square);
    void dropPiece(Piece piece, QPoint globalPoint);
    void readFen();
    /// Shows the draft in every control, including the FEN field.
    void refresh();
    /// Shows the draft in every control but the FEN field, in which the user may be typing.
    void showDraft();
    void showEnPassant();
    /// Shows a hint or an error below the board. Play and Analyse are enabled only if the position is
    /// `isLegal`.
    void showStatus(const QString& text, bool isLegal);

    PositionDraft draft_;
    QHBoxLayout* top_;
    BoardView* board_;
    PiecePalette* palette_;
    QButtonGroup* turns_;
    ByColor<EnumArray<Wing, QCheckBox*, 2>> castling_;
    QCheckBox* chess960_;
    QCheckBox* shatranj_;
    QComboBox* enPassant_;
    QSpinBox* moveNumber_;
    QLineEdit* fen_;
    QLabel* status_;
    QPushButton* play_;
    QPushButton* analyse_;
};

} // namespace adoube
