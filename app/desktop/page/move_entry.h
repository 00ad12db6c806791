#pragma once

#include "notation/san.h"
#include "page/board_presenter.h"
#include "text/notation.h"

#include <QLineEdit>

namespace adoube {

/// A field for typing moves, which appears at the first letter and stays until Esc.
class MoveEntry : public QLineEdit {
    Q_OBJECT

public:
    MoveEntry(Workspace& workspace, const BoardPresenter& board, QWidget* parent);

    void begin(const QString& firstLetters = {});
    void setNotation(Notation notation) { notation_ = notation; }

signals:
    void refused(const QString& reason);
    void entered();
    /// F alone is no move, so it does here what it does elsewhere.
    void flipRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void submit();
    Expected<Move, MoveError> read(const QString& typed) const;
    QString whyNot(const Expected<Move, MoveError>& move) const;

    Workspace& workspace_;
    const BoardPresenter& board_;
    Notation notation_ = Notation::Algebraic;
};

} // namespace adoube
