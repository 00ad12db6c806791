#pragma once

#include "document/file_loader.h"

#include <QFrame>

namespace adoube {

/// How far a file has been read, with a button to stop it. It shows itself only meanwhile.
class IndexingBar : public QFrame {
    Q_OBJECT

public:
    explicit IndexingBar(FileLoader& loader);
};

} // namespace adoube
