#include "commands/preference_commands.h"

#include "panels/preferences/preferences_dialog.h"

#include <QMenu>

namespace adoube {

PreferenceCommands::PreferenceCommands(const CommandContext& context, const Menus& menus)
    : Commands(context) {
    // With a single thread, results arrive in the order of the user's choices.
    pool_.setMaxThreadCount(1);
    bindToWindow(Command::Preferences, [this] {
        showDialog(new PreferencesDialog(this->context().settings, pool_, &this->context().window));
    });
    connect(menus.notations, &QMenu::aboutToShow, this,
            [this, menu = menus.notations] { fillNotations(*menu); });
}

void PreferenceCommands::fillNotations(QMenu& menu) {
    menu.clear();
    for (const Notation notation : allNotations) {
        QAction* action = menu.addAction(nameOf(notation), this, [this, notation] {
            Preferences preferences = context().settings.preferences();
            preferences.notation = notation;
            context().settings.setPreferences(preferences);
        });
        action->setCheckable(true);
        action->setChecked(notation == context().settings.notation());
    }
}

} // namespace adoube
