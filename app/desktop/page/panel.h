#pragma once

#include "rules/square.h"

#include <QCoreApplication>

namespace adoube {

/// The panels that a game page can show beside its board, in the order of their tabs.
enum class Panel : std::uint8_t {
    Moves,
    Games,
    Explorer,
    Tablebase,
    Likely,
    Notes,
    Engine,
    Terms,
    Review,
    Problems,
    Doubts
};
inline constexpr auto allPanels = firstValuesOf<Panel, indexOf(Panel::Doubts) + 1>();

/// How a panel is named and shown.
struct PanelLabel {
    Q_DECLARE_TR_FUNCTIONS(PanelLabel)

public:
    QString name;
    /// The untranslated name, which the settings store.
    const char* key = "";
    /// The name of the icon, for lineIcon().
    const char* icon = "";
    /// Whether the user may close the panel. One that reports faults in a file always shows.
    bool isClosable = true;

    static PanelLabel of(Panel panel);
};

} // namespace adoube
