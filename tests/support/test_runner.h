#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace adoube::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory);

/// Runs every registered class, or just the one that the first argument names.
int runTests(QStringList arguments);

} // namespace adoube::test

#define ADOUBE_TEST(Class)                                                                                   \
    const bool registered##Class = adoube::test::registerTest(                                               \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
