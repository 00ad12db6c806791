#include "library/ordinary_moves.h"

#include "library/byte_places.h"
#include "library/word_cache.h"
#include "notation/ascii.h"

#include <memory>

namespace adoube {
namespace {

/// The words are looked up in one loop and the moves are played in another. Each loop then has short chains
/// of dependent steps, and the processor can overlap several moves.
class OrdinaryMoves {
public:
    OrdinaryMoves(std::string_view text, ScannedPosition& position, LineSummary& line, WordCache& words)
        : begin_(text.data()), end_(begin_ + text.size()), position_(position), line_(line), words_(words) {}

    const char* read() {
        const char* at = begin_;
        for (bool mayGoOn = true; mayGoOn;) {
            const std::size_t played = playAll(describeAll(at));
            if (!isLegal_)
                return nullptr;
            at = played == 0 ? at : steps_[played - 1].end;
            mayGoOn = played >= enoughSteps;
        }
        return at;
    }

private:
    /// The ends of the words are found in this many bytes at once.
    static constexpr std::size_t stride = 64;
    static constexpr std::size_t enoughSteps = 128;

    /// Fills the steps, and returns their number.
    std::size_t describeAll(const char* word) {
        Step* step = steps_.data();
        auto side = static_cast<std::size_t>(position_.turn());
        const auto describeWordsOf = [&](const char* part) {
            const std::string_view bytes(part, stride);
            std::uint64_t ends =
                placesOfByte(' ', bytes, 0) | placesOfByte('\n', bytes, 0) | placesOfByte('.', bytes, 0);
            for (; ends != 0; ends &= ends - 1) {
                const char* const end = part + 1 + std::countr_zero(ends);
                const auto length = static_cast<std::size_t>(end - word);
                if (length > WordCache::longestWord) [[unlikely]]
                    return false;
                const auto& [move, kind] = words_.meaningOf(std::exchange(word, end), length);
                if (kind == WordCache::Kind::Other) [[unlikely]]
                    return false;
                // A filler is written too, and then overwritten, which saves a branch.
                *step = {move.origins.values[side].bits(), end, move.to, move.role,
                         move.targets.values[side]};
                step += static_cast<std::size_t>(kind);
                side ^= static_cast<std::size_t>(kind);
            }
            return true;
        };
        const char* part = word;
        while (end_ - part >= std::ptrdiff_t{stride + WordCache::longestWord} &&
               step <= &steps_[enoughSteps] && describeWordsOf(part))
            part += stride;
        const auto count = static_cast<std::size_t>(step - steps_.data());
        // An annotation may need the position before its move, and only the last move can have one.
        return count > 0 && !ascii::isLetter(*step[-1].end) && !ascii::isDigit(*step[-1].end) ? count - 1
                                                                                              : count;
    }

    /// Returns the number of moves that it has played.
    std::size_t playAll(std::size_t count) {
        std::size_t step = 0;
        if (position_.turn() == Color::White || play<Color::Black>(step, count)) {
            while (play<Color::White>(step, count) && play<Color::Black>(step, count)) {
            }
        }
        return step;
    }

    template <Color Us>
    bool play(std::size_t& step, std::size_t count) {
        if (step == count)
            return false;
        const auto [origins, end, to, role, targets] = steps_[step];
        Bitboard movers = position_.pieces(Us, role) & Bitboard(origins);
        if (movers.several()) [[unlikely]] {
            movers = position_.unblocked(movers, to);
            if (movers.several())
                return false;
        }
        if (movers.empty() || !position_.isClearBetween(to, movers.first()) ||
            !fastsan::allows(targets, position_.ownerOf(to))) [[unlikely]]
            return false;
        const Square from = movers.first();
        const PhaseChange change = position_.changeBy(role, to);
        if (!position_.playNormal<Us>(from, to, role)) [[unlikely]] {
            isLegal_ = false;
            return false;
        }
        line_.add(Move(from, to), position_.key(), position_.phase(), change);
        ++step;
        return true;
    }

    /// A Description for one side. It has no default values, because clearing them all would take too long.
    struct Step {
        std::uint64_t origins;
        const char* end; ///< The place after its word.
        Square to;
        Role role;
        fastsan::Owners targets;
    };

    const char* begin_;
    const char* end_;
    ScannedPosition& position_;
    LineSummary& line_;
    WordCache& words_;
    bool isLegal_ = true;
    std::array<Step, enoughSteps + stride> steps_;
};

} // namespace

[[gnu::flatten]] const char* readOrdinaryMoves(std::string_view text, ScannedPosition& position,
                                               LineSummary& line) {
#ifdef _WIN32
    // MinGW frees a thread's variables before it runs their destructors, so this one must have none.
    static_assert(std::is_trivially_destructible_v<WordCache>);
    thread_local WordCache words;
#else
    // It is on the heap, so that other threads do not pay for it.
    thread_local const auto owned = std::make_unique<WordCache>();
    WordCache& words = *owned;
#endif
    return OrdinaryMoves(text, position, line, words).read();
}

} // namespace adoube
