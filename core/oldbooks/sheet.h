#pragma once

#include "notation/descriptive/writer.h"
#include "oldbooks/chain.h"

namespace adoube::books {

/// One ply of the main line as the text gives it, free of layout.
struct PrintedPly {
    std::vector<Phrase> readings; ///< none if it is illegible or missing
    Words words;
    TextSpan span; ///< empty, at the place where it should be, if it is missing
    TextSpan withNumber;
    bool isMisnumbered = false;
    bool isFromNote = false;
    std::optional<Move> given; ///< by another game, in place of any phrase
    std::optional<Nag> nag;
    std::string notes; ///< that follow it
};

struct Sheet {
    std::string_view text;
    std::vector<PrintedPly> plies;
    DescriptiveStyle style = DescriptiveStyle::Classic;
    Closing closing;
};

/// `headStart` is the number of the first player's moves before the second has one.
Sheet sheetOf(const Page& page, std::span<const Passage> passages, const Chain& chain, int headStart);

} // namespace adoube::books
