#pragma once

#include "document/file_loader.h"

namespace adoube {

/// The files that an Explorer can search: those that are open in the window, and one reference file that the
/// user chooses. It is used on the main thread. The main window owns it.
class ExplorerSources : public QObject {
    Q_OBJECT

public:
    ExplorerSources(IndexCache cache, QThreadPool& pool);

    /// Offers a document as a source, without owning it. It is removed when it is destroyed.
    void add(Document& document);
    /// The added documents that have a path.
    QList<const Document*> openFiles() const;

    const QString& referencePath() const { return referencePath_; }
    void setReferencePath(const QString& path);
    /// The reference file. The first call after setReferencePath() starts loading it in the background. Until
    /// its games arrive, or if the path is empty or unreadable, the document has only an empty game.
    const Document& reference();
    const FileLoader& referenceLoader() const { return loader_; }
    /// Why the reference file could not be read, if it could not.
    const std::optional<FileError>& referenceError() const { return referenceError_; }

signals:
    /// The available files, or the state of the reference file, changed.
    void changed();
    /// setReferencePath() was called.
    void referenceChosen();

private:
    QList<const Document*> documents_;
    QString referencePath_;
    bool isReferenceRead_ = false;
    std::optional<FileError> referenceError_;
    Document reference_;
    FileLoader loader_;
};

} // namespace adoube
