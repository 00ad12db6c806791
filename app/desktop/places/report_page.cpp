#include "places/report_page.h"

#include "look/parts.h"
#include "places/cards.h"
#include "text/game_labels.h"
#include "text/insight_words.h"
#include "text/move_formatter.h"

#include <ranges>

namespace adoube {
namespace {

constexpr std::size_t examplesAtOnce = 24;

} // namespace

void ReportPage::showListing(const QString& title, const std::vector<Example>& examples) {
    showFigures();
    listing_ = {title, examples, examplesAtOnce};
}

void ReportPage::showFigures() {
    listing_.reset();
    scrollToTop();
    markStale();
}

void ReportPage::addListing(QVBoxLayout& column, QPushButton* button) {
    const std::vector<Example>& examples = listing_->examples;
    QPushButton* back = makeButton(tr("Back"));
    connect(back, &QPushButton::clicked, this, &ReportPage::showFigures);
    QLabel* heading = makeHeading(QString("%2 (%L1)").arg(examples.size()).arg(listing_->title));
    heading->setObjectName("listingTitle");
    QHBoxLayout* top = makeRow(nullptr, 2 * grid);
    top->addWidget(back);
    top->addWidget(heading, 1);
    if (button)
        top->addWidget(button);
    column.addLayout(top);
    addExamples(Cards::addGrid(column, {}, 4, 36 * grid), examples, listing_->shown);
    if (listing_->shown >= examples.size())
        return;
    QPushButton* more = makeButton(tr("Show more"));
    connect(more, &QPushButton::clicked, this, [this] {
        listing_->shown += examplesAtOnce;
        markStale();
    });
    column.addWidget(more, 0, Qt::AlignHCenter);
}

void ReportPage::addExamples(QLayout& cards, const std::vector<Example>& examples, std::size_t count) {
    for (const Example& example : examples | std::views::reverse | std::views::take(count)) {
        const Game game = games()[example.game].game();
        const Tags& tags = game.tags();
        auto* card =
            new PictureCard(PictureCard::Shape::Row, pictureOf(game, example), GameLabels::titleInList(tags),
                            GameLabels::dotted({GameLabels::result(tags),
                                                InsightWords::period(parseGameDate(tags.value("Date")))}));
        if (const auto played = game.next(nodeAt(game, example.ply)); played && example.error)
            card->setRemark(
                tr("Played: %1")
                    .arg(MoveFormatter(game, services().settings.notation()).numberedMove(*played)));
        card->setObjectName("example");
        connect(card, &PictureCard::clicked, this, [this, example] { emit exampleChosen(example); });
        cards.addWidget(card);
    }
}

Picture ReportPage::pictureOf(const Game& game, const Example& example) const {
    // The start of a game would look like every other.
    return pictures().diagram(game, nodeAt(game, example.ply > 1 || example.error ? example.ply : 12),
                              example.player);
}

NodeId ReportPage::nodeAt(const Game& game, std::uint32_t ply) {
    const std::vector<NodeId> nodes = reviewedNodes(game);
    return nodes[std::min<std::size_t>(ply, nodes.size() - 1)];
}

} // namespace adoube
