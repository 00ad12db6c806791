// Sets the levels' thinking time beside the time that people took in the same positions, with the same
// clocks. Usage: pace-benchmark GAMES, where the games have ratings and [%clk] comments.

#include "game/time_control.h"
#include "play/thinking_time.h"
#include "review/move_times.h"
#include "search/human/policy.h"
#include "storage/game_stream.h"

#include <algorithm>
#include <cstdio>
#include <map>

namespace adoube {
namespace {

/// The seconds that people took, and those that the level would have taken.
class Times {
public:
    void add(std::chrono::duration<double> people, std::chrono::duration<double> ours) {
        people_.push_back(people.count());
        ours_.push_back(ours.count());
    }

    void print(const std::string& name) {
        std::printf("%-42s %6zu moves;", name.c_str(), people_.size());
        for (std::vector<double>* times : {&people_, &ours_}) {
            std::ranges::sort(*times);
            std::printf(" %s: median %4.1f s, one in ten over %4.1f s;",
                        times == &people_ ? "people" : "Adoube", (*times)[times->size() / 2],
                        (*times)[times->size() * 9 / 10]);
        }
        std::printf("\n");
    }

private:
    std::vector<double> people_;
    std::vector<double> ours_;
};

std::string kindOf(const policy::Situation& situation) {
    if (situation.position.moveNumber() <= 8)
        return "opening";
    const double perplexity = policy::perplexityOf(situation);
    if (perplexity < 2)
        return "obvious move";
    return perplexity < 8 ? "a few candidates" : "many candidates";
}

void compare(const Game& game, std::map<std::string, Times>& groups, std::mt19937& random) {
    const auto control = parseTimeControl(game.tags().value("TimeControl"), PeriodUnit::Seconds);
    const int rating = QByteArray::fromStdString(std::string(game.tags().value("WhiteElo"))).toInt();
    if (!control || rating == 0 || game.start().isShatranj())
        return;
    const Period period = control->periods.front();
    if (period.time < std::chrono::minutes(3) || period.time > std::chrono::minutes(30))
        return;
    const std::string speed =
        period.time < std::chrono::minutes(8) ? "Under 8 minutes, " : "8 to 30 minutes, ";
    policy::Situation situation{game.start(), static_cast<Elo>(rating)};
    const std::vector<NodeId> line = game.mainLine();
    const auto times = moveTimesOf(game, line);
    for (std::size_t ply = 0; const NodeId id : line) {
        if (const auto& time = times[ply++]) {
            const auto ours = thinkingTime(situation, {time->before, period.increment}, random);
            for (const std::string& kind : {std::string("all"), kindOf(situation)})
                groups[speed + kind].add(time->spent, ours);
        }
        situation = situation.after(game.move(id));
    }
}

} // namespace
} // namespace adoube

int main(int argc, char** argv) {
    using namespace adoube;
    QFile input(argc == 2 ? argv[1] : "");
    if (openForReading(input)) {
        std::fputs("Usage: pace-benchmark GAMES\n", stderr);
        return 2;
    }
    std::map<std::string, Times> groups;
    std::mt19937 random(1);
    for (GameStream stream(input); const auto source = stream.next();)
        compare(parseSource(*source).game, groups, random);
    for (auto& [name, times] : groups)
        times.print(name);
    return 0;
}
