#pragma once

#include "storage/game_record.h"

#include <QTextEdit>

namespace adoube {

/// A score as its book prints it. Each phrase is a link to its move, and the doubtful ones are underlined.
class PrintedTextView : public QTextEdit {
    Q_OBJECT

public:
    PrintedTextView();

    void setScore(const PrintedScore& score);
    /// Marks the phrase of that ply, or none, and scrolls to it.
    void setCurrentPly(std::optional<int> ply);
    /// Where a phrase begins in the viewport; null if the text has none for that ply.
    QRect phraseRect(int ply) const;

signals:
    void plyChosen(int ply);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// A phrase's characters in the document.
    struct Link {
        int start = 0;
        int end = 0;
    };

    std::optional<int> plyAt(QPoint point) const;

    std::map<int, Link> links_;
};

} // namespace adoube
