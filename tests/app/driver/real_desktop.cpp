#include "driver/real_desktop.h"

#include "support/files.h"
#include "support/test_runner.h"

namespace adoube::test {

RealDesktop::RealDesktop() : environment_(QProcessEnvironment::systemEnvironment()) {
    server_.start("Xvfb",
                  {"-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"});
    while (!server_.canReadLine()) {
        if (!server_.waitForReadyRead(testTimeoutMs))
            qFatal("Xvfb did not start");
    }
    display_ = ':' + server_.readLine().trimmed();
    environment_.insert("DISPLAY", display_);
    environment_.insert("QT_QPA_PLATFORM", "xcb");
    environment_.insert("XDG_DATA_HOME", home_.filePath("data"));
    environment_.insert("XDG_CONFIG_HOME", home_.filePath("config"));
    environment_.insert("XDG_RUNTIME_DIR", home_.path());
    program_.setProcessEnvironment(environment_);
    program_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
}

RealDesktop::~RealDesktop() {
    kill();
    server_.terminate();
    server_.waitForFinished();
}

void RealDesktop::start(const QStringList& arguments) {
    program_.start(programPath("adoube"), arguments);
    program_.waitForStarted();
}

bool RealDesktop::focusWindow(const QString& title) const {
    const QString window =
        xdotool({"search", "--sync", "--onlyvisible", "--name", title}).section('\n', 0, 0);
    xdotool({"windowfocus", "--sync", window});
    return !window.isEmpty();
}

void RealDesktop::kill() {
    program_.kill();
    program_.waitForFinished();
}

QString RealDesktop::xdotool(const QStringList& arguments) const {
    QProcess tool;
    tool.setProcessEnvironment(environment_);
    tool.start("xdotool", arguments);
    tool.waitForFinished(testTimeoutMs);
    return QString::fromUtf8(tool.readAllStandardOutput()).trimmed();
}

void RealDesktop::typeLine(const QString& text) const {
    xdotool({"type", "--", text + '\r'});
}

} // namespace adoube::test
