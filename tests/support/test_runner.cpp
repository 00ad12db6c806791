#include "support/test_runner.h"

#include <map>

namespace adoube::test {
namespace {

std::map<QString, TestFactory>& registry() {
    static std::map<QString, TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* name, TestFactory factory) {
    return registry().emplace(name, factory).second;
}

int runTests(QStringList arguments) {
    // Qt Test's own crash handler can hang instead of letting the process die.
    arguments << "-nocrashhandler";
    if (const auto named = registry().find(arguments.value(1)); named != registry().end())
        return QTest::qExec(named->second().get(), arguments.mid(1));
    int failedClasses = 0;
    for (const auto& [name, factory] : registry())
        failedClasses += QTest::qExec(factory().get(), arguments) == 0 ? 0 : 1;
    return failedClasses;
}

} // namespace adoube::test
