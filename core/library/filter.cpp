#include "library/filter.h"

#include "library/bits.h"
#include "library/folding.h"
#include "library/name_search.h"
#include "notation/ascii.h"
#include "notation/utf8.h"

#include <algorithm>
#include <mutex>

namespace adoube {
namespace {

/// The filter's four texts share one 64-bit mask, so further words are ignored.
constexpr std::size_t maxWordsPerText = 16;

/// The text that is searched for each opening, by its number. It is folded when it is first needed.
struct OpeningTexts {
    std::mutex mutex;
    std::vector<std::string> localNames;
    std::vector<std::string> folded;
};

OpeningTexts& openingTexts() {
    static OpeningTexts texts;
    return texts;
}

std::vector<std::string> foldOpenings(const std::vector<std::string>& localNames) {
    std::vector<std::string> made{""};
    for (const Opening& opening : allOpenings()) {
        const std::string local = localNames.empty() ? "" : ' ' + localNames[made.size() - 1];
        made.push_back(folded(std::string(opening.code) + ' ' + std::string(opening.name) + local));
    }
    return made;
}

} // namespace

void setLocalOpeningNames(std::vector<std::string> names) {
    OpeningTexts& texts = openingTexts();
    const std::scoped_lock lock(texts.mutex);
    texts.localNames = std::move(names);
    texts.folded.clear();
}

std::optional<NumberRange> parseNumberRange(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(utf8::first(text).length)) {
        const char32_t code = utf8::first(text).code;
        if (!utf8::isBlank(code))
            utf8::append(plain, utf8::isDash(code) || code == '+' ? '-' : code);
    }
    const auto ends = ascii::split(plain, '-');
    const NumberRange widest;
    if (ends.empty() || ends.size() > 2 || (ends.front().empty() && ends.back().empty()))
        return std::nullopt;
    const auto least = ends.front().empty() ? widest.least : ascii::parseNumber(ends.front());
    const auto most = ends.back().empty() ? widest.most : ascii::parseNumber(ends.back());
    return least && most && *least <= *most ? std::optional(NumberRange{*least, *most}) : std::nullopt;
}

CompiledFilter::CompiledFilter(const GameFilter& filter)
    : filter_(filter),
      hasConditions_(filter.years || filter.rating || filter.result || filter.odds != OddsChoice::Either ||
                     filter.oddsKind),
      anywhere_(addTerms(mixedTermsOf(filter.anywhere))),
      player_(addTerms(playerTermsOf(filter.player))),
      event_(addTerms(wordTermsOf(filter.event))),
      opening_(addTerms(wordTermsOf(filter.opening))) {
    if (terms_.empty())
        return;
    OpeningTexts& openings = openingTexts();
    const std::scoped_lock lock(openings.mutex);
    if (openings.folded.empty())
        openings.folded = foldOpenings(openings.localNames);
    for (const std::string& name : openings.folded)
        wordsInOpenings_.push_back(wordsIn(name));
    for (std::size_t i = 0; i < terms_.size(); ++i) {
        if (const auto year = ascii::parseNumber(terms_[i].text); year > 0)
            yearWords_.emplace_back(*year, std::uint64_t{1} << i);
    }
    for (const std::uint64_t words : wordsInOpenings_)
        besideNames_ |= words;
    for (const auto& [year, bit] : yearWords_)
        besideNames_ |= bit;
    besideNames_ &= (anywhere_ | opening_) & ~quoted_;
}

std::uint64_t CompiledFilter::addTerms(std::vector<SearchTerm> terms) {
    terms.resize(std::min(terms.size(), maxWordsPerText));
    std::uint64_t bits = 0;
    for (SearchTerm& term : terms) {
        const std::uint64_t bit = std::uint64_t{1} << terms_.size();
        bits |= bit;
        quoted_ |= term.kind == SearchTerm::Kind::Word ? 0 : bit;
        terms_.push_back(std::move(term));
    }
    return bits;
}

