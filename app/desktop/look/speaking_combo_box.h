#pragma once

#include <QComboBox>

namespace adoube {

class Announcer;

/// A combo box that tells a screen reader what Qt leaves out on Linux. There Orca reads either the box's
/// label or its value but never both, and nothing when an arrow key changes the value.
class SpeakingComboBox : public QComboBox {
    Q_OBJECT

public:
    SpeakingComboBox();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void say(const QString& text);

    /// It is null until a screen reader needs it.
    Announcer* announcer_ = nullptr;
};

} // namespace adoube
