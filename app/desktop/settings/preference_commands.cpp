#include "settings/preference_commands.h"

#include "settings/preferences_dialog.h"

namespace adoube {

PreferenceCommands::PreferenceCommands(const Shell& shell) : Commands(shell) {
    pool_.setMaxThreadCount(1); // so that answers come in the order of the choices
    bind(Command::Preferences,
         [this] { showDialog(new PreferencesDialog(this->shell().settings, pool_, &this->shell().window)); });
}

} // namespace adoube
