#include "commands/sound_commands.h"

#include "sound/cue_spotter.h"

namespace adoube {

SoundCommands::SoundCommands(const Shell& shell) : Commands(shell), on_(shell.settings.preferences().sounds) {
    connect(&shell.tabs, &Tabs::gamePageAdded, this, &SoundCommands::listenTo);
    connect(&shell.settings, &Settings::preferencesChanged, this, &SoundCommands::followPreference);
}

void SoundCommands::listenTo(GamePage* added) {
    connect(new CueSpotter(added->workspace()), &CueSpotter::spotted, this, [this, added](Cue cue) {
        if (on_ && added == shell().tabs.currentGamePage())
            emit soundWanted(cue);
    });
}

void SoundCommands::followPreference() {
    // A sample sound is played when the user has just turned sounds on.
    if (!std::exchange(on_, shell().settings.preferences().sounds) && on_)
        emit soundWanted(Cue::Move);
}

} // namespace adoube
