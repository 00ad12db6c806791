#include "notation/descriptive/vocabulary.h"

#include "notation/ascii.h"

#include <unordered_map>

namespace adoube::descriptive {
namespace {

using Vocabulary = std::unordered_map<std::string_view, Word>;

Vocabulary makeVocabulary() {
    Vocabulary vocabulary;
    const auto add = [&](Word meaning, std::string_view spellings) {
        for (const std::string_view spelling : ascii::words(spellings))
            vocabulary.emplace(spelling, meaning);
    };
    using enum Term;
    add({Man, Role::King}, "k king");
    add({Man, Role::Queen}, "q queen qu");
    add({Man, Role::Rook}, "r rook");
    add({Man, Role::Bishop}, "b bishop");
    add({Man, Role::Knight}, "n kt knight knt");
    add({Man, Role::Pawn}, "p pawn");
    add({Man, Role::King, true}, "ks kings");
    add({Man, Role::Queen, true}, "qs queens");
    add({Man, Role::Rook, true}, "rs rooks");
    add({Man, Role::Bishop, true}, "bs bishops");
    add({Man, Role::Knight, true}, "kts knights");
    int value = 0;
    for (const auto* const ordinal :
         {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"})
        add({.term = Ordinal, .value = ++value}, ordinal);
    value = 0;
    for (const auto* const count : {"one", "two", "three", "four", "five", "six", "seven", "eight"})
        add({.term = Count, .value = ++value}, count);

    for (const auto& [term, spellings] : std::initializer_list<std::pair<Term, std::string_view>>{
             {AnyMan, "piece"},
             {Nought, "o"},
             {Square, "sq square place home house"},
             {Own, "his her its own your"},
             {Adverse, "adversary adverse adv opponent opposite contrary"},
             {White, "white"},
             {Black, "black"},
             {Side, "side wing"},
             {Doubled, "doubled"},
             {Epithet, "gambit passed advanced isolated centre center other"},
             {It, "it him"},
             {Way, "way"},
             {To, "to"},
             {At, "at on upon from"},
             {Takes, "x takes take tks captures"},
             {Retakes, "retakes retake recaptures"},
             {Moves, "moves move plays goes retires retreats returns advances removes"},
             {Steps, "step steps squares sqs"},
             {Castles, "castles castle cas castl"},
             {Interposes, "interposes interp covers"},
             {Same, "same ditto"},
             {Anything, "anything any anywhere where"},
             {Passes, "pass passes"},
             {Check, "ch check checks checking chk chg"},
             {Mate, "mate mates checkmate checkmates checkm mating checkmating"},
             {CheckKind, "dis disc discov discovered discovering discovers dbl dble db double"},
             {Giving, "giving gives"},
             {Becoming, "becoming becomes making makes claiming promotes promoting queening"},
             {In, "in en e"},
             {Passing, "passing passant pas"},
             {EnPassant, "ep"},
             {The, "the a"},
             {Of, "of"},
             {With, "with"},
             {And, "and"},
             {Or, "or"},
         })
        add({term}, spellings);
    return vocabulary;
}

} // namespace

std::optional<Word> meaningOf(std::string_view word) {
    static const Vocabulary vocabulary = makeVocabulary();
    const auto found = vocabulary.find(word);
    return found == vocabulary.end() ? std::nullopt : std::optional(found->second);
}

std::size_t abbreviationLength(std::string_view letters) {
    for (const std::string_view abbreviation : {"castles", "mate", "dble", "disc", "dbl", "dis", "kts", "kt",
                                                "ch", "sq", "ep", "k", "q", "r", "b", "n", "p", "x", "e"}) {
        // "disch" is "dis ch", and in "Ktsq" the "s" is the square's.
        const bool takesTooMuch = (abbreviation == "disc" && letters.starts_with("disch")) ||
                                  (abbreviation == "kts" && letters.starts_with("ktsq"));
        if (letters.starts_with(abbreviation) && !takesTooMuch)
            return abbreviation.size();
    }
    return 0;
}

} // namespace adoube::descriptive
