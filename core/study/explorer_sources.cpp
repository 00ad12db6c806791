#include "study/explorer_sources.h"

namespace adoube {

ExplorerSources::ExplorerSources(IndexCache cache, QThreadPool& pool)
    : loader_(reference_, std::move(cache), pool) {
    connect(&loader_, &FileLoader::finished, this, &ExplorerSources::changed);
    connect(&loader_, &FileLoader::failed, this, [this](const FileError& error) {
        referenceError_ = error;
        emit changed();
    });
}

void ExplorerSources::add(Document& document) {
    documents_ << &document;
    connect(&document, &Document::listChanged, this, &ExplorerSources::changed);
    connect(&document, &QObject::destroyed, this, [this, gone = &document] {
        documents_.removeAll(gone);
        emit changed();
    });
}

QList<const Document*> ExplorerSources::openFiles() const {
    QList<const Document*> files = documents_;
    files.removeIf([](const Document* document) { return document->file().path.isEmpty(); });
    return files;
}

void ExplorerSources::setReferencePath(const QString& path) {
    loader_.cancel();
    reference_.open(Game());
    referencePath_ = path;
    isReferenceRead_ = false;
    referenceError_.reset();
    emit referenceChosen();
    emit changed();
}

const Document& ExplorerSources::reference() {
    if (!referencePath_.isEmpty() && !std::exchange(isReferenceRead_, true))
        loader_.load(referencePath_);
    return reference_;
}

} // namespace adoube
