#include "commands/sound_commands.h"

#include "sound/sound_watcher.h"

namespace adoube {

SoundCommands::SoundCommands(const CommandContext& context)
    : Commands(context), on_(context.settings.preferences().sounds) {
    connect(&context.tabs, &Tabs::gamePageAdded, this, &SoundCommands::listenTo);
    connect(&context.settings, &Settings::preferencesChanged, this, &SoundCommands::followPreference);
}

void SoundCommands::listenTo(GamePage* added) {
    connect(new SoundWatcher(added->workspace()), &SoundWatcher::soundWanted, this,
            [this, added](SoundEvent event) {
                if (on_ && added == context().tabs.currentGamePage())
                    emit soundWanted(event);
            });
}

void SoundCommands::followPreference() {
    // A sample sound is played when the user has just turned sounds on.
    if (!std::exchange(on_, context().settings.preferences().sounds) && on_)
        emit soundWanted(SoundEvent::Move);
}

} // namespace adoube
