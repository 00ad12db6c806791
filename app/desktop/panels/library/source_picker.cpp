#include "panels/library/source_picker.h"

#include "look/parts.h"

#include <QFileInfo>

namespace adoube {

SourcePicker::SourcePicker(const Document& own, ExplorerSources& explorerSources)
    : own_(own), explorerSources_(explorerSources), box_(makeComboBox()) {
    box_->setAccessibleName(tr("Source"));
    box_->setToolTip(tr("The games that are explored"));
    makeRow(this)->addWidget(box_);
    connect(box_, &QComboBox::activated, this, &SourcePicker::choose);
    connect(&explorerSources, &ExplorerSources::changed, this, &SourcePicker::refill);
    connect(&explorerSources, &ExplorerSources::referenceChosen, this, [this] {
        if (isVisible())
            wantsReference_ = true;
    });
    refill();
}

const Document& SourcePicker::source() const {
    if (usesReference())
        return explorerSources_.reference();
    return chosen_ ? *chosen_ : own_;
}

bool SourcePicker::usesReference() const {
    // Exploring a file of one game would show nothing new, so the reference file is then the default.
    return !explorerSources_.referencePath().isEmpty() &&
           wantsReference_.value_or(own_.file().games.size() == 1);
}

void SourcePicker::refill() {
    box_->clear();
    box_->addItem(tr("This file"));
    listed_ = {&own_};
    for (const Document* other : explorerSources_.openFiles()) {
        if (other == &own_)
            continue;
        box_->addItem(QFileInfo(other->file().path).fileName());
        listed_ << other;
    }
    if (!explorerSources_.referencePath().isEmpty()) {
        box_->addItem(tr("%1 (reference)").arg(QFileInfo(explorerSources_.referencePath()).fileName()));
        listed_ << nullptr;
    }
    box_->addItem(tr("Choose a reference file…"));
    allowNarrowing(*box_);
    box_->setCurrentIndex(
        static_cast<int>(std::max<qsizetype>(0, listed_.indexOf(usesReference() ? nullptr : &source()))));
    emit sourceChanged();
}

void SourcePicker::choose(int row) {
    if (row < listed_.size()) {
        chosen_ = listed_[row];
        wantsReference_ = chosen_.isNull();
    } else {
        emit referenceWanted();
    }
    refill();
}

} // namespace adoube
