#pragma once

#include "document/file_loader.h"

namespace adoube {

/// The files that an explorer may draw on: those that are open in the window, and one reference file.
class ExplorerSources : public QObject {
    Q_OBJECT

public:
    ExplorerSources(IndexCache cache, QThreadPool& pool);

    /// It leaves the shelf when it is destroyed.
    void add(Document& document);
    /// Those that have a path.
    QList<const Document*> openFiles() const;

    const QString& referencePath() const { return referencePath_; }
    void setReferencePath(const QString& path);
    /// It is read when first asked for, and has no path until then.
    const Document& reference();
    const FileLoader& referenceLoader() const { return loader_; }
    const std::optional<FileError>& referenceError() const { return referenceError_; }

signals:
    void changed();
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
