#include "widgets/notice_bar.h"

#include "look/flow_layout.h"
#include "look/icons.h"
#include "look/parts.h"

#include <QAction>
#include <QApplication>

namespace adoube {

NoticeBar::NoticeBar() : text_(makeParagraph()) {
    auto* dismiss = new QAction(lineIcon("close", QPalette::PlaceholderText), tr("Dismiss"), this);
    dismiss->setShortcut(Qt::Key_Escape);
    dismiss->setToolTip(tr("Dismiss (Esc)"));
    addAction(dismiss);
    connect(dismiss, &QAction::triggered, this, [this] {
        if (!notices_.empty())
            withdraw(notices_.back().topic);
    });

    QHBoxLayout* top = makeRow();
    top->addWidget(text_, 1);
    top->addWidget(makeToolButton(dismiss), 0, Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this, grid, grid / 2);
    column->setContentsMargins(2 * grid, grid, grid, grid);
    column->addLayout(top);
    hide();
}

void NoticeBar::post(Notice notice) {
    std::erase_if(notices_, [&](const Notice& old) { return old.topic == notice.topic; });
    notices_.push_back(std::move(notice));
    refresh();
    emit posted(text());
}

void NoticeBar::withdraw(Notice::Topic topic) {
    if (std::erase_if(notices_, [topic](const Notice& notice) { return notice.topic == topic; }) > 0)
        refresh();
}

void NoticeBar::inheritFrom(const NoticeBar& other) {
    for (const Notice& notice : other.notices_) {
        if (notice.topic == Notice::Topic::Recovery || notice.topic == Notice::Topic::Settings)
            notices_.push_back(notice);
    }
    refresh();
}

void NoticeBar::focusFirstStep() {
    if (steps_)
        steps_->findChild<QPushButton*>()->setFocus();
}

QString NoticeBar::text() const {
    return notices_.empty() ? QString() : notices_.back().text;
}

void NoticeBar::refresh() {
    if (QWidget* old = std::exchange(steps_, nullptr)) {
        if (old->isAncestorOf(QApplication::focusWidget()))
            emit focusLeft();
        old->hide();
        // It is deleted later, because this call may come from a click on one of its buttons.
        old->deleteLater();
    }
    setVisible(!notices_.empty());
    if (notices_.empty())
        return;
    const Notice& notice = notices_.back();
    setLook(this, notice.tone == Notice::Tone::Problem ? Look::Problem : Look::Notice);
    text_->setText(notice.text);
    if (notice.steps.empty())
        return;

    steps_ = new QWidget;
    auto* row = new FlowLayout(grid, steps_);
    layout()->addWidget(steps_);
    for (const Notice::Step& step : notice.steps) {
        QPushButton* button = makeButton(step.text, row->count() == 0 ? Look::Primary : Look::Normal);
        connect(button, &QPushButton::clicked, this, [this, take = step.take, topic = notice.topic] {
            withdraw(topic);
            if (take)
                take();
        });
        row->addWidget(button);
    }
    steps_->show();
    auto* before = findChild<QToolButton*>();
    for (QWidget* last = before; QPushButton * button : steps_->findChildren<QPushButton*>())
        setTabOrder(std::exchange(last, button), button);
}

} // namespace adoube
