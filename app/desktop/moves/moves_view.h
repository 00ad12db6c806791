#pragma once

#include "document/document.h"
#include "settings/settings.h"
#include "text/move_rows.h"

#include <QTextEdit>

#include <unordered_map>

namespace adoube {

/// The move list: it shows a document's current game with its variations and comments, and a click goes to a
/// move. Each MoveRow is one text block. To stay fast, stepping repaints only the highlight, and an edit
/// replaces only the rows that changed.
class MovesView : public QTextEdit {
    Q_OBJECT

public:
    MovesView(Document& document, const Settings& settings);

    /// Returns a move's rectangle in viewport coordinates. It is null for the root, and for a move that is
    /// folded away.
    QRect moveRect(NodeId id) const;
    /// Folds or unfolds the variation that contains the current move.
    void toggleFold();
    void foldAll();
    void unfoldAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The range of character positions that one token takes up in the text.
    struct Span {
        int start = 0;
        int end = 0;
        MoveToken::Kind kind = MoveToken::Kind::Move;
        NodeId node = NodeId::Root;
        /// Whether the token is in a Pair row, where its highlight fills the width of the column.
        bool inColumn = false;
    };

    /// The part of a span that lies on one line.
    struct Fragment {
        QRect cell;
        QPointF baseline;
        QString text;
    };

    void rebuild();
    /// Rebuilds every row, as is needed after a change of style.
    void restyle();
    /// Replaces the text blocks from `first` up to but not including `end` with these rows.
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

    /// This is not named `document_`, because document() is QTextEdit's text.
    Document& gameDocument_;
    const Settings& settings_;
    int columnWidth_ = 0;
    NodeId highlighted_ = NodeId::Root;
    /// The first node of each folded variation.
    std::set<NodeId> folded_;
    std::vector<MoveRow> rows_;
    std::vector<Span> spans_;
    std::unordered_map<NodeId, Span> moveSpans_;
};

} // namespace adoube
