#include "printed/import_view.h"

#include "look/parts.h"
#include "moves/move_text.h"
#include "page/words.h"
#include "printed/printed_text_view.h"
#include "text/problems.h"

#include <QEvent>
#include <QMenu>

namespace adoube {

ImportView::ImportView(Document& document, const Settings& settings)
    : document_(document),
      settings_(settings),
      text_(new PrintedTextView),
      count_(makeLabel()),
      cause_(makeParagraph({}, Look::Muted)),
      next_(makeChip(tr("Show"))),
      options_(makeColumn(nullptr, 0, grid / 2)),
      doubtCard_(buildDoubtCard()) {
    QVBoxLayout* layout = makeColumn(this, 0);
    layout->addWidget(text_, 1);
    layout->addWidget(doubtCard_);
    connect(&document, &Document::gameChanged, this, &ImportView::reread);
    connect(&document, &Document::cursorMoved, this, &ImportView::followCursor);
    connect(&settings, &Settings::notationChanged, this, &ImportView::showDoubt);
    connect(text_, &PrintedTextView::plyChosen, this, &ImportView::visit);
    reread();
}

QWidget* ImportView::buildDoubtCard() {
    auto* card = new QFrame;
    setLook(card, Look::Notice);
    count_->setObjectName("doubtCount");
    count_->setFont(scaledFont(font(), 1, QFont::DemiBold));
    count_->setMinimumWidth(1);
    cause_->setObjectName("doubt");
    next_->setCheckable(false);
    connect(next_, &QPushButton::clicked, this, &ImportView::visitNextDoubt);

    QHBoxLayout* heading = makeRow();
    heading->addWidget(count_, 1);
    heading->addWidget(next_);
    QVBoxLayout* layout = makeColumn(card, grid, grid / 2);
    layout->addLayout(heading);
    layout->addWidget(cause_);
    layout->addLayout(options_);
    return card;
}

void ImportView::visitNextDoubt() {
    if (!score_ || score_->reading.doubts.empty())
        return;
    const std::vector<Doubt>& doubts = score_->reading.doubts;
    if (nodeAfter(doubts[shownDoubt_].ply) == document_.cursor())
        shownDoubt_ = (shownDoubt_ + 1) % doubts.size();
    visit(doubts[shownDoubt_].ply);
}

void ImportView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && score_) {
        text_->setScore(*score_); // the text holds the old theme's colours
        followCursor();
    }
}

void ImportView::showEvent(QShowEvent* /*event*/) {
    followCursor();
}

void ImportView::reread() {
    score_ = document_.record().printed();
    if (!score_)
        return;
    line_ = document_.game().mainLine();
    const std::vector<Doubt>& doubts = score_->reading.doubts;
    const auto open = std::ranges::find(doubts, false, &Doubt::isSettled);
    shownDoubt_ = open == doubts.end() ? 0 : static_cast<std::size_t>(open - doubts.begin());
    text_->setScore(*score_);
}

void ImportView::followCursor() {
    if (!score_)
        return;
    const auto current = std::ranges::find(line_, document_.cursor());
    const std::vector<Doubt>& doubts = score_->reading.doubts;
    const auto isHere = [this](const Doubt& doubt) { return nodeAfter(doubt.ply) == document_.cursor(); };
    if (const auto here = std::ranges::find_if(doubts, isHere);
        here != doubts.end() && !isHere(doubts[shownDoubt_]))
        shownDoubt_ = static_cast<std::size_t>(here - doubts.begin());
    showDoubt();
    text_->setCurrentPly(current == line_.end() ? std::nullopt
                                                : std::optional(static_cast<int>(current - line_.begin())));
}

void ImportView::visit(int ply) {
    document_.goTo(nodeAfter(ply));
    followCursor();
    text_->setCurrentPly(ply); // a phrase that could not be read has no node of its own
}

void ImportView::showDoubt() {
    while (const std::unique_ptr<QLayoutItem> item{options_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // its click may be what brought us here
    }
    doubtCard_->setVisible(score_ && !score_->reading.doubts.empty());
    if (doubtCard_->isHidden())
        return;
    const std::vector<Doubt>& doubts = score_->reading.doubts;
    const Doubt& doubt = doubts[shownDoubt_];
    const bool isHere = nodeAfter(doubt.ply) == document_.cursor();
    count_->setText(Words::dotted({tr("Doubt %1 of %2").arg(shownDoubt_ + 1).arg(doubts.size()),
                                   doubt.isSettled ? tr("Settled") : tr("Line %L1").arg(doubt.place.line)}));
    next_->setText(isHere ? tr("Next doubt") : tr("Show"));
    next_->setVisible(!isHere || doubts.size() > 1);
    cause_->setText(doubt.isSettled ? tr("The book has “%1”.").arg(QString::fromStdString(doubt.printed))
                                    : describe(problemOf(doubt, score_->reading.game)));
    cause_->setVisible(isHere);
    if (isHere)
        showOptions(doubt);
}

void ImportView::showOptions(const Doubt& doubt) {
    constexpr int mostButtons = 3;
    const Game& game = document_.game();
    const Scribe scribe(game, descriptiveStyleOf(settings_.notation()) ? Notation::Algebraic
                                                                       : settings_.notation());
    QMenu* others = nullptr;
    for (const DoubtOption& option : doubt.options) {
        const QString text = withoutMnemonic(Words::dotted(
            {QString::fromStdString(option.phrase), scribe.move(nodeAfter(doubt.ply - 1), option.move)}));
        const auto choose = [this, ply = doubt.ply, move = option.move] { settle(ply, move); };
        if (options_->count() < mostButtons) {
            QPushButton* chip = makeChip(text);
            chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            chip->setChecked(doubt.isSettled && game.move(nodeAfter(doubt.ply)) == option.move);
            connect(chip, &QPushButton::clicked, this, choose);
            options_->addWidget(chip);
            continue;
        }
        if (!others) {
            QPushButton* more = makeChip(tr("Others"));
            more->setCheckable(false);
            more->setMenu(others = new QMenu(more));
            options_->addWidget(more);
        }
        others->addAction(text, this, choose);
    }
}

void ImportView::settle(int ply, Move move) {
    const std::size_t index = document_.gameIndex();
    document_.replaceGames(index, 1, {document_.record().settled(ply, move)}, index);
    visit(ply);
}

/// The end of the game, for a ply that it stops short of.
NodeId ImportView::nodeAfter(int ply) const {
    return ply < 0 || line_.empty() ? NodeId::Root
                                    : line_[std::min(static_cast<std::size_t>(ply), line_.size() - 1)];
}

} // namespace adoube
