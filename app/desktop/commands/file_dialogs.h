#pragma once

#include "settings/settings.h"

#include <QFileDialog>

namespace adoube {

/// Turns text such as a game's title into a safe file name of at most 60 characters, without an extension.
QString fileNameFor(QString title);
/// Creates a dialog for opening a file of games, starting in the folder of the most recent file. `window`
/// owns the dialog, and the caller shows it.
QFileDialog* makeOpenDialog(QWidget& window, const QString& title, const Settings& settings);

enum class SavedFormat : std::uint8_t { Pgn, FourHanded };

/// Creates a dialog for saving games, which suggests `name` with the format's suffix. It starts in the folder
/// of the file `neighbour`. If that path is empty or a Qt resource, it starts in the folder of the most
/// recent file, or else the home folder. `window` owns the dialog, and the caller shows it.
QFileDialog* makeSaveDialog(QWidget& window, const QString& title, const QString& neighbour,
                            const QString& name, const Settings& settings,
                            SavedFormat format = SavedFormat::Pgn);

} // namespace adoube
