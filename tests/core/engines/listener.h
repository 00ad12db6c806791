#pragma once

#include "engines/engine.h"

#include <QTest>

#include <set>

namespace adoube::test {

/// Records what an engine emits.
class Listener : public QObject {
public:
    explicit Listener(const Engine& engine) {
        connect(&engine, &Engine::lineFound, this, [this](RequestId id, const SearchLine& line) {
            ids.insert(id);
            lines.push_back(line);
        });
        connect(&engine, &Engine::moveChosen, this, [this](RequestId id, Move move) {
            ids.insert(id);
            moves.push_back(move);
        });
        connect(&engine, &Engine::failed, this, [this](RequestId id, EngineFault fault) {
            ids.insert(id);
            faults.push_back(fault);
        });
    }

    template <typename Condition>
    static bool waitUntil(Condition condition) {
        // This only ends a test that has failed, so it allows for the busiest machine.
        return QTest::qWaitFor(condition, 240'000);
    }

    bool waitForEnd() const {
        return waitUntil([this] { return !moves.empty() || !faults.empty(); });
    }

    std::set<RequestId> ids;
    std::vector<SearchLine> lines;
    std::vector<Move> moves;
    std::vector<EngineFault> faults;
};

} // namespace adoube::test
