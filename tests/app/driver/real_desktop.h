#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace adoube::test {

/// An X server of its own with a home of its own, on which the real program runs and xdotool works it.
class RealDesktop {
public:
    RealDesktop();
    ~RealDesktop();

    QString display() const { return display_; }
    QString settingsFile() const { return home_.filePath("config/adoube/settings.ini"); }
    QString dataFolder() const { return home_.filePath("data/adoube"); }

    /// Starts the program, and returns at once.
    void start(const QStringList& arguments = {});
    /// Waits for a window with that in its title, and gives it the keyboard.
    bool focusWindow(const QString& title = "Adoube") const;
    /// By SIGKILL.
    void kill();
    qint64 processId() const { return program_.processId(); }

    /// Returns what xdotool printed.
    QString xdotool(const QStringList& arguments) const;
    void typeLine(const QString& text) const;

private:
    QTemporaryDir home_;
    QProcess server_;
    QString display_;
    QProcessEnvironment environment_;
    QProcess program_;
};

} // namespace adoube::test
