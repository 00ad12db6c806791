#include "panels/analysis/terms_panel.h"

#include "board/square_names.h"
#include "look/parts.h"
#include "scenes/chess_pieces.h"
#include "text/game_labels.h"
#include "text/teaching.h"
#include "widgets/two_line_list.h"

#include <QStandardItemModel>

namespace adoube {
namespace {

/// Merges adjacent terms of the same kind and side, so that a side's passed pawns, for example, make one row.
/// Each pin and fork keeps its own row, since its squares only make sense as a group.
std::vector<Term> mergedTerms(const std::vector<Term>& terms) {
    std::vector<Term> rows;
    for (const Term& term : terms) {
        const bool joins = !rows.empty() && rows.back().kind == term.kind && rows.back().side == term.side &&
                           term.kind != TermKind::Pin && term.kind != TermKind::Fork;
        if (joins)
            rows.back().squares |= term.squares;
        else
            rows.push_back(term);
    }
    return rows;
}

} // namespace

TermsPanel::TermsPanel(const Document& document, const Settings& settings)
    : document_(document),
      settings_(settings),
      model_(new QStandardItemModel(this)),
      list_(new TwoLineList),
      empty_(makeParagraph(tr("Nothing here has a name of its own. Pins, forks, passed pawns and the like "
                              "are listed as they arise."),
                           Look::Muted)),
      lookUp_(makeChip({})) {
    list_->setAccessibleName(tr("Terms"));
    list_->setModel(model_);
    empty_->setContentsMargins(grid, grid, grid, 0);
    lookUp_->setObjectName("lookUp");
    lookUp_->setCheckable(false);
    QVBoxLayout* layout = makeColumn(this, 0, grid / 2);
    layout->addWidget(list_, 1);
    layout->addWidget(empty_, 1, Qt::AlignTop);
    layout->addWidget(lookUp_, 0, Qt::AlignRight);

    const auto lookUp = [this] {
        const Term* term = termAt(list_->currentIndex());
        emit glossaryRequested(term ? term->kind : allTermKinds.front());
    };
    connect(lookUp_, &QPushButton::clicked, this, lookUp);
    connect(list_, &QListView::doubleClicked, this, lookUp);
    connect(list_, &QListView::entered, this, &TermsPanel::highlight);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TermsPanel::highlight);
    connect(&document, &Document::cursorMoved, this, &TermsPanel::refresh);
    connect(&settings, &Settings::notationChanged, this, &TermsPanel::refresh);
}

void TermsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TermsPanel::hideEvent(QHideEvent* /*event*/) {
    emit squaresHighlighted({});
}

void TermsPanel::leaveEvent(QEvent* /*event*/) {
    highlight(list_->currentIndex());
}

void TermsPanel::refresh() {
    if (!isVisible())
        return;
    const Game& game = document_.game();
    const NodeId id = document_.cursor();
    const Term* chosen = termAt(list_->currentIndex());
    const TermKind followed = chosen ? chosen->kind : allTermKinds.front();
    model_->clear();
    terms_ = mergedTerms(id == NodeId::Root ? termsOf(game.start())
                                            : termsAfter(game.position(game.parent(id)), game.move(id)));
    for (const Term& term : terms_) {
        const SquareNames names{descriptiveStyleOf(settings_.notation()), boardSideOf(term.side)};
        QStringList squares;
        for (const Square square : term.squares)
            squares << names.label(fileOf(square)) + names.label(rankOf(square));
        auto* item = new QStandardItem(Teaching::term(term.kind));
        item->setData(GameLabels::dotted({GameLabels::color(term.side), squares.join(", ")}),
                      TwoLineList::detailRole);
        model_->appendRow(item);
    }
    const auto same = std::ranges::find(terms_, followed, &Term::kind);
    list_->setCurrentIndex(
        model_->index(same == terms_.end() ? 0 : static_cast<int>(same - terms_.begin()), 0));
    list_->setVisible(!terms_.empty());
    empty_->setVisible(terms_.empty());
    highlight(list_->currentIndex());
}

void TermsPanel::highlight(const QModelIndex& index) {
    const Term* term = termAt(index);
    const Term* chosen = termAt(list_->currentIndex());
    lookUp_->setText(chosen ? tr("Glossary: %1").arg(Teaching::term(chosen->kind)) : tr("Glossary"));
    emit squaresHighlighted(term != nullptr && isVisible() ? term->squares : Bitboard());
}

const Term* TermsPanel::termAt(const QModelIndex& index) const {
    return index.isValid() && index.row() < std::ssize(terms_)
               ? &terms_[static_cast<std::size_t>(index.row())]
               : nullptr;
}

} // namespace adoube
