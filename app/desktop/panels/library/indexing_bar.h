#pragma once

#include "document/file_loader.h"

#include <QFrame>

namespace adoube {

/// A progress bar with a Cancel button, for a file that is being opened or indexed. It hides itself while the
/// loader is idle.
class IndexingBar : public QFrame {
    Q_OBJECT

public:
    explicit IndexingBar(FileLoader& loader);
};

} // namespace adoube
