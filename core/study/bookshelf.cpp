#include "study/bookshelf.h"

namespace adoube {

Bookshelf::Bookshelf(IndexCache cache) : loader_(reference_, std::move(cache)) {
    connect(&loader_, &FileLoader::finished, this, &Bookshelf::changed);
    connect(&loader_, &FileLoader::failed, this, [this](const FileError& error) {
        referenceError_ = error;
        emit changed();
    });
}

void Bookshelf::add(Document& document) {
    documents_ << &document;
    connect(&document, &Document::listChanged, this, &Bookshelf::changed);
    connect(&document, &QObject::destroyed, this, [this, gone = &document] {
        documents_.removeAll(gone);
        emit changed();
    });
}

QList<const Document*> Bookshelf::openFiles() const {
    QList<const Document*> files = documents_;
    files.removeIf([](const Document* document) { return document->file().path.isEmpty(); });
    return files;
}

void Bookshelf::setReferencePath(const QString& path) {
    referencePath_ = path;
    isReferenceRead_ = false;
    referenceError_.reset();
    emit referenceChosen();
    emit changed();
}

const Document& Bookshelf::reference() {
    if (!referencePath_.isEmpty() && !std::exchange(isReferenceRead_, true))
        loader_.load(referencePath_);
    return reference_;
}

} // namespace adoube
