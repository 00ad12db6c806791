#include "panels/analysis/likely_moves_panel.h"

#include "look/parts.h"
#include "rules/legal_moves.h"
#include "search/human/level.h"
#include "search/human/policy.h"
#include "text/move_formatter.h"
#include "text/training_words.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace adoube {
namespace {

constexpr int chanceBarColumn = 2;

/// Draws a bar whose length is the cell's user data, from 0 to 1.
class ChanceBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar(0, 0, std::max(3.0, (option.rect.width() - grid) * index.data(Qt::UserRole).toReal()),
                   grid);
        bar.moveTopLeft(option.rect.topLeft() + QPointF(0, (option.rect.height() - grid) / 2.0));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.palette.link());
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }
};

} // namespace

LikelyMovesPanel::LikelyMovesPanel(Workspace& workspace, Settings& settings)
    : workspace_(workspace),
      settings_(settings),
      rating_(makeComboBox()),
      list_(new QTreeWidget),
      remark_(makeParagraph({}, Look::Muted)) {
    rating_->setObjectName("likelyRating");
    rating_->setFocusPolicy(Qt::TabFocus);
    for (int rating = indexOf(policy::weakestKnownElo); rating <= indexOf(strongestElo); rating += 200)
        rating_->addItem(QString::number(rating), rating);
    list_->setAccessibleName(tr("Likely moves"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setItemDelegateForColumn(chanceBarColumn, new ChanceBar(this));
    setLook(list_, Look::Plain);
    remark_->setObjectName("likelyRemark");
    QVBoxLayout* layout = makeColumn(this, grid);
    layout->addWidget(makeLabelled(makeLabel(tr("A player rated")), rating_), 0, Qt::AlignLeft);
    layout->addWidget(remark_);
    layout->addWidget(list_, 1);

    const auto play = [this](const QModelIndex& index) {
        if (index.isValid())
            workspace_.activity().enterMove(moves_.at(static_cast<std::size_t>(index.row())));
    };
    connect(list_, &QTreeView::clicked, this, play);
    connect(list_, &QTreeView::activated, this, play);
    connect(rating_, &QComboBox::activated, this, [this, &settings] {
        settings.setLikelyRating(static_cast<Elo>(rating_->currentData().toInt()));
        refresh();
    });
    connect(&workspace.document(), &Document::cursorMoved, this, &LikelyMovesPanel::refresh);
    connect(&settings, &Settings::notationChanged, this, &LikelyMovesPanel::refresh);
}

QString LikelyMovesPanel::obstacle() const {
    const Document& document = workspace_.document();
    if (!document.record().isPlayable() || document.position().isShatranj())
        return tr("This position cannot be analysed.");
    return hasLegalMove(document.position()) ? QString() : tr("The game is over.");
}

void LikelyMovesPanel::refresh() {
    if (!isVisible())
        return;
    rating_->setCurrentIndex(std::max(0, rating_->findData(indexOf(settings_.likelyRating()))));
    list_->clear();
    moves_.clear();
    remark_->setText(obstacle());
    remark_->setVisible(!remark_->text().isEmpty());
    if (!remark_->isHidden())
        return;
    const Document& document = workspace_.document();
    const MoveFormatter formatter(document.game(), settings_.notation());
    const auto situation = policy::Situation::at(document.game().history(document.cursor()),
                                                 static_cast<Elo>(rating_->currentData().toInt()));
    for (const auto& [move, chance] : policy::likelyMoves(situation)) {
        if (chance < 0.005F)
            break;
        auto* row = new QTreeWidgetItem(
            list_, {formatter.move(document.cursor(), move), TrainingWords::percent(chance)});
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setData(chanceBarColumn, Qt::UserRole, chance);
        moves_.push_back(move);
    }
}

} // namespace adoube