std::uint64_t CompiledFilter::wordsIn(std::string_view text) const {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < terms_.size(); ++i)
        bits |= terms_[i].matches(text) ? std::uint64_t{1} << i : 0;
    return bits;
}

CompiledFilter::BlockFilter::BlockFilter(const CompiledFilter& compiled, const BlockIndex& block)
    : compiled_(compiled), block_(block) {
    wordsInNames_.resize(compiled.terms_.empty() ? 0 : block.parts().nameEnds.size());
    for (std::size_t i = 0; i < compiled.terms_.size() && !lacksATerm_; ++i) {
        const std::uint64_t bit = std::uint64_t{1} << i;
        const bool isInAName =
            (bit & compiled.opening_) == 0 && markNames(block, compiled.terms_[i], bit, wordsInNames_);
        lacksATerm_ = !isInAName && (bit & compiled.besideNames_) == 0;
    }
}

std::uint64_t CompiledFilter::BlockFilter::passing(std::size_t firstInBlock, std::uint64_t games) const {
    if (lacksATerm_)
        return 0;
    if (!compiled_.terms_.empty())
        games = withTerms(firstInBlock, games);
    if (compiled_.hasConditions_)
        forEachBit(games,
                   [&](std::size_t i) { games ^= std::uint64_t{!meetsConditions(firstInBlock + i)} << i; });
    return games;
}

bool CompiledFilter::BlockFilter::meetsConditions(std::size_t indexInBlock) const {
    const GameFilter& filter = compiled_.filter_;
    const IndexedGame game(block_, indexInBlock);
    if ((filter.years && !filter.years->contains(game.heading().date.year)) ||
        (filter.result && filter.result != game.entry().result))
        return false;
    const auto isOutside = [&](Rating rating) { return rating > 0 && !filter.rating->contains(rating); };
    if (filter.rating && (game.rating() == 0 || std::ranges::any_of(game.entry().ratings, isOutside)))
        return false;
    if (filter.oddsKind)
        return game.start().odds && game.start().odds->kind == filter.oddsKind;
    return filter.odds == OddsChoice::Either ||
           (filter.odds == OddsChoice::AtOdds) == game.start().odds.has_value();
}

// Whether a game passes cannot be predicted, so the test is made of masks and has no branch that depends on
// it.
std::uint64_t CompiledFilter::BlockFilter::withTerms(std::size_t firstInBlock, std::uint64_t games) const {
    const std::span headings = block_.parts().headings.subspan(firstInBlock);
    const std::uint64_t ofWhite = compiled_.filter_.color == Color::Black ? 0 : compiled_.player_;
    const std::uint64_t ofBlack = compiled_.filter_.color == Color::White ? 0 : compiled_.player_;
    std::uint64_t passed = 0;
    forEachBit(games, [&](std::size_t i) {
        const BlockIndex::Heading& heading = headings[i];
        const auto in = [&](Field field) { return wordsInNames_[heading.names[field]]; };
        const std::uint64_t eventOrSite = in(Field::Event) | in(Field::Site);
        const std::uint64_t opening = compiled_.wordsInOpenings_[static_cast<std::size_t>(heading.opening)];
        std::uint64_t anywhere = in(Field::Title) | eventOrSite | opening;
        for (const auto& [year, bit] : compiled_.yearWords_)
            anywhere |= heading.date.year == year ? bit : 0;
        anywhere = (anywhere & ~compiled_.quoted_) | in(Field::White) | in(Field::Black);
        // A player who has all the terms has the greater mask.
        const std::uint64_t player = std::max(in(Field::White)&ofWhite, in(Field::Black)&ofBlack);
        const std::uint64_t missing = (compiled_.anywhere_ & ~anywhere) | (compiled_.event_ & ~eventOrSite) |
                                      (compiled_.opening_ & ~opening) | (compiled_.player_ ^ player);
        passed |= std::uint64_t{missing == 0} << i;
    });
    return passed;
}

} // namespace adoube
