#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace adoube {

/// Chooses a time control from a row of common ones, or takes any other as text. A typed time control can
/// differ between the two players.
class TimePicker : public QWidget {
    Q_OBJECT

public:
    /// The arguments are the initial values of time() and opponentsTime().
    TimePicker(const QString& time, const QString& opponentsTime);

    /// Returns the first player's time control as parseTimeControl() reads it, with periods in minutes. Empty
    /// means no clock.
    QString time() const;
    /// Returns the second player's time control, or an empty string if it is the same as the first's.
    QString opponentsTime() const;
    /// Whether a listed time control is chosen, or the typed ones can be parsed.
    bool isValid() const;
    /// Sets the labels of the two text fields.
    void setPlayers(const QString& first, const QString& second);

signals:
    void changed();

private:
    bool isCustom() const;
    void refresh();

    /// The last chip stands for a typed time control.
    QButtonGroup* presets_;
    QWidget* custom_;
    QLabel* firstPlayer_;
    QLabel* secondPlayer_;
    QLineEdit* time_;
    QLineEdit* opponentsTime_;
    QLabel* help_;
};

} // namespace adoube
