#pragma once

#include "study/analysis.h"

#include <QWidget>

namespace adoube {

/// The two sides' winning chances, beside the board, while the analysis is on.
class EvaluationBar : public QWidget {
    Q_OBJECT

public:
    EvaluationBar(const Analysis& analysis, const Document& document, QWidget* parent);

    void setOrientation(Color bottom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Analysis& analysis_;
    const Document& document_;
    Color bottom_ = Color::White;
    Score score_; ///< the last one stays until the next comes, so that the bar does not flicker
};

} // namespace adoube
