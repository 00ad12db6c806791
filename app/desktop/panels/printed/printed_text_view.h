#pragma once

#include "panels/printed/open_score.h"

#include <QTextEdit>

namespace adoube {

/// A score as its book prints it. Each phrase is a link to its move, and the doubtful ones are underlined.
class PrintedTextView : public QTextEdit {
    Q_OBJECT

public:
    explicit PrintedTextView(OpenScore& score);

    /// Where a phrase begins in the viewport; null if the text has none for that ply.
    QRect phraseRect(int ply) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// A phrase's characters in the document.
    struct Link {
        int start = 0;
        int end = 0;
    };

    void rebuild();
    void markCurrent();
    std::optional<int> plyAt(QPoint point) const;

    OpenScore& score_;
    int printedWidth_ = 0;
    bool isReset_ = false;
    std::map<int, Link> links_;
};

} // namespace adoube
