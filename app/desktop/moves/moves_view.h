#pragma once

#include "document/document.h"
#include "moves/move_rows.h"
#include "settings/settings.h"

#include <QTextEdit>

#include <unordered_map>

namespace adoube {

/// The moves of a document's game. Stepping moves only the highlight, and an edit sets only the rows that it
/// changes. Each row is one block of the text.
class MovesView : public QTextEdit {
    Q_OBJECT

public:
    MovesView(Document& document, const Settings& settings);

    /// Where a move stands in the viewport; null if it is folded away.
    QRect moveRect(NodeId id) const;
    /// Folds or unfolds the variation that holds the cursor.
    void toggleFold();
    void foldAll();
    void unfoldAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// A token's characters in the text.
    struct Span {
        int start = 0;
        int end = 0;
        MoveToken::Kind kind = MoveToken::Kind::Move;
        NodeId node = NodeId::Root;
        bool inColumn = false;
    };

    /// The part of a span that stands on one line.
    struct Fragment {
        QRect cell;
        QPointF baseline;
        QString text;
    };

    void rebuild();
    /// Sets every row again, for a change of style.
    void restyle();
    /// Replaces the blocks from `first` up to `end` with these rows.
    void replaceRows(int first, int end, std::span<const MoveRow> rows);
    void findSpans();
    QTextBlockFormat formatOf(const MoveRow& row) const;
    QTextCharFormat formatOf(const MoveRow& row, const MoveToken& token) const;
    int columnWidthFor(const std::vector<MoveRow>& rows) const;
    std::vector<Fragment> fragmentsOf(const Span& span) const;
    const Span* spanAt(QPoint point) const;
    void toggleFoldAt(NodeId variation);
    void followCursor();
    void scrollToCursor();

    Document& games_; ///< document() is QTextEdit's
    const Settings& settings_;
    int columnWidth_ = 0;
    NodeId highlighted_ = NodeId::Root;
    std::set<NodeId> folded_;
    std::vector<MoveRow> rows_;
    std::vector<Span> spans_;
    std::unordered_map<NodeId, Span> moveSpans_;
};

} // namespace adoube
