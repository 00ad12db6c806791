#pragma once

namespace adoube {

/// Loads the fonts that the portable archive and the Windows package keep beside the programs, in
/// share/adoube/fonts. Other installations use the system's fonts. Call it once QGuiApplication exists.
void loadBundledFonts();

} // namespace adoube
