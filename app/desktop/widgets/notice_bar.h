#pragma once

#include <QFrame>

#include <functional>
#include <vector>

class QLabel;

namespace adoube {

/// A result or a problem, with the next steps as buttons.
struct Notice {
    enum class Tone : std::uint8_t { News, Problem };
    /// Lets a notice be withdrawn when it no longer holds.
    enum class Topic : std::uint8_t {
        General,
        DrawOffer,
        Pause,
        Resignation,
        Reading,
        Refusal,
        EngineStart,
        Law,
        Outcome,
        Output,
        Review,
        Recovery,
        Settings
    };

    struct Step {
        QString text;
        std::function<void()> take;
    };

    QString text;
    Tone tone = Tone::News;
    std::vector<Step> steps;
    Topic topic = Topic::General;
};

/// Shows the latest notice; an earlier one of another topic comes back when that is gone.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    void post(Notice notice);
    void withdraw(Notice::Topic topic);
    /// For a question that the user has just called up.
    void focusFirstStep();
    /// Empty while there is no notice.
    QString text() const;

signals:
    void posted(const QString& text);
    /// The button that had the keyboard is going.
    void focusLeft();

private:
    void refresh();

    std::vector<Notice> notices_;
    QLabel* text_;
    QWidget* steps_ = nullptr;
};

} // namespace adoube
