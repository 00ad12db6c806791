#pragma once

#include "study/analysis.h"

#include <QWidget>

namespace adoube {

/// The vertical bar beside the board that shows each side's winning chances. It is visible only while
/// analysis is on.
class EvaluationBar : public QWidget {
    Q_OBJECT

public:
    EvaluationBar(const Analysis& analysis, const Document& document, QWidget* parent);

    /// Sets which colour is at the bottom, to match the board.
    void setOrientation(Color bottom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Analysis& analysis_;
    const Document& document_;
    Color bottom_ = Color::White;
    /// The last score is kept until the next arrives, so that the bar does not flicker.
    Score score_;
};

} // namespace adoube
