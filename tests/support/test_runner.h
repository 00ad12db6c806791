#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace adoube::test {

/// How long a test waits for a condition. Only a failing test waits this long, even on a busy machine.
inline constexpr int testTimeoutMs = 120'000;

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory);

/// Runs every registered class, or just the one that the first argument names.
int runTests(QStringList arguments);

} // namespace adoube::test

// Qt's own five seconds are too few on a busy machine.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, adoube::test::testTimeoutMs)
#define QTRY_COMPARE(actual, expected)                                                                       \
    QTRY_COMPARE_WITH_TIMEOUT(actual, expected, adoube::test::testTimeoutMs)

#define ADOUBE_TEST(Class)                                                                                   \
    const bool registered##Class = adoube::test::registerTest(                                               \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
