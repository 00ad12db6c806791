#pragma once

#include "commands/commands.h"
#include "sound/cue.h"

namespace adoube {

/// Asks for the sounds of the current page, while sounds are on.
class SoundCommands : public Commands {
    Q_OBJECT

public:
    explicit SoundCommands(const Shell& shell);

signals:
    void soundWanted(adoube::Cue cue);

private:
    void listenTo(GamePage* added);
    void followPreference();

    bool on_;
};

} // namespace adoube
