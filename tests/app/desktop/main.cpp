#include "support/test_runner.h"

#include <QApplication>

int main(int argc, char** argv) {
    // Off screen, the tests neither need a display nor fight the user for the keyboard.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return adoube::test::runTests(QCoreApplication::arguments());
}
