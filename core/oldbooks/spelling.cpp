#include "oldbooks/spelling.h"

#include "notation/ascii.h"
#include "notation/descriptive/wording.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace adoube::books {
namespace {

constexpr std::size_t longestSkeleton = 16;

int costOfExchange(char printed, char meant) {
    if (printed == meant)
        return 0;
    for (const std::string_view alike : {"KRB", "PRB", "KN", "1IL", "358SB", "68", "QO", "2Z"}) {
        if (alike.find(printed) != std::string_view::npos && alike.find(meant) != std::string_view::npos)
            return oneSlip - 1;
    }
    return oneSlip;
}

int editDistance(std::string_view printed, std::string_view meant) {
    std::array<int, longestSkeleton + 1> row{};
    for (std::size_t i = 0; i <= printed.size(); ++i)
        row[i] = static_cast<int>(i) * oneSlip;
    for (const char sign : meant) {
        int diagonal = std::exchange(row[0], row[0] + oneSlip);
        for (std::size_t i = 1; i <= printed.size(); ++i) {
            const int best = std::min(
                {row[i] + oneSlip, row[i - 1] + oneSlip, diagonal + costOfExchange(printed[i - 1], sign)});
            diagonal = std::exchange(row[i], best);
        }
    }
    return row[printed.size()];
}

std::vector<std::string> skeletonsOf(const Scene& scene, Move move) {
    using namespace descriptive;
    if (move.isPass())
        return {""};
    if (move.isCastling())
        return {"O", move.castlingWing() == Wing::King ? "O-O" : "O-O-O",
                move.castlingWing() == Wing::King ? "OKR" : "OQR"};
    const bool captures = scene.position.capturedBy(move).has_value();
    std::vector<std::string> endings;
    for (const Wording& object :
         captures ? manWordings(scene, victimSquare(move), DescriptiveStyle::Modern)
                  : squareWordings(move.to(), scene.position.turn(), DescriptiveStyle::Modern)) {
        endings.push_back((captures ? 'x' : '-') + object.text);
        if (object.text.ends_with('1'))
            endings.push_back(endings.back().substr(0, object.text.size()));
    }
    if (!captures && scene.position.board().roleAt(move.from()) == Role::Pawn)
        endings.push_back(std::to_string(std::abs(indexOf(move.to()) - indexOf(move.from())) / 8));
    const std::string_view promotion =
        move.promotion() ? roleWording(*move.promotion(), DescriptiveStyle::Modern) : "";
    std::vector<std::string> skeletons;
    for (const Wording& mover : manWordings(scene, move.from(), DescriptiveStyle::Modern)) {
        for (const std::string& ending : endings)
            std::erase_if(skeletons.emplace_back(mover.text + ending).append(promotion),
                          [](char c) { return c == '(' || c == ')'; });
    }
    return skeletons;
}

} // namespace

std::string skeletonOf(Words words, std::string_view text) {
    std::string skeleton;
    bool checks = false;
    for (Cursor cursor(words); !cursor.at(Term::End) && !checks;) {
        const Word& word = cursor.next();
        switch (word.term) {
        case Term::Man: skeleton += descriptive::roleWording(word.role, DescriptiveStyle::Modern); break;
        case Term::Number:
        case Term::Ordinal:
        case Term::Count: skeleton += std::to_string(word.value); break;
        case Term::Square: skeleton += skeleton.empty() || ascii::isDigit(skeleton.back()) ? "" : "1"; break;
        case Term::To:
        case Term::At:
        case Term::Dash: skeleton += '-'; break;
        case Term::Takes:
        case Term::Retakes: skeleton += 'x'; break;
        case Term::Nought:
        case Term::Castles: skeleton += 'O'; break;
        case Term::Own:
            if (!cursor.at(Term::Man) && skeleton.size() > 1)
                skeleton += skeleton[skeleton.size() - 2];
            break;
        case Term::Check:
        case Term::Mate: checks = true; break;
        case Term::Other:
            for (const char letter : word.in(text).substr(0, word.end - word.begin > 5 ? 1 : 5)) {
                if (ascii::isLetter(letter) && letter != 't')
                    skeleton += letter == 'x' ? letter : ascii::toUpper(letter);
            }
            break;
        default: break;
        }
    }
    return skeleton.substr(0, longestSkeleton) + (checks ? "+" : "");
}

int spellingDistance(std::string_view skeleton, const Scene& scene, Move move) {
    const bool isMarked = skeleton.ends_with('+');
    skeleton.remove_suffix(isMarked ? 1 : 0);
    int nearest = std::numeric_limits<int>::max();
    for (const std::string& meant : skeletonsOf(scene, move))
        nearest = std::min(nearest, editDistance(skeleton, meant));
    if (isMarked != scene.position.after(move).inCheck())
        nearest += isMarked ? oneSlip : oneSlip / 2;
    return nearest;
}

} // namespace adoube::books
