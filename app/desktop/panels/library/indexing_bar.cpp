#include "panels/library/indexing_bar.h"

#include "look/parts.h"

#include <QFileInfo>
#include <QProgressBar>

namespace adoube {

IndexingBar::IndexingBar(FileLoader& loader) {
    setLook(this, Look::Card);
    QLabel* text = makeParagraph();
    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Progress"));
    progress->setTextVisible(false);
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, &loader, &FileLoader::cancel);
    QHBoxLayout* layout = makeRow(this, 2 * grid);
    layout->setContentsMargins(2 * grid, grid, grid, grid);
    QVBoxLayout* column = makeColumn(nullptr, 0, grid / 2);
    column->addWidget(text);
    column->addWidget(progress);
    layout->addLayout(column, 1);
    layout->addWidget(cancel);

    const auto refresh = [=, this, &loader] {
        const QString name = QFileInfo(loader.path()).fileName();
        text->setText(loader.progress() ? tr("Indexing %1…").arg(name) : tr("Opening %1…").arg(name));
        progress->setRange(0, loader.progress() ? 100 : 0);
        progress->setValue(qRound(100 * loader.progress().value_or(0)));
        setHidden(loader.phase() == FileLoader::Phase::Idle);
    };
    connect(&loader, &FileLoader::phaseChanged, this, refresh);
    connect(&loader, &FileLoader::progressed, this, refresh);
    // The first refresh is queued, because the bar has no parent yet and would be shown as a window of its
    // own.
    hide();
    QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);
}

} // namespace adoube
