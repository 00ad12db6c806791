#pragma once

#include "places/place_page.h"
#include "text/four_handed_lesson.h"

class QListWidget;
class QPushButton;

namespace adoube {

class PreviewPane;
struct BoardMove;

/// The lesson in four-handed chaturanga: a list of its steps, and a board on which each step's move is made.
class FourHandedLessonPage : public PlacePage {
    Q_OBJECT

public:
    explicit FourHandedLessonPage(const PlaceServices& services);

    QString title() const override { return tr("How chaturanga is played"); }
    StoredTab toStored() const override;

protected:
    void fill(QVBoxLayout& column) override;
    void arrange(const QRect& area) override;

private:
    void showStep(std::size_t index);
    void tryMove(const BoardMove& entered);

    /// Makes the step's move, and says what it has done.
    void completeStep();
    void goOn();

    std::vector<FourHandedStep> steps_ = FourHandedStep::all();
    std::size_t shown_ = 0;
    QListWidget* list_ = nullptr;
    PreviewPane* pane_;
    QPushButton* reveal_;
    QPushButton* next_;
};

} // namespace adoube
