#pragma once

#include "sound/cue.h"

#include <QThread>

namespace adoube {

/// Plays cues on the default audio device, and is silent if there is none. The audio system starts with the
/// first cue, on a thread of its own.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker() = default;
    ~Speaker() override;

    void play(Cue cue);

private:
    class Outlet;

    QThread thread_;
    Outlet* outlet_ = nullptr; ///< lives and dies on that thread
};

} // namespace adoube
