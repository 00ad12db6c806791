#pragma once

#include "panels/printed/printed_score_cursor.h"

#include <QTextEdit>

namespace adoube {

/// Shows a game's text as an old book prints it, in place of the move list. Clicking the words of a move (its
/// phrase) goes to that move. Doubtful phrases are underlined.
class PrintedTextView : public QTextEdit {
    Q_OBJECT

public:
    explicit PrintedTextView(PrintedScoreCursor& score);

    /// Returns a small rectangle at the start of this ply's phrase, in viewport coordinates. The first move
    /// is ply 0. The rectangle is null if the text has no phrase for that ply.
    QRect phraseRect(int ply) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The range of character positions that one phrase takes up in the text.
    struct Link {
        int start = 0;
        int end = 0;
    };

    void rebuild();
    void markCurrent();
    std::optional<int> plyAt(QPoint point) const;

    PrintedScoreCursor& score_;
    /// The width in pixels that the book's columns of moves need.
    int printedWidth_ = 0;
    /// Whether the view is too narrow for those columns, so that tabs replace the book's spacing.
    bool isReflowed_ = false;
    /// The phrases, keyed by ply.
    std::map<int, Link> links_;
};

} // namespace adoube
