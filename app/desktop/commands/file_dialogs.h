#pragma once

#include "settings/settings.h"

#include <QFileDialog>

namespace adoube {

/// A name for a file, without its ending, from text such as a game's tags.
QString fileNameFor(QString title);
/// For any file of games, in the folder of the last one.
QFileDialog* makeOpenDialog(QWidget& window, const QString& title, const Settings& settings);

/// Suggests `name`, beside `neighbour` if that is on the disk.
QFileDialog* makePgnSaveDialog(QWidget& window, const QString& title, const QString& neighbour,
                               const QString& name, const Settings& settings);

} // namespace adoube
