#pragma once

#include "commands/commands.h"
#include "sound/sound_event.h"

namespace adoube {

/// Watches the game pages, and emits a signal for each event on the current page that has a sound. It emits
/// nothing while sounds are off in the preferences, and asks for one sample sound when they are turned on. It
/// plays nothing itself.
class SoundCommands : public Commands {
    Q_OBJECT

public:
    explicit SoundCommands(const CommandContext& context);

signals:
    void soundWanted(adoube::SoundEvent event);

private:
    void listenTo(GamePage* added);
    void followPreference();

    bool on_;
};

} // namespace adoube
