#pragma once

#include "settings/settings.h"

#include <QFileDialog>

namespace adoube {

/// For any file of games, in the folder of the last one.
QFileDialog* makeOpenDialog(QWidget& window, const QString& title, const Settings& settings);

/// Suggests `name`, beside `neighbour` if that is on the disk.
QFileDialog* makePgnSaveDialog(QWidget& window, const QString& title, const QString& neighbour, QString name,
                               const Settings& settings);

} // namespace adoube
