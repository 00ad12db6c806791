#pragma once

#include "study/librarian.h"

#include <QComboBox>

namespace adoube {

/// Chooses the odds of a librarian's filter, and follows them.
QComboBox* makeOddsFilterBox(Librarian& librarian);

} // namespace adoube
