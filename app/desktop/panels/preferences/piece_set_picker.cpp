#include "panels/preferences/piece_set_picker.h"

#include "jobs/background.h"
#include "look/parts.h"

#include <QFileDialog>

namespace adoube {

PieceSetPicker::PieceSetPicker(QString folder, QThreadPool& pool)
    : pool_(pool), sets_(makeComboBox()), folder_(std::move(folder)) {
    sets_->setObjectName("pieces");
    sets_->setAccessibleName(tr("Pieces"));
    sets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* other = makeButton(tr("&Folder…"));
    other->setToolTip(tr("Use the pieces in a folder of SVG files."));
    QHBoxLayout* row = makeRow(this);
    row->addWidget(sets_, 1);
    row->addWidget(other);
    setFocusProxy(sets_);
    connect(other, &QPushButton::clicked, this, &PieceSetPicker::browse);
    connect(sets_, &QComboBox::activated, this, [this] { tryFolder(sets_->currentData().toString()); });
    refresh();
    // The folder that was chosen earlier may no longer exist.
    if (!folder_.isEmpty())
        tryFolder(folder_);
    inBackground(pool_, this, installedPieceSets, [this](QList<InstalledPieceSet> found) {
        installed_ = std::move(found);
        refresh();
    });
}

void PieceSetPicker::browse() {
    auto* dialog = new QFileDialog(this, tr("Choose a folder of pieces"), folder_);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &PieceSetPicker::tryFolder);
    dialog->open();
}

void PieceSetPicker::tryFolder(const QString& folder) {
    inBackground(
        pool_, this, [folder] { return folder.isEmpty() || PieceSet::load(folder).has_value(); },
        [this, folder](bool usable) {
            if (usable) {
                folder_ = folder;
                emit chosen(folder);
            } else {
                emit refused(
                    tr("“%1” holds no piece set. A set is twelve SVG files, named wK.svg, wQ.svg and so on "
                       "to bP.svg.")
                        .arg(fontMetrics().elidedText(QDir(folder).dirName(), Qt::ElideMiddle, 24 * grid)));
            }
            refresh();
        });
}

void PieceSetPicker::refresh() {
    sets_->clear();
    sets_->addItem(tr("Adoube"), QString(""));
    for (const InstalledPieceSet& set : std::as_const(installed_))
        sets_->addItem(set.name, set.folder);
    if (sets_->findData(folder_) < 0)
        sets_->addItem(QDir(folder_).dirName(), folder_);
    sets_->setCurrentIndex(sets_->findData(folder_));
}

} // namespace adoube
